"""A pack as the owner sees it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from app.core.events import PackEvent
from app.core.language import number, tr
from app.core.limits import PACK_LINES_SHOWN
from app.core.pack_view import Change, ItemView, PackView
from app.packs.changes import change_of
from app.packs.drafts import FINISHED, OPEN, may_approve, proposed_edits
from app.packs.model_text import pack_text
from app.packs.preview import Preview, Row
from app.packs.requests import request_of
from app.packs.summary import STATUSES, summary_of
from app.packs.wording import sentence
from app.store.models.packs import Pack
from app.store.scope import Scope

_SAMPLE_OF_EACH_KIND = 10


def view_of(scope: Scope, pack: Pack, offset: int = 0, limit: int | None = PACK_LINES_SHOWN) -> PackView:
    preview = Preview(scope, pack)
    # An offer is paged by line number, so that a tick moves no line to another page.
    unticked = pack.unticked if pack.status in OPEN else []
    page = range(offset + 1, (len(preview.rows) + len(unticked) if limit is None else offset + limit) + 1)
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
            "items": items,
            "lines": len(preview.rows),
            "unticked": pack.unticked,
            "unticked_items": _unticked_items(scope, pack, {line for line in unticked if line in page}),
            "question": tr("Делаю?", "Shall I go ahead?") if pack.status in OPEN and may_approve(scope) else "",
            "can_undo": pack.status in FINISHED
            and any(e.reversible and e.edit.outcome in ("done", "accepted") for e in preview.effects),
            "has_rest": pack.status == "expired"
            or (pack.status == "stopped" and any(effect.edit.is_left_to_do for effect in preview.effects)),
            "model_text": pack_text(preview, summary),
        }
    )
    if not offset and len(rows) < len(preview.rows):
        items = list(_items(preview, _sample(preview.rows)))
    view.text = "\n".join(_text(view, items, has_run=preview.has_run, in_full=limit is None))
    return view


def announce(scope: Scope, pack: Pack) -> PackView:
    view = view_of(scope, pack)
    scope.emit(PackEvent(**dict(view)))
    return view


def _items(preview: Preview, rows: list[Row]) -> Iterator[ItemView]:
    for _, group in groupby(rows, key=lambda row: row.step.position):
        mine = list(group)
        step, changes = mine[0].step, [change_of(preview, row) for row in mine]
        call = request_of(step.edits[:1])
        yield ItemView(
            method=call.method.verb,
            path=re.sub(r"%40edit(\d+)", lambda found: f"@line{preview.first_lines.get(int(found[1]))}", call.path),
            status=step.status,
            title=sentence(str(call.method.title)),
            status_text=str(STATUSES[step.status]) if preview.has_run else "",
            flags=[flag for flag in changes[0].flags if all(flag in change.flags for change in changes)],
            changes=changes,
        )


def _unticked_items(scope: Scope, pack: Pack, numbers: set[int]) -> list[ItemView]:
    """Bare of notes and flags, which would tell of a change that is not going to be made."""
    if not numbers:
        return []
    proposal = Preview(scope, pack, proposed_edits(pack), with_unticked=True)
    items = list(_items(proposal, [row for row in proposal.rows if row.line.number in numbers]))
    for item in items:
        item.flags = []
        for change in item.changes:
            change.status, change.note, change.flags = "unticked", "", []
    return items


def _sample(rows: list[Row]) -> list[Row]:
    """The first few of every method and outcome, so that one deposit cannot hide behind a thousand prices."""
    seen: Counter[tuple[str, str]] = Counter()
    sample = []
    for row in rows:
        seen[kind := (row.effect.edit.key, row.status)] += 1
        if seen[kind] <= _SAMPLE_OF_EACH_KIND:
            sample.append(row)
    return sample


def _text(view: PackView, items: list[ItemView], *, has_run: bool, in_full: bool) -> Iterator[str]:
    yield from view.summary
    if view.status in ("rejected", "expired") and not in_full:
        return
    for title, group in groupby(items, key=lambda item: item.title):
        changes = [change for item in group for change in item.changes]
        # The summary has said what is true of them all.
        common = set.intersection(*(set(change.flags) for change in changes))
        yield from ("", title)
        for change in changes:
            yield _line(change, title, has_run=has_run)
            if change.note:
                yield f"   {change.note}"
            yield from (
                f"   ⚠ {flag}" for flag in change.flags if not has_run and (flag not in common or flag[-1] == ")")
            )
    if (shown := sum(len(item.changes) for item in items)) < view.lines:
        yield ""
        yield tr(
            f"Показано строк: {shown} из {number(view.lines)}. Остальные можно открыть или выгрузить в таблицу.",
            f"{shown} of {number(view.lines)} lines are shown. The rest can be opened or exported.",
        )
    if view.status in OPEN:
        yield from ("", view.question or tr("Ждёт решения владельца.", "Waiting for the owner's decision."))


def _line(change: Change, title: str, *, has_run: bool) -> str:
    target = "" if change.target == title else f"{change.target} — "
    values = change.after_text if change.before is None else f"{change.before_text} → {change.after_text}"
    return f"{change.line}. {target}{change.label}: {values}" + (" ✓" if has_run and change.status == "done" else "")
