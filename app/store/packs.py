"""What the layers below `packs/` need of it: whether a chat has a pack waiting, and writing to the journal."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, and_, bindparam, delete, exists, func, insert, or_, select
from sqlalchemy.orm import Session, aliased

from app.core.clock import now
from app.core.limits import EXPIRED_OFFER_DAYS
from app.store.database import plain_transaction, transaction
from app.store.models import Chat, JournalEntry, Pack, PackStep, Person, Showing
from app.store.scope import Scope

OPEN = ("draft", "offered")

UNSETTLED = select(PackStep.pack_id).where(PackStep.in_doubt, PackStep.watched)
_UNFINISHED = or_(Pack.status.in_((*OPEN, "running")), Pack.id.in_(UNSETTLED))
_HAS_UNFINISHED = select(exists().where(Pack.chat_id == bindparam("chat"), _UNFINISHED))


def latest_pack(scope: Scope, statuses: Iterable[str] | None = None) -> Pack | None:
    query = select(Pack).filter_by(chat_id=scope.chat.id).order_by(Pack.number.desc()).limit(1)
    with transaction() as db:
        return db.scalar(query.where(Pack.status.in_(statuses)) if statuses else query)


def open_pack(scope: Scope) -> Pack | None:
    pack = latest_pack(scope)
    return pack if pack and pack.status in OPEN else None


def shown_hash(scope: Scope) -> str | None:
    """The offer that this person last saw in this chat and channel."""
    with transaction() as db:
        showing = db.get(Showing, (scope.chat.id, scope.person.id, scope.channel))
    return showing.hash if showing else None


def withdraw_shown(scope: Scope) -> None:
    """Another question is on screen now, so a yes cannot mean the pack."""
    with transaction() as db:
        db.execute(delete(Showing).filter_by(chat_id=scope.chat.id, person_id=scope.person.id))


def chat_has_packs(chat_id: str) -> bool:
    with transaction() as db:
        return bool(db.scalar(select(exists().where(Pack.chat_id == chat_id))))


def latest_pack_status(chat_id: str) -> str | None:
    with transaction() as db:
        return db.scalar(select(Pack.status).filter_by(chat_id=chat_id).order_by(Pack.number.desc()).limit(1))


def pack_progress(chat_id: str) -> tuple[object, ...]:
    """The latest pack's hash and status, whether its time is up, and how many of its requests have been answered."""
    answered = select(func.count()).where(PackStep.pack_id == Pack.id, PackStep.status.not_in(("pending", "sending")))
    latest = select(Pack.hash, Pack.status, Pack.expires <= now(), answered.scalar_subquery())
    with transaction() as db:
        return tuple(
            db.execute(latest.where(Pack.chat_id == chat_id).order_by(Pack.number.desc()).limit(1)).first() or ()
        )


def is_standing_offer() -> ColumnElement[bool]:
    return and_(Pack.status == "offered", Pack.expires > now())


def is_expired_staff_offer() -> ColumnElement[bool]:
    """The owner did not answer in time, and nobody has done anything about it since."""
    later, chat, author = aliased(Pack), aliased(Chat), aliased(Person)
    return and_(
        Pack.in_inbox,
        Pack.status.in_(("offered", "expired")),
        Pack.expires.between(now() - timedelta(days=EXPIRED_OFFER_DAYS), now()),
        exists().where(chat.id == Pack.chat_id, author.id == chat.person_id, ~author.is_owner),
        ~exists().where(later.chat_id == Pack.chat_id, later.number > Pack.number),
    )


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
