# Ozon has no history of stock, so the days before the first sync stay unknown.
title: {ru: остатки на складах Ozon, en: stock in Ozon's warehouses}
needs: [listings]
routes:
  - name: warehouses
    kind: snapshot
    reads:
      amounts:
        call: POST /v1/analytics/stocks
        body:
          skus: {sql: "SELECT DISTINCT unnest(string_split(nullif(ids['skus'], ''), ',')) FROM books.listings ORDER BY 1"}
    # With no cards read, nothing was asked.
    covers: SELECT $today FROM kept.days WHERE source = 'listings'
    tables:
      stocks: |
        SELECT listing, barcodes[1] AS variant, warehouse_name AS warehouse, 'marketplace' AS holder,
          sum(available_stock_count) AS units, sum(return_from_customer_stock_count) AS from_buyers
        FROM amounts JOIN books.listings ON listing = offer_id::VARCHAR GROUP BY ALL HAVING units > 0 OR from_buyers > 0
  # For a key with no role for analytics. It does not name the warehouses.
  - name: totals
    kind: snapshot
    reads:
      amounts: {call: POST /v4/product/info/stocks}
    tables:
      stocks: |
        SELECT offer_id AS listing, barcodes[1] AS variant, 'marketplace' AS holder, sum(each.present - each.reserved) AS units
        FROM amounts CROSS JOIN unnest(stocks) AS u(each) LEFT JOIN books.listings ON listing = offer_id::VARCHAR
        WHERE lower(each.type::VARCHAR) IN ('fbo', 'fbp') GROUP BY ALL HAVING units > 0
