"""A seller's spreadsheet of date, SKU and units as an array of products × days."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import count

import numpy as np
from numpy.typing import NDArray

from app.books.forecast import Floats
from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.core.language import Text
from app.tables.files.spreadsheets import (
    Ambiguous,
    Cell,
    Dates,
    Numbers,
    Row,
    Sheet,
    csv_text,
    is_blank,
    read_code,
    read_sheets,
    tidy_cell,
)
from app.tables.files.text import delimited_blocks, find_delimiter

Codes = NDArray[np.int32]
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
_LONGEST_GAP_DAYS = 366
_HEAD_CHARS = 120_000
"""Of a CSV file: enough to find its delimiter and its headings."""


@dataclass(frozen=True)
class SalesHistory:
    skus: list[str]
    """In the order in which the file first names them."""
    last_day: date
    units: Floats
    """A row for each SKU and a column for each day, up to `last_day`."""


@dataclass(frozen=True)
class _Body:
    """The rows under the headings. A long sheet repeats few values, so each is read once and the rest is arithmetic."""

    values: list[Cell]
    codes: Codes
    """Rows × columns of places in `values`."""
    numbers: Sequence[int]

    def row(self, place: int) -> Row:
        return Row(self.numbers[place], [self.values[code] for code in self.codes[place].tolist()])

    def distinct(self, column: Codes) -> dict[int, Cell]:
        return {code: self.values[code] for code in np.flatnonzero(np.bincount(column)).tolist()}

    def read(self, column: Codes, reader: Callable[[Cell], float]) -> Floats:
        """NaN where the reader refuses the cell."""
        found = np.full(len(self.values), np.nan)
        for code, cell in self.distinct(column).items():
            with suppress(ValueError):
                found[code] = reader(cell)
        return found[column]


def read_sales(data: bytes) -> SalesHistory:
    """Rows of one product and day add up, over every sheet that has the three columns. A missing day is zero."""
    text = csv_text(data)
    sheets = read_sheets(data if text is None else text[: text.find("\n", _HEAD_CHARS) + 1 or None].encode())
    tables = [(sheet, header) for sheet in sheets if (header := _header(sheet))]
    if not tables:
        raise _no_headings(sheets[0])
    skus: dict[str, int] = defaultdict(count().__next__)
    parts = []
    for sheet, header in tables:
        columns = [_column(header, role) for role in _HEADINGS]
        body = _sheet_body(sheet, header, columns[:2]) if text is None else _csv_body(text, header)
        parts.append(_sales(body, header, columns, skus, sheet.name if len(sheets) > 1 else ""))
    ordinals, products, sold = map(np.concatenate, zip(*parts, strict=True))
    if not sold.size:
        raise InvalidInput("Под заголовками нет ни одной строки с продажами.", "There are no sales under the headings.")
    last = int(ordinals.max())
    ago, last_day = (last - ordinals).astype(np.int64), date.fromordinal(last)
    if ago.any() and ago[ago > 0].min() > _LONGEST_GAP_DAYS:
        raise InvalidInput(
            f"Последняя дата, {last_day:%d.%m.%Y}, больше чем на год позже остальных. Проверьте в ней год.",
            f"The last date, {last_day}, is over a year after the rest. Check its year.",
        )
    first_named = np.full(len(skus), sold.size)
    np.minimum.at(first_named, products := products.astype(np.int64), np.arange(sold.size))
    order = first_named.argsort()[: np.count_nonzero(first_named < sold.size)]
    if order.size > limits.FORECAST_PRODUCTS:
        raise TooLarge(
            f"В файле больше {limits.FORECAST_PRODUCTS} товаров. Разделите его.",
            f"The file has over {limits.FORECAST_PRODUCTS} products. Split it.",
        )
    rows, names = np.zeros(len(skus), dtype=np.int64), list(skus)
    rows[order] = np.arange(order.size)
    length = min(int(ago.max()) + 1, limits.FORECAST_HISTORY_DAYS)
    places, used = rows[products] * length + length - 1 - ago, ago < length
    units = np.bincount(places[used], sold[used], order.size * length).astype(np.float64).reshape(-1, length)
    return SalesHistory([names[each] for each in order.tolist()], last_day, units)


def _sheet_body(sheet: Sheet, header: Row, repeating: list[int]) -> _Body:
    rows = sheet.below(header, repeating)
    width = max(len(row.cells) for row in (header, *rows))
    known: dict[Cell, int] = defaultdict(count().__next__)
    codes = np.fromiter((known[row.cell(column)] for row in rows for column in range(width)), np.int32)
    return _Body(list(known), codes.reshape(-1, width), [row.number for row in rows])


def _csv_body(text: str, header: Row) -> _Body:
    delimiter, text = find_delimiter(text)
    known: dict[str, int] = defaultdict(count().__next__)
    width, empty, blocks, height = len(header.cells), known[""], [], 0
    for across, cells in delimited_blocks(text, delimiter):
        block = np.fromiter(map(known.__getitem__, cells), np.int32, len(cells)).reshape(-1, across)
        if across > width:
            rows = (cells[at : at + across] for at in range(0, len(cells), across))
            longer = [Row(at, [*map(tidy_cell, row)]) for at, row in enumerate(rows, height + 1) if any(row[width:])]
            Sheet("", longer).require_aligned(header)
        height += len(block)
        if height * width > limits.FORECAST_CSV_CELLS:
            raise TooLarge(
                f"В файле больше {limits.FORECAST_CSV_CELLS} ячеек. Удалите лишние столбцы или разделите его.",
                f"The file has over {limits.FORECAST_CSV_CELLS} cells. Delete unused columns, or split it.",
            )
        blocks.append(np.full((len(block), width), empty, np.int32))
        blocks[-1][:, :across] = block[:, :width]
    codes = np.concatenate(blocks)[header.number :]
    return _Body([*map(tidy_cell, known)], codes, range(header.number + 1, height + 1))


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


def _sales(
    body: _Body, header: Row, columns: list[int], skus: dict[str, int], sheet: str
) -> tuple[Floats, Floats, Floats]:
    """Each sale's day as an ordinal, its product's number in `skus`, and its units."""
    date_at, sku_at, units_at = columns
    dates = Dates(body.distinct(body.codes[:, date_at]).values())
    numbers = Numbers(body.distinct(body.codes[:, units_at]).values())

    def sku_of(cell: Cell) -> int:
        if cell == "":
            raise ValueError
        # Only what Excel does to a long number is undone: 1.10 and 1.1 may be two articles.
        is_cut = re.fullmatch(r"\d[.,]\d+[eE]\+\d+", str(cell))
        return skus[read_code(cell) if is_cut else str(cell).removeprefix("'")]

    def units_of(cell: Cell) -> float:
        units = 0.0 if is_blank(cell) else float(numbers.read(cell))
        if not 0 <= units <= _MOST_UNITS:
            raise ValueError
        return units

    def is_total(cell: Cell) -> bool:
        return cell != "" and Row(0, [cell]).is_total

    readers: list[Callable[[Cell], float]] = [lambda cell: dates.read(cell).toordinal(), sku_of, units_of]
    days, products, units = (body.read(body.codes[:, at], each) for at, each in zip(columns, readers, strict=True))
    is_filled = np.array([cell != "" for cell in body.values], dtype=bool)[body.codes]
    first_filled = body.codes[np.arange(len(body.codes)), is_filled.argmax(axis=1)]
    # A day's subtotal has its date first, and the word where the SKU would be.
    totals = body.read(first_filled, is_total) + body.read(body.codes[:, sku_at], is_total)
    is_read = ~np.isnan(days + products + units)
    for place in np.flatnonzero(~is_read & (totals == 0) & is_filled.any(axis=1)).tolist():
        row = body.row(place)
        # Titles of groups, signatures, repeated headings and unlabelled sums are not sales.
        if len(row.filled) == 1 or row.filled == header.filled or (np.isnan(days[place]) and row.cell(sku_at) == ""):
            continue
        for role, at, reader in zip(_HEADINGS, columns, readers, strict=True):
            try:
                reader(row.cell(at))
            except ValueError as error:
                fault, shown = _FAULTS[role, isinstance(error, Ambiguous)], str(row.cell(at))[:40]
                ru, en = (f" листа «{sheet}»", f" of the sheet '{sheet}'") if sheet else ("", "")
                raise InvalidInput(
                    f"Строка {row.number}{ru}: {fault.ru.format(shown)}",
                    f"Row {row.number}{en}: {fault.en.format(shown)}",
                ) from None
    is_sale = is_read & (totals == 0)
    return days[is_sale], products[is_sale], units[is_sale]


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
