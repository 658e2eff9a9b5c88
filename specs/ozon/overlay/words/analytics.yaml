POST /v1/analytics/data:
  title: {ru: аналитика продаж и воронка, en: sales and funnel analytics}
  usage: common
  words: >-
    сколько заказали за неделю; выручка по дням; продажи по товарам; показы клики корзины конверсия; топ самых
    продаваемых; динамика заказов; трафик карточки; revenue; best sellers
POST /v1/analytics/product-queries:
  title: {ru: товары в поиске, en: products in search}
  words: >-
    позиции моих товаров в поиске; сколько людей искали и увидели товар; сводка по поисковым запросам; search
    visibility
POST /v1/analytics/product-queries/details:
  title: {ru: поисковые запросы товара, en: search queries of a product}
  words: по каким словам находят мой товар; детализация по ключевым фразам; с каких запросов покупают
POST /v1/search-queries/text:
  title: {ru: частотность поисковых запросов, en: search queries by text}
  words: сколько ищут это слово на озоне; подобрать ключи по фразе; спрос на запрос; keyword volume
POST /v1/search-queries/top:
  title: {ru: популярные поисковые запросы, en: top search queries}
  words: что чаще всего ищут на озоне; тренды поиска; trending
POST /v1/analytics/category/comparison:
  title: {ru: сравнение категорий, en: category comparison}
  words: какая ниша растёт; объём рынка и число продавцов в категории; выбрать нишу
POST /v1/analytics/local-sale/total:
  title: {ru: локальность продаж в целом, en: overall sales locality}
  words: доля локальных заказов; сколько переплачиваем за нелокальную логистику
POST /v1/analytics/local-sale/clusters-items/info:
  title: {ru: локальность продаж по кластерам, en: sales locality by cluster}
  words: в каких регионах низкая локальность; в какой кластер везти
POST /v1/analytics/local-sale/items-clusters/info:
  title: {ru: локальность продаж по товарам, en: sales locality by product}
  words: у какого артикула много нелокальных продаж; локальность товара в кластерах
