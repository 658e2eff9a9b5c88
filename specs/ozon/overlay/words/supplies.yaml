POST /v1/supply-order/status/counter:
  title: {ru: число заявок на поставку по статусам, en: supply order counts}
  words: сколько поставок в каждом статусе
POST /v1/supply-order/bundle:
  title: {ru: состав поставки, en: contents of a supply}
  words: какие товары и сколько в поставке фбо
POST /v3/supply-order/list:
  title: {ru: заявки на поставку FBO, en: FBO supply orders}
  usage: common
  words: мои поставки на склад озона; какие поставки в пути или на приёмке; список поставок
POST /v3/supply-order/get:
  title: {ru: сведения о заявках на поставку, en: supply orders by id}
  words: статус поставки по номеру; на какой склад и когда едет; приняли ли поставку
POST /v1/supply-order/details:
  title: {ru: подробности заявки на поставку, en: details of a supply order}
  words: всё о поставке с машиной и таймслотом; что в заявке можно изменить
POST /v2/supply-order/timeslot/list:
  title: {ru: свободные интервалы для заявки на поставку, en: free slots for a supply order}
  words: на какие даты можно перенести поставку; доступные таймслоты
POST /v1/supply-order/timeslot/update:
  title: {ru: перенести поставку на другой интервал, en: move a supply to another slot}
  words: поменять таймслот или дату поставки фбо
POST /v1/supply-order/timeslot/status:
  title: {ru: статус переноса интервала поставки, en: status of a slot change}
  usage: rare
  words: поменялся ли таймслот
POST /v1/supply-order/pass/create:
  title: {ru: указать водителя и машину для поставки, en: set a supply's driver and vehicle}
  words: данные автомобиля для пропуска на поставку фбо
POST /v1/supply-order/pass/status:
  title: {ru: статус данных о водителе поставки, en: status of a supply's driver details}
  usage: rare
  words: приняли ли данные машины
GET /v1/supplier/available_warehouses:
  title: {ru: загруженность складов Ozon, en: load of Ozon's warehouses}
  words: какой склад сейчас принимает поставки; где свободнее; ближайшая дата приёмки
POST /v1/cluster/list:
  title: {ru: кластеры и их склады, en: clusters and their warehouses}
  words: какие склады входят в кластер; список кластеров озона
POST /v2/cluster/list:
  title: {ru: макролокальные кластеры, en: macrolocal clusters}
  words: идентификаторы макрокластеров для поставки
POST /v1/warehouse/fbo/list:
  title: {ru: точки отгрузки поставки, en: drop-off points for a supply}
  words: куда сдать поставку кросс-докингом; найти пункт приёма фбо в городе
POST /v1/warehouse/fbo/seller/list:
  title: {ru: склады продавца для забора поставок FBO, en: seller warehouses for FBO pick-up}
  words: откуда озон заберёт поставку
POST /v1/draft/crossdock/create:
  title: {ru: создать черновик поставки кросс-докингом, en: draft a cross-dock supply}
  words: отправить товар через транзитный пункт; кроссдок
POST /v1/draft/direct/create:
  title: {ru: создать черновик прямой поставки FBO, en: draft a direct FBO supply}
  usage: common
  words: новая поставка на склад озона; запланировать завоз товара
POST /v1/draft/multi-cluster/create:
  title: {ru: создать черновик поставки в несколько кластеров, en: draft a multi-cluster supply}
  words: мультикластерная поставка; развезти сразу по регионам
POST /v2/draft/create/info:
  title: {ru: расчёт черновика поставки, en: result of a supply draft}
  words: какие склады примут товар по черновику
POST /v2/draft/timeslot/info:
  title: {ru: таймслоты для черновика поставки, en: slots for a supply draft}
  words: свободные окна и даты для новой поставки
POST /v2/draft/supply/create:
  title: {ru: создать заявку на поставку из черновика, en: create a supply order from a draft}
  words: оформить поставку; забронировать слот
POST /v2/draft/supply/create/status:
  title: {ru: статус создания заявки на поставку, en: status of creating a supply order}
  usage: rare
  words: создалась ли заявка из черновика
POST /v1/supply-order/cancel:
  title: {ru: отменить заявку на поставку FBO, en: cancel an FBO supply order}
  words: не повезём поставку на склад озона
POST /v1/supply-order/cancel/status:
  title: {ru: статус отмены заявки на поставку, en: status of a supply cancellation}
  usage: rare
  words: отменилась ли поставка
POST /v1/supply-order/content/update:
  title: {ru: изменить состав поставки, en: change a supply's contents}
  words: поменять количество товаров в заявке; добавить или убрать товар из поставки
POST /v1/supply-order/content/update/status:
  title: {ru: статус изменения состава поставки, en: status of a contents change}
  usage: rare
  words: применился ли новый состав
POST /v1/supply-order/content/update/validation:
  title: {ru: проверка нового состава поставки, en: validation of new contents}
  usage: rare
  words: какие товары склад не примет после редактирования
POST /v1/supply-order/act/summary/get:
  title: {ru: акты приёмки поставки FBO, en: acceptance acts of an FBO supply}
  words: итоги приёмки; сколько приняли по акту; есть ли расхождения
POST /v1/supply-order/act/product/get:
  title: {ru: товары в акте приёмки поставки, en: products in an acceptance act}
  words: недостача излишки и брак по артикулам при приёмке
POST /v1/supply-order/act/accept:
  title: {ru: согласовать акт приёмки поставки, en: accept an acceptance act}
  words: подписать акт фбо
POST /v1/supply-order/act/accept/status:
  title: {ru: статус согласования акта, en: status of accepting an act}
  usage: rare
  words: согласовался ли акт
POST /v1/supply-order/shipment-plan-compliance/get:
  title: {ru: выполнение плана отгрузок, en: compliance with the supply plan}
  words: процент выполнения плана поставок; есть ли ограничения за срывы
POST /v1/cargoes/create:
  title: {ru: задать грузоместа поставки FBO, en: set the cargoes of an FBO supply}
  words: указать короба и палеты в поставке; разложить товары по коробкам
POST /v2/cargoes/create/info:
  title: {ru: результат установки грузомест поставки, en: result of setting cargoes}
  usage: rare
  words: создались ли короба
POST /v1/cargoes/get:
  title: {ru: грузоместа поставки FBO, en: cargoes of an FBO supply}
  words: какие короба и палеты в поставке
POST /v2/cargoes/get:
  title: {ru: грузоместа поставки вместе с транспортными, en: cargoes with transport cargoes}
  words: информация о коробах и палетах по идентификаторам
POST /v1/cargoes/supplies/get:
  title: {ru: грузоместа в нескольких поставках, en: cargoes across supplies}
  words: какие короба на каких палетах в поставках
POST /v1/cargoes/delete:
  title: {ru: удалить грузоместо поставки FBO, en: delete a cargo of an FBO supply}
  words: убрать короб из заявки на поставку
POST /v1/cargoes/delete/status:
  title: {ru: статус удаления грузоместа поставки, en: status of deleting a cargo}
  usage: rare
  words: удалился ли короб
POST /v2/cargoes/delete:
  title: {ru: удалить грузоместа вместе с транспортными, en: delete cargoes and transport cargoes}
  words: убрать палету с коробами из поставки
POST /v2/cargoes/delete/status:
  title: {ru: статус удаления транспортных грузомест, en: status of deleting transport cargoes}
  usage: rare
  words: удалилась ли палета
POST /v1/cargoes/rules/get:
  title: {ru: чек-лист грузомест поставки, en: cargo checklist of a supply}
  words: правильно ли заполнены короба; правила и требования к грузоместам
POST /v1/cargoes-label/create:
  title: {ru: задание на этикетки грузомест FBO, en: task for FBO cargo labels}
  words: сгенерировать и распечатать стикеры на короба поставки
POST /v1/cargoes-label/get:
  title: {ru: файл этикеток грузомест FBO, en: file of FBO cargo labels}
  words: скачать готовые наклейки на короба поставки
POST /v1/cargoes/transport/activate:
  title: {ru: включить или выключить транспортные грузоместа, en: turn transport cargoes on or off}
  words: везти короба поставки на палетах
POST /v1/cargoes/transport/activate/status:
  title: {ru: статус включения транспортных грузомест, en: status of switching transport cargoes}
  usage: rare
  words: включился ли режим палет
POST /v1/cargoes/transport/create:
  title: {ru: создать транспортное грузоместо, en: create a transport cargo}
  words: добавить палету в поставку
POST /v1/cargoes/transport/create/status:
  title: {ru: статус создания транспортного грузоместа, en: status of creating a transport cargo}
  usage: rare
  words: создалась ли палета
POST /v1/cargoes/transport/bind:
  title: {ru: связать короба с транспортным грузоместом, en: bind cargoes to a transport cargo}
  words: привязать или отвязать коробки от палеты в поставке
POST /v1/cargoes/transport/bind/status:
  title: {ru: статус связывания грузомест, en: status of binding cargoes}
  usage: rare
  words: привязались ли короба к палете
POST /v1/cargoes/label/transport-by-order/create:
  title: {ru: задание на этикетки транспортных грузомест всей заявки, en: task for transport labels of an order}
  words: сгенерировать стикеры на все палеты поставки
POST /v1/cargoes/label/transport-by-order/status:
  title: {ru: файл этикеток транспортных грузомест всей заявки, en: file of transport labels of an order}
  usage: rare
  words: готовы ли стикеры на все палеты
POST /v1/cargoes/label/transport/create:
  title: {ru: задание на этикетки выбранных транспортных грузомест, en: task for labels of chosen transport cargoes}
  words: сгенерировать стикер на одну палету
POST /v1/cargoes/label/transport/status:
  title: {ru: файл этикеток выбранных транспортных грузомест, en: file of labels of chosen transport cargoes}
  usage: rare
  words: готов ли стикер на палету
