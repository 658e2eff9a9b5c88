"""Reading the journal: who approved what, when, and with what result."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, false, func, or_, select

from app.core.language import Text, number
from app.gateway.connections import cabinet_names
from app.packs.draft.storage import FINISHED, is_stale
from app.packs.edits import load_edits
from app.packs.local_changes import OF_MONEY
from app.packs.preview.preview import Preview, PreviewRow
from app.packs.preview.summary import SMALL_PACK_LINES, STATUSES, counted_kinds, first_lines
from app.packs.preview.wording import sentence
from app.packs.undo import series_of
from app.packs.values import one_line
from app.store.database import transaction
from app.store.models import Chat, JournalEntry, Pack, PackStep, Person, Shop
from app.store.packs import OPEN
from app.store.scope import Scope
from app.tables.storage.registry import may_see

_OF_PACKS = {
    "offered": Text("Пакет предложен", "Pack offered"),
    "approved": Text("Пакет подтверждён", "Pack approved"),
    "not_sent": Text("Пакет возвращён", "Pack sent back"),
    "rejected": Text("Пакет отклонён", "Pack rejected"),
    "expired": Text("Предложение устарело", "The offer expired"),
    "done": Text("Пакет выполнен", "Pack done"),
    "stopped": Text("Пакет остановлен", "Pack stopped"),
}
_OF_READS = {
    "ok": Text("прочитано", "read"),
    "cached": Text("взято из сохранённого", "taken from the cache"),
    "partial": Text("прочитано не всё", "read in part"),
    "failed": Text("не прочитано", "not read"),
    "stopped": Text("чтение прервано", "reading was stopped"),
}


@dataclass(frozen=True)
class JournalLine:
    id: int
    at: datetime
    person: str
    channel: str
    kind: str
    pack_id: str | None
    method: str
    path: str
    outcome: str
    text: str
    text_en: str
    connection_id: str | None = None


def list_entries(
    person: Person,
    shop: Shop,
    *,
    kinds: Sequence[str] = ("pack", "write"),
    since: datetime | None = None,
    pack_id: str | None = None,
    before_id: int | None = None,
    limit: int = 100,
) -> list[JournalLine]:
    """Newest first. Staff see what happened in their own chats."""
    conditions = [*_visible(person, shop), JournalEntry.kind.in_(kinds)]
    if since:
        conditions.append(JournalEntry.at >= since)
    if pack_id:
        conditions.append(JournalEntry.pack_id.startswith(pack_id, autoescape=True))
    if before_id:
        conditions.append(JournalEntry.id < before_id)
    cabinets = cabinet_names(shop)
    with transaction() as db:
        rows = db.scalars(select(JournalEntry).where(*conditions).order_by(JournalEntry.id.desc()).limit(limit))
        return [_entry(row, cabinets.get(row.connection_id or "")) for row in rows]


def _visible(person: Person, shop: Shop) -> list[ColumnElement[bool]]:
    conditions = [JournalEntry.shop_id == shop.id if shop.account_id == person.account_id else false()]
    if not person.is_owner:
        conditions.append(JournalEntry.chat_id.in_(select(Chat.id).filter_by(person_id=person.id)))
    if not may_see(person, money=True):
        of_money = or_(*map(Pack.edits.contains, OF_MONEY))
        conditions.append(~select(Pack.id).where(Pack.id == JournalEntry.pack_id, of_money).exists())
    return conditions


def _entry(row: JournalEntry, cabinet: str | None) -> JournalLine:
    text = _text(row)
    if cabinet:
        text = Text(f"{cabinet}: {text.ru}", f"{cabinet}: {text.en}")
    return JournalLine(
        row.id,
        row.at,
        row.person,
        row.channel,
        row.kind,
        row.pack_id,
        row.method,
        row.path,
        row.outcome,
        one_line(str(text)),
        one_line(text.en),
        row.connection_id,
    )


def _text(row: JournalEntry) -> Text:
    detail, unnamed = row.detail, Text(row.outcome, row.outcome)
    more = Text(*(f": {part}" for part in detail["what"])) if detail.get("what") else Text("", "")
    if row.kind == "pack":
        head = _OF_PACKS.get(row.outcome, unnamed)
    elif row.kind == "write":
        title, counts = Text(*detail["title"]), detail.get("rows", {})
        parts = [(STATUSES[status], f" ({number(count)})") for status, count in counts.items()]
        parts = parts or [(STATUSES[row.outcome], "")]
        head = Text(
            f"{sentence(title.ru)} — " + ", ".join(status.ru + count for status, count in parts),
            f"{sentence(title.en)}: " + ", ".join(status.en + count for status, count in parts),
        )
    else:
        outcome, rows = _OF_READS.get(row.outcome, unnamed), f" ({number(detail['rows'])})" if "rows" in detail else ""
        head = Text(f"{row.method} {row.path} — {outcome.ru}{rows}", f"{row.method} {row.path}: {outcome.en}{rows}")
    return Text(head.ru + more.ru, head.en + more.en)


# The journal with a row for each pack.

_STATUSES = {
    "offered": Text("Пакет ждёт ответа", "Pack awaiting an answer"),
    "running": Text("Пакет подтверждён и выполняется", "Pack approved and running"),
    "done": Text("Пакет подтверждён и выполнен", "Pack approved and done"),
    "stopped": Text("Пакет подтверждён, но остановлен", "Pack approved, then stopped"),
    "rejected": _OF_PACKS["rejected"],
    "expired": _OF_PACKS["expired"],
}
_UNDONE = {"whole": Text("Отменён откатом", "Undone"), "part": Text("Частично отменён откатом", "Partly undone")}
_APPLIED = ("done", "accepted")
_LINES_QUOTED = 2


@dataclass(frozen=True)
class PackRow:
    id: str
    at: datetime
    """Of the last thing that happened to it."""
    person: str
    channel: str
    """Both are of whoever said yes, or else of the last entry."""
    status: str
    status_text: Text
    title: Text
    """How many lines of each kind."""
    first_lines: str
    problems: Text | None
    """How many lines were not done, and why it stopped."""
    is_undo: bool
    undoes: str | None
    continues: str | None
    undone: Literal["whole", "part"] | None
    undo_covers: Text | None
    """What an undo would still take back. None if nothing."""

    @property
    def marks(self) -> list[Text]:
        marks = [_UNDONE[self.undone]] if self.undone else []
        if self.undoes:
            marks.append(Text(f"Откат пакета {self.undoes[:8]}", f"The undo of pack {self.undoes[:8]}"))
        elif self.is_undo:
            marks.append(Text("Откат", "An undo"))
        if self.continues:
            marks.append(Text(f"Продолжение пакета {self.continues[:8]}", f"Continues pack {self.continues[:8]}"))
        return marks


def list_packs(
    scope: Scope, *, since: datetime | None = None, until: datetime | None = None, limit: int, in_full: bool = False
) -> list[PackRow]:
    """Newest first, so the last one's `at` is the next page's `until`. `in_full` quotes more of their lines."""
    decisions = select(JournalEntry).where(*_visible(scope.person, scope.shop), JournalEntry.kind == "pack")
    last = func.max(JournalEntry.at)
    within = [*([last >= since] if since else []), *([last < until] if until else [])]
    page = decisions.with_only_columns(JournalEntry.pack_id).group_by(JournalEntry.pack_id).having(*within)
    with transaction() as db:
        ids = db.scalars(page.order_by(last.desc()).limit(limit)).all()
        packs = {pack.id: pack for pack in db.scalars(select(Pack).where(Pack.id.in_(ids)))}
        entries: dict[str | None, list[JournalEntry]] = {}
        for entry in db.scalars(decisions.where(JournalEntry.pack_id.in_(ids)).order_by(JournalEntry.id)):
            entries.setdefault(entry.pack_id, []).append(entry)
    reverted = _reverted(scope.shop, min(pack.created for pack in packs.values())) if packs else set()
    quoted = SMALL_PACK_LINES if in_full else _LINES_QUOTED
    return [_pack_row(Preview(scope, packs[each]), entries[each], reverted, quoted) for each in ids if each in packs]


def _reverted(shop: Shop, since: datetime) -> set[tuple[str, int]]:
    """The packs' edits that an undo has taken back, unless that undo was taken back in its turn."""
    undos = select(PackStep.pack_id, PackStep.edits).join(Pack).where(Pack.shop_id == shop.id, PackStep.sent >= since)
    with transaction() as db:
        steps = db.execute(undos.where(PackStep.edits.contains('"reverts":')).order_by(PackStep.sent.desc())).all()
    reverted: set[tuple[str, int]] = set()
    for pack_id, stored in steps:
        for edit in load_edits(stored):
            if edit.reverts and edit.outcome in _APPLIED and (pack_id, edit.id) not in reverted:
                reverted.add(edit.reverts)
    return reverted


def _pack_row(preview: Preview, entries: list[JournalEntry], reverted: set[tuple[str, int]], quoted: int) -> PackRow:
    pack, last = preview.pack, entries[-1]
    status = pack.status if pack.status not in OPEN else "expired" if is_stale(pack) else "offered"
    decided = next((each for each in reversed(entries) if each.outcome == "approved" and preview.has_run), last)
    applied = [row for row in preview.rows if row.status in _APPLIED]
    standing = [row for row in applied if (pack.id, row.effect.edit.id) not in reverted]
    reversible = _left_to_undo(preview, reverted) if status in FINISHED else []
    return PackRow(
        id=pack.id,
        at=max(each.at for each in entries),
        person=decided.person,
        channel=decided.channel,
        status=status,
        status_text=_STATUSES[status],
        title=counted_kinds(preview.rows) if preview.rows else Text("все строки убраны", "every line was dropped"),
        first_lines=one_line(first_lines(preview, quoted)),
        problems=_problems(preview, last) if status in FINISHED else None,
        is_undo=pack.is_undo,
        undoes=next((each.edit.reverts[0] for each in preview.effects if each.edit.reverts), None),
        continues=pack.continues,
        undone=None if len(standing) == len(applied) else "part" if standing else "whole",
        undo_covers=counted_kinds(reversible) if reversible else None,
    )


def _left_to_undo(preview: Preview, reverted: set[tuple[str, int]]) -> list[PreviewRow]:
    """An undo covers a pack's continuations too."""
    previews = (
        preview if each.id == preview.pack.id else Preview(preview.scope, each) for each in series_of(preview.pack)
    )
    return [
        row
        for each in previews
        for row in each.rows
        if row.status in _APPLIED and (each.pack.id, row.effect.edit.id) not in reverted and row.effect.reversible
    ]


def _problems(preview: Preview, last: JournalEntry) -> Text | None:
    counts = [(STATUSES[status], number(count)) for status, count in preview.counts.items()]
    if preview.counts.keys() <= {"done"}:
        return None
    refusals = (each.edit.reason for each in preview.effects if each.edit.reason and not each.edit.private)
    ru, en = last.detail.get("what") or next(refusals, ("", ""))
    return Text(
        one_line(sentence(", ".join(f"{status.ru}: {count}" for status, count in counts)) + f". {ru}").strip(),
        one_line(sentence(", ".join(f"{status.en}: {count}" for status, count in counts)) + f". {en}").strip(),
    )
