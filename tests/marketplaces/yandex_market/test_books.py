from collections import Counter
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest

from app.books.pnl import pnl
from app.books.schema import SYNCED
from app.books.storage import list_holdings
from app.books.sync import sync_needed
from app.books.tables import open_books
from app.core.clock import today
from app.demo.business.ledger import Ledger
from app.demo.yandex_market import reports
from app.tables.costs import Cost, save_costs
from app.tables.storage.registry import find_table
from app.tables.storage.rows import iter_rows
from tests.cookbook.conftest import run


async def sync(scope, tables, since, until=None):
    await sync_needed(scope, tables, since, until)
    assert {each.source: each.problem.en for each in list_holdings(scope.shop) if each.problem} == {}


async def statement(scope, sim, since, until):
    save_costs(scope.shop, [Cost(article, article, cost) for article, cost in sim.world.ledger.costs.items()])
    await sync(scope, ["money", "listings"], since, until)
    with open_books(scope.shop) as books:
        return pnl(books, since, until)


def rows(scope, query):
    with open_books(scope.shop) as books:
        return [tuple(row.values()) for row in books.rows(query)]


async def test_the_worked_example_earns_997_and_adds_up_to_its_transfer(scope, sim):
    example = sim.world.load_worked_example()
    found = await statement(scope, sim, example.day, example.day)
    assert {row.listing: row.profit for row in found.rows} == {
        example.a.offer_id: Decimal("299.50"),
        example.b.offer_id: Decimal("817.50"),
        None: Decimal(-120),
    }
    assert (found.total.profit, found.total.payout, found.complete) == (997, 2197, True)
    assert rows(scope, "SELECT stated_total, remainder FROM books.statements") == [(2197, 0)]
    points = "SELECT kind, sum(amount) FROM books.money WHERE kind LIKE 'points%' GROUP BY ALL ORDER BY ALL"
    assert rows(scope, points) == [("points_earned", 200), ("points_spent", -200)]


async def test_profit_agrees_with_the_ledger_to_the_kopeck_when_read_in_pieces(scope, sim):
    since, until = today() - timedelta(50), today()
    await sync(scope, ["money"], today() - timedelta(25), today() - timedelta(17))
    found, true = await statement(scope, sim, since, until), sim.world.ledger.between(since, until)
    names = ("units", "commission", "logistics", "acquiring", "ads", "storage", "cost", "profit")
    assert {name: getattr(found.total, name) for name in names} == {name: getattr(true.shop, name) for name in names}
    assert (found.total.sales, found.complete) == (true.shop.revenue, True) and true.shop_wide.ads
    # A fee for an order of several products is split by us, and so may be rounded another way.
    assert all(abs(row.profit - true.products[row.listing].profit) < 0.05 for row in found.rows if row.listing)
    paid = rows(scope, "SELECT stated_total, remainder FROM books.statements WHERE paid ORDER BY first_day")
    assert paid == [(payout.amount, 0) for payout in sim.world.ledger.payouts]
    assert rows(scope, "SELECT sum(our_total) FROM books.statements") == [(true.shop.accrued + true.shop.top_up,)]


async def test_a_transfer_that_is_paid_long_after_is_still_checked(scope, sim):
    ledger = sim.world.ledger
    ledger.payouts[0] = payout = replace(ledger.payouts[0], day=today(), amount=ledger.payouts[0].amount + 50)
    day = payout.covers[1]
    found = await statement(scope, sim, day, day)
    assert found.total.sales == ledger.between(day, day).shop.revenue and not found.complete
    assert rows(scope, "SELECT remainder FROM books.statements") == [(50,)]


async def test_money_in_unknown_words_is_kept_named_and_left_unreconciled(scope, sim, monkeypatch):
    example = sim.world.load_worked_example()
    monkeypatch.setitem(reports._SOURCES, "boost", "Новый сбор")
    found = await statement(scope, sim, example.day, example.day)
    assert (found.total.profit, found.complete) == (997, False)
    unknown = "SELECT amount, detail FROM books.money WHERE kind = 'unknown'"
    assert rows(scope, unknown) == [(-40, "Новый сбор: Буст продаж")]


@pytest.mark.parametrize("has_groups", [False, True])
async def test_a_shelf_is_counted_once_and_without_its_reserve(scope, sim, has_groups):
    sim.world.warehouse_groups = has_groups
    await sync(scope, ["stocks"], today())
    items = [each for each in sim.world.items.values() if not each.archived]
    assert rows(scope, "SELECT holder, sum(units) FROM books.stocks GROUP BY ALL ORDER BY ALL") == [
        ("marketplace", sum(each.warehouse_stock for each in items if not each.fbs)),
        ("seller", sum(each.fbs_stock for each in items)),
    ]


async def test_every_table_is_filled_and_test_orders_are_left_out(scope, sim):
    world = sim.world
    await sync(scope, SYNCED, today() - timedelta(50))
    empty = [table for table in SYNCED if rows(scope, f"SELECT count(*) FROM books.{table}") == [(0,)]]
    # The plan's ad tables have a source on Wildberries alone.
    assert empty == ["bids", "phrases"]
    units, names = Counter(), {"delivered": "sold", "cancelled": "cancelled"}
    for order in world.orders:
        for line in order.lines:
            is_back = order.returned_at and line is order.lines[0]
            units["returned" if is_back else names.get(order.stage, "open")] += line.count
    assert dict(rows(scope, "SELECT status, sum(units) FROM books.orders GROUP BY ALL")) == units
    for table in ("orders", "stocks"):
        places = rows(scope, f"SELECT DISTINCT warehouse FROM books.{table} ORDER BY ALL")
        assert places == [("Склад Москва",), ("Яндекс Маркет (Софьино)",)]
    ordered = sum(line.price * line.count for order in world.orders for line in order.lines)
    assert rows(scope, "SELECT sum(price * units) FROM books.orders") == [(ordered,)]
    prices = {each.offer_id: each.price for each in world.items.values() if not each.archived}
    assert dict(rows(scope, "SELECT listing, price FROM books.prices")) == prices
    waiting = {str(each.id) for each in world.reviews if not each.processed}
    waiting |= {str(each.id) for each in world.questions if not each.replies}
    assert {each for (each,) in rows(scope, "SELECT review_id FROM books.reviews WHERE needs_reply")} == waiting
    assert rows(scope, "SELECT count(reply) > 0 FROM books.reviews GROUP BY kind") == [(True,), (True,)]

    # Its orders have no barcode, and the supply plan must still know whose warehouse they left from.
    await run(scope, "supply_plan", cover=365)
    items = {each.offer_id: each for each in world.items.values()}
    plan = list(iter_rows(find_table(scope, "supply_plan")))
    assert {row["warehouse"] for row in plan} == {"own", "Яндекс Маркет (Софьино)"}
    for row in plan:
        item = items[row["listing"]]
        assert row["there"] == (item.fbs_stock if row["warehouse"] == "own" else item.warehouse_stock)


async def test_a_cabinet_with_nothing_in_it_syncs_to_empty_books(scope, sim):
    world = sim.world
    world.ledger = Ledger([], [], {})
    world.orders, world.reviews, world.questions, world.promotions, world.bids = [], [], [], [], {}
    world.items.clear()
    await sync(scope, SYNCED, today() - timedelta(3))
    assert [table for table in SYNCED if rows(scope, f"FROM books.{table}")] == ["campaigns"]
