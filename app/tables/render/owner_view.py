"""A table as the owner reads it: headings and words for coded values, searched, sorted and a page at a time.

The table keeps its own names and codes, which are what queries, the model and `--json` go by.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field
from pydantic_core import to_json
from sqlalchemy import select

from app.catalog.catalog import read_yaml
from app.core import limits
from app.core.clock import MOSCOW
from app.core.errors import InvalidInput, TooLarge
from app.core.events import ColumnType, TableEvent, figure_type, is_id_name
from app.core.language import number_readings, row_texts, tr
from app.store.database import transaction
from app.store.models import Connection
from app.store.scope import Scope
from app.tables.engine import cursor, identifier, literal, parquet
from app.tables.masking import TOKEN, details_of, reveal
from app.tables.storage.registry import describe_table
from app.tables.storage.rows import Leaf, column_named, jsonable, kind_of, leaves_of
from app.tables.table import ColumnNote, Table

_AMOUNTS = ("DECIMAL(18,2)", "DECIMAL(38,2)")
"""How the books keep an amount, and what a sum of amounts is."""
_OWN_TYPES: dict[str, ColumnType] = {"date": "date", "timestamp": "timestamp", "bool": "bool", "nested": "nested"}
_AGGREGATE = re.compile(r'(sum|avg|min|max|count)\((?:DISTINCT )?(?:\w+\.)?"?(\w+)"?\)')
_AGGREGATES = {
    "sum": ["всего", "total"],
    "avg": ["в среднем", "average"],
    "min": ["минимум", "least"],
    "max": ["максимум", "most"],
    "count": ["количество", "count"],
}


@dataclass(frozen=True)
class ShownColumn:
    name: str
    heading: str
    type: ColumnType
    is_numeric: bool
    is_list: bool
    words: dict[str, str]
    """For its coded values."""

    @property
    def sql(self) -> str:
        """Its value in a table called `t`."""
        return self.sql_of(f"t.{identifier(self.name)}")

    def sql_of(self, value: str) -> str:
        """The value, with words for codes."""
        cases = " ".join(f"WHEN {literal(code)} THEN {literal(word)}" for code, word in self.words.items())
        if cases and self.is_list:
            return f"list_transform({value}, lambda code: CASE code {cases} ELSE code END)"
        return f"CASE {value} {cases} ELSE {value} END" if cases else value


def title_of(table: Table) -> str:
    """Tables that were shown before they kept a title have it in their name, if that is in Russian."""
    if table.title or not table.name.isascii():
        return table.title or table.name.replace("_", " ").capitalize()
    read = table.sources[0].title if table.call and table.sources else ""
    return read[:1].upper() + read[1:] or tr("Таблица", "Table")


def shown_columns(table: Table) -> list[ShownColumn]:
    notes = table.column_notes
    columns = zip(table.columns, table.types, strict=True)
    return _shown(table, [Leaf((name,), kind_of(kind), notes.get(name, ColumnNote())) for name, kind in columns])


def shown_leaves(table: Table) -> list[tuple[Leaf, ShownColumn]]:
    """With a column for each field of a nested one."""
    leaves = leaves_of(table)
    return list(zip(leaves, _shown(table, leaves), strict=True))


def _shown(table: Table, leaves: list[Leaf]) -> list[ShownColumn]:
    names = [".".join(filter(None, leaf.steps)) for leaf in leaves]
    origins = [table.origins.get(leaf.column, f".{leaf.column}").rpartition(".") for leaf in leaves]
    headings = [
        _heading(name, section if field == leaf.column else "")
        for leaf, name, (section, _, field) in zip(leaves, names, origins, strict=True)
    ]
    uses, stored_as, columns = Counter(headings), dict(zip(table.columns, table.types, strict=True)), []
    for leaf, name, heading, (section, _, field) in zip(leaves, names, headings, origins, strict=True):
        is_text = stored_as[leaf.column] in ("VARCHAR", "VARCHAR[]")
        columns.append(
            ShownColumn(
                name,
                heading if uses[heading] == 1 or heading == name else f"{heading} ({name})",
                _type(leaf, heading, field, is_amount=stored_as[leaf.column] in _AMOUNTS),
                leaf.is_numeric,
                stored_as[leaf.column].endswith("[]"),
                _words(table, section, field) if is_text else {},
            )
        )
    return columns


def _type(leaf: Leaf, heading: str, origin: str, *, is_amount: bool) -> ColumnType:
    is_id = leaf.is_id or is_id_name(origin)
    if not leaf.is_numeric:
        return _OWN_TYPES.get(leaf.kind, "id" if is_id or is_id_name(heading) else "text")
    if is_id:
        return "id"
    is_money = leaf.note.money or is_amount or "₽" in heading
    return figure_type(heading, is_whole=leaf.kind == "int", is_money=is_money)


def _heading(name: str, section: str) -> str:
    if written := _entry("headings", section, name):
        return _in_language(written, name.capitalize())
    if (found := _AGGREGATE.fullmatch(name)) and (written := _entry("headings", "", found[2])):
        return f"{_in_language(written, found[2].capitalize())}, {tr(*_AGGREGATES[found[1]])}"
    return name


def _words(table: Table, section: str, field: str) -> dict[str, str]:
    if field == "connection":
        with transaction() as db:
            cabinets = db.scalars(select(Connection).filter_by(shop_id=table.shop_id)).all()
        places = _words(table, "", "marketplace")
        return {each.id: f"{places.get(each.service, each.service)} «{each.label}»" for each in cabinets}
    return {code: _in_language(word, code) for code, word in (_entry("values", section, field) or {}).items()}


def _in_language(written: str | list[str], code: str) -> str:
    return tr(written, code.replace("_", " ")) if isinstance(written, str) else tr(*written)


def _entry(part: str, section: str, name: str) -> Any:
    sections = _glossary()[part]
    return sections.get(section, {}).get(name) or sections["any"].get(name)


@cache
def _glossary() -> Any:
    return read_yaml(Path(__file__).with_name("headings.yaml"))


# What a person types in a table's search box, as SQL. Whatever a cell shows finds its row. Words may stand in any order
# and any columns. `маржа > 30` or `Отмена: да` is a condition on one column, named by its heading or the start of it,
# and `;` joins conditions and words.

_SIGN = r"<=|>=|=<|=>|<>|!=|==|[<>=≤≥≠]"
_SIGNS = {"=<": "<=", "=>": ">=", "!=": "<>", "==": "=", "≤": "<=", "≥": ">=", "≠": "<>"}
_CONDITION = re.compile(rf"(.*?)\s*(?::\s*(?=[<>=≤≥≠]|!=)|(?=[<>=≤≥≠:]|!=))({_SIGN}|:)\s*(.*)")
_COMPARISON = re.compile(rf"({_SIGN})?\s*(.*)")
_AND = re.compile(r";|(?:,| и| and) (?=[^\W\d][^<>=≤≥≠:]*[<>=≤≥≠:])")
_WORD = re.compile(r"[-−+]?(?:\d{1,3}(?: \d{3})+|\d+)(?:[.,]\d+)?(?: ?[₽%])?(?!\S)|\S+")
_NESTED_PIECE = re.compile(r"\d+|[^\W\d]{2,}")
_DAY_FORMATS = ("%d.%m.%Y", "%d.%m.%y", "%Y-%m-%d", "%d/%m/%Y")
_TIME_FORMATS = {"": "day", " %H:%M": "minute", " %H:%M:%S": "second", "T%H:%M:%S": "second"}
_YES_NO = {"да": True, "yes": True, "true": True, "нет": False, "no": False, "false": False}
_MOST_WORDS = 24
"""A pasted review is told from the others by its start."""


@dataclass(frozen=True)
class Search:
    """Its tests are of a table called `t`."""

    source: str
    columns: list[ShownColumn]
    details: dict[str, Any]
    """What the table's tokens stand for."""

    def test(self, typed: str) -> tuple[str, str]:
        """The SQL, and what to say if it finds nothing: text that looks like a condition may just as well be a cell."""
        typed = " ".join(typed.split())
        parts = [part.strip() for part in _AND.split(typed) if part.strip()]
        if not _CONDITION.fullmatch(typed):
            return self._has_words(typed), ""
        readings, problem = [], ""
        try:
            readings.append(" AND ".join(map(self._part_test, parts)))
        except InvalidInput as error:
            is_time = re.search(r"\d:\d", typed) and not re.search(_SIGN, typed)
            readings, problem = [self._has_words(typed)], "" if is_time else str(error)
        if len(parts) > 1:
            # What parted it may belong to the value.
            with suppress(InvalidInput):
                readings.append(self._part_test(typed))
        cells = [each for each in self.columns if not each.is_numeric and (each.type != "nested" or ":" in typed)]
        return _any([*readings, *(self._holds(each, typed) for each in cells)]), problem

    def _part_test(self, typed: str) -> str:
        found = _CONDITION.fullmatch(typed)
        return self._compares(self._column(found[1]), found[2], found[3]) if found else self._has_words(typed)

    def column_test(self, column: ShownColumn, typed: str) -> str:
        found = _COMPARISON.fullmatch(" ".join(typed.split()))
        assert found
        return self._compares(column, found[1] or ":", found[2])

    def _column(self, typed: str) -> ShownColumn:
        wanted = _plain(typed)
        names = [(each, _plain(each.heading)) for each in self.columns]
        found = (
            [each for each in self.columns if each.heading.lower() == typed.lower()]
            or [each for each in self.columns if each.name.lower() == typed.lower()]
            or [each for each, name in names if name == wanted]
            or [each for each in self.columns if _plain(each.heading.partition(",")[0]) == wanted]
            or [each for each, name in names if name.startswith(wanted)]
            or [each for each, name in names if f" {wanted}" in name]
        )
        if len(found) == 1 and typed:
            return found[0]
        listed = ", ".join(f"«{each.heading}»" for each in found or self.columns)
        if not typed:
            raise _not_understood(f"перед знаком нужен столбец: {listed}", f"name a column before the sign: {listed}")
        if found:
            raise _not_understood(f"уточните столбец: {listed}", f"say which column: {listed}")
        raise _not_understood(f"столбца «{typed}» нет. Есть: {listed}", f"there is no «{typed}». The columns: {listed}")

    def _compares(self, column: ShownColumn, sign: str, typed: str) -> str:
        sign, value, heading = _SIGNS.get(sign, sign), column.sql, column.heading
        if not typed:
            raise _not_understood("после знака нужно значение", "a value must follow the sign")
        if column.type == "bool":
            if typed.lower() not in _YES_NO or sign not in (":", "=", "<>"):
                raise _not_understood(f"пишите «{heading}: да» или «{heading}: нет»", f"«{heading}» is yes or no")
            return f"{value} {sign.replace(':', '=')} {literal(_YES_NO[typed.lower()])}"
        if column.type in ("date", "timestamp"):
            if when := _moment(typed):
                return f"date_trunc('{when[1]}', {value}) {sign.replace(':', '=')} {literal(when[0])}"
            if sign == ":" and re.fullmatch(r"[\d.: -]+", typed):
                return self._holds(column, typed)
            raise _not_understood(
                f"для «{heading}» нужна дата, как 31.12.2026", f"«{heading}» takes a date: 2026-12-31"
            )
        number = _number(typed)
        if column.is_numeric and (column.type != "id" or sign != ":"):
            if number is None:
                raise _not_understood(f"для «{heading}» нужно число", f"«{heading}» takes a number")
            if column.type == "id":
                return f"{value} {sign} TRY_CAST('{number}' AS DECIMAL(38,8))"
            shown_so = _is_shown_as(value, number)
            tests = {"<>": f"NOT {shown_so}", "=": shown_so, ":": shown_so}
            beyond = f"{value} {sign} '{number}'::DOUBLE"
            return tests.get(sign) or (f"({beyond} OR {shown_so})" if "=" in sign else f"({beyond} AND NOT {shown_so})")
        if sign == ":" or (sign == "=" and column.type == "nested"):
            return f"({' AND '.join(self._holds(column, word) for word in _typed_words(typed))})"
        if sign in ("=", "<>") or re.match(r"\d{4}-\d\d", typed):
            return f"{_folded(f'{value}::VARCHAR')} {sign} {_folded(literal(typed))}"
        if column.type == "id" and number is not None:
            return f"TRY_CAST({value} AS DECIMAL(38,8)) {sign} TRY_CAST('{number}' AS DECIMAL(38,8))"
        raise _not_understood(
            f"в «{heading}» текст, пишите «{heading}: слово»", f"«{heading}» holds text, so write «{heading}: word»"
        )

    def _has_words(self, typed: str) -> str:
        return " AND ".join(_any([self._holds(each, word) for each in self.columns]) for word in _typed_words(typed))

    def _holds(self, column: ShownColumn, word: str) -> str:
        value = column.sql
        if column.type == "bool":
            return f"{value} = {literal(_YES_NO[word.lower()])}" if word.lower() in _YES_NO else "false"
        if column.type in ("date", "timestamp"):
            if not re.fullmatch(r"[\d.: -]+", word):
                return "false"
            written = f"strftime({value}, '%d.%m.%Y')" if "." in word else f"{value}::VARCHAR"
            return f"contains({written}, {literal(word)})"
        if column.is_numeric:
            if (number := _number(word)) is None:
                return "false"
            digits = re.sub(r"[^\d-]", "", word) if number.as_tuple().exponent == 0 else str(number)
            has_digits = f"contains({value}::VARCHAR, {literal(digits)})"
            return has_digits if column.type == "id" else _any([has_digits, _is_shown_as(value, number)])
        if column.type == "nested":
            # It is shown with other punctuation than it is kept with.
            text = f"to_json({value})::VARCHAR"
            tests = [
                _any([self._contains(text, piece), self._contains(text, literal(_YES_NO[piece.lower()]))])
                if piece.lower() in _YES_NO
                else self._contains(text, piece)
                for piece in _NESTED_PIECE.findall(word) or re.findall(r"\w", word) or [word[0]]
            ]
        else:
            # A word may be part token and part text.
            pieces = (self.details and re.findall(r"\w+", word)) or [word]
            tests = [self._contains(f"{value}::VARCHAR", piece) for piece in pieces[:_MOST_WORDS]]
        return f"({' AND '.join(tests)})"

    def _contains(self, text: str, word: str) -> str:
        def within(text: str) -> str:
            if " " not in word:
                return f"contains({_folded(text)}, {_folded(literal(word))})"
            pattern = r"[\s\p{Z}]*".join(rf"\Q{piece}\E" for piece in re.split(r"[ \\]", _fold(word)))
            return f"regexp_matches({_folded(text)}, {literal(pattern)})"

        if not self.details:
            return within(text)
        visible = f"regexp_replace({text}, {literal(TOKEN.pattern)}, '', 'g')"
        tests = [f"CASE WHEN {within(text)} THEN {within(visible)} END"]
        if tokens := [token for token, detail in self.details.items() if _fold(word) in _fold(str(detail))]:
            listed = f"string_split({literal(' '.join(tokens))}, ' ')"
            found = (
                f"SELECT file_row_number AS n, unnest(regexp_extract_all({text}, {literal(TOKEN.pattern)})) AS token"
            )
            holders = f"SELECT n FROM ({found} FROM {self.source} t WHERE contains({text}, '['))"
            tests.append(f"file_row_number IN ({holders} WHERE token IN (SELECT unnest({listed})))")
        return _any(tests)


def _typed_words(typed: str) -> list[str]:
    """«1 024,50 ₽» is one word."""
    return list(dict.fromkeys(_WORD.findall(typed)))[:_MOST_WORDS]


def _number(typed: str) -> Decimal | None:
    readings = number_readings(re.sub(r"\s*(₽|%|руб\.?|шт\.?)$", "", typed))
    return readings.get(".") if "." in typed and "." in readings else readings.get(tr(",", "."), readings.get(","))


def _is_shown_as(value: str, number: Decimal) -> str:
    """A figure is shown whole to four decimal places, or rounded to two."""
    margin = 0.005 if number.as_tuple().exponent == -2 else 0.00005
    return f"(abs({value}::DOUBLE - '{number}'::DOUBLE) <= {margin} + abs({value}::DOUBLE) * 1e-15)"


def _moment(typed: str) -> tuple[datetime, str] | None:
    """With the unit that it is exact to."""
    for day in _DAY_FORMATS:
        for time, unit in _TIME_FORMATS.items():
            try:
                return datetime.strptime(typed, day + time).replace(tzinfo=MOSCOW), unit
            except ValueError:
                continue
    return None


def _any(tests: list[str]) -> str:
    return f"({' OR '.join(test for test in tests if test != 'false') or 'false'})"


def _fold(text: str) -> str:
    return text.lower().replace("ё", "е")


def _folded(text: str) -> str:
    return f"replace(lower({text}), 'ё', 'е')"


def _plain(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|[%₽№]", _fold(heading)))


def _not_understood(ru: str, en: str) -> InvalidInput:
    return InvalidInput(f"Условие не понято: {ru}.", f"The condition was not understood: {en}.")


# A table for a person: with buyers' details shown, sorted, filtered and a page at a time.

PREVIEW_ROWS = 20
_EXACT_IN_JAVASCRIPT = 2**53


class TablePage(BaseModel):
    columns: list[str]
    types: list[ColumnType]
    rows: list[list[Any]]
    cells: list[list[str]] = Field(description="The same rows as the owner reads them.")
    total: int = Field(description="How many rows pass the filters.")
    offset: int
    problem: str = Field("", description="Why the search was not understood.")


def show(scope: Scope, table: Table, title: str = "") -> TableEvent:
    table = describe_table(table, title=title)
    event = table_event(table, read_page(table, limit=PREVIEW_ROWS).rows)
    scope.emit(event)
    return event


def table_event(table: Table, preview: list[list[Any]] | None = None) -> TableEvent:
    """With no preview, it is one of the model's working tables."""
    columns = shown_columns(table)
    words = {
        at: {code: word for code, word in column.words.items() if any(code in str(row[at]) for row in preview)}
        for at, column in enumerate(columns)
        if preview and column.words
    }
    return TableEvent(
        **table.model_dump(include={"id", "name", "title", "rows", "columns", "sql"}),
        preview=preview or [],
        types=[column.type for column in columns],
        headings=[column.heading for column in columns],
        words=words,
        complete=table.complete,
        featured=preview is not None,
    )


def read_page(
    table: Table,
    offset: int = 0,
    limit: int = 100,
    sort: str | None = None,
    descending: bool = False,
    search: str = "",
    filters: Mapping[str, str] | None = None,
) -> TablePage:
    """`search` is what was typed in the box. A filter is text to look for, or a comparison such as `>5`."""
    if limit > limits.PAGE_ROWS:
        raise TooLarge(
            f"На странице не больше {limits.PAGE_ROWS} строк.", f"A page holds at most {limits.PAGE_ROWS} rows."
        )
    table.require_rows()
    source, details = table.numbered_source, details_of(table)
    columns = {column.name: column for column in shown_columns(table)}
    finder = Search(source, list(columns.values()), details)
    found_by, problem = finder.test(search)
    tests = [found_by] if found_by else []
    for name, wanted in (filters or {}).items():
        if wanted.strip():
            tests.append(finder.column_test(columns[column_named(table, name)], wanted))
    where = " AND ".join(tests) or "true"
    join, order = "", "file_row_number"
    if sort:
        key = columns[sort := column_named(table, sort)].sql
        if table.types[table.columns.index(sort)] == "VARCHAR":
            if details:
                entries = f"json_each({literal(to_json(details).decode())})"
                join = f"LEFT JOIN (SELECT key AS _token, value ->> '$' AS _detail FROM {entries}) ON _token = {key}"
                key = f"coalesce(_detail, {key})"
            key = f"replace(lower({key}), 'ё', 'е')"
        order = f"{key} {'DESC' if descending else 'ASC'} NULLS LAST, {order}"
    offset, limit = min(max(offset, 0), table.rows), max(limit, 0)
    with cursor() as db:
        total = table.rows
        # Row numbers are sorted first, so that wide rows are read for one page only.
        numbers: Sequence[int] = range(offset, min(offset + limit, total))
        if sort or tests:
            picked = f"SELECT file_row_number FROM {source} t {join} WHERE {where} ORDER BY {order}"
            numbers = [number for (number,) in db.execute(f"{picked} LIMIT {limit} OFFSET {offset}").fetchall()]
        if tests:
            # A search is slow to plan, and the last page tells the total without a second one.
            is_last = len(numbers) < limit and bool(numbers or not offset)
            counted = f"SELECT count(*) FROM {source} t WHERE {where}"
            total = offset + len(numbers) if is_last else db.execute(counted).fetchall()[0][0]
        picks = [
            f"SELECT * REPLACE (file_row_number + {held.start} AS file_row_number) "
            f"FROM {parquet(path, numbered=True)} WHERE file_row_number IN ({here})"
            for path, held in table.parts
            if (here := ", ".join(str(number - held.start) for number in numbers if number in held))
        ]
        found = {row[-1]: row[:-1] for row in db.execute(" UNION ALL ".join(picks)).fetchall()} if picks else {}
    rows = [[_for_screen(value) for value in jsonable(reveal(found[number], details))] for number in numbers]
    types = [column.type for column in columns.values()]
    cells = row_texts(types, rows, {at: column.words for at, column in enumerate(columns.values())})
    problem = "" if total else problem
    return TablePage(
        columns=table.columns, types=types, rows=rows, cells=cells, total=total, offset=offset, problem=problem
    )


def _for_screen(value: Any) -> Any:
    return str(value) if isinstance(value, int) and abs(value) > _EXACT_IN_JAVASCRIPT else value
