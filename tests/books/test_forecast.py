import numpy as np
import pytest

from app.books.forecast import before_first_sale, forecast_demand


def steady_shop(products=200, days=140, seed=0):
    random = np.random.default_rng(seed)
    pace = random.lognormal(0, 1.5, products)
    return pace, random.poisson(pace[:, None], (products, days))


@pytest.mark.parametrize("seed", range(30))
def test_a_higher_probability_never_asks_for_less_whatever_the_history(seed):
    random = np.random.default_rng(seed)
    shape = random.choice([1, 2, 30]), random.choice([0, 1, 3, 20, 100])
    units = random.negative_binomial(0.3, 10 ** -random.uniform(0, 5, (shape[0], 1)), shape)
    demand = forecast_demand(units, random.random(shape) < random.choice([0, 0.3, 0.95, 1]))
    days = random.integers(0, 120, shape[0])
    quantiles = np.array([demand.quantile(each, days) for each in (0.01, 0.1, 0.5, 0.9, 0.99)])
    assert np.isfinite(demand.pace).all() and quantiles.min() >= 0
    assert (np.diff(quantiles, axis=0) >= 0).all()
    assert (demand.expected(days + 7) >= demand.expected(days)).all()


@pytest.mark.parametrize("lot", [1, 6])
def test_ordering_up_to_p90_is_enough_about_nine_times_in_ten(lot):
    pace, units = steady_shop(1500)
    p90 = forecast_demand(units[:, :-28] * lot).quantile(0.9, 28)
    assert 0.87 < (units[:, -28:].sum(axis=1) * lot <= p90).mean() < 0.97
    assert np.median((p90 / (28 * pace * lot))[pace > 10]) < 1.2


def test_stock_out_days_do_not_lower_the_forecast():
    pace, units = steady_shop()
    out = np.zeros(units.shape, dtype=bool)
    out[:100, -40:] = True
    whole, cut = forecast_demand(units), forecast_demand(units * ~out, out)
    assert cut.pace[:100].sum() == pytest.approx(pace[:100].sum(), rel=0.05)
    assert cut.quantile(0.9, 28)[:100].sum() >= 0.98 * whole.quantile(0.9, 28)[:100].sum()
    assert (forecast_demand(np.where(out, np.nan, units), out).pace == cut.pace).all()


def test_a_product_out_of_stock_follows_the_season_of_the_others():
    units = np.full((60, 120), 10)
    units[:, -40:] = 20
    out = np.zeros(units.shape, dtype=bool)
    out[0, -45:] = True
    assert forecast_demand(units, out).pace[0] == pytest.approx(20, rel=0.1)


def test_one_bestsellers_promotion_is_not_everyones_season():
    units = np.full((60, 120), 2)
    units[0], units[0, -10:] = 1000, 3000
    assert forecast_demand(units).expected(28)[1] == pytest.approx(56, rel=0.05)


def test_a_new_product_gets_the_shops_weekdays():
    units = np.tile([10, 10, 10, 10, 10, 30, 0], (50, 12))
    units[0, :-7] = 0
    demand = forecast_demand(units, before_first_sale(units))
    by_day = np.diff([demand.expected(days)[0] for days in range(8)])
    assert by_day == pytest.approx([10, 10, 10, 10, 10, 30, 0], abs=1)


def test_a_holiday_when_the_whole_shop_was_closed_is_not_a_fall_in_demand():
    units = np.full((50, 100), 5)
    units[:, -6:] = 0
    assert forecast_demand(units).expected(28) == pytest.approx(140, rel=0.05)


def test_a_new_bestseller_among_slow_goods_is_believed_but_with_a_wider_margin():
    units = (np.random.default_rng(0).random((50, 120)) < 0.02).astype(int)
    units[0], units[1] = 20, [0] * 115 + [20] * 5
    demand = forecast_demand(units, before_first_sale(units))
    assert 13 < demand.pace[1] < 22
    margin = demand.quantile(0.9, 28)[:2] / demand.expected(28)[:2]
    assert margin[1] > margin[0]


def test_a_product_never_on_sale_gets_a_typical_pace_and_one_that_never_sold_gets_none():
    units = np.full((5, 200), 3)
    units[:2] = 0
    unlaunched = np.zeros(units.shape, dtype=bool)
    unlaunched[0] = True
    demand = forecast_demand(units, unlaunched)
    assert (demand.days_observed[0], demand.pace[0]) == (0, pytest.approx(3, rel=0.05))
    assert demand.quantile(0.9, 28)[1] == 0


@pytest.mark.parametrize("pace", [0, 1, 10, 5000])
@pytest.mark.parametrize("days", [5, 90])
def test_a_single_steady_product_keeps_its_pace(pace, days):
    demand = forecast_demand(np.full((1, days), pace))
    assert demand.quantile(0.5, 28)[0] == pytest.approx(28 * pace, rel=0.12)


def test_each_product_may_have_its_own_horizon():
    demand = forecast_demand(steady_shop(3)[1])
    alone = [demand.quantile(0.9, days)[product] for product, days in enumerate([0, 10, 60])]
    assert demand.quantile(0.9, [0, 10, 60]).tolist() == alone
    assert alone[0] == 0


def test_a_shop_with_no_products_has_an_empty_forecast():
    assert forecast_demand(np.zeros((0, 60))).quantile(0.9, 28).size == 0
