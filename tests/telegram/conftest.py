"""The bot on a loopback Bot API, and people linked to it."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from app.channels.telegram import answers, bot_api, commands, incoming, outbox, polling, service
from app.demo.telegram.simulator import BotApi
from app.demo.wildberries.simulator import Simulator
from app.jobs.turns import run_turn
from app.store import telegram as records
from app.store.accounts import issue, local_owner
from tests.web.conftest import new_prices

PACK = "Делаю?"


class Serve:
    """What `serve` does for the bot. Turns skip the slow-starting queue; test_serving.py uses the real one."""

    def __init__(self):
        self.running, self.turns = AsyncExitStack(), []

    async def start(self):
        await self.running.enter_async_context(service.running_bot())

    async def stop(self):
        await self.running.aclose()

    async def submit(self, turn_id):
        self.turns.append(asyncio.create_task(run_turn(turn_id)))


@pytest.fixture
def sim():
    simulator = Simulator(products=70, days=3)
    with simulator.running():
        yield simulator


@pytest.fixture
def products(sim):
    return [each for each in sim.world.products.values() if not (each.price_locked or each.priced_by_size)]


@pytest.fixture
def api(set_env):
    with BotApi(messages_a_second=1000).running() as running:
        set_env(telegram_url=running.url, telegram_token=running.token)
        yield running


@pytest.fixture
async def serve(api, monkeypatch):
    for module, name in (
        *((bot_api, "CHAT_INTERVAL_S"), (bot_api, "BOT_INTERVAL_S")),
        *((answers, "FIRST_DRAW_S"), (answers, "REDRAW_S")),
    ):
        monkeypatch.setattr(module, name, getattr(module, name) / 50)
    for module, name in ((polling, "SWEEP_S"), (outbox, "RETRY_S"), (service, "WATCH_S"), (incoming, "ALBUM_S")):
        monkeypatch.setattr(module, name, 0.1)
    serve = Serve()
    monkeypatch.setattr(commands, "submit", serve.submit)
    await serve.start()
    yield serve
    await serve.stop()
    for turn in serve.turns:
        turn.cancel()
    await asyncio.gather(*serve.turns, return_exceptions=True)


@pytest.fixture
def join(api, serve):
    async def join(person):
        user = api.user(person.name)
        user.send(f"/start {issue(person, 'telegram_code', None)}")
        await user.sees("Здравствуйте")
        return user

    return join


@pytest.fixture
async def owner(join):
    return await join(local_owner())


async def quiet(api, user):
    """Wait until the bot has handled all that it was sent and has delivered all that it owes."""
    await user.until(
        lambda: (
            not (api.updates or records.waiting_updates(api.id) or records.turns_owed() or records.owners_to_notify())
        ),
        every_s=0.05,
    )


async def offer(api, user, model, *products, button="Да"):
    model.then(new_prices(*products), "Пакет готов.")
    before = user.messages[-1]
    user.send("Подними цены")
    pack = await user.sees(button=button, after=before)
    await quiet(api, user)
    return pack


def held(gate, reply):
    async def answer(asked):
        while not gate.is_set():
            await asyncio.sleep(0.01)
        return reply

    return answer


def count(user, words):
    return sum(words in message.text for message in user.messages)
