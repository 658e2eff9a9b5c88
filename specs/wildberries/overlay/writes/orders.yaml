PATCH /api/v3/orders/{orderId}/cancel:
  write:
    about: {fbs_order: orderId}
    before: {lookup: fbs_statuses}
    fields: {supplierStatus: {read: supplierStatus, to: cancel}}
    refusals:
      - {when: {live.isCancellable: [false]}, ru: этот заказ уже нельзя отменить, en: this order can no longer be cancelled}
    flags: &fine
      - {code: fine, ru: За отмену заказа WB может назначить штраф, en: WB may fine a cancelled order}
    lag_s: 5

PATCH /api/v3/dbw/orders/{orderId}/confirm:
  write: &dbw_status
    about: {dbw_order: orderId}
    before: {lookup: dbw_statuses}
    fields: {supplierStatus: {read: supplierStatus, to: confirm}}
    lag_s: 5

PATCH /api/v3/dbw/orders/{orderId}/cancel:
  write:
    <<: *dbw_status
    fields: {supplierStatus: {read: supplierStatus, to: cancel}}
    flags: *fine

POST /api/marketplace/v3/dbw/orders/status/deliver:
  write: &batch_status
    <<: *dbw_status
    rows: ordersIds[]
    item: orderId
    batch: [1000]
    fields: {supplierStatus: {read: supplierStatus, to: complete}}
    refused: &batch_errors {rows: results, by: {orderId: orderId}, when: {isError: [true]}, reason: errors.detail}

POST /api/marketplace/v3/dbs/orders/status/confirm:
  write: &dbs_status
    <<: *batch_status
    about: {dbs_order: orderId}
    before: {lookup: dbs_statuses}
    fields: {supplierStatus: {read: supplierStatus, to: confirm}}

POST /api/marketplace/v3/dbs/orders/status/deliver:
  write:
    <<: *dbs_status
    fields: {supplierStatus: {read: supplierStatus, to: deliver}}

POST /api/marketplace/v3/dbs/orders/status/cancel:
  write:
    <<: *dbs_status
    fields: {supplierStatus: {read: supplierStatus, to: cancel}}
    flags: *fine

POST /api/marketplace/v3/dbs/orders/status/receive:
  write:
    <<: *dbs_status
    rows: orders[]
    item: null
    fields: {supplierStatus: {read: supplierStatus, to: receive}}
    labels: {code: buyer_code}

POST /api/marketplace/v3/dbs/orders/status/reject:
  write:
    <<: *dbs_status
    rows: orders[]
    item: null
    fields: {supplierStatus: {read: supplierStatus, to: reject}}
    labels: {code: buyer_code}

POST /api/marketplace/v3/click-collect/orders/status/confirm:
  write: &pickup_status
    <<: *batch_status
    about: {pickup_order: orderId}
    before: {lookup: pickup_statuses}
    fields: {supplierStatus: {read: supplierStatus, to: confirm}}

POST /api/marketplace/v3/click-collect/orders/status/prepare:
  write:
    <<: *pickup_status
    fields: {supplierStatus: {read: supplierStatus, to: prepare}}

POST /api/marketplace/v3/click-collect/orders/status/cancel:
  write:
    <<: *pickup_status
    fields: {supplierStatus: {read: supplierStatus, to: cancel}}
    flags: *fine

POST /api/marketplace/v3/click-collect/orders/status/receive:
  write:
    <<: *pickup_status
    fields: {supplierStatus: {read: supplierStatus, to: receive}}

POST /api/marketplace/v3/click-collect/orders/status/reject:
  write:
    <<: *pickup_status
    fields: {supplierStatus: {read: supplierStatus, to: reject}}
