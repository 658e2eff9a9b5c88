// What Prikazchik does on time, and what its books hold.

import { control as paramControl } from "../chat/recipe.js";
import { api } from "../kit/api.js";
import { button, field, iconButton, input, select, tag } from "../kit/controls.js";
import { formDialog, removeButton } from "../kit/dialogs.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { day, time, tr } from "../kit/language.js";
import { card, entries, entry, more, page } from "../kit/layout.js";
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

const TYPED = {
  question: [tr("Задать свой вопрос", "Ask a question"), tr("Вопрос", "Question")],
  product: [tr("Разобрать товар в Китае", "Analyse a product in China"), tr("Марка и модель", "Brand and model")],
};
const MOVING_DATE = tr(
  "Дата сдвигается с каждым запуском, если написать так: today-7 — неделю назад, month — с начала месяца.",
  "A date moves with each run if written so: today-7 is a week ago, month is the month's start.",
);

/** A recipe's fields, and `changed()`: the values that differ from what they opened with. */
function paramFields(recipe, stored = {}) {
  const made = recipe.params.map((param) => {
    const isDate = param.type === "date";
    const control = paramControl(isDate ? { ...param, type: "text" } : param);
    if (param.name in stored) control.value = [stored[param.name]].flat().join(", ");
    return { param, control, first: control.value, element: field(param.title, control, isDate && MOVING_DATE) };
  });
  const isUpFront = ({ param }) => param.required || param.name in stored;
  const others = made.filter((each) => !isUpFront(each)).map((each) => each.element);
  const edited = () => made.filter(({ control, first, param }) => param.required || control.value !== first);
  return {
    elements: [
      made.filter(isUpFront).map((each) => each.element),
      others.length > 0 && more(tr("Параметры", "Parameters"), others),
    ],
    changed: () => Object.fromEntries(edited().map(({ param, control }) => [param.name, control.value])),
  };
}

/** Without `schedule`, the form of a new one. */
async function scheduleDialog(shop, save, schedule) {
  const current = schedule && { recipe: schedule.subject, question: ":question", analysis: ":product" }[schedule.kind];
  const recipes = (await api.get("/recipes", { shop_id: shop.id })).filter((recipe) => !recipe.retired);
  const choices = [
    ...recipes.map((recipe) => [recipe.name, recipe.title]),
    ...Object.entries(me.has_model ? TYPED : {}).map(([kind, [text]]) => [`:${kind}`, text]),
  ];
  if (current && !choices.some(([value]) => value === current)) choices.unshift([current, schedule.title]);
  const what = select("what", choices, current ?? "morning_digest", { onchange: drawDetails });
  const when = input("when", { value: schedule?.timetable ?? tr("каждый день в 9:00", "every day at 9:00"), required: true });
  const details = h(".stack");
  let asked;

  function drawDetails() {
    const stored = what.value === current ? schedule : null;
    if (what.value.startsWith(":")) {
      const kind = what.value.slice(1);
      const words = input(kind, { value: stored?.subject, required: true });
      fill(details, field(TYPED[kind][1], words));
      asked = () => ({ [kind]: words.value });
    } else {
      const { elements, changed } = paramFields(recipes.find(({ name }) => name === what.value) ?? { params: [] }, stored?.params);
      fill(details, elements);
      asked = () => ({ recipe: what.value, params: changed() });
    }
    details.hidden = !details.children.length;
  }

  drawDetails();
  const examples = tr(
    "Например: «по будням в 8 утра», «9 вечера», «по понедельникам», «1-го числа в полдень».",
    "For example '8 am on weekdays', '9 pm', 'on Mondays' or 'on the 1st at noon'.",
  );
  formDialog(
    schedule ? tr("Изменить расписание", "Edit the schedule") : tr("Новое расписание", "A new schedule"),
    [field(tr("Что делать", "What to do"), what), field(tr("Когда", "When"), when, examples), details],
    schedule ? tr("Сохранить", "Save") : tr("Добавить", "Add"),
    () => save({ when: when.value, ...asked() }),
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
    const state = schedule.awaits_sign_in
      ? tr("приостановлено, пока автор не войдёт", "paused until its author signs in")
      : !schedule.paused && tr(`следующий запуск ${next}`, `next run ${next}`);
    const { name, paused_by_hand: paused } = schedule;
    const address = `${path}/${schedule.id}`;
    const change = (changes) => api.patch(address, changes).then(redraw);
    return entry(
      [
        schedule.chat_id ? h("a", { href: `#/chat/${schedule.chat_id}` }, name) : name,
        paused && [" ", tag("warn", tr("на паузе", "paused"))],
      ],
      [schedule.when, state, !schedule.mine && schedule.person].filter(Boolean).join(" · "),
      h(
        ".row",
        iconButton(paused ? "play" : "pause", paused ? tr("Возобновить", "Resume") : tr("Приостановить", "Pause"), () =>
          change({ paused: !paused }),
        ),
        iconButton("edit", tr("Изменить расписание", "Edit the schedule"), () => scheduleDialog(shop, change, schedule)),
        removeButton(tr("Удалить расписание", "Remove the schedule"), tr("Больше не делать?", "Stop this?"), name, () =>
          api.delete(address).then(redraw),
        ),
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
  const another = button("primary", [icon("plus"), tr("Добавить", "Add")], () => scheduleDialog(shop, add));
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
