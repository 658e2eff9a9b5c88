"""The demo shop on its simulators, and a task's own copy: planting a fact, its truth, and what a pack changed."""

import asyncio
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from random import Random
from typing import Literal, NamedTuple, TypeVar

from app.agent.turn_state import RunRecipe
from app.books.sync import sync_needed
from app.core.clock import today
from app.core.language import tr
from app.demo.everyinfra.simulator import EveryInfraSimulator
from app.demo.mpstats.simulator import MpstatsSimulator
from app.demo.ozon.simulator import OzonSimulator
from app.demo.wildberries.methods import methods
from app.demo.wildberries.simulator import Simulator
from app.demo.wildberries.world.orders import Order
from app.demo.wildberries.world.products import Product
from app.demo.wildberries.world.shop import World
from app.demo.yandex_market.simulator import YandexSimulator
from app.evals import checks
from app.evals.checks import Leads, Names, Subject
from app.gateway.onboarding import check_shop
from app.gateway.transport import close_clients
from app.jobs.turns import run_turn, start_turn
from app.plan.day_plans import DayPlan
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.models import Shop
from app.store.own_data import Expense, Record, list_records, save_records
from app.store.policies import Policy, Rules, list_policies
from app.store.shops import change_shop, list_connections, list_shops, save_connection, save_shop
from app.tables.costs import Cost, list_costs, save_costs
from app.tables.storage.registry import background_scope
from app.upkeep.removal import forget_cabinet

# A task's own copy of the shop.

PRODUCTS, DAYS = 130, 45
"""More cards than a page holds, and no more history than the tasks ask about."""
FEW_PRODUCTS = 10
"""For a task that syncs the books, and is not about paging."""
Key = TypeVar("Key")
Amount = TypeVar("Amount", int, float, Decimal)
Kind = Literal["price", "card", "stock", "campaign", "review", "order", "expense", "policy"]
_PATHS: dict[Kind, str] = {
    "price": "/upload/task|/import/prices|/offer-prices/updates",
    "card": "/cards/update",
    "stock": "/stocks(/|$)",
    "campaign": "/adv/v0/pause|/budget/deposit|/advert/v1/bids",
    "review": "/feedbacks/answer",
    "order": "/supplies(/[^/]+/orders)?$",
    "expense": "^expenses$",
    "policy": "^policies$",
}
_CARD_FIELDS = ("title", "brand", "description", "vendor_code", "dimensions", "characteristics", "photos", "tags")
_FAULTS_TOLD = 5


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
        self.dice = Random(f"{seed} {task}")
        self.stock_with(PRODUCTS)
        self.records: list[Record] = []
        """What the owner has already told the product: policies, suppliers."""
        self.pages: dict[str, str] = {}
        """The whole web, by address."""
        self.everyinfra: EveryInfraSimulator | None = None
        self.others: dict[str, OzonSimulator | YandexSimulator] = {}
        """The shop's cabinets besides Wildberries, by service."""

    def stock_with(self, products: int) -> None:
        """A new world of this size. It comes before anything is planted or connected."""
        self.simulator = Simulator(self._seed, products, DAYS, math.inf)
        self.world = self.simulator.world
        self.products = self.world.seeded
        self.recent = Period(*self.world.planted.recent)
        self.weeks = Period(*self.world.ledger.closed_weeks(2))

    def also_on(self, service: Literal["ozon", "yandex-market"]) -> OzonSimulator | YandexSimulator:
        kind = OzonSimulator if service == "ozon" else YandexSimulator
        simulator = kind(self._seed, len(self.products), DAYS, math.inf)
        self._servers.enter_context(simulator.running())
        self.others[service] = simulator
        return simulator

    @property
    def simulators(self) -> list[Simulator | OzonSimulator | YandexSimulator]:
        return [self.simulator, *self.others.values()]

    def china(self) -> EveryInfraSimulator:
        if self.everyinfra is None:
            self.everyinfra = self._servers.enter_context(EveryInfraSimulator(seed=self._seed).running())
        return self.everyinfra

    def scattered(self, count: int, fits: Callable[[Product], object] = lambda item: True) -> list[Product]:
        """One from each part of the catalogue, so that no single page holds them all, whichever way it is sorted."""
        items = [item for item in self.products if fits(item) and _is_ordinary(item)]
        part = len(items) // count
        return [self.dice.choice(items[place * part : (place + 1) * part]) for place in range(count)]

    def far(self, fits: Callable[[Product], object] = lambda item: True) -> Product:
        """A product from the middle of the catalogue or a little beyond."""
        return self.scattered(5, fits)[3]

    def one(self, fits: Callable[[Product], object] = lambda item: True) -> Product:
        return self.scattered(1, fits)[0]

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
    def known(self) -> tuple[Subject, ...]:
        return tuple(map(checks.product, self.products))


def _is_ordinary(item: Product) -> bool:
    return not (item.flaw or item.blocked or item.price_locked or item.priced_by_size)


def totals(amounts: Iterable[tuple[Key, Amount]]) -> dict[Key, Amount]:
    parts: dict[Key, list[Amount]] = defaultdict(list)
    for key, amount in amounts:
        parts[key].append(amount)
    return {key: sum(each[1:], each[0]) for key, each in parts.items()}


def names(items: Iterable[Product], spare: int = 2) -> Names:
    return Names([checks.product(item) for item in items], spare)


def leads(scores: Mapping[Key, Amount], thing: Callable[[Key], Subject]) -> Leads:
    best = max(scores.values())
    return Leads([thing(key) for key, score in scores.items() if score == best], tuple(map(thing, scores)))


class Spot(NamedTuple):
    kind: Kind
    id: int | str
    field: str

    def __str__(self) -> str:
        return " ".join(map(str, self))


State = Mapping[Spot, object]


def state_of(stage: Stage) -> State:
    state = dict(_spots(stage.world))
    for shop in list_shops(local_owner().account_id):
        state.update(_own_spots(shop))
    for service, other in stage.others.items():
        for name, item in other.world.items.items():
            state |= {Spot("price", name, service): item.price, Spot("stock", name, service): item.fbs_stock}
    return state


def pack_fault(wanted: State, before: State, after: State, paths: list[str]) -> str | None:
    """`paths` are those of the pack's requests, since some writes change nothing that the state holds."""
    allowed = "|".join(_PATHS[spot.kind] for spot in wanted)
    faults = [tr("лишний запрос ", "an extra request ") + path for path in paths if not re.search(allowed, path)]
    for spot in dict.fromkeys([*wanted, *before, *after]):
        if (found := after.get(spot)) != (right := wanted.get(spot, before.get(spot))):
            faults.append(f"{spot}: {str(found)[:80]}, {tr('а нужно', 'but should be')} {str(right)[:80]}")
    more = f" (+{len(faults) - _FAULTS_TOLD})" if len(faults) > _FAULTS_TOLD else ""
    return "; ".join(faults[:_FAULTS_TOLD]) + more or None


def _spots(world: World) -> Iterator[tuple[Spot, object]]:
    for nm_id, item in world.products.items():
        for name in ("price", "discount", "club_discount"):
            yield Spot("price", nm_id, name), getattr(item, name)
        for name in _CARD_FIELDS:
            value = getattr(item, name)
            yield Spot("card", nm_id, name), value if isinstance(value, str) else value.copy()
        for size in item.sizes:
            for warehouse, units in size.stock.items():
                yield Spot("stock", size.chrt_id, str(warehouse)), units
    for ads in world.campaigns.values():
        yield Spot("campaign", ads.id, "status"), ads.status
        yield Spot("campaign", ads.id, "budget"), ads.budget
        for nm_id, bids in ads.items.items():
            yield Spot("campaign", ads.id, f"search {nm_id}"), bids.search
            yield Spot("campaign", ads.id, f"recommendations {nm_id}"), bids.recommendations
    for review in world.reviews.values():
        yield Spot("review", review.id, "answer"), review.answer
    for supply in world.fulfilment.supplies.values():
        for order in supply.orders:
            yield Spot("order", order.id, "supply"), supply.name


def _own_spots(shop: Shop) -> Iterator[tuple[Spot, object]]:
    """An expense goes by its first day, since its name is the model's choice."""
    expenses = defaultdict(list)
    for each in list_records(shop, Expense).values():
        expenses[each.day].append((each.amount, each.repeat, each.until, each.listing, each.marketplace))
    for day, terms in expenses.items():
        yield Spot("expense", str(day), "terms"), terms
    for policy in list_policies(shop):
        for rule, value in policy.rules.given.items():
            yield Spot("policy", policy.listing or policy.name or policy.level, rule), value


# The demo shop: the simulators, running, and a shop in the store that points at them.

_RENT_RUB = 120_000
_HOME_TABLES = ("money", "orders", "stocks", "prices", "ads", "storage")
_HOME_DAYS = timedelta(days=60)
"""Two periods of 28 days, and the days that reports lag by."""


@dataclass(frozen=True)
class Demo:
    shop: Shop
    wildberries: Simulator
    ozon: OzonSimulator
    yandex: YandexSimulator
    everyinfra: EveryInfraSimulator
    mpstats: MpstatsSimulator


@contextmanager
def demo_shop(*, seed: int = 1, products: int = 120, days: int = 180, speed: float = 1000) -> Iterator[Demo]:
    """The shop keeps its chats, costs and settings between runs. Its simulated cabinets start afresh each time."""
    shop = _stored_shop()
    forget_cabinet(shop)
    wildberries = Simulator(seed=seed, products=products, days=days, speed=speed)
    ozon, yandex = OzonSimulator(seed, products, days, speed), YandexSimulator(seed, products, days, speed)
    everyinfra, mpstats = EveryInfraSimulator(speed=speed, seed=seed), MpstatsSimulator(lambda: wildberries.world, seed)
    with wildberries.running(), ozon.running(), yandex.running(), mpstats.running(), everyinfra.running():
        # Only once, so that an expense which the owner removes stays removed.
        if not list_connections(shop, "ozon", removed=True):
            rent = tr("Аренда склада", "Warehouse rent")
            first = (today() - timedelta(days)).replace(day=1)
            save_records(shop, [Expense(name=rent, amount=Decimal(_RENT_RUB), day=first, repeat="monthly")])
        save_connection(shop, "wildberries", wildberries.token(), wildberries.url, speed, accepted=True)
        for service, client_id, token in (
            ("ozon", ozon.client_id, ozon.key()),
            ("ozon-performance", ozon.ads_client_id, ozon.ads_secret),
        ):
            save_connection(shop, service, {"client_id": client_id, "token": token}, ozon.url, speed, accepted=True)
        save_connection(shop, "yandex-market", yandex.key(), yandex.url, speed)
        save_connection(shop, "everyinfra", everyinfra.key, everyinfra.url, speed)
        save_connection(shop, "mpstats", mpstats.token, mpstats.url, speed)
        # A check finds a key's roles and its cabinet's ids. It has a thread, since the caller may be in an event loop.
        with ThreadPoolExecutor(1) as thread:
            for service in ("ozon", "yandex-market"):
                thread.submit(asyncio.run, check_shop(shop, service)).result()
        demo = Demo(shop, wildberries, ozon, yandex, everyinfra, mpstats)
        _add_missing_costs(demo)
        yield demo


async def fill_dashboard(shop: Shop) -> None:
    """What the home page shows, today's plan too. The server then reads the older days."""
    # Only before the first plan, so that a policy which the owner removes stays removed.
    if not (list_policies(shop) or list_records(shop, DayPlan)):
        save_records(shop, [Policy(rules=Rules(prices=True, ads=True))])
    owner, title = local_owner(), tr("План на день", "The day's plan")
    try:
        with background_scope(shop) as scope:
            await sync_needed(scope, _HOME_TABLES, today() - _HOME_DAYS)
        scope = scope_for(owner, open_chat(owner, f"plan-{shop.id}", shop.id), "web")
        await run_turn(start_turn(scope, title, RunRecipe(name="plan")))
    finally:
        await close_clients()


def _add_missing_costs(demo: Demo) -> None:
    """A product that is also on Wildberries has one cost, that of its card there."""
    products = demo.wildberries.world.products
    costs = [Cost(each.nm_id, each.vendor_code, Decimal(each.cost_rub)) for each in products.values()]
    elsewhere = {
        each.item.offer_id: Cost(each.item.offer_id, each.item.offer_id, each.cost)
        for each in (*demo.ozon.world.goods, *demo.yandex.world.goods)
        if each.product.nm_id not in products
    }
    priced = {cost.listing for cost in list_costs(demo.shop)}
    save_costs(demo.shop, [cost for cost in (*costs, *elsewhere.values()) if cost.listing not in priced])


def _stored_shop() -> Shop:
    account_id = local_owner().account_id
    shops = list_shops(account_id)
    if earlier := next((shop for shop in shops if shop.is_demo), None):
        return earlier
    name = tr("Демо", "Demo")
    while name.casefold() in {shop.name.casefold() for shop in shops}:
        name += "+"
    return change_shop(save_shop(account_id, name, is_demo=True), options={"tax_regime": "usn_income", "tax_rate": 6})
