name: sales_report
title: [Отчёт о реализации, The sales report]
about:
  ru: Строки отчётов о реализации за целые недели и сверка каждого отчёта с выплатой WB.
  en: The tables `report_lines` (signed sums by day and size, for whole weeks) and `report_checks` (each report against WB's payout).
listed: false
params:
  since: {type: date}
  until: {type: date}
  # An advance for review points can become a cost this many days after it was paid.
  days_before: {type: integer, default: 0, min: 0}
steps:
  # Only a whole report can be checked against its payout, so whole weeks are read.
  # The days before join the same read, since WB allows one request a minute. It has no report before 2024-01-29.
  - let:
      monday: date_trunc('week', $since)::DATE
      sunday: SELECT least(date_trunc('week', $until)::DATE + 6, date_trunc('week', $today)::DATE - 1) AS day WHERE day >= $since
      opening: least(date_trunc('week', $since), greatest(date_trunc('week', $since - $days_before::INT), DATE '2024-01-29'))::DATE
      closing: SELECT least(date_trunc('week', $until)::DATE + 6, date_trunc('week', $today)::DATE - 1) AS day WHERE day >= $since - $days_before::INT
      advance_words: "'(?i)аванс.*(балл|отзыв)|остатка аванса[^а-яё]*(документ|$)'"
      fields: |
        ['reportId', 'dateFrom', 'dateTo', 'currency', 'rrdId', 'rrDate', 'nmId', 'sku', 'title', 'docTypeName',
         'sellerOperName', 'bonusTypeName', 'quantity', 'deliveryAmount', 'retailPriceWithDisc', 'retailAmount', 'forPay',
         'acquiringFee', 'deliveryService', 'paidStorage', 'paidAcceptance', 'deduction', 'penalty', 'additionalPayment',
         'cashbackAmount', 'cashbackCommissionChange', 'paymentSchedule']
  - call: POST /api/finance/v1/sales-reports/detailed
    body: {dateFrom: $opening, dateTo: $closing, period: weekly, fields: $fields}
    table: weekly_rows
    optional: true
  - call: POST /api/finance/v1/sales-reports/list
    body: {dateFrom: $monday, dateTo: $sunday, period: weekly}
    table: weekly_totals
    optional: true
  # Days that no weekly report covers yet come from the daily ones.
  - let:
      last: least($until, $today - 1)
      first: |
        SELECT greatest($since - $days_before::INT, max(dateTo)::DATE + 1, date_trunc('week', $today)::DATE - 7) AS day FROM weekly_rows
        HAVING day <= least($until, $today - 1) AND $weekly_rows_ok
  - call: POST /api/finance/v1/sales-reports/detailed
    body: {dateFrom: $first, dateTo: $last, period: daily, fields: $fields}
    table: daily_rows
    optional: true
  - call: POST /api/finance/v1/sales-reports/list
    body: {dateFrom: $first, dateTo: $last, period: daily}
    table: daily_totals
    optional: true
  # A refund in the days before may belong to a still earlier advance, and must not close a later one in its place.
  - let:
      earlier_from: |
        SELECT greatest($opening - 63, DATE '2024-01-29') AS day WHERE day < $opening AND $days_before > 0 AND $daily_rows_ok
          AND EXISTS (FROM weekly_rows WHERE deduction < 0 AND rrDate::DATE < $since AND regexp_matches(bonusTypeName, $advance_words))
      earlier_until: $opening - 1
  - call: POST /api/finance/v1/sales-reports/detailed
    body: {dateFrom: $earlier_from, dateTo: $earlier_until, period: weekly, fields: $fields}
    table: earlier_rows
    optional: true
  # A return's sums are subtracted, and only a sale or a return counts units. Words are matched only in rows
  # where they could move a sum, which is much quicker. Pay for lost or spoilt goods is also named «Оплата …».
  # Deductions differ only by their wording, whose spelling and document numbers vary.
  # Article 99866376 is WB's stand-in for goods it could not identify, so its sums are the shop's.
  - table: report_lines
    notes:
      day: may be before the period asked for, so filter by it
      deductions: every deduction but ads; of these, the kinds loan_principal, loan_unsplit and advance are not the day's costs
      payout_fee: the fee for an early payout; multiply by report_checks.fee_sign
    sql: |
      WITH given AS (
        FROM weekly_rows UNION ALL BY NAME FROM daily_rows UNION ALL BY NAME FROM earlier_rows WHERE deduction <> 0
      ), fees_in_totals_only AS (
        SELECT reportId, dateFrom, dateTo, currency, dateTo AS rrDate, paymentSchedule
        FROM (FROM weekly_totals UNION ALL BY NAME FROM daily_totals)
        WHERE paymentSchedule <> 0 AND reportId IN (SELECT reportId FROM given GROUP BY reportId HAVING count(*) FILTER (paymentSchedule <> 0) = 0)
      ), signed AS (
        SELECT *, if(docTypeName = 'Возврат', -1, 1) AS s,
          CASE WHEN penalty <> 0 OR deduction <> 0 OR additionalPayment <> 0
            THEN coalesce(nullif(bonusTypeName, ''), sellerOperName) END AS reason,
          coalesce(sellerOperName IN ('Продажа', 'Возврат'), false) AS is_sale,
          if(NOT is_sale AND (forPay <> 0 OR retailAmount <> 0), coalesce(regexp_matches(sellerOperName, '(?i)компенсац|оплата'), false), false) AS is_compensation,
          CASE WHEN coalesce(deduction, 0) = 0 THEN NULL
            WHEN regexp_matches(reason, '(?i)за[её]мщик|займ|по кредиту|погашени\S* задолженност') THEN
              CASE (regexp_matches(reason, '(?i)основн\S* долг'), regexp_matches(reason, '(?i)процент|пени|неустойк|комисси'))
                WHEN (true, false) THEN 'loan_principal' WHEN (false, true) THEN 'loan_interest' ELSE 'loan_unsplit' END
            WHEN regexp_matches(reason, $advance_words) THEN 'advance'
            WHEN regexp_matches(reason, '(?i)(вб|wb)\PL*(медиа|media)') THEN 'banners'
            WHEN regexp_matches(reason, '(?i)продвижени') THEN 'ads'
            WHEN regexp_matches(reason, '(?i)джем|самовыкуп|утилизац|транзит|за отзыв|подмен|маркировк') THEN 'service'
            ELSE 'unknown' END AS kind,
          coalesce(kind IN ('ads', 'banners'), false) AS is_ads,
          coalesce(nmId = 99866376, false) AS is_stand_in,
          is_stand_in OR coalesce(kind LIKE 'loan%' OR kind IN ('advance', 'banners'), false) AS is_shop_wide
        FROM (FROM given UNION ALL BY NAME FROM fees_in_totals_only)
      )
      SELECT reportId, dateFrom::DATE AS dateFrom, dateTo::DATE AS dateTo,
        if(currency NOT IN ('RUB', 'руб', ''), upper(currency), 'RUB') AS currency,
        least(greatest(rrDate::DATE, dateFrom::DATE), dateTo::DATE) AS day, if(is_shop_wide, NULL, nullif(nmId, 0)) AS nmId,
        sku::VARCHAR AS barcode, reason, kind AS deduction_kind, if(kind = 'advance', rrdId, NULL) AS advanceId,
        any_value(if(is_shop_wide, NULL, nullif(title, ''))) AS title,
        coalesce(sum(if(is_sale AND NOT is_stand_in, s * quantity, 0)), 0)::BIGINT AS units,
        coalesce(sum(deliveryAmount), 0)::BIGINT AS deliveries,
        coalesce(sum(if(is_sale, s * quantity * retailPriceWithDisc, 0)), 0) AS sales,
        coalesce(sum(if(NOT is_compensation, s * retailAmount, 0)), 0) AS revenue,
        coalesce(sum(s * forPay), 0) AS for_pay,
        coalesce(sum(if(is_compensation, s * forPay, 0)), 0) AS compensation,
        coalesce(sum(s * acquiringFee), 0) AS acquiring,
        coalesce(sum(deliveryService), 0) AS logistics,
        coalesce(sum(paidStorage), 0) AS storage,
        coalesce(sum(paidAcceptance), 0) AS acceptance,
        coalesce(sum(penalty), 0) AS fines,
        coalesce(sum(if(NOT is_ads, deduction, 0)), 0) AS deductions,
        coalesce(sum(if(is_ads, deduction, 0)), 0) AS ads_deducted,
        coalesce(sum(additionalPayment), 0) AS correction,
        coalesce(sum(s * (coalesce(cashbackAmount, 0) + coalesce(cashbackCommissionChange, 0))), 0) AS cashback,
        coalesce(sum(paymentSchedule), 0) AS payout_fee
      FROM signed GROUP BY ALL
  # Accounts differ on the signs of `additionalPayment` and `paymentSchedule`. Each is a charge unless only the other
  # sign gives WB's total.
  - table: report_checks
    sql: |
      WITH ours AS (
        SELECT reportId, any_value(dateFrom) AS dateFrom, any_value(dateTo) AS dateTo, any_value(currency) AS currency,
          sum(for_pay - logistics - storage - acceptance - fines - deductions - ads_deducted - cashback) AS uncorrected,
          sum(correction) AS corrections, sum(payout_fee) AS fees
        FROM report_lines GROUP BY reportId
      ), theirs AS (FROM weekly_totals UNION ALL BY NAME FROM daily_totals)
      SELECT reportId, coalesce(ours.dateFrom, theirs.dateFrom::DATE) AS first_day, coalesce(ours.dateTo, theirs.dateTo::DATE) AS last_day,
        coalesce(ours.currency, replace(upper(theirs.currency), 'РУБ', 'RUB')) AS currency, bankPaymentSum AS wb_total,
        if(fees < 0, -1, 1) * CASE WHEN abs(uncorrected - abs(fees) - bankPaymentSum) = abs(corrections) THEN 1
          WHEN abs(uncorrected + abs(fees) - bankPaymentSum) = abs(corrections) THEN -1 ELSE 1 END AS fee_sign,
        if(uncorrected - fee_sign * fees + corrections = bankPaymentSum, -1, 1) AS correction_sign,
        coalesce(uncorrected - fee_sign * fees - correction_sign * corrections, 0) AS payout, bankPaymentSum - payout AS remainder
      FROM ours FULL JOIN theirs USING (reportId)
      WHERE last_day >= $since AND first_day <= $until
      ORDER BY first_day, reportId
  - discard: [weekly_rows, weekly_totals, daily_rows, daily_totals]
    when: EXISTS (FROM report_checks WHERE remainder <> 0 OR (wb_total IS NULL AND $weekly_totals_ok AND $daily_totals_ok))
  # With no daily rows at all, the weekly reports are still whole in themselves.
  - let:
      report_lines_ok: $weekly_rows_ok AND ($daily_rows_ok OR (EXISTS (FROM weekly_rows WHERE dateTo::DATE >= $since) AND NOT EXISTS (FROM daily_rows)))
