import math
from datetime import datetime, time, timedelta

import pytest

from app.books.held import held_histories
from app.books.history import read
from app.books.sources import sources_of
from app.books.sql import run_sql
from app.books.sync import sync_books
from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.core import limits
from app.core.clock import MOSCOW, now, today
from app.core.errors import BrokenRead
from app.demo.wildberries.routes import statistics
from app.demo.wildberries.simulator import Simulator
from app.store.chats import list_chats
from app.store.shops import save_connection
from app.tables.storage.registry import list_tables, prune_tables
from app.tables.storage.rows import iter_rows
from tests.books.filling import sync_histories
from tests.support import say

ORDERS, SALES = "/api/v1/supplier/orders", "/api/v1/supplier/sales"
FUNNEL = "/api/analytics/v3/sales-funnel/products/history"


pytestmark = pytest.mark.usefixtures("noon")


@pytest.fixture
def sim():
    with (simulator := Simulator(products=3, days=100, speed=100_000)).running():
        yield simulator


def history(scope, name):
    return next(each for each in held_histories(scope.shop) if each.about.name == name)


def ago(days):
    return today() - timedelta(days=days)


async def feed(scope, since, path=ORDERS, **options):
    query = {"dateFrom": str(since)} | options.pop("query", {})
    return await read(scope, match_call(load_catalog("wildberries"), "GET", path, query), **options)


async def funnel(scope, first, last, fresh=False, **body):
    body["selectedPeriod"] = {"start": str(first), "end": str(last)}
    return await read(scope, match_call(load_catalog("wildberries"), "POST", FUNNEL, None, body), fresh=fresh)


def by(key, table):
    rows = {key(row): row for row in iter_rows(table)}
    assert len(rows) == table.rows
    return rows


def product_id(row):
    return row["product"]["nmId"]


async def test_orders_that_the_api_has_forgotten_come_back_with_the_fresh_ones(scope, sim, travel, monkeypatch):
    since = ago(90)
    originals = {
        key: by(lambda row, key=key: row[key], await feed(scope, since, path))
        for key, path in (("srid", ORDERS), ("saleID", SALES))
    }
    await sync_histories(scope.shop)
    sim.requests.clear()
    assert by(lambda row: row["srid"], await feed(scope, since)) == originals["srid"]
    assert sim.requests == []

    travel(days=40)
    monkeypatch.setattr(statistics, "KEPT_DAYS", 50)
    changed = next(order for order in reversed(sim.world.orders) if not order.cancelled_at)
    changed.cancelled_at = now().astimezone(MOSCOW).replace(tzinfo=None, microsecond=0)
    prune_tables(now())
    for refilled in (False, True):
        if refilled:
            await sync_histories(scope.shop)
        table = await feed(scope, since)
        orders = by(lambda row: row["srid"], table)
        assert orders.keys() == originals["srid"].keys()
        assert orders[changed.srid]["isCancel"]
        assert table.complete
        assert "из архива" in table.sources[0].note
    assert by(lambda row: row["saleID"], await feed(scope, since, SALES)) == originals["saleID"]

    one_day = await feed(scope, since + timedelta(days=3), query={"flag": 1})
    assert one_day.rows == sum(order.at.date() == since + timedelta(days=3) for order in sim.world.orders) > 0
    assert not (await feed(scope, since, max_rows=5)).complete


async def test_days_that_nobody_kept_are_named_and_never_zero(scope, sim, travel):
    first, stopped = ago(90), today()
    await sync_histories(scope.shop)
    travel(days=100)
    await sync_histories(scope.shop)
    [source] = (await feed(scope, first - timedelta(days=5))).sources
    assert not source.complete
    assert f"no data for {first - timedelta(5)} to {first - timedelta(1)}, {stopped} to {ago(91)}" in source.note_en

    [source] = (await run_sql(scope, "FROM price_history")).sources
    assert not source.complete
    assert f"unknown: {stopped + timedelta(1)} to {ago(1)}" in source.note_en


async def test_a_failing_service_leaves_the_archives_rows_marked_partial(scope, sim, travel):
    await sync_histories(scope.shop)
    whole = await feed(scope, ago(30))
    travel(hours=5)
    sim.fail("reads", 403, times=math.inf)
    table = await feed(scope, ago(30))
    assert (table.rows, table.complete) == (whole.rows, False)
    assert all(words in table.sources[0].note for words in ("403", "5 ч"))


async def test_the_daily_funnel_reaches_past_its_week_in_the_apis_own_shape(scope, sim, monkeypatch):
    live = by(product_id, await funnel(scope, ago(5), today()))
    with pytest.raises(BrokenRead):
        await funnel(scope, ago(10), ago(9))
    await sync_histories(scope.shop, 10, ["funnel_history"])
    assert by(product_id, await funnel(scope, ago(5), today())) == live

    sim.requests.clear()
    product = sim.world.planted.defective
    table = await funnel(scope, ago(10), ago(1), nmIds=[product.nm_id], aggregationLevel="day")
    [row] = iter_rows(table)
    truth = [sim.world.funnel(product, ago(days), ago(days)) for days in range(10, 0, -1)]
    assert [(day["openCount"], day["orderCount"]) for day in row["history"]] == [(t.opens, t.orders) for t in truth]
    assert (table.complete, sim.requests) == (True, [])
    assert not (await funnel(scope, ago(12), today())).complete
    with pytest.raises(BrokenRead):
        await funnel(scope, ago(10), ago(9), aggregationLevel="week")


async def test_prices_and_stock_are_kept_day_by_day_and_the_model_is_told(scope, sim, travel, model, home):
    product = next(each for each in sim.world.products.values() if not each.priced_by_size)
    travel(to=datetime.combine(today().replace(day=1) + timedelta(days=31), time(12), MOSCOW).replace(day=1))
    travel(days=-2)
    prices, closed = [], None
    for _ in range(4):
        product.price += 10
        prices.append(product.price)
        await sync_histories(scope.shop)
        closed = closed or (history(scope, "price_history").files[0] if today().day == 1 else None)
        travel(days=1)
    table = await run_sql(
        scope, f"SELECT DISTINCT day, price FROM price_history WHERE nmID = {product.nm_id} ORDER BY 1"
    )
    assert ([row["price"] for row in iter_rows(table)], table.complete) == (prices, True)
    assert history(scope, "price_history").files[0] == closed

    stock = """SELECT sum(atWb + atSeller) AS units, sum(atWb) - (SELECT sum(quantity) FROM warehouse_history
        WHERE day = $day) AS apart FROM stock_history WHERE day = $day"""
    [row] = iter_rows(await run_sql(scope, stock, params={"day": ago(1)}))
    assert row == {"units": sum(each.stock for each in sim.world.products.values()), "apart": 0}
    assert ([chat.name for chat in list_chats(scope.person)], len(list_tables(scope))) == (["main"], 2)

    model.then(lambda asked: "знаю" if "price_history 20" in asked.text else "не знаю")
    assert (await say(scope, "Как менялись цены?")).text == "знаю"


async def test_a_missing_right_stops_only_its_own_series_until_the_token_is_replaced(scope, sim):
    save_connection(scope.shop, "wildberries", sim.token(categories=["statistics"]), sim.url, sim.speed)
    await sync_histories(scope.shop)
    histories = held_histories(scope.shop)
    assert {each.about.name for each in histories if each.days} == {"orders", "sales"}
    assert [bool(each.holding.problem) != bool(each.days) for each in histories] == [True] * 6
    save_connection(scope.shop, "wildberries", sim.token(), sim.url, sim.speed)
    await sync_histories(scope.shop)
    assert all(each.days and not each.holding.problem for each in held_histories(scope.shop))


async def test_a_read_that_broke_off_is_not_recorded(scope, sim):
    sim.set_rows("GET /api/v2/list/goods/filter", 1500)
    sim.fail("GET /api/v2/list/goods/filter", 403, after=1, times=math.inf)
    await sync_histories(scope.shop)
    assert history(scope, "price_history").days == history(scope, "price_history").files == []


async def test_a_base_tokens_rare_slots_are_left_to_the_owner_by_day(scope, sim, travel, monkeypatch):
    kept = {name: each for name, each in sources_of("wildberries").items() if each.history or name == "listings"}
    monkeypatch.setattr("app.books.sources.sources_of", lambda service: kept)
    monkeypatch.setattr(limits, "BOOKS_DAYS", 1)
    save_connection(scope.shop, "wildberries", sim.token(kind="base"), sim.url, sim.speed)
    await sync_books(scope.shop, background=True)
    assert {request.path for request in sim.requests if "/content/" not in request.path} == {ORDERS, SALES}
    assert "ночью" in history(scope, "price_history").holding.problem.ru
    travel(hours=16)
    await sync_books(scope.shop, background=True)
    # The funnel's days are whole once the next night's slot has shown that their page was the last.
    travel(hours=24)
    await sync_books(scope.shop, background=True)
    assert all(each.days for each in held_histories(scope.shop))
    sim.requests.clear()
    await sync_books(scope.shop, background=True)
    assert sim.requests == []


async def test_a_shop_with_nothing_in_it_has_an_empty_archive(scope, sim, travel):
    for key in (f"GET {ORDERS}", "GET /api/v2/list/goods/filter", f"POST {FUNNEL.removesuffix('/history')}"):
        sim.set_rows(key, 0)
    await sync_histories(scope.shop)
    assert [each.holding.problem for each in held_histories(scope.shop)] == [None] * 6
    assert (await run_sql(scope, "SELECT price FROM price_history")).rows == 0
    assert (await funnel(scope, ago(1), ago(1))).rows == 0
    table = await feed(scope, ago(30))
    assert (table.rows, table.complete) == (0, True)


async def test_an_archive_that_cannot_be_read_does_not_cut_off_the_api(scope, sim):
    await sync_histories(scope.shop)
    whole = await feed(scope, ago(30))
    history(scope, "orders").files[0].write_bytes(b"damaged")
    table = await feed(scope, ago(30))
    assert (table.rows, table.complete) == (whole.rows, True)
    assert "из архива" not in table.sources[0].note
