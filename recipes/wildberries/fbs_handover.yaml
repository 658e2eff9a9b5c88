name: wildberries_fbs_handover
title: ["Wildberries: передача в доставку", "Wildberries: hand-over"]
listed: false
params:
  day: {type: date, default: null}
  point: {default: null}
  city: {default: null}
  shipping: {default: null}
labels:
  selfShipping: [везёте сами, you bring it]
  transportCompany: [везёт транспортная компания, a carrier brings it]
steps:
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
      WHERE marketplace = 'wildberries'
      ORDER BY supply, supplyId
  - heading: ["Готовы к передаче. Соглашайтесь, только когда всё упаковано: закрытую поставку не открыть снова.", "Ready to hand over. Say yes only when all is packed: a closed supply cannot be opened again."]
    say: ["{supply} ({supplyId}): {orders:заказ|заказа|заказов}", "{supply} ({supplyId}): {orders:order|orders}"]
    from: FROM handover_plan WHERE ready
  - heading: ["Отгрузка:", "Shipping:"]
    say: ["{supply}: {ships_on}, {way:label}, пункт {point_id} — {place}", "{supply}: {ships_on}, {way:label}, point {point_id}, {place}"]
    from: FROM handover_plan WHERE ready AND way IS NOT NULL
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
