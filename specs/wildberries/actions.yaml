# The common actions of app/books/actions.py as Wildberries' own writes.
set_price:
  # The seller's discount stays as it is.
  - write: POST /api/v2/upload/task
    rows: SELECT listing::BIGINT AS nmID, round(list_price)::BIGINT AS price FROM wanted
restore_price:
  - write: POST /api/v2/upload/task
    rows: SELECT listing::BIGINT AS nmID, round(list_price)::BIGINT AS price, round(discount)::BIGINT AS discount FROM wanted
join_promotion:
  - write: POST /api/v1/calendar/promotions/upload
    rows: SELECT promotion::BIGINT AS promotionID, running AS uploadNow, listing::BIGINT AS nmID FROM wanted
set_stock:
  - write: PUT /api/v3/stocks/{warehouseId}
    rows: |
      SELECT warehouse_id::BIGINT AS warehouseId, size.id::BIGINT AS chrtId, units AS amount
      FROM wanted LEFT JOIN (SELECT connection, listing, len(variants) AS sizes, unnest(variants) AS size FROM books.listings) AS card
        ON card.connection = wanted.connection AND card.listing = wanted.listing AND coalesce(size.barcode = variant, sizes = 1)
set_bid:
  - write: PATCH /api/advert/v1/bids
    rows: SELECT campaign::BIGINT AS advert_id, listing::BIGINT AS nm_id, placement, (100 * bid)::BIGINT AS bid_kopecks FROM wanted
pause_campaign:
  - write: GET /adv/v0/pause
    rows: SELECT campaign::BIGINT AS id FROM wanted
start_campaign:
  - write: GET /adv/v0/start
    rows: SELECT campaign::BIGINT AS id FROM wanted
remove_from_campaign:
  - write: PATCH /adv/v0/auction/nms
    rows: SELECT campaign::BIGINT AS advert_id, [listing::BIGINT] AS "nms.delete" FROM wanted
set_minus_phrases:
  - write: POST /adv/v0/normquery/set-minus
    rows: SELECT campaign::BIGINT AS advert_id, listing::BIGINT AS nm_id, phrases AS norm_queries FROM wanted
reply:
  - write: POST /api/v1/feedbacks/answer
    rows: SELECT review_id AS id, text FROM wanted WHERE kind = 'review'
  - write: PATCH /api/v1/questions
    rows: SELECT review_id AS id, text AS "answer.text", 'wbRu' AS state FROM wanted WHERE kind = 'question'

# Which writes count as an earlier change of a price or a bid, and the fields that name what they changed.
sent:
  set_price:
    POST /api/v2/upload/task: {listing: nmID}
    POST /api/v2/upload/task/size: {listing: nmID}
    POST /api/v2/upload/task/club-discount: {listing: nmID}
  set_bid:
    PATCH /api/advert/v1/bids: {listing: nm_id, campaign: advert_id}

# The other writes whose effect on sales is measured. One that names only a campaign is about all its products.
measured:
  ads:
    POST /api/advert/v1/normquery/bids: {listing: nmId}
    POST /adv/v0/normquery/bids: {listing: nm_id}
    PUT /api/advert/v0/daily-limits: {campaign: advertId}
  ads_up:
    GET /adv/v0/start: {campaign: id}
    PATCH /adv/v0/auction/nms: {listing: nms.add}
  ads_down:
    GET /adv/v0/pause: {campaign: id}
    GET /adv/v0/stop: {campaign: id}
    PATCH /adv/v0/auction/nms: {listing: nms.delete}
  ads_setup:
    POST /adv/v0/normquery/set-minus: {listing: nm_id}
    DELETE /adv/v0/normquery/bids: {listing: nm_id}
    PUT /adv/v0/auction/placements: {campaign: advert_id}
  promotion:
    POST /api/v1/calendar/promotions/upload: {listing: nmID}
  card:
    POST /content/v2/cards/update: {listing: nmID}
    POST /content/v2/cards/moveNm: {listing: nmID}
    POST /content/v3/media/file: {listing: X-Nm-Id}
    POST /content/v3/media/save: {listing: nmId}
