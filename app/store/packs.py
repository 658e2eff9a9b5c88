"""What a turn needs to know of packs without loading their engine."""

from sqlalchemy import exists, or_, select

from app.store.database import transaction
from app.store.models.packs import Pack, PackStep


def chat_has_packs(chat_id: str) -> bool:
    with transaction() as db:
        return bool(db.scalar(select(exists().where(Pack.chat_id == chat_id))))


def has_unfinished_pack(chat_id: str) -> bool:
    """One that is open or running, or has a late outcome to learn."""
    unsettled = select(PackStep.pack_id).where(PackStep.in_doubt, PackStep.watched)
    unfinished = or_(Pack.status.in_(("draft", "offered", "running")), Pack.id.in_(unsettled))
    with transaction() as db:
        return bool(db.scalar(select(exists().where(Pack.chat_id == chat_id, unfinished))))
