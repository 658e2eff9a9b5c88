name: morning_digest
title: [Утренняя сводка, Morning digest]
about:
  ru: Вчерашние заказы, выкупы и реклама, дела на сегодня и товары, которые заканчиваются.
  en: Yesterday's orders, sales and ad spend, what waits today, and the products that are running out.
words: сводка утро утренняя вчера итоги дня дайджест как дела summary yesterday daily briefing
labels:
  assembly: [Заказов ждёт сборки, Orders waiting to be packed]
  unanswered: [Отзывов без ответа, Unanswered reviews]
  one_star: [Новых отзывов с одной звездой, New one-star reviews]
  running_out: [Товаров заканчивается, Products running out]
  falling: [Товаров с резким падением заказов, Products whose orders fell sharply]
  overspending: [Кампаний с перерасходом, Campaigns overspending]
  token: [Дней до конца токена Wildberries, Days until the Wildberries token expires]
steps:
  - let: {day: $today - 1, week_ago: $today - 8}
  - call: GET /api/v1/supplier/orders
    query: {dateFrom: $week_ago}
    table: digest_orders
    optional: true
  - call: GET /api/v1/supplier/sales
    query: {dateFrom: $week_ago}
    table: digest_sales
    optional: true
  - call: GET /api/v3/orders/new
    table: digest_assembly
    optional: true
  - call: GET /api/v1/feedbacks/count-unanswered
    table: digest_unanswered
    optional: true
  - use: alerts
  - say: ["**Сводка за {day}**", "**Digest for {day}**"]
  - say:
      ru: "Заказы: **{orders} на {ordered:rub}**. В тот же день неделю назад — {orders_before} на {ordered_before:rub}."
      en: "Orders: **{orders} for {ordered:rub}**. On the same day a week ago, {orders_before} for {ordered_before:rub}."
    from: |
      SELECT count(*) FILTER (date::DATE = $day) AS orders, count(*) FILTER (date::DATE = $week_ago) AS orders_before,
        round(coalesce(sum(priceWithDisc) FILTER (date::DATE = $day), 0)) AS ordered,
        round(coalesce(sum(priceWithDisc) FILTER (date::DATE = $week_ago), 0)) AS ordered_before
      FROM digest_orders HAVING $digest_orders_ok OR orders > 0
    when: $sees_money
  - say:
      ru: "Заказы: **{orders}**. В тот же день неделю назад — {orders_before}."
      en: "Orders: **{orders}**. On the same day a week ago, {orders_before}."
    from: |
      SELECT count(*) FILTER (date::DATE = $day) AS orders, count(*) FILTER (date::DATE = $week_ago) AS orders_before
      FROM digest_orders HAVING $digest_orders_ok OR orders > 0
    when: NOT $sees_money
  - say:
      ru: "Выкупы: **{sold} на {revenue:rub}**, возвратов: {returned}. Суммы WB ещё может уточнить."
      en: "Sales: **{sold} for {revenue:rub}**, with {returned} returned. WB may still revise the sums."
    from: |
      SELECT count(*) FILTER (saleID LIKE 'S%') AS sold, count(*) FILTER (saleID LIKE 'R%') AS returned,
        round(coalesce(sum(priceWithDisc) FILTER (saleID LIKE 'S%'), 0)) AS revenue
      FROM digest_sales WHERE date::DATE = $day HAVING $digest_sales_ok OR sold > 0
    when: $sees_money
  - say: ["Выкупы: **{sold}**, возвратов: {returned}.", "Sales: **{sold}**, with {returned} returned."]
    from: |
      SELECT count(*) FILTER (saleID LIKE 'S%') AS sold, count(*) FILTER (saleID LIKE 'R%') AS returned
      FROM digest_sales WHERE date::DATE = $day HAVING $digest_sales_ok OR sold > 0
    when: NOT $sees_money
  - say:
      ru: "Реклама: потрачено **{spent:rub}**, заказов с неё на {ordered:rub}."
      en: "Ads: **{spent:rub}** spent, bringing orders of {ordered:rub}."
    from: |
      SELECT round(sum(d."sum")) AS spent, round(sum(d.sum_price)) AS ordered
      FROM alert_ads, unnest(days) AS u(d) WHERE d.date::DATE = $day HAVING spent > 0
    when: $sees_money
  - say: "{what:label}: {n}"
    heading: ["Требует внимания:", "Needs attention:"]
    from: |
      SELECT what, n FROM (VALUES
        (1, 'assembly', (SELECT count(*) FROM digest_assembly)),
        (2, 'unanswered', (SELECT sum(countUnanswered) FROM digest_unanswered)),
        (3, 'one_star', (SELECT count(*) FROM one_star WHERE written >= $day)),
        (4, 'running_out', (SELECT count(*) FROM running_out)),
        (5, 'falling', (SELECT count(*) FROM falling)),
        (6, 'overspending', (SELECT count(*) FROM overspending)),
        (7, 'token', (SELECT $token_expires::DATE - $today WHERE $token_expires::DATE <= $today + 14))
      ) AS t(place, what, n) WHERE n > 0 ORDER BY place
  - show: running_out
    title: [Заканчивается, Running out]
    columns:
      nmId: [Артикул, Article]
      product: [Товар, Product]
      stock: [Остаток, In stock]
      a_day: [Заказов в день, Orders a day]
      days: [Хватит на дней, Days left]
