"""A shop's cache of what is slow to read and seldom changes: the names of its objects, and tariffs."""

from datetime import datetime, timedelta
from typing import NamedTuple, TypeVar

from sqlalchemy import ColumnElement, delete, func, select
from sqlalchemy.orm import InstrumentedAttribute

from app.catalog.method import Json
from app.core.clock import now
from app.core.language import tr
from app.store.database import transaction, upsert
from app.store.models.packs import KnownName
from app.store.scope import Scope

TRUSTED_FOR = timedelta(hours=24)
"""After this, an entry is used only if the changes to its kind have been read since."""
KEPT_FOR = timedelta(days=30)
"""A list of changes does not name what was deleted, so everything is read afresh now and then."""
Value = TypeVar("Value")


class CachedName(NamedTuple):
    name: str
    kept: Json


class NameCache(NamedTuple):
    shop_id: str
    kind: str

    def names(self) -> dict[str, str]:
        return self._trusted(KnownName.name)

    def kept(self) -> dict[str, Json]:
        return self._trusted(KnownName.kept)

    def remember(self, found: dict[str, CachedName]) -> None:
        if not found:
            return
        insert = upsert(KnownName).values(shop_id=self.shop_id, kind=self.kind, at=now())
        newer = {"name": insert.excluded.name, "kept": insert.excluded.kept, "at": insert.excluded.at}
        rows = [{"key": key, "name": name, "kept": kept} for key, (name, kept) in found.items()]
        with transaction() as db:
            db.execute(delete(KnownName).where(self._own_rows, KnownName.at <= now() - KEPT_FOR))
            db.connection().execute(
                insert.on_conflict_do_update(index_elements=["shop_id", "kind", "key"], set_=newer), rows
            )

    def stale_since(self) -> datetime | None:
        """From when changes have to be read for every entry to be trusted; None if all are."""
        oldest = self._oldest()
        current = oldest and max(oldest, self._last_check._oldest() or oldest)
        return current if current and current <= now() - TRUSTED_FOR else None

    def caught_up(self) -> None:
        self._last_check.remember({"": CachedName("", {})})

    @property
    def _last_check(self) -> "NameCache":
        return NameCache(self.shop_id, f"{self.kind} checked")

    @property
    def _own_rows(self) -> ColumnElement[bool]:
        return (KnownName.shop_id == self.shop_id) & (KnownName.kind == self.kind)

    def _oldest(self) -> datetime | None:
        with transaction() as db:
            return db.scalar(select(func.min(KnownName.at)).where(self._own_rows, KnownName.at > now() - KEPT_FOR))

    def _trusted(self, column: InstrumentedAttribute[Value]) -> dict[str, Value]:
        since = now() - (TRUSTED_FOR if self.stale_since() else KEPT_FOR)
        with transaction() as db:
            return dict(db.execute(select(KnownName.key, column).where(self._own_rows, KnownName.at > since)).all())


def name_cache_of(scope: Scope, service: str, kind: str) -> NameCache:
    connection = scope.connection(service)
    return NameCache(scope.shop.id, f"{connection.id if connection else service} {kind} {tr('ru', 'en')}")
