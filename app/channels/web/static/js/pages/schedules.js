// What Prikazchik does on time, and what its books hold.

import { api } from "../kit/api.js";
import { button, field, input, select } from "../kit/controls.js";
import { formDialog, removeButton } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { day, time, tr } from "../kit/language.js";
import { card, entries, entry, page } from "../kit/layout.js";
import { currentShop, me, redraw, shopPicker } from "../session.js";
import { noShop } from "./no-shop.js";

const READY = [
  {
    recipe: "morning_digest",
    when: "09:00",
    title: tr("Утренняя сводка", "Morning digest"),
    detail: tr("Каждый день в 9:00: вчерашние заказы, выкупы, реклама и дела.", "Every day at 9:00: how yesterday went."),
  },
  {
    recipe: "alerts",
    when: "10:00, 13:00, 16:00, 19:00",
    title: tr("Тревоги", "Alerts"),
    detail: tr(
      "Кончается товар, падают заказы, перерасход рекламы, отзыв с одной звездой, истекает токен. О каждой беде — один раз.",
      "Low stock, falling orders, ad overspend, a one-star review, an expiring token. Each is told once.",
    ),
  },
];

async function addDialog(shop, add) {
  const recipes = await api.get(`/recipes?shop_id=${shop.id}`);
  const runnable = recipes.filter((recipe) => !recipe.retired && !recipe.params.some((param) => param.required));
  const typed = {
    ":question": [tr("Задать свой вопрос", "Ask a question"), tr("Вопрос", "Question")],
    ":product": [tr("Разобрать товар в Китае", "Analyse a product in China"), tr("Марка и модель", "Brand and model")],
  };
  const choices = [
    ...runnable.map((recipe) => [recipe.name, recipe.title]),
    ...Object.entries(me.has_model ? typed : {}).map(([value, [text]]) => [value, text]),
  ];
  const words = h("div");
  const onchange = ({ target }) =>
    words.replaceChildren(typed[target.value] ? field(typed[target.value][1], input("words", { required: true })) : "");
  const when = field(
    tr("Когда", "When"),
    input("when", { value: "09:00", required: true }),
    tr("Например: «09:00 пн-пт», «10:00, 18:00» или «12:00 пт».", "For example '09:00 mon-fri' or '10:00, 18:00'."),
  );
  const what = field(tr("Что делать", "What to do"), select("what", choices, "morning_digest", { onchange }));
  formDialog(tr("Новое расписание", "A new schedule"), [what, words, when], tr("Добавить", "Add"), (values) =>
    add({ when: values.when, ...(typed[values.what] ? { [values.what.slice(1)]: values.words } : { recipe: values.what }) }),
  );
}

export default async function schedulesPage() {
  const head = {
    title: tr("Расписания", "Schedules"),
    lead: tr(
      "Результат приходит в чат и в Telegram. Менять что-либо без вашего «да» расписание не может.",
      "Results come to the chat and Telegram. A schedule can change nothing without your yes.",
    ),
  };
  const shop = currentShop();
  if (!shop) return page(head, noShop());
  const { timezone } = shop;
  const path = `/shops/${shop.id}/schedules`;
  const { schedules, books } = await api.get(path);
  const add = (schedule) => api.post(path, schedule).then(redraw);

  function scheduleEntry(schedule) {
    const next = `${day(schedule.next_run, timezone)}, ${time(schedule.next_run, timezone)}`;
    const state = schedule.paused
      ? tr("приостановлено, пока автор не войдёт", "paused until its author signs in")
      : tr(`следующий запуск ${next}`, `next run ${next}`);
    const name = schedule.kind === "recipe" && !Object.keys(schedule.params).length ? schedule.title : schedule.what;
    return entry(
      schedule.chat_id ? h("a", { href: `#/chat/${schedule.chat_id}` }, name) : name,
      [schedule.when, state, !schedule.mine && schedule.person].filter(Boolean).join(" · "),
      removeButton(tr("Удалить расписание", "Remove the schedule"), tr("Больше не делать?", "Stop this?"), name, () =>
        api.delete(`${path}/${schedule.id}`).then(redraw),
      ),
    );
  }

  const offered = READY.filter(({ recipe }) => !schedules.some((each) => each.mine && each.subject === recipe)).map(
    ({ title, detail, ...schedule }) =>
      entry(
        title,
        detail,
        button("", tr("Включить", "Turn on"), () => add(schedule), { "aria-label": `${tr("Включить", "Turn on")}: ${title}` }),
      ),
  );
  const kept = books.map((each) =>
    entry(`${each.title[0].toUpperCase()}${each.title.slice(1)}`, [each.text, each.problem].filter(Boolean).join(" · ")),
  );
  const another = button("primary", [icon("plus"), tr("Добавить", "Add")], () => addDialog(shop, add));
  return page(
    { ...head, actions: h(".row", shopPicker(), another) },
    schedules.length > 0 && h(".card", entries(schedules.map(scheduleEntry))),
    offered.length > 0 && card(tr("Готовые", "Ready-made"), tr("Работают и без модели.", "They need no model."), entries(offered)),
    kept.length > 0 &&
      card(
        tr("Учёт", "The books"),
        tr(
          "Пока Приказчик запущен, он каждый час сохраняет данные магазина у вас. Отчёты строятся по ним, без ожидания.",
          "While Prikazchik is running, it saves the shop's data here every hour. Reports are made from it, with no wait.",
        ),
        entries(kept),
      ),
  );
}
