"""Real `serve` and `worker` processes, each as if on its own machine."""

import threading
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from app.channels.web.access import console_link
from app.core.clock import now
from app.store.database import transaction
from app.store.models import Lease, Schedule, Turn
from benchmarks.load.fleet import address_of, running_fleet, wait_until_ready
from tests.conftest import POSTGRES_URL
from tests.scale.conftest import until
from tests.scale.test_outages import supplies
from tests.schedules.conftest import schedule
from tests.web.conftest import Visitor, events_of

pytestmark = pytest.mark.skipif(not POSTGRES_URL, reason="needs TEST_POSTGRES_URL")


async def test_processes_share_a_schedule_and_a_shops_packs_and_an_upgrade_loses_neither(scope, sim, model, set_env):
    set_env(web_only=True)
    with running_fleet() as fleet:
        server, workers = fleet.start("serve", "--port", "0"), [fleet.start("worker") for _ in range(2)]
        address = address_of(server)
        for worker in workers:
            wait_until_ready(worker)
        with Visitor(address) as owner:
            owner.get(console_link(scope.person, address))
            chats = [owner.new_chat() for _ in range(3)]
            for letter, chat in zip("abc", chats, strict=True):
                model.then(supplies(*(f"{letter}{number}" for number in range(3))), "Готово.")
                owner.ask(chat, text="создай поставки")

            answer = threading.Event()
            sim.watch(lambda arrival: arrival not in sim.writes or answer.wait(60))
            turns = [owner.start(chat, text="да") for chat in chats]
            await until(lambda: sim.writes)
            with transaction() as db:
                sender = db.get_one(Lease, f"packs:{scope.shop.id}").pid
            assert len(sim.writes) == 1
            [stopping] = [worker for worker in workers if worker.pid == sender]
            stopping.terminate()
            threading.Timer(2, answer.set).start()
            ended = [list(owner.follow(turn))[-1]["turn"] for turn in turns]

        assert stopping.wait(60) == 0
        assert [events_of(turn, "pack")[-1]["status"] for turn in ended] == ["done"] * 3
        assert sorted(write.body["name"] for write in sim.writes) == [f"{a}{n}" for a in "abc" for n in range(3)]

        model.otherwise = "Новости."
        schedule(scope, question="что нового?")
        with transaction() as db:
            db.execute(update(Schedule).values(next_run=now() - timedelta(hours=1)))
        for _ in range(2):
            fleet.start("worker")
        await until(lambda: "done" in scheduled_runs())
        assert scheduled_runs() == ["done"]


def scheduled_runs():
    with transaction() as db:
        return list(db.scalars(select(Turn.status).filter_by(channel="schedule")))
