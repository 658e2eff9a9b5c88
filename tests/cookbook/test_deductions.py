"""A report can reconcile to the kopeck while the profit is wrong."""

import math
from datetime import timedelta
from decimal import Decimal

import pytest

from app.demo.wildberries.simulator import Simulator
from app.demo.wildberries.world.charges import UNIDENTIFIED_NM_ID, Charge
from app.tables.costs import Cost, save_costs
from tests.cookbook.conftest import REPORT, TOTALS, answer, by_product, give_costs, run, set_tax
from tests.cookbook.test_profit import report_of, sale
from tests.recipes.conftest import rows

LAST_WEEK = {"since": "monday-7", "until": "monday-1"}


@pytest.fixture
def sim():
    simulator = Simulator(products=12, days=90, speed=math.inf)
    with simulator.running():
        yield simulator


def charge(sim, kind, roubles, days_before_sunday, advance=None):
    day = sim.world.ledger.closed_weeks(1)[1] - timedelta(days_before_sunday)
    sim.world.charges.append(made := Charge(day, kind, roubles * 100, advance=advance))
    return made


def deduction(name, roubles):
    return {"sellerOperName": "Удержание", "bonusTypeName": name, "deduction": str(roubles)}


async def profit_of(scope, sim, *lines, **totals):
    """Of a week with one sale, which earns 55,314 ₽."""
    save_costs(scope.shop, [Cost(5, "", Decimal(4686))])
    heading, report = report_of(sim, sale(5, "80000", "60000"), *lines)
    answer(sim, REPORT, report)
    answer(sim, TOTALS, [heading | totals])
    answer(sim, TOTALS, [])
    answer(sim, "GET /adv/v1/upd", [])
    events = await run(scope, "profit", storage=False, **LAST_WEEK)
    assert "до копейки" in events.text
    return rows(scope, "profit_shop")[0], events.text.replace("\xa0", " ")


async def test_every_kind_of_deduction_gives_the_ledgers_payout_profit_and_charges(scope, sim):
    kinds = {"loan_principal": 100_000, "loan_interest": 3100, "banners": 7000, "early_payout": 900, "unidentified": 55}
    for kind, roubles in (kinds | {"advance": 40_000}).items():
        charge(sim, kind, roubles, 2)
    charge(sim, "advance_refund", -49_600, 3, charge(sim, "advance", 50_000, 24))
    give_costs(scope, sim)
    set_tax(scope, "usn_profit", 0)
    truth = sim.world.ledger.between(*sim.world.ledger.closed_weeks(1)).shop
    text = (await run(scope, "profit", storage=False, **LAST_WEEK)).text.replace("\xa0", " ")
    [shop], products = rows(scope, "profit_shop"), by_product(scope, "profit_products")
    assert (shop["payout"], shop["profit"], shop["ads"]) == (truth.payout, truth.profit, truth.ad_spend)
    assert (shop["loan_repaid"], shop["review_points"]) == (100_000, 400)
    assert sum(row["profit"] for row in products.values()) == shop["profit"]
    assert sum(row["roubles"] for row in rows(scope, "profit_items") if row["item"] != "profit") == shop["profit"]
    assert UNIDENTIFIED_NM_ID not in products
    assert "до копейки" in text
    assert "Открытый аванс за «Баллы за отзывы»: 40 000 ₽" in text
    assert "не знаю" not in text

    text = (await run(scope, "charges", **LAST_WEEK)).text.replace("\xa0", " ")
    charged = truth.penalties + truth.deductions + truth.additional_payment + truth.acceptance + truth.storage
    assert sum(row["amount"] for row in rows(scope, "charges")) == charged + truth.payout_fee + truth.cashback
    assert "но это не расход: 100 000 ₽" in text
    assert "внесено 40 000 ₽, возвращено 49 600 ₽" in text


@pytest.mark.parametrize(
    ("advances", "cost", "still_open"),
    [
        pytest.param([(9000, 60, None, 0), (700, 59, None, 0), (50, 67, None, 0)], 9000, 700, id="lapses on day 60"),
        pytest.param([(9000, 68, 1, 8000)], -8000, None, id="refunded after it lapsed"),
        pytest.param([(9000, 30, 10, 8000), (500, 28, None, 0), (7000, 20, 1, 6900)], 100, 500, id="several at once"),
        pytest.param([(9000, 75, 45, 8000), (9500, 50, 1, 9400)], 100, None, id="an earlier refund of an older one"),
    ],
)
async def test_an_advance_is_a_cost_once_in_the_week_that_closes_it(scope, sim, advances, cost, still_open):
    for paid, paid_ago, refund_ago, refund in advances:
        advance = charge(sim, "advance", paid, paid_ago)
        if refund:
            charge(sim, "advance_refund", -refund, refund_ago, advance)
    give_costs(scope, sim)
    truth = sim.world.ledger.between(*sim.world.ledger.closed_weeks(1)).shop
    text = (await run(scope, "profit", storage=False, **LAST_WEEK)).text
    [shop] = rows(scope, "profit_shop")
    assert (shop["review_points"], shop["profit"]) == (cost, truth.profit)
    assert (f"отзывы»: {still_open}\xa0₽. Из прибыли" in text) if still_open else "Открытый аванс" not in text


async def test_one_refund_may_close_several_advances(scope, sim):
    advances = [deduction('Аванс за услугу "Баллы за отзывы"', 1000)] * 3
    refund = deduction("Возврат неиспользованного остатка аванса", -1900)
    shop, text = await profit_of(scope, sim, *advances, refund, bankPaymentSum="58900")
    assert shop["profit"] == 55_214
    assert "Открытый аванс за «Баллы за отзывы»: 1 000 ₽" in text


async def test_a_loan_is_no_loss_and_what_is_not_understood_is_named(scope, sim):
    shop, text = await profit_of(
        scope,
        sim,
        deduction("Перевод на баланс заемщика для оплаты основного долга по договору 17", 100_000),
        deduction("Платеж по договору займа № 17", 2000),
        deduction("Погашение задолженности", 500),
        deduction("Оказание услуг «WB Медиа»", 14) | {"nmId": 5},
        deduction("Сбор за *новую* услугу № 1", 100),
        deduction("Сбор за *новую* услугу № 22", 200),
        sale(UNIDENTIFIED_NM_ID, "1500", "1000"),
        bankPaymentSum="-41814",
    )
    assert (shop["profit"], shop["payout"], shop["ads"]) == (55_314 - 314 + 1000, -41_814, 14)
    assert "но это не расход: 100 000 ₽" in text
    assert "проценты в них — расход: 2 500 ₽" in text
    assert "«Сбор за \\*новую\\* услугу № 1»: 300 ₽" in text


@pytest.mark.parametrize(("in_rows", "correction"), [("700", 50), ("-700", -50), ("0", 50)])
async def test_the_early_payout_fee_is_the_shops_cost_whatever_its_sign(scope, sim, in_rows, correction):
    lines = {"paymentSchedule": in_rows, "nmId": 5}, {"sellerOperName": "Корректировка", "additionalPayment": "50"}
    shop, text = await profit_of(scope, sim, *lines, bankPaymentSum=str(59_300 - correction), paymentSchedule="700")
    assert shop["profit"] == 55_314 - 700 - correction
    assert by_product(scope, "profit_products")[None]["other"] == 700 + correction
    assert "досрочный вывод денег учтена как расход: 700 ₽" in text
