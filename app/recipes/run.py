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
from app.tables.masking import mask_text
from app.tables.render import model_view
from app.tables.render.model_view import one_line
from app.tables.storage.registry import find_table, remove_table
from app.tables.storage.rows import iter_rows, sql_name
from app.tables.table import Table

if TYPE_CHECKING:
    from pydantic_ai.models import Model

T = TypeVar("T")
NO_MODEL = Text(
    "Тексты читает модель, а она не подключена. Подключите её в настройках.",
    "Reading texts needs a model, and none is connected. Set one in the settings.",
)
_DESCRIBED_TABLES = 4
_NAMED_COLUMNS = 12
_SHOWN_CHARS, _QUIET_CHARS = 20_000, 4_000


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
    optional_books: set[str] = field(default_factory=set)
    """The paths of the books' tables that it can do without."""

    @property
    def currency(self) -> str:
        """The account's, if a source has named one that is not the rouble."""
        return next((each.currency for table in self.tables.values() for each in table.sources if each.currency), "")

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


def for_model(name: str, result: RecipeResult, *, on_screen: bool = True, quiet: bool = False) -> str:
    """Without `on_screen`, the owner reads only what the model says."""
    parts = [f"Recipe {name} ran."]
    if result.conclusions:
        parts += ["Its conclusions, which the owner has NOT seen:", *result.conclusions]
    parts += _gaps(result)
    for title, table in result.shown:
        lead = f"The owner sees «{title.en}», so do not copy it out:" if on_screen else f"«{title.en}»:"
        parts += [lead, _shown(table, _QUIET_CHARS if quiet else _SHOWN_CHARS)]
    if result.files:
        parts.append(f"The owner also has: {'; '.join(title.en for title in result.files)}.")
    parts += result.queued
    if result.held_back:
        parts.append("Nothing was queued: a quiet run never queues. To offer its changes, run it without quiet.")
    shown = {table.name for _, table in result.shown}
    rest = [table for table in result.tables.values() if table.name not in shown]
    # Those with notes, or else the last ones, are the results. The others' columns are named but not explained.
    results = [table for table in rest if table.name in result.explained]
    results = results or [table for table in rest[-_DESCRIBED_TABLES:] if not table.call]
    parts += map(model_view.described, results)
    if steps := _with_columns([table for table in rest if table not in results]):
        parts += ["Other tables for sql (rows): columns", *steps]
    return "\n".join(parts)


def as_news(name: str, result: RecipeResult) -> str:
    """Names only: conclusions may quote strangers, and news reaches the model as the words of code."""
    tables = result.tables | {table.name: table for _, table in result.shown}
    listed = ", ".join(
        f"{table.name} ({table.rows}{'' if table.complete else ', PARTIAL'})" for table in tables.values()
    )
    queued = " Its changes joined the pack." if result.queued else ""
    return f"The owner ran the recipe {name} and saw its result.{queued} Its tables for sql (rows): {listed or 'none'}."


def _with_columns(tables: list[Table]) -> list[str]:
    """Tables that begin with the same columns share a line."""
    alike: dict[str, list[str]] = {}
    for table in tables:
        more = ", …" if len(table.columns) > _NAMED_COLUMNS else ""
        columns = ", ".join(map(sql_name, table.columns[:_NAMED_COLUMNS])) + more
        alike.setdefault(columns, []).append(f"{table.name} ({table.rows})")
    return [one_line(f"{', '.join(names)}: {columns}") for columns, names in alike.items()]


def _shown(table: Table, room: int) -> str:
    """All of it or none: its first rows would pass for the whole."""
    listed = model_view.for_model(table)
    return listed if len(listed) <= room else f"{model_view.described(table)}\nNot listed here: use sql on it."


def _gaps(result: RecipeResult) -> list[str]:
    gaps = [f"{gap.path}: {gap.note_en or gap.note}" for gap in result.gaps]
    gaps += [f"{title.en}: {cause.en}" for title, cause in result.failures]
    return [f"GAP, unknown and not zero: {mask_text(gap)}" for gap in gaps]
