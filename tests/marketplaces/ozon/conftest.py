import pytest

from app.demo.ozon.simulator import OzonSimulator
from app.store.accounts import local_owner
from app.store.shops import save_connection, save_shop
from tests.demo.cabinets import SMALL


@pytest.fixture
def sim():
    with OzonSimulator(**SMALL).running() as simulator:
        yield simulator


@pytest.fixture
def shop(sim):
    made = save_shop(local_owner().account_id, "Тест")
    save_connection(made, "ozon", {"client_id": sim.client_id, "token": sim.key()}, sim.url, sim.speed)
    ads = {"client_id": sim.ads_client_id, "token": sim.ads_secret}
    save_connection(made, "ozon-performance", ads, sim.url, sim.speed)
    return made
