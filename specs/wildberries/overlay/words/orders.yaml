# The delivery schemes share their words; vocabulary.yaml tells the schemes apart.

"GET /api/v3/orders/new":
  title: {ru: новые заказы FBS, en: new FBS orders}
  usage: common
  words: &new >-
    новые сборочные задания; что нужно собрать; какие заказы ждут сборки; что упаковать и отправить сегодня; пришли ли
    свежие заказы; несобранные необработанные заказы; что упало на сборку; orders to pack; what to assemble; что
    собирать; кто оформил заказ сегодня; what to ship today; много ли работы у упаковщиков; что горит по срокам сборки;
    пришло ли что-то новое; какие заказы ещё не собраны; очередь на сборку; ждут подтверждения; что надо отгрузить
    сейчас; что нападало за ночь; orders waiting to be fulfilled; any incoming orders; сколько висит несобранного

"GET /api/v3/orders":
  title: {ru: заказы FBS, en: FBS orders}
  words: >-
    все сборочные задания за период; история заказов со своего склада; сколько заказов было по фбс за неделю; список
    заданий за месяц; assembly order history; выгрузить сборочные задания за последние дни; заказы фбс с такого по такое
    число

"POST /api/v3/orders/status":
  title: {ru: статусы заказов FBS, en: FBS order statuses}
  words: &status >-
    статус сборочного задания; что с заказом; где сейчас заказ и на каком он этапе; отсортирован ли заказ; дошёл ли
    заказ до покупателя; не отменил ли клиент заказ; отследить заказ; track an order status; приняты ли сданные заказы;
    заказ ещё активен или отменён; доехал ли заказ; получен или выкуплен ли заказ; проверить статусы заданий; доставлены
    ли заказы; where is this order now; has the order been delivered or cancelled; has the order been sorted

"GET /api/v3/supplies/orders/reshipment":
  title: {ru: заказы FBS для повторной отгрузки, en: FBS orders to ship again}
  words: >-
    что нужно отгрузить заново; какие задания не отсканировали на приёмке; что довезти; переотгрузка; заказы которые
    надо отправить ещё раз; reshipment; посылки потеряли при сканировании; что не доехало и надо отправить по новой

"PATCH /api/v3/orders/{orderId}/cancel":
  title: {ru: отменить заказ FBS, en: cancel an FBS order}
  words: &cancel >-
    отменить сборочное задание; товара нет отмени заказ; не могу собрать заказ; отмена заказа продавцом; не сможем
    выполнить заказ; cancel an order; нечего отгружать; снять заказ; товар закончился или бракованный а заказ висит;
    отклонить заказ; cannot fulfil this order

"POST /api/v3/orders/stickers":
  title: {ru: стикеры заказов FBS, en: FBS order stickers}
  words: &stickers >-
    распечатать этикетки на заказы; наклейки для сборочных заданий; что клеить на заказ; штрихкод или qr заказа для
    печати; print shipping labels; pdf или png с этикетками; получить стикер задания; ярлык на посылку

"POST /api/marketplace/v3/orders/meta":
  title: {ru: коды маркировки заказов FBS, en: marking codes of FBS orders}
  words: &meta >-
    какая маркировка привязана к заказу; метаданные сборочного задания; какой киз уин imei gtin указан в заказе; прошёл
    ли код проверку; нужна ли заданию маркировка; order metadata and identifiers; какие коды закреплены за заказом;
    заполнена ли маркировка; где не хватает кодов маркировки; проверить маркировку перед отправкой; внесён ли честный
    знак; ошибки проверки кодов; which marking codes are attached

"DELETE /api/v3/orders/{orderId}/meta":
  title: {ru: убрать маркировку с заказа FBS, en: remove marking from an FBS order}
  words: &unmark >-
    удалить код маркировки из сборочного задания; отвязать ошибочный киз от заказа; стереть неверный imei уин gtin;
    очистить метаданные; delete order metadata; сбросить imei; открепить уин или gtin; вбили не тот код сними его;
    detach a wrong marking code

"PUT /api/v3/orders/{orderId}/meta/sgtin":
  title: {ru: указать «Честный знак» для заказа FBS, en: attach a Chestny Znak code to an FBS order}
  words: &sgtin >-
    привязать киз к заказу; добавить код маркировки в сборочное задание; передать честный знак; внести датаматрикс;
    attach sgtin; промаркировать заказ; закрепить коды честного знака за заданием; отсканировал код

"PUT /api/v3/orders/{orderId}/meta/uin":
  title: {ru: указать УИН для заказа FBS, en: attach a UIN to an FBS order}
  words: &uin >-
    привязать уин к заказу; добавить номер ювелирного изделия в сборочное задание; set jewellery uin

"PUT /api/v3/orders/{orderId}/meta/imei":
  title: {ru: указать IMEI для заказа FBS, en: attach an IMEI to an FBS order}
  words: &imei >-
    привязать imei к заказу; добавить серийный номер смартфона в сборочное задание; set device imei

"PUT /api/v3/orders/{orderId}/meta/gtin":
  title: {ru: указать GTIN для заказа FBS, en: attach a GTIN to an FBS order}
  words: &gtin >-
    привязать gtin к заказу; добавить код товара для беларуси в сборочное задание; set gtin

"PUT /api/v3/orders/{orderId}/meta/expiration":
  title: {ru: указать срок годности для заказа FBS, en: set the expiry date of an FBS order}
  words: >-
    добавить срок годности в сборочное задание; проставить дату годен до; товар скоропортящийся; best before date; shelf
    life

"PUT /api/marketplace/v3/orders/{orderId}/meta/customs-declaration":
  title: {ru: указать таможенную декларацию для заказа FBS, en: attach a customs declaration to an FBS order}
  words: &customs >-
    привязать номер гтд к заказу; добавить дт в сборочное задание; декларация на импортный товар; set customs
    declaration number

"POST /api/v3/orders/stickers/cross-border":
  title: {ru: стикеры трансграничных заказов, en: cross-border order stickers}
  words: >-
    этикетки для заказов из-за рубежа; распечатать наклейки кроссбордер; international shipping labels

"POST /api/v3/orders/status/history":
  title: {ru: статусы трансграничных заказов, en: cross-border order tracking}
  words: >-
    история статусов заказа; путь посылки из-за рубежа; отследить кроссбордер заказ; как менялся статус задания;
    international order status history

"POST /api/v3/orders/client":
  title: {ru: данные покупателей трансграничных заказов, en: buyers of cross-border orders}
  words: >-
    кто покупатель заказа из турции; фио и телефон клиента по заказу фбс; данные получателя кроссбордер; customer
    details

"GET /api/marketplace/v3/fbs/orders/archive":
  title: {ru: архивные заказы FBS, en: archived FBS orders}
  words: >-
    старые сборочные задания; заказы фбс старше трёх месяцев; архив заданий за прошлый год; задания полгода назад; old
    assembly orders

"GET /api/v3/dbw/orders/new":
  title: {ru: новые заказы DBW, en: new DBW orders}
  words: *new

"GET /api/v3/dbw/orders":
  title: {ru: завершённые заказы DBW, en: completed DBW orders}
  words: &done >-
    выполненные сборочные задания за период; история заказов за месяц; закрытые проданные и отменённые заказы; сколько
    заказов было за прошлую неделю; архив доставленных и выданных заказов; past finished orders; сколько заказов
    выполнили; список доставленных

"POST /api/v3/dbw/orders/delivery-date":
  title: {ru: сроки доставки заказов DBW, en: DBW delivery times}
  words: &when >-
    когда доставить заказ; на какую дату и время покупатель выбрал доставку; интервал доставки; к какому часу и в какой
    день везти; delivery date and time slot; на когда назначена доставка; когда клиент ждёт заказ; желаемое время; when
    does the customer expect the order

"POST /api/marketplace/v3/dbw/orders/client":
  title: {ru: данные покупателей DBW, en: DBW buyers}
  words: &buyer >-
    телефон и имя покупателя; как связаться с клиентом по заказу; кто заказал; контакты получателя; позвонить
    покупателю; customer name and phone; адрес клиента; как зовут заказчика; how to contact the buyer

"POST /api/v3/dbw/orders/status":
  title: {ru: статусы заказов DBW, en: DBW order statuses}
  words: *status

"PATCH /api/v3/dbw/orders/{orderId}/confirm":
  title: {ru: взять заказ DBW в сборку, en: start assembling a DBW order}
  words: &confirm >-
    подтвердить заказ; принять новый заказ в работу; перевести задание на сборку; начать собирать; confirm and accept an
    order; поменять статус на сборку; взять в работу; начинаем сборку; start packing the order; ставь сборку

"POST /api/v3/dbw/orders/stickers":
  title: {ru: стикеры заказов DBW, en: DBW order stickers}
  words: *stickers

"POST /api/marketplace/v3/dbw/orders/status/deliver":
  title: {ru: передать заказы DBW в доставку, en: hand DBW orders over for delivery}
  words: &deliver >-
    заказ собран переведи в доставку; отметить что заказ отправлен; отдал заказ курьеру; заказ уехал и в пути; отгрузить
    заказ; mark as shipped; out for delivery; повёз заказ клиенту; курьер выехал; поменять статус на в доставке; курьер
    забрал посылку; передать в доставку

"POST /api/v3/dbw/orders/courier":
  title: {ru: данные курьеров DBW, en: DBW couriers}
  words: >-
    когда приедет курьер; телефон курьера и номер машины; кто заберёт заказ; назначен ли курьер; как связаться с
    курьером; courier contact and arrival; на какой машине приедут за заказом; во сколько ждать курьера; имя курьера;
    who is coming to collect the order

"PATCH /api/v3/dbw/orders/{orderId}/cancel":
  title: {ru: отменить заказ DBW, en: cancel a DBW order}
  words: *cancel

"POST /api/marketplace/v3/dbw/orders/meta/details":
  title: {ru: коды маркировки заказов DBW, en: marking codes of DBW orders}
  words: *meta

"POST /api/marketplace/v3/dbw/orders/meta/delete":
  title: {ru: убрать маркировку с заказов DBW, en: remove marking from DBW orders}
  words: *unmark

"POST /api/marketplace/v3/dbw/orders/meta/sgtin":
  title: {ru: указать «Честный знак» для заказов DBW, en: attach Chestny Znak codes to DBW orders}
  words: *sgtin

"PUT /api/v3/dbw/orders/{orderId}/meta/uin":
  title: {ru: указать УИН для заказа DBW, en: attach a UIN to a DBW order}
  words: *uin

"PUT /api/v3/dbw/orders/{orderId}/meta/imei":
  title: {ru: указать IMEI для заказа DBW, en: attach an IMEI to a DBW order}
  words: *imei

"PUT /api/v3/dbw/orders/{orderId}/meta/gtin":
  title: {ru: указать GTIN для заказа DBW, en: attach a GTIN to a DBW order}
  words: *gtin

"GET /api/v3/dbs/orders/new":
  title: {ru: новые заказы DBS, en: new DBS orders}
  words: *new

"GET /api/v3/dbs/orders":
  title: {ru: завершённые заказы DBS, en: completed DBS orders}
  words: *done

"POST /api/marketplace/v3/dbs/orders/final-price":
  title: {ru: суммы к оплате по заказам DBS, en: amounts due on DBS orders}
  words: &due >-
    сколько покупатель должен заплатить за заказ; итоговая цена заказа со скидками и кешбэком; сколько денег взять с
    клиента; какую сумму пробить в чеке; final order price; сколько клиент реально платит; сумма к оплате; цена продавца
    в заказе; how much does the customer pay; сколько брать с клиента

"POST /api/v3/dbs/groups/info":
  title: {ru: сведения о платной доставке DBS, en: DBS paid delivery}
  words: >-
    сколько покупатель заплатил за доставку; стоимость доставки группы заказов; платная доставка; delivery fee paid by
    the buyer

"POST /api/v3/dbs/orders/client":
  title: {ru: данные покупателей DBS, en: DBS buyers}
  words: *buyer

"POST /api/marketplace/v3/dbs/orders/b2b/info":
  title: {ru: реквизиты покупателей-юрлиц DBS, en: DBS business buyers}
  words: >-
    инн и кпп покупателя; какая организация сделала заказ; данные клиента b2b; заказ от юрлица; company details of the
    buyer; реквизиты ооо или ип для счёта и закрывающих

"POST /api/v3/dbs/orders/delivery-date":
  title: {ru: сроки доставки заказов DBS, en: DBS delivery times}
  words: *when

"POST /api/marketplace/v3/dbs/orders/status/info":
  title: {ru: статусы заказов DBS, en: DBS order statuses}
  words: *status

"POST /api/marketplace/v3/dbs/orders/status/cancel":
  title: {ru: отменить заказы DBS, en: cancel DBS orders}
  words: *cancel

"POST /api/marketplace/v3/dbs/orders/status/confirm":
  title: {ru: взять заказы DBS в сборку, en: start assembling DBS orders}
  words: *confirm

"POST /api/marketplace/v3/dbs/orders/stickers":
  title: {ru: стикеры заказов DBS для ПВЗ, en: DBS order stickers}
  words: *stickers

"POST /api/marketplace/v3/dbs/orders/status/deliver":
  title: {ru: передать заказы DBS в доставку, en: send DBS orders out for delivery}
  words: *deliver

"POST /api/marketplace/v3/dbs/orders/status/receive":
  title: {ru: отметить заказы DBS полученными, en: mark DBS orders as received}
  words: &receive >-
    покупатель получил заказ; клиент забрал товар; вручили заказ закрой его по коду; отметить что заказ доставлен и
    выдан; подтвердить получение; покупатель принял заказ; mark as delivered and handed over; отдали заказ клиенту;
    заказ вручён; клиент пришёл и забрал; провести выдачу; завершить заказ как проданный; the customer got the order

"POST /api/marketplace/v3/dbs/orders/status/reject":
  title: {ru: отметить отказ от заказов DBS, en: mark DBS orders as refused}
  words: &reject >-
    покупатель отказался от заказа; клиент не взял товар при получении; оформить отказ; клиент передумал и не стал
    забирать; customer refused the order; не подошёл размер и клиент не берёт; не открыл дверь; не выкупил заказ;
    зафиксировать невыкуп; the buyer declined to take it

"POST /api/marketplace/v3/dbs/orders/meta/details":
  title: {ru: коды маркировки заказов DBS, en: marking codes of DBS orders}
  words: *meta

"POST /api/marketplace/v3/dbs/orders/meta/delete":
  title: {ru: убрать маркировку с заказов DBS, en: remove marking from DBS orders}
  words: *unmark

"POST /api/marketplace/v3/dbs/orders/meta/sgtin":
  title: {ru: указать «Честный знак» для заказов DBS, en: attach Chestny Znak codes to DBS orders}
  words: *sgtin

"POST /api/marketplace/v3/dbs/orders/meta/uin":
  title: {ru: указать УИН для заказов DBS, en: attach UINs to DBS orders}
  words: *uin

"POST /api/marketplace/v3/dbs/orders/meta/imei":
  title: {ru: указать IMEI для заказов DBS, en: attach IMEIs to DBS orders}
  words: *imei

"POST /api/marketplace/v3/dbs/orders/meta/gtin":
  title: {ru: указать GTIN для заказов DBS, en: attach GTINs to DBS orders}
  words: *gtin

"POST /api/marketplace/v3/dbs/orders/meta/customs-declaration":
  title: {ru: указать таможенные декларации для заказов DBS, en: attach customs declarations to DBS orders}
  words: *customs

"GET /api/v3/click-collect/orders/new":
  title: {ru: новые заказы на самовывоз, en: new pickup orders}
  words: *new

"GET /api/v3/click-collect/orders":
  title: {ru: завершённые заказы на самовывоз, en: completed pickup orders}
  words: *done

"POST /api/marketplace/v3/click-collect/orders/final-price":
  title: {ru: суммы к оплате по самовывозу, en: amounts due on pickup orders}
  words: *due

"POST /api/marketplace/v3/click-collect/orders/status/confirm":
  title: {ru: взять заказы на самовывоз в сборку, en: start assembling pickup orders}
  words: *confirm

"POST /api/marketplace/v3/click-collect/orders/status/prepare":
  title: {ru: отметить заказы готовыми к выдаче, en: mark pickup orders as ready}
  words: >-
    заказ собран можно забирать; сообщить покупателю что заказ готов и ждёт в магазине; пусть клиент приходит; ready for
    collection; поставить статус готов к выдаче; собрали пусть приезжает; уведомить что за заказом можно подъезжать;
    заказ ждёт покупателя; tell the customer it is ready; the order is packed notify the buyer

"POST /api/v3/click-collect/orders/client":
  title: {ru: данные покупателей на самовывоз, en: pickup buyers}
  words: *buyer

"POST /api/v3/click-collect/orders/client/identity":
  title: {ru: результаты проверки кода покупателя, en: buyer code check}
  words: >-
    проверить код получения; клиент пришёл и назвал код; его ли это заказ; сверить код перед выдачей; тот ли человек
    забирает заказ; принадлежит ли заказ покупателю; verify the customer's identity; покупатель продиктовал цифры можно
    ли отдавать; верный ли код; check the pickup code

"POST /api/marketplace/v3/click-collect/orders/status/receive":
  title: {ru: отметить заказы на самовывоз выданными, en: mark pickup orders as collected}
  words: *receive

"POST /api/marketplace/v3/click-collect/orders/status/reject":
  title: {ru: отметить отказ от заказов на самовывоз, en: mark pickup orders as refused}
  words: *reject

"POST /api/marketplace/v3/click-collect/orders/status/info":
  title: {ru: статусы заказов на самовывоз, en: pickup order statuses}
  words: *status

"POST /api/marketplace/v3/click-collect/orders/status/cancel":
  title: {ru: отменить заказы на самовывоз, en: cancel pickup orders}
  words: *cancel

"POST /api/marketplace/v3/click-collect/orders/meta/details":
  title: {ru: коды маркировки заказов на самовывоз, en: marking codes of pickup orders}
  words: *meta

"POST /api/marketplace/v3/click-collect/orders/meta/delete":
  title: {ru: убрать маркировку с заказов на самовывоз, en: remove marking from pickup orders}
  words: *unmark

"POST /api/marketplace/v3/click-collect/orders/meta/sgtin":
  title: {ru: указать «Честный знак» для самовывоза, en: attach Chestny Znak codes to pickup orders}
  words: *sgtin

"POST /api/marketplace/v3/click-collect/orders/meta/uin":
  title: {ru: указать УИН для самовывоза, en: attach UINs to pickup orders}
  words: *uin

"POST /api/marketplace/v3/click-collect/orders/meta/imei":
  title: {ru: указать IMEI для самовывоза, en: attach IMEIs to pickup orders}
  words: *imei

"POST /api/marketplace/v3/click-collect/orders/meta/gtin":
  title: {ru: указать GTIN для самовывоза, en: attach GTINs to pickup orders}
  words: *gtin

"POST /api/marketplace/v3/click-collect/orders/meta/customs-declaration":
  title: {ru: указать таможенные декларации для самовывоза, en: attach customs declarations to pickup orders}
  words: *customs
