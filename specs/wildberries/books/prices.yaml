title: {ru: цены, en: prices}
needs: [listings]
routes:
  - name: goods
    kind: snapshot
    reads:
      goods: {call: GET /api/v2/list/goods/filter}
    tables:
      price_history: |
        SELECT nmID, vendorCode, s.sizeID, s.techSizeName, s.price, discount, s.discountedPrice, s.clubDiscountedPrice
        FROM goods, unnest(sizes) AS u(s)
      prices: |
        SELECT nmID AS listing, barcode AS variant, s.price AS list_price, discount, s.discountedPrice AS price,
          least(s.discountedPrice, nullif(s.clubDiscountedPrice, 0)) AS lowest_price,
          coalesce(nullif(currencyIsoCode4217::VARCHAR, ''), 'RUB') AS currency
        FROM goods CROSS JOIN unnest(sizes) AS u(s)
        LEFT JOIN (SELECT listing AS card, unnest(variants, recursive := true) FROM books.listings)
          ON card = nmID::VARCHAR AND id = s.sizeID::VARCHAR
history:
  name: price_history
  title: {ru: архив цен, en: archived prices}
  table: price_history
  about: day, nmID, vendorCode, sizeID, techSizeName, price, discount, discountedPrice, clubDiscountedPrice
  earlier:
    prices: |
      SELECT day, nmID AS listing, price AS list_price, discount, discountedPrice AS price,
        least(discountedPrice, nullif(clubDiscountedPrice, 0)) AS lowest_price, 'RUB' AS currency
      FROM archived
