name: ozon_fbs_handover
title: ["Ozon: передача в доставку", "Ozon: hand-over"]
listed: false
steps:
  - table: ozon_handover
    sql: |
      SELECT supplyId::BIGINT AS method, supply, count(DISTINCT orderId) FILTER (packed AND substatus <> 'posting_in_carriage') AS orders,
        list(DISTINCT orderId ORDER BY orderId) FILTER (NOT packed AND marking IS NULL) AS unpacked
      FROM ozon_fbs_packing WHERE supplyId IN (SELECT supplyId FROM handover WHERE marketplace = 'ozon') GROUP BY ALL ORDER BY supply
  - say: ["Ozon, {supply}: в отгрузку войдёт {orders:заказ|заказа|заказов}.", "Ozon, {supply}: the shipment takes {orders:order|orders}."]
    from: FROM ozon_handover WHERE orders > 0
  - say: ["Ozon: ещё не собраны и не уедут заказы {unpacked}.", "Ozon: the orders {unpacked} are not packed yet, and stay behind."]
    from: FROM ozon_handover WHERE unpacked IS NOT NULL
  - write: POST /v1/carriage/create
    service: ozon
    for_each: SELECT method FROM ozon_handover WHERE orders > 0
    body: {delivery_method_id: $method}
    empty: ["Ozon: новых собранных заказов нет.", "Ozon: no newly packed orders."]
    then:
      - write: POST /v1/carriage/approve
        service: ozon
        body: {carriage_id: $line}
