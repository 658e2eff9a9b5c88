title: {ru: заказы, en: orders}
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
            if(programType = 'FBY', 'marketplace', 'seller') AS scheme, delivery.warehouseId AS warehouse,
            coalesce(delivery.courier.region.name, delivery.pickup.region.name) AS region
          FROM orders, unnest(items) AS u(item)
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
