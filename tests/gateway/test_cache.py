import asyncio
import math
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from app.core.clock import now
from app.gateway import cache
from app.gateway.cache import forget
from app.gateway.reads import fetch_rows, read
from app.gateway.writes import send_write
from app.store.chats import open_chat, remove_chat, scope_for
from app.store.database import transaction
from app.store.models import CachedRead, JournalEntry
from app.store.shops import save_connection, save_shop
from app.tables.render.model_view import for_model
from app.tables.storage.registry import list_tables, prune_tables
from tests.gateway.calls import METHODS, ORDERS, PRICES, answering, call, day, funnel, rows_of

SPEND = "GET /adv/v1/upd"


def spend(start, end):
    return call(SPEND, **{"from": day(start), "to": day(end)})


@pytest.fixture
def later(monkeypatch):
    return lambda **time: monkeypatch.setattr(cache, "now", lambda: now() + timedelta(**time))


async def test_a_recent_read_costs_no_call_in_any_chat_and_says_its_age(scope, sim, later):
    rows = rows_of(await read(scope, spend(40, 20)))
    remove_chat(scope.chat)
    other = scope_for(scope.person, open_chat(scope.person, "other"), "cli")
    later(minutes=3)
    again = await read(other, spend(40, 20), "spend")
    assert len(sim.requests) == 1 and rows_of(again) == rows and again.name == "spend"
    assert "прочитано 3 мин назад" in other.sources[0].note and "cached 3 min ago" in for_model(again)
    with transaction() as db:
        assert list(db.scalars(select(JournalEntry.outcome).order_by(JournalEntry.id))) == ["ok", "cached"]


async def test_a_closed_period_that_the_first_release_cached_still_costs_no_call(scope, sim, later):
    await read(scope, spend(40, 20))
    with transaction() as db:
        db.execute(update(CachedRead).values(closed=True, expires=now() + timedelta(days=90)))
    later(days=30)
    assert (await read(scope, spend(40, 20))).rows and len(sim.requests) == 1


async def test_a_period_that_has_ended_is_reused_only_briefly(scope, sim, later):
    await read(scope, funnel(20, 10))
    requests = len(sim.requests)
    await read(scope, funnel(20, 10))
    assert len(sim.requests) == requests
    later(minutes=11)
    await read(scope, funnel(20, 10))
    assert len(sim.requests) == 2 * requests


async def test_a_long_period_whose_last_window_fails_keeps_the_rest_marked_partial(scope, sim):
    sim.fail(SPEND, 403, after=1)
    table = await read(scope, spend(59, 0))
    assert table.rows and not table.complete


async def test_a_feed_fetches_only_what_changed(scope, shop):
    orders = [{"srid": f"o{ago}", "lastChangeDate": f"{day(ago)}T10:00:00", "isCancel": False} for ago in (9, 8, 3)]
    with answering(
        shop, lambda request: [row for row in orders if row["lastChangeDate"] >= request.query["dateFrom"]]
    ) as got:
        await read(scope, call(ORDERS, dateFrom=day(10)))
        orders.append(orders.pop(0) | {"lastChangeDate": f"{day(1)}T10:00:00", "isCancel": True})
        orders.append({"srid": "new", "lastChangeDate": f"{day(1)}T11:00:00", "isCancel": False})
        got.clear()
        table = await read(scope, call(ORDERS, dateFrom=day(10)), "fresh_orders")
    assert got[0].query["dateFrom"] == f"{day(3)}T09:00:00"
    assert {row["srid"]: row["isCancel"] for row in rows_of(table)} == {
        "o9": True,
        "o8": False,
        "o3": False,
        "new": False,
    }
    assert (table.name, table.rows, table.sources[0].rows, table.complete) == ("fresh_orders", 4, 4, True)


async def test_a_feed_that_cannot_be_brought_up_to_date_is_marked_partial(scope, sim):
    first = await read(scope, call(ORDERS))
    sim.fail(ORDERS, "500", times=math.inf)
    again = await read(scope, call(ORDERS))
    assert (again.rows, again.complete) == (first.rows, False)


@pytest.mark.parametrize("speed", [1])
async def test_moving_data_is_reused_rather_than_make_the_owner_wait_a_minute(scope, sim, speed, monkeypatch):
    sim.set_rows(ORDERS, 7)
    await read(scope, call(ORDERS))
    asked = len(sim.requests)
    monkeypatch.setattr("app.gateway.rate_limits.Bucket.wait_for", lambda *_: 60)
    assert "назад" in (await read(scope, call(ORDERS))).sources[0].note
    assert len(sim.requests) == asked


async def test_prices_are_never_reused(scope, sim):
    await read(scope, call(PRICES))
    product = next(iter(sim.world.products.values()))
    product.discount = 77
    rows = rows_of(await read(scope, call(PRICES)))
    assert next(row["discount"] for row in rows if row["nmID"] == product.nm_id) == 77


async def test_before_values_a_fresh_read_and_a_partial_one_never_use_the_cache(scope, sim):
    await read(scope, spend(40, 20), max_rows=1)
    await read(scope, spend(40, 20))
    await fetch_rows(scope, spend(40, 20))
    await read(scope, spend(40, 20), fresh=True)
    assert len(sim.requests) == 4


async def test_a_write_drops_what_it_may_outdate(scope, sim):
    campaign = next(number for number, each in sim.world.campaigns.items() if each.status == 9)
    recent = call("GET /adv/v3/fullstats", ids=str(campaign), beginDate=day(5), endDate=day(1))
    for asked in (recent, spend(40, 20)):
        await read(scope, asked)
    forget(scope, METHODS["POST /api/v2/upload/task"])
    assert "назад" in (await read(scope, recent)).sources[0].note
    await send_write(scope, call("GET /adv/v0/pause", id=campaign))
    assert ["назад" in (await read(scope, asked)).sources[0].note for asked in (recent, spend(40, 20))] == [
        False,
        False,
    ]


async def test_nothing_is_shared_between_shops_or_kept_across_a_change_of_seller(scope, shop, sim):
    await read(scope, spend(40, 20))
    twin = save_shop(shop.account_id, "Двойник")
    save_connection(twin, "wildberries", sim.token(), sim.url, sim.speed)
    await read(scope_for(scope.person, open_chat(scope.person, "twin", twin.name), "cli"), spend(40, 20))
    save_connection(shop, "wildberries", sim.token(seller=1), sim.url, sim.speed)
    await read(scope, spend(40, 20))
    assert len(sim.requests) == 3


async def test_a_pruned_cache_is_read_again(scope, sim):
    rows = (await read(scope, spend(40, 20))).rows
    prune_tables(now() + timedelta(seconds=5))
    assert len(rows_of(await read(scope, spend(40, 20)))) == rows


async def test_a_shorter_stretch_of_a_feed_is_cut_from_the_longer_one_and_a_longer_is_read_afresh(scope, sim):
    await read(scope, call(ORDERS, dateFrom=day(30)))
    sim.requests.clear()
    week = await read(scope, call(ORDERS, dateFrom=day(7)), "week")
    assert min(request.query["dateFrom"] for request in sim.requests) > day(2)
    assert [table.name for table in list_tables(scope)] == ["orders", "week"]
    assert [source.rows for source in scope.sources[1:]] == [week.rows]
    for table, ago in ((week, 7), (await read(scope, call(ORDERS, dateFrom=day(50))), 50)):
        direct = await fetch_rows(scope, call(ORDERS, dateFrom=day(ago)))
        assert [row["srid"] for row in rows_of(table)] == [row["srid"] for row in direct]


async def test_twin_reads_side_by_side_ask_once(scope, sim):
    one, two = await asyncio.gather(read(scope, spend(40, 20)), read(scope, spend(40, 20)))
    assert one.rows == two.rows and one.name != two.name and len(sim.requests) == 1
