GET /api/v3/supplies:
  read:
    rows: supplies
    key: [id]
    paging: {style: cursor, size: query.limit, max: 1000, cursor: {query.next: next}, first: 0}
GET /api/v3/supplies/{supplyId}:
  read: {}
GET /api/marketplace/v3/supplies/{supplyId}/order-ids:
  read: {rows: orderIds}
GET /api/v3/supplies/{supplyId}/barcode:
  read:
    defaults: {query.type: png}
    file: {content: file, name: 'supply-{barcode}.{type}'}
GET /api/v3/supplies/{supplyId}/trbx:
  read: {rows: trbxes}
POST /api/v3/supplies/{supplyId}/trbx/stickers:
  read:
    rows: stickers
    ids: {field: body.trbxIds, max: 100, each: true}
    defaults: {query.type: png}
    file: {content: file, name: 'box-{barcode}.{type}'}
POST /api/v1/acceptance/options:
  read:
    rows: result
    ids: {field: body, max: 5000}
GET /api/v1/warehouses:
  read: {}
GET /api/v1/transit-tariffs:
  read: {}
POST /api/v1/supplies:
  read: {paging: {style: offset, size: query.limit, max: 1000, offset: query.offset}}
GET /api/v1/supplies/{ID}:
  read: {}
GET /api/v1/supplies/{ID}/goods:
  read: {paging: {style: offset, size: query.limit, max: 1000, offset: query.offset}}
GET /api/v1/supplies/{ID}/package:
  read: {}
GET /api/marketplace/v3/fbs/shipping-points:
  read: {rows: shippingPoints}
GET /api/marketplace/v3/fbs/supplies/{supplyId}/shipping-points:
  read:
    rows: shippingPoints
    defaults: {query.officeType: "sc,sw,pp,pfc,gpp"}
POST /api/marketplace/v3/fbs/supplies/spot/list:
  read:
    rows: supplies
    ids: {field: body.supplyIds, max: 100, each: true}
GET /api/marketplace/v3/fbs/supplies/{supplyId}/stickers/spot:
  read:
    file: {content: qrCode, name: 'spot-{supplyId}.png'}
GET /api/supplies/v1/discrepancies/{supplyId}:
  read: {reuse_s: 600}
GET /api/supplies/v1/drafts:
  read:
    rows: drafts
    key: [draftId]
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset, total: total}
GET /api/supplies/v1/drafts/{draftId}/items:
  read: {rows: items}
