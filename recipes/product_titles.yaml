name: product_titles
title: [Названия товаров, Product titles]
about:
  ru: Название, бренд и предмет каждого товара по артикулу.
  en: The table `product_titles`, with each card's title, brand and subject, in all cabinets.
listed: false
steps:
  - books: [listings]
  # `nmId` and `vendorCode` join a card to Wildberries' own tables, and saved recipes rely on them.
  - table: product_titles
    sql: |
      SELECT connection, listing, sku, title, brand, subject, status,
        if(marketplace = 'wildberries', try_cast(listing AS BIGINT), NULL) AS nmId, article AS vendorCode
      FROM books.listings
