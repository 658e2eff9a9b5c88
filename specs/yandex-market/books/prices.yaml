title: {ru: цены, en: prices}
routes:
  - name: offers
    kind: snapshot
    reads:
      offers: {call: "POST /v2/businesses/{businessId}/offer-prices"}
      promos: {call: "POST /v2/businesses/{businessId}/promos", optional: true}
      promoted:
        call: POST /v2/businesses/{businessId}/promos/offers
        for_each: |
          SELECT id AS promo FROM promos
          WHERE participating AND $today BETWEEN period.dateTimeFrom::DATE AND period.dateTimeTo::DATE
        body: {promoId: $promo}
        optional: true
    tables:
      prices: |
        WITH own AS (
          SELECT offerId::VARCHAR AS listing, price.value AS amount, price.discountBase AS base,
            price.currencyId::VARCHAR AS code
          FROM offers WHERE price.value IS NOT NULL
        ), lowest AS (
          SELECT offerId::VARCHAR AS listing, min(params.discountParams.promoPrice) AS promo_price FROM promoted
          WHERE status::VARCHAR NOT IN ('NOT_PARTICIPATING', 'RENEW_FAILED') GROUP BY ALL
        )
        SELECT listing, coalesce(nullif(base, 0), amount) AS list_price, 100 * (1 - amount / list_price) AS discount,
          amount AS price, least(amount, promo_price) AS lowest_price, replace(code, 'RUR', 'RUB') AS currency
        FROM own LEFT JOIN lowest USING (listing)
