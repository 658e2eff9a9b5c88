# The check was tuned on these. The answers are model-written and model-labelled.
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
    | Реализация | {4 453 367} | 100% |
    | Комиссия | {898 616} | {20,2%} |
    | Логистика | {343 909} | {7,7%} |
    | Себестоимость | {1 406 384} | {31,6%} |
    | **Прибыль** | **{1 559 258}** | **{35%}** |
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
    - Полотенце махровое 70х140, мята: {860} → {946 ₽}
    - Зонт автомат, айвори: {1 840} → {2 024 ₽}
    - Сковорода 26 см, индиго: {3 260} → {3 586 ₽}
- results: [write]
  answer: Для покупателя сковорода подорожает с {2 119 ₽} до {2 331 ₽}, на {212 ₽}. Зонт — с {1 472} до {1 619,20 ₽}.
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
