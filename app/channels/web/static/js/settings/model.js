// Connecting a model: pick a provider, follow its steps, and have the server try one tool call.

import { api } from "../kit/api.js";
import { form, notice, tag, toast } from "../kit/controls.js";
import { fill, h, sure } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { card, entries, entry, howTo, more } from "../kit/layout.js";
import { loadMe, redraw } from "../session.js";
import { PROVIDERS } from "./providers.js";
import { changesOf, settingField } from "./saved.js";

const WHAT_LEAVES = tr(
  "Провайдер модели увидит ваши вопросы и данные магазина, нужные для ответа. Ключи маркетплейсов он не получает. Имена, телефоны и адреса покупателей скрываются в полях заказов всегда, а в отзывах, чатах и приложенных таблицах распознаются по тексту: на проверочных примерах скрыто 48 из 49, так что редкое может пройти. Поисковые запросы уходят в поисковик, и каждый вам показывается.",
  "The model's provider sees your questions and the shop data needed to answer them. It never gets your marketplaces' keys. Buyers' names, phones and addresses are always masked in orders' fields. In reviews, chats and attached sheets they are recognised by their text: 48 of 49 were hidden in test examples, so a rare one may get through. Web searches go to a search engine, and each is shown to you.",
);

function providerFields(provider, saved) {
  const setting = (...details) => settingField(saved, ...details);
  const address = setting("model_url", tr("Адрес сервиса", "Service address"), "", {
    type: "url",
    placeholder: "https://…/v1",
  });
  const price = { type: "number", min: 0, step: "any" };
  return [
    howTo(provider.steps),
    !provider.url && address,
    h(
      ".fields",
      !provider.keyless && setting("model_key", tr("Ключ", "Key"), "", { required: Boolean(provider.url) }),
      setting("model", tr("Модель", "Model"), "", { required: true, placeholder: provider.example }),
    ),
    more(
      tr("Дополнительно: прокси, цены, бюджет", "More: proxy, prices, budget"),
      provider.url && address,
      setting(
        "model_proxy",
        tr("Прокси для модели", "Proxy for the model"),
        tr(
          "Если провайдер не работает в вашем регионе: http://… или socks5://…",
          "If the provider does not serve your region: http://… or socks5://…",
        ),
      ),
      h(
        ".fields",
        setting(
          "fast_model",
          tr("Быстрая модель", "Fast model"),
          tr("Дешёвая, читает тысячи отзывов.", "A cheap one, to read thousands of reviews."),
        ),
        setting(
          "fallback_model",
          tr("Запасная модель", "Fallback model"),
          tr("Отвечает, когда основная не может.", "Answers when the main one cannot."),
        ),
        setting(
          "budget_usd",
          tr("Бюджет на ответ, $", "Budget for an answer, $"),
          tr("Потратив столько, спросит, продолжать ли.", "Having spent this, it asks whether to go on."),
          price,
        ),
      ),
      h(
        ".fields",
        setting(
          "price_input",
          tr("Вход, $ за 1 млн токенов", "Input, $ per 1M tokens"),
          tr("Чтобы видеть стоимость ответа и точно считать бюджет.", "For an answer's cost and an exact budget."),
          price,
        ),
        setting("price_output", tr("Выход, $ за 1 млн токенов", "Output, $ per 1M tokens"), "", price),
        setting("model_context", tr("Контекст, токенов", "Context, tokens"), "", { type: "number", min: 2000 }),
      ),
    ),
  ];
}

const providerOf = (saved) =>
  PROVIDERS.find((each) => each.url === saved.values.model_url?.replace(/\/+$/, "")) ?? sure(PROVIDERS.at(-1));

export function modelForm(saved, connected, ...otherButtons) {
  const inUse = saved.values.model && providerOf(saved);
  const details = h(".stack");
  const waiting = h("p.outcome.small.faded", { role: "status" });
  const choices = PROVIDERS.map((provider) =>
    h(
      "label.choice",
      h("input", { type: "radio", name: "provider", onchange: () => choose(provider) }),
      h("strong", provider.title),
      h("span.small.faded", provider.note),
    ),
  );

  function choose(provider) {
    choices.forEach((choice, index) => {
      sure(choice.querySelector("input")).checked = choice.classList.toggle("chosen", PROVIDERS[index] === provider);
    });
    const afresh = {
      ...saved,
      values: { model_url: provider.url, model: provider.model, budget_usd: saved.values.budget_usd },
      secrets: { ...saved.secrets, model_key: false },
    };
    fill(details, providerFields(provider, provider === inUse ? saved : afresh));
  }

  async function connect({ provider, ...values }) {
    fill(waiting, tr("Жду ответа модели. Это может занять полминуты.", "Waiting for the model. It may take half a minute."));
    const { text } = await api.put("/settings/model", changesOf(saved, values)).finally(() => fill(waiting));
    await loadMe();
    connected(text);
  }

  choose(inUse || PROVIDERS[0]);
  const picker = h("fieldset", h("legend.hidden-visually", tr("Провайдер", "Provider")), h(".choices", choices));
  return form(
    [picker, details, notice("", WHAT_LEAVES), waiting],
    tr("Проверить и сохранить", "Check and save"),
    connect,
    otherButtons,
  );
}

export function modelSection(saved) {
  const connected = (text) => {
    toast("", text);
    redraw();
  };
  const editor = modelForm(saved, connected);
  const current = () => [
    entries([
      entry(
        saved.values.model,
        providerOf(saved).url ? providerOf(saved).title : saved.values.model_url,
        tag("good", tr("выбрана", "in use")),
      ),
    ]),
    more(tr("Сменить или проверить", "Change or check"), editor),
  ];
  return card(
    tr("Модель", "Model"),
    tr(
      "Она понимает вопросы и пишет ответы. Одна на всех, кто здесь работает.",
      "It understands questions and writes answers. One serves everyone here.",
    ),
    saved.values.model ? current() : editor,
  );
}
