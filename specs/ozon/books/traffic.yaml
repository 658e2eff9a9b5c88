title: {ru: воронка Ozon, en: Ozon traffic}
needs: [listings]
# The method gives a thousand rows a minute, one for a product on a day.
history_days: 88
refresh_minutes: 180
routes:
  - name: funnel
    kind: days
    settles_days: 2
    reads:
      funnel:
        call: POST /v1/analytics/data
        body: &asked
          date_from: $since
          date_to: $until
          dimension: [sku, day]
          metrics: [revenue, ordered_units, hits_tocart, session_view_pdp]
    covers: &with_cards |
      SELECT range::DATE FROM range($since, $until + 1, INTERVAL 1 DAY) WHERE 'listings' IN (SELECT source FROM kept.days)
    tables: &tables
      traffic: |
        SELECT dimensions[2].id::VARCHAR::DATE AS day, coalesce(listing, dimensions[1].id::VARCHAR) AS listing,
          sum(metrics[1]::DECIMAL(18, 2)) AS order_sum, sum(metrics[2]::BIGINT) AS orders,
          sum(metrics[3]::BIGINT) AS carts, sum(metrics[4]::BIGINT) AS visits
        FROM funnel LEFT JOIN (SELECT listing, unnest(string_split(ids['skus'], ',')) AS id FROM books.listings)
          ON id = dimensions[1].id::VARCHAR
        GROUP BY ALL
  # Without Premium Plus, visits and carts stay unknown.
  - name: orders_only
    kind: days
    settles_days: 2
    reach_days: 88
    reads:
      funnel:
        call: POST /v1/analytics/data
        body: {<<: *asked, metrics: [revenue, ordered_units]}
    covers: *with_cards
    tables: *tables
