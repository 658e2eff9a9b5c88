POST /v2/businesses/{businessId}/offer-prices:
  title: {ru: цены товаров, en: product prices}
  usage: common
  words: >-
    какие сейчас цены; сколько стоит товар; почём продаём; текущий прайс; зачёркнутая цена до скидки; базовые цены во
    всех магазинах кабинета; current prices

POST /v2/businesses/{businessId}/offer-prices/updates:
  title: {ru: изменить цены, en: change prices}
  usage: common
  words: >-
    поднять цену; снизить цену на процент; поставить цену в рублях; сделать дешевле или дороже; поставить скидку и
    зачёркнутую цену; переоценить товары во всех магазинах; обновить прайс; уценить; минимум для бестселлеров; set a
    price; reprice everywhere

POST /v2/campaigns/{campaignId}/offer-prices:
  title: {ru: цены в отдельном магазине, en: prices in one shop}
  words: >-
    какая цена стоит в конкретном магазине; своя цена магазина на эти товары; цена именно в этом магазине;
    store-specific prices

POST /v2/campaigns/{campaignId}/offer-prices/updates:
  title: {ru: изменить цены в отдельном магазине, en: change prices in one shop}
  words: >-
    поставить цену только в одном магазине; отдельная цена для конкретного магазина; поднять цену только для этого
    магазина не трогая остальные; set a store-specific price

GET /v2/campaigns/{campaignId}/offer-prices:
  title: {ru: прежний список цен магазина, en: old list of a shop's prices}
  usage: rare
  words: >-
    устаревший метод цен установленных через апи; legacy price list

POST /v2/businesses/{businessId}/price-quarantine:
  title: {ru: карантин цен, en: price quarantine}
  words: >-
    какие товары попали в карантин; что скрыто из-за резкого изменения цены; подозрительно низкая цена; цена не
    применилась и ждёт подтверждения; quarantined products

POST /v2/businesses/{businessId}/price-quarantine/confirm:
  title: {ru: подтвердить цены из карантина, en: confirm quarantined prices}
  words: >-
    вывести товар из карантина; снять карантин цена верная; убрать из карантина; выпустить из карантина; release from
    quarantine

POST /v2/campaigns/{campaignId}/price-quarantine:
  title: {ru: карантин цен отдельного магазина, en: price quarantine of one shop}
  words: >-
    что в карантине в конкретном магазине; карантин по цене магазина; quarantined offers in a store

POST /v2/campaigns/{campaignId}/price-quarantine/confirm:
  title: {ru: подтвердить цены из карантина отдельного магазина, en: confirm one shop's quarantined prices}
  words: >-
    вывести из карантина в конкретном магазине; снять карантин по цене магазина; release from a store's quarantine

POST /v2/businesses/{businessId}/offers/recommendations:
  title: {ru: рекомендации по ценам, en: price recommendations}
  words: >-
    какую цену советует маркет; привлекательная ли у нас цена; где мы дороже рынка; оптимальная и умеренная цена;
    конкурентоспособность цен; невыгодные цены; recommended competitive price

POST /v2/businesses/{businessId}/promos:
  title: {ru: акции, en: promotions}
  usage: common
  words: >-
    какие акции идут сейчас; ближайшие распродажи; в каких акциях можно участвовать; календарь акций; бестселлеры
    маркета; в каких акциях мы участвуем; list of promos and sales

POST /v2/businesses/{businessId}/promos/offers:
  title: {ru: товары в акции, en: products of a promotion}
  words: >-
    какие товары участвуют в акции; что подходит под распродажу; максимальная цена для участия; что маркет добавил в
    акцию автоматически; акционные цены; eligible offers for a promo

POST /v2/businesses/{businessId}/promos/offers/update:
  title: {ru: добавить товары в акцию, en: add products to a promotion}
  words: >-
    вступить в акцию; заявить товар на распродажу; изменить акционную цену; участвовать в акции; закинуть в бестселлеры;
    join a promo; change the promo price

POST /v2/businesses/{businessId}/promos/offers/delete:
  title: {ru: убрать товары из акции, en: remove products from a promotion}
  words: >-
    выйти из акции; исключить из распродажи; отказаться от участия; снять с акции; leave a promo

PUT /v2/businesses/{businessId}/bids:
  title: {ru: изменить ставки буста продаж, en: set sales boost bids}
  usage: common
  words: >-
    включить буст; поставить ставку в процентах; поднять или снизить ставку; запустить продвижение товара; выключить
    рекламу товара; отключить буст; обнулить ставки; продвигать товар; set boost bids; stop promoting

PUT /v2/campaigns/{campaignId}/bids:
  title: {ru: изменить ставки буста в отдельном магазине, en: set boost bids in one shop}
  words: >-
    включить буст только в одном магазине; ставка для конкретного магазина; boost bid for a single store

POST /v2/businesses/{businessId}/bids/info:
  title: {ru: ставки буста продаж, en: sales boost bids}
  words: >-
    какие ставки сейчас стоят; на каких товарах включён буст; что мы продвигаем; текущие ставки; current bids

POST /v2/businesses/{businessId}/bids/recommendations:
  title: {ru: рекомендованные ставки буста, en: recommended boost bids}
  words: >-
    какую ставку поставить; какую ставку советует маркет; оптимальная ставка для доли показов; сколько ставить на
    продвижение; suggested bids
