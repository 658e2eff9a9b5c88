# The check was tuned on these too. Another seed's shop; the answers are model-written and model-labelled.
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
  answer: Your shop earned **RUB {1,420,544}** on sales of RUB {4,143,417}. Commission took {19.7%} and logistics {8%}. {13} products lost money.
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
  answer: 'Неделя слабее прошлой примерно на {19%}: {294 тыс.} против {362 тыс.}'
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
    | A | {55} | {7 136 706} | {80%} |
    | B | {39} | {1 321 137} | {15%} |
    | C | {20} | {436 153} | {5%} |
    | Всего | {114} | {8 893 995} | 100% |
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
    | Весы кухонные до 5 кг | {1 270} | {1 397} | {908 ₽} |
    | Весы с чашей | {1 320} | {1 452} | {871 ₽} |
    | Контейнер для круп | {1 330} | {1 463} | {732 ₽} |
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
