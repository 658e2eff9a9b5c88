// The bot's token, for whoever runs the install, and everyone's link to their own Telegram account.

import { api } from "../kit/api.js";
import { button, form, outsideLink } from "../kit/controls.js";
import { linkDialog } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { card, entries, entry } from "../kit/layout.js";
import { redraw } from "../session.js";
import { changesOf, settingField } from "./saved.js";

async function showLink() {
  const link = await api.post("/telegram");
  const explanation = tr("Наведите камеру телефона на код и нажмите в Telegram «Запустить». Ссылка действует 15 минут и срабатывает один раз; никому её не пересылайте.", "Point the phone's camera at the code, then press Start in Telegram. The link lasts 15 minutes and works once; do not pass it on.");
  const open = h("p", outsideLink(link.url, tr("Открыть Telegram на этом устройстве", "Open Telegram on this device")));
  linkDialog(tr("Привязать Telegram", "Link Telegram"), explanation, link, open).addEventListener("close", redraw);
}

function tokenForm(saved) {
  const hint = tr("Напишите @BotFather в Telegram команду /newbot и придумайте имя — он пришлёт токен.", "Send /newbot to @BotFather in Telegram and choose a name; it replies with the token.");
  return form(settingField(saved, "telegram_token", tr("Токен бота", "The bot's token"), hint), tr("Сохранить", "Save"), async (values) => {
    const changes = changesOf(saved, values);
    await api.patch("/settings", changes);
    await (changes.telegram_token ? showLink() : redraw());
  });
}

export async function telegramSection(saved) {
  const { has_bot: hasBot, account } = await api.get("/telegram");
  const unlink = button("quiet", tr("Отвязать", "Unlink"), () => api.delete("/telegram").then(redraw));
  const lead = hasBot || saved
    ? tr("Вопросы, пакеты и рассылки по расписанию — в вашем боте. Переписка с ним идёт через серверы Telegram.", "Questions, packs and scheduled messages in your own bot. What is said there passes through Telegram's servers.")
    : tr("Бота подключает тот, кто установил Приказчика.", "Whoever installed Prikazchik connects the bot.");
  return card(
    "Telegram",
    lead,
    account ? entries([entry(account, tr("Привязан", "Linked"), unlink)]) : null,
    hasBot ? h(".row", button("", account ? tr("Привязать заново", "Link again") : tr("Привязать Telegram", "Link Telegram"), showLink)) : null,
    saved && tokenForm(saved),
  );
}
