import asyncio
import logging

import pytest

from app.channels.telegram import service
from app.channels.telegram.bot_api import start_link
from app.core.errors import PrikazchikError
from app.core.limits import SIGN_IN_FAILURES_A_MINUTE
from app.core.settings import save_settings
from app.store.accounts import add_staff, issue, local_owner, remove_staff
from app.store.telegram import find_link
from tests.support import cli
from tests.telegram.conftest import Serve, count, quiet


async def test_a_link_works_once_and_strangers_get_nothing(api, serve, model):
    code = (await start_link(local_owner())).removeprefix(f"https://t.me/{api.username}?start=")
    owner, stranger = api.user(), api.user()
    stranger.send("Какая выручка?")
    stranger.send("/start")
    owner.send(f"/start {code}")
    stranger.send(f"/start {code}")
    stranger.send_document("a.csv", b"a,b")
    await owner.sees("Владелец")
    await quiet(api, owner)
    assert not stranger.messages and not model.requests and not api.refused
    assert {"new", "chats", "shop", "role", "recipes", "inbox"} <= {each["command"] for each in api.commands}


async def test_a_group_is_ignored_even_when_the_owner_writes_in_it(api, owner, model):
    owner.send("Какая выручка?", chat={"id": -100, "type": "supergroup"})
    await quiet(api, owner)
    assert len(owner.messages) == 1 and not model.requests and not api.refused


async def test_after_too_many_wrong_codes_even_the_right_one_is_not_tried(api, serve):
    guesser, owner, code = api.user(), api.user(), issue(local_owner(), "telegram_code", None)
    for guess in range(SIGN_IN_FAILURES_A_MINUTE):
        guesser.send(f"/start {guess:032}")
    guesser.send(f"/start {code}")
    owner.send(code)
    await owner.sees("Здравствуйте")
    assert not guesser.messages


async def test_a_removed_person_loses_access(api, join, model):
    person = add_staff(local_owner(), "Менеджер")
    staff = await join(person)
    remove_staff(local_owner(), person.id)
    staff.send("Какая выручка?")
    await quiet(api, staff)
    assert len(staff.messages) == 1 and not model.requests


async def test_unlinking_needs_a_confirmation(api, owner):
    owner.send("/unlink")
    question = await owner.sees(button="Отвязать")
    assert find_link(user_id=owner.id)
    owner.tap(question, "Отвязать")
    assert await owner.until(lambda: find_link(user_id=owner.id) is None)


async def test_a_token_saved_later_starts_the_bot(api, serve, monkeypatch):
    await serve.stop()
    monkeypatch.delenv("PRIKAZCHIK_TELEGRAM_TOKEN")
    save_settings(telegram_token="1:wrong")
    await serve.start()
    user = api.user()
    user.send(issue(local_owner(), "telegram_code", None))
    await user.until(lambda: api.refused)
    save_settings(telegram_token=api.token)
    assert await user.sees("Здравствуйте")


async def test_of_two_servers_one_polls_and_the_other_takes_over(api, serve, owner):
    second = Serve()
    await second.start()
    await asyncio.sleep(3 * service.WATCH_S)
    owner.send("/chats")
    await owner.sees("чатов нет")
    await quiet(api, owner)
    await serve.stop()
    owner.send("/inbox")
    await owner.sees("Ждут")
    await second.stop()
    assert count(owner, "чатов нет") == 1 and not api.refused


@pytest.mark.parametrize("token", ["123456:short", "не токен", "700000001:" + "x" * 35])
async def test_a_refused_token_is_explained_and_never_quoted(api, set_env, token, caplog):
    caplog.set_level(logging.WARNING)
    set_env(telegram_token=token)
    with pytest.raises(PrikazchikError, match="BotFather") as refusal:
        await start_link(local_owner())
    assert token not in repr(refusal.value) + caplog.text and refusal.value.__cause__ is None


def test_the_terminal_prints_a_link(api):
    assert cli("telegram", "link").stdout.startswith(f"https://t.me/{api.username}?start=")
    api.fail("getMe")
    assert "прокси" in cli("telegram", "link").stderr
