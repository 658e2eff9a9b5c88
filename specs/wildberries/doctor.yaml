# What `doctor --deep` asks of a real cabinet. app/upkeep/cabinet_check.py explains the fields.
probes:
  - title: {ru: Карточки товаров, en: Product cards}
    call: POST /content/v2/get/cards/list
    needs: [nmID, vendorCode, subjectID, sizes, sizes.chrtID, sizes.skus]
  - title: {ru: Цены и скидки, en: Prices and discounts}
    call: GET /api/v2/list/goods/filter
    needs: [nmID, discount, sizes, sizes.price, sizes.discountedPrice]
  - title: {ru: Акции, en: Promotions}
    call: GET /api/v1/calendar/promotions
    needs: [id, startDateTime, endDateTime, type]
  - title: {ru: Заказы, en: Orders}
    call: GET /api/v1/supplier/orders
    query: {flag: 1}
    days_ago: [1]
    needs: [srid, date, lastChangeDate, nmId, priceWithDisc, isCancel, warehouseName]
    not_for: [base]
  - title: {ru: Воронка продаж, en: Sales funnel}
    call: POST /api/analytics/v3/sales-funnel/products
    days_ago: [7, 1]
    needs: [product, product.nmId, statistic, statistic.selected, statistic.selected.orderCount, statistic.selected.orderSum]
  - title: {ru: Остатки, en: Stock}
    call: POST /api/v2/stocks-report/products/products
    days_ago: [7, 1]
    needs: [nmID, metrics, metrics.stockCount, metrics.ordersCount]
  - title: {ru: Сборочные задания FBS, en: FBS orders}
    call: GET /api/v3/orders
    days_ago: [7, 1]
    needs: [id, nmId, chrtId, createdAt, warehouseId]
  - title: {ru: Поставки на склады WB, en: Supplies to WB's warehouses}
    call: POST /api/v1/supplies
    needs: [statusID]
  - title: {ru: Рекламные кампании, en: Ad campaigns}
    call: GET /api/advert/v2/adverts
    query: {statuses: "9,11"}
    needs: [id, status, settings, nm_settings]
  - title: {ru: Списания за рекламу, en: Ad charges}
    call: GET /adv/v1/upd
    days_ago: [14, 1]
    needs: [updSum, updTime, paymentType]
  - title: {ru: Отзывы, en: Reviews}
    call: GET /api/v1/feedbacks
    query: {isAnswered: true}
    needs: [id, text, productValuation, createdDate, productDetails, productDetails.nmId]
  - title: {ru: Тарифы, en: Tariffs}
    call: GET /api/v1/tariffs/commission
    needs: [subjectID, paidStorageKgvp, kgvpMarketplace]
  - title: {ru: Отчёт о реализации, en: Sales report}
    call: POST /api/finance/v1/sales-reports/detailed
    days_ago: [21, 8]
    needs: [reportId, rrdId, rrDate, nmId, docTypeName, sellerOperName, quantity, retailPriceWithDisc, retailAmount, forPay,
            deliveryService, paidStorage, paidAcceptance, deduction, penalty, additionalPayment]
    not_for: [base]
# The week before last, since last week's report may not be out yet.
reconciliation:
  recipe: sales_report
  params: {since: monday-14, until: monday-8}
  not_for: [base]
  counts: |
    SELECT count(*) AS reports, count(*) FILTER (remainder = 0) AS matched, count(*) FILTER (remainder <> 0) AS unmatched,
      (SELECT count(DISTINCT reason) FROM report_lines WHERE deduction_kind = 'unknown') AS unknown_charges
    FROM report_checks
