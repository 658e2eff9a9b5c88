PUT /api/v3/stocks/{warehouseId}:
  note: Stock at the seller's own warehouse, by size; chrtId is a card's sizes.chrtID, not a barcode.
  fields:
    request:
      amount: the new total, not a change
    require: [body.stocks.chrtId, body.stocks.amount]
    correct:
      body.stocks.amount: {minimum: 0}
DELETE /api/v3/stocks/{warehouseId}:
  note: Erases stock records and so stops sales; to pause sales set amount 0 with PUT instead.
POST /api/v3/stocks/{warehouseId}:
  note: 'The seller''s own warehouse only. WB''s warehouses: POST /api/analytics/v1/stocks-report/wb-warehouses.'
GET /api/v3/offices:
  note: WB's drop-off points to which a seller's warehouse can be tied.
  fields:
    answer:
      deliveryType: 1 FBS, 2 DBS, 3 DBW, 5 pickup, 6 express DBS
      selected: already tied to one of the seller's warehouses
GET /api/v3/warehouses:
  note: The seller's own warehouses; `id` is the warehouseId of the stock methods.
  fields:
    answer:
      deliveryType: 1 FBS, 2 DBS, 3 DBW, 5 pickup, 6 express DBS
      isProcessing: being updated; stock cannot be changed meanwhile
POST /api/v3/warehouses:
  note: An FBS warehouse, not for oversized goods.
  fields:
    request:
      officeId: from GET /api/v3/offices; one not yet in use
PUT /api/v3/warehouses/{warehouseId}:
  note: The office may change once a day. Not for oversized-goods warehouses.
  fields:
    request:
      officeId: from GET /api/v3/offices; one not yet in use
DELETE /api/v3/warehouses/{warehouseId}:
  note: Removes the seller's warehouse for good.
GET /api/v3/dbw/warehouses/{warehouseId}/contacts:
  note: Whom WB's courier calls; DBW warehouses only.
PUT /api/v3/dbw/warehouses/{warehouseId}/contacts:
  note: Replaces the whole list; [] clears it. DBW warehouses only.
  fields:
    request:
      phone: starts with +7, +374, +375 or +996
    require: [body.contacts]
GET /api/v3/passes/offices:
  note: WB's warehouses that need a vehicle pass.
GET /api/v3/passes:
  note: Vehicle passes; the names are drivers'.
POST /api/v3/passes:
  note: Valid for 48 hours.
  fields:
    request:
      officeId: from GET /api/v3/passes/offices
PUT /api/v3/passes/{passId}:
  note: Every field is sent again, changed or not.
DELETE /api/v3/passes/{passId}:
  note: The id comes from GET /api/v3/passes.
