# WB has announced the end of the feeds of orders and sales. This one replaces both, but reaches back only 31 days.
title: {ru: статусы заказов, en: order statuses}
routes:
  - name: feed
    kind: changes
    reach_days: 30
    reads:
      statuses:
        call: POST /api/analytics/v1/order-feed
        body: {selectedPeriod: {start: $changed_since}}
        keep: {day: createdAt, key: srid}
    cursor: SELECT max(TRY_CAST(updatedAt AS TIMESTAMP)) FROM statuses
