import pytest

from app.demo.yandex_market.simulator import YandexSimulator
from app.gateway.onboarding import add_shop
from app.store.accounts import local_owner
from app.store.shops import list_shops
from tests.demo.cabinets import SMALL


@pytest.fixture
def sim():
    with YandexSimulator(**SMALL).running() as simulator:
        yield simulator


@pytest.fixture
async def shop(sim):
    await add_shop(local_owner(), "Тест", sim.key(), sim.url, sim.speed, "yandex-market")
    sim.requests.clear()
    return list_shops(local_owner().account_id)[0]
