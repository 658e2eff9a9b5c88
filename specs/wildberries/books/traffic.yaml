title: {ru: воронка, en: traffic}
history_days: 360
routes:
  - name: funnel
    # Asked about one day, it gives 1,000 products a call and reaches back a year; the method by day gives 20 and a week.
    kind: days
    window_days: 1
    # Buyouts count on the day of the order, so a day's figures go on growing.
    reread_at_days: [2, 3, 4, 5, 6, 7, 14, 30, 60]
    reads:
      funnel:
        call: POST /api/analytics/v3/sales-funnel/products
        body: {selectedPeriod: {start: $since, end: $until}}
    tables:
      funnel_history: |
        SELECT product.nmId, product.title, product.vendorCode, product.brandName, product.subjectId, product.subjectName,
          s.openCount, s.cartCount, s.orderCount, s.orderSum, s.buyoutCount, s.buyoutSum, s.conversions.buyoutPercent,
          s.conversions.addToCartPercent AS addToCartConversion, s.conversions.cartToOrderPercent AS cartToOrderConversion,
          s.addToWishlist AS addToWishlistCount, $funnel_beside::JSON ->> '$[0].currency' AS currency
        FROM (SELECT product, statistic.selected AS s FROM funnel)
      traffic: |
        SELECT day, nmId AS listing, openCount AS visits, cartCount AS carts, orderCount AS orders, orderSum AS order_sum,
          buyoutCount AS buyouts, buyoutSum AS buyout_sum
        FROM mapped.funnel_history
history:
  name: funnel_history
  title: {ru: архив воронки, en: archived funnel}
  table: funnel_history
  note: {ru: выкупы последних недель ещё прибавятся, en: buyouts of recent weeks will still grow}
  about: day, nmId, vendorCode, title, openCount, cartCount, orderCount, orderSum, buyoutCount, buyoutSum
  earlier:
    traffic: |
      SELECT day, nmId AS listing, openCount AS visits, cartCount AS carts, orderCount AS orders, orderSum AS order_sum,
        buyoutCount AS buyouts, buyoutSum AS buyout_sum
      FROM archived
  answers: POST /api/analytics/v3/sales-funnel/products/history
  id: nmId
  assumes: {body.aggregationLevel: day, body.skipDeletedNm: false}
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
