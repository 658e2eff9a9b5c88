"""The shop whose time advances. These tests name no parameter of the market."""

import math
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import pytest

from app.core import clock
from app.demo.wildberries.world.campaigns import ACTIVE, PAUSED, clusters
from app.demo.wildberries.world.market import Market
from app.demo.wildberries.world.shop import World
from app.demo.wildberries.world.traffic import AdFigures

HISTORY, DAYS = 30, 20


def new_world(seed=1):
    with patch.object(clock, "now", lambda: datetime(2026, 8, 3, 5, tzinfo=UTC)):
        return World(seed, 12, HISTORY, math.inf)


def traded(change=None, seed=1, days=DAYS):
    world = new_world(seed)
    market = Market(world)
    if change:
        change(world)
    for _ in range(days):
        market.advance()
    return world


def figures(world):
    return world.ledger.between(world.calendar.date_of(HISTORY), world.calendar.today)


def advertised(world):
    return [item for each in world.seeded_campaigns if each.status == ACTIVE for item in each.items.values()]


def ads(world, days=range(HISTORY, HISTORY + DAYS)):
    return AdFigures.total(world.traffic(product).ads(day) for product in world.seeded for day in days)


@pytest.fixture(scope="module")
def untouched():
    return traded()


def test_one_seed_gives_one_result(untouched):
    assert figures(traded()) == figures(untouched) != figures(traded(seed=2))


def test_demand_falls_as_the_price_rises(untouched):
    def times(factor):
        def change(world):
            for product in world.seeded:
                product.price = round(product.price * factor)

        return figures(traded(change)).shop.ordered

    assert times(0.85) > figures(untouched).shop.ordered > times(1.15) > times(2)


def test_a_change_to_one_product_leaves_the_others_their_luck(untouched):
    def orders(world):
        return {
            nm_id: [(each.at, each.sold_at, each.returned_at) for each in made]
            for nm_id, made in world.orders_by_product.items()
        }

    changed = untouched.planted.paused_product.nm_id
    before, after = orders(untouched), orders(traded(lambda world: setattr(world.products[changed], "discount", 0)))
    assert [nm_id for nm_id in before if before[nm_id] != after[nm_id]] == [changed]


def test_nothing_is_sold_without_stock_and_every_unit_is_accounted_for(untouched):
    world, opening = untouched, new_world()
    opened = world.calendar.at(HISTORY, 0)
    for product in world.seeded:
        orders, shelves = world.orders_by_product[product.nm_id], world.shelves(product)
        back = sum(at >= opened for order in orders if (at := order.cancelled_at or order.returned_at))
        back_before = sum(at >= opened for order in opening.orders_by_product[product.nm_id]
                          if (at := order.cancelled_at or order.returned_at))  # fmt: skip
        came = sum(units for shelf in shelves for day, units in shelf.delivered.items() if day > HISTORY)
        gone = sum(order.at >= opened for order in orders)
        assert product.stock == opening.products[product.nm_id].stock + came + back - back_before - gone
        assert min(min(shelf.units) for shelf in shelves) >= 0
    assert figures(traded(days=1)).products[world.planted.out_of_stock.nm_id].ordered == 0


def test_a_higher_bid_buys_more_clicks_at_a_higher_cost_each(untouched):
    def double(world):
        for item in advertised(world):
            item.search *= 2

    before, after = ads(untouched), ads(traded(double))
    assert after.clicks > before.clicks
    assert after.spend_rub / after.clicks > before.spend_rub / before.clicks


def test_a_minus_phrase_saves_its_spend_and_a_pause_all_of_it(untouched):
    def block(world):
        for item in advertised(world):
            item.minus_phrases.append(clusters(item.product)[-1])

    def pause(world):
        for campaign in world.seeded_campaigns:
            campaign.status = PAUSED

    before, after = ads(untouched), ads(traded(block))
    assert after.orders == before.orders > 0
    assert after.spend_rub < before.spend_rub
    assert ads(traded(pause)) == AdFigures()


def test_orders_are_credited_to_ads_days_later(untouched):
    first_days = range(HISTORY, HISTORY + 5)
    soon, later = ads(traded(days=5), first_days), ads(untouched, first_days)
    assert later.spend_rub == soon.spend_rub
    assert later.orders > soon.orders


def test_a_promotion_sells_more_and_its_discount_ends_with_it(untouched):
    def join(world):
        promotion, product = world.promotions[1503], world.planted.paused_product
        promotion.joined.add(product.nm_id)
        product.discount = promotion.plan_discounts[product.nm_id]

    world, usual = traded(join), untouched.planted.paused_product
    assert figures(world).products[usual.nm_id].ordered > figures(untouched).products[usual.nm_id].ordered
    assert world.products[usual.nm_id].discount == usual.discount


def test_the_sales_report_agrees_with_the_ledger_on_traded_days(untouched):
    start, end = untouched.calendar.date_of(HISTORY), untouched.calendar.today - timedelta(1)
    true = untouched.ledger.between(start, end).shop
    reported = [sums for (day, _), sums in untouched.sales_report.totals.items() if day >= start]
    assert sum(sums["forPay"] for sums in reported) == true.for_pay * 100 > 0
    assert sum(sums["paidStorage"] for sums in reported) == true.storage * 100 > 0
