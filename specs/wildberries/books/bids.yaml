title: {ru: ставки в рекламе, en: ad bids}
refresh_minutes: 720
routes:
  - name: adverts
    kind: snapshot
    reads:
      adverts: {call: GET /api/advert/v2/adverts, query: {statuses: "9,11"}}
      lowest:
        call: POST /api/advert/v1/bids/min
        for_each: |
          SELECT id AS advert, settings.payment_type AS payment, [each.nm_id FOR each IN nm_settings] AS cards,
            if(bid_type = 'unified', ['combined'], ['search', 'recommendation']) AS places
          FROM adverts WHERE status = 9 AND len(nm_settings) > 0
        body: {advert_id: $advert, nm_ids: $cards, payment_type: $payment, placement_types: $places}
        optional: true
    tables:
      bids: |
        WITH items AS (SELECT id, bid_type, settings.placements AS shown, unnest(nm_settings) AS item FROM adverts),
        placed AS (
          SELECT *, 'combined' AS placement, item.bids_kopecks.search AS kopecks FROM items WHERE bid_type = 'unified'
          UNION ALL SELECT *, 'search', item.bids_kopecks.search FROM items WHERE bid_type <> 'unified' AND shown.search
          UNION ALL SELECT *, 'recommendations', item.bids_kopecks.recommendations FROM items
            WHERE bid_type <> 'unified' AND shown.recommendations
        ), least_bids AS (SELECT advert, nm_id, unnest(bids) AS b FROM lowest)
        SELECT id AS campaign, item.nm_id AS listing, placement, kopecks / 100 AS bid, b.value / 100 AS lowest
        FROM placed LEFT JOIN least_bids ON advert = id AND least_bids.nm_id = item.nm_id AND starts_with(placement, b.type)
