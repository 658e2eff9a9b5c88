name: yandex_market_card_categories
title: ["Яндекс Маркет: категории", "Yandex Market: categories"]
listed: false
steps:
  - call: POST /v2/categories/tree
    service: yandex-market
    table: market_tree
  - table: yandex_market_card_categories
    sql: |
      SELECT node ->> 'id' AS id, node ->> 'name' AS name
      FROM (SELECT unnest([to_json(market_tree)] || (to_json(market_tree) -> '$..children[*]')) AS node FROM market_tree)
      WHERE coalesce(json_array_length(node -> 'children'), 0) = 0
