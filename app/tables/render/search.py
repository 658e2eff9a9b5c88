"""What a person types in a table's search box, as SQL. Whatever a cell shows finds its row.

Words may stand in any order and any columns. `маржа > 30` or `Отмена: да` is a condition on one column, named by its
heading or the start of it, and `;` joins conditions and words.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any

from app.core.clock import MOSCOW
from app.core.errors import InvalidInput
from app.core.language import number_readings, tr
from app.tables.engine import literal
from app.tables.masking import TOKEN
from app.tables.render.headings import ShownColumn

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
            return f"({' AND '.join(self._holds(column, word) for word in _words(typed))})"
        if sign in ("=", "<>") or re.match(r"\d{4}-\d\d", typed):
            return f"{_folded(f'{value}::VARCHAR')} {sign} {_folded(literal(typed))}"
        if column.type == "id" and number is not None:
            return f"TRY_CAST({value} AS DECIMAL(38,8)) {sign} TRY_CAST('{number}' AS DECIMAL(38,8))"
        raise _not_understood(
            f"в «{heading}» текст, пишите «{heading}: слово»", f"«{heading}» holds text, so write «{heading}: word»"
        )

    def _has_words(self, typed: str) -> str:
        return " AND ".join(_any([self._holds(each, word) for each in self.columns]) for word in _words(typed))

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


def _words(typed: str) -> list[str]:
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
