# What `doctor --deep` asks of a real cabinet. app/upkeep/cabinet_check.py explains the fields.
probes:
  - title: {ru: Товары, en: Products}
    call: POST /v3/product/list
    needs: [product_id, offer_id]
  - title: {ru: Характеристики, en: Attributes}
    call: POST /v4/product/info/attributes
    needs: [id, offer_id, name, attributes, description_category_id, type_id]
  - title: {ru: Цены, en: Prices}
    call: POST /v5/product/info/prices
    needs: [offer_id, product_id, price, price.price, price.old_price, price.min_price, price.marketing_seller_price]
  - title: {ru: Остатки, en: Stock}
    call: POST /v4/product/info/stocks
    needs: [offer_id, stocks, stocks.present, stocks.reserved, stocks.type]
  - title: {ru: Склады, en: Warehouses}
    call: POST /v2/warehouse/list
    needs: [warehouse_id, name]
  - title: {ru: Акции, en: Promotions}
    call: GET /v1/actions
    needs: [id, title, is_voucher_action]
  - title: {ru: Заказы FBS, en: FBS orders}
    call: POST /v4/posting/fbs/list
    days_ago: [7, 1]
    needs: &posting [posting_number, status, in_process_at, products, products.sku, products.offer_id, products.quantity, products.price]
  - title: {ru: Заказы FBO, en: FBO orders}
    call: POST /v3/posting/fbo/list
    days_ago: [7, 1]
    needs: *posting
  - title: {ru: Возвраты, en: Returns}
    call: POST /v1/returns/list
    needs: [id, posting_number, product]
  - title: {ru: Начисления, en: Accruals}
    call: POST /v1/finance/accrual/by-day
    days_ago: [5]
    needs: [accrual_id, date, accrued_category, total_amount, total_amount.amount]
  - title: {ru: Баланс, en: Balance}
    call: POST /v1/finance/balance
    days_ago: [12, 5]
    needs: [total, total.accrued, total.opening_balance, total.closing_balance]
  - title: {ru: Отзывы, en: Reviews}
    call: POST /v2/review/list
    needs: [id, sku, rating, text, status, published_at]
  - title: {ru: Вопросы, en: Questions}
    call: POST /v1/question/list
    needs: [id, sku, text, status]
# The accruals of the week before last, against the balance.
reconciliation:
  recipe: reconciliation
  params: {since: monday-14, until: monday-8}
  counts: |
    SELECT count(*) AS reports, count(*) FILTER (remainder = 0) AS matched, count(*) FILTER (remainder <> 0) AS unmatched,
      0 AS unknown_charges
    FROM checks
