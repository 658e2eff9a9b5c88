# Ozon leaves dead methods in its documents. Each is listed here with what to call instead.
switched_off:
  POST /v3/finance/transaction/list: POST /v1/finance/accrual/by-day
  POST /v3/finance/transaction/totals: POST /v1/finance/balance or POST /v1/finance/accrual/by-day
  POST /v3/posting/fbs/list: POST /v4/posting/fbs/list
  POST /v3/posting/fbs/unfulfilled/list: POST /v4/posting/fbs/unfulfilled/list
  POST /v2/posting/fbo/list: POST /v3/posting/fbo/list
  POST /v1/posting/digital/list: POST /v2/posting/digital/list
  POST /v2/posting/fbs/act/create: POST /v1/carriage/create, then POST /v1/carriage/approve
  POST /v1/carriage/delivery/list: POST /v2/carriage/delivery/list
  POST /v1/posting/carriage-available/list: POST /v2/carriage/delivery/list
  POST /v2/posting/fbs/digital/act/check-status: POST /v2/posting/fbs/act/check-status
  POST /v2/posting/fbs/digital/act/get-pdf: POST /v2/posting/fbs/act/get-pdf
  POST /v2/posting/fbs/package-label: POST /v3/posting/fbs/package-label/create
  POST /v1/posting/fbs/package-label/create: POST /v3/posting/fbs/package-label/create
  POST /v2/posting/fbs/package-label/create: POST /v3/posting/fbs/package-label/create
  POST /v1/posting/fbs/package-label/get: POST /v2/posting/fbs/package-label/get
  POST /v1/warehouse/list: POST /v2/warehouse/list
  POST /v1/delivery-method/list: POST /v2/delivery-method/list
  POST /v1/product/info/stocks-by-warehouse/fbs: POST /v2/product/info/stocks-by-warehouse/fbs
  POST /v1/analytics/manage/stocks: POST /v1/analytics/stocks
  POST /v1/product/pictures/import: POST /v2/product/pictures/import
  POST /v1/product/certification/list: POST /v2/product/certification/list
  POST /v1/product/certificate/create: POST /v2/product/certificate/create
  POST /v1/supply-order/timeslot/get: POST /v2/supply-order/timeslot/list
  GET /v1/cargoes-label/file/{file_guid}: POST /v1/cargoes-label/get
  POST /v1/actions/candidates: POST /v2/actions/candidates
  POST /v1/actions/products: POST /v2/actions/products
  POST /v1/actions/products/activate: POST /v1/actions/products/update
  POST /v1/actions/products/deactivate: POST /v1/actions/products/update with a price above the limit, or POST /v2/actions/products/deactivate for promo codes
  POST /v1/actions/auto-add/products/list: POST /v2/actions/auto-add/products/list
  POST /v1/actions/auto-add/products/candidates: POST /v2/actions/auto-add/products/candidates
  POST /v1/actions/auto-add/products/update: POST /v2/actions/auto-add/products/update
  POST /v1/actions/auto-add/products/delete: POST /v2/actions/auto-add/products/delete
# Deprecated with no day given.
announced:
  POST /v1/review/list: POST /v2/review/list
  POST /v1/review/info: POST /v2/review/info
  POST /v1/review/count: POST /v2/review/count
  POST /v1/review/change-status: POST /v2/review/change-status
  POST /v1/review/comment/delete: POST /v2/review/comment/delete
  POST /v1/actions/discounts-task/list: POST /v2/actions/discounts-task/list
  POST /v2/analytics/stock_on_warehouses: POST /v1/analytics/stocks
  POST /v1/polygon/bind: POST /v2/polygon/bind
removed:
  POST /v1/product/quant/list: null
  POST /v1/product/quant/info: null
  POST /v2/product/list: POST /v3/product/list
  POST /v2/product/info: POST /v3/product/info/list
  POST /v2/product/info/list: POST /v3/product/info/list
  POST /v4/product/info/prices: POST /v5/product/info/prices
  POST /v3/product/info/stocks: POST /v4/product/info/stocks
