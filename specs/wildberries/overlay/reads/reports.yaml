GET /api/v1/supplier/orders:
  read:
    key: [srid]
    paging: {style: changes, max: 80000, cursor: {query.dateFrom: lastChangeDate}, unless: query.flag}
    period: {start: query.dateFrom, format: local, reach_days: 90, default_days: 90}
    reuse_s: 600
    hint: 'dateFrom selects by lastChangeDate and there is no end date: filter by `date` in SQL for a period. Days past the API''s 90 come from the daily archive, if it has them; older FBS orders are in GET /api/marketplace/v3/fbs/orders/archive.'
GET /api/v1/supplier/sales:
  read:
    key: [saleID]
    paging: {style: changes, max: 80000, cursor: {query.dateFrom: lastChangeDate}, unless: query.flag}
    period: {start: query.dateFrom, format: local, reach_days: 90, default_days: 90}
    reuse_s: 600
    hint: 'dateFrom selects by lastChangeDate and there is no end date: filter by `date` in SQL for a period. Days past the API''s 90 come from the daily archive, if it has them.'
POST /api/v1/analytics/excise-report:
  read:
    rows: response.data
    period: {start: query.dateFrom, end: query.dateTo, settles_days: 30}
    reuse_s: 600
GET /api/v1/warehouse_remains:
  read:
    defaults: {query.groupByNm: true, query.groupBySa: true, query.groupByBarcode: true, query.groupBySize: true}
    report:
      id_from: data.taskId
      status: 'GET /api/v1/warehouse_remains/tasks/{task_id}/status'
      done: [done]
      failed: [purged, canceled]
      download: 'GET /api/v1/warehouse_remains/tasks/{task_id}/download'
    reuse_s: 600
    hint: 'Split by product, size and barcode unless those groupBy fields are set to false.'
GET /api/v1/warehouse_remains/tasks/{task_id}/status:
  read: {rows: data}
GET /api/v1/warehouse_remains/tasks/{task_id}/download:
  read: {}
GET /api/analytics/v1/measurement-penalties:
  read:
    rows: data.reports
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset, total: data.total}
    period: {start: query.dateFrom, end: query.dateTo, format: utc}
    reuse_s: 600
GET /api/analytics/v1/warehouse-measurements:
  read:
    rows: data.reports
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset, total: data.total}
    period: {start: query.dateFrom, end: query.dateTo, format: utc}
    reuse_s: 600
GET /api/analytics/v1/deductions:
  read:
    rows: data.reports
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset, total: data.total}
    period: {start: query.dateFrom, end: query.dateTo, format: utc}
    reuse_s: 600
GET /api/v1/analytics/antifraud-details:
  read:
    rows: details
    reuse_s: 600
GET /api/v1/analytics/goods-labeling:
  read:
    rows: report
    period: {start: query.dateFrom, end: query.dateTo, max_days: 31, settles_days: 14}
    reuse_s: 600
GET /api/v1/acceptance_report:
  read:
    period: {start: query.dateFrom, end: query.dateTo, max_days: 31, settles_days: 14}
    report:
      id_from: data.taskId
      status: 'GET /api/v1/acceptance_report/tasks/{task_id}/status'
      done: [done]
      failed: [purged, canceled]
      download: 'GET /api/v1/acceptance_report/tasks/{task_id}/download'
    reuse_s: 600
GET /api/v1/acceptance_report/tasks/{task_id}/status:
  read: {rows: data}
GET /api/v1/acceptance_report/tasks/{task_id}/download:
  read: {}
GET /api/v1/paid_storage:
  read:
    period: {start: query.dateFrom, end: query.dateTo, format: local, max_days: 8, settles_days: 14}
    report:
      id_from: data.taskId
      status: 'GET /api/v1/paid_storage/tasks/{task_id}/status'
      done: [done]
      failed: [purged, canceled]
      download: 'GET /api/v1/paid_storage/tasks/{task_id}/download'
    reuse_s: 600
    hint: >-
      One report a minute for each 8 days. The shop's total storage charge is also in POST
      /api/finance/v1/sales-reports/list.
GET /api/v1/paid_storage/tasks/{task_id}/status:
  read: {rows: data}
GET /api/v1/paid_storage/tasks/{task_id}/download:
  read: {}
GET /api/v1/analytics/region-sale:
  read:
    rows: report
    period: {start: query.dateFrom, end: query.dateTo, max_days: 31, settles_days: 14}
    reuse_s: 600
    hint: A place and product has one row for each 31 days of the period.
GET /api/v1/analytics/brand-share/brands:
  read:
    rows: data
    reuse_s: 600
GET /api/v1/analytics/brand-share/parent-subjects:
  read:
    rows: data
    key: [parentId]
    period: {start: query.dateFrom, end: query.dateTo, max_days: 365, earliest: '2022-11-01'}
    reuse_s: 600
GET /api/v1/analytics/brand-share:
  read:
    rows: report
    period: {start: query.dateFrom, end: query.dateTo, max_days: 365, earliest: '2022-11-01', settles_days: 14}
    reuse_s: 600
GET /api/v1/analytics/banned-products/blocked:
  read:
    rows: report
    defaults: {query.sort: nmId, query.order: asc}
    reuse_s: 600
