name: alerts
title: [Тревоги, Alerts]
about:
  ru: Проверяет остатки, продажи, рекламу, плохие отзывы и срок токена. По расписанию сообщает о каждой беде один раз.
  en: Checks stock, sales, ad spend, one-star reviews and the token's expiry. On a schedule it tells of each trouble once.
words: тревоги уведомления предупреждения оповещения следить проблемы срочно warnings notifications watch trouble
params:
  stock_days: {type: integer, default: 7, min: 1, title: ["Запаса меньше, чем на столько дней", Stock for fewer days than]}
  fall: {type: number, default: 30, min: 1, max: 100, title: ["Падение заказов за неделю, %", "A week's fall in orders, %"]}
  drr: {type: number, default: 30, min: 1, title: ["ДРР кампании выше, %", "A campaign's ad cost share over, %"]}
  ad_spend: {type: number, default: 500, min: 0, title: ["При расходе за три дня от, ₽", "With three days' spend from, ₽"]}
steps:
  - let: {week: $today - 7, yesterday: $today - 1, week_before: $today - 14, before_end: $today - 8, ads_since: $today - 2}
  - call: POST /api/analytics/v3/sales-funnel/products
    body: {selectedPeriod: {start: $week, end: $yesterday}, pastPeriod: {start: $week_before, end: $before_end}}
    table: alert_funnel
    optional: true
  - call: GET /adv/v3/fullstats
    query: {beginDate: $ads_since, endDate: $today}
    table: alert_ads
    optional: true
  - call: GET /api/v1/feedbacks
    query: {dateFrom: $week}
    table: alert_reviews
    optional: true
  - table: alert_products
    money: [ordered, ordered_before]
    sql: |
      SELECT product.nmId AS nmId, product.title AS product, list_sum([product.stocks.wb, product.stocks.mp])::BIGINT AS stock,
        statistic.selected.orderCount AS orders, statistic.past.orderCount AS orders_before,
        statistic.selected.orderSum AS ordered, statistic.past.orderSum AS ordered_before
      -- Article 99866376 is WB's stand-in for goods it could not identify.
      FROM alert_funnel WHERE product.nmId <> 99866376
  # The better of the two weeks, because a product that is running out sells less than it could.
  - table: running_out
    sql: |
      SELECT nmId, product, stock, round(greatest(orders, orders_before) / 7, 1) AS a_day,
        floor(stock * 7 / greatest(orders, orders_before))::INTEGER AS days
      FROM alert_products
      WHERE greatest(orders, orders_before) >= 3 AND stock * 7 < $stock_days * greatest(orders, orders_before)
      ORDER BY days, a_day DESC, nmId
  - table: shop_falling
    money: [latest, earlier, down]
    sql: |
      SELECT 'shop' AS whole, sum(ordered) AS latest, sum(ordered_before) AS earlier, 100 - 100 * latest / earlier AS down
      FROM alert_products HAVING sum(orders_before) >= 20 AND earlier > 0 AND down >= $fall
  # A fall must also stand three standard deviations clear of chance, or small sellers would alarm every week.
  - table: falling
    money: []
    sql: |
      SELECT nmId, product, orders, orders_before, stock FROM alert_products
      WHERE 100 * (orders_before - orders) >= $fall * orders_before
        AND orders_before - orders > 3 * sqrt(orders_before + orders)
      ORDER BY ordered_before - ordered DESC, orders_before - orders DESC, nmId
  - table: overspending
    money: [spent, ordered]
    sql: |
      SELECT advertId, sum("sum") AS spent, sum(sum_price) AS ordered FROM alert_ads GROUP BY advertId
      HAVING spent > 0 AND spent >= $ad_spend AND 100 * spent > $drr * ordered ORDER BY spent DESC, advertId
  - table: one_star
    sql: |
      SELECT id, createdDate::DATE AS written, productDetails.nmId AS nmId, productDetails.productName AS product,
        concat_ws(' ', nullif(text, ''), nullif(cons, '')) AS whole,
        CASE WHEN whole = '' THEN '—' WHEN length(whole) > 200 THEN left(whole, 200) || '…' ELSE whole END AS words
      FROM alert_reviews WHERE productValuation = 1 ORDER BY createdDate DESC, id
  - say:
      ru: "**Токен Wildberries действует до {expires}.** Создайте новый в кабинете и замените его на странице «Магазины»."
      en: "**The Wildberries token is valid until {expires}.** Make a new one and replace it on the Shops page."
    from: SELECT $token_expires::DATE AS expires WHERE expires <= $today + 14
    once: expires
  # Each check waits for a whole read: half of the rows could neither raise an alarm nor clear one.
  - say:
      ru: "{product} ({nmId}): осталось {stock} шт., заказывают {a_day} в день"
      en: "{product} ({nmId}): {stock} left, with {a_day} ordered a day"
    heading: ["**Заканчивается товар:**", "**Stock is running out:**"]
    empty: [Ходовых товаров хватает., No selling product is running out.]
    from: running_out
    once: nmId
    when: $alert_funnel_ok
  - say:
      ru: "**Заказы магазина упали на {down:%}:** {latest:rub} за 7 дней против {earlier:rub} неделей раньше."
      en: "**The shop's orders fell by {down:%}:** {latest:rub} in 7 days, against {earlier:rub} the week before."
    from: shop_falling
    once: whole
    when: $alert_funnel_ok
  - say:
      ru: "{product} ({nmId}): {orders} за 7 дней, неделей раньше — {orders_before}; остаток {stock} шт."
      en: "{product} ({nmId}): {orders} in 7 days, {orders_before} the week before; {stock} in stock"
    heading: ["**Упали заказы:**", "**Orders have fallen:**"]
    empty: [Резкого падения заказов нет ни у одного товара., No product's orders have fallen sharply.]
    from: falling
    once: nmId
    when: $alert_funnel_ok
  - say:
      ru: "Кампания {advertId}: потрачено {spent:rub}, заказов на {ordered:rub}"
      en: "Campaign {advertId}: {spent:rub} spent, for orders of {ordered:rub}"
    heading: ["**Реклама за три дня съела больше {drr:%} выручки:**", "**Over three days, ads took more than {drr:%} of revenue:**"]
    empty: [Перерасхода на рекламу нет., No campaign is overspending.]
    from: overspending
    once: advertId
    when: $alert_ads_ok AND $sees_money
  - say: "{written}, {product} ({nmId}): {words}"
    heading: ["**Отзывы с одной звездой:**", "**One-star reviews:**"]
    empty: [Отзывов с одной звездой за неделю нет., There were no one-star reviews this week.]
    from: one_star
    once: id
    when: $alert_reviews_ok
