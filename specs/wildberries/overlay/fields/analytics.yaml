POST /api/analytics/v3/sales-funnel/products:
  note: Visits, carts, orders and buyouts of every product, against a past period. Buyouts and cancellations count
    on the day of the order, so recent days look low. Updated every 2 hours.
  fields:
    request:
      nmIds: all products if left out
    answer:
      comparison: change against `past`, in %
      stocks.wb: today, at WB's warehouses
      stocks.mp: today, at the seller's
      balanceSum: value of today's stock
      timeToReady: average delivery time
      localizationPercent: WB now always gives 100
      wbClubDynamic.orderSum: '% |'
      wbClubDynamic.buyoutSum: '% |'
      wbClubDynamic.cancelSum: '% |'
      wbClubDynamic.avgPrice: '% |'
POST /api/analytics/v3/sales-funnel/products/history:
  note: The funnel by day, for the last week only. Buyouts count on the day of the order.
POST /api/analytics/v3/sales-funnel/grouped/history:
  note: 'The funnel by day for groups, for the last week only; subjects x brands x tags may make 16 groups at most.
    Earlier days: GROUPED_HISTORY_REPORT of POST /api/v2/nm-report/downloads.'
POST /api/v2/nm-report/downloads:
  note: 'Bulk reports, far quicker than a call per product. DETAIL_HISTORY_REPORT: funnel by product and day, up to
    a year; GROUPED_HISTORY_REPORT: the same by subject, brand and tag; SEARCH_QUERIES_*: search by group, product
    or query text; STOCK_HISTORY_REPORT_CSV: stock metrics by size; STOCK_HISTORY_DAILY_CSV: closing stock, a column
    a day. Only the two stock kinds work without Jam.'
  fields:
    request:
      timezone: IANA name
      aggregationLevel: day, week or month
      params.subjectIds: '[] for all'
      limit: 'queries a product: 30, or 100 on higher Jam plans'
GET /api/v2/nm-report/downloads:
  note: Reports ordered earlier. A finished one is kept for 48 hours.
  fields:
    answer:
      status: WAITING, PROCESSING, SUCCESS, RETRY, FAILED
      size: bytes |
POST /api/v2/nm-report/downloads/retry:
  note: For a report in status FAILED.
  fields:
    require: [body.downloadId]
GET /api/v2/nm-report/downloads/file/{downloadId}:
  note: 'A report of the last 48 hours; its columns depend on its kind. Funnel: nmID, dt, openCardCount, addToCartCount,
    ordersCount, ordersSumRub, buyoutsCount, buyoutsSumRub, cancelCount and conversions. Search: NmID, Text, Frequency,
    AveragePosition, OpenCard, AddToCart, Orders, Visibility, with *Past twins. Stock: NmID, ChrtID, OfficeName, then
    StockCount, SaleRate and Lost*, or a DD.MM.YYYY column a day.'
  fields:
    answer:
      ordersSumRub: roubles |
      buyoutsSumRub: roubles |
      cancelSumRub: roubles |
      buyoutPercent: '% |'
      addToCartConversion: '% |'
      cartToOrderConversion: '% |'
      MinPrice: roubles |
      MaxPrice: roubles |
      Price: roubles | after the seller's discount
      OrdersSum: roubles |
      BuyoutSum: roubles |
      StockSum: roubles |
      LostOrdersSum: roubles |
      LostBuyoutsSum: roubles |
      SaleRate: hours | how long today's stock lasts
      AvgStockTurnover: hours |
      OfficeMissingTime: hours | out of stock
      Visibility: '% |'
POST /api/v2/search-report/report:
  note: 'The shop in WB''s search, by group. Needs Jam. One row a product: POST /api/v2/search-report/table/details.'
POST /api/v2/search-report/table/groups:
  note: Search results by group; needs a brand, subject or tag filter, and Jam.
POST /api/v2/search-report/table/details:
  note: Each product's position and funnel in WB's search. Needs Jam.
POST /api/v2/search-report/product/search-texts:
  note: The queries by which buyers find a product. Needs Jam.
  fields:
    request:
      limit: 'queries a product: 30, or 100 on higher Jam plans'
      topOrderBy: what picks the top
POST /api/v2/search-report/product/orders:
  note: One product's orders and position by query and day. Needs Jam.
  fields:
    request:
      searchTexts: from POST /api/v2/search-report/product/search-texts
POST /api/analytics/v1/stocks-report/wb-warehouses:
  note: Stock at WB now, one row a size, refreshed every 30 min. WB currently merges all its warehouses into one.
    Body {} reads all.
  fields:
    request:
      chrtIds: only with nmIds
    answer:
      quantity: available to buy
POST /api/analytics/v1/stocks-report/seller-warehouses:
  note: Stock at all the seller's warehouses, one row a size and warehouse, refreshed every 30 min. Body {} reads all.
  fields:
    request:
      chrtIds: only with nmIds
    answer:
      quantity: available to buy
POST /api/v2/stocks-report/products/groups:
  note: Stock, turnover and lost orders by subject, brand and tag. Updated every 2 hours.
POST /api/v2/stocks-report/products/products:
  note: Each product's stock, days of cover, time out of stock and lost orders. Updated every 2 hours.
POST /api/v2/stocks-report/products/sizes:
  note: One product's stock metrics by size; a sizeless product has only `offices`.
POST /api/v2/stocks-report/offices:
  note: Stock by region. The seller's warehouses are one row, «Свой склад», and WB's are currently merged too.
POST /api/analytics/v2/item-rating:
  note: Products' ratings and their new reviews by stars; the period ends yesterday at the latest.
  fields:
    request:
      onlyShadowedNms: only products hidden from the catalogue
    answer:
      isShadowed: hidden from the catalogue
      disqualified: reviews left out of the rating
      feedbackCount: new in the period
POST /api/analytics/v1/order-feed:
  note: Every order, unpaid ones too, with its present status, in real time; one row a unit. Ordered by the time of
    the status.
  fields:
    answer:
      updatedAt: time of the present status
      status: created, buyout (sold), cancel, return, returnDefective
      cancelType: app before delivery, receipt refused at pickup, expire not collected, other technical
      isMp: from the seller's warehouse
      sellerPrice: roubles | after the seller's discount
