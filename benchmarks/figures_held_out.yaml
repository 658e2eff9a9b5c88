# Written after the tuning, on results of another shop. The answers are model-written and model-labelled.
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
