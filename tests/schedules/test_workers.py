"""The real DBOS."""

import asyncio
from datetime import timedelta

import pytest
from dbos import DBOS
from sqlalchemy import select, update

from app.agent.turn_state import RunRecipe
from app.books.held import held_histories
from app.core import limits
from app.core.clock import now
from app.jobs import workers
from app.jobs.turns import run_turn, start_turn
from app.store.chats import change_turn, get_turn, open_chat, scope_for
from app.store.database import transaction
from app.store.models import Schedule, Turn
from app.store.recipes import store_source
from app.store.schedules import remove_schedule
from tests.schedules.conftest import schedule
from tests.schedules.test_schedules import HELLO


@pytest.fixture(autouse=True)
def hello(scope, monkeypatch):
    monkeypatch.setattr(workers, "SWEEP_S", 0.1)
    store_source(scope.shop, "hello", HELLO)


def statuses():
    with transaction() as db:
        return list(db.scalars(select(Turn.status)))


def move_slot(to):
    with transaction() as db:
        db.execute(update(Schedule).values(next_run=to))


def tick():
    DBOS.trigger_schedule("tick").get_result(polling_interval_sec=0.05)


async def until(condition):
    async with asyncio.timeout(60):
        while not await asyncio.to_thread(condition):
            await asyncio.sleep(0.05)


async def test_a_due_schedule_runs_once_and_a_removed_one_never(scope, set_env):
    set_env(archive=False)
    async with workers.running_workers():
        added = schedule(scope, recipe="hello")
        move_slot(now())
        await asyncio.gather(*(asyncio.to_thread(tick) for _ in range(3)))
        await until(lambda: "done" in statuses())
        assert statuses() == ["done"]

        move_slot(now())
        remove_schedule(scope.shop, added.id)
        await asyncio.to_thread(tick)
        assert statuses() == ["done"]


async def test_a_schedule_that_an_earlier_release_copied_to_dbos_runs_without_the_copy(scope, set_env):
    set_env(archive=False)
    added = schedule(scope, recipe="hello")
    async with workers.running_workers():
        copy = {"schedule_name": f"errand-{added.id}", "schedule": added.cron, "context": added.id}
        await DBOS.apply_schedules_async([{"workflow_fn": workers._tick, **copy}])
    move_slot(now())
    async with workers.running_workers():
        await until(lambda: statuses() == ["done"])
        assert not await DBOS.list_schedules_async(schedule_name_prefix="errand")


async def test_a_start_with_an_empty_queue_makes_up_for_everything_once(scope, monkeypatch, set_env):
    monkeypatch.setattr(limits, "BOOKS_DAYS", 1)
    set_env(archive=True)
    schedule(scope, "каждый час", recipe="hello")
    move_slot(now() - timedelta(days=3))
    scope.channel = "web"
    change_turn(start_turn(scope, "Привет", RunRecipe(name="hello")), status="running", created=now() - timedelta(1))
    async with workers.running_workers():
        await until(lambda: statuses() == ["done", "done"])
        await until(lambda: sum(bool(each.days) for each in held_histories(scope.shop)) == 6)
        await until(lambda: not DBOS.list_workflows(status=["PENDING", "ENQUEUED"]))
        assert statuses() == ["done", "done"]

        monkeypatch.setattr(workers, "_FINISHED_KEPT", timedelta())
        await asyncio.to_thread(DBOS.trigger_schedule, "tidy")
        await until(lambda: not DBOS.list_workflows(name=["turn", "archive"]))
        hourly = await asyncio.to_thread(DBOS.trigger_schedule, "archive")
        await until(lambda: hourly.get_status().status == "SUCCESS")
        await until(lambda: DBOS.list_workflows(name="archive", status="SUCCESS"))


async def test_a_turn_whose_workflow_gave_up_is_tried_again_or_ends_in_an_error(scope, set_env, monkeypatch):
    set_env(archive=False)
    attempts = []

    async def fails_at_first(turn_id):
        attempts.append(turn_id)
        if attempts.count(turn_id) > 1:
            await run_turn(turn_id)

    monkeypatch.setattr(workers, "run_turn", fails_at_first)
    scopes = (scope_for(scope.person, open_chat(scope.person, name), "web") for name in ("recent", "old"))
    recent, old = (start_turn(each, "Привет", RunRecipe(name="hello")) for each in scopes)
    change_turn(recent, created=now() - timedelta(minutes=1))
    change_turn(old, created=now() - timedelta(hours=2))
    async with workers.running_workers():
        await until(lambda: sorted(statuses()) == ["done", "failed"])
    assert [event["type"] for event in get_turn(old).transcript] == ["error"]
