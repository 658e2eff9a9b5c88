"PUT /api/v3/stocks/{warehouseId}":
  title: {ru: изменить остатки на своём складе, en: set stock at own warehouse}
  usage: common
  words: >-
    обновить остатки; поставить количество штук в наличии; обнулить остаток; товар закончился поставь ноль; проставить
    остатки на моём складе; пополнить наличие; загрузить остатки; снять с продажи; update inventory quantity; добавить
    штук на мой склад; пришла партия выставь на фбс; списать остаток; отпуск; поправить количество после инвентаризации;
    увеличить или уменьшить остаток; синхронизировать остатки; вернуть товар в продажу; set the available quantity; zero
    out stock; mark as out of stock; update the unit count; убрать из наличия

"DELETE /api/v3/stocks/{warehouseId}":
  title: {ru: удалить остатки со своего склада, en: delete stock at own warehouse}
  words: >-
    удалить запись об остатке; убрать товар с моего склада совсем; очистить остатки; remove inventory records

"POST /api/v3/stocks/{warehouseId}":
  title: {ru: остатки на своём складе, en: stock at own warehouse}
  usage: common
  words: >-
    сколько товара на моём складе; остатки по фбс; какое наличие выставлено на складе продавца; сколько штук числится у
    меня; my warehouse inventory; how many units at my own warehouse

"GET /api/v3/offices":
  title: {ru: склады WB для привязки, en: WB offices to link to}
  words: >-
    к какому складу можно привязать свой; куда возить заказы по фбс; адреса сортировочных центров и пунктов приёма; куда
    сдавать; офисы wb; drop-off points; в какие пункты отвозить; ближайший сц в городе

"GET /api/v3/warehouses":
  title: {ru: склады продавца, en: own warehouses}
  words: >-
    мои склады; какие склады у меня заведены; id моего склада; список своих складов фбс; list my warehouses; сколько у
    меня складов и как они называются

"POST /api/v3/warehouses":
  title: {ru: создать свой склад, en: create an own warehouse}
  words: >-
    завести новый склад продавца; добавить ещё один склад для фбс; открыть виртуальный склад; add a warehouse

"PUT /api/v3/warehouses/{warehouseId}":
  title: {ru: изменить свой склад, en: edit an own warehouse}
  words: >-
    переименовать склад; перепривязать мой склад к другому сортировочному центру; поменять название склада; сменить
    пункт сдачи; rename a warehouse; переехали и сдаём в другой сц; поменять привязку склада

"DELETE /api/v3/warehouses/{warehouseId}":
  title: {ru: удалить свой склад, en: delete an own warehouse}
  words: >-
    закрыть старый склад; убрать ненужный склад продавца; склад больше не работает; remove a warehouse

"GET /api/v3/dbw/warehouses/{warehouseId}/contacts":
  title: {ru: контакты склада DBW, en: DBW warehouse contacts}
  words: >-
    какие телефоны указаны у склада; кому звонит курьер на складе; контактные лица склада; warehouse phone numbers;
    какой номер указан для курьеров

"PUT /api/v3/dbw/warehouses/{warehouseId}/contacts":
  title: {ru: изменить контакты склада DBW, en: change DBW warehouse contacts}
  words: >-
    поменять телефон склада для курьера; добавить номер кладовщика; обновить контактное лицо склада; update warehouse
    phone

"GET /api/v3/passes/offices":
  title: {ru: склады с пропускным режимом, en: warehouses that need a pass}
  words: >-
    где нужен пропуск; на какие склады не пустят без пропуска; требуется ли пропуск для въезда; where is a pass required

"GET /api/v3/passes":
  title: {ru: пропуска, en: vehicle passes}
  words: >-
    мои пропуска на склад; на какие машины оформлены пропуска; до какого числа действует пропуск водителя; list passes;
    когда истекает пропуск; есть ли действующий пропуск; не истёк ли пропуск

"POST /api/v3/passes":
  title: {ru: оформить пропуск, en: create a vehicle pass}
  words: >-
    заказать пропуск на машину; выписать водителю пропуск на склад; нужен новый пропуск для въезда; create a gate pass;
    нужен пропуск водителю на завтра; get a permit for the driver

"PUT /api/v3/passes/{passId}":
  title: {ru: изменить пропуск, en: edit a vehicle pass}
  words: >-
    поменять номер машины в пропуске; поедет другой водитель; исправить данные пропуска; change the car or driver

"DELETE /api/v3/passes/{passId}":
  title: {ru: удалить пропуск, en: delete a vehicle pass}
  words: >-
    аннулировать пропуск; отменить пропуск водителя; пропуск на машину больше не нужен; revoke a pass; закрыть пропуск
