title: {ru: отзывы Ozon, en: Ozon reviews}
needs: [listings]
routes:
  - name: reviews
    kind: days
    window_days: 182
    settles_days: 30
    reads:
      reviews:
        call: POST /v2/review/list
        body: {filters: {published_from: "${since}T00:00:00+03:00", published_to: "${until}T23:59:59+03:00"}}
      # A reply need not mark its review as processed, and a comment may be another buyer's. Each review costs a request,
      # so the replies to processed ones are not read.
      comments:
        call: POST /v1/review/comment/list
        for_each: SELECT id AS review_id FROM reviews WHERE status <> 'PROCESSED' AND comments_amount > 0
        body: {review_id: $review_id}
    covers: |
      SELECT range::DATE FROM range($since, $until + 1, INTERVAL 1 DAY) WHERE 'listings' IN (SELECT source FROM kept.days)
    tables:
      # An older day is not read again, so a review of it that stayed waiting here would be answered twice.
      reviews: |
        SELECT reviews.id AS review_id, 'review' AS kind, published_at::TIMESTAMP::DATE AS day, published_at AS "at",
          coalesce(listing, sku::VARCHAR) AS listing, rating, text, reply,
          status <> 'PROCESSED' AND reply IS NULL AND day > $today - 30 AS needs_reply
        FROM reviews
        LEFT JOIN (SELECT review_id, max(text) AS reply FROM comments WHERE is_owner GROUP BY ALL) AS own
          ON own.review_id::VARCHAR = reviews.id::VARCHAR
        LEFT JOIN (SELECT listing, unnest(string_split(ids['skus'], ',')) AS id FROM books.listings) AS cards
          ON cards.id = sku::VARCHAR
