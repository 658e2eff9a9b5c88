GET /api/v1/account/balance:
  read: {reuse_s: 60}
POST /api/finance/v1/sales-reports/list:
  read:
    key: [reportId]
    paging: {style: offset, size: body.limit, max: 1000, offset: body.offset}
    period: {start: body.dateFrom, end: body.dateTo, format: local, earliest: '2025-01-01', settles_days: 14}
    reuse_s: 600
POST /api/finance/v1/sales-reports/detailed/{reportId}:
  read:
    key: [rrdId]
    paging: {style: last_row, size: body.limit, max: 100000, cursor: {body.rrdId: rrdId}, first: 0}
    columns: body.fields
    stable_s: 2592000
POST /api/finance/v1/sales-reports/detailed:
  read:
    key: [rrdId]
    paging: {style: last_row, size: body.limit, max: 100000, cursor: {body.rrdId: rrdId}, first: 0}
    period: {start: body.dateFrom, end: body.dateTo, format: local, earliest: '2024-01-29', settles_days: 14}
    columns: body.fields
    reuse_s: 600
    hint: >-
      A week's rows appear only when its report is issued, early the next week; period "daily" has the latest days.
POST /api/finance/v1/acquiring/list:
  read:
    key: [reportId]
    paging: {style: offset, size: body.limit, max: 1000, offset: body.offset}
    period: {start: body.dateFrom, end: body.dateTo, format: local, settles_days: 45}
    reuse_s: 600
POST /api/finance/v1/acquiring/detailed/{reportId}:
  read:
    key: [rrdId]
    paging: {style: last_row, size: body.limit, max: 100000, cursor: {body.rrdId: rrdId}, first: 0}
    columns: body.fields
    stable_s: 2592000
POST /api/finance/v1/acquiring/detailed:
  read:
    key: [rrdId]
    paging: {style: last_row, size: body.limit, max: 100000, cursor: {body.rrdId: rrdId}, first: 0}
    period: {start: body.dateFrom, end: body.dateTo, format: local, settles_days: 45}
    columns: body.fields
    reuse_s: 600
GET /api/v1/documents/categories:
  read:
    rows: data.categories
    stable_s: 86400
GET /api/v1/documents/list:
  read:
    rows: data.documents
    key: [serviceName]
    paging: {style: offset, size: query.limit, max: 50, offset: query.offset}
    period: {start: query.beginTime, end: query.endTime}
GET /api/v1/documents/download:
  read:
    rows: data
    file: {content: document, name: '{fileName}', extension: '{extension}'}
POST /api/v1/documents/download/all:
  read:
    rows: data
    ids: {field: body.params, max: 50}
    file: {content: document, name: '{fileName}', extension: '{extension}'}
