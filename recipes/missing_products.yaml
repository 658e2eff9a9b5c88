name: missing_products
title: [Чего нет на других маркетплейсах, What the other marketplaces lack]
about:
  ru: Товары, которые заказывают в одном кабинете, а в другом их карточки нет.
  en: Products that are ordered in one cabinet and have no card in another. draft_card then makes the card.
words: не выложены не хватает отсутствуют другой маркетплейс площадка ассортимент расширить missing not listed other marketplace
params:
  orders: {type: integer, default: 1, min: 1, title: [Не меньше стольких штук за 28 дней, At least this many units in 28 days]}
steps:
  # A card that was not read would look missing.
  - books: [listings]
    required: true
  - let: {since: $today - 28, until: $today - 1}
  - books: [orders]
    since: $since
    until: $until
  - table: missing_products
    sql: |
      WITH sold AS (
        SELECT sku, sum(units) AS units, list(DISTINCT place ORDER BY place) AS sold_in FROM books.orders JOIN books.cabinets USING (connection)
        WHERE day BETWEEN $since::DATE AND $until::DATE AND status <> 'cancelled'
          AND sku IN (SELECT sku FROM books.listings WHERE status = 'active')
        GROUP BY sku HAVING sum(units) >= $orders
      )
      SELECT sku, title, place, sold.units, array_to_string(sold_in, ', ') AS sold_in,
        if(EXISTS (FROM books.listings l WHERE (l.connection, l.sku) = (c.connection, sold.sku)), 'archived', 'none') AS card
      FROM sold JOIN books.products USING (sku), books.cabinets c
      WHERE NOT EXISTS (FROM books.listings l WHERE (l.connection, l.sku) = (c.connection, sold.sku) AND status <> 'archived')
      ORDER BY sold.units DESC, sku, place
  - heading: ["Продаются, но есть не везде. Карточку подготовит рецепт «Карточка для другого маркетплейса»:", "These sell, but not everywhere. The recipe “A card for another marketplace” drafts the card:"]
    say: ["{place}: нет {n:товара|товаров|товаров}, самый ходовой — {title} ({sku})", "{place} lacks {n:product|products}; the best seller is {title} ({sku})"]
    from: SELECT place, count(*) AS n, first(title ORDER BY units DESC, sku) AS title, first(sku ORDER BY units DESC, sku) AS sku FROM missing_products GROUP BY place ORDER BY place
    empty: ["Всё, что продаётся, есть во всех подключённых кабинетах.", Everything that sells is in every connected cabinet.]
  - show: missing_products
    title: [Чего не хватает, What is missing]
    coded: [card]
    columns:
      sku: [Артикул, Article]
      title: [Товар, Product]
      place: [Где нет, Missing in]
      card: [Карточка там, Its card there]
      units: [Заказано за 28 дней, Ordered in 28 days]
      sold_in: [Где продаётся, Sold in]
labels:
  none: [нет, none]
  archived: [в архиве, archived]
