DELETE /api/v3/orders/{orderId}/meta:
  write:
    about: {fbs_order: orderId, mark: key}
    before: {lookup: fbs_marks}
    fields: {value: {read: metaDetails.value, clears: true}}
    lag_s: 5

PUT /api/v3/orders/{orderId}/meta/sgtin:
  write: &fbs_mark
    about: {fbs_order: orderId}
    lag_s: 5
    before: {lookup: fbs_marks, by: [orderId, =sgtin]}
    fields: {sgtins: {read: metaDetails.value}}
    merge: fbs sgtin
    undo: [same, {call: "DELETE /api/v3/orders/{orderId}/meta", fields: {key: sgtin}}]

PUT /api/v3/orders/{orderId}/meta/uin:
  write:
    <<: *fbs_mark
    before: {lookup: fbs_marks, by: [orderId, =uin]}
    fields: {uin: {read: metaDetails.value}}
    merge: fbs uin
    undo: [same, {call: "DELETE /api/v3/orders/{orderId}/meta", fields: {key: uin}}]

PUT /api/v3/orders/{orderId}/meta/imei:
  write:
    <<: *fbs_mark
    before: {lookup: fbs_marks, by: [orderId, =imei]}
    fields: {imei: {read: metaDetails.value}}
    merge: fbs imei
    undo: [same, {call: "DELETE /api/v3/orders/{orderId}/meta", fields: {key: imei}}]

PUT /api/v3/orders/{orderId}/meta/gtin:
  write:
    <<: *fbs_mark
    before: {lookup: fbs_marks, by: [orderId, =gtin]}
    fields: {gtin: {read: metaDetails.value}}
    merge: fbs gtin
    undo: [same, {call: "DELETE /api/v3/orders/{orderId}/meta", fields: {key: gtin}}]

PUT /api/v3/orders/{orderId}/meta/expiration:
  write:
    <<: *fbs_mark
    before: {lookup: fbs_marks, by: [orderId, =expiration]}
    fields: {expiration: {read: metaDetails.value}}
    merge: fbs expiration
    undo: [same]

PUT /api/marketplace/v3/orders/{orderId}/meta/customs-declaration:
  write:
    <<: *fbs_mark
    before: {lookup: fbs_marks, by: [orderId, =customsDeclaration]}
    fields: {customsDeclaration: {read: metaDetails.value}}
    merge: fbs customsDeclaration
    undo: [same, {call: "DELETE /api/v3/orders/{orderId}/meta", fields: {key: customsDeclaration}}]

POST /api/marketplace/v3/dbw/orders/meta/delete:
  write:
    rows: ordersIds[]
    item: orderId
    batch: [1000]
    refused: &batch_errors {rows: results, by: {orderId: orderId}, when: {isError: [true]}, reason: errors.detail}
    about: {dbw_order: orderId, mark: key}
    before: {lookup: dbw_marks}
    fields: {value: {read: metaDetails.value, clears: true}}
    lag_s: 5

POST /api/marketplace/v3/dbw/orders/meta/sgtin:
  write: &dbw_mark
    rows: orders[]
    batch: [1000]
    refused: *batch_errors
    about: {dbw_order: orderId}
    lag_s: 5
    before: {lookup: dbw_marks, by: [orderId, =sgtin]}
    fields: {sgtins: {read: metaDetails.value}}
    merge: dbw sgtin
    undo: [same, {call: "POST /api/marketplace/v3/dbw/orders/meta/delete", fields: {key: sgtin}}]

PUT /api/v3/dbw/orders/{orderId}/meta/uin:
  write:
    about: {dbw_order: orderId}
    lag_s: 5
    before: {lookup: dbw_marks, by: [orderId, =uin]}
    fields: {uin: {read: metaDetails.value}}
    merge: dbw uin
    undo: [same, {call: "POST /api/marketplace/v3/dbw/orders/meta/delete", fields: {key: uin}}]

PUT /api/v3/dbw/orders/{orderId}/meta/imei:
  write:
    about: {dbw_order: orderId}
    lag_s: 5
    before: {lookup: dbw_marks, by: [orderId, =imei]}
    fields: {imei: {read: metaDetails.value}}
    merge: dbw imei
    undo: [same, {call: "POST /api/marketplace/v3/dbw/orders/meta/delete", fields: {key: imei}}]

PUT /api/v3/dbw/orders/{orderId}/meta/gtin:
  write:
    about: {dbw_order: orderId}
    lag_s: 5
    before: {lookup: dbw_marks, by: [orderId, =gtin]}
    fields: {gtin: {read: metaDetails.value}}
    merge: dbw gtin
    undo: [same, {call: "POST /api/marketplace/v3/dbw/orders/meta/delete", fields: {key: gtin}}]

POST /api/marketplace/v3/dbs/orders/meta/delete:
  write:
    rows: orderIds[]
    item: orderId
    batch: [1000]
    refused: *batch_errors
    about: {dbs_order: orderId, mark: key}
    before: {lookup: dbs_marks}
    fields: {value: {read: metaDetails.value, clears: true}}
    lag_s: 5

POST /api/marketplace/v3/dbs/orders/meta/sgtin:
  write: &dbs_mark
    rows: orders[]
    batch: [1000]
    refused: *batch_errors
    about: {dbs_order: orderId}
    lag_s: 5
    before: {lookup: dbs_marks, by: [orderId, =sgtin]}
    fields: {sgtins: {read: metaDetails.value}}
    merge: dbs sgtin
    undo: [same, {call: "POST /api/marketplace/v3/dbs/orders/meta/delete", fields: {key: sgtin}}]

POST /api/marketplace/v3/dbs/orders/meta/uin:
  write:
    <<: *dbs_mark
    before: {lookup: dbs_marks, by: [orderId, =uin]}
    fields: {uin: {read: metaDetails.value}}
    merge: dbs uin
    undo: [same, {call: "POST /api/marketplace/v3/dbs/orders/meta/delete", fields: {key: uin}}]

POST /api/marketplace/v3/dbs/orders/meta/imei:
  write:
    <<: *dbs_mark
    before: {lookup: dbs_marks, by: [orderId, =imei]}
    fields: {imei: {read: metaDetails.value}}
    merge: dbs imei
    undo: [same, {call: "POST /api/marketplace/v3/dbs/orders/meta/delete", fields: {key: imei}}]

POST /api/marketplace/v3/dbs/orders/meta/gtin:
  write:
    <<: *dbs_mark
    before: {lookup: dbs_marks, by: [orderId, =gtin]}
    fields: {gtin: {read: metaDetails.value}}
    merge: dbs gtin
    undo: [same, {call: "POST /api/marketplace/v3/dbs/orders/meta/delete", fields: {key: gtin}}]

POST /api/marketplace/v3/dbs/orders/meta/customs-declaration:
  write:
    <<: *dbs_mark
    before: {lookup: dbs_marks, by: [orderId, =customsDeclaration]}
    fields: {customsDeclaration: {read: metaDetails.value}}
    merge: dbs customsDeclaration
    undo: [same, {call: "POST /api/marketplace/v3/dbs/orders/meta/delete", fields: {key: customsDeclaration}}]

POST /api/marketplace/v3/click-collect/orders/meta/delete:
  write:
    rows: ordersIds[]
    item: orderId
    batch: [1000]
    refused: *batch_errors
    about: {pickup_order: orderId, mark: key}
    before: {lookup: pickup_marks}
    fields: {value: {read: metaDetails.value, clears: true}}
    lag_s: 5

POST /api/marketplace/v3/click-collect/orders/meta/sgtin:
  write: &pickup_mark
    rows: orders[]
    batch: [1000]
    refused: *batch_errors
    about: {pickup_order: orderId}
    lag_s: 5
    before: {lookup: pickup_marks, by: [orderId, =sgtin]}
    fields: {sgtins: {read: metaDetails.value}}
    merge: pickup sgtin
    undo: [same, {call: "POST /api/marketplace/v3/click-collect/orders/meta/delete", fields: {key: sgtin}}]

POST /api/marketplace/v3/click-collect/orders/meta/uin:
  write:
    <<: *pickup_mark
    before: {lookup: pickup_marks, by: [orderId, =uin]}
    fields: {uin: {read: metaDetails.value}}
    merge: pickup uin
    undo: [same, {call: "POST /api/marketplace/v3/click-collect/orders/meta/delete", fields: {key: uin}}]

POST /api/marketplace/v3/click-collect/orders/meta/imei:
  write:
    <<: *pickup_mark
    before: {lookup: pickup_marks, by: [orderId, =imei]}
    fields: {imei: {read: metaDetails.value}}
    merge: pickup imei
    undo: [same, {call: "POST /api/marketplace/v3/click-collect/orders/meta/delete", fields: {key: imei}}]

POST /api/marketplace/v3/click-collect/orders/meta/gtin:
  write:
    <<: *pickup_mark
    before: {lookup: pickup_marks, by: [orderId, =gtin]}
    fields: {gtin: {read: metaDetails.value}}
    merge: pickup gtin
    undo: [same, {call: "POST /api/marketplace/v3/click-collect/orders/meta/delete", fields: {key: gtin}}]

POST /api/marketplace/v3/click-collect/orders/meta/customs-declaration:
  write:
    <<: *pickup_mark
    before: {lookup: pickup_marks, by: [orderId, =customsDeclaration]}
    fields: {customsDeclaration: {read: metaDetails.value}}
    merge: pickup customsDeclaration
    undo: [same, {call: "POST /api/marketplace/v3/click-collect/orders/meta/delete", fields: {key: customsDeclaration}}]
