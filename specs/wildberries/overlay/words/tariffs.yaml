"GET /api/v1/tariffs/commission":
  title: {ru: комиссии WB, en: WB commissions}
  usage: common
  words: >-
    комиссия по категориям; какой процент берёт вб с продажи; комиссия площадки для предмета; сколько забирает
    маркетплейс; комиссия фбо и фбс; квв; marketplace fee rate; какой процент у маркетплейса в категории; ставка
    комиссии; what percentage does the marketplace take

"GET /api/tariffs/v1/acceptance/coefficients":
  title: {ru: коэффициенты приёмки, en: acceptance coefficients}
  words: >-
    где бесплатная приёмка; свободные слоты и даты для поставки; какой коэффициент на складе на ближайшие дни; когда
    дешевле завезти; тариф на поставку; лимиты складов; free inbound slots; на какой склад можно отгрузиться бесплатно;
    поймать окно на склад; почём приёмка на следующей неделе; нулевой коэффициент; where is acceptance free

"GET /api/v1/tariffs/box":
  title: {ru: тарифы на логистику и хранение, en: logistics and storage tariffs}
  usage: common
  words: >-
    тарифы для коробов; box tariffs; сколько стоит логистика за литр; тарифы на доставку и хранение по складам; на каком
    складе дешевле хранить; коэффициент логистики склада; стоимость доставки до покупателя; logistics and storage rates;
    где дешевле логистика; сколько стоит хранение литра в день; тариф склада; delivery cost per litre

"GET /api/v1/tariffs/pallet":
  title: {ru: тарифы для паллет, en: pallet tariffs}
  words: >-
    сколько стоит хранение монопаллеты; логистика при поставке на поддонах; стоимость паллетоместа; pallet storage rates

"GET /api/v1/tariffs/return":
  title: {ru: тарифы на возврат, en: return tariffs}
  words: >-
    сколько стоит вывезти товар со склада; почём вернуть остатки себе; стоимость обратной доставки продавцу в пвз; цена
    возврата; cost of getting goods back; сколько стоит забрать товар со склада; сколько вб берёт за возврат товара
    продавцу; fee for removing stock from a warehouse
