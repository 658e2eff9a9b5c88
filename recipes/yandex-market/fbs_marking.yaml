name: yandex_market_fbs_marking
title: ["Яндекс Маркет: коды маркировки", "Yandex Market: marking codes"]
listed: false
steps:
  # Codes are sent with the boxes, which must hold the whole order.
  - table: market_boxes
    sql: |
      WITH given AS (SELECT orderId::BIGINT AS orderId, article, codes FROM line_codes WHERE marketplace = 'yandex-market')
      SELECT campaignId, orderId, max(l.boxes) AS laid_out,
        to_json([{items: list(json_merge_patch('{}', to_json({id: line, fullCount: units, instances: [{cis: code} FOR code IN codes]})) ORDER BY line)}]) AS boxes
      FROM market_lines l LEFT JOIN given USING (orderId, article) WHERE orderId IN (SELECT orderId FROM given) GROUP BY campaignId, orderId
  - refuse:
      ru: Заказ {orderId} разложен по нескольким коробкам. Напишите в чате, какой код в какой коробке.
      en: The order {orderId} is in several boxes. Say in the chat which code is in which.
    from: FROM market_boxes WHERE laid_out > 1
  - write: PUT /v2/campaigns/{campaignId}/orders/{orderId}/boxes
    service: yandex-market
    for_each: SELECT campaignId, orderId, boxes FROM market_boxes
    body: {boxes: $boxes}
