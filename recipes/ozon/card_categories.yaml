name: ozon_card_categories
title: ["Ozon: категории", "Ozon: categories"]
listed: false
steps:
  - call: POST /v1/description-category/tree
    service: ozon
    table: ozon_tree
  # A card needs its type and the category just above it.
  - table: ozon_card_categories
    sql: |
      WITH nodes AS (SELECT unnest([to_json(ozon_tree)] || (to_json(ozon_tree) -> '$..children[*]')) AS node FROM ozon_tree)
      SELECT DISTINCT leaf ->> 'type_id' AS id, leaf ->> 'type_name' AS name, (node ->> 'description_category_id')::BIGINT AS parent
      FROM nodes, unnest(node -> '$.children[*]') AS u(leaf) WHERE id IS NOT NULL AND (leaf ->> 'disabled') IS DISTINCT FROM 'true'
