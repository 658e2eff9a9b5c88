"""One run of one recipe: its values, its queries, and what it has to tell."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeVar

from app.catalog.method import Call
from app.core.errors import InvalidInput
from app.core.events import Source
from app.core.language import Text
from app.recipes.form import Recipe
from app.recipes.library import Library
from app.recipes.names import EMBEDDED, VALUE
from app.recipes.phrases import fill
from app.store.scope import Scope
from app.tables.registry import find_table, remove_table
from app.tables.rows import iter_rows
from app.tables.sql import run_sql
from app.tables.table import Table

if TYPE_CHECKING:
    from pydantic_ai.models import Model

T = TypeVar("T")


@dataclass
class Outcome:
    """What a run, with the recipes it used, came to."""

    said: list[str] = field(default_factory=list)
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
    failures: list[Text] = field(default_factory=list)
    """Why an optional recipe within this one did not run."""
    alerts: dict[str, set[str]] = field(default_factory=dict)
    optional: list[Source] = field(default_factory=list)
    """What came of the calls that the recipe can do without."""

    @property
    def currency(self) -> str:
        """The account's, if a source has named one that is not the rouble."""
        return next((each.currency for table in self.tables.values() for each in table.sources if each.currency), "")

    @property
    def gaps(self) -> list[Source]:
        sources = (source for table in self.tables.values() for source in table.sources if not source.complete)
        return list({(source.title, source.note): source for source in sources}.values())


@dataclass
class Run:
    scope: Scope
    recipe: Recipe
    library: Library
    values: dict[str, Any]
    outcome: Outcome
    speak: Callable[[str], None]
    """Takes each paragraph for the owner, in Markdown."""
    fast_model: "Callable[[], Model] | None"
    shown: bool = True
    quiet: bool = False
    """The caller gets the conclusions and tables, and the owner no table, chart, file or pack."""
    fresh: bool = False
    calls: dict[str, Call] = field(default_factory=dict)
    """The read behind each table of a `call` step."""
    origins: dict[str, Table] = field(default_factory=dict)
    """The query behind each value of a `let`, whose partial marks pass on to whatever uses the value."""

    def knowing(self, values: dict[str, Any]) -> "Run":
        return replace(self, values=self.values | values)

    def fill(self, template: Text, row: dict[str, Any], quote: Callable[[str], str] = str) -> Text:
        text = fill(template, self.values | row, self.recipe.labels, quote)
        sign = self.outcome.currency or "₽"
        return Text(text.ru.replace("₽", sign), text.en.replace("₽", sign))

    def keep(self, table: Table) -> None:
        self.outcome.tables[table.name] = table

    async def query(self, sql: str, name: str | None = None) -> Table:
        return await run_sql(self.scope, sql, name, self.values)

    @asynccontextmanager
    async def passing(self, source: str) -> AsyncIterator[Table]:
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
        async with self.passing(f"SELECT ({condition}\n)::BOOLEAN AS holds") as table:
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


async def side_by_side(jobs: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
    """Like `gather`, but the first failure stops the rest."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(job) for job in jobs]
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
    return [task.result() for task in tasks]
