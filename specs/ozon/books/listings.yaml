title: {ru: карточки Ozon, en: Ozon listings}
routes:
  - name: cards
    kind: snapshot
    reads:
      cards: {call: POST /v3/product/info/list}
      attributes: {call: POST /v4/product/info/attributes, optional: true}
      promotions: {call: GET /v1/actions, optional: true}
      promoted:
        call: POST /v2/actions/products
        for_each: |
          SELECT id AS action_id FROM promotions
          WHERE is_participating AND $now BETWEEN date_start::TIMESTAMP AND date_end::TIMESTAMP
        body: {action_id: $action_id}
        optional: true
      # The tree is large, so it is read only for a type that has no name yet.
      categories:
        call: POST /v1/description-category/tree
        for_each: |
          SELECT DISTINCT true AS is_new FROM cards
          WHERE type_id::VARCHAR NOT IN (SELECT subject_id FROM books.listings WHERE subject IS NOT NULL)
        optional: true
    tables:
      # Each size is a card of its own. Accruals, reviews and ads name a card by any one of its `skus`.
      listings: |
        WITH subjects AS (
          SELECT subject_id, min(subject) AS subject FROM (
            SELECT leaf ->> 'type_id' AS subject_id, leaf ->> 'type_name' AS subject
            FROM (SELECT unnest(to_json(categories) -> '$..children[*]') AS leaf FROM categories)
            UNION ALL SELECT subject_id, subject FROM books.listings
          ) GROUP BY ALL
        ), described AS (
          SELECT id, [each."values"[1].value FOR each IN attributes.attributes IF each.id::VARCHAR = '85'][1] AS brand,
            depth::DOUBLE * width * height
              * CASE dimension_unit::VARCHAR WHEN 'mm' THEN 1e-6 WHEN 'cm' THEN 1e-3 WHEN 'in' THEN 0.016387 END AS litres
          FROM attributes
        )
        SELECT offer_id AS listing, offer_id AS article, coalesce(nullif(name, ''), offer_id::VARCHAR) AS title,
          coalesce(described.brand, earlier.brand) AS brand, subjects.subject, type_id AS subject_id,
          CASE WHEN is_archived OR is_autoarchived THEN 'archived'
            WHEN statuses.moderate_status::VARCHAR = 'declined' THEN 'blocked' ELSE 'active' END AS status,
          if(statuses.moderate_status::VARCHAR = 'declined', nullif(statuses.status_description, ''), NULL) AS status_reason,
          coalesce(cards.barcodes, []) AS barcodes, [{barcode: cards.barcodes[1], name: NULL, id: cards.sku}] AS variants,
          MAP {
            'product_id': cards.id::VARCHAR, 'sku': cards.sku::VARCHAR,
            'description_category_id': description_category_id::VARCHAR,
            'skus': array_to_string(list_sort(list_distinct(
              [nullif(each::VARCHAR, '0') FOR each IN [cards.sku] || [source.sku FOR source IN coalesce(sources, [])]]
            )), ',')
          } AS ids,
          coalesce(litres, earlier.volume_l) AS volume_l,
          if($promotions_ok AND $promoted_ok, cards.id IN (SELECT id FROM promoted), NULL) AS in_promotion,
          TRY_CAST(created_at AS TIMESTAMP) AS created
        FROM cards LEFT JOIN described USING (id)
        LEFT JOIN subjects ON subjects.subject_id = type_id::VARCHAR
        LEFT JOIN books.listings AS earlier ON earlier.listing = offer_id::VARCHAR
