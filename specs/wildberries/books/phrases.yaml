title: {ru: поисковые кластеры рекламы, en: ads' search clusters}
refresh_minutes: 720
needs: [bids, campaigns]
routes:
  - name: clusters
    kind: snapshot
    reads:
      clusters:
        call: POST /adv/v0/normquery/stats
        for_each: SELECT $until - 17 AS first_day, $until - 1 AS last_day
        body:
          from: $first_day
          to: $last_day
          items: &items
            sql: |
              SELECT DISTINCT {advert_id: campaign::BIGINT, nm_id: listing::BIGINT} FROM books.bids
              SEMI JOIN (FROM books.campaigns WHERE status = 'active') USING (campaign)
              WHERE day = (SELECT max(day) FROM books.bids) ORDER BY 1
      minus:
        call: POST /adv/v0/normquery/get-minus
        body: {items: *items}
    tables:
      phrases: |
        WITH seen AS (SELECT advert_id, nm_id, c.norm_query AS phrase, c.clicks, c.orders, c.spend FROM clusters, unnest(stats) AS u(c)),
        barred AS (SELECT advert_id, nm_id, unnest(norm_queries) AS phrase, true AS excluded FROM minus)
        SELECT advert_id AS campaign, nm_id AS listing, phrase, coalesce(clicks, 0) AS clicks, coalesce(orders, 0) AS orders,
          coalesce(spend, 0) AS spend, coalesce(excluded, false) AS excluded
        FROM seen FULL JOIN barred USING (advert_id, nm_id, phrase)
