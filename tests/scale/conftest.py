import asyncio
import math

import pytest

from app.demo.wildberries.simulator import Simulator
from app.store.chats import open_chat, scope_for


@pytest.fixture
def sim():
    with Simulator(products=12, days=3, speed=math.inf).running() as simulator:
        yield simulator


@pytest.fixture(autouse=True)
def no_archive(home, set_env):
    set_env(archive=False)


def web_chat(scope, name, shop=None):
    return scope_for(scope.person, open_chat(scope.person, name, shop or scope.shop.name), "web")


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():
            await asyncio.sleep(0.05)
