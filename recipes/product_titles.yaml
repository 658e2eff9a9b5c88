name: product_titles
title: [Названия товаров, Product titles]
about:
  ru: Название, бренд и предмет каждого товара по артикулу.
  en: The table `product_titles`, with each article's title, brand and subject. Cards in the trash are not in it.
listed: false
steps:
  - call: POST /content/v2/get/cards/list
    table: titled_cards
    optional: true
  - table: product_titles
    sql: |
      SELECT nmID AS nmId, coalesce(nullif(title, ''), vendorCode) AS title, vendorCode, brand, subjectName AS subject
      FROM titled_cards
