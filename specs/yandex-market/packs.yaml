# What the `write` sections of the overlay refer to by name. app/packs/rules.py explains the format.

lookups:
  shops: {keys: [id], ways: [{call: GET /v2/campaigns}]}
  cards:
    keys: [offer.offerId]
    ways: [{call: "POST /v2/businesses/{businessId}/offer-mappings", body: {offerIds: [$offer.offerId]}}]
  contents:
    keys: [offerId]
    ways: [{call: "POST /v2/businesses/{businessId}/offer-cards", body: &by_ids {offerIds: [$offerId]}}]
  category_tree: {keys: [], gather: all, ways: [{call: POST /v2/categories/tree}]}
  category_parameters:
    keys: [categoryId]
    gather: all
    ways: [{call: "POST /v2/category/{categoryId}/parameters", missing: [400, 404]}]
  hidden: {keys: [campaignId, offerId], ways: [{call: "GET /v2/campaigns/{campaignId}/hidden-offers"}]}

  prices:
    keys: [offerId]
    currency: currency
    ways: [{call: "POST /v2/businesses/{businessId}/offer-prices", body: *by_ids}]
  shop_prices:
    keys: [campaignId, offerId]
    currency: currency
    ways: [{call: "POST /v2/campaigns/{campaignId}/offer-prices", body: *by_ids}]
  quarantine: {keys: [offerId], ways: [{call: "POST /v2/businesses/{businessId}/price-quarantine"}]}
  shop_quarantine: {keys: [campaignId, offerId], ways: [{call: "POST /v2/campaigns/{campaignId}/price-quarantine"}]}
  promotions: {keys: [id], ways: [{call: "POST /v2/businesses/{businessId}/promos"}]}
  promotion_goods:
    keys: [promoId, offerId]
    ways: [{call: "POST /v2/businesses/{businessId}/promos/offers", body: {promoId: $promoId}}]
  bids: {keys: [sku], ways: [{call: "POST /v2/businesses/{businessId}/bids/info", body: {skus: [$sku]}}]}

  warehouses: {keys: [id], ways: [{call: "POST /v3/businesses/{businessId}/warehouses"}]}
  shop_warehouses: {keys: [id], ways: [{call: "POST /v2/businesses/{businessId}/warehouses"}]}
  stocks:
    keys: [partnerWarehouseId, offerId]
    ways:
      - call: POST /v3/businesses/{businessId}/offers/stocks
        body: {partnerWarehouseId: $partnerWarehouseId, offerIds: [$offerId]}
  # The read also gives what lies in the Market's returns warehouse.
  group_stocks:
    keys: [campaignId, offers.offerId]
    unnest: offers
    among: {warehouseId: shop_warehouses}
    ways: [{call: "POST /v2/campaigns/{campaignId}/offers/stocks", body: {offerIds: [$offers.offerId]}}]

  reviews:
    keys: [feedbackId]
    ways: [{call: "POST /v2/businesses/{businessId}/goods-feedback", body: {feedbackIds: [$feedbackId]}}]
  review_replies:
    keys: [feedbackId]
    gather: replies
    ways: [{call: &comments "POST /v2/businesses/{businessId}/goods-feedback/comments", body: {feedbackId: $feedbackId}}]
  review_reply: {keys: [id], ways: [{call: *comments, body: {commentIds: [$id]}}]}
  questions:
    keys: [questionIdentifiers.id]
    ways: [{call: "POST /v1/businesses/{businessId}/goods-questions", body: {questionIds: [$questionIdentifiers.id]}}]
  question_answers:
    keys: [questionId]
    gather: replies
    ways: [{call: &answers "POST /v1/businesses/{businessId}/goods-questions/answers", body: {questionId: $questionId}}]
  answer: {keys: [id], ways: [{call: *answers, body: {answerIds: [$id]}}]}

  orders: {keys: [orderId], ways: [{call: "POST /v1/businesses/{businessId}/orders", body: {orderIds: [$orderId]}}]}
  shipments:
    keys: [campaignId, shipmentId]
    ways: [{call: "GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}"}]

things:
  card: &card
    bare: {ru: "Товар, арт. {#}", en: "Product {#}"}
    lookup: cards
    named: {ru: "<{offer.name}, >арт. {#}", en: "<{offer.name}, >article {#}"}
  # The Market passes over an unknown article in silence, and keeps a bid for one until it appears.
  product: {<<: *card, must_exist: true}
  shop:
    bare: {ru: "Магазин {#}", en: "Shop {#}"}
    lookup: shops
    named: {ru: "Магазин< «{domain}»>< {placementType}>", en: "Shop< “{domain}”>< {placementType}>"}
    must_exist: true
  warehouse:
    bare: {ru: "Склад {#}", en: "Warehouse {#}"}
    lookup: warehouses
    named: {ru: "«{name}» (склад {#})", en: "“{name}” (warehouse {#})"}
    must_exist: true
  promotion:
    bare: {ru: "Акция {#}", en: "Promotion {#}"}
    lookup: promotions
    named: {ru: "Акция «{name}»", en: "Promotion “{name}”"}
  review:
    bare: {ru: "Отзыв {#}", en: "Review {#}"}
    lookup: reviews
    named:
      ru: "Отзыв {#}, {statistics.rating}★<, арт. {identifiers.offerId}><: «{description.comment}»>"
      en: "Review {#}, {statistics.rating}★<, article {identifiers.offerId}><: “{description.comment}”>"
    quoted:
      ru: "<{description.comment}>< Достоинства: {description.advantages}>< Недостатки: {description.disadvantages}>"
      en: "<{description.comment}>< Pros: {description.advantages}>< Cons: {description.disadvantages}>"
    must_exist: true
  reply: &reply
    bare: {ru: "Ответ {#}", en: "Reply {#}"}
    lookup: review_reply
    named: {ru: "Ответ «{text}»", en: "Reply “{text}”"}
  question:
    bare: {ru: "Вопрос {#}", en: "Question {#}"}
    lookup: questions
    named:
      ru: "Вопрос {#}<, арт. {questionIdentifiers.offerId}>: «{text}»"
      en: "Question {#}<, article {questionIdentifiers.offerId}>: “{text}”"
    quoted: {ru: "<{text}>", en: "<{text}>"}
    must_exist: true
  answer: {<<: *reply, lookup: answer}
  chat: {bare: {ru: "Чат {#}", en: "Chat {#}"}}
  order:
    bare: {ru: "Заказ {#}", en: "Order {#}"}
    lookup: orders
    named: {ru: "Заказ {#}: {items.offerName}", en: "Order {#}: {items.offerName}"}
  shipment: {bare: {ru: "Отгрузка {#}", en: "Shipment {#}"}}

labels:
  value: {ru: цена, en: price, unit: roubles}
  discountBase: {ru: зачёркнутая цена, en: crossed-out price, unit: roubles, words: &none {"0": {ru: нет, en: none}}}
  minimumForBestseller: {ru: минимум для «Бестселлеров», en: minimum for the bestseller promotion, unit: roubles, words: *none}
  currencyId: {ru: валюта, en: currency, words: {RUR: {ru: рубли, en: roubles}}}
  vat: {ru: код ставки НДС, en: VAT code}
  businessId: {ru: кабинет, en: cabinet}
  quarantined:
    ru: карантин
    en: quarantine
    words: {"True": {ru: в карантине, en: held}, "False": {ru: цена подтверждена, en: price confirmed}}
  count: {ru: остаток, en: stock, unit: pieces}
  updatedAt: {ru: по состоянию на, en: as of}
  name: {ru: название, en: title}
  marketCategoryId: &category {ru: категория, en: category, category: true}
  categoryId: *category
  vendor: {ru: бренд, en: brand}
  description: {ru: описание, en: description}
  vendorCode: {ru: артикул производителя, en: maker's article}
  pictures: {ru: фото, en: photos}
  videos: {ru: видео, en: videos}
  barcodes: {ru: штрихкоды, en: barcodes}
  tags: {ru: метки, en: tags}
  certificates: {ru: сертификаты, en: certificates}
  manufacturerCountries: {ru: страна производства, en: country of origin}
  weightDimensions: {ru: габариты и вес, en: size and weight}
  length: {ru: "длина, см", en: "length, cm"}
  width: {ru: "ширина, см", en: "width, cm"}
  height: {ru: "высота, см", en: "height, cm"}
  weight: {ru: "вес, кг", en: "weight, kg"}
  shelfLife: {ru: срок годности, en: shelf life}
  lifeTime: {ru: срок службы, en: service life}
  guaranteePeriod: {ru: гарантия, en: warranty}
  timePeriod: {ru: срок, en: period}
  timeUnit: {ru: единица, en: unit}
  manuals: {ru: инструкции, en: manuals}
  commodityCodes: {ru: товарные коды, en: commodity codes}
  condition: {ru: состояние товара, en: condition}
  age: {ru: возраст, en: age, parts: &plain {value: plainValue}}
  type: {ru: тип, en: type, words: {QUESTION: {ru: вопрос, en: question}, ANSWER: {ru: ответ, en: answer}}}
  adult: {ru: для взрослых, en: for adults}
  downloadable: {ru: цифровой товар, en: digital}
  boxCount: {ru: грузовых мест, en: boxes, unit: pieces}
  marketSku: {ru: карточка на Маркете, en: the Market's card}
  purchasePrice: {ru: себестоимость в кабинете, en: cost in the cabinet}
  additionalExpenses: {ru: дополнительные расходы, en: extra expenses}
  basicPrice: {ru: цена, en: price}
  deleteParameters: {ru: стереть поля, en: fields to erase}
  parameterValues:
    ru: характеристики
    en: attributes
    parts: *plain
    attribute: {id: parameterId, value: value, value_id: valueId, unit_id: unitId}
  parameterId: {ru: №, en: no.}
  valueId: {ru: код значения, en: value id}
  unitId: {ru: код единицы, en: unit id}
  plainValue: {ru: значение, en: value}
  archived:
    ru: карточка
    en: card
    words: {"True": {ru: в архиве, en: archived}, "False": {ru: в каталоге, en: in the catalogue}}
  exists:
    ru: карточка
    en: card
    words: {"True": {ru: в каталоге, en: in the catalogue}, "False": {ru: удалена, en: deleted}}
  hidden:
    ru: витрина
    en: showcase
    words: {"True": {ru: скрыт, en: hidden}, "False": {ru: показывается, en: shown}}
  joined: {ru: участие в акции, en: in the promotion}
  promoPrice: {ru: цена по акции, en: promotion price, unit: roubles}
  bid: {ru: ставка буста, en: boost bid, per: {ru: за продажу, en: per sale}, unit: basis_points, words: *none}
  text: {ru: ответ, en: reply}
  id: {ru: №, en: no.}
  parentId: {ru: в ответ на комментарий, en: in reply to the comment}
  operationType:
    ru: действие
    en: action
    words: {CREATE: {ru: ответить, en: answer}, UPDATE: {ru: исправить, en: edit}, DELETE: {ru: удалить, en: delete}}
  shown:
    ru: ответ
    en: reply
    words: {"True": {ru: есть, en: there}, "False": {ru: удалён, en: deleted}}
  needReaction: {ru: ждёт ответа, en: awaits a reply}
  message: {ru: сообщение, en: message}
  file: {ru: файл, en: file}
  boxes: {ru: коробки, en: boxes}
  items: {ru: товары, en: items}
  fullCount: {ru: количество, en: count, unit: pieces}
  instances: {ru: маркировка, en: marking}
  cis: {ru: код, en: code}
  allowRemove: {ru: убрать остальное из заказа, en: remove the rest from the order}
  stage:
    ru: статус
    en: status
    words: &statuses
      STARTED: {ru: собирается, en: being packed}
      READY_TO_SHIP: {ru: готов к отгрузке, en: ready to ship}
      SHIPPED: {ru: отгружен, en: shipped}
      DELIVERY: {ru: в доставке, en: being delivered}
      PICKUP: {ru: в пункте выдачи, en: at the pickup point}
      DELIVERED: {ru: доставлен, en: delivered}
      CANCELLED: {ru: отменён, en: cancelled}
      SHOP_FAILED: {ru: магазин не может выполнить заказ, en: the shop cannot fulfil it}
  substatus: {ru: уточнение, en: substatus, words: *statuses}
  confirmed:
    ru: отгрузка
    en: shipment
    words: {"True": {ru: подтверждена, en: confirmed}, "False": {ru: не подтверждена, en: not confirmed}}
  signatory: {ru: подписант, en: signatory}
  externalShipmentId: {ru: ваш номер отгрузки, en: your shipment number}
