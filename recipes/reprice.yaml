name: reprice
title: [Переоценка по правилу, Repricing by a rule]
about:
  ru: Поднимает цену тому, что заканчивается или не даёт нужной маржи, и снижает залежавшемуся, но не ниже порога маржи.
  en: Raises what is running out or is under the margin floor, and lowers what is overstocked, never below the floor.
words: репрайсер переоценка правило порог минимальная маржа цены уценить залежавшиеся repricer repricing rule margin floor markdown
params:
  min_margin: {type: number, default: 15, min: 0, max: 80, title: ["Порог маржи, %", "Margin floor, %"]}
  step: {type: number, default: 5, min: 0, max: 30, title: ["Шаг цены, %", "Price step, %"]}
  low_days: {type: integer, default: 10, min: 0, title: ["Поднять, если запаса меньше, дней", Raise below this many days of stock]}
  high_days: {type: integer, default: 90, min: 1, title: ["Снизить, если запаса больше, дней", Lower above this many days of stock]}
  max_raise: {type: number, default: 20, min: 0, max: 100, title: ["Подъём к порогу за раз, не больше, %", "The most to raise towards the floor at once, %"]}
  days: {type: integer, default: 28, min: 7, max: 31, title: [Судить по продажам за столько дней, Judge on this many days of orders]}
  propose: {type: boolean, default: true, title: [Собрать пакет с новыми ценами, Offer a pack of the new prices]}
labels:
  under_floor: [маржа ниже порога, under the margin floor]
  running_out: [заканчивается, running out]
  overstocked: [залежался, overstocked]
  by_size: [разные цены по размерам, priced by size]
  waits: [цену недавно уже меняли, the price was changed lately]
  no_margin: ["маржа неизвестна, снижать нельзя", "the margin is unknown, so it cannot be lowered"]
  no_room: [порог маржи или шаг не дают сдвинуть цену, the floor or the step leaves no room]
  own: [свои продажи, its own sales]
  subject: [оценка по предмету, estimated from its subject]
  shop: [оценка по магазину, estimated from the shop]
steps:
  - refuse: [low_days должно быть меньше high_days., low_days must be less than high_days.]
    when: $low_days >= $high_days
  - let: {since: $today - $days, until: $today - 1}
  - use: unit_economics
  - use: stock_days
    with: {since: $since, until: $until, required: true}
  - sent: POST /api/v2/upload/task
    table: prices_set
    columns: {nmID: integer}
  # A price that was set within the period waits, since these figures are of the price before it.
  # The floor holds for a WB Club buyer too, whose discount is the seller's. A product new on the shelf is not marked down.
  - table: repricing
    sql: |
      WITH ruled AS (
        SELECT e.*, stock, round(days_left)::BIGINT AS days_left,
          ceil(fixed / if(kept > $min_margin / 100, kept - $min_margin / 100, NULL)
            / nullif((1 - discount / 100) * (1 - club_discount / 100), 0)) AS floor_price,
          CASE WHEN orders > 0 AND (base_price < floor_price OR margin < $min_margin / 100) THEN 'under_floor'
            WHEN s.days_left < $low_days THEN 'running_out'
            WHEN coalesce(s.days_left > $high_days, true) AND days_out <= days / 2 THEN 'overstocked' END AS rule
        FROM unit_economics e JOIN stock_days s USING (nmId) WHERE stock > 0 AND base_price > 0
      )
      SELECT *, CASE rule
          WHEN 'under_floor' THEN least(floor_price, floor(base_price * (100 + $max_raise) / 100))
          WHEN 'running_out' THEN round(base_price * (100 + $step) / 100)
          ELSE least(base_price, greatest(floor_price, round(base_price * (100 - $step) / 100))) END::BIGINT AS new_base_price,
        CASE WHEN priced_by_size THEN 'by_size'
          WHEN nmId IN (SELECT nmID FROM prices_set WHERE day >= $since) THEN 'waits'
          WHEN rule = 'overstocked' AND fixed IS NULL THEN 'no_margin'
          WHEN rule = 'overstocked' AND floor_price IS NULL THEN 'no_room'
          WHEN new_base_price = base_price THEN 'no_room' END AS skipped,
        round(new_base_price * (100 - discount) * 0.01, 2) AS new_price,
        round(100 * margin, 1) AS margin_now, round(100 * (new_price * kept - fixed) / new_price, 1) AS new_margin
      FROM ruled WHERE rule IS NOT NULL ORDER BY rule DESC, margin, nmId
  - heading: ["Предлагаю изменить цены (порог маржи {min_margin:%}, до рекламы и хранения):", "I suggest these prices (margin floor {min_margin:%}, before ads and storage):"]
    say: ["{rule:label}: {products:товар|товара|товаров}, в среднем {move:+%}", "{rule:label}: {products:product|products}, {move:+%} on average"]
    from: |
      SELECT rule, count(*) AS products, avg(100 * (new_base_price / base_price - 1)) AS move
      FROM repricing WHERE skipped IS NULL GROUP BY rule ORDER BY rule DESC
  - say:
      ru: "У {products:товара|товаров|товаров} маржа останется ниже порога и после подъёма на {max_raise:%}: {ids}."
      en: "{products:product stays|products stay} under the floor even after a rise of {max_raise:%}: {ids}."
    from: |
      SELECT count(*) AS products, list(nmId) AS ids FROM repricing
      WHERE skipped IS NULL AND rule = 'under_floor' AND new_margin < $min_margin HAVING count(*) > 0
  - heading: ["Не трогаю:", "Left alone:"]
    say: "{skipped:label}: {ids}"
    from: SELECT skipped, list(nmId ORDER BY nmId) AS ids FROM repricing WHERE skipped IS NOT NULL GROUP BY skipped ORDER BY skipped
  - say:
      ru: Следующий шаг предложу, когда наберётся {days:день|дня|дней} продаж по новой цене. Срок можно сократить до недели (настройка days).
      en: The next step waits for {days:day|days} of orders at the new price. `days` can shorten that to a week.
    from: SELECT 1 FROM repricing WHERE skipped = 'waits' LIMIT 1
  - say:
      ru: Если товар участвует в акции, подъём цены может вывести его из неё.
      en: Raising a price may take the product out of a promotion that it is in.
    from: FROM repricing WHERE skipped IS NULL AND new_base_price > base_price LIMIT 1
  - use: margin_gaps
    shown: true
  - show: FROM repricing WHERE skipped IS NULL
    title: [Новые цены, New prices]
    coded: [rule, basis]
    columns:
      nmId: [Артикул, Article]
      title: [Товар, Product]
      rule: [Почему, Why]
      price: ["Цена со скидкой, ₽", "Price after discount, ₽"]
      new_price: ["Станет, ₽", "Will be, ₽"]
      margin_now: ["Маржа, %", "Margin, %"]
      new_margin: ["Станет, %", "Will be, %"]
      stock: [Остаток, Stock]
      days_left: ["Запас, дней", Days of stock]
      basis: [Откуда расходы, Rates from]
  - write: POST /api/v2/upload/task
    when: $propose
    rows: SELECT nmId AS nmID, new_base_price AS price FROM repricing WHERE skipped IS NULL
    empty: [По этому правилу менять нечего., This rule changes no price.]
