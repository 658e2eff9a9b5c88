// Fields for the install's settings. A saved secret never comes back from the server: only that there is one.

import { api } from "../kit/api.js";
import { checkbox, field, form, input } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { tr } from "../kit/language.js";

/** `saved` is the answer of GET /api/settings. */
export function settingField(saved, name, label, hint, attributes = {}) {
  const fixed = name in saved.from_environment;
  const secret = name in saved.secrets;
  const kept = saved.secrets[name] && tr("сохранено — оставьте пустым", "saved; leave empty to keep");
  const control = input(name, {
    value: saved.values[name],
    spellcheck: "false",
    ...(secret && { type: "password", autocomplete: "new-password" }),
    ...attributes,
    ...(kept && { placeholder: kept, required: false }),
    disabled: fixed,
  });
  const variable = saved.from_environment[name];
  const made = field(
    label,
    control,
    fixed ? tr(`Задано переменной ${variable}.`, `Set by the variable ${variable}.`) : hint,
  );
  if (kept && !fixed)
    made.append(h(".small", checkbox(tr("Удалить сохранённое", "Remove what is saved"), { name: `forget:${name}` })));
  return made;
}

/** A form's values as changes: an emptied field removes its setting, but an empty secret stays as it is. */
export function changesOf(saved, values) {
  const changes = {};
  for (const [name, value] of Object.entries(values)) {
    if (name.startsWith("forget:")) changes[name.slice("forget:".length)] ??= null;
    else if (value.trim() || !(name in saved.secrets)) changes[name] = value.trim() || null;
  }
  return changes;
}

export function settingsForm(saved, fields) {
  return form(fields, tr("Сохранить", "Save"), async (values) => {
    await api.patch("/settings", changesOf(saved, values));
    return tr("Сохранено.", "Saved.");
  });
}
