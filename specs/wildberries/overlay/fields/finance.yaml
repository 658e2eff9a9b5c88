GET /api/v1/account/balance:
  note: What WB holds for the seller now. The ad account is GET /adv/v1/balance.
  fields:
    answer:
      current: roubles |
      for_withdraw: roubles | can be withdrawn
POST /api/finance/v1/sales-reports/list:
  note: 'One row of totals for each report: the quick way to the payout and to WB''s charges.'
  fields:
    answer:
      retailAmountSum: roubles | sales
      forPaySum: roubles | due for the goods, before the charges
      avgSalePercent: '% | agreed discount'
      deliveryServiceSum: roubles | logistics
      paidStorageSum: roubles |
      paidAcceptanceSum: roubles |
      deductionSum: roubles | other deductions and payments
      penaltySum: roubles |
      additionalPaymentSum: roubles | correction of WB's fee
      cashbackAmountSum: roubles | withheld for loyalty points
      cashbackDiscountSum: roubles | loyalty discount made up to the seller
      cashbackCommissionChangeSum: roubles | loyalty programme fee
      bankPaymentSum: roubles | the final payout
POST /api/finance/v1/sales-reports/detailed/{reportId}:
  note: The rows of one report from POST /api/finance/v1/sales-reports/list.
POST /api/finance/v1/sales-reports/detailed:
  note: 'The exact money, one row an operation: a sale, its logistics and a fine are separate rows, and some have
    no product.'
POST /api/finance/v1/acquiring/list:
  note: Totals of the reports on payment processing costs.
  fields:
    answer:
      acquiringFeeSum: roubles |
      acquiringFeeVatSum: roubles | the VAT within it
POST /api/finance/v1/acquiring/detailed/{reportId}:
  note: The rows of one report from POST /api/finance/v1/acquiring/list.
  fields:
    answer:
      taxRegistrationReasonCode: KPP
POST /api/finance/v1/acquiring/detailed:
  note: Payment processing costs, one row a payment.
  fields:
    answer:
      taxRegistrationReasonCode: KPP
GET /api/v1/documents/categories:
  note: '`name` is the `category` filter of the document list.'
GET /api/v1/documents/list:
  note: Acts, invoices and notices. Give both dates or neither, and `sort` with `order`.
  fields:
    request:
      category: a `name` from GET /api/v1/documents/categories
    answer:
      serviceName: the id to download by
GET /api/v1/documents/download:
  note: serviceName and extension come from GET /api/v1/documents/list.
POST /api/v1/documents/download/all:
  note: Several documents as one archive.
  fields:
    require: [body.params, body.params.serviceName, body.params.extension]
