"""Our own model of buyers: how many come, and how that answers to price, bids, promotions and past sales.

Every range was fixed before the day's plan was first run against it. Whoever works on the plan does not read this file
or `market.py`, and nobody changes a range to suit a result.
"""

from dataclasses import dataclass
from math import exp, sin, tau
from random import Random

from app.demo.wildberries.world.campaigns import ACTIVE, Advertised, Campaign, clusters
from app.demo.wildberries.world.orders import WEEKDAY_DEMAND
from app.demo.wildberries.world.products import NEVER, Product
from app.demo.wildberries.world.traffic import CLUSTER_VISITS

SHOCK_MEMORY, RANK_MEMORY = 0.9, 0.93
PRICE_ACTS_ON_VISITS = 0.3
"""The rest of a price's effect falls on conversion."""
DEFECT_DEMAND, DEAD_STOCK_DEMAND = 0.4, 0.03


@dataclass(frozen=True, slots=True)
class Conditions:
    """What differs from seed to seed. Each product then differs around these."""

    elasticity: float
    bid_elasticity: float
    click_cost_elasticity: float
    search_share: float
    junk_share: float
    late_share: float
    """Of the orders that ads bring: made days after the click, and credited to the click's day."""
    cannibalisation: float
    """Of the orders that ads bring: would have come without them."""
    rank_effect: float
    """How much recent sales lift a card in search."""
    promotion_lift: float
    promotion_loss: float
    """For an eligible product that stays out."""
    volatility: float
    trend_a_day: float
    season_swing: float
    lead_days: float
    safety_days: float

    @classmethod
    def draw(cls, seed: int) -> "Conditions":
        between = Random(f"{seed} conditions").uniform
        return cls(
            elasticity=between(1.2, 3.4),
            bid_elasticity=between(0.6, 1.6),
            click_cost_elasticity=between(0.6, 1),
            search_share=between(0.55, 0.9),
            junk_share=between(0.05, 0.25),
            late_share=between(0.1, 0.45),
            cannibalisation=between(0, 0.4),
            rank_effect=between(0, 0.3),
            promotion_lift=between(0.05, 0.6),
            promotion_loss=between(0, 0.15),
            volatility=between(0.1, 0.3),
            trend_a_day=between(-0.002, 0.003),
            season_swing=between(0, 0.3),
            lead_days=between(10, 30),
            safety_days=between(3, 18),
        )


@dataclass(frozen=True, slots=True)
class Flow:
    """What one search cluster, or all that is not an ad, is expected to bring in a day."""

    visits: float = 0
    orders: float = 0
    spend_rub: float = 0


def poisson(mean: float, chance: float) -> int:
    """From one random number, so that with the same luck a greater mean never gives fewer."""
    count, term = 0, exp(-min(mean, 700))
    while chance > term > 0:
        chance -= term
        count += 1
        term *= mean / count
    return count


def mean_price(product: Product) -> float:
    return sum(size.price for size in product.sizes) * (100 - product.discount) / 100 / len(product.sizes)


def _bids(item: Advertised) -> list[tuple[int, int]]:
    """In search and in recommendations, for each cluster."""
    return [(item.cluster_bids.get(name, item.search), item.recommendations) for name in clusters(item.product)]


class Demand:
    """For one product. At the opening prices and bids it carries on from the shop's history."""

    def __init__(
        self, seed: int, conditions: Conditions, product: Product, campaign: Campaign | None, click_rub: float
    ) -> None:
        self._conditions, self._product, self._campaign, self._click_rub = conditions, product, campaign, click_rub
        self._rng = rng = Random(f"{seed} demand {product.nm_id}")
        self._elasticity = min(6, max(0.6, conditions.elasticity * rng.lognormvariate(0, 0.3)))
        self._bid_elasticity = conditions.bid_elasticity * rng.lognormvariate(0, 0.2)
        self._most_reach = rng.uniform(1.8, 4)
        self._promotion_lift = conditions.promotion_lift * rng.uniform(0.5, 1.5)
        self._trend = conditions.trend_a_day + rng.gauss(0, 0.002)
        season = Random(f"{seed} season {product.subject.parent}")
        self._season_days, self._season_phase = season.uniform(120, 365), season.uniform(0, tau)
        junk = min(0.45, conditions.junk_share * rng.lognormvariate(0, 0.4))
        shares = [share / sum(CLUSTER_VISITS[:-1]) * (1 - junk) for share in CLUSTER_VISITS[:-1]]
        quality = [rng.lognormvariate(0, 0.45) for _ in shares]
        scale = sum(share * each for share, each in zip(shares, quality, strict=True))
        self._clusters = [(share, each / scale) for share, each in zip(shares, quality, strict=True)] + [(junk, 0)]
        self._opening_price = mean_price(product)
        self._opening_bids = _bids(campaign.items[product.nm_id]) if campaign else []
        share = product.story.ad_share
        self._opening_ad_orders = share if campaign and campaign.status == ACTIVE else 0
        self._opening_orders = 1 - share + self._opening_ad_orders
        self._rank = 1.0 if product.stock else 0.5
        self._shock = self._auction = 0.0
        self._age = 0

    def next_day(
        self, weekday: int, shop_shock: float, *, promoted: bool, left_out: bool, defective: bool
    ) -> tuple[Flow, list[Flow]]:
        """What comes by itself, and what each cluster brings. Call it once a day, whatever the seller does."""
        conditions, product, story = self._conditions, self._product, self._product.story
        level = story.orders_a_day * WEEKDAY_DEMAND[weekday] * self._luck(shop_shock)
        level *= 0 if product.blocked else DEAD_STOCK_DEMAND if story.unsold_from < NEVER else 1
        # Buyers grow more sensitive as the price rises, so no price is high without limit.
        price = exp(-self._elasticity * (mean_price(product) / self._opening_price - 1))
        seen = price**PRICE_ACTS_ON_VISITS * (1 + self._promotion_lift * promoted)
        seen *= 1 - conditions.promotion_loss * (left_out and not promoted)
        buying = price ** (1 - PRICE_ACTS_ON_VISITS)
        ads = self._ads() if product.stock else [Flow()] * len(self._clusters)
        ad_orders = sum(flow.orders for flow in ads)
        unaided = 1 - story.ad_share
        unaided = max(unaided / 5, unaided + conditions.cannibalisation * (self._opening_ad_orders - ad_orders))
        unaided *= max(0.2, self._rank) ** conditions.rank_effect
        sales = (unaided + ad_orders) * seen * buying / self._opening_orders if product.stock else 0
        self._rank = RANK_MEMORY * self._rank + (1 - RANK_MEMORY) * sales
        visits = level * seen / story.conversion
        orders = level * seen * buying * (DEFECT_DEMAND if defective else 1)
        return Flow(unaided * visits, unaided * orders), [
            Flow(flow.visits * visits, flow.orders * orders, flow.spend_rub * visits) for flow in ads
        ]

    def _luck(self, shop_shock: float) -> float:
        conditions, self._age = self._conditions, self._age + 1
        self._shock = drift(self._shock, conditions.volatility, self._rng)
        self._auction = drift(self._auction, 0.12, self._rng)
        season = sin(self._season_phase + tau * self._age / self._season_days) - sin(self._season_phase)
        return exp(self._shock + shop_shock + self._trend * self._age + conditions.season_swing * season)

    def _ads(self) -> list[Flow]:
        """As shares of the product's usual visits and orders."""
        campaign, product, conditions = self._campaign, self._product, self._conditions
        if not campaign or campaign.status != ACTIVE or not (item := campaign.items.get(product.nm_id)):
            return [Flow()] * len(self._clusters)
        places = (
            conditions.search_share * campaign.placements["search"],
            (1 - conditions.search_share) * campaign.placements["recommendations"],
        )
        flows = []
        for name, (share, quality), bids, opening in zip(
            clusters(product), self._clusters, _bids(item), self._opening_bids, strict=True
        ):
            visits = spend = 0.0
            for place, bid, was in zip(places, bids, opening, strict=True):
                pull = (bid / was / exp(self._auction)) ** self._bid_elasticity
                reach = place * self._most_reach * pull / (self._most_reach - 1 + pull)
                visits += reach
                spend += reach * self._click_rub * (bid / was) ** conditions.click_cost_elasticity
            weight = product.story.ad_share * share * (name not in item.minus_phrases)
            flows.append(Flow(weight * visits, weight * visits * quality, weight * spend))
        return flows


def drift(value: float, spread: float, rng: Random) -> float:
    """One more day of a random walk that keeps returning to zero."""
    return SHOCK_MEMORY * value + rng.gauss(0, spread * (1 - SHOCK_MEMORY**2) ** 0.5)
