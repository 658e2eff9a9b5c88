name: wildberries_card_fields
title: ["Wildberries: характеристики категории", "Wildberries: a category's attributes"]
listed: false
steps:
  - call: GET /content/v2/object/charcs/{subjectId}
    for_each: SELECT id::BIGINT AS subjectId FROM card_category
    table: wildberries_charcs
  - table: wildberries_card_fields
    sql: SELECT charcID AS id, name::VARCHAR AS name, required, false AS closed FROM wildberries_charcs WHERE charcType <> 0
