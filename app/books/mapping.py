"""A route's SQL: from the rows of its reads to the books' tables, stored in one write."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any

from app.books.query import Books, Derived
from app.books.schema import SKUS, SYNCED
from app.books.sources import RAW, BookSource, Route
from app.books.storage import FILED, Day, Holding, NewRows, SourceStore, days_as_sql, detail_files, filed_in, files_of
from app.books.sync_plan import Step
from app.core.clock import MOSCOW, days_between, now, runs_of, today
from app.tables.engine import bind, identifier, literal, parquet

KEPT_DAYS = "days"
_KEPT = re.compile(r"\bkept\.(\w+)")
_NO_SKUS = {SKUS.name: Derived(SKUS, lambda books: [])}
"""A sku is never stored, so a mapping has no use for one."""


@dataclass
class Mapper:
    """A step's workspace: SQL sees the reads by name, `mapped.*`, and this connection's `books.*` and `kept.*`."""

    store: SourceStore
    source: BookSource
    step: Step
    values: dict[str, Any] = field(default_factory=dict)
    details: list[Path] = field(default_factory=list)
    """The side files of the reads."""

    def __post_init__(self) -> None:
        self.books = Books(self.store.shop, _NO_SKUS, connection=self.store.connection)
        moment = now().astimezone(MOSCOW).replace(tzinfo=None)
        self.values |= {"since": self.step.since, "until": self.step.until, "today": today(), "now": moment}
        self.books.db.execute("CREATE SCHEMA mapped; CREATE SCHEMA kept")
        self._add_kept()

    @cached_property
    def kept_names(self) -> set[str]:
        """What the source's SQL names of `kept.*`."""
        return set(_KEPT.findall(self.source.model_dump_json(include={"routes", "needs_since"})))

    def close(self) -> None:
        self.books.close()

    def add(self, name: str, query: str) -> None:
        self.books.db.execute(f"CREATE OR REPLACE VIEW {identifier(name)} AS {query}")

    def rows(self, query: str) -> list[dict[str, Any]]:
        return self.books.rows(query, **self.values)

    def column(self, query: str) -> list[Any]:
        return [row[0] for row in self.books.execute(query, **self.values).fetchall() if row[0] is not None]

    def map(self, tables: Mapping[str, str]) -> dict[str, str]:
        """Each table's rows as they are stored."""
        queries = {}
        for name, sql in self.step.route.steps.items():
            self.books.execute(f"CREATE OR REPLACE TABLE {identifier(name)} AS {bind(sql, self.values)}")
        for table, sql in tables.items():
            rows = f"FROM ({bind(sql, self.values)}\n)"
            columns = [name for name, *_ in self.books.execute(f"DESCRIBE {rows}").fetchall()]
            if "day" not in columns and (table not in SYNCED or SYNCED[table].day == "day"):
                rows, columns = f"SELECT {literal(self.step.until)} AS day, * {rows}", ["day", *columns]
            rows = (
                self.store.book_rows(table, rows, columns)
                if table in SYNCED
                else f"SELECT *, day AS {FILED} FROM ({rows})"
            )
            self.books.execute(f"CREATE OR REPLACE TABLE mapped.{table} AS {rows}")
            queries[table] = f"FROM mapped.{table}"
        return queries

    def store_read(self, holding: Holding, began: datetime) -> None:
        """Within `SourceStore.change`."""
        route, step = self.step.route, self.step
        queries, keys = self.map(route.tables), dict(route.keys)
        for name, read in route.reads.items():
            if read.keep:
                filed = f"TRY_CAST(({bind(read.keep.day, self.values)}) AS DATE) AS {FILED}"
                queries[RAW + name] = f"SELECT *, {filed} FROM {identifier(name)}"
                keys |= {RAW + name: read.keep.key} if read.keep.key else {}
        given = set(step.days).intersection(self.column(route.covers) if route.covers else step.days)
        # A slow read must not undo one that began after it, nor a fallback take days that it was not asked for.
        foreign = {
            day
            for day, held in holding.days.items()
            if held.read_at > began or (route.kind == "changes" and held.route != route.name and day not in step.due)
        }
        days = sorted(given - foreign)
        holding.unanswered = {
            name: {day: at for day, at in asked.items() if (now() - at).days < 1}
            for name, asked in holding.unanswered.items()
        }
        holding.unanswered[route.name] = holding.unanswered.get(route.name, {}) | dict.fromkeys(
            set(step.days) - given, began
        )
        if not days:
            return
        taken_over = [day for day in days if day in holding.days and holding.days[day].route != route.name]
        for table in self.source.stored_tables:
            if table in queries:
                self._put(holding, table, queries[table], keys.get(table), days, taken_over, foreign)
            elif table not in self._lasting_tables() and taken_over:
                self.store.drop_days(self.books.db, holding, table, taken_over)
        if all(table in SYNCED and SYNCED[table].day is None for table in queries):
            holding.days = {}
        holding.days |= dict.fromkeys(days, Day(read_at=began, route=route.name, provisional=route.provisional))
        self._mark_stored(holding, days)
        holding.mappings = {route.name: route.mapping_digest} | holding.mappings
        if route.cursor and (found := self.column(route.cursor)):
            holding.cursors = holding.cursors | {route.name: max(found[0], holding.cursors.get(route.name, found[0]))}

    def store_again(self, holding: Holding) -> None:
        """Map the step's days anew from the rows that were kept."""
        route, days = self.step.route, self.step.days
        for name in route.reads:
            kept = parquet(files_of(self.store.shop, holding, RAW + name))
            self.add(name, f"SELECT * EXCLUDE ({FILED}) FROM {kept} WHERE {filed_in(days)}")
            self.values[f"{name}_ok"] = True
        self.details = detail_files(self.store.shop, holding, holding.parts)
        for table, query in self.map(route.tables).items():
            rows = NewRows(f"{query} WHERE {filed_in(days)}", days)
            self.store.put(self.books.db, holding, table, rows, self.details)
        self._mark_stored(holding, days)

    def _put(
        self,
        holding: Holding,
        table: str,
        query: str,
        key: str | None,
        days: list[date],
        taken_over: list[date],
        foreign: set[date],
    ) -> None:
        if table in SYNCED and SYNCED[table].day is None:
            rows = NewRows(query)
        elif key and self.step.route.kind != "days":
            rows = NewRows(f"FROM ({query}) WHERE ({filed_in(foreign)}) IS NOT TRUE", taken_over, key)
        else:
            # A row outside the window belongs to another, as when report files overlap.
            rows = NewRows(f"FROM ({query}) WHERE {filed_in(days)}", days, key)
        self.store.put(self.books.db, holding, table, rows, self.details)
        if table in SYNCED and SYNCED[table].keeps_first_read:
            self.store.keep_first_read(self.books.db, holding, table, rows.query)

    def _lasting_tables(self) -> list[str]:
        """What the marketplace may have forgotten stays, whichever route gives its days later."""
        return [self.source.history.table] if self.source.history else []

    def _mark_stored(self, holding: Holding, days: Collection[date]) -> None:
        """With whether each day's statements add up."""
        remainders: dict[date, list[Decimal | None]] = {day: [] for day in days}
        if "statements" in self.step.route.tables:
            for row in self.books.rows(f"FROM mapped.statements WHERE {filed_in(days)}"):
                for day in remainders.keys() & days_between(row["first_day"], row["last_day"]):
                    remainders[day].append(row["remainder"])
        for day, found in remainders.items():
            reconciled = not any(found) if any(each is not None for each in found) else None
            facts = {"reconciled": reconciled, "lacks_total": None in found, "stored_at": now()}
            holding.days[day] = holding.days[day].model_copy(update=facts)

    def _add_kept(self) -> None:
        holdings = self.books.holdings
        for name in self.kept_names:
            if name == KEPT_DAYS:
                query = days_as_sql("source", {holding.source: _whole_days(holding) for holding in holdings})
            elif files := self.books.files(RAW + name) or self.books.files(name):
                query = f"FROM {parquet(files)}"
            else:
                continue
            self.books.db.execute(f"CREATE VIEW kept.{identifier(name)} AS {query}")


def _whole_days(holding: Holding) -> list[date]:
    last = today()
    return [day for day, held in holding.days.items() if holding.is_snapshot or day == last or held.has_all_of(day)]


def map_again_if_changed(store: SourceStore, source: BookSource) -> None:
    """After an upgrade, a better mapping is applied to the kept rows with no request."""
    for route in source.routes:
        if store.load().mappings.get(route.name, route.mapping_digest) == route.mapping_digest:
            continue
        with store.change() as holding:
            for first, last in _runs_to_map_again(route, holding):
                mapper = Mapper(store, source, Step(route, first, last))
                try:
                    mapper.store_again(holding)
                finally:
                    mapper.close()
            holding.mappings = holding.mappings | {route.name: route.mapping_digest}


def _runs_to_map_again(route: Route, holding: Holding) -> list[tuple[date, date]]:
    has_rows = route.keeps_all_reads and all(holding.parts.get(RAW + name) for name in route.reads)
    runs = runs_of(day for day, held in holding.days.items() if held.route == route.name) if has_rows else []
    is_by_day = route.kind == "snapshot" or route.window_days == 1
    return [(day, day) for run in runs for day in days_between(*run)] if is_by_day else runs
