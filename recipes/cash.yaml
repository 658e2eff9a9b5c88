name: cash
title: [Деньги на восемь недель вперёд, Cash for the next eight weeks]
about:
  ru: Сколько и когда заплатит каждый маркетплейс, платёжный календарь с расходами, закупками и налогами и первый день кассового разрыва.
  en: What each marketplace owes and when, a calendar of payouts, expenses, purchases and tax dates, and the first day below zero. `cash` is the money on hand today.
words: ддс кассовый разрыв платёжный календарь хватит кончатся закончатся денег когда выплата должен срок уплаты налогов cash flow gap calendar owed due
params:
  cash: {type: number, default: null, title: ["Денег сегодня, ₽; пусто — из настроек магазина", "Cash today, ₽; empty means the shop's setting"]}
steps:
  - report: cash
    with: {cash: $cash}
