"""Which of the shop's products a line of a sheet, or a code that was typed, means."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal

from app.books.products import Card, loose
from app.core.errors import InvalidInput
from app.core.language import Text, roubles
from app.tables.cost_sheet import CostLine, refusal
from app.tables.costs import Cost, ListingId, listing_id
from app.tables.files.cell_parsing import Ambiguous, read_code
from app.tables.files.spreadsheets import Cell


@dataclass
class Matches:
    costs: list[Cost] = field(default_factory=list)
    unmatched: list[CostLine] = field(default_factory=list)
    without_cost: list[CostLine] = field(default_factory=list)


_Size = tuple[str, ...]


def match_costs(lines: Sequence[CostLine], cards: Iterable[Card], priced: set[ListingId]) -> Matches:
    """`priced` are the cards that have a cost already: for them, one size's barcode changes that size only."""
    index, matches = CardIndex(cards), Matches()
    given: dict[tuple[Card, date | None], dict[_Size, tuple[Decimal, CostLine]]] = defaultdict(dict)
    for line in lines:
        if not (found := index.find(line.keys, line.place)):
            if not line.is_total and (line.cost or line.keys):
                matches.unmatched.append(line)
        elif line.cost is None:
            matches.without_cost.append(line)
        else:
            for card, size in found:
                cost, first = given[card, line.valid_from].setdefault(size, (line.cost, line))
                if cost != line.cost:
                    raise refusal(
                        f"У товара {card.sku} ({card.listing}) две разные себестоимости: "
                        f"{first.place.ru} — {roubles(cost)}, {line.place.ru} — {roubles(line.cost)}. "
                        "Оставьте одну или укажите, с какой даты действует каждая.",
                        f"The product {card.sku} ({card.listing}) has two costs: {cost} in {first.place.en} "
                        f"and {line.cost} in {line.place.en}. Keep one, or give each a start date.",
                    )
    for (card, start), sizes in given.items():
        listing = listing_id(card.listing)
        amounts, (_, first) = {cost for cost, _ in sizes.values()}, next(iter(sizes.values()))
        is_whole = () in sizes or len(sizes) == len(card.sizes) or listing not in priced
        if len(amounts) == 1 and is_whole:
            matches.costs.append(Cost(listing, card.sku, amounts.pop(), None, start, first.column))
        else:
            matches.costs += [
                Cost(listing, card.sku, cost, barcode, start, line.column)
                for size, (cost, line) in sizes.items()
                for barcode in size or [None]
            ]
    matches.costs += _for_other_cards(matches.costs, index)
    return matches


def _for_other_cards(costs: list[Cost], index: "CardIndex") -> list[Cost]:
    """A product's cost is for all its cards, unless the list itself tells them apart."""
    by_product: dict[tuple[str, date | None], list[Cost]] = defaultdict(list)
    for cost in costs:
        by_product[cost.sku, cost.valid_from].append(cost)
    return [
        replace(given[0], listing=listing_id(card.listing))
        for (sku, _), given in by_product.items()
        if len({cost.cost for cost in given}) == 1 and not any(cost.barcode for cost in given)
        for card in index.of_product[sku]
        if all(str(cost.listing) != card.listing for cost in given)
    ]


class CardIndex:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._by: dict[tuple[str, str], set[Card]] = defaultdict(set)
        self.of_product: dict[str, list[Card]] = defaultdict(list)
        """Each product's cards, the oldest cabinet's first."""
        seen = set()
        for card in cards:
            if card.listing in seen:
                continue
            seen.add(card.listing)
            self.of_product[card.sku].append(card)
            self._by["listing", loose(card.listing)].add(card)
            for article in (card.article, card.sku):
                self._by["own_article", article].add(card)
                self._by["loose", loose(article)].add(card)
            for barcode in card.barcodes:
                self._by["barcode", barcode].add(card)

    def find(self, keys: Mapping[str, Cell], place: Text) -> list[tuple[Card, _Size]]:
        """The cards of one product that all the keys fit, each with the size if a barcode names one."""
        if (typed := keys.get("code")) is not None:
            keys = {"barcode" if self._look_up("barcode", typed) else "article": typed}
        found = {key: self._look_up(key, cell) for key, cell in keys.items()}
        if not (known := [cards for cards in found.values() if cards]):
            for cell in keys.values():
                if _code(cell) is None:
                    raise _lost_digits(place, cell)
            return []
        agreed = set.intersection(*known)
        agreed = agreed if _are_one(agreed) else {card for card in agreed if not card.archived}
        if not _are_one(agreed):
            names = ", ".join(sorted(f"{each.sku} ({each.listing})" for each in set.union(*known)))
            raise refusal(
                f"{place.ru} указывает на несколько товаров: {names}. Оставьте верный номер карточки.",
                f"{place.en} points to several products: {names}. Leave only the right card's number.",
            )
        # An unknown card number is another card, whatever else the row has in common with one of ours.
        if "listing" in found and not found["listing"] and (_code(keys["listing"]) or "").isdigit():
            return []
        barcode = loose(_code(keys["barcode"]) or "") if found.get("barcode") else ""
        return [
            (card, next((size for size in card.sizes if barcode and barcode in map(loose, size)), ()))
            for card in self.of_product[next(iter(agreed)).sku]
            if card in agreed
        ]

    def _look_up(self, key: str, cell: Cell) -> set[Card]:
        if key == "article":
            return self._look_up("listing", cell) | self._look_up("own_article", cell)
        code = loose(_code(cell) or "")
        tries = (
            [(key, str(cell)), ("loose", loose(str(cell))), ("loose", code)] if key == "own_article" else [(key, code)]
        )
        return next((self._by[each] for each in tries if each[1] and each in self._by), set())


def _are_one(cards: set[Card]) -> bool:
    return len({card.sku for card in cards}) == 1


def _code(cell: Cell) -> str | None:
    try:
        return read_code(cell)
    except Ambiguous:
        return None


def _lost_digits(place: Text, cell: Cell) -> InvalidInput:
    return refusal(
        f"{place.ru}: Excel сократил код до «{cell}», и его цифры потеряны. Сохраните исходный файл как XLSX "
        "или задайте столбцу текстовый формат.",
        f"{place.en}: Excel cut the code down to '{cell}' and its digits are lost. Save the original file as XLSX, "
        "or format the column as text.",
    )
