"""Promotions and price steps in the plan, and what it learns of buyers."""

from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from app.plan.day_plans import own_prices_after
from app.plan.facts import DailySales, Offer, PlanHistory, ShopState
from app.plan.prices import Response, learn_response
from app.store.policies import OwnPrice
from tests.plan.test_decide import TODAY, ad, campaign, planned, product


def offer(price=900, starts_in=2, days=10, promotion="p", listing="1", **more):
    starts = TODAY + timedelta(starts_in)
    return Offer("c", listing, promotion, "Весна", starts, starts + timedelta(days - 1), price, 1000, **more)


def joined(card, *offers, history=None, state=None, **rules):
    state = {"offers": offers} | (state or {})
    lines = planned([card], (), history, state, **{"promotions": True} | rules).lines
    return [line.row.get("promotion", line.purpose) for line in lines]


def test_a_promotion_is_bound_by_the_margin_the_floor_and_the_whole_move_but_not_by_the_step():
    assert joined(product(), offer(), max_step=1) == ["p"]
    for rules in ({"min_margin": 26}, {"min_price": 901}, {"max_move": 9}, {"hands_off": True}, {"promotions": None}):
        assert not joined(product(), offer(), **rules), rules
    own = OwnPrice(connection="c", listing="1", own=1200, seen=1050, offered=(1000,))
    assert not joined(product(), offer(), history=PlanHistory(own_prices={("c", "1"): own}))


def test_no_promotion_for_what_is_blocked_defective_running_out_just_repriced_or_would_earn_less():
    troubles = {"status": "blocked"}, {"has_defects": True}, {"stock": 30}, {"price_refused": True}
    for trouble in (*troubles, {"price_changed": TODAY - timedelta(20)}):
        assert not joined(product(**trouble), offer()), trouble
    assert not joined(product(fixed=600), offer(800), min_margin=0)


def test_a_promotion_that_would_empty_the_shelf_is_joined_only_where_goods_come_in_time():
    assert joined(product(stock=44), offer(), state={"shortage_risks": {"c": 0.1}}) == ["p"]
    assert not joined(product(stock=44), offer(), state={"shortage_risks": {"c": 0.9}})


def test_a_card_gets_its_best_promotion_no_sooner_than_a_week_ahead_and_no_line_against_it():
    assert joined(product(), offer(820, promotion="deep"), offer(950, promotion="mild")) == ["mild"]
    assert not joined(product(), offer(starts_in=8))
    surplus = product(stock=1000)
    assert joined(surplus, offer(starts_in=20), prices=True) == ["surplus"]
    assert not joined(surplus, offer(starts_in=10), prices=True)
    assert not joined(surplus, offer(joined=True), offer(promotion="other"), prices=True)
    shop = [product()], [campaign(ad(orders=10, spend=5000))]
    lines = planned(*shop, state={"offers": [offer()]}, promotions=True, ads=True).lines
    assert [line.action for line in lines] == ["join_promotion"]


def test_a_promotions_price_is_not_taken_for_the_owners_and_one_that_outlives_it_is_moved_back():
    [line] = planned([product()], state={"offers": [offer()]}, promotions=True).lines
    [own] = own_prices_after(ShopState(TODAY, [product()]), [line], PlanHistory())
    past = replace(line, offer=offer(starts_in=-12))
    history = PlanHistory(sent={line.key: (TODAY - timedelta(14), past)}, own_prices={("c", "1"): own})
    moved = {"price_changed": TODAY - timedelta(2), "price_changed_by": "cabinet"}
    assert joined(product(**moved), offer(promotion="next"), history=history) == ["next"]
    assert not joined(product(list_price=2100, **moved), offer(promotion="next"), history=history)
    assert joined(product(list_price=1800, fixed=480, **moved), history=history, prices=True) == ["restore"]


def test_low_stock_is_made_dearer_and_loses_its_ads_only_in_a_shop_whose_shelves_do_run_empty():
    def actions(risk):
        state = {"shortage_risks": {"c": risk}}
        plan = planned([product(stock=8, fixed=350)], [campaign(ad())], state=state, prices=True, ads=True)
        return {line.action for line in plan.lines}

    assert actions(0.6) == {"set_price", "pause_campaign"}
    assert not actions(0.1)


def test_a_promotion_is_judged_by_the_stock_that_its_extra_orders_would_leave():
    def joins(stock, days):
        return joined(product(stock=stock), offer(days=days), state={"shortage_risks": {"c": 0.35}})

    assert joins(60, days=4) == joins(200, days=25) == ["p"]
    assert not joins(60, days=25)


def test_a_slow_card_is_not_put_at_risk_of_an_empty_shelf_for_a_small_gain():
    def promoted(stock):
        cards = [product(stock=stock, pace=0.4), product("2"), product("3")]
        return planned(cards, state={"offers": [offer()]}, promotions=True).lines

    assert promoted(40)
    assert not promoted(10)


def test_no_discount_for_goods_that_would_end_before_their_supplier_could_deliver():
    assert joined(product(lead_days=45), offer()) == joined(product(lead_days=48, on_the_way=50), offer()) == ["p"]
    assert not joined(product(lead_days=48), offer())
    assert joined(product(stock=400, lead_days=90), prices=True) == ["surplus"]
    assert not joined(product(stock=400, lead_days=99), prices=True)


def after_step(own, days_ago, *offers, **card):
    """The plan moved the price from the owner's own to 1,000 ₽."""
    known = OwnPrice(connection="c", listing="1", own=own, seen=own, offered=(1000,))
    card = product(price_changed=TODAY - timedelta(days_ago), **card)
    history, state = PlanHistory(own_prices={("c", "1"): known}), {"offers": offers}
    lines = planned([card], (), history, state, prices=True, promotions=True).lines
    return [(line.purpose, line.row["price"]) for line in lines]


def test_the_plans_discount_is_taken_back_at_once_when_stock_runs_low_but_a_rise_waits_for_its_effect():
    assert after_step(1030, 3, stock=30) == [("stock", 1030)]
    assert after_step(1030, 3, stock=60) == after_step(970, 3, stock=30) == []


def test_a_promotion_follows_the_plans_own_step_once_that_has_had_a_week():
    assert after_step(970, 7, offer()) == [("promotion", 900)]
    assert after_step(970, 6, offer()) == []


def test_a_price_rises_before_the_stock_is_low_unless_the_lost_orders_cost_more():
    assert joined(product(stock=50), prices=True) == joined(product(stock=50, kept=None), prices=True) == ["stock"]
    assert not joined(product(stock=50, fixed=20), state={"shortage_risks": {"c": 0.4}}, prices=True)
    low = [product(str(at), stock=50 if at < 15 else 30) for at in range(27)]
    assert len(planned(low, prices=True).lines) == 10 + 12


def test_a_loss_maker_that_has_sold_out_is_made_dearer_before_its_next_goods_come():
    assert joined(product(stock=0, fixed=800), prices=True) == ["margin"]
    assert not joined(product(stock=0, fixed=600), prices=True)
    assert not joined(product(stock=0, pace=0), prices=True, min_price=1100)


def sales(elasticity, lift=1.0, cards=60):
    """A third of the cards were made 10% dearer six weeks ago, and a third were in a promotion, as the season rose."""
    prices, growth = np.full((cards, 85), 1000.0), np.ones((cards, 84))
    prices[::3, 43:], growth[::3, 42:] = 1100, 1.1**-elasticity
    prices[1::3, 60:70], growth[1::3, 60:70] = 900, lift * 0.9**-elasticity
    units = np.random.default_rng(0).poisson(30 * growth * np.linspace(1, 2, 84))
    return DailySales(TODAY - timedelta(84), [str(at) for at in range(cards)], units, units >= 0, prices)


@pytest.mark.parametrize(("elasticity", "lift"), [(1.2, 1.0), (3.5, 1.6)])
def test_the_answer_to_prices_and_promotions_is_learnt_from_the_shops_orders(elasticity, lift):
    promotions = [offer(starts_in=-24, listing=str(at)) for at in range(1, 60, 3)]
    found = learn_response(sales(elasticity, lift), promotions)
    assert found.elasticity == pytest.approx(elasticity, abs=0.2)
    assert found.promotion_lift == pytest.approx(lift, abs=0.06)


def test_with_no_change_of_price_or_with_no_orders_the_usual_answer_stands():
    steady = replace(sales(2), prices=np.full((60, 85), 1000.0))
    assert learn_response(steady, []).elasticity == pytest.approx(Response().elasticity)
    assert learn_response(replace(steady, units=steady.units * 0), []) == Response()


def test_a_price_moves_the_way_that_the_shops_orders_show_to_pay_and_a_rise_that_hurts_is_taken_back():
    def steps(elasticity, card, history=None):
        learnt = sales(elasticity)
        learnt.on_sale[1::3] = False
        lines = planned([card], (), history, {"sales": {"c": learnt}}, prices=True).lines
        return [(line.purpose, line.row["price"]) for line in lines]

    assert not planned([product()], prices=True).lines
    assert steps(1.2, product()) == [("profit", 1050)]
    assert steps(3.5, product()) == [("profit", 950)]
    raised = PlanHistory(
        own_prices={("c", "1"): OwnPrice(connection="c", listing="1", own=960, seen=960, offered=(1000,))}
    )
    assert steps(3.5, product(), raised) == [("restore", 960)]
    assert steps(1.2, product(), raised) == [("profit", 1050)]


def test_a_thin_markup_is_raised_before_anything_is_learnt_and_a_rise_that_is_likely_to_pay_stays():
    def steps(fixed, history=None):
        return [
            (line.purpose, line.row["price"])
            for line in planned([product(fixed=fixed)], (), history, prices=True).lines
        ]

    raised = PlanHistory(
        own_prices={("c", "1"): OwnPrice(connection="c", listing="1", own=960, seen=960, offered=(1000,))}
    )
    assert steps(450) == [("profit", 1050)]
    assert steps(390) == steps(390, raised) == steps(350, raised) == []
    assert steps(280, raised) == [("restore", 960)]


def test_a_markdown_that_brings_the_stock_just_under_a_surplus_is_not_followed_by_a_rise():
    assert not planned([product(fixed=510, stock=340)], prices=True).lines


def test_a_morning_has_only_the_ten_best_steps_for_profit():
    thin = [product(str(at), fixed=560, pace=4 + at, stock=50 * (4 + at)) for at in range(15)]
    assert [line.row["listing"] for line in planned(thin, prices=True).lines] == [str(at) for at in range(14, 4, -1)]
