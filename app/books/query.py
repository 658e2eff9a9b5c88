"""SQL that we wrote over a shop's books, in this process, and how much of a period they cover."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from app.books.schema import ORIGIN, SYNCED, BookTable, as_read
from app.books.sources import sources_of
from app.books.storage import FIRST, Holding, days_as_sql, files_of, list_holdings, rows_as_sql, typed_columns
from app.core.clock import MOSCOW, days_between, days_in_words, today
from app.core.events import Source
from app.core.language import Text
from app.store.models import Connection, Shop
from app.store.shops import labels_of_namesakes, list_connections
from app.tables.engine import bind, cursor, identifier, literal, own_catalog, parquet, unglobbed
from app.tables.masking import noted_source

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_NAMED = re.compile(r"""'[^']*'|--[^\n]*|\bbooks"?\s*\.\s*"?(\w+)""", re.IGNORECASE)
_FEW_FILES = 4


@dataclass(frozen=True)
class Derived:
    """A table that is worked out when a query names it."""

    table: BookTable
    make: Callable[["Books"], str | Iterable[Mapping[str, Any]]]
    """Gives a query, which may name other tables of the books, or the rows themselves."""
    needs: tuple[str, ...] = ()
    """The tables that it is made from, which a recipe that asks for it syncs."""
    period: Callable[[], tuple[date, date]] | None = None
    """The days that it is made from, whatever period was asked for."""
    is_view: bool = False
    """Its query runs within each query that names it, so that only the days asked for are read."""


def tables_in(query: str) -> list[str]:
    """The names that follow `books.`."""
    return list(dict.fromkeys(name.lower() for name in _NAMED.findall(query) if name))


def synced_view(name: str, files: str | None) -> str:
    """A synced table's rows, from `books.skus` and a FROM item for its files."""
    table = SYNCED[name]
    if not files:
        return rows_as_sql(as_read(table), [])
    columns = ", ".join(f"stored.{identifier(column.name)}" for column in (*table.columns, *ORIGIN))
    if "listing" not in table.names:
        return f"SELECT {columns} FROM {files} AS stored"
    # A card that has been deleted since still has money and orders, which must not fall out of a total by product.
    sku = "coalesce(skus.sku, stored.listing) AS sku"
    return f"SELECT {columns}, {sku} FROM {files} AS stored LEFT JOIN books.skus USING (connection, listing)"


def expected_holdings(shop: Shop, connections: Iterable[Connection]) -> list[Holding]:
    """With an empty one for each source that has yet to be read, so that a new cabinet's absence is not a zero."""
    held = {(holding.connection, holding.source): holding for holding in list_holdings(shop)}
    for connection in connections:
        for source in sources_of(connection.service).values() if connection.connected else ():
            if (connection.id, source.name) not in held:
                blank = Holding(connection=connection.id, marketplace=connection.service, source=source.name)
                held[connection.id, source.name] = source.describe(blank)
    return list(held.values())


@lru_cache(maxsize=64)
def _days_in(files: tuple[Path, ...]) -> dict[Path, tuple[date, date]]:
    """Each file's first and last day, from its footer: a report's rows may be filed under another month."""
    query = """
        SELECT file_name, min(coalesce(stats_min_value::DATE, $first)), max(coalesce(stats_max_value::DATE, $last))
        FROM parquet_metadata($files) WHERE path_in_schema = 'day' GROUP BY ALL
    """
    with cursor() as db:
        found = db.execute(bind(query, {"files": list(map(unglobbed, files)), "first": date.min, "last": date.max}))
        spans = {Path(name): (first, last) for name, first, last in found.fetchall()}
    return {file: spans.get(file, (date.min, date.max)) for file in files}


class Books:
    """A shop's books as they stood when it was opened, for one thread. Nobody's rights are checked.

    Get one from `app.books.tables.open_books`, as a context manager.
    """

    def __init__(
        self,
        shop: Shop,
        derived: Mapping[str, Derived],
        *,
        marketplace: str | None = None,
        connection: str | None = None,
    ) -> None:
        self.shop, self.derived = shop, derived
        connections = list_connections(shop, removed=True)
        self.removed = {each.id for each in connections if not each.connected}
        self.cabinets = labels_of_namesakes(shop) if len(connections) > 1 else {}
        expected = expected_holdings(shop, connections)
        self.holdings = [
            holding
            for holding in expected
            if marketplace in (None, holding.marketplace) and connection in (None, holding.connection)
        ]
        self.is_whole = len(self.holdings) == len(expected)
        """False if the filter left out any of the shop's cabinets."""
        self.used: set[str] = set()
        """The tables that its queries have named so far."""
        self._opened = ExitStack()

    @cached_property
    def db(self) -> "DuckDBPyConnection":
        """Made on first use, since coverage needs none."""
        return self._opened.enter_context(own_catalog()).execute("CREATE SCHEMA books")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._opened.close()

    def execute(self, query: str, **params: object) -> "DuckDBPyConnection":
        """Each `$name` takes its value from `params`."""
        query = bind(query, params) if params else query
        self.prepare(tables_in(query))
        return self.db.execute(query)

    def rows(self, query: str, **params: object) -> list[dict[str, Any]]:
        found = self.execute(query, **params)
        names = [column[0] for column in found.description]
        return [dict(zip(names, row, strict=True)) for row in found.fetchall()]

    def files(self, table: str) -> list[Path]:
        return [file for holding in self.holdings for file in files_of(self.shop, holding, table)]

    def stored(self, table: str, since: date = date.min, until: date = date.max) -> str:
        """A synced table without `sku`, as a FROM item: for whatever works out the skus themselves.

        A period only spares the query the files that have none of its days. The query must still filter by it.
        """
        files = self.files(table)
        if since > date.min and len(files) > _FEW_FILES:
            spans = _days_in(tuple(files))
            files = [file for file, (first, last) in spans.items() if first <= until and since <= last] or files[:1]
        if files:
            return parquet(files)
        return f"(SELECT * EXCLUDE (sku) FROM ({synced_view(table, None)}))"

    def first_read(self, table: str) -> str | None:
        """Like `stored`, for a table that keeps its first read. None if there has been none."""
        files = self.files(FIRST + table)
        return parquet(files) if files else None

    def latest(self, table: str) -> str:
        """Like `stored`, with only the last day that each source holds."""
        days = [
            f"FROM {parquet(files)} WHERE day = {literal(max(holding.days))}"
            for holding in self.holdings
            if holding.days and (files := files_of(self.shop, holding, table))
        ]
        return f"({' UNION ALL BY NAME '.join(days)})" if days else self.stored(table)

    @property
    def connected_sql(self) -> str:
        """Whether a row's cabinet is still the shop's."""
        return f"NOT list_contains({literal(sorted(self.removed))}::VARCHAR[], connection)"

    def prepare(self, names: Iterable[str]) -> None:
        for name in names:
            if name in self.used or not (name in SYNCED or name in self.derived):
                continue
            self.used.add(name)
            if name in SYNCED:
                files = self.files(name)
                self.execute(f"CREATE VIEW books.{name} AS {synced_view(name, parquet(files) if files else None)}")
                continue
            table, made = self.derived[name].table, self.derived[name].make(self)
            query = made if isinstance(made, str) else rows_as_sql(table, made)
            self.prepare(tables_in(query))
            given = self.db.sql(query).columns
            kind = "VIEW" if self.derived[name].is_view else "TABLE"
            self.execute(f"CREATE {kind} books.{name} AS SELECT {typed_columns(table, given)} FROM ({query})")

    def coverage(self, table: str, since: date | None = None, until: date | None = None) -> list["Coverage"]:
        """One for each source of a synced table. With no period, of all the days from the first one held."""
        found = []
        for holding in (holding for holding in self.holdings if table in holding.parts):
            last = until
            if holding.connection in self.removed:
                # A cabinet that was removed owes no days after its last.
                last = min(until or today(), max(holding.days, default=date.min))
                if not holding.days or (since and since > last):
                    continue
            found.append(Coverage.of(holding, table, since, last, self.cabinets.get(holding.connection, "")))
        return found

    def sources(self, tables: Iterable[str], since: date | None = None, until: date | None = None) -> list[Source]:
        """For the coverage line. A table that nothing has filled is a source that failed."""
        found: dict[tuple[str, str], Source] = {}
        for table in tables:
            for each in self.coverage(table, since, until):
                found.setdefault((each.holding.connection, each.holding.source), each.source())
            if not any(table in holding.parts for holding in self.holdings):
                never = Text("ещё не загружено", "never synced: unknown, not zero")
                found["", table] = noted_source([never], path=f"books.{table}", rows=0, complete=False)
        return list(found.values())

    def held_days(self, table: str, since: date = date.min, until: date = date.max) -> str:
        """A query for the days that each connection holds of a table from all of its sources: `connection`, `day`."""
        days: dict[str, set[date]] = {}
        for holding in self.holdings:
            if table in holding.parts:
                own = {day for day in holding.days if since <= day <= until}
                days[holding.connection] = days.get(holding.connection, own) & own
        return days_as_sql("connection", days)


@dataclass(frozen=True)
class Coverage:
    """What one source holds of a period."""

    holding: Holding
    table: str
    held: list[date]
    missing: list[date]
    unreconciled: list[date]
    provisional: list[date]
    cabinet: str = ""
    since: date | None = None
    """None if no period was named, so days before its first may have been meant."""
    until: date | None = None

    @classmethod
    def of(
        cls, holding: Holding, table: str, since: date | None = None, until: date | None = None, cabinet: str = ""
    ) -> Self:
        days = holding.days
        if table in SYNCED and SYNCED[table].day is None:
            return cls(holding, table, sorted(days)[-1:], [], [], [], cabinet)
        wanted = days_between(since or min(days, default=today()), min(until or today(), today()))
        held = [
            day
            for day in wanted
            if day in days and (holding.is_snapshot or day == today() or days[day].has_all_of(day))
        ]
        # Today is not over, so no marketplace owes its figures yet.
        missing = sorted(day for day in set(wanted) - set(held) if day < today() or not held)
        unreconciled = [day for day in held if days[day].reconciled is False]
        provisional = [day for day in held if days[day].provisional]
        if holding.is_snapshot and wanted and wanted[-1] not in (*held, *missing):
            missing.append(wanted[-1])
        return cls(holding, table, held, missing, unreconciled, provisional, cabinet, since, until)

    @property
    def finished(self) -> list[date]:
        """The held days that are over. A pace is taken from these, as today's figures are still growing."""
        return [day for day in self.held if day < today()]

    @property
    def is_of_all(self) -> bool:
        return self.since is None and not self.is_undated

    @property
    def is_undated(self) -> bool:
        return self.table in SYNCED and SYNCED[self.table].day is None

    @property
    def complete(self) -> bool:
        """A snapshot owes only the period's last day."""
        owed = [day for day in self.missing if not (self.holding.is_snapshot and self.held and day < self.held[-1])]
        return bool(self.held) and not (owed or self.unreconciled or set(self.end_unseen) & set(self.held[-1:]))

    @property
    def end_unseen(self) -> list[date]:
        days = self.holding.days
        return sorted(day for day in {*self.held, *self.missing} if day in days and days[day].end_unseen)

    @property
    def read_at(self) -> datetime | None:
        """When its newest day was read."""
        return self.holding.days[self.held[-1]].read_at if self.held else None

    def notes(self) -> list[Text]:
        notes = []
        if read_at := self.read_at:
            span, at = days_in_words(days_between(self.held[0], self.held[-1])), read_at.astimezone(MOSCOW)
            notes.append(Text(f"{span.ru}, на {at.day}.{at:%m %H:%M}", f"{span.en}, as of {at:%Y-%m-%d %H:%M}"))
        for days, ru, en in (
            (set(self.missing) - set(self.end_unseen), "нет данных за {}", "no data for {}: unknown, not zero"),
            (
                self.end_unseen,
                "за {} строки могут быть не все: конец списка ещё не проверен, на это нужен ещё один запрос",
                "rows may be missing for {}: it takes one more call to make sure that the last page was the last",
            ),
            (
                self.unreconciled,
                "не сходится с итогом маркетплейса за {}",
                "does not add up to the stated total for {}",
            ),
            (self.provisional, "предварительно за {}", "provisional for {}"),
        ):
            if days:
                words = days_in_words(days)
                notes.append(Text(ru.format(words.ru), en.format(words.en)))
        if not (notes or self.holding.problem):
            notes.append(Text("ещё не загружено", "not synced yet: unknown, not zero"))
        return [*notes, self.holding.problem] if self.holding.problem else notes

    def source(self) -> Source:
        earlier = Text("более ранних дней в учёте нет", "earlier days are not in the books, so unknown")
        has_caveat = self.missing or self.end_unseen or self.provisional or self.holding.problem
        is_plain = self.complete and not has_caveat and self.table in SYNCED
        return noted_source(
            [*self.notes(), earlier if self.is_of_all and self.held else None],
            path=f"books.{self.table}" if self.table in SYNCED else self.table,
            rows=self.holding.rows(self.table, self.since, self.until),
            complete=self.complete,
            title=str(self.holding.title),
            read_at=self.read_at,
            area=self.holding.area if self.held[-1:] == [max(self.holding.days, default=None)] else "",
            connection=self.holding.connection,
            cabinet=self.cabinet,
            is_plain=is_plain,
            days=(self.held[0], self.held[-1]) if is_plain and not self.is_undated else None,
        )
