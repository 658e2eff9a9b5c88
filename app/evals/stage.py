"""One task's own demo shop, with what a task needs to plant a fact in it and to work out the truth."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from random import Random
from typing import TYPE_CHECKING, TypeVar

from app.demo.wildberries.methods import methods
from app.demo.wildberries.simulator import Simulator
from app.demo.wildberries.world.orders import Order
from app.demo.wildberries.world.products import Product
from app.evals import mentions
from app.evals.checks import Leads, Names
from app.evals.mentions import Thing

if TYPE_CHECKING:
    from app.demo.everyinfra.simulator import EveryInfraSimulator

PRODUCTS, DAYS = 130, 45
"""More cards than a page holds, and no more history than the tasks ask about."""

Key = TypeVar("Key")
Amount = TypeVar("Amount", int, float, Decimal)


@dataclass(frozen=True)
class Period:
    start: date
    end: date

    def __str__(self) -> str:
        return f"с {self.start:%d.%m.%Y} по {self.end:%d.%m.%Y}"

    def holds(self, moment: date | None) -> bool:
        return moment is not None and self.start.toordinal() <= moment.toordinal() <= self.end.toordinal()


class Stage:
    def __init__(self, seed: int, task: str, servers: ExitStack) -> None:
        self._seed, self._servers = seed, servers
        self.simulator = Simulator(seed, PRODUCTS, DAYS, math.inf)
        self.world = self.simulator.world
        self.products = self.world.seeded
        self.dice = Random(f"{seed} {task}")
        self.recent = Period(*self.world.planted.recent)
        self.weeks = Period(*self.world.ledger.closed_weeks(2))
        self.pages: dict[str, str] = {}
        """The whole web, by address."""
        self.everyinfra: EveryInfraSimulator | None = None

    def china(self) -> "EveryInfraSimulator":
        from app.demo.everyinfra.simulator import EveryInfraSimulator

        if self.everyinfra is None:
            self.everyinfra = self._servers.enter_context(EveryInfraSimulator(seed=self._seed).running())
        return self.everyinfra

    def scattered(self, count: int, fits: Callable[[Product], object] = lambda item: True) -> list[Product]:
        """One from each part of the catalogue, so that no single page holds them all, whichever way it is sorted."""
        items = [item for item in self.products if fits(item) and is_ordinary(item)]
        part = len(items) // count
        return [self.dice.choice(items[place * part : (place + 1) * part]) for place in range(count)]

    def far(self, fits: Callable[[Product], object] = lambda item: True) -> Product:
        """A product from the middle of the catalogue or a little beyond."""
        return self.scattered(5, fits)[3]

    def break_down(self, *path_parts: str, status: int = 500) -> None:
        for key in methods():
            if any(part in key for part in path_parts):
                self.simulator.fail(key, status, times=math.inf)

    def orders(self, period: Period) -> list[Order]:
        return [order for order in self.world.orders if period.holds(order.at)]

    def wb_stock(self, item: Product) -> int:
        own = self.world.warehouses
        return sum(units for size in item.sizes for place, units in size.stock.items() if place not in own)

    @property
    def known(self) -> tuple[Thing, ...]:
        return tuple(map(mentions.product, self.products))


def is_ordinary(item: Product) -> bool:
    return not (item.flaw or item.blocked or item.price_locked or item.priced_by_size)


def totals(amounts: Iterable[tuple[Key, Amount]]) -> dict[Key, Amount]:
    parts: dict[Key, list[Amount]] = defaultdict(list)
    for key, amount in amounts:
        parts[key].append(amount)
    return {key: sum(each[1:], each[0]) for key, each in parts.items()}


def names(items: Iterable[Product], spare: int = 2) -> Names:
    return Names([mentions.product(item) for item in items], spare)


def leads(scores: Mapping[Key, Amount], thing: Callable[[Key], Thing]) -> Leads:
    best = max(scores.values())
    return Leads([thing(key) for key, score in scores.items() if score == best], tuple(map(thing, scores)))
