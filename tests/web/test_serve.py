"""The real command, with the real queue."""

import asyncio
import socket
import threading
from contextlib import contextmanager

from tests.support import cli, cli_process
from tests.web.conftest import Visitor, events_of


@contextmanager
def serving(port=0):
    with cli_process("serve", "--port", port) as process:
        try:
            yield next(line for line in process.stdout if line.startswith("http")).strip()
        finally:
            process.kill()


def test_a_turn_survives_the_server_being_killed(model):
    asked = threading.Event()
    model.then(lambda request: asked.set() or asyncio.Event().wait(), "Ответ после перезапуска.")
    with serving() as link, Visitor(link.partition("/login")[0]) as owner:
        assert owner.get("/healthz").status_code == owner.get("/openapi.json").status_code == 200
        owner.get(link)
        turn_id = owner.start(owner.new_chat(), text="Вопрос")
        assert asked.wait(60)
    with serving() as link, Visitor(link.partition("/login")[0]) as same_browser:
        same_browser.cookies = owner.cookies
        turn = list(same_browser.follow(turn_id))[-1]["turn"]
    assert turn["status"] == "done" and "после перезапуска" in events_of(turn, "prose")[0]["settled"]


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--port", taken.getsockname()[1])
    assert result.exit_code == 1 and "--port" in result.stderr
