POST /v3/businesses/{businessId}/offers/stocks:
  title: {ru: остатки на своём складе, en: stock in the seller's warehouse}
  usage: common
  words: >-
    сколько товара осталось на нашем складе; какие остатки фбс; что заканчивается; наличие товара; сколько штук доступно
    и в резерве; нулевые остатки; остатки без групп складов; how many are in stock

POST /v3/businesses/{businessId}/offers/stocks/update:
  title: {ru: изменить остатки, en: change stock}
  usage: common
  words: >-
    обновить остатки на складе; поставить количество штук; обнулить остаток; передать наличие; товар закончился поставь
    ноль; выставить остатки фбс; пополнить сток; set stock levels

POST /v2/campaigns/{campaignId}/offers/stocks:
  title: {ru: остатки и оборачиваемость по магазинам, en: stock and turnover by shop}
  usage: common
  words: >-
    сколько лежит на складах маркета; остатки fby; остатки группы складов; брак и просрочка на складе маркета; на
    сколько дней хватит запаса; stock at the Market's warehouses

PUT /v2/campaigns/{campaignId}/offers/stocks:
  title: {ru: изменить остатки группы складов, en: change the stock of a warehouse group}
  words: >-
    передать остатки магазина при общих остатках; обновить количество для группы складов; set stock for grouped
    warehouses

POST /v3/businesses/{businessId}/warehouses:
  title: {ru: свои склады, en: the seller's warehouses}
  usage: common
  words: >-
    список наших складов; какие склады заведены; id моего склада; по каким моделям работает склад; адрес нашего склада;
    my warehouses

POST /v2/businesses/{businessId}/warehouses:
  title: {ru: склады и группы складов, en: warehouses and their groups}
  words: >-
    какие склады объединены в группу; склады с общими остатками; к какому магазину привязан склад; warehouse groups

GET /v2/businesses/{businessId}/warehouses:
  title: {ru: прежний список складов, en: old list of warehouses}
  usage: rare
  words: >-
    устаревший метод складов; legacy warehouse list

GET /v2/warehouses:
  title: {ru: склады Маркета, en: the Market's warehouses}
  words: >-
    фулфилмент-центры яндекса; идентификаторы и адреса складов маркета; софьино; куда можно везти поставку fby;
    fulfilment warehouses

POST /v3/businesses/{businessId}/warehouse/models/status:
  title: {ru: включить или выключить склад, en: switch a warehouse on or off}
  words: >-
    отключить склад на праздники; остановить приём заказов со склада; выключить экспресс или фбс на складе; уходим в
    отпуск; возобновить работу склада; модель работы склада; disable a warehouse model

POST /v2/campaigns/{campaignId}/warehouse/status:
  title: {ru: переключить склад прежним методом, en: switch a warehouse the old way}
  usage: rare
  words: >-
    устаревший метод статуса склада; legacy warehouse status

POST /v2/campaigns/{campaignId}/supply-requests:
  title: {ru: "заявки на поставку, вывоз и утилизацию", en: "supply, withdrawal and disposal requests"}
  usage: common
  words: >-
    поставки на склад маркета; статус поставки fby; приняли ли поставку; список заявок на вывоз; что утилизируют; когда
    поставка; inbound supplies

POST /v2/campaigns/{campaignId}/supply-requests/items:
  title: {ru: товары в заявке на поставку, en: products in a supply request}
  words: >-
    состав поставки; сколько штук приняли по факту; недостача излишки и брак при приёмке поставки; что в заявке на вывоз
    или утилизацию; items of a supply

POST /v2/campaigns/{campaignId}/supply-requests/documents:
  title: {ru: документы по заявке на поставку, en: documents of a supply request}
  words: >-
    акт приёмки поставки на складе маркета; накладная и упд по поставке; акт вывоза или утилизации; supply documents
