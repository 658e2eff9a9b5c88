"""The statement, the change in profit and the cash calendar, as the seller gets them."""

import json
from datetime import timedelta
from decimal import Decimal

import pytest

from app.core.clock import today
from app.demo.wildberries.world.charges import Charge
from app.store.own_data import Batch, Expense, save_records
from app.store.shops import MoneySettings, TaxChange, save_money_settings
from tests.cookbook.conftest import give_costs, run, take_right
from tests.cookbook.test_profit import kopecks
from tests.recipes.conftest import rows
from tests.support import cli

KEYS = [
    "sales",
    "buyersPaid",
    "payout",
    "costOfGoods",
    "ownExpenses",
    "vat",
    "tax",
    "netProfit",
    "complete",
    "products",
]


@pytest.fixture
def products():
    return 12


def pnl_of(since, until):
    result = cli("pnl", "--since", since, "--until", until, "--json")
    return json.loads(result.stdout, parse_float=Decimal)


def test_net_profit_is_the_ledgers_with_vat_batches_loans_and_rent(scope, sim):
    ledger = sim.world.ledger
    since, until = ledger.closed_weeks(2)
    sim.world.charges += [Charge(until, "loan_principal", 9_000_000), Charge(until, "loan_interest", 310_000)]
    truth = ledger.between(since, until)
    best = max(truth.products, key=lambda nm_id: truth.products[nm_id].units)
    opened = today() - timedelta(80)
    earlier = ledger.between(today() - timedelta(69), since - timedelta(1)).products[best].units
    batches = [(earlier + 3, Decimal(100)), (9000, Decimal("171.30"))]
    give_costs(scope, sim, but=[best])
    bought = [
        Batch(sku="", listing=str(best), quantity=units, arrives=opened + timedelta(place), price=price)
        for place, (units, price) in enumerate(batches)
    ]
    save_records(scope.shop, [*bought, Expense(name="Аренда", amount=Decimal(80_000), day=until)])
    cli("shop", "set", "--tax-regime", "usn_income", "--tax-rate", 6, "--vat", 5)

    told, shop = pnl_of(since, until), truth.shop
    cost = shop.cost - truth.products[best].cost + ledger.batch_cost(best, batches, since, until)
    vat, tax = kopecks(shop.vat(5)), kopecks((shop.tax_base - shop.vat(5)) * 6 / 100)
    profit = shop.profit + shop.cost - cost - 80_000 - vat - tax
    assert list(told) == KEYS
    assert list(told.values())[:-1] == [shop.sold_sum, shop.revenue, shop.payout, cost, 80_000, vat, tax, profit, True]
    assert sum(row["netProfit"] for row in told["products"]) == profit
    asked = len(sim.requests)
    assert pnl_of(since + timedelta(1), until)["complete"]
    assert len(sim.requests) == asked


def test_an_unread_report_is_unknown_in_json(scope, sim):
    take_right(scope, sim, "finance")
    told = pnl_of("monday-7", "monday-1")
    assert (told["sales"], told["netProfit"], told["complete"]) == (None, None, False)


@pytest.mark.parametrize("products", [24])
async def test_the_reports_agree_and_each_comes_as_a_workbook(scope, sim, synced):
    await synced(days=65)
    give_costs(scope, sim)
    taxes = TaxChange(tax_regime="usn_income", tax_rate=6)
    save_records(scope.shop, [Expense(name="Станок", amount=Decimal(9_000_000), day=today() + timedelta(3))])
    save_money_settings(scope.shop, MoneySettings(tax=taxes, other_income=Decimal(19_000_000), cash=Decimal(5000)))
    told = {}
    for name, params in {"pnl": {"since": "monday-14", "until": "monday-1"}, "profit_change": {}, "cash": {}}.items():
        events = await run(scope, name, **params)
        told[name] = events.text.replace("\xa0", " ")
        [workbook] = events.of("file")
        assert workbook.name.endswith(".xlsx") and "неполная" not in workbook.name
    weeks = [row["profit"] for row in rows(scope, "pnl_rows")]
    assert sum(row["roubles"] for row in rows(scope, "profit_causes")) == pytest.approx(
        weeks[1] - weeks[0], abs=Decimal("0.01")
    )
    assert "к пределу освобождения от НДС: 20 000 000 ₽" in told["pnl"]
    assert f"деньги кончатся {today() + timedelta(3):%d.%m.%Y}" in told["cash"]
    owed = rows(scope, "cash_owed")
    truth = sim.world.ledger.between(owed[0]["first_day"], max(row["last_day"] for row in owed)).shop
    assert sum(row["amount"] for row in owed) == truth.payout
