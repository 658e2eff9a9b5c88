// The question about a file whose costs can be read in several ways.

import { button } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { tr } from "./language.js";

/**
 * `pick` takes the owner's answer.
 * @param {string} fileName
 * @param {{column: string, label: string}[]} choices
 * @param {(column: string) => unknown} pick
 */
export function askColumn(fileName, choices, pick) {
  const choose = async (column) => {
    await pick(column);
    dialog.close();
  };
  const question = tr(
    "В каком столбце себестоимость одной штуки? Пока вы не выберете, она не изменится.",
    "Which column is the cost of one unit? No cost changes until you pick one.",
  );
  const dialog = openDialog(
    fileName,
    h("p", question),
    ...choices.map(({ column, label }) => button("choice", label, () => choose(column))),
  );
}
