import math
from collections import Counter
from datetime import timedelta
from decimal import Decimal

import pytest

from app.books.pnl import pnl
from app.books.schema import MONEY_KINDS, PAYOUT_KINDS
from app.books.sources import sources_of
from app.books.sync import sync_needed
from app.books.tables import open_books
from app.core.clock import now, today
from app.demo.wildberries.replies import Reply
from app.demo.wildberries.simulator import Simulator
from app.demo.wildberries.world.charges import UNIDENTIFIED_NM_ID, Charge
from app.store.shops import save_connection
from app.tables.costs import Cost, save_costs

REPORT = "POST /api/finance/v1/sales-reports/detailed"
TOTALS = "POST /api/finance/v1/sales-reports/list"
SOLD = "SELECT DISTINCT listing FROM books.money WHERE listing IS NOT NULL"


@pytest.fixture
def sim(noon):
    with (simulator := Simulator(products=8, days=130, speed=math.inf)).running():
        yield simulator


def rows(scope, query, **values):
    with open_books(scope.shop) as books:
        return books.rows(query, **values)


def by_kind(scope, since, until, where="true"):
    query = f"SELECT kind, sum(amount) AS amount FROM books.money WHERE day BETWEEN $a AND $b AND {where} GROUP BY ALL"
    return Counter({row["kind"]: row["amount"] for row in rows(scope, query, a=since, b=until)})


def total(amounts, kinds):
    return sum(amounts[kind] for kind in kinds)


def coverage(scope, since, until):
    with open_books(scope.shop) as books:
        return books.coverage("statements", since, until)[0]


def charge(sim, kind, roubles, days_before_sunday, advance=None):
    day = sim.world.ledger.closed_weeks(1)[1] - timedelta(days_before_sunday)
    sim.world.charges.append(made := Charge(day, kind, roubles * 100, advance=advance))
    return made


def deduction(name, roubles, **more):
    return {"sellerOperName": "Удержание", "bonusTypeName": name, "deduction": str(roubles)} | more


def sale(nm_id, price, for_pay):
    names = {"docTypeName": "Продажа", "sellerOperName": "Продажа", "nmId": nm_id, "quantity": 1}
    return names | {"retailPriceWithDisc": price, "retailAmount": price, "forPay": for_pay}


async def last_week_of(scope, sim, *lines, currency="руб", **totals):
    """Syncs a report of these lines in place of the simulator's own."""
    since, until = sim.world.ledger.closed_weeks(1)
    heading = {"reportId": 7, "dateFrom": str(since), "dateTo": str(until), "currency": currency}
    report = [heading | {"rrdId": 9 * 10**12 + n, "rrDate": str(since)} | line for n, line in enumerate(lines)]
    sim.fail(REPORT, Reply(200, report))
    sim.fail(TOTALS, Reply(200, [heading | totals]))
    sim.fail("GET /adv/v1/upd", Reply(200, []))
    await sync_needed(scope, ["money"], since, until)
    return since, until


async def test_every_kind_of_money_is_the_ledgers_to_the_kopeck(scope, sim):
    kinds = {"loan_principal": 100_000, "loan_interest": 3100, "banners": 7000, "early_payout": 900, "unidentified": 55}
    for kind, roubles in (kinds | {"advance": 40_000}).items():
        charge(sim, kind, roubles, 2)
    charge(sim, "advance_refund", -49_600, 3, charge(sim, "advance", 50_000, 24))
    since, until = today() - timedelta(45), today() - timedelta(1)
    await sync_needed(scope, ["money"], since, until)
    truth, ours = sim.world.ledger.between(since, until), by_kind(scope, since, until)
    shop = truth.shop
    in_profit = [name for name, kind in MONEY_KINDS.items() if kind.profit]
    assert (total(ours, PAYOUT_KINDS), total(ours, in_profit)) == (shop.payout, shop.profit + shop.cost)
    assert (ours["sale"] + ours["return"], ours["buyers_paid"]) == (shop.sold_sum, shop.revenue)
    costs = {
        "commission": shop.commission, "acquiring": shop.acquiring, "logistics": shop.logistics,
        "storage": shop.storage, "acceptance": shop.acceptance, "fine": shop.penalties, "ads": shop.ads_deducted,
        "ads_prepaid": shop.ad_spend - shop.ads_deducted, "compensation": -shop.compensation, "loyalty": shop.cashback,
        "correction": shop.additional_payment, "payout_fee": 900, "loan_principal": 100_000, "loan_interest": 3100,
        "advance": shop.advanced, "advance_used": 400, "unknown": 0,
    }  # fmt: skip
    assert {kind: -ours[kind] for kind in costs} == costs
    products = """SELECT listing, sum(amount) FILTER (kind <> 'buyers_paid') AS payout, coalesce(sum(units), 0) AS units
        FROM books.money WHERE day BETWEEN $a AND $b AND listing IS NOT NULL GROUP BY ALL"""
    assert {int(row["listing"]): (row["payout"], row["units"]) for row in rows(scope, products, a=since, b=until)} == {
        nm_id: (each.direct_payout, each.units) for nm_id, each in truth.products.items() if each.direct_payout
    }
    statements = rows(scope, "FROM books.statements")
    assert {(row["remainder"], row["payout_estimated"]) for row in statements} == {(0, True)}
    assert all(row["payout_day"] > row["last_day"] for row in statements)
    with open_books(scope.shop) as books:
        assert [source.complete for source in books.sources(["money"], since, until)] == [True] * 3

    sim.requests.clear()
    await sync_needed(scope, ["money"], since + timedelta(1), until)
    assert sim.requests == []


async def test_daily_reports_stand_in_until_the_weekly_one_replaces_them(scope, sim, travel):
    since, until = sim.world.ledger.closed_weeks(1)
    payout = sim.world.ledger.between(since, until).shop.payout
    sim.fail(REPORT, Reply(204))
    await sync_needed(scope, ["statements"], since, until)
    assert len(coverage(scope, since, until).provisional) == 7
    assert total(by_kind(scope, since, until), PAYOUT_KINDS) == payout
    travel(hours=2)
    await sync_needed(scope, ["statements"], since, until)
    assert coverage(scope, since, until).provisional == []
    assert total(by_kind(scope, since, until), PAYOUT_KINDS) == payout
    assert {(row["first_day"], row["last_day"]) for row in rows(scope, "FROM books.statements")} == {(since, until)}


async def test_a_report_that_does_not_add_up_is_read_again(scope, sim, travel):
    since, until = await last_week_of(scope, sim, sale(5, "100", "80"), bankPaymentSum="79.99")
    assert [row["remainder"] for row in rows(scope, "FROM books.statements")] == [Decimal("-0.01")]
    assert not coverage(scope, since, until).complete
    travel(hours=2)
    await sync_needed(scope, ["statements"], since, until)
    assert coverage(scope, since, until).complete
    assert total(by_kind(scope, since, until), PAYOUT_KINDS) == sim.world.ledger.between(since, until).shop.payout


def profit(scope, since, until):
    save_costs(scope.shop, [Cost(int(row["listing"]), "", Decimal(1)) for row in rows(scope, SOLD)])
    with open_books(scope.shop) as books:
        return pnl(books, since, until).total.profit


async def test_four_weeks_that_add_up_take_one_request(scope, sim):
    weeks = [day - timedelta(7) for day in sim.world.ledger.closed_weeks()]
    await sync_needed(scope, ["statements"], *weeks)
    assert sorted(f"POST {request.path}" for request in sim.requests) == [REPORT, TOTALS]
    assert coverage(scope, *weeks).complete


@pytest.mark.parametrize("totals", [None, "short_page", Reply(403)])
async def test_a_page_cut_short_is_finished_in_the_same_run(scope, sim, totals):
    weeks = [day - timedelta(7) for day in sim.world.ledger.closed_weeks()]
    sim.fail(REPORT, "short_page")
    if totals:
        sim.fail(TOTALS, totals)
    await sync_needed(scope, ["statements"], *weeks)
    assert coverage(scope, *weeks).complete
    assert total(by_kind(scope, *weeks), PAYOUT_KINDS) == sim.world.ledger.between(*weeks).shop.payout


@pytest.mark.parametrize(("fault", "slots"), [(None, 2), ("short_page", 4)])
async def test_a_base_token_gives_no_profit_until_the_end_of_the_report_is_seen(
    scope, sim, travel, monkeypatch, fault, slots
):
    monkeypatch.setattr("app.gateway.rate_limits._now_us", lambda: int(now().timestamp() * 1e6))
    weeks = [day - timedelta(7) for day in sim.world.ledger.closed_weeks()]
    save_connection(scope.shop, "wildberries", sim.token(kind="base"), sim.url, clock_speed=1)
    if fault:
        sim.fail(REPORT, fault)
    for _ in range(slots):
        assert not sim.requests or profit(scope, *weeks) is None
        assert rows(scope, "FROM books.profit WHERE profit IS NOT NULL") == []
        assert not coverage(scope, *weeks).complete
        await sync_needed(scope, ["statements"], *weeks)
        travel(hours=13)
    assert len(sim.requests) == slots
    assert profit(scope, *weeks) is not None
    assert total(by_kind(scope, *weeks), PAYOUT_KINDS) == sim.world.ledger.between(*weeks).shop.payout


async def test_prices_and_orders_that_end_on_an_unchecked_page_are_not_whole(scope, sim):
    save_connection(scope.shop, "wildberries", sim.token(kind="base"), sim.url, clock_speed=1)
    sim.fail("GET /api/v2/list/goods/filter", "short_page")
    sim.fail("GET /api/v1/supplier/orders", "short_page")
    sim.fail("POST /api/analytics/v1/order-feed", "short_page")
    await sync_needed(scope, ["prices", "orders"], today() - timedelta(3))
    with open_books(scope.shop) as books:
        assert rows(scope, "FROM books.prices")
        assert not any(each.complete for each in books.sources(["prices", "orders"], today() - timedelta(3)))


async def test_a_base_token_gets_money_with_no_totals_and_a_better_one_checks_it(scope, sim, travel):
    since = sim.world.ledger.closed_weeks(2)[0]
    until = since + timedelta(6)
    save_connection(scope.shop, "wildberries", sim.token(kind="base"), sim.url, clock_speed=1)
    await sync_needed(scope, ["statements"], since, until)
    assert [request.path for request in sim.requests] == [REPORT.removeprefix("POST ")]
    assert "last page" in coverage(scope, since, until).source().note_en
    sim.requests.clear()
    travel(hours=2)
    await sync_needed(scope, ["statements"], since, until)
    assert sim.requests == []
    assert {row["stated_total"] for row in rows(scope, "FROM books.statements")} == {None}
    assert total(by_kind(scope, since, until), PAYOUT_KINDS) == sim.world.ledger.between(since, until).shop.payout
    save_connection(scope.shop, "wildberries", sim.token(), sim.url, sim.speed)
    await sync_needed(scope, ["statements"], since, until)
    assert {row["remainder"] for row in rows(scope, "FROM books.statements")} == {0}


@pytest.mark.parametrize(
    ("advances", "cost"),
    [
        pytest.param([(9000, 60, None, 0), (700, 59, None, 0), (50, 67, None, 0)], 9000, id="lapses on day 60"),
        pytest.param([(9000, 68, 1, 8000)], -8000, id="refunded after it lapsed"),
        pytest.param([(9000, 30, 10, 8000), (500, 28, None, 0), (7000, 20, 1, 6900)], 100, id="several at once"),
        pytest.param([(9000, 75, 45, 8000), (9500, 50, 1, 9400)], 100, id="an earlier refund of an older one"),
    ],
)
async def test_an_advance_is_a_cost_once_in_the_week_that_closes_it(scope, sim, advances, cost):
    for paid, paid_ago, refund_ago, refund in advances:
        advance = charge(sim, "advance", paid, paid_ago)
        if refund:
            charge(sim, "advance_refund", -refund, refund_ago, advance)
    since, until = sim.world.ledger.closed_weeks(1)
    await sync_needed(scope, ["money"], since, until)
    await sync_needed(scope, ["money"], since - timedelta(60), until)
    assert -by_kind(scope, since, until)["advance_used"] == cost
    assert sim.world.ledger.between(since, until).shop.review_points == cost


async def test_deductions_are_told_apart_by_their_words_and_what_is_not_understood_is_named(scope, sim):
    week = await last_week_of(
        scope,
        sim,
        deduction("Перевод на баланс заемщика для оплаты основного долга по договору 17", 100_000),
        deduction("Платеж по договору займа № 17", 2000),
        deduction("Погашение задолженности", 500),
        deduction("Оказание услуг «WB Медиа»", 14, nmId=5),
        deduction("Сбор за новую услугу № 1", 300),
        *[deduction('Аванс за услугу "Баллы за отзывы"', 1000)] * 3,
        deduction("Возврат неиспользованного остатка аванса", -1900),
        sale(UNIDENTIFIED_NM_ID, "1500", "1000"),
        bankPaymentSum="-102914",
    )
    assert by_kind(scope, *week, "listing IS NULL AND units IS NULL AND currency = 'RUB'") == {
        "loan_principal": -100_000, "loan_unsplit": -2500, "ads": -14, "unknown": -300, "advance": -1100,
        "advance_used": -100, "sale": 1500, "buyers_paid": 1500, "commission": -500,
    }  # fmt: skip
    assert rows(scope, "SELECT detail FROM books.money WHERE kind = 'unknown'") == [
        {"detail": "Сбор за новую услугу № 1"}
    ]
    assert coverage(scope, *week).complete


@pytest.mark.parametrize(("in_rows", "correction"), [("700", 50), ("-700", -50), ("0", 50)])
async def test_the_total_settles_the_signs_of_a_correction_and_a_payout_fee(scope, sim, in_rows, correction):
    lines = {"paymentSchedule": in_rows, "nmId": 5}, {"sellerOperName": "Корректировка", "additionalPayment": "50"}
    totals = {"bankPaymentSum": str(-700 - correction), "paymentSchedule": "700"}
    week = await last_week_of(scope, sim, *lines, currency="byn", **totals)
    assert by_kind(scope, *week, "listing IS NULL AND currency = 'BYN'") == {
        "payout_fee": -700,
        "correction": -correction,
    }
    assert rows(scope, "SELECT currency, remainder FROM books.statements") == [{"currency": "BYN", "remainder": 0}]


async def test_a_better_mapping_needs_no_download(scope, sim, monkeypatch):
    week = await last_week_of(scope, sim, deduction("Сбор за новую услугу", 300), bankPaymentSum="-300")
    source = sources_of("wildberries")["money"].model_copy(deep=True)
    source.routes[0].tables["money"] = source.routes[0].tables["money"].replace("джем|", "джем|новую услугу|")
    monkeypatch.setitem(sources_of("wildberries"), "money", source)
    sim.requests.clear()
    await sync_needed(scope, ["money"], *week)
    assert (by_kind(scope, *week), sim.requests) == ({"other": -300}, [])
