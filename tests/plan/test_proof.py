"""The comparison of owners on the simulated market, and its own check of the policies."""

import pytest

from app.demo.wildberries.world.campaigns import ACTIVE
from benchmarks.plan_policies import Policies, Settings
from benchmarks.plan_proof import Trial, approve_all, do_nothing, warmed_up

TRIAL = Trial(seed=1, products=12, days=3)


@pytest.mark.long
def test_an_approved_plan_reaches_the_market_within_the_policies():
    outcome = approve_all(TRIAL, "plan")
    assert outcome.lines
    assert not outcome.broken
    assert outcome.profit != do_nothing(TRIAL).profit


def test_the_check_names_each_broken_policy():
    world = warmed_up(TRIAL.new_simulator()).world
    policies, before = Policies(world), Settings.of(world)
    assert not list(policies.broken_by(before, before))
    hands_off, bounded, cheapened = world.seeded[:3]
    hands_off.price += 1
    bounded.price *= 2
    cheapened.discount = 90
    item = next(item for each in world.seeded_campaigns if each.status == ACTIVE for item in each.items.values())
    item.search += 100
    for day in world.traffic(item.product).traded.values():
        day.clusters[0].spend_rub += 100_000
    broken = {each.partition(":")[0] for each in policies.broken_by(before, Settings.of(world))}
    assert broken == {"hands_off", "max_step", "max_move", "max_price", "min_margin", "max_drr", "daily_ad_budget"}
    assert round(policies.largest_move()) == 100
