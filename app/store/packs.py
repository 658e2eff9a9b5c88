"""What the layers below `packs/` need of it: whether a chat has a pack waiting, and writing to the journal."""

from typing import Any, Literal

from sqlalchemy import Connection, bindparam, exists, func, insert, or_, select
from sqlalchemy.orm import Session

from app.store.database import plain_transaction, transaction
from app.store.models import JournalEntry, Pack, PackStep
from app.store.scope import Scope

_UNSETTLED = select(PackStep.pack_id).where(PackStep.in_doubt, PackStep.watched)
_UNFINISHED = or_(Pack.status.in_(("draft", "offered", "running")), Pack.id.in_(_UNSETTLED))
_HAS_UNFINISHED = select(exists().where(Pack.chat_id == bindparam("chat"), _UNFINISHED))


def chat_has_packs(chat_id: str) -> bool:
    with transaction() as db:
        return bool(db.scalar(select(exists().where(Pack.chat_id == chat_id))))


def pack_progress(chat_id: str) -> tuple[object, ...]:
    """The latest pack's hash and status, and how many of its requests have been answered."""
    answered = select(func.count()).where(PackStep.pack_id == Pack.id, PackStep.status.not_in(("pending", "sending")))
    latest = select(Pack.hash, Pack.status, answered.scalar_subquery()).where(Pack.chat_id == chat_id)
    with transaction() as db:
        return tuple(db.execute(latest.order_by(Pack.number.desc()).limit(1)).first() or ())


def has_unfinished_pack(chat_id: str) -> bool:
    """One that is open or running, or has a late outcome to learn."""
    with plain_transaction() as db:
        return bool(db.scalar(_HAS_UNFINISHED, {"chat": chat_id}))


_ADD = insert(JournalEntry)


def record(
    db: Session | Connection,
    scope: Scope,
    kind: Literal["read", "write", "pack"],
    outcome: str,
    *,
    method: str = "",
    path: str = "",
    pack_id: str | None = None,
    connection_id: str | None = None,
    **detail: Any,
) -> None:
    """Add an entry inside the caller's transaction, so it stands or falls with what it describes."""
    who = {"shop_id": scope.shop.id, "person": scope.person.name, "channel": scope.channel, "chat_id": scope.chat_id}
    what = {"kind": kind, "pack_id": pack_id, "method": method, "path": path, "outcome": outcome, "detail": detail}
    db.execute(_ADD, who | what | {"connection_id": connection_id})
