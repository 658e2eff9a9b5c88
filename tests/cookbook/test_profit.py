from datetime import timedelta
from decimal import ROUND_HALF_UP, Decimal

import pytest

from app.tables.costs import Cost, save_costs
from tests.cookbook.conftest import REPORT, TOTALS, answer, by_product, give_costs, refusal, run, set_tax, take_right
from tests.recipes.conftest import rows


def kopecks(amount):
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def report_of(sim, *lines, report=7, currency="RUB"):
    start, end = sim.world.ledger.closed_weeks(1)
    heading = {"reportId": report, "dateFrom": str(start), "dateTo": str(end), "currency": currency}
    first_id = 9 * 10**12 + report * 100
    return heading, [heading | {"rrdId": first_id + n, "rrDate": str(start)} | line for n, line in enumerate(lines)]


def sale(nm_id, price, for_pay, **more):
    names = {"docTypeName": "Продажа", "sellerOperName": "Продажа", "nmId": nm_id, "quantity": 1}
    return names | {"retailPriceWithDisc": price, "retailAmount": price, "forPay": for_pay} | more


@pytest.mark.parametrize(("seed", "regime", "rate"), [(1, "usn_income", 6), (2, "usn_profit", 15)])
async def test_profit_matches_the_ledger_to_the_kopeck(scope, sim, regime, rate):
    give_costs(scope, sim)
    set_tax(scope, regime, rate)
    books = sim.world.ledger.between(*sim.world.ledger.closed_weeks())

    def after_tax(figures):
        return figures.profit - kopecks((figures.tax_base if regime == "usn_income" else figures.profit) * rate / 100)

    events = await run(scope, "profit")
    [shop], products = rows(scope, "profit_shop"), by_product(scope, "profit_products")
    assert (shop["payout"], shop["profit"]) == (books.shop.payout, after_tax(books.shop))
    for nm_id, figures in books.products.items():
        assert products.get(nm_id, {"profit": 0})["profit"] == after_tax(figures)
    assert sum(row["profit"] for row in products.values()) == shop["profit"]
    assert sum(row["roubles"] for row in rows(scope, "profit_items") if row["item"] != "profit") == shop["profit"]
    assert "до копейки" in events.text


async def test_a_period_may_cut_weeks_and_reach_into_the_open_one(scope, sim):
    give_costs(scope, sim)
    today = sim.world.calendar.today
    since = sim.world.ledger.closed_weeks(2)[0] + timedelta(3)
    events = await run(scope, "profit", since=str(since), storage=False)
    assert rows(scope, "profit_shop")[0]["profit"] == sim.world.ledger.between(since, today - timedelta(1)).shop.profit
    assert {row["remainder"] for row in rows(scope, "report_checks")} == {0}
    assert "Налог не вычтен" in events.text
    assert not any("paid_storage" in request.path for request in sim.requests)


async def test_a_missing_cost_is_flagged_and_never_taken_for_zero(scope, sim, synced):
    await synced(["money", "ads", "storage"], days=65)
    nm_id = sim.world.planted.defective.nm_id
    give_costs(scope, sim, but=[nm_id])
    events = await run(scope, "profit", since="monday-7", until="monday-1", storage=False)
    row = by_product(scope, "profit_products")[nm_id]
    assert (row["cost"], row["profit"], row["flag"]) == (None, None, "no_cost")
    assert rows(scope, "profit_shop")[0]["profit"] is None
    assert f"неизвестна: нет себестоимости у 1 товара** («{row['title']}»)" in events.text


async def test_each_sale_takes_the_cost_of_its_day_and_size(scope, sim):
    start, end = sim.world.ledger.closed_weeks(1)
    costs = [(100, None, None), (130, "XL", None), (200, None, end), (900, None, end + timedelta(1))]
    save_costs(scope.shop, [Cost(5, "", Decimal(cost), barcode, day) for cost, barcode, day in costs])
    sales = (sale(5, "500", "400", sku=sku, rrDate=str(day)) for sku, day in (("S", start), ("XL", start), ("XL", end)))
    answer(sim, REPORT, report_of(sim, *sales)[1])
    await run(scope, "profit", since="monday-7", until="monday-1", storage=False)
    assert by_product(scope, "profit_products")[5]["cost"] == 100 + 130 + 200


async def test_a_remainder_is_shown_and_currencies_are_never_added(scope, sim):
    correction = {"sellerOperName": "Корректировка", "additionalPayment": "50"}
    paid_to_us, first = report_of(sim, sale(5, "1000", "800"), correction, report=1)
    short, second = report_of(sim, sale(5, "1000", "800.10"), report=2)
    tenge, third = report_of(sim, sale(5, "9000", "7000"), report=3, currency="KZT")
    answer(sim, REPORT, first + second + third)
    totals = ((paid_to_us, "850"), (short, "800.09"), (tenge, "7000"))
    answer(sim, TOTALS, [heading | {"bankPaymentSum": total} for heading, total in totals])
    events = await run(scope, "profit", since="monday-7", until="monday-1", storage=False)
    checks = {row["reportId"]: row["remainder"] for row in rows(scope, "report_checks")}
    assert [checks[number] for number in (1, 2, 3)] == [0, Decimal("-0.01"), 0]
    assert rows(scope, "profit_shop")[0]["payout"] == Decimal("1650.10")
    assert "остаток −0,01 RUB" in events.text
    assert "не входит: выплата 7\xa0000 KZT" in events.text


async def test_without_wbs_totals_nothing_is_called_reconciled(scope, sim):
    sim.fail(TOTALS, 403)
    events = await run(scope, "profit", since="monday-7", until="monday-1", storage=False)
    assert "Не сверено" in events.text
    assert "до копейки" not in events.text


async def test_an_unread_report_gives_no_profit(scope, sim):
    take_right(scope, sim, "finance")
    assert "не прочитан" in await refusal(scope, "profit", storage=False)
    assert "отчёта ещё нет" in await refusal(scope, "profit", since="today")


async def test_a_report_that_spells_roubles_in_russian_is_counted(scope, sim):
    save_costs(scope.shop, [Cost(5, "", Decimal(900))])
    answer(sim, REPORT, report_of(sim, sale(5, "1000", "800"), currency="руб")[1])
    answer(sim, "GET /adv/v1/upd", [])
    await run(scope, "profit", since="monday-7", until="monday-1", storage=False)
    items = {row["item"]: (row["roubles"], row["share"]) for row in rows(scope, "profit_items")}
    assert (items["cost"], items["profit"]) == ((-900, 90), (-100, -10))
