name: ad_days
title: [Реклама по дням, Ads by day]
about:
  ru: Расход и заказы каждой кампании по товарам и дням.
  en: The table `ad_days`, with each campaign's spend and orders by product and day.
listed: false
params:
  since: {type: date}
  until: {type: date}
steps:
  - books: [ads, campaigns]
    since: $since
    until: $until
  # Saved copies of `ads` test it under this name.
  - let: {ad_stats_ok: $ads_ok}
  - use: product_titles
  - table: ad_days
    money: [spend, revenue]
    sql: |
      SELECT day, connection, campaign, c.name AS campaign_name, c.status AS campaign_status, listing, title,
        views, clicks, orders, spend, order_sum AS revenue, nmId, try_cast(campaign AS BIGINT) AS advertId
      FROM books.ads LEFT JOIN books.campaigns c USING (connection, campaign) LEFT JOIN product_titles USING (connection, listing)
      WHERE day BETWEEN $since AND $until
