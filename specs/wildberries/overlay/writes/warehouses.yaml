PUT /api/v3/stocks/{warehouseId}:
  write:
    rows: stocks[]
    batch: [1000]
    about: {size: chrtId, warehouse: warehouseId}
    before: &stocks {lookup: stocks, by: [warehouseId, chrtId], absent: ok}
    fields:
      amount: {read: amount, default: 0, moves: orders}
    merge: stock
    refused: {rows: data, by: {chrtId: chrtId}}
    lag_s: 5
    undo: [same]
    undo_note: &orders_since {ru: "Проданное с тех пор из прежнего остатка вычтено", en: "What has sold since is taken off the old stock"}

DELETE /api/v3/stocks/{warehouseId}:
  write:
    rows: chrtIds[]
    item: chrtId
    batch: [1000]
    about: {size: chrtId, warehouse: warehouseId}
    before: *stocks
    fields:
      amount: {read: amount, default: 0, clears: true, moves: orders}
    merge: stock
    flags:
      - {code: stops_sales, ru: "Продажи с этого склада остановятся, пока остаток не загрузят заново", en: Sales from this warehouse stop until the stock is loaded again}
    lag_s: 5
    undo: [{call: "PUT /api/v3/stocks/{warehouseId}", fields: {amount: $before.amount}}]
    undo_note: *orders_since

POST /api/v3/warehouses:
  write:
    gives: id
    undo: [{call: "DELETE /api/v3/warehouses/{warehouseId}", fields: {warehouseId: $made}}]

PUT /api/v3/warehouses/{warehouseId}:
  write:
    about: {warehouse: warehouseId}
    before: {lookup: warehouses}
    whole: {read_only: [id, cargoType, deliveryType, isDeleting, isProcessing]}
    merge: warehouse
    partial: true
    lag_s: 5
    undo: [same]

DELETE /api/v3/warehouses/{warehouseId}:
  write:
    about: {warehouse: warehouseId}
    before: {lookup: warehouses}
    fields: &deleted
      exists: {read: exists, to: false}
    flags:
      - {code: erases_stock, ru: Вместе со складом пропадут его остатки, en: The warehouse's stock goes with it}
    lag_s: 600

PUT /api/v3/dbw/warehouses/{warehouseId}/contacts:
  write:
    about: {warehouse: warehouseId}
    before: {lookup: contacts}
    fields:
      contacts: {read: contacts, default: []}
    merge: contacts
    flags: [replaces]
    lag_s: 5
    undo: [same]

POST /api/v3/passes:
  write:
    gives: id
    undo: [{call: "DELETE /api/v3/passes/{passId}", fields: {passId: $made}}]

PUT /api/v3/passes/{passId}:
  write:
    about: {pass: passId}
    before: {lookup: passes}
    whole: {read_only: [id, dateEnd, officeName, officeAddress]}
    merge: pass
    partial: true
    lag_s: 5
    undo: [same]

DELETE /api/v3/passes/{passId}:
  write:
    about: {pass: passId}
    before: {lookup: passes}
    fields: *deleted
    lag_s: 5

POST /api/v3/supplies:
  write:
    gives: id
    undo: [{call: "DELETE /api/v3/supplies/{supplyId}", fields: {supplyId: $made}}]
    undo_note: {ru: Удалить можно только пустую поставку, en: Only an empty supply can be deleted}

PATCH /api/marketplace/v3/supplies/{supplyId}/orders:
  write:
    rows: orders[]
    item: orderId
    batch: [100]
    about: {supply: supplyId, fbs_order: orderId}
    before: {lookup: fbs_statuses, by: [orderId]}
    fields:
      supplierStatus: {read: supplierStatus, to: confirm}
    # An order that is being assembled already still moves from its old supply to this one.
    never_idle: true
    lag_s: 5

DELETE /api/v3/supplies/{supplyId}:
  write:
    about: {supply: supplyId}
    before: {lookup: supplies}
    fields: *deleted
    lag_s: 5

PATCH /api/v3/supplies/{supplyId}/deliver:
  write:
    about: {supply: supplyId}
    before: {lookup: supplies}
    fields:
      done: {read: done, default: false, to: true}
    # No refusal: a seller abroad has no shipping parameters, and a supply does not say where its seller is.
    flags:
      - code: no_shipping_method
        when: {live.spotAvailable: [false], live.crossBorderType: [0]}
        unless: {live.shippingType: filled, live.shippingDt: filled, live.shippingPointId: filled}
        ru: "Сначала укажите способ, дату и пункт отгрузки: без них WB не примет поставку по России"
        en: "Set the shipping method, day and point first: WB refuses a supply within Russia without them"
    lag_s: 5

PATCH /api/marketplace/v3/fbs/supplies/shipping-method:
  write:
    rows: data[]
    batch: [100]
    about: {supply: supplyId}
    before: {lookup: supplies}
    fields:
      shippingDt: {read: shippingDt}
      shippingPointId: {read: shippingPointId}
      shippingType: {read: shippingType}
    merge: shipping
    refusals:
      - {when: {live.scanDt: filled}, ru: WB уже отсканировал эту поставку, en: WB has scanned this supply already}
    refused: {rows: results, by: {supplyId: supplyId}, unless: {success: [true]}, reason: error.detail}
    lag_s: 5
    undo: [same]

PATCH /api/marketplace/v3/fbs/supplies/{supplyId}/orders/transfer:
  write:
    rows: orderIds[]
    item: orderId
    batch: [100]
    about: {supply: supplyId, fbs_order: orderId}
    before: {lookup: fbs_statuses, by: [orderId]}
    fields:
      supplierStatus: {read: supplierStatus, to: confirm}
    refusals:
      - when: {live.isTransferable: [false]}
        ru: вернуть на сборку можно только заказ в доставке, и лишь один раз
        en: only an order in delivery can go back to assembly, and only once
    flags:
      - code: new_sticker
        ru: У заказа будет новый стикер, а второй раз на сборку его не вернуть
        en: The order gets a new sticker, and cannot go back to assembly a second time
    refused: {rows: transferredOrders, by: {orderId: orderId}, unless: {success: [true]}, reason: error.detail}
    lag_s: 5

PUT /api/marketplace/v3/fbs/supplies/{supplyId}/spot:
  write:
    about: {supply: supplyId}
    before: {lookup: spot, absent: ok}
    # SPOT data can be read only while the supply is in delivery, so the answer is the proof.
    fields:
      carrierName: {read: spot.carrierName, check: false}
      carrierTaxNumber: {read: spot.carrierTaxNumber, check: false}
      carrierCountryCode: {read: spot.carrierCountryCode, check: false}
      vehicleRegistrationNumber: {read: spot.vehicleRegistrationNumber, check: false}
      trailerRegistrationNumber: {read: spot.trailerRegistrationNumber, check: false, clears: true}
    # After a failed check WB asks for the data again, which may be the same.
    never_idle: true
    undo: [same]

POST /api/supplies/v1/drafts:
  write:
    fields:
      draft: {to: true}
    gives: draftId
    undo: [{call: "DELETE /api/supplies/v1/drafts/{draftId}", fields: {draftId: $made}}]

DELETE /api/supplies/v1/drafts/{draftId}:
  write:
    about: {draft: draftId}
    before: {lookup: drafts}
    fields: *deleted
    lag_s: 5

POST /api/supplies/v1/drafts/{draftId}/items:
  write:
    rows: items[]
    batch: [1000]
    about: {draft: draftId, barcode: sku}
    before: &draft_items {lookup: draft_items, absent: ok}
    fields:
      quantity: {read: quantity, default: 0}
    merge: draft item
    # The documents do not say whether a second quantity replaces the first or adds to it.
    refusals:
      - when: {live.quantity: filled}
        unless: {live.quantity: [0]}
        ru: этот баркод уже есть в черновике; чтобы изменить количество, сначала уберите его
        en: the draft has this barcode already; to change its quantity, queue its removal first
    refused: {rows: results, by: {sku: sku}, reason: error.detail}
    lag_s: 5
    undo: [{call: "DELETE /api/supplies/v1/drafts/{draftId}/items"}]

DELETE /api/supplies/v1/drafts/{draftId}/items:
  write:
    rows: skus[]
    item: sku
    batch: [1000]
    about: {draft: draftId, barcode: sku}
    before: *draft_items
    fields:
      quantity: {read: quantity, default: 0, clears: true}
    lag_s: 5
    undo: [{call: "POST /api/supplies/v1/drafts/{draftId}/items", fields: {quantity: $before.quantity}}]

POST /api/v3/supplies/{supplyId}/trbx:
  write:
    about: {supply: supplyId}
    fields:
      amount: {label: boxes}
    gives: trbxIds
    undo: [{call: "DELETE /api/v3/supplies/{supplyId}/trbx", fields: {trbxId: $made}}]

DELETE /api/v3/supplies/{supplyId}/trbx:
  write:
    rows: trbxIds[]
    item: trbxId
    batch: [1000]
    about: {supply: supplyId, box: trbxId}
    before: {lookup: boxes}
    fields: *deleted
    lag_s: 5

PATCH /api/marketplace/v3/fbs/settings/autoreturns:
  write:
    before: {lookup: autoreturns}
    fields:
      type: {read: type, label: autoreturn}
    merge: auto-returns
    lag_s: 5
    undo: [same]

PATCH /api/marketplace/v3/fbs/settings/autoreturns/items:
  write:
    rows: chrtIds[]
    item: chrtId
    batch: [1000]
    about: {size: chrtId}
    before: {lookup: size_autoreturns}
    fields:
      type: {read: type, label: autoreturn}
    merge: size auto-return
    refused: {rows: results, by: {chrtId: chrtId}, unless: {success: [true]}, reason: error.detail}
    lag_s: 5
    undo: [same]
