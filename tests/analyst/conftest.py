"""The analyst needs no shop, so its `scope` has none."""

import pytest

from app.analyst.analysis import analyze
from app.analyst.purchases import PaidCaller
from app.analyst.service import Access
from app.demo.everyinfra.simulator import EveryInfraSimulator
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.models import new_id
from tests.analyst.scripted import Scripted


@pytest.fixture
def service():
    with EveryInfraSimulator(speed=10_000).running() as simulator:
        yield simulator


@pytest.fixture
def access(service):
    return Access(service.url, service.key, service.speed)


@pytest.fixture
def new_turn(events):
    def new_turn():
        scope = scope_for(local_owner(), open_chat(local_owner(), "main"), "cli")
        scope.turn_id, scope.emit = new_id(), events.append
        return scope

    return new_turn


@pytest.fixture
def scope(new_turn):
    return new_turn()


@pytest.fixture
def buyer(scope, access):
    return PaidCaller(scope, access)


@pytest.fixture
def run(scope, access):
    async def run(product="DJI Pocket 3", models=None, scope=scope, **options):
        model = (models or Scripted()).model
        return await analyze(scope, product, model, model, access=access, **options)

    return run
