name: promotion_offers
title: [Цены в акциях, Prices in promotions]
about:
  ru: В какие акции можно войти с каждым товаром и по какой цене.
  en: The table `promotion_offers`, with each product's price in each promotion that it may join or has joined.
listed: false
params:
  days: {type: integer, default: 30, min: 1, max: 180}
steps:
  - let: {until: $today + $days}
  - books: [prices]
  - call: GET /api/v1/calendar/promotions
    for_each: SELECT connection FROM books.cabinets WHERE marketplace = 'wildberries'
    connection: $connection
    query: {startDateTime: $today, endDateTime: $until}
    table: promotion_calendar
  - call: GET /api/v1/calendar/promotions/nomenclatures
    for_each: |
      SELECT connection, id AS promotionID, name AS promotion, startDateTime AS starts, endDateTime AS ends
      FROM promotion_calendar WHERE type = 'regular' AND endDateTime > $now
    connection: $connection
    query: {promotionID: $promotionID}
    table: promotion_goods
    optional: true
  # `planPrice` is a ceiling: a whole-percent discount lands under it, and joining never raises a price.
  - table: promotion_offers
    sql: |
      SELECT g.connection, g.id::VARCHAR AS listing, promotionID::VARCHAR AS promotion_id, promotion, starts, ends,
        starts <= $now AS running, inAction AS joined, p.price,
        least(planPrice, p.price, round(list_price * (100 - planDiscount) * 0.01, 2)) AS promo_price
      FROM promotion_goods g LEFT JOIN books.price_now p ON p.connection = g.connection AND p.listing = g.id::VARCHAR
      WHERE planPrice > 0
