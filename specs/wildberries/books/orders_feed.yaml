title: {ru: лента заказов, en: the feed of orders}
routes:
  - name: feed
    kind: changes
    reads:
      orders:
        call: GET /api/v1/supplier/orders
        query: {dateFrom: $changed_since}
        # The rare row with no id is known by its times.
        keep: {day: date, key: "coalesce(nullif(srid::VARCHAR, ''), concat(date, lastChangeDate))"}
    cursor: SELECT max(TRY_CAST(lastChangeDate AS TIMESTAMP)) FROM orders
history:
  name: orders
  title: {ru: архив заказов, en: archived orders}
  table: raw_orders
  answers: GET /api/v1/supplier/orders
