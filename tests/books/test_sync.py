import pytest

from app.books.sql import run_sql
from app.books.storage import list_holdings
from app.books.sync import sync_needed
from app.demo.wildberries.simulator import Simulator
from app.tables.storage.rows import iter_rows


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
