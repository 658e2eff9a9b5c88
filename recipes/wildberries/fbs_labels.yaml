name: wildberries_fbs_labels
title: ["Wildberries: этикетки", "Wildberries: labels"]
listed: false
params:
  size: {default: 58x40}
steps:
  - call: POST /content/v2/get/cards/list
    table: cards
    optional: true
  - let:
      ids: SELECT list(orderId) FROM wildberries_fbs_packing WHERE NOT cancelled
      width: split_part($size, 'x', 1)::INT
      height: split_part($size, 'x', 2)::INT
  - call: POST /api/v3/orders/stickers
    query: {type: png, width: $width, height: $height}
    body: {orders: $ids}
    table: stickers
    fresh: true
    optional: true
    give_files: false
    columns: {fileId: text}
  - table: wildberries_fbs_labels
    sql: |
      WITH sizes AS (SELECT title, size.chrtID AS chrtId, nullif(size.techSize::VARCHAR, '0') AS size FROM cards, unnest(sizes) AS u(size))
      SELECT orderId, article, title, size, nullif(concat_ws(' ', partA, partB), '') AS sticker, fileId, fileId IS NOT NULL AS labelled
      FROM wildberries_fbs_packing LEFT JOIN sizes USING (chrtId) LEFT JOIN stickers USING (orderId)
