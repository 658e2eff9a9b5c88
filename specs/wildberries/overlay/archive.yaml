# What Wildberries forgets, and so is kept day by day. docs/history.md explains the fields.
GET /api/v1/supplier/orders:
  archive: {name: orders, title: {ru: архив заказов, en: archived orders}, kind: feed, day: date}
GET /api/v1/supplier/sales:
  archive: {name: sales, title: {ru: архив продаж, en: archived sales}, kind: feed, day: date}
POST /api/analytics/v3/sales-funnel/products/history:
  archive:
    name: funnel_history
    title: {ru: архив воронки, en: archived funnel}
    kind: days
    # Asked about one day, it gives 1,000 products a call instead of 20, and reaches back a year instead of a week.
    source: POST /api/analytics/v3/sales-funnel/products
    backfill_days: 360
    # Buyouts count on the day of the order, so a day's figures go on growing.
    reread_at_days: [2, 3, 4, 5, 6, 7, 14, 30, 60]
    note: {ru: выкупы последних недель ещё прибавятся, en: buyouts of recent weeks will still grow}
    about: day, nmId, vendorCode, title, openCount, cartCount, orderCount, orderSum, buyoutCount, buyoutSum
    id: nmId
    assumes: {body.aggregationLevel: day, body.skipDeletedNm: false}
    keep: |
      SELECT product.nmId, product.title, product.vendorCode, product.brandName, product.subjectId, product.subjectName,
        s.openCount, s.cartCount, s.orderCount, s.orderSum, s.buyoutCount, s.buyoutSum, s.conversions.buyoutPercent,
        s.conversions.addToCartPercent AS addToCartConversion, s.conversions.cartToOrderPercent AS cartToOrderConversion,
        s.addToWishlist AS addToWishlistCount, $beside::JSON ->> '$[0].currency' AS currency
      FROM (SELECT product, statistic.selected AS s FROM answer)
    unpack: |
      SELECT h.date::DATE AS day, product.nmId, product.title, product.vendorCode, product.brandName, product.subjectId,
        product.subjectName, h.openCount, h.cartCount, h.orderCount, h.orderSum, h.buyoutCount, h.buyoutSum,
        h.buyoutPercent, h.addToCartConversion, h.cartToOrderConversion, h.addToWishlistCount, currency
      FROM answer, unnest(history) AS u(h)
    pack: |
      SELECT arg_max(struct_pack(nmId, title, vendorCode, brandName, subjectId, subjectName), day) AS product,
        list(struct_pack("date" := day, openCount, cartCount, orderCount, orderSum, buyoutCount, buyoutSum, buyoutPercent,
          addToCartConversion, cartToOrderConversion, addToWishlistCount) ORDER BY day) AS history,
        arg_max(currency, day) AS currency
      FROM kept GROUP BY nmId ORDER BY nmId
POST /api/analytics/v3/sales-funnel/products:
  archive:
    name: stock_history
    title: {ru: архив остатков, en: archived stock}
    kind: snapshot
    about: day, nmId, vendorCode, atWb, atSeller
    keep: SELECT product.nmId, product.vendorCode, product.stocks.wb AS atWb, product.stocks.mp AS atSeller FROM answer
GET /api/v1/warehouse_remains:
  archive:
    name: warehouse_history
    title: {ru: архив остатков по складам WB, en: archived stock by WB warehouse}
    kind: snapshot
    about: day, nmId, vendorCode, barcode, techSize, warehouseName, quantity
    # The report lists goods in transit, and a total, as if they were warehouses.
    keep: |
      SELECT nmId, vendorCode, barcode, techSize, w.warehouseName, w.quantity
      FROM answer, unnest(warehouses) AS u(w)
      WHERE NOT regexp_matches(w.warehouseName, '^(В пути|Всего)')
GET /api/v2/list/goods/filter:
  archive:
    name: price_history
    title: {ru: архив цен, en: archived prices}
    kind: snapshot
    about: day, nmID, vendorCode, sizeID, techSizeName, price, discount, discountedPrice, clubDiscountedPrice
    keep: |
      SELECT nmID, vendorCode, s.sizeID, s.techSizeName, s.price, discount, s.discountedPrice, s.clubDiscountedPrice
      FROM answer, unnest(sizes) AS u(s)
