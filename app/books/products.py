"""Which of the seller's products a card is, and which one a line of a sheet or a typed code means."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from itertools import groupby
from typing import Literal

from app.books.query import Books, Derived
from app.books.schema import ORIGIN, SKU, SKUS, BookTable, Column
from app.books.storage import files_of, list_holdings, rows_as_sql
from app.core.errors import InvalidInput
from app.core.language import Text, roubles
from app.store.own_data import Match, Record, list_records, stored_json
from app.store.shops import list_connections
from app.tables.cost_sheet import CostLine, refusal
from app.tables.costs import Cost, ListingId, listing_id
from app.tables.engine import literal, parquet
from app.tables.files.spreadsheets import Ambiguous, Cell, read_code

# Which of the seller's products each card is: by article and barcode, or as the owner says.

Doubt = Literal["no_common_barcode", "spelling", "barcode_disagrees", "barcode_only"]
DOUBTS: dict[Doubt, Text] = {
    "no_common_barcode": Text(
        "артикул тот же, но баркоды и название другие", "the same article, but other barcodes and another title"
    ),
    "spelling": Text("артикул написан иначе, общих баркодов нет", "the article is spelt otherwise; no common barcode"),
    "barcode_disagrees": Text("баркод указывает и на другой товар", "a barcode points to another product too"),
    "barcode_only": Text("совпал только баркод", "only a barcode is the same"),
}


@dataclass(frozen=True)
class Card:
    connection: str
    listing: str
    article: str
    title: str = ""
    sizes: tuple[tuple[str, ...], ...] = ()
    """The barcodes of each size."""
    archived: bool = False
    sku: str = ""
    doubt: Doubt | None = None
    corrected: bool = False

    @property
    def barcodes(self) -> list[str]:
        return [loose(barcode) for size in self.sizes for barcode in size]


def loose(code: str) -> str:
    """Case, spacing and the leading zeros that Excel drops do not tell codes apart."""
    return code.lstrip("0") if code.isdigit() else " ".join(unicodedata.normalize("NFKC", code).casefold().split())


def of_whole_shop(books: Books, table: str) -> str:
    """A stored table of every cabinet, as a FROM item. Matches and FIFO must not change with a report's filter."""
    files = [file for holding in list_holdings(books.shop) for file in files_of(books.shop, holding, table)]
    return parquet(files) if files else books.stored(table)


def of_product(books: Books, sku: str | None) -> str:
    """A condition on a stored table that needs no join. A deleted card's sku is its listing."""
    if sku is None:
        return "true"
    cards = books.rows("FROM books.skus WHERE sku = $sku OR listing = $sku", sku=sku)
    own = [card for card in cards if card["sku"] == sku]
    namesakes = [card["connection"] for card in cards if card["sku"] != sku]
    matches = [
        *(f"connection = {literal(card['connection'])} AND listing = {literal(card['listing'])}" for card in own),
        f"listing = {literal(sku)} AND NOT list_contains({literal(namesakes)}::VARCHAR[], connection)",
    ]
    listings = ", ".join(map(literal, [sku, *(card["listing"] for card in own)]))
    return f"listing IN ({listings}) AND ({' OR '.join(matches)})"


def repeated_stock_sql(books: Books, stocks: str, *, by_day: bool = False) -> str:
    """A query for the cards whose units at the seller's own warehouse must not be added to other cards', as `repeated`.

    Every cabinet shows that shelf, which is there once. It is counted in the one that shows the most of the product.
    """
    if len({holding.connection for holding in books.holdings}) < 2:
        return "SELECT NULL::DATE AS day, '' AS connection, '' AS listing, 0 AS repeated WHERE false"
    product = "day, sku" if by_day else "sku"
    return f"""
        SELECT day, connection, listing, repeated FROM (
            SELECT day, connection, listing, sku, sum(units) AS repeated,
                sum(sum(units)) OVER (PARTITION BY {product}, connection) AS shown
            FROM {stocks} JOIN books.skus USING (connection, listing)
            WHERE holder = 'seller' AND units > 0 AND {"true" if by_day else books.connected_sql}
            GROUP BY day, connection, listing, sku
        ) QUALIFY connection <> first(connection) OVER (PARTITION BY {product} ORDER BY shown DESC, connection)
    """


def records_sql(books: Books, model: type[Record], types: Mapping[str, str]) -> str:
    """The owner's records as a query, with the `sku` that each one's card has now."""
    listed, shape = ",".join(stored_json(books.shop, model)), ",".join(f'"{a}":"{b}"' for a, b in types.items())
    rows = f"SELECT unnest(from_json({literal(f'[{listed}]')}, {literal(f'[{{{shape}}}]')}), recursive := true)"
    return f"""
        SELECT own.* REPLACE (coalesce(card.sku, own.sku) AS sku) FROM ({rows}) AS own
        LEFT JOIN (SELECT listing, min(sku) AS sku FROM books.skus GROUP BY ALL) AS card USING (listing)
    """


def list_cards(books: Books) -> list[Card]:
    """The cards of every cabinet, the oldest cabinet's first, each with its product."""
    found = books.execute(f"""
        SELECT DISTINCT ON (connection, listing) connection, listing, coalesce(nullif(article, ''), listing),
            coalesce(title, ''), coalesce(barcodes, []), coalesce([each.barcode FOR each IN variants], []),
            coalesce(status = 'archived', false)
        FROM {of_whole_shop(books, "listings")} ORDER BY connection, listing
    """).fetchall()
    age = {connection.id: place for place, connection in enumerate(list_connections(books.shop, removed=True))}
    cards = [
        Card(connection, listing, article, title, _sizes(barcodes, firsts), archived)
        for connection, listing, article, title, barcodes, firsts, archived in found
    ]
    cards.sort(key=lambda card: age.get(card.connection, len(age)))
    said = {(match.connection, match.listing): match.sku for match in list_records(books.shop, Match).values()}
    return list(match_cards(cards, said))


def _sizes(barcodes: list[str], firsts: list[str]) -> tuple[tuple[str, ...], ...]:
    """A card lists its barcodes size after size."""
    sizes: list[tuple[str, ...]] = []
    for barcode in filter(None, barcodes):
        if barcode in firsts or not sizes:
            sizes.append(())
        sizes[-1] += (barcode,)
    return tuple(sizes)


def match_cards(cards: Sequence[Card], corrections: Mapping[tuple[str, str], str]) -> Iterator[Card]:
    """Each cabinet's cards join the products of the cabinets before it. Two cards of one cabinet are not compared."""
    known: dict[tuple[str, str], list[Card]] = defaultdict(list)
    for _, cabinet in groupby(cards, key=lambda card: card.connection):
        matched = [
            replace(card, sku=sku, corrected=True)
            if (sku := corrections.get((card.connection, card.listing)))
            else _matched(card, known)
            for card in cabinet
        ]
        for card in matched:
            for key in (("article", card.article), ("loose", loose(card.article))):
                known[key].append(card)
            for barcode in card.barcodes:
                known["barcode", barcode].append(card)
        yield from matched


def _matched(card: Card, known: Mapping[tuple[str, str], list[Card]]) -> Card:
    by_barcode = {other.sku for barcode in card.barcodes for other in known.get(("barcode", barcode), ())}
    exact = known.get(("article", card.article), [])
    similar = exact or known.get(("loose", loose(card.article)), [])
    twin = next((other for other in similar if other.sku in by_barcode), None)
    if twin is None and similar and (exact or not by_barcode):
        twin = similar[0]
    if twin is None:
        if len(by_barcode) == 1:
            return replace(card, sku=by_barcode.pop(), doubt="barcode_only")
        return replace(card, sku=card.article, doubt="barcode_disagrees" if by_barcode else None)
    doubt: Doubt | None = None
    if by_barcode - {twin.sku}:
        doubt = "barcode_disagrees"
    elif not by_barcode and not exact:
        doubt = "spelling"
    elif not by_barcode and card.barcodes and twin.barcodes and loose(card.title) != loose(twin.title):
        doubt = "no_common_barcode"
    return replace(card, sku=twin.sku, doubt=doubt)


def _skus(books: Books) -> str:
    by_article = f"""
        SELECT connection, listing, coalesce(min(nullif(article, '')), listing) AS sku
        FROM {of_whole_shop(books, "listings")} GROUP BY connection, listing
    """
    cabinets = {holding.connection for holding in list_holdings(books.shop) if holding.rows("listings")}
    if len(cabinets) < 2 and not stored_json(books.shop, Match):
        return by_article
    moved = [vars(card) for card in list_cards(books) if card.sku != card.article]
    rows = rows_as_sql(SKUS, ({name: card[name] for name in SKUS.names} for card in moved))
    return f"""
        SELECT connection, listing, coalesce(moved.sku, own.sku) AS sku
        FROM ({by_article}) AS own LEFT JOIN ({rows}) AS moved USING (connection, listing)
    """


_DOUBTFUL = BookTable(
    "doubtful_matches",
    "a card whose product the owner should confirm",
    (ORIGIN[0], Column("listing"), Column("article"), Column("title"), SKU, Column("doubt")),
    day=None,
)
PRODUCT_TABLES = (
    Derived(SKUS, _skus, needs=("listings",)),
    Derived(
        BookTable(
            "products", "one of the seller's products", (SKU, *map(Column, ("title", "brand", "subject"))), day=None
        ),
        lambda books: (
            """
            SELECT DISTINCT ON (sku) sku, title, brand, subject FROM books.listings
            ORDER BY sku, article IS DISTINCT FROM sku, status IS NOT DISTINCT FROM 'archived', listing
        """
        ),
        needs=("listings",),
    ),
    Derived(
        _DOUBTFUL,
        lambda books: [
            {name: getattr(card, name) for name in _DOUBTFUL.names} | {"doubt": DOUBTS[card.doubt].en}
            for card in list_cards(books)
            if card.doubt
        ],
        needs=("listings",),
    ),
)


# Which of the shop's products a line of a sheet, or a code that was typed, means.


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
