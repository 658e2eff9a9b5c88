// The first run: a model, a shop, and off to work.

import { api } from "../kit/api.js";
import { button, complain, notice } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { brand, howTo } from "../kit/layout.js";
import { go, me } from "../session.js";
import { languagePicker } from "../settings/appearance.js";
import { modelForm } from "../settings/model.js";
import { newShopForm } from "../settings/token.js";

function finish() {
  localStorage.setItem("setup-seen", "yes");
  go("/chat");
}

const MODEL = {
  name: tr("Модель", "Model"),
  title: tr("Подключите модель", "Connect a model"),
  lead: tr(
    "Приказчик думает с помощью языковой модели. Платите вы напрямую провайдеру и только за то, что использовали.",
    "Prikazchik thinks with a language model. You pay its provider directly, and only for what you use.",
  ),
  content: (next, skip, saved) => modelForm(saved, next, skip),
};
const SHOP = {
  name: tr("Магазин", "Shop"),
  title: tr("Подключите магазин", "Connect your shop"),
  lead: tr(
    "Нужен ключ из кабинета продавца на маркетплейсе. Получить его — пара минут.",
    "You need a key from your seller's cabinet on the marketplace. Getting one takes a couple of minutes.",
  ),
  content: (next, skip) => newShopForm(next, skip),
};
const READY = {
  name: tr("За работу", "To work"),
  title: tr("Приказчик к вашим услугам", "Prikazchik is at your service"),
  lead: tr("Три вещи, которые стоит знать.", "Three things worth knowing."),
  content: () => [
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
    h(".row", button("primary", tr("Начать", "Start"), finish)),
  ],
};

export function setupPage() {
  const steps = me.person.is_administrator && !me.has_model ? [MODEL, SHOP, READY] : [SHOP, READY];
  const element = h("main.front");
  let saved;

  function show(index, said) {
    const step = steps[index];
    const next = (text, works = true) => show(index + 1, text && notice(works ? "good" : "warn", text));
    const trail = steps.map((each, place) =>
      h(
        place < index ? "li.passed" : "li",
        { "aria-current": place === index && "step" },
        `${place + 1}. ${each.name}`,
      ),
    );
    const heading = h("h1", { tabindex: -1 }, step.title);
    const language = saved && languagePicker(saved);
    if (language) language.className = "picker";
    const content = step.content(
      next,
      button("quiet", tr("Пропустить пока", "Skip for now"), () => next()),
      saved,
    );
    fill(
      element,
      h(".row", brand(), h("span.grow"), language),
      h("ol.trail", trail),
      said,
      h("header", heading, h("p", step.lead)),
      h(".card", content),
    );
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  (me.person.is_administrator ? api.get("/settings") : Promise.resolve()).then((loaded) => {
    saved = loaded;
    show(0);
  }, complain);
  return element;
}
