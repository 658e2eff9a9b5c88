POST /v1/fbp/warehouse/list:
  title: {ru: партнёрские склады FBP, en: FBP partner warehouses}
  words: на какие склады партнёров можно поставить
POST /v1/fbp/draft/list:
  title: {ru: черновики поставок FBP, en: FBP supply drafts}
  words: список черновиков на партнёрский склад
POST /v1/fbp/draft/get:
  title: {ru: один черновик поставки FBP, en: one FBP supply draft}
  words: подробности и статус черновика
POST /v1/fbp/order/list:
  title: {ru: поставки FBP, en: FBP supplies}
  words: список действующих поставок на партнёрский склад
POST /v1/fbp/order/get:
  title: {ru: одна поставка FBP, en: one FBP supply}
  words: статус конкретной поставки на партнёрский склад
POST /v1/fbp/archive/list:
  title: {ru: завершённые поставки FBP, en: finished FBP supplies}
  words: архив и история поставок на партнёрский склад
POST /v1/fbp/archive/get:
  title: {ru: одна завершённая поставка FBP, en: one finished FBP supply}
  words: подробности архивной поставки
POST /v1/posting/fbp/list:
  title: {ru: заказы FBP, en: FBP orders}
  words: отправления с партнёрского склада
POST /v1/posting/fbp/get:
  title: {ru: один заказ FBP, en: one FBP order}
  words: отправление с партнёрского склада по номеру
POST /v1/fbp/draft/direct/create:
  title: {ru: создать черновик прямой поставки FBP, en: draft a direct FBP supply}
  words: новая поставка на партнёрский склад без способа доставки
POST /v1/fbp/draft/direct/seller-dlv/create:
  title: {ru: создать черновик FBP с доставкой своими силами, en: draft an FBP supply with own delivery}
  words: сами привезём на партнёрский склад
POST /v1/fbp/draft/direct/seller-dlv/edit:
  title: {ru: изменить водителя в черновике FBP, en: change the driver in an FBP draft}
  words: машина для доставки своими силами
POST /v1/fbp/draft/direct/tpl-dlv/create:
  title: {ru: создать черновик FBP с транспортной компанией, en: draft an FBP supply with a carrier}
  words: доставка сторонней тк на партнёрский склад
POST /v1/fbp/draft/direct/tpl-dlv/edit:
  title: {ru: изменить транспортную компанию в черновике FBP, en: change the carrier in an FBP draft}
  words: трек-номер тк в черновике
POST /v1/fbp/draft/direct/timeslot/edit:
  title: {ru: изменить таймслот в черновике FBP, en: change the slot in an FBP draft}
  words: другое время в черновике
POST /v1/fbp/draft/direct/timeslot/get:
  title: {ru: таймслоты для черновика прямой поставки FBP, en: slots for a direct FBP draft}
  words: свободные окна партнёрского склада
POST /v1/fbp/draft/direct/delete:
  title: {ru: удалить черновик прямой поставки FBP, en: delete a direct FBP draft}
  words: убрать черновик
POST /v1/fbp/draft/direct/product/validate:
  title: {ru: проверить товары для прямой поставки FBP, en: validate products for a direct FBP supply}
  words: примет ли партнёрский склад эти товары
POST /v1/fbp/draft/direct/registrate:
  title: {ru: оформить прямую поставку FBP из черновика, en: register a direct FBP draft}
  words: перевести черновик в действующую поставку
POST /v1/fbp/draft/drop-off/create:
  title: {ru: создать черновик drop-off поставки FBP, en: draft a drop-off FBP supply}
  words: сдать поставку в пункт приёма
POST /v1/fbp/draft/drop-off/delete:
  title: {ru: удалить черновик drop-off поставки FBP, en: delete a drop-off FBP draft}
  words: убрать черновик
POST /v1/fbp/draft/drop-off/dlv/edit:
  title: {ru: изменить пункт и дату в черновике drop-off FBP, en: change delivery in a drop-off FBP draft}
  words: детали доставки в черновике
POST /v1/fbp/draft/drop-off/registrate:
  title: {ru: оформить drop-off поставку FBP из черновика, en: register a drop-off FBP draft}
  words: перевести черновик в действующую поставку
POST /v1/fbp/draft/drop-off/province/list:
  title: {ru: провинции для drop-off FBP, en: provinces for FBP drop-off}
  words: в каких провинциях китая есть пункты
POST /v1/fbp/draft/drop-off/point/list:
  title: {ru: пункты drop-off FBP в провинции, en: FBP drop-off points in a province}
  words: куда сдать поставку
POST /v1/fbp/draft/drop-off/point/timetable:
  title: {ru: расписание пункта drop-off для черновика FBP, en: timetable of a point for an FBP draft}
  words: часы работы пункта приёма
POST /v1/fbp/draft/drop-off/product/validate:
  title: {ru: проверить товары для drop-off поставки FBP, en: validate products for a drop-off FBP supply}
  words: примут ли товары через пункт
POST /v1/fbp/draft/pick-up/create:
  title: {ru: создать черновик pick-up поставки FBP, en: draft a pick-up FBP supply}
  words: пусть заберут поставку курьером
POST /v1/fbp/draft/pick-up/delete:
  title: {ru: отменить черновик pick-up поставки FBP, en: delete a pick-up FBP draft}
  words: удалить черновик
POST /v1/fbp/draft/pick-up/dlv/edit:
  title: {ru: изменить черновик pick-up поставки FBP, en: change a pick-up FBP draft}
  words: адрес забора в черновике
POST /v1/fbp/draft/pick-up/product/validate:
  title: {ru: проверить товары для pick-up поставки FBP, en: validate products for a pick-up FBP supply}
  words: заберут ли эти товары
POST /v1/fbp/draft/pick-up/registrate:
  title: {ru: оформить pick-up поставку FBP из черновика, en: register a pick-up FBP draft}
  words: перевести черновик в действующую поставку
POST /v1/fbp/order/direct/cancel:
  title: {ru: отменить прямую поставку FBP, en: cancel a direct FBP supply}
  words: не повезём на партнёрский склад
POST /v1/fbp/order/direct/seller-dlv/edit:
  title: {ru: изменить водителя в поставке FBP, en: change the driver of an FBP supply}
  words: другая машина для доставки своими силами
POST /v1/fbp/order/direct/tpl-dlv/edit:
  title: {ru: изменить транспортную компанию в поставке FBP, en: change the carrier of an FBP supply}
  words: обновить трек-номер тк
POST /v1/fbp/order/direct/timeslot/edit:
  title: {ru: изменить таймслот поставки FBP, en: change the slot of an FBP supply}
  words: перенести поставку на партнёрский склад
POST /v1/fbp/order/direct/timeslot/list:
  title: {ru: таймслоты для поставки FBP, en: slots for an FBP supply}
  words: на когда можно перенести
POST /v1/fbp/order/drop-off/cancel:
  title: {ru: отменить drop-off поставку FBP, en: cancel a drop-off FBP supply}
  words: не будем сдавать в пункт
POST /v1/fbp/order/drop-off/dlv/edit:
  title: {ru: изменить дату drop-off поставки FBP, en: change the date of a drop-off FBP supply}
  words: перенести сдачу в пункт
POST /v1/fbp/order/drop-off/timetable:
  title: {ru: график пункта drop-off для поставки FBP, en: timetable of a point for an FBP supply}
  words: когда работает пункт приёма
POST /v1/fbp/order/pick-up/cancel:
  title: {ru: отменить pick-up поставку FBP, en: cancel a pick-up FBP supply}
  words: забирать не надо
POST /v1/fbp/order/pick-up/dlv/edit:
  title: {ru: изменить точку забора поставки FBP, en: change the pick-up point of an FBP supply}
  words: другой адрес и отправитель
POST /v1/fbp/act-from/create:
  title: {ru: сгенерировать акт приёмки FBP, en: generate an FBP acceptance act}
  words: сформировать акт партнёрского склада
POST /v1/fbp/act-from/get:
  title: {ru: файл акта приёмки FBP, en: file of an FBP acceptance act}
  words: готов ли акт; скачать акт
POST /v1/fbp/act-to/create:
  title: {ru: сгенерировать транспортную накладную FBP, en: generate an FBP waybill}
  words: сформировать накладную на поставку
POST /v1/fbp/act-to/get:
  title: {ru: файл транспортной накладной FBP, en: file of an FBP waybill}
  words: готова ли накладная
POST /v1/fbp/label/create:
  title: {ru: задание на этикетки поставки FBP, en: task for FBP supply labels}
  words: сгенерировать стикеры для партнёрского склада
POST /v1/fbp/label/get:
  title: {ru: файл этикеток поставки FBP, en: file of FBP supply labels}
  words: готовы ли стикеры
