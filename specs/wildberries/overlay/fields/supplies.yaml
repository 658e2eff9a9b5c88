POST /api/v3/supplies:
  note: An empty FBS supply. Then add orders, get their stickers, deliver it and get its QR code.
  fields:
    require: [body.name]
GET /api/v3/supplies:
  note: FBS supplies. Supplies to WB's warehouses (FBW) are POST /api/v1/supplies.
  fields:
    answer:
      done: closed
      scanDt: when WB scanned it
      cargoType: 0 no orders yet, 1 small, 2 oversized, 3 large
GET /api/v3/supplies/{supplyId}:
  note: One FBS supply; its id looks like WB-GI-1234567.
  fields:
    answer:
      done: closed
      scanDt: when WB scanned it
      cargoType: 0 no orders yet, 1 small, 2 oversized, 3 large
PATCH /api/marketplace/v3/supplies/{supplyId}/orders:
  note: Confirms the orders, or moves them from another supply. All must share one warehouse, cargoType and crossBorderType.
  fields:
    require: [body.orders]
DELETE /api/v3/supplies/{supplyId}:
  note: Only an open supply with no orders.
GET /api/marketplace/v3/supplies/{supplyId}/order-ids:
  note: Ids only; the orders themselves are in GET /api/v3/orders.
PATCH /api/v3/supplies/{supplyId}/deliver:
  note: Closes the supply for good; its orders become complete. Needs one order at least, and all marking passed.
GET /api/v3/supplies/{supplyId}/barcode:
  note: Exists only once the supply is handed to delivery.
GET /api/v3/supplies/{supplyId}/trbx:
  note: Boxes of a supply that goes to a pickup point.
POST /api/v3/supplies/{supplyId}/trbx:
  note: Only for an open supply that goes to a pickup point; one more box than it has orders, at most.
  fields:
    request:
      amount: boxes to add
DELETE /api/v3/supplies/{supplyId}/trbx:
  note: Only while the supply is open.
POST /api/v3/supplies/{supplyId}/trbx/stickers:
  note: Box ids come from GET /api/v3/supplies/{supplyId}/trbx.
POST /api/v1/acceptance/options:
  note: Switched off by Wildberries.
GET /api/v1/warehouses:
  note: Switched off by Wildberries.
GET /api/v1/transit-tariffs:
  note: Switched off by Wildberries.
GET /api/tariffs/v1/acceptance/coefficients:
  note: Switched off by Wildberries.
POST /api/v1/supplies:
  note: Supplies to WB's warehouses (FBW); body {} lists all. The API cannot create one.
  fields:
    request:
      statusIDs: 1 unplanned, 2 planned, 3 may be shipped, 4 being accepted, 5 accepted, 6 unloaded at the gate
      from: YYYY-MM-DD
      till: YYYY-MM-DD
      type: supplyDate is planned, factDate actual
    answer:
      supplyID: 'null while unplanned: use preorderID'
GET /api/v1/supplies/{ID}:
  note: One FBW supply with its totals.
  fields:
    answer:
      virtualTypeID: 0 stock moved, 1 unidentified goods, 4 QR supply, 5 accepted late, 6 scan acceptance
      acceptanceCost: roubles | estimate
      storageCoef: money, % |
      deliveryCoef: money, % |
      depersonalizedQuantity: unidentified units
GET /api/v1/supplies/{ID}/goods:
  note: Declared against accepted units in an FBW supply.
  fields:
    answer:
      quantity: declared in the supply
      supplierBoxAmount: declared in its boxes
GET /api/v1/supplies/{ID}/package:
  note: What each box of an FBW supply holds.
