"""One line of «было → станет», worded."""

import json

from app.core.language import tr
from app.core.pack_view import Change
from app.packs.foreign_text import inert, one_line
from app.packs.lines import Effect, Line
from app.packs.local import LOCAL
from app.packs.preview import Preview, Row
from app.packs.prices import buyer_price
from app.packs.summary import STATUSES
from app.packs.values import listed, missing_from
from app.packs.wording import Writer, in_owner_units, money, sentence, target_of


def change_of(preview: Preview, row: Row) -> Change:
    effect, line, edit = row.effect, row.line, row.effect.edit
    writer = preview.writer(effect)
    is_last = line is effect.lines[-1]
    notes = [*_list_changes(writer, line), *(_about_the_edit(writer, effect) if is_last else [])]
    if preview.has_run and row.status not in ("done", "pending"):
        reason = f". {tr(*edit.reason)}" if edit.reason else ""
        notes.append(sentence(str(STATUSES[row.status])) + reason)
    elif edit.drifted and line.rule.moves == "orders" and preview.has_run:
        notes.append(
            tr(
                "Остаток менялся: числа — на момент отправки, проданное вычтено",
                "The stock was moving: these figures are as of sending, less what had sold",
            )
        )
    if edit.made is not None and is_last:
        notes.append(tr("Создано: ", "Created: ") + ", ".join(inert(each) for each in listed(edit.made)))
    exact = one_line(json.dumps(line.after, ensure_ascii=False)) if not effect.rule.known else None
    return Change(
        line=line.number,
        target=target_of(edit, preview.first_lines),
        field=line.field,
        before=in_owner_units(line.before, line.label),
        after=in_owner_units(line.after, line.label),
        label=str(line.label.text),
        before_text=writer.value(line.before, line.label),
        after_text=exact or writer.value(line.after, line.label),
        note=". ".join(notes),
        flags=[str(flag) for flag in preview.flags[edit.id]],
        status=row.status,
    )


def _list_changes(writer: Writer, line: Line) -> list[str]:
    if not (isinstance(line.after, list) and isinstance(line.before, list) and line.before and line.after):
        return []
    parts = (
        (tr("Исчезнет", "Removed"), missing_from(line.before, line.after)),
        (tr("Добавится", "Added"), missing_from(line.after, line.before)),
    )
    if len(parts[0][1]) == len(line.before):
        return []
    return [f"{name}: {writer.value(values, line.label)}" for name, values in parts if values]


def _about_the_edit(writer: Writer, effect: Effect) -> list[str]:
    notes = []
    if effect.edit.service == LOCAL and (note := effect.facts.get("note")):
        notes.append(one_line(note))
    if price := buyer_price(effect):
        before, after = (money(amount, writer.currency) for amount in (price.before, price.after))
        notes.append(
            tr(
                f"Покупатель платит: {before} → {after} (без скидки маркетплейса)",
                f"The buyer pays: {before} → {after} (before the marketplace's own discount)",
            )
        )
    for path, value in effect.details:
        name = path.rpartition(".")[2]
        notes.append(sentence(writer.named(effect.rule.labels.get(name, name), value)))
    return notes
