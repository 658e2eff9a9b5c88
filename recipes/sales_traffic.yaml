name: sales_traffic
title: [Воронка за два периода, The funnel in two periods]
about:
  ru: Посещения и заказы каждой карточки в двух периодах подряд.
  en: The table `sales_periods`, with each card's visits and orders in two periods, from the books.
listed: false
params:
  first_before: {type: date}
  first: {type: date}
  last: {type: date}
steps:
  - books: [traffic]
    since: $first_before
    until: $last
  - refuse:
      ru: Воронка продаж не прочитана целиком, а по части дней сравнение было бы неверным. Причина — в строке «Прочитано».
      en: The sales funnel was not read in full, and a part of the days would compare wrongly. The coverage line gives the reason.
    when: NOT $traffic_ok
  - use: product_titles
  - table: sales_periods
    sql: |
      SELECT connection, listing, coalesce(title, listing) AS title, nmId,
        sum(order_sum * (day < $first)::INT) AS sum0, sum(order_sum * (day >= $first)::INT) AS sum1,
        sum(orders * (day < $first)::INT) AS orders0, sum(orders * (day >= $first)::INT) AS orders1,
        sum(visits * (day < $first)::INT) AS visits0, sum(visits * (day >= $first)::INT) AS visits1
      FROM books.traffic LEFT JOIN product_titles USING (connection, listing)
      WHERE day BETWEEN $first_before AND $last GROUP BY ALL HAVING sum0 > 0 OR sum1 > 0
