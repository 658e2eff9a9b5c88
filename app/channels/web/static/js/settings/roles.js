// The account's own roles.

import { api } from "../kit/api.js";
import { button, field, iconButton, input } from "../kit/controls.js";
import { formDialog, removeButton } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { tr } from "../kit/language.js";
import { card, entries, entry } from "../kit/layout.js";
import { me, refresh } from "../session.js";

const pathOf = (role) => `/roles/${encodeURIComponent(role.name)}`;

function edit(role = { name: `own-${Date.now().toString(36)}` }) {
  const fields = [
    field(tr("Название", "Title"), input("title", { value: role.title, required: true })),
    field(
      tr("Чем занимается и что важнее всего", "Its purpose and priorities"),
      h("textarea.input", { name: "purpose", rows: 6, required: true }, role.purpose),
    ),
  ];
  formDialog(tr("Своя роль", "Your own role"), fields, tr("Сохранить", "Save"), (values) =>
    api.put(pathOf(role), values).then(refresh),
  );
}

export function rolesSection() {
  const remove = (role) =>
    removeButton(tr("Удалить роль", "Remove the role"), tr("Удалить роль?", "Remove this role?"), role.title, () =>
      api.delete(pathOf(role)).then(refresh),
    );
  const own = me.roles
    .filter((role) => role.own)
    .map((role) =>
      entry(
        role.title,
        role.purpose,
        iconButton("edit", tr("Изменить", "Edit"), () => edit(role)),
        remove(role),
      ),
    );
  return card(
    tr("Свои роли", "Your own roles"),
    tr(
      "Роль задаёт, на что Приказчик смотрит в первую очередь. Её выбирают под полем ввода.",
      "A role sets what Prikazchik looks at first. Pick one under the message box.",
    ),
    own.length > 0 && entries(own),
    h(
      ".row",
      button("", [icon("plus"), tr("Добавить роль", "Add a role")], () => edit()),
    ),
  );
}
