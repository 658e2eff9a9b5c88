# It leaves out what was on the shelf for under half the period, and lists blocked cards apart. It looks back at most 85
# days, so goods out of season look dead.
name: dead_stock
title: [Неликвид, Dead stock]
about:
  ru: Что лежит без заказов или будет продаваться слишком долго, сколько в этом денег и во что обходится хранение.
  en: What has no orders or will take too long to sell, the money tied up in it, and what storing it costs.
words: неликвид залежался лежит без движения не продаётся замороженные деньги излишки оборачиваемость мёртвый запас dead stock slow overstock unsold frozen
params:
  days: {type: integer, default: 60, min: 7, max: 85, title: [За сколько дней смотреть заказы, Days of orders to look at]}
  slow_days: {type: integer, default: 180, min: 1, title: ["Излишек — запас больше чем на, дней", Overstocked above this many days of stock]}
labels:
  dead: [нет заказов, no orders]
  blocked: [карточка заблокирована, the card is blocked]
  archived: [карточка в корзине или архиве, the card is in the trash or archive]
  slow: [продаётся слишком медленно, sells too slowly]
steps:
  - let: {since: $today - $days, until: $today - 1, week_ago: $today - 7}
  - use: stock_days
    with: {since: $since, until: $until, required: true}
  - books: [storage]
    since: $week_ago
    until: $until
  # What was on the shelf for under half the period is new or just restocked, and has not had its chance.
  # A card that buyers cannot open is not slow, and no discount would help it.
  # Cabinets that sell from one shelf of the seller's are judged together, and the shelf is counted once.
  - table: dead_stock
    notes:
      frozen: roubles at cost
      storage: roubles a month at last week's rate; 0 where none was charged, as at the seller's own warehouse
    sql: |
      WITH shelved AS (
        SELECT s.* REPLACE (stock - repeated_stock AS stock), sku, bool_or(repeated_stock > 0) OVER (PARTITION BY sku) AS is_shared
        FROM stock_days s JOIN (SELECT connection, listing, coalesce(sku, listing) AS sku FROM books.pace) USING (connection, listing)
      ), cards AS (
        SELECT * REPLACE (if(is_shared, sum(orders) OVER product, orders)::BIGINT AS orders, if(is_shared, sum(pace) OVER product, pace) AS pace),
          if(is_shared, sum(stock) OVER product, stock) AS to_sell
        FROM shelved WINDOW product AS (PARTITION BY sku)
      )
      SELECT connection, listing, title, CASE WHEN status <> 'active' THEN status WHEN orders = 0 THEN 'dead' ELSE 'slow' END AS state,
        stock, orders, pace, floor(round(to_sell / nullif(pace, 0), 1))::BIGINT AS days_left, stock * cost AS frozen, stock_sum,
        if($storage_ok, round(coalesce(week, 0) * 30 / 7)::BIGINT, NULL) AS storage, cards.sku, nmId
      FROM cards LEFT JOIN books.unit_costs USING (connection, listing)
      LEFT JOIN (SELECT connection, listing, sum(amount) AS week FROM books.storage WHERE day BETWEEN $week_ago AND $until GROUP BY ALL)
        USING (connection, listing)
      WHERE stock > 0 AND (status <> 'active' OR (coalesce(days_out, 0) <= days / 2 AND (orders = 0 OR to_sell > pace * $slow_days)))
      ORDER BY stock_sum DESC, listing
  - heading: ["Залежалось, по заказам за {days:день|дня|дней}:", "Not moving, by the orders of {days:day|days}:"]
    say:
      ru: "**{state:label}**: {products:товар|товара|товаров}, {units} шт. В ценах продажи {retail:rub}, по себестоимости, в рублях: {frozen}; хранение в месяц {storage:rub}"
      en: "**{state:label}**: {products:product|products}, {units} units. At selling prices {retail:rub}, at cost, in roubles: {frozen}; storage a month {storage:rub}"
    from: |
      SELECT state, count(DISTINCT sku) AS products, sum(stock) AS units, sum(stock_sum) AS retail,
        if(count(frozen) = count(*), sum(frozen), NULL) AS frozen, sum(storage) AS storage
      FROM dead_stock GROUP BY state ORDER BY state
    empty: [Неликвида не найдено., No dead stock was found.]
  - heading: ["Больше всего денег лежит здесь:", "The most money lies here:"]
    say: ["{title} ({listing}): {stock} шт., {state:label}", "{title} ({listing}): {stock} units, {state:label}"]
    from: FROM dead_stock LIMIT 5
  - say: ["Нет себестоимости: {names}.", "No cost price: {names}."]
    from: SELECT list_sort(list(DISTINCT title || ' (' || listing || ')')) AS names FROM dead_stock WHERE frozen IS NULL HAVING count(*) > 0
  - show: dead_stock
    title: [Неликвид, Dead stock]
    coded: [state]
    columns:
      listing: [Артикул, Article]
      title: [Товар, Product]
      state: [Что не так, What is wrong]
      stock: [Остаток, Stock]
      orders: [Заказов, Orders]
      pace: [Заказов в день, Orders a day]
      days_left: ["Хватит, дней", Days left]
      frozen: ["По себестоимости, руб.", "At cost, RUB"]
      stock_sum: ["В ценах продажи, ₽", "At selling prices, ₽"]
      storage: ["Хранение в месяц, ₽", "Storage a month, ₽"]
