"""The seller's cabinet on Ozon: cards, ad campaigns and the accruals."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cached_property

from app.demo.business.goods import Item, Terms
from app.demo.business.ledger import Ledger, Operation, Part, Payout, kopecks
from app.demo.business.orders import Line, Order
from app.demo.business.shop import Shop, WorkedExample
from app.demo.simulation.calls import Call, Routes
from app.demo.simulation.shapes import Row
from app.demo.wildberries.world.calendar import now

TERMS = Terms("ozon", 310_000_001, (7, 5), 1.12, 0.45, 4, (85, 9048, 10096, 4496, 4389, 4295))
FBS_WAREHOUSE, FBO_WAREHOUSE, DELIVERY_METHOD = 1_020_000_410_000, 23_402_539_267_000, 1_020_000_520_000
MIN_PRICE_DAYS = 30
MILLIONTHS = 10**6
RUNNING, INACTIVE = "CAMPAIGN_STATE_RUNNING", "CAMPAIGN_STATE_INACTIVE"


@dataclass(slots=True)
class Card:
    """What Ozon keeps about an item besides what every marketplace does."""

    min_price_until: datetime = field(default_factory=lambda: now() + timedelta(MIN_PRICE_DAYS - 9))
    auto_add: bool = False
    respects_min_price: bool = False
    moderated: bool = True
    price_changes: int = 0
    """In the last hour."""
    stock_resting: bool = False


@dataclass(slots=True)
class Campaign:
    id: int
    title: str
    bids: dict[Item, int]
    """In millionths of a rouble, like the budget."""
    per_click: bool = True
    state: str = RUNNING
    strategy: str = "TARGET_BIDS"
    weekly_budget: int = 20_000 * MILLIONTHS
    stop_words: list[str] = field(default_factory=lambda: ["бесплатно", "б/у"])
    """No method reads them, and an update of the bids erases them."""


@dataclass(frozen=True, slots=True)
class AdDay:
    campaign: int
    item: Item
    day: date
    clicks: int
    spend: Decimal
    orders: int = 0
    sales: Decimal = Decimal(0)


@dataclass(slots=True)
class Carriage:
    id: int
    orders: list[Order]
    status: str = "new"


class OzonWorld(Shop):
    def __init__(self, seed: int, products: int, days: int, speed: float, reviews: int | None = None) -> None:
        super().__init__(TERMS, seed, products, days, speed, reviews)
        self.plans = {"PREMIUM_PLUS", "REVIEWS"}
        self.contract_accepted = True
        self.cards: dict[Item, Card] = defaultdict(Card)
        self.tasks: dict[str, Row] = {}
        """Card imports, labels and reports, as their status methods show them."""
        self.carriages: dict[int, Carriage] = {}
        self.checking: set[Order] = set()
        """Postings whose marking codes are being checked."""
        self.unlabelled: set[Order] = set()
        """Postings packed too lately to have a label."""
        self.failing_to_ship: set[int] = set()
        """Ids of orders whose shipping is accepted and fails later."""
        self.all_sku_bid: str | None = None
        """The shop-wide paid promotion's percentage, while it is on."""
        self.card_writes_left = 1500
        ranked = sorted(self.goods, key=lambda listed: listed.product.story.rank)
        best = [listed.item for listed in ranked if not listed.item.archived]
        plans = (
            Campaign(13_880_001, "Лидеры продаж", dict.fromkeys(best[:3], 15 * MILLIONTHS)),
            Campaign(13_880_002, "Остальной каталог", dict.fromkeys(best[-3:], 9 * MILLIONTHS), strategy="MAX_CLICKS"),
            Campaign(13_880_003, "Оплата за заказ", dict.fromkeys(best[3:6], 0), False, strategy="NO_AUTO_STRATEGY"),
            Campaign(13_880_004, "Летняя распродажа", dict.fromkeys(best[:1], 8 * MILLIONTHS), state=INACTIVE),
        )
        self.campaigns = {campaign.id: campaign for campaign in plans}
        self._promoted = [(each.id, item, bid) for each in plans[:3] for item, bid in each.bids.items()]

    def by_sku(self, sku: int | str) -> list[Item]:
        return [item for item in self.items.values() if str(item.sku) == str(sku)]

    @cached_property
    def ad_days(self) -> list[AdDay]:
        rng, prices = self.rng("ads"), {listed.item: listed.price for listed in self.goods}
        ordered = Counter((line.item, order.at.date()) for order in self.orders for line in order.lines)
        days = []
        for day in map(self.calendar.date_of, range(self.calendar.last + 1)):
            for campaign, item, bid in self._promoted:
                orders = (ordered[item, day] + 1) // 3
                clicks, sales = (rng.randint(1, 4) + 6 * orders if bid else 0), orders * prices[item]
                spend = kopecks(clicks * bid / MILLIONTHS * rng.uniform(0.8, 1) if bid else sales / 10)
                days += [AdDay(campaign, item, day, clicks, spend, orders, sales)] if spend else []
        return days

    def _make_ledger(self, costs: dict[str, Decimal]) -> Ledger:
        operations = [operation for order in self.orders for operation in self._order_operations(order)]
        spent: dict[tuple[date, int], list[Part]] = defaultdict(list)
        for each in self.ad_days:
            spent[each.day, each.campaign].append(Part("ads", -each.spend, each.item))
        for (day, campaign), parts in spent.items():
            kind = "PayPerClick" if self.campaigns[campaign].per_click else "Promotion"
            operations.append(Operation(self.calendar.at(self.calendar.day(day)), kind, parts))
        storage = self.storage()
        for at in map(self.calendar.at, range(self.calendar.last)):
            operations.append(Operation(at, "Placement", storage))
            if at.day == 10:
                operations.append(Operation(at, "PremiumSubscription", [Part("other", Decimal(-4990))]))
            if at.day == 20:
                operations.append(Operation(at, "CargoHandling", [Part("other", Decimal("-640.40"))]))
        return Ledger(operations, [], costs, Decimal(5000))

    def _order_operations(self, order: Order) -> list[Operation]:
        def acquiring(sign: int) -> list[Part]:
            return [Part("acquiring", sign * kopecks(x.price * x.count * 13 / 1000), x.item) for x in order.lines]

        def goods(line: Line, sign: int) -> list[Part]:
            amount = sign * line.price * line.count
            return [
                Part("revenue", amount, line.item, sign * line.count),
                Part("commission", -kopecks(amount * self.commission_percent(line.item) / 100), line.item),
                Part("logistics", -self.delivery_fee(line.item) * line.count, line.item),
            ]

        found = [Operation(order.at, "Acquiring", acquiring(-1), order)]
        if order.stage == "cancelled":
            found.append(Operation(order.at, "Acquiring", acquiring(1), order))
            if order.id % 3 == 0:
                found.append(Operation(order.at, "Posting", goods(order.lines[0], 1)[2:], order))
        if order.delivered_at:
            found.append(Operation(order.delivered_at, "Posting", [p for x in order.lines for p in goods(x, 1)], order))
        if order.returned_at:
            found.append(Operation(order.returned_at, "Posting", goods(order.lines[0], -1), order))
        return found

    def load_worked_example(self) -> WorkedExample:
        """Replace the past with one day that accrues 1348.90, of which A earns -63.30 and B earns 257.30."""
        (a, b, costs), at = self._example_goods(), self.calendar.ago(5)

        def parts(item: Item, revenue: int, commission: int, logistics: str) -> list[Part]:
            return [
                Part("revenue", Decimal(revenue), item, 1 if revenue > 0 else -1),
                Part("commission", Decimal(commission), item),
                Part("logistics", Decimal(logistics), item),
            ]

        lines = Line(a, 1, Decimal(1000), Decimal(550)), Line(b, 1, Decimal(2500))
        one = Order(50_000_001, at, [lines[0]], delivered_at=at, returned_at=at)
        two = Order(50_000_002, at, list(lines), delivered_at=at)
        acquiring = [Part("acquiring", Decimal("-12.30"), a), Part("acquiring", Decimal("-22.45"), b)]
        operations = [
            Operation(at, "Posting", parts(a, 1000, -400, "-90.50"), one),
            Operation(at, "Posting", parts(a, 1000, -400, "-90.50") + parts(b, 2500, -1000, "-120.25"), two),
            Operation(at, "Posting", parts(a, -1000, 400, "-70"), one),
            Operation(at, "Acquiring", acquiring, two),
            Operation(at, "PayPerClick", [Part("ads", Decimal(-100), a), Part("ads", Decimal(-200), b)]),
            Operation(at, "Placement", [Part("storage", Decimal("-45.10"))]),
        ]  # fmt: skip
        day, campaign = at.date(), next(iter(self.campaigns.values()))
        campaign.bids = dict.fromkeys((a, b), 10 * MILLIONTHS)
        self.orders = [one, two]
        self.ad_days = [AdDay(campaign.id, a, day, 10, Decimal(100)), AdDay(campaign.id, b, day, 20, Decimal(200))]
        self.ledger = Ledger(operations, [Payout(41_001, day, Decimal(4000), (day, day))], costs, Decimal(5000))
        return WorkedExample(day, a, b)


OzonCall = Call[OzonWorld]
route: Routes[OzonWorld] = Routes(lambda key: key.replace("~", "/api/client"))


def money(amount: Decimal) -> Row:
    return {"amount": f"{amount:.2f}", "currency": "RUB"}
