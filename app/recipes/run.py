"""One run of one recipe: its values, its queries, and what it has to tell."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from decimal import Decimal
from typing import TYPE_CHECKING, Any, TypeVar

from app.catalog.method import Call
from app.core.errors import InvalidInput
from app.core.events import Source
from app.core.language import Text, clip, plural
from app.recipes.checks import EMBEDDED, VALUE
from app.recipes.form import Recipe
from app.recipes.library import Library
from app.store.scope import Scope
from app.tables.masking import mask_text
from app.tables.render import model_view
from app.tables.render.model_view import one_line
from app.tables.sql.query import run_sql
from app.tables.storage.registry import find_table, remove_table
from app.tables.storage.rows import iter_rows, sql_name
from app.tables.table import Table

if TYPE_CHECKING:
    from pydantic_ai.models import Model


# A recipe's sentences: `{column}` and `{column:format}` filled with values, in either language.

_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&#]|(?<=:/)/")
_SPACE = "\N{NO-BREAK SPACE}"
_UNITS = {"": "", "sum": "", "rub": f"{_SPACE}₽", "%": "%"}
_VALUE_CHARS = 300
_LIST_ITEMS = 10


def fill(
    template: Text, values: Mapping[str, Any], labels: Mapping[str, Text], quote: Callable[[str], str] = str
) -> Text:
    """`quote` is applied to every text value, since strangers wrote some of them."""

    def in_language(sentence: str, language: str) -> str:
        def value_of(found: re.Match[str]) -> str:
            if found[1] not in values:
                known = ", ".join(values)
                raise InvalidInput(
                    f"В тексте рецепта стоит {found[0]}, а такого значения нет. Есть: {known}.",
                    f"The recipe's text has {found[0]}, and there is no such value. Known: {known}.",
                )
            style = found[2] or ("id" if found[1].lower().endswith(("id", "ids")) else "")
            return _written(values[found[1]], style, language, labels, quote)

        return _FIELD.sub(value_of, sentence).strip()

    return Text(in_language(template.ru, "ru"), in_language(template.en, "en"))


def as_markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text)


def _written(value: Any, style: str, language: str, labels: Mapping[str, Text], quote: Callable[[str], str]) -> str:
    russian = language == "ru"
    if value is None:
        return "нет данных" if russian else "unknown"
    if isinstance(value, list):
        items = [_written(each, style, language, labels, quote) for each in value[:_LIST_ITEMS]]
        more = len(value) - len(items)
        return ", ".join(items) + (f" {'и ещё' if russian else 'and another'} {more}" if more else "")
    if style == "label" and str(value) in labels:
        return labels[str(value)].ru if russian else labels[str(value)].en
    if isinstance(value, bool):
        return (("нет", "да") if russian else ("no", "yes"))[value]
    if isinstance(value, date):
        day = f"{value:%d.%m.%Y}" if russian else f"{value:%Y-%m-%d}"
        return f"{day} {value:%H:%M}" if isinstance(value, datetime) else day
    if isinstance(value, int | float | Decimal) and style not in ("id", "label"):
        return _number(value, style, russian)
    text = " ".join(str(value).split())
    return quote(clip(text, _VALUE_CHARS))


def _number(value: int | float | Decimal, style: str, russian: bool) -> str:
    unit = style.removeprefix("+")
    written = f"{value:{'+' if style.startswith('+') and value else ''}z,.{1 if unit == '%' else 2}f}"
    written = written.removesuffix(".00") if unit in ("rub", "sum") else written.rstrip("0").rstrip(".")
    written = (written.replace(",", _SPACE).replace(".", ",") if russian else written).replace("-", "−")
    if unit in _UNITS:
        return written + _UNITS[unit]
    forms = unit.split("|")
    if len(forms) == 3:
        return f"{written} {forms[1] if value % 1 else plural(abs(int(value)), *forms)}"
    return f"{written} {forms[0] if abs(value) == 1 else forms[-1]}"


# One run of one recipe: its values, its queries, and what it has to tell.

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


# What the model is told of a run.

_DESCRIBED_TABLES = 4
_NAMED_COLUMNS = 12
_SHOWN_CHARS, _QUIET_CHARS = 20_000, 4_000


def for_model(name: str, outcome: Outcome, *, on_screen: bool = True, quiet: bool = False) -> str:
    """Without `on_screen`, the owner reads only what the model says."""
    parts = [f"Recipe {name} ran."]
    if outcome.said:
        parts += ["Its conclusions, which the owner has NOT seen:", *outcome.said]
    parts += _gaps(outcome)
    for title, table in outcome.shown:
        lead = f"The owner sees «{title.en}», so do not copy it out:" if on_screen else f"«{title.en}»:"
        parts += [lead, _shown(table, _QUIET_CHARS if quiet else _SHOWN_CHARS)]
    if outcome.files:
        parts.append(f"The owner also has: {'; '.join(title.en for title in outcome.files)}.")
    parts += outcome.queued
    if outcome.held_back:
        parts.append("Nothing was queued: a quiet run never queues. To offer its changes, run it without quiet.")
    shown = {table.name for _, table in outcome.shown}
    rest = [table for table in outcome.tables.values() if table.name not in shown]
    # Those with notes, or else the last ones, are the results. The others' columns are named but not explained.
    results = [table for table in rest if table.name in outcome.explained]
    results = results or [table for table in rest[-_DESCRIBED_TABLES:] if not table.call]
    parts += map(model_view.described, results)
    if steps := _with_columns([table for table in rest if table not in results]):
        parts += ["Other tables for sql (rows): columns", *steps]
    return "\n".join(parts)


def as_news(name: str, outcome: Outcome) -> str:
    """Names only: conclusions may quote strangers, and news reaches the model as the words of code."""
    tables = outcome.tables | {table.name: table for _, table in outcome.shown}
    listed = ", ".join(
        f"{table.name} ({table.rows}{'' if table.complete else ', PARTIAL'})" for table in tables.values()
    )
    queued = " Its changes joined the pack." if outcome.queued else ""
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


def _gaps(outcome: Outcome) -> list[str]:
    gaps = [f"{gap.path}: {gap.note_en or gap.note}" for gap in outcome.gaps] + [each.en for each in outcome.failures]
    return [f"GAP, unknown and not zero: {mask_text(gap)}" for gap in gaps]
