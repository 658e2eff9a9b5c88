import math

import pytest
from playwright.sync_api import expect

from app.demo.wildberries.simulator import Simulator
from app.store.own_data import save_records
from app.store.policies import Policy, Rules
from tests.cookbook.conftest import give_costs
from tests.recipes.conftest import labelling


@pytest.fixture
def sim():
    with Simulator(1, 12, 36, math.inf).running() as simulator:
        yield simulator


@pytest.mark.long
def test_a_mornings_plan_and_its_yes_fit_one_phone_screen_and_its_counts_open(scope, sim, model, owner, open_page):
    model.otherwise = labelling(lambda text: "Спасибо, учтём.")
    give_costs(scope, sim)
    save_records(scope.shop, [Policy(rules=Rules(prices=True, ads=True, replies=True, min_margin=15, max_drr=12))])
    owner.ask(owner.new_chat(), action={"kind": "run_recipe", "name": "plan"})
    page = open_page("/inbox", viewport={"width": 390, "height": 740})
    page.get_by_role("link", name="Посмотреть").click()
    pack = page.locator(".pack")
    yes = pack.get_by_role("button", name="Да, делай")
    for part in (pack.get_by_text("По моей оценке"), pack.get_by_role("button", name="Нельзя отменить"), yes):
        expect(part).to_be_in_viewport(ratio=1)
    assert pack.locator(".fold").count() >= 3 and "₽" in pack.locator(".fold").first.inner_text()
    assert not sim.writes

    page.evaluate("location.hash = '#/home'")
    count = page.locator(".card .receipt button").first
    count.click()
    expect(page.locator("dialog .big-figure")).to_have_text(count.inner_text())
    expect(page.locator("dialog tbody tr")).to_have_count(min(int(count.inner_text()), 8))
    whole = owner.get(f"/api/shops/{scope.shop.id}/dashboard/plan-lines").json()
    assert sum(row["value"] or 0 for group in whole["groups"] for row in group["rows"]) == whole["value"] > 0
