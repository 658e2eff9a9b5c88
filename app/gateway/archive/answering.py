"""A read answered from the archive, with whatever is newer fetched and laid over it."""

import asyncio
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from typing import Any

import structlog

from app.catalog.fields import field_notes
from app.catalog.method import Call
from app.core.clock import MOSCOW, now, today
from app.core.errors import ServiceError
from app.core.language import Text, number
from app.gateway.archive.series import Series, feed_identity, series_of
from app.gateway.cache import changed_column, continued
from app.gateway.link import Link
from app.gateway.loader import TableLoader, stem_for
from app.gateway.paging import row_schema
from app.gateway.periods import Span, reach_of, settle_period, with_span
from app.gateway.progress import duration_words
from app.gateway.read_plan import Period, get, plan_of, put
from app.gateway.read_request import ReadRequest, comes_in_one_piece, read_request
from app.gateway.rules import shows_money
from app.store.archive import Holding, day_runs, days_between, find_holding
from app.store.scope import Scope
from app.tables.engine import identifier, literal
from app.tables.masking import noted_source
from app.tables.storage.monthly import laid_over, months_of, rows_in
from app.tables.storage.registry import check_name, register, remove_table
from app.tables.storage.writer import derived, save_rows
from app.tables.table import Table

log = structlog.get_logger(__name__)


@dataclass
class ArchiveRead:
    """Used like a `TableLoader`."""

    scope: Scope
    link: Link
    call: Call
    series: Series
    holding: Holding
    period: Period
    span: Span
    days: list[date]
    """Those that were asked for."""
    edge: date
    """The first day that the service still has."""
    name: str | None
    arguments: dict[str, Any]
    max_rows: int | None
    calls: int = 0
    notes: list[Text] = field(default_factory=list)
    gaps: list[Text] = field(default_factory=list)

    @classmethod
    def of(
        cls, scope: Scope, link: Link, call: Call, name: str | None, arguments: dict[str, Any], max_rows: int | None
    ) -> "ArchiveRead | None":
        """None where the archive has nothing to add, or the call asks for more than it can tell."""
        series, period = series_of(call.method), plan_of(call.method).period
        if not (series and series.kind != "snapshot" and period and _asks_only_what_is_kept(call, series)):
            return None
        if (holding := find_holding(link.connection_id, series.name)) is None:
            return None
        (call, span), edge = settle_period(call, period), reach_of(period)
        if not ((start := span.start) and edge):
            return None
        if comes_in_one_piece(call):
            if start >= edge:
                return None
            span = Span(start, start)
        days = days_between(start.date(), min((span.end or now().astimezone(MOSCOW)).date(), today()))
        if holding.days.keys().isdisjoint(days) or not months_of(link.connection_id, series.name):
            return None
        return cls(scope, link, call, series, holding, period, span, days, edge.date(), name, arguments, max_rows)

    async def table(self, *, fresh: bool) -> Table:
        import duckdb

        try:
            return await self._recalled(fresh)
        except duckdb.Error:
            # A lost file, or a field that has changed its kind, must not cut off what the service still has.
            log.exception("archive unreadable", series=self.series.name)
        request, money = read_request(self.call), shows_money(self.call.method)
        loader = TableLoader(self.scope, self.link, request, self.name, money, self.arguments, self.max_rows)
        try:
            return await loader.table(fresh=fresh)
        finally:
            self.calls += loader.calls

    async def _recalled(self, fresh: bool) -> Table:
        if self.name:
            check_name(self.name)
        is_feed = self.series.kind == "feed"
        request, newer_days = self._newer_changes(fresh) if is_feed else self._newer_days(fresh)
        newer = await self._fetch(request, fresh)
        try:
            from_archive = [day for day in self.days if day in self.holding.days]
            self.notes.append(Text(f"из архива: {day_runs(from_archive).ru}", f"archived: {day_runs(from_archive).en}"))
            known = {*from_archive, *([] if self.gaps and not is_feed else newer_days)}
            if missing := [day for day in self.days if day not in known]:
                runs = day_runs(missing)
                self.gaps.insert(0, Text(f"нет данных за {runs.ru}", f"no data for {runs.en}: unknown, not zero"))
            return await asyncio.to_thread(self._joined, newer)
        finally:
            remove_table(newer)

    def _newer_changes(self, fresh: bool) -> tuple[ReadRequest | None, list[date]]:
        """What is still to be asked of the service, and the days that it accounts for."""
        if self.span.end:
            return None, []
        assert self.holding.read_at
        age_s = (now() - self.holding.read_at).total_seconds()
        in_reach = [day for day in self.days if day >= self.edge]
        if age_s < plan_of(self.call.method).reuse_s and not fresh:
            ru, en = duration_words(max(age_s, 1))
            self.notes.append(Text(f"прочитано {ru} назад", f"read {en} ago"))
            return None, in_reach
        return read_request(continued(read_request(self.call), self.holding.last_change).call), in_reach

    def _newer_days(self, fresh: bool) -> tuple[ReadRequest | None, list[date]]:
        due = [day for day in self.days if day >= self.edge and (fresh or self.series.is_due(self.holding, day))]
        if not due:
            return None, []
        span = Span(*(datetime.combine(day, time.min, MOSCOW) for day in (due[0], due[-1])))
        return read_request(with_span(self.call, self.period, span)), due

    async def _fetch(self, request: ReadRequest | None, fresh: bool) -> Table:
        """With no job, or if the service fails, an empty table of the method's shape."""
        method = self.call.method
        if request:
            # A scope of its own, so that the part stays out of the coverage line.
            loader = TableLoader(replace(self.scope, sources=[]), self.link, request, None, False, {})
            try:
                table = await loader.table(fresh=fresh)
                self.gaps += loader.gaps
                self.notes += [loader.age] if loader.age.en else []
                return table
            except ServiceError as error:
                assert self.holding.read_at
                ru, en = duration_words(max((now() - self.holding.read_at).total_seconds(), 1))
                self.gaps.append(
                    Text(
                        f"архив обновлён {ru} назад, более свежее не прочитано: {error.ru}",
                        f"the archive is {en} old, and what is newer was not read: {error.en}",
                    )
                )
            finally:
                self.calls = loader.calls
        notes = field_notes(method, plan_of(method).rows)
        return save_rows(self.scope, None, [], notes, schema=row_schema(self.call, method))

    def _joined(self, newer: Table) -> Table:
        months = months_of(self.link.connection_id, self.series.name)
        query = (self._feed_rows if self.series.kind == "feed" else self._day_rows)(rows_in(months), newer)
        facts = {"call": self.arguments, "notes": [plan_of(self.call.method).hint], "read_at": now()}
        limit = "" if self.max_rows is None else f" LIMIT {self.max_rows}"
        table = derived(self.scope, [*months, newer], f"FROM ({query}){limit}", **facts)
        if table.rows == self.max_rows:
            self.gaps.append(Text(f"только первые {number(table.rows)}", "stopped at max_rows; there may be more"))
        source = noted_source(
            [self.span.words(), *self.gaps, *self.notes, self.series.note],
            path=self.call.path,
            rows=table.rows,
            complete=not self.gaps,
            title=str(self.call.method.title),
            connection=self.link.connection_id,
        )
        return register(self.scope, table.model_copy(update={"sources": [source]}), self.name, stem_for(self.call))

    def _feed_rows(self, kept: str, newer: Table) -> str:
        method, changed = self.call.method, changed_column(self.call.method)
        rows = laid_over(kept, f"FROM {newer.source}", feed_identity(method, self.series)) if newer.rows else kept
        wanted = f"coalesce({changed} >= {literal(self.span.start)}, true)"
        if self.span.end:
            wanted = f"TRY_CAST({identifier(self.series.day)} AS DATE) = {literal(self.days[0])}"
        # Sorting would hold every row in memory, and matters only to a read that stops early.
        return f"FROM ({rows}) WHERE {wanted}" + (f" ORDER BY {changed}" if self.max_rows else "")

    def _day_rows(self, kept: str, newer: Table) -> str:
        series, column, ids = self.series, identifier(self.series.id), _ids(self.call)
        kept += f" WHERE day BETWEEN {literal(self.days[0])} AND {literal(self.days[-1])}"
        kept += f" AND {column} IN (SELECT unnest({literal(ids)}))" if ids else ""
        unpacked = f"WITH answer AS (FROM {newer.source}) {series.unpack}"
        rows = laid_over(kept, unpacked, f"concat({column}, ' ', day)") if newer.rows else kept
        return f"WITH kept AS ({rows}) {series.pack}"


def _ids(call: Call) -> Any:
    ids = plan_of(call.method).ids
    return get(call, ids.field) if ids else None


def _asks_only_what_is_kept(call: Call, series: Series) -> bool:
    plan, ids = plan_of(call.method), _ids(call)
    assert plan.period
    assumed = [place for place, value in series.assumes.items() if get(call, place) == value]
    understood = [plan.period.start, plan.period.end, plan.ids and plan.ids.field, plan.paging and plan.paging.unless]
    rest = put(call, {place: None for place in (*understood, *assumed) if place})
    are_ids = ids is None or (isinstance(ids, list) and all(type(each) is int for each in ids))
    return are_ids and not _has_values([rest.query, rest.body])


def _has_values(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_has_values, value.values() if isinstance(value, dict) else value))
    return value is not None
