POST /v1/carriage/create:
  title: {ru: создать отгрузку FBS, en: create an FBS shipment}
  usage: common
  words: сформировать отгрузку на сегодня; оформить перевозку собранных заказов; создать акт приёма-передачи
POST /v1/carriage/approve:
  title: {ru: подтвердить отгрузку FBS, en: approve an FBS shipment}
  words: закрыть отгрузку; утвердить перевозку
POST /v1/carriage/set-postings:
  title: {ru: изменить состав отгрузки, en: change a shipment's postings}
  words: убрать или добавить заказы в отгрузку
POST /v1/carriage/cancel:
  title: {ru: удалить отгрузку, en: cancel a shipment}
  words: отменить перевозку фбс
POST /v2/carriage/delivery/list:
  title: {ru: отгрузки по методам доставки, en: shipments by delivery method}
  usage: common
  words: какие отгрузки на сегодня; список перевозок; до скольки сдать заказы
POST /v1/carriage/get:
  title: {ru: одна отгрузка, en: one shipment}
  words: статус перевозки по номеру; информация об отгрузке
POST /v2/posting/fbs/act/get-postings:
  title: {ru: отправления в акте, en: postings in a hand-over act}
  words: какие заказы вошли в акт
POST /v2/posting/fbs/act/get-container-labels:
  title: {ru: этикетки грузовых мест по акту, en: container labels of an act}
  words: наклейки на короба отгрузки фбс
POST /v2/posting/fbs/act/get-barcode:
  title: {ru: штрихкод отгрузки, en: shipment barcode}
  words: qr картинка чтобы сдать заказы в пункте приёма
POST /v2/posting/fbs/act/get-barcode/text:
  title: {ru: значение штрихкода отгрузки текстом, en: shipment barcode as text}
  usage: rare
  words: цифры шк отгрузки
POST /v2/posting/fbs/act/get-pdf:
  title: {ru: документы отгрузки в PDF, en: shipment documents as PDF}
  words: скачать акт приёма-передачи; распечатать лист отгрузки и транспортную накладную
POST /v1/carriage/act-discrepancy/pdf:
  title: {ru: акт о расхождениях по отгрузке FBS, en: discrepancy act of an FBS shipment}
  words: недостача при приёмке отгрузки
POST /v2/posting/fbs/act/list:
  title: {ru: акты по отгрузкам, en: hand-over acts}
  words: список актов фбс за период; история отгрузок
POST /v2/posting/fbs/act/check-status:
  title: {ru: готовность документов отгрузки, en: status of shipment documents}
  words: сформировался ли акт и накладная
POST /v1/carriage/ettn/status:
  title: {ru: статус электронной ТТН, en: status of an electronic waybill}
  words: прошла ли проверку эттн прослеживаемой перевозки
POST /v1/assembly/carriage/posting/list:
  title: {ru: отправления в отгрузке, en: postings in a shipment}
  words: какие заказы попали в перевозку
POST /v1/assembly/carriage/product/list:
  title: {ru: товары в отгрузке, en: products in a shipment}
  words: какие артикулы и сколько едут в перевозке
POST /v1/carriage/courier-contact/get:
  title: {ru: контакты продавца для курьера, en: the seller's contacts for the courier}
  words: какой телефон указан в отгрузке
POST /v1/carriage/courier-contact/set:
  title: {ru: указать контакты продавца для курьера, en: set contacts for the courier}
  words: поменять телефон для водителя в отгрузке
POST /v1/pass/list:
  title: {ru: пропуска, en: passes}
  words: какие пропуска на склад оформлены; действующие пропуска машин
POST /v1/carriage/pass/create:
  title: {ru: создать пропуск для отгрузки, en: create a shipment pass}
  words: оформить пропуск на машину и водителя в сортировочный центр
POST /v1/carriage/pass/update:
  title: {ru: изменить пропуск для отгрузки, en: change a shipment pass}
  words: поменять водителя или номер машины в пропуске
POST /v1/carriage/pass/delete:
  title: {ru: удалить пропуск для отгрузки, en: delete a shipment pass}
  words: аннулировать пропуск на машину
POST /v1/carriage/container/create:
  title: {ru: создать грузоместо FBS, en: create an FBS container}
  words: завести короб или палету для отгрузки заказов
POST /v1/carriage/container/fill:
  title: {ru: наполнить грузоместо FBS отправлениями, en: fill an FBS container}
  words: положить заказы в короб
POST /v1/carriage/container/approve:
  title: {ru: подтвердить состав грузоместа FBS, en: approve an FBS container}
  words: закрыть короб с заказами
POST /v1/carriage/container/place-into:
  title: {ru: разместить коробки на палете FBS, en: put boxes on an FBS pallet}
  words: поставить короба на паллет
POST /v1/carriage/container/remove-postings:
  title: {ru: убрать отправления из грузоместа FBS, en: take postings out of an FBS container}
  words: вынуть заказ из короба
POST /v1/carriage/container/remove-from:
  title: {ru: снять коробки с палеты FBS, en: take boxes off an FBS pallet}
  words: убрать короб с паллета
POST /v1/carriage/container/cancel:
  title: {ru: отменить грузоместо FBS, en: cancel an FBS container}
  words: удалить короб отгрузки
POST /v1/carriage/container/list:
  title: {ru: грузоместа FBS, en: FBS containers}
  words: список коробов и палет с заказами
POST /v1/carriage/container/get:
  title: {ru: одно грузоместо FBS, en: one FBS container}
  words: какие отправления лежат в коробе
POST /v1/carriage/container/status/get:
  title: {ru: статусы грузомест FBS, en: statuses of FBS containers}
  words: приняли ли короба с заказами
POST /v1/carriage/container/task/info:
  title: {ru: статус задачи по грузоместу FBS, en: status of an FBS container task}
  usage: rare
  words: выполнилась ли операция с коробом
POST /v1/carriage/container/document/get:
  title: {ru: документы грузомест FBS, en: documents of FBS containers}
  words: трн и лист отгрузки на короба
POST /v1/carriage/container/label/get:
  title: {ru: этикетки грузомест FBS, en: labels of FBS containers}
  words: распечатать стикер на короб или палету с заказами
