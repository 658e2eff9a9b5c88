"""A pack as it is shown: to the owner on screen and as a table of every line, and to a model in short."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Any

from app.catalog.catalog import Json
from app.catalog.fields import FieldNote
from app.core.errors import NotFound
from app.core.events import Change, ItemView, LineGroup, PackEvent, PackView
from app.core.json_values import listed
from app.core.language import Text, line_numbers, number, tr
from app.core.limits import PACK_LINES_SHOWN
from app.marketplaces.adapter import Flag
from app.packs.draft import storage
from app.packs.draft.intake import Intake
from app.packs.draft.storage import FINISHED, find_pack, may_approve, proposed_edits
from app.packs.lines import AS_STORED, Effect, Line, needs
from app.packs.local_changes import LOCAL, OF_MONEY
from app.packs.preview.preview import Preview, PreviewRow
from app.packs.preview.summary import (
    STATUSES,
    Caution,
    Range,
    flagged_lines,
    groups_of,
    is_folded,
    matching_lines,
    summary_of,
)
from app.packs.preview.wording import ValueFormatter, diff_text, in_owner_units, money, sentence, text_in, word_diff
from app.packs.requests import request_of
from app.packs.rules import MONEY_UNITS
from app.packs.values import inert, is_number, missing_from, one_line, shorten
from app.store.models import Pack
from app.store.packs import OPEN, latest_pack
from app.store.scope import Scope
from app.tables.masking import mask_text
from app.tables.storage.registry import describe_table, may_see
from app.tables.storage.writer import save_rows
from app.tables.table import Table

# What a model is told of a pack: short whatever its size, and with no buyer's details.

_LINES = 10
_VALUE_CHARS = 80
_DIFF_CHARS = 400
_REPEATED_CHARS = 30
_SUMMARY_LINES = 30


def pack_text(preview: Preview, summary: list[Text]) -> str:
    lines = [f"The pack's status: {preview.pack.status}.", *(line.en for line in summary[:_SUMMARY_LINES])]
    if preview.pack.status not in ("rejected", "expired"):
        lines += _listing(preview, sorted(preview.rows, key=lambda row: row.status not in ("failed", "unknown")))
    return mask_text("\n".join(lines))


def queued_text(scope: Scope, intake: Intake) -> str:
    notices = [notice.en for notice in intake.notices]
    if not intake.pack or not intake.added:
        emptied = ["The pack is now empty."] if intake.pack and intake.pack.status == "rejected" else []
        return mask_text("\n".join(["Nothing was queued and nothing was sent.", *notices, *emptied]))
    preview = Preview(scope, intake.pack, [effect.edit for effect in intake.effects], computed=intake.effects)
    rows = [row for row in preview.rows if row.effect.edit.id in intake.added]
    where = line_numbers(row.line.number for row in rows)
    lines = [f"Queued, NOT sent: {where.en} of {len(preview.rows)} in the pack.", *_listing(preview, rows), *notices]
    if intake.merged:
        lines.append(f"{intake.merged} earlier row(s) for the same object were replaced.")
    flagged = flagged_lines(preview, rows)
    lines += [f"Flagged, {line_numbers(numbers).en}: {flag.text.en}." for flag, numbers in flagged.items()]
    if rows[0].effect.rule.gives is not None:
        lines.append(
            f'A later write in this pack can use the id this creates: give "@line{rows[0].line.number}" '
            "in its place, in the path, query or body."
        )
    lines.append(
        "Code shows the owner the pack after your answer and asks for the yes."
        if may_approve(scope)
        else "It waits for the shop's owner, who approves it in Prikazchik's web chat, Telegram or terminal."
    )
    return mask_text("\n".join(lines))


def _listing(preview: Preview, rows: list[PreviewRow]) -> list[str]:
    listed = rows if len(rows) <= PACK_LINES_SHOWN else rows[:_LINES]
    first_with: dict[str, int] = {}
    lines = []
    for row in listed:
        after = row.line.after
        is_long = isinstance(after, str) and len(after) > _REPEATED_CHARS and not row.effect.edit.private
        lines.append(_line(preview, row, first_with.setdefault(after, row.line.number) if is_long else row.line.number))
    return lines + ([f"… and {len(rows) - len(listed)} more lines."] if len(listed) < len(rows) else [])


def _line(preview: Preview, row: PreviewRow, first_alike: int) -> str:
    edit, line = row.effect.edit, row.line
    status = f" [{row.status}]" if preview.has_run else ""
    if edit.private:
        return f"{line.number}. {edit.key}, {line.field}: holds a buyer's details{status}"
    before, after = _short(line.before), _short(line.after)
    if first_alike != line.number:
        after = f"same as line {first_alike}"
    unit = f" {edit.facts.get('currency', 'RUB')}" if line.label.unit in MONEY_UNITS else ""
    if line.label.unit in ("kopecks", "millionths"):
        old, new = (_short(in_owner_units(value, line.label)) for value in (line.before, line.after))
        unit = f" ({old} -> {new}{unit})"
    if line.label.per:
        unit += f" {line.label.per.en}"
    price = row.effect.buyer_price if line is row.effect.price_line else None
    pays = f" (price after the seller's discounts {price.before:.10g} -> {price.after:.10g})" if price else ""
    if needs(edit):
        after = AS_STORED.sub(lambda found: f"@line{preview.first_lines.get(int(found[1]))}", after)
    made = "" if edit.made is None else f" created {_short(edit.made)}"
    target = preview.target(edit)
    diff = word_diff(*(mask_text(text_in(value) or "") for value in (line.before, line.after)))
    values = f"changed words: {shorten(diff_text(diff), _DIFF_CHARS)}" if diff else f"{before} -> {after}"
    return f"{line.number}. {target} | {line.field}: {values}{unit}{pays}{status}{made}"


def _short(value: Any) -> str:
    # Masked before it is cut, or half a phone number would pass.
    return inert(mask_text(json.dumps(value, ensure_ascii=False)), _VALUE_CHARS)


# A pack as the owner sees it: on screen, and as a table of every line.

_SAMPLE_OF_EACH_KIND = 10


def view_of(
    scope: Scope,
    pack: Pack,
    offset: int = 0,
    limit: int | None = PACK_LINES_SHOWN,
    *,
    only: Collection[int] | None = None,
) -> PackView:
    """A page of its lines, or `only` those of these numbers."""
    pack = storage.as_it_stands(pack)
    preview, is_open = Preview(scope, pack), pack.status in OPEN
    # An offer is paged by line number, so that a tick moves no line to another page.
    unticked = pack.unticked if is_open else []
    proposal = _proposal(scope, pack) if unticked else preview
    total = len(preview.rows) + len(unticked)
    page = range(offset + 1, (total if limit is None else offset + limit) + 1) if only is None else set(only)
    flagged = flagged_lines(preview, preview.rows) if is_open else {}
    rows = [row for place, row in enumerate(preview.rows, 1) if (row.line.number if unticked else place) in page]
    summary = summary_of(preview)
    items = list(_items(preview, rows))
    view = PackView.model_validate(
        {
            "id": pack.id,
            "hash": pack.hash,
            "status": pack.status,
            "shop": scope.shop.name,
            "summary": [str(line) for line in summary],
            "cautions": [place for place, line in enumerate(summary) if isinstance(line, Caution)],
            "ranges": [place for place, line in enumerate(summary) if isinstance(line, Range)],
            "flagged": [LineGroup(title=str(flag.text), lines=lines) for flag, lines in flagged.items()],
            "groups": groups_of(proposal) if is_open else [],
            "folded": is_open and is_folded(proposal),
            "items": items,
            "lines": len(preview.rows),
            "unticked": pack.unticked,
            "unticked_items": _unticked_items(proposal, {line for line in unticked if line in page}),
            "question": tr("Делаю?", "Shall I go ahead?") if pack.status in OPEN and may_approve(scope) else "",
            "can_undo": pack.status in FINISHED
            and any(e.reversible and e.edit.outcome in ("done", "accepted") for e in preview.effects),
            "has_rest": pack.status == "expired"
            or (pack.status == "stopped" and any(effect.edit.is_left_to_do for effect in preview.effects)),
            "model_text": pack_text(preview, summary),
        }
    )
    if only is None and not offset and len(rows) < len(preview.rows):
        rows = _sample(preview.rows)
        items = list(_items(preview, rows))
    flags = {row.line.number: [] if preview.has_run else preview.flags[row.effect.edit.id] for row in rows}
    view.text = "\n".join(_text(view, items, flags, has_run=preview.has_run, in_full=limit is None))
    return view


def search_lines(scope: Scope, pack: Pack, query: str) -> list[int]:
    """Of an offer, with those that are unticked."""
    return matching_lines(_proposal(scope, pack), query)


def line_text(change: Change, title: str = "", mark: str = "") -> str:
    """A line with what is said under it, less its flags. `title` is the heading that it stands under."""
    target = "" if change.target == title else f"{change.target} — "
    values = change.after_text if change.before is None else f"{change.before_text} → {change.after_text}"
    first = f"{change.line}. {target}{change.label}: {diff_text(change.diff) or values}{mark}"
    quote = change.quote and tr(f"Покупатель пишет: «{change.quote}»", f"The buyer writes: “{change.quote}”")
    return "\n   ".join(filter(None, (first, quote, change.note)))


def redrawn(scope: Scope, view: PackView) -> PackView:
    """The same pack, within the rights of this scope's person."""
    return view_of(scope, find_pack(scope, view.id))


def announce(scope: Scope, pack: Pack) -> PackView:
    view = view_of(scope, pack)
    scope.emit(PackEvent(**dict(view)))
    return view


def export_pack(scope: Scope, pack_id: str | None = None) -> Table:
    pack = storage.find_pack(scope, pack_id) if pack_id else latest_pack(scope)
    if pack is None:
        raise NotFound("В этом чате ещё не было пакетов.", "This chat has had no pack.")
    preview = Preview(scope, pack)
    # The table is open to the model's queries, so it hides buyers' details the way any table does.
    private = any(effect.edit.private for effect in preview.effects)
    notes = {name: FieldNote(personal=private, free_text=True) for name in ("target", "before", "after", "note")}
    # Its loss flags tell of cost prices, and it stays in the chat, which may be a colleague's.
    tells_costs = scope.chat.person_id != scope.person.id or any(e.edit.key in OF_MONEY for e in preview.effects)
    money = may_see(scope.person, money=True) and tells_costs
    table = save_rows(scope, None, _rows(preview), notes, stem="pack", money=money)
    title = tr(f"Пакет {pack.id[:8]}", f"Pack {pack.id[:8]}")
    return describe_table(table, title=title, origins={column: f"pack.{column}" for column in table.columns})


def change_of(preview: Preview, row: PreviewRow) -> Change:
    effect, line, edit = row.effect, row.line, row.effect.edit
    formatter = preview.formatter(effect)
    is_last = line is effect.lines[-1]
    notes = [*_list_changes(formatter, line), *_about_the_edit(formatter, effect, line)]
    if preview.has_run and (row.status not in ("done", "pending") or edit.reason):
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
    exact = one_line(json.dumps(line.after, ensure_ascii=False)) if not effect.rule.described else None
    return Change(
        line=line.number,
        target=preview.target(edit),
        field=line.field,
        before=in_owner_units(line.before, line.label),
        after=in_owner_units(line.after, line.label),
        label=str(line.label.text),
        before_text=formatter.value(line.before, line.label),
        after_text=exact or formatter.value(line.after, line.label),
        quote=edit.quote if line is effect.lines[0] and edit.quote not in edit.target else "",
        note=". ".join(notes),
        flags=[str(flag) for flag in preview.flags[edit.id]],
        status=row.status,
    )


def _list_changes(formatter: ValueFormatter, line: Line) -> list[str]:
    if not (isinstance(line.after, list) and isinstance(line.before, list) and line.before and line.after):
        return []
    parts = (
        (tr("Исчезнет", "Removed"), missing_from(line.before, line.after)),
        (tr("Добавится", "Added"), missing_from(line.after, line.before)),
    )
    if len(parts[0][1]) == len(line.before):
        return []
    return [f"{name}: {formatter.value(values, line.label)}" for name, values in parts if values]


def _about_the_edit(formatter: ValueFormatter, effect: Effect, line: Line) -> list[str]:
    is_last = line is effect.lines[-1]
    notes = [one_line(str(effect.edit.why.reason))] if is_last and effect.edit.why else []
    if is_last and effect.edit.service == LOCAL and (note := effect.facts.get("note")):
        notes.append(one_line(note))
    if line is effect.price_line and (price := effect.buyer_price):
        before, after = (money(amount, formatter.currency) for amount in (price.before, price.after))
        notes.append(
            tr(
                f"Цена с вашей скидкой: {before} → {after} (до скидки маркетплейса)",
                f"Price after your discount: {before} → {after} (before the marketplace's own discount)",
            )
        )
    for path, value in effect.details if is_last else []:
        name = path.rpartition(".")[2]
        notes.append(sentence(formatter.named(effect.rule.labels.get(name, name), value)))
    return notes


def _items(preview: Preview, rows: list[PreviewRow]) -> Iterator[ItemView]:
    for _, group in groupby(rows, key=lambda row: (row.step.position, _title(row))):
        mine = list(group)
        step, changes = mine[0].step, [change_of(preview, row) for row in mine]
        call = request_of(step.edits[:1])
        of_lines = [preview.flags[row.effect.edit.id] for row in mine]
        common = _common_flags(of_lines)
        for row, change, flags in zip(mine, changes, of_lines, strict=True):
            change.diff = word_diff(text_in(row.line.before), text_in(row.line.after))
            change.own_flags = [str(flag) for flag in flags if flag not in common]
        yield ItemView(
            method=call.method.verb,
            path=re.sub(r"%40edit(\d+)", lambda found: f"@line{preview.first_lines.get(int(found[1]))}", call.path),
            status=step.status,
            title=_title(mine[0]),
            status_text=str(STATUSES[step.status]) if preview.has_run else "",
            flags=[str(flag) for flag in common],
            changes=changes,
        )


def _title(row: PreviewRow) -> str:
    edit = row.effect.edit
    title = sentence(str(edit.method.title))
    return f"{edit.why.purpose}: {edit.method.title}" if edit.why else title


def _common_flags(of_lines: list[list[Flag]]) -> list[Flag]:
    """Those that every line has, with the same figure."""
    common = set.intersection(*({(flag, flag.figure) for flag in flags} for flags in of_lines))
    return [flag for flag in of_lines[0] if (flag, flag.figure) in common]


def _proposal(scope: Scope, pack: Pack) -> Preview:
    return Preview(scope, pack, proposed_edits(pack), with_unticked=True)


def _unticked_items(proposal: Preview, numbers: set[int]) -> list[ItemView]:
    """Bare of notes and flags, which would tell of a change that is not going to be made."""
    if not numbers:
        return []
    items = list(_items(proposal, [row for row in proposal.rows if row.line.number in numbers]))
    for item in items:
        item.flags = []
        for change in item.changes:
            change.status, change.note, change.flags, change.own_flags = "unticked", "", [], []
    return items


def _sample(rows: list[PreviewRow]) -> list[PreviewRow]:
    """The first few of every method and outcome, so that one deposit cannot hide behind a thousand prices."""
    seen: Counter[tuple[str, str, str]] = Counter()
    sample = []
    for row in rows:
        edit = row.effect.edit
        seen[kind := (edit.connection, edit.key + (edit.why.purpose.en if edit.why else ""), row.status)] += 1
        if seen[kind] <= _SAMPLE_OF_EACH_KIND:
            sample.append(row)
    return sample


def _text(
    view: PackView, items: list[ItemView], flags: dict[int, list[Flag]], *, has_run: bool, in_full: bool
) -> Iterator[str]:
    yield from view.summary
    if view.status in ("rejected", "expired") and not in_full:
        return
    for title, group in groupby(items, key=lambda item: item.title):
        changes = [change for item in group for change in item.changes]
        # The summary has said what is true of them all.
        common = _common_flags([flags[change.line] for change in changes])
        yield from ("", title)
        for change in changes:
            yield line_text(change, title, " ✓" if has_run and change.status == "done" else "")
            yield from (f"   ⚠ {flag}" for flag in flags[change.line] if flag.figure or flag not in common)
    if (shown := sum(len(item.changes) for item in items)) < view.lines:
        yield ""
        yield tr(
            f"Показано строк: {shown} из {number(view.lines)}. Остальные можно открыть или выгрузить в таблицу.",
            f"{shown} of {number(view.lines)} lines are shown. The rest can be opened or exported.",
        )
    if view.status in OPEN:
        yield from ("", view.question or tr("Ждёт решения владельца.", "Waiting for the owner's decision."))


def _rows(preview: Preview) -> Iterator[Json]:
    """Amounts are numbers, with their unit beside them. Among changes of texts they get their own columns."""
    changes = [change_of(preview, row) for row in preview.rows]
    units = [_unit(preview, row, change) for row, change in zip(preview.rows, changes, strict=True)]
    for row, change, unit in zip(preview.rows, changes, units, strict=True):
        before, after = (each if unit and is_number(each) else None for each in (change.before, change.after))
        values = {"before": before, "after": after}
        if not all(units):
            values = {"before": change.before_text, "after": change.after_text}
            values |= {"before_number": before, "after_number": after} if any(units) else {}
        difference = None if before is None or after is None else round(after - before, 2)
        yield {
            "line": change.line,
            "action": str(row.effect.edit.method.title),
            "target": change.target,
            "field": change.label,
            **values,
            **({"difference": difference, "unit": unit} if any(units) else {}),
            "note": " · ".join(filter(None, (change.quote, change.note))),
            "flags": "; ".join(change.flags),
            "status": change.status,
        }


def _unit(preview: Preview, row: PreviewRow, change: Change) -> str | None:
    """None unless the line changes an amount."""
    unit, given = row.line.label.unit, [each for each in (change.before, change.after) if each is not None]
    if not (unit and given and all(map(is_number, given))):
        return None
    others = {"percent": "%", "basis_points": "%", "pieces": tr("шт.", "pcs")}
    return others.get(unit) or preview.formatter(row.effect).currency or "₽"
