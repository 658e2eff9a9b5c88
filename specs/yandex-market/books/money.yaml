title: {ru: платежи, en: payments}
routes:
  # The reports' columns are not in the API's document and a sheet with no rows is left out, so each is taken from JSON.
  - name: ledger
    kind: days
    window_days: 61
    settles_days: 45
    reread_at_days: [90]
    reads:
      # A report holds what was accrued or paid in its period. Two weeks before the window bring in the sales that its
      # fees are for, and two weeks after it make its transfers whole.
      ledger:
        call: POST /v2/reports/united-netting/generate
        for_each: SELECT $since - 14 AS read_from, least($until + 14, $today) AS read_to
        body: {dateFrom: $read_from, dateTo: $read_to}
      late:
        call: POST /v2/reports/united-netting/generate
        for_each: |
          SELECT min(paid) AS late_from, least(max(paid), min(paid) + 88) AS late_to
          FROM (
            SELECT read_to, try_strptime(left(to_json(ledger) ->> 'bankOrderDate', 10), ['%d.%m.%Y', '%Y-%m-%d'])::DATE AS paid,
              try_strptime(left(to_json(ledger) ->> 'transactionDate', 10), ['%d.%m.%Y', '%Y-%m-%d'])::DATE AS day
            FROM ledger
          )
          WHERE paid > read_to AND day BETWEEN $since AND $until HAVING count(*) > 0
        body: {dateFrom: $late_from, dateTo: $late_to}
      # It only explains an act's summary line, and adds nothing to the money.
      services:
        call: POST /v2/reports/united-marketplace-services/generate
        for_each: |
          SELECT year(min(act)) AS first_year, month(min(act)) AS first_month, year(max(act)) AS last_year,
            month(max(act)) AS last_month
          FROM (
            SELECT to_json(ledger) ->> 'orderId' AS order_id,
              try_strptime(left(to_json(ledger) ->> 'actDate', 10), ['%d.%m.%Y', '%Y-%m-%d'])::DATE AS act,
              try_strptime(left(to_json(ledger) ->> 'transactionDate', 10), ['%d.%m.%Y', '%Y-%m-%d'])::DATE AS day
            FROM ledger
          )
          WHERE nullif(order_id, '') IS NULL AND act IS NOT NULL AND day BETWEEN $since AND $until HAVING count(*) > 0
        body: {yearFrom: $first_year, monthFrom: $first_month, yearTo: $last_year, monthTo: $last_month}
    steps:
      # Transfers after the first report's period are taken whole from the second.
      entries: |
        WITH given AS (
          SELECT source, unnest(from_json(line, '{"transactionDate": "VARCHAR", "transactionSource": "VARCHAR",
            "transactionSum": "DECIMAL(18,2)", "paymentStatus": "VARCHAR", "orderId": "VARCHAR", "shopSku": "VARCHAR",
            "count": "BIGINT", "offerOrServiceName": "VARCHAR", "actDate": "VARCHAR", "bankOrderId": "VARCHAR",
            "bankOrderDate": "VARCHAR", "bankSum": "DECIMAL(18,2)"}'))
          FROM (SELECT 'ledger' AS source, to_json(ledger) AS line FROM ledger UNION ALL SELECT 'late', to_json(late) FROM late)
        ), typed AS (
          SELECT source, strptime(left(coalesce(transactionDate, 'no date'), 10), ['%d.%m.%Y', '%Y-%m-%d'])::DATE AS day,
            try_strptime(left(bankOrderDate, 10), ['%d.%m.%Y', '%Y-%m-%d'])::DATE AS paid_on,
            try_strptime(left(actDate, 10), ['%d.%m.%Y', '%Y-%m-%d'])::DATE AS act,
            coalesce(transactionSum, error('a row of the payments report has no transactionSum')) AS amount,
            nullif(orderId, '') AS order_id, nullif(trim(shopSku), '') AS listing, "count", nullif(bankOrderId, '') AS transfer,
            bankSum AS transferred, transactionSource AS said, offerOrServiceName AS service,
            replace(lower(coalesce(paymentStatus, '')), 'ё', 'е') AS state,
            replace(lower(transactionSource), 'ё', 'е') AS cause, replace(lower(offerOrServiceName), 'ё', 'е') AS what
          FROM given
        ), late_days AS (SELECT min(late_from)::DATE AS first, max(late_to)::DATE AS last FROM late)
        SELECT typed.* EXCLUDE (source, state, cause, what),
          paid_on <= least($until + 14, $today) OR source = 'late' AS is_whole,
          CASE
            WHEN state LIKE 'справочно%' THEN if(cause LIKE '%балл%' AND cause NOT LIKE '%оплат%', 'points_earned', 'points_spent')
            WHEN NOT regexp_matches(state, '^(будет )?(переведен|удержан|отправлен)') THEN 'unknown'
            WHEN cause LIKE 'платеж покупателя%' THEN 'sale'
            WHEN cause LIKE 'возврат платежа покупателя%' THEN 'return'
            WHEN cause LIKE '%компенсаци%' THEN 'compensation'
            WHEN cause LIKE 'внесено продавцом%' THEN 'top_up'
            WHEN cause NOT LIKE 'оплата услуг%' OR cause IS NULL THEN 'unknown'
            WHEN regexp_matches(what, 'буст|полк|баннер|реклам|продвиж') THEN 'ads'
            WHEN what LIKE '%размещени%' THEN 'commission'
            WHEN what LIKE '%платеж%' THEN 'acquiring'
            WHEN what LIKE '%хранени%' THEN 'storage'
            WHEN regexp_matches(what, 'доставк|миля|невыкуп|возврат|вывоз') THEN 'logistics'
            WHEN regexp_matches(what, 'штраф|по вине') THEN 'fine'
            WHEN regexp_matches(what, 'лояльност|отзыв') THEN 'loyalty'
            ELSE 'other'
          END AS kind,
          coalesce(transfer || ' ' || strftime(paid_on, '%d.%m.%Y'), 'due ' || strftime(day, '%d.%m.%Y')) AS report
        FROM typed, late_days
        WHERE state NOT LIKE '%не будет%' AND (source = 'late') = coalesce(paid_on BETWEEN first AND last, false)
      # A fee for a whole order is split over its goods by their sales, or else by their other amounts.
      by_product: |
        WITH numbered AS (SELECT *, row_number() OVER () AS line FROM entries WHERE day BETWEEN $since AND $until),
        weights AS (
          SELECT order_id, listing,
            coalesce(sum(amount) FILTER (kind IN ('sale', 'points_earned') AND amount > 0), sum(abs(amount))) AS weight
          FROM entries WHERE order_id IS NOT NULL AND listing IS NOT NULL GROUP BY ALL HAVING weight > 0
        ), shares AS (
          SELECT numbered.* REPLACE (coalesce(numbered.listing, weights.listing) AS listing),
            numbered.listing IS NOT NULL AS names_goods,
            coalesce(round(amount::DOUBLE * sum(weight) OVER so_far / sum(weight) OVER (PARTITION BY line), 2), amount)
              ::DECIMAL(18, 2) AS running
          FROM numbered LEFT JOIN weights ON numbered.listing IS NULL AND weights.order_id = numbered.order_id
          WINDOW so_far AS (PARTITION BY line ORDER BY weights.listing)
        )
        SELECT day, report, listing, order_id, kind, act, said, service, line,
          running - lag(running, 1, 0) OVER (PARTITION BY line ORDER BY listing) AS amount,
          if(names_goods AND kind IN ('sale', 'return'), sign(shares.amount) * abs("count"), NULL) AS units
        FROM shares
      # Storage and ads by views are charged in an act's summary line. They are taken out of it only if it covers them.
      from_acts: |
        WITH summaries AS (
          SELECT act, arg_min(day, amount) AS day, arg_min(report, amount) AS report, arg_min(service, amount) AS service,
            sum(amount) AS charged
          FROM by_product WHERE kind = 'other' AND order_id IS NULL AND listing IS NULL GROUP BY act
        ), parts AS (
          SELECT try_strptime(left(line ->> 'actDate', 10), ['%d.%m.%Y', '%Y-%m-%d'])::DATE AS act,
            nullif(trim(line ->> 'shopSku'), '') AS listing,
            CASE WHEN (line ->> 'sheet') LIKE 'paid_storage%' THEN 'storage'
              WHEN (line ->> 'sheet') IN ('cpm-boost', 'shelf', 'banners') THEN 'ads' END AS kind,
            -sum(coalesce(line ->> 'paidStorage', line ->> 'servicePrice', line ->> 'payment')::DECIMAL(18, 2)) AS amount
          FROM (SELECT to_json(services) AS line FROM services) WHERE kind IS NOT NULL GROUP BY ALL
        )
        SELECT day, report, listing, kind, amount, service FROM parts JOIN summaries USING (act)
        WHERE amount <> 0 AND (act, kind) NOT IN (
          SELECT (act, kind) FROM entries WHERE order_id IS NULL AND act IS NOT NULL
        )
        QUALIFY sum(amount) OVER (PARTITION BY act) >= charged
    tables:
      money: |
        SELECT day, report, listing, kind, sum(amount) AS amount, sum(units) AS units, 'RUB' AS currency, detail
        FROM (
          SELECT day, report, listing, kind, amount, units,
            CASE WHEN kind IN ('other', 'fine') THEN service WHEN kind = 'unknown' THEN concat_ws(': ', said, service) END AS detail
          FROM by_product
          UNION ALL BY NAME SELECT day, report, listing, 'buyers_paid' AS kind, amount FROM by_product WHERE kind IN ('sale', 'return')
          UNION ALL BY NAME SELECT day, report, listing, kind, amount FROM from_acts
          UNION ALL BY NAME SELECT day, report, 'other' AS kind, -amount AS amount, service AS detail FROM from_acts
        )
        GROUP BY ALL
      # `bankSum` is the whole transfer, repeated on each of its rows. Amounts in words that are not known are left as a
      # remainder, since they may be sales. A transfer that began before the window is told here only if it is wrong.
      statements: |
        WITH cash AS (FROM entries WHERE kind NOT LIKE 'points%'),
        usual AS (SELECT coalesce(median(paid_on - day), 14)::INT AS wait FROM cash),
        totals AS (
          SELECT report, min(day) AS first_day, max(day) AS last_day, 'RUB' AS currency,
            if(bool_and(is_whole), max(transferred), NULL) AS stated_total,
            coalesce(sum(amount) FILTER (kind <> 'unknown'), 0) AS our_total, stated_total - our_total AS remainder,
            coalesce(max(paid_on), greatest(max(day) + any_value(wait), $today + 1)) AS payout_day,
            max(paid_on) IS NULL AS payout_estimated, coalesce(max(paid_on) <= $today, false) AS paid
          FROM cash, usual GROUP BY report
        )
        SELECT * REPLACE (greatest(first_day, $since) AS first_day) FROM totals
        WHERE first_day >= $since OR (last_day >= $since AND remainder <> 0)
      ads: |
        WITH sold AS (SELECT order_id, listing, sum(amount) AS paid FROM entries WHERE kind = 'sale' GROUP BY ALL)
        SELECT day, 'boost' AS campaign, listing, count(*) FILTER (spend > 0) AS orders,
          sum(paid) FILTER (spend > 0) AS order_sum, sum(spend) AS spend
        FROM (
          SELECT day, order_id, listing, -sum(amount) AS spend FROM by_product
          WHERE kind = 'ads' AND listing IS NOT NULL GROUP BY ALL
        ) LEFT JOIN sold USING (order_id, listing)
        GROUP BY ALL
      storage: |
        SELECT day, listing, -sum(amount) AS amount FROM mapped.money
        WHERE kind = 'storage' AND listing IS NOT NULL GROUP BY ALL
