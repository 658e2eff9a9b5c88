// Running a recipe: at once if it needs nothing, else after a small form.

import { api } from "../kit/api.js";
import { checkbox, field, input, select } from "../kit/controls.js";
import { formDialog } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { currentShop } from "../session.js";

const INPUT_TYPES = {
  integer: { type: "number", step: 1 },
  number: { type: "number", step: "any" },
  date: { type: "date" },
};

export const listRecipes = () => api.get("/recipes", { shop_id: currentShop()?.id });

/** What was last typed for each recipe in each shop: one that runs may still ask for a correction. */
const lastTyped = new Map();

export function control({ name, type, is_list: many, labels, required, default: usual }, value) {
  if (many) {
    const placeholder = Object.values(labels).join(", ") || tr("через запятую", "separated by commas");
    return input(name, { required, placeholder, value });
  }
  const options = Object.entries(labels);
  if (options.length) {
    const unset = [tr("как обычно", "as usual"), labels[usual]].filter(Boolean).join(": ");
    return select(name, [["", required ? "" : unset], ...options], value ?? usual, { required });
  }
  return input(name, { ...INPUT_TYPES[type], required, placeholder: usual, value });
}

export function askForParams(recipe, press) {
  const key = `${currentShop()?.id}/${recipe.name}`;
  const fields = recipe.params.map((param) => field(param.title, control(param, lastTyped.get(key)?.[param.name])));
  const fresh = checkbox(tr("Прочитать всё заново (дольше)", "Read everything again (slower)"), { name: "fresh" });
  formDialog(recipe.title, [h("p.faded", recipe.description), fields, fresh], tr("Запустить", "Run"), (values) => {
    const params = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== ""));
    lastTyped.set(key, params);
    return press({ kind: "run_recipe", name: recipe.name, params });
  });
}

export async function launchRecipe(recipe, press) {
  if (recipe.params.some((param) => param.required || param.name === "connection")) askForParams(recipe, press);
  else await press({ kind: "run_recipe", name: recipe.name });
}
