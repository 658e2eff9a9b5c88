name: morning_digest
title: [Утренняя сводка, Morning digest]
about:
  ru: Вчерашние заказы, выкупы, реклама, ДРР и прибыль, дела на сегодня и товары, которые заканчиваются.
  en: Yesterday's orders, sales, ad spend and profit, what waits today, and the products that are running out.
words: сводка утро утренняя вчера итоги дня дайджест как дела summary yesterday daily briefing
labels:
  assembly: [Заказов Wildberries ждёт сборки, Wildberries orders waiting to be packed]
  unanswered: [Отзывов без ответа за последний месяц, Unanswered reviews of the last month]
  one_star: [Новых отзывов с одной звездой, New one-star reviews]
  running_out: [Товаров заканчивается, Products running out]
  falling: [Товаров с резким падением заказов, Products whose orders fell sharply]
  overspending: [Кампаний с перерасходом, Campaigns overspending]
  token: [Дней до конца токена, Days until a token expires]
steps:
  - let: {day: $today - 1, week_ago: $today - 8, month_ago: $today - 29, advances_from: $today - 61, money_ok: "false"}
  - books: [reviews]
    since: $month_ago
  # An advance becomes a cost up to 60 days after it was paid.
  - books: [money]
    since: $advances_from
    until: $day
    when: $sees_money
  # The shop's profit needs only the money. Ad and storage statistics just share it out.
  - books: [profit, money]
    since: $day
    until: $day
    when: $sees_money
  - call: GET /api/v3/orders/new
    for_each: SELECT connection FROM books.cabinets WHERE marketplace = 'wildberries'
    connection: $connection
    table: digest_assembly
    optional: true
  - use: alerts
  - table: digest_day
    money: [ordered, ordered_before, revenue]
    sql: |
      SELECT sum(units * (day = $day)::INT) AS orders, sum(units * (day = $week_ago)::INT) AS orders_before,
        round(sum(units * price * (day = $day)::INT)) AS ordered, round(sum(units * price * (day = $week_ago)::INT)) AS ordered_before,
        sum(if(closed_day = $day AND status = 'sold', units, 0)) AS sold, sum(if(closed_day = $day AND status = 'returned', units, 0)) AS returned,
        round(sum(if(closed_day = $day AND status = 'sold', units * price, 0))) AS revenue
      FROM (FROM books.orders UNION ALL BY NAME SELECT $day AS day, 0 AS units, 0 AS price) HAVING $orders_ok OR orders > 0
  - say: ["**Сводка за {day}**", "**Digest for {day}**"]
  - say:
      ru: "Заказы: **{orders} на {ordered:rub}**. В тот же день неделю назад — {orders_before} на {ordered_before:rub}."
      en: "Orders: **{orders} for {ordered:rub}**. On the same day a week ago, {orders_before} for {ordered_before:rub}."
    from: digest_day
    when: $sees_money
  - say:
      ru: "Заказы: **{orders}**. В тот же день неделю назад — {orders_before}."
      en: "Orders: **{orders}**. On the same day a week ago, {orders_before}."
    from: digest_day
    when: NOT $sees_money
  - say:
      ru: "Выкупы: **{sold} на {revenue:rub}**, возвратов: {returned}. Суммы ещё могут уточниться."
      en: "Sales: **{sold} for {revenue:rub}**, with {returned} returned. The sums may still be revised."
    from: digest_day
    when: $sees_money
  - say: ["Выкупы: **{sold}**, возвратов: {returned}.", "Sales: **{sold}**, with {returned} returned."]
    from: digest_day
    when: NOT $sees_money
  - say:
      ru: "Реклама: потрачено **{spent:rub}**, заказов с неё на {from_ads:rub}. ДРР по заказам: **{drr:%}**."
      en: "Ads: **{spent:rub}** spent, bringing orders of {from_ads:rub}. Ad share of all orders: **{drr:%}**."
    from: |
      SELECT round(sum(spend)) AS spent, round(sum(revenue)) AS from_ads, 100 * sum(spend) / (SELECT nullif(ordered, 0) FROM digest_day) AS drr
      FROM ad_days WHERE day = $day HAVING spent > 0
    when: $sees_money
  - say:
      ru: "Прибыль по отчёту за день: **{profit:rub}** при реализации {sales:rub} (отчёт датирует продажи по-своему и вычитает возвраты)."
      en: "Profit by the day's report: **{profit:rub}** on sales of {sales:rub} (the report dates sales in its own way, and takes off returns)."
    from: SELECT sum(profit) AS profit, sum(sales) AS sales FROM books.profit WHERE day = $day HAVING count(*) > 0 AND count(profit) = count(*)
    empty:
      ru: Прибыль за день неизвестна — нужны отчёт за этот день и себестоимость всех проданных товаров.
      en: "The day's profit is unknown: it needs the day's report and a cost for everything sold."
    when: $sees_money AND $money_ok
  - report: tax_limits
    when: $sees_money
  - say: "{what:label}: {n}"
    heading: ["Требует внимания:", "Needs attention:"]
    from: |
      SELECT what, n FROM (VALUES
        (1, 'assembly', (SELECT count(*) FROM digest_assembly)),
        (2, 'unanswered', (SELECT count(*) FROM books.reviews WHERE kind = 'review' AND needs_reply AND day >= $month_ago)),
        (3, 'one_star', (SELECT count(*) FROM one_star WHERE written >= $day)),
        (4, 'running_out', (SELECT count(*) FROM running_out)),
        (5, 'falling', (SELECT count(*) FROM falling)),
        (6, 'overspending', (SELECT count(*) FROM overspending)),
        (7, 'token', (SELECT $token_expires::DATE - $today WHERE $token_expires::DATE <= $today + 14))
      ) AS t(place, what, n) WHERE n > 0 ORDER BY place
  - show: running_out
    title: [Заканчивается, Running out]
    columns:
      listing: [Артикул, Article]
      product: [Товар, Product]
      stock: [Остаток, In stock]
      a_day: [Заказов в день, Orders a day]
      days: [Хватит на дней, Days left]
