"""Reading the journal: who approved what, when, and with what result."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import or_, select

from app.core.clock import MOSCOW
from app.core.language import Text, number
from app.gateway.connections import cabinet_names
from app.packs.local_changes import OF_MONEY
from app.packs.preview.summary import STATUSES
from app.packs.preview.wording import sentence
from app.packs.values import one_line
from app.store.database import transaction
from app.store.models import Chat, JournalEntry, Pack, Person, Shop
from app.tables.masking import mask_text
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
class Entry:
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
    until: datetime | None = None,
    pack_id: str | None = None,
    before_id: int | None = None,
    limit: int = 100,
) -> list[Entry]:
    """Newest first. Staff see what happened in their own chats."""
    if shop.account_id != person.account_id:
        return []
    conditions = [JournalEntry.shop_id == shop.id, JournalEntry.kind.in_(kinds)]
    if not person.is_owner:
        conditions.append(JournalEntry.chat_id.in_(select(Chat.id).filter_by(person_id=person.id)))
    if not may_see(person, money=True):
        of_money = or_(*map(Pack.edits.contains, OF_MONEY))
        conditions.append(~select(Pack.id).where(Pack.id == JournalEntry.pack_id, of_money).exists())
    if since:
        conditions.append(JournalEntry.at >= since)
    if until:
        conditions.append(JournalEntry.at < until)
    if pack_id:
        conditions.append(JournalEntry.pack_id.startswith(pack_id, autoescape=True))
    if before_id:
        conditions.append(JournalEntry.id < before_id)
    cabinets = cabinet_names(shop)
    with transaction() as db:
        rows = db.scalars(select(JournalEntry).where(*conditions).order_by(JournalEntry.id.desc()).limit(limit))
        return [_entry(row, cabinets.get(row.connection_id or "")) for row in rows]


def for_model(entries: Iterable[Entry]) -> str:
    lines = [
        f"{entry.at.astimezone(MOSCOW):%Y-%m-%d %H:%M} pack {(entry.pack_id or '-')[:8]} "
        f"{entry.person} ({entry.channel}): {entry.text_en}"
        for entry in entries
    ]
    return mask_text("\n".join(["Moscow time, newest first.", *lines])) if lines else "The journal has no such entries."


def _entry(row: JournalEntry, cabinet: str | None) -> Entry:
    text = _text(row)
    if cabinet:
        text = Text(f"{cabinet}: {text.ru}", f"{cabinet}: {text.en}")
    return Entry(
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
