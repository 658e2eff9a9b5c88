# Orders are at the seller's price, and the parts add up exactly: first stock-outs, then price, conversion and ad
# clicks, with the rest as unpaid traffic. A product gets a cause if its orders moved by more than chance, or stock or
# price moved its revenue by over 5%. This is arithmetic, not proof: seasons and rivals land in traffic or conversion.
name: sales_change
title: [Почему изменились продажи, Why sales changed]
about:
  ru: Сравнивает два периода и раскладывает разницу на наличие, рекламу, посещения, конверсию и цену по каждому товару.
  en: Compares two periods and splits the change, product by product, into stock-outs, ads, traffic, conversion and price.
words: почему упали просели выросли падение рост продажи заказы выручка динамика причины why sales dropped fell grew orders revenue
params:
  days: {type: integer, default: 14, min: 1, max: 42, title: [Сколько дней в периоде, Days in a period]}
  until: {type: date, default: today-1, title: [Последний день периода, The period's last day]}
labels:
  stock: [Наличие, Stock-outs]
  ads: [Реклама, Ads]
  traffic: [Посещения без рекламы, Unpaid traffic]
  conversion: [Конверсия, Conversion]
  price: [Цена, Price]
  reviews: [Конверсия и плохие отзывы, Conversion and bad reviews]
  fell: [упали, fell]
  rose: [выросли, rose]
  paused: [стоит на паузе, is paused]
  ended: [завершена, has ended]
steps:
  # Today is not over, and would always look like a fall.
  - let:
      last: least($until, $today - 1)
      first: least($until, $today - 1) - $days + 1
      last_before: least($until, $today - 1) - $days
      first_before: least($until, $today - 1) - 2 * $days + 1
      only_wildberries: NOT EXISTS (FROM books.cabinets WHERE marketplace <> 'wildberries')
  # Wildberries compares two periods in one request, while each day of its traffic takes 20 seconds to sync.
  - call: POST /api/analytics/v3/sales-funnel/products
    for_each: SELECT connection FROM books.cabinets WHERE $only_wildberries
    connection: $connection
    body:
      selectedPeriod: {start: $first, end: $last}
      pastPeriod: {start: $first_before, end: $last_before}
    table: funnel
  - use: stock_days
    with: {since: $first_before, until: $last_before}
  - sql: FROM stock_days
    table: stock_days_before
  - use: stock_days
    with: {since: $first, until: $last}
  - use: ad_days
    with: {since: $first_before, until: $last}
  - books: [reviews, orders]
    since: $first_before
    until: $last
  # Article 99866376 is WB's stand-in for goods it could not identify.
  - table: sales_periods
    sql: |
      SELECT connection, product.nmId::VARCHAR AS listing, coalesce(nullif(product.title, ''), product.vendorCode) AS title, product.nmId,
        coalesce(statistic.past.orderSum, 0) AS sum0, coalesce(statistic.selected.orderSum, 0) AS sum1,
        coalesce(statistic.past.orderCount, 0) AS orders0, coalesce(statistic.selected.orderCount, 0) AS orders1,
        coalesce(statistic.past.openCount, 0) AS visits0, coalesce(statistic.selected.openCount, 0) AS visits1
      FROM funnel WHERE (sum0 > 0 OR sum1 > 0) AND product.nmId <> 99866376
  - use: sales_traffic
    when: NOT $only_wildberries
    shown: true
    with: {first_before: $first_before, first: $first, last: $last}
  # 0 is the earlier period and 1 the later. The one with more days in stock is scaled down (k) to the other's days:
  # what that cuts off is the stock part. Unpaid traffic takes what is left, so the parts add up to the change.
  - table: sales_parts
    sql: |
      WITH paid AS (
        SELECT connection, listing, sum(clicks) FILTER (day < $first) AS clicks0, sum(clicks) FILTER (day >= $first) AS clicks1
        FROM ad_days GROUP BY ALL
      ), rates AS (
        SELECT p.*, now.stock AS in_stock,
          least(coalesce(paid.clicks0, 0), visits0) AS ad_visits0, least(coalesce(paid.clicks1, 0), visits1) AS ad_visits1,
          CASE WHEN now.days_out IS NOT NULL THEN coalesce(was.days_out, 0) ELSE 0 END AS days_out0,
          CASE WHEN was.days_out IS NOT NULL THEN coalesce(now.days_out, 0) ELSE 0 END AS days_out1,
          CASE WHEN days_out0 < days_out1 THEN ($days - days_out1) / ($days - days_out0) ELSE 1 END AS k0,
          CASE WHEN days_out1 < days_out0 THEN ($days - days_out0) / ($days - days_out1) ELSE 1 END AS k1,
          coalesce(sum0 / nullif(orders0, 0), sum1 / nullif(orders1, 0), 0) AS price0,
          coalesce(sum1 / nullif(orders1, 0), price0) AS price1,
          coalesce(orders0 / nullif(visits0, 0), orders1 / nullif(visits1, 0), 0) AS rate0,
          coalesce(orders1 / nullif(visits1, 0), rate0) AS rate1
        FROM sales_periods p LEFT JOIN paid USING (connection, listing)
        LEFT JOIN stock_days_before was USING (connection, listing) LEFT JOIN stock_days now USING (connection, listing)
      )
      SELECT * EXCLUDE (k0, k1), sum1 - sum0 AS change,
        round((price1 - price0) * orders1 * k1)::BIGINT AS price,
        -- With under half the days in stock, too few are left to judge demand by.
        if(least(k0, k1) < 0.5, change - price, round(sum1 * (1 - k1) - sum0 * (1 - k0)))::BIGINT AS stock,
        -- Visits to an empty shelf cannot be told from the rest, so conversion is compared only on like stock.
        CASE WHEN least(k0, k1) < 0.9 THEN 0 ELSE round((rate1 - rate0) * visits1 * k1 * price0) END::BIGINT AS conversion,
        if(least(k0, k1) < 0.5, 0, round((ad_visits1 * k1 - ad_visits0 * k0) * rate0 * price0))::BIGINT AS ads,
        change - stock - price - conversion - ads AS traffic
      FROM rates
  - use: product_titles
  - table: sales_change
    notes:
      change: roubles, sum1 - sum0; the parts stock, ads, traffic, conversion and price add up to it
      sum0: orders in the earlier period
      sum1: orders in the later period
    sql: |
      WITH bad AS (
        SELECT *, day >= $first AS is_recent FROM books.reviews WHERE rating <= 3 AND day BETWEEN $first_before AND $last
      ), complaints AS (
        SELECT connection, listing, count(*) FILTER (NOT is_recent) AS bad0, count(*) FILTER (is_recent) AS bad1,
          count(*) FILTER (is_recent AND is_defect) AS defects,
          left(coalesce(mode(cons ORDER BY "at" DESC) FILTER (is_recent AND cons LIKE '% %'),
            arg_max(text, "at") FILTER (is_recent AND text <> '')), 160) AS quote
        FROM (SELECT *, regexp_matches(concat_ws(' ', text, cons),
          '(?i)брак|дефект|лома|не работает|протека|теч[её]т|тресн|трещин|порва|отвал|разош[её]?л') AS is_defect FROM bad)
        GROUP BY ALL
      ), by_campaign AS (
        SELECT connection, listing, advertId, coalesce(campaign_name, campaign) AS campaign, campaign_status AS state,
          sum(CASE WHEN day < $first THEN clicks ELSE -clicks END) AS lost, max(day) FILTER (clicks > 0) AS last_shown
        FROM ad_days GROUP BY ALL
      ), stopped AS (
        SELECT * EXCLUDE (lost) FROM by_campaign
        QUALIFY row_number() OVER (PARTITION BY connection, listing ORDER BY lost DESC, campaign) = 1 AND lost > 0 AND state IN ('paused', 'ended')
      )
      SELECT *, list_max([
          {size: sign(change) * stock, part: 'stock'}, {size: sign(change) * ads, part: 'ads'},
          {size: sign(change) * traffic, part: 'traffic'}, {size: sign(change) * price, part: 'price'},
          {size: sign(change) * conversion, part: if(change < 0 AND bad1 >= 3 AND bad1 >= 2 * bad0, 'reviews', 'conversion')}
        ]).part AS main_part,
        -- A move within two standard deviations of chance has no cause to name.
        CASE WHEN change <> 0 AND (abs(orders1 - orders0) > 2 * sqrt(orders0 + orders1)
          OR (main_part IN ('stock', 'price') AND abs(change) > 0.05 * sum0)) THEN main_part END AS cause
      FROM sales_parts LEFT JOIN complaints USING (connection, listing) LEFT JOIN stopped USING (connection, listing)
      LEFT JOIN (SELECT connection, listing, sku FROM product_titles) USING (connection, listing)
      ORDER BY abs(change) DESC, listing
  - table: sales_factors
    sql: |
      SELECT part, sum(roubles) AS roubles
      FROM (UNPIVOT (SELECT stock, ads, traffic, conversion, price FROM sales_parts) ON COLUMNS(*) INTO NAME part VALUE roubles)
      GROUP BY part ORDER BY abs(sum(roubles)) DESC, part
  - table: sales_causes
    sql: |
      SELECT *, concat_ws(', ', nullif(sku, listing), listing) AS articles FROM sales_change WHERE cause IS NOT NULL
      WINDOW biggest AS (ORDER BY abs(change) DESC, listing)
      QUALIFY row_number() OVER biggest <= 3 OR (row_number() OVER biggest <= 6 AND abs(change) >= 0.02 * (SELECT sum(sum0) FROM sales_parts))
      ORDER BY abs(change) DESC, listing
  - say:
      ru: "**Заказы {way:label} на {percent:%}:** {sum1:rub} за {first}–{last} против {sum0:rub} за {days:день|дня|дней} до этого. Разница {change:+rub}; в штуках {orders0} → {orders1}."
      en: "**Orders {way:label} by {percent:%}:** {sum1:rub} in {first} to {last} against {sum0:rub} in the {days:day|days} before. The change is {change:+rub}; in units, {orders0} → {orders1}."
    from: |
      SELECT *, sum1 - sum0 AS change, if(change < 0, 'fell', 'rose') AS way, 100 * abs(change) / sum0 AS percent
      FROM (SELECT sum(COLUMNS('^(sum|orders)[01]$')) FROM sales_periods) WHERE sum0 > 0
  - say:
      ru: "За {first}–{last} заказано на {sum1:rub}. В прошлом периоде заказов не было, сравнивать не с чем."
      en: "Orders in {first} to {last} came to {sum1:rub}. The period before had none to compare with."
    from: SELECT coalesce(sum(sum1), 0) AS sum1 FROM sales_periods HAVING coalesce(sum(sum0), 0) = 0
  - say:
      ru: "**Товар закончился: {change:+rub}.** «{title}» ({articles}) не было в наличии {days_out:день|дня|дней} из {days}. Сейчас на складах {in_stock} шт."
      en: "**Out of stock: {change:+rub}.** {title} ({articles}) was out for {days_out:day|days} of {days}. Units in stock now: {in_stock}."
    from: SELECT *, round(days_out1, 1) AS days_out FROM sales_causes WHERE cause = 'stock' AND change < 0
  - say:
      ru: "**Остановлена реклама: {change:+rub}.** У товара «{title}» ({articles}) кампания «{campaign}» {state:label}, последние клики были {last_shown}. Переходов из рекламы: {ad_visits0} → {ad_visits1}."
      en: "**Ads stopped: {change:+rub}.** The campaign “{campaign}” for {title} ({articles}) {state:label}; its last clicks were on {last_shown}. Visits from ads: {ad_visits0} → {ad_visits1}."
    from: FROM sales_causes WHERE cause = 'ads' AND change < 0 AND state IS NOT NULL
  - say:
      ru: "**Отзывы о браке: {change:+rub}.** У товара «{title}» ({articles}) плохих отзывов стало {bad1}, а было {bad0}; в них пишут: «{quote}». Заказывают теперь {now:%} посетителей вместо {was:%}."
      en: "**Reviews about a defect: {change:+rub}.** Bad reviews of {title} ({articles}) went from {bad0} to {bad1}; they say: “{quote}”. {now:%} of visitors now order, down from {was:%}."
    from: SELECT *, 100 * rate0 AS was, 100 * rate1 AS now FROM sales_causes WHERE cause = 'reviews' AND 5 * defects >= bad1
  - say:
      ru: "**Плохие отзывы: {change:+rub}.** У товара «{title}» ({articles}) их стало {bad1}, а было {bad0}. Заказывают теперь {now:%} посетителей вместо {was:%}."
      en: "**Bad reviews: {change:+rub}.** For {title} ({articles}) they went from {bad0} to {bad1}. {now:%} of visitors now order, down from {was:%}."
    from: SELECT *, 100 * rate0 AS was, 100 * rate1 AS now FROM sales_causes WHERE cause = 'reviews' AND 5 * defects < bad1
  - say:
      ru: "**Товар появился в наличии: {change:+rub}.** «{title}» ({articles}): дней без остатка {was} → {now}."
      en: "**Back in stock: {change:+rub}.** {title} ({articles}): days out of stock {was} → {now}."
    from: SELECT *, round(days_out0, 1) AS was, round(days_out1, 1) AS now FROM sales_causes WHERE cause = 'stock' AND change > 0
  - say:
      ru: "**{cause:label}: {change:+rub}.** «{title}» ({articles}): посещений {visits0} → {visits1}, из них с рекламы {ad_visits0} → {ad_visits1}; конверсия {was:%} → {now:%}; средняя цена {paid0:rub} → {paid1:rub}."
      en: "**{cause:label}: {change:+rub}.** {title} ({articles}): visits {visits0} → {visits1}, of which from ads {ad_visits0} → {ad_visits1}; conversion {was:%} → {now:%}; average price {paid0:rub} → {paid1:rub}."
    from: |
      SELECT *, 100 * rate0 AS was, 100 * rate1 AS now, round(price0) AS paid0, round(price1) AS paid1 FROM sales_causes
      WHERE cause IN ('traffic', 'conversion', 'price') OR (cause = 'ads' AND (change > 0 OR state IS NULL))
  - say:
      ru: "Остальные товары ({products}) вместе дали {change:+rub}. Каждая сумма выше — вся перемена товара, названная по главной причине."
      en: "The other products ({products}) together account for {change:+rub}. Each sum above is a product's whole change, named for its main cause."
    from: SELECT count(*) AS products, sum(change) AS change FROM sales_parts ANTI JOIN sales_causes USING (connection, listing) HAVING count(*) > 0 AND EXISTS (FROM sales_causes)
  - say: [Ни у одного товара перемена не выходит за случайные колебания., No single product moved by more than chance would explain.]
    from: SELECT 1 WHERE EXISTS (FROM sales_parts) AND NOT EXISTS (FROM sales_causes)
  - heading: ["Та же разница по причинам, для всех товаров вместе:", "The same change by cause, for all products together:"]
    say: "{part:label}: {roubles:+rub}"
    from: sales_factors
  - chart: bar
    from: sales_factors
    title: ["Из чего сложилась разница, ₽", "What the change is made of, ₽"]
    coded: [part]
    columns: {part: [Причина, Cause], roubles: ["Сумма, ₽", "Amount, ₽"]}
  - chart: line
    when: $orders_ok
    from: |
      SELECT day::DATE AS day, coalesce(round(sum(units * price)), 0) AS roubles
      FROM generate_series($first_before, $last, INTERVAL 1 DAY) AS days(day) LEFT JOIN books.orders USING (day)
      WHERE EXISTS (FROM sales_periods) GROUP BY day ORDER BY day
    title: ["Заказы по дням, ₽", "Orders by day, ₽"]
    columns: {day: [День, Day], roubles: ["Сумма, ₽", "Amount, ₽"]}
  - show: sales_change
    title: ["Изменение заказов по товарам, ₽", "The change in orders by product, ₽"]
    coded: [cause]
    columns:
      sku: [Артикул продавца, SKU]
      listing: [Артикул, Article]
      title: [Товар, Product]
      change: [Разница, Change]
      cause: [Главная причина, Main cause]
      sum0: [Было, Before]
      sum1: [Стало, Now]
      stock: [Наличие, Stock-outs]
      ads: [Реклама, Ads]
      traffic: [Посещения, Traffic]
      conversion: [Конверсия, Conversion]
      price: [Цена, Price]
