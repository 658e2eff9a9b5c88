# The owner's words for columns and coded values. A text alone is Russian, and the English is the name itself.
# A section's words are for columns that come unchanged from its tables. Those of `any` go by the name alone, so they
# must hold whatever a query computes under it: no units, and no name with two meanings.
headings:
  any:
    acceptance: Приёмка
    acquiring: Эквайринг
    action: Действие
    ads: Реклама
    after_id: Кабинет после артикула
    amount: Сумма
    article: Артикул в кабинете
    barcode: Баркод
    barcodes: Баркоды
    bid: Ставка
    brand: Бренд
    buyers_paid: Заплатили покупатели
    buyout: Выкуп
    buyout_sum: Сумма выкупов
    buyouts: Выкупы
    campaign: Кампания
    carts: В корзину
    category: Категория
    clicks: Клики
    commission: Комиссия
    compensation: Компенсации
    connection: [Кабинет, Cabinet]
    cons: Недостатки
    contributions: Взносы
    cost: Себестоимость
    count: Количество
    count_star(): [Количество, Count]
    cover_days: [Хватит на дней, Days of stock]
    created: Дата создания
    currency: Валюта
    date: Дата
    day: День
    discount: Скидка
    drr: [ДРР, Ad share]
    fines: Штрафы
    first_day: [С какого дня, From]
    id: [Номер, Id]
    kind: Вид
    last_day: [По какой день, To]
    list_price: [Цена до скидки, Price before discount]
    listing: [Артикул, Card]
    logistics: Логистика
    margin: Маржа
    marketplace: Маркетплейс
    month: Месяц
    name: Название
    note: Примечание
    order_id: Номер заказа
    order_sum: Сумма заказов
    orders: Заказы
    own_expenses: Свои расходы
    payout: К выплате
    phrase: Фраза
    price: Цена
    product: Товар
    profit: Прибыль
    pros: Достоинства
    quantity: Количество
    rating: Оценка
    region: Регион
    reply: Ответ
    report: Отчёт
    returns: Возвраты
    revenue: Выручка
    review_id: Номер отзыва
    reviews: Отзывы
    share: Доля
    size: Размер
    sku: [Артикул продавца, SKU]
    spend: Расход
    stars: Звёзды
    status: Статус
    repeated_stock: Учтено в другом кабинете
    stock: Остаток
    storage: Хранение
    subject: Предмет
    supplier: Поставщик
    tax: Налог
    text: Текст
    title: Наименование
    total: Итого
    unit_profit: Прибыль со штуки
    units: Штук
    url: [Ссылка, Link]
    vat: [НДС, VAT]
    views: Показы
    visits: Посещения
    warehouse: Склад
    week: Неделя
    # The table of costs, under the headings that an import reads back.
    nmId: [Артикул WB, nmId]
    nmID: [Артикул WB, nmId]
    vendorCode: [Артикул продавца, Vendor code]
    validFrom: [Действует с, Valid from]
  books:
    arrives: Приходит
    at: [Время, Time]
    basis: [Откуда расходы, Rates from]
    blocked: Заблокирована
    break_even: [Цена в ноль, Break-even price]
    buyout: ["Выкуп, %", "Buyout, %"]
    can_undo: Стоит откатить
    carton: [Штук в коробе, Units a carton]
    change_id: Номер изменения
    closed_day: [Когда закрыт, Closed on]
    columns: Столбцы
    days_in_stock: Дней в наличии
    days_out: [Дней без товара, Days out of stock]
    defect_reviews: Отзывов о браке
    delivery: Доставка
    detail: Подробности
    discount: ["Скидка, %", "Discount, %"]
    doubt: Сомнение
    due: Когда будет ответ
    excluded: В минус-фразах
    fees: Комиссия и эквайринг
    fixed: [Расходы на штуку, Costs a unit]
    fixed_before_tax: [Расходы на штуку до налога, Costs a unit before tax]
    from_buyers: В пути от покупателей
    has_defects: Есть брак
    helped: Помогло
    hold_back: Не докупать
    holder: [Чей склад, Whose warehouse]
    hurt: Навредило
    ids: Другие номера
    in_promotion: В акции
    includes_vat: [С НДС, Includes VAT]
    kept: [Остаётся от цены, Share of price kept]
    kept_before_tax: [Остаётся от цены до налога, Share of price kept before tax]
    kinds: Что менялось
    label: Метка
    late_units: Опаздывает штук
    lead_days: Дней на поставку
    level: Для чего
    listings: [Артикулы, Cards]
    lowest: [Наименьшая ставка, Lowest bid]
    lowest_price: Цена со всеми скидками
    margin: ["Маржа, %", "Margin, %"]
    margin_before_ads: ["Маржа до рекламы, %", "Margin before ads, %"]
    min_sum: [Наименьшая сумма заказа, Least order sum]
    min_units: [Наименьшая партия, Least units]
    needs_reply: Ждёт ответа
    on_the_way: В пути от поставщика
    one_row_is: Что в строке
    orders_change: Изменение заказов
    orders_expected: Заказы без изменения
    orders_high: Изменение заказов до
    orders_low: Изменение заказов от
    orders_text: Что с заказами
    orders_verdict: Вывод о заказах
    other: Прочие удержания
    our_total: [По строкам, From the rows]
    out_of_stock: Нет в наличии
    pace: [Заказов в день, Orders a day]
    pack_id: Номер пакета
    paid: Выплачено
    paid_on: День оплаты
    pay_days: Дней до оплаты
    payout_day: День выплаты
    payout_estimated: День выплаты — оценка
    place: Где
    placement: Место показа
    price_changed: Цена менялась
    price_changed_by: Где меняли цену
    price_refused: Маркетплейс не дал изменить цену
    priced_by_size: Цены по размерам
    products: Товаров
    profit_change: Изменение прибыли
    profit_expected: Прибыль без изменения
    profit_high: Изменение прибыли до
    profit_low: Изменение прибыли от
    profit_text: Что с прибылью
    profit_verdict: Вывод о прибыли
    ran_out: Закончилась
    rate: Курс
    remainder: Расхождение
    repeat: Повтор
    review_days: Дней между заказами
    rules: Правила
    running_out: Заканчивается
    sales: Реализация
    scheme: [С чьего склада, Shipped from]
    sold_beyond: Продано сверх партии
    stated_total: Итог маркетплейса
    status_reason: Причина статуса
    subject_id: Номер предмета
    tax_rate: ["Ставка налога, %", "Tax rate, %"]
    tax_regime: Налоговый режим
    taxed_share: Облагаемая доля цены
    to_buyers: В пути к покупателям
    units_left: Осталось штук
    until: До какого дня
    variant: [Баркод размера, Barcode of the size]
    variants: [Размеры, Sizes]
    variants.barcode: [Баркоды размеров, Barcodes of the sizes]
    variants.id: [Номера размеров, Ids of the sizes]
    variants.name: [Названия размеров, Names of the sizes]
    volume_l: ["Объём, л", "Volume, l"]
    warehouse_id: Номер склада
  pack:
    line: Строка
    target: [Что меняется, What changes]
    field: Поле
    before: Было
    after: Станет
    before_number: ["Было, число", "Before, as a number"]
    after_number: ["Станет, число", "After, as a number"]
    difference: Разница
    unit: Единица
    flags: [Предупреждения, Warnings]

values:
  any:
    marketplace:
      wildberries: [Wildberries, Wildberries]
      ozon: [Ozon, Ozon]
      ozon-performance: [Ozon, Ozon]
      yandex-market: [Яндекс Маркет, Yandex Market]
  books:
    action: {set_price: цена, set_bid: ставка}
    basis: {own: свои продажи, subject: по предмету, shop: по магазину}
    doubt:
      the same article, but other barcodes and another title: артикул тот же, но баркоды и название другие
      the article is spelt otherwise; no common barcode: артикул написан иначе, общих баркодов нет
      a barcode points to another product too: баркод указывает и на другой товар
      only a barcode is the same: совпал только баркод
    holder: &whose {marketplace: маркетплейса, seller: продавца}
    kind:
      review: отзыв
      question: вопрос
      cpm: [за показы, for views]
      cpc: [за клики, for clicks]
      cpo: [за заказы, for orders]
      sale: продажа
      return: возврат
      commission: комиссия
      acquiring: эквайринг
      logistics: логистика
      storage: хранение
      acceptance: приёмка
      fine: штраф
      ads: реклама
      compensation: компенсация
      loyalty: программы лояльности
      correction: корректировка
      payout_fee: плата за ранний вывод
      loan_interest: проценты по займу
      other: прочие удержания
      unknown: не распознано
      loan_principal: погашение займа
      loan_unsplit: [платёж по займу, loan payment]
      advance: аванс за услугу
      top_up: пополнение
      ads_prepaid: [реклама с отдельного счёта, prepaid ads]
      advance_used: потрачено из аванса
      buyers_paid: заплатили покупатели
      points_earned: баллы начислены
      points_spent: баллы потрачены
    kinds:
      price_up: цена выше
      price_down: цена ниже
      promotion_in: вход в акцию
      promotion_out: выход из акции
      ads_up: больше рекламы
      ads_down: меньше рекламы
      ads_setup: настройка рекламы
      card: карточка
    level: {shop: весь магазин, subject: предмет, brand: бренд, product: товар}
    orders_verdict: &verdicts {increase: рост, decrease: спад, no_change: без перемен, too_little_data: мало данных}
    placement: {search: поиск, recommendations: рекомендации, combined: поиск и рекомендации}
    price_changed_by: {pack: в Приказчике, cabinet: в кабинете}
    profit_verdict: *verdicts
    repeat: {once: один раз, weekly: каждую неделю, monthly: каждый месяц}
    scheme: *whose
    status:
      active: активна
      blocked: заблокирована
      archived: в архиве
      ready: готова к запуску
      paused: на паузе
      ended: завершена
      open: в пути
      sold: выкуплен
      cancelled: отменён
      returned: возвращён
      expected: ожидается
      late: опаздывает
      waiting: ждёт очереди
      selling: продаётся
      ran_out: закончилась
    tax_regime:
      usn_income: [УСН «доходы», simplified tax on income]
      usn_profit: [УСН «доходы минус расходы», simplified tax on profit]
      ausn_income: [АУСН «доходы», automated simplified tax on income]
      ausn_profit: [АУСН «доходы минус расходы», automated simplified tax on profit]
      osno: [ОСНО, the general regime]
      none: не считать
  pack:
    status:
      pending: [не отправлено, not sent]
      sending: отправляется
      done: сделано
      accepted: принято, но пока не подтверждено
      failed: не получилось
      unknown: результат неизвестен
      not_started: не начато
