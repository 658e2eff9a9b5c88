name: stock_days
title: [Остатки и дни без товара, Stock and days out of stock]
about:
  ru: Остаток и темп заказов каждой карточки сегодня, а за период — её заказы, выкупы и дни без остатка.
  en: The table `stock_days`, with each card's stock and pace today, and its orders, buy-outs and days out of stock in a period.
listed: false
params:
  since: {type: date}
  until: {type: date}
  required: {type: boolean, default: false}
steps:
  - books: [pace, price_now, orders, stocks]
    since: $since
    until: $until
  - refuse:
      ru: Отчёт по остаткам или заказам не прочитан целиком, а без него ответ был бы неверным. Причина — в строке «Прочитано».
      en: Stock or orders were not read in full, and the answer would be wrong without them. The coverage line gives the reason.
    when: $required AND NOT $pace_ok
  - refuse:
      ru: Кабинеты работают в разных валютах, и их суммы нельзя сложить. Укажите один кабинет.
      en: The cabinets use different currencies, which cannot be added up. Name one in `connection`.
    from: SELECT 1 FROM books.price_now HAVING count(DISTINCT currency) > 1
  - use: product_titles
  # A day with an order was a day in stock, even if it ended with none. Not every marketplace has a history of stock,
  # so only a day on record can be a day out.
  - table: stock_days
    money: [stock_sum, ordered_sum, bought_sum]
    notes:
      stock: units on sale today, in all warehouses
      stock_sum: roubles at selling prices, without repeated_stock
      pace: books.pace's, which is of today whatever the period
      days_left: stock / pace; null with no orders
    sql: |
      WITH ordered AS (
        SELECT connection, listing, sum(units) AS orders, sum(units * price) AS ordered_sum,
          sum(units) FILTER (status IN ('sold', 'returned')) AS bought, sum(units * price) FILTER (status IN ('sold', 'returned')) AS bought_sum
        FROM books.orders WHERE day BETWEEN $since AND $until GROUP BY ALL
      ), recorded AS (
        SELECT DISTINCT connection, day FROM books.stocks WHERE day BETWEEN $since AND $until
      ), known AS (
        SELECT connection, count(*) AS days_known FROM recorded WHERE list_contains($stocks_whole::VARCHAR[], connection) GROUP BY ALL
      ), on_sale AS (
        SELECT connection, listing, count(DISTINCT day) AS days_in FROM (
          SELECT connection, listing, day FROM books.stocks WHERE units > 0 UNION ALL SELECT connection, listing, day FROM books.orders
        ) JOIN recorded USING (connection, day) GROUP BY ALL
      )
      SELECT connection, listing, state.title, state.status, state.status = 'archived' AS deleted, state.stock, repeated_stock,
        (state.stock - repeated_stock) * now.price AS stock_sum, state.pace, state.pace AS orders_a_day, cover_days AS days_left, buyout, now.price AS selling_price,
        coalesce(ordered.orders, 0) AS orders, coalesce(ordered_sum, 0) AS ordered_sum, coalesce(bought, 0) AS bought, coalesce(bought_sum, 0) AS bought_sum,
        $until - $since + 1 AS days, days_known - coalesce(days_in, 0) AS days_out, nmId
      FROM books.pace AS state LEFT JOIN books.price_now AS now USING (connection, listing) LEFT JOIN ordered USING (connection, listing)
      LEFT JOIN on_sale USING (connection, listing) LEFT JOIN product_titles USING (connection, listing) LEFT JOIN known USING (connection)
