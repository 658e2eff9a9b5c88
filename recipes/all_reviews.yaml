name: all_reviews
title: [Все отзывы, All reviews]
about:
  ru: Собирает в одну таблицу отзывы с ответом, без ответа и из архива и считает оценку каждого товара.
  en: Merges answered, unanswered and archived reviews into the table `reviews`, and rates each product.
words: отзывы оценки рейтинг звёзды архив неотвеченные feedback rating stars archive unanswered
params:
  since: {type: date, default: null, title: [С какого дня; пусто — за всё время, From this day; empty means all time]}
steps:
  - call: GET /api/v1/feedbacks
    query: {isAnswered: false, dateFrom: $since}
    table: reviews_waiting
  - call: GET /api/v1/feedbacks
    query: {isAnswered: true, dateFrom: $since}
    table: reviews_answered
  - call: GET /api/v1/feedbacks/archive
    table: reviews_archive
    optional: true
  # The parts overlap, and a review answered during the read is in all three.
  - table: reviews
    merges: true
    notes: {stars: 1 to 5, answer: the shop's reply, waiting: has no reply and is not archived}
    sql: |
      WITH parts AS (
        SELECT id, createdDate, productDetails.nmId AS nmId, productDetails.productName AS product,
          productValuation AS stars, text, pros, cons, answer.text AS answer, 1 AS part FROM reviews_answered
        UNION ALL SELECT id, createdDate, productDetails.nmId, productDetails.productName,
          productValuation, text, pros, cons, answer.text, 2 FROM reviews_waiting
        UNION ALL SELECT id, createdDate, productDetails.nmId, productDetails.productName,
          productValuation, text, pros, cons, answer.text, 3 FROM reviews_archive
      )
      SELECT * EXCLUDE (part), part = 2 AND coalesce(answer, '') = '' AS waiting
      FROM parts
      WHERE $since IS NULL OR createdDate >= $since
      QUALIFY row_number() OVER (PARTITION BY id ORDER BY part) = 1
      ORDER BY createdDate DESC, id
  - table: ratings
    sql: |
      SELECT nmId, arg_max(product, createdDate) AS product, count(*) AS reviews, round(avg(stars), 2) AS rating,
        count(*) FILTER (stars <= 3) AS bad, count(*) FILTER (waiting) AS waiting
      FROM reviews GROUP BY nmId ORDER BY bad DESC, reviews DESC, nmId
  - say:
      ru: "С {first} — {total:отзыв|отзыва|отзывов}, средняя оценка {rating}. С оценкой от 1 до 3: {bad} ({share:%}). Ждут ответа: {waiting}."
      en: "{total:review|reviews} since {first}, rated {rating} on average. With 1 to 3 stars: {bad} ({share:%}). Waiting for a reply: {waiting}."
    from: |
      SELECT min(createdDate)::DATE AS first, count(*) AS total, avg(stars) AS rating, count(*) FILTER (stars <= 3) AS bad,
        100 * bad / total AS share, count(*) FILTER (waiting) AS waiting
      FROM reviews HAVING count(*) > 0
    empty: [За это время отзывов нет., There are no reviews in this period.]
  - show: ratings
    title: [Оценки по товарам, Ratings by product]
    columns:
      nmId: [Артикул, Article]
      product: [Товар, Product]
      reviews: [Отзывов, Reviews]
      rating: [Оценка, Rating]
      bad: [От 1 до 3 звёзд, 1 to 3 stars]
      waiting: [Ждут ответа, Waiting]
