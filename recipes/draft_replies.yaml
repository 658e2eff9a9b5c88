name: draft_replies
title: [Ответить на отзывы и вопросы, Reply to reviews and questions]
about:
  ru: Модель пишет ответы на отзывы и вопросы без ответа. Они попадают в пакет и публикуются только после вашего «да».
  en: The fast model drafts replies to waiting reviews and questions, as a pack. Questions that the card does not answer are left to the owner.
words: ответить ответы черновики неотвеченные отзывы вопросы покупателей reply answer draft unanswered reviews questions
params:
  most: {type: integer, default: 100, min: 1, max: 2000, title: [Сколько отзывов и вопросов взять за раз, How many of each to take]}
  min_stars: {type: integer, default: 1, min: 1, max: 5, title: [Оценка от, Stars from]}
  max_stars: {type: integer, default: 5, min: 1, max: 5, title: [Оценка до, Stars up to]}
  questions: {type: boolean, default: true, title: [Отвечать и на вопросы, Answer questions too]}
  style: {default: Вежливо и по-человечески., option: reply_style, title: [Пожелания к ответам, Wishes for the replies]}
labels:
  review: [отзыв, review]
  question: [вопрос, question]
steps:
  - let: {since: $today - 365}
  - books: [reviews]
    since: $since
    max_age_minutes: 0
    optional: [reviews]
  # Reviews behind one cabinet's paid plan do not stop the replies in the others.
  - refuse:
      ru: Отзывы и вопросы не прочитаны целиком, и я мог бы ответить второй раз. Причина — в строке «Прочитано».
      en: The reviews and questions were not read in full, so some might be answered twice. The coverage line gives the reason.
    when: NOT $reviews_ok AND len($reviews_current::VARCHAR[]) = 0
  - table: waiting
    sql: |
      SELECT connection, marketplace, review_id AS id, kind, "at", listing, coalesce(title, listing) AS product, rating AS stars,
        text, pros, cons
      FROM books.reviews LEFT JOIN (SELECT connection, listing, title FROM books.listings) USING (connection, listing)
      WHERE needs_reply AND if(kind = 'review', rating BETWEEN $min_stars AND $max_stars, $questions)
        AND list_contains($reviews_current::VARCHAR[], connection)
  - table: to_answer
    sql: |
      SELECT connection, id AS review_id, NULL::VARCHAR AS tone FROM waiting
      QUALIFY row_number() OVER (PARTITION BY kind ORDER BY stars, "at" DESC, id) <= $most
  - use: reply_drafts
    with: {style: $style}
  - say:
      ru: "Подготовил ответы: на отзывы — {to_reviews}, на вопросы — {to_questions}. Прочитайте их: после «да» их увидят все."
      en: "I drafted {to_reviews:reply|replies} to reviews and {to_questions} to questions. Read them: after your yes they are public."
    from: |
      SELECT count(*) FILTER (kind = 'review') AS to_reviews, count(*) FILTER (kind = 'question') AS to_questions
      FROM replies WHERE fit HAVING count(*) > 0
  - say:
      ru: Ещё {rest} в этот раз не взял. Запустите рецепт снова или увеличьте число за раз.
      en: Another {rest} were not taken this time. Run the recipe again, or raise `most`.
    from: SELECT (SELECT count(*) FROM waiting) - (SELECT count(*) FROM replies) AS rest WHERE rest > 0
  - show: SELECT kind, id, product, asked FROM replies WHERE NOT fit
    title: [Здесь нужен ваш ответ, These need your own reply]
    coded: [kind]
    columns: {kind: [Что, Kind], product: [Товар, Product], asked: [Текст, Text]}
  - change: reply
    rows: SELECT connection, id AS review_id, kind, reply AS text FROM replies WHERE fit
    empty: [Готовых ответов нет., There are no replies to offer.]
