POST /api/v3/stocks/{warehouseId}:
  read:
    rows: stocks
    ids: {field: body.chrtIds, max: 1000, all: {method: POST /content/v2/get/cards/list, take: sizes.chrtID}}
    every: {id: warehouseId, method: GET /api/v3/warehouses, take: id}
    hint: >-
      POST /api/v3/stocks/all reads every own warehouse into one table, with a warehouseId column. Without chrtIds,
      every size of every card is asked for. A size with no row has no stock record in that warehouse.
      The cards' sizes[].chrtID tells which product a row is.
GET /api/v3/offices:
  read: {}
GET /api/v3/warehouses:
  read: {}
GET /api/v3/dbw/warehouses/{warehouseId}/contacts:
  read: {rows: contacts}
GET /api/v3/passes/offices:
  read: {}
GET /api/v3/passes:
  read: {}
