name: price_change
title: [Изменить цены на процент, Change prices by a percentage]
about:
  ru: Поднимает или снижает цену до скидки у выбранных товаров или у всех, на всех маркетплейсах одним пакетом. Скидки остаются прежними.
  en: Raises or lowers the price before discount, for the given articles, a subject or all, on every marketplace in one pack. Discounts stay as they are.
words: поднять повысить снизить понизить цена подорожание уценка переоценка наценка везде everywhere raise lower reprice markup
params:
  percent:
    type: number
    min: -90
    max: 300
    title: ["На сколько процентов: 5 — поднять, -5 — снизить", "By how many percent: 5 raises, -5 lowers"]
  articles:
    list: true
    default: []
    title: ["Артикулы маркетплейса или продавца через запятую; пусто — все товары", "The marketplace's or the seller's articles; empty means all"]
  subject: {default: null, title: ["Только этот предмет, например кружки", "Only this subject, such as кружки"]}
labels:
  by_size: ["с разными ценами по размерам, иначе все размеры получили бы одну цену", "priced by size, or every size would get one price"]
  blocked: ["с заблокированной карточкой, скидка ей не поможет", "with a blocked card, which no discount will help"]
steps:
  - books: [prices]
    max_age_minutes: 0
    required: true
  - refuse:
      ru: "В магазине нет товаров с артикулами: {unknown}. Проверьте их; ничего не изменено."
      en: "The shop has no products with these articles: {unknown}. Check them; nothing was changed."
    from: |
      SELECT list(each) AS unknown FROM unnest($articles::VARCHAR[]) AS given(each)
      WHERE lower(each) NOT IN (SELECT lower(unnest([listing, sku, coalesce(article, '')])) FROM books.price_now)
      HAVING count(*) > 0
  # Marketplaces name one subject differently, so its ending does not count, and a product found on one is found on all.
  - table: of_subject
    sql: |
      SELECT DISTINCT sku FROM books.price_now
      WHERE regexp_replace(lower(subject), '[аеиоыьэюяй]*( |$)', '', 'g') = regexp_replace(lower($subject::VARCHAR), '[аеиоыьэюяй]*( |$)', '', 'g')
  - refuse:
      ru: "Предмета «{subject}» в магазине нет. Есть: {subjects}. Ничего не изменено."
      en: "The shop has no subject '{subject}'. It has: {subjects}. Nothing was changed."
    from: SELECT list(DISTINCT subject ORDER BY subject)[:40] AS subjects FROM books.price_now HAVING $subject IS NOT NULL AND NOT EXISTS (FROM of_subject)
  - table: repriced
    sql: |
      SELECT connection, listing, title, currency, list_price AS price,
        greatest(1, round(list_price * (100 + $percent) * 0.01))::BIGINT AS new_price,
        price_now.price AS discounted, round(price_now.price * new_price / list_price, 2) AS new_discounted,
        CASE WHEN priced_by_size THEN 'by_size' WHEN status = 'blocked' AND $percent < 0 THEN 'blocked' END AS skipped,
        TRY_CAST(listing AS BIGINT) AS nmID
      FROM books.price_now, (SELECT list(lower(each)) AS given FROM unnest($articles::VARCHAR[]) AS u(each))
      WHERE list_price > 0 AND if(given IS NULL, status <> 'archived', list_has_any(given, [lower(listing), lower(sku), lower(article)]))
        AND ($subject IS NULL OR sku IN (FROM of_subject))
      ORDER BY connection, nmID, listing
  - table: new_prices
    sql: SELECT * EXCLUDE (skipped) FROM repriced WHERE new_price <> price AND skipped IS NULL
  - say:
      ru: "Предлагаю изменить цену на {percent:+%} у {products:товара|товаров|товаров}. Средняя цена со скидкой: {was} → {will_be} {sign}."
      en: "I suggest changing the price of {products:product|products} by {percent:+%}. Average price after discount: {was} → {will_be} {sign}."
    from: |
      SELECT count(*) AS products, round(avg(discounted)) AS was, round(avg(new_discounted)) AS will_be,
        if(currency = 'RUB', '₽', currency) AS sign
      FROM new_prices GROUP BY currency ORDER BY currency
  - say:
      ru: "Не трогаю {products:товар|товара|товаров} {skipped:label}: {names}."
      en: "I left out {products:product|products} {skipped:label}: {names}."
    from: |
      SELECT skipped, count(*) AS products, list(title || ' (' || concat(listing, after_id) || ')' ORDER BY listing) AS names
      FROM repriced LEFT JOIN (SELECT connection, after_id FROM books.cabinets) USING (connection)
      WHERE skipped IS NOT NULL GROUP BY skipped ORDER BY skipped
  - change: set_price
    rows: SELECT connection, listing, new_price AS list_price, new_discounted AS price FROM new_prices
    empty: [Менять нечего — ни одна цена не изменилась бы., "There is nothing to change: no price would move."]
