from datetime import timedelta
from decimal import Decimal

import pytest

from app.books.held import EVERYDAY_TABLES, everyday_columns
from app.books.pnl import pnl
from app.books.product_state import PRODUCT_STATE, ProductState, product_states, rates_period
from app.books.sql import book_tables
from app.books.tables import open_books
from app.core.clock import today
from app.store.accounts import local_owner
from app.store.own_data import Expense, save_records
from app.store.shops import save_shop
from app.tables.costs import Cost, save_costs
from tests.books.filling import fill
from tests.books.test_pnl import taxed

MUG, PAN, NEW = "1", "2", "3"


@pytest.fixture
def shop(home):
    return save_shop(local_owner().account_id, "Посуда")


def ago(days):
    return today() - timedelta(days)


def states(shop):
    with open_books(shop) as books:
        return {each.listing: each for each in product_states(books)}


def cards(shop, **status):
    rows = [{"listing": each, "article": f"A{each}", "subject": "Посуда"} for each in (MUG, PAN, NEW)]
    fill(shop, "listings", [row | {"status": status.get(row["article"], "active")} for row in rows])


def sold(listing, units, logistics):
    amounts = {"sale": 1000, "buyers_paid": 800, "commission": -250, "acquiring": -20, "logistics": -logistics}
    row = {"day": rates_period()[0], "listing": listing}
    return [
        row | {"kind": kind, "amount": amount * units, "units": units if kind == "sale" else None}
        for kind, amount in amounts.items()
    ]


@pytest.fixture
def traded(shop):
    """Ten mugs and one pan at 1000, with a return, a fine, ads and storage."""
    since, until = rates_period()
    cards(shop)
    fill(shop, "prices", [{"day": today(), "listing": each, "list_price": 2000, "price": 1000} for each in "123"])
    extra = [
        {"listing": MUG, "kind": "return", "amount": -1000, "units": -1},
        {"listing": MUG, "kind": "fine", "amount": -90},
        {"kind": "ads", "amount": -900},
        {"kind": "storage", "amount": -180},
    ]
    fill(
        shop, "money", [*sold(MUG, 10, 60), *sold(PAN, 1, 300), *(row | {"day": until} for row in extra)], since, until
    )
    save_costs(shop, [Cost(int(each), "", Decimal(200)) for each in "123"])


def with_statistics(shop):
    since, until = rates_period()
    fill(shop, "ads", [{"day": until, "listing": MUG, "spend": 900}], since, until)
    fill(shop, "storage", [{"day": until, "listing": MUG, "amount": 180}], since, until)


@pytest.mark.parametrize(
    "tax",
    [
        {},
        {"tax_regime": "usn_income", "tax_rate": 6, "vat": 5},
        {"tax_regime": "usn_profit", "tax_rate": 15, "vat": 22},
        {"tax_regime": "osno", "taxpayer": "company"},
    ],
)
def test_a_units_profit_is_the_profit_reports(shop, traded, tax):
    with_statistics(shop)
    shop = taxed(shop, **tax)
    with open_books(shop) as books:
        report = {row.listing: row for row in pnl(books, *rates_period()).rows}
    mug, pan = states(shop)[MUG], states(shop)[PAN]
    assert float(mug.unit_profit) == pytest.approx(float(report[MUG].profit) / 9, abs=0.01)
    assert mug.margin == pytest.approx(report[MUG].margin, abs=0.01)
    assert pan.basis == "subject" and pan.margin <= report[PAN].margin, "one sale is not trusted, nor ignored"


def test_the_floor_price_is_the_lowest_that_gives_the_margin(shop, traded):
    with_statistics(shop)
    shop = taxed(shop, tax_regime="usn_income", tax_rate=6)
    mug = states(shop)[MUG]
    floor = mug.floor_price(25)
    assert mug.profit_at(floor) >= 0.25 * floor and mug.profit_at(floor - 1) < 0.25 * (floor - 1)
    assert mug.break_even == mug.floor_price(0) and mug.floor_price(80) is None
    assert mug.margin_before_ads == pytest.approx(mug.margin + 10, abs=0.01)
    assert (states(shop)[NEW].basis, states(shop)[NEW].ads) == ("subject", 90)


def test_pay_for_lost_goods_does_not_raise_the_margin_and_a_products_own_expense_lowers_it(shop):
    since, until = rates_period()
    cards(shop)
    fill(shop, "prices", [{"day": today(), "listing": MUG, "price": 1000}])
    lost = {"day": until, "listing": MUG, "kind": "compensation", "amount": 750}
    fill(shop, "money", [*sold(MUG, 5, 30), lost], since, until)
    save_costs(shop, [Cost(int(MUG), "", Decimal(200))])
    assert states(shop)[MUG].margin == 50
    save_records(shop, [Expense(name="Съёмка", amount=Decimal(500), day=until, sku="A1")])
    assert states(shop)[MUG].margin == 40


def test_margins_are_unknown_while_some_weeks_money_is_missing(shop):
    cards(shop)
    fill(shop, "prices", [{"day": today(), "listing": MUG, "price": 1000}])
    last_day = [row | {"day": rates_period()[1]} for row in sold(MUG, 5, 30)]
    fill(shop, "money", last_day)
    assert states(shop)[MUG].kept is None


def test_ads_and_storage_with_no_statistics_are_shared_by_sales(shop, traded):
    assert (states(shop)[MUG].ads, states(shop)[MUG].storage) == (90, 18)


def test_pace_leaves_out_days_without_stock_and_days_blocked(shop):
    cards(shop, A2="blocked")
    days = [ago(each) for each in range(28, 14, -1)]
    orders = [{"day": day, "listing": each, "units": 10, "status": "sold"} for day in days for each in (MUG, PAN)]
    orders[0]["status"], orders[2]["status"] = "cancelled", "open"
    fill(shop, "orders", orders, ago(28), today())
    stocks = [(day, MUG) for day in (*days, today())] + [(ago(each), card) for each in range(29) for card in "23"]
    fill(shop, "stocks", [{"day": day, "listing": card, "holder": "marketplace", "units": 50} for day, card in stocks])
    mug, pan, new = states(shop).values()
    assert [mug.pace, pan.pace, mug.cover_days] == pytest.approx([10, 10, 5], rel=0.05)
    assert (mug.days_out, mug.buyout, pan.blocked, mug.out_of_stock) == (14, round(100 * 12 / 13, 2), True, False)
    assert (new.pace, new.cover_days, new.orders) == (0, None, 0)


def test_what_was_never_read_is_unknown_and_not_zero(shop):
    assert states(shop) == {}
    cards(shop)
    mug = states(shop)[MUG]
    assert (mug.stock, mug.orders, mug.pace, mug.out_of_stock, mug.margin, mug.floor_price(10)) == (None,) * 6
    assert list(ProductState._fields) == PRODUCT_STATE.table.names


def test_a_change_in_the_cabinet_and_complaints_of_a_defect_are_noticed(shop):
    cards(shop)
    prices = [(ago(9), MUG, 900), (ago(5), MUG, 950), (today(), MUG, 950), (ago(9), PAN, 500), (today(), PAN, 500)]
    fill(shop, "prices", [dict(zip(("day", "listing", "price"), row, strict=True)) for row in prices])
    said = [(MUG, 1, "Пришла с трещиной")] * 3 + [(PAN, 2, "Долго везли")] * 3 + [(PAN, 5, "Без брака")] * 3
    reviews = [dict(zip(("listing", "rating", "text"), row, strict=True)) for row in said]
    fill(shop, "reviews", [row | {"day": ago(2), "kind": "review"} for row in reviews])
    mug, pan, _ = states(shop).values()
    assert (mug.price_changed, mug.price_changed_by, mug.has_defects) == (ago(5), "cabinet", True)
    assert (pan.price_changed, pan.has_defects) == (None, False)


def test_the_columns_that_the_model_is_told_of_exist_and_staff_are_told_of_no_money():
    for name in EVERYDAY_TABLES:
        table, told = book_tables()[name], everyday_columns(name, sees_money=True)
        closed = table.names if table.money else [column.name for column in table.columns if column.money]
        assert set(told) <= set(table.names)
        assert everyday_columns(name, sees_money=False) == [column for column in told if column not in closed]
