# The reviewed list of methods that change nothing; every other one is a write. The three GETs under
# /campaign/all_sku_promo/ switch paid promotion and must never be listed here.
GET /api/client/campaign:
  read: {rows: list, key: [id], paging: &pages {style: page, page: query.page, size: query.pageSize, max: 100}}
GET /api/client/campaign/{campaignId}/objects:
  read: {rows: list}
GET /api/client/campaign/{campaignId}/v2/products:
  read:
    rows: products
    paging: *pages
    every: {id: campaignId, method: GET /api/client/campaign, take: id, where: {advObjectType: [SKU]}}
GET /api/client/campaign/{campaignId}/products/bids/competitive:
  read: {rows: bids, ids: {field: query.skus, max: 200}}
GET /api/client/limits/list:
  read: {rows: limits}
POST /api/client/min/sku:
  read: {rows: minBids, ids: {field: body.sku, max: 200}}
GET /api/client/products_with_bonuses:
  read: {rows: skus}
POST /api/client/campaign/search_promo/v2/products:
  read: {rows: products, key: [sku], paging: {style: page, page: body.page, size: body.pageSize, max: 100}}
POST /api/client/search_promo/bids/recommendation:
  read: {ids: {field: body.skus, max: 200}}
POST /api/client/search_promo/get_cpo_min_bids:
  read: {rows: bids, ids: {field: body.skus, max: 200}}
GET /api/client/organisation/vendor_tag:
  read: {}

POST /api/client/statistics:
  read: &by_campaign
    period: &days {start: body.dateFrom, end: body.dateTo, max_days: 62, default_days: 30, settles_days: 3}
    ids:
      field: body.campaigns
      max: 10
      all: {method: GET /api/client/campaign, take: id, where: {advObjectType: [SKU]}}
    report: &report
      id_from: UUID
      status: GET /api/client/statistics/{UUID}
      state: state
      done: [OK]
      failed: [ERROR]
      download: GET /api/client/statistics/report
      download_id: query.UUID
    hint: Give the period as dateFrom and dateTo. Ad spend is already in the accruals, so never subtract both.
POST /api/client/statistics/phrases:
  read: *by_campaign
POST /api/client/statistics/attribution:
  read: &of_banners {period: *days, ids: {field: body.campaigns, max: 10}, report: *report}
POST /api/client/statistics/video:
  read: *of_banners
POST /api/client/statistic/orders/generate:
  read: &per_order
    period: {start: body.from, end: body.to, format: utc, max_days: 62, default_days: 30, settles_days: 3}
    report: *report
POST /api/client/statistic/products/generate:
  read: *per_order
GET /api/client/statistics/all_sku_promo/orders/generate:
  read: {report: *report}
GET /api/client/statistics/all_sku_promo/products/generate:
  read: {report: *report}
GET /api/client/statistics/{UUID}:
  read: {}
GET /api/client/statistics/report:
  read: {csv: {laid_out: true, from_title: {campaignId: '№\s*(\d+)'}}}
GET /api/client/statistics/expense:
  read: &csv_days
    period: {start: query.dateFrom, end: query.dateTo, max_days: 62, default_days: 30, settles_days: 3}
    csv: {laid_out: true}
GET /api/client/statistics/daily:
  read: *csv_days
GET /api/client/statistics/campaign/product:
  read: &csv_totals {period: {start: query.dateFrom, end: query.dateTo, default_days: 30}, csv: {laid_out: true}}
GET /api/client/statistics/campaign/media:
  read: *csv_totals
POST /api/client/statistics/products/sku:
  read:
    rows: rows
    period: {start: body.dateFrom, end: body.dateTo, reach_days: 1, default_days: 1}
    hint: For earlier days use POST /api/client/statistics.
GET /api/client/statistics/list:
  read: {rows: items, paging: *pages}
GET /api/client/statistics/externallist:
  read: {rows: items, paging: *pages}
POST /api/client/vendors/statistics:
  read: {hint: "It gives a UUID for GET /api/client/vendors/statistics/{UUID}, which has the link."}
GET /api/client/vendors/statistics/list:
  read: {rows: items, paging: *pages}
GET /api/client/vendors/statistics/{UUID}:
  read: {defaults: {query.vendor: true}}
