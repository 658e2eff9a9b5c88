"""What a model is told of a pack: short whatever its size, and with no buyer's details."""

import json
from typing import Any

from app.core.events import PackView
from app.core.language import Text
from app.core.limits import PACK_LINES_SHOWN
from app.marketplaces.write_hooks import Flag
from app.packs.draft.intake import Intake
from app.packs.draft.storage import may_approve
from app.packs.lines import AS_STORED, needs
from app.packs.preview.preview import Preview, PreviewRow
from app.packs.preview.wording import diff_text, in_owner_units, line_numbers, text_in, word_diff
from app.packs.values import inert, shorten
from app.store.scope import Scope
from app.tables.masking import mask_text

_LINES = 10
_VALUE_CHARS = 80
_DIFF_CHARS = 400
_REPEATED_CHARS = 30
_SUMMARY_LINES = 30
_MONEY = ("roubles", "kopecks", "millionths")


def for_model(view: PackView) -> str:
    return view.model_text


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
    flagged: dict[Flag, list[int]] = {}
    for row in rows:
        for flag in preview.flags[row.effect.edit.id]:
            flagged.setdefault(flag, []).append(row.line.number)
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
    unit = f" {edit.facts.get('currency', 'RUB')}" if line.label.unit in _MONEY else ""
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
