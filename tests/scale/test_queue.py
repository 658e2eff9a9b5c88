"""The real queue, in this process."""

import threading

from app.core.limits import TURNS_PER_SHOP
from app.jobs.turns import start_turn
from app.jobs.workers import running_workers, submit
from app.store.chats import get_turn
from app.store.shops import save_shop
from tests.scale.conftest import until, web_chat


def last_words(asked):
    return asked.messages[-1]["content"].splitlines()[-1]


async def test_a_chats_turns_run_in_the_order_asked_however_they_are_queued(scope, model):
    model.otherwise, chat = "Ответ.", web_chat(scope, "web")
    questions = [f"вопрос {number}" for number in range(TURNS_PER_SHOP + 2)]
    turns = [start_turn(chat, question) for question in questions]
    async with running_workers():
        for turn_id in reversed(turns):
            await submit(turn_id)
        await until(lambda: all(get_turn(each).status == "done" for each in turns))
    assert [last_words(asked) for asked in model.requests] == questions


async def test_a_busy_shop_does_not_hold_up_a_quiet_one(scope, model):
    release = threading.Event()

    async def answer(asked):
        await until(lambda: release.is_set() or last_words(asked) == "тихий")
        return "Ответ."

    model.otherwise = answer
    save_shop(scope.person.account_id, "Тихий")
    busy = [start_turn(web_chat(scope, f"busy-{number}"), "шумный") for number in range(TURNS_PER_SHOP + 2)]
    quiet = start_turn(web_chat(scope, "quiet", "Тихий"), "тихий")
    async with running_workers():
        for turn_id in (*busy, quiet):
            await submit(turn_id)
        await until(lambda: get_turn(quiet).status == "done")
        assert [get_turn(each).status for each in busy].count("queued") >= 2
        release.set()
        await until(lambda: all(get_turn(each).status == "done" for each in busy))
