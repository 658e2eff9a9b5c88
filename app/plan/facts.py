"""What the day's plan is decided from, and what it comes to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from math import exp, sqrt
from statistics import fmean
from typing import Any, Literal

from app.books import changes
from app.books.forecast import Floats, Mask
from app.books.policies import CardKey
from app.books.product_state import RUNNING_OUT_DAYS, ProductState
from app.books.schema import Action
from app.core.language import Text, number
from app.store.policies import CardRules, OwnPrice, Rules

Area = Literal["prices", "promotions", "ads", "replies"]
AREAS: dict[Area, Text] = {
    "prices": Text("цены", "prices"),
    "promotions": Text("акции", "promotions"),
    "ads": Text("реклама", "ads"),
    "replies": Text("ответы", "replies"),
}
Purpose = Literal[
    "margin", "stock", "surplus", "profit", "promotion", "restore", "waste", "budget", "growth", "replies"
]
PURPOSES: dict[Purpose, Text] = {
    "margin": Text("Вернуть цену в ваши рамки", "Bring prices within your limits"),
    "stock": Text("Растянуть остаток", "Stretch the stock"),
    "surplus": Text("Распродать излишек", "Sell the surplus"),
    "profit": Text("Найти цену выгоднее", "Find a price that earns more"),
    "promotion": Text("Войти в выгодные акции", "Join promotions that pay"),
    "restore": Text("Вернуть как было", "Put things back"),
    "waste": Text("Не тратить впустую", "Stop wasting money"),
    "budget": Text("Уложиться в бюджет", "Keep to the budget"),
    "growth": Text("Продавать больше", "Sell more"),
    "replies": Text("Ответить покупателям", "Answer buyers"),
}
Obstacle = Literal["blocked", "defects", "running_out"]
OBSTACLES: dict[Obstacle, Text] = {
    "blocked": Text("карточка заблокирована или в архиве", "the card is blocked or archived"),
    "defects": Text("покупатели жалуются на брак", "buyers complain of defects"),
    "running_out": Text("товар заканчивается", "it is running out"),
}
TodoKind = Literal["unblock", "defects", "order", "late", "loss", "fine", "costs", "ad", "reply"]

MONTH_DAYS = 30
OWNERS_CHANGE_DAYS = 28
"""For this long, a value that the owner set is left alone."""
EFFECT_DAYS = changes.EFFECT_DAYS
"""For this long after a step of the plan, its effect is not known."""
DROPPED_DAYS = 14
USUAL_SHORTAGE_RISK = 0.5
_LIKELY_SHORTAGE = 0.4
_RESUPPLY_DAYS = 14
"""The mean wait for goods that are late."""
_MOST_EMPTY_DAYS = 2
"""That a discount or a bid may be expected to add, whatever it would earn."""
_PACE_DOUBT, _GROWTH_DOUBT = 0.25, 0.35
"""Standard errors, as shares: of a card's pace, and of the extra orders that a line brings it."""
_OUTCOMES = (-1.22, 0, 1.22)
"""Low, usual and high orders, in standard errors. Taken as equally likely, they vary as a normal curve does."""


CampaignKey = tuple[str, str]
"""A connection and a campaign."""


@dataclass(frozen=True)
class Bid:
    placement: str
    bid: float
    lowest: float | None


@dataclass(frozen=True)
class SearchPhrase:
    text: str
    clicks: int = 0
    orders: int = 0
    spend: float = 0
    excluded: bool = False


@dataclass(frozen=True)
class AdItem:
    """A card in a campaign, over the `EFFECT_DAYS` whose late orders have had time to be credited."""

    listing: str
    clicks: int = 0
    orders: int = 0
    revenue: float = 0
    spend: float = 0
    revenue_since: float = 0
    spend_since: float = 0
    """Both are of the days after those."""
    daily_spend: float = 0
    bids: Sequence[Bid] = ()
    bid_changed: date | None = None
    phrases: Sequence[SearchPhrase] = ()


@dataclass(frozen=True)
class Campaign:
    connection: str
    id: str
    name: str
    status: Literal["active", "paused"]
    items: Sequence[AdItem]
    pays_per_order: bool = False
    """Such a campaign is one for the whole cabinet, so it is never paused for some of its cards."""
    kind: str | None = None
    """What it pays for, in the marketplace's word."""

    @property
    def key(self) -> CampaignKey:
        return self.connection, self.id


@dataclass(frozen=True)
class Fine:
    day: date
    amount: float
    detail: str


@dataclass(frozen=True)
class Offer:
    """A card's place in a marketplace's promotion."""

    connection: str
    listing: str
    promotion: str
    name: str
    starts: date
    ends: date
    price: float
    usual_price: float
    """The card's price when the offer was read."""
    running: bool = False
    joined: bool = False

    def overlaps(self, other: "Offer") -> bool:
        return self.starts <= other.ends and other.starts <= self.ends


@dataclass(frozen=True)
class DailySales:
    """A cabinet's listings × days, up to yesterday."""

    since: date
    listings: Sequence[str]
    units: Floats
    on_sale: Mask
    prices: Floats
    """As read on each day, today included. NaN where they were not read."""


@dataclass(frozen=True)
class ShopState:
    today: date
    products: Sequence[ProductState]
    campaigns: Sequence[Campaign] = ()
    fines: Sequence[Fine] = ()
    halts: Mapping[tuple[str, Area], Text] = field(default_factory=dict)
    """Why a connection's data will not bear decisions in an area."""
    shifted: frozenset[CardKey] = frozenset()
    """The cards whose orders have just jumped or collapsed."""
    without_reviews: frozenset[str] = frozenset()
    """The connections where defects cannot be seen, so that nothing is discounted or advertised more."""
    abilities: Mapping[str, frozenset[Action]] = field(default_factory=dict)
    """What can be changed in each connection."""
    offers: Sequence[Offer] = ()
    sales: Mapping[str, DailySales] = field(default_factory=dict)
    shortage_risks: Mapping[str, float] = field(default_factory=dict)
    """By connection: how often a shelf that was due to be empty was so, since no goods had come."""

    def can(self, connection: str, action: Action) -> bool:
        return action in self.abilities.get(connection, ())

    def shortage_risk(self, connection: str) -> float:
        return self.shortage_risks.get(connection, USUAL_SHORTAGE_RISK)


@dataclass(frozen=True)
class PlanLine:
    action: Action
    purpose: Purpose
    connection: str
    row: dict[str, Any]
    """The action's columns."""
    reason: Text
    roubles: float = 0
    """The profit that it is expected to add in a month."""
    demand: Literal[-1, 0, 1] = 0
    """Which way it pushes the orders of its listings."""
    listings: tuple[str, ...] = ()
    daily_spend: float = 0
    """What it adds to a day's ads."""
    is_temporary: bool = False
    """A pause or a cut whose cause will pass."""
    earlier_bids: Mapping[str, float] = field(default_factory=dict)
    """For such a cut: by placement, what to go back to."""
    offer: Offer | None = None
    """The promotion that it joins."""

    @property
    def key(self) -> str:
        about = {name: self.row.get(name, "") for name in ("campaign", "listing", "review_id")}
        if self.offer:
            about["campaign"] = self.offer.promotion
        return line_key(self.action, self.connection, **about)


def line_key(action: Action, connection: str, campaign: str = "", listing: str = "", review_id: str = "") -> str:
    return "/".join((action, connection, campaign, listing, review_id))


@dataclass(frozen=True)
class Todo:
    kind: TodoKind
    text: Text
    roubles: float = 0
    """What is at stake in a month."""
    connection: str | None = None
    listing: str | None = None


@dataclass(frozen=True)
class PlanHistory:
    dropped: frozenset[str] = frozenset()
    """The keys of the lines that the owner has lately declined."""
    refused: frozenset[str] = frozenset()
    """Those that a marketplace has lately refused."""
    sent: Mapping[str, tuple[date, PlanLine]] = field(default_factory=dict)
    """The last line sent under each key."""
    own_prices: Mapping[CardKey, OwnPrice] = field(default_factory=dict)
    once_refused: frozenset[str] = frozenset()
    """Those that were refused when they were last sent, however long ago."""

    def rules_out(self, key: str) -> bool:
        return key in self.dropped or key in self.refused

    def was_sent(self, key: str, today: date, days: int) -> bool:
        return key in self.sent and (today - self.sent[key][0]).days < days


@dataclass
class Plan:
    lines: list[PlanLine] = field(default_factory=list)
    """By purpose, the most profitable purpose and line first. Replies come last."""
    todos: list[Todo] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    """What was held back, and why."""
    floors_used: set[CampaignKey] = field(default_factory=set)
    """The campaigns whose lowest bids bore on it."""


RulesByCard = Mapping[CardKey, CardRules]
NO_RULES = CardRules(Rules())


def is_on(rules: Rules, area: Area) -> bool:
    return bool(getattr(rules, area)) and not rules.hands_off


def is_running_out(product: ProductState) -> bool:
    return bool(product.out_of_stock) or (product.cover_days is not None and product.cover_days < RUNNING_OUT_DAYS)


def will_run_out(product: ProductState, shortage_risk: float) -> bool:
    """Before more comes. A shop that restocks just in time has many low shelves and few empty ones."""
    return bool(product.out_of_stock) or (is_running_out(product) and shortage_risk >= _LIKELY_SHORTAGE)


def empty_days(product: ProductState, shortage_risk: float, growth: float = 1, days: int = MONTH_DAYS) -> float:
    """The days without stock to expect, if its orders are `growth` times the usual for `days`.

    The goods to come were ordered for the usual pace, so the extra orders come out of the days of stock in hand.
    """
    stock, pace = product.stock or 0, product.pace or 0
    if stock <= 0 or not pace:
        return 0

    def when(error: float) -> float:
        grown: float = growth * max(1, growth) ** (error * _GROWTH_DOUBT)
        # A few units can all go in a day or two by chance.
        cover = stock / pace / exp(error * sqrt(1 / stock + _PACE_DOUBT**2)) - (grown - 1) * days
        return _RESUPPLY_DAYS * exp(-max(0, cover) / _RESUPPLY_DAYS) + max(0, -cover) / grown

    return shortage_risk * fmean(map(when, _OUTCOMES))


def more_empty_days(product: ProductState, shortage_risk: float, growth: float, days: int = MONTH_DAYS) -> float:
    return empty_days(product, shortage_risk, growth, days) - empty_days(product, shortage_risk)


def stock_bears(product: ProductState, shortage_risk: float, growth: float, days: int = MONTH_DAYS) -> bool:
    """Whether, after the extra orders, it would last until its supplier could deliver, and be unlikely to run out."""
    needed = (product.pace or 0) * ((growth - 1) * days + (product.lead_days or 0))
    if (product.stock or 0) + (product.on_the_way or 0) < needed:
        return False
    return more_empty_days(product, shortage_risk, growth, days) <= _MOST_EMPTY_DAYS


def obstacle_of(product: ProductState) -> Obstacle | None:
    """Why it must get no discount and no ads."""
    if product.status != "active":
        return "blocked"
    if product.has_defects:
        return "defects"
    return "running_out" if is_running_out(product) else None


def why_not_promote(product: ProductState) -> Text | None:
    return OBSTACLES[obstacle] if (obstacle := obstacle_of(product)) else None


def monthly_units(product: ProductState) -> float:
    """Those that buyers keep."""
    return (product.pace or 0) * MONTH_DAYS * (product.buyout or 100) / 100


def words(ru: str, en: str, **values: str | float | Text) -> Text:
    """A sentence with its fields filled in. Numbers are rounded to whole ones."""

    def filled(sentence: str, language: str) -> str:
        def written(value: str | float | Text) -> str:
            if isinstance(value, Text):
                return str(getattr(value, language))
            return value if isinstance(value, str) else number(value, 0, language).replace("-", "−")

        fields = {name: written(value) for name, value in values.items()}
        return sentence.replace(" ₽", "\N{NO-BREAK SPACE}₽").format(**fields)

    return Text(filled(ru, "ru"), filled(en, "en"))
