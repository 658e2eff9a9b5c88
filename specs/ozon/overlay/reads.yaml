# The reviewed list of methods that change nothing; every other one is a write, whatever its name suggests.
# After a change here, rebuild the index: it takes its reads from this file.
POST /v1/roles: {read: {rows: roles}}
POST /v1/seller/info: {read: {}}
POST /v1/seller/ozon-logistics/info: {read: {rows: available_schemas}}
POST /v1/description-category/tree: {read: {rows: result, stable_s: 86400}}
POST /v1/description-category/attribute: {read: {rows: result, stable_s: 86400}}
POST /v1/description-category/attribute/values:
  read:
    rows: result
    key: [id]
    paging: {style: last_row, size: body.limit, max: 2000, cursor: {body.last_value_id: id}, more: has_next}
POST /v1/description-category/attribute/values/search:
  read:
    rows: result
    defaults: {body.limit: 100}
    hint: At most 100 matches; narrow the value for others.
POST /v1/product/placement-zone/info: {read: {rows: products_placement, ids: {field: body.skus, max: 150}}}
POST /v1/product/import/info: {read: {rows: result.items}}
POST /v3/product/list:
  read:
    rows: result.items
    paging: {style: cursor, cursor: {body.last_id: result.last_id}, size: body.limit, max: 1000, total: result.total_items}
    key: [product_id]
    parts: {field: body.filter.visibility, names: {ALL: {ru: не архивные, en: not archived}, ARCHIVED: {ru: архивные, en: archived}}}
    ids: {field: body.filter.offer_id, max: 1000, others: [body.filter.product_id]}
POST /v1/product/rating-by-sku:
  read:
    rows: products
    ids: {field: body.skus, max: 100, all: {method: POST /v3/product/info/list, take: sku}}
POST /v3/product/info/list:
  read:
    rows: items
    key: [id]
    ids: {field: body.product_id, max: 1000, all: {method: POST /v3/product/list, take: product_id}, others: [body.offer_id, body.sku]}
POST /v4/product/info/attributes:
  read:
    rows: result
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 1000}
    key: [id]
    defaults: {body.filter.visibility: ALL}
    ids: {field: body.filter.offer_id, max: 1000, others: [body.filter.product_id]}
    no_rows: item not found
    hint: Archived products come only with filter.visibility ARCHIVED.
POST /v1/product/info/description: {read: {rows: result}}
POST /v4/product/info/limit: {read: {}}
POST /v1/product/info/subscription:
  read:
    rows: result
    ids: {field: body.skus, max: 100, all: {method: POST /v3/product/info/list, take: sku}}
POST /v1/product/related-sku/get: {read: {rows: items}}
POST /v2/product/pictures/info:
  read:
    rows: items
    ids: {field: body.product_id, max: 1000, all: {method: POST /v3/product/list, take: product_id}}
    key: [product_id]
POST /v1/product/info/wrong-volume:
  read:
    rows: products
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 1000}
POST /v4/product/info/stocks:
  read:
    rows: items
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 1000, total: total_items}
    key: [product_id]
    defaults: {body.filter.visibility: ALL}
    ids: {field: body.filter.offer_id, max: 1000, others: [body.filter.product_id]}
POST /v1/product/info/warehouse/stocks:
  read:
    rows: stocks
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 1000, more: has_next}
POST /v2/product/info/stocks-by-warehouse/fbs:
  read:
    rows: products
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 1000, more: has_next}
    key: [sku, warehouse_id]
    ids: {field: body.offer_id, max: 1000, all: {method: POST /v3/product/list, take: offer_id}, others: [body.sku]}
POST /v1/product/action/timer/status:
  read:
    rows: statuses
    key: [product_id]
    ids: {field: body.product_ids, max: 1000, all: {method: POST /v3/product/list, take: product_id}}
POST /v5/product/info/prices:
  read:
    rows: items
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 1000, total: total_items}
    key: [product_id]
    defaults: {body.filter.visibility: ALL}
    ids: {field: body.filter.offer_id, max: 1000, others: [body.filter.product_id]}
    hint: Archived products come only with filter.visibility ARCHIVED.
POST /v1/product/info/discounted: {read: {rows: items}}
GET /v1/actions: {read: {rows: result}}
POST /v1/actions/discounts-task/list:
  read:
    rows: result
    paging: {style: page, page: body.page, size: body.limit, max: 50}
POST /v1/pricing-strategy/competitors/list:
  read:
    rows: competitor
    paging: {style: page, page: body.page, size: body.limit, max: 50}
POST /v1/pricing-strategy/list:
  read:
    rows: strategies
    paging: {style: page, page: body.page, size: body.limit, max: 50}
POST /v1/pricing-strategy/info: {read: {rows: result}}
POST /v1/pricing-strategy/strategy-ids-by-product-ids:
  read:
    rows: result.products_info
    ids: {field: body.product_id, max: 50, all: {method: POST /v3/product/list, take: product_id}}
POST /v1/pricing-strategy/products/list: {read: {rows: result.product_id}}
POST /v1/pricing-strategy/product/info: {read: {rows: result}}
POST /v1/pass/list:
  read:
    rows: arrival_passes
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 1000}
POST /v1/brand/company-certification/list:
  read:
    rows: result.brand_certification
    paging: {style: page, page: body.page, size: body.page_size, max: 100}
GET /v1/product/certificate/accordance-types: {read: {rows: result}}
GET /v2/product/certificate/accordance-types/list: {read: {rows: result}}
GET /v1/product/certificate/types: {read: {rows: result}}
POST /v2/product/certification/list:
  read:
    rows: certification
    paging: {style: page, page: body.page, size: body.page_size, max: 1000}
POST /v1/product/certificate/info: {read: {rows: result}}
POST /v1/product/certificate/list:
  read:
    rows: result.certificates
    paging: {style: page, page: body.page, size: body.page_size, max: 1000}
POST /v1/product/certificate/product_status/list: {read: {rows: result}}
POST /v1/product/certificate/products/list:
  read:
    rows: result.items
    paging: {style: page, page: body.page, size: body.page_size, max: 100}
POST /v1/product/certificate/rejection_reasons/list: {read: {rows: result}}
POST /v1/product/certificate/status/list: {read: {rows: result}}
POST /v2/delivery-method/list:
  read:
    rows: delivery_methods
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 100, more: has_next}
POST /v1/delivery-method/return/settings/get: {read: {}}
POST /v2/warehouse/list:
  read:
    rows: warehouses
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 200, more: has_next}
    key: [warehouse_id]
POST /v1/warehouse/operation/status: {read: {}}
POST /v1/warehouse/invalid-products/get:
  read:
    rows: validation_results
    paging: {style: cursor, cursor: {body.last_id: last_id}, more: has_next}
POST /v1/warehouse/warehouses-with-invalid-products: {read: {rows: warehouse_ids}}
POST /v1/warehouse/ozon/list: {read: {rows: warehouses}}
POST /v3/posting/fbo/list:
  read:
    rows: postings
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 100, more: has_next}
    key: [posting_number]
    period: {start: body.filter.since, end: body.filter.to, format: utc, max_days: 365, default_days: 30}
POST /v2/posting/fbo/get: {read: {rows: result}}
POST /v1/posting/fbo/cancel-reason/list: {read: {rows: reasons}}
POST /v1/supply-order/status/counter: {read: {rows: items}}
POST /v1/supply-order/bundle:
  read:
    rows: items
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 100, more: has_next}
    ids: {field: body.bundle_ids, max: 100}
POST /v3/supply-order/list:
  read:
    rows: order_ids
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 100}
    defaults: {body.sort_by: ORDER_CREATION}
    hint: It gives ids only; POST /v3/supply-order/get has the orders.
POST /v3/supply-order/get: {read: {rows: orders, ids: {field: body.order_ids, max: 50}}}
POST /v2/supply-order/timeslot/list: {read: {}}
POST /v1/supply-order/timeslot/status: {read: {}}
POST /v1/supply-order/pass/status: {read: {}}
POST /v1/supply-order/details: {read: {}}
GET /v1/supplier/available_warehouses: {read: {rows: result}}
POST /v1/cluster/list: {read: {rows: clusters}}
POST /v2/cluster/list: {read: {rows: result}}
POST /v1/warehouse/fbo/list: {read: {rows: search}}
POST /v2/draft/create/info: {read: {}}
POST /v2/draft/timeslot/info: {read: {}}
POST /v2/cargoes/create/info: {read: {rows: result.cargoes}}
POST /v1/cargoes/get: {read: {rows: supply, ids: {field: body.supply_ids, max: 100}}}
POST /v1/cargoes/delete/status: {read: {}}
POST /v1/cargoes/rules/get: {read: {rows: supply_check_lists}}
POST /v1/cargoes-label/create: {read: {}}
POST /v1/cargoes-label/get: {read: {}}
POST /v1/supply-order/cancel/status: {read: {rows: result.supplies}}
POST /v1/supply-order/content/update/status: {read: {}}
POST /v1/supply-order/content/update/validation: {read: {}}
POST /v2/draft/supply/create/status: {read: {}}
POST /v1/warehouse/fbo/seller/list: {read: {rows: warehouses}}
POST /v5/fbs/posting/product/exemplar/status: {read: {}}
POST /v5/fbs/posting/product/exemplar/validate: {read: {rows: products}}
POST /v2/carriage/delivery/list:
  read:
    rows: methods
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 1000, more: has_next}
POST /v1/carriage/get: {read: {}}
POST /v2/posting/fbs/act/get-postings: {read: {rows: result}}
POST /v2/posting/fbs/act/get-container-labels: {read: {file: {name: container-labels, extension: pdf}}}
POST /v2/posting/fbs/act/get-barcode: {read: {file: {name: shipment-barcode, extension: png}}}
POST /v2/posting/fbs/act/get-barcode/text: {read: {}}
POST /v2/posting/fbs/act/get-pdf: {read: {file: {name: shipment-documents, extension: pdf}}}
POST /v1/carriage/act-discrepancy/pdf: {read: {file: {content: content, name: discrepancies, extension: pdf}}}
POST /v2/posting/fbs/act/list:
  read:
    rows: result
    defaults: {body.limit: 50}
    period: {start: body.filter.date_from, end: body.filter.date_to, default_days: 7, max_days: 7}
    paging_unknown: true
POST /v2/posting/fbs/act/check-status: {read: {rows: result}}
POST /v1/posting/fbs/product/traceable/attribute: {read: {rows: products}}
POST /v1/carriage/ettn/status: {read: {}}
POST /v1/assembly/carriage/posting/list:
  read:
    rows: postings
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 100}
POST /v1/assembly/carriage/product/list:
  read:
    rows: products
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 100}
POST /v1/assembly/fbs/posting/list:
  read:
    rows: postings
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 1000}
POST /v1/assembly/fbs/product/list:
  read:
    rows: products
    paging: {style: offset, offset: body.offset, size: body.limit, max: 1000, more: has_next}
POST /v1/posting/fbs/timeslot/change-restrictions: {read: {}}
POST /v4/posting/fbs/unfulfilled/list:
  read:
    rows: postings
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 100, more: has_next}
    key: [posting_number]
    hint: Give filter.cutoff_from and cutoff_to, or the two delivering_date ends, never both.
POST /v4/posting/fbs/list:
  read:
    rows: postings
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 100, more: has_next}
    key: [posting_number]
    period: {start: body.filter.since, end: body.filter.to, format: utc, max_days: 365, default_days: 30}
POST /v3/posting/fbs/get: {read: {rows: result}}
POST /v2/posting/fbs/get-by-barcode: {read: {rows: result}}
POST /v2/posting/fbs/product/country/list: {read: {rows: result}}
POST /v1/posting/fbs/restrictions: {read: {rows: result}}
POST /v1/posting/fbs/cancel-reason: {read: {rows: result}}
POST /v2/posting/fbs/cancel-reason/list: {read: {rows: result}}
POST /v1/posting/global/etgb: {read: {rows: result}}
POST /v1/posting/unpaid-legal/product/list:
  read:
    rows: products
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 1000}
POST /v1/product/info/stocks-by-warehouse/fbo:
  read:
    rows: products
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 1000, more: has_next}
    key: [sku, warehouse_id]
    ids: {field: body.offer_ids, max: 1000, all: {method: POST /v3/product/list, take: offer_id}, others: [body.skus]}
POST /v2/returns/rfbs/list:
  read:
    rows: returns
    key: [return_id]
    paging: {style: last_row, size: body.limit, max: 100, cursor: {body.last_id: return_id}}
POST /v2/returns/rfbs/get: {read: {rows: returns}}
POST /v2/conditional-cancellation/list:
  read:
    rows: result
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 500}
POST /v1/returns/list:
  read:
    rows: returns
    key: [id]
    paging: {style: last_row, size: body.limit, max: 500, cursor: {body.last_id: id}, more: has_next}
    hint: One date filter at a time.
POST /v1/returns/company/fbs/info:
  read:
    rows: drop_off_points
    key: [id]
    paging: {style: last_row, size: body.pagination.limit, max: 500, cursor: {body.pagination.last_id: id}, more: has_next}
POST /v1/returns/settings/utilization/history: {read: {rows: history}}
POST /v1/returns/settings/utilization/info: {read: {}}
POST /v1/return/giveout/is-enabled: {read: {}}
POST /v1/return/giveout/list:
  read:
    rows: giveouts
    key: [giveout_id]
    paging: {style: last_row, size: body.limit, max: 100, cursor: {body.last_id: giveout_id}}
POST /v1/return/giveout/info: {read: {}}
POST /v1/return/giveout/barcode: {read: {}}
POST /v1/return/giveout/get-pdf: {read: {file: {name: returns-barcode, extension: pdf}}}
POST /v1/return/giveout/get-png: {read: {file: {name: returns-barcode, extension: png}}}
POST /v3/chat/list:
  read:
    rows: chats
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 100, more: has_next}
POST /v3/chat/history:
  read:
    rows: messages
    key: [message_id]
    paging: {style: last_row, size: body.limit, max: 1000, cursor: {body.from_message_id: message_id}, more: has_next}
POST /v2/invoice/get: {read: {rows: result}}
POST /v1/report/info: {read: {rows: result}}
POST /v1/report/list:
  read:
    rows: result.reports
    paging: {style: page, page: body.page, size: body.page_size, max: 1000}
POST /v1/report/products/create:
  read:
    report: &report {id_from: result.code, status: POST /v1/report/info, status_id: body.code, done: [success], failed: [failed], link: file}
    csv: &csv {laid_out: true, text: [Артикул], personal: '(?i)(имя|фио|адрес|телефон|e-?mail|почта|индекс|комментарий).*(покупател|получател|клиент|доставки)|^(покупатель|получатель|адрес|телефон)$'}
POST /v2/report/returns/create:
  read:
    report: *report
    period: {start: body.filter.date_from, end: body.filter.date_to, format: utc, default_days: 30, max_days: 92}
    csv: *csv
POST /v1/report/postings/create:
  read:
    report: *report
    period: {start: body.filter.processed_at_from, end: body.filter.processed_at_to, format: utc, default_days: 30, max_days: 92}
    csv: *csv
POST /v1/finance/cash-flow-statement/list:
  read:
    rows: result.cash_flows
    paging: {style: page, page: body.page, size: body.page_size, max: 100}
    period: {start: body.date.from, end: body.date.to, format: utc, default_days: 30, max_days: 365}
POST /v1/report/discounted/create:
  read:
    report: &bare_report {id_from: code, status: POST /v1/report/info, status_id: body.code, done: [success], failed: [failed], link: file}
    csv: *csv
POST /v1/report/warehouse/stock: {read: {report: *report, csv: *csv}}
POST /v1/report/placement/by-products/create:
  read:
    report: *bare_report
    period: {start: body.date_from, end: body.date_to, default_days: 30, max_days: 31, settles_days: 3}
    csv: *csv
POST /v1/report/placement/by-supplies/create:
  read:
    report: *bare_report
    period: {start: body.date_from, end: body.date_to, default_days: 30, max_days: 31, settles_days: 3}
    csv: *csv
POST /v1/report/marked-products-sales/create: {read: {report: *report, csv: *csv}}
POST /v2/analytics/stock_on_warehouses:
  read:
    rows: result.rows
    paging: {style: offset, offset: body.offset, size: body.limit, max: 100}
POST /v1/analytics/turnover/stocks:
  read:
    rows: items
    paging: {style: offset, offset: body.offset, size: body.limit, max: 1000}
POST /v1/analytics/stocks:
  read:
    rows: items
    ids: {field: body.skus, max: 100, all: {method: POST /v3/product/info/list, take: sku}}
POST /v2/finance/realization: {read: {rows: result.rows}}
POST /v1/finance/realization/posting: {read: {rows: rows}}
POST /v1/finance/document-b2b-sales: {read: {report: *report, csv: *csv}}
POST /v1/finance/document-b2b-sales/json: {read: {rows: invoices}}
POST /v1/finance/mutual-settlement: {read: {report: *report, csv: *csv}}
POST /v1/finance/products/buyout:
  read:
    rows: products
    period: {start: body.date_from, end: body.date_to, default_days: 30, max_days: 31}
POST /v1/finance/compensation: {read: {report: *report, csv: *csv}}
POST /v1/finance/decompensation: {read: {report: *report, csv: *csv}}
POST /v1/receipts/get: {read: {file: {content: content, name: receipt, extension: pdf}}}
POST /v1/receipts/seller/list:
  read:
    rows: receipts
    paging: {style: page, page: body.page, size: body.page_size, max: 100, more: has_next}
POST /v1/rating/summary: {read: {rows: groups}}
POST /v1/rating/history:
  read:
    rows: ratings
    period: {start: body.date_from, end: body.date_to, default_days: 30, format: utc, max_days: 365}
POST /v1/rating/index/fbs/info: {read: {}}
POST /v1/rating/index/fbs/posting/list:
  read:
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 1000, more: has_next}
    rows: errors
    period: {start: body.filter.date_from, end: body.filter.date_to, format: utc, default_days: 14, max_days: 365}
POST /v1/review/comment/list:
  read:
    rows: comments
    paging: {style: offset, offset: body.offset, size: body.limit, max: 100}
POST /v1/review/count: {read: {}}
POST /v2/review/count: {read: {}}
POST /v1/review/info: {read: {}}
POST /v2/review/info: {read: {}}
POST /v1/review/list:
  read:
    rows: reviews
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 100, more: has_next}
POST /v2/review/list:
  read:
    rows: reviews
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 100, more: has_next}
    key: [id]
POST /v1/question/answer/list: {read: {rows: answers, paging: {style: cursor, cursor: {body.last_id: last_id}}}}
POST /v1/question/count: {read: {}}
POST /v1/question/info: {read: {}}
POST /v1/question/list:
  read:
    rows: questions
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 100, more: has_next}
    key: [id]
POST /v1/question/top-sku: {read: {rows: sku, defaults: {body.limit: 100}}}
POST /v1/removal/from-supply/list:
  read:
    rows: returns_summary_report_rows
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 500}
    period: {start: body.date_from, end: body.date_to, default_days: 30}
POST /v1/removal/from-stock/list:
  read:
    rows: returns_summary_report_rows
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 500}
    period: {start: body.date_from, end: body.date_to, default_days: 30}
POST /v1/product/stairway-discount/by-quantity/get:
  read:
    rows: stairways
    ids: {field: body.skus, max: 5000, all: {method: POST /v3/product/info/list, take: sku}}
POST /v1/finance/balance:
  read:
    period: {start: body.date_from, end: body.date_to, default_days: 29, max_days: 30}
    hint: One row for each 30 days, in order.
POST /v2/actions/discounts-task/list:
  read:
    rows: tasks
    key: [id]
    paging: {style: last_row, size: body.limit, max: 50, cursor: {body.last_id: id}}
POST /v2/posting/digital/list:
  read:
    rows: postings
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 100, more: has_next}
    key: [posting_number]
    period: {start: body.filter.since, end: body.filter.to, format: utc, max_days: 365, default_days: 30}
POST /v1/finance/accrual/postings: {read: {rows: posting_accruals, ids: {field: body.posting_numbers, max: 200}}}
POST /v1/finance/accrual/types: {read: {rows: accrual_types, key: [id], stable_s: 86400}}
POST /v1/finance/accrual/by-day:
  read:
    rows: accruals
    paging: {style: cursor, cursor: {body.last_id: last_id}}
    key: [accrual_id]
    defaults: {body.last_id: ''}
    period: {start: body.date, end: body.date_to, end_is_ours: true, max_days: 1, earliest: 2022-01-01, settles_days: 4}
    hint: For several days add date_to, which code takes. Amounts are signed, so only add. Ads are already here. Names of type_id are in POST /v1/finance/accrual/types.
POST /v1/product/visibility/info:
  read:
    rows: items
    ids: {field: body.skus, max: 350, all: {method: POST /v3/product/info/list, take: sku}}
POST /v1/posting/fbp/get: {read: {rows: posting}}
POST /v1/report/realization/posting/create: {read: {report: *bare_report, csv: *csv}}
POST /v2/product/certification/options: {read: {rows: option}}
POST /v2/product/certification/params: {read: {rows: params}}
POST /v1/supply-order/act/summary/get: {read: {rows: supplies_acts}}
POST /v1/supply-order/act/product/get: {read: {}}
POST /v1/supply-order/act/accept/status: {read: {}}
POST /v1/warehouse/fbs/create/drop-off/list: {read: {rows: points}}
POST /v1/warehouse/fbs/update/drop-off/list: {read: {rows: points}}
POST /v1/warehouse/fbs/create/drop-off/timeslot/list: {read: {rows: timeslots}}
POST /v1/warehouse/fbs/update/drop-off/timeslot/list: {read: {rows: timeslots}}
POST /v1/warehouse/fbs/create/pick-up/timeslot/list: {read: {rows: timeslots}}
POST /v1/warehouse/fbs/update/pick-up/timeslot/list: {read: {rows: timeslots}}
POST /v1/warehouse/fbs/create/return-point/list:
  read:
    rows: points
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 500, more: has_next}
POST /v1/warehouse/fbs/update/return-point/list:
  read:
    rows: points
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 500, more: has_next}
POST /v1/warehouse/fbs/return-mile/info: {read: {rows: return_mile_settings}}
POST /v1/warehouse/fbs/return-mile/check: {read: {}}
POST /v1/warehouse/fbs/pickup/history/list:
  read:
    rows: result.history
    paging: {style: cursor, cursor: {body.cursor: result.cursor}, size: body.limit, max: 1000}
POST /v1/warehouse/fbs/pickup/planning/list: {read: {rows: result.warehouses}}
POST /v1/polygon/list: {read: {rows: polygons}}
POST /v1/seller-actions/products/candidates:
  read:
    rows: products
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 100, more: has_next}
POST /v1/seller-actions/products/list:
  read:
    rows: products
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 100, more: has_next}
POST /v1/seller-actions/list:
  read:
    rows: actions
    paging: {style: offset, offset: body.offset, size: body.limit, max: 100}
POST /v1/seller-actions/voucher/get: {read: {}}
POST /v1/notification/list: {read: {}}
POST /v1/notification/push-type/list: {read: {rows: types}}
POST /v2/cargoes/get: {read: {rows: supplies}}
POST /v2/cargoes/delete/status: {read: {}}
POST /v1/cargoes/transport/activate/status: {read: {}}
POST /v1/cargoes/transport/create/status: {read: {rows: result.transport_cargoes}}
POST /v1/cargoes/transport/bind/status: {read: {}}
POST /v1/cargoes/supplies/get: {read: {}}
POST /v1/cargoes/label/transport-by-order/create: {read: {}}
POST /v1/cargoes/label/transport-by-order/status: {read: {rows: result.skipped_supplies_ids}}
POST /v1/cargoes/label/transport/create: {read: {}}
POST /v1/cargoes/label/transport/status: {read: {}}
POST /v1/fbp/draft/direct/timeslot/get: {read: {}}
POST /v1/fbp/draft/drop-off/province/list: {read: {rows: provinces}}
POST /v1/fbp/draft/drop-off/point/list:
  read:
    rows: drop_off_points
    paging: {style: page, page: body.next_page_number, size: body.page_size, max: 100}
POST /v1/fbp/draft/drop-off/point/timetable: {read: {rows: calendar}}
POST /v1/fbp/order/direct/timeslot/list: {read: {rows: timeslots}}
POST /v1/fbp/act-from/get: {read: {}}
POST /v1/fbp/act-to/get: {read: {}}
POST /v1/fbp/archive/get: {read: {}}
POST /v1/fbp/archive/list:
  read:
    rows: items
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.count, max: 50, more: has_next}
POST /v1/fbp/label/create: {read: {}}
POST /v1/fbp/label/get: {read: {}}
POST /v1/fbp/warehouse/list: {read: {rows: warehouses}}
POST /v1/fbp/draft/get: {read: {}}
POST /v1/fbp/draft/list:
  read:
    rows: items
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.count, max: 50, more: has_next}
POST /v1/fbp/order/drop-off/timetable: {read: {rows: calendar}}
POST /v1/fbp/order/get: {read: {}}
POST /v1/fbp/order/list:
  read:
    rows: items
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.count, max: 50, more: has_next}
POST /v1/posting/fbp/list:
  read:
    rows: postings
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 100}
    key: [posting_number]
    period: {start: body.filter.since, end: body.filter.to, format: utc, max_days: 365, default_days: 30}
POST /v1/carriage/container/list:
  read:
    rows: containers
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 300}
POST /v1/carriage/container/get: {read: {}}
POST /v1/carriage/container/status/get: {read: {rows: containers}}
POST /v1/carriage/container/task/info: {read: {}}
POST /v1/carriage/container/document/get:
  read:
    file: {content: file_content, name: container-documents, extension: pdf}
POST /v1/carriage/container/label/get:
  read:
    rows: content
    file: {content: file_content, name: container-labels, extension: pdf}
POST /v1/analytics/data:
  read:
    rows: result.data
    paging: {style: offset, offset: body.offset, size: body.limit, max: 1000}
    period: {start: body.date_from, end: body.date_to, default_days: 30}
    hint: 'metrics holds the values in the order asked. Without Premium Plus: revenue and ordered_units, for 3 months.'
POST /v1/analytics/product-queries:
  read:
    rows: items
    paging: {style: page, page: body.page, first: 0, size: body.page_size, max: 1000}
    period: {start: body.date_from, end: body.date_to, default_days: 30, format: utc, max_days: 365}
    ids: {field: body.skus, max: 1000, all: {method: POST /v3/product/info/list, take: sku}}
POST /v1/analytics/product-queries/details:
  read:
    rows: queries
    paging: {style: page, page: body.page, first: 0, size: body.page_size, max: 100}
    period: {start: body.date_from, end: body.date_to, default_days: 30, format: utc, max_days: 365}
    defaults: {body.limit_by_sku: 15}
    ids: {field: body.skus, max: 1000}
POST /v1/finance/realization/by-day: {read: {rows: rows}}
POST /v1/search-queries/text:
  read:
    rows: search_queries
    paging: {style: offset, offset: body.offset, size: body.limit, max: 50}
POST /v1/search-queries/top:
  read:
    rows: search_queries
    paging: {style: offset, offset: body.offset, size: body.limit, max: 50}
POST /v1/product/prices/details:
  read:
    rows: prices
    ids: {field: body.skus, max: 1000, all: {method: POST /v3/product/info/list, take: sku}}
POST /v1/cancel-reason/list: {read: {rows: reasons}}
POST /v1/cancel-reason/list-by-order: {read: {rows: reasons}}
POST /v1/cancel-reason/list-by-posting: {read: {rows: reasons}}
POST /v1/delivery/check: {read: {}}
POST /v2/delivery/checkout: {read: {rows: splits}}
POST /v1/delivery/map: {read: {rows: clusters}}
POST /v1/delivery/point/info: {read: {rows: points}}
POST /v1/delivery/point/list: {read: {rows: points}}
POST /v1/order/cancel/check: {read: {}}
POST /v1/order/cancel/status: {read: {}}
POST /v1/posting/cancel/status: {read: {}}
POST /v1/posting/marks: {read: {}}
POST /v2/actions/auto-add/products/candidates:
  read:
    rows: products
    paging: {style: offset, offset: body.offset, size: body.limit, max: 100}
POST /v2/actions/auto-add/products/list:
  read:
    rows: products
    paging: {style: offset, offset: body.offset, size: body.limit, max: 100}
POST /v2/actions/candidates:
  read:
    rows: products
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 100}
    key: [id]
POST /v2/actions/products:
  read:
    rows: products
    paging: {style: cursor, cursor: {body.last_id: last_id}, size: body.limit, max: 100}
    key: [id]
POST /v1/carriage/courier-contact/get: {read: {rows: contact}}
POST /v3/posting/fbs/package-label/create:
  read:
    ids: {field: body.posting_numbers, max: 1000}
    file: {name: labels, extension: pdf}
    report: {id_from: tasks.task_id, status: POST /v2/posting/fbs/package-label/get, status_id: body.task_id, state: status.code, done: [completed], failed: [error], link: file_url}
    hint: Labels exist about a minute after packing. Tell the owner of any status.unprinted_postings.
POST /v2/posting/fbs/package-label/get: {read: {}}
POST /v1/analytics/category/comparison:
  read:
    rows: items
    paging: {style: offset, offset: body.offset, size: body.limit, max: 100, more: has_next}
POST /v1/analytics/decommissioned-goods:
  read:
    rows: items
    paging: {style: page, page: body.page, size: body.page_size, max: 100}
POST /v1/analytics/local-sale/clusters-items/info:
  read:
    rows: items
    paging: {style: offset, offset: body.offset, size: body.limit, max: 100}
POST /v1/analytics/local-sale/items-clusters/info:
  read:
    rows: items
    paging: {style: offset, offset: body.offset, size: body.limit, max: 100}
POST /v1/analytics/local-sale/total: {read: {}}
POST /v1/description-category/dependent-attributes: {read: {rows: result}}
POST /v1/description-category/dependent-attributes/values:
  read:
    rows: result
    paging: {style: cursor, cursor: {body.cursor: cursor}, size: body.limit, max: 100}
POST /v1/supply-order/shipment-plan-compliance/get: {read: {}}
POST /v1/warehouse/rfbs/return-point/list:
  read:
    rows: points
    key: [id]
    paging: {style: last_row, size: body.limit, max: 100, cursor: {body.last_id: id}}
