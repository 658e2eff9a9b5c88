// One product: its figures, its days, and each card's unit economics and forecast.

import { chart } from "../kit/chart.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { number, shortDay, tr } from "../kit/language.js";
import { card } from "../kit/layout.js";
import { pastChanges } from "./effects.js";
import { changeMarks, dailyCard, explaining, opening, periodLead, receipt, tiles, trustLine } from "./figures.js";
import { later, linkTo } from "./frame.js";
import { flagTag, kopecks, percent, roubles, tenths, units } from "./words.js";

const TONES = ["berry", "brass", "good", "ink"];
const BORROWED = {
  subject: tr("Своих продаж мало: расходы взяты по предмету.", "Too few sales: the charges are its subject's."),
  shop: tr("Своих продаж мало: расходы взяты по магазину.", "Too few sales: the charges are the shop's."),
};

/** Some marketplaces keep no history, so their lines start on the day when the books first read them. */
function lateStarts(series, days) {
  const titles = new Map();
  for (const { title, values } of series) {
    const first = values.findIndex((value) => value != null);
    if (first > 0) titles.set(days[first], new Set([...(titles.get(days[first]) ?? []), title]));
  }
  const since = (day) => tr(`данные с ${shortDay(day)}`, `data since ${shortDay(day)}`);
  return [...titles].map(([day, names]) => `${[...names].join(", ")}: ${since(day)}`).join("; ") || null;
}

function dayCharts(overview, { series, cards, card_days }) {
  const bars = (title, values, tone = "soft", format = units) => ({ title, values, tone, format, kind: "bars" });
  function small(title, drawn, options) {
    const values = drawn.flatMap((each) => each.values);
    const picture = values.some(Boolean)
      ? chart({ title, days: overview.days, series: drawn, height: 150, ...changeMarks(overview), ...options })
      : h(
          "p.faded",
          values.includes(0)
            ? tr("За эти дни не было.", "None on these days.")
            : tr("Нет данных за эти дни.", "No data for these days."),
        );
    return card(title, options?.days && lateStarts(drawn, options.days), picture);
  }
  const byCard = (name, kind) =>
    cards.map((each, at) => ({
      title: each.cabinet,
      values: each[name],
      kind,
      tone: TONES[at % TONES.length],
      format: units,
    }));
  const [orders, stock, ads] = [
    tr("Заказы, шт.", "Orders, units"),
    tr("Остаток, шт.", "Stock, units"),
    tr("Реклама, ₽", "Ads, ₽"),
  ];
  return h(
    ".small-charts",
    small(orders, [bars(orders, series.orders)]),
    small(stock, byCard("stocks", "line"), { days: card_days }),
    small(ads, [bars(ads, series.ads, "brass", roubles)]),
    small(tr("Отзывы", "Reviews"), [
      bars("4–5 ★", series.good_reviews, "good"),
      bars("1–3 ★", series.bad_reviews, "bad"),
    ]),
    small(tr("Цена", "Price"), byCard("prices", "steps"), { fromZero: false, days: card_days }),
  );
}

function unitCard(view, each) {
  const { figures } = view;
  const { connection, listing } = each;
  const open = (figure, shown, days) => opening(shown, explaining(view, "/state", { figure, connection, listing, days }));
  const line = (title, name, write, style) => [title, open(name, write(each[name])), style];
  const less = (title, name) => line(title, name, (value) => kopecks(value == null ? null : -value + 0));
  const price = (value) => (each.currency === "RUB" || value == null ? kopecks(value) : `${number(value, 2)} ${each.currency}`);
  const outlook = ({ days, median, p90 }) => [
    tr(`Заказов за ${days} дней`, `Orders in ${days} days`),
    open("forecast", tr(`≈ ${units(median)}, до ${units(p90)}`, `≈ ${units(median)}, up to ${units(p90)}`), days),
  ];
  const who = each.price_changed_by === "pack" ? tr("пакетом", "by a pack") : tr("в кабинете", "in the cabinet");
  return card(
    each.cabinet,
    [each.listing, " ", each.flags.map((flag) => flagTag(flag)), " ", each.status_reason],
    h(
      ".halves",
      receipt([
        line(tr("Цена", "Price"), "price", price),
        less(figures.cost.title, "cost"),
        less(tr("Комиссия и эквайринг", "Commission and acquiring"), "fees"),
        ...["logistics", "storage", "ads"].map((name) => less(figures[name].title, name)),
        less(tr("Налоги и прочее", "Taxes and the rest"), "rest"),
        line(tr("Прибыль с единицы", "Profit on a unit"), "unit_profit", kopecks, each.unit_profit < 0 ? "sum.loss" : "sum"),
        line(tr("Маржа", "Margin"), "margin", percent),
        line(tr("Цена без убытка", "Break-even price"), "break_even", roubles),
        each.price_changed && [tr("Цена менялась", "Price last changed"), `${shortDay(each.price_changed)}, ${who}`],
      ]),
      receipt([
        line(tr("Остаток, шт.", "Stock, units"), "stock", units),
        each.on_the_way > 0 && line(tr("В пути от поставщика, шт.", "On the way from the supplier"), "on_the_way", units),
        each.late_units > 0 && line(tr("Опаздывает от поставщика, шт.", "Late from the supplier"), "late_units", units),
        line(tr("Заказов в день", "Orders a day"), "pace", tenths),
        line(tr("Хватит на, дней", "Cover, days"), "cover_days", units),
        ...each.forecast.map(outlook),
      ]),
    ),
    BORROWED[each.basis] && h("p.small.faded", BORROWED[each.basis]),
  );
}

export async function productPage(view, sku) {
  // In turn, since the overview already uses both of the server's open books, and opening a third takes longer.
  const overview = await view.get("/overview");
  const details = await view.get("/product");
  const { title } = details.row;
  const how = tr(
    "По сегодняшней цене и расходам последних четырёх полных недель, без общих расходов магазина. " +
      "В прогнозе «до» — уровень, которого хватит в 9 случаях из 10.",
    "At today's price and the last four whole weeks' charges, before shop-wide costs. " +
      "In the forecast, 'up to' is enough in 9 cases out of 10.",
  );
  const cards = details.cards.map((each) => unitCard(view, each));
  return {
    title,
    span: overview.span,
    back: h("a.back", { href: linkTo("products") }, icon("left"), tr("Все товары", "All products")),
    lead: `${sku} · ${periodLead(overview)}`,
    question: tr(
      `Что происходит с товаром «${title}» (артикул ${sku}) и что с ним сделать? Период: ${view.about(overview.span)}`,
      `What is going on with '${title}' (article ${sku}), and what should I do? Period: ${view.about(overview.span)}`,
    ),
    content: [
      h(".stack.close", tiles(view, overview), h(".row", trustLine(overview.trust))),
      dailyCard(view, overview),
      dayCharts(overview, details),
      h("header.part-head", h("h2", tr("Экономика единицы и прогноз", "Unit economics and forecast")), h("p", how)),
      cards.length
        ? h(".stack.close", h(".unit-cards", cards), h(".row", trustLine(details.trust)))
        : h("p.faded", tr("Карточек этого товара здесь нет.", "This product has no cards here.")),
      later(view.get("/effects").then((effects) => pastChanges(view, effects))),
    ],
  };
}
