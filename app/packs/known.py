"""What is slow to read and seldom changes, kept for a day."""

from datetime import timedelta
from typing import NamedTuple, TypeVar

from sqlalchemy import delete, select
from sqlalchemy.orm import InstrumentedAttribute

from app.catalog.method import Json
from app.core.clock import now
from app.store.database import transaction, upsert
from app.store.models.packs import KnownName

NAME_LIFETIME = timedelta(hours=24)
Value = TypeVar("Value")


class Known(NamedTuple):
    name: str
    kept: Json


def recall_names(shop_id: str, shelf: str) -> dict[str, str]:
    return _recall(shop_id, shelf, KnownName.name)


def recall_kept(shop_id: str, shelf: str) -> dict[str, Json]:
    return _recall(shop_id, shelf, KnownName.kept)


def remember(shop_id: str, shelf: str, found: dict[str, Known]) -> None:
    at = now()
    insert = upsert(KnownName).values(shop_id=shop_id, kind=shelf, at=at)
    newer = {"name": insert.excluded.name, "kept": insert.excluded.kept, "at": insert.excluded.at}
    rows = [{"key": key, "name": name, "kept": kept} for key, (name, kept) in found.items()]
    with transaction() as db:
        db.execute(delete(KnownName).filter_by(shop_id=shop_id, kind=shelf).where(KnownName.at <= at - NAME_LIFETIME))
        db.connection().execute(
            insert.on_conflict_do_update(index_elements=["shop_id", "kind", "key"], set_=newer), rows
        )


def _recall(shop_id: str, shelf: str, column: InstrumentedAttribute[Value]) -> dict[str, Value]:
    recent = select(KnownName.key, column).filter_by(shop_id=shop_id, kind=shelf)
    with transaction() as db:
        return dict(db.execute(recent.where(KnownName.at > now() - NAME_LIFETIME)).all())
