"POST /api/analytics/v3/sales-funnel/products":
  title: {ru: показатели воронки продаж, en: sales funnel}
  usage: common
  words: >-
    воронка по товарам; конверсия в корзину и в заказ; процент выкупа; сколько переходов и просмотров карточки; почему
    упали продажи; сравнить с прошлым периодом; какие товары лучше и хуже продаются; топ товаров и abc анализ; сколько
    добавили в корзину и избранное; смотрят но не покупают; статистика карточек за месяц; средний чек; product
    conversion and buyout rate; best sellers; какой выкуп у товара; самые слабые и сильные карточки; хиты и аутсайдеры;
    сколько людей заходит в карточку; что плохо продаётся; на каком этапе отваливаются покупатели; какие товары выросли
    а какие упали; низкий выкуп; эффективность карточек; из-за чего стало меньше заказов; лидеры продаж; why did sales
    drop; views carts and orders per product; compare with the previous period; worst performers; что тянет продажи вниз

"POST /api/analytics/v3/sales-funnel/products/history":
  title: {ru: показатели воронки по дням, en: sales funnel by day}
  words: >-
    динамика карточки по дням; как менялась конверсия товара за неделю; переходы корзины и заказы артикула на каждый
    день; статистика товара по дням; daily product funnel; как правка сказалась на конверсии по дням; в какой день
    просели просмотры

"POST /api/analytics/v3/sales-funnel/grouped/history":
  title: {ru: показатели воронки групп по дням, en: sales funnel of groups by day}
  words: >-
    воронка по брендам категориям и ярлыкам; динамика предмета или бренда по дням; статистика и конверсия группы
    товаров; daily funnel by brand or category

"POST /api/v2/nm-report/downloads":
  title: {ru: отчёты расширенной аналитики, en: extended analytics reports}
  words: >-
    заказать csv отчёт; сформировать выгрузку воронки за год в эксель; создать большой отчёт джем; история остатков или
    поисковых запросов файлом за длинный период; generate a csv analytics report; воронка за прошлый год файлом

"GET /api/v2/nm-report/downloads":
  title: {ru: заказанные отчёты аналитики, en: requested analytics reports}
  words: >-
    готов ли csv отчёт; список моих выгрузок; какие отчёты я заказывал; статус генерации отчёта; is the csv report ready

"POST /api/v2/nm-report/downloads/retry":
  title: {ru: повторные отчёты аналитики, en: analytics report retries}
  words: >-
    отчёт не сформировался попробуй ещё раз; перезапустить генерацию csv; выгрузка упала с ошибкой; пересоздать отчёт
    заново; retry a failed report

"GET /api/v2/nm-report/downloads/file/{downloadId}":
  title: {ru: файлы отчётов аналитики, en: analytics report files}
  words: >-
    скачать готовый csv отчёт; забрать zip архив с выгрузкой; download the report file

"POST /api/v2/search-report/report":
  title: {ru: итоги видимости в поиске, en: search visibility summary}
  usage: common
  words: >-
    средняя позиция товаров в выдаче; как магазин виден в поиске; общий отчёт по поисковым запросам; просели ли позиции;
    сколько карточек в топ 100; переходы и трафик из поиска; search ranking overview; доля карточек на первых страницах
    поиска; сводка по поиску в целом; how visible am I in search

"POST /api/v2/search-report/table/groups":
  title: {ru: позиции в поиске по группам, en: search positions by group}
  words: >-
    видимость в выдаче по брендам предметам и ярлыкам; поисковый отчёт в разрезе категорий; следующая страница групп;
    search report by brand or category

"POST /api/v2/search-report/table/details":
  title: {ru: позиции товаров в поиске, en: search positions by product}
  words: >-
    на каком месте в выдаче каждый товар; видимость по артикулам внутри группы; какие карточки упали в поиске; таблица
    товаров поискового отчёта; search rank of each product; какие артикулы потеряли позиции; какие товары вылетели из
    топа

"POST /api/v2/search-report/product/search-texts":
  title: {ru: поисковые запросы по товарам, en: products' search queries}
  usage: common
  words: >-
    по каким запросам находят мой товар; топ ключевых слов карточки; что вбивают в поиск покупатели; частотность ключей;
    собрать семантику для сео; как ищут мой артикул; top search terms for a product; which keywords bring traffic; что
    пишут в поисковой строке; по каким словам приходят в карточку; популярные запросы; по каким запросам покупают товар;
    what do people search for to find my item

"POST /api/v2/search-report/product/orders":
  title: {ru: заказы и позиции по запросам, en: orders and positions by search query}
  words: >-
    сколько заказов дал поисковый запрос; позиция товара по ключу по дням; на каком месте карточка по фразе; с каких
    запросов заказывают; keyword rank and orders by day; сколько продаж даёт запрос; как менялась позиция по запросу;
    position for a given query

"POST /api/analytics/v1/stocks-report/wb-warehouses":
  title: {ru: остатки на складах WB, en: stock at WB warehouses}
  usage: common
  words: >-
    сколько товара осталось; текущие остатки фбо; что есть в наличии сейчас; сколько штук лежит на складе вб; что
    закончилось; сколько в пути к клиенту и от клиента; на каких складах лежит артикул; current inventory; все остатки;
    остатки по складам; чего нет в наличии; сколько товара едет к покупателям; stock levels by warehouse; how many units
    are left; what is out of stock; сколько наших товаров у вб

"POST /api/v2/stocks-report/products/groups":
  title: {ru: показатели запасов по группам, en: stock metrics by group}
  words: >-
    остатки по брендам категориям и ярлыкам; оборачиваемость по предметам; запасы группы товаров; inventory by brand or
    category

"POST /api/v2/stocks-report/products/products":
  title: {ru: показатели запасов по товарам, en: stock metrics by product}
  usage: common
  words: >-
    оборачиваемость товаров; на сколько дней хватит остатков; что скоро закончится; что залежалось и не продаётся;
    неликвид и дефицит; что пора дозаказать и довезти; сколько дней товара не было в наличии; упущенные заказы и
    выручка; история остатков; inventory turnover; days of stock; когда кончится товар при текущих продажах; сколько
    потеряли из-за отсутствия; что и сколько поставить на склад; план поставки; what will run out; где заморожены деньги
    в излишках; пора ли заказывать новую партию; скорость продаж и запас в днях; что плохо оборачивается; what to
    restock; slow movers and overstock; lost sales

"POST /api/v2/stocks-report/products/sizes":
  title: {ru: показатели запасов по размерам, en: stock metrics by size}
  words: >-
    остатки по размерам товара; какие размеры заканчиваются; выбитая размерная сетка; оборачиваемость размеров; каких
    размеров не хватает; inventory by size; какие размеры закончились; наличие по размерам; which sizes are sold out

"POST /api/v2/stocks-report/offices":
  title: {ru: показатели запасов по складам, en: stock metrics by warehouse}
  words: >-
    как распределены остатки по регионам и складам; оборачиваемость по складам; на какой склад пора подсортировать; в
    каком регионе не хватает товара; inventory by region; на каких складах товар уходит быстрее; в каких округах пусто;
    региональное распределение запасов

"POST /api/analytics/v2/item-rating":
  title: {ru: оценки товаров, en: product ratings}
  words: >-
    рейтинг карточек; у каких товаров упал рейтинг; средняя оценка артикула; сколько пятёрок и единиц; распределение
    звёзд по товарам; товары с низким рейтингом; product star rating; как изменились оценки; у кого рейтинг ниже или
    выше; average stars per product

"POST /api/analytics/v1/order-feed":
  title: {ru: записи ленты заказов, en: order feed}
  words: >-
    лента заказов; заказы в реальном времени; что заказывают прямо сейчас; заказы и выкупы онлайн за последний час;
    причины отмен и отказов; текущие статусы всех заказов; live orders; real-time order stream

"POST /api/analytics/v1/stocks-report/seller-warehouses":
  title: {ru: сводка остатков по всем своим складам, en: stock report for all own warehouses}
  words: >-
    отчёт по остаткам сразу на всех складах продавца; разбивка остатков фбс по моим складам; report of seller stock by
    warehouse
