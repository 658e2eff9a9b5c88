title: {ru: цены Ozon, en: Ozon prices}
needs: [listings]
routes:
  - name: prices
    kind: snapshot
    reads:
      goods: {call: POST /v5/product/info/prices}
    tables:
      # `old_price` is the crossed-out one, and zero where there is none.
      prices: |
        WITH typed AS (
          SELECT offer_id::VARCHAR AS listing, price.price::DECIMAL(18, 2) AS price, price.old_price::DECIMAL(18, 2) AS old,
            price.marketing_seller_price::DECIMAL(18, 2) AS promoted, price.currency_code::VARCHAR AS code
          FROM goods
        )
        SELECT listing, barcodes[1] AS variant, greatest(old, price) AS list_price, 100 - 100 * price / list_price AS discount,
          price, least(price, nullif(promoted, 0)) AS lowest_price, coalesce(nullif(code, ''), 'RUB') AS currency
        FROM typed LEFT JOIN books.listings USING (listing) WHERE price > 0
      tariffs: |
        SELECT subject_id, max(greatest(commissions.sales_percent_fbo, commissions.sales_percent_fbs)) AS commission
        FROM goods JOIN books.listings ON listing = offer_id::VARCHAR GROUP BY ALL HAVING commission > 0
