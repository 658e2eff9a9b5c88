POST /v4/posting/fbs/list:
  title: {ru: заказы FBS, en: FBS orders}
  usage: common
  words: >-
    отправления со своего склада за период; все заказы за неделю; отменённые и доставленные заказы фбс rfbs; list of
    postings
POST /v4/posting/fbs/unfulfilled/list:
  title: {ru: необработанные заказы FBS, en: unfulfilled FBS orders}
  usage: common
  words: >-
    что собрать сегодня; новые заказы; что ждёт сборки и отгрузки; горящие и просроченные отправления; orders to pack
POST /v3/posting/fbs/get:
  title: {ru: один заказ FBS, en: one FBS order}
  usage: common
  words: что с отправлением по номеру; статус и состав заказа; адрес получателя; где посылка; posting details
POST /v2/posting/fbs/get-by-barcode:
  title: {ru: заказ FBS по штрихкоду, en: FBS order by barcode}
  words: найти отправление по шк с этикетки; отсканировал посылку
POST /v3/posting/fbo/list:
  title: {ru: заказы FBO, en: FBO orders}
  usage: common
  words: отправления со склада озона за период; что заказали по фбо
POST /v2/posting/fbo/get:
  title: {ru: один заказ FBO, en: one FBO order}
  words: подробности отправления фбо по номеру; статус заказа со склада озона
POST /v1/posting/fbo/cancel-reason/list:
  title: {ru: причины отмены заказов FBO, en: FBO cancellation reasons}
  words: справочник причин отмен фбо
POST /v4/posting/fbs/ship:
  title: {ru: собрать заказ FBS, en: pack an FBS order}
  usage: common
  words: отметить отправление собранным; перевести в ожидает отгрузки; подтвердить сборку; упаковать; ship an order
POST /v4/posting/fbs/ship/package:
  title: {ru: собрать часть заказа FBS, en: pack part of an FBS order}
  words: частичная сборка отправления
POST /v1/posting/fbs/split:
  title: {ru: разделить заказ без сборки, en: split an order without packing}
  words: разбить отправление на несколько посылок
POST /v1/posting/fbs/traceable/split:
  title: {ru: разделить заказ с прослеживаемыми товарами, en: split an order with traceable goods}
  words: отделить прослеживаемый товар
POST /v1/posting/fbs/product/traceable/attribute:
  title: {ru: незаполненные атрибуты прослеживаемых товаров, en: missing attributes of traceable goods}
  words: чего не хватает для прослеживаемости
POST /v6/fbs/posting/product/exemplar/set:
  title: {ru: передать коды маркировки заказа, en: set marking codes of an order}
  words: добавить честный знак киз к отправлению; указать гтд imei уин; сохранить данные экземпляров
POST /v6/fbs/posting/product/exemplar/create-or-get:
  title: {ru: создать экземпляры товаров заказа, en: create an order's exemplars}
  words: получить данные и идентификаторы экземпляров для маркировки
POST /v5/fbs/posting/product/exemplar/status:
  title: {ru: статус проверки маркировки заказа, en: status of an order's marking}
  words: приняли ли честный знак; статус добавления экземпляров
POST /v5/fbs/posting/product/exemplar/validate:
  title: {ru: проверка кодов маркировки, en: validation of marking codes}
  words: валидный ли киз; проверить честный знак перед отправкой
POST /v1/fbs/posting/product/exemplar/update:
  title: {ru: обновить данные экземпляров, en: update an order's exemplars}
  words: сохранить исправленную маркировку после сборки
POST /v3/posting/multiboxqty/set:
  title: {ru: указать число коробок заказа, en: set an order's number of boxes}
  words: многокоробочное отправление; товар едет в нескольких коробках
POST /v2/posting/fbs/product/country/list:
  title: {ru: страны-изготовители, en: countries of origin}
  words: справочник кодов стран производства
POST /v2/posting/fbs/product/country/set:
  title: {ru: указать страну-изготовителя в заказе, en: set the country of origin in an order}
  words: добавить страну производства товара в отправление
POST /v1/posting/fbs/restrictions:
  title: {ru: ограничения пункта приёма, en: limits of the drop-off point}
  words: примут ли посылку по весу и габаритам в пвз
POST /v3/posting/fbs/package-label/create:
  title: {ru: этикетки заказов FBS, en: FBS order labels}
  usage: common
  words: распечатать стикеры на отправления; наклейки на посылки pdf; print shipping labels
POST /v2/posting/fbs/package-label/get:
  title: {ru: готовность файла этикеток заказов, en: status of an order label file}
  usage: rare
  words: готовы ли этикетки по номеру задания; ссылка на файл
POST /v1/posting/fbs/cancel-reason:
  title: {ru: причины отмены конкретного заказа FBS, en: reasons to cancel a given FBS order}
  words: по какой причине можно отменить это отправление
POST /v2/posting/fbs/cancel-reason/list:
  title: {ru: справочник причин отмены FBS, en: all FBS cancellation reasons}
  words: какие бывают причины отмен отправлений
POST /v2/posting/fbs/product/cancel:
  title: {ru: отменить часть товаров заказа, en: cancel some items of an order}
  words: убрать одну позицию из отправления; одного товара нет остальное отправим
POST /v2/posting/fbs/cancel:
  title: {ru: отменить заказ FBS, en: cancel an FBS order}
  usage: common
  words: отменить отправление; товара нет не сможем отправить
POST /v2/posting/fbs/arbitration:
  title: {ru: открыть спор по заказу, en: open a dispute on an order}
  words: арбитраж; посылку сдали но не отсканировали
POST /v2/posting/fbs/awaiting-delivery:
  title: {ru: вернуть спорный заказ к отгрузке, en: return a disputed order to shipping}
  words: передать отправление к отгрузке после спора
POST /v1/posting/fbs/pick-up-code/verify:
  title: {ru: проверить код курьера, en: verify a courier's code}
  words: курьер экспресс назвал код при передаче заказа
POST /v1/posting/global/etgb:
  title: {ru: таможенные декларации ETGB, en: ETGB customs declarations}
  words: декларации для продавцов из турции
POST /v1/posting/unpaid-legal/product/list:
  title: {ru: неоплаченные товары юрлиц, en: goods unpaid by companies}
  words: что организации заказали и не оплатили
POST /v1/assembly/fbs/posting/list:
  title: {ru: лист подбора по отправлениям, en: picking list by posting}
  words: сборочный лист заказов к дате отгрузки
POST /v1/assembly/fbs/product/list:
  title: {ru: лист подбора по товарам, en: picking list by product}
  words: сколько каких товаров взять с полки для сборки; товары в отправлениях
POST /v2/fbs/posting/tracking-number/set:
  title: {ru: добавить трек-номер, en: set a tracking number}
  words: прописать трек сдэк или почты к заказу rfbs
POST /v2/fbs/posting/delivering:
  title: {ru: перевести заказ rFBS в «Доставляется», en: mark an rFBS order as on its way}
  words: передали в службу доставки; заказ в пути
POST /v2/fbs/posting/last-mile:
  title: {ru: перевести заказ rFBS в «Последняя миля», en: mark an rFBS order as on the last mile}
  words: курьер выехал к покупателю
POST /v2/fbs/posting/delivered:
  title: {ru: перевести заказ rFBS в «Доставлено», en: mark an rFBS order as delivered}
  words: вручили покупателю; клиент получил заказ; отметить доставленным
POST /v1/posting/fbs/timeslot/change-restrictions:
  title: {ru: даты для переноса доставки заказа, en: dates a delivery can move to}
  words: на когда и сколько раз можно перенести доставку rfbs
POST /v1/posting/fbs/timeslot/set:
  title: {ru: перенести дату доставки заказа, en: reschedule an order's delivery}
  words: покупатель просит привезти в другой день rfbs
POST /v1/posting/cutoff/set:
  title: {ru: уточнить дату отгрузки заказа, en: set an order's shipping date}
  words: указать когда отгрузим отправление
POST /v2/conditional-cancellation/list:
  title: {ru: заявки покупателей на отмену rFBS, en: rFBS cancellation requests}
  words: кто просит отменить заказ
POST /v2/conditional-cancellation/approve:
  title: {ru: подтвердить заявку на отмену rFBS, en: approve an rFBS cancellation}
  words: согласиться на отмену заказа покупателем
POST /v2/conditional-cancellation/reject:
  title: {ru: отклонить заявку на отмену rFBS, en: reject an rFBS cancellation}
  words: отказать покупателю в отмене
POST /v2/posting/digital/list:
  title: {ru: заказы цифровых товаров, en: orders of digital goods}
  words: отправления с электронными ключами
POST /v1/posting/digital/codes/upload:
  title: {ru: загрузить коды цифровых товаров, en: upload codes of digital goods}
  words: передать покупателю ключ активации
