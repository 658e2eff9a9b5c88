POST /v1/finance/accrual/by-day:
  title: {ru: начисления по дням, en: accruals by day}
  usage: common
  words: >-
    все финансовые операции и транзакции; за что озон списал деньги; сколько удержали за логистику комиссию и услуги;
    штрафы и удержания; сколько начислили вчера; расходы и прибыль; transactions
POST /v1/finance/accrual/postings:
  title: {ru: начисления по отправлениям, en: accruals by posting}
  words: >-
    сколько получили за конкретный заказ; что удержали с этого отправления; комиссия и логистика по номеру заказа
POST /v1/finance/accrual/types:
  title: {ru: справочник типов начислений, en: accrual types}
  words: что значит этот тип списания; расшифровка названий услуг; виды начислений
POST /v1/finance/balance:
  title: {ru: баланс, en: balance}
  usage: common
  words: >-
    сколько денег на счету; сколько озон нам должен; сколько выплатили за месяц; остаток на начало и конец; итоги по
    деньгам; payouts
POST /v1/finance/cash-flow-statement/list:
  title: {ru: финансовый отчёт о движении денег, en: cash flow statement}
  words: ддс по периодам выплат; финансовый отчёт по неделям; поступления и переводы
POST /v2/finance/realization:
  title: {ru: отчёт о реализации за месяц, en: monthly sales report}
  usage: common
  words: реализация для бухгалтера; проданные и возвращённые товары за месяц; отчёт комиссионера для налоговой
POST /v1/finance/realization/posting:
  title: {ru: позаказный отчёт о реализации, en: sales report by order}
  words: реализация в разрезе заказов и отправлений за месяц
POST /v1/report/realization/posting/create:
  title: {ru: файл позаказного отчёта о реализации, en: file of the sales report by order}
  words: выгрузить большую позаказную реализацию в excel
POST /v1/finance/realization/by-day:
  title: {ru: отчёт о реализации за день, en: daily sales report}
  words: реализация за вчера; что реализовано за конкретную дату
POST /v1/finance/document-b2b-sales:
  title: {ru: реестр продаж юрлицам, en: register of sales to companies}
  words: отчёт по b2b продажам файлом; что купили организации
POST /v1/finance/document-b2b-sales/json:
  title: {ru: реестр продаж юрлицам в JSON, en: register of sales to companies as JSON}
  words: счета-фактуры и упд по b2b с инн покупателей
POST /v1/finance/mutual-settlement:
  title: {ru: отчёт о взаиморасчётах, en: mutual settlements report}
  words: акт сверки с озоном; кто кому должен за месяц
POST /v1/finance/products/buyout:
  title: {ru: "товары, выкупленные Ozon", en: goods bought out by Ozon}
  words: что озон выкупил сам для продажи в еаэс; отчёт о выкупах
POST /v1/finance/compensation:
  title: {ru: отчёт о компенсациях, en: compensations report}
  words: сколько возместили за потерянный и повреждённый товар; reimbursements
POST /v1/finance/decompensation:
  title: {ru: отчёт о декомпенсациях, en: reversed compensations report}
  words: какие компенсации забрали обратно; удержали за найденный товар
POST /v1/receipts/get:
  title: {ru: чек в PDF, en: a receipt as PDF}
  words: скачать кассовый чек
POST /v1/receipts/seller/list:
  title: {ru: чеки продавца, en: the seller's receipts}
  words: список чеков по отправлениям
POST /v1/receipts/upload:
  title: {ru: загрузить чек, en: upload a receipt}
  words: прикрепить кассовый чек к заказу
POST /v2/invoice/create-or-update:
  title: {ru: создать или изменить счёт-фактуру, en: create or change an invoice}
  words: таможенный инвойс для возврата ндс из турции
POST /v1/invoice/file/upload:
  title: {ru: загрузить файл счёта-фактуры, en: upload an invoice file}
  words: прикрепить скан инвойса
POST /v2/invoice/get:
  title: {ru: счёт-фактура отправления, en: invoice of a posting}
  words: какой инвойс привязан к заказу
POST /v1/invoice/delete:
  title: {ru: удалить счёт-фактуру, en: delete an invoice}
  words: убрать ссылку на инвойс
POST /v1/report/info:
  title: {ru: готовность отчёта, en: status of a report}
  words: готов ли отчёт по коду; ссылка на скачивание файла
POST /v1/report/list:
  title: {ru: заказанные отчёты, en: reports ordered earlier}
  words: какие отчёты формировали раньше; история выгрузок
POST /v1/report/products/create:
  title: {ru: отчёт по товарам файлом, en: products report file}
  words: выгрузить весь каталог в excel или csv; export products
POST /v2/report/returns/create:
  title: {ru: отчёт о возвратах файлом, en: returns report file}
  words: выгрузить возвраты в excel
POST /v1/report/postings/create:
  title: {ru: отчёт об отправлениях файлом, en: postings report file}
  words: выгрузить заказы в excel или csv; export orders
POST /v1/report/discounted/create:
  title: {ru: отчёт об уценённых товарах, en: marked-down goods report}
  words: вся уценка на складе озона; что уценили
POST /v1/report/warehouse/stock:
  title: {ru: отчёт об остатках склада FBS файлом, en: FBS stock report file}
  words: выгрузить остатки своего склада в excel
POST /v1/report/placement/by-products/create:
  title: {ru: стоимость хранения по товарам, en: storage cost by product}
  usage: common
  words: сколько платим за размещение; платное хранение по артикулам; storage fees
POST /v1/report/placement/by-supplies/create:
  title: {ru: стоимость хранения по поставкам, en: storage cost by supply}
  words: плата за размещение в разрезе поставок
POST /v1/report/marked-products-sales/create:
  title: {ru: отчёт о продажах маркированных товаров, en: sales of marked goods}
  words: коды честного знака проданных товаров; киз для вывода из оборота
