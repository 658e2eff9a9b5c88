# It takes Wildberries' searches, or the ads' clusters without Jam, and only adds to a description's end. Junk and other
# brands are left out, and claims that the card does not state are listed for you. A model's sentence is discarded if it
# has a word from neither the card nor the searches. Some subjects allow a `max_length` of only 1,000.
name: card_keywords
title: [Каких запросов нет в карточке, Searches that a card lacks]
about:
  ru: Находит поисковые запросы, слов из которых нет в названии и описании, и дописывает в описание те, что верны для товара.
  en: Finds search queries whose words a card's title and description lack, and queues additions for those that are true of the product.
words: seo сео ключевые слова ключи поисковые запросы семантика описание дописать оптимизировать keywords search queries description
params:
  articles: {list: true, default: [], title: ["Артикулы через запятую; пусто — самые продаваемые", "Articles; empty means the best sellers"]}
  top: {type: integer, default: 50, min: 1, max: 500, title: [Сколько самых продаваемых проверить, How many best sellers to check]}
  days: {type: integer, default: 30, min: 7, max: 31, title: [За сколько дней брать запросы, Days of searches]}
  max_length: {type: integer, default: 2000, min: 1000, max: 5000, title: ["Предел длины описания, знаков", "The longest description, in characters"]}
  propose: {type: boolean, default: true, title: [Собрать пакет с новыми описаниями, Offer a pack of the new descriptions]}
labels:
  stated: [есть в характеристиках, the characteristics state it]
  same: [о том же другими словами, the same in other words]
  new_fact: [карточка этого не подтверждает, the card does not bear it out]
  unjudged: ["не проверено, верно ли это для товара", not checked against the product]
  brand: [чужой бренд или опечатка, another's brand or a typo]
  junk: [мусорный запрос, junk]
  no_orders: [переходы без заказов, visits with no orders]
  no_room: [в описании не осталось места, the description has no room left]
  unsound: ["не вышло написать, ничего не выдумав", it could not be written without inventing]
steps:
  - let: {since: $today - $days, until: $today - 1}
  - books: [orders]
    since: $since
    until: $until
    optional: [orders]
  - refuse:
      ru: Поисковые запросы я читаю только на Wildberries, а его кабинет не подключён.
      en: Search queries are read on Wildberries only, and no cabinet of it is connected.
    when: NOT EXISTS (FROM books.cabinets WHERE marketplace = 'wildberries')
  - call: POST /content/v2/get/cards/list
    for_each: SELECT connection FROM books.cabinets WHERE marketplace = 'wildberries'
    connection: $connection
    table: cards
    fresh: true
  - refuse:
      ru: "На Wildberries нет карточек с артикулами: {unknown}. Проверьте их."
      en: "Wildberries has no cards with these articles: {unknown}. Check them."
    from: |
      SELECT list(each) AS unknown FROM unnest($articles::VARCHAR[]) AS given(each)
      WHERE lower(each) NOT IN (SELECT lower(unnest([nmID::VARCHAR, coalesce(vendorCode::VARCHAR, '')])) FROM cards) HAVING count(*) > 0
  - table: keyword_cards
    sql: |
      SELECT c.connection, nmID::VARCHAR AS listing, title::VARCHAR AS title, brand::VARCHAR AS brand, subjectName::VARCHAR AS subject,
        description::VARCHAR AS description,
        [{name: each.name::VARCHAR, value: regexp_replace(replace(to_json(each.value) ->> '$', '","', ', '), '^\[|\]$|"', '', 'g')} FOR each IN characteristics] AS facts,
        concat_ws('; ', title, array_to_string([each.name || ': ' || each.value FOR each IN facts], '; '), description) AS card
      FROM cards c LEFT JOIN (SELECT connection, listing, sum(units) AS units FROM books.orders WHERE day BETWEEN $since AND $until GROUP BY ALL) o
        ON o.connection = c.connection AND o.listing = nmID::VARCHAR
      CROSS JOIN (SELECT list(lower(each)) AS given FROM unnest($articles::VARCHAR[]) AS u(each))
      WHERE given IS NULL OR list_has_any(given, [nmID::VARCHAR, lower(vendorCode::VARCHAR)])
      QUALIFY given IS NOT NULL OR row_number() OVER (ORDER BY units DESC NULLS LAST, nmID) <= $top
  - table: shop_words
    sql: |
      SELECT DISTINCT unnest(string_split(lower(concat_ws(' ', title, subjectName)), ' ')) AS word, false AS is_brand FROM cards
      UNION SELECT brand::VARCHAR, true FROM cards WHERE brand::VARCHAR <> ''
  - call: POST /api/v2/search-report/product/search-texts
    for_each: SELECT connection, list(listing::BIGINT ORDER BY listing) AS ids FROM keyword_cards GROUP BY ALL
    connection: $connection
    body: {currentPeriod: {start: $since, end: $until}, nmIds: $ids}
    table: search_texts
    optional: true
  # That report needs the Jam subscription. Without it, the ads' search clusters tell of the advertised cards.
  - call: GET /api/advert/v2/adverts
    when: NOT $search_texts_ok
    for_each: SELECT DISTINCT connection FROM keyword_cards
    connection: $connection
    query: {statuses: "9,11"}
    table: keyword_campaigns
    optional: true
  - call: POST /adv/v0/normquery/stats
    for_each: |
      SELECT connection, list({advert_id: id, nm_id: item.nm_id} ORDER BY id, item.nm_id) AS items
      FROM (FROM keyword_campaigns UNION ALL BY NAME SELECT '' AS connection WHERE false), unnest(nm_settings) AS u(item)
      WHERE (connection, item.nm_id::VARCHAR) IN (SELECT (connection, listing) FROM keyword_cards) GROUP BY ALL
    connection: $connection
    body: {from: $since, to: $until, items: $items}
    table: keyword_clusters
    optional: true
  - table: card_searches
    sql: |
      SELECT connection, listing, query, max(orders)::BIGINT AS orders, max(visits)::BIGINT AS visits, max(frequency)::BIGINT AS frequency FROM (
        SELECT connection, nmId::VARCHAR AS listing, lower(text::VARCHAR) AS query, orders.current AS orders, openCard.current AS visits,
          frequency.current AS frequency FROM search_texts
        UNION ALL SELECT connection, nm_id::VARCHAR, lower(c.norm_query::VARCHAR), sum(c.orders), sum(c.clicks), NULL
          FROM keyword_clusters, unnest(stats) AS u(c) GROUP BY 1, 2, 3
      ) WHERE query <> '' GROUP BY ALL
  - report: missing_words
  # Only a reader can tell another name for the thing from a claim about it. Each card's five best are read.
  - read_rows: |
      SELECT connection, listing, query, card FROM missing_words JOIN keyword_cards USING (connection, listing) WHERE verdict = 'unjudged'
      QUALIFY row_number() OVER (PARTITION BY connection, listing ORDER BY orders DESC, frequency DESC, query) <= 5
    table: judged_queries
    text: [query, card]
    optional: true
    labels:
      judged:
        ask: >-
          What the buyer's search query is to this product card. same: another name for this product, or says only what
          the card states. new_fact: names a property, material, size, use or audience that the card does not state.
          brand: names a brand, shop or character that is not the card's. junk: not about buying this product.
        choices: [same, new_fact, brand, junk]
  - table: card_queries
    sql: |
      SELECT connection, listing, title, query, missing, array_to_string(missing, ', ') AS words, orders, frequency, m.facts,
        coalesce(judged::VARCHAR, verdict) AS verdict
      FROM missing_words m JOIN keyword_cards USING (connection, listing) LEFT JOIN judged_queries USING (connection, listing, query)
      ORDER BY orders DESC NULLS LAST, frequency DESC NULLS LAST, listing, query
  - read_rows: |
      SELECT connection, listing, string_agg(query, '; ' ORDER BY orders DESC, query) AS queries, card
      FROM card_queries JOIN keyword_cards USING (connection, listing) WHERE verdict = 'same' GROUP BY connection, listing, card
    table: card_drafts
    text: [queries, card]
    optional: true
    labels:
      sentence:
        ask: >-
          One natural Russian sentence, under 200 characters, to add to the card's description, that uses the words of
          the queries. Not a list of keywords. Use only words, in any form, from the queries and the card, with prepositions
          and these: также, модель, называют, подойдёт, выполнен. Any other word voids the sentence. State no new fact.
  - report: card_additions
  - say:
      ru: "**Проверено {cards:карточка|карточки|карточек} и {searches:запрос|запроса|запросов}; слов нет в тексте у {lacking:запроса|запросов|запросов}.**"
      en: "**{cards:card|cards} and {searches:search|searches} checked; the text lacks the words of {lacking}.**"
    from: |
      SELECT (SELECT count(*) FROM keyword_cards) AS cards, (SELECT count(*) FROM card_searches) AS searches, (SELECT count(*) FROM missing_words) AS lacking
  - say:
      ru: "Предлагаю дописать {cards:описание|описания|описаний} под {covered:запрос|запроса|запросов}. Прежний текст и названия не меняются."
      en: "I suggest adding to {cards:description|descriptions} for {covered:search|searches}. The present text and the titles stay."
    from: SELECT count(*) AS cards, sum(len(covered)) AS covered FROM card_additions WHERE outcome = 'drafted' HAVING cards > 0
  - say: ["Не дописываю, {outcome:label}: {names}.", "Nothing is added, as {outcome:label}: {names}."]
    from: |
      SELECT outcome, list(title || ' (' || listing || ')' ORDER BY listing) AS names FROM card_additions
      WHERE outcome <> 'drafted' GROUP BY outcome ORDER BY outcome
  - say:
      ru: "Эти запросы говорят то, чего в карточке нет: {queries}. Если это верно для товара, скажите, и я допишу."
      en: "These searches say what the card does not: {queries}. If it is true of the product, say so and it can be added."
    from: |
      SELECT list(query ORDER BY orders DESC, query) AS queries
      FROM (SELECT query, sum(orders) AS orders FROM card_queries WHERE verdict IN ('new_fact', 'unjudged') GROUP BY query) HAVING count(*) > 0
  - say: ["Отброшено, {verdict:label}: {queries}.", "Left out, {verdict:label}: {queries}."]
    from: |
      SELECT verdict, list(DISTINCT query ORDER BY query) AS queries FROM card_queries
      WHERE verdict IN ('junk', 'brand', 'no_orders') GROUP BY verdict ORDER BY verdict
  - when: NOT $search_texts_ok
    say:
      ru: Отчёт по запросам не прочитан (для него нужна подписка «Джем»), поэтому запросы взяты из рекламы и есть только у товаров в ней.
      en: The search report was not read (it needs the Jam subscription), so the searches come from the ads, for advertised products only.
  - say: [Карточки проверены только на Wildberries., Only the cards on Wildberries were checked.]
    from: FROM books.cabinets WHERE marketplace <> 'wildberries' LIMIT 1
  - show: FROM card_queries WHERE verdict NOT IN ('junk', 'brand', 'no_orders')
    title: ["Запросы, которых нет в тексте", Searches that the text lacks]
    coded: [verdict]
    columns:
      listing: [Артикул, Article]
      title: [Товар, Product]
      query: [Запрос, Search]
      words: [Не хватает слов, Missing words]
      orders: [Заказы, Orders]
      frequency: [Частота, Frequency]
      verdict: [Вывод, Verdict]
  - write: POST /content/v2/cards/update
    when: $propose
    for_each: SELECT DISTINCT connection FROM card_additions WHERE outcome = 'drafted'
    connection: $connection
    rows: SELECT listing::BIGINT AS nmID, description FROM card_additions WHERE connection = $connection AND outcome = 'drafted'
    empty: [Дописывать нечего., There is nothing to add.]
