title: {ru: остатки по товарам, en: stock by product}
refresh_minutes: 1440
routes:
  - name: funnel
    kind: snapshot
    reads:
      funnel:
        call: POST /api/analytics/v3/sales-funnel/products
        body: {selectedPeriod: {start: $today, end: $today}}
    tables:
      stock_history: |
        SELECT product.nmId, product.vendorCode, product.stocks.wb AS atWb, product.stocks.mp AS atSeller FROM funnel
history:
  name: stock_history
  title: {ru: архив остатков, en: archived stock}
  table: stock_history
  about: day, nmId, vendorCode, atWb, atSeller
