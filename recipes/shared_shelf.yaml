# Give the free units as `shelf="MUG-01=12"`, by article or barcode; `counted=DATE` takes off the orders since. With no
# count, the largest stock shown is taken. Units are shared by four weeks' orders, and a stock is only ever lowered.
name: shared_shelf
title: [Один склад FBS на несколько маркетплейсов, One FBS shelf for several marketplaces]
about:
  ru: Предупреждает, когда маркетплейсы вместе показывают больше, чем лежит на складе, и предлагает поделить остаток между ними.
  en: Warns when the marketplaces together show more than the shelf holds, and offers to share its stock out among them.
words: fbs фбс общий склад полка остатки поделить распределить оверселл продать лишнее shared shelf oversell split stock
params:
  shelf: {list: true, default: [], title: ["Сколько свободных штук на складе: артикул или баркод=число, через запятую", "Free units on the shelf: article or barcode=number, with commas"]}
  counted: {type: date, default: null, title: ["Утром какого дня считали; заказы с тех пор вычту. Пусто — сейчас", "The morning of the count; orders since are taken off. Empty means now"]}
  warehouses: {list: true, default: [], title: ["Названия этого склада в кабинетах; пусто — самые похожие", "The shelf's names in the cabinets; empty means the most alike"]}
  propose: {type: boolean, default: false, title: ["Поделить и то, для чего число не названо", "Also share out what has no count given"]}
labels:
  stated: [с ваших слов, your count]
  assumed: [наибольший из показанных, the largest shown]
steps:
  - books: [stocks]
    max_age_minutes: 0
    required: true
  - let: {since: "least($today - 28, $counted::DATE)"}
  - books: [orders]
    since: $since
  # A size is known by its first barcode. A product that has one size everywhere is known by its article alone.
  - table: shelf_cards
    sql: |
      WITH sizes AS (
        SELECT connection, listing, sku, article, title, len(variants) > 1 AS sized, barcodes, unnest(variants) AS size FROM books.listings
      ), keyed AS (
        SELECT *, max(n) OVER (PARTITION BY sku) > 1 AS by_size FROM (SELECT *, count(*) OVER (PARTITION BY sku, connection) AS n FROM sizes)
      )
      SELECT connection, listing, size.barcode AS variant, sized, if(by_size, coalesce(size.barcode, article), sku) AS item,
        title || if(sized, ', ' || size.name, '') AS title,
        [lower(each) FOR each IN [size.barcode, item] || if(sized, [], [listing, article] || barcodes)] AS codes
      FROM keyed
  - table: shelf_counts
    sql: |
      SELECT each AS written, min(item) AS item, count(DISTINCT item) AS found, TRY_CAST(regexp_extract(each, '=\s*(\d+)$', 1) AS BIGINT) AS units
      FROM unnest($shelf::VARCHAR[]) AS given(each) LEFT JOIN shelf_cards ON list_contains(codes, lower(trim(regexp_extract(each, '^(.*)=', 1))))
      GROUP BY each
  - refuse:
      ru: "Не понял «{written}». Нужно «артикул=число», каждый товар один раз; для товара с размерами — баркод размера. Ничего не изменено."
      en: "'{written}' is not clear. Give article=number, once for each product; for a product with sizes, a size's barcode. Nothing was changed."
    from: FROM shelf_counts QUALIFY found <> 1 OR units IS NULL OR count(*) OVER (PARTITION BY item) > 1
  - table: own_stocks
    sql: |
      SELECT item, title, c.connection, place, c.listing, c.variant, sized, warehouse, warehouse_id, units
      FROM books.stocks s JOIN books.cabinets USING (connection)
      JOIN shelf_cards c ON (c.connection, c.listing) = (s.connection, s.listing) AND (NOT sized OR c.variant = s.variant)
      WHERE day = $today AND holder = 'seller' AND units > 0
  - refuse: ["Склада «{name}» с остатками нет. Есть: {names}.", "No warehouse with stock is called '{name}'. There are: {names}."]
    from: |
      SELECT name, (SELECT list(DISTINCT warehouse ORDER BY warehouse) FROM own_stocks) AS names FROM unnest($warehouses::VARCHAR[]) AS given(name)
      WHERE NOT EXISTS (FROM own_stocks WHERE contains(lower(warehouse), lower(name)))
  # Two warehouses of one cabinet are two shelves, unless the owner names both.
  - table: shelf_shown
    sql: |
      WITH named AS (
        SELECT *, (SELECT max(jaro_winkler_similarity(lower(a.warehouse), lower(b.warehouse))) FROM own_stocks b WHERE b.item = a.item AND b.connection <> a.connection) AS alike
        FROM own_stocks a
        WHERE len($warehouses::VARCHAR[]) = 0 OR len([each FOR each IN $warehouses::VARCHAR[] IF contains(lower(warehouse), lower(each))]) > 0
        QUALIFY len($warehouses::VARCHAR[]) > 0 OR row_number() OVER (PARTITION BY item, connection ORDER BY alike DESC, units DESC, warehouse) = 1
      ), ordered AS (
        SELECT item, c.connection, sum(units) AS ordered, sum(units) FILTER (day >= $counted::DATE) AS gone
        FROM books.orders o JOIN shelf_cards c ON (c.connection, c.listing) = (o.connection, o.listing) AND (NOT sized OR c.variant = o.variant)
        WHERE scheme = 'seller' AND status <> 'cancelled' AND day >= $since::DATE GROUP BY ALL
      )
      SELECT named.* EXCLUDE (alike), if(k.units IS NULL, 'assumed', 'stated') AS basis, coalesce(ordered, 0) + 1 AS weight,
        if(k.units IS NULL, max(named.units) OVER goods,
          greatest(k.units - (SELECT coalesce(sum(gone), 0) FROM ordered g WHERE g.item = named.item), 0))::BIGINT AS holds,
        sum(named.units) OVER goods AS shown
      FROM named LEFT JOIN shelf_counts k USING (item) LEFT JOIN ordered USING (item, connection) WINDOW goods AS (PARTITION BY item)
  # Each place gets a share by its orders, but no more than it shows. What that leaves goes to those with room.
  - table: shelf_shares
    sql: |
      WITH first AS (
        SELECT *, least(units, floor(holds * weight / sum(weight) OVER (PARTITION BY item))) AS share FROM shelf_shown WHERE shown > holds
      )
      SELECT * EXCLUDE (share, weight, sized), (share + least(units - share, greatest(0, holds - sum(share) OVER (PARTITION BY item)
        - coalesce(sum(units - share) OVER (PARTITION BY item ORDER BY weight DESC, place, warehouse ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0))))::BIGINT AS new_units
      FROM first ORDER BY basis DESC, holds, item, place, warehouse
  - heading: ["Показано больше, чем есть, — можно продать лишнее ({count}):", "More is shown than there is, so it could be oversold ({count}):"]
    say: ["{title} ({item}): показано {shown}, на складе {holds} ({basis:label})", "{title} ({item}): {shown} shown, {holds} on the shelf ({basis:label})"]
    from: SELECT item, min(title) AS title, shown, holds, basis FROM shelf_shares GROUP BY ALL ORDER BY basis DESC, holds, item
    empty: [Лишнего маркетплейсы не показывают., The marketplaces show no more than the shelf holds.]
    once: item
  - say:
      ru: "Где число не названо, считаю, что на складе лежит наибольший из показанных остатков. Если вы уже поделили его, это не так. Назовите настоящее число, и я предложу исправление."
      en: "With no count given, I take the largest stock shown for what the shelf holds. That is wrong if you have shared it out already. Give the true count, and I will offer the correction."
    from: SELECT DISTINCT basis FROM shelf_shares WHERE basis = 'assumed'
    once: basis
  - show: shelf_shares
    title: [Как поделить остаток, How to share the stock out]
    columns:
      item: [Артикул или баркод, Article or barcode]
      title: [Товар, Product]
      holds: [На складе, On the shelf]
      place: [Где, Where]
      warehouse: [Склад, Warehouse]
      units: [Показано, Shown]
      new_units: [Оставить, To leave]
  - change: set_stock
    when: EXISTS (FROM shelf_shares WHERE basis = 'stated' OR $propose)
    rows: |
      SELECT connection, listing, variant, warehouse_id, new_units AS units FROM shelf_shares
      WHERE new_units < shelf_shares.units AND (basis = 'stated' OR $propose)
