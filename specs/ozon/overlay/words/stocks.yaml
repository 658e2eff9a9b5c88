POST /v2/products/stocks:
  title: {ru: изменить остатки на своём складе, en: change stocks in own warehouses}
  usage: common
  words: >-
    поставить остаток фбс; обнулить остатки; обновить количество товара; выставить наличие штук; товар закончился; set
    stock
POST /v4/product/info/stocks:
  title: {ru: остатки товаров, en: product stocks}
  usage: common
  words: сколько товара осталось; общие остатки фбо и фбс; что в наличии и в резерве; что закончилось; inventory
POST /v1/product/info/warehouse/stocks:
  title: {ru: остатки одного склада FBS, en: stocks of one FBS warehouse}
  words: всё что лежит на конкретном моём складе; остатки по номеру склада rfbs
POST /v2/product/info/stocks-by-warehouse/fbs:
  title: {ru: остатки по складам FBS, en: stocks by FBS warehouse}
  usage: common
  words: >-
    сколько товара на каждом своём складе; свободный остаток и резерв фбс; на каком из моих складов лежит артикул
POST /v1/product/info/stocks-by-warehouse/fbo:
  title: {ru: остатки по складам FBO, en: stocks by FBO warehouse}
  usage: common
  words: сколько лежит на складах озона; стоки фбо; на каком складе ozon товар
POST /v1/product/digital/stocks/import:
  title: {ru: изменить остатки цифровых товаров, en: change stocks of digital products}
  words: количество электронных ключей и кодов
POST /v1/analytics/stocks:
  title: {ru: аналитика остатков по кластерам, en: stock analytics by cluster}
  usage: common
  words: >-
    на сколько дней хватит остатка; что пора довезти на фбо; дефицит и излишки; ликвидность; товары в пути и брак на
    складах озона; дни без продаж; days of cover
POST /v1/analytics/turnover/stocks:
  title: {ru: оборачиваемость товаров, en: product turnover}
  words: что залежалось; за сколько дней продаётся запас; уровень оборачиваемости; неликвид
POST /v1/analytics/decommissioned-goods:
  title: {ru: списанные товары, en: written-off goods}
  words: что озон списал потерял или испортил; отчёт о списаниях; lost inventory
POST /v1/removal/from-supply/list:
  title: {ru: вывоз и утилизация с поставки FBO, en: removals and disposals from a supply}
  words: что не приняли и надо вывезти с поставки
POST /v1/removal/from-stock/list:
  title: {ru: вывоз и утилизация со стока FBO, en: removals and disposals from stock}
  words: что вывозим со склада озона; что утилизировали с остатков; статус заявки на вывоз
