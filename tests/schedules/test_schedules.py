import json
from datetime import timedelta

import pytest

from app.agent.tools import analyst, web
from app.agent.tools.schedules import changed_schedule_spec
from app.agent.turn_state import Approve
from app.core import limits
from app.core.clock import now
from app.core.errors import NotAllowed, NotFound, TooLarge
from app.demo.everyinfra.simulator import EveryInfraSimulator
from app.demo.scripted_model import call
from app.jobs.schedules import begin_run
from app.packs.consent.offers import inbox
from app.store.accounts import add_staff, issue, redeem, remove_staff
from app.store.chats import list_turns, open_chat, remove_chat, scope_for
from app.store.recipes import store_source
from app.store.schedules import change_schedule, find_schedule, list_schedules, unread_results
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


def test_an_edited_schedule_keeps_its_id_and_whatever_was_not_named(scope):
    added = schedule(scope, recipe="alerts", params={"drr": "20", "fall": "40"})
    edited = json.loads(cli("schedule", "edit", added.id, "--when", "9 вечера", "fall=", "--json").output)
    assert (edited["id"], edited["params"], edited["next_run"][11:16]) == (added.id, {"drr": "20"}, "21:00")
    assert schedule(scope, "21:00", recipe="alerts", params={"drr": "20"}).id == added.id
    as_it_was = schedule(scope, recipe="alerts", params={"drr": "20", "fall": "40"})
    assert as_it_was.id != added.id and as_it_was.cron == "0 9 * * *"
    assert "уже есть" in cli("schedule", "edit", as_it_was.id, "--when", "21:00", "fall=").output


def test_a_paused_schedule_outlasts_a_sign_in_and_makes_up_for_nothing(scope, travel):
    added = schedule(scope, recipe="alerts")
    assert "на паузе" in cli("schedule", "pause", added.id).output
    redeem("console_link", issue(scope.person, "console_link", None))
    travel(days=2)
    assert begin_run(added.id, now()) is None
    travel(days=2)
    assert "следующий запуск" in cli("schedule", "resume", added.id).output
    assert begin_run(added.id, now()) is None
    assert begin_run(added.id, reloaded(scope, added).next_run)


async def test_what_the_model_edits_or_pauses_waits_for_a_yes(scope, model):
    added = schedule(scope, recipe="alerts")
    search, pause, said = proposing(action="pause", id=added.id)
    model.then(search, pause, call("schedule", action="edit", id=added.id, when="по будням в 8 утра"), said)
    [pack] = (await say(scope, "Перенеси тревоги на 8 утра по будням и пока приостанови")).of("pack")
    assert "«работает» → «на паузе»" in pack.text and "по будням" in pack.text
    assert (reloaded(scope, added).cron, reloaded(scope, added).paused_by_hand) == ("0 9 * * *", False)
    await say(scope, "да")
    assert (reloaded(scope, added).cron, reloaded(scope, added).paused_by_hand) == ("0 8 * * 1,2,3,4,5", True)

    model.then(call("schedule", action="resume", id=added.id), call("schedule", action="edit", id=added.id, when="7"))
    model.then(said)
    await say(scope, "Возобнови, в 7")
    meanwhile = reloaded(scope, added)
    change_schedule(scope.shop, meanwhile, changed_schedule_spec(scope.shop, meanwhile, params={"drr": "15"}))
    assert "уже изменили" in (await say(scope, "да")).of("pack")[0].text
    assert (reloaded(scope, added).params, reloaded(scope, added).paused_by_hand) == ({"drr": "15"}, False)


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
        monkeypatch.setattr(analyst, name, lambda: scripted)
    monkeypatch.setattr(web, "search_web", lambda query: [])
    with EveryInfraSimulator(speed=10_000).running() as service:
        save_connection(scope.shop, "everyinfra", service.key, service.url, service.speed)
        added = schedule(scope, "09:00 пн", product="DJI Pocket 3")
        first = await fire(scope, added)
        paid = service.charged_usd
        second = await fire(scope, added)
    assert service.charged_usd == 2 * paid > 0
    assert "Что изменилось" in second.text
    assert "Что изменилось" not in first.text
