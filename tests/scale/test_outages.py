"""A turn whose process stops, sleeps or loses its database."""

import asyncio
import threading
from datetime import timedelta
from urllib.parse import urlsplit

import psutil
import pytest
from sqlalchemy import event, update
from sqlalchemy.exc import OperationalError

from app.agent.turn_state import EventFeed, follow, stored_events
from app.core.clock import now
from app.core.events import TextEvent
from app.demo.scripted_model import call, together
from app.jobs.turns import ask_to_stop, run_turn, start_turn
from app.packs.consent.offers import latest_view
from app.store import database
from app.store.chats import change_turn, get_turn
from app.store.database import LeaseLost, transaction
from app.store.leases import is_held, lease
from app.store.models import Lease
from app.store.shops import list_notes, save_note
from tests.scale.conftest import until
from tests.support import Events, say


def supplies(*names):
    return together(*(call("wb_api", method="POST", path="/api/v3/supplies", body={"name": name}) for name in names))


async def followed(turn_id):
    return Events([each async for _, each in follow(turn_id)])


async def test_a_process_that_stops_mid_write_hears_the_answer_and_leaves_the_rest_to_the_next(scope, sim, model):
    model.then(supplies("a", "b", "c"), "Готово.")
    await say(scope, "создай поставки")
    answer = threading.Event()
    sim.watch(lambda arrival: arrival not in sim.writes or answer.wait())
    running = asyncio.create_task(run_turn(turn_id := start_turn(scope, "да")))
    await until(lambda: sim.writes)
    running.cancel()
    await asyncio.sleep(0.05)
    answer.set()
    await asyncio.wait([running])
    assert (latest_view(scope).status, len(sim.writes)) == ("running", 1)

    await run_turn(turn_id)
    assert latest_view(scope).status == "done"
    assert [write.body["name"] for write in sim.writes] == ["a", "b", "c"]


async def test_a_process_that_slept_past_its_lease_stores_nothing(scope, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(LeaseLost):
        async with lease("key"):
            with transaction() as db:
                db.execute(update(Lease).values(holder="another process"))
            patch.setattr(database, "now", lambda: now() + timedelta(minutes=1))
            save_note(scope.shop, "too late")
    assert list_notes(scope.shop) == []
    assert is_held("key")


async def test_a_turn_goes_on_whichever_commit_the_database_drops(scope, sim, model, monkeypatch):
    real_sleep, left = asyncio.sleep, 0
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: real_sleep(min(seconds, 0.02)))

    def drop(connection):
        nonlocal left
        if (left := left - 1) == 0:
            connection.invalidate()
            raise OperationalError("COMMIT", None, Exception(), connection_invalidated=True)

    event.listen(database.engine(), "commit", drop)
    for moment in range(1, 45, 4):
        model.then(supplies(f"a{moment}", f"b{moment}"), "Готово.")
        await say(scope, "создай поставки")
        turn_id, left = start_turn(scope, "да"), moment
        await run_turn(turn_id)
        left = 0
        assert get_turn(turn_id).status == "done", moment
        assert latest_view(scope).status in ("done", "stopped"), moment
    names = [write.body["name"] for write in sim.writes]
    assert len(names) == len(set(names)) > 12


async def test_turns_share_their_connections_to_the_model(scope, model):
    model.otherwise, sockets = "Ответ.", []
    for _ in range(8):
        await say(scope, "вопрос")
        port = urlsplit(model.url).port
        sockets.append(sum(port in each.raddr for each in psutil.Process().net_connections()))
    assert max(sockets) <= 2


async def test_a_queued_turn_stops_at_once_and_never_runs(scope, model):
    async with lease(f"chat:{scope.chat.id}"):
        waiting = asyncio.create_task(run_turn(turn_id := start_turn(scope, "вопрос")))
        await asyncio.sleep(0)
        ask_to_stop(scope.person, turn_id)
        assert [each.text for each in await followed(turn_id)] == ["остановлено"]
    await waiting
    assert (get_turn(turn_id).status, model.requests) == ("stopped", [])


async def test_a_turn_that_can_never_run_ends_in_an_error(scope):
    change_turn(turn_id := start_turn(scope, "вопрос"), person_id="removed")
    await run_turn(turn_id)
    assert get_turn(turn_id).status == "failed"
    assert len((await followed(turn_id)).of("error")) == 1


async def test_an_event_from_a_thread_keeps_its_place_and_never_touches_the_loop_from_there(scope):
    # In debug mode a loop refuses a timer that another thread sets. Otherwise that fails only now and then.
    asyncio.get_running_loop().set_debug(True)
    feed = EventFeed(turn_id := start_turn(scope, "вопрос"), None)
    await asyncio.to_thread(feed.emit, TextEvent(text="из потока, "))
    feed.emit(TextEvent(text="затем отсюда"))
    feed.flush()
    assert Events(stored_events(turn_id)).text == "из потока, затем отсюда"
