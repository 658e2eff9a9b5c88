# How each endpoint is read. An anchor's name lists what its section has; the first use spells it out.
GET /user/report_api_limit: {read: {}}
POST /analytics/v1/wb/category/list:
  read: &report_or_get
    other_verb: GET
    note: &estimate {ru: оценка MPStats, en: MPStats estimates}
POST /analytics/v1/wb/category/items:
  read: &products_dated_fbs
    rows: data
    key: [id]
    paging: &window {style: window, offset: body.startRow, size: body.endRow, max: 5000, total: total}
    period: &month {start: query.d1, end: query.d2, default_days: 30}
    defaults: {query.fbs: 1, body.filterModel: {}, body.sortModel: [{colId: revenue, sort: desc}]}
    note: *estimate
    hint: &outliers >-
      A price about ten times off the median may be a pack, a piece or a stale row: flag it, do not drop it.
      For the top N give max_rows; a filter also saves paid calls.
POST /analytics/v1/wb/category/categories:
  read: &report_dated_fbs
    period: *month
    defaults: {query.fbs: 1}
    note: *estimate
POST /analytics/v1/wb/category/brands: {read: *report_dated_fbs}
POST /analytics/v1/wb/category/sellers: {read: *report_dated_fbs}
POST /analytics/v1/wb/category/trends: {read: *report_dated_fbs}
POST /analytics/v1/wb/category/by_date: {read: *report_dated_fbs}
POST /analytics/v1/wb/category/price_segmentation: {read: *report_dated_fbs}
POST /analytics/v1/wb/category/compare:
  read: &paged_fbs
    paging: *window
    defaults: {query.fbs: 1, body.filterModel: {}, body.sortModel: []}
    note: *estimate
POST /analytics/v1/wb/category/subjects:
  read: &report_dated
    period: *month
    note: *estimate
POST /analytics/v1/wb/category/keywords: {read: *report_dated}
POST /analytics/v1/wb/category/warehouses: {read: *report_dated}
GET /analytics/v1/wb/category/forecast/daily:
  read: &report
    note: *estimate
GET /analytics/v1/wb/category/forecast/trend: {read: *report}
GET /analytics/v1/wb/category/season_effects/annual: {read: *report}
GET /analytics/v1/wb/category/season_effects/weekly: {read: *report}
GET /analytics/v1/wb/subject/forecast/daily: {read: *report}
GET /analytics/v1/wb/subject/forecast/trend: {read: *report}
GET /analytics/v1/wb/subject/season_effects/annual: {read: *report}
GET /analytics/v1/wb/subject/season_effects/weekly: {read: *report}
POST /analytics/v1/wb/subject/list: {read: *report}
GET /analytics/v1/wb/subject/{id}: {read: *report}
GET /analytics/v1/wb/subject/{id}/competitors: {read: *report}
POST /analytics/v1/wb/subject/items: {read: *products_dated_fbs}
POST /analytics/v1/wb/subject/categories: {read: *report_dated_fbs}
POST /analytics/v1/wb/subject/brands: {read: *report_dated_fbs}
POST /analytics/v1/wb/subject/sellers: {read: *report_dated_fbs}
POST /analytics/v1/wb/subject/trends: {read: *report_dated_fbs}
POST /analytics/v1/wb/subject/by_date: {read: *report_dated_fbs}
POST /analytics/v1/wb/subject/price_segmentation: {read: *report_dated_fbs}
POST /analytics/v1/wb/subject/keywords: {read: *report_dated_fbs}
POST /analytics/v1/wb/subject/compare: {read: *paged_fbs}
POST /analytics/v1/wb/subject/warehouses: {read: *report_dated_fbs}
GET /analytics/v1/wb/subject/geography:
  read: &report_fbs_or_post
    defaults: {query.fbs: 1}
    other_verb: POST
    note: *estimate
GET /analytics/v1/wb/subject/similar: {read: *report_fbs_or_post}
POST /analytics/v1/wb/brand/items: {read: *products_dated_fbs}
POST /analytics/v1/wb/brand/categories: {read: *report_dated_fbs}
POST /analytics/v1/wb/brand/sellers: {read: *report_dated_fbs}
POST /analytics/v1/wb/brand/trends: {read: *report_dated_fbs}
POST /analytics/v1/wb/brand/by_date: {read: *report_dated_fbs}
POST /analytics/v1/wb/brand/warehouses: {read: *report_dated}
POST /analytics/v1/wb/brand/price_segmentation: {read: *report_dated_fbs}
POST /analytics/v1/wb/brand/compare: {read: *paged_fbs}
POST /analytics/v1/wb/brand/subjects: {read: *report_dated_fbs}
POST /analytics/v1/wb/brand/keywords: {read: *report_dated_fbs}
GET /analytics/v1/wb/brand/list:
  read: &list_paging_unknown
    paging_unknown: true
    note: *estimate
GET /analytics/v1/wb/brand/info: {read: *report}
POST /analytics/v1/wb/brand/feedback/comments: {read: *list_paging_unknown}
GET /analytics/v1/wb/brand/feedback/comments/stats: {read: *report}
GET /analytics/v1/wb/brand/feedback/comments/graph: {read: *report}
POST /analytics/v1/wb/seller/items: {read: *products_dated_fbs}
POST /analytics/v1/wb/seller/categories: {read: *report_dated_fbs}
POST /analytics/v1/wb/seller/brands: {read: *report_dated_fbs}
POST /analytics/v1/wb/seller/trends: {read: *report_dated_fbs}
POST /analytics/v1/wb/seller/by_date: {read: *report_dated_fbs}
POST /analytics/v1/wb/seller/warehouses: {read: *report_dated}
POST /analytics/v1/wb/seller/price_segmentation: {read: *report_dated_fbs}
POST /analytics/v1/wb/seller/compare: {read: *paged_fbs}
POST /analytics/v1/wb/seller/subjects: {read: *report_dated_fbs}
POST /analytics/v1/wb/seller/keywords: {read: *report_dated_fbs}
GET /analytics/v1/wb/seller/list: {read: *list_paging_unknown}
GET /analytics/v1/wb/seller/{id}: {read: *report}
POST /analytics/v1/wb/identical/items: {read: *products_dated_fbs}
POST /analytics/v1/wb/identical/categories: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical/brands: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical/sellers: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical/price_segmentation: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical/trends: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical/by_date: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical/keywords: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical/warehouses: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical/compare: {read: *paged_fbs}
POST /analytics/v1/wb/identical_wb/items: {read: *products_dated_fbs}
POST /analytics/v1/wb/identical_wb/categories: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical_wb/brands: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical_wb/sellers: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical_wb/price_segmentation: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical_wb/trends: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical_wb/by_date: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical_wb/keywords: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical_wb/warehouses: {read: *report_dated_fbs}
POST /analytics/v1/wb/identical_wb/compare: {read: *paged_fbs}
POST /analytics/v1/wb/similar/items: {read: *products_dated_fbs}
POST /analytics/v1/wb/similar/categories: {read: *report_dated_fbs}
POST /analytics/v1/wb/similar/brands: {read: *report_dated_fbs}
POST /analytics/v1/wb/similar/sellers: {read: *report_dated_fbs}
POST /analytics/v1/wb/similar/price_segmentation: {read: *report_dated_fbs}
POST /analytics/v1/wb/similar/trends: {read: *report_dated_fbs}
POST /analytics/v1/wb/similar/by_date: {read: *report_dated_fbs}
POST /analytics/v1/wb/similar/keywords: {read: *report_dated_fbs}
POST /analytics/v1/wb/similar/warehouses: {read: *report_dated_fbs}
POST /analytics/v1/wb/similar/compare: {read: *paged_fbs}
POST /analytics/v1/wb/in_similar/items: {read: *products_dated_fbs}
POST /analytics/v1/wb/in_similar/categories: {read: *report_dated_fbs}
POST /analytics/v1/wb/in_similar/brands: {read: *report_dated_fbs}
POST /analytics/v1/wb/in_similar/sellers: {read: *report_dated_fbs}
POST /analytics/v1/wb/in_similar/price_segmentation: {read: *report_dated_fbs}
POST /analytics/v1/wb/in_similar/trends: {read: *report_dated_fbs}
POST /analytics/v1/wb/in_similar/by_date: {read: *report_dated_fbs}
POST /analytics/v1/wb/in_similar/keywords: {read: *report_dated_fbs}
POST /analytics/v1/wb/in_similar/warehouses: {read: *report_dated_fbs}
POST /analytics/v1/wb/in_similar/compare: {read: *paged_fbs}
GET /analytics/v1/wb/items/{id}: {read: *report}
GET /analytics/v1/wb/items/{id}/full: {read: *report_dated}
GET /analytics/v1/wb/items/{id}/by_period: {read: *report_dated}
GET /analytics/v1/wb/items/{id}/balance/stores: {read: *report_dated}
GET /analytics/v1/wb/items/{id}/balance/sizes: {read: *report_dated}
GET /analytics/v1/wb/items/{id}/balance/stores_and_sizes: {read: *report_dated}
GET /analytics/v1/wb/items/{id}/balance/colors: {read: *report_dated}
GET /analytics/v1/wb/items/{id}/sales/stores: {read: *report_dated}
GET /analytics/v1/wb/items/{id}/sales/sizes: {read: *report_dated}
GET /analytics/v1/wb/items/{id}/sales/heatmap: {read: *report_dated}
GET /analytics/v1/wb/items/{id}/stores: {read: *report_dated}
GET /analytics/v1/wb/items/{id}/search_stats: {read: *report_dated}
POST /analytics/v1/wb/items/{id}/keywords: {read: *report_dated}
POST /analytics/v1/wb/items/{id}/keywords/hourly: {read: *report_dated}
GET /analytics/v1/wb/items/{id}/comments: {read: *report}
GET /analytics/v1/wb/items/{id}/faq: {read: *report}
GET /analytics/v1/wb/items/{id}/photos_history: {read: *report}
POST /analytics/v1/oz/category/list:
  read: &report_fbs_flag
    defaults: {query.fbs: true}
    note: *estimate
POST /analytics/v1/oz/category/items: {read: *products_dated_fbs}
POST /analytics/v1/oz/category/categories:
  read: &paged_dated_fbs
    paging: *window
    period: *month
    defaults: {query.fbs: 1, body.filterModel: {}, body.sortModel: []}
    note: *estimate
POST /analytics/v1/oz/category/sellers: {read: *paged_dated_fbs}
POST /analytics/v1/oz/category/brands: {read: *paged_dated_fbs}
POST /analytics/v1/oz/category/by_date: {read: *paged_dated_fbs}
POST /analytics/v1/oz/category/price_segmentation: {read: *paged_dated_fbs}
POST /analytics/v1/oz/category/trends: {read: *paged_dated_fbs}
POST /analytics/v1/oz/category/keywords: {read: *paged_dated_fbs}
POST /analytics/v1/oz/category/niches: {read: *paged_dated_fbs}
POST /analytics/v1/oz/category/compare: {read: *paged_fbs}
POST /analytics/v1/oz/brand/items: {read: *products_dated_fbs}
POST /analytics/v1/oz/brand/categories: {read: *paged_dated_fbs}
POST /analytics/v1/oz/brand/sellers: {read: *paged_dated_fbs}
POST /analytics/v1/oz/brand/by_date: {read: *paged_dated_fbs}
POST /analytics/v1/oz/brand/price_segmentation: {read: *paged_dated_fbs}
POST /analytics/v1/oz/brand/trends: {read: *paged_dated_fbs}
POST /analytics/v1/oz/brand/keywords: {read: *paged_dated_fbs}
POST /analytics/v1/oz/brand/niches: {read: *paged_dated_fbs}
GET /analytics/v1/oz/brand/geography:
  read: &report_or_post
    other_verb: POST
    note: *estimate
POST /analytics/v1/oz/brand/compare: {read: *paged_fbs}
GET /analytics/v1/oz/brand/list: {read: *list_paging_unknown}
GET /analytics/v1/oz/brand/info: {read: *report}
POST /analytics/v1/oz/seller/items: {read: *products_dated_fbs}
POST /analytics/v1/oz/seller/categories: {read: *paged_dated_fbs}
POST /analytics/v1/oz/seller/brands: {read: *paged_dated_fbs}
POST /analytics/v1/oz/seller/by_date: {read: *paged_dated_fbs}
POST /analytics/v1/oz/seller/price_segmentation: {read: *paged_dated_fbs}
POST /analytics/v1/oz/seller/trends: {read: *paged_dated_fbs}
POST /analytics/v1/oz/seller/keywords: {read: *paged_dated_fbs}
POST /analytics/v1/oz/seller/niches: {read: *paged_dated_fbs}
GET /analytics/v1/oz/seller/geography: {read: *report_or_post}
POST /analytics/v1/oz/seller/compare: {read: *paged_fbs}
POST /analytics/v1/oz/seller/list: {read: *list_paging_unknown}
GET /analytics/v1/oz/seller/{id}: {read: *report}
GET /analytics/v1/oz/items/{id}/sales: {read: *report_dated_fbs}
GET /analytics/v1/oz/items/{id}/full: {read: *report}
GET /analytics/v1/oz/items/{id}/by_day: {read: *report}
GET /analytics/v1/oz/items/{id}/balance:
  read: &report_fbs
    defaults: {query.fbs: 1}
    note: *estimate
GET /analytics/v1/oz/items/{id}/categories: {read: *report_dated}
GET /analytics/v1/oz/items/{id}/keywords: {read: *report_dated}
GET /analytics/v1/oz/items/{id}/by_period: {read: *report_dated}
GET /analytics/v1/oz/items/{id}/search_stats: {read: *report_dated}
GET /analytics/v1/oz/items/{id}/stores: {read: *report}
GET /analytics/v1/oz/items/{id}/comments: {read: *report}
GET /analytics/v1/oz/items/{id}/comments/ai_recommendations: {read: *report}
GET /analytics/v1/oz/items/{id}/versions: {read: *report}
GET /analytics/v1/oz/items/{id}/versions/{hash}: {read: *report}
GET /analytics/v1/oz/items/{id}/versions/compare: {read: *report}
POST /ym/get/category:
  read: &products_dated_fbs_keyless
    rows: data
    paging: *window
    period: *month
    defaults: {query.fbs: 1, body.filterModel: {}, body.sortModel: [{colId: revenue, sort: desc}]}
    note: *estimate
    hint: *outliers
GET /ym/get/category/categories: {read: *report_dated_fbs}
GET /ym/get/category/sellers: {read: *report_dated_fbs}
GET /ym/get/category/brands: {read: *report_dated_fbs}
GET /ym/get/category/by_date: {read: *report_dated_fbs}
GET /ym/get/category/price_segmentation: {read: *report_dated_fbs}
POST /ym/get/category/compare: {read: *paged_fbs}
POST /ym/get/brand:
  read: &products_dated_keyless
    rows: data
    paging: *window
    period: *month
    defaults: {body.filterModel: {}, body.sortModel: [{colId: revenue, sort: desc}]}
    note: *estimate
    hint: *outliers
GET /ym/get/brand/categories: {read: *report_dated}
GET /ym/get/brand/sellers: {read: *report_dated}
GET /ym/get/brand/by_date: {read: *report_dated}
GET /ym/get/brand/price_segmentation: {read: *report_dated}
POST /ym/get/brand/compare: {read: *paged_fbs}
POST /ym/get/seller: {read: *products_dated_keyless}
GET /ym/get/seller/categories: {read: *report_dated}
GET /ym/get/seller/brands: {read: *report_dated}
GET /ym/get/seller/by_date: {read: *report_dated}
GET /ym/get/seller/price_segmentation: {read: *report_dated}
POST /ym/get/seller/compare: {read: *paged_fbs}
GET /ym/get/item/{id}/sales: {read: *report_dated}
