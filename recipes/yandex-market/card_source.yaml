name: yandex_market_card_source
title: ["Яндекс Маркет: карточка-образец", "Yandex Market: the card to copy"]
listed: false
steps:
  - let:
      ids: SELECT list(listing) FROM card_origin
  - call: POST /v2/businesses/{businessId}/offer-mappings
    service: yandex-market
    body: {offerIds: $ids}
    table: market_offers
  - call: POST /v2/businesses/{businessId}/offer-cards
    service: yandex-market
    body: {offerIds: $ids}
    table: market_cards
  - call: POST /v2/category/{categoryId}/parameters
    service: yandex-market
    for_each: SELECT DISTINCT mapping.marketCategoryId AS categoryId FROM market_cards WHERE categoryId IS NOT NULL
    table: market_card_names
  - table: yandex_market_card_source
    sql: |
      WITH named AS (
        SELECT offerId, min(value) FILTER (name LIKE 'Размер%') AS size, list({name: name, value: value}) AS attributes
        FROM (SELECT offerId, each.parameterId AS id, each.value::VARCHAR AS value FROM market_cards, unnest(parameterValues) AS u(each))
        JOIN (SELECT DISTINCT id, name::VARCHAR AS name FROM market_card_names) USING (id) GROUP BY offerId
      )
      SELECT offer.offerId::VARCHAR AS listing, size, offer.barcodes[1]::VARCHAR AS barcode, offer.description::VARCHAR AS description,
        offer.pictures::VARCHAR[] AS images, box.length AS length_cm, box.width AS width_cm, box.height AS height_cm,
        round(1000 * box.weight)::BIGINT AS grams, attributes
      FROM (SELECT offer, offer.weightDimensions AS box FROM market_offers) LEFT JOIN named ON named.offerId = offer.offerId
