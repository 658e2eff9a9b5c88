# It costs one MPStats call for 5,000 products. Your real orders stand beside MPStats' estimate of them, to show how far
# to trust the rest. Rows priced eight times off the median, or sold with no stock, are listed as suspect.
name: niche
title: [Ниша и конкуренты, A niche and its competitors]
about:
  ru: Объём ниши по MPStats, ваша доля и место, главные конкуренты и ваши цены рядом с рыночными. Нужен токен MPStats.
  en: A niche's size by MPStats, your share and rank, the main rivals and your prices beside the market's. Needs an MPStats token.
words: ниша конкуренты конкурент рынок доля рынка мпстатс mpstats анализ ниши цены конкурентов niche competitors rivals market share
params:
  niche:
    default: null
    title:
      ru: Предмет (название или номер) либо ваш артикул; пусто — ваша главная ниша
      en: A subject's name or id, or one of your articles; empty means your main niche
  since: {type: date, default: today-30, title: [С какого дня, From]}
  until: {type: date, default: today-1, title: [По какой день, To]}
labels:
  dear: [Цена в разы выше обычной — возможно за набор, Far above the usual price and may be for a pack]
  cheap: [Цена в разы ниже обычной — возможно за штуку или устарела, Far below the usual price and may be for a piece or stale]
  stale: [Продажи без остатка — данные могли устареть, Sales with no stock so the row may be stale]
steps:
  - call: POST /content/v2/get/cards/list
    table: cards
  - call: GET /api/v1/supplier/orders
    query: {dateFrom: $since}
    table: orders
    optional: true
  - table: my_cards
    money: [ordered_sum]
    sql: |
      SELECT nmID, vendorCode, title, subjectID, subjectName,
        CASE WHEN $orders_ok THEN coalesce(units, 0) END AS ordered, total AS ordered_sum
      FROM cards LEFT JOIN (
        SELECT nmId AS nmID, count(*) AS units, sum(priceWithDisc) AS total
        FROM orders WHERE date::DATE BETWEEN $since AND $until GROUP BY ALL
      ) USING (nmID)
  - table: chosen_niche
    money: []
    sql: |
      WITH asked AS (SELECT lower(trim($niche::VARCHAR)) AS word),
      own AS (
        SELECT subjectID AS id FROM my_cards, asked
        WHERE word IS NULL OR word IN (lower(subjectName), subjectID::VARCHAR, nmID::VARCHAR, lower(vendorCode))
        GROUP BY ALL ORDER BY sum(ordered_sum) DESC NULLS LAST, sum(ordered) DESC, count(*) DESC, id LIMIT 1
      )
      -- A longer number is somebody else's article, not a subject.
      SELECT coalesce((FROM own), CASE WHEN regexp_full_match(word, '\d{1,5}') THEN try_cast(word AS BIGINT) END) AS id
      FROM asked
  - refuse:
      ru: "Не понял, какая ниша нужна. Назовите номер предмета, свой артикул или один из ваших предметов: {subjects}."
      en: "I could not tell which niche you mean. Give a subject's id, one of your articles or one of your subjects: {subjects}."
    from: |
      SELECT (SELECT list(DISTINCT subjectName ORDER BY subjectName) FROM my_cards) AS subjects
      FROM chosen_niche WHERE id IS NULL
  - let: {subject_id: SELECT id FROM chosen_niche}
  - call: POST /analytics/v1/wb/subject/items
    service: mpstats
    query: {path: $subject_id, d1: $since, d2: $until}
    table: market
  - refuse:
      ru: У MPStats нет товаров предмета {subject_id} за этот период. Проверьте номер предмета и даты.
      en: MPStats has no products of subject {subject_id} in this period. Check the id and the dates.
    when: NOT EXISTS (FROM market)
  - table: niche_products
    sql: |
      WITH listed AS (
        SELECT id, name, brand, seller, nullif(supplier_id, 0) AS supplier_id, subject, round(nullif(final_price, 0))::BIGINT AS price, rating, comments,
          coalesce(sales, 0) AS sales, coalesce(revenue, 0) AS revenue, days_in_stock,
          id IN (SELECT nmID FROM my_cards) AS mine
        FROM market
      )
      SELECT * EXCLUDE (days_in_stock), rank() OVER (ORDER BY revenue DESC) AS place,
        median(price) FILTER (price > 0) OVER () AS median_price,
        CASE
          WHEN price >= 8 * median_price THEN 'dear'
          WHEN price > 0 AND price <= median_price / 8 THEN 'cheap'
          WHEN sales > 0 AND days_in_stock = 0 THEN 'stale'
        END AS suspect
      FROM listed ORDER BY place, id
  # Listings with no seller's id are not one large seller, so they are told apart by name, and then each stands alone.
  - table: niche_sellers
    sql: |
      SELECT rank() OVER (ORDER BY sum(revenue) DESC) AS place, supplier_id, any_value(seller) AS seller,
        bool_or(mine) AS mine, count(*) AS products, sum(sales) AS units, sum(revenue) AS revenue,
        round(100 * sum(revenue) / nullif(sum(sum(revenue)) OVER (), 0), 1) AS share,
        round(median(price) FILTER (suspect IS NULL AND price > 0))::BIGINT AS usual_price, count(suspect) AS suspects
      FROM niche_products GROUP BY supplier_id, if(supplier_id IS NULL, coalesce(nullif(seller::VARCHAR, ''), id::VARCHAR), NULL)
      ORDER BY place, supplier_id
  - table: niche_mine
    sql: |
      SELECT nmID, title, place, price, round(100 * (price / median_price - 1))::BIGINT AS above_median,
        sales, ordered, revenue, rating, comments
      FROM my_cards LEFT JOIN niche_products ON id = nmID
      WHERE subjectID = $subject_id OR id IS NOT NULL
      ORDER BY place NULLS LAST, nmID
  - table: niche_totals
    sql: |
      SELECT coalesce((SELECT any_value(subjectName) FROM my_cards WHERE subjectID = $subject_id), any_value(subject)) AS niche_name,
        count(*) AS products, count(*) FILTER (sales > 0) AS selling, (SELECT count(*) FROM niche_sellers) AS sellers,
        sum(sales) AS units, sum(revenue) AS total, round(any_value(median_price)) AS usual_price,
        count(suspect) AS suspects, coalesce(sum(revenue) FILTER (suspect IS NULL), 0) AS trusted,
        count(*) FILTER (mine) AS my_products, coalesce(sum(revenue) FILTER (mine), 0) AS my_revenue,
        round(100 * my_revenue / nullif(total, 0), 1) AS my_share,
        (SELECT min(place) FROM niche_sellers WHERE mine) AS my_place
      FROM niche_products
  - say:
      ru: "Ниша «{niche_name}» с {since} по {until}, по оценке MPStats: {total:rub} выручки, {products:товар|товара|товаров} (с продажами — {selling}), {sellers:продавец|продавца|продавцов}. Медианная цена — {usual_price:rub}."
      en: "The niche '{niche_name}' from {since} to {until}, as MPStats estimates it: {total:rub} of revenue, {products:product|products} ({selling} with sales), {sellers:seller|sellers}. The median price is {usual_price:rub}."
    from: niche_totals
  - say:
      ru: "У вас здесь {my_products:товар|товара|товаров} и {my_revenue:rub}: доля {my_share:%}, {my_place}-е место среди продавцов."
      en: "You have {my_products:product|products} and {my_revenue:rub} here: a share of {my_share:%}, number {my_place} among sellers."
    from: SELECT * FROM niche_totals WHERE my_products > 0
    empty: [Ваших товаров среди этих строк MPStats нет., None of your products is among these MPStats rows.]
  - say:
      ru: "На ваших товарах оценку можно проверить: MPStats насчитал {estimated} шт., а заказов в Wildberries было {actual}."
      en: "Your own products test the estimate: MPStats counted {estimated} units, and Wildberries had {actual} orders."
    from: SELECT sum(sales) AS estimated, sum(ordered) AS actual FROM niche_mine WHERE place IS NOT NULL HAVING actual > 0
  - say:
      ru: "В данных MPStats нет ваших артикулов: {ids}. Проверьте, видны ли они на сайте."
      en: "MPStats does not list these articles of yours: {ids}. Check that they show on the site."
    from: SELECT list(nmID::VARCHAR ORDER BY nmID) AS ids FROM niche_mine WHERE place IS NULL HAVING count(*) > 0
    when: $market_ok
  - say:
      ru: "{seller}: {revenue:rub}, доля {share:%}, {products:товар|товара|товаров}, обычная цена {usual_price:rub}"
      en: "{seller}: {revenue:rub}, a share of {share:%}, {products:product|products}, usually at {usual_price:rub}"
    heading: ["Главные конкуренты:", "The main competitors:"]
    from: SELECT * FROM niche_sellers WHERE NOT mine AND revenue > 0 ORDER BY place, supplier_id LIMIT 5
  - say:
      ru: "Сомнительных строк: {suspects}. Они помечены и входят в итоги; без них выручка ниши — {trusted:rub}."
      en: "Suspect rows: {suspects}. They are flagged and counted; without them the niche's revenue is {trusted:rub}."
    from: SELECT * FROM niche_totals WHERE suspects > 0
  - show: niche_mine
    when: EXISTS (FROM niche_mine)
    title: [Ваши товары в нише, Your products in the niche]
    columns:
      nmID: [Артикул, Article]
      title: [Товар, Product]
      place: [Место, Rank]
      price: ["Цена, ₽", "Price, ₽"]
      above_median: ["К медиане, %", "Against the median, %"]
      sales: [Продано по MPStats, Sold by MPStats]
      ordered: [Заказов в WB, Orders at WB]
      revenue: ["Выручка по MPStats, ₽", "Revenue by MPStats, ₽"]
  - show: niche_sellers
    title: [Продавцы ниши, The niche's sellers]
    columns:
      place: [Место, Rank]
      seller: [Продавец, Seller]
      products: [Товаров, Products]
      units: [Продано, Sold]
      revenue: ["Выручка, ₽", "Revenue, ₽"]
      share: ["Доля, %", "Share, %"]
      usual_price: ["Обычная цена, ₽", "Usual price, ₽"]
      suspects: [Сомнительных строк, Suspect rows]
  - show: SELECT * FROM niche_products WHERE suspect IS NOT NULL ORDER BY place, id
    when: EXISTS (FROM niche_products WHERE suspect IS NOT NULL)
    title: [Сомнительные строки MPStats, Suspect MPStats rows]
    coded: [suspect]
    columns:
      id: [Артикул, Article]
      name: [Товар, Product]
      price: ["Цена, ₽", "Price, ₽"]
      revenue: ["Выручка, ₽", "Revenue, ₽"]
      suspect: [Что не так, What is wrong]
  - chart: bar
    title: ["Выручка по ценам, без сомнительных строк", "Revenue by price, without suspect rows"]
    when: EXISTS (FROM niche_products WHERE suspect IS NULL AND price > 0)
    from: |
      WITH banded AS (
        SELECT greatest(10, round(median_price / 5, -floor(log10(median_price / 5))::INTEGER))::BIGINT AS width,
          least(floor(price / width), 14)::BIGINT AS step, revenue
        FROM niche_products WHERE suspect IS NULL AND price > 0
      )
      SELECT step * width || CASE WHEN step = 14 THEN '+' ELSE '–' || (step + 1) * width END AS band, sum(revenue) AS revenue
      FROM banded GROUP BY step, width ORDER BY step
    columns: {band: ["Цена, ₽", "Price, ₽"], revenue: ["Выручка, ₽", "Revenue, ₽"]}
