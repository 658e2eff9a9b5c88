title: {ru: вопросы, en: questions}
routes:
  # A question can be answered at any age, and a year of them is two requests.
  - name: questions
    kind: days
    window_days: 3650
    settles_days: 365
    reads:
      waiting:
        call: GET /api/v1/questions
        query: {isAnswered: false, dateFrom: $since, dateTo: $until}
      answered:
        call: GET /api/v1/questions
        query: {isAnswered: true, dateFrom: $since, dateTo: $until}
    tables:
      reviews: |
        SELECT DISTINCT ON (id) id AS review_id, 'question' AS kind, createdDate::DATE AS day, createdDate AS "at",
          productDetails.nmId AS listing, text, nullif(answer.text, '') AS reply, is_waiting AND reply IS NULL AS needs_reply
        FROM (SELECT *, false AS is_waiting FROM answered UNION ALL BY NAME SELECT *, true AS is_waiting FROM waiting)
        ORDER BY id, is_waiting
