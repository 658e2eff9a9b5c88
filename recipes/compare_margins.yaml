# The target is `margin`, or else the product's best. Demand and charges are assumed to stay as they are.
name: compare_margins
title: [Где выгоднее продавать, Where a product earns most]
about:
  ru: Прибыль с одной штуки на каждом маркетплейсе рядом и цена, при которой маржа везде одна и та же.
  en: A product's unit profit on each marketplace side by side, and the price that gives the same margin on each.
words: где выгоднее сравнить маркетплейсы площадки одинаковая маржа выровнять compare marketplaces same margin side by side
params:
  articles: {list: true, default: [], title: ["Артикулы; пусто — всё, что есть в нескольких кабинетах", "Articles; empty means all that are in several cabinets"]}
  margin: {type: number, default: null, min: 0, max: 90, title: ["Нужная маржа, %; пусто — лучшая у этого товара", "The margin wanted, %; empty means the product's best"]}
  propose: {type: boolean, default: false, title: [Предложить эти цены пакетом, Offer these prices as a pack]}
steps:
  - use: unit_economics
  - table: compared_cards
    sql: |
      SELECT sku, place, u.*, coalesce(list_has_any([lower(each) FOR each IN $articles::VARCHAR[]], [lower(listing), lower(sku), lower(article)]), false) AS asked
      FROM unit_economics u JOIN (SELECT connection, listing, sku, article FROM books.price_now) USING (connection, listing)
      JOIN books.cabinets USING (connection)
  - refuse: ["В продаже нет товаров с артикулами: {articles}.", "No products on sale have these articles: {articles}."]
    when: len($articles::VARCHAR[]) > 0 AND NOT EXISTS (FROM compared_cards WHERE asked)
  # No price is worked out for a loss: where even the best margin is one, the aim is to break even.
  - table: margins
    notes: {same_margin_price: "after the seller's discount; gives the margin `aim`, in percent"}
    sql: |
      WITH aimed AS (
        SELECT *, coalesce($margin::DOUBLE, greatest(max(margin) OVER product, 0)) AS aim FROM compared_cards WINDOW product AS (PARTITION BY sku)
        QUALIFY if(len($articles::VARCHAR[]) > 0, bool_or(asked) OVER product, count(DISTINCT connection) OVER product > 1)
      )
      SELECT sku, title, place, price, unit_profit, margin, aim,
        if(margin = aim, price, ceil(fixed / if(kept > aim / 100, kept - aim / 100, NULL)))::DECIMAL(18, 2) AS same_margin_price,
        fees, logistics, ads, connection, listing, list_price, priced_by_size, status
      FROM aimed ORDER BY sku, margin DESC NULLS LAST, place, listing
  - heading: ["Где штука приносит больше всего:", "Where a unit earns most:"]
    say: ["{place}: {products:товар|товара|товаров}", "{place}: {products:product|products}"]
    from: |
      SELECT place, count(*) AS products FROM (SELECT arg_max(place, unit_profit) AS place FROM margins WHERE margin IS NOT NULL GROUP BY sku)
      GROUP BY place ORDER BY products DESC, place
  - say:
      ru: "Маржа не измерена, а оценена по другим товарам у {n:карточки|карточек|карточек}: у них меньше пяти продаж за четыре недели."
      en: "The margin of {n:card|cards} is estimated from other products, for want of five sales in four weeks."
    from: SELECT count(*) AS n FROM compared_cards SEMI JOIN margins USING (connection, listing) WHERE basis <> 'own' HAVING n > 0
  - use: margin_gaps
    shown: true
  - show: margins
    title: ["Прибыль по маркетплейсам, ₽ на штуку", "Profit by marketplace, ₽ a unit"]
    empty: [Нет товаров в нескольких кабинетах сразу., No product is in several cabinets.]
    columns:
      sku: [Артикул, Article]
      title: [Товар, Product]
      place: [Где, Where]
      price: [Цена со скидкой, Price after discount]
      unit_profit: [Прибыль, Profit]
      margin: ["Маржа, %", "Margin, %"]
      aim: ["Нужная маржа, %", "Margin wanted, %"]
      same_margin_price: [Цена для неё, The price for it]
      fees: [Комиссия и эквайринг, Commission and acquiring]
      logistics: [Логистика, Logistics]
      ads: [Реклама, Ads]
  - change: set_price
    when: $propose
    rows: |
      SELECT connection, listing, ceil(list_price * same_margin_price / price) AS list_price, same_margin_price AS price
      FROM margins WHERE same_margin_price <> margins.price AND status = 'active' AND NOT priced_by_size
