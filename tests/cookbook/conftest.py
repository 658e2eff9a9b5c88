import math
import re
from functools import lru_cache

import pytest

from app.core.language import row_texts
from app.core.settings import settings
from app.demo.wildberries.replies import Reply
from app.demo.wildberries.simulator import Simulator
from app.store.shops import save_connection, save_options
from app.tables.costs import Cost, save_costs
from tests.recipes.conftest import errors, rows
from tests.recipes.conftest import run as run_turn
from tests.support import seeds

REPORT = "POST /api/finance/v1/sales-reports/detailed"
TOTALS = "POST /api/finance/v1/sales-reports/list"
CATEGORIES = ("content", "contentanalytics", "discountsandprices", "marketplace", "statistics", "advert",
              "questionsandfeedback", "supplies", "finance")  # fmt: skip

CODE = re.compile(r"[a-z]{3,}(_[a-z]+)*|[a-z]+([A-Z][a-z]+)+|yandex-market")

two_shops = pytest.mark.parametrize("seed", seeds(1, 2))


@pytest.fixture
def seed():
    return 1


@pytest.fixture
def products():
    return 24


@pytest.fixture
def sim(seed, products):
    simulator = Simulator(seed=seed, products=products, days=70, speed=math.inf)
    with simulator.running():
        yield simulator


@pytest.fixture(autouse=True)
def plain_charts(request, monkeypatch):
    """Drawing takes longer than all the rest of a recipe. The chart's rows are still checked."""
    if "real_charts" not in request.fixturenames:
        monkeypatch.setattr("app.tables.render.charts.render_png", lambda *args, **options: b"")


@pytest.fixture
def real_charts():
    pass


async def run(scope, name, **params):
    events = await run_turn(scope, name, **params)
    assert not errors(events)
    assert settings().language != "ru" or not codes_shown(events), "the owner never reads an English code"
    return events


def codes_shown(events):
    return {
        text
        for table in events.of("table")
        for row in (table.headings, *row_texts(table.types, table.preview, table.words))
        for text, kind in zip(row, table.types, strict=True)
        if table.featured and kind != "id" and CODE.fullmatch(text)
    }


async def refusal(scope, name, **params):
    events = await run_turn(scope, name, **params)
    assert not events.of("table")
    return errors(events)


def by_product(scope, table):
    return {row["nmId"]: row for row in rows(scope, table)}


def give_costs(scope, sim, but=()):
    save_costs(scope.shop, [Cost(nm, "", cost) for nm, cost in sim.world.ledger.costs.items() if nm not in but])


def set_tax(scope, regime, rate):
    save_options(scope.shop, "Europe/Moscow", regime, rate)


def take_right(scope, sim, category):
    token = sim.token(categories=[each for each in CATEGORIES if each != category])
    save_connection(scope.shop, "wildberries", token, sim.url, sim.speed)


def answer(sim, key, body):
    """The next call gets this in place of the simulator's own answer."""
    sim.fail(key, Reply(200, body))


@lru_cache(maxsize=1)
def closed_books(ledger):
    return ledger.between(*ledger.closed_weeks())


def true_unit_profit(world, product, price):
    """At the rates of the last four weeks, before tax. None for a product with too few sales to have its own."""
    books = closed_books(world.ledger).products[product.nm_id]
    if books.units < 5:
        return None
    kept = (books.sold_sum - books.commission - books.acquiring) / books.sold_sum
    charges = books.logistics + books.storage + books.ad_spend + books.cashback + books.penalties + books.acceptance
    charges += books.deductions + books.additional_payment
    return float(price) * float(kept) - float(charges / books.units) - product.cost_rub
