title: {ru: отчёты о реализации, en: sales reports}
routes:
  # Only a whole report can be checked against its payout, so whole weeks are read.
  - name: weekly
    kind: days
    weeks: whole
    window_days: 182
    # A week can have several reports, which come out one by one on Monday.
    settles_days: 2
    reread_at_days: [3, 14]
    checked_by: report_totals
    reads:
      report_lines:
        call: POST /api/finance/v1/sales-reports/detailed
        body:
          dateFrom: $since
          dateTo: $until
          period: weekly
          # More than the mapping uses, so that a better one needs no download.
          fields: &fields
            [reportId, reportType, dateFrom, dateTo, currency, rrdId, rrDate, saleDt, srid, nmId, vendorCode, sku, title,
             docTypeName, sellerOperName, bonusTypeName, quantity, deliveryAmount, returnAmount, retailPrice,
             retailPriceWithDisc, retailAmount, forPay, ppvzSalesCommission, ppvzReward, vw, vwNds, acquiringFee,
             deliveryService, rebillLogisticCost, paidStorage, paidAcceptance, deduction, penalty, additionalPayment,
             cashbackAmount, cashbackDiscount, cashbackCommissionChange, installmentCofinancingAmount, paymentSchedule]
        short_page_is_last: true
        keep: {day: dateFrom}
      report_totals: &totals
        call: POST /api/finance/v1/sales-reports/list
        body: {dateFrom: $since, dateTo: $until, period: weekly}
        optional: true
        not_for_keys: [base]
        short_page_is_last: true
        keep: {day: dateFrom}
    # Last week's report may not be out yet. An earlier week with none had no operations.
    covers: |
      SELECT range::DATE AS day FROM range($since, $until + 1, INTERVAL 1 DAY)
      WHERE day < date_trunc('week', $today) - INTERVAL 7 DAY OR day <= (SELECT max(dateTo::DATE) FROM report_lines)
    tables: &tables
      money: |
        WITH fees_in_totals_only AS (
          SELECT reportId, dateFrom, dateTo, currency, dateTo AS rrDate, paymentSchedule FROM report_totals
          WHERE paymentSchedule <> 0
            AND reportId IN (SELECT reportId FROM report_lines GROUP BY ALL HAVING count(*) FILTER (paymentSchedule <> 0) = 0)
        ), typed AS (
          SELECT reportId, rrdId, nmId, sku::VARCHAR AS barcode, dateFrom::DATE AS filed,
            least(greatest(rrDate::DATE, dateFrom::DATE), dateTo::DATE) AS day,
            if(upper(currency::VARCHAR) NOT IN ('РУБ', ''), upper(currency::VARCHAR), 'RUB') AS currency,
            if(docTypeName::VARCHAR = 'Возврат', -1, 1) AS s, coalesce(quantity, 0) AS quantity,
            sellerOperName::VARCHAR AS operation, nullif(bonusTypeName::VARCHAR, '') AS bonus,
            coalesce(COLUMNS(['retailPriceWithDisc', 'retailAmount', 'forPay', 'acquiringFee', 'deliveryService',
              'paidStorage', 'paidAcceptance', 'deduction', 'penalty', 'additionalPayment', 'cashbackAmount',
              'cashbackCommissionChange', 'paymentSchedule'])::DECIMAL(18, 2), 0)
          FROM (FROM report_lines UNION ALL BY NAME FROM fees_in_totals_only)
        ),
        -- Words are matched only in rows where they could move a sum, which is much quicker.
        -- Pay for lost or spoilt goods is also named «Оплата …».
        -- Deductions differ only by their wording, whose spelling and document numbers vary.
        classified AS (
          SELECT *, coalesce(operation IN ('Продажа', 'Возврат'), false) AS is_sale,
            if(NOT is_sale AND (forPay <> 0 OR retailAmount <> 0),
              coalesce(regexp_matches(operation, '(?i)компенсац|оплата'), false), false) AS is_compensation,
            CASE WHEN penalty <> 0 OR deduction <> 0 OR additionalPayment <> 0 THEN coalesce(bonus, operation) END AS reason,
            CASE WHEN deduction = 0 THEN NULL
              WHEN regexp_matches(reason, '(?i)за[её]мщик|займ|по кредиту|погашени\S* задолженност') THEN
                CASE (regexp_matches(reason, '(?i)основн\S* долг'), regexp_matches(reason, '(?i)процент|пени|неустойк|комисси'))
                  WHEN (true, false) THEN 'loan_principal' WHEN (false, true) THEN 'loan_interest' ELSE 'loan_unsplit' END
              WHEN regexp_matches(reason, '(?i)аванс.*(балл|отзыв)|остатка аванса[^а-яё]*(документ|$)') THEN 'advance'
              WHEN regexp_matches(reason, '(?i)(вб|wb)\PL*(медиа|media)') THEN 'banners'
              WHEN regexp_matches(reason, '(?i)продвижени') THEN 'ads'
              WHEN regexp_matches(reason, '(?i)джем|самовыкуп|утилизац|транзит|за отзыв|подмен|маркировк') THEN 'other'
              ELSE 'unknown' END AS deducted
          FROM typed
        ),
        -- Article 99866376 is WB's stand-in for goods it could not identify, so its sums are the shop's.
        -- Each advance stays a row of its own, for its refund to close.
        summed AS MATERIALIZED (
          SELECT reportId, filed, day, currency, reason, deducted, if(deducted = 'advance', rrdId, NULL) AS advance,
            if(nmId IN (0, 99866376), NULL, nmId) AS card, nullif(barcode, '') AS barcode,
            sum(if(is_sale AND s = 1, quantity, 0)) AS sold, sum(if(is_sale AND s = -1, quantity, 0)) AS returned,
            sum(if(is_sale AND s = 1, quantity * retailPriceWithDisc, 0)) AS sales,
            sum(if(is_sale AND s = -1, quantity * retailPriceWithDisc, 0)) AS returns,
            sum(if(is_compensation, 0, s * retailAmount)) AS buyers_paid, sum(s * forPay) AS for_pay,
            sum(if(is_compensation, s * forPay, 0)) AS compensation, sum(s * acquiringFee) AS acquiring,
            sum(deliveryService) AS logistics, sum(paidStorage) AS storage, sum(paidAcceptance) AS acceptance,
            sum(penalty) AS fines, sum(deduction) AS deductions, sum(additionalPayment) AS corrections,
            sum(s * (cashbackAmount + cashbackCommissionChange)) AS loyalty, sum(paymentSchedule) AS fees
          FROM classified GROUP BY ALL
        ),
        -- Accounts differ on the signs of `additionalPayment` and `paymentSchedule`. Each is a charge unless only the
        -- other sign gives WB's total.
        signs AS (
          SELECT reportId,
            if(fee < 0, -1, 1) * CASE WHEN abs(plain - abs(fee) - stated) = abs(correction) THEN 1
              WHEN abs(plain + abs(fee) - stated) = abs(correction) THEN -1 ELSE 1 END AS fee_sign,
            if(plain - fee_sign * fee + correction = stated, -1, 1) AS correction_sign
          FROM (
            SELECT reportId, sum(for_pay - logistics - storage - acceptance - fines - deductions - loyalty) AS plain,
              sum(corrections) AS correction, sum(fees) AS fee
            FROM summed GROUP BY reportId
          ) LEFT JOIN (SELECT reportId, bankPaymentSum::DECIMAL(18, 2) AS stated FROM report_totals) USING (reportId)
        ),
        -- Commission and acquiring are already out of `forPay`, so the commission is what is left of the price.
        amounts AS (
          SELECT reportId, filed, day, currency, reason, advance, card, barcode, sold, returned, unnest([
            {kind: 'sale', amount: sales}, {kind: 'return', amount: -returns},
            {kind: 'commission', amount: for_pay + acquiring - compensation - sales + returns},
            {kind: 'acquiring', amount: -acquiring}, {kind: 'compensation', amount: compensation},
            {kind: 'logistics', amount: -logistics}, {kind: 'storage', amount: -storage},
            {kind: 'acceptance', amount: -acceptance}, {kind: 'fine', amount: -fines}, {kind: deducted, amount: -deductions},
            {kind: 'correction', amount: -correction_sign * corrections}, {kind: 'loyalty', amount: -loyalty},
            {kind: 'payout_fee', amount: -fee_sign * fees}, {kind: 'buyers_paid', amount: buyers_paid}
          ], recursive := true)
          FROM summed JOIN signs USING (reportId)
        )
        SELECT * EXCLUDE (advance) FROM (
          SELECT day, filed, reportId AS report, currency, advance,
            if(kind LIKE 'loan%' OR kind IN ('advance', 'banners', 'payout_fee'), NULL, card) AS listing,
            if(listing IS NULL, NULL, barcode) AS variant, reason AS detail, if(kind = 'banners', 'ads', kind) AS kind,
            sum(amount) AS amount,
            sum(CASE WHEN card IS NULL THEN NULL WHEN kind = 'sale' THEN sold WHEN kind = 'return' THEN -returned END) AS units
          FROM amounts WHERE amount <> 0 OR (kind = 'sale' AND sold <> 0) OR (kind = 'return' AND returned <> 0)
          GROUP BY ALL
        )
        ORDER BY day, kind
      # WB states no payout day. A week's money can be withdrawn two weeks after its report, and takes about one more.
      statements: |
        WITH headings AS (
          SELECT reportId::VARCHAR AS report, min(dateFrom::DATE) AS first_day, max(dateTo::DATE) AS last_day,
            max(upper(currency::VARCHAR)) AS code, max(bankPaymentSum::DECIMAL(18, 2)) AS stated_total
          FROM (SELECT DISTINCT reportId, dateFrom, dateTo, currency FROM report_lines UNION ALL BY NAME FROM report_totals)
          GROUP BY ALL
        ), ours AS (
          SELECT report, sum(amount) AS total FROM mapped.money WHERE kind <> 'buyers_paid' GROUP BY report
        )
        SELECT report, first_day, last_day, if(code NOT IN ('РУБ', ''), code, 'RUB') AS currency, stated_total,
          coalesce(total, 0) AS our_total, stated_total - our_total AS remainder,
          date_trunc('week', last_day)::DATE + 28 AS payout_day, true AS payout_estimated
        FROM headings LEFT JOIN ours USING (report)
  - name: daily
    kind: days
    provisional: true
    lag_days: 1
    reach_days: 13
    checked_by: report_totals
    reads:
      report_lines:
        call: POST /api/finance/v1/sales-reports/detailed
        body: {dateFrom: $since, dateTo: $until, period: daily, fields: *fields}
        short_page_is_last: true
        keep: {day: dateFrom}
      report_totals:
        <<: *totals
        body: {dateFrom: $since, dateTo: $until, period: daily}
    covers: |
      SELECT range::DATE AS day FROM range($since, $until + 1, INTERVAL 1 DAY)
      WHERE day < $today - 2 OR day <= (SELECT max(dateTo::DATE) FROM report_lines)
    tables: *tables
