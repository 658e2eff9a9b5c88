import math

import pytest

from app.agent.toolbox import parse_call
from app.demo.wildberries.simulator import Simulator
from app.store.shops import save_connection

PRICES = "/api/v2/list/goods/filter"


@pytest.fixture
def sim():
    with (simulator := Simulator(products=12, days=5)).running():
        yield simulator


@pytest.fixture
def other():
    """A second cabinet whose products have the same ids, so that nothing but the connection tells them apart."""
    with (simulator := Simulator(products=12, days=5)).running():
        yield simulator


@pytest.fixture
def second(shop, other):
    return save_connection(shop, "wildberries", other.token(), other.url, math.inf, label="Опт")


@pytest.fixture
def twins(sim, other):
    """One article in both cabinets, at 1000 in the first and 1100 in the second."""
    first = next(each for each in sim.world.products.values() if not (each.price_locked or each.priced_by_size))
    twin = other.world.products[first.nm_id]
    first.price, twin.price = 1000, 1100
    return first, twin


async def use(scope, tool, **arguments):
    return await parse_call(tool, arguments).run(scope)


async def reprice(scope, product, price, **options):
    body = {"data": [{"nmID": product.nm_id, "price": price}]}
    return await use(scope, "wb_api", method="POST", path="/api/v2/upload/task", body=body, **options)
