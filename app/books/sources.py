"""A source of the books, as `specs/<service>/books/NAME.yaml` states it."""

from collections.abc import Collection
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from app.books.schema import SYNCED
from app.books.storage import Holding
from app.catalog.calls import find_method
from app.catalog.catalog import Catalog, Method, Section, area_of, load_catalog, read_yaml
from app.core.errors import InvalidInput
from app.core.language import Text
from app.core.settings import data_dir
from app.gateway.connections import digest

RAW = "raw_"
"""Begins the stored name of a read that is kept."""


class Keep(Section):
    day: str
    """SQL for the day under which a raw row is filed."""
    key: str | None = None
    """SQL for its identity, where a later form replaces an earlier one."""


class SourceRead(Section):
    call: str
    query: dict[str, Any] = {}
    body: Any = None
    """As in a recipe. `{sql: QUERY}` stands for the list of that query's values; if it is empty, nothing is sent."""
    for_each: str | None = None
    """A query. The call is made for each row, whose columns are `$values` and are added to the answer's rows."""
    optional: bool = False
    """If it fails, its table is empty, `$NAME_ok` is false and the owner is told why."""
    not_for_keys: list[str] = []
    """Kinds of key with which an optional read is not tried."""
    short_page_is_last: bool = False
    """The request that makes sure is sent only if the statements do not add up."""
    keep: Keep | None = None
    """Its raw rows are stored, so that a better mapping needs no request."""

    def method(self, service: str) -> Method:
        return _method(load_catalog(service), self.call)


@lru_cache(maxsize=256)
def _method(catalog: Catalog, call: str) -> Method:
    verb, _, path = call.partition(" ")
    return find_method(catalog, verb, path)


class Route(Section):
    """One way to read a source's days."""

    name: str
    kind: Literal["snapshot", "days", "changes"]
    """The present state, stored under today; a window from `$since` to `$until`; or a feed from `$changed_since`."""
    reads: dict[str, SourceRead] = {}
    """With none, the route builds on the sources that are needed, and runs again whenever they store a day."""
    steps: dict[str, str] = {}
    """Named queries that are run first, in order, for several tables to share."""
    tables: dict[str, str] = {}
    """The mapping: SQL for each table that it fills, run in order."""
    keys: dict[str, str] = {}
    """For a table whose rows are replaced by id, SQL for that id."""
    covers: str | None = None
    """A query for the days that the answer accounts for. By default, the whole window."""
    cursor: str | None = None
    """Of `changes`: a query for the time of the last change read, as a `TIMESTAMP`."""
    checked_by: str | None = None
    """The optional read that gives the statements' totals. One that has none is read again, if the key can."""
    looks_back_days: int = 0
    """With no reads: a day's rows depend on this many earlier days of the sources that are needed."""
    provisional: bool = False
    """Its days are replaced as soon as an earlier route has them."""
    not_for_keys: list[str] = []
    """Kinds of key for which it is passed over, as it is when a method is switched off or refuses the key."""
    window_days: int = Field(31, gt=0)
    weeks: Literal["whole", "aligned"] | None = None
    """Windows start on a Monday. `whole` leaves the unfinished week to a later route; `aligned` includes it."""
    lag_days: int = 0
    """Its newest day, counted back from today; `reach_days` is its oldest."""
    reach_days: int | None = None
    settles_days: int = 1
    """A day read at this age or later is closed."""
    reread_at_days: tuple[int, ...] = ()
    """Ages at which a closed day is read once more."""

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.kind == "changes" and not (self.cursor and self.keys.keys() >= self.tables.keys()):
            raise ValueError("a `changes` route needs a `cursor`, and `keys` for each of its tables")
        if self.weeks and self.window_days % 7:
            raise ValueError("with `weeks`, `window_days` must be a multiple of 7")
        return self

    @property
    def stored_tables(self) -> list[str]:
        return [*self.tables, *(RAW + name for name, read in self.reads.items() if read.keep)]

    @property
    def mapping_digest(self) -> str:
        return digest(self.steps | self.tables)

    @property
    def keeps_all_reads(self) -> bool:
        return all(read.keep for read in self.reads.values())


class HistoryTable(Section):
    """A table in the marketplace's own shape, for what the marketplace forgets."""

    name: str
    title: Text
    table: str
    """Where its rows are stored: one of the routes' tables, or `raw_` and the name of a kept read."""
    about: str = ""
    """The columns that the model is told of. With it, SQL sees the table under `name`."""
    note: Text | None = None
    earlier: dict[str, str] = {}
    """SQL from the rows that an earlier release archived, the table `archived`, to the source's other tables."""
    answers: str | None = None
    """The method whose reads it adds to."""
    id: str = ""
    assumes: dict[str, Any] = {}
    unpack: str = ""
    pack: str = ""


class BookSource(Section):
    service: str
    name: str
    title: Text
    routes: list[Route] = Field(min_length=1)
    """In order of preference."""
    through: str | None = None
    """Another service whose key and methods give these rows, such as the marketplace's API for ads."""
    weights_only: bool = False
    """Its ad spend or storage only shares out what `money` charges the shop on the same day."""
    needs: list[str] = []
    """Sources that are synced first, because the mapping joins them."""
    needs_since: str | None = None
    """A query for the day from which those must be held, where that can be before the period asked for."""
    refresh_minutes: int = Field(60, gt=0)
    """How often days that can still change are read again."""
    history_days: int = 365
    """How far back a whole sync goes."""
    history: HistoryTable | None = None

    @model_validator(mode="after")
    def _fills_known_tables(self) -> Self:
        known = {*SYNCED, *([self.history.table] if self.history else [])}
        if unknown := {table for route in self.routes for table in route.tables} - known:
            raise ValueError(f"the books have no table {min(unknown)}")
        return self

    @property
    def stored_tables(self) -> list[str]:
        return list(dict.fromkeys(table for route in self.routes for table in route.stored_tables))

    @property
    def is_present_state(self) -> bool:
        return all(route.kind == "snapshot" for route in self.routes)

    @property
    def is_derived(self) -> bool:
        """Made from the sources that it needs, with no request."""
        return not any(route.reads for route in self.routes)

    @property
    def history_route(self) -> Route:
        return next(route for route in self.routes if self.history and self.history.table in route.stored_tables)

    def describe(self, holding: Holding) -> Holding:
        """Note in a holding what its readers need to know of the source."""
        first = self.routes[0]
        holding.title, holding.is_snapshot = self.title, first.kind == "snapshot"
        holding.parts = {table: {} for table in self.stored_tables} | holding.parts
        if holding.is_snapshot and first.reads:
            with suppress(InvalidInput):
                holding.area = area_of(next(iter(first.reads.values())).method(self.through or self.service))
        return holding

    def route(self, name: str) -> Route | None:
        return next((route for route in self.routes if route.name == name), None)


@cache
def sources_of(service: str) -> dict[str, BookSource]:
    files = sorted((data_dir("specs") / service / "books").glob("*.yaml"))
    return {file.stem: BookSource(service=service, name=file.stem, **read_yaml(file)) for file in files}


def sources_for(service: str, tables: Collection[str] | None = None) -> list[BookSource]:
    """Those that fill the tables, each after the sources that it needs."""
    sources, ordered = sources_of(service), dict[str, BookSource]()

    def add(source: BookSource) -> None:
        for needed in source.needs:
            add(sources[needed])
        ordered.setdefault(source.name, source)

    for source in sources.values():
        if tables is None or any(table in tables for table in source.stored_tables):
            add(source)
    return list(ordered.values())
