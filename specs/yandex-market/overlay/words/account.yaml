POST /v2/businesses/{businessId}/settings:
  title: {ru: настройки кабинета, en: cabinet settings}
  words: >-
    какая у нас подписка лайт или медиум; тариф кабинета; валюта кабинета; единая цена для всех магазинов или можно
    разные; параметры бизнес-аккаунта; subscription plan; business settings; is one price used in all shops

GET /v2/campaigns:
  title: {ru: магазины кабинета, en: shops of the cabinet}
  usage: common
  words: >-
    список всех наших магазинов; какие магазины подключены; по каким моделям работаем; узнать campaignId и businessId;
    идентификатор кабинета; сколько у меня магазинов; list my stores; campaign ids

GET /v2/campaigns/{campaignId}:
  title: {ru: сведения об одном магазине, en: details of one shop}
  words: >-
    какая модель работы у магазина; название магазина по его номеру; доступен ли апи у этого магазина; к какому кабинету
    относится магазин; store info by campaign id; placement type of a shop

GET /v2/campaigns/{campaignId}/settings:
  title: {ru: настройки магазина, en: shop settings}
  words: >-
    какой ндс стоит в магазине; налогообложение магазина; домашний регион магазина; расписание и выходные дни службы
    доставки магазина; store settings; shop's tax and delivery schedule

POST /v2/auth/token:
  title: {ru: права ключа, en: rights of the key}
  words: >-
    какие доступы у токена; что разрешено апи-ключу; проверить ключ; как называется токен; может ли ключ менять данные;
    api key scopes; token permissions

POST /v1/businesses/{businessId}/operations:
  title: {ru: статусы операций LaaS, en: statuses of LaaS operations}
  words: >-
    выполнилась ли операция; применилось ли изменение заказа; чем закончилась асинхронная операция по её номеру;
    operation status

POST /v2/businesses/{businessId}/ratings/quality:
  title: {ru: индекс качества, en: quality index}
  usage: common
  words: >-
    какой рейтинг у магазина; не упал ли индекс качества; доля опозданий и отмен; оценка работы продавца; динамика
    рейтинга магазинов; seller rating; quality score

POST /v2/campaigns/{campaignId}/ratings/quality/details:
  title: {ru: "заказы, снизившие индекс качества", en: orders that lowered the quality index}
  words: >-
    из-за каких заказов упал рейтинг; почему снизился индекс качества; какие опоздания и отмены нам засчитали; что
    повлияло на индекс; which orders hurt the rating

POST /v2/tariffs/calculate:
  title: {ru: расчёт тарифов на товар, en: tariff calculator}
  usage: common
  words: >-
    сколько маркет возьмёт с продажи; какая комиссия в категории; посчитать стоимость логистики по габаритам и весу;
    калькулятор услуг; прикинуть расходы на новый товар при такой цене; юнит-экономика до запуска; estimate fees and
    commission

GET /v2/regions:
  title: {ru: поиск региона по названию, en: region search by name}
  words: >-
    найти идентификатор города; какой id у региона; код населённого пункта по имени; find a region id by city name

GET /v2/regions/{regionId}:
  title: {ru: регион по идентификатору, en: region by id}
  words: >-
    что за регион с таким номером; расшифровать код региона; название города по id; which region is this id

GET /v2/regions/{regionId}/children:
  title: {ru: дочерние регионы, en: child regions}
  words: >-
    какие города и районы входят в область; вложенные регионы; населённые пункты внутри региона; subregions of a region

POST /v2/regions/countries:
  title: {ru: коды стран, en: country codes}
  words: >-
    справочник стран; код страны производства; допустимые страны; list of countries

GET /v2/delivery/services:
  title: {ru: службы доставки, en: delivery services}
  words: >-
    справочник транспортных компаний; идентификатор сдэк почты боксберри; список курьерских служб и перевозчиков;
    carriers and their ids
