// The theme, which is this browser's, and the language, which is the install's.

import { api } from "../kit/api.js";
import { complain, field, select } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { card } from "../kit/layout.js";

export function languagePicker(saved) {
  const onchange = (event) =>
    api.patch("/settings", { language: event.target.value }).then(() => location.reload(), complain);
  const attributes = { onchange, "aria-label": "Язык / Language", disabled: "language" in saved.from_environment };
  return select(
    "language",
    [
      ["ru", "Русский"],
      ["en", "English"],
    ],
    saved.values.language,
    attributes,
  );
}

export function appearanceSection(saved) {
  const onchange = (event) => {
    localStorage.setItem("theme", event.target.value);
    dispatchEvent(new Event("storage"));
  };
  const themes = [
    ["", tr("Как в системе", "As the system")],
    ["light", tr("Светлая", "Light")],
    ["dark", tr("Тёмная", "Dark")],
  ];
  const theme = field(tr("Тема", "Theme"), select("theme", themes, localStorage.getItem("theme") ?? "", { onchange }));
  return card(
    tr("Вид", "Appearance"),
    "",
    h(".fields", theme, saved && field(tr("Язык", "Language"), languagePicker(saved))),
  );
}
