"""A seller's spreadsheet of date, SKU and units as an array of products × days."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

import numpy as np

from app.books.forecast import Floats
from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.core.language import Text
from app.tables.files.spreadsheets import Ambiguous, Cell, Dates, Numbers, Row, Sheet, is_blank, read_code, read_sheets

_HEADINGS = {
    "date": ("date|day|дата|день", "(дата|день) (заказа|продажи|продаж)|(order|sale|sales) date"),
    "sku": (
        "sku|ску",
        "артикул продавца|артикул поставщика|vendor ?code|supplier ?article",
        "артикул|арт|article",
        "артикул (wb|вб)|nm ?id|код номенклатуры|код товара|product id",
        "баркод|штрихкод|barcode",
        "товар|номенклатура|наименование|product|item",
    ),
    "units": (
        "units( sold)?|шт|штук|штуки|единиц|единицы|quantity|qty|(количество|кол во)( шт| штук)?",
        "(количество|кол во) (заказов|продаж)|(заказано|продано|заказы|заказов|продажи|заказали)( товаров)? (шт|штук)",
        "заказано|продано|заказы|заказов|продажи|orders|sold|sales",
    ),
}
"""The headings of each column, best first."""
_HEADER_WITHIN_ROWS = 30
_MOST_UNITS = 10**9
_LONGEST_GAP = timedelta(days=366)


@dataclass(frozen=True)
class SalesHistory:
    skus: list[str]
    """In the order in which the file first names them."""
    last_day: date
    units: Floats
    """A row for each SKU and a column for each day, up to `last_day`."""


def read_sales(data: bytes) -> SalesHistory:
    """Rows of one product and day add up, over every sheet that has the three columns. A missing day is zero."""
    sheets = read_sheets(data)
    tables = [(sheet, header) for sheet in sheets if (header := _header(sheet))]
    if not tables:
        raise _no_headings(sheets[0])
    sales = [sale for sheet, header in tables for sale in _sales(sheet, header, named=len(sheets) > 1)]
    if not sales:
        raise InvalidInput("Под заголовками нет ни одной строки с продажами.", "There are no sales under the headings.")
    days = sorted({day for day, _, _ in sales})
    if len(days) > 1 and days[-1] - days[-2] > _LONGEST_GAP:
        raise InvalidInput(
            f"Последняя дата, {days[-1]:%d.%m.%Y}, больше чем на год позже остальных. Проверьте в ней год.",
            f"The last date, {days[-1]}, is over a year after the rest. Check its year.",
        )
    rows = {sku: row for row, sku in enumerate(dict.fromkeys(sku for _, sku, _ in sales))}
    if len(rows) > limits.FORECAST_PRODUCTS:
        raise TooLarge(
            f"В файле больше {limits.FORECAST_PRODUCTS} товаров. Разделите его.",
            f"The file has over {limits.FORECAST_PRODUCTS} products. Split it.",
        )
    length = min((days[-1] - days[0]).days + 1, limits.FORECAST_HISTORY_DAYS)
    columns = {day: length - 1 - (days[-1] - day).days for day in days}
    used = [sale for sale in sales if columns[sale[0]] >= 0]
    units = np.zeros((len(rows), length))
    places = [rows[sku] for _, sku, _ in used], [columns[day] for day, _, _ in used]
    np.add.at(units, places, [count for _, _, count in used])
    return SalesHistory(list(rows), days[-1], units)


def _candidates(row: Row, role: str) -> list[int]:
    """The columns under the best heading that the row has for this role."""
    words = [" ".join(re.findall(r"[^\W_]+|₽", str(cell).lower())) for cell in row.cells]
    for pattern in _HEADINGS[role]:
        if found := [column for column, heading in enumerate(words) if re.fullmatch(pattern, heading)]:
            return found
    return []


def _header(sheet: Sheet) -> Row | None:
    rows = sheet.rows[:_HEADER_WITHIN_ROWS]
    return next((row for row in rows if all(_candidates(row, role) for role in _HEADINGS)), None)


def _column(header: Row, role: str) -> int:
    first, *rest = _candidates(header, role)
    if rest:
        names = _quoted([header.cell(column) for column in (first, *rest)])
        raise InvalidInput(
            f"В строке {header.number} несколько столбцов с одним смыслом: {names}. Оставьте один.",
            f"Row {header.number} has several columns that mean the same: {names}. Keep one.",
        )
    return first


def _no_headings(sheet: Sheet) -> InvalidInput:
    seen = _quoted(max(sheet.rows[:10], key=lambda row: len(row.filled)).filled)
    return InvalidInput(
        "Не нашлась строка заголовков со столбцами «Дата», «Артикул» и «Количество» (или date, sku, units). "
        f"В файле: {seen}. Назовите столбцы так.",
        f"No row has the headings 'date', 'sku' and 'units'. The file has: {seen}. Name the columns so.",
    )


def _quoted(cells: list[Cell]) -> str:
    return ", ".join(f"«{str(cell)[:40]}»" for cell in cells[:12])


def _sales(sheet: Sheet, header: Row, *, named: bool) -> Iterator[tuple[date, str, float]]:
    sheet.require_aligned(header)
    date_at, sku_at, units_at = (_column(header, role) for role in _HEADINGS)
    rows = sheet.below(header, repeating=(date_at, sku_at))
    dates, numbers = Dates(row.cell(date_at) for row in rows), Numbers(row.cell(units_at) for row in rows)

    @cache
    def day_of(cell: Cell) -> date:
        return date.fromordinal(dates.read(cell).toordinal())

    @cache
    def sku_of(cell: Cell) -> str:
        if cell == "":
            raise ValueError
        # Only what Excel does to a long number is undone: 1.10 and 1.1 may be two articles.
        return read_code(cell) if re.fullmatch(r"\d[.,]\d+[eE]\+\d+", str(cell)) else str(cell).removeprefix("'")

    @cache
    def units_of(cell: Cell) -> float:
        units = 0.0 if is_blank(cell) else float(numbers.read(cell))
        if not 0 <= units <= _MOST_UNITS:
            raise ValueError
        return units

    @cache
    def is_total(cell: Cell) -> bool:
        return cell != "" and Row(0, [cell]).is_total

    for row in rows:
        day, sku = row.cell(date_at), row.cell(sku_at)
        # A day's subtotal has its date first, and the word where the SKU would be.
        if is_total(row.cells[0] or row.filled[0]) or is_total(sku):
            continue
        role, cell = "date", day
        try:
            sold_on = day_of(cell)
            role, cell = "sku", sku
            product = sku_of(cell)
            role, cell = "units", row.cell(units_at)
            yield sold_on, product, units_of(cell)
        except ValueError as error:
            # Titles of groups, signatures and unlabelled sums are not sales.
            if len(row.filled) == 1 or (role == "date" and sku == ""):
                continue
            fault, shown = _FAULTS[role, isinstance(error, Ambiguous)], str(cell)[:40]
            ru, en = (f" листа «{sheet.name}»", f" of the sheet '{sheet.name}'") if named else ("", "")
            raise InvalidInput(
                f"Строка {row.number}{ru}: {fault.ru.format(shown)}", f"Row {row.number}{en}: {fault.en.format(shown)}"
            ) from None


_FAULTS = {
    ("date", False): Text(
        "«{}» — не дата. Запишите дату как 31.01.2026.", "'{}' is not a date. Write the date as 2026-01-31."
    ),
    ("date", True): Text(
        "в дате «{}» непонятно, где день, а где месяц. Запишите её как 31.01.2026.",
        "day and month cannot be told apart in '{}'. Write the date as 2026-01-31.",
    ),
    ("sku", False): Text(
        "не указан артикул. Впишите его или удалите строку.", "there is no SKU. Fill it in, or delete the row."
    ),
    ("sku", True): Text(
        "Excel сократил артикул до «{}». Задайте столбцу текстовый формат и вставьте артикулы заново.",
        "Excel has cut the SKU down to '{}'. Format the column as text and paste the SKUs again.",
    ),
    ("units", False): Text(
        "«{}» — не количество. Нужно число штук от нуля до миллиарда; строки с возвратами удалите.",
        "'{}' is not a quantity. Give a number of units from zero to a billion, and delete the rows of returns.",
    ),
    ("units", True): Text(
        "непонятно, «{}» — это тысячи или дробь. Запишите как 1234 или 1,23.",
        "'{}' may be thousands or a fraction. Write it as 1234 or 1.23.",
    ),
}
"""By column, and by whether the value has two readings rather than none."""
