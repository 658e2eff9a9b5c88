"""The factory order: how much of each product to buy, for all cabinets together, and from whom.

A product is ordered up to a quantile of its total demand over its supplier's lead time and the days until the next
order, less its stock and its open purchases.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import ROUND_CEILING, Decimal
from heapq import heappop, heappush
from itertools import accumulate, pairwise
from math import ceil
from typing import Literal, NamedTuple

import numpy as np

from app.books.costs import batches_sql
from app.books.forecast import PACE_DAYS, demand, pace_period
from app.books.product_state import ProductState, product_states
from app.books.products import loose, records_sql, repeated_stock_sql
from app.books.query import Books, Derived
from app.books.schema import AMOUNT, COUNT, SKU, BookTable, Column
from app.books.tax import ZERO, kopecks
from app.core.clock import today
from app.store.own_data import Batch, Supplier, SupplierProduct, list_records

Hold = Literal["defects", "loss", "blocked", "no_price", "no_demand", "budget"]
_LONGEST_COVER = 730
_SAFETY_WORTH = 0.3
"""Units beyond the median sell in time only about this often, so under a budget they earn that much less."""
_SIZE_PRIOR_DAYS = 3


class Size(NamedTuple):
    barcode: str
    name: str
    share: float
    """Of the product's demand."""
    held: int
    """In stock and on its way."""


@dataclass(frozen=True)
class Need:
    """A product's terms, and where it stands. Units are those that buyers keep."""

    sku: str
    title: str
    listing: str
    supplier: Supplier
    """One with no name stands for the products that have none."""
    price: Decimal | None
    """In the supplier's currency."""
    delivery: Decimal = ZERO
    includes_vat: bool = False
    carton: int = 1
    min_units: int = 0
    stock: int = 0
    received: int = 0
    """The part of `stock` that has lately arrived and is in no marketplace's figures yet."""
    coming: int = 0
    pace: float = 0
    median: int = 0
    target: int = 0
    days_covered: int = 0
    """By `stock` and `coming`, as surely as `target` covers its days."""
    unit_profit: float | None = None
    hold: Hold | None = None
    barcode: str | None = None
    sizes: Sequence[Size] = ()

    @property
    def cost(self) -> Decimal:
        """Of one unit, delivered, in roubles."""
        return (self.price or ZERO) * self.supplier.rate + self.delivery

    @property
    def shortage(self) -> int:
        return max(0, self.target - self.stock - self.coming)

    @property
    def last_day(self) -> date:
        """To order it without running out. It may have passed."""
        return today() + timedelta(self.days_covered - self.supplier.lead_days)

    def rounded(self, units: int) -> int:
        """Up to the least order and to whole cartons."""
        return ceil(max(units, self.min_units) / self.carton) * self.carton if units > 0 else 0

    def cover_days(self, units: int) -> float:
        return (self.stock + self.coming + units) / self.pace


@dataclass(frozen=True)
class OrderLine:
    need: Need
    units: int

    @property
    def amount(self) -> Decimal:
        """For the goods alone, in the supplier's currency."""
        return (self.need.price or ZERO) * self.units

    @property
    def total(self) -> Decimal:
        return kopecks(self.need.cost * self.units)

    def by_size(self) -> list[tuple[Size | None, int]]:
        """In proportion to what each size would lack of its share."""
        sizes = self.need.sizes
        if not sizes:
            return [(None, self.units)]
        whole = self.units + sum(size.held for size in sizes)
        so_far = list(accumulate(max(0.0, size.share * whole - size.held) for size in sizes))
        ends = pairwise([0, *(round(self.units * each / so_far[-1]) for each in so_far)])
        return [(size, end - start) for size, (start, end) in zip(sizes, ends, strict=True) if end > start]

    def batches(self) -> Iterator[Batch]:
        """The open purchases that it is, if ordered today."""
        need, supplier = self.need, self.need.supplier
        for size, units in self.by_size():
            yield Batch(
                sku=need.sku,
                listing=need.listing,
                barcode=size.barcode if size else None,
                quantity=units,
                arrives=today() + timedelta(supplier.lead_days),
                price=need.price or ZERO,
                currency=supplier.currency,
                rate=supplier.rate,
                delivery=need.delivery * units,
                paid_on=today() + timedelta(supplier.pay_days),
                includes_vat=need.includes_vat,
                label=supplier.name,
                awaited=True,
            )


@dataclass(frozen=True)
class FactoryOrder:
    lines: list[OrderLine]
    """What earns most for a rouble first."""
    held: list[tuple[Need, Hold, int]]
    """With the reason, and the units left unbought."""

    @property
    def total(self) -> Decimal:
        return sum((line.total for line in self.lines), ZERO)

    def by_supplier(self) -> dict[Supplier, list[OrderLine]]:
        found = defaultdict(list)
        for line in self.lines:
            found[line.need.supplier].append(line)
        return found


# From needs to an order.


@dataclass
class _Basket:
    left: Decimal | None
    """Of the budget."""
    units: dict[str, int]

    def raise_to(self, need: Need, wanted: int) -> bool:
        """Or as far as the budget goes. Returns whether anything was added."""
        had, units = self.units.get(need.sku, 0), need.rounded(wanted)
        cost = need.cost.quantize(Decimal("0.01"), ROUND_CEILING)
        if self.left is not None:
            units = min(units, had + int(self.left // (cost * need.carton)) * need.carton)
        if units <= had or units < need.min_units:
            return False
        self.units[need.sku] = units
        self.left = None if self.left is None else self.left - cost * (units - had)
        return True

    def reach_min_sum(self, steps: Sequence[tuple[Need, int]], needs: Sequence[Need]) -> bool:
        """With what one supplier's products lack, and then a week at a time of whichever would run out first."""
        rest = needs[0].supplier.min_sum - sum(map(self._amount, needs))

        def add(need: Need, wanted: int) -> bool:
            nonlocal rest
            before, is_added = self._amount(need), self.raise_to(need, wanted)
            rest -= self._amount(need) - before
            return is_added

        def cover(place: int) -> tuple[float, int]:
            return needs[place].cover_days(self.units.get(needs[place].sku, 0)), place

        for need, wanted in steps:
            if rest > 0:
                add(need, wanted)
        soonest_out = sorted(map(cover, range(len(needs))))
        while rest > 0 and soonest_out:
            need = needs[place := heappop(soonest_out)[1]]
            enough = ceil(rest / (need.price or 1))
            more = min(enough, max(ceil(7 * need.pace), enough // (4 * len(needs))))
            if add(need, self.units.get(need.sku, 0) + more):
                heappush(soonest_out, cover(place))
        return rest <= 0

    def _amount(self, need: Need) -> Decimal:
        return OrderLine(need, self.units.get(need.sku, 0)).amount


def _earns(need: Need) -> float:
    """For each rouble spent. One whose profit is unknown comes last."""
    return -1 if need.unit_profit is None else need.unit_profit / float(need.cost)


def plan_order(needs: Sequence[Need], budget: Decimal | None = None) -> FactoryOrder:
    wanted = sorted((need for need in needs if need.hold is None and need.pace > 0), key=lambda need: -_earns(need))
    ranked = [
        (max(_earns(need), 0) * worth, need, level - need.stock - need.coming)
        for worth in (1, _SAFETY_WORTH)
        for need in wanted
        if (level := min(need.median, need.target) if worth == 1 else need.target) > need.stock + need.coming
    ]
    steps = [(need, units) for _, need, units in sorted(ranked, key=lambda step: -step[0])]
    basket, is_reached = _Basket(budget, {}), dict[Supplier, bool]()
    for need, units in steps:
        if (supplier := need.supplier) not in is_reached:
            trial = _Basket(basket.left, dict(basket.units))
            its_steps = [step for step in steps if step[0].supplier is supplier]
            is_reached[supplier] = trial.reach_min_sum(its_steps, [n for n in wanted if n.supplier is supplier])
            basket = trial if is_reached[supplier] else basket
        if is_reached[supplier]:
            basket.raise_to(need, units)
    held: list[tuple[Need, Hold, int]] = []
    for need in needs:
        unbought = max(0, need.shortage - basket.units.get(need.sku, 0))
        if unbought or need.hold in ("blocked", "no_demand"):
            held.append((need, need.hold or "budget", unbought))
    return FactoryOrder([OrderLine(need, basket.units[need.sku]) for need in wanted if need.sku in basket.units], held)


# From the books to needs.


def read_needs(books: Books, probability: float, unnamed: Supplier) -> list[Need]:
    """Every product's. `unnamed` has the terms of those with no supplier, which are priced at their cost."""
    found, states = demand(books), {(each.connection, each.listing): each for each in product_states(books)}
    cards = [states[key] for key in found.listings]
    if not cards:
        return []
    by_sku: dict[str, list[ProductState]] = defaultdict(list)
    for card in cards:
        by_sku[card.sku].append(card)
    places = {sku: place for place, sku in enumerate(by_sku)}
    shares = np.array([_kept_share(card) for card in cards])
    forecast = found.forecast.pooled(np.array([places[card.sku] for card in cards]), shares)
    needs = [_with_profit(each, terms) for each, terms in _terms(books, by_sku, unnamed)]
    days = np.array([need.supplier.lead_days + need.supplier.review_days for need in needs])
    needs = _with_stock(books, needs, days.tolist())
    covered = forecast.days_covered(probability, [need.stock + need.coming for need in needs], _LONGEST_COVER)
    figures = (forecast.pace, forecast.quantile(0.5, days), forecast.quantile(probability, days), covered)
    return [
        replace(need, pace=pace, median=median, target=target, days_covered=cover, hold=_hold(need, by_sku[need.sku]))
        for need, pace, median, target, cover in zip(needs, *(each.tolist() for each in figures), strict=True)
    ]


def _kept_share(card: ProductState) -> float:
    """Goods that are not bought go back on the shelf."""
    if card.status != "active" or not card.pace:
        return 0.0
    return 1.0 if card.buyout is None else card.buyout / 100


def _terms(
    books: Books, by_sku: Mapping[str, list[ProductState]], unnamed: Supplier
) -> Iterator[tuple[list[ProductState], Need]]:
    suppliers = {loose(each.name): each for each in list_records(books.shop, Supplier).values()}
    records = list_records(books.shop, SupplierProduct)
    ids = dict(books.execute("SELECT sku, id FROM books.supplier_products").fetchall())
    with_vat = dict(books.execute("SELECT sku, bool_or(includes_vat) FROM books.unit_costs GROUP BY ALL").fetchall())
    for sku, cards in by_sku.items():
        first, own = (
            max(cards, key=lambda card: (card.status == "active", card.pace or 0)),
            records.get(ids.get(sku, "")),
        )
        if own and (supplier := suppliers.get(loose(own.supplier))):
            min_units = supplier.min_units if own.min_units is None else own.min_units
            lots = own.delivery, own.includes_vat, own.carton or supplier.carton, min_units
            yield cards, Need(sku, first.title, first.listing, supplier, own.price, *lots)
        else:
            cost = max((card.cost for card in cards if card.cost), default=None)
            yield cards, Need(sku, first.title, first.listing, unnamed, cost, includes_vat=with_vat.get(sku, False))


def _with_profit(cards: Sequence[ProductState], need: Need) -> Need:
    """A dearer purchase cuts the profit. A cheaper one may only lack its delivery, so it is not trusted to raise it."""
    earning = [
        (float(card.unit_profit - max(need.cost - card.cost, ZERO)), (card.pace or 0) * _kept_share(card))
        for card in cards
        if card.unit_profit is not None and card.cost is not None
    ]
    if not (units := sum(weight for _, weight in earning)):
        return need
    return replace(need, unit_profit=sum(profit * weight for profit, weight in earning) / units)


def _hold(need: Need, cards: Sequence[ProductState]) -> Hold | None:
    on_sale = [card for card in cards if card.status == "active"]
    if not on_sale:
        return "blocked" if any(card.blocked and card.orders for card in cards) else None
    if any(card.has_defects for card in cards):
        return "defects"
    if need.unit_profit is not None and need.unit_profit < 0:
        return "loss"
    if all(card.pace is None for card in on_sale):
        return None if need.stock + need.coming else "no_demand"
    return None if need.price else "no_price"


def _with_stock(books: Books, needs: Sequence[Need], days: Sequence[int]) -> list[Need]:
    """A purchase counts if it is not late, and is due within the days that the order is for."""
    since, _ = pace_period()
    latest = books.latest("stocks")
    stocks = books.execute(f"""
        SELECT sku, variant, sum(units)::BIGINT FROM {latest} JOIN books.skus USING (connection, listing)
        LEFT JOIN ({repeated_stock_sql(books, latest)}) USING (day, connection, listing)
        WHERE {books.connected_sql} AND units > 0 AND (repeated IS NULL OR holder IS DISTINCT FROM 'seller')
        GROUP BY ALL
    """).fetchall()
    purchases = books.execute(
        f"SELECT sku, barcode, quantity, due FROM ({batches_sql(books)}) WHERE is_open AND NOT is_late"
    ).fetchall()
    # What has just come cannot have gone anywhere but to buyers, whether or not a marketplace shows it yet.
    unsold = dict(
        books.execute(
            f"""
            SELECT sku, (quantity - coalesce(sum(units), 0))::BIGINT FROM (
                SELECT sku, sum(quantity) AS quantity, min(due) AS since FROM ({batches_sql(books)})
                WHERE NOT is_open AND due >= $since GROUP BY ALL
            ) AS come LEFT JOIN (
                SELECT sku AS sold, day, units FROM books.orders WHERE day >= $since AND status IN ('open', 'sold')
            ) ON sold = sku AND day >= come.since GROUP BY sku, quantity
            """,
            since=since,
        ).fetchall()
    )
    last_days = {need.sku: today() + timedelta(each) for need, each in zip(needs, days, strict=True)}
    stock, coming, of_size = defaultdict[str, int](int), defaultdict[str, int](int), defaultdict[object, int](int)
    for sku, barcode, units in stocks:
        stock[sku] += units
        of_size[sku, barcode] += units
    for sku, barcode, units, due in purchases:
        if due <= last_days.get(sku, date.min):
            coming[sku] += units
            of_size[sku, barcode] += units
    sizes, found = _sizes(books), []
    for need in needs:
        sku, received = need.sku, max(0, unsold.get(need.sku, 0) - stock[need.sku])
        need = replace(need, stock=stock[sku] + received, received=received, coming=coming[sku])
        if own := sizes.get(sku):
            weights = sum(weight for *_, weight in own)
            split = [Size(code, name, weight / weights, of_size[sku, code]) for _, code, name, weight in own]
            need = replace(need, listing=own[0][0], barcode=own[0][1], sizes=split if len(own) > 1 else ())
        found.append(need)
    return found


def _sizes(books: Books) -> dict[str, list[tuple[str, str, str, float]]]:
    """By product, the sizes of its card that has the most: listing, barcode, name, and orders on a day in stock."""
    rows = books.execute(
        f"""
        WITH sizes AS (
            SELECT sku, listing, unnest(variants) AS size, generate_subscripts(variants, 1) AS place FROM (
                SELECT DISTINCT ON (sku) sku, listing, variants FROM books.listings
                WHERE status IS DISTINCT FROM 'archived' AND {books.connected_sql}
                ORDER BY sku, len(variants) DESC, listing
            )
        ), facts AS (
            SELECT sku, variant, sum(ordered) AS orders, count(DISTINCT day) AS days_in FROM (
                SELECT sku, variant, day, units AS ordered FROM books.orders
                UNION ALL SELECT sku, variant, day, 0 FROM books.stocks WHERE units > 0
            ) WHERE day BETWEEN $since AND $until AND sku IN (SELECT sku FROM sizes WHERE place = 2) GROUP BY ALL
        ), counted AS (
            SELECT sizes.*, coalesce(orders, 0) AS orders, coalesce(days_in, 0) + {PACE_DAYS} - (
                SELECT count(DISTINCT day) FROM books.stocks WHERE day BETWEEN $since AND $until
            ) AS days FROM sizes LEFT JOIN facts ON facts.sku = sizes.sku AND variant = size.barcode
            WHERE size.barcode IS NOT NULL
        )
        SELECT sku, listing, size.barcode, coalesce(size.name, ''), ((orders + {_SIZE_PRIOR_DAYS} *
            (sum(orders) OVER product + 1) / (sum(days) OVER product + 1)) / (days + {_SIZE_PRIOR_DAYS}))::DOUBLE
        FROM counted WINDOW product AS (PARTITION BY sku) ORDER BY sku, place
        """,
        since=pace_period()[0],
        until=today() - timedelta(1),
    ).fetchall()
    found = defaultdict(list)
    for sku, listing, barcode, name, weight in rows:
        found[sku].append((listing, barcode, name, weight))
    return found


def late_purchases(books: Books) -> list[dict[str, object]]:
    return books.rows(f"SELECT id, sku, quantity, due FROM ({batches_sql(books)}) WHERE is_late ORDER BY due, sku")


_PRICE = "DECIMAL(18,6)"
_LOTS = (Column("min_units", COUNT, "of each product"), Column("carton", COUNT))
_SUPPLIERS = BookTable(
    "suppliers",
    "a supplier's terms",
    (
        *map(Column, ("id", "name", "currency")),
        Column("rate", _PRICE),
        *(Column(name, COUNT) for name in ("lead_days", "review_days", "pay_days")),
        Column("min_sum", AMOUNT, "of an order, in the currency", money=True),
        *_LOTS,
    ),
    day=None,
    money=True,
)
_PRODUCTS = BookTable(
    "supplier_products",
    "where a product is bought",
    (
        *(Column("id"), SKU, Column("listing"), Column("supplier")),
        Column("price", _PRICE, "of one unit, in the supplier's currency", money=True),
        Column("delivery", AMOUNT, "of one unit", money=True),
        *_LOTS,
    ),
    day=None,
    money=True,
)
SUPPLIER_TABLES = (
    Derived(
        _SUPPLIERS,
        lambda books: [
            each.model_dump(include={*_SUPPLIERS.names}) for each in list_records(books.shop, Supplier).values()
        ],
    ),
    Derived(
        _PRODUCTS,
        lambda books: records_sql(books, SupplierProduct, {each.name: each.type for each in _PRODUCTS.columns}),
        needs=("listings",),
    ),
)
