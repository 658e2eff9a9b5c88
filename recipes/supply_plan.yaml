name: supply_plan
title: [Что и куда поставить, The supply plan]
about:
  ru: На сколько дней хватит остатков и сколько каждого размера везти на каждый склад. Дни без товара не считаются днями без спроса.
  en: Days of stock left, and how much of each size to send to each warehouse. Days out of stock do not count as days of no demand.
words: поставка план отгрузка довезти остатки заканчивается хватит запас склады размеры дефицит подсорт supply plan restock days of stock replenish
params:
  cover: {type: integer, default: 30, min: 1, max: 365, title: [На сколько дней везти, Days to stock for]}
  lead: {type: integer, default: 7, min: 0, max: 180, title: [Через сколько дней поставка доедет, Days until a supply arrives]}
  days: {type: integer, default: 28, min: 7, max: 85, title: [За сколько дней мерить спрос, Days to measure demand over]}
labels:
  own: [Свои склады, The seller's warehouses]
  wb: [Склады WB, WB's warehouses]
  any: [Любой склад, Any warehouse]
steps:
  - let: {since: $today - $days, until: $today - 1}
  - call: POST /api/v2/nm-report/downloads
    body:
      reportType: STOCK_HISTORY_REPORT_CSV
      params:
        currentPeriod: {start: $since, end: $until}
        stockType: ""
        skipDeletedNm: true
        availabilityFilters: [deficient, actual, balanced, nonActual, nonLiquid, invalidData]
        orderBy: {field: ordersCount, mode: desc}
    table: size_report
    columns:
      {NmID: integer, ChrtID: integer, Name: text, VendorCode: text, SizeName: text, RegionName: text,
       OrdersCount: integer, BuyoutPercent: integer, StockCount: integer, Price: integer, OfficeMissingTime: integer}
  - call: POST /content/v2/get/cards/list
    table: cards
    optional: true
  - call: GET /api/v1/supplier/orders
    query: {dateFrom: $since}
    table: orders
    optional: true
  - call: GET /api/v1/warehouse_remains
    table: remains
    optional: true
  # Planned, cleared for shipping, being accepted, unloaded at the gate.
  - call: POST /api/v1/supplies
    body: {statusIDs: [2, 3, 4, 6]}
    table: open_supplies
    optional: true
  - call: GET /api/v1/supplies/{ID}/goods
    for_each: |
      SELECT coalesce(nullif(supplyID, 0), preorderID) AS ID, coalesce(supplyID, 0) = 0 AS is_preorder FROM open_supplies
      WHERE coalesce(supplyDate::DATE >= $today - 14, true)
    query: {isPreorderID: $is_preorder}
    table: supply_goods
    optional: true
  - table: size_barcodes
    sql: |
      SELECT size.chrtID AS chrtId, unnest(size.skus)::VARCHAR AS barcode FROM cards, unnest(sizes) AS u(size)
  # A size is on sale while any warehouse has it. Goods that are not bought go back on the shelf, so stock is used up
  # at the pace of orders times the share bought. Negative hours are codes: -1 and -4 the whole period, the rest none.
  # Article 99866376 is WB's stand-in for goods it could not identify.
  # Orders with no day in stock, as of goods that came back and left again, are spread over the whole period.
  - table: stock_sizes
    notes:
      stock: all units on sale, with own_stock in it
      own_stock: the part of stock at the seller's own warehouses
      coming: units in supplies already created
      orders_a_day: on the days in stock
      pace: units used up a day, which is orders_a_day * bought_share
      days_left: stock / pace; null with no orders
    sql: |
      WITH sizes AS (
        SELECT NmID AS nmId, ChrtID AS chrtId, any_value(coalesce(nullif(Name::VARCHAR, ''), VendorCode::VARCHAR)) AS title,
          any_value(if(SizeName::VARCHAR IN ('0', '-'), NULL, SizeName::VARCHAR)) AS size, max(Price) AS price,
          sum(OrdersCount) AS orders, sum(StockCount) AS stock,
          coalesce(sum(StockCount) FILTER (regexp_matches(RegionName::VARCHAR, '^(Свой склад|Маркетплейс)')), 0) AS own_stock,
          sum(OrdersCount * BuyoutPercent) FILTER (BuyoutPercent > 0) AS bought, sum(OrdersCount) FILTER (BuyoutPercent > 0) AS settled,
          min(CASE WHEN OfficeMissingTime IN (-1, -4) THEN $days
            WHEN OfficeMissingTime = -3 AND StockCount = 0 AND OrdersCount = 0 THEN NULL
            ELSE least($days, greatest(0, OfficeMissingTime) / 24) END) AS days_out
        FROM size_report WHERE NmID::VARCHAR <> '99866376' GROUP BY NmID, ChrtID
      ), coming AS (
        SELECT chrtId, sum(greatest(0, quantity - coalesce(readyForSaleQuantity, 0))) AS coming
        FROM supply_goods g JOIN size_barcodes b ON b.barcode = g.barcode::VARCHAR GROUP BY chrtId
      ), paced AS (
        SELECT sizes.* EXCLUDE (bought, settled), coalesce(coming, 0) AS coming,
          orders / if(days_out < $days, greatest(1, $days - days_out), $days) AS orders_a_day,
          coalesce(sum(bought) OVER product / sum(settled) OVER product / 100, 1) AS bought_share
        FROM sizes LEFT JOIN coming USING (chrtId) WINDOW product AS (PARTITION BY nmId)
      )
      SELECT *, orders_a_day * bought_share AS pace, floor(stock / nullif(pace, 0))::BIGINT AS days_left,
        greatest(0, ceil(round(pace * $cover - greatest(0, stock + coming - pace * $lead), 6)))::BIGINT AS to_send
      FROM paced LEFT JOIN (SELECT chrtId, min(barcode) AS barcode FROM size_barcodes GROUP BY chrtId) USING (chrtId)
      ORDER BY days_left NULLS LAST, pace * price DESC, nmId, chrtId
  # A size's units go to the warehouses that its orders left from, in proportion to what each lacks.
  # WB leaves an empty warehouse out of its report, so one is known to be empty if the others hold all the stock.
  # Where WB gives its warehouses one name, in any spelling, they hold whatever the named ones do not.
  # Rounding the running total keeps the parts equal to the whole.
  - table: supply_plan
    notes:
      there: units now at this warehouse; null if WB does not say
      share: "% of the size's orders that left from this warehouse"
    sql: |
      WITH demand AS (
        SELECT chrtId, CASE WHEN warehouseType = 'Склад продавца' OR warehouseName LIKE 'Свой склад%' THEN 'own'
            WHEN warehouseName LIKE 'Склад WB%' THEN 'wb' ELSE warehouseName END AS warehouse, count(*) AS ordered
        FROM orders o JOIN size_barcodes b ON b.barcode = o.barcode::VARCHAR WHERE date::DATE BETWEEN $since AND $until GROUP BY ALL
      ), held AS (
        SELECT chrtId, place.warehouseName AS warehouse, sum(place.quantity) AS units
        FROM remains r JOIN size_barcodes b ON b.barcode = r.barcode::VARCHAR, unnest(warehouses) AS u(place) GROUP BY ALL
      ), places AS (
        SELECT nmId, chrtId, barcode, title, size, days_left, to_send AS whole, coalesce(warehouse, 'any') AS warehouse,
          CASE WHEN warehouse = 'own' THEN own_stock
            WHEN warehouse = 'wb' THEN greatest(0, stock - own_stock - sum(coalesce(units, 0)) OVER (PARTITION BY chrtId))
            WHEN is_named OR sum(coalesce(units, 0)) OVER (PARTITION BY chrtId) >= stock - own_stock THEN coalesce(units, 0) END AS there,
          coalesce(ordered / sum(ordered) OVER (PARTITION BY chrtId), 1) AS share,
          greatest(1e-9, share * pace * ($lead + $cover) - coalesce(there, share * (stock - own_stock))) AS lack
        FROM stock_sizes LEFT JOIN demand USING (chrtId) LEFT JOIN held USING (chrtId, warehouse)
        LEFT JOIN (SELECT DISTINCT warehouse, true AS is_named FROM held) USING (warehouse)
        WHERE to_send > 0
      ), running AS (
        SELECT *, round(whole * sum(lack) OVER (PARTITION BY chrtId ORDER BY warehouse) / sum(lack) OVER (PARTITION BY chrtId)) AS so_far
        FROM places
      )
      SELECT warehouse, nmId, chrtId, barcode, title, size, there, days_left, round(100 * share)::BIGINT AS share,
        (so_far - lag(so_far, 1, 0) OVER (PARTITION BY chrtId ORDER BY warehouse))::BIGINT AS to_send
      FROM running QUALIFY to_send > 0 ORDER BY warehouse, days_left, nmId, chrtId
  - say:
      ru: "**Нужно поставить {units} шт.** по {products:товару|товарам|товарам}, чтобы хватило на {cover:день|дня|дней} после поставки, которая доедет через {lead:день|дня|дней}. Уже закончилось размеров: {gone}; закончится до её прихода: {late}."
      en: "**Send {units} units** of {products:product|products} to last {cover:day|days} after a supply that arrives in {lead:day|days}. Sizes already out: {gone}; running out before it arrives: {late}."
    from: |
      SELECT sum(to_send) AS units, count(DISTINCT nmId) FILTER (to_send > 0) AS products, count(*) FILTER (stock = 0 AND pace > 0) AS gone,
        count(*) FILTER (stock > 0 AND days_left < $lead) AS late
      FROM stock_sizes HAVING sum(to_send) > 0
    empty: [При нынешнем спросе поставлять ничего не нужно., At the present demand nothing needs to be sent.]
  - heading: ["Самое срочное:", "The most urgent:"]
    say:
      ru: "{name} ({nmId}): осталось {stock} шт. на {days_left:день|дня|дней}, заказывают {daily} шт. в день; поставить {to_send} шт."
      en: "{name} ({nmId}): {stock} left for {days_left:day|days}, with {daily} ordered a day; send {to_send}"
    from: |
      SELECT *, concat_ws(', ', title, size) AS name, round(orders_a_day, 1) AS daily FROM stock_sizes
      WHERE days_left <= $lead AND to_send > 0 ORDER BY pace * price * ($lead + 1 - days_left) DESC LIMIT 5
  - say: ["Учтено {units} шт. из уже созданных поставок.", "{units} units in supplies already created are counted."]
    from: SELECT sum(coming) AS units FROM stock_sizes HAVING sum(coming) > 0
  - say:
      ru: "Спрос неизвестен у размеров, которых не было весь период, и в план они не вошли: {sizes}, у товаров {ids}."
      en: "Demand is unknown for sizes that were out the whole period, so they are not in the plan: {sizes}, of the products {ids}."
    from: |
      SELECT count(*) AS sizes, list(DISTINCT nmId ORDER BY nmId) AS ids FROM stock_sizes
      WHERE orders = 0 AND days_out >= $days HAVING count(*) > 0
  - say:
      ru: "Разбивка по складам — оценка. Она идёт за тем, откуда уезжали заказы, а дни без товара WB сообщает только по всем своим складам вместе. Склад, где товара не было, получит меньше, чем мог бы продать."
      en: "The split by warehouse is an estimate. It follows where orders were shipped from, and WB gives days out of stock only for all its warehouses together. A warehouse that lacked the goods gets less than it could sell."
    from: FROM supply_plan WHERE warehouse NOT IN ('own', 'wb', 'any') LIMIT 1
  - say:
      ru: "WB не сообщает, с каких его складов уезжали заказы, поэтому {units} шт. даны одним числом на все склады WB. Куда их везти, выберите сами."
      en: "WB does not say which of its warehouses the orders left from, so {units} units are given for all of them together. Where to send them is your choice."
    from: SELECT sum(to_send) AS units FROM supply_plan WHERE warehouse = 'wb' HAVING count(*) > 0
  - say:
      ru: "WB не назвал остаток на этих складах, и я разделил общий по долям заказов: {names}."
      en: "WB gave no stock for these warehouses, so the total was shared out by their orders: {names}."
    from: SELECT list(DISTINCT warehouse ORDER BY warehouse) AS names FROM supply_plan WHERE there IS NULL AND warehouse <> 'any' HAVING count(*) > 0
  - chart: bar
    from: SELECT warehouse, sum(to_send) AS units FROM supply_plan GROUP BY warehouse ORDER BY units DESC LIMIT 15
    title: ["Поставка по складам, шт.", "The supply by warehouse, units"]
    coded: [warehouse]
    columns: {warehouse: [Склад, Warehouse], units: [Штук, Units]}
  - show: supply_plan
    title: [План поставки, The supply plan]
    coded: [warehouse]
    columns:
      warehouse: [Склад, Warehouse]
      nmId: [Артикул, Article]
      title: [Товар, Product]
      size: [Размер, Size]
      barcode: [Баркод, Barcode]
      to_send: ["Поставить, шт.", Units to send]
      there: [Сейчас на складе, There now]
      share: ["Доля заказов, %", "Share of orders, %"]
  - show: |
      SELECT * REPLACE (round(orders_a_day, 2) AS orders_a_day, round(days_out, 1) AS days_out), round(100 * bought_share)::BIGINT AS bought
      FROM stock_sizes
    title: [На сколько хватит остатков, Days of stock left]
    columns:
      nmId: [Артикул, Article]
      title: [Товар, Product]
      size: [Размер, Size]
      days_left: ["Хватит, дней", Days left]
      stock: [Остаток, Stock]
      coming: [В поставках, In supplies]
      orders_a_day: [Заказов в день, Orders a day]
      bought: ["Выкуп, %", "Bought, %"]
      days_out: [Дней без товара, Days out of stock]
      to_send: ["Поставить, шт.", Units to send]
