title: {ru: вопросы Ozon, en: Ozon questions}
needs: [listings]
routes:
  # A question can be answered at any age.
  - name: questions
    kind: days
    window_days: 3650
    settles_days: 366
    reads:
      questions:
        call: POST /v1/question/list
        body: {filter: {date_from: "${since}T00:00:00+03:00", date_to: "${until}T23:59:59+03:00"}}
    covers: |
      SELECT range::DATE FROM range($since, $until + 1, INTERVAL 1 DAY) WHERE 'listings' IN (SELECT source FROM kept.days)
    tables:
      reviews: |
        SELECT questions.id AS review_id, 'question' AS kind, published_at::TIMESTAMP::DATE AS day, published_at AS "at",
          coalesce(listing, sku::VARCHAR) AS listing, text, status <> 'PROCESSED' AND answers_count = 0 AS needs_reply
        FROM questions LEFT JOIN (SELECT listing, unnest(string_split(ids['skus'], ',')) AS id FROM books.listings) AS cards
          ON cards.id = sku::VARCHAR
