title: {ru: тарифы комиссии, en: commission tariffs}
refresh_minutes: 1440
routes:
  - name: commission
    kind: snapshot
    reads:
      rates: {call: GET /api/v1/tariffs/commission}
    tables:
      # Sellers outside Russia get other fields, and so no rows.
      tariffs: |
        SELECT rate ->> 'subjectID' AS subject_id,
          max(greatest((rate ->> 'paidStorageKgvp')::DOUBLE, (rate ->> 'kgvpMarketplace')::DOUBLE)) AS commission
        FROM (SELECT to_json(rates) AS rate FROM rates) GROUP BY ALL HAVING commission IS NOT NULL
