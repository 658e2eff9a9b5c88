"""The demo shop: the simulators, running, and a shop in the store that points at them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal

from app.catalog.catalog import WILDBERRIES
from app.core.language import tr
from app.demo.everyinfra.simulator import EveryInfraSimulator
from app.demo.mpstats.simulator import MpstatsSimulator
from app.demo.wildberries.simulator import Simulator
from app.store.models.shops import Shop
from app.store.people import local_owner
from app.store.shops import change_shop, list_shops, remove_shop, save_connection, save_shop
from app.tables.costs import Cost, save_costs


@dataclass(frozen=True)
class Demo:
    shop: Shop
    wildberries: Simulator
    everyinfra: EveryInfraSimulator
    mpstats: MpstatsSimulator


@contextmanager
def demo_shop(*, seed: int = 1, products: int = 120, speed: float = 1000) -> Iterator[Demo]:
    """The simulator starts afresh each time, so the last demo's chats and caches, which describe another, go."""
    account_id = local_owner().account_id
    for earlier in list_shops(account_id):
        if earlier.is_demo:
            remove_shop(earlier)
    taken = {shop.name.casefold() for shop in list_shops(account_id)}
    name = tr("Демо", "Demo")
    while name.casefold() in taken:
        name += "+"
    wildberries = Simulator(seed=seed, products=products, speed=speed)
    mpstats = MpstatsSimulator(lambda: wildberries.world, seed)
    with wildberries.running(), mpstats.running(), EveryInfraSimulator(speed=speed, seed=seed).running() as everyinfra:
        shop = save_shop(account_id, name, is_demo=True)
        save_connection(shop, WILDBERRIES, wildberries.token(), wildberries.url, speed)
        save_connection(shop, "everyinfra", everyinfra.key, everyinfra.url, speed)
        save_connection(shop, "mpstats", mpstats.token, mpstats.url, speed)
        goods = wildberries.world.products.values()
        save_costs(shop, [Cost(each.nm_id, each.vendor_code, Decimal(each.cost_rub)) for each in goods])
        shop = change_shop(shop, options={"tax_regime": "usn_income", "tax_rate": 6})
        yield Demo(shop, wildberries, everyinfra, mpstats)
