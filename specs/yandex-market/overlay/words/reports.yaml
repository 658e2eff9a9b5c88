GET /v2/reports/info/{reportId}:
  title: {ru: готовность отчёта, en: status of a report}
  usage: rare
  words: >-
    готов ли заказанный отчёт; ссылка на скачивание сформированного файла; статус генерации по номеру отчёта; is the
    report ready; download link

POST /v2/reports/united-netting/generate:
  title: {ru: платежи и выплаты, en: payments and payouts}
  usage: common
  words: >-
    сколько маркет перечислил на счёт; когда придут деньги; сколько нам должны; расшифровка платёжного поручения;
    начисления и удержания; взаиморасчёты; отчёт по платежам; сверить выплату с банком; баллы за скидки; сколько
    заработали; payout report; money ledger

POST /v2/reports/united-marketplace-services/generate:
  title: {ru: стоимость услуг Маркета, en: cost of the Market's services}
  usage: common
  words: >-
    сколько заплатили маркету за месяц; расходы на комиссию логистику хранение; за что списали деньги; платное хранение;
    эквайринг; штрафы; отчёт по услугам; marketplace fees charged

POST /v2/reports/united-orders/generate:
  title: {ru: отчёт по заказам, en: orders report}
  words: >-
    выгрузка заказов за период в эксель; заказы с услугами и маржой файлом; продажи по акции; orders spreadsheet

POST /v2/reports/united-returns/generate:
  title: {ru: отчёт по невыкупам и возвратам, en: returns report}
  words: >-
    выгрузка возвратов за период в эксель; статистика невыкупов за месяц файлом; returns spreadsheet

POST /v2/reports/goods-realization/generate:
  title: {ru: отчёт по реализации, en: monthly sales report}
  words: >-
    реализация за месяц для бухгалтера; сколько товаров продано для налоговой; отчёт комиссионера; realization report

POST /v2/reports/stocks-on-warehouses/generate:
  title: {ru: отчёт по остаткам на складах, en: warehouse stock report}
  words: >-
    выгрузка остатков на складах маркета в эксель; остатки fby на прошлую дату; stock spreadsheet on a date

POST /v3/businesses/{businessId}/reports/stocks/generate:
  title: {ru: отчёт по остаткам своих складов, en: report on the seller's own stock}
  words: >-
    выгрузка остатков по всем нашим складам файлом; эксель с остатками фбс на складах партнёра; own warehouses stock
    spreadsheet

POST /v2/reports/goods-movement/generate:
  title: {ru: движение товаров, en: goods movement}
  words: >-
    приход и расход на складе маркета; куда делся товар; история поступлений и списаний fby; stock movement report

POST /v2/reports/goods-turnover/generate:
  title: {ru: оборачиваемость, en: turnover}
  words: >-
    отчёт по оборачиваемости; что залежалось на складе маркета; неликвид; как быстро продаются запасы fby; inventory
    turnover report

POST /v2/reports/shows-sales/generate:
  title: {ru: воронка продаж, en: sales funnel}
  usage: common
  words: >-
    аналитика продаж; показы клики корзины заказы; конверсия карточек; сколько просмотров у товаров; что лучше
    продаётся; трафик; sales analytics; views and conversion

POST /v2/reports/competitors-position/generate:
  title: {ru: конкурентная позиция, en: competitive position}
  words: >-
    наше место среди конкурентов в категории; доля рынка; сравнить с другими продавцами; лидеры категории; market share
    against competitors

POST /v2/reports/goods-prices/generate:
  title: {ru: отчёт по ценам, en: prices report}
  words: >-
    выгрузка цен в эксель; цены на витрине и на других площадках файлом; отчёт цены; price spreadsheet

POST /v2/reports/boost-consolidated/generate:
  title: {ru: отчёт по бусту продаж, en: sales boost report}
  usage: common
  words: >-
    сколько потратили на буст; окупается ли продвижение; эффективность рекламы; дрр; сколько заказов принёс буст;
    расходы на рекламу; boost spend and results

POST /v2/reports/shows-boost/generate:
  title: {ru: отчёт по бусту показов, en: impressions boost report}
  words: >-
    статистика рекламы с оплатой за показы; расходы на буст показов cpm; impressions boost results

POST /v2/reports/shelf-statistics/generate:
  title: {ru: отчёт по полкам, en: shelves report}
  words: >-
    статистика рекламных полок; как отработала полка; расходы на полки; shelf ads results

POST /v2/reports/banners-statistics/generate:
  title: {ru: отчёт по охватному продвижению, en: banner report}
  words: >-
    статистика баннеров; медийная реклама; охватные кампании; banner ads reach

POST /v2/reports/goods-feedback/generate:
  title: {ru: отчёт по отзывам, en: reviews report}
  words: >-
    выгрузка по отзывам в эксель; отзывы за баллы сколько собрали; рейтинг и число отзывов по товарам файлом; reviews
    spreadsheet

POST /v2/reports/closure-documents/generate:
  title: {ru: закрывающие документы, en: closing documents}
  words: >-
    акт об оказанных услугах и счёт-фактура за месяц; закрывашки для бухгалтерии; упд от маркета; сводный отчёт архивом;
    monthly accounting documents

POST /v2/reports/closure-documents/detalization/generate:
  title: {ru: схождение с закрывающими документами, en: reconciliation with the closing documents}
  words: >-
    расшифровка сумм в акте; сверка с закрывающими; не сходится акт; детализация закрывающих документов по договору;
    closing documents breakdown

POST /v1/businesses/{businessId}/reports/marketing-detalization/generate:
  title: {ru: отчёт по счёту маркетинга, en: marketing account report}
  words: >-
    детализация маркетингового счёта за месяц; за что выставили счёт на маркетинг; движения по рекламному счёту;
    marketing invoice details

POST /v2/reports/jewelry-fiscal/generate:
  title: {ru: заказы с ювелирными изделиями, en: jewellery orders}
  words: >-
    отчёт по ювелирке; данные для гиис дмдк; чеки и уин проданных украшений; jewelry report

POST /v2/reports/sales-geography/generate:
  title: {ru: география продаж, en: sales geography}
  words: >-
    в каких регионах и городах покупают; откуда больше всего заказов; продажи по округам; sales by region

POST /v2/reports/key-indicators/generate:
  title: {ru: ключевые показатели, en: key indicators}
  words: >-
    общая сводка по бизнесу по неделям или месяцам; выручка средний чек в динамике; основные метрики магазина; kpi
    summary

POST /v1/reports/documents/barcodes/generate:
  title: {ru: файл со штрихкодами, en: barcode sheet}
  words: >-
    распечатать штрихкоды на товары; этикетки с баркодами для поставки; шк в pdf; print product barcodes
