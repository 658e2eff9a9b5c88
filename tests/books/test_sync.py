import math
from datetime import timedelta

import pytest

from app.books.sql import run_sql
from app.books.storage import list_holdings
from app.books.sync import sync_needed
from app.core.clock import today
from app.demo.wildberries.simulator import Simulator
from app.recipes.engine import run_recipe
from app.recipes.form import Recipe
from app.tables.storage.rows import iter_rows

FUNNEL = "POST /api/analytics/v3/sales-funnel/products"


@pytest.fixture
def sim():
    with (simulator := Simulator(products=12, days=10)).running():
        yield simulator


async def test_prices_are_synced_once_and_reach_sql_with_their_sku(scope, sim):
    await sync_needed(scope, ["prices", "stocks", "traffic", "raw_orders", "raw_sales", "stock_history"])
    assert [(each.source, each.problem) for each in list_holdings(scope.shop) if each.problem] == []
    sim.requests.clear()
    await sync_needed(scope, ["prices"])
    assert sim.requests == []
    table = await run_sql(scope, "SELECT sku, variant, list_price FROM books.prices")
    truth = {(each.vendor_code, size.barcodes[0]) for each in sim.world.products.values() for size in each.sizes}
    assert {(row["sku"], row["variant"]) for row in iter_rows(table)} == truth
    assert table.complete


async def test_a_recipe_syncs_only_what_it_lacks_and_inherits_the_coverage_of_its_period(scope, sim):
    def recipe(days):
        steps = [
            {"let": {"since": f"$today - {days}", "until": "$today - 2"}},
            {"books": ["traffic"], "since": "$since", "until": "$until"},
            {"table": "visits", "sql": "SELECT day, sum(visits) AS visits FROM books.traffic GROUP BY day"},
        ]
        return Recipe.model_validate({"name": "visits", "title": ["Визиты", "Visits"], "steps": steps})

    first = (await run_recipe(scope, recipe(3))).tables["visits"]
    assert (first.rows, first.complete) == (2, True)
    sim.requests.clear()
    sim.fail(FUNNEL, 403, after=2, times=math.inf)
    longer = (await run_recipe(scope, recipe(5))).tables["visits"]
    assert (longer.rows, longer.complete, len(sim.requests)) == (3, False, 3)
    assert f"no data for {today() - timedelta(5)}" in longer.sources[0].note_en and "403" in longer.sources[0].note_en
