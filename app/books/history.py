"""Raw reads that reach past the days that a marketplace still has, with the rows that the books have kept."""

import asyncio
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from typing import Any

import duckdb
import structlog

from app.books.held import HeldHistory, held_histories
from app.books.sources import RAW, HistoryTable, sources_of
from app.books.storage import FILED, detail_files
from app.books.sync_plan import has_reached_reread_age, is_open
from app.catalog.catalog import Call
from app.catalog.fields import field_notes
from app.core.clock import MOSCOW, days_between, days_in_words, now, today
from app.core.errors import ServiceError
from app.core.language import Text, number
from app.gateway import reads
from app.gateway.cache import changed_column, continued
from app.gateway.loader import TableLoader, stem_for
from app.gateway.paging import row_schema
from app.gateway.progress import duration_words
from app.gateway.read_plan import (
    PeriodPlan,
    ReadRequest,
    TimeSpan,
    comes_in_one_piece,
    get,
    plan_of,
    put,
    reach_of,
    read_request,
    settle_period,
    with_span,
)
from app.store.scope import Scope
from app.store.shops import labels_of_namesakes
from app.tables.engine import identifier, literal, parquet
from app.tables.masking import noted_source
from app.tables.storage.registry import check_name, link_into, register, remove_table
from app.tables.storage.writer import derived, save_rows
from app.tables.table import Table

log = structlog.get_logger(__name__)


async def read(
    scope: Scope, call: Call, table: str | None = None, max_rows: int | None = None, fresh: bool = False
) -> Table:
    """`app.gateway.reads.read`, with the days that only the books still have."""
    return await reads.read(scope, call, table, max_rows, fresh, instead=HistoryRead.of)


@dataclass
class HistoryRead:
    """A read answered from a history, with whatever is newer fetched and laid over it."""

    live: reads.LiveRead
    """The same read with no help from the books."""
    call: Call
    history: HeldHistory
    period: PeriodPlan
    span: TimeSpan
    days: list[date]
    """Those that were asked for."""
    edge: date
    """The first day that the service still has."""
    calls: int = 0
    notes: list[Text] = field(default_factory=list)
    gaps: list[Text] = field(default_factory=list)

    @classmethod
    def of(cls, live: reads.LiveRead) -> "HistoryRead | None":
        """None where the books have nothing to add, or the call asks for more than they can tell."""
        scope, call = live.scope, live.call
        sources = sources_of(call.method.service).values()
        if not any(source.history and source.history.answers == call.method.key for source in sources):
            return None
        connection, period = scope.connection(call.method.service), plan_of(call.method).period
        answering = (each for each in held_histories(scope.shop) if each.about.answers == call.method.key)
        history = next((each for each in answering if connection and each.holding.connection == connection.id), None)
        if not (history and history.files and period and _asks_only_what_is_kept(call, history.about)):
            return None
        (call, span), edge = settle_period(call, period), reach_of(period)
        if not ((start := span.start) and edge):
            return None
        if comes_in_one_piece(call):
            if start >= edge:
                return None
            span = TimeSpan(start, start)
        days = days_between(start.date(), min((span.end or now().astimezone(MOSCOW)).date(), today()))
        if set(history.days).isdisjoint(days):
            return None
        return cls(live, call, history, period, span, days, edge.date())

    async def table(self, *, fresh: bool) -> Table:
        try:
            return await self._recalled(fresh)
        except duckdb.Error:
            # A lost file, or a field that has changed its kind, must not cut off what the service still has.
            log.exception("history unreadable", name=self.history.about.name)
        loader = self.live.loader()
        try:
            return await loader.table(fresh=fresh)
        finally:
            self.calls += loader.calls

    @property
    def _is_feed(self) -> bool:
        return self.history.route.kind == "changes"

    @property
    def _age_s(self) -> float:
        return max((now() - (self.history.holding.read_at or now())).total_seconds(), 1)

    async def _recalled(self, fresh: bool) -> Table:
        if self.live.name:
            check_name(self.live.name)
        request, newer_days = self._newer_changes(fresh) if self._is_feed else self._newer_days(fresh)
        newer = await self._fetch(request, fresh)
        try:
            kept = set(self.history.days).intersection(self.days)
            self.notes.append(Text(f"из архива: {days_in_words(kept).ru}", f"archived: {days_in_words(kept).en}"))
            known = {*kept, *([] if self.gaps and not self._is_feed else newer_days)}
            if missing := [day for day in self.days if day not in known]:
                runs = days_in_words(missing)
                self.gaps.insert(0, Text(f"нет данных за {runs.ru}", f"no data for {runs.en}: unknown, not zero"))
            return await asyncio.to_thread(self._joined, newer)
        finally:
            remove_table(newer)

    def _newer_changes(self, fresh: bool) -> tuple[ReadRequest | None, list[date]]:
        """What is still to be asked of the service, and the days that it accounts for."""
        if self.span.end:
            return None, []
        in_reach = [day for day in self.days if day >= self.edge]
        if self._age_s < plan_of(self.call.method).reuse_s and not fresh:
            ru, en = duration_words(self._age_s)
            self.notes.append(Text(f"прочитано {ru} назад", f"read {en} ago"))
            return None, in_reach
        last_change = self.history.holding.cursors.get(self.history.route.name)
        return read_request(
            continued(read_request(self.call), last_change.isoformat() if last_change else "").call
        ), in_reach

    def _newer_days(self, fresh: bool) -> tuple[ReadRequest | None, list[date]]:
        route, held = self.history.route, self.history.holding.days
        settled = {
            day
            for day in self.history.days
            if not (fresh or is_open(route, day, held[day]) or has_reached_reread_age(route, day, held[day]))
        }
        if not (due := [day for day in self.days if day >= self.edge and day not in settled]):
            return None, []
        span = TimeSpan(*(datetime.combine(day, time.min, MOSCOW) for day in (due[0], due[-1])))
        return read_request(with_span(self.call, self.period, span)), due

    async def _fetch(self, request: ReadRequest | None, fresh: bool) -> Table:
        """With no request, or if the service fails, an empty table of the method's shape."""
        method, scope = self.call.method, self.live.scope
        if request:
            # A scope of its own, so that the part stays out of the coverage line.
            loader = TableLoader(replace(scope, sources=[]), self.live.access, request, None, False, {})
            try:
                table = await loader.table(fresh=fresh)
                self.gaps += loader.gaps
                self.notes += [loader.age] if loader.age.en else []
                return table
            except ServiceError as error:
                ru, en = duration_words(self._age_s)
                self.gaps.append(
                    Text(
                        f"архив обновлён {ru} назад, более свежее не прочитано: {error.ru}",
                        f"the archive is {en} old, and what is newer was not read: {error.en}",
                    )
                )
            finally:
                self.calls = loader.calls
        notes = field_notes(method, plan_of(method).rows)
        return save_rows(scope, None, [], notes, schema=row_schema(self.call, method))

    def _joined(self, newer: Table) -> Table:
        history, live = self.history, self.live
        kept = f"SELECT * EXCLUDE ({FILED}) FROM {parquet(history.files)}"
        query = (self._feed_rows if self._is_feed else self._day_rows)(kept, newer)
        facts = {"call": live.arguments, "notes": [plan_of(self.call.method).hint], "read_at": now()}
        limit = "" if live.max_rows is None else f" LIMIT {live.max_rows}"
        table = derived(live.scope, [newer], f"FROM ({query}){limit}", **facts)
        link_into(table.folder, detail_files(history.shop, history.holding, [history.about.table]))
        if table.rows == live.max_rows:
            self.gaps.append(Text(f"только первые {number(table.rows)}", "stopped at max_rows; there may be more"))
        source = noted_source(
            [self.span.words(), *self.gaps, *self.notes, history.about.note],
            path=self.call.path,
            rows=table.rows,
            complete=not self.gaps,
            title=str(self.call.method.title),
            connection=history.holding.connection,
            cabinet=labels_of_namesakes(history.shop).get(history.holding.connection, ""),
        )
        return register(live.scope, table.model_copy(update={"sources": [source]}), live.name, stem_for(self.call))

    def _feed_rows(self, kept: str, newer: Table) -> str:
        changed, keep = (
            changed_column(self.call.method),
            self.history.route.reads[self.history.about.table.removeprefix(RAW)].keep,
        )
        assert keep and keep.key
        rows = _laid_over(kept, f"FROM {newer.source}", keep.key) if newer.rows else kept
        wanted = f"coalesce({changed} >= {literal(self.span.start)}, true)"
        if self.span.end:
            wanted = f"TRY_CAST({keep.day} AS DATE) = {literal(self.days[0])}"
        # Sorting would hold every row in memory, and matters only to a read that stops early.
        return f"FROM ({rows}) WHERE {wanted}" + (f" ORDER BY {changed}" if self.live.max_rows else "")

    def _day_rows(self, kept: str, newer: Table) -> str:
        about, ids = self.history.about, _ids(self.call)
        column, whole = identifier(about.id), sorted(set(self.history.days).intersection(self.days))
        kept += f" WHERE day IN (SELECT unnest({literal(whole)}))"
        kept += f" AND {column} IN (SELECT unnest({literal(ids)}))" if ids else ""
        unpacked = f"WITH answer AS (FROM {newer.source}) {about.unpack}"
        rows = _laid_over(kept, unpacked, f"concat({column}, ' ', day)") if newer.rows else kept
        return f"WITH kept AS ({rows}) {about.pack}"


def _laid_over(old: str, new: str, identity: str) -> str:
    """SQL for the rows of both queries, less the old ones that have come again."""
    kept = f"SELECT * FROM ({old}) WHERE {identity} NOT IN (SELECT {identity} FROM ({new}))"
    return f"{kept} UNION ALL BY NAME SELECT * FROM ({new})"


def _ids(call: Call) -> Any:
    ids = plan_of(call.method).ids
    return get(call, ids.field) if ids else None


def _asks_only_what_is_kept(call: Call, about: HistoryTable) -> bool:
    plan, ids = plan_of(call.method), _ids(call)
    assert plan.period
    assumed = [place for place, value in about.assumes.items() if get(call, place) == value]
    understood = [plan.period.start, plan.period.end, plan.ids and plan.ids.field, plan.paging and plan.paging.unless]
    rest = put(call, {place: None for place in (*understood, *assumed) if place})
    are_ids = ids is None or (isinstance(ids, list) and all(type(each) is int for each in ids))
    return are_ids and not _has_values([rest.query, rest.body])


def _has_values(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_has_values, value.values() if isinstance(value, dict) else value))
    return value is not None
