"""Visits, carts and ad statistics by day, made to agree with the orders."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter
from random import Random
from typing import Self

from app.demo.wildberries.world.calendar import Calendar
from app.demo.wildberries.world.orders import Order, interest
from app.demo.wildberries.world.products import Product

CLUSTER_VISITS = (38, 22, 14, 10, 16)


@dataclass(slots=True)
class Counts:
    @classmethod
    def total(cls, parts: Iterable[Self]) -> Self:
        values = attrgetter(*(column.name for column in fields(cls)))
        return cls(*map(sum, zip(*map(values, parts), strict=True)))


@dataclass(slots=True)
class Funnel(Counts):
    """Buy-outs and cancellations count on the day of their order. Sums are in kopecks."""

    opens: int = 0
    carts: int = 0
    orders: int = 0
    order_sum: int = 0
    buyouts: int = 0
    buyout_sum: int = 0
    cancels: int = 0
    cancel_sum: int = 0


@dataclass(slots=True)
class AdFigures(Counts):
    views: int = 0
    clicks: int = 0
    carts: int = 0
    orders: int = 0
    spend_rub: int = 0
    revenue_kopecks: int = 0

    def split(self, visits: Sequence[int], purchases: Sequence[int]) -> list["AdFigures"]:
        """Parts that add up to the whole: views, clicks and spend by one set of weights, the rest by another."""
        columns = (
            *(share_out(value, visits) for value in (self.views, self.clicks)),
            *(share_out(value, purchases) for value in (self.carts, self.orders)),
            share_out(self.spend_rub, visits),
        )
        revenue = share_out(self.revenue_kopecks, columns[3] if self.orders else purchases)
        return [AdFigures(*part) for part in zip(*columns, revenue, strict=True)]

    def by_cluster(self, day: int) -> list["AdFigures"]:
        """In the order of `campaigns.clusters`."""
        purchases = (
            (5, 2, 2, 1, 0),
            (3, 5, 1, 1, 0),
            (5, 2, 1, 2, 0),
            (3, 1, 5, 1, 0),
            (5, 2, 2, 1, 0),
            (3, 1, 1, 5, 0),
        )
        return self.split(CLUSTER_VISITS, purchases[day % len(purchases)])


@dataclass(slots=True)
class TradedDay:
    """A day that the market played out, where the history's days are worked out from the product's story."""

    opens: int = 0
    in_stock: bool = True
    clusters: list[AdFigures] = field(default_factory=lambda: [AdFigures() for _ in CLUSTER_VISITS])


def share_out(whole: int, weights: Sequence[int]) -> list[int]:
    total = sum(weights)
    parts = [whole * weight // total for weight in weights]
    parts[weights.index(max(weights))] += whole - sum(parts)
    return parts


class Traffic:
    """One product's days."""

    def __init__(self, seed: int, product: Product, orders: list[Order], calendar: Calendar) -> None:
        self._story, self._calendar, self._salt = product.story, calendar, seed + product.nm_id
        self._orders: dict[int, list[Order]] = defaultdict(list)
        self._periods: dict[range, Funnel] = {}
        self.traded: dict[int, TradedDay] = {}
        for order in orders:
            self.add(order)
        rng = Random(f"{seed} traffic {product.nm_id}")
        wasteful = product.story.rank % 7 == 6
        price, discount = product.story.price_on(0) if product.story.prices else (0, 0)
        ad_cost_of_order = (
            price * (100 - discount) / 100 * (rng.uniform(0.55, 0.8) if wasteful else rng.uniform(0.06, 0.18))
        )
        self.click_rub, self.click_through = ad_cost_of_order * product.story.conversion, rng.uniform(0.02, 0.06)

    def add(self, order: Order) -> None:
        self._orders[self._calendar.day(order.at)].append(order)

    def open_day(self, day: int) -> None:
        self.traded[day] = TradedDay()
        self._periods.clear()

    def _opens(self, day: int) -> int:
        if day in self.traded:
            return max(self.traded[day].opens, 4 * len(self._orders.get(day, ())))
        wobble = 0.85 + (self._salt * 7919 + day * day * 104_729) % 307 / 1000
        opens = round(interest(self._story, day, self._calendar) / self._story.conversion * wobble)
        return max(opens, 4 * len(self._orders.get(day, ())))

    def period(self, days: range) -> Funnel:
        """Remembered, because each page of a report sorts every product by it."""
        if days not in self._periods:
            self._periods[days] = self.funnel(days)
        return self._periods[days]

    def funnel(self, days: Iterable[int]) -> Funnel:
        total, story = Funnel(), self._story
        for day in days:
            orders, opens = self._orders.get(day, ()), self._opens(day)
            total.opens += opens
            if day in self.traded:
                total.carts += round(1.6 * len(orders) + 1.6 * opens * story.conversion * self.traded[day].in_stock)
            elif day not in story.out_of_stock:
                total.carts += max(
                    len(orders), round(opens * story.conversion * (1.8 if day > story.defect_from else 3.2))
                )
            for order in orders:
                total.orders += 1
                total.order_sum += order.seller_price
                if order.cancelled_at:
                    total.cancels += 1
                    total.cancel_sum += order.seller_price
                elif order.sold_at:
                    total.buyouts += 1
                    total.buyout_sum += order.seller_price
        return total

    def ads_by_cluster(self, day: int) -> list[AdFigures]:
        return self.traded[day].clusters if day in self.traded else self.ads(day).by_cluster(day)

    def ads(self, day: int) -> AdFigures:
        if day in self.traded:
            return AdFigures.total(self.traded[day].clusters)
        story = self._story
        if day not in story.ad_days or day in story.out_of_stock:
            return AdFigures()
        orders = [order for order in self._orders.get(day, ()) if order.from_ads]
        clicks = max(2 * len(orders), round(self._opens(day) * story.ad_share))
        carts = max(len(orders), round(clicks * story.conversion * 3.2))
        revenue = sum(order.seller_price for order in orders)
        return AdFigures(
            round(clicks / self.click_through), clicks, carts, len(orders), round(clicks * self.click_rub), revenue
        )
