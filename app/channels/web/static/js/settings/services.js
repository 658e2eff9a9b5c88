// A shop's tokens for services other than Wildberries.

import { api } from "../kit/api.js";
import { button, notice } from "../kit/controls.js";
import { formDialog, openDialog, removeButton } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { entry } from "../kit/layout.js";
import { redraw } from "../session.js";
import { tokenFields } from "./token.js";

export function serviceEntry(shop, service, check) {
  const { title, connected } = service;
  const address = `/shops/${shop.id}/services/${service.name}`;
  const heading = tr(`Токен ${title}`, `${title} token`);
  const save = async ({ token, base_url }) => {
    const { text, works } = await api.put(address, { token, base_url: base_url || null });
    openDialog(heading, notice(works ? "good" : "warn", text));
    redraw();
  };
  const ask = () =>
    formDialog(
      heading,
      [h("p", service.how_to), ...tokenFields(title, service.base_url)],
      tr("Проверить и подключить", "Check and connect"),
      save,
    );
  const disconnect = removeButton(
    tr(`Отключить ${title}`, `Disconnect ${title}`),
    tr(`Отключить ${title}?`, `Disconnect ${title}?`),
    tr("Токен пропадёт из Приказчика. Подписка не изменится.", "The token leaves Prikazchik. The subscription stays."),
    () => api.delete(address).then(redraw),
  );
  return entry(
    heading,
    connected ? `${tr("Подключён.", "Connected.")} ${service.purpose}` : service.purpose,
    connected && button("", tr("Проверить", "Check"), () => check(address)),
    !shop.is_demo && button("", connected ? tr("Заменить", "Replace") : tr("Подключить", "Connect"), ask),
    connected && !shop.is_demo && disconnect,
  );
}
