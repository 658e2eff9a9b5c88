switched_off:
  POST /external/api/dynamic_budget: null
announced:
  POST /api/client/search_promo/bids/recommendation: POST /api/client/search_promo/get_cpo_min_bids
  POST /api/client/campaign/search_promo/v2/bids/set: POST /api/client/search_promo/product/enable
