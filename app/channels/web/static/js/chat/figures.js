// Where a figure of an answer comes from.

import { api } from "../kit/api.js";
import { notice } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { fill, h } from "../kit/dom.js";
import { number, tr } from "../kit/language.js";
import { tableCard } from "./table.js";

const MOST_TABLES = 3;
const PLACES = {
  owner: tr("из вашего сообщения", "from your message"),
  context: tr("из заметок, файлов и событий этого чата", "from this chat's notes, files and events"),
  report: tr("из отчёта выше", "from a report above"),
  pack: tr("из пакета изменений", "from a pack of changes"),
  recipe: tr("из готового отчёта", "from a ready report"),
  web: tr("из интернета", "from the web"),
  table: tr("из таблицы", "from the table"),
  step: tr("из результата одного из шагов", "from the result of a step"),
};

/** @param {Server.Origin} origin @param {Server.TableEvent} [table] */
function originLine({ kind, value, column, row }, table) {
  const heading = table?.headings[table.columns.indexOf(column)] ?? column;
  const cell = table && [
    ` «${table.title}»`,
    heading && `, ${tr("столбец", "column")} «${heading}»`,
    row ? `, ${tr("строка", "row")} ${number(row)}` : heading && tr(", по всему столбцу", ", over the whole column"),
  ];
  return h("li", h("strong", number(value, value % 1 ? 2 : 0)), ` — ${PLACES[kind]}`, cell);
}

/** @param {Server.Trace} trace */
export async function showSource({ figure, formula, origins }) {
  const lines = h("ul");
  const tables = h(".stack");
  const sum = formula && h("p", `${tr("Посчитано", "Computed")}: ${formula}`);
  openDialog(`${tr("Откуда", "The source of")} ${figure}`, sum, lines, tables).classList.add("source");
  const ids = [...new Set(origins.flatMap((origin) => origin.tables))].slice(0, MOST_TABLES);
  /** @type {PromiseSettledResult<Server.TableEvent>[]} */
  const loaded = await Promise.allSettled(ids.map((id) => api.get(`/tables/${id}`)));
  const found = loaded.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  // A table's own name is for SQL, and means nothing to the owner.
  for (const [at, table] of found.entries()) {
    const kind = table.sql ? tr("Расчёт", "Calculation") : tr("Данные", "Data");
    table.title ||= found.length > 1 ? `${kind} ${at + 1}` : kind;
  }
  /** @param {Server.Origin} origin */
  const tableOf = (origin) => found.find((table) => origin.kind === "table" && table.id === origin.tables[0]);
  fill(
    lines,
    origins.map((origin) => originLine(origin, tableOf(origin))),
  );
  fill(
    tables,
    loaded.map((each) => {
      if (each.status === "rejected") return notice("warn", each.reason.message);
      return tableCard(each.value, origins.find((origin) => tableOf(origin) === each.value)?.row);
    }),
  );
}
