// Where this person is signed in, and a QR code to sign in on a phone.

import { api } from "../kit/api.js";
import { button, notice, outsideLink, tag } from "../kit/controls.js";
import { linkDialog } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { day, tr } from "../kit/language.js";
import { card, entries, entry } from "../kit/layout.js";
import { me, redraw } from "../session.js";

export function showSignInLink(title, explanation, link) {
  const localOnly = notice(
    "warn",
    tr("Пока эта ссылка откроется только на этом компьютере. ", "For now this link opens only on this computer. "),
    tr(
      [outsideLink("#/help?page=people&at=открыть-доступ-с-других-устройств", "Как пустить другие устройства")],
      [
        "To let in devices on the same Wi-Fi, run ",
        h("code", "prikazchik serve --host 0.0.0.0"),
        " or set a public address in the settings.",
      ],
    ),
  );
  linkDialog(title, explanation, link, !link.qr && localOnly).addEventListener("close", redraw);
}

export async function devicesSection() {
  const signOut = async (session) => {
    await api.delete(`/sessions/${session.id}`);
    redraw();
  };
  const devices = (await api.get("/sessions")).map((session) =>
    entry(
      [session.device, " ", session.current && tag("good", tr("это устройство", "this device"))],
      `${tr("Вход", "Signed in")} ${day(session.created)}`,
      button("quiet", tr("Выйти", "Sign out"), () => signOut(session)),
    ),
  );
  const title = tr("Войти с телефона", "Sign in on a phone");
  const explanation = tr(
    "Наведите камеру телефона на код. Он действует 5 минут и срабатывает один раз.",
    "Point the phone's camera at the code. It lasts 5 minutes and works once.",
  );
  const phone = button("", [icon("phone"), title], async () =>
    showSignInLink(title, explanation, await api.post("/phone-link")),
  );
  return card(
    tr("Устройства", "Devices"),
    tr(`Вы вошли как ${me.person.name}.`, `You are signed in as ${me.person.name}.`),
    entries(devices),
    h(".row", phone),
  );
}
