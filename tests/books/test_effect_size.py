import numpy as np
import pytest

from app.books.effect_size import EffectVerdict, Shortage, measure_effect

START, CHANGED = 56, np.arange(15)


def shop(seed=0, lift=1.0, products=150, pace=3.0):
    """Demand rises by half for everyone on the day of the change."""
    random = np.random.default_rng(seed)
    demand = random.lognormal(np.log(pace), 0.5, (products, 1)) * np.repeat([1, 1.5], [START, 14])
    demand[CHANGED, START:] *= lift
    return random.poisson(demand)


@pytest.mark.parametrize(("lift", "verdict"), [(1.3, EffectVerdict.INCREASE), (0.7, EffectVerdict.DECREASE)])
def test_a_change_is_told_apart_from_the_season(lift, verdict):
    effect = measure_effect(shop(lift=lift), CHANGED, START)
    assert effect.verdict is verdict
    assert effect.estimate.relative_change == pytest.approx(lift - 1, abs=0.1)
    assert effect.estimate.low < effect.estimate.change < effect.estimate.high


@pytest.mark.parametrize("products", [30, 150])
def test_a_change_that_did_nothing_is_seldom_called_an_effect(products):
    verdicts = [measure_effect(shop(seed, products=products), CHANGED, START).verdict for seed in range(100)]
    assert verdicts.count(EffectVerdict.INCREASE) + verdicts.count(EffectVerdict.DECREASE) <= 15
    assert verdicts.count(EffectVerdict.NO_CHANGE) >= 60


def test_the_end_of_a_lucky_week_is_not_blamed_on_the_change():
    changes = []
    for seed in range(20):
        orders = shop(seed, products=400, pace=1)
        luck = orders[:, START - 7 : START].mean(axis=1) / (orders[:, :START].mean(axis=1) + 0.1)
        lucky = np.argsort(luck)[-60:]
        changes.append(measure_effect(orders, lucky[::3], START).estimate.relative_change)
    assert abs(np.mean(changes)) < 0.06


def test_a_stock_out_is_not_an_effect():
    orders = shop()
    out = np.zeros(orders.shape, dtype=bool)
    out[CHANGED, -6:] = out[50:100, -10:-5] = True
    assert measure_effect(orders * ~out, CHANGED, START).verdict is EffectVerdict.DECREASE
    assert measure_effect(orders * ~out, CHANGED, START, unavailable=out).verdict is EffectVerdict.NO_CHANGE


def test_a_discount_may_raise_orders_and_lower_profit():
    orders = shop(lift=1.3)
    profit = orders * 100.0
    profit[CHANGED, START:] /= 2
    effect = measure_effect(orders, CHANGED, START, values=profit)
    assert effect.verdict is EffectVerdict.DECREASE
    assert effect.estimate.relative_change == pytest.approx(-0.35, abs=0.06)


def test_a_smaller_loss_is_an_increase():
    orders = shop()
    profit = orders * 100.0
    profit[:70] *= -1
    profit[CHANGED, START:] /= 2
    effect = measure_effect(orders, CHANGED, START, values=profit)
    assert (effect.verdict, effect.estimate.relative_change) == (EffectVerdict.INCREASE, None)
    assert effect.estimate.change == pytest.approx(-profit[CHANGED, START:].sum(), rel=0.2)


def test_products_changed_some_other_way_can_be_kept_out_of_the_comparison():
    orders = shop()
    orders[15:80, START:] *= 3
    assert measure_effect(orders, CHANGED, START, controls=np.arange(150) >= 80).verdict is EffectVerdict.NO_CHANGE


@pytest.mark.parametrize(
    ("orders", "changed", "shortage"),
    [
        (shop(lift=2)[:, : START + 3], CHANGED, Shortage.DAYS),
        (shop(), [], Shortage.DAYS),
        (shop(lift=2, products=20), CHANGED, Shortage.CONTROLS),
        (np.zeros((50, 70)), CHANGED, Shortage.CONTROLS),
        (shop(lift=2, pace=0.1), [0, 1], Shortage.ORDERS),
        (shop(), [0], Shortage.PRECISION),
    ],
)
def test_too_little_data_is_an_answer_and_says_what_is_short(orders, changed, shortage):
    effect = measure_effect(orders, changed, START)
    assert (effect.verdict, effect.shortage) == (EffectVerdict.TOO_LITTLE_DATA, shortage)
