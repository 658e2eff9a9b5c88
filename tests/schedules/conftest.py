import math
from datetime import datetime, time, timedelta

import pytest

from app.agent.tools.schedules import make_schedule_spec
from app.core import clock
from app.demo.wildberries.simulator import Simulator
from app.jobs.schedules import begin_run
from app.jobs.turns import run_turn
from app.store.chats import get_chat, scope_for
from app.store.schedules import add_schedule, find_schedule
from tests.support import Events


@pytest.fixture
def sim():
    simulator = Simulator(products=12, days=100, speed=math.inf)
    with simulator.running():
        yield simulator


@pytest.fixture
def travel(monkeypatch):
    """Moves the product's clock on."""
    ahead = timedelta()

    class Shifted(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + ahead

    def travel(to=None, **by):
        nonlocal ahead
        ahead += to - clock.now() if to else timedelta(**by)

    monkeypatch.setattr(clock, "datetime", Shifted)
    return travel


@pytest.fixture
def noon(travel):
    travel(to=datetime.combine(clock.today(), time(12), clock.MOSCOW))


def schedule(scope, when="09:00", **what):
    return add_schedule(scope.shop, scope.person.id, make_schedule_spec(scope.person, scope.shop, when, **what))


def reloaded(scope, added):
    return find_schedule(scope.person, scope.shop, added.id)


async def fire(scope, added):
    """Run a schedule's next slot and return its events."""
    events = Events()
    await run_turn(begin_run(added.id, reloaded(scope, added).next_run), events.append)
    return events


def its_chat(scope, added, channel="web"):
    return scope_for(scope.person, get_chat(scope.person, reloaded(scope, added).chat_id), channel)
