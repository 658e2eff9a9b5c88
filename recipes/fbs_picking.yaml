# Wildberries gives stickers only for orders in a supply, and row N is their page N. Ozon's labels come a minute after
# packing. Cross-border stickers and a supply's QR code are left to the chat.
name: fbs_picking
title: [Лист подбора и стикеры, Picking list and stickers]
about:
  ru: Второй шаг сборки FBS. Лист подбора и по одному PDF с этикетками на маркетплейс.
  en: The second step of FBS packing. A picking list, and a PDF of labels for each marketplace.
words: fbs фбс лист подбора стикеры этикетки наклейки распечатать сборка pdf picking list stickers labels print
params:
  size: {default: 58x40, choices: [58x40, 40x30], title: ["Размер стикера, мм", "Sticker size, mm"]}
steps:
  - use: fbs_packing
  # A part either gives the owner its marketplace's own PDF, or gives a picture for each order in `fileId`.
  - part: fbs_labels
    only: SELECT marketplace FROM packing WHERE NOT cancelled
    table: order_labels
    columns: [orderId, article, title, size, sticker, fileId, labelled]
  # Like goods stand together. An order with no picture goes last and takes no page, so row N is always page N.
  - table: picking
    sql: |
      SELECT if(fileId IS NULL, NULL, row_number() OVER (ORDER BY fileId IS NULL, supply, supplyId, p.article, l.size, p.orderId)) AS page,
        p.*, l.title, l.size, sticker, fileId, coalesce(labelled::BOOLEAN, false) AS labelled
      FROM packing p LEFT JOIN (SELECT DISTINCT * FROM order_labels) l
        ON (l.marketplace, l.orderId::VARCHAR, l.article) IS NOT DISTINCT FROM (p.marketplace, p.orderId::VARCHAR, p.article)
      WHERE NOT cancelled ORDER BY page NULLS LAST, p.marketplace, NOT coalesce(labelled::BOOLEAN, false), p.orderId
  - say:
      ru: "**На сборке {orders:заказ|заказа|заказов}** в {supplies:поставке|поставках|поставках} ({places}). Когда всё упаковано, запустите «Передать поставки FBS в доставку»."
      en: "**{orders:order is|orders are} being packed** in {supplies:supply|supplies} ({places}). When all is packed, run “Hand FBS supplies over”."
    from: |
      SELECT count(DISTINCT orderId) AS orders, count(DISTINCT supplyId) AS supplies, list(DISTINCT place ORDER BY place) AS places
      FROM picking HAVING count(*) > 0
    empty:
      ru: На сборке нет заказов. Сначала запустите «Собрать новые заказы FBS в поставки».
      en: No orders are being packed. Run “Put new FBS orders into supplies” first.
  - say: ["{place}: номер в листе подбора — это страница в PDF со стикерами.", "{place}: a row's number in the picking list is its page in the sticker PDF."]
    from: SELECT DISTINCT place FROM picking WHERE page IS NOT NULL
  - say:
      ru: "Без маркировки не уедут {orders:заказ|заказа|заказов}: {ids}. Коды «Честного знака» вносит рецепт «Коды маркировки для заказов FBS»."
      en: "{orders:order|orders} cannot leave without marking: {ids}. The recipe “Marking codes for FBS orders” adds Chestny Znak codes."
    from: SELECT count(DISTINCT orderId) AS orders, list(DISTINCT orderId ORDER BY orderId) AS ids FROM picking WHERE marking IS NOT NULL HAVING count(*) > 0
  - say: ["{place} не дал стикеры заказам {ids}.", "{place} gave no stickers for the orders {ids}."]
    from: SELECT place, list(DISTINCT orderId ORDER BY orderId) AS ids FROM picking WHERE NOT labelled GROUP BY place ORDER BY place
  - say: ["Отменены, собирать не нужно: {ids}.", "Cancelled, so do not pack them: {ids}."]
    from: SELECT list(orderId) AS ids FROM packing WHERE cancelled HAVING count(*) > 0
  - show: picking
    title: [Лист подбора, Picking list]
    columns:
      page: ["№", "No."]
      place: [Маркетплейс, Marketplace]
      supply: [Поставка, Supply]
      article: [Артикул продавца, Seller's article]
      title: [Товар, Product]
      size: [Размер, Size]
      units: [Штук, Units]
      barcode: [Баркод, Barcode]
      sticker: [Стикер, Sticker]
      orderId: [Номер заказа, Order]
      marking: [Нужна маркировка, Marking needed]
  - file: stickers
    from: SELECT fileId, split_part($size, 'x', 1)::INT AS width_mm FROM picking WHERE page IS NOT NULL ORDER BY page
    title: [Стикеры, Stickers]
