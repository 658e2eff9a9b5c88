title: {ru: воронка продаж, en: the sales funnel}
refresh_minutes: 720
history_days: 89
routes:
  # One report in ten minutes, and 90 days without the Medium plan. Its columns are not in the API's document.
  - name: funnel
    kind: days
    window_days: 89
    reach_days: 89
    settles_days: 21
    reads:
      funnel: {call: POST /v2/reports/shows-sales/generate, body: {dateFrom: $since, dateTo: $until, grouping: OFFERS}}
    tables:
      traffic: |
        WITH lines AS (
          SELECT unnest(from_json(to_json(funnel), '{"day": "VARCHAR", "offerId": "VARCHAR", "clicks": "BIGINT",
            "toCart": "BIGINT", "orderItems": "BIGINT", "orderItemsTotalAmount": "DOUBLE",
            "orderItemsDeliveredFromOrderedCount": "BIGINT", "orderItemsDeliveredFromOrderedTotalAmount": "DOUBLE"}'))
          FROM funnel
        )
        SELECT strptime(coalesce(day, 'no day'), ['%Y-%m-%d', '%d-%m-%Y', '%d.%m.%Y'])::DATE AS day, offerId AS listing,
          sum(clicks) AS visits, sum(toCart) AS carts, sum(orderItems) AS orders, sum(orderItemsTotalAmount) AS order_sum,
          sum(orderItemsDeliveredFromOrderedCount) AS buyouts, sum(orderItemsDeliveredFromOrderedTotalAmount) AS buyout_sum
        FROM lines WHERE offerId IS NOT NULL GROUP BY ALL
