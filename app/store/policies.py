"""The owner's standing rules for the shop, a group or a product. They bound the day's plan and approve nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from app.core.language import Text, number, tr, yes_or_no
from app.store.models import Shop
from app.store.own_data import Record, list_records

Level = Literal["shop", "subject", "brand", "product"]
LEVELS: dict[Level, Text] = {
    "shop": Text("Весь магазин", "The whole shop"),
    "subject": Text("Предмет", "Subject"),
    "brand": Text("Бренд", "Brand"),
    "product": Text("Товар", "Product"),
}
"""A later one's rule takes the place of an earlier one's."""

_Roubles = Annotated[float, Field(ge=1, le=10**9)]
_Stars = Annotated[int, Field(ge=1, le=5)]


class Rules(BaseModel, frozen=True, defer_build=True):
    """None is not set. Prices are after the seller's discount."""

    prices: bool | None = None
    min_margin: Annotated[float, Field(ge=0, le=80)] | None = None
    min_price: _Roubles | None = None
    max_price: _Roubles | None = None
    max_step: Annotated[float, Field(ge=1, le=30)] | None = None
    max_move: Annotated[float, Field(ge=1, le=100)] | None = None
    promotions: bool | None = None
    ads: bool | None = None
    max_drr: Annotated[float, Field(ge=1, le=100)] | None = None
    daily_ad_budget: Annotated[float, Field(ge=0, le=10**9)] | None = None
    replies: bool | None = None
    min_stars: _Stars | None = None
    max_stars: _Stars | None = None
    questions: bool | None = None
    tone: Annotated[str, Field(max_length=500)] | None = None
    hands_off: bool | None = None

    @property
    def given(self) -> dict[str, Any]:
        return {name: value for name in RULES if (value := getattr(self, name)) is not None}

    def answers(self, rating: int | None) -> bool:
        """Whether a review with this rating is one to answer. A question has none."""
        if rating is None:
            return self.questions is not False
        return (self.min_stars or 1) <= rating <= (self.max_stars or 5)


class RuleWords(NamedTuple):
    title: Text
    unit: Literal["switch", "%", "₽", "★", "text"]
    takes: Text


_SWITCH = Text("«да» или «нет»", "true or false")
_SUM = Text("сумма в рублях", "a sum in roubles")


def _between(least: int, most: int) -> Text:
    return Text(f"число от {least} до {most}", f"a number from {least} to {most}")


RULES = {
    "prices": RuleWords(Text("цены в плане", "prices in the plan"), "switch", _SWITCH),
    "min_margin": RuleWords(Text("маржа не ниже", "margin at least"), "%", _between(0, 80)),
    "min_price": RuleWords(Text("цена не ниже", "price at least"), "₽", _SUM),
    "max_price": RuleWords(Text("цена не выше", "price at most"), "₽", _SUM),
    "max_step": RuleWords(Text("шаг цены не больше", "a price step at most"), "%", _between(1, 30)),
    "max_move": RuleWords(Text("от вашей цены не дальше", "from your own price at most"), "%", _between(1, 100)),
    "promotions": RuleWords(Text("акции в плане", "promotions in the plan"), "switch", _SWITCH),
    "ads": RuleWords(Text("реклама в плане", "ads in the plan"), "switch", _SWITCH),
    "max_drr": RuleWords(Text("ДРР не выше", "ad spend to revenue at most"), "%", _between(1, 100)),
    "daily_ad_budget": RuleWords(Text("на рекламу в день не больше", "on ads a day at most"), "₽", _SUM),
    "replies": RuleWords(Text("ответы в плане", "replies in the plan"), "switch", _SWITCH),
    "min_stars": RuleWords(Text("отвечать на оценки от", "answer ratings from"), "★", _between(1, 5)),
    "max_stars": RuleWords(Text("отвечать на оценки до", "answer ratings up to"), "★", _between(1, 5)),
    "questions": RuleWords(Text("отвечать на вопросы", "answer questions"), "switch", _SWITCH),
    "tone": RuleWords(Text("тон ответов", "tone of replies"), "text", Text("до 500 знаков", "up to 500 characters")),
    "hands_off": RuleWords(Text("не трогать", "do not touch"), "switch", _SWITCH),
}


class Policy(Record, frozen=True):
    kind = "policies"
    identity = ("level", "name")

    level: Level = "shop"
    name: str = ""
    """The subject, the brand or the product's sku."""
    listing: str | None = None
    """One of the product's cards. The policy follows it when its article or its match changes."""
    rules: Rules

    def target(self) -> str:
        whose = f"{LEVELS[self.level]} «{self.name}»" if self.name else str(LEVELS[self.level])
        return tr(f"Правила: {whose[0].lower()}{whose[1:]}", f"Policy: {whose[0].lower()}{whose[1:]}")

    def words(self) -> str:
        return "; ".join(_in_words(RULES[name], value) for name, value in self.rules.given.items())


def _in_words(rule: RuleWords, value: Any) -> str:
    if rule.unit == "switch":
        return f"{rule.title}: {yes_or_no(value)}"
    if rule.unit == "text":
        return f"{rule.title}: «{value}»"
    gap = "\N{NO-BREAK SPACE}" if rule.unit == "₽" else ""
    return f"{rule.title} {number(value)}{gap}{rule.unit}"


def list_policies(shop: Shop) -> list[Policy]:
    """The widest first."""
    return sorted(list_records(shop, Policy).values(), key=lambda each: (list(LEVELS).index(each.level), each.name))


class Groups(NamedTuple):
    """What a card belongs to."""

    product: str
    brand: str | None = None
    subject: str | None = None


@dataclass(frozen=True)
class CardRules:
    rules: Rules
    """The narrowest of each, so its `daily_ad_budget` is only one of those that hold."""
    budgets: tuple[tuple[str, float], ...] = ()
    """Each daily ad budget that the card shares in, by its policy's id."""


class Policies:
    def __init__(self, policies: Iterable[Policy]) -> None:
        self._by_name = {(each.level, each.name.casefold()): each for each in policies}

    def of(self, groups: Groups) -> CardRules:
        names = (("shop", ""), ("subject", groups.subject), ("brand", groups.brand), ("product", groups.product))
        found = (self._by_name.get((level, name.casefold())) for level, name in names if name is not None)  # type: ignore[arg-type]
        return _combined(tuple(filter(None, found)))


@cache
def _combined(policies: tuple[Policy, ...]) -> CardRules:
    rules = {name: value for policy in policies for name, value in policy.rules.given.items()}
    budgets = ((each.id, each.rules.daily_ad_budget) for each in policies)
    return CardRules(Rules(**rules), tuple((key, budget) for key, budget in budgets if budget is not None))


class OwnPrice(Record, frozen=True):
    """The price that the owner last chose, kept for as long as only the plan has moved it."""

    kind = "own_prices"
    identity = ("connection", "listing")

    connection: str
    listing: str
    own: float
    seen: float
    """The price when the plan last offered to move it."""
    offered: tuple[float, ...]

    def is_plans(self, price: float) -> bool:
        # A marketplace may round a price to the rouble.
        return any(abs(price - each) < 1 for each in self.offered)

    def behind(self, price: float) -> float:
        """The owner's own price, given the present one."""
        return self.own if self.is_plans(price) or abs(price - self.seen) < 1 else price

    def target(self) -> str:
        return self.listing

    def words(self) -> str:
        return number(self.own)


def own_prices(shop: Shop) -> dict[tuple[str, str], OwnPrice]:
    return {(each.connection, each.listing): each for each in list_records(shop, OwnPrice).values()}
