title: {ru: заказы Ozon, en: Ozon orders}
# A posting does not say when it was delivered. Its sale is accrued on that day.
needs: [listings, money]
routes:
  - name: postings
    kind: days
    window_days: 91
    settles_days: 2
    reread_at_days: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 21, 30, 45, 60]
    reads:
      # A posting may go into processing on the day after it was made.
      from_seller: &postings
        call: POST /v4/posting/fbs/list
        for_each: SELECT $since - 1 AS day_before
        body: {filter: {since: $day_before, to: $until}, with: {analytics_data: true}}
      from_ozon: {<<: *postings, call: POST /v3/posting/fbo/list}
      returns:
        call: POST /v1/returns/list
        for_each: SELECT least($until + 90, $today) AS last_day
        body:
          filter: {logistic_return_date: {time_from: "${since}T00:00:00+03:00", time_to: "${last_day}T23:59:59+03:00"}}
        optional: true
    tables:
      # A line of which only a part came back is two rows.
      orders: |
        WITH postings AS (
          SELECT posting_number::VARCHAR AS order_id, in_process_at::TIMESTAMP AS "at", status::VARCHAR AS stage,
            to_json(products) AS products, 'seller' AS scheme, delivery_method.warehouse::VARCHAR AS warehouse,
            coalesce(nullif(analytics_data.region::VARCHAR, ''), analytics_data.city::VARCHAR) AS region
          FROM from_seller
          UNION ALL
          SELECT posting_number, coalesce(in_process_at::TIMESTAMP, created_at::TIMESTAMP), status, to_json(products),
            'marketplace', analytics_data.warehouse_name, analytics_data.city
          FROM from_ozon
        ), lines AS (
          SELECT * EXCLUDE (line), line ->> 'offer_id' AS listing, (line ->> 'quantity')::BIGINT AS quantity,
            (line ->> '$.price.amount')::DECIMAL(18, 2) AS price
          FROM (SELECT * EXCLUDE (products), unnest(products -> '$[*]') AS line FROM postings)
          -- The postings that it was split into have its goods.
          WHERE stage <> 'cancelled_from_split_pending'
        ), sales AS (
          SELECT unit_number::VARCHAR AS order_id, min(date::DATE) AS sold_on FROM kept.accruals
          WHERE date::DATE >= $since AND list_max((to_json(posting) ->> '$.products[*].commission.sale_amount.amount')::DOUBLE[]) > 0
          GROUP BY ALL
        ), came_back AS (
          SELECT posting_number::VARCHAR AS order_id, product.offer_id::VARCHAR AS listing, sum(product.quantity) AS back,
            max(logistic.return_date::TIMESTAMP)::DATE AS back_on, bool_or(type::VARCHAR = 'ClientReturn') AS was_bought
          FROM returns GROUP BY ALL
        ), parts AS (
          SELECT *, least(quantity, coalesce(back, 0)) AS gone,
            CASE WHEN stage IN ('cancelled', 'not_accepted') THEN 'cancelled'
              WHEN stage = 'delivered' OR sold_on IS NOT NULL THEN 'sold' ELSE 'open' END AS state,
            unnest([
              {units: quantity - gone, status: state, closed_day: if(state = 'sold', sold_on, NULL)},
              {units: gone, status: if(was_bought, 'returned', 'cancelled'), closed_day: back_on}
            ]) AS part
          FROM lines LEFT JOIN sales USING (order_id) LEFT JOIN came_back USING (order_id, listing)
        )
        SELECT order_id, "at"::DATE AS day, "at", listing, barcodes[1] AS variant, part.units, price, part.status,
          part.closed_day, scheme, nullif(warehouse, '') AS warehouse, nullif(region, '') AS region
        FROM parts LEFT JOIN books.listings USING (listing) WHERE part.units > 0
