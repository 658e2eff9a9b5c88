name: fbs_picking
title: [Лист подбора и стикеры, Picking list and stickers]
about:
  ru: Второй шаг сборки FBS. Лист подбора по открытым поставкам и один PDF со стикерами в том же порядке.
  en: The second step of FBS packing. A picking list for the open supplies, and one PDF of stickers in the same order.
words: fbs фбс лист подбора стикеры этикетки наклейки распечатать сборка pdf picking list stickers labels print
params:
  size: {default: 58x40, choices: [58x40, 40x30], title: ["Размер стикера, мм", "Sticker size, mm"]}
steps:
  - use: fbs_packing
  - call: POST /content/v2/get/cards/list
    table: cards
    optional: true
  - let:
      ids: SELECT list(orderId) FROM packing WHERE NOT cancelled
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
  # Like goods stand together. An order with no sticker goes last and takes no page, so row N is always page N.
  - table: picking
    sql: |
      WITH sizes AS (SELECT title, size.chrtID AS chrtId, nullif(size.techSize::VARCHAR, '0') AS size FROM cards, unnest(sizes) AS u(size))
      SELECT if(fileId IS NULL, NULL, row_number() OVER (ORDER BY fileId IS NULL, supply, supplyId, article, chrtId, orderId)) AS page,
        packing.*, title, size, nullif(concat_ws(' ', partA, partB), '') AS sticker, fileId
      FROM packing LEFT JOIN sizes USING (chrtId) LEFT JOIN stickers USING (orderId)
      WHERE NOT cancelled ORDER BY page NULLS LAST, orderId
  - say:
      ru: "**На сборке {orders:заказ|заказа|заказов}** в {supplies:поставке|поставках|поставках}. Номер в листе подбора — это страница в PDF со стикерами. Когда всё упаковано, запустите «Передать поставки FBS в доставку»."
      en: "**{orders:order is|orders are} being packed** in {supplies:supply|supplies}. A row's number in the picking list is its page in the sticker PDF. When all is packed, run “Hand FBS supplies over”."
    from: SELECT count(*) AS orders, count(DISTINCT supplyId) AS supplies FROM picking HAVING count(*) > 0
    empty:
      ru: В открытых поставках нет заказов. Сначала запустите «Собрать новые заказы FBS в поставки».
      en: The open supplies have no orders. Run “Put new FBS orders into supplies” first.
  - say:
      ru: "Без маркировки не уедут {orders:заказ|заказа|заказов}: {ids}. Коды «Честного знака» вносит рецепт «Коды маркировки для заказов FBS»."
      en: "{orders:order|orders} cannot leave without marking: {ids}. The recipe “Marking codes for FBS orders” adds Chestny Znak codes."
    from: SELECT count(*) AS orders, list(orderId ORDER BY page) AS ids FROM picking WHERE marking IS NOT NULL HAVING count(*) > 0
  - say: ["WB не дал стикеры заказам {ids}; они стоят в конце листа.", "WB gave no stickers for the orders {ids}; they are at the end of the list."]
    from: SELECT list(orderId) AS ids FROM picking WHERE page IS NULL HAVING count(*) > 0
  - say: ["Отменены, собирать не нужно: {ids}.", "Cancelled, so do not pack them: {ids}."]
    from: SELECT list(orderId) AS ids FROM packing WHERE cancelled HAVING count(*) > 0
  - show: picking
    title: [Лист подбора, Picking list]
    columns:
      page: ["№", "No."]
      supply: [Поставка, Supply]
      article: [Артикул продавца, Seller's article]
      title: [Товар, Product]
      size: [Размер, Size]
      barcode: [Баркод, Barcode]
      sticker: [Стикер, Sticker]
      orderId: [Номер заказа, Order]
      marking: [Нужна маркировка, Marking needed]
  - file: stickers
    from: SELECT fileId, $width AS width_mm FROM picking WHERE page IS NOT NULL ORDER BY page
    title: [Стикеры, Stickers]
