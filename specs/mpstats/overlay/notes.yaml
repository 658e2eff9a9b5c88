# What the reference leaves unsaid or says in two ways.
GET /user/report_api_limit: &allowance
  note: Calls left = available - use.
POST /analytics/v1/wb/subject/items: &assumed
  note: The row's fields are assumed to be like those of other product lists.
GET /analytics/v1/wb/subject/geography: &monthly
  note: Covers one month.
  fields: {request: {date: YYYY-MM}}
GET /analytics/v1/wb/brand/list: &open
  note: Its parameters are not published, so any are passed on as given, and it is not paged.
  fields: {correct: {query: {additionalProperties: {}}}}
GET /analytics/v1/wb/brand/info: *open
POST /analytics/v1/wb/brand/feedback/comments: *open
GET /analytics/v1/wb/brand/feedback/comments/stats: *open
GET /analytics/v1/wb/brand/feedback/comments/graph: *open
GET /analytics/v1/wb/seller/list: *open
POST /analytics/v1/wb/identical/items: *assumed
POST /analytics/v1/wb/identical/compare: &undocumented
  note: How the periods are given is not published. Try d11, d12, d21 and d22, then d1 and d2.
POST /analytics/v1/wb/identical_wb/items: *assumed
POST /analytics/v1/wb/identical_wb/compare: *undocumented
POST /analytics/v1/wb/similar/items: *assumed
POST /analytics/v1/wb/similar/compare: *undocumented
POST /analytics/v1/wb/in_similar/items: *assumed
POST /analytics/v1/wb/in_similar/compare: *undocumented
GET /analytics/v1/wb/items/{id}/comments: &reviews
  fields: {answer: {text: 'text |'}}
POST /analytics/v1/oz/category/items: *assumed
POST /analytics/v1/oz/brand/items: *assumed
GET /analytics/v1/oz/brand/geography: *monthly
GET /analytics/v1/oz/brand/list: *open
GET /analytics/v1/oz/brand/info: *open
POST /analytics/v1/oz/seller/items: *assumed
GET /analytics/v1/oz/seller/geography: *monthly
POST /analytics/v1/oz/seller/list: *open
GET /analytics/v1/oz/items/{id}/versions/compare: *open
POST /ym/get/category/compare: &spanning
  note: The two periods go in the body; d1 and d2 must span both.
POST /ym/get/brand/compare: *spanning
POST /ym/get/seller/compare: *spanning
