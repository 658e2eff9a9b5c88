name: stock_days
title: [Остатки и дни без товара, Stock and days out of stock]
about:
  ru: Остаток, заказы и дни без остатка по товарам, на складах WB и своих вместе.
  en: The table `stock_days`, with each product's stock, orders and days out of stock, at WB and the seller's together.
listed: false
params:
  since: {type: date}
  until: {type: date}
  required: {type: boolean, default: false}
steps:
  - call: POST /api/v2/stocks-report/products/products
    body: {currentPeriod: {start: $since, end: $until}}
    table: stock_report
    optional: true
  - refuse:
      ru: Отчёт по остаткам не прочитан целиком, а без него ответ был бы неверным. Причина — в строке «Прочитано».
      en: The stock report was not read in full, and the answer would be wrong without it. The coverage line gives the reason.
    when: $required AND NOT $stock_report_ok
  - table: stock_days
    money: [stock_sum, ordered_sum, bought_sum]
    notes:
      stock: units at WB's and the seller's warehouses together
      stock_sum: roubles at selling prices
      orders_a_day: on the days in stock
      days_left: stock / orders_a_day; null with no orders
    sql: |
      SELECT nmID AS nmId, coalesce(nullif(name, ''), vendorCode) AS title, isDeleted AS deleted,
        metrics.stockCount AS stock, metrics.stockSum AS stock_sum, metrics.ordersCount AS orders,
        metrics.ordersSum AS ordered_sum, metrics.buyoutCount AS bought, metrics.buyoutSum AS bought_sum,
        $until - $since + 1 AS days,
        -- Negative hours are codes: -1 endless, -2 none, -3 not computed, -4 the whole period.
        CASE metrics.officeMissingTime.hours WHEN -2 THEN 0 WHEN -3 THEN NULL WHEN -1 THEN days WHEN -4 THEN days
          ELSE least(days, metrics.officeMissingTime.days + metrics.officeMissingTime.hours / 24) END AS days_out,
        orders / if(days_out < days, greatest(1, days - days_out), days) AS orders_a_day,
        stock / nullif(orders_a_day, 0) AS days_left
      -- Article 99866376 is WB's stand-in for goods it could not identify.
      FROM stock_report WHERE nmID <> 99866376
