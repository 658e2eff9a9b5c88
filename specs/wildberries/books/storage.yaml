title: {ru: платное хранение, en: paid storage}
refresh_minutes: 720
routes:
  - name: report
    kind: days
    window_days: 8
    lag_days: 1
    settles_days: 2
    reads:
      stored:
        call: GET /api/v1/paid_storage
        query: {dateFrom: $since, dateTo: $until}
    tables:
      # Article 99866376 is WB's stand-in for goods it could not identify.
      storage: |
        SELECT date::DATE AS day, nmId AS listing, sum(warehousePrice::DECIMAL(18, 6)) AS amount
        FROM stored WHERE nmId NOT IN (0, 99866376) GROUP BY ALL
