title: {ru: карточки, en: listings}
routes:
  - name: cards
    kind: snapshot
    reads:
      cards: {call: POST /content/v2/get/cards/list}
      trash: {call: POST /content/v2/get/cards/trash}
      blocked: {call: GET /api/v1/analytics/banned-products/blocked, optional: true}
      # A base token's one call an hour is left to the owner.
      promotions:
        call: GET /api/v1/calendar/promotions
        query: {startDateTime: $today}
        optional: true
        not_for_keys: [base]
      # WB does not list the goods of an automatic promotion.
      promoted:
        call: GET /api/v1/calendar/promotions/nomenclatures
        for_each: |
          SELECT id AS promotionID FROM promotions
          WHERE type = 'regular' AND $now BETWEEN startDateTime::TIMESTAMP AND endDateTime::TIMESTAMP
        query: {promotionID: $promotionID, inAction: true}
        optional: true
    tables:
      listings: |
        WITH every AS (
          SELECT nmID, vendorCode, title, brand, subjectName, subjectID, imtID, sizes, dimensions, createdAt, false AS trashed
          FROM cards
          UNION ALL BY NAME
          SELECT nmID, vendorCode, subjectName, subjectID, sizes, dimensions, createdAt, true AS trashed
          FROM trash WHERE nmID NOT IN (SELECT nmID FROM cards)
        ),
        -- Where the list of blocked cards could not be read, a card stays as it was.
        blocks AS (
          SELECT nmId::VARCHAR AS listing, min(reason) AS reason FROM blocked GROUP BY ALL
          UNION ALL SELECT listing, status_reason FROM books.listings WHERE status = 'blocked' AND NOT $blocked_ok
        )
        SELECT nmID AS listing, vendorCode AS article,
          coalesce(nullif(every.title, ''), earlier.title, vendorCode::VARCHAR) AS title,
          coalesce(every.brand, earlier.brand) AS brand, subjectName AS subject, subjectID AS subject_id,
          CASE WHEN trashed THEN 'archived' WHEN blocks.listing IS NOT NULL THEN 'blocked' ELSE 'active' END AS status,
          blocks.reason AS status_reason,
          flatten([coalesce(size.skus, []) FOR size IN sizes]) AS barcodes,
          [{barcode: size.skus[1], name: size.techSize, id: size.chrtID} FOR size IN sizes] AS variants,
          MAP {'imtID': imtID::VARCHAR} AS ids,
          dimensions.length * dimensions.width * dimensions.height / 1000 AS volume_l,
          if($promotions_ok AND $promoted_ok, nmID IN (SELECT id FROM promoted), NULL) AS in_promotion,
          TRY_CAST(createdAt AS TIMESTAMP) AS created
        FROM every
        LEFT JOIN blocks ON blocks.listing = nmID::VARCHAR
        LEFT JOIN books.listings AS earlier ON earlier.listing = nmID::VARCHAR
        -- WB's stand-in for goods it could not identify.
        WHERE nmID <> 99866376
