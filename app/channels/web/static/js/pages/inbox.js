// Packs from staff, schedules and MCP that await the owner.

import { api } from "../kit/api.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { moment, tr } from "../kit/language.js";
import { card, empty, entries, entry, page } from "../kit/layout.js";
import { me, redraw } from "../session.js";

/** @param {Server.Pulse} pulse */
const stamp = ({ inbox, expired }) => JSON.stringify([inbox, expired]);

function waitingEntry(waiting) {
  const detail = [waiting.author, me.shops.find((shop) => shop.id === waiting.shop_id)?.name, moment(waiting.created)]
    .filter(Boolean)
    .join(" · ");
  return entry(
    h("strong", waiting.title),
    detail,
    h("a.button.primary", { href: `#/chat/${waiting.chat_id}` }, tr("Посмотреть", "Review")),
  );
}

export default async function inboxPage(signal) {
  /** @type {Server.Pulse} */
  const pulse = await api.get("/pulse");
  const { inbox, expired } = pulse;
  addEventListener("pulse", ({ detail }) => stamp(detail) !== stamp(pulse) && redraw(), { signal });
  const allow =
    window.Notification?.permission === "default" &&
    button("", tr("Включить уведомления", "Turn on notifications"), () =>
      Notification.requestPermission().then(redraw),
    );
  const lead = tr(
    "Изменения, которые подготовили сотрудники, расписания и другие программы. Без вашего «да» они не уйдут.",
    "Changes prepared by staff, schedules and other programs. None goes out without your yes.",
  );
  const none = () =>
    empty(
      "inbox",
      tr("Всё разобрано", "All clear"),
      tr(
        "Когда что-то потребует вашего решения, оно появится здесь.",
        "When something needs your decision, it appears here.",
      ),
    );
  return page(
    { title: tr("На подпись", "Inbox"), lead, actions: allow },
    inbox.length ? h(".card", entries(inbox.map(waitingEntry))) : !expired.length && none(),
    expired.length > 0 &&
      card(
        tr("Истёк срок", "Expired"),
        tr(
          "Ничего не отправлено, и авторы об этом знают. Пакет можно предложить заново, по свежим данным, или отклонить.",
          "Nothing was sent, and the authors know. You can offer a pack again, with fresh values, or reject it.",
        ),
        entries(expired.map(waitingEntry)),
      ),
  );
}
