// Tiles and the daily chart, a figure opened to its definition and rows, and the line that says how fresh it is.

import { chart } from "../kit/chart.js";
import { button, notice } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { counted, moment, monthName, shortDay, tr } from "../kit/language.js";
import { card, entries, entry, more } from "../kit/layout.js";
import { chosen, gridOf, linkTo, paged } from "./frame.js";
import { bareTitle, kopecks, percent, roubles, signed, spanWords, tenths, WRITERS } from "./words.js";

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

/** `span` is given where it is not the page's own. */
export async function openFigure(view, name, span) {
  const found = await view.get("/figure", { ...span, figure: name });
  const figure = view.figures[name];
  const write = figure.unit === "rub" ? kopecks : WRITERS[figure.unit];
  const { sku } = chosen();
  function named({ key, title }) {
    if (key == null) return tr("Общее по магазину", "Shop-wide");
    if (sku) return shortDay(key, { weekday: "short" });
    const href = linkTo("products", { ...span, sku: key });
    return [h("a", { href, onclick: () => dialog.close() }, title ?? key), h("p.faded", key)];
  }
  const parts = (rows) =>
    gridOf(
      [
        h("th", sku ? tr("День", "Day") : tr("Товар", "Product")),
        h("th.number", figure.unit === "rub" ? tr("Сумма", "Amount") : "%"),
      ],
      rows.map((row) => h("tr", h("td.wraps", named(row)), h("td.number", write(row.value)))),
    );
  const reportLine = (row) =>
    h(
      "tr",
      h("td.wraps", [row.marketplace, row.report, row.detail].filter(Boolean).join(", "), h("p.faded", spanWords(row))),
      h("td.number", kopecks(row.amount)),
    );
  const reports = (rows) =>
    gridOf([h("th", tr("Отчёт", "Report")), h("th.number", tr("Продавцу", "To the seller"))], rows.map(reportLine));
  const [tone, freshness] = trustWords(found.trust);
  const dialog = openDialog(
    bareTitle(figure),
    h("div", h("p.big-figure", write(found.totals[name])), h("p.small.faded", view.about(found.span))),
    h("p", `${figure.meaning[0].toUpperCase()}${figure.meaning.slice(1)}.`),
    workings(view.figures, name, found.totals),
    found.parts.length > 0 && paged(found.parts, 8, parts),
    found.reports.length > 0 && more(tr("По отчётам маркетплейса", "By report"), paged(found.reports, 10, reports)),
    notice(tone, more(freshness, sourceList(found.trust))),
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

export function tiles(view, { totals, before, month, stock_is_todays }) {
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
    return button("tile", content, () => openFigure(view, name), { "data-figure": name });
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
