name: ozon_card_values
title: ["Ozon: значения характеристик", "Ozon: attribute values"]
listed: false
steps:
  # The search takes two characters or more, so a shorter value is looked for in the whole dictionary.
  - call: POST /v1/description-category/attribute/values/search
    service: ozon
    for_each: |
      SELECT DISTINCT w.id AS field, value AS sought, parent, c.id::BIGINT AS kind FROM card_wanted w, card_category c
      WHERE closed AND length(value) > 1
    body: {attribute_id: $field, description_category_id: $parent, type_id: $kind, value: $sought}
    table: ozon_found
  - call: POST /v1/description-category/attribute/values
    service: ozon
    for_each: SELECT DISTINCT w.id AS field, parent, c.id::BIGINT AS kind FROM card_wanted w, card_category c WHERE closed AND length(value) = 1
    body: {attribute_id: $field, description_category_id: $parent, type_id: $kind}
    table: ozon_listed
  - table: ozon_card_values
    sql: SELECT field AS id, id AS value_id, value::VARCHAR AS value FROM (FROM ozon_found UNION ALL BY NAME FROM ozon_listed)
