"""Recipes that an owner wrote against the first release's `unit_economics`."""

from decimal import Decimal
from runpy import run_path

from alembic.migration import MigrationContext
from alembic.operations import Operations

from app.core.settings import data_dir
from app.store.database import transaction
from app.store.recipes import store_source
from app.tables.costs import Cost, save_costs
from tests.recipes.conftest import errors, rows, run

SAVED = """name: own
title: Свой
steps:
  - use: unit_economics
  - table: mine
    sql: |
      SELECT nmId, status, margin, bought_share, locked, club_discount, paid_share, taxed_share,
        unit_profit / price AS share
      FROM unit_economics, (SELECT 9 AS status) WHERE margin IS NOT NULL
  - table: unit_economics
    sql: SELECT nmId, title, NULL AS cost, basis FROM unit_economics
  - use: margin_gaps
    shown: true
"""


async def test_one_saved_before_margins_were_percentages_runs_and_still_gets_shares(scope, sim):
    costs = list(sim.world.ledger.costs)
    save_costs(scope.shop, [Cost(article, "", Decimal(100)) for article in costs])
    store_source(scope.shop, "own", SAVED)
    [migration] = (data_dir("migrations") / "versions").glob("*_margin_as_share.py")
    with transaction() as db, Operations.context(MigrationContext.configure(db.connection())):
        run_path(str(migration))["upgrade"]()
    events = await run(scope, "own")
    assert errors(events) == ""
    assert str(min(costs)) in events.text
    mine = rows(scope, "mine")
    assert mine
    for row in mine:
        assert float(row["share"]) - 0.001 <= row["margin"] < 1
        assert 0 < row["bought_share"] <= 1 and 0.5 < row["paid_share"] < 1 and not row["locked"]
