title: {ru: вопросы, en: questions}
routes:
  - name: questions
    kind: days
    window_days: 84
    settles_days: 30
    reread_at_days: [60, 120, 180]
    reads:
      questions:
        call: POST /v1/businesses/{businessId}/goods-questions
        body: {dateFrom: $since, dateTo: $until}
      waiting:
        call: POST /v1/businesses/{businessId}/goods-questions
        body: {dateFrom: $since, dateTo: $until, needAnswer: true}
      # An answer takes a request of its own, so only the latest are read, and each once.
      answers:
        call: POST /v1/businesses/{businessId}/goods-questions/answers
        for_each: |
          SELECT questionIdentifiers.id AS question FROM questions
          WHERE createdAt::DATE > $today - 30 AND question NOT IN (SELECT questionIdentifiers.id FROM waiting)
            AND question::VARCHAR NOT IN (SELECT review_id FROM books.reviews WHERE kind = 'question' AND reply IS NOT NULL)
          ORDER BY createdAt DESC LIMIT 100
        body: {questionId: $question}
        optional: true
    tables:
      reviews: |
        WITH asked AS (
          SELECT questionIdentifiers.id, questionIdentifiers.offerId, createdAt, text,
            questionIdentifiers.id IN (SELECT questionIdentifiers.id FROM waiting) AS is_waiting
          FROM questions
        )
        SELECT asked.id AS review_id, 'question' AS kind, createdAt::DATE AS day, createdAt AS "at", offerId AS listing,
          asked.text, if(is_waiting, NULL, coalesce(own.text, earlier.reply)) AS reply, is_waiting AS needs_reply
        FROM asked
        LEFT JOIN (
          SELECT question, arg_max(text, id) AS text FROM answers
          WHERE author.type = 'BUSINESS' AND status IN ('PUBLISHED', 'UNMODERATED') GROUP BY ALL
        ) AS own ON own.question = asked.id
        LEFT JOIN books.reviews AS earlier ON earlier.review_id = asked.id::VARCHAR AND earlier.kind = 'question'
