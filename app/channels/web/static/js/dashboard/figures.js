// Tiles and the daily chart, a figure opened to its definition and rows, and the line that says how fresh it is.

import { chart } from "../kit/chart.js";
import { button, notice } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { counted, moment, monthName, shortDay, tr } from "../kit/language.js";
import { card, entries, entry, more } from "../kit/layout.js";
import { chosen, gridOf, linkTo, paged } from "./frame.js";
import { bareTitle, exactly, kopecks, percent, roubles, signed, spanWords, tenths, WRITERS } from "./words.js";

export const TILES = ["profit", "sales", "order_sum", "margin", "drr", "buyout", "capital"];
/** Which way is good. Stock at cost is neither. */
const BETTER = { drr: -1, capital: 0 };
const GROWS_OVER_MONTH = ["profit", "sales", "order_sum"];
const MADE_OF = { margin: ["profit", "sales"], drr: ["ads", "sales"] };

/** @returns {[Tone, string]} */
function trustWords({ read_at, complete, reconciled }) {
  if (!read_at) return ["warn", tr("Данные ещё не загружены", "Not loaded yet")];
  const asOf = tr(`На ${moment(read_at)}`, `As of ${moment(read_at)}`);
  if (reconciled === "no") return ["bad", `${asOf} · ${tr("не сходится с отчётами", "does not reconcile")}`];
  if (!complete) return ["warn", `${asOf} · ${tr("есть не все дни", "some days are missing")}`];
  if (reconciled === "not_yet") return ["", `${asOf} · ${tr("сверены не все дни", "not every day is checked")}`];
  return reconciled ? ["good", `${asOf} · ${tr("сходится с отчётами", "reconciled")}`] : ["", asOf];
}

const sourceList = ({ sources }) => entries(sources.map(({ title, note }) => entry(title, note)));

export function trustLine(trust) {
  const [tone, words] = trustWords(trust);
  const open = () => openDialog(tr("Откуда данные", "Where the data is from"), sourceList(trust));
  const mark = icon({ good: "check", "": "clock" }[tone] ?? "alert");
  return button(`quiet.trust.${tone}`, [mark, words], open);
}

/** Rows of `[name, value, style]`, as in a receipt. */
export const receipt = (rows) =>
  h(
    "dl.receipt",
    rows.filter(Boolean).map(([name, value, style = ""]) => h(`.${style}`, h("dt", name), h("dd", value))),
  );

function workings(figures, name, totals) {
  const lines = Object.entries(figures).filter(([line, { sign }]) => sign && totals[line] !== 0);
  const amount = (line, sign = 1) => kopecks(totals[line] == null ? null : sign * totals[line]);
  if (name === "profit") return receipt(lines.map(([line, { title, sign }]) => [title, amount(line, sign)]));
  return MADE_OF[name] && receipt(MADE_OF[name].map((line) => [figures[line].title, amount(line)]));
}

/** A figure's value, which opens it. */
export const opening = (value, open) => button("cell", value, open);

function figureDialog({ title, value, about, meaning, trust }, ...content) {
  const [tone, freshness] = trustWords(trust);
  openDialog(
    title,
    h("div", h("p.big-figure", value), h("p.small.faded", about.filter(Boolean).join(" · "))),
    h("p", `${meaning[0].toUpperCase()}${meaning.slice(1)}.`),
    notice(tone, more(freshness, sourceList(trust))),
    content,
  );
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Rows as the server's `Row`. `choices` go into the links to products. */
function rowsTable(view, title, rows, choices = {}) {
  function line({ title, span, note, value, unit, sku, opens }) {
    const days = span && (span.since === span.until ? shortDay(span.since, { weekday: "short" }) : spanWords(span));
    const name = sku ? h("a", { href: linkTo("products", { ...choices, sku }), onclick: closeDialogs }, title) : title;
    const [detail, written] = [[title && days, note].filter(Boolean).join(", "), exactly(unit, value)];
    return h(
      "tr",
      h("td.wraps", name || days, detail && h("p.faded", detail)),
      h("td.number", opens ? opening(written, () => openFigure(view, opens.figure, opens)) : written),
    );
  }
  const table = (shown) => gridOf(h("th", { colspan: 2 }, title), shown.map(line));
  return rows.length > 0 && paged(rows, 8, table);
}

/** Shows the server's `Explanation`. */
export function explain(view, { title, meaning, value, unit = "rub", about, span, groups, trust }) {
  figureDialog(
    { title, meaning, trust, value: exactly(unit, value), about: [about, span && view.about(span)] },
    groups.map((group) => rowsTable(view, group.title, group.rows)),
  );
}

/** An action that asks the server to explain a figure. */
export const explaining = (view, part, choices) => async () => explain(view, await view.get(part, choices));

/**
 * A figure of the statement. `own` has the choices that are not the page's.
 * `about` names its product, and `periods` are `[label, span]` of others that it is shown against.
 * @param {Record<string, any>} own
 * @param {{about?: string, periods?: any[]}} shown
 */
export async function openFigure(view, name, own = {}, shown = {}) {
  const { about = "", periods = [] } = shown;
  const found = await view.get("/figure", { ...own, figure: name });
  const figure = view.figures[name];
  const { sku, marketplace, period, since, until } = { ...chosen(), ...own };
  function part({ key, title, value }) {
    const row = { value, unit: figure.unit };
    if (key == null) return { ...row, title: tr("Общее по магазину", "Shop-wide") };
    return sku ? { ...row, span: { since: key, until: key } } : { ...row, title: title ?? key, note: key, sku: key };
  }
  const reports = found.reports.map(({ marketplace, report, detail, amount, ...span }) => ({
    title: [marketplace, report, detail].filter(Boolean).join(", "),
    span,
    value: amount,
    unit: "rub",
  }));
  const other = ([label, span]) => button("", label, () => openFigure(view, name, { ...own, ...span }, { about }));
  const [heading, links] = [sku ? tr("День", "Day") : tr("Товар", "Product"), { marketplace, period, since, until }];
  figureDialog(
    {
      title: bareTitle(figure),
      meaning: figure.meaning,
      trust: found.trust,
      value: exactly(figure.unit, found.totals[name]),
      about: [about || sku, spanWords(found.span), view.marketplaces[marketplace]],
    },
    workings(view.figures, name, found.totals),
    rowsTable(view, heading, found.parts.map(part), links),
    reports.length > 0 &&
      more(
        tr("По отчётам маркетплейса", "By report"),
        rowsTable(view, tr("Отчёт; плюс — в пользу продавца", "Report; plus is to the seller"), reports),
      ),
    periods.length > 0 && h(".row", periods.map(other)),
  );
}

function change(name, unit, now, before) {
  if (now == null || before == null) return h("span.faded", now == null ? tr("неизвестно", "unknown") : "\u00a0");
  const moved = unit === "percent" ? Math.round(10 * (now - before)) / 10 + 0 : now - before;
  const tone = ["bad", "", "good"][Math.sign(moved * (BETTER[name] ?? 1)) + 1];
  const words =
    unit === "percent"
      ? `${signed(moved, tenths)}\u00a0${tr("п.\u00a0п.", "pp")}`
      : before > 0 && now >= 0
        ? signed((100 * moved) / before, percent)
        : signed(moved, roubles);
  return [h(`span.tag.${tone}`, words), h("span.faded", `${tr("было", "was")} ${WRITERS[unit](before)}`)];
}

function target(name, write, month) {
  const [goal, reached] = [month?.targets[name], month?.reached[name]];
  if (goal == null) return null;
  const words = `${monthName(month.month)}: ${write(reached)}, ${tr("цель", "target")}\u00a0${write(goal)}`;
  const bar = GROWS_OVER_MONTH.includes(name) && h("progress", { value: Math.max(reached ?? 0, 0), max: goal });
  return h("span.tile-target", bar, words);
}

export function tiles(view, { totals, before, earlier, month, stock_is_todays }) {
  function tile(name) {
    const figure = view.figures[name];
    const write = WRITERS[figure.unit];
    const todayNote = name === "capital" && stock_is_todays && h("span.faded", tr("на сегодня", "as of today"));
    const content = [
      h("span.eyebrow", bareTitle(figure)),
      h(`span.big-figure.${totals[name] < 0 ? "loss" : ""}`, write(totals[name])),
      h("span.tile-change", todayNote || change(name, figure.unit, totals[name], before[name])),
      target(name, write, month),
    ];
    const periods = [
      before[name] != null && [tr("Прошлый период", "The period before"), earlier],
      month?.targets[name] != null && [monthName(month.month), month.span],
    ].filter(Boolean);
    return button("tile", content, () => openFigure(view, name, {}, { periods }), { "data-figure": name });
  }
  return h(".tiles", TILES.map(tile));
}

export function changeMarks({ changes }) {
  const text = ({ action, cards }) =>
    action === "set_price"
      ? `${tr("Новые цены", "New prices")}: ${counted(cards, ["карточка", "карточки", "карточек"], ["card", "cards"])}`
      : `${tr("Новые ставки", "New bids")}: ${cards}`;
  return {
    marks: changes.map((each) => ({ day: each.day, text: text(each) })),
    markTitle: tr("Ваши изменения", "Your changes"),
  };
}

export function dailyCard({ figures }, overview, lead) {
  const drawn = (name, kind, tone) => ({
    title: figures[name].title,
    values: overview.series[name],
    format: roubles,
    kind,
    tone,
  });
  const title = tr("По дням", "By day");
  const series = [drawn("sales", "bars", "soft"), drawn("order_sum", "line", "berry"), drawn("profit", "line", "good")];
  return card(title, lead, chart({ title, days: overview.days, series, ...changeMarks(overview) }));
}

export function periodLead({ span, earlier, before }) {
  const against = Object.values(before).some((value) => value != null);
  return (
    spanWords(span) + (against ? tr(`, в сравнении с ${spanWords(earlier)}`, `, against ${spanWords(earlier)}`) : "")
  );
}
