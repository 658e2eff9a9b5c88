# Notes on fields that mean the same in many methods. docs/engineering/overlay.md explains the notation.
# Prices and tariffs are open to staff, so only the amounts that are closed to them are marked as money.
all:
  campaignId: one shop with one delivery model, not an ad campaign
  offerId: the seller's own article, as text; also called shopSku and sku
  shopSku: the seller's own article, offerId elsewhere
  marketSku: the Market's shared card
  currencyId: RUR is the rouble
  fake: 'true: a test order; leave it out of totals'
goods:
  discountBase: the crossed-out price, a whole number; the discount must be 5% to 99%
  minimumForBestseller: the lowest price for the bestseller promotion, not a general minimum
  bid: hundredths of a percent of the price, so 500 is 5%
  stocks.type: AVAILABLE is on sale, FREEZE is reserved and FIT is both; the types overlap, so never add them
  purchasePrice.value: roubles | the seller's cost, if entered
  additionalExpenses.value: roubles |
  weightDimensions.length: cm | packed
  weightDimensions.weight: kg | packed
orders:
  payment.value: roubles | what the buyer pays, for all the units of the line
  subsidy.value: roubles | the Market's discount, which it makes good in points
  cashback.value: roubles | paid in Plus points
  amount.value: roubles |
  refundAmount: kopecks |
  partnerCompensation: kopecks |
  partnerCompensationAmount.value: roubles |
  minAmount.value: roubles |
  maxAmount.value: roubles |
  costPerItem: roubles |
  prices.total: roubles |
  payments.total: roubles |
  commissions.actual: roubles | an estimate; shop-wide fees are only in the payments report
  subsidies.amount: roubles |
  cofinanceThreshold: roubles |
  cofinanceValue: roubles |
  bidFee: hundredths of a percent
  itemsTotal: roubles |
  deliveryTotal: roubles |
  buyerItemsTotal: roubles |
  buyerTotal: roubles |
  buyerItemsTotalBeforeDiscount: roubles |
  buyerTotalBeforeDiscount: roubles |
  items.price: roubles |
  buyerPrice: roubles |
  buyerPriceBeforeDiscount: roubles |
  priceBeforeDiscount: roubles |
  items.subsidy: roubles |
  promos.discount: roubles |
  promos.subsidy: roubles |
  delivery.price: roubles |
  liftPrice: roubles |
  courier.address: personal | the buyer's
  delivery.address: personal | the buyer's
  deliveryAddress: personal |
  recipientName: personal |
  firstName: personal |
  middleName: personal |
  lastName: personal |
  fullName: personal |
  phone: personal |
  phoneExtension: personal |
  vehicleNumber: personal |
  steamLink: personal |
  inn: personal |
  organizationName: personal |
  organizationJurAddress: personal |
  notes: text | the buyer's comment
  decisions.comment: text |
buyers:
  feedbacks.author: personal |
  author.name: personal |
  customer.name: personal |
  advantages: text |
  disadvantages: text |
  description.comment: text |
  text: text |
  message: text |
  paidAmount: money | Plus points paid for the review
supplies:
  price.value: roubles |
