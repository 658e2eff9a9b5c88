"GET /api/v1/account/balance":
  title: {ru: баланс продавца, en: seller balance}
  usage: common
  words: >-
    сколько денег на счёте; сколько можно вывести; доступно к выводу; сколько мне должен вб; остаток средств в кабинете;
    account balance; money to withdraw; how much does the marketplace owe me; есть ли что снять со счёта

"POST /api/finance/v1/sales-reports/list":
  title: {ru: отчёты о реализации, en: settlement reports}
  words: >-
    список еженедельных финансовых отчётов; итоги выплат по неделям; сколько перечислили за неделю; какие финотчёты
    сформированы; итого к оплате; weekly payout reports; сколько вб перевёл за месяц; какие отчёты пришли и на какие
    суммы; how much was transferred each week; когда и сколько нам платили

"POST /api/finance/v1/sales-reports/detailed/{reportId}":
  title: {ru: строки отчёта о реализации по номеру, en: settlement report lines by id}
  words: >-
    детализация конкретного финансового отчёта; расшифровать этот еженедельный отчёт по id; разобрать отчёт реализации
    номер; details of one settlement report

"POST /api/finance/v1/sales-reports/detailed":
  title: {ru: строки отчётов о реализации, en: settlement report lines}
  usage: common
  words: >-
    детализация финансового отчёта за период; чистая прибыль и маржа; сколько я заработал; юнит-экономика по артикулам;
    все штрафы и удержания за месяц; сколько ушло на логистику и комиссию; за что списали деньги; почему такая маленькая
    выплата; к перечислению за товар; база для налога усн; компенсации; все расходы; profit and loss; fees and
    penalties; какие были штрафы; за что вб удержал деньги; сколько заплатил комиссии; расходы на логистику за месяц;
    продали много а получили мало куда делись деньги; компенсировали ли потерянный товар; какие артикулы в убыток;
    обратная логистика и прочие удержания; p&l; net profit per product; breakdown of deductions logistics and
    commission; how much did I earn; what fines did we get

"POST /api/finance/v1/acquiring/list":
  title: {ru: отчёты об эквайринге, en: acquiring reports}
  words: >-
    список отчётов об издержках на приём платежей; какие есть отчёты по эквайрингу; list payment processing reports

"POST /api/finance/v1/acquiring/detailed/{reportId}":
  title: {ru: строки отчёта об эквайринге по номеру, en: acquiring report lines by id}
  words: >-
    детализация конкретного отчёта по эквайрингу; расшифровать издержки на приём платежей по id отчёта; details of one
    acquiring report

"POST /api/finance/v1/acquiring/detailed":
  title: {ru: расходы на эквайринг, en: acquiring charges}
  words: >-
    сколько ушло на эквайринг за месяц; детализация издержек на приём платежей за период; комиссия банка за оплату
    картой; payment processing fees

"GET /api/v1/documents/categories":
  title: {ru: категории документов, en: document categories}
  words: >-
    какие бывают виды документов; типы бухгалтерских документов; document types

"GET /api/v1/documents/list":
  title: {ru: документы, en: documents}
  usage: common
  words: >-
    закрывающие документы за месяц; какие есть акты упд и счета-фактуры; список бумаг для бухгалтерии; найти уведомление
    о выкупе или акт сверки; list accounting documents; какие документы пришли; выставлен ли счёт-фактура; появились ли
    упд; my invoices and acts

"GET /api/v1/documents/download":
  title: {ru: файлы документа, en: one document's file}
  words: >-
    скачать один документ; выгрузить акт или упд в pdf; пришли этот счёт-фактуру файлом; download an invoice; пришли мне
    акт сверки; скачать этот акт; pdf документа

"POST /api/v1/documents/download/all":
  title: {ru: пакеты документов, en: several documents at once}
  words: >-
    скачать все документы разом; выгрузить несколько актов одним архивом; пакет закрывающих для бухгалтера в zip; bulk
    download documents; архив документов; all invoices in one zip
