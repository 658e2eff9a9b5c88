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
---
answers:
- results: [profit]
  question: Сколько я заработал с 7 по 20 декабря?
  answer: Чистая прибыль с 7 по 20 декабря — **{304 804,42 ₽}**, маржа {28,3%}. Продано {855 шт.} на {1 077 460 ₽}, к выплате {720 593,49 ₽}. С отчётами Wildberries сходится до копейки.
- results: [profit]
  question: Сколько из выручки забирает сам ВБ?
  answer: |-
    За 7–20 декабря Wildberries удержал около **{337 тыс. ₽}**, или {31,3%} реализации, не считая рекламы:

    - комиссия — {220 792 ₽}
    - логистика — {84 248 ₽}
    - эквайринг — {12 954 ₽}
    - хранение и приёмка — {9 553 ₽}
    - штрафы и прочие удержания — {9 621 ₽}

    Вместе с рекламой ({32 498 ₽}) получается {369 668 ₽}.
- results: [profit]
  question: а сколько в среднем с одной штуки чистыми?
  answer: 'Примерно **{356 ₽}** со штуки: {304 804 ₽} прибыли на {855} проданных единиц. Средняя цена продажи — {1 260 ₽}.'
- results: [profit]
  question: Объясни по-простому, куда уходят деньги
  answer: |-
    Из каждой сотни рублей продаж за 7–20 декабря:

    • {30,6 ₽} — закупка товара
    • {20,5 ₽} — комиссия WB
    • {7,8 ₽} — доставка
    • {4,8 ₽} — налог
    • {3 ₽} — реклама
    • ещё около {5 ₽} — ваши расходы, эквайринг, хранение и мелкие удержания

    Вам остаётся **{28,3 ₽}**. За две недели это почти {305 тысяч рублей}.
- results: [profit]
  question: What was my net profit for Dec 7–20, and is anything losing money?
  answer: |-
    Net profit for December 7–20 was **{304,804 ₽}** on sales of {1,077,460 ₽}, a {28.3%} margin. That is roughly {21,800 ₽} a day.

    {3} products lost {4,788 ₽} between them. The 26 cm frying pan (231921297) accounts for {3,371 ₽}, about {70%} of the loss.
- results: [profit, products]
  question: Какие товары дают основную прибыль?
  answer: |-
    Больше всего за 7–20 декабря принесли:

    | Товар | Продано, шт. | Выручка, ₽ | Прибыль, ₽ | Маржа |
    |---|---:|---:|---:|---:|
    | Рюкзак для ноутбука, лаванда | {80} | {192 920:₽} | {58 285:₽} | {30,2%} |
    | Весы с чашей, айвори | {116} | {113 100:₽} | {43 481:₽} | {38,4%} |
    | Зонт автомат, айвори | {99} | {107 415:₽} | {41 940:₽} | {39,0%} |
    | **Итого** | **{295}** | **{413 435:₽}** | **{143 706:₽}** | **{34,8%}** |

    Эта тройка равна {47%} чистой прибыли магазина, поэтому за её остатками стоит следить в первую очередь.
- results: [products]
  question: Что у меня в минусе?
  answer: |-
    За 7–20 декабря в минусе {3} товара:

    1. Сковорода 26 см, индиго: {−3 371 ₽} при {14} проданных
    2. Сковорода блинная, бордо: {−926 ₽} при {8} проданных
    3. Органайзер для белья, олива: {−491 ₽}, продаж не было

    Общий убыток — {4 788 ₽}. Ещё футболка базовая работает практически в ноль: {22 ₽} прибыли с выручки {18 360 ₽}.
- results: [products]
  question: Худи вообще выгодно продавать?
  answer: 'Сейчас едва-едва. За две недели продано {13} худи на {38 298 ₽}, а прибыль всего {1 701 ₽} — это {131 ₽} со штуки, маржа {4,4%}. Причина в рекламе: она съела {11 234 ₽}, то есть {29%} выручки. При тех же продажах без рекламы осталось бы {12 935 ₽}.'
- results: [products]
  question: Сколько принесли все коврики?
  answer: 'Коврики за 7–20 декабря принесли **{26 527 ₽}** прибыли: продано {43 шт.} на {70 892 ₽}. Почти половина прибыли приходится на коврик для йоги цвета хаки — {12 598 ₽}.'
- results: [products]
  question: сравни контейнеры между собой
  answer: |-
    | Контейнер | Штук | Выручка | Прибыль | На штуку |
    |---|---|---|---|---|
    | Для круп, пудра | {61} | {44 286 ₽} | {13 779 ₽} | {226 ₽} |
    | Для круп, терракота | {52} | {28 288 ₽} | {7 044 ₽} | {135 ₽} |
    | Вакуумный, лаванда | {25} | {14 850 ₽} | {4 847 ₽} | {194 ₽} |
    | Для обеда, олива | {19} | {10 944 ₽} | {2 860 ₽} | {151 ₽} |

    Лучший — «пудра», хотя только он и тратит на рекламу ({1 738 ₽}). «Терракота» расходится почти так же хорошо, но с единицы даёт меньше всех.
- results: [products]
  question: Как зонт продавался?
  answer: С 7 по 20 декабря продано {99} зонтов на {107 415 руб.}, прибыль {41 940 руб.} На рекламу по нему ничего не потрачено.
- results: [pnl_month]
  question: Сравни декабрь с ноябрём
  answer: |-
    Декабрь вышел немного слабее: прибыль снизилась на **{45 120 ₽}** ({−7,3%}).

    | Показатель | Ноябрь | Декабрь | Изменение |
    |---|---:|---:|---:|
    | Продано, шт. | {1 788} | {1 714} | {−74} |
    | Реализация, ₽ | {2 215 465:₽} | {2 112 669:₽} | {−4,6%} |
    | Возвраты, ₽ | {44 158:₽} | {76 275:₽} | {+72,7%} |
    | Реклама, ₽ | {72 601:₽} | {67 554:₽} | {−7,0%} |
    | Чистая прибыль, ₽ | {614 673:₽} | {569 552:₽} | {−7,3%} |
    | Маржа | {27,7%} | {27,0%} | {−0,8 п. п.} |

    Настораживают возвраты: {66} штук против {36}. Данные за 28–31 декабря пока предварительные.
- results: [pnl_month]
  question: Итог за два месяца одной строкой
  answer: 'Ноябрь–декабрь: продажи {4,33 млн ₽}, чистая прибыль **{1,18 млн ₽}**, маржа {27,4%}.'
- results: [pnl_month]
  question: Сколько отложить на налог за ноябрь и декабрь?
  answer: 'По моей оценке, **{209 161 ₽}**: {107 099 ₽} за ноябрь и {102 062 ₽} за декабрь. Это УСН «Доходы» по ставке {6%}. Я бы отложил {210 тыс. ₽}, а точную сумму сверил с бухгалтером.'
- results: [pnl_month]
  question: Логистика подорожала?
  answer: 'В сумме нет: {172 335 ₽} в декабре против {173 374 ₽} в ноябре. Но продаж было меньше, поэтому на одну проданную штуку вышло дороже — {100,5 ₽} вместо {97 ₽}. Доля логистики в реализации выросла с {7,8%} до {8,2%}.'
- results: [pnl_month]
  question: Что с хранением и оборачиваемостью?
  answer: 'Товар стал залёживаться. Оборачиваемость замедлилась с {29} до {42 дней}, а в запасах теперь {741 743 ₽} — на {102 738 ₽} больше, чем в конце ноября. Хранение подорожало на {19%}: с {14 823:₽} до {17 698 ₽}.'
- results: [pnl_month]
  question: Какой у меня процент выкупа и ROI?
  answer: 'За ноябрь–декабрь выкуп — **{87,2%}**, по месяцам он практически одинаковый. ROI — **{89%}**: в ноябре было {90,4%}, в декабре {87,6%}.'
- results: [pnl_month]
  question: Подготовь короткую сводку за декабрь для партнёра
  answer: |-
    **Wildberries, декабрь 2026**

    Заказов получили на {2,37 млн ₽}, продали {1 714} единиц на {2,11 млн ₽}.

    Основные расходы:
    - себестоимость — {650 тыс. ₽};
    - комиссия и эквайринг — {457 тыс. ₽};
    - логистика — {172 тыс. ₽};
    - налог — {102 тыс. ₽};
    - реклама — {68 тыс. ₽} (ДРР {3,2%});
    - хранение, приёмка, штрафы и прочее — {50 тыс. ₽};
    - собственные расходы — {47 тыс. ₽}.

    **Чистая прибыль — около {570 тыс. ₽}** при марже {27%}. В ноябре было {615 тыс. ₽}. Последние дни месяца WB ещё может уточнить.
- results: [pnl_month]
  question: Если делить прибыль за декабрь пополам с партнёром, сколько каждому?
  answer: По **{284 776 ₽}**. Чистая прибыль декабря — {569 552,29 ₽}, налог и ваши расходы ({47 000 ₽}) из неё уже вычтены.
- results: [pnl_month]
  question: How did December compare with November?
  answer: 'December was slightly weaker. Sales fell {4.6%} to {RUB 2.11 million}, and net profit dropped from {RUB 614,673} to {RUB 569,552}. Returns are the thing to watch: {66} units, up from {36}.'
- results: [profit_change]
  question: Почему на прошлой неделе упала прибыль?
  answer: |-
    В основном потому, что меньше продали. За 21–27 декабря прибыль составила {92 637 ₽} против {154 885 ₽} неделей раньше: минус {62 248 ₽}, или {40%}. На объём продаж приходится {60 432 ₽} падения.

    Сильнее всего просели:
    - рюкзак для ноутбука — {−21 594 ₽};
    - весы с чашей — {−18 954 ₽};
    - зонт автомат — {−8 181 ₽}.

    Вместе это {48 729 ₽}, то есть {78%} всего снижения. Цены и себестоимость не менялись.
- results: [profit_change]
  question: А хоть что-то улучшилось за неделю?
  answer: Да. Стеллаж принёс на {4 133,93 ₽} больше, заварочный чайник — на {3 315,31 ₽}. На рекламу ушло на {2 667 ₽} меньше, компенсации выросли на {2 123,81 ₽}. Налог тоже ниже на {7 573 ₽}, но это лишь следствие падения продаж.
- results: [profit_change]
  question: Это из-за штрафов и удержаний прибыль просела?
  answer: 'Нет, их вклад небольшой. Штрафы отняли дополнительно {776 ₽}, прочие удержания — {7 575 ₽}, вместе около {8,4 тыс. ₽}. Это примерно {13%} от падения в {62,2 тыс. ₽}. Главное — объём продаж: {−60,4 тыс. ₽}.'
- results: [sales_week]
  question: Что с заказами за последнюю неделю?
  answer: |-
    Заказы снизились на **{3,9%}**: {435 694 ₽} за 26 декабря – 1 января против {453 502 ₽} неделей раньше, в штуках {382} → {367}.

    Причина одна: рюкзака для ноутбука (232042064) всю неделю не было в наличии, и это стоило {28 938 ₽}. Остальные {34} товара в сумме прибавили {11 130 ₽}.
- results: [sales_week]
  question: Какие товары выросли?
  answer: |-
    Лидеры роста за неделю по сумме заказов:

    1. **Стеллаж на 5 полок** — {30 510 ₽} ({+6 102 ₽}, {+25%})
    2. **Рюкзак городской** — {11 300 ₽} ({+4 520 ₽}, {+67%})
    3. **Пижама с брюками** — {31 212 ₽} ({+3 672 ₽}, {+13%})
    4. **Плед велсофт** — {11 126 ₽} ({+3 178 ₽}, {+40%})
    5. **Худи с начёсом** — {29 460 ₽} ({+2 946 ₽}, {+11%})

    Рост в основном за счёт конверсии, но заказов немного, так что это может быть и случайность.
- results: [sales_week]
  question: Если бы рюкзак не закончился, был бы рост?
  answer: Да. Если бы его заказали на те же {28 938 ₽}, что и неделей раньше, вышло бы {464 632 ₽} — примерно на {2,5%} больше прошлой недели.
- results: [sales_week, umbrella]
  question: Зонт стал хуже продаваться, в чём дело?
  answer: |-
    Заказы зонта за неделю упали с {34 720:₽} до {23 870 ₽}, на {31%}. Почти всё падение ({10 675 ₽} из {10 850 ₽}) — это конверсия: в карточку заходят, но покупают реже.

    Возможная причина — отзывы: {22} из {60} имеют одну или две звезды. Советую прочитать свежие и проверить партию.
- results: [sales_week]
  question: средний чек изменился?
  answer: 'Нет, он остался прежним: около {1 187 ₽} за заказанную штуку на обеих неделях. Просто заказов стало на {15} меньше.'
- results: [funnel]
  question: Какая конверсия из посещений в заказ?
  answer: За последнюю неделю — **{2,85%}** ({367} заказов на {12 894} посещения). Неделей раньше было {2,92%} ({382} на {13 086}). Разница совсем небольшая.
- results: [funnel]
  question: Трафик падает?
  answer: 'Почти нет: посещений стало меньше на {192}, это {1,5%}. Заказы снизились чуть сильнее — на {3,9%}.'
- results: [days]
  question: Какой день был лучшим, а какой худшим в декабре?
  answer: 'По сумме заказов лучший день — **14 декабря**: {75} заказов на {99 722 ₽}. Худший — **25 декабря**: {46} заказов на {50 357 ₽}, почти вдвое меньше. По количеству рекорд у 6 декабря — {80} штук.'
- results: [days]
  question: Покажи заказы по неделям декабря
  answer: |-
    | Неделя | Заказов | Сумма, ₽ |
    |---|---:|---:|
    | 30.11–06.12 | {474} | {603 884:₽} |
    | 07.12–13.12 | {477} | {599 691:₽} |
    | 14.12–20.12 | {462} | {578 959:₽} |
    | 21.12–27.12 | {363} | {426 361:₽} |

    Три недели шли ровно, а с 21 декабря сумма заказов упала на {26%}.
- results: [days]
  question: Сколько заказали за последние три дня года?
  answer: С 29 по 31 декабря — **{166} заказов на {194 937 ₽}**, в среднем около {65 тыс. ₽} в день. Из них отменено {11}.
- results: [days]
  question: Много ли отмен было перед Новым годом?
  answer: Обычный уровень. С 25 по 31 декабря отменили {33} заказа из {369}, то есть около {9%}. Больше всего — 27 и 28 декабря, по {7}. По последним дням отмены ещё могут добавиться.
- results: [days]
  question: Сколько было заказов 12 декабря?
  answer: 12 декабря было {75} заказов на {92 283 ₽}, {6} из них отменены.
- results: [supply]
  question: Что нужно отгрузить?
  answer: |-
    Нужно отправить **{244 шт.}** по {10} товарам — этого хватит на 21 день после приёмки. Самое срочное:

    | Товар | Остаток | Заказов в день | Отправить |
    |---|---|---|---|
    | Рюкзак для ноутбука, лаванда | нет | {5,7} | {109} |
    | Весы кухонные до 5 кг | {8} | {2,6} | {54} |
    | Термокружка для авто | {4} | {1,2} | {23} |
    | Светильник настольный | {3} | {0,8} | {14} |

    На эти позиции приходится {200} штук, на остальные {6} товаров — {44}. Обе убыточные сковороды и базовую футболку я в план не включил.
- results: [supply, shipment]
  question: На какие склады везти?
  answer: 'Всего {244} единицы: Электросталь — {66}, Коледино — {63}, Краснодар — {41}, Екатеринбург — {35}, Казань — {28}, Новосибирск — {11}. На два подмосковных склада идёт {129 шт.}, или {53%} поставки. Разбивка оценочная, по прошлым заказам.'
- results: [shipment]
  question: Если Новосибирск и Екатеринбург пропустить, сколько останется?
  answer: 'Останется **{198 штук}** вместо {244}: выпадут {35} для Екатеринбурга и {11} для Новосибирска.'
- results: [supply, purchase]
  question: Сколько я теряю, пока нет рюкзаков?
  answer: 'Около **{4 100 ₽}** прибыли в день, если считать все заказы выкупленными: рюкзак заказывали по {5,7 шт.} в день, а каждый приносит {722 ₽}. За неделю набегает почти {29 тыс. ₽}. По плану нужно отправить {109} штук.'
- results: [supply]
  question: Весы кухонные дотянут до поставки?
  answer: Нет. Осталось {8 шт.}, заказывают по {2,6} в день — хватит на {3 дня}, а поставка идёт 5 дней. Отправьте {54 шт.} как можно скорее.
- results: [warehouses]
  question: Где сейчас лежит мой товар?
  answer: |-
    Всего в продаже **{2 339 шт.}**

    На складах WB — {1 989}:
    - Электросталь — {511}
    - Коледино — {430}
    - Новосибирск — {352}
    - Екатеринбург — {300}
    - Краснодар — {208}
    - Казань — {188}

    Ещё {350} на остальных складах, в том числе {122} на «Складе Москва» и {90} на «Складе Казань».
- results: [warehouses]
  question: Сколько в Коледино?
  answer: В Коледино {430 штук} по {15} карточкам — это примерно {18%} всех остатков.
- results: [frozen]
  question: В каких товарах больше всего денег лежит?
  answer: |-
    По ценам продажи больше всего в этих:

    - Весы с чашей — {287 625 ₽} ({295 шт.}, запас на {67 дней})
    - Зонт автомат — {218 085 ₽} ({201 шт.}, {44 дня})
    - Подушка с эффектом памяти — {200 736 ₽} ({123 шт.}, {70 дней})
    - Рюкзак городской — {131 080 ₽} ({58 шт.}, {98 дней})
    - Контейнер для круп, пудра — {125 598 ₽} ({173 шт.}, {33 дня})

    Итого {850} единиц на {963 124 ₽}. Дольше всех будет расходиться городской рюкзак.
- results: [dead]
  question: Есть неликвид?
  answer: 'Да, один товар: **органайзер для белья, олива** (232042017). За 45 дней ни одного заказа, на складе {148 шт.} В нём заморожено {21 608 ₽} по себестоимости, а хранение стоит {1 052 ₽} в месяц.'
- results: [dead]
  question: Что если распродать органайзер со скидкой 40%?
  answer: |-
    Сейчас он стоит {450 ₽}, со скидкой {40%} будет {270 ₽} при себестоимости {146 ₽}. Если уйдут все {148} штук, выручка составит {39 960 ₽} вместо {66 600 ₽}. Над себестоимостью останется {18 352 ₽}, но из них ещё нужно оплатить комиссию, логистику и налог.

    Зато вы перестанете платить за хранение — это {6 312 ₽} за полгода.
- results: [ads]
  question: Реклама окупается?
  answer: |-
    В целом нет. С 12 декабря по 1 января потрачено {42 969 ₽}, заказов с рекламы — на {158 355 ₽} (ДРР {27,1%}), итог **{−4 149 ₽}**.

    | Кампания | Расход, ₽ | Заказы, ₽ | ДРР | Прибыль, ₽ |
    |---|---:|---:|---:|---:|
    | Худи | {19 618:₽} | {28 104:₽} | {69,8%} | {−13 616:₽} |
    | Сковорода | {10 919:₽} | {35 157:₽} | {31,1%} | {−6 362:₽} |
    | Контейнер | {8 442:₽} | {54 144:₽} | {15,6%} | {+3 780:₽} |
    | Весы (на паузе) | {3 990:₽} | {40 950:₽} | {9,7%} | {+12 049:₽} |

    Две убыточные кампании забрали {71%} бюджета и принесли {19 978 ₽} убытка. А самая выгодная стоит на паузе.
- results: [ads]
  question: Почём мне обходится клик?
  answer: 'В среднем **{11,7 ₽}**: {3 662} клика за {42 969 ₽}. По кампаниям разброс большой: худи — {31,1 ₽}, сковорода — {11,4 ₽}, контейнер — {7,6 ₽}, весы — {4,1 ₽}.'
- results: [ads]
  question: Что отключить в рекламе прямо сейчас?
  answer: |-
    1. **Худи с начёсом.** Потрачено {17 252 ₽}, ДРР {146,4%} при пределе {26,1%}.
    2. **Футболку базовую.** Потрачено {7 961 ₽}, ДРР {72,3%} при пределе {20,9%}.
    3. **Сковороду 26 см.** Она убыточна и без рекламы, а на продвижение ушло {2 262 ₽}.

    За три недели на них ушло {27 475 ₽}, это примерно {1 300 ₽} в день. К тому же все три товара заканчиваются и продадутся сами. Подготовить пакет изменений?
- results: [ads]
  question: Есть мусорные запросы?
  answer: 'Есть: {7} фраз потратили {6 169 ₽} без единого заказа — это {14%} рекламных расходов за период. Их стоит добавить в минус-фразы.'
- results: [ads]
  question: Which campaign is the best one?
  answer: The kitchen scales campaign (26019377), which is currently paused. It spent {3,990 ₽} and brought {40,950 ₽} in orders, so ads took just {9.7%} of revenue and left {12,049 ₽} in profit. The only other profitable one is the container campaign, at {3,780 ₽}. Together they made {15,829 ₽}.
- results: [ad_weeks]
  question: Сравни рекламу за две недели
  answer: |-
    Вторая неделя заметно хуже:

    | | 14–20 дек. | 21–27 дек. |
    |---|---|---|
    | Показы | {59 635} | {29 957} |
    | Клики | {1 601} | {893} |
    | CTR | {2,68%} | {2,98%} |
    | Заказы | {63} | {24} |
    | Расход | {15 772 ₽} | {13 105 ₽} |
    | Цена заказа | {250 ₽} | {546 ₽} |
    | ДРР | {22,3%} | {35,5%} |

    Расход снизился только на {17%}, а заказов стало меньше на {62%}.
- results: [ad_weeks]
  question: Сколько ушло на рекламу с 14 по 27 декабря?
  answer: '{28 877 ₽}. Реклама принесла {87} заказов на {107 534 ₽}, ДРР — {26,9%}.'
- results: [cash]
  question: Будет кассовый разрыв?
  answer: Нет, до 26 февраля денег хватает. Сейчас у вас {155 000 ₽}, минимум придётся на сегодня — {153 132 ₽}, а к концу периода ожидается около {2,47 млн ₽}. Учтите, что в прогнозе только те закупки и расходы, которые вы внесли.
- results: [cash]
  question: Когда и сколько заплатит ВБ?
  answer: |-
    Wildberries должен вам **{1 136 803,38 ₽}**. Ожидаемые выплаты:

    - 4 января — {353 827,41 ₽}
    - 11 января — {366 766,08 ₽}
    - 18 января — {248 231,84 ₽}
    - 25 января — {167 978,05 ₽} и ещё примерно {88 500 ₽} за дни, по которым отчёта пока нет

    Даты — моя оценка.
- results: [cash]
  question: Смогу 12 января заплатить фабрике 600 тысяч?
  answer: |-
    Да. К 12 января на счёте должно быть около {813 600 ₽}, после оплаты {600 000 ₽} останется примерно **{213 600 ₽}**.

    Но это при условии, что придут обе выплаты, 4 и 11 января, всего {720 593 ₽}. Если вторая задержится, будет только {446 881 ₽} и не хватит около {153 тыс. ₽}.
- results: [cash]
  question: Сколько всего придёт в январе?
  answer: В январе жду от Wildberries около **{1,23 млн ₽}**. Из расходов в календаре — зарплата упаковщика {47 000 ₽} и реклама примерно на {28 000 ₽}. К концу месяца на счёте будет порядка {1,3 млн ₽}.
- results: [calendar]
  question: 'Дай итоги платёжного календаря: приход и расход'
  answer: 'Приход — {2 464 159 ₽} ({9} выплат). Расход — {146 312 ₽}: ваши расходы {94 000 ₽} и реклама {52 312 ₽}. Чистый приток — **{2 317 847 ₽}**.'
- results: [cash, ym_cash]
  question: Сколько мне должны ВБ и Яндекс вместе?
  answer: 'Всего **{1 160 624,20 ₽}**: Wildberries — {1 136 803,38 ₽}, Яндекс Маркет — {23 820,82 ₽}. Ближайшая выплата от Маркета ожидается 3 января ({3 325 ₽}), от WB — 4 января ({353 827 ₽}).'
- results: [ym_cash]
  question: Почему у Маркета выплаты с минусом?
  answer: 'За 30 и 31 декабря удержания оказались больше начислений: {−101,66 ₽} и {−1 499,05 ₽}, вместе {−1 600,71 ₽}. В долге Маркета перед вами ({23 820,82 ₽}) они уже учтены. Могу посмотреть, из чего они сложились.'
- results: [ym_cash]
  question: сколько в неделю будет приходить с яндекса
  answer: Примерно по {34 тыс. ₽} в неделю начиная с 15 января — это оценка по последним четырём неделям. К 26 февраля остаток вырастет с {68:₽} до {335 тыс. ₽}.
- results: [digest]
  question: Как вчера прошёл день?
  answer: |-
    **Итоги 1 января**

    📦 Заказы: {44} на {56 772 ₽} (неделю назад — {46} на {50 357 ₽})
    💰 Продажи: {54} на {59 688 ₽}, возвратов — {2}
    📣 Реклама: {1 820 ₽}, или {3,2%} от заказов
    ✅ Прибыль: {16 177 ₽}

    Сегодня нужно собрать {21} заказ и ответить на {91} отзыв. Заканчиваются {6} товаров, рюкзака для ноутбука уже нет.
- results: [digest]
  question: Вчера лучше, чем неделю назад?
  answer: 'По деньгам да: {56 772 ₽} против {50 357 ₽}, плюс {12,7%}. Заказов было на {2} меньше, зато средний чек вырос с {1 095 ₽} до {1 290 ₽}.'
- results: [digest]
  question: Что заканчивается?
  answer: Рюкзак для ноутбука уже закончился. Примерно на {3 дня} осталось кухонных весов ({8 шт.}), термокружек для авто ({4 шт.}), сковород 26 см ({4 шт.}) и светильников ({3 шт.}). Базовых футболок {9 шт.}, их хватит на {5 дней}.
- results: [reviews]
  question: Как у нас с отзывами?
  answer: |-
    С 27 октября пришло {402} отзыва, средняя оценка 4,22. Оценок от 1 до 3 звёзд — {83} ({20,6%}), ждут ответа {93}.

    Главная проблема — зонт автомат: рейтинг 3,53 и {25} плохих отзывов из {60}. На него одного приходится {30%} всего негатива.
- results: [reviews]
  question: По каким товарам больше всего неотвеченных?
  answer: Больше всего у зонта — {19}. Дальше худи ({6}), оба контейнера для круп и пижама с брюками (по {5}). Вместе это {40} из {93} отзывов без ответа. Подготовить черновики?
- results: [reviews]
  question: Сравни долю негатива у самых обсуждаемых товаров
  answer: |-
    | Товар | Отзывов | Плохих | Доля |
    |---|---|---|---|
    | Зонт автомат | {60} | {25} | {42%} |
    | Контейнер для круп, терракота | {29} | {6} | {21%} |
    | Весы с чашей | {47} | {8} | {17%} |
    | Контейнер для круп, пудра | {28} | {3} | {11%} |
    | Рюкзак для ноутбука | {29} | {3} | {10%} |

    В среднем по магазину — {20,6%}. У зонта доля вдвое выше.
- results: [reviews]
  question: What share of reviews have we dealt with?
  answer: 'About {77%}: {309} of {402} reviews need no further reply, and {93} are still waiting. The umbrella alone has {19} of those.'
- results: [review_months]
  question: Рейтинг ухудшается?
  answer: 'Да. В ноябре средняя оценка была 4,41, в декабре — 4,12, в первые дни января — 3,93. Доля отзывов с одной-двумя звёздами тоже растёт: {6,2%} в ноябре ({10} из {161}), {11,3%} в декабре ({22} из {194}) и {20%} в январе, хотя там пока только {30} отзывов.'
- results: [umbrella]
  question: Какие оценки ставят зонту?
  answer: |-
    Мнения полярные. Из {60} отзывов:

    - 5★ — {30} ({50%})
    - 4★ — {5} ({8%})
    - 3★ — {3} ({5%})
    - 2★ — {11} ({18%})
    - 1★ — {11} ({18%})

    Такая картина часто бывает, когда часть партии бракованная.
- results: [price_up]
  question: Какие цены поднять, чтобы маржа была хотя бы 20%?
  answer: |-
    Предлагаю поднять цены на {6} товаров, в среднем на {16,1%}:

    | Товар | Сейчас, ₽ | Станет, ₽ | Маржа сейчас | Станет |
    |---|---:|---:|---:|---:|
    | Сковорода 26 см | {1 963:₽} | {2 356:₽} | {−12,8%} | {1,7%} |
    | Сковорода блинная | {1 976:₽} | {2 371:₽} | {−5,4%} | {7,9%} |
    | Футболка базовая | {918:₽} | {1 102:₽} | {−4%} | {8,3%} |
    | Худи с начёсом | {2 946:₽} | {3 535:₽} | {3,8%} | {14,7%} |
    | Подушка с эффектом памяти | {1 632:₽} | {1 856:₽} | {15,8%} | {22,7%} |
    | Пижама с брюками | {1 836:₽} | {1 890:₽} | {18,5%} | {20%} |

    Первые {4} до цели не дотянут даже после повышения на {20%}. Блинная сковорода и худи участвуют в акции и могут из неё выпасть.
- results: [price_up]
  question: На сколько подорожает подушка?
  answer: 'На **{224 ₽}**, или на {13,7%}: с {1 632:₽} до {1 856 ₽} с учётом вашей скидки. Цена до скидки станет {2 320 ₽}. Маржа вырастет на {6,9 п. п.}, до {22,7%}.'
- results: [price_up]
  question: А пижаму сильно менять надо?
  answer: 'Совсем немного: примерно на {54 рубля} ({3%}), до {1 890 рублей}. Этого хватит, чтобы поднять маржу с {18,5%} до {20%}.'
- results: [pan]
  question: Почему сковорода в убытке?
  answer: |-
    Слишком высокая себестоимость: {1 424 ₽} при цене {1 963 ₽}, это {73%} цены. После закупки остаётся {539 ₽}, а нужно заплатить:

    - комиссию и эквайринг — {407 ₽};
    - логистику — {161 ₽};
    - рекламу — {110 ₽};
    - налог — около {97 ₽};
    - хранение — {15 ₽}.

    Итог — **минус {251 ₽}** на каждой штуке. В ноль она выходит при цене {2 301 ₽}, то есть поднять нужно минимум на {338 ₽}.
- results: [pan]
  question: Если убрать рекламу, сковорода выйдет в плюс?
  answer: Нет. Убыток сократится с {251,45 ₽} до {141,38 ₽} на штуку, ведь реклама стоит только {110,07 ₽}. Нужно поднимать цену или искать закупку дешевле нынешних {1 424 ₽}.
- results: [best_unit]
  question: На чём я больше всего зарабатываю с одной продажи?
  answer: 'На стеллаже: **{2 609 ₽}** со штуки при цене {6 102 ₽}, маржа {42,8%}. Затем идут увлажнитель мини — {986 ₽} ({41,1%}) и увлажнитель на 3 л — {846 ₽} ({46,4%}).'
- results: [best_unit]
  question: Могу дать на стеллаж скидку 15%?
  answer: Да, запас большой. Цена снизится на {915 ₽}, до {5 187 ₽}, а точка безубыточности — {2 712 ₽}. В минус вы уйдёте только при скидке больше {55%}. Сейчас стеллаж приносит {2 609 ₽} со штуки.
- results: [best_unit]
  question: Сколько заработаю, если продам 50 мини-увлажнителей?
  answer: 'Около **{49 300 ₽}**: {50} × {985,62 ₽}. Выручка составит {120 000 ₽}, на закупку уйдёт {34 450 ₽}. Общие расходы магазина здесь не учтены.'
- results: [plan]
  question: Что сегодня делать?
  answer: |-
    Я подготовил пакет из {25} изменений. По моей оценке, он даст около **{+25 000 ₽} в месяц**. Пока ничего не отправлено.

    **В пакете:**
    - повышение цен на {12} товаров примерно на {5%};
    - {7} минус-фраз;
    - снижение {3} ставок и повышение одной;
    - снятие худи и футболки с рекламы.

    **Это можете сделать только вы:**
    1. Заказать или отгрузить {8} товаров, в первую очередь рюкзак для ноутбука.
    2. Проверить партию зонтов: покупатели жалуются на брак.
    3. Разобрать штрафы за две недели на {4 374 ₽}. Самый крупный — {2 819 ₽} за занижение габаритов.
- results: [plan]
  question: Какие ставки ты меняешь?
  answer: |-
    Ставки за тысячу показов:

    - сковорода 26 см: {330:₽} → {150 ₽} ({−55%});
    - пижама, поиск: {350:₽} → {269 ₽} ({−23%});
    - пижама, рекомендации: {210:₽} → {162 ₽} ({−23%});
    - термокружка 450 мл: {330:₽} → {429 ₽} ({+30%}).

    Изменения вступят в силу после вашего подтверждения.
- results: [plan]
  question: Что будет с ценой худи по плану?
  answer: Цена до скидки вырастет с {4 910 ₽} до {5 155 ₽}. С вашей скидкой получится {3 093 ₽} вместо {2 946 ₽}, то есть на {147 ₽} дороже.
- results: [plan]
  question: И сколько этот план даст за год?
  answer: 'Если эффект сохранится, около {300 тыс. ₽} — по {25 тыс. ₽} в месяц. Но это грубая оценка: спрос и сезон за год изменятся.'
- results: [purchase]
  question: Что заказать у фабрики в первую очередь и на какую сумму?
  answer: |-
    Крупнейшие позиции заказа:

    | Товар | Кол-во | Цена, ₽ | Сумма, ₽ |
    |---|---:|---:|---:|
    | Рюкзак для ноутбука | {276} | {836:₽} | {230 736:₽} |
    | Весы кухонные | {188} | {171:₽} | {32 148:₽} |
    | Стеллаж | {19} | {1 669:₽} | {31 711:₽} |
    | Контейнер для круп, терракота | {130} | {173:₽} | {22 490:₽} |
    | Светильник | {50} | {381:₽} | {19 050:₽} |
    | Итого | {663} | | {336 135:₽} |

    На рюкзаки приходится {69%} этой суммы.
- results: [purchase]
  question: 'Что выгоднее закупать: рюкзаки или весы?'
  answer: На вложенный рубль — весы. Партия за {32 148 ₽} принесёт около {68 тыс. ₽} прибыли, отдача {212%}. Рюкзаки дадут больше в сумме, примерно {199 тыс. ₽}, но вложить нужно {230 736 ₽}, и отдача выходит {86%}. Если денег хватает, берите и то и другое.
- results: [held]
  question: Сколько ВБ удержал за штрафы, хранение и прочее?
  answer: |-
    С 23 ноября по 1 января — **{58 224,56 ₽}**:

    - хранение — {22 338,20 ₽}
    - штрафы — {15 177,10 ₽} ({10 шт.})
    - удержания — {8 523 ₽}
    - платная приёмка — {7 752 ₽}
    - корректировки — {4 434,26 ₽}
- results: [held]
  question: Штрафы большие?
  answer: С 23 ноября было {10} штрафов на {15 177 ₽}, в среднем около {1 500 ₽} каждый. Это {26%} всех удержаний в этом списке; больше стоит только хранение — примерно {560 ₽} в день.
- results: [classes]
  question: Сделай ABC-анализ
  answer: |-
    По выкупам за 30 дней:

    - **A** — {20} товаров, {1 546 794 ₽} ({80,9%} выручки), {69,2%} запасов.
    - **B** — {11} товаров, {284 952 ₽} ({14,9%}), {20,1%} запасов.
    - **C** — {4} товара, {80 525 ₽} ({4,2%}), {8%} запасов.

    Ещё {1} товар не продавался совсем. Вместе с группой C он держит {10,7%} запасов — их и стоит сокращать.
- results: [classes]
  question: Правило 20/80 у меня работает?
  answer: 'Не совсем: {81%} выручки дают {20} товаров из {36}, то есть {56%} ассортимента. Продажи распределены довольно ровно, и это скорее плюс.'
- results: [brands]
  question: Какой бренд продаётся лучше?
  answer: '«Ладный дом»: за 18–31 декабря {444} заказа на {440 830 ₽}, это {49%} от общих {900 072 ₽}. У «Версты» {193 275 ₽} ({21%}), у «Тёплого севера» {162 804 ₽} ({18%}), у Lumika {103 163 ₽} ({11%}).'
- results: [brands]
  question: а средняя цена по брендам?
  answer: |-
    - Тёплый север — {1 661 ₽}
    - Верста — {1 534 ₽}
    - Lumika — {1 075 ₽}
    - Ладный дом — {993 ₽}

    В среднем по всем {764} заказанным штукам — {1 178 ₽}.
- results: [oz_money]
  question: Сколько Озон удержал за неделю 21–27 декабря?
  answer: |-
    Ozon удержал **{49 814 ₽}**: комиссия {36 957 ₽}, логистика {7 965 ₽}, реклама {2 649 ₽}, эквайринг {2 099 ₽} и хранение {145 ₽}.

    Продажи за вычетом возвратов — {150 240 ₽}, так что площадка забрала {33%}. Вам остаётся около {100,4 тыс. ₽} до себестоимости и налога.
- results: [oz_money]
  question: How much did returns cost me on Ozon that week?
  answer: Returns came to {9,790 RUB} for December 21–27, or {6.1%} of the {160,030 RUB} sold. That leaves net sales of {150,240 RUB}.
- results: [oz_status]
  question: Что с заказами на Озоне с 19 декабря?
  answer: Заказано {234 шт.} на {394 410 ₽}. Выкуплено {143} на {244 310 ₽}, ещё {78} на {131 540 ₽} в работе. Отменено {11}, возвращено {2}. Среди завершённых заказов выкуп составляет {91,7%}.
- results: [ym_weeks]
  question: Как идут продажи на Маркете?
  answer: Последняя неделя — лучшая из трёх. За 21–27 декабря продано {49 шт.} на {69 652 ₽}, это на {67%} больше по сумме, чем неделей раньше ({41 778 ₽}). Всего с 7 по 27 декабря — {125 шт.} на {156,5 тыс. ₽}, к выплате {123,7 тыс. ₽}.
- results: [ym_weeks, oz_money]
  question: Где комиссия ниже, на Озоне или на Яндексе?
  answer: |-
    На Яндекс Маркете, почти вдвое. За 21–27 декабря:

    | | Ozon | Яндекс Маркет |
    |---|---|---|
    | Продажи за вычетом возвратов | {150 240 ₽} | {69 652 ₽} |
    | Комиссия | {36 957 ₽} | {8 727 ₽} |
    | Доля комиссии | {24,6%} | {12,5%} |
    | Доля логистики | {5,3%} | {5,0%} |

    Разница в комиссии — около {12 процентных пунктов}, но учтите, что набор проданных товаров разный.
- results: [ym_movers]
  question: Что сильнее всего изменилось на Яндекс Маркете за 10 дней?
  answer: |-
    Выросли коврик для йоги ({11} → {19} заказов, {+12 640 ₽}) и зонт ({8} → {14}, {+8 940 ₽}). Упали термокружка с ситом ({14} → {4}, {−9 400 ₽}) и подушка 50х70 ({7} → {4}, {−4 320 ₽}).

    Начать стоит с термокружки: она потеряла {71%} заказов.
- results: [ym_regions]
  question: Из каких регионов заказывают на Маркете?
  answer: 'Разбить по регионам не получится: в данных Маркета регион не заполнен. Могу назвать только итог с 13 декабря по 1 января — {121 шт.} на {163 190 ₽}.'
- results: [digest]
  question: Вчерашняя реклама отбилась?
  answer: 'Похоже, нет: потратили {1 820 ₽}, а заказов с неё пришло на {3 480 ₽}, то есть ДРР около {52%}. День в целом всё равно прибыльный — {16 176,63 ₽}, маржа {27,7%}.'
- results: [pnl_month, ym_weeks]
  question: Яндекс Маркет вообще заметен на фоне ВБ?
  answer: Пока слабо. На Маркете с 7 по 27 декабря продано на {156 504 ₽}, это около {7 500 ₽} в день. На Wildberries в декабре выходило примерно {68 000 ₽} в день — в девять раз больше.
- results: [pnl_month]
  question: Хочу 700 тысяч прибыли в месяц. Сколько надо продавать?
  answer: При декабрьской марже {26,96%} нужно около **{2,6 млн ₽}** продаж в месяц — на {23%} больше, чем сейчас. В штуках это примерно {2 100} вместо {1 714}. В декабре до цели не хватило {130 448 ₽}.
- results: [oz_status]
  question: Много отмен на Озоне?
  answer: 'Немного: с 19 декабря отменено {11} штук из {234}, это {4,7%}. В деньгах — {14 150 ₽}.'
results:
  profit:
    call: 'recipe {"recipe": "profit", "params": {"since": "2026-12-07", "until": "2026-12-20"}}'
    text: |-
      Recipe profit ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-07 to 2026-12-20: 304,804.42 ₽**, margin 28.3%, ads 3% of sales. 855 units sold for 1,077,460 ₽; the payout is 720,593.49 ₽.
      Own expenses: 21,225.81 ₽. Profit before them: 326,030.23 ₽.
      3 products lose money, −4,788.15 ₽ in all. The worst is Сковорода 26 см, индиго (231921297): −3,371.43 ₽.
      Estimated taxes from 2026-12-07 to 2026-12-20 (simplified tax on income, 6%): tax 51,817.26 ₽.
      Reconciled: 4 reports from 2026-12-07 to 2026-12-20; the payout of 720,593.49 RUB matches mine to the kopeck.
      The owner also has: From sales to profit, ₽.
      The owner sees «The shop's profit», so do not copy it out:
      Table profit_items: 13 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: money, ads, storage 2026-12-07 to 2026-12-20; listings. Other days are not in this result.
      Left out here, there for sql: item
      title|roubles|share
      Реализация|1077460|100
      Комиссия|-220792.49|20.5
      Эквайринг|-12954.33|1.2
      Логистика|-84248.45|7.8
      Хранение|-6807.95|0.6
      Приёмка|-2745.5|0.3
      Штрафы|-5407.72|0.5
      Прочие удержания|-4213.07|0.4
      Реклама|-32498|3
      Себестоимость|-329945|30.6
      Налог|-51817.26|4.8
      Свои расходы|-21225.81|2
      Чистая прибыль|304804.42|28.3
      The owner sees «Profit by product, ₽», so do not copy it out:
      Table profit_products: 37 rows; columns nmId, sku, title, units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, profit, margin, flag, for_pay, tax_base
      Fields. sku: null in the last row, which is no product but the shop-wide costs. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      Rows are not listed here: use sql on it.
      Table profit_shop: 1 row; columns units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, contributions, profit, payout, uncosted, tax_base, loan_repaid, advanced, review_points, early_fee
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. loan_repaid: a loan's principal, taken from the payout but not a cost.
      Other tables for sql (rows):
      profit_total (1): units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, acceptance, fines, other, …
      profit_rows (37): key, title, listing, units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, …
      profit_reports (4): report, first_day, last_day, currency, stated_total, our_total, remainder, payout_day, payout_estimated, paid
      report_checks (4): reportId, report, first_day, last_day, currency, wb_total, payout, remainder
  pnl_month:
    call: 'recipe {"recipe": "pnl", "params": {"since": "2026-11-01", "until": "2026-12-31", "by": "month"}}'
    text: |-
      Recipe pnl ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-11-01 to 2026-12-31: 1,184,224.79 ₽**, margin 27.4%, ads 3.2% of sales. 3,502 units sold for 4,328,133 ₽; the payout is 2,873,962.03 ₽.
      Own expenses: 94,000 ₽. Profit before them: 1,278,224.79 ₽.
      5 products lose money, −27,099.22 ₽ in all. The worst is Сковорода 26 см, индиго (231921297): −14,506.99 ₽.
      Estimated taxes from 2026-11-01 to 2026-12-31 (simplified tax on income, 6%): tax 209,161.24 ₽.
      Reconciled: 26 reports from 2026-10-26 to 2026-12-31; the payout of 3,128,070.27 RUB matches mine to the kopeck.
      The owner also has: Profit and loss 01.11.2026–31.12.2026.
      The owner sees «Total», so do not copy it out:
      Table pnl_total: 32 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: money, ads, storage 2026-11-01 to 2026-12-31; listings. Other days are not in this result.
      From books.money (отчёты о реализации): 2026-11-01 to 2026-12-31, as of 2027-01-02 19:12; provisional for 2026-12-28 to 2026-12-31
      Fields. value: costs are positive; null is unknown.
      Left out here, there for sql: figure
      title|value
      Чистая прибыль|1184224.79
      К выплате|2873962.03
      Маржа, %|27.36
      Реализация|4328133
      Комиссия|885505.99
      Эквайринг|52213.65
      Логистика|345709.24
      Хранение|32520.43
      Приёмка|11305
      Штрафы|21714.21
      Прочие удержания|27053.58
      Реклама|140155
      Компенсации|5098.13
      Себестоимость|1329668
      НДС|0
      Налог|209161.24
      Взносы ИП|0
      Свои расходы|94000
      Продано, шт.|3502
      Возвраты|120432.5
      Скидка маркетплейса|847210.51
      Продажи|3480922.49
      Прибыль до своих расходов|1278224.79
      Возвращено, шт.|102
      ROI, %|89.06
      ДРР, %|3.24
      Заказы|4929395
      ДРР по заказам, %|2.84
      % выкупа|87.19
      Оборачиваемость, дн.|41.3
      Капитализация|741743
      GMROI, %|188.41
      The owner sees «Profit and loss, ₽», so do not copy it out:
      Table pnl_rows: 2 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: money, ads, storage 2026-11-01 to 2026-12-31; listings. Other days are not in this result.
      From books.money (отчёты о реализации): 2026-11-01 to 2026-12-31, as of 2027-01-02 19:12; provisional for 2026-12-28 to 2026-12-31
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. returns: at the seller's price; already out of sales. marketplace_discount: sales less what buyers paid; not the seller's cost. buyers_paid: what buyers paid, less returns. commission: nominal, on the seller's price. acquiring: taking payments. logistics: delivery to and from buyers. storage: a product's is from the storage report. acceptance: paid acceptance of supplies. fines: the marketplace's fines. other: loyalty, corrections, services, loan interest, early-payout fees, spent advances. ads: from the sales and from a prepaid account; a product's is from campaign statistics. compensation: for lost or damaged goods. cost: of the units sold, less returned; null if unknown. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit_before_expenses: net profit plus own expenses. own_expenses: rent, wages and the like, as the owner entered them. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. returned: after a sale. margin: profit, % of sales. roi: profit, % of cost. drr: ads, % of sales. order_sum: at the seller's price. drr_orders: ads, % of orders. buyout: units kept, % of kept, refused and returned, among these days' closed orders. turnover: closing stock over units a day in stock. capital: at the end: in warehouses and on the way to and from buyers. gmroi: profit, % of mean daily stock at cost.
      month|units|sales|returns|marketplace_discount|buyers_paid|commission|acquiring|logistics|storage|acceptance|fines|other|ads|compensation|cost|vat|tax|contributions|profit_before_expenses|own_expenses|profit|payout|returned|margin|roi|drr|order_sum|drr_orders|buyout|turnover|capital|gmroi
      2026-11-01|1788|2215464.5|44158|432862.5|1782602|453857.54|26738.92|173374.45|14822.77|5159.5|10194.37|12533.75|72601|2378.11|679789|0|107098.81|0|661672.5|47000|614672.5|1476651.31|36|27.74|90.42|3.28|2564119.5|2.83|87.2|29.3|639005|98.56
      2026-12-01|1714|2112668.5|76274.5|414348.01|1698320.49|431648.45|25474.73|172334.79|17697.66|6145.5|11519.84|14519.83|67554|2720.02|649879|0|102062.43|0|616552.29|47000|569552.29|1397310.72|66|26.96|87.64|3.2|2365275.5|2.86|87.18|41.9|741743|89.95
  profit_change:
    call: 'recipe {"recipe": "profit_change"}'
    text: |-
      Recipe profit_change ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-21 to 2026-12-27: 92,636.57 ₽, −62,248 ₽** on 154,884.57 ₽ from 2026-12-14 to 2026-12-20.
      It is made of: volume −60,431.94 ₽; other charges −7,574.54 ₽; taxes and contributions +7,573 ₽; returns −5,593.25 ₽; ads +2,667 ₽; compensation +2,123.81 ₽; storage −1,140.98 ₽; fines −776.36 ₽; acceptance +561 ₽; logistics +436.41 ₽; marketplace discount (through taxes) −73.77 ₽; commission and acquiring −18.39 ₽; own expenses +0.01 ₽.
      The largest changes:
      - Рюкзак для ноутбука, лаванда (BPK-102-лаванда): −21,593.94 ₽
      - Весы с чашей, айвори (SCL-102-айвори): −18,953.96 ₽
      - Зонт автомат, айвори (UMB-101-айвори): −8,181.21 ₽
      - Стеллаж на 5 полок, индиго (RCK-101-индиго): +4,133.93 ₽
      - Чайник заварочный 1 л, мокко (TEA-101-мокко): +3,315.31 ₽
      Estimated taxes from 2026-12-21 to 2026-12-27 (simplified tax on income, 6%): tax 18,953.37 ₽.
      The owner also has: Why the profit changed.
      The owner sees «Why the profit changed», so do not copy it out:
      Table profit_causes: 15 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: money, ads, storage 2026-12-14 to 2026-12-27; listings. Other days are not in this result.
      Fields. roubles: plus raised the profit.
      Left out here, there for sql: cause
      title|roubles
      Объём продаж|-60431.94
      Возвраты|-5593.25
      Цена|0
      Скидка маркетплейса (через налоги)|-73.77
      Комиссия и эквайринг|-18.39
      Логистика|436.41
      Себестоимость|0
      Реклама|2667
      Хранение|-1140.98
      Приёмка|561
      Штрафы|-776.36
      Прочие удержания|-7574.54
      Компенсации|2123.81
      Свои расходы|0.01
      Налоги и взносы|7573
      The owner sees «By product, ₽», so do not copy it out:
      Table profit_changes: 37 rows; columns sku, title, before, after, change, volume, returns, price, marketplace_discount, commission, logistics, cost, ads, storage, acceptance, fines, other, compensation, own_expenses, taxes
      Rows are not listed here: use sql on it.
  sales_week:
    call: 'recipe {"recipe": "sales_change", "params": {"days": 7}}'
    text: |-
      Recipe sales_change ran.
      Its conclusions, which the owner has NOT seen:
      **Orders fell by 3.9%:** 435,694 ₽ in 2026-12-26 to 2027-01-01 against 453,502 ₽ in the 7 days before. The change is −17,808 ₽; in units, 382 → 367.
      **Out of stock: −28,938 ₽.** Рюкзак для ноутбука, лаванда (BPK-102-лаванда, 232042064) was out for 7 days of 7. Units in stock now: 0.
      The other products (34) together account for +11,130 ₽. Each sum above is a product's whole change, named for its main cause.
      The same change by cause, for all products together:
      - Stock-outs: −28,938 ₽
      - Conversion: +8,266 ₽
      - Unpaid traffic: +2,132 ₽
      - Price: +439 ₽
      - Ads: +293 ₽
      The owner also has: What the change is made of, ₽; Orders by day, ₽.
      The owner sees «The change in orders by product, ₽», so do not copy it out:
      Table sales_change: 35 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: reviews, ads 2026-12-19 to 2027-01-01; campaigns, listings; orders, stocks 2026-12-05 to 2027-01-02; prices 2027-01-02. Other days are not in this result.
      From /api/analytics/v3/sales-funnel/products: from 2026-12-26 to 2027-01-01
      Fields. sum0: orders in the earlier period. sum1: orders in the later period. change: roubles, sum1 - sum0; the parts stock, ads, traffic, conversion and price add up to it. sku: the seller's own product code, the same in every cabinet.
      Same in every row: connection = cc01a6788d3240d5a80a57fcb4327e8c
      Always empty: advertId, campaign, state, last_shown
      Left out here, there for sql: nmId, orders0, orders1, visits0, visits1, in_stock, ad_visits0, ad_visits1, days_out0, days_out1, price0, price1, rate0, rate1, bad0, bad1, defects, quote, main_part
      listing|title|sum0|sum1|change|price|stock|conversion|ads|traffic|sku|cause
      232042064|Рюкзак для ноутбука, лаванда|28938|0|-28938|0|-28938|0|0|0|BPK-102-лаванда|stock
      232064343|Зонт автомат, айвори|34720|23870|-10850|0|0|-10675|0|-175|UMB-101-айвори|
      231952515|Стеллаж на 5 полок, индиго|24408|30510|6102|0|0|4932|0|1170|RCK-101-индиго|
      231978188|Рюкзак городской, олива|6780|11300|4520|0|0|4520|0|0|BPK-101-олива|
      231969104|Пижама с брюками, пудра|27540|31212|3672|0|0|3940|-107|-161|PJM-101-пудра|
      231910671|Плед велсофт 150х200, олива|7948|11126|3178|-1|0|3356|0|-177|PLD-101-олива|
      231893640|Коврик для йоги 6 мм, хаки|18720|15600|-3120|0|0|-2272|0|-848|MAT-101-хаки|
      231905052|Худи с начёсом, пудра|26514|29460|2946|0|0|1752|358|836|HUD-101-пудра|
      232052027|Увлажнитель мини, мокко|12000|9600|-2400|0|0|-2997|0|597|HUM-102-мокко|
      232006539|Сковорода гриль, мокко|13455|15698|2243|0|0|2243|0|0|PAN-103-мокко|
      231955708|Сковорода блинная, бордо|7904|9880|1976|0|0|2245|0|-269|PAN-102-бордо|
      231921297|Сковорода 26 см, индиго|13741|15704|1963|0|0|1924|39|0|PAN-101-индиго|
      231900629|Коврик складной, индиго|5811|7748|1937|0|0|1975|0|-38|MAT-102-индиго|
      231930833|Органайзер для белья, бордо|5792|7722|1930|-1|0|1950|0|-19|ORG-101-бордо|
      231946071|Увлажнитель воздуха 3 л, бордо|7290|5468|-1822|1|0|-2194|0|371|HUM-101-бордо|
      232010621|Коврик с разметкой, бордо|7136|8920|1784|0|0|1469|0|315|MAT-103-бордо|
      231938375|Светильник настольный, бордо|9231|7692|-1539|0|0|-1538|0|-1|LMP-101-бордо|
      232055822|Пижама с шортами, айвори|8910|7425|-1485|0|0|-2002|0|517|PJM-102-айвори|
      231986005|Органайзер для обуви, терракота|6960|5544|-1416|440|0|-1492|0|-364|ORG-103-терракота|
      231927352|Контейнер для обеда, олива|6336|7488|1152|0|0|1178|0|-26|BOX-102-олива|
      232050789|Весы с чашей, айвори|17550|18525|975|0|0|1144|0|-169|SCL-102-айвори|
      231910399|Полотенце махровое 70х140, мята|5580|6510|930|0|0|980|0|-50|TWL-101-мята|
      231998526|Футболка базовая, олива|10098|11016|918|0|0|499|70|349|TSH-102-олива|
      232034443|Контейнер для круп, пудра|27588|26862|-726|0|0|-581|0|-145|BOX-104-пудра|
      231937180|Полотенце вафельное, графит|6600|6000|-600|0|0|-927|0|327|TWL-102-графит|
      231976982|Контейнер вакуумный, лаванда|7128|6534|-594|0|0|-318|0|-276|BOX-103-лаванда|
      231914002|Контейнер для круп, терракота|19040|18496|-544|0|0|-1387|0|843|BOX-101-терракота|
      231914791|Чайник заварочный 1 л, мокко|7140|7140|0|0|0|-50|0|50|TEA-101-мокко|
      231962581|Органайзер подвесной, мокко|5858|5858|0|0|0|-271|0|271|ORG-102-мокко|
      231987435|Футболка оверсайз, терракота|5580|5580|0|0|0|-232|0|232|TSH-101-терракота|
      231994635|Весы кухонные до 5 кг, пудра|13770|13770|0|0|0|669|0|-669|SCL-101-пудра|
      232017056|Термокружка 450 мл, айвори|12480|12480|0|0|0|45|-22|-23|TMK-101-айвори|
      232021942|Коврик для йоги 6 мм, мокко|6300|6300|0|0|0|0|0|0|MAT-104-мокко|
      232029630|Термокружка для авто, мята|9072|9072|0|0|0|336|0|-336|TMK-102-мята|
      232044626|Подушка с эффектом памяти, графит|19584|19584|0|0|0|45|-45|0|PLW-101-графит|
      Table stock_days: 38 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      funnel (36): product, statistic, connection
      sales_periods (35): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1
      product_titles (38): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      stock_days_before (38): connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, …
      ad_days (98): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      sales_parts (35), sales_causes (1): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, …
      sales_factors (5): part, roubles
  supply:
    call: 'recipe {"recipe": "supply_plan", "params": {"cover": 21, "lead": 5}}'
    text: |-
      Recipe supply_plan ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run1.
      Its conclusions, which the owner has NOT seen:
      **Send 244 units** of 10 products to last 21 days after a supply that arrives in 5 days. Sizes already out: 1; running out before it arrives: 4.
      The most urgent:
      - Рюкзак для ноутбука, лаванда (232042064): 0 left for 0 days, with 5.7 ordered a day; send 109
      - Весы кухонные до 5 кг, пудра (231994635): 8 left for 3 days, with 2.6 ordered a day; send 54
      - Термокружка для авто, мята (232029630): 4 left for 3 days, with 1.2 ordered a day; send 23
      - Светильник настольный, бордо (231938375): 3 left for 4 days, with 0.8 ordered a day; send 14
      Held back, as sold at a loss: Сковорода 26 см, индиго (231921297), Сковорода блинная, бордо (231955708), Футболка базовая, олива (231998526).
      The split by warehouse is an estimate. It follows where orders were shipped from, and days out of stock are known only for all warehouses together. A warehouse that lacked the goods gets less than it could sell.
      The owner also has: The supply by warehouse, units.
      The owner sees «The supply plan», so do not copy it out:
      Table supply_plan: 29 rows; columns cabinet, marketplace, warehouse, connection, listing, barcode, title, size, there, days_left, share, to_send, nmId, chrtId
      Fields. there: units now at this warehouse; null if the marketplace does not say. days_left: stock / used_a_day; null with no orders. share: % of the size's orders that left from this warehouse.
      Rows are not listed here: use sql on it.
      The owner sees «Days of stock left», so do not copy it out:
      Table supply_plan_2: 49 rows; columns connection, listing, barcode, size_id, size, orders, stock, own_stock, title, selling_price, price, status, hold_back, has_defects, product_pace, coming, days_out, bought_share, orders_a_day, nmId, chrtId, used_a_day, days_left, lacking, to_send, bought
      Fields. stock: all units on sale, with own_stock in it. own_stock: the part of stock at the seller's own warehouses. hold_back: defective or sold at a loss, so none is sent. has_defects: 3 or more, and 15% of its reviews. product_pace: books.pace's, for all sizes together. coming: units in supplies already created. used_a_day: orders_a_day * bought_share. days_left: stock / used_a_day; null with no orders.
      Rows are not listed here: use sql on it.
      Table stock_days: 38 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Table stock_sizes: 49 rows; columns connection, listing, barcode, size_id, size, orders, stock, own_stock, title, selling_price, price, status, hold_back, has_defects, product_pace, coming, days_out, bought_share, orders_a_day, nmId, chrtId, used_a_day, days_left, lacking, to_send
      Fields. stock: all units on sale, with own_stock in it. own_stock: the part of stock at the seller's own warehouses. hold_back: defective or sold at a loss, so none is sent. has_defects: 3 or more, and 15% of its reviews. product_pace: books.pace's, for all sizes together. coming: units in supplies already created. orders_a_day: of this size, on its days in stock. used_a_day: orders_a_day * bought_share. days_left: stock / used_a_day; null with no orders.
      Other tables for sql (rows):
      product_titles (38): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      open_supplies (0): phone, supplyID, preorderID, createDate, supplyDate, factDate, updatedDate, statusID, boxTypeID, isBoxOnPallet, connection
      supply_goods (0): barcode, vendorCode, nmID, needKiz, tnved, techSize, color, supplierBoxAmount, quantity, readyForSaleQuantity, acceptedQuantity, unloadingQuantity, …
  ads:
    call: 'recipe {"recipe": "ads", "params": {"days": 21}}'
    text: |-
      Recipe ads ran.
      Its conclusions, which the owner has NOT seen:
      **Ads cost 42,969 ₽ from 2026-12-12 to 2027-01-01** and brought orders of 158,355 ₽: spend is 27.1% of revenue. Profit on those orders, after the ads: −4,149 ₽.
      Active campaigns that lose money as a whole: Поиск: Худи с начёсом, пудра (24133045), Единая: Сковорода 26 см, индиго (22072046).
      Products inside campaigns whose ads cost too much (the worst five at most):
      - Худи с начёсом, пудра (231905052): 17,252 ₽ spent, 146.4% of this product's revenue against a limit of 26.1%; its campaign Поиск: Худи с начёсом, пудра (24133045) as a whole: 69.8%
      - Футболка базовая, олива (231998526): 7,961 ₽ spent, 72.3% of this product's revenue against a limit of 20.9%; its campaign Единая: Сковорода 26 см, индиго (22072046) as a whole: 31.1%
      It is worth lowering 3 bids.
      It is worth adding 7 minus-phrases: those searches took 6,169 ₽ with no order. Existing minus-phrases stay.
      These lose money even without ads, so the bid is not the cause: Сковорода 26 см, индиго (231921297). Their ads took 2,262 ₽. Raise the price or stop the ads.
      These ads are better stopped:
      - it is running out and will sell without them: Сковорода 26 см, индиго (231921297), Футболка базовая, олива (231998526), Худи с начёсом, пудра (231905052)
      This is only a report. For a pack of these changes, ask for one or run the recipe with `propose`.
      The owner also has: The largest campaigns: spend and profit before ads, ₽.
      The owner sees «Ads by campaign», so do not copy it out:
      Table ad_campaigns: 4 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: campaigns, listings; ads 2026-11-30 to 2027-01-01. Other days are not in this result.
      Same in every row: connection = cc01a6788d3240d5a80a57fcb4327e8c
      campaign_id|campaign|status|spend|revenue|clicks|drr|profit|campaign_named|advertId
      24133045|Поиск: Худи с начёсом, пудра|active|19618|28104|630|69.8|-13616|Поиск: Худи с начёсом, пудра (24133045)|24133045
      22072046|Единая: Сковорода 26 см, индиго|active|10919|35157|957|31.1|-6362|Единая: Сковорода 26 см, индиго (22072046)|22072046
      25756834|Поиск: Контейнер для круп, пудра|active|8442|54144|1112|15.6|3780|Поиск: Контейнер для круп, пудра (25756834)|25756834
      26019377|Поиск: Весы с чашей, айвори|paused|3990|40950|963|9.7|12049|Поиск: Весы с чашей, айвори (26019377)|26019377
      The owner sees «Ads by product», so do not copy it out:
      Table ad_products: 8 rows; columns connection, campaign_id, campaign, status, listing, title, clicks, orders, spend, revenue, drr, earned_share, drr_limit, profit, verdict, cannot_pay, named, campaign_named, advertId, nmId
      Fields. revenue: roubles of orders from the ads, bought or not. drr: % spend / revenue; null with no orders. drr_limit: %: the lower of break-even and max_drr. profit: roubles from these orders after the ads.
      Rows are not listed here: use sql on it.
      The owner sees «Search clusters of active campaigns», so do not copy it out:
      Table ad_clusters: 35 rows; columns connection, advertId, campaign, nmId, title, phrase, clicks, orders, spend, drr, profit, excluded, to_exclude
      Rows are not listed here: use sql on it.
      Table unit_economics: 36 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table ad_bids: 3 rows; columns connection, advertId, nmId, named, placement, bid, lowest, waits, new_bid
      Fields. bid, lowest, new_bid: kopecks.
      Other tables for sql (rows):
      ad_sums (8): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId
      campaigns (6): bid_type, currency, id, nm_settings, settings, restrictions, status, timestamps, connection
      ad_running (7): connection, advertId, nmId, bid_type, payment_type, placements, bids_kopecks
      ad_items (1): connection, items
      minus_phrases (7): advert_id, nm_id, norm_queries, connection
      cluster_stats (7): advert_id, nm_id, stats, connection
      ad_phrases (35): connection, advertId, nmId, phrase, clicks, orders, spend, excluded
      ad_facts (8): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId, title, status, has_defects, …
      ad_verdicts (8): connection, campaign_id, listing, verdict, cannot_pay, earned_share, limit_share, junk
      lowest_bids (2): bids, nm_id, connection, advertId, payment_type
  cash:
    call: 'recipe {"recipe": "cash", "params": {"cash": 155000}}'
    text: |-
      Recipe cash ran.
      Its conclusions, which the owner has NOT seen:
      **The cash should last until 2027-02-26.** It is 155,000 ₽ now, lowest on 2027-01-02 at 153,131.71 ₽, and 2,472,847.42 ₽ at the end.
      Wildberries owes 1,136,803.38 ₽ on its reports; the next payout is expected on 2027-01-04.
      Payout days, payouts for days with no report yet, and taxes are estimates from the last four weeks. Purchases and own expenses are only those that you entered.
      The owner also has: Cash calendar.
      The owner sees «Cash calendar», so do not copy it out:
      Table cash_flows: 20 rows, all below.
      From the books, whole, as of 2027-01-02 19:12: money 2026-11-07 to 2027-01-01. Other days are not in this result.
      From books.money (отчёты о реализации): 2026-11-07 to 2027-01-01, as of 2027-01-02 19:12; provisional for 2026-12-28 to 2027-01-01
      Fields. amount: plus comes in.
      Left out here, there for sql: kind
      day|title|amount|balance|first_day|last_day|estimate
      2027-01-02|Реклама со счёта: Wildberries|-1868.29|153131.71|2027-01-02|2027-01-03|оценка
      2027-01-04|Выплата: Wildberries|353827.41|506959.12|2026-12-07|2026-12-13|день — оценка
      2027-01-04|Реклама со счёта: Wildberries|-6539|500420.12|2027-01-04|2027-01-10|оценка
      2027-01-10|Свой расход: Зарплата упаковщика|-47000|453420.12|||
      2027-01-11|Выплата: Wildberries|366766.08|820186.2|2026-12-14|2026-12-20|день — оценка
      2027-01-11|Реклама со счёта: Wildberries|-6539|813647.2|2027-01-11|2027-01-17|оценка
      2027-01-18|Выплата: Wildberries|248231.84|1061879.04|2026-12-21|2026-12-27|день — оценка
      2027-01-18|Реклама со счёта: Wildberries|-6539|1055340.04|2027-01-18|2027-01-24|оценка
      2027-01-25|Выплата: Wildberries|167978.05|1223318.09|2026-12-28|2027-01-01|день — оценка
      2027-01-25|Выплата: Wildberries|88490.4|1311808.49|2027-01-02|2027-01-03|оценка
      2027-01-25|Реклама со счёта: Wildberries|-6539|1305269.49|2027-01-25|2027-01-31|оценка
      2027-02-01|Выплата: Wildberries|309716.41|1614985.9|2027-01-04|2027-01-10|оценка
      2027-02-01|Реклама со счёта: Wildberries|-6539|1608446.9|2027-02-01|2027-02-07|оценка
      2027-02-08|Выплата: Wildberries|309716.41|1918163.31|2027-01-11|2027-01-17|оценка
      2027-02-08|Реклама со счёта: Wildberries|-6539|1911624.31|2027-02-08|2027-02-14|оценка
      2027-02-10|Свой расход: Зарплата упаковщика|-47000|1864624.31|||
      2027-02-15|Выплата: Wildberries|309716.41|2174340.72|2027-01-18|2027-01-24|оценка
      2027-02-15|Реклама со счёта: Wildberries|-6539|2167801.72|2027-02-15|2027-02-21|оценка
      2027-02-22|Выплата: Wildberries|309716.41|2477518.13|2027-01-25|2027-01-31|оценка
      2027-02-22|Реклама со счёта: Wildberries|-4670.71|2472847.42|2027-02-22|2027-02-26|оценка
      The owner sees «What marketplaces owe», so do not copy it out:
      Table cash_owed: 16 rows, all below.
      From the books, whole, as of 2027-01-02 19:12: money 2026-11-07 to 2027-01-01. Other days are not in this result.
      From books.money (отчёты о реализации): 2026-11-07 to 2027-01-01, as of 2027-01-02 19:12; provisional for 2026-12-28 to 2027-01-01
      Same in every row: marketplace = Wildberries | currency = RUB | estimate = день — оценка
      report|amount|payout_day|first_day|last_day
      307399571|332846.69|2027-01-04|2026-12-07|2026-12-13
      307399572|20980.72|2027-01-04|2026-12-07|2026-12-13
      307399641|337240.92|2027-01-11|2026-12-14|2026-12-20
      307399642|29525.16|2027-01-11|2026-12-14|2026-12-20
      307399711|230420.59|2027-01-18|2026-12-21|2026-12-27
      307399712|17811.25|2027-01-18|2026-12-21|2026-12-27
      409455520007399782|35108.57|2027-01-25|2026-12-28|2026-12-28
      409455520007399783|1076.51|2027-01-25|2026-12-28|2026-12-28
      409455520007399792|30910.98|2027-01-25|2026-12-29|2026-12-29
      409455520007399793|3857.45|2027-01-25|2026-12-29|2026-12-29
      409455520007399802|26057.21|2027-01-25|2026-12-30|2026-12-30
      409455520007399803|1150.82|2027-01-25|2026-12-30|2026-12-30
      409455520007399812|29605.05|2027-01-25|2026-12-31|2026-12-31
      409455520007399813|1121.08|2027-01-25|2026-12-31|2026-12-31
      409455520007399822|37387|2027-01-25|2027-01-01|2027-01-01
      409455520007399823|1703.38|2027-01-25|2027-01-01|2027-01-01
  dead:
    call: 'recipe {"recipe": "dead_stock", "params": {"days": 45, "slow_days": 120}}'
    text: |-
      Recipe dead_stock ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run2.
      Its conclusions, which the owner has NOT seen:
      Not moving, by the orders of 45 days:
      - **no orders**: 1 product, 148 units. At selling prices 66,600 ₽, at cost, in roubles: 21,608; storage a month 1,052 ₽
      The most money lies here:
      - Органайзер для белья, олива (232042017): 148 units, no orders
      The owner sees «Dead stock», so do not copy it out:
      Table dead_stock: 1 row, all below.
      From the books, whole, as of 2027-01-02 19:11: storage 2026-12-26 to 2027-01-01; listings; orders, stocks 2026-11-18 to 2027-01-02; prices 2027-01-02. Other days are not in this result.
      Fields. stock: units on sale today, in all warehouses. pace: books.pace's, which is of today whatever the period. frozen: roubles at cost. stock_sum: roubles at selling prices. storage: roubles a month at last week's rate; 0 where none was charged, as at the seller's own warehouse.
      Always empty: days_left
      connection|listing|title|state|stock|orders|pace|frozen|stock_sum|storage|nmId
      cc01a6788d3240d5a80a57fcb4327e8c|232042017|Органайзер для белья, олива|dead|148|0|0|21608|66600|1052|232042017
      Table stock_days: 38 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (38): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
  digest:
    call: 'recipe {"recipe": "morning_digest"}'
    text: |-
      Recipe morning_digest ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier ad_days is now ad_days_run4.
      Its conclusions, which the owner has NOT seen:
      **Digest for 2027-01-01**
      Orders: **44 for 56,772 ₽**. On the same day a week ago, 46 for 50,357 ₽.
      Sales: **54 for 59,688 ₽**, with 2 returned. The sums may still be revised.
      Ads: **1,820 ₽** spent, bringing orders of 3,480 ₽. Ad share of all orders: **3.2%**.
      Profit by the day's report: **16,176.63 ₽** on sales of 58,457.50 ₽.
      Needs attention:
      - Wildberries orders waiting to be packed: 21
      - Unanswered reviews: 91
      - New one-star reviews: 3
      - Products running out: 6
      - Products whose orders fell sharply: 1
      - Campaigns overspending: 1
      The owner sees «Running out», so do not copy it out:
      Table running_out: 6 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: listings; orders, stocks 2026-12-05 to 2027-01-02. Other days are not in this result.
      Fields. stock: units on sale, in all warehouses. pace: units ordered on a day in stock, as of now.
      Same in every row: connection = cc01a6788d3240d5a80a57fcb4327e8c
      listing|product|stock|a_day|days|pace|nmId
      232042064|Рюкзак для ноутбука, лаванда|0|5.7|0|5.666|232042064
      231994635|Весы кухонные до 5 кг, пудра|8|2.6|3|2.63|231994635
      232029630|Термокружка для авто, мята|4|1.2|3|1.23|232029630
      231921297|Сковорода 26 см, индиго|4|1.1|3|1.079|231921297
      231938375|Светильник настольный, бордо|3|0.8|3|0.82|231938375
      231998526|Футболка базовая, олива|9|1.7|5|1.721|231998526
      Table alert_products: 35 rows; columns connection, listing, product, stock, nmId, orders, orders_before, ordered, ordered_before
      Fields. stock: units on sale, in all warehouses.
      Table shop_falling: 0 rows; columns whole, latest, earlier, down
      Table falling: 1 row; columns listing, product, orders, orders_before, stock, connection, nmId
      Fields. stock: units on sale, in all warehouses.
      Table digest_day: 1 row; columns orders, orders_before, ordered, ordered_before, sold, returned, revenue
      Other tables for sql (rows):
      digest_assembly (21): address, ddate, sellerDate, salePrice, requiredMeta, optionalMeta, deliveryType, comment, scanPrice, orderUid, article, colorCode, …
      product_titles (38): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      ad_days (21): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      alert_ads (3): advertId, days
      overspending (1): campaign, name, spent, ordered, connection, advertId
      one_star (6): id, written, listing, product, nmId, whole, words, connection
  reviews:
    call: 'recipe {"recipe": "all_reviews"}'
    text: |-
      Recipe all_reviews ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier product_titles is now product_titles_run5.
      Its conclusions, which the owner has NOT seen:
      402 reviews since 2026-10-27, rated 4.22 on average. With 1 to 3 stars: 83 (20.6%). Waiting for a reply: 93.
      The owner sees «Ratings by product», so do not copy it out:
      Table ratings: 35 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: reviews 2017-01-05 to 2027-01-02; listings. Other days are not in this result.
      Same in every row: connection = cc01a6788d3240d5a80a57fcb4327e8c
      Left out here, there for sql: nmId
      listing|product|reviews|rating|bad|waiting
      232064343|Зонт автомат, айвори|60|3.53|25|19
      232050789|Весы с чашей, айвори|47|4.34|8|4
      231914002|Контейнер для круп, терракота|29|4.28|6|5
      231905052|Худи с начёсом, пудра|14|4|5|6
      232042064|Рюкзак для ноутбука, лаванда|29|4.52|3|1
      232034443|Контейнер для круп, пудра|28|4.43|3|5
      231969104|Пижама с брюками, пудра|12|4.08|3|5
      231937180|Полотенце вафельное, графит|10|3.9|3|4
      231938375|Светильник настольный, бордо|8|3.88|3|1
      231994635|Весы кухонные до 5 кг, пудра|14|4.64|2|4
      231927352|Контейнер для обеда, олива|10|4.5|2|3
      232052027|Увлажнитель мини, мокко|8|3.88|2|2
      231893640|Коврик для йоги 6 мм, хаки|7|4.29|2|1
      231900629|Коврик складной, индиго|5|4.2|2|0
      231962581|Органайзер подвесной, мокко|5|4.2|2|0
      231955708|Сковорода блинная, бордо|3|3.67|2|0
      232044626|Подушка с эффектом памяти, графит|12|4.33|1|4
      231976982|Контейнер вакуумный, лаванда|8|4.38|1|2
      231986005|Органайзер для обуви, терракота|8|4.38|1|3
      232029630|Термокружка для авто, мята|8|4.5|1|3
      231921297|Сковорода 26 см, индиго|7|4.29|1|1
      231998526|Футболка базовая, олива|6|3.83|1|3
      231930833|Органайзер для белья, бордо|5|3.6|1|2
      231952515|Стеллаж на 5 полок, индиго|3|4.33|1|1
      231978188|Рюкзак городской, олива|3|3.67|1|2
      231987435|Футболка оверсайз, терракота|3|3.67|1|0
      232017056|Термокружка 450 мл, айвори|14|4.93|0|4
      231914791|Чайник заварочный 1 л, мокко|6|4.83|0|0
      232006539|Сковорода гриль, мокко|6|4.67|0|2
      232021942|Коврик для йоги 6 мм, мокко|6|4.83|0|1
      232055822|Пижама с шортами, айвори|6|4.5|0|2
      231910399|Полотенце махровое 70х140, мята|5|4.6|0|2
      231910671|Плед велсофт 150х200, олива|3|4.67|0|1
      232010621|Коврик с разметкой, бордо|3|5|0|0
      231946071|Увлажнитель воздуха 3 л, бордо|1|5|0|0
      The owner sees «All reviews», so do not copy it out:
      Table reviews: 402 rows; columns id, createdDate, connection, listing, product, stars, text, pros, cons, answer, waiting, nmId
      Fields. stars: 1 to 5. answer: the shop's reply. waiting: needs a reply. timestamps: Moscow time.
      Rows are not listed here: use sql on it.
      Table product_titles: 38 rows; columns connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      Fields. sku: the seller's own product code, the same in every cabinet. status: active, blocked or archived.
  price_up:
    call: 'recipe {"recipe": "reprice", "params": {"min_margin": 20, "propose": false}}'
    text: |-
      Recipe reprice ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier unit_economics is now unit_economics_run7.
      Its conclusions, which the owner has NOT seen:
      I suggest these prices (margin floor 20%, after ads, storage and taxes):
      - under the margin floor: 6 products, +16.1% on average
      4 products stay under the floor even after a rise of 20%: Сковорода 26 см, индиго (231921297), Сковорода блинная, бордо (231955708), Футболка базовая, олива (231998526), Худи с начёсом, пудра (231905052).
      Left alone:
      - under the floor, but it hardly sells, so a rise would not help: Органайзер для белья, олива (232042017)
      Raising a price may take the product out of a promotion that it is in.
      The owner sees «New prices», so do not copy it out:
      Table reprice_1: 6 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: listings, tariffs; orders, reviews, stocks 2026-12-05 to 2027-01-02; ads, money, storage 2026-11-30 to 2026-12-27; prices 2027-01-02. Other days are not in this result.
      Fields. stock: units on sale, in all warehouses. basis: whose sales gave the rates: own, or with under five, subject or shop. in_promotion: in a running one that lists its goods; null if unknown. list_price: before any discount. price: roubles after the seller's discount.
      Same in every row: connection = cc01a6788d3240d5a80a57fcb4327e8c | rule = under_floor | basis = own
      Always empty: skipped
      listing|title|named|stock|days_left|in_promotion|list_price|price|floor_price|new_base_price|new_price|margin_now|new_margin|nmId|base_price
      231921297|Сковорода 26 см, индиго|Сковорода 26 см, индиго (231921297)|4|4|false|3020|1963|5095|3624|2355.6|-12.8|1.7|231921297|3020
      231955708|Сковорода блинная, бордо|Сковорода блинная, бордо (231955708)|12|19|true|2470|1976|3624|2964|2371.2|-5.4|7.9|231955708|2470
      231998526|Футболка базовая, олива|Футболка базовая, олива (231998526)|9|5|false|1020|918|1514|1224|1101.6|-4|8.3|231998526|1020
      231905052|Худи с начёсом, пудра|Худи с начёсом, пудра (231905052)|12|9|true|4910|2946|6522|5892|3535.2|3.8|14.7|231905052|4910
      232044626|Подушка с эффектом памяти, графит|Подушка с эффектом памяти, графит (232044626)|123|70|false|2040|1632|2320|2320|1856|15.8|22.7|232044626|2040
      231969104|Пижама с брюками, пудра|Пижама с брюками, пудра (231969104)|51|22|false|2160|1836|2224|2224|1890.4|18.5|20|231969104|2160
      Table unit_economics: 36 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Other tables for sql (rows):
      repricing (7): connection, listing, title, named, rule, stock, days_left, basis, in_promotion, list_price, price, floor_price, …
  plan:
    call: 'recipe {"recipe": "plan"}'
    text: |-
      Recipe plan ran.
      Its conclusions, which the owner has NOT seen:
      **Today's plan: about +25,000 ₽ a month** by my estimate
      Only you can do these:
      - Order or send more goods: Рюкзак для ноутбука, лаванда (232042064), Весы кухонные до 5 кг, пудра (231994635), Контейнер для круп, терракота (231914002) and 5 more
      - Check the batch, as buyers report defects: Зонт автомат, айвори (232064343)
      - Check two weeks' fines of 4,374 ₽ and dispute the unfair ones; the largest, 2,819 ₽: Занижение фактических габаритов упаковки товара
      The pack's status: draft.
      Shop “wildberries”: 25 changes. Nothing has been sent yet.
      By my estimate, about +25,000 ₽ a month.
      1. Кампания «Поиск: Худи с начёсом, пудра» (24133045) · Худи с начёсом, пудра, арт. 231905052 (HUD-101-пудра) | norm_queries: ["худи оптом"] -> ["худи оптом", "худи бу даром"]
      2. Кампания «Единая: Сковорода 26 см, индиго» (22072046) · Футболка базовая, олива, арт. 231998526 (TSH-102-олива) | norm_queries: [] -> ["футболка бу даром"]
      3. Кампания «Поиск: Контейнер для круп, пудра» (25756834) · Пижама с брюками, пудра, арт. 231969104 (PJM-101-пудра) | norm_queries: ["пижама оптом"] -> ["пижама оптом", "пижама бу даром"]
      4. Кампания «Поиск: Контейнер для круп, пудра» (25756834) · Контейнер для круп, пудра, арт. 232034443 (BOX-104-пудра) | norm_queries: ["контейнер оптом"] -> ["контейнер оптом", "контейнер бу даром"]
      5. Кампания «Поиск: Худи с начёсом, пудра» (24133045) · Подушка с эффектом памяти, графит, арт. 232044626 (PLW-101-графит) | norm_queries: ["подушка оптом"] -> ["подушка оптом", "подушка бу даром"]
      6. Кампания «Единая: Сковорода 26 см, индиго» (22072046) · Сковорода 26 см, индиго, арт. 231921297 (PAN-101-индиго) | norm_queries: [] -> ["сковорода бу даром"]
      7. Кампания «Единая: Сковорода 26 см, индиго» (22072046) · Термокружка 450 мл, айвори, арт. 232017056 (TMK-101-айвори) | norm_queries: [] -> ["термокружка бу даром"]
      8. Кампания «Поиск: Худи с начёсом, пудра» (24133045) | delete: [231905052, 232044626] -> [232044626]
      9. Кампания «Единая: Сковорода 26 см, индиго» (22072046) | delete: [231921297, 232017056, 231998526] -> [231921297, 232017056]
      10. Кампания «Единая: Сковорода 26 см, индиго» (22072046) · Сковорода 26 см, индиго, арт. 231921297 (PAN-101-индиго) · поиск и рекомендации | bid_kopecks: 33000 -> 15000 (330 -> 150 RUB) per 1,000 views
      11. Кампания «Поиск: Контейнер для круп, пудра» (25756834) · Пижама с брюками, пудра, арт. 231969104 (PJM-101-пудра) · поиск | bid_kopecks: 35000 -> 26900 (350 -> 269 RUB) per 1,000 views
      12. Кампания «Поиск: Контейнер для круп, пудра» (25756834) · Пижама с брюками, пудра, арт. 231969104 (PJM-101-пудра) · рекомендации | bid_kopecks: 21000 -> 16200 (210 -> 162 RUB) per 1,000 views
      13. Сковорода блинная, бордо, арт. 231955708 (PAN-102-бордо) | price: 2470 -> 2592 RUB (price after the seller's discounts 1976 -> 2073.6)
      14. Худи с начёсом, пудра, арт. 231905052 (HUD-101-пудра) | price: 4910 -> 5155 RUB (price after the seller's discounts 2946 -> 3093)
      15. Сковорода 26 см, индиго, арт. 231921297 (PAN-101-индиго) | price: 3020 -> 3170 RUB (price after the seller's discounts 1963 -> 2060.5)
      16. Футболка базовая, олива, арт. 231998526 (TSH-102-олива) | price: 1020 -> 1070 RUB (price after the seller's discounts 918 -> 963)
      17. Контейнер для круп, терракота, арт. 231914002 (BOX-101-терракота) | price: 680 -> 713 RUB (price after the seller's discounts 544 -> 570.4)
      18. Чайник заварочный 1 л, мокко, арт. 231914791 (TEA-101-мокко) | price: 1700 -> 1785 RUB (price after the seller's discounts 1020 -> 1071)
      19. Контейнер вакуумный, лаванда, арт. 231976982 (BOX-103-лаванда) | price: 660 -> 692 RUB (price after the seller's discounts 594 -> 622.8)
      20. Органайзер для белья, бордо, арт. 231930833 (ORG-101-бордо) | price: 990 -> 1038 RUB (price after the seller's discounts 643.5 -> 674.7)
      21. Коврик складной, индиго, арт. 231900629 (MAT-102-индиго) | price: 2980 -> 3127 RUB (price after the seller's discounts 1937 -> 2032.55)
      22. Весы кухонные до 5 кг, пудра, арт. 231994635 (SCL-101-пудра) | price: 1020 -> 1070 RUB (price after the seller's discounts 765 -> 802.5)
      23. Светильник настольный, бордо, арт. 231938375 (LMP-101-бордо) | price: 1810 -> 1900 RUB (price after the seller's discounts 1538.5 -> 1615)
      24. Термокружка для авто, мята, арт. 232029630 (TMK-102-мята) | price: 1680 -> 1763 RUB (price after the seller's discounts 1008 -> 1057.8)
      25. Кампания «Единая: Сковорода 26 см, индиго» (22072046) · Термокружка 450 мл, айвори, арт. 232017056 (TMK-101-айвори) · поиск и рекомендации | bid_kopecks: 33000 -> 42900 (330 -> 429 RUB) per 1,000 views
  ym_cash:
    call: 'recipe {"recipe": "cash", "params": {"cash": 68000}}'
    text: |-
      Recipe cash ran.
      Its conclusions, which the owner has NOT seen:
      **The cash should last until 2027-02-26.** It is 68,000 ₽ now, lowest on 2027-01-02 at 68,000 ₽, and 334,992.89 ₽ at the end.
      Яндекс Маркет owes 23,820.82 ₽ on its reports; the next payout is expected on 2027-01-03.
      Payout days, payouts for days with no report yet, and taxes are estimates from the last four weeks. Purchases and own expenses are only those that you entered.
      The owner also has: Cash calendar.
      The owner sees «Cash calendar», so do not copy it out:
      Table cash_flows: 14 rows, all below.
      From the books, whole, as of 2027-01-02 19:14: money 2026-11-07 to 2027-01-02. Other days are not in this result.
      Fields. amount: plus comes in.
      Same in every row: kind = payout | title = Выплата: Яндекс Маркет | estimate = оценка
      day|amount|balance|first_day|last_day
      2027-01-03|3325.46|71325.46|2026-12-28|2026-12-28
      2027-01-04|5225.15|76550.61|2026-12-29|2026-12-29
      2027-01-05|-101.66|76448.95|2026-12-30|2026-12-30
      2027-01-06|-1499.05|74949.9|2026-12-31|2026-12-31
      2027-01-07|1395.65|76345.55|2027-01-01|2027-01-01
      2027-01-08|15475.27|91820.82|2027-01-02|2027-01-02
      2027-01-08|4863.44|96684.26|2027-01-02|2027-01-03
      2027-01-15|34044.09|130728.35|2027-01-04|2027-01-10
      2027-01-22|34044.09|164772.44|2027-01-11|2027-01-17
      2027-01-29|34044.09|198816.53|2027-01-18|2027-01-24
      2027-02-05|34044.09|232860.62|2027-01-25|2027-01-31
      2027-02-12|34044.09|266904.71|2027-02-01|2027-02-07
      2027-02-19|34044.09|300948.8|2027-02-08|2027-02-14
      2027-02-26|34044.09|334992.89|2027-02-15|2027-02-21
      The owner sees «What marketplaces owe», so do not copy it out:
      Table cash_owed: 6 rows, all below.
      From the books, whole, as of 2027-01-02 19:14: money 2026-11-07 to 2027-01-02. Other days are not in this result.
      Same in every row: marketplace = Яндекс Маркет | currency = RUB | estimate = оценка
      report|amount|payout_day|first_day|last_day
      due 28.12.2026|3325.46|2027-01-03|2026-12-28|2026-12-28
      due 29.12.2026|5225.15|2027-01-04|2026-12-29|2026-12-29
      due 30.12.2026|-101.66|2027-01-05|2026-12-30|2026-12-30
      due 31.12.2026|-1499.05|2027-01-06|2026-12-31|2026-12-31
      due 01.01.2027|1395.65|2027-01-07|2027-01-01|2027-01-01
      due 02.01.2027|15475.27|2027-01-08|2027-01-02|2027-01-02
  days:
    call: 'sql {"query": "SELECT day, sum(units) orders, round(sum(units*price)) revenue, count(*) FILTER (status=''cancelled'') cancelled FROM books.orders WHERE day BETWEEN ''2026-11-28'' AND ''2027-01-01'' GROUP BY 1 ORDER BY 1"}'
    text: |-
      Table result_3: 35 rows, all below.
      PARTIAL: books.orders (заказы) was not read in full (4072 rows). 2026-11-01 to 2027-01-02, as of 2027-01-02 19:12; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      day|orders|revenue|cancelled
      2026-11-28|65|76937|9
      2026-11-29|83|110699|7
      2026-11-30|68|89709|10
      2026-12-01|65|80610|9
      2026-12-02|69|90247|3
      2026-12-03|69|84208|2
      2026-12-04|66|86776|11
      2026-12-05|57|74619|4
      2026-12-06|80|97715|12
      2026-12-07|67|84775|2
      2026-12-08|68|82172|5
      2026-12-09|65|85684|7
      2026-12-10|70|87461|6
      2026-12-11|56|71153|5
      2026-12-12|75|92283|6
      2026-12-13|76|96163|9
      2026-12-14|75|99722|6
      2026-12-15|64|81977|7
      2026-12-16|61|75315|7
      2026-12-17|76|94327|8
      2026-12-18|59|67649|8
      2026-12-19|67|87559|5
      2026-12-20|60|72410|3
      2026-12-21|54|62549|5
      2026-12-22|53|63781|6
      2026-12-23|46|51851|5
      2026-12-24|56|64995|7
      2026-12-25|46|50357|5
      2026-12-26|48|56890|3
      2026-12-27|60|75938|7
      2026-12-28|49|51159|7
      2026-12-29|56|69909|5
      2026-12-30|58|69061|3
      2026-12-31|52|55967|3
      2027-01-01|44|56772|0
  products:
    call: 'sql {"query": "SELECT title, units, round(sales) sales, round(ads) ads, round(profit) profit FROM profit_products WHERE sku IS NOT NULL ORDER BY sales DESC"}'
    text: |-
      Table result_4: 36 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: money, ads, storage 2026-12-07 to 2026-12-20; listings. Other days are not in this result.
      Fields. units: sold less returned.
      title|units|sales|ads|profit
      Рюкзак для ноутбука, лаванда|80|192920|0|58285
      Весы с чашей, айвори|116|113100|6850|43481
      Зонт автомат, айвори|99|107415|0|41940
      Стеллаж на 5 полок, индиго|9|54918|0|22804
      Контейнер для круп, пудра|61|44286|1738|13779
      Пижама с брюками, пудра|21|38556|3879|7889
      Худи с начёсом, пудра|13|38298|11234|1701
      Подушка с эффектом памяти, графит|22|35904|1567|6164
      Коврик для йоги 6 мм, хаки|21|32760|0|12598
      Весы кухонные до 5 кг, пудра|39|29835|0|14178
      Контейнер для круп, терракота|52|28288|0|7044
      Сковорода 26 см, индиго|14|27482|1506|-3371
      Сковорода гриль, мокко|12|26910|0|10166
      Термокружка 450 мл, айвори|22|22880|467|7202
      Увлажнитель мини, мокко|9|21600|0|8903
      Футболка базовая, олива|20|18360|5257|22
      Увлажнитель воздуха 3 л, бордо|9|16403|0|7634
      Плед велсофт 150х200, олива|10|15895|0|5403
      Рюкзак городской, олива|7|15820|0|4130
      Сковорода блинная, бордо|8|15808|0|-926
      Термокружка для авто, мята|15|15120|0|4997
      Контейнер вакуумный, лаванда|25|14850|0|4847
      Коврик с разметкой, бордо|8|14272|0|4795
      Коврик для йоги 6 мм, мокко|9|14175|0|6195
      Светильник настольный, бордо|9|13847|0|5702
      Органайзер для белья, бордо|21|13514|0|4126
      Органайзер для обуви, терракота|26|12064|0|3685
      Пижама с шортами, айвори|8|11880|0|3887
      Чайник заварочный 1 л, мокко|11|11220|0|3900
      Контейнер для обеда, олива|19|10944|0|2860
      Полотенце вафельное, графит|18|10800|0|3925
      Коврик складной, индиго|5|9685|0|2939
      Полотенце махровое 70х140, мята|10|9300|0|2843
      Футболка оверсайз, терракота|10|9300|0|2683
      Органайзер подвесной, мокко|17|9053|0|1895
      Органайзер для белья, олива|0|0|0|-491
  warehouses:
    call: 'sql {"query": "SELECT warehouse, sum(units) units, count(DISTINCT listing) cards FROM books.stocks WHERE day=(SELECT max(day) FROM books.stocks) AND units>0 GROUP BY 1 ORDER BY 2 DESC"}'
    text: |-
      Table result_5: 12 rows, all below.
      From the books, whole, as of 2027-01-02 19:12: stocks 2026-11-01 to 2027-01-02. Other days are not in this result.
      Fields. warehouse: null for goods on the way (units 0), or where the marketplace names none.
      warehouse|units|cards
      Электросталь|511|18
      Коледино|430|15
      Новосибирск|352|12
      Екатеринбург|300|11
      Краснодар|208|12
      Казань|188|11
      Склад Москва|122|6
      Склад Казань|90|6
      Курьер WB|47|1
      Самовывоз|37|1
      Своя доставка|35|1
      Склад крупногабарита|19|1
  ad_weeks:
    call: 'sql {"query": "SELECT date_trunc(''week'', day)::date AS week, sum(views) AS views, sum(clicks) clicks, sum(orders) orders, round(sum(spend),2) spend, round(sum(order_sum)) revenue FROM books.ads WHERE day BETWEEN ''2026-12-14'' AND ''2026-12-27'' GROUP BY 1 ORDER BY 1"}'
    text: |-
      Table result_12: 2 rows, all below.
      PARTIAL: books.ads (статистика рекламы) was not read in full (498 rows). 2026-11-01 to 2027-01-02, as of 2027-01-02 19:12; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      week|views|clicks|orders|spend|revenue
      2026-12-14|59635|1601|63|15772|70658
      2026-12-21|29957|893|24|13105|36876
  review_months:
    call: 'sql {"query": "SELECT left(createdDate::varchar,7) AS month, count(*) reviews, round(avg(stars),2) rating, count(*) FILTER (stars<=2) bad FROM reviews GROUP BY 1 ORDER BY 1"}'
    text: |-
      Table result_6: 4 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: reviews 2017-01-05 to 2027-01-02; listings. Other days are not in this result.
      month|reviews|rating|bad
      2026-10|17|4.06|3
      2026-11|161|4.41|10
      2026-12|194|4.12|22
      2027-01|30|3.93|6
  best_unit:
    call: 'sql {"query": "SELECT title, price, cost, fees, logistics, ads, unit_profit, margin, break_even FROM unit_economics ORDER BY unit_profit DESC NULLS LAST LIMIT 3"}'
    text: |-
      Table result_7: 3 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: ads, money, storage 2026-11-30 to 2026-12-27; listings, tariffs; prices 2027-01-02. Other days are not in this result.
      Fields. price: roubles after the seller's discount. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, ads: for each unit sold. margin: % of price, after ads, storage, VAT and tax.
      title|price|cost|fees|logistics|ads|unit_profit|margin|break_even
      Стеллаж на 5 полок, индиго|6102|1669|1111.07|332.5|0|2609.33|42.76|2712
      Увлажнитель мини, мокко|2400|689|424.86|89.76|0|985.62|41.07|1129
      Увлажнитель воздуха 3 л, бордо|1822.5|441|323.03|103.87|0|846.03|46.42|730
  frozen:
    call: 'sql {"query": "SELECT title, stock, round(days_left) days_left, stock_sum FROM stock_days ORDER BY stock_sum DESC LIMIT 5"}'
    text: |-
      Table result_8: 5 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: listings; orders, stocks 2026-12-03 to 2027-01-02; prices 2027-01-02. Other days are not in this result.
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices.
      title|stock|days_left|stock_sum
      Весы с чашей, айвори|295|67|287625
      Зонт автомат, айвори|201|44|218085
      Подушка с эффектом памяти, графит|123|70|200736
      Рюкзак городской, олива|58|98|131080
      Контейнер для круп, пудра|173|33|125598
  brands:
    call: 'sql {"query": "SELECT l.brand, sum(o.units) units, round(sum(o.units*o.price)) rub FROM books.orders o JOIN books.listings l USING (listing) WHERE day BETWEEN ''2026-12-18'' AND ''2026-12-31'' GROUP BY 1 ORDER BY 3 DESC"}'
    text: |-
      Table result_9: 4 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: listings.
      PARTIAL: books.orders (заказы) was not read in full (4072 rows). 2026-11-01 to 2027-01-02, as of 2027-01-02 19:12; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      brand|units|rub
      Ладный дом|444|440830
      Верста|126|193275
      Тёплый север|98|162804
      Lumika|96|103163
  calendar:
    call: 'sql {"query": "SELECT kind, round(sum(amount),2) amount, count(*) n FROM cash_flows GROUP BY 1"}'
    text: |-
      Table result_10: 3 rows, all below.
      From the books, whole, as of 2027-01-02 19:12: money 2026-11-07 to 2027-01-01. Other days are not in this result.
      From books.money (отчёты о реализации): 2026-11-07 to 2027-01-01, as of 2027-01-02 19:12; provisional for 2026-12-28 to 2027-01-01
      kind|amount|n
      ads_prepaid|-52312|9
      payout|2464159.42|9
      expense|-94000|2
  funnel:
    call: 'sql {"query": "SELECT sum(visits0) visits_before, sum(visits1) visits_now, sum(orders0) orders_before, sum(orders1) orders_now FROM sales_change"}'
    text: |-
      Table result_11: 1 row, all below.
      From the books, whole, as of 2027-01-02 19:11: reviews, ads 2026-12-19 to 2027-01-01; campaigns, listings; orders, stocks 2026-12-05 to 2027-01-02; prices 2027-01-02. Other days are not in this result.
      From /api/analytics/v3/sales-funnel/products: from 2026-12-26 to 2027-01-01
      visits_before|visits_now|orders_before|orders_now
      13086|12894|382|367
  oz_money:
    call: 'sql {"query": "SELECT kind, round(sum(amount),2) rub FROM books.money WHERE day BETWEEN ''2026-12-21'' AND ''2026-12-27'' GROUP BY 1 ORDER BY 2 DESC"}'
    text: |-
      Table result: 9 rows, all below.
      PARTIAL: books.money (начисления Ozon) was not read in full (3133 rows). 2026-10-12 to 2027-01-01, as of 2027-01-02 19:13; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      Fields. kind: sale, return, commission, acquiring, logistics, storage, acceptance, fine, ads, compensation, loyalty, correction, payout_fee, loan_interest, other, unknown, loan_principal, loan_unsplit, advance, top_up, ads_prepaid, advance_used, buyers_paid, points_earned, points_spent.
      kind|rub
      sale|160030
      buyers_paid|139349.2
      points_earned|10890.8
      storage|-144.55
      acquiring|-2098.85
      ads|-2648.97
      logistics|-7965.09
      return|-9790
      commission|-36956.6
  oz_status:
    call: 'sql {"query": "SELECT status, sum(units) units, round(sum(units*price)) rub FROM books.orders WHERE day>=''2026-12-19'' GROUP BY 1 ORDER BY 2 DESC"}'
    text: |-
      Table result_2: 4 rows, all below.
      PARTIAL: books.orders (заказы Ozon) was not read in full (409 rows). 2026-12-05 to 2027-01-02, as of 2027-01-02 19:13; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      Fields. status: open, sold, cancelled or returned.
      status|units|rub
      sold|143|244310
      open|78|131540
      cancelled|11|14150
      returned|2|4410
  ym_regions:
    call: 'sql {"query": "SELECT region, sum(units) units, round(sum(units*price)) rub FROM books.orders WHERE day BETWEEN ''2026-12-13'' AND ''2027-01-01'' GROUP BY 1 ORDER BY 3 DESC LIMIT 6"}'
    text: |-
      Table result: 1 row, all below.
      PARTIAL: books.orders (заказы) was not read in full (162 rows). 2026-12-05 to 2027-01-02, as of 2027-01-02 19:13; earlier days are not in the books, so unknown. Give `since` and `until`, and those days are synced
      Always empty: region
      units|rub
      121|163190
  purchase:
    call: 'sql {"query": "SELECT title, units, price, total, unit_profit FROM factory_order ORDER BY total DESC LIMIT 5"}'
    text: |-
      Table result_13: 5 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: orders, stocks, reviews 2026-12-05 to 2027-01-02; listings, tariffs; prices 2027-01-02; money, ads, storage 2026-11-30 to 2026-12-27. Other days are not in this result.
      Fields. price: in the currency. total: roubles, delivered.
      title|units|price|total|unit_profit
      Рюкзак для ноутбука, лаванда|276|836|230736|721.85
      Весы кухонные до 5 кг, пудра|188|171|32148|363.01
      Стеллаж на 5 полок, индиго|19|1669|31711|2609.33
      Контейнер для круп, терракота|130|173|22490|144.25
      Светильник настольный, бордо|50|381|19050|643.8
  held:
    call: 'sql {"query": "SELECT kind, round(sum(amount),2) rub, count(*) n FROM charges GROUP BY 1 ORDER BY 2 DESC"}'
    text: |-
      Table result_14: 5 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: money 2026-11-23 to 2027-01-01; listings. Other days are not in this result.
      From books.money (отчёты о реализации): 2026-11-23 to 2027-01-01, as of 2027-01-02 19:12; provisional for 2026-12-28 to 2027-01-01
      kind|rub|n
      storage|22338.2|40
      fines|15177.1|10
      deductions|8523|2
      acceptance|7752|49
      correction|4434.26|3
  classes:
    call: 'sql {"query": "SELECT class, products, revenue, revenue_share, stock_share FROM abc_classes"}'
    text: |-
      Table result_15: 4 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: listings; orders, stocks 2026-12-03 to 2027-01-02; prices 2027-01-02. Other days are not in this result.
      class|products|revenue|revenue_share|stock_share
      A|20|1546794|80.9|69.2
      B|11|284951.5|14.9|20.1
      C|4|80525|4.2|8
      none|1|0|0|2.7
  shipment:
    call: 'sql {"query": "SELECT warehouse, sum(to_send) to_send, count(DISTINCT listing) products FROM supply_plan GROUP BY 1 ORDER BY 2 DESC"}'
    text: |-
      Table result_16: 6 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: orders, stocks, reviews 2026-12-05 to 2027-01-02; ads, money, storage 2026-11-30 to 2026-12-27; listings, tariffs; prices 2027-01-02. Other days are not in this result.
      warehouse|to_send|products
      Электросталь|66|6
      Коледино|63|2
      Краснодар|41|5
      Екатеринбург|35|3
      Казань|28|3
      Новосибирск|11|4
  umbrella:
    call: 'sql {"query": "SELECT stars, count(*) n FROM reviews WHERE listing=''232064343'' GROUP BY 1 ORDER BY 1"}'
    text: |-
      Table result_17: 5 rows, all below.
      From the books, whole, as of 2027-01-02 19:11: reviews 2017-01-05 to 2027-01-02; listings. Other days are not in this result.
      Fields. stars: 1 to 5.
      stars|n
      1|11
      2|11
      3|3
      4|5
      5|30
  pan:
    call: 'sql {"query": "SELECT price, cost, fees, logistics, storage, ads, unit_profit, break_even FROM unit_economics WHERE listing=''231921297''"}'
    text: |-
      Table result_18: 1 row, all below.
      From the books, whole, as of 2027-01-02 19:11: ads, money, storage 2026-11-30 to 2026-12-27; listings, tariffs; prices 2027-01-02. Other days are not in this result.
      Fields. price: roubles after the seller's discount. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold.
      price|cost|fees|logistics|storage|ads|unit_profit|break_even
      1963|1424|406.55|161.19|15.42|110.07|-251.45|2301
  ym_weeks:
    call: 'sql {"query": "SELECT week, units, sales, commission, logistics, payout FROM pnl_rows"}'
    text: |-
      Table result_2: 3 rows, all below.
      From the books, whole, as of 2027-01-02 19:13: money 2026-12-07 to 2026-12-27; listings. Other days are not in this result.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. logistics: delivery to and from buyers. payout: what the marketplace owes for these days.
      week|units|sales|commission|logistics|payout
      2026-12-07|39|45074.5|6891.15|2572.17|36181.89
      2026-12-14|37|41777.5|4865.55|2380.72|32804.52
      2026-12-21|49|69651.5|8726.6|3478.1|54697.27
  ym_movers:
    call: 'sql {"query": "SELECT title, sum0, sum1, orders0, orders1 FROM sales_change ORDER BY abs(change) DESC LIMIT 4"}'
    text: |-
      Table result_3: 4 rows, all below.
      From the books, whole, as of 2027-01-02 19:13: reviews, traffic, ads 2026-12-13 to 2027-01-01; listings, campaigns; orders 2026-12-05 to 2027-01-02; prices 2027-01-02. Other days are not in this result.
      From books.stocks (остатки): 2027-01-02, as of 2027-01-02 19:13; no data for 2026-12-05 to 2027-01-01: unknown, not zero
      Fields. sum0: orders in the earlier period. sum1: orders in the later period.
      title|sum0|sum1|orders0|orders1
      Коврик для йоги 6 мм, хаки|17380|30020|11|19
      Термокружка с ситом серия 25, олива|13160|3760|14|4
      Зонт автомат, айвори|11920|20860|8|14
      Подушка 50х70, хаки|10080|5760|7|4
---
answers:
- results: [profit]
  question: Сколько я заработал за последние четыре недели?
  answer: Чистая прибыль с 7 декабря по 3 января — **{708 869,06 ₽}**, маржа {27,8%}. Продано {2 188 шт.} на {2 554 447 ₽}. Налог в расчёте оценочный, аренда и зарплаты отдельной строкой в нём не идут.
- results: [profit]
  question: скок в день чистыми выходит
  answer: 'Около {25,3 тыс. ₽} в день: {708 869 ₽} за четыре недели, с 7 декабря по 3 января.'
- results: [profit]
  question: Сколько всего забирает ВБ со всеми комиссиями и логистикой? Рекламу не считай
  answer: |-
    Без рекламы Wildberries удержал **{841 584,44 ₽}**, или {32,9%} продаж за 7 декабря – 3 января.

    - комиссия — {517 492,13 ₽}
    - логистика — {233 864,24 ₽}
    - хранение — {30 897,67 ₽}
    - эквайринг — {30 799,81 ₽}
    - приёмка, штрафы и прочее — {28 530,59 ₽}

    Компенсациями вернулось {1 217,50 ₽}.
- results: [profit]
  question: Объясни по-простому, куда уходит каждая тысяча рублей выручки
  answer: Из каждой тысячи вам остаётся примерно {278 ₽}. На закупку товара уходит {329 ₽}, на комиссию {203 ₽}, на логистику {92 ₽}, на налог {48 ₽}, на рекламу {16 ₽}. Остальное — хранение, эквайринг и мелкие удержания. Это по продажам с 7 декабря по 3 января.
- results: [profit]
  question: Почему к выплате почти 1,7 млн, а прибыль всего 700 тысяч?
  answer: |-
    Потому что из выплаты вам ещё нужно покрыть закупку товара и налог. К выплате {1 688 838,06 ₽}, прибыль {708 869,06 ₽}, разница — {979 969 ₽}.

    Из неё {841 583 ₽} — себестоимость проданного и {123 273 ₽} — оценка налога. Оставшиеся {15 113 ₽} похожи на рекламу, оплаченную с отдельного счёта, а не из выплаты.
- results: [profit]
  question: Во сколько обходится логистика на одну проданную штуку?
  answer: 'В среднем **{107 ₽}**: {233 864,24 ₽} на {2 188 шт.} за последние четыре недели. Это {9,2%} от продаж.'
- results: [profit]
  question: What's my net profit and margin for the past four weeks?
  answer: Net profit for 7 December – 3 January was **{708,869.06 ₽}**, a {27.8%} margin on sales of {2.55 million ₽}. That is about {324 ₽} on each of the {2,188 units} sold. Tax of {123,273 ₽} is an estimate.
- results: [profit]
  question: Отчёты ВБ сходятся? Меня не обсчитали?
  answer: 'Сходятся: выплата {1 688 838,06 ₽} по {8 отчётам} за 7 декабря – 3 января совпала с моим расчётом до копейки. Сверка подтверждает арифметику, но не обоснованность удержаний: штрафы на {9 599,63 ₽} стоит проверить отдельно.'
- results: [top, profit]
  question: Какие товары приносят больше всего денег?
  answer: |-
    Больше всех заработал Светильник-ночник, графит. Пятёрка лидеров за 7 декабря – 3 января:

    | Товар | Продано | Прибыль, ₽ | Маржа |
    |---|---|---|---|
    | Светильник-ночник, графит (202072757) | {125 шт.} | {76 642:₽} | {35,1%} |
    | Коврик для йоги 6 мм, лаванда (202064370) | {132 шт.} | {59 141:₽} | {31,6%} |
    | Стеллаж на 5 полок, индиго (202007421) | {19 шт.} | {56 675:₽} | {47,4%} |
    | Плед велсофт 150х200, олива (201848229) | {98 шт.} | {43 468:₽} | {33,6%} |
    | Плед велсофт 150х200, айвори (201982552) | {62 шт.} | {31 726:₽} | {31,1%} |

    Вместе это {267 652 ₽}, или {38%} прибыли магазина.
- results: [top]
  question: Органайзеров продаю кучу, а толк есть?
  answer: 'Есть, но скромный. Органайзер подвесной, лаванда (202056848) за четыре недели принёс {25 384 ₽} с {446 шт.} — по {57 ₽} со штуки, маржа {12,8%}. Для сравнения: Стеллаж на 5 полок, индиго (202007421) дал {56 675 ₽} всего с {19 продаж}.'
- results: [top]
  question: Сравни два велсофтовых пледа, какой выгоднее
  answer: |-
    В сумме выгоднее олива, со штуки — айвори.

    - Плед велсофт 150х200, олива (201848229): {98 шт.}, прибыль {43 468,11 ₽}, по {444 ₽} с пледа.
    - Плед велсофт 150х200, айвори (201982552): {62 шт.}, прибыль {31 725,55 ₽}, по {512 ₽} с пледа.

    За четыре недели олива обогнала айвори на {11,7 тыс. ₽}.
- results: [top, profit]
  question: Насколько я завишу от одного товара?
  answer: 'Не критично. Лидер, Светильник-ночник, графит (202072757), даёт {10,8%} прибыли: {76,6 тыс. ₽} из {708,9 тыс. ₽} за четыре недели. На первые три товара приходится {27%}.'
- results: [loss, profit]
  question: Что у меня продаётся в минус?
  answer: |-
    В минусе {6 товаров}, общий убыток с 7 декабря по 3 января — **{27 473 ₽}**.

    Продаются в убыток:
    - Коврик для йоги 6 мм, мокко (201904941): {−10 125,75 ₽}
    - Подушка дорожная, индиго (202103311): {−4 286,39 ₽}
    - Подушка с эффектом памяти, графит (201859383): {−3 348,22 ₽}

    Не продаются, но платят за хранение:
    - Подушка 50х70, хаки (202015855): {−6 874,56 ₽}
    - Органайзер для белья, олива (202053541): {−2 010,40 ₽}
    - Термокружка 450 мл, айвори (202024344): {−827,68 ₽}
- results: [loss]
  question: Почему коврик мокко убыточный, он же нормально продаётся?
  answer: |-
    Слишком дорогая закупка. Коврик для йоги 6 мм, мокко (201904941) продан на {66 402 ₽}, а себестоимость этих {36 шт.} — {50 976 ₽}, то есть {77%} выручки. Остаётся {15 426 ₽}, и их уже не хватает на комиссию ({11 952 ₽}) и логистику ({5 154 ₽}). С рекламой, налогом и прочим выходит {−10 126 ₽} за четыре недели.

    Проверьте, верно ли внесена себестоимость: {1 416 ₽} за штуку.
- results: [loss]
  question: сколько я теряю на подушках
  answer: '**{14 509 ₽}** за четыре недели: {6 875 ₽} на хранении Подушки 50х70, хаки (202015855), {4 286 ₽} на продажах Подушки дорожной, индиго (202103311) и {3 348 ₽} на Подушке с эффектом памяти, графит (201859383).'
- results: [unit]
  question: Какую цену поставить на убыточные товары, чтобы выйти хотя бы в ноль?
  answer: |-
    Цены после вашей скидки должны быть не ниже таких:

    | Товар | Сейчас, ₽ | В ноль, ₽ | Прибавка |
    |---|---|---|---|
    | Коврик для йоги 6 мм, мокко (201904941) | {1 844,50:₽} | {2 215:₽} | {+20%} |
    | Подушка дорожная, индиго (202103311) | {1 596:₽} | {1 905:₽} | {+19%} |
    | Подушка с эффектом памяти, графит (201859383) | {1 704:₽} | {1 991:₽} | {+17%} |

    Как на это отреагирует спрос, расчёт не показывает.
- results: [unit]
  question: Разложи юнитку по ночнику графит
  answer: |-
    Светильник-ночник, графит (202072757) приносит **{613,14 ₽}** со штуки, маржа {35,1%}.

    - Цена: {1 746 ₽}
    - Себестоимость: {486 ₽}
    - Комиссия и эквайринг: {370,33 ₽}
    - Логистика: {98,04 ₽}
    - Реклама: {66,50 ₽}
    - Хранение: {11,44 ₽}
    - Налог: около {101 ₽}

    В ноль он выходит при цене {917 ₽}.
- results: [unit]
  question: Если подниму подвесной органайзер лаванда до 499, сколько будет со штуки?
  answer: Около **{96 ₽}** вместо нынешних {57 ₽}. Цена Органайзера подвесного, лаванда (202056848) вырастет с {445 ₽} на {12%}, а маржа — с {12,8%} до {19,3%}. Это при прежних расходах на логистику и хранение.
- results: [unit]
  question: Могу я скинуть на стеллаж 20% и не уйти в минус?
  answer: Да, с большим запасом. Стеллаж на 5 полок, индиго (202007421) будет стоить {5 039 ₽} вместо {6 298,50 ₽} и приносить около {2 013 ₽} со штуки вместо {2 983 ₽}. Убыток начинается только ниже {2 422 ₽}.
- results: [unit]
  question: Why does the pocket T-shirt earn almost nothing?
  answer: Ads eat the profit. Футболка с карманом, лаванда (202092202) sells for {1,147.50 ₽} and leaves only {13.57 ₽} a unit, a {1.2%} margin, because advertising costs {265.14 ₽} per unit sold. Before ads it earns about {279 ₽}.
- results: [change]
  question: Почему упали продажи?
  answer: |-
    Заказы за 21 декабря – 3 января упали на **{21,4%}**: с {1 631 414 ₽} до {1 282 805 ₽}. Почти всё падение дали три товара.

    1. **Закончился** Коврик для йоги 6 мм, лаванда (202064370): {−158 592 ₽}. Его не было {13 дней} из {14}.
    2. **Остановлена реклама** Светильника-ночника, графит (202072757): {−108 252 ₽}.
    3. **Жалобы на брак** у Органайзера подвесного, лаванда (202056848): {−73 870 ₽}.

    Остальные {53 товара} вместе потеряли лишь {7 895 ₽}. Начните с поставки коврика и возврата рекламы ночника.
- results: [change]
  question: Это просто праздники или у меня что-то сломалось?
  answer: 'На праздники не похоже. Из {348,6 тыс. ₽} падения заказов {340,7 тыс. ₽}, или {98%}, приходится на три товара с понятными причинами: Коврик для йоги 6 мм, лаванда (202064370) закончился, у Светильника-ночника, графит (202072757) выключена реклама, а Органайзер подвесной, лаванда (202056848) ругают за брак. Бесплатный трафик даже добавил {8 735 ₽}.'
- results: [change]
  question: на сколько меньше заказов в штуках стало
  answer: 'На {339 шт.}: было {1 420}, стало {1 081} ({−23,9%}). Сравниваю 21 декабря – 3 января с двумя неделями до этого.'
- results: [change, unit]
  question: Сколько мне стоит каждый день без лавандового коврика?
  answer: Примерно {12 тыс. ₽} заказов в день. Коврика для йоги 6 мм, лаванда (202064370) не было {13 дней}, и заказы на него упали на {158 592 ₽}. По цене {1 416 ₽} это {112 ковриков}; при прибыли {448 ₽} со штуки вы недополучили до {50 тыс. ₽}, если бы выкупили все.
- results: [change, ads]
  question: Стоит ли обратно включать рекламу на ночник?
  answer: |-
    Да. После паузы кампании переходы из рекламы на Светильник-ночник, графит (202072757) упали с {1 271} до {97}, а заказы — на {108 252 ₽} за две недели.

    При этом она была самой экономной: перед остановкой потратила {589 ₽} и принесла заказов на {12 222 ₽}. ДРР — {4,8%}, прибыль после рекламы — {3 565 ₽}.
- results: [change, reviews]
  question: Что происходит с подвесным органайзером?
  answer: |-
    Покупатели жалуются, что рвётся дно. У Органайзера подвесного, лаванда (202056848) число плохих отзывов за две недели выросло с {4} до {23}, конверсия в заказ упала с {2,4%} до {1,2%}, заказы — почти на {74 тыс. ₽}.

    Средняя оценка сейчас 3,97, без ответа {27 отзывов}. Проверьте партию и предъявите претензию поставщику, прежде чем везти ещё.
- results: [change]
  question: Sales are down. Give me the short version.
  answer: 'Orders fell {21.4%} ({−348,609 ₽}) in the last two weeks. By cause: stock-outs cost about {159k ₽}, less advertising {107k ₽} and weaker conversion {93k ₽}. Restock Коврик для йоги 6 мм, лаванда (202064370) first.'
- results: [change]
  question: Может, это из-за цен заказы просели?
  answer: Нет, цены даже добавили {1 532 ₽}. Заказы просели из-за отсутствия товара ({−158 592 ₽}), рекламы ({−107 160 ₽}) и конверсии ({−93 124 ₽}). Снижать цены по всему магазину оснований нет.
- results: [ads]
  question: Реклама окупается?
  answer: |-
    Едва-едва. С 21 декабря по 3 января она стоила {16 786 ₽} и принесла заказов на {99 231 ₽} (ДРР {16,9%}), а прибыли после неё осталось **{3 277 ₽}**.

    Три кампании заработали {10 660 ₽}, две потеряли {7 383 ₽}. Главный минус — поиск по Футболке с карманом, лаванда (202092202): {−6 310 ₽}. Её стоит остановить.
- results: [ads]
  question: какую кампанию вырубить первой
  answer: '«Поиск: Футболка с карманом, лаванда» (28163756). За две недели она съела {7 704 ₽} — {46%} всех расходов на рекламу — при заказах на {8 032,50 ₽}. ДРР {95,9%}, а допустимый для этого товара — {17,4%}.'
- results: [ads]
  question: Почём у меня клик?
  answer: |-
    В среднем {7,41 ₽}, но разброс большой:

    | Кампания | Клики | Цена клика, ₽ |
    |---|---|---|
    | Футболка с карманом, лаванда | {182} | {42,33:₽} |
    | Светильник-ночник, графит | {97} | {6,07:₽} |
    | Пижама с шортами, хаки | {542} | {5,49:₽} |
    | Плед велсофт, олива | {697} | {4,17:₽} |
    | Коврик для йоги, мокко | {747} | {3,49:₽} |

    Данные за 21 декабря – 3 января. Ставку по футболке стоит пересмотреть в первую очередь.
- results: [ads]
  question: Какой был бы ДРР без футболки?
  answer: '**{10,0%}** вместо {16,9%}. Остальные кампании за две недели потратили {9 082 ₽} и принесли заказов примерно на {91,2 тыс. ₽}. Прибыль от рекламы была бы {9 587 ₽}.'
- results: [ads]
  question: У кампании с ковриком ДРР меньше 10%, почему ты пишешь, что она убыточная?
  answer: 'Потому что Коврик для йоги 6 мм, мокко (201904941) продаётся в минус даже без рекламы. ДРР кампании действительно {9,9%}: расход {2 609 ₽}, заказы на {26 410,50 ₽}. Но итог — {−1 073 ₽}. На сам коврик ушло {2 011 ₽}; поднимите на него цену или уберите его из рекламы.'
- results: [ads, profit]
  question: В одном месте ДРР 1,6%, в другом 16,9%. Где правда?
  answer: Верны обе цифры, у них разная база. {1,6%} — это вся реклама за четыре недели ({40 355 ₽}) ко всем продажам магазина ({2 554 447 ₽}). {16,9%} — расход за две недели ({16 786 ₽}) только к заказам из рекламы ({99 231 ₽}). Окупаемость кампаний оценивайте по второй.
- results: [phrases, ads]
  question: Какие запросы заминусовать?
  answer: |-
    Запросы со словами «бу даром»: {8 фраз} за две недели потратили {2 541 ₽} и не дали заказов. Это {15%} рекламных расходов. Самые дорогие:

    - «футболка бу даром» — {1 228 ₽}, {24 клика}
    - «пижама бу даром» — {592 ₽} по трём пижамам
    - «коврик бу даром» — {411 ₽} по двум коврикам
    - «плед бу даром» — {222 ₽}
- results: [phrases]
  question: Много я сэкономлю на минус-фразах?
  answer: 'Немного: около {181,5 ₽} в день, или примерно {5,4 тыс. ₽} в месяц. За две недели пустые запросы собрали {295 кликов} на {2 541 ₽} без единого заказа, так что терять на них нечего.'
- results: [ads]
  question: Which ad campaigns are actually making money?
  answer: |-
    Three of the five, over 21 December – 3 January:

    | Campaign | Spend | Profit after ads |
    |---|---|---|
    | Светильник-ночник, графит (paused) | {589 ₽} | {3,565 ₽} |
    | Плед велсофт 150х200, олива | {2,908 ₽} | {3,551 ₽} |
    | Пижама с шортами, хаки | {2,976 ₽} | {3,544 ₽} |

    The other two lost {7,383 ₽} between them, leaving {3,277 ₽} overall.
- results: [adbal, ads]
  question: Сколько на рекламном счёте и надолго ли хватит?
  answer: На счёте **{42 000 ₽}** и ещё {5 000 ₽} бонусов. Вы тратите около {1 199 ₽} в день, так что одного счёта хватит примерно на {35 дней}. Кроме того, доступно {310 000 ₽} в счёт будущих продаж.
- results: [supply]
  question: Что везти на склад?
  answer: |-
    Нужно отправить **{652 шт.}** по {30 товарам} — этого хватит на месяц после прихода поставки. Самое срочное:

    1. Коврик для йоги 6 мм, лаванда (202064370) — {204 шт.}, уже закончился
    2. Коврик с разметкой, бордо (201891343) — {37 шт.}
    3. Коврик складной, индиго (201802749) — {28 шт.}
    4. Светильник-ночник, пудра (201937148) — {22 шт.}
    5. Светильник настольный, олива (201929809) — {18 шт.}

    На остальные товары приходится {343 шт.} Разбивка по складам в таблице оценочная.
- results: [supply, unit]
  question: Сколько лавандовых ковриков отгрузить и во что это встанет?
  answer: '{204 шт.}, по себестоимости {468 ₽} это **{95 472 ₽}**. Коврик для йоги 6 мм, лаванда (202064370) заказывают по {7,6 шт.} в день, остаток нулевой. При нынешней цене вся партия принесёт около {91 тыс. ₽} прибыли.'
- results: [supply]
  question: Успею с поставкой, если она придёт через неделю?
  answer: 'Не по всем позициям: {1 размер} уже закончился, ещё {12} закончатся до прихода. Например, Светильника настольного, олива (201929809) осталось {2 шт.} на {3 дня}, а Коврика с разметкой, бордо (201891343) — {5 шт.} на {4 дня}. Срочные позиции лучше отправить отдельно и раньше.'
- results: [supply, unit]
  question: А почему дорожной подушки нет в плане поставки?
  answer: 'Подушка дорожная, индиго (202103311) продаётся в убыток: {−225,60 ₽} с каждой штуки. При цене {1 596 ₽} одна закупка стоит {1 260 ₽}. Везти её имеет смысл, если поднять цену хотя бы на {309 ₽}, до {1 905 ₽}.'
- results: [cash]
  question: На счету 250 тысяч. Кассовый разрыв будет?
  answer: |-
    По прогнозу — нет. Сегодня ожидается выплата {449 464 ₽}, после неё и расходов на рекламу будет {695 686 ₽}, а к 28 февраля — около {3,6 млн ₽}.

    Но в календаре нет закупок, аренды, зарплат и налоговых платежей, поэтому реальный остаток будет ниже. Даты выплат — оценка.
- results: [cash]
  question: Когда и сколько мне заплатит вб?
  answer: |-
    По готовым отчётам вам должны **{1 688 838,06 ₽}**. Даты ориентировочные:

    - 4 января — {449 464,34 ₽}
    - 11 января — {473 710,68 ₽}
    - 18 января — {423 462,71 ₽}
    - 25 января — {342 200,33 ₽}

    В феврале ожидаю примерно по {422 тыс. ₽} в неделю.
- results: [cash]
  question: 15 января надо отдать поставщику миллион. Потяну? Сейчас есть 250к
  answer: |-
    Да, если обе выплаты придут вовремя. После 11 января на счёте будет около {1 165 619 ₽}, после платежа останется примерно **{166 тыс. ₽}**. Следующие {423 463 ₽} ожидаются 18 января.

    Запас небольшой: если выплата 11 января задержится, не хватит около {304 тыс. ₽}. Других ваших расходов, кроме рекламы, в прогнозе нет.
- results: [cash]
  question: How much will WB pay me by mid-January?
  answer: 'About **{923,175 ₽}**: {449,464.34 ₽} expected today and {473,710.68 ₽} on 11 January. Another {765,663.04 ₽} should follow on 18 and 25 January. The dates are estimates.'
- results: [balance]
  question: Сколько можно вывести прямо сейчас?
  answer: '**{406 228,84 ₽}**. Всего на балансе {765 663,04 ₽}, остальные {359 434,20 ₽} пока недоступны для вывода.'
- results: [balance, adbal]
  question: покажи все балансы
  answer: |-
    - Кабинет продавца: {765 663,04 ₽}, из них к выводу {406 228,84 ₽}
    - Рекламный счёт: {42 000 ₽}
    - Рекламные бонусы: {5 000 ₽}
    - Лимит на рекламу в счёт будущих продаж: {310 000 ₽}
- results: [charges]
  question: Что с меня удержали сверх комиссии и логистики?
  answer: С 7 декабря по 3 января, не считая рекламы, — **{59 428,26 ₽}**. Больше половины ({52%}) — хранение, {30 897,67 ₽}. Штрафы составили {9 599,63 ₽}, приёмка — {4 080 ₽}, прочие удержания — {14 850,96 ₽}. Из штрафов {6 272,42 ₽} стоит попробовать оспорить.
- results: [charges]
  question: Какие штрафы можно оспорить?
  answer: |-
    {4 штрафа} за габариты на **{6 272,42 ₽}**: замер склада вышел более чем вдвое больше заявленного объёма.

    - Весы для кофе, мята (201965084): {2 441,20 ₽} и {812,82 ₽}. В карточке 21×16×3 см, намерили 24×18×6.
    - Бутылка для воды 750 мл, мята (202097198): {2 284,47 ₽} и {733,93 ₽}. В карточке 25×8×8 см, намерили 28×10×16.

    Сначала измерьте коробки сами. Если прав склад, исправьте карточки, иначе штрафы повторятся.
- results: [charges]
  question: Напиши претензию в поддержку по весам
  answer: |-
    Вот текст; перед отправкой измерьте коробку и приложите фото с линейкой.

    «Прошу пересмотреть штрафы за габариты по товару Весы для кофе, мята (201965084): {2 441,20 ₽} от 14.12.2026 и {812,82 ₽} от 20.12.2026. В карточке указана упаковка 21×16×3 см, по замеру склада — 24×18×6 см. Прошу провести повторный замер и, если ошибка подтвердится, вернуть {3 254,02 ₽}».
- results: [fines]
  question: За что штрафы?
  answer: |-
    В основном за габариты. Всего за четыре недели {6 штрафов} на {9 599,63 ₽}:

    - занижение габаритов упаковки — {6 272,42 ₽} ({65%} суммы)
    - нет обязательной маркировки — {1 861,75 ₽}
    - подмена или неверное вложение — {1 465,46 ₽}
- results: [fines, profit]
  question: Что за «прочие удержания» на 14 тысяч??
  answer: Эти {14 850,96 ₽} складываются из подписки «Джем» ({6 990 ₽}), программы лояльности ({2 869,04 ₽}), удержания за самовыкупы ({2 835 ₽}) и двух корректировок вознаграждения ({2 156,92 ₽}). Если самовыкупов вы не делали, запросите у поддержки основание.
- results: [fines]
  question: Сколько в день уходит на хранение?
  answer: В среднем {1 103 ₽} в день — всего {30 897,67 ₽} за {28 дней}, с 7 декабря по 3 января.
- results: [charges, profit]
  question: Are fines a big problem for me?
  answer: 'Not really. Fines were {9,599.63 ₽} in the last four weeks, or {0.4%} of sales. About {65%} of that ({6,272.42 ₽}) came from box measurements on two products and is worth checking. Storage costs you much more: {30,897.67 ₽}.'
- results: [dead]
  question: Сколько денег заморожено в неликвиде?
  answer: |-
    **{479 540 ₽}** по себестоимости, это {1 122 шт.}

    | Товар | Остаток | Вложено, ₽ |
    |---|---|---|
    | Рюкзак для ноутбука, лаванда (202031447) | {423} | {295 677:₽} |
    | Подушка 50х70, хаки (202015855) | {211} | {95 583:₽} |
    | Термокружка 450 мл, айвори (202024344) | {160} | {50 560:₽} |
    | Органайзер для белья, олива (202053541) | {328} | {37 720:₽} |

    У подушки заблокирована карточка, у остальных два месяца нет заказов. Хранение обходится ещё в {10 407 ₽} в месяц.
- results: [dead]
  question: Что делать с рюкзаками для ноутбука? Вообще не берут
  answer: |-
    Я бы проверил карточку и попробовал распродажу. Рюкзак для ноутбука, лаванда (202031447) не заказывали {60 дней}, а в {423 шт.} вложено {295 677 ₽} — {62%} всего неликвида.

    Цена сейчас {2 000 ₽} при себестоимости {699 ₽}, место для скидки есть. Начните с 20–25% и посмотрите неделю. За хранение по нему ничего не начисляют, так что отдавать в убыток незачем.
- results: [dead]
  question: Заблокированная подушка сильно бьёт по карману?
  answer: 'Да: хранение Подушки 50х70, хаки (202015855) стоит {7 366 ₽} в месяц, за год набежит около {88 тыс. ₽}. Это почти вся себестоимость остатка — {95 583 ₽} за {211 шт.} Добейтесь разблокировки карточки или вывезите товар.'
- results: [dead]
  question: 'термокружки: сколько лежит и почём я их брал'
  answer: 'Термокружка 450 мл, айвори (202024344): {160 шт.} по {316 ₽}, всего на {50 560 ₽}. Заказов за два месяца нет, хранение — {887 ₽} в месяц.'
- results: [dead, pnl]
  question: Какая часть товарного запаса у меня мёртвая?
  answer: 'Около **{31%}**: примерно {480 тыс. ₽} из {1,55 млн ₽} по себестоимости. В общий запас входит и товар в пути к покупателям и обратно. Больше всего денег лежит в Рюкзаке для ноутбука, лаванда (202031447) — {296 тыс. ₽}.'
- results: [digest]
  question: Как вчера?
  answer: 'Хорошо: {81 заказ} на **{100 170 ₽}**, на {10,4%} больше по сумме, чем в прошлое воскресенье. Продаж {58} на {65 340 ₽}, возвратов {7}. Прибыль по отчёту за день — {14 809,61 ₽}; суммы ещё могут уточниться.'
- results: [digest]
  question: Что мне сегодня сделать в первую очередь?
  answer: |-
    Сначала соберите {18 заказов}, которые ждут упаковки. Затем:

    1. Запланируйте поставку: заканчиваются {12 товаров}, а Коврика для йоги 6 мм, лаванда (202064370) уже нет при спросе {7,6 шт.} в день.
    2. Проверьте рекламу: {1 кампания} тратит лишнее.
    3. Ответьте на {96 отзывов} за последний месяц, начиная с нового с одной звездой.
- results: [digest]
  question: средний чек вчера
  answer: '{1 237 ₽} на заказ. Неделей раньше было {1 315 ₽}, зато заказов вчера на {12} больше.'
- results: [digest]
  question: How did we do yesterday?
  answer: 'A good Sunday: {81 orders} worth {100,170 ₽}, up {9,407 ₽} on a week earlier. Ads cost {1,275 ₽}, or {1.3%} of all orders, and the day''s report shows a profit of about {14,800 ₽}. There are {18 orders} waiting to be packed.'
- results: [digest]
  question: Какие светильники заканчиваются?
  answer: |-
    Заканчиваются три, всего осталось {8 шт.}:
    - Светильник настольный, олива (201929809) — {2 шт.}, на {3 дня}
    - Светильник-ночник, пудра (201937148) — {3 шт.}, на {3 дня}
    - Светильник настольный, айвори (201983180) — {3 шт.}, на {5 дней}
- results: [alerts]
  question: Есть что-то срочное?
  answer: |-
    Да. Коврик для йоги 6 мм, лаванда (202064370) закончился, хотя его заказывают по {7,6 шт.} в день, и ещё {11 товаров} на исходе.

    Кампания «Поиск: Футболка с карманом, лаванда» за три дня потратила {1 609 ₽} при заказах на {1 147,50 ₽} — на {461,50 ₽} больше, чем принесла.

    Появились {3 отзыва} с одной звездой, два из них — о рвущемся дне Органайзера подвесного, лаванда (202056848).
- results: [alerts]
  question: какой дрр у футболки за последние три дня
  answer: '{140%}: реклама Футболки с карманом, лаванда (кампания 28163756) стоила {1 609 ₽}, а заказов дала на {1 147,50 ₽}. Советую остановить.'
- results: [pchange]
  question: Почему на прошлой неделе прибыль меньше?
  answer: |-
    Потому что меньше продали. Прибыль за 28 декабря – 3 января — **{144 603,31 ₽}** против {175 591,67 ₽}: минус {30 988,36 ₽}, или {17,6%}.

    Объём продаж отнял {55 077 ₽}. Часть потери закрыли снизившиеся прочие удержания ({+11 276 ₽}), налог ({+6 960 ₽}), штрафы ({+4 061 ₽}) и логистика ({+3 318 ₽}).
- results: [pchange]
  question: Какие товары сильнее всего просели по прибыли за неделю, а какие выросли?
  answer: |-
    Три товара потеряли вместе {35 923 ₽} — больше, чем весь магазин ({30 988 ₽}):

    - Светильник-ночник, графит (LMP-109-графит): {−14 337 ₽}
    - Коврик для йоги 6 мм, лаванда (MAT-107-лаванда): {−12 112 ₽}
    - Стеллаж на 5 полок, индиго (RCK-101-индиго): {−9 474 ₽}

    Выросли Коврик складной, терракота (MAT-105-терракота), {+3 766 ₽}, и Пижама с шортами, айвори (PJM-102-айвори), {+2 365 ₽}.
- results: [pchange]
  question: Сколько отложить на налог с прошлой недели?
  answer: 'Отложите около {25 тыс. ₽}: по моей оценке, налог за 28 декабря – 3 января на УСН «доходы» {6%} — {24 912,02 ₽}.'
- results: [pnl]
  question: Дай прибыль по неделям
  answer: |-
    Лучшей была неделя с 14 декабря, после неё прибыль снизилась на {27%}.

    | Неделя с | Продажи, ₽ | Прибыль, ₽ | Маржа |
    |---|---|---|---|
    | 7 декабря | {673 606:₽} | {189 502:₽} | {28,1%} |
    | 14 декабря | {709 660:₽} | {199 172:₽} | {28,1%} |
    | 21 декабря | {657 165:₽} | {175 592:₽} | {26,7%} |
    | 28 декабря | {514 017:₽} | {144 603:₽} | {28,1%} |

    В среднем — {177 тыс. ₽} в неделю. Маржа держится, падает объём.
- results: [pnl]
  question: Сколько заработал с 21 декабря по 3 января и сколько за две недели до этого?
  answer: С 21 декабря по 3 января — **{320 194,98 ₽}**, с 7 по 20 декабря — {388 674,08 ₽}. Стало меньше на {68 479,10 ₽} ({17,6%}).
- results: [pnl]
  question: Возвратов стало больше или мне кажется?
  answer: 'Не кажется. За 7–20 декабря вернули {31 шт.}, за следующие две недели — {77 шт.} Пик пришёлся на неделю с 21 декабря: {49 возвратов} на {25 776 ₽}. Всего за четыре недели — {108 шт.} на {79 876,50 ₽}.'
- results: [pnl]
  question: какой процент выкупа
  answer: '{85%} за последние четыре недели. Хуже всего было на неделе с 21 декабря ({82,2%}), на прошлой выкуп поднялся до {85,9%}.'
- results: [pnl]
  question: Какой у меня ROI и оборачиваемость? Это нормально?
  answer: |-
    ROI за четыре недели — **{84,2%}**: на {841 583 ₽} себестоимости вы заработали {708 869 ₽}. Это хороший результат.

    Оборачиваемость за период — около {48 дней}, но она ухудшается: с {37,3 дня} на неделе с 7 декабря до {65,7 дня} на прошлой. Запас за это время вырос на {280 тыс. ₽}, а недельные продажи упали с {595} до {422 шт.}
- results: [pnl]
  question: СПП за чей счёт? Вижу скидку маркетплейса на полмиллиона и нервничаю
  answer: Это не ваш расход. По вашим ценам продано на {2 554 447 ₽}, покупатели заплатили {2 053 332,55 ₽}. Разница в {501 114,45 ₽}, или {19,6%}, — скидка Wildberries, и из вашей прибыли она не вычитается.
- results: [pnl]
  question: Is storage getting more expensive?
  answer: Yes. It rose from {7,137 ₽} in the week of 7 December to {8,765 ₽} last week, up {23%}. With sales falling, that is now {1.7%} of sales against {1.1%}. Stock at cost grew from {1.27M ₽} to {1.55M ₽} over the same time.
- results: [months]
  question: Сравни декабрь с ноябрём
  answer: |-
    Декабрь чуть слабее: прибыль ниже на {21 383 ₽} ({2,5%}).

    | | Ноябрь | Декабрь |
    |---|---|---|
    | Продано, шт. | {2 624} | {2 549} |
    | Продажи, ₽ | {2 977 652:₽} | {2 944 630:₽} |
    | Реклама, ₽ | {51 948:₽} | {46 935:₽} |
    | Прибыль, ₽ | {844 134:₽} | {822 751:₽} |
    | Маржа | {28,3%} | {27,9%} |
- results: [months]
  question: Итог за четвёртый квартал?
  answer: Прибыль — **{1,74 млн ₽}** при продажах на {6,23 млн ₽}, продано {5 441 шт.} Октябрь дал лишь {76 084 ₽}, ноябрь — {844 134 ₽}, декабрь — {822 751 ₽}.
- results: [months]
  question: Хочу нанять менеджера за 80 тысяч в месяц. Магазин потянет?
  answer: Потянет. В декабре прибыль была {822 751 ₽}; зарплата заняла бы {9,7%} от неё, осталось бы около {743 тыс. ₽}. В ноябре было похоже — {844 тыс. ₽}. Заложите сверху взносы за сотрудника и учтите, что сильных месяцев в данных пока только два.
- results: [regions]
  question: Откуда больше всего заказывают?
  answer: 'Из Центрального округа: в декабре {1 169 шт.} на {1,37 млн ₽}, это {41%} суммы заказов. Дальше почти вровень идут Южный ({516 тыс. ₽}), Приволжский ({496 тыс. ₽}) и Северо-Западный ({459 тыс. ₽}).'
- results: [regions]
  question: В Беларусь что-то уходит?
  answer: Да, в декабре оттуда заказали {144 шт.} на {160 005 ₽} — около {5%} заказов. Это чуть больше, чем с Урала ({138 шт.}).
- results: [regions, wh]
  question: Правильно ли у меня разложен товар по стране?
  answer: |-
    Похоже, на востоке его слишком много. В Екатеринбурге и Новосибирске лежит {1 407 шт.} — {36%} остатка, а Урал и Сибирь в декабре заказали {293 шт.}, то есть {10%} от всех заказов.

    Центр даёт {40%} заказов в штуках, при этом в Коледино и Электростали {1 089 шт.} Следующие поставки я бы направлял туда, проверив сначала по каждому товару.
- results: [wh]
  question: Сколько всего товара на складах?
  answer: Сегодня в продаже **{3 903 шт.}** Больше всего в Екатеринбурге ({806}), Электростали ({703}) и Новосибирске ({601}). Товар в пути сюда не входит.
- results: [days]
  question: Как шли заказы в новогодние дни?
  answer: |-
    Без провала: с 31 декабря по 3 января — {281 заказ} на {342 604 ₽}.

    - 31 декабря: {66} на {77 623 ₽}
    - 1 января: {68} на {80 785 ₽}
    - 2 января: {66} на {84 027 ₽}
    - 3 января: {81} на {100 169 ₽}
- results: [days]
  question: Какая конверсия была вчера?
  answer: 3 января из {3 240 посетителей} в корзину положили {270} ({8,3%}), заказов — {81}. Из корзины в заказ дошло {30%}, из посещения в заказ — {2,5%}.
- results: [days]
  question: Лучший и худший день за две недели?
  answer: 'Лучший — 21 декабря: {113 заказов} на {125 634 ₽}. Худший — 25 декабря: {64 заказа} на {73 128 ₽}, на {42%} меньше по сумме. В среднем было {77 заказов} в день.'
- results: [abc]
  question: Сделай ABC и скажи главное
  answer: |-
    Половина ассортимента даёт {80,7%} выручки, а почти четверть запаса ({24,6%}) лежит в товарах без выкупов.

    - A: {30 товаров}, {4,58 млн ₽}
    - B: {18 товаров}, {822 тыс. ₽} ({14,5%})
    - C: {9 товаров}, {271 тыс. ₽} ({4,8%})
    - без выкупов: {3 товара}

    Период — 5 ноября – 3 января. В группе A {9 товаров} закончились или закончатся за две недели; их нужно пополнить первыми, если они прибыльны.
- results: [abc]
  question: What are my top three sellers by revenue?
  answer: |-
    From 5 November to 3 January:

    1. Светильник-ночник, графит (202072757): {544,752 ₽}, {312 units}
    2. Органайзер подвесной, лаванда (202056848): {530,440 ₽}, {1,192 units}
    3. Коврик для йоги 6 мм, лаванда (202064370): {481,440 ₽}, {340 units}

    Together they make {27%} of revenue, about {1.56 million ₽}. The yoga mat is out of stock.
- results: [abc]
  question: стеллажей надолго хватит?
  answer: 'Примерно на {24 дня}: Стеллажа на 5 полок, индиго (202007421) осталось {18 шт.} Товар важный — за два месяца выкупили {43 шт.} на {270 835,50 ₽}, поэтому пополнение лучше заказать сейчас.'
- results: [reviews]
  question: Что у меня с отзывами?
  answer: Средняя оценка — 4,24 по {587 отзывам} с 29 октября. Плохих, от одной до трёх звёзд, — {111} ({18,9%}). Треть из них, {37}, собрал Органайзер подвесной, лаванда (202056848). Ответа ждут {97 отзывов}.
- results: [reviews]
  question: По каким товарам больше всего неотвеченных?
  answer: По Органайзеру подвесному, лаванда (202056848) — {27} из {97}, то есть {28%}. На втором месте Светильник-ночник, графит (202072757) — {8}. У остальных не больше {4} на товар.
- results: [reviews]
  question: У увлажнителя рейтинг 3. Пора снимать с продажи?
  answer: 'Рано: у Увлажнителя воздуха 3 л, бордо (201991098) всего {4 отзыва}, из них {2} плохих. Сначала стоит прочитать, на что жалуются. Серьёзнее выглядит Органайзер подвесной, лаванда (202056848): {37} плохих из {137}, это {27%} при {18,9%} по магазину.'
- results: [promo]
  question: В акции заходить стоит?
  answer: |-
    Выборочно. В «Хитах недели» участие окупается для {7} из {27 товаров}, в «Сезоне скидок» — для {7} из {32}. В убыток ушли бы {4} и {5 товаров} соответственно. Выгодным я считаю участие, если маржа остаётся от {15%}, а для прежней прибыли нужен рост продаж не больше {50%}; сам рост я не прогнозирую.

    Коврик для йоги 6 мм, мокко (201904941) уже участвует в акции себе в убыток — его лучше вывести.
- results: [promos]
  question: Худи мята в «Сезон скидок» ставить?
  answer: Да. Цена Худи оверсайз, мята (202046178) снизится всего на {98 ₽}, до {1 984,50 ₽}. Прибыль со штуки будет {670,93 ₽} вместо {738,84 ₽}, маржа {33,8%}. Чтобы заработать столько же, хватит роста продаж на {10%}.
- results: [promos]
  question: ВБ зовёт пижаму айвори в Сезон скидок, менеджер говорит надо брать ради позиций. Что скажешь?
  answer: Не советую. Пижаму с шортами, айвори (201826258) придётся уценить с {1 764 ₽} до {957,60 ₽}, то есть на {46%}. Вместо {373 ₽} прибыли каждая продажа даст {188 ₽} убытка. Сотня таких продаж обойдётся примерно в {18,8 тыс. ₽}, и рост объёма только увеличит минус.
- results: [factory]
  question: Сколько нужно заказать у поставщика и на какую сумму?
  answer: |-
    **{3 562 шт.} по {48 товарам} на {1 332 935 ₽}.** Если заказать сегодня, товар придёт 3 февраля. Крупнейшая позиция — Коврик для йоги 6 мм, лаванда (MAT-107-лаванда): {556 шт.} на {260 208 ₽}, это {20%} суммы.

    Чтобы оплатить заказ и не уйти в минус, сегодня нужно иметь {887 249 ₽}. В заказ не вошли {3 убыточных товара}. Поставщики не заведены, поэтому цены взяты по себестоимости.
- results: [factory, cash]
  question: У меня 250 тысяч. Хватит на весь заказ фабрике?
  answer: |-
    Сегодня — нет. Заказ стоит {1 332 935 ₽}, и даже с учётом сегодняшней выплаты на руках нужно {887 248,91 ₽}. Не хватает **{637 248,91 ₽}**.

    Можно разбить закупку: сейчас оплатить Коврик для йоги 6 мм, лаванда (MAT-107-лаванда) на {260 208 ₽} и Стеллаж на 5 полок, индиго (RCK-101-индиго) на {71 664 ₽} — вместе {331 872 ₽}. Целиком заказ станет по силам 18 января, когда без закупок накопилось бы около {1,59 млн ₽}.
- results: [factory, change]
  question: Should I really reorder the hanging organizer?
  answer: Not until the defect is fixed. The plan has {414 units} of Органайзер подвесной, лаванда (202056848) for {67,482 ₽}, but bad reviews jumped from {4} to {23} with complaints that the bottom tears, and conversion halved to {1.2%}. You still have {608} in stock and earn only {56.91 ₽} on each. Dropping it cuts the order to {1,265,453 ₽}.
- results: [factory]
  question: Сколько выйдет, если заказать только пледы?
  answer: '**{99 520 ₽}** за {236 шт.} Срочно нужны Плед велсофт 150х200, олива (PLD-101-олива) — {149 шт.} на {54 832 ₽} — и Плед с кистями, пудра (PLD-103-пудра) — {61 шт.} на {31 354 ₽}. Остальные два, на {13 334 ₽}, можно заказать до 28 января.'
results:
  profit:
    call: recipe {"recipe":"profit"}
    text: |-
      Recipe profit ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-07 to 2027-01-03: 708,869.06 ₽**, margin 27.8%, ads 1.6% of sales. 2,188 units sold for 2,554,447 ₽; the payout is 1,688,838.06 ₽.
      6 products lose money, −27,473 ₽ in all. The worst is Коврик для йоги 6 мм, мокко (201904941): −10,125.75 ₽.
      Estimated taxes from 2026-12-07 to 2027-01-03 (simplified tax on income, 6%): tax 123,273 ₽.
      Reconciled: 8 reports from 2026-12-07 to 2027-01-03; the payout of 1,688,838.06 RUB matches mine to the kopeck.
      The owner also has: From sales to profit, ₽.
      The owner sees «The shop's profit», so do not copy it out:
      Table profit_items: 13 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 1 min ago.
      Left out here, there for sql: item
      title|roubles|share
      Реализация|2554447|100
      Комиссия|-517492.13|20.3
      Эквайринг|-30799.81|1.2
      Логистика|-233864.24|9.2
      Хранение|-30897.67|1.2
      Приёмка|-4080|0.2
      Штрафы|-9599.63|0.4
      Прочие удержания|-14850.96|0.6
      Реклама|-40355|1.6
      Компенсации|1217.5|0
      Себестоимость|-841583|32.9
      Налог|-123273|4.8
      Чистая прибыль|708869.06|27.8
      The owner sees «Profit by product, ₽», so do not copy it out:
      Table profit_products: 60 rows; columns nmId, sku, title, units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, profit, margin, flag, for_pay, tax_base
      Fields. sku: null in the last row, which is no product but the shop-wide costs. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      Rows are not listed here: use sql on it.
      Table profit_shop: 1 row; columns units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, contributions, profit, payout, uncosted, tax_base, loan_repaid, advanced, review_points, early_fee
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. loan_repaid: a loan's principal, taken from the payout but not a cost.
      Other tables for sql (rows):
      profit_total (1): units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, acceptance, fines, other, …
      profit_rows (60): key, title, listing, units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, …
      profit_reports (8): report, first_day, last_day, currency, stated_total, our_total, remainder, payout_day, payout_estimated, paid
      report_checks (8): reportId, report, first_day, last_day, currency, wb_total, payout, remainder
  change:
    call: recipe {"recipe":"sales_change"}
    text: |-
      Recipe sales_change ran.
      Its conclusions, which the owner has NOT seen:
      **Orders fell by 21.4%:** 1,282,805 ₽ in 2026-12-21 to 2027-01-03 against 1,631,414 ₽ in the 14 days before. The change is −348,609 ₽; in units, 1,420 → 1,081.
      **Out of stock: −158,592 ₽.** Коврик для йоги 6 мм, лаванда (MAT-107-лаванда, 202064370) was out for 13 days of 14. Units in stock now: 0.
      **Ads stopped: −108,252 ₽.** The campaign “Поиск: Светильник-ночник, графит” for Светильник-ночник, графит (LMP-109-графит, 202072757) is paused; its last clicks were on 2026-12-21. Visits from ads: 1,271 → 97.
      **Reviews about a defect: −73,870 ₽.** Bad reviews of Органайзер подвесной, лаванда (ORG-105-лаванда, 202056848) went from 4 to 23; they say: “Рвётся дно”. 1.2% of visitors now order, down from 2.4%.
      The other products (53) together account for −7,895 ₽. Each sum above is a product's whole change, named for its main cause.
      The same change by cause, for all products together:
      - Stock-outs: −158,592 ₽
      - Ads: −107,160 ₽
      - Conversion: −93,124 ₽
      - Unpaid traffic: +8,735 ₽
      - Price: +1,532 ₽
      The owner also has: What the change is made of, ₽; Orders by day, ₽.
      The owner sees «The change in orders by product, ₽», so do not copy it out:
      Table sales_change: 56 rows; columns connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, ad_visits1, days_out0, days_out1, price0, price1, rate0, rate1, change, price, stock, conversion, ads, traffic, bad0, bad1, defects, quote, advertId, campaign, state, last_shown, sku, main_part, cause
      Fields. sum0: orders in the earlier period. sum1: orders in the later period. change: roubles, sum1 - sum0; the parts stock, ads, traffic, conversion and price add up to it. sku: the seller's own product code, the same in every cabinet.
      Rows are not listed here: use sql on it.
      Table stock_days: 62 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      funnel (60): product, statistic, connection
      sales_periods (56): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1
      product_titles (62): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      stock_days_before (62): connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, …
      ad_days (239): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      sales_parts (56), sales_causes (3): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, …
      sales_factors (5): part, roubles
  ads:
    call: recipe {"recipe":"ads"}
    text: |-
      Recipe ads ran.
      Its conclusions, which the owner has NOT seen:
      **Ads cost 16,786 ₽ from 2026-12-21 to 2027-01-03** and brought orders of 99,231 ₽: spend is 16.9% of revenue. Profit on those orders, after the ads: 3,277 ₽.
      Active campaigns that lose money as a whole: Поиск: Футболка с карманом, лаванда (28163756), Единая: Коврик для йоги 6 мм, мокко (23614963).
      Products inside campaigns whose ads cost too much (the worst five at most):
      - Футболка с карманом, лаванда (202092202): 7,704 ₽ spent, 95.9% of this product's revenue against a limit of 17.4%; its campaign Поиск: Футболка с карманом, лаванда (28163756) as a whole: 95.9%
      It is worth lowering 2 bids.
      It is worth adding 8 minus-phrases: those searches took 2,541 ₽ with no order. Existing minus-phrases stay.
      These lose money even without ads, so the bid is not the cause: Коврик для йоги 6 мм, мокко (201904941). Their ads took 2,011 ₽. Raise the price or stop the ads.
      These ads are better stopped:
      - they cost three times the limit: Футболка с карманом, лаванда (202092202)
      - it is running out and will sell without them: Коврик для йоги 6 мм, мокко (201904941), Коврик с разметкой, бордо (201891343), Пижама с шортами, хаки (202084003)
      This is only a report. For a pack of these changes, ask for one or run the recipe with `propose`.
      The owner also has: The largest campaigns: spend and profit before ads, ₽.
      The owner sees «Ads by campaign», so do not copy it out:
      Table ad_campaigns: 5 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: campaigns, listings; ads 2026-12-07 to 2027-01-03. Other days are not in this result.
      Same in every row: connection = 8d90af6231da431dac14d008dba8eff2
      campaign_id|campaign|status|spend|revenue|clicks|drr|profit|campaign_named|advertId
      28163756|Поиск: Футболка с карманом, лаванда|active|7704|8032.5|182|95.9|-6310|Поиск: Футболка с карманом, лаванда (28163756)|28163756
      23614963|Единая: Коврик для йоги 6 мм, мокко|active|2609|26410.5|747|9.9|-1073|Единая: Коврик для йоги 6 мм, мокко (23614963)|23614963
      21648337|Поиск: Пижама с шортами, хаки|active|2976|24366|542|12.2|3544|Поиск: Пижама с шортами, хаки (21648337)|21648337
      28283010|Поиск: Плед велсофт 150х200, олива|active|2908|28200|697|10.3|3551|Поиск: Плед велсофт 150х200, олива (28283010)|28283010
      28429623|Поиск: Светильник-ночник, графит|paused|589|12222|97|4.8|3565|Поиск: Светильник-ночник, графит (28429623)|28429623
      The owner sees «Ads by product», so do not copy it out:
      Table ad_products: 9 rows; columns connection, campaign_id, campaign, status, listing, title, clicks, orders, spend, revenue, drr, earned_share, drr_limit, profit, verdict, cannot_pay, named, campaign_named, advertId, nmId
      Fields. revenue: roubles of orders from the ads, bought or not. drr: % spend / revenue; null with no orders. drr_limit: %: the lower of break-even and max_drr. profit: roubles from these orders after the ads.
      Rows are not listed here: use sql on it.
      The owner sees «Search clusters of active campaigns», so do not copy it out:
      Table ad_clusters: 40 rows; columns connection, advertId, campaign, nmId, title, phrase, clicks, orders, spend, drr, profit, excluded, to_exclude
      Rows are not listed here: use sql on it.
      Table unit_economics: 60 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table ad_bids: 2 rows; columns connection, advertId, nmId, named, placement, bid, lowest, waits, new_bid
      Fields. bid, lowest, new_bid: kopecks.
      Other tables for sql (rows):
      ad_sums (9): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId
      campaigns (7): bid_type, currency, id, nm_settings, settings, restrictions, status, timestamps, connection
      ad_running (8): connection, advertId, nmId, bid_type, payment_type, placements, bids_kopecks
      ad_items (1): connection, items
      minus_phrases (8): advert_id, nm_id, norm_queries, connection
      cluster_stats (8): advert_id, nm_id, stats, connection
      ad_phrases (40): connection, advertId, nmId, phrase, clicks, orders, spend, excluded
      ad_facts (9): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId, title, status, has_defects, …
      ad_verdicts (9): connection, campaign_id, listing, verdict, cannot_pay, earned_share, limit_share, junk
      lowest_bids (1): bids, nm_id, connection, advertId, payment_type
  supply:
    call: recipe {"recipe":"supply_plan"}
    text: |-
      Recipe supply_plan ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run1.
      Its conclusions, which the owner has NOT seen:
      **Send 652 units** of 30 products to last 30 days after a supply that arrives in 7 days. Sizes already out: 1; running out before it arrives: 12.
      The most urgent:
      - Коврик для йоги 6 мм, лаванда (202064370): 0 left for 0 days, with 7.6 ordered a day; send 204
      - Коврик с разметкой, бордо (201891343): 5 left for 4 days, with 1.2 ordered a day; send 37
      - Коврик складной, индиго (201802749): 4 left for 4 days, with 1 ordered a day; send 28
      - Светильник настольный, олива (201929809): 2 left for 3 days, with 0.6 ordered a day; send 18
      - Светильник-ночник, пудра (201937148): 3 left for 4 days, with 0.8 ordered a day; send 22
      Held back, as sold at a loss: Коврик для йоги 6 мм, мокко (201904941), Подушка дорожная, индиго (202103311).
      The split by warehouse is an estimate. It follows where orders were shipped from, and days out of stock are known only for all warehouses together. A warehouse that lacked the goods gets less than it could sell.
      The owner also has: The supply by warehouse, units.
      The owner sees «The supply plan», so do not copy it out:
      Table supply_plan: 71 rows; columns cabinet, marketplace, warehouse, connection, listing, barcode, title, size, there, days_left, share, to_send, nmId, chrtId
      Fields. there: units now at this warehouse; null if the marketplace does not say. days_left: stock / used_a_day; null with no orders. share: % of the size's orders that left from this warehouse.
      Rows are not listed here: use sql on it.
      The owner sees «Days of stock left», so do not copy it out:
      Table supply_plan_2: 88 rows; columns connection, listing, barcode, size_id, size, orders, stock, own_stock, title, selling_price, price, status, hold_back, has_defects, product_pace, coming, days_out, bought_share, orders_a_day, nmId, chrtId, used_a_day, days_left, lacking, to_send, bought
      Fields. stock: all units on sale, with own_stock in it. own_stock: the part of stock at the seller's own warehouses. hold_back: defective or sold at a loss, so none is sent. has_defects: 3 or more, and 15% of its reviews. product_pace: books.pace's, for all sizes together. coming: units in supplies already created. used_a_day: orders_a_day * bought_share. days_left: stock / used_a_day; null with no orders.
      Rows are not listed here: use sql on it.
      Table stock_days: 62 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Table stock_sizes: 88 rows; columns connection, listing, barcode, size_id, size, orders, stock, own_stock, title, selling_price, price, status, hold_back, has_defects, product_pace, coming, days_out, bought_share, orders_a_day, nmId, chrtId, used_a_day, days_left, lacking, to_send
      Fields. stock: all units on sale, with own_stock in it. own_stock: the part of stock at the seller's own warehouses. hold_back: defective or sold at a loss, so none is sent. has_defects: 3 or more, and 15% of its reviews. product_pace: books.pace's, for all sizes together. coming: units in supplies already created. orders_a_day: of this size, on its days in stock. used_a_day: orders_a_day * bought_share. days_left: stock / used_a_day; null with no orders.
      Other tables for sql (rows):
      product_titles (62): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      open_supplies (0): phone, supplyID, preorderID, createDate, supplyDate, factDate, updatedDate, statusID, boxTypeID, isBoxOnPallet, connection
      supply_goods (0): barcode, vendorCode, nmID, needKiz, tnved, techSize, color, supplierBoxAmount, quantity, readyForSaleQuantity, acceptedQuantity, unloadingQuantity, …
  cash:
    call: recipe {"recipe":"cash","params":{"cash":250000}}
    text: |-
      Recipe cash ran.
      Its conclusions, which the owner has NOT seen:
      **The cash should last until 2027-02-28.** It is 250,000 ₽ now, lowest on 2027-01-04 at 695,686.09 ₽, and 3,597,450.14 ₽ at the end.
      Wildberries owes 1,688,838.06 ₽ on its reports; the next payout is expected on 2027-01-04.
      Payout days, payouts for days with no report yet, and taxes are estimates from the last four weeks. Purchases and own expenses are only those that you entered.
      The owner also has: Cash calendar.
      The owner sees «Cash calendar», so do not copy it out:
      Table cash_flows: 16 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money 2026-11-09 to 2027-01-03. Other days are not in this result.
      The data was read 2 min ago.
      Fields. amount: plus comes in.
      Left out here, there for sql: kind
      day|title|amount|balance|first_day|last_day|estimate
      2027-01-04|Выплата: Wildberries|449464.34|699464.34|2026-12-07|2026-12-13|день — оценка
      2027-01-04|Реклама со счёта: Wildberries|-3778.25|695686.09|2027-01-04|2027-01-10|оценка
      2027-01-11|Выплата: Wildberries|473710.68|1169396.77|2026-12-14|2026-12-20|день — оценка
      2027-01-11|Реклама со счёта: Wildberries|-3778.25|1165618.52|2027-01-11|2027-01-17|оценка
      2027-01-18|Выплата: Wildberries|423462.71|1589081.23|2026-12-21|2026-12-27|день — оценка
      2027-01-18|Реклама со счёта: Wildberries|-3778.25|1585302.98|2027-01-18|2027-01-24|оценка
      2027-01-25|Выплата: Wildberries|342200.33|1927503.31|2026-12-28|2027-01-03|день — оценка
      2027-01-25|Реклама со счёта: Wildberries|-3778.25|1923725.06|2027-01-25|2027-01-31|оценка
      2027-02-01|Выплата: Wildberries|422209.52|2345934.58|2027-01-04|2027-01-10|оценка
      2027-02-01|Реклама со счёта: Wildberries|-3778.25|2342156.33|2027-02-01|2027-02-07|оценка
      2027-02-08|Выплата: Wildberries|422209.52|2764365.85|2027-01-11|2027-01-17|оценка
      2027-02-08|Реклама со счёта: Wildberries|-3778.25|2760587.6|2027-02-08|2027-02-14|оценка
      2027-02-15|Выплата: Wildberries|422209.52|3182797.12|2027-01-18|2027-01-24|оценка
      2027-02-15|Реклама со счёта: Wildberries|-3778.25|3179018.87|2027-02-15|2027-02-21|оценка
      2027-02-22|Выплата: Wildberries|422209.52|3601228.39|2027-01-25|2027-01-31|оценка
      2027-02-22|Реклама со счёта: Wildberries|-3778.25|3597450.14|2027-02-22|2027-02-28|оценка
      The owner sees «What marketplaces owe», so do not copy it out:
      Table cash_owed: 8 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money 2026-11-09 to 2027-01-03. Other days are not in this result.
      The data was read 2 min ago.
      Same in every row: marketplace = Wildberries | currency = RUB | estimate = день — оценка
      report|amount|payout_day|first_day|last_day
      307399571|423781.7|2027-01-04|2026-12-07|2026-12-13
      307399572|25682.64|2027-01-04|2026-12-07|2026-12-13
      307399641|451036.48|2027-01-11|2026-12-14|2026-12-20
      307399642|22674.2|2027-01-11|2026-12-14|2026-12-20
      307399711|406228.84|2027-01-18|2026-12-21|2026-12-27
      307399712|17233.87|2027-01-18|2026-12-21|2026-12-27
      307399781|318330.49|2027-01-25|2026-12-28|2027-01-03
      307399782|23869.84|2027-01-25|2026-12-28|2027-01-03
  charges:
    call: recipe {"recipe":"charges"}
    text: |-
      Recipe charges ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier product_titles is now product_titles_run2.
      Its conclusions, which the owner has NOT seen:
      **From 2026-12-07 to 2027-01-03, 59,428.26 ₽ was withheld** beyond commission, logistics and ads: fines 9,599.63 ₽, storage 30,897.67 ₽, acceptance 4,080 ₽, other 14,850.96 ₽.
      Worth checking, and disputing with support:
      - the measurement is twice the declared size; measure the box: 6,272.42 ₽ (4 cases)
      WB measured the boxes of 2 products larger than their cards now say: Весы для кофе, мята (201965084), Бутылка для воды 750 мл, мята (202097198). If it is right, correct the cards, or the fines will recur.
      The owner also has: What was withheld for, ₽.
      The owner sees «Worth disputing», so do not copy it out:
      Table disputes: 4 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      From /api/analytics/v1/measurement-penalties, /api/analytics/v1/deductions, /api/v1/analytics/goods-labeling: from 2026-12-07 to 2027-01-03
      Same in every row: kind = measurement | connection = 8d90af6231da431dac14d008dba8eff2 | ground = implausible
      day|nmId|amount|declared|measured|reference|photo|title
      2026-12-14|201965084|2441.2|21×16×3|24×18×6|739964084|https://static-basket-01.wbbasket.ru/measurements/739964084.jpg|Весы для кофе, мята
      2026-12-08|202097198|2284.47|25×8×8|28×10×16|739958198|https://static-basket-01.wbbasket.ru/measurements/739958198.jpg|Бутылка для воды 750 мл, мята
      2026-12-20|201965084|812.82|21×16×3|24×18×6|739970084|https://static-basket-01.wbbasket.ru/measurements/739970084.jpg|Весы для кофе, мята
      2026-12-26|202097198|733.93|25×8×8|28×10×16|739976198|https://static-basket-01.wbbasket.ru/measurements/739976198.jpg|Бутылка для воды 750 мл, мята
      The owner sees «Re-measured boxes», so do not copy it out:
      Table remeasured: 2 rows, all below.
      From /api/analytics/v1/warehouse-measurements: from 2026-12-07 to 2027-01-04
      From /api/analytics/v1/measurement-penalties: from 2026-12-07 to 2027-01-03
      nmId|title|day|declared|measured|declared_litres|measured_litres|fined
      201965084|Весы для кофе, мята|2026-12-20|21×16×3|24×18×6|1.01|2.59|3254.02
      202097198|Бутылка для воды 750 мл, мята|2026-12-26|25×8×8|28×10×16|1.6|4.48|3018.4
      The owner sees «All charges», so do not copy it out:
      Table charges: 150 rows; columns day, kind, reason, connection, listing, title, currency, amount, nmId
      Fields. currency: RUB; never add different ones.
      Rows are not listed here: use sql on it.
      Table size_fines: 4 rows; columns nmId, subjectName, dimId, prcOver, volume, width, length, height, volumeSup, widthSup, lengthSup, heightSup, photoUrls, dtBonus, isValid, isValidDt, reversalAmount, penaltyAmount, dateStart, dateEnd, connection
      Fields. prcOver: %, difference. volume, volumeSup: litres. width, length, height: cm. dtBonus: fined. isValid: false: the measurement was annulled. reversalAmount: roubles, given back. penaltyAmount: roubles. timestamps: Moscow time.
      Table swap_fines: 1 row; columns dtBonus, nmId, oldShkId, oldColor, oldSize, oldSku, oldVendorCode, newShkId, newColor, newSize, newSku, newVendorCode, bonusSumm, bonusType, photoUrls, connection
      Fields. dtBonus: deducted. bonusSumm: roubles, deducted. bonusType: reason. timestamps: Moscow time.
      Table measurements: 4 rows; columns nmId, subjectName, dimId, volume, width, length, height, photoUrls, dt, connection
      Fields. volume: litres. width, length, height: cm. timestamps: Moscow time.
      Table cards: 60 rows; columns nmID, imtID, nmUUID, subjectID, subjectName, vendorCode, brand, title, description, needKiz, kizMarked, photos, video, wholesale, dimensions, characteristics, sizes, tags, createdAt, updatedAt, gtin, documents, connection
      Fields. imtID: group of merged cards. needKiz: Chestny Znak marking is mandatory. kizMarked: the seller confirms the goods are marked; moderation needs it when needKiz. quantum: units in a pack. length: cm, packed. width, height: cm. weightBrutto: kg, packed, up to 3 decimals. isValid: false: far from the subject's usual size, worth rechecking. characteristics[].id: charcID. value: array of strings or one number, by the characteristic's charcType, JSON text of mixed types. chrtID: size id. techSize: the seller's size; "0" if the product has none. wbSize: Russian size. skus: barcodes. gtin: a GTIN that is already a barcode of another card. type: 1 certificate, 2 declaration, 3 state registration, 4 and 5 medical, 7 pesticide, 8 agrochemical. documents.items[].verdict.status: 1 passed, 2 failed; no verdict while the check runs, up to 3 days. documents.overallVerdict.status: 1 the card passed, 2 it failed. excludeDocuments: true: the seller states that none is needed, and WB erases them. timestamps: Moscow time.
      [] marks a list (a;b, or a×2 if equal); in SQL: SELECT x.big FROM t, unnest(t.photos) u(x)
      Other tables for sql (rows):
      product_titles (62): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      marking_fines (1): amount, date, incomeId, nmID, photoUrls, shkID, sku, connection
  dead:
    call: recipe {"recipe":"dead_stock"}
    text: |-
      Recipe dead_stock ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run3.
      Its conclusions, which the owner has NOT seen:
      Not moving, by the orders of 60 days:
      - **the card is blocked**: 1 product, 211 units. At selling prices 423,793.50 ₽, at cost, in roubles: 95,583; storage a month 7,366 ₽
      - **no orders**: 3 products, 911 units. At selling prices 1,220,056 ₽, at cost, in roubles: 383,957; storage a month 3,041 ₽
      The most money lies here:
      - Рюкзак для ноутбука, лаванда (202031447): 423 units, no orders
      - Подушка 50х70, хаки (202015855): 211 units, the card is blocked
      - Термокружка 450 мл, айвори (202024344): 160 units, no orders
      - Органайзер для белья, олива (202053541): 328 units, no orders
      The owner sees «Dead stock», so do not copy it out:
      Table dead_stock: 4 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: storage 2026-12-28 to 2027-01-03; listings; orders, stocks 2026-11-05 to 2027-01-04; prices 2027-01-04. Other days are not in this result.
      Fields. stock: units on sale today, in all warehouses. pace: books.pace's, which is of today whatever the period. frozen: roubles at cost. stock_sum: roubles at selling prices. storage: roubles a month at last week's rate; 0 where none was charged, as at the seller's own warehouse.
      Same in every row: connection = 8d90af6231da431dac14d008dba8eff2
      Always empty: days_left
      listing|title|state|stock|orders|pace|frozen|stock_sum|storage|nmId
      202031447|Рюкзак для ноутбука, лаванда|dead|423|0|0|295677|846000|0|202031447
      202015855|Подушка 50х70, хаки|blocked|211|5||95583|423793.5|7366|202015855
      202024344|Термокружка 450 мл, айвори|dead|160|0|0|50560|217600|887|202024344
      202053541|Органайзер для белья, олива|dead|328|0|0|37720|156456|2154|202053541
      Table stock_days: 62 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (62): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
  digest:
    call: recipe {"recipe":"morning_digest"}
    text: |-
      Recipe morning_digest ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier ad_days is now ad_days_run4.
      Its conclusions, which the owner has NOT seen:
      **Digest for 2027-01-03**
      Orders: **81 for 100,170 ₽**. On the same day a week ago, 69 for 90,763 ₽.
      Sales: **58 for 65,340 ₽**, with 7 returned. The sums may still be revised.
      Ads: **1,275 ₽** spent, bringing orders of 6,482 ₽. Ad share of all orders: **1.3%**.
      Profit by the day's report: **14,809.61 ₽** on sales of 62,091 ₽.
      Needs attention:
      - Wildberries orders waiting to be packed: 18
      - Unanswered reviews of the last month: 96
      - New one-star reviews: 1
      - Products running out: 12
      - Campaigns overspending: 1
      The owner sees «Running out», so do not copy it out:
      Table running_out: 12 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: listings; orders, stocks 2026-12-07 to 2027-01-04. Other days are not in this result.
      Fields. stock: units on sale, in all warehouses.
      Same in every row: connection = 8d90af6231da431dac14d008dba8eff2
      Left out here, there for sql: pace, nmId
      listing|product|stock|a_day|days
      202064370|Коврик для йоги 6 мм, лаванда|0|7.6|0
      201841365|Полотенце вафельное, графит|4|1.1|3
      201937148|Светильник-ночник, пудра|3|0.8|3
      201929809|Светильник настольный, олива|2|0.6|3
      201990351|Футболка оверсайз, терракота|8|2|4
      201891343|Коврик с разметкой, бордо|5|1.2|4
      201802749|Коврик складной, индиго|4|1|4
      202063871|Коврик с разметкой, олива|2|0.5|4
      201799300|Рюкзак городской, олива|2|0.4|4
      201904941|Коврик для йоги 6 мм, мокко|6|1.2|5
      201983180|Светильник настольный, айвори|3|0.5|5
      201801592|Коврик для йоги 6 мм, хаки|3|0.5|5
      Table alert_products: 56 rows; columns connection, listing, product, stock, nmId, orders, orders_before, ordered, ordered_before
      Fields. stock: units on sale, in all warehouses.
      Table shop_falling: 0 rows; columns whole, latest, earlier, down
      Table falling: 0 rows; columns listing, product, orders, orders_before, stock, connection, nmId
      Fields. stock: units on sale, in all warehouses.
      Table digest_day: 1 row; columns orders, orders_before, ordered, ordered_before, sold, returned, revenue
      Other tables for sql (rows):
      digest_assembly (18): address, ddate, sellerDate, salePrice, requiredMeta, optionalMeta, deliveryType, comment, scanPrice, orderUid, article, colorCode, …
      product_titles (62): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      ad_days (24): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      alert_ads (4): advertId, days
      overspending (1): campaign, name, spent, ordered, connection, advertId
      one_star (3): id, written, listing, product, nmId, whole, words, connection
  pchange:
    call: recipe {"recipe":"profit_change"}
    text: |-
      Recipe profit_change ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-28 to 2027-01-03: 144,603.31 ₽, −30,988.36 ₽** on 175,591.67 ₽ from 2026-12-21 to 2026-12-27.
      It is made of: volume −55,076.75 ₽; other charges +11,275.95 ₽; taxes and contributions +6,959.64 ₽; fines +4,061.14 ₽; logistics +3,317.50 ₽; returns −2,975.37 ₽; acceptance +2,278 ₽; compensation −1,217.50 ₽; ads +632 ₽; storage −537.82 ₽; price +470.57 ₽; marketplace discount (through taxes) −140.62 ₽; commission and acquiring −35.10 ₽.
      The largest changes:
      - Светильник-ночник, графит (LMP-109-графит): −14,336.56 ₽
      - Коврик для йоги 6 мм, лаванда (MAT-107-лаванда): −12,111.53 ₽
      - Стеллаж на 5 полок, индиго (RCK-101-индиго): −9,474.44 ₽
      - Коврик складной, терракота (MAT-105-терракота): +3,766.02 ₽
      - Пижама с шортами, айвори (PJM-102-айвори): +2,365.11 ₽
      Estimated taxes from 2026-12-28 to 2027-01-03 (simplified tax on income, 6%): tax 24,912.02 ₽.
      The owner also has: Why the profit changed.
      The owner sees «Why the profit changed», so do not copy it out:
      Table profit_causes: 15 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money, ads, storage 2026-12-21 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Fields. roubles: plus raised the profit.
      Left out here, there for sql: cause
      title|roubles
      Объём продаж|-55076.75
      Возвраты|-2975.37
      Цена|470.57
      Скидка маркетплейса (через налоги)|-140.62
      Комиссия и эквайринг|-35.1
      Логистика|3317.5
      Себестоимость|0
      Реклама|632
      Хранение|-537.82
      Приёмка|2278
      Штрафы|4061.14
      Прочие удержания|11275.95
      Компенсации|-1217.5
      Свои расходы|0
      Налоги и взносы|6959.64
      The owner sees «By product, ₽», so do not copy it out:
      Table profit_changes: 60 rows; columns sku, title, before, after, change, volume, returns, price, marketplace_discount, commission, logistics, cost, ads, storage, acceptance, fines, other, compensation, own_expenses, taxes
      Rows are not listed here: use sql on it.
  alerts:
    call: recipe {"recipe":"alerts"}
    text: |-
      Recipe alerts ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier falling is now falling_run5.
      Its conclusions, which the owner has NOT seen:
      **Stock is running out:**
      - Коврик для йоги 6 мм, лаванда (202064370): 0 left, with 7.6 ordered a day
      - Полотенце вафельное, графит (201841365): 4 left, with 1.1 ordered a day
      - Светильник-ночник, пудра (201937148): 3 left, with 0.8 ordered a day
      - Светильник настольный, олива (201929809): 2 left, with 0.6 ordered a day
      - Футболка оверсайз, терракота (201990351): 8 left, with 2 ordered a day
      - Коврик с разметкой, бордо (201891343): 5 left, with 1.2 ordered a day
      - Коврик складной, индиго (201802749): 4 left, with 1 ordered a day
      - Коврик с разметкой, олива (202063871): 2 left, with 0.5 ordered a day
      - Рюкзак городской, олива (201799300): 2 left, with 0.4 ordered a day
      - Коврик для йоги 6 мм, мокко (201904941): 6 left, with 1.2 ordered a day
      - Светильник настольный, айвори (201983180): 3 left, with 0.5 ordered a day
      - Коврик для йоги 6 мм, хаки (201801592): 3 left, with 0.5 ordered a day
      No product's orders have fallen sharply.
      **Over three days, ads took more than 30% of revenue:**
      - The campaign “Поиск: Футболка с карманом, лаванда” (28163756): 1,609 ₽ spent, for orders of 1,147.50 ₽
      **One-star reviews:**
      - 2027-01-04, Подушка с эффектом памяти, графит (201859383): На фото один тон, а приехал другой. Поэтому снижаю оценку.
      - 2027-01-01, Органайзер подвесной, лаванда (202056848): С первого же дня рвётся дно. Обидно. Брак
      - 2027-01-01, Органайзер подвесной, лаванда (202056848): Брак: рвётся дно, пользоваться невозможно. Второй раз не закажу. Рвётся дно
      Table running_out: 12 rows; columns listing, product, stock, a_day, days, pace, connection, nmId
      Fields. stock: units on sale, in all warehouses. pace: units ordered on a day in stock, as of now.
      Table alert_products: 56 rows; columns connection, listing, product, stock, nmId, orders, orders_before, ordered, ordered_before
      Fields. stock: units on sale, in all warehouses.
      Table shop_falling: 0 rows; columns whole, latest, earlier, down
      Table falling: 0 rows; columns listing, product, orders, orders_before, stock, connection, nmId
      Fields. stock: units on sale, in all warehouses.
      Other tables for sql (rows):
      product_titles (62): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      ad_days (24): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      overspending (1): campaign, name, spent, ordered, connection, advertId
      alert_ads (4): advertId, days
      one_star (3): id, written, listing, product, nmId, whole, words, connection
  abc:
    call: recipe {"recipe":"abc"}
    text: |-
      Recipe abc ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run6.
      Its conclusions, which the owner has NOT seen:
      Buy-outs from 2026-11-05 to 2027-01-03:
      - **A**: 30 products, 4,579,591 ₽, which is 80.7% of revenue and 53.2% of stock
      - **B**: 18 products, 822,330.50 ₽, which is 14.5% of revenue and 8.9% of stock
      - **C**: 9 products, 271,288.50 ₽, which is 4.8% of revenue and 13.3% of stock
      - **no buy-outs**: 3 products, 0 ₽, which is 0% of revenue and 24.6% of stock
      In class A, out of stock now or within two weeks: Коврик для йоги 6 мм, лаванда (202064370), Коврик для йоги 6 мм, мокко (201904941), Весы с чашей, айвори (201913045), Коврик с разметкой, бордо (201891343), Коврик складной, индиго (201802749), Футболка оверсайз, терракота (201990351), Пижама с шортами, хаки (202084003), Подушка дорожная, индиго (202103311), Пижама фланелевая, мята (201884726).
      The owner also has: Revenue and stock by class, %.
      The owner sees «ABC analysis», so do not copy it out:
      Table abc: 60 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: listings; orders, stocks 2026-11-05 to 2027-01-04; prices 2027-01-04. Other days are not in this result.
      Fields. stock: units on sale today, in all warehouses.
      Same in every row: connection = 8d90af6231da431dac14d008dba8eff2
      Left out here, there for sql: stock_sum, above, nmId
      listing|title|bought|bought_sum|stock|days_left|share|class
      202072757|Светильник-ночник, графит|312|544752|173|49|9.6|A
      202056848|Органайзер подвесной, лаванда|1192|530440|608|39|9.35|A
      202064370|Коврик для йоги 6 мм, лаванда|340|481440|0|0|8.49|A
      201848229|Плед велсофт 150х200, олива|215|283800|133|35|5|A
      202007421|Стеллаж на 5 полок, индиго|43|270835.5|18|24|4.77|A
      201982552|Плед велсофт 150х200, айвори|136|223992|171|66|3.95|A
      201826258|Пижама с шортами, айвори|108|191800|80|30|3.38|A
      201953350|Коврик складной, терракота|75|141187.5|43|32|2.49|A
      201933288|Светильник на прищепке, лаванда|97|138516|110|66|2.44|A
      201904941|Коврик для йоги 6 мм, мокко|75|138337.5|6|5|2.44|A
      202092202|Футболка с карманом, лаванда|118|135405|94|31|2.39|A
      201877980|Зонт автомат, айвори|99|133650|93|41|2.36|A
      201999676|Светильник на прищепке, мята|62|111104|73|71|1.96|A
      201913045|Весы с чашей, айвори|148|95808|33|13|1.69|A
      201815256|Чайник заварочный 1 л, мокко|103|94554|50|27|1.67|A
      201891343|Коврик с разметкой, бордо|72|91965|5|4|1.62|A
      201979146|Плед с кистями, пудра|49|84549.5|16|19|1.49|A
      201802749|Коврик складной, индиго|52|83096|4|4|1.46|A
      201894909|Чайник с прессом, терракота|66|81972|33|28|1.44|A
      201898307|Светильник-ночник, терракота|53|76134.5|94|105|1.34|A
      201810913|Светильник настольный, бордо|50|73125|32|39|1.29|A
      201990351|Футболка оверсайз, терракота|80|68000|8|4|1.2|A
      202084003|Пижама с шортами, хаки|44|67256|9|8|1.19|A
      202103311|Подушка дорожная, индиго|42|67242|5|7|1.19|A
      201991098|Увлажнитель воздуха 3 л, бордо|33|66483|54|98|1.17|A
      201873530|Плед вязаный, лаванда|38|62928|50|69|1.11|A
      201965084|Весы для кофе, мята|77|60984|30|22|1.07|A
      202038625|Весы кухонные до 5 кг, графит|65|60450|113|91|1.07|A
      201829736|Полотенце махровое 70х140, мята|89|60186|61|36|1.06|A
      201884726|Пижама фланелевая, мята|39|59598.5|12|10|1.05|A
      201838069|Светильник на прищепке, мокко|34|58446|16|24|1.03|B
      201937148|Светильник-ночник, пудра|32|55597.5|3|3|0.98|B
      201859383|Подушка с эффектом памяти, графит|31|52824|22|38|0.93|B
      201929809|Светильник настольный, олива|30|52650|2|3|0.93|B
      202046178|Худи оверсайз, мята|25|52062.5|15|21|0.92|B
      201799300|Рюкзак городской, олива|24|50596|2|4|0.89|B
      201853311|Сковорода блинная, бордо|21|48363|40|90|0.85|B
      202097198|Бутылка для воды 750 мл, мята|88|46333.5|54|38|0.82|B
      201851776|Сковорода 26 см, индиго|23|46046|14|31|0.81|B
      201983180|Светильник настольный, айвори|25|43875|3|5|0.77|B
      202001671|Полотенце махровое 70х140, индиго|47|43569|49|62|0.77|B
      201801592|Коврик для йоги 6 мм, хаки|27|42444|3|5|0.75|B
      201896600|Контейнер для круп, терракота|66|39930|40|32|0.7|B
      202081195|Чайник с колбой, олива|46|39216|23|27|0.69|B
      201841365|Полотенце вафельное, графит|56|38688|4|3|0.68|B
      202063871|Коврик с разметкой, олива|25|37512|2|4|0.66|B
      201796097|Пижама с брюками, пудра|24|37128|30|49|0.65|B
      201960785|Органайзер для обуви, терракота|60|37050|52|46|0.65|B
      201864430|Органайзер для белья, бордо|81|36410|47|32|0.64|C
      201971904|Пижама с брюками, графит|19|35245|18|32|0.62|C
      202053415|Футболка базовая, олива|47|35073|31|28|0.62|C
      201924153|Полотенце пляжное, хаки|36|33597|6|7|0.59|C
      201867596|Худи с начёсом, пудра|15|33480|27|71|0.59|C
      201915871|Худи на молнии, айвори|13|33306|26|67|0.59|C
      201817686|Весы кухонные до 5 кг, пудра|46|32568|27|35|0.57|C
      201945512|Органайзер подвесной, мокко|42|21567|14|15|0.38|C
      202015855|Подушка 50х70, хаки|5|10042.5|211||0.18|C
      202024344|Термокружка 450 мл, айвори|0|0|160||0|none
      202031447|Рюкзак для ноутбука, лаванда|0|0|423||0|none
      202053541|Органайзер для белья, олива|0|0|328||0|none
      Table stock_days: 62 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (62): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      abc_classes (4): class, products, revenue, revenue_share, stock_share
  pnl:
    call: recipe {"recipe":"pnl"}
    text: |-
      Recipe pnl ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-07 to 2027-01-03: 708,869.06 ₽**, margin 27.8%, ads 1.6% of sales. 2,188 units sold for 2,554,447 ₽; the payout is 1,688,838.06 ₽.
      6 products lose money, −27,473 ₽ in all. The worst is Коврик для йоги 6 мм, мокко (201904941): −10,125.75 ₽.
      Estimated taxes from 2026-12-07 to 2027-01-03 (simplified tax on income, 6%): tax 123,273 ₽.
      Reconciled: 8 reports from 2026-12-07 to 2027-01-03; the payout of 1,688,838.06 RUB matches mine to the kopeck.
      The owner also has: Profit and loss 07.12.2026–03.01.2027.
      The owner sees «Total», so do not copy it out:
      Table pnl_total: 32 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Fields. value: costs are positive; null is unknown.
      Left out here, there for sql: figure
      title|value
      Чистая прибыль|708869.06
      К выплате|1688838.06
      Маржа, %|27.75
      Реализация|2554447
      Комиссия|517492.13
      Эквайринг|30799.81
      Логистика|233864.24
      Хранение|30897.67
      Приёмка|4080
      Штрафы|9599.63
      Прочие удержания|14850.96
      Реклама|40355
      Компенсации|1217.5
      Себестоимость|841583
      НДС|0
      Налог|123273
      Взносы ИП|0
      Свои расходы|0
      Продано, шт.|2188
      Возвраты|79876.5
      Скидка маркетплейса|501114.45
      Продажи|2053332.55
      Прибыль до своих расходов|708869.06
      Возвращено, шт.|108
      ROI, %|84.23
      ДРР, %|1.58
      Заказы|2914217.5
      ДРР по заказам, %|1.38
      % выкупа|84.99
      Оборачиваемость, дн.|47.9
      Капитализация|1548117
      GMROI, %|48.87
      The owner sees «Profit and loss, ₽», so do not copy it out:
      Table pnl_rows: 4 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. returns: at the seller's price; already out of sales. marketplace_discount: sales less what buyers paid; not the seller's cost. buyers_paid: what buyers paid, less returns. commission: nominal, on the seller's price. acquiring: taking payments. logistics: delivery to and from buyers. storage: a product's is from the storage report. acceptance: paid acceptance of supplies. fines: the marketplace's fines. other: loyalty, corrections, services, loan interest, early-payout fees, spent advances. ads: from the sales and from a prepaid account; a product's is from campaign statistics. compensation: for lost or damaged goods. cost: of the units sold, less returned; null if unknown. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit_before_expenses: net profit plus own expenses. own_expenses: rent, wages and the like, as the owner entered them. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. returned: after a sale. margin: profit, % of sales. roi: profit, % of cost. drr: ads, % of sales. order_sum: at the seller's price. drr_orders: ads, % of orders. buyout: units kept, % of kept, refused and returned, among these days' closed orders. turnover: closing stock over units a day in stock. capital: at the end: in warehouses and on the way to and from buyers. gmroi: profit, % of mean daily stock at cost.
      Same in every row: vat, contributions, own_expenses = 0
      week|units|sales|returns|marketplace_discount|buyers_paid|commission|acquiring|logistics|storage|acceptance|fines|other|ads|compensation|cost|tax|profit_before_expenses|profit|payout|returned|margin|roi|drr|order_sum|drr_orders|buyout|turnover|capital|gmroi
      2026-12-07|595|673605.5|15569|132980.52|540624.98|135231.23|8109.3|61642.24|7137.03|0|2284.47|1569.89|11977|0|223715|32437.5|189501.84|189501.84|449464.34|16|28.13|84.71|1.78|802882|1.49|88.28|37.3|1268562|14.03
      2026-12-14|621|709660|16922|139785.93|569874.07|142906|8548.03|63614.99|6767.76|1802|3254.02|1063.52|11592|0|236747|34192.44|199172.24|199172.24|473710.68|15|28.07|84.13|1.63|828531|1.4|83.54|41.4|1466380|15.17
      2026-12-21|550|657165|25776|129531.91|527633.09|133198.51|7914.49|62635.37|8227.53|2278|4061.14|11746.75|8709|1217.5|212289|31731.04|175591.67|175591.67|423462.71|49|26.72|82.71|1.33|659278.5|1.32|82.21|57.1|1662787|11.53
      2026-12-28|422|514016.5|21609.5|98816.09|415200.41|106156.39|6227.99|45971.64|8765.35|0|0|470.8|8077|0|168832|24912.02|144603.31|144603.31|342200.33|28|28.13|85.65|1.57|623526|1.3|85.91|65.7|1548117|8.95
  reviews:
    call: recipe {"recipe":"all_reviews"}
    text: |-
      Recipe all_reviews ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier product_titles is now product_titles_run7.
      Its conclusions, which the owner has NOT seen:
      587 reviews since 2026-10-29, rated 4.24 on average. With 1 to 3 stars: 111 (18.9%). Waiting for a reply: 97.
      The owner sees «Ratings by product», so do not copy it out:
      Table ratings: 56 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: reviews 2017-01-07 to 2027-01-04; listings. Other days are not in this result.
      Same in every row: connection = 8d90af6231da431dac14d008dba8eff2
      Left out here, there for sql: nmId
      listing|product|reviews|rating|bad|waiting
      202056848|Органайзер подвесной, лаванда|137|3.97|37|27
      202072757|Светильник-ночник, графит|41|4.17|10|8
      202064370|Коврик для йоги 6 мм, лаванда|41|4.24|8|3
      201848229|Плед велсофт 150х200, олива|23|4.48|3|4
      202092202|Футболка с карманом, лаванда|13|4.38|3|4
      201877980|Зонт автомат, айвори|8|4|3|1
      201826258|Пижама с шортами, айвори|16|4.44|2|4
      201982552|Плед велсофт 150х200, айвори|14|4.14|2|2
      201933288|Светильник на прищепке, лаванда|13|4.54|2|2
      201898307|Светильник-ночник, терракота|12|4.33|2|1
      202038625|Весы кухонные до 5 кг, графит|11|4.09|2|0
      201802749|Коврик складной, индиго|10|4.1|2|1
      201894909|Чайник с прессом, терракота|8|3.88|2|2
      201999676|Светильник на прищепке, мята|8|4.13|2|1
      202001671|Полотенце махровое 70х140, индиго|8|4.25|2|0
      202084003|Пижама с шортами, хаки|7|4|2|1
      201873530|Плед вязаный, лаванда|5|3.6|2|1
      202063871|Коврик с разметкой, олива|5|4|2|1
      201991098|Увлажнитель воздуха 3 л, бордо|4|3|2|1
      202103311|Подушка дорожная, индиго|3|3.33|2|1
      202097198|Бутылка для воды 750 мл, мята|12|4.33|1|3
      201913045|Весы с чашей, айвори|10|4.3|1|2
      201953350|Коврик складной, терракота|10|4.4|1|0
      201829736|Полотенце махровое 70х140, мята|9|4.33|1|0
      201904941|Коврик для йоги 6 мм, мокко|9|4.44|1|1
      201960785|Органайзер для обуви, терракота|7|4.29|1|1
      201884726|Пижама фланелевая, мята|6|4.33|1|0
      201979146|Плед с кистями, пудра|6|4.33|1|3
      202007421|Стеллаж на 5 полок, индиго|6|4.33|1|0
      201796097|Пижама с брюками, пудра|5|4.2|1|1
      201801592|Коврик для йоги 6 мм, хаки|5|4.4|1|1
      201810913|Светильник настольный, бордо|5|4.2|1|1
      201859383|Подушка с эффектом памяти, графит|5|3.8|1|1
      201867596|Худи с начёсом, пудра|5|3.8|1|1
      201937148|Светильник-ночник, пудра|5|4.6|1|1
      201971904|Пижама с брюками, графит|5|4.2|1|1
      201817686|Весы кухонные до 5 кг, пудра|4|4|1|0
      201799300|Рюкзак городской, олива|3|4|1|1
      202046178|Худи оверсайз, мята|3|4|1|1
      201864430|Органайзер для белья, бордо|10|4.6|0|1
      201965084|Весы для кофе, мята|10|4.9|0|1
      201815256|Чайник заварочный 1 л, мокко|9|4.89|0|4
      201891343|Коврик с разметкой, бордо|9|4.78|0|0
      201945512|Органайзер подвесной, мокко|6|4.67|0|1
      201841365|Полотенце вафельное, графит|5|5|0|1
      201896600|Контейнер для круп, терракота|5|5|0|1
      201924153|Полотенце пляжное, хаки|5|5|0|1
      201929809|Светильник настольный, олива|4|4.75|0|1
      201983180|Светильник настольный, айвори|4|5|0|0
      201990351|Футболка оверсайз, терракота|4|5|0|0
      201838069|Светильник на прищепке, мокко|2|4.5|0|0
      201851776|Сковорода 26 см, индиго|2|4.5|0|0
      202053415|Футболка базовая, олива|2|4.5|0|1
      201853311|Сковорода блинная, бордо|1|4|0|0
      201915871|Худи на молнии, айвори|1|4|0|1
      202081195|Чайник с колбой, олива|1|5|0|0
      The owner sees «All reviews», so do not copy it out:
      Table reviews: 587 rows; columns id, createdDate, connection, listing, product, stars, text, pros, cons, answer, waiting, nmId
      Fields. stars: 1 to 5. answer: the shop's reply. waiting: needs a reply. timestamps: Moscow time.
      Rows are not listed here: use sql on it.
      Table product_titles: 62 rows; columns connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      Fields. sku: the seller's own product code, the same in every cabinet. status: active, blocked or archived.
  promo:
    call: recipe {"recipe":"promotions"}
    text: |-
      Recipe promotions ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier unit_economics is now unit_economics_run8.
      Its conclusions, which the owner has NOT seen:
      Promotions in the next 30 days:
      - Хиты недели, 2027-01-02 to 2027-01-09: joining pays for 7 of 27 products, 4 would sell at a loss and 0 could not be worked out; 6 are already in
      - Сезон скидок, 2027-01-07 to 2027-01-17: joining pays for 7 of 32 products, 5 would sell at a loss and 0 could not be worked out; 0 are already in
      It pays if the margin after ads, storage and taxes is 15% or more, and a rise in units of 50% or less restores the profit. I do not forecast that rise.
      Their margin would do, but they are left out:
      - running out and will sell without a discount: Коврик с разметкой, олива (202063871), Рюкзак городской, олива (201799300)
      Already in a promotion whose price makes a loss: Коврик для йоги 6 мм, мокко (201904941). Leave it in the WB cabinet, or by raising the price.
      Automatic promotions are not worked out, since the API does not give their prices: Автоакция: выгодные дни. Check them in the cabinet.
      This is only a report. For a pack that joins those that pay, ask for one or run the recipe with `propose`.
      The owner sees «Profit a unit in promotions», so do not copy it out:
      Table promotions_1: 65 rows; columns connection, promotionID, promotion, starts, ends, nmId, title, named, basis, inAction, price, promo_price, unit_profit, promo_profit, promo_margin, growth_needed, verdict
      Fields. basis: whose sales gave the rates: own, or with under five, subject or shop. price: roubles now, after the seller's discount. promo_margin: % of promo_price, after ads, storage and taxes. growth_needed: % more units that would restore today's profit. timestamps: Moscow time.
      Rows are not listed here: use sql on it.
      Table unit_economics: 60 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table promotion_profit: 65 rows; columns connection, promotionID, promotion, starts, ends, nmId, title, named, basis, inAction, price, promo_price, unit_profit, promo_profit, promo_margin, growth_needed, verdict
      Fields. basis: whose sales gave the rates: own, or with under five, subject or shop. price: roubles now, after the seller's discount. promo_margin: % of promo_price, after ads, storage and taxes. growth_needed: % more units that would restore today's profit. timestamps: Moscow time.
      Other tables for sql (rows):
      promotion_calendar (3): id, name, startDateTime, endDateTime, type, connection
      promotion_goods (65): id, inAction, price, currencyCode, planPrice, discount, planDiscount, connection, promotionID, promotion, starts, ends
      promotion_offers (65): connection, listing, promotion_id, promotion, starts, ends, running, joined, price, promo_price
  factory:
    call: recipe {"recipe":"factory_order"}
    text: |-
      Recipe factory_order ran.
      Its conclusions, which the owner has NOT seen:
      **An order of 1,332,935 ₽:** 3,562 units of 48 products.
      **Без поставщика:** 1,332,935 ₽. Order today: it arrives on 2027-02-03, and these may run out sooner: Светильник настольный, айвори (LMP-107-айвори), Стеллаж на 5 полок, индиго (RCK-101-индиго), Коврик для йоги 6 мм, хаки (MAT-101-хаки) and another 32.
      Paid on 2027-01-04. To stay above zero until 2027-02-28 with this order, you need 887,248.91 ₽ today.
      **Held back**, as sold at a loss: Подушка с эффектом памяти, графит (PLW-101-графит), Коврик для йоги 6 мм, мокко (MAT-104-мокко), Подушка дорожная, индиго (PLW-103-индиго).
      Products with no supplier are priced at their cost, with 30 days' lead time and 30 more of stock. Set suppliers in a chat or under Money → Costs.
      Once it is ordered, run this again with propose=true to record it as open purchases.
      The owner also has: Order 04.01.2027, без поставщика.
      The owner sees «The factory order», so do not copy it out:
      Table factory_order: 48 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: orders, stocks, reviews 2026-12-07 to 2027-01-04; listings, tariffs; prices 2027-01-04; money, ads, storage 2026-12-07 to 2027-01-03. Other days are not in this result.
      The data was read 2 min ago.
      Fields. target: covers demand over the lead time and until the next order. total: roubles, delivered. last_day: to order.
      Same in every row: supplier = Без поставщика | currency = RUB | coming = 0
      Left out here, there for sql: cartons, price
      sku|title|units|stock|target|total|unit_profit|last_day
      LMP-107-айвори|Светильник настольный, айвори|43|3|46|16727|840.9|2027-01-04
      RCK-101-индиго|Стеллаж на 5 полок, индиго|48|18|66|71664|2982.91|2027-01-04
      MAT-101-хаки|Коврик для йоги 6 мм, хаки|44|3|47|15400|637.51|2027-01-04
      LMP-104-олива|Светильник настольный, олива|53|2|55|23108|774.71|2027-01-04
      MAT-103-бордо|Коврик с разметкой, бордо|101|5|106|30401|522.02|2027-01-04
      SCL-101-пудра|Весы кухонные до 5 кг, пудра|40|27|67|7120|303.45|2027-01-04
      HUD-103-мята|Худи оверсайз, мята|27|15|42|12852|738.84|2027-01-04
      MAT-105-терракота|Коврик складной, терракота|64|43|107|30208|723.47|2027-01-04
      PAN-101-индиго|Сковорода 26 см, индиго|23|14|37|12397|787.61|2027-01-04
      HUD-102-айвори|Худи на молнии, айвори|1|26|27|622|901.07|2027-02-02
      MAT-102-индиго|Коврик складной, индиго|78|4|82|33774|622.71|2027-01-04
      LMP-105-лаванда|Светильник на прищепке, лаванда|23|110|133|9016|554.17|2027-01-24
      PJM-104-графит|Пижама с брюками, графит|18|18|36|8442|660.5|2027-01-04
      LMP-108-мята|Светильник на прищепке, мята|13|73|86|6305|616.37|2027-01-25
      ORG-102-мокко|Органайзер подвесной, мокко|64|14|78|9024|178.56|2027-01-04
      LMP-109-графит|Светильник-ночник, графит|103|173|276|50058|613.14|2027-01-12
      PLD-103-пудра|Плед с кистями, пудра|61|16|77|31354|637.75|2027-01-04
      PLD-101-олива|Плед велсофт 150х200, олива|149|133|282|54832|443.55|2027-01-04
      BOX-101-терракота|Контейнер для круп, терракота|62|40|102|11098|211.19|2027-01-04
      ORG-101-бордо|Органайзер для белья, бордо|64|47|111|7232|132.14|2027-01-04
      ORG-103-терракота|Органайзер для обуви, терракота|38|52|90|6574|189.78|2027-01-08
      SCL-102-айвори|Весы с чашей, айвори|148|33|181|29896|215.32|2027-01-04
      PLD-104-айвори|Плед велсофт 150х200, айвори|20|171|191|9680|511.7|2027-01-28
      PJM-101-пудра|Пижама с брюками, пудра|5|30|35|2145|442.55|2027-01-26
      LMP-101-бордо|Светильник настольный, бордо|36|32|68|17136|481.24|2027-01-04
      MAT-106-олива|Коврик с разметкой, олива|41|2|43|22140|542.7|2027-01-04
      TEA-101-мокко|Чайник заварочный 1 л, мокко|99|50|149|28512|288.28|2027-01-04
      TEA-103-олива|Чайник с колбой, олива|53|23|76|15582|283.54|2027-01-04
      LMP-102-мокко|Светильник на прищепке, мокко|43|16|59|26445|592.55|2027-01-04
      MAT-107-лаванда|Коврик для йоги 6 мм, лаванда|556|0|556|260208|448.03|2027-01-04
      TSH-101-терракота|Футболка оверсайз, терракота|103|8|111|26265|242.61|2027-01-04
      LMP-106-пудра|Светильник-ночник, пудра|64|3|67|39168|571.14|2027-01-04
      TWL-102-графит|Полотенце вафельное, графит|86|4|90|18748|201.9|2027-01-04
      TEA-102-терракота|Чайник с прессом, терракота|62|33|95|26660|378.51|2027-01-04
      TWL-101-мята|Полотенце махровое 70х140, мята|66|61|127|14586|182.02|2027-01-04
      BPK-101-олива|Рюкзак городской, олива|38|2|40|28310|585.79|2027-01-04
      UMB-101-айвори|Зонт автомат, айвори|93|93|186|46779|388.02|2027-01-04
      TWL-103-хаки|Полотенце пляжное, хаки|48|6|54|16368|240.38|2027-01-04
      TWL-104-индиго|Полотенце махровое 70х140, индиго|21|49|70|7140|232.28|2027-01-16
      TSH-102-олива|Футболка базовая, олива|42|31|73|10038|159.1|2027-01-04
      PJM-103-мята|Пижама фланелевая, мята|59|12|71|28320|302.6|2027-01-04
      PLD-102-лаванда|Плед вязаный, лаванда|6|50|56|3654|368.21|2027-01-28
      PJM-102-айвори|Пижама с шортами, айвори|74|80|154|46102|373.29|2027-01-05
      PJM-105-хаки|Пижама с шортами, хаки|52|9|61|27612|306.37|2027-01-04
      SCL-103-мята|Весы для кофе, мята|67|30|97|19698|156.53|2027-01-04
      BTL-101-мята|Бутылка для воды 750 мл, мята|64|54|118|11968|74.13|2027-01-04
      ORG-105-лаванда|Органайзер подвесной, лаванда|414|608|1022|67482|56.91|2027-01-10
      TSH-103-лаванда|Футболка с карманом, лаванда|85|94|179|34085|13.57|2027-01-06
      The owner sees «Left out of the order», so do not copy it out:
      Table factory_held: 3 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: orders, stocks, reviews 2026-12-07 to 2027-01-04; listings, tariffs; prices 2027-01-04; money, ads, storage 2026-12-07 to 2027-01-03. Other days are not in this result.
      The data was read 2 min ago.
      Fields. units: left unbought.
      sku|title|reason|why|units
      PLW-101-графит|Подушка с эффектом памяти, графит|loss|продаётся в убыток|33
      MAT-104-мокко|Коврик для йоги 6 мм, мокко|loss|продаётся в убыток|95
      PLW-103-индиго|Подушка дорожная, индиго|loss|продаётся в убыток|59
  balance:
    call: wb_api {"method":"GET","path":"/api/v1/account/balance"}
    text: |-
      Table seller_balance: 1 row, all below.
      Fields. currency: the currency of the amounts. current: roubles. for_withdraw: roubles, can be withdrawn.
      currency|current|for_withdraw
      RUB|765663.04|406228.84
  adbal:
    call: wb_api {"method":"GET","path":"/adv/v1/balance"}
    text: |-
      Table ad_account_balance: 1 row, all below.
      Fields. balance: roubles, prepaid account (deposit type 0). net: roubles, credit against future sales (type 1). currency: the currency of the amounts. bonus: roubles, (type 3). sum: roubles, promo bonuses.
      [] marks a list (a;b, or a×2 if equal); in SQL: SELECT x.sum FROM t, unnest(t.cashbacks) u(x)
      Always empty: cashbacks[].{sum, percent, expiration_date}
      balance|net|currency|bonus
      42000|310000|RUB|5000
  top:
    call: sql {"query":"select nmId,title,units,sales,profit,margin from profit_products where sku is not null order by profit desc limit 10"}
    text: |-
      Table result_2: 10 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      nmId|title|units|sales|profit|margin
      202072757|Светильник-ночник, графит|125|218250|76642.19|35.1
      202064370|Коврик для йоги 6 мм, лаванда|132|186912|59140.62|31.6
      202007421|Стеллаж на 5 полок, индиго|19|119671.5|56675.23|47.4
      201848229|Плед велсофт 150х200, олива|98|129360|43468.11|33.6
      201982552|Плед велсофт 150х200, айвори|62|102114|31725.55|31.1
      201953350|Коврик складной, терракота|36|67770|26044.87|38.4
      202056848|Органайзер подвесной, лаванда|446|198470|25383.72|12.8
      201933288|Светильник на прищепке, лаванда|44|62832|24383.64|38.8
      201877980|Зонт автомат, айвори|62|83700|24056.96|28.7
      201826258|Пижама с шортами, айвори|50|88200|18664.48|21.2
  loss:
    call: sql {"query":"select nmId,title,units,sales,commission,logistics,storage,other,ads,cost,tax,profit from profit_products where profit<0 order by profit"}
    text: |-
      Table result_3: 7 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      nmId|title|units|sales|commission|logistics|storage|other|ads|cost|tax|profit
      201904941|Коврик для йоги 6 мм, мокко|36|66402|11952.36|5154.22|437.67|96.76|3964|50976|3157.41|-10125.75
      ||0|0|0|0|0|9146.92|0|0|0.03|-9146.95
      202015855|Подушка 50х70, хаки|0|0|0|0|6874.56|0|0|0|0|-6874.56
      202103311|Подушка дорожная, индиго|19|30324|6368.04|2520|0|0|0|23940|1425.86|-4286.39
      201859383|Подушка с эффектом памяти, графит|16|27264|5725.44|2624.43|574|93.5|0|19936|1327.08|-3348.22
      202053541|Органайзер для белья, олива|0|0|0|0|2010.4|0|0|0|0|-2010.4
      202024344|Термокружка 450 мл, айвори|0|0|0|0|827.68|0|0|0|0|-827.68
  unit:
    call: sql {"query":"select listing,title,price,cost,fees,logistics,storage,ads,unit_profit,margin,break_even,round(kept,4) kept,round(fixed,2) fixed from books.unit_profit where listing in (202064370::text,202072757::text,202056848::text,201904941::text,202092202::text,202007421::text,202103311::text,201859383::text)"}
    text: |-
      Table result_4: 8 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: ads, money, storage 2026-12-07 to 2027-01-03; listings, tariffs; prices 2027-01-04. Other days are not in this result.
      Fields. price: after the seller's discount; the cheapest size's. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. unit_profit: after ads, storage, VAT and tax, before shop-wide costs. margin: % of price. break_even: the price with no profit.
      listing|title|price|cost|fees|logistics|storage|ads|unit_profit|margin|break_even|kept|fixed
      201859383|Подушка с эффектом памяти, графит|1704|1246|378.58|164.03|35.88|0|-209.26|-12.28|1991|0.7292|1451.75
      201904941|Коврик для йоги 6 мм, мокко|1844.5|1416|353.94|143.17|12.16|110.11|-281.27|-15.25|2215|0.7606|1684.13
      202007421|Стеллаж на 5 полок, индиго|6298.5|1493|1147.02|352.63|0|0|2982.91|47.36|2422|0.7694|1863.46
      202064370|Коврик для йоги 6 мм, лаванда|1416|468|271.77|154.54|4.68|0|448.03|31.64|827|0.7604|628.62
      202072757|Светильник-ночник, графит|1746|486|370.33|98.04|11.44|66.5|613.14|35.12|917|0.7395|678.01
      202103311|Подушка дорожная, индиго|1596|1260|353.92|132.63|0|0|-225.6|-14.14|1905|0.7312|1392.63
      202056848|Органайзер подвесной, лаванда|445|163|98.81|95.81|7.1|0|56.91|12.79|368|0.7298|267.83
      202092202|Футболка с карманом, лаванда|1147.5|401|295.02|105.48|5.52|265.14|13.57|1.18|1128|0.6945|783.4
  months:
    call: sql {"query":"select date_trunc($$month$$,day)::date as month,sum(units) units,round(sum(sales)) sales,round(sum(ads)) ads,round(sum(logistics)) logistics,round(sum(profit)) profit from books.profit where day>=$$2026-07-01$$ and day<$$2027-01-01$$ group by 1 order by 1"}
    text: |-
      Table result_5: 3 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: ads 2026-01-04 to 2027-01-04; money, storage 2026-01-04 to 2027-01-03. Other days are not in this result.
      month|units|sales|ads|logistics|profit
      2026-10-01|268|304866|10319|26652|76084
      2026-11-01|2624|2977652|51948|268783|844134
      2026-12-01|2549|2944630|46935|269922|822751
  regions:
    call: sql {"query":"select region,sum(units) units,round(sum(units*price)) order_sum from books.orders where day between $$2026-12-01$$ and $$2026-12-31$$ group by 1 order by 3 desc"}
    text: |-
      Table result_6: 7 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: orders 2026-10-06 to 2027-01-04. Other days are not in this result.
      region|units|order_sum
      Центральный федеральный округ|1169|1370019
      Южный федеральный округ|444|515942
      Приволжский федеральный округ|434|496492
      Северо-Западный федеральный округ|405|459001
      Сибирский федеральный округ|155|180885
      Беларусь|144|160005
      Уральский федеральный округ|138|158785
  days:
    call: sql {"query":"select day,sum(visits) visits,sum(carts) carts,sum(orders) orders,sum(order_sum) order_sum from books.traffic where day between $$2026-12-21$$ and $$2027-01-03$$ group by 1 order by 1"}
    text: |-
      Table result_7: 14 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: traffic 2026-01-09 to 2027-01-04. Other days are not in this result.
      day|visits|carts|orders|order_sum
      2026-12-21|3286|336|113|125634
      2026-12-22|3075|294|90|90210
      2026-12-23|2981|255|79|97153
      2026-12-24|2904|244|74|91594
      2026-12-25|2833|240|64|73128
      2026-12-26|2831|236|73|90791
      2026-12-27|3089|264|69|90763
      2026-12-28|3008|255|83|99552
      2026-12-29|2995|251|76|83974
      2026-12-30|2877|242|79|97391
      2026-12-31|2809|240|66|77623
      2027-01-01|2701|228|68|80785
      2027-01-02|3083|253|66|84027
      2027-01-03|3240|270|81|100169
  fines:
    call: sql {"query":"select kind,reason,count(*) n,round(sum(amount),2) amount from charges group by 1,2 order by 4 desc"}
    text: |-
      Table result_8: 9 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      kind|reason|n|amount
      storage||28|30897.67
      deductions|Предоставление услуг по подписке «Джем»|1|6990
      fines|Занижение фактических габаритов упаковки товара|4|6272.42
      acceptance||27|4080
      loyalty||85|2869.04
      deductions|Удержание за самовыкупы|1|2835
      correction|Корректировка вознаграждения|2|2156.92
      fines|Отсутствие обязательной маркировки товара|1|1861.75
      fines|Подмена товара или неверное вложение|1|1465.46
  phrases:
    call: sql {"query":"select title,nmId,phrase,clicks,orders,spend from ad_clusters where to_exclude order by spend desc"}
    text: |-
      Table result_9: 8 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: campaigns, listings; ads 2026-12-07 to 2027-01-03. Other days are not in this result.
      From /adv/v0/normquery/stats: from 2026-12-21 to 2027-01-03
      Same in every row: orders = 0
      title|nmId|phrase|clicks|spend
      Футболка с карманом, лаванда|202092202|футболка бу даром|24|1228
      Коврик для йоги 6 мм, мокко|201904941|коврик бу даром|21|314
      Пижама с шортами, айвори|201826258|пижама бу даром|48|234
      Плед велсофт 150х200, олива|201848229|плед бу даром|52|222
      Пижама фланелевая, мята|201884726|пижама бу даром|14|190
      Пижама с шортами, хаки|202084003|пижама бу даром|37|168
      Коврик с разметкой, бордо|201891343|коврик бу даром|14|97
      Весы с чашей, айвори|201913045|весы бу даром|85|88
  wh:
    call: sql {"query":"select warehouse,sum(units) units,count(distinct sku) products from books.stocks where day=$$2027-01-04$$ and units>0 group by 1 order by 2 desc"}
    text: |-
      Table result_10: 12 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: stocks 2026-10-08 to 2027-01-04. Other days are not in this result.
      Fields. warehouse: null for goods on the way (units 0), or where the marketplace names none.
      warehouse|units|products
      Екатеринбург|806|20
      Электросталь|703|22
      Новосибирск|601|21
      Коледино|386|17
      Краснодар|376|19
      Казань|327|18
      Склад Москва|304|11
      Склад Казань|293|11
      Своя доставка|35|1
      Курьер WB|33|1
      Самовывоз|21|1
      Склад крупногабарита|18|1
  promos:
    call: sql {"query":"select promotion,nmId,title,price,promo_price,unit_profit,promo_profit,promo_margin,growth_needed,verdict from promotion_profit where promotion like $$Сезон%$$ order by growth_needed nulls last"}
    text: |-
      Table result_11: 32 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: listings, tariffs; orders, reviews, stocks 2026-12-07 to 2027-01-04; prices 2027-01-04; ads, money, storage 2026-12-07 to 2027-01-03. Other days are not in this result.
      Fields. price: roubles now, after the seller's discount. promo_margin: % of promo_price, after ads, storage and taxes. growth_needed: % more units that would restore today's profit.
      Same in every row: promotion = Сезон скидок
      nmId|title|price|promo_price|unit_profit|promo_profit|promo_margin|growth_needed|verdict
      202046178|Худи оверсайз, мята|2082.5|1984.5|738.84|670.93|33.8|10|join
      201953350|Коврик складной, терракота|1882.5|1782.1|723.47|647.24|36.3|12|in_another
      202053541|Органайзер для белья, олива|477|455.8|129.22|113.75|25|14|join
      201867596|Худи с начёсом, пудра|2232|2120.4|627.55|549.98|25.9|14|join
      201799300|Рюкзак городской, олива|2107|1986.6|585.79|500.35|25.2|17|running_out
      202038625|Весы кухонные до 5 кг, графит|930|843.2|366.83|299.55|35.5|22|in_another
      201817686|Весы кухонные до 5 кг, пудра|708|637.2|303.45|248.63|39|22|join
      201971904|Пижама с брюками, графит|1855|1669.5|660.5|532.02|31.9|24|join
      201838069|Светильник на прищепке, мокко|1719|1547.1|592.55|465.38|30.1|27|join
      201848229|Плед велсофт 150х200, олива|1320|1188|443.55|347.25|29.2|28|better_one
      201796097|Пижама с брюками, пудра|1547|1380.4|442.55|327.04|23.7|35|join
      202072757|Светильник-ночник, графит|1746|1474.4|613.14|412.29|28|49|better_one
      202064370|Коврик для йоги 6 мм, лаванда|1416|1203.6|448.03|286.54|23.8|56|needs_growth
      202084003|Пижама с шортами, хаки|1603|1442.7|306.37|194.89|13.5|57|thin
      201864430|Органайзер для белья, бордо|450|378|132.14|79.58|21.1|66|needs_growth
      201801592|Коврик для йоги 6 мм, хаки|1572|1100.4|637.51|279.24|25.4|128|needs_growth
      202056848|Органайзер подвесной, лаванда|445|400.5|56.91|24.44|6.1|133|thin
      201991098|Увлажнитель воздуха 3 л, бордо|2061|1442.7|832.64|353.02|24.5|136|needs_growth
      202081195|Чайник с колбой, олива|858|600.6|283.54|91.55|15.2|210|needs_growth
      201960785|Органайзер для обуви, терракота|617.5|437|189.78|58.15|13.3|226|thin
      201913045|Весы с чашей, айвори|654|457.8|215.32|63.32|13.8|240|thin
      201815256|Чайник заварочный 1 л, мокко|918|642.6|288.28|83.11|12.9|247|thin
      201990351|Футболка оверсайз, терракота|850|590|242.61|62.01|10.5|291|thin
      201841365|Полотенце вафельное, графит|696|487.2|201.9|49.51|10.2|308|thin
      201915871|Худи на молнии, айвори|2562|1390.8|901.07|88.84|6.4|914|thin
      201896600|Контейнер для круп, терракота|605|338.8|211.19|12.93|3.8|1533|thin
      202053415|Футболка базовая, олива|729|510.3|159.1|7.27|1.4|2088|thin
      201884726|Пижама фланелевая, мята|1527.5|846|302.6|-170.53|-20.2||loss
      201826258|Пижама с шортами, айвори|1764|957.6|373.29|-187.51|-19.6||loss
      202063871|Коврик с разметкой, олива|1629|905|542.7|-5.83|-0.6||loss
      201859383|Подушка с эффектом памяти, графит|1704|1448.4|-209.26|-395.64|-27.3||loss
      201829736|Полотенце махровое 70х140, мята|684|376.2|182.02|-42.64|-11.3||loss
---
answers:
- results: [profit]
  question: Сколько я заработал за последние четыре недели?
  answer: |-
    Чистая прибыль с 7 декабря по 3 января — **{938 804,46 ₽}**, маржа {27,2%}. Продано {2 654 шт.} на {3 450 974 ₽}.

    Налог ({180 428,59 ₽}, оценка) и ваши собственные расходы ({108 387,10 ₽}) уже вычтены.
- results: [profit]
  question: а в день это сколько чистыми выходит?
  answer: 'Около **{33,5 тыс. ₽} в день**: {938 804 ₽} за 28 дней, с 7 декабря по 3 января.'
- results: [profit]
  question: Оборот почти три с половиной миллиона, а прибыли меньше миллиона. Куда всё уходит?
  answer: |-
    Больше всего забирают сам товар и комиссия площадок — вместе {51,8%} выручки. Из {3,45 млн ₽} за 7 декабря – 3 января ушло:

    - себестоимость — {1,07 млн ₽} ({30,9%});
    - комиссия — {721 тыс. ₽} ({20,9%});
    - логистика — {262 тыс. ₽} ({7,6%});
    - налог — примерно {180 тыс. ₽} ({5,2%});
    - ваши расходы — {108 тыс. ₽} ({3,1%});
    - реклама — {73 тыс. ₽} ({2,1%});
    - эквайринг — {44,5 тыс. ₽} ({1,3%}).

    Остальное — хранение, приёмка, штрафы и прочие удержания. Вам остаётся {939 тыс. ₽}, или {27,2%}.
- results: [profit]
  question: Сколько с каждой тысячи рублей продаж мне перечисляют маркетплейсы?
  answer: Примерно **{668 ₽}**. За четыре недели продажи составили {3 450 974 ₽}, к выплате — {2 306 731,15 ₽}, то есть {66,8%}. После себестоимости, налога и остальных расходов с тысячи остаётся {272 ₽}.
- results: [profit]
  question: Какой налог набежал за эти 4 недели?
  answer: По оценке — **{180 428,59 ₽}** за 7 декабря – 3 января (УСН «доходы», {6%}). Баллы маркетплейса на {96 578,20 ₽} в доход не включены. Если ваш бухгалтер считает их доходом, налог будет выше примерно на {5 795 ₽}.
- results: [profit]
  question: What's my net profit for the last 4 weeks, and how much is that per unit?
  answer: Net profit for 7 Dec – 3 Jan was **{₽938,804}**, a {27.2%} margin. You sold {2,654 units} for {₽3.45M}, so an average unit brought in about {₽1,300} and left you **{₽354}** after all costs and estimated tax.
- results: [profit]
  question: Отчёты с выплатами сходятся? Меня не обсчитали?
  answer: |-
    Расхождений нет: во всех отчётах за 7 декабря – 3 января, где площадка указала итог, он совпал с моим расчётом до копейки. Всего к выплате за период — {2 306 731,15 ₽}.

    Часть начислений с 28 декабря ещё не перечислена, их можно будет сверить после перевода.
- results: [profit]
  question: комиссия + эквайринг сколько вместе
  answer: '**{765 746,97 ₽}** за 7 декабря – 3 января, это {22,2%} продаж: комиссия {721 243,26 ₽} и эквайринг {44 503,71 ₽}.'
- results: [top]
  question: Топ-5 товаров по прибыли
  answer: |-
    Больше всех за 7 декабря – 3 января принесла подушка 50х70, хаки.

    | Товар | Продано, шт. | Прибыль, ₽ | Маржа |
    |---|---|---|---|
    | Подушка 50х70, хаки (PLW-102-хаки) | {212} | {139 074:₽} | {37%} |
    | Подушка с эффектом памяти, графит (PLW-101-графит) | {213} | {121 645:₽} | {35,1%} |
    | Термокружка для авто, мята (TMK-102-мята) | {265} | {119 356:₽} | {36,1%} |
    | Стеллаж на 5 полок, индиго (RCK-101-индиго) | {31} | {58 882:₽} | {36,9%} |
    | Сковорода блинная, бордо (PAN-102-бордо) | {119} | {53 504:₽} | {26%} |

    Вместе — около {492 тыс. ₽} до общих расходов магазина.
- results: [profit, top]
  question: Что у меня продаётся в минус?
  answer: |-
    В минусе {3 товара}, общий убыток за четыре недели — **{19 423,83 ₽}**.

    1. Коврик для йоги 6 мм, хаки (MAT-101-хаки): {−11 813,07 ₽} на {48 шт.} Одна себестоимость съедает {78%} выручки.
    2. Пижама с шортами, айвори (PJM-102-айвори): {−4 369,19 ₽}. Продаж нет, а расходы идут, в том числе {1 155,77 ₽} на рекламу.
    3. Термокружка 450 мл, айвори (TMK-101-айвори): {−3 241,57 ₽} на {52 шт.}, маржа {−5,2%}.

    Коврику и кружке нужна цена выше или закупка дешевле.
- results: [top]
  question: Сколько принесли все увлажнители вместе?
  answer: |-
    **{99 495,59 ₽}** прибыли за 7 декабря – 3 января: продано {91 шт.} на {236 885 ₽}, маржа {42%}.

    - Увлажнитель мини, мокко (HUM-102-мокко) — {39 323,51 ₽}
    - Увлажнитель воздуха 3 л, бордо (HUM-101-бордо) — {36 023,93 ₽}
    - Увлажнитель с лампой, терракота (HUM-103-терракота) — {24 148,15 ₽}

    И всё это без расходов на рекламу.
- results: [top]
  question: Думаю закрыть направление сковородок, тяжёлые и возни много. Сколько потеряю?
  answer: |-
    Около **{154 тыс. ₽} прибыли за четыре недели**, если судить по 7 декабря – 3 января. Сковороды дали {470 тыс. ₽} выручки при марже около {33%}, и убыточных среди них нет.

    Основное приносят блинная бордо (PAN-102-бордо) — {53,5 тыс. ₽} — и 26 см индиго (PAN-101-индиго) — {30,3 тыс. ₽}. Если хочется меньше возни, начните с гриля мокко (PAN-103-мокко): он даёт меньше всех, {12,2 тыс. ₽}. Всё направление я бы не закрывал.
- results: [top]
  question: У какого товара самая высокая маржа?
  answer: 'У сковороды блинной, олива (PAN-105-олива) — **{45,8%}**: {18 570 ₽} прибыли с {40 544 ₽} продаж за четыре недели. Следом увлажнитель с лампой, терракота (HUM-103-терракота) — {44,8%} и весы с чашей, айвори (SCL-102-айвори) — {43,1%}.'
- results: [top, profit]
  question: Насколько я завишу от трёх главных товаров?
  answer: |-
    Заметно: они дали {380 075 ₽} за четыре недели — это около **{40%}** от чистой прибыли магазина ({938 804 ₽}).

    Это подушка 50х70, хаки (PLW-102-хаки) — {139 074 ₽}, подушка с эффектом памяти, графит (PLW-101-графит) — {121 645 ₽} и термокружка для авто, мята (TMK-102-мята) — {119 356 ₽}. У следующего товара, стеллажа (RCK-101-индиго), уже только {58 882 ₽}.
- results: [top]
  question: Футболка оверсайз вообще что-то зарабатывает?
  answer: 'Да, но мало. Футболка оверсайз, терракота (TSH-101-терракота) за четыре недели на всех площадках принесла {8 239 ₽} — примерно {118 ₽} со штуки, маржа {12,3%}. На её рекламу ушло {11 490 ₽}, или {17,2%} выручки: больше, чем осталось вам.'
- results: [pnlmp]
  question: Сравни ВБ, Озон и Яндекс по прибыли
  answer: |-
    Больше всего денег даёт Wildberries, но маржа там самая низкая. За 7 декабря – 3 января:

    | Площадка | Продажи, ₽ | Прибыль, ₽ | Маржа |
    |---|---|---|---|
    | Wildberries | {1 962 215:₽} | {542 959:₽} | {27,7%} |
    | Ozon | {1 104 150:₽} | {371 526:₽} | {33,65%} |
    | Яндекс Маркет | {384 609:₽} | {132 707:₽} | {34,5%} |

    После общих расходов магазина ({108 387 ₽}) чистыми остаётся **{938 804 ₽}**.
- results: [pnlmp]
  question: Какая доля выручки приходится на каждую площадку?
  answer: Wildberries — {56,9%}, Ozon — {32,0%}, Яндекс Маркет — {11,1%}. Всего за 7 декабря – 3 января продано на {3,45 млн ₽}.
- results: [pnlmp]
  question: Где с меня дерут самую большую комиссию?
  answer: 'В процентах — **на Ozon: {24,1%}** от продаж ({266 313 ₽} за четыре недели). На Wildberries выходит {20,2%} ({395 633 ₽}), на Яндекс Маркете — {15,4%} ({59 298 ₽}). Эквайринг сюда не входит.'
- results: [pnlmp]
  question: Во сколько обходится логистика на одну проданную штуку на каждом маркетплейсе?
  answer: |-
    В среднем {99 ₽} на штуку, дороже всего на Wildberries:

    - Wildberries: {175 806 ₽} / {1 576 шт.} ≈ **{112 ₽}**
    - Ozon: {64 287 ₽} / {764 шт.} ≈ **{84 ₽}**
    - Яндекс Маркет: {21 832 ₽} / {314 шт.} ≈ **{70 ₽}**

    Период — с 7 декабря по 3 января, доставка к покупателю и обратно.
- results: [pnlmp]
  question: Is Yandex Market worth the trouble?
  answer: |-
    Yes. It is your smallest channel but has the best margin. From 7 Dec to 3 Jan it sold {314 units} for {384,609 ₽} and earned **{132,707 ₽}** before shop-wide expenses.

    That is a {34.5%} margin against {27.7%} on Wildberries. It makes {11%} of your sales and nearly {13%} of the three marketplaces' profit, and its buyout rate is the highest at {90.7%}.
- results: [pnlmp]
  question: Какой процент выкупа и сколько возвратов?
  answer: |-
    Выкуп по магазину — **{87,5%}**: Wildberries {86,5%}, Ozon {88,3%}, Яндекс Маркет {90,7%}.

    За 7 декабря – 3 января после покупки вернули {114 шт.} на {160 365,50 ₽}: {58} на Wildberries, {44} на Ozon и {12} на Маркете.
- results: [pnlmp]
  question: В отчёте какая-то скидка маркетплейса на огромную сумму. Это из моего кармана?
  answer: |-
    Нет, это не ваш расход. {445 347,36 ₽} — разница между продажами по вашей цене ({3 450 974 ₽}) и тем, что заплатили покупатели ({3 005 626,64 ₽}). Эту скидку дают сами площадки.

    На Wildberries она составила {380 980 ₽}, около {19%} от вашей цены, на Ozon — {64 367 ₽}, около {6%}.
- results: [pnlmp]
  question: ROI какой?
  answer: '**{88%}** за последние четыре недели: {938 804 ₽} чистой прибыли на {1 066 253 ₽} себестоимости проданного. По площадкам, до общих расходов: Ozon — {122,7%}, Яндекс Маркет — {102,6%}, Wildberries — {85,6%}.'
- results: [pchange]
  question: Почему на прошлой неделе прибыль меньше?
  answer: |-
    Потому что меньше продали. За 28 декабря – 3 января прибыль составила **{208 834 ₽}** против {233 945 ₽} неделей раньше: минус {25 111 ₽}, или {10,7%}.

    Падение объёма отняло {53 399 ₽}. Остальное в сумме вернуло {28 288 ₽}: прежде всего стало меньше прочих удержаний ({+10 372 ₽}), налога ({+6 362 ₽}) и штрафов ({+4 786 ₽}).

    Сильнее всех просела подушка с эффектом памяти, графит (PLW-101-графит): {−16 334 ₽}.
- results: [pchange]
  question: Какие товары утянули прибыль вниз за неделю, а какие вытянули?
  answer: |-
    Главная потеря — подушка с эффектом памяти: на неё приходится около {65%} общего снижения в {25,1 тыс. ₽}.

    Вниз:
    - Подушка с эффектом памяти, графит (PLW-101-графит): {−16,3 тыс. ₽}
    - Стеллаж на 5 полок, индиго (RCK-101-индиго): {−8,4 тыс. ₽}
    - Увлажнитель мини, мокко (HUM-102-мокко): {−5,1 тыс. ₽}
    - Полотенце пляжное, хаки (TWL-103-хаки): {−4,2 тыс. ₽}

    Вверх сильнее всех — рюкзак городской, олива (BPK-101-олива): {+4,2 тыс. ₽}.
- results: [change]
  question: Почему упали продажи???
  answer: |-
    Почти всё падение дали три товара. Заказы за 21 декабря – 3 января снизились на **{12,7%}**: {1 822 042 ₽} против {2 088 123 ₽}, то есть на {266 081 ₽}.

    1. **Жалобы на брак, {−90 180 ₽}.** У подушки 50х70, хаки (193638667) появилось {16 плохих отзывов}: «резко пахнет химией». Заказывают {2%} посетителей вместо {4,9%}.
    2. **Остановлена реклама, {−87 024 ₽}.** Кампания термокружки для авто, мята (193625315) на паузе, последние клики были 21 декабря.
    3. **Нет в наличии, {−64 862 ₽}.** Подушки с эффектом памяти, графит (193633975) не было {10 дней} из 14, остаток и сейчас нулевой.

    Остальные товары вместе дали {−24 015 ₽}. Проверьте партию подушек, верните рекламу кружки и отправьте поставку.
- results: [change]
  question: Это просто праздники или у меня что-то сломалось?
  answer: 'Дело в основном не в праздниках. Из {266 тыс. ₽} падения заказов {242 тыс. ₽}, или {91%}, приходятся на три карточки с понятными причинами: жалобы на запах у подушки 50х70 (193638667), выключенная реклама термокружки для авто (193625315) и закончившаяся подушка с эффектом памяти (193633975). Весь остальной ассортимент потерял лишь {24 тыс. ₽}.'
- results: [change]
  question: Средний чек изменился или штук стало меньше?
  answer: 'Стало меньше штук: {1 397} против {1 583}, минус {186 шт.} за две недели. Средняя цена заказанной единицы почти та же — {1 304 ₽} против {1 319 ₽}. Изменения цен объясняют всего {224 ₽} из падения на {266 081 ₽}.'
- results: [change, ads]
  question: Стоит ли снова включить рекламу на термокружку для авто?
  answer: |-
    Да. После остановки кампании заказы термокружки для авто, мята (193625315) упали на {87 024 ₽} за две недели — примерно {6,2 тыс. ₽} в день. Переходов из рекламы стало {163} вместо {2 217}.

    Перед паузой она окупалась: {583 ₽} расходов принесли заказов на {7 056 ₽} и {1 984 ₽} прибыли, ДРР {8,3%}. Скажите — подготовлю запуск кампании 27367038.
- results: [change]
  question: Why are orders down? Keep it short.
  answer: |-
    Orders fell {12.7%} ({−266k ₽}) over the last two weeks, mostly on three products:

    - Khaki 50x70 pillow (193638667): reviews about a chemical smell, {−90k ₽}
    - Mint car mug (193625315): ads paused, {−87k ₽}
    - Graphite memory pillow (193633975): out of stock, {−65k ₽}
- results: [ads]
  question: Реклама окупается?
  answer: |-
    В целом да. С 21 декабря по 3 января потрачено **{32 010 ₽}**, заказов с рекламы — на {248 757 ₽}, ДРР {12,9%}. Прибыль с них после рекламы — {51 148 ₽}.

    Но {2 кампании} работают в минус: «Единая: Коврик для йоги 6 мм, хаки» ({−5 197 ₽}) и «Поиск: Контейнер для обеда, олива» ({−2 904 ₽}). На них ушло {39%} всего бюджета.
- results: [ads]
  question: Какие кампании сливают бюджет и что с ними делать?
  answer: |-
    Две кампании потратили {12 541 ₽} за две недели и дали **{8 101 ₽} убытка**.

    **«Единая: Коврик для йоги 6 мм, хаки» (23210821).** Расход {7 542 ₽}, ДРР {38,8%}. Основное съела футболка оверсайз, терракота (193491077): {5 719 ₽}, это {70,3%} её рекламной выручки при допустимых {17,9%}. Сам коврик (193621728) убыточен и без рекламы, на него ушло ещё {1 179 ₽}.

    **«Поиск: Контейнер для обеда, олива» (24601234).** Расход {4 999 ₽}, ДРР {58%} при пределе {24,3%}.

    Советую снизить {3 ставки}, добавить {6 минус-фраз} и убрать коврик из рекламы, пока не поднимете цену.
- results: [ads]
  question: почем у меня клик
  answer: |-
    От {3,6 ₽} до {15,3 ₽}, смотря по кампании (21 декабря – 3 января):

    | Кампания | Клики | Цена клика, ₽ |
    |---|---|---|
    | Единая: Коврик для йоги | {492} | {15,33:₽} |
    | Лидеры продаж | {362} | {13,51:₽} |
    | Поиск: Контейнер для обеда | {540} | {9,26:₽} |
    | Остальной каталог | {150} | {8,07:₽} |
    | Поиск: Сковорода блинная | {905} | {7,33:₽} |
    | Поиск: Термокружка для авто | {163} | {3,58:₽} |

    По «Бусту продаж» и «Оплате за заказ» кликов в отчёте нет.
- results: [ads]
  question: Есть лишние 20 тысяч на рекламу. Куда вложить?
  answer: |-
    В «Буст продаж» и «Лидеры продаж». За две недели они дали {48 791 ₽} прибыли из {51 148 ₽} по всей рекламе:

    - «Буст продаж»: расход {4 786 ₽}, прибыль {28 328 ₽}, ДРР {6,3%};
    - «Лидеры продаж»: расход {4 889 ₽}, прибыль {20 463 ₽}, ДРР {6,7%}.

    Добавляйте постепенно, скажем по 3 000 ₽ в неделю: с ростом бюджета отдача может снизиться. Заканчивающиеся товары — подушку с эффектом памяти (PLW-101-графит) и фланелевую пижаму (PJM-103-мята) — из рекламы лучше убрать.
- results: [ads]
  question: Сколько денег ушло на запросы без единого заказа?
  answer: '{3 026 ₽} ушло на {6 запросов}, которые не дали заказов и которые стоит добавить в минус-фразы. Могу подготовить это изменение.'
- results: [ads]
  question: What's my ROAS and daily ad spend?
  answer: 'Each rouble of ads brought about **{7.8 ₽}** of orders from 21 Dec to 3 Jan: {248,757 ₽} on {32,010 ₽} spent. That is roughly **{2,286 ₽} a day**, or {12.9%} of ad revenue. Profit on those orders after ads was {51,148 ₽}.'
- results: [ads]
  question: Как там реклама блинной сковороды?
  answer: 'В плюсе. Кампания «Поиск: Сковорода блинная, бордо» (25630603) за две недели потратила {6 636 ₽}, получила {905 кликов} и заказов на {45 435 ₽}. ДРР — {14,6%}, прибыль после рекламы — **{5 039 ₽}**. Можно оставить как есть.'
- results: [cash]
  question: На счету 400 тысяч. Кассовый разрыв будет?
  answer: |-
    Нет, до 28 февраля денег хватает. Самый низкий остаток на конец дня ожидается сегодня — {743 275 ₽}, уже с выплатой Wildberries в {345 740 ₽}. К концу февраля выйдет около **{4,95 млн ₽}**.

    Это оценка по последним четырём неделям. Из ваших расходов в календаре только аренда склада, {120 000 ₽} 1 февраля; закупок и налоговых платежей в нём нет, так что реальный остаток будет ниже.
- results: [cash]
  question: Сколько мне сейчас должны маркетплейсы?
  answer: |-
    Всего **{1 552 446,05 ₽}**:

    - Wildberries — {1 281 883,71 ₽}, ближайшая выплата ожидается сегодня;
    - Ozon — {175 754,27 ₽}, ожидается 6 января;
    - Яндекс Маркет — {94 808,07 ₽}, ближайшая — 5 января.

    Даты выплат оценочные.
- results: [cash]
  question: когда вб заплатит и сколько
  answer: 'Сегодня ожидается **{345 739,83 ₽}** за 7–13 декабря. Дальше по понедельникам: 11 января — {354 581,56 ₽}, 18 января — {316 798,16 ₽}, 25 января — {264 764,16 ₽}. Итого {1,28 млн ₽}. Суммы взяты из отчётов, даты — оценка.'
- results: [cash]
  question: Сколько денег придёт на этой неделе?
  answer: 'С 4 по 10 января ожидается около **{678 тыс. ₽}**: {346 тыс. ₽} от Wildberries, {176 тыс. ₽} от Ozon и примерно {157 тыс. ₽} от Яндекс Маркета. С учётом нынешних {400 тыс. ₽} к воскресенью на счёте будет около {1,08 млн ₽}. Даты и суммы Маркета — оценка.'
- results: [cash]
  question: Поставщик просит 1,5 млн предоплаты. На счету 400 000. Когда я смогу заплатить без кредита?
  answer: |-
    **Не раньше 13 января.** В этот день после выплаты Ozon на счёте ожидается {1 611 874 ₽}, и после предоплаты останется {111 874 ₽}. 11 января ещё не хватит: будет около {1,43 млн ₽}.

    Надёжнее договориться на 18 января: после выплаты Wildberries накопится около {2 млн ₽}, запас составит примерно {500 тыс. ₽}. Даты выплат оценочные, а налоги и другие закупки в этот календарь не попали.
- results: [cash]
  question: How much cash will I have at the end of January? I have 400k now.
  answer: |-
    About **{2.77 million ₽}** on 31 January, up {2.37 million ₽} from today. Warehouse rent of {120,000 ₽} goes out the next day.

    This is an estimate from the last four weeks' payouts. The calendar holds no stock purchases or tax payments, so subtract any that you plan.
- results: [charges]
  question: Что с меня удержали кроме комиссии и логистики?
  answer: |-
    За 7 декабря – 3 января, не считая рекламы, — **{58 135,58 ₽}**:

    - хранение — {22 852,61 ₽};
    - прочие удержания — {20 696,71 ₽};
    - штрафы — {9 426,76 ₽};
    - приёмка — {5 159,50 ₽}.

    Из штрафов {4 731,55 ₽} за габариты стоит проверить и, возможно, оспорить.
- results: [charges]
  question: Какие штрафы можно оспорить?
  answer: |-
    {3 штрафа} Wildberries за габариты на **{4 731,55 ₽}** — половина всех штрафов за четыре недели.

    | Дата | Товар | Штраф, ₽ | Объём в карточке → по замеру |
    |---|---|---|---|
    | 22.12 | Рюкзак городской, олива (193645662) | {2 243,62:₽} | 6,3 → 14,4 л |
    | 16.12 | он же | {1 968,41:₽} | 6,3 → 14,4 л |
    | 10.12 | Контейнер для круп, терракота (193508354) | {519,52:₽} | 2,52 → 6,62 л |

    Сначала перемерьте упаковку. Если ошибся склад — пишите в поддержку с фото. Если он прав, исправьте карточки, иначе штрафы повторятся.
- results: [fines]
  question: За что штрафы?
  answer: 'За четыре недели — {6 штрафов} на **{9 426,76 ₽}**: занижение габаритов ({3} на {4 731,55 ₽}), подмена или неверное вложение ({2} на {4 303,34 ₽}) и отсутствие маркировки ({1} на {391,87 ₽}).'
- results: [fines, charges]
  question: Расшифруй «прочие удержания», что это за двадцать тысяч
  answer: |-
    Больше половины из {20 696,71 ₽} — две подписки, вместе {11 980 ₽}.

    - «Джем» — {6 990 ₽}
    - Premium Plus — {4 990 ₽}
    - корректировка вознаграждения — {3 475,44 ₽}
    - удержание за самовыкупы — {2 182 ₽}
    - программа лояльности — {1 968,87 ₽}
    - обработка грузомест — {640,40 ₽}
    - услуги по акту — {450 ₽}

    Если самовыкупов вы не делали, запросите у поддержки основание.
- results: [fines]
  question: Сколько сэкономлю за год, если отключу Джем и Премиум?
  answer: 'Около **{144 тыс. ₽}**, если обе подписки списываются раз в месяц по нынешней цене. За последние четыре недели было по одному списанию: {6 990 ₽} за «Джем» и {4 990 ₽} за Premium Plus, вместе {11 980 ₽}. Как отключение скажется на продажах, по этим данным не видно.'
- results: [charges]
  question: Что не так с рюкзаком, почему за него всё время штрафуют?
  answer: |-
    Wildberries намерил упаковку больше, чем указано в карточке. У рюкзака городского, олива (193645662) заявлено 42×30×5 см, а по замеру — 45×32×10 см. За это выписали {2 штрафа}, 16 и 22 декабря, всего на **{4 212,03 ₽}**.

    Разница в основном в толщине. Измерьте упакованный рюкзак: если склад прав, поправьте карточку, если нет — оспорьте.
- results: [pnlmp]
  question: Сколько плачу за хранение и где больше?
  answer: '{22 853 ₽} за четыре недели, из них {90%} — на Wildberries ({20 546 ₽}). На Ozon — {1 564 ₽}, на Яндекс Маркете — {742 ₽}.'
- results: [supply]
  question: Что срочно везти на склады?
  answer: |-
    В первую очередь — подушку с эффектом памяти: на Wildberries она уже закончилась.

    | Товар | Площадка | Остаток | Отправить |
    |---|---|---|---|
    | Подушка с эффектом памяти, графит (193633975) | WB | {0} | {154} |
    | Она же (PLW-101-графит) | Маркет | {12} | {57} |
    | Сковорода 26 см, терракота (193570135) | WB | {4} | {27} |
    | Чайник с прессом, терракота (193610648) | WB | {3} | {28} |
    | Сковорода гриль, мокко (193547676) | WB | {2} | {19} |

    Весь план — **{1 212 шт.}**, чтобы хватило на 30 дней после поставки через неделю. Ещё до её прихода закончатся {25 позиций}.
- results: [supply, send]
  question: Сколько штук готовить под каждую площадку?
  answer: 'Всего **{1 212 шт.}**: Wildberries — {656}, Ozon — {362}, Яндекс Маркет — {194}. Из них {125 шт.} нужны на вашем собственном складе, остальное едет на склады площадок. Уже созданные поставки учтены только по Wildberries.'
- results: [send]
  question: Разбей поставку на ВБ по складам
  answer: |-
    На склады Wildberries нужно отправить **{581 шт.}**:

    - Екатеринбург — {128 шт.}
    - Новосибирск — {124 шт.}
    - Казань — {115 шт.}
    - Коледино — {97 шт.}
    - Электросталь — {74 шт.}
    - Краснодар — {43 шт.}

    Ещё {75 шт.} держите у себя под заказы со своего склада.
- results: [supply, unit]
  question: Сколько денег надо на подушки с памятью для поставки на WB и Маркет?
  answer: |-
    **{92 629 ₽}** по нынешней себестоимости {439 ₽} за штуку. Подушки с эффектом памяти, графит (PLW-101-графит) нужно {211 шт.}: {154} на Wildberries ({67 606 ₽}) и {57} на Яндекс Маркет ({25 023 ₽}).

    На Ozon тоже осталось лишь {12 шт.}, в эту сумму он не входит.
- results: [unit]
  question: Сколько я теряю каждый день, пока графитовой подушки нет на ВБ?
  answer: До **{2,9 тыс. ₽} прибыли в день**. Когда подушка с эффектом памяти, графит (193633975) в наличии, её заказывают по {5,6 шт.} в день — примерно на {8,9 тыс. ₽}, а каждая проданная приносит {516 ₽}. Часть заказов не выкупают, поэтому на деле потеря чуть меньше.
- results: [unit]
  question: Какую цену поставить на коврик для йоги, чтобы не уходить в минус?
  answer: |-
    На Wildberries — не ниже **{2 352 ₽}**, на Ozon — не ниже **{2 286 ₽}** после вашей скидки. Это выход в ноль для коврика для йоги 6 мм, хаки (MAT-101-хаки).

    - Wildberries: сейчас {1 928 ₽}, убыток {322 ₽} со штуки. Нужно прибавить {424 ₽}, или {22%}.
    - Ozon: сейчас {2 090 ₽}, убыток {138 ₽}. Прибавить {196 ₽}.
    - Яндекс Маркет: при цене {2 110 ₽} уже есть {43 ₽} прибыли.

    Чтобы зарабатывать, попробуйте 2 600 ₽ и посмотрите на спрос неделю.
- results: [unit]
  question: Распиши юнитку по термокружке для авто на вб
  answer: |-
    С одной термокружки для авто, мята (193625315) остаётся **{399 ₽}**, маржа {34%}.

    | Статья | ₽ на штуку |
    |---|---|
    | Цена после скидки | {1 176:₽} |
    | Себестоимость | {−340:₽} |
    | Комиссия и эквайринг | {−243:₽} |
    | Логистика | {−69:₽} |
    | Реклама | {−58:₽} |
    | Хранение | {−6:₽} |
    | Налог (остаток расчёта) | около {−61:₽} |

    В ноль товар выходит при цене {640 ₽}.
- results: [unit]
  question: Где выгоднее продавать стеллаж?
  answer: |-
    Со штуки больше всего остаётся на Ozon — **{2 098 ₽}** против {1 931 ₽} на Wildberries. Зато на Wildberries стеллаж на 5 полок, индиго (RCK-101-индиго) заказывают чаще: {0,8 шт.} в день против {0,4}.

    На Яндекс Маркете по расчёту выходит убыток {427 ₽}: комиссия с эквайрингом там {3 003 ₽} при цене {5 540 ₽}, логистика — {1 055 ₽}. Это необычно много, а продаж там мало, так что сначала сверьте тариф в кабинете.
- results: [unit]
  question: Термокружка 450 мл вроде продаётся, почему ты пишешь, что она убыточная?
  answer: |-
    Слишком дорогая закупка. На Wildberries термокружка 450 мл, айвори (TMK-101-айвори) стоит {1 128 ₽}, из них {873 ₽} — себестоимость. Остаётся {255 ₽}, а комиссия с эквайрингом ({234 ₽}) и логистика ({47 ₽}) забирают {281 ₽}. С налогом получается **{−82 ₽} на штуке**.

    На Ozon убыток {39 ₽}, на Маркете — {22 ₽}. Цены выхода в ноль: {1 238 ₽} на Wildberries, {1 376 ₽} на Ozon и {1 290 ₽} на Маркете.
- results: [unit]
  question: How low can I price the mint car mug without losing money?
  answer: |-
    Break-even for the mint car mug (TMK-102-мята) is **{640 ₽}** on Wildberries, **{651 ₽}** on Ozon and **{563 ₽}** on Yandex Market, after your discount.

    Today it sells at {1,176 ₽}, {1,390 ₽} and {1,290 ₽}, earning {399 ₽}, {513 ₽} and {584 ₽} a unit. These floors leave nothing for shop-wide costs such as rent.
- results: [unit, change]
  question: Если вся партия подушек хаки бракованная, на какую сумму я попал?
  answer: |-
    Если списывать весь остаток — на **{138 754 ₽}** по себестоимости. Подушки 50х70, хаки (PLW-102-хаки) лежит {371 шт.} по {374 ₽}: {256 шт.} на Wildberries ({95 744 ₽}) и {115 шт.} на Ozon ({43 010 ₽}). Вывоз со складов сюда не входит.

    Кроме того, её заказы на Wildberries за две недели уже упали на {90 180 ₽}. Какая часть остатка пахнет, по данным не видно: проверьте несколько штук и предъявите претензию поставщику.
- results: [unit]
  question: на сколько хватит подушки 50х70
  answer: На Wildberries — примерно на {73 дня} ({256 шт.}, по {3,5} в день), на Ozon — на {27 дней} ({115 шт.}, по {4,2} в день). Это подушка 50х70, хаки (PLW-102-хаки) при нынешнем темпе заказов.
- results: [dead]
  question: Сколько денег заморожено в неликвиде?
  answer: |-
    **{354 021 ₽}** по себестоимости.

    {325 653 ₽} — это {732 шт.} без единого заказа за 60 дней: пижама с шортами, айвори (PJM-102-айвори) на {280 878 ₽} и весы для кофе, мята (SCL-103-мята) на {44 775 ₽}. Ещё {28 368 ₽} лежит в {18 стеллажах} (RCK-101-индиго) на Яндекс Маркете, которые продаются слишком медленно.

    Хранение неликвида стоит {3 875 ₽} в месяц.
- results: [dead]
  question: Что делать с пижамой с шортами? Лежит и лежит
  answer: |-
    Распродавать. За 60 дней у пижамы с шортами, айвори (PJM-102-айвори) нет заказов ни на одной площадке, а лежит **{507 шт.}** на {281 тыс. ₽} по себестоимости: {307} на Wildberries, {138} на Ozon и {62} на Маркете. Хранение обходится в {3 875 ₽} в месяц.

    1. Проверьте, видны ли карточки покупателям: полное отсутствие заказов бывает и из-за этого.
    2. Попробуйте скидку 25–30%. На Wildberries цена сейчас {1 475 ₽} при себестоимости {554 ₽}.
    3. Если за две недели не сдвинется, вывозите или отдавайте оптом.
- results: [dead]
  question: Если неликвид пролежит ещё год, сколько отдам за хранение?
  answer: Около **{46,5 тыс. ₽}** при нынешних {3 875 ₽} в месяц. Из месячной суммы {3 009 ₽} приходится на пижаму с шортами, айвори (193516888) на Wildberries.
- results: [dead]
  question: Any dead stock I should know about?
  answer: |-
    Yes: **{732 units}** have had no orders in 60 days. They cost you {RUB 325,653} and are listed at {RUB 942,113}.

    About {86%} of that cost is the ivory shorts pyjamas (PJM-102-айвори), {507 units} across all three marketplaces. The rest is the mint coffee scales (SCL-103-мята), {225 units}. Storage runs at {RUB 3,875} a month, so I would discount the pyjamas first.
- results: [digest]
  question: Как вчера отработали?
  answer: |-
    Вчера, 3 января, прибыль по дневному отчёту — **{31 203 ₽}**.

    - Заказы: {104} на {123 827 ₽} (неделю назад — {98} на {132 168 ₽}).
    - Продажи: {91} на {122 542 ₽}, возвратов — {3}. Суммы ещё могут уточниться.
    - Реклама: {2 607 ₽}, это {2,1%} от всех заказов.

    Сегодня ждут сборки {19 заказов} Wildberries.
- results: [digest]
  question: Вчера лучше или хуже, чем в прошлое воскресенье?
  answer: 'По деньгам чуть хуже: заказов на {123 827 ₽} против {132 168 ₽}, минус {8 341 ₽} ({6,3%}). По количеству лучше — {104} против {98}, на {6} больше. Заказывали более дешёвые товары.'
- results: [digest, alerts]
  question: Я только вернулся с праздников. Что горит?
  answer: |-
    Самое дорогое — закончившаяся подушка с эффектом памяти, графит (193633975): на Wildberries за неделю {0 заказов} против {29} неделей раньше.

    Что сделать сегодня:
    1. Собрать {19 заказов} Wildberries.
    2. Оформить поставку: заканчиваются {16 позиций}.
    3. Проверить подушку 50х70, хаки (193638667): с 28 декабря у неё {5 отзывов} с одной звездой, все про запах химии.
    4. Снизить ставку в кампании «Поиск: Контейнер для обеда, олива»: за три дня {1 037 ₽} расходов на {3 042 ₽} заказов, ДРР {34%}.
    5. Ответить на отзывы — за месяц накопился {161}.
- results: [digest]
  question: Что закончится в ближайшие три дня?
  answer: |-
    Подушка с эффектом памяти, графит (193633975) уже закончилась, её заказывали по {5,6 шт.} в день. На очереди:

    - Чайник с прессом, терракота (193610648) — {3 шт.}, на {2 дня};
    - Сковорода гриль, мокко (193547676) — {2 шт.}, на {3 дня};
    - Весы кухонные до 5 кг, пудра (SCL-101-пудра) — {2 шт.} в одном из кабинетов, на {3 дня}.

    Ещё у {12 позиций} запас на 4–6 дней.
- results: [alerts]
  question: Что на Озоне заканчивается?
  answer: |-
    На Ozon меньше чем на неделю осталось у {5 позиций}:

    - Весы кухонные до 5 кг, пудра (SCL-101-пудра) — {4 шт.}
    - Пижама фланелевая, мята, 44 (PJM-103-мята-44) — {3 шт.}
    - Чайник заварочный 1 л, мокко (TEA-101-мокко) — {2 шт.}
    - Сковорода 26 см, терракота (PAN-104-терракота) — {2 шт.}
    - Подушка с эффектом памяти, графит (PLW-101-графит) — {12 шт.}, заказывают по {1,9} в день
- results: [abc]
  question: Сделай ABC-анализ
  answer: |-
    {50 карточек} класса A дают {80,6%} выручки. По выкупам с 5 ноября по 3 января:

    | Класс | Карточек | Выручка | Доля выручки | Доля запасов |
    |---|---|---|---|---|
    | A | {50} | {6,13 млн ₽} | {80,6%} | {66,1%} |
    | B | {38} | {1,11 млн ₽} | {14,6%} | {10,1%} |
    | C | {38} | {370 тыс. ₽} | {4,9%} | {5,4%} |
    | Без выкупов | {9} | {0 ₽} | {0%} | {18,4%} |

    В классе A {18 карточек} уже без остатка или закончатся за две недели — их пополняйте первыми.
- results: [abc]
  question: Может, выкинуть всю группу C?
  answer: |-
    Я бы начал не с неё. {38 карточек} группы C принесли за 60 дней {369 890 ₽} — примерно по {9,7 тыс. ₽} каждая. Это {4,9%} выручки при {5,4%} запасов, то есть лишних денег они почти не держат.

    Хуже {9 карточек} вообще без выкупов: в них лежит **{18,4%}** запасов — больше, чем в группах B и C вместе ({15,5%}).
- results: [missing]
  question: Какие товары стоит добавить на Яндекс Маркет?
  answer: |-
    На Маркете нет {10 товаров}, которые заказывают на других площадках. Самые ходовые за четыре недели:

    1. Подушка 50х70, хаки (PLW-102-хаки) — {231 шт.}
    2. Контейнер для обеда, олива (BOX-102-олива) — {178 шт.}
    3. Контейнер для круп, терракота (BOX-101-терракота) — {72 шт.}
    4. Футболка с карманом, лаванда (TSH-103-лаванда) — {44 шт.}
    5. Чайник заварочный 1 л, мокко (TEA-101-мокко) — {42 шт.}

    У рюкзака (BPK-101-олива) карточка там уже есть, но в архиве. Для остальных могу подготовить черновики.
- results: [missing, top]
  question: Есть что-то, что продаётся на других площадках, а на ВБ я не выставил?
  answer: 'Да, {1 товар}: термокружка с ситом серия 25, олива (TMK-901-олива). На Ozon и Яндекс Маркете за четыре недели её заказали {59 раз}, продано {56 шт.} на {54 610 ₽}. Прибыль — {19 468 ₽} при марже {35,6%}, так что карточку на Wildberries стоит завести.'
- results: [reviews]
  question: Какой у меня средний рейтинг и сколько отзывов без ответа?
  answer: Средняя оценка — **4,1** по {648 отзывам} с 30 октября. Без ответа {162}, то есть {25%}. Оценок от одной до трёх звёзд — {158} ({24,4%}), начните с них.
- results: [rated]
  question: У каких карточек худшие отзывы?
  answer: |-
    Хуже всего у подушек. Среди карточек, где хотя бы 10 отзывов:

    | Карточка | Оценка | Отзывов | Плохих |
    |---|---|---|---|
    | Подушка с эффектом памяти, графит (PLW-101-графит) | 3,33 | {12} | {6} |
    | Подушка 50х70, хаки (193638667) | 3,38 | {48} | {21} |
    | Подушка с эффектом памяти, графит (PLW-101-графит, другой кабинет) | 3,45 | {11} | {6} |
    | Сковорода блинная, бордо (PAN-102-бордо) | 3,5 | {10} | {4} |

    Больше всего негатива у подушки 50х70: {44%} отзывов плохие, и {20 отзывов} ждут ответа.
- results: [rated, change, top]
  question: Насколько серьёзна история с запахом у подушки? Может, само пройдёт?
  answer: |-
    Серьёзна, ждать не стоит. Подушка 50х70, хаки (PLW-102-хаки) — ваш самый прибыльный товар: {139 тыс. ₽} за четыре недели.

    На Wildberries за последние две недели она получила {16 плохих отзывов}, а до этого за такой же срок не было ни одного. Конверсия в заказ упала с {4,9%} до {2%}, заказы — примерно на **{90 тыс. ₽}**. У второй её карточки плохих тоже много: {10} из {25}.

    Проверьте партию и ответьте покупателям: по двум карточкам ждут ответа {30 отзывов}.
- results: [reviews, rated]
  question: How many reviews need a reply, and where should I start?
  answer: '**{162 reviews}** are waiting, a quarter of the {648} received since 30 October. Start with the khaki 50x70 pillow (193638667 and PLW-102-хаки): {30} are unanswered across its two listings, and {31} of its {73 reviews} are bad. Next is the olive lunch box (193599840 and BOX-102-олива), with {15} waiting.'
- results: [promo]
  question: Стоит ли лезть в январские акции?
  answer: |-
    Да, но лишь с несколькими товарами. На Wildberries:

    - **«Хиты недели»** (2–9 января): выгодно для {4} из {18 товаров}, {5} ушли бы в убыток, {4} уже участвуют.
    - **«Сезон скидок»** (7–17 января): выгодно для {5} из {23}, в убыток ушли бы {4}.

    Выгодной считаю акцию, где маржа не ниже {15%}, а для прежней прибыли хватит роста продаж до {50%}. Сам рост я не прогнозирую. Автоакцию «Выгодные дни», а также акции Ozon и Маркета проверьте в кабинетах.
- results: [promos]
  question: Какие товары заводить в Сезон скидок и по какой цене?
  answer: |-
    Подходят {5 товаров}:

    | Товар | Цена в акции, ₽ | Прибыль со штуки, ₽ | Нужен рост продаж |
    |---|---|---|---|
    | Увлажнитель воздуха 3 л, бордо (193513007) | {2 442,40:₽} | {1 019:₽} → {931:₽} | {9%} |
    | Увлажнитель мини, мокко (193566497) | {2 560,80:₽} | {1 112:₽} → {992:₽} | {12%} |
    | Стеллаж на 5 полок, индиго (193608624) | {4 448,60:₽} | {1 931:₽} → {1 517:₽} | {27%} |
    | Термокружка для авто, мята (193625315) | {1 058,40:₽} | {399:₽} → {312:₽} | {28%} |
    | Сковорода блинная, бордо (193539364) | {1 512:₽} | {420:₽} → {294,50:₽} | {42%} |

    Последний столбец — на сколько больше нужно продавать, чтобы сохранить нынешнюю прибыль. Меньше всего риска у увлажнителей.
- results: [promos]
  question: ВБ предлагает плед в акцию. Соглашаться?
  answer: |-
    Нет. Сейчас плед велсофт 150х200, олива (193536623) стоит {1 853 ₽} и приносит {549 ₽} со штуки.

    В «Сезоне скидок» цена упадёт до {1 024,60 ₽}, и каждая продажа даст убыток около {56 ₽}. В «Хитах недели» при цене {1 286,20 ₽} останется {135 ₽} — продажи должны вырасти на {306%}, чтобы заработать столько же.
- results: [promos]
  question: Блинную бордо в какую из двух акций лучше?
  answer: |-
    В «Сезон скидок». Там цена сковороды блинной, бордо (193539364) снизится на {10%}, с {1 680 ₽} до {1 512 ₽}, а прибыль со штуки — на {125 ₽}, до {294,50 ₽}. Окупится, если продажи вырастут на {42%}.

    В «Хитах недели» нужна скидка {45%}: при цене {924 ₽} вы теряете {143 ₽} на каждой.
- results: [promos]
  question: Should I put the shelving unit into the sale?
  answer: It qualifies. In «Сезон скидок» the indigo 5-shelf unit (193608624) drops from {4,985.50 ₽} to {4,448.60 ₽}, about {11%} off. Profit per unit falls by {413 ₽} to {1,517 ₽}, still a {34.1%} margin. You need to sell {27%} more units to earn the same, and I can't promise that lift.
- results: [weeks]
  question: Покажи прибыль по неделям
  answer: |-
    Прибыль снижается вторую неделю подряд.

    | Неделя | Продажи, ₽ | Чистая прибыль, ₽ |
    |---|---|---|
    | 7–13 декабря | {885 265:₽} | {237 001:₽} |
    | 14–20 декабря | {925 311:₽} | {259 025:₽} |
    | 21–27 декабря | {878 180:₽} | {233 945:₽} |
    | 28 декабря – 3 января | {762 218:₽} | {208 834:₽} |

    От лучшей недели она ушла вниз примерно на {50 тыс. ₽}, в основном из-за Wildberries.
- results: [weeks]
  question: Просели все площадки или только вайлдберриз?
  answer: В основном Wildberries. Если сравнить прошлую неделю с 14–20 декабря, продажи там упали с {541 тыс. ₽} до {400 тыс. ₽}, на **{26%}**. Ozon снизился с {296 тыс. ₽} до {262 тыс. ₽}, примерно на {12%}. А Яндекс Маркет вырос с {88 тыс. ₽} до {101 тыс. ₽}, почти на {15%}.
- results: [weeks]
  question: Что с рекламой на Маркете, мне кажется, стала больше есть
  answer: |-
    Так и есть: за прошлую неделю ушло **{4 454 ₽}** против {2 163 ₽} неделей раньше — вдвое больше. Продажи при этом снизились со {107 622 ₽} до {100 637,50 ₽}, и доля рекламы выросла с {2,0%} до {4,4%}.

    Прибыль Маркета за неделю — {34 625 ₽}, на {4 383 ₽} меньше прежней.
- results: [weeks]
  question: озон за прошлую неделю
  answer: 'Ozon с 28 декабря по 3 января: {183 шт.} на {261 870 ₽}, прибыль **{92 449,50 ₽}** до общих расходов магазина. Это почти как неделей раньше ({93 016,29 ₽}).'
- results: [months]
  question: Декабрь лучше ноября?
  answer: |-
    Почти вровень. Прибыль в декабре — **{1 056 695 ₽}**, в ноябре — {1 048 481 ₽}: плюс {8 214 ₽}, или {0,8%}. Продажи чуть ниже, {3,88 млн ₽} против {3,89 млн ₽}, а в штуках {2 986} против {2 980}.

    В декабре на день больше, так что в пересчёте на день он даже немного слабее.
- results: [months]
  question: 'Бухгалтер просит цифры за декабрь: выручка, реклама, налог, прибыль'
  answer: |-
    Декабрь 2026 года, все площадки:

    - Продажи по вашей цене за вычетом возвратов: {3 877 771,00 ₽} ({2 986 шт.})
    - Реклама: {83 106,09 ₽}
    - Налог, оценка: {202 537,54 ₽}
    - Чистая прибыль: **{1 056 694,54 ₽}**

    Продажи указаны до скидок маркетплейсов, поэтому налоговая база может от них отличаться.
- results: [months]
  question: Сколько отложить на налог за четвёртый квартал?
  answer: |-
    Не меньше **{426 тыс. ₽}** по моей оценке: {20 600 ₽} за октябрь, {202 916 ₽} за ноябрь и {202 538 ₽} за декабрь.

    В октябре в отчётах всего {390 тыс. ₽} продаж — примерно десятая часть ноябрьских. Если вы торговали весь октябрь, данные за него могут быть неполными, и налог окажется выше. Итог сверьте с бухгалтером.
- results: [days]
  question: Как торговали в новогодние, с 1 по 3 января?
  answer: |-
    Без провала: **{287 шт.} на {368 830 ₽}**, в среднем {123 тыс. ₽} в день при средних {130 тыс. ₽} за последние две недели.

    1 января заказали на {113 273 ₽}, 2-го — на {131 730,50 ₽}, 3-го — на {123 826,50 ₽}.
- results: [days]
  question: Лучший и худший день по заказам за две недели?
  answer: 'Лучший — 21 декабря: {139 шт.} на {186 156,50 ₽}. Худший по сумме — 1 января: {89 шт.} на {113 273 ₽}. Разница — почти {73 тыс. ₽}.'
- results: [days]
  question: Сравни заказы прошлой недели с позапрошлой
  answer: |-
    Заказы снизились на **{8,1%}**: {872 676 ₽} за 28 декабря – 3 января против {949 367 ₽} за 21–27 декабря, минус {76 691 ₽}. В штуках — {680} против {717}.

    Почти всю разницу даёт понедельник: 21 декабря заказали на {186 тыс. ₽}, а 28-го — на {116 тыс. ₽}.
- results: [regions]
  question: Откуда больше всего заказывают?
  answer: |-
    Из центра России. За 7 декабря – 3 января лидируют:

    - Центральный округ — {854 тыс. ₽} ({21,8%});
    - Приволжский — {345 тыс. ₽} ({8,8%});
    - Северо-Западный — {333 тыс. ₽} ({8,5%});
    - Москва, отдельной строкой — {321 тыс. ₽} ({8,2%});
    - Южный округ — {315 тыс. ₽} ({8,1%}).

    Часть заказов записана по округам, часть по городам и областям, поэтому настоящие доли округов выше. У заказов на {461 тыс. ₽} ({11,8%}) регион не указан.
- results: [regions]
  question: В Беларусь много уходит?
  answer: 'Немного: **{120 шт.} на {143 474,50 ₽}** за четыре недели, около {3,7%} всех заказов. Из них {77 шт.} записаны как «Беларусь» и {43 шт.} как «Минск». Заказы без указанного региона ({11,8%}) сюда не входят.'
- results: [funnel]
  question: Какая у меня конверсия по площадкам?
  answer: |-
    В заказ везде почти одинаковая, чуть выше на Ozon. За 7 декабря – 3 января:

    | Площадка | Посещения | В корзину | В заказ |
    |---|---|---|---|
    | Wildberries | {53 243} | {10,9%} | {3,3%} |
    | Ozon | {24 080} | {10,7%} | {3,6%} |
    | Яндекс Маркет | {10 350} | {13,3%} | {3,3%} |

    На Маркете чаще кладут в корзину, но до заказа доходит {25%} корзин против {31%} на Wildberries и {33%} на Ozon.
- results: [funnel]
  question: What's the average order value on each marketplace?
  answer: Ozon is highest at **{1,445 roubles}**, then Yandex Market at {1,336 roubles} and Wildberries at {1,243 roubles}. Overall it is {1,312 roubles}, from {2,980 orders} worth {3.91 million roubles} between 7 Dec and 3 Jan.
- results: [margins, pnlmp]
  question: На какой маркетплейс делать упор в этом году?
  answer: |-
    Я бы наращивал Ozon и Яндекс Маркет, не сокращая Wildberries.

    Со штуки больше всего остаётся на Маркете у {24 товаров}, на Ozon — у {14}, на Wildberries — только у {1}. Правда, у {20 карточек} маржа оценочная: мало продаж. В среднем за четыре недели проданная единица принесла {486 ₽} на Ozon, {423 ₽} на Маркете и {345 ₽} на Wildberries; ассортимент на площадках разный.

    При этом Wildberries пока даёт {52%} прибыли до общих расходов — {543 тыс. ₽}.
- results: [profit, change, dead]
  question: 'Напиши коротко для партнёра: как дела у магазина и какие проблемы'
  answer: |-
    Магазин прибыльный, но заказы снижаются. За 7 декабря – 3 января продали на {3,45 млн руб.}, чистыми — около {940 тыс. руб.}, маржа {27%}.

    За последние две недели заказы упали почти на {13%}. Причины: жалобы на запах подушки 50х70 ({−90 тыс. руб.}), остановленная реклама термокружки для авто ({−87 тыс. руб.}) и закончившаяся подушка с эффектом памяти ({−65 тыс. руб.}).

    Ещё {326 тыс. руб.} по себестоимости лежит в товарах без заказов, а {3 товара} принесли убыток, вместе {19,4 тыс. руб.}
results:
  profit:
    call: recipe {"recipe":"profit"}
    text: |-
      Recipe profit ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier profit_3 is now profit_3_run1.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-07 to 2027-01-03: 938,804.46 ₽**, margin 27.2%, ads 2.1% of sales. 2,654 units sold for 3,450,974 ₽; the payout is 2,306,731.15 ₽.
      Own expenses: 108,387.10 ₽. Profit before them: 1,047,191.56 ₽.
      3 products lose money, −19,423.83 ₽ in all. The worst is Коврик для йоги 6 мм, хаки (193621728): −11,813.07 ₽.
      Estimated taxes from 2026-12-07 to 2027-01-03 (simplified tax on income, 6%): tax 180,428.59 ₽.
      The marketplace's points of 96,578.20 ₽ are not counted as income. The tax settings can change that.
      Some of what was earned from 2026-12-28 is not paid yet; it is reconciled once the transfer comes.
      The owner also has: From sales to profit, ₽.
      The owner sees «The shop's profit», so do not copy it out:
      Table profit_items: 14 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 1 min ago.
      Left out here, there for sql: item
      title|roubles|share
      Реализация|3450974|100
      Комиссия|-721243.26|20.9
      Эквайринг|-44503.71|1.3
      Логистика|-261925.03|7.6
      Хранение|-22852.61|0.7
      Приёмка|-5159.5|0.1
      Штрафы|-9426.76|0.3
      Прочие удержания|-20696.71|0.6
      Реклама|-72809.87|2.1
      Компенсации|1516.6|0
      Себестоимость|-1066253|30.9
      Налог|-180428.59|5.2
      Свои расходы|-108387.1|3.1
      Чистая прибыль|938804.46|27.2
      The owner sees «Profit by product, ₽», so do not copy it out:
      Table profit_products: 41 rows; columns nmId, sku, title, units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, profit, margin, flag, for_pay, tax_base
      Fields. sku: null in the last row, which is no product but the shop-wide costs. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      Rows are not listed here: use sql on it.
      The owner sees «Reconciliation with payouts», so do not copy it out:
      Table profit_3: 22 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      Fields. currency: RUB; never add different ones. remainder: stated_total less our_total.
      Same in every row: currency = RUB
      Left out here, there for sql: reportId
      report|first_day|last_day|wb_total|payout|remainder
      2026-12-07|2026-12-07|2026-12-13|177899.61|177899.61|0
      307399571|2026-12-07|2026-12-13|328817.8|328817.8|0
      307399572|2026-12-07|2026-12-13|16922.03|16922.03|0
      41007 16.12.2026|2026-12-07|2026-12-13|66100.07|66100.07|0
      2026-12-14|2026-12-14|2026-12-20|200331.56|200331.56|0
      307399641|2026-12-14|2026-12-20|334443.79|334443.79|0
      307399642|2026-12-14|2026-12-20|20137.77|20137.77|0
      41008 23.12.2026|2026-12-14|2026-12-20|65552.36|65552.36|0
      2026-12-21|2026-12-21|2026-12-27|182681.67|182681.67|0
      307399711|2026-12-21|2026-12-27|305794.73|305794.73|0
      307399712|2026-12-21|2026-12-27|11003.43|11003.43|0
      41009 30.12.2026|2026-12-21|2026-12-27|82998.78|82998.78|0
      2026-12-28|2026-12-28|2027-01-03|175754.27|175754.27|0
      307399781|2026-12-28|2027-01-03|255030.65|255030.65|0
      307399782|2026-12-28|2027-01-03|9733.51|9733.51|0
      due 28.12.2026|2026-12-28|2026-12-28||8096.52|
      due 29.12.2026|2026-12-29|2026-12-29||8552.2|
      due 30.12.2026|2026-12-30|2026-12-30||7030.36|
      due 31.12.2026|2026-12-31|2026-12-31||12158.11|
      due 01.01.2027|2027-01-01|2027-01-01||18919.61|
      due 02.01.2027|2027-01-02|2027-01-02||11000.19|
      due 03.01.2027|2027-01-03|2027-01-03||7772.13|
      Table profit_shop: 1 row; columns units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, contributions, profit, payout, uncosted, tax_base, loan_repaid, advanced, review_points, early_fee
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. loan_repaid: a loan's principal, taken from the payout but not a cost.
      Other tables for sql (rows):
      profit_total (1): units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, acceptance, fines, other, …
      profit_rows (41): key, title, listing, units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, …
      profit_reports (22): report, first_day, last_day, currency, stated_total, our_total, remainder, payout_day, payout_estimated, paid
      report_checks (22): reportId, report, first_day, last_day, currency, wb_total, payout, remainder
  change:
    call: recipe {"recipe":"sales_change"}
    text: |-
      Recipe sales_change ran.
      Its conclusions, which the owner has NOT seen:
      **Orders fell by 12.7%:** 1,822,042 ₽ in 2026-12-21 to 2027-01-03 against 2,088,123 ₽ in the 14 days before. The change is −266,081 ₽; in units, 1,583 → 1,397.
      **Out of stock: −64,862 ₽.** Подушка с эффектом памяти, графит (PLW-101-графит, 193633975) was out for 10 days of 14. Units in stock now: 0.
      **Ads stopped: −87,024 ₽.** The campaign “Поиск: Термокружка для авто, мята” for Термокружка для авто, мята (TMK-102-мята, 193625315) is paused; its last clicks were on 2026-12-21. Visits from ads: 2,217 → 163.
      **Reviews about a defect: −90,180 ₽.** Bad reviews of Подушка 50х70, хаки (PLW-102-хаки, 193638667) went from 0 to 16; they say: “Резко пахнет химией”. 2% of visitors now order, down from 4.9%.
      The other products (121) together account for −24,015 ₽. Each sum above is a product's whole change, named for its main cause.
      The same change by cause, for all products together:
      - Conversion: −93,889 ₽
      - Ads: −83,839 ₽
      - Stock-outs: −64,862 ₽
      - Unpaid traffic: −23,267 ₽
      - Price: −224 ₽
      The owner also has: What the change is made of, ₽; Orders by day, ₽.
      The owner sees «The change in orders by product, ₽», so do not copy it out:
      Table sales_change: 124 rows; columns connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, ad_visits1, days_out0, days_out1, price0, price1, rate0, rate1, change, price, stock, conversion, ads, traffic, bad0, bad1, defects, quote, advertId, campaign, state, last_shown, sku, main_part, cause
      Fields. sum0: orders in the earlier period. sum1: orders in the later period. change: roubles, sum1 - sum0; the parts stock, ads, traffic, conversion and price add up to it. sku: the seller's own product code, the same in every cabinet.
      Rows are not listed here: use sql on it.
      Table stock_days: 137 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      funnel (0): product, statistic, connection
      sales_periods (124): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1
      product_titles (137): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      stock_days_before (137): connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, …
      ad_days (421): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      sales_parts (124), sales_causes (3): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, …
      sales_factors (5): part, roubles
  ads:
    call: recipe {"recipe":"ads"}
    text: |-
      Recipe ads ran.
      Its conclusions, which the owner has NOT seen:
      **Ads cost 32,009.99 ₽ from 2026-12-21 to 2027-01-03** and brought orders of 248,757 ₽: spend is 12.9% of revenue. Profit on those orders, after the ads: 51,148 ₽.
      Active campaigns that lose money as a whole: Единая: Коврик для йоги 6 мм, хаки (23210821), Поиск: Контейнер для обеда, олива (24601234).
      Products inside campaigns whose ads cost too much (the worst five at most):
      - Футболка оверсайз, терракота (193491077): 5,719 ₽ spent, 70.3% of this product's revenue against a limit of 17.9%; its campaign Единая: Коврик для йоги 6 мм, хаки (23210821) as a whole: 38.8%
      - Контейнер для обеда, олива (193599840): 4,999 ₽ spent, 58% of this product's revenue against a limit of 24.3%; its campaign Поиск: Контейнер для обеда, олива (24601234) as a whole: 58%
      It is worth lowering 3 bids.
      It is worth adding 6 minus-phrases: those searches took 3,026 ₽ with no order. Existing minus-phrases stay.
      These lose money even without ads, so the bid is not the cause: Коврик для йоги 6 мм, хаки (193621728). Their ads took 1,179 ₽. Raise the price or stop the ads.
      These ads are better stopped:
      - it is running out and will sell without them: Пижама фланелевая, мята (193590871), Пижама фланелевая, мята, 42 (PJM-103-мята-42), Пижама фланелевая, мята, 44 (PJM-103-мята-44), Подушка с эффектом памяти, графит (PLW-101-графит), Термокружка с ситом серия 25, олива (TMK-901-олива)
      This is only a report. For a pack of these changes, ask for one or run the recipe with `propose`.
      The owner also has: The largest campaigns: spend and profit before ads, ₽.
      The owner sees «Ads by campaign», so do not copy it out:
      Table ad_campaigns: 8 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: campaigns, listings; ads 2026-12-07 to 2027-01-03. Other days are not in this result.
      connection|campaign_id|campaign|status|spend|revenue|clicks|drr|profit|campaign_named|advertId
      ad828e4d4dc145f4bed1a153314a07c7|23210821|Единая: Коврик для йоги 6 мм, хаки|active|7542|19427.5|492|38.8|-5197|Единая: Коврик для йоги 6 мм, хаки (23210821)|23210821
      ad828e4d4dc145f4bed1a153314a07c7|24601234|Поиск: Контейнер для обеда, олива|active|4999|8619|540|58|-2904|Поиск: Контейнер для обеда, олива (24601234)|24601234
      33494266b6e64792bed68113a6940d11|13880002|Остальной каталог|active|1211.1|6060|150|20|759|Остальной каталог (13880002)|13880002
      ad828e4d4dc145f4bed1a153314a07c7|27367038|Поиск: Термокружка для авто, мята|paused|583|7056|163|8.3|1984|Поиск: Термокружка для авто, мята (27367038)|27367038
      33494266b6e64792bed68113a6940d11|13880003|Оплата за заказ|active|1364|13640|0|10|2676|Оплата за заказ (13880003)|13880003
      ad828e4d4dc145f4bed1a153314a07c7|25630603|Поиск: Сковорода блинная, бордо|active|6636|45435|905|14.6|5039|Поиск: Сковорода блинная, бордо (25630603)|25630603
      33494266b6e64792bed68113a6940d11|13880001|Лидеры продаж|active|4888.99|72720|362|6.7|20463|Лидеры продаж (13880001)|13880001
      4e320d36933b447a97fbcc977b737649|boost|Буст продаж|active|4785.9|75799.5|0|6.3|28328|Буст продаж (boost)|
      The owner sees «Ads by product», so do not copy it out:
      Table ad_products: 19 rows; columns connection, campaign_id, campaign, status, listing, title, clicks, orders, spend, revenue, drr, earned_share, drr_limit, profit, verdict, cannot_pay, named, campaign_named, advertId, nmId
      Fields. revenue: roubles of orders from the ads, bought or not. drr: % spend / revenue; null with no orders. drr_limit: %: the lower of break-even and max_drr. profit: roubles from these orders after the ads.
      Rows are not listed here: use sql on it.
      The owner sees «Search clusters of active campaigns», so do not copy it out:
      Table ad_clusters: 30 rows; columns connection, advertId, campaign, nmId, title, phrase, clicks, orders, spend, drr, profit, excluded, to_exclude
      Rows are not listed here: use sql on it.
      Table unit_economics: 133 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table ad_bids: 3 rows; columns connection, advertId, nmId, named, placement, bid, lowest, waits, new_bid
      Fields. bid, lowest, new_bid: kopecks.
      Other tables for sql (rows):
      ad_sums (19): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId
      campaigns (6): bid_type, currency, id, nm_settings, settings, restrictions, status, timestamps, connection
      ad_running (6): connection, advertId, nmId, bid_type, payment_type, placements, bids_kopecks
      ad_items (1): connection, items
      minus_phrases (6): advert_id, nm_id, norm_queries, connection
      cluster_stats (6): advert_id, nm_id, stats, connection
      ad_phrases (30): connection, advertId, nmId, phrase, clicks, orders, spend, excluded
      ad_facts (19): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId, title, status, has_defects, …
      ad_verdicts (19): connection, campaign_id, listing, verdict, cannot_pay, earned_share, limit_share, junk
      lowest_bids (2): bids, nm_id, connection, advertId, payment_type
  pnlmp:
    call: recipe {"recipe":"pnl","params":{"by":"marketplace"}}
    text: |-
      Recipe pnl ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-07 to 2027-01-03: 938,804.46 ₽**, margin 27.2%, ads 2.1% of sales. 2,654 units sold for 3,450,974 ₽; the payout is 2,306,731.15 ₽.
      Own expenses: 108,387.10 ₽. Profit before them: 1,047,191.56 ₽.
      3 products lose money, −19,423.83 ₽ in all. The worst is Коврик для йоги 6 мм, хаки (193621728): −11,813.07 ₽.
      Estimated taxes from 2026-12-07 to 2027-01-03 (simplified tax on income, 6%): tax 180,428.59 ₽.
      The marketplace's points of 96,578.20 ₽ are not counted as income. The tax settings can change that.
      Some of what was earned from 2026-12-28 is not paid yet; it is reconciled once the transfer comes.
      Empty figures of orders and stock are unknown: the books lack orders, stocks or costs for these days. The profit does not depend on them.
      The owner also has: Profit and loss 07.12.2026–03.01.2027.
      The owner sees «Total», so do not copy it out:
      Table pnl_total: 32 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 1 min ago.
      Fields. value: costs are positive; null is unknown.
      Left out here, there for sql: figure
      title|value
      Чистая прибыль|938804.46
      К выплате|2306731.15
      Маржа, %|27.2
      Реализация|3450974
      Комиссия|721243.26
      Эквайринг|44503.71
      Логистика|261925.03
      Хранение|22852.61
      Приёмка|5159.5
      Штрафы|9426.76
      Прочие удержания|20696.71
      Реклама|72809.87
      Компенсации|1516.6
      Себестоимость|1066253
      НДС|0
      Налог|180428.59
      Взносы ИП|0
      Свои расходы|108387.1
      Продано, шт.|2654
      Возвраты|160365.5
      Скидка маркетплейса|445347.36
      Продажи|3005626.64
      Прибыль до своих расходов|1047191.56
      Возвращено, шт.|114
      ROI, %|88.05
      ДРР, %|2.11
      Заказы|3910165
      ДРР по заказам, %|1.86
      % выкупа|87.46
      Оборачиваемость, дн.|
      Капитализация|
      GMROI, %|
      The owner sees «Profit and loss, ₽», so do not copy it out:
      Table pnl_rows: 4 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 1 min ago.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. returns: at the seller's price; already out of sales. marketplace_discount: sales less what buyers paid; not the seller's cost. buyers_paid: what buyers paid, less returns. commission: nominal, on the seller's price. acquiring: taking payments. logistics: delivery to and from buyers. storage: a product's is from the storage report. acceptance: paid acceptance of supplies. fines: the marketplace's fines. other: loyalty, corrections, services, loan interest, early-payout fees, spent advances. ads: from the sales and from a prepaid account; a product's is from campaign statistics. compensation: for lost or damaged goods. cost: of the units sold, less returned; null if unknown. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit_before_expenses: net profit plus own expenses. own_expenses: rent, wages and the like, as the owner entered them. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. returned: after a sale. margin: profit, % of sales. roi: profit, % of cost. drr: ads, % of sales. order_sum: at the seller's price. drr_orders: ads, % of orders. buyout: units kept, % of kept, refused and returned, among these days' closed orders. turnover: closing stock over units a day in stock. capital: at the end: in warehouses and on the way to and from buyers. gmroi: profit, % of mean daily stock at cost.
      Same in every row: vat, contributions = 0
      marketplace|units|sales|returns|marketplace_discount|buyers_paid|commission|acquiring|logistics|storage|acceptance|fines|other|ads|compensation|cost|tax|profit_before_expenses|own_expenses|profit|payout|returned|margin|roi|drr|order_sum|drr_orders|buyout|turnover|capital|gmroi
      Wildberries|1576|1962215|84008|380980.16|1581234.84|395632.61|23718.79|175805.53|20546.39|5159.5|9426.76|14616.31|46800|1516.6|634102|94965.09|542958.62|0|542958.62|1281883.71|58|27.67|85.63|2.39|2206375|2.12|86.52|43.5|1029349|59.32
      Ozon|764|1104150|62980|64367.2|1039782.8|266313.1|15116.66|64287.38|1564.08|0|0|5630.4|14571.27|0|302754|62386.97|371526.14|0|371526.14|736667.11|44|33.65|122.72|1.32|1242970|1.17|88.26|||
      Яндекс Маркет|314|384609|13377.5|0|384609|59297.55|5668.26|21832.12|742.14|0|0|450|11438.6|0|129397|23076.54|132706.79|0|132706.79|288180.33|12|34.5|102.56|2.97|460820|2.48|90.67|||
      Общее по магазину|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|-0.01|0.01|108387.1|-108387.09|0|0|||||||||
  pchange:
    call: recipe {"recipe":"profit_change"}
    text: |-
      Recipe profit_change ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-28 to 2027-01-03: 208,834.17 ₽, −25,110.69 ₽** on 233,944.86 ₽ from 2026-12-21 to 2026-12-27.
      It is made of: volume −53,399.03 ₽; other charges +10,371.72 ₽; taxes and contributions +6,362.44 ₽; fines +4,786.12 ₽; price +4,659.72 ₽; returns +3,142.81 ₽; acceptance +2,397 ₽; ads −1,789.67 ₽; compensation −1,516.60 ₽; storage −1,313.95 ₽; commission and acquiring +859.03 ₽; logistics +559.79 ₽; marketplace discount (through taxes) −230.06 ₽; own expenses −0.01 ₽.
      The largest changes:
      - Подушка с эффектом памяти, графит (PLW-101-графит): −16,333.92 ₽
      - Стеллаж на 5 полок, индиго (RCK-101-индиго): −8,361.59 ₽
      - Увлажнитель мини, мокко (HUM-102-мокко): −5,109.81 ₽
      - Полотенце пляжное, хаки (TWL-103-хаки): −4,214.02 ₽
      - Рюкзак городской, олива (BPK-101-олива): +4,152.50 ₽
      Estimated taxes from 2026-12-28 to 2027-01-03 (simplified tax on income, 6%): tax 40,030.60 ₽.
      The owner also has: Why the profit changed.
      The owner sees «Why the profit changed», so do not copy it out:
      Table profit_causes: 15 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money, ads, storage 2026-12-21 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Fields. roubles: plus raised the profit.
      Left out here, there for sql: cause
      title|roubles
      Объём продаж|-53399.03
      Возвраты|3142.81
      Цена|4659.72
      Скидка маркетплейса (через налоги)|-230.06
      Комиссия и эквайринг|859.03
      Логистика|559.79
      Себестоимость|0
      Реклама|-1789.67
      Хранение|-1313.95
      Приёмка|2397
      Штрафы|4786.12
      Прочие удержания|10371.72
      Компенсации|-1516.6
      Свои расходы|-0.01
      Налоги и взносы|6362.44
      The owner sees «By product, ₽», so do not copy it out:
      Table profit_changes: 41 rows; columns sku, title, before, after, change, volume, returns, price, marketplace_discount, commission, logistics, cost, ads, storage, acceptance, fines, other, compensation, own_expenses, taxes
      Rows are not listed here: use sql on it.
  supply:
    call: recipe {"recipe":"supply_plan"}
    text: |-
      Recipe supply_plan ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run2.
      Its conclusions, which the owner has NOT seen:
      **Send 1,212 units** of 71 products to last 30 days after a supply that arrives in 7 days. Sizes already out: 1; running out before it arrives: 25.
      The most urgent:
      - Подушка с эффектом памяти, графит (193633975, Wildberries): 0 left for 0 days, with 5.6 ordered a day; send 154
      - Подушка с эффектом памяти, графит (PLW-101-графит, Яндекс Маркет): 12 left for 6 days, with 2.1 ordered a day; send 57
      - Сковорода 26 см, терракота (193570135, Wildberries): 4 left for 4 days, with 1 ordered a day; send 27
      - Чайник с прессом, терракота (193610648, Wildberries): 3 left for 3 days, with 1 ordered a day; send 28
      - Сковорода гриль, мокко (193547676, Wildberries): 2 left for 3 days, with 0.6 ordered a day; send 19
      Held back, as sold at a loss: Коврик для йоги 6 мм, хаки (193621728), Коврик для йоги 6 мм, хаки (MAT-101-хаки), Термокружка 450 мл, айвори (193556656), Термокружка 450 мл, айвори (TMK-101-айвори).
      Supplies already created are counted on Wildberries only.
      The split by warehouse is an estimate. It follows where orders were shipped from, and days out of stock are known only for all warehouses together. A warehouse that lacked the goods gets less than it could sell.
      The owner also has: The supply by warehouse, units.
      The owner sees «The supply plan», so do not copy it out:
      Table supply_plan: 109 rows; columns cabinet, marketplace, warehouse, connection, listing, barcode, title, size, there, days_left, share, to_send, nmId, chrtId
      Fields. there: units now at this warehouse; null if the marketplace does not say. days_left: stock / used_a_day; null with no orders. share: % of the size's orders that left from this warehouse.
      Rows are not listed here: use sql on it.
      The owner sees «Days of stock left», so do not copy it out:
      Table supply_plan_2: 151 rows; columns connection, listing, barcode, size_id, size, orders, stock, own_stock, title, selling_price, price, status, hold_back, has_defects, product_pace, coming, days_out, bought_share, orders_a_day, nmId, chrtId, used_a_day, days_left, lacking, to_send, bought
      Fields. stock: all units on sale, with own_stock in it. own_stock: the part of stock at the seller's own warehouses. hold_back: defective or sold at a loss, so none is sent. has_defects: 3 or more, and 15% of its reviews. product_pace: books.pace's, for all sizes together. coming: units in supplies already created. used_a_day: orders_a_day * bought_share. days_left: stock / used_a_day; null with no orders.
      Rows are not listed here: use sql on it.
      Table stock_days: 137 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Table stock_sizes: 151 rows; columns connection, listing, barcode, size_id, size, orders, stock, own_stock, title, selling_price, price, status, hold_back, has_defects, product_pace, coming, days_out, bought_share, orders_a_day, nmId, chrtId, used_a_day, days_left, lacking, to_send
      Fields. stock: all units on sale, with own_stock in it. own_stock: the part of stock at the seller's own warehouses. hold_back: defective or sold at a loss, so none is sent. has_defects: 3 or more, and 15% of its reviews. product_pace: books.pace's, for all sizes together. coming: units in supplies already created. orders_a_day: of this size, on its days in stock. used_a_day: orders_a_day * bought_share. days_left: stock / used_a_day; null with no orders.
      Other tables for sql (rows):
      product_titles (137): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      open_supplies (0): phone, supplyID, preorderID, createDate, supplyDate, factDate, updatedDate, statusID, boxTypeID, isBoxOnPallet, connection
      supply_goods (0): barcode, vendorCode, nmID, needKiz, tnved, techSize, color, supplierBoxAmount, quantity, readyForSaleQuantity, acceptedQuantity, unloadingQuantity, …
  cash:
    call: recipe {"recipe":"cash","params":{"cash":400000}}
    text: |-
      Recipe cash ran.
      Its conclusions, which the owner has NOT seen:
      **The cash should last until 2027-02-28.** It is 400,000 ₽ now, lowest on 2027-01-04 at 743,275.33 ₽, and 4,949,849.72 ₽ at the end.
      Ozon owes 175,754.27 ₽ on its reports; the next payout is expected on 2027-01-06.
      Wildberries owes 1,281,883.71 ₽ on its reports; the next payout is expected on 2027-01-04.
      Яндекс Маркет owes 94,808.07 ₽ on its reports; the next payout is expected on 2027-01-05.
      Payout days, payouts for days with no report yet, and taxes are estimates from the last four weeks. Purchases and own expenses are only those that you entered.
      The owner also has: Cash calendar.
      The owner sees «Cash calendar», so do not copy it out:
      Table cash_flows: 39 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money 2026-11-09 to 2027-01-03. Other days are not in this result.
      The data was read 2 min ago.
      Fields. amount: plus comes in.
      Left out here, there for sql: kind
      day|title|amount|balance|first_day|last_day|estimate
      2027-01-04|Выплата: Wildberries|345739.83|745739.83|2026-12-07|2026-12-13|день — оценка
      2027-01-04|Реклама со счёта: Wildberries|-2464.5|743275.33|2027-01-04|2027-01-10|оценка
      2027-01-05|Выплата: Яндекс Маркет|23679.08|766954.41|2026-12-28|2026-12-30|оценка
      2027-01-06|Выплата: Ozon|175754.27|942708.68|2026-12-28|2027-01-03|день — оценка
      2027-01-06|Выплата: Яндекс Маркет|12158.11|954866.79|2026-12-31|2026-12-31|оценка
      2027-01-07|Выплата: Яндекс Маркет|18919.61|973786.4|2027-01-01|2027-01-01|оценка
      2027-01-08|Выплата: Яндекс Маркет|11000.19|984786.59|2027-01-02|2027-01-02|оценка
      2027-01-09|Выплата: Яндекс Маркет|7772.13|992558.72|2027-01-03|2027-01-03|оценка
      2027-01-10|Выплата: Яндекс Маркет|61752.93|1054311.65|2027-01-04|2027-01-10|оценка
      2027-01-10|Выплата: Яндекс Маркет|21278.95|1075590.6|2027-01-04|2027-01-04|оценка
      2027-01-11|Выплата: Wildberries|354581.56|1430172.16|2026-12-14|2026-12-20|день — оценка
      2027-01-11|Реклама со счёта: Wildberries|-2464.5|1427707.66|2027-01-11|2027-01-17|оценка
      2027-01-13|Выплата: Ozon|184166.78|1611874.44|2027-01-04|2027-01-10|оценка
      2027-01-17|Выплата: Яндекс Маркет|72045.08|1683919.52|2027-01-11|2027-01-17|оценка
      2027-01-18|Выплата: Wildberries|316798.16|2000717.68|2026-12-21|2026-12-27|день — оценка
      2027-01-18|Реклама со счёта: Wildberries|-2464.5|1998253.18|2027-01-18|2027-01-24|оценка
      2027-01-20|Выплата: Ozon|184166.78|2182419.96|2027-01-11|2027-01-17|оценка
      2027-01-24|Выплата: Яндекс Маркет|72045.08|2254465.04|2027-01-18|2027-01-24|оценка
      2027-01-25|Выплата: Wildberries|264764.16|2519229.2|2026-12-28|2027-01-03|день — оценка
      2027-01-25|Реклама со счёта: Wildberries|-2464.5|2516764.7|2027-01-25|2027-01-31|оценка
      2027-01-27|Выплата: Ozon|184166.78|2700931.48|2027-01-18|2027-01-24|оценка
      2027-01-31|Выплата: Яндекс Маркет|72045.08|2772976.56|2027-01-25|2027-01-31|оценка
      2027-02-01|Выплата: Wildberries|320470.93|3093447.49|2027-01-04|2027-01-10|оценка
      2027-02-01|Реклама со счёта: Wildberries|-2464.5|3090982.99|2027-02-01|2027-02-07|оценка
      2027-02-01|Свой расход: Аренда склада|-120000|2970982.99|||
      2027-02-03|Выплата: Ozon|184166.78|3155149.77|2027-01-25|2027-01-31|оценка
      2027-02-07|Выплата: Яндекс Маркет|72045.08|3227194.85|2027-02-01|2027-02-07|оценка
      2027-02-08|Выплата: Wildberries|320470.93|3547665.78|2027-01-11|2027-01-17|оценка
      2027-02-08|Реклама со счёта: Wildberries|-2464.5|3545201.28|2027-02-08|2027-02-14|оценка
      2027-02-10|Выплата: Ozon|184166.78|3729368.06|2027-02-01|2027-02-07|оценка
      2027-02-14|Выплата: Яндекс Маркет|72045.08|3801413.14|2027-02-08|2027-02-14|оценка
      2027-02-15|Выплата: Wildberries|320470.93|4121884.07|2027-01-18|2027-01-24|оценка
      2027-02-15|Реклама со счёта: Wildberries|-2464.5|4119419.57|2027-02-15|2027-02-21|оценка
      2027-02-17|Выплата: Ozon|184166.78|4303586.35|2027-02-08|2027-02-14|оценка
      2027-02-21|Выплата: Яндекс Маркет|72045.08|4375631.43|2027-02-15|2027-02-21|оценка
      2027-02-22|Выплата: Wildberries|320470.93|4696102.36|2027-01-25|2027-01-31|оценка
      2027-02-22|Реклама со счёта: Wildberries|-2464.5|4693637.86|2027-02-22|2027-02-28|оценка
      2027-02-24|Выплата: Ozon|184166.78|4877804.64|2027-02-15|2027-02-21|оценка
      2027-02-28|Выплата: Яндекс Маркет|72045.08|4949849.72|2027-02-22|2027-02-28|оценка
      The owner sees «What marketplaces owe», so do not copy it out:
      Table cash_owed: 17 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money 2026-11-09 to 2027-01-03. Other days are not in this result.
      The data was read 2 min ago.
      Same in every row: currency = RUB
      marketplace|report|amount|payout_day|first_day|last_day|estimate
      Wildberries|307399571|328817.8|2027-01-04|2026-12-07|2026-12-13|день — оценка
      Wildberries|307399572|16922.03|2027-01-04|2026-12-07|2026-12-13|день — оценка
      Яндекс Маркет|due 28.12.2026|8096.52|2027-01-05|2026-12-28|2026-12-28|оценка
      Яндекс Маркет|due 29.12.2026|8552.2|2027-01-05|2026-12-29|2026-12-29|оценка
      Яндекс Маркет|due 30.12.2026|7030.36|2027-01-05|2026-12-30|2026-12-30|оценка
      Ozon|2026-12-28|175754.27|2027-01-06|2026-12-28|2027-01-03|день — оценка
      Яндекс Маркет|due 31.12.2026|12158.11|2027-01-06|2026-12-31|2026-12-31|оценка
      Яндекс Маркет|due 01.01.2027|18919.61|2027-01-07|2027-01-01|2027-01-01|оценка
      Яндекс Маркет|due 02.01.2027|11000.19|2027-01-08|2027-01-02|2027-01-02|оценка
      Яндекс Маркет|due 03.01.2027|7772.13|2027-01-09|2027-01-03|2027-01-03|оценка
      Яндекс Маркет|due 04.01.2027|21278.95|2027-01-10|2027-01-04|2027-01-04|оценка
      Wildberries|307399641|334443.79|2027-01-11|2026-12-14|2026-12-20|день — оценка
      Wildberries|307399642|20137.77|2027-01-11|2026-12-14|2026-12-20|день — оценка
      Wildberries|307399711|305794.73|2027-01-18|2026-12-21|2026-12-27|день — оценка
      Wildberries|307399712|11003.43|2027-01-18|2026-12-21|2026-12-27|день — оценка
      Wildberries|307399781|255030.65|2027-01-25|2026-12-28|2027-01-03|день — оценка
      Wildberries|307399782|9733.51|2027-01-25|2026-12-28|2027-01-03|день — оценка
  charges:
    call: recipe {"recipe":"charges"}
    text: |-
      Recipe charges ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier product_titles is now product_titles_run3.
      Its conclusions, which the owner has NOT seen:
      **From 2026-12-07 to 2027-01-03, 58,135.58 ₽ was withheld** beyond commission, logistics and ads: fines 9,426.76 ₽, storage 22,852.61 ₽, acceptance 5,159.50 ₽, other 20,696.71 ₽.
      Worth checking, and disputing with support:
      - the measurement is twice the declared size; measure the box: 4,731.55 ₽ (3 cases)
      WB measured the boxes of 2 products larger than their cards now say: Рюкзак городской, олива (193645662), Контейнер для круп, терракота (193508354). If it is right, correct the cards, or the fines will recur.
      The owner also has: What was withheld for, ₽.
      The owner sees «Worth disputing», so do not copy it out:
      Table disputes: 3 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      From /api/analytics/v1/measurement-penalties, /api/analytics/v1/deductions, /api/v1/analytics/goods-labeling: from 2026-12-07 to 2027-01-03
      kind|connection|day|nmId|amount|ground|declared|measured|reference|photo|title
      measurement|ad828e4d4dc145f4bed1a153314a07c7|2026-12-22|193645662|2243.62|implausible|42×30×5|45×32×10|739972662|https://static-basket-01.wbbasket.ru/measurements/739972662.jpg|Рюкзак городской, олива
      measurement|ad828e4d4dc145f4bed1a153314a07c7|2026-12-16|193645662|1968.41|implausible|42×30×5|45×32×10|739966662|https://static-basket-01.wbbasket.ru/measurements/739966662.jpg|Рюкзак городской, олива
      measurement|ad828e4d4dc145f4bed1a153314a07c7|2026-12-10|193508354|519.52|implausible|20×14×9|23×16×18|739960354|https://static-basket-01.wbbasket.ru/measurements/739960354.jpg|Контейнер для круп, терракота
      The owner sees «Re-measured boxes», so do not copy it out:
      Table remeasured: 2 rows, all below.
      From /api/analytics/v1/warehouse-measurements: from 2026-12-07 to 2027-01-04
      From /api/analytics/v1/measurement-penalties: from 2026-12-07 to 2027-01-03
      nmId|title|day|declared|measured|declared_litres|measured_litres|fined
      193645662|Рюкзак городской, олива|2026-12-22|42×30×5|45×32×10|6.3|14.4|4212.03
      193508354|Контейнер для круп, терракота|2026-12-10|20×14×9|23×16×18|2.52|6.62|519.52
      The owner sees «All charges», so do not copy it out:
      Table charges: 200 rows; columns day, kind, reason, connection, listing, title, currency, amount, nmId
      Fields. currency: RUB; never add different ones.
      Rows are not listed here: use sql on it.
      Table measurements: 3 rows; columns nmId, subjectName, dimId, volume, width, length, height, photoUrls, dt, connection
      Fields. volume: litres. width, length, height: cm. timestamps: Moscow time.
      Table swap_fines: 2 rows; columns dtBonus, nmId, oldShkId, oldColor, oldSize, oldSku, oldVendorCode, newShkId, newColor, newSize, newSku, newVendorCode, bonusSumm, bonusType, photoUrls, connection
      Fields. dtBonus: deducted. bonusSumm: roubles, deducted. bonusType: reason. timestamps: Moscow time.
      Table size_fines: 3 rows; columns nmId, subjectName, dimId, prcOver, volume, width, length, height, volumeSup, widthSup, lengthSup, heightSup, photoUrls, dtBonus, isValid, isValidDt, reversalAmount, penaltyAmount, dateStart, dateEnd, connection
      Fields. prcOver: %, difference. volume, volumeSup: litres. width, length, height: cm. dtBonus: fined. isValid: false: the measurement was annulled. reversalAmount: roubles, given back. penaltyAmount: roubles. timestamps: Moscow time.
      Table cards: 40 rows; columns nmID, imtID, nmUUID, subjectID, subjectName, vendorCode, brand, title, description, needKiz, kizMarked, photos, video, wholesale, dimensions, characteristics, sizes, tags, createdAt, updatedAt, gtin, documents, connection
      Fields. imtID: group of merged cards. needKiz: Chestny Znak marking is mandatory. kizMarked: the seller confirms the goods are marked; moderation needs it when needKiz. quantum: units in a pack. length: cm, packed. width, height: cm. weightBrutto: kg, packed, up to 3 decimals. isValid: false: far from the subject's usual size, worth rechecking. characteristics[].id: charcID. value: array of strings or one number, by the characteristic's charcType, JSON text of mixed types. chrtID: size id. techSize: the seller's size; "0" if the product has none. wbSize: Russian size. skus: barcodes. gtin: a GTIN that is already a barcode of another card. type: 1 certificate, 2 declaration, 3 state registration, 4 and 5 medical, 7 pesticide, 8 agrochemical. documents.items[].verdict.status: 1 passed, 2 failed; no verdict while the check runs, up to 3 days. documents.overallVerdict.status: 1 the card passed, 2 it failed. excludeDocuments: true: the seller states that none is needed, and WB erases them. timestamps: Moscow time.
      [] marks a list (a;b, or a×2 if equal); in SQL: SELECT x.big FROM t, unnest(t.photos) u(x)
      Other tables for sql (rows):
      product_titles (137): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      marking_fines (1): amount, date, incomeId, nmID, photoUrls, shkID, sku, connection
  dead:
    call: recipe {"recipe":"dead_stock"}
    text: |-
      Recipe dead_stock ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run4.
      Its conclusions, which the owner has NOT seen:
      Not moving, by the orders of 60 days:
      - **no orders**: 9 products, 732 units. At selling prices 942,113 ₽, at cost, in roubles: 325,653; storage a month 3,875 ₽
      - **sells too slowly**: 1 product, 18 units. At selling prices 99,720 ₽, at cost, in roubles: 28,368; storage a month 0 ₽
      The most money lies here:
      - Пижама с шортами, айвори (193516888, Wildberries): 307 units, no orders
      - Весы для кофе, мята (193627987, Wildberries): 156 units, no orders
      - Пижама с шортами, айвори, 44 (PJM-102-айвори-44, Ozon): 63 units, no orders
      - Стеллаж на 5 полок, индиго (RCK-101-индиго, Яндекс Маркет): 18 units, sells too slowly
      - Пижама с шортами, айвори, 42 (PJM-102-айвори-42, Ozon): 38 units, no orders
      The owner sees «Dead stock», so do not copy it out:
      Table dead_stock: 10 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: storage 2026-12-28 to 2027-01-03; listings; orders, stocks 2026-11-05 to 2027-01-04; prices 2027-01-04. Other days are not in this result.
      From books.stocks (остатки для Ozon на своих складах), books.stocks (остатки на складах Ozon), books.stocks (остатки): 2027-01-04, as of 2027-01-04 13:39; no data for 2026-11-05 to 2027-01-03: unknown, not zero
      Fields. stock: units on sale today, in all warehouses. pace: books.pace's, which is of today whatever the period. frozen: roubles at cost. stock_sum: roubles at selling prices. storage: roubles a month at last week's rate; 0 where none was charged, as at the seller's own warehouse.
      connection|listing|title|state|stock|orders|pace|days_left|frozen|stock_sum|storage|nmId
      ad828e4d4dc145f4bed1a153314a07c7|193516888|Пижама с шортами, айвори|dead|307|0|0||170078|452825|3009|193516888
      ad828e4d4dc145f4bed1a153314a07c7|193627987|Весы для кофе, мята|dead|156|0|0||31044|108498|0|193627987
      33494266b6e64792bed68113a6940d11|PJM-102-айвори-44|Пижама с шортами, айвори, 44|dead|63|0|0||34902|105210|132|
      4e320d36933b447a97fbcc977b737649|RCK-101-индиго|Стеллаж на 5 полок, индиго|slow|18|8|0.082|219|28368|99720|0|
      33494266b6e64792bed68113a6940d11|PJM-102-айвори-42|Пижама с шортами, айвори, 42|dead|38|0|0||21052|63460|80|
      33494266b6e64792bed68113a6940d11|PJM-102-айвори-46|Пижама с шортами, айвори, 46|dead|37|0|0||20498|61790|78|
      33494266b6e64792bed68113a6940d11|SCL-103-мята|Весы для кофе, мята|dead|69|0|0||13731|51750|0|
      4e320d36933b447a97fbcc977b737649|PJM-102-айвори-44|Пижама с шортами, айвори, 44|dead|28|0|0||15512|44520|260|
      4e320d36933b447a97fbcc977b737649|PJM-102-айвори-42|Пижама с шортами, айвори, 42|dead|17|0|0||9418|27030|158|
      4e320d36933b447a97fbcc977b737649|PJM-102-айвори-46|Пижама с шортами, айвори, 46|dead|17|0|0||9418|27030|158|
      Table stock_days: 137 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (137): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
  digest:
    call: recipe {"recipe":"morning_digest"}
    text: |-
      Recipe morning_digest ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier ad_days is now ad_days_run5.
      Its conclusions, which the owner has NOT seen:
      **Digest for 2027-01-03**
      Orders: **104 for 123,827 ₽**. On the same day a week ago, 98 for 132,168 ₽.
      Sales: **91 for 122,542 ₽**, with 3 returned. The sums may still be revised.
      Ads: **2,607 ₽** spent, bringing orders of 20,893 ₽. Ad share of all orders: **2.1%**.
      Profit by the day's report: **31,203.40 ₽** on sales of 114,656 ₽.
      Needs attention:
      - Wildberries orders waiting to be packed: 19
      - Unanswered reviews of the last month: 161
      - New one-star reviews: 4
      - Products running out: 16
      - Products whose orders fell sharply: 1
      - Campaigns overspending: 1
      The owner sees «Running out», so do not copy it out:
      Table running_out: 16 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: listings; orders, stocks 2026-12-07 to 2027-01-04. Other days are not in this result.
      From books.stocks (остатки для Ozon на своих складах), books.stocks (остатки на складах Ozon), books.stocks (остатки): 2027-01-04, as of 2027-01-04 13:39; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      Fields. stock: units on sale, in all warehouses.
      Left out here, there for sql: pace, connection, nmId
      listing|product|stock|a_day|days
      193633975|Подушка с эффектом памяти, графит|0|5.6|0
      193610648|Чайник с прессом, терракота|3|1|2
      193547676|Сковорода гриль, мокко|2|0.6|3
      SCL-101-пудра|Весы кухонные до 5 кг, пудра|2|0.6|3
      193583031|Чайник заварочный 1 л, мокко|5|1.1|4
      SCL-101-пудра|Весы кухонные до 5 кг, пудра|4|1|4
      193570135|Сковорода 26 см, терракота|4|1|4
      PJM-103-мята-44|Пижама фланелевая, мята, 44|3|0.7|4
      193616352|Сковорода блинная, олива|2|0.5|4
      TEA-101-мокко|Чайник заварочный 1 л, мокко|2|0.5|4
      PAN-104-терракота|Сковорода 26 см, терракота|2|0.4|4
      PLW-101-графит|Подушка с эффектом памяти, графит|12|2.1|5
      193481042|Весы кухонные до 5 кг, пудра|10|1.9|5
      193568116|Увлажнитель с лампой, терракота|3|0.6|5
      193536623|Плед велсофт 150х200, олива|3|0.5|5
      PLW-101-графит|Подушка с эффектом памяти, графит|12|1.9|6
      Table alert_products: 118 rows; columns connection, listing, product, stock, nmId, orders, orders_before, ordered, ordered_before
      Fields. stock: units on sale, in all warehouses.
      Table falling: 1 row; columns listing, product, orders, orders_before, stock, connection, nmId
      Fields. stock: units on sale, in all warehouses.
      Table shop_falling: 0 rows; columns whole, latest, earlier, down
      Table digest_day: 1 row; columns orders, orders_before, ordered, ordered_before, sold, returned, revenue
      Other tables for sql (rows):
      digest_assembly (19): address, ddate, sellerDate, salePrice, requiredMeta, optionalMeta, deliveryType, comment, scanPrice, orderUid, article, colorCode, …
      product_titles (137): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      ad_days (48): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      overspending (1): campaign, name, spent, ordered, connection, advertId
      alert_ads (7): advertId, days
      one_star (8): id, written, listing, product, nmId, whole, words, connection
  abc:
    call: recipe {"recipe":"abc"}
    text: |-
      Recipe abc ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run6.
      Its conclusions, which the owner has NOT seen:
      Buy-outs from 2026-11-05 to 2027-01-03:
      - **A**: 50 products, 6,128,602.50 ₽, which is 80.6% of revenue and 66.1% of stock
      - **B**: 38 products, 1,108,277 ₽, which is 14.6% of revenue and 10.1% of stock
      - **C**: 38 products, 369,890 ₽, which is 4.9% of revenue and 5.4% of stock
      - **no buy-outs**: 9 products, 0 ₽, which is 0% of revenue and 18.4% of stock
      In class A, out of stock now or within two weeks: Подушка с эффектом памяти, графит (193633975), Подушка с эффектом памяти, графит (PLW-101-графит), Подушка с эффектом памяти, графит (PLW-101-графит), Пижама фланелевая, мята (193590871), Контейнер для обеда, олива (193599840), Контейнер для обеда, олива (BOX-102-олива), Сковорода 26 см, терракота (193570135), Весы кухонные до 5 кг, пудра (193481042), Чайник с прессом, терракота (193610648), Пижама фланелевая, мята, 46 (PJM-103-мята-46) and another 8.
      The owner also has: Revenue and stock by class, %.
      The owner sees «ABC analysis», so do not copy it out:
      Table abc: 135 rows; columns connection, listing, title, bought, bought_sum, stock, stock_sum, days_left, share, above, class, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices.
      Rows are not listed here: use sql on it.
      Table stock_days: 137 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (137): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      abc_classes (4): class, products, revenue, revenue_share, stock_share
  margins:
    call: recipe {"recipe":"compare_margins"}
    text: |-
      Recipe compare_margins ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier unit_economics is now unit_economics_run7.
      Its conclusions, which the owner has NOT seen:
      Where a unit earns most:
      - Яндекс Маркет: 24 products
      - Ozon: 14 products
      - Wildberries: 1 product
      The margin of 20 cards is estimated from other products, for want of five sales in four weeks.
      The owner sees «Profit by marketplace, ₽ a unit», so do not copy it out:
      Table margins: 131 rows; columns sku, title, place, price, unit_profit, margin, aim, same_margin_price, fees, logistics, ads, connection, listing, list_price, priced_by_size, status
      Fields. sku: the seller's own product code, the same in every cabinet. place: its name for the owner. margin: % of price, after ads, storage, VAT and tax. same_margin_price: after the seller's discount; gives the margin `aim`, in percent. fees: commission and acquiring on a unit. logistics, ads: for each unit sold. list_price: before any discount. status: active, blocked or archived.
      Rows are not listed here: use sql on it.
      Table unit_economics: 133 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Other tables for sql (rows):
      compared_cards (133): sku, place, connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, …
  reviews:
    call: recipe {"recipe":"all_reviews"}
    text: |-
      Recipe all_reviews ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier product_titles is now product_titles_run8.
      Its conclusions, which the owner has NOT seen:
      648 reviews since 2026-10-30, rated 4.1 on average. With 1 to 3 stars: 158 (24.4%). Waiting for a reply: 162.
      The owner sees «Ratings by product», so do not copy it out:
      Table ratings: 98 rows; columns connection, listing, product, reviews, rating, bad, waiting, nmId
      Rows are not listed here: use sql on it.
      The owner sees «All reviews», so do not copy it out:
      Table reviews: 648 rows; columns id, createdDate, connection, listing, product, stars, text, pros, cons, answer, waiting, nmId
      Fields. stars: 1 to 5. answer: the shop's reply. waiting: needs a reply. timestamps: Moscow time.
      Rows are not listed here: use sql on it.
      Table product_titles: 137 rows; columns connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      Fields. sku: the seller's own product code, the same in every cabinet. status: active, blocked or archived.
  promo:
    call: recipe {"recipe":"promotions"}
    text: |-
      Recipe promotions ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier unit_economics is now unit_economics_run9.
      Its conclusions, which the owner has NOT seen:
      Promotions in the next 30 days:
      - Хиты недели, 2027-01-02 to 2027-01-09: joining pays for 4 of 18 products, 5 would sell at a loss and 0 could not be worked out; 4 are already in
      - Сезон скидок, 2027-01-07 to 2027-01-17: joining pays for 5 of 23 products, 4 would sell at a loss and 0 could not be worked out; 0 are already in
      It pays if the margin after ads, storage and taxes is 15% or more, and a rise in units of 50% or less restores the profit. I do not forecast that rise.
      Their margin would do, but they are left out:
      - running out and will sell without a discount: Весы кухонные до 5 кг, пудра (193481042), Подушка с эффектом памяти, графит (193633975), Сковорода гриль, мокко (193547676), Чайник заварочный 1 л, мокко (193583031)
      Automatic promotions are not worked out, since the API does not give their prices: Автоакция: выгодные дни. Check them in the cabinet.
      Only Wildberries' promotions are worked out. Check these cabinets yourself: Ozon, Яндекс Маркет.
      This is only a report. For a pack that joins those that pay, ask for one or run the recipe with `propose`.
      The owner sees «Profit a unit in promotions», so do not copy it out:
      Table promotions_1: 45 rows; columns connection, promotionID, promotion, starts, ends, nmId, title, named, basis, inAction, price, promo_price, unit_profit, promo_profit, promo_margin, growth_needed, verdict
      Fields. basis: whose sales gave the rates: own, or with under five, subject or shop. price: roubles now, after the seller's discount. promo_margin: % of promo_price, after ads, storage and taxes. growth_needed: % more units that would restore today's profit. timestamps: Moscow time.
      Rows are not listed here: use sql on it.
      Table unit_economics: 133 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table promotion_profit: 45 rows; columns connection, promotionID, promotion, starts, ends, nmId, title, named, basis, inAction, price, promo_price, unit_profit, promo_profit, promo_margin, growth_needed, verdict
      Fields. basis: whose sales gave the rates: own, or with under five, subject or shop. price: roubles now, after the seller's discount. promo_margin: % of promo_price, after ads, storage and taxes. growth_needed: % more units that would restore today's profit. timestamps: Moscow time.
      Other tables for sql (rows):
      promotion_calendar (3): id, name, startDateTime, endDateTime, type, connection
      promotion_goods (45): id, inAction, price, currencyCode, planPrice, discount, planDiscount, connection, promotionID, promotion, starts, ends
      promotion_offers (45): connection, listing, promotion_id, promotion, starts, ends, running, joined, price, promo_price
  alerts:
    call: recipe {"recipe":"alerts"}
    text: |-
      Recipe alerts ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier shop_falling is now shop_falling_run10.
      Its conclusions, which the owner has NOT seen:
      **Stock is running out:**
      - Подушка с эффектом памяти, графит (193633975, Wildberries): 0 left, with 5.6 ordered a day
      - Чайник с прессом, терракота (193610648, Wildberries): 3 left, with 1 ordered a day
      - Сковорода гриль, мокко (193547676, Wildberries): 2 left, with 0.6 ordered a day
      - Весы кухонные до 5 кг, пудра (SCL-101-пудра, Яндекс Маркет): 2 left, with 0.6 ordered a day
      - Чайник заварочный 1 л, мокко (193583031, Wildberries): 5 left, with 1.1 ordered a day
      - Весы кухонные до 5 кг, пудра (SCL-101-пудра, Ozon): 4 left, with 1 ordered a day
      - Сковорода 26 см, терракота (193570135, Wildberries): 4 left, with 1 ordered a day
      - Пижама фланелевая, мята, 44 (PJM-103-мята-44, Ozon): 3 left, with 0.7 ordered a day
      - Сковорода блинная, олива (193616352, Wildberries): 2 left, with 0.5 ordered a day
      - Чайник заварочный 1 л, мокко (TEA-101-мокко, Ozon): 2 left, with 0.5 ordered a day
      - Сковорода 26 см, терракота (PAN-104-терракота, Ozon): 2 left, with 0.4 ordered a day
      - Подушка с эффектом памяти, графит (PLW-101-графит, Яндекс Маркет): 12 left, with 2.1 ordered a day
      - Весы кухонные до 5 кг, пудра (193481042, Wildberries): 10 left, with 1.9 ordered a day
      - Увлажнитель с лампой, терракота (193568116, Wildberries): 3 left, with 0.6 ordered a day
      - Плед велсофт 150х200, олива (193536623, Wildberries): 3 left, with 0.5 ordered a day
      - Подушка с эффектом памяти, графит (PLW-101-графит, Ozon): 12 left, with 1.9 ordered a day
      **Orders have fallen:**
      - Подушка с эффектом памяти, графит (193633975, Wildberries): 0 in 7 days, 29 the week before; 0 in stock
      **Over three days, ads took more than 30% of revenue:**
      - The campaign “Поиск: Контейнер для обеда, олива” (24601234): 1,037 ₽ spent, for orders of 3,042 ₽
      **One-star reviews:**
      - 2027-01-04, Подушка 50х70, хаки (193638667, Wildberries): Покупка для дачи. Раньше качество было лучше, а в новой партии резко пахнет химией. Продавец, обратите внимание.
      - 2027-01-04, Пижама фланелевая, мята, 44 (PJM-103-мята-44, Ozon): Упаковка была вскрыта и заклеена скотчем.
      - 2027-01-04, Подушка 50х70, хаки (193638667, Wildberries): Взяли по акции. Брак: резко пахнет химией, пользоваться невозможно. Ожидания не оправдались. Брак
      - 2027-01-03, Контейнер для круп, терракота (193508354, Wildberries): К празднику не успело, хотя дата стояла заранее.
      - 2027-01-02, Органайзер подвесной, мокко (193524487, Wildberries): Положили без всякой защиты, в такой упаковке не подаришь. Продавец, обратите внимание.
      - 2027-01-01, Подушка 50х70, хаки (193638667, Wildberries): Обменяли, и у второго экземпляра тоже резко пахнет химией. Продавец, обратите внимание. Брак
      - 2026-12-28, Подушка 50х70, хаки (193638667, Wildberries): Брак: резко пахнет химией, пользоваться невозможно. Думаю о возврате. Брак
      - 2026-12-28, Подушка 50х70, хаки (193638667, Wildberries): Долго сравнивали с другими. Обменяли, и у второго экземпляра тоже резко пахнет химией. Резко пахнет химией
      Table running_out: 16 rows; columns listing, product, stock, a_day, days, pace, connection, nmId
      Fields. stock: units on sale, in all warehouses. pace: units ordered on a day in stock, as of now.
      Table alert_products: 118 rows; columns connection, listing, product, stock, nmId, orders, orders_before, ordered, ordered_before
      Fields. stock: units on sale, in all warehouses.
      Table falling: 1 row; columns listing, product, orders, orders_before, stock, connection, nmId
      Fields. stock: units on sale, in all warehouses.
      Table shop_falling: 0 rows; columns whole, latest, earlier, down
      Other tables for sql (rows):
      product_titles (137): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      ad_days (48): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      overspending (1): campaign, name, spent, ordered, connection, advertId
      alert_ads (7): advertId, days
      one_star (8): id, written, listing, product, nmId, whole, words, connection
  missing:
    call: recipe {"recipe":"missing_products"}
    text: |-
      Recipe missing_products ran.
      Its conclusions, which the owner has NOT seen:
      These sell, but not everywhere. The recipe “A card for another marketplace” drafts the card:
      - Ozon lacks 6 products; the best seller is Футболка базовая, олива (TSH-102-олива)
      - Wildberries lacks 1 product; the best seller is Термокружка с ситом серия 25, олива (TMK-901-олива)
      - Яндекс Маркет lacks 10 products; the best seller is Подушка 50х70, хаки (PLW-102-хаки)
      The owner sees «What is missing», so do not copy it out:
      Table missing_products: 17 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: listings; orders 2026-12-07 to 2027-01-03. Other days are not in this result.
      Fields. sku: the seller's own product code, the same in every cabinet. place: its name for the owner.
      sku|title|place|units|sold_in|card
      PLW-102-хаки|Подушка 50х70, хаки|Яндекс Маркет|231|Ozon, Wildberries|none
      BOX-102-олива|Контейнер для обеда, олива|Яндекс Маркет|178|Ozon, Wildberries|none
      TSH-102-олива|Футболка базовая, олива|Ozon|97|Wildberries, Яндекс Маркет|none
      BOX-101-терракота|Контейнер для круп, терракота|Яндекс Маркет|72|Ozon, Wildberries|none
      TMK-901-олива|Термокружка с ситом серия 25, олива|Wildberries|59|Ozon, Яндекс Маркет|none
      TSH-103-лаванда|Футболка с карманом, лаванда|Яндекс Маркет|44|Ozon, Wildberries|none
      TEA-101-мокко|Чайник заварочный 1 л, мокко|Яндекс Маркет|42|Ozon, Wildberries|none
      PAN-104-терракота|Сковорода 26 см, терракота|Яндекс Маркет|38|Ozon, Wildberries|none
      HUM-101-бордо|Увлажнитель воздуха 3 л, бордо|Яндекс Маркет|36|Ozon, Wildberries|none
      PJM-101-пудра|Пижама с брюками, пудра|Ozon|33|Wildberries, Яндекс Маркет|none
      BPK-101-олива|Рюкзак городской, олива|Ozon|30|Wildberries|archived
      BPK-101-олива|Рюкзак городской, олива|Яндекс Маркет|30|Wildberries|archived
      TEA-102-терракота|Чайник с прессом, терракота|Ozon|30|Wildberries, Яндекс Маркет|none
      PAN-103-мокко|Сковорода гриль, мокко|Ozon|23|Wildberries, Яндекс Маркет|none
      PAN-106-лаванда|Сковорода гриль, лаванда|Яндекс Маркет|20|Ozon, Wildberries|none
      UMB-101-айвори|Зонт автомат, айвори|Ozon|20|Wildberries|none
      UMB-101-айвори|Зонт автомат, айвори|Яндекс Маркет|20|Wildberries|none
  top:
    call: sql {"query":"select sku,title,units,sales,ads,cost,profit,margin from profit_products order by profit desc","whole":true}
    text: |-
      Table result_2: 41 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      Fields. sku: null in the last row, which is no product but the shop-wide costs. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      sku|title|units|sales|ads|cost|profit|margin
      PLW-102-хаки|Подушка 50х70, хаки|212|375820|3843.45|79288|139074.15|37
      PLW-101-графит|Подушка с эффектом памяти, графит|213|346861.5|6680.27|93507|121645.14|35.1
      TMK-102-мята|Термокружка для авто, мята|265|331062.5|13925|90100|119355.94|36.1
      RCK-101-индиго|Стеллаж на 5 полок, индиго|31|159368.5|0|48856|58881.78|36.9
      PAN-102-бордо|Сковорода блинная, бордо|119|205416|11850|73661|53503.91|26
      PJM-103-мята|Пижама фланелевая, мята|85|159851|7430.6|44540|48369.25|30.3
      HUM-102-мокко|Увлажнитель мини, мокко|32|93778|0|28384|39323.51|41.9
      HUM-101-бордо|Увлажнитель воздуха 3 л, бордо|34|89176|0|25738|36023.93|40.4
      PAN-101-индиго|Сковорода 26 см, индиго|47|83086|0|24910|30265.31|36.4
      LMP-101-бордо|Светильник настольный, бордо|45|72961|0|18720|29583.98|40.5
      BTL-102-графит|Бутылка с трубочкой, графит|144|90675|0|31536|26947.14|29.7
      PAN-104-терракота|Сковорода 26 см, терракота|38|61245|0|16682|24177.92|39.5
      HUM-103-терракота|Увлажнитель с лампой, терракота|25|53931|0|13825|24148.15|44.8
      HUD-101-пудра|Худи с начёсом, пудра|39|80211|0|25818|21206.76|26.4
      BOX-102-олива|Контейнер для обеда, олива|178|95641|9858|21716|20373.67|21.3
      TWL-103-хаки|Полотенце пляжное, хаки|51|47662.5|0|11271|20225.49|42.4
      TMK-901-олива|Термокружка с ситом серия 25, олива|56|54610|1084.28|16128|19467.59|35.6
      SCL-101-пудра|Весы кухонные до 5 кг, пудра|82|54590|0|16892|19246.94|35.3
      SCL-102-айвори|Весы с чашей, айвори|65|43136|0|10075|18599.45|43.1
      PAN-105-олива|Сковорода блинная, олива|19|40544|0|9234|18569.95|45.8
      BTL-101-мята|Бутылка для воды 750 мл, мята|78|43521.5|0|10140|16975.17|39
      TEA-101-мокко|Чайник заварочный 1 л, мокко|37|39644|0|9731|15392.9|38.8
      PLD-101-олива|Плед велсофт 150х200, олива|25|48543|0|16450|15341.09|31.6
      PJM-101-пудра|Пижама с брюками, пудра|33|59982|1324|20790|15271.97|25.5
      PAN-106-лаванда|Сковорода гриль, лаванда|19|43680|0|13965|15142.96|34.7
      BPK-101-олива|Рюкзак городской, олива|31|70680|0|26474|13229.01|18.7
      TSH-102-олива|Футболка базовая, олива|95|67550|0|25080|12527.06|18.5
      PAN-103-мокко|Сковорода гриль, мокко|23|36099|0|12788|12155.76|33.7
      TEA-102-терракота|Чайник с прессом, терракота|31|36916.5|0|12524|12022.75|32.6
      TWL-102-графит|Полотенце вафельное, графит|47|42606|0|13395|11161.44|26.2
      BOX-101-терракота|Контейнер для круп, терракота|74|44944|0|14282|11072.63|24.6
      TSH-103-лаванда|Футболка с карманом, лаванда|42|44280|0|14028|10230.56|23.1
      UMB-101-айвори|Зонт автомат, айвори|19|28528.5|0|9937|8768.56|30.7
      TSH-101-терракота|Футболка оверсайз, терракота|70|66827.5|11490|20090|8239.37|12.3
      TWL-101-мята|Полотенце махровое 70х140, мята|36|26400|0|7668|8143.08|30.8
      ORG-101-бордо|Органайзер для белья, бордо|51|25712|0|8925|5581.41|21.7
      ORG-102-мокко|Органайзер подвесной, мокко|63|28161.5|0|10269|4745.98|16.9
      TMK-101-айвори|Термокружка 450 мл, айвори|52|62784|0|45396|-3241.57|-5.2
      PJM-102-айвори|Пижама с шортами, айвори|0|0|1155.77|0|-4369.19|
      MAT-101-хаки|Коврик для йоги 6 мм, хаки|48|94488.5|2338|73440|-11813.07|-12.5
      ||0|0|1830.5|0|-126763.37|
  weeks:
    call: sql {"query":"select date_trunc('week',day)::date wk, marketplace, sum(units) units, round(sum(sales),2) sales, round(sum(ads),2) ads, round(sum(profit),2) profit from books.profit where day between '2026-12-07' and '2027-01-03' group by all order by 1,2"}
    text: |-
      Table result_3: 16 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: ads 2026-01-04 to 2027-01-04; money 2026-01-04 to 2027-01-03; storage 2026-10-06 to 2027-01-03. Other days are not in this result.
      wk|marketplace|units|sales|ads|profit
      2026-12-07|ozon|194|273680|3570.1|83012.8
      2026-12-07|wildberries|413|523013|13575|152391.75
      2026-12-07|yandex-market|69|88572|2905|28692.75
      2026-12-07||0|0|0|-27096.79
      2026-12-14|ozon|201|296180|3537.08|103047.62
      2026-12-14|wildberries|440|541353.5|13465|152692.34
      2026-12-14|yandex-market|74|87777.5|1917.2|30381.71
      2026-12-14||0|0|0|-27096.76
      2026-12-21|ozon|186|272420|3653.81|93016.29
      2026-12-21|wildberries|396|498138|10209|129017.83
      2026-12-21|yandex-market|88|107622|2162.6|39007.46
      2026-12-21||0|0|0|-27096.72
      2026-12-28|ozon|183|261870|3810.28|92449.5
      2026-12-28|wildberries|327|399710.5|9551|108856.55
      2026-12-28|yandex-market|83|100637.5|4453.8|34624.87
      2026-12-28||0|0|0|-27096.75
  months:
    call: sql {"query":"select date_trunc('month',day)::date mon, sum(units) units, round(sum(sales),2) sales, round(sum(ads),2) ads, round(sum(tax),2) tax, round(sum(profit),2) profit from books.profit where day between '2026-10-01' and '2026-12-31' group by all order by 1"}
    text: |-
      Table result_4: 3 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: ads 2026-01-04 to 2027-01-04; money 2026-01-04 to 2027-01-03; storage 2026-10-06 to 2027-01-03. Other days are not in this result.
      mon|units|sales|ads|tax|profit
      2026-10-01|315|390031.5|17265.44|20599.71|1487.13
      2026-11-01|2980|3885288.5|85653.25|202915.58|1048480.51
      2026-12-01|2986|3877771|83106.09|202537.54|1056694.54
  days:
    call: sql {"query":"select day, sum(units) units, sum(units*price) order_sum from books.orders where day between '2026-12-21' and '2027-01-03' group by 1 order by 1"}
    text: |-
      Table result_5: 14 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: orders 2026-10-06 to 2027-01-04. Other days are not in this result.
      day|units|order_sum
      2026-12-21|139|186156.5
      2026-12-22|94|124904.5
      2026-12-23|109|137698
      2026-12-24|94|129479.5
      2026-12-25|85|118597.5
      2026-12-26|98|120363.5
      2026-12-27|98|132167.5
      2026-12-28|100|116478.5
      2026-12-29|94|119633.5
      2026-12-30|92|124764.5
      2026-12-31|107|142969.5
      2027-01-01|89|113273
      2027-01-02|94|131730.5
      2027-01-03|104|123826.5
  regions:
    call: sql {"query":"select region, sum(units) units, sum(units*price) order_sum, round(100*sum(units*price)/sum(sum(units*price)) over (),1) pct from books.orders where day between '2026-12-07' and '2027-01-03' group by 1 order by 3 desc"}
    text: |-
      Table result_6: 25 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: orders 2026-10-06 to 2027-01-04. Other days are not in this result.
      region|units|order_sum|pct
      Центральный федеральный округ|665|853858.5|21.8
      |345|460820|11.8
      Приволжский федеральный округ|294|344830.5|8.8
      Северо-Западный федеральный округ|271|332795|8.5
      Москва|220|321490|8.2
      Южный федеральный округ|254|315446|8.1
      Санкт-Петербург|126|165680|4.2
      Балашиха|110|159080|4.1
      Сибирский федеральный округ|108|139722.5|3.6
      Уральский федеральный округ|106|129798|3.3
      Казань|75|101880|2.6
      Беларусь|77|89924.5|2.3
      Краснодар|70|89370|2.3
      Новосибирск|38|57460|1.5
      Ростов-на-Дону|40|56060|1.4
      Московская область|21|54500|1.4
      Минск|43|53550|1.4
      Екатеринбург|36|52450|1.3
      Самара|33|41560|1.1
      Свердловская область|9|22520|0.6
      Краснодарский край|10|15970|0.4
      Новосибирская область|7|15210|0.4
      Республика Татарстан|8|14940|0.4
      Ростовская область|8|11240|0.3
      Самарская область|6|10010|0.3
  unit:
    call: sql {"query":"select marketplace,sku,listing,title,stock,round(pace,1) pace,price,cost,round(fees) fees,round(logistics) logistics,round(storage) storage,round(ads) ads,round(unit_profit) unit_profit,round(margin,1) margin,round(break_even) break_even from books.product_state where sku in ('MAT-101-хаки','TMK-101-айвори','PLW-101-графит','TMK-102-мята','RCK-101-индиго','PLW-102-хаки') order by 2,1"}
    text: |-
      Table result_7: 17 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: ads, money, storage 2026-12-07 to 2027-01-03; listings, tariffs; orders, reviews, stocks 2026-12-07 to 2027-01-04; prices 2027-01-04. Other days are not in this result.
      From books.stocks (остатки для Ozon на своих складах), books.stocks (остатки на складах Ozon), books.stocks (остатки): 2027-01-04, as of 2027-01-04 13:39; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      Fields. sku: the seller's own product code, the same in every cabinet. stock: units on sale, in all warehouses. price: after the seller's discount; the cheapest size's. cost: of a unit today; the dearest size's.
      marketplace|sku|listing|title|stock|pace|price|cost|fees|logistics|storage|ads|unit_profit|margin|break_even
      ozon|MAT-101-хаки|MAT-101-хаки|Коврик для йоги 6 мм, хаки|14|0.6|2090|1530|495|83|3|0|-138|-6.6|2286
      wildberries|MAT-101-хаки|193621728|Коврик для йоги 6 мм, хаки|30|1.2|1928|1530|370|154|22|75|-322|-16.7|2352
      yandex-market|MAT-101-хаки|MAT-101-хаки|Коврик для йоги 6 мм, хаки|6|0.3|2110|1530|317|92|2|0|43|2|2056
      ozon|PLW-101-графит|PLW-101-графит|Подушка с эффектом памяти, графит|12|1.9|1710|439|451|114|0|43|565|33.1|879
      wildberries|PLW-101-графит|193633975|Подушка с эффектом памяти, графит|0|5.6|1582|439|352|187|9|0|516|32.6|875
      yandex-market|PLW-101-графит|PLW-101-графит|Подушка с эффектом памяти, графит|12|2.1|1770|439|272|83|0|80|789|44.6|768
      ozon|PLW-102-хаки|PLW-102-хаки|Подушка 50х70, хаки|115|4.2|1890|374|500|114|2|39|754|39.9|780
      wildberries|PLW-102-хаки|193638667|Подушка 50х70, хаки|256|3.5|1670|374|371|218|49|0|570|34.1|889
      ozon|RCK-101-индиго|RCK-101-индиго|Стеллаж на 5 полок, индиго|18|0.4|5490|1576|1240|262|0|0|2098|38.2|2564
      wildberries|RCK-101-индиго|193608624|Стеллаж на 5 полок, индиго|18|0.8|4985.5|1576|907|333|0|0|1931|38.7|2479
      yandex-market|RCK-101-индиго|RCK-101-индиго|Стеллаж на 5 полок, индиго|18|0.1|5540|1576|3003|1055|2|31|-427|-7.7|6613
      ozon|TMK-101-айвори|TMK-101-айвори|Термокружка 450 мл, айвори|5|0.6|1320|873|325|86|0|0|-39|-2.9|1376
      wildberries|TMK-101-айвори|193556656|Термокружка 450 мл, айвори|11|1|1128|873|234|47|0|0|-82|-7.2|1238
      yandex-market|TMK-101-айвори|TMK-101-айвори|Термокружка 450 мл, айвори|5|0.3|1260|873|248|85|0|0|-22|-1.7|1290
      ozon|TMK-102-мята|TMK-102-мята|Термокружка для авто, мята|117|3.7|1390|340|347|67|3|42|513|36.9|651
      wildberries|TMK-102-мята|193625315|Термокружка для авто, мята|260|3.9|1176|340|243|69|6|58|399|34|640
      yandex-market|TMK-102-мята|TMK-102-мята|Термокружка для авто, мята|52|1.2|1290|340|178|49|4|58|584|45.3|563
  fines:
    call: sql {"query":"select kind,reason,count(*) n,round(sum(amount),2) amount from charges group by all order by 4 desc"}
    text: |-
      Table result_8: 13 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: money 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      kind|reason|n|amount
      storage||64|21288.53
      deductions|Предоставление услуг по подписке «Джем»|1|6990
      acceptance||26|5159.5
      deductions|Подписка Premium Plus|1|4990
      fines|Занижение фактических габаритов упаковки товара|3|4731.55
      fines|Подмена товара или неверное вложение|2|4303.34
      correction|Корректировка вознаграждения|2|3475.44
      deductions|Удержание за самовыкупы|1|2182
      loyalty||69|1968.87
      storage|Размещение на складе|28|1564.08
      deductions|Обработка грузомест|1|640.4
      deductions|Услуги по акту за месяц|1|450
      fines|Отсутствие обязательной маркировки товара|1|391.87
  rated:
    call: sql {"query":"select listing,product,reviews,rating,bad,waiting from ratings where reviews>=10 order by rating"}
    text: |-
      Table result_9: 21 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: reviews 2017-01-07 to 2027-01-04; listings. Other days are not in this result.
      listing|product|reviews|rating|bad|waiting
      PLW-101-графит|Подушка с эффектом памяти, графит|12|3.33|6|0
      193638667|Подушка 50х70, хаки|48|3.38|21|20
      PLW-101-графит|Подушка с эффектом памяти, графит|11|3.45|6|5
      PAN-102-бордо|Сковорода блинная, бордо|10|3.5|4|2
      PLW-102-хаки|Подушка 50х70, хаки|25|3.72|10|10
      BTL-102-графит|Бутылка с трубочкой, графит|11|3.73|4|3
      193524487|Органайзер подвесной, мокко|11|3.73|3|5
      193570813|Бутылка с трубочкой, графит|20|3.8|7|4
      193590871|Пижама фланелевая, мята|12|3.92|4|2
      TMK-102-мята|Термокружка для авто, мята|20|4|5|4
      193508354|Контейнер для круп, терракота|17|4|4|3
      193621658|Футболка базовая, олива|21|4.05|5|2
      193599840|Контейнер для обеда, олива|26|4.08|6|10
      BOX-102-олива|Контейнер для обеда, олива|14|4.14|5|5
      193570135|Сковорода 26 см, терракота|11|4.27|3|6
      193481042|Весы кухонные до 5 кг, пудра|16|4.44|1|4
      193633975|Подушка с эффектом памяти, графит|31|4.48|5|5
      193537715|Бутылка для воды 750 мл, мята|10|4.5|1|4
      193495341|Органайзер для белья, бордо|11|4.55|1|4
      193625315|Термокружка для авто, мята|34|4.68|1|4
      193610648|Чайник с прессом, терракота|11|4.73|0|1
  promos:
    call: sql {"query":"select promotion,nmId,title,inAction,price,promo_price,unit_profit,promo_profit,promo_margin,growth_needed,verdict from promotions_1 order by promotion,verdict"}
    text: |-
      Table result_10: 45 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: listings, tariffs; orders, reviews, stocks 2026-12-07 to 2027-01-04; prices 2027-01-04; ads, money, storage 2026-12-07 to 2027-01-03. Other days are not in this result.
      From books.stocks (остатки для Ozon на своих складах), books.stocks (остатки на складах Ozon), books.stocks (остатки): 2027-01-04, as of 2027-01-04 13:39; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      Fields. price: roubles now, after the seller's discount. promo_margin: % of promo_price, after ads, storage and taxes. growth_needed: % more units that would restore today's profit.
      promotion|nmId|title|inAction|price|promo_price|unit_profit|promo_profit|promo_margin|growth_needed|verdict
      Сезон скидок|193608624|Стеллаж на 5 полок, индиго|false|4985.5|4448.6|1930.51|1517.08|34.1|27|join
      Сезон скидок|193566497|Увлажнитель мини, мокко|false|2716|2560.8|1112.32|992.04|38.7|12|join
      Сезон скидок|193513007|Увлажнитель воздуха 3 л, бордо|false|2556|2442.4|1019.28|931.38|38.1|9|join
      Сезон скидок|193625315|Термокружка для авто, мята|false|1176|1058.4|399.45|311.86|29.5|28|join
      Сезон скидок|193539364|Сковорода блинная, бордо|false|1680|1512|419.56|294.5|19.5|42|join
      Сезон скидок|193536623|Плед велсофт 150х200, олива|false|1853|1024.6|549.31|-55.83|-5.4||loss
      Сезон скидок|193610648|Чайник с прессом, терракота|false|1181.5|653.3|372.78|-20.61|-3.2||loss
      Сезон скидок|193573447|Зонт автомат, айвори|false|1501.5|831.6|461.5|-14.31|-1.7||loss
      Сезон скидок|193491077|Футболка оверсайз, терракота|false|903.5|861.8|-125.76|-154.75|-18||loss
      Сезон скидок|193590871|Пижама фланелевая, мята|false|1875|1600|498.05|307.05|19.2|62|needs_growth
      Сезон скидок|193638667|Подушка 50х70, хаки|false|1670|1402.8|569.89|374.92|26.7|52|needs_growth
      Сезон скидок|193547676|Сковорода гриль, мокко|false|1582.5|1498.1|529.28|466.47|31.1|13|running_out
      Сезон скидок|193633975|Подушка с эффектом памяти, графит|false|1582|1423.8|515.79|400.48|28.1|29|running_out
      Сезон скидок|193481042|Весы кухонные до 5 кг, пудра|false|637.5|603.5|218.69|192.34|31.9|14|running_out
      Сезон скидок|193583031|Чайник заварочный 1 л, мокко|false|1043|894|405.14|294.2|32.9|38|running_out
      Сезон скидок|193487864|Пижама с брюками, пудра|false|1860|1289.6|452.12|55.97|4.3|708|thin
      Сезон скидок|193557878|Полотенце махровое 70х140, мята|false|744|520.8|223.81|61.13|11.7|266|thin
      Сезон скидок|193580494|Полотенце вафельное, графит|false|880|739.2|230.22|127.55|17.3|80|thin
      Сезон скидок|193645662|Рюкзак городской, олива|false|2280|2052|426.74|264.83|12.9|61|thin
      Сезон скидок|193537715|Бутылка для воды 750 мл, мята|false|539.5|298.8|206.63|23.92|8|764|thin
      Сезон скидок|193599840|Контейнер для обеда, олива|false|507|483.6|51.66|34.24|7.1|51|thin
      Сезон скидок|193503274|Сковорода 26 см, индиго|false|1690|946.4|572.73|19.18|2|2886|thin
      Сезон скидок|193485657|Весы с чашей, айвори|false|652.5|356.7|275.71|46.57|13.1|492|thin
      Хиты недели|193625315|Термокружка для авто, мята|false|1176|1008|399.45|274.32|27.2|46|better_one
      Хиты недели|193635425|Сковорода гриль, лаванда|false|2160|1944|701.81|540.99|27.8|30|join
      Хиты недели|193580494|Полотенце вафельное, графит|false|880|792|230.22|166.05|21|39|join
      Хиты недели|193537715|Бутылка для воды 750 мл, мята|false|539.5|456.5|206.63|143.62|31.5|44|join
      Хиты недели|193485657|Весы с чашей, айвори|false|652.5|591.6|275.71|228.53|38.6|21|join
      Хиты недели|193481042|Весы кухонные до 5 кг, пудра|true|637.5|637.5|218.69|218.69|34.3|0|joined
      Хиты недели|193627987|Весы для кофе, мята|true|695.5|695.5|268.21|268.21|38.6|0|joined
      Хиты недели|193590871|Пижама фланелевая, мята|true|1875|1875|498.05|498.05|26.6|0|joined
      Хиты недели|193527928|Светильник настольный, бордо|true|1582|1582|611.81|611.81|38.7|0|joined
      Хиты недели|193539364|Сковорода блинная, бордо|false|1680|924|419.56|-143.21|-15.5||loss
      Хиты недели|193621728|Коврик для йоги 6 мм, хаки|false|1928|1831.6|-321.9|-395.1|-21.6||loss
      Хиты недели|193508354|Контейнер для круп, терракота|false|594|326.7|139.11|-60.04|-18.4||loss
      Хиты недели|193487864|Пижама с брюками, пудра|false|1860|1016.8|452.12|-133.49|-13.1||loss
      Хиты недели|193599840|Контейнер для обеда, олива|false|507|429|51.66|-6.42|-1.5||loss
      Хиты недели|193610648|Чайник с прессом, терракота|false|1181.5|1000.8|372.78|238.2|23.8|56|needs_growth
      Хиты недели|193573447|Зонт автомат, айвори|false|1501.5|1270.5|461.5|297.43|23.4|55|needs_growth
      Хиты недели|193633975|Подушка с эффектом памяти, графит|false|1582|1356|515.79|351.06|25.9|47|running_out
      Хиты недели|193503274|Сковорода 26 см, индиго|false|1690|946.4|572.73|19.18|2|2886|thin
      Хиты недели|193638667|Подушка 50х70, хаки|false|1670|935.2|569.89|33.72|3.6|1590|thin
      Хиты недели|193621658|Футболка базовая, олива|false|714|638.4|118.84|66.27|10.4|79|thin
      Хиты недели|193536623|Плед велсофт 150х200, олива|false|1853|1286.2|549.31|135.26|10.5|306|thin
      Хиты недели|193513007|Увлажнитель воздуха 3 л, бордо|false|2556|1420|1019.28|140.29|9.9|627|thin
  send:
    call: sql {"query":"select marketplace,warehouse,sum(to_send) units,count(distinct listing) products from supply_plan group by all order by 1,3 desc"}
    text: |-
      Table result_11: 11 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: orders, stocks, reviews 2026-12-07 to 2027-01-04; ads, money, storage 2026-12-07 to 2027-01-03; listings, tariffs; prices 2027-01-04. Other days are not in this result.
      From books.stocks (остатки для Ozon на своих складах), books.stocks (остатки на складах Ozon), books.stocks (остатки): 2027-01-04, as of 2027-01-04 13:39; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      marketplace|warehouse|units|products
      ozon|ХОРУГВИНО_РФЦ|323|23
      ozon|own|39|4
      wildberries|Екатеринбург|128|8
      wildberries|Новосибирск|124|9
      wildberries|Казань|115|7
      wildberries|Коледино|97|7
      wildberries|own|75|5
      wildberries|Электросталь|74|7
      wildberries|Краснодар|43|5
      yandex-market|Яндекс Маркет (Софьино)|183|20
      yandex-market|own|11|2
  funnel:
    call: sql {"query":"select marketplace,sum(visits) visits,sum(carts) carts,sum(orders) orders,sum(order_sum) order_sum from books.traffic where day between '2026-12-07' and '2027-01-03' group by 1"}
    text: |-
      Table result_12: 3 rows, all below.
      From the books, whole, as of 2027-01-04 13:39: traffic 2026-10-08 to 2027-01-04. Other days are not in this result.
      marketplace|visits|carts|orders|order_sum
      wildberries|53243|5780|1775|2206375
      yandex-market|10350|1380|345|460820
      ozon|24080|2580|860|1242970
---
answers:
- results: [profit]
  question: Сколько я заработал за последние четыре недели?
  answer: 'Чистая прибыль с 7 декабря по 3 января — **{964 453,51 ₽}**, маржа {28,4%}. Продано {2 722 шт.} на {3 398 329 ₽}. Налог в расчёте оценочный: {163 898,87 ₽}.'
- results: [profit]
  question: куда уходят деньги? оборот вроде большой, а остаётся мало
  answer: |-
    Больше всего забирают закупка товара и комиссия. Из каждых 100 ₽ продаж с 7 декабря по 3 января:

    - себестоимость — {31,9 ₽};
    - комиссия — {20,7 ₽};
    - логистика — {8 ₽};
    - налог — {4,8 ₽};
    - реклама — {3,1 ₽};
    - эквайринг, хранение, приёмка и удержания — около {3,2 ₽}.

    Вам остаётся {28,4 ₽}. За весь период это примерно {964 тыс. ₽} с оборота {3,4 млн ₽}.
- results: [profit]
  question: Сколько всего забрал ВБ за 4 недели, если считать с рекламой?
  answer: Всего **{1 187 149,95 ₽}**, или {34,9%} от продаж. Крупнейшие статьи — комиссия ({702 723 ₽}), логистика ({271 227 ₽}) и реклама ({105 656 ₽}). Обратно пришло {1 250 ₽} компенсаций.
- results: [profit]
  question: Какая у меня прибыль в день в среднем?
  answer: 'Около **{34,4 тыс. ₽}** в день: {964 454 ₽} за {28 дней}, с 7 декабря по 3 января.'
- results: [profit]
  question: Разложи экономику одной средней проданной штуки
  answer: |-
    Средняя штука приносит **{354 ₽}** чистыми. Расчёт по {2 722 шт.}, проданным с 7 декабря по 3 января:

    | Статья | На штуку, ₽ |
    |---|---:|
    | Цена продажи | {1 248:₽} |
    | Себестоимость | {398:₽} |
    | Комиссия | {258:₽} |
    | Логистика | {100:₽} |
    | Налог | {60:₽} |
    | Реклама | {39:₽} |

    Оставшаяся часть расходов — эквайринг, хранение, приёмка и удержания.
- results: [profit]
  question: Почему выплата 2,26 млн, а прибыль меньше миллиона?
  answer: |-
    Потому что из выплаты вы ещё оплачиваете сам товар и налог. Wildberries начислил {2 259 814,38 ₽}; вычитаем себестоимость {1 084 077 ₽} и налог {163 898,87 ₽}, остаётся {1 011 838,51 ₽}.

    До чистой прибыли в {964 453,51 ₽} не хватает вычесть ещё {47 385 ₽}. Это расходы, оплаченные мимо выплаты, по всей видимости реклама с отдельного счёта.
- results: [profit]
  question: Отчёты ВБ сходятся? не обманывают?
  answer: 'Да, сходятся: проверено {8 отчётов} с 7 декабря по 3 января, выплата {2 259 814,38 ₽} совпала с моим расчётом до копейки. Это проверка арифметики; обоснованность штрафов на {6 966,21 ₽} стоит смотреть отдельно.'
- results: [profit]
  question: What was my net profit over the last four weeks?
  answer: '**{964,453.51 ₽}** from 7 December to 3 January, a {28.4%} margin on sales of {3,398,329 ₽} ({2,722 units}). That is after an estimated {163,899 ₽} of tax. {11 products} lost money, about {35.7K ₽} between them.'
- results: [top, profit]
  question: Какие товары приносят больше всего денег?
  answer: |-
    Три лидера дали {263 742 ₽} — {27,3%} прибыли магазина с 7 декабря по 3 января:

    1. Плед вязаный, терракота (251711498) — {89 302 ₽}, продано {190 шт.}
    2. Полотенце пляжное, мокко (251701456) — {88 247 ₽}, {302 шт.}
    3. Зонт автомат, хаки (251722523) — {86 193 ₽}, {193 шт.}

    Следом с заметным отрывом идёт Стеллаж на 5 полок, индиго (251361836): {50 313 ₽}.
- results: [top]
  question: стеллажей продаю мало, есть смысл с ними возиться?
  answer: 'Есть. Стеллаж на 5 полок, индиго (251361836) — четвёртый по прибыли: всего {22 шт.} принесли {50 313 ₽} за четыре недели. Это около {2 287 ₽} со штуки при марже {42,1%}, лучшей в первой десятке. Для сравнения, Полотенце пляжное, мокко (251701456) даёт {292 ₽} со штуки.'
- results: [top]
  question: Топ-5 по прибыли таблицей, с выручкой и маржой
  answer: |-
    Первое место у вязаного пледа. Данные с 7 декабря по 3 января:

    | Товар | Выручка, ₽ | Прибыль, ₽ | Маржа |
    |---|---:|---:|---:|
    | Плед вязаный, терракота (251711498) | {306 660:₽} | {89 302:₽} | {29,1%} |
    | Полотенце пляжное, мокко (251701456) | {279 048:₽} | {88 247:₽} | {31,6%} |
    | Зонт автомат, хаки (251722523) | {262 866:₽} | {86 193:₽} | {32,8%} |
    | Стеллаж на 5 полок, индиго (251361836) | {119 570:₽} | {50 313:₽} | {42,1%} |
    | Контейнер вакуумный, лаванда (251656777) | {117 600:₽} | {39 313:₽} | {33,4%} |
    | **Итого** | {1 085 744:₽} | {353 368:₽} | {32,5%} |
- results: [losers]
  question: Что я продаю в минус?
  answer: |-
    С 7 декабря по 3 января в минус продавались {7 товаров}:

    - Худи с начёсом, пудра (251379436): {−10 677 ₽}
    - Бутылка-шейкер, хаки (251557353): {−5 803 ₽}
    - Бутылка для воды 750 мл, индиго (251596435): {−3 012 ₽}
    - Полотенце махровое 70х140, мята (251447496): {−2 489 ₽}
    - Футболка оверсайз, терракота (251419205): {−2 434 ₽}
    - Футболка с карманом, лаванда (251685296): {−2 274 ₽}
    - Термокружка 450 мл, айвори (251353681): {−1 229 ₽}

    Ещё {4 товара} не продавались вовсе и потратили на хранение {7 813 ₽}.
- results: [losers]
  question: Почему худи пудра убыточное? оно же дорогое
  answer: |-
    Из-за рекламы. Худи с начёсом, пудра (251379436) за четыре недели продано на {88 494 ₽}, а на продвижение ушло {35 892 ₽} — {40,6%} выручки и больше, чем себестоимость ({30 624 ₽}). Итог: убыток {10 677 ₽}.

    Без рекламных расходов те же {29 продаж} дали бы около {25 тыс. ₽} прибыли, хотя часть заказов без рекламы пропадёт.
- results: [losers, unit]
  question: Шейкер хорошо берут, почему он в минусе?
  answer: |-
    Цена слишком близка к закупочной. Бутылка-шейкер, хаки (251557353) продаётся за {744 ₽} при себестоимости {557 ₽}. Оставшихся {187 ₽} не хватает даже на комиссию с эквайрингом ({143 ₽}) и логистику ({71 ₽}).

    С каждой штуки вы теряете {75 ₽}; на {77 шт.} за четыре недели набежало {5 802,50 ₽}. В ноль товар выходит при {844 ₽}, то есть цену надо поднять хотя бы на {100 ₽}.
- results: [losers, profit]
  question: Если убрать все убыточные товары, насколько вырастет прибыль?
  answer: 'Примерно на **{35,7 тыс. ₽}** за четыре недели, или на {3,7%}: было бы {1 000 185 ₽} вместо {964 454 ₽}. Убирать все {11 товаров} не обязательно: Худи с начёсом, пудра (251379436) и Футболка с карманом, лаванда (251685296) уходят в минус из-за рекламы, на которую вместе потрачено {46 724 ₽}.'
- results: [change]
  question: Почему упали продажи?
  answer: |-
    Заказы за 21 декабря – 3 января снизились на **{18,3%}**: {1 726 329 ₽} против {2 113 161 ₽} двумя неделями раньше. Всё падение дали три товара:

    1. **Полотенце пляжное, мокко (251701456): {−147 840 ₽}.** Его не было в наличии {10 дней} из {14}.
    2. **Плед вязаный, терракота (251711498): {−127 506 ₽}.** Реклама на паузе, переходов из неё стало {449} вместо {1 978}.
    3. **Зонт автомат, хаки (251722523): {−117 132 ₽}.** Жалуются на спицы, конверсия упала с {2,1%} до {0,9%}.

    Остальные {82 товара} вместе прибавили {5 646 ₽}. Начните с поставки полотенец и запуска рекламы пледа.
- results: [change]
  question: это просто праздники или у меня что-то сломалось?
  answer: 'На общий праздничный спад не похоже. Три товара потеряли {392 478 ₽} заказов, а остальные {82} даже выросли на {5 646 ₽}. Причины конкретные: закончилось Полотенце пляжное, мокко (251701456), остановлена реклама Пледа вязаного, терракота (251711498), а у Зонта автомат, хаки (251722523) пошли отзывы о браке.'
- results: [change]
  question: На сколько штук меньше заказали за две недели и что со средним чеком?
  answer: 'На {321 шт.} меньше: {1 343} против {1 664}, это {−19,3%}. Средняя цена заказанной штуки немного выросла, с {1 270 ₽} до {1 285 ₽}.'
- results: [change, unit]
  question: Сколько я теряю каждый день, пока нет пляжных полотенец?
  answer: |-
    Примерно **{13,6 тыс. ₽} заказов и {4 тыс. ₽} прибыли в день**. Полотенце пляжное, мокко (251701456) заказывали по {14,7 шт.} в день по {924 ₽}; выкупают {93,5%}, и каждая продажа приносит {292 ₽}.

    За последние две недели его не было {10 дней}, заказов недополучено на {147 840 ₽}.
- results: [change]
  question: Why are my orders down?
  answer: |-
    Orders fell {18.3%}, or {386,832 ₽}, in 21 December – 3 January against the two weeks before. Three products explain it:

    - Полотенце пляжное, мокко (251701456) was out of stock for {10 days}: {−147,840 ₽}.
    - Плед вязаный, терракота (251711498) had its ads paused: {−127,506 ₽}.
    - Зонт автомат, хаки (251722523) is getting reviews about broken ribs, {16} bad ones against {4} before: {−117,132 ₽}.

    Everything else together is up {5,646 ₽}. Restock the towel first.
- results: [change, ads]
  question: Стоит ли обратно включить рекламу на плед?
  answer: |-
    Да. Кампания «Поиск: Плед вязаный, терракота» (28757463) до паузы была самой прибыльной из восьми: потратила {2 716 ₽}, принесла заказов на {22 596 ₽} и {4 197 ₽} прибыли при ДРР {12%}.

    После остановки переходы из рекламы упали на {77%}, а заказы пледа (251711498) за две недели — на {127,5 тыс. ₽}.
- results: [change, alerts]
  question: Что происходит с зонтом хаки?
  answer: |-
    Похоже на бракованную партию. У Зонта автомат, хаки (251722523) плохих отзывов стало {16} вместо {4}, пишут «ломаются спицы». Из {8} свежих отзывов с одной звездой {5} — о нём.

    Заказывают теперь {0,9%} посетителей вместо {2,1%}, и за две недели заказы просели примерно на {117 тыс. ₽}. Проверьте партию и предъявите претензию поставщику: скидка тут не поможет.
- results: [ads]
  question: Реклама окупается?
  answer: |-
    Едва-едва. С 21 декабря по 3 января потрачено {48 265 ₽}, заказов получено на {191 934 ₽} (ДРР {25,1%}), а прибыли после рекламы осталось **{5 895 ₽}**.

    Из {8 кампаний} {3} убыточны: вместе они потеряли {6 900 ₽}. Остальные {5} заработали {12 795 ₽}. Советую снизить {4 ставки} и добавить {15 минус-фраз}.
- results: [ads]
  question: какие кампании сливают бюджет
  answer: |-
    Эти три, за последние две недели:

    | Кампания | Расход, ₽ | ДРР | Итог, ₽ |
    |---|---:|---:|---:|
    | Поиск: Увлажнитель воздуха 3 л, бордо (26465873) | {6 572:₽} | {41,2%} | {−2 604:₽} |
    | Единая: Чайник заварочный 1 л, мокко (26875692) | {8 291:₽} | {37%} | {−2 540:₽} |
    | Поиск: Чайник с прессом, терракота (28122563) | {21 916:₽} | {28,8%} | {−1 756:₽} |

    На них ушло {36 779 ₽} — {76%} всего бюджета.
- results: [ads]
  question: Почём мне обходится клик?
  answer: 'В среднем **{8,8 ₽}**: {48 265 ₽} за {5 481 клик} с 21 декабря по 3 января. Дешевле всего в кампании «Поиск: Весы с чашей, хаки» — около {3 ₽}, дороже всего в «Поиск: Увлажнитель воздуха 3 л, бордо» — {19 ₽}.'
- results: [ads]
  question: Сколько сэкономлю на минус-фразах?
  answer: Около {7,2 тыс. ₽} за две недели, если расход останется прежним. Нашлось {15 запросов}, которые потратили {7 183 ₽} без единого заказа, — это примерно {15%} рекламного бюджета.
- results: [ads]
  question: Кампания на чайник с прессом самая дорогая. Отключать её целиком или можно как-то спасти?
  answer: |-
    Целиком отключать не нужно, уберите из неё Худи с начёсом, пудра (251379436). Из {21 916 ₽} расходов кампании 28122563 на худи пришлось {17 982 ₽}, то есть {82%}. Его ДРР — {65,5%} при допустимых {19%}, к тому же оно заканчивается и продастся без рекламы.

    На остальное в кампании потрачено лишь {3 934 ₽}. Сейчас её общий итог за две недели — убыток {1 756 ₽}.
- results: [ads]
  question: Which campaign has the best return on ad spend?
  answer: '“Поиск: Весы с чашей, хаки” (25618205): {1,082 ₽} spent brought {12,932 ₽} in orders, an ad share of {8.4%}, and {3,272 ₽} of profit in the last two weeks. The account as a whole runs at {25.1%}. Don''t scale it yet, though: Весы с чашей, хаки (251553938) is running out and will sell without ads.'
- results: [ads, profit]
  question: У меня ДРР 3% или 25%? В разных местах по-разному
  answer: |-
    Верны обе цифры, у них разная база.

    **{3,1%}** — реклама ко всем продажам магазина: {105 656 ₽} к {3 398 329 ₽} за четыре недели.

    **{25,1%}** — реклама только к заказам, которые она сама привела: {48 265 ₽} к {191 934 ₽} за две недели. Об окупаемости кампаний судите по второй.
- results: [adbal, ads]
  question: На сколько хватит денег на рекламном счёте?
  answer: Примерно на **{12 дней}**. На счёте {42 000 ₽}, а тратите вы в среднем {3,4 тыс. ₽} в день. Кроме того, есть {5 000 ₽} бонусов и {310 000 ₽}, доступных в счёт будущих продаж.
- results: [adbal]
  question: баланс рекламы
  answer: На рекламном счёте {42 000 ₽} и {5 000 ₽} бонусов. Ещё {310 000 ₽} можно потратить в счёт будущих продаж.
- results: [supply]
  question: Что нужно отгрузить на склады?
  answer: |-
    Нужно отправить **{1 017 шт.}** по {46 товарам}: этого хватит на {30 дней} после поставки, которая придёт через {7 дней}. Самое срочное:

    - Полотенце пляжное, мокко (251701456) — {413 шт.}, остатка нет;
    - Полотенце вафельное, графит (251494099) — {38 шт.}, осталось {4};
    - Стеллаж на 5 полок, индиго (251361836) — {25 шт.}, осталось {5};
    - Светильник-ночник, терракота (251651887) — {23 шт.}, осталось {2};
    - Увлажнитель с лампой, терракота (251560924) — {16 шт.}, осталось {2}.

    Ещё до прихода поставки закончатся {18 размеров}. Разбивка по складам приблизительная.
- results: [supply, unit]
  question: Сколько денег нужно на партию пляжных полотенец и что я с неё получу?
  answer: 'Нужно **{122 661 ₽}**: {413 шт.} Полотенца пляжного, мокко (251701456) по себестоимости {297 ₽}. При нынешней цене {924 ₽} партия даст около {382 тыс. ₽} выручки и {121 тыс. ₽} чистой прибыли, если продастся целиком.'
- results: [supply]
  question: А если без полотенец мокко, сколько штук в поставке?
  answer: '{604 шт.} по {45 товарам}. Но Полотенце пляжное, мокко (251701456) — самая срочная позиция и {41%} всей поставки: остаток нулевой при спросе {14,7 шт.} в день.'
- results: [supply, unit]
  question: Почему в плане поставки нет термокружки айвори?
  answer: Она продаётся в убыток, поэтому пополнение придержано. Термокружка 450 мл, айвори (251353681) стоит {1 232 ₽} при себестоимости {918 ₽} и теряет {76,84 ₽} на штуке. Безубыточная цена — {1 336 ₽}, на {8,4%} выше нынешней. Оставшихся {12 шт.} хватит примерно на три недели.
- results: [supply]
  question: How many units should I ship this week?
  answer: 'Ship **{1,017 units}** across {46 products}. The priority is Полотенце пляжное, мокко (251701456): it is sold out, was getting {14.7 orders} a day, and needs {413 units}. The other products share the remaining {604}. I left out {4 products} that sell at a loss.'
- results: [cash]
  question: На счету 250 тысяч. Кассовый разрыв будет?
  answer: |-
    По имеющимся данным до 28 февраля разрыва не будет. Сегодня ожидается выплата {631 961 ₽}; с ней и за вычетом рекламы у вас будет {870 115 ₽}, а к концу февраля — около {4,67 млн ₽}.

    Учтите, что закупок, ваших собственных расходов и налоговых платежей в календаре нет, а даты выплат оценочные. Реальный остаток будет ниже.
- results: [cash]
  question: Когда и сколько заплатит ВБ?
  answer: |-
    По готовым отчётам Wildberries должен **{2 259 814,38 ₽}**. Даты — оценка:

    | Дата | За неделю | Сумма |
    |---|---|---:|
    | 4 января | 7–13 декабря | {631 961,01 ₽} |
    | 11 января | 14–20 декабря | {618 122,18 ₽} |
    | 18 января | 21–27 декабря | {549 596,54 ₽} |
    | 25 января | 28 декабря – 3 января | {460 134,65 ₽} |
- results: [cash]
  question: Сейчас есть 250 тыс. 12 января надо отдать поставщику 1,2 млн. Потяну?
  answer: |-
    Да, если обе выплаты придут вовремя. 4 и 11 января ожидается в сумме {1 250 083 ₽}, и к 12 января на счёте будет {1 476 391 ₽} с учётом рекламы. После оплаты останется около **{276 тыс. ₽}**.

    Риск в выплате 11 января ({618 122 ₽}): её дата оценочная, а без неё денег не хватит. Попробуйте договориться о паре дней запаса.
- results: [cash]
  question: сколько придёт в феврале
  answer: 'Ориентировочно {2,26 млн ₽}: {4 выплаты} примерно по {565 тыс. ₽}. Это прогноз по среднему за последние четыре недели. Последняя неделя была слабее ({460 тыс. ₽}), так что может выйти меньше.'
- results: [bal]
  question: Сколько можно вывести прямо сейчас?
  answer: '**{512 536,40 ₽}**. Всего на балансе {1 009 731,19 ₽}, остальные {497 194,79 ₽} пока недоступны.'
- results: [bal, adbal]
  question: What are my balances?
  answer: Your seller balance is {1,009,731.19 ₽}, of which **{512,536.40 ₽}** can be withdrawn now. The ad account holds {42,000 ₽} prepaid and {5,000 ₽} in bonuses, with a further {310,000 ₽} available against future sales.
- results: [charges]
  question: Что с меня удержали кроме комиссии и логистики?
  answer: |-
    С 7 декабря по 3 января — **{66 587,38 ₽}**, не считая рекламы:

    - хранение — {36 945,06 ₽} ({55%});
    - приёмка — {8 559,50 ₽};
    - штрафы — {6 966,21 ₽};
    - прочее — {14 116,61 ₽}.

    Из штрафов {4 054,47 ₽} стоит перепроверить: это {4 случая} с сомнительным замером коробок.
- results: [charges]
  question: Есть штрафы, которые можно оспорить?
  answer: |-
    Да, {4 штрафа} за габариты на **{4 054,47 ₽}** — это {58%} всех штрафов за четыре недели.

    Контейнер для обеда, айвори (251730081): {1 609,15 ₽} от 8 декабря и {816,50 ₽} от 20 декабря. Контейнер для круп, терракота (251368533): {842,45 ₽} от 14 декабря и {786,37 ₽} от 26 декабря.

    В карточках указано 20×14×9 см, а склад намерил 23×16×18. Измерьте коробки сами: если ошибся склад, пишите в поддержку, если карточка — исправьте её, иначе штрафы повторятся.
- results: [charges]
  question: Напиши обращение в поддержку по штрафу за контейнер для обеда
  answer: |-
    Сначала перемерьте коробку. Если размеры в карточке верны, отправьте так:

    «Здравствуйте! По товару „Контейнер для обеда, айвори“ (артикул 251730081) начислены штрафы за габариты: {1 609,15 ₽} от 08.12.2026 (замер 739958081) и {816,50 ₽} от 20.12.2026 (замер 739970081). Размер упаковки — 20×14×9 см, в замерах указано 23×16×18 см. Прошу провести повторный замер и вернуть {2 425,65 ₽}. Фото упаковки с рулеткой прилагаю».
- results: [fines]
  question: За что штрафы?
  answer: 'За четыре недели {6 штрафов} на {6 966,21 ₽}: за занижение габаритов — {4 054,47 ₽} ({4 случая}), за подмену или неверное вложение — {1 759,37 ₽}, за отсутствие маркировки — {1 152,37 ₽}.'
- results: [fines, charges]
  question: Что за «прочие удержания» на 14 тысяч?
  answer: |-
    Почти половина — подписка «Джем». Полный состав с 7 декабря по 3 января:

    | За что | ₽ |
    |---|---:|
    | Подписка «Джем» | {6 990,00:₽} |
    | Программа лояльности | {3 629,27:₽} |
    | Корректировка вознаграждения | {2 735,34:₽} |
    | Удержание за самовыкупы | {762,00:₽} |
    | **Всего** | **{14 116,61:₽}** |
- results: [fines]
  question: сколько в день плачу за хранение
  answer: В среднем {1 319 ₽} в день. За {28 дней} вышло {36 945 ₽}.
- results: [dead]
  question: Что лежит мёртвым грузом?
  answer: |-
    Не двигаются {5 товаров}: {1 164 шт.} почти на **{500 тыс. ₽}** по себестоимости.

    | Товар | Остаток | Заморожено, ₽ |
    |---|---:|---:|
    | Пижама фланелевая, индиго (251621132) | {317} | {189 249:₽} |
    | Термокружка с ситом, графит (251409140) | {294} | {95 256:₽} |
    | Зонт автомат, айвори (251438699) | {215} | {86 860:₽} |
    | Пижама с брюками, графит (251475524) | {194} | {85 748:₽} |
    | Полотенце махровое 70х140, индиго (251598662) | {144} | {42 768:₽} |

    У пижамы с брюками заблокирована карточка, у остальных нет заказов {60 дней}. Хранение обходится в {8 371 ₽} в месяц.
- results: [dead]
  question: Во сколько мне обойдётся хранить неликвид ещё полгода?
  answer: 'Около **{50 тыс. ₽}** при нынешних тарифах, по {8 371 ₽} в месяц. Дороже всего Пижама фланелевая, индиго (251621132): {3 421 ₽} в месяц, или {20,5 тыс. ₽} за полгода.'
- results: [dead]
  question: Фланелевая пижама индиго вообще не идёт. Что делать?
  answer: |-
    Распродавать. У Пижамы фланелевой, индиго (251621132) за {60 дней} ни одного заказа, а на складе {317 шт.} на {189 249 ₽} по закупке. Хранение добавляет {3 421 ₽} в месяц.

    Сейчас она стоит {1 576 ₽} при себестоимости {597 ₽}. Проверьте, видна ли карточка в поиске, и попробуйте скидку 15–20% на две недели. Если заказов не появится, посчитайте вывоз.
- results: [dead, audit]
  question: Почему не продаётся пижама с брюками графит?
  answer: 'Карточка 251475524 заблокирована: на фото есть контактные данные продавца. Замените фото и отправьте её на проверку. Пока блокировка не снята, без движения лежат {194 шт.} на {349 200 ₽} в ценах продажи, а хранение стоит {2 087 ₽} в месяц.'
- results: [dead]
  question: How much cash is tied up in dead stock?
  answer: About **{500,000 ₽}** at cost, in {1,164 units}. Of that, {414,133 ₽} is in {4 products} with no orders in {60 days}, and {85,748 ₽} is in Пижама с брюками, графит (251475524), whose card is blocked. Storing it all costs {8,371 ₽} a month.
- results: [digest]
  question: Как вчера прошёл день?
  answer: |-
    Лучше, чем неделю назад: 3 января — **{102 заказа} на {135 764 ₽}** против {95} на {121 131 ₽}, по сумме {+12%}.

    Продаж {75} на {91 816 ₽}, возврат {1}. На рекламу ушло {3 515 ₽}. Прибыль по дневному отчёту — {24 021 ₽}; суммы ещё могут уточниться.
- results: [digest]
  question: что сегодня горит?
  answer: |-
    1. Собрать {24 заказа}, которые ждут упаковки.
    2. Оформить поставку: заканчиваются {12 товаров}, а Полотенца пляжного, мокко (251701456) уже нет при спросе {14,7 шт.} в день.
    3. Проверить {2 кампании} с перерасходом.
    4. Разобрать отзывы: {4} новых с одной звездой, без ответа за месяц — {132}.
- results: [digest]
  question: Что закончится в ближайшие три дня?
  answer: |-
    Закончатся {6 товаров}, у всех остаток на {2}–{3 дня}:

    - Контейнер для круп, пудра (251717352) — {2 шт.}
    - Светильник-ночник, терракота (251651887) — {2 шт.}
    - Полотенце вафельное, графит (251494099) — {4 шт.}
    - Плед велсофт 150х200, хаки (251575950) — {2 шт.}
    - Увлажнитель с лампой, терракота (251560924) — {2 шт.}
    - Термокружка для авто, индиго (251492251) — {2 шт.}

    Полотенце пляжное, мокко (251701456) уже закончилось.
- results: [digest]
  question: Средний чек вчера?
  answer: '{1 331 ₽} на заказ, на {56 ₽} больше, чем в прошлое воскресенье ({1 275 ₽}).'
- results: [digest]
  question: Quick summary of yesterday, please
  answer: On 3 January you had {102 orders} worth {135,764 ₽}, up {12%} in value on the same day a week earlier. Ads cost {3,515 ₽} ({2.6%} of orders), and the day's profit was about {24,000 ₽}. Today, {24 orders} are waiting to be packed and {12 products} are running out.
- results: [pchange]
  question: Почему на прошлой неделе прибыль ниже?
  answer: |-
    Упал объём продаж. Прибыль за 28 декабря – 3 января — {191 237 ₽} против {226 349 ₽}, то есть меньше на **{35 112 ₽}** ({15,5%}).

    Снижение объёма отняло {66 097 ₽}. Около {31 тыс. ₽} вернули остальные статьи, прежде всего прочие удержания ({+9 440 ₽}), налоги ({+7 520 ₽}) и возвраты ({+4 109 ₽}).

    Сильнее всего просели Полотенце пляжное, мокко (TWL-106-мокко) — на {27 478 ₽} и Плед вязаный, терракота (PLD-111-терракота) — на {18 465 ₽}.
- results: [pchange]
  question: А если бы полотенце и плед не просели, неделя была бы в плюсе к предыдущей?
  answer: Да. Полотенце пляжное, мокко (TWL-106-мокко) и Плед вязаный, терракота (PLD-111-терракота) вместе потеряли {45 943,02 ₽}, а весь магазин — {35 112,07 ₽}. Без их падения прибыль выросла бы на {10 830,95 ₽}, примерно до {237 тыс. ₽}.
- results: [pchange]
  question: сколько отложить на налог с прошлой недели
  answer: Примерно **{33,2 тыс. ₽}** ({33 242,69 ₽}) — оценка по УСН «доходы» {6%} за 28 декабря – 3 января.
- results: [pchange]
  question: Хоть что-то выросло на той неделе?
  answer: 'Да: Пижама с шортами, хаки (PJM-105-хаки) принесла на {3 316 ₽} больше прибыли, Светильник настольный, бордо (LMP-101-бордо) — на {3 166 ₽}. Кроме того, на штрафах и приёмке вы сэкономили {6 877 ₽}, на рекламе — {3 117 ₽}. Но в целом неделя хуже предыдущей на {35,1 тыс. ₽}.'
- results: [pnl]
  question: Покажи прибыль по неделям
  answer: |-
    Прибыль снижается третью неделю подряд, с первой недели по последнюю — на {31%}.

    | Неделя с | Продано, шт. | Продажи, ₽ | Прибыль, ₽ | Маржа |
    |---|---:|---:|---:|---:|
    | 7 декабря | {760} | {940 026:₽} | {276 413:₽} | {29,4%} |
    | 14 декабря | {740} | {926 870:₽} | {270 455:₽} | {29,2%} |
    | 21 декабря | {677} | {843 399:₽} | {226 349:₽} | {26,8%} |
    | 28 декабря | {545} | {688 035:₽} | {191 237:₽} | {27,8%} |

    Всего за четыре недели — {964 454 ₽}.
- results: [pnl]
  question: Какой у меня ROI и оборачиваемость?
  answer: 'ROI — **{89%}**: {964 454 ₽} прибыли на {1 084 077 ₽} себестоимости проданного за четыре недели. Оборачиваемость за период — {48,5 дня}, и она ухудшается: с {33,5 дня} в первую неделю до {65} в последнюю. В товаре сейчас около {2,02 млн ₽}.'
- results: [pnl]
  question: Хранение дорожает или мне кажется?
  answer: 'Не кажется: за неделю с 7 декабря было {7 871 ₽}, за последнюю — {11 144 ₽}, рост на {42%}. За то же время запас вырос с {1,55 млн ₽} до {2,02 млн ₽}, а недельные продажи упали с {760} до {545 шт.}'
- results: [pnl]
  question: Много ли у меня возвратов?
  answer: 'За четыре недели вернули {91 шт.} на {114 966,50 ₽} — около {3,2%} от проданных штук. Хуже всего была неделя 21–27 декабря: {35 возвратов} почти на {43 тыс. ₽}. Выкуп с учётом отказов — {87,8%}, за период он снизился с {89,2%} до {86,4%}.'
- results: [pnl]
  question: СПП за чей счёт? Вижу скидку маркетплейса на огромную сумму
  answer: За счёт Wildberries, вашим расходом она не является. По вашим ценам продано на {3 398 329 ₽}, покупатели заплатили {2 730 397,57 ₽}. Разница {667 931,43 ₽}, или {19,7%}, и есть скидка маркетплейса.
- results: [pnl]
  question: У меня ещё аренда 60 тысяч и зарплаты 180 тысяч за эти четыре недели. Они учтены? Сколько реально остаётся?
  answer: 'Не учтены: свои расходы в отчёте сейчас {0 ₽}. Если вычесть ваши {240 000 ₽} из {964 454 ₽}, останется **{724 454 ₽}**, а маржа снизится с {28,4%} до {21,3%}. Взносы ИП в расчёт тоже не вошли.'
- results: [pnl]
  question: Give me a short P&L for my business partner
  answer: |-
    Net profit for 7 December – 3 January was **{964,454 ₽}**, a {28.4%} margin.

    | Line | ₽ |
    |---|---:|
    | Sales | {3,398,329:₽} |
    | Cost of goods | {−1,084,077:₽} |
    | Commission and acquiring | {−743,679:₽} |
    | Logistics, storage and acceptance | {−316,732:₽} |
    | Ads | {−105,656:₽} |
    | Fines and other, net of compensation | {−19,832:₽} |
    | Tax (estimate) | {−163,899:₽} |

    No rent or wages have been entered, so they are not deducted.
- results: [abc]
  question: Сделай ABC-анализ
  answer: |-
    Половина ассортимента даёт {80,2%} выручки. По выкупам с 5 ноября по 3 января:

    - **A** — {45 товаров}, {5,99 млн ₽}, {59,9%} запаса;
    - **B** — {28 товаров}, {1,12 млн ₽}, {11,4%} запаса;
    - **C** — {13 товаров}, {355 тыс. ₽}, {9,6%} запаса;
    - **без выкупов** — {4 товара}, но в них {19,2%} запаса.

    В группе A {11 товаров} уже закончились или закончатся за две недели, их нужно пополнить первыми.
- results: [abc]
  question: Может, вывести всю группу С? Много потеряю?
  answer: 'Потеряете {4,7%} выручки: {13 товаров} группы C принесли {354 945 ₽} за {60 дней}, в среднем по {27 тыс. ₽} каждый. Но начать лучше с {4 товаров} совсем без выкупов: они занимают {19,2%} запаса, вдвое больше, чем вся группа C ({9,6%}).'
- results: [promo]
  question: В какие акции стоит заходить?
  answer: |-
    В обе, но выборочно.

    **«Хиты недели»** (до 9 января): выгодно для {10} из {40 товаров}, {9} ушли бы в убыток, {8} уже участвуют.

    **«Сезон скидок»** (7–17 января): выгодно для {8} из {45}, в убыток ушли бы {10}.

    Выгодной я считаю акцию, где маржа не ниже {15%}, а для прежней прибыли хватит роста продаж до {50%}. Сам рост я не прогнозирую. Полотенце махровое 70х140, мята (251447496) уже продаётся по убыточной акционной цене, его стоит вывести.
- results: [goodpromo]
  question: Какие три товара безопаснее всего поставить в «Сезон скидок»?
  answer: |-
    Те, которым нужен самый маленький рост продаж, чтобы сохранить прибыль:

    1. Пижама фланелевая, мята (251463389): цена {2 275 ₽} → {2 184 ₽}, прибыль со штуки {831 ₽} → {768 ₽}, нужно {+8%}.
    2. Пижама с шортами, айвори (251423917): {1 712 ₽} → {1 626 ₽}, прибыль {569 ₽} → {509,50 ₽}, нужно {+12%}.
    3. Рюкзак городской, айвори (251579289): {2 648 ₽} → {2 516 ₽}, прибыль {780 ₽} → {686 ₽}, нужно {+14%}.

    Рюкзак городской, олива (251454417) по цифрам тоже подходит, но он заканчивается.
- results: [goodpromo]
  question: сколько потеряю на штуке, если термокружку хаки дам в сезон скидок
  answer: Около {99 ₽}. Термокружка 450 мл, хаки (251426200) подешевеет на {10%}, до {1 198,80 ₽}, и прибыль со штуки снизится с {447 ₽} до {348 ₽}. Маржа останется {29%}; акция окупится, если продажи вырастут на {28%}.
- results: [goodpromo, dead]
  question: Можно через акцию слить зонты айвори?
  answer: |-
    Можно попробовать. В «Сезоне скидок» Зонт автомат, айвори (251438699) будет стоить {1 004,40 ₽} вместо {1 116 ₽} и всё ещё принесёт {221 ₽} со штуки (маржа {22%}).

    Если уйдут все {215 шт.}, вы вернёте {86 860 ₽} вложений и заработаете около {47,6 тыс. ₽}. Но заказов не было {60 дней}, так что скидки в {10%} может не хватить.
- results: [alerts]
  question: Есть тревожные сигналы по рекламе за последние дни?
  answer: 'Да, две кампании за три дня вышли за порог {30%}. «Поиск: Увлажнитель воздуха 3 л, бордо» (26465873) потратила {1 312 ₽} при заказах на {2 288 ₽} — ДРР {57%}. «Единая: Чайник заварочный 1 л, мокко» (26875692) — {1 552 ₽} при заказах на {3 134 ₽}, ДРР {49,5%}.'
- results: [alerts]
  question: За что ставят единицы?
  answer: 'В основном за спицы: {5} из {8} отзывов с одной звездой с 28 декабря — про Зонт автомат, хаки (251722523). Ещё по одному: у Чайника с прессом, терракота (251606851) цвет не как на фото, Футболка оверсайз, терракота (251419205) оказалась велика, а у Весов кухонных до 5 кг, графит (251545534) переносили доставку.'
- results: [audit]
  question: Проверь карточки, всё ли заполнено
  answer: |-
    Из {90 карточек} замечания есть у {8}:

    - **Заблокирована:** Пижама с брюками, графит (251475524), на остатке {194 шт.}
    - **Нет фото:** Сковорода 26 см, индиго (251401124) и Рюкзак роллтоп, пудра (251505871).
    - **Нет описания:** Футболка с карманом, лаванда (251685296) и Пижама с шортами, айвори (251423917).
    - **Нет характеристик:** Полотенце вафельное, графит (251494099) и Рюкзак для ноутбука, мята (251638883).
    - **Не указана высота коробки:** Рюкзак городской, олива (251454417).

    Сначала снимите блокировку, затем займитесь сковородой: её даже без фото заказали на {89 208 ₽} за месяц. Остальные {82 карточки} в порядке.
- results: [months]
  question: Сравни декабрь с ноябрём
  answer: |-
    Месяцы почти одинаковые: прибыль в декабре выше на {2 597 ₽} ({+0,2%}).

    | | Ноябрь | Декабрь |
    |---|---:|---:|
    | Продано, шт. | {3 139} | {3 090} |
    | Продажи, ₽ | {3 883 423:₽} | {3 855 796:₽} |
    | Реклама, ₽ | {124 966:₽} | {120 757:₽} |
    | Прибыль, ₽ | {1 096 847:₽} | {1 099 444:₽} |

    Но декабрь на день длиннее, и в пересчёте на день он слабее: {35,5 тыс. ₽} прибыли против {36,6 тыс. ₽}.
- results: [months]
  question: 'Итоги четвёртого квартала: выручка, прибыль, налог'
  answer: 'За октябрь–декабрь выручка составила **{8,14 млн ₽}**, чистая прибыль — **{2,29 млн ₽}**, налог по оценке — {393 250 ₽}. Продано {6 564 шт.} Почти всё пришлось на ноябрь и декабрь: в октябре продаж в отчётах лишь на {402 тыс. ₽}.'
- results: [months]
  question: Did I make a million in December?
  answer: 'Yes: net profit was **{1,099,444 ₽}**, about {1.1M ₽}, on sales of {3.86M ₽}. That''s a {28.5%} margin, and {2,597 ₽} more than in November.'
- results: [regions]
  question: Откуда больше всего заказывают?
  answer: 'Из Центрального округа: в декабре {1 358 шт.} на {1,74 млн ₽}, это {40%} суммы заказов. Дальше почти вровень идут Южный ({684 тыс. ₽}), Северо-Западный ({660 тыс. ₽}) и Приволжский ({638 тыс. ₽}).'
- results: [regions]
  question: Где чаще отменяют заказы?
  answer: |-
    На Урале и в Поволжье с Беларусью. Доля отмен среди декабрьских заказов:

    - Уральский округ — {12,0%} ({19} из {158})
    - Беларусь — {11,2%} ({20} из {179})
    - Приволжский — {11,0%} ({54} из {492})
    - Центральный — {8,9%}
    - Северо-Западный — {8,4%}
    - Южный — {8,2%}
    - Сибирский — {5,4%}

    В среднем по магазину {9,1%}. В малых регионах заказов немного, так что разница может быть случайной.
- results: [regions]
  question: белорусы покупают?
  answer: Да, в декабре из Беларуси заказали {179 шт.} на {229 902 ₽} — около {5%} всех заказов. Это больше, чем из Сибири ({215 449 ₽}) или с Урала ({198 315 ₽}).
- results: [regions, wh]
  question: Правильно ли у меня разложен товар по регионам? Кажется, в Екате и Новосибе слишком много
  answer: |-
    Похоже, перекос есть. В Екатеринбурге и Новосибирске лежит {1 096 шт.} — {22%} остатков, а Урал и Сибирь в декабре дали {326 заказанных штук}, всего {9,5%}.

    На юге наоборот: {16%} заказов, а в Краснодаре лишь {406 шт.}, или {8%} запаса. Следующую поставку разумнее сместить туда, сверившись по конкретным товарам.
- results: [days]
  question: Как продавались в новогодние дни?
  answer: Без провала. 31 декабря было {88 заказов} на {122 380 ₽}, 1 января — {86} на {108 474 ₽}, 2 января — {84} на {106 682 ₽}, а 3-го спрос поднялся до {102 заказов} на {135 765 ₽}. Итого за четыре дня — {360 заказов} примерно на {473 тыс. ₽}.
- results: [days]
  question: Какая воронка за прошлую неделю?
  answer: |-
    С 28 декабря по 3 января: {22 483 перехода} в карточки → {2 070 корзин} → {635 заказов}.

    В корзину кладут {9,2%} посетителей, из корзины заказывают {30,7%}. Сквозная конверсия — **{2,8%}**.
- results: [days]
  question: лучший и худший день за две недели
  answer: По сумме заказов лучший — 22 декабря ({154 357 ₽}, {121 заказ}), худший — 25 декабря ({104 259 ₽}, {86 заказов}). Разница около {50 тыс. ₽}.
- results: [stars]
  question: Какие оценки были в декабре?
  answer: Средняя оценка — около {4,2} по {313 отзывам}. Пятёрок {173} ({55%}), четвёрок {78}, троек {31}, двоек {18}, единиц {13}. Явно недовольны, то есть поставили одну-две звезды, примерно {10%} оставивших отзыв.
- results: [stars]
  question: Сколько декабрьских отзывов и вопросов висит без ответа?
  answer: '**{80 отзывов} и {8 вопросов}.** Начните с {12 отзывов} на одну-две звезды и с вопросов. Ещё {6} — тройки, остальные {62} положительные.'
- results: [stars]
  question: What share of December reviews did we answer?
  answer: 'About **{74%}**: {233} of {313 reviews}. {80} are still waiting, including {12} with one or two stars. You also answered {40} of {48 questions}.'
- results: [unit]
  question: Сколько я зарабатываю с одного вязаного пледа терракота?
  answer: |-
    **{470 ₽}** со штуки, маржа {29,1%}. Плед вязаный, терракота (251711498) продаётся за {1 614 ₽}, из них уходит:

    - себестоимость — {432 ₽};
    - комиссия и эквайринг — {358 ₽};
    - логистика — {165 ₽};
    - реклама — {77 ₽};
    - хранение — {31 ₽};
    - налог — около {81 ₽}.
- results: [unit]
  question: До какой цены можно опустить сковороду 26 см, чтобы не уйти в минус?
  answer: 'До **{822 ₽}** — это цена, при которой прибыль нулевая. Сейчас Сковорода 26 см, индиго (251401124) стоит {1 652 ₽} и приносит {618 ₽} со штуки, так что запас {830 ₽}, примерно половина цены. Спешить со скидкой незачем: остатка в {75 шт.} хватит примерно на {42 дня}.'
- results: [unit]
  question: На сколько хватит зонтов хаки и сколько в них денег?
  answer: 'Примерно на {78 дней}: остаток Зонта автомат, хаки (251722523) — {465 шт.}, заказывают по {5,9} в день. По себестоимости в них {199 020 ₽}, в ценах продажи — {633 330 ₽}.'
- results: [unit]
  question: Если убрать скидку на махровом полотенце мята, выйду в плюс?
  answer: 'Нет, немного не хватит. Без скидки {15%} Полотенце махровое 70х140, мята (251447496) будет стоить {1 100 ₽}, а безубыточная цена — {1 149 ₽}, на {49 ₽} выше. Сейчас при {935 ₽} вы теряете {156 ₽} на каждой штуке. Нужно поднимать саму цену, например до 1 300 ₽, или снижать закупку: {735 ₽} — это {79%} нынешней цены.'
- results: [wh]
  question: Сколько всего товара на складах?
  answer: Всего **{4 982 шт.}** Больше всего в Коледино ({1 082}), Электростали ({841}) и Казани ({670}). Кроме того, {192 шт.} едут к покупателям и {19} возвращаются.
- results: [wh, unit]
  question: На сколько дней хватит пледов терракота и какая это часть всех моих остатков?
  answer: Примерно на {58 дней} при нынешних {5,3 заказа} в день. Пледа вязаного, терракота (251711498) осталось {306 шт.} — около {6%} из {4 982 шт.} на всех складах.
- results: [subj]
  question: Какие категории самые прибыльные?
  answer: |-
    В декабре больше всего заработали пледы ({185 830 ₽}), полотенца ({137 175 ₽}) и зонты ({119 778 ₽}) — вместе около {443 тыс. ₽}.

    По марже лидеры другие: стеллажи — {42%} и увлажнители — {38%}, тогда как у пледов {29%}. В минусе только футболки: {−2 772 ₽}.
- results: [subj, losers]
  question: Думаю завязать с одеждой. Худи и футболки вообще что-то дают?
  answer: |-
    Почти ничего: в декабре они продались на {310 345 ₽}, а принесли {12 728 ₽}, маржа {4,1%}. Худи заработали {15 500 ₽}, футболки потеряли {2 772 ₽}.

    Но прежде чем закрывать направление, поправьте три товара (цифры с 7 декабря по 3 января):

    - Худи с начёсом, пудра (251379436): реклама стоила {35 892 ₽} при убытке {10 677 ₽}. Сократите её.
    - Футболка с карманом, лаванда (251685296): реклама съела {43%} выручки.
    - Футболка оверсайз, терракота (251419205): себестоимость {876 ₽} при цене {1 152 ₽}, здесь нужно поднимать цену.
- results: [subj]
  question: Бутылок продаю больше, чем рюкзаков, а толку не вижу. Сравни их за декабрь
  answer: 'Так и есть: рюкзаки выгоднее. Бутылок продано {242 шт.}, прибыль — {19 209 ₽}, по {79 ₽} со штуки. Рюкзаков всего {100 шт.}, но они принесли {88 766 ₽}, по {888 ₽}. Маржа — {11,7%} у бутылок против {34,6%} у рюкзаков.'
results:
  profit:
    call: recipe {"recipe":"profit"}
    text: |-
      Recipe profit ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-07 to 2027-01-03: 964,453.51 ₽**, margin 28.4%, ads 3.1% of sales. 2,722 units sold for 3,398,329 ₽; the payout is 2,259,814.38 ₽.
      11 products lose money, −35,731.03 ₽ in all. The worst is Худи с начёсом, пудра (251379436): −10,676.97 ₽.
      Estimated taxes from 2026-12-07 to 2027-01-03 (simplified tax on income, 6%): tax 163,898.87 ₽.
      Reconciled: 8 reports from 2026-12-07 to 2027-01-03; the payout of 2,259,814.38 RUB matches mine to the kopeck.
      The owner also has: From sales to profit, ₽.
      The owner sees «The shop's profit», so do not copy it out:
      Table profit_items: 13 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Left out here, there for sql: item
      title|roubles|share
      Реализация|3398329|100
      Комиссия|-702723.13|20.7
      Эквайринг|-40956.12|1.2
      Логистика|-271227.32|8
      Хранение|-36945.06|1.1
      Приёмка|-8559.5|0.3
      Штрафы|-6966.21|0.2
      Прочие удержания|-14116.61|0.4
      Реклама|-105656|3.1
      Компенсации|1250.33|0
      Себестоимость|-1084077|31.9
      Налог|-163898.87|4.8
      Чистая прибыль|964453.51|28.4
      The owner sees «Profit by product, ₽», so do not copy it out:
      Table profit_products: 90 rows; columns nmId, sku, title, units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, profit, margin, flag, for_pay, tax_base
      Fields. sku: null in the last row, which is no product but the shop-wide costs. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      Rows are not listed here: use sql on it.
      Table profit_shop: 1 row; columns units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, contributions, profit, payout, uncosted, tax_base, loan_repaid, advanced, review_points, early_fee
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. loan_repaid: a loan's principal, taken from the payout but not a cost.
      Other tables for sql (rows):
      profit_total (1): units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, acceptance, fines, other, …
      profit_rows (90): key, title, listing, units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, …
      profit_reports (8): report, first_day, last_day, currency, stated_total, our_total, remainder, payout_day, payout_estimated, paid
      report_checks (8): reportId, report, first_day, last_day, currency, wb_total, payout, remainder
  change:
    call: recipe {"recipe":"sales_change"}
    text: |-
      Recipe sales_change ran.
      Its conclusions, which the owner has NOT seen:
      **Orders fell by 18.3%:** 1,726,329 ₽ in 2026-12-21 to 2027-01-03 against 2,113,161 ₽ in the 14 days before. The change is −386,832 ₽; in units, 1,664 → 1,343.
      **Out of stock: −147,840 ₽.** Полотенце пляжное, мокко (TWL-106-мокко, 251701456) was out for 10 days of 14. Units in stock now: 0.
      **Ads stopped: −127,506 ₽.** The campaign “Поиск: Плед вязаный, терракота” for Плед вязаный, терракота (PLD-111-терракота, 251711498) is paused; its last clicks were on 2026-12-23. Visits from ads: 1,978 → 449.
      **Reviews about a defect: −117,132 ₽.** Bad reviews of Зонт автомат, хаки (UMB-104-хаки, 251722523) went from 4 to 16; they say: “Ломаются спицы”. 0.9% of visitors now order, down from 2.1%.
      The other products (82) together account for +5,646 ₽. Each sum above is a product's whole change, named for its main cause.
      The same change by cause, for all products together:
      - Stock-outs: −147,840 ₽
      - Conversion: −125,998 ₽
      - Ads: −116,554 ₽
      - Unpaid traffic: +3,530 ₽
      - Price: +30 ₽
      The owner also has: What the change is made of, ₽; Orders by day, ₽.
      The owner sees «The change in orders by product, ₽», so do not copy it out:
      Table sales_change: 85 rows; columns connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, ad_visits1, days_out0, days_out1, price0, price1, rate0, rate1, change, price, stock, conversion, ads, traffic, bad0, bad1, defects, quote, advertId, campaign, state, last_shown, sku, main_part, cause
      Fields. sum0: orders in the earlier period. sum1: orders in the later period. change: roubles, sum1 - sum0; the parts stock, ads, traffic, conversion and price add up to it. sku: the seller's own product code, the same in every cabinet.
      Rows are not listed here: use sql on it.
      Table stock_days: 92 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      funnel (90): product, statistic, connection
      sales_periods (85): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1
      product_titles (92): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      stock_days_before (92): connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, …
      ad_days (437): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      sales_parts (85), sales_causes (3): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, …
      sales_factors (5): part, roubles
  ads:
    call: recipe {"recipe":"ads"}
    text: |-
      Recipe ads ran.
      Its conclusions, which the owner has NOT seen:
      **Ads cost 48,265 ₽ from 2026-12-21 to 2027-01-03** and brought orders of 191,934 ₽: spend is 25.1% of revenue. Profit on those orders, after the ads: 5,895 ₽.
      Active campaigns that lose money as a whole: Поиск: Увлажнитель воздуха 3 л, бордо (26465873), Единая: Чайник заварочный 1 л, мокко (26875692), Поиск: Чайник с прессом, терракота (28122563).
      Products inside campaigns whose ads cost too much (the worst five at most):
      - Худи с начёсом, пудра (251379436): 17,982 ₽ spent, 65.5% of this product's revenue against a limit of 19%; its campaign Поиск: Чайник с прессом, терракота (28122563) as a whole: 28.8%
      - Футболка базовая, олива (251618294): 7,353 ₽ spent, 51.4% of this product's revenue against a limit of 26.7%; its campaign Единая: Чайник заварочный 1 л, мокко (26875692) as a whole: 37%
      - Футболка с карманом, лаванда (251685296): 5,508 ₽ spent, 53.5% of this product's revenue against a limit of 19.8%; its campaign Поиск: Увлажнитель воздуха 3 л, бордо (26465873) as a whole: 41.2%
      It is worth lowering 4 bids.
      It is worth adding 15 minus-phrases: those searches took 7,183 ₽ with no order. Existing minus-phrases stay.
      These ads are better stopped:
      - it is running out and will sell without them: Весы с чашей, хаки (251553938), Полотенце вафельное, графит (251494099), Худи с начёсом, пудра (251379436)
      This is only a report. For a pack of these changes, ask for one or run the recipe with `propose`.
      The owner also has: The largest campaigns: spend and profit before ads, ₽.
      The owner sees «Ads by campaign», so do not copy it out:
      Table ad_campaigns: 8 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: campaigns, listings; ads 2026-12-07 to 2027-01-03. Other days are not in this result.
      Same in every row: connection = 33864f9bf59b43e5bc597f96c464a9df
      campaign_id|campaign|status|spend|revenue|clicks|drr|profit|campaign_named|advertId
      26465873|Поиск: Увлажнитель воздуха 3 л, бордо|active|6572|15966|345|41.2|-2604|Поиск: Увлажнитель воздуха 3 л, бордо (26465873)|26465873
      26875692|Единая: Чайник заварочный 1 л, мокко|active|8291|22436|547|37|-2540|Единая: Чайник заварочный 1 л, мокко (26875692)|26875692
      28122563|Поиск: Чайник с прессом, терракота|active|21916|76063.5|2214|28.8|-1756|Поиск: Чайник с прессом, терракота (28122563)|28122563
      25571303|Поиск: Худи на молнии, айвори|active|1865|11496|191|16.2|358|Поиск: Худи на молнии, айвори (25571303)|25571303
      21031499|Поиск: Полотенце вафельное, графит|active|1665|10644.5|437|15.6|1770|Поиск: Полотенце вафельное, графит (21031499)|21031499
      28341663|Поиск: Контейнер вакуумный, лаванда|active|4158|19800|936|21|3198|Поиск: Контейнер вакуумный, лаванда (28341663)|28341663
      25618205|Поиск: Весы с чашей, хаки|active|1082|12932|362|8.4|3272|Поиск: Весы с чашей, хаки (25618205)|25618205
      28757463|Поиск: Плед вязаный, терракота|paused|2716|22596|449|12|4197|Поиск: Плед вязаный, терракота (28757463)|28757463
      The owner sees «Ads by product», so do not copy it out:
      Table ad_products: 16 rows; columns connection, campaign_id, campaign, status, listing, title, clicks, orders, spend, revenue, drr, earned_share, drr_limit, profit, verdict, cannot_pay, named, campaign_named, advertId, nmId
      Fields. revenue: roubles of orders from the ads, bought or not. drr: % spend / revenue; null with no orders. drr_limit: %: the lower of break-even and max_drr. profit: roubles from these orders after the ads.
      Rows are not listed here: use sql on it.
      The owner sees «Search clusters of active campaigns», so do not copy it out:
      Table ad_clusters: 75 rows; columns connection, advertId, campaign, nmId, title, phrase, clicks, orders, spend, drr, profit, excluded, to_exclude
      Rows are not listed here: use sql on it.
      Table unit_economics: 90 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table ad_bids: 5 rows; columns connection, advertId, nmId, named, placement, bid, lowest, waits, new_bid
      Fields. bid, lowest, new_bid: kopecks.
      Other tables for sql (rows):
      campaigns (11): bid_type, currency, id, nm_settings, settings, restrictions, status, timestamps, connection
      ad_sums (16): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId
      ad_running (15): connection, advertId, nmId, bid_type, payment_type, placements, bids_kopecks
      ad_items (1): connection, items
      minus_phrases (15): advert_id, nm_id, norm_queries, connection
      cluster_stats (15): advert_id, nm_id, stats, connection
      ad_phrases (75): connection, advertId, nmId, phrase, clicks, orders, spend, excluded
      ad_facts (16): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId, title, status, has_defects, …
      ad_verdicts (16): connection, campaign_id, listing, verdict, cannot_pay, earned_share, limit_share, junk
      lowest_bids (3): bids, nm_id, connection, advertId, payment_type
  supply:
    call: recipe {"recipe":"supply_plan"}
    text: |-
      Recipe supply_plan ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run1.
      Its conclusions, which the owner has NOT seen:
      **Send 1,017 units** of 46 products to last 30 days after a supply that arrives in 7 days. Sizes already out: 1; running out before it arrives: 18.
      The most urgent:
      - Полотенце пляжное, мокко (251701456): 0 left for 0 days, with 14.7 ordered a day; send 413
      - Стеллаж на 5 полок, индиго (251361836): 5 left for 6 days, with 0.8 ordered a day; send 25
      - Светильник-ночник, терракота (251651887): 2 left for 2 days, with 0.8 ordered a day; send 23
      - Увлажнитель с лампой, терракота (251560924): 2 left for 3 days, with 0.6 ordered a day; send 16
      - Полотенце вафельное, графит (251494099): 4 left for 3 days, with 1.3 ordered a day; send 38
      Held back, as sold at a loss: Бутылка-шейкер, хаки (251557353), Полотенце махровое 70х140, мята (251447496), Термокружка 450 мл, айвори (251353681), Худи с начёсом, пудра (251379436).
      The split by warehouse is an estimate. It follows where orders were shipped from, and days out of stock are known only for all warehouses together. A warehouse that lacked the goods gets less than it could sell.
      The owner also has: The supply by warehouse, units.
      The owner sees «The supply plan», so do not copy it out:
      Table supply_plan: 97 rows; columns cabinet, marketplace, warehouse, connection, listing, barcode, title, size, there, days_left, share, to_send, nmId, chrtId
      Fields. there: units now at this warehouse; null if the marketplace does not say. days_left: stock / used_a_day; null with no orders. share: % of the size's orders that left from this warehouse.
      Rows are not listed here: use sql on it.
      The owner sees «Days of stock left», so do not copy it out:
      Table supply_plan_2: 128 rows; columns connection, listing, barcode, size_id, size, orders, stock, own_stock, title, selling_price, price, status, hold_back, has_defects, product_pace, coming, days_out, bought_share, orders_a_day, nmId, chrtId, used_a_day, days_left, lacking, to_send, bought
      Fields. stock: all units on sale, with own_stock in it. own_stock: the part of stock at the seller's own warehouses. hold_back: defective or sold at a loss, so none is sent. has_defects: 3 or more, and 15% of its reviews. product_pace: books.pace's, for all sizes together. coming: units in supplies already created. used_a_day: orders_a_day * bought_share. days_left: stock / used_a_day; null with no orders.
      Rows are not listed here: use sql on it.
      Table stock_days: 92 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Table stock_sizes: 128 rows; columns connection, listing, barcode, size_id, size, orders, stock, own_stock, title, selling_price, price, status, hold_back, has_defects, product_pace, coming, days_out, bought_share, orders_a_day, nmId, chrtId, used_a_day, days_left, lacking, to_send
      Fields. stock: all units on sale, with own_stock in it. own_stock: the part of stock at the seller's own warehouses. hold_back: defective or sold at a loss, so none is sent. has_defects: 3 or more, and 15% of its reviews. product_pace: books.pace's, for all sizes together. coming: units in supplies already created. orders_a_day: of this size, on its days in stock. used_a_day: orders_a_day * bought_share. days_left: stock / used_a_day; null with no orders.
      Other tables for sql (rows):
      product_titles (92): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      open_supplies (0): phone, supplyID, preorderID, createDate, supplyDate, factDate, updatedDate, statusID, boxTypeID, isBoxOnPallet, connection
      supply_goods (0): barcode, vendorCode, nmID, needKiz, tnved, techSize, color, supplierBoxAmount, quantity, readyForSaleQuantity, acceptedQuantity, unloadingQuantity, …
  cash:
    call: recipe {"recipe":"cash","params":{"cash":250000}}
    text: |-
      Recipe cash ran.
      Its conclusions, which the owner has NOT seen:
      **The cash should last until 2027-02-28.** It is 250,000 ₽ now, lowest on 2027-01-04 at 870,114.76 ₽, and 4,674,858.78 ₽ at the end.
      Wildberries owes 2,259,814.38 ₽ on its reports; the next payout is expected on 2027-01-04.
      Payout days, payouts for days with no report yet, and taxes are estimates from the last four weeks. Purchases and own expenses are only those that you entered.
      The owner also has: Cash calendar.
      The owner sees «Cash calendar», so do not copy it out:
      Table cash_flows: 16 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money 2026-11-09 to 2027-01-03. Other days are not in this result.
      The data was read 2 min ago.
      Fields. amount: plus comes in.
      Left out here, there for sql: kind
      day|title|amount|balance|first_day|last_day|estimate
      2027-01-04|Выплата: Wildberries|631961.01|881961.01|2026-12-07|2026-12-13|день — оценка
      2027-01-04|Реклама со счёта: Wildberries|-11846.25|870114.76|2027-01-04|2027-01-10|оценка
      2027-01-11|Выплата: Wildberries|618122.18|1488236.94|2026-12-14|2026-12-20|день — оценка
      2027-01-11|Реклама со счёта: Wildberries|-11846.25|1476390.69|2027-01-11|2027-01-17|оценка
      2027-01-18|Выплата: Wildberries|549596.54|2025987.23|2026-12-21|2026-12-27|день — оценка
      2027-01-18|Реклама со счёта: Wildberries|-11846.25|2014140.98|2027-01-18|2027-01-24|оценка
      2027-01-25|Выплата: Wildberries|460134.65|2474275.63|2026-12-28|2027-01-03|день — оценка
      2027-01-25|Реклама со счёта: Wildberries|-11846.25|2462429.38|2027-01-25|2027-01-31|оценка
      2027-02-01|Выплата: Wildberries|564953.6|3027382.98|2027-01-04|2027-01-10|оценка
      2027-02-01|Реклама со счёта: Wildberries|-11846.25|3015536.73|2027-02-01|2027-02-07|оценка
      2027-02-08|Выплата: Wildberries|564953.6|3580490.33|2027-01-11|2027-01-17|оценка
      2027-02-08|Реклама со счёта: Wildberries|-11846.25|3568644.08|2027-02-08|2027-02-14|оценка
      2027-02-15|Выплата: Wildberries|564953.6|4133597.68|2027-01-18|2027-01-24|оценка
      2027-02-15|Реклама со счёта: Wildberries|-11846.25|4121751.43|2027-02-15|2027-02-21|оценка
      2027-02-22|Выплата: Wildberries|564953.6|4686705.03|2027-01-25|2027-01-31|оценка
      2027-02-22|Реклама со счёта: Wildberries|-11846.25|4674858.78|2027-02-22|2027-02-28|оценка
      The owner sees «What marketplaces owe», so do not copy it out:
      Table cash_owed: 8 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money 2026-11-09 to 2027-01-03. Other days are not in this result.
      The data was read 2 min ago.
      Same in every row: marketplace = Wildberries | currency = RUB | estimate = день — оценка
      report|amount|payout_day|first_day|last_day
      307399571|596906.33|2027-01-04|2026-12-07|2026-12-13
      307399572|35054.68|2027-01-04|2026-12-07|2026-12-13
      307399641|586956.94|2027-01-11|2026-12-14|2026-12-20
      307399642|31165.24|2027-01-11|2026-12-14|2026-12-20
      307399711|512536.4|2027-01-18|2026-12-21|2026-12-27
      307399712|37060.14|2027-01-18|2026-12-21|2026-12-27
      307399781|441216.36|2027-01-25|2026-12-28|2027-01-03
      307399782|18918.29|2027-01-25|2026-12-28|2027-01-03
  charges:
    call: recipe {"recipe":"charges"}
    text: |-
      Recipe charges ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier product_titles is now product_titles_run2.
      Its conclusions, which the owner has NOT seen:
      **From 2026-12-07 to 2027-01-03, 66,587.38 ₽ was withheld** beyond commission, logistics and ads: fines 6,966.21 ₽, storage 36,945.06 ₽, acceptance 8,559.50 ₽, other 14,116.61 ₽.
      Worth checking, and disputing with support:
      - the measurement is twice the declared size; measure the box: 4,054.47 ₽ (4 cases)
      WB measured the boxes of 2 products larger than their cards now say: Контейнер для обеда, айвори (251730081), Контейнер для круп, терракота (251368533). If it is right, correct the cards, or the fines will recur.
      The owner also has: What was withheld for, ₽.
      The owner sees «Worth disputing», so do not copy it out:
      Table disputes: 4 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      From /api/analytics/v1/measurement-penalties, /api/analytics/v1/deductions, /api/v1/analytics/goods-labeling: from 2026-12-07 to 2027-01-03
      Same in every row: kind = measurement | connection = 33864f9bf59b43e5bc597f96c464a9df | ground = implausible | declared = 20×14×9 | measured = 23×16×18
      day|nmId|amount|reference|photo|title
      2026-12-08|251730081|1609.15|739958081|https://static-basket-01.wbbasket.ru/measurements/739958081.jpg|Контейнер для обеда, айвори
      2026-12-14|251368533|842.45|739964533|https://static-basket-01.wbbasket.ru/measurements/739964533.jpg|Контейнер для круп, терракота
      2026-12-20|251730081|816.5|739970081|https://static-basket-01.wbbasket.ru/measurements/739970081.jpg|Контейнер для обеда, айвори
      2026-12-26|251368533|786.37|739976533|https://static-basket-01.wbbasket.ru/measurements/739976533.jpg|Контейнер для круп, терракота
      The owner sees «Re-measured boxes», so do not copy it out:
      Table remeasured: 2 rows, all below.
      From /api/analytics/v1/warehouse-measurements: from 2026-12-07 to 2027-01-04
      From /api/analytics/v1/measurement-penalties: from 2026-12-07 to 2027-01-03
      nmId|title|day|declared|measured|declared_litres|measured_litres|fined
      251730081|Контейнер для обеда, айвори|2026-12-20|20×14×9|23×16×18|2.52|6.62|2425.65
      251368533|Контейнер для круп, терракота|2026-12-26|20×14×9|23×16×18|2.52|6.62|1628.82
      The owner sees «All charges», so do not copy it out:
      Table charges: 188 rows; columns day, kind, reason, connection, listing, title, currency, amount, nmId
      Fields. currency: RUB; never add different ones.
      Rows are not listed here: use sql on it.
      Table marking_fines: 1 row; columns amount, date, incomeId, nmID, photoUrls, shkID, sku, connection
      Fields. amount: roubles. incomeId: supply id. sku: barcode. timestamps: Moscow time.
      Table swap_fines: 1 row; columns dtBonus, nmId, oldShkId, oldColor, oldSize, oldSku, oldVendorCode, newShkId, newColor, newSize, newSku, newVendorCode, bonusSumm, bonusType, photoUrls, connection
      Fields. dtBonus: deducted. bonusSumm: roubles, deducted. bonusType: reason. timestamps: Moscow time.
      Table measurements: 4 rows; columns nmId, subjectName, dimId, volume, width, length, height, photoUrls, dt, connection
      Fields. volume: litres. width, length, height: cm. timestamps: Moscow time.
      Table cards: 90 rows; columns nmID, imtID, nmUUID, subjectID, subjectName, vendorCode, brand, title, description, needKiz, kizMarked, photos, video, wholesale, dimensions, characteristics, sizes, tags, createdAt, updatedAt, gtin, documents, connection
      Fields. imtID: group of merged cards. needKiz: Chestny Znak marking is mandatory. kizMarked: the seller confirms the goods are marked; moderation needs it when needKiz. quantum: units in a pack. length: cm, packed. width, height: cm. weightBrutto: kg, packed, up to 3 decimals. isValid: false: far from the subject's usual size, worth rechecking. characteristics[].id: charcID. value: array of strings or one number, by the characteristic's charcType, JSON text of mixed types. chrtID: size id. techSize: the seller's size; "0" if the product has none. wbSize: Russian size. skus: barcodes. gtin: a GTIN that is already a barcode of another card. type: 1 certificate, 2 declaration, 3 state registration, 4 and 5 medical, 7 pesticide, 8 agrochemical. documents.items[].verdict.status: 1 passed, 2 failed; no verdict while the check runs, up to 3 days. documents.overallVerdict.status: 1 the card passed, 2 it failed. excludeDocuments: true: the seller states that none is needed, and WB erases them. timestamps: Moscow time.
      [] marks a list (a;b, or a×2 if equal); in SQL: SELECT x.big FROM t, unnest(t.photos) u(x)
      Other tables for sql (rows):
      product_titles (92): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      size_fines (4): nmId, subjectName, dimId, prcOver, volume, width, length, height, volumeSup, widthSup, lengthSup, heightSup, …
  dead:
    call: recipe {"recipe":"dead_stock"}
    text: |-
      Recipe dead_stock ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run3.
      Its conclusions, which the owner has NOT seen:
      Not moving, by the orders of 60 days:
      - **the card is blocked**: 1 product, 194 units. At selling prices 349,200 ₽, at cost, in roubles: 85,748; storage a month 2,087 ₽
      - **no orders**: 4 products, 970 units. At selling prices 1,210,703 ₽, at cost, in roubles: 414,133; storage a month 6,284 ₽
      The most money lies here:
      - Пижама фланелевая, индиго (251621132): 317 units, no orders
      - Пижама с брюками, графит (251475524): 194 units, the card is blocked
      - Термокружка с ситом, графит (251409140): 294 units, no orders
      - Зонт автомат, айвори (251438699): 215 units, no orders
      - Полотенце махровое 70х140, индиго (251598662): 144 units, no orders
      The owner sees «Dead stock», so do not copy it out:
      Table dead_stock: 5 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: storage 2026-12-28 to 2027-01-03; listings; orders, stocks 2026-11-05 to 2027-01-04; prices 2027-01-04. Other days are not in this result.
      Fields. stock: units on sale today, in all warehouses. pace: books.pace's, which is of today whatever the period. frozen: roubles at cost. stock_sum: roubles at selling prices. storage: roubles a month at last week's rate; 0 where none was charged, as at the seller's own warehouse.
      Same in every row: connection = 33864f9bf59b43e5bc597f96c464a9df
      Always empty: days_left
      listing|title|state|stock|orders|pace|frozen|stock_sum|storage|nmId
      251621132|Пижама фланелевая, индиго|dead|317|0|0|189249|499592|3421|251621132
      251475524|Пижама с брюками, графит|blocked|194|8||85748|349200|2087|251475524
      251409140|Термокружка с ситом, графит|dead|294|0|0|95256|345891|1713|251409140
      251438699|Зонт автомат, айвори|dead|215|0|0|86860|239940|0|251438699
      251598662|Полотенце махровое 70х140, индиго|dead|144|0|0|42768|125280|1150|251598662
      Table stock_days: 92 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (92): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
  digest:
    call: recipe {"recipe":"morning_digest"}
    text: |-
      Recipe morning_digest ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier ad_days is now ad_days_run4.
      Its conclusions, which the owner has NOT seen:
      **Digest for 2027-01-03**
      Orders: **102 for 135,764 ₽**. On the same day a week ago, 95 for 121,131 ₽.
      Sales: **75 for 91,816 ₽**, with 1 returned. The sums may still be revised.
      Ads: **3,515 ₽** spent, bringing orders of 16,182 ₽. Ad share of all orders: **2.6%**.
      Profit by the day's report: **24,021.10 ₽** on sales of 92,530 ₽.
      Needs attention:
      - Wildberries orders waiting to be packed: 24
      - Unanswered reviews of the last month: 132
      - New one-star reviews: 4
      - Products running out: 12
      - Products whose orders fell sharply: 1
      - Campaigns overspending: 2
      The owner sees «Running out», so do not copy it out:
      Table running_out: 12 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: listings; orders, stocks 2026-12-07 to 2027-01-04. Other days are not in this result.
      Fields. stock: units on sale, in all warehouses.
      Same in every row: connection = 33864f9bf59b43e5bc597f96c464a9df
      Left out here, there for sql: pace, nmId
      listing|product|stock|a_day|days
      251701456|Полотенце пляжное, мокко|0|14.7|0
      251717352|Контейнер для круп, пудра|2|0.9|2
      251651887|Светильник-ночник, терракота|2|0.8|2
      251494099|Полотенце вафельное, графит|4|1.3|3
      251575950|Плед велсофт 150х200, хаки|2|0.6|3
      251560924|Увлажнитель с лампой, терракота|2|0.6|3
      251492251|Термокружка для авто, индиго|2|0.6|3
      251525513|Пижама с шортами, хаки|13|3|4
      251454417|Рюкзак городской, олива|2|0.5|4
      251553938|Весы с чашей, хаки|9|1.6|5
      251361836|Стеллаж на 5 полок, индиго|5|0.8|5
      251542053|Весы для кофе, мята|6|0.9|6
      Table alert_products: 85 rows; columns connection, listing, product, stock, nmId, orders, orders_before, ordered, ordered_before
      Fields. stock: units on sale, in all warehouses.
      Table shop_falling: 0 rows; columns whole, latest, earlier, down
      Table falling: 1 row; columns listing, product, orders, orders_before, stock, connection, nmId
      Fields. stock: units on sale, in all warehouses.
      Table digest_day: 1 row; columns orders, orders_before, ordered, ordered_before, sold, returned, revenue
      Other tables for sql (rows):
      digest_assembly (24): address, ddate, sellerDate, salePrice, requiredMeta, optionalMeta, deliveryType, comment, scanPrice, orderUid, article, colorCode, …
      product_titles (92): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      ad_days (45): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      alert_ads (7): advertId, days
      overspending (2): campaign, name, spent, ordered, connection, advertId
      one_star (8): id, written, listing, product, nmId, whole, words, connection
  pchange:
    call: recipe {"recipe":"profit_change"}
    text: |-
      Recipe profit_change ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-28 to 2027-01-03: 191,236.96 ₽, −35,112.07 ₽** on 226,349.03 ₽ from 2026-12-21 to 2026-12-27.
      It is made of: volume −66,097.39 ₽; other charges +9,440.27 ₽; taxes and contributions +7,520.23 ₽; returns +4,109.30 ₽; fines +3,698.11 ₽; acceptance +3,179 ₽; ads +3,117 ₽; logistics +1,611.21 ₽; storage −957.11 ₽; compensation −846.93 ₽; marketplace discount (through taxes) +113.59 ₽; commission and acquiring +28.36 ₽; price −27.71 ₽.
      The largest changes:
      - Полотенце пляжное, мокко (TWL-106-мокко): −27,477.89 ₽
      - Плед вязаный, терракота (PLD-111-терракота): −18,465.13 ₽
      - Пижама с брюками, бордо (PJM-107-бордо): −4,360.84 ₽
      - Пижама с шортами, хаки (PJM-105-хаки): +3,316.47 ₽
      - Светильник настольный, бордо (LMP-101-бордо): +3,166.06 ₽
      Estimated taxes from 2026-12-28 to 2027-01-03 (simplified tax on income, 6%): tax 33,242.69 ₽.
      The owner also has: Why the profit changed.
      The owner sees «Why the profit changed», so do not copy it out:
      Table profit_causes: 15 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-21 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Fields. roubles: plus raised the profit.
      Left out here, there for sql: cause
      title|roubles
      Объём продаж|-66097.39
      Возвраты|4109.3
      Цена|-27.71
      Скидка маркетплейса (через налоги)|113.59
      Комиссия и эквайринг|28.36
      Логистика|1611.21
      Себестоимость|0
      Реклама|3117
      Хранение|-957.11
      Приёмка|3179
      Штрафы|3698.11
      Прочие удержания|9440.27
      Компенсации|-846.93
      Свои расходы|0
      Налоги и взносы|7520.23
      The owner sees «By product, ₽», so do not copy it out:
      Table profit_changes: 90 rows; columns sku, title, before, after, change, volume, returns, price, marketplace_discount, commission, logistics, cost, ads, storage, acceptance, fines, other, compensation, own_expenses, taxes
      Rows are not listed here: use sql on it.
  abc:
    call: recipe {"recipe":"abc"}
    text: |-
      Recipe abc ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run5.
      Its conclusions, which the owner has NOT seen:
      Buy-outs from 2026-11-05 to 2027-01-03:
      - **A**: 45 products, 5,993,754 ₽, which is 80.2% of revenue and 59.9% of stock
      - **B**: 28 products, 1,124,473.50 ₽, which is 15% of revenue and 11.4% of stock
      - **C**: 13 products, 354,945 ₽, which is 4.7% of revenue and 9.6% of stock
      - **no buy-outs**: 4 products, 0 ₽, which is 0% of revenue and 19.2% of stock
      In class A, out of stock now or within two weeks: Полотенце пляжное, мокко (251701456), Стеллаж на 5 полок, индиго (251361836), Пижама с шортами, хаки (251525513), Худи с начёсом, пудра (251379436), Весы с чашей, хаки (251553938), Светильник-ночник, терракота (251651887), Полотенце вафельное, графит (251494099), Увлажнитель с лампой, терракота (251560924), Рюкзак городской, олива (251454417), Плед велсофт 150х200, хаки (251575950) and another 1.
      The owner also has: Revenue and stock by class, %.
      The owner sees «ABC analysis», so do not copy it out:
      Table abc: 90 rows; columns connection, listing, title, bought, bought_sum, stock, stock_sum, days_left, share, above, class, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices.
      Rows are not listed here: use sql on it.
      Table stock_days: 92 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (92): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      abc_classes (4): class, products, revenue, revenue_share, stock_share
  pnl:
    call: recipe {"recipe":"pnl"}
    text: |-
      Recipe pnl ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-07 to 2027-01-03: 964,453.51 ₽**, margin 28.4%, ads 3.1% of sales. 2,722 units sold for 3,398,329 ₽; the payout is 2,259,814.38 ₽.
      11 products lose money, −35,731.03 ₽ in all. The worst is Худи с начёсом, пудра (251379436): −10,676.97 ₽.
      Estimated taxes from 2026-12-07 to 2027-01-03 (simplified tax on income, 6%): tax 163,898.87 ₽.
      Reconciled: 8 reports from 2026-12-07 to 2027-01-03; the payout of 2,259,814.38 RUB matches mine to the kopeck.
      The owner also has: Profit and loss 07.12.2026–03.01.2027.
      The owner sees «Total», so do not copy it out:
      Table pnl_total: 32 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Fields. value: costs are positive; null is unknown.
      Left out here, there for sql: figure
      title|value
      Чистая прибыль|964453.51
      К выплате|2259814.38
      Маржа, %|28.38
      Реализация|3398329
      Комиссия|702723.13
      Эквайринг|40956.12
      Логистика|271227.32
      Хранение|36945.06
      Приёмка|8559.5
      Штрафы|6966.21
      Прочие удержания|14116.61
      Реклама|105656
      Компенсации|1250.33
      Себестоимость|1084077
      НДС|0
      Налог|163898.87
      Взносы ИП|0
      Свои расходы|0
      Продано, шт.|2722
      Возвраты|114966.5
      Скидка маркетплейса|667931.43
      Продажи|2730397.57
      Прибыль до своих расходов|964453.51
      Возвращено, шт.|91
      ROI, %|88.97
      ДРР, %|3.11
      Заказы|3839489
      ДРР по заказам, %|2.75
      % выкупа|87.76
      Оборачиваемость, дн.|48.5
      Капитализация|2023267
      GMROI, %|52.8
      The owner sees «Profit and loss, ₽», so do not copy it out:
      Table pnl_rows: 4 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. returns: at the seller's price; already out of sales. marketplace_discount: sales less what buyers paid; not the seller's cost. buyers_paid: what buyers paid, less returns. commission: nominal, on the seller's price. acquiring: taking payments. logistics: delivery to and from buyers. storage: a product's is from the storage report. acceptance: paid acceptance of supplies. fines: the marketplace's fines. other: loyalty, corrections, services, loan interest, early-payout fees, spent advances. ads: from the sales and from a prepaid account; a product's is from campaign statistics. compensation: for lost or damaged goods. cost: of the units sold, less returned; null if unknown. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit_before_expenses: net profit plus own expenses. own_expenses: rent, wages and the like, as the owner entered them. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. returned: after a sale. margin: profit, % of sales. roi: profit, % of cost. drr: ads, % of sales. order_sum: at the seller's price. drr_orders: ads, % of orders. buyout: units kept, % of kept, refused and returned, among these days' closed orders. turnover: closing stock over units a day in stock. capital: at the end: in warehouses and on the way to and from buyers. gmroi: profit, % of mean daily stock at cost.
      Same in every row: vat, contributions, own_expenses = 0
      week|units|sales|returns|marketplace_discount|buyers_paid|commission|acquiring|logistics|storage|acceptance|fines|other|ads|compensation|cost|tax|profit_before_expenses|profit|payout|returned|margin|roi|drr|order_sum|drr_orders|buyout|turnover|capital|gmroi
      2026-12-07|760|940026|21664|184311.11|755714.89|195243.71|11335.84|73235.97|7871.02|0|1609.15|2132.7|29078|403.4|298143|45367.1|276412.91|276412.91|631961.01|16|29.4|92.71|3.09|1069001.5|2.72|89.23|33.5|1550676|16.69
      2026-12-14|740|926870|23799.5|186660.34|740209.66|191612.09|11103.24|73587.21|7743.09|5380.5|1658.95|915.74|28313|0|291689|44412.58|270454.6|270454.6|618122.18|17|29.18|92.72|3.05|1044158.5|2.71|87.42|42.3|1869266|16.66
      2026-12-21|677|843398.5|42996.5|162970.25|680428.25|174095.56|10206.39|69492.69|10186.92|3179|3698.11|10254.22|25691|846.93|270216|40876.51|226349.03|226349.03|549596.54|35|26.84|83.77|3.05|897113|2.86|87.29|45.4|2109383|11.71
      2026-12-28|545|688034.5|26506.5|133989.73|554044.77|141771.77|8310.65|54911.45|11144.03|0|0|813.95|22574|0|224029|33242.68|191236.97|191236.97|460134.65|23|27.79|85.36|3.28|829216|2.72|86.35|65|2023267|9.14
  promo:
    call: recipe {"recipe":"promotions"}
    text: |-
      Recipe promotions ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier unit_economics is now unit_economics_run6.
      Its conclusions, which the owner has NOT seen:
      Promotions in the next 30 days:
      - Хиты недели, 2027-01-02 to 2027-01-09: joining pays for 10 of 40 products, 9 would sell at a loss and 0 could not be worked out; 8 are already in
      - Сезон скидок, 2027-01-07 to 2027-01-17: joining pays for 8 of 45 products, 10 would sell at a loss and 0 could not be worked out; 0 are already in
      It pays if the margin after ads, storage and taxes is 15% or more, and a rise in units of 50% or less restores the profit. I do not forecast that rise.
      Their margin would do, but they are left out:
      - buyers complain of defects, which a discount will not mend: Зонт автомат, хаки (251722523)
      - running out and will sell without a discount: Пижама с шортами, хаки (251525513), Плед вязаный, мята (251470131), Полотенце пляжное, мокко (251701456), Рюкзак городской, олива (251454417), Рюкзак для ноутбука, мята (251638883), Рюкзак роллтоп, пудра (251505871), Термокружка для авто, индиго (251492251), Увлажнитель с лампой, терракота (251560924)
      Already in a promotion whose price makes a loss: Полотенце махровое 70х140, мята (251447496). Leave it in the WB cabinet, or by raising the price.
      Automatic promotions are not worked out, since the API does not give their prices: Автоакция: выгодные дни. Check them in the cabinet.
      This is only a report. For a pack that joins those that pay, ask for one or run the recipe with `propose`.
      The owner sees «Profit a unit in promotions», so do not copy it out:
      Table promotions_1: 93 rows; columns connection, promotionID, promotion, starts, ends, nmId, title, named, basis, inAction, price, promo_price, unit_profit, promo_profit, promo_margin, growth_needed, verdict
      Fields. basis: whose sales gave the rates: own, or with under five, subject or shop. price: roubles now, after the seller's discount. promo_margin: % of promo_price, after ads, storage and taxes. growth_needed: % more units that would restore today's profit. timestamps: Moscow time.
      Rows are not listed here: use sql on it.
      Table unit_economics: 90 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table promotion_profit: 93 rows; columns connection, promotionID, promotion, starts, ends, nmId, title, named, basis, inAction, price, promo_price, unit_profit, promo_profit, promo_margin, growth_needed, verdict
      Fields. basis: whose sales gave the rates: own, or with under five, subject or shop. price: roubles now, after the seller's discount. promo_margin: % of promo_price, after ads, storage and taxes. growth_needed: % more units that would restore today's profit. timestamps: Moscow time.
      Other tables for sql (rows):
      promotion_calendar (3): id, name, startDateTime, endDateTime, type, connection
      promotion_goods (93): id, inAction, price, currencyCode, planPrice, discount, planDiscount, connection, promotionID, promotion, starts, ends
      promotion_offers (93): connection, listing, promotion_id, promotion, starts, ends, running, joined, price, promo_price
  alerts:
    call: recipe {"recipe":"alerts"}
    text: |-
      Recipe alerts ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier shop_falling is now shop_falling_run7.
      Its conclusions, which the owner has NOT seen:
      **Stock is running out:**
      - Полотенце пляжное, мокко (251701456): 0 left, with 14.7 ordered a day
      - Контейнер для круп, пудра (251717352): 2 left, with 0.9 ordered a day
      - Светильник-ночник, терракота (251651887): 2 left, with 0.8 ordered a day
      - Полотенце вафельное, графит (251494099): 4 left, with 1.3 ordered a day
      - Плед велсофт 150х200, хаки (251575950): 2 left, with 0.6 ordered a day
      - Увлажнитель с лампой, терракота (251560924): 2 left, with 0.6 ordered a day
      - Термокружка для авто, индиго (251492251): 2 left, with 0.6 ordered a day
      - Пижама с шортами, хаки (251525513): 13 left, with 3 ordered a day
      - Рюкзак городской, олива (251454417): 2 left, with 0.5 ordered a day
      - Весы с чашей, хаки (251553938): 9 left, with 1.6 ordered a day
      - Стеллаж на 5 полок, индиго (251361836): 5 left, with 0.8 ordered a day
      - Весы для кофе, мята (251542053): 6 left, with 0.9 ordered a day
      **Orders have fallen:**
      - Полотенце пляжное, мокко (251701456): 0 in 7 days, 59 the week before; 0 in stock
      **Over three days, ads took more than 30% of revenue:**
      - The campaign “Единая: Чайник заварочный 1 л, мокко” (26875692): 1,552 ₽ spent, for orders of 3,134 ₽
      - The campaign “Поиск: Увлажнитель воздуха 3 л, бордо” (26465873): 1,312 ₽ spent, for orders of 2,288 ₽
      **One-star reviews:**
      - 2027-01-04, Зонт автомат, хаки (251722523): Заказ получен вчера. Через два дня заметили, что ломаются спицы.
      - 2027-01-03, Зонт автомат, хаки (251722523): Покупаю здесь второй раз. Через два дня заметили, что ломаются спицы. Ломаются спицы
      - 2027-01-03, Чайник с прессом, терракота (251606851): Выбирали по отзывам. На фото один тон, а приехал другой. Обидно.
      - 2027-01-03, Футболка оверсайз, терракота (251419205): Покупаю здесь второй раз. Оказалось заметно больше. Продавец, обратите внимание.
      - 2027-01-02, Зонт автомат, хаки (251722523): Покупаю здесь второй раз. Обменяли, и у второго экземпляра тоже ломаются спицы. Поэтому снижаю оценку.
      - 2027-01-01, Весы кухонные до 5 кг, графит (251545534): Взяли по акции. Доставку переносили три раза.
      - 2027-01-01, Зонт автомат, хаки (251722523): Брали в подарок. На вид хорошо, но ломаются спицы. Думаю о возврате.
      - 2026-12-28, Зонт автомат, хаки (251722523): Раньше качество было лучше, а в новой партии ломаются спицы. Поэтому снижаю оценку.
      Table running_out: 12 rows; columns listing, product, stock, a_day, days, pace, connection, nmId
      Fields. stock: units on sale, in all warehouses. pace: units ordered on a day in stock, as of now.
      Table alert_products: 85 rows; columns connection, listing, product, stock, nmId, orders, orders_before, ordered, ordered_before
      Fields. stock: units on sale, in all warehouses.
      Table falling: 1 row; columns listing, product, orders, orders_before, stock, connection, nmId
      Fields. stock: units on sale, in all warehouses.
      Table shop_falling: 0 rows; columns whole, latest, earlier, down
      Other tables for sql (rows):
      product_titles (92): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      ad_days (45): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      overspending (2): campaign, name, spent, ordered, connection, advertId
      alert_ads (7): advertId, days
      one_star (8): id, written, listing, product, nmId, whole, words, connection
  audit:
    call: recipe {"recipe":"card_audit"}
    text: |-
      Recipe card_audit ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier cards is now cards_run8.
      Its conclusions, which the owner has NOT seen:
      **90 cards checked; 8 need attention.**
      - blocked — 1: Пижама с брюками, графит (251475524)
      - no photos — 2: Сковорода 26 см, индиго (251401124), Рюкзак роллтоп, пудра (251505871)
      - no characteristics — 2: Полотенце вафельное, графит (251494099), Рюкзак для ноутбука, мята (251638883)
      - no description — 2: Футболка с карманом, лаванда (251685296), Пижама с шортами, айвори (251423917)
      - the box size is missing or WB doubts it — 1: Рюкзак городской, олива (251454417)
      The owner sees «Faults in cards», so do not copy it out:
      Table card_faults: 8 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: listings; orders, stocks 2026-12-05 to 2027-01-04; prices 2027-01-04. Other days are not in this result.
      Fields. stock: units on sale today, in all warehouses.
      Same in every row: connection = 33864f9bf59b43e5bc597f96c464a9df
      listing|title|fault|detail|weight|ordered_sum|stock|sales_rank|nmId
      251475524|Пижама с брюками, графит|blocked|Контактные данные продавца на фото|1|0|194|8|251475524
      251401124|Сковорода 26 см, индиго|no_photos||3|89208|75|1|251401124
      251685296|Футболка с карманом, лаванда|no_description||4|45760|50|2|251685296
      251454417|Рюкзак городской, олива|dimensions|42×30×0|5|34965|2|3|251454417
      251505871|Рюкзак роллтоп, пудра|no_photos||3|32615|3|4|251505871
      251494099|Полотенце вафельное, графит|no_characteristics||4|29393|4|5|251494099
      251638883|Рюкзак для ноутбука, мята|no_characteristics||4|22896|2|6|251638883
      251423917|Пижама с шортами, айвори|no_description||4|22256|8|7|251423917
      Table stock_days: 92 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (92): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      card_errors (0): batchUUID, subjects, brands, vendorCodes, errors, updatedAt, connection
      cards (90): nmID, imtID, nmUUID, subjectID, subjectName, vendorCode, brand, title, description, needKiz, kizMarked, photos, …
      subject_fields (247): charcID, subjectName, subjectID, name, required, unitName, maxCount, popular, charcType, hasFilter, isVariable, existNamedField, …
  top:
    call: sql {"query":"select title, nmId, units, sales, ads, profit, margin from profit_products where sku is not null order by profit desc limit 10"}
    text: |-
      Table result_2: 10 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. ads: from the sales and from a prepaid account; a product's is from campaign statistics. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      title|nmId|units|sales|ads|profit|margin
      Плед вязаный, терракота|251711498|190|306660|14685|89302.31|29.1
      Полотенце пляжное, мокко|251701456|302|279048|0|88246.62|31.6
      Зонт автомат, хаки|251722523|193|262866|0|86193.27|32.8
      Стеллаж на 5 полок, индиго|251361836|22|119570|0|50313.39|42.1
      Контейнер вакуумный, лаванда|251656777|196|117600|8379|39312.88|33.4
      Пижама с шортами, хаки|251525513|57|98040|0|32431.38|33.1
      Сковорода 26 см, индиго|251401124|46|75992|0|28446.71|37.4
      Чайник с прессом, терракота|251606851|99|106920|3157|27369.76|25.6
      Весы с чашей, айвори|251500178|82|73800|4646|24675.54|33.4
      Рюкзак городской, айвори|251579289|29|76792|0|22620.87|29.5
  losers:
    call: sql {"query":"select title, nmId, units, sales, commission, logistics, storage, ads, cost, profit from profit_products where sku is not null and profit<0 order by profit"}
    text: |-
      Table result_3: 11 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. logistics: delivery to and from buyers. storage: a product's is from the storage report. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      title|nmId|units|sales|commission|logistics|storage|ads|cost|profit
      Худи с начёсом, пудра|251379436|29|88493.5|21680.98|5275.57|450.14|35892|30624|-10676.97
      Бутылка-шейкер, хаки|251557353|77|57288|10311.84|5430.38|390.45|0|42889|-5802.5
      Пижама фланелевая, индиго|251621132|0|0|0|0|3192.56|0|0|-3192.56
      Бутылка для воды 750 мл, индиго|251596435|32|19968|3594.24|2101.12|190.74|0|15872|-3012.38
      Полотенце махровое 70х140, мята|251447496|16|14960|3141.6|1369.36|142.95|0|11760|-2488.59
      Футболка оверсайз, терракота|251419205|19|21888|5362.56|1034.4|0|0|16644|-2434.26
      Футболка с карманом, лаванда|251685296|22|25168|6166.16|2973.43|204.87|10832|5632|-2274.37
      Пижама с брюками, графит|251475524|0|0|0|0|1947.68|0|0|-1947.68
      Термокружка с ситом, графит|251409140|0|0|0|0|1598.8|0|0|-1598.8
      Термокружка 450 мл, айвори|251353681|16|19712|3843.84|1061.7|72.08|0|14688|-1229.4
      Полотенце махровое 70х140, индиго|251598662|0|0|0|0|1073.52|0|0|-1073.52
  months:
    call: sql {"query":"select strftime(day,$$%Y-%m$$) as month, sum(units) units, round(sum(sales)) sales, round(sum(ads)) ads, round(sum(logistics)) logistics, round(sum(tax)) tax, round(sum(profit)) profit, count(*) filter (where profit is null) as unknown from books.profit where day between $$2026-07-01$$ and $$2026-12-31$$ group by 1 order by 1"}
    text: |-
      Table result_4: 3 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: ads 2026-01-04 to 2027-01-04; money, storage 2026-01-04 to 2027-01-03. Other days are not in this result.
      month|units|sales|ads|logistics|tax|profit|unknown
      2026-10|335|401645|25916|31837|19462|96042|0
      2026-11|3139|3883423|124966|310717|187805|1096847|0
      2026-12|3090|3855796|120757|306349|185983|1099444|0
  regions:
    call: sql {"query":"select region, sum(units) units, sum(units*price) order_sum, sum(units) filter (where status=$$cancelled$$) cancelled from books.orders where day between $$2026-12-01$$ and $$2026-12-31$$ group by 1 order by 3 desc"}
    text: |-
      Table result_5: 7 rows, all below.
      From the books, whole, as of 2027-01-04 13:41: orders 2026-10-06 to 2027-01-04. Other days are not in this result.
      region|units|order_sum|cancelled
      Центральный федеральный округ|1358|1735483|121
      Южный федеральный округ|550|683965|45
      Северо-Западный федеральный округ|523|660246.5|44
      Приволжский федеральный округ|492|638296|54
      Беларусь|179|229902|20
      Сибирский федеральный округ|168|215449|9
      Уральский федеральный округ|158|198315|19
  days:
    call: sql {"query":"select day, sum(visits) visits, sum(carts) carts, sum(orders) orders, sum(order_sum) order_sum from books.traffic where day between $$2026-12-21$$ and $$2027-01-03$$ group by 1 order by 1"}
    text: |-
      Table result_6: 14 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: traffic 2026-01-09 to 2027-01-04. Other days are not in this result.
      day|visits|carts|orders|order_sum
      2026-12-21|4057|403|114|140830
      2026-12-22|3791|364|121|154357
      2026-12-23|3829|373|104|135272
      2026-12-24|3535|334|96|119151
      2026-12-25|2910|271|86|104259
      2026-12-26|3253|295|92|122118
      2026-12-27|3467|318|95|121132
      2026-12-28|3456|316|91|119454
      2026-12-29|3151|290|98|130826
      2026-12-30|3292|299|86|105642
      2026-12-31|3146|290|88|122380
      2027-01-01|2942|278|86|108474
      2027-01-02|3119|287|84|106682
      2027-01-03|3377|310|102|135765
  stars:
    call: sql {"query":"select kind, rating, count(*) n, count(*) filter (where needs_reply) unanswered from books.reviews where day between $$2026-12-01$$ and $$2026-12-31$$ group by all order by 1,2"}
    text: |-
      Table result_7: 6 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: reviews 2026-01-04 to 2027-01-04. Other days are not in this result.
      Fields. kind: review or question. rating: 1 to 5; null for a question.
      kind|rating|n|unanswered
      question||48|8
      review|1|13|4
      review|2|18|8
      review|3|31|6
      review|4|78|22
      review|5|173|40
  unit:
    call: sql {"query":"select title, listing, stock, pace, list_price, discount, price, cost, fees, logistics, storage, ads, unit_profit, margin, break_even, buyout from books.product_state where listing in ($$251701456$$,$$251379436$$,$$251722523$$,$$251711498$$,$$251401124$$,$$251447496$$,$$251557353$$,$$251353681$$)"}
    text: |-
      Table result_8: 8 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: ads, money, storage 2026-12-07 to 2027-01-03; listings, tariffs; orders, reviews, stocks 2026-12-07 to 2027-01-04; prices 2027-01-04. Other days are not in this result.
      Fields. stock: units on sale, in all warehouses. pace: units ordered on a day in stock, as of now. list_price: before any discount. price: after the seller's discount; the cheapest size's. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. unit_profit: after ads, storage, VAT and tax, before shop-wide costs. margin: % of price. break_even: the price with no profit. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      title|listing|stock|pace|list_price|discount|price|cost|fees|logistics|storage|ads|unit_profit|margin|break_even|buyout
      Плед вязаный, терракота|251711498|306|5.292|2690|40|1614|432|358.33|164.57|30.93|77.29|470.01|29.12|971|90.22
      Сковорода 26 см, индиго|251401124|75|1.791|2360|30|1652|431|342.21|127.68|21.22|0|618.41|37.43|822|95.65
      Худи с начёсом, пудра|251379436|12|1.502|3590|15|3051.5|1056|783.81|181.92|15.52|1237.66|-368.17|-12.07|3581|66.67
      Полотенце пляжное, мокко|251701456|0|14.692|1540|40|924|297|205.23|82|1.93|0|292.21|31.62|524|93.53
      Полотенце махровое 70х140, мята|251447496|15|0.636|1100|15|935|735|207.71|85.59|8.93|0|-155.54|-16.63|1149|93.75
      Зонт автомат, хаки|251722523|465|5.932|2270|40|1362|428|329.79|77.25|6.14|0|446.6|32.79|733|80.88
      Бутылка-шейкер, хаки|251557353|87|2.996|930|20|744|557|142.91|70.52|5.07|0|-75.36|-10.13|844|94.59
      Термокружка 450 мл, айвори|251353681|12|0.585|1540|20|1232|918|255.02|66.36|4.51|0|-76.84|-6.24|1336|93.33
  wh:
    call: sql {"query":"select warehouse, sum(units) units, count(distinct sku) filter (where units>0) products, sum(to_buyers) to_buyers, sum(from_buyers) from_buyers from books.stocks where day=$$2027-01-04$$ group by 1 order by 2 desc"}
    text: |-
      Table result_9: 13 rows, all below.
      From the books, whole, as of 2027-01-04 13:41: stocks 2026-10-08 to 2027-01-04. Other days are not in this result.
      Fields. warehouse: null for goods on the way (units 0), or where the marketplace names none.
      warehouse|units|products|to_buyers|from_buyers
      Коледино|1082|27|0|0
      Электросталь|841|33|0|0
      Казань|670|29|0|0
      Екатеринбург|625|30|0|0
      Новосибирск|471|22|0|0
      Краснодар|406|24|0|0
      Склад Москва|378|17||
      Склад Казань|366|17||
      Самовывоз|56|1||
      Курьер WB|51|1||
      Своя доставка|31|1||
      Склад крупногабарита|5|1||
      |0|0|192|19
  fines:
    call: sql {"query":"select kind, reason, count(*) n, sum(amount) amount from charges group by all order by 4 desc"}
    text: |-
      Table result_10: 9 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      kind|reason|n|amount
      storage||28|36945.06
      acceptance||36|8559.5
      deductions|Предоставление услуг по подписке «Джем»|1|6990
      fines|Занижение фактических габаритов упаковки товара|4|4054.47
      loyalty||114|3629.27
      correction|Корректировка вознаграждения|2|2735.34
      fines|Подмена товара или неверное вложение|1|1759.37
      fines|Отсутствие обязательной маркировки товара|1|1152.37
      deductions|Удержание за самовыкупы|1|762
  subj:
    call: sql {"query":"select p.subject, sum(units) units, round(sum(sales)) sales, round(sum(profit)) profit from books.profit f join books.products p using(sku) where day between $$2026-12-01$$ and $$2026-12-31$$ group by 1 order by 4 desc"}
    text: |-
      Table result_11: 19 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: ads 2026-01-04 to 2027-01-04; listings; money, storage 2026-01-04 to 2027-01-03. Other days are not in this result.
      subject|units|sales|profit
      Пледы|399|643063|185830
      Полотенца|524|462649|137175
      Зонты|275|363690|119778
      Рюкзаки|100|256432|88766
      Сковороды|138|242911|88172
      Весы кухонные|254|214949|73397
      Увлажнители|74|169461|63676
      Контейнеры|350|212875|60369
      Стеллажи|25|135875|57618
      Пижамы|102|182381|54078
      Чайники заварочные|190|201604|52840
      Светильники|84|114359|41560
      Термокружки|93|111465|32086
      Бутылки для воды|242|163914|19209
      Худи|76|206961|15500
      Органайзеры|46|29480|10212
      Коврики для йоги|15|23625|6834
      Подушки|11|16720|4844
      Футболки|92|103384|-2772
  bal:
    call: wb_api {"method":"GET","path":"/api/v1/account/balance"}
    text: |-
      Table seller_balance: 1 row, all below.
      Fields. currency: the currency of the amounts. current: roubles. for_withdraw: roubles, can be withdrawn.
      currency|current|for_withdraw
      RUB|1009731.19|512536.4
  adbal:
    call: wb_api {"method":"GET","path":"/adv/v1/balance"}
    text: |-
      Table ad_account_balance: 1 row, all below.
      Fields. balance: roubles, prepaid account (deposit type 0). net: roubles, credit against future sales (type 1). currency: the currency of the amounts. bonus: roubles, (type 3). sum: roubles, promo bonuses.
      [] marks a list (a;b, or a×2 if equal); in SQL: SELECT x.sum FROM t, unnest(t.cashbacks) u(x)
      Always empty: cashbacks[].{sum, percent, expiration_date}
      balance|net|currency|bonus
      42000|310000|RUB|5000
  goodpromo:
    call: sql {"query":"select title, nmId, price, promo_price, unit_profit, promo_profit, promo_margin, growth_needed, verdict from promotion_profit where promotion=$$Сезон скидок$$ and promo_margin>=15 and growth_needed<=50 order by growth_needed"}
    text: |-
      Table result_12: 19 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: listings, tariffs; orders, reviews, stocks 2026-12-07 to 2027-01-04; prices 2027-01-04; ads, money, storage 2026-12-07 to 2027-01-03. Other days are not in this result.
      Fields. price: roubles now, after the seller's discount. promo_margin: % of promo_price, after ads, storage and taxes. growth_needed: % more units that would restore today's profit.
      title|nmId|price|promo_price|unit_profit|promo_profit|promo_margin|growth_needed|verdict
      Пижама фланелевая, мята|251463389|2275|2184|831.26|767.93|35.2|8|join
      Пижама с шортами, айвори|251423917|1712|1626.4|568.97|509.5|31.3|12|join
      Рюкзак городской, олива|251454417|2497.5|2364.3|822.47|727.63|30.8|13|running_out
      Рюкзак городской, айвори|251579289|2648|2515.6|780.03|686.1|27.3|14|join
      Пижама фланелевая, индиго|251621132|1576|1497.2|292.37|237.59|15.9|23|thin
      Рюкзак для ноутбука, мята|251638883|2544|2289.6|892.8|712.13|31.1|25|running_out
      Пижама с шортами, хаки|251525513|1720|1548|568.97|449.44|29|27|running_out
      Термокружка 450 мл, хаки|251426200|1332|1198.8|447.2|348.04|29|28|join
      Зонт автомат, хаки|251722523|1362|1225.8|446.6|349.99|28.6|28|defects
      Сковорода блинная, олива|251699525|1742|1554.4|611.26|471.6|30.3|30|better_one
      Полотенце пляжное, мокко|251701456|924|831.6|292.21|224.81|27|30|running_out
      Худи на молнии, хаки|251737383|2842.5|2577.2|754.77|570.45|22.1|32|join
      Полотенце махровое 70х140, индиго|251598662|870|788.8|245.16|185.93|23.6|32|join
      Органайзер для белья, бордо|251526243|650|585|190.9|143.44|24.5|33|join
      Зонт автомат, айвори|251438699|1116|1004.4|300.36|221.21|22|36|join
      Плед с кистями, пудра|251405438|1284|1155.6|355.22|261.48|22.6|36|in_another
      Термокружка для авто, индиго|251492251|1245|1062.4|517.52|381.52|35.9|36|running_out
      Увлажнитель с лампой, терракота|251560924|1981|1698|739.67|520.09|30.6|42|running_out
      Рюкзак роллтоп, пудра|251505871|2965|2490.6|1037.93|701.15|28.2|48|running_out
---
answers:
- results: [profit]
  question: Сколько я заработал за последние четыре недели?
  answer: Чистая прибыль с 7 декабря по 3 января — **{855 918,61 ₽}**, маржа {28%}. Продано {2 348 шт.} на {3 058 344,50 ₽}. Налог и ваши собственные расходы уже вычтены.
- results: [profit]
  question: куда уходят деньги? выручка 3 ляма а на руках мало
  answer: |-
    Больше всего забирают сам товар и комиссия. Из {3,06 млн ₽} выручки за 7 декабря — 3 января:

    - себестоимость — {913 тыс. ₽} ({29,9%});
    - комиссия — {635 тыс. ₽} ({20,8%});
    - логистика — {225 тыс. ₽} ({7,4%});
    - налог — {160 тыс. ₽} ({5,2%});
    - ваши расходы — {108 тыс. ₽} ({3,5%});
    - реклама — {69 тыс. ₽} ({2,2%}).

    После них и более мелких статей остаётся около {856 тыс. ₽}. Это начисленная прибыль: часть денег площадки ещё не перечислили.
- results: [profit]
  question: Какой налог набежал за эти 4 недели?
  answer: Около **{159 735 ₽}** за 7 декабря — 3 января, по УСН «доходы» со ставкой {6%}. Это оценка. Баллы маркетплейса на {88 295 ₽} в доход не включены — уточните у бухгалтера, так ли вы их учитываете.
- results: [profit]
  question: Сколько в среднем чистыми выходит в день?
  answer: 'Примерно {30 569 ₽} в день: {855 918,61 ₽} за 28 дней, с 7 декабря по 3 января.'
- results: [profit]
  question: Средний чек и прибыль с одной штуки какие?
  answer: Одна проданная штука приносит в среднем **{1 303 ₽}** выручки и **{365 ₽}** чистой прибыли. Это по {2 348 шт.} за 7 декабря — 3 января, за вычетом возвратов. Чек на целый заказ может быть выше, если берут несколько вещей.
- results: [profit]
  question: Сходятся ли отчёты маркетплейсов с твоим расчётом?
  answer: |-
    Да, во всех отчётах за 7 декабря — 3 января, где площадка указала итог, расхождение — {0 ₽}. Всего к выплате {2 046 380,86 ₽}.

    Часть начислений с 28 декабря ещё не оплачена и итога площадки не имеет: их можно будет сверить после перевода.
- results: [profit]
  question: What's my net profit for the last four weeks?
  answer: '**{855,918.61 ₽}** from 7 December to 3 January, a {28%} margin. You sold {2,348 units} for {3,058,344.50 ₽}. That is after an estimated {159,735.15 ₽} of tax and {108,387.10 ₽} of your own expenses.'
- results: [profit]
  question: Сколько процентов от выручки съедают комиссия, эквайринг и логистика вместе?
  answer: '**{29,4%}**, или {898 698,14 ₽} за 7 декабря — 3 января. Комиссия — {634 732,79 ₽}, логистика — {225 348,25 ₽}, эквайринг — {38 617,10 ₽}.'
- results: [profit, top]
  question: Есть товары в минусе?
  answer: |-
    Да, {3 товара} потеряли вместе **{11 620,05 ₽}** за 7 декабря — 3 января:

    | Товар | Продано, шт. | Результат, ₽ |
    |---|---|---|
    | Бутылка для воды 750 мл, мята (BTL-101-мята) | {52} | {−4 796,42:₽} |
    | Чайник с прессом, терракота (TEA-102-терракота) | {0} | {−3 619,94:₽} |
    | Сковорода 26 см, индиго (PAN-101-индиго) | {51} | {−3 203,69:₽} |

    У бутылки и сковороды цена не покрывает затрат. Чайник не продаётся, а расходы по нему идут.
- results: [top]
  question: Топ-5 по прибыли
  answer: |-
    За 7 декабря — 3 января:

    1. Коврик для йоги 6 мм, хаки (MAT-101-хаки) — {129 770 ₽}
    2. Плед с кистями, пудра (PLD-103-пудра) — {93 514 ₽}
    3. Контейнер для обеда, олива (BOX-102-олива) — {90 634 ₽}
    4. Стеллаж на 5 полок, индиго (RCK-101-индиго) — {76 890 ₽}
    5. Пижама с брюками, пудра (PJM-101-пудра) — {70 188 ₽}

    Вместе — {460 996 ₽} до общих расходов магазина.
- results: [top]
  question: у чего самая высокая маржа
  answer: У «Увлажнителя воздуха 3 л, бордо» (HUM-101-бордо) — **{51,8%}**. Следом «Весы кухонные до 5 кг, пудра» (SCL-101-пудра) с {47,5%} и «Сковорода блинная, бордо» (PAN-102-бордо) с {46,8%}. Период — 7 декабря — 3 января.
- results: [top, profit]
  question: Насколько я завишу от коврика для йоги?
  answer: Заметно, но не критично. «Коврик для йоги 6 мм, хаки» (MAT-101-хаки) дал {381 560,50 ₽} выручки из {3 058 344,50 ₽} — это {12,5%}. Его прибыль, {129 770,48 ₽}, равна примерно {15%} чистой прибыли магазина за 7 декабря — 3 января. По обоим показателям он первый.
- results: [top]
  question: Сколько принесли все зонты вместе?
  answer: |-
    Зонты принесли **{55 880,38 ₽}** прибыли с 7 декабря по 3 января: продано {123 шт.} на {152 091 ₽}.

    - Зонт антиветер, графит (UMB-103-графит) — {21 909,15 ₽}
    - Зонт компактный, мята (UMB-102-мята) — {17 042,30 ₽}
    - Зонт автомат, айвори (UMB-101-айвори) — {16 928,93 ₽}
- results: [top]
  question: 'Что выгоднее: стеллаж или контейнер для обеда?'
  answer: |-
    В сумме больше дал контейнер, а со штуки намного выгоднее стеллаж.

    | 7 декабря — 3 января | Стеллаж на 5 полок (RCK-101-индиго) | Контейнер для обеда (BOX-102-олива) |
    |---|---|---|
    | Продано | {29 шт.} | {451 шт.} |
    | Прибыль | {76 890 ₽} | {90 634 ₽} |
    | На штуку | {2 651 ₽} | {201 ₽} |
    | Маржа | {46,4%} | {27,4%} |
- results: [top]
  question: Which three products made me the most money?
  answer: |-
    From 7 December to 3 January:

    1. Коврик для йоги 6 мм, хаки (MAT-101-хаки): {129,770 ₽} on {212 units}
    2. Плед с кистями, пудра (PLD-103-пудра): {93,514 ₽} on {166 units}
    3. Контейнер для обеда, олива (BOX-102-олива): {90,634 ₽} on {451 units}

    Together that is about {314 thousand ₽} of profit before shop-wide costs.
- results: [top]
  question: как пижама продаётся?
  answer: 'Хорошо: «Пижама с брюками, пудра» (PJM-101-пудра) за последние четыре недели принесла {70,2 тыс. ₽} прибыли при марже {36,3%}. Продано {107 шт.} на {193,5 тыс. ₽}, с каждой остаётся около {656 ₽}. На рекламу ушло {7 302,20 ₽}.'
- results: [mp]
  question: Сравни площадки по прибыли
  answer: |-
    Больше всего денег даёт Wildberries, а лучшая маржа — на Яндекс Маркете.

    | Площадка | Выручка, ₽ | Прибыль, ₽ | Маржа |
    |---|---|---|---|
    | Wildberries | {1 717 610:₽} | {502 710:₽} | {29,3%} |
    | Ozon | {1 006 380:₽} | {334 557:₽} | {33,2%} |
    | Яндекс Маркет | {334 355:₽} | {127 040:₽} | {38%} |

    Это за 7 декабря — 3 января. После ваших общих расходов ({108 387 ₽}) остаётся {855 919 ₽}.
- results: [mp]
  question: Какая доля озона в выручке?
  answer: 'Около трети — {32,9%}: {1 006 380 ₽} из {3 058 344,50 ₽} за 7 декабря — 3 января.'
- results: [mp]
  question: Где комиссия выше всего по факту?
  answer: 'На Ozon: **{24,2%}** от выручки ({243 547,60 ₽}). На Wildberries — {20,2%} ({347 080,69 ₽}), на Яндекс Маркете — {13,2%} ({44 104,50 ₽}). Считал за 7 декабря — 3 января, от вашей цены до скидки площадки.'
- results: [mp]
  question: Во сколько обходится логистика на одну проданную штуку на каждой площадке?
  answer: |-
    Дороже всего на Wildberries. За 7 декабря — 3 января:

    - Wildberries — около {110 ₽} ({146 513 ₽} на {1 332 шт.});
    - Ozon — около {82 ₽} ({59 840 ₽} на {728 шт.});
    - Яндекс Маркет — около {66 ₽} ({18 995 ₽} на {288 шт.}).

    Сюда входит и обратная доставка.
- results: [mp]
  question: Думаю закрыть Яндекс Маркет, возни много, а продаж мало. Стоит?
  answer: |-
    Я бы не закрывал. За четыре недели он принёс **{127 039,51 ₽}** прибыли при самой высокой марже — {38%} против {29,27%} на Wildberries.

    Выручки там всего {10,9%} от общей, зато прибыли до ваших собственных расходов — {13,2%}. Закрытие стоило бы примерно {4,5 тыс. ₽} в день, если эти покупатели не перейдут на другие площадки.
- results: [mp]
  question: Процент выкупа какой?
  answer: 'По магазину — **{87,88%}** за 7 декабря — 3 января. Площадки почти не различаются: Wildberries {88,05%}, Ozon {87,94%}, Яндекс Маркет {86,94%}.'
- results: [mp]
  question: много ли возвратов
  answer: За четыре недели вернули {94 шт.} на {122 034 ₽} — около {3,8%} от проданных штук до вычета возвратов. На Wildberries {49 шт.}, на Ozon {33 шт.}, на Яндекс Маркете {12 шт.} Отказы при получении сюда не входят.
- results: [mp]
  question: Is Ozon more profitable than Wildberries for me?
  answer: Per rouble of sales, yes; in total, no. Ozon's margin is {33.24%} against {29.27%} on Wildberries, and a unit earns about {460 ₽} against {377 ₽}. But Wildberries sells more, so it made {502,709.53 ₽} to Ozon's {334,556.67 ₽}, which is {168,152.86 ₽} more (7 December to 3 January, before your own expenses).
- results: [mp]
  question: СПП на вб сколько вышло и это мои деньги или нет?
  answer: Скидка Wildberries за 7 декабря — 3 января составила {335 651,58 ₽}, или {19,5%} от продаж по вашей цене. Это не ваш расход. По вашей цене продано на {1 717 609,50 ₽}, а покупатели заплатили {1 381 957,92 ₽}.
- results: [weeks]
  question: Покажи прибыль по неделям
  answer: |-
    Три недели прибыль держалась ровно, а в новогоднюю просела.

    | Неделя | Продано, шт. | Выручка, ₽ | Прибыль, ₽ |
    |---|---|---|---|
    | 7–13 декабря | {631} | {818 009:₽} | {233 072:₽} |
    | 14–20 декабря | {610} | {795 125:₽} | {229 306:₽} |
    | 21–27 декабря | {648} | {835 423:₽} | {232 036:₽} |
    | 28 декабря — 3 января | {459} | {609 789:₽} | {161 504:₽} |
- results: [weeks]
  question: Сколько я заработал с 7 по 20 декабря?
  answer: '**{462 377,82 ₽}** чистыми: {233 071,52 ₽} за первую неделю и {229 306,30 ₽} за вторую. Продано {1 241 шт.} на {1,61 млн ₽}.'
- results: [weeks]
  question: Хранение растёт или мне кажется?
  answer: 'Растёт каждую неделю: {4 608 ₽} → {4 795 ₽} → {6 448 ₽} → {7 869 ₽}. Последняя неделя дороже недели 7–13 декабря на **{71%}**. Всего за четыре недели — {23 720,40 ₽}. Стоит посмотреть, какие товары залежались.'
- results: [weeks]
  question: маржа падает?
  answer: 'Да, понемногу. На неделе 14–20 декабря было {28,84%}, затем {27,77%}, на прошлой — {26,49%}: минус {2,35 п. п.} за две недели. На прошлой неделе выручка снизилась, а ваши постоянные расходы (около {27,1 тыс. ₽} в неделю) и реклама остались примерно прежними.'
- results: [weeks]
  question: Какая неделя была лучшей?
  answer: По прибыли — 7–13 декабря, {233 071,52 ₽}. По выручке — 21–27 декабря, {835 422,50 ₽}, но прибыли она дала на {1 035,19 ₽} меньше. Сравнивал четыре последние недели.
- results: [pchange]
  question: Почему на прошлой неделе упала прибыль?
  answer: |-
    Потому что меньше продали. Прибыль снизилась с {232 036,33 ₽} до **{161 504,45 ₽}** — на {70 531,88 ₽}, или {30,4%}.

    Падение объёма отняло {97 361,15 ₽}, возвраты — ещё {3 818,76 ₽}. Часть потери перекрыли меньшие налоги ({+12 048,14 ₽}) и прочие удержания ({+9 719,64 ₽}).

    Сильнее всего просели «Контейнер для обеда, олива» (BOX-102-олива, {−24 777,08 ₽}) и «Коврик для йоги 6 мм, хаки» (MAT-101-хаки, {−14 358,59 ₽}).
- results: [pchange]
  question: какие товары потянули прибыль вниз за неделю
  answer: |-
    Главные потери к неделе 21–27 декабря:

    - Контейнер для обеда, олива (BOX-102-олива): {−24,8 тыс. ₽}
    - Коврик для йоги 6 мм, хаки (MAT-101-хаки): {−14,4 тыс. ₽}
    - Стеллаж на 5 полок, индиго (RCK-101-индиго): {−11,8 тыс. ₽}
    - Пижама с брюками, пудра (PJM-101-пудра): {−10,3 тыс. ₽}
    - Рюкзак городской, олива (BPK-101-олива): {−9,2 тыс. ₽}

    Вместе это {70 506 ₽} — практически всё падение магазина ({70 532 ₽}). У остальных плюсы и минусы погасили друг друга.
- results: [pchange]
  question: Это из-за рекламы прибыль просела?
  answer: 'Не из-за расходов на неё: они выросли всего на {236,94 ₽} при падении прибыли на {70 531,88 ₽}. Главная причина — объём продаж, {−97 361,15 ₽}. Повлияла ли реклама на сам объём, из этого расчёта не видно.'
- results: [pchange]
  question: Why was last week so weak?
  answer: You sold less. Net profit fell about {30%}, from {232,036 ₽} to {161,504 ₽}. Lower volume cost {97,361 ₽}; lower taxes gave back {12,048 ₽} and smaller other charges {9,720 ₽}. Контейнер для обеда, олива (BOX-102-олива) alone accounts for {24,777 ₽} of the fall.
- results: [change]
  question: Почему упали заказы?
  answer: |-
    За 21 декабря — 3 января заказов на **{17,5%}** меньше, чем двумя неделями раньше: {1 526 662 ₽} против {1 850 782 ₽}. Главных причин три:

    1. **Остановлена реклама** «Коврика для йоги 6 мм, хаки» (213823548): {−85 475 ₽}. Переходы из рекламы упали с {1 511} до {228}.
    2. **Жалобы на ворс** у «Пледа с кистями, пудра» (213816584): {−81 000 ₽}.
    3. **Закончился** «Контейнер для обеда, олива» (213813371): {−71 400 ₽}, его не было {10 дней} из 14.

    На них приходится {73%} падения. Начните с поставки контейнера и возврата рекламы коврика.
- results: [change]
  question: на сколько штук меньше заказали за две недели
  answer: 'На {216 шт.}: {1 181} против {1 397} за предыдущие две недели, то есть минус {15,5%}. В деньгах — минус {324 120 ₽}.'
- results: [change]
  question: Может, снизить цены, чтобы вернуть продажи?
  answer: |-
    Я бы не снижал: изменение цен на падение не повлияло, его вклад — {+428 ₽}. Потерянные {324 120 ₽} заказов сложились из другого:

    - конверсия — {−109 869 ₽};
    - реклама — {−87 283 ₽};
    - отсутствие товара — {−71 400 ₽};
    - бесплатный трафик — {−55 996 ₽}.

    Скидка не вернёт контейнер на склад и не исправит ворс у пледа.
- results: [change, reviews]
  question: Что случилось с пледом с кистями?
  answer: |-
    Покупатели жалуются на брак: «Лезет ворс». У «Пледа с кистями, пудра» (213816584) плохих отзывов стало {18} за две недели вместо {2}, а заказывают теперь {1,1%} посетителей вместо {2,5%}. Заказы упали на **{81 000 ₽}**.

    Средняя оценка карточки — {3,26} по {50 отзывам}, без ответа остаются {14}. Проверьте партию и ответьте покупателям.
- results: [change]
  question: Сколько я теряю в день из-за того, что контейнера нет на ВБ?
  answer: 'Примерно **{7 140 ₽} заказов в день**: «Контейнер для обеда, олива» (213813371) отсутствовал {10 дней} из последних 14, и заказы снизились на {71 400 ₽}. Это сумма заказов, а не прибыль. Сейчас остаток — {0 шт.}'
- results: [change, ads]
  question: Включать обратно рекламу на коврик?
  answer: 'Да, я бы включил. Кампания на «Коврик для йоги 6 мм, хаки» (213823548) окупалась: перед паузой потратила {1 276 ₽} и принесла заказов на {15 385,50 ₽}, ДРР {8,3%}, прибыль после рекламы {3 313 ₽}. Последние клики были 22 декабря, и заказы коврика за две недели упали на {85 475 ₽}.'
- results: [ads]
  question: Реклама окупается?
  answer: |-
    В целом да. С 21 декабря по 3 января потрачено {29 916,66 ₽}, получено заказов на {214 865 ₽}, ДРР {13,9%}. Прибыль с них после рекламы — **{38 874 ₽}**.

    В минусе {2 кампании}: «Единая: Рюкзак для ноутбука, лаванда» ({−5 405 ₽}) и «Остальной каталог» ({−248 ₽}).
- results: [ads]
  question: какая кампания сливает бюджет
  answer: '«Единая: Рюкзак для ноутбука, лаванда» (23269905). За две недели она съела {12 058 ₽} — {40%} всех рекламных денег — и дала заказов лишь на {18 135 ₽}. ДРР {66,5%} при допустимых {36,7%}, убыток {5 405 ₽}. Советую снизить ставку.'
- results: [ads]
  question: 'Дай таблицу по активным кампаниям: расход, ДРР, прибыль'
  answer: |-
    Лучше всех работает «Буст продаж», хуже всех — кампания рюкзака. Данные за 21 декабря — 3 января:

    | Кампания | Расход, ₽ | ДРР | Прибыль, ₽ |
    |---|---|---|---|
    | Буст продаж | {4 048:₽} | {6,2%} | {19 260:₽} |
    | Лидеры продаж | {4 933:₽} | {8,9%} | {12 221:₽} |
    | Поиск: Контейнер для круп | {2 276:₽} | {9,7%} | {5 283:₽} |
    | Поиск: Пижама с брюками | {3 028:₽} | {14,2%} | {2 691:₽} |
    | Оплата за заказ | {1 200:₽} | {10%} | {1 759:₽} |
    | Остальной каталог | {1 098:₽} | {30%} | {−248:₽} |
    | Единая: Рюкзак для ноутбука | {12 058:₽} | {66,5%} | {−5 405:₽} |
- results: [ads]
  question: Почём клик у рюкзака и у остальных поисковых?
  answer: 'У рюкзака клик стоит около **{69 ₽}** ({12 058 ₽} за {175 кликов}). Остальные намного дешевле: пижама — {8,18 ₽}, коврик — {5,60 ₽}, контейнер для круп — {3,20 ₽}.'
- results: [ads]
  question: Какой будет ДРР без рюкзака?
  answer: Около **{9,1%}** вместо {13,9%}. Без этой кампании расход за две недели составил бы {17 858,66 ₽}, заказы с рекламы — {196 730 ₽}, а прибыль с них — {44 279 ₽}.
- results: [ads]
  question: How much do I get back per rouble of ads?
  answer: 'About **{7.2 ₽}** in orders for each rouble: {29,916.66 ₽} of spend brought {214,865 ₽} between 21 December and 3 January. Profit on those orders, after the ads, was {38,874 ₽}.'
- results: [phrases]
  question: Какие минус-фразы добавить?
  answer: |-
    Эти {3 фразы} потратили **{2 761 ₽}** за две недели и не дали ни одного заказа:

    - «рюкзак бу даром» — {1 925 ₽}, {20 кликов};
    - «пижама бу даром» — {476 ₽}, {51 клик};
    - «контейнер бу даром» — {360 ₽}, {107 кликов}.

    Понаблюдайте и за «рюкзак лаванда»: {1 679 ₽} без заказов, но кликов пока всего {14}.
- results: [phrases]
  question: Какой запрос работает лучше всех?
  answer: 'По числу заказов — «контейнер»: {20 заказов} за {892 ₽}, примерно по {45 ₽} за заказ, ДРР {6,2%}. Самый низкий ДРР у «контейнер терракота» — {4,8%} при {9 заказах}.'
- results: [phrases]
  question: сколько стоит заказ по слову рюкзак
  answer: '{2 306 ₽}: на запрос «рюкзак» ушло {4 612 ₽}, а заказов было {2} на {96 кликов}. ДРР — {76,3%}.'
- results: [supply]
  question: Что срочно отгрузить?
  answer: |-
    В первую очередь «Контейнер для обеда, олива» (BOX-102-олива): на Wildberries он уже закончился.

    | Товар | Площадка | Остаток | Отправить |
    |---|---|---|---|
    | Контейнер для обеда, олива | Wildberries | {0} | {274} |
    | Контейнер для обеда, олива | Ozon | {12} | {156} |
    | Контейнер для обеда, олива | Яндекс Маркет | {12} | {87} |
    | Зонт антиветер, графит (213793533) | Wildberries | {4} | {38} |
    | Контейнер для круп, терракота (BOX-101-терракота) | Ozon | {23} | {101} |

    Весь план — {1 138 шт.}, с запасом на 30 дней после прихода.
- results: [supply]
  question: Сколько всего контейнеров для обеда надо развезти по трём площадкам?
  answer: '**{517 шт.}**: {274} на Wildberries, {156} на Ozon и {87} на Яндекс Маркет. Это {45%} всей поставки. Вместе там заказывают около {19,8 шт.} в день, а осталось {24 шт.}'
- results: [supply]
  question: How many units do I need to ship?
  answer: '**{1,138 units}** across {36 products}, to last 30 days after a delivery that takes a week. {1 size} is already out and {13} will run out before it arrives. Start with Контейнер для обеда, олива (213813371) on Wildberries: none left, {10.4} ordered a day, send {274}.'
- results: [supply, unit]
  question: Почему бутылки нет в плане поставки?
  answer: '«Бутылка для воды 750 мл, мята» (213837892) продаётся в убыток, поэтому отложена. На Wildberries при цене {552,50 ₽} каждая приносит {−70,81 ₽}. Чтобы выйти в ноль, нужна цена от {646 ₽}. Сначала поднимите её, потом пополняйте: сейчас там {39 шт.}'
- results: [cash]
  question: На счету 500 тысяч. Кассовый разрыв будет?
  answer: |-
    Нет, до 28 февраля разрыва не видно. После сегодняшней ожидаемой выплаты Wildberries остаток будет около {820 тыс. ₽}, а к концу февраля — около **{4,5 млн ₽}**.

    Это оценка по последним четырём неделям. Закупок товара и налоговых платежей в календаре нет, так что свободных денег будет меньше.
- results: [cash]
  question: Сколько мне должны маркетплейсы?
  answer: |-
    Всего **{1 338 801,67 ₽}**:

    - Wildberries — {1 119 499,18 ₽}, ближайшая выплата ожидается сегодня;
    - Ozon — {141 708,81 ₽}, 6 января;
    - Яндекс Маркет — {77 593,68 ₽}, ближайшая — 5 января.

    Даты оценочные.
- results: [cash]
  question: когда вб заплатит и сколько
  answer: 'Сегодня ожидается {321 926,65 ₽} за 7–13 декабря. Дальше по понедельникам: 11 января — {295 996,14 ₽}, 18 января — {292 808,79 ₽}, 25 января — {208 767,60 ₽}. Суммы взяты из отчётов, а дни выплат — оценка.'
- results: [cash]
  question: Сколько денег придёт до 10 января включительно?
  answer: 'Около **{597 тыс. ₽}**: {321 927 ₽} от Wildberries, {141 709 ₽} от Ozon и примерно {133 293 ₽} от Яндекс Маркета. С учётом денег на счёте и рекламы остаток на 10 января составит около {1,1 млн ₽}. Даты и суммы Маркета — оценка.'
- results: [cash]
  question: Хватит на аренду 1 февраля?
  answer: Да, с большим запасом. Аренда склада — {120 000 ₽}, после неё по прогнозу останется около {2,74 млн ₽}. Новые закупки в этот прогноз не заложены.
- results: [cash]
  question: When is the next Ozon payout?
  answer: 'It is expected on 6 January: {141,708.81 ₽} for 28 December to 3 January. After that I estimate about {166,700 ₽} each Wednesday.'
- results: [factory]
  question: Что заказывать у фабрики и на какую сумму?
  answer: |-
    Нужно **{3 906 шт.}** по {24 товарам} на **{1 177 430 ₽}**. Если заказать сегодня, партия придёт 3 февраля. Крупнейшие позиции:

    - Контейнер для обеда, олива (BOX-102-олива) — {1 346 шт.}, {321 694 ₽};
    - Контейнер для круп, терракота (BOX-101-терракота) — {552 шт.}, {121 440 ₽};
    - Коврик для йоги 6 мм, хаки (MAT-101-хаки) — {137 шт.}, {69 870 ₽}.

    Поставщики не заданы, поэтому цены взяты по себестоимости, а срок поставки принят за 30 дней.
- results: [factory, cash]
  question: У меня 500к. Потяну весь заказ поставщику сегодня?
  answer: |-
    Сегодня целиком — нет. Заказ стоит {1 177 430 ₽}, и даже с ожидаемой выплатой Wildberries нужно иметь {857 017,60 ₽}. Не хватает **{357 017,60 ₽}**.

    Можно оплатить срочное сейчас, а остальное 11 января: без этого заказа остаток к тому дню дорастёт примерно до {1,39 млн ₽}, чего хватает на всю сумму.
- results: [factory]
  question: А если заказать только контейнеры?
  answer: Выйдет **{443 134 ₽}** за {1 898 шт.}, то есть {38%} полного заказа. «Контейнер для обеда, олива» (BOX-102-олива) — {1 346 шт.} по {239 ₽}, «Контейнер для круп, терракота» (BOX-101-терракота) — {552 шт.} по {220 ₽}. На остальные позиции останется {734 296 ₽}.
- results: [factory]
  question: что не надо дозаказывать
  answer: |-
    Из заказа исключены {3 товара}:

    - Бутылка для воды 750 мл, мята (BTL-101-мята), {118 шт.} — продаётся в убыток;
    - Сковорода 26 см, индиго (PAN-101-индиго), {71 шт.} — тоже в убыток;
    - Плед с кистями, пудра (PLD-103-пудра), {17 шт.} — жалобы на брак.
- results: [factory]
  question: Сколько заработаю на партии кухонных весов?
  answer: 'Около **{119 тыс. ₽}**, если продать всю партию на нынешних условиях. «Весы кухонные до 5 кг, пудра» (SCL-101-пудра): {268 шт.} по {445,19 ₽} прибыли. Закупка стоит {54 404 ₽} и в этой прибыли уже учтена. Заказывать нужно сегодня: осталось {19 шт.}'
- results: [charges]
  question: Сколько с меня удержали сверх комиссии и логистики?
  answer: '**{55 535,54 ₽}** за 7 декабря — 3 января, не считая рекламы: хранение {23 720,40 ₽}, прочие удержания {19 117,93 ₽}, штрафы {8 209,21 ₽} и приёмка {4 488 ₽}. Из штрафов стоит проверить и оспорить {3 861,80 ₽}.'
- results: [charges]
  question: Что можно оспорить?
  answer: |-
    {3 штрафа} за габариты «Светильника настольного, бордо» (213735973) на **{3 861,80 ₽}**:

    - 12 декабря — {359,29 ₽};
    - 18 декабря — {2 328,73 ₽};
    - 24 декабря — {1 173,78 ₽}.

    В карточке указано 24×13×10 см, а Wildberries намерил 27×15×20 см. Измерьте коробку. Если правы вы, пишите в поддержку с фото; если склад — исправьте карточку, иначе штрафы повторятся.
- results: [fines]
  question: За что штрафы?
  answer: |-
    Штрафов за 7 декабря — 3 января набралось на **{8 209,21 ₽}**:

    | Причина | Случаев | Сумма, ₽ |
    |---|---|---|
    | Занижение габаритов | {3} | {3 861,80:₽} |
    | Подмена или неверное вложение | {2} | {3 260,60:₽} |
    | Нет обязательной маркировки | {1} | {1 086,81:₽} |
- results: [fines]
  question: сколько плачу за подписки
  answer: 'За последние четыре недели — {11 980 ₽}: «Джем» {6 990 ₽} и Premium Plus {4 990 ₽}.'
- results: [charges, fines]
  question: Что за «прочие удержания» на 19 тысяч?
  answer: |-
    В основном подписки. Вот из чего сложились {19 117,93 ₽}:

    - «Джем» — {6 990 ₽};
    - Premium Plus — {4 990 ₽};
    - корректировка вознаграждения — {3 451,56 ₽};
    - программа лояльности — {1 873,97 ₽};
    - удержание за самовыкупы — {722 ₽};
    - обработка грузомест — {640,40 ₽};
    - услуги по акту — {450 ₽}.

    На подписки приходится {63%} суммы.
- results: [charges]
  question: Any fines I should dispute?
  answer: 'Yes: {3 fines} totalling **{3,861.80 ₽}**, or {47%} of the {8,209.21 ₽} you were fined in the last four weeks. All concern the box of Светильник настольный, бордо (213735973), which Wildberries measured at more than twice the declared volume. Measure it yourself before writing to support.'
- results: [dead]
  question: Что лежит мёртвым грузом?
  answer: |-
    «Чайник с прессом, терракота» (TEA-102-терракота): за 60 дней ни одного заказа. Его {395 шт.} — {239} на Wildberries, {108} на Ozon и {48} на Яндекс Маркете. В нём заморожено **{136 275 ₽}** по себестоимости, хранение стоит {3 600 ₽} в месяц.

    Очень медленно идёт и «Стеллаж на 5 полок, индиго» (RCK-101-индиго) на Ozon и Маркете, но хранение за него не начисляют.
- results: [dead]
  question: Если чайники пролежат ещё полгода, сколько отдам за хранение?
  answer: Около **{21 600 ₽}** при нынешних {3 600 ₽} в месяц. Это {16%} себестоимости всего остатка «Чайника с прессом, терракота» (TEA-102-терракота). Дороже всего Wildberries — {2 927 ₽} в месяц, с него и стоит начать распродажу или вывоз.
- results: [dead, shelf]
  question: У меня правда 132 стеллажа зависло?
  answer: |-
    Возможно, их всего {66 шт.} Отчёт сложил остатки «Стеллажа на 5 полок, индиго» (RCK-101-индиго) на Ozon и Яндекс Маркете, но в обоих кабинетах указан ваш «Склад Москва» и одно и то же количество. На Wildberries тоже стоит {66 шт.} на вашем складе.

    Если это один запас, в нём заморожено {90 618 ₽}, а не {181 236 ₽}. Сверьте с фактическим наличием.
- results: [dead]
  question: почём мне обошёлся один чайник с прессом и почём он стоит на вб
  answer: Себестоимость «Чайника с прессом, терракота» (213734079) — {345 ₽} за штуку, цена на Wildberries — {952 ₽}. Там лежит {239 шт.} без единого заказа за 60 дней.
- results: [abc]
  question: Сделай ABC-анализ
  answer: |-
    Основную выручку дают {40 карточек} группы A. Выкупы с 5 ноября по 3 января:

    | Группа | Карточек | Выручка, ₽ | Доля выручки | Доля запаса |
    |---|---|---|---|---|
    | A | {40} | {5 300 804:₽} | {80,6%} | {70,1%} |
    | B | {24} | {953 493:₽} | {14,5%} | {18,1%} |
    | C | {27} | {318 700:₽} | {4,8%} | {4,9%} |
    | Без выкупов | {3} | {0:₽} | {0%} | {6,9%} |

    В группе A {13 карточек} уже без остатка или закончатся за две недели — пополните их первыми.
- results: [abc]
  question: Может, убрать всю группу C?
  answer: 'Целиком я бы не убирал. Эти {27 карточек} дали {318 700 ₽} за 60 дней, в среднем по {11,8 тыс. ₽}, и запаса занимают соразмерно: {4,9%} при {4,8%} выручки. Важнее {3 карточки} вовсе без выкупов — в них {6,9%} запаса.'
- results: [digest]
  question: Как вчера?
  answer: 'Лучше, чем неделю назад: 3 января было **{95 заказов} на {126 126 ₽}** против {86} на {112 406 ₽}, в деньгах плюс {12%}. Прибыль по дневному отчёту — {30 243,78 ₽}, на рекламу ушло {2 166 ₽}. Суммы ещё могут уточниться.'
- results: [digest]
  question: Что мне сегодня сделать в первую очередь?
  answer: |-
    1. Собрать {18 заказов} Wildberries, которые ждут упаковки.
    2. Отправить поставку: заканчиваются {13 позиций}. «Контейнер для обеда, олива» (213813371) уже в нуле при спросе {10,4 шт.} в день.
    3. Проверить {1 кампанию} с перерасходом.
    4. Разобрать отзывы: без ответа {126}, новых с одной звездой — {3}.
- results: [digest]
  question: на сколько хватит кухонных весов на вб
  answer: 'Примерно на {5 дней}: «Весов кухонных до 5 кг, пудра» (213708235) осталось {16 шт.}, заказывают по {3 шт.} в день.'
- results: [digest]
  question: Quick summary of yesterday please
  answer: '3 January: **{95 orders} for {126,126 ₽}**, up {13,720 ₽} on the same day a week earlier. Ads cost {2,166 ₽}, {1.7%} of orders, and the day''s report shows {30,243.78 ₽} of profit. Waiting for you: {18 orders} to pack, {126 reviews} to answer and {13 products} running out.'
- results: [reviews]
  question: Что у нас с отзывами?
  answer: |-
    С 29 октября пришло {565 отзывов}, средняя оценка — {4,1}. Плохих, от одной до трёх звёзд, — {133} ({23,5%}). Ответа ждут **{126}**.

    Больше всего негатива у «Пледа с кистями, пудра» (213816584): {23} из {50}, то есть {46%}. С него и начните.
- results: [reviews]
  question: Какая часть отзывов без ответа?
  answer: '{22%} — {126} из {565}. Больше всего таких у «Пледа с кистями, пудра» (213816584): {14}.'
- results: [reviews]
  question: Сравни отзывы на два контейнера на ВБ
  answer: '«Контейнер для обеда, олива» (213813371) оценивают лучше: {4,32} по {53 отзывам}, плохих {8} ({15%}). У «Контейнера для круп, терракота» (213777383) — {4,09} по {35 отзывам}, плохих {9} ({26%}).'
- results: [margins, unit]
  question: Где выгоднее продавать коврик?
  answer: |-
    На Яндекс Маркете: «Коврик для йоги 6 мм, хаки» (MAT-101-хаки) приносит там на {337,55 ₽} больше со штуки, чем на Wildberries.

    | Площадка | Цена, ₽ | Прибыль со штуки, ₽ | Маржа |
    |---|---|---|---|
    | Яндекс Маркет | {1 780:₽} | {837:₽} | {47%} |
    | Ozon | {1 980:₽} | {765:₽} | {38,6%} |
    | Wildberries | {1 709,50:₽} | {499:₽} | {29,2%} |

    Маркет впереди и в целом: там штука выгоднее всего у {18 товаров}.
- results: [unit]
  question: До какой цены поднять бутылку, чтобы не было убытка?
  answer: |-
    Для «Бутылки для воды 750 мл, мята» (BTL-101-мята) цена после вашей скидки должна быть не ниже:

    - Wildberries — **{646 ₽}** (сейчас {552,50 ₽}, плюс {17%});
    - Яндекс Маркет — **{719 ₽}** (сейчас {560 ₽}, плюс {28%});
    - Ozon — **{789 ₽}** (сейчас {600 ₽}, плюс {31,5%}).

    Это только выход в ноль. Для заработка ставьте выше, например 850–900 ₽, и следите за спросом.
- results: [unit]
  question: Распиши юнит-экономику сковороды 26 см на вб
  answer: |-
    На каждой «Сковороде 26 см, индиго» (PAN-101-индиго) вы теряете **{215,17 ₽}**.

    - Цена: {2 024 ₽}
    - Себестоимость: {1 547 ₽}
    - Комиссия и эквайринг: {419,11 ₽}
    - Логистика: {143,22 ₽}
    - Хранение: {24,62 ₽}
    - Налог: около {105 ₽}

    Одна себестоимость занимает {76%} цены. В ноль выйдете при {2 313 ₽}, то есть нужно прибавить {289 ₽}.
- results: [unit]
  question: Почему рюкзак для ноутбука на озоне даёт настолько больше, чем на вб?
  answer: Из-за рекламы. На Wildberries она стоит {794,67 ₽} на каждый проданный «Рюкзак для ноутбука, лаванда» (BPK-102-лаванда), а на Ozon её нет. В итоге остаётся {388,04 ₽} против {1 228,67 ₽}. Из разницы в {840,63 ₽} реклама объясняет около {95%}.
- results: [unit]
  question: How low can I price the shelving unit on Ozon?
  answer: Стеллаж на 5 полок, индиго (RCK-101-индиго) breaks even on Ozon at **{2,194 ₽}**, before shop-wide costs. It now sells for {5,990 ₽} and earns {2,747.24 ₽} a unit, a {45.86%} margin, so there is {3,796 ₽} of room. I would try 10–15% off first.
- results: [promo, promos]
  question: Заходить в «Сезон скидок»?
  answer: |-
    Да, но выборочно: акция 7–17 января подходит для {5} из {21 товара}.

    | Товар | Цена в акции, ₽ | Прибыль со штуки, ₽ | Нужный рост продаж |
    |---|---|---|---|
    | Увлажнитель воздуха 3 л (213700916) | {2 519:₽} | {1 186:₽} | {8%} |
    | Пижама с брюками (213734372) | {1 694:₽} | {467:₽} | {12%} |
    | Светильник настольный (213735973) | {1 718:₽} | {353:₽} | {15%} |
    | Светильник на прищепке (213742972) | {1 246:₽} | {353:₽} | {29%} |
    | Сковорода блинная (213804200) | {1 512:₽} | {557:₽} | {39%} |

    Такой рост нужен, чтобы сохранить нынешнюю прибыль; случится ли он, я не прогнозирую.
- results: [promos]
  question: какие товары в акциях уйдут в минус
  answer: 'В «Сезоне скидок» — «Бутылка для воды 750 мл, мята» (213837892), {−258,36 ₽} со штуки, и «Органайзер для белья, бордо» (213757146), {−26,79 ₽}. В «Хитах недели» — «Светильник настольный, бордо» (213735973): при цене {1 002,40 ₽} выйдет {−176,93 ₽} вместо нынешних {405,94 ₽} прибыли.'
- results: [promos]
  question: Сколько потеряю на стеллаже, если поставлю в Хиты недели?
  answer: '{433,19 ₽} с каждой штуки. Цена «Стеллажа на 5 полок, индиго» (213774040) снизится на {10%}, с {5 634 ₽} до {5 070,60 ₽}, а прибыль — с {2 602,44 ₽} до {2 169,25 ₽}. Маржа останется высокой, {42,8%}, и скидка окупится при росте продаж на {20%}.'
- results: [audit]
  question: Проверь карточки, всё ли в порядке
  answer: |-
    Из {92 карточек} внимания требуют {2}:

    - «Зонт автомат, айвори» (213750634) — нет фото. Заказов за месяц на {65 968,50 ₽}, остаток {88 шт.}
    - «Рюкзак городской, олива» (213691958) — нет описания. Заказов на {47 515 ₽}, остаток {13 шт.}

    Фото, описания и характеристики проверены только на Wildberries, на остальных площадках — лишь блокировки.
- results: [days]
  question: Сколько заказов было с 1 по 3 января?
  answer: '**{232 шт.} на {313 203,50 ₽}**: 1 января — {73}, 2-го — {64}, 3-го — {95}. В среднем около {104 тыс. ₽} в день.'
- results: [days]
  question: лучший и худший день за две недели
  answer: 'По сумме заказов лучший — 22 декабря: {136 912,50 ₽}, {105 шт.} Худший — 29 декабря: {82 039 ₽}, {65 шт.} Разница — {54 873,50 ₽}.'
- results: [regions]
  question: Откуда больше всего заказывают на ВБ?
  answer: 'Из Центрального округа: {39,6%} суммы декабрьских заказов, {663 шт.} на {854 788,50 ₽}. Дальше Приволжский ({16,1%}), Северо-Западный ({14,3%}) и Южный ({14,1%}). Урал и Сибирь вместе дают {10,4%}, Беларусь — {5,5%}.'
- results: [months]
  question: Декабрь лучше ноября получился?
  answer: |-
    Да, немного. Чистая прибыль в декабре — **{957 247 ₽}** против {925 560 ₽} в ноябре, плюс {3,4%}.

    Весь рост дал Ozon: {+43 618 ₽}. Wildberries почти не изменился ({−2 954 ₽}), Яндекс Маркет потерял {8 977 ₽}. Учтите, что декабрь на день длиннее: в пересчёте на день прибыль почти та же.
- results: [months]
  question: What was December revenue across all marketplaces?
  answer: '**{3,433,516.50 ₽}** on {2,646 units}, net of returns: Wildberries {1,985,366.50 ₽}, Ozon {1,109,280 ₽} and Yandex Market {338,870 ₽}. That is {3.1%} more than in November.'
- results: [months]
  question: Сколько ушло на рекламу в декабре?
  answer: '{78 541,98 ₽} — около {2,3%} выручки. На Wildberries {51 299 ₽}, на Ozon {17 828,28 ₽}, на Яндекс Маркете {9 414,70 ₽}. В ноябре было больше: {83 069,53 ₽}.'
- results: [months]
  question: озон растёт?
  answer: Да. Выручка на Ozon выросла с {1,01 млн ₽} в ноябре до {1,11 млн ₽} в декабре, на {9,4%}. Прибыль прибавила {13,5%} и достигла {367,6 тыс. ₽}.
- results: [regions]
  question: В Беларусь вообще что-то продаётся?
  answer: 'Да: в декабре на Wildberries оттуда заказали {88 шт.} на {118 524,50 ₽}, это {5,5%} суммы заказов. По деньгам чуть больше, чем весь Уральский округ ({113 946,50 ₽}).'
results:
  profit:
    call: recipe {"recipe":"profit"}
    text: |-
      Recipe profit ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-07 to 2027-01-03: 855,918.61 ₽**, margin 28%, ads 2.2% of sales. 2,348 units sold for 3,058,344.50 ₽; the payout is 2,046,380.86 ₽.
      Own expenses: 108,387.10 ₽. Profit before them: 964,305.71 ₽.
      3 products lose money, −11,620.05 ₽ in all. The worst is Бутылка для воды 750 мл, мята (213837892): −4,796.42 ₽.
      Estimated taxes from 2026-12-07 to 2027-01-03 (simplified tax on income, 6%): tax 159,735.15 ₽.
      The marketplace's points of 88,295 ₽ are not counted as income. The tax settings can change that.
      Some of what was earned from 2026-12-28 is not paid yet; it is reconciled once the transfer comes.
      The owner also has: From sales to profit, ₽.
      The owner sees «The shop's profit», so do not copy it out:
      Table profit_items: 14 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 1 min ago.
      Left out here, there for sql: item
      title|roubles|share
      Реализация|3058344.5|100
      Комиссия|-634732.79|20.8
      Эквайринг|-38617.1|1.3
      Логистика|-225348.25|7.4
      Хранение|-23720.4|0.8
      Приёмка|-4488|0.1
      Штрафы|-8209.21|0.3
      Прочие удержания|-19117.93|0.6
      Реклама|-68606.54|2.2
      Компенсации|1819.58|0.1
      Себестоимость|-913283|29.9
      Налог|-159735.15|5.2
      Свои расходы|-108387.1|3.5
      Чистая прибыль|855918.61|28
      The owner sees «Profit by product, ₽», so do not copy it out:
      Table profit_products: 32 rows; columns nmId, sku, title, units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, profit, margin, flag, for_pay, tax_base
      Fields. sku: null in the last row, which is no product but the shop-wide costs. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      Rows are not listed here: use sql on it.
      The owner sees «Reconciliation with payouts», so do not copy it out:
      Table profit_3: 22 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      Fields. currency: RUB; never add different ones. remainder: stated_total less our_total.
      Same in every row: currency = RUB
      Left out here, there for sql: reportId
      report|first_day|last_day|wb_total|payout|remainder
      2026-12-07|2026-12-07|2026-12-13|168340.25|168340.25|0
      307399571|2026-12-07|2026-12-13|307847.86|307847.86|0
      307399572|2026-12-07|2026-12-13|14078.79|14078.79|0
      41007 16.12.2026|2026-12-07|2026-12-13|59592.69|59592.69|0
      2026-12-14|2026-12-14|2026-12-20|163153.55|163153.55|0
      307399641|2026-12-14|2026-12-20|283816.52|283816.52|0
      307399642|2026-12-14|2026-12-20|12179.62|12179.62|0
      41008 23.12.2026|2026-12-14|2026-12-20|78905.72|78905.72|0
      2026-12-21|2026-12-21|2026-12-27|193750.26|193750.26|0
      307399711|2026-12-21|2026-12-27|272231.96|272231.96|0
      307399712|2026-12-21|2026-12-27|20576.83|20576.83|0
      41009 30.12.2026|2026-12-21|2026-12-27|64505.89|64505.89|0
      2026-12-28|2026-12-28|2027-01-03|141708.81|141708.81|0
      307399781|2026-12-28|2027-01-03|187795.76|187795.76|0
      307399782|2026-12-28|2027-01-03|20971.84|20971.84|0
      due 28.12.2026|2026-12-28|2026-12-28||1520.66|
      due 29.12.2026|2026-12-29|2026-12-29||7560.33|
      due 30.12.2026|2026-12-30|2026-12-30||2222.64|
      due 31.12.2026|2026-12-31|2026-12-31||5600.99|
      due 01.01.2027|2027-01-01|2027-01-01||10477.76|
      due 02.01.2027|2027-01-02|2027-01-02||12250.09|
      due 03.01.2027|2027-01-03|2027-01-03||17292.04|
      Table profit_shop: 1 row; columns units, sales, commission, acquiring, compensation, logistics, storage, other, ads, cost, own_expenses, vat, tax, contributions, profit, payout, uncosted, tax_base, loan_repaid, advanced, review_points, early_fee
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. commission: nominal, on the seller's price. acquiring: taking payments. compensation: for lost or damaged goods. logistics: delivery to and from buyers. storage: a product's is from the storage report. other: acceptance, fines and other charges. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. own_expenses: rent, wages and the like, as the owner entered them. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. loan_repaid: a loan's principal, taken from the payout but not a cost.
      Other tables for sql (rows):
      profit_total (1): units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, acceptance, fines, other, …
      profit_rows (32): key, title, listing, units, sales, returns, marketplace_discount, buyers_paid, commission, acquiring, logistics, storage, …
      profit_reports (22): report, first_day, last_day, currency, stated_total, our_total, remainder, payout_day, payout_estimated, paid
      report_checks (22): reportId, report, first_day, last_day, currency, wb_total, payout, remainder
  mp:
    call: recipe {"recipe":"pnl","params":{"by":"marketplace"}}
    text: |-
      Recipe pnl ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-07 to 2027-01-03: 855,918.61 ₽**, margin 28%, ads 2.2% of sales. 2,348 units sold for 3,058,344.50 ₽; the payout is 2,046,380.86 ₽.
      Own expenses: 108,387.10 ₽. Profit before them: 964,305.71 ₽.
      3 products lose money, −11,620.05 ₽ in all. The worst is Бутылка для воды 750 мл, мята (213837892): −4,796.42 ₽.
      Estimated taxes from 2026-12-07 to 2027-01-03 (simplified tax on income, 6%): tax 159,735.15 ₽.
      The marketplace's points of 88,295 ₽ are not counted as income. The tax settings can change that.
      Some of what was earned from 2026-12-28 is not paid yet; it is reconciled once the transfer comes.
      Empty figures of orders and stock are unknown: the books lack orders, stocks or costs for these days. The profit does not depend on them.
      The owner also has: Profit and loss 07.12.2026–03.01.2027.
      The owner sees «Total», so do not copy it out:
      Table pnl_total: 32 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Fields. value: costs are positive; null is unknown.
      Left out here, there for sql: figure
      title|value
      Чистая прибыль|855918.61
      К выплате|2046380.86
      Маржа, %|27.99
      Реализация|3058344.5
      Комиссия|634732.79
      Эквайринг|38617.1
      Логистика|225348.25
      Хранение|23720.4
      Приёмка|4488
      Штрафы|8209.21
      Прочие удержания|19117.93
      Реклама|68606.54
      Компенсации|1819.58
      Себестоимость|913283
      НДС|0
      Налог|159735.15
      Взносы ИП|0
      Свои расходы|108387.1
      Продано, шт.|2348
      Возвраты|122034
      Скидка маркетплейса|397911.58
      Продажи|2660432.92
      Прибыль до своих расходов|964305.71
      Возвращено, шт.|94
      ROI, %|93.72
      ДРР, %|2.24
      Заказы|3377431.5
      ДРР по заказам, %|2.03
      % выкупа|87.88
      Оборачиваемость, дн.|
      Капитализация|
      GMROI, %|
      The owner sees «Profit and loss, ₽», so do not copy it out:
      Table pnl_rows: 4 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. returns: at the seller's price; already out of sales. marketplace_discount: sales less what buyers paid; not the seller's cost. buyers_paid: what buyers paid, less returns. commission: nominal, on the seller's price. acquiring: taking payments. logistics: delivery to and from buyers. storage: a product's is from the storage report. acceptance: paid acceptance of supplies. fines: the marketplace's fines. other: loyalty, corrections, services, loan interest, early-payout fees, spent advances. ads: from the sales and from a prepaid account; a product's is from campaign statistics. compensation: for lost or damaged goods. cost: of the units sold, less returned; null if unknown. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit_before_expenses: net profit plus own expenses. own_expenses: rent, wages and the like, as the owner entered them. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. returned: after a sale. margin: profit, % of sales. roi: profit, % of cost. drr: ads, % of sales. order_sum: at the seller's price. drr_orders: ads, % of orders. buyout: units kept, % of kept, refused and returned, among these days' closed orders. turnover: closing stock over units a day in stock. capital: at the end: in warehouses and on the way to and from buyers. gmroi: profit, % of mean daily stock at cost.
      Same in every row: vat, contributions = 0
      marketplace|units|sales|returns|marketplace_discount|buyers_paid|commission|acquiring|logistics|storage|acceptance|fines|other|ads|compensation|cost|tax|profit_before_expenses|own_expenses|profit|payout|returned|margin|roi|drr|order_sum|drr_orders|buyout|turnover|capital|gmroi
      Wildberries|1332|1717609.5|66737.5|335651.58|1381957.92|347080.69|20729.36|146513.18|21765.93|4488|8209.21|13037.53|44163|1819.58|527706|83026.65|502709.53|0|502709.53|1119499.18|49|29.27|95.26|2.57|1863501.5|2.37|88.05|40.1|970624|66.34
      Ozon|728|1006380|42680|62260|944120|243547.6|13392.08|59840.25|1383.76|0|0|5630.4|15633.04|0|275749|56647.2|334556.67|0|334556.67|666952.87|33|33.24|121.33|1.55|1113500|1.4|87.94|||
      Яндекс Маркет|288|334355|12616.5|0|334355|44104.5|4495.66|18994.82|570.71|0|0|450|8810.5|0|109828|20061.3|127039.51|0|127039.51|259928.81|12|38|115.67|2.64|400430|2.2|86.94|||
      Общее по магазину|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|108387.1|-108387.1|0|0|||||||||
  weeks:
    call: recipe {"recipe":"pnl"}
    text: |-
      Recipe pnl ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier pnl_rows is now pnl_rows_run1.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-07 to 2027-01-03: 855,918.61 ₽**, margin 28%, ads 2.2% of sales. 2,348 units sold for 3,058,344.50 ₽; the payout is 2,046,380.86 ₽.
      Own expenses: 108,387.10 ₽. Profit before them: 964,305.71 ₽.
      3 products lose money, −11,620.05 ₽ in all. The worst is Бутылка для воды 750 мл, мята (213837892): −4,796.42 ₽.
      Estimated taxes from 2026-12-07 to 2027-01-03 (simplified tax on income, 6%): tax 159,735.15 ₽.
      The marketplace's points of 88,295 ₽ are not counted as income. The tax settings can change that.
      Some of what was earned from 2026-12-28 is not paid yet; it is reconciled once the transfer comes.
      Empty figures of orders and stock are unknown: the books lack orders, stocks or costs for these days. The profit does not depend on them.
      The owner also has: Profit and loss 07.12.2026–03.01.2027.
      The owner sees «Total», so do not copy it out:
      Table pnl_total: 32 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Fields. value: costs are positive; null is unknown.
      Left out here, there for sql: figure
      title|value
      Чистая прибыль|855918.61
      К выплате|2046380.86
      Маржа, %|27.99
      Реализация|3058344.5
      Комиссия|634732.79
      Эквайринг|38617.1
      Логистика|225348.25
      Хранение|23720.4
      Приёмка|4488
      Штрафы|8209.21
      Прочие удержания|19117.93
      Реклама|68606.54
      Компенсации|1819.58
      Себестоимость|913283
      НДС|0
      Налог|159735.15
      Взносы ИП|0
      Свои расходы|108387.1
      Продано, шт.|2348
      Возвраты|122034
      Скидка маркетплейса|397911.58
      Продажи|2660432.92
      Прибыль до своих расходов|964305.71
      Возвращено, шт.|94
      ROI, %|93.72
      ДРР, %|2.24
      Заказы|3377431.5
      ДРР по заказам, %|2.03
      % выкупа|87.88
      Оборачиваемость, дн.|
      Капитализация|
      GMROI, %|
      The owner sees «Profit and loss, ₽», so do not copy it out:
      Table pnl_rows: 4 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Fields. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. returns: at the seller's price; already out of sales. marketplace_discount: sales less what buyers paid; not the seller's cost. buyers_paid: what buyers paid, less returns. commission: nominal, on the seller's price. acquiring: taking payments. logistics: delivery to and from buyers. storage: a product's is from the storage report. acceptance: paid acceptance of supplies. fines: the marketplace's fines. other: loyalty, corrections, services, loan interest, early-payout fees, spent advances. ads: from the sales and from a prepaid account; a product's is from campaign statistics. compensation: for lost or damaged goods. cost: of the units sold, less returned; null if unknown. vat: due, after deductions; an estimate. tax: the rise in the year's tax; an estimate, null if not set. contributions: a sole trader's: the fixed sum by days, and 1% of income. profit_before_expenses: net profit plus own expenses. own_expenses: rent, wages and the like, as the owner entered them. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown. payout: what the marketplace owes for these days. returned: after a sale. margin: profit, % of sales. roi: profit, % of cost. drr: ads, % of sales. order_sum: at the seller's price. drr_orders: ads, % of orders. buyout: units kept, % of kept, refused and returned, among these days' closed orders.
      Same in every row: vat, contributions = 0
      Always empty: turnover, capital, gmroi
      week|units|sales|returns|marketplace_discount|buyers_paid|commission|acquiring|logistics|storage|acceptance|fines|other|ads|compensation|cost|tax|profit_before_expenses|own_expenses|profit|payout|returned|margin|roi|drr|order_sum|drr_orders|buyout
      2026-12-07|631|818009|25758|109837.52|708171.48|168182.49|10365.53|61766.55|4608.21|0|2741.46|6742.38|18281.79|0|242662|42490.29|260168.3|27096.78|233071.52|549859.59|21|28.49|96.05|2.23|918738|1.99|88.86
      2026-12-14|610|795124.5|22239|102152.18|692972.32|160893.94|10107.13|57949.15|4795.2|2703|2328.73|1204.35|18577.59|0|238584|41578.34|256403.07|27096.77|229306.3|538055.41|17|28.84|96.11|2.34|932035.5|1.99|86.85
      2026-12-21|648|835422.5|38174.5|110128.13|725294.37|177977.91|10446.88|61725.96|6447.84|1785|3139.02|10445.42|15755.11|1819.58|246759|43626.84|259133.1|27096.77|232036.33|551064.94|33|27.77|94.03|1.89|825848|1.91|89.86
      2026-12-28|459|609788.5|35862.5|75793.75|533994.75|127678.45|7697.56|43906.59|7869.15|0|0|725.78|15992.05|0|185278|32039.68|188601.24|27096.78|161504.46|407400.92|23|26.49|87.17|2.62|700810|2.28|84.16
  change:
    call: recipe {"recipe":"sales_change"}
    text: |-
      Recipe sales_change ran.
      Its conclusions, which the owner has NOT seen:
      **Orders fell by 17.5%:** 1,526,662 ₽ in 2026-12-21 to 2027-01-03 against 1,850,782 ₽ in the 14 days before. The change is −324,120 ₽; in units, 1,397 → 1,181.
      **Out of stock: −71,400 ₽.** Контейнер для обеда, олива (BOX-102-олива, 213813371) was out for 10 days of 14. Units in stock now: 0.
      **Ads stopped: −85,475 ₽.** The campaign “Поиск: Коврик для йоги 6 мм, хаки” for Коврик для йоги 6 мм, хаки (MAT-101-хаки, 213823548) is paused; its last clicks were on 2026-12-22. Visits from ads: 1,511 → 228.
      **Reviews about a defect: −81,000 ₽.** Bad reviews of Плед с кистями, пудра (PLD-103-пудра, 213816584) went from 2 to 18; they say: “Лезет ворс”. 1.1% of visitors now order, down from 2.5%.
      The other products (86) together account for −86,245 ₽. Each sum above is a product's whole change, named for its main cause.
      The same change by cause, for all products together:
      - Conversion: −109,869 ₽
      - Ads: −87,283 ₽
      - Stock-outs: −71,400 ₽
      - Unpaid traffic: −55,996 ₽
      - Price: +428 ₽
      The owner also has: What the change is made of, ₽; Orders by day, ₽.
      The owner sees «The change in orders by product, ₽», so do not copy it out:
      Table sales_change: 89 rows; columns connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, ad_visits1, days_out0, days_out1, price0, price1, rate0, rate1, change, price, stock, conversion, ads, traffic, bad0, bad1, defects, quote, advertId, campaign, state, last_shown, sku, main_part, cause
      Fields. sum0: orders in the earlier period. sum1: orders in the later period. change: roubles, sum1 - sum0; the parts stock, ads, traffic, conversion and price add up to it. sku: the seller's own product code, the same in every cabinet.
      Rows are not listed here: use sql on it.
      Table stock_days: 96 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      funnel (0): product, statistic, connection
      sales_periods (89): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1
      product_titles (96): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      stock_days_before (96): connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, …
      ad_days (353): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      sales_parts (89), sales_causes (3): connection, listing, title, nmId, sum0, sum1, orders0, orders1, visits0, visits1, in_stock, ad_visits0, …
      sales_factors (5): part, roubles
  pchange:
    call: recipe {"recipe":"profit_change"}
    text: |-
      Recipe profit_change ran.
      Its conclusions, which the owner has NOT seen:
      **Net profit from 2026-12-28 to 2027-01-03: 161,504.45 ₽, −70,531.88 ₽** on 232,036.33 ₽ from 2026-12-21 to 2026-12-27.
      It is made of: volume −97,361.15 ₽; taxes and contributions +12,048.14 ₽; other charges +9,719.64 ₽; returns −3,818.76 ₽; commission and acquiring +3,759.95 ₽; price +3,377.54 ₽; fines +3,139.02 ₽; compensation −1,819.58 ₽; acceptance +1,785 ₽; storage −1,421.31 ₽; logistics +757.57 ₽; marketplace discount (through taxes) −460.99 ₽; ads −236.94 ₽; own expenses −0.01 ₽.
      The largest changes:
      - Контейнер для обеда, олива (BOX-102-олива): −24,777.08 ₽
      - Коврик для йоги 6 мм, хаки (MAT-101-хаки): −14,358.59 ₽
      - Стеллаж на 5 полок, индиго (RCK-101-индиго): −11,800.48 ₽
      - Пижама с брюками, пудра (PJM-101-пудра): −10,333.71 ₽
      - Рюкзак городской, олива (BPK-101-олива): −9,236.02 ₽
      Estimated taxes from 2026-12-28 to 2027-01-03 (simplified tax on income, 6%): tax 32,039.69 ₽.
      The owner also has: Why the profit changed.
      The owner sees «Why the profit changed», so do not copy it out:
      Table profit_causes: 15 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-21 to 2027-01-03; listings. Other days are not in this result.
      The data was read 2 min ago.
      Fields. roubles: plus raised the profit.
      Left out here, there for sql: cause
      title|roubles
      Объём продаж|-97361.15
      Возвраты|-3818.76
      Цена|3377.54
      Скидка маркетплейса (через налоги)|-460.99
      Комиссия и эквайринг|3759.95
      Логистика|757.57
      Себестоимость|0
      Реклама|-236.94
      Хранение|-1421.31
      Приёмка|1785
      Штрафы|3139.02
      Прочие удержания|9719.64
      Компенсации|-1819.58
      Свои расходы|-0.01
      Налоги и взносы|12048.14
      The owner sees «By product, ₽», so do not copy it out:
      Table profit_changes: 32 rows; columns sku, title, before, after, change, volume, returns, price, marketplace_discount, commission, logistics, cost, ads, storage, acceptance, fines, other, compensation, own_expenses, taxes
      Rows are not listed here: use sql on it.
  ads:
    call: recipe {"recipe":"ads"}
    text: |-
      Recipe ads ran.
      Its conclusions, which the owner has NOT seen:
      **Ads cost 29,916.66 ₽ from 2026-12-21 to 2027-01-03** and brought orders of 214,865 ₽: spend is 13.9% of revenue. Profit on those orders, after the ads: 38,874 ₽.
      Active campaigns that lose money as a whole: Единая: Рюкзак для ноутбука, лаванда (23269905), Остальной каталог (13880002).
      Products inside campaigns whose ads cost too much (the worst five at most):
      - Рюкзак для ноутбука, лаванда (213713011): 12,058 ₽ spent, 66.5% of this product's revenue against a limit of 36.7%; its campaign Единая: Рюкзак для ноутбука, лаванда (23269905) as a whole: 66.5%
      It is worth lowering 1 bid.
      It is worth adding 3 minus-phrases: those searches took 2,761 ₽ with no order. Existing minus-phrases stay.
      These lose money even without ads, so the bid is not the cause: Бутылка для воды 750 мл, мята (BTL-101-мята). Their ads took 398.11 ₽. Raise the price or stop the ads.
      These ads are better stopped:
      - it is running out and will sell without them: Контейнер для круп, терракота (BOX-101-терракота), Контейнер для обеда, олива (BOX-102-олива), Термокружка с ситом серия 25, олива (TMK-901-олива)
      This is only a report. For a pack of these changes, ask for one or run the recipe with `propose`.
      The owner also has: The largest campaigns: spend and profit before ads, ₽.
      The owner sees «Ads by campaign», so do not copy it out:
      Table ad_campaigns: 8 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: campaigns, listings; ads 2026-12-07 to 2027-01-03. Other days are not in this result.
      connection|campaign_id|campaign|status|spend|revenue|clicks|drr|profit|campaign_named|advertId
      ff8421eb0e7d480b9b619496cbbfeacd|23269905|Единая: Рюкзак для ноутбука, лаванда|active|12058|18135|175|66.5|-5405|Единая: Рюкзак для ноутбука, лаванда (23269905)|23269905
      9bb70ff901f64bd792a8baab955c8587|13880002|Остальной каталог|active|1097.56|3660|136|30|-248|Остальной каталог (13880002)|13880002
      9bb70ff901f64bd792a8baab955c8587|13880003|Оплата за заказ|active|1200|12000|0|10|1759|Оплата за заказ (13880003)|13880003
      ff8421eb0e7d480b9b619496cbbfeacd|25576886|Поиск: Пижама с брюками, пудра|active|3028|21276|370|14.2|2691|Поиск: Пижама с брюками, пудра (25576886)|25576886
      ff8421eb0e7d480b9b619496cbbfeacd|28844961|Поиск: Коврик для йоги 6 мм, хаки|paused|1276|15385.5|228|8.3|3313|Поиск: Коврик для йоги 6 мм, хаки (28844961)|28844961
      ff8421eb0e7d480b9b619496cbbfeacd|28571194|Поиск: Контейнер для круп, терракота|active|2276|23562|712|9.7|5283|Поиск: Контейнер для круп, терракота (28571194)|28571194
      9bb70ff901f64bd792a8baab955c8587|13880001|Лидеры продаж|active|4933.1|55510|363|8.9|12221|Лидеры продаж (13880001)|13880001
      c07fb18fa8144488a35e4029ce3d57da|boost|Буст продаж|active|4048|65336.5|0|6.2|19260|Буст продаж (boost)|
      The owner sees «Ads by product», so do not copy it out:
      Table ad_products: 15 rows; columns connection, campaign_id, campaign, status, listing, title, clicks, orders, spend, revenue, drr, earned_share, drr_limit, profit, verdict, cannot_pay, named, campaign_named, advertId, nmId
      Fields. revenue: roubles of orders from the ads, bought or not. drr: % spend / revenue; null with no orders. drr_limit: %: the lower of break-even and max_drr. profit: roubles from these orders after the ads.
      Rows are not listed here: use sql on it.
      The owner sees «Search clusters of active campaigns», so do not copy it out:
      Table ad_clusters: 15 rows; columns connection, advertId, campaign, nmId, title, phrase, clicks, orders, spend, drr, profit, excluded, to_exclude
      Rows are not listed here: use sql on it.
      Table unit_economics: 92 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table ad_bids: 1 row; columns connection, advertId, nmId, named, placement, bid, lowest, waits, new_bid
      Fields. bid, lowest, new_bid: kopecks.
      Other tables for sql (rows):
      ad_sums (15): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId
      campaigns (6): bid_type, currency, id, nm_settings, settings, restrictions, status, timestamps, connection
      ad_running (3): connection, advertId, nmId, bid_type, payment_type, placements, bids_kopecks
      ad_items (1): connection, items
      minus_phrases (3): advert_id, nm_id, norm_queries, connection
      cluster_stats (3): advert_id, nm_id, stats, connection
      ad_phrases (15): connection, advertId, nmId, phrase, clicks, orders, spend, excluded
      ad_facts (15): connection, campaign_id, listing, clicks, orders, spend, revenue, advertId, nmId, title, status, has_defects, …
      ad_verdicts (15): connection, campaign_id, listing, verdict, cannot_pay, earned_share, limit_share, junk
      lowest_bids (1): bids, nm_id, connection, advertId, payment_type
  supply:
    call: recipe {"recipe":"supply_plan"}
    text: |-
      Recipe supply_plan ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run2.
      Its conclusions, which the owner has NOT seen:
      **Send 1,138 units** of 36 products to last 30 days after a supply that arrives in 7 days. Sizes already out: 1; running out before it arrives: 13.
      The most urgent:
      - Контейнер для обеда, олива (213813371, Wildberries): 0 left for 0 days, with 10.4 ordered a day; send 274
      - Контейнер для обеда, олива (BOX-102-олива, Ozon): 12 left for 2 days, with 6 ordered a day; send 156
      - Контейнер для обеда, олива (BOX-102-олива, Яндекс Маркет): 12 left for 4 days, with 3.4 ordered a day; send 87
      - Зонт антиветер, графит (213793533, Wildberries): 4 left for 3 days, with 1.3 ordered a day; send 38
      - Контейнер для круп, терракота (BOX-101-терракота, Ozon): 23 left for 6 days, with 3.8 ordered a day; send 101
      Held back, as sold at a loss: Бутылка для воды 750 мл, мята (213837892).
      Supplies already created are counted on Wildberries only.
      The split by warehouse is an estimate. It follows where orders were shipped from, and days out of stock are known only for all warehouses together. A warehouse that lacked the goods gets less than it could sell.
      The owner also has: The supply by warehouse, units.
      The owner sees «The supply plan», so do not copy it out:
      Table supply_plan: 53 rows; columns cabinet, marketplace, warehouse, connection, listing, barcode, title, size, there, days_left, share, to_send, nmId, chrtId
      Fields. there: units now at this warehouse; null if the marketplace does not say. days_left: stock / used_a_day; null with no orders. share: % of the size's orders that left from this warehouse.
      Rows are not listed here: use sql on it.
      The owner sees «Days of stock left», so do not copy it out:
      Table supply_plan_2: 100 rows; columns connection, listing, barcode, size_id, size, orders, stock, own_stock, title, selling_price, price, status, hold_back, has_defects, product_pace, coming, days_out, bought_share, orders_a_day, nmId, chrtId, used_a_day, days_left, lacking, to_send, bought
      Fields. stock: all units on sale, with own_stock in it. own_stock: the part of stock at the seller's own warehouses. hold_back: defective or sold at a loss, so none is sent. has_defects: 3 or more, and 15% of its reviews. product_pace: books.pace's, for all sizes together. coming: units in supplies already created. used_a_day: orders_a_day * bought_share. days_left: stock / used_a_day; null with no orders.
      Rows are not listed here: use sql on it.
      Table stock_days: 96 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Table stock_sizes: 100 rows; columns connection, listing, barcode, size_id, size, orders, stock, own_stock, title, selling_price, price, status, hold_back, has_defects, product_pace, coming, days_out, bought_share, orders_a_day, nmId, chrtId, used_a_day, days_left, lacking, to_send
      Fields. stock: all units on sale, with own_stock in it. own_stock: the part of stock at the seller's own warehouses. hold_back: defective or sold at a loss, so none is sent. has_defects: 3 or more, and 15% of its reviews. product_pace: books.pace's, for all sizes together. coming: units in supplies already created. orders_a_day: of this size, on its days in stock. used_a_day: orders_a_day * bought_share. days_left: stock / used_a_day; null with no orders.
      Other tables for sql (rows):
      product_titles (96): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      open_supplies (0): phone, supplyID, preorderID, createDate, supplyDate, factDate, updatedDate, statusID, boxTypeID, isBoxOnPallet, connection
      supply_goods (0): barcode, vendorCode, nmID, needKiz, tnved, techSize, color, supplierBoxAmount, quantity, readyForSaleQuantity, acceptedQuantity, unloadingQuantity, …
  cash:
    call: recipe {"recipe":"cash","params":{"cash":500000}}
    text: |-
      Recipe cash ran.
      Its conclusions, which the owner has NOT seen:
      **The cash should last until 2027-02-28.** It is 500,000 ₽ now, lowest on 2027-01-04 at 820,412.40 ₽, and 4,503,928.84 ₽ at the end.
      Ozon owes 141,708.81 ₽ on its reports; the next payout is expected on 2027-01-06.
      Wildberries owes 1,119,499.18 ₽ on its reports; the next payout is expected on 2027-01-04.
      Яндекс Маркет owes 77,593.68 ₽ on its reports; the next payout is expected on 2027-01-05.
      Payout days, payouts for days with no report yet, and taxes are estimates from the last four weeks. Purchases and own expenses are only those that you entered.
      The owner also has: Cash calendar.
      The owner sees «Cash calendar», so do not copy it out:
      Table cash_flows: 39 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money 2026-11-09 to 2027-01-03. Other days are not in this result.
      The data was read 2 min ago.
      Fields. amount: plus comes in.
      Left out here, there for sql: kind
      day|title|amount|balance|first_day|last_day|estimate
      2027-01-04|Выплата: Wildberries|321926.65|821926.65|2026-12-07|2026-12-13|день — оценка
      2027-01-04|Реклама со счёта: Wildberries|-1514.25|820412.4|2027-01-04|2027-01-10|оценка
      2027-01-05|Выплата: Яндекс Маркет|11303.63|831716.03|2026-12-28|2026-12-30|оценка
      2027-01-06|Выплата: Ozon|141708.81|973424.84|2026-12-28|2027-01-03|день — оценка
      2027-01-06|Выплата: Яндекс Маркет|5600.99|979025.83|2026-12-31|2026-12-31|оценка
      2027-01-07|Выплата: Яндекс Маркет|10477.76|989503.59|2027-01-01|2027-01-01|оценка
      2027-01-08|Выплата: Яндекс Маркет|12250.09|1001753.68|2027-01-02|2027-01-02|оценка
      2027-01-09|Выплата: Яндекс Маркет|17292.04|1019045.72|2027-01-03|2027-01-03|оценка
      2027-01-10|Выплата: Яндекс Маркет|55699.03|1074744.75|2027-01-04|2027-01-10|оценка
      2027-01-10|Выплата: Яндекс Маркет|20669.17|1095413.92|2027-01-04|2027-01-04|оценка
      2027-01-11|Выплата: Wildberries|295996.14|1391410.06|2026-12-14|2026-12-20|день — оценка
      2027-01-11|Реклама со счёта: Wildberries|-1514.25|1389895.81|2027-01-11|2027-01-17|оценка
      2027-01-13|Выплата: Ozon|166738.22|1556634.03|2027-01-04|2027-01-10|оценка
      2027-01-17|Выплата: Яндекс Маркет|64982.2|1621616.23|2027-01-11|2027-01-17|оценка
      2027-01-18|Выплата: Wildberries|292808.79|1914425.02|2026-12-21|2026-12-27|день — оценка
      2027-01-18|Реклама со счёта: Wildberries|-1514.25|1912910.77|2027-01-18|2027-01-24|оценка
      2027-01-20|Выплата: Ozon|166738.22|2079648.99|2027-01-11|2027-01-17|оценка
      2027-01-24|Выплата: Яндекс Маркет|64982.2|2144631.19|2027-01-18|2027-01-24|оценка
      2027-01-25|Выплата: Wildberries|208767.6|2353398.79|2026-12-28|2027-01-03|день — оценка
      2027-01-25|Реклама со счёта: Wildberries|-1514.25|2351884.54|2027-01-25|2027-01-31|оценка
      2027-01-27|Выплата: Ozon|166738.22|2518622.76|2027-01-18|2027-01-24|оценка
      2027-01-31|Выплата: Яндекс Маркет|64982.2|2583604.96|2027-01-25|2027-01-31|оценка
      2027-02-01|Выплата: Wildberries|279874.8|2863479.76|2027-01-04|2027-01-10|оценка
      2027-02-01|Реклама со счёта: Wildberries|-1514.25|2861965.51|2027-02-01|2027-02-07|оценка
      2027-02-01|Свой расход: Аренда склада|-120000|2741965.51|||
      2027-02-03|Выплата: Ozon|166738.22|2908703.73|2027-01-25|2027-01-31|оценка
      2027-02-07|Выплата: Яндекс Маркет|64982.2|2973685.93|2027-02-01|2027-02-07|оценка
      2027-02-08|Выплата: Wildberries|279874.8|3253560.73|2027-01-11|2027-01-17|оценка
      2027-02-08|Реклама со счёта: Wildberries|-1514.25|3252046.48|2027-02-08|2027-02-14|оценка
      2027-02-10|Выплата: Ozon|166738.22|3418784.7|2027-02-01|2027-02-07|оценка
      2027-02-14|Выплата: Яндекс Маркет|64982.2|3483766.9|2027-02-08|2027-02-14|оценка
      2027-02-15|Выплата: Wildberries|279874.8|3763641.7|2027-01-18|2027-01-24|оценка
      2027-02-15|Реклама со счёта: Wildberries|-1514.25|3762127.45|2027-02-15|2027-02-21|оценка
      2027-02-17|Выплата: Ozon|166738.22|3928865.67|2027-02-08|2027-02-14|оценка
      2027-02-21|Выплата: Яндекс Маркет|64982.2|3993847.87|2027-02-15|2027-02-21|оценка
      2027-02-22|Выплата: Wildberries|279874.8|4273722.67|2027-01-25|2027-01-31|оценка
      2027-02-22|Реклама со счёта: Wildberries|-1514.25|4272208.42|2027-02-22|2027-02-28|оценка
      2027-02-24|Выплата: Ozon|166738.22|4438946.64|2027-02-15|2027-02-21|оценка
      2027-02-28|Выплата: Яндекс Маркет|64982.2|4503928.84|2027-02-22|2027-02-28|оценка
      The owner sees «What marketplaces owe», so do not copy it out:
      Table cash_owed: 17 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money 2026-11-09 to 2027-01-03. Other days are not in this result.
      The data was read 2 min ago.
      Same in every row: currency = RUB
      marketplace|report|amount|payout_day|first_day|last_day|estimate
      Wildberries|307399571|307847.86|2027-01-04|2026-12-07|2026-12-13|день — оценка
      Wildberries|307399572|14078.79|2027-01-04|2026-12-07|2026-12-13|день — оценка
      Яндекс Маркет|due 28.12.2026|1520.66|2027-01-05|2026-12-28|2026-12-28|оценка
      Яндекс Маркет|due 29.12.2026|7560.33|2027-01-05|2026-12-29|2026-12-29|оценка
      Яндекс Маркет|due 30.12.2026|2222.64|2027-01-05|2026-12-30|2026-12-30|оценка
      Ozon|2026-12-28|141708.81|2027-01-06|2026-12-28|2027-01-03|день — оценка
      Яндекс Маркет|due 31.12.2026|5600.99|2027-01-06|2026-12-31|2026-12-31|оценка
      Яндекс Маркет|due 01.01.2027|10477.76|2027-01-07|2027-01-01|2027-01-01|оценка
      Яндекс Маркет|due 02.01.2027|12250.09|2027-01-08|2027-01-02|2027-01-02|оценка
      Яндекс Маркет|due 03.01.2027|17292.04|2027-01-09|2027-01-03|2027-01-03|оценка
      Яндекс Маркет|due 04.01.2027|20669.17|2027-01-10|2027-01-04|2027-01-04|оценка
      Wildberries|307399641|283816.52|2027-01-11|2026-12-14|2026-12-20|день — оценка
      Wildberries|307399642|12179.62|2027-01-11|2026-12-14|2026-12-20|день — оценка
      Wildberries|307399711|272231.96|2027-01-18|2026-12-21|2026-12-27|день — оценка
      Wildberries|307399712|20576.83|2027-01-18|2026-12-21|2026-12-27|день — оценка
      Wildberries|307399781|187795.76|2027-01-25|2026-12-28|2027-01-03|день — оценка
      Wildberries|307399782|20971.84|2027-01-25|2026-12-28|2027-01-03|день — оценка
  charges:
    call: recipe {"recipe":"charges"}
    text: |-
      Recipe charges ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier product_titles is now product_titles_run3.
      Its conclusions, which the owner has NOT seen:
      **From 2026-12-07 to 2027-01-03, 55,535.54 ₽ was withheld** beyond commission, logistics and ads: fines 8,209.21 ₽, storage 23,720.40 ₽, acceptance 4,488 ₽, other 19,117.93 ₽.
      Worth checking, and disputing with support:
      - the measurement is twice the declared size; measure the box: 3,861.80 ₽ (3 cases)
      WB measured the boxes of 1 product larger than their cards now say: Светильник настольный, бордо (213735973). If it is right, correct the cards, or the fines will recur.
      The owner also has: What was withheld for, ₽.
      The owner sees «Worth disputing», so do not copy it out:
      Table disputes: 3 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      From /api/analytics/v1/measurement-penalties, /api/analytics/v1/deductions, /api/v1/analytics/goods-labeling: from 2026-12-07 to 2027-01-03
      kind|connection|day|nmId|amount|ground|declared|measured|reference|photo|title
      measurement|ff8421eb0e7d480b9b619496cbbfeacd|2026-12-18|213735973|2328.73|implausible|24×13×10|27×15×20|739968973|https://static-basket-01.wbbasket.ru/measurements/739968973.jpg|Светильник настольный, бордо
      measurement|ff8421eb0e7d480b9b619496cbbfeacd|2026-12-24|213735973|1173.78|implausible|24×13×10|27×15×20|739974973|https://static-basket-01.wbbasket.ru/measurements/739974973.jpg|Светильник настольный, бордо
      measurement|ff8421eb0e7d480b9b619496cbbfeacd|2026-12-12|213735973|359.29|implausible|24×13×10|27×15×20|739962973|https://static-basket-01.wbbasket.ru/measurements/739962973.jpg|Светильник настольный, бордо
      The owner sees «Re-measured boxes», so do not copy it out:
      Table remeasured: 1 row, all below.
      From /api/analytics/v1/warehouse-measurements: from 2026-12-07 to 2027-01-04
      From /api/analytics/v1/measurement-penalties: from 2026-12-07 to 2027-01-03
      nmId|title|day|declared|measured|declared_litres|measured_litres|fined
      213735973|Светильник настольный, бордо|2026-12-24|24×13×10|27×15×20|3.12|8.1|3861.8
      The owner sees «All charges», so do not copy it out:
      Table charges: 168 rows; columns day, kind, reason, connection, listing, title, currency, amount, nmId
      Fields. currency: RUB; never add different ones.
      Rows are not listed here: use sql on it.
      Table marking_fines: 1 row; columns amount, date, incomeId, nmID, photoUrls, shkID, sku, connection
      Fields. amount: roubles. incomeId: supply id. sku: barcode. timestamps: Moscow time.
      Table size_fines: 3 rows; columns nmId, subjectName, dimId, prcOver, volume, width, length, height, volumeSup, widthSup, lengthSup, heightSup, photoUrls, dtBonus, isValid, isValidDt, reversalAmount, penaltyAmount, dateStart, dateEnd, connection
      Fields. prcOver: %, difference. volume, volumeSup: litres. width, length, height: cm. dtBonus: fined. isValid: false: the measurement was annulled. reversalAmount: roubles, given back. penaltyAmount: roubles. timestamps: Moscow time.
      Table cards: 30 rows; columns nmID, imtID, nmUUID, subjectID, subjectName, vendorCode, brand, title, description, needKiz, kizMarked, photos, video, wholesale, dimensions, characteristics, sizes, tags, createdAt, updatedAt, gtin, documents, connection
      Fields. imtID: group of merged cards. needKiz: Chestny Znak marking is mandatory. kizMarked: the seller confirms the goods are marked; moderation needs it when needKiz. quantum: units in a pack. length: cm, packed. width, height: cm. weightBrutto: kg, packed, up to 3 decimals. isValid: false: far from the subject's usual size, worth rechecking. characteristics[].id: charcID. value: array of strings or one number, by the characteristic's charcType, JSON text of mixed types. chrtID: size id. techSize: the seller's size; "0" if the product has none. wbSize: Russian size. skus: barcodes. gtin: a GTIN that is already a barcode of another card. type: 1 certificate, 2 declaration, 3 state registration, 4 and 5 medical, 7 pesticide, 8 agrochemical. documents.items[].verdict.status: 1 passed, 2 failed; no verdict while the check runs, up to 3 days. documents.overallVerdict.status: 1 the card passed, 2 it failed. excludeDocuments: true: the seller states that none is needed, and WB erases them. timestamps: Moscow time.
      [] marks a list (a;b, or a×2 if equal); in SQL: SELECT x.big FROM t, unnest(t.photos) u(x)
      Table swap_fines: 2 rows; columns dtBonus, nmId, oldShkId, oldColor, oldSize, oldSku, oldVendorCode, newShkId, newColor, newSize, newSku, newVendorCode, bonusSumm, bonusType, photoUrls, connection
      Fields. dtBonus: deducted. bonusSumm: roubles, deducted. bonusType: reason. timestamps: Moscow time.
      Other tables for sql (rows):
      product_titles (96): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      measurements (3): nmId, subjectName, dimId, volume, width, length, height, photoUrls, dt, connection
  dead:
    call: recipe {"recipe":"dead_stock"}
    text: |-
      Recipe dead_stock ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run4.
      Its conclusions, which the owner has NOT seen:
      Not moving, by the orders of 60 days:
      - **no orders**: 3 products, 395 units. At selling prices 387,008 ₽, at cost, in roubles: 136,275; storage a month 3,600 ₽
      - **sells too slowly**: 2 products, 132 units. At selling prices 774,840 ₽, at cost, in roubles: 181,236; storage a month 0 ₽
      The most money lies here:
      - Стеллаж на 5 полок, индиго (RCK-101-индиго, Ozon): 66 units, sells too slowly
      - Стеллаж на 5 полок, индиго (RCK-101-индиго, Яндекс Маркет): 66 units, sells too slowly
      - Чайник с прессом, терракота (213734079, Wildberries): 239 units, no orders
      - Чайник с прессом, терракота (TEA-102-терракота, Ozon): 108 units, no orders
      - Чайник с прессом, терракота (TEA-102-терракота, Яндекс Маркет): 48 units, no orders
      The owner sees «Dead stock», so do not copy it out:
      Table dead_stock: 5 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: storage 2026-12-28 to 2027-01-03; listings; orders, stocks 2026-11-05 to 2027-01-04; prices 2027-01-04. Other days are not in this result.
      From books.stocks (остатки для Ozon на своих складах), books.stocks (остатки на складах Ozon): 2027-01-04, as of 2027-01-04 13:41; no data for 2026-11-05 to 2027-01-03: unknown, not zero
      From books.stocks (остатки): 2027-01-04, as of 2027-01-04 13:40; no data for 2026-11-05 to 2027-01-03: unknown, not zero
      Fields. stock: units on sale today, in all warehouses. pace: books.pace's, which is of today whatever the period. frozen: roubles at cost. stock_sum: roubles at selling prices. storage: roubles a month at last week's rate; 0 where none was charged, as at the seller's own warehouse.
      connection|listing|title|state|stock|orders|pace|days_left|frozen|stock_sum|storage|nmId
      9bb70ff901f64bd792a8baab955c8587|RCK-101-индиго|Стеллаж на 5 полок, индиго|slow|66|19|0.236|279|90618|395340|0|
      c07fb18fa8144488a35e4029ce3d57da|RCK-101-индиго|Стеллаж на 5 полок, индиго|slow|66|7|0.086|767|90618|379500|0|
      ff8421eb0e7d480b9b619496cbbfeacd|213734079|Чайник с прессом, терракота|dead|239|0|0||82455|227528|2927|213734079
      9bb70ff901f64bd792a8baab955c8587|TEA-102-терракота|Чайник с прессом, терракота|dead|108|0|0||37260|109080|227|
      c07fb18fa8144488a35e4029ce3d57da|TEA-102-терракота|Чайник с прессом, терракота|dead|48|0|0||16560|50400|446|
      Table stock_days: 96 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (96): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
  abc:
    call: recipe {"recipe":"abc"}
    text: |-
      Recipe abc ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier stock_days is now stock_days_run5.
      Its conclusions, which the owner has NOT seen:
      Buy-outs from 2026-11-05 to 2027-01-03:
      - **A**: 40 products, 5,300,804 ₽, which is 80.6% of revenue and 70.1% of stock
      - **B**: 24 products, 953,493 ₽, which is 14.5% of revenue and 18.1% of stock
      - **C**: 27 products, 318,700 ₽, which is 4.8% of revenue and 4.9% of stock
      - **no buy-outs**: 3 products, 0 ₽, which is 0% of revenue and 6.9% of stock
      In class A, out of stock now or within two weeks: Контейнер для обеда, олива (213813371), Контейнер для обеда, олива (BOX-102-олива), Весы кухонные до 5 кг, пудра (213708235), Контейнер для круп, терракота (BOX-101-терракота), Контейнер для обеда, олива (BOX-102-олива), Подушка с эффектом памяти, графит (213709819), Зонт антиветер, графит (213793533), Плед велсофт 150х200, олива (213771916), Весы для кофе, мята (213806236), Термокружка с ситом серия 25, олива (TMK-901-олива) and another 3.
      The owner also has: Revenue and stock by class, %.
      The owner sees «ABC analysis», so do not copy it out:
      Table abc: 94 rows; columns connection, listing, title, bought, bought_sum, stock, stock_sum, days_left, share, above, class, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices.
      Rows are not listed here: use sql on it.
      Table stock_days: 96 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (96): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      abc_classes (4): class, products, revenue, revenue_share, stock_share
  digest:
    call: recipe {"recipe":"morning_digest"}
    text: |-
      Recipe morning_digest ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier ad_days is now ad_days_run6.
      Its conclusions, which the owner has NOT seen:
      **Digest for 2027-01-03**
      Orders: **95 for 126,126 ₽**. On the same day a week ago, 86 for 112,406 ₽.
      Sales: **64 for 84,487 ₽**, with 1 returned. The sums may still be revised.
      Ads: **2,166 ₽** spent, bringing orders of 13,193 ₽. Ad share of all orders: **1.7%**.
      Profit by the day's report: **30,243.78 ₽** on sales of 94,368 ₽.
      Needs attention:
      - Wildberries orders waiting to be packed: 18
      - Unanswered reviews of the last month: 126
      - New one-star reviews: 3
      - Products running out: 13
      - Products whose orders fell sharply: 1
      - Campaigns overspending: 1
      The owner sees «Running out», so do not copy it out:
      Table running_out: 13 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: listings; orders, stocks 2026-12-07 to 2027-01-04. Other days are not in this result.
      From books.stocks (остатки для Ozon на своих складах), books.stocks (остатки на складах Ozon): 2027-01-04, as of 2027-01-04 13:41; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      From books.stocks (остатки): 2027-01-04, as of 2027-01-04 13:40; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      Fields. stock: units on sale, in all warehouses.
      Left out here, there for sql: pace, connection, nmId
      listing|product|stock|a_day|days
      213813371|Контейнер для обеда, олива|0|10.4|0
      BOX-102-олива|Контейнер для обеда, олива|12|6|2
      PLD-101-олива|Плед велсофт 150х200, олива|1|0.4|2
      BOX-102-олива|Контейнер для обеда, олива|12|3.4|3
      213793533|Зонт антиветер, графит|4|1.3|3
      213788208|Зонт компактный, мята|4|1|3
      SCL-101-пудра|Весы кухонные до 5 кг, пудра|3|0.9|3
      PLD-101-олива|Плед велсофт 150х200, олива|2|0.6|3
      213771916|Плед велсофт 150х200, олива|4|1|4
      213708235|Весы кухонные до 5 кг, пудра|16|3|5
      213726895|Весы с чашей, айвори|5|0.9|5
      BOX-101-терракота|Контейнер для круп, терракота|23|3.8|6
      SCL-103-мята|Весы для кофе, мята|5|0.8|6
      Table alert_products: 88 rows; columns connection, listing, product, stock, nmId, orders, orders_before, ordered, ordered_before
      Fields. stock: units on sale, in all warehouses.
      Table shop_falling: 0 rows; columns whole, latest, earlier, down
      Table falling: 1 row; columns listing, product, orders, orders_before, stock, connection, nmId
      Fields. stock: units on sale, in all warehouses.
      Table digest_day: 1 row; columns orders, orders_before, ordered, ordered_before, sold, returned, revenue
      Other tables for sql (rows):
      digest_assembly (18): address, ddate, sellerDate, salePrice, requiredMeta, optionalMeta, deliveryType, comment, scanPrice, orderUid, article, colorCode, …
      product_titles (96): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      ad_days (38): day, connection, campaign, campaign_name, campaign_status, listing, title, views, clicks, orders, spend, revenue, …
      alert_ads (7): advertId, days
      overspending (1): campaign, name, spent, ordered, connection, advertId
      one_star (7): id, written, listing, product, nmId, whole, words, connection
  reviews:
    call: recipe {"recipe":"all_reviews"}
    text: |-
      Recipe all_reviews ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier product_titles is now product_titles_run7.
      Its conclusions, which the owner has NOT seen:
      565 reviews since 2026-10-29, rated 4.1 on average. With 1 to 3 stars: 133 (23.5%). Waiting for a reply: 126.
      The owner sees «Ratings by product», so do not copy it out:
      Table ratings: 76 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: reviews 2017-01-07 to 2027-01-04; listings. Other days are not in this result.
      Left out here, there for sql: connection, nmId
      listing|product|reviews|rating|bad|waiting
      213816584|Плед с кистями, пудра|50|3.26|23|14
      213777383|Контейнер для круп, терракота|35|4.09|9|5
      213813371|Контейнер для обеда, олива|53|4.32|8|3
      BOX-101-терракота|Контейнер для круп, терракота|19|3.89|7|6
      213823548|Коврик для йоги 6 мм, хаки|34|4.38|5|1
      BOX-102-олива|Контейнер для обеда, олива|33|4.27|5|10
      MAT-101-хаки|Коврик для йоги 6 мм, хаки|17|4.06|5|4
      PLD-103-пудра|Плед с кистями, пудра|13|3.92|4|3
      213734372|Пижама с брюками, пудра|13|4|3|2
      SCL-101-пудра|Весы кухонные до 5 кг, пудра|10|3.8|3|3
      BOX-102-олива|Контейнер для обеда, олива|9|3.78|3|3
      213771916|Плед велсофт 150х200, олива|5|3.6|3|0
      PJM-101-пудра-42|Пижама с брюками, пудра, 42|4|2.75|3|0
      PLW-102-хаки|Подушка 50х70, хаки|4|2.75|3|2
      213708235|Весы кухонные до 5 кг, пудра|19|4.53|2|3
      213806236|Весы для кофе, мята|13|4.38|2|4
      213724925|Чайник заварочный 1 л, мокко|9|4.11|2|2
      213832035|Органайзер подвесной, мокко|9|4.33|2|0
      SCL-103-мята|Весы для кофе, мята|7|4.14|2|2
      213726895|Весы с чашей, айвори|6|3.83|2|1
      MAT-101-хаки|Коврик для йоги 6 мм, хаки|6|3.83|2|1
      213793533|Зонт антиветер, графит|5|3.4|2|2
      213804200|Сковорода блинная, бордо|5|3.6|2|2
      PLD-101-олива|Плед велсофт 150х200, олива|5|3.8|2|0
      TMK-901-олива|Термокружка с ситом серия 25, олива|5|3.2|2|1
      PJM-101-пудра-46|Пижама с брюками, пудра, 46|3|3|2|0
      TSH-102-олива-M|Футболка базовая, олива, M|2|2|2|2
      213757146|Органайзер для белья, бордо|13|4.77|1|2
      213750634|Зонт автомат, айвори|10|4.5|1|3
      213721659|Подушка 50х70, хаки|7|4.71|1|5
      213837892|Бутылка для воды 750 мл, мята|7|4.57|1|1
      213774040|Стеллаж на 5 полок, индиго|6|4.17|1|2
      BOX-101-терракота|Контейнер для круп, терракота|6|4.17|1|2
      213788208|Зонт компактный, мята|5|4.2|1|2
      ORG-102-мокко|Органайзер подвесной, мокко|5|4.4|1|2
      RCK-101-индиго|Стеллаж на 5 полок, индиго|5|4.6|1|4
      BPK-101-олива|Рюкзак городской, олива|4|4.25|1|0
      LMP-102-мокко|Светильник на прищепке, мокко|4|4.5|1|1
      PAN-101-индиго|Сковорода 26 см, индиго|4|4|1|1
      PLW-102-хаки|Подушка 50х70, хаки|3|4|1|0
      TEA-101-мокко|Чайник заварочный 1 л, мокко|3|4|1|1
      UMB-101-айвори|Зонт автомат, айвори|3|3.67|1|0
      BPK-102-лаванда|Рюкзак для ноутбука, лаванда|2|4|1|1
      BTL-101-мята|Бутылка для воды 750 мл, мята|2|3|1|0
      HUM-101-бордо|Увлажнитель воздуха 3 л, бордо|2|3|1|2
      PAN-102-бордо|Сковорода блинная, бордо|2|3|1|0
      TSH-102-олива-L|Футболка базовая, олива, L|2|4|1|0
      213700916|Увлажнитель воздуха 3 л, бордо|1|2|1|0
      BTL-101-мята|Бутылка для воды 750 мл, мята|1|1|1|1
      TSH-101-терракота-M|Футболка оверсайз, терракота, M|1|2|1|0
      213803133|Футболка базовая, олива|12|4.83|0|1
      213783180|Плед вязаный, лаванда|8|4.88|0|1
      213742972|Светильник на прищепке, мокко|5|4.8|0|1
      213764193|Футболка оверсайз, терракота|5|4.4|0|1
      213713011|Рюкзак для ноутбука, лаванда|4|4.75|0|1
      TEA-101-мокко|Чайник заварочный 1 л, мокко|4|4.75|0|2
      213735973|Светильник настольный, бордо|3|4.33|0|2
      213796236|Сковорода 26 см, индиго|3|4.67|0|1
      PLW-101-графит|Подушка с эффектом памяти, графит|3|5|0|1
      TSH-102-олива-XL|Футболка базовая, олива, XL|3|4.67|0|1
      213709819|Подушка с эффектом памяти, графит|2|5|0|1
      ORG-101-бордо|Органайзер для белья, бордо|2|4.5|0|1
      PAN-101-индиго|Сковорода 26 см, индиго|2|4|0|1
      PAN-102-бордо|Сковорода блинная, бордо|2|4.5|0|0
      PJM-101-пудра-42|Пижама с брюками, пудра, 42|2|4.5|0|2
      PJM-101-пудра-44|Пижама с брюками, пудра, 44|2|4|0|2
      PJM-101-пудра-44|Пижама с брюками, пудра, 44|2|4.5|0|0
      TMK-901-олива|Термокружка с ситом серия 25, олива|2|5|0|0
      213691958|Рюкзак городской, олива|1|5|0|0
      BPK-101-олива|Рюкзак городской, олива|1|5|0|0
      HUM-101-бордо|Увлажнитель воздуха 3 л, бордо|1|5|0|0
      ORG-102-мокко|Органайзер подвесной, мокко|1|5|0|0
      PJM-101-пудра-46|Пижама с брюками, пудра, 46|1|4|0|0
      PLD-101-олива|Плед велсофт 150х200, олива|1|5|0|0
      PLD-102-лаванда|Плед вязаный, лаванда|1|4|0|1
      UMB-102-мята|Зонт компактный, мята|1|4|0|0
      The owner sees «All reviews», so do not copy it out:
      Table reviews: 565 rows; columns id, createdDate, connection, listing, product, stars, text, pros, cons, answer, waiting, nmId
      Fields. stars: 1 to 5. answer: the shop's reply. waiting: needs a reply. timestamps: Moscow time.
      Rows are not listed here: use sql on it.
      Table product_titles: 96 rows; columns connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      Fields. sku: the seller's own product code, the same in every cabinet. status: active, blocked or archived.
  margins:
    call: recipe {"recipe":"compare_margins"}
    text: |-
      Recipe compare_margins ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier unit_economics is now unit_economics_run8.
      Its conclusions, which the owner has NOT seen:
      Where a unit earns most:
      - Яндекс Маркет: 18 products
      - Ozon: 9 products
      - Wildberries: 2 products
      The margin of 10 cards is estimated from other products, for want of five sales in four weeks.
      The owner sees «Profit by marketplace, ₽ a unit», so do not copy it out:
      Table margins: 90 rows; columns sku, title, place, price, unit_profit, margin, aim, same_margin_price, fees, logistics, ads, connection, listing, list_price, priced_by_size, status
      Fields. sku: the seller's own product code, the same in every cabinet. place: its name for the owner. margin: % of price, after ads, storage, VAT and tax. same_margin_price: after the seller's discount; gives the margin `aim`, in percent. fees: commission and acquiring on a unit. logistics, ads: for each unit sold. list_price: before any discount. status: active, blocked or archived.
      Rows are not listed here: use sql on it.
      Table unit_economics: 92 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Other tables for sql (rows):
      compared_cards (92): sku, place, connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, …
  promo:
    call: recipe {"recipe":"promotions"}
    text: |-
      Recipe promotions ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier unit_economics is now unit_economics_run9.
      Its conclusions, which the owner has NOT seen:
      Promotions in the next 30 days:
      - Хиты недели, 2027-01-02 to 2027-01-09: joining pays for 6 of 12 products, 1 would sell at a loss and 0 could not be worked out; 3 are already in
      - Сезон скидок, 2027-01-07 to 2027-01-17: joining pays for 5 of 21 products, 2 would sell at a loss and 0 could not be worked out; 0 are already in
      It pays if the margin after ads, storage and taxes is 15% or more, and a rise in units of 50% or less restores the profit. I do not forecast that rise.
      Their margin would do, but they are left out:
      - buyers complain of defects, which a discount will not mend: Плед с кистями, пудра (213816584)
      - running out and will sell without a discount: Весы кухонные до 5 кг, пудра (213708235), Контейнер для обеда, олива (213813371)
      Automatic promotions are not worked out, since the API does not give their prices: Автоакция: выгодные дни. Check them in the cabinet.
      Only Wildberries' promotions are worked out. Check these cabinets yourself: Ozon, Яндекс Маркет.
      This is only a report. For a pack that joins those that pay, ask for one or run the recipe with `propose`.
      The owner sees «Profit a unit in promotions», so do not copy it out:
      Table promotions_1: 36 rows; columns connection, promotionID, promotion, starts, ends, nmId, title, named, basis, inAction, price, promo_price, unit_profit, promo_profit, promo_margin, growth_needed, verdict
      Fields. basis: whose sales gave the rates: own, or with under five, subject or shop. price: roubles now, after the seller's discount. promo_margin: % of promo_price, after ads, storage and taxes. growth_needed: % more units that would restore today's profit. timestamps: Moscow time.
      Rows are not listed here: use sql on it.
      Table unit_economics: 92 rows; columns connection, listing, title, status, list_price, discount, price, lowest_price, priced_by_size, cost, fees, logistics, storage, ads, kept, fixed, unit_profit, margin, margin_before_ads, break_even, basis, regime, named, nmId, base_price, locked, club_discount, paid_share, taxed_share
      Fields. status: active, blocked or archived. list_price: before any discount. price: roubles after the seller's discount. lowest_price: after the seller's club discount too. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. kept: profit at any price is price * kept - fixed. margin: % of price, after ads, storage, VAT and tax. margin_before_ads: % of price. basis: whose sales gave the rates: own, or with under five, subject or shop. taxed_share: of the price, that is taxable income.
      Table promotion_profit: 36 rows; columns connection, promotionID, promotion, starts, ends, nmId, title, named, basis, inAction, price, promo_price, unit_profit, promo_profit, promo_margin, growth_needed, verdict
      Fields. basis: whose sales gave the rates: own, or with under five, subject or shop. price: roubles now, after the seller's discount. promo_margin: % of promo_price, after ads, storage and taxes. growth_needed: % more units that would restore today's profit. timestamps: Moscow time.
      Other tables for sql (rows):
      promotion_calendar (3): id, name, startDateTime, endDateTime, type, connection
      promotion_goods (36): id, inAction, price, currencyCode, planPrice, discount, planDiscount, connection, promotionID, promotion, starts, ends
      promotion_offers (36): connection, listing, promotion_id, promotion, starts, ends, running, joined, price, promo_price
  factory:
    call: recipe {"recipe":"factory_order"}
    text: |-
      Recipe factory_order ran.
      Its conclusions, which the owner has NOT seen:
      **An order of 1,177,430 ₽:** 3,906 units of 24 products.
      **Без поставщика:** 1,177,430 ₽. Order today: it arrives on 2027-02-03, and these may run out sooner: Сковорода блинная, бордо (PAN-102-бордо), Весы кухонные до 5 кг, пудра (SCL-101-пудра), Весы для кофе, мята (SCL-103-мята) and another 12.
      Paid on 2027-01-04. To stay above zero until 2027-02-28 with this order, you need 857,017.60 ₽ today.
      **Held back**, as buyers report defects: Плед с кистями, пудра (PLD-103-пудра).
      **Held back**, as sold at a loss: Бутылка для воды 750 мл, мята (BTL-101-мята), Сковорода 26 см, индиго (PAN-101-индиго).
      Products with no supplier are priced at their cost, with 30 days' lead time and 30 more of stock. Set suppliers in a chat or under Money → Costs.
      Once it is ordered, run this again with propose=true to record it as open purchases.
      The owner also has: Order 04.01.2027, без поставщика.
      The owner sees «The factory order», so do not copy it out:
      Table factory_order: 24 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: orders, stocks, reviews 2026-12-07 to 2027-01-04; listings, tariffs; prices 2027-01-04; money, ads, storage 2026-12-07 to 2027-01-03. Other days are not in this result.
      From books.stocks (остатки для Ozon на своих складах), books.stocks (остатки на складах Ozon): 2027-01-04, as of 2027-01-04 13:41; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      From books.stocks (остатки): 2027-01-04, as of 2027-01-04 13:40; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      The data was read 2 min ago.
      Fields. target: covers demand over the lead time and until the next order. total: roubles, delivered. last_day: to order.
      Same in every row: supplier = Без поставщика | currency = RUB | coming = 0
      Left out here, there for sql: cartons, price
      sku|title|units|stock|target|total|unit_profit|last_day
      HUM-101-бордо|Увлажнитель воздуха 3 л, бордо|25|55|80|15300|1373.57|2027-01-15
      PAN-102-бордо|Сковорода блинная, бордо|67|34|101|27001|887.57|2027-01-04
      SCL-101-пудра|Весы кухонные до 5 кг, пудра|268|19|287|54404|445.19|2027-01-04
      RCK-101-индиго|Стеллаж на 5 полок, индиго|13|66|79|17849|2645.96|2027-01-24
      SCL-103-мята|Весы для кофе, мята|135|19|154|31590|420.11|2027-01-04
      UMB-102-мята|Зонт компактный, мята|117|7|124|28314|421.58|2027-01-04
      BPK-101-олива|Рюкзак городской, олива|71|22|93|50836|1146.69|2027-01-04
      PLD-101-олива|Плед велсофт 150х200, олива|150|7|157|57750|552.88|2027-01-04
      UMB-103-графит|Зонт антиветер, графит|121|5|126|48158|551.86|2027-01-04
      TMK-901-олива|Термокружка с ситом серия 25, олива|115|24|139|30360|365.55|2027-01-04
      TSH-101-терракота|Футболка оверсайз, терракота|67|32|99|18693|365.44|2027-01-04
      MAT-101-хаки|Коврик для йоги 6 мм, хаки|137|331|468|69870|643.42|2027-01-17
      SCL-102-айвори|Весы с чашей, айвори|65|5|70|21385|390.08|2027-01-04
      TSH-102-олива|Футболка базовая, олива|122|69|191|37942|358.25|2027-01-04
      LMP-102-мокко|Светильник на прищепке, мокко|51|57|108|23103|496.84|2027-01-05
      UMB-101-айвори|Зонт автомат, айвори|35|88|123|14420|412.9|2027-01-17
      PLD-102-лаванда|Плед вязаный, лаванда|46|109|155|23460|483.55|2027-01-16
      BOX-101-терракота|Контейнер для круп, терракота|552|127|679|121440|196.7|2027-01-04
      BOX-102-олива|Контейнер для обеда, олива|1346|24|1370|321694|207.38|2027-01-04
      LMP-101-бордо|Светильник настольный, бордо|14|76|90|8512|525.05|2027-01-25
      BPK-102-лаванда|Рюкзак для ноутбука, лаванда|60|84|144|48060|667.26|2027-01-09
      PLW-101-графит|Подушка с эффектом памяти, графит|114|22|136|55974|392.98|2027-01-04
      TEA-101-мокко|Чайник заварочный 1 л, мокко|48|146|194|15744|261.84|2027-01-19
      ORG-101-бордо|Органайзер для белья, бордо|167|37|204|35571|166.49|2027-01-04
      The owner sees «Left out of the order», so do not copy it out:
      Table factory_held: 3 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: orders, stocks, reviews 2026-12-07 to 2027-01-04; listings, tariffs; prices 2027-01-04; money, ads, storage 2026-12-07 to 2027-01-03. Other days are not in this result.
      From books.stocks (остатки для Ozon на своих складах), books.stocks (остатки на складах Ozon): 2027-01-04, as of 2027-01-04 13:41; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      From books.stocks (остатки): 2027-01-04, as of 2027-01-04 13:40; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      The data was read 2 min ago.
      Fields. units: left unbought.
      sku|title|reason|why|units
      BTL-101-мята|Бутылка для воды 750 мл, мята|loss|продаётся в убыток|118
      PAN-101-индиго|Сковорода 26 см, индиго|loss|продаётся в убыток|71
      PLD-103-пудра|Плед с кистями, пудра|defects|покупатели жалуются на брак|17
  audit:
    call: recipe {"recipe":"card_audit"}
    text: |-
      Recipe card_audit ran. The earlier tables with its tables' names are kept, all renamed alike: the earlier cards is now cards_run10.
      Its conclusions, which the owner has NOT seen:
      **92 cards checked; 2 need attention.**
      - no photos — 1: Зонт автомат, айвори (213750634)
      - no description — 1: Рюкзак городской, олива (213691958)
      Photos, descriptions and characteristics were checked on Wildberries only; elsewhere, only blocks.
      The owner sees «Faults in cards», so do not copy it out:
      Table card_faults: 2 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: listings; orders, stocks 2026-12-05 to 2027-01-04; prices 2027-01-04. Other days are not in this result.
      From books.stocks (остатки для Ozon на своих складах), books.stocks (остатки на складах Ozon): 2027-01-04, as of 2027-01-04 13:41; no data for 2026-12-05 to 2027-01-03: unknown, not zero
      From books.stocks (остатки): 2027-01-04, as of 2027-01-04 13:40; no data for 2026-12-05 to 2027-01-03: unknown, not zero
      Fields. stock: units on sale today, in all warehouses.
      Always empty: detail
      connection|listing|title|fault|weight|ordered_sum|stock|sales_rank|nmId
      ff8421eb0e7d480b9b619496cbbfeacd|213750634|Зонт автомат, айвори|no_photos|3|65968.5|88|1|213750634
      ff8421eb0e7d480b9b619496cbbfeacd|213691958|Рюкзак городской, олива|no_description|4|47515|13|2|213691958
      Table stock_days: 96 rows; columns connection, listing, title, status, deleted, stock, stock_sum, pace, orders_a_day, days_left, buyout, selling_price, orders, ordered_sum, bought, bought_sum, days, days_out, nmId
      Fields. stock: units on sale today, in all warehouses. stock_sum: roubles at selling prices. pace: books.pace's, which is of today whatever the period. days_left: stock / pace; null with no orders. buyout: % of closed orders that buyers kept; the cabinet's, with under five.
      Other tables for sql (rows):
      product_titles (96): connection, listing, sku, title, brand, subject, status, nmId, vendorCode
      card_errors (0): batchUUID, subjects, brands, vendorCodes, errors, updatedAt, connection
      cards (30): nmID, imtID, nmUUID, subjectID, subjectName, vendorCode, brand, title, description, needKiz, kizMarked, photos, …
      subject_fields (208): charcID, subjectName, subjectID, name, required, unitName, maxCount, popular, charcType, hasFilter, isVariable, existNamedField, …
  top:
    call: sql {"query":"select sku,title,units,sales,ads,cost,profit,margin from profit_products order by profit desc","whole":true}
    text: |-
      Table result_2: 32 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money, ads, storage 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      Fields. sku: null in the last row, which is no product but the shop-wide costs. units: sold less returned. sales: at the seller's price, less returns, before the marketplace's discount. ads: from the sales and from a prepaid account; a product's is from campaign statistics. cost: of the units sold, less returned; null if unknown. profit: net, after every cost, VAT and tax; null if a cost of goods is unknown.
      sku|title|units|sales|ads|cost|profit|margin
      MAT-101-хаки|Коврик для йоги 6 мм, хаки|212|381560.5|13997.93|108120|129770.48|34
      PLD-103-пудра|Плед с кистями, пудра|166|278610|2268.59|72376|93513.77|33.6
      BOX-102-олива|Контейнер для обеда, олива|451|330413|8872.73|107789|90633.8|27.4
      RCK-101-индиго|Стеллаж на 5 полок, индиго|29|165569|0|39817|76890.41|46.4
      PJM-101-пудра|Пижама с брюками, пудра|107|193472.5|7302.2|43656|70187.56|36.3
      BOX-101-терракота|Контейнер для круп, терракота|222|160863|8276.8|48840|43136.74|26.8
      SCL-101-пудра|Весы кухонные до 5 кг, пудра|95|85735|0|19285|40726.3|47.5
      HUM-101-бордо|Увлажнитель воздуха 3 л, бордо|27|74910.5|0|16524|38803.03|51.8
      BPK-101-олива|Рюкзак городской, олива|30|85241.5|0|21480|34451.78|40.4
      PLW-102-хаки|Подушка 50х70, хаки|42|84630.5|0|21252|31727.07|37.5
      PLD-101-олива|Плед велсофт 150х200, олива|60|86778.5|0|23100|31696.35|36.5
      BPK-102-лаванда|Рюкзак для ноутбука, лаванда|44|135895|23840|35244|28842.4|21.2
      PAN-102-бордо|Сковорода блинная, бордо|31|58130|0|12493|27221.11|46.8
      SCL-103-мята|Весы для кофе, мята|62|62404|0|14508|26332.08|42.2
      TSH-102-олива|Футболка базовая, олива|70|74575|0|21770|23873.76|32
      PLD-102-лаванда|Плед вязаный, лаванда|48|78834|0|24480|23224.87|29.5
      UMB-103-графит|Зонт антиветер, графит|41|56316|0|16318|21909.15|38.9
      LMP-102-мокко|Светильник на прищепке, мокко|38|55754|0|17214|19215.37|34.5
      TEA-101-мокко|Чайник заварочный 1 л, мокко|70|67787|0|22960|18529.69|27.3
      PLW-101-графит|Подушка с эффектом памяти, графит|45|65892|0|22095|17409.33|26.4
      TMK-901-олива|Термокружка с ситом серия 25, олива|49|47380.5|909.67|12936|17068.61|36
      UMB-102-мята|Зонт компактный, мята|41|42741.5|0|9922|17042.3|39.9
      UMB-101-айвори|Зонт автомат, айвори|41|53033.5|0|16892|16928.93|31.9
      LMP-101-бордо|Светильник настольный, бордо|31|55572.5|0|18848|14946.06|26.9
      TSH-101-терракота|Футболка оверсайз, терракота|32|34761|0|8928|11586.8|33.3
      ORG-101-бордо|Органайзер для белья, бордо|69|43065.5|0|14697|11249.37|26.1
      ORG-102-мокко|Органайзер подвесной, мокко|70|38109|0|12880|8779.42|23
      SCL-102-айвори|Весы с чашей, айвори|22|22330|0|7238|8581.66|38.4
      PAN-101-индиго|Сковорода 26 см, индиго|51|108544|0|78897|-3203.69|-3
      TEA-102-терракота|Чайник с прессом, терракота|0|0|571.86|0|-3619.94|
      BTL-101-мята|Бутылка для воды 750 мл, мята|52|29436|736.26|22724|-4796.42|-16.3
      ||0|0|1830.5|0|-126739.54|
  unit:
    call: sql {"query":"select marketplace,sku,title,price,cost,fees,logistics,storage,ads,unit_profit,margin,break_even,stock from books.product_state where sku in ('BOX-102-олива','BTL-101-мята','MAT-101-хаки','PAN-101-индиго','RCK-101-индиго','BOX-101-терракота','BPK-102-лаванда') order by sku,marketplace","whole":true}
    text: |-
      Table result_3: 20 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: ads, money, storage 2026-12-07 to 2027-01-03; listings, tariffs; orders, reviews, stocks 2026-12-07 to 2027-01-04; prices 2027-01-04. Other days are not in this result.
      From books.stocks (остатки для Ozon на своих складах), books.stocks (остатки на складах Ozon): 2027-01-04, as of 2027-01-04 13:41; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      From books.stocks (остатки): 2027-01-04, as of 2027-01-04 13:40; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      Fields. sku: the seller's own product code, the same in every cabinet. price: after the seller's discount; the cheapest size's. cost: of a unit today; the dearest size's. fees: commission and acquiring on a unit. logistics, storage, ads: for each unit sold. unit_profit: after ads, storage, VAT and tax, before shop-wide costs. margin: % of price. break_even: the price with no profit. stock: units on sale, in all warehouses.
      marketplace|sku|title|price|cost|fees|logistics|storage|ads|unit_profit|margin|break_even|stock
      ozon|BOX-101-терракота|Контейнер для круп, терракота|750|220|187.88|88.64|0|29.81|181.19|24.16|489|23
      wildberries|BOX-101-терракота|Контейнер для круп, терракота|714|220|147.87|64.1|0|36.84|209.99|29.41|432|127
      yandex-market|BOX-101-терракота|Контейнер для круп, терракота|740|220|130.94|89.53|0|67.66|187.47|25.33|495|23
      ozon|BOX-102-олива|Контейнер для обеда, олива|780|239|193.7|73.06|0.15|35.65|194.44|24.93|501|12
      wildberries|BOX-102-олива|Контейнер для обеда, олива|700|239|144.94|86.6|1.96|0|193.05|27.58|441|0
      yandex-market|BOX-102-олива|Контейнер для обеда, олива|780|239|117.86|59.76|0.32|39.95|276.31|35.42|430|12
      ozon|BPK-102-лаванда|Рюкзак для ноутбука, лаванда|3230|801|926.09|89.54|3.64|0|1228.67|38.04|1361|26
      wildberries|BPK-102-лаванда|Рюкзак для ноутбука, лаванда|3022.5|801|731.74|123.49|29.46|794.67|388.04|12.84|2476|58
      ozon|BTL-101-мята|Бутылка для воды 750 мл, мята|600|437|139.8|77.2|0|46.02|-133.86|-22.31|789|20
      wildberries|BTL-101-мята|Бутылка для воды 750 мл, мята|552.5|437|106.16|52.48|0|0|-70.81|-12.82|646|39
      yandex-market|BTL-101-мята|Бутылка для воды 750 мл, мята|560|437|113.93|74.2|1.98|24.24|-116.7|-20.84|719|20
      ozon|MAT-101-хаки|Коврик для йоги 6 мм, хаки|1980|510|461.69|90.05|2.42|38.89|765.05|38.64|903|90
      wildberries|MAT-101-хаки|Коврик для йоги 6 мм, хаки|1709.5|510|328.16|170.43|28.55|80.45|499.45|29.22|1053|201
      yandex-market|MAT-101-хаки|Коврик для йоги 6 мм, хаки|1780|510|170.96|71.3|4.82|79.11|837|47.02|789|40
      ozon|PAN-101-индиго|Сковорода 26 см, индиго|2400|1547|597.8|108.7|3.76|0|7.86|0.33|2389|23
      wildberries|PAN-101-индиго|Сковорода 26 см, индиго|2024|1547|419.11|143.22|24.62|0|-215.17|-10.63|2313|52
      yandex-market|PAN-101-индиго|Сковорода 26 см, индиго|2260|1547|200.01|51.04|1.67|0|324.68|14.37|1879|10
      ozon|RCK-101-индиго|Стеллаж на 5 полок, индиго|5990|1373|1327.98|214|0|0|2747.24|45.86|2194|66
      wildberries|RCK-101-индиго|Стеллаж на 5 полок, индиго|5634|1373|1026.66|356.41|0|0|2602.44|46.19|2250|66
      yandex-market|RCK-101-индиго|Стеллаж на 5 полок, индиго|5750|1373|1112.31|281.33|1.98|24.24|2638.35|45.88|2216|66
  days:
    call: sql {"query":"select day, sum(units) units, sum(units*price) amount from books.orders where day between '2026-12-21' and '2027-01-03' group by 1 order by 1"}
    text: |-
      Table result_4: 14 rows, all below.
      From the books, whole, as of 2027-01-04 13:41: orders 2026-10-06 to 2027-01-04. Other days are not in this result.
      day|units|amount
      2026-12-21|103|132367.5
      2026-12-22|105|136912.5
      2026-12-23|99|121879
      2026-12-24|98|133547
      2026-12-25|76|93734.5
      2026-12-26|74|95002
      2026-12-27|86|112405.5
      2026-12-28|81|100733.5
      2026-12-29|65|82039
      2026-12-30|78|98906.5
      2026-12-31|84|105927.5
      2027-01-01|73|102635
      2027-01-02|64|84442.5
      2027-01-03|95|126126
  regions:
    call: sql {"query":"select region, sum(units) units, sum(units*price) amount, round(100*sum(units*price)/sum(sum(units*price)) over (),1) share from books.orders where marketplace ilike 'w%' and day between '2026-12-01' and '2026-12-31' group by 1 order by 3 desc"}
    text: |-
      Table result_5: 7 rows, all below.
      From the books, whole, as of 2027-01-04 13:41: orders 2026-10-06 to 2027-01-04. Other days are not in this result.
      region|units|amount|share
      Центральный федеральный округ|663|854788.5|39.6
      Приволжский федеральный округ|265|346556|16.1
      Северо-Западный федеральный округ|242|308494|14.3
      Южный федеральный округ|236|304080.5|14.1
      Беларусь|88|118524.5|5.5
      Уральский федеральный округ|93|113946.5|5.3
      Сибирский федеральный округ|90|111345.5|5.2
  fines:
    call: sql {"query":"select kind, reason, count(*) n, sum(amount) amount from charges group by all order by 4 desc"}
    text: |-
      Table result_6: 13 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: money 2026-12-07 to 2027-01-03; listings. Other days are not in this result.
      kind|reason|n|amount
      storage||48|22336.64
      deductions|Предоставление услуг по подписке «Джем»|1|6990
      deductions|Подписка Premium Plus|1|4990
      acceptance||22|4488
      fines|Занижение фактических габаритов упаковки товара|3|3861.8
      correction|Корректировка вознаграждения|2|3451.56
      fines|Подмена товара или неверное вложение|2|3260.6
      loyalty||57|1873.97
      storage|Размещение на складе|28|1383.76
      fines|Отсутствие обязательной маркировки товара|1|1086.81
      deductions|Удержание за самовыкупы|1|722
      deductions|Обработка грузомест|1|640.4
      deductions|Услуги по акту за месяц|1|450
  phrases:
    call: sql {"query":"select campaign,phrase,clicks,orders,spend,drr,to_exclude from ad_clusters order by spend desc"}
    text: |-
      Table result_7: 15 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: campaigns, listings; ads 2026-12-07 to 2027-01-03. Other days are not in this result.
      From /adv/v0/normquery/stats: from 2026-12-21 to 2027-01-03
      campaign|phrase|clicks|orders|spend|drr|to_exclude
      Единая: Рюкзак для ноутбука, лаванда|рюкзак|96|2|4612|76.3|false
      Единая: Рюкзак для ноутбука, лаванда|рюкзак для ноутбука|31|2|2645|43.8|false
      Единая: Рюкзак для ноутбука, лаванда|рюкзак бу даром|20|0|1925||true
      Единая: Рюкзак для ноутбука, лаванда|рюкзак лаванда|14|0|1679||false
      Единая: Рюкзак для ноутбука, лаванда|рюкзак в подарок|14|2|1197|19.8|false
      Поиск: Пижама с брюками, пудра|пижама|169|5|1178|13.3|false
      Поиск: Контейнер для круп, терракота|контейнер|296|20|892|6.2|false
      Поиск: Пижама с брюками, пудра|пижама с шортами|75|2|661|18.6|false
      Поиск: Контейнер для круп, терракота|контейнер для обеда|151|1|493|69|false
      Поиск: Пижама с брюками, пудра|пижама бу даром|51|0|476||true
      Поиск: Пижама с брюками, пудра|пижама пудра|47|3|418|7.9|false
      Поиск: Контейнер для круп, терракота|контейнер бу даром|107|0|360||true
      Поиск: Контейнер для круп, терракота|контейнер терракота|93|9|311|4.8|false
      Поиск: Пижама с брюками, пудра|пижама в подарок|28|2|295|8.3|false
      Поиск: Контейнер для круп, терракота|контейнер в подарок|65|3|220|10.3|false
  promos:
    call: sql {"query":"select promotion,nmId,title,inAction,price,promo_price,unit_profit,promo_profit,promo_margin,growth_needed,verdict from promotion_profit order by 1,verdict","whole":true}
    text: |-
      Table result_8: 36 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: listings, tariffs; orders, reviews, stocks 2026-12-07 to 2027-01-04; prices 2027-01-04; ads, money, storage 2026-12-07 to 2027-01-03. Other days are not in this result.
      From books.stocks (остатки для Ozon на своих складах), books.stocks (остатки на складах Ozon): 2027-01-04, as of 2027-01-04 13:41; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      From books.stocks (остатки): 2027-01-04, as of 2027-01-04 13:40; no data for 2026-12-07 to 2027-01-03: unknown, not zero
      Fields. price: roubles now, after the seller's discount. promo_margin: % of promo_price, after ads, storage and taxes. growth_needed: % more units that would restore today's profit.
      promotion|nmId|title|inAction|price|promo_price|unit_profit|promo_profit|promo_margin|growth_needed|verdict
      Сезон скидок|213823548|Коврик для йоги 6 мм, хаки|false|1709.5|1525.4|499.45|359.5|23.6|39|better_one
      Сезон скидок|213764193|Футболка оверсайз, терракота|false|1029|926.1|336.82|265.37|28.7|27|better_one
      Сезон скидок|213816584|Плед с кистями, пудра|false|1620|1458|523.17|405.05|27.8|29|defects
      Сезон скидок|213734372|Пижама с брюками, пудра|false|1773|1694.2|522.19|467.41|27.6|12|join
      Сезон скидок|213742972|Светильник на прищепке, мокко|false|1384|1245.6|455.14|352.71|28.3|29|join
      Сезон скидок|213700916|Увлажнитель воздуха 3 л, бордо|false|2643.5|2519.1|1282.63|1186.35|47.1|8|join
      Сезон скидок|213804200|Сковорода блинная, бордо|false|1800|1512|771.69|556.95|36.8|39|join
      Сезон скидок|213735973|Светильник настольный, бордо|false|1790|1718.4|405.94|352.95|20.5|15|join
      Сезон скидок|213757146|Органайзер для белья, бордо|false|603.5|333.7|170.15|-26.79|-8||loss
      Сезон скидок|213837892|Бутылка для воды 750 мл, мята|false|552.5|305.5|-70.81|-258.36|-84.6||loss
      Сезон скидок|213691958|Рюкзак городской, олива|false|2795|1978|1119.88|539.51|27.3|108|needs_growth
      Сезон скидок|213709819|Подушка с эффектом памяти, графит|false|1404|1185.6|344.24|184.88|15.6|86|needs_growth
      Сезон скидок|213793533|Зонт антиветер, графит|false|1380|956.8|514.47|214.05|22.4|140|needs_growth
      Сезон скидок|213721659|Подушка 50х70, хаки|false|1955|1357|650.94|215.15|15.9|203|needs_growth
      Сезон скидок|213708235|Весы кухонные до 5 кг, пудра|false|915|780.8|431.5|327.57|42|32|running_out
      Сезон скидок|213813371|Контейнер для обеда, олива|false|700|630|193.05|140.91|22.4|37|running_out
      Сезон скидок|213788208|Зонт компактный, мята|false|1033.5|572.4|392.97|65.91|11.5|496|thin
      Сезон скидок|213777383|Контейнер для круп, терракота|false|714|499.8|209.99|50.52|10.1|316|thin
      Сезон скидок|213806236|Весы для кофе, мята|false|972|534.6|385.66|47.23|8.8|717|thin
      Сезон скидок|213832035|Органайзер подвесной, мокко|false|520|436.8|105.59|44.85|10.3|135|thin
      Сезон скидок|213713011|Рюкзак для ноутбука, лаванда|false|3022.5|2861.3|388.04|273.66|9.6|42|thin
      Хиты недели|213823548|Коврик для йоги 6 мм, хаки|false|1709.5|1630.6|499.45|439.47|27|14|join
      Хиты недели|213721659|Подушка 50х70, хаки|false|1955|1863|650.94|583.89|31.3|11|join
      Хиты недели|213709819|Подушка с эффектом памяти, графит|false|1404|1263.6|344.24|241.8|19.1|42|join
      Хиты недели|213764193|Футболка оверсайз, терракота|false|1029|970.2|336.82|295.99|30.5|14|join
      Хиты недели|213774040|Стеллаж на 5 полок, индиго|false|5634|5070.6|2602.44|2169.25|42.8|20|join
      Хиты недели|213803133|Футболка базовая, олива|false|1025|922.5|331.42|260.15|28.2|27|join
      Хиты недели|213750634|Зонт автомат, айвори|true|1293.5|1293.5|412.9|412.9|31.9|0|joined
      Хиты недели|213691958|Рюкзак городской, олива|true|2795|2795|1119.88|1119.88|40.1|0|joined
      Хиты недели|213813371|Контейнер для обеда, олива|true|700|700|193.05|193.05|27.6|0|joined
      Хиты недели|213735973|Светильник настольный, бордо|false|1790|1002.4|405.94|-176.93|-17.7||loss
      Хиты недели|213700916|Увлажнитель воздуха 3 л, бордо|false|2643.5|1834.9|1282.63|656.85|35.8|95|needs_growth
      Хиты недели|213777383|Контейнер для круп, терракота|false|714|606.9|209.99|130.26|21.5|61|needs_growth
      Хиты недели|213734372|Пижама с брюками, пудра|false|1773|1497.2|522.19|330.48|22.1|58|needs_growth
      Хиты недели|213806236|Весы для кофе, мята|false|972|534.6|385.66|47.23|8.8|717|thin
      Хиты недели|213816584|Плед с кистями, пудра|false|1620|1134|523.17|168.82|14.9|210|thin
  months:
    call: sql {"query":"select strftime(day,'%Y-%m') as month, marketplace, sum(units) units, sum(sales) sales, sum(ads) ads, sum(profit) profit from books.profit where day between '2026-11-01' and '2026-12-31' group by all order by 1,2"}
    text: |-
      Table result_9: 8 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: ads 2026-01-04 to 2027-01-04; money 2026-01-04 to 2027-01-03; storage 2026-10-06 to 2027-01-03. Other days are not in this result.
      month|marketplace|units|sales|ads|profit
      2026-11|ozon|752|1014090|17344.23|323950.96
      2026-11|wildberries|1552|1986715.5|55754|589839.3
      2026-11|yandex-market|291|330506|9971.3|131769.23
      2026-11||0|0|0|-119999.81
      2026-12|ozon|800|1109280|17828.28|367568.94
      2026-12|wildberries|1542|1985366.5|51299|586885.13
      2026-12|yandex-market|304|338870|9414.7|122792.43
      2026-12||0|0|0|-119999.89
  shelf:
    call: sql {"query":"select marketplace,holder,warehouse,units from books.stocks where sku='RCK-101-индиго' and day='2027-01-04'"}
    text: |-
      Table result_10: 3 rows, all below.
      From the books, whole, as of 2027-01-04 13:40: stocks 2027-01-04. Other days are not in this result.
      Fields. holder: marketplace or seller. warehouse: null for goods on the way (units 0), or where the marketplace names none. units: on sale.
      marketplace|holder|warehouse|units
      yandex-market|seller|Склад Москва|66
      wildberries|seller|Склад крупногабарита|66
      ozon|seller|Склад Москва|66
