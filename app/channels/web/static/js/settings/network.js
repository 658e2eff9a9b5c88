// Outside services: their keys and proxies, and the install's own address from outside.

import { h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { card } from "../kit/layout.js";
import { settingField, settingsForm } from "./saved.js";

export function analystSection(saved) {
  const lead = tr(
    "Аналитик читает цены и отзывы на Taobao, JD и Xianyu через платный сервис EveryInfra. Остальное работает без него.",
    "The analyst reads prices and reviews on Taobao, JD and Xianyu through EveryInfra, a paid service. Everything else works without it.",
  );
  return card(
    tr("Китайские площадки", "Chinese marketplaces"),
    lead,
    settingsForm(saved, settingField(saved, "everyinfra_api_key", tr("Ключ EveryInfra", "EveryInfra key"))),
  );
}

export function networkSection(saved) {
  const proxy = (name, service) =>
    settingField(saved, name, tr(`Прокси: ${service}`, `Proxy: ${service}`), "", { placeholder: "socks5://…" });
  const hint = tr(
    "Если Приказчик открыт через HTTPS-прокси. На этот адрес ведут приглашения и QR-коды.",
    "If Prikazchik is behind an HTTPS proxy. Invitations and QR codes lead to this address.",
  );
  return card(
    tr("Сеть", "Network"),
    tr("Обычно здесь ничего менять не нужно.", "Usually nothing here needs changing."),
    settingsForm(saved, [
      settingField(saved, "public_url", tr("Внешний адрес", "Public address"), hint, {
        type: "url",
        placeholder: "https://shop.example.ru",
      }),
      h(
        ".fields",
        proxy("marketplace_proxy", tr("маркетплейсы", "marketplaces")),
        proxy("search_proxy", tr("поиск", "search")),
        proxy("telegram_proxy", "Telegram"),
      ),
    ]),
  );
}
