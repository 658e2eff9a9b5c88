"""The state of a running recipe, its result, and what the model is told of that result."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from typing import TYPE_CHECKING, Any, TypeVar

from app.books.sql import run_sql
from app.catalog.method import Call
from app.core.errors import InvalidInput
from app.core.events import Source
from app.core.language import Text
from app.recipes.checks import EMBEDDED, VALUE
from app.recipes.form import Recipe
from app.recipes.library import Library
from app.recipes.sentences import fill
from app.store.scope import Scope
from app.tables.storage.registry import find_table, remove_table
from app.tables.storage.rows import iter_rows
from app.tables.table import Table

if TYPE_CHECKING:
    from pydantic_ai.models import Model

T = TypeVar("T")
NO_MODEL = Text(
    "Тексты читает модель, а она не подключена. Подключите её в настройках.",
    "Reading texts needs a model, and none is connected. Set one in the settings.",
)


@dataclass
class RecipeResult:
    """What a run, with the recipes it used, came to."""

    conclusions: list[str] = field(default_factory=list)
    """The conclusions, in English."""
    shown: list[tuple[Text, Table]] = field(default_factory=list)
    files: list[Text] = field(default_factory=list)
    queued: list[str] = field(default_factory=list)
    """What the pack said of each write."""
    held_back: bool = False
    """A quiet run passed over a write."""
    tables: dict[str, Table] = field(default_factory=dict)
    explained: set[str] = field(default_factory=set)
    """The tables whose steps have `notes`."""
    failures: list[tuple[Text, Text]] = field(default_factory=list)
    """The title of each optional recipe within this one that did not run, and why."""
    alerts: dict[str, set[str]] = field(default_factory=dict)
    optional: list[Source] = field(default_factory=list)
    """What came of the calls that the recipe can do without."""
    renamed: dict[str, str] = field(default_factory=dict)
    """The new name of each earlier table of the chat whose name this run took."""
    books_currency: str = ""

    @property
    def all_tables(self) -> dict[str, Table]:
        return self.tables | {table.name: table for _, table in self.shown}

    optional_books: set[str] = field(default_factory=set)
    """The paths of the books' tables that it can do without."""

    @property
    def currency(self) -> str:
        """The account's, if a source has named one that is not the rouble."""
        named = (each.currency for table in self.tables.values() for each in table.sources if each.currency)
        return next(named, self.books_currency)

    @property
    def gaps(self) -> list[Source]:
        sources = (source for table in self.tables.values() for source in table.sources if not source.complete)
        return list({(source.title, source.note): source for source in sources}.values())


@dataclass
class RecipeRun:
    scope: Scope
    recipe: Recipe
    library: Library
    values: dict[str, Any]
    result: RecipeResult
    speak: Callable[[str], None]
    """Takes each paragraph for the owner, in Markdown."""
    fast_model: "Callable[[], Model] | None"
    shown: bool = True
    quiet: bool = False
    """The caller gets the conclusions and tables, and the owner no table, chart, file or pack."""
    fresh: bool = False
    calls: dict[str, Call] = field(default_factory=dict)
    """The read behind each table of a `call` step."""
    periods: dict[str, tuple[date, date]] = field(default_factory=dict)
    """The days that `books` steps have asked of each synced table, which are what its coverage is of."""
    origins: dict[str, Table] = field(default_factory=dict)
    """The query behind each value of a `let`, whose partial marks pass on to whatever uses the value."""

    def with_values(self, values: dict[str, Any]) -> "RecipeRun":
        return replace(self, values=self.values | values)

    def fill(self, template: Text, row: dict[str, Any], quote: Callable[[str], str] = str) -> Text:
        text = fill(template, self.values | row, self.recipe.labels, quote)
        sign = self.result.currency or "₽"
        return Text(text.ru.replace("₽", sign), text.en.replace("₽", sign))

    def keep(self, table: Table) -> None:
        self.result.tables[table.name] = table

    async def query(self, sql: str, name: str | None = None, **options: Any) -> Table:
        return await run_sql(self.scope, sql, name, self.values, periods=self.periods, **options)

    @asynccontextmanager
    async def temporary_table(self, source: str) -> AsyncIterator[Table]:
        """A table by its name, or a query's rows, which are removed afterwards."""
        if source.isidentifier():
            yield find_table(self.scope, source)
            return
        table = await self.query(source)
        try:
            yield table
        finally:
            remove_table(table)

    async def holds(self, condition: str | None) -> bool:
        if condition is None:
            return True
        if plain := VALUE.fullmatch(condition.removeprefix("NOT ")):
            value = self.value(plain[1])
            return value is not None and bool(value) != condition.startswith("NOT ")
        async with self.temporary_table(f"SELECT ({condition}\n)::BOOLEAN AS holds") as table:
            return bool(next(iter_rows(table))["holds"])

    def filled(self, template: Any) -> Any:
        """A request with its `$values` in place. A field whose value is null or an empty list is left out."""
        if isinstance(template, dict):
            fields = ((name, each, self.filled(each)) for name, each in template.items())
            return {name: value for name, each, value in fields if value not in (None, []) or each == value}
        if isinstance(template, list):
            return [self.filled(each) for each in template]
        if not isinstance(template, str):
            return template
        if whole := VALUE.fullmatch(template):
            return self.value(whole[1])
        return EMBEDDED.sub(lambda found: str(self.value(found[1])), template)

    def value(self, name: str) -> Any:
        if name not in self.values:
            known = ", ".join(self.values)
            raise InvalidInput(f"Для ${name} нет значения. Есть: {known}.", f"${name} has no value. Known: {known}.")
        return self.values[name]


async def gather_or_cancel(jobs: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
    """Like `gather`, but the first failure stops the rest."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(job) for job in jobs]
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
    return [task.result() for task in tasks]
