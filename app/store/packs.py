"""What a turn needs to know of packs without loading their engine."""

from sqlalchemy import bindparam, exists, or_, select

from app.store.database import plain_transaction, transaction
from app.store.models.packs import Pack, PackStep

_UNSETTLED = select(PackStep.pack_id).where(PackStep.in_doubt, PackStep.watched)
_UNFINISHED = or_(Pack.status.in_(("draft", "offered", "running")), Pack.id.in_(_UNSETTLED))
_HAS_UNFINISHED = select(exists().where(Pack.chat_id == bindparam("chat"), _UNFINISHED))


def chat_has_packs(chat_id: str) -> bool:
    with transaction() as db:
        return bool(db.scalar(select(exists().where(Pack.chat_id == chat_id))))


def has_unfinished_pack(chat_id: str) -> bool:
    """One that is open or running, or has a late outcome to learn."""
    with plain_transaction() as db:
        return bool(db.scalar(_HAS_UNFINISHED, {"chat": chat_id}))
