import re

import pytest

from app.catalog.catalog import load_catalog
from app.demo.wildberries.simulator import Simulator
from tests.cookbook.conftest import run

RECIPES = ("sales_change", "profit", "unit_economics", "supply_plan", "ads", "promotions", "reprice", "charges", "abc",
           "dead_stock", "card_audit", "fbs_supplies", "fbs_picking", "fbs_handover", "factory_order")  # fmt: skip


@pytest.fixture
def sim():
    simulator = Simulator(products=3, days=30, speed=float("inf"))
    with simulator.running():
        yield simulator


@pytest.mark.long
async def test_every_recipe_speaks_of_an_empty_shop_and_offers_nothing(scope, sim, set_env):
    set_env(language="en")
    for key, method in load_catalog("wildberries").methods.items():
        is_report_step = "/tasks/" in key or key.startswith("GET /api/v2/nm-report")
        if method.effect == "read" and not is_report_step:
            sim.set_rows(key, 0)
    for name in RECIPES:
        events = await run(scope, name)
        assert not re.search("[а-я]", events.text), name
        assert events.text, name
        assert not events.of("pack"), name
