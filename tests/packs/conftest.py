import pytest

from app.demo.wildberries.simulator import Simulator
from app.store.accounts import add_staff, local_owner
from app.store.chats import open_chat, scope_for
from tests.packs.examples import new_campaign


@pytest.fixture
def size():
    return 12


@pytest.fixture
def sim(size):
    simulator = Simulator(products=size, days=30)
    with simulator.running():
        yield simulator


@pytest.fixture
def products(sim):
    found = [each for each in sim.world.products.values() if not each.price_locked and not each.priced_by_size]
    for product in found:
        product.price, product.discount = 1000, 20
    return found


@pytest.fixture
def product(products):
    return products[0]


@pytest.fixture
def campaign(sim, products):
    return new_campaign(sim.world, products[:2])


@pytest.fixture
def reviews(sim):
    found = list(sim.world.reviews.values())[:15]
    for review in found:
        review.answer = None
    return found


@pytest.fixture
def slow(scope, sim):
    """Changes take real minutes to show, until `sim.settle()`."""
    sim.world.later = lambda seconds, change, wait=0, later=sim.world.later: later(seconds, change, 600)


@pytest.fixture
def staff(shop):
    person = add_staff(local_owner(), "Оля")
    return scope_for(person, open_chat(person, "staff"), "web")
