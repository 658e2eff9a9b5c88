// Figures, periods and states as the dashboard writes them.

import { tag } from "../kit/controls.js";
import { number, shortDay, tr } from "../kit/language.js";

const known = (write) => (value) => (value == null ? "—" : write(value).replace("-", "−"));
// Adding zero turns a rounded "−0" into "0".
const whole = (value) => number(Math.round(value) + 0);

export const roubles = known((value) => `${whole(value)}\u00a0₽`);
export const kopecks = known((value) => `${number(value, 2)}\u00a0₽`);
export const percent = known((value) => `${number(value, 1)}%`);
export const units = known(whole);
export const tenths = known((value) => number(value, 1));
const estimate = known((value) => `≈\u00a0${roubles(value)}`);
export const signed = (value, write) => (value > 0 ? "+" : "") + write(value);
export const WRITERS = { rub: roubles, estimate, percent, units, days: tenths, tenths, number: known((value) => number(value, 2)) };
/** As an opened figure is written. */
export const exactly = (unit, value) => (unit === "rub" ? kopecks : WRITERS[unit])(value);

/** A figure's name where its unit stands beside the value. */
export const bareTitle = ({ title }) => title.replace(/, %$/, "");

/** With no year. */
export function daysWords(since, until) {
  if (since === until) return shortDay(since);
  const isOneMonth = since.slice(0, 7) === until.slice(0, 7);
  return isOneMonth ? `${Number(since.slice(8))}–${shortDay(until)}` : `${shortDay(since)} – ${shortDay(until)}`;
}

export function spanWords({ since, until }) {
  /** @type {Intl.DateTimeFormatOptions} */
  const withYear = { year: "numeric" };
  if (since === until) return shortDay(since, withYear);
  return `${shortDay(since, since.slice(0, 4) === until.slice(0, 4) ? {} : withYear)} – ${shortDay(until, withYear)}`;
}

export const FLAGS = {
  blocked: {
    tone: "bad",
    title: tr("Заблокирован", "Blocked"),
    group: tr("Карточка заблокирована", "Blocked cards"),
    meaning: tr("Маркетплейс заблокировал карточку.", "The marketplace has blocked the card."),
  },
  out_of_stock: {
    tone: "bad",
    title: tr("Закончился", "Sold out"),
    group: tr("Продавались и закончились", "Were selling, and ran out"),
    meaning: tr("За последние 28 дней заказы были, а остатка нет.", "It had orders in the last 28 days, and has no stock."),
  },
  losing: {
    tone: "bad",
    title: tr("В убыток", "At a loss"),
    group: tr("По нынешней цене продаются в убыток", "Lose money at today's price"),
    meaning: tr("Сегодняшняя цена ниже расходов на штуку.", "Today's price is under a unit's costs."),
  },
  runs_out: {
    tone: "warn",
    title: tr("Кончается", "Running out"),
    group: tr("Скоро закончатся", "Running out"),
    meaning: tr("При нынешних заказах в день остаток скоро кончится.", "At its orders a day, the stock will soon run out."),
  },
  defects: {
    tone: "warn",
    title: tr("Брак", "Defects"),
    group: tr("В отзывах пишут о браке", "Reviews name defects"),
    meaning: tr("В плохих отзывах за последние 28 дней часто пишут о браке.", "The last 28 days' bad reviews often name a defect."),
  },
  no_cost: {
    tone: "warn",
    title: tr("Нет себестоимости", "No cost"),
    group: tr("Не указана себестоимость", "Have no cost price"),
    meaning: tr("Остаток или заказы есть, а себестоимость не указана.", "It has stock or orders, and no cost price."),
  },
  idle: {
    tone: "",
    title: tr("Без заказов", "No orders"),
    group: tr("Лежат без заказов", "In stock with no orders"),
    meaning: tr("Остаток есть, а заказов за последние 28 дней нет.", "It has stock, and had no orders in the last 28 days."),
  },
};

export const flagTag = (flag, place = "") => tag(FLAGS[flag].tone, FLAGS[flag].title + (place && `: ${place}`));
