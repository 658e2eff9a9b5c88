POST /v1/product/import/prices:
  note: Name each product by offer_id. old_price is the crossed-out price, and 0 clears it. A product's price may change 10 times an hour.
  fields: {require: [body.prices.offer_id]}
  write:
    rows: prices[]
    batch: [1000]
    about: {product: offer_id}
    before: {lookup: prices}
    whole: {}
    fields:
      price: {read: price.price}
      old_price: {read: price.old_price, default: 0}
      min_price: {read: price.min_price, default: 0}
      auto_add_to_ozon_actions_list_enabled: {read: price.auto_add_to_ozon_actions_list_enabled}
      min_price_for_auto_actions_enabled: {read: timers.min_price_for_auto_actions_enabled, default: false}
      # No read gives these back but net_price, which is closed to staff and so is kept out of the preview.
      net_price: {}
      vat: {}
      price_strategy_enabled: {}
    merge: price
    partial: true
    flags:
      - {code: floor_lapses, when: {min_price: given}, ru: Минимальная цена действует 30 дней, en: The minimum price lapses after 30 days}
      - code: auto_add
        when: {auto_add_to_ozon_actions_list_enabled: [ENABLED]}
        ru: Ozon сможет сам добавлять товар в акции и снижать цену
        en: Ozon may then put the product in promotions and lower its price
    refused: &not_updated {rows: result, by: {offer_id: offer_id}, unless: {updated: [true]}, reason: errors.message}
    lag_s: 30
    undo: [same]

POST /v1/product/action/timer/update:
  write:
    rows: product_ids[]
    item: product_id
    batch: [1000]
    about: {product_by_id: product_id}
    fields: {floor_renewed: {to: true}}
    harmless: true

POST /v2/products/stocks:
  note: Give both offer_id and product_id. stock is what can be sold, without the reserve (free_stock). One change of a product's stock in 30 seconds.
  fields: {require: [body.stocks.offer_id]}
  write:
    rows: stocks[]
    batch: [100]
    about: {product: offer_id, warehouse: warehouse_id}
    before: {lookup: stocks, absent: ok}
    fields:
      stock: {read: free_stock, default: 0, moves: orders}
    merge: stock
    refused: {<<: *not_updated, by: {offer_id: offer_id, warehouse_id: warehouse_id}}
    lag_s: 30
    undo: [same]
    undo_note: {ru: Ozon принимает новый остаток товара не раньше чем через 30 секунд после прошлого, en: Ozon takes a product's new stock no sooner than 30 seconds after the last}

POST /v3/product/import:
  note: Creates a card, or changes the one with that offer_id. Attributes are merged by id. Give a dictionary value's text with its id.
  fields: {require: [body.items.attributes.values.value]}
  write:
    rows: items[]
    batch: [100]
    about: {card: offer_id}
    before: {lookup: whole_cards, absent: ok}
    whole: {}
    merge: card
    partial: true
    flags:
      - public
      - {code: moderation, ru: Карточка пройдёт модерацию Ozon, en: The card will go through Ozon's moderation}
    hooks_use: [category_tree, category_attributes, category_name, type_name, is_required]
    gives_read: id
    lag_s: 600
    undo:
      - {when: {live.exists: [false]}, call: POST /v1/product/archive, fields: {product_id: $made}}
      - same

POST /v1/product/attributes/update:
  note: Changes only the attributes sent, and cannot clear one. 4191 is the description. Give a dictionary value's text with its id.
  fields: {require: [body.items.attributes.values.value]}
  write:
    rows: items[].attributes[]
    batch: [100, 1000]
    about: {product: offer_id, attribute: id}
    before: {lookup: attributes, absent: ok}
    fields:
      values: {read: attributes.values}
    merge: attribute
    hooks_use: [category_attributes, description_category_id, type_id]
    flags:
      - public
      - code: cannot_clear
        when: {live.exists: [false]}
        ru: Заполненную характеристику очистить нельзя, поэтому отката не будет
        en: A filled attribute cannot be cleared, so there will be no undo
    lag_s: 600
    undo: [{fields: {values: $live.attributes.values}}]

POST /v2/product/pictures/import:
  write:
    rows: items[]
    batch: [100]
    about: {product: offer_id}
    before: {lookup: card_contents}
    whole: {}
    # Ozon gives each picture a link of its own, so only that something changed can be read back.
    fields:
      primary_image: {read: primary_image, check: false}
      images: {read: images, check: false}
      color_image: {read: color_image, check: false}
    proof: [primary_image, images, color_image]
    merge: pictures
    partial: true
    flags: [public, {code: replaces, when: {images: given}}]
    lag_s: 600
    undo: [same]

POST /v1/product/archive:
  write: &archive
    rows: product_id[]
    item: product_id
    batch: [100]
    about: {product_by_id: product_id}
    before: {lookup: cards_by_id}
    fields: {is_archived: {read: is_archived, default: false, to: true}}
    merge: archive
    lag_s: 300
    undo: [{call: POST /v1/product/unarchive}]

POST /v1/product/unarchive:
  write:
    <<: *archive
    fields: {is_archived: {read: is_archived, default: false, to: false}}
    undo: [{call: POST /v1/product/archive}]

POST /v1/actions/products/update:
  note: Outside promo-code promotions, action_price also becomes the card's price, and one above max_action_price takes the product out.
  fields: {require: [body.products.action_price, body.products.action_price.amount]}
  write:
    rows: products[]
    batch: [1000]
    about: {promotion: action_id, product_by_id: product_id}
    before: {lookup: promotion_products}
    fields:
      in_promotion: {read: in_promotion, to: true}
      action_price: {sent: action_price.amount, read: action_price.amount}
      # An undo sets it again straight after, so a read cannot speak for it.
      card_price: {sent: action_price.amount, read: price.amount, check: false}
    merge: promotion
    refused: {rows: rejected, by: {product_id: product_id}, reason: reason}
    lag_s: 30
    undo:
      - when: {live.in_promotion: [true]}
        fields: {action_price.amount: $live.action_price.amount, action_price.currency: $live.price.currency}
      - {when: {live.promotions.is_voucher_action: [true]}, call: POST /v2/actions/products/deactivate}
      - fields: {action_price.amount: $live.price.amount, action_price.currency: $live.price.currency}

POST /v2/actions/products/deactivate:
  write:
    rows: product_ids[]
    item: product_id
    batch: [1000]
    about: {promotion: action_id, product_by_id: product_id}
    before: {lookup: promotion_products}
    fields: {in_promotion: {read: in_promotion, to: false}}
    merge: promotion
    refusals:
      - unless: {live.promotions.is_voucher_action: [true]}
        ru: так выходят только из акций с промокодами; из остальных — ценой выше предельной
        en: this is for promo-code promotions; leave another by POST /v1/actions/products/update with a price above max_action_price
    lag_s: 30
    undo:
      - call: POST /v1/actions/products/update
        fields: {action_price.amount: $live.action_price.amount, action_price.currency: $live.price.currency}

POST /v1/review/comment/create:
  write:
    about: {review: review_id}
    before: {lookup: answered_reviews}
    fields: {text: {read: comments.all.text, mode: add}}
    merge: reply
    flags: [public]
    gives: comment_id
    lag_s: 60
    undo: [{call: POST /v2/review/comment/delete, fields: {comment_id: $made, sku: $live.sku}}]

POST /v2/review/comment/delete:
  write: {about: {reply: comment_id}, fields: &deleted {deleted: {to: true}}}

POST /v1/question/answer/create:
  write:
    about: {question: question_id}
    before: {lookup: answers, by: [question_id, sku]}
    fields: {text: {read: all.text, mode: add}}
    merge: answer
    flags: [public]
    gives: answer_id
    lag_s: 60
    undo: [{call: POST /v1/question/answer/delete, fields: {answer_id: $made, sku: $sku}}]

POST /v1/question/answer/delete:
  write: {about: {reply: answer_id}, fields: *deleted}

POST /v4/posting/fbs/ship:
  note: product_id here takes the SKU. Marking codes go first. Several packages split the posting.
  write:
    about: {posting: posting_number}
    before: {lookup: postings}
    fields: {status: {read: status, to: awaiting_deliver}}
    refusals:
      - {unless: {live.status: [awaiting_packaging]}, ru: заказ не ждёт сборки, en: the posting is not awaiting packaging}
    lag_s: 60

POST /v2/posting/fbs/cancel:
  write:
    about: {posting: posting_number}
    before: {lookup: postings}
    fields: {status: {read: status, to: cancelled}}
    refusals:
      - when: {cancel_reason_id: [402]}
        unless: {cancel_reason_message: filled}
        ru: для причины «Другое» нужно пояснение
        en: reason 402 needs a cancel_reason_message
    flags:
      - {code: fine, ru: "Отмена повышает индекс ошибок, за который Ozon берёт плату", en: "A cancellation raises the error index, for which Ozon charges"}
    lag_s: 30

POST /v1/carriage/create:
  write:
    about: {delivery_method: delivery_method_id}
    before: {lookup: ready_postings, absent: ok}
    fields: {postings: {to: true, check: false}}
    flags:
      - code: takes_all
        ru: В отгрузку войдут все собранные заказы, в том числе собранные этим пакетом
        en: The shipment takes in every packed posting, those packed by this pack too
    gives: carriage_id
    undo: [{call: POST /v1/carriage/cancel, fields: {carriage_id: $made}}]

POST /v1/carriage/approve:
  write:
    about: {carriage: carriage_id}
    before: {lookup: carriages}
    fields: {status: {read: status, to: formed}}
    lag_s: 30
    undo: [{call: POST /v1/carriage/cancel}]

POST /v1/carriage/cancel:
  write:
    about: {carriage: carriage_id}
    before: {lookup: carriages}
    fields: {status: {read: status, to: cancelled}}
    merge: carriage
    lag_s: 30
