POST /v2/warehouse/list:
  title: {ru: свои склады FBS и rFBS, en: own FBS and rFBS warehouses}
  usage: common
  words: список моих складов; какие склады у нас заведены; id и статус склада
POST /v2/delivery-method/list:
  title: {ru: методы доставки склада rFBS, en: delivery methods of an rFBS warehouse}
  words: какие способы доставки настроены
POST /v1/delivery-method/return/settings/get:
  title: {ru: настройки возвратов метода доставки rFBS, en: return settings of a delivery method}
  words: как покупатели возвращают товар при своей доставке
POST /v1/warehouse/operation/status:
  title: {ru: статус операции со складом, en: status of a warehouse operation}
  usage: rare
  words: создался ли склад; применились ли изменения склада
POST /v1/warehouse/archive:
  title: {ru: перенести склад в архив, en: archive a warehouse}
  words: закрыть свой склад; отключить ненужный склад
POST /v1/warehouse/unarchive:
  title: {ru: вернуть склад из архива, en: restore a warehouse}
  words: разархивировать свой склад
POST /v1/warehouse/invalid-products/get:
  title: {ru: товары с ограничениями доставки со склада, en: products a warehouse cannot ship}
  words: какие товары не проходят по габаритам для склада
POST /v1/warehouse/warehouses-with-invalid-products:
  title: {ru: склады с недоступными для доставки товарами, en: warehouses with restricted products}
  words: на каких складах есть товары с ограничениями
POST /v1/warehouse/ozon/list:
  title: {ru: склады Ozon, en: Ozon's warehouses}
  words: адреса фулфилментов и сортировочных центров озона
POST /v1/warehouse/fbs/create/drop-off/list:
  title: {ru: пункты drop-off для нового склада, en: drop-off points for a new warehouse}
  words: куда можно сдавать заказы фбс; пункты приёма рядом при создании склада
POST /v1/warehouse/fbs/update/drop-off/list:
  title: {ru: пункты drop-off для изменения склада, en: drop-off points for an existing warehouse}
  words: на какой пункт приёма можно перейти
POST /v1/warehouse/fbs/create/drop-off/timeslot/list:
  title: {ru: таймслоты drop-off для нового склада, en: drop-off slots for a new warehouse}
  usage: rare
  words: время сдачи заказов при создании склада
POST /v1/warehouse/fbs/update/drop-off/timeslot/list:
  title: {ru: таймслоты drop-off для изменения склада, en: drop-off slots for an existing warehouse}
  usage: rare
  words: другое время сдачи заказов в пункт
POST /v1/warehouse/fbs/create/pick-up/timeslot/list:
  title: {ru: таймслоты pick-up для нового склада, en: pick-up slots for a new warehouse}
  usage: rare
  words: время приезда курьера при создании склада
POST /v1/warehouse/fbs/update/pick-up/timeslot/list:
  title: {ru: таймслоты pick-up для изменения склада, en: pick-up slots for an existing warehouse}
  usage: rare
  words: другое время приезда курьера
POST /v1/warehouse/fbs/create:
  title: {ru: создать склад FBS, en: create an FBS warehouse}
  words: завести новый свой склад; добавить склад
POST /v1/warehouse/fbs/update:
  title: {ru: изменить склад FBS, en: change an FBS warehouse}
  words: переименовать склад; поменять рабочие дни телефон или адрес склада
POST /v1/warehouse/fbs/first-mile/update:
  title: {ru: изменить первую милю склада, en: change a warehouse's first mile}
  words: сменить пункт отгрузки; перейти на забор курьером; поменять способ отгрузки
POST /v1/warehouse/fbs/create/return-point/list:
  title: {ru: пункты возврата для нового склада, en: return points for a new warehouse}
  words: куда будут приходить возвраты при создании склада
POST /v1/warehouse/fbs/update/return-point/list:
  title: {ru: пункты возврата для изменения склада, en: return points for an existing warehouse}
  words: на какой пункт возвратов можно поменять
POST /v1/warehouse/rfbs/return-point/list:
  title: {ru: пункты возврата для склада rFBS, en: return points for an rFBS warehouse}
  words: куда получать возвраты realfbs
POST /v1/warehouse/fbs/return-mile/info:
  title: {ru: возвратная миля склада, en: return mile of a warehouse}
  words: в какой пункт сейчас приходят возвраты склада
POST /v1/warehouse/fbs/return-mile/check:
  title: {ru: необходимость возвратной мили, en: whether a return mile is needed}
  usage: rare
  words: нужно ли указывать пункт возврата для склада
POST /v1/warehouse/fbs/pickup/courier/create:
  title: {ru: вызвать курьера за отгрузкой, en: call a courier for a shipment}
  words: заказать забор заказов со склада pick-up
POST /v1/warehouse/fbs/pickup/courier/cancel:
  title: {ru: отменить вызов курьера, en: cancel a courier call}
  words: курьер сегодня не нужен; отменить забор
POST /v1/warehouse/fbs/pickup/history/list:
  title: {ru: история отгрузок курьерам, en: history of courier pick-ups}
  words: когда курьер забирал заказы
POST /v1/warehouse/fbs/pickup/planning/list:
  title: {ru: склады для планирования забора курьером, en: warehouses for planning a pick-up}
  words: на какие склады можно вызвать курьера; когда ближайший забор
POST /v1/warehouse/erfbs/aggregator/create:
  title: {ru: создать склад rFBS Express с партнёрами Ozon, en: create an express warehouse with Ozon's partners}
  words: новый экспресс склад с доставкой партнёрами
POST /v1/warehouse/erfbs/update:
  title: {ru: изменить склад rFBS Express, en: change an express warehouse}
  words: поменять расписание или минимальный заказ экспресс склада
POST /v1/warehouse/erfbs/aggregator/delivery-method/update:
  title: {ru: изменить метод доставки партнёрами Ozon, en: change a partner delivery method}
  words: стоимость и время сборки экспресс доставки
POST /v1/warehouse/erfbs/non-integrated/create:
  title: {ru: создать склад rFBS Express со своей доставкой, en: create an express warehouse with own delivery}
  words: новый склад со своими курьерами или сторонней службой
POST /v1/warehouse/erfbs/non-integrated/delivery-method/update:
  title: {ru: изменить метод своей доставки, en: change an own delivery method}
  words: настройки доставки своими курьерами или сторонней службой
POST /v1/warehouse/rfbs/pause:
  title: {ru: поставить склад rFBS на паузу, en: pause an rFBS warehouse}
  words: приостановить приём заказов на время отпуска
POST /v1/warehouse/rfbs/unpause:
  title: {ru: снять склад rFBS с паузы, en: resume an rFBS warehouse}
  words: возобновить работу склада
POST /v1/polygon/create:
  title: {ru: создать полигон доставки, en: create a delivery polygon}
  words: нарисовать новую зону доставки по координатам
POST /v2/polygon/bind:
  title: {ru: привязать полигон к методу доставки, en: bind a polygon to a delivery method}
  words: связать зону доставки со складом
POST /v1/polygon/delete:
  title: {ru: удалить полигон доставки, en: delete a delivery polygon}
  words: убрать зону доставки
POST /v1/polygon/list:
  title: {ru: полигоны доставки, en: delivery polygons}
  words: какие зоны доставки настроены
POST /v1/polygon/time/coordinates/update:
  title: {ru: изменить границы полигона, en: change a polygon's coordinates}
  words: расширить зону доставки; обновить координаты
POST /v1/polygon/time/set:
  title: {ru: изменить время доставки в полигоне, en: change delivery time in a polygon}
  words: за сколько минут доставляем в зоне
