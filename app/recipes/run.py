"""The state of a running recipe, its sentences, its result, and what the model is told of that result."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from decimal import Decimal
from typing import TYPE_CHECKING, Any, TypeVar

from app.books.sql import run_sql
from app.catalog.catalog import Call
from app.core import limits
from app.core.errors import InvalidInput
from app.core.events import Source, is_id_name
from app.core.language import Text, clip, number, plural
from app.recipes.checks import EMBEDDED, VALUE
from app.recipes.form import Recipe
from app.recipes.library import Library
from app.store.scope import Scope
from app.tables.masking import mask_text
from app.tables.render import model_view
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


# A recipe's sentences: `{column}` and `{column:format}` filled with values, in either language.

_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&#]|(?<=:/)/")
_SPACE = "\N{NO-BREAK SPACE}"
_UNITS = {"": "", "sum": "", "rub": f"{_SPACE}₽", "%": "%"}
_VALUE_CHARS = 300
_LIST_ITEMS = 10
_FEW_ITEMS = 3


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
            style = found[2] or ("id" if is_id_name(found[1]) else "")
            return _format_value(values[found[1]], style, language, labels, quote)

        return _FIELD.sub(value_of, sentence).strip()

    return Text(in_language(template.ru, "ru"), in_language(template.en, "en"))


def as_markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text)


def _format_value(
    value: Any, style: str, language: str, labels: Mapping[str, Text], quote: Callable[[str], str]
) -> str:
    russian = language == "ru"
    if value is None:
        return "нет данных" if russian else "unknown"
    if isinstance(value, list):
        named = value[: _FEW_ITEMS if style == "few" else _LIST_ITEMS]
        items = [_format_value(each, "" if style == "few" else style, language, labels, quote) for each in named]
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
        return _format_with_unit(value, style, language)
    text = " ".join(str(value).split())
    return quote(clip(text, _VALUE_CHARS))


def _format_with_unit(value: int | float | Decimal, style: str, language: str) -> str:
    unit = style.removeprefix("+")
    rounded = Decimal(f"{value:.{1 if unit == '%' else 2}f}")
    has_kopecks = unit in ("rub", "sum") and rounded != rounded.to_integral_value()
    written = number(rounded, 2 if has_kopecks else None, language).replace("-", "−")
    if style.startswith("+") and value and not written.startswith("−"):
        written = f"+{written}"
    if unit in _UNITS:
        return written + _UNITS[unit]
    forms = unit.split("|")
    if len(forms) == 3:
        return f"{written} {forms[1] if value % 1 else plural(abs(int(value)), *forms)}"
    return f"{written} {forms[0] if abs(value) == 1 else forms[-1]}"


# What the model is told of a recipe's run. Its length does not grow with the shop.

_DESCRIBED_TABLES = 4
_NAMED_COLUMNS = 12
_LINE_CHARS = 700
_NOT_LISTED = "Rows are not listed here: use sql on it."


def for_model(name: str, result: RecipeResult, *, on_screen: bool = True) -> str:
    """Without `on_screen`, the owner reads only what the model says.

    Conclusions, gaps, queued writes and the result tables' columns come first. The room that they leave goes to the
    columns' meanings, then to the other tables, then to rows.
    """
    parts = [f"Recipe {name} ran.{_earlier(result)}"]
    if result.conclusions:
        parts += ["Its conclusions, which the owner has NOT seen:", *result.conclusions]
    parts += ["\n".join(_gaps(result)), *result.queued]
    if result.held_back:
        parts.append("Nothing was queued: a quiet run never queues. To offer its changes, run it without quiet.")
    if result.files:
        parts.append(f"The owner also has: {'; '.join(title.en for title in result.files)}.")

    shown = {table.name for _, table in result.shown}
    rest = [table for table in result.tables.values() if table.name not in shown]
    # Those with notes, or else the last ones, are the results. The others' columns are named but not explained.
    results = [table for table in rest if table.name in result.explained]
    results = results or [table for table in rest[-_DESCRIBED_TABLES:] if not table.call]
    others = [table for table in rest if table not in results]
    lead = "The owner sees «{}», so do not copy it out:\n" if on_screen else "«{}»:\n"
    featured = [(lead.format(title.en), f"\n{_NOT_LISTED}", table) for title, table in result.shown]
    featured += [("", "", table) for table in results]

    first = len(parts)
    parts += [f"{before}{model_view.reference(table)}{after}" for before, after, table in featured]
    parts.append(_other_tables([_names(others)] if others else []))
    parts = _shortened(parts)

    def use_if_it_fits(place: int, text: str) -> None:
        if _length(parts) - len(parts[place]) + len(text) <= limits.RECIPE_TOLD_CHARS:
            parts[place] = text

    for place, (before, after, table) in enumerate(featured, first):
        use_if_it_fits(place, f"{before}{model_view.described(table)}{after}")
    use_if_it_fits(-1, _other_tables(_with_columns(others)))
    for place, (before, _, table) in enumerate(featured[: len(result.shown)], first):
        # All of its rows or none: the first few would pass for the whole.
        if table.rows <= model_view.EVERY_ROW_UP_TO:
            use_if_it_fits(place, before + model_view.for_model(table))
    return _within_limit("\n".join(filter(None, parts)))


def as_news(name: str, result: RecipeResult) -> str:
    """Names only: conclusions may quote strangers, and news reaches the model as the words of code."""
    queued = " Its changes joined the pack." if result.queued else ""
    return _within_limit(
        f"The owner ran the recipe {name} and saw its result.{queued}{_earlier(result)} "
        f"Its tables for sql (rows): {_names(list(result.all_tables.values())) or 'none'}."
    )


def _earlier(result: RecipeResult) -> str:
    if not result.renamed:
        return ""
    old, new = list(result.renamed.items())[-1]
    return f" The earlier tables with its tables' names are kept, all renamed alike: the earlier {old} is now {new}."


def _gaps(result: RecipeResult) -> list[str]:
    gaps = [f"{gap.path}: {gap.note_en or gap.note}" for gap in result.gaps]
    gaps += [f"{title.en}: {cause.en}" for title, cause in result.failures]
    return [f"GAP, unknown and not zero: {mask_text(gap)}" for gap in gaps]


def _other_tables(lines: list[str]) -> str:
    return "\n".join(["Other tables for sql (rows):", *lines]) if lines else ""


def _names(tables: list[Table]) -> str:
    return ", ".join(f"{table.name} ({table.rows}{'' if table.complete else ', PARTIAL'})" for table in tables)


def _with_columns(tables: list[Table]) -> list[str]:
    """Tables that begin with the same columns share a line."""
    alike: dict[str, list[Table]] = {}
    for table in tables:
        more = ", …" if len(table.columns) > _NAMED_COLUMNS else ""
        alike.setdefault(", ".join(map(sql_name, table.columns[:_NAMED_COLUMNS])) + more, []).append(table)
    return [model_view.one_line(f"{_names(each)}: {columns}") for columns, each in alike.items()]


def _shortened(parts: list[str]) -> list[str]:
    """The longest lists lose lines from their middle, since a pack's warnings and a list's count come last."""
    if _length(parts) <= limits.RECIPE_TOLD_CHARS:
        return parts
    blocks = [[clip(line, _LINE_CHARS) for line in part.split("\n")] for part in parts]
    kept = [len(lines) for lines in blocks]
    parts = ["\n".join(lines) for lines in blocks]
    while _length(parts) > limits.RECIPE_TOLD_CHARS and (long := [at for at, count in enumerate(kept) if count > 3]):
        place = max(long, key=lambda at: len(parts[at]))
        kept[place] -= 1
        lines, tail = blocks[place], kept[place] // 3
        left_out = f"({len(lines) - kept[place]} more lines are left out here)"
        parts[place] = "\n".join([*lines[: kept[place] - tail], left_out, *lines[-tail:]])
    return parts


def _length(parts: list[str]) -> int:
    return sum(len(part) + 1 for part in parts)


def _within_limit(text: str) -> str:
    """For a saved recipe with more sentences or tables than there is room for."""
    note = "\n(The rest is left out. SHOW TABLES in sql lists every table.)"
    return text if len(text) <= limits.RECIPE_TOLD_CHARS else text[: limits.RECIPE_TOLD_CHARS - len(note)] + note
