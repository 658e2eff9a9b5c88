"""The demo shop: the simulators, running, and a shop in the store that points at them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal

from app.core.language import tr
from app.demo.everyinfra.simulator import EveryInfraSimulator
from app.demo.mpstats.simulator import MpstatsSimulator
from app.demo.wildberries.simulator import Simulator
from app.store.accounts import local_owner
from app.store.models.shops import Shop
from app.store.shops import change_shop, list_shops, save_connection, save_shop
from app.tables.costs import Cost, list_costs, save_costs
from app.upkeep.removal import forget_cabinet


@dataclass(frozen=True)
class Demo:
    shop: Shop
    wildberries: Simulator
    everyinfra: EveryInfraSimulator
    mpstats: MpstatsSimulator


@contextmanager
def demo_shop(*, seed: int = 1, products: int = 120, speed: float = 1000) -> Iterator[Demo]:
    """The shop keeps its chats, costs and settings between runs. Its simulated cabinet starts afresh each time."""
    shop = _stored_shop()
    forget_cabinet(shop)
    wildberries = Simulator(seed=seed, products=products, speed=speed)
    mpstats = MpstatsSimulator(lambda: wildberries.world, seed)
    with wildberries.running(), mpstats.running(), EveryInfraSimulator(speed=speed, seed=seed).running() as everyinfra:
        save_connection(shop, "wildberries", wildberries.token(), wildberries.url, speed, accepted=True)
        save_connection(shop, "everyinfra", everyinfra.key, everyinfra.url, speed)
        save_connection(shop, "mpstats", mpstats.token, mpstats.url, speed)
        priced = {cost.listing for cost in list_costs(shop)}
        goods = [each for each in wildberries.world.products.values() if each.nm_id not in priced]
        save_costs(shop, [Cost(each.nm_id, each.vendor_code, Decimal(each.cost_rub)) for each in goods])
        yield Demo(shop, wildberries, everyinfra, mpstats)


def _stored_shop() -> Shop:
    account_id = local_owner().account_id
    shops = list_shops(account_id)
    if earlier := next((shop for shop in shops if shop.is_demo), None):
        return earlier
    name = tr("Демо", "Demo")
    while name.casefold() in {shop.name.casefold() for shop in shops}:
        name += "+"
    return change_shop(save_shop(account_id, name, is_demo=True), options={"tax_regime": "usn_income", "tax_rate": 6})
