"""A marketplace's money operations, and the true figures that they add up to."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal, NamedTuple

from app.demo.business.goods import Item
from app.demo.business.orders import Order

ZERO, KOPECK = Decimal(0), Decimal("0.01")
Kind = Literal["revenue", "commission", "logistics", "acquiring", "ads", "storage", "other", "top_up"]


def kopecks(amount: Decimal | float) -> Decimal:
    return Decimal(amount).quantize(KOPECK, ROUND_HALF_UP)


class Part(NamedTuple):
    kind: Kind
    amount: Decimal
    """Signed: what the seller pays is negative."""
    item: Item | None = None
    """The product that it is truly for, even where the API does not say."""
    units: int = 0
    points: bool = False


@dataclass(slots=True)
class Operation:
    at: datetime
    type: str
    """In the marketplace's own terms."""
    parts: list[Part]
    order: Order | None = None
    id: int = 0
    cash: Decimal = field(init=False)

    def __post_init__(self) -> None:
        self.cash = sum([part.amount for part in self.parts if not part.points], ZERO)


def total(parts: Iterable[Part], kind: Kind | None = None) -> Decimal:
    return sum([part.amount for part in parts if kind in (None, part.kind)], ZERO)


@dataclass(frozen=True, slots=True)
class Payout:
    id: int
    day: date
    amount: Decimal
    covers: tuple[date, date]
    """The first and the last day of the operations that it pays for."""


@dataclass(slots=True)
class Figures:
    """Roubles of cash, net of returns. Expenses are positive."""

    sold: int = 0
    returned: int = 0
    revenue: Decimal = ZERO
    commission: Decimal = ZERO
    logistics: Decimal = ZERO
    acquiring: Decimal = ZERO
    ads: Decimal = ZERO
    storage: Decimal = ZERO
    other: Decimal = ZERO
    cost: Decimal = ZERO
    top_up: Decimal = ZERO
    """The seller's own money. It is in a payout, and not in `accrued`."""
    points_earned: Decimal = ZERO
    points_spent: Decimal = ZERO

    @property
    def units(self) -> int:
        return self.sold - self.returned

    @property
    def accrued(self) -> Decimal:
        return self.revenue - self.commission - self.logistics - self.acquiring - self.ads - self.storage - self.other

    @property
    def profit(self) -> Decimal:
        """Before tax."""
        return self.accrued - self.cost

    def add(self, part: Part, unit_cost: Decimal) -> None:
        income = part.kind in ("revenue", "top_up")
        name = ("points_earned" if income else "points_spent") if part.points else part.kind
        setattr(self, name, getattr(self, name) + (part.amount if income else -part.amount))
        self.sold += max(part.units, 0)
        self.returned += max(-part.units, 0)
        self.cost += part.units * unit_cost


@dataclass(slots=True)
class Period:
    shop: Figures = field(default_factory=Figures)
    products: dict[str, Figures] = field(default_factory=lambda: defaultdict(Figures))
    """By the seller's article."""
    shop_wide: Figures = field(default_factory=Figures)
    """The part of `shop` that belongs to no product."""


@dataclass(slots=True)
class Ledger:
    operations: list[Operation]
    """Oldest first."""
    payouts: list[Payout]
    costs: dict[str, Decimal]
    """Cost prices by the seller's article."""
    opening_balance: Decimal = ZERO

    def __post_init__(self) -> None:
        self.operations.sort(key=lambda operation: operation.at)
        for number, operation in enumerate(self.operations, 9_000_000_001):
            operation.id = number

    def during(self, start: date, end: date) -> list[Operation]:
        def day(operation: Operation) -> date:
            return operation.at.date()

        found = self.operations
        return found[bisect_left(found, start, key=day) : bisect_right(found, end, key=day)]

    def between(self, start: date = date.min, end: date = date.max) -> Period:
        """Both days included, by the Moscow day of each operation."""
        period = Period()
        for part in (part for operation in self.during(start, end) for part in operation.parts):
            cost = self.costs[part.item.offer_id] if part.item else ZERO
            period.shop.add(part, cost)
            (period.products[part.item.offer_id] if part.item else period.shop_wide).add(part, cost)
        return period

    def pay_weekly(self, today: date) -> None:
        """Each week's operations are paid on the next Wednesday. A week in the red waits for the following one."""
        weeks: dict[int, Decimal] = defaultdict(Decimal)
        for operation in self.operations:
            weeks[operation.at.toordinal() - operation.at.weekday()] += operation.cash
        owed, first = ZERO, None
        for monday, amount in weeks.items():
            owed, first = owed + amount, first or date.fromordinal(monday)
            if owed > 0 and (day := date.fromordinal(monday + 9)) <= today:
                self.payouts.append(
                    Payout(41_001 + len(self.payouts), day, owed, (first, date.fromordinal(monday + 6)))
                )
                owed, first = ZERO, None
