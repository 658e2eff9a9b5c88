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
    Within Russia, queue PATCH /api/marketplace/v3/fbs/supplies/shipping-method before it, or WB refuses.
GET /api/v3/supplies/{supplyId}/barcode:
  note: Exists only once the supply is handed to delivery.
GET /api/v3/supplies/{supplyId}/trbx:
  note: Boxes of a supply that goes to a pickup point.
POST /api/v3/supplies/{supplyId}/trbx:
  note: Only for an open supply that goes to a pickup point; half as many boxes as it has orders, at most.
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
  note: Supplies to WB's warehouses (FBW); body {} lists all.
    The API can only draft one, with POST /api/supplies/v1/drafts.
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
GET /api/marketplace/v3/fbs/shipping-points:
  note: Switched off by Wildberries.
GET /api/marketplace/v3/fbs/supplies/{supplyId}/shipping-points:
  note: Where this supply may be brought. Choose one that is `available`.
  fields:
    request:
      city: in Cyrillic
      officeType: 'comma-separated: sc sorting centre, sw warehouse, pp pickup point, pfc partner centre, gpp intake point;
        all if left out'
      shippingDt: YYYY-MM-DD; required unless the cargo is oversized
    answer:
      available: 'false: overloaded on that day'
PATCH /api/marketplace/v3/fbs/supplies/shipping-method:
  note: Needed before a hand-over within Russia. Can be changed until WB scans the supply. For sellers in Russia only.
  fields:
    correct:
      body.data.shippingDt: {format: date}
PATCH /api/marketplace/v3/fbs/supplies/{supplyId}/orders/transfer:
  note: Moves orders of a handed-over supply into an open one, once for each order. Their stickers change.
  fields:
    request:
      supplyId: the closed supply
      newSupplyId: an open supply
POST /api/marketplace/v3/fbs/supplies/spot/list:
  note: Import data of supplies in delivery, for sellers elsewhere in the EAEU who ship to Russia.
  fields:
    answer:
      spot.status: of the notice of a coming supply (DOPP); completed means that its QR code is ready
PUT /api/marketplace/v3/fbs/supplies/{supplyId}/spot:
  note: Only for a supply with spotAvailable. Replaces all its SPOT data.
  fields:
    request:
      carrierCountryCode: from GET /api/marketplace/v3/fbs/dictionaries/countries/oksm
GET /api/marketplace/v3/fbs/supplies/{supplyId}/stickers/spot:
  note: Exists once the supply's SPOT status is completed.
GET /api/supplies/v1/discrepancies/{supplyId}:
  note: Declared against found units in each box of an FBW supply accepted in the last year, with the video.
  fields:
    answer:
      discrepancyType: re-sorting is a barcode other than the declared one
GET /api/supplies/v1/drafts:
  note: Drafts of FBW supplies. A draft becomes a supply only in the seller cabinet.
  fields:
    request:
      sort: createdDt or updatedDt
      order: asc or desc
    answer:
      skuQuantity: barcodes
      itemQuantity: units
POST /api/supplies/v1/drafts:
  note: An empty draft of an FBW supply. Add its goods next; the owner picks the warehouse and day in the cabinet.
DELETE /api/supplies/v1/drafts/{draftId}:
  note: Deletes the draft with its goods.
GET /api/supplies/v1/drafts/{draftId}/items:
  note: One row a barcode.
POST /api/supplies/v1/drafts/{draftId}/items:
  note: One bad barcode and nothing is added. To change a quantity, queue the barcode's removal first.
  fields:
    request:
      sku: barcode
DELETE /api/supplies/v1/drafts/{draftId}/items:
  note: Takes these barcodes out whole.
