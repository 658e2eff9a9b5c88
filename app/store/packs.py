"""What a turn needs to know of packs without loading their engine."""

from sqlalchemy import bindparam, exists, func, or_, select

from app.store.database import plain_transaction, transaction
from app.store.models.packs import Pack, PackStep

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
