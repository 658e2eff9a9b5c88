"GET /api/v1/supplier/orders":
  title: {ru: заказы, en: orders}
  usage: common
  words: >-
    заказы за период; история заказов; список заказов с даты по дату; order history for a period;
    сколько заказов сегодня; что заказали вчера; заказы за неделю или месяц; на какую сумму назаказывали; сколько отмен;
    динамика заказов по дням; с каких складов заказывают; какая спп в заказах; статистика заказов; how many orders
    yesterday; как сегодня с заказами; сколько штук заказали; отменённые заказы; все заказы магазина; сколько заказов
    пришло с утра; orders today; orders this week; cancelled orders

"GET /api/v1/supplier/sales":
  title: {ru: продажи и возвраты, en: sales and returns}
  usage: common
  words: >-
    сколько продали вчера; выручка за неделю или месяц; выкупы за сегодня; что выкупили; сколько возвратов от
    покупателей; оборот магазина; динамика продаж по дням; сколько наторговали; статистика продаж; revenue; units sold;
    какие товары чаще возвращают; сколько вернули покупатели; на какую сумму продали; сколько выкуплено; how much did I
    sell; customer returns and buyouts; продажи по регионам; география продаж; в каких городах больше покупают; откуда
    мои покупатели; выручка по областям округам и странам; где лучше берут товар; sales geography; sales by region; в
    каких областях выше спрос; из каких регионов заказывают; where are my customers from

"POST /api/v1/analytics/excise-report":
  title: {ru: операции с маркированными товарами, en: operations with marked goods}
  words: >-
    какие кизы проданы; отчёт для честного знака; коды маркировки для вывода из оборота; продажи и возвраты товаров с
    обязательной маркировкой; акцизный отчёт; excise report; sold marking codes

"GET /api/v1/warehouse_remains":
  title: {ru: остатки из отчёта по складам WB, en: WB warehouse stock report}
  words: >-
    сформировать отчёт по остаткам; выгрузка остатков по всем складам с разбивкой по баркодам; объём в литрах товара на
    складах; warehouse remains report; сколько литров занимает товар

"GET /api/v1/warehouse_remains/tasks/{task_id}/status":
  title: {ru: статусы отчёта об остатках, en: stock report status}
  usage: rare
  words: >-
    готов ли отчёт по остаткам; сформировалась ли выгрузка остатков; is the stock report ready

"GET /api/v1/warehouse_remains/tasks/{task_id}/download":
  title: {ru: строки готового отчёта об остатках, en: finished stock report}
  usage: rare
  words: >-
    скачать готовый отчёт по остаткам; забрать результат задания по остаткам; download the stock report

"GET /api/analytics/v1/measurement-penalties":
  title: {ru: штрафы за габариты, en: penalties for wrong dimensions}
  words: >-
    удержания за занижение размеров упаковки; сколько списали за неверные габариты; повышенная логистика из-за объёма;
    оштрафовали после обмера; dimension fines; упаковка больше заявленной и берут доплату; коэффициент за расхождение
    габаритов; charged for understated package size

"GET /api/analytics/v1/warehouse-measurements":
  title: {ru: замеры товаров на складе, en: warehouse measurements}
  words: >-
    какие габариты намерил склад; перемеряли ли мой товар; фактические размеры упаковки; результаты и фото обмеров;
    measured dimensions

"GET /api/analytics/v1/deductions":
  title: {ru: штрафы за подмены и вложения, en: penalties for swapped goods}
  words: >-
    удержания за пересорт; оштрафовали за неверное вложение; отправили не тот товар; подмена товара; wrong item fines;
    положили в заказ не то; покупатель получил чужой товар; прислали пустую коробку или брак вместо товара

"GET /api/v1/analytics/antifraud-details":
  title: {ru: удержания за самовыкупы, en: deductions for self-purchases}
  words: >-
    штраф за самовыкуп; списали за накрутку заказов; антифрод; спалили выкупы своих товаров; self-buyout fines

"GET /api/v1/analytics/goods-labeling":
  title: {ru: штрафы за маркировку, en: penalties for missing marking}
  words: >-
    удержания за отсутствие честного знака; оштрафовали за нечитаемый киз; фото нарушений маркировки; labelling fines;
    сколько заплатили за товар без кизов

"GET /api/v1/acceptance_report":
  title: {ru: расходы на платную приёмку, en: paid acceptance charges}
  words: >-
    сколько заплатил за приёмку; сколько списали за приёмку поставок за месяц; сформировать отчёт по платной приёмке; во
    что обошлась приёмка; acceptance cost report; почём вышла приёмка; затраты на приёмку; what I paid for acceptance

"GET /api/v1/acceptance_report/tasks/{task_id}/status":
  title: {ru: статусы отчёта о приёмке, en: acceptance report status}
  usage: rare
  words: >-
    готов ли отчёт по платной приёмке; сформировалась ли выгрузка по приёмке; is the acceptance report ready

"GET /api/v1/acceptance_report/tasks/{task_id}/download":
  title: {ru: строки готового отчёта о приёмке, en: finished acceptance report}
  usage: rare
  words: >-
    скачать готовый отчёт по платной приёмке; забрать результат задания по приёмке; download the acceptance report

"GET /api/v1/paid_storage":
  title: {ru: расходы на хранение, en: storage charges}
  usage: common
  words: >-
    сколько плачу за хранение; платное хранение по артикулам; сколько списали за хранение за неделю; какие товары дороже
    всего хранить; сформировать отчёт по хранению; во что обходится склад; paid storage cost report; за какие артикулы
    капает за склад; сколько стоило хранение по каждому товару; storage fees per product

"GET /api/v1/paid_storage/tasks/{task_id}/status":
  title: {ru: статусы отчёта о хранении, en: storage report status}
  usage: rare
  words: >-
    готов ли отчёт по платному хранению; сформировалась ли выгрузка по хранению; is the storage report ready

"GET /api/v1/paid_storage/tasks/{task_id}/download":
  title: {ru: строки готового отчёта о хранении, en: finished storage report}
  usage: rare
  words: >-
    скачать готовый отчёт по платному хранению; забрать результат задания по хранению; download the storage report

"GET /api/v1/analytics/region-sale":
  title: {ru: прежняя региональная сводка, en: former regional summary}
  usage: rare
  words: >-
    старая региональная сводка; old regional summary

"GET /api/v1/analytics/brand-share/brands":
  title: {ru: бренды продавца, en: own brands}
  words: >-
    мои бренды; какими брендами я торгую; по каким брендам доступен отчёт о доле; my brands

"GET /api/v1/analytics/brand-share/parent-subjects":
  title: {ru: категории бренда, en: a brand's categories}
  words: >-
    в каких категориях продаётся мой бренд; родительские категории для отчёта о доле бренда; where my brand is present

"GET /api/v1/analytics/brand-share":
  title: {ru: доли бренда в продажах, en: brand share of sales}
  words: >-
    доля рынка моего бренда; какой процент категории занимает бренд; место бренда в нише среди конкурентов; рейтинг
    бренда; market share; растёт ли наша доля в категории

"GET /api/v1/analytics/banned-products/blocked":
  title: {ru: заблокированные карточки, en: blocked cards}
  words: >-
    какие товары забанили; за что заблокировали карточку; причина блокировки; товар скрыт и пропал с сайта; что сняли с
    продажи за нарушения; banned listings; карточку сняли модераторы; карточку не видно на сайте; why was my listing
    taken down
