GET /api/marketplace/v3/fbs/settings/autoreturns:
  note: Where unclaimed FBS goods go.
  fields:
    answer:
      type: 'manual: set for each product'
PATCH /api/marketplace/v3/fbs/settings/autoreturns:
  note: For small goods (cargoType 1) only.
  fields:
    request:
      type: 'manual: set for each product'
POST /api/marketplace/v3/fbs/settings/autoreturns/items:
  note: Where each size goes when it is returned.
  fields:
    answer:
      type: auto WB decides, byWarehouse to WB's warehouse, byPickupPoint, byCourier to the seller
PATCH /api/marketplace/v3/fbs/settings/autoreturns/items:
  note: For small goods only.
GET /api/marketplace/v3/fbs/settings/autoreturns/subcategories/restricted:
  note: Subjects that WB will not store, so their returns always go to a pickup point.
GET /api/v1/claims:
  note: Buyers' requests to return goods, of the last 14 days.
  fields:
    answer:
      claim_type: 1 site or app, 3 chat
      status: 0 pending, 1 refused, 2 approved
      status_ex: 'the goods: 0 pending, 1 refused and kept by the buyer, 2 scrapped, 5 approved and kept by the buyer,
        8 back on sale after a check, 10 returned to the seller'
      user_comment: text |
      wb_comment: the reply to the buyer
      dt: MSK | filed
      dt_update: MSK | decided
      order_dt: MSK |
      delivery_dt: MSK |
      imt_name: product title
      price: roubles |
      actions: 'allowed in PATCH /api/v1/claim; empty: none'
      origin_id_info: result of the IMEI check
PATCH /api/v1/claim:
  note: Use only an action from the claim's own `actions`. A refusal can be revised later.
  fields:
    request:
      action: 'approve1 refund, WB checks the defect; approve2 refund, goods go to the seller; autorefund1 refund,
        the buyer KEEPS the goods; reject1 no defect found; reject2 more photos needed; reject3 go to a service centre;
        rejectcustom with a comment; pickup only: approvecc1 bring it to the store, then confirmreturngoodcc1'
      comment: required for rejectcustom, allowed for approvecc1
GET /api/v1/analytics/goods-return:
  note: Switched off by Wildberries.
GET /api/analytics/v1/item-returns:
  note: Goods on their way back to the seller, not buyers' returns.
  fields:
    request:
      status: active or archive
    answer:
      sku: barcode
      kiz: Chestny Znak code
      dstOfficeAddress: the pickup point where the seller collects it
      expiredDt: collect by then
      completedDt: collected
