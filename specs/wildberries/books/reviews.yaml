title: {ru: отзывы, en: reviews}
routes:
  # WB archives a review that has had no reply for 30 days, so until then it can change.
  - name: recent
    kind: days
    reach_days: 29
    settles_days: 29
    reads: &recent
      waiting:
        call: GET /api/v1/feedbacks
        query: {isAnswered: false, dateFrom: $since, dateTo: $until}
      answered:
        call: GET /api/v1/feedbacks
        query: {isAnswered: true, dateFrom: $since, dateTo: $until}
    tables:
      # A review answered during the read is in both parts.
      reviews: |
        SELECT DISTINCT ON (id) id AS review_id, 'review' AS kind, createdDate::DATE AS day, createdDate AS "at",
          productDetails.nmId AS listing, productValuation AS rating, text, pros, cons, nullif(answer.text, '') AS reply,
          is_waiting AND reply IS NULL AS needs_reply
        FROM (SELECT *, false AS is_waiting FROM answered UNION ALL BY NAME SELECT *, true AS is_waiting FROM waiting)
        ORDER BY id, is_waiting
  # The archive takes no dates, so it is read whole, once.
  - name: archive
    kind: days
    window_days: 3650
    lag_days: 30
    reads:
      <<: *recent
      archive: {call: GET /api/v1/feedbacks/archive}
    tables:
      reviews: |
        SELECT DISTINCT ON (id) id AS review_id, 'review' AS kind, createdDate::DATE AS day, createdDate AS "at",
          productDetails.nmId AS listing, productValuation AS rating, text, pros, cons, nullif(answer.text, '') AS reply,
          is_waiting AND reply IS NULL AS needs_reply
        FROM (
          SELECT *, false AS is_waiting FROM answered UNION ALL BY NAME SELECT *, false AS is_waiting FROM archive
          UNION ALL BY NAME SELECT *, true AS is_waiting FROM waiting
        )
        ORDER BY id, is_waiting
