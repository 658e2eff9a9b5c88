# The common actions of app/books/actions.py as Yandex Market's own writes.
set_price: &prices
  # The discount stays as it is, and buyers see no kopecks. The crossed-out price is a whole number, at least 5% above the price.
  - write: POST /v2/businesses/{businessId}/offer-prices/updates
    rows: |
      SELECT listing AS offerId, round(price)::BIGINT AS value,
        if(list_price > price, greatest(round(list_price), ceil(round(price) / 0.95))::BIGINT, NULL) AS discountBase
      FROM wanted
restore_price: *prices
set_stock:
  - write: POST /v3/businesses/{businessId}/offers/stocks/update
    rows: |
      SELECT warehouse_id::BIGINT AS partnerWarehouseId, listing AS sku, units AS count
      FROM wanted WHERE warehouse_id::VARCHAR NOT LIKE 'shop:%'
  # A group of warehouses is set through any of its shops, and is named `shop:ID`.
  - write: PUT /v2/campaigns/{campaignId}/offers/stocks
    rows: |
      SELECT substr(warehouse_id::VARCHAR, 6)::BIGINT AS campaignId, listing AS sku, units AS count
      FROM wanted WHERE warehouse_id::VARCHAR LIKE 'shop:%'
set_bid:
  # A bid here is a percentage of the price.
  - write: PUT /v2/businesses/{businessId}/bids
    rows: SELECT listing AS sku, round(100 * bid)::BIGINT AS bid FROM wanted
reply:
  - write: POST /v2/businesses/{businessId}/goods-feedback/comments/update
    rows: SELECT review_id::BIGINT AS feedbackId, text FROM wanted WHERE kind = 'review'
  - write: POST /v1/businesses/{businessId}/goods-questions/update
    rows: |
      SELECT 'CREATE' AS operationType, review_id::BIGINT AS "parentEntityId.id", 'QUESTION' AS "parentEntityId.type", text
      FROM wanted WHERE kind = 'question'

sent:
  set_price:
    POST /v2/businesses/{businessId}/offer-prices/updates: {listing: offerId}
    POST /v2/campaigns/{campaignId}/offer-prices/updates: {listing: offerId}
  set_bid:
    PUT /v2/businesses/{businessId}/bids: {listing: sku}

measured:
  promotion:
    POST /v2/businesses/{businessId}/promos/offers/update: {listing: offerId}
  promotion_out:
    POST /v2/businesses/{businessId}/promos/offers/delete: {listing: offerId}
  card:
    POST /v2/businesses/{businessId}/offer-mappings/update: {listing: offer.offerId}
    POST /v2/businesses/{businessId}/offer-cards/update: {listing: offerId}
