title: {ru: воронка, en: traffic}
history_days: 360
routes:
  - name: funnel
    # Asked to compare one day with the day before, it gives both for 1,000 products a call, and reaches back a year.
    # The method by day gives 20 products and a week.
    kind: days
    window_days: 2
    reach_days: 363
    # Buyouts count on the day of the order, so a day's figures go on growing.
    reread_at_days: [2, 3, 4, 5, 6, 7, 14, 30, 60]
    reads:
      funnel:
        call: POST /api/analytics/v3/sales-funnel/products
        for_each: SELECT $until - 1 AS day_before
        body: {selectedPeriod: {start: $until, end: $until}, pastPeriod: {start: $day_before, end: $day_before}}
    tables:
      funnel_history: |
        SELECT day, product.nmId, product.title, product.vendorCode, product.brandName, product.subjectId, product.subjectName,
          s.openCount, s.cartCount, s.orderCount, s.orderSum, s.buyoutCount, s.buyoutSum, s.conversions.buyoutPercent,
          s.conversions.addToCartPercent AS addToCartConversion, s.conversions.cartToOrderPercent AS cartToOrderConversion,
          s.addToWishlist AS addToWishlistCount, $funnel_beside::JSON ->> '$[0].currency' AS currency
        FROM (
          SELECT $until AS day, product, statistic.selected AS s FROM funnel
          UNION ALL SELECT day_before, product, statistic.past FROM funnel
        )
      traffic: |
        SELECT day, nmId AS listing, openCount AS visits, cartCount AS carts, orderCount AS orders, orderSum AS order_sum,
          buyoutCount AS buyouts, buyoutSum AS buyout_sum
        FROM mapped.funnel_history WHERE nmId <> 99866376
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
