name: wildberries_fbs_supplies
title: ["Wildberries: новые заказы", "Wildberries: new orders"]
listed: false
params:
  warehouse: {default: null}
  supply: {default: null}
labels:
  "1": [обычный, small]
  "2": [сверхгабаритный, oversized]
  "3": [крупногабаритный, large]
steps:
  - call: GET /api/v3/orders/new
    table: new_orders
    fresh: true
  - call: GET /api/v3/warehouses
    table: warehouses
    optional: true
  - table: chosen_warehouses
    sql: |
      SELECT id, name, lower($warehouse::VARCHAR) IN (lower(name), id::VARCHAR) AS exact FROM warehouses
      WHERE exact OR contains(lower(name), lower($warehouse::VARCHAR)) QUALIFY exact = max(exact) OVER ()
  - refuse:
      ru: "Не понял, какой склад нужен: «{warehouse}». Назовите один из этих: {names}."
      en: "I cannot tell which warehouse '{warehouse}' is. Name one of these: {names}."
    from: |
      SELECT list(name || ' (' || id || ')' ORDER BY name) AS names FROM warehouses
      HAVING $warehouse IS NOT NULL AND (SELECT count(*) FROM chosen_warehouses) <> 1
  # WB refuses a supply that mixes warehouses, cargo types, cross-border and domestic, or business and retail orders.
  - table: new_supplies
    sql: |
      SELECT warehouseId, coalesce(any_value(w.name), warehouseId::VARCHAR) AS warehouse, o.cargoType,
        coalesce(crossBorderType, 0) = 1 AS abroad, coalesce(options.isB2B, false) AS business,
        concat_ws(' ', left($supply::VARCHAR, 60), if($supply IS NULL OR $warehouse IS NULL, left(warehouse, 45), NULL),
          if($supply IS NULL, strftime($now, '%d.%m %H:%M'), NULL), [NULL, 'СГТ', 'КГТ'][o.cargoType], if(abroad, 'cross-border', NULL), if(business, 'B2B', NULL)) AS name,
        list(o.id ORDER BY o.id) AS orders, count(*) AS units, count(*) FILTER (len(requiredMeta) > 0) AS marked, min(createdAt) AS oldest
      FROM new_orders o LEFT JOIN warehouses w ON w.id = warehouseId
      WHERE $warehouse IS NULL OR warehouseId IN (SELECT id FROM chosen_warehouses)
      GROUP BY warehouseId, o.cargoType, abroad, business ORDER BY warehouse, o.cargoType, abroad, business
  - say:
      ru: "**Новых заказов FBS: {units}**, самый ранний от {oldest}. Предлагаю собрать их в {supplies:поставку|поставки|поставок}. Маркировка нужна заказам: {marked}. После «да» запустите «Лист подбора и стикеры»; передача в доставку — отдельный шаг."
      en: "**New FBS orders: {units}**, the earliest from {oldest}. I suggest {supplies:supply|supplies}. Orders that need marking: {marked}. After the yes, run “Picking list and stickers”; hand-over is a separate step."
    from: SELECT sum(units) AS units, min(oldest) AS oldest, count(*) AS supplies, sum(marked) AS marked FROM new_supplies HAVING count(*) > 0
  - show: new_supplies
    title: [Новые поставки, New supplies]
    coded: [cargoType]
    columns:
      name: [Поставка, Supply]
      warehouse: [Склад, Warehouse]
      cargoType: [Груз, Cargo]
      units: [Заказов, Orders]
      marked: [С маркировкой, Need marking]
      oldest: [Самый ранний, The earliest]
  - say: ["На других складах ждут сборки ещё {n:заказ|заказа|заказов}.", "{n:order is|orders are} waiting at other warehouses."]
    from: SELECT count(*) AS n FROM new_orders ANTI JOIN new_supplies USING (warehouseId) HAVING n > 0
  - write: POST /api/v3/supplies
    for_each: new_supplies
    body: {name: $name}
    empty: [Собирать нечего — новых заказов FBS здесь нет., There are no new FBS orders to pack here.]
    then:
      - write: PATCH /api/marketplace/v3/supplies/{line}/orders
        body: {orders: $orders}
