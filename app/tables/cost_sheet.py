"""A seller's spreadsheet of cost prices as lines. Whatever could be read two ways is asked about or refused."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import cached_property

from app.core.errors import InvalidInput
from app.core.language import Text, number, roubles
from app.tables.files.spreadsheets import (
    FOREIGN_CURRENCY,
    ROUBLES,
    Ambiguous,
    Cell,
    Dates,
    Numbers,
    Row,
    Sheet,
    column_index,
    column_letters,
    is_blank,
    is_figure,
)

# Which column of a seller's sheet is the cost of one unit. Where there are two readings, the owner picks.

_WB = r"(?:wb|вб|wildberries|вайлдберриз)"
_ARTICLE = r"(?:артикул|арт|article)"
_HEADINGS = {
    "listing": rf"nm ?id|nm|(?:{_ARTICLE}|код|id|sku) (?:товара )?(?:на )?{_WB}|{_WB} (?:{_ARTICLE}|id|sku)"
    rf"|код номенклатуры(?: {_WB})?|номенклатура {_WB}|{_ARTICLE} (?:{_WB} )?nm ?id(?: {_WB})?",
    "own_article": rf"vendor ?code|{_ARTICLE} (?:продавца|поставщика)"
    rf"|(?:ваш|мой|наш|supplier|seller|seller s) {_ARTICLE}",
    "barcode": r"(?:бар ?код|штрих ?код|bar ?code)(?:ы|s)?(?: товара| размера)?|шк|ean(?: ?13)?",
    "article": rf"(?:номенклатура |товар )?{_ARTICLE}(?: товара)?|sku",
    "nomenclature": r"номенклатура",
    "cost": r"(?!дата|валюта).*(?:себестоимост|\bсебес\b|\bс с\b).*|(?:unit )?cost(?: .*)?|cogs",
    "purchase": r"(?!закуп(?:ка)? (?:шт|штук|кол))"
    r"(?:закупочная (?:цена|стоимость)|(?:цена|стоимость) закуп\w+|закуп(?:ка)?|purchase price)(?: .*)?",
    "currency": r"валюта(?: себестоимости)?|currency",
    "unit": r"ед(?:иница)?(?: изм\w*)?",
    "arrives": r"дата (?:прихода|поступления|прибытия|приемки)(?: \w+){0,2}|arrival(?: date)?|arrive[sd](?: on)?",
    "valid_from": r"(?:дата )?(?:начал[оа](?: .*)?|(?:действует|действительна|актуальна|применять) [сc]|с)"
    r"|с (?:какой )?даты|дата(?: с| действия| изменения| установки)?"
    r"|valid ?from|(?:start|effective) date|effective from|date|from",
}
KEYS = ("listing", "own_article", "barcode", "article")
"""The columns that name a product. A bare «Артикул» may hold either kind of article."""

ONE_UNIT = re.compile(r"\b(?:(?:за |на |per )?(?:1 |одн\w+ )?(?:шт|штук[иу]|ед|единиц[аыу]|unit|item|piece))\b")
_PLAIN_WORDS = re.compile(
    r"себес\w*|закуп\w*|цена|стоимость|cost|cogs|purchase|price|товара|изделия|р|руб\w*|ru[br]|[всc]|на|без|ндс"
    r"|полная|итоговая|средняя|текущая|актуальная|новая|фактическая|\d{2,4}|г"
)
"""A heading with any other word may be a part of the cost, or the cost of something else."""
NOT_ONE_UNIT = re.compile(
    r"%|\bкоп|\bтыс|\bт\. ?р\b|парти|остатк|сумм|общая|\bвсего|total|продаж\b|проданн|\bкг\b|\bза (?!1\b)\d+ ?шт"
    r"|короб|\bза (?:уп|ящ|пач|блок)|\bуп(?:ак)?\b|себестоимость упаковки|ящик|паллет|\bbox|carton",
    re.IGNORECASE,
)
_QUANTITY = re.compile(
    r"\bкол(?:ичество| во|во)?\b|\bqty\b|quantity|кратность|вложение"
    r"|^(?!.*(?:себес|цена|стоимост|сумма|\bруб|\bза\b|cost|price)).*\b(?:шт|штук|остат(?:ок|ки)|продано|pcs)\b"
)
BULK = re.compile(r"короб|\bуп\b|упак|ящик|\bящ\b|пачк|паллет|\bкор\b|\bbox|carton|\bкг\b", re.IGNORECASE)
_GRAND = re.compile(r"итого|всего|total|полная")
_OF_A_REPORT = re.compile(r"выручк|прибыл|выплат|перечислен|revenue|profit|payout")
_HEADER_WITHIN_ROWS = 50
_ROWS_SAMPLED = 200
_MOST_READINGS = 8


@dataclass(frozen=True)
class Reading:
    """One way to get the cost of a unit: a column, perhaps divided by a column of quantities."""

    cost: int
    quantity: int | None = None

    @property
    def columns(self) -> list[int]:
        return [self.cost] if self.quantity is None else [self.cost, self.quantity]


class CostTable:
    """A sheet whose headings name products."""

    def __init__(self, name: str, sheet: Sheet, header: Row) -> None:
        self.name, self.sheet, self.header = name, sheet, header
        self.roles = _roles(header)
        self._words = [heading_words(cell) for cell in header.cells]
        self.quantities = [column for column, words in enumerate(self._words) if _QUANTITY.search(words)]
        self._numbers: dict[int, Numbers] = {}

    @classmethod
    def find(cls, name: str, sheet: Sheet) -> "CostTable | None":
        """By the first row that heads both products and costs, or else products alone."""
        top = [(row, _roles(row).keys()) for row in sheet.rows[:_HEADER_WITHIN_ROWS] if len(row.filled) > 1]
        keyed = [(row, bool(roles & {"cost", "purchase", "arrives"})) for row, roles in top if roles & set(KEYS)]
        return cls(name, sheet, max(keyed, key=lambda each: each[1])[0]) if keyed else None

    @cached_property
    def rows(self) -> list[Row]:
        return self.sheet.below(self.header, range(len(self.header.cells)))

    @property
    def named_costs(self) -> list[int]:
        """The columns whose headings speak of a cost."""
        found = [*self.roles.get("cost", []), *self.roles.get("purchase", [])]
        return [column for column in found if column not in self.quantities]

    @property
    def is_of_batches(self) -> bool:
        return "arrives" in self.roles and bool(self.quantities)

    def place(self, row: Row) -> Text:
        if self.name:
            return Text(f"строка {row.number} листа «{self.name}»", f"row {row.number} of the sheet '{self.name}'")
        return Text(f"строка {row.number}", f"row {row.number}")

    def same_meaning(self, columns: list[int]) -> InvalidInput:
        names = ", ".join(f"«{self.heading(column)}»" for column in columns)
        return refusal(
            f"В строке {self.header.number} несколько столбцов с одним смыслом: {names}. Оставьте один.",
            f"Row {self.header.number} has several columns that mean the same: {names}. Keep one.",
        )

    def choice(self, reading: Reading, *, by_letter: bool) -> "ColumnChoice":
        name, column = self.describe(reading), self.choice_for(reading, by_letter=by_letter)
        amounts = [round(each, 2) for each in self.examples(reading)[:_EXAMPLES]]
        first = "; ".join(number(each) if self.is_of_batches else roubles(each) for each in amounts)
        return ColumnChoice(column, Text(f"{name.ru}: {first}", f"{name.en}: {first}"))

    def heading(self, column: int) -> str:
        return " ".join(str(self.header.cell(column)).split())[:80]

    def numbers(self, column: int) -> Numbers:
        if column not in self._numbers:
            self._numbers[column] = Numbers(row.cell(column) for row in self.rows)
        return self._numbers[column]

    def is_foreign(self, column: int) -> bool:
        return bool(FOREIGN_CURRENCY.search(self.heading(column)))

    @cached_property
    def clear_reading(self) -> Reading | None:
        """The only reading, if the sheet leaves no doubt."""
        costs = [column for column in self.named_costs if column in self.roles.get("cost", [])] or self.named_costs
        fitting = [column for column in costs if self._may_be_one_unit(column)]
        if not fitting or any(row.cell(other) != row.cell(fitting[0]) for other in fitting[1:] for row in self.rows):
            return None
        column = fitting[0]
        is_plain = all(map(_PLAIN_WORDS.fullmatch, ONE_UNIT.sub("", self._words[column]).split()))
        if not is_plain or self._may_be_a_part(column) or self._may_be_for_many(column):
            return None
        return Reading(column)

    def readings(self) -> list[Reading]:
        """What the owner may pick from: the columns headed as costs, then the other columns of amounts."""
        taken = {column for role, columns in self.roles.items() for column in columns}
        others = [column for column in range(len(self._words)) if column not in {*taken, *self.quantities}]
        found: list[Reading] = []
        for column in (*self.named_costs, *others):
            if self.is_foreign(column) or any(column in row.currencies for row in self._sample):
                continue
            if self._may_be_one_unit(column):
                found.append(Reading(column))
            if column in self.named_costs or not self._may_be_one_unit(column):
                found += [Reading(column, quantity) for quantity in self.quantities]
        return [reading for reading in found if self.examples(reading)][:_MOST_READINGS]

    def pick(self, choice: str) -> Reading | None:
        """A column's heading or letter; two of them with a slash between divide the first by the second."""
        if (whole := self._column(choice)) is not None:
            return Reading(whole)
        for slash in re.finditer("[/÷]", choice):
            cost, quantity = self._column(choice[: slash.start()]), self._column(choice[slash.end() :])
            if cost is not None and quantity is not None:
                return Reading(cost, quantity)
        return None

    def choice_for(self, reading: Reading, *, by_letter: bool) -> str:
        """What `pick` takes to give this reading."""
        return "/".join(map(column_letters if by_letter else self.heading, reading.columns))

    def describe(self, reading: Reading) -> Text:
        names = [self.heading(column) or column_letters(column) for column in reading.columns]
        return Text(" ÷ ".join(f"«{name}»" for name in names), " ÷ ".join(f"'{name}'" for name in names))

    def examples(self, reading: Reading) -> list[Decimal]:
        found = []
        for row in self._sample:
            cost = self._figure(row, reading.cost)
            quantity = 1 if reading.quantity is None else self._figure(row, reading.quantity)
            if cost and quantity:
                found.append(cost / quantity)
        return found

    @cached_property
    def _sample(self) -> list[Row]:
        keys = [column for key in KEYS for column in self.roles.get(key, [])]
        named = (row for row in self.rows if not row.is_total and any(row.cell(key) != "" for key in keys))
        return [row for row, _ in zip(named, range(_ROWS_SAMPLED), strict=False)]

    def _figure(self, row: Row, column: int) -> Decimal | None:
        with suppress(ValueError):
            return self.numbers(column).read(row.cell(column))
        return None

    def _column(self, name: str) -> int | None:
        if (words := heading_words(name)) and self._words.count(words) == 1:
            return self._words.index(words)
        # These Russian letters look the same as a sheet's own.
        letters = name.strip().upper().translate(str.maketrans("АВСЕНКМОРТХ", "ABCEHKMOPTX"))
        if re.fullmatch("[A-Z]{1,3}", letters) and column_index(letters) < len(self._words):
            return column_index(letters)
        return None

    def _may_be_one_unit(self, column: int) -> bool:
        return not (self.is_foreign(column) or NOT_ONE_UNIT.search(self.heading(column)))

    def _may_be_a_part(self, column: int) -> bool:
        """Whether another column may be this one with delivery and the like added."""
        rivals = (other for other, words in enumerate(self._words) if other != column and _GRAND.search(words))
        return any(
            other not in self.quantities and self.examples(Reading(other)) and not self.multiplies(column, other)
            for other in rivals
        )

    def _may_be_for_many(self, column: int) -> bool:
        """Whether it may be the cost of a whole line, or of a box."""
        words = self._words[column]
        if ONE_UNIT.search(words) and not self._is_sold_in_bulk:
            return False
        if self._is_sold_in_bulk or any(BULK.search(self._words[quantity]) for quantity in self.quantities):
            return True
        if re.search(r"\bцена\b|price", words) or any(self.multiplies(column, each) for each in self._others(column)):
            return False
        counted = any(count != 1 for quantity in self.quantities for count in self.examples(Reading(quantity)))
        return counted or any(map(_OF_A_REPORT.search, self._words))

    @property
    def _is_sold_in_bulk(self) -> bool:
        return any(BULK.search(str(row.cell(unit))) for unit in self.roles.get("unit", []) for row in self.rows)

    def _others(self, column: int) -> Iterator[int]:
        return (other for other in range(len(self._words)) if other != column and other not in self.quantities)

    def multiplies(self, column: int, total: int) -> bool:
        """Whether `total` is this column times a quantity, which shows that this one is for a unit."""
        for quantity in self.quantities:
            triples = [[self._figure(row, each) for each in (column, quantity, total)] for row in self._sample]
            full = [(cost, count, whole) for cost, count, whole in triples if cost and count and whole]
            fits = all(abs(cost * count - whole) <= abs(count) / 100 for cost, count, whole in full)
            if fits and any(count != 1 for _, count, _ in full):
                return True
        return False


def heading_words(heading: Cell) -> str:
    return " ".join(re.findall(r"[^\W_]+", str(heading)[:200].lower().replace("ё", "е")))


def marketplace_named(name: str) -> str:
    """As sellers write it."""
    words = heading_words(name)
    spoken = {"wildberries": _WB, "ozon": "озон", "yandex-market": "яндекс(?: маркет)?|ям|yandex(?: market)?"}
    return next((service for service, pattern in spoken.items() if re.fullmatch(pattern, words)), words)


def _roles(header: Row) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for column, heading in enumerate(header.cells):
        if not is_blank(heading) and not is_figure(heading) and (role := _role(str(heading)[:200])):
            found.setdefault(role, []).append(column)
    # In WB's own reports it is the WB article, and in 1C the product's name.
    if (nomenclature := found.pop("nomenclature", None)) and not found.keys() & set(KEYS):
        found["article"] = nomenclature
    return found


def _role(heading: str) -> str | None:
    """1C names a field by its path, as in «Номенклатура.Штрихкод»."""
    for words in map(heading_words, (heading, re.sub(r"\(.*\)", "", heading), re.sub(r"^\w{5,}\.(?=\w)", "", heading))):
        for role, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, words):
                return role
    return None


# A seller's spreadsheet of cost prices as lines.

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
    return bool(table and (table.named_costs or table.is_of_batches))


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
            choice = table.choice(reading, by_letter=by_letter)
            choices.setdefault(choice.column, choice)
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
    if "arrives" in table.roles:
        found.setdefault("valid_from", table.roles["arrives"])
    # Beside a cost that is headed as roubles, the currency is that of some other column.
    if re.search(r"руб|₽|rub", table.heading(reading.cost), re.IGNORECASE):
        found.pop("currency", None)
    for indexes in found.values():
        if any(row.cell(index) != row.cell(indexes[0]) for index in indexes[1:] for row in table.rows):
            raise table.same_meaning(indexes)
    return {role: indexes[0] for role, indexes in found.items()}


def _lines(table: CostTable, reading: Reading) -> Iterator[CostLine]:
    table.sheet.require_aligned(table.header)
    columns, source = _columns(table, reading), table.describe(reading)
    dates = Dates(row.cell(columns.get("valid_from")) for row in table.rows)
    for row in table.rows:
        place = table.place(row)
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
            yield from (CostLine(place, each, cost, start, row.is_total, source) for each in each_barcode(keys))


def each_barcode(keys: dict[str, Cell]) -> list[dict[str, Cell]]:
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
