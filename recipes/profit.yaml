name: profit
title: [Прибыль по товарам, Profit by product]
about:
  ru: Чистая прибыль магазина и каждого товара по отчётам о реализации, после налогов и своих расходов, со сверкой с выплатой до копейки.
  en: Net profit of the shop and of each product from the sales reports, after taxes and own expenses, reconciled with the payout to the kopeck.
words: прибыль заработал маржа рентабельность убыточные убыток потерял минус юнит-экономика выплата налог оцифровка profit margin earned loss payout
params:
  since: {type: date, default: monday-28, title: [С какого дня, From this day]}
  until: {type: date, default: null, title: ["По какой день; пусто — по воскресенье, а со своим началом — по вчера", "To this day; empty means last Sunday, or yesterday with a start of your own"]}
  storage: {type: boolean, default: true, title: ["Разнести хранение по товарам (минута на каждые 8 дней)", "Split storage by product (a minute for each 8 days)"]}
  tax_regime:
    title: [Другой налоговый режим вместо заданного, A tax regime in place of the shop's]
    default: null
    choices: [usn_income, usn_profit, ausn_income, ausn_profit, osno, none]
    labels:
      usn_income: [УСН «Доходы», "Simplified, on income"]
      usn_profit: [УСН «Доходы минус расходы», "Simplified, on profit"]
      ausn_income: [АУСН «Доходы», "Automated, on income"]
      ausn_profit: [АУСН «Доходы минус расходы», "Automated, on profit"]
      osno: [ОСНО, General regime]
      none: [Без налога, No tax]
  tax_rate: {type: number, default: null, min: 0, max: 100, title: ["Другая ставка налога, %", "A tax rate in place of the shop's, %"]}
labels:
  loss: [в убыток, at a loss]
  no_cost: [нет себестоимости, no cost price]
  shared: [общие расходы магазина, shop-wide costs]
steps:
  # The default period is whole weeks, which need no daily reports. Any other start runs up to yesterday.
  - let:
      last: least(coalesce($until::DATE, if($since = date_trunc('week', $today) - INTERVAL 28 DAY, $since + 27, $today)), $today - 1)
  - refuse:
      ru: Период должен начинаться не позже своего конца и не позже вчерашнего дня — за сегодня отчёта ещё нет.
      en: The period must start no later than its end, and no later than yesterday; today has no report yet.
    when: $since > $last
  - report: profit
    with: {since: $since, until: $last, storage: $storage, tax_regime: $tax_regime, tax_rate: $tax_rate}
  - table: profit_shop
    notes:
      other: acceptance, fines and other charges
      loan_repaid: a loan's principal, taken from the payout but not a cost
    sql: |
      SELECT units, sales, commission, acquiring, compensation, logistics, storage, other + acceptance + fines AS other,
        ads, cost, own_expenses, vat, tax, contributions, profit, payout, uncosted, buyers_paid + compensation AS tax_base,
        loan_principal + loan_unsplit AS loan_repaid, advance AS advanced, advance_used AS review_points, payout_fee AS early_fee
      FROM profit_total
  - table: profit_products
    notes:
      sku: null in the last row, which is no product but the shop-wide costs
      other: acceptance, fines and other charges
    sql: |
      SELECT try_cast(listing AS BIGINT) AS nmId, key AS sku, title, units, sales, commission, acquiring, compensation,
        logistics, storage, other + acceptance + fines AS other, ads, cost, own_expenses, vat, tax + contributions AS tax, profit,
        round(100 * profit / if(sales > 0 AND key IS NOT NULL, sales, NULL), 1) AS margin,
        CASE WHEN key IS NULL THEN 'shared' WHEN cost IS NULL THEN 'no_cost' WHEN profit < 0 THEN 'loss' END AS flag,
        sales - commission - acquiring + compensation AS for_pay, buyers_paid + compensation AS tax_base
      FROM profit_rows
  - table: report_checks
    sql: |
      SELECT try_cast(report AS BIGINT) AS reportId, report, first_day, last_day, currency, stated_total AS wb_total,
        our_total AS payout, remainder
      FROM profit_reports
  - show: profit_items
    title: [Прибыль магазина, The shop's profit]
    columns: {title: [Статья, Item], roubles: ["Сумма, ₽", "Amount, ₽"], share: ["% от реализации", "% of sales"]}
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
      sales: [Реализация, Sales]
      compensation: [Компенсации, Compensation]
      commission: [Комиссия, Commission]
      acquiring: [Эквайринг, Acquiring]
      logistics: [Логистика, Logistics]
      storage: [Хранение, Storage]
      other: [Удержания, Deductions]
      ads: [Реклама, Ads]
      cost: [Себестоимость, Cost of goods]
      own_expenses: [Свои расходы, Own expenses]
      vat: [НДС, VAT]
      tax: [Налог, Tax]
  - show: FROM report_checks WHERE EXISTS (FROM report_checks WHERE remainder IS DISTINCT FROM 0)
    title: [Сверка с выплатами, Reconciliation with payouts]
    columns:
      report: [Отчёт, Report]
      first_day: [С, From]
      last_day: [По, To]
      currency: [Валюта, Currency]
      wb_total: [Итог маркетплейса, Stated total]
      payout: [По строкам, From the rows]
      remainder: [Остаток, Remainder]
  - chart: bar
    from: SELECT title, roubles FROM profit_items WHERE roubles <> 0
    title: ["От продаж до прибыли, ₽", "From sales to profit, ₽"]
    columns: {title: [Статья, Item], roubles: [Рублей, Roubles]}
