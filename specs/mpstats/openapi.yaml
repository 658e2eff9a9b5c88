# MPStats publishes no OpenAPI document, so this one is ours: the paths, parameters and field names of its reference.
# The types of answer fields are inferred from their names. After a change:
#   prikazchik specs build specs/mpstats/openapi.yaml --service mpstats
openapi: 3.0.3
info: {title: MPStats analytics, version: "2026-05-15"}
servers: [{url: "https://mpstats.io/api"}]

x-parts:
  - &read {x-readonly-method: true}
  - &int {type: integer}
  - &number {type: number}
  - &text {type: string}
  - &day {type: string, format: date}
  - &history {type: array, items: {}}
  - &id {name: id, in: path, required: true, schema: *int}
  - &hash {name: hash, in: path, required: true, schema: *text}
  - &d1 {name: d1, in: query, required: true, schema: {type: string, format: date}}
  - &d2 {name: d2, in: query, required: true, schema: {type: string, format: date}}
  - &path {name: path, in: query, required: true, schema: {type: string}}
  - &fbs {name: fbs, in: query, schema: {type: integer}}
  - &d11 {name: d11, in: query, required: true, schema: {type: string, format: date}}
  - &d12 {name: d12, in: query, required: true, schema: {type: string, format: date}}
  - &d21 {name: d21, in: query, required: true, schema: {type: string, format: date}}
  - &d22 {name: d22, in: query, required: true, schema: {type: string, format: date}}
  - &horizon {name: period, in: query, schema: {type: string, enum: [month12, month3]}}
  - &step {name: period, in: query, schema: {type: string, enum: [day, week, month]}}
  - &path_id {name: path, in: query, required: true, schema: {type: integer}}
  - &date_optional {name: date, in: query, schema: {type: string, format: date}}
  - &groupBy {name: groupBy, in: query, schema: {type: string, enum: [day, week, month]}}
  - &month {name: date, in: query, schema: {type: string}}
  - &d1_optional {name: d1, in: query, schema: {type: string, format: date}}
  - &d2_optional {name: d2, in: query, schema: {type: string, format: date}}
  - &d11_optional {name: d11, in: query, schema: {type: string, format: date}}
  - &d12_optional {name: d12, in: query, schema: {type: string, format: date}}
  - &d21_optional {name: d21, in: query, schema: {type: string, format: date}}
  - &d22_optional {name: d22, in: query, schema: {type: string, format: date}}
  - &fbs_flag {name: fbs, in: query, schema: {type: boolean}}
  - &newsmode {name: newsmode, in: query, schema: {type: integer, enum: [7, 14, 30]}}
  - &date {name: date, in: query, required: true, schema: {type: string, format: date}}
  - &grid
    startRow: *int
    endRow: *int
    filterModel:
      type: object
      properties: {}
      additionalProperties:
        type: object
        required: [filterType, type, filter]
        properties: {filterType: *text, type: *text, filter: {}, filterTo: {}}
    sortModel:
      type: array
      items: {type: object, required: [colId, sort], properties: {colId: *text, sort: {type: string, enum: [asc, desc]}}}
  - &window {content: {application/json: {schema: {type: object, properties: *grid}}}}
  - &two_periods {required: true, content: {application/json: {schema: {
    type: object, required: [d11, d12, d21, d22], properties: {<<: *grid, d11: *day, d12: *day, d21: *day, d22: *day}}}}}
  - &empty {content: {application/json: {schema: {type: object, properties: {}}}}}
  - &anything {content: {application/json: {schema: {type: object, properties: {}, additionalProperties: {}}}}}
  - &unknown {200: {content: {application/json: {}}}}
  - &unknown_products {200: {content: {application/json: {schema: {type: object, properties: {
    total: *int, data: {type: array, items: {}}}}}}}}
  - &allowance {200: {content: {application/json: {schema: {type: object, properties: {
    available: *int, use: *int}}}}}}
  - &tree {200: {content: {application/json: {schema: {type: array, items: {type: object, properties: {
    url: *text, name: *text, path: *text}}}}}}}
  - &wb_products {200: {content: {application/json: {schema: {type: object, properties: {total: *int, data: {type: array, items: {type: object, properties: {
    id: *int, name: *text, brand: *text, seller: *text, supplier_id: *int, color: *text, balance: *int,
    balance_fbs: *int, comments: *int, rating: *number, final_price: *number, final_price_max: *number,
    final_price_min: *number, final_price_average: *number, final_price_median: *number, basic_sale: {},
    basic_price: *number, promo_sale: {}, client_sale: {}, client_price: *number, start_price: *number,
    sales: *int, sales_per_day_average: *number, revenue: *number, revenue_potential: *number,
    revenue_average: *number, lost_profit: *number, lost_profit_percent: *number, days_in_stock: *int,
    days_with_sales: *int, average_if_in_stock: *number, is_fbs: {}, subject_id: *int, subject: *text,
    purchase: {}, purchase_after_return: {}, country: *text, gender: *text, sku_first_date: {},
    firstcommentdate: {}, picscount: *int, has3d: {}, hasvideo: {}, commentsvaluation: {}, cardratingval: {},
    categories_last_count: {}, category: *text, category_position: {}, product_visibility_graph: *history,
    category_graph: *history, graph: *history, stocks_graph: *history, price_graph: *history, thumb: *text,
    thumb_middle: *text, url: *text, turnover_days: {}, turnover_once: {}}}}}}}}}}
  - &subcategories {200: {content: {application/json: {schema: {type: array, items: {type: object, properties: {
    name: *text, items: *int, items_with_sells: *int, brands: *int, brands_with_sells: *int, sellers: *int,
    sellers_with_sells: *int, sales: *int, revenue: *number, avg_price: *number, comments: *int,
    rating: *number, items_with_sells_percent: *number, brands_with_sells_percent: *number,
    sellers_with_sells_percent: *number, sales_per_items_average: *number,
    sales_per_items_with_sells_average: *number, revenue_per_items_average: *number,
    revenue_per_items_with_sells_average: *number}}}}}}}
  - &card {200: {content: {application/json: {schema: {type: object, properties: {
    photo: {}}}}}}}
  - &ranks {200: {content: {application/json: {schema: {type: array, items: {type: object, properties: {
    keyword: *text, position: {}, date: {}}}}}}}}
  - &reviews {200: {content: {application/json: {schema: {type: array, items: {type: object, properties: {
    date: {}, text: *text, rating: *number, valuation: {}}}}}}}}
  - &oz_products {200: {content: {application/json: {schema: {type: object, properties: {total: *int, data: {type: array, items: {type: object, properties: {
    id: *int, name: *text, brand: *text, seller: *text, price: *number, sales: *int, revenue: *number,
    balance: *int, rating: *number, comments: *int}}}}}}}}}

paths:
  /user/report_api_limit:
    get: {<<: *read, x-category: account, responses: *allowance}
  /analytics/v1/wb/category/list:
    post: {<<: *read, x-category: wb.category, requestBody: *empty, responses: *tree}
  /analytics/v1/wb/category/items:
    post: {<<: *read, x-category: wb.category, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *wb_products}
  /analytics/v1/wb/category/categories:
    post: {<<: *read, x-category: wb.category, parameters: [*d1, *d2, *path, *fbs], responses: *subcategories}
  /analytics/v1/wb/category/brands:
    post: {<<: *read, x-category: wb.category, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/category/sellers:
    post: {<<: *read, x-category: wb.category, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/category/trends:
    post: {<<: *read, x-category: wb.category, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/category/by_date:
    post: {<<: *read, x-category: wb.category, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/category/price_segmentation:
    post: {<<: *read, x-category: wb.category, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/category/compare:
    post: {<<: *read, x-category: wb.category, parameters: [*d11, *d12, *d21, *d22, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/wb/category/subjects:
    post: {<<: *read, x-category: wb.category, parameters: [*d1, *d2, *path], responses: *unknown}
  /analytics/v1/wb/category/keywords:
    post: {<<: *read, x-category: wb.category, parameters: [*d1, *d2, *path], responses: *unknown}
  /analytics/v1/wb/category/warehouses:
    post: {<<: *read, x-category: wb.category, parameters: [*d1, *d2, *path], responses: *unknown}
  /analytics/v1/wb/category/forecast/daily:
    get: {<<: *read, x-category: wb.category, parameters: [*path], responses: *unknown}
  /analytics/v1/wb/category/forecast/trend:
    get: {<<: *read, x-category: wb.category, parameters: [*path, *horizon], responses: *unknown}
  /analytics/v1/wb/category/season_effects/annual:
    get: {<<: *read, x-category: wb.category, parameters: [*path, *step], responses: *unknown}
  /analytics/v1/wb/category/season_effects/weekly:
    get: {<<: *read, x-category: wb.category, parameters: [*path], responses: *unknown}
  /analytics/v1/wb/subject/forecast/daily:
    get: {<<: *read, x-category: wb.subject, parameters: [*path_id], responses: *unknown}
  /analytics/v1/wb/subject/forecast/trend:
    get: {<<: *read, x-category: wb.subject, parameters: [*path_id, *horizon], responses: *unknown}
  /analytics/v1/wb/subject/season_effects/annual:
    get: {<<: *read, x-category: wb.subject, parameters: [*path_id, *step], responses: *unknown}
  /analytics/v1/wb/subject/season_effects/weekly:
    get: {<<: *read, x-category: wb.subject, parameters: [*path_id], responses: *unknown}
  /analytics/v1/wb/subject/list:
    post: {<<: *read, x-category: wb.subject, parameters: [*date_optional], requestBody: *empty, responses: *unknown}
  /analytics/v1/wb/subject/{id}:
    get: {<<: *read, x-category: wb.subject, parameters: [*id], responses: *unknown}
  /analytics/v1/wb/subject/{id}/competitors:
    get: {<<: *read, x-category: wb.subject, parameters: [*id], responses: *unknown}
  /analytics/v1/wb/subject/items:
    post: {<<: *read, x-category: wb.subject, parameters: [*d1, *d2, *path_id, *fbs], requestBody: *window, responses: *wb_products}
  /analytics/v1/wb/subject/categories:
    post: {<<: *read, x-category: wb.subject, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/subject/brands:
    post: {<<: *read, x-category: wb.subject, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/subject/sellers:
    post: {<<: *read, x-category: wb.subject, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/subject/trends:
    post: {<<: *read, x-category: wb.subject, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/subject/by_date:
    post: {<<: *read, x-category: wb.subject, parameters: [*d1, *d2, *path_id, *fbs, *groupBy], responses: *unknown}
  /analytics/v1/wb/subject/price_segmentation:
    post: {<<: *read, x-category: wb.subject, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/subject/keywords:
    post: {<<: *read, x-category: wb.subject, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/subject/compare:
    post: {<<: *read, x-category: wb.subject, parameters: [*d11, *d12, *d21, *d22, *path_id, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/wb/subject/warehouses:
    post: {<<: *read, x-category: wb.subject, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/subject/geography:
    get: {<<: *read, x-category: wb.subject, parameters: [*path_id, *month, *fbs], responses: *unknown}
  /analytics/v1/wb/subject/similar:
    get: {<<: *read, x-category: wb.subject, parameters: [*path_id, *fbs, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/wb/brand/items:
    post: {<<: *read, x-category: wb.brand, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *wb_products}
  /analytics/v1/wb/brand/categories:
    post: {<<: *read, x-category: wb.brand, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/brand/sellers:
    post: {<<: *read, x-category: wb.brand, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/brand/trends:
    post: {<<: *read, x-category: wb.brand, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/brand/by_date:
    post: {<<: *read, x-category: wb.brand, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/brand/warehouses:
    post: {<<: *read, x-category: wb.brand, parameters: [*d1, *d2, *path], responses: *unknown}
  /analytics/v1/wb/brand/price_segmentation:
    post: {<<: *read, x-category: wb.brand, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/brand/compare:
    post: {<<: *read, x-category: wb.brand, parameters: [*d11, *d12, *d21, *d22, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/wb/brand/subjects:
    post: {<<: *read, x-category: wb.brand, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/brand/keywords:
    post: {<<: *read, x-category: wb.brand, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/brand/list:
    get: {<<: *read, x-category: wb.brand, responses: *unknown}
  /analytics/v1/wb/brand/info:
    get: {<<: *read, x-category: wb.brand, responses: *unknown}
  /analytics/v1/wb/brand/feedback/comments:
    post: {<<: *read, x-category: wb.brand, requestBody: *anything, responses: *unknown}
  /analytics/v1/wb/brand/feedback/comments/stats:
    get: {<<: *read, x-category: wb.brand, responses: *unknown}
  /analytics/v1/wb/brand/feedback/comments/graph:
    get: {<<: *read, x-category: wb.brand, responses: *unknown}
  /analytics/v1/wb/seller/items:
    post: {<<: *read, x-category: wb.seller, parameters: [*d1, *d2, *path_id, *fbs], requestBody: *window, responses: *wb_products}
  /analytics/v1/wb/seller/categories:
    post: {<<: *read, x-category: wb.seller, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/seller/brands:
    post: {<<: *read, x-category: wb.seller, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/seller/trends:
    post: {<<: *read, x-category: wb.seller, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/seller/by_date:
    post: {<<: *read, x-category: wb.seller, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/seller/warehouses:
    post: {<<: *read, x-category: wb.seller, parameters: [*d1, *d2, *path_id], responses: *unknown}
  /analytics/v1/wb/seller/price_segmentation:
    post: {<<: *read, x-category: wb.seller, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/seller/compare:
    post: {<<: *read, x-category: wb.seller, parameters: [*d11, *d12, *d21, *d22, *path_id, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/wb/seller/subjects:
    post: {<<: *read, x-category: wb.seller, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/seller/keywords:
    post: {<<: *read, x-category: wb.seller, parameters: [*d1, *d2, *path_id, *fbs], responses: *unknown}
  /analytics/v1/wb/seller/list:
    get: {<<: *read, x-category: wb.seller, responses: *unknown}
  /analytics/v1/wb/seller/{id}:
    get: {<<: *read, x-category: wb.seller, parameters: [*id], responses: *unknown}
  /analytics/v1/wb/identical/items:
    post: {<<: *read, x-category: wb.identical, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *wb_products}
  /analytics/v1/wb/identical/categories:
    post: {<<: *read, x-category: wb.identical, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical/brands:
    post: {<<: *read, x-category: wb.identical, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical/sellers:
    post: {<<: *read, x-category: wb.identical, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical/price_segmentation:
    post: {<<: *read, x-category: wb.identical, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical/trends:
    post: {<<: *read, x-category: wb.identical, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical/by_date:
    post: {<<: *read, x-category: wb.identical, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical/keywords:
    post: {<<: *read, x-category: wb.identical, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical/warehouses:
    post: {<<: *read, x-category: wb.identical, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical/compare:
    post: {<<: *read, x-category: wb.identical, parameters: [*d1_optional, *d2_optional, *d11_optional, *d12_optional, *d21_optional, *d22_optional, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/wb/identical_wb/items:
    post: {<<: *read, x-category: wb.identical_wb, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *wb_products}
  /analytics/v1/wb/identical_wb/categories:
    post: {<<: *read, x-category: wb.identical_wb, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical_wb/brands:
    post: {<<: *read, x-category: wb.identical_wb, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical_wb/sellers:
    post: {<<: *read, x-category: wb.identical_wb, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical_wb/price_segmentation:
    post: {<<: *read, x-category: wb.identical_wb, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical_wb/trends:
    post: {<<: *read, x-category: wb.identical_wb, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical_wb/by_date:
    post: {<<: *read, x-category: wb.identical_wb, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical_wb/keywords:
    post: {<<: *read, x-category: wb.identical_wb, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical_wb/warehouses:
    post: {<<: *read, x-category: wb.identical_wb, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/identical_wb/compare:
    post: {<<: *read, x-category: wb.identical_wb, parameters: [*d1_optional, *d2_optional, *d11_optional, *d12_optional, *d21_optional, *d22_optional, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/wb/similar/items:
    post: {<<: *read, x-category: wb.similar, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *wb_products}
  /analytics/v1/wb/similar/categories:
    post: {<<: *read, x-category: wb.similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/similar/brands:
    post: {<<: *read, x-category: wb.similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/similar/sellers:
    post: {<<: *read, x-category: wb.similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/similar/price_segmentation:
    post: {<<: *read, x-category: wb.similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/similar/trends:
    post: {<<: *read, x-category: wb.similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/similar/by_date:
    post: {<<: *read, x-category: wb.similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/similar/keywords:
    post: {<<: *read, x-category: wb.similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/similar/warehouses:
    post: {<<: *read, x-category: wb.similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/similar/compare:
    post: {<<: *read, x-category: wb.similar, parameters: [*d1_optional, *d2_optional, *d11_optional, *d12_optional, *d21_optional, *d22_optional, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/wb/in_similar/items:
    post: {<<: *read, x-category: wb.in_similar, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *wb_products}
  /analytics/v1/wb/in_similar/categories:
    post: {<<: *read, x-category: wb.in_similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/in_similar/brands:
    post: {<<: *read, x-category: wb.in_similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/in_similar/sellers:
    post: {<<: *read, x-category: wb.in_similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/in_similar/price_segmentation:
    post: {<<: *read, x-category: wb.in_similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/in_similar/trends:
    post: {<<: *read, x-category: wb.in_similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/in_similar/by_date:
    post: {<<: *read, x-category: wb.in_similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/in_similar/keywords:
    post: {<<: *read, x-category: wb.in_similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/in_similar/warehouses:
    post: {<<: *read, x-category: wb.in_similar, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /analytics/v1/wb/in_similar/compare:
    post: {<<: *read, x-category: wb.in_similar, parameters: [*d1_optional, *d2_optional, *d11_optional, *d12_optional, *d21_optional, *d22_optional, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/wb/items/{id}:
    get: {<<: *read, x-category: wb.item, parameters: [*id], responses: *unknown}
  /analytics/v1/wb/items/{id}/full:
    get: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *card}
  /analytics/v1/wb/items/{id}/by_period:
    get: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/wb/items/{id}/balance/stores:
    get: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/wb/items/{id}/balance/sizes:
    get: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/wb/items/{id}/balance/stores_and_sizes:
    get: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/wb/items/{id}/balance/colors:
    get: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/wb/items/{id}/sales/stores:
    get: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/wb/items/{id}/sales/sizes:
    get: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/wb/items/{id}/sales/heatmap:
    get: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/wb/items/{id}/stores:
    get: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/wb/items/{id}/search_stats:
    get: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/wb/items/{id}/keywords:
    post: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *ranks}
  /analytics/v1/wb/items/{id}/keywords/hourly:
    post: {<<: *read, x-category: wb.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/wb/items/{id}/comments:
    get: {<<: *read, x-category: wb.item, parameters: [*id], responses: *reviews}
  /analytics/v1/wb/items/{id}/faq:
    get: {<<: *read, x-category: wb.item, parameters: [*id], responses: *unknown}
  /analytics/v1/wb/items/{id}/photos_history:
    get: {<<: *read, x-category: wb.item, parameters: [*id], responses: *unknown}
  /analytics/v1/oz/category/list:
    post: {<<: *read, x-category: oz.category, parameters: [*date_optional, *fbs_flag], requestBody: *empty, responses: *tree}
  /analytics/v1/oz/category/items:
    post: {<<: *read, x-category: oz.category, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *oz_products}
  /analytics/v1/oz/category/categories:
    post: {<<: *read, x-category: oz.category, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *subcategories}
  /analytics/v1/oz/category/sellers:
    post: {<<: *read, x-category: oz.category, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/category/brands:
    post: {<<: *read, x-category: oz.category, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/category/by_date:
    post: {<<: *read, x-category: oz.category, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/category/price_segmentation:
    post: {<<: *read, x-category: oz.category, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/category/trends:
    post: {<<: *read, x-category: oz.category, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/category/keywords:
    post: {<<: *read, x-category: oz.category, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/category/niches:
    post: {<<: *read, x-category: oz.category, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/category/compare:
    post: {<<: *read, x-category: oz.category, parameters: [*d11, *d12, *d21, *d22, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/brand/items:
    post: {<<: *read, x-category: oz.brand, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *oz_products}
  /analytics/v1/oz/brand/categories:
    post: {<<: *read, x-category: oz.brand, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/brand/sellers:
    post: {<<: *read, x-category: oz.brand, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/brand/by_date:
    post: {<<: *read, x-category: oz.brand, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/brand/price_segmentation:
    post: {<<: *read, x-category: oz.brand, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/brand/trends:
    post: {<<: *read, x-category: oz.brand, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/brand/keywords:
    post: {<<: *read, x-category: oz.brand, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/brand/niches:
    post: {<<: *read, x-category: oz.brand, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/brand/geography:
    get: {<<: *read, x-category: oz.brand, parameters: [*path, *month, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/oz/brand/compare:
    post: {<<: *read, x-category: oz.brand, parameters: [*d11, *d12, *d21, *d22, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/brand/list:
    get: {<<: *read, x-category: oz.brand, responses: *unknown}
  /analytics/v1/oz/brand/info:
    get: {<<: *read, x-category: oz.brand, responses: *unknown}
  /analytics/v1/oz/seller/items:
    post: {<<: *read, x-category: oz.seller, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *oz_products}
  /analytics/v1/oz/seller/categories:
    post: {<<: *read, x-category: oz.seller, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/seller/brands:
    post: {<<: *read, x-category: oz.seller, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/seller/by_date:
    post: {<<: *read, x-category: oz.seller, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/seller/price_segmentation:
    post: {<<: *read, x-category: oz.seller, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/seller/trends:
    post: {<<: *read, x-category: oz.seller, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/seller/keywords:
    post: {<<: *read, x-category: oz.seller, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/seller/niches:
    post: {<<: *read, x-category: oz.seller, parameters: [*d1, *d2, *path, *fbs, *newsmode], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/seller/geography:
    get: {<<: *read, x-category: oz.seller, parameters: [*path, *month, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/oz/seller/compare:
    post: {<<: *read, x-category: oz.seller, parameters: [*d11, *d12, *d21, *d22, *path, *fbs], requestBody: *window, responses: *unknown}
  /analytics/v1/oz/seller/list:
    post: {<<: *read, x-category: oz.seller, requestBody: *anything, responses: *unknown}
  /analytics/v1/oz/seller/{id}:
    get: {<<: *read, x-category: oz.seller, parameters: [*id], responses: *unknown}
  /analytics/v1/oz/items/{id}/sales:
    get: {<<: *read, x-category: oz.item, parameters: [*id, *d1_optional, *d2_optional, *fbs], responses: *unknown}
  /analytics/v1/oz/items/{id}/full:
    get: {<<: *read, x-category: oz.item, parameters: [*id], responses: *unknown}
  /analytics/v1/oz/items/{id}/by_day:
    get: {<<: *read, x-category: oz.item, parameters: [*id, *date], responses: *unknown}
  /analytics/v1/oz/items/{id}/balance:
    get: {<<: *read, x-category: oz.item, parameters: [*id, *date, *fbs], responses: *unknown}
  /analytics/v1/oz/items/{id}/categories:
    get: {<<: *read, x-category: oz.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/oz/items/{id}/keywords:
    get: {<<: *read, x-category: oz.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/oz/items/{id}/by_period:
    get: {<<: *read, x-category: oz.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/oz/items/{id}/search_stats:
    get: {<<: *read, x-category: oz.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
  /analytics/v1/oz/items/{id}/stores:
    get: {<<: *read, x-category: oz.item, parameters: [*id], responses: *unknown}
  /analytics/v1/oz/items/{id}/comments:
    get: {<<: *read, x-category: oz.item, parameters: [*id], responses: *unknown}
  /analytics/v1/oz/items/{id}/comments/ai_recommendations:
    get: {<<: *read, x-category: oz.item, parameters: [*id], responses: *unknown}
  /analytics/v1/oz/items/{id}/versions:
    get: {<<: *read, x-category: oz.item, parameters: [*id], responses: *unknown}
  /analytics/v1/oz/items/{id}/versions/{hash}:
    get: {<<: *read, x-category: oz.item, parameters: [*id, *hash], responses: *unknown}
  /analytics/v1/oz/items/{id}/versions/compare:
    get: {<<: *read, x-category: oz.item, parameters: [*id], responses: *unknown}
  /ym/get/category:
    post: {<<: *read, x-category: ym.category, parameters: [*d1, *d2, *path, *fbs], requestBody: *window, responses: *unknown_products}
  /ym/get/category/categories:
    get: {<<: *read, x-category: ym.category, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /ym/get/category/sellers:
    get: {<<: *read, x-category: ym.category, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /ym/get/category/brands:
    get: {<<: *read, x-category: ym.category, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /ym/get/category/by_date:
    get: {<<: *read, x-category: ym.category, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /ym/get/category/price_segmentation:
    get: {<<: *read, x-category: ym.category, parameters: [*d1, *d2, *path, *fbs], responses: *unknown}
  /ym/get/category/compare:
    post: {<<: *read, x-category: ym.category, parameters: [*d1, *d2, *path, *fbs], requestBody: *two_periods, responses: *unknown}
  /ym/get/brand:
    post: {<<: *read, x-category: ym.brand, parameters: [*d1, *d2, *path], requestBody: *window, responses: *unknown_products}
  /ym/get/brand/categories:
    get: {<<: *read, x-category: ym.brand, parameters: [*d1, *d2, *path], responses: *unknown}
  /ym/get/brand/sellers:
    get: {<<: *read, x-category: ym.brand, parameters: [*d1, *d2, *path], responses: *unknown}
  /ym/get/brand/by_date:
    get: {<<: *read, x-category: ym.brand, parameters: [*d1, *d2, *path], responses: *unknown}
  /ym/get/brand/price_segmentation:
    get: {<<: *read, x-category: ym.brand, parameters: [*d1, *d2, *path], responses: *unknown}
  /ym/get/brand/compare:
    post: {<<: *read, x-category: ym.brand, parameters: [*d1, *d2, *path, *fbs], requestBody: *two_periods, responses: *unknown}
  /ym/get/seller:
    post: {<<: *read, x-category: ym.seller, parameters: [*d1, *d2, *path], requestBody: *window, responses: *unknown_products}
  /ym/get/seller/categories:
    get: {<<: *read, x-category: ym.seller, parameters: [*d1, *d2, *path], responses: *unknown}
  /ym/get/seller/brands:
    get: {<<: *read, x-category: ym.seller, parameters: [*d1, *d2, *path], responses: *unknown}
  /ym/get/seller/by_date:
    get: {<<: *read, x-category: ym.seller, parameters: [*d1, *d2, *path], responses: *unknown}
  /ym/get/seller/price_segmentation:
    get: {<<: *read, x-category: ym.seller, parameters: [*d1, *d2, *path], responses: *unknown}
  /ym/get/seller/compare:
    post: {<<: *read, x-category: ym.seller, parameters: [*d1, *d2, *path, *fbs], requestBody: *two_periods, responses: *unknown}
  /ym/get/item/{id}/sales:
    get: {<<: *read, x-category: ym.item, parameters: [*id, *d1_optional, *d2_optional], responses: *unknown}
