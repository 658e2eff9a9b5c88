name: yandex_market_fbs_packing
title: ["Яндекс Маркет: заказы на сборке", "Yandex Market: orders being packed"]
listed: false
steps:
  - books: [listings]
    optional: [listings]
  - call: POST /v1/businesses/{businessId}/orders
    service: yandex-market
    body: {statuses: [PROCESSING], programTypes: [FBS], fake: false}
    table: market_orders
    fresh: true
  - refuse:
      ru: Заказы Яндекс Маркета прочитаны не полностью, а по их части собирать нельзя. Повторите чуть позже.
      en: Yandex Market's orders were not read in full, and packing from a part would go wrong. Try again a little later.
    when: NOT $market_orders_ok
  - table: market_lines
    sql: |
      SELECT campaignId, orderId, substatus = 'READY_TO_SHIP' AS packed, item.id AS line, item.offerId::VARCHAR AS article,
        item.offerName::VARCHAR AS name, item.count AS units, coalesce(len(delivery.boxesLayout), 0) AS boxes,
        coalesce(list_contains(item.requiredInstanceTypes::VARCHAR[], 'CIS'), false) AS marked
      FROM market_orders, unnest(items) AS u(item) WHERE substatus::VARCHAR IN ('STARTED', 'READY_TO_SHIP')
  - call: POST /v2/campaigns/{campaignId}/orders/{orderId}/identifiers/status
    service: yandex-market
    for_each: SELECT DISTINCT campaignId, orderId FROM market_lines WHERE marked AND NOT packed
    table: market_marks
    fresh: true
    optional: true
  # Every unit needs a code that is known to have passed.
  - table: yandex_market_fbs_packing
    sql: |
      SELECT l.campaignId::VARCHAR AS supplyId, 'FBS ' || l.campaignId AS supply, l.orderId, article, barcodes[1] AS barcode, units, marked,
        if(marked AND NOT packed AND coalesce(len([each FOR each IN cis IF each.status = 'OK']), 0) < units,
          if($lang = 'ru', 'Честный знак', 'Chestny Znak')
            || coalesce(' (' || [each.status::VARCHAR FOR each IN cis IF each.status <> 'OK'][1] || ')', ''), NULL) AS marking,
        false AS cancelled, name, packed
      FROM market_lines l LEFT JOIN market_marks m ON m.orderId = l.orderId AND m.id = line
      LEFT JOIN (SELECT listing, barcodes FROM books.listings) ON listing = article
      ORDER BY supply, l.orderId, article
