"""A table: immutable Parquet, and what is known about its rows."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json

from app.core.clock import MOSCOW, days_between, now
from app.core.errors import NotFound
from app.core.events import Source
from app.store.models import new_id
from app.store.scope import Scope
from app.store.shops import shop_folder
from app.tables.engine import literal, parquet


class ColumnNote(BaseModel):
    """What the model is told about one field."""

    model_config = ConfigDict(frozen=True)

    text: str = ""
    money: bool = False
    open_amount: bool = False
    """See `FieldNote.open_amount`."""
    withheld: bool = False
    """It was the shop's money, and is null in this person's copy."""
    personal: bool = False
    free_text: bool = False
    json_text: bool = False
    place: int | None = None
    """See `FieldNote.place`."""
    lost: bool = False
    """The documents have dropped the field and no row had it, so its nulls mean "unknown"."""


class Table(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str = Field(default_factory=new_id)
    account_id: str
    shop_id: str | None
    name: str = ""
    title: str = Field("", description="What the owner was shown it under.")
    rows: int = 0
    part_rows: list[int] = Field([], description="The rows in each file, if there are several.")
    columns: list[str] = []
    types: list[str] = Field([], description="The DuckDB type of each column.")
    column_notes: dict[str, ColumnNote] = Field({}, description="By dotted path within a row.")
    origins: dict[str, str] = Field({}, description="The field that a column is a copy of: `id`, `books.status`.")
    sources: list[Source] = []
    notes: list[str] = Field([], description="For the model.")
    sql: str | None = Field(None, description="The query that made it.")
    chosen: list[str] = Field([], description="Columns that a query named or computed.")
    call: dict[str, Any] | None = Field(None, description="The tool arguments that read it.")
    money: bool = Field(False, description="A finance report, cost prices, or made from the shop's money.")
    read_at: datetime = Field(default_factory=now)
    rough_bytes: int | None = Field(None, description="The size of its values as text, if its maker saw them.")

    @property
    def complete(self) -> bool:
        return all(source.complete for source in self.sources)

    @property
    def closed_amounts(self) -> list[str]:
        """The paths of its fields that are the shop's money."""
        return [path for path, note in self.column_notes.items() if note.money and not note.open_amount]

    @property
    def shows_money(self) -> bool:
        return self.money or bool(self.closed_amounts)

    @property
    def folder(self) -> Path:
        return shop_folder(self.account_id, self.shop_id) / "tables" / self.id

    @property
    def path(self) -> Path:
        """The first file."""
        return self.part_path(0)

    @property
    def files(self) -> list[Path]:
        """What a query of it reads."""
        return [self.part_path(number) for number in range(len(self.part_rows) or 1)]

    @property
    def parts(self) -> list[tuple[Path, range]]:
        """Each file, with the numbers of its rows in the table."""
        ends = list(accumulate(self.part_rows or [self.rows]))
        return list(zip(self.files, map(range, [0, *ends], ends), strict=False))

    @property
    def source(self) -> str:
        """Its rows as a FROM item."""
        return parquet(self.files)

    @property
    def numbered_source(self) -> str:
        """The same with a last column, `file_row_number`, that counts through all the files."""
        starts = literal([numbers.start for _, numbers in self.parts])
        number = f"file_row_number + {starts}[file_index::BIGINT + 1]" if self.part_rows else "file_row_number"
        return f"(SELECT * REPLACE ({number} AS file_row_number) FROM {parquet(self.files, numbered=True)})"

    def part_path(self, number: int) -> Path:
        return self.folder / (f"rows-{number}.parquet" if number else "rows.parquet")

    @property
    def pruned(self) -> bool:
        return not self.path.exists()

    def require_rows(self) -> None:
        if not self.pruned:
            return
        how = "Ask the owner to attach or make it again."
        if self.call:
            how = f"Read it again with {to_json(self.call | {'table': self.name}).decode()}"
        elif self.sql:
            how = f"Make it again with this query: {self.sql}"
        raise NotFound(
            f"Таблица «{self.name}» удалена за давностью. Повторите вопрос в чате, и данные будут прочитаны заново.",
            f"The table {self.name} was pruned because of its age. {how}",
        )


class SharedTable(Table):
    """Stands for files that belong to the shop, in one query. It is never stored, and its folder has no rows."""

    paths: list[Path]
    view: str = Field(description="Its rows as a query, in which `{files}` stands for the files as a FROM item.")

    @property
    def files(self) -> list[Path]:
        return self.paths


def blank_table(scope: Scope, parents: Sequence[Table] = ()) -> Table:
    """A table with no files yet. It is as partial, as old and as restricted as the `parents` it is made from."""
    sources = {source.model_dump_json(): source for parent in parents for source in parent.sources}
    return Table(
        account_id=scope.account_id,
        shop_id=scope.chosen_shop.id if scope.chosen_shop else None,
        sources=list(sources.values()),
        money=any(parent.money for parent in parents),
        read_at=min((parent.read_at for parent in parents if parent.sources), default=now()),
    )


_STALE = timedelta(days=1)
"""The slowest sources of the books are read this often."""


class WholeBooks(NamedTuple):
    """The sources of the books that are whole and fresh, which are told together."""

    sources: list[Source]
    days: dict[str, frozenset[date]]
    """By path, those that all of its sources hold. Empty for a table that is not dated."""
    as_of: datetime
    """In Moscow, of the oldest read that may have moved since."""


def split_whole_books(sources: Sequence[Source]) -> tuple[WholeBooks | None, list[Source]]:
    """The rest are each named in full."""
    whole, rest = list[Source](), list[Source]()
    for each in sources:
        is_stale = each.outdated or not each.read_at or (_may_have_moved(each) and now() - each.read_at > _STALE)
        (whole if each.is_plain and each.complete and not is_stale else rest).append(each)
    if not whole:
        return None, rest
    held: dict[str, dict[tuple[str, str], set[date]]] = {}
    for each in whole:
        own = held.setdefault(each.path, {}).setdefault((each.connection, each.title), set())
        own.update(days_between(*each.days) if each.days else ())
    days = {path: frozenset(set.intersection(*by_source.values())) for path, by_source in held.items()}
    aging = [each for each in whole if _may_have_moved(each)] or whole
    return WholeBooks(whole, days, min(each.read_at for each in aging if each.read_at).astimezone(MOSCOW)), rest


def _may_have_moved(source: Source) -> bool:
    """False if all of its days were over when it was read, so that it does not age."""
    return not (source.days and source.read_at and source.read_at.astimezone(MOSCOW).date() > source.days[1])
