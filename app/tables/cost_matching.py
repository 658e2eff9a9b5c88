"""Which of the shop's products each line of a cost file means."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal

from app.core.errors import InvalidInput
from app.core.language import Text, roubles
from app.tables.cost_sheet import CostLine, refusal
from app.tables.costs import Cost
from app.tables.files.cell_parsing import Ambiguous, read_code
from app.tables.files.spreadsheets import Cell


@dataclass(frozen=True)
class Product:
    nm_id: int
    vendor_code: str
    sizes: tuple[tuple[str, ...], ...]
    """The barcodes of each size."""


@dataclass
class Matches:
    costs: list[Cost] = field(default_factory=list)
    unmatched: list[CostLine] = field(default_factory=list)
    without_cost: list[CostLine] = field(default_factory=list)


_Size = tuple[str, ...]


def match_costs(lines: Sequence[CostLine], products: Iterable[Product], priced: set[int | str]) -> Matches:
    """`priced` are the products that have a cost already: for them, one size's barcode changes that size only."""
    index, matches = _Index(products), Matches()
    given: dict[tuple[Product, date | None], dict[_Size, tuple[Decimal, CostLine]]] = defaultdict(dict)
    for line in lines:
        product, size = index.find(line)
        if product is None:
            if not line.is_total and (line.cost or line.keys):
                matches.unmatched.append(line)
        elif line.cost is None:
            matches.without_cost.append(line)
        else:
            cost, first = given[product, line.valid_from].setdefault(size, (line.cost, line))
            if cost != line.cost:
                raise refusal(
                    f"У товара {product.vendor_code} ({product.nm_id}) две разные себестоимости: "
                    f"{first.place.ru} — {roubles(cost)}, {line.place.ru} — {roubles(line.cost)}. "
                    "Оставьте одну или укажите, с какой даты действует каждая.",
                    f"The product {product.vendor_code} ({product.nm_id}) has two costs: {cost} in {first.place.en} "
                    f"and {line.cost} in {line.place.en}. Keep one, or give each a start date.",
                )
    for (product, start), sizes in given.items():
        amounts, (_, first) = {cost for cost, _ in sizes.values()}, next(iter(sizes.values()))
        is_whole = () in sizes or len(sizes) == len(product.sizes) or product.nm_id not in priced
        if len(amounts) == 1 and is_whole:
            matches.costs.append(Cost(product.nm_id, product.vendor_code, amounts.pop(), None, start, first.column))
        else:
            matches.costs += [
                Cost(product.nm_id, product.vendor_code, cost, barcode, start, line.column)
                for size, (cost, line) in sizes.items()
                for barcode in size or [None]
            ]
    return matches


class _Index:
    def __init__(self, products: Iterable[Product]) -> None:
        self._by: dict[tuple[str, str], set[Product]] = defaultdict(set)
        self._sizes: dict[str, _Size] = {}
        for product in products:
            self._by["nm_id", str(product.nm_id)].add(product)
            self._by["vendor_code", product.vendor_code].add(product)
            self._by["loose", _loose(product.vendor_code)].add(product)
            for size in product.sizes:
                for barcode in size:
                    self._by["barcode", _loose(barcode)].add(product)
                    self._sizes[_loose(barcode)] = size

    def find(self, line: CostLine) -> tuple[Product | None, _Size]:
        if (typed := line.keys.get("code")) is not None:
            line = replace(line, keys={"barcode" if self._look_up("barcode", typed) else "article": typed})
        found = {key: self._look_up(key, cell) for key, cell in line.keys.items()}
        if not (known := [products for products in found.values() if products]):
            for cell in line.keys.values():
                if _code(cell) is None:
                    raise _lost_digits(line.place, cell)
            return None, ()
        agreed = set.intersection(*known)
        if len(agreed) != 1:
            names = ", ".join(sorted(f"{each.vendor_code} ({each.nm_id})" for each in set.union(*known)))
            raise refusal(
                f"{line.place.ru} указывает на несколько товаров: {names}. Оставьте в ней верный артикул WB.",
                f"{line.place.en} points to several products: {names}. Leave only the right nmId in it.",
            )
        # An unknown WB article is another card, whatever else the row has in common with one of ours.
        if "nm_id" in found and not found["nm_id"] and (_code(line.keys["nm_id"]) or "").isdigit():
            return None, ()
        return agreed.pop(), self._sizes[_loose(_code(line.keys["barcode"]) or "")] if found.get("barcode") else ()

    def _look_up(self, key: str, cell: Cell) -> set[Product]:
        if key == "article":
            return self._look_up("nm_id", cell) | self._look_up("vendor_code", cell)
        code = _loose(_code(cell) or "")
        tries = (
            [(key, str(cell)), ("loose", _loose(str(cell))), ("loose", code)] if key == "vendor_code" else [(key, code)]
        )
        return next((self._by[each] for each in tries if each[1] and each in self._by), set())


def _code(cell: Cell) -> str | None:
    try:
        return read_code(cell)
    except Ambiguous:
        return None


def _loose(code: str) -> str:
    """Case, spacing and the leading zeros that Excel drops do not tell codes apart."""
    return code.lstrip("0") if code.isdigit() else " ".join(unicodedata.normalize("NFKC", code).casefold().split())


def _lost_digits(place: Text, cell: Cell) -> InvalidInput:
    return refusal(
        f"{place.ru}: Excel сократил код до «{cell}», и его цифры потеряны. Сохраните исходный файл как XLSX "
        "или задайте столбцу текстовый формат.",
        f"{place.en}: Excel cut the code down to '{cell}' and its digits are lost. Save the original file as XLSX, "
        "or format the column as text.",
    )
