name: ozon_fbs_labels
title: ["Ozon: этикетки", "Ozon: labels"]
listed: false
steps:
  - let:
      ids: SELECT list(DISTINCT orderId ORDER BY orderId) FROM ozon_fbs_packing WHERE packed
  - call: POST /v3/posting/fbs/package-label/create
    service: ozon
    body: {posting_numbers: $ids}
    table: ozon_labels
    fresh: true
    optional: true
  - table: ozon_fbs_labels
    sql: |
      SELECT orderId, article, name AS title, packed AND $ozon_labels_ok AND orderId NOT IN (
        SELECT unnest(to_json(ozon_labels) ->> '$..unprinted_postings[*].posting_number') FROM ozon_labels
      ) AS labelled
      FROM ozon_fbs_packing
  - say:
      ru: Ozon даёт этикетки только собранным заказам, через минуту после «Собрать новые заказы FBS в поставки».
      en: Ozon gives labels only for packed orders, a minute after “Put new FBS orders into supplies”.
    when: EXISTS (FROM ozon_fbs_labels WHERE NOT labelled)
