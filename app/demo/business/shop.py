"""The state that a seller has on any marketplace other than Wildberries. Heavy parts are made on first use."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from random import Random

from app.demo.business.goods import Item, Terms, list_goods
from app.demo.business.ledger import Ledger, Part, kopecks
from app.demo.business.orders import Line, Order, Post, Stage, make_orders, make_questions, make_reviews
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.shop import World

_MARKING_CODE = re.compile(r"01(\d{14})21\S{6,}", re.DOTALL)


@dataclass(slots=True)
class Promotion:
    id: int
    title: str
    max_prices: dict[Item, Decimal]
    """The products that may take part, and the most that each may then cost."""
    prices: dict[Item, Decimal] = field(default_factory=dict)
    """Those that take part."""
    old_prices: dict[Item, Decimal] = field(default_factory=dict)
    """Crossed out while it runs, where that is not the product's own."""
    automatic: set[Item] = field(default_factory=set)
    """Those that the marketplace enrolled."""
    by_code: bool = False
    pending: int = 0


@dataclass(frozen=True, slots=True)
class WorkedExample:
    day: date
    a: Item
    b: Item


class Shop(ABC):
    def __init__(self, terms: Terms, seed: int, products: int, days: int, speed: float, reviews: int | None) -> None:
        source = World(seed, products, days, speed)
        self.terms, self.seed, self._review_count, self.calendar = terms, seed, reviews, source.calendar
        self.later, self.catch_up, self.new_id = source.later, source.catch_up, source.new_id
        self.goods = list_goods(source, terms)
        self.items = {listed.item.offer_id: listed.item for listed in self.goods}
        self.shelf = {item.barcodes[0]: item.fbs_stock for item in self.items.values() if item.fbs}
        """What the seller's Moscow shelf truly holds, by barcode."""

    def rng(self, purpose: str) -> Random:
        return Random(f"{self.seed} {self.terms.name} {purpose}")

    @cached_property
    def orders(self) -> list[Order]:
        return make_orders(self.rng("orders"), self.goods, self.calendar)

    @cached_property
    def reviews(self) -> list[Post]:
        return make_reviews(self.rng("reviews"), self.orders, self._review_count, self.calendar)

    @cached_property
    def questions(self) -> list[Post]:
        return make_questions(self.rng("questions"), self.goods, self.calendar)

    @cached_property
    def promotions(self) -> list[Promotion]:
        """A discount with one product that the seller added and one that the marketplace did, and a promo code."""
        limits = {each.item: Decimal(round(each.price * Decimal("0.9"))) for each in self.goods if not each.retired}
        sale = Promotion(1_977_701, "Хиты сезона", dict(list(limits.items())[::2]))
        sale.prices = dict(list(sale.max_prices.items())[-2:])
        sale.automatic = set(list(sale.prices)[-1:])
        return [sale, Promotion(1_977_702, "Скидка по промокоду", limits, by_code=True)]

    @cached_property
    def ledger(self) -> Ledger:
        ledger = self._make_ledger({listed.item.offer_id: listed.cost for listed in self.goods})
        ledger.pay_weekly(self.calendar.today)
        return ledger

    @abstractmethod
    def _make_ledger(self, costs: dict[str, Decimal]) -> Ledger: ...

    def commission_percent(self, item: Item) -> Decimal:
        return Decimal(str(item.subject.commission_percent + self.terms.commission_points))

    def delivery_fee(self, item: Item) -> Decimal:
        length, width, height = item.subject.box_cm
        return kopecks(46 + length * width * height * 0.0045 + self.terms.commission_points + 20 * item.fbs)

    def storage(self) -> list[Part]:
        """For one day."""
        return [Part("storage", -kopecks(each.stock * 0.07), each.item) for each in self.goods if each.stock]

    def reserved(self) -> Counter[Item]:
        units: Counter[Item] = Counter()
        for line in (line for order in self.orders if order.open for line in order.lines):
            units[line.item] += line.count
        return units

    def move(self, order: Order, stage: Stage, substatus: str = "") -> None:
        order.stage, order.substatus, order.changed_at = stage, substatus, now()

    def marking_code(self, item: Item, serial: int = 1) -> str:
        """A code that the marketplace accepts for the product."""
        return f"01{item.barcodes[0]:0>14}21{serial:013}\x1d91EE10\x1d92{'A' * 43}="

    def mark_fault(self, line: Line, code: str) -> str | None:
        """`format`, or `gtin` for the code of another product."""
        found = _MARKING_CODE.match(code)
        return "format" if not found else None if found[1][1:] in line.item.barcodes else "gtin"

    def fully_marked(self, order: Order) -> bool:
        return all(
            len({code for code in line.marks if not self.mark_fault(line, code)}) == line.count
            for line in order.lines
            if line.item.subject.marked
        )

    def _example_goods(self) -> tuple[Item, Item, dict[str, Decimal]]:
        a, b = [item for item in self.items.values() if not item.fbs and not item.archived][:2]
        a.entered_cost, b.entered_cost = Decimal(300), Decimal(900)
        return a, b, {item.offer_id: item.entered_cost for item in (a, b)}
