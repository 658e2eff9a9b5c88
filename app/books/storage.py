"""The books on disk: a folder for each source of each connection, with a Parquet file for each table and month.

Files never change. A write makes new ones for the months that it touches, then swaps the folder's manifest in one
rename, so readers and a restart after a kill see all of the write or none of it.
"""

import os
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path
from time import time
from typing import TYPE_CHECKING, Annotated, Any

from filelock import FileLock
from pydantic import BaseModel, Field
from pydantic_core import from_json, to_json

from app.books.schema import SYNCED, BookTable
from app.core.clock import MOSCOW, runs_of
from app.core.language import Text
from app.store.database import transaction
from app.store.models import Shop, new_id
from app.store.shops import shop_folder
from app.tables.engine import PARQUET_OPTIONS, cursor, identifier, literal, parquet
from app.tables.masking import TOKEN
from app.tables.storage.registry import DiskFull, says_disk_is_full

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

FILED = "filed"
"""The day under which a row is stored and replaced: its own, unless it belongs to a report that starts on another."""
FIRST = "first_"
"""Begins the stored name of a table's first read, where that is kept."""
MANIFEST = "manifest.json"
_LOCK = "lock"
_UNDATED = "undated"
_KEPT_FOR_READERS_S = 600
"""A replaced file may still be under someone's query."""
_Name = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]
"""Paths are made of these, and a manifest may come from a backup."""


class ShopRemoved(Exception):
    """It was removed or merged while its books were being read, and its folder must not come back."""


class Day(BaseModel, frozen=True):
    read_at: datetime
    route: str = ""
    """Which of the source's ways of reading gave it."""
    reconciled: bool | None = None
    """Whether it adds up to the marketplace's own total; None where there is none."""
    provisional: bool = False
    """A later report will replace it."""
    lacks_total: bool = False
    """One of its statements came with no total to check it by."""
    end_unseen: bool = False
    """Its read stopped at a short page, and nothing has shown that page to be the last."""
    stored_at: datetime | None = None

    def has_all_of(self, day: date) -> bool:
        """Whether the day was over when it was read, and was read to the end."""
        return self.read_at.astimezone(MOSCOW).date() > day and not self.end_unseen


class NextPage(BaseModel, frozen=True):
    """The request that tells whether a read had reached its end."""

    read_at: datetime
    """That of the days which wait for it."""
    verb: str
    path: str
    query: dict[str, Any]
    body: Any


class MonthFile(BaseModel, frozen=True):
    """One month of one table."""

    file: _Name
    rows: int
    by_day: dict[date, int] = {}
    """How many of them each day has, in a dated table of the books."""

    @property
    def details(self) -> str:
        """The side file for the buyers' details that are masked in it, if any are."""
        return f"hidden-{self.file.removesuffix('.parquet')}.json"


class Holding(BaseModel):
    """What the books hold of one source of one connection."""

    connection: _Name
    marketplace: _Name
    source: _Name
    title: Text = Text("", "")
    days: dict[date, Day] = {}
    parts: dict[str, dict[str, MonthFile]] = {}
    """By table and month. Besides the books' own tables, the raw rows that the source keeps."""
    is_backfilled: bool = False
    """A whole sync has gone as far back as it can."""
    is_snapshot: bool = False
    """Its source gives the present state, so a day on which nothing ran is unknown but was never owed."""
    area: str = ""
    """A write to this area outdates its newest day."""
    cursors: dict[str, datetime] = {}
    """The last change that each feed has given."""
    unanswered: dict[str, dict[date, datetime]] = {}
    """When each route was lately asked for days that it did not have yet."""
    next_pages: list[NextPage] = []
    refused: dict[str, datetime] = {}
    """When a route was last refused to this key."""
    paced_s: dict[str, float] = {}
    """How long the rate limits made each route's last step take."""
    mappings: dict[str, str] = {}
    """A digest of the SQL that made each route's rows."""
    tried_at: datetime | None = None
    problem: Text | None = None

    @property
    def read_at(self) -> datetime | None:
        return max((day.read_at for day in self.days.values()), default=None)

    def rows(self, table: str, since: date | None = None, until: date | None = None) -> int:
        """Those of no day belong to every period."""
        first, last = since or date.min, until or date.max
        return sum(
            part.rows - sum(rows for day, rows in part.by_day.items() if not first <= day <= last)
            for part in self.parts.get(table, {}).values()
        )


@dataclass(frozen=True)
class NewRows:
    """A query's rows, with a `filed` column, and the stored rows that they replace."""

    query: str
    days: Collection[date] | None = None
    """Those filed under these days. With neither days nor a key, all."""
    key: str | None = None
    """Those of the same month for which this SQL has the same value."""


def books_folder(shop: Shop) -> Path:
    return shop_folder(shop.account_id, shop.id) / "books"


def list_holdings(shop: Shop) -> list[Holding]:
    """They are shared between callers, so must not be changed."""
    return [held for path in sorted(books_folder(shop).glob(f"*/*/{MANIFEST}")) if (held := _load(path))]


def files_of(shop: Shop, holding: Holding, table: str) -> list[Path]:
    """Oldest first. An empty file's types are guesses, so it counts only if there is no other."""
    if not (parts := [part for _, part in sorted(holding.parts.get(table, {}).items())]):
        return []
    folder = books_folder(shop).joinpath(holding.connection, holding.source)
    return [folder / part.file for part in [part for part in parts if part.rows] or parts[:1]]


def detail_files(shop: Shop, holding: Holding, tables: Iterable[str]) -> list[Path]:
    folder = books_folder(shop) / holding.connection / holding.source
    files = (folder / part.details for table in tables for part in holding.parts.get(table, {}).values())
    return list(filter(Path.exists, files))


def remove_books(shop: Shop) -> None:
    shutil.rmtree(books_folder(shop), ignore_errors=True)


def files_to_copy(shop: Shop) -> Iterator[tuple[Path, bool]]:
    """Every file, and whether it may hold a buyer's details. A source is not written to while its files are given."""
    for manifest in sorted(books_folder(shop).glob(f"*/*/{MANIFEST}")):
        with FileLock(manifest.with_name(_LOCK)):
            if holding := _load(manifest):
                # Masking can miss a detail, so a source of people's words is private whole.
                columns = (column for table in holding.parts if table in SYNCED for column in SYNCED[table].columns)
                has_words = any(column.free_text for column in columns)
                for name in sorted(_file_names(holding)):
                    yield manifest.with_name(name), has_words or not (name == MANIFEST or name.endswith(".parquet"))


def typed_columns(table: BookTable, given: Collection[str]) -> str:
    """A select list that gives a query's columns the table's types. Those left out are null."""
    if unknown := [name for name in given if name not in (*table.names, FILED)]:
        raise ValueError(f"books.{table.name} has no column {', '.join(unknown)}")
    return ", ".join(
        f"{identifier(column.name) if column.name in given else 'NULL'}::{column.type} AS {identifier(column.name)}"
        for column in table.columns
    )


def rows_as_sql(table: BookTable, rows: Iterable[Mapping[str, Any]]) -> str:
    """Rows held in Python as a query with the table's columns."""
    shape = to_json([{column.name: column.type for column in table.columns}]).decode()
    listed = f"from_json_strict({literal(to_json([dict.fromkeys(table.names) | dict(row) for row in rows]).decode())}"
    return f"SELECT each.* FROM (SELECT unnest({listed}, {literal(shape)})) AS each)"


@dataclass(frozen=True)
class SourceStore:
    shop: Shop
    connection: str
    marketplace: str
    source: str

    @property
    def folder(self) -> Path:
        return books_folder(self.shop) / self.connection / self.source

    def load(self) -> Holding:
        blank = Holding(connection=self.connection, marketplace=self.marketplace, source=self.source)
        return _load(self.folder / MANIFEST) or blank

    @contextmanager
    def change(self) -> Iterator[Holding]:
        """A copy to change, with other writers kept out. It takes effect when the block ends without an error."""
        with transaction() as db:
            if db.get(Shop, self.shop.id) is None:
                raise ShopRemoved
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / _LOCK):
                before = self.load()
                parts = {table: dict(months) for table, months in before.parts.items()}
                holding = before.model_copy(update={"days": dict(before.days), "parts": parts})
                yield holding
                self._swap(before, holding)
        except Exception as error:
            if says_disk_is_full(str(error)):
                raise DiskFull from None
            raise

    def book_rows(self, table: str, query: str, columns: Collection[str]) -> str:
        """A mapping's rows as they are stored."""
        book = SYNCED[table]
        filed = FILED if FILED in columns else book.day or "NULL"
        origin = f"{literal(self.connection)} AS connection, {literal(self.marketplace)} AS marketplace"
        return f"SELECT {typed_columns(book, columns)}, {origin}, {filed}::DATE AS {FILED} FROM ({query})"

    def put(
        self, db: "DuckDBPyConnection", holding: Holding, table: str, new: NewRows, details: Sequence[Path] = ()
    ) -> None:
        """Within `change`. `db` runs the query, and `details` are the side files of the tables that it reads."""
        stored = holding.parts.setdefault(table, {})
        arriving = {_month(day) for (day,) in db.execute(f"SELECT DISTINCT {FILED} FROM ({new.query})").fetchall()}
        if new.days is None and new.key is None:
            stored.clear()
        emptied = set(map(_month, new.days or ())).intersection(stored)
        # With no rows at all, the table still needs its columns.
        for month in sorted(arriving | emptied) or ([] if stored else [_UNDATED]):
            old, query = stored.get(month), f"FROM ({new.query}) WHERE {_filed_in_month(month)}"
            if old and old.rows:
                gone = filed_in(new.days or ())
                if new.key:
                    gone += f" OR ({new.key}) IN (SELECT ({new.key}) FROM ({query}))"
                kept = f"FROM {parquet(self.folder / old.file)} WHERE ({gone}) IS NOT TRUE"
                # The types of a read with no rows are guesses, which must not change those that are stored.
                query = f"({kept}) UNION ALL BY NAME ({query})" if month in arriving else kept
            path = self.folder / f"{table}-{month}-{new_id()}.parquet"
            [(rows,)] = db.execute(f"COPY ({query}) TO {literal(path.as_posix())} ({PARQUET_OPTIONS})").fetchall()
            part = stored[month] = MonthFile(
                file=path.name, rows=rows, by_day=_rows_by_day(db, table, path) if rows else {}
            )
            _flush(path)
            self._keep_details(part, [*([self.folder / old.details] if old else []), *details])

    def keep_first_read(self, db: "DuckDBPyConnection", holding: Holding, table: str, query: str) -> None:
        """Of the query's rows, those of cards that were never read before."""
        if files := files_of(self.shop, holding, FIRST + table):
            query = f"FROM ({query}) ANTI JOIN {parquet(files)} USING (listing)"
        self.put(db, holding, FIRST + table, NewRows(query, days=()))

    def drop_days(self, db: "DuckDBPyConnection", holding: Holding, table: str, days: Collection[date]) -> None:
        if files := files_of(self.shop, holding, table):
            self.put(db, holding, table, NewRows(f"FROM {parquet(files[0])} LIMIT 0", days))

    def _keep_details(self, part: MonthFile, side_files: Sequence[Path]) -> None:
        known = {
            token: value
            for file in side_files
            if file.exists()
            for token, value in from_json(file.read_bytes()).items()
        }
        if not known:
            return
        tokens = f"unnest(regexp_extract_all(each::VARCHAR, {literal(TOKEN.pattern)}))"
        with cursor() as db:
            found = db.execute(f"SELECT DISTINCT {tokens} FROM {parquet(self.folder / part.file)} AS each").fetchall()
        if details := {token: known[token] for (token,) in found if token in known}:
            (self.folder / part.details).write_bytes(to_json(details))
            _flush(self.folder / part.details)

    def _swap(self, before: Holding, after: Holding) -> None:
        live = _file_names(after)
        for name in _file_names(before) - live:
            with suppress(FileNotFoundError):
                os.utime(self.folder / name)
        draft = self.folder / f"{new_id()}.draft"
        draft.write_text(after.model_dump_json(exclude_defaults=True), encoding="utf-8")
        _flush(draft)
        draft.replace(self.folder / MANIFEST)
        # What a killed write left goes the same way as what was replaced.
        for file in self.folder.iterdir():
            with suppress(OSError):
                if file.name not in (*live, _LOCK) and file.stat().st_mtime < time() - _KEPT_FOR_READERS_S:
                    file.unlink()


def filed_in(days: Iterable[date]) -> str:
    """SQL for whether a row is filed under one of the days."""
    ranges = [f"{FILED} BETWEEN {literal(first)} AND {literal(last)}" for first, last in runs_of(days)]
    return f"({' OR '.join(ranges) or 'false'})"


def days_as_sql(name: str, days: Mapping[str, Iterable[date]]) -> str:
    """A query for each key, in a column of that name, with each of its days. Runs are far shorter to plan than days."""
    runs = [", ".join(map(literal, (key, *run))) for key, own in days.items() for run in runs_of(own)]
    listed = "), (".join(["NULL::VARCHAR, NULL::DATE, NULL::DATE", *runs])
    day = "since + unnest(range(until - since + 1))::INT"
    return f"SELECT whose AS {name}, {day} AS day FROM (VALUES ({listed})) AS runs(whose, since, until)"


def _month(day: date | None) -> str:
    return day.isoformat()[:7] if day else _UNDATED


def _filed_in_month(month: str) -> str:
    if month == _UNDATED:
        return f"{FILED} IS NULL"
    return f"{FILED} BETWEEN DATE '{month}-01' AND last_day(DATE '{month}-01')"


def _rows_by_day(db: "DuckDBPyConnection", table: str, path: Path) -> dict[date, int]:
    if table not in SYNCED or not (day := SYNCED[table].day):
        return {}
    query = f"SELECT {day}::DATE, count(*) FROM {parquet(path)} WHERE {day} IS NOT NULL GROUP BY 1"
    return dict(db.execute(query).fetchall())


def _file_names(holding: Holding) -> set[str]:
    parts = [part for months in holding.parts.values() for part in months.values()]
    return {MANIFEST, *(part.file for part in parts), *(part.details for part in parts)}


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _load(manifest: Path) -> Holding | None:
    try:
        return _parsed(manifest.read_bytes())
    except FileNotFoundError:
        return None


@lru_cache(maxsize=256)
def _parsed(manifest: bytes) -> Holding:
    return Holding.model_validate_json(manifest)
