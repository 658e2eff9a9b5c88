"""The real command, with the real queue and Telegram's real pace."""

import threading

import pytest

from app.demo.telegram.simulator import BotApi
from tests.support import logged
from tests.telegram.conftest import held
from tests.web.conftest import Visitor
from tests.web.test_serve import serving


@pytest.mark.long
async def test_a_bot_set_up_in_the_browser_answers_once_though_the_server_is_killed(model, set_env, home):
    model.then(held(threading.Event(), "Поздно."), "Ответ после перезапуска.")
    with BotApi().running() as api:
        set_env(telegram_url=api.url)
        user = api.user()
        with serving() as link, Visitor(link.partition("/login")[0]) as browser:
            browser.get(link)
            browser.patch("/api/settings", json={"telegram_token": api.token}).raise_for_status()
            user.send(f"/start {browser.post('/api/telegram').json()['url'].partition('=')[2]}")
            await user.sees("Здравствуйте")
            question = user.send("Вопрос")
            message = await user.sees("Думаю")
            await user.until(lambda: model.requests)
            assert browser.get("/api/telegram").json() == {"has_bot": True, "account": "Анна"}
            assert api.token not in browser.get("/api/settings").text
        api.redeliver(question)
        with serving():
            await user.until(lambda: "перезапуска" in message.text and not message.buttons)
        assert user.messages[1:] == [message] and not api.refused
    assert api.token not in logged(home)
