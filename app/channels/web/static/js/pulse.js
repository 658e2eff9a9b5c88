// Asks the server what is new. Polling, because a browser allows a site only six open streams over all its tabs.

import { api } from "./kit/api.js";
import { toast } from "./kit/controls.js";
import { h } from "./kit/dom.js";
import { PRODUCT, tr } from "./kit/language.js";
import { me } from "./session.js";

const EVERY_MS = 3000;
let known;
let asked = 0;

/** Every answer goes out as a `pulse` event: `{inbox, chats}`. */
export async function beat() {
  if (!me.person) return;
  const mine = ++asked;
  const detail = await api.get("/pulse").catch(() => null);
  if (!detail || mine !== asked) return;
  detail.inbox.filter((waiting) => known && !known.has(waiting.hash)).forEach(notify);
  known = new Set(detail.inbox.map((waiting) => waiting.hash));
  dispatchEvent(new CustomEvent("pulse", { detail }));
}

function notify(waiting) {
  const address = `#/chat/${waiting.chat_id}`;
  const text = tr(
    `${waiting.author}: изменения ждут вашего решения.`,
    `${waiting.author}: changes await your decision.`,
  );
  if (location.hash !== address) toast("", text, " ", h("a", { href: address }, tr("Открыть", "Open")));
  if (window.Notification?.permission !== "granted" || document.hasFocus()) return;
  new Notification(PRODUCT, { body: text, tag: waiting.hash, icon: "/static/icon.svg" }).onclick = () => {
    focus();
    location.hash = address;
  };
}

export function startPulse() {
  setInterval(beat, EVERY_MS);
  document.addEventListener("visibilitychange", beat);
  beat();
}
