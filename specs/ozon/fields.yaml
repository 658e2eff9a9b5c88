# Notes on fields that mean the same in many methods. docs/engineering/overlay.md explains the notation.
all:
  offer_id: the seller's article
  sku: the storefront id, the only one in accruals, reviews and ads
  free_stock: what can be sold, without the reserve; this is what a stock write sets
  present: with the reserve
  customer.name: personal |
  customer.phone: personal |
  customer.address: personal |
  customer_email: personal |
  addressee.name: personal |
  client_name: personal |
  client_photo: personal |
  author_name: personal |
  first_name: personal |
  last_name: personal |
  patronymic: personal |
  email: personal |
  phone: personal |
  customer_name: personal |
  user_comment: text |
  comment: text |
  text: text |
  messages.data: text |
  cancellation_reason_message: text |
  acquiring: roubles |
  action_price: roubles |
  amount: roubles |
  approved_price: roubles |
  approved_price_with_fee: roubles |
  avg_price: roubles |
  base_price: roubles |
  below_min_price.value: roubles |
  budget: roubles |
  budget_spent: roubles |
  charge_price: roubles |
  commission_amount: roubles |
  compensation_price: roubles |
  cost: roubles |
  current_tariff_charge: roubles |
  customer_price: roubles |
  delivery_amount: roubles |
  delivery_price: roubles |
  delta: roubles |
  disposal_fee: roubles |
  extremely_low_price.value: roubles |
  failed_price.value: roubles |
  fbo_deliv_to_customer_amount: roubles |
  fbo_direct_flow_trans_max_amount: roubles |
  fbo_direct_flow_trans_min_amount: roubles |
  fbo_return_flow_amount: roubles |
  fbs_deliv_to_customer_amount: roubles |
  fbs_direct_flow_trans_max_amount: roubles |
  fbs_direct_flow_trans_min_amount: roubles |
  fbs_first_mile_max_amount: roubles |
  fbs_first_mile_min_amount: roubles |
  fbs_return_flow_amount: roubles |
  gmv: roubles |
  marketing_seller_price: roubles | after the seller's promotions
  max_posting_price: roubles |
  max_price: roubles |
  metric_aiv: roubles |
  metric_gmv: roubles |
  min_auto_price: roubles |
  min_order_amount: roubles |
  min_posting_price: roubles |
  min_price: roubles | the floor; it lapses after 30 days
  min_seller_price: roubles |
  minimal_price: roubles |
  net_price: roubles | the seller's own cost, if entered
  next_tariff_charge: roubles |
  non_local_delivery: roubles |
  old_price: roubles | crossed out
  order_amount: roubles |
  original_price: roubles |
  overpayment.total: roubles |
  payout: roubles | an estimate; settled money is in the accruals
  pickup_fee.value: roubles |
  preliminary_delivery_price: roubles |
  price: roubles |
  processing_costs_sum: roubles |
  product_price: roubles |
  requested_price: roubles |
  requested_price_with_fee: roubles |
  restriction_price.value: roubles |
  retail_price: roubles |
  return_amount: roubles |
  strategy_product_price: roubles |
  total_discount_value: roubles |
  total_overpayment: roubles |
finance:
  sale_amount: the seller's revenue; sale_price, bonus and coinvestment are its parts
  total_accrued: the sum of delivery.services; count one of them
  sale_commission: by the price list; `commission` is what was charged
