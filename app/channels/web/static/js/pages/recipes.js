// Recipes: ready jobs that run in one press, with no model.

import { startInNewChat } from "../chat/page.js";
import { askForParams, launchRecipe, listRecipes } from "../chat/recipe.js";
import { button, input, tag } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { empty, page } from "../kit/layout.js";
import { shopPicker } from "../session.js";

function recipeCard(recipe) {
  const adjustable = recipe.params.length > 0 && !recipe.params.some((param) => param.required);
  return h(
    "section.card",
    h("h2", recipe.title),
    h("p.small.faded", recipe.description),
    h(
      ".row",
      button("", tr("Запустить", "Run"), () => launchRecipe(recipe, startInNewChat)),
      adjustable && button("quiet", tr("Настроить", "Adjust"), () => askForParams(recipe, startInNewChat)),
      recipe.writes && tag("warn", tr("готовит пакет", "prepares a pack")),
      recipe.own && tag("", tr("ваш", "yours")),
    ),
  );
}

export default async function recipesPage() {
  const recipes = await listRecipes();
  const found = h("div");
  const label = tr("Найти рецепт", "Find a recipe");
  const search = input("search", { type: "search", placeholder: label, "aria-label": label, oninput: draw });

  function draw() {
    const shown = recipes.filter((recipe) => `${recipe.title} ${recipe.description}`.toLowerCase().includes(search.value.trim().toLowerCase()));
    const hint = tr("Спросите в чате своими словами, а удачный ответ попросите сохранить как рецепт.", "Ask in a chat in your own words, then ask to keep a good answer as a recipe.");
    fill(found, shown.length ? h(".cards", shown.map(recipeCard)) : empty("recipe", tr("Такого рецепта нет", "No such recipe"), hint));
  }

  draw();
  const lead = tr("Готовые дела в одно нажатие. Считает их программа, а не модель, поэтому всегда одинаково.", "Ready jobs in one press. Code works them out, not a model, so they come out the same every time.");
  return page({ title: tr("Рецепты", "Recipes"), lead, actions: shopPicker() }, search, found);
}
