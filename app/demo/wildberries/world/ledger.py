"""The true figures of the shop, added up from its events and never from the API's reports."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import TYPE_CHECKING

from app.demo.wildberries.world.charges import FINES, Charge
from app.demo.wildberries.world.orders import WAY_BACK_KOPECKS, Order

if TYPE_CHECKING:
    from app.demo.wildberries.world.shop import World

ZERO = Decimal(0)
UNITS = ("ordered", "sold", "returned", "cancelled")
CHARGED_AS = {
    **dict.fromkeys(FINES, "penalties"),
    "self_purchase": "deductions",
    "service": "deductions",
    "acceptance": "acceptance",
    "correction": "additional_payment",
    "damage": "compensation",
    "loan_principal": "loan_repaid",
    "loan_interest": "deductions",
    "advance": "advanced",
    "advance_refund": "advanced",
    "banners": "ads_deducted",
    "early_payout": "payout_fee",
    "unidentified": "logistics",
}
ADVANCE_LAPSES = timedelta(60)


@dataclass(frozen=True, slots=True)
class Figures:
    """Roubles and units for one product or for the whole shop. Sums over sales are net of returns."""

    ordered: int = 0
    sold: int = 0
    returned: int = 0
    cancelled: int = 0
    ordered_sum: Decimal = ZERO
    """At the seller's price after the discount, cancelled orders included."""
    sold_sum: Decimal = ZERO
    revenue: Decimal = ZERO
    """What buyers paid."""
    commission: Decimal = ZERO
    acquiring: Decimal = ZERO
    compensation: Decimal = ZERO
    logistics: Decimal = ZERO
    storage: Decimal = ZERO
    acceptance: Decimal = ZERO
    penalties: Decimal = ZERO
    deductions: Decimal = ZERO
    """Other than for ads, a loan's principal and advances."""
    loan_repaid: Decimal = ZERO
    advanced: Decimal = ZERO
    """Advances for review points that were taken from the payout, less refunds."""
    review_points: Decimal = ZERO
    """What review points cost: an advance counts on the day of its refund, or once it lapses."""
    payout_fee: Decimal = ZERO
    additional_payment: Decimal = ZERO
    cashback: Decimal = ZERO
    ad_spend: Decimal = ZERO
    ads_deducted: Decimal = ZERO
    """The part of `ad_spend` that was taken out of the payout."""
    ad_revenue: Decimal = ZERO
    cost: Decimal = ZERO

    @property
    def units(self) -> int:
        return self.sold - self.returned

    @property
    def for_pay(self) -> Decimal:
        return self.sold_sum - self.commission - self.acquiring + self.compensation

    @property
    def tax_base(self) -> Decimal:
        return self.revenue + self.compensation

    @property
    def payout(self) -> Decimal:
        services = self.logistics + self.storage + self.acceptance + self.cashback + self.ads_deducted
        withheld = self.penalties + self.deductions + self.additional_payment + self.payout_fee
        return self.for_pay - services - withheld - self.loan_repaid - self.advanced

    @property
    def direct_payout(self) -> Decimal:
        """Before storage and ads, which the sales report charges to the shop and not to a product."""
        return self.payout + self.storage + self.ads_deducted

    @property
    def profit(self) -> Decimal:
        """Before tax."""
        earned = self.payout + self.loan_repaid + self.advanced - self.review_points
        return earned - self.cost - (self.ad_spend - self.ads_deducted)

    def vat(self, percent: int) -> Decimal:
        """Inside what buyers paid, with no deductions, and not rounded."""
        return self.revenue - self.revenue / (1 + Decimal(percent) / 100)


@dataclass(frozen=True, slots=True)
class Books:
    products: dict[int, Figures]
    shop: Figures
    """The products together, and the charges that belong to none of them."""


class Ledger:
    def __init__(self, world: "World") -> None:
        self._world = world
        self.costs = {product.nm_id: Decimal(product.cost_rub) for product in world.seeded}

    def closed_weeks(self, count: int = 4) -> tuple[date, date]:
        """From a Monday to the last Sunday: the latest period that whole weekly reports cover."""
        today = self._world.calendar.today
        sunday = today - timedelta(today.weekday() + 1)
        return sunday - timedelta(7 * count - 1), sunday

    def between(self, start: date, end: date) -> Books:
        """Both days included. An order counts on the day it was made, a sale or a return on its own day."""
        world, days = self._world, self._world.calendar.days(start, end)
        sums: dict[int, Counter[str]] = defaultdict(Counter)
        for order in world.orders:
            _count_order(sums[order.product.nm_id], order, start, end)
        for charge in world.charges:
            if start <= charge.day <= end:
                sums[charge.product.nm_id if charge.product else 0][CHARGED_AS[charge.kind]] += charge.kopecks
                sums[0]["ad_spend"] += charge.kopecks * (charge.kind == "banners")
            if CHARGED_AS[charge.kind] == "advanced" and start <= _cost_day(charge, world.charges) <= end:
                sums[0]["review_points"] += charge.kopecks
        for shelf in world.all_shelves():
            sums[shelf.product.nm_id]["storage"] += shelf.storage_kopecks * sum(shelf.units[day] for day in days)
        for campaign in world.seeded_campaigns:
            for product in campaign.history:
                for ads in map(world.traffic(product).ads, days):
                    spend = ads.spend_rub * 100
                    sums[product.nm_id].update(
                        ad_spend=spend, ads_deducted=spend * campaign.paid_from_sales, ad_revenue=ads.revenue_kopecks
                    )
        whole: Counter[str] = Counter()
        for part in sums.values():
            whole.update(part)
        return Books({nm_id: _figures(sums[nm_id]) for nm_id in self.costs}, _figures(whole))

    def batch_cost(self, nm_id: int, batches: list[tuple[int, Decimal]], start: date, end: date) -> Decimal:
        """First in, first out, a unit at a time. `batches` are units and the cost of each, all there from the start."""
        orders = [order for order in self._world.orders if order.product.nm_id == nm_id]
        moves = [(order.sold_at, True) for order in orders] + [(order.returned_at, False) for order in orders]
        shelf, gone, cost = [each for units, each in reversed(batches) for _ in range(units)], list[Decimal](), ZERO
        for moment, is_sale in sorted((moment, is_sale) for moment, is_sale in moves if moment):
            unit = shelf.pop() if is_sale else gone.pop()
            (gone if is_sale else shelf).append(unit)
            if start <= moment.date() <= end:
                cost += unit if is_sale else -unit
        return cost


def _cost_day(charge: Charge, charges: list[Charge]) -> date:
    if charge.kind == "advance_refund":
        return charge.day
    return min([charge.day + ADVANCE_LAPSES, *(each.day for each in charges if each.advance is charge)])


def _count_order(sums: Counter[str], order: Order, start: date, end: date) -> None:
    if start <= order.at.date() <= end:
        sums.update(ordered=1, ordered_sum=order.seller_price)
    if order.cancelled_at and start <= order.cancelled_at.date() <= end:
        sums.update(
            cancelled=1, logistics=(order.delivery + WAY_BACK_KOPECKS) * (order.cancelled_at.date() > order.at.date())
        )
    for moment, sign, name, logistics in (
        (order.sold_at, 1, "sold", order.delivery),
        (order.returned_at, -1, "returned", WAY_BACK_KOPECKS),
    ):
        if moment and start <= moment.date() <= end:
            sums[name] += 1
            sums["logistics"] += logistics
            sums["sold_sum"] += sign * order.seller_price
            sums["revenue"] += sign * order.buyer_price
            sums["commission"] += sign * order.commission
            sums["acquiring"] += sign * order.acquiring
            sums["cashback"] += sign * (order.cashback + order.cashback_fee)
            sums["cost"] += sign * order.product.cost_rub * 100


def _figures(sums: Counter[str]) -> Figures:
    money = {name: Decimal(kopecks).scaleb(-2) for name, kopecks in sums.items() if name not in UNITS}
    return Figures(sums["ordered"], sums["sold"], sums["returned"], sums["cancelled"], **money)
