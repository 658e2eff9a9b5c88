# `attributes="Цвет товара=белый"` fills or replaces attributes, of which only the first value is copied. Set the stock
# afterwards, and on Wildberries the photos.
name: draft_card
title: [Карточка для другого маркетплейса, A card for another marketplace]
about:
  ru: Переносит карточку туда, где её нет. Подбирает категорию и характеристики и предлагает создать, только если обязательные заполнены.
  en: Copies a card to where it is missing. Maps its category and attributes, and offers it only if the required ones are filled.
words: перенести скопировать выложить завести карточку на другой маркетплейс copy card list on another marketplace
params:
  article: {title: [Артикул товара, The product's article]}
  to: {title: ["Куда: маркетплейс", "Where: the marketplace"]}
  price: {type: integer, default: null, min: 1, title: ["Цена; пусто — нынешняя со скидкой", "The price; empty means today's after discount"]}
  category: {default: null, title: ["Название или номер категории; пусто — подобрать", "A category's name or id; empty means find one"]}
  attributes: {default: null, title: ["Свои значения: Название=значение; через точку с запятой", "Your own values: Name=value; with semicolons"]}
  vat: {type: number, default: 0, min: 0, max: 30, title: ["НДС, %, если он указывается в карточке", "VAT, %, where a card states it"]}
steps:
  - books: [listings, prices]
    max_age_minutes: 0
    required: true
  - table: card_target
    sql: SELECT connection, marketplace, place FROM books.cabinets WHERE lower($to) IN (marketplace, lower(place))
  - refuse: ["Не понял, куда: «{to}». Назовите одно из: {places}.", "I cannot tell where '{to}' is. Name one of: {places}."]
    from: SELECT list(place ORDER BY place) AS places FROM books.cabinets HAVING (SELECT count(*) FROM card_target) <> 1
  - table: card_listings
    sql: |
      SELECT connection, l.marketplace, listing, l.sku, l.article, l.title, brand, l.subject, l.subject_id, l.status, len(variants) AS sizes, price, currency
      FROM books.listings l LEFT JOIN books.price_now USING (connection, listing)
      WHERE l.sku IN (SELECT sku FROM books.listings WHERE lower($article) IN (lower(listing), lower(sku), lower(article)))
  - refuse: ["Артикул «{article}» должен указывать на один товар в продаже. Проверьте его.", "The article '{article}' must name one product on sale. Check it."]
    when: (SELECT count(DISTINCT sku) FROM card_listings WHERE status <> 'archived') <> 1
  - refuse:
      ru: "{place}: карточка этого товара уже есть ({listing}). Если она в архиве, её лучше вернуть."
      en: "{place} has this product's card already ({listing}). If it is archived, bring it back."
    from: FROM card_listings JOIN card_target USING (connection)
  # The cabinet with the most sizes is copied, and of those the one where the product got its article.
  - table: card_origin
    sql: |
      FROM card_listings WHERE status <> 'archived' AND connection = (
        SELECT connection FROM card_listings WHERE status <> 'archived'
        GROUP BY connection ORDER BY sum(sizes) DESC, bool_or(article = sku) DESC, count(*), min(marketplace) DESC LIMIT 1
      )
  - part: card_source
    only: SELECT connection FROM card_origin
    table: card_source
    columns: [listing, size, barcode, description, images, length_cm, width_cm, height_cm, grams, attributes]
  - part: card_categories
    only: SELECT connection FROM card_target
    table: card_categories
    columns: [id, name, parent]
  # Best is the category where the shop's other products of this subject are. Else its name must be all but the same
  # as the subject's, or failing that, as the subject's first word.
  - table: card_candidates
    sql: |
      WITH kin AS (
        SELECT there.subject_id AS id, count(*) AS products FROM books.listings here JOIN books.listings there USING (sku)
        WHERE (here.connection, here.subject_id) IN (SELECT (connection, subject_id) FROM card_origin)
          AND there.connection IN (SELECT connection FROM card_target) GROUP BY ALL
      )
      SELECT id, name, parent, if($category IS NULL, coalesce(products, 0), 0) AS products,
        if(id = $category, 2, greatest(jaro_winkler_similarity(lower(name), sought),
          0.98 * jaro_winkler_similarity(lower(name), split_part(sought, ' ', 1)))) AS alike
      FROM card_categories LEFT JOIN kin USING (id), (SELECT lower(coalesce($category, min(subject))) AS sought FROM card_origin)
      ORDER BY 4 DESC, alike DESC, name LIMIT 5
  - table: card_category
    sql: |
      FROM (FROM card_candidates QUALIFY rank() OVER (ORDER BY products DESC, alike DESC) = 1)
      WHERE products > 0 OR alike >= if($category IS NULL, 0.92, 1) QUALIFY count(*) OVER () = 1
  - refuse:
      ru: "Не могу выбрать категорию. Укажите её название или номер. Ближайшие: {names}."
      en: "I cannot choose the category. Name it in the parameter category. The nearest: {names}."
    from: SELECT list(name || ' (' || id || ')' ORDER BY alike DESC) AS names FROM card_candidates HAVING NOT EXISTS (FROM card_category)
  - part: card_fields
    only: SELECT connection FROM card_target
    table: card_fields
    columns: [id, name, required, closed]
  - table: card_draft
    sql: |
      SELECT sku, if(sizes > 1, article || '-' || size, article) AS article, if(sizes > 1, title || ', ' || size, title) AS title,
        regexp_replace(title, ', ' || regexp_escape(coalesce(size, '')) || '$', '') AS product, brand,
        coalesce($price::BIGINT, if(currency = 'RUB', round(price), NULL))::BIGINT AS price,
        size, barcode, description, images, length_cm, width_cm, height_cm, grams, attributes
      FROM card_source JOIN card_origin USING (listing) ORDER BY 2
  - refuse:
      ru: Для карточки нужны цена, габариты и вес, а у образца есть не всё. Дополните его; цену можно указать в поле «Цена».
      en: A card needs a price, dimensions and a weight, and the one to copy lacks some. Fill it in; the parameter price can give the price.
    when: NOT (SELECT coalesce(bool_and(coalesce(price * length_cm * width_cm * height_cm * grams, 0) > 0), false) FROM card_draft)
  - table: card_given
    sql: |
      SELECT trim(split_part(each, '=', 1)) AS name, trim(regexp_extract(each, '=(.*)', 1)) AS value
      FROM unnest(string_split($attributes::VARCHAR, ';')) AS u(each) WHERE trim(each) <> ''
  - refuse: ["В этой категории нет характеристики «{name}». Пишите «Название=значение».", "The category has no attribute '{name}'. Write Name=value."]
    from: FROM card_given WHERE value = '' OR lower(name) NOT IN (SELECT lower(name) FROM card_fields)
  # An attribute is known by its name, or by what marketplaces call the same thing. The owner's own value comes first.
  - table: card_wanted
    sql: |
      WITH same(meaning, pattern) AS (VALUES
        ('цвет', 'цвет( товара)?|название цвета'), ('материал', '(основной )?материал( изделия)?'), ('бренд', 'бренд( в одежде и обуви)?'),
        ('страна', 'страна[ -](производства|изготовитель|производитель)'), ('размер', '(российский )?размер( производителя)?'),
        ('модель', 'название модели.*|модель|объединить на одной карточке'), ('описание', 'аннотация|описание')
      ), known AS (
        SELECT article, name, value, 1 AS rank FROM card_draft, card_given
        UNION ALL SELECT article, each.name, each.value, 2 FROM card_draft, unnest(attributes) AS u(each)
        UNION ALL SELECT article, unnest(['бренд', 'размер', 'модель', 'описание', 'тип']),
          unnest([brand, size, split_part(product, ',', 1), description, (SELECT name FROM card_category)]), 3 FROM card_draft
      ), meant AS (
        SELECT known.*, coalesce(meaning, lower(name)) AS key FROM known LEFT JOIN same ON regexp_full_match(lower(name), pattern) WHERE value <> ''
      )
      SELECT d.article, id, f.name, required, closed, first(value ORDER BY rank, lower(meant.name) <> lower(f.name), value) AS value
      FROM card_draft d CROSS JOIN card_fields f LEFT JOIN same ON regexp_full_match(lower(f.name), pattern)
      LEFT JOIN meant ON meant.article = d.article AND key = coalesce(meaning, lower(f.name)) GROUP BY ALL
  - part: card_values
    only: SELECT connection FROM card_target
    table: card_values
    columns: [id, value_id, value]
  - table: card_attributes
    sql: |
      SELECT article, w.id, name, required, w.value AS wanted, min(value_id) AS value_id, coalesce(min(v.value), if(closed, NULL, w.value)) AS value
      FROM card_wanted w LEFT JOIN card_values v ON v.id = w.id AND replace(lower(v.value::VARCHAR), 'ё', 'е') = replace(lower(w.value), 'ё', 'е')
      WHERE required OR w.value IS NOT NULL GROUP BY article, w.id, name, required, w.value, closed ORDER BY article, required DESC, name
  - say:
      ru: "**{place}: черновик для «{product}».** Категория — {name}, цена — {price:rub}, размеров — {sizes}. Остаток после создания нужно задать отдельно."
      en: "**{place}: a draft for '{product}'.** Category {name}, price {price:rub}, sizes: {sizes}. Its stock is set separately, once it is made."
    from: SELECT place, name, min(product) AS product, min(price) AS price, count(*) AS sizes FROM card_draft, card_category, card_target GROUP BY ALL
  - show: SELECT article, name, value, if(required, 'yes', NULL) AS required FROM card_attributes
    title: [Черновик карточки, The draft card]
    coded: [required]
    columns: {article: [Артикул, Article], name: [Характеристика, Attribute], value: [Значение, Value], required: [Обязательная, Required]}
  - say: ["{name}: значения «{wanted}» нет в справочнике маркетплейса.", "{name}: the marketplace's list has no value '{wanted}'."]
    from: SELECT DISTINCT name, wanted FROM card_attributes WHERE value IS NULL AND wanted IS NOT NULL ORDER BY ALL
  - say:
      ru: "Создать пока нельзя — не заполнены обязательные характеристики: {names}. Укажите их в поле «Свои значения»: «Название=значение»."
      en: "It cannot be made yet, since these required attributes are empty: {names}. Give them in the parameter attributes, as Name=value."
    from: SELECT list(DISTINCT name ORDER BY name) AS names FROM card_attributes WHERE required AND value IS NULL HAVING count(*) > 0
  - part: card_create
    only: SELECT connection FROM card_target WHERE NOT EXISTS (FROM card_attributes WHERE required AND value IS NULL)
labels:
  "yes": [да, "yes"]
