"""One business on several marketplaces: one profit, and the same recipes for any mix of cabinets."""

import math
from datetime import timedelta

import pytest

from app.books.pnl import pnl
from app.books.tables import open_books
from app.core.clock import today
from app.dashboard.cache import cached
from app.dashboard.overview import overview, plan_summary
from app.dashboard.selection import Selection
from app.evals.stage import demo_shop, fill_dashboard
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.shops import remove_connection
from app.tables.costs import Cost, save_costs
from tests.cookbook.conftest import plain_charts, run
from tests.recipes.conftest import labelling, rows
from tests.support import say

__all__ = ["plain_charts"]

ALL = {"wildberries", "ozon", "yandex-market"}


@pytest.fixture
def demo():
    with demo_shop(products=20, days=45, speed=math.inf) as running:
        yield running


def chat(name="main"):
    return scope_for(local_owner(), open_chat(local_owner(), name), "cli")


def marketplaces(scope, table):
    with open_books(scope.shop) as books:
        of_connection = dict(books.execute("SELECT connection, marketplace FROM books.cabinets").fetchall())
    return {of_connection[row["connection"]] for row in rows(scope, table)}


def answered(world):
    return {post.id for post in world.reviews if "Спасибо, учтём." in post.replies.values()}


async def test_the_whole_business_has_one_profit_and_the_same_recipes(demo, model):
    unsold = next(item for item in demo.ozon.world.items.values() if item.warehouse_stock)
    demo.ozon.world.orders = [x for x in demo.ozon.world.orders if all(line.item is not unsold for line in x.lines)]
    since, until = demo.wildberries.world.ledger.closed_weeks(2)
    said = (await run(chat(), "pnl", since=str(since), until=str(until))).text
    with open_books(demo.shop) as books:
        found = pnl(books, since, until, "marketplace")
    worlds = {"wildberries": demo.wildberries.world, "ozon": demo.ozon.world, "yandex-market": demo.yandex.world}
    truth = {name: world.ledger.between(since, until).shop.profit for name, world in worlds.items()}
    total = found.total
    assert {row.key: row.profit + row.tax for row in found.rows if row.key} == truth
    assert found.complete
    assert min(total.tax, total.own_expenses) > 0
    assert total.profit == sum(truth.values()) - total.tax - total.own_expenses
    assert "Чистая прибыль" in said

    yesterday = today() - timedelta(1)
    others = [order for each in (demo.ozon, demo.yandex) for order in each.world.orders if not order.fake]
    ordered = sum(line.count for order in others if order.at.date() == yesterday for line in order.lines)
    ordered += sum(order.at.date() == yesterday for order in demo.wildberries.world.orders)
    assert f"Заказы: **{ordered} на" in (await run(chat(), "morning_digest")).text

    # Only Wildberries has a history of stock, and the others' lack of one hides none of its stock-outs.
    await run(scope := chat("stock"), "stock_days", since=str(since), until=str(yesterday))
    assert any(row["days_out"] for row in rows(scope, "stock_days") if row["nmId"])
    assert not any(row["days_out"] for row in rows(scope, "stock_days") if not row["nmId"])

    model.otherwise = labelling(lambda text: "defect")
    for recipe, table in {
        "alerts": "alert_products",
        "abc": "abc",
        "dead_stock": "dead_stock",
        "complaints": "complaint_products",
        "supply_plan": "supply_plan",
        "reprice": "repricing",
    }.items():
        events = await run(scope := chat(recipe), recipe)
        assert "неполные" not in events.text, recipe
        assert marketplaces(scope, table) == ALL, recipe
    await say(scope, "да")
    assert all(any(write.applied for write in each.writes) for each in (demo.wildberries, demo.ozon, demo.yandex))

    model.otherwise = labelling(lambda text: "Спасибо, учтём.")
    await run(scope := chat("replies"), "draft_replies", most=3, questions=False)
    assert marketplaces(scope, "waiting") == ALL

    await fill_dashboard(demo.shop)
    home = cached(demo.shop, None, overview, Selection())
    assert home.trust.complete and None not in [home.totals[name] for name in ("profit", "tax", "order_sum", "capital")]
    assert plan_summary(demo.shop).parts


@pytest.mark.long
async def test_ozon_alone_is_enough_even_with_no_ads_key_and_one_paid_plan(demo, model):
    world = demo.ozon.world
    for service in ("wildberries", "yandex-market", "ozon-performance"):
        remove_connection(demo.shop, service)
    world.plans = {"REVIEWS"}
    world.reviews[0].stars, world.reviews[0].at = 1, world.calendar.ago(1)
    save_costs(demo.shop, [Cost(article, article, cost) for article, cost in world.ledger.costs.items()])
    assert "Прибыль по отчёту за день" in (await run(chat(), "morning_digest")).text

    assert "Отзывы с одной звездой" in (await run(chat(), "alerts")).text

    await run(scope := chat("prices"), "reprice")
    prices = {item: item.price for item in world.items.values()}
    await say(scope, "да")
    assert any(item.price != price for item, price in prices.items())

    model.otherwise = labelling(lambda text: "Спасибо, учтём.")
    recent = today() - timedelta(30)
    waiting = {post.id for post in world.reviews if post.stars == 1 and not post.processed and post.at.date() > recent}
    await run(scope := chat("replies"), "draft_replies", max_stars=1)
    await say(scope, "да")
    assert answered(world) == waiting != set()
    assert "Готовых ответов нет" in (await run(scope, "draft_replies", max_stars=1)).text
