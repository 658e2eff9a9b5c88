"GET /adv/v1/promotion/count":
  title: {ru: списки рекламных кампаний, en: lists of ad campaigns}
  usage: common
  words: >-
    сколько у меня кампаний; все мои рк по статусам; какая реклама сейчас активна; какие кампании на паузе; id всех
    кампаний; list campaigns; какие кампании запущены и какие остановлены; which ads are running; how many campaigns are
    active or paused

"GET /api/advert/v2/adverts":
  title: {ru: рекламные кампании, en: ad campaigns}
  usage: common
  words: >-
    настройки кампании; какие ставки сейчас стоят в рекламе; какие товары рекламируются; что крутится в рекламе;
    название статус и тип оплаты рк; в какой кампании этот артикул; подробности кампании и места показа; campaign
    settings and current bids; кампания с оплатой за клики или за показы; единая или ручная ставка у кампании; что
    внутри рк; which products are advertised and at what bid; какие ставки мы выставили; текущие ставки по артикулам;
    what are my bids

"POST /api/advert/v1/bids/min":
  title: {ru: минимальные ставки, en: minimum bids}
  words: >-
    ниже какой ставки нельзя поставить; минималка в рекламе для артикула; самая низкая допустимая ставка; порог входа в
    аукцион; lowest cpm allowed; минимальная ставка в поиске и на полках

"POST /adv/v2/seacat/save-ad":
  title: {ru: создать рекламную кампанию, en: create an ad campaign}
  words: >-
    сделать новую рк на товар; запустить новую рекламу на новинку; завести кампанию с ручной или единой ставкой;
    настроить продвижение с нуля; прорекламировать товар; new campaign; продвинуть новинку в поиске; начать
    рекламировать товар; создать рк с бюджетом; launch ads for a new product; set up advertising

"GET /adv/v1/supplier/subjects":
  title: {ru: "предметы, доступные для рекламы", en: subjects that can be advertised}
  words: >-
    какие категории можно рекламировать; по каким предметам можно создать кампанию; categories eligible for ads

"POST /adv/v2/supplier/nms":
  title: {ru: "товары, доступные для рекламы", en: products that can be advertised}
  words: >-
    какие карточки можно добавить в кампанию; какие артикулы можно продвигать; что подходит для рекламы; products
    eligible for ads

"GET /adv/v0/delete":
  title: {ru: удалить рекламную кампанию, en: delete an ad campaign}
  words: >-
    снести ненужную рк; удалить незапущенную рекламу; убрать черновик кампании; remove a campaign

"POST /adv/v0/rename":
  title: {ru: переименовать рекламную кампанию, en: rename an ad campaign}
  words: >-
    поменять название рк; назвать кампанию по-другому; сменить имя рекламы; change a campaign's name

"GET /adv/v0/start":
  title: {ru: запустить рекламную кампанию, en: start an ad campaign}
  words: >-
    включить рекламу; возобновить рк; снять кампанию с паузы; снова включить показы; resume a campaign; вернуть рекламу
    обратно; стартовать готовую кампанию; turn the ads back on

"GET /adv/v0/pause":
  title: {ru: приостановить рекламную кампанию, en: pause an ad campaign}
  usage: common
  words: >-
    поставить рк на паузу; выключить рекламу на время; остановить кампанию до завтра; тормознуть рекламу на ночь или
    выходные; pause ads; выключить пока продвижение; отключить рекламу; остановить рекламу; switch off a campaign for
    now

"GET /adv/v0/stop":
  title: {ru: завершить рекламную кампанию, en: end an ad campaign}
  words: >-
    остановить рк насовсем; выключить рекламу окончательно; закрыть кампанию и отправить в архив; stop a campaign for
    good; shut a campaign down permanently

"PUT /adv/v0/auction/placements":
  title: {ru: изменить места показа рекламы, en: change ad placements}
  words: >-
    отключить показы в рекомендациях; оставить рекламу только в поиске; включить полки в кампании; зоны и места
    размещения; switch search or recommendation placement

"PATCH /api/advert/v1/bids":
  title: {ru: изменить ставки в рекламе, en: change ad bids}
  usage: common
  words: >-
    поднять ставку в кампании; снизить ставку на товар; поставить cpm; поменять цену клика; перебить ставку конкурента;
    set a bid; срезать ставки на проценты; накинуть рублей к ставке; повысить ставку в поиске или рекомендациях; raise
    or lower cpm; cut the cost per click

"GET /adv/v1/balance":
  title: {ru: остаток рекламного счёта, en: ad account balance}
  words: >-
    баланс рекламного кабинета; сколько денег на счёте продвижения; сколько бонусов на рекламу; есть ли средства на
    рекламу; advertising balance; хватает ли денег в рекламном кабинете; money in the advertising account

"POST /api/advert/v2/budget":
  title: {ru: бюджет кампании, en: campaign budget}
  words: >-
    сколько денег осталось в рк; не кончился ли бюджет; остаток бюджета рекламной кампании; на сколько хватит бюджета;
    remaining campaign budget; есть ли ещё деньги в кампании; у каких кампаний бюджет на нуле; how much is left in a
    campaign; сколько на счету кампании; скоро ли кампания встанет без денег

"POST /adv/v1/budget/deposit":
  title: {ru: пополнить бюджет кампании, en: top up a campaign's budget}
  words: >-
    закинуть денег на рекламу; добавить рублей в рк; увеличить бюджет; докинуть на кампанию со счёта; add funds to a
    campaign; кинуть тысячу на рк; реклама встала без денег пополни; put more money into ads

"GET /adv/v1/upd":
  title: {ru: списания за рекламу, en: ad charges}
  usage: common
  words: >-
    сколько потратил на рекламу; история затрат на продвижение; расходы на рекламу за месяц; сколько списали по
    кампаниям; куда ушёл рекламный бюджет; ad spend history; how much did I spend on ads

"GET /adv/v1/payments":
  title: {ru: пополнения рекламного счёта, en: ad account top-ups}
  words: >-
    когда и на сколько пополняли рекламный кабинет; история платежей на счёт продвижения; сколько денег внесли на
    рекламу; ad deposit history; сколько всего завели на рекламный счёт; поступления в рекламный кабинет

"PATCH /adv/v0/auction/nms":
  title: {ru: изменить товары в кампании, en: change a campaign's products}
  words: >-
    добавить артикул в рекламу; убрать товар из рк; исключить карточку из кампании; заменить рекламируемые товары; add
    or remove products in a campaign; добавить новинку в действующую кампанию; отключить в кампании отдельные артикулы;
    выкинуть позицию из рекламы; take an item out of the ads

"GET /api/advert/v0/bids/recommendations":
  title: {ru: рекомендуемые ставки, en: recommended bids}
  words: >-
    какую ставку поставить; сколько ставить чтобы попасть в топ; конкурентная и лидерская ставка; оптимальная ставка для
    товара или кластера; что советует вб по ставкам; ставки конкурентов; suggested bid; сколько платят лидеры за показы;
    рыночная ставка в нише; какая ставка нужна для первой страницы; what should I bid; competitive bid

"POST /adv/v0/normquery/stats":
  title: {ru: показатели поисковых кластеров, en: search cluster statistics}
  words: >-
    статистика по ключам в рекламе; какие фразы сливают бюджет; клики ctr и заказы по кластерам; какие запросы в
    кампании приносят заказы; эффективность и расход по ключевым словам; keyword performance in ads; дорогие ключи без
    заказов; какие запросы в рекламе дают продажи; which keywords waste ad money

"POST /adv/v0/normquery/get-bids":
  title: {ru: ставки поисковых кластеров, en: search cluster bids}
  words: >-
    какие ставки стоят на ключах; текущие ставки по фразам в кампании; current keyword bids; где заданы индивидуальные
    ставки на запросы; сколько стоят кластеры

"GET /api/advert/v1/config":
  title: {ru: шаги и валюты ставок, en: ad currency and bid steps}
  words: >-
    в какой валюте рекламный кабинет; с каким шагом можно менять ставку; конфигурация продвижения; bid increment

"POST /api/advert/v1/normquery/bids":
  title: {ru: изменить ставки кластеров в валюте кабинета, en: set cluster bids in the account's currency}
  words: >-
    поставить ставку на ключ в валюте аккаунта; ставка на фразу в тенге или сумах; keyword bid in local currency

"POST /adv/v0/normquery/bids":
  title: {ru: изменить ставки кластеров, en: set search cluster bids}
  words: >-
    поднять ставку на ключ; поставить отдельную ставку на фразу; снизить ставку по поисковому запросу в рублях; set a
    keyword bid

"DELETE /adv/v0/normquery/bids":
  title: {ru: сбросить ставки кластеров, en: reset search cluster bids}
  words: >-
    удалить ставку с ключа; убрать отдельные ставки по фразам; вернуть кластеру общую базовую ставку; remove keyword
    bids; обнулить индивидуальные ставки по ключам; отменить ставку кластера

"POST /adv/v0/normquery/get-minus":
  title: {ru: минус-фразы, en: negative phrases}
  words: >-
    какие запросы исключены из рекламы; список минус-слов кампании; что уже заминусовано; negative keywords; какие слова
    уже отключили; что в минусах

"POST /adv/v0/normquery/set-minus":
  title: {ru: изменить минус-фразы, en: change negative phrases}
  words: >-
    заминусовать запрос; добавить минус-слова; исключить нерелевантные ключи из рекламы; почистить кампанию от мусорных
    фраз; не показывать рекламу по запросу; убрать фразу из минусов; add negative keywords; выкинуть слово из показов;
    отключить кластер или запрос; не показываться по слову; вернуть фразу в показы; exclude a search phrase; stop
    showing ads for a query

"POST /adv/v0/normquery/list":
  title: {ru: поисковые кластеры кампаний, en: campaigns' search clusters}
  words: >-
    по каким запросам показывается реклама; активные и неактивные кластеры; список ключей в кампании; какие фразы
    работают и какие отключены; active and inactive keywords

"POST /adv/v1/normquery/stats":
  title: {ru: показатели кластеров по дням, en: search cluster statistics by day}
  words: >-
    статистика ключей в рекламе по дням; динамика кликов и ctr по фразам; daily keyword performance

"GET /adv/v3/fullstats":
  title: {ru: показатели рекламы, en: ad statistics}
  usage: common
  words: >-
    дрр по кампаниям и товарам; окупается ли реклама; статистика рк по дням; показы клики ctr cpc; сколько заказов
    принесла реклама; какие кампании сливают бюджет; эффективность продвижения; сколько стоит клик и заказ с рекламы;
    расход и выручка кампании; как отработала реклама; конверсия рекламы; ad performance; roas and acos; сколько было
    показов и кликов; прибыльна ли реклама; во сколько обходится заказ с рекламы; самая убыточная кампания; какая
    реклама не приносит заказов; доля рекламных расходов; корзины и продажи с рекламы; impressions clicks and orders
    from ads; are campaigns paying off; есть ли толк от рекламы

"GET /adv/v1/count":
  title: {ru: итоги по числу медиакампаний, en: media campaign counts}
  words: >-
    сколько у меня медийных кампаний; количество баннерных кампаний по статусам; how many banner campaigns

"GET /adv/v1/adverts":
  title: {ru: медиакампании, en: media campaigns}
  words: >-
    список медийной рекламы; какие баннеры у меня крутятся; все баннерные кампании; list banner campaigns

"GET /adv/v1/advert":
  title: {ru: сведения о медиакампании, en: media campaign details}
  words: >-
    настройки одной медийной кампании по id; подробности баннера; что с этой баннерной кампанией; banner campaign
    settings; что внутри медиакампании

"POST /adv/v1/stats":
  title: {ru: показатели медиакампаний, en: media campaign statistics}
  words: >-
    статистика медийной рекламы; показы клики и ctr баннера; как отработали баннеры; banner performance; сколько кликов
    и показов у медийки; охват и результаты медийной кампании

"GET /adv/v1/budget":
  title: {ru: прежний запрос бюджета, en: former budget read}
  usage: rare
  words: >-
    старый метод бюджета; old budget method

"GET /api/advert/v0/daily-limits":
  title: {ru: дневные лимиты кампаний, en: daily limits of campaigns}
  words: >-
    какой суточный лимит у рк; сколько кампания может потратить за сутки; выбран ли дневной лимит; включён ли перенос
    остатка лимита; хватает ли лимита на ставки; daily spending cap

"PUT /api/advert/v0/daily-limits":
  title: {ru: задать дневной лимит кампании, en: set a campaign's daily limit}
  words: >-
    ограничить расход рк в сутки; не тратить больше тысячи в день; поставить суточный потолок; поднять или снять дневной
    лимит; переносить остаток лимита на завтра; cap daily ad spend
