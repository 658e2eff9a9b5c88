"""The day's plan and the policies, from the owner's words to the simulated cabinet."""

import math
from decimal import Decimal

import pytest

from app.agent.toolbox import parse_call
from app.agent.turn_state import Approve
from app.books.entries import store_draft
from app.demo.wildberries.simulator import Simulator
from app.demo.wildberries.world.campaigns import ACTIVE, MIN_BID_KOPECKS
from app.packs.consent.offers import inbox, present
from app.plan.day_plans import pack_status, read_history, todays_plan
from app.plan.policy_changes import draft_policy
from app.store.policies import list_policies
from app.tables.costs import Cost, save_costs
from tests.recipes.conftest import errors, labelling, run
from tests.support import cli, json_lines, say

LOWEST_BIDS = "POST /api/advert/v1/bids/min"


@pytest.fixture
def sim():
    simulator = Simulator(products=12, days=45, speed=math.inf)
    with simulator.running():
        yield simulator


async def set_policy(scope, level="shop", name="", **rules):
    await store_draft(scope, await draft_policy(scope, level, name, rules))


def changes(pack):
    return [change for item in pack.items for change in item.changes]


@pytest.fixture
def with_costs(shop, sim):
    products = sim.world.products.values()
    save_costs(shop, [Cost(each.nm_id, each.vendor_code, Decimal(each.price // 8)) for each in products])


async def test_a_morning_is_one_pack_that_a_drifted_price_does_not_hold_up_and_that_is_not_repeated(
    scope, sim, with_costs
):
    await set_policy(scope, prices="да", ads=True, min_price="100 000")
    events = await run(scope, "plan")
    assert events.of("pack"), errors(events) or events.text
    [pack], plan = events.of("pack"), todays_plan(scope.shop)
    assert not sim.writes
    assert [each.pack_id for each in inbox(scope.person)] == [pack.id] == [plan.pack_id]
    assert "Вернуть цену в ваши рамки" in pack.text
    assert "Против ваших правил" not in pack.text
    assert all(line.reason.ru in change.note for line, change in zip(plan.lines, changes(pack), strict=True))
    prices = {int(line.row["listing"]): (at, line) for at, line in enumerate(plan.lines, 1) if "price" in line.row}
    dropped, drifted, *steady = (sim.world.products[listing] for listing in prices)
    was, drifted.price = dropped.price, drifted.price + 50

    answered = await say(scope, "да", Approve(hash=pack.hash, drop=[prices[dropped.nm_id][0]]))
    assert not errors(answered)
    sim.settle()
    assert steady
    assert all(each.price == prices[each.nm_id][1].row["list_price"] for each in steady)
    assert (dropped.price, pack_status(plan)) == (was, "done")
    [again] = changes(answered.of("pack")[-1])
    assert str(drifted.nm_id) in again.target
    assert again.before == drifted.price

    await say(scope, "нет")
    events = await run(scope, "plan")
    assert not {line.key for line in todays_plan(scope.shop).lines} & {line.key for line in plan.lines}
    assert "вы недавно от этого отказались" in events.text


@pytest.mark.long
async def test_ads_over_the_limit_are_paused_and_starting_them_again_is_flagged(scope, sim, with_costs, synced):
    await synced(days=65)
    await set_policy(scope, ads=True, max_drr=1)
    await run(scope, "plan")
    events = await run(scope, "plan")
    assert len(inbox(scope.person)) == 1, errors(events)
    paused = [line.row["campaign"] for line in todays_plan(scope.shop).lines if line.action == "pause_campaign"]
    assert (await say(scope, "да")).of("pack")[-1].status == "done"
    assert [write.query["id"] for write in sim.writes if write.path == "/adv/v0/pause"] == paused != []
    await parse_call("wb_api", {"method": "GET", "path": "/adv/v0/start", "query": {"id": paused[0]}}).run(scope)
    assert "Против ваших правил: ДРР уже выше" in (await present(scope)).text


async def test_a_locked_price_stops_the_plans_pack_and_neither_the_plan_nor_a_recipe_offers_it_again(
    scope, sim, with_costs, model, synced
):
    await synced(days=65)
    model.otherwise = labelling(lambda text: "Спасибо, учтём.")
    await set_policy(scope, prices=True, min_price=100_000, replies=True, min_stars=5, questions=False)
    await run(scope, "plan")
    lines = todays_plan(scope.shop).lines
    locked = sim.world.products[int(next(line.row["listing"] for line in lines if line.action == "set_price"))]
    locked.price_locked = True
    await say(scope, "да")
    assert any(line.action == "reply" for line in lines)
    assert [write.path for write in sim.writes] == ["/api/v2/upload/task"]
    assert [key.split("/")[3] for key in read_history(scope.shop).once_refused] == [str(locked.nm_id)]

    for name, params in (("reprice", {"low_days": 100_000, "propose": False}), ("plan", {})):
        told = (await run(scope, name, **params)).text
        assert str(locked.nm_id) in next(line for line in told.splitlines() if "недавно не дал" in line)


async def test_a_promotion_is_joined_with_a_warning_that_it_is_for_good_and_is_not_offered_twice(
    scope, sim, with_costs, monkeypatch, synced
):
    await synced(days=65)
    monkeypatch.setattr("app.plan.decide._JOIN_AHEAD_DAYS", 30)
    await set_policy(scope, promotions=True, max_step=1)
    events = await run(scope, "plan")
    assert events.of("pack"), errors(events) or events.text
    [pack], lines = events.of("pack"), todays_plan(scope.shop).lines
    assert "Выйти из акции можно только" in pack.text
    assert "Против ваших правил" not in pack.text
    await say(scope, "да")
    sim.settle()
    assert all(int(line.row["listing"]) in sim.world.promotions[int(line.row["promotion"])].joined for line in lines)
    await run(scope, "plan")
    assert not todays_plan(scope.shop).lines


async def test_a_cabinet_whose_orders_cannot_be_read_gets_no_line(scope, sim, with_costs, synced):
    await synced(days=65, without=["prices"])
    await set_policy(scope, prices=True, min_price=100_000)
    sim.fail("GET /api/v2/list/goods/filter", 403, times=100)
    events = await run(scope, "plan")
    assert not events.of("pack")
    assert "Сегодня без изменений (цены): не прочитано целиком" in events.text


async def test_replies_follow_the_policy_and_the_shops_past_replies(scope, sim, model, synced):
    await synced(days=65, without=["reviews"])
    asked = []

    def reply(request):
        asked.append(str(request.messages))
        return labelling(lambda text: "Гарантия 777 дней." if " | 4" in text else "Спасибо, учтём.")(request)

    model.otherwise = reply
    waiting = [each for each in sim.world.reviews.values() if each.waiting]
    assert len(waiting) > 2
    waiting[0].stars, waiting[1].stars, waiting[2].stars = 5, 4, 5
    waiting[2].text = "Подаю в суд"
    for each in (each for each in sim.world.reviews.values() if each.answer):
        each.answer = "Привет! Рады, что ты с нами. Твой магазин"
    await set_policy(scope, replies=True, min_stars=4, questions=False, tone="на ты")
    events = await run(scope, "plan")
    assert "Ответьте сами" in events.text, errors(events)
    await say(scope, "да")
    assert [bool(each.answer) for each in waiting[:3]] == [True, False, False]
    assert not any(each.answer for each in waiting if each.stars < 5)
    assert "на ты" in asked[0]
    assert "Рады, что ты с нами" in asked[0]


@pytest.mark.long
async def test_a_long_morning_is_cut_to_its_limits_and_says_what_waits(scope, sim, with_costs, model, monkeypatch):
    for limit in ("app.plan.day_plans.PLAN_LINES", "app.recipes.plan_step.PLAN_REPLIES"):
        monkeypatch.setattr(limit, 1)
    monkeypatch.setattr("app.recipes.plan_step.PLAN_TODOS", 1)
    model.otherwise = labelling(lambda text: "Спасибо, учтём.")
    for product in list(sim.world.products.values())[:2]:
        product.blocked = "Нет документов"
    await set_policy(scope, prices=True, min_price=100_000, replies=True, min_stars=1)
    events = await run(scope, "plan")
    assert events.of("pack")[-1].lines == 1
    assert "менее важных строк" in events.text and "возьму их в следующий раз" in events.text
    todos = events.text.partition("Это можете сделать только вы:")[2].partition("Отложено:")[0]
    assert todos.count("\n- ") == 1 < len(todays_plan(scope.shop).todos)


async def test_a_policy_said_in_words_waits_for_the_yes_and_then_flags_any_pack(scope, sim):
    product = next(each for each in sim.world.products.values() if not (each.priced_by_size or each.price_locked))
    rules = {"hands_off": True, "max_step": 3}
    await parse_call("set_policy", {"level": "product", "of": str(product.nm_id), "rules": rules}).run(scope)
    assert "не трогать: да" in (await present(scope)).text
    assert not list_policies(scope.shop)
    await say(scope, "да")
    [pack] = (await run(scope, "price_change", percent=5)).of("pack")
    flagged = {change.target: change.flags for change in changes(pack) if "Против ваших правил" in str(change.flags)}
    [(target, flags)] = flagged.items()
    assert str(product.nm_id) in target
    assert [flag.partition(": ")[2] for flag in flags] == ["этот товар не трогать", "шаг цены больше разрешённого (3%)"]


@pytest.mark.long
def test_the_terminal_sets_policies_and_refuses_wrong_ones_with_the_reason(shop):
    assert cli("policy", "set", "prices=да", "min_margin=12,5%", "max_price=900").exit_code == 0
    for wrong, why in (
        (["min_margin=много"], "число от 0 до 80"),
        (["margin=5"], "Правила margin нет"),
        (["min_price=1000"], "больше наибольшей"),
        (["ads=да", "--brand", "Нет такого"], "не встречается"),
        (["ads=да", "--product", "нет-такого"], "в магазине нет"),
    ):
        assert why in cli("policy", "set", *wrong).output
    cli("policy", "set", "max_price=")
    [[stored]] = json_lines(cli("policy", "list", "--json").output)
    assert stored["rules"] == {"prices": True, "min_margin": 12.5}
    cli("policy", "remove")
    assert "выключены" in cli("plan").output


async def test_the_lowest_bids_are_asked_for_only_where_a_bid_may_be_cut(scope, sim, with_costs, synced):
    await synced(days=65)
    await set_policy(scope, ads=True, daily_ad_budget=1)
    running = [each for each in sim.world.campaigns.values() if each.status == ACTIVE]
    left_alone = running[0]
    for listing in left_alone.items:
        await set_policy(scope, "product", str(listing), ads=False)
    sim.requests.clear()
    await run(scope, "plan")
    asked = [request.body["advert_id"] for request in sim.requests if request.key == LOWEST_BIDS]
    cuts = [line.row for line in todays_plan(scope.shop).lines if line.action == "set_bid"]
    assert cuts
    assert {int(row["campaign"]) for row in cuts} <= set(asked)
    assert left_alone.id not in asked
    assert len(asked) == len(set(asked))
    for row in cuts:
        assert 100 * row["bid"] >= MIN_BID_KOPECKS[sim.world.campaigns[int(row["campaign"])].payment_type]

    sim.fail(LOWEST_BIDS, 403, times=100)
    events = await run(scope, "plan")
    assert not [line for line in todays_plan(scope.shop).lines if line.action == "set_bid"]
    assert "минимальные ставки — " in events.text
