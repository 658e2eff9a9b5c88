# To send = pace × buyout × cover, less what stock and created supplies will have left after `lead` days. Blocked,
# defective and loss-making goods are left out. The split by warehouse is an estimate from past orders: it understates
# one that lacked the goods and never suggests a new one. Seasons, box sizes and acceptance limits are not considered.
name: supply_plan
title: [Что и куда поставить, The supply plan]
about:
  ru: На сколько дней хватит остатков и сколько каждого размера везти на каждый склад. Дни без товара не считаются днями без спроса.
  en: Days of stock left, and how much of each size to send to each warehouse. Days out of stock do not count as days of no demand.
words: поставка план отгрузка довезти остатки заканчивается закончатся кончатся кончается хватит запас склады размеры дефицит подсорт supply plan restock days of stock replenish
params:
  cover: {type: integer, default: 30, min: 1, max: 365, title: [На сколько дней везти, Days to stock for]}
  lead: {type: integer, default: 7, min: 0, max: 180, title: [Через сколько дней поставка доедет, Days until a supply arrives]}
  days: {type: integer, default: 28, min: 7, max: 85, title: [За сколько дней мерить спрос, Days to measure demand over]}
labels:
  own: [Свои склады, The seller's warehouses]
  wb: [Склады маркетплейса, The marketplace's warehouses]
  any: [Любой склад, Any warehouse]
steps:
  - let: {since: $today - $days, until: $today - 1}
  - use: stock_days
    with: {since: $since, until: $until, required: true}
  - books: [product_state]
  # The books do not hold supplies on their way.
  # Planned, cleared for shipping, being accepted, unloaded at the gate.
  - call: POST /api/v1/supplies
    body: {statusIDs: [2, 3, 4, 6]}
    for_each: SELECT connection FROM books.cabinets WHERE marketplace = 'wildberries'
    connection: $connection
    table: open_supplies
    optional: true
  - call: GET /api/v1/supplies/{ID}/goods
    for_each: |
      SELECT connection, coalesce(nullif(supplyID, 0), preorderID) AS ID, coalesce(supplyID, 0) = 0 AS is_preorder FROM open_supplies
      WHERE coalesce(supplyDate::DATE >= $today - 14, true)
    connection: $connection
    query: {isPreorderID: $is_preorder}
    table: supply_goods
    optional: true
  # A size sells at its product's pace, times its own orders on a day in stock over the product's. So a size that was out
  # is not taken for unwanted. With `days` other than the pace's own 28, the period's plain rate stands in for the pace.
  # Goods that are not bought go back on the shelf, so stock is used up at the pace of orders times the share bought.
  - table: stock_sizes
    notes:
      stock: all units on sale, with own_stock in it
      own_stock: the part of stock at the seller's own warehouses
      hold_back: defective or sold at a loss, so none is sent
      coming: units in supplies already created
      product_pace: books.pace's, for all sizes together
      orders_a_day: of this size, on its days in stock
      used_a_day: orders_a_day * bought_share
      days_left: stock / used_a_day; null with no orders
    sql: |
      WITH sizes AS (
        SELECT connection, listing, len(variants) > 1 AS is_sized, unnest(if(len(variants) > 0, variants, [NULL])) AS v FROM books.listings
      ), facts AS (
        SELECT connection, listing, variant, day, units AS ordered, 0 AS held, NULL AS holder FROM books.orders WHERE day BETWEEN $since AND $until
        UNION ALL SELECT connection, listing, variant, day, 0, units, holder FROM books.stocks WHERE day >= $since AND units > 0
      ), counted AS (
        SELECT s.connection, s.listing, v.barcode, v.id AS size_id, if(v.name IN ('0', '-'), NULL, v.name) AS size,
          coalesce(sum(ordered), 0) AS orders, count(DISTINCT day) FILTER (day <= $until) AS days_in,
          coalesce(sum(held) FILTER (day = $today), 0) AS stock, coalesce(sum(held) FILTER (day = $today AND holder = 'seller'), 0) AS own_stock
        FROM sizes s LEFT JOIN facts f ON f.connection = s.connection AND f.listing = s.listing AND (NOT is_sized OR variant = v.barcode)
        GROUP BY ALL
      ), paced AS (
        SELECT c.* EXCLUDE (days_in), title, selling_price, selling_price AS price, status, hold_back, has_defects, p.pace AS product_pace, coalesce(coming, 0) AS coming,
          if(has_history, $days - days_in, 0) AS days_out, coalesce(buyout / 100, 1) AS bought_share,
          coalesce(c.orders / nullif(if(has_history, days_in, $days - coalesce(p.days_out, 0)), 0)
            * if($days = 28, p.pace * ($days - coalesce(p.days_out, 0)) / nullif(p.orders, 0), 1), 0) AS orders_a_day,
          nmId, try_cast(size_id AS BIGINT) AS chrtId
        FROM counted c JOIN stock_days p USING (connection, listing)
        JOIN (SELECT DISTINCT connection, list_contains($stocks_whole::VARCHAR[], connection) AS has_history FROM counted) USING (connection)
        JOIN (SELECT connection, listing, hold_back, has_defects FROM books.product_state) USING (connection, listing) LEFT JOIN (
          SELECT connection, barcode::VARCHAR AS barcode, sum(greatest(0, quantity - coalesce(readyForSaleQuantity, 0))) AS coming
          FROM supply_goods GROUP BY ALL
        ) USING (connection, barcode) WHERE NOT deleted
      )
      SELECT *, orders_a_day * bought_share AS used_a_day, floor(stock / nullif(used_a_day, 0))::BIGINT AS days_left,
        greatest(0, ceil(round(used_a_day * $cover - greatest(0, stock + coming - used_a_day * $lead), 6)))::BIGINT AS lacking,
        if(status = 'blocked' OR hold_back, 0, lacking) AS to_send
      FROM paced ORDER BY days_left NULLS LAST, used_a_day * selling_price DESC, listing, barcode
  # A size's units go to the warehouses that its orders left from, in proportion to what each lacks.
  # A report leaves an empty warehouse out, so one is known to be empty if the others hold all the stock.
  # Where a marketplace gives its warehouses one name or none, they hold whatever the named ones do not.
  # A card with one size takes all of its rows, since not every marketplace gives them a barcode.
  # Rounding the running total keeps the parts equal to the whole.
  - table: supply_plan
    notes:
      warehouse: own is the seller's; wb and any are whichever the marketplace assigns
      there: units now at this warehouse; null if the marketplace does not say
      share: "% of the size's orders that left from this warehouse"
    sql: |
      WITH sizes AS (
        SELECT *, count(*) OVER (PARTITION BY connection, listing) > 1 AS is_sized, if(is_sized, barcode, '') AS size_key FROM stock_sizes
      ), cards AS (
        SELECT DISTINCT connection, listing, is_sized FROM sizes
      ), demand AS (
        SELECT connection, listing, if(is_sized, variant, '') AS size_key, sum(units) AS ordered,
          CASE WHEN scheme = 'seller' THEN 'own' WHEN coalesce(warehouse LIKE 'Склад WB%', true) THEN 'wb' ELSE warehouse END AS warehouse
        FROM books.orders JOIN cards USING (connection, listing) WHERE day BETWEEN $since AND $until GROUP BY ALL
      ), held AS (
        SELECT connection, listing, if(is_sized, variant, '') AS size_key, warehouse, sum(units) AS units
        FROM books.stocks LEFT JOIN cards USING (connection, listing) WHERE day = $today AND holder = 'marketplace' GROUP BY ALL
      ), places AS (
        SELECT connection, listing, nmId, chrtId, barcode, title, size, days_left, to_send AS whole, coalesce(warehouse, 'any') AS warehouse,
          CASE WHEN warehouse = 'own' THEN own_stock
            WHEN warehouse = 'wb' THEN greatest(0, stock - own_stock - sum(coalesce(units, 0)) OVER one_size)
            WHEN is_named OR sum(coalesce(units, 0)) OVER one_size >= stock - own_stock THEN coalesce(units, 0) END AS there,
          coalesce(ordered / sum(ordered) OVER one_size, 1) AS share,
          greatest(1e-9, share * used_a_day * ($lead + $cover) - coalesce(there, share * (stock - own_stock))) AS lack
        FROM sizes LEFT JOIN demand USING (connection, listing, size_key) LEFT JOIN held USING (connection, listing, size_key, warehouse)
        LEFT JOIN (SELECT DISTINCT connection, warehouse, true AS is_named FROM held) USING (connection, warehouse)
        WHERE to_send > 0 WINDOW one_size AS (PARTITION BY connection, listing, barcode)
      ), running AS (
        SELECT *, round(whole * sum(lack) OVER (one_size ORDER BY warehouse) / sum(lack) OVER one_size) AS so_far
        FROM places WINDOW one_size AS (PARTITION BY connection, listing, barcode)
      )
      SELECT label AS cabinet, marketplace, warehouse, connection, listing, barcode, title, size, there, days_left, round(100 * share)::BIGINT AS share,
        (so_far - lag(so_far, 1, 0) OVER (PARTITION BY connection, listing, barcode ORDER BY warehouse))::BIGINT AS to_send, nmId, chrtId
      FROM running LEFT JOIN books.cabinets USING (connection) QUALIFY to_send > 0 ORDER BY marketplace, cabinet, warehouse, days_left, listing, barcode
  - say:
      ru: "**Нужно поставить {units} шт.** по {products:товару|товарам|товарам}, чтобы хватило на {cover:день|дня|дней} после поставки, которая доедет через {lead:день|дня|дней}. Уже закончилось размеров: {gone}; закончится до её прихода: {late}."
      en: "**Send {units} units** of {products:product|products} to last {cover:day|days} after a supply that arrives in {lead:day|days}. Sizes already out: {gone}; running out before it arrives: {late}."
    from: |
      SELECT sum(to_send) AS units, count(DISTINCT (connection, listing)) FILTER (to_send > 0) AS products, count(*) FILTER (stock = 0 AND used_a_day > 0) AS gone,
        count(*) FILTER (stock > 0 AND days_left < $lead) AS late
      FROM stock_sizes HAVING sum(to_send) > 0
    empty: [При нынешнем спросе поставлять ничего не нужно., At the present demand nothing needs to be sent.]
  - heading: ["Самое срочное:", "The most urgent:"]
    say:
      ru: "{name} ({listing}): осталось {stock} шт. на {days_left:день|дня|дней}, заказывают {daily} шт. в день; поставить {to_send} шт."
      en: "{name} ({listing}): {stock} left for {days_left:day|days}, with {daily} ordered a day; send {to_send}"
    from: |
      SELECT *, concat_ws(', ', title, size) AS name, round(orders_a_day, 1) AS daily FROM stock_sizes
      WHERE days_left <= $lead AND to_send > 0 ORDER BY used_a_day * selling_price * ($lead + 1 - days_left) DESC LIMIT 5
  - say: ["Учтено {units} шт. из уже созданных поставок.", "{units} units in supplies already created are counted."]
    from: SELECT sum(coming) AS units FROM stock_sizes HAVING sum(coming) > 0
  - say: ["Заблокированные карточки в план не вошли: {names}.", "Blocked cards are not in the plan: {names}."]
    from: SELECT list_sort(list(DISTINCT title || ' (' || concat(listing, after_id) || ')')) AS names FROM stock_sizes LEFT JOIN (SELECT connection, after_id FROM books.cabinets) USING (connection) WHERE status = 'blocked' AND orders > 0 HAVING count(*) > 0
  - say: ["Не везу, потому что покупатели жалуются на брак: {names}.", "Held back, as buyers report defects: {names}."]
    from: |
      SELECT list_sort(list(DISTINCT title || ' (' || concat(listing, after_id) || ')')) AS names FROM stock_sizes LEFT JOIN (SELECT connection, after_id FROM books.cabinets) USING (connection)
      WHERE has_defects AND lacking > 0 AND status <> 'blocked' HAVING count(*) > 0
  - say: ["Не везу, потому что продаётся в убыток: {names}.", "Held back, as sold at a loss: {names}."]
    when: $sees_money
    from: |
      SELECT list_sort(list(DISTINCT title || ' (' || concat(listing, after_id) || ')')) AS names FROM stock_sizes LEFT JOIN (SELECT connection, after_id FROM books.cabinets) USING (connection)
      WHERE hold_back AND NOT has_defects AND lacking > 0 AND status <> 'blocked' HAVING count(*) > 0
  - say: ["Не везу без решения владельца: {names}.", "Held back for the owner to decide: {names}."]
    when: NOT $sees_money
    from: |
      SELECT list_sort(list(DISTINCT title || ' (' || concat(listing, after_id) || ')')) AS names FROM stock_sizes LEFT JOIN (SELECT connection, after_id FROM books.cabinets) USING (connection)
      WHERE hold_back AND NOT has_defects AND lacking > 0 AND status <> 'blocked' HAVING count(*) > 0
  - say:
      ru: Уже созданные поставки учтены только на Wildberries.
      en: Supplies already created are counted on Wildberries only.
    from: FROM supply_plan WHERE marketplace <> 'wildberries' LIMIT 1
  - say:
      ru: "Спрос неизвестен у размеров, которых не было весь период, и в план они не вошли: {sizes}, у товаров {names}."
      en: "Demand is unknown for sizes that were out the whole period, so they are not in the plan: {sizes}, of the products {names}."
    from: |
      SELECT count(*) AS sizes, list_sort(list(DISTINCT title || ' (' || concat(listing, after_id) || ')')) AS names FROM stock_sizes LEFT JOIN (SELECT connection, after_id FROM books.cabinets) USING (connection)
      WHERE orders = 0 AND days_out >= $days HAVING count(*) > 0
  - say:
      ru: "Разбивка по складам — оценка. Она идёт за тем, откуда уезжали заказы, а дни без товара известны только по всем складам вместе. Склад, где товара не было, получит меньше, чем мог бы продать."
      en: "The split by warehouse is an estimate. It follows where orders were shipped from, and days out of stock are known only for all warehouses together. A warehouse that lacked the goods gets less than it could sell."
    from: FROM supply_plan WHERE warehouse NOT IN ('own', 'wb', 'any') LIMIT 1
  - say:
      ru: "Маркетплейс не сообщает, с каких его складов уезжали заказы, поэтому {units} шт. даны одним числом на все его склады. Куда их везти, выберите сами."
      en: "The marketplace does not say which of its warehouses the orders left from, so {units} units are given for all of them together. Where to send them is your choice."
    from: SELECT sum(to_send) AS units FROM supply_plan WHERE warehouse = 'wb' HAVING count(*) > 0
  - say:
      ru: "Маркетплейс не назвал остаток на этих складах, и я разделил общий по долям заказов: {names}."
      en: "The marketplace gave no stock for these warehouses, so the total was shared out by their orders: {names}."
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
      listing: [Артикул, Article]
      title: [Товар, Product]
      size: [Размер, Size]
      barcode: [Баркод, Barcode]
      to_send: ["Поставить, шт.", Units to send]
      there: [Сейчас на складе, There now]
      share: ["Доля заказов, %", "Share of orders, %"]
      marketplace: [Маркетплейс, Marketplace]
      cabinet: [Кабинет, Cabinet]
  - show: |
      SELECT * REPLACE (round(orders_a_day, 2) AS orders_a_day, round(days_out, 1) AS days_out), round(100 * bought_share)::BIGINT AS bought
      FROM stock_sizes
    title: [На сколько хватит остатков, Days of stock left]
    columns:
      listing: [Артикул, Article]
      title: [Товар, Product]
      size: [Размер, Size]
      days_left: ["Хватит, дней", Days left]
      stock: [Остаток, Stock]
      coming: [В поставках, In supplies]
      orders_a_day: [Заказов в день, Orders a day]
      bought: ["Выкуп, %", "Bought, %"]
      days_out: [Дней без товара, Days out of stock]
      to_send: ["Поставить, шт.", Units to send]
