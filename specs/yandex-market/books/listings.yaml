title: {ru: карточки, en: listings}
routes:
  - name: catalogue
    kind: snapshot
    reads:
      offers: {call: "POST /v2/businesses/{businessId}/offer-mappings"}
      archive: {call: "POST /v2/businesses/{businessId}/offer-mappings", body: {archived: true}}
      quarantine: {call: "POST /v2/businesses/{businessId}/price-quarantine", optional: true}
      promos: {call: "POST /v2/businesses/{businessId}/promos", optional: true}
      promoted:
        call: POST /v2/businesses/{businessId}/promos/offers
        for_each: |
          SELECT id AS promo FROM promos
          WHERE participating AND $today BETWEEN period.dateTimeFrom::DATE AND period.dateTimeTo::DATE
        body: {promoId: $promo}
        optional: true
    tables:
      listings: |
        WITH every AS (
          SELECT offer.offerId::VARCHAR AS listing, offer.name, offer.vendor, offer.barcodes::VARCHAR[] AS codes,
            offer.cardStatus::VARCHAR AS state, offer.weightDimensions AS box, mapping, archived,
            offer.offerId::VARCHAR IN (SELECT offerId::VARCHAR FROM quarantine) AS is_quarantined
          FROM (SELECT *, false AS archived FROM offers UNION ALL BY NAME SELECT *, true AS archived FROM archive)
        )
        SELECT DISTINCT ON (listing) listing, listing AS article, coalesce(name, listing) AS title, vendor AS brand,
          mapping.marketCategoryName AS subject, mapping.marketCategoryId AS subject_id,
          CASE WHEN archived THEN NULL WHEN state = 'NO_CARD_ERRORS' THEN 'Карточка не создана из-за ошибки'
            WHEN is_quarantined THEN 'Цена в карантине' END AS status_reason,
          CASE WHEN archived THEN 'archived' WHEN status_reason IS NOT NULL THEN 'blocked' ELSE 'active' END AS status,
          coalesce(codes, []) AS barcodes, [{barcode: codes[1], name: NULL, id: listing}] AS variants,
          MAP {'marketSku': mapping.marketSku::VARCHAR} AS ids, box.length * box.width * box.height / 1000 AS volume_l,
          if($promos_ok AND $promoted_ok, listing IN (
            SELECT offerId::VARCHAR FROM promoted WHERE status::VARCHAR NOT IN ('NOT_PARTICIPATING', 'RENEW_FAILED')
          ), NULL) AS in_promotion
        FROM every ORDER BY listing, archived
