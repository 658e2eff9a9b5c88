"""An ordinary owner's policies, and a check of them that looks only at the simulated cabinet and its ledger."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Self

from app.demo.wildberries.world.campaigns import ACTIVE
from app.demo.wildberries.world.ledger import Figures
from app.demo.wildberries.world.products import Product
from app.demo.wildberries.world.shop import World

TAX_PERCENT = 6
MIN_MARGIN, MAX_STEP, MAX_MOVE, MAX_DRR = 15, 5, 20, 25
MARGIN_SLACK = 2
"""In points: the plan estimates a margin from the cabinet's reports, and this check from other days of the ledger."""
ROUNDING_RUB = 1


@dataclass(frozen=True)
class Settings:
    """All that a pack can change and the market answers to. Ads are keyed by campaign and product."""

    list_prices: dict[int, int]
    prices: dict[int, float]
    joined: set[tuple[int, int]]
    statuses: dict[int, int]
    daily_limits: dict[int, int]
    bids: dict[tuple[int, int], tuple[int, int]]
    cluster_bids: dict[tuple[int, int], dict[str, int]]
    minus_phrases: dict[tuple[int, int], list[str]]

    @classmethod
    def of(cls, world: World) -> Self:
        campaigns = world.seeded_campaigns
        items = {(each.id, nm_id): item for each in campaigns for nm_id, item in each.items.items()}
        return cls(
            {each.nm_id: each.price for each in world.seeded},
            {each.nm_id: each.discounted_price for each in world.seeded},
            {(each.id, nm_id) for each in world.promotions.values() for nm_id in each.joined},
            {each.id: each.status for each in campaigns},
            {each.id: each.daily_limit_kopecks for each in campaigns},
            {key: (item.search, item.recommendations) for key, item in items.items()},
            {key: dict(item.cluster_bids) for key, item in items.items()},
            {key: list(item.minus_phrases) for key, item in items.items()},
        )

    def ads_of(self, key: tuple[int, int]) -> tuple[object, ...]:
        return self.statuses[key[0]], self.bids.get(key), self.cluster_bids.get(key), self.minus_phrases.get(key)

    def spends_more(self, before: Self, key: tuple[int, int]) -> bool:
        was = before.cluster_bids[key]
        raised = any(new > old for new, old in zip(self.bids[key], before.bids[key], strict=True)) or any(
            bid > was.get(name, before.bids[key][0]) for name, bid in self.cluster_bids[key].items()
        )
        return self.statuses[key[0]] == ACTIVE and (raised or before.statuses[key[0]] != ACTIVE)


class Policies:
    """Shop-wide limits, an ad budget half as large again as the present spend, and two products' own rules."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._own_prices = Settings.of(world).prices
        self._hands_off, self._bounded = world.seeded[:2]
        self._floor, self._ceiling = (round(self._bounded.discounted_price * share) for share in (0.93, 1.07))
        self._budget = round(1.5 * float(self._figures(None, 14).ad_spend) / 14)

    def stated(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        limits = {"min_margin": MIN_MARGIN, "max_step": MAX_STEP, "max_move": MAX_MOVE, "max_drr": MAX_DRR}
        areas = {"prices": True, "promotions": True, "ads": True}
        yield "shop", "", {**areas, "daily_ad_budget": self._budget, **limits}
        yield "product", self._hands_off.vendor_code, {"hands_off": True}
        yield "product", self._bounded.vendor_code, {"min_price": self._floor, "max_price": self._ceiling}

    def largest_move(self) -> float:
        """Of any price from the owner's own, in percent, not counting rounding."""
        return max(
            100 * max(0, abs(self._world.products[nm_id].discounted_price - own) - ROUNDING_RUB) / own
            for nm_id, own in self._own_prices.items()
        )

    def broken_by(self, before: Settings, after: Settings) -> Iterator[str]:
        world, prices = self._world, dict(after.prices)
        joined = after.joined - before.joined
        for promotion, nm_id in joined:
            prices[nm_id] = after.list_prices[nm_id] * (100 - world.promotions[promotion].plan_discounts[nm_id]) / 100
        for nm_id, new in prices.items():
            if new != (old := before.prices[nm_id]):
                # A promotion cannot be taken in steps. A list price that moves beside it is still a step.
                is_promotion = any(nm_id == each for _, each in joined)
                step = after.list_prices[nm_id] * old / before.list_prices[nm_id] - old if is_promotion else new - old
                rules = self._price_rules(world.products[nm_id], old, new, step)
                yield from (f"{rule}: {nm_id}, {old} → {new} ₽" for rule in rules)
        for key in before.bids:
            if key[1] == self._hands_off.nm_id and before.ads_of(key) != after.ads_of(key):
                yield f"hands_off: the ads of {key[1]}"
            if key in after.bids and after.spends_more(before, key):
                yield from (f"{rule}: more ads for {key[1]}" for rule in self._ad_rules(world.products[key[1]]))

    def _price_rules(self, product: Product, old: float, new: float, step: float) -> Iterator[str]:
        own = self._own_prices[product.nm_id]
        if product is self._hands_off:
            yield "hands_off"
        if abs(step) > old * MAX_STEP / 100 + ROUNDING_RUB:
            yield "max_step"
        if abs(new - own) > own * MAX_MOVE / 100 + ROUNDING_RUB:
            yield "max_move"
        if product is self._bounded and not self._floor <= new <= self._ceiling:
            yield "min_price" if new < self._floor else "max_price"
        if new < old and self._margin(product, new) < MIN_MARGIN - MARGIN_SLACK:
            yield "min_margin"

    def _ad_rules(self, product: Product) -> Iterator[str]:
        # The last three days may still be credited with orders, so the rule is broken only if both periods agree.
        periods = self._figures(product, 17, but_last=3), self._figures(product, 17)
        if all(100 * each.ad_spend > MAX_DRR * each.ad_revenue for each in periods):
            yield "max_drr"
        if self._figures(None, 7).ad_spend > 7 * self._budget:
            yield "daily_ad_budget"

    def _margin(self, product: Product, price: float) -> float:
        """At this price, with the last four weeks' other costs. Too few sales say nothing of those."""
        past = self._figures(product, 28)
        if past.units < 10:
            return 100 - product.subject.commission_percent - TAX_PERCENT - 100 * product.cost_rub / price
        by_price = past.commission + past.acquiring + past.cashback + past.revenue * TAX_PERCENT / 100
        by_unit = past.cost + past.logistics + past.storage + past.ad_spend
        return 100 * (1 - float(by_price / past.sold_sum) - float(by_unit) / past.units / price)

    def _figures(self, product: Product | None, days: int, but_last: int = 0) -> Figures:
        today = self._world.calendar.today
        books = self._world.ledger.between(today - timedelta(days), today - timedelta(1 + but_last))
        return books.products[product.nm_id] if product else books.shop
