GET /ping:
  read: {}
GET /api/communications/v2/news:
  read:
    rows: data
    key: [id]
    paging: {style: last_row, max: 100, cursor: {query.fromID: id}, drop: [query.from]}
    period: {start: query.from, default_days: 30}
GET /api/v1/seller-info:
  read: {reuse_s: 600}
GET /api/common/v1/rating:
  read: {}
GET /api/common/v1/subscriptions:
  read: {}
GET /api/common/v1/tariff-constructor/options:
  read: {}
GET /api/v1/users:
  read:
    rows: users
    paging: {style: offset, size: query.limit, max: 100, offset: query.offset, total: total}
