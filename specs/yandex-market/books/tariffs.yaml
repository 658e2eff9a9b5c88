title: {ru: тарифы комиссии, en: commission tariffs}
needs: [listings, prices]
refresh_minutes: 1440
routes:
  # There is no list of tariffs, so the calculator is asked about a usual product of each category.
  - name: calculator
    kind: snapshot
    reads:
      rates:
        call: POST /v2/tariffs/calculate
        for_each: SELECT unnest(['FBS', 'FBY']) AS model
        body:
          parameters: {sellingProgram: $model}
          offers:
            sql: |
              SELECT {categoryId: subject_id::BIGINT, price: median(price)::DOUBLE, length: 10, width: 10, height: 10, weight: 1}
              FROM books.listings JOIN books.prices USING (listing)
              WHERE day = $today AND subject_id IS NOT NULL GROUP BY subject_id
    tables:
      tariffs: |
        SELECT offer.categoryId AS subject_id, max(100 * tariff.amount / offer.price) AS commission
        FROM rates, unnest(tariffs) AS u(tariff) WHERE tariff.type = 'FEE' GROUP BY ALL
