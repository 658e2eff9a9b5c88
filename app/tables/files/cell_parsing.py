"""Numbers, dates and codes as people type them. A column's clear values settle its unclear ones; nothing is guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import TypeVar

from app.core.clock import MOSCOW
from app.core.numbers import number_readings
from app.tables.files.spreadsheets import Cell


class Ambiguous(ValueError):
    """The value has two readings, and its column does not say which."""


_Value = TypeVar("_Value")
_BLANK = re.compile(r"|[-–—]|нет|н/д|#н/д|#?n/a|null|none|nan", re.IGNORECASE)
# Windows-1251 has no ₽, so Excel saves a question mark in its place.
_ROUBLES = re.compile(r"^(?:₽|rub|руб\.?)\s*|\s*(?:[₽?]|руб(?:л(?:ей|я|ь))?\.?|р\.?|rub|rur)$", re.IGNORECASE)
_VALUE_CHARS = 40
_MONTHS = "янв|jan фев|feb мар|mar апр|apr ма[йя]|may июн|jun июл|jul авг|aug сен|sep окт|oct ноя|nov дек|dec"
_CLOCK = re.compile(r"(?:T|,?\s+)(\d\d?):(\d\d(?::\d\d(?:\.\d+)?)?)\s*([ap]m)?\s*(Z|[+-]\d\d:?\d\d)?$", re.IGNORECASE)
_EXCEL_EPOCH = date(1899, 12, 30)


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and bool(_BLANK.fullmatch(cell))


class Numbers:
    """Reads one column. «1,234» is a fraction or a thousand, depending on how the rest are written."""

    def __init__(self, column: Iterable[Cell]) -> None:
        readings = (_number_readings(cell) for cell in set(column) if isinstance(cell, str))
        self._points = {point for found in readings if len(found) == 1 for point in found}

    def read(self, cell: Cell) -> Decimal:
        if isinstance(cell, int | float):
            return Decimal(f"{cell:.15g}" if isinstance(cell, float) else cell)
        return _settle(_number_readings(str(cell)), self._points)


class Dates:
    """Reads one column. With dots the day comes first; 01/02/2026 needs a neighbour such as 25/02/2026."""

    def __init__(self, column: Iterable[Cell]) -> None:
        readings = (_date_readings(_CLOCK.sub("", cell)) for cell in set(column) if isinstance(cell, str))
        self._orders = {order for found in readings if len(found) == 1 for order in found} - {"plain"}

    def read(self, cell: Cell) -> date:
        """A date, or a time in Moscow if the cell has one."""
        if isinstance(cell, date):
            return cell
        if re.fullmatch(r"[3-6]\d{4}(\.\d+)?", text := str(cell)):
            return _EXCEL_EPOCH + timedelta(days=int(float(text)))
        day = _settle(_date_readings(_CLOCK.sub("", text)), self._orders)
        if not (clock := _CLOCK.search(text)):
            return day
        hour = int(clock[1]) % 12 + 12 * (clock[3].lower() == "pm") if clock[3] else int(clock[1])
        moment = datetime.combine(day, time.fromisoformat(f"{hour:02}:{clock[2]}{(clock[4] or '').upper()}"))
        return moment.astimezone(MOSCOW).replace(tzinfo=None) if moment.tzinfo else moment


def read_code(cell: Cell) -> str:
    """An id or a barcode, which Excel may have turned into 123456,00 or 1 234 567, or cut down to 4,6E+12."""
    text = str(cell).removeprefix("'")
    if found := re.fullmatch(r"(\d(?:[.,]\d+)?)[eE]\+(\d\d?)", text):
        digits = re.sub(r"\D", "", found[1])
        if len(digits) <= int(found[2]):
            raise Ambiguous(text)
        return digits[: int(found[2]) + 1]
    if found := re.fullmatch(r"(\d+|\d{1,3}(?:[\s,.'’]\d{3})+?)(?:[.,]0{1,2})?", text):
        return re.sub(r"\D", "", found[1])
    return text


def _settle(readings: dict[str, _Value], usual: set[str]) -> _Value:
    if not readings:
        raise ValueError
    values = set(readings.values())
    if len(values) > 1:
        values = {value for way, value in readings.items() if way in usual}
    if len(values) != 1:
        raise Ambiguous
    return values.pop()


def _number_readings(text: str) -> dict[str, Decimal]:
    """Also takes a rouble sign, Excel's leading quote and an accountant's brackets for a minus."""
    text = _ROUBLES.sub("", text.removeprefix("'")) if len(text) <= _VALUE_CHARS else ""
    return number_readings(re.sub(r"^\((.*)\)$", r"-\1", text))


def _date_readings(text: str) -> dict[str, date]:
    text = re.sub(r"^с\s+|\s*(?:г\.?|года)$", "", text[:_VALUE_CHARS].lower())
    parts: dict[str, tuple[str, str | int, str]] = {}
    if found := re.fullmatch(r"(\d{4})([-./])(\d\d?)\2(\d\d?)|((?:19|20)\d\d)(\d\d)(\d\d)", text):
        parts["plain"] = (found[1] or found[5], found[3] or found[6], found[4] or found[7])
    elif found := re.fullmatch(r"(\d\d?)([-./])\s?(\d\d?)\2\s?(\d\d|\d{4})", text):
        parts["plain" if found[2] == "." else "day first"] = (found[4], found[3], found[1])
        if found[2] != ".":
            parts["month first"] = (found[4], found[1], found[3])
    elif found := re.fullmatch(r"(?:(\d\d?)[\s.-]+([^\W\d]{3,9})|([a-z]{3,9})\.? (\d\d?))[\s.,-]+(\d\d|\d{4})", text):
        for month, name in enumerate(_MONTHS.split(), 1):
            if re.match(name, found[2] or found[3]):
                parts["plain"] = (found[5], month, found[1] or found[4])
    readings = {}
    for order, (year, month_of, day) in parts.items():
        with suppress(ValueError):
            readings[order] = date(int(year) + 2000 * (len(year) == 2), int(month_of), int(day))
    return readings
