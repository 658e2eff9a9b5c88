name: bid_floors
listed: false
title: [Минимальные ставки, The lowest bids]
about:
  ru: Ниже какой ставки нельзя опустить каждый товар в кампаниях из таблицы to_floor.
  en: The table `bid_floors`, with the lowest bid in roubles for each row of the table `to_floor` (connection, campaign, kind, listing, placement).
steps:
  # A request is about one campaign, and Wildberries takes one in three seconds.
  - call: POST /api/advert/v1/bids/min
    for_each: |
      SELECT connection, campaign::BIGINT AS advertId, kind AS payment_type, list(DISTINCT listing::BIGINT ORDER BY listing::BIGINT) AS nm_ids,
        if(bool_or(placement = 'combined'), ['combined'], ['search', 'recommendation']) AS placement_types
      FROM to_floor GROUP BY ALL ORDER BY ALL
    connection: $connection
    body: {advert_id: $advertId, nm_ids: $nm_ids, payment_type: $payment_type, placement_types: $placement_types}
    table: least_bids
    fresh: true
    optional: true
  - table: bid_floors
    sql: |
      SELECT connection, advertId::VARCHAR AS campaign, nm_id::VARCHAR AS listing,
        replace(b.type, 'recommendation', 'recommendations') AS placement, b.value / 100 AS lowest
      FROM least_bids, unnest(bids) AS u(b)
