"""The demo shop: the simulators, running, and a shop in the store that points at them."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal

from app.core.clock import today
from app.core.language import tr
from app.demo.everyinfra.simulator import EveryInfraSimulator
from app.demo.mpstats.simulator import MpstatsSimulator
from app.demo.ozon.simulator import OzonSimulator
from app.demo.wildberries.simulator import Simulator
from app.demo.yandex_market.simulator import YandexSimulator
from app.gateway.onboarding import check_shop
from app.store.accounts import local_owner
from app.store.models.shops import Shop
from app.store.own_data import Expense, save_records
from app.store.shops import change_shop, list_connections, list_shops, save_connection, save_shop
from app.tables.costs import Cost, list_costs, save_costs
from app.upkeep.removal import forget_cabinet

_RENT_RUB = 120_000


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
        # The check finds the cabinet's ids. It has a thread of its own, since the caller may be in an event loop.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, check_shop(shop, "yandex-market")).result()
        demo = Demo(shop, wildberries, ozon, yandex, everyinfra, mpstats)
        _add_missing_costs(demo)
        yield demo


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
