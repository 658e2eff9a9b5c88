// The pack card. Its wording comes from the server; every button carries the hash of what is drawn here.

import { api } from "../kit/api.js";
import { button, tag } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { counted, number, tr } from "../kit/language.js";

const PACK_STATUS = {
  draft: tr("Черновик", "Draft"),
  offered: tr("На подпись", "For approval"),
  running: tr("В работе", "Running"),
  done: tr("Исполнено", "Done"),
  stopped: tr("Остановлено", "Stopped"),
  rejected: tr("Отклонено", "Rejected"),
  expired: tr("Истёк срок", "Expired"),
};
const ITEM_TONES = { done: "good", failed: "bad", unknown: "warn" };

const changeCount = (count) => counted(count, ["изменение", "изменения", "изменений"], ["change", "changes"]);

function values(change) {
  const long = change.before_text.length + change.after_text.length > 60;
  const arrow = [h("span.arrow", { "aria-hidden": "true" }, "→"), h("span.hidden-visually", tr(" станет ", " becomes "))];
  return h(long ? "span.values.long" : "span.values", change.before_text && [h("del", change.before_text), arrow], h("ins", change.after_text));
}

function line(change, ticked) {
  const tick = ticked && h("input", { type: "checkbox", checked: true, onchange: () => ticked(change.line, tick.checked, row) });
  const what = h("span.what", h("span", change.target), h("span.small.faded", [change.label || change.field, change.note].filter(Boolean).join(" · ")));
  const flags = change.flags.length > 0 && h("span.row.flags", change.flags.map((flag) => tag("warn", flag)));
  const row = h(tick ? "label.line" : ".line", tick, h("span.ordinal", change.line), h("span.body", what, values(change), flags));
  return row;
}

/** `press(action)` starts a turn. Without it the card is only a record. */
export function packCard(pack, chatId, press) {
  const deciding = press && pack.status === "offered" && pack.question;
  const dropped = new Set();
  const tally = h("span.small.faded", { "aria-live": "polite" });
  const yes = button("primary", tr("Да, делай", "Yes, do it"), () => press({ kind: "approve", hash: pack.hash, drop: [...dropped] }));
  const no = button("", tr("Нет", "No"), () => press({ kind: "reject", hash: pack.hash }));
  const lines = h(".lines", { tabindex: 0, role: "group", "aria-label": tr("Было и станет", "Before and after") });
  const showMore = button("quiet", "", async () => addLines((await api.get(`/chats/${chatId}/pack`, { hash: pack.hash, offset: drawn })).items));
  let drawn = 0;
  let lastHeading;

  function ticked(ordinal, on, row) {
    dropped[on ? "delete" : "add"](ordinal);
    row.classList.toggle("dropped", !on);
    yes.disabled = dropped.size === pack.lines;
    fill(tally, dropped.size > 0 && ` ${number(pack.lines - dropped.size)} ${tr("из", "of")} ${number(pack.lines)}`);
  }

  function addLines(items) {
    showMore.remove();
    for (const item of items.filter((each) => each.changes.length)) {
      const state = pack.status !== "offered" && item.status_text && tag(ITEM_TONES[item.status] ?? "", item.status_text);
      const heading = h("h3.request", h("span.grow", item.title || item.path), item.flags.map((flag) => tag("warn", flag)), state);
      if (heading.textContent !== lastHeading) lines.append(heading);
      lastHeading = heading.textContent;
      lines.append(...item.changes.map((change) => line(change, deciding && ticked)));
      drawn += item.changes.length;
    }
    const left = number(pack.lines - drawn);
    if (press && drawn < pack.lines) lines.append(fill(showMore, tr(`Показать остальные: ${left}`, `Show the other ${left}`)));
  }

  function footer() {
    if (deciding) return h("footer", h(".grow", h("span.ask", pack.question), tally), no, yes);
    if (pack.status === "running") {
      const finished = pack.items.filter((item) => item.status in ITEM_TONES).length;
      return h("footer", h("progress", { max: pack.items.length, value: finished || null, "aria-label": PACK_STATUS.running }));
    }
    if (!press) return null;
    if (pack.status === "offered") return h("footer.small.faded", tr("Ждёт решения владельца.", "Awaits the owner's decision."));
    const rest = (pack.has_rest || pack.status === "expired") && button("", pack.status === "expired" ? tr("Предложить заново", "Offer it again") : tr("Предложить остальное", "Offer the rest"), () => press({ kind: "offer_rest" }));
    const undo = pack.can_undo && button("", [icon("undo"), tr("Откатить", "Undo")], () => press({ kind: "undo", pack_id: pack.id }));
    const hint = undo && tr("Откат тоже спросит вашего согласия.", "An undo asks for your yes too.");
    return (rest || undo) && h("footer", h("span.grow.small.faded", hint), rest, undo);
  }

  addLines(pack.items);
  const title = h(".grow", h("p.eyebrow", [tr("Пакет", "Pack"), pack.shop].filter(Boolean).join(" · ")), h("h2", changeCount(pack.lines)), pack.summary.map((text) => h("p.summary", text)));
  return h(`section.pack.${pack.status}`, h("header", title, h("span.stamp", PACK_STATUS[pack.status])), lines, footer());
}

/** A view of a pack that a later one has replaced: folded away, and with no buttons. */
export function earlierPack(pack) {
  const ontoggle = () => folded.children.length === 1 && folded.append(packCard(pack));
  const folded = h("details.pack-earlier", { ontoggle }, h("summary", `${tr("Пакет, как он выглядел тогда", "The pack as it stood then")}: ${changeCount(pack.lines)}`));
  return folded;
}
