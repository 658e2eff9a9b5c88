// The first run: a model, a shop, and off to work.

import { api } from "../kit/api.js";
import { button, notice, outsideLink } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { brand, entries, howTo } from "../kit/layout.js";
import { currentShop, go, me } from "../session.js";
import { languagePicker } from "../settings/appearance.js";
import { modelForm } from "../settings/model.js";
import { connectionEntries } from "../settings/services.js";
import { newShopForm } from "../settings/token.js";

function finish() {
  localStorage.setItem("setup-seen", "yes");
  go("/chat");
}

/** Once the shop is there, its key can be replaced and its other marketplaces added. */
async function shopStep(next, buttons) {
  const [shops, services] = await Promise.all([api.get("/shops"), api.get("/services")]);
  const shop = shops.find(({ id, is_demo: isDemo }) => id === currentShop()?.id && !isDemo);
  if (!shop) return newShopForm(next, buttons);
  const outcome = h(".outcome", { role: "status" });
  const marketplaces = services.filter((each) => each.is_marketplace);
  return [h("h2", shop.name), entries(connectionEntries(shop, marketplaces, outcome)), outcome, h(".row", buttons)];
}

const MODEL = {
  path: "model",
  guide: "page=connect&at=модель",
  isDone: () => me.has_model,
  name: tr("Модель", "Model"),
  title: tr("Подключите модель", "Connect a model"),
  lead: tr(
    "Приказчик думает с помощью языковой модели. Платите вы напрямую провайдеру и только за то, что использовали.",
    "Prikazchik thinks with a language model. You pay its provider directly, and only for what you use.",
  ),
  content: (next, buttons, saved) => modelForm(saved, next, buttons),
};
const SHOP = {
  path: "shop",
  guide: "page=connect&at=магазин",
  isDone: () => currentShop()?.is_demo === false,
  name: tr("Магазин", "Shop"),
  title: tr("Подключите магазин", "Connect your shop"),
  lead: tr(
    "Хватит ключа одного маркетплейса, любого. Остальные можно добавить потом.",
    "A key to any one marketplace is enough. The others can be added later.",
  ),
  content: shopStep,
};
const READY = {
  path: "ready",
  guide: "page=README",
  isDone: () => false,
  name: tr("За работу", "To work"),
  title: tr("Приказчик к вашим услугам", "Prikazchik is at your service"),
  lead: tr("Три вещи, которые стоит знать.", "Three things worth knowing."),
  content: (_next, buttons) => [
    howTo([
      tr(
        "Спрашивайте своими словами, как спросили бы управляющего.",
        "Ask in your own words, as you would ask a manager.",
      ),
      tr(
        "Под каждым ответом написано, какие данные прочитаны и чего не хватило.",
        "Under each answer you see what was read and what was missing.",
      ),
      tr(
        "Любое изменение сначала приходит на подпись: «было → станет». Без вашего «да» ничего не произойдёт.",
        "Every change comes for approval first, as before → after. Nothing happens without your yes.",
      ),
    ]),
    h(".row", button("primary", tr("Начать", "Start"), finish), buttons),
  ],
};

/** What the step before had to say. */
let lastWord = { path: "", text: "", works: true };

/** Each step has an address, so Back and a reload work. */
export async function setupPage(path) {
  const saved = me.person.is_administrator ? await api.get("/settings") : null;
  const steps = saved ? [MODEL, SHOP, READY] : [SHOP, READY];
  const step = steps.find((each) => each.path === path) ?? (saved && !me.has_model ? MODEL : SHOP);
  const index = steps.indexOf(step);
  history.replaceState(null, "", `#/setup/${step.path}`);

  const open = (other) => go(`/setup/${other.path}`);
  const next = (text = "", works = true) => {
    lastWord = { path: steps[index + 1].path, text, works };
    open(lastWord);
  };
  const onward = step.isDone() ? tr("Дальше", "Next") : tr("Пропустить пока", "Skip for now");
  const buttons = [
    step !== READY && button(step.isDone() ? "primary" : "quiet", onward, () => next()),
    index > 0 && button("quiet", tr("Назад", "Back"), () => open(steps[index - 1])),
  ];
  const trail = steps.map((each, place) =>
    h(place < index ? "li.passed" : "li", { "aria-current": place === index && "step" }, `${place + 1}. ${each.name}`),
  );
  const language = saved && languagePicker(saved);
  if (language) language.className = "picker";
  // In a tab of its own, so that a half-filled form stays.
  const guide = outsideLink(`#/help?${step.guide}`, tr("Подробнее — в справке", "More in the guide (in Russian)"));
  return h(
    "main.front",
    h(".row", brand(), h("span.grow"), language),
    h("ol.trail", trail),
    lastWord.path === step.path && lastWord.text && notice(lastWord.works ? "good" : "warn", lastWord.text),
    h("header", h("h1", { tabindex: -1 }, step.title), h("p", step.lead, " ", guide)),
    h(".card", await step.content(next, buttons, saved)),
  );
}
