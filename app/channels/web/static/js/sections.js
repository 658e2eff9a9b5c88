// The sidebar's sections. Each is the default export of pages/<name>.js.

import { tr } from "./kit/language.js";

/** @type {{name: string, icon: IconName, title: string, ofMoney?: boolean, ownerOnly?: boolean, unlisted?: boolean}[]} */
export const SECTIONS = [
  { name: "home", icon: "home", title: tr("Главная", "Home"), ofMoney: true },
  { name: "products", icon: "box", title: tr("Товары", "Products"), ofMoney: true },
  { name: "money", icon: "wallet", title: tr("Деньги", "Money"), ofMoney: true },
  { name: "chats", icon: "search", title: tr("Поиск по чатам", "Search the chats"), unlisted: true },
  { name: "inbox", icon: "inbox", title: tr("На подпись", "Inbox"), ownerOnly: true },
  { name: "recipes", icon: "recipe", title: tr("Рецепты", "Recipes") },
  { name: "policies", icon: "check", title: tr("Правила", "Policies"), ownerOnly: true },
  { name: "schedules", icon: "clock", title: tr("Расписания", "Schedules") },
  { name: "journal", icon: "journal", title: tr("Журнал", "Journal"), ownerOnly: true },
  { name: "notes", icon: "note", title: tr("Заметки", "Notes") },
  { name: "shops", icon: "shop", title: tr("Магазины", "Shops"), ownerOnly: true },
  { name: "people", icon: "people", title: tr("Люди", "People"), ownerOnly: true },
  { name: "settings", icon: "settings", title: tr("Настройки", "Settings") },
  { name: "help", icon: "info", title: tr("Справка", "Guide") },
];
