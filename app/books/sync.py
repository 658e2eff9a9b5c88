"""Bringing the books up to date, all of them or only what one report lacks, and saying how far they have come."""

import asyncio
from collections.abc import Collection, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta

from pydantic import BaseModel, Field
from sqlalchemy import bindparam, func, select

from app.books.held import held_histories
from app.books.mapping import Mapper, map_again_if_changed
from app.books.query import Coverage
from app.books.schema import SYNCED
from app.books.sources import BookSource, Route, sources_for, sources_of
from app.books.storage import Holding, ShopRemoved, SourceStore
from app.books.sync_plan import Span, Step, Wanted, span_of, steps_due, steps_to_derive
from app.books.sync_reads import StepReads, are_empty, interval_s, is_rare, next_pages_for, note_short_pages, settle
from app.books.tables import open_books, periods_behind
from app.books.takeover import take_over_archive
from app.catalog.catalog import area_of, switched_off
from app.core import limits
from app.core.clock import MOSCOW, days_between, now, today, widen
from app.core.errors import Busy, InvalidInput, NotApplied, PrikazchikError
from app.core.events import ActivityEvent, Listener
from app.core.language import Text, number, tr
from app.gateway.connections import ApiAccess, access_to, companion_of
from app.gateway.progress import duration
from app.gateway.read_plan import plan_of, reach_of
from app.store.database import plain_transaction, transaction
from app.store.failures import explain
from app.store.leases import lease
from app.store.models import Connection, LastWrite, Shop
from app.store.scope import Scope
from app.store.shops import labels_of_namesakes, list_connections
from app.tables.storage.registry import background_scope

_NIGHT_HOURS = range(1, 6)
_NOTICEABLE_S = 2
_FEED_MAY_WAIT = timedelta(days=7)
_FEED_FROM = timedelta(days=730)
"""Asked for on a feed's first read, in case the service has more than it promises."""
_FEED_OVERLAP = timedelta(hours=1)
"""A change can be published after later ones."""
_SLACK = timedelta(minutes=15)
"""An hourly pass must find its last read stale, and a report made just before that pass must find it fresh."""
_CLOSED_TO_THIS_KEY = (401, 402, 403, 404, 410)
_LAST_WRITE = select(func.max(LastWrite.at)).where(
    LastWrite.connection_id == bindparam("connection"), LastWrite.area.in_(bindparam("areas", expanding=True))
)
_ONLY_AT_NIGHT = Text(
    "С этим токеном запросов так мало, что эти данные читаются сами только ночью, с 1 до 6 по Москве.",
    "This token allows so few calls that this is read by itself only at night, from 1 to 6 Moscow time.",
)


async def sync_books(shop: Shop, *, background: bool = False, emit: Listener = lambda event: None) -> None:
    """Every source's whole history. One that fails says why in its holding and does not stop the others.

    In the `background` it gives way to the owner's questions, and leaves what one pass cannot finish to the next.
    """
    await asyncio.to_thread(take_over_archive, shop)
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.BOOKS_PASS_S if background else None):
            await _side_by_side([replace(run, emit=emit, background=background) for run in upkeep_of(shop)])


async def keep_books_current(shop_id: str) -> None:
    """One pass of `serve` or `worker`."""
    with transaction() as db:
        shop = db.get(Shop, shop_id)
    if shop:
        await sync_books(shop, background=True)


def upkeep_of(shop: Shop) -> list["SourceSync"]:
    runs = []
    for connection in list_connections(shop):
        for source in sources_for(connection.service):
            since = today() - timedelta(min(source.history_days, limits.BOOKS_DAYS))
            refresh = timedelta(minutes=source.refresh_minutes)
            wanted = Wanted(since, today(), max(refresh - _SLACK, refresh / 2), is_upkeep=True)
            runs.append(SourceSync(shop, connection, source, wanted))
    return runs


async def sync_needed(
    scope: Scope,
    tables: Iterable[str],
    since: date | None = None,
    until: date | None = None,
    *,
    fresh: bool = False,
    max_age: timedelta | None = None,
    spared: Collection[str] = (),
) -> None:
    """What these tables lack for the period, today by default. What cannot be read shows in their coverage.

    `fresh` reads even closed days again. `max_age` is how old a read of days that still change may be. `spared`
    names optional reads to leave out, so that what they would add is null.
    """
    await asyncio.to_thread(take_over_archive, scope.shop)
    until = min(until or today(), today())
    tables, runs = list(tables), []
    periods = periods_behind(tables, min(since or until, until), until)
    for connection in list_connections(scope.shop):
        if scope.chosen_connection and scope.chosen_connection.id != connection.id:
            continue
        of_source: dict[str, tuple[date, date]] = {}
        for table, period in periods.items():
            widen(of_source, {source.name: period for source in sources_for(connection.service, [table])})
        for source in sources_for(connection.service, periods):
            age = timedelta(minutes=source.refresh_minutes) + _SLACK
            # Cards that only name the rows are slow to read, and need not be as new as the rows.
            if max_age is not None and ("listings" in tables or "listings" not in source.stored_tables):
                age = max_age
            wanted = Wanted(*of_source[source.name], age, now() if fresh else None, spared=spared)
            if source.is_present_state:
                wanted = replace(wanted, since=today(), until=today())
            runs.append(SourceSync(scope.shop, connection, source, wanted, scope.emit, asker=scope))
    await _side_by_side(runs)


async def _side_by_side(runs: list["SourceSync"]) -> None:
    """Each has its own rate limits, so only a source that needs another waits."""
    tasks: dict[tuple[str, str], asyncio.Task[None]] = {}

    async def in_turn(run: SourceSync) -> None:
        for needed in run.source.needs:
            await tasks[run.connection.id, needed]
        await run.run()

    async with asyncio.TaskGroup() as group:
        for run in runs:
            tasks[run.connection.id, run.source.name] = group.create_task(in_turn(run))


@dataclass
class SourceSync:
    """One source of one connection, until nothing more is due or can be read."""

    shop: Shop
    connection: Connection
    source: BookSource
    wanted: Wanted
    emit: Listener = lambda event: None
    background: bool = False
    asker: Scope | None = None
    """Whose question this is, for the journal."""
    refusals: dict[str, Text] = field(default_factory=dict)
    """Why a route cannot be used in this run."""

    @property
    def store(self) -> SourceStore:
        return SourceStore(self.shop, self.connection.id, self.connection.service, self.source.name)

    def access(self) -> ApiAccess:
        through = self.source.through
        return access_to(self.shop, companion_of(self.shop, self.connection, through) if through else self.connection)

    async def run(self) -> None:
        try:
            access = self.access()
            await asyncio.to_thread(map_again_if_changed, self.store, self.source)
            await self._catch_up(access)
            self._note_if_backfilled(access)
        except (Busy, ShopRemoved):
            pass
        except Exception as failure:
            with suppress(ShopRemoved):
                self._note(Text.of(explain(failure)))

    async def _catch_up(self, access: ApiAccess) -> None:
        if self.source.is_derived:
            return await self._derive(access)
        if not self.steps(access):
            return self._note_if_no_route()
        # A question never waits for the background, which may be waiting for hours. Twins wait for each other.
        kind = "upkeep" if self.background else "asked" if self.asker else "command"
        key = f"books:{self.connection.id}:{self.source.name}:{kind}"
        async with lease(key, wait_s=0 if self.background else limits.READ_WAIT_S):
            await self._run_steps(access)

    def _note_if_backfilled(self, access: ApiAccess) -> None:
        holding = self.store.load()
        if (
            self.wanted.is_upkeep
            and holding.days
            and not (holding.is_backfilled or holding.problem or self.steps(access))
        ):
            with self.store.change() as holding:
                holding.is_backfilled = True

    def steps(self, access: ApiAccess) -> list[Step]:
        holding, spans = self.store.load(), {}
        if self.source.is_derived:
            return steps_to_derive(self.source.routes[0], holding, self.wanted, self._needed())
        for route in self.source.routes:
            if route.name not in self.refusals and (span := self._span(access, route, holding)):
                spans[route.name] = span
        areas = {
            area_of(read.method(access.service))
            for route in self.source.routes
            for read in route.reads.values()
            if route.name in spans and not read.optional
        }
        totals_from = [
            route.name
            for route in self.source.routes
            if route.checked_by and access.facts.kind not in route.reads[route.checked_by].not_for_keys
        ]
        wanted = replace(
            self.wanted, changed_at=_last_write(access.connection or self.connection, areas), totals_from=totals_from
        )
        return steps_due(self.source, holding, wanted, spans)

    def seconds_left(self, access: ApiAccess, steps: list[Step]) -> float:
        """By what such steps have needed before, else at one request of each read."""
        paced_s = dict(self.store.load().paced_s)
        for route in {step.route.name: step.route for step in steps if step.route.name not in paced_s}.values():
            needed = (interval_s(access, read) for read in route.reads.values() if not read.optional)
            paced_s[route.name] = max(needed, default=0) / access.clock_speed
        return sum(paced_s[step.route.name] for step in steps)

    def _span(self, access: ApiAccess, route: Route, holding: Holding) -> Span | None:
        """None if the route cannot be used."""
        refused_at = holding.refused.get(route.name)
        is_fallen_back = refused_at and route is not self.source.routes[-1] and not self.wanted.read_after
        if (
            refused_at
            and is_fallen_back
            and refused_at > max(self.connection.connected or now(), now() - self.wanted.max_age)
        ):
            return None
        if access.facts.kind in route.not_for_keys:
            return None
        try:
            methods = [read.method(access.service) for read in route.reads.values() if not read.optional]
        except InvalidInput as error:
            self.refusals[route.name] = Text.of(error)
            return None
        if reason := next(filter(None, map(switched_off, methods)), None):
            self.refusals[route.name] = reason
            return None
        edges = [edge.date() for method in methods if (period := plan_of(method).period) and (edge := reach_of(period))]
        return span_of(route, max(edges, default=None))

    def _needed(self) -> list[Holding]:
        return [replace(self.store, source=name).load() for name in self.source.needs]

    async def _derive(self, access: ApiAccess) -> None:
        """Days that it lacks are explained by the source that should have given them."""
        if self.source.needs_since and not self.wanted.is_upkeep and self.steps(access):
            since = await asyncio.to_thread(self._needs_since, self.source.needs_since)
            for name in self.source.needs if since < self.wanted.since else ():
                earlier = replace(self.wanted, since=since, until=self.wanted.since - timedelta(1))
                await replace(self, source=sources_of(access.service)[name], wanted=earlier, refusals={}).run()
        for step in self.steps(access):
            await self._run_step(access, step)
        held, days = self.store.load().days, days_between(self.wanted.since, self.wanted.until)
        lacks_days = any(day not in held or not held[day].has_all_of(day) for day in days if day < today())
        problems = (each.problem for each in self._needed() if each.problem and (lacks_days or not held))
        self._note(next(problems, None))

    def _needs_since(self, query: str) -> date:
        step = Step(self.source.routes[0], self.wanted.since, self.wanted.until)
        with closing(Mapper(self.store, self.source, step)) as mapper:
            return min(mapper.column(query), default=self.wanted.since)

    async def _run_steps(self, access: ApiAccess) -> None:
        done = 0
        while steps := self.steps(access):
            step = steps[0]
            # Nobody leaves the demo running overnight.
            saves_slots = self.background and not self.shop.is_demo
            is_last = saves_slots and any(
                is_rare(access, read) for read in step.route.reads.values() if not read.optional
            )
            if is_last and not self._may_use_a_rare_slot(step):
                return
            if is_last and step.route.kind == "days":
                # The night's one slot is not spent on a day that has hardly begun, nor always on the newest.
                holding = self.store.load()
                is_read = holding.days.keys() - {day for day, held in holding.days.items() if held.end_unseen}
                step = min(
                    steps, key=lambda each: (each.since >= today(), is_read >= {*each.due}, each.route.provisional)
                )
            self._show(access, steps, done)
            try:
                await self._run_step(access, step)
            except NotApplied as error:
                if error.status not in _CLOSED_TO_THIS_KEY:
                    raise
                self.refusals[step.route.name] = Text.of(error)
                with self.store.change() as holding:
                    holding.refused = holding.refused | {step.route.name: now()}
                continue
            done += len(step.due)
            if is_last:
                break
        self._note_if_no_route()

    async def _run_step(self, access: ApiAccess, step: Step) -> None:
        """Days that wait only for their next page cost that one request."""
        if self.wanted.read_after or not next_pages_for(self.store.load(), step):
            await self._read(access, step, trusts_short_pages=True)
            if any(is_rare(access, read) for read in step.route.reads.values() if not read.optional):
                return
        if pages := next_pages_for(self.store.load(), step):
            with background_scope(self.shop, access.connection) as scope:
                scope.emit = self.emit if self.asker else scope.emit
                is_end = await are_empty(scope, access, pages, background=self.background)
            with self.store.change() as holding:
                settle(holding, pages, is_end=is_end)
            if not is_end:
                await self._read(access, step, trusts_short_pages=False)

    async def _read(self, access: ApiAccess, step: Step, *, trusts_short_pages: bool) -> None:
        began, holding = now(), self.store.load()
        values = {"changed_since": _changed_since(step, holding)}
        mapper = await asyncio.to_thread(Mapper, self.store, self.source, step, values)
        with background_scope(self.shop, access.connection) as scope:
            scope.emit = self.emit if self.asker else scope.emit
            reads = StepReads(
                scope, access, mapper, self.background, self.asker, trusts_short_pages, self.wanted.spared
            )
            try:
                await reads.run()
                # A write that has begun is finished, even if the sync is being stopped: its reads cost the most.
                storing = asyncio.ensure_future(asyncio.to_thread(self._store_step, reads, began))
                try:
                    await asyncio.shield(storing)
                finally:
                    await asyncio.wait([storing])
            finally:
                mapper.close()

    def _store_step(self, reads: StepReads, began: datetime) -> None:
        route = reads.mapper.step.route
        with self.store.change() as holding:
            reads.mapper.store_read(holding, began)
            note_short_pages(holding, route, began, reads.unasked)
            self.source.describe(holding)
            holding.tried_at, holding.problem = began, next(iter(reads.caveats), None)
            holding.paced_s = holding.paced_s | {route.name: reads.paced_s}
            holding.refused = {name: at for name, at in holding.refused.items() if name != route.name}

    def _may_use_a_rare_slot(self, step: Step) -> bool:
        """Once a day, at night; a feed that would start to lose days does not wait for the night."""
        holding = self.store.load()
        is_tried = holding.tried_at and holding.tried_at > (self.connection.connected or now())
        if holding.tried_at and is_tried and holding.tried_at.astimezone(MOSCOW).date() == today():
            return False
        is_urgent = step.route.kind == "changes" and now() - (holding.read_at or now() - _FEED_FROM) > _FEED_MAY_WAIT
        if not (is_urgent or now().astimezone(MOSCOW).hour in _NIGHT_HOURS):
            self._note(_ONLY_AT_NIGHT)
            return False
        with self.store.change() as holding:
            holding.tried_at = now()
        return True

    def _note_if_no_route(self) -> None:
        """A refusal is worth telling unless another route has given the days."""
        if not self.refusals:
            return
        spans = {route.name: span_of(route, None) for route in self.source.routes if route.name in self.refusals}
        lacking = steps_due(self.source, self.store.load(), self.wanted, spans)
        if lacking:
            self._note(self.refusals[lacking[0].route.name])

    def _note(self, problem: Text | None) -> None:
        if self.store.load().problem != problem:
            with self.store.change() as holding:
                self.source.describe(holding)
                holding.problem = problem

    def _show(self, access: ApiAccess, steps: list[Step], done: int) -> None:
        if len(steps) == 1 and not done and self.asker:
            return
        total, left_s = done + sum(len(step.due) for step in steps), self.seconds_left(access, steps)
        title = ", ".join(
            filter(None, [str(self.source.title), labels_of_namesakes(self.shop).get(self.connection.id)])
        )
        parts = []
        if total > 1:
            parts.append(tr(f"{number(done)} из {number(total)} дн.", f"{number(done)} of {number(total)} days"))
        if len(steps) > 1 and left_s >= _NOTICEABLE_S:
            parts.append(tr(f"осталось примерно {duration(left_s)}", f"about {duration(left_s)} left"))
        text = tr(f"загружаю «{title}»", f"syncing {title}")
        line = f"{text}: {', '.join(parts)}" if parts else text
        self.emit(ActivityEvent(text=line, key=text, done=done, total=total, seconds_left=left_s or None))


def _changed_since(step: Step, holding: Holding) -> date | datetime:
    """Where a feed goes on from. Days before that which it has not given need the whole feed."""
    cursor = holding.cursors.get(step.route.name)
    own = {day for day, held in holding.days.items() if held.route == step.route.name}
    if cursor and all(day in own for day in step.due if day < cursor.date()):
        return cursor - _FEED_OVERLAP
    return min(step.since, today() - _FEED_FROM)


def _last_write(connection: Connection, areas: set[str]) -> datetime | None:
    with plain_transaction() as db:
        return db.scalar(_LAST_WRITE, {"connection": connection.id, "areas": sorted(areas)})


# What the books hold, for the owner.


class SourceStatus(BaseModel):
    connection: str
    marketplace: str
    source: str
    title: str
    tables: dict[str, int] = Field(description="The rows that it holds of each of the books' tables.")
    first_day: date | None
    last_day: date | None
    missing: list[date] = Field(description="The days that it lacks, from its first one to yesterday.")
    unreconciled: list[date]
    provisional: list[date]
    read_at: datetime | None
    days_left: int = Field(description="Those that a sync has yet to read for the first time.")
    seconds_left: float = Field(description="How long the rate limits make a sync take from here.")
    problem: str = Field(description="Why the last attempt fell short.")
    text: str = Field(description="The days, the time of the last read and what is left, in words.")


class HistoryStatus(BaseModel):
    name: str
    title: str
    days: str = Field(description="Which days it has, with its gaps.")
    problem: str


def history_status(shop: Shop) -> list[HistoryStatus]:
    """Of the tables that keep what a marketplace forgets."""
    return [
        HistoryStatus(
            name=each.about.name,
            title=str(each.about.title),
            days=str(each.extent()),
            problem=str(each.holding.problem or ""),
        )
        for each in held_histories(shop)
    ]


def books_status(shop: Shop) -> list[SourceStatus]:
    with open_books(shop) as books:
        holdings, cabinets = books.holdings, books.cabinets
    runs, found = {(run.connection.id, run.source.name): run for run in upkeep_of(shop)}, []
    for holding in holdings:
        tables = [table for table in holding.parts if table in SYNCED]
        coverage, days_left, seconds_left = Coverage.of(holding, next(iter(tables), "")), 0, 0.0
        if run := runs.get((holding.connection, holding.source)):
            # A key that cannot be decrypted is told of by the sync itself.
            with suppress(PrikazchikError):
                steps = run.steps(access := run.access())
                days_left = sum(day not in holding.days for step in steps for day in step.due)
                seconds_left = run.seconds_left(access, steps)
        found.append(
            SourceStatus(
                connection=holding.connection,
                marketplace=holding.marketplace,
                source=holding.source,
                title=", ".join(filter(None, [str(holding.title), cabinets.get(holding.connection)])),
                tables={table: holding.rows(table) for table in tables},
                first_day=min(holding.days, default=None),
                last_day=max(holding.days, default=None),
                missing=coverage.missing if holding.days else [],
                unreconciled=coverage.unreconciled,
                provisional=coverage.provisional,
                read_at=holding.read_at,
                days_left=days_left,
                seconds_left=round(seconds_left),
                problem=str(holding.problem or ""),
                text=_in_words(coverage, 0 if holding.problem else days_left, seconds_left),
            )
        )
    return sorted(found, key=lambda each: (each.marketplace, each.title))


def _in_words(coverage: Coverage, days_left: int, seconds_left: float) -> str:
    notes = [str(note) for note in coverage.notes() if note is not coverage.holding.problem]
    notes = notes if coverage.held else [tr("ещё не загружено", "not synced yet")]
    if days_left > 1:
        about = tr(f", примерно {duration(seconds_left)}", f", about {duration(seconds_left)}") * (seconds_left >= 2)
        notes.append(tr(f"осталось загрузить {number(days_left)} дн.", f"{number(days_left)} days to go") + about)
    return "; ".join(notes)
