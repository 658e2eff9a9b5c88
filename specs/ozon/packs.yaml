# What the `write` sections of the overlay refer to by name. app/packs/rules.py explains the format.

lookups:
  prices:
    keys: [offer_id]
    ways: [{call: POST /v5/product/info/prices, body: &by_offer {filter: {offer_id: ["$offer_id:text"]}}}]
    joins: {timers: [product_id]}
  timers:
    keys: [product_id]
    ways: [{call: POST /v1/product/action/timer/status, body: {product_ids: [$product_id]}}]
  tariffs: {keys: [offer_id], ways: [{call: POST /v5/product/info/prices}]}
  stocks:
    keys: [offer_id, warehouse_id]
    ways: [{call: POST /v2/product/info/stocks-by-warehouse/fbs, body: {offer_id: ["$offer_id:text"]}}]
  warehouses: {keys: [warehouse_id], ways: [{call: POST /v2/warehouse/list}]}

  cards: {keys: [offer_id], ways: [{call: POST /v3/product/info/list, body: {offer_id: ["$offer_id:text"]}}]}
  cards_by_id: {keys: [id], ways: [{call: POST /v3/product/info/list, body: {product_id: [$id]}}]}
  card_contents: {keys: [offer_id], ways: &contents [{call: POST /v4/product/info/attributes, body: *by_offer}]}
  whole_cards: {keys: [offer_id], ways: *contents, joins: {prices: [offer_id]}}
  attributes: {keys: [offer_id, attributes.id], unnest: attributes, ways: *contents}
  category_tree: {keys: [], gather: all, ways: [{call: POST /v1/description-category/tree, body: {}}]}
  category_attributes:
    keys: [description_category_id, type_id]
    gather: all
    ways:
      - call: POST /v1/description-category/attribute
        body: {description_category_id: $description_category_id, type_id: $type_id}
        missing: [400, 404]
  card_tasks: {keys: [task_id], gather: items, ways: [{call: POST /v1/product/import/info, body: {task_id: $task_id}}]}

  promotions: {keys: [id], ways: [{call: GET /v1/actions}]}
  promotion_products:
    keys: [action_id, id]
    ways:
      - {call: POST /v2/actions/products, body: {action_id: $action_id}, adds: {in_promotion: true}}
      - {call: POST /v2/actions/candidates, body: {action_id: $action_id}, adds: {in_promotion: false}}
    joins: {promotions: [action_id], cards_by_id: [id]}

  reviews: {keys: [review_id], ways: &review [{call: POST /v2/review/info, body: {review_id: $review_id}}]}
  answered_reviews: {keys: [review_id], ways: *review, joins: {comments: [review_id]}}
  comments: {keys: [review_id], gather: all, ways: [{call: POST /v1/review/comment/list, body: {review_id: $review_id}}]}
  questions: {keys: [question_id], ways: [{call: POST /v1/question/info, body: {question_id: $question_id}}]}
  answers:
    keys: [question_id, sku]
    gather: all
    ways: [{call: POST /v1/question/answer/list, body: {question_id: $question_id, sku: $sku}}]

  postings:
    keys: [posting_number]
    ways: [{call: POST /v3/posting/fbs/get, body: {posting_number: $posting_number}}]
  ready_postings:
    keys: [delivery_method.id]
    group: ready
    ways: [{call: POST /v4/posting/fbs/list, body: {filter: {statuses: [awaiting_deliver]}}}]
  carriages: {keys: [carriage_id], ways: [{call: POST /v1/carriage/get, body: {carriage_id: $carriage_id}}]}

things:
  product: &product
    bare: {ru: "Товар {#}", en: "Product {#}"}
    lookup: cards
    named: {ru: "<{name}, >арт. {offer_id}", en: "<{name}, >article {offer_id}"}
    must_exist: true
  product_by_id: {<<: *product, lookup: cards_by_id}
  card: {<<: *product, bare: {ru: "Новый товар {#}", en: "New product {#}"}, must_exist: false}
  attribute:
    bare: {ru: "характеристика {#}", en: "attribute {#}"}
    named: {ru: "характеристика «{name}»", en: "attribute “{name}”"}
  warehouse:
    bare: {ru: "склад {#}", en: "warehouse {#}"}
    lookup: warehouses
    named: {ru: "склад «{name}»", en: "warehouse “{name}”"}
    must_exist: true
  promotion:
    bare: {ru: "Акция {#}", en: "Promotion {#}"}
    lookup: promotions
    named: {ru: "Акция «{title}»", en: "Promotion “{title}”"}
    must_exist: true
  review:
    bare: {ru: "Отзыв {#}", en: "Review {#}"}
    lookup: reviews
    named: {ru: "Отзыв {#}, {rating}★<: «{text}»>", en: "Review {#}, {rating}★<: “{text}”>"}
    quoted: {ru: "<{text}>", en: "<{text}>"}
  question:
    bare: {ru: "Вопрос {#}", en: "Question {#}"}
    lookup: questions
    named: {ru: "Вопрос {#}<: «{text}»>", en: "Question {#}<: “{text}”>"}
    quoted: {ru: "<{text}>", en: "<{text}>"}
  reply: {bare: {ru: "Ответ {#}", en: "Reply {#}"}}
  posting: {bare: {ru: "Отправление {#}", en: "Posting {#}"}}
  delivery_method: {bare: {ru: "Новая отгрузка, метод доставки {#}", en: "New shipment, delivery method {#}"}}
  carriage: {bare: {ru: "Отгрузка {#}", en: "Shipment {#}"}}

labels:
  price: {ru: цена, en: price, unit: roubles}
  old_price: {ru: зачёркнутая цена, en: crossed-out price, unit: roubles}
  min_price: {ru: минимальная цена, en: minimum price, unit: roubles}
  net_price: {ru: себестоимость в кабинете, en: cost in the cabinet, unit: roubles}
  action_price: {ru: цена в акции, en: promotion price, unit: roubles}
  card_price: {ru: цена в карточке, en: the card's price, unit: roubles}
  in_promotion: {ru: участие в акции, en: in the promotion}
  currency: &currency {ru: валюта, en: currency}
  currency_code: *currency
  vat: {ru: ставка НДС, en: VAT rate}
  auto_add_to_ozon_actions_list_enabled:
    ru: автодобавление в акции
    en: auto-adding to promotions
    words: &switch {ENABLED: {ru: включено, en: "on"}, DISABLED: {ru: выключено, en: "off"}}
  price_strategy_enabled: {ru: применение стратегии цен, en: pricing strategy, words: *switch}
  min_price_for_auto_actions_enabled: {ru: учитывать минимальную цену в акциях, en: keep to the minimum price in promotions}
  floor_renewed: {ru: продлить минимальную цену на 30 дней, en: renew the minimum price for 30 days}
  stock: {ru: остаток, en: stock, unit: pieces}
  product_id: {ru: код товара, en: product id}
  name: {ru: название, en: name}
  barcode: {ru: штрихкод, en: barcode}
  depth: {ru: длина упаковки, en: package length}
  width: {ru: ширина упаковки, en: package width}
  height: {ru: высота упаковки, en: package height}
  weight: {ru: вес с упаковкой, en: packed weight}
  dimension_unit: {ru: единица длины, en: unit of length, words: {mm: {ru: мм, en: mm}, cm: {ru: см, en: cm}}}
  weight_unit: {ru: единица веса, en: unit of weight, words: {g: {ru: г, en: g}, kg: {ru: кг, en: kg}}}
  description_category_id: {ru: категория, en: category, category: true}
  type_id: {ru: тип товара, en: product type, category: true}
  attributes: {ru: характеристики, en: attributes, attribute: {id: id, value: values.value}}
  id: {ru: код, en: id, words: {"4191": {ru: «Описание», en: “Description”}, "85": {ru: «Бренд», en: “Brand”}}}
  values: &value {ru: значение, en: value}
  value: *value
  dictionary_value_id: {ru: код значения, en: value id}
  complex_id: {ru: группа, en: group}
  primary_image: {ru: главное фото, en: main photo}
  images: {ru: остальные фото, en: other photos}
  color_image: {ru: образец цвета, en: colour sample}
  is_archived: {ru: в архиве, en: archived}
  text: {ru: ответы, en: replies}
  mark_review_as_processed: {ru: отметить отзыв обработанным, en: mark the review as processed}
  deleted: {ru: удалить, en: delete}
  packages: {ru: упаковки, en: packages, parts: {product_id: sku}}
  sku: {ru: SKU, en: SKU}
  products: {ru: товары, en: products, parts: {product_id: sku}}
  quantity: {ru: количество, en: quantity, unit: pieces}
  postings: {ru: отправления, en: postings}
  cancel_reason_id: {ru: код причины, en: reason id}
  cancel_reason_message: {ru: пояснение, en: explanation}
  status:
    ru: статус
    en: status
    words:
      awaiting_packaging: {ru: ждёт сборки, en: awaiting packaging}
      awaiting_deliver: {ru: ждёт отгрузки, en: awaiting shipment}
      cancelled: {ru: отменено, en: cancelled}
      new: {ru: новая, en: new}
      formed: {ru: подтверждена, en: approved}
