name: price_change
title: [Изменить цены на процент, Change prices by a percentage]
about:
  ru: Поднимает или снижает цену до скидки у выбранных товаров или у всех. Скидки остаются прежними.
  en: Raises or lowers the price before discount, for the given articles or for all. Discounts stay as they are.
words: поднять повысить снизить понизить цена подорожание уценка переоценка наценка raise lower reprice markup
params:
  percent:
    type: number
    min: -90
    max: 300
    title: ["На сколько процентов: 5 — поднять, -5 — снизить", "By how many percent: 5 raises, -5 lowers"]
  articles:
    list: true
    default: []
    title: ["Артикулы WB или продавца через запятую; пусто — все товары", "WB or seller's articles; empty means all"]
steps:
  - call: GET /api/v2/list/goods/filter
    table: prices
    fresh: true
  - call: POST /content/v2/get/cards/list
    table: cards
    optional: true
  - refuse:
      ru: Цены прочитаны не полностью, поэтому менять их я не стал. Повторите чуть позже.
      en: The prices were not read in full, so nothing was queued. Try again a little later.
    when: NOT $prices_ok
  - refuse:
      ru: "В магазине нет товаров с артикулами: {unknown}. Проверьте их; ничего не изменено."
      en: "The shop has no products with these articles: {unknown}. Check them; nothing was changed."
    from: |
      SELECT list(article) AS unknown FROM unnest($articles::VARCHAR[]) AS given(article)
      WHERE lower(article) NOT IN (SELECT unnest([nmID::VARCHAR, lower(coalesce(vendorCode, ''))]) FROM prices)
      HAVING count(*) > 0
  - table: repriced
    sql: |
      WITH given AS (SELECT lower(unnest($articles::VARCHAR[])) AS article),
      chosen AS (
        SELECT nmID, vendorCode, coalesce(discount, 0) AS discount, sizes[1].price AS price,
          len(list_distinct([size.price FOR size IN sizes])) > 1 AS priced_by_size
        FROM prices
        WHERE NOT EXISTS (FROM given) OR nmID::VARCHAR IN (FROM given) OR lower(vendorCode) IN (FROM given)
      )
      SELECT nmID, coalesce(cards.title, chosen.vendorCode) AS title, price, priced_by_size,
        greatest(1, round(price::DECIMAL(18, 2) * (100 + $percent) * 0.01))::BIGINT AS new_price,
        round(price * (100 - discount) * 0.01, 2) AS discounted,
        round(new_price * (100 - discount) * 0.01, 2) AS new_discounted
      FROM chosen LEFT JOIN cards USING (nmID)
      WHERE price > 0
      ORDER BY nmID
  - table: new_prices
    sql: SELECT * EXCLUDE (priced_by_size) FROM repriced WHERE new_price <> price AND NOT priced_by_size
  - say:
      ru: "Предлагаю изменить цену на {percent:+%} у {products:товара|товаров|товаров}. Средняя цена со скидкой: {was} → {will_be} {sign}."
      en: "I suggest changing the price of {products:product|products} by {percent:+%}. Average price after discount: {was} → {will_be} {sign}."
    from: |
      SELECT count(*) AS products, round(avg(discounted)) AS was, round(avg(new_discounted)) AS will_be,
        (SELECT coalesce(max(nullif(nullif(upper(currencyIsoCode4217), ''), 'RUB')), '₽') FROM prices) AS sign
      FROM new_prices HAVING count(*) > 0
  - say:
      ru: "Не трогаю {products:товар|товара|товаров} с разными ценами по размерам, иначе все размеры получили бы одну цену: {ids}."
      en: "I left out {products:product|products} priced by size, or every size would get one price: {ids}."
    from: SELECT count(*) AS products, list(nmID ORDER BY nmID) AS ids FROM repriced WHERE priced_by_size HAVING count(*) > 0
  - write: POST /api/v2/upload/task
    rows: SELECT nmID, new_price AS price FROM new_prices
    empty: [Менять нечего — ни одна цена не изменилась бы., "There is nothing to change: no price would move."]
