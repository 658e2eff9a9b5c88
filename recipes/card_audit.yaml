# Outside Wildberries it finds only blocks. Characteristics are checked for the 300 commonest subjects, and what a text
# or photo shows is not judged.
name: card_audit
title: [Проверка карточек, Card audit]
about:
  ru: Находит заблокированные карточки и те, где нет фото, описания, характеристик или габаритов. Сначала самые продаваемые.
  en: Finds blocked cards, and those that lack photos, a description, characteristics or a box size. Best sellers come first.
words: аудит карточки проверить заблокированные фото описание характеристики заполнены контент ошибки card audit blocked photos description content
params:
  min_photos: {type: integer, default: 3, min: 1, max: 30, title: [Фото не меньше, The fewest photos]}
labels:
  blocked: [заблокирована, blocked]
  rejected: [WB не принял карточку или правку, WB refused the card or an edit]
  no_photos: [нет фото, no photos]
  no_description: [нет описания, no description]
  no_characteristics: [нет характеристик, no characteristics]
  required: [не заполнены обязательные характеристики, required characteristics are missing]
  dimensions: [габариты не указаны или вызывают сомнения у WB, the box size is missing or WB doubts it]
  few_photos: [мало фото, few photos]
  popular: [не заполнены популярные характеристики, popular characteristics are missing]
steps:
  - let: {since: $today - 30, until: $today - 1}
  - use: stock_days
    with: {since: $since, until: $until}
  # The books know which cards are blocked, but not what a card says.
  - call: POST /content/v2/get/cards/list
    for_each: SELECT connection FROM books.cabinets WHERE marketplace = 'wildberries'
    connection: $connection
    table: cards
  - call: POST /content/v2/cards/error/list
    for_each: SELECT connection FROM books.cabinets WHERE marketplace = 'wildberries'
    connection: $connection
    table: card_errors
    optional: true
  - call: GET /content/v2/object/charcs/{subjectId}
    for_each: SELECT subjectID AS subjectId, min(connection) AS connection FROM cards GROUP BY subjectID ORDER BY count(*) DESC, subjectID LIMIT 300
    connection: $connection
    table: subject_fields
    optional: true
  # Type 0 is a retired characteristic; one with a named field (title, brand) is not kept in the list.
  - table: card_faults
    money: [ordered_sum]
    sql: |
      WITH card AS (SELECT *, {connection: connection, listing: nmID::VARCHAR} AS id FROM cards),
      filled AS (SELECT id, subjectID, [each.id FOR each IN characteristics] AS ids FROM card WHERE len(characteristics) > 0),
      faults AS (
        SELECT {connection: connection, listing: listing} AS id, 1 AS weight, 'blocked' AS fault, status_reason AS detail, NULL AS name
          FROM books.listings WHERE status = 'blocked'
        UNION ALL SELECT id, 2, 'rejected', concat_ws(': ', code, to_json(errors) ->> ('/' || replace(replace(code, '~', '~0'), '/', '~1') || '/0')), code
          FROM (SELECT connection, unnest(vendorCodes)::VARCHAR AS code, errors FROM card_errors) e
          LEFT JOIN card ON card.connection = e.connection AND vendorCode::VARCHAR = code
        UNION ALL SELECT id, 3, 'no_photos', NULL, NULL FROM card WHERE coalesce(len(photos), 0) = 0
        UNION ALL SELECT id, 4, 'no_description', NULL, NULL FROM card WHERE coalesce(trim(description), '') = ''
        UNION ALL SELECT id, 4, 'no_characteristics', NULL, NULL FROM card WHERE coalesce(len(characteristics), 0) = 0
        UNION ALL SELECT id, 5, 'dimensions', concat_ws('×', dimensions.length, dimensions.width, dimensions.height), NULL FROM card
          WHERE NOT dimensions.isValid OR coalesce(dimensions.length * dimensions.width * dimensions.height, 0) = 0
        UNION ALL SELECT id, 6, 'few_photos', len(photos)::VARCHAR, NULL FROM card WHERE len(photos) BETWEEN 1 AND $min_photos - 1
        UNION ALL SELECT filled.id, if(required, 4, 7), if(required, 'required', 'popular'), string_agg(name, ', ' ORDER BY name), NULL
          FROM filled JOIN subject_fields USING (subjectID)
          WHERE (required OR popular) AND charcType <> 0 AND existNamedField IS NOT true AND NOT list_contains(ids, charcID)
          GROUP BY filled.id, required
      )
      SELECT DISTINCT connection, listing, coalesce(title, name, listing) AS title, fault, detail, weight, ordered_sum, stock,
        dense_rank() OVER (ORDER BY ordered_sum DESC NULLS LAST, orders DESC NULLS LAST) AS sales_rank, nmId
      FROM (SELECT id.*, * FROM faults) LEFT JOIN stock_days USING (connection, listing)
      ORDER BY weight > 1, weight > 5, sales_rank, listing, weight
  - say:
      ru: "**Проверено {total:карточка|карточки|карточек}, с замечаниями — {faulty}.**"
      en: "**{total:card|cards} checked; {faulty} need attention.**"
    from: SELECT (SELECT count(*) FROM stock_days WHERE NOT deleted) AS total, count(DISTINCT (connection, listing, title)) AS faulty FROM card_faults
  - say: "{fault:label} — {cards}: {names}"
    from: |
      SELECT fault, count(*) AS cards, list(concat(title, ' (' || concat(listing, after_id) || ')') ORDER BY sales_rank, listing) AS names
      FROM card_faults LEFT JOIN (SELECT connection, after_id FROM books.cabinets) USING (connection) GROUP BY fault ORDER BY min(weight), fault
  - say:
      ru: "Предметов в магазине {subjects}; характеристики сверены со справочником только для 300 самых частых."
      en: "The shop has {subjects} subjects; characteristics were checked against the directory for the 300 commonest only."
    from: SELECT count(DISTINCT subjectID) AS subjects FROM cards HAVING subjects > 300
  - say:
      ru: Фото, описания и характеристики сверены только на Wildberries; в остальных кабинетах — только блокировки.
      en: Photos, descriptions and characteristics were checked on Wildberries only; elsewhere, only blocks.
    from: FROM books.cabinets WHERE marketplace <> 'wildberries' LIMIT 1
  - show: card_faults
    title: [Замечания к карточкам, Faults in cards]
    coded: [fault]
    columns:
      listing: [Артикул, Article]
      title: [Товар, Product]
      fault: [Что не так, What is wrong]
      detail: [Подробности, Details]
      ordered_sum: [Сумма заказов за 30 дней, Value of orders in 30 days]
      stock: [Остаток, Stock]
