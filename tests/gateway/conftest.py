import math

import pytest

from app.demo.wildberries.simulator import Simulator
from app.gateway.transport import close_clients


@pytest.fixture
def speed():
    return math.inf


@pytest.fixture
def sim(speed):
    with Simulator(products=12, days=60, speed=speed).running() as simulator:
        yield simulator


@pytest.fixture(autouse=True)
async def closed_connections():
    yield
    await close_clients()
