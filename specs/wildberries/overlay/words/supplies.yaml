"POST /api/v3/supplies":
  title: {ru: создать поставку FBS, en: create an FBS supply}
  words: >-
    открыть новую поставку; завести отгрузку на сегодня; сформировать поставку под заказы; new shipment; начать новую
    отгрузку; нужна новая поставка

"GET /api/v3/supplies":
  title: {ru: поставки FBS, en: FBS supplies}
  words: >-
    список моих отгрузок; какие поставки открыты и не закрыты; история поставок со своего склада; list shipments;
    сколько раз отгружались; какие поставки ещё не сданы; активные поставки на сборке

"PATCH /api/marketplace/v3/supplies/{supplyId}/orders":
  title: {ru: добавить заказы в поставку FBS, en: add orders to an FBS supply}
  words: >-
    положить сборочные задания в поставку; закинуть новые заказы в отгрузку; перенести заказ в другую поставку; взять
    заказы фбс в сборку; put orders into a shipment; перекинуть задание в поставку; привязать заказы к поставке;
    подтвердить заказы фбс; move orders to a supply

"GET /api/v3/supplies/{supplyId}":
  title: {ru: сведения о поставке FBS, en: FBS supply details}
  words: >-
    закрыта ли поставка; когда отсканировали поставку; статус отгрузки по номеру; что с поставкой wb-gi; was the
    shipment scanned; приняли ли поставку фбс в сортировочном центре

"DELETE /api/v3/supplies/{supplyId}":
  title: {ru: удалить поставку FBS, en: delete an FBS supply}
  words: >-
    убрать пустую поставку; создал лишнюю отгрузку по ошибке; отменить поставку; delete an empty shipment

"GET /api/marketplace/v3/supplies/{supplyId}/order-ids":
  title: {ru: номера заказов в поставке FBS, en: orders in an FBS supply}
  words: >-
    какие сборочные задания лежат в поставке; что входит в отгрузку; состав поставки фбс; сколько заказов в поставке;
    order ids of a shipment; какие заказы уехали в поставке; что лежит в этой поставке

"PATCH /api/v3/supplies/{supplyId}/deliver":
  title: {ru: передать поставку FBS в доставку, en: hand an FBS supply over for delivery}
  words: >-
    закрыть поставку; всё собрали отправляй поставку; отгрузить и сдать поставку; завершить отгрузку; close and ship the
    supply; поставка готова и машина выезжает; перевести поставку в доставку; dispatch the shipment

"GET /api/v3/supplies/{supplyId}/barcode":
  title: {ru: QR-код поставки FBS, en: FBS supply QR code}
  words: >-
    распечатать штрихкод поставки; куар для сдачи отгрузки; какой код показать на приёмке; стикер на поставку; shipment
    barcode; на воротах просят код поставки

"GET /api/v3/supplies/{supplyId}/trbx":
  title: {ru: короба поставки FBS, en: boxes of an FBS supply}
  words: >-
    сколько коробок в отгрузке; список грузомест; какие короба заведены в поставке; shipment boxes; сколько коробов в
    поставке

"POST /api/v3/supplies/{supplyId}/trbx":
  title: {ru: добавить короба в поставку FBS, en: add boxes to an FBS supply}
  words: >-
    создать грузоместа; завести ещё коробки в отгрузке для пвз; add cargo places

"DELETE /api/v3/supplies/{supplyId}/trbx":
  title: {ru: убрать короба из поставки FBS, en: remove boxes from an FBS supply}
  words: >-
    удалить лишнее грузоместо; убрать коробку из отгрузки; delete cargo places

"POST /api/v3/supplies/{supplyId}/trbx/stickers":
  title: {ru: стикеры коробов FBS, en: FBS box stickers}
  words: >-
    распечатать этикетки на коробки; qr коды грузомест; наклейки на короба поставки; box labels

"POST /api/v1/acceptance/options":
  title: {ru: варианты приёмки на складах WB, en: acceptance options at WB warehouses}
  words: >-
    какие склады примут мой товар; куда можно отвезти эти баркоды; каким типом упаковки можно поставить коробом или
    паллетой; опции приёмки; where can I send these goods; возьмут ли товар на складе; доступные склады для поставки по
    баркодам

"GET /api/v1/warehouses":
  title: {ru: склады WB, en: WB warehouses}
  words: >-
    адреса и режим работы складов вб; список всех складов для поставок фбо; где находится склад и как работает;
    warehouse addresses and hours

"GET /api/v1/transit-tariffs":
  title: {ru: транзитные направления, en: transit routes}
  words: >-
    сколько стоит транзит; поставка через транзитный склад в регион; тарифы транзита; кросс-докинг; transit tariffs;
    через какой склад отправить товар в дальний регион; закинуть товар в другой город через ближний склад

"POST /api/v1/supplies":
  title: {ru: поставки на склады WB, en: supplies to WB warehouses}
  usage: common
  words: >-
    мои поставки фбо; какие поставки запланированы; какие поставки приняты и какие едут; история завозов на склад; когда
    ближайшая поставка; list inbound supplies; поставки на вб за месяц; какие поставки ждут приёмки; что завозили на
    склад; список поставок по статусам и датам; planned and accepted fbo shipments

"GET /api/v1/supplies/{ID}":
  title: {ru: сведения о поставке на склад WB, en: WB warehouse supply details}
  words: >-
    приняли ли поставку; статус поставки по номеру; что с поставкой на складе; детали поставки дата и стоимость её
    приёмки; почему поставку отклонили; inbound supply status; принята ли поставка полностью; разгрузили ли поставку; на
    какой склад и дату поставка

"GET /api/v1/supplies/{ID}/goods":
  title: {ru: товары поставки на склад WB, en: goods of a WB warehouse supply}
  words: >-
    что было в поставке; состав поставки; сколько штук приняли по каждому артикулу; недостача и расхождения при приёмке;
    какие товары не приняли; items in an inbound supply; сверить всё ли приняли по артикулам; сколько заявлено и принято
    по факту; излишки и потери в поставке; how many units were accepted; shortage in a shipment; насчитали меньше чем
    привезли

"GET /api/v1/supplies/{ID}/package":
  title: {ru: короба поставки на склад WB, en: packaging of a WB warehouse supply}
  words: >-
    как упакована поставка; что в каком коробе лежит; шк коробов и раскладка товара; упаковка поставки фбо; inbound
    packing list

"GET /api/marketplace/v3/fbs/shipping-points":
  title: {ru: прежний перечень точек, en: former list of points}
  usage: rare
  words: >-
    старый перечень точек; old list of points

"GET /api/marketplace/v3/fbs/supplies/{supplyId}/shipping-points":
  title: {ru: пункты отгрузки поставки, en: a supply's shipping points}
  words: >-
    куда можно отвезти эту поставку завтра; какой пункт отгрузки выбрать в городе; принимает ли пвз поставку в этот
    день; where to ship this supply

"PATCH /api/marketplace/v3/fbs/supplies/shipping-method":
  title: {ru: указать параметры отгрузки, en: set a supply's shipping parameters}
  words: >-
    выбрать пункт дату и способ отгрузки; перенести дату отгрузки поставки; повезу сам или транспортной компанией;
    сменить пункт отгрузки; set shipping date and point

"PATCH /api/marketplace/v3/fbs/supplies/{supplyId}/orders/transfer":
  title: {ru: вернуть заказы из доставки на сборку, en: take orders back to assembly}
  words: >-
    перенести заказ из закрытой поставки в открытую; забыл положить заказ в закрытую поставку; откатить передачу в
    доставку; transfer an order out of a closed supply

"POST /api/marketplace/v3/fbs/supplies/spot/list":
  title: {ru: данные СПОТ, en: SPOT import data}
  usage: rare
  words: >-
    статус допп; сформирован ли документ о предстоящей поставке; перевозчик для ввоза из еаэс; spot status

"PUT /api/marketplace/v3/fbs/supplies/{supplyId}/spot":
  title: {ru: внести данные СПОТ, en: add SPOT import data}
  usage: rare
  words: >-
    указать перевозчика для ввоза из еаэс; оформить допп; инн перевозчика и номер прицепа; set the carrier for spot

"GET /api/marketplace/v3/fbs/supplies/{supplyId}/stickers/spot":
  title: {ru: QR-код СПОТ, en: SPOT QR code}
  usage: rare
  words: >-
    куар допп для границы; распечатать код спот; spot code for the border

"GET /api/supplies/v1/discrepancies/{supplyId}":
  title: {ru: расхождения при приёмке, en: discrepancies at acceptance}
  words: >-
    пересорт излишки и недостача по коробам; видео приёмки; видеофиксация расхождений; surplus shortage and mis-sorting
    video

"GET /api/supplies/v1/drafts":
  title: {ru: черновики поставок, en: supply drafts}
  words: >-
    какие есть черновики фбо; список черновиков; list my drafts

"POST /api/supplies/v1/drafts":
  title: {ru: создать черновик поставки, en: create a supply draft}
  words: >-
    завести черновик фбо; начать новую поставку на склад вб; start an fbw draft

"DELETE /api/supplies/v1/drafts/{draftId}":
  title: {ru: удалить черновик поставки, en: delete a supply draft}
  words: >-
    убрать ненужный черновик; стереть черновик фбо; discard a draft

"GET /api/supplies/v1/drafts/{draftId}/items":
  title: {ru: товары в черновике, en: goods in a draft}
  words: >-
    что лежит в черновике; состав черновика; draft contents

"POST /api/supplies/v1/drafts/{draftId}/items":
  title: {ru: добавить товары в черновик, en: add goods to a draft}
  words: >-
    заполнить черновик по плану поставки; положить баркоды в черновик; fill a draft

"DELETE /api/supplies/v1/drafts/{draftId}/items":
  title: {ru: убрать товары из черновика, en: remove goods from a draft}
  words: >-
    исключить баркод из черновика; вычеркнуть позицию из черновика; drop a barcode from a draft
