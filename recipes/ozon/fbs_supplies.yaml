name: ozon_fbs_supplies
title: ["Ozon: новые заказы", "Ozon: new orders"]
listed: false
params:
  warehouse: {default: null}
steps:
  - use: ozon_fbs_packing
  - table: ozon_new
    sql: |
      SELECT orderId AS posting_number, [{products: list({product_id: sku, quantity: units})}] AS packages, count(marking) = 0 AS ready
      FROM ozon_fbs_packing
      WHERE NOT packed AND ($warehouse IS NULL OR warehouse_id = $warehouse OR contains(lower(warehouse), lower($warehouse::VARCHAR)))
      GROUP BY orderId ORDER BY orderId
  - say:
      ru: "**Ozon: предлагаю собрать {n:заказ|заказа|заказов}**, каждый в одну коробку. Отменить сборку нельзя; этикетки появятся через минуту после неё."
      en: "**Ozon: I suggest packing {n:order|orders}**, each in one box. That cannot be undone, and the labels come a minute later."
    from: SELECT count(*) AS n FROM ozon_new WHERE ready HAVING n > 0
  - say:
      ru: "Ozon: заказам {ids} сначала нужны проверенные коды маркировки. Внесите их и запустите этот шаг снова."
      en: "Ozon: the orders {ids} first need marking codes that have passed. Add them, and run this step again."
    from: SELECT list(posting_number) AS ids FROM ozon_new WHERE NOT ready HAVING count(*) > 0
  - write: POST /v4/posting/fbs/ship
    service: ozon
    rows: SELECT posting_number, packages FROM ozon_new WHERE ready
    empty: ["Ozon: собирать нечего.", "Ozon: there is nothing to pack."]
