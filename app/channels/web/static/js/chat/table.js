// A table in a chat. Only one page of rows is ever in the browser; the server sorts and filters.

import { api } from "../kit/api.js";
import { button, complain, iconButton, input, tag } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { number, rowCount, tr } from "../kit/language.js";

const IN_CHAT = 10;
const FULL_SCREEN = 100;
const TYPING_PAUSE_MS = 200;
const DATE = /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d:\d\d)[\d:.]*)?$/;
const readableDate = (_, year, month, day, time = "") =>
  `${tr(`${day}.${month}.${year}`, `${year}-${month}-${day}`)} ${time}`;

/** Numbers in a column share their count of decimals, so that they line up. */
const decimalPlaces = (value) => (typeof value !== "number" || value % 1 === 0 ? 0 : Math.abs(value) < 0.1 ? 4 : 2);

/** @param {unknown} value @param {Server.ColumnType} type @param {number} places */
function cell(value, type, places) {
  if (typeof value === "number")
    return type === "id" ? h("td", String(value)) : h("td.number", number(value, places));
  if (typeof value === "boolean") return h("td", value ? tr("да", "yes") : tr("нет", "no"));
  if (value == null) return h("td");
  const text = typeof value === "string" ? value.replace(DATE, readableDate) : JSON.stringify(value);
  return h(text.length > 60 ? "td.wraps.long" : text.length > 24 ? "td.wraps" : "td", text);
}

/** «цена > 500» filters one column; anything else is searched for in all of them. */
function filterOf(text, columns) {
  const [, name, condition] = text.match(/^(.+?)\s*([<>]=?.+|=.+|:.+)$/) ?? [];
  const column = columns.find((each) => each.toLowerCase() === name?.toLowerCase());
  return column ? { column, condition: condition.replace(/^:\s*/, "") } : { search: text };
}

/** @param {Server.TableEvent} table */
export function tableCard(table) {
  const title = table.title || table.name;
  const query = { offset: 0, limit: IN_CHAT, sort: null, descending: false };
  let filter = {};
  let total = table.rows;
  let asked = 0;
  let typing;

  const heads = table.columns.map((column) =>
    h("th", { scope: "col" }, h("button", { onclick: () => sortBy(column) }, column)),
  );
  const body = h("tbody");
  const frame = h(
    ".grid-frame",
    { tabindex: 0, role: "group", "aria-label": title },
    h("table.grid", h("thead", h("tr", heads)), body),
  );
  const place = h("span.grow", { "aria-live": "polite" });
  const back = iconButton("left", tr("Предыдущие строки", "Previous rows"), () =>
    load({ offset: Math.max(query.offset - query.limit, 0) }),
  );
  const next = iconButton("right", tr("Следующие строки", "Next rows"), () =>
    load({ offset: query.offset + query.limit }),
  );
  const search = input("search", {
    type: "search",
    placeholder: tr("Найти…", "Find…"),
    "aria-label": tr("Найти в таблице", "Find in the table"),
    title: tr(
      "Слово или условие на столбец, например: цена > 500",
      "A word, or a condition on a column such as: price > 500",
    ),
    oninput() {
      clearTimeout(typing);
      filter = filterOf(search.value.trim(), table.columns);
      typing = setTimeout(() => load({ offset: 0 }).catch(complain), TYPING_PAUSE_MS);
    },
  });
  const footer = h("footer", search, place, back, next);
  const sql = h("pre", { hidden: true }, table.sql);
  const toggleSql = () => (sqlButton.ariaExpanded = String(!(sql.hidden = !sql.hidden)));
  const sqlButton = button("quiet", "SQL", toggleSql, { "aria-expanded": "false" });
  const widen = iconButton("expand", tr("Во весь экран", "Full screen"), toggleWide);
  const download = (format, label) =>
    h(
      "a.button.quiet",
      { href: `/api/tables/${table.id}/download?format=${format}`, download: true },
      icon("download"),
      label,
    );
  const caption = h(
    ".row.grow",
    h("h2", title),
    h("span.small.faded", rowCount(table.rows)),
    !table.complete && tag("warn", tr("не все данные", "partial")),
  );
  const header = h("header", caption, table.sql && sqlButton, download("xlsx", "Excel"), download("csv", "CSV"), widen);
  const card = h(
    "section.sheet",
    { onkeydown: (event) => event.key === "Escape" && query.limit === FULL_SCREEN && widen.click() },
    header,
    sql,
    frame,
    footer,
  );

  function draw(rows) {
    const nothing = h("tr", h("td.nothing", { colspan: heads.length }, tr("Строк нет", "No rows")));
    const places = heads.map((_, index) => Math.max(0, ...rows.map((row) => decimalPlaces(row[index]))));
    const cells = (row) => row.map((value, index) => cell(value, table.types[index], places[index]));
    fill(body, rows.length ? rows.map((row) => h("tr", cells(row))) : nothing);
    heads.forEach((head, index) => {
      if (body.querySelector(`td.number:nth-child(${index + 1})`)) head.classList.add("number");
      head.ariaSort = table.columns[index] !== query.sort ? null : query.descending ? "descending" : "ascending";
    });
    fill(
      place,
      total > 0 &&
        `${number(query.offset + 1)}–${number(query.offset + rows.length)} ${tr("из", "of")} ${number(total)}`,
    );
    back.disabled = query.offset === 0;
    next.disabled = query.offset + rows.length >= total;
    footer.hidden = table.rows <= IN_CHAT;
  }

  async function load(change) {
    const wanted = { ...query, ...change };
    const mine = ++asked;
    frame.ariaBusy = "true";
    const page = await api
      .get(`/tables/${table.id}/rows`, { ...wanted, ...filter })
      .finally(() => (frame.ariaBusy = null));
    if (mine !== asked) return;
    Object.assign(query, wanted);
    total = page.total;
    draw(page.rows);
    frame.scrollTop = 0;
  }

  function sortBy(column) {
    const again = query.sort === column;
    load({ offset: 0, sort: again && query.descending ? null : column, descending: again && !query.descending }).catch(
      complain,
    );
  }

  async function toggleWide() {
    const wide = query.limit === IN_CHAT;
    await load({ offset: 0, limit: wide ? FULL_SCREEN : IN_CHAT });
    card.classList.toggle("wide", wide);
    fill(widen, icon(wide ? "close" : "expand")).ariaPressed = String(wide);
  }

  draw(table.preview.slice(0, IN_CHAT));
  if (table.preview.length < Math.min(table.rows, IN_CHAT)) load({}).catch(() => {});
  return card;
}
