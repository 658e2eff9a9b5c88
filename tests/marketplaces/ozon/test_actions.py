from decimal import Decimal

from app.books.sql import run_sql
from app.demo.ozon.world import FBS_WAREHOUSE
from app.tables.storage.rows import iter_rows
from tests.gateway.calls import day
from tests.recipes.conftest import errors, run, save
from tests.support import say


async def change(scope, sim, action, columns, books="listings"):
    rows = f"SELECT connection, {columns} FROM books.cabinets WHERE marketplace = 'ozon'"
    sync = f"  - books: [{books}]\n    since: '{day(45)}'\n    until: $today\n"
    save(scope, f"{sync}  - change: {action}\n    rows: |\n      {rows}")
    assert not errors(await run(scope, "own"))
    await say(scope, "да")
    sim.settle()


async def test_a_recipe_sets_a_price_and_a_stock(scope, sim):
    item = next(each for each in sim.world.items.values() if each.fbs and not each.archived)
    item.min_price = Decimal(0)
    for old, kept in ((1500, 1500), (1010, 0)):
        await change(scope, sim, "set_price", f"'{item.offer_id}' AS listing, {old} AS list_price, 1000 AS price")
        assert (item.price, item.old_price) == (1000, kept)
    shelf = f"NULL AS variant, {FBS_WAREHOUSE} AS warehouse_id, 77 AS units"
    await change(scope, sim, "set_stock", f"'{item.offer_id}' AS listing, {shelf}")
    assert item.fbs_stock == 77


async def test_a_recipe_s_bid_goes_through_the_ads_api_and_is_remembered_under_its_listing(scope, sim):
    campaign = next(iter(sim.world.campaigns.values()))
    item = next(iter(campaign.bids))
    row = f"{campaign.id} AS campaign, '{item.offer_id}' AS listing, NULL AS placement, 12.5 AS bid"
    await change(scope, sim, "set_bid", row)
    assert campaign.bids[item] == 12_500_000
    assert [each["listing"] for each in iter_rows(await run_sql(scope, "FROM books.changes"))] == [item.offer_id]


async def test_a_recipe_replies_to_a_review_and_a_question(scope, sim):
    for kind, post in (("review", sim.world.reviews[0]), ("question", sim.world.questions[0])):
        row = f"'{post.id}' AS review_id, '{kind}' AS kind, 'Благодарим!' AS text"
        await change(scope, sim, "reply", row, books="listings, reviews")
        assert "Благодарим!" in post.replies.values()
