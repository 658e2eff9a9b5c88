name: all_reviews
title: [Все отзывы, All reviews]
about:
  ru: Собирает в одну таблицу отзывы из всех кабинетов, с ответом и без, и считает оценку каждого товара.
  en: Gathers the reviews of all cabinets, answered or not, into the table `reviews`, and rates each product.
words: отзывы оценки рейтинг звёзды архив неотвеченные feedback rating stars archive unanswered
params:
  since: {type: date, default: null, title: [С какого дня; пусто — за всё время, From this day; empty means all time]}
steps:
  - let:
      first: coalesce($since::DATE, $today - 3649)
  - books: [reviews]
    since: $first
  - refuse: ["Отзывы не прочитаны. Причина — в строке «Прочитано».", "The reviews were not read. The coverage line gives the reason."]
    when: NOT $reviews_ok AND NOT EXISTS (FROM books.reviews WHERE kind = 'review')
  - use: product_titles
  - table: reviews
    notes: {stars: 1 to 5, answer: the shop's reply, waiting: needs a reply}
    sql: |
      SELECT review_id AS id, "at" AS createdDate, connection, listing, coalesce(title, listing) AS product, rating AS stars,
        text, pros, cons, reply AS answer, needs_reply AS waiting, nmId
      FROM books.reviews LEFT JOIN product_titles USING (connection, listing)
      WHERE kind = 'review' AND ($since IS NULL OR day >= $since) ORDER BY createdDate DESC, id
  - table: ratings
    sql: |
      SELECT connection, listing, product, count(*) AS reviews, round(avg(stars), 2) AS rating,
        count(*) FILTER (stars <= 3) AS bad, count(*) FILTER (waiting) AS waiting, nmId
      FROM reviews GROUP BY ALL ORDER BY bad DESC, reviews DESC, listing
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
      listing: [Артикул, Article]
      product: [Товар, Product]
      reviews: [Отзывов, Reviews]
      rating: [Оценка, Rating]
      bad: [От 1 до 3 звёзд, 1 to 3 stars]
      waiting: [Ждут ответа, Waiting]
  - show: reviews
    title: [Все отзывы, All reviews]
    columns:
      createdDate: [Когда, When]
      stars: [Оценка, Stars]
      text: [Отзыв, Review]
      product: [Товар, Product]
      listing: [Артикул, Article]
      pros: [Достоинства, Pros]
      cons: [Недостатки, Cons]
      answer: [Ответ, Reply]
      waiting: [Ждёт ответа, Waiting]
