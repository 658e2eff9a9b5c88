"""Profit and loss, taxes and cash from books that are filled by hand."""

from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from random import Random

import pytest

from app.books.cash import cash_calendar
from app.books.figures import PROFIT_LINES
from app.books.pnl import activity, pnl
from app.books.profit_change import profit_change
from app.books.query import Books
from app.books.tables import DERIVED
from app.core.clock import today
from app.store.accounts import local_owner
from app.store.shops import TaxChange, change_shop, save_shop, with_tax
from app.tables.costs import Cost, save_costs
from tests.books.filling import fill

JANUARY, FEBRUARY = (date(2026, 1, 1), date(2026, 1, 31)), (date(2026, 2, 1), date(2026, 2, 28))
GROUPINGS = ("day", "week", "month", "product", "brand", "subject", "marketplace")


@pytest.fixture
def shop(home):
    made = save_shop(local_owner().account_id, "Чайная")
    cards = [{"listing": str(n), "article": f"SKU{n}", "title": f"Чай {n}", "brand": "AB"[n % 2]} for n in range(1, 5)]
    fill(made, "listings", cards)
    save_costs(made, [Cost(n, "", Decimal(100)) for n in (1, 2, 3)])
    return made


def taxed(shop, since=None, **settings):
    return change_shop(shop, options=with_tax(shop.options, TaxChange(**settings), since))


def opened(shop, marketplace=None, **own):
    """`own` are the rows of the owner's tables."""
    given = {name: replace(DERIVED[name], make=lambda books, rows=rows: rows) for name, rows in own.items()}
    return Books(shop, DERIVED | given, marketplace=marketplace)


def money(day, listing=None, units=0, returned=0, **amounts):
    counts = {"sale": units, "return": -returned}
    return [
        {"day": day, "listing": listing, "kind": kind, "amount": str(amount), "units": counts.get(kind)}
        for kind, amount in amounts.items()
    ]


def test_the_worked_week_gives_the_paid_services_figures(shop):
    week = date(2026, 3, 2), date(2026, 3, 8)
    charges = {"commission": "-51426.61", "acquiring": "-2621.94", "logistics": "-23747.80", "ads": -22292}
    charges |= {"storage": -1590, "acceptance": -360, "other": -19353}
    fill(shop, "money", money(week[0], "1", sale=168_522, buyers_paid="105601.08", **charges), *week)
    with opened(taxed(shop, tax_regime="usn_income", tax_rate=6)) as books:
        total = pnl(books, *week).total
    assert (total.sales, total.buyers_paid, total.tax) == (168_522, Decimal("105601.08"), Decimal("6336.06"))
    assert total.marketplace_discount == pytest.approx(Decimal("62920.98"), abs=1)
    assert (total.profit, total.margin, total.drr) == (pytest.approx(40_794, abs=1), 24.21, 13.23)


@pytest.mark.parametrize(
    ("settings", "vat", "tax", "contributions"),
    [
        ({}, 0, None, 0),
        ({"tax_regime": "usn_income", "tax_rate": 6, "vat": 5}, 61_000, 73_260, 0),
        ({"tax_regime": "usn_income", "tax_rate": 6, "points_are_income": True}, 0, 76_950, 0),
        ({"tax_regime": "usn_profit", "tax_rate": 15}, 0, 131_100, 0),
        ({"tax_regime": "ausn_income", "vat": 5}, 0, 102_560, 0),
        ({"tax_regime": "ausn_profit"}, 0, 174_800, 0),
        # VAT of 231,000 in sales, less 22,000 in the real commission, 11,000 in logistics and 11,000 in the rent.
        ({"tax_regime": "osno", "taxpayer": "company"}, 187_000, 171_750, 0),
        ({"tax_regime": "osno"}, 187_000, 89_310, 0),
        ({"tax_regime": "usn_income", "tax_rate": 6, "contributions": True}, 0, "62225.78", "14694.22"),
        ({"tax_regime": "usn_income", "tax_rate": 1, "contributions": True, "staff": True}, 0, 6410, "14694.22"),
    ],
)
def test_each_regime_takes_its_own_tax(shop, settings, vat, tax, contributions):
    sums = {"sale": 1_500_000, "buyers_paid": 1_281_000, "commission": -341_000, "logistics": -61_000}
    fill(shop, "money", money(JANUARY[0], "1", 1640, compensation=1000, points_earned=500, **sums), *JANUARY)
    rent = [{"day": JANUARY[1], "name": "Аренда", "amount": 61_000, "includes_vat": True}]
    with opened(taxed(shop, **settings), expense_days=rent) as books:
        total = pnl(books, *JANUARY).total
    tax, contributions = tax and Decimal(tax), Decimal(contributions)
    assert (total.vat, total.tax, total.contributions) == (vat, tax, contributions)
    assert total.profit == 874_000 - vat - (tax or 0) - contributions == total.profit_before_expenses - 61_000


def test_a_loss_pays_the_minimum_which_later_profit_uses_up(shop):
    loss = money(JANUARY[0], "1", 10, sale=100_000, buyers_paid=100_000, logistics=-119_000)
    gain = money(FEBRUARY[0], "1", 10, sale=101_000, buyers_paid=101_000)
    fill(shop, "money", loss + gain, JANUARY[0], FEBRUARY[1])
    with opened(taxed(shop, tax_regime="usn_profit", tax_rate=15)) as books:
        assert [row.tax for row in pnl(books, JANUARY[0], FEBRUARY[1], "month").rows] == [1000, 11_000]
        assert pnl(books, *FEBRUARY).total.tax == 11_000


def test_a_tax_holds_from_its_date_and_one_with_no_date_for_all_days(shop):
    sales = [row for day, _ in (JANUARY, FEBRUARY) for row in money(day, "1", 1, sale=1050, buyers_paid=1050)]
    fill(shop, "money", sales, JANUARY[0], FEBRUARY[1])

    def by_month(shop):
        with opened(shop) as books:
            return [(row.vat, row.tax) for row in pnl(books, JANUARY[0], FEBRUARY[1], "month").rows]

    shop = taxed(taxed(shop, tax_regime="usn_income", tax_rate=6), FEBRUARY[0], vat=5)
    assert by_month(shop) == [(0, 63), (50, 60)]
    assert by_month(taxed(shop, vat=0)) == [(0, 63), (0, 63)]


def test_a_missing_cost_or_report_is_unknown_and_never_zero(shop):
    sales = money(JANUARY[0], "1", 1, sale=500) + money(JANUARY[1], "4", 1, sale=700)
    fill(shop, "money", sales, *JANUARY)
    with opened(taxed(shop, tax_regime="usn_profit", tax_rate=15)) as books:
        statement, unread = pnl(books, *JANUARY), pnl(books, date(2025, 12, 30), date(2026, 1, 5), "month")
    assert (statement.total.cost, statement.total.tax, statement.total.profit, statement.complete) == (None,) * 3 + (
        False,
    )
    assert [(row.title, row.profit) for row in statement.rows] == [("Чай 1", 340), ("Чай 4", None)]
    assert (unread.total.profit, unread.rows[-1].profit, len(unread.unread)) == (None, 340, 2)


@pytest.mark.parametrize("seed", range(3))
def test_rows_add_up_to_the_shop_and_causes_to_the_change(shop, seed):
    chance, first, last = Random(seed), date(2025, 12, 10), date(2026, 2, 10)

    def day():
        return first + timedelta(chance.randrange(63))

    def amount(most):
        return Decimal(chance.randrange(most * 100)) / 100

    for marketplace in ("wildberries", "ozon"):
        rows = []
        for _ in range(60):
            card, price = chance.choice("123"), amount(90_000)
            rows += money(
                day(), card, chance.randint(1, 9), sale=price, buyers_paid=amount(70_000), commission=-amount(9000)
            )
            rows += money(day(), card, returned=1, **{"return": -amount(900)}) * (chance.random() < 0.2)
            kind = chance.choice(["logistics", "ads", "storage", "fine", "loan_principal", "compensation", "unknown"])
            rows += money(day(), chance.choice([None, card]), **{kind: -amount(30_000)})
        origin = {"connection": marketplace, "marketplace": marketplace}
        fill(shop, "money", rows, first, last, **origin)
        fill(shop, "ads", [{"day": day(), "listing": "2", "spend": str(amount(900))} for _ in range(9)], **origin)
        fill(shop, "listings", [{"listing": n, "article": f"SKU{n}"} for n in "12"], **origin)
    regimes = [
        {"tax_regime": "usn_income", "tax_rate": 6},
        {"tax_regime": "usn_profit", "tax_rate": 15},
        {"tax_regime": "osno"},
    ]
    shop = taxed(shop, contributions=True, vat=7, **regimes[seed])
    shop = taxed(shop, day(), vat=22, **regimes[seed - 1])
    expenses = [{"day": day(), "sku": sku, "amount": str(amount(5000)), "includes_vat": True} for sku in (None, "SKU1")]
    with opened(shop, expense_days=expenses) as books:
        statements = [pnl(books, first, last, by) for by in GROUPINGS]
        [in_sql] = books.rows("SELECT sum(profit) AS profit FROM books.profit WHERE day <= $last", last=last)
        halves = pnl(books, first, date(2026, 1, 10)), pnl(books, date(2026, 1, 11), last)
    total = statements[0].total
    assert in_sql["profit"] == total.profit
    for statement in statements:
        assert statement.total == total
        for name in (*PROFIT_LINES, "profit", "payout", "buyers_paid", "units"):
            assert sum(getattr(row, name) for row in statement.rows) == getattr(total, name)
        for row in statement.rows:
            assert sum(sign * getattr(row, name) for name, sign in PROFIT_LINES.items()) == row.profit
    change = profit_change(*halves)
    assert (change.total.before, change.total.after) == tuple(half.total.profit for half in halves)
    for each in (change.total, *change.products):
        assert sum(each.causes.values()) == each.after - each.before


@pytest.mark.parametrize(
    ("later", "causes"),
    [
        ({"units": 20, "sale": 20_000, "commission": -4000, "logistics": -1000}, {"volume": 6500}),
        ({"sale": 11_000, "commission": -2200, "buyers_paid": 8800}, {"price": 800, "taxes": -48}),
        ({"buyers_paid": 7000}, {"marketplace_discount": 60}),
        ({"commission": -2500}, {"commission": -500}),
        ({"logistics": -800, "ads": -70, "fine": -9}, {"logistics": -300, "ads": -70, "fines": -9}),
        (
            {"acceptance": -5, "compensation": 100, "other": -7},
            {"acceptance": -5, "compensation": 100, "other": -7, "taxes": -6},
        ),
        ({"returned": 1, "return": -1000, "commission": -1800, "buyers_paid": 7200}, {"returns": -700, "taxes": 48}),
    ],
)
def test_one_cause_is_named_alone(shop, later, causes):
    usual = {"units": 10, "sale": 10_000, "buyers_paid": 8000, "commission": -2000, "logistics": -500}
    if "units" in later:
        later, causes = later | {"buyers_paid": 16_000}, causes | {"taxes": -480}
    fill(shop, "money", money(JANUARY[0], "1", **usual) + money(FEBRUARY[1], "1", **usual | later))
    with opened(taxed(shop, tax_regime="usn_income", tax_rate=6)) as books:
        change = profit_change(pnl(books, *JANUARY), pnl(books, *FEBRUARY))
    assert {cause: amount for cause, amount in change.total.causes.items() if amount} == causes


def test_buyout_turnover_and_stock_at_cost(shop):
    days = [JANUARY[0] + timedelta(n) for n in range(4)]
    fill(shop, "money", money(days[0], "1", 6, sale=6000, ads=-600), days[0], days[-1])
    stocks = [{"day": day, "listing": "1", "units": units} for day, units in zip(days, (10, 0, 0, 27), strict=True)]
    fill(shop, "stocks", [*stocks, {"day": days[-1], "listing": "1", "to_buyers": 2, "from_buyers": 1}])
    states = ["sold"] * 6 + ["cancelled", "returned", "open", "open"]
    orders = [{"day": days[0], "listing": "1", "units": 1, "price": 1000, "status": each} for each in states]
    fill(shop, "orders", orders, days[0], days[-1])
    with opened(shop) as books:
        for by in ("product", "month"):
            total, rows = activity(books, pnl(books, days[0], days[-1], by))
            assert total == rows[0] == (10_000, 6, 75, 9, 3000, 480)


def test_the_calendar_names_the_first_day_below_zero(shop):
    monday = today() - timedelta(today().weekday())
    days = [monday - timedelta(n) for n in range(1, 400)]
    fill(shop, "money", [row for day in days for row in money(day, "1", sale=1000, buyers_paid=1000)])
    weeks = [(monday - timedelta(7 * n), monday - timedelta(7 * n - 6)) for n in (1, 5)]
    reports = [{"first_day": a, "last_day": b, "stated_total": 7000, "payout_day": b + timedelta(17)} for a, b in weeks]
    fill(shop, "statements", reports)
    purchase = [{"day": monday + timedelta(17), "name": "Чай", "amount": 20_000}]
    with opened(shop, purchases=purchase) as books:
        calendar = cash_calendar(books, Decimal(5000))
    assert [(each.amount, each.payout_day) for each in calendar.owed] == [(7000, monday + timedelta(16))]
    flows = [((flow.day - monday).days, flow.amount, flow.is_estimate) for flow in calendar.flows]
    assert flows[:3] == [(16, 7000, False), (17, -20_000, False), (23, 7000, True)]
    assert calendar.lowest == (calendar.first_below_zero, -8000) == (monday + timedelta(17), -8000)

    with opened(taxed(shop, tax_regime="ausn_income")) as books:
        taxes = [flow for flow in cash_calendar(books).flows if flow.kind == "tax"]
    assert taxes
    for flow in taxes:
        assert (flow.day.day, flow.is_estimate, flow.amount) == (25, True, -80 * flow.covers[1].day)


def test_a_day_that_is_not_over_or_not_reported_by_all_lowers_no_pace(shop):
    days = [today() - timedelta(n) for n in range(1, 100)]
    whole = [row for day in days for row in money(day, "1", 10, sale=1000, buyers_paid=1000)]
    fill(shop, "money", whole + money(today(), "1", 1, sale=100, buyers_paid=100))
    sunday = today() + timedelta(6 - today().weekday())
    report = {"first_day": today(), "last_day": today(), "our_total": 100, "payout_day": sunday + timedelta(3)}
    fill(shop, "statements", [report])
    fill(shop, "stocks", [{"day": day, "listing": "1", "units": 50} for day in (days[0], today())])
    with opened(shop) as books:
        payouts = cash_calendar(books).flows
        assert activity(books, pnl(books, days[0], today()))[0].turnover == 5
    assert sum(flow.amount for flow in payouts if flow.day == report["payout_day"]) == 1000 * (7 - today().weekday())
    assert {flow.amount for flow in payouts if flow.day > report["payout_day"]} == {7000}

    fill(shop, "money", [row for row in whole if row["day"] < days[4]], connection="lagging")
    with opened(taxed(shop, tax_regime="ausn_income")) as books:
        taxes = [flow for flow in cash_calendar(books).flows if flow.kind == "tax"]
    assert taxes and all(flow.amount == -160 * flow.covers[1].day for flow in taxes)
