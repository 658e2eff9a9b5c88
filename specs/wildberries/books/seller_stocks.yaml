title: {ru: остатки на своих складах, en: stock in the seller's warehouses}
needs: [listings]
routes:
  - name: warehouses
    kind: snapshot
    reads:
      warehouses: {call: GET /api/v3/warehouses}
      amounts:
        call: POST /api/v3/stocks/{warehouseId}
        for_each: SELECT id AS warehouseId, name AS warehouse FROM warehouses
        body:
          chrtIds: {sql: "SELECT DISTINCT size.id::BIGINT FROM books.listings, unnest(variants) AS u(size) ORDER BY 1"}
    # With no cards read, nothing was asked.
    covers: SELECT $today FROM kept.days WHERE source = 'listings'
    tables:
      stocks: |
        SELECT listing, barcode AS variant, warehouse, warehouseId AS warehouse_id, 'seller' AS holder, amount AS units
        FROM amounts JOIN (SELECT listing, unnest(variants, recursive := true) FROM books.listings) ON id = chrtId::VARCHAR
        WHERE amount > 0
  # For a token with no Marketplace category.
  - name: analytics
    kind: snapshot
    not_for_keys: [base]
    reads:
      amounts: {call: POST /api/analytics/v1/stocks-report/seller-warehouses}
    tables:
      stocks: |
        SELECT nmId AS listing, barcode AS variant, warehouseName AS warehouse, 'seller' AS holder, quantity AS units
        FROM amounts LEFT JOIN (SELECT unnest(variants, recursive := true) FROM books.listings) ON id = chrtId::VARCHAR
        WHERE quantity > 0
  # Days on which nothing ran. The report has a column for each day, and does not name the warehouses.
  - name: history
    kind: days
    window_days: 88
    lag_days: 1
    reach_days: 88
    reads:
      history:
        call: POST /api/v2/nm-report/downloads
        body:
          reportType: STOCK_HISTORY_DAILY_CSV
          params: {currentPeriod: {start: $since, end: $until}, stockType: mp, skipDeletedNm: false}
    tables:
      stocks: |
        WITH cells AS (
          SELECT line ->> 'NmID' AS listing, line ->> 'ChrtID' AS size, unnest(json_keys(line)) AS heading,
            unnest(line ->> '$.*') AS cell
          FROM (SELECT to_json(history) AS line FROM history)
        )
        SELECT try_strptime(heading, '%d.%m.%Y')::DATE AS day, listing, barcode AS variant, 'seller' AS holder,
          sum(TRY_CAST(cell AS BIGINT)) AS units
        FROM cells LEFT JOIN (SELECT unnest(variants, recursive := true) FROM books.listings) ON id = size
        WHERE day IS NOT NULL AND listing <> '99866376' GROUP BY ALL HAVING units > 0
