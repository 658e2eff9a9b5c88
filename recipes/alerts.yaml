name: alerts
title: [Тревоги, Alerts]
about:
  ru: Проверяет остатки, продажи, рекламу, плохие отзывы и срок токена. По расписанию сообщает о каждой беде один раз.
  en: Checks stock, sales, ad spend, one-star reviews and the token's expiry. On a schedule it tells of each trouble once.
words: тревоги уведомления предупреждения оповещения следить проблемы срочно warnings notifications watch trouble
params:
  stock_days: {type: integer, default: 7, min: 1, title: ["Запаса меньше, чем на столько дней", Stock for fewer days than]}
  fall: {type: number, default: 30, min: 1, max: 100, title: ["Падение заказов за неделю, %", "A week's fall in orders, %"]}
  drr: {type: number, default: 30, min: 1, title: ["ДРР кампании выше, %", "A campaign's ad cost share over, %"]}
  ad_spend: {type: number, default: 500, min: 0, title: ["При расходе за три дня от, ₽", "With three days' spend from, ₽"]}
steps:
  - let: {week: $today - 7, yesterday: $today - 1, week_before: $today - 14, ads_since: $today - 2}
  # What the last hour's sync could not read is a gap, and neither raises an alarm nor clears one.
  - books: [orders, reviews, pace]
    since: $week_before
    max_age_minutes: 75
  # Today's alone, since not every marketplace has a history of stock.
  - books: [stocks]
    max_age_minutes: 75
  - books: [price_now]
  - use: ad_days
    with: {since: $ads_since, until: $today}
  - table: alert_products
    money: [ordered, ordered_before]
    sql: |
      SELECT connection, listing, title AS product, stock, nmId,
        sum(units * (day >= $week)::INT) AS orders, sum(units * (day < $week)::INT) AS orders_before,
        sum(units * price * (day >= $week)::INT) AS ordered, sum(units * price * (day < $week)::INT) AS ordered_before
      FROM books.orders JOIN product_titles USING (connection, listing)
      LEFT JOIN (SELECT connection, listing, stock FROM books.pace) USING (connection, listing)
      WHERE day BETWEEN $week_before AND $yesterday GROUP BY ALL
  # Under three orders a week, an empty shelf can wait for the supply plan.
  - table: running_out
    money: []
    sql: |
      SELECT listing, state.title AS product, stock, round(pace, 1) AS a_day, floor(cover_days)::INTEGER AS days, pace, connection, nmId
      FROM books.pace AS state JOIN product_titles USING (connection, listing)
      WHERE state.status = 'active' AND 7 * pace >= 3 AND cover_days < $stock_days ORDER BY days, pace DESC, listing
  - table: shop_falling
    money: [latest, earlier, down]
    sql: |
      SELECT 'shop' AS whole, sum(ordered) AS latest, sum(ordered_before) AS earlier, 100 - 100 * latest / earlier AS down
      FROM alert_products HAVING sum(orders_before) >= 20 AND earlier > 0 AND down >= $fall
  # A fall must also stand three standard deviations clear of chance, or small sellers would alarm every week.
  - table: falling
    money: []
    sql: |
      SELECT listing, product, orders, orders_before, stock, connection, nmId FROM alert_products
      WHERE 100 * (orders_before - orders) >= $fall * orders_before
        AND orders_before - orders > 3 * sqrt(orders_before + orders)
      ORDER BY ordered_before - ordered DESC, orders_before - orders DESC, listing
  - table: overspending
    money: [spent, ordered]
    sql: |
      SELECT campaign, coalesce(campaign_name, campaign) AS name, sum(spend) AS spent, sum(revenue) AS ordered, connection, advertId
      FROM ad_days GROUP BY ALL HAVING spent > 0 AND spent >= $ad_spend AND 100 * spent > $drr * ordered ORDER BY spent DESC, campaign
  # Saved copies of the digest read this.
  - table: alert_ads
    money: [days]
    sql: 'SELECT advertId, list({date: day, sum: spend, sum_price: revenue}) AS days FROM ad_days GROUP BY advertId'
  - table: one_star
    sql: |
      SELECT review_id AS id, day AS written, listing, coalesce(title, listing) AS product, nmId,
        concat_ws(' ', nullif(text, ''), nullif(cons, '')) AS whole,
        CASE WHEN whole = '' THEN '—' WHEN length(whole) > 200 THEN left(whole, 200) || '…' ELSE whole END AS words, connection
      FROM books.reviews LEFT JOIN product_titles USING (connection, listing) WHERE rating = 1 AND day >= $week ORDER BY "at" DESC, id
  - say:
      ru: "**Токен кабинета действует до {expires}.** Создайте новый в кабинете и замените его на странице «Магазины»."
      en: "**A cabinet's token is valid until {expires}.** Make a new one and replace it on the Shops page."
    from: SELECT $token_expires::DATE AS expires WHERE expires <= $today + 14
    once: expires
  # Each check waits for a whole read: half of the rows could neither raise an alarm nor clear one.
  # A cabinet with no ads key or no plan for reviews does not silence the others.
  - say:
      ru: "{product} ({listing}): осталось {stock} шт., заказывают {a_day} в день"
      en: "{product} ({listing}): {stock} left, with {a_day} ordered a day"
    heading: ["**Заканчивается товар:**", "**Stock is running out:**"]
    empty: [Ходовых товаров хватает., No selling product is running out.]
    from: running_out
    once: listing
    when: $pace_ok AND $stocks_ok
  - say:
      ru: "**Заказы магазина упали на {down:%}:** {latest:rub} за 7 дней против {earlier:rub} неделей раньше."
      en: "**The shop's orders fell by {down:%}:** {latest:rub} in 7 days, against {earlier:rub} the week before."
    from: shop_falling
    once: whole
    when: $orders_ok
  - say:
      ru: "{product} ({listing}): {orders} за 7 дней, неделей раньше — {orders_before}; остаток {stock} шт."
      en: "{product} ({listing}): {orders} in 7 days, {orders_before} the week before; {stock} in stock"
    heading: ["**Упали заказы:**", "**Orders have fallen:**"]
    empty: [Резкого падения заказов нет ни у одного товара., No product's orders have fallen sharply.]
    from: falling
    once: listing
    when: $orders_ok
  - say:
      ru: "Кампания «{name}» ({campaign}): потрачено {spent:rub}, заказов на {ordered:rub}"
      en: "The campaign “{name}” ({campaign}): {spent:rub} spent, for orders of {ordered:rub}"
    heading: ["**Реклама за три дня съела больше {drr:%} выручки:**", "**Over three days, ads took more than {drr:%} of revenue:**"]
    empty: [Перерасхода на рекламу нет., No campaign is overspending.]
    from: overspending
    once: campaign
    when: $sees_money AND ($ads_ok OR EXISTS (FROM overspending WHERE list_contains($ads_current::VARCHAR[], connection)))
  - say: "{written}, {product} ({listing}): {words}"
    heading: ["**Отзывы с одной звездой:**", "**One-star reviews:**"]
    empty: [Отзывов с одной звездой за неделю нет., There were no one-star reviews this week.]
    from: one_star
    once: id
    when: $reviews_ok OR EXISTS (FROM one_star WHERE list_contains($reviews_current::VARCHAR[], connection))
