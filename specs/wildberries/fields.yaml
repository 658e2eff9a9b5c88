# Notes on fields that mean the same in many methods: in all of them, or in one token category's.
# A method's own `fields` section wins. docs/engineering/overlay.md explains the notation.
all:
  currency: the currency of the amounts
  locale: ru, en or zh
  imtID: group of merged cards
  imtId: group of merged cards
  chrtID: size id
  chrtId: size id
  srid: order id, the same in every report and `rid` in assembly orders
  rid: order id; `srid` in reports
  supplierArticle: the seller's vendorCode
  incomeID: supply id
  incomeId: supply id
  giId: supply id
  shkId: barcode of one physical item
content:
  dimensions.length: cm | packed
  dimensions.width: cm |
  dimensions.height: cm |
  weightBrutto: kg | packed, up to 3 decimals
  dimensions.isValid: 'false: far from the subject''s usual size, worth rechecking'
  characteristics.value: array of strings or one number, by the characteristic's charcType
  characteristics.id: charcID
  skus: barcodes
  techSize: the seller's size; "0" if the product has none
  wbSize: Russian size
  needKiz: Chestny Znak marking is mandatory
  kizMarked: the seller confirms the goods are marked; moderation needs it when needKiz
  wholesale.quantum: units in a pack
  sizes.price: roubles | only for a new size
  gtin: a GTIN that is already a barcode of another card
  documents.items: certificates and other permits; in an update, list every one that stays, an old one by its id alone
  documents.items.type: 1 certificate, 2 declaration, 3 state registration, 4 and 5 medical, 7 pesticide, 8 agrochemical
  excludeDocuments: 'true: the seller states that none is needed, and WB erases them'
  verdict.status: 1 passed, 2 failed; no verdict while the check runs, up to 3 days
  overallVerdict.status: 1 the card passed, 2 it failed
discountsandprices:
  price: roubles | before the discount
  discountedPrice: roubles | after the seller's discount; WB's own discount (SPP) is not in it
  clubDiscountedPrice: roubles | after the WB Club discount too
  discount: '% |'
  clubDiscount: '% | for WB Club members'
  wholesaleDiscount: '% |'
  sizeID: size id, chrtID elsewhere
  editableSizePrice: sizes may have their own prices
  alreadyExists: 'true: a duplicate, nothing new was queued'
marketplace:
  orders.address: personal | the buyer's
  orders.firstName: personal |
  orders.lastName: personal |
  orders.phone: personal |
  fullAddress: personal |
  address.longitude: personal |
  address.latitude: personal |
  fullName: personal |
  middleName: personal |
  replacementPhone: personal | proxy number; empty until assigned
  phoneCode: personal | extension to dial after phone
  additionalPhones: personal |
  replacementAdditionalPhones: personal |
  additionalPhoneCodes: personal |
  orders.comment: text | by the buyer
  price: kopecks | sale currency, all discounts but WB Wallet
  convertedPrice: kopecks | price in the seller's currency
  salePrice: kopecks | sale currency, the seller's discount only
  finalPrice: kopecks | what the buyer pays, sale currency
  convertedFinalPrice: kopecks | finalPrice in the seller's currency
  scanPrice: kopecks | acceptance fee, known once accepted
  originalPrice: kopecks | no discounts, sale currency
  convertedOriginalPrice: kopecks | no discounts, the seller's currency
  originalFinalPrice: kopecks | due from the buyer after discounts and cashback, sale currency
  convertedOriginalFinalPrice: kopecks | the same in the seller's currency
  currencyCode: sale currency, 643 = RUB
  convertedCurrencyCode: the seller's currency
  cargoType: 1 small, 2 oversized, 3 large
  crossBorderType: 0 domestic, 1 cross-border
  orderUid: the buyer's basket
  groupId: orders of one basket at one warehouse
  article: the seller's vendorCode
  skus: barcodes
  createdAt: UTC |
  isZeroOrder: placed at zero stock, so cancelling is not fined
  requiredMeta: marking kinds needed before delivery
  optionalMeta: marking kinds it may have
  officeId: WB's warehouse
  warehouseId: the seller's warehouse, from GET /api/v3/warehouses
  ordersIds: assembly order ids
  metaDetails.key: 'kind: sgtin (Chestny Znak), uin (jewellery), imei, gtin, expiration, customsDeclaration, originCountryCode'
  metaDetails.decision: 'passes: filled, optional, deadlineExceeded, *MaySell, *Introduced, *SoldB2B; pending = being
    checked; required = missing; others name the fault'
  sgtins: Chestny Znak codes, 16 to 135 characters each
  originCountryCode: numeric country code (OKSM), such as "156"
  partA: start of the sticker's printed number
  partB: end of the sticker's printed number
  query.type: zplv and zplh are for Zebra printers, upright and sideways
  query.width: mm | 58 by 40, or 40 by 30
  dDate: delivery day
  dDateOld: earlier choice, kept for a day after a change
  dTimeFrom: start of the delivery window
  ddate: planned delivery day
  isTransferable: may go back from delivery to assembly
  shippingDt: planned day of shipping, YYYY-MM-DD
  shippingType: selfShipping the seller brings it, transportCompany a carrier does
  shippingPointId: from GET /api/marketplace/v3/fbs/supplies/{supplyId}/shipping-points
  waybillUuid: electronic waybill
  spotAvailable: an import from elsewhere in the EAEU, which takes SPOT data
supplies:
  statusID: 1 unplanned, 2 planned, 3 may be shipped, 4 being accepted, 5 accepted, 6 unloaded at the gate
  boxTypeID: 0 virtual supply, 1 and 2 boxes, 5 monopallets, 6 supersafe
  isBoxOnPallet: piece pallet
  phone: personal | of the employee who made it
  supplyDate: planned
  factDate: actual
  isPreorderID: true if the id in the path is a preorderID
  readyForSaleQuantity: already on sale
  unloadingQuantity: being shelved
advert:
  atbs: adds to cart
  shks: units ordered
  ctr: '% | clicks per view'
  cr: '% | orders per click'
  cpc: roubles | per click
  cpm: roubles | per 1,000 views
  spend: roubles |
  sum_price: roubles | value of the orders
  bid_kopecks: kopecks |
  bidKopecks: kopecks |
  bidKopecksMin: kopecks |
  bids_kopecks.search: kopecks |
  bids_kopecks.recommendations: kopecks |
  bid: roubles | per 1,000 views
  payment_type: cpm pays for views, cpc for clicks
  bid_type: 'unified: one bid for search and recommendations; manual: one for each'
  norm_query: search cluster
  normQuery: search cluster
  appType: 1 site, 32 Android, 64 iOS
  app_type: 1 site, 32 Android, 64 iOS
  query.id: campaign id
  nm: nmId
questionsandfeedback:
  userName: personal |
  feedbacks.text: text |
  questions.text: text |
  pros: text |
  cons: text |
  answer.text: text | the seller's reply
  answer.state: none new, reviewRequired in moderation, wbRu published, rejected
  answer.editable: may still be edited, once
  productValuation: stars, 1 to 5
  feedbacks.state: none unprocessed, wbRu processed
  questions.state: suppliersPortalSynch new, wbRu answered and published, none rejected by the seller
  orderStatus: buyout, rejected (refused at pickup), returned, notSpecified
  matchingSize: ok, smaller (runs small), bigger (runs large); empty if sizeless
  bables: tags the buyer ticked
  isAbleSupplierFeedbackValuation: the seller may complain about it
  supplierFeedbackValuation: code of that complaint
  supplierProductValuation: code of the product fault the seller reported
  isAbleReturnProductOrders: the seller may ask for the item back
  lastOrderCreatedAt: time of purchase
  parentFeedbackId: the review this one adds to
  childFeedbackId: the review that adds to this one
  isWarned: WB finds it suspicious
  pinOn: nm one card, imt its whole group
  pinMethod: 'what pays for it: subscription (Jam) or tariff option'
buyerchat:
  clientName: personal |
  message.text: text |
  lastMessage.text: text |
  goodCard.price: roubles | paid by the buyer
  addTimestamp: Unix time
  replySign: the chat's signature, needed to reply
contentanalytics:
  openCount: card visits
  cartCount: adds to cart
  orderSum: roubles |
  ordersSum: roubles |
  buyoutSum: roubles |
  cancelSum: roubles |
  cancelCount: cancelled and returned
  avgPrice: roubles |
  buyoutPercent: '% | of finished orders'
  shareOrderPercent: '% | of the shop''s revenue'
  addToCartPercent: '% | visit to cart'
  addToCartConversion: '% | visit to cart'
  cartToOrderPercent: '% |'
  cartToOrderConversion: '% |'
  productRating: quality of the card's content
  rating: quality of the card's content
  feedbackRating: buyers' stars
  dynamics: '% | change against pastPeriod'
  minPrice: roubles | after the seller's discount
  maxPrice: roubles |
  openCard: card visits from search
  openToCart: '% | visit to cart'
  cartToOrder: '% |'
  visibility: '% | chance that a searcher sees the card'
  frequency: searches for this text
  percentile: '% | of rivals'' cards that do worse'
  positionCluster: 'by average position: firstHundred 1-100, secondHundred 101-200, below 201+'
  pastPeriod: for comparison; must end before the main period and not exceed its length
  includeSubstitutedSKUs: searches by substitute article; this and includeSearchTexts cannot both be false
  stockType: '"" all, wb WB''s warehouses, mp the seller''s'
  stockCount: today
  balanceSum: roubles | the stock's value
  stockSum: roubles | today
  avgOrders: a day
  saleRate: how long today's stock lasts; hours -1 forever, -2 zero, -3 not computed
  avgStockTurnover: the same for the period's average stock
  officeMissingTime: time out of stock; negative hours as in saleRate, and -4 for the whole period
  lostOrdersCount: lost to being out of stock; -2 is zero, other negatives not computed (all lost* fields)
  lostOrdersSum: roubles |
  lostBuyoutsSum: roubles |
  availability: deficient running out, actual selling well, balanced, nonActual slow, nonLiquid dead, invalidData
    not computed
  volume: litres |
statistics:
  query.dateFrom: MSK | date or date-time; rows changed since then
  query.flag: '1: only the rows whose `date` is dateFrom''s day'
  date: MSK |
  lastChangeDate: MSK |
  cancelDate: MSK | year 0001 if not cancelled
  totalPrice: roubles | before discounts
  discountPercent: '% | the seller''s'
  spp: '% | WB''s own discount'
  priceWithDisc: 'roubles | after the seller''s and WB Club discounts: the base of the payout'
  finishedPrice: roubles | what the buyer pays, WB Wallet aside
  gNumber: the buyer's basket
finance:
  body.dateFrom: MSK | date or date-time
  body.dateTo: MSK |
  body.fields: only these answer fields; all if left out
  reportType: 1 main, 2 purchases by WB
  rrdId: row id
  docTypeName: Продажа or Возврат; subtract the amounts of a Возврат
  documentType: Продажа or Возврат
  sellerOperName: 'kind of operation: sale, return, logistics, storage, fine…'
  bonusTypeName: kind of logistics, fine or deduction
  sku: barcode
  rrDate: day of the operation
  retailPrice: roubles |
  retailAmount: roubles | what WB sold it for
  retailPriceWithDisc: roubles | after the seller's discount
  forPay: roubles | due for the goods, before logistics, storage and fines
  salePercent: '% | agreed discount'
  commissionPercent: '% | WB''s commission'
  deliveryAmount: count of deliveries
  returnAmount: count of return trips
  deliveryService: roubles | logistics
  dlvPrc: warehouse coefficient fixed for the supply
  spp: '% | WB''s own discount'
  kvwBase: '% | base commission without VAT'
  kvw: '% | final commission without VAT'
  supRatingUp: '% | commission cut for rating'
  isKgvpV2: '% | commission cut for a promotion'
  sellerPromo: '% | promo code'
  ppvzSalesCommission: roubles | WB's fee before agents' services, without VAT
  ppvzReward: roubles | pickup point's fee
  acquiringFee: roubles | payment processing
  acquiringFeeVat: roubles | the VAT within it
  vw: roubles | WB's fee without VAT
  vwNds: roubles | VAT on vw
  srvDbs: paid delivery
  penalty: roubles |
  additionalPayment: roubles | correction of WB's fee
  rebillLogisticCost: roubles | carriage and handling costs passed on
  paidStorage: roubles |
  deduction: roubles | other deductions; see bonusTypeName
  paidAcceptance: roubles |
  installmentCofinancingAmount: roubles | instalment co-financing discount
  cashbackAmount: roubles | withheld for loyalty points
  cashbackDiscount: roubles | loyalty discount made up to the seller
  cashbackCommissionChange: roubles | loyalty programme fee
  paymentSchedule: roubles | one-off change of the payout date
  loyaltyDiscount: '% |'
  sellerPromoDiscount: '% |'
  agencyVat: '% | Kyrgyz sellers only'
  kiz: Chestny Znak code
  b2bCustomerTin: personal |
