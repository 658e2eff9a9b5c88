// What Prikazchik remembers about a shop.

import { api } from "../kit/api.js";
import { button, field, iconButton } from "../kit/controls.js";
import { formDialog, removeButton } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { day, tr } from "../kit/language.js";
import { empty, entries, entry, page } from "../kit/layout.js";
import { currentShop, me, redraw, shopPicker } from "../session.js";
import { noShop } from "./no-shop.js";

export default async function notesPage() {
  const head = {
    title: tr("Заметки", "Notes"),
    lead: tr(
      "Правила и факты о магазине, которые Приказчик помнит в каждом разговоре.",
      "Rules and facts about the shop that Prikazchik remembers in every chat.",
    ),
  };
  const shop = currentShop();
  if (!shop) return page(head, noShop());
  const path = `/shops/${shop.id}/notes`;
  const notes = await api.get(path);

  function edit(note) {
    const text = field(
      tr("Что запомнить", "What to remember"),
      h("textarea.input", { name: "text", rows: 4, required: true }, note?.text),
    );
    formDialog(tr("Заметка", "Note"), text, tr("Сохранить", "Save"), (values) =>
      (note ? api.put(`${path}/${note.id}`, values) : api.post(path, values)).then(redraw),
    );
  }

  const actions = (note) => [
    iconButton("edit", tr("Изменить", "Edit"), () => edit(note)),
    removeButton(tr("Удалить заметку", "Remove the note"), tr("Забыть это?", "Forget this?"), note.text, () =>
      api.delete(`${path}/${note.id}`).then(redraw),
    ),
  ];
  const add =
    me.person.is_owner && button("primary", [icon("plus"), tr("Добавить заметку", "Add a note")], () => edit());
  const example = tr(
    "Например: «маржа не ниже 20%» или «на отзывы отвечаем на вы». Можно и просто сказать в чате: «запомни…».",
    "For example, 'margin no lower than 20%'. You can also just say 'remember…' in a chat.",
  );
  const list = notes.length
    ? h(".card", entries(notes.map((note) => entry(note.text, day(note.created), me.person.is_owner && actions(note)))))
    : empty("note", tr("Пока ничего не записано", "Nothing written down yet"), example, add);
  return page({ ...head, actions: h(".row", shopPicker(), notes.length > 0 && add) }, list);
}
