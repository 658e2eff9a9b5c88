# Prices, cards, stocks and bids answer a bare OK and show some minutes later.

POST /v2/businesses/{businessId}/offer-prices/updates:
  write: &price
    rows: offers[]
    batch: [500]
    about: {product: offerId}
    before: {lookup: prices}
    whole: {read_only: [price.updatedAt]}
    fields:
      value: &value {sent: price.value, read: price.value}
      discountBase: &base {sent: price.discountBase, read: price.discountBase, default: 0}
      minimumForBestseller: {sent: price.minimumForBestseller, read: price.minimumForBestseller, default: 0}
    merge: price
    partial: true
    flags: [{code: irreversible, unless: {live.price.value: given}}]
    hooks_use: [quarantine, shop_quarantine, price.currencyId]
    lag_s: 900
    undo: [same]

POST /v2/campaigns/{campaignId}/offer-prices/updates:
  write:
    <<: *price
    batch: [2000]
    about: {shop: campaignId, product: offerId}
    before: {lookup: shop_prices, absent: ok}
    fields:
      value: *value
      discountBase: *base
      vat: {sent: price.vat, read: price.vat}
    merge: shop price

POST /v2/businesses/{businessId}/price-quarantine/confirm:
  write: &quarantine
    rows: offerIds[]
    item: offerId
    batch: [200]
    about: {product: offerId}
    before: {lookup: quarantine}
    fields:
      quarantined: {read: exists, to: false}
    merge: quarantine
    hooks_use: [verdicts.params]
    lag_s: 900
    undo: [{call: "POST /v2/businesses/{businessId}/offer-prices/updates", fields: {value: $live.lastValid}}]
    undo_note: {ru: "Вернуть в карантин нельзя; ставлю цену, что была до него", en: The price from before the quarantine is set again}

POST /v2/campaigns/{campaignId}/price-quarantine/confirm:
  write:
    <<: *quarantine
    about: {shop: campaignId, product: offerId}
    before: {lookup: shop_quarantine}
    undo: [{call: "POST /v2/campaigns/{campaignId}/offer-prices/updates", fields: {value: $live.lastValid}}]

POST /v3/businesses/{businessId}/offers/stocks/update:
  write: &stock
    rows: skuItems[]
    batch: [2000]
    about: {warehouse: partnerWarehouseId, product: sku}
    before: {lookup: stocks, absent: ok}
    fields:
      count: {read: available, default: 0, moves: orders}
    merge: stock
    hooks_use: [stocks.type, stocks.count]
    lag_s: 900
    undo: [same]

PUT /v2/campaigns/{campaignId}/offers/stocks:
  write:
    <<: *stock
    rows: skus[].items[]
    batch: [2000, 1]
    about: {shop: campaignId, product: sku}
    before: {lookup: group_stocks, absent: ok}
    flags:
      - code: whole_group
        ru: Если склад входит в группу, остаток изменится у всех её складов
        en: If the warehouse is in a group, the stock changes for all of it

POST /v2/businesses/{businessId}/offer-mappings/update:
  write:
    rows: offerMappings[]
    batch: [100]
    max_bytes: 500000
    about: {card: offer.offerId}
    before: {lookup: cards, absent: ok}
    fields:
      name: {sent: offer.name, read: offer.name}
      marketCategoryId: {sent: offer.marketCategoryId, read: offer.marketCategoryId}
      vendor: {sent: offer.vendor, read: offer.vendor}
      description: {sent: offer.description, read: offer.description, default: ""}
      vendorCode: {sent: offer.vendorCode, read: offer.vendorCode, default: ""}
      pictures: {sent: offer.pictures, read: offer.pictures, default: []}
      videos: {sent: offer.videos, read: offer.videos, default: []}
      barcodes: {sent: offer.barcodes, read: offer.barcodes, default: []}
      tags: {sent: offer.tags, read: offer.tags, default: []}
      certificates: {sent: offer.certificates, read: offer.certificates, default: []}
      manufacturerCountries: {sent: offer.manufacturerCountries, read: offer.manufacturerCountries, default: []}
      weightDimensions: {sent: offer.weightDimensions, read: offer.weightDimensions}
      shelfLife: {sent: offer.shelfLife, read: offer.shelfLife}
      lifeTime: {sent: offer.lifeTime, read: offer.lifeTime}
      guaranteePeriod: {sent: offer.guaranteePeriod, read: offer.guaranteePeriod}
      manuals: {sent: offer.manuals, read: offer.manuals}
      commodityCodes: {sent: offer.commodityCodes, read: offer.commodityCodes}
      condition: {sent: offer.condition, read: offer.condition}
      age: {sent: offer.age, read: offer.age}
      type: {sent: offer.type, read: offer.type}
      adult: {sent: offer.adult, read: offer.adult, default: false}
      downloadable: {sent: offer.downloadable, read: offer.downloadable, default: false}
      boxCount: {sent: offer.boxCount, read: offer.boxCount, default: 1}
      marketSku: {sent: mapping.marketSku, read: mapping.marketSku, check: false}
      # The old cost is not read, since staff may make this change.
      purchasePrice: {sent: offer.purchasePrice}
      additionalExpenses: {sent: offer.additionalExpenses}
      basicPrice: {sent: offer.basicPrice}
      parameterValues: {sent: offer.parameterValues}
      deleteParameters: {sent: offer.deleteParameters}
    partial: true
    refusals:
      - when: {live.exists: [true], offer.basicPrice: given}
        ru: цена меняется отдельно, иначе сотрётся зачёркнутая
        en: basicPrice would erase the crossed-out price; use POST /v2/businesses/{businessId}/offer-prices/updates
      - when: {live.exists: [true], offer.parameterValues: given}
        unless: {offer.marketCategoryId: given}
        ru: характеристики меняются отдельно
        en: change attributes with POST /v2/businesses/{businessId}/offer-cards/update, which can be undone
    flags:
      - code: new_product
        when: {live.exists: [false]}
        ru: Такого артикула нет, будет создан новый товар; отдать артикул другому потом нельзя
        en: There is no such article, so a product is created; the article can never name another
    hooks_use: [category_tree, category_parameters, required]
    refused: &card_errors {rows: results, by: {offerId: offer.offerId}, when: {errors: filled}, reason: errors.message}
    lag_s: 1800
    undo: [same]

POST /v2/businesses/{businessId}/offer-cards/update:
  write:
    rows: offersContent[]
    batch: [100]
    max_bytes: 500000
    about: {product: offerId}
    before: {lookup: contents}
    fields:
      parameterValues: {read: parameterValues}
    refusals:
      - unless: {categoryId: live.mapping.marketCategoryId}
        ru: у товара другая категория; она меняется вместе с карточкой
        en: categoryId is not the product's; change it with POST /v2/businesses/{businessId}/offer-mappings/update
    refused: {<<: *card_errors, by: {offerId: offerId}}
    lag_s: 1800
    undo: [same]

POST /v2/businesses/{businessId}/offer-mappings/archive:
  write: &archive
    rows: offerIds[]
    item: offerId
    batch: [200]
    about: {product: offerId}
    before: {lookup: cards}
    fields:
      archived: {read: offer.archived, default: false, to: true}
    merge: archive
    flags: [{code: off_sale, ru: Товар пропадёт с витрины во всех магазинах, en: The product goes off sale in every shop}]
    refused: {rows: result.notArchivedOffers, by: {offerId: offerId}, reason: error}
    lag_s: 900
    undo: [{call: "POST /v2/businesses/{businessId}/offer-mappings/unarchive"}]

POST /v2/businesses/{businessId}/offer-mappings/unarchive:
  write:
    <<: *archive
    fields:
      archived: {read: offer.archived, default: false, to: false}
    flags: []
    refused: {rows: result.notUnarchivedOfferIds, by: {"": offerId}, reason: why}
    undo: [{call: "POST /v2/businesses/{businessId}/offer-mappings/archive"}]

POST /v2/businesses/{businessId}/offer-mappings/delete:
  write:
    rows: offerIds[]
    item: offerId
    batch: [500]
    about: {product: offerId}
    before: {lookup: cards}
    fields:
      exists: {read: exists, to: false}
    refused: {rows: result.notDeletedOfferIds, by: {"": offerId}, reason: why}
    lag_s: 900

POST /v2/campaigns/{campaignId}/hidden-offers:
  write: &hide
    rows: hiddenOffers[]
    batch: [500]
    about: {shop: campaignId, product: offerId}
    before: {lookup: hidden, absent: ok}
    fields:
      hidden: {read: exists, to: true}
    merge: hidden
    lag_s: 900
    undo: [{call: "POST /v2/campaigns/{campaignId}/hidden-offers/delete"}]

POST /v2/campaigns/{campaignId}/hidden-offers/delete:
  write:
    <<: *hide
    fields:
      hidden: {read: exists, to: false}
    undo: [{call: "POST /v2/campaigns/{campaignId}/hidden-offers"}]

POST /v2/businesses/{businessId}/promos/offers/update:
  write: &promotion
    rows: offers[]
    batch: [500]
    about: {promotion: promoId, product: offerId}
    before: {lookup: promotion_goods}
    fields:
      joined: {read: joined, to: true}
      promoPrice: {sent: params.discountParams.promoPrice, read: promoPrice}
      price: {sent: params.discountParams.price, read: price, label: discountBase}
    merge: promotion
    flags: [{code: takes_hours, ru: "Вступит в силу через 4–6 часов; я проверю и сообщу", en: "It takes 4 to 6 hours; I will check and tell you"}]
    refused: {rows: result.rejectedOffers, by: {offerId: offerId}, reason: reason}
    hooks_use: [status, params.discountParams]
    lag_s: 21600
    undo:
      - {when: {live.joined: [true]}, fields: &old_prices {promoPrice: $live.promoPrice, price: $live.price}}
      - {when: {live.joined: [false]}, call: "POST /v2/businesses/{businessId}/promos/offers/delete"}

POST /v2/businesses/{businessId}/promos/offers/delete:
  write:
    <<: *promotion
    rows: offerIds[]
    item: offerId
    fields:
      joined: {read: joined, to: false}
    refusals:
      - when: {deleteAllOffers: [true]}
        ru: перечислите товары, которые нужно убрать
        en: leave deleteAllOffers out and list the offerIds, so that each can be shown and put back
    undo:
      - {call: &join "POST /v2/businesses/{businessId}/promos/offers/update", fields: *old_prices}
      - {call: *join}

PUT /v2/businesses/{businessId}/bids:
  write:
    rows: bids[]
    batch: [1500]
    about: {product: sku}
    before: {lookup: bids, absent: ok}
    fields:
      bid: {read: bid, default: 0, jump_percent: 100}
    merge: bid
    flags:
      - code: boost_campaign
        ru: Включится кампания буста для API с её ценовой стратегией; она главнее кампаний из кабинета
        en: This switches on the API's boost campaign and its price strategy, which outranks the cabinet's campaigns
      - code: unseen_bid
        when: {live.exists: [false]}
        ru: Если у товара есть ставка, заданная в кабинете, я её не вижу
        en: If the product has a bid that was set in the cabinet, I cannot see it
    lag_s: 900
    undo: [same]

POST /v2/businesses/{businessId}/goods-feedback/comments/update:
  write:
    about: {review: feedbackId}
    before: {lookup: review_replies}
    fields:
      text: {sent: comment.text, read: text}
    merge: reply
    flags: [public]
    gives: result.id
    hooks_use: &replies [id, text, status, author.type]
    lag_s: 60
    undo:
      - {when: {comment.id: given}, fields: {comment.id: $comment.id, text: $before.text}}
      - {unless: {comment.id: given}, call: "POST /v2/businesses/{businessId}/goods-feedback/comments/delete", fields: {id: $made}}

POST /v2/businesses/{businessId}/goods-feedback/comments/delete:
  write:
    about: {reply: id}
    before: {lookup: review_reply}
    fields:
      shown: {read: shown, default: false, to: false}
    refusals: [&not_ours {unless: {live.canModify: [true]}, ru: это не ваш ответ, en: the shop may not change it}]
    lag_s: 60
    undo:
      - call: POST /v2/businesses/{businessId}/goods-feedback/comments/update
        fields: {id: null, feedbackId: $live.feedbackId, text: $live.text}

POST /v2/businesses/{businessId}/goods-feedback/skip-reaction:
  write:
    rows: feedbackIds[]
    item: feedbackId
    batch: [50]
    about: {review: feedbackId}
    before: {lookup: reviews}
    fields:
      needReaction: {read: needReaction, to: false}
    lag_s: 60

# Comments under an answer are shown as their exact request.
POST /v1/businesses/{businessId}/goods-questions/update:
  write:
    described: false
    cases:
      - when: {operationType: [CREATE], parentEntityId.type: [QUESTION]}
        rule:
          about: {question: parentEntityId.id}
          before: {lookup: question_answers}
          fields: {text: {read: text}}
          merge: answer
          flags: [public]
          gives: result.entity.id
          hooks_use: *replies
          lag_s: 60
          undo: [{fields: {operationType: DELETE, parentEntityId.id: null, entityId.id: $made, entityId.type: ANSWER}}]
      - when: {operationType: [UPDATE], entityId.type: [ANSWER]}
        rule:
          about: {answer: entityId.id}
          before: {lookup: answer}
          fields: {text: {read: text}}
          merge: edited answer
          flags: [public]
          lag_s: 60
          undo: [{fields: {operationType: UPDATE, entityId.type: ANSWER, text: $before.text}}]
      - when: {operationType: [DELETE], entityId.type: [ANSWER]}
        rule:
          about: {answer: entityId.id}
          before: {lookup: answer}
          fields: {shown: {read: shown, default: false, to: false}}
          refusals: [*not_ours]
          lag_s: 60
          undo:
            - fields:
                operationType: CREATE
                entityId.id: null
                parentEntityId.id: $live.questionId
                parentEntityId.type: QUESTION
                text: $live.text

POST /v2/businesses/{businessId}/chats/message:
  write: &message
    about: {chat: chatId}
    flags: [{code: message_to_buyer, ru: Это получит покупатель, en: The buyer will get this}]

POST /v2/businesses/{businessId}/chats/file/send:
  write:
    <<: *message
    files: {field: file, each_mb: 5, total_mb: 5}

PUT /v2/campaigns/{campaignId}/orders/{orderId}/boxes:
  write:
    about: {shop: campaignId, order: orderId}
    before: {lookup: orders, by: [orderId]}
    fields:
      boxes: {read: boxes}
    merge: boxes
    refusals:
      - &other_shop {unless: {campaignId: live.campaignId}, ru: это заказ другого магазина, en: the order has another campaignId}
      - unless: {live.substatus: [STARTED]}
        ru: заказ уже собран или отменён
        en: boxes can change only while the order is PROCESSING and STARTED
    flags:
      - code: removes_items
        when: {allowRemove: [true]}
        ru: Всё, чего нет в коробках, будет безвозвратно удалено из заказа
        en: Whatever is not in the boxes is removed from the order for good
    hooks_use: [delivery.boxesLayout, items.instances]
    lag_s: 60
    harmless: true

PUT /v2/campaigns/{campaignId}/orders/{orderId}/status:
  write:
    about: {shop: campaignId, order: orderId}
    before: {lookup: orders, by: [orderId]}
    fields:
      stage: {sent: order.status, read: stage}
    refusals:
      - *other_shop
      - &not_packing
        when: {order.substatus: [READY_TO_SHIP]}
        unless: {live.stage: [STARTED]}
        ru: заказ уже не в сборке
        en: only an order that is PROCESSING and STARTED can be made ready
    flags:
      - &cancels
        code: cancels_order
        when: {order.status: [CANCELLED]}
        ru: Заказ будет отменён; отмена по вине магазина снижает индекс качества
        en: The order is cancelled; a cancellation by the shop lowers its quality index
    lag_s: 60

POST /v2/campaigns/{campaignId}/orders/status-update:
  write:
    rows: orders[]
    batch: [30]
    about: {shop: campaignId, order: id}
    before: {lookup: orders, by: [id]}
    fields:
      stage: {sent: status, read: stage}
    refusals: [*other_shop, {<<: *not_packing, when: {substatus: [READY_TO_SHIP]}}]
    flags: [{<<: *cancels, when: {status: [CANCELLED]}}]
    refused: {rows: result.orders, by: {id: id}, when: {updateStatus: [ERROR]}, reason: errorDetails}
    lag_s: 60

POST /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/confirm:
  write:
    about: {shop: campaignId, shipment: shipmentId}
    before: {lookup: shipments}
    fields:
      confirmed: {read: confirmed, to: true}
    refusals:
      - unless: {live.availableActions: [CONFIRM]}
        ru: подтверждать рано — не вышло время приёма заказов или нет собранных
        en: availableActions has no CONFIRM; the cut-off time has not come, or no order is ready
    hooks_use: [currentStatus.status]
    lag_s: 60
