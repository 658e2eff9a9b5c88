# By default the floor is 15%, the step 5%, and the stock limits 10 and 90 days. It leaves alone what is blocked, out of
# stock, priced by size or repriced within `days`, and never lowers a product that is defective or has an unknown
# margin. A rise can take a product out of a promotion. Rivals' prices are not used.
name: reprice
title: [Переоценка по правилу, Repricing by a rule]
about:
  ru: Поднимает цену тому, что заканчивается или не даёт нужной маржи, и снижает залежавшемуся, но не ниже порога маржи.
  en: Raises what is running out or is under the margin floor, and lowers what is overstocked, never below the floor. `min_margin` alone only raises to the floor; `low_days` and `high_days` each add their rule, and `step` both.
words: репрайсер переоценка правило порог минимальная маржа цены уценить залежавшиеся repricer repricing rule margin floor markdown
params:
  min_margin: {type: number, default: null, min: 0, max: 80, title: ["Порог маржи, %; пусто — 15", "Margin floor, %; empty means 15"]}
  step: {type: number, default: null, min: 0, max: 30, title: ["Шаг цены по запасу, %; обычно 5", "The price step for stock, %; usually 5"]}
  low_days: {type: integer, default: null, min: 0, title: ["Поднять, если запаса меньше, дней; обычно 10", "Raise below this many days of stock; usually 10"]}
  high_days: {type: integer, default: null, min: 1, title: ["Снизить, если запаса больше, дней; обычно 90", "Lower above this many days of stock; usually 90"]}
  max_raise: {type: number, default: 20, min: 0, max: 100, title: ["Подъём к порогу за раз, не больше, %", "The most to raise towards the floor at once, %"]}
  days: {type: integer, default: 28, min: 7, max: 31, title: [Ждать после изменения цены столько дней, Wait this many days after a price has changed]}
  propose: {type: boolean, default: true, title: [Собрать пакет с новыми ценами, Offer a pack of the new prices]}
labels:
  under_floor: [маржа ниже порога, under the margin floor]
  running_out: [заканчивается, running out]
  overstocked: [залежался, overstocked]
  by_size: [разные цены по размерам, priced by size]
  blocked: [карточка заблокирована, the card is blocked]
  no_stock: ["маржа ниже порога, но товара нет в наличии", "under the floor, but out of stock"]
  slow: ["маржа ниже порога, но товар почти не продаётся, и подъём цены не поможет", "under the floor, but it hardly sells, so a rise would not help"]
  defects: ["жалуются на брак, скидка не поможет", "buyers complain of defects, which a discount will not mend"]
  refused: [маркетплейс недавно не дал изменить цену, the marketplace lately refused to change the price]
  waits: [цену недавно уже меняли, the price was changed lately]
  no_margin: ["маржа неизвестна, снижать нельзя", "the margin is unknown, so it cannot be lowered"]
  no_room: [порог маржи или шаг не дают сдвинуть цену, the floor or the step leaves no room]
  own: [свои продажи, its own sales]
  subject: [оценка по предмету, estimated from its subject]
  shop: [оценка по магазину, estimated from the shop]
steps:
  # With nothing given, all three rules apply. Otherwise only those that were asked for.
  - let:
      low: coalesce($low_days, if($step IS NOT NULL OR coalesce($min_margin, $high_days) IS NULL, 10, NULL))
      high: coalesce($high_days, if($step IS NOT NULL OR coalesce($min_margin, $low_days) IS NULL, 90, NULL))
      least_margin: coalesce($min_margin, 15)
      move: coalesce($step, 5)
  - refuse: ["Запас, при котором цена поднимается, должен быть меньше того, при котором она снижается.", low_days must be less than high_days.]
    when: $low >= $high
  - use: unit_economics
  - books: [card_state]
    optional: [reviews]
  # A price that was set within the period waits, since these figures are of the price before it.
  # The floor holds for a club buyer too, whose discount is the seller's. A product new on the shelf is not marked down.
  - table: repricing
    sql: |
      WITH ruled AS (
        SELECT *, round(cover_days)::BIGINT AS days_left,
          ceil(fixed / if(kept > $least_margin / 100, kept - $least_margin / 100, NULL) * list_price / nullif(lowest_price, 0)) AS floor_price,
          CASE WHEN list_price < floor_price OR margin < $least_margin THEN 'under_floor'
            WHEN stock > 0 AND cover_days < $low THEN 'running_out'
            WHEN stock > 0 AND (cover_days > $high OR pace = 0 AND $high IS NOT NULL) AND days_in_stock >= days_out THEN 'overstocked' END AS rule
        FROM unit_economics JOIN (SELECT * EXCLUDE (title, status) FROM books.card_state) USING (connection, listing)
        LEFT JOIN (SELECT connection, listing, in_promotion FROM books.listings) USING (connection, listing) WHERE list_price > 0
      )
      SELECT connection, listing, title, named, rule, stock, days_left, basis, in_promotion, list_price, price, floor_price, CASE rule
          WHEN 'under_floor' THEN least(floor_price, floor(list_price * (100 + $max_raise) / 100))
          WHEN 'running_out' THEN round(list_price * (100 + $move) / 100)
          ELSE least(list_price, greatest(floor_price, round(list_price * (100 - $move) / 100))) END::BIGINT AS new_base_price,
        CASE WHEN blocked THEN 'blocked' WHEN priced_by_size THEN 'by_size' WHEN out_of_stock THEN 'no_stock'
          WHEN price_refused THEN 'refused' WHEN price_changed >= $today - $days THEN 'waits'
          WHEN rule = 'under_floor' AND (orders = 0 OR cover_days > coalesce($high, 90) AND margin < $least_margin
            AND margin + 100 * storage / price >= $least_margin) THEN 'slow'
          WHEN rule = 'overstocked' AND fixed IS NULL THEN 'no_margin' WHEN rule = 'overstocked' AND has_defects THEN 'defects'
          WHEN rule = 'overstocked' AND floor_price IS NULL OR new_base_price = list_price THEN 'no_room' END AS skipped,
        round(new_base_price * (100 - discount) * 0.01, 2) AS new_price, round(margin, 1) AS margin_now,
        round(100 * (kept - fixed / new_price), 1) AS new_margin, TRY_CAST(listing AS BIGINT) AS nmId, list_price AS base_price
      FROM ruled WHERE rule IS NOT NULL ORDER BY rule DESC, margin, listing
  - heading: ["Предлагаю изменить цены (порог маржи {least_margin:%}, после рекламы, хранения и налогов):", "I suggest these prices (margin floor {least_margin:%}, after ads, storage and taxes):"]
    say: ["{rule:label}: {products:товар|товара|товаров}, в среднем {move:+%}", "{rule:label}: {products:product|products}, {move:+%} on average"]
    from: |
      SELECT rule, count(*) AS products, avg(100 * (new_base_price / list_price - 1)) AS move
      FROM repricing WHERE skipped IS NULL GROUP BY rule ORDER BY rule DESC
  - say:
      ru: "У {products:товара|товаров|товаров} маржа останется ниже порога и после подъёма на {max_raise:%}: {names}."
      en: "{products:product stays|products stay} under the floor even after a rise of {max_raise:%}: {names}."
    from: |
      SELECT count(*) AS products, list(named) AS names FROM repricing
      WHERE skipped IS NULL AND rule = 'under_floor' AND new_margin < $least_margin HAVING count(*) > 0
  - heading: ["Не трогаю:", "Left alone:"]
    say: "{skipped:label}: {names}"
    from: SELECT skipped, list(named ORDER BY listing) AS names FROM repricing WHERE skipped IS NOT NULL GROUP BY skipped ORDER BY skipped
  - say:
      ru: Следующий шаг предложу, когда наберётся {days:день|дня|дней} продаж по новой цене. Срок можно сократить до недели в настройках рецепта.
      en: The next step waits for {days:day|days} of orders at the new price. `days` can shorten that to a week.
    from: SELECT 1 FROM repricing WHERE skipped = 'waits' LIMIT 1
  - say:
      ru: Если товар участвует в акции, подъём цены может вывести его из неё.
      en: Raising a price may take the product out of a promotion that it is in.
    from: FROM repricing WHERE skipped IS NULL AND new_base_price > list_price AND in_promotion IS NOT false LIMIT 1
  - use: margin_gaps
    shown: true
  - show: FROM repricing WHERE skipped IS NULL
    title: [Новые цены, New prices]
    coded: [rule, basis]
    columns:
      listing: [Артикул, Article]
      title: [Товар, Product]
      rule: [Почему, Why]
      price: ["Цена со скидкой, ₽", "Price after discount, ₽"]
      new_price: ["Станет, ₽", "Will be, ₽"]
      margin_now: ["Маржа, %", "Margin, %"]
      new_margin: ["Станет, %", "Will be, %"]
      stock: [Остаток, Stock]
      days_left: ["Запас, дней", Days of stock]
      basis: [Откуда расходы, Rates from]
  - change: set_price
    when: $propose
    rows: SELECT connection, listing, new_base_price AS list_price, new_price AS price FROM repricing WHERE skipped IS NULL
    empty: [По этому правилу менять нечего., This rule changes no price.]
