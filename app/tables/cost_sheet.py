"""A seller's spreadsheet of cost prices as lines. Whatever could be read two ways is refused."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal

from app.core.errors import InvalidInput
from app.core.language import Text
from app.tables.spelling import Ambiguous, Dates, Numbers, is_blank
from app.tables.spreadsheets import Cell, Row, Sheet, read_sheets

_WB = r"(?:wb|вб|wildberries|вайлдберриз)"
_ARTICLE = r"(?:артикул|арт|article)"
_HEADINGS = {
    "nm_id": rf"nm ?id|nm|(?:{_ARTICLE}|код|id|sku) (?:товара )?(?:на )?{_WB}|{_WB} (?:{_ARTICLE}|id|sku)"
    rf"|(?:код )?номенклатур[аы](?: {_WB})?|{_ARTICLE} (?:{_WB} )?nm ?id(?: {_WB})?",
    "vendor_code": rf"vendor ?code|{_ARTICLE} (?:продавца|поставщика)"
    rf"|(?:ваш|мой|наш|supplier|seller|seller s) {_ARTICLE}",
    "barcode": r"(?:бар ?код|штрих ?код|bar ?code)(?:ы|s)?(?: товара| размера)?|шк|ean(?: ?13)?",
    "article": rf"{_ARTICLE}(?: товара)?|sku",
    "cost": r"(?!дата).*(?:себестоимост|\bсебес\b|\bс с\b).*|(?:unit )?cost(?: .*)?|cogs",
    "purchase": r"(?:закупочная (?:цена|стоимость)|(?:цена|стоимость) закуп\w+|закуп(?:ка)?|purchase price)(?: .*)?",
    "currency": r"валюта(?: себестоимости)?|currency",
    "valid_from": r"(?:дата )?(?:начал[оа](?: .*)?|(?:действует|действительна|актуальна|применять) [сc]|с)"
    r"|с (?:какой )?даты|дата(?: с| действия| изменения| установки)?"
    r"|valid ?from|(?:start|effective) date|effective from|date|from",
}
KEYS = ("nm_id", "vendor_code", "barcode", "article")
"""The columns that name a product. A bare «Артикул» may hold either kind of article."""
_NOT_UNIT_ROUBLES = re.compile(
    r"[$€¥₸֏]|usd|eur|cny|rmb|kzt|byn|kgs|amd|uzs|юан|долл|евро|тенге|\bбел(?:\b|орус)|\b(?:тг|с[оу]м|драм)(?:ы|ах)?\b"
    r"|%|\bкоп|\bтыс|\bт\. ?р\b|парти|остатк|сумм|общая|\bвсего|total|продаж\b|проданн|\bкг\b|\bза (?!1\b)\d+ ?шт",
    re.IGNORECASE,
)
_ROUBLES = re.compile(r"р\.?|руб\w*\.?|российский рубль|₽|ru[br]|643", re.IGNORECASE)
_HEADER_WITHIN_ROWS = 50
_DEAREST = 10**9


@dataclass(frozen=True)
class CostLine:
    place: Text
    """Its row, and its sheet if the file has several."""
    keys: dict[str, Cell]
    cost: Decimal | None
    """None where the cell is empty or zero."""
    valid_from: date | None
    is_total: bool


def read_cost_lines(data: bytes) -> list[CostLine]:
    sheets = read_sheets(data)
    headed = [(sheet, header) for sheet in sheets if (header := find_cost_header(sheet))]
    if not headed:
        seen = ", ".join(
            f"«{str(cell)[:40]}»" for cell in max(sheets[0].rows[:10], key=lambda row: len(row.filled)).filled[:12]
        )
        raise refusal(
            "Не нашлась строка заголовков со столбцом «Себестоимость» и одним из столбцов «Артикул WB», "
            f"«Артикул продавца», «Баркод». В файле: {seen}. Назовите столбцы так.",
            "No row has the headings 'Cost' and one of 'nmId', 'vendorCode', 'Barcode'. "
            f"The file has: {seen}. Name the columns so.",
        )
    return [line for sheet, header in headed for line in _lines(sheet, header, name_sheet=len(sheets) > 1)]


def find_cost_header(sheet: Sheet) -> Row | None:
    for row in sheet.rows[:_HEADER_WITHIN_ROWS]:
        roles = set(map(_role, row.cells))
        if roles & {"cost", "purchase"} and roles & set(KEYS):
            return row
    return None


def refusal(ru: str, en: str) -> InvalidInput:
    return InvalidInput(f"{ru[0].upper()}{ru[1:]} Ничего не изменено.", f"{en[0].upper()}{en[1:]} Nothing was changed.")


def _role(heading: Cell) -> str | None:
    spellings = (str(heading)[:200], re.sub(r"\(.*\)", "", str(heading)[:200]))
    for words in (" ".join(re.findall(r"[^\W_]+", each.lower().replace("ё", "е"))) for each in spellings):
        for role, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, words):
                return role
    return None


def _columns(header: Row, rows: list[Row]) -> dict[str, int]:
    found: dict[str, list[int]] = {}
    for index, heading in enumerate(header.cells):
        if role := _role(heading):
            found.setdefault(role, []).append(index)
    purchase = found.pop("purchase", [])
    costs = found.get("cost") or purchase
    found["cost"] = [index for index in costs if not _NOT_UNIT_ROUBLES.search(str(header.cells[index]))]
    if not found["cost"]:
        name = header.cells[costs[0]]
        raise refusal(
            f"Столбец «{name}» не похож на себестоимость одной штуки в рублях. Добавьте столбец «Себестоимость, руб.».",
            f"The column '{name}' does not look like the cost of one unit in roubles. Add a column 'Cost'.",
        )
    # Beside a cost that is headed as roubles, the currency is that of some other column.
    if re.search(r"руб|₽|rub", str(header.cells[found["cost"][0]]), re.IGNORECASE):
        found.pop("currency", None)
    for indexes in found.values():
        if any(row.cell(index) != row.cell(indexes[0]) for index in indexes[1:] for row in rows):
            names = ", ".join(f"«{header.cells[index]}»" for index in indexes)
            raise refusal(
                f"В строке {header.number} несколько столбцов с одним смыслом: {names}. Оставьте один.",
                f"Row {header.number} has several columns that mean the same: {names}. Keep one.",
            )
    return {role: indexes[0] for role, indexes in found.items()}


def _lines(sheet: Sheet, header: Row, *, name_sheet: bool) -> Iterator[CostLine]:
    sheet.require_aligned(header)
    rows = [row for row in sheet.rows if row.number > header.number and row.filled != header.filled]
    columns = _columns(header, rows)
    numbers = Numbers(row.cell(columns["cost"]) for row in rows)
    dates = Dates(row.cell(columns.get("valid_from")) for row in rows)
    for row in rows:
        place = Text(f"строка {row.number}", f"row {row.number}")
        if name_sheet:
            place = Text(f"{place.ru} листа «{sheet.name}»", f"{place.en} of the sheet '{sheet.name}'")
        keys = {key: cell for key in KEYS if not is_blank(cell := row.cell(columns.get(key)))}
        cost, start = row.cell(columns["cost"]), row.cell(columns.get("valid_from"))
        try:
            _require_roubles(row.cell(columns.get("currency")), place)
            yield CostLine(place, keys, _cost(numbers, cost, place), _start(dates, start, place), row.is_total)
        except InvalidInput:
            # Totals, units under the headings and signatures name no product, and may hold anything.
            if keys and not row.is_total:
                raise


def _require_roubles(currency: Cell, place: Text) -> None:
    if not is_blank(currency) and not _ROUBLES.fullmatch(shown := str(currency)[:40]):
        raise refusal(
            f"{place.ru}: валюта — «{shown}». Нужна себестоимость в рублях, в столбце «Себестоимость, руб.».",
            f"{place.en}: the currency is '{shown}'. Give the cost in roubles, in a column 'Cost, RUB'.",
        )


def _cost(numbers: Numbers, cell: Cell, place: Text) -> Decimal | None:
    if is_blank(cell):
        return None
    shown = str(cell)[:40]
    try:
        cost = numbers.read(cell)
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


def _start(dates: Dates, cell: Cell, place: Text) -> date | None:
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
