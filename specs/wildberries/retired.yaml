# Methods that a model may remember but that no longer answer, each with what to call instead.
switched_off:
  POST /api/v1/acceptance/options: null
  GET /api/v1/warehouses: GET /api/v1/tariffs/box for the names of WB's warehouses, or GET /api/v3/offices for FBS drop-off points
  GET /api/v1/transit-tariffs: null
  GET /api/tariffs/v1/acceptance/coefficients: GET /api/v1/tariffs/box or GET /api/v1/tariffs/pallet for tariffs; acceptance slots are only in the seller cabinet now
  GET /api/v1/analytics/goods-return: GET /api/analytics/v1/item-returns
  GET /api/v1/analytics/region-sale: GET /api/v1/supplier/sales, whose rows name the buyer's country, district and region
  GET /adv/v1/budget: POST /api/advert/v2/budget
  GET /api/marketplace/v3/fbs/shipping-points: GET /api/marketplace/v3/fbs/supplies/{supplyId}/shipping-points
# Still working, with an end that public accounts say is announced, though the documents do not.
announced:
  GET /api/v1/supplier/orders: POST /api/analytics/v1/order-feed
  GET /api/v1/supplier/sales: POST /api/analytics/v1/order-feed
# Fields that an earlier release's index had, and that saved recipes may therefore name.
lost_fields:
  GET /api/v2/list/goods/filter: {data.listGoods.isBadTurnover: boolean}
  POST /api/v2/list/goods/filter: {data.listGoods.isBadTurnover: boolean}
  GET /api/v2/list/goods/size/nm: {data.listGoods.isBadTurnover: boolean}
  POST /api/finance/v1/acquiring/detailed: {docTypeName: string}
  POST /api/finance/v1/acquiring/detailed/{reportId}: {docTypeName: string}
removed:
  GET /api/v5/supplier/reportDetailByPeriod: POST /api/finance/v1/sales-reports/detailed (fields are now camelCase)
  GET /api/v1/supplier/stocks: POST /api/analytics/v1/stocks-report/wb-warehouses or GET /api/v1/warehouse_remains
  GET /api/v1/supplier/incomes: POST /api/v1/supplies, then GET /api/v1/supplies/{ID}/goods
  GET /api/v3/orders/{orderId}/meta: POST /api/marketplace/v3/orders/meta
  PATCH /api/v3/supplies/{supplyId}/orders/{orderId}: PATCH /api/marketplace/v3/supplies/{supplyId}/orders
  GET /api/v3/supplies/{supplyId}/orders: GET /api/marketplace/v3/supplies/{supplyId}/order-ids
  PATCH /api/v3/dbw/orders/{orderId}/assemble: POST /api/marketplace/v3/dbw/orders/status/deliver
  GET /api/v3/dbw/orders/{orderId}/meta: POST /api/marketplace/v3/dbw/orders/meta/details
  DELETE /api/v3/dbw/orders/{orderId}/meta: POST /api/marketplace/v3/dbw/orders/meta/delete
  PUT /api/v3/dbw/orders/{orderId}/meta/sgtin: POST /api/marketplace/v3/dbw/orders/meta/sgtin
  POST /api/v3/dbs/orders/status: POST /api/marketplace/v3/dbs/orders/status/info
  PATCH /api/v3/dbs/orders/{orderId}/cancel: POST /api/marketplace/v3/dbs/orders/status/cancel
  PATCH /api/v3/dbs/orders/{orderId}/confirm: POST /api/marketplace/v3/dbs/orders/status/confirm
  PATCH /api/v3/dbs/orders/{orderId}/deliver: POST /api/marketplace/v3/dbs/orders/status/deliver
  PATCH /api/v3/dbs/orders/{orderId}/receive: POST /api/marketplace/v3/dbs/orders/status/receive
  PATCH /api/v3/dbs/orders/{orderId}/reject: POST /api/marketplace/v3/dbs/orders/status/reject
  GET /api/v3/dbs/orders/{orderId}/meta: POST /api/marketplace/v3/dbs/orders/meta/details
  DELETE /api/v3/dbs/orders/{orderId}/meta: POST /api/marketplace/v3/dbs/orders/meta/delete
  PUT /api/v3/dbs/orders/{orderId}/meta/sgtin: POST /api/marketplace/v3/dbs/orders/meta/sgtin
  PUT /api/v3/dbs/orders/{orderId}/meta/uin: POST /api/marketplace/v3/dbs/orders/meta/uin
  PUT /api/v3/dbs/orders/{orderId}/meta/imei: POST /api/marketplace/v3/dbs/orders/meta/imei
  PUT /api/v3/dbs/orders/{orderId}/meta/gtin: POST /api/marketplace/v3/dbs/orders/meta/gtin
  POST /api/v3/click-collect/orders/status: POST /api/marketplace/v3/click-collect/orders/status/info
  PATCH /api/v3/click-collect/orders/{orderId}/confirm: POST /api/marketplace/v3/click-collect/orders/status/confirm
  PATCH /api/v3/click-collect/orders/{orderId}/prepare: POST /api/marketplace/v3/click-collect/orders/status/prepare
  PATCH /api/v3/click-collect/orders/{orderId}/receive: POST /api/marketplace/v3/click-collect/orders/status/receive
  PATCH /api/v3/click-collect/orders/{orderId}/reject: POST /api/marketplace/v3/click-collect/orders/status/reject
  PATCH /api/v3/click-collect/orders/{orderId}/cancel: POST /api/marketplace/v3/click-collect/orders/status/cancel
  GET /api/v3/click-collect/orders/{orderId}/meta: POST /api/marketplace/v3/click-collect/orders/meta/details
  DELETE /api/v3/click-collect/orders/{orderId}/meta: POST /api/marketplace/v3/click-collect/orders/meta/delete
  PUT /api/v3/click-collect/orders/{orderId}/meta/sgtin: POST /api/marketplace/v3/click-collect/orders/meta/sgtin
  PUT /api/v3/click-collect/orders/{orderId}/meta/uin: POST /api/marketplace/v3/click-collect/orders/meta/uin
  PUT /api/v3/click-collect/orders/{orderId}/meta/imei: POST /api/marketplace/v3/click-collect/orders/meta/imei
  PUT /api/v3/click-collect/orders/{orderId}/meta/gtin: POST /api/marketplace/v3/click-collect/orders/meta/gtin
  GET /api/v1/acceptance/coefficients: GET /api/v1/tariffs/box or GET /api/v1/tariffs/pallet for tariffs; acceptance slots are only in the seller cabinet now
  POST /adv/v1/promotion/adverts: GET /api/advert/v2/adverts
  GET /adv/v0/auction/adverts: GET /api/advert/v2/adverts
  GET /adv/v0/config: GET /api/advert/v1/config and POST /api/advert/v1/bids/min
  POST /adv/v0/bids/min: POST /api/advert/v1/bids/min (kopecks)
  PATCH /adv/v0/bids: PATCH /api/advert/v1/bids (kopecks)
  PATCH /adv/v0/auction/bids: PATCH /api/advert/v1/bids (kopecks)
  GET /adv/v1/search/set-plus: POST /adv/v0/normquery/bids (fixed phrases are gone; bid on search clusters)
  POST /adv/v1/search/set-plus: POST /adv/v0/normquery/bids (fixed phrases are gone; bid on search clusters)
  POST /adv/v1/search/set-excluded: POST /adv/v0/normquery/set-minus
  POST /adv/v1/auto/set-excluded: POST /adv/v0/normquery/set-minus
  GET /adv/v1/auto/getnmtoadd: POST /adv/v2/supplier/nms
  POST /adv/v1/auto/updatenm: PATCH /adv/v0/auction/nms
  POST /adv/v2/fullstats: GET /adv/v3/fullstats
  GET /adv/v2/auto/stat-words: POST /adv/v0/normquery/stats
  GET /adv/v1/stat/words: POST /adv/v0/normquery/stats
  GET /adv/v0/stats/keywords: POST /adv/v1/normquery/stats
  GET /api/v1/analytics/warehouse-measurements: GET /api/analytics/v1/warehouse-measurements and GET /api/analytics/v1/measurement-penalties
  GET /api/v1/analytics/incorrect-attachments: GET /api/analytics/v1/deductions
  GET /api/v1/analytics/characteristics-change: null
  GET /api/v1/analytics/banned-products/shadowed: null
  POST /api/v1/keys-api/keys: null
  DELETE /api/v1/keys-api/keys: null
  GET /api/v1/keys-api/keys/redeemed: null
  GET /api/v1/offer/keys/{offer_id}: null
  GET /api/v1/offer/keys/{offer_id}/list: null
  POST /api/v1/offers: null
  POST /api/v1/offers/thumb: null
  POST /api/v1/offers/{offer_id}: null
  GET /api/v1/offers/{offer_id}: null
  GET /api/v1/offers/author: null
  POST /api/v1/offer/price/{offer_id}: null
  POST /api/v1/offer/{offer_id}: null
  GET /api/v1/catalog: null
  POST /api/v1/content/illustration: null
  POST /api/v1/content/upload/init: null
  POST /api/v1/content/upload/chunk: null
  POST /api/v1/content/author/{content_id}: null
  GET /api/v1/content/author/{content_id}: null
  GET /api/v1/content/author: null
  GET /api/v1/content/download/{uri}: null
  POST /api/v1/content/delete: null
  POST /api/v1/content/gallery: null
