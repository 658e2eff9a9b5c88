title: {ru: остатки для Ozon на своих складах, en: stock for Ozon in the seller's warehouses}
needs: [listings]
routes:
  - name: warehouses
    kind: snapshot
    reads:
      amounts:
        call: POST /v2/product/info/stocks-by-warehouse/fbs
        body:
          offer_id: {sql: "SELECT listing FROM books.listings WHERE status <> 'archived' ORDER BY 1"}
    # With no cards read, nothing was asked.
    covers: SELECT $today FROM kept.days WHERE source = 'listings'
    tables:
      # `present` includes the units that orders have reserved.
      stocks: |
        SELECT listing, barcodes[1] AS variant, warehouse_name AS warehouse, warehouse_id, 'seller' AS holder, sum(free_stock) AS units
        FROM amounts JOIN books.listings ON listing = offer_id::VARCHAR GROUP BY ALL HAVING units > 0
