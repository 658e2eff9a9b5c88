// Recipes: ready jobs that run in one press.

import { startInNewChat } from "../chat/page.js";
import { askForParams, launchRecipe, listRecipes } from "../chat/recipe.js";
import { api } from "../kit/api.js";
import { button, input, notice, tag } from "../kit/controls.js";
import { removeButton } from "../kit/dialogs.js";
import { fill, h, sure } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { empty, page } from "../kit/layout.js";
import { currentShop, me, redraw, shopPicker } from "../session.js";

function forgetButton(recipe) {
  const forget = () =>
    api.delete(`/shops/${sure(currentShop()).id}/recipes/${encodeURIComponent(recipe.name)}`).then(redraw);
  return removeButton(
    tr("Удалить рецепт", "Remove the recipe"),
    tr("Удалить рецепт?", "Remove this recipe?"),
    recipe.title,
    forget,
  );
}

function recipeCard(recipe) {
  const adjustable = recipe.params.length > 0 && !recipe.params.some((param) => param.required);
  const adjust = adjustable && button("quiet", tr("Настроить", "Adjust"), () => askForParams(recipe, startInNewChat));
  const tags = [
    recipe.own && tag("good", tr("ваш", "yours")),
    recipe.writes && tag("warn", tr("готовит изменения", "prepares changes")),
    recipe.needs_model && tag("", tr("нужна модель", "needs a model")),
  ];
  return h(
    "section.card",
    h(".row", h("h2.grow", recipe.title), recipe.own && me.person.is_owner && forgetButton(recipe)),
    h("p.small.faded", recipe.description),
    tags.some(Boolean) && h(".row", tags),
    recipe.retired
      ? notice("warn", recipe.retired)
      : h(
          ".row",
          button("", tr("Запустить", "Run"), () => launchRecipe(recipe, startInNewChat)),
          adjust,
        ),
  );
}

export default async function recipesPage() {
  const recipes = await listRecipes();
  const found = h("div");
  const label = tr("Найти рецепт", "Find a recipe");
  const search = input("search", { type: "search", placeholder: label, "aria-label": label, oninput: draw });

  function draw() {
    const shown = recipes.filter((recipe) =>
      `${recipe.title} ${recipe.description}`.toLowerCase().includes(search.value.trim().toLowerCase()),
    );
    const hint = tr(
      "Спросите в чате своими словами, а удачный ответ попросите сохранить как рецепт.",
      "Ask in a chat in your own words, then ask to keep a good answer as a recipe.",
    );
    fill(
      found,
      shown.length
        ? h(".cards", shown.map(recipeCard))
        : empty("recipe", tr("Такого рецепта нет", "No such recipe"), hint),
    );
  }

  draw();
  const lead = tr(
    "Готовые дела в одно нажатие. Цифры в них считает программа, а изменения, как всегда, ждут вашего «да».",
    "Ready jobs in one press. Code works out their figures, and changes wait for a yes as always.",
  );
  return page({ title: tr("Рецепты", "Recipes"), lead, actions: shopPicker() }, search, found);
}
