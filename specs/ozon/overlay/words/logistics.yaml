POST /v1/cancel-reason/list:
  title: {ru: причины отмены в Ozon Доставке, en: Ozon Delivery cancellation reasons}
  words: справочник причин для заказов со своего сайта
POST /v1/cancel-reason/list-by-order:
  title: {ru: причины отмены заказа Ozon Доставки, en: reasons to cancel an Ozon Delivery order}
  words: по какой причине можно отменить заказ с сайта
POST /v1/cancel-reason/list-by-posting:
  title: {ru: причины отмены отправления Ozon Доставки, en: reasons to cancel an Ozon Delivery posting}
  words: по какой причине можно отменить посылку с сайта
POST /v1/delivery/check:
  title: {ru: доступность Ozon Доставки покупателю, en: whether Ozon Delivery serves a buyer}
  words: можно ли доставить клиенту по номеру телефона
POST /v2/delivery/checkout:
  title: {ru: варианты и сроки Ozon Доставки, en: Ozon Delivery options}
  words: рассчитать доставку для корзины на своём сайте
POST /v1/delivery/map:
  title: {ru: точки самовывоза на карте, en: pick-up points on a map}
  words: отрисовать пвз в области карты
POST /v1/delivery/point/info:
  title: {ru: одна точка самовывоза, en: one pick-up point}
  words: адрес и часы работы пвз
POST /v1/delivery/point/list:
  title: {ru: все точки самовывоза, en: all pick-up points}
  words: список пвз и постаматов озона
POST /v2/order/create:
  title: {ru: создать заказ Ozon Доставки, en: create an Ozon Delivery order}
  words: оформить заказ со своего сайта через логистику озона
POST /v1/order/cancel:
  title: {ru: отменить заказ Ozon Доставки, en: cancel an Ozon Delivery order}
  words: отменить весь заказ со своего сайта
POST /v1/order/cancel/check:
  title: {ru: возможность отмены заказа Ozon Доставки, en: whether an Ozon Delivery order can be cancelled}
  words: можно ли ещё отменить заказ
POST /v1/order/cancel/status:
  title: {ru: статус отмены заказа Ozon Доставки, en: status of an Ozon Delivery order's cancellation}
  usage: rare
  words: отменился ли заказ
POST /v1/posting/cancel:
  title: {ru: отменить отправление Ozon Доставки, en: cancel an Ozon Delivery posting}
  words: отменить одну посылку из заказа с сайта
POST /v1/posting/cancel/status:
  title: {ru: статус отмены отправления Ozon Доставки, en: status of an Ozon Delivery posting's cancellation}
  usage: rare
  words: отменилась ли посылка
POST /v1/posting/marks:
  title: {ru: маркировка выданных экземпляров Ozon Доставки, en: marking codes of handed-over items}
  words: какие коды честного знака выданы покупателю из отправления
