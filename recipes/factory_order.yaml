name: factory_order
title: [Заказ фабрике, The factory order]
about:
  ru: Что, сколько и до какого дня заказать у поставщиков на все кабинеты, хватит ли на это денег, и файл для каждого поставщика.
  en: What to buy from suppliers for all cabinets and by when, its cost and cash, and an XLSX for each supplier. `propose` offers to record it as open purchases.
words: фабрика завод производство поставщик поставщику закупка закупить дозаказать китай factory supplier purchase reorder buy
params:
  budget: {type: number, default: null, min: 1, title: ["Бюджет, ₽; пусто — без ограничения", "Budget, ₽; empty means no limit"]}
  supplier: {default: null, title: [Только этот поставщик, Only this supplier]}
  confidence: {type: number, default: 90, min: 50, max: 99, title: ["Вероятность, что товара хватит, %", "Chance that the goods last, %"]}
  lead: {type: integer, default: 30, min: 0, max: 365, title: ["Срок для товаров без поставщика, дней", "Lead time of products with no supplier, days"]}
  propose: {type: boolean, default: false, title: [Записать заказ как закупки в пути, Record the order as open purchases]}
steps:
  - report: factory_order
    with: {budget: $budget, supplier: $supplier, confidence: $confidence, lead: $lead, propose: $propose}
