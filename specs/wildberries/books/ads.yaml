title: {ru: статистика рекламы, en: ad statistics}
routes:
  - name: statistics
    kind: days
    settles_days: 3
    # Orders are credited to a click for some days after it.
    reread_at_days: [14]
    reads:
      groups: {call: GET /adv/v1/promotion/count}
      statistics:
        call: GET /adv/v3/fullstats
        query:
          beginDate: $since
          endDate: $until
          # Fifty campaigns take 20 seconds, and most of an old shop's ended long ago.
          ids:
            sql: |
              SELECT DISTINCT each.advertId FROM groups, unnest(advert_list) AS u(each)
              WHERE status IN (9, 11) OR (status = 7 AND coalesce(each.changeTime::DATE >= $since - 7, true)) ORDER BY 1
    tables:
      ads: |
        WITH by_day AS (SELECT advertId, unnest(days) AS d FROM statistics),
        by_app AS (SELECT advertId, d.date::DATE AS day, unnest(d.apps) AS app FROM by_day),
        by_card AS (SELECT advertId, day, unnest(app.nms) AS nm FROM by_app)
        SELECT day, advertId AS campaign, nm.nmId AS listing, sum(nm.views) AS views, sum(nm.clicks) AS clicks,
          sum(nm.orders) AS orders, sum(nm.sum_price::DECIMAL(18, 2)) AS order_sum, sum(nm.sum::DECIMAL(18, 2)) AS spend
        FROM by_card GROUP BY ALL
