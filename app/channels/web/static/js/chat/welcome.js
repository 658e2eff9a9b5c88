// An empty chat: a greeting, what is still to be connected, and things to try.

import { complain, notice } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { day, tr } from "../kit/language.js";
import { currentShop, daysToRenew, me } from "../session.js";
import { launchRecipe, listRecipes } from "./recipe.js";

const IDEAS = [
  [
    "chart",
    tr("Продажи", "Sales"),
    tr("Как прошла неделя по сравнению с прошлой?", "How did this week go compared with the last?"),
  ],
  [
    "box",
    tr("Остатки", "Stock"),
    tr("Что закончится в ближайшие две недели?", "What will run out in the next two weeks?"),
  ],
  ["star", tr("Отзывы", "Reviews"), tr("Подготовь ответы на новые отзывы", "Draft replies to the new reviews")],
  ["tag", tr("Реклама", "Ads"), tr("Какие кампании тратят деньги впустую?", "Which campaigns are wasting money?")],
];
const RECIPES_SHOWN = 6;

function greeting() {
  const hour = new Date().getHours();
  if (hour >= 5 && hour < 12) return tr("Доброе утро.", "Good morning.");
  return hour >= 12 && hour < 18 ? tr("Добрый день.", "Good afternoon.") : tr("Добрый вечер.", "Good evening.");
}

const fix = (allowed, href, text) => allowed && [" ", h("a", { href }, text)];

/** What stands between this person and an answer, if anything does. */
function missing() {
  if (!me.shops.length) {
    return notice(
      "warn",
      tr("Магазин ещё не подключён.", "No shop is connected yet."),
      fix(me.person.is_owner, "#/shops", tr("Подключить магазин", "Connect a shop")),
    );
  }
  const shop = currentShop();
  if (shop?.token_expires && daysToRenew(shop) !== null) {
    const last = day(shop.token_expires);
    return notice(
      "warn",
      tr(`Срок токена магазина — до ${last}`, `The shop's token lasts until ${last}.`),
      fix(me.person.is_owner, "#/shops", tr("Заменить токен", "Replace it")),
    );
  }
  return !me.has_model && noModelNotice();
}

export function noModelNotice() {
  const noModel = tr(
    "Модель не подключена: на вопросы своими словами ответить некому, но рецепты работают и без неё.",
    "No model is connected, so questions in your own words cannot be answered. Recipes work without one.",
  );
  return notice(
    "warn",
    noModel,
    fix(me.person.is_administrator, "#/settings", tr("Подключить модель", "Connect a model")),
  );
}

/** `chat` gives `send(text)`, `press(action)` and `role`. */
export function welcome(chat) {
  const shop = currentShop();
  const idea = (name, topic, text, act) =>
    h("button.idea", { onclick: act }, icon(name), h("span", topic && h("span.eyebrow", topic), text));
  const questions =
    me.has_model &&
    h(
      ".ideas",
      IDEAS.map(([name, topic, text]) => idea(name, topic, text, () => chat.send(text).catch(complain))),
    );
  const recipes = h("section", { hidden: true });

  listRecipes().then(
    (all) => {
      const suited = me.roles.find((role) => role.name === chat.role)?.recipes ?? [];
      const shown = all
        .filter((recipe) => !recipe.retired && (me.has_model || !recipe.needs_model))
        .sort((a, b) => Number(suited.includes(b.name)) - Number(suited.includes(a.name)))
        .slice(0, RECIPES_SHOWN);
      const run = (recipe) => () => launchRecipe(recipe, (action) => chat.press(action)).catch(complain);
      const list = questions
        ? h(
            ".row",
            shown.map((recipe) => h("button.chip", { onclick: run(recipe) }, recipe.title)),
          )
        : h(
            ".ideas",
            shown.map((recipe) => idea("recipe", "", recipe.title, run(recipe))),
          );
      fill(
        recipes,
        h(
          ".row",
          h("h2.eyebrow.grow", tr("Готовые рецепты", "Ready recipes")),
          h("a.small", { href: "#/recipes" }, tr("Все рецепты", "All recipes")),
        ),
        list,
      );
      recipes.hidden = !shown.length || !shop;
    },
    () => {},
  );

  return h(
    ".welcome",
    h(
      "header",
      shop && h("p.eyebrow", shop.name),
      h("h1", greeting(), " ", h("em", tr("Что прикажете?", "What will it be?"))),
      h(
        "p",
        tr(
          "Прочитаю весь магазин и отвечу по делу. Если нужно что-то поменять — сначала покажу, что было и что станет.",
          "I read the whole shop and answer to the point. If something should change, you see the before and after first.",
        ),
      ),
    ),
    missing(),
    questions,
    recipes,
  );
}
