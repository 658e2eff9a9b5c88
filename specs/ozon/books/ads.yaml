title: {ru: статистика рекламы Ozon, en: Ozon ad statistics}
through: ozon-performance
needs: [listings]
weights_only: true
routes:
  # Ozon makes one report at a time and counts each campaign in it, so only those that spent are asked for.
  - name: reports
    kind: days
    window_days: 61
    settles_days: 3
    # Orders are credited to a click for some days after it.
    reread_at_days: [14]
    reads:
      campaigns: {call: GET /api/client/campaign}
      spent:
        call: GET /api/client/statistics/expense
        query: {dateFrom: $since, dateTo: $until}
      per_click:
        call: POST /api/client/statistics
        body:
          dateFrom: $since
          dateTo: $until
          groupBy: DATE
          campaigns:
            sql: |
              SELECT id::VARCHAR FROM campaigns
              WHERE advObjectType = 'SKU' AND id::VARCHAR IN (SELECT to_json(spent) ->> 'ID' FROM spent) ORDER BY 1
      per_order:
        call: POST /api/client/statistic/orders/generate
        for_each: |
          SELECT min(id::VARCHAR) AS campaignId FROM campaigns
          WHERE advObjectType = 'SEARCH_PROMO' AND id::VARCHAR IN (SELECT to_json(spent) ->> 'ID' FROM spent) HAVING count(*) > 0
        body: {from: $since, to: $until}
    covers: |
      SELECT range::DATE FROM range($since, $until + 1, INTERVAL 1 DAY) WHERE 'listings' IN (SELECT source FROM kept.days)
    tables:
      # The documents do not give the files' headings, so each is found by its start. A file with none of them is an error.
      ads: |
        WITH lines AS (
          SELECT campaignId AS campaign, coalesce(*COLUMNS('^(День|Дата)$'))::VARCHAR AS written,
            coalesce(*COLUMNS('^(sku|SKU|Ozon ID)$'))::VARCHAR AS id, "Показы" AS views, "Клики" AS clicks,
            coalesce(*COLUMNS('^(Заказы|Заказы, шт.*|Количество)$')) AS orders,
            coalesce(*COLUMNS('^(Выручка|Продажи|Стоимость), ₽$')) AS order_sum, coalesce(*COLUMNS('^Расход, ')) AS spend
          FROM (
            FROM per_click UNION ALL BY NAME FROM per_order UNION ALL BY NAME
            SELECT NULL AS "День", NULL AS sku, NULL AS "Показы", NULL AS "Клики", NULL AS "Заказы", NULL AS "Выручка, ₽",
              NULL AS "Расход, ₽" WHERE false
          )
        )
        SELECT coalesce(try_strptime(written, '%d.%m.%Y'), TRY_CAST(written AS TIMESTAMP))::DATE AS day, campaign,
          coalesce(listing, id) AS listing, sum(views::BIGINT) AS views, sum(clicks::BIGINT) AS clicks,
          sum(orders::BIGINT) AS orders, sum(order_sum::DECIMAL(18, 2)) AS order_sum, sum(spend::DECIMAL(18, 2)) AS spend
        FROM lines LEFT JOIN (SELECT listing, unnest(string_split(ids['skus'], ',')) AS id FROM books.listings) USING (id)
        WHERE if((SELECT count(*) > 0 AND least(count(written), count(id), count(spend)) = 0 FROM lines),
          error('The ad report has no column for the day, the SKU or the spend'), id IS NOT NULL)
        GROUP BY ALL
