"GET /api/v1/tariffs/commission":
  title: {ru: комиссии по категориям, en: commission by category}
  usage: common
  words: >-
    какой процент берёт вб с продажи; комиссия площадки для предмета; сколько забирает маркетплейс; комиссия фбо и фбс;
    квв; marketplace fee rate

"GET /api/tariffs/v1/acceptance/coefficients":
  title: {ru: коэффициенты приёмки, en: acceptance coefficients}
  words: >-
    где бесплатная приёмка; свободные слоты и даты для поставки; какой коэффициент на складе на ближайшие дни; когда
    дешевле завезти; тариф на поставку; лимиты складов; free inbound slots

"GET /api/v1/tariffs/box":
  title: {ru: тарифы для коробов, en: box tariffs}
  usage: common
  words: >-
    сколько стоит логистика за литр; тарифы на доставку и хранение по складам; на каком складе дешевле хранить;
    коэффициент логистики склада; стоимость доставки до покупателя; logistics and storage rates

"GET /api/v1/tariffs/pallet":
  title: {ru: тарифы для паллет, en: pallet tariffs}
  words: >-
    сколько стоит хранение монопаллеты; логистика при поставке на поддонах; стоимость паллетоместа; pallet storage rates

"GET /api/v1/tariffs/return":
  title: {ru: тарифы на возврат, en: return tariffs}
  words: >-
    сколько стоит вывезти товар со склада; почём вернуть остатки себе; стоимость обратной доставки продавцу в пвз; цена
    возврата; cost of getting goods back
