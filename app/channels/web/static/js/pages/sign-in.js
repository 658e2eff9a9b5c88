// What someone who is not signed in sees. There are no passwords: only one-time links.

import { api } from "../kit/api.js";
import { button, form, notice } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { brand, card, entries, entry } from "../kit/layout.js";

const front = (title, lead, ...content) =>
  h("main.front.narrow.sign-in", brand(), h("header", h("h1", title), h("p", lead)), content);

export function signInPage() {
  const spent = new URLSearchParams(location.search).has("spent");
  const ways = entries([
    entry(tr("Приказчик стоит на этом компьютере", "Prikazchik runs on this computer"), [
      tr(
        "Дважды щёлкните файл Prikazchik, и браузер откроется сам. Новую ссылку выдаст и команда ",
        "Double-click the Prikazchik file and the browser opens signed in. Or, for a new link, run ",
      ),
      h("code", "prikazchik account link"),
    ]),
    entry(
      tr("Вы с телефона", "You are on a phone"),
      tr(
        "На компьютере откройте «Настройки» → «Войти с телефона» и наведите камеру на QR-код.",
        "On the computer open Settings → Sign in on a phone, and point the camera at the QR code.",
      ),
    ),
    entry(
      tr("Вы сотрудник", "You are staff"),
      tr(
        "Попросите у владельца новую ссылку: она в разделе «Люди».",
        "Ask the owner for a new link; it is under People.",
      ),
    ),
  ]);
  return front(
    tr("Вход по ссылке", "Sign in with a link"),
    tr(
      "Паролей здесь нет: входят по одноразовой ссылке.",
      "There are no passwords here: you sign in with a one-time link.",
    ),
    spent && notice("warn", tr("Эта ссылка уже использована или устарела.", "This link has been used or has expired.")),
    card(tr("Где её взять", "Where to get one"), "", ways),
  );
}

/** The link is spent by a press, not by opening it, so a messenger's preview cannot use it up. */
export function joinPage(code) {
  const goHome = () => {
    history.replaceState(null, "", "/");
    location.reload();
  };
  const signIn = (options) => api.post("/sign-in", { code, ...options }).then(goHome);
  const warn = (error) => {
    if (error.status !== 409) throw error;
    const anyway = button("", tr("Всё равно войти по ссылке", "Use the link anyway"), () => signIn({ switch: true }));
    const choice = form(notice("warn", error.message), tr("Остаться в своём аккаунте", "Stay signed in"), goHome, anyway);
    fill(step, choice);
    choice.querySelector("button")?.focus();
  };
  const step = h("div", form([], tr("Войти", "Sign in"), () => signIn().catch(warn)));
  const lead = tr(
    "Ссылка сработает один раз, и это устройство запомнит вход.",
    "The link works once, and this device will stay signed in.",
  );
  return front(tr("Добро пожаловать", "Welcome"), lead, step);
}
