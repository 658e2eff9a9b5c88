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
