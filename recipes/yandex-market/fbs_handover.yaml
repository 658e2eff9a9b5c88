name: yandex_market_fbs_handover
title: ["Яндекс Маркет: передача в доставку", "Yandex Market: hand-over"]
listed: false
steps:
  - table: market_ready
    sql: |
      SELECT supplyId::BIGINT AS campaignId, orderId AS id FROM yandex_market_fbs_packing
      WHERE NOT packed AND supplyId IN (SELECT supplyId FROM handover WHERE marketplace = 'yandex-market')
      GROUP BY ALL HAVING count(marking) = 0 ORDER BY ALL
  # Confirming fixes the shipment's orders, so it waits until those that can be made ready are.
  - call: PUT /v2/campaigns/{campaignId}/first-mile/shipments
    service: yandex-market
    for_each: |
      SELECT supplyId::BIGINT AS campaignId FROM handover
      WHERE marketplace = 'yandex-market' AND supplyId NOT IN (SELECT campaignId::VARCHAR FROM market_ready)
    body: {dateFrom: $today, dateTo: $today}
    table: market_today
    fresh: true
  - call: GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}
    service: yandex-market
    for_each: SELECT campaignId, id AS shipmentId FROM market_today
    table: market_shipments
    fresh: true
  - say:
      ru: "Яндекс Маркет: предлагаю отметить готовыми к отгрузке {n:заказ|заказа|заказов}. После «да» запустите этот шаг ещё раз, чтобы подтвердить отгрузку."
      en: "Yandex Market: I suggest marking {n:order|orders} ready to ship. After the yes, run this step again to confirm the shipment."
    from: SELECT count(*) AS n FROM market_ready HAVING n > 0
  - write: POST /v2/campaigns/{campaignId}/orders/status-update
    service: yandex-market
    rows: SELECT campaignId, id, 'PROCESSING' AS status, 'READY_TO_SHIP' AS substatus FROM market_ready
    when: EXISTS (FROM market_ready)
  - write: POST /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/confirm
    service: yandex-market
    for_each: SELECT campaignId, shipmentId FROM market_shipments WHERE list_contains(availableActions::VARCHAR[], 'CONFIRM')
    body: {}
    when: NOT EXISTS (FROM market_ready)
    empty: ["Яндекс Маркет: сегодня нет отгрузки, которую уже можно подтвердить.", "Yandex Market: no shipment of today's can be confirmed yet."]
