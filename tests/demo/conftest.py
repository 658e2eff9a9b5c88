import math
from contextlib import contextmanager

import httpx
import pytest

from app.demo.wildberries.simulator import Simulator


class Seller:
    """A plain HTTP client, so that nothing of the product's own stands between a test and the simulator."""

    def __init__(self, sim, client):
        self.sim, self.client = sim, client

    @property
    def world(self):
        return self.sim.world

    def send(self, key, body=None, query=None, **options):
        verb, path = key.split()
        return self.client.request(verb, path, json=body, params=query, **options)

    def get(self, key, body=None, query=None):
        answer = self.send(key, body, query)
        assert answer.is_success, f"{key}: {answer.text}"
        return answer.json() if answer.content else None

    def task(self, name, query=None):
        task_id = self.get(f"GET /api/v1/{name}", query=query)["data"]["taskId"]
        self.sim.settle()
        return self.get(f"GET /api/v1/{name}/tasks/{task_id}/download") or []


@contextmanager
def open_shop(**options):
    sim = Simulator(**{"products": 20, "days": 45, "speed": math.inf} | options)
    with sim.running(), httpx.Client(base_url=sim.url, headers={"Authorization": sim.token()}, verify=False) as client:
        yield Seller(sim, client)


@pytest.fixture(autouse=True)
def home():
    """The simulator needs no data folder or database."""


@pytest.fixture
def seller():
    with open_shop() as made:
        yield made


@pytest.fixture
def slow_seller():
    """Nothing queued gets done, and no limit refills, until the test says so."""
    with open_shop(speed=0.001) as made:
        yield made


@pytest.fixture(scope="module")
def reader():
    """Shared by tests that change nothing."""
    with open_shop(products=60, days=70) as made:
        yield made
