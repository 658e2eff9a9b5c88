GET /api/v3/orders/new:
  read: {rows: orders}
GET /api/v3/orders:
  read:
    rows: orders
    key: [id]
    paging: {style: cursor, size: query.limit, max: 1000, cursor: {query.next: next}, first: 0}
    period: {start: query.dateFrom, end: query.dateTo, format: unix, max_days: 30, reach_months: 3, default_days: 30}
    hint: 'Orders older than three months: GET /api/marketplace/v3/fbs/orders/archive.'
POST /api/v3/orders/status:
  read:
    rows: orders
    ids: {field: body.orders, max: 1000, each: true}
GET /api/v3/supplies/orders/reshipment:
  read: {rows: orders}
POST /api/v3/orders/stickers:
  read:
    rows: stickers
    ids: {field: body.orders, max: 100, each: true}
    defaults: {query.type: png, query.width: 58, query.height: 40}
    file: {content: file, name: 'sticker-{orderId}.{type}'}
POST /api/marketplace/v3/orders/meta:
  read:
    rows: orders
    ids: {field: body.orders, max: 100, each: true}
POST /api/v3/orders/stickers/cross-border:
  read:
    rows: stickers
    ids: {field: body.orders, max: 100, each: true}
    file: {content: file, name: 'sticker-{orderId}.pdf'}
POST /api/v3/orders/status/history:
  read:
    rows: orders
    ids: {field: body.orders, max: 100, each: true}
POST /api/v3/orders/client:
  read:
    rows: orders
    ids: {field: body.orders, max: 100, each: true}
GET /api/marketplace/v3/fbs/orders/archive:
  read:
    rows: orders
    key: [id]
    paging: {style: cursor, size: query.limit, max: 1000, cursor: {query.next: next}, first: 0}
GET /api/v3/dbw/orders/new:
  read: {rows: orders}
GET /api/v3/dbw/orders:
  read:
    rows: orders
    key: [id]
    paging: {style: cursor, size: query.limit, max: 1000, cursor: {query.next: next}, first: 0}
    period: {start: query.dateFrom, end: query.dateTo, format: unix, max_days: 30, default_days: 30}
POST /api/v3/dbw/orders/delivery-date:
  read:
    rows: orders
    ids: {field: body.orders, max: 100, each: true}
POST /api/marketplace/v3/dbw/orders/client:
  read:
    rows: orders
    ids: {field: body.orders, max: 1000, each: true}
POST /api/v3/dbw/orders/status:
  read:
    rows: orders
    ids: {field: body.orders, max: 1000, each: true}
POST /api/v3/dbw/orders/stickers:
  read:
    rows: stickers
    ids: {field: body.orders, max: 100, each: true}
    defaults: {query.type: png, query.width: 58, query.height: 40}
    file: {content: file, name: 'sticker-{orderId}.{type}'}
POST /api/v3/dbw/orders/courier:
  read:
    rows: orders
    ids: {field: body.orders, max: 1000, each: true}
POST /api/marketplace/v3/dbw/orders/meta/details:
  read:
    rows: orders
    ids: {field: body.ordersIds, max: 1000, each: true}
GET /api/v3/dbs/orders/new:
  read: {rows: orders}
GET /api/v3/dbs/orders:
  read:
    rows: orders
    key: [id]
    paging: {style: cursor, size: query.limit, max: 1000, cursor: {query.next: next}, first: 0}
    period: {start: query.dateFrom, end: query.dateTo, format: unix, max_days: 30, default_days: 30}
POST /api/marketplace/v3/dbs/orders/final-price:
  read:
    rows: results
    ids: {field: body.orders, max: 100, each: true}
POST /api/v3/dbs/groups/info:
  read: {ids: {field: body.groups, max: 1000}}
POST /api/v3/dbs/orders/client:
  read:
    rows: orders
    ids: {field: body.orders, max: 100, each: true}
POST /api/marketplace/v3/dbs/orders/b2b/info:
  read:
    rows: results
    ids: {field: body.ordersIds, max: 1000, each: true}
POST /api/v3/dbs/orders/delivery-date:
  read:
    rows: orders
    ids: {field: body.orders, max: 100, each: true}
POST /api/marketplace/v3/dbs/orders/status/info:
  read:
    rows: orders
    ids: {field: body.ordersIds, max: 1000, each: true}
POST /api/marketplace/v3/dbs/orders/stickers:
  read:
    rows: stickers
    ids: {field: body.orders, max: 100, each: true}
    defaults: {query.type: pdf, query.width: 58, query.height: 40}
    file: {content: file, name: 'sticker-{orderId}.pdf'}
POST /api/marketplace/v3/dbs/orders/meta/details:
  read:
    rows: orders
    ids: {field: body.ordersIds, max: 1000, each: true}
GET /api/v3/click-collect/orders/new:
  read: {rows: orders}
GET /api/v3/click-collect/orders:
  read:
    rows: orders
    key: [id]
    paging: {style: cursor, size: query.limit, max: 1000, cursor: {query.next: next}, first: 0}
    period: {start: query.dateFrom, end: query.dateTo, format: unix, max_days: 30, default_days: 30}
POST /api/marketplace/v3/click-collect/orders/final-price:
  read:
    rows: results
    ids: {field: body.orders, max: 100, each: true}
POST /api/v3/click-collect/orders/client:
  read:
    rows: orders
    ids: {field: body.orders, max: 100, each: true}
POST /api/v3/click-collect/orders/client/identity:
  read: {}
POST /api/marketplace/v3/click-collect/orders/status/info:
  read:
    rows: orders
    ids: {field: body.ordersIds, max: 1000, each: true}
POST /api/marketplace/v3/click-collect/orders/meta/details:
  read:
    rows: orders
    ids: {field: body.ordersIds, max: 1000, each: true}
# Stated as 20 a minute with a burst of 500, which looks swapped. This pace is safe on either reading.
POST /api/marketplace/v3/click-collect/orders/meta/sgtin:
  bucket: {burst: 20}
