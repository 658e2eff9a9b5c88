# What the check was tuned on: a document for each shop. The answers are model-written and model-labelled.
answers:
- results: [pnl]
  answer: 'Чистая прибыль с 30 ноября по 1 января — **{1 766 861 ₽}**, маржа {34,9%}. Продано {3 836 шт.} на {5 064 814 ₽}, к выплате {3 426 023 ₽}. Налог не вычтен: режим не задан.'
- results: [pnl]
  answer: За месяц вы заработали около {1,77 млн ₽} при продажах {5,06 млн ₽}. Больше всего съели себестоимость ({1,6 млн ₽}) и комиссия ({1,02 млн ₽}).
- results: [pnl]
  answer: Логистика обошлась в {394 459 ₽} — это {7,8%} от реализации. Хранение — {56 522 ₽}, штрафы — {11 878 ₽}.
- results: [pnl]
  answer: |-
    Расходы на маркетплейс:

    1. Комиссия — {1 022 066 ₽}
    2. Логистика — {394 459 ₽}
    3. Эквайринг — {61 166 ₽}
    4. Хранение — {56 522 ₽}

    Вместе {1 534 213 ₽}.
- results: [pnl]
  answer: 'В минусе {11 товаров}, общий убыток {25 710 ₽}. Хуже всех «Сковорода блинная, бордо» (арт. 158951958): {−5 010 ₽}. Советую поднять на неё цену на 10–15%.'
- results: [pnl]
  answer: Выкуп — {88,5%}, возвращено {137 шт.} на {181 942 ₽}. Оборачиваемость 49 дней, ROI {110%}.
- results: [pnl]
  answer: 'С одной проданной штуки остаётся в среднем {461 ₽}: {1 766 861 ₽} прибыли на {3 836 шт.}'
- results: [pnl]
  answer: Если у вас УСН 6% с доходов, налог с продаж в {4 077 745 ₽} составит примерно {244 665 ₽}, и прибыль снизится с {1 766 861 ₽} до {1 522 196 ₽}.
- results: [profit]
  answer: 'Прибыль за 30.11–27.12: **{1 559 257,73 ₽}** ({35%} от продаж). Реклама — {110 113 ₽} ({2,5%}), логистика — {343,9 тыс. ₽} ({7,7%}).'
- results: [profit]
  answer: |-
    | Статья | Сумма, ₽ | Доля |
    |---|--:|--:|
    | Реализация | {4 453 367:₽} | 100% |
    | Комиссия | {898 616:₽} | {20,2%} |
    | Логистика | {343 909:₽} | {7,7%} |
    | Себестоимость | {1 406 384:₽} | {31,6%} |
    | **Прибыль** | **{1 559 258:₽}** | **{35%}** |
- results: [profit]
  answer: Комиссия и логистика вместе забирают {27,9%} выручки, или {1 242 525 ₽}.
- results: [profit]
  answer: Штрафы ({11 878 ₽}) и прочие удержания ({16 959 ₽}) дали {28 837 ₽} потерь. Это почти {29 тыс. ₽}, которые стоит оспорить.
- results: [profit, pnl]
  answer: По закрытым неделям прибыль {1 559 258 ₽}, а с учётом последних 5 дней — {1 766 861 ₽}, то есть на {207 603 ₽} больше.
- results: [profit]
  answer: Net profit from November 30 to December 27 was {1,559,258 ₽}, a {35%} margin on {3,364 units}. The payout is {3.01 million ₽}.
- results: [ads]
  answer: 'За 2 недели реклама стоила {41 290 ₽} и принесла заказов на {229 719 ₽}: ДРР {18%}. Прибыль с них — {41 453 ₽}.'
- results: [ads]
  answer: 'Дороже всего обходится «Полотенце пляжное, хаки» (159093323): {12 328 ₽} при ДРР {58,6%}, а предел — {26,5%}. Ещё {5 925 ₽} ушло на {20 фраз} без заказов.'
- results: [ads]
  answer: 'Кампания Поиск: Плед велсофт 150х200, олива (28073991) потратила {15 985 ₽} — {39%} всего бюджета, а прибыли дала лишь {2 066 ₽}.'
- results: [ads]
  answer: |-
    Лучшие кампании — термокружки:
    - графит: расход {2 494 ₽}, выручка {34 825 ₽}, прибыль {10 979 ₽}
    - бордо: расход {3 975 ₽}, выручка {29 670 ₽}, прибыль {10 511 ₽}

    Вместе они дают {21 490 ₽}, или {52%} прибыли от рекламы.
- results: [ads]
  answer: 'Три товара перерасходуют: полотенце — {12 328 ₽}, Чайник заварочный 1 л, терракота — {3 823 ₽}, он же в цвете мята — {3 089 ₽}. Итого {19 240 ₽}. Можно снизить 6 ставок.'
- results: [ads]
  answer: Всего {12 кампаний}, из них {11 активных}. ДРР — от {6%} до {32,9%}.
- results: [prices]
  answer: В магазине {120 товаров}. Сковорода PAN-101-индиго (158937142) стоит {3 260 ₽}, со скидкой {35%} — {2 119 ₽}.
- results: [prices]
  answer: 'Зонт (арт. 158934014): цена {1 840 ₽}, скидка {20%}, покупатель видит {1 472 ₽}. Скидка в рублях — {368 ₽}.'
- results: [prices]
  question: Что будет, если поднять 158958532 на 7%?
  answer: Сейчас цена {3 050 ₽}. После повышения на 7% будет {3 264 ₽}, а со скидкой {30%} — около {2 284 ₽}.
- results: [prices]
  answer: |-
    | Артикул | Цена | Скидка | Итог |
    |---|---|---|---|
    | 158926032 | {860 ₽} | {25%} | {645 ₽} |
    | 158942533 | {1 040 ₽} | {30%} | {728 ₽} |
    | 158951958 | {3 470 ₽} | {50%} | {1 735 ₽} |
    | 158973054 | {2 790 ₽} | {40%} | {1 674 ₽} |
- results: [orders]
  answer: С 20 ноября — {5 741 заказ} на {7,6 млн ₽}. Отменено {490} ({8,5%}).
- results: [orders]
  answer: Больше всего заказов из Москвы — {1 449} ({25%}), затем Московская область — {848} и Санкт-Петербург — {802}. Беларусь даёт {269 заказов}, это {4,7%}.
- results: [orders]
  answer: 'Средний чек — {1 325 ₽}: {7 606 708 ₽} на {5 741 заказ}. Покупатели заплатили {6 126 878 ₽}.'
- results: [orders]
  answer: 'Со складов WB ушло {4 770 заказов} ({83%}), с вашего — {971} ({17%}). Лидеры: Краснодар ({956}), Коледино ({833}) и Электросталь ({788}).'
- results: [orders]
  answer: Посуда даёт {42%} заказов, товары для дома — {28%}.
- results: [orders, weeks]
  answer: 'На неделе с 21 декабря заказов было на {1 013 433 ₽} против {1 285 318 ₽} неделей раньше: падение на {21%}, или на {272 тыс. ₽}.'
- results: [orders, weeks]
  answer: Заказы снизились с {971} до {776} (−{20,1%}). Отмен — {69} против {74}.
- results: [weeks]
  answer: На неделе с 21.12 выручка упала на {21,2%}. До этого четыре недели она держалась около {1,3 млн ₽}.
- results: [weeks]
  answer: |-
    | Неделя | Заказы | Сумма | К прошлой |
    |---|---|---|---|
    | 30.11–06.12 | {966} | {1 281 981 ₽} | {−1,5%} |
    | 07.12–13.12 | {966} | {1 296 713 ₽} | {+1,1%} |
    | 14.12–20.12 | {971} | {1 285 318 ₽} | {−0,9%} |
    | 21.12–27.12 | {776} | {1 013 433 ₽} | {−21,2%} |
    | Итого | {3 679} | {4 877 444 ₽} | |
- results: [weeks]
  answer: 'Доля отмен на неделе с 21 декабря — {8,9%}: {69} из {776}. Неделей раньше было {7,6%}, рост на {1,3 п. п.}'
- results: [weeks]
  answer: В лучшую неделю, с 23 ноября, пришло {980 заказов} на {1 301 435 ₽}, в среднем {140 заказов} в день.
- results: [weeks]
  answer: Всего за 7 недель — {7 606 707 ₽}, в среднем {1,09 млн ₽} в неделю.
- results: [top]
  answer: |-
    Топ-3 по выручке:
    1. Термокружка (159397505) — {598 818 ₽}, {473 заказа}
    2. Плед (159411114) — {575 216 ₽}, {298 заказов}
    3. Чайник (159432577) — {532 042 ₽}, {427 заказов}

    На троих — {1 706 076 ₽}.
- results: [top]
  answer: 'Лидер — термокружка 159397505: почти {600 тыс. ₽}. Плед отстаёт на {23,6 тыс. ₽}. Первая тройка принесла {1,7 млн ₽}.'
- results: [top]
  answer: Стеллаж (159086670) при всего {43 заказах} дал {221 751 ₽} — по {5 157 ₽} за штуку.
- results: [top]
  answer: Две термокружки вместе принесли {871 008 ₽} ({684 заказа}), два пледа — {784 961 ₽}.
- results: [orders, all]
  answer: Пижаму 158989932 отменяют в {27,7%} случаев ({166 заказов} на {249 000 ₽}), у 159240099 — {30%}. По магазину — {8,5%}.
- results: [orders, all]
  answer: Товар 159397505 дал {644 394 ₽}, это {8,5%} всех заказов в деньгах. Его средняя цена — {1 266 ₽}.
- results: [all]
  answer: Продавалось {113 товаров}. Пять первых дали {2 380 678 ₽}, то есть {31%} выручки.
- results: [all]
  answer: У артикула 159313075 — {125 заказов} на {142 тыс. ₽}, отмен {8%}. У 158954420 — {118} на {140 тыс. ₽}, отмен {4,2%}.
- results: [balance]
  answer: На балансе {1 407 555,08 ₽}, вывести сейчас можно {700 170,53 ₽}. Остальные {707 384,55 ₽} пока недоступны.
- results: [balance]
  answer: Можно вывести чуть больше {700 тыс. ₽} — примерно половину из {1,4 млн ₽}.
- results: [balance]
  question: Хватит ли на закупку за 850 000?
  answer: 'Нет: к выводу {700 171 ₽}, не хватает {149 829 ₽}.'
- results: [prices, write]
  question: Подними три цены на 10%
  answer: |-
    Подготовил повышение на 10% для 3 товаров:
    - Полотенце махровое 70х140, мята: {860:₽} → {946 ₽}
    - Зонт автомат, айвори: {1 840:₽} → {2 024 ₽}
    - Сковорода 26 см, индиго: {3 260:₽} → {3 586 ₽}
- results: [write]
  answer: Для покупателя сковорода подорожает с {2 119 ₽} до {2 331 ₽}, на {212 ₽}. Зонт — с {1 472:₽} до {1 619,20 ₽}.
- results: [pnl, ads]
  answer: Реклама за месяц — {123 462 ₽}, всего {2,4%} продаж. За последние 14 дней — {41 290 ₽}, около {2 950 ₽} в день. Если хотите, снижу дневной бюджет до 2 500 ₽.
results:
  pnl:
    call: 'recipe {"recipe": "pnl"}'
    text: |-
      Recipe pnl ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-11-30 to 2027-01-01: 1,766,861.01 ₽**, margin 34.9%, ads 2.4% of sales. 3,836 units sold for 5,064,813.50 ₽; the payout is 3,426,023.01 ₽.
      11 products lose money, −25,709.85 ₽ in all. The worst is Сковорода блинная, бордо (158951958): −5,010.06 ₽.
      Tax is not subtracted: the regime and rate are not set. Set them in the shop's settings.
      Reconciled: 18 reports from 2026-11-30 to 2027-01-01; the payout of 3,426,023.01 RUB matches mine to the kopeck.
      The owner also has: Profit and loss 30.11.2026–01.01.2027.
      The owner sees «Total», so do not copy it out:
      Table pnl_total: 32 rows, all below.
      2026-11-30 to 2027-01-01, as of 2027-01-02 16:27
      2026-11-30 to 2027-01-01, as of 2027-01-02 16:27; provisional for 2026-12-28 to 2027-01-01
      2027-01-02, as of 2027-01-02 16:27
      Fields. value: costs are positive; null is unknown.
      Left out here, there for sql: figure
      title|value
      Чистая прибыль|1766861.01
      К выплате|3426023.01
      Маржа, %|34.89
      Реализация|5064813.5
      Комиссия|1022066.18
      Эквайринг|61165.71
      Логистика|394459.29
      Хранение|56521.53
      Приёмка|9350
      Штрафы|11877.72
      Прочие удержания|17548.61
      Реклама|123462
      Компенсации|3568.55
      Себестоимость|1605070
      НДС|0
      Налог|
      Взносы ИП|0
      Свои расходы|0
      Продано, шт.|3836
      Возвраты|181941.5
      Скидка маркетплейса|987068.77
      Продажи|4077744.73
      Прибыль до своих расходов|1766861.01
      Возвращено, шт.|137
      ROI, %|110.08
      ДРР, %|2.44
      Заказы|5593906
      ДРР по заказам, %|2.21
      % выкупа|88.54
      Оборачиваемость, дн.|49.1
      Капитализация|3007870
      GMROI, %|63.1
      The owner sees «Profit and loss, ₽», so do not copy it out:
      Table pnl_rows: 5 rows, all below.
      2026-11-30 to 2027-01-01, as of 2027-01-02 16:27
      2026-11-30 to 2027-01-01, as of 2027-01-02 16:27; provisional for 2026-12-28 to 2027-01-01
      2027-01-02, as of 2027-01-02 16:27
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. returns: at the seller's price; already out of sales. marketplace_discount: sales less what buyers paid; not the seller's cost. buyers_paid: what buyers paid, less returns. commission: nominal, on the seller's price. acquiring: taking payments. logistics: delivery to and from buyers. storage: a product's is from the storage report. acceptance: paid acceptance of supplies. fines: the marketplace's fines. other: loyalty, corrections, services, loan interest, early-payout fees, spent advances. ads: from the sales and from a prepaid account; a product's is from campaign statistics. compensation: for lost or damaged goods. cost: of the units sold, less returned; null if unknown. vat: due, after deductions; an estimate. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit_before_expenses: net profit plus own expenses. own_expenses: rent, wages and the like, as the owner entered them. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. returned: after a sale. margin: profit, % of sales. roi: profit, % of cost. drr: ads, % of sales. order_sum: at the seller's price. drr_orders: ads, % of orders. buyout: units kept, % of kept, refused and returned, among these days' closed orders. turnover: closing stock over units a day in stock. capital: at the end: in warehouses and on the way to and from buyers. gmroi: profit, % of mean daily stock at cost.
      Same in every row: vat, contributions, own_expenses = 0
      Always empty: tax
      week|units|sales|returns|marketplace_discount|buyers_paid|commission|acquiring|logistics|storage|acceptance|fines|other|ads|compensation|cost|profit_before_expenses|profit|payout|returned|margin|roi|drr|order_sum|drr_orders|buyout|turnover|capital|gmroi
      2026-11-30|904|1196709.5|25524|232902.17|963807.33|241548.03|14457.01|89673.44|11236.85|2252.5|5562.1|3231.42|30485|2113.05|377134|423242.2|423242.2|811938.2|17|35.37|112.23|2.55|1281981|2.38|89.86|40.3|2710837|15.97
      2026-12-07|869|1157716|28767|226001.5|931714.5|233085.56|13975.59|87919.59|10034.82|0|392.61|1366.38|30366|0|364645|415930.45|415930.45|792081.45|23|35.93|114.06|2.62|1296712.5|2.34|88.82|36.3|2412735|16.18
      2026-12-14|837|1106017.5|48934.5|216403.5|889614|223364.6|13344.12|87438.84|11567.5|4360.5|2177.14|2672.82|30436|0|347512|383143.98|383143.98|742036.98|37|34.64|110.25|2.75|1285318|2.37|87.54|49.8|3039687|13.93
      2026-12-21|754|992923.5|52360.5|192350.62|800572.88|200617.53|12008.53|78877.38|13844.27|2737|3745.87|9688.32|18826|1455.5|317093|336941.1|336941.1|665518.1|40|33.93|106.26|1.9|1013432.5|1.86|88.4|62.7|3152254|11.12
      2026-12-28|472|611447|26355.5|119410.98|492036.02|123450.46|7380.46|50550.04|9838.09|0|0|589.67|13349|0|198686|207603.28|207603.28|414448.28|20|33.95|104.49|2.18|716462|1.86|87.21|63.3|3007870|6.74
  profit:
    call: 'recipe {"recipe": "profit"}'
    text: |-
      Recipe profit ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-11-30 to 2026-12-27: 1,559,257.73 ₽**, margin 35%, ads 2.5% of sales. 3,364 units sold for 4,453,366.50 ₽; the payout is 3,011,574.73 ₽.
      11 products lose money, −21,936.78 ₽ in all. The worst is Сковорода блинная, бордо (158951958): −4,250.96 ₽.
      Tax is not subtracted: the regime and rate are not set. Set them in the shop's settings.
      Reconciled: 8 reports from 2026-11-30 to 2026-12-27; the payout of 3,011,574.73 RUB matches mine to the kopeck.
      The owner also has: From sales to profit, ₽.
      The owner sees «The shop's profit», so do not copy it out:
      Table profit_items: 13 rows, all below.
      2026-11-30 to 2026-12-27, as of 2027-01-02 16:27
      2027-01-02, as of 2027-01-02 16:27
      Left out here, there for sql: item
      title|roubles|share
      Реализация|4453366.5|100
      Комиссия|-898615.72|20.2
      Эквайринг|-53785.25|1.2
      Логистика|-343909.25|7.7
      Хранение|-46683.44|1
      Приёмка|-9350|0.2
      Штрафы|-11877.72|0.3
      Прочие удержания|-16958.94|0.4
      Реклама|-110113|2.5
      Компенсации|3568.55|0.1
      Себестоимость|-1406384|31.6
      Налог||
      Чистая прибыль|1559257.73|35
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
      **Ads cost 41,290 ₽ from 2026-12-19 to 2027-01-01** and brought orders of 229,719 ₽: spend is 18% of revenue. Profit on those orders, after the ads: 41,453 ₽.
      Products inside campaigns whose ads cost too much (the worst five at most):
      - Полотенце пляжное, хаки (159093323): 12,328 ₽ spent, 58.6% of this product's revenue against a limit of 26.5%; its campaign Поиск: Плед велсофт 150х200, олива (28073991) as a whole: 26.6%
      - Чайник заварочный 1 л, терракота (159340948): 3,823 ₽ spent, 60.8% of this product's revenue against a limit of 28.2%; its campaign Поиск: Чайник заварочный 1 л, терракота (22512337) as a whole: 32.9%
      - Чайник заварочный 1 л, мята (159159682): 3,089 ₽ spent, 45.5% of this product's revenue against a limit of 28.6%; its campaign Поиск: Зонт автомат, айвори (21176928) as a whole: 25%
      It is worth lowering 6 bids.
      It is worth adding 20 minus-phrases: those searches took 5,925 ₽ with no order. Existing minus-phrases stay.
      These ads are better stopped:
      - it is running out and will sell without them: Коврик с разметкой, бордо (159172499), Полотенце вафельное, графит (159047894), Сковорода блинная, олива (159404997)
      Margins are before tax: the regime and rate are not set in the shop's settings.
      This is only a report. For a pack of these changes, ask for one or run the recipe with `propose`.
      The owner also has: The largest campaigns: spend and profit before ads, ₽.
      The owner sees «Ads by campaign», so do not copy it out:
      Table ad_campaigns: 12 rows, all below.
      From books.campaigns: 2027-01-02, as of 2027-01-02 16:28
      From books.listings: 2027-01-02, as of 2027-01-02 16:27
      From books.ads: 2026-11-30 to 2027-01-01, as of 2027-01-02 16:27
      Same in every row: connection = 906af15adbde49ae9d5be955715fa4f6
      Left out here, there for sql: clicks, campaign_named, advertId
      campaign_id|campaign|status|spend|revenue|drr|profit
      22512337|Поиск: Чайник заварочный 1 л, терракота|active|4891|14864.5|32.9|682
      23856206|Поиск: Сковорода блинная, олива|active|1344|8085|16.6|844
      21176928|Поиск: Зонт автомат, айвори|active|4147|16618|25|1370
      26746331|Единая: Увлажнитель воздуха 3 л, бордо|active|1334|6553.5|20.4|1389
      22371041|Поиск: Чайник с прессом, бордо|active|595|5805|10.2|1583
      23368414|Единая: Полотенце махровое 70х140, мята|active|468|7740|6|1647
      28073991|Поиск: Плед велсофт 150х200, олива|active|15985|60150|26.6|2066
      25735348|Поиск: Чайник с прессом, пудра|active|816|8417.5|9.7|2097
      26149144|Поиск: Коврик с разметкой, бордо|active|1766|13854|12.7|2922
      28864295|Поиск: Плед с кистями, пудра|paused|3475|23136|15|5363
      28407705|Поиск: Термокружка с ситом, бордо|active|3975|29670|13.4|10511
      24881631|Поиск: Термокружка с ситом, графит|active|2494|34825|7.2|10979
      The owner sees «Ads by product», so do not copy it out:
      Table ad_products: 21 rows; columns connection, campaign_id, campaign, status, listing, title, clicks, orders, spend, revenue, drr, earned_share, drr_limit, profit, verdict, cannot_pay, named, campaign_named, advertId, nmId
      Fields. revenue: roubles of orders from the ads, bought or not. drr: % spend / revenue; null with no orders. drr_limit: %: the lower of break-even and max_drr. profit: roubles from these orders after the ads.
      Rows are not listed here: use sql on it.
      The owner sees «Search clusters of active campaigns», so do not copy it out:
      Table ad_clusters: 100 rows; columns connection, advertId, campaign, nmId, title, phrase, clicks, orders, spend, drr, profit, excluded, to_exclude
      Rows are not listed here: use sql on it.
      Table unit_economics: 120 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. connection: the cabinet's id. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table ad_bids: 6 rows; columns connection, advertId, nmId, named, placement, bid, lowest, waits, new_bid
      Fields. bid, lowest, new_bid: kopecks.
      Other tables for sql (rows):
      ad_sums (21): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId
      campaigns (15): bid_type, currency, id, nm_settings, settings, restrictions, status, timestamps, connection
      ad_running (20): connection, advertId, nmId, bid_type, payment_type, placements, bids_kopecks
      ad_items (1): connection, items
      minus_phrases (20): advert_id, nm_id, norm_queries, connection
      cluster_stats (20): advert_id, nm_id, stats, connection
      ad_phrases (100): connection, advertId, nmId, phrase, clicks, orders, spend, excluded
      ad_facts (21): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId, title, status, has_defects, …
      ad_verdicts (21): connection, campaign_id, listing, verdict, cannot_pay, earned_share, limit_share, junk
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
      158926032|TWL-101-мята|860|645|25
      158934014|UMB-101-айвори|1840|1472|20
      158937142|PAN-101-индиго|3260|2119|35
      158942533|SCL-101-пудра|1040|728|30
      158947338|TMK-101-айвори|1240|1116|10
      158951958|PAN-102-бордо|3470|1735|50
      158952386|BTL-101-мята|1030|772.5|25
      158954420|TEA-101-мокко|1580|1185|25
      158954470|UMB-102-мята|1220|1098|10
      158958532|PLW-101-графит|3050|2135|30
      158961982|TMK-102-мята|1370|1027.5|25
      158962125|PLW-102-хаки|2670|2136|20
      158965521|UMB-103-графит|1890|1512|20
      158973054|LMP-101-бордо|2790|1674|40
      158977225|HUD-101-пудра|3870×4|2902.5×4|25
      158981343|BOX-101-терракота|660|495|25
      158985217|BPK-101-олива|3390|2712|20
      158989932|PJM-101-пудра|2500×3|1500×3|40
      158990240|HUM-101-бордо|2570|2184.5|15
      158995771|HUM-102-мокко|3750|1875|50
      159003842|BTL-102-графит|800|680|15
      159011655|BOX-102-олива|990|495|50
      159019373|TSH-101-терракота|2220×4|1110×4|50
      159021980|TSH-102-олива|2210×4|1105×4|50
      159026945|PLW-103-индиго|2740|1781|35
      159028601|UMB-104-хаки|1230|1107|10
      159033102|TMK-103-графит|1470|1249.5|15
      159041125|PLD-101-олива|2370|1777.5|25
      159041365|BPK-102-лаванда|2510|2133.5|15
      159044184|TMK-104-хаки|2590|1295|50
      159046130|BTL-103-хаки|620|527|15
      159047894|TWL-102-графит|1280|896|30
      159054465|HUM-103-терракота|3770|1885|50
      159056534|TEA-102-терракота|1320|1122|15
      159062940|LMP-102-мокко|1530|1377|10
      159069301|MAT-101-хаки|3710|1855|50
      159077135|TMK-105-индиго|1420|1065|25
      159082065|TEA-103-олива|1030|824|20
      159086670|RCK-101-индиго|5730|5157|10
      159093323|TWL-103-хаки|1220|915|25
      159098235|TMK-106-бордо|1720|1290|25
      159103106|BOX-103-лаванда|750|487.5|35
      159103910|HUD-102-айвори|4220×4|2110×4|50
      159106131|PAN-103-мокко|3010|1956.5|35
      159106675|PAN-104-терракота|4230|2115|50
      159106887|PLW-104-бордо|2060|1854|10
      159113595|PLD-102-лаванда|2660|1596|40
      159117793|MAT-102-индиго|2310|1848|20
      159125328|LMP-103-терракота|2080|1768|15
      159133353|TEA-104-лаванда|1240|868|30
      159142148|LMP-104-олива|1780|1335|25
      159145598|BPK-103-пудра|2710|2032.5|25
      159146351|TEA-105-пудра|1850|1202.5|35
      159152391|TEA-106-айвори|1840|920|50
      159159682|TEA-107-мята|1330|1130.5|15
      159168345|HUM-104-олива|2980|2682|10
      159172499|MAT-103-бордо|1800|1530|15
      159177004|BPK-104-айвори|3830|3064|20
      159184310|TSH-103-лаванда|1580×4|790×4|50
      159189649|BPK-105-мята|3730|2611|30
      159196656|ORG-101-бордо|920|552|40
      159204146|SCL-102-айвори|1040|832|20
      159206298|LMP-105-лаванда|1650|1320|20
      159207669|TEA-108-графит|1390|1042.5|25
      159216176|LMP-106-пудра|1860|1488|20
      159219932|PLW-105-мокко|2630|2104|20
      159221977|ORG-102-мокко|780|507|35
      159227707|UMB-105-индиго|1540|1078|30
      159231156|TWL-104-индиго|990|792|20
      159240099|HUD-103-мята|3850×4|2695×4|30
      159246157|UMB-106-бордо|1580|1264|20
      159252835|PJM-102-айвори|2700×3|2025×3|25
      159257898|LMP-107-айвори|2930|1465|50
      159265884|UMB-107-мокко|1340|1139|15
      159269050|SCL-103-мята|1210|1028.5|15
      159270031|SCL-104-графит|1240|992|20
      159271599|TEA-109-хаки|1340|1139|15
      159279376|TMK-107-мокко|1370|1027.5|25
      159280075|TEA-110-индиго|1540|924|40
      159282632|BOX-104-пудра|950|712.5|25
      159287336|SCL-105-хаки|1300|845|35
      159291494|TEA-111-бордо|1290|967.5|25
      159298181|BTL-104-индиго|630|504|20
      159301143|TWL-105-бордо|1470|735|50
      159309439|MAT-104-мокко|2760|1380|50
      159313075|TEA-112-мокко|1890|1134|40
      159319569|UMB-108-терракота|1490|1341|10
      159320852|HUD-104-графит|2930×4|2490.5×4|15
      159323104|PJM-103-мята|2830×3|2264×3|20
      159331760|BTL-105-бордо|820|574|30
      159339575|MAT-105-терракота|1660|1494|10
      159340948|TEA-113-терракота|1310|1048|20
      159344315|TMK-108-терракота|1830|1189.5|35
      159347281|TWL-106-мокко|1090|708.5|35
      159349772|TSH-104-пудра|1820×4|910×4|50
      159354928|PJM-104-графит|2790×3|2092.5×3|25
      159363145|BPK-106-графит|3430|3087|10
      159368023|TWL-107-терракота|1240|620|50
      159370365|SCL-106-индиго|970|824.5|15
      159372614|PLW-106-терракота|3310|2151.5|35
      159380657|HUD-105-хаки|2760×4|2070×4|25
      159384593|PLW-107-олива|2160|1620|25
      159392004|TWL-108-олива|900|630|30
      159397505|TMK-109-олива|2110|1266|40
      159404997|PAN-105-олива|1950|1755|10
      159411114|PLD-103-пудра|2410|1928|20
      159412748|SCL-107-бордо|1250|875|30
      159418189|PJM-105-хаки|2570×3|1927.5×3|25
      159419892|LMP-108-мята|2250|1800|20
      159428769|TWL-109-лаванда|980|686|30
      159432577|TEA-114-олива|1780|1246|30
      159439033|BTL-106-мокко|730|511|30
      159445749|SCL-108-мокко|1230|799.5|35
      159452287|HUD-106-индиго|3680×4|2392×4|35
      159459876|TMK-110-лаванда|1420|1136|20
      159465442|TWL-110-пудра|890|756.5|15
      159467479|PAN-106-лаванда|3620|2172|40
      159468606|PLD-104-айвори|2590|1295|50
      159474132|PLW-108-лаванда|3760|1880|50
      159482158|TEA-115-лаванда|1580|1264|20
  orders:
    call: 'wb_api {"method": "GET", "path": "/api/v1/supplier/orders", "query": {"dateFrom": "2026-11-20"}, "table": "orders"}'
    text: |-
      Table orders: 5741 rows, not listed. Profile of all of them:
      from 2026-11-20; read 12 s ago; archived: 2026-11-20 to 2027-01-01
      dateFrom selects by lastChangeDate and there is no end date: filter by `date` in SQL for a period. Days past the API's 90 come from the daily archive, if it has them; older FBS orders are in GET /api/marketplace/v3/fbs/orders/archive.
      Fields. supplierArticle: the seller's vendorCode. incomeID: supply id. totalPrice: roubles, before discounts. discountPercent: %, the seller's. spp: %, WB's own discount. finishedPrice: roubles, what the buyer pays, WB Wallet aside. priceWithDisc: roubles, after the seller's and WB Club discounts: the base of the payout. cancelDate: year 0001 if not cancelled. gNumber: the buyer's basket. srid: order id, the same in every report and `rid` in assembly orders. timestamps: Moscow time.
      date timestamp: 2026-11-16 01:22:57..2027-01-02 16:22:49
      lastChangeDate timestamp: 2026-11-20 01:23:06..2027-01-02 16:22:49
      warehouseName text: Краснодар ×956, Коледино ×833, Электросталь ×788, Екатеринбург ×762, Новосибирск ×717, Казань ×714, Склад Казань ×433, Склад Москва ×406, Своя доставка ×79, Склад крупногабарита ×45, Курьер WB ×4, Самовывоз ×4
      warehouseType text: Склад WB ×4770, Склад продавца ×971
      countryName text: Россия ×5472, Беларусь ×269
      oblastOkrugName text: Центральный федеральный округ ×2297, Приволжский федеральный округ ×893, Южный федеральный округ ×884, Северо-Западный федеральный округ ×802, Сибирский федеральный округ ×305, Уральский федеральный округ ×291; 269 empty
      regionName text: Москва ×1449, Московская область ×848, Санкт-Петербург ×802, Республика Татарстан ×596, Краснодарский край ×583, Новосибирская область ×305, Ростовская область ×301, Самарская область ×297, Свердловская область ×291, Минск ×269
      supplierArticle text: 113 distinct, e.g. UMB-108-терракота
      nmId int: 113 distinct, e.g. 159482158
      barcode text: 150 distinct, e.g. 2015948215803
      category text: Посуда и инвентарь ×2395, Дом ×1621, Одежда ×536, Спортивный товар ×481, Электроника ×424, Аксессуары ×284
      subject text: 19 distinct, e.g. Чайники заварочные
      brand text: Ладный дом ×4016, Верста ×765, Тёплый север ×536, Lumika ×424
      techSize text: 0 ×5205, L ×99, 46 ×85, 42 ×80, XL ×80, M ×71, 44 ×68, S ×53
      totalPrice int: 600..5730; sum 11017570
      discountPercent int: 25 ×1127, 30 ×908, 40 ×891, 20 ×792, 50 ×758, 15 ×599, 35 ×421, 10 ×245
      spp int: 12..27
      finishedPrice decimal: 355.87..4538.16; sum 6126878.14
      priceWithDisc decimal: 487.5..5157; sum 7606707.5
      isCancel bool: false ×5251, true ×490
      cancelDate timestamp: 0001-01-01..2027-01-02 14:43:53
      sticker text: 5741 distinct, e.g. 21700065772
      gNumber text: 5741 distinct, e.g. 97144994451752028188
      srid text: 5741 distinct, e.g. 28775800178410356.0.0
      Same in every row: incomeID = 0 | isSupply = false | isRealization = true
  weeks:
    call: 'sql {"query": "select date_trunc(''week'',date)::date wk, count(*) orders, count(*) filter(isCancel) cancelled, round(sum(priceWithDisc),2) amount from orders group by 1 order by 1"}'
    text: |-
      Table result: 7 rows, all below.
      From /api/v1/supplier/orders: from 2026-11-20; read 12 s ago; archived: 2026-11-20 to 2027-01-01
      wk|orders|cancelled|amount
      2026-11-16|439|72|580541
      2026-11-23|980|84|1301435
      2026-11-30|966|72|1281981
      2026-12-07|966|79|1296712.5
      2026-12-14|971|74|1285318
      2026-12-21|776|69|1013432.5
      2026-12-28|643|40|847287.5
  top:
    call: 'sql {"query": "select nmId, any_value(subject) subject, count(*) orders, sum(priceWithDisc) amount from orders where not isCancel group by 1 order by 4 desc limit 8"}'
    text: |-
      Table result_2: 8 rows, all below.
      From /api/v1/supplier/orders: from 2026-11-20; read 12 s ago; archived: 2026-11-20 to 2027-01-01
      nmId|subject|orders|amount
      159397505|Термокружки|473|598818
      159411114|Пледы|298|575216
      159432577|Чайники заварочные|427|532042
      159098235|Термокружки|211|272190
      159086670|Стеллажи|43|221751
      159041125|Пледы|118|209745
      158989932|Пижамы|120|180000
      159093323|Полотенца|163|148020
  all:
    call: 'sql {"query": "select nmId, count(*) orders, sum(priceWithDisc) amount, avg(priceWithDisc) price, avg(isCancel::int) cancel_share from orders group by 1 order by 3 desc"}'
    text: |-
      Table result_3: 113 rows, all below.
      From /api/v1/supplier/orders: from 2026-11-20; read 12 s ago; archived: 2026-11-20 to 2027-01-01
      nmId|orders|amount|price|cancel_share
      159397505|509|644394|1266|0.070727
      159411114|320|617776|1930.55|0.06875
      159432577|468|583128|1246|0.087607
      159098235|222|286380|1290|0.04955
      158989932|166|249000|1500|0.27711
      159086670|45|232065|5157|0.044444
      159041125|124|220410|1777.5|0.048387
      159093323|178|161707.5|908.4691|0.08427
      159313075|125|141750|1134|0.08
      158954420|118|139830|1185|0.042373
      159309439|93|128340|1380|0.086022
      158990240|58|126701|2184.5|0.086207
      159271599|102|116178|1139|0.078431
      159054465|56|105560|1885|0.071429
      159240099|37|99715|2695|0.2973
      159349772|105|95420|908.7619|0.2381
      159189649|35|91385|2611|0.057143
      159172499|59|89369|1514.7288|0.050847
      159257898|60|87900|1465|0.066667
      159047894|86|77056|896|0.023256
      159069301|41|76055|1855|0.073171
      159146351|63|75757.5|1202.5|0.079365
      159033102|58|72471|1249.5|0.034483
      159216176|47|69936|1488|0.021277
      158995771|35|65625|1875|0.085714
      159404997|37|64935|1755|0.054054
      159384593|40|64620|1615.5|0.05
      159468606|46|59570|1295|0.043478
      159106675|28|59220|2115|0.035714
      159041365|27|58454.5|2164.9815|0.037037
      159026945|31|55211|1781|0.096774
      159103910|26|54860|2110|0.26923
      159320852|22|54791|2490.5|0.18182
      159252835|27|54675|2025|0.37037
      159117793|29|53592|1848|0.068966
      159452287|22|52624|2392|0.22727
      159340948|47|49256|1048|0.042553
      159177004|16|48784|3049|0
      158934014|33|48576|1472|0.090909
      159291494|49|47407.5|967.5|0.040816
      159219932|22|46288|2104|0.045455
      159125328|26|45968|1768|0.038462
      159467479|21|45612|2172|0.095238
      158926032|71|44895|632.3239|0.070423
      159168345|16|42912|2682|0
      159159682|37|41828.5|1130.5|0.054054
      158958532|19|40565|2135|0.21053
      158937142|19|40261|2119|0.15789
      158942533|54|39312|728|0.037037
      158985217|14|37968|2712|0.071429
      158977225|13|37867.5|2912.8846|0.38462
      159465442|49|37068.5|756.5|0.020408
      159344315|31|36874.5|1189.5|0.096774
      159372614|17|36575.5|2151.5|0.058824
      158962125|17|36312|2136|0.058824
      159445749|44|35087|797.4318|0.11364
      159011655|69|34155|495|0.11594
      159204146|41|34112|832|0.073171
      159474132|18|33840|1880|0.055556
      159227707|31|33418|1078|0.032258
      159380657|16|33120|2070|0.125
      158952386|42|32730|779.2857|0
      159221977|64|32448|507|0.0625
      159019373|29|32190|1110|0.2069
      159319569|24|32184|1341|0.125
      159062940|23|31824|1383.6522|0.086957
      159428769|45|30870|686|0.066667
      158961982|30|30720|1024|0.033333
      159152391|33|30360|920|0
      159265884|26|29614|1139|0
      159323104|13|29432|2264|0.076923
      159270031|29|28768|992|0.068966
      159418189|15|28755|1917|0.33333
      159113595|18|28728|1596|0.055556
      159347281|40|28340|708.5|0.1
      159142148|21|28035|1335|0.095238
      159106887|15|27810|1854|0.066667
      158981343|56|27720|495|0.053571
      159206298|21|27720|1320|0.047619
      158954470|25|27450|1098|0.04
      158965521|18|27216|1512|0.16667
      159419892|15|27000|1800|0.066667
      159103106|55|26812.5|487.5|0
      158947338|24|26784|1116|0.083333
      159145598|13|26490|2037.6923|0
      159482158|20|26144|1307.2|0.05
      159184310|33|26070|790|0.15152
      159368023|42|25980|618.5714|0.095238
      159077135|24|25485|1061.875|0.041667
      159331760|44|25256|574|0.068182
      159354928|12|25110|2092.5|0.33333
      158973054|15|25110|1674|0
      159207669|24|25020|1042.5|0.083333
      159044184|19|24605|1295|0.10526
      159298181|47|23688|504|0.021277
      159056534|21|23562|1122|0.14286
      159106131|12|23478|1956.5|0
      159028601|21|23301|1109.5714|0.095238
      159282632|32|22800|712.5|0.1875
      159269050|22|22627|1028.5|0.090909
      159439033|43|21973|511|0.11628
      159459876|19|21584|1136|0
      159046130|39|20502|525.6923|0.051282
      159196656|37|20424|552|0.10811
      159003842|30|20400|680|0
      159412748|23|20125|875|0.13043
      159339575|14|20106|1436.1429|0.071429
      159133353|23|19964|868|0.086957
      159287336|23|19435|845|0.13043
      159231156|24|19008|792|0.16667
      159370365|23|18963.5|824.5|0.086957
      159301143|25|18375|735|0.12
      159363145|1|3087|3087|1
  balance:
    call: 'wb_api {"method": "GET", "path": "/api/v1/account/balance"}'
    text: |-
      Table seller_balance: 1 row, all below.
      Fields. currency: the currency of the amounts. current: roubles. for_withdraw: roubles, can be withdrawn.
      currency|current|for_withdraw
      RUB|1407555.08|700170.53
  write:
    call: 'wb_api {"method": "POST", "path": "/api/v2/upload/task", "body": {"data": [{"nmID": 158926032, "price": 946}, {"nmID": 158934014, "price": 2024}, {"nmID": 158937142, "price": 3586}]}}'
    text: |-
      Queued, NOT sent: lines 1–3 of 3 in the pack.
      1. Полотенце махровое 70х140, мята, арт. 158926032 (TWL-101-мята) | price: 860 -> 946 RUB (price after the seller's discounts 645 -> 709.5)
      2. Зонт автомат, айвори, арт. 158934014 (UMB-101-айвори) | price: 1840 -> 2024 RUB (price after the seller's discounts 1472 -> 1619.2)
      3. Сковорода 26 см, индиго, арт. 158937142 (PAN-101-индиго) | price: 3260 -> 3586 RUB (price after the seller's discounts 2119 -> 2330.9)
      Code shows the owner the pack after your answer and asks for the yes.
---
answers:
- results: [profit]
  answer: |-
    ### 💰 Итоги декабря
    - **Выручка:** {4,14 млн руб.}
    - **Чистая прибыль:** {1,42 млн руб.}
    - **Рентабельность:** {34,3 %}
    - **Продано:** {3 590} единиц

    ⚠️ Налог не учтён.
- results: [profit]
  answer: 'Коротко: месяц в плюсе. Чистыми вышло {1 420 544 рубля}, с каждых 100 рублей продаж вам остаётся {34 рубля}.'
- results: [profit]
  answer: Wildberries удержал комиссию {815 197 руб.}, за доставку взял {330 236 руб.}, за хранение — {41 200 руб.} К перечислению — {2 805 096 руб.}
- results: [profit]
  answer: Убыточных позиций {13}. Суммарно они отняли {27 тыс. рублей}, причём четверть ({6 729 ₽}) пришлась на сковороду гриль 200793398.
- results: [profit]
  answer: Себестоимость — {32,8%} оборота, комиссия — {19,7%}, логистика — {8%}; на всё остальное уходит меньше 6%.
- results: [profit]
  answer: Средняя цена продажи получается {1 154 ₽} ({4 143 417 ₽} / {3 590 шт}).
- results: [profit]
  answer: Your shop earned **RUB {1,420,544:₽}** on sales of RUB {4,143,417:₽}. Commission took {19.7%} and logistics {8%}. {13} products lost money.
- results: [profit]
  answer: |-
    | Показатель | Значение |
    |:--|:--|
    | Продажи | {4 143 417,00 ₽} |
    | Реклама | {94 483,00 ₽} |
    | Приёмка | {11 441,00 ₽} |
    | Штрафы | {9 791,41 ₽} |
    | Маржа | {34,3%} |
- results: [change]
  answer: Прибыль за 21–27 декабря — {293 560 ₽}, неделей раньше было {361 934 ₽}. Минус {68 374 ₽} ({−18,9%}).
- results: [change]
  answer: 'Главная причина — объём: он забрал {57,1 тыс. ₽}, это {84%} всего падения. Возвраты отняли ещё {9,2 тыс. ₽}. Экономия на рекламе вернула {4 850 ₽}.'
- results: [change]
  answer: |-
    Сильнее всех просели:
    * Бутылка-шейкер, мокко (BTL-106-мокко): {−30 034 ₽}
    * Весы кухонные до 5 кг, олива (SCL-110-олива): {−21 585 ₽}
    * Рюкзак городской, олива (BPK-101-олива): {−14 000 ₽}

    Эти три товара объясняют {65 619 ₽} из {68 374 ₽}.
- results: [change]
  answer: 'Неделя слабее прошлой примерно на {19%}: {294 тыс.:₽} против {362 тыс.:₽}'
- results: [change]
  answer: Profit fell from {₽361,934} to {₽293,560}, down {19%}. Lower volume cost {₽57.1k}.
- results: [cash]
  answer: Кассового разрыва не будет, если сегодня на счёте есть хотя бы {1 916 ₽}. Ближайшая выплата — 4 января, {738 541 ₽}. Всего WB должен {2,47 млн ₽}.
- results: [cash]
  answer: |-
    График выплат:
    1) 04.01 — {738 541 ₽}
    2) 11.01 — {711 051 ₽}
    3) 18.01 — {606 129 ₽}

    Итого за три недели придёт {2 055 721 ₽}.
- results: [cash]
  answer: К 26 февраля денег станет больше на {5,27 млн ₽} (оценка). В феврале ожидаю по {665 тыс. ₽} в неделю, на рекламу будет уходить по {6,7 тыс. ₽}.
- results: [cash]
  question: Смогу 20 января заплатить поставщику 1,5 млн?
  answer: Да. После выплаты 18 января накопится {2 033 691 ₽}, после оплаты 1,5 млн останется {533 691 ₽}.
- results: [abc]
  answer: Группа A — {55 товаров}, они дают {80,2%} выручки ({7,14 млн ₽}). Группа B — {39} и {14,9%}. Группа C — {20} и {4,9%}.
- results: [abc]
  answer: 'Проблема в другом: {22,4%} запаса лежит в 6 товарах без единого выкупа.'
- results: [abc]
  answer: |-
    | Класс | Товаров | Выручка, ₽ | Доля |
    |---|---|---|---|
    | A | {55} | {7 136 706:₽} | {80%} |
    | B | {39} | {1 321 137:₽} | {15%} |
    | C | {20} | {436 153:₽} | {5%} |
    | Всего | {114} | {8 893 995:₽} | 100% |
- results: [dead]
  answer: 'В неликвиде заморожено {813 128 ₽} по себестоимости: {573 030 ₽} в товарах без заказов и {240 098 ₽} в заблокированных карточках. Это {1 958 штук}.'
- results: [dead]
  answer: Сковорода гриль, мокко — {386 шт.} на {265 954 ₽}, за 60 дней ни одного заказа. Одно только её хранение стоит {7 210 ₽} в месяц. Я бы дал скидку 30–40%.
- results: [dead]
  answer: Хранение залежавшегося обходится в {13 827 ₽} ежемесячно, то есть около {166 тыс. ₽} в год.
- results: [dead]
  answer: 'Разблокируйте две карточки — пижаму 200929246 ({163 шт.}) и термокружку 200533723 ({174 шт.}): в продажных ценах это {431 тыс. ₽}.'
- results: [ads]
  answer: '**Реклама окупается, но не вся.** Потрачено {41 445 ₽}, получено заказов на {238 220 ₽}, ДРР — {17,4%}. В минусе одна кампания: «Поиск: Контейнер вакуумный, лаванда» ({−997 ₽}, ДРР {51,7%}).'
- results: [ads]
  answer: 'У увлажнителя мини (200847443) реклама съедает {189%} выручки при допустимых {44%}: потрачено {4 456 ₽}. У футболки оверсайз — {88%} и {5 054 ₽}.'
- results: [ads]
  answer: Минус-фразы ({24 шт.}) сэкономят порядка {6 тыс. ₽} за две недели — это {15%} рекламного бюджета.
- results: [ads]
  answer: 'Самая прибыльная — кампания 28233309 (весы): {9 463 ₽} затрат → {59 355 ₽} заказов → {10 512 ₽} прибыли. Подушка 50х70 почти догоняет ({9 237 ₽}) при вчетверо меньших затратах ({2 450 ₽}).'
- results: [ads]
  answer: 'Кампанию рюкзака зря поставили на паузу: ДРР всего {7,3%}, прибыль {6 740 руб}. Рекомендую включить её с бюджетом 1 000 руб в день.'
- results: [prices]
  answer: 'Увлажнитель HUM-101-бордо: до скидки {3830 руб.}, скидка {30%}, итог {2681 руб.}'
- results: [prices]
  answer: 'Чайники стоят так: мокко (200485336) — {903 ₽}, терракота (200489663) — {847,50 ₽}. Разница {55,50 ₽}.'
- results: [prices]
  question: Какая будет цена у 200484120 со скидкой 25%?
  answer: При базовой цене {1 750 ₽} и скидке 25% выйдет {1 312,50 ₽} вместо нынешних {1 575 ₽}.
- results: [prices]
  answer: Скидки в магазине — от {10%} до {50%}, всего в прайсе {120 позиций}.
- results: [orders]
  answer: 'Заказов с 20.11: {6257}. Отмен: {631}, или каждый десятый ({10,1%}). Сумма по цене продавца: {7 284 467 ₽}.'
- results: [orders]
  answer: Чаще всего отгружают Казань ({1 087}) и Краснодар ({1 055}) — вдвоём {34%} заказов.
- results: [orders]
  answer: 'По брендам: «Ладный дом» — {2 082 заказа}, «Верста» — {1 871}, Lumika — {1 590}, «Тёплый север» — {714}.'
- results: [orders, regions]
  answer: Центральный округ — {40%} заказов и {2,33 млн ₽}. Следом идут Северо-Запад ({918 тыс. ₽}) и Юг ({904 тыс. ₽}).
- results: [regions]
  answer: Урал и Сибирь вместе — лишь {589 заказов} на {553 тыс. ₽}. Средний чек на Урале {971 ₽}.
- results: [weeks]
  answer: '📉 Спад начался 21 декабря: {822 заказа} после {1 046} (на {224} меньше). В деньгах — {996 тыс. ₽} после {1,21 млн ₽}, минус {17,6%}.'
- results: [weeks]
  answer: 'Пик был на неделе 30 ноября – 6 декабря: {1 092 заказа}, {1 246 829 ₽}. Последняя неделя неполная, в ней пока {671 заказ}.'
- results: [weeks]
  answer: 'Отмен стало меньше: {36} против {80}. Их доля упала с {9,7%} до {5,4%}.'
- results: [weeks]
  answer: Orders dropped {21%} in the week of Dec 21 ({1,046} → {822}), and revenue slid by {213,234 RUB}.
- results: [top]
  answer: |-
    🥇 Весы кухонные (200879779) — {552,8 тыс. ₽}
    🥈 Рюкзак (200872212) — {528,1 тыс. ₽}
    🥉 Бутылка для воды (200941267) — {463,3 тыс. ₽}

    Втроём — свыше {1,5 млн ₽}.
- results: [top]
  answer: 'Рюкзак приносит почти столько же, сколько весы ({528 088 ₽} и {552 770 ₽}), хотя заказов у него в 3,5 раза меньше: {187} против {662}.'
- results: [orders, all]
  answer: 'Обратите внимание на футболку 200494861: отменяется {39%} заказов (всего их {107}). У пижамы 200490352 — {27%}, это примерно {37 заказов} из {135}.'
- results: [all]
  answer: 'Стеллаж 200624221 — самый дорогой: {5 872,50 ₽} за штуку, {39 заказов}, {229 028 ₽}.'
- results: [balance]
  answer: 'Баланс: {1 317 180 руб. 36 коп.} Доступно к выводу: {687 406 руб.} ({52%}).'
- results: [balance, cash]
  answer: Сейчас можно вывести {687 тыс. ₽}, а 4 января придёт ещё {739 тыс. ₽} — вместе около {1,43 млн ₽}.
- results: [write]
  question: подними цены на весы и контейнер на 10 процентов
  answer: |-
    В пакете три новые цены, все +10%:

    | Товар | Было | Станет | Покупателю |
    |---|---|---|---|
    | Весы кухонные до 5 кг | {1 270:₽} | {1 397:₽} | {908 ₽} |
    | Весы с чашей | {1 320:₽} | {1 452:₽} | {871 ₽} |
    | Контейнер для круп | {1 330:₽} | {1 463:₽} | {732 ₽} |
- results: [prices, write]
  answer: Весы с чашей подорожают на {132 ₽}, до {1 452 ₽}; с учётом скидки покупатель заплатит {871,20 ₽} вместо {792 ₽}.
- results: [profit]
  answer: За четыре недели (30 ноября — 27 декабря) магазин заработал **{1 420 543,93 ₽}**. Это {34,3%} от продаж в {4 143 417 ₽}. Отчёты сверены с Wildberries до копейки.
- results: [profit]
  answer: 'Прибыль — {1,42 млн ₽}. Учтите, что это до налога: режим в настройках не указан. {13 товаров} работают в убыток, в сумме {−26 969 ₽}.'
- results: [profit]
  answer: На рекламу ушло {94,5 тыс. ₽} — всего {2,3%} выручки. Это немного.
- results: [profit]
  answer: |-
    Куда уходят деньги:

    - закупка товара — {1 357 679 ₽};
    - комиссия WB — {815 197 ₽};
    - логистика — {330 236 ₽};
    - реклама — {94 483 ₽};
    - эквайринг — {49 996 ₽}.

    Эти пять статей — {2 647 591 ₽}.
- results: [profit]
  answer: Штрафов за период набралось {9 791 ₽}, прочих удержаний — {16 021 ₽}. Компенсаций начислили {3 172 ₽}.
- results: [profit]
  question: Сколько я зарабатываю в день?
  answer: 'В среднем {50 734 ₽} в день: {1 420 544 ₽} за 28 дней.'
- results: [profit]
  answer: Из {4,14 млн ₽} продаж Wildberries перечислит {2,81 млн ₽}, то есть {68%}.
- results: [profit]
  answer: Доставка одной проданной штуки обходится примерно в {92 ₽}.
- results: [change]
  answer: '**Прибыль снизилась на {68 374 ₽}** — с {361 934 ₽} до {293 560 ₽}. Дело в основном в объёме продаж ({−57 126 ₽}) и возвратах ({−9 161 ₽}).'
- results: [change]
  answer: 'Почти половина потери — один товар: бутылка-шейкер, {−30 тыс. ₽}. В плюсе стеллаж ({+5 188 ₽}) и подушка ({+3 989 ₽}).'
- results: [change]
  answer: |-
    | | 14–20 дек | 21–27 дек | Изменение |
    |---|---|---|---|
    | Чистая прибыль | {361 934 ₽} | {293 560 ₽} | {−68 374 ₽} ({−19%}) |
- results: [change]
  answer: 'Расходы при этом сократились: реклама на {4 850 ₽}, логистика на {2 641 ₽}, вместе {7 491 ₽}. Хранение подорожало на {1 974 ₽}.'
- results: [cash]
  answer: Wildberries должен вам {2 469 213 ₽}. Первые {738 541 ₽} придут в понедельник, 4 января, следующие {711 051 ₽} — 11-го.
- results: [cash]
  answer: До конца января накопится около {2,6 млн ₽}, к 26 февраля — {5,3 млн ₽}. Это оценка по последним четырём неделям.
- results: [cash]
  answer: '25 января будет две выплаты: {413 492 ₽} и {190 090 ₽}, всего {603 582 ₽}.'
- results: [abc]
  answer: '{55} из {120} товаров приносят {80%} выручки. Класс C ({20 товаров}) даёт только {436 тыс. ₽}, но занимает {9,8%} склада.'
- results: [abc]
  answer: 'Выкупы за два месяца: класс A — {7 136 705,50 ₽}, B — {1 321 136,50 ₽}, C — {436 152,50 ₽}. Срочно пополните бутылку-шейкер (200941267) и пижаму (200490352).'
- results: [dead]
  answer: |-
    Не продаются 8 товаров. Больше всего денег лежит в трёх:

    | Товар | Остаток | Заморожено |
    |---|---|---|
    | Сковорода гриль, мокко | {386} | {265 954 ₽} |
    | Пижама фланелевая, терракота | {163} | {198 860 ₽} |
    | Зонт автомат, хаки | {293} | {101 964 ₽} |

    В сумме {566 778 ₽}.
- results: [dead]
  answer: Шесть товаров без заказов — это {1 621 шт.} на {1,65 млн ₽} в ценах продажи. За их хранение вы платите почти {13 тыс. ₽} в месяц.
- results: [dead]
  answer: Себестоимость сковороды гриль — {689 ₽} за штуку ({265 954 ₽} за {386 шт.}). Можно уценить её на 20% и посмотреть неделю.
- results: [ads]
  answer: С 19 декабря по 1 января на рекламу потрачено {41 445 ₽}. Она принесла {238 тыс. ₽} заказов и {36 112 ₽} прибыли сверх расходов.
- results: [ads]
  answer: |-
    Что сделать:
    1. Остановить «Поиск: Контейнер вакуумный, лаванда» — потратила {4 065 ₽}, убыток {997 ₽}.
    2. Снизить ставку на футболку 200494861 — ДРР {88,2%} при пределе {13,9%}.
    3. Добавить {24 минус-фразы} — на них ушло {6 099 ₽}.
- results: [ads]
  answer: 'Светильник едва выходит в ноль: расход {5 406 ₽}, выручка {11 285 ₽}, прибыль {37 ₽}. ДРР почти {48%}.'
- results: [ads]
  answer: 'Самый низкий ДРР у коврика — {6,3%}: каждый рубль рекламы приносит {16 ₽} заказов.'
- results: [ads]
  answer: 'Ads cost {41,445 RUB} over two weeks and drove {238,220 RUB} in orders (ad share {17.4%}). The kitchen scales campaign made the most: {10,512 RUB}.'
- results: [prices]
  answer: 'Светильник LMP-101-бордо (арт. 200492343) сейчас продаётся за {1 295 ₽}: базовая цена {1 850 ₽}, скидка {30%}.'
- results: [prices]
  question: Сколько стоит 200493850?
  answer: '{884 ₽} со скидкой {15%} (без скидки — {1 040 ₽}).'
- results: [prices]
  answer: 'Футболки: терракота — {955,50 ₽}, олива — {851,50 ₽}, на обе скидка {35%}.'
- results: [orders]
  answer: С 20 ноября поступило {6 257 заказов} на {7,28 млн ₽}; покупатели заплатили {5,86 млн ₽}, остальное — скидка WB.
- results: [orders]
  answer: Своими силами (FBS) вы отправили {1 058 заказов} из {6 257} — {17%}.
- results: [orders]
  answer: 'Лучше всего идёт электроника: {1 590 заказов}, четверть всех. Дальше спорт ({1 246}) и посуда ({1 042}).'
- results: [orders]
  answer: В Беларусь ушло {296 заказов} — меньше {5%}.
- results: [regions]
  answer: |-
    | Округ | Заказы | Оплачено |
    |---|---|---|
    | Центральный | {2 476} | {2 329 634 ₽} |
    | Северо-Западный | {985} | {918 496 ₽} |
    | Приволжский | {962} | {885 955 ₽} |
    | Южный | {949} | {904 049 ₽} |
    | Остальные | {885} | {819 659 ₽} |
- results: [regions]
  answer: На Центральный округ приходится {39,6%} заказов ({2 476}), на Сибирский — только {4,4%}.
- results: [weeks]
  answer: 'Продажи падают вторую неделю: {1 209 130 ₽} → {995 896 ₽} → {790 769 ₽}. Но последняя неделя ещё не закончилась.'
- results: [weeks]
  answer: На прошлой неделе было {822 заказа} — на {21,4%} меньше, чем на позапрошлой ({1 046}).
- results: [weeks]
  answer: С 23 ноября по 20 декабря вы стабильно получали больше {1 000 заказов} в неделю, примерно на {1,2 млн ₽}.
- results: [weeks]
  answer: Средний чек на неделе 21–27 декабря вырос до {1 212 ₽} (неделей ранее — {1 156 ₽}).
- results: [top]
  answer: 'Больше всего выручки дали кухонные весы (200879779): {552 770 ₽} за {662 заказа}. На втором месте рюкзак — {528 088 ₽}.'
- results: [top]
  answer: Восемь лидеров вместе принесли {2,51 млн ₽}. Два вида весов — {788 688 ₽}.
- results: [top]
  answer: Стеллаж заказали всего {33 раза}, но это {194 тыс. ₽} — больше, чем у пижамы с её {98 заказами}.
- results: [all]
  answer: У чайника 200578704 отмен почти нет — {2,9%} при {175 заказах}. У стеллажа 200624221 их {15,4%}.
- results: [orders, all]
  answer: Три главных товара — 200879779, 200872212 и 200941267 — дали {1 682 696 ₽}, или {23%} всех заказов в рублях.
- results: [all]
  answer: 'Заказы были у {112 товаров}. Подушка 200853170: {96 шт.} по {1 813,50 ₽}, итого {174 096 ₽}.'
- results: [balance]
  answer: На счёте {1 317 180 ₽}, из них доступно для вывода {687 406 ₽}.
- results: [balance]
  question: Хочу вывести 500 тысяч, сколько останется?
  answer: Вывести 500 000 ₽ можно. На балансе останется {817 180 ₽}, из них к выводу {187 406 ₽}.
- results: [write]
  question: +10% на три товара
  answer: 'Поставил в пакет три цены. Контейнер для круп: {1 330 ₽} → {1 463 ₽} (для покупателя {665 ₽} → {731,50 ₽}). Весы: {1 270 ₽} → {1 397 ₽} и {1 320 ₽} → {1 452 ₽}.'
- results: [write]
  answer: 'Цены вырастут на {10%}: на {127 ₽}, {132 ₽} и {133 ₽} соответственно.'
- results: [profit, dead]
  answer: 'При прибыли {1,42 млн ₽} в месяц у вас заморожено {573 тыс. ₽} в товарах без заказов. Худший — сковорода гриль: убыток {6 729 ₽} и {386 штук} на складе.'
- results: [ads, change]
  answer: 'Реклама тут ни при чём: на неё за две недели ушло {41,4 тыс. ₽}, а прибыль упала на {68,4 тыс. ₽} из-за объёма.'
- results: [profit]
  answer: Декабрь закрыли с прибылью {1 420 544 ₽} — маржа {34%}. Продали {3 590 шт.}, выручка {4,1 млн ₽}.
- results: [profit]
  answer: 'Ответ: {330 236,08 ₽}. Столько стоила логистика с 30.11.2026 по 27.12.2026, это {8%} реализации.'
- results: [profit]
  answer: 'Площадка забрала: комиссию ({815,2 тыс.:₽}), логистику ({330,2 тыс.:₽}), эквайринг ({50 тыс.:₽}) и хранение ({41,2 тыс.:₽}) — в общей сложности {1,24 млн ₽}.'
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
    | Объём продаж | {−57 126:₽} |
    | Возвраты | {−9 161:₽} |
    | Прочее | {−7 683:₽} |
    | Реклама | {+4 850:₽} |
    | Логистика | {+2 641:₽} |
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
  answer: Три товара с перерасходом сожгли {13 055 ₽} ({5 054:₽} + {4 456:₽} + {3 545:₽}), это {31%} расходов на рекламу.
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
- results: [weeks]
  answer: За четыре полные недели (23 ноября – 20 декабря) было в среднем {1 066 заказов} и {1 230 195 ₽} в неделю. Неделя 21–27 декабря ниже этого уровня на {19%}.
- results: [weeks]
  answer: На прошлой неделе — {822 заказа} на {995 896 ₽}, это примерно {117 заказов} и {142 тыс. ₽} в день. Без отмен осталось {742 заказа}.
- results: [weeks]
  answer: 'Заказов стало меньше на {21%}, а сумма упала на {18%}: средний чек подрос с {1 156 ₽} до {1 212 ₽} (+{4,8%}).'
- results: [weeks]
  answer: За две последние недели заказали на {1 786 665 ₽}, за две предыдущие — на {2 436 751 ₽}. Разница {650 тыс. ₽}, или {27%}.
- results: [profit]
  answer: Всего расходов — {2 726 045 ₽}. Из них Wildberries удержал {1 368 366 ₽} ({33%} выручки), остальное — себестоимость.
- results: [profit]
  answer: Комиссия с эквайрингом — {865 193 ₽} ({20,9%}), логистика с хранением и приёмкой — {382 877 ₽} ({9,2%}).
- results: [profit]
  answer: Без убыточных товаров прибыль была бы {1 447 513 ₽}, на {1,9%} выше. С единицы вы сейчас зарабатываете около {396 ₽}.
- results: [profit]
  answer: Расходы съедают {65,7%} выручки. Штрафы и удержания — {25,8 тыс. ₽}, меньше {1%}.
- results: [change]
  answer: Прибыль упала на {68 374 ₽}. Объём и возвраты вместе стоили {66 287 ₽} — {97%} снижения. Реклама и логистика отыграли около {7,5 тыс. ₽}.
- results: [change]
  answer: Три товара потеряли в сумме {65,6 тыс. ₽}, из них бутылка-шейкер — {30 034 ₽} ({44%} всего падения).
- results: [ads]
  answer: Кампании «Контейнер вакуумный» и «Светильник настольный» потратили {9 471 ₽} ({23%} бюджета), а принесли заказов только на {19 148 ₽}. Их общий результат — {−960 ₽}.
- results: [ads]
  answer: Реклама стоила {41 445 ₽}, каждый вложенный рубль вернул {5,7 ₽} заказов. Весы и подушка дали {55%} всей прибыли от рекламы.
- results: [ads]
  answer: Если остановить три товара с перерасходом, вы сэкономите около {13 тыс. ₽} за две недели, или примерно {26 тыс. ₽} в месяц.
- results: [ads]
  answer: У футболки оверсайз ДРР {88,2%} при пределе {13,9%} — превышение на {74 п. п.} У зонта — {76,2%} против {42,3%}.
- results: [regions]
  answer: |-
    | Округ | Заказы | Доля | Средний чек |
    |---|---|---|---|
    | Центральный | {2 476} | {39,6%} | {941 ₽} |
    | Северо-Западный | {985} | {15,7%} | {932 ₽} |
    | Приволжский | {962} | {15,4%} | {921 ₽} |
    | Южный | {949} | {15,2%} | {953 ₽} |

    На эти четыре округа приходится {86%} заказов.
- results: [regions]
  answer: Всего покупатели заплатили {5 857 793 ₽}. Центр даёт {40%}, Северо-Запад — {16%}, Юг и Поволжье — по {15%}.
- results: [cash]
  answer: В январе придёт {2 659 303 ₽}, в феврале — ещё около {2,66 млн ₽}. На рекламу за всё время уйдёт примерно {54 тыс. ₽}.
- results: [dead]
  answer: Сковорода гриль и пижама — это {464 814 ₽}, или {57%} замороженных денег. Остальные шесть товаров — {348 314 ₽}.
- results: [dead]
  answer: В неликвиде {813 128 ₽}. Со скидкой 30% сковороды гриль принесут около {499 тыс. ₽} — это всё равно выше себестоимости ({265 954 ₽}).
- results: [orders]
  answer: Из {6 257 заказов} отменён {631}. Со складов WB ушло {83%}, в Россию — {95%}. Средний заказ — {1 164 ₽}, покупатель в среднем платит {936 ₽}.
- results: [abc]
  answer: Класс A — {46%} ассортимента и {80%} выручки. В среднем товар класса A приносит {130 тыс. ₽}, класса C — {22 тыс. ₽}.
- results: [top]
  answer: Весы-лидер дают {22%} выручки восьмёрки, а вместе с рюкзаком — {43%}.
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
---
answers:
- results: [balance]
  question: Сколько денег на балансе?
  answer: На балансе Wildberries **{795 044,84 ₽}**, из них к выводу доступно **{429 887,64 ₽}**.
- results: [balance]
  question: Сколько можно вывести?
  answer: Сейчас можно вывести {429 888 ₽}. Ещё {365 157 ₽} числятся на балансе, но пока недоступны.
- results: [balance, payout]
  question: Когда придут деньги?
  answer: |-
    Ближайшие выплаты (даты ориентировочные):

    - **11 января** — {445 009,19 ₽} за 14–20 декабря
    - **18 января** — {350 035,65 ₽} за 21–27 декабря

    Итого {795 044,84 ₽} — ровно столько сейчас на балансе.
- results: [payout]
  question: Сколько WB перечислит за прошлую неделю?
  answer: 'За 21–27 декабря WB перечислит {350 035,65 ₽} по двум отчётам: {328 962,34 ₽} и {21 073,31 ₽}. Ожидаемая дата — 18 января. Расхождений с моим расчётом нет.'
- results: [profit]
  question: Какая прибыль за месяц?
  answer: |-
    Чистая прибыль с 30 ноября по 27 декабря — **{846 939,12 ₽}** при марже {34%}. Продано {1 880 шт.} на {2 491 332 ₽}, к перечислению {1 673 949,12 ₽}.

    Налог не вычтен: укажите режим в настройках магазина.
- results: [profit]
  question: Как дела у магазина?
  answer: |-
    ## 📊 Итоги за 4 недели

    ✅ Выручка: {2,49 млн ₽}
    ✅ Прибыль: {847 тыс. ₽} (маржа {34%})
    ⚠️ В минусе 5 товаров, общий убыток — {8,5 тыс. ₽}

    В целом магазин в хорошей форме: реклама забирает всего {1,5%} продаж.
- results: [profit]
  question: На что уходят деньги?
  answer: |-
    Три главные статьи расходов:

    | Статья | Сумма | % выручки |
    |---|---:|---:|
    | Себестоимость | {822 812 ₽} | {33,0%} |
    | Комиссия WB | {501 179 ₽} | {20,1%} |
    | Логистика | {199 298 ₽} | {8,0%} |

    Вместе это {61%} выручки. Остальные статьи заметно меньше: реклама — {38 077 ₽}, эквайринг — {30 135 ₽}, хранение — {22 508 ₽}.
- results: [profit]
  question: Сколько забирает Wildberries?
  answer: Комиссия, эквайринг, логистика, хранение и приёмка обошлись в {761 381 ₽} — около {31%} от реализации. Отдельно были штрафы ({10 513 ₽}) и прочие удержания ({14 834 ₽}).
- results: [profit]
  question: Есть убыточные товары?
  answer: 'Да, их пять, суммарный убыток {8 521,24 ₽}. Хуже всех «Полотенце махровое 70х140, мята» (237144888): {−2 560,26 ₽}. На фоне общей прибыли в {847 тыс. ₽} это примерно {1%}, но цену полотенца стоит пересмотреть.'
- results: [profit]
  question: How much did we make last month?
  answer: Net profit for Nov 30 – Dec 27 was **{₽846,939}** on {₽2.49M} of sales, a {34%} margin. That works out to roughly {₽450} per unit across {1,880 units}. Tax isn't included yet.
- results: [profit]
  question: Сколько останется после УСН 6%?
  answer: 'Если считать 6% от реализации ({2 491 332 ₽}), налог составит около {149 480 ₽}, и чистыми останется примерно {697 тыс. ₽}. Это прикидка: задайте режим в настройках, и я посчитаю точно.'
- results: [change]
  question: Почему упала прибыль?
  answer: |-
    Прибыль за 21–27 декабря — {169 580,65 ₽} против {227 223,19 ₽} неделей раньше, то есть меньше на {57 642,54 ₽} ({−25,4%}).

    Основные причины:
    1. Объём продаж: {−37 217,91 ₽}
    2. Прочие статьи: {−14 515,47 ₽}
    3. Возвраты: {−8 653,31 ₽}

    Экономия на рекламе вернула {5 553 ₽}.
- results: [change]
  question: Сравни прибыль с прошлой неделей
  answer: 'Прибыль снизилась на четверть: с {227 тыс.:₽} до {170 тыс. ₽}. Больше половины потерь дали два товара — термокружка для авто ({−21 тыс. ₽}) и настольный светильник ({−13 тыс. ₽}).'
- results: [change]
  question: Какие товары просели?
  answer: |-
    Сильнее всего просели:

    - Термокружка для авто, терракота (TMK-108-терракота): {−20 952 ₽}
    - Светильник настольный, олива (LMP-104-олива): {−12 960 ₽}
    - Стеллаж на 5 полок, индиго (RCK-101-индиго): {−6 032 ₽}
    - Рюкзак городской, олива (BPK-101-олива): {−3 600 ₽}

    Вырос коврик для йоги: {+5 364 ₽}.
- results: [change]
  question: Дело в ценах?
  answer: Нет, цены почти ни при чём ({−53 ₽}). Из {57,6 тыс. ₽} снижения {37,2 тыс. ₽}, или {65%}, объясняется тем, что продали меньше штук.
- results: [ads]
  question: Реклама окупается?
  answer: Да. За 19 декабря – 1 января потрачено {12 359 ₽}, получено заказов на {106 253 ₽}, ДРР {11,6%}. После расходов на рекламу эти заказы принесли {18 227 ₽} прибыли, убыточных кампаний нет.
- results: [ads]
  question: Какая кампания лучшая?
  answer: 'По деньгам лидирует «Поиск: Полотенце махровое 70х140, индиго»: {10 645 ₽} прибыли при расходе {6 208 ₽} — это {58%} всей прибыли от рекламы. По ДРР лучшая — подушка ({9,8%}), но она сейчас на паузе.'
- results: [ads]
  question: Что поправить в рекламе?
  answer: |-
    Я бы сделал три вещи:

    1. **Снизить ставку** на увлажнитель мини (237214283): ДРР {13,6%} при допустимых {3,2%}, потрачено {1 138 ₽}.
    2. **Добавить 6 минус-фраз** — на них ушло {1 644 ₽} без единого заказа.
    3. **Остановить рекламу худи**: товар заканчивается и продастся сам. Это сэкономит около {2,1 тыс. ₽} за две недели.

    Подготовить пакет изменений?
- results: [ads]
  question: Сколько стоит клик?
  answer: |-
    | Кампания | Расход, ₽ | Клики | Цена клика, ₽ |
    |---|---|---|---|
    | Полотенце | {6 208:₽} | {1 633} | {3,80:₽} |
    | Увлажнитель | {2 186:₽} | {450} | {4,86:₽} |
    | Подушка | {1 830:₽} | {350} | {5,23:₽} |
    | Худи | {2 135:₽} | {205} | {10,41:₽} |

    Самые дорогие клики у худи.
- results: [ad_week]
  question: Сколько ушло на рекламу за неделю?
  answer: С 26 декабря по 1 января на рекламу ушло {5 279 ₽}. Она принесла {33 заказа} на {45 271 ₽}, ДРР — {11,7%}.
- results: [ad_week]
  question: Во что обходится заказ с рекламы?
  answer: Один заказ с рекламы стоит в среднем **{160 ₽}** ({5 279 ₽} / {33 заказа}). Кликов было {1 141}, конверсия в заказ — {2,9%}.
- results: [sales]
  question: Почему упали продажи?
  answer: |-
    Заказы за две недели упали на {20,4%}: с {1 498 383 ₽} до {1 192 879 ₽}. Причин три:

    1. **Закончился светильник** (237339463) — его не было 10 дней из 14: {−118 088 ₽}.
    2. **Жалобы на термокружку** (237350420): плохих отзывов стало {17} вместо 5, конверсия упала с {3,6%} до {1,6%}: {−87 300 ₽}.
    3. **Реклама подушки на паузе** с 20 декабря, переходов {350} вместо {2 124}: {−85 800 ₽}.

    Остальные {44 товара} вместе потеряли лишь {14 316 ₽}.
- results: [sales]
  question: 'Коротко: что с продажами?'
  answer: 'Минус {305,5 тыс. ₽} за две недели ({−20%}). Почти всё падение — {291 тыс. ₽} — дали три товара: светильник, термокружка и подушка.'
- results: [sales]
  question: А в штуках?
  answer: В штуках — {893} против {1 124}, то есть на {231} меньше.
- results: [sales]
  question: Why are sales down?
  answer: Orders are down {20.4%} ({−305,504 ₽}). Stock-outs cost {118,088 ₽}, lower conversion {99,802 ₽} and paused ads {84,517 ₽}. Restocking the desk lamp is the quickest win.
- results: [sales, state]
  question: Сколько я теряю без светильника?
  answer: За две недели светильник (LMP-104-олива) недобрал {118 088 ₽} заказов. При его обычном темпе около 6 шт. в день и цене {1 762,50 ₽} каждый день без остатка стоит примерно {11 тыс. ₽} выручки.
- results: [dead]
  question: Что залежалось?
  answer: |-
    Не двигаются три товара — всего {491 шт.} на {192 549 ₽} по себестоимости:

    - Пижама с брюками, пудра — {179 шт.}, {107 937 ₽} (карточка заблокирована)
    - Термокружка 450 мл, хаки — {147 шт.}, {50 127 ₽}
    - Чайник заварочный 1 л, мокко — {165 шт.}, {34 485 ₽}

    Хранение обходится в {2 595 ₽} в месяц.
- results: [dead]
  question: С чего начать с неликвидом?
  answer: 'Начните с пижамы (237163901): карточка заблокирована, а на складе {179 шт.} на {379 тыс. ₽} в ценах продажи. За их хранение вы платите {1 820 ₽} в месяц. На чайник и термокружку можно попробовать скидку 20–30%.'
- results: [days]
  question: Сколько заказов было вчера?
  answer: Вчера, 1 января, — {58 заказов} на {71 536,50 ₽}.
- results: [days]
  question: Как вчера по сравнению с позавчера?
  answer: 'Заказов столько же — {58}, а сумма ниже: {71 537 ₽} против {79 138 ₽} ({−9,6%}).'
- results: [days]
  question: Сравни две последние недели
  answer: |-
    | Период | Заказы | Сумма |
    |---|---|---|
    | 19–25 декабря | {472} | {636 053,50 ₽} |
    | 26 декабря – 1 января | {421} | {556 825,50 ₽} |

    Вторая неделя слабее: заказов меньше на {11%}, сумма — на {12,5%}.
- results: [days]
  question: Как шли заказы по дням?
  answer: 'Лучший день — 20 декабря: {79 заказов} на {109 694 ₽}. С 23 декабря спрос держится на уровне {56}–{64 заказов} в день, худший день по сумме — 28 декабря ({70 360 ₽}). В среднем за две недели выходит около {85 тыс. ₽} в день.'
- results: [top]
  question: Топ-5 товаров за декабрь
  answer: |-
    Топ-5 по выручке за декабрь:

    1. Светильник настольный, олива — {252 037,50 ₽} ({143 шт.})
    2. Подушка 50х70, хаки — {237 120 ₽} ({152 шт.})
    3. Термокружка для авто, терракота — {223 200 ₽} ({248 шт.})
    4. Полотенце махровое 70х140, индиго — {107 916 ₽} ({138 шт.})
    5. Стеллаж на 5 полок, индиго — {101 583,50 ₽} ({17 шт.})
- results: [top]
  question: Какой товар самый выгодный?
  answer: 'Больше всего прибыли принёс настольный светильник (LMP-104-олива) — {100 428 ₽}, маржа около {40%}. По марже впереди стеллаж: {45%}, или примерно {2 700 ₽} с каждой штуки.'
- results: [top]
  question: Что не так с увлажнителем?
  answer: 'Увлажнитель мини (HUM-105-лаванда) продаётся неплохо — {24 шт.} на {67 116 ₽}, — но прибыли оставляет только {2 406 ₽}. Маржа {3,6%}, худшая в десятке. Для сравнения: худи при почти той же выручке даёт {19 460 ₽}.'
- results: [top]
  question: Кто делает кассу?
  answer: 'Кассу делают три товара: светильник ({252 тыс. ₽}), подушка ({237 тыс. ₽}) и термокружка терракота ({223 тыс. ₽}). Вместе — {712 тыс. ₽} выручки и {241 тыс. ₽} прибыли. Следующий за ними товар продаёт вдвое меньше.'
- results: [returns]
  question: Сколько выкупили и вернули на прошлой неделе?
  answer: С 21 по 27 декабря выкупили {432 шт.} на {575 546 ₽}, вернули {32 шт.} на {34 081 ₽}.
- results: [returns]
  question: Много возвратов?
  answer: Возвратов {32} на {432 продажи} — это {7,4%}. В деньгах вернули {34 081 руб.}, чистые продажи составили {541 465 руб.}
- results: [fines]
  question: Были штрафы в декабре?
  answer: |-
    Да, 8 штрафов на **{10 513,27 ₽}**:
    - занижение габаритов упаковки — 5 шт., {5 509,42 ₽};
    - подмена или неверное вложение — 2 шт., {3 588,26 ₽};
    - нет обязательной маркировки — 1 шт., {1 415,59 ₽}.

    Больше половины суммы — габариты, их стоит перемерить.
- results: [fines]
  question: За что штрафуют чаще всего?
  answer: 'Чаще всего — за занижение габаритов: пять раз на {5 509 ₽}, в среднем около {1 100 ₽} за штраф.'
- results: [warehouses]
  question: Сколько товара на складах?
  answer: 'Всего {3 168 шт.}: {2 529} на складах WB и {639} на ваших. Ещё {114 шт.} едут к покупателям.'
- results: [warehouses]
  question: Где больше всего остатков?
  answer: Больше всего в Новосибирске — {572 шт.}, затем Казань ({498}) и Екатеринбург ({449}). В Коледино только {366}, в Электростали — {319}.
- results: [ratings]
  question: Как с отзывами в декабре?
  answer: За декабрь пришло {178 отзывов}, из них {93} на пять звёзд и {41} на четыре. Негативных (1–2 звезды) — {27}, это {15%}. Без ответа пока {61 отзыв}.
- results: [ratings]
  question: Сколько плохих отзывов без ответа?
  answer: 'Без ответа {15 плохих отзывов}: 9 с одной звездой и 6 с двумя. Могу подготовить черновики ответов.'
- results: [state]
  question: Что скоро закончится?
  answer: |-
    Светильник настольный, олива уже закончился. В ближайшую неделю кончатся ещё:

    | Товар | Остаток | Хватит на |
    |---|---|---|
    | Светильник на прищепке, мокко | 4 | 4,6 дня |
    | Светильник настольный, бордо | 5 | 4,8 дня |
    | Весы кухонные до 5 кг, пудра | 7 | 5 дней |
    | Худи оверсайз, мята | {12} | 7,2 дня |

    На очереди пижама фланелевая и вафельное полотенце — по {15 шт.}
- results: [state]
  question: Почём сейчас рюкзак?
  answer: «Рюкзак городской, олива» (BPK-101-олива) стоит {2 093 ₽} со скидкой {30%}, цена до скидки — {2 990 ₽}. Себестоимость {736 ₽}, на складе {17 шт.}
- results: [state]
  question: Сколько заказать светильников LMP-104 на месяц?
  answer: При темпе 6,2 шт. в день на 30 дней нужно около {185 шт.} По себестоимости {585 ₽} партия обойдётся примерно в {108 тыс. ₽}.
- results: [write]
  question: Подними цены на увлажнитель и полотенце на 7%
  answer: |-
    Подготовил повышение на 7%:

    - Увлажнитель воздуха 3 л, бордо: {3 000:₽} → {3 210 ₽} (со скидкой {2 247 ₽})
    - Полотенце махровое, мята: {840:₽} → {898 ₽} (со скидкой {763,30 ₽})

    Полотенце и после повышения останется убыточным. Изменения вступят в силу после вашего подтверждения.
- results: [write]
  question: Насколько подорожает для покупателя?
  answer: Увлажнитель станет дороже на {147 ₽} ({2 100:₽} → {2 247 ₽}), полотенце — примерно на {49 ₽}.
- results: [profit, sales, ads]
  question: Дай сводку для партнёра
  answer: |-
    **Сводка по магазину**

    За 30.11–27.12 продали на {2,49 млн ₽} и заработали {847 тыс. ₽} до налогов. Последние две недели хуже: заказов на {1,19 млн ₽}, на {20%} меньше предыдущих. Главная причина — закончился светильник ({−118 тыс. ₽}). Реклама прибыльна: ДРР {11,6%} при расходе {12,4 тыс. ₽}.
results:
  balance:
    call: 'wb_api {"method": "GET", "path": "/api/v1/account/balance"}'
    text: |-
      Table seller_balance: 1 row, all below.
      Fields. currency: the currency of the amounts. current: roubles. for_withdraw: roubles, can be withdrawn.
      currency|current|for_withdraw
      RUB|795044.84|429887.64
  profit:
    call: 'recipe {"recipe": "profit"}'
    text: |-
      Recipe profit ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-11-30 to 2026-12-27: 846,939.12 ₽**, margin 34%, ads 1.5% of sales. 1,880 units sold for 2,491,332 ₽; the payout is 1,673,949.12 ₽.
      5 products lose money, −8,521.24 ₽ in all. The worst is Полотенце махровое 70х140, мята (237144888): −2,560.26 ₽.
      Tax is not subtracted: the regime and rate are not set. Set them in the shop's settings.
      Reconciled: 8 reports from 2026-11-30 to 2026-12-27; the payout of 1,673,949.12 RUB matches mine to the kopeck.
      The owner also has: From sales to profit, ₽.
      The owner sees «The shop's profit», so do not copy it out:
      Table profit_items: 13 rows, all below.
      2026-11-30 to 2026-12-27, as of 2027-01-02 17:17
      2027-01-02, as of 2027-01-02 17:17
      Left out here, there for sql: item
      title|roubles|share
      Реализация|2491332|100
      Комиссия|-501178.91|20.1
      Эквайринг|-30134.82|1.2
      Логистика|-199297.87|8
      Хранение|-22507.55|0.9
      Приёмка|-8262|0.3
      Штрафы|-10513.27|0.4
      Прочие удержания|-14834.05|0.6
      Реклама|-38077|1.5
      Компенсации|3224.59|0.1
      Себестоимость|-822812|33
      Налог||
      Чистая прибыль|846939.12|34
      The owner sees «Profit by product, ₽», so do not copy it out:
      Table profit_products: 51 rows; columns nmId, sku, title, units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, profit, margin, flag, for_pay, tax_base
      Fields. sku: null in the last row, which is no product but the shop-wide costs. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      Rows are not listed here: use sql on it.
      Table profit_shop: 1 row; columns units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, contributions, profit, payout, uncosted, tax_base, loan_repaid, advanced, review_points, early_fee
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. loan_repaid: a loan's principal, taken from the payout but not a cost.
      Other tables for sql (rows):
      profit_total (1): units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, acceptance, fines, other, …
      profit_rows (51): key, title, listing, units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, …
      profit_reports (8): report, first_day, last_day, currency, stated_total, our_total, remainder, payout_day, payout_estimated, paid
      report_checks (8): reportId, report, first_day, last_day, currency, wb_total, payout, remainder
  change:
    call: 'recipe {"recipe": "profit_change"}'
    text: |-
      Recipe profit_change ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-21 to 2026-12-27: 169,580.65 ₽, −57,642.54 ₽** on 227,223.19 ₽ from 2026-12-14 to 2026-12-20.
      It is made of: volume −37,217.91 ₽; the rest −14,515.47 ₽; returns −8,653.31 ₽; ads +5,553 ₽; storage −1,672.85 ₽; logistics −1,078.09 ₽; price −53.48 ₽; commission and acquiring −4.43 ₽.
      The largest changes:
      - Термокружка для авто, терракота (TMK-108-терракота): −20,951.85 ₽
      - Светильник настольный, олива (LMP-104-олива): −12,960.41 ₽
      - Стеллаж на 5 полок, индиго (RCK-101-индиго): −6,032.32 ₽
      - Коврик для йоги 6 мм, хаки (MAT-101-хаки): +5,364.26 ₽
      - Рюкзак городской, олива (BPK-101-олива): −3,599.71 ₽
      Tax is not subtracted: the regime and rate are not set. Set them in the shop's settings.
      The owner also has: Why the profit changed.
      The owner sees «Why the profit changed», so do not copy it out:
      Table profit_causes: 12 rows, all below.
      2026-12-14 to 2026-12-20, as of 2027-01-02 17:17
      2027-01-02, as of 2027-01-02 17:17
      2026-12-21 to 2026-12-27, as of 2027-01-02 17:17
      Fields. roubles: plus raised the profit.
      Left out here, there for sql: cause
      title|roubles
      Объём продаж|-37217.91
      Возвраты|-8653.31
      Цена|-53.48
      Скидка маркетплейса (через налоги)|0
      Комиссия и эквайринг|-4.43
      Логистика|-1078.09
      Себестоимость|0
      Реклама|5553
      Хранение|-1672.85
      Свои расходы|0
      Налоги и взносы|0
      Остальное|-14515.47
      The owner sees «By product, ₽», so do not copy it out:
      Table profit_changes: 51 rows; columns sku, title, before, after, change, volume, returns, price, marketplace_discount, commission, logistics, cost, ads, storage, own_expenses, taxes, other
      Rows are not listed here: use sql on it.
  ads:
    call: 'recipe {"recipe": "ads"}'
    text: |-
      Recipe ads ran.
      Its conclusions, which the owner has NOT seen:
      **Ads cost 12,359 ₽ from 2026-12-19 to 2027-01-01** and brought orders of 106,253 ₽: spend is 11.6% of revenue. Profit on those orders, after the ads: 18,227 ₽.
      Products inside campaigns whose ads cost too much (the worst five at most):
      - Увлажнитель мини, лаванда (237214283): 1,138 ₽ spent, 13.6% of this product's revenue against a limit of 3.2%; its campaign Единая: Увлажнитель мини, лаванда (23437581) as a whole: 12.2%
      It is worth lowering 1 bid.
      It is worth adding 6 minus-phrases: those searches took 1,644 ₽ with no order. Existing minus-phrases stay.
      These ads are better stopped:
      - it is running out and will sell without them: Худи оверсайз, мята (237282224)
      Margins are before tax: the regime and rate are not set in the shop's settings.
      This is only a report. For a pack of these changes, ask for one or run the recipe with `propose`.
      The owner also has: The largest campaigns: spend and profit before ads, ₽.
      The owner sees «Ads by campaign», so do not copy it out:
      Table ad_campaigns: 4 rows, all below.
      From books.campaigns, books.listings: 2027-01-02, as of 2027-01-02 17:17
      From books.ads: 2026-11-30 to 2027-01-01, as of 2027-01-02 17:17
      Same in every row: connection = f2aa9378a3e043d08383ef15171cd0c3
      campaign_id|campaign|status|spend|revenue|clicks|drr|profit|campaign_named|advertId
      23437581|Единая: Увлажнитель мини, лаванда|active|2186|17944.5|450|12.2|955|Единая: Увлажнитель мини, лаванда (23437581)|23437581
      26820804|Поиск: Худи оверсайз, мята|active|2135|16440|205|13|2106|Поиск: Худи оверсайз, мята (26820804)|26820804
      27962680|Поиск: Подушка 50х70, хаки|paused|1830|18720|350|9.8|4521|Поиск: Подушка 50х70, хаки (27962680)|27962680
      26859828|Поиск: Полотенце махровое 70х140, индиго|active|6208|53148|1633|11.7|10645|Поиск: Полотенце махровое 70х140, индиго (26859828)|26859828
      The owner sees «Ads by product», so do not copy it out:
      Table ad_products: 7 rows; columns connection, campaign_id, campaign, status, listing, title, clicks, orders, spend, revenue, drr, earned_share, drr_limit, profit, verdict, cannot_pay, named, campaign_named, advertId, nmId
      Fields. revenue: roubles of orders from the ads, bought or not. drr: % spend / revenue; null with no orders. drr_limit: %: the lower of break-even and max_drr. profit: roubles from these orders after the ads.
      Rows are not listed here: use sql on it.
      The owner sees «Search clusters of active campaigns», so do not copy it out:
      Table ad_clusters: 30 rows; columns connection, advertId, campaign, nmId, title, phrase, clicks, orders, spend, drr, profit, excluded, to_exclude
      Rows are not listed here: use sql on it.
      Table unit_economics: 50 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table ad_bids: 1 row; columns connection, advertId, nmId, named, placement, bid, lowest, waits, new_bid
      Fields. bid, lowest, new_bid: kopecks.
      Other tables for sql (rows):
      ad_sums (7): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId
      campaigns (6): bid_type, currency, id, nm_settings, settings, restrictions, status, timestamps, connection
      ad_running (6): connection, advertId, nmId, bid_type, payment_type, placements, bids_kopecks
      ad_items (1): connection, items
      minus_phrases (6): advert_id, nm_id, norm_queries, connection
      cluster_stats (6): advert_id, nm_id, stats, connection
      ad_phrases (30): connection, advertId, nmId, phrase, clicks, orders, spend, excluded
      ad_facts (7): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId, title, status, has_defects, …
      ad_verdicts (7): connection, campaign_id, listing, verdict, cannot_pay, earned_share, limit_share, junk
      lowest_bids (1): bids, nm_id, connection, advertId, payment_type
  sales:
    call: 'recipe {"recipe": "sales_change"}'
    text: |-
      Recipe sales_change ran.
      Its conclusions, which the owner has NOT seen:
      **Orders fell by 20.4%:** 1,192,879 ₽ in 2026-12-19 to 2027-01-01 against 1,498,383 ₽ in the 14 days before. The change is −305,504 ₽; in units, 1,124 → 893.
      **Out of stock: −118,088 ₽.** Светильник настольный, олива (237339463) was out for 10 days of 14. Units in stock now: 0.
      **Ads stopped: −85,800 ₽.** The campaign “Поиск: Подушка 50х70, хаки” for Подушка 50х70, хаки (237332261) is paused; its last clicks were on 2026-12-20. Visits from ads: 2,124 → 350.
      **Reviews about a defect: −87,300 ₽.** Bad reviews of Термокружка для авто, терракота (237350420) went from 5 to 17; they say: “Протекает крышка”. 1.6% of visitors now order, down from 3.6%.
      The other products (44) together account for −14,316 ₽. Each sum above is a product's whole change, named for its main cause.
      The same change by cause, for all products together:
      - Stock-outs: −118,088 ₽
      - Conversion: −99,802 ₽
      - Ads: −84,517 ₽
      - Unpaid traffic: −2,666 ₽
      - Price: −431 ₽
      The owner also has: What the change is made of, ₽; Orders by day, ₽.
      The owner sees «The change in orders by product, ₽», so do not copy it out:
      Table sales_change: 47 rows; columns connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, ad_visits1, days_out0, days_out1, price0, price1, rate0, rate1, change, price, stock, conversion, ads, traffic, bad0, bad1, defects, quote, advertId, campaign, state, last_shown, main_part, cause
      Fields. sum0: orders in the earlier period. sum1: orders in the later period. change: roubles, sum1 - sum0; the parts stock, ads, traffic, conversion and price add up to it.
      Rows are not listed here: use sql on it.
      Table stock_days: 52 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      funnel (50): product, statistic, connection
      sales_periods (47): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1
      product_titles (52): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      stock_days_before (52): connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, …
      ad_days (184): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      sales_parts (47), sales_causes (3): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, …
      sales_factors (5): part, roubles
  dead:
    call: 'recipe {"recipe": "dead_stock"}'
    text: |-
      Recipe dead_stock ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run1.
      Its conclusions, which the owner has NOT seen:
      Not moving, by the orders of 60 days:
      - **the card is blocked**: 1 product, 179 units. At selling prices 378,853.50 ₽, at cost, in roubles: 107,937; storage a month 1,820 ₽
      - **no orders**: 2 products, 312 units. At selling prices 303,423 ₽, at cost, in roubles: 84,612; storage a month 775 ₽
      The most money lies here:
      - Пижама с брюками, пудра (237163901): 179 units, the card is blocked
      - Термокружка 450 мл, хаки (237280347): 147 units, no orders
      - Чайник заварочный 1 л, мокко (237186749): 165 units, no orders
      The owner sees «Dead stock», so do not copy it out:
      Table dead_stock: 3 rows, all below.
      From books.storage: 2026-12-26 to 2027-01-01, as of 2027-01-02 17:18
      From books.listings, books.prices: 2027-01-02, as of 2027-01-02 17:17
      From books.orders, books.stocks: 2026-11-03 to 2027-01-02, as of 2027-01-02 17:17
      Fields. stock: units on sale today, in all warehouses. pace: books.pace's, which is of today whatever the period. frozen: roubles at cost. stock_sum: roubles at selling prices. storage: roubles a month at last week's rate; 0 where none was charged, as at the seller's own warehouse.
      Always empty: days_left
      connection|listing|title|state|stock|orders|pace|frozen|stock_sum|storage|nmId
      f2aa9378a3e043d08383ef15171cd0c3|237163901|Пижама с брюками, пудра|blocked|179|6||107937|378853.5|1820|237163901
      f2aa9378a3e043d08383ef15171cd0c3|237280347|Термокружка 450 мл, хаки|dead|147|0|0|50127|156408|775|237280347
      f2aa9378a3e043d08383ef15171cd0c3|237186749|Чайник заварочный 1 л, мокко|dead|165|0|0|34485|147015|0|237186749
      Table stock_days: 52 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (52): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
  days:
    call: 'sql {"query": "select day, count(*) n, sum(units*price) amount from books.orders where day between ''2026-12-19'' and ''2027-01-01'' group by 1 order by 1"}'
    text: |-
      Table result: 14 rows, all below.
      PARTIAL: books.orders was not read in full (3799 rows). 2026-11-03 to 2027-01-02, as of 2027-01-02 17:17; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      day|n|amount
      2026-12-19|76|99212.5
      2026-12-20|79|109693.5
      2026-12-21|72|100951
      2026-12-22|67|92183.5
      2026-12-23|60|77355.5
      2026-12-24|62|82162.5
      2026-12-25|56|74495
      2026-12-26|60|79964
      2026-12-27|64|88342.5
      2026-12-28|57|70360
      2026-12-29|64|86629.5
      2026-12-30|60|80855
      2026-12-31|58|79138
      2027-01-01|58|71536.5
  top:
    call: 'sql {"query": "select p.sku, any_value(t.title) title, sum(units) units, sum(sales) sales, sum(profit) profit from books.profit p left join books.products t using(sku) where day between ''2026-12-01'' and ''2026-12-31'' and p.sku is not null group by 1 order by sales desc limit 10"}'
    text: |-
      Table result_2: 10 rows, all below.
      PARTIAL: books.ads was not read in full (225 rows). 2026-11-30 to 2027-01-02, as of 2027-01-02 17:18; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.money was not read in full (46 rows). 2026-10-01 to 2027-01-02, as of 2027-01-02 17:18; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.money was not read in full (0 rows). 2026-10-01 to 2026-12-27, as of 2027-01-02 17:17; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.money was not read in full (8220 rows). 2026-09-28 to 2026-12-27, as of 2027-01-02 17:17; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.storage was not read in full (1309 rows). 2026-11-30 to 2027-01-01, as of 2027-01-02 17:18; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      From books.listings: 2027-01-02, as of 2027-01-02 17:17
      Fields. sku: the seller's own product code, the same in every cabinet.
      sku|title|units|sales|profit
      LMP-104-олива|Светильник настольный, олива|143|252037.5|100427.76
      PLW-102-хаки|Подушка 50х70, хаки|152|237120|70328.45
      TMK-108-терракота|Термокружка для авто, терракота|248|223200|70637.12
      TWL-104-индиго|Полотенце махровое 70х140, индиго|138|107916|34066.09
      RCK-101-индиго|Стеллаж на 5 полок, индиго|17|101583.5|46100.31
      MAT-101-хаки|Коврик для йоги 6 мм, хаки|59|101185|42196.44
      PJM-102-айвори|Пижама с шортами, айвори|51|83538|28955.42
      TMK-105-индиго|Термокружка для авто, индиго|81|79012.5|25890.64
      HUM-105-лаванда|Увлажнитель мини, лаванда|24|67116|2406.09
      HUD-103-мята|Худи оверсайз, мята|32|65760|19459.58
  ad_week:
    call: 'sql {"query": "select sum(spend) spend, sum(clicks) clicks, sum(orders) orders, sum(order_sum) order_sum from books.ads where day between ''2026-12-26'' and ''2027-01-01''"}'
    text: |-
      Table result_3: 1 row, all below.
      PARTIAL: books.ads was not read in full (225 rows). 2026-11-30 to 2027-01-02, as of 2027-01-02 17:18; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      spend|clicks|orders|order_sum
      5279|1141|33|45271
  returns:
    call: 'sql {"query": "select kind, sum(units) units, sum(amount) amount from books.money where kind in (''sale'',''return'') and day between ''2026-12-21'' and ''2026-12-27'' group by 1"}'
    text: |-
      Table result_4: 2 rows, all below.
      PARTIAL: books.money was not read in full (46 rows). 2026-10-01 to 2027-01-02, as of 2027-01-02 17:18; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.money was not read in full (0 rows). 2026-10-01 to 2026-12-27, as of 2027-01-02 17:17; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.money was not read in full (8220 rows). 2026-09-28 to 2026-12-27, as of 2027-01-02 17:17; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      Fields. kind: sale, return, commission, acquiring, logistics, storage, acceptance, fine, ads, compensation, loyalty, correction, payout_fee, loan_interest, other, unknown, loan_principal, loan_unsplit, advance, top_up, ads_prepaid, advance_used, buyers_paid, points_earned, points_spent.
      kind|units|amount
      sale|432|575546
      return|-32|-34081
  fines:
    call: 'sql {"query": "select detail, count(*) n, sum(amount) amount from books.money where kind=''fine'' and day between ''2026-12-01'' and ''2026-12-31'' group by 1 order by amount"}'
    text: |-
      Table result_5: 3 rows, all below.
      PARTIAL: books.money was not read in full (46 rows). 2026-10-01 to 2027-01-02, as of 2027-01-02 17:18; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.money was not read in full (0 rows). 2026-10-01 to 2026-12-27, as of 2027-01-02 17:17; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.money was not read in full (8220 rows). 2026-09-28 to 2026-12-27, as of 2027-01-02 17:17; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      Fields. detail: the marketplace's own words for a fine or a deduction.
      detail|n|amount
      Занижение фактических габаритов упаковки товара|5|-5509.42
      Подмена товара или неверное вложение|2|-3588.26
      Отсутствие обязательной маркировки товара|1|-1415.59
  payout:
    call: 'sql {"query": "select * from books.statements where last_day>=''2026-12-14'' and first_day<=''2026-12-27''"}'
    text: |-
      Table result_6: 4 rows, all below.
      PARTIAL: books.statements was not read in full (13 rows). 2026-09-28 to 2026-12-27, as of 2027-01-02 17:17; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      Fields. currency: RUB; never add different ones. stated_total: the marketplace's own; null if it gave none. our_total: the sum of the report's payout kinds. remainder: stated_total less our_total. payout_day: stated or estimated.
      Same in every row: currency = RUB | remainder = 0 | payout_estimated = true | connection = f2aa9378a3e043d08383ef15171cd0c3 | marketplace = wildberries
      Always empty: paid
      report|first_day|last_day|stated_total|our_total|payout_day
      307399642|2026-12-14|2026-12-20|15121.55|15121.55|2027-01-11
      307399711|2026-12-21|2026-12-27|328962.34|328962.34|2027-01-18
      307399641|2026-12-14|2026-12-20|429887.64|429887.64|2027-01-11
      307399712|2026-12-21|2026-12-27|21073.31|21073.31|2027-01-18
  warehouses:
    call: 'sql {"query": "select warehouse, sum(units) units, sum(to_buyers) to_buyers from books.stocks where day=''2027-01-02'' group by 1 order by 2 desc"}'
    text: |-
      Table result_7: 13 rows, all below.
      From books.stocks: 2026-11-03 to 2027-01-02, as of 2027-01-02 17:17; earlier days are not in the books, so unknown
      warehouse|units|to_buyers
      Новосибирск|572|0
      Казань|498|0
      Екатеринбург|449|0
      Коледино|366|0
      Краснодар|325|0
      Электросталь|319|0
      Склад Москва|270|
      Склад Казань|238|
      Курьер WB|53|
      Самовывоз|28|
      Своя доставка|25|
      Склад крупногабарита|25|
      |0|114
  ratings:
    call: 'sql {"query": "select rating, count(*) n, count(*) filter(needs_reply) unanswered from books.reviews where kind=''review'' and day between ''2026-12-01'' and ''2026-12-31'' group by 1 order by 1"}'
    text: |-
      Table result_8: 5 rows, all below.
      PARTIAL: books.reviews was not read in full (33 rows). 2026-12-05 to 2027-01-02, as of 2027-01-02 17:17; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.reviews was not read in full (215 rows). 2026-12-05 to 2027-01-02, as of 2027-01-02 17:17; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      Fields. rating: 1 to 5; null for a question.
      rating|n|unanswered
      1|14|9
      2|13|6
      3|17|5
      4|41|12
      5|93|29
  state:
    call: 'sql {"query": "select sku,title,list_price,discount,price,cost,stock,pace,cover_days from books.product_state where pace>0 order by cover_days limit 18"}'
    text: |-
      Table result_9: 18 rows, all below.
      PARTIAL: books.ads was not read in full (225 rows). 2026-11-30 to 2027-01-02, as of 2027-01-02 17:18; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.money was not read in full (46 rows). 2026-10-01 to 2027-01-02, as of 2027-01-02 17:18; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.money was not read in full (0 rows). 2026-10-01 to 2026-12-27, as of 2027-01-02 17:17; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.money was not read in full (8220 rows). 2026-09-28 to 2026-12-27, as of 2027-01-02 17:17; no data for 2026-12-28 to 2027-01-01: unknown, not zero; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.orders was not read in full (3799 rows). 2026-11-03 to 2027-01-02, as of 2027-01-02 17:17; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.reviews was not read in full (33 rows). 2026-12-05 to 2027-01-02, as of 2027-01-02 17:17; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.reviews was not read in full (215 rows). 2026-12-05 to 2027-01-02, as of 2027-01-02 17:17; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      PARTIAL: books.storage was not read in full (1309 rows). 2026-11-30 to 2027-01-01, as of 2027-01-02 17:18; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      From books.listings, books.tariffs: 2027-01-02, as of 2027-01-02 17:17
      From books.prices: 2027-01-02, as of 2027-01-02 17:17; earlier days are not in the books, so unknown
      From books.stocks: 2026-11-03 to 2027-01-02, as of 2027-01-02 17:17; earlier days are not in the books, so unknown
      Fields. sku: the seller's own product code, the same in every cabinet. list_price: before any discount. price: after the seller's discount; the cheapest size's. cost: of a unit today; the dearest size's. stock: units on sale, in all warehouses. pace: units ordered on a day in stock, as of now. cover_days: stock / pace; null with no orders.
      sku|title|list_price|discount|price|cost|stock|pace|cover_days
      LMP-104-олива|Светильник настольный, олива|2350|25|1762.5|585|0|6.179|0
      LMP-102-мокко|Светильник на прищепке, мокко|2250|20|1800|438|4|0.861|4.6
      LMP-101-бордо|Светильник настольный, бордо|1980|10|1782|496|5|1.043|4.8
      SCL-101-пудра|Весы кухонные до 5 кг, пудра|1000|30|700|191|7|1.401|5
      BTL-101-мята|Бутылка для воды 750 мл, мята|700|15|595|217|7|1.117|6.3
      HUD-103-мята|Худи оверсайз, мята|2740|25|2055|594|12|1.674|7.2
      PJM-103-мята|Пижама фланелевая, мята|3130|35|2034.5|594|15|1.377|10.9
      TWL-102-графит|Полотенце вафельное, графит|910|25|682.5|199|15|1.295|11.6
      PJM-102-айвори|Пижама с шортами, айвори|2520|35|1638|407|34|2.69|12.6
      HUM-103-терракота|Увлажнитель с лампой, терракота|3020|30|2114|781|8|0.569|14.1
      HUM-105-лаванда|Увлажнитель мини, лаванда|3290|15|2796.5|2054|17|1.052|16.2
      BPK-101-олива|Рюкзак городской, олива|2990|30|2093|736|17|1.014|16.8
      TSH-101-терракота|Футболка оверсайз, терракота|1450|30|1015|260|33|1.663|19.8
      HUD-101-пудра|Худи с начёсом, пудра|3270|15|2779.5|783|8|0.4|20
      HUM-104-олива|Увлажнитель воздуха 3 л, олива|2480|25|1860|654|18|0.863|20.9
      MAT-103-бордо|Коврик с разметкой, бордо|2480|30|1736|505|14|0.637|22
      TMK-105-индиго|Термокружка для авто, индиго|1300|25|975|369|71|3.02|23.5
      BOX-101-терракота|Контейнер для круп, терракота|800|40|480|144|28|1.127|24.8
  write:
    call: 'wb_api {"method": "POST", "path": "/api/v2/upload/task", "body": {"data": [{"nmID": 237143895, "price": 3210}, {"nmID": 237144888, "price": 898}]}}'
    text: |-
      Queued, NOT sent: lines 1–2 of 2 in the pack.
      1. Увлажнитель воздуха 3 л, бордо, арт. 237143895 (HUM-101-бордо) | price: 3000 -> 3210 RUB (price after the seller's discounts 2100 -> 2247)
      2. Полотенце махровое 70х140, мята, арт. 237144888 (TWL-101-мята) | price: 840 -> 898 RUB (price after the seller's discounts 714 -> 763.3)
      Flagged, line 2: Sells at a loss, counting the last four weeks' commission, logistics, returns, storage, ads and taxes.
      Code shows the owner the pack after your answer and asks for the yes.
---
answers:
- results:
  - profit
  question: Сколько я заработал за последние четыре недели?
  answer: С 30 ноября по 27 декабря чистая прибыль составила **{458 651,38 ₽}** при марже {25,3%}. Продано {1 518 шт.} на {1 812 322,50 ₽}, к выплате — {1 175 388,08 ₽}.
- results:
  - profit
  question: Куда уходят деньги? Объясни по-простому
  answer: |-
    Из каждых {100 ₽} выручки примерно:

    - {32 ₽} — закупка товара;
    - {20 ₽} — комиссия WB;
    - {9 ₽} — логистика;
    - {5 ₽} — налог;
    - {3 ₽} — реклама.

    После остальных мелких статей вам остаётся около **{25 ₽}**. За четыре недели это {459 тыс. ₽} с оборота {1,81 млн ₽}.
- results:
  - profit
  question: Сколько всего забрал себе ВБ, без рекламы?
  answer: |-
    За 30.11–27.12 Wildberries удержал **{598 421,29 ₽}**, это {33%} реализации.

    | Статья | Сумма, ₽ |
    |---|---:|
    | Комиссия | {368 660,41:₽} |
    | Логистика | {158 190,07:₽} |
    | Эквайринг | {21 873,36:₽} |
    | Хранение | {15 779,25:₽} |
    | Прочие удержания | {14 053,95:₽} |
    | Штрафы | {10 029,75:₽} |
    | Приёмка | {9 834,50:₽} |

    Компенсациями вернулось {3 461,87 ₽}, в итоге выше они не учтены.
- results:
  - profit
  question: сколько чистыми с одной штуки в среднем
  answer: 'Около **{302 ₽}** с единицы: {458 651 ₽} прибыли на {1 518} проданных штук. Средняя цена продажи — {1 194 ₽}.'
- results:
  - profit
  question: Сколько отложить на налог?
  answer: За период с 30 ноября по 27 декабря — примерно **{87 700 ₽}** (УСН «доходы», {6%}). Это оценка, точную сумму лучше сверить с бухгалтером.
- results:
  - profit
  question: How did the shop do over the last four weeks?
  answer: From Nov 30 to Dec 27 you made a net profit of **{₽458,651}** on sales of {₽1.81M}, a {25.3%} margin. The biggest costs were goods ({₽583,350}), commission ({₽368,660}) and logistics ({₽158,190}). {3} products lost money, {₽12,520} in total.
- results:
  - profit
  - top_profit
  question: Какие товары приносят больше всего?
  answer: |-
    Топ по чистой прибыли за 30.11–27.12:

    | Товар | Продано, шт. | Выручка | Прибыль | Маржа |
    |---|--:|--:|--:|--:|
    | Плед велсофт, олива | {112} | {198 240 ₽} | {72 798 ₽} | {36,7%} |
    | Увлажнитель 3 л, олива | {62} | {143 220 ₽} | {67 250 ₽} | {47%} |
    | Светильник настольный | {135} | {197 640 ₽} | {43 592 ₽} | {22,1%} |
    | Стеллаж на 5 полок | {14} | {96 551 ₽} | {33 097 ₽} | {34,3%} |
    | Органайзер для обуви | {357} | {177 072 ₽} | {27 893 ₽} | {15,8%} |

    Вместе они дали {244 630 ₽} — около {53%} чистой прибыли магазина.
- results:
  - top_profit
  question: Что выгоднее — плед или увлажнитель?
  answer: 'По общей сумме чуть впереди плед: {72,8 тыс. ₽} против {67,3 тыс. ₽}, разница {5,5 тыс. ₽}. Но со штуки увлажнитель приносит больше — {1 085 ₽} против {650 ₽}, и маржа у него выше на {10,3 п. п.}'
- results:
  - profit
  - losers
  question: Есть убыточные товары?
  answer: |-
    Да, таких {3}, общий убыток за четыре недели — **{12 519,67 ₽}**:

    1. **Контейнер для круп, терракота** — {−6 178,42 ₽} на {82} проданных штуках, примерно по {75 ₽} с каждой.
    2. **Худи с начёсом, пудра** — {−3 382,21 ₽} на {14 шт.}, по {242 ₽} с каждой.
    3. **Сковорода блинная, бордо** — {−2 959,04 ₽}, продаж не было.

    Без этих потерь прибыль была бы {471 171 ₽}.
- results:
  - losers
  question: Почему контейнер для круп в минусе?
  answer: 'Цена слишком близка к закупочной. Из {41 328 ₽} выручки {31 160 ₽} ({75%}) съедает себестоимость, ещё {6 175 ₽} — логистика. На комиссию, налог и всё прочее остаётся {3 993 ₽}, и этого не хватает: итог {−6 178 ₽}.'
- results:
  - pnl
  question: Покажи прибыль по неделям
  answer: |-
    | Неделя с | Реализация, ₽ | Прибыль, ₽ | Маржа |
    |---|--:|--:|--:|
    | 30.11 | {471 201:₽} | {120 771:₽} | {25,6%} |
    | 07.12 | {501 205:₽} | {140 755:₽} | {28,1%} |
    | 14.12 | {477 893:₽} | {122 619:₽} | {25,7%} |
    | 21.12 | {362 025:₽} | {74 506:₽} | {20,6%} |
    | 28.12 (неполная) | {243 987:₽} | {64 523:₽} | {26,5%} |
    | **Итого** | **{2 056 309:₽}** | **{523 174:₽}** | **{25,4%}** |

    Лучшая неделя — с 7 декабря. На неделе с 21 декабря прибыль была на {47%} ниже этого пика. Данные с 28 декабря предварительные.
- results:
  - pnl
  question: Какой у меня процент выкупа?
  answer: За 30 ноября — 1 января выкуп **{87%}**. Хуже всего было на неделе с 21 декабря — {82,4%}, на текущей он вернулся к {89%}.
- results:
  - pnl
  question: Много ли возвратов?
  answer: 'Вернули {81} единицу на {85 043 ₽}. Это около {4,5%} от всех выкупленных штук ({1 792}). Всплеск пришёлся на 21–27 декабря: {26} возвратов против {10} неделей раньше.'
- results:
  - pnl
  question: Сколько в среднем зарабатываю в день?
  answer: 'В среднем **{15 850 ₽}** чистыми в день: {523 174 ₽} за 33 дня, с 30 ноября по 1 января. При таком темпе за 30 дней выходит примерно {476 тыс. ₽}.'
- results:
  - pnl
  question: Дай короткую сводку для партнёра
  answer: |-
    **Итоги 30.11.2026–01.01.2027, Wildberries**

    Заказов получили на {2,31 млн ₽}, реализация — {2,06 млн ₽} ({1 711 шт.}). Чистая прибыль — {523 тыс. ₽}, маржа {25,4%}, ROI {79%}.

    Основные расходы: себестоимость {662 тыс. ₽}, комиссия {418 тыс. ₽}, логистика {179 тыс. ₽}, налог около {99 тыс. ₽}. Реклама обошлась в {60 тыс. ₽} (ДРР {2,9%}).

    К выплате от площадки за период — {1,34 млн ₽}. В товаре сейчас лежит почти {1 млн ₽}.
- results:
  - pnl
  question: Логистика дорожает?
  answer: В пересчёте на проданную штуку — немного. На неделе с 14 декабря выходило {101 ₽}, с 21 декабря — {109 ₽}, на текущей тоже {109 ₽}. Всего за период на логистику ушло {179 272 руб.}, или {8,7%} реализации.
- results:
  - pnl
  question: Что за скидка маркетплейса, это я её плачу?
  answer: Нет, её оплачивает Wildberries. По вашим ценам продано на {2 056 309 ₽}, а покупатели заплатили {1 653 326,96 ₽}. Разница в {402 982,04 ₽} (в среднем {19,6%}) и есть скидка площадки, в ваши расходы она не входит.
- results:
  - pnl
  - subjects
  question: Какие категории самые прибыльные?
  answer: |-
    Лидер — **увлажнители**: {131 435 ₽} прибыли, то есть {25%} от результата магазина.

    | Категория | Выручка | Прибыль | Маржа |
    |---|--:|--:|--:|
    | Увлажнители | {294 374 ₽} | {131 435 ₽} | {44,6%} |
    | Пледы | {198 240 ₽} | {72 798 ₽} | {36,7%} |
    | Чайники | {173 940 ₽} | {54 016 ₽} | {31,1%} |
    | Светильники | {207 888 ₽} | {46 567 ₽} | {22,4%} |
    | Рюкзаки | {153 588 ₽} | {44 758 ₽} | {29,1%} |
    | Органайзеры | {256 015 ₽} | {44 135 ₽} | {17,2%} |

    У органайзеров большой оборот, но самая низкая маржа из этого списка.
- results:
  - profit_change
  question: Почему упала прибыль на прошлой неделе?
  answer: |-
    Прибыль за 21–27 декабря — {74 506 ₽} против {122 619 ₽} неделей раньше: **{−48 113 ₽}** ({−39%}).

    Что потянуло вниз:
    - меньше продаж: {−41 676 ₽};
    - прочие удержания: {−11 248 ₽};
    - возвраты: {−4 880 ₽};
    - логистика, хранение и приёмка: {−2 585 ₽}.

    Частично выручили снижение налога ({+5 375 ₽}), экономия на рекламе ({+4 444 ₽}) и компенсации ({+2 021 ₽}).
- results:
  - profit_change
  question: На каких товарах потеряли?
  answer: Больше всего на пледе велсофт ({−17 тыс. ₽}), настольном светильнике ({−8,3 тыс. ₽}) и органайзере для обуви ({−7,2 тыс. ₽}). Вместе это {32,5 тыс. ₽}, или {68%} всего падения.
- results:
  - profit_change
  question: Может, это из-за цен или комиссии?
  answer: 'Нет. Влияние цены — 0 ₽, комиссии с эквайрингом — {0,08 ₽}. Главная причина в объёме продаж: он отнял {41 676,40 ₽} при общем снижении на {48 113,07 ₽}.'
- results:
  - profit_change
  question: Why was last week worse?
  answer: Net profit fell from {122,619 RUB} to {74,506 RUB}, down {39.2%}. Lower volume cost you {41,676 RUB}, other charges {11,248 RUB} and returns {4,880 RUB}. Lower taxes and ad spend gave back about {9,800 RUB}.
- results:
  - sales_change
  question: Почему просели заказы?
  answer: |-
    За 19 декабря — 1 января заказов на {820 443 ₽} против {1 099 509 ₽} за предыдущие две недели: **{−25,4%}**. Всё падение объясняют три товара.

    1. **Плед велсофт закончился** — {−134 520 ₽}. Его не было в наличии {13} дней из 14.
    2. **Остановлена реклама светильника** — {−87 840 ₽}. Переходов из рекламы было {1 353}, теперь их нет.
    3. **Брак у органайзера для обуви** — {−59 024 ₽}. Плохих отзывов стало {20} вместо {4}, пишут «Рвётся дно». Конверсия упала с {2,4%} до {1,1%}.

    Остальные {28} товаров в сумме даже прибавили {2 318 ₽}. Начните с поставки пледа: на него приходится {48%} потерь.
- results:
  - sales_change
  question: а в штуках?
  answer: Было {921}, стало {672} — на {249 шт.} меньше ({−27%}).
- results:
  - sales_change
  question: Средний чек изменился?
  answer: 'Почти нет: был около {1 194 ₽} за единицу, стал {1 221 ₽}, то есть подрос на {2,3%}. Выручка падает из-за количества заказов.'
- results:
  - sales_change
  question: Сколько я теряю в день без пледа?
  answer: 'Примерно **{10 тысяч рублей}** заказов в день: за {13} дней без остатка недополучено {134 520 ₽}.'
- results:
  - sales_change
  - funnel
  question: Что с органайзером для обуви? Трафик упал?
  answer: 'Трафик как раз вырос: {9 900} посещений против {9 590} ({+3,2%}). А заказов стало вдвое меньше — {113} вместо {232}, в деньгах {56 048 ₽} вместо {115 072 ₽}. Конверсия снизилась на {1,3 п.п.}, до {1,1%}. Вероятная причина — отзывы о рвущемся дне, стоит проверить партию.'
- results:
  - funnel
  question: Сравни воронку по трём самым просевшим товарам
  answer: |-
    | Товар | Посещения | Заказы | Сумма заказов | Изменение суммы |
    |---|---|---|---|--:|
    | Плед | {2 561} → {603} | {81} → {5} | {143 370 ₽} → {8 850 ₽} | {−94%} |
    | Светильник | {1 934} → {584} | {84} → {24} | {122 976 ₽} → {35 136 ₽} | {−71%} |
    | Органайзер | {9 590} → {9 900} | {232} → {113} | {115 072 ₽} → {56 048 ₽} | {−51%} |

    У светильника конверсия почти прежняя ({4,3%} и {4,1%}), ему не хватает именно трафика.
- results:
  - daily
  question: Сколько заказов было в декабре?
  answer: За декабрь заказали **{1 806 шт.}** на **{2 171 726 ₽}**. В среднем это {58} штук и {70 тыс. ₽} в день.
- results:
  - daily
  question: Лучший и худший день декабря?
  answer: 'По сумме лучший — 7 декабря: {87 974 ₽} ({66 шт.}). Худший — 21 декабря: {40 251 ₽} ({39 шт.}), на {47 723 ₽} меньше. По количеству рекорд у 14 декабря — {75} штук.'
- results:
  - daily
  question: Сколько заказали за 29–31 декабря?
  answer: |-
    За три дня — {132 шт.} на {172 648 ₽}:
    - 29.12 — {41 шт.}, {52 752 ₽}
    - 30.12 — {44 шт.}, {59 594 ₽}
    - 31.12 — {47 шт.}, {60 302 ₽}
- results:
  - daily
  question: Сравни первую неделю декабря с последней
  answer: 'С 1 по 7 декабря было {454} заказа на {547 782 ₽}, с 25 по 31 декабря — {328} на {409 799 ₽}. Сумма снизилась примерно на {25%}. Перелом случился 21 декабря: с этого дня заказы ни разу не поднимались выше {52} штук в сутки.'
- results:
  - regions
  question: Откуда больше всего заказывают?
  answer: 'Из Центрального округа: {696} заказов на {829 478 ₽}, это {38%} декабрьской суммы. Дальше почти вровень идут Приволжский ({331 тыс. ₽}), Северо-Западный ({325 тыс. ₽}) и Южный ({324 тыс. ₽}).'
- results:
  - regions
  question: Сколько дают Урал и Сибирь?
  answer: 'В декабре вместе — {197} заказов на {249 340,50 ₽}. Заказов почти поровну, но в Сибири чек выше: {1 445 ₽} против {1 085 ₽} на Урале.'
- results:
  - regions
  question: А из Беларуси заказывают?
  answer: Да, за декабрь {108} заказов на {112 653 рубля} — около {6%} от всех по количеству.
- results:
  - statuses
  question: Сколько декабрьских заказов отменили?
  answer: Отменено **{166}** из {1 806} заказов ({9,2%}) на {207 168 ₽}. Ещё {63} вернули после выкупа, на {55 672,50 ₽}. Выкуплено {1 539}, и {38} пока не завершены.
- results:
  - statuses
  question: Сколько денег ушло на отменах и возвратах вместе?
  answer: По декабрьским заказам не дошло до выручки около {263 тыс. руб.} — это {229} заказов, или {12%} заказанной суммы.
- results:
  - supply_plan
  question: Что нужно отгрузить?
  answer: |-
    Чтобы хватило на 30 дней после поставки, отправьте **{434} единицы** {16} товаров. Самое срочное:

    | Товар | Остаток | Хватит, дн. | Отправить |
    |---|--:|--:|--:|
    | Плед велсофт, олива | 0 | 0 | {139} |
    | Зонт автомат, айвори | {4} | {4} | {26} |
    | Коврик для йоги, хаки | {3} | {4} | {22} |
    | Рюкзак городской, олива | {3} | {5} | {17} |
    | Подушка с эффектом памяти | {3} | {5} | {17} |

    На эти позиции приходится {221 шт.}, на остальные — {213}. Худи с начёсом в план не вошло, оно продаётся в убыток.
- results:
  - supply_plan
  - send
  question: По каким складам раскидать поставку?
  answer: |-
    Всего {434 шт.}:

    - Новосибирск — {103}
    - Екатеринбург — {82}
    - Казань — {79}
    - Коледино — {54}
    - Электросталь — {36}
    - Краснодар — {28}
    - ваш собственный склад — {52}

    На склады WB поедет {382 шт.} Разбивка оценочная: она повторяет то, откуда отгружались заказы.
- results:
  - send
  question: Если везти только в Коледино и Электросталь, сколько это?
  answer: 'По плану на эти два склада идёт {90} штук: {54} в Коледино и {36} в Электросталь. Это лишь {21%} всей поставки.'
- results:
  - supply_plan
  - unit_economics
  question: Во сколько обойдётся партия пледов и что я на ней заработаю?
  answer: По плану нужно {139} пледов. При себестоимости {461 ₽} партия стоит **{64 079 ₽}**. Если продать всё по нынешней цене {1 770 ₽}, выручка составит {246 030 ₽}, а прибыль — около **{90 тыс. ₽}** (по {650 ₽} со штуки).
- results:
  - supply_plan
  question: What should I restock first?
  answer: 'The fleece blanket (176964700): it is out of stock and normally gets about {5} orders a day, so send {139} units. Next come the automatic umbrella ({26}), the yoga mat ({22}), the city backpack and the pillow ({17} each). The full plan is {434} units across {16} products.'
- results:
  - ads
  question: Реклама окупается?
  answer: Да. С 19 декабря по 1 января потрачено {18 180 ₽}, заказов с рекламы — на {106 844 ₽}, ДРР {17%}. После всех расходов эти заказы дали **{15 589 ₽}** прибыли. Каждый вложенный рубль принёс примерно {5,9 ₽} заказов.
- results:
  - ads
  question: Разбери кампании
  answer: |-
    | Кампания | Расход | Заказы | ДРР | Клик | Прибыль |
    |---|--:|--:|--:|--:|--:|
    | Поиск: Увлажнитель | {9 275 ₽} | {56 678 ₽} | {16,4%} | {7,3 ₽} | {8 537 ₽} |
    | Поиск: Зонт | {5 723 ₽} | {29 042 ₽} | {19,7%} | {14,0 ₽} | {4 553 ₽} |
    | Единая: Рюкзак | {3 182 ₽} | {21 124 ₽} | {15,1%} | {18,9 ₽} | {2 499 ₽} |

    Все кампании в плюсе. Увлажнитель забирает {51%} бюджета и даёт {55%} прибыли.

    **Что поправить:**
    1. Добавить {7} минус-фраз: по ним ушло {2 872 ₽} без единого заказа.
    2. Выключить рекламу городского рюкзака ({1 661 ₽} за две недели): он заканчивается и продастся сам.
- results:
  - ads
  question: Сколько стоит заказ с рекламы?
  answer: 'В среднем {325 ₽}: {18 180 ₽} на {56} заказов. Дешевле всего у термокружки — {204 ₽}, дороже всего у стеллажа — {1 366 ₽}, но он и при этом приносит {4 134 ₽} прибыли.'
- results:
  - ads
  question: Где реклама на грани?
  answer: 'У компактного зонта и пижамы. У зонта ДРР {19,5%} при пределе {24,5%} — запас {5 п. п.}, прибыль всего {419 ₽}. У пижамы {15%} при пределе {20,3%}. Для сравнения: у увлажнителя {15,1%} при допустимых {49,6%}.'
- results:
  - ads
  - junk
  question: Какие запросы сливают бюджет?
  answer: |-
    Самые дорогие запросы без заказов за две недели:

    - «стеллаж угловой» — {894 ₽}, {19} кликов
    - «пижама бу даром» — {668 ₽}, {48} кликов
    - «стеллаж бу даром» — {648 ₽}, {14} кликов
    - «термокружка бу даром» — {417 ₽}, {114} кликов
    - «стеллаж в подарок» — {403 ₽}, {5} кликов
    - «увлажнитель бу даром» — {385 ₽}, {23} клика
    - «рюкзак для ноутбука» — {329 ₽}, {14} кликов

    Итого {3 744 ₽}, или {21%} расходов. Фразы с «бу даром» из этого списка ({2 118 ₽}) можно минусовать сразу, по остальным кликов пока мало для вывода.
- results:
  - ads
  question: Сколько сэкономлю на минус-фразах за месяц?
  answer: За две недели эти запросы стоили {2 872 ₽}, то есть около {205 ₽} в день. За месяц экономия составит порядка **{6 150 ₽}** — это {16%} рекламного бюджета.
- results:
  - ads
  question: Сколько в день уходит на рекламу?
  answer: Около {1 300 ₽} в день, если считать за последние две недели.
- results:
  - cash
  question: Будет кассовый разрыв?
  answer: Нет, до 26 февраля денег хватает. Сейчас у вас {240 000 ₽}, минимум придётся на сегодня — {239 191 ₽}, а к концу периода ожидается около {2,36 млн ₽}. Учтены только те закупки и расходы, которые вы внесли.
- results:
  - cash
  question: Когда и сколько заплатит ВБ?
  answer: |-
    По готовым отчётам Wildberries должен **{1 031 825,22 ₽}**:

    | Дата (оценка) | За период | Сумма |
    |---|---|--:|
    | 4 января | 7–13 декабря | {335 130,02 ₽} |
    | 11 января | 14–20 декабря | {311 485,59 ₽} |
    | 18 января | 21–27 декабря | {222 616,73 ₽} |
    | 25 января | 28 декабря — 1 января | {162 592,88 ₽} |

    25 января должно прийти ещё около {79 тыс. ₽} за 2–3 января, тогда выплата этого дня составит примерно {242 тыс. ₽}.
- results:
  - cash
  question: Смогу 12 января заплатить поставщику 600 тысяч?
  answer: Да, если выплаты придут вовремя. К 12 января на счёте будет около {842 141 ₽}, после платежа в {600 000 ₽} останется **{242 141 ₽}**. Но без выплаты 11 января ({311 486 ₽}) денег не хватит, а её дата — оценка.
- results:
  - cash
  question: Сколько всего придёт в феврале?
  answer: По прогнозу четыре выплаты примерно по {278 тыс. ₽}, всего около {1,11 млн ₽}. Из расходов в календаре — аренда склада {38 000 ₽} и реклама со счёта примерно на {10,5 тыс. ₽}.
- results:
  - cash
  - order_total
  question: Потяну заказ на фабрику прямо сейчас?
  answer: |-
    Целиком сегодня — нет. Заказ стоит **{775 329 ₽}** ({1 770 шт.}, {25} товаров), а на руках {240 000 ₽}: не хватает {535 329 ₽}.

    Варианты:
    - подождать до 11 января, когда на счёте ожидается около {842 тыс. ₽};
    - договориться о предоплате {30%} — это {232 599 ₽}, а остаток {542 730 ₽} внести после выплаты 11 января.
- results:
  - order_total
  question: Сколько заработаю на этом заказе?
  answer: Если продать все {1 770} единиц по текущим ценам, прибыль составит около {914 тыс. ₽} при вложениях {775 тыс. ₽}. Отдача — примерно {118%}.
- results:
  - balance
  question: Что на балансе ВБ?
  answer: На балансе {534 102,32 ₽}, вывести можно {290 646,79 ₽}.
- results:
  - balance
  question: Почему не могу вывести всё?
  answer: К выводу сейчас открыто {290 647 ₽} — это {54%} баланса. Остальные {243 456 ₽} Wildberries пока не разблокировал; причину в этих данных он не указывает.
- results:
  - abc
  question: Сделай ABC-анализ
  answer: |-
    По выкупам с 3 ноября по 1 января:

    - **A** — {18} товаров, {3,13 млн ₽} ({80,7%} выручки);
    - **B** — {9} товаров, {568 тыс. ₽} ({14,7%});
    - **C** — {4} товара, {178 тыс. ₽} ({4,6%}).

    Ещё {1} товар, блинная сковорода, не продаётся вовсе, хотя занимает {10%} запасов. В группе A закончился плед и на исходе городской рюкзак ({3 шт.}) и зонт-автомат ({4 шт.}).
- results:
  - abc
  question: Насколько я завишу от топовых товаров?
  answer: Умеренно. Первая тройка — плед ({442 500 ₽}), светильник ({402 600 ₽}) и органайзер для обуви ({369 520 ₽}) — дала {1 214 620 ₽}, или {31,4%} выручки за 60 дней. На пятёрку лидеров приходится {44,5%}.
- results:
  - abc
  question: Сколько осталось увлажнителей?
  answer: |-
    Всего {118 шт.}:
    - 3 л, олива — {67} (хватит на {28} дней);
    - с лампой, терракота — {27} (на {46} дней);
    - мини, мокко — {13} (на {20} дней);
    - 3 л, бордо — {11} (на {24} дня).
- results:
  - abc
  question: Как продаются рюкзаки?
  answer: За 60 дней выкупили {110} рюкзаков на {297 501 ₽}. Городской принёс {112 752 ₽}, для ноутбука — {96 705 ₽}, роллтоп — {88 044 ₽}. Все три в группе A, но городского осталось только {3} штуки.
- results:
  - abc
  question: Чего у меня слишком много на складе?
  answer: Дольше всего будут продаваться стеллаж ({64 шт.}, запас на {110} дней), компактный зонт ({181 шт.}, {96} дней), органайзер для белья ({195 шт.}, {84} дня) и бутылка для воды ({104 шт.}, {80} дней). Отдельная проблема — {160} блинных сковород без единого выкупа.
- results:
  - dead_stock
  question: Есть неликвид?
  answer: 'Один товар — **сковорода блинная, бордо** (176920143): {160 шт.} и ни одного заказа за 60 дней. В ней заморожено {100 320 ₽} по себестоимости, а хранение стоит {3 170 ₽} в месяц.'
- results:
  - dead_stock
  question: Что будет, если сковородки пролежат ещё полгода?
  answer: За полгода хранение обойдётся примерно в {19 000 ₽} — это {19%} их закупочной стоимости. За год набежит {38 040 ₽}. Выгоднее распродать или вывезти.
- results:
  - dead_stock
  - unit_economics
  question: Можно скинуть на блинную сковороду 20%?
  answer: Можно, но уйдёте в минус. Сейчас цена {1 807,50 ₽}, со скидкой {20%} будет {1 446 ₽}, а безубыточность — {1 594 ₽}. Без убытка можно снизить примерно на {12%}. Впрочем, в остатке заморожено {100 тыс. ₽}, так что небольшой минус может быть оправдан.
- results:
  - morning_digest
  question: Как вчера?
  answer: |-
    Вчера, 1 января:

    📦 Заказы: {36} на {47 083 ₽}
    💰 Продажи: {46} на {60 325 ₽}, возвратов — {3}
    📣 Реклама: {1 206 ₽} ({2,6%} от заказов)
    ✅ Прибыль: {15 932 ₽}

    Сегодня нужно собрать {18} заказов и ответить на {80} отзывов. Заканчиваются {7} товаров.
- results:
  - morning_digest
  question: Это хуже, чем неделю назад?
  answer: Немного. Заказов меньше на {9} ({36} против {45}, {−20%}), но в деньгах разница всего {1 112 ₽}, или {2,3%}.
- results:
  - morning_digest
  question: Что заканчивается?
  answer: |-
    Плед велсофт уже закончился. Меньше чем на неделю осталось:

    1. Коврик для йоги — {3 шт.}, на {3} дня
    2. Зонт автомат — {4 шт.}, на {4} дня
    3. Рюкзак городской — {3 шт.}, на {4} дня
    4. Подушка с эффектом памяти — {3 шт.}, на {4} дня
    5. Футболка оверсайз — {10 шт.}, на {5} дней
    6. Чайник с колбой — {8 шт.}, на {6} дней
- results:
  - morning_digest
  question: Quick update on yesterday, please
  answer: 'January 1: {36} orders worth {47,083 ₽} and {46} sales worth {60,325 ₽}. Profit by the day''s report was {15,931.77 ₽}, a margin of about {27%}. Ads cost {1,206 ₽}. {18} orders are waiting to be packed.'
- results:
  - all_reviews
  question: Что с отзывами?
  answer: |-
    С 27 октября пришло {384} отзыва, средняя оценка 4,13. Негативных (1–3★) — {86}, или {22,4%}. Без ответа остаются {80}.

    Больше всего негатива у органайзера для обуви: {34} из {107} его отзывов, и это {40%} всех плохих оценок магазина.
- results:
  - all_reviews
  question: У каких товаров худший рейтинг?
  answer: |-
    | Товар | Рейтинг | Отзывов | Плохих | Доля плохих |
    |---|--:|--:|--:|--:|
    | Футболка базовая | 2,6 | {5} | {3} | {60%} |
    | Чайник с прессом | 3,71 | {14} | {6} | {43%} |
    | Зонт компактный | 3,71 | {7} | {2} | {29%} |
    | Сковорода 26 см | 3,83 | {6} | {2} | {33%} |
    | Органайзер для обуви | 3,84 | {107} | {34} | {32%} |

    У футболки, зонта и сковороды отзывов мало, выводы делать рано.
- results:
  - stars
  question: Разбей отзывы по звёздам
  answer: |-
    - 5★ — {209} ({54,4%})
    - 4★ — {89} ({23,2%})
    - 3★ — {38} ({9,9%})
    - 2★ — {23} ({6,0%})
    - 1★ — {25} ({6,5%})

    Всего {384} отзыва, из них положительных — {298}.
- results:
  - stars
  - unanswered
  question: На какие отзывы ответить в первую очередь?
  answer: 'Из {80} неотвеченных начните с {19} самых плохих: {7} с одной звездой и {12} с двумя. Затем {5} «троек». Оставшиеся {56} — положительные, для них могу подготовить черновики.'
- results:
  - unanswered
  question: Сколько отзывов без ответа?
  answer: Без ответа {80} отзывов, из них {22} пришли сегодня.
- results:
  - unit_economics
  question: Распиши юнит-экономику термокружки
  answer: |-
    **Термокружка 450 мл, айвори**, на одну штуку:

    | | ₽ |
    |---|--:|
    | Цена | {969:₽} |
    | Себестоимость | {−270:₽} |
    | Комиссия и эквайринг | {−200,56:₽} |
    | Логистика | {−81:₽} |
    | Реклама | {−79,26:₽} |
    | Хранение | {−4,53:₽} |
    | Налог и прочее | {−53,94:₽} |
    | **Прибыль** | **{279,71:₽}** |

    Маржа {28,9%}, в ноль товар выходит при цене {594 ₽}.
- results:
  - unit_economics
  question: На сколько поднять цены, чтобы не торговать в минус?
  answer: |-
    В убыток продаются {2} товара из {32}:

    - **Контейнер для круп**: сейчас {504 ₽}, теряете {98,51 ₽} на штуке. Нужно минимум {637 ₽}, то есть {+133 ₽} ({+26%}).
    - **Худи с начёсом**: сейчас {1 986 ₽}, теряете {241,59 ₽}. Нужно {2 335 ₽}, то есть {+349 ₽} ({+18%}).

    Это цены выхода в ноль, для прибыли придётся ставить выше.
- results:
  - unit_economics
  question: У чего самая высокая маржа?
  answer: 'У увлажнителей: с лампой — {47,6%} ({1 102 ₽} со штуки), 3 л олива — {47%} ({1 085 ₽}), 3 л бордо — {42,3%} ({1 029 ₽}). Медиана по магазину — {29,3%}. А в рублях больше всех приносит стеллаж: {2 364 ₽} с продажи.'
- results:
  - unit_economics
  question: Поставщик поднимает цену на светильник на 10%. Что останется?
  answer: Себестоимость вырастет с {514 ₽} до {565,40 ₽}. Прибыль со штуки снизится с {323 ₽} до {272 ₽}, маржа — с {22,1%} до {18,5%}. Товар останется прибыльным.
- results:
  - unit_economics
  question: Сколько пижам надо продать, чтобы заработать 50 тысяч?
  answer: Одна пижама приносит {259,48 ₽}, так что для {50 000 ₽} нужно продать **{193}** штуки. Это примерно {284 тыс. ₽} выручки при цене {1 469 ₽}.
- results:
  - plan
  question: Что мне сегодня сделать?
  answer: |-
    Я подготовил план из {28} изменений, по моей оценке он даст около **{+20 000 ₽} в месяц**. Пока ничего не отправлено.

    **В пакете:**
    - {7} минус-фраз в рекламе;
    - {6} изменений ставок;
    - {15} изменений цен, в основном повышение примерно на {5%}.

    **Что можете сделать только вы:**
    - заказать или отгрузить {12} товаров, включая плед;
    - проверить партию органайзеров для обуви;
    - проверить штрафы на {5 160 ₽}, самый крупный — {2 176 ₽} за габариты.

    Применить пакет?
- results:
  - plan
  question: Что план делает с ценой стеллажа?
  answer: 'Снижает на {5%}: цена до скидки — с {10 610 ₽} до {10 080 ₽}, после вашей скидки — с {6 896,50 ₽} до {6 552 ₽}. Стеллаж подешевеет на {344,50 ₽}.'
- results:
  - plan
  question: Какие ставки поменяются?
  answer: |-
    Ставки за тысячу показов:

    | Товар | Было | Станет | Изменение |
    |---|--:|--:|--:|
    | Рюкзак городской | {400 ₽} | {150 ₽} | {−62,5%} |
    | Рюкзак для ноутбука | {440 ₽} | {349 ₽} | {−21%} |
    | Пижама (поиск и рекомендации) | {190 ₽} | {150 ₽} | {−21%} |
    | Увлажнитель, поиск | {200 ₽} | {260 ₽} | {+30%} |
    | Увлажнитель, рекомендации | {260 ₽} | {338 ₽} | {+30%} |
- results:
  - plan
  - unit_economics
  question: После плана худи с начёсом выйдет в плюс?
  answer: Нет. План поднимает цену с {1 986 ₽} до {2 085 ₽}, а безубыточность — {2 335 ₽}. До неё останется ещё {250 ₽}.
- results:
  - fines
  question: За что меня штрафовали?
  answer: |-
    С 30 ноября по 27 декабря было {8} штрафов на **{10 029,75 ₽}**:

    - занижение габаритов — {6 513,90 ₽} ({5} случаев);
    - отсутствие маркировки — {2 117,35 ₽};
    - подмена или неверное вложение — {1 398,50 ₽} ({2} случая).

    Отдельно удержали {2 931 ₽} за самовыкупы. На габариты приходится {65%} штрафов — перемерьте упаковку.
- results:
  - fines
  question: Сколько я плачу за Джем?
  answer: За этот период одно списание — {6 990 ₽}. Если оно ежемесячное, за год выйдет {83 880 ₽}.
- results:
  - promo
  question: Стоит ставить чайник с колбой в «Сезон скидок»?
  answer: 'Не стоит: он заканчивается и продастся без скидки. В акции цена упадёт с {1 056 ₽} до {1 003,20 ₽} ({−5%}), а прибыль со штуки — с {392 ₽} до {353 ₽}. Чтобы это отбить, продажи должны вырасти на {11%}.'
- results:
  - promo
  question: Сколько потеряю на увлажнителе в акции?
  answer: 'В «Сезоне скидок» — {95,36 ₽} с каждой штуки: прибыль будет {989,32 ₽} вместо {1 084,68 ₽}. Окупится при росте продаж от {10%}. Учтите, что он уже участвует в «Хитах недели» по обычной цене {2 310 ₽}.'
- results:
  - profit
  question: Какая наценка у меня получается?
  answer: Выручка {1 812 323 ₽} при себестоимости {583 350 ₽} — наценка около {211%}. После всех расходов на каждый вложенный в товар рубль остаётся {0,79 ₽} чистой прибыли.
- results:
  - pnl
  question: Хранение стало дороже?
  answer: Да. На неделе с 14 декабря оно стоило {3 597 ₽}, с 21 декабря — {4 516 ₽}, рост на {26%}. За пять дней текущей недели уже {3 444 ₽}, то есть {689 ₽} в день против {514 ₽} в середине месяца.
- results:
  - profit
  - sales_change
  - ads
  - dead_stock
  - cash
  question: Оцени состояние магазина в целом
  answer: |-
    Магазин прибыльный, но последние две недели проседает.

    ### Что хорошо
    - За 30.11–27.12 заработано **{458,7 тыс. ₽}** при марже {25,3%}.
    - Реклама окупается: {18,2 тыс. ₽} расходов принесли заказов на {106,8 тыс. ₽}.
    - Кассового разрыва не видно, WB должен вам {1,03 млн ₽}.

    ### Что плохо
    - Заказы упали на {25,4%}, это {279 тыс. ₽} за две недели.
    - {3} товара убыточны: {−12,5 тыс. ₽} за четыре недели.
    - В блинных сковородах заморожено {100 тыс. ₽}.

    ### Что делать
    1. Привезти плед и включить рекламу светильника. На них потеряно {222 360 ₽} заказов — {80%} всего спада.
    2. Проверить партию органайзеров: на них потеряно ещё {59 тыс. ₽}.
    3. Распродать сковороды и перестать платить {3 170 ₽} в месяц за их хранение.
- results:
  - sales_change
  - unit_economics
  question: Стоит снова включить рекламу светильника?
  answer: Да. После её остановки заказы светильника упали на {87 840 ₽} за две недели — это {60} штук по {1 464 ₽}. С каждой продажи остаётся {323 ₽} уже с учётом рекламы, так что упущено до {19 тыс. ₽} прибыли, если бы все заказы выкупили.
results:
  profit:
    call: 'recipe {"recipe": "profit"}'
    text: |-
      Recipe profit ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-11-30 to 2026-12-27: 458,651.38 ₽**, margin 25.3%, ads 2.9% of sales. 1,518 units sold for 1,812,322.50 ₽; the payout is 1,175,388.08 ₽.
      Own expenses: 34,363.44 ₽. Profit before them: 493,014.82 ₽.
      3 products lose money, −12,519.67 ₽ in all. The worst is Контейнер для круп, терракота (176850299): −6,178.42 ₽.
      Estimated taxes from 2026-11-30 to 2026-12-27 (simplified tax on income, 6%): tax 87,699.26 ₽.
      Reconciled: 8 reports from 2026-11-30 to 2026-12-27; the payout of 1,175,388.08 RUB matches mine to the kopeck.
      The owner also has: From sales to profit, ₽.
      The owner sees «The shop's profit», so do not copy it out:
      Table profit_items: 14 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: money, ads, storage 2026-11-30 to 2026-12-27; listings. Other days are not in this result.
      Left out here, there for sql: item
      title|roubles|share
      Реализация|1812322.5|100
      Комиссия|-368660.41|20.3
      Эквайринг|-21873.36|1.2
      Логистика|-158190.07|8.7
      Хранение|-15779.25|0.9
      Приёмка|-9834.5|0.5
      Штрафы|-10029.75|0.6
      Прочие удержания|-14053.95|0.8
      Реклама|-53299|2.9
      Компенсации|3461.87|0.2
      Себестоимость|-583350|32.2
      Налог|-87699.26|4.8
      Свои расходы|-34363.44|1.9
      Чистая прибыль|458651.38|25.3
      The owner sees «Profit by product, ₽», so do not copy it out:
      Table profit_products: 33 rows; columns nmId, sku, title, units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, profit, margin, flag, for_pay, tax_base
      Fields. sku: null in the last row, which is no product but the shop-wide costs. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      Rows are not listed here: use sql on it.
      Table profit_shop: 1 row; columns units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, contributions, profit, payout, uncosted, tax_base, loan_repaid, advanced, review_points, early_fee
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. loan_repaid: a loan's principal, taken from the payout but not a cost.
      Other tables for sql (rows):
      profit_total (1): units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, acceptance, fines, other, …
      profit_rows (33): key, title, listing, units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, …
      profit_reports (8): report, first_day, last_day, currency, stated_total, our_total, remainder, payout_day, payout_estimated, paid
      report_checks (8): reportId, report, first_day, last_day, currency, wb_total, payout, remainder
  top_profit:
    call: 'sql {"query": "SELECT title, units, sales, profit, margin FROM profit_products WHERE sku IS NOT NULL ORDER BY profit DESC LIMIT 5"}'
    text: |-
      Table result_3: 5 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: money, ads, storage 2026-11-30 to 2026-12-27; listings. Other days are not in this result.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      title|units|sales|profit|margin
      Плед велсофт 150х200, олива|112|198240|72797.78|36.7
      Увлажнитель воздуха 3 л, олива|62|143220|67250.32|47
      Светильник настольный, бордо|135|197640|43592.33|22.1
      Стеллаж на 5 полок, индиго|14|96551|33096.91|34.3
      Органайзер для обуви, терракота|357|177072|27892.86|15.8
  losers:
    call: 'sql {"query": "SELECT title, units, sales, cost, logistics, profit FROM profit_products WHERE profit<0 AND sku IS NOT NULL ORDER BY profit"}'
    text: |-
      Table result_4: 3 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: money, ads, storage 2026-11-30 to 2026-12-27; listings. Other days are not in this result.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. cost: of the units sold, less returned; null if unknown. logistics: delivery to and from buyers. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      title|units|sales|cost|logistics|profit
      Контейнер для круп, терракота|82|41328|31160|6175.32|-6178.42
      Худи с начёсом, пудра|14|27804|21490|1175.75|-3382.21
      Сковорода блинная, бордо|0|0|0|0|-2959.04
  pnl:
    call: 'recipe {"recipe": "pnl"}'
    text: |-
      Recipe pnl ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-11-30 to 2027-01-01: 523,174.16 ₽**, margin 25.4%, ads 2.9% of sales. 1,711 units sold for 2,056,309 ₽; the payout is 1,337,980.96 ₽.
      Own expenses: 40,492.47 ₽. Profit before them: 563,666.63 ₽.
      3 products lose money, −15,351.98 ₽ in all. The worst is Контейнер для круп, терракота (176850299): −7,735.45 ₽.
      Estimated taxes from 2026-11-30 to 2027-01-01 (simplified tax on income, 6%): tax 99,407.33 ₽.
      Reconciled: 18 reports from 2026-11-30 to 2027-01-01; the payout of 1,337,980.96 RUB matches mine to the kopeck.
      The owner also has: Profit and loss 30.11.2026–01.01.2027.
      The owner sees «Total», so do not copy it out:
      Table pnl_total: 32 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: money, ads, storage 2026-11-30 to 2027-01-01; listings. Other days are not in this result.
      From books.money (отчёты о реализации): 2026-11-30 to 2027-01-01, as of 2027-01-02 19:04; provisional for 2026-12-28 to 2027-01-01
      Fields. value: costs are positive; null is unknown.
      Left out here, there for sql: figure
      title|value
      Чистая прибыль|523174.16
      К выплате|1337980.96
      Маржа, %|25.44
      Реализация|2056309
      Комиссия|417914.2
      Эквайринг|24800.47
      Логистика|179272.34
      Хранение|19223.07
      Приёмка|9834.5
      Штрафы|10029.75
      Прочие удержания|14326.58
      Реклама|59764
      Компенсации|3461.87
      Себестоимость|661532
      НДС|0
      Налог|99407.33
      Взносы ИП|0
      Свои расходы|40492.47
      Продано, шт.|1711
      Возвраты|85043
      Скидка маркетплейса|402982.04
      Продажи|1653326.96
      Прибыль до своих расходов|563666.63
      Возвращено, шт.|81
      ROI, %|79.09
      ДРР, %|2.91
      Заказы|2306148
      ДРР по заказам, %|2.59
      % выкупа|86.95
      Оборачиваемость, дн.|44.3
      Капитализация|994453
      GMROI, %|68.96
      The owner sees «Profit and loss, ₽», so do not copy it out:
      Table pnl_rows: 5 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: money, ads, storage 2026-11-30 to 2027-01-01; listings. Other days are not in this result.
      From books.money (отчёты о реализации): 2026-11-30 to 2027-01-01, as of 2027-01-02 19:04; provisional for 2026-12-28 to 2027-01-01
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. returns: at the seller's price; already out of sales. marketplace_discount: sales less what buyers paid; not the seller's cost. buyers_paid: what buyers paid, less returns. commission: nominal, on the seller's price. acquiring: taking payments. logistics: delivery to and from buyers. storage: a product's is from the storage report. acceptance: paid acceptance of supplies. fines: the marketplace's fines. other: loyalty, corrections, services, loan interest, early-payout fees, spent advances. ads: from the sales and from a prepaid account; a product's is from campaign statistics. compensation: for lost or damaged goods. cost: of the units sold, less returned; null if unknown. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit_before_expenses: net profit plus own expenses. own_expenses: rent, wages and the like, as the owner entered them. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. returned: after a sale. margin: profit, % of sales. roi: profit, % of cost. drr: ads, % of sales. order_sum: at the seller's price. drr_orders: ads, % of orders. buyout: units kept, % of kept, refused and returned, among these days' closed orders. turnover: closing stock over units a day in stock. capital: at the end: in warehouses and on the way to and from buyers. gmroi: profit, % of mean daily stock at cost.
      Same in every row: vat, contributions = 0
      week|units|sales|returns|marketplace_discount|buyers_paid|commission|acquiring|logistics|storage|acceptance|fines|other|ads|compensation|cost|tax|profit_before_expenses|own_expenses|profit|payout|returned|margin|roi|drr|order_sum|drr_orders|buyout|turnover|capital|gmroi
      2026-11-30|395|471200.5|26279.5|92093.31|379107.19|95485.97|5686.79|41586.4|4053.29|2091|3082.81|424.5|15519|0|151132|22746.43|129392.31|8621.5|120770.81|306155.74|17|25.63|79.91|3.29|547147|2.84|87.8|30.2|727968|17.74
      2026-12-07|406|501204.5|19319|96190.11|405014.39|101888.85|6075.34|41906.38|3612.35|0|426.67|1297.69|15200|1440.8|158515|24387.31|149335.71|8580.65|140755.06|335130.02|15|28.08|88.8|3.03|558329|2.72|89.23|23.3|591180|21.39
      2026-12-14|406|477892.5|10068.5|95048.22|382844.28|97814.79|5742.73|40854.29|3597.41|3553|3477.79|541.9|13512|0|154628|22970.66|131199.93|8580.64|122619.29|311485.59|10|25.66|79.3|2.83|524323|2.58|86.37|31.6|747677|18.46
      2026-12-21|311|362025|17651|70798.41|291226.59|73470.8|4368.5|33843|4516.2|4190.5|3042.48|11789.86|9068|2021.07|119075|17594.86|83086.87|8580.65|74506.22|222616.73|26|20.58|62.57|2.5|394429|2.3|82.41|58.7|1051984|8.85
      2026-12-28|193|243986.5|11725|48851.99|195134.51|49253.79|2927.11|21082.27|3443.82|0|0|272.63|6465|0|78182|11708.07|70651.81|6129.03|64522.78|162592.88|13|26.45|82.53|2.65|281920|2.29|89.04|62.4|994453|6.3
  subjects:
    call: 'sql {"query": "SELECT subject, sales, profit FROM pnl_rows ORDER BY profit DESC LIMIT 6"}'
    text: |-
      Table result_14: 6 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: money, ads, storage 2026-11-30 to 2027-01-01; listings. Other days are not in this result.
      From books.money (отчёты о реализации): 2026-11-30 to 2027-01-01, as of 2027-01-02 19:04; provisional for 2026-12-28 to 2027-01-01
      Fields. sales: at the seller's price, less returns, before the marketplace's discount. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      subject|sales|profit
      Увлажнители|294374|131434.54
      Пледы|198240|72797.78
      Чайники заварочные|173940|54015.62
      Светильники|207888|46566.79
      Рюкзаки|153588|44757.74
      Органайзеры|256015|44134.65
  profit_change:
    call: 'recipe {"recipe": "profit_change"}'
    text: |-
      Recipe profit_change ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-21 to 2026-12-27: 74,506.22 ₽, −48,113.07 ₽** on 122,619.29 ₽ from 2026-12-14 to 2026-12-20.
      It is made of: volume −41,676.40 ₽; other charges −11,247.96 ₽; taxes and contributions +5,375.41 ₽; returns −4,879.68 ₽; ads +4,444 ₽; compensation +2,021.07 ₽; logistics −1,028.99 ₽; storage −918.79 ₽; acceptance −637.50 ₽; fines +435.31 ₽; marketplace discount (through taxes) +0.39 ₽; commission and acquiring +0.08 ₽; own expenses −0.01 ₽.
      The largest changes:
      - Плед велсофт 150х200, олива (PLD-101-олива): −17,010.10 ₽
      - Светильник настольный, бордо (LMP-101-бордо): −8,314.05 ₽
      - Органайзер для обуви, терракота (ORG-103-терракота): −7,219.24 ₽
      - Стеллаж на 5 полок, индиго (RCK-101-индиго): −6,547.03 ₽
      - Худи на молнии, айвори (HUD-102-айвори): −3,221.97 ₽
      Estimated taxes from 2026-12-21 to 2026-12-27 (simplified tax on income, 6%): tax 17,594.86 ₽.
      The owner also has: Why the profit changed.
      The owner sees «Why the profit changed», so do not copy it out:
      Table profit_causes: 15 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: money, ads, storage 2026-12-14 to 2026-12-27; listings. Other days are not in this result.
      Fields. roubles: plus raised the profit.
      Left out here, there for sql: cause
      title|roubles
      Объём продаж|-41676.4
      Возвраты|-4879.68
      Цена|0
      Скидка маркетплейса (через налоги)|0.39
      Комиссия и эквайринг|0.08
      Логистика|-1028.99
      Себестоимость|0
      Реклама|4444
      Хранение|-918.79
      Приёмка|-637.5
      Штрафы|435.31
      Прочие удержания|-11247.96
      Компенсации|2021.07
      Свои расходы|-0.01
      Налоги и взносы|5375.41
      The owner sees «By product, ₽», so do not copy it out:
      Table profit_changes: 33 rows; columns sku, title, before, after, change, volume, returns, price, marketplace_discount, commission, logistics, cost, ads, storage, acceptance, fines, other, compensation, own_expenses, taxes
      Rows are not listed here: use sql on it.
  sales_change:
    call: 'recipe {"recipe": "sales_change"}'
    text: |-
      Recipe sales_change ran.
      Its conclusions, which the owner has NOT seen:
      **Orders fell by 25.4%:** 820,443 ₽ in 2026-12-19 to 2027-01-01 against 1,099,509 ₽ in the 14 days before. The change is −279,066 ₽; in units, 921 → 672.
      **Out of stock: −134,520 ₽.** Плед велсофт 150х200, олива (PLD-101-олива, 176964700) was out for 13 days of 14. Units in stock now: 0.
      **Ads stopped: −87,840 ₽.** The campaign “Поиск: Светильник настольный, бордо” for Светильник настольный, бордо (LMP-101-бордо, 176970457) is paused; its last clicks were on 2026-12-18. Visits from ads: 1,353 → 0.
      **Reviews about a defect: −59,024 ₽.** Bad reviews of Органайзер для обуви, терракота (ORG-103-терракота, 176950123) went from 4 to 20; they say: “Рвётся дно”. 1.1% of visitors now order, down from 2.4%.
      The other products (28) together account for +2,318 ₽. Each sum above is a product's whole change, named for its main cause.
      The same change by cause, for all products together:
      - Stock-outs: −134,520 ₽
      - Ads: −87,316 ₽
      - Conversion: −55,187 ₽
      - Unpaid traffic: −1,787 ₽
      - Price: −256 ₽
      The owner also has: What the change is made of, ₽; Orders by day, ₽.
      The owner sees «The change in orders by product, ₽», so do not copy it out:
      Table sales_change: 31 rows; columns connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, ad_visits1, days_out0, days_out1, price0, price1, rate0, rate1, change, price, stock, conversion, ads, traffic, bad0, bad1, defects, quote, advertId, campaign, state, last_shown, sku, main_part, cause
      Fields. sum0: orders in the earlier period. sum1: orders in the later period. change: roubles, sum1 - sum0; the parts stock, ads, traffic, conversion and price add up to it. sku: the seller's own product code, the same in every cabinet.
      Rows are not listed here: use sql on it.
      Table stock_days: 34 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      funnel (32): product, statistic, connection
      sales_periods (31): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1
      product_titles (34): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      stock_days_before (34): connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, …
      ad_days (210): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      sales_parts (31), sales_causes (3): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, …
      sales_factors (5): part, roubles
  funnel:
    call: 'sql {"query": "SELECT title, visits0, visits1, orders0, orders1, sum0, sum1 FROM sales_change ORDER BY change LIMIT 3"}'
    text: |-
      Table result_13: 3 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: reviews, ads 2026-12-05 to 2027-01-01; campaigns, listings; orders, stocks 2026-12-05 to 2027-01-02; prices 2027-01-02. Other days are not in this result.
      From /api/analytics/v3/sales-funnel/products: from 2026-12-19 to 2027-01-01
      Fields. sum0: orders in the earlier period. sum1: orders in the later period.
      title|visits0|visits1|orders0|orders1|sum0|sum1
      Плед велсофт 150х200, олива|2561|603|81|5|143370|8850
      Светильник настольный, бордо|1934|584|84|24|122976|35136
      Органайзер для обуви, терракота|9590|9900|232|113|115072|56048
  daily:
    call: 'sql {"query": "SELECT day, sum(units) units, sum(units*price) rub FROM books.orders WHERE day BETWEEN ''2026-12-01'' AND ''2026-12-31'' GROUP BY 1 ORDER BY 1"}'
    text: |-
      Table result_5: 31 rows, all below.
      PARTIAL: books.orders (заказы) was not read in full (3690 rows). 2026-11-03 to 2027-01-02, as of 2027-01-02 19:04; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      day|units|rub
      2026-12-01|65|79027
      2026-12-02|65|79910
      2026-12-03|62|68492
      2026-12-04|57|71427.5
      2026-12-05|69|74240
      2026-12-06|70|86711.5
      2026-12-07|66|87974
      2026-12-08|69|85803.5
      2026-12-09|66|78333
      2026-12-10|62|77778.5
      2026-12-11|59|69582
      2026-12-12|66|73573.5
      2026-12-13|67|85284.5
      2026-12-14|75|81990.5
      2026-12-15|71|83193.5
      2026-12-16|63|73829
      2026-12-17|65|81567.5
      2026-12-18|53|59648
      2026-12-19|61|65284
      2026-12-20|67|78810.5
      2026-12-21|39|40251
      2026-12-22|47|61761
      2026-12-23|49|64610.5
      2026-12-24|45|52844.5
      2026-12-25|45|48195
      2026-12-26|47|65278
      2026-12-27|52|61489
      2026-12-28|52|62189
      2026-12-29|41|52752
      2026-12-30|44|59594
      2026-12-31|47|60302
  regions:
    call: 'sql {"query": "SELECT region, count(*) orders, sum(price) rub FROM books.orders WHERE day BETWEEN ''2026-12-01'' AND ''2026-12-31'' GROUP BY 1 ORDER BY 3 DESC"}'
    text: |-
      Table result_6: 7 rows, all below.
      PARTIAL: books.orders (заказы) was not read in full (3690 rows). 2026-11-03 to 2027-01-02, as of 2027-01-02 19:04; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      region|orders|rub
      Центральный федеральный округ|696|829478
      Приволжский федеральный округ|257|330955
      Северо-Западный федеральный округ|268|324806
      Южный федеральный округ|280|324493.5
      Сибирский федеральный округ|99|143054.5
      Беларусь|108|112653
      Уральский федеральный округ|98|106286
  statuses:
    call: 'sql {"query": "SELECT status, count(*) n, sum(price) rub FROM books.orders WHERE day BETWEEN ''2026-12-01'' AND ''2026-12-31'' GROUP BY 1 ORDER BY 2 DESC"}'
    text: |-
      Table result_7: 4 rows, all below.
      PARTIAL: books.orders (заказы) was not read in full (3690 rows). 2026-11-03 to 2027-01-02, as of 2027-01-02 19:04; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      Fields. status: open, sold, cancelled or returned.
      status|n|rub
      sold|1539|1865739
      cancelled|166|207168
      returned|63|55672.5
      open|38|43146.5
  supply_plan:
    call: 'recipe {"recipe": "supply_plan"}'
    text: |-
      Recipe supply_plan ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run1.
      Its conclusions, which the owner has NOT seen:
      **Send 434 units** of 16 products to last 30 days after a supply that arrives in 7 days. Sizes already out: 1; running out before it arrives: 5.
      The most urgent:
      - Плед велсофт 150х200, олива (176964700): 0 left for 0 days, with 5.2 ordered a day; send 139
      - Рюкзак городской, олива (176862766): 3 left for 5 days, with 0.7 ordered a day; send 17
      - Зонт автомат, айвори (176889414): 4 left for 4 days, with 0.9 ordered a day; send 26
      - Коврик для йоги 6 мм, хаки (176935732): 3 left for 4 days, with 0.8 ordered a day; send 22
      - Подушка с эффектом памяти, графит (176929427): 3 left for 5 days, with 0.6 ordered a day; send 17
      Held back, as sold at a loss: Худи с начёсом, пудра (176851823).
      The split by warehouse is an estimate. It follows where orders were shipped from, and days out of stock are known only for all warehouses together. A warehouse that lacked the goods gets less than it could sell.
      The owner also has: The supply by warehouse, units.
      The owner sees «The supply plan», so do not copy it out:
      Table supply_plan: 49 rows; columns cabinet, marketplace, warehouse, connection, listing, barcode, title, size, there, days_left, share, to_send, nmId, chrtId
      Fields. there: units now at this warehouse; null if the marketplace does not say. days_left: stock / used_a_day; null with no orders. share: % of the size's orders that left from this warehouse.
      Rows are not listed here: use sql on it.
      The owner sees «Days of stock left», so do not copy it out:
      Table supply_plan_2: 49 rows; columns connection, listing, barcode, size_id, size, orders, stock, own_stock, title, selling_price, price, status, hold_back, has_defects, product_pace, coming, days_out, bought_share, orders_a_day, nmId, chrtId, used_a_day, days_left, lacking, to_send, bought
      Fields. stock: all units on sale, with own_stock in it. own_stock: the part of stock at the seller's own warehouses. hold_back: defective or sold at a loss, so none is sent. has_defects: 3 or more, and 15% of its reviews. product_pace: books.pace's, for all sizes together. coming: units in supplies already created. used_a_day: orders_a_day * bought_share. days_left: stock / used_a_day; null with no orders.
      Rows are not listed here: use sql on it.
      Table stock_days: 34 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Table stock_sizes: 49 rows; columns connection, listing, barcode, size_id, size, orders, stock, own_stock, title, selling_price, price, status, hold_back, has_defects, product_pace, coming, days_out, bought_share, orders_a_day, nmId, chrtId, used_a_day, days_left, lacking, to_send
      Fields. stock: all units on sale, with own_stock in it. own_stock: the part of stock at the seller's own warehouses. hold_back: defective or sold at a loss, so none is sent. has_defects: 3 or more, and 15% of its reviews. product_pace: books.pace's, for all sizes together. coming: units in supplies already created. orders_a_day: of this size, on its days in stock. used_a_day: orders_a_day * bought_share. days_left: stock / used_a_day; null with no orders.
      Other tables for sql (rows):
      product_titles (34): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      open_supplies (0): phone, supplyID, preorderID, createDate, supplyDate, factDate, updatedDate, statusID, boxTypeID, isBoxOnPallet, connection
      supply_goods (0): barcode, vendorCode, nmID, needKiz, tnved, techSize, color, supplierBoxAmount, quantity, readyForSaleQuantity, acceptedQuantity, unloadingQuantity, …
  send:
    call: 'sql {"query": "SELECT warehouse, sum(to_send) units FROM supply_plan GROUP BY 1 ORDER BY 2 DESC"}'
    text: |-
      Table result_9: 7 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: orders, stocks, reviews 2026-12-05 to 2027-01-02; ads, money, storage 2026-11-30 to 2026-12-27; listings, tariffs; prices 2027-01-02. Other days are not in this result.
      warehouse|units
      Новосибирск|103
      Екатеринбург|82
      Казань|79
      Коледино|54
      own|52
      Электросталь|36
      Краснодар|28
  unit_economics:
    call: 'recipe {"recipe": "unit_economics"}'
    text: |-
      Recipe unit_economics ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier unit_economics is now unit_economics_run7.
      Its conclusions, which the owner has NOT seen:
      At today's prices 2 of 32 products sell at a loss; the median margin after ads and taxes is 29.3%.
      The owner sees «Unit economics, ₽ a unit», so do not copy it out:
      Table unit_economics: 32 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: ads, money, storage 2026-11-30 to 2026-12-27; listings, tariffs; prices 2027-01-02. Other days are not in this result.
      Fields. status: active, blocked or archived. price: roubles after the seller's discount. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Same in every row: connection = bb5e9cad37fe43aa9dfacde3ac24c31e | status = active | priced_by_size, locked = false | regime = usn_income
      Left out here, there for sql: list_price, discount, lowest_price, kept, fixed, margin_before_ads, named, nmId, base_price, club_discount, paid_share, taxed_share
      listing|title|price|cost|fees|logistics|storage|ads|unit_profit|margin|break_even|basis
      176850299|Контейнер для круп, терракота|504|380|104.43|75.31|8.47|0|-98.51|-19.55|637|own
      176851823|Худи с начёсом, пудра|1986|1535|510.98|83.98|0|0|-241.59|-12.16|2335|own
      176920143|Сковорода блинная, бордо|1807.5|627|374.33|93.93|197.27|0|159.52|8.83|1594|subject
      176946920|Бутылка для воды 750 мл, мята|525|197|100.8|50.91|0|0|75.24|14.33|426|own
      176950123|Органайзер для обуви, терракота|496|181|110.19|87.7|6.37|0|78.13|15.75|389|own
      176907467|Пижама с брюками, пудра|1469|398|377.78|146.35|16.39|180.49|259.48|17.66|1096|own
      176929427|Подушка с эффектом памяти, графит|1845|597|409.69|228.59|27.05|0|360.83|19.56|1351|own
      176913335|Сковорода 26 см, индиго|2124|754|439.88|93.93|0|0|465.42|21.91|1499|own
      176970457|Светильник настольный, бордо|1464|514|310.28|89.59|8.5|122.91|322.91|22.06|1028|own
      176924147|Органайзер подвесной, мокко|468|159|103.95|71.96|4.92|0|104.58|22.35|325|own
      176868361|Органайзер для белья, бордо|697.5|237|154.86|81.63|9.37|0|156.54|22.44|484|own
      176953514|Зонт компактный, мята|1392|485|337.05|69.93|6.71|70.87|326.57|23.46|932|own
      176883413|Рюкзак для ноутбука, лаванда|2149|701|520.23|129.32|21.85|136.96|528.62|24.6|1405|own
      176874492|Чайник заварочный 1 л, мокко|1116|415|231.21|105.37|11.27|0|287.65|25.77|730|own
      176862766|Рюкзак городской, олива|3132|1050|758.14|146.55|14.89|196.76|813.06|25.96|1987|own
      176854707|Термокружка 450 мл, айвори|969|270|200.56|81|4.53|79.26|279.71|28.87|594|own
      176891805|Худи на молнии, айвори|2495|853|640.67|115.85|24.01|0|741.28|29.71|1431|own
      176935732|Коврик для йоги 6 мм, хаки|1567.5|526|300.82|175.68|16.77|0|471.67|30.09|948|own
      176908794|Худи оверсайз, мята|3037.5|899|781.49|223.34|52.33|0|928.52|30.57|1699|own
      176903160|Контейнер для обеда, олива|655|164|135.6|93.96|7.42|0|214.16|32.7|368|own
      176940007|Увлажнитель мини, мокко|2392|889|423.67|127.21|18.18|0|810.63|33.89|1346|own
      176881220|Чайник с прессом, терракота|994|264|205.98|108.24|16.35|0|337.32|33.94|541|own
      176889414|Зонт автомат, айвори|1505|475|364.31|73.3|2.67|0|514.5|34.19|781|own
      176867886|Стеллаж на 5 полок, индиго|6896.5|1990|1256.42|359.82|0|576|2364.06|34.28|3823|own
      176850895|Футболка оверсайз, терракота|760|178|195.38|89.17|0|0|260.76|34.31|385|own
      176919734|Футболка базовая, олива|936|207|240.6|102.41|4.98|0|335.9|35.89|453|own
      176964700|Плед велсофт 150х200, олива|1770|461|392.83|171.18|6.64|0|649.98|36.72|880|own
      176900365|Чайник с колбой, олива|1056|242|218.64|108.7|9.53|0|392.34|37.15|530|own
      176961150|Рюкзак роллтоп, пудра|3036|809|733.22|156.47|28.09|0|1156.57|38.1|1413|own
      176907810|Увлажнитель воздуха 3 л, бордо|2430|675|429.99|155.95|20.59|0|1028.78|42.34|1103|own
      176964671|Увлажнитель воздуха 3 л, олива|2310|530|409.3|90.52|0|80.87|1084.68|46.96|909|own
      176941412|Увлажнитель с лампой, терракота|2314|519|410.45|137.97|26.57|0|1101.75|47.61|889|own
  ads:
    call: 'recipe {"recipe": "ads"}'
    text: |-
      Recipe ads ran.
      Its conclusions, which the owner has NOT seen:
      **Ads cost 18,180 ₽ from 2026-12-19 to 2027-01-01** and brought orders of 106,844 ₽: spend is 17% of revenue. Profit on those orders, after the ads: 15,589 ₽.
      It is worth adding 7 minus-phrases: those searches took 2,872 ₽ with no order. Existing minus-phrases stay.
      These ads are better stopped:
      - it is running out and will sell without them: Рюкзак городской, олива (176862766)
      This is only a report. For a pack of these changes, ask for one or run the recipe with `propose`.
      The owner also has: The largest campaigns: spend and profit before ads, ₽.
      The owner sees «Ads by campaign», so do not copy it out:
      Table ad_campaigns: 3 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: campaigns, listings; ads 2026-11-30 to 2027-01-01. Other days are not in this result.
      connection|campaign_id|campaign|status|spend|revenue|clicks|drr|profit|campaign_named|advertId
      bb5e9cad37fe43aa9dfacde3ac24c31e|22637987|Единая: Рюкзак городской, олива|active|3182|21124|168|15.1|2499|Единая: Рюкзак городской, олива (22637987)|22637987
      bb5e9cad37fe43aa9dfacde3ac24c31e|24188066|Поиск: Зонт компактный, мята|active|5723|29041.5|410|19.7|4553|Поиск: Зонт компактный, мята (24188066)|24188066
      bb5e9cad37fe43aa9dfacde3ac24c31e|27426101|Поиск: Увлажнитель воздуха 3 л, олива|active|9275|56678|1274|16.4|8537|Поиск: Увлажнитель воздуха 3 л, олива (27426101)|27426101
      The owner sees «Ads by product», so do not copy it out:
      Table ad_products: 7 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: campaigns, listings; ads 2026-11-30 to 2027-01-01. Other days are not in this result.
      Fields. revenue: roubles of orders from the ads, bought or not. drr: % spend / revenue; null with no orders. drr_limit: %: the lower of break-even and max_drr. profit: roubles from these orders after the ads.
      Same in every row: connection = bb5e9cad37fe43aa9dfacde3ac24c31e | status = active | verdict = pays
      campaign_id|campaign|listing|title|clicks|orders|spend|revenue|drr|earned_share|drr_limit|profit|cannot_pay|named|campaign_named|advertId|nmId
      24188066|Поиск: Зонт компактный, мята|176953514|Зонт компактный, мята|285|6|1625|8352|19.5|0.2447|24.5|419||Зонт компактный, мята (176953514)|Поиск: Зонт компактный, мята (24188066)|24188066|176953514
      22637987|Единая: Рюкзак городской, олива|176883413|Рюкзак для ноутбука, лаванда|97|4|1521|8596|17.7|0.26932|26.9|794||Рюкзак для ноутбука, лаванда (176883413)|Единая: Рюкзак городской, олива (22637987)|22637987|176883413
      27426101|Поиск: Увлажнитель воздуха 3 л, олива|176907467|Пижама с брюками, пудра|334|19|4177|27911|15|0.20261|20.3|1478||Пижама с брюками, пудра (176907467)|Поиск: Увлажнитель воздуха 3 л, олива (27426101)|27426101|176907467
      27426101|Поиск: Увлажнитель воздуха 3 л, олива|176854707|Термокружка 450 мл, айвори|752|13|2650|12597|21|0.32815|32.8|1484||Термокружка 450 мл, айвори (176854707)|Поиск: Увлажнитель воздуха 3 л, олива (27426101)|27426101|176854707
      22637987|Единая: Рюкзак городской, олива|176862766|Рюкзак городской, олива|71|4|1661|12528|13.3|0.26866|26.9|1705|running_out|Рюкзак городской, олива (176862766)|Единая: Рюкзак городской, олива (22637987)|22637987|176862766
      24188066|Поиск: Зонт компактный, мята|176867886|Стеллаж на 5 полок, индиго|125|3|4098|20689.5|19.8|0.39787|39.8|4134||Стеллаж на 5 полок, индиго (176867886)|Поиск: Зонт компактный, мята (24188066)|24188066|176867886
      27426101|Поиск: Увлажнитель воздуха 3 л, олива|176964671|Увлажнитель воздуха 3 л, олива|188|7|2448|16170|15.1|0.49617|49.6|5575||Увлажнитель воздуха 3 л, олива (176964671)|Поиск: Увлажнитель воздуха 3 л, олива (27426101)|27426101|176964671
      The owner sees «Search clusters of active campaigns», so do not copy it out:
      Table ad_clusters: 35 rows; columns connection, advertId, campaign, nmId, title, phrase, clicks, orders, spend, drr, profit, excluded, to_exclude
      Rows are not listed here: use sql on it.
      Table unit_economics: 32 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table ad_bids: 0 rows; columns connection, advertId, nmId, named, placement, bid, lowest, waits, new_bid
      Fields. bid, lowest, new_bid: kopecks.
      Other tables for sql (rows):
      ad_sums (7): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId
      campaigns (6): bid_type, currency, id, nm_settings, settings, restrictions, status, timestamps, connection
      ad_running (7): connection, advertId, nmId, bid_type, payment_type, placements, bids_kopecks
      ad_items (1): connection, items
      minus_phrases (7): advert_id, nm_id, norm_queries, connection
      cluster_stats (7): advert_id, nm_id, stats, connection
      ad_phrases (35): connection, advertId, nmId, phrase, clicks, orders, spend, excluded
      ad_facts (7): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId, title, status, has_defects, …
      ad_verdicts (7): connection, campaign_id, listing, verdict, cannot_pay, earned_share, limit_share, junk
      lowest_bids (0): bids, nm_id, connection, advertId, payment_type
  junk:
    call: 'sql {"query": "SELECT phrase, clicks, orders, spend FROM ad_clusters WHERE orders=0 ORDER BY spend DESC LIMIT 7"}'
    text: |-
      Table result_10: 7 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: campaigns, listings; ads 2026-11-30 to 2027-01-01. Other days are not in this result.
      From /adv/v0/normquery/stats: from 2026-12-19 to 2027-01-01
      Same in every row: orders = 0
      phrase|clicks|spend
      стеллаж угловой|19|894
      пижама бу даром|48|668
      стеллаж бу даром|14|648
      термокружка бу даром|114|417
      стеллаж в подарок|5|403
      увлажнитель бу даром|23|385
      рюкзак для ноутбука|14|329
  cash:
    call: 'recipe {"recipe": "cash"}'
    text: |-
      Recipe cash ran.
      Its conclusions, which the owner has NOT seen:
      **The cash should last until 2027-02-26.** It is 240,000 ₽ now, lowest on 2027-01-02 at 239,190.71 ₽, and 2,364,627 ₽ at the end.
      Wildberries owes 1,031,825.22 ₽ on its reports; the next payout is expected on 2027-01-04.
      Payout days, payouts for days with no report yet, and taxes are estimates from the last four weeks. Purchases and own expenses are only those that you entered.
      The owner also has: Cash calendar.
      The owner sees «Cash calendar», so do not copy it out:
      Table cash_flows: 20 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: money 2026-11-07 to 2027-01-01. Other days are not in this result.
      From books.money (отчёты о реализации): 2026-11-07 to 2027-01-01, as of 2027-01-02 19:04; provisional for 2026-12-28 to 2027-01-01
      Fields. amount: plus comes in.
      Left out here, there for sql: kind
      day|title|amount|balance|first_day|last_day|estimate
      2027-01-02|Реклама со счёта: Wildberries|-809.29|239190.71|2027-01-02|2027-01-03|оценка
      2027-01-04|Выплата: Wildberries|335130.02|574320.73|2026-12-07|2026-12-13|день — оценка
      2027-01-04|Реклама со счёта: Wildberries|-2832.5|571488.23|2027-01-04|2027-01-10|оценка
      2027-01-10|Свой расход: Аренда склада|-38000|533488.23|||
      2027-01-11|Выплата: Wildberries|311485.59|844973.82|2026-12-14|2026-12-20|день — оценка
      2027-01-11|Реклама со счёта: Wildberries|-2832.5|842141.32|2027-01-11|2027-01-17|оценка
      2027-01-18|Выплата: Wildberries|222616.73|1064758.05|2026-12-21|2026-12-27|день — оценка
      2027-01-18|Реклама со счёта: Wildberries|-2832.5|1061925.55|2027-01-18|2027-01-24|оценка
      2027-01-25|Выплата: Wildberries|162592.88|1224518.43|2026-12-28|2027-01-01|день — оценка
      2027-01-25|Выплата: Wildberries|79430.78|1303949.21|2027-01-02|2027-01-03|оценка
      2027-01-25|Реклама со счёта: Wildberries|-2832.5|1301116.71|2027-01-25|2027-01-31|оценка
      2027-02-01|Выплата: Wildberries|278007.75|1579124.46|2027-01-04|2027-01-10|оценка
      2027-02-01|Реклама со счёта: Wildberries|-2832.5|1576291.96|2027-02-01|2027-02-07|оценка
      2027-02-08|Выплата: Wildberries|278007.75|1854299.71|2027-01-11|2027-01-17|оценка
      2027-02-08|Реклама со счёта: Wildberries|-2832.5|1851467.21|2027-02-08|2027-02-14|оценка
      2027-02-10|Свой расход: Аренда склада|-38000|1813467.21|||
      2027-02-15|Выплата: Wildberries|278007.75|2091474.96|2027-01-18|2027-01-24|оценка
      2027-02-15|Реклама со счёта: Wildberries|-2832.5|2088642.46|2027-02-15|2027-02-21|оценка
      2027-02-22|Выплата: Wildberries|278007.75|2366650.21|2027-01-25|2027-01-31|оценка
      2027-02-22|Реклама со счёта: Wildberries|-2023.21|2364627|2027-02-22|2027-02-26|оценка
      The owner sees «What marketplaces owe», so do not copy it out:
      Table cash_owed: 16 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: money 2026-11-07 to 2027-01-01. Other days are not in this result.
      From books.money (отчёты о реализации): 2026-11-07 to 2027-01-01, as of 2027-01-02 19:04; provisional for 2026-12-28 to 2027-01-01
      Same in every row: marketplace = Wildberries | currency = RUB | estimate = день — оценка
      report|amount|payout_day|first_day|last_day
      307399571|321672.44|2027-01-04|2026-12-07|2026-12-13
      307399572|13457.58|2027-01-04|2026-12-07|2026-12-13
      307399641|290646.79|2027-01-11|2026-12-14|2026-12-20
      307399642|20838.8|2027-01-11|2026-12-14|2026-12-20
      307399711|212144.98|2027-01-18|2026-12-21|2026-12-27
      307399712|10471.75|2027-01-18|2026-12-21|2026-12-27
      409455520007399782|27835.06|2027-01-25|2026-12-28|2026-12-28
      409455520007399783|7726.59|2027-01-25|2026-12-28|2026-12-28
      409455520007399792|23304|2027-01-25|2026-12-29|2026-12-29
      409455520007399793|-1497.42|2027-01-25|2026-12-29|2026-12-29
      409455520007399802|33290.41|2027-01-25|2026-12-30|2026-12-30
      409455520007399803|1006.47|2027-01-25|2026-12-30|2026-12-30
      409455520007399812|30971.57|2027-01-25|2026-12-31|2026-12-31
      409455520007399813|446.39|2027-01-25|2026-12-31|2026-12-31
      409455520007399822|39028.76|2027-01-25|2027-01-01|2027-01-01
      409455520007399823|481.05|2027-01-25|2027-01-01|2027-01-01
  order_total:
    call: 'sql {"query": "SELECT count(*) products, sum(units) units, sum(total) rub, sum(units*unit_profit) profit FROM factory_order"}'
    text: |-
      Table result_15: 1 row, all below.
      From the books, whole, as of 2027-01-02 19:04: orders, stocks, reviews 2026-12-05 to 2027-01-02; listings, tariffs; prices 2027-01-02; money, ads, storage 2026-11-30 to 2026-12-27. Other days are not in this result.
      products|units|rub|profit
      25|1770|775329|913707.57
  balance:
    call: 'wb_api {"method": "GET", "path": "/api/v1/account/balance"}'
    text: |-
      Table seller_balance: 1 row, all below.
      Fields. currency: the currency of the amounts. current: roubles. for_withdraw: roubles, can be withdrawn.
      currency|current|for_withdraw
      RUB|534102.32|290646.79
  abc:
    call: 'recipe {"recipe": "abc"}'
    text: |-
      Recipe abc ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run2.
      Its conclusions, which the owner has NOT seen:
      Buy-outs from 2026-11-03 to 2027-01-01:
      - **A**: 18 products, 3,126,493.50 ₽, which is 80.7% of revenue and 77.6% of stock
      - **B**: 9 products, 567,913 ₽, which is 14.7% of revenue and 9.1% of stock
      - **C**: 4 products, 178,389 ₽, which is 4.6% of revenue and 3.3% of stock
      - **no buy-outs**: 1 product, 0 ₽, which is 0% of revenue and 10% of stock
      In class A, out of stock now or within two weeks: Плед велсофт 150х200, олива (176964700), Рюкзак городской, олива (176862766), Зонт автомат, айвори (176889414).
      The owner also has: Revenue and stock by class, %.
      The owner sees «ABC analysis», so do not copy it out:
      Table abc: 32 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: listings; orders, stocks 2026-11-03 to 2027-01-02; prices 2027-01-02. Other days are not in this result.
      Fields. stock: units on sale today, in all warehouses.
      Same in every row: connection = bb5e9cad37fe43aa9dfacde3ac24c31e
      Left out here, there for sql: stock_sum, above, nmId
      listing|title|bought|bought_sum|stock|days_left|share|class
      176964700|Плед велсофт 150х200, олива|250|442500|0|0|11.43|A
      176970457|Светильник настольный, бордо|275|402600|194|68|10.4|A
      176950123|Органайзер для обуви, терракота|745|369520|538|56|9.54|A
      176964671|Увлажнитель воздуха 3 л, олива|124|286260|67|28|7.39|A
      176867886|Стеллаж на 5 полок, индиго|32|220688|64|110|5.7|A
      176907467|Пижама с брюками, пудра|112|164528|114|43|4.25|A
      176874492|Чайник заварочный 1 л, мокко|141|157356|78|35|4.06|A
      176854707|Термокружка 450 мл, айвори|149|144381|42|15|3.73|A
      176953514|Зонт компактный, мята|87|121104|181|96|3.13|A
      176862766|Рюкзак городской, олива|36|112752|3|4|2.91|A
      176881220|Чайник с прессом, терракота|112|111328|120|55|2.87|A
      176883413|Рюкзак для ноутбука, лаванда|45|96705|29|35|2.5|A
      176903160|Контейнер для обеда, олива|138|89390|76|29|2.31|A
      176961150|Рюкзак роллтоп, пудра|29|88044|10|20|2.27|A
      176940007|Увлажнитель мини, мокко|35|83720|13|20|2.16|A
      176850299|Контейнер для круп, терракота|159|80136|210|68|2.07|A
      176868361|Органайзер для белья, бордо|113|78817.5|195|84|2.04|A
      176889414|Зонт автомат, айвори|52|76664|4|4|1.98|A
      176941412|Увлажнитель с лампой, терракота|31|71734|27|46|1.85|B
      176900365|Чайник с колбой, олива|65|70592|8|6|1.82|B
      176935732|Коврик для йоги 6 мм, хаки|45|70537.5|3|3|1.82|B
      176929427|Подушка с эффектом памяти, графит|36|66420|3|4|1.72|B
      176913335|Сковорода 26 см, индиго|31|65844|29|51|1.7|B
      176891805|Худи на молнии, айвори|24|59880|12|22|1.55|B
      176850895|Футболка оверсайз, терракота|76|57808|10|5|1.49|B
      176907810|Увлажнитель воздуха 3 л, бордо|22|53460|11|24|1.38|B
      176908794|Худи оверсайз, мята|17|51637.5|19|46|1.33|B
      176851823|Худи с начёсом, пудра|25|49650|11|19|1.28|C
      176946920|Бутылка для воды 750 мл, мята|91|47775|104|80|1.23|C
      176924147|Органайзер подвесной, мокко|93|43524|16|11|1.12|C
      176919734|Футболка базовая, олива|40|37440|12|13|0.97|C
      176920143|Сковорода блинная, бордо|0|0|160||0|none
      Table stock_days: 34 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (34): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      abc_classes (4): class, products, revenue, revenue_share, stock_share
  dead_stock:
    call: 'recipe {"recipe": "dead_stock"}'
    text: |-
      Recipe dead_stock ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run3.
      Its conclusions, which the owner has NOT seen:
      Not moving, by the orders of 60 days:
      - **no orders**: 1 product, 160 units. At selling prices 289,200 ₽, at cost, in roubles: 100,320; storage a month 3,170 ₽
      The most money lies here:
      - Сковорода блинная, бордо (176920143): 160 units, no orders
      The owner sees «Dead stock», so do not copy it out:
      Table dead_stock: 1 row, all below.
      From the books, whole, as of 2027-01-02 19:04: storage 2026-12-26 to 2027-01-01; listings; orders, stocks 2026-11-03 to 2027-01-02; prices 2027-01-02. Other days are not in this result.
      Fields. stock: units on sale today, in all warehouses. pace: books.pace's, which is of today whatever the period. frozen: roubles at cost. stock_sum: roubles at selling prices. storage: roubles a month at last week's rate; 0 where none was charged, as at the seller's own warehouse.
      Always empty: days_left
      connection|listing|title|state|stock|orders|pace|frozen|stock_sum|storage|nmId
      bb5e9cad37fe43aa9dfacde3ac24c31e|176920143|Сковорода блинная, бордо|dead|160|0|0|100320|289200|3170|176920143
      Table stock_days: 34 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (34): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
  morning_digest:
    call: 'recipe {"recipe": "morning_digest"}'
    text: |-
      Recipe morning_digest ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier ad_days is now ad_days_run5.
      Its conclusions, which the owner has NOT seen:
      **Digest for 2027-01-01**
      Orders: **36 for 47,083 ₽**. On the same day a week ago, 45 for 48,195 ₽.
      Sales: **46 for 60,325 ₽**, with 3 returned. The sums may still be revised.
      Ads: **1,206 ₽** spent, bringing orders of 14,217 ₽. Ad share of all orders: **2.6%**.
      Profit by the day's report: **15,931.77 ₽** on sales of 58,829 ₽.
      Needs attention:
      - Wildberries orders waiting to be packed: 18
      - Unanswered reviews: 80
      - New one-star reviews: 1
      - Products running out: 7
      The owner sees «Running out», so do not copy it out:
      Table running_out: 7 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: listings; orders, stocks 2026-12-05 to 2027-01-02. Other days are not in this result.
      Fields. stock: units on sale, in all warehouses. pace: units ordered on a day in stock, as of now.
      Same in every row: connection = bb5e9cad37fe43aa9dfacde3ac24c31e
      listing|product|stock|a_day|days|pace|nmId
      176964700|Плед велсофт 150х200, олива|0|5.2|0|5.153|176964700
      176935732|Коврик для йоги 6 мм, хаки|3|0.8|3|0.786|176935732
      176889414|Зонт автомат, айвори|4|0.9|4|0.933|176889414
      176862766|Рюкзак городской, олива|3|0.7|4|0.658|176862766
      176929427|Подушка с эффектом памяти, графит|3|0.6|4|0.619|176929427
      176850895|Футболка оверсайз, терракота|10|1.8|5|1.776|176850895
      176900365|Чайник с колбой, олива|8|1.3|6|1.306|176900365
      Table alert_products: 31 rows; columns connection, listing, product, stock, nmId, orders, orders_before, ordered, ordered_before
      Fields. stock: units on sale, in all warehouses.
      Table shop_falling: 0 rows; columns whole, latest, earlier, down
      Table falling: 0 rows; columns listing, product, orders, orders_before, stock, connection, nmId
      Fields. stock: units on sale, in all warehouses.
      Table digest_day: 1 row; columns orders, orders_before, ordered, ordered_before, sold, returned, revenue
      Other tables for sql (rows):
      digest_assembly (18): address, ddate, sellerDate, salePrice, requiredMeta, optionalMeta, deliveryType, comment, scanPrice, orderUid, article, colorCode, …
      product_titles (34): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      ad_days (21): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      overspending (0): campaign, name, spent, ordered, connection, advertId
      alert_ads (3): advertId, days
      one_star (6): id, written, listing, product, nmId, whole, words, connection
  all_reviews:
    call: 'recipe {"recipe": "all_reviews"}'
    text: |-
      Recipe all_reviews ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier product_titles is now product_titles_run6.
      Its conclusions, which the owner has NOT seen:
      384 reviews since 2026-10-27, rated 4.13 on average. With 1 to 3 stars: 86 (22.4%). Waiting for a reply: 80.
      The owner sees «Ratings by product», so do not copy it out:
      Table ratings: 30 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: reviews 2017-01-05 to 2027-01-02; listings. Other days are not in this result.
      Same in every row: connection = bb5e9cad37fe43aa9dfacde3ac24c31e
      Left out here, there for sql: nmId
      listing|product|reviews|rating|bad|waiting
      176950123|Органайзер для обуви, терракота|107|3.84|34|23
      176970457|Светильник настольный, бордо|36|4.11|9|6
      176881220|Чайник с прессом, терракота|14|3.71|6|1
      176964700|Плед велсофт 150х200, олива|25|4.28|5|2
      176850299|Контейнер для круп, терракота|19|4.16|3|5
      176903160|Контейнер для обеда, олива|17|4.53|3|5
      176874492|Чайник заварочный 1 л, мокко|15|4.4|3|3
      176907467|Пижама с брюками, пудра|13|4.23|3|5
      176919734|Футболка базовая, олива|5|2.6|3|0
      176854707|Термокружка 450 мл, айвори|17|4.65|2|5
      176850895|Футболка оверсайз, терракота|11|4.45|2|2
      176964671|Увлажнитель воздуха 3 л, олива|11|4.45|2|3
      176900365|Чайник с колбой, олива|7|4|2|1
      176953514|Зонт компактный, мята|7|3.71|2|3
      176913335|Сковорода 26 см, индиго|6|3.83|2|2
      176868361|Органайзер для белья, бордо|10|4|1|4
      176924147|Органайзер подвесной, мокко|7|4|1|1
      176940007|Увлажнитель мини, мокко|4|4|1|1
      176883413|Рюкзак для ноутбука, лаванда|3|4.33|1|0
      176907810|Увлажнитель воздуха 3 л, бордо|3|4|1|0
      176862766|Рюкзак городской, олива|9|4.67|0|1
      176946920|Бутылка для воды 750 мл, мята|8|4.63|0|2
      176935732|Коврик для йоги 6 мм, хаки|7|4.43|0|0
      176889414|Зонт автомат, айвори|6|4.67|0|0
      176851823|Худи с начёсом, пудра|4|4.5|0|0
      176891805|Худи на молнии, айвори|3|4.67|0|2
      176929427|Подушка с эффектом памяти, графит|3|4.33|0|2
      176961150|Рюкзак роллтоп, пудра|3|4.67|0|1
      176867886|Стеллаж на 5 полок, индиго|2|5|0|0
      176941412|Увлажнитель с лампой, терракота|2|4|0|0
      The owner sees «All reviews», so do not copy it out:
      Table reviews: 384 rows; columns id, createdDate, connection, listing, product, stars, text, pros, cons, answer, waiting, nmId
      Fields. stars: 1 to 5. answer: the shop's reply. waiting: needs a reply. timestamps: Moscow time.
      Rows are not listed here: use sql on it.
      Table product_titles: 34 rows; columns connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      Fields. sku: the seller's own product code, the same in every cabinet. status: active, blocked or archived.
  stars:
    call: 'sql {"query": "SELECT stars, count(*) n, count(*) FILTER (waiting) waiting FROM reviews GROUP BY 1 ORDER BY 1 DESC"}'
    text: |-
      Table result_8: 5 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: reviews 2017-01-05 to 2027-01-02; listings. Other days are not in this result.
      Fields. stars: 1 to 5.
      stars|n|waiting
      5|209|34
      4|89|22
      3|38|5
      2|23|12
      1|25|7
  unanswered:
    call: 'wb_api {"method": "GET", "path": "/api/v1/feedbacks/count-unanswered"}'
    text: |-
      Table count_of_unanswered_reviews: 1 row, all below.
      countUnanswered|countUnansweredToday
      80|22
  plan:
    call: 'recipe {"recipe": "plan"}'
    text: |-
      Recipe plan ran.
      Its conclusions, which the owner has NOT seen:
      **Today's plan: about +20,000 ₽ a month** by my estimate
      Only you can do these:
      - Order or send more goods: Плед велсофт 150х200, олива (176964700), Термокружка 450 мл, айвори (176854707), Рюкзак роллтоп, пудра (176961150) and 9 more
      - Check the batch, as buyers report defects: Органайзер для обуви, терракота (176950123)
      - Check two weeks' fines of 5,160 ₽ and dispute the unfair ones; the largest, 2,176 ₽: Занижение фактических габаритов упаковки товара
      The pack's status: draft.
      Shop “wildberries”: 28 changes. Nothing has been sent yet.
      By my estimate, about +20,000 ₽ a month.
      1. Кампания «Поиск: Увлажнитель воздуха 3 л, олива» (27426101) · Пижама с брюками, пудра, арт. 176907467 (PJM-101-пудра) | norm_queries: ["пижама оптом"] -> ["пижама оптом", "пижама бу даром"]
      2. Кампания «Поиск: Зонт компактный, мята» (24188066) · Стеллаж на 5 полок, индиго, арт. 176867886 (RCK-101-индиго) | norm_queries: ["стеллаж оптом"] -> ["стеллаж оптом", "стеллаж бу даром"]
      3. Кампания «Поиск: Увлажнитель воздуха 3 л, олива» (27426101) · Термокружка 450 мл, айвори, арт. 176854707 (TMK-101-айвори) | norm_queries: ["термокружка оптом"] -> ["термокружка оптом", "термокружка бу даром"]
      4. Кампания «Поиск: Увлажнитель воздуха 3 л, олива» (27426101) · Увлажнитель воздуха 3 л, олива, арт. 176964671 (HUM-104-олива) | norm_queries: ["увлажнитель оптом"] -> ["увлажнитель оптом", "увлажнитель бу даром"]
      5. Кампания «Единая: Рюкзак городской, олива» (22637987) · Рюкзак городской, олива, арт. 176862766 (BPK-101-олива) | norm_queries: [] -> ["рюкзак бу даром"]
      6. Кампания «Поиск: Зонт компактный, мята» (24188066) · Зонт компактный, мята, арт. 176953514 (UMB-102-мята) | norm_queries: ["зонт оптом"] -> ["зонт оптом", "зонт бу даром"]
      7. Кампания «Единая: Рюкзак городской, олива» (22637987) · Рюкзак для ноутбука, лаванда, арт. 176883413 (BPK-102-лаванда) | norm_queries: [] -> ["рюкзак бу даром"]
      8. Кампания «Единая: Рюкзак городской, олива» (22637987) · Рюкзак городской, олива, арт. 176862766 (BPK-101-олива) · поиск и рекомендации | bid_kopecks: 40000 -> 15000 (400 -> 150 RUB) per 1,000 views
      9. Кампания «Поиск: Увлажнитель воздуха 3 л, олива» (27426101) · Пижама с брюками, пудра, арт. 176907467 (PJM-101-пудра) · рекомендации | bid_kopecks: 19000 -> 15000 (190 -> 150 RUB) per 1,000 views
      10. Кампания «Поиск: Увлажнитель воздуха 3 л, олива» (27426101) · Пижама с брюками, пудра, арт. 176907467 (PJM-101-пудра) · поиск | bid_kopecks: 19000 -> 15000 (190 -> 150 RUB) per 1,000 views
      11. Кампания «Единая: Рюкзак городской, олива» (22637987) · Рюкзак для ноутбука, лаванда, арт. 176883413 (BPK-102-лаванда) · поиск и рекомендации | bid_kopecks: 44000 -> 34900 (440 -> 349 RUB) per 1,000 views
      12. Органайзер для обуви, терракота, арт. 176950123 (ORG-103-терракота) | price: 620 -> 650 RUB (price after the seller's discounts 496 -> 520)
      13. Чайник заварочный 1 л, мокко, арт. 176874492 (TEA-101-мокко) | price: 1240 -> 1301 RUB (price after the seller's discounts 1116 -> 1170.9)
      14. Сковорода 26 см, индиго, арт. 176913335 (PAN-101-индиго) | price: 2360 -> 2477 RUB (price after the seller's discounts 2124 -> 2229.3)
      15. Органайзер подвесной, мокко, арт. 176924147 (ORG-102-мокко) | price: 780 -> 818 RUB (price after the seller's discounts 468 -> 490.8)
      16. Худи на молнии, айвори, арт. 176891805 (HUD-102-айвори) | price: 4990 -> 5238 RUB (price after the seller's discounts 2495 -> 2619)
      17. Контейнер для круп, терракота, арт. 176850299 (BOX-101-терракота) | price: 720 -> 755 RUB (price after the seller's discounts 504 -> 528.5)
      18. Худи с начёсом, пудра, арт. 176851823 (HUD-101-пудра) | price: 3310 -> 3475 RUB (price after the seller's discounts 1986 -> 2085)
      19. Бутылка для воды 750 мл, мята, арт. 176946920 (BTL-101-мята) | price: 1050 -> 1062 RUB (price after the seller's discounts 525 -> 531)
      20. Кампания «Поиск: Увлажнитель воздуха 3 л, олива» (27426101) · Увлажнитель воздуха 3 л, олива, арт. 176964671 (HUM-104-олива) · рекомендации | bid_kopecks: 26000 -> 33800 (260 -> 338 RUB) per 1,000 views
      21. Кампания «Поиск: Увлажнитель воздуха 3 л, олива» (27426101) · Увлажнитель воздуха 3 л, олива, арт. 176964671 (HUM-104-олива) · поиск | bid_kopecks: 20000 -> 26000 (200 -> 260 RUB) per 1,000 views
      22. Рюкзак городской, олива, арт. 176862766 (BPK-101-олива) | price: 5220 -> 5480 RUB (price after the seller's discounts 3132 -> 3288)
      23. Чайник с колбой, олива, арт. 176900365 (TEA-103-олива) | price: 1320 -> 1385 RUB (price after the seller's discounts 1056 -> 1108)
      24. Футболка оверсайз, терракота, арт. 176850895 (TSH-101-терракота) | price: 950 -> 997 RUB (price after the seller's discounts 760 -> 797.6)
      25. Зонт автомат, айвори, арт. 176889414 (UMB-101-айвори) | price: 2150 -> 2257 RUB (price after the seller's discounts 1505 -> 1579.9)
      26. Подушка с эффектом памяти, графит, арт. 176929427 (PLW-101-графит) | price: 3690 -> 3874 RUB (price after the seller's discounts 1845 -> 1937)
      27. Коврик для йоги 6 мм, хаки, арт. 176935732 (MAT-101-хаки) | price: 2090 -> 2193 RUB (price after the seller's discounts 1567.5 -> 1644.75)
      28. Стеллаж на 5 полок, индиго, арт. 176867886 (RCK-101-индиго) | price: 10610 -> 10080 RUB (price after the seller's discounts 6896.5 -> 6552)
  fines:
    call: 'sql {"query": "SELECT reason, count(*) n, sum(amount) rub FROM charges GROUP BY 1 ORDER BY abs(rub) DESC"}'
    text: |-
      Table result_11: 7 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: money 2026-11-30 to 2026-12-27; listings. Other days are not in this result.
      reason|n|rub
      |72|25613.75
      Предоставление услуг по подписке «Джем»|1|6990
      Занижение фактических габаритов упаковки товара|5|6513.9
      Удержание за самовыкупы|1|2931
      Корректировка вознаграждения|2|2122.44
      Отсутствие обязательной маркировки товара|1|2117.35
      Подмена товара или неверное вложение|2|1398.5
  promo:
    call: 'sql {"query": "SELECT promotion, title, price, promo_price, unit_profit, promo_profit, growth_needed, verdict FROM promotion_profit ORDER BY growth_needed NULLS LAST LIMIT 4"}'
    text: |-
      Table result_12: 4 rows, all below.
      From the books, whole, as of 2027-01-02 19:04: listings, tariffs; orders, reviews, stocks 2026-12-05 to 2027-01-02; prices 2027-01-02; ads, money, storage 2026-11-30 to 2026-12-27. Other days are not in this result.
      Fields. price: roubles now, after the seller's discount. growth_needed: % more units that would restore today's profit.
      promotion|title|price|promo_price|unit_profit|promo_profit|growth_needed|verdict
      Хиты недели|Контейнер для обеда, олива|655|655|214.16|214.16|0|joined
      Хиты недели|Увлажнитель воздуха 3 л, олива|2310|2310|1084.68|1084.68|0|joined
      Сезон скидок|Увлажнитель воздуха 3 л, олива|2310|2186.8|1084.68|989.32|10|in_another
      Сезон скидок|Чайник с колбой, олива|1056|1003.2|392.34|353.01|11|running_out
---
answers:
- results:
  - oz_total
  question: Какая прибыль на Озоне?
  answer: 'Прибыль посчитать не могу: в данных нет себестоимости. С 30 ноября по 1 января продано {512 шт.} на {829 940 ₽}, к выплате {550 321,74 ₽}. После налога (около {46 624 ₽}) остаётся {503 698 ₽} — из этого ещё нужно вычесть закупку. Пришлите себестоимость, и я досчитаю.'
- results:
  - oz_total
  question: Сколько процентов забирает Ozon?
  answer: |-
    В сумме **{33,7%}** реализации, или {279 618 ₽}:

    - комиссия — {209 232 ₽} ({25,2%});
    - логистика — {35 559 ₽} ({4,3%});
    - реклама — {17 142 ₽} ({2,1%});
    - эквайринг — {11 285 ₽} ({1,4%});
    - хранение и прочее — {6 400 ₽} ({0,8%}).
- results:
  - oz_weeks
  question: Как прошла предновогодняя неделя на Ozon?
  answer: 'Неделя 21–27 декабря стала лучшей за период: {139 шт.} на {238 180 ₽}. Это на {88 850 ₽} ({+59,5%}) больше, чем неделей раньше. Расходы на рекламу выросли всего на {550 ₽}, к выплате — {161 219 ₽}.'
- results:
  - oz_weeks
  question: What is my average weekly payout on Ozon?
  answer: About **{117,900 ₽}** over the four full weeks, ranging from {97,883 ₽} to {161,219 ₽}. The current partial week has added {78,815 ₽} so far.
- results:
  - oz_cash
  question: Когда деньги от Озона?
  answer: 'Ближайшая выплата ожидается 6 января: {78 814,52 ₽} по отчёту и ещё около {32 853 ₽} за 2–3 января, всего примерно **{111,7 тыс. ₽}**. Дальше по прогнозу — около {115 тыс. ₽} каждую неделю.'
- results:
  - oz_cash
  question: Сколько накопится к концу января?
  answer: 'Около {697 тыс. ₽}: к нынешним {240 тыс. ₽} добавится примерно {457 тыс. ₽} выплат Ozon. Это прогноз, закупки в него не заложены.'
results:
  oz_total:
    call: 'sql {"query": "SELECT title, value FROM pnl_total WHERE value<>0"}'
    text: |-
      Table result: 18 rows, all below.
      From the books, whole, as of 2027-01-02 19:05: money, storage 2026-11-30 to 2027-01-01; listings. Other days are not in this result.
      PARTIAL: books.ads (статистика рекламы Ozon) was not read in full (0 rows). no data for 2026-11-30 to 2027-01-01: unknown, not zero; The cabinet 'ozon' has no Ozon Performance key. Add one with the same label on the Shops page.
      Fields. value: costs are positive; null is unknown.
      title|value
      К выплате|550321.74
      Реализация|829940
      Комиссия|209232.25
      Эквайринг|11285.3
      Логистика|35558.86
      Хранение|769.23
      Прочие удержания|5630.4
      Реклама|17142.22
      Налог|46623.62
      Продано, шт.|512
      Возвраты|40170
      Скидка маркетплейса|52879.6
      Продажи|777060.4
      Возвращено, шт.|22
      ДРР, %|2.07
      Заказы|921230
      ДРР по заказам, %|1.86
      % выкупа|90.06
  oz_weeks:
    call: 'sql {"query": "SELECT week, units, sales, ads, payout FROM pnl_rows"}'
    text: |-
      Table result_2: 5 rows, all below.
      From the books, whole, as of 2027-01-02 19:05: money, storage 2026-11-30 to 2027-01-01; listings. Other days are not in this result.
      PARTIAL: books.ads (статистика рекламы Ozon) was not read in full (0 rows). no data for 2026-11-30 to 2027-01-01: unknown, not zero; The cabinet 'ozon' has no Ozon Performance key. Add one with the same label on the Shops page.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. ads: from the sales and from a prepaid account; a product's is from campaign statistics. payout: what the marketplace owes for these days.
      week|units|sales|ads|payout
      2026-11-30|114|168710|3098.24|113794.31
      2026-12-07|97|155290|4031.17|97883.09
      2026-12-14|86|149330|3447.61|98610.7
      2026-12-21|139|238180|3997.25|161219.12
      2026-12-28|76|118430|2567.95|78814.52
  oz_cash:
    call: 'recipe {"recipe": "cash"}'
    text: |-
      Recipe cash ran.
      Its conclusions, which the owner has NOT seen:
      **The cash should last until 2027-02-26.** It is 240,000 ₽ now, lowest on 2027-01-02 at 240,000 ₽, and 1,156,573.81 ₽ at the end.
      Ozon owes 78,814.52 ₽ on its reports; the next payout is expected on 2027-01-06.
      Payout days, payouts for days with no report yet, and taxes are estimates from the last four weeks. Purchases and own expenses are only those that you entered.
      The owner also has: Cash calendar.
      The owner sees «Cash calendar», so do not copy it out:
      Table cash_flows: 9 rows, all below.
      From the books, whole, as of 2027-01-02 19:05: money 2026-11-07 to 2027-01-01. Other days are not in this result.
      Fields. amount: plus comes in.
      Same in every row: kind = payout | title = Выплата: Ozon
      day|amount|balance|first_day|last_day|estimate
      2027-01-06|78814.52|318814.52|2026-12-28|2027-01-01|день — оценка
      2027-01-06|32853.3|351667.82|2027-01-02|2027-01-03|оценка
      2027-01-13|114986.57|466654.39|2027-01-04|2027-01-10|оценка
      2027-01-20|114986.57|581640.96|2027-01-11|2027-01-17|оценка
      2027-01-27|114986.57|696627.53|2027-01-18|2027-01-24|оценка
      2027-02-03|114986.57|811614.1|2027-01-25|2027-01-31|оценка
      2027-02-10|114986.57|926600.67|2027-02-01|2027-02-07|оценка
      2027-02-17|114986.57|1041587.24|2027-02-08|2027-02-14|оценка
      2027-02-24|114986.57|1156573.81|2027-02-15|2027-02-21|оценка
      The owner sees «What marketplaces owe», so do not copy it out:
      Table cash_owed: 1 row, all below.
      From the books, whole, as of 2027-01-02 19:05: money 2026-11-07 to 2027-01-01. Other days are not in this result.
      marketplace|report|currency|amount|payout_day|first_day|last_day|estimate
      Ozon|2026-12-28|RUB|78814.52|2027-01-06|2026-12-28|2027-01-01|день — оценка
---
answers:
- results:
  - ym_classes
  question: Что показывает ABC на Маркете?
  answer: Из {20} товаров {8} дают {83,2%} выручки — {509 720 ₽} из {612 500 ₽}. В группе B {6} товаров на {72 630 ₽}, в группе C тоже {6}, на {30 150 ₽}. При этом в C лежит {10,5%} запасов при {4,9%} выручки, пополнять её не спешите.
- results:
  - ym_top
  question: Что лучше всего идёт на Яндекс Маркете?
  answer: 'Зонт-автомат: {83} выкупа на {131 970 ₽} за 60 дней. Следом настольный светильник — {70} на {122 500 ₽}, но его осталось {12 шт.}, на {9} дней. Две термокружки вместе принесли {117 450 ₽}.'
- results:
  - ym_top
  - ym_classes
  question: Какая доля у зонта и светильника?
  answer: Вместе {254 470 ₽}, около {42 процентов} выручки на Маркете.
results:
  ym_classes:
    call: 'sql {"query": "SELECT * FROM abc_classes"}'
    text: |-
      Table result: 3 rows, all below.
      From the books, whole, as of 2027-01-02 19:05: listings; orders 2026-11-03 to 2027-01-02; prices 2027-01-02. Other days are not in this result.
      From books.stocks (остатки): 2027-01-02, as of 2027-01-02 19:06; no data for 2026-11-03 to 2027-01-01: unknown, not zero
      class|products|revenue|revenue_share|stock_share
      A|8|509720|83.2|76.3
      B|6|72630|11.9|13.2
      C|6|30150|4.9|10.5
  ym_top:
    call: 'sql {"query": "SELECT title, bought, bought_sum, stock, days_left FROM abc LIMIT 4"}'
    text: |-
      Table result_2: 4 rows, all below.
      From the books, whole, as of 2027-01-02 19:05: listings; orders 2026-11-03 to 2027-01-02; prices 2027-01-02. Other days are not in this result.
      From books.stocks (остатки): 2027-01-02, as of 2027-01-02 19:06; no data for 2026-11-03 to 2027-01-01: unknown, not zero
      Fields. stock: units on sale today, in all warehouses.
      title|bought|bought_sum|stock|days_left
      Зонт автомат, айвори|83|131970|41|30
      Светильник настольный, бордо|70|122500|12|9
      Термокружка с ситом серия 25, олива|42|59640|12|16
      Термокружка 450 мл, айвори|47|57810|16|23
