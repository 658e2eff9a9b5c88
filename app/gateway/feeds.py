"""Feeds that list rows by the time of their last change, and so can be read on from where they were left."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from datetime import timedelta

from app.catalog.method import Json, Method
from app.gateway.answers import Rows
from app.gateway.job import Job
from app.gateway.periods import parse_moment, write_moment
from app.gateway.places import dig, put
from app.gateway.plan import plan_of
from app.store.scope import Scope
from app.tables.combine import derived
from app.tables.quoting import identifier
from app.tables.registry import register
from app.tables.table import Table

_OVERLAP = timedelta(hours=1)
"""A change can be published after later ones."""


def continued(job: Job, last_change: str) -> Job:
    """The job that fetches only what has changed since."""
    period, left_at = job.plan.period, parse_moment(last_change)
    if not (period and left_at and job.span.start):
        return job
    start = max(job.span.start, left_at - _OVERLAP)
    return replace(job, call=put(job.call, {period.start: write_moment(period, start)}))


def changed_column(feed: Method) -> str:
    """SQL for the time of a row's last change."""
    paging = plan_of(feed).paging
    assert paging
    [column] = paging.cursor.values()
    return f"TRY_CAST({identifier(column)} AS TIMESTAMP)"


async def changed_since(scope: Scope, table: Table, job: Job) -> Table:
    """The rows of a longer stretch of the feed that the service would have given for this job."""
    assert job.span.start
    changed = changed_column(job.call.method)
    query = f"FROM {table.source} WHERE coalesce({changed} >= TIMESTAMP '{job.span.start:%Y-%m-%d %H:%M:%S}', true)"
    return register(scope, await asyncio.to_thread(derived, scope, [table], query), None)


def latest_forms(job: Job, rows: list[Json]) -> list[Json]:
    return list(dict(zip(Rows(rows).identities(job.plan.key), rows, strict=True)).values())


@dataclass
class Feed:
    """Watches the pages of one read."""

    job: Job
    first_change: str = ""
    last_change: str = ""
    has_keys: bool = True
    """Whether every row had a key of its own, without which a later read cannot be merged in."""
    revised: dict[Hashable, Json] = field(default_factory=dict)
    """The latest form of rows that changed while the pages were being turned."""
    _seen: set[Hashable] = field(default_factory=set)

    def first_sightings(self, rows: Rows) -> Rows:
        assert self.job.paging
        [path] = self.job.paging.cursor.values()
        changes = [str(change) for row in rows.values if (change := dig(row, path))]
        self.first_change = min(filter(None, [self.first_change, *changes]), default="")
        self.last_change = max([self.last_change, *changes])
        keys = rows.identities(self.job.plan.key)
        self.has_keys &= len(set(keys)) == len(keys) and not any(isinstance(key, tuple) for key in keys)
        again = [at for at, key in enumerate(keys) if key in self._seen]
        self.revised.update(zip((keys[at] for at in again), rows.only(again).parsed(), strict=True))
        first = [at for at, key in enumerate(keys) if key not in self._seen]
        self._seen.update(keys)
        return rows.only(first)

    @property
    def past_reach(self) -> bool:
        oldest = parse_moment(self.first_change)
        return bool(oldest and self.job.reach and oldest < self.job.reach - timedelta(days=2))
