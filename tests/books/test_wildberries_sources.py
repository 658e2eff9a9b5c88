"""Each table that Wildberries fills, against the simulator's own world."""

import math
from collections import Counter
from datetime import timedelta

import pytest

from app.books.storage import list_holdings
from app.books.sync import sync_needed
from app.books.tables import open_books
from app.core.clock import MOSCOW, now, today
from app.demo.wildberries.replies import Reply
from app.demo.wildberries.simulator import Simulator
from app.store.shops import save_connection
from tests.books.synced import ALL_BUT_TRAFFIC

DAYS = 35
OLD_FEEDS = ("GET /api/v1/supplier/orders", "GET /api/v1/supplier/sales")


@pytest.fixture
def sim():
    with (simulator := Simulator(products=16, days=60, speed=math.inf)).running():
        yield simulator


def ago(days):
    return today() - timedelta(days)


def table(scope, query, **values):
    """By its first column."""
    with open_books(scope.shop) as books:
        rows = books.execute(query, **values).fetchall()
    found = {row[0]: row[1] if len(row) == 2 else row[1:] for row in rows}
    assert len(found) == len(rows)
    return found


def is_complete(scope, name, since):
    with open_books(scope.shop) as books:
        return all(source.complete for source in books.sources([name], since, today()))


def stored_orders(scope):
    columns = 'order_id, "at", listing, variant, price * 100, scheme, status, closed_day'
    return table(scope, f"SELECT {columns} FROM books.orders")


def true_orders(world, since):
    def state(order):
        ends = (("returned", order.returned_at), ("sold", order.sold_at), ("cancelled", order.cancelled_at))
        return next(((status, at.date()) for status, at in ends if at), ("open", None))

    return {
        order.srid: (
            order.at, str(order.product.nm_id), order.size.barcodes[0], order.seller_price,
            "marketplace" if order.warehouse.scheme == "fbw" else "seller", *state(order),
        )
        for order in world.orders
        if order.at.date() >= since
    }  # fmt: skip


async def test_orders_are_in_their_latest_state_with_all_three_feeds(scope, sim, travel):
    await sync_needed(scope, ["orders"], ago(DAYS))
    assert stored_orders(scope) == true_orders(sim.world, ago(DAYS))
    late = next(order for order in sim.world.orders if order.sold_at and order.at.date() >= ago(DAYS))
    travel(hours=2)
    late.returned_at = now().astimezone(MOSCOW).replace(tzinfo=None, microsecond=0)
    await sync_needed(scope, ["orders"], ago(DAYS))
    assert stored_orders(scope) == true_orders(sim.world, ago(DAYS))
    assert is_complete(scope, "orders", ago(DAYS))


async def test_orders_outlive_the_older_feeds_and_earlier_days_are_unknown(scope, sim):
    for key in OLD_FEEDS:
        sim.fail(key, 404, times=math.inf)
    await sync_needed(scope, ["orders"], ago(DAYS))
    assert stored_orders(scope) == true_orders(sim.world, ago(30))
    assert is_complete(scope, "orders", ago(30))
    with open_books(scope.shop) as books:
        [source] = books.sources(["orders"], ago(DAYS), today())
    assert not source.complete
    assert "404" in source.note_en


async def test_a_token_without_analytics_still_gets_orders(scope, sim):
    save_connection(scope.shop, "wildberries", sim.token(categories=["statistics"]), sim.url, sim.speed)
    await sync_needed(scope, ["orders"], ago(DAYS))
    assert stored_orders(scope) == true_orders(sim.world, ago(DAYS))


def true_stocks(world, since):
    truth = Counter()
    for shelf in world.all_shelves():
        holder = "marketplace" if shelf.warehouse.scheme == "fbw" else "seller"
        for day in world.calendar.days(since, today()):
            truth[world.calendar.date_of(day), shelf.size.barcodes[0], holder] += shelf.units[day]
    return +truth


STOCKS = "SELECT (day, variant, holder), sum(units) AS units FROM books.stocks GROUP BY 1 HAVING sum(units) > 0"


async def test_days_in_stock_are_known_from_the_first_sync(synced, sim):
    scope = await synced(["stocks"])
    assert table(scope, STOCKS) == true_stocks(sim.world, ago(DAYS))
    assert {holder for _, _, holder in table(scope, STOCKS)} == {"marketplace", "seller"}


async def test_own_stock_comes_from_analytics_if_the_token_cannot_see_the_warehouses(scope, sim):
    save_connection(
        scope.shop, "wildberries", sim.token(categories=["content", "contentanalytics"]), sim.url, sim.speed
    )
    await sync_needed(scope, ["stocks"])
    assert table(scope, STOCKS) == true_stocks(sim.world, today())
    assert is_complete(scope, "stocks", today())


async def test_ads_and_storage_by_product_are_the_ledgers(synced, sim):
    scope = await synced(["ads", "storage", "campaigns"])
    truth = sim.world.ledger.between(ago(DAYS), ago(1)).products
    ads = "SELECT listing::BIGINT, sum(spend), sum(order_sum) FROM books.ads WHERE day < $today GROUP BY 1"
    assert table(scope, ads, today=today()) == {
        nm_id: (each.ad_spend, each.ad_revenue) for nm_id, each in truth.items() if each.ad_spend
    }
    assert table(scope, "SELECT listing::BIGINT, sum(amount) FROM books.storage GROUP BY 1") == {
        nm_id: each.storage for nm_id, each in truth.items() if each.storage
    }
    names = {4: "ready", 7: "ended", 9: "active", 11: "paused"}
    assert table(scope, "SELECT campaign::BIGINT, name, status FROM books.campaigns") == {
        each.id: (each.name, names[each.status]) for each in sim.world.campaigns.values()
    }


async def test_reviews_and_questions_are_each_there_once(scope, sim):
    # Not from a shared copy: today's reviews are timed by the moment at which the world was made.
    await sync_needed(scope, ["reviews"], ago(DAYS))
    written = [*sim.world.reviews.values(), *sim.world.questions.values()]
    columns = 'review_id, "at", listing::BIGINT, rating, reply IS NOT NULL, needs_reply'
    assert table(scope, f"SELECT {columns} FROM books.reviews") == {
        each.id: (each.at, each.product.nm_id, getattr(each, "stars", None), bool(each.answer), each.waiting)
        for each in written
        if each.at.date() >= ago(DAYS)
    }
    replies = table(scope, "SELECT review_id, reply FROM books.reviews")
    named = [each for each in sim.world.reviews.values() if each.buyer and each.buyer in (each.answer or "")]
    assert {each.buyer in replies[each.id] for each in named if each.id in replies} == {False}


async def test_a_card_is_blocked_or_in_a_promotion_and_has_its_commission(synced, sim):
    scope, world = await synced(["listings", "tariffs"]), sim.world
    promoted = {nm_id for each in world.promotions.values() if each.start.date() <= today() for nm_id in each.joined}
    cards = """SELECT listing::BIGINT, status_reason, in_promotion, commission >= $least
        FROM books.listings JOIN books.tariffs USING (subject_id) WHERE status <> 'archived'"""
    least = min(each.subject.commission_percent for each in world.products.values())
    assert table(scope, cards, least=least) == {
        nm_id: (each.blocked, nm_id in promoted, True) for nm_id, each in world.products.items()
    }
    assert promoted


async def test_traffic_is_each_days_funnel(synced, sim):
    scope = await synced(["traffic"], days=2)
    assert table(scope, "SELECT (day, listing::BIGINT), visits, orders FROM books.traffic WHERE visits > 0") == {
        (day, each.nm_id): (funnel.opens, funnel.orders)
        for each in sim.world.seeded
        for day in map(ago, range(3))
        if (funnel := sim.world.funnel(each, day, day)).opens
    }


async def test_what_has_been_synced_costs_no_request(synced, sim):
    scope = await synced()
    await sync_needed(scope, ALL_BUT_TRAFFIC, ago(DAYS))
    assert sim.requests == []
    assert all(is_complete(scope, name, ago(DAYS)) for name in ALL_BUT_TRAFFIC)


async def test_a_new_cabinet_has_empty_books_and_no_problem(scope, sim):
    for key in (
        *OLD_FEEDS, "POST /content/v2/get/cards/list", "POST /content/v2/get/cards/trash", "GET /api/v3/warehouses",
        "POST /api/analytics/v1/order-feed", "POST /api/v2/nm-report/downloads", "GET /api/v1/warehouse_remains",
        "POST /api/finance/v1/sales-reports/detailed", "POST /api/finance/v1/sales-reports/list",
        "GET /api/v1/paid_storage", "GET /api/v1/feedbacks", "GET /api/v1/feedbacks/archive", "GET /api/v1/questions",
        "GET /api/v1/calendar/promotions", "GET /api/v2/list/goods/filter",
    ):  # fmt: skip
        sim.set_rows(key, 0)
    sim.world.campaigns.clear()
    sim.fail("GET /adv/v1/upd", Reply(200, []), times=math.inf)
    await sync_needed(scope, ALL_BUT_TRAFFIC, ago(32), ago(27))
    assert {each.source: each.problem.en for each in list_holdings(scope.shop) if each.problem} == {}
    for name in set(ALL_BUT_TRAFFIC) - {"tariffs"}:
        assert table(scope, f"SELECT 1, count(*) FROM books.{name}") == {1: 0}
