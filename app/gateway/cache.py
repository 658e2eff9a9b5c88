"""Whole reads kept for a shop, and the rule for when one may stand in for asking again."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from pydantic import BaseModel
from sqlalchemy import ColumnElement, bindparam, delete, select

from app.catalog.catalog import Call, Json, Method, area_of
from app.core.clock import now
from app.core.json_values import dig
from app.gateway.connections import ApiAccess, access_in, call_digest
from app.gateway.paging import Rows
from app.gateway.rate_limits import Bucket
from app.gateway.read_plan import ReadRequest, parse_moment, plan_of, put, read_request, row_source, write_moment
from app.store.database import plain_transaction, transaction, upsert
from app.store.models import CachedRead, LastWrite
from app.store.scope import Scope
from app.tables.engine import identifier
from app.tables.storage.registry import keep_for_shop, marked_if_outdated, register, remove_table, table_by_id
from app.tables.storage.writer import derived
from app.tables.table import Table

PATIENCE_S = 5
"""The longest that the owner waits for a fresh read while a recent one is at hand."""
_FEED_FOR = timedelta(days=7)
_ENTRY = select(CachedRead).filter_by(shop_id=bindparam("shop"), key=bindparam("read"))


class ReadMetadata(BaseModel):
    """What a read learned besides its rows."""

    calls: int = 0
    beside: list[Json] = []
    since: datetime | None = None
    """Of a feed: the time it was read from."""
    last_change: str | None = None
    """Of a feed: where the next read can go on from."""
    past_reach: bool = False
    """Of a feed: it gave rows older than the documents promise, so their limit does not apply."""


@dataclass(frozen=True)
class Cached:
    table: Table
    findings: ReadMetadata
    closed: bool
    read_at: datetime
    expires: datetime

    @property
    def age_s(self) -> float:
        return (now() - self.read_at).total_seconds()

    def answers(self, access: ApiAccess, request: ReadRequest) -> bool:
        """Data that is still moving is reused briefly, and only where a fresh read would keep the owner waiting."""
        if self.closed or request.plan.stable_s:
            return True
        if self.age_s >= request.plan.reuse_s:
            return False
        calls = 1 if request.is_feed else self.findings.calls
        return (
            request.span.ended_days_ago(0)
            or Bucket(access, row_source(request.call.method)).wait_for(calls) > PATIENCE_S
        )


def cache_key(access: ApiAccess, request: ReadRequest) -> str:
    """A feed has one entry whatever time it is asked from, since a longer stretch holds every shorter one."""
    call = (
        put(request.call, {request.plan.period.start: None})
        if request.is_feed and request.plan.period
        else request.call
    )
    return call_digest(access, call)


def is_closed(request: ReadRequest) -> bool:
    period = request.plan.period
    return bool(period and period.settles_days is not None and request.span.ended_days_ago(period.settles_days))


def recall(scope: Scope, key: str) -> Cached | None:
    with plain_transaction() as db:
        entry = db.execute(_ENTRY, {"shop": scope.shop.id, "read": key}).one_or_none()
    if entry is None or entry.expires <= now() or (table := table_by_id(entry.table_id)) is None:
        return None
    return Cached(table, ReadMetadata(**entry.detail), entry.closed, entry.read_at, entry.expires)


def remember(
    scope: Scope, key: str, request: ReadRequest, table: Table, findings: ReadMetadata, continues: Cached | None
) -> None:
    """Keep a read that reached its end, if the method allows any reuse and no write came while it ran."""
    method = request.call.method
    lifetime = timedelta(seconds=(request.plan.stable_s if table.rows else 0) or request.plan.reuse_s)
    if findings.last_change:
        lifetime = _FEED_FOR
    if not lifetime or any(source.outdated for source in marked_if_outdated(scope.shop.id, table.sources)):
        return
    _drop(scope, (CachedRead.key == key) | (CachedRead.expires <= now()))
    entry = upsert(CachedRead).values(
        shop_id=scope.shop.id,
        key=key,
        connection_id=_connection_id(scope, method),
        service=method.service,
        category=method.facts["category"] or "",
        table_id=keep_for_shop(scope, table).id,
        closed=False,
        read_at=table.read_at,
        # A feed is read afresh now and then, in case the service has dropped a row.
        expires=continues.expires if continues else now() + lifetime,
        detail=findings.model_dump(mode="json"),
    )
    with transaction() as db:
        db.execute(entry.on_conflict_do_nothing())


def forget(scope: Scope, method: Method) -> None:
    """Drop what this write may outdate: its category's reads.

    The chats' own tables stay, and are known as outdated from now on.
    """
    connection_id = _connection_id(scope, method)
    written = upsert(LastWrite).values(
        shop_id=scope.shop.id, connection_id=connection_id, area=area_of(method), at=now()
    )
    with transaction() as db:
        db.execute(
            written.on_conflict_do_update(
                index_elements=["shop_id", "connection_id", "area"], set_={"at": written.excluded.at}
            )
        )
    same = (CachedRead.connection_id == connection_id) & (CachedRead.category == (method.facts["category"] or ""))
    _drop(scope, same & ~CachedRead.closed)


def _connection_id(scope: Scope, method: Method) -> str:
    connection = scope.connection(method.service)
    return connection.id if connection else ""


def discard_read(scope: Scope, call: Call) -> None:
    """Drop a read whose rows turned out to be wrong, so that the next asks the service again."""
    _drop(scope, CachedRead.key == cache_key(access_in(scope, call.method.service), read_request(call)))


def _drop(scope: Scope, which: ColumnElement[bool]) -> None:
    with transaction() as db:
        removal = delete(CachedRead).filter_by(shop_id=scope.shop.id).where(which)
        table_ids = list(db.scalars(removal.returning(CachedRead.table_id)))
    for table in filter(None, map(table_by_id, table_ids)):
        remove_table(table)


# Feeds that list rows by the time of their last change, and so can be read on from where they were left.

_OVERLAP = timedelta(hours=1)
"""A change can be published after later ones."""


def continued(request: ReadRequest, last_change: str) -> ReadRequest:
    """The job that fetches only what has changed since."""
    period, left_at = request.plan.period, parse_moment(last_change)
    if not (period and left_at and request.span.start):
        return request
    start = max(request.span.start, left_at - _OVERLAP)
    return replace(request, call=put(request.call, {period.start: write_moment(period, start)}))


def changed_column(feed: Method) -> str:
    """SQL for the time of a row's last change."""
    paging = plan_of(feed).paging
    assert paging
    [column] = paging.cursor.values()
    return f"TRY_CAST({identifier(column)} AS TIMESTAMP)"


async def changed_since(scope: Scope, table: Table, request: ReadRequest) -> Table:
    """The rows of a longer stretch of the feed that the service would have given for this job."""
    assert request.span.start
    changed = changed_column(request.call.method)
    query = f"FROM {table.source} WHERE coalesce({changed} >= TIMESTAMP '{request.span.start:%Y-%m-%d %H:%M:%S}', true)"
    return register(scope, await asyncio.to_thread(derived, scope, [table], query), None)


def latest_forms(request: ReadRequest, rows: list[Json]) -> list[Json]:
    return list(dict(zip(Rows(rows).identities(request.plan.key), rows, strict=True)).values())


@dataclass
class Feed:
    """Watches the pages of one read."""

    request: ReadRequest
    first_change: str = ""
    last_change: str = ""
    has_keys: bool = True
    """Whether every row had a key of its own, without which a later read cannot be merged in."""
    revised: dict[Hashable, Json] = field(default_factory=dict)
    """The latest form of rows that changed while the pages were being turned."""
    _seen: set[Hashable] = field(default_factory=set)

    def first_sightings(self, rows: Rows) -> Rows:
        assert self.request.paging
        [path] = self.request.paging.cursor.values()
        changes = [str(change) for row in rows.values if (change := dig(row, path))]
        self.first_change = min(filter(None, [self.first_change, *changes]), default="")
        self.last_change = max([self.last_change, *changes])
        keys = rows.identities(self.request.plan.key)
        self.has_keys &= len(set(keys)) == len(keys) and not any(isinstance(key, tuple) for key in keys)
        again = [at for at, key in enumerate(keys) if key in self._seen]
        self.revised.update(zip((keys[at] for at in again), rows.only(again).parsed(), strict=True))
        first = [at for at, key in enumerate(keys) if key not in self._seen]
        self._seen.update(keys)
        return rows.only(first)

    @property
    def past_reach(self) -> bool:
        oldest = parse_moment(self.first_change)
        return bool(oldest and self.request.reach and oldest < self.request.reach - timedelta(days=2))
