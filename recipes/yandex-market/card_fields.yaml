name: yandex_market_card_fields
title: ["Яндекс Маркет: характеристики категории", "Yandex Market: a category's attributes"]
listed: false
steps:
  - call: POST /v2/category/{categoryId}/parameters
    service: yandex-market
    for_each: SELECT id::BIGINT AS categoryId FROM card_category
    table: market_parameters
  - table: yandex_market_card_fields
    sql: SELECT id, name::VARCHAR AS name, required, type = 'ENUM' AND NOT allowCustomValues AS closed FROM market_parameters
