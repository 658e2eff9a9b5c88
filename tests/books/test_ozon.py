"""The books that Ozon fills, against the simulator's own world and ledger."""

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
from app.demo.business.ledger import Operation, Part
from app.demo.ozon.simulator import OzonSimulator
from app.demo.simulation.replies import Reply
from app.store.shops import TaxChange, change_shop, get_connection, remove_connection, save_connection, with_tax
from app.tables.costs import Cost, save_costs
from app.tables.storage.registry import background_scope
from tests.demo.cabinets import SMALL
from tests.marketplaces.ozon.conftest import shop

__all__ = ["shop"]

ACCRUALS, BALANCE = "POST /v1/finance/accrual/by-day", "POST /v1/finance/balance"
LINES = ("units", "commission", "logistics", "acquiring", "ads", "storage", "other", "cost", "profit")


@pytest.fixture
def sim():
    with OzonSimulator(**SMALL | {"products": 12, "days": 25}).running() as simulator:
        yield simulator


def ago(days):
    return today() - timedelta(days)


async def sync(shop, tables, since, until=None, **options):
    with background_scope(shop) as scope:
        await sync_needed(scope, tables, since, until, **options)
    return {each.source: each.problem.en for each in list_holdings(shop) if each.problem}


def rows(shop, query):
    with open_books(shop) as books:
        return books.execute(query).fetchall()


def statement(shop, since, until):
    with open_books(shop) as books:
        return pnl(books, since, until)


def enter_costs(shop, world):
    save_costs(shop, [Cost(article, article, cost) for article, cost in world.ledger.costs.items()])


async def test_every_table_is_filled_and_the_profit_is_the_ledgers_to_the_kopeck(shop, sim):
    world, since = sim.world, ago(24)
    assert await sync(shop, SYNCED, since) == {}
    enter_costs(shop, world)
    truth, found = world.ledger.between(since, ago(1)), statement(shop, since, ago(1))
    assert found.complete
    expected = {**truth.products, None: truth.shop_wide}
    for row, figures in [(found.total, truth.shop), *((row, expected.pop(row.listing)) for row in found.rows)]:
        assert (row.sales, row.fines) == (figures.revenue, 0)
        assert {name: getattr(row, name) for name in LINES} == {name: getattr(figures, name) for name in LINES}
    assert not expected
    assert set(rows(shop, "SELECT remainder FROM books.statements")) == {(0,)}
    paid_on = dict(rows(shop, "SELECT last_day, payout_day FROM books.statements"))
    assert paid_on[world.ledger.payouts[-1].covers[1]] == world.ledger.payouts[-1].day

    items, on_sale = world.items.values(), [item for item in world.items.values() if not item.archived]
    promoted = {item for each in world.promotions for item in each.prices}
    assert set(rows(shop, "SELECT listing, subject, status, in_promotion, ids['sku'] FROM books.listings")) == {
        (x.offer_id, x.subject.noun.capitalize(), "archived" if x.archived else "active", x in promoted, str(x.sku))
        for x in items
    }
    described = "SELECT listing, brand, list_price, price FROM books.listings JOIN books.prices USING (listing)"
    assert set(rows(shop, described)) == {(x.offer_id, x.brand, x.old_price, x.price) for x in on_sale}
    assert set(rows(shop, "SELECT listing, holder, units FROM books.stocks")) == {
        (x.offer_id, "seller" if x.fbs else "marketplace", units)
        for x in on_sale
        if (units := x.fbs_stock + x.warehouse_stock)
    }
    assert dict(rows(shop, "SELECT subject_id::INT - 90000, commission FROM books.tariffs")) == {
        x.subject.id: world.commission_percent(x) for x in on_sale
    }

    def state(order, line):
        if order.returned_at and line is order.lines[0]:
            return "returned", order.returned_at.date()
        if order.delivered_at:
            return "sold", order.delivered_at.date() if order.delivered_at.date() < today() else None
        return "cancelled" if order.stage == "cancelled" else "open", None

    lines = [(order, line) for order in world.orders for line in order.lines if order.at.date() >= since]
    assert Counter(rows(shop, "SELECT day, listing, units, price, status, closed_day FROM books.orders")) == Counter(
        (order.at.date(), line.item.offer_id, line.count, line.price, *state(order, line)) for order, line in lines
    )
    assert rows(shop, "SELECT sum(orders), count(visits) = count(*) FROM books.traffic") == [
        (sum(line.count for _, line in lines), True)
    ]
    posts = [post for post in (*world.reviews, *world.questions) if post.at.date() >= since]
    assert set(rows(shop, "SELECT review_id, day, listing, rating, needs_reply FROM books.reviews")) == {
        (str(x.id), x.at.date(), x.item.offer_id, x.stars or None, not (x.processed or x.replies)) for x in posts
    }
    assert dict(rows(shop, "SELECT campaign::INT, sum(spend) FROM books.ads GROUP BY ALL")) == {
        number: sum(x.spend for x in world.ad_days if x.campaign == number and x.day >= since)
        for number in {x.campaign for x in world.ad_days}
    }
    cabinets = "SELECT connection, marketplace FROM books.ads UNION SELECT connection, marketplace FROM books.campaigns"
    assert rows(shop, cabinets) == [(get_connection(shop, "ozon").id, "ozon")]

    sim.requests.clear()
    await sync(shop, SYNCED, since)
    assert not sim.requests


async def test_the_worked_example_and_points_as_income_by_the_owners_setting(shop, sim):
    example = sim.world.load_worked_example()
    # The statistics are weights: here they state twice what was charged.
    sim.world.ad_days = [replace(each, spend=each.spend * 2) for each in sim.world.ad_days]
    assert await sync(shop, ["profit"], example.day, example.day) == {}
    enter_costs(shop, sim.world)
    found = statement(shop, example.day, example.day)
    assert (found.total.payout, found.total.ads, found.total.profit) == (Decimal("1348.90"), 300, Decimal("148.90"))
    assert {row.listing: str(row.profit) for row in found.rows} == {
        example.a.offer_id: "-63.30",
        example.b.offer_id: "257.30",
        None: "-45.10",
    }
    # A's 550 roubles of discount are 440 of points and 110 from partners.
    for are_income, income in ((False, 3060), (True, 3500)):
        change = TaxChange(tax_regime="usn_income", tax_rate=6, points_are_income=are_income)
        total = statement(change_shop(shop, options=with_tax({}, change, None)), example.day, example.day).total
        assert (total.tax, total.payout) == (income * Decimal("0.06"), Decimal("1348.90"))


async def test_what_does_not_add_up_is_shown_and_a_late_row_mends_it(shop, sim):
    day = sim.world.load_worked_example().day
    late = Operation(sim.world.calendar.ago(5), "SomethingNew", [Part("other", Decimal(-7))], id=1)
    sim.fail(BALANCE, Reply(200, {"total": {"accrued": {"value": 1341.9, "currency_code": "RUB"}}}))
    await sync(shop, ["money"], day, day)
    enter_costs(shop, sim.world)
    assert rows(shop, "SELECT remainder FROM books.statements") == [(-7,)]
    assert not statement(shop, day, day).complete

    sim.world.ledger.operations.append(late)
    await sync(shop, ["money"], day, day, max_age=timedelta(0))
    assert rows(shop, "SELECT amount, detail FROM books.money WHERE kind = 'unknown'") == [(-7, "Начисление типа 999")]
    assert statement(shop, day, day).complete


async def test_odd_accruals_keep_their_total(shop, sim):
    def accrual(number, total, quantity=None, **amounts):
        commission = {name: {"amount": str(amount), "currency": "RUB"} for name, amount in amounts.items()}
        product = {"sku": number, "commission": commission} | ({"quantity": quantity} if quantity else {})
        head = {"accrual_id": number, "date": str(monday), "total_amount": {"amount": str(total), "currency": "RUB"}}
        return head | {"accrued_category": "POSTING", "posting": {"products": [product]}}

    sim.world.load_worked_example()
    monday = ago(14 + today().weekday())
    odd = [
        accrual(1, 580, sale_amount=1000, seller_price=500, commission=-400, sale_commission=-420),
        accrual(2, 600, 3, sale_price=700, bonus=200, coinvestment=100, commission=-400),
        accrual(3, 130, sale_amount=233, seller_price=193, commission=-100),
    ]
    sim.fail(ACCRUALS, Reply(200, {"accruals": odd, "last_id": ""}))
    await sync(shop, ["money"], monday, monday)
    by_card = """SELECT listing, sum(amount) FILTER (kind NOT IN ('buyers_paid', 'points_earned')), sum(units),
        count(detail) FROM books.money GROUP BY ALL"""
    assert set(rows(shop, by_card)) == {("1", 580, 2, 0), ("2", 600, 3, 0), ("3", 133, 1, 1), (None, -3, None, 1)}


async def test_no_paid_plan_and_no_ads_key_fail_only_their_own_sources(shop, sim):
    sim.world.plans.clear()
    remove_connection(shop, "ozon-performance")
    problems = await sync(shop, SYNCED, ago(3))
    assert problems.keys() == {"ads", "campaigns", "reviews", "questions"}
    assert "no Ozon Performance key" in problems["ads"] and "Shops page" in problems["ads"]
    assert "paid Ozon plan" in problems["reviews"]
    assert rows(shop, "SELECT count(orders) > 0, count(visits) FROM books.traffic") == [(True, 0)]
    enter_costs(shop, sim.world)
    found, truth = statement(shop, ago(3), ago(1)), sim.world.ledger.between(ago(3), ago(1)).shop
    assert (found.complete, found.total.profit, found.rows[-1].ads) == (True, truth.profit, truth.ads)


async def test_an_ads_key_serves_only_the_cabinet_with_its_label(shop, sim):
    keys = {"client_id": sim.client_id, "token": sim.key(expires_in_days=80)}
    save_connection(shop, "ozon", keys, sim.url, sim.speed, label="Второй")
    assert "'Второй' has no Ozon Performance key" in (await sync(shop, ["campaigns"], today()))["campaigns"]
    assert set(rows(shop, "SELECT connection FROM books.campaigns")) == {(get_connection(shop, "ozon", "Тест").id,)}
