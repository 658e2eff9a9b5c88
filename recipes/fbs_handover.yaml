name: fbs_handover
title: [Передать поставки FBS в доставку, Hand FBS supplies over]
about:
  ru: Последний шаг, когда всё упаковано. Указывает дату и пункт отгрузки и закрывает открытые поставки с полной маркировкой. Отменить это нельзя.
  en: The last step, once all is packed. Sets the shipping day and point, and closes the open supplies whose marking is complete. It cannot be undone.
words: fbs фбс передать в доставку закрыть поставку отгрузить сдать упаковано hand over deliver close supply ship
params:
  supplies: {list: true, default: [], title: ["Номера поставок; пусто — все готовые", "Supply ids; empty means all that are ready"]}
  day: {type: date, default: null, title: ["Дата отгрузки; пусто — уже указанная или сегодня", "The shipping day; empty means the one set, or today"]}
  point: {default: null, title: ["Пункт отгрузки: номер, часть названия или адреса; пусто — как в прошлый раз", "The shipping point: its id, or part of its name or address; empty means as last time"]}
  city: {default: null, title: ["Город пункта; пусто — город склада WB", "The point's town; empty means that of WB's warehouse"]}
  shipping: {default: null, choices: [selfShipping, transportCompany], title: ["Кто везёт; пусто — как в прошлый раз", "Who brings it; empty means as last time"]}
labels:
  selfShipping: [везёте сами, you bring it]
  transportCompany: [везёт транспортная компания, a carrier brings it]
steps:
  - refuse:
      ru: Передачу в доставку нельзя отменить, поэтому она идёт отдельным пакетом. Сначала скажите «да» или «нет» на тот, что уже ждёт.
      en: Hand-over cannot be undone, so it gets a pack of its own. First say yes or no to the one that is waiting.
    when: $pack_open
  - refuse: ["Дата отгрузки {day} уже прошла. Назовите сегодняшнюю или более позднюю.", "The shipping day {day} has passed. Name today or a later one."]
    when: $day::DATE < $today
  - use: fbs_packing
  - table: handover
    sql: |
      SELECT supplyId, supply, count(*) FILTER (NOT cancelled) AS orders,
        list(orderId ORDER BY orderId) FILTER (marking IS NOT NULL AND NOT cancelled) AS unmarked_ids
      FROM packing WHERE len($supplies::VARCHAR[]) = 0 OR list_contains($supplies::VARCHAR[], supplyId)
      GROUP BY supplyId, supply HAVING orders > 0 ORDER BY supply, supplyId
  - refuse:
      ru: "Среди открытых поставок с заказами нет таких: {unknown}. Ничего не изменено."
      en: "These are not open supplies with orders: {unknown}. Nothing was changed."
    from: SELECT list(id) AS unknown FROM unnest($supplies::VARCHAR[]) AS given(id) WHERE id NOT IN (SELECT supplyId FROM handover) HAVING count(*) > 0
  - call: GET /api/v1/seller-info
    table: seller
    optional: true
  - call: GET /api/v3/offices
    table: offices
  # WB asks for shipping parameters only where a seller in Russia ships within Russia.
  - table: shipping_wanted
    sql: |
      WITH last_time AS (
        SELECT destinationOfficeId, cargoType, arg_max(shippingPointId, createdAt) AS point, arg_max(shippingType::VARCHAR, createdAt) AS way
        FROM supplies WHERE done AND shippingPointId > 0 GROUP BY ALL
      )
      SELECT supplyId, coalesce($city::VARCHAR, o.city) AS town, s.destinationOfficeId AS office,
        coalesce($day::DATE, greatest(try_cast(s.shippingDt AS DATE), $today)) AS ships_on,
        coalesce($shipping::VARCHAR, s.shippingType::VARCHAR, l.way, 'selfShipping') AS way,
        nullif(s.shippingPointId, 0) AS set_point, l.point AS last_point
      FROM handover h JOIN supplies s ON s.id = h.supplyId LEFT JOIN offices o ON o.id = s.destinationOfficeId
      LEFT JOIN last_time l ON (l.destinationOfficeId, l.cargoType) = (s.destinationOfficeId, s.cargoType)
      WHERE unmarked_ids IS NULL AND coalesce(s.crossBorderType, 0) = 0 AND NOT coalesce(s.spotAvailable, false)
        AND NOT EXISTS (FROM seller WHERE NOT regexp_matches(lower(country::VARCHAR), '^(ru|рф|росси|$)'))
  - call: GET /api/marketplace/v3/fbs/supplies/{supplyId}/shipping-points
    for_each: SELECT supplyId, town, ships_on FROM shipping_wanted WHERE town IS NOT NULL
    query: {city: $town, shippingDt: $ships_on}
    table: shipping_points
    fresh: true
  # A point is chosen only where one stands out. One that the owner set already is kept, even if it is in another town.
  - table: handover_plan
    sql: |
      WITH ranked AS (
        SELECT supplyId, p.id, concat_ws(', ', p.name, p.address) AS place,
          CASE WHEN $point IS NULL THEN CASE p.id WHEN set_point THEN 3 WHEN last_point THEN 2 WHEN office THEN 1 ELSE 0 END
            WHEN lower($point::VARCHAR) IN (p.id::VARCHAR, lower(p.name)) THEN 1
            WHEN contains(lower(place), lower($point::VARCHAR)) THEN 0 END AS fit
        FROM shipping_points p JOIN shipping_wanted USING (supplyId)
        WHERE available AND ($point IS NOT NULL OR $city IS NOT NULL OR set_point IS NULL OR p.id = set_point)
      ), chosen AS (
        SELECT supplyId, any_value(id) AS point, any_value(place) AS place
        FROM (FROM ranked QUALIFY fit = max(fit) OVER (PARTITION BY supplyId)) GROUP BY supplyId HAVING count(*) = 1
      ), kept AS (
        SELECT supplyId, set_point AS point FROM shipping_wanted w
        WHERE $point IS NULL AND $city IS NULL AND NOT EXISTS (FROM shipping_points p WHERE (p.supplyId, p.id) = (w.supplyId, set_point))
      )
      SELECT h.*, town, ships_on, way, coalesce(chosen.point, kept.point) AS point_id, coalesce(place, if($lang = 'ru', 'указан ранее', 'as set before')) AS place,
        unmarked_ids IS NULL AND (way IS NULL OR point_id IS NOT NULL) AS ready
      FROM handover h LEFT JOIN shipping_wanted USING (supplyId) LEFT JOIN chosen USING (supplyId) LEFT JOIN kept USING (supplyId)
      ORDER BY supply, supplyId
  - heading: ["Готовы к передаче. Соглашайтесь, только когда всё упаковано: закрытую поставку не открыть снова.", "Ready to hand over. Say yes only when all is packed: a closed supply cannot be opened again."]
    say: ["{supply} ({supplyId}): {orders:заказ|заказа|заказов}", "{supply} ({supplyId}): {orders:order|orders}"]
    from: FROM handover_plan WHERE ready
  - heading: ["Отгрузка:", "Shipping:"]
    say: ["{supply}: {ships_on}, {way:label}, пункт {point_id} — {place}", "{supply}: {ships_on}, {way:label}, point {point_id}, {place}"]
    from: FROM handover_plan WHERE ready AND way IS NOT NULL
  - heading: ["Не передаю — маркировка не внесена или не прошла проверку:", "Held back, since marking is missing or has not passed:"]
    say: ["{supply} ({supplyId}): заказы {unmarked_ids}", "{supply} ({supplyId}): orders {unmarked_ids}"]
    from: FROM handover_plan WHERE unmarked_ids IS NOT NULL
  - heading: ["Не передаю — не выбран пункт отгрузки. Назовите пункт, другой город или другую дату:", "Held back, since no shipping point is chosen. Name a point, another town or another day:"]
    say: ["{supply} ({supplyId}): город — {town}, дата — {ships_on}, доступных пунктов — {points}", "{supply} ({supplyId}): town {town}, day {ships_on}, available points: {points}"]
    from: |
      SELECT *, (SELECT count(*) FROM shipping_points p WHERE p.supplyId = h.supplyId AND available) AS points
      FROM handover_plan h WHERE unmarked_ids IS NULL AND NOT ready
  - show: |
      SELECT supply, id, name, address FROM shipping_points JOIN handover_plan USING (supplyId)
      WHERE available AND NOT ready ORDER BY supply, name, id
    title: [Пункты отгрузки, Shipping points]
    columns: {supply: [Поставка, Supply], id: [Номер пункта, Point id], name: [Пункт, Point], address: [Адрес, Address]}
  - let:
      within_russia: SELECT count(*) > 0 FROM handover_plan WHERE ready AND way IS NOT NULL
  - write: PATCH /api/marketplace/v3/fbs/supplies/shipping-method
    rows: |
      SELECT supplyId, ships_on::VARCHAR AS shippingDt, point_id AS shippingPointId, way AS shippingType
      FROM handover_plan WHERE ready AND way IS NOT NULL
    when: $within_russia
  - write: PATCH /api/v3/supplies/{supplyId}/deliver
    for_each: SELECT supplyId FROM handover_plan WHERE ready
    empty: [Готовых к передаче поставок нет., No supply is ready to hand over.]
