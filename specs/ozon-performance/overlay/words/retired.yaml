POST /api/client/search_promo/bids/recommendation:
  title: {ru: устаревшие рекомендации для оплаты за заказ, en: deprecated pay-per-order recommendations}
  usage: rare
  words: рекомендованные ставки cpo
POST /api/client/campaign/search_promo/v2/bids/set:
  title: {ru: задать ставку товара в оплате за заказ (устарело), en: set a pay-per-order bid (deprecated)}
  usage: rare
  words: процент за заказ по артикулу
POST /external/api/dynamic_budget:
  title: {ru: вызвать неработающий /external/api/dynamic_budget, en: defunct /external/api/dynamic_budget}
  usage: rare
  words: obsolete
