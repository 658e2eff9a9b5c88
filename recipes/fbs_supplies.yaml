# On Ozon it packs each posting in one box, which cannot be undone; run it again for those that waited for codes. Yandex
# Market needs no such step. DBS, DBW and pickup orders are left to the chat.
name: fbs_supplies
title: [Собрать новые заказы FBS в поставки, Put new FBS orders into supplies]
about:
  ru: Первый шаг сборки. Отправляет новые заказы на сборку, а где нужны поставки, создаёт по одной на склад и тип груза.
  en: The first step of packing. Sends the new orders to packing, with a supply for each warehouse and cargo type where one is needed.
words: fbs фбс новые заказы сегодня сборочные задания собрать создать поставку на сборку today new orders assemble create supply
params:
  warehouse: {default: null, title: ["Склад: название, его часть или номер; пусто — все", "A warehouse's name, part of it, or id; empty means all"]}
  supply: {default: null, title: ["Название поставки; пусто — склад и время", "The supply's name; empty means its warehouse and the time"]}
steps:
  # Run twice before a yes, it would queue every supply twice.
  - refuse:
      ru: В этом чате уже ждёт ответа другой пакет. Скажите на него «да» или «нет» и запустите рецепт снова.
      en: Another pack is waiting in this chat. Say yes or no to it, then run the recipe again.
    when: $pack_open
  - part: fbs_supplies
