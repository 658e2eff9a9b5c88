name: profit
title: [Прибыль по товарам, Profit by product]
about:
  ru: Чистая прибыль магазина и каждого товара по отчётам о реализации, со сверкой с выплатой WB до копейки.
  en: Net profit of the shop and of each product from the sales reports, reconciled with WB's payout to the kopeck.
words: прибыль заработал маржа рентабельность убыточные юнит-экономика выплата налог оцифровка profit margin earned loss payout pnl
params:
  since: {type: date, default: monday-28, title: [С какого дня, From this day]}
  until: {type: date, default: null, title: ["По какой день; пусто — по воскресенье, а со своим началом — по вчера", "To this day; empty means last Sunday, or yesterday with a start of your own"]}
  storage: {type: boolean, default: true, title: ["Разнести хранение по товарам (минута на каждые 8 дней)", "Split storage by product (a minute for each 8 days)"]}
  tax_regime: {option: tax_regime, default: null, choices: [usn_income, usn_profit, none], title: [Налоговый режим, Tax regime]}
  tax_rate: {option: tax_rate, type: number, default: null, min: 0, max: 100, title: ["Ставка налога, %", "Tax rate, %"]}
labels:
  sales: [Продажи за вычетом возвратов, Sales less returns]
  commission: [Комиссия WB, WB's commission]
  acquiring: [Эквайринг, Acquiring]
  compensation: [Компенсации, Compensation]
  logistics: [Логистика, Logistics]
  storage: [Хранение, Storage]
  other: ["Приёмка, штрафы и удержания", "Acceptance, fines and deductions"]
  ads: [Реклама, Ads]
  cost: [Себестоимость, Cost of goods]
  tax: [Налог, Tax]
  profit: [Прибыль, Profit]
  loss: [в убыток, at a loss]
  no_cost: [нет себестоимости, no cost price]
  shared: [общие расходы магазина, shop-wide costs]
  usn_income: [УСН «доходы», simplified tax on income]
  usn_profit: [УСН «доходы минус расходы», simplified tax on profit]
steps:
  # The default period is whole weeks, which need no daily reports. Any other start runs up to yesterday.
  - let:
      last: least(coalesce($until::DATE, if($since = date_trunc('week', $today) - INTERVAL 28 DAY, $since + 27, $today)), $today - 1)
  - refuse:
      ru: Период должен начинаться не позже своего конца и не позже вчерашнего дня — за сегодня отчёта ещё нет.
      en: The period must start no later than its end, and no later than yesterday; today has no report yet.
    when: $since > $last
  - let:
      tax_known: coalesce($tax_regime = 'none' OR ($tax_regime IS NOT NULL AND $tax_rate IS NOT NULL), false)
      rate: if($tax_regime IN ('usn_income', 'usn_profit'), coalesce($tax_rate, 0), 0)::DECIMAL(7, 4) * 0.01
  - use: sales_report
    with: {since: $since, until: $last, days_before: 60}
  - use: review_advances
  - use: ad_days
    with: {since: $since, until: $last}
  - call: GET /adv/v1/upd
    query: {from: $since, to: $last}
    table: ad_payments
    optional: true
  - call: GET /api/v1/paid_storage
    when: $storage
    query: {dateFrom: $since, dateTo: $last}
    table: storage_rows
    optional: true
  - refuse:
      ru: Отчёт о реализации не прочитан целиком, а по его части прибыль была бы неверной. Причина — в строке «Прочитано».
      en: The sales report was not read in full, and profit from a part of it would be wrong. The coverage line gives the reason.
    when: NOT $report_lines_ok
  - let:
      reported: SELECT least(max(last_day), $last) FROM report_checks
  # Cost prices and tax are in roubles, so other currencies stay out and are named below.
  - table: profit_lines
    sql: |
      WITH lines AS (
        SELECT l.* REPLACE (l.correction * correction_sign AS correction), fee_sign
        FROM report_lines l JOIN report_checks USING (reportId)
        WHERE day BETWEEN $since AND $last AND l.currency = 'RUB'
      ), sold AS (
        SELECT nmId, barcode, day, sum(units) AS units FROM lines WHERE units <> 0 GROUP BY ALL
      ), costed AS (
        SELECT sold.nmId, units, arg_max(cost, (coalesce(validFrom, DATE '1900-01-01'), costs.barcode IS NOT NULL)) AS cost
        FROM sold LEFT JOIN costs ON costs.nmId = sold.nmId
          AND coalesce(costs.barcode = sold.barcode, costs.barcode IS NULL) AND coalesce(validFrom <= day, true)
        GROUP BY sold.nmId, sold.barcode, day, units
      ), goods AS (
        SELECT nmId, coalesce(sum(units * cost), 0) AS cost, coalesce(sum(units) FILTER (cost IS NULL), 0) <> 0 AS no_cost
        FROM costed GROUP BY nmId
      ), sums AS (
        SELECT nmId, any_value(title) AS title, sum(units) AS units, sum(sales) AS sales,
          sum(sales + compensation - for_pay - acquiring) AS commission, sum(acquiring) AS acquiring,
          sum(compensation) AS compensation, sum(logistics) AS logistics, sum(storage) AS storage,
          coalesce(sum(deductions) FILTER (deduction_kind IN ('loan_principal', 'loan_unsplit')), 0) AS loan_repaid,
          coalesce(sum(deductions) FILTER (deduction_kind = 'advance'), 0) AS advanced, sum(payout_fee * fee_sign) AS early_fee,
          sum(acceptance + fines + deductions + correction + cashback) - loan_repaid - advanced AS other, sum(ads_deducted) AS ads,
          sum(revenue + compensation) AS tax_base
        FROM lines GROUP BY nmId
      )
      SELECT sums.*, if(no_cost, NULL, coalesce(cost, 0)) AS cost
      FROM sums LEFT JOIN goods ON goods.nmId IS NOT DISTINCT FROM sums.nmId
  # Ads paid from sales are already among the deductions; bonuses cost nothing. Only the prepaid account is added.
  - table: profit_shop
    notes:
      payout: what WB pays, after all its charges («итого к оплате»)
      uncosted: products with no cost price
      loan_repaid: a loan's principal, taken from the payout but not a cost
      advanced: advances for review points less refunds, taken from the payout but not a cost
      review_points: the advances that became a cost in the period, less refunds; part of `other`
      early_fee: the fee for an early payout; part of `other`
    sql: |
      WITH total AS (
        SELECT coalesce(sum(COLUMNS(* EXCLUDE (nmId, title))), 0), count(*) FILTER (cost IS NULL) AS uncosted FROM profit_lines
      ), prepaid AS (
        SELECT coalesce(sum(updSum), 0) AS ads_prepaid FROM ad_payments
        WHERE regexp_matches(paymentType, '(?i)сч[её]т') AND coalesce(updTime::DATE <= $reported, true)
      ), points AS (
        SELECT coalesce(sum(amount), 0) AS review_points FROM review_advances WHERE cost_day BETWEEN $since AND $reported
      ), shop AS (
        SELECT total.* REPLACE (ads + ads_prepaid AS ads, other + early_fee + review_points AS other), review_points,
          sales - commission - acquiring + compensation - logistics - storage - total.other - total.ads - early_fee - loan_repaid - advanced AS payout,
          payout + loan_repaid + advanced - review_points - ads_prepaid - cost AS before_tax
        FROM total, prepaid, points
      )
      SELECT * EXCLUDE (before_tax) REPLACE (if(uncosted = 0, cost, NULL) AS cost),
        CASE WHEN $tax_known AND (uncosted = 0 OR $tax_regime <> 'usn_profit')
          THEN round($rate * greatest(0, if($tax_regime = 'usn_profit', before_tax, tax_base))::DECIMAL(18, 2), 2) END AS tax,
        if(uncosted = 0, before_tax - coalesce(tax, 0), NULL) AS profit
      FROM shop
  # The report charges storage and ads to the shop. Products take theirs from the storage report and the ad statistics,
  # and the last row takes the rest, so the rows add up to the shop.
  - table: profit_products
    notes:
      nmId: null in the last row, which is no product but the shop-wide costs
      sales: roubles at the seller's price, less returns
      for_pay: «к перечислению», which is sales - commission - acquiring + compensation
      other: acceptance, fines, deductions, loyalty points, and in the last row loan interest, review points and early-payout fees
      profit: for_pay - logistics - storage - other - ads - cost - tax; null with no cost price
      margin: "% of sales"
    sql: |
      WITH parts AS (
        SELECT * EXCLUDE (storage, ads, cost, loan_repaid, advanced, early_fee), cost, cost IS NULL AS no_cost FROM profit_lines WHERE nmId IS NOT NULL
        UNION ALL BY NAME SELECT nmId, any_value(concat_ws(' ', subject, vendorCode)) AS code, round(sum(warehousePrice::DECIMAL(18, 6)), 2) AS storage
          FROM storage_rows WHERE nmId NOT IN (0, 99866376) AND date::DATE <= $reported GROUP BY nmId
        UNION ALL BY NAME SELECT nmId, any_value(title) AS title, sum(spend) AS ads
          FROM ad_days WHERE day <= $reported GROUP BY nmId HAVING ads <> 0
      ), summed AS (
        SELECT nmId, coalesce(any_value(title), any_value(code)::VARCHAR) AS title, coalesce(bool_or(no_cost), false) AS no_cost,
          coalesce(sum(COLUMNS(* EXCLUDE (nmId, title, code, no_cost))), 0)
        FROM parts WHERE EXISTS (FROM profit_lines) GROUP BY nmId
      ), products AS (
        SELECT * EXCLUDE (no_cost) REPLACE (if(no_cost, NULL, cost) AS cost),
          if(no_cost, NULL, sales - commission - acquiring + compensation - logistics - storage - other - ads - cost) AS before_tax,
          if($tax_known, round($rate * if($tax_regime = 'usn_profit', before_tax, tax_base)::DECIMAL(18, 2), 2), NULL) AS tax,
          before_tax - coalesce(tax, 0) AS profit, round(100 * profit / if(sales > 0, sales, NULL), 1) AS margin,
          CASE WHEN no_cost THEN 'no_cost' WHEN profit < 0 THEN 'loss' END AS flag
        FROM summed
      ), both_ways AS (
        SELECT 1 AS s, * FROM profit_shop UNION ALL BY NAME SELECT -1 AS s, * FROM products
      ), rest AS (
        SELECT sum(s * COLUMNS('^(units|sales|commission|acquiring|compensation|logistics|storage|other|ads)$')),
          if(count(tax) FILTER (s = 1) = 1, sum(s * tax), NULL) AS tax
        FROM both_ways
      ), with_rest AS (
        SELECT * EXCLUDE (before_tax) FROM products
        UNION ALL BY NAME
        SELECT *, 0 AS cost, 'shared' AS flag,
          sales - commission - acquiring + compensation - logistics - storage - other - ads - coalesce(tax, 0) AS profit
        FROM rest WHERE EXISTS (FROM profit_lines)
      )
      SELECT *, sales - commission - acquiring + compensation AS for_pay FROM with_rest
      ORDER BY nmId IS NULL, profit DESC NULLS LAST, sales DESC, nmId
  - table: profit_items
    sql: |
      SELECT item, if(item IN ('sales', 'compensation', 'profit'), roubles, -roubles) AS roubles,
        round(100 * roubles / nullif((SELECT sales FROM profit_shop), 0), 1) AS share
      FROM profit_shop UNPIVOT INCLUDE NULLS (
        roubles FOR item IN (sales, compensation, commission, acquiring, logistics, storage, other, ads, cost, tax, profit))
      WHERE EXISTS (FROM profit_lines)
  - say:
      ru: "За {since}–{last} в отчётах о реализации нет операций в рублях."
      en: "The sales reports have no operations in roubles from {since} to {last}."
    from: SELECT 1 WHERE NOT EXISTS (FROM profit_lines)
  - say:
      ru: "**Прибыль за {since}–{last}: {profit:rub}**, или {margin:%} от продаж. Продано {units} шт. на {sales:rub}, к выплате от WB {payout:rub}."
      en: "**Profit from {since} to {last}: {profit:rub}**, or {margin:%} of sales. {units} units sold for {sales:rub}; WB's payout is {payout:rub}."
    from: SELECT *, 100 * profit / nullif(sales, 0) AS margin FROM profit_shop WHERE uncosted = 0 AND EXISTS (FROM profit_lines)
  - say:
      ru: "**Прибыль магазина за {since}–{last} неизвестна: нет себестоимости у {uncosted:товара|товаров|товаров}** ({ids}) с продажами на {unknown_sales:rub}. Прибыль остальных товаров до общих расходов: {known:rub}. К выплате от WB {payout:rub}. Пришлите таблицу себестоимости в чат."
      en: "**The shop's profit from {since} to {last} is unknown: {uncosted:product has|products have} no cost price** ({ids}), with sales of {unknown_sales:rub}. Profit of the other products, before shop-wide costs: {known:rub}. WB's payout is {payout:rub}. Attach your cost list in the chat."
    from: |
      SELECT uncosted, payout, p.* FROM profit_shop, (
        SELECT list(nmId ORDER BY sales DESC) FILTER (flag = 'no_cost') AS ids, sum(sales) FILTER (flag = 'no_cost') AS unknown_sales,
          sum(profit) FILTER (nmId IS NOT NULL AND units <> 0) AS known
        FROM profit_products) p
      WHERE uncosted > 0
  - use: deduction_notes
    shown: true
    with: {since: $since, until: $last}
  - say:
      ru: "Открытый аванс за «Баллы за отзывы»: {amount:rub}. Из прибыли он не вычтен: расходом станет то, что WB не вернёт, а без возврата — весь аванс через 60 дней."
      en: "Open advance for review points: {amount:rub}. It is not subtracted from the profit: what WB does not refund will become a cost, or all of it after 60 days with no refund."
    from: SELECT sum(amount) AS amount FROM review_advances WHERE day <= $reported AND cost_day > $reported HAVING count(*) > 0
  - say:
      ru: "«Баллы за отзывы» в расходах: {cost:rub} — закрытые авансы на {advances:rub} за вычетом возвратов на {refunds:rub}."
      en: "Review points among the costs: {cost:rub}, which is {advances:rub} of closed advances less {refunds:rub} of refunds."
    from: |
      SELECT sum(amount) AS cost, sum(greatest(amount, 0)) AS advances, advances - cost AS refunds
      FROM review_advances WHERE cost_day BETWEEN $since AND $reported HAVING count(*) > 0
  - when: NOT $ad_payments_ok
    say:
      ru: Реклама, оплаченная со счёта, не прочитана и не вычтена, так что настоящая прибыль может быть ниже.
      en: Ads paid from the prepaid account were not read and are not subtracted, so the true profit may be lower.
  - when: NOT $tax_known
    say:
      ru: "Налог не вычтен: не заданы режим и ставка. Укажите их в настройках магазина."
      en: "Tax is not subtracted: the regime and rate are not set. Set them in the shop's settings."
  - say: ["Налог ({tax_regime:label}, {tax_rate:%}): {tax:rub}.", "Tax ({tax_regime:label}, {tax_rate:%}): {tax:rub}."]
    from: FROM profit_shop WHERE $tax_known AND $tax_regime <> 'none' AND EXISTS (FROM profit_lines)
  - say:
      ru: "Сверка с WB: {reports:отчёт|отчёта|отчётов} за {first}–{final}, выплата {wb_total:sum} {currency} сходится с моим расчётом до копейки."
      en: "Reconciled with WB: {reports:report|reports} from {first} to {final}; the payout of {wb_total:sum} {currency} matches mine to the kopeck."
    from: |
      SELECT currency, count(*) AS reports, min(first_day) AS first, max(last_day) AS final, sum(wb_total) AS wb_total
      FROM report_checks GROUP BY currency HAVING count(*) FILTER (remainder = 0) = count(*) ORDER BY currency
  - heading: ["Выплата не сходится со строками отчёта; остаток в прибыль не включён:", "The payout does not match the report's rows; the remainder is not in the profit:"]
    say:
      ru: "отчёт {reportId} за {first_day}–{last_day}: у WB {wb_total:sum}, по строкам {payout:sum}, остаток {remainder:+sum} {currency}"
      en: "report {reportId}, {first_day} to {last_day}: WB has {wb_total:sum}, the rows give {payout:sum}, remainder {remainder:+sum} {currency}"
    from: FROM report_checks WHERE remainder <> 0
  - say:
      ru: "Не сверено с выплатой: {reports:отчёт|отчёта|отчётов}, WB не дал их итогов."
      en: "Not reconciled: {reports:report|reports}, for which WB gave no totals."
    from: SELECT count(*) AS reports FROM report_checks WHERE wb_total IS NULL HAVING count(*) > 0
  - say:
      ru: "Последний отчёт WB кончается {final}; более поздние дни в расчёт не вошли."
      en: "WB's latest report ends on {final}; later days are not counted."
    from: SELECT max(last_day) AS final FROM report_checks HAVING final < $last
  - say:
      ru: "Отдельно, в прибыль не входит: выплата {payout:sum} {currency} по отчётам в этой валюте."
      en: "Apart, and not in the profit: a payout of {payout:sum} {currency} in that currency's reports."
    from: SELECT currency, sum(payout) AS payout FROM report_checks WHERE currency <> 'RUB' GROUP BY currency ORDER BY currency
  - say:
      ru: "В убытке {products:товар|товара|товаров}, вместе {loss:rub}. Больше всех теряет «{title}» ({nmId}): {worst:rub}."
      en: "{products:product loses|products lose} money, {loss:rub} in all. The worst is {title} ({nmId}): {worst:rub}."
    from: |
      SELECT count(*) AS products, sum(profit) AS loss, min(profit) AS worst, arg_min(title, profit) AS title, arg_min(nmId, profit) AS nmId
      FROM profit_products WHERE flag = 'loss' HAVING count(*) > 0
  - chart: bar
    from: FROM profit_items WHERE roubles <> 0
    title: ["От продаж до прибыли, ₽", "From sales to profit, ₽"]
    coded: [item]
    columns: {item: [Статья, Item], roubles: [Рублей, Roubles]}
  - show: profit_items
    title: [Прибыль магазина, The shop's profit]
    coded: [item]
    columns: {item: [Статья, Item], roubles: ["Сумма, ₽", "Amount, ₽"], share: ["% от продаж", "% of sales"]}
  - show: profit_products
    title: ["Прибыль по товарам, ₽", "Profit by product, ₽"]
    coded: [flag]
    columns:
      nmId: [Артикул, Article]
      title: [Товар, Product]
      profit: [Прибыль, Profit]
      margin: ["Маржа, %", "Margin, %"]
      flag: [Пометка, Note]
      units: [Штук, Units]
      sales: [Продажи, Sales]
      compensation: [Компенсации, Compensation]
      commission: [Комиссия, Commission]
      acquiring: [Эквайринг, Acquiring]
      logistics: [Логистика, Logistics]
      storage: [Хранение, Storage]
      other: [Удержания, Deductions]
      ads: [Реклама, Ads]
      cost: [Себестоимость, Cost of goods]
      tax: [Налог, Tax]
  - show: FROM report_checks WHERE EXISTS (FROM report_checks WHERE remainder IS DISTINCT FROM 0)
    title: [Сверка с выплатами, Reconciliation with payouts]
    columns:
      reportId: [Отчёт, Report]
      first_day: [С, From]
      last_day: [По, To]
      currency: [Валюта, Currency]
      wb_total: [Итог WB, WB's total]
      payout: [По строкам, From the rows]
      remainder: [Остаток, Remainder]
