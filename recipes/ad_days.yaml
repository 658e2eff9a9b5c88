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
  - call: GET /adv/v3/fullstats
    query: {beginDate: $since, endDate: $until}
    table: ad_stats
    optional: true
  - table: ad_days
    sql: |
      WITH by_day AS (SELECT advertId, unnest(days) AS d FROM ad_stats),
      by_app AS (SELECT advertId, d.date::DATE AS day, unnest(d.apps) AS app FROM by_day),
      by_product AS (SELECT advertId, day, unnest(app.nms) AS nm FROM by_app)
      SELECT advertId, nm.nmId, day, any_value(nm.name) AS title, sum(nm.views) AS views, sum(nm.clicks) AS clicks,
        sum(nm.orders) AS orders, sum(nm.sum::DECIMAL(18, 2)) AS spend, sum(nm.sum_price::DECIMAL(18, 2)) AS revenue
      FROM by_product WHERE day BETWEEN $since AND $until
      GROUP BY advertId, nm.nmId, day
