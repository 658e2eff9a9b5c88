// What the dashboard's pages share: the choices in the address, the head, and the progress of the books.

import { api, withQuery } from "../kit/api.js";
import { button, field, input, notice, select } from "../kit/controls.js";
import { formDialog } from "../kit/dialogs.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { duration, number, tr } from "../kit/language.js";
import { empty, entries, entry, more, page } from "../kit/layout.js";
import { noShop } from "../pages/no-shop.js";
import { currentShop, go, me, redraw, shopPicker } from "../session.js";
import { spanWords } from "./words.js";

const POLL_MS = 4000;
const LEAST_REDRAW_MS = 15_000;
const FRESH_MS = 5 * 60_000;
const PERIODS = [
  ["7", tr("7 дней", "7 days")],
  ["28", tr("28 дней", "28 days")],
  ["90", tr("90 дней", "90 days")],
  ["month", tr("Этот месяц", "This month")],
  ["last_month", tr("Прошлый месяц", "Last month")],
];

export const chosen = () => Object.fromEntries(new URLSearchParams(location.hash.split("?")[1]));

/** This page's address with other choices. */
export const amended = (changes) => withQuery(location.hash.split("?")[0] || "#/home", { ...chosen(), ...changes });

/** Another page's address, for the same period and marketplace. */
export function linkTo(name, choices = {}) {
  const { period, since, until, marketplace } = chosen();
  return withQuery(`#/${name}`, { period, since, until, marketplace, ...choices });
}

const choose = (changes) => go(amended(changes).slice(1));

function periodPicker(span) {
  const { period = "28", since } = chosen();
  const own = since && ["own", spanWords(span ?? { since, until: chosen().until ?? since })];
  const shown = own ? "own" : period;
  function onchange({ target }) {
    if (target.value !== "other") return choose({ period: target.value, since: null, until: null });
    target.value = shown;
    const day = (name) => input(name, { type: "date", value: span?.[name], min: "2000-01-01", required: true });
    const fields = h(".field-pair", field(tr("С", "From"), day("since")), field(tr("По", "To"), day("until")));
    formDialog(tr("Период", "Period"), fields, tr("Показать", "Show"), async (days) => {
      if (days.since > days.until) throw new Error(tr("Начало периода позже конца.", "It starts after its end."));
      choose({ ...days, period: null });
    });
  }
  const options = [...PERIODS, ...(own ? [own] : []), ["other", tr("Другие даты…", "Other dates…")]];
  return select("period", options, shown, { "aria-label": tr("Период", "Period"), onchange });
}

function marketplacePicker(marketplaces) {
  const options = [["", tr("Все площадки", "All marketplaces")], ...Object.entries(marketplaces)];
  const onchange = ({ target }) => choose({ marketplace: target.value });
  const attributes = { "aria-label": tr("Маркетплейс", "Marketplace"), onchange };
  return options.length > 2 && select("marketplace", options, chosen().marketplace ?? "", attributes);
}

/** Opens a new chat with the question written, for the owner to change or send. */
function askButton(question) {
  return button("", [icon("chat"), tr("Спросить", "Ask")], () => {
    sessionStorage.setItem("draft:", question);
    go("/chat");
  });
}

/** A part of a page that is slower than the rest, and so arrives after it. */
export function later(loading) {
  const place = h(".later", { "aria-busy": "true" });
  loading.then(
    (content) => place.replaceWith(...h("div", content).childNodes),
    (error) => place.replaceWith(notice("bad", error.message)),
  );
  return place;
}

/** The first of many rows, and a button for more. `draw` takes those that are shown. */
export function paged(rows, step, draw) {
  const place = h(".stack");
  function show(count) {
    const rest = rows.length - count;
    const label = tr(`Ещё ${number(rest)}`, `${number(rest)} more`);
    const next = () => show(count + Math.max(step, 50));
    return fill(place, draw(rows.slice(0, count)), rest > 0 && h(".row.centred", button("quiet", label, next)));
  }
  return show(step);
}

export const gridOf = (head, rows) =>
  h(".grid-frame", { tabindex: 0 }, h("table.grid", h("thead", h("tr", head)), h("tbody", rows)));

function progressNotice({ sources: all, waiting, failed, seconds_left: left, is_syncing }) {
  const listed = (summary, some) => more(summary, entries(some.map(({ title, text }) => entry(title, text))));
  const done = all - waiting.length - failed.length;
  const isHeldUp = failed.some((source) => source.is_essential);
  const about = left > 60 ? tr(` Осталось примерно ${duration(left)}.`, ` About ${duration(left)} to go.`) : "";
  return [
    waiting.length > 0 &&
      notice(
        "",
        is_syncing
          ? tr(`Загружаю историю, начиная с новых дней.${about}`, `Loading the history, newest days first.${about}`)
          : tr(
              "Загрузка истории выключена. Выполните на сервере команду prikazchik books sync.",
              "Loading the history is turned off. Run prikazchik books sync on the server.",
            ),
        h("progress", { value: done, max: all, "aria-label": tr("Загрузка", "Progress") }),
        listed(tr(`Готово ${done} из ${all}`, `${done} of ${all} done`), waiting),
      ),
    isHeldUp &&
      notice(
        "warn",
        tr("Часть данных не загрузилась. ", "Some data did not load. "),
        me.person.is_owner && h("a", { href: "#/shops" }, tr("Проверить ключи", "Check the keys")),
        listed(tr("Что именно", "Which"), failed),
      ),
    !isHeldUp && failed.length > 0 && listed(tr("Некоторых подробностей пока нет", "Some details are missing"), failed),
  ];
}

const isInUse = () => document.querySelector("dialog, main input:focus, main select:focus, main form");

/** A tab that was left open overnight must not greet the owner with yesterday's figures. */
function redrawOnReturn(signal) {
  const drawnAt = Date.now();
  const look = () => !document.hidden && Date.now() - drawnAt > FRESH_MS && !isInUse() && redraw();
  document.addEventListener("visibilitychange", look, { signal });
  addEventListener("focus", look, { signal });
}

/** Follows the first sync, and draws the page again when there is more to show. */
function progress(view, signal, isComplete) {
  const [place, footnote] = [h(".stack.progress"), h(".stack.progress")];
  const shownAt = Date.now();
  let [drawn, mostWaiting] = ["", 0];
  async function look() {
    const found = await view.get("/progress").catch(() => null);
    if (signal.aborted) return;
    if (!found) return void setTimeout(look, POLL_MS);
    const waiting = found.waiting.length;
    const isDue = !waiting || Date.now() - shownAt > LEAST_REDRAW_MS;
    const hasNews = view.has_data ? waiting < mostWaiting && isDue : found.has_data;
    if (mostWaiting && hasNews && !isInUse()) return redraw();
    if (JSON.stringify(found) !== drawn && !document.querySelector(".progress [open]")) {
      const [loading, heldUp, minor] = progressNotice(found);
      fill(place, !isComplete && loading, heldUp);
      fill(footnote, isComplete && loading, minor);
    }
    [drawn, mostWaiting] = [JSON.stringify(found), Math.max(mostWaiting, waiting)];
    if (waiting) setTimeout(look, POLL_MS);
  }
  look();
  return [place, footnote];
}

function nothingYet({ marketplaces }) {
  const isConnected = Object.keys(marketplaces).length > 0;
  const [href, step] = isConnected
    ? ["#/money?tab=costs", tr("Указать себестоимость и налог", "Enter costs and tax")]
    : ["#/shops", tr("Подключить кабинет", "Connect a cabinet")];
  const content = empty(
    "chart",
    tr("Цифр пока нет", "No figures yet"),
    isConnected
      ? tr(
          "Они появятся с первыми заказами и отчётами. А для прибыли нужны себестоимость и налог.",
          "They come with the first orders and reports. Profit also needs your costs and tax.",
        )
      : tr("У магазина нет кабинета на маркетплейсе.", "The shop has no cabinet on a marketplace."),
    me.person.is_owner && h("a.button.primary", { href }, step),
  );
  const question = tr("Почему ещё нет цифр и что мне сделать?", "Why are there no figures yet, and what should I do?");
  return { content, question, isOfWholeShop: true };
}

/**
 * `draw(view)` gives `{content, span, lead, question, title, back, isOfWholeShop, isComplete}`. With no `span`, no period
 * is picked. `first` are the parts that it will ask for, which then need not wait for the frame.
 * `view` is the server's frame, with `shop`, `get(path, choices)` and `about(span)`.
 * @param {{title: string, signal: AbortSignal, tabs?: Child, needsData?: boolean, first?: string[]}} options
 */
export async function dashboardPage({ title, signal, tabs, needsData = true, first = [] }, draw) {
  const shop = currentShop();
  if (!shop) return page({ title }, noShop());
  const path = `/shops/${shop.id}/dashboard`;
  const asked = new Map(first.map((part) => [withQuery(part, chosen()), api.get(path + part, chosen())]));
  for (const answer of asked.values()) answer.catch(() => {});
  const frame = await api.get(path);
  // The address may have come from another shop's page.
  if (chosen().marketplace && !frame.marketplaces[chosen().marketplace] && !signal.aborted)
    history.replaceState(null, "", amended({ marketplace: null }));
  const choices = chosen();
  const view = {
    ...frame,
    shop,
    get(part, others) {
      const address = withQuery(part, { ...choices, ...others });
      return asked.get(address) ?? api.get(path + address);
    },
    about: (span) => [span && spanWords(span), frame.marketplaces[choices.marketplace]].filter(Boolean).join(", "),
  };
  const drawn = frame.has_data || !needsData ? await draw(view) : nothingYet(view);
  const actions = h(
    ".row.choices-row",
    shopPicker(() => choose({ sku: null })),
    drawn.question && !drawn.isOfWholeShop && marketplacePicker(frame.marketplaces),
    drawn.span && periodPicker(drawn.span),
    drawn.question && askButton(drawn.question),
  );
  const head = { title: drawn.title ?? title, lead: drawn.lead, actions };
  const [news, footnote] = progress(view, signal, drawn.isComplete);
  const made = page(head, tabs, news, drawn.content, footnote);
  made.classList.add("dashboard");
  redrawOnReturn(signal);
  if (drawn.back) made.firstElementChild?.prepend(drawn.back);
  return made;
}
