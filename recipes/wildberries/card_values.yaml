name: wildberries_card_values
title: ["Wildberries: значения характеристик", "Wildberries: attribute values"]
listed: false
steps:
  # Wildberries takes values as text, and checks them when it makes the card.
  - table: wildberries_card_values
    sql: SELECT id, value FROM card_wanted WHERE false
