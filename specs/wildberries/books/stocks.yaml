title: {ru: остатки на складах WB, en: stock in WB's warehouses}
needs: [listings]
routes:
  - name: remains
    kind: snapshot
    reads:
      remains: {call: GET /api/v1/warehouse_remains}
    tables:
      # The report lists goods in transit, and a total, as if they were warehouses.
      warehouse_history: |
        SELECT nmId, vendorCode, barcode, techSize, w.warehouseName, w.quantity
        FROM remains, unnest(warehouses) AS u(w)
        WHERE NOT regexp_matches(w.warehouseName, '^(В пути|Всего)')
      stocks: |
        SELECT nmId AS listing, barcode AS variant, 'marketplace' AS holder,
          if(w.warehouseName LIKE 'В пути%', NULL, w.warehouseName) AS warehouse,
          sum(if(w.warehouseName LIKE 'В пути%', 0, w.quantity)) AS units,
          sum(if(w.warehouseName LIKE 'В пути до%', w.quantity, 0)) AS to_buyers,
          sum(if(w.warehouseName LIKE 'В пути возвр%', w.quantity, 0)) AS from_buyers
        FROM remains, unnest(warehouses) AS u(w)
        WHERE w.warehouseName NOT LIKE 'Всего%' GROUP BY ALL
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
          params: {currentPeriod: {start: $since, end: $until}, stockType: wb, skipDeletedNm: false}
    tables:
      stocks: |
        WITH cells AS (
          SELECT line ->> 'NmID' AS listing, line ->> 'ChrtID' AS size, unnest(json_keys(line)) AS heading,
            unnest(line ->> '$.*') AS cell
          FROM (SELECT to_json(history) AS line FROM history)
        )
        SELECT try_strptime(heading, '%d.%m.%Y')::DATE AS day, listing, barcode AS variant, 'marketplace' AS holder,
          sum(TRY_CAST(cell AS BIGINT)) AS units
        FROM cells LEFT JOIN (SELECT unnest(variants, recursive := true) FROM books.listings) ON id = size
        WHERE day IS NOT NULL AND listing <> '99866376' GROUP BY ALL HAVING units > 0
history:
  name: warehouse_history
  title: {ru: архив остатков по складам WB, en: archived stock by WB warehouse}
  table: warehouse_history
  about: day, nmId, vendorCode, barcode, techSize, warehouseName, quantity
  earlier:
    stocks: |
      SELECT day, nmId AS listing, barcode AS variant, warehouseName AS warehouse, 'marketplace' AS holder, quantity AS units
      FROM archived
