name: yandex_market_fbs_labels
title: ["Яндекс Маркет: этикетки", "Yandex Market: labels"]
listed: false
steps:
  - let:
      ids: SELECT list(DISTINCT orderId ORDER BY orderId) FROM yandex_market_fbs_packing
  - call: POST /v2/reports/documents/labels/generate
    service: yandex-market
    query: {format: A9_HORIZONTALLY}
    body: {orderIds: $ids, sortingType: SORT_BY_GIVEN_ORDER}
    table: market_labels
    fresh: true
    optional: true
  - table: yandex_market_fbs_labels
    sql: SELECT orderId, article, name AS title, $market_labels_ok AS labelled FROM yandex_market_fbs_packing
