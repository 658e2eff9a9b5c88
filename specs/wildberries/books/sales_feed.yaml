title: {ru: лента продаж, en: the feed of sales}
routes:
  - name: feed
    kind: changes
    reads:
      sales:
        call: GET /api/v1/supplier/sales
        query: {dateFrom: $changed_since}
        # The rare row with no id is known by its times.
        keep: {day: date, key: "coalesce(nullif(saleID::VARCHAR, ''), concat(date, lastChangeDate))"}
    cursor: SELECT max(TRY_CAST(lastChangeDate AS TIMESTAMP)) FROM sales
history:
  name: sales
  title: {ru: архив продаж, en: archived sales}
  table: raw_sales
  answers: GET /api/v1/supplier/sales
