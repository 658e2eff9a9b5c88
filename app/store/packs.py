"""What a turn needs to know of packs without loading their engine."""

from sqlalchemy import exists, select

from app.store.database import transaction
from app.store.models.packs import Pack


def chat_has_packs(chat_id: str) -> bool:
    with transaction() as db:
        return bool(db.scalar(select(exists().where(Pack.chat_id == chat_id))))
