import math

import pytest

from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.demo.mpstats.simulator import MpstatsSimulator
from app.demo.wildberries.simulator import Simulator
from app.demo.wildberries.world.subjects import SUBJECTS
from app.store.shops import save_connection

NICHE = SUBJECTS[0]
PRODUCTS = "/analytics/v1/wb/subject/items"


@pytest.fixture
def sim():
    with Simulator(products=30, days=40, speed=math.inf).running() as simulator:
        yield simulator


@pytest.fixture
def mpstats(sim, shop):
    with MpstatsSimulator(lambda: sim.world).running() as simulator:
        save_connection(shop, "mpstats", simulator.token, simulator.url, math.inf)
        yield simulator


@pytest.fixture
def small_pages(monkeypatch):
    """Pages of 100 rows, so that a read of many pages is quick."""
    monkeypatch.setattr("app.gateway.loader.page_size", lambda paging, max_rows: paging.max and 100)


def call(verb, path, query=None, body=None):
    return match_call(load_catalog("mpstats"), verb, path, query, body)


def products(subject=NICHE, **body):
    return call("POST", PRODUCTS, {"path": subject.id}, body)


def reports(mpstats):
    return [request for request in mpstats.requests if request.path != "/user/report_api_limit"]
