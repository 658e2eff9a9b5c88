name: pnl
title: [Прибыли и убытки (ОПиУ), Profit and loss statement]
about:
  ru: Все статьи от реализации до чистой прибыли, ROI, ДРР, выкуп и капитализация по неделям, месяцам, товарам, брендам, предметам или маркетплейсам, с файлом Excel для бухгалтера.
  en: Every line from sales to net profit, with ROI, ad share, buyout, turnover and stock at cost, by period, product, brand, subject or marketplace, and a workbook for an accountant.
words: опиу пнл рнп неделям месяцам брендам предметам бухгалтер ндс капитализация gmroi roi pnl statement monthly weekly brand accountant vat
params:
  since: {type: date, default: monday-28, title: [С какого дня, From this day]}
  until: {type: date, default: today-1, title: [По какой день, To this day]}
  by:
    title: [Что будет строками, What the rows are]
    default: week
    choices: [day, week, month, product, brand, subject, marketplace]
    labels:
      day: [Дни, Days]
      week: [Недели, Weeks]
      month: [Месяцы, Months]
      product: [Товары, Products]
      brand: [Бренды, Brands]
      subject: [Предметы, Subjects]
      marketplace: [Маркетплейсы, Marketplaces]
  marketplace: {default: null, offers: marketplaces, title: [Только этот маркетплейс, This marketplace alone]}
  product: {default: null, title: [Только этот артикул, This sku or card alone]}
  storage: {type: boolean, default: true, title: [Разнести хранение по товарам, Split storage by product]}
steps:
  - report: pnl
    with: {since: $since, until: $until, by: $by, marketplace: $marketplace, product: $product, storage: $storage}
