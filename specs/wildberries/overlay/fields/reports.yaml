GET /api/v1/supplier/orders:
  note: 'One row a unit ordered, under every delivery scheme, cancelled ones too. Provisional: 30 min behind, and
    unpaid orders may be missing.'
GET /api/v1/supplier/sales:
  note: 'One row a unit sold or returned. Provisional: amounts may be 0 for a day. Exact money is in POST /api/finance/v1/sales-reports/detailed.'
  fields:
    answer:
      saleID: starts with S for a sale, R for a return
      forPay: roubles | estimated payout, before logistics and storage
      paymentSaleAmount: roubles | WB Wallet discount
POST /api/v1/analytics/excise-report:
  note: Sales and returns of marked goods, for Chestny Znak reporting.
  fields:
    request:
      countries: all if left out
    answer:
      name: the buyer's country
      price: roubles | with VAT; see currency_name_short
      excise_short: marking code
      operation_type_id: 1 out of circulation, 2 back in
      rid: ''
    correct:
      query.dateFrom: {format: date}
      query.dateTo: {format: date}
GET /api/v1/warehouse_remains:
  note: Stock at WB's warehouses as a report. POST /api/analytics/v1/stocks-report/wb-warehouses answers sooner.
  fields:
    request:
      groupBySa: by vendorCode
      filterPics: -1 no photo, 0 all, 1 with a photo
      filterVolume: -1 no dimensions, 0 all, 3 over three litres
GET /api/v1/warehouse_remains/tasks/{task_id}/status:
  note: 'Rarely needed: the call that orders the report also waits for it and downloads it.'
  fields:
    answer:
      status: new, processing, done, purged (expired), canceled
GET /api/v1/acceptance_report/tasks/{task_id}/status:
  note: 'Rarely needed: the call that orders the report also waits for it and downloads it.'
  fields:
    answer:
      status: new, processing, done, purged (expired), canceled
GET /api/v1/paid_storage/tasks/{task_id}/status:
  note: 'Rarely needed: the call that orders the report also waits for it and downloads it.'
  fields:
    answer:
      status: new, processing, done, purged (expired), canceled
GET /api/v1/warehouse_remains/tasks/{task_id}/download:
  note: 'Rarely needed: GET /api/v1/warehouse_remains does every step.'
  fields:
    answer:
      warehouses: 'also has lines for goods in transit, and may have a total line: check the names before summing'
GET /api/analytics/v1/measurement-penalties:
  note: Fines for a card that understates its package. *Sup fields are the card's figures, the others WB's measurement.
  fields:
    answer:
      prcOver: '% | difference'
      width: cm |
      length: cm |
      height: cm |
      volumeSup: litres |
      dtBonus: fined
      isValid: 'false: the measurement was annulled'
      penaltyAmount: roubles |
      reversalAmount: roubles | given back
GET /api/analytics/v1/warehouse-measurements:
  note: Packages as WB's warehouse measured them.
  fields:
    answer:
      width: cm |
      length: cm |
      height: cm |
GET /api/analytics/v1/deductions:
  note: 'Deductions for a wrong or swapped item: old* is what was declared, new* what was found.'
  fields:
    answer:
      dtBonus: deducted
      bonusSumm: roubles | deducted
      bonusType: reason
GET /api/v1/analytics/antifraud-details:
  note: Orders that WB took for self-purchases, weekly since August 2023. It withholds 30% of their value.
  fields:
    request:
      date: any day of the week wanted; all weeks if left out
    answer:
      sum: roubles | value of the orders
    correct:
      query.date: {format: date}
GET /api/v1/analytics/goods-labeling:
  note: Fines for missing or unreadable mandatory marking, since March 2024.
  fields:
    answer:
      amount: roubles |
      sku: barcode
GET /api/v1/acceptance_report:
  note: What WB charged for accepting supplies.
  fields:
    correct:
      query.dateFrom: {format: date}
      query.dateTo: {format: date}
GET /api/v1/acceptance_report/tasks/{task_id}/download:
  note: 'Rarely needed: GET /api/v1/acceptance_report does every step.'
  fields:
    answer:
      total: roubles |
      giCreateDate: supply created
      shkCreateDate: accepted
GET /api/v1/paid_storage:
  note: Storage charges by size and day.
GET /api/v1/paid_storage/tasks/{task_id}/download:
  note: 'Rarely needed: GET /api/v1/paid_storage does every step.'
  fields:
    answer:
      warehousePrice: roubles | the charge
      barcodesCount: units charged for
      calcType: how it was computed
      originalDate: the day that a recalculation corrects
      loyaltyDiscount: roubles |
      warehouseCoef: storage coefficient
GET /api/v1/analytics/region-sale:
  note: Switched off by Wildberries.
GET /api/v1/analytics/brand-share/brands:
  note: The seller's brands that are in stock and sold in the last 90 days.
GET /api/v1/analytics/brand-share/parent-subjects:
  note: Gives parentId for GET /api/v1/analytics/brand-share.
  fields:
    correct:
      query.dateFrom: {format: date}
      query.dateTo: {format: date}
GET /api/v1/analytics/brand-share:
  note: A brand's share of a top-level category by day.
  fields:
    request:
      parentId: from GET /api/v1/analytics/brand-share/parent-subjects
    answer:
      brandRating: rank in the category
      pricePercent: '% | by money'
      qtyPercent: '% | by units'
    correct:
      query.dateFrom: {format: date}
      query.dateTo: {format: date}
GET /api/v1/analytics/banned-products/blocked:
  note: 'Blocked cards and why. Cards only hidden from the catalogue: onlyShadowedNms of POST /api/analytics/v2/item-rating.'
