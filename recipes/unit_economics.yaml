# Rates are those of the last four whole weeks, before shop-wide costs such as rent. A product with no sales borrows its
# subject's or the shop's, and with under five takes the worse of both. Where sizes differ it takes the lowest price and
# the highest cost. Only accounts in roubles are covered.
name: unit_economics
title: [Юнит-экономика, Unit economics]
about:
  ru: Сколько остаётся с одной проданной штуки при нынешней цене и ниже какой цены она убыточна. После рекламы, хранения, НДС и налога.
  en: What one sold unit earns after ads, storage, VAT and tax. In the table `unit_economics`, profit at a price is price * kept - fixed.
words: юнит-экономика маржинальность безубыточность минимальная цена с одной штуки unit economics break-even minimum price per unit
params:
  tax_regime:
    title: ["Налоговый режим; пусто — как в настройках", "Tax regime; empty means the shop's"]
    default: null
    choices: [usn_income, usn_profit, none]
    labels:
      usn_income: [УСН «Доходы», "Simplified, on income"]
      usn_profit: [УСН «Доходы минус расходы», "Simplified, on profit"]
      none: [Без налога, No tax]
  tax_rate: {type: number, default: null, min: 0, max: 100, title: ["Ставка налога, %", "Tax rate, %"]}
labels:
  own: [свои продажи, its own sales]
  subject: [оценка по предмету, estimated from its subject]
  shop: [оценка по магазину, estimated from the shop]
steps:
  - books: [prices]
    max_age_minutes: 0
    required: true
  - books: [unit_profit]
    optional: [money, ads, storage, tariffs]
  - refuse:
      ru: "Цены магазина — в {currency}, а себестоимость я веду только в рублях, поэтому маржу посчитать не могу. Ничего не изменено."
      en: "The shop's prices are in {currency} and cost prices are kept only in roubles, so I cannot work out margins. Nothing was changed."
    from: SELECT min(currency) AS currency FROM books.price_now HAVING bool_and(currency <> 'RUB')
  # Another regime or rate than the shop's replaces only the tax; VAT stays as it is set.
  - table: unit_economics
    notes:
      price: roubles after the seller's discount
      kept: profit at any price is price * kept - fixed
      margin: "% of price, after ads, storage, VAT and tax"
    sql: |
      WITH asked AS (
        SELECT *, coalesce($tax_regime, tax_regime) AS regime, $tax_regime IS NULL AND $tax_rate IS NULL AS as_set,
          CASE WHEN coalesce(regime, 'none') = 'none' THEN 0 WHEN regime = tax_regime THEN coalesce($tax_rate, tax_rate)
            ELSE coalesce($tax_rate, if(regime = 'usn_income', 6, 15)) END / 100 AS rate,
          if(regime LIKE '%income', 1, 1 - rate) AS after_tax,
          if(as_set, kept, kept_before_tax * after_tax - if(regime LIKE '%income', rate * taxed_share, 0)) AS k,
          if(as_set, fixed, fixed_before_tax * after_tax) AS f
        FROM books.unit_profit WHERE status <> 'archived'
      )
      SELECT connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics,
        storage, ads, k AS kept, f AS fixed, round(price * k - f, 2) AS unit_profit, round(100 * (k - f / nullif(price, 0)), 2) AS margin,
        margin_before_ads, ceil(f / if(k > 0, k, NULL))::BIGINT AS break_even, basis, regime, title || ' (' || concat(listing, after_id) || ')' AS named,
        TRY_CAST(listing AS BIGINT) AS nmId, list_price AS base_price,
        -- For saved recipes. WB no longer says that a price is locked.
        false AS locked, round(100 - 100 * lowest_price / nullif(price, 0)) AS club_discount,
        1 - fees / nullif(price, 0) AS paid_share, taxed_share
      FROM asked LEFT JOIN (SELECT connection, after_id FROM books.cabinets) USING (connection) ORDER BY 18 NULLS LAST, listing
  - say:
      ru: "При нынешних ценах в убыток продаётся {losing} из {known:товара|товаров|товаров}; медианная маржа после рекламы и налогов {margin:%}."
      en: "At today's prices {losing} of {known:product|products} sell at a loss; the median margin after ads and taxes is {margin:%}."
    from: |
      SELECT count(margin) AS known, count(*) FILTER (margin < 0) AS losing, median(margin) AS margin
      FROM unit_economics HAVING count(margin) > 0
  - use: margin_gaps
    shown: true
  - show: unit_economics
    title: ["Юнит-экономика, ₽ на штуку", "Unit economics, ₽ a unit"]
    coded: [basis]
    empty: [В магазине нет товаров., The shop has no products.]
    columns:
      listing: [Артикул, Article]
      title: [Товар, Product]
      price: [Цена со скидкой, Price after discount]
      unit_profit: [Прибыль, Profit]
      margin: ["Маржа, %", "Margin, %"]
      break_even: [Цена в ноль, Break-even price]
      fees: [Комиссия и эквайринг, Commission and acquiring]
      logistics: [Логистика, Logistics]
      storage: [Хранение, Storage]
      ads: [Реклама, Ads]
      cost: [Себестоимость, Cost]
      basis: [Откуда расходы, Rates from]
