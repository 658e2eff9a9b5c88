GET /api/v3/orders/new:
  note: FBS orders waiting to be assembled, one a unit. They are confirmed by adding them to a supply.
  fields:
    answer:
      sellerDate: advised hand-over day, oversized goods only
GET /api/v3/orders:
  note: 'FBS orders by creation time, without status: join POST /api/v3/orders/status on id.'
POST /api/v3/orders/status:
  note: Statuses of FBS orders.
  fields:
    answer:
      supplierStatus: new, confirm (being assembled), complete (handed to delivery), cancel, cancel_carrier
      wbStatus: 'waiting, sorted, ready_for_pickup, sold, canceled, canceled_by_client (refused at pickup), declined_by_client
        (in the first hour), defect; cross-border: sent_to_carrier, accepted_by_carrier, canceled_by_carrier'
GET /api/v3/supplies/orders/reshipment:
  note: 'Orders not scanned when their supply was: add them to an open supply and ship again.'
PATCH /api/v3/orders/{orderId}/cancel:
  note: Only while isCancellable in POST /api/v3/orders/status. WB may fine it unless the order isZeroOrder.
POST /api/v3/orders/stickers:
  note: For orders in status confirm or complete.
  fields:
    require: [body.orders]
POST /api/v3/dbw/orders/stickers:
  note: For orders in status confirm or complete.
  fields:
    require: [body.orders]
POST /api/marketplace/v3/orders/meta:
  note: The marking on FBS orders and how its check went.
DELETE /api/v3/orders/{orderId}/meta:
  note: Removes one kind of marking from the order.
PUT /api/v3/orders/{orderId}/meta/sgtin:
  note: The order must be in status confirm and list this kind in its marking.
PUT /api/v3/orders/{orderId}/meta/uin:
  note: The order must be in status confirm and list this kind in its marking.
PUT /api/v3/orders/{orderId}/meta/gtin:
  note: The order must be in status confirm and list this kind in its marking.
PUT /api/v3/dbw/orders/{orderId}/meta/uin:
  note: The order must be in status confirm and list this kind in its marking.
PUT /api/v3/dbw/orders/{orderId}/meta/gtin:
  note: The order must be in status confirm and list this kind in its marking.
PUT /api/v3/orders/{orderId}/meta/imei:
  note: The order must be in status confirm and list imei in its marking. Of two IMEIs give the first.
PUT /api/v3/dbw/orders/{orderId}/meta/imei:
  note: The order must be in status confirm and list imei in its marking. Of two IMEIs give the first.
PUT /api/v3/orders/{orderId}/meta/expiration:
  note: The order must be in status confirm. The date can be changed later but not removed.
  fields:
    request:
      expiration: dd.mm.yyyy, 30 days ahead or more
PUT /api/marketplace/v3/orders/{orderId}/meta/customs-declaration:
  note: The order must be in status confirm. Mandatory from Armenia to Russia for goods made outside the EAEU.
POST /api/v3/orders/stickers/cross-border:
  note: For cross-border orders in status confirm or complete. Ask again while a sticker awaits its track number.
  fields:
    answer:
      parcelId: track number
    require: [body.orders]
POST /api/v3/orders/status/history:
  note: Tracking history; cross-border orders only.
  fields:
    answer:
      code: in a code, sc is a sorting centre, dc a distribution centre, pp a pickup point, wh a warehouse; a final
        t means transit
    require: [body.orders]
POST /api/v3/orders/client:
  note: Only for cross-border orders from Turkey.
  fields:
    require: [body.orders]
GET /api/marketplace/v3/fbs/orders/archive:
  note: FBS orders older than three months, with their last status, one calendar month a call.
  fields:
    answer:
      cargoType: mgt small, sgt oversized, kgtPlus large
      crossBorderType: local or crossBorder
GET /api/v3/dbw/orders/new:
  note: Waiting orders that WB's courier will collect (DBW), one a unit.
GET /api/v3/dbw/orders:
  note: Finished DBW orders.
POST /api/v3/dbw/orders/delivery-date:
  note: The delivery slot that the buyer chose.
  fields:
    require: [body.orders]
POST /api/v3/dbs/orders/delivery-date:
  note: The delivery slot that the buyer chose.
  fields:
    require: [body.orders]
POST /api/marketplace/v3/dbw/orders/client:
  note: How to reach the buyer.
  fields:
    require: [body.orders]
POST /api/v3/dbs/orders/client:
  note: How to reach the buyer.
  fields:
    require: [body.orders]
POST /api/v3/dbw/orders/status:
  note: Statuses of DBW orders.
  fields:
    answer:
      supplierStatus: new, confirm (being assembled), complete (in delivery), receive, reject (refused at the door),
        cancel, cancel_missed_call
      wbStatus: waiting, sold, canceled, canceled_by_client (at the door), declined_by_client (in the first hour),
        defect, canceled_by_missed_call, postponed_delivery
PATCH /api/v3/dbw/orders/{orderId}/confirm:
  note: Status new becomes confirm (being assembled).
POST /api/marketplace/v3/dbs/orders/status/confirm:
  note: Status new becomes confirm (being assembled).
POST /api/marketplace/v3/click-collect/orders/status/confirm:
  note: Status new becomes confirm (being assembled).
POST /api/marketplace/v3/dbw/orders/status/deliver:
  note: Status confirm becomes complete (in delivery); required marking must be in place.
POST /api/v3/dbw/orders/courier:
  note: For orders in status confirm or complete.
  fields:
    answer:
      phone: personal |
      pTimeFrom: start of the courier's arrival window
      mustBeAssigned: 'true with no contacts: ask WB''s support'
    require: [body.orders]
PATCH /api/v3/dbw/orders/{orderId}/cancel:
  note: Cancels a DBW order on the seller's side, for good.
POST /api/marketplace/v3/dbw/orders/meta/details:
  note: The marking on orders and how its check went. An order takes only the kinds in its requiredMeta.
POST /api/marketplace/v3/dbs/orders/meta/details:
  note: The marking on orders and how its check went. An order takes only the kinds in its requiredMeta.
POST /api/marketplace/v3/click-collect/orders/meta/details:
  note: The marking on orders and how its check went. An order takes only the kinds in its requiredMeta.
POST /api/marketplace/v3/dbw/orders/meta/delete:
  note: Removes one kind of marking a call.
POST /api/marketplace/v3/dbs/orders/meta/delete:
  note: Removes one kind of marking a call; the country code goes with customsDeclaration.
POST /api/marketplace/v3/click-collect/orders/meta/delete:
  note: Removes one kind of marking a call; the country code goes with customsDeclaration.
POST /api/marketplace/v3/dbw/orders/meta/sgtin:
  note: Orders must be in status confirm and list this kind in their marking.
POST /api/marketplace/v3/dbs/orders/meta/sgtin:
  note: Orders must be in status confirm and list this kind in their marking.
POST /api/marketplace/v3/dbs/orders/meta/uin:
  note: Orders must be in status confirm and list this kind in their marking.
POST /api/marketplace/v3/dbs/orders/meta/gtin:
  note: Orders must be in status confirm and list this kind in their marking.
POST /api/marketplace/v3/click-collect/orders/meta/sgtin:
  note: Orders must be in status confirm and list this kind in their marking.
POST /api/marketplace/v3/click-collect/orders/meta/uin:
  note: Orders must be in status confirm and list this kind in their marking.
POST /api/marketplace/v3/click-collect/orders/meta/gtin:
  note: Orders must be in status confirm and list this kind in their marking.
POST /api/marketplace/v3/dbs/orders/meta/imei:
  note: Orders must be in status confirm and list imei in their marking. Of two IMEIs give the first.
POST /api/marketplace/v3/click-collect/orders/meta/imei:
  note: Orders must be in status confirm and list imei in their marking. Of two IMEIs give the first.
GET /api/v3/dbs/orders/new:
  note: Waiting orders that the seller delivers (DBS), one a unit. The exact sum due is in POST /api/marketplace/v3/dbs/orders/final-price.
  fields:
    answer:
      deliveryType: dbs to the door, dbsPickupPoint, edbs express
GET /api/v3/dbs/orders:
  note: Sold or cancelled DBS orders.
POST /api/marketplace/v3/dbs/orders/final-price:
  note: Preferred to the order's own finalPrice, which serves only when `data` is null. An empty `data` is ready within
    3 min.
  fields:
    require: [body.orders]
POST /api/marketplace/v3/click-collect/orders/final-price:
  note: Preferred to the order's own finalPrice, which serves only when `data` is null. An empty `data` is ready within
    3 min.
  fields:
    require: [body.orders]
POST /api/v3/dbs/groups/info:
  note: What buyers paid for delivery.
  fields:
    request:
      groups: the orders' groupId
    answer:
      deliveryCost: kopecks | sale currency
      convertedDeliveryCost: kopecks | the seller's currency
    require: [body.groups]
POST /api/marketplace/v3/dbs/orders/b2b/info:
  note: Tax details of business buyers.
  fields:
    answer:
      inn: personal |
      orgName: personal |
POST /api/marketplace/v3/dbs/orders/status/info:
  note: Statuses of DBS orders.
  fields:
    answer:
      supplierStatus: new, confirm (being assembled), deliver, receive, reject (refused at the door), cancel, cancel_missed_call
      wbStatus: waiting, ready_for_pickup, sold, canceled, canceled_by_client (at the door), declined_by_client (in
        the first hour), defect, canceled_by_missed_call
POST /api/marketplace/v3/dbs/orders/status/cancel:
  note: From status new or confirm only.
POST /api/marketplace/v3/dbs/orders/stickers:
  note: Only for orders to a pickup point, in status confirm or deliver.
  fields:
    request:
      query.type: pdf only
      query.width: mm |
POST /api/marketplace/v3/dbs/orders/status/deliver:
  note: Status confirm becomes deliver; required marking must be in place.
POST /api/marketplace/v3/dbs/orders/status/receive:
  note: Status deliver becomes receive.
  fields:
    request:
      code: shown to the buyer in the WB app
    require: [body.orders.orderId, body.orders.code]
POST /api/marketplace/v3/dbs/orders/status/reject:
  note: Status deliver becomes reject.
  fields:
    request:
      code: shown to the buyer in the WB app
    require: [body.orders.orderId, body.orders.code]
POST /api/marketplace/v3/dbs/orders/meta/customs-declaration:
  note: B2B orders only, in status confirm or deliver.
POST /api/marketplace/v3/click-collect/orders/meta/customs-declaration:
  note: B2B orders only, in status confirm or prepare.
GET /api/v3/click-collect/orders/new:
  note: Waiting orders that buyers will collect from the seller's store, one a unit.
  fields:
    answer:
      orderCode: the number that the buyer quotes
      payMode: prepaid, postpaid or unknown
GET /api/v3/click-collect/orders:
  note: Collected or cancelled pickup orders.
  fields:
    answer:
      orderCode: the number that the buyer quotes
      payMode: prepaid, postpaid or unknown
POST /api/marketplace/v3/click-collect/orders/status/prepare:
  note: Status confirm becomes prepare (ready to collect); required marking must be in place.
POST /api/v3/click-collect/orders/client:
  note: For orders in status confirm or prepare. The phone is a proxy number.
  fields:
    require: [body.orders]
POST /api/v3/click-collect/orders/client/identity:
  note: For an order in status prepare. A wrong code is refused with HTTP 409.
  fields:
    request:
      passcode: shown to the buyer in the WB app
    require: [body.orderCode, body.passcode]
POST /api/marketplace/v3/click-collect/orders/status/receive:
  note: Status prepare becomes receive.
POST /api/marketplace/v3/click-collect/orders/status/reject:
  note: Status prepare becomes reject.
POST /api/marketplace/v3/click-collect/orders/status/info:
  note: Statuses of pickup orders.
  fields:
    answer:
      supplierStatus: new, confirm (being assembled), prepare (ready), receive, reject, cancel, cancel_shelf_life
        (not collected in time)
      wbStatus: waiting, ready_for_pickup, sold, canceled, canceled_by_client (at the counter), declined_by_client
        (in the first hour), defect
POST /api/marketplace/v3/click-collect/orders/status/cancel:
  note: From status new, confirm or prepare.
