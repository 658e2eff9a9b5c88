# Written after the tuning, on the second set's results. The answers are model-written and model-labelled.
answers:
- results: [profit]
  answer: Декабрь закрыли с прибылью {1 420 544 ₽} — маржа {34%}. Продали {3 590 шт.}, выручка {4,1 млн ₽}.
- results: [profit]
  answer: 'Ответ: {330 236,08 ₽}. Столько стоила логистика с 30.11.2026 по 27.12.2026, это {8%} реализации.'
- results: [profit]
  answer: 'Площадка забрала: комиссию ({815,2 тыс.}), логистику ({330,2 тыс.}), эквайринг ({50 тыс.}) и хранение ({41,2 тыс.}) — в общей сложности {1,24 млн ₽}.'
- results: [profit]
  answer: |-
    **Главное:** прибыль {1 420 544 ₽}.
    **Риск:** {13 товаров} в минусе на {26 969 ₽}.
    **Что делать:** начните со сковороды гриль (200793398), она одна теряет {6 729 ₽}.
- results: [profit]
  question: Посчитай налог УСН 6% от реализации
  answer: 6% от {4 143 417 ₽} — это {248 605 ₽}. После налога останется {1 171 939 ₽} прибыли.
- results: [profit]
  answer: Платная приёмка — {11 441 ₽}, то есть {0,3%} продаж. Не та статья, на которой можно сэкономить.
- results: [profit]
  answer: The payout for the period is {2,805,095.93 ₽}; after {1,357,679 ₽} of goods cost, net profit is about {1.42M ₽}.
- results: [change]
  answer: Прибыль недели — {293,6 тыс. ₽}, на {68,4 тыс. ₽} ({18,9%}) ниже предыдущей.
- results: [change]
  answer: |-
    Разложение разницы:

    | Фактор | Вклад, ₽ |
    |---|--:|
    | Объём продаж | {−57 126} |
    | Возвраты | {−9 161} |
    | Прочее | {−7 683} |
    | Реклама | {+4 850} |
    | Логистика | {+2 641} |
- results: [change]
  answer: Цены и комиссия почти не менялись ({+46 ₽} и {+34 ₽}). Весы SCL-110-олива недодали {21 585 ₽}, рюкзак — {14 тыс. ₽}.
- results: [change]
  answer: 'Только бутылка и весы дали {−51 619 ₽}: {−30 034 ₽} и {−21 585 ₽}.'
- results: [cash]
  answer: Денег хватит. Единственный минус — сегодня, {1 915,64 ₽} на рекламу. 4 января поступит {738 540,70 ₽}.
- results: [cash]
  answer: На 1 февраля ожидаю остаток примерно {3,3 млн ₽}; еженедельная выплата — около {665 тыс. ₽}.
- results: [cash]
  answer: Долг маркетплейса — почти {2,5 млн ₽}, он будет выплачен до 25 января.
- results: [abc]
  answer: |-
    A: {55 SKU} / {80,2%} выручки / {55,5%} остатков
    B: {39 SKU} / {14,9%} / {12,3%}
    C: {20 SKU} / {4,9%} / {9,8%}
- results: [abc]
  answer: Классы B и C вместе — {59 товаров} и {1 757 289 ₽}, то есть {19,8%} выручки.
- results: [dead]
  answer: 'Зонт автомат, хаки (200686564): на складе {293 шт.}, заказов нет, в них вложено {101 964 ₽}. Полотенце махровое, индиго — {316 шт.} и {96 064 ₽}.'
- results: [dead]
  answer: Заблокированы 2 карточки с {337 единицами} товара на {430 935 ₽}. Хранение — {864 ₽} в месяц.
- results: [dead]
  answer: Если распродать неликвид даже по себестоимости, вернётся около {813 тыс. ₽}.
- results: [ads]
  answer: ДРР за две недели — {17,4%} ({41 445 ₽} на {238 220 ₽} заказов). Работает {11 кампаний} из {12}.
- results: [ads]
  answer: |-
    | Кампания | Расход | ДРР | Прибыль |
    |---|---|---|---|
    | Весы кухонные | {9 463 ₽} | {15,9%} | {10 512 ₽} |
    | Подушка 50х70 | {2 450 ₽} | {7,5%} | {9 237 ₽} |
    | Рюкзак городской | {2 271 ₽} | {7,3%} | {6 740 ₽} |
    | Контейнер вакуумный | {4 065 ₽} | {51,7%} | {−997 ₽} |
- results: [ads]
  answer: Зонт автомат, мокко тратит {76%} своей выручки на рекламу, а может не больше {42%}. Предлагаю снизить ставку на 30%.
- results: [ads]
  answer: Три товара с перерасходом сожгли {13 055 ₽} ({5 054} + {4 456} + {3 545}), это {31%} расходов на рекламу.
- results: [ads]
  answer: Увлажнитель с лампой убыточен и без рекламы; на его продвижение ушло лишь {347 ₽}.
- results: [prices]
  answer: Пижама PJM-101-пудра во всех трёх размерах стоит {1 960 ₽} ({2 800 ₽} минус {30%}).
- results: [prices]
  answer: 'Контейнер 200477322 продаётся с самой большой скидкой — {50%}: {665 ₽} вместо {1 330 ₽}.'
- results: [prices]
  answer: 'Светильник мокко (200497535) на {50 ₽} дешевле бордового (200492343): {1 245 ₽} и {1 295 ₽}.'
- results: [orders]
  answer: Всего {6 257 заказов}, не отменены {5 626} ({90%}).
- results: [orders]
  answer: 'Топ городов: Москва — {1 586}, Санкт-Петербург — {985}. На две столицы приходится {41%} заказов.'
- results: [orders]
  answer: Цена в заказах — от {440 ₽} до {5 873 ₽}, в среднем {1 164 ₽}. Скидка WB — {12}–{27%}.
- results: [orders]
  answer: Одежду заказали {714 раз}, аксессуары — {625}. Вместе это {21%} заказов.
- results: [regions]
  answer: Больше всех платит Центр — {2,33 млн ₽}, в 2,5 раза больше Северо-Запада ({918,5 тыс. ₽}).
- results: [regions]
  answer: Юг обогнал Поволжье по деньгам ({904 049 ₽} против {885 955 ₽}, +{18 093 ₽}), хотя заказов там меньше на {13}.
- results: [weeks]
  answer: |-
    Неделя 14–20 декабря: {1 046 заказов}, {109 отмен}, {1 209 130 ₽}.
    Неделя 21–27 декабря: {822 заказа}, {80 отмен}, {995 896 ₽}.
    Выручка ниже на {17,6%}.
- results: [weeks]
  answer: За неполную текущую неделю уже {790 769 ₽} — {79%} от прошлой.
- results: [weeks]
  answer: За весь период набралось {6 257 заказов} и {631 отмена}.
- results: [weeks]
  answer: С пика ({1 246 829 ₽}) недельные заказы упали до {995 896 ₽}, на {20%}.
- results: [top]
  answer: |-
    1. **Весы кухонные**, арт. 200879779 — {552 770 руб.} ({662 шт.})
    2. **Рюкзак**, арт. 200872212 — {528 088 руб.} ({187 шт.})
    3. **Бутылка**, арт. 200941267 — {463 320 руб.} ({585 шт.})
    4. **Весы кухонные**, арт. 200773725 — {235 918 руб.} ({305 шт.})
- results: [top]
  answer: Рюкзак уходит в среднем по {2 824 ₽}, весы — по {835 ₽}.
- results: [top]
  answer: 'Подушка замыкает восьмёрку: {161 тыс. ₽}, {89 заказов}.'
- results: [all]
  answer: 'Артикул 200842400: ровно {100 заказов} по {1 416 ₽}, отменено {8%}.'
- results: [all]
  answer: Бутылка 200941267 набрала почти {500 тыс. ₽} ({631 заказ}) и уступает лидеру {101 448 ₽}.
- results: [balance]
  answer: К выводу сейчас {687 406,21 ₽}. Общий баланс — {1,32 млн ₽}.
- results: [balance]
  answer: 'Недоступно пока {629 774 ₽}: это разница между балансом ({1 317 180 ₽}) и суммой к выводу ({687 406 ₽}).'
- results: [write]
  question: подними на 10%
  answer: 'Три цены ждут вашего решения. Весы с чашей: было {1 320 ₽}, станет {1 452 ₽}, покупатель увидит {871 ₽}.'
- results: [write]
  answer: Контейнер для круп после скидки будет стоить {731,50 ₽} — на {66,50 ₽} дороже.
- results: [profit, ads]
  answer: Реклама — {2,3%} всех продаж ({94 483 ₽} за четыре недели), а по рекламным заказам ДРР {17,4%}.
- results: [abc, dead]
  answer: '{22,4%} склада не продаётся. По себестоимости это минимум {573 030 ₽}.'
- results: [cash, balance]
  answer: На балансе {1 317 180 ₽}, ещё {2 469 213 ₽} числится по отчётам.
- results: [profit, change]
  answer: Из месячных {1,42 млн ₽} последняя неделя дала {294 тыс. ₽} — {21%}.
results:
  profit:
    call: 'recipe {"recipe": "profit"}'
    text: |-
      Recipe profit ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-11-30 to 2026-12-27: 1,420,543.93 ₽**, margin 34.3%, ads 2.3% of sales. 3,590 units sold for 4,143,417 ₽; the payout is 2,805,095.93 ₽.
      13 products lose money, −26,968.63 ₽ in all. The worst is Сковорода гриль, мокко (200793398): −6,728.96 ₽.
      Tax is not subtracted: the regime and rate are not set. Set them in the shop's settings.
      Reconciled: 8 reports from 2026-11-30 to 2026-12-27; the payout of 2,805,095.93 RUB matches mine to the kopeck.
      The owner also has: From sales to profit, ₽.
      The owner sees «The shop's profit», so do not copy it out:
      Table profit_items: 13 rows, all below.
      2026-11-30 to 2026-12-27, as of 2027-01-02 16:26
      2027-01-02, as of 2027-01-02 16:26
      Left out here, there for sql: item
      title|roubles|share
      Реализация|4143417|100
      Комиссия|-815196.82|19.7
      Эквайринг|-49996.23|1.2
      Логистика|-330236.08|8
      Хранение|-41200.27|1
      Приёмка|-11441|0.3
      Штрафы|-9791.41|0.2
      Прочие удержания|-16021.3|0.4
      Реклама|-94483|2.3
      Компенсации|3172.04|0.1
      Себестоимость|-1357679|32.8
      Налог||
      Чистая прибыль|1420543.93|34.3
      The owner sees «Profit by product, ₽», so do not copy it out:
      Table profit_products: 119 rows; columns nmId, sku, title, units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, profit, margin, flag, for_pay, tax_base
      Fields. sku: null in the last row, which is no product but the shop-wide costs. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      Rows are not listed here: use sql on it.
      Table profit_shop: 1 row; columns units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, contributions, profit, payout, uncosted, tax_base, loan_repaid, advanced, review_points, early_fee
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. loan_repaid: a loan's principal, taken from the payout but not a cost.
      Other tables for sql (rows):
      profit_total (1): units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, acceptance, fines, other, …
      profit_rows (119): key, title, listing, units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, …
      profit_reports (8): report, first_day, last_day, currency, stated_total, our_total, remainder, payout_day, payout_estimated, paid
      report_checks (8): reportId, report, first_day, last_day, currency, wb_total, payout, remainder
  ads:
    call: 'recipe {"recipe": "ads"}'
    text: |-
      Recipe ads ran.
      Its conclusions, which the owner has NOT seen:
      **Ads cost 41,445 ₽ from 2026-12-19 to 2027-01-01** and brought orders of 238,220 ₽: spend is 17.4% of revenue. Profit on those orders, after the ads: 36,112 ₽.
      Active campaigns that lose money as a whole: Поиск: Контейнер вакуумный, лаванда (25480095).
      Products inside campaigns whose ads cost too much (the worst five at most):
      - Футболка оверсайз, терракота (200494861): 5,054 ₽ spent, 88.2% of this product's revenue against a limit of 13.9%; its campaign Единая: Футболка оверсайз, терракота (26385998) as a whole: 23.9%
      - Увлажнитель мини, мята (200847443): 4,456 ₽ spent, 188.8% of this product's revenue against a limit of 43.7%; its campaign Единая: Светильник настольный, олива (24183477) as a whole: 47.9%
      - Зонт автомат, мокко (200838779): 3,545 ₽ spent, 76.2% of this product's revenue against a limit of 42.3%; its campaign Поиск: Контейнер вакуумный, лаванда (25480095) as a whole: 51.7%
      It is worth lowering 4 bids.
      It is worth adding 24 minus-phrases: those searches took 6,099 ₽ with no order. Existing minus-phrases stay.
      These lose money even without ads, so the bid is not the cause: Увлажнитель с лампой, терракота (200582731). Their ads took 347 ₽. Raise the price or stop the ads.
      These ads are better stopped:
      - it is running out and will sell without them: Коврик складной, индиго (200608959), Подушка 50х70, хаки (200853170), Увлажнитель мини, лаванда (200793602), Футболка оверсайз, терракота (200494861)
      Margins are before tax: the regime and rate are not set in the shop's settings.
      This is only a report. For a pack of these changes, ask for one or run the recipe with `propose`.
      The owner also has: The largest campaigns: spend and profit before ads, ₽.
      The owner sees «Ads by campaign», so do not copy it out:
      Table ad_campaigns: 12 rows, all below.
      From books.campaigns: 2027-01-02, as of 2027-01-02 16:26
      From books.listings: 2027-01-02, as of 2027-01-02 16:26
      From books.ads: 2026-11-30 to 2027-01-01, as of 2027-01-02 16:26
      Same in every row: connection = e3acc63a421845d6baff5934f5513cc4
      Left out here, there for sql: clicks, campaign_named, advertId
      campaign_id|campaign|status|spend|revenue|drr|profit
      25480095|Поиск: Контейнер вакуумный, лаванда|active|4065|7863|51.7|-997
      24183477|Единая: Светильник настольный, олива|active|5406|11285|47.9|37
      25897001|Поиск: Полотенце пляжное, мокко|active|770|3792|20.3|148
      21821087|Поиск: Футболка базовая, айвори|active|5901|20070|29.4|290
      23430960|Поиск: Полотенце вафельное, бордо|active|1532|7242|21.2|461
      24844313|Поиск: Полотенце пляжное, хаки|active|366|4686.5|7.8|986
      21580261|Поиск: Коврик складной, индиго|active|1314|20904|6.3|2751
      26385998|Единая: Футболка оверсайз, терракота|active|7032|29381|23.9|2810
      25873629|Поиск: Бутылка для воды 750 мл, мята|active|875|10019.5|8.7|3137
      28934046|Поиск: Рюкзак городской, олива|paused|2271|31064|7.3|6740
      27275684|Поиск: Подушка 50х70, хаки|active|2450|32557.5|7.5|9237
      28233309|Поиск: Весы кухонные до 5 кг, бордо|active|9463|59355|15.9|10512
      The owner sees «Ads by product», so do not copy it out:
      Table ad_products: 25 rows; columns connection, campaign_id, campaign, status, listing, title, clicks, orders, spend, revenue, drr, earned_share, drr_limit, profit, verdict, cannot_pay, named, campaign_named, advertId, nmId
      Fields. revenue: roubles of orders from the ads, bought or not. drr: % spend / revenue; null with no orders. drr_limit: %: the lower of break-even and max_drr. profit: roubles from these orders after the ads.
      Rows are not listed here: use sql on it.
      The owner sees «Search clusters of active campaigns», so do not copy it out:
      Table ad_clusters: 120 rows; columns connection, advertId, campaign, nmId, title, phrase, clicks, orders, spend, drr, profit, excluded, to_exclude
      Rows are not listed here: use sql on it.
      Table unit_economics: 120 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. connection: the cabinet's id. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table ad_bids: 4 rows; columns connection, advertId, nmId, named, placement, bid, lowest, waits, new_bid
      Fields. bid, lowest, new_bid: kopecks.
      Other tables for sql (rows):
      ad_sums (25): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId
      campaigns (15): bid_type, currency, id, nm_settings, settings, restrictions, status, timestamps, connection
      ad_running (24): connection, advertId, nmId, bid_type, payment_type, placements, bids_kopecks
      ad_items (1): connection, items
      minus_phrases (24): advert_id, nm_id, norm_queries, connection
      cluster_stats (24): advert_id, nm_id, stats, connection
      ad_phrases (120): connection, advertId, nmId, phrase, clicks, orders, spend, excluded
      ad_facts (25): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId, title, status, has_defects, …
      ad_verdicts (25): connection, campaign_id, listing, verdict, cannot_pay, earned_share, limit_share, junk
      lowest_bids (3): bids, nm_id, connection, advertId, payment_type
  prices:
    call: 'wb_api {"method": "GET", "path": "/api/v2/list/goods/filter", "table": "prices"}'
    text: |-
      Table prices: 120 rows, all below.
      Fields. price: roubles, before the discount. discountedPrice: roubles, after the seller's discount; WB's own discount (SPP) is not in it. clubDiscountedPrice: roubles, after the WB Club discount too. discount: %.
      [] marks a list (a;b, or a×2 if equal); in SQL: SELECT x.price FROM t, unnest(t.sizes) u(x)
      Same in every row: currencyIsoCode4217 = RUB
      Always empty: wholesaleDiscountThreshold[].{minQuantity, wholesaleDiscount, level}, isBadTurnover
      Left out here, there for sql: sizes[].{sizeID, clubDiscountedPrice, techSizeName}, clubDiscount, editableSizePrice
      nmID|vendorCode|sizes[].price|sizes[].discountedPrice|discount
      200470186|SCL-101-пудра|1270|825.5|35
      200472232|SCL-102-айвори|1320|792|40
      200477322|BOX-101-терракота|1330|665|50
      200480503|HUM-101-бордо|3830|2681|30
      200484120|PAN-101-индиго|1750|1575|10
      200485336|TEA-101-мокко|1290|903|30
      200489663|TEA-102-терракота|1130|847.5|25
      200490352|PJM-101-пудра|2800×3|1960×3|30
      200492343|LMP-101-бордо|1850|1295|30
      200493850|TMK-101-айвори|1040|884|15
      200494861|TSH-101-терракота|1470×4|955.5×4|35
      200497535|LMP-102-мокко|1660|1245|25
      200504889|TSH-102-олива|1310×4|851.5×4|35
      200505089|TSH-103-лаванда|840×4|714×4|15
      200507594|PLD-101-олива|2190|1971|10
      200514315|TEA-103-олива|1340|804|40
      200518027|TMK-102-мята|1680|1092|35
      200526974|PLD-102-лаванда|2120|1378|35
      200527676|TWL-101-мята|1370|890.5|35
      200529801|LMP-103-терракота|1890|1701|10
      200530242|UMB-101-айвори|1560|1014|35
      200533723|TMK-103-графит|1890|945|50
      200535588|BTL-101-мята|1010|656.5|35
      200538447|HUM-102-мокко|2680|2278|15
      200542916|TEA-104-лаванда|2120|1060|50
      200543107|BTL-102-графит|930|697.5|25
      200546344|SCL-103-мята|1000|900|10
      200550413|LMP-104-олива|2100|1785|15
      200556796|SCL-104-графит|980|882|10
      200560860|BOX-102-олива|830|622.5|25
      200567518|UMB-102-мята|1730|1470.5|15
      200570937|UMB-103-графит|3070|1535|50
      200574132|MAT-101-хаки|1500|1350|10
      200578704|TEA-105-пудра|1810|1086|40
      200582731|HUM-103-терракота|2690|2017.5|25
      200583862|HUM-104-олива|4670|2802|40
      200583908|ORG-101-бордо|570|456|20
      200586995|BOX-103-лаванда|630|535.5|15
      200587100|TEA-106-айвори|1430|1144|20
      200590758|BTL-103-хаки|1260|756|40
      200599044|BTL-104-индиго|1230|615|50
      200601114|BTL-105-бордо|1280|768|40
      200608959|MAT-102-индиго|2580|1548|40
      200614680|TWL-102-графит|1070|695.5|35
      200623092|PJM-102-айвори|2160×3|1512×3|30
      200624221|RCK-101-индиго|7830|5872.5|25
      200632337|PLD-103-пудра|1600|1280|20
      200639839|HUD-101-пудра|2790×4|2092.5×4|25
      200643796|MAT-103-бордо|1950|1365|30
      200647769|HUD-102-айвори|3390×4|2373×4|30
      200653145|LMP-105-лаванда|1520|1368|10
      200662032|TSH-104-пудра|2220×4|1110×4|50
      200670413|TWL-103-хаки|1030|669.5|35
      200670640|TSH-105-айвори|1140×4|741×4|35
      200671817|PAN-102-бордо|3940|2364|40
      200673738|MAT-104-мокко|2450|1715|30
      200676501|TSH-106-мята|800×4|720×4|10
      200683728|PLD-104-айвори|2190|1861.5|15
      200686327|BOX-104-пудра|890|712|20
      200686564|UMB-104-хаки|1660|996|40
      200691497|BOX-105-айвори|960|480|50
      200699593|TSH-107-графит|1960×4|980×4|50
      200707020|SCL-105-хаки|1270|1016|20
      200712761|TWL-104-индиго|1150|862.5|25
      200717132|LMP-106-пудра|1950|1365|30
      200717209|LMP-107-айвори|2570|1670.5|35
      200724356|TSH-108-хаки|1140×4|969×4|15
      200730948|TEA-107-мята|1680|1176|30
      200734038|PJM-103-мята|1680×3|1512×3|10
      200736287|UMB-105-индиго|1640|1476|10
      200736440|TMK-104-хаки|1110|888|20
      200739836|BOX-106-мята|910|682.5|25
      200746714|SCL-106-индиго|1440|1008|30
      200748893|TWL-105-бордо|1090|763|30
      200753072|PJM-104-графит|2910×3|1891.5×3|35
      200759881|LMP-108-мята|1300|1170|10
      200768571|PJM-105-хаки|1610×3|1449×3|10
      200773725|SCL-107-бордо|1190|773.5|35
      200780323|MAT-105-терракота|2490|1867.5|25
      200783258|TMK-105-индиго|1980|1386|30
      200784581|LMP-109-графит|1750|1312.5|25
      200791365|UMB-106-бордо|1450|1305|10
      200793398|PAN-103-мокко|2840|1846|35
      200793602|HUM-105-лаванда|3110|2488|20
      200799520|TMK-106-бордо|1190|1011.5|15
      200803197|SCL-108-мокко|1390|834|40
      200811193|SCL-109-терракота|910|819|10
      200811411|HUM-106-пудра|2800|2520|10
      200814408|TWL-106-мокко|790|632|20
      200817258|LMP-110-хаки|2940|1764|40
      200818038|PLW-101-графит|3510|2106|40
      200822790|PJM-106-индиго|3530×3|2118×3|40
      200825043|TSH-109-индиго|1820×4|1092×4|40
      200829744|PJM-107-бордо|1880×3|1598×3|15
      200838210|HUM-107-айвори|3070|1842|40
      200838779|UMB-107-мокко|1550|1162.5|25
      200842400|MAT-106-олива|1770|1416|20
      200847443|HUM-108-мята|2950|2360|20
      200853170|PLW-102-хаки|2790|1813.5|35
      200856155|LMP-111-индиго|1830|1372.5|25
      200863300|ORG-102-мокко|660|561|15
      200863815|UMB-108-терракота|1250|1125|10
      200872212|BPK-101-олива|3530|2824|20
      200879779|SCL-110-олива|1670|835|50
      200886906|ORG-103-терракота|1050|682.5|35
      200894849|BOX-107-графит|1510|755|50
      200902105|ORG-104-олива|900|450|50
      200905569|PJM-108-мокко|2440×3|1708×3|30
      200913332|UMB-109-олива|1980|1287|35
      200916805|UMB-110-лаванда|1800|1350|25
      200919429|MAT-107-лаванда|2380|1666|30
      200922231|BOX-108-хаки|830|622.5|25
      200929246|PJM-109-терракота|3270×3|1635×3|50
      200931092|HUM-109-графит|2800|2520|10
      200933941|UMB-111-пудра|1820|1183|35
      200941267|BTL-106-мокко|880|792|10
      200944820|BPK-102-лаванда|3360|2184|35
      200947500|UMB-112-айвори|1520|988|35
      200951594|TWL-107-терракота|1130|904|20
      200959805|MAT-108-пудра|1630|1304|20
  orders:
    call: 'wb_api {"method": "GET", "path": "/api/v1/supplier/orders", "query": {"dateFrom": "2026-11-20"}, "table": "orders"}'
    text: |-
      Table orders: 6257 rows, not listed. Profile of all of them:
      from 2026-11-20; read 7 s ago; archived: 2026-11-20 to 2027-01-01
      dateFrom selects by lastChangeDate and there is no end date: filter by `date` in SQL for a period. Days past the API's 90 come from the daily archive, if it has them; older FBS orders are in GET /api/marketplace/v3/fbs/orders/archive.
      Fields. supplierArticle: the seller's vendorCode. incomeID: supply id. totalPrice: roubles, before discounts. discountPercent: %, the seller's. spp: %, WB's own discount. finishedPrice: roubles, what the buyer pays, WB Wallet aside. priceWithDisc: roubles, after the seller's and WB Club discounts: the base of the payout. cancelDate: year 0001 if not cancelled. gNumber: the buyer's basket. srid: order id, the same in every report and `rid` in assembly orders. timestamps: Moscow time.
      date timestamp: 2026-11-16 12:07:18..2027-01-02 16:21:32
      lastChangeDate timestamp: 2026-11-20 00:06:39..2027-01-02 16:21:32
      warehouseName text: Казань ×1087, Краснодар ×1055, Коледино ×862, Екатеринбург ×817, Электросталь ×698, Новосибирск ×680, Склад Москва ×451, Склад Казань ×433, Своя доставка ×127, Склад крупногабарита ×39, Курьер WB ×4, Самовывоз ×4
      warehouseType text: Склад WB ×5199, Склад продавца ×1058
      countryName text: Россия ×5961, Беларусь ×296
      oblastOkrugName text: Центральный федеральный округ ×2476, Северо-Западный федеральный округ ×985, Приволжский федеральный округ ×962, Южный федеральный округ ×949, Уральский федеральный округ ×315, Сибирский федеральный округ ×274; 296 empty
      regionName text: Москва ×1586, Санкт-Петербург ×985, Московская область ×890, Республика Татарстан ×641, Краснодарский край ×626, Ростовская область ×323, Самарская область ×321, Свердловская область ×315, Минск ×296, Новосибирская область ×274
      supplierArticle text: 112 distinct, e.g. UMB-112-айвори
      nmId int: 112 distinct, e.g. 200959805
      barcode text: 157 distinct, e.g. 2020095980504
      category text: Электроника ×1590, Спортивный товар ×1246, Посуда и инвентарь ×1042, Дом ×1040, Одежда ×714, Аксессуары ×625
      subject text: 19 distinct, e.g. Чайники заварочные
      brand text: Ладный дом ×2082, Верста ×1871, Lumika ×1590, Тёплый север ×714
      techSize text: 0 ×5543, L ×112, M ×109, 46 ×108, XL ×108, S ×106, 44 ×86, 42 ×85
      totalPrice int: 630..7830; sum 10467500
      discountPercent int: 50 ×1227, 10 ×1159, 35 ×1099, 20 ×707, 40 ×617, 25 ×537, 30 ×497, 15 ×414
      spp int: 12..27
      finishedPrice decimal: 328.5..5167.8; sum 5857793
      priceWithDisc decimal: 440..5872.5; sum 7284466.5
      isCancel bool: false ×5626, true ×631
      cancelDate timestamp: 0001-01-01..2027-01-02 14:40:10
      sticker text: 6257 distinct, e.g. 21700073073
      gNumber text: 6257 distinct, e.g. 97145027136243031317
      srid text: 6257 distinct, e.g. 28778568754909079.0.0
      Same in every row: incomeID = 0 | isSupply = false | isRealization = true
  weeks:
    call: 'sql {"query": "select date_trunc(''week'',date)::date wk, count(*) orders, count(*) filter(isCancel) cancelled, round(sum(priceWithDisc),2) amount from orders group by 1 order by 1"}'
    text: |-
      Table result: 7 rows, all below.
      From /api/v1/supplier/orders: from 2026-11-20; read 7 s ago; archived: 2026-11-20 to 2027-01-01
      wk|orders|cancelled|amount
      2026-11-16|500|86|577020.5
      2026-11-23|1063|97|1237202
      2026-11-30|1092|111|1246828.5
      2026-12-07|1063|112|1227620.5
      2026-12-14|1046|109|1209130
      2026-12-21|822|80|995896
      2026-12-28|671|36|790769
  top:
    call: 'sql {"query": "select nmId, any_value(subject) subject, count(*) orders, sum(priceWithDisc) amount from orders where not isCancel group by 1 order by 4 desc limit 8"}'
    text: |-
      Table result_2: 8 rows, all below.
      From /api/v1/supplier/orders: from 2026-11-20; read 7 s ago; archived: 2026-11-20 to 2027-01-01
      nmId|subject|orders|amount
      200879779|Весы кухонные|662|552770
      200872212|Рюкзаки|187|528088
      200941267|Бутылки для воды|585|463320
      200773725|Весы кухонные|305|235917.5
      200624221|Стеллажи|33|193792.5
      200490352|Пижамы|98|192080
      200578704|Чайники заварочные|170|184620
      200853170|Подушки|89|161401.5
  all:
    call: 'sql {"query": "select nmId, count(*) orders, sum(priceWithDisc) amount, avg(priceWithDisc) price, avg(isCancel::int) cancel_share from orders group by 1 order by 3 desc"}'
    text: |-
      Table result_3: 112 rows, all below.
      From /api/v1/supplier/orders: from 2026-11-20; read 7 s ago; archived: 2026-11-20 to 2027-01-01
      nmId|orders|amount|price|cancel_share
      200879779|720|601200|835|0.080556
      200872212|206|581744|2824|0.092233
      200941267|631|499752|792|0.0729
      200490352|135|264600|1960|0.27407
      200773725|324|250614|773.5|0.058642
      200624221|39|229027.5|5872.5|0.15385
      200578704|175|190050|1086|0.028571
      200853170|96|174096|1813.5|0.072917
      200574132|128|172800|1350|0.078125
      200842400|100|141600|1416|0.08
      200916805|95|128250|1350|0.073684
      200583862|44|123288|2802|0.090909
      200784581|91|119437.5|1312.5|0.065934
      200793602|47|116936|2488|0.06383
      200494861|107|102238.5|955.5|0.39252
      200691497|170|81600|480|0.064706
      200933941|73|80626|1104.4658|0.013699
      200538447|32|72896|2278|0.125
      200724356|73|70737|969|0.39726
      200811411|27|68040|2520|0.074074
      200662032|59|65490|1110|0.44068
      200817258|37|65268|1764|0.10811
      200847443|27|63720|2360|0.037037
      200780323|33|61627.5|1867.5|0.030303
      200931092|24|60480|2520|0.125
      200951594|66|59664|904|0.060606
      200550413|33|58905|1785|0.060606
      200814408|93|58776|632|0.075269
      200542916|55|58300|1060|0.10909
      200535588|88|57772|656.5|0.056818
      200838779|48|55800|1162.5|0.0625
      200856155|40|54157.5|1353.9375|0.1
      200601114|70|53760|768|0.042857
      200507594|27|53217|1971|0
      200608959|32|49776|1555.5|0.125
      200586995|91|48730.5|535.5|0.10989
      200582731|23|46402.5|2017.5|0.086957
      200736440|50|44400|888|0.02
      200944820|20|43680|2184|0.05
      200643796|32|43680|1365|0.09375
      200811193|53|43407|819|0.075472
      200670413|64|42848|669.5|0
      200905569|25|42700|1708|0.24
      200671817|18|42552|2364|0.055556
      200623092|28|42336|1512|0.25
      200748893|54|41202|763|0.092593
      200746714|40|40320|1008|0.075
      200472232|49|38808|792|0.020408
      200825043|35|38136|1089.6|0.28571
      200670640|51|37791|741|0.2549
      200768571|26|37674|1449|0.26923
      200556796|42|37044|882|0.071429
      200863815|32|36000|1125|0.0625
      200818038|17|35802|2106|0.058824
      200799520|34|34391|1011.5|0.14706
      200673738|20|34300|1715|0.25
      200590758|45|34020|756|0.066667
      200822790|16|33888|2118|0.1875
      200492343|26|33670|1295|0
      200497535|27|33615|1245|0.11111
      200829744|21|33558|1598|0.19048
      200683728|18|33507|1861.5|0
      200477322|50|33250|665|0.04
      200838210|18|33156|1842|0
      200791365|26|32985|1268.6538|0.038462
      200894849|43|32465|755|0.069767
      200759881|27|31590|1170|0.074074
      200567518|21|30880.5|1470.5|0.095238
      200647769|13|30849|2373|0.15385
      200485336|34|30702|903|0.029412
      200484120|20|30645|1532.25|0.15
      200529801|18|30618|1701|0.16667
      200783258|22|30492|1386|0.13636
      200803197|36|30024|834|0.083333
      200736287|20|29520|1476|0.05
      200480503|11|29491|2681|0.090909
      200699593|30|29400|980|0.46667
      200489663|34|28815|847.5|0.029412
      200653145|21|28728|1368|0.047619
      200686327|39|27784|712.4103|0.025641
      200717132|20|27300|1365|0.1
      200470186|33|27241.5|825.5|0.15152
      200639839|13|27202.5|2092.5|0.15385
      200919429|16|26656|1666|0.125
      200587100|22|25648|1165.8182|0.18182
      200530242|25|25350|1014|0.2
      200717209|15|25057.5|1670.5|0.13333
      200526974|18|24804|1378|0.11111
      200959805|19|24776|1304|0.052632
      200947500|25|24700|988|0
      200730948|21|24696|1176|0.14286
      200913332|19|24615.5|1295.5526|0.052632
      200632337|19|24320|1280|0.10526
      200734038|16|24192|1512|0.375
      200902105|53|23840|449.8113|0.037736
      200886906|34|23205|682.5|0.088235
      200570937|15|23025|1535|0.2
      200753072|12|22698|1891.5|0.25
      200504889|26|22139|851.5|0.30769
      200493850|25|22100|884|0.08
      200518027|20|21840|1092|0.05
      200863300|38|21318|561|0.052632
      200560860|34|21165|622.5|0.058824
      200922231|33|20542.5|622.5|0.15152
      200514315|25|20100|804|0
      200505089|28|19992|714|0.25
      200599044|32|19680|615|0.0625
      200527676|22|19591|890.5|0.18182
      200546344|21|18900|900|0.095238
      200614680|27|18778.5|695.5|0.11111
      200707020|19|18464|971.7895|0
      200739836|27|18427.5|682.5|0.037037
  balance:
    call: 'wb_api {"method": "GET", "path": "/api/v1/account/balance"}'
    text: |-
      Table seller_balance: 1 row, all below.
      Fields. currency: the currency of the amounts. current: roubles. for_withdraw: roubles, can be withdrawn.
      currency|current|for_withdraw
      RUB|1317180.36|687406.21
  write:
    call: 'wb_api {"method": "POST", "path": "/api/v2/upload/task", "body": {"data": [{"nmID": 200470186, "price": 1397}, {"nmID": 200472232, "price": 1452}, {"nmID": 200477322, "price": 1463}]}}'
    text: |-
      Queued, NOT sent: lines 1–3 of 3 in the pack.
      1. Весы кухонные до 5 кг, пудра, арт. 200470186 (SCL-101-пудра) | price: 1270 -> 1397 RUB (price after the seller's discounts 825.5 -> 908.05)
      2. Весы с чашей, айвори, арт. 200472232 (SCL-102-айвори) | price: 1320 -> 1452 RUB (price after the seller's discounts 792 -> 871.2)
      3. Контейнер для круп, терракота, арт. 200477322 (BOX-101-терракота) | price: 1330 -> 1463 RUB (price after the seller's discounts 665 -> 731.5)
      Code shows the owner the pack after your answer and asks for the yes.
  dead:
    call: 'recipe {"recipe": "dead_stock"}'
    text: |-
      Recipe dead_stock ran.
      Its conclusions, which the owner has NOT seen:
      Not moving, by the orders of 60 days:
      - **the card is blocked**: 2 products, 337 units. At selling prices 430,935 ₽, at cost, in roubles: 240,098; storage a month 864 ₽
      - **no orders**: 6 products, 1,621 units. At selling prices 1,651,481 ₽, at cost, in roubles: 573,030; storage a month 12,963 ₽
      The most money lies here:
      - Сковорода гриль, мокко (200793398): 386 units, no orders
      - Зонт автомат, хаки (200686564): 293 units, no orders
      - Полотенце махровое 70х140, индиго (200712761): 316 units, no orders
      - Пижама фланелевая, терракота (200929246): 163 units, the card is blocked
      - Термокружка с ситом, графит (200533723): 174 units, the card is blocked
      The owner sees «Dead stock», so do not copy it out:
      Table dead_stock: 8 rows, all below.
      From books.storage: 2026-12-26 to 2027-01-01, as of 2027-01-02 16:26
      From books.listings: 2027-01-02, as of 2027-01-02 16:26
      From books.orders: 2026-11-03 to 2027-01-02, as of 2027-01-02 16:26
      From books.prices: 2027-01-02, as of 2027-01-02 16:26
      From books.stocks: 2026-11-03 to 2027-01-02, as of 2027-01-02 16:26
      Fields. connection: the cabinet's id. stock: units on sale today, in all warehouses. pace: books.pace's, which is of today whatever the period. frozen: roubles at cost. stock_sum: roubles at selling prices. storage: roubles a month at last week's rate; 0 where none was charged, as at the seller's own warehouse.
      Same in every row: connection = e3acc63a421845d6baff5934f5513cc4
      Always empty: days_left
      listing|title|state|stock|orders|pace|frozen|stock_sum|storage|nmId
      200793398|Сковорода гриль, мокко|dead|386|0|0|265954|712556|7210|200793398
      200686564|Зонт автомат, хаки|dead|293|0|0|101964|291828|0|200686564
      200712761|Полотенце махровое 70х140, индиго|dead|316|0|0|96064|272550|2407|200712761
      200929246|Пижама фланелевая, терракота|blocked|163|3||198860|266505|0|200929246
      200533723|Термокружка с ситом, графит|blocked|174|5||41238|164430|864|200533723
      200543107|Бутылка с трубочкой, графит|dead|194|0|0|36472|135315|979|200543107
      200583908|Органайзер для белья, бордо|dead|272|0|0|34816|124032|1674|200583908
      200676501|Футболка с карманом, мята|dead|160|0|0|37760|115200|693|200676501
      Table stock_days: 122 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. connection: the cabinet's id. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (122): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
  change:
    call: 'recipe {"recipe": "profit_change"}'
    text: |-
      Recipe profit_change ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-21 to 2026-12-27: 293,560.38 ₽, −68,373.60 ₽** on 361,933.98 ₽ from 2026-12-14 to 2026-12-20.
      It is made of: volume −57,125.87 ₽; returns −9,160.76 ₽; the rest −7,683.41 ₽; ads +4,850 ₽; logistics +2,640.50 ₽; storage −1,974.09 ₽; price +46.07 ₽; commission and acquiring +33.96 ₽.
      The largest changes:
      - Бутылка-шейкер, мокко (BTL-106-мокко): −30,034.44 ₽
      - Весы кухонные до 5 кг, олива (SCL-110-олива): −21,584.65 ₽
      - Рюкзак городской, олива (BPK-101-олива): −14,000.36 ₽
      - Стеллаж на 5 полок, индиго (RCK-101-индиго): +5,188.35 ₽
      - Подушка 50х70, хаки (PLW-102-хаки): +3,989.31 ₽
      Tax is not subtracted: the regime and rate are not set. Set them in the shop's settings.
      The owner also has: Why the profit changed.
      The owner sees «Why the profit changed», so do not copy it out:
      Table profit_causes: 12 rows, all below.
      2026-12-14 to 2026-12-20, as of 2027-01-02 16:26
      2027-01-02, as of 2027-01-02 16:26
      2026-12-21 to 2026-12-27, as of 2027-01-02 16:26
      Fields. roubles: plus raised the profit.
      Left out here, there for sql: cause
      title|roubles
      Объём продаж|-57125.87
      Возвраты|-9160.76
      Цена|46.07
      Скидка маркетплейса (через налоги)|0
      Комиссия и эквайринг|33.96
      Логистика|2640.5
      Себестоимость|0
      Реклама|4850
      Хранение|-1974.09
      Свои расходы|0
      Налоги и взносы|0
      Остальное|-7683.41
      The owner sees «By product, ₽», so do not copy it out:
      Table profit_changes: 119 rows; columns sku, title, before, after, change, volume, returns, price, marketplace_discount, commission, logistics, cost, ads, storage, own_expenses, taxes, other
      Rows are not listed here: use sql on it.
  cash:
    call: 'recipe {"recipe": "cash"}'
    text: |-
      Recipe cash ran.
      Its conclusions, which the owner has NOT seen:
      **By 2027-02-26 the cash should change by +5,266,919.71 ₽.** To stay above zero you need 1,915.64 ₽ today. Tell me the cash on hand, or give it in the shop's settings, and I will name the first day below zero.
      Wildberries owes 2,469,213.28 ₽ on its reports; the next payout is expected on 2027-01-04.
      Payout days, payouts for days with no report yet, and taxes are estimates from the last four weeks. Purchases and own expenses are only those that you entered.
      No tax is in it: the regime is not set.
      The owner also has: Cash calendar.
      The owner sees «Cash calendar», so do not copy it out:
      Table cash_flows: 18 rows, all below.
      2026-11-07 to 2027-01-02, as of 2027-01-02 16:26
      2026-11-07 to 2027-01-01, as of 2027-01-02 16:26
      2026-11-07 to 2027-01-01, as of 2027-01-02 16:26; provisional for 2026-12-28 to 2027-01-01
      Fields. amount: plus comes in.
      Left out here, there for sql: kind
      day|title|amount|balance|first_day|last_day|estimate
      2027-01-02|Реклама со счёта: Wildberries|-1915.64|-1915.64|2027-01-02|2027-01-03|оценка
      2027-01-04|Выплата: Wildberries|738540.7|736625.06|2026-12-07|2026-12-13|день — оценка
      2027-01-04|Реклама со счёта: Wildberries|-6704.75|729920.31|2027-01-04|2027-01-10|оценка
      2027-01-11|Выплата: Wildberries|711050.98|1440971.29|2026-12-14|2026-12-20|день — оценка
      2027-01-11|Реклама со счёта: Wildberries|-6704.75|1434266.54|2027-01-11|2027-01-17|оценка
      2027-01-18|Выплата: Wildberries|606129.38|2040395.92|2026-12-21|2026-12-27|день — оценка
      2027-01-18|Реклама со счёта: Wildberries|-6704.75|2033691.17|2027-01-18|2027-01-24|оценка
      2027-01-25|Выплата: Wildberries|413492.22|2447183.39|2026-12-28|2027-01-01|день — оценка
      2027-01-25|Выплата: Wildberries|190089.63|2637273.02|2027-01-02|2027-01-03|оценка
      2027-01-25|Реклама со счёта: Wildberries|-6704.75|2630568.27|2027-01-25|2027-01-31|оценка
      2027-02-01|Выплата: Wildberries|665313.7|3295881.97|2027-01-04|2027-01-10|оценка
      2027-02-01|Реклама со счёта: Wildberries|-6704.75|3289177.22|2027-02-01|2027-02-07|оценка
      2027-02-08|Выплата: Wildberries|665313.7|3954490.92|2027-01-11|2027-01-17|оценка
      2027-02-08|Реклама со счёта: Wildberries|-6704.75|3947786.17|2027-02-08|2027-02-14|оценка
      2027-02-15|Выплата: Wildberries|665313.7|4613099.87|2027-01-18|2027-01-24|оценка
      2027-02-15|Реклама со счёта: Wildberries|-6704.75|4606395.12|2027-02-15|2027-02-21|оценка
      2027-02-22|Выплата: Wildberries|665313.7|5271708.82|2027-01-25|2027-01-31|оценка
      2027-02-22|Реклама со счёта: Wildberries|-4789.11|5266919.71|2027-02-22|2027-02-26|оценка
      The owner sees «What marketplaces owe», so do not copy it out:
      Table cash_owed: 16 rows, all below.
      2026-11-07 to 2027-01-02, as of 2027-01-02 16:26
      2026-11-07 to 2027-01-01, as of 2027-01-02 16:26
      2026-11-07 to 2027-01-01, as of 2027-01-02 16:26; provisional for 2026-12-28 to 2027-01-01
      Same in every row: marketplace = Wildberries | currency = RUB | estimate = день — оценка
      report|amount|payout_day|first_day|last_day
      307399571|704961.2|2027-01-04|2026-12-07|2026-12-13
      307399572|33579.5|2027-01-04|2026-12-07|2026-12-13
      307399641|687406.21|2027-01-11|2026-12-14|2026-12-20
      307399642|23644.77|2027-01-11|2026-12-14|2026-12-20
      307399711|571179.44|2027-01-18|2026-12-21|2026-12-27
      307399712|34949.94|2027-01-18|2026-12-21|2026-12-27
      409455520007399782|62902.32|2027-01-25|2026-12-28|2026-12-28
      409455520007399783|2429.83|2027-01-25|2026-12-28|2026-12-28
      409455520007399792|99957.27|2027-01-25|2026-12-29|2026-12-29
      409455520007399793|7042.08|2027-01-25|2026-12-29|2026-12-29
      409455520007399802|69297.49|2027-01-25|2026-12-30|2026-12-30
      409455520007399803|2991.36|2027-01-25|2026-12-30|2026-12-30
      409455520007399812|66247.41|2027-01-25|2026-12-31|2026-12-31
      409455520007399813|5032.49|2027-01-25|2026-12-31|2026-12-31
      409455520007399822|90741.57|2027-01-25|2027-01-01|2027-01-01
      409455520007399823|6850.4|2027-01-25|2027-01-01|2027-01-01
  abc:
    call: 'recipe {"recipe": "abc"}'
    text: |-
      Recipe abc ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run1.
      Its conclusions, which the owner has NOT seen:
      Buy-outs from 2026-11-03 to 2027-01-01:
      - **A**: 55 products, 7,136,705.50 ₽, which is 80.2% of revenue and 55.5% of stock
      - **B**: 39 products, 1,321,136.50 ₽, which is 14.9% of revenue and 12.3% of stock
      - **C**: 20 products, 436,152.50 ₽, which is 4.9% of revenue and 9.8% of stock
      - **no buy-outs**: 6 products, 0 ₽, which is 0% of revenue and 22.4% of stock
      In class A, out of stock now or within two weeks: Бутылка-шейкер, мокко (200941267), Пижама с брюками, пудра (200490352), Подушка 50х70, хаки (200853170), Коврик с разметкой, олива (200842400), Зонт автомат, лаванда (200916805), Увлажнитель мини, лаванда (200793602), Светильник-ночник, графит (200784581), Зонт компактный, пудра (200933941), Футболка оверсайз, терракота (200494861), Увлажнитель с лампой, пудра (200811411) and another 9.
      The owner also has: Revenue and stock by class, %.
      The owner sees «ABC analysis», so do not copy it out:
      Table abc: 120 rows; columns connection, listing, title, bought, bought_sum, stock, stock_sum, days_left, share, above, class, nmId
      Fields. connection: the cabinet's id. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices.
      Rows are not listed here: use sql on it.
      Table stock_days: 122 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. connection: the cabinet's id. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (122): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      abc_classes (4): class, products, revenue, revenue_share, stock_share
  regions:
    call: 'sql {"query": "select oblastOkrugName okrug, count(*) n, sum(finishedPrice) paid from orders group by 1 order by 2 desc"}'
    text: |-
      Table result_4: 7 rows, all below.
      From /api/v1/supplier/orders: from 2026-11-20; read 7 s ago; archived: 2026-11-20 to 2027-01-01
      okrug|n|paid
      Центральный федеральный округ|2476|2329634.1
      Северо-Западный федеральный округ|985|918496.32
      Приволжский федеральный округ|962|885955.16
      Южный федеральный округ|949|904048.62
      Уральский федеральный округ|315|305763.68
      |296|266642.3
      Сибирский федеральный округ|274|247252.82
