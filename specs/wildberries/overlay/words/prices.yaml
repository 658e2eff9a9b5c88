"POST /api/v2/upload/task":
  title: {ru: изменить цены и скидки, en: change prices and discounts}
  usage: common
  words: >-
    поднять цену на товар; снизить цену; поставить скидку в процентах; убрать скидку; сделать дешевле или дороже;
    переоценка ассортимента; уценить неликвид; вернуть старую цену; загрузить новый прайс; set a price; reprice
    products; apply a discount; поменять цену; скинуть процентов; сделать товар по новой цене в рублях; пусть товар
    стоит меньше; опустить цену до уровня конкурентов; прибавить проценты ко всем ценам; отменить скидку; увеличить
    скидку; выйти из акции подняв цену; raise or cut prices by a percentage; make it cheaper; remove the discount; take
    a percent off

"POST /api/v2/upload/task/size":
  title: {ru: изменить цены размеров, en: change prices by size}
  words: >-
    поставить разные цены на размеры; поднять цену только на один размер; сделать большой размер дороже; поразмерная
    цена; set a price per size; выставить размеру отдельную цену; make one size more expensive

"POST /api/v2/upload/task/club-discount":
  title: {ru: изменить скидки WB Клуба, en: change WB Club discounts}
  words: >-
    поставить клубную скидку; скидка для подписчиков клуба; убрать скидку участникам клуба; set a club discount

"POST /api/discounts-prices/v1/upload/task/b2b/wholesale":
  title: {ru: изменить оптовые скидки, en: change wholesale discounts}
  words: >-
    скидка для юрлиц и бизнеса; поставить скидку за объём от нескольких штук; оптовые цены b2b; set bulk discounts for
    business buyers

"GET /api/v2/history/tasks":
  title: {ru: статусы загрузок цен, en: price upload status}
  words: >-
    применились ли новые цены; прошла ли загрузка цен; чем закончилось обновление цен и скидок; статус обработанной
    загрузки; did the price update go through; отправленные цены уже встали; отработала ли переоценка; проверить статус
    изменения цен; were the new prices applied

"GET /api/v2/history/goods/task":
  title: {ru: итоги загрузки цен по товарам, en: price upload results by product}
  words: >-
    почему цена не поменялась; по каким товарам цены не применились; ошибки в загрузке цен; детали обработанной
    загрузки; скидка не установилась; which prices failed to update; на каких артикулах переоценка дала ошибку; часть
    цен не обновилась; errors in a price change; новая цена не прошла что за ошибка

"GET /api/v2/buffer/tasks":
  title: {ru: статусы отложенных загрузок цен, en: pending price upload status}
  words: >-
    загрузка цен ещё в обработке; скидки ждут старта акции; статус необработанной загрузки; цены висят в очереди в
    буфере; queued price upload

"GET /api/v2/buffer/goods/task":
  title: {ru: товары отложенной загрузки цен, en: products of a pending price upload}
  words: >-
    какие товары в загрузке которая ещё обрабатывается; ошибки по товарам в необработанной загрузке; детали отложенных
    скидок для акции; items in a queued upload

"GET /api/v2/list/goods/filter":
  title: {ru: цены и скидки, en: prices and discounts}
  usage: common
  words: >-
    текущие цены на все товары; почём я продаю; сколько стоит мой товар; какая скидка сейчас стоит; цена до и после
    скидки; мой прайс; какая клубная скидка; самые дорогие и дешёвые товары; товары без скидки; current prices; price
    list; таблица артикул цена скидка; где скидка больше или меньше; за сколько продаётся товар; what am I charging; how
    much is this item now; current discounts

"POST /api/v2/list/goods/filter":
  title: {ru: цены выбранных товаров, en: prices of chosen products}
  words: >-
    цены и скидки по списку артикулов; какая цена у этих нескольких артикулов; сколько стоят конкретные товары; prices
    for given article numbers

"GET /api/v2/list/goods/size/nm":
  title: {ru: цены размеров, en: prices by size}
  words: >-
    сколько стоит каждый размер; цены товара в разрезе размеров; какая цена у размера; price of each size

"GET /api/v2/quarantine/goods":
  title: {ru: товары в карантине цен, en: products in price quarantine}
  words: >-
    что попало в карантин; резко снизил цену и она зависла; ценовой карантин; новая цена заблокирована из-за сильного
    снижения; quarantined prices; уронил цену в несколько раз а на сайте старая; вб не пропускает слишком низкую цену;
    цена ждёт подтверждения
