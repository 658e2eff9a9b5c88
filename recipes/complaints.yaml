name: complaints
title: [На что жалуются покупатели, What buyers complain of]
about:
  ru: Модель читает каждый отзыв и раскладывает жалобы по темам и товарам. Без модели считаются только низкие оценки.
  en: The fast model reads every review, and complaints are counted by topic and product.
words: жалобы недовольны ругают претензии негатив брак дефект плохие отзывы разобрать темы complaints negative reviews defect topics
params:
  since: {type: date, default: today-183, title: [С какого дня, From this day]}
labels:
  defect: [брак или поломка, a defect or breakage]
  quality: [низкое качество, poor quality]
  size: [размер или посадка, size or fit]
  description: [не как в описании или на фото, not as described or pictured]
  wrong_item: [не тот товар или неполный комплект, a wrong or incomplete item]
  packaging: [упаковка, packaging]
  delivery: [доставка, delivery]
  price: [цена, price]
  other: [другое, other]
steps:
  - use: all_reviews
    with: {since: $since}
  - read_rows: reviews
    table: reviews_read
    text: [text, pros, cons]
    optional: true
    labels:
      topic:
        ask: The buyer's main complaint, or none. defect is broken or faulty; quality is poor material or work.
        choices: [none, defect, quality, size, description, wrong_item, packaging, delivery, price, other]
  - let:
      any_read: SELECT count(topic) > 0 FROM reviews_read
  - table: complaint_topics
    sql: |
      SELECT topic, count(*) AS complaints, round(100 * count(*) / sum(count(*)) OVER (), 1) AS share,
        count(*) FILTER (createdDate >= $today - 30) AS last_30_days, count(DISTINCT (connection, listing)) AS products
      FROM reviews_read WHERE topic <> 'none' GROUP BY topic ORDER BY complaints DESC, topic
  - table: complaint_products
    sql: |
      SELECT connection, listing, ratings.product, topic, count(*) AS complaints,
        count(*) FILTER (createdDate >= $today - 30) AS last_30_days,
        round(100 * count(*) / any_value(ratings.reviews), 1) AS share,
        arg_max(coalesce(nullif(text, ''), nullif(cons, ''), pros), createdDate) AS example, ratings.nmId
      FROM reviews_read JOIN ratings USING (connection, listing)
      WHERE topic <> 'none' GROUP BY ALL ORDER BY last_30_days DESC, complaints DESC, listing, topic
  - when: $any_read
    say:
      ru: "С {since} — {total:отзыв|отзыва|отзывов}, из них с текстом прочитано {texts}. Жалоб: {complaints}."
      en: "{total:review|reviews} since {since}, of which {texts} with text were read. Complaints: {complaints}."
    from: SELECT count(*) AS total, count(topic) AS texts, count(*) FILTER (topic <> 'none') AS complaints FROM reviews_read
  - heading: ["Чаще всего жалуются на:", "The commonest complaints:"]
    say: ["{topic:label} — {complaints} ({share:%} жалоб)", "{topic:label}: {complaints} ({share:%} of complaints)"]
    from: FROM complaint_topics LIMIT 3
  - heading: ["Больше всего жалоб за последние 30 дней:", "The most complaints in the last 30 days:"]
    say: ["{product} ({listing}): {topic:label} — {last_30_days}", "{product} ({listing}): {topic:label}, {last_30_days}"]
    from: FROM complaint_products WHERE last_30_days > 0 LIMIT 3
  - show: complaint_topics
    title: [Жалобы по темам, Complaints by topic]
    coded: [topic]
    columns:
      topic: [Тема, Topic]
      complaints: [Жалоб, Complaints]
      share: ["Доля жалоб, %", "Share, %"]
      last_30_days: [За 30 дней, Last 30 days]
      products: [Товаров, Products]
  - chart: bar
    from: complaint_topics
    title: [Жалобы по темам, Complaints by topic]
    coded: [topic]
    columns: {topic: [Тема, Topic], complaints: [Жалоб, Complaints]}
  - show: complaint_products
    title: [Жалобы по товарам, Complaints by product]
    coded: [topic]
    columns:
      listing: [Артикул, Article]
      product: [Товар, Product]
      topic: [Тема, Topic]
      complaints: [Жалоб, Complaints]
      last_30_days: [За 30 дней, Last 30 days]
      share: ["Доля отзывов товара, %", "Share of its reviews, %"]
      example: [Последняя жалоба, Latest complaint]
  - when: NOT $any_read
    say:
      ru: "Тексты не разобраны, поэтому сужу только по оценкам: с {since} — {total:отзыв|отзыва|отзывов}, из них с оценкой от 1 до 3 — {bad}."
      en: "No text was read, so this goes by stars alone: {total:review|reviews} since {since}, {bad} of them with 1 to 3 stars."
    from: SELECT count(*) AS total, count(*) FILTER (stars <= 3) AS bad FROM reviews
  - when: NOT $any_read
    show: |
      SELECT listing, product, count(*) FILTER (createdDate >= $today - 30) AS last_30_days,
        count(*) AS bad, arg_max(coalesce(nullif(text, ''), nullif(cons, '')), createdDate) AS example
      FROM reviews WHERE stars <= 3 GROUP BY connection, listing, product ORDER BY last_30_days DESC, bad DESC, listing
    title: [Низкие оценки по товарам, Low ratings by product]
    columns:
      listing: [Артикул, Article]
      product: [Товар, Product]
      last_30_days: [За 30 дней, Last 30 days]
      bad: [Всего, In all]
      example: [Последний отзыв, Latest review]
