GET /api/marketplace/v3/fbs/settings/autoreturns:
  read: {}
POST /api/marketplace/v3/fbs/settings/autoreturns/items:
  read:
    rows: results
    ids: {field: body.chrtIds, max: 1000}
GET /api/marketplace/v3/fbs/settings/autoreturns/subcategories/restricted:
  read:
    rows: data
    key: [subjectId]
    paging: {style: cursor, size: query.limit, max: 1000, cursor: {query.next: next}, first: 0}
GET /api/v1/claims:
  read:
    rows: claims
    key: [id]
    paging: {style: offset, size: query.limit, max: 200, offset: query.offset, total: total}
    parts:
      field: query.is_archive
      names: {false: {ru: на рассмотрении, en: pending}, true: {ru: рассмотренные, en: closed}}
    note: {ru: WB отдаёт только последние 14 дней, en: Wildberries gives only the last 14 days}
GET /api/v1/analytics/goods-return:
  read:
    rows: report
    period: {start: query.dateFrom, end: query.dateTo, max_days: 31}
    reuse_s: 600
GET /api/analytics/v1/item-returns:
  read:
    rows: report
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset, total: count}
    period: {start: query.dateFrom, end: query.dateTo, max_days: 31}
    reuse_s: 600
