"""A seller's spreadsheet of cost prices as lines. Whatever could be read two ways is asked about or refused."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal

from app.core.errors import InvalidInput
from app.core.language import Text, roubles
from app.tables.cost_columns import KEYS, CostTable, Reading
from app.tables.layout import ROUBLES
from app.tables.spelling import Ambiguous, Dates, Numbers, is_blank
from app.tables.spreadsheets import Cell, Row, Sheet

_DEAREST = 10**9
_EXAMPLES = 3


@dataclass(frozen=True)
class CostLine:
    place: Text
    """Its row, and its sheet if the file has several."""
    keys: dict[str, Cell]
    cost: Decimal | None
    """None where the cell is empty or zero."""
    valid_from: date | None
    is_total: bool
    column: Text | None = None
    """Where in a file the cost was taken from."""


@dataclass(frozen=True)
class ColumnChoice:
    column: str
    """What to give as the column to pick it."""
    label: Text
    """Its heading and its first values."""

    def as_json(self) -> dict[str, str]:
        return {"column": self.column, "label": str(self.label)}


class ColumnUnclear(InvalidInput):
    """The file has several readings. Each channel adds how to pick one."""

    def __init__(self, choices: list[ColumnChoice]) -> None:
        super().__init__(
            "Неясно, в каком столбце себестоимость одной штуки, поэтому ничего не изменено. Варианты:"
            + "".join(f"\n{choice.column} — {choice.label.ru}" for choice in choices),
            "It is unclear which column is the cost of one unit, so nothing was changed. The candidates:"
            + "".join(f"\n{choice.column}: {choice.label.en}" for choice in choices),
        )
        self.choices = choices


def has_costs(sheet: Sheet) -> bool:
    table = CostTable.find("", sheet)
    return bool(table and table.named_costs)


def read_cost_lines(sheets: Sequence[tuple[str, Sheet]], column: str | None = None) -> tuple[list[CostLine], list[str]]:
    """The lines, and the names of the sheets of costs that were left out for not having the picked `column`."""
    found = [table for name, sheet in sheets if (table := CostTable.find(name if len(sheets) > 1 else "", sheet))]
    if not found:
        raise _no_headings(max(sheets[0][1].rows[:10], key=lambda row: len(row.filled)))
    for table in found:
        if table.named_costs:
            table.sheet.require_aligned(table.header)
    tables = [table for table in found if table.named_costs] or found
    unclear = [table for table in tables if table.clear_reading is None]
    if column:
        readings = _picked([*unclear, *(table for table in tables if table not in unclear)], column)
    elif unclear:
        raise _question(unclear, by_letter=len(tables) == 1)
    else:
        readings = {table: table.clear_reading for table in tables}
    lines = [line for table in tables if (reading := readings[table]) for line in _lines(table, reading)]
    return lines, [table.name for table in tables if readings[table] is None]


def refusal(ru: str, en: str) -> InvalidInput:
    return InvalidInput(f"{ru[0].upper()}{ru[1:]} Ничего не изменено.", f"{en[0].upper()}{en[1:]} Nothing was changed.")


def _picked(tables: list[CostTable], column: str) -> dict[CostTable, Reading | None]:
    """A letter means the first sheet's column. The other sheets follow by its heading, which may stand elsewhere."""
    for first in tables:
        if reading := first.pick(column):
            heading = first.choice_for(reading, by_letter=False)
            return {table: table.pick(heading) or table.clear_reading for table in tables} | {first: reading}
    seen = _headings(tables[0].header)
    raise refusal(
        f"Столбца «{column[:80]}» в файле нет. Укажите букву или заголовок: {seen}.",
        f"The file has no column '{column[:80]}'. Give a letter or a heading: {seen}.",
    )


def _question(tables: list[CostTable], *, by_letter: bool) -> InvalidInput:
    choices: dict[str, ColumnChoice] = {}
    for table in tables:
        for reading in table.readings():
            name, column = table.describe(reading), table.choice_for(reading, by_letter=by_letter)
            first = "; ".join(roubles(round(each, 2)) for each in table.examples(reading)[:_EXAMPLES])
            choices.setdefault(column, ColumnChoice(column, Text(f"{name.ru}: {first}", f"{name.en}: {first}")))
    if choices:
        return ColumnUnclear(list(choices.values()))
    return _not_a_cost(tables[0], tables[0].named_costs[0]) if tables[0].named_costs else _no_headings(tables[0].header)


def _headings(header: Row) -> str:
    return ", ".join(f"«{str(cell)[:40]}»" for cell in header.filled[:12])


def _no_headings(header: Row) -> InvalidInput:
    return refusal(
        "Не нашлась строка заголовков со столбцом «Себестоимость» и одним из столбцов «Артикул WB», "
        f"«Артикул продавца», «Баркод». В файле: {_headings(header)}. Назовите столбцы так.",
        "No row has the headings 'Cost' and one of 'nmId', 'vendorCode', 'Barcode'. "
        f"The file has: {_headings(header)}. Name the columns so.",
    )


def _not_a_cost(table: CostTable, column: int) -> InvalidInput:
    name = table.heading(column)
    return refusal(
        f"Столбец «{name}» не похож на себестоимость одной штуки в рублях. Добавьте столбец «Себестоимость, руб.».",
        f"The column '{name}' does not look like the cost of one unit in roubles. Add a column 'Cost'.",
    )


def _columns(table: CostTable, reading: Reading) -> dict[str, int]:
    if table.is_foreign(reading.cost):
        raise _not_a_cost(table, reading.cost)
    found = {role: table.roles[role] for role in (*KEYS, "valid_from", "currency") if role in table.roles}
    # Beside a cost that is headed as roubles, the currency is that of some other column.
    if re.search(r"руб|₽|rub", table.heading(reading.cost), re.IGNORECASE):
        found.pop("currency", None)
    for indexes in found.values():
        if any(row.cell(index) != row.cell(indexes[0]) for index in indexes[1:] for row in table.rows):
            names = ", ".join(f"«{table.heading(index)}»" for index in indexes)
            raise refusal(
                f"В строке {table.header.number} несколько столбцов с одним смыслом: {names}. Оставьте один.",
                f"Row {table.header.number} has several columns that mean the same: {names}. Keep one.",
            )
    return {role: indexes[0] for role, indexes in found.items()}


def _lines(table: CostTable, reading: Reading) -> Iterator[CostLine]:
    table.sheet.require_aligned(table.header)
    columns, source = _columns(table, reading), table.describe(reading)
    dates = Dates(row.cell(columns.get("valid_from")) for row in table.rows)
    for row in table.rows:
        place = Text(f"строка {row.number}", f"row {row.number}")
        if table.name:
            place = Text(f"{place.ru} листа «{table.name}»", f"{place.en} of the sheet '{table.name}'")
        keys = {key: cell for key in KEYS if not is_blank(cell := row.cell(columns.get(key)))}
        try:
            _require_roubles(row.currencies.get(reading.cost) or row.cell(columns.get("currency")), place)
            cost = read_cost(table.numbers(reading.cost), row.cell(reading.cost), place, _units(table, reading, row))
            start = read_start(dates, row.cell(columns.get("valid_from")), place)
        except InvalidInput:
            # Totals, units under the headings and signatures name no product, and may hold anything.
            if keys and not row.is_total:
                raise
        else:
            yield from (CostLine(place, each, cost, start, row.is_total, source) for each in _each_barcode(keys))


def _each_barcode(keys: dict[str, Cell]) -> list[dict[str, Cell]]:
    codes = re.split(r"[\s,;/|]+", str(keys.get("barcode", "")).strip(",;"))
    if len(codes) > 1 and all(re.fullmatch(r"\w{8,}", code) for code in codes):
        return [keys | {"barcode": code} for code in codes]
    return [keys]


def _units(table: CostTable, reading: Reading, row: Row) -> Decimal:
    """How many units the row's cost is for; zero where that is not known."""
    if reading.quantity is None:
        return Decimal(1)
    try:
        return table.numbers(reading.quantity).read(row.cell(reading.quantity))
    except ValueError:
        return Decimal(0)


def _require_roubles(currency: Cell, place: Text) -> None:
    if not is_blank(currency) and not ROUBLES.fullmatch(shown := str(currency)[:40].replace("?", "₽")):
        raise refusal(
            f"{place.ru}: валюта — «{shown}». Нужна себестоимость в рублях, в столбце «Себестоимость, руб.».",
            f"{place.en}: the currency is '{shown}'. Give the cost in roubles, in a column 'Cost, RUB'.",
        )


def read_cost(numbers: Numbers, cell: Cell, place: Text, units: Decimal = Decimal(1)) -> Decimal | None:
    if is_blank(cell) or not units:
        return None
    shown = str(cell)[:40]
    try:
        cost = numbers.read(cell) / units
    except Ambiguous:
        raise refusal(
            f"{place.ru}: непонятно, «{shown}» — это тысячи или дробь. Запишите как 1234 или 1,23.",
            f"{place.en}: '{shown}' may be thousands or a fraction. Write it as 1234 or 1.23.",
        ) from None
    except ValueError:
        raise refusal(
            f"{place.ru}: себестоимость «{shown}» — не сумма в рублях. Запишите её числом, например 1234,50.",
            f"{place.en}: the cost '{shown}' is not an amount in roubles. Write a number, such as 1234.50.",
        ) from None
    if not 0 <= cost < _DEAREST:
        raise refusal(
            f"{place.ru}: себестоимость не может быть равна {shown}. Исправьте её.",
            f"{place.en}: a cost cannot be {shown}. Correct it.",
        )
    return cost.quantize(Decimal("0.01"), ROUND_HALF_UP) or None


def read_start(dates: Dates, cell: Cell, place: Text) -> date | None:
    if is_blank(cell):
        return None
    try:
        start = dates.read(cell)
    except ValueError as error:
        ru, en = ("непонятно, где день, а где месяц", "day and month cannot be told apart")
        if not isinstance(error, Ambiguous):
            ru, en = "это не дата", "this is not a date"
        raise refusal(
            f"{place.ru}: «{str(cell)[:40]}» — {ru}. Запишите дату как 31.01.2026.",
            f"{place.en}: '{str(cell)[:40]}': {en}. Write the date as 2026-01-31.",
        ) from None
    return start.date() if isinstance(start, datetime) else start
