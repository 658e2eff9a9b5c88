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
  - call: GET /api/v1/feedbacks
    query: {isAnswered: false}
    table: reviews_waiting
    fresh: true
  - call: GET /api/v1/questions
    query: {isAnswered: false}
    table: questions_waiting
    fresh: true
    optional: true
    when: $questions
  - call: POST /content/v2/get/cards/list
    table: cards
    optional: true
    when: EXISTS (FROM questions_waiting)
  - table: reviews_to_answer
    sql: |
      SELECT id, createdDate, productDetails.productName AS product, productValuation AS stars, text, pros, cons
      FROM reviews_waiting
      WHERE coalesce(answer.text, '') = '' AND productValuation BETWEEN $min_stars AND $max_stars
  - read_rows: FROM reviews_to_answer ORDER BY stars, createdDate DESC, id LIMIT $most
    table: review_drafts
    text: [product, stars, text, pros, cons]
    labels:
      reply:
        ask: >-
          The shop's public reply, in Russian, in two or three sentences, specific to what the buyer wrote. Promise no
          refund, exchange, gift or discount, admit no fault on the shop's behalf, and give no link or contact. ${style}
  - read_rows: |
      SELECT id, productDetails.productName AS product, text AS question,
        concat_ws('; ', array_to_string([c.name || ': ' || c.value::VARCHAR FOR c IN characteristics], '; '), description) AS card
      FROM questions_waiting LEFT JOIN cards ON cards.nmID = productDetails.nmId
      ORDER BY createdDate DESC, id LIMIT $most
    table: question_drafts
    text: [product, question, card]
    labels:
      reply:
        ask: >-
          The shop's public answer, in Russian, in one to three sentences, from the card's facts alone. If the card does
          not answer the question, write just - and never guess. Promise nothing, and give no link or contact. ${style}
  # A review can talk the model into anything, so code keeps links and contacts out of a public reply.
  - table: replies
    sql: |
      SELECT *, coalesce(length(reply) BETWEEN 2 AND 5000
        AND NOT regexp_matches(reply, '(?i)://|www\.|@|\[hidden|[\pL\d]\.([a-z]{2,}|рф)'), false) AS fit
      FROM (
        SELECT 'review' AS kind, id, product, concat_ws(' ', text, pros, cons) AS asked, reply FROM review_drafts
        UNION ALL SELECT 'question', id, product, question, reply FROM question_drafts
      )
  - say:
      ru: "Подготовил ответы: на отзывы — {to_reviews}, на вопросы — {to_questions}. Прочитайте их: после «да» их увидят все."
      en: "I drafted {to_reviews:reply|replies} to reviews and {to_questions} to questions. Read them: after your yes they are public."
    from: |
      SELECT count(*) FILTER (kind = 'review') AS to_reviews, count(*) FILTER (kind = 'question') AS to_questions
      FROM replies WHERE fit HAVING count(*) > 0
  - say:
      ru: Ещё {rest} в этот раз не взял. Запустите рецепт снова или увеличьте число за раз.
      en: Another {rest} were not taken this time. Run the recipe again, or raise `most`.
    from: |
      SELECT (SELECT count(*) FROM reviews_to_answer) + (SELECT count(*) FROM questions_waiting)
        - (SELECT count(*) FROM replies) AS rest WHERE rest > 0
  - show: SELECT kind, id, product, asked FROM replies WHERE NOT fit
    title: [Здесь нужен ваш ответ, These need your own reply]
    coded: [kind]
    columns: {kind: [Что, Kind], product: [Товар, Product], asked: [Текст, Text]}
  - write: POST /api/v1/feedbacks/answer
    rows: SELECT id, reply AS text FROM replies WHERE fit AND kind = 'review'
    empty: [Готовых ответов на отзывы нет., There are no replies to reviews to offer.]
  - write: PATCH /api/v1/questions
    when: $questions
    rows: SELECT id, reply AS "answer.text", 'wbRu' AS state FROM replies WHERE fit AND kind = 'question'
    empty: [Готовых ответов на вопросы нет., There are no answers to questions to offer.]
