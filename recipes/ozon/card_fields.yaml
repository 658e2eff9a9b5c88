name: ozon_card_fields
title: ["Ozon: характеристики категории", "Ozon: a category's attributes"]
listed: false
steps:
  - call: POST /v1/description-category/attribute
    service: ozon
    for_each: SELECT parent, id::BIGINT AS kind FROM card_category
    body: {description_category_id: $parent, type_id: $kind}
    table: ozon_attributes
  - table: ozon_card_fields
    sql: SELECT id, name::VARCHAR AS name, is_required AS required, dictionary_id > 0 AS closed FROM ozon_attributes
