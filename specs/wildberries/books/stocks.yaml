title: {ru: остатки на складах WB, en: stock in WB's warehouses}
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
history:
  name: warehouse_history
  title: {ru: архив остатков по складам WB, en: archived stock by WB warehouse}
  table: warehouse_history
  about: day, nmId, vendorCode, barcode, techSize, warehouseName, quantity
  earlier:
    stocks: |
      SELECT day, nmId AS listing, barcode AS variant, warehouseName AS warehouse, 'marketplace' AS holder, quantity AS units
      FROM archived
