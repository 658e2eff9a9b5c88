name: sales_report
title: [Отчёт о реализации, The sales report]
about:
  ru: Строки отчётов о реализации за целые недели и сверка каждого отчёта с выплатой WB.
  en: The tables `report_lines` (signed sums by day and size, for whole weeks) and `report_checks` (each report against WB's payout).
listed: false
params:
  since: {type: date}
  until: {type: date}
steps:
  # Only a whole report can be checked against its payout, so whole weeks are read.
  - let:
      monday: date_trunc('week', $since)::DATE
      sunday: SELECT least(date_trunc('week', $until)::DATE + 6, date_trunc('week', $today)::DATE - 1) AS day WHERE day >= $since
      fields: |
        ['reportId', 'dateFrom', 'dateTo', 'currency', 'rrdId', 'rrDate', 'nmId', 'sku', 'title', 'docTypeName',
         'sellerOperName', 'bonusTypeName', 'quantity', 'deliveryAmount', 'retailPriceWithDisc', 'retailAmount', 'forPay',
         'acquiringFee', 'deliveryService', 'paidStorage', 'paidAcceptance', 'deduction', 'penalty', 'additionalPayment',
         'cashbackAmount', 'cashbackCommissionChange']
  - call: POST /api/finance/v1/sales-reports/detailed
    body: {dateFrom: $monday, dateTo: $sunday, period: weekly, fields: $fields}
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
        SELECT greatest($since, max(dateTo)::DATE + 1, date_trunc('week', $today)::DATE - 7) AS day FROM weekly_rows
        HAVING day <= least($until, $today - 1) AND $weekly_rows_ok
  - call: POST /api/finance/v1/sales-reports/detailed
    body: {dateFrom: $first, dateTo: $last, period: daily, fields: $fields}
    table: daily_rows
    optional: true
  - call: POST /api/finance/v1/sales-reports/list
    body: {dateFrom: $first, dateTo: $last, period: daily}
    table: daily_totals
    optional: true
  # A return's sums are subtracted, and only a sale or a return counts units. Words are matched only in rows
  # where they could move a sum, which is much quicker. Pay for lost or spoilt goods is also named «Оплата …».
  - table: report_lines
    sql: |
      WITH signed AS (
        SELECT *, if(docTypeName = 'Возврат', -1, 1) AS s,
          coalesce(sellerOperName IN ('Продажа', 'Возврат'), false) AS is_sale,
          if(NOT is_sale AND (forPay <> 0 OR retailAmount <> 0), coalesce(regexp_matches(sellerOperName, '(?i)компенсац|оплата'), false), false) AS is_compensation,
          if(deduction <> 0, coalesce(regexp_matches(bonusTypeName, '(?i)продвижени'), false), false) AS is_ads
        FROM (FROM weekly_rows UNION ALL BY NAME FROM daily_rows)
      )
      SELECT reportId, dateFrom::DATE AS dateFrom, dateTo::DATE AS dateTo,
        if(currency NOT IN ('RUB', 'руб', ''), upper(currency), 'RUB') AS currency,
        least(greatest(rrDate::DATE, dateFrom::DATE), dateTo::DATE) AS day, nullif(nmId, 0) AS nmId, sku::VARCHAR AS barcode,
        CASE WHEN penalty <> 0 OR deduction <> 0 OR additionalPayment <> 0
          THEN coalesce(nullif(bonusTypeName, ''), sellerOperName) END AS reason,
        any_value(nullif(title, '')) AS title,
        coalesce(sum(if(is_sale, s * quantity, 0)), 0)::BIGINT AS units,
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
        coalesce(sum(s * (coalesce(cashbackAmount, 0) + coalesce(cashbackCommissionChange, 0))), 0) AS cashback
      FROM signed GROUP BY ALL
  # Accounts differ on the sign of `additionalPayment`. It is a charge unless only the other sign gives WB's total.
  - table: report_checks
    sql: |
      WITH ours AS (
        SELECT reportId, any_value(dateFrom) AS dateFrom, any_value(dateTo) AS dateTo, any_value(currency) AS currency,
          sum(for_pay - logistics - storage - acceptance - fines - deductions - ads_deducted - cashback) AS uncorrected,
          sum(correction) AS corrections
        FROM report_lines GROUP BY reportId
      ), theirs AS (FROM weekly_totals UNION ALL BY NAME FROM daily_totals)
      SELECT reportId, coalesce(ours.dateFrom, theirs.dateFrom::DATE) AS first_day, coalesce(ours.dateTo, theirs.dateTo::DATE) AS last_day,
        coalesce(ours.currency, replace(upper(theirs.currency), 'РУБ', 'RUB')) AS currency, bankPaymentSum AS wb_total,
        if(uncorrected + corrections = bankPaymentSum, -1, 1) AS correction_sign,
        coalesce(uncorrected - correction_sign * corrections, 0) AS payout, bankPaymentSum - payout AS remainder
      FROM ours FULL JOIN theirs USING (reportId)
      WHERE last_day >= $since AND first_day <= $until
      ORDER BY first_day, reportId
  # With no daily rows at all, the weekly reports are still whole in themselves.
  - let:
      report_lines_ok: $weekly_rows_ok AND ($daily_rows_ok OR (EXISTS (FROM weekly_rows) AND NOT EXISTS (FROM daily_rows)))
