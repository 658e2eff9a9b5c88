// Asks the server what is new. Polling, because a browser allows a site only six open streams over all its tabs.

import { api } from "./kit/api.js";
import { toast } from "./kit/controls.js";
import { h } from "./kit/dom.js";
import { PRODUCT, tr } from "./kit/language.js";
import { followShops, me } from "./session.js";

const EVERY_MS = 3000;
let known;
let asked = 0;

/** Every answer goes out as a `pulse` event. */
export async function beat() {
  if (!me.person) return;
  const mine = ++asked;
  /** @type {Server.Pulse | null} */
  const detail = await api.get("/pulse").catch(() => null);
  if (!detail || mine !== asked) return;
  // Whatever is drawn, an open dialog too, was drawn for the rights that the person had.
  if (me.person && detail.sees_money !== me.person.sees_money) return location.reload();
  await followShops(detail.shop_ids).catch(() => {});
  const news = [
    ...detail.inbox.map(({ chat_id, hash, author }) => ({
      chat_id,
      tag: hash,
      text: tr(`${author}: изменения ждут вашего решения.`, `${author}: changes await your decision.`),
    })),
    ...detail.expired.map(({ chat_id, hash, author, title }) => ({
      chat_id,
      tag: `expired ${hash}`,
      text: me.person.is_owner
        ? tr(`${author}: срок пакета «${title}» истёк.`, `${author}: the pack "${title}" has expired.`)
        : tr(`Владелец не ответил, и срок пакета «${title}» истёк.`, `The owner did not answer, and the pack "${title}" has expired.`),
    })),
    ...detail.unread.map(({ chat_id, unread_since, title, is_answer: isAnswer }) => ({
      chat_id,
      tag: chat_id + unread_since,
      text: isAnswer
        ? tr(`Владелец ответил на ваш пакет «${title}».`, `The owner has answered your pack "${title}".`)
        : tr(`${title}: есть новое.`, `${title}: there is news.`),
    })),
  ];
  news.filter(({ tag }) => known && !known.has(tag)).forEach(notify);
  known = new Set(news.map(({ tag }) => tag));
  dispatchEvent(new CustomEvent("pulse", { detail }));
}

function notify({ chat_id, tag, text }) {
  const address = `#/chat/${chat_id}`;
  if (location.hash !== address) toast("", text, " ", h("a", { href: address }, tr("Открыть", "Open")));
  if (window.Notification?.permission !== "granted" || document.hasFocus()) return;
  new Notification(PRODUCT, { body: text, tag, icon: "/static/icon.svg" }).onclick = () => {
    focus();
    location.hash = address;
  };
}

export function startPulse() {
  setInterval(beat, EVERY_MS);
  document.addEventListener("visibilitychange", beat);
  beat();
}
