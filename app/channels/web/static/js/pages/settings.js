// The settings page is a list of sections, each a function from the install's settings to a card.

import { api } from "../kit/api.js";
import { tr } from "../kit/language.js";
import { page } from "../kit/layout.js";
import { me } from "../session.js";
import { appearanceSection } from "../settings/appearance.js";
import { computerSection } from "../settings/computer.js";
import { devicesSection } from "../settings/devices.js";
import { mcpSection } from "../settings/mcp.js";
import { modelSection } from "../settings/model.js";
import { analystSection, networkSection } from "../settings/network.js";
import { rolesSection } from "../settings/roles.js";
import { telegramSection } from "../settings/telegram.js";

export default async function settingsPage() {
  const { is_owner: owner, is_administrator: administrator } = me.person;
  const saved = administrator ? await api.get("/settings") : null;
  const sections = [
    administrator && modelSection,
    administrator && computerSection,
    telegramSection,
    devicesSection,
    mcpSection,
    appearanceSection,
    owner && rolesSection,
    administrator && analystSection,
    administrator && networkSection,
  ];
  const lead = administrator
    ? tr(
        "Ключи хранятся зашифрованными там, где установлен Приказчик.",
        "Keys are stored encrypted where Prikazchik is installed.",
      )
    : tr(
        "Модель и сеть настраивает тот, кто установил Приказчика.",
        "Whoever installed Prikazchik sets up the model and the network.",
      );
  return page(
    { title: tr("Настройки", "Settings"), lead },
    await Promise.all(sections.filter((section) => section !== false).map((section) => section(saved))),
  );
}
