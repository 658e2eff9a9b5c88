title: {ru: отзывы, en: reviews}
routes:
  - name: feedback
    kind: days
    window_days: 179
    settles_days: 30
    reread_at_days: [60, 120, 180]
    reads:
      feedback:
        call: POST /v2/businesses/{businessId}/goods-feedback
        body: {dateTimeFrom: $since, dateTimeTo: $until}
      # A reply takes a request of its own, so only the latest are read, and each once.
      replies:
        call: POST /v2/businesses/{businessId}/goods-feedback/comments
        for_each: |
          SELECT feedbackId AS review FROM feedback
          WHERE statistics.commentsCount > 0 AND createdAt::DATE > $today - 30 AND feedbackId::VARCHAR NOT IN (
            SELECT review_id FROM books.reviews WHERE kind = 'review' AND reply IS NOT NULL
          )
          ORDER BY createdAt DESC LIMIT 100
        body: {feedbackId: $review}
        optional: true
    tables:
      reviews: |
        SELECT feedbackId AS review_id, 'review' AS kind, createdAt::DATE AS day, createdAt AS "at",
          identifiers.offerId AS listing, statistics.rating, description.comment AS text, description.advantages AS pros,
          description.disadvantages AS cons,
          if(statistics.commentsCount > 0, coalesce(own.text, earlier.reply), NULL) AS reply,
          needReaction AND own.text IS NULL AS needs_reply
        FROM feedback
        LEFT JOIN (
          SELECT review, arg_max(text, id) AS text FROM replies
          WHERE author.type = 'BUSINESS' AND status IN ('PUBLISHED', 'UNMODERATED') GROUP BY ALL
        ) AS own ON own.review = feedbackId
        LEFT JOIN books.reviews AS earlier ON earlier.review_id = feedbackId::VARCHAR AND earlier.kind = 'review'
