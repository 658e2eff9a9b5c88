name: unit_economics
title: [Юнит-экономика, Unit economics]
about:
  ru: Сколько остаётся с одной проданной штуки при нынешней цене и ниже какой цены она убыточна. До рекламы и хранения.
  en: What one sold unit earns before ads and storage. In the table `unit_economics`, profit at a price is price * kept - fixed.
words: юнит-экономика маржинальность безубыточность минимальная цена с одной штуки unit economics break-even minimum price per unit
params:
  tax_regime: {option: tax_regime, default: null, choices: [usn_income, usn_profit, none], title: [Налоговый режим, Tax regime]}
  tax_rate: {option: tax_rate, type: number, default: null, min: 0, max: 100, title: ["Ставка налога, %", "Tax rate, %"]}
labels:
  own: [свои продажи, its own sales]
  subject: [оценка по предмету, estimated from its subject]
  shop: [оценка по магазину, estimated from the shop]
steps:
  - let:
      since: date_trunc('week', $today)::DATE - 28
      until: date_trunc('week', $today)::DATE - 1
      rate: if($tax_regime IN ('usn_income', 'usn_profit'), coalesce($tax_rate, 0), 0) / 100
  - use: sales_report
    with: {since: $since, until: $until}
  - use: unit_costs
  - call: GET /api/v2/list/goods/filter
    table: prices
    fresh: true
  - call: POST /content/v2/get/cards/list
    table: cards
    optional: true
  - call: GET /api/v1/tariffs/commission
    table: commissions
    optional: true
    columns: {subjectID: integer, paidStorageKgvp: number, kgvpMarketplace: number}
  # Rates come from what WB really charged. With under five sales a product borrows its subject's, then the shop's.
  - table: unit_rates
    sql: |
      SELECT nmId, subjectID, CASE grouping(nmId, subjectID) WHEN 1 THEN 'own' WHEN 2 THEN 'subject' ELSE 'shop' END AS basis,
        sum(for_pay - compensation - cashback) / sum(sales) AS paid_share, sum(acquiring) / sum(sales) AS acquiring_share,
        sum(revenue) / sum(sales) AS taxed_share, sum(logistics) / sum(units) AS logistics,
        least(1, sum(units) / nullif(sum(deliveries), 0)) AS bought_share
      FROM report_lines LEFT JOIN (SELECT nmID, subjectID FROM cards) USING (nmId)
      WHERE currency = 'RUB' AND nmId IS NOT NULL AND $report_lines_ok
      GROUP BY GROUPING SETS ((nmId), (subjectID), ()) HAVING sum(units) >= 5 AND sum(sales) > 0
  - table: unit_economics
    notes:
      base_price: roubles before the discount
      price: roubles after the seller's discount
      bought_share: the share of orders that is bought
      kept: the share of a price left after fees and tax
      fixed: roubles a unit for cost and logistics; profit at a price is price * kept - fixed
      margin: unit_profit / price, a share, before ads and storage
    sql: |
      WITH tariffs AS (SELECT subjectID, max(greatest(paidStorageKgvp, kgvpMarketplace)) / 100 AS commission FROM commissions GROUP BY subjectID),
      goods AS (
        SELECT prices.nmID AS nmId, coalesce(nullif(cards.title, ''), prices.vendorCode) AS title,
          list_min([size.price FOR size IN prices.sizes]) AS base_price, coalesce(discount, 0) AS discount,
          coalesce(clubDiscount, 0) AS club_discount,
          len(list_distinct([size.price FOR size IN prices.sizes])) > 1 AS priced_by_size,
          round(base_price * (100 - coalesce(discount, 0)) * 0.01, 2) AS price,
          cost, coalesce(own.basis, kin.basis, shop.basis) AS basis,
          coalesce(own.paid_share, kin.paid_share, 1 - commission - shop.acquiring_share, shop.paid_share) AS paid_share,
          coalesce(own.taxed_share, kin.taxed_share, shop.taxed_share) AS taxed_share,
          coalesce(own.logistics, kin.logistics, shop.logistics) AS logistics,
          coalesce(own.bought_share, kin.bought_share, shop.bought_share, 1) AS bought_share
        FROM prices LEFT JOIN cards ON cards.nmID = prices.nmID LEFT JOIN unit_costs ON unit_costs.nmId = prices.nmID
        LEFT JOIN tariffs ON tariffs.subjectID = cards.subjectID
        LEFT JOIN (FROM unit_rates WHERE basis = 'own') own ON own.nmId = prices.nmID
        LEFT JOIN (FROM unit_rates WHERE basis = 'subject') kin ON kin.subjectID = cards.subjectID
        LEFT JOIN (FROM unit_rates WHERE basis = 'shop') shop ON true
      )
      SELECT *, if($tax_regime = 'usn_profit', paid_share * (1 - $rate), paid_share - $rate * taxed_share) AS kept,
        (cost + logistics) * if($tax_regime = 'usn_profit', 1 - $rate, 1) AS fixed,
        round(price * kept - fixed, 2) AS unit_profit, (price * kept - fixed) / nullif(price, 0) AS margin
      FROM goods ORDER BY margin NULLS LAST, nmId
  - refuse:
      ru: "Цены магазина — в {currency}, а себестоимость я веду только в рублях, поэтому маржу посчитать не могу. Ничего не изменено."
      en: "The shop's prices are in {currency} and cost prices are kept only in roubles, so I cannot work out margins. Nothing was changed."
    from: SELECT currencyIsoCode4217 AS currency FROM prices WHERE upper(currency) NOT IN ('', 'RUB') LIMIT 1
  - say:
      ru: "При нынешних ценах в убыток продаётся {losing} из {known:товара|товаров|товаров}; медианная маржа до рекламы и хранения {margin:%}."
      en: "At today's prices {losing} of {known:product|products} sell at a loss; the median margin before ads and storage is {margin:%}."
    from: |
      SELECT count(margin) AS known, count(*) FILTER (margin < 0) AS losing, 100 * median(margin) AS margin
      FROM unit_economics HAVING count(margin) > 0
  - use: margin_gaps
    shown: true
    with: {tax_regime: $tax_regime, tax_rate: $tax_rate}
  - show: |
      SELECT nmId, title, price, unit_profit, round(100 * margin, 1) AS margin, ceil(fixed / if(kept > 0, kept, NULL))::BIGINT AS break_even,
        round(price * (1 - paid_share), 2) AS fees, round(logistics, 2) AS logistics, cost, basis
      FROM unit_economics
    title: ["Юнит-экономика, ₽ на штуку", "Unit economics, ₽ a unit"]
    coded: [basis]
    empty: [В магазине нет товаров., The shop has no products.]
    columns:
      nmId: [Артикул, Article]
      title: [Товар, Product]
      price: [Цена со скидкой, Price after discount]
      unit_profit: [Прибыль, Profit]
      margin: ["Маржа, %", "Margin, %"]
      break_even: [Цена в ноль, Break-even price]
      fees: [Комиссия и эквайринг, Commission and acquiring]
      logistics: [Логистика, Logistics]
      cost: [Себестоимость, Cost]
      basis: [Откуда расходы, Rates from]
