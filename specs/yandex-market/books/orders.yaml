title: {ru: заказы, en: orders}
# An order has only its warehouse's id, which the stock puts a name to.
needs: [stocks]
routes:
  - name: orders
    kind: days
    window_days: 30
    settles_days: 30
    reread_at_days: [60]
    reads:
      orders:
        call: POST /v1/businesses/{businessId}/orders
        body: {dates: {creationDateFrom: $since, creationDateTo: $until}}
    tables:
      # Test orders are left out, and so are those of other platforms that the Market only ships.
      # A line's prices are for all of its units, some of which may have come back.
      orders: |
        WITH lines AS (
          SELECT orderId AS order_id, creationDate AS "at", item.offerId AS listing, item.count AS ordered,
            (coalesce(item.prices.payment.value, 0) + coalesce(item.prices.subsidy.value, 0)
              + coalesce(item.prices.cashback.value, 0)) / item.count AS price,
            CASE status WHEN 'CANCELLED' THEN 'cancelled' WHEN 'RETURNED' THEN 'returned'
              WHEN 'DELIVERED' THEN 'sold' WHEN 'PARTIALLY_RETURNED' THEN 'sold' ELSE 'open' END AS state,
            coalesce(list_sum([s.count FOR s IN item.itemStatuses IF s.status = 'RETURNED']), 0) AS returned,
            coalesce(list_sum([s.count FOR s IN item.itemStatuses IF s.status IN ('CANCELLED', 'REJECTED', 'LOST')]), 0)
              AS dropped,
            TRY_CAST(delivery.dates.realDeliveryDate AS DATE) AS delivered, updateDate::DATE AS changed,
            if(programType = 'FBY', 'marketplace', 'seller') AS scheme, coalesce(named.warehouse, delivery.warehouseId::VARCHAR) AS warehouse,
            coalesce(delivery.courier.region.name, delivery.pickup.region.name) AS region
          FROM orders CROSS JOIN unnest(items) AS u(item) LEFT JOIN (
            SELECT warehouse_id, arg_max(warehouse, day) AS warehouse FROM books.stocks GROUP BY ALL
          ) AS named ON warehouse_id = delivery.warehouseId::VARCHAR
          WHERE NOT fake AND coalesce(sourcePlatform::VARCHAR, 'MARKET') = 'MARKET'
        )
        SELECT order_id, "at"::DATE AS day, "at", listing, sum(part.units) AS units, price, part.status,
          CASE part.status WHEN 'open' THEN NULL WHEN 'sold' THEN coalesce(delivered, changed) ELSE changed END AS closed_day,
          scheme, warehouse, region
        FROM lines, unnest([
          {status: 'returned', units: returned}, {status: 'cancelled', units: dropped},
          {status: state, units: ordered - returned - dropped}
        ]) AS u(part)
        WHERE part.units > 0 GROUP BY ALL
