# What the `write` sections of the overlay refer to by name. app/packs/rules.py explains the format.

lookups:
  prices:
    keys: [nmID]
    currency: currencyIsoCode4217
    ways: &prices [{call: POST /api/v2/list/goods/filter, body: {nmList: [$nmID]}}]
  size_prices: {keys: [nmID, sizes.sizeID], unnest: sizes, currency: currencyIsoCode4217, ways: *prices}
  wholesale_levels: {keys: [nmID, wholesaleDiscountThreshold.level], unnest: wholesaleDiscountThreshold, ways: *prices}
  price_upload:
    keys: [uploadID]
    needs: status
    ways: [{call: GET /api/v2/history/tasks, query: {uploadID: $uploadID}}]
  price_upload_rows:
    keys: [uploadID, nmID]
    ways: &upload_rows [{call: GET /api/v2/history/goods/task, query: {uploadID: $uploadID}}]
  size_upload_rows: {keys: [uploadID, sizeID], ways: *upload_rows}
  promotions:
    keys: [id]
    ways: [{call: GET /api/v1/calendar/promotions/details, query: {promotionIDs: [$id]}}]
  promotion_goods:
    keys: [promotionID, id]
    currency: currencyCode
    ways:
      - {call: GET /api/v1/calendar/promotions/nomenclatures, query: {promotionID: $promotionID, inAction: false}}
      - {call: GET /api/v1/calendar/promotions/nomenclatures, query: {promotionID: $promotionID, inAction: true}}

  # The card list has no filter by ids: a few cards are searched for one by one, and many are picked from the whole list.
  cards:
    keys: [nmID]
    changes: &changed_cards {call: POST /content/v2/get/cards/list, body: {settings: {sort: {ascending: false}}}, at: updatedAt}
    ways:
      - {call: POST /content/v2/get/cards/list, body: {settings: {filter: {textSearch: "$nmID:text"}}}, up_to: 5}
      - {call: POST /content/v2/get/cards/list, body: {settings: {}}, over: 5}
      - &trash {call: POST /content/v2/get/cards/trash, body: {settings: {}}, adds: {trashed: true}}
  cards_by_vendor_code:
    keys: [vendorCode]
    ways:
      - {call: POST /content/v2/get/cards/list, body: {settings: {filter: {textSearch: $vendorCode}}}, up_to: 5}
      - {call: POST /content/v2/get/cards/list, body: {settings: {}}, over: 5}
  cards_by_group:
    keys: [imtID]
    ways: [{call: POST /content/v2/get/cards/list, body: {settings: {filter: {imtID: $imtID, withPhoto: -1}}}}]
  subject_fields: {keys: [subjectId], gather: all, ways: [{call: "GET /content/v2/object/charcs/{subjectId}"}]}
  sizes:
    keys: [sizes.chrtID]
    changes: *changed_cards
    unnest: sizes
    ways: &all_cards [{call: POST /content/v2/get/cards/list, body: {settings: {}}}, *trash]
  barcodes: {keys: [sizes.skus], changes: *changed_cards, unnest: sizes.skus, ways: *all_cards}
  card_errors:
    keys: [vendorCodes]
    unnest: vendorCodes
    newest: updatedAt
    ways: [{call: POST /content/v2/cards/error/list, body: {}}]
  tags: {keys: [id], ways: &tags [{call: GET /content/v2/tags}]}
  tags_by_name: {keys: [name], ways: *tags}
  recommendations: {keys: [nmId], ways: [{call: POST /api/content/v1/recommendations/list, body: {}}]}

  stocks:
    keys: [warehouseId, chrtId]
    ways: [{call: "POST /api/v3/stocks/{warehouseId}", body: {chrtIds: [$chrtId]}}]
  warehouses: {keys: [id], ways: [{call: GET /api/v3/warehouses}]}
  offices: {keys: [id], ways: [{call: GET /api/v3/offices}, {call: GET /api/v3/passes/offices}]}
  contacts:
    keys: [warehouseId]
    gather: contacts
    ways: [{call: "GET /api/v3/dbw/warehouses/{warehouseId}/contacts"}]
  passes: {keys: [id], ways: [{call: GET /api/v3/passes}]}
  supplies: {keys: [supplyId], ways: [{call: "GET /api/v3/supplies/{supplyId}"}]}
  boxes: {keys: [supplyId, id], ways: [{call: "GET /api/v3/supplies/{supplyId}/trbx"}]}
  spot: {keys: [id], needs: spot, ways: [{call: POST /api/marketplace/v3/fbs/supplies/spot/list, body: {supplyIds: [$id]}}]}
  drafts: {keys: [draftId], ways: [{call: GET /api/supplies/v1/drafts}]}
  draft_items: {keys: [draftId, sku], ways: [{call: "GET /api/supplies/v1/drafts/{draftId}/items"}]}
  autoreturns: {keys: [], ways: [{call: GET /api/marketplace/v3/fbs/settings/autoreturns}]}
  size_autoreturns:
    keys: [chrtId]
    needs: type
    ways: [{call: POST /api/marketplace/v3/fbs/settings/autoreturns/items, body: {chrtIds: [$chrtId]}}]

  fbs_orders: {keys: [id], ways: [{call: GET /api/v3/orders/new}, {call: GET /api/v3/orders}]}
  dbw_orders: {keys: [id], ways: [{call: GET /api/v3/dbw/orders/new}]}
  dbs_orders: {keys: [id], ways: [{call: GET /api/v3/dbs/orders/new}]}
  pickup_orders: {keys: [id], ways: [{call: GET /api/v3/click-collect/orders/new}]}
  fbs_statuses: {keys: [id], ways: [{call: POST /api/v3/orders/status, body: {orders: [$id]}}]}
  dbw_statuses: {keys: [id], ways: [{call: POST /api/v3/dbw/orders/status, body: {orders: [$id]}}]}
  dbs_statuses:
    keys: [orderId]
    needs: supplierStatus
    ways: [{call: POST /api/marketplace/v3/dbs/orders/status/info, body: {ordersIds: [$orderId]}}]
  pickup_statuses:
    keys: [orderId]
    needs: supplierStatus
    ways: [{call: POST /api/marketplace/v3/click-collect/orders/status/info, body: {ordersIds: [$orderId]}}]
  fbs_marks:
    keys: [id, metaDetails.key]
    unnest: metaDetails
    ways: [{call: POST /api/marketplace/v3/orders/meta, body: {orders: [$id]}}]
  dbw_marks:
    keys: [orderId, metaDetails.key]
    unnest: metaDetails
    ways: [{call: POST /api/marketplace/v3/dbw/orders/meta/details, body: {ordersIds: [$orderId]}}]
  dbs_marks:
    keys: [orderId, metaDetails.key]
    unnest: metaDetails
    ways: [{call: POST /api/marketplace/v3/dbs/orders/meta/details, body: {ordersIds: [$orderId]}}]
  pickup_marks:
    keys: [orderId, metaDetails.key]
    unnest: metaDetails
    ways: [{call: POST /api/marketplace/v3/click-collect/orders/meta/details, body: {ordersIds: [$orderId]}}]

  campaigns:
    keys: [id]
    ways: &campaigns [{call: GET /api/advert/v2/adverts, query: {ids: [$id]}, joined: true}]
  bids: {keys: [id, nm_settings.nm_id], unnest: nm_settings, currency: currency, ways: *campaigns}
  budgets: {keys: [advertId], currency: currency, ways: [{call: POST /api/advert/v2/budget, body: {advertIds: [$advertId]}}]}
  daily_limits:
    keys: [advertId]
    currency: currency
    ways: [{call: GET /api/advert/v0/daily-limits, query: {advertIds: [$advertId]}, joined: true}]
  cluster_bids:
    keys: [advert_id, nm_id, norm_query]
    currency: currency
    ways: [{call: POST /adv/v0/normquery/get-bids, body: {items: [{advert_id: $advert_id, nm_id: $nm_id}]}}]
  minus_phrases:
    keys: [advert_id, nm_id]
    ways: [{call: POST /adv/v0/normquery/get-minus, body: {items: [{advert_id: $advert_id, nm_id: $nm_id}]}}]

  reviews:
    keys: [id]
    ways:
      - {call: GET /api/v1/feedbacks, query: {isAnswered: false}, over: 10}
      - {call: GET /api/v1/feedback, query: {id: $id}, missing: [404, 422]}
  questions:
    keys: [id]
    ways:
      - {call: GET /api/v1/questions, query: {isAnswered: false}, over: 10}
      - {call: GET /api/v1/question, query: {id: $id}, missing: [404, 422]}
  pins: {keys: [pinId], ways: &pins [{call: GET /api/feedbacks/v1/pins, query: {state: pinned}}]}
  pins_by_review: {keys: [feedbackId, pinOn], ways: *pins}
  chats: {keys: [replySign], ways: [{call: GET /api/v1/seller/chats}]}
  claims:
    keys: [id]
    currency: currency_code
    ways: [{call: GET /api/v1/claims, query: {is_archive: false}}, {call: GET /api/v1/claims, query: {is_archive: true}}]
  users: {keys: [id], ways: &users [{call: GET /api/v1/users}]}
  user_rights: {keys: [id, access.code], unnest: access, ways: *users}

things:
  product:
    bare: {ru: "Товар, арт. {#}", en: "Product {#}"}
    lookup: cards
    named: {ru: "<{title}, >арт. {#}< ({vendorCode})>", en: "<{title}, >article {#}< ({vendorCode})>"}
    must_exist: true
    remember: true
    keeps: [subjectID, dimensions.length, dimensions.width, dimensions.height]
  size:
    bare: {ru: "Размер товара {#}", en: "Product size {#}"}
    lookup: sizes
    named:
      ru: "<{title}, >арт. {nmID}< ({vendorCode})><, размер {sizes.techSize}>, код размера {#}"
      en: "<{title}, >article {nmID}< ({vendorCode})><, size {sizes.techSize}>, chrtId {#}"
    must_exist: true
    remember: true
  barcode:
    bare: {ru: "баркод {#}", en: "barcode {#}"}
    lookup: barcodes
    named:
      ru: "<{title}, >арт. {nmID}< ({vendorCode})><, размер {sizes.techSize}>, баркод {#}"
      en: "<{title}, >article {nmID}< ({vendorCode})><, size {sizes.techSize}>, barcode {#}"
    must_exist: true
    remember: true
  new_product: {bare: {ru: "Новый товар {#}", en: "New product {#}"}}
  tag:
    bare: {ru: "Ярлык {#}", en: "Tag {#}"}
    lookup: tags
    named: {ru: "Ярлык «{name}» ({#})", en: "Tag “{name}” ({#})"}
    must_exist: true
  photo: {bare: {ru: "фото № {#}", en: "photo no. {#}"}}
  level: {bare: {ru: "уровень {#}", en: "level {#}"}}
  promotion:
    bare: {ru: "Акция {#}", en: "Promotion {#}"}
    lookup: promotions
    named: {ru: "Акция «{name}» ({#})", en: "Promotion “{name}” ({#})"}
  warehouse:
    bare: {ru: "Склад {#}", en: "Warehouse {#}"}
    lookup: warehouses
    named: {ru: "«{name}» (склад {#})", en: "“{name}” (warehouse {#})"}
    must_exist: true
  office: {bare: {ru: "{#}", en: "{#}"}, lookup: offices, named: {ru: "{name} ({#})", en: "{name} ({#})"}}
  shipping_point:
    bare: {ru: "{#}", en: "{#}"}
    listed_by: /api/marketplace/v3/fbs/supplies/*/shipping-points
    named: {ru: "{name}<, {address}> ({#})", en: "{name}<, {address}> ({#})"}
  pass:
    bare: {ru: "Пропуск {#}", en: "Pass {#}"}
    lookup: passes
    named: {ru: "Пропуск {#}: {carModel} {carNumber}", en: "Pass {#}: {carModel} {carNumber}"}
  supply:
    bare: {ru: "Поставка {#}", en: "Supply {#}"}
    lookup: supplies
    named: {ru: "Поставка< «{name}»> {#}", en: "Supply< “{name}”> {#}"}
    must_exist: true
  draft:
    bare: {ru: "Черновик поставки {#}", en: "Supply draft {#}"}
    lookup: drafts
    named: {ru: "Черновик поставки {#}", en: "Supply draft {#}"}
    must_exist: true
  box: {bare: {ru: "короб {#}", en: "box {#}"}}
  fbs_order: &order
    bare: {ru: "Заказ {#}", en: "Order {#}"}
    lookup: fbs_orders
    named: {ru: "Заказ {#}, арт. {nmId}< ({article})>", en: "Order {#}, article {nmId}< ({article})>"}
  dbw_order: {<<: *order, lookup: dbw_orders}
  dbs_order: {<<: *order, lookup: dbs_orders}
  pickup_order: {<<: *order, lookup: pickup_orders}
  mark: &word {bare: {ru: "{#}", en: "{#}"}}
  placement: *word
  place: *word
  right: *word
  campaign:
    bare: {ru: "Кампания {#}", en: "Campaign {#}"}
    lookup: campaigns
    named: {ru: "Кампания «{settings.name}» ({#})", en: "Campaign “{settings.name}” ({#})"}
    must_exist: true
  cluster: {bare: {ru: "кластер «{#}»", en: "cluster “{#}”"}}
  review:
    bare: {ru: "Отзыв {#}", en: "Review {#}"}
    lookup: reviews
    named:
      ru: "{productDetails.productName}, арт. {productDetails.nmId} · отзыв {productValuation}★< «{text}»> ({#})"
      en: "{productDetails.productName}, article {productDetails.nmId} · {productValuation}★ review< “{text}”> ({#})"
    quoted: {ru: "<{text}>< Достоинства: {pros}>< Недостатки: {cons}>", en: "<{text}>< Pros: {pros}>< Cons: {cons}>"}
    must_exist: true
  question:
    bare: {ru: "Вопрос {#}", en: "Question {#}"}
    lookup: questions
    named:
      ru: "{productDetails.productName}, арт. {productDetails.nmId} · вопрос «{text}» ({#})"
      en: "{productDetails.productName}, article {productDetails.nmId} · question “{text}” ({#})"
    quoted: {ru: "<{text}>", en: "<{text}>"}
  pin:
    bare: {ru: "Закрепление {#}", en: "Pin {#}"}
    lookup: pins
    named: {ru: "Отзыв {feedbackId}, арт. {nmId}, закрепление {#}", en: "Review {feedbackId}, article {nmId}, pin {#}"}
  chat:
    bare: {ru: "Чат с покупателем {#}", en: "Chat with a buyer {#}"}
    lookup: chats
    named:
      ru: "Чат с покупателем {chatID}<, арт. {goodCard.nmID}><, последнее сообщение «{lastMessage.text}»>"
      en: "Chat with a buyer {chatID}<, article {goodCard.nmID}><, last message “{lastMessage.text}”>"
    quoted: {ru: "<{lastMessage.text}>", en: "<{lastMessage.text}>"}
    must_exist: true
  claim:
    bare: {ru: "Заявка на возврат {#}", en: "Return claim {#}"}
    lookup: claims
    named:
      ru: "<{imt_name}, >арт. {nm_id} · заявка на возврат< «{user_comment}»> ({#})"
      en: "<{imt_name}, >article {nm_id} · return claim< “{user_comment}”> ({#})"
    quoted: {ru: "<{user_comment}>", en: "<{user_comment}>"}
  user:
    bare: {ru: "Сотрудник {#}", en: "User {#}"}
    lookup: users
    named: {ru: "Сотрудник< {firstName}>< {secondName}><, {position}> ({#})", en: "User< {firstName}>< {secondName}><, {position}> ({#})"}
    must_exist: true

labels:
  price: {ru: цена до скидки, en: price before discount, unit: roubles}
  discount: {ru: скидка, en: discount, unit: percent}
  clubDiscount: {ru: скидка WB Клуба, en: WB Club discount, unit: percent}
  wholesaleDiscount: {ru: оптовая скидка, en: wholesale discount, unit: percent}
  minQuantity: {ru: при покупке от, en: minimum quantity, unit: pieces}
  inAction: {ru: участие в акции, en: in the promotion}
  uploadNow:
    ru: скидка начнёт действовать
    en: the discount starts
    words: {"True": {ru: сразу, en: at once}, "False": {ru: с началом акции, en: with the promotion}}
  amount: {ru: остаток, en: stock, unit: pieces}
  boxes: {ru: добавить коробов, en: boxes to add, unit: pieces}
  count: {ru: количество, en: count, unit: pieces}
  exists:
    ru: состояние
    en: state
    words: {"True": {ru: есть, en: exists}, "False": {ru: удалено, en: deleted}}
  pinned:
    ru: закрепление
    en: pin
    words: {"True": {ru: закреплён, en: pinned}, "False": {ru: не закреплён, en: not pinned}}
  trashed:
    ru: карточка
    en: card
    words: {"True": {ru: в корзине, en: in the trash}, "False": {ru: в каталоге, en: in the catalogue}}

  name: {ru: название, en: name}
  title: {ru: название, en: title}
  brand: {ru: бренд, en: brand}
  description: {ru: описание, en: description}
  vendorCode: {ru: артикул продавца, en: vendor code}
  documents: {ru: документы, en: documents, parts: {type: document_type}}
  excludeDocuments: {ru: документы не требуются, en: no documents are needed}
  number: {ru: номер, en: number}
  productNumber: {ru: дополнительный номер, en: additional number}
  tradeName: {ru: торговое наименование, en: trade name}
  applicant: {ru: заявитель, en: applicant}
  startDate: {ru: действует с, en: valid from}
  endDate: {ru: действует до, en: valid until}
  isEndless: {ru: бессрочный, en: never expires}
  document_type:
    ru: вид
    en: kind
    words:
      "1": {ru: сертификат, en: certificate}
      "2": {ru: декларация, en: declaration}
      "3": {ru: свидетельство о госрегистрации, en: state registration}
      "4": {ru: удостоверение медизделия, en: medical device registration}
      "5": {ru: удостоверение Беларуси, en: Belarusian registration}
      "7": {ru: регистрация пестицида, en: pesticide registration}
      "8": {ru: регистрация агрохимиката, en: agrochemical registration}
      "9": {ru: удостоверение лекарства, en: medicine registration}
  kizMarked: {ru: маркировка нанесена, en: marking applied}
  length: {ru: "длина, см", en: "length, cm"}
  width: {ru: "ширина, см", en: "width, cm"}
  height: {ru: "высота, см", en: "height, cm"}
  weightBrutto: {ru: "вес с упаковкой, кг", en: "gross weight, kg"}
  characteristics: {ru: характеристика, en: characteristic}
  new_characteristics: {ru: характеристики, en: characteristics, attribute: {id: id, value: value}}
  value: {ru: значение, en: value}
  sizes: {ru: размер, en: size}
  techSize: {ru: размер, en: size}
  wbSize: {ru: российский размер, en: Russian size}
  skus: {ru: баркоды, en: barcodes}
  subjectID: {ru: предмет, en: subject, category: true}
  enabled: {ru: опт, en: wholesale}
  quantum: {ru: штук в упаковке, en: pieces in a pack}
  imtID: {ru: склейка, en: group, words: {new: {ru: новая, en: a new one}}}
  color: {ru: цвет, en: colour}
  tagsIDs: {ru: ярлыки, en: tags, thing: tag}
  data: {ru: фото и видео, en: photos and video}
  uploadfile: {ru: файл, en: file}
  file: {ru: вложения, en: attachments}
  recommendations: {ru: рекомендуемые товары, en: recommended products, thing: product}
  recomNm: {ru: товар, en: product}
  sort: {ru: место в списке, en: position}
  replace: {ru: заменить список, en: replace the list}

  officeId: {ru: склад WB, en: WB warehouse, thing: office}
  contacts: {ru: контакты, en: contacts}
  phone: {ru: телефон, en: phone}
  comment: {ru: комментарий, en: comment}
  firstName: {ru: имя водителя, en: driver's first name}
  lastName: {ru: фамилия водителя, en: driver's last name}
  carModel: {ru: машина, en: car}
  carNumber: {ru: госномер, en: number plate}
  done:
    ru: поставка
    en: supply
    words: {"True": {ru: передана в доставку, en: handed over}, "False": {ru: открыта, en: open}}
  shippingDt: {ru: дата отгрузки, en: shipping day}
  shippingPointId: {ru: пункт отгрузки, en: shipping point, thing: shipping_point}
  shippingType:
    ru: кто везёт
    en: brought by
    words: {selfShipping: {ru: продавец, en: the seller}, transportCompany: {ru: транспортная компания, en: a carrier}}
  newSupplyId: {ru: в поставку, en: into the supply, thing: supply}
  carrierName: {ru: перевозчик, en: carrier}
  carrierTaxNumber: {ru: ИНН перевозчика, en: carrier's tax number}
  carrierCountryCode: {ru: код страны перевозчика, en: carrier's country code}
  vehicleRegistrationNumber: {ru: госномер машины, en: vehicle's number plate}
  trailerRegistrationNumber: {ru: госномер прицепа, en: trailer's number plate}
  draft: {ru: черновик, en: draft, words: {"True": {ru: "новый, пустой", en: "new and empty"}}}
  quantity: {ru: количество, en: quantity, unit: pieces}
  supplierStatus:
    ru: статус
    en: status
    words:
      new: {ru: новый, en: new}
      confirm: {ru: на сборке, en: being assembled}
      prepare: {ru: готов к выдаче, en: ready for pickup}
      complete: {ru: в доставке, en: in delivery}
      deliver: {ru: в доставке, en: in delivery}
      receive: {ru: получен покупателем, en: received}
      reject: {ru: отказ покупателя, en: refused by the buyer}
      cancel: {ru: отменён продавцом, en: cancelled by the seller}
  sgtins: &sgtin {ru: код Честного знака, en: Chestny Znak code}
  uin: &uin {ru: УИН, en: UIN}
  imei: &imei {ru: IMEI, en: IMEI}
  gtin: &gtin {ru: GTIN, en: GTIN}
  customsDeclaration: &customs {ru: таможенная декларация, en: customs declaration}
  expiration: {ru: годен до, en: best before}
  originCountryCode: {ru: код страны происхождения, en: country of origin}
  key: {ru: маркировка, en: marking, words: {sgtin: *sgtin, uin: *uin, imei: *imei, gtin: *gtin, customsDeclaration: *customs}}
  buyer_code: {ru: код покупателя, en: buyer's code}
  autoreturn:
    ru: автовозврат
    en: auto-return
    words:
      allToWarehouse: {ru: на склад WB, en: to a WB warehouse}
      allToPickupPoint: {ru: в пункт выдачи, en: to a pickup point}
      byWarehouse: {ru: на склад WB, en: to a WB warehouse}
      byPickupPoint: {ru: в пункт выдачи, en: to a pickup point}
      byCourier: {ru: курьером, en: by courier}
      manual: {ru: по настройкам товаров, en: as set for each product}
      auto: {ru: выбирает WB, en: chosen by WB}

  status:
    ru: статус
    en: status
    words:
      "-1": {ru: удалена, en: deleted}
      "4": {ru: готова к запуску, en: ready to start}
      "7": {ru: завершена, en: ended}
      "8": {ru: отменена, en: cancelled}
      "9": {ru: идут показы, en: running}
      "11": {ru: на паузе, en: paused}
  bid_kopecks: &bid {ru: ставка, en: bid, unit: kopecks}
  bid_per_click: {<<: *bid, per: {ru: за клик, en: per click}}
  bid_per_views: &bid_per_views {<<: *bid, per: {ru: за 1000 показов, en: "per 1,000 views"}}
  # Only a campaign that pays for views has bids on clusters.
  bidMinorUnits: *bid_per_views
  bid: {<<: *bid_per_views, unit: roubles}
  placement: &placement
    ru: места показа
    en: placements
    words:
      search: {ru: поиск, en: search}
      recommendations: {ru: рекомендации, en: recommendations}
      combined: {ru: поиск и рекомендации, en: search and recommendations}
  placement_types: *placement
  in_search: {ru: показы в поиске, en: shown in search}
  in_recommendations: {ru: показы в рекомендациях, en: shown in recommendations}
  total: {ru: бюджет, en: budget, unit: roubles}
  limited: {ru: дневной лимит, en: daily limit, words: {"True": {ru: включён, en: "on"}, "False": {ru: выключен, en: "off"}}}
  dailyLimit: {ru: расход в день, en: spend a day, unit: kopecks}
  carryOverEnabled: {ru: перенос остатка на завтра, en: carry the rest over}
  cashback_sum: {ru: из них промо-бонусами, en: of which promo bonuses, unit: roubles}
  cashback_percent: {ru: доля промо-бонусов, en: share of promo bonuses, unit: percent}
  type:
    ru: откуда списать
    en: paid from
    words: {"0": {ru: счёт, en: the account}, "1": {ru: баланс (в счёт будущих продаж), en: the balance (future sales)}, "3": {ru: бонусы, en: bonuses}}
  return: {ru: запросить новый бюджет, en: ask for the new budget}
  nms: {ru: товары, en: products, thing: product}
  add: {ru: товары (добавление), en: products (adding), thing: product}
  delete: {ru: товары (удаление), en: products (removing), thing: product}
  bid_type: {ru: ставка, en: bid type, words: {manual: {ru: ручная, en: manual}, unified: {ru: единая, en: unified}}}
  payment_type: {ru: оплата, en: payment, words: {cpm: {ru: за показы, en: per view}, cpc: {ru: за клики, en: per click}}}
  norm_queries: {ru: минус-фразы, en: minus-phrases}

  text: {ru: ответ, en: reply}
  message: {ru: сообщение, en: message}
  wasViewed: {ru: просмотрен, en: viewed}
  state:
    ru: вопрос
    en: question
    words:
      suppliersPortalSynch: {ru: новый, en: new}
      wbRu: {ru: опубликован с ответом, en: published with the reply}
      none: {ru: отклонён, en: rejected}
  returnRequested: {ru: запросить возврат товара, en: ask for the goods back}
  pinOn: {ru: где, en: where, words: {nm: {ru: в карточке, en: on the card}, imt: {ru: во всей склейке, en: on the whole group}}}
  pinMethod: {ru: за счёт, en: paid by, words: {tariff: {ru: тарифной опции, en: the tariff option}, subscription: {ru: подписки «Джем», en: the Jam subscription}}}
  action:
    ru: решение
    en: decision
    words:
      approve1: {ru: одобрить с проверкой брака, en: approve after a defect check}
      approve2: {ru: одобрить и забрать товар, en: approve and take the goods back}
      autorefund1: {ru: "вернуть деньги, товар оставить покупателю", en: refund and let the buyer keep the goods}
      reject1: {ru: "отклонить: брак не обнаружен", en: "reject: no defect found"}
      reject2: {ru: "отклонить: нужны фото или видео", en: "reject: photos or video needed"}
      reject3: {ru: "отклонить: направить в сервисный центр", en: "reject: send to a service centre"}
      rejectcustom: {ru: отклонить с комментарием, en: reject with a comment}
      approvecc1: {ru: одобрить с возвратом в магазин, en: approve with a return to the shop}
      confirmreturngoodcc1: {ru: подтвердить приёмку товара, en: confirm the goods came back}

  phoneNumber: {ru: телефон, en: phone}
  position: {ru: должность, en: position}
  access: {ru: права, en: rights}
  disabled:
    ru: доступ
    en: access
    words: {"True": {ru: закрыт, en: denied}, "False": {ru: открыт, en: granted}}
  code:
    ru: раздел
    en: section
    words:
      balance: {ru: баланс и вывод денег, en: balance and withdrawals}
      brands: {ru: бренды, en: brands}
      changeJam: {ru: подписка «Джем», en: the Jam subscription}
      discountPrice: {ru: цены и скидки, en: prices and discounts}
      finance: {ru: финансовые отчёты, en: finance reports}
      showcase: {ru: витрина, en: the showcase}
      suppliersDocuments: {ru: документы, en: documents}
      supply: {ru: поставки на склады WB, en: supplies to WB}
      questions: {ru: вопросы, en: questions}
      pinFeedbacks: {ru: закрепление отзывов, en: pinning reviews}
      pointsForReviews: {ru: баллы за отзывы, en: points for reviews}
      feedbacks: {ru: отзывы, en: reviews}
      oldAnalyticsReports: {ru: отчёты, en: reports}
      marketplace: {ru: свой склад, en: own warehouse}
      brandsFlow: {ru: мои бренды, en: my brands}
      copyrightComplaints: {ru: жалобы правообладателей, en: copyright complaints}
      pretrialClaims: {ru: досудебные претензии, en: pre-trial claims}
      sellersChat: {ru: чат с покупателями, en: chat with buyers}
      brandzone: {ru: бренд-зона, en: brand zone}
      brandzoneSubscribe: {ru: подписка на бренд-зону, en: brand zone subscription}
