name: wildberries_fbs_packing
title: ["Wildberries: заказы на сборке", "Wildberries: orders being packed"]
listed: false
steps:
  - call: GET /api/v3/supplies
    table: supplies
    fresh: true
  - let:
      since: SELECT greatest(min(createdAt)::DATE - 14, $today - 85) FROM supplies WHERE NOT done HAVING count(*) > 0
  - call: GET /api/v3/orders
    query: {dateFrom: $since}
    table: fbs_orders
    fresh: true
  - call: GET /api/marketplace/v3/supplies/{supplyId}/order-ids
    for_each: SELECT id AS supplyId FROM supplies WHERE NOT done
    table: supply_orders
    fresh: true
    columns: {value: integer}
  - let:
      ids: SELECT list(value) FROM supply_orders
  - call: POST /api/v3/orders/status
    body: {orders: $ids}
    table: order_statuses
    fresh: true
  - call: POST /api/marketplace/v3/orders/meta
    body: {orders: $ids}
    table: order_marks
    fresh: true
  - refuse:
      ru: Заказы в поставках прочитаны не полностью, а по их части собирать нельзя. Повторите чуть позже.
      en: The supplies' orders were not read in full, and packing from a part would go wrong. Try again a little later.
    when: NOT ($supplies_ok AND $fbs_orders_ok AND $supply_orders_ok AND $order_statuses_ok AND $order_marks_ok)
  # A marking decision that is not known to pass counts as a fault.
  - table: wildberries_fbs_packing
    sql: |
      WITH marks AS (
        SELECT id, string_agg(replace(mark.key, 'sgtin', if($lang = 'ru', 'Честный знак', 'Chestny Znak'))
          || if(mark.decision = 'required', '', ' (' || mark.decision || ')'), ', ' ORDER BY mark.key) AS marking
        FROM order_marks, unnest(metaDetails) AS u(mark)
        WHERE NOT regexp_matches(mark.decision, '^(filled|optional|deadlineExceeded)$|(MaySell|Introduced|SoldB2B)$')
        GROUP BY id
      )
      SELECT s.id AS supplyId, s.name AS supply, value AS orderId, o.nmId, o.chrtId, o.article::VARCHAR AS article,
        o.skus[1]::VARCHAR AS barcode, 1 AS units, marking IS NOT NULL AS marked, marking,
        coalesce(supplierStatus <> 'confirm' OR regexp_matches(wbStatus, 'cancel|declined'), false) AS cancelled
      FROM supply_orders i JOIN supplies s ON s.id = i.supplyId LEFT JOIN fbs_orders o ON o.id = value
      LEFT JOIN order_statuses st ON st.id = value LEFT JOIN marks ON marks.id = value
      ORDER BY supply, supplyId, orderId
