title: {ru: размещение на складах Ozon, en: storage at Ozon}
weights_only: true
# Ozon makes five of these reports a day.
history_days: 90
refresh_minutes: 1440
routes:
  - name: report
    kind: days
    lag_days: 1
    settles_days: 2
    reads:
      stored:
        call: POST /v1/report/placement/by-products/create
        body: {date_from: $since, date_to: $until}
    tables:
      # A file with no rows has no columns either.
      storage: |
        SELECT coalesce(try_strptime("Дата"::VARCHAR, '%d.%m.%Y'), "Дата"::VARCHAR::TIMESTAMP)::DATE AS day,
          "Артикул" AS listing,
          sum(coalesce(*COLUMNS('^Начисленная стоимость'))::DECIMAL(18, 6)) AS amount
        FROM (FROM stored UNION ALL BY NAME SELECT NULL AS "Дата", NULL AS "Артикул", NULL AS "Начисленная стоимость" WHERE false)
        GROUP BY ALL HAVING amount <> 0
