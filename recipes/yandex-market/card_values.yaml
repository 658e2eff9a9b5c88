name: yandex_market_card_values
title: ["Яндекс Маркет: значения характеристик", "Yandex Market: attribute values"]
listed: false
steps:
  - table: yandex_market_card_values
    sql: SELECT id, each.id AS value_id, each.value::VARCHAR AS value FROM market_parameters, unnest("values") AS u(each)
