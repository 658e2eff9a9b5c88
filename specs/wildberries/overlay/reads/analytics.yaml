POST /api/analytics/v3/sales-funnel/products:
  read:
    rows: data.products
    key: [product.nmId]
    paging: {style: offset, size: body.limit, max: 1000, offset: body.offset}
    period:
      start: body.selectedPeriod.start
      end: body.selectedPeriod.end
      reach_days: 365
      settles_days: 60
      compared: body.pastPeriod
    ids: {field: body.nmIds, max: 1000}
    reuse_s: 600
POST /api/analytics/v3/sales-funnel/products/history:
  read:
    period: {start: body.selectedPeriod.start, end: body.selectedPeriod.end, reach_days: 7, max_days: 7}
    ids: {field: body.nmIds, max: 20, all: {method: POST /content/v2/get/cards/list, take: nmID}}
    reuse_s: 600
    hint: >-
      20 products a call, three calls a minute; without nmIds every card is read. Past days come from the daily archive,
      if it has them. Otherwise, for many products or earlier days,
      POST /api/v2/nm-report/downloads with reportType DETAIL_HISTORY_REPORT gives every product by day in one report
      (needs a Jam subscription).
POST /api/analytics/v3/sales-funnel/grouped/history:
  read:
    rows: data
    period: {start: body.selectedPeriod.start, end: body.selectedPeriod.end, reach_days: 7, max_days: 7}
    reuse_s: 600
POST /api/v2/nm-report/downloads:
  read:
    report:
      new_id: body.id
      status: GET /api/v2/nm-report/downloads
      status_filter: 'query.filter[downloadIds]'
      done: [SUCCESS]
      failed: [FAILED]
      download: 'GET /api/v2/nm-report/downloads/file/{downloadId}'
      retry: POST /api/v2/nm-report/downloads/retry
GET /api/v2/nm-report/downloads:
  read: {rows: data}
POST /api/v2/nm-report/downloads/retry:
  read:
    report:
      given_id: body.downloadId
      status: GET /api/v2/nm-report/downloads
      status_filter: 'query.filter[downloadIds]'
      done: [SUCCESS]
      failed: [FAILED]
      download: 'GET /api/v2/nm-report/downloads/file/{downloadId}'
GET /api/v2/nm-report/downloads/file/{downloadId}:
  read: {csv: {text: [VendorCode, vendorCode, SizeName, Name, Text, BrandName]}}
POST /api/v2/search-report/report:
  read:
    rows: data.groups
    paging: {style: offset, size: body.limit, max: 1000, offset: body.offset}
    period:
      start: body.currentPeriod.start
      end: body.currentPeriod.end
      reach_days: 365
      settles_days: 14
      compared: body.pastPeriod
    defaults: {body.positionCluster: all, body.orderBy: {field: orders, mode: desc}}
    reuse_s: 600
POST /api/v2/search-report/table/groups:
  read:
    rows: data.groups
    paging: {style: offset, size: body.limit, max: 1000, offset: body.offset}
    period:
      start: body.currentPeriod.start
      end: body.currentPeriod.end
      reach_days: 365
      settles_days: 14
      compared: body.pastPeriod
    defaults: {body.positionCluster: all, body.orderBy: {field: orders, mode: desc}}
    reuse_s: 600
POST /api/v2/search-report/table/details:
  read:
    rows: data.products
    key: [nmId]
    paging: {style: offset, size: body.limit, max: 1000, offset: body.offset}
    period:
      start: body.currentPeriod.start
      end: body.currentPeriod.end
      reach_days: 365
      settles_days: 14
      compared: body.pastPeriod
    ids: {field: body.nmIds, max: 50}
    defaults: {body.positionCluster: all, body.orderBy: {field: orders, mode: desc}}
    reuse_s: 600
POST /api/v2/search-report/product/search-texts:
  read:
    rows: data.items
    period:
      start: body.currentPeriod.start
      end: body.currentPeriod.end
      reach_days: 365
      settles_days: 14
      compared: body.pastPeriod
    ids: {field: body.nmIds, max: 50}
    defaults: {body.limit: 30, body.topOrderBy: orders, body.orderBy: {field: orders, mode: desc}}
    reuse_s: 600
    note: {ru: только верхние запросы каждого товара, en: only the top queries of each product}
    hint: >-
      For many products, POST /api/v2/nm-report/downloads with reportType SEARCH_QUERIES_PREMIUM_REPORT_TEXT is one
      report.
POST /api/v2/search-report/product/orders:
  read:
    rows: data.items
    period: {start: body.period.start, end: body.period.end, max_days: 7, reach_days: 365, settles_days: 14}
    ids: {field: body.searchTexts, max: 30}
    reuse_s: 600
POST /api/analytics/v1/stocks-report/wb-warehouses:
  read:
    rows: data.items
    paging: {style: offset, size: body.limit, max: 250000, offset: body.offset}
    ids: {field: body.nmIds, max: 1000}
    reuse_s: 600
POST /api/analytics/v1/stocks-report/seller-warehouses:
  read:
    rows: data.items
    paging: {style: offset, size: body.limit, max: 250000, offset: body.offset}
    ids: {field: body.nmIds, max: 1000}
    reuse_s: 600
POST /api/v2/stocks-report/products/groups:
  read:
    rows: data.groups
    paging: {style: offset, size: body.limit, max: 1000, offset: body.offset}
    period: {start: body.currentPeriod.start, end: body.currentPeriod.end, reach_months: 3}
    defaults:
      body.stockType: ''
      body.skipDeletedNm: false
      body.orderBy: {field: ordersCount, mode: desc}
      body.availabilityFilters: [deficient, actual, balanced, nonActual, nonLiquid, invalidData]
    reuse_s: 600
POST /api/v2/stocks-report/products/products:
  read:
    rows: data.items
    key: [nmID]
    paging: {style: offset, size: body.limit, max: 1000, offset: body.offset}
    period: {start: body.currentPeriod.start, end: body.currentPeriod.end, reach_months: 3}
    defaults:
      body.stockType: ''
      body.skipDeletedNm: false
      body.orderBy: {field: ordersCount, mode: desc}
      body.availabilityFilters: [deficient, actual, balanced, nonActual, nonLiquid, invalidData]
    reuse_s: 600
POST /api/v2/stocks-report/products/sizes:
  read:
    rows: data
    period: {start: body.currentPeriod.start, end: body.currentPeriod.end, reach_months: 3}
    defaults: {body.stockType: '', body.orderBy: {field: ordersCount, mode: desc}, body.includeOffice: true}
    reuse_s: 600
    hint: >-
      One product a call. For every product by size and warehouse, POST /api/v2/nm-report/downloads with reportType
      STOCK_HISTORY_REPORT_CSV is one report.
POST /api/v2/stocks-report/offices:
  read:
    rows: data.regions
    period: {start: body.currentPeriod.start, end: body.currentPeriod.end, reach_months: 3}
    defaults: {body.stockType: '', body.skipDeletedNm: false}
    reuse_s: 600
POST /api/analytics/v2/item-rating:
  read:
    rows: data.items
    key: [nmId]
    paging: {style: offset, size: body.limit, max: 1000, offset: body.offset}
    period: {start: body.currentPeriod.start, end: body.currentPeriod.end, reach_days: 365, compared: body.pastPeriod}
    ids: {field: body.nmIds, max: 50}
    defaults: {body.orderBy: {field: feedbackCount, mode: desc}}
    reuse_s: 600
POST /api/analytics/v1/order-feed:
  read:
    rows: data.orders
    key: [srid]
    paging:
      style: offset
      size: body.pagination.limit
      max: 10000
      offset: body.pagination.offset
      cursor: {body.pagination.snapshotTime: data.snapshotTime}
    period:
      start: body.selectedPeriod.start
      end: body.selectedPeriod.end
      format: utc
      reach_days: 31
      default_days: 30
    ids: {field: body.nmIds, max: 1000}
    reuse_s: 60
