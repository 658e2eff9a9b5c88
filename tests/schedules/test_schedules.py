import json
from datetime import timedelta

import pytest

from app.agent.tools import analyst
from app.agent.turn_state import Approve
from app.core import limits
from app.core.clock import now
from app.core.errors import NotAllowed, NotFound, TooLarge
from app.demo.everyinfra.simulator import EveryInfraSimulator
from app.demo.scripted_model import call
from app.jobs.schedules import begin_run
from app.packs.consent.offers import inbox
from app.store.accounts import add_staff, remove_staff
from app.store.chats import list_turns, open_chat, remove_chat, scope_for
from app.store.recipes import store_source
from app.store.schedules import find_schedule, list_schedules, unread_results
from app.store.shops import remove_shop, save_connection
from tests.analyst.scripted import Scripted
from tests.schedules.conftest import fire, its_chat, reloaded, schedule
from tests.support import cli, say

HELLO = "name: hello\ntitle: Привет\nsteps:\n  - say: Привет\n"
DIGEST = {"action": "add", "when": "09:00 пн-пт", "recipe": "morning_digest"}


def new_price(sim):
    product = next(each for each in sim.world.products.values() if not (each.price_locked or each.priced_by_size))
    body = {"data": [{"nmID": product.nm_id, "price": int(product.price) + 10}]}
    return call("wb_api", method="POST", path="/api/v2/upload/task", body=body)


def proposing(**arguments):
    return call("search_tools", queries=["каждое утро присылай сводку"]), call("schedule", **arguments), "Предлагаю."


def test_the_terminal_adds_lists_and_removes(shop):
    assert "по будням в 09:00 по Москве" in cli("schedule", "add", "09:00 пн-пт", "--recipe", "alerts", "drr=20").output
    cli("schedule", "add", "0 9 * * 1,2,3,4,5", "--recipe", "alerts", "drr=20")
    cli("schedule", "zone", "asia/vladivostok")
    [listed] = json.loads(cli("schedule", "list", "--json").output)
    assert (listed["subject"], listed["params"]) == ("alerts", {"drr": "20"})
    assert listed["next_run"].endswith("T09:00:00+10:00")
    assert cli("schedule", "remove", listed["id"]).exit_code == 0
    assert json.loads(cli("schedule", "list", "--json").output) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "09:00"], "что-то одно"),
        (["add", "09:00", "--recipe", "alerts", "--ask", "Как дела?"], "что-то одно"),
        (["add", "09:00", "--recipe", "alert"], "alerts"),
        (["add", "09:00", "--recipe", "alerts", "drr=много"], "drr"),
        (["add", "*/5 * * * *", "--recipe", "alerts"], f"{limits.SCHEDULE_GAP_MIN} минут"),
        (["add", "09:00", "--ask", "Как дела?"], "одель"),
        (["add", "09:00", "--ask", "я" * (limits.SCHEDULE_TEXT_CHARS + 1)], "длиннее"),
        (["remove", "нет"], "schedule list"),
        (["zone", "Москва"], "Europe/Moscow"),
    ],
)
def test_a_mistake_is_named_at_once(scope, arguments, cause):
    result = cli("schedule", *arguments)
    assert result.exit_code == 1
    assert cause in result.output
    assert list_schedules(scope.person, scope.shop) == []


def test_paid_runs_are_spaced_and_a_shop_has_a_limit(scope, model):
    with pytest.raises(TooLarge, match=str(limits.PAID_SCHEDULE_GAP_MIN)):
        schedule(scope, "*/30 * * * *", question="Как дела?")
    for number in range(limits.SCHEDULES_PER_SHOP):
        schedule(scope, question=f"Вопрос {number}")
    with pytest.raises(TooLarge):
        schedule(scope, question="Ещё один")


async def test_what_the_model_adds_or_removes_waits_for_a_yes(scope, model):
    model.then(*proposing(**DIGEST))
    [pack] = (await say(scope, "Каждое утро в 9 присылай сводку")).of("pack")
    assert "по будням в 09:00 по Москве" in pack.text
    assert list_schedules(scope.person, scope.shop) == []
    await say(scope, "да")
    [added] = list_schedules(scope.person, scope.shop)

    model.then(call("schedule", action="remove", id=added.id), "Предлагаю.")
    await say(scope, "Больше не присылай")
    assert reloaded(scope, added)
    await say(scope, "да")
    assert list_schedules(scope.person, scope.shop) == []


async def test_a_colleagues_schedule_runs_with_their_rights_and_goes_with_them(scope, model):
    colleague = add_staff(scope.person, "Менеджер")
    theirs = scope_for(colleague, open_chat(colleague, "main"), "web")
    with pytest.raises(NotAllowed):
        schedule(theirs, recipe="profit")
    with pytest.raises(NotFound):
        find_schedule(colleague, scope.shop, schedule(scope, recipe="alerts").id)
    model.then(*proposing(**DIGEST))
    await say(theirs, "Присылай сводку")
    visiting = scope_for(scope.person, theirs.chat, "web")
    await say(visiting, "да")
    await say(visiting, "да")
    [added] = list_schedules(colleague, scope.shop)
    remove_staff(scope.person, colleague.id)
    assert begin_run(added.id, added.next_run) is None


def test_a_removed_shops_schedule_stops(scope):
    added = schedule(scope, recipe="alerts")
    remove_shop(scope.shop)
    assert begin_run(added.id, added.next_run) is None


def test_missed_slots_make_one_run(scope):
    added = schedule(scope, recipe="morning_digest")
    assert begin_run(added.id, added.next_run - timedelta(seconds=1)) is None
    late = added.next_run + timedelta(days=5, hours=2)
    assert [bool(begin_run(added.id, late)) for _ in range(3)] == [True, False, False]
    assert reloaded(scope, added).next_run == added.next_run + timedelta(days=6)


def test_runs_do_not_pile_up_behind_one_that_waits(scope):
    added = schedule(scope, "каждый час", recipe="alerts")
    assert begin_run(added.id, added.next_run)
    assert begin_run(added.id, added.next_run + timedelta(hours=1)) is None


async def test_a_scheduled_run_offers_a_pack_and_can_never_approve_it(scope, sim, model):
    added = schedule(scope, question="да")
    model.then(new_price(sim), "Предлагаю.", "Жду вас.")
    [pack] = (await fire(scope, added)).of("pack")
    assert (await fire(scope, added)).text == "Жду вас."
    assert (await say(its_chat(scope, added, "schedule"), "да", Approve(hash=pack.hash))).of("error")
    assert sim.writes == []
    assert [waiting.hash for waiting in inbox(scope.person)] == [pack.hash]
    await say(its_chat(scope, added), "да")
    await say(its_chat(scope, added), "да")
    assert len(sim.writes) == 1


async def test_a_result_is_unread_and_a_deleted_chat_comes_back(scope):
    store_source(scope.shop, "hello", HELLO)
    added = schedule(scope, recipe="hello")
    await fire(scope, added)
    assert [each.title for each in unread_results(scope.person)] == [its_chat(scope, added).chat.title] == ["Привет"]
    remove_chat(its_chat(scope, added).chat)
    assert (await fire(scope, added)).text == "Привет"


async def test_a_lasting_failure_is_told_once_a_day(scope, travel):
    store_source(scope.shop, "hello", HELLO)
    added = schedule(scope, "каждый час", recipe="hello")
    store_source(scope.shop, "hello", "")
    told = []
    for hours in (1, 1, 24):
        travel(to=now() + timedelta(hours=hours))
        await fire(scope, added)
        told.append(len(list_turns(its_chat(scope, added).chat.id)))
    assert told == [1, 1, 2]


async def test_a_scheduled_analysis_says_what_changed(scope, model, monkeypatch):
    scripted = Scripted().model
    for name in ("main_model", "fast_model"):
        monkeypatch.setattr(f"app.agent.providers.models.{name}", lambda: scripted)
    monkeypatch.setattr(analyst, "search_web", lambda query: [])
    with EveryInfraSimulator(speed=10_000).running() as service:
        save_connection(scope.shop, "everyinfra", service.key, service.url, service.speed)
        added = schedule(scope, "09:00 пн", product="DJI Pocket 3")
        first = await fire(scope, added)
        paid = service.charged_usd
        second = await fire(scope, added)
    assert service.charged_usd == 2 * paid > 0
    assert "Что изменилось" in second.text
    assert "Что изменилось" not in first.text
