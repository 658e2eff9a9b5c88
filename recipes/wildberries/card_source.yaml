name: wildberries_card_source
title: ["Wildberries: карточка-образец", "Wildberries: the card to copy"]
listed: false
steps:
  - let:
      article: SELECT min(article) FROM card_origin
  - call: POST /content/v2/get/cards/list
    body: {settings: {filter: {textSearch: $article, withPhoto: -1}}}
    table: wildberries_cards
  - table: wildberries_card_source
    sql: |
      SELECT nmID::VARCHAR AS listing, if(len(sizes) > 1, size.techSize::VARCHAR, NULL) AS size, size.skus[1]::VARCHAR AS barcode,
        description::VARCHAR AS description, [each.big::VARCHAR FOR each IN photos] AS images, dimensions.length::DOUBLE AS length_cm,
        dimensions.width::DOUBLE AS width_cm, dimensions.height::DOUBLE AS height_cm, round(1000 * dimensions.weightBrutto)::BIGINT AS grams,
        [{name: each.name::VARCHAR, value: coalesce(TRY_CAST(to_json(each.value) ->> '$' AS JSON) ->> 0, to_json(each.value) ->> '$')} FOR each IN characteristics] AS attributes
      FROM wildberries_cards, unnest(sizes) AS u(size) WHERE nmID::VARCHAR IN (SELECT listing FROM card_origin)
