# What `doctor --deep` asks of a real cabinet. app/upkeep/cabinet_check.py explains the fields.
probes:
  - title: {ru: Магазины, en: Shops}
    call: GET /v2/campaigns
    needs: [id, placementType, apiAvailability, business, business.id]
  - title: {ru: Каталог, en: Catalogue}
    call: POST /v2/businesses/{businessId}/offer-mappings
    needs: [offer, offer.offerId, offer.name]
  - title: {ru: Цены, en: Prices}
    call: POST /v2/businesses/{businessId}/offer-prices
    needs: [offerId, price, price.value, price.currencyId]
  - title: {ru: Акции, en: Promotions}
    call: POST /v2/businesses/{businessId}/promos
    needs: [id, participating, period]
  - title: {ru: Склады, en: Warehouses}
    call: POST /v2/businesses/{businessId}/warehouses
    needs: [id, campaignId, name]
  - title: {ru: Заказы, en: Orders}
    call: POST /v1/businesses/{businessId}/orders
    days_ago: [14, 1]
    needs: [orderId, campaignId, status, fake, creationDate, items, items.offerId, items.count, items.prices]
  - title: {ru: Ставки буста, en: Boost bids}
    call: POST /v2/businesses/{businessId}/bids/info
    needs: [sku, bid]
  - title: {ru: Отзывы, en: Reviews}
    call: POST /v2/businesses/{businessId}/goods-feedback
    needs: [feedbackId, createdAt, needReaction, identifiers, statistics, statistics.rating]
# A payout can follow its sales by some weeks.
reconcile_books_days: 45
