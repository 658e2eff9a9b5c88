name: reply_drafts
listed: false
title: [Черновики ответов, Drafts of replies]
about:
  ru: Пишет ответы голосом магазина на то, что перечислено в таблице to_answer, и складывает их в таблицу replies.
  en: Drafts replies in the shop's voice to the rows of the table `to_answer` (connection, review_id, tone), as the table `replies`.
params:
  style: {default: Вежливо и по-человечески., option: reply_style, title: [Пожелания к ответам, Wishes for the replies]}
steps:
  # The newest different replies to good reviews, to bad ones and to questions.
  - let:
      voice: |
        SELECT coalesce('Match the voice of the shop''s past replies (greeting, form of address, length, sign-off), '
          || 'but take no name, fact or promise from them: ' || string_agg('«' || example || '»', ' ' ORDER BY example), '')
        FROM (
          SELECT example FROM (
            SELECT left(regexp_replace(reply, '\s+', ' ', 'g'), 300) AS example, min(rating >= 4) AS is_good, max("at") AS newest
            FROM books.reviews WHERE length(reply) > 20 AND reply NOT LIKE '%[hidden%' GROUP BY example
          ) QUALIFY row_number() OVER (PARTITION BY is_good ORDER BY newest DESC, example) <= 2
        )
  # Threats, harm to health, fakes and claims for money are the owner's to answer.
  - table: reply_cases
    sql: |
      SELECT connection, marketplace, review_id AS id, kind, "at", listing, coalesce(title, listing) AS product, rating AS stars,
        text, pros, cons, tone, concat_ws(' ', text, pros, cons) AS asked,
        regexp_matches(asked, '(?i)(^|\PL)(суд[аеу]?(\PL|$)|ожог)|прокурат|роспотреб|полици|юрист|мошенни|подделк|контрафакт|травм|отрави|загорел[ао]?с|удар\pL* током|верните (мне |мои )?деньги|компенсаци') AS is_hard
      FROM to_answer JOIN books.reviews USING (connection, review_id)
      LEFT JOIN (SELECT connection, listing, title FROM books.listings) USING (connection, listing)
  # The books do not hold what a card says.
  - call: POST /content/v2/get/cards/list
    for_each: SELECT DISTINCT connection FROM reply_cases WHERE kind = 'question' AND marketplace = 'wildberries'
    connection: $connection
    table: cards
    optional: true
  - read_rows: FROM reply_cases WHERE kind = 'review' AND NOT is_hard ORDER BY stars, "at" DESC, id
    table: review_drafts
    text: [product, stars, text, pros, cons, tone]
    labels:
      reply:
        ask: >-
          The shop's public reply, in Russian, in two or three sentences, specific to what the buyer wrote. State no fact
          about the product that the row lacks. Promise no refund, exchange, gift or discount, admit no fault on the
          shop's behalf, and give no link or contact. If the buyer threatens, reports harm or demands money, write just -.
          A row's tone is the owner's wish. ${style} ${voice}
  - read_rows: |
      SELECT w.connection, id, product, tone, text AS question,
        concat_ws('; ', array_to_string([c.name || ': ' || c.value::VARCHAR FOR c IN characteristics], '; '), description) AS card
      FROM reply_cases w LEFT JOIN cards ON cards.connection = w.connection AND nmID::VARCHAR = listing
      WHERE kind = 'question' AND NOT is_hard ORDER BY "at" DESC, id
    table: question_drafts
    text: [product, question, card, tone]
    labels:
      reply:
        ask: >-
          The shop's public answer, in Russian, in one to three sentences, from the card's facts alone. If the card does
          not answer the question, write just - and never guess. Promise nothing, and give no link or contact.
          A row's tone is the owner's wish. ${style} ${voice}
  # A review can talk the model into anything, so code keeps links, contacts and invented figures out of a public reply.
  - table: replies
    sql: |
      SELECT kind, connection, id, product, stars, asked, reply, coalesce(length(reply) BETWEEN 2 AND 5000
        AND NOT regexp_matches(reply, '(?i)://|www\.|@|\[hidden|[\pL\d]\.([a-z]{2,}|рф)')
        AND list_has_all(regexp_extract_all(concat_ws(' ', product, stars, asked, card, tone, $style), '\d+'), regexp_extract_all(reply, '\d+')), false) AS fit
      FROM reply_cases LEFT JOIN (
        SELECT connection, id, reply, NULL AS card FROM review_drafts UNION ALL SELECT connection, id, reply, card FROM question_drafts
      ) USING (connection, id)
      ORDER BY kind DESC, stars, "at" DESC, id
