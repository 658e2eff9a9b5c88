# What the model is shown of a bulky read: `main` always, then as many of `extra` as still make a short listing.
POST /content/v2/get/cards/list:
  columns:
    main: [nmID, vendorCode, title]
    extra: [subjectName, brand, sizes.techSize, sizes.chrtID, tags.name]
GET /api/v2/list/goods/filter:
  columns:
    main: [nmID, vendorCode, sizes.price, sizes.discountedPrice, discount]
POST /api/v2/list/goods/filter:
  columns:
    main: [nmID, vendorCode, sizes.price, sizes.discountedPrice, discount]
GET /api/v1/feedbacks:
  columns:
    main: [id, productValuation, text, pros, cons, productDetails.nmId]
    extra: [createdDate, productDetails.productName, answer.text]
GET /api/v1/feedbacks/archive:
  columns:
    main: [id, productValuation, text, pros, cons, productDetails.nmId]
    extra: [createdDate, productDetails.productName, answer.text]
GET /api/v1/questions:
  columns:
    main: [id, text, productDetails.nmId]
    extra: [createdDate, productDetails.productName, answer.text]
GET /api/advert/v2/adverts:
  columns:
    main: [id, status, settings.name, settings.payment_type, bid_type]
    extra: [nm_settings.nm_id, nm_settings.bids_kopecks.search, nm_settings.bids_kopecks.recommendations,
      timestamps.updated]
GET /adv/v3/fullstats:
  columns:
    main: [advertId, views, clicks, atbs, orders, sum, sum_price]
POST /api/analytics/v3/sales-funnel/products:
  columns:
    main: [product.nmId, product.title, product.stocks.wb, product.stocks.mp, statistic.selected.openCount,
      statistic.selected.cartCount, statistic.selected.orderCount, statistic.selected.orderSum,
      statistic.selected.buyoutCount, statistic.past.openCount, statistic.past.orderCount, statistic.past.orderSum]
    extra: [product.vendorCode, product.feedbackRating, statistic.selected.avgPrice]
POST /api/analytics/v3/sales-funnel/products/history:
  columns:
    main: [product.nmId, product.title, history.date, history.orderCount]
    extra: [history.openCount, history.orderSum, history.cartCount]
POST /api/v2/stocks-report/products/products:
  columns:
    main: [nmID, name, metrics.stockCount, metrics.ordersCount, metrics.avgOrders, metrics.officeMissingTime.days]
    extra: [vendorCode, metrics.ordersSum, metrics.buyoutPercent, metrics.availability]
GET /api/v1/supplier/orders:
  columns:
    main: [date, nmId, priceWithDisc, isCancel]
    extra: [supplierArticle, warehouseName, regionName, techSize]
GET /api/v1/supplier/sales:
  columns:
    main: [date, nmId, saleID, priceWithDisc, forPay]
    extra: [supplierArticle, warehouseName, regionName, techSize]
GET /api/v3/orders/new:
  columns:
    main: [id, createdAt, nmId, warehouseId, convertedPrice]
    extra: [article, cargoType, requiredMeta, comment, offices]
GET /api/v3/orders:
  columns:
    main: [id, createdAt, nmId, supplyId]
    extra: [article, warehouseId, convertedPrice, comment]
