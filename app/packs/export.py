"""Every line of a pack as a table, to sort, query or download."""

from collections.abc import Iterator

from app.catalog.fields import FieldNote
from app.catalog.method import Json
from app.core.errors import NotFound
from app.packs import drafts
from app.packs.changes import change_of
from app.packs.local import SETS_COSTS
from app.packs.preview import Preview
from app.packs.values import is_number
from app.store.scope import Scope
from app.tables.registry import may_see
from app.tables.table import Table
from app.tables.writer import save_rows


def export_pack(scope: Scope, pack_id: str | None = None) -> Table:
    pack = drafts.find_pack(scope, pack_id) if pack_id else drafts.latest_pack(scope)
    if pack is None:
        raise NotFound("В этом чате ещё не было пакетов.", "This chat has had no pack.")
    preview = Preview(scope, pack)
    # The table is open to the model's queries, so it hides buyers' details the way any table does.
    private = any(effect.edit.private for effect in preview.effects)
    notes = {name: FieldNote(personal=private, free_text=True) for name in ("target", "before", "after", "note")}
    # Its loss flags tell of cost prices, and it stays in the chat, which may be a colleague's.
    tells_costs = scope.chat.person_id != scope.person.id or any(e.edit.key == SETS_COSTS for e in preview.effects)
    money = may_see(scope.person, money=True) and tells_costs
    return save_rows(scope, None, _rows(preview), notes, stem="pack", money=money)


def _rows(preview: Preview) -> Iterator[Json]:
    for row in preview.rows:
        change = change_of(preview, row)
        numbers = is_number(change.before) and is_number(change.after)
        yield {
            "line": change.line,
            "action": str(row.effect.edit.method.title),
            "target": change.target,
            "field": change.label,
            "before": change.before_text,
            "after": change.after_text,
            "difference": round(change.after - change.before, 2) if numbers else None,
            "note": change.note,
            "flags": "; ".join(change.flags),
            "status": change.status,
        }
