# The common actions of app/books/actions.py as Ozon's own writes. A listing is its offer_id.
set_price: &prices
  # Ozon refuses a crossed-out price that is too close to the price, so such a one is cleared.
  - write: POST /v1/product/import/prices
    rows: |
      SELECT listing AS offer_id, round(coalesce(price, list_price))::BIGINT AS price,
        CASE WHEN wanted.price IS NULL OR list_price IS NULL THEN NULL
          WHEN round(list_price) - round(wanted.price) >= least(greatest(round(wanted.price) / 20, 20), 500) THEN round(list_price)
          ELSE 0 END::BIGINT AS old_price
      FROM wanted
restore_price: *prices
set_stock:
  - write: POST /v2/products/stocks
    rows: |
      SELECT listing AS offer_id, ids['product_id']::BIGINT AS product_id, warehouse_id::BIGINT AS warehouse_id, wanted.units AS stock
      FROM wanted LEFT JOIN books.listings USING (connection, listing)
set_bid:
  - write: PUT /api/client/campaign/{campaignId}/products
    service: ozon-performance
    rows: |
      SELECT campaign AS campaignId, coalesce(ids['sku'], listing) AS sku, (1000000 * bid::DOUBLE)::BIGINT AS bid
      FROM wanted LEFT JOIN books.listings USING (connection, listing)
pause_campaign:
  - write: POST /api/client/campaign/{campaignId}/deactivate
    service: ozon-performance
    rows: SELECT campaign AS campaignId FROM wanted
start_campaign:
  - write: POST /api/client/campaign/{campaignId}/activate
    service: ozon-performance
    rows: SELECT campaign AS campaignId FROM wanted
reply:
  - write: POST /v1/review/comment/create
    rows: SELECT review_id, text, true AS mark_review_as_processed FROM wanted WHERE kind = 'review'
  - write: POST /v1/question/answer/create
    rows: |
      SELECT review_id AS question_id, coalesce(ids['sku'], listing)::BIGINT AS sku, wanted.text
      FROM wanted LEFT JOIN books.reviews USING (connection, review_id, kind) LEFT JOIN books.listings USING (connection, listing)
      WHERE kind = 'question'

sent:
  set_price:
    POST /v1/product/import/prices: {listing: offer_id}
  set_bid:
    PUT /api/client/campaign/{campaignId}/products: {listing: ids.sku, campaign: campaignId}

measured:
  ads:
    PATCH /api/client/campaign/{campaignId}: {campaign: campaignId}
  ads_up:
    POST /api/client/campaign/{campaignId}/activate: {campaign: campaignId}
    POST /api/client/campaign/{campaignId}/products: {listing: ids.sku}
  ads_down:
    POST /api/client/campaign/{campaignId}/deactivate: {campaign: campaignId}
    POST /api/client/campaign/{campaignId}/products/delete: {listing: ids.sku}
  promotion:
    POST /v1/actions/products/update: {listing: ids.product_id}
  promotion_out:
    POST /v2/actions/products/deactivate: {listing: ids.product_id}
  card:
    POST /v3/product/import: {listing: offer_id}
    POST /v1/product/attributes/update: {listing: offer_id}
    POST /v2/product/pictures/import: {listing: offer_id}
