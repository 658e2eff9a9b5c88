"""Which column of a seller's sheet is the cost of one unit. Where there are two readings, the owner picks."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from app.core.language import Text
from app.tables.layout import FOREIGN_CURRENCY, column_index, column_letters
from app.tables.spelling import Numbers, is_blank
from app.tables.spreadsheets import Cell, Row, Sheet, is_figure

_WB = r"(?:wb|вб|wildberries|вайлдберриз)"
_ARTICLE = r"(?:артикул|арт|article)"
_HEADINGS = {
    "nm_id": rf"nm ?id|nm|(?:{_ARTICLE}|код|id|sku) (?:товара )?(?:на )?{_WB}|{_WB} (?:{_ARTICLE}|id|sku)"
    rf"|код номенклатуры(?: {_WB})?|номенклатура {_WB}|{_ARTICLE} (?:{_WB} )?nm ?id(?: {_WB})?",
    "vendor_code": rf"vendor ?code|{_ARTICLE} (?:продавца|поставщика)"
    rf"|(?:ваш|мой|наш|supplier|seller|seller s) {_ARTICLE}",
    "barcode": r"(?:бар ?код|штрих ?код|bar ?code)(?:ы|s)?(?: товара| размера)?|шк|ean(?: ?13)?",
    "article": rf"(?:номенклатура |товар )?{_ARTICLE}(?: товара)?|sku",
    "nomenclature": r"номенклатура",
    "cost": r"(?!дата|валюта).*(?:себестоимост|\bсебес\b|\bс с\b).*|(?:unit )?cost(?: .*)?|cogs",
    "purchase": r"(?!закуп(?:ка)? (?:шт|штук|кол))"
    r"(?:закупочная (?:цена|стоимость)|(?:цена|стоимость) закуп\w+|закуп(?:ка)?|purchase price)(?: .*)?",
    "currency": r"валюта(?: себестоимости)?|currency",
    "unit": r"ед(?:иница)?(?: изм\w*)?",
    "valid_from": r"(?:дата )?(?:начал[оа](?: .*)?|(?:действует|действительна|актуальна|применять) [сc]|с)"
    r"|с (?:какой )?даты|дата(?: с| действия| изменения| установки)?"
    r"|valid ?from|(?:start|effective) date|effective from|date|from",
}
KEYS = ("nm_id", "vendor_code", "barcode", "article")
"""The columns that name a product. A bare «Артикул» may hold either kind of article."""

_ONE_UNIT = re.compile(r"\b(?:(?:за |на |per )?(?:1 |одн\w+ )?(?:шт|штук[иу]|ед|единиц[аыу]|unit|item|piece))\b")
_PLAIN_WORDS = re.compile(
    r"себес\w*|закуп\w*|цена|стоимость|cost|cogs|purchase|price|товара|изделия|р|руб\w*|ru[br]|[всc]|на|без|ндс"
    r"|полная|итоговая|средняя|текущая|актуальная|новая|фактическая|\d{2,4}|г"
)
"""A heading with any other word may be a part of the cost, or the cost of something else."""
_NOT_ONE_UNIT = re.compile(
    r"%|\bкоп|\bтыс|\bт\. ?р\b|парти|остатк|сумм|общая|\bвсего|total|продаж\b|проданн|\bкг\b|\bза (?!1\b)\d+ ?шт"
    r"|короб|\bза (?:уп|ящ|пач|блок)|\bуп(?:ак)?\b|себестоимость упаковки|ящик|паллет|\bbox|carton",
    re.IGNORECASE,
)
_QUANTITY = re.compile(
    r"\bкол(?:ичество| во|во)?\b|\bqty\b|quantity|кратность|вложение"
    r"|^(?!.*(?:себес|цена|стоимост|сумма|\bруб|\bза\b|cost|price)).*\b(?:шт|штук|остат(?:ок|ки)|продано|pcs)\b"
)
_BULK = re.compile(r"короб|\bуп\b|упак|ящик|\bящ\b|пачк|паллет|\bкор\b|\bbox|carton|\bкг\b", re.IGNORECASE)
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
        self._words = [_words(cell) for cell in header.cells]
        self.quantities = [column for column, words in enumerate(self._words) if _QUANTITY.search(words)]
        self._numbers: dict[int, Numbers] = {}

    @classmethod
    def find(cls, name: str, sheet: Sheet) -> "CostTable | None":
        """By the first row that heads both products and costs, or else products alone."""
        top = [(row, _roles(row).keys()) for row in sheet.rows[:_HEADER_WITHIN_ROWS] if len(row.filled) > 1]
        keyed = [(row, bool(roles & {"cost", "purchase"})) for row, roles in top if roles & set(KEYS)]
        return cls(name, sheet, max(keyed, key=lambda each: each[1])[0]) if keyed else None

    @cached_property
    def rows(self) -> list[Row]:
        return self.sheet.below(self.header, range(len(self.header.cells)))

    @property
    def named_costs(self) -> list[int]:
        """The columns whose headings speak of a cost."""
        found = [*self.roles.get("cost", []), *self.roles.get("purchase", [])]
        return [column for column in found if column not in self.quantities]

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
        is_plain = all(map(_PLAIN_WORDS.fullmatch, _ONE_UNIT.sub("", self._words[column]).split()))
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
        if (words := _words(name)) and self._words.count(words) == 1:
            return self._words.index(words)
        # These Russian letters look the same as a sheet's own.
        letters = name.strip().upper().translate(str.maketrans("АВСЕНКМОРТХ", "ABCEHKMOPTX"))
        if re.fullmatch("[A-Z]{1,3}", letters) and column_index(letters) < len(self._words):
            return column_index(letters)
        return None

    def _may_be_one_unit(self, column: int) -> bool:
        return not (self.is_foreign(column) or _NOT_ONE_UNIT.search(self.heading(column)))

    def _may_be_a_part(self, column: int) -> bool:
        """Whether another column may be this one with delivery and the like added."""
        rivals = (other for other, words in enumerate(self._words) if other != column and _GRAND.search(words))
        return any(
            other not in self.quantities and self.examples(Reading(other)) and not self._multiplies(column, other)
            for other in rivals
        )

    def _may_be_for_many(self, column: int) -> bool:
        """Whether it may be the cost of a whole line, or of a box."""
        words = self._words[column]
        if _ONE_UNIT.search(words) and not self._is_sold_in_bulk:
            return False
        if self._is_sold_in_bulk or any(_BULK.search(self._words[quantity]) for quantity in self.quantities):
            return True
        if re.search(r"\bцена\b|price", words) or any(self._multiplies(column, each) for each in self._others(column)):
            return False
        counted = any(count != 1 for quantity in self.quantities for count in self.examples(Reading(quantity)))
        return counted or any(map(_OF_A_REPORT.search, self._words))

    @property
    def _is_sold_in_bulk(self) -> bool:
        return any(_BULK.search(str(row.cell(unit))) for unit in self.roles.get("unit", []) for row in self.rows)

    def _others(self, column: int) -> Iterator[int]:
        return (other for other in range(len(self._words)) if other != column and other not in self.quantities)

    def _multiplies(self, column: int, total: int) -> bool:
        """Whether `total` is this column times a quantity, which shows that this one is for a unit."""
        for quantity in self.quantities:
            triples = [[self._figure(row, each) for each in (column, quantity, total)] for row in self._sample]
            full = [(cost, count, whole) for cost, count, whole in triples if cost and count and whole]
            fits = all(abs(cost * count - whole) <= abs(count) / 100 for cost, count, whole in full)
            if fits and any(count != 1 for _, count, _ in full):
                return True
        return False


def _words(heading: Cell) -> str:
    return " ".join(re.findall(r"[^\W_]+", str(heading)[:200].lower().replace("ё", "е")))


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
    for words in map(_words, (heading, re.sub(r"\(.*\)", "", heading), re.sub(r"^\w{5,}\.(?=\w)", "", heading))):
        for role, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, words):
                return role
    return None
