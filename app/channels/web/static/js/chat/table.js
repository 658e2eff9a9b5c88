// A table in a chat. Only one page of rows is ever in the browser; the server sorts, searches and writes cells.

import { api } from "../kit/api.js";
import { button, complain, iconButton, input, tag } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { number, rowCount, tr } from "../kit/language.js";

const IN_CHAT = 10;
const FULL_SCREEN = 100;
const TYPING_PAUSE_MS = 200;
/** A table this short is not paged, so that a statement's last line stays with the rest. */
const SHOWN_WHOLE = 20;
const FIGURES = ["money", "percent", "count", "number"];

/** @param {string} text @param {Server.ColumnType} type */
function cell(text, type) {
  if (FIGURES.includes(type)) return h("td.number", text);
  return h(text.length > 60 ? "td.wraps.long" : text.length > 24 ? "td.wraps" : "td", text);
}

/**
 * @param {Server.TableEvent} table
 * @param {number | null} [quotedRow] The row, from 1, to open it at and to mark.
 */
export function tableCard(table, quotedRow) {
  const title = table.title || table.name;
  const inChat = table.rows <= SHOWN_WHOLE ? SHOWN_WHOLE : IN_CHAT;
  const firstOffset = quotedRow ? Math.floor((quotedRow - 1) / inChat) * inChat : 0;
  const query = { offset: firstOffset, limit: inChat, sort: null, descending: false };
  let total = table.rows;
  let asked = 0;
  let typing;

  const heads = table.columns.map((column, at) =>
    h("th", { scope: "col" }, h("button", { onclick: () => sortBy(column) }, table.headings[at])),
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
      "Слова или условие на столбец, например: цена > 500",
      "Words, or a condition on a column such as: price > 500",
    ),
    oninput() {
      clearTimeout(typing);
      typing = setTimeout(() => load({ offset: 0 }).catch(complain), TYPING_PAUSE_MS);
    },
  });
  const problem = h("p.search-problem", { role: "status" });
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
    problem,
    footer,
  );

  /** @param {{cells: string[][], types: Server.ColumnType[], problem?: string}} page */
  function draw({ cells: rows, types, problem: why }) {
    const nothing = !why && h("tr", h("td.nothing", { colspan: heads.length }, tr("Строк нет", "No rows")));
    const cells = (row) => row.map((text, index) => cell(text, types[index]));
    fill(body, rows.length ? rows.map((row) => h("tr", cells(row))) : nothing);
    if (quotedRow && !query.sort && !search.value.trim())
      body.children[quotedRow - 1 - query.offset]?.classList.add("quoted");
    fill(problem, why);
    heads.forEach((head, index) => {
      head.classList.toggle("number", FIGURES.includes(types[index]));
      head.ariaSort = table.columns[index] !== query.sort ? null : query.descending ? "descending" : "ascending";
    });
    fill(
      place,
      total > 0 &&
        `${number(query.offset + 1)}–${number(query.offset + rows.length)} ${tr("из", "of")} ${number(total)}`,
    );
    back.disabled = query.offset === 0;
    next.disabled = query.offset + rows.length >= total;
    back.hidden = next.hidden = table.rows <= inChat;
    footer.hidden = table.rows <= IN_CHAT;
  }

  async function load(change) {
    const wanted = { ...query, ...change };
    const mine = ++asked;
    frame.ariaBusy = "true";
    const page = await api
      .get(`/tables/${table.id}/rows`, { ...wanted, search: search.value.trim() })
      .finally(() => (frame.ariaBusy = null));
    if (mine !== asked) return;
    Object.assign(query, wanted);
    total = page.total;
    draw(page);
    frame.scrollTop = 0;
  }

  function sortBy(column) {
    const again = query.sort === column;
    load({ offset: 0, sort: again && query.descending ? null : column, descending: again && !query.descending }).catch(
      complain,
    );
  }

  async function toggleWide() {
    const wide = query.limit === inChat;
    await load({ offset: 0, limit: wide ? FULL_SCREEN : inChat });
    card.classList.toggle("wide", wide);
    fill(widen, icon(wide ? "close" : "expand")).ariaPressed = String(wide);
  }

  draw({ cells: table.cells.slice(0, inChat), types: table.types });
  if (table.cells.length < Math.min(table.rows, inChat)) load({}).catch(() => {});
  return card;
}
