name: ozon_card_source
title: ["Ozon: карточка-образец", "Ozon: the card to copy"]
listed: false
steps:
  - let:
      ids: SELECT list(listing) FROM card_origin
  - call: POST /v4/product/info/attributes
    service: ozon
    body: {filter: {offer_id: $ids}}
    table: ozon_cards
  - call: POST /v1/description-category/attribute
    service: ozon
    for_each: SELECT DISTINCT description_category_id, type_id FROM ozon_cards
    body: {description_category_id: $description_category_id, type_id: $type_id}
    table: ozon_card_names
  # The attribute 4191 is the description.
  - table: ozon_card_source
    sql: |
      WITH named AS (
        SELECT offer_id, min(value) FILTER (id = 4191) AS description, min(value) FILTER (name IN ('Размер', 'Российский размер')) AS size,
          list({name: name, value: value}) FILTER (id <> 4191) AS attributes
        FROM (SELECT offer_id, each.id, each."values"[1].value::VARCHAR AS value FROM ozon_cards, unnest(attributes) AS u(each))
        JOIN (SELECT DISTINCT id, name::VARCHAR AS name FROM ozon_card_names) USING (id) GROUP BY offer_id
      )
      SELECT offer_id::VARCHAR AS listing, size, nullif(barcode::VARCHAR, '') AS barcode, named.description,
        [each FOR each IN [primary_image::VARCHAR] || coalesce(images::VARCHAR[], []) IF each <> ''] AS images,
        depth * cm AS length_cm, width * cm AS width_cm, height * cm AS height_cm, named.attributes,
        weight * CASE weight_unit::VARCHAR WHEN 'kg' THEN 1000 WHEN 'lb' THEN 454 ELSE 1 END AS grams
      FROM (SELECT *, CASE dimension_unit::VARCHAR WHEN 'mm' THEN 0.1 WHEN 'in' THEN 2.54 ELSE 1 END::DOUBLE AS cm FROM ozon_cards)
      LEFT JOIN named USING (offer_id)
