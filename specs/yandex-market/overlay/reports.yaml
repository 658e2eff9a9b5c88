# A report is ordered, polled and fetched from its link. In JSON it is a ZIP with a file for each sheet.

GET /v2/reports/info/{reportId}:
  read:
    rows: result

POST /v2/reports/united-netting/generate:
  read:
    report: &report
      id_from: result.reportId
      status: GET /v2/reports/info/{reportId}
      done: [DONE]
      failed: [FAILED]
      link: file
      reason: subStatus
      no_data: NO_DATA
    csv: &sheets {sheet: sheet, text: [SHOP_SKU, OFFER_ID, SKU, shopSku, offerId, Ваш SKU], personal: "(?i)(фио|имя|название|инн|телефон|адрес) покупателя"}
    bound: &cabinet {body.businessId: businessId}
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30, unless: [body.bankOrderId, body.monthOfYear, body.dateTimeFrom]}
    hint: One report holds at most 3 months, and a row may be in two reports. Use books.money for sums.
    defaults: {query.format: JSON}

POST /v2/reports/united-marketplace-services/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30, max_days: 89, unless: [body.yearFrom, body.dateTimeFrom]}
    defaults: {query.format: JSON}

POST /v2/reports/united-orders/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30}
    defaults: {query.format: JSON}

POST /v2/reports/united-returns/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30}
    defaults: {query.format: JSON}

POST /v2/reports/goods-realization/generate:
  read:
    every:
      <<: &shops {id: campaignId, method: GET /v2/campaigns, take: id, note: {ru: по магазинам с включённым API, en: of the shops whose API is on}}
      where: &dbs_fbs_fby {apiAvailability: [AVAILABLE], placementType: [DBS, FBS, FBY]}
      place: body.campaignId
    report: *report
    csv: *sheets
    defaults: {query.format: JSON}

POST /v2/reports/stocks-on-warehouses/generate:
  read:
    every:
      <<: *shops
      where: &fby_laas {apiAvailability: [AVAILABLE], placementType: [FBY, LAAS]}
      place: body.campaignId
    report: *report
    csv: *sheets
    instead: body.businessId
    defaults: {query.format: JSON}

POST /v3/businesses/{businessId}/reports/stocks/generate:
  read:
    report: *report
    csv: *sheets
    defaults: {query.format: JSON}

POST /v2/reports/goods-movement/generate:
  read:
    every: {<<: *shops, where: *fby_laas, place: body.campaignId}
    report: *report
    csv: *sheets
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30}
    defaults: {query.format: JSON}

POST /v2/reports/goods-turnover/generate:
  read:
    every: {<<: *shops, where: &fby {apiAvailability: [AVAILABLE], placementType: [FBY]}, place: body.campaignId}
    report: *report
    csv: *sheets
    defaults: {query.format: JSON}

POST /v2/reports/shows-sales/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    instead: body.campaignId
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30}
    defaults: {query.format: JSON, body.grouping: OFFERS}

POST /v2/reports/competitors-position/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30}
    defaults: {query.format: JSON}

POST /v2/reports/goods-prices/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    instead: body.campaignId
    defaults: {query.format: JSON}

POST /v2/reports/boost-consolidated/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30}
    defaults: {query.format: JSON}

POST /v2/reports/shows-boost/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30}
    defaults: {query.format: JSON, body.attributionType: CLICKS}

POST /v2/reports/shelf-statistics/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30}
    defaults: {query.format: JSON, body.attributionType: CLICKS}

POST /v2/reports/banners-statistics/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30}
    defaults: {query.format: JSON}

POST /v2/reports/goods-feedback/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    defaults: {query.format: JSON}

POST /v2/reports/closure-documents/detalization/generate:
  read:
    every: {<<: *shops, where: &any_model {apiAvailability: [AVAILABLE]}, place: body.campaignId}
    report: *report
    csv: *sheets
    defaults: {query.format: JSON}

POST /v1/businesses/{businessId}/reports/marketing-detalization/generate:
  read:
    report: *report
    csv: *sheets
    defaults: {query.format: JSON}

POST /v2/reports/jewelry-fiscal/generate:
  read:
    every: {<<: *shops, where: *dbs_fbs_fby, place: body.campaignId}
    report: *report
    csv: *sheets
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30}
    defaults: {query.format: JSON}

POST /v2/reports/sales-geography/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    period: {start: body.dateFrom, end: body.dateTo, default_days: 30}
    defaults: {query.format: JSON}

POST /v2/reports/key-indicators/generate:
  read:
    report: *report
    csv: *sheets
    bound: *cabinet
    instead: body.campaignId
    defaults: {query.format: JSON, body.detalizationLevel: WEEK}

POST /v2/reports/documents/labels/generate:
  read:
    report: *report
    bound: *cabinet
    file: {name: "labels", extension: pdf}
    ids: {field: body.orderIds, max: 1000}

POST /v2/reports/documents/shipment-list/generate:
  read:
    every: {<<: *shops, where: &fbs {apiAvailability: [AVAILABLE], placementType: [FBS]}, place: body.campaignId}
    report: *report
    file: {name: "picking-list-{campaignId}", extension: pdf}

POST /v2/reports/closure-documents/generate:
  read:
    every: {<<: *shops, where: *any_model, place: body.campaignId}
    report: *report
    file: {name: "closing-documents-{campaignId}", extension: zip}

POST /v1/reports/documents/barcodes/generate:
  read:
    every: {<<: *shops, where: *fby_laas, place: body.campaignId}
    report: *report
    file: {name: "barcodes-{campaignId}", extension: pdf}
