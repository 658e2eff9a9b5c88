"""The bot dies while it is taking an update."""

import asyncio

import pytest
from sqlalchemy import select

from app.channels.telegram import commands, incoming
from app.store.database import transaction
from app.store.models import TableRecord, Turn
from tests.telegram.conftest import count, offer, quiet


@pytest.fixture
def die(monkeypatch):
    """Ends the handling of an update with no chance to tidy up, just before or just after a call."""

    def die(module, name, *, after=False, times=1):
        real, deaths = getattr(module, name), []

        def fatal(*args, **named):
            if len(deaths) == times:
                return real(*args, **named)
            if after:
                real(*args, **named)
            deaths.append(name)
            raise asyncio.CancelledError

        monkeypatch.setattr(module, name, fatal)
        return deaths

    return die


def asked():
    with transaction() as db:
        return list(db.scalars(select(Turn.text).order_by(Turn.created)))


async def test_a_question_is_answered_though_the_bot_died_before_storing_it(api, owner, model, die):
    deaths = die(commands, "start_turn")
    model.then("Всё хорошо")
    owner.send("Как дела?")
    await owner.sees("Всё хорошо")
    await quiet(api, owner)
    assert deaths and asked() == ["Как дела?"] and count(owner, "Всё хорошо") == 1


async def test_a_question_is_not_asked_twice_if_the_bot_died_just_after_storing_it(api, serve, owner, model, die):
    die(commands, "start_turn", after=True)
    model.then("Всё хорошо")
    owner.send("Как дела?")
    await owner.until(lambda: asked() and not incoming.records.waiting_updates(api.id))
    assert asked() == ["Как дела?"]


@pytest.mark.parametrize("typed", [False, True])
async def test_a_yes_survives_the_death_of_the_bot_and_runs_once(api, shop, owner, model, sim, products, die, typed):
    pack = await offer(api, owner, model, products[0])
    deaths = die(commands, "start_turn")
    owner.send("да") if typed else owner.tap(pack, "Да")
    await owner.sees(button="Откатить")
    await quiet(api, owner)
    assert deaths and len(sim.writes) == 1


@pytest.mark.parametrize("where", [(incoming, "attach"), (incoming, "tell_model"), (commands, "start_turn")])
async def test_a_file_and_its_caption_survive_the_death_of_the_bot_once(api, shop, owner, model, die, where):
    deaths = die(*where)
    model.then("Вижу")
    owner.send_document("list.csv", b"name,size\na,1\n", caption="Что тут?")
    await owner.sees("Вижу")
    assert deaths and asked() == ["📎 Что тут?"]
    assert str(model.requests[-1]).count("Attached file list.csv") == 1
    with transaction() as db:
        assert len(db.scalars(select(TableRecord)).all()) == 1


async def test_a_message_that_keeps_killing_the_bot_is_given_up_aloud(api, owner, die):
    deaths = die(commands, "start_turn", times=100)
    owner.send("Как дела?")
    await owner.sees("Пришлите его ещё раз")
    assert len(deaths) == 3
