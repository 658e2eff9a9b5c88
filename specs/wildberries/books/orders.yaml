title: {ru: заказы, en: orders}
needs: [order_statuses, orders_feed, sales_feed, listings]
routes:
  - name: feeds
    kind: days
    covers: |
      SELECT day FROM kept.days GROUP BY day
      HAVING bool_or(source = 'order_statuses') OR (bool_or(source = 'orders_feed') AND bool_or(source = 'sales_feed'))
    tables:
      # The older feeds have the warehouse and 90 days, but lag and leave out unpaid orders.
      # A status only moves on, so whichever feed has the furthest one is right.
      orders: |
        WITH placed AS (
          SELECT coalesce(nullif(srid::VARCHAR, ''), concat(date, lastChangeDate)) AS order_id, date::TIMESTAMP AS placed_at,
            nmId::VARCHAR AS card, nullif(barcode::VARCHAR, '') AS barcode, priceWithDisc::DECIMAL(18, 2) AS price,
            if(isCancel, greatest(TRY_CAST(cancelDate AS DATE), date::DATE), NULL) AS cancelled,
            warehouseType::VARCHAR = 'Склад продавца' AS is_own, warehouseName::VARCHAR AS warehouse,
            coalesce(nullif(oblastOkrugName::VARCHAR, ''), countryName::VARCHAR) AS region
          FROM kept.orders WHERE date::DATE BETWEEN $since AND $until
        ), closed AS (
          SELECT srid::VARCHAR AS order_id, max(date::DATE) FILTER (saleID::VARCHAR LIKE 'S%') AS sold,
            max(date::DATE) FILTER (saleID::VARCHAR LIKE 'R%') AS returned
          FROM kept.sales WHERE date::DATE >= $since GROUP BY ALL
        ), latest AS (
          SELECT srid::VARCHAR AS order_id, createdAt::TIMESTAMP AS placed_at, nmId::VARCHAR AS card, sizes.barcode,
            sellerPrice::DECIMAL(18, 2) AS price, status::VARCHAR AS state, updatedAt::DATE AS changed, isMp AS is_own,
            warehouseName::VARCHAR AS warehouse, destinationDistrict::VARCHAR AS region
          FROM kept.statuses
          LEFT JOIN (SELECT unnest(variants, recursive := true) FROM books.listings) AS sizes ON sizes.id = chrtId::VARCHAR
          WHERE createdAt::DATE BETWEEN $since AND $until
        ), merged AS (
          SELECT order_id, coalesce(placed.placed_at, latest.placed_at) AS "at", coalesce(placed.card, latest.card) AS listing,
            coalesce(placed.barcode, latest.barcode) AS variant, coalesce(nullif(placed.price, 0), latest.price) AS price,
            if(coalesce(placed.is_own, latest.is_own), 'seller', 'marketplace') AS scheme,
            coalesce(placed.warehouse, latest.warehouse) AS warehouse, coalesce(placed.region, latest.region) AS region,
            coalesce(returned, if(state LIKE 'return%', changed, NULL)) AS returned,
            coalesce(sold, if(state = 'buyout', changed, NULL)) AS sold,
            coalesce(cancelled, if(state = 'cancel', changed, NULL)) AS cancelled
          FROM placed FULL JOIN latest USING (order_id) LEFT JOIN closed USING (order_id)
        )
        -- Article 99866376 is WB's stand-in for goods it could not identify.
        SELECT * EXCLUDE (returned, sold, cancelled), "at"::DATE AS day, 1 AS units,
          coalesce(returned, sold, cancelled) AS closed_day,
          CASE WHEN returned IS NOT NULL THEN 'returned' WHEN sold IS NOT NULL THEN 'sold'
            WHEN cancelled IS NOT NULL THEN 'cancelled' ELSE 'open' END AS status
        FROM merged WHERE listing <> '99866376' ORDER BY "at"
