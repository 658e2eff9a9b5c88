name: abc
title: [ABC-анализ, ABC analysis]
about:
  ru: Делит товары по выкупам на A (первые 80% выручки), B (следующие 15%) и C и показывает, сколько запаса лежит в каждой группе.
  en: Sorts products by buy-outs into A (the first 80% of revenue), B (the next 15%) and C, with the stock that each class holds.
words: abc абс анализ ассортимент лидеры локомотивы аутсайдеры лучшие товары топ парето best sellers top products assortment pareto
params:
  days: {type: integer, default: 60, min: 7, max: 85, title: [За сколько дней, Days back]}
labels:
  none: [без выкупов, no buy-outs]
steps:
  - let: {since: $today - $days, until: $today - 1}
  - use: stock_days
    with: {since: $since, until: $until, required: true}
  # The product that crosses a boundary stays in the higher class, so A is never empty.
  - table: abc
    sql: |
      SELECT connection, listing, title, bought, bought_sum, stock, stock_sum, floor(days_left)::BIGINT AS days_left,
        round(100 * bought_sum / nullif(sum(bought_sum) OVER (), 0), 2) AS share,
        (sum(bought_sum) OVER (ORDER BY bought_sum DESC, connection, listing) - bought_sum) / sum(bought_sum) OVER () AS above,
        CASE WHEN bought_sum <= 0 THEN 'none' WHEN above < 0.8 THEN 'A' WHEN above < 0.95 THEN 'B' ELSE 'C' END AS class, nmId
      FROM stock_days WHERE bought_sum > 0 OR stock > 0 OR NOT deleted ORDER BY bought_sum DESC, connection, listing
  - table: abc_classes
    sql: |
      SELECT class, count(*) AS products, sum(bought_sum) AS revenue,
        coalesce(round(100 * sum(bought_sum) / nullif(sum(sum(bought_sum)) OVER (), 0), 1), 0) AS revenue_share,
        coalesce(round(100 * sum(stock_sum) / nullif(sum(sum(stock_sum)) OVER (), 0), 1), 0) AS stock_share
      FROM abc GROUP BY class ORDER BY class
  - heading: ["Выкупы за {since}–{until}:", "Buy-outs from {since} to {until}:"]
    say:
      ru: "**{class:label}**: {products:карточка|карточки|карточек}, {revenue:rub} — {revenue_share:%} выручки и {stock_share:%} запаса"
      en: "**{class:label}**: {products:card|cards}, {revenue:rub}, which is {revenue_share:%} of revenue and {stock_share:%} of stock"
    from: abc_classes
    empty: [В магазине нет товаров., The shop has no products.]
  - say:
      ru: "В группе A закончились или закончатся за две недели: {names}."
      en: "In class A, out of stock now or within two weeks: {names}."
    from: |
      SELECT list(title || ' (' || concat(listing, after_id) || ')' ORDER BY bought_sum DESC) AS names
      FROM abc LEFT JOIN (SELECT connection, after_id FROM books.cabinets) USING (connection) WHERE class = 'A' AND days_left < 14 HAVING count(*) > 0
  - chart: bar
    from: abc_classes
    title: ["Выручка и запас по группам, %", "Revenue and stock by class, %"]
    coded: [class]
    columns: {class: [Группа, Class], revenue_share: [Доля выручки, Share of revenue], stock_share: [Доля запаса, Share of stock]}
  - show: abc
    title: [ABC-анализ, ABC analysis]
    coded: [class]
    columns:
      class: [Группа, Class]
      listing: [Артикул, Article]
      title: [Товар, Product]
      bought_sum: ["Выкупы, ₽", "Buy-outs, ₽"]
      share: ["Доля, %", "Share, %"]
      bought: ["Выкуплено, шт.", Units bought]
      stock: [Остаток, Stock]
      days_left: ["Хватит, дней", Days left]
