"""Ad campaigns as they stand now."""

from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from app.demo.wildberries.world.calendar import Calendar
from app.demo.wildberries.world.products import LEADERS, NEVER, Product

DELETED, READY, ENDED, ACTIVE, PAUSED = -1, 4, 7, 9, 11
MIN_BID_KOPECKS = {"cpm": 15_000, "cpc": 300}
MAX_CAMPAIGNS = 400


@dataclass(slots=True)
class Advertised:
    """One product inside a campaign. Bids are in kopecks."""

    product: Product = field(repr=False)
    search: int
    recommendations: int
    cluster_bids: dict[str, int] = field(default_factory=dict)
    minus_phrases: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Campaign:
    id: int
    name: str
    status: int
    created_at: datetime
    updated_at: datetime
    bid_type: str = "manual"
    payment_type: str = "cpm"
    items: dict[int, Advertised] = field(default_factory=dict)
    placements: dict[str, bool] = field(default_factory=lambda: {"search": True, "recommendations": True})
    budget: int = 0
    budget_on_its_way: int = 0
    """Deposited, but not yet shown by the budget read."""
    daily_limit_kopecks: int = 0
    carries_over: bool = False
    paid_from_sales: bool = True
    history: tuple[Product, ...] = field(default=(), repr=False)
    """The products that it has statistics for, whatever has been added or removed since."""


def clusters(product: Product) -> tuple[str, ...]:
    """A product's search clusters, the most used first. The last one takes clicks and never brings an order."""
    noun, subject = product.subject.noun, product.subject
    return noun, subject.titles[1].lower(), f"{noun} {product.colour}", f"{noun} в подарок", f"{noun} бу даром"


def make_campaigns(seed: int, products: list[Product], calendar: Calendar) -> list[Campaign]:
    rng = Random(f"{seed} campaigns")
    ranked = sorted(products, key=lambda product: product.story.rank)
    groups = [[leader] for leader in ranked[1:2]]
    rest = [product for product in ranked[LEADERS:] if product.story.unsold_from == NEVER]
    while rest and len(groups) < min(MAX_CAMPAIGNS, max(6, len(products) // 8)):
        taken = rng.randint(1, 3) if len(products) > 30 else 1
        groups.append(rest[:taken])
        del rest[: taken + (len(products) > 30)]
    ids = sorted(rng.sample(range(21_000_000, 29_000_000), len(groups)), reverse=True)
    campaigns = [_campaign(rng, ids[number], number, group, calendar) for number, group in enumerate(groups)]
    return campaigns[::-1]


def _campaign(rng: Random, campaign_id: int, number: int, group: list[Product], calendar: Calendar) -> Campaign:
    status = {3: READY, 5: ENDED, 9: PAUSED}.get(number % 12, ACTIVE)
    days = {READY: range(0), ACTIVE: range(calendar.last + 1)}.get(status, range(calendar.last - rng.randint(40, 70)))
    bid_type, payment = {4: ("unified", "cpm"), 6: ("manual", "cpc")}.get(number % 7, ("manual", "cpm"))
    changed = calendar.at(days.stop, 0) if status in (ENDED, PAUSED) else calendar.ago(rng.randint(16, 40))
    name = f"{'Поиск' if bid_type == 'manual' else 'Единая'}: {group[0].title}"
    campaign = Campaign(
        campaign_id, name, status, min(changed, calendar.at(-3)), changed, bid_type, payment, history=tuple(group)
    )
    campaign.budget = 0 if status in (READY, ENDED) else rng.randrange(1000, 15_000, 50)
    campaign.paid_from_sales = number % 3 != 2
    floor = MIN_BID_KOPECKS[payment]
    for product in group:
        product.story.ad_share, product.story.ad_days = rng.uniform(0.2, 0.45), days
        search, shelves = (floor + rng.randrange(2, 30) * floor // 150 * 10 for _ in range(2))
        search, shelves = search // 100 * 100, shelves // 100 * 100
        item = campaign.items[product.nm_id] = Advertised(product, search, search if bid_type == "unified" else shelves)
        if (bid_type, payment) == ("manual", "cpm"):
            item.cluster_bids[clusters(product)[0]] = search + 5000
            item.minus_phrases.append(f"{product.subject.noun} оптом")
    return campaign
