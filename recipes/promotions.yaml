# On Wildberries, a product joins its best promotion if it keeps `min_margin` after the WB Club discount, and a rise in
# units of `growth`, your own guess, would restore its profit. Blocked, defective, low-stock and lately repriced cards
# stay out. The API gives no prices for automatic promotions, and no way to leave one.
name: promotions
title: [В какие акции выгодно войти, Which promotions pay]
about:
  ru: Считает прибыль со штуки по цене каждой акции и называет товары, которым это выгодно. По просьбе готовит вход.
  en: Works out each unit's profit at a promotion's price, and names the products for which it pays. `propose` queues joining.
words: акции акция участвовать выгодно распродажа календарь плановая цена promotions promo sale join worth calendar
params:
  min_margin: {type: number, default: 15, min: 0, max: 80, title: ["Маржа в акции не ниже, %", "The lowest margin in a promotion, %"]}
  growth: {type: number, default: 50, min: 0, title: ["Какого роста продаж ждёте от акции, %", "The rise in units that you expect of a promotion, %"]}
  days: {type: integer, default: 30, min: 1, max: 180, title: [На сколько дней вперёд, Days ahead]}
  wait_days: {type: integer, default: 14, min: 0, max: 31, title: [Ждать после изменения цены столько дней, Wait this many days after a price has changed]}
  propose: {type: boolean, default: false, title: [Собрать пакет на вход в выгодные акции, Offer a pack that joins those that pay]}
labels:
  join: [выгодно, pays]
  better_one: [есть акция выгоднее, another promotion pays more]
  in_another: [уже в другой акции в эти дни, already in another promotion then]
  needs_growth: [рост продаж не окупит скидку, growth would not repay the discount]
  thin: [маржа ниже порога, under the margin floor]
  loss: [в убыток, at a loss]
  unknown: [маржа неизвестна, margin unknown]
  blocked: [карточка заблокирована, the card is blocked]
  running_out: [заканчивается и разойдётся без скидки, running out and will sell without a discount]
  defects: ["жалуются на брак, скидка не поможет", "buyers complain of defects, which a discount will not mend"]
  refused: [маркетплейс недавно не дал изменить цену, the marketplace lately refused to change the price]
  waits: [цену недавно уже меняли, the price was changed lately]
  joined: [уже участвует, already in]
  own: [свои продажи, its own sales]
  subject: [оценка по предмету, estimated from its subject]
  shop: [оценка по магазину, estimated from the shop]
steps:
  - use: unit_economics
  - books: [card_state]
    optional: [reviews]
  - use: promotion_offers
    with: {days: $days}
  # A product has one price at a time, so it joins only its best promotion. The floor holds for a WB Club buyer too.
  - table: promotion_profit
    notes:
      price: roubles now, after the seller's discount
      promo_margin: "% of promo_price, after ads, storage and taxes"
      growth_needed: "% more units that would restore today's profit"
    sql: |
      WITH priced AS (
        SELECT g.connection, promotion_id::BIGINT AS promotionID, promotion, starts, ends, g.listing::BIGINT AS nmId, e.title,
          coalesce(named, g.listing) AS named, basis, joined AS inAction, e.price, promo_price,
          unit_profit, round(promo_price * kept - fixed, 2) AS promo_profit, round(100 * promo_profit / promo_price, 1) AS promo_margin,
          CASE WHEN promo_profit > 0 THEN greatest(0, round(100 * (unit_profit / promo_profit - 1)))::BIGINT END AS growth_needed,
          CASE WHEN joined THEN 'joined' WHEN e.status = 'blocked' THEN 'blocked'
            WHEN promo_profit IS NULL THEN 'unknown' WHEN promo_profit <= 0 THEN 'loss'
            WHEN kept - fixed / (promo_price * lowest_price / e.price) < $min_margin / 100 THEN 'thin'
            WHEN growth_needed > $growth THEN 'needs_growth'
            WHEN running_out THEN 'running_out' WHEN has_defects THEN 'defects'
            WHEN price_refused THEN 'refused' WHEN price_changed > $today - $wait_days THEN 'waits'
            WHEN EXISTS (FROM promotion_offers o WHERE o.connection = g.connection AND o.listing = g.listing AND o.joined AND o.starts < g.ends AND g.starts < o.ends)
              THEN 'in_another' ELSE 'join' END AS verdict
        FROM promotion_offers g LEFT JOIN unit_economics e ON e.connection = g.connection AND e.listing = g.listing
        LEFT JOIN books.card_state s ON s.connection = e.connection AND s.listing = e.listing
      )
      SELECT * REPLACE (
        if(verdict = 'join' AND row_number() OVER (PARTITION BY connection, nmId, verdict ORDER BY promo_profit DESC, starts, promotionID) > 1,
          'better_one', verdict) AS verdict)
      FROM priced
  - when: $promotion_goods_ok OR EXISTS (FROM promotion_profit)
    heading: ["Акции на ближайшие {days:день|дня|дней}:", "Promotions in the next {days:day|days}:"]
    say:
      ru: "«{promotion}», {starts}–{ends}: выгодно войти с {paying} из {offered:товара|товаров|товаров}, в убыток ушли бы {losing}, не посчитано {unknown}; уже участвуют {joined}"
      en: "{promotion}, {starts} to {ends}: joining pays for {paying} of {offered:product|products}, {losing} would sell at a loss and {unknown} could not be worked out; {joined} are already in"
    from: |
      SELECT promotion, starts::DATE AS starts, ends::DATE AS ends, count(*) FILTER (verdict = 'join') AS paying,
        count(*) FILTER (NOT inAction) AS offered, count(*) FILTER (verdict = 'loss') AS losing,
        count(*) FILTER (verdict = 'unknown') AS unknown, count(*) FILTER (inAction) AS joined
      FROM promotion_profit GROUP BY promotionID, promotion, starts, ends ORDER BY starts, promotionID
    empty: [Обычных акций для ваших товаров сейчас нет., There is no regular promotion for your products now.]
  - say:
      ru: "«Выгодно» значит: маржа после рекламы, хранения и налогов не ниже {min_margin:%}, а прежнюю прибыль вернёт рост продаж не больше чем на {growth:%}. Сам рост я не предсказываю."
      en: "It pays if the margin after ads, storage and taxes is {min_margin:%} or more, and a rise in units of {growth:%} or less restores the profit. I do not forecast that rise."
    from: FROM promotion_profit LIMIT 1
  - heading: ["По марже подошли бы, но в акцию не предлагаю:", "Their margin would do, but they are left out:"]
    say: "{verdict:label}: {names}"
    from: |
      SELECT verdict, list(DISTINCT named ORDER BY named) AS names FROM promotion_profit
      WHERE verdict IN ('running_out', 'defects', 'refused', 'waits') GROUP BY verdict ORDER BY verdict
  - say:
      ru: "Уже в акции, и её цена убыточна: {names}. Выйти можно в кабинете WB или подняв цену."
      en: "Already in a promotion whose price makes a loss: {names}. Leave it in the WB cabinet, or by raising the price."
    from: SELECT list(DISTINCT named ORDER BY named) AS names FROM promotion_profit WHERE inAction AND promo_profit < 0 HAVING count(*) > 0
  - say:
      ru: "Автоакции не посчитаны, WB не отдаёт их цены через API: {names}. Проверьте их в кабинете."
      en: "Automatic promotions are not worked out, since the API does not give their prices: {names}. Check them in the cabinet."
    from: SELECT list(DISTINCT name ORDER BY name) AS names FROM promotion_calendar WHERE type = 'auto' AND endDateTime > $now HAVING count(*) > 0
  - say:
      ru: "Акции считаю только для Wildberries. Проверьте сами кабинеты: {names}."
      en: "Only Wildberries' promotions are worked out. Check these cabinets yourself: {names}."
    from: SELECT list(place ORDER BY place) AS names FROM books.cabinets WHERE marketplace <> 'wildberries' HAVING count(*) > 0
  - use: margin_gaps
    shown: true
  - show: FROM promotion_profit ORDER BY verdict <> 'join', starts, promotionID, promo_profit DESC NULLS LAST, nmId
    title: [Прибыль со штуки в акциях, Profit a unit in promotions]
    coded: [verdict, basis]
    columns:
      promotion: [Акция, Promotion]
      nmId: [Артикул, Article]
      title: [Товар, Product]
      verdict: [Вывод, Verdict]
      price: ["Цена, ₽", "Price, ₽"]
      promo_price: ["Цена в акции, ₽", "Promotion price, ₽"]
      unit_profit: ["Прибыль, ₽", "Profit, ₽"]
      promo_profit: ["Прибыль в акции, ₽", "Promotion profit, ₽"]
      promo_margin: ["Маржа в акции, %", "Promotion margin, %"]
      growth_needed: ["Нужен рост, %", "Growth needed, %"]
      basis: [Откуда расходы, Rates from]
  - when: NOT $propose
    say:
      ru: Это только расчёт. Чтобы войти в выгодные акции, попросите подготовить пакет или включите в настройках рецепта «Собрать пакет».
      en: This is only a report. For a pack that joins those that pay, ask for one or run the recipe with `propose`.
    from: FROM promotion_profit WHERE verdict = 'join' LIMIT 1
  - change: join_promotion
    when: $propose
    rows: |
      SELECT connection, promotionID AS promotion, nmId AS listing, starts <= $now AS running FROM promotion_profit
      WHERE verdict = 'join' ORDER BY connection, promotionID, nmId
    empty: [Добавлять в акции нечего., There is nothing to add to a promotion.]
