GET /api/client/campaign:
  title: {ru: рекламные кампании, en: ad campaigns}
  usage: common
  words: >-
    какая реклама сейчас работает; список рк; статус и недельный бюджет кампаний; активные и остановленные трафареты
GET /api/client/campaign/{campaignId}/objects:
  title: {ru: продвигаемые объекты кампании, en: objects of a campaign}
  words: какие баннеры или sku рекламируются
GET /api/client/limits/list:
  title: {ru: лимиты рекламных ставок, en: ad bid limits}
  words: максимальная и минимальная ставка по инструментам и категориям
POST /api/client/min/sku:
  title: {ru: минимальные ставки товаров, en: minimum bids of products}
  words: ниже какой ставки за клик нельзя поставить по sku
GET /api/client/products_with_bonuses:
  title: {ru: товары с рекламными бонусами, en: products with ad bonuses}
  words: на какие товары начислены бонусы на продвижение
POST /api/client/statistics:
  title: {ru: статистика рекламы по товарам за период, en: ad statistics by product for a period}
  usage: common
  words: >-
    подробный отчёт по кампании; показы клики заказы и расход по sku за месяц; эффективность рекламы товара; дрр по
    артикулам
POST /api/client/statistics/video:
  title: {ru: статистика видеобаннеров, en: video banner statistics}
  words: показы и досмотры видеорекламы
POST /api/client/statistics/attribution:
  title: {ru: заказы с баннерной рекламы, en: orders attributed to banners}
  words: отчёт по заказам после рекламы; атрибуция
GET /api/client/statistics/{UUID}:
  title: {ru: готовность рекламного отчёта, en: status of an ad report}
  usage: rare
  words: сформировался ли отчёт по uuid
GET /api/client/statistics/list:
  title: {ru: рекламные отчёты из кабинета, en: ad reports made in the cabinet}
  words: какие отчёты заказывали через интерфейс
GET /api/client/statistics/externallist:
  title: {ru: "рекламные отчёты, заказанные через API", en: ad reports made through the API}
  words: история выгрузок по апи
GET /api/client/statistics/report:
  title: {ru: файл рекламного отчёта, en: file of an ad report}
  usage: rare
  words: скачать готовый отчёт по uuid
GET /api/client/statistics/campaign/media:
  title: {ru: статистика медийных кампаний, en: media campaign statistics}
  words: как работают баннеры; медийная реклама
GET /api/client/statistics/campaign/product:
  title: {ru: итоги кампаний с оплатой за клик, en: totals of pay-per-click campaigns}
  usage: common
  words: дрр и ctr по кампаниям; какая реклама окупается; эффективность трафаретов; средняя цена клика
GET /api/client/statistics/expense:
  title: {ru: расход на рекламу, en: ad spend}
  usage: common
  words: сколько потратили на продвижение; затраты по кампаниям; сколько списали бонусами; слив бюджета
GET /api/client/statistics/daily:
  title: {ru: статистика рекламы по дням, en: daily ad statistics}
  usage: common
  words: динамика показов кликов и заказов кампаний; дневная статистика рк
POST /api/client/statistic/orders/generate:
  title: {ru: заказы в оплате за заказ по выбранным товарам, en: "pay-per-order orders, chosen products"}
  words: какие заказы пришли с продвижения в поиске; отчёт по заказам cpo
POST /api/client/statistic/products/generate:
  title: {ru: отчёт по выбранным товарам в оплате за заказ, en: pay-per-order report on chosen products}
  words: статистика и расход по артикулам cpo
GET /api/client/statistics/all_sku_promo/orders/generate:
  title: {ru: заказы в оплате за заказ на все товары, en: "pay-per-order orders, all products"}
  words: отчёт по заказам продвижения всего магазина
GET /api/client/statistics/all_sku_promo/products/generate:
  title: {ru: отчёт по товарам в оплате за заказ на все товары, en: pay-per-order report on all products}
  words: статистика артикулов в продвижении всего магазина
POST /api/client/statistics/phrases:
  title: {ru: поисковые запросы в рекламе, en: search phrases in ads}
  words: по каким ключевым фразам показывается и кликают рекламу
POST /api/client/statistics/products/sku:
  title: {ru: статистика товаров в оплате за клик за сегодня и вчера, en: pay-per-click statistics for today and yesterday}
  words: свежие клики и расход по sku в рекламе
POST /api/client/campaign/cpc/v2/product:
  title: {ru: создать кампанию с оплатой за клик, en: create a pay-per-click campaign}
  usage: common
  words: завести новую рекламу на товар; сделать трафарет; вывод в топ
POST /api/client/campaign/{campaignId}/activate:
  title: {ru: включить рекламную кампанию, en: start an ad campaign}
  usage: common
  words: запустить рк; возобновить рекламу; активировать
POST /api/client/campaign/{campaignId}/deactivate:
  title: {ru: выключить рекламную кампанию, en: stop an ad campaign}
  usage: common
  words: остановить рк; поставить рекламу на паузу; вырубить
PATCH /api/client/campaign/{campaignId}:
  title: {ru: изменить бюджет и даты кампании, en: change a campaign's budget and dates}
  usage: common
  words: поднять недельный бюджет рекламы; урезать бюджет; продлить рк; параметры кампании
POST /api/client/campaign/{campaignId}/products:
  title: {ru: добавить товары в кампанию, en: add products to a campaign}
  words: закинуть артикул в рекламу за клик
PUT /api/client/campaign/{campaignId}/products:
  title: {ru: изменить ставки в кампании, en: change bids in a campaign}
  usage: common
  words: поднять ставку за клик; снизить ставку на товар в рекламе; поставить цену клика
GET /api/client/campaign/{campaignId}/v2/products:
  title: {ru: товары и ставки кампании, en: products and bids of a campaign}
  usage: common
  words: какие ставки сейчас стоят; что рекламируется в рк
POST /api/client/campaign/{campaignId}/products/delete:
  title: {ru: убрать товары из кампании, en: remove products from a campaign}
  words: исключить артикул из рекламы за клик
GET /api/client/campaign/{campaignId}/products/bids/competitive:
  title: {ru: конкурентные ставки, en: competitive bids}
  words: какие ставки у конкурентов; сколько ставить за клик; рекомендованная ставка
POST /api/client/campaign/search_promo/v2/products:
  title: {ru: товары в оплате за заказ, en: products in pay-per-order promotion}
  usage: common
  words: что продвигается в поиске за процент с заказа; индекс видимости
POST /api/client/search_promo/get_cpo_min_bids:
  title: {ru: фиксированные ставки оплаты за заказ, en: fixed pay-per-order bids}
  words: какой процент возьмут за заказ по товару
POST /api/client/search_promo/product/enable:
  title: {ru: включить оплату за заказ для товара, en: turn pay-per-order on for a product}
  words: подключить артикул к продвижению в поиске
POST /api/client/search_promo/product/disable:
  title: {ru: выключить оплату за заказ для товара, en: turn pay-per-order off for a product}
  words: приостановить продвижение артикула в поиске
POST /api/client/campaign/search_promo/v2/bids/delete:
  title: {ru: удалить товар из оплаты за заказ, en: remove a product from pay-per-order}
  words: убрать артикул из продвижения в поиске насовсем
GET /api/client/campaign/all_sku_promo/activate:
  title: {ru: включить оплату за заказ на все товары, en: turn pay-per-order on for all products}
  words: продвигать весь магазин; весь ассортимент
GET /api/client/campaign/all_sku_promo/deactivate:
  title: {ru: выключить оплату за заказ на все товары, en: turn pay-per-order off for all products}
  words: остановить продвижение всего магазина
GET /api/client/campaign/all_sku_promo/set_bid:
  title: {ru: изменить ставку оплаты за заказ на все товары, en: set the pay-per-order bid for all products}
  words: процент продвижения всего магазина
POST /api/client/campaign/search_promo/carrots/enable:
  title: {ru: включить товары в «Морковск», en: enter products in Morkovsk}
  words: продвижение за морковки; carrots
POST /api/client/campaign/search_promo/carrots/disable:
  title: {ru: убрать товары из «Морковска», en: take products out of Morkovsk}
  words: отключить морковки; carrots
POST /api/client/vendors/statistics:
  title: {ru: отчёт о внешнем трафике, en: external traffic report}
  words: переходы и заказы по utm меткам от блогеров и из соцсетей
GET /api/client/vendors/statistics/list:
  title: {ru: заказанные отчёты о внешнем трафике, en: external traffic reports ordered}
  words: список прошлых выгрузок внешней рекламы
GET /api/client/vendors/statistics/{UUID}:
  title: {ru: готовность отчёта о внешнем трафике, en: status of an external traffic report}
  usage: rare
  words: ссылка на отчёт по uuid
GET /api/client/organisation/vendor_tag:
  title: {ru: метка организации для внешней рекламы, en: organisation tag for external ads}
  words: префикс utm метки для ссылок
