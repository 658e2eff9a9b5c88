POST /v1/businesses/{businessId}/orders:
  title: {ru: заказы, en: orders}
  usage: common
  words: >-
    новые заказы; сколько заказов сегодня или вчера; что нужно собрать и отгрузить; статус заказа по номеру; где заказ;
    состав заказа; отменённые заказы; заказы за неделю по всем магазинам; заказы в доставке; кто просит отмену; list
    orders; order details

GET /v2/campaigns/{campaignId}/orders:
  title: {ru: прежний список заказов магазина, en: old list of a shop's orders}
  usage: rare
  words: >-
    устаревший метод заказов магазина; legacy order list

GET /v2/campaigns/{campaignId}/orders/{orderId}:
  title: {ru: прежние сведения о заказе, en: old details of an order}
  usage: rare
  words: >-
    устаревший метод одного заказа; legacy single order

POST /v2/campaigns/{campaignId}/stats/orders:
  title: {ru: детализация заказов с комиссиями, en: order details with commissions}
  words: >-
    сколько удержали с конкретного заказа; комиссии и платежи по каждому заказу; подробная статистика заказов; субсидии
    по заказам; per-order fees and payments

PUT /v2/campaigns/{campaignId}/orders/{orderId}/status:
  title: {ru: изменить статус заказа, en: change an order's status}
  usage: common
  words: >-
    отметить заказ готовым к отгрузке; заказ собран; отменить заказ; не можем выполнить заказ нет товара; перевести
    заказ в доставку; пометить заказ доставленным; mark an order ready to ship; cancel an order

POST /v2/campaigns/{campaignId}/orders/status-update:
  title: {ru: изменить статусы нескольких заказов, en: change the statuses of several orders}
  words: >-
    все заказы готовы к отгрузке; массово перевести заказы; отменить несколько заказов разом; отметить собранными пачку
    заказов; bulk order status update

PUT /v2/campaigns/{campaignId}/orders/{orderId}/boxes:
  title: {ru: разложить заказ по коробкам, en: lay an order out in boxes}
  words: >-
    подготовить заказ; упаковать в две коробки; указать грузовые места заказа; передать коды маркировки честный знак для
    заказа фбс; привязать киз; убрать товар из заказа фбс при сборке; pack an order; send marking codes

PUT /v2/campaigns/{campaignId}/orders/{orderId}/delivery/shipments/{shipmentId}/boxes:
  title: {ru: передать грузовые места прежним методом, en: send parcels the old way}
  usage: rare
  words: >-
    устаревший метод количества грузомест; legacy parcel count

PUT /v2/campaigns/{campaignId}/orders/{orderId}/identifiers:
  title: {ru: передать коды маркировки DBS, en: send marking codes of a DBS order}
  words: >-
    честный знак для заказа со своей доставкой; киз уин гтд по заказу дбс; marking codes for dbs

POST /v2/campaigns/{campaignId}/orders/{orderId}/identifiers/status:
  title: {ru: проверка кодов маркировки, en: check of marking codes}
  words: >-
    прошёл ли код честного знака проверку; статус уин; приняли ли киз в заказе; почему маркировка не прошла; marking
    code verification status

PUT /v2/campaigns/{campaignId}/orders/{orderId}/items:
  title: {ru: убрать товары из заказа, en: remove items from an order}
  words: >-
    уменьшить количество в заказе; одной позиции нет в наличии удалить её из заказа; изменить состав заказа дбс;
    частичная отмена; reduce order items

PUT /v2/campaigns/{campaignId}/orders/{orderId}/cancellation/accept:
  title: {ru: ответить на отмену заказа покупателем, en: answer a buyer's cancellation}
  words: >-
    подтвердить отмену; отклонить заявку на отмену заказ уже доставлен; покупатель хочет отменить согласиться или
    отказать; accept or reject a cancellation request

POST /v2/campaigns/{campaignId}/orders/{orderId}/deliverDigitalGoods:
  title: {ru: передать ключи цифровых товаров, en: send the keys of digital goods}
  words: >-
    отправить покупателю код активации; выдать лицензионный ключ; электронный сертификат по заказу; deliver digital
    goods

POST /v2/campaigns/{campaignId}/orders/{orderId}/external-id:
  title: {ru: задать внешний номер заказа, en: set an order's external id}
  words: >-
    привязать наш номер из 1с или crm; присвоить заказу свой внутренний идентификатор; external order id

PUT /v2/campaigns/{campaignId}/orders/{orderId}/delivery/date:
  title: {ru: перенести дату доставки, en: move the delivery date}
  words: >-
    не успеваем привезти заказ вовремя; покупатель просит доставить в другой день; сдвинуть срок доставки дбс;
    reschedule delivery

POST /v2/campaigns/{campaignId}/orders/{orderId}/delivery/track:
  title: {ru: передать трек-номер, en: send a tracking number}
  words: >-
    добавить трек посылки; указать номер отслеживания сдэк или почты; set the track code

PUT /v2/campaigns/{campaignId}/orders/{orderId}/delivery/storage-limit:
  title: {ru: продлить хранение заказа, en: extend an order's storage}
  words: >-
    покупатель не успевает забрать из пункта выдачи; увеличить срок хранения в пвз; подержать заказ дольше; extend the
    pickup deadline

PUT /v2/campaigns/{campaignId}/orders/{orderId}/verifyEac:
  title: {ru: передать код подтверждения курьера, en: send the courier's confirmation code}
  words: >-
    курьер назвал код; проверить код при передаче экспресс заказа; ввести код подтверждения; verify the handover code

GET /v2/campaigns/{campaignId}/orders/{orderId}/buyer:
  title: {ru: данные покупателя, en: the buyer's details}
  words: >-
    телефон покупателя; как зовут получателя; фио и контакты клиента по заказу; позвонить покупателю; физлицо; buyer's
    phone and name

POST /v2/campaigns/{campaignId}/orders/{orderId}/business-buyer:
  title: {ru: реквизиты покупателя-юрлица, en: details of a business buyer}
  words: >-
    инн и кпп организации по заказу; какая компания заказала; юридический адрес покупателя; b2b buyer's company details

POST /v2/campaigns/{campaignId}/orders/{orderId}/documents:
  title: {ru: документы заказа юрлица, en: documents of a business order}
  words: >-
    статус упд по заказу; готов ли счёт-фактура; торг-12 и укд для покупателя организации; b2b order documents

GET /v2/campaigns/{campaignId}/orders/{orderId}/delivery/labels:
  title: {ru: ярлыки одного заказа, en: labels of one order}
  usage: common
  words: >-
    распечатать этикетку на заказ; наклейки на все коробки заказа; стикер заказа pdf; print an order's shipping label

GET /v2/campaigns/{campaignId}/orders/{orderId}/delivery/shipments/{shipmentId}/boxes/{boxId}/label:
  title: {ru: ярлык одной коробки, en: label of one box}
  words: >-
    этикетка на конкретную коробку; перепечатать наклейку для одного грузоместа; single box label

GET /v2/campaigns/{campaignId}/orders/{orderId}/delivery/labels/data:
  title: {ru: данные для своих ярлыков, en: data for making labels}
  words: >-
    печатать этикетки самостоятельно по своему шаблону; что должно быть написано на ярлыке; сверстать наклейку самим;
    raw label data

POST /v2/reports/documents/labels/generate:
  title: {ru: ярлыки нескольких заказов, en: labels of several orders}
  usage: common
  words: >-
    распечатать этикетки на все заказы одним файлом; наклейки пачкой; массовая печать стикеров на сегодняшние заказы;
    bulk labels

POST /v2/reports/documents/shipment-list/generate:
  title: {ru: лист сборки, en: picking list}
  words: >-
    список для сборщика; лист подбора; что собирать кладовщику к отгрузке; сборочный лист pdf; pick list

POST /v1/campaigns/{campaignId}/orders/create:
  title: {ru: создать заказ LaaS, en: create a LaaS order}
  words: >-
    оформить заказ со своего сайта через склад маркета; отправить заказ в фулфилмент яндекса; завести новый заказ;
    create a fulfilment order

POST /v1/campaigns/{campaignId}/orders/update:
  title: {ru: изменить получателя или время заказа LaaS, en: change a LaaS order}
  words: >-
    поменять телефон и имя получателя; изменить интервал доставки созданного заказа; edit a fulfilment order

POST /v1/campaigns/{campaignId}/orders/update-options:
  title: {ru: интервалы для переноса заказа LaaS, en: intervals for moving a LaaS order}
  words: >-
    на какое время можно перенести доставку; доступные слоты для изменения заказа; available slots to reschedule

POST /v1/campaigns/{campaignId}/delivery-options:
  title: {ru: варианты доставки LaaS, en: LaaS delivery options}
  words: >-
    как и когда можно доставить по адресу; сроки и стоимость доставки курьером или в пвз; рассчитать доставку до
    оформления заказа; delivery options and cost

POST /v1/businesses/{businessId}/logistics-points:
  title: {ru: пункты выдачи Маркета, en: the Market's pickup points}
  words: >-
    список пвз яндекса; адреса и часы работы постаматов; логистические точки; pickup points
