"""What a server's keeper relies on."""

import asyncio
import json
import logging
import sys
from collections import Counter

import pytest
from dbos import DBOS

from app.core.limits import TURNS_PER_SHOP, TURNS_PER_WORKER
from app.demo.scripted_model import Reply, call
from app.demo.telegram.simulator import BotApi
from app.jobs import workers
from app.jobs.turns import start_turn
from app.store.chats import open_chat, scope_for
from app.store.shops import get_connection, open_token, save_shop
from app.upkeep.pruning import STAMP_FILE
from tests.support import cli_process, logged
from tests.web.conftest import Visitor

BUYER = "Мария Иванова +79161234567"


async def test_a_worker_prunes_and_takes_only_its_share_of_turns_and_of_one_shops(scope, set_env, home, monkeypatch):
    set_env(archive="false")
    begun, go = [], asyncio.Event()

    async def run_turn(turn_id):
        begun.append(shop_of[turn_id])
        while not go.is_set():
            await asyncio.sleep(0.05)

    monkeypatch.setattr(workers, "run_turn", run_turn)
    shops = [save_shop(scope.chat.account_id, f"М{n}") for n in range(TURNS_PER_WORKER // TURNS_PER_SHOP + 1)]
    scopes = [scope_for(scope.person, open_chat(scope.person, shop.name, shop.id), "web") for shop in shops]
    shop_of = {start_turn(each, "?"): each.shop.id for each in scopes for _ in range(TURNS_PER_SHOP + 1)}
    async with workers.running_workers(), asyncio.timeout(90):
        for turn_id in shop_of:
            await workers.submit(turn_id)
        while len(begun) < TURNS_PER_WORKER or not (home / STAMP_FILE).exists():
            await asyncio.sleep(0.05)
        (home / STAMP_FILE).unlink()
        await asyncio.to_thread(lambda: DBOS.trigger_schedule("tidy").get_result(polling_interval_sec=0.05))
        assert (home / STAMP_FILE).exists()
        taken = Counter(begun)
        go.set()
        while len(begun) < len(shop_of):
            await asyncio.sleep(0.05)
    assert (taken.total(), max(taken.values())) == (TURNS_PER_WORKER, TURNS_PER_SHOP)


def test_a_server_outlives_a_greedy_query_and_logs_no_secret(shop, sim, model, set_env, home):
    token, key = open_token(get_connection(shop, "wildberries")), "plain-model-key-1234"
    greedy = "SELECT list(repeat(i::VARCHAR, 100000)) FROM range(100000000) t(i)"
    sim.fail("GET /api/v3/warehouses", 400)
    model.then(
        call("sql", query=greedy),
        call("wb_api", method="GET", path="/api/v3/warehouses"),
        Reply(status=401, error={"message": f"bad key {key} for {BUYER}"}),
        "Работаю.",
    )
    with BotApi().running() as bot:
        set_env(model_key=key, telegram_url=bot.url, telegram_token=bot.token, archive="false")
        bot.fail("getUpdates", 500)
        with cli_process("serve", "--port", 0) as server:
            try:
                link = next(line for line in server.stdout if line.startswith("http")).strip()
                with Visitor(link.partition("/login")[0]) as owner:
                    owner.get(link)
                    first, second = (owner.ask(owner.new_chat(), text=f"Где заказ? {BUYER}") for _ in range(2))
            finally:
                server.terminate()
            printed = "".join(server.communicate())
    assert (first["status"], second["status"]) == ("failed", "done") and "memory" in model.requests[1].results[0]
    entries = [json.loads(line) for line in logged(home).splitlines()]
    assert {"shop": shop.id, "turn": first["id"]}.items() <= next(each for each in entries if "turn" in each).items()
    for secret in (token, key, bot.token, "Иванова", "9161234567", link.rpartition("=")[2]):
        assert secret not in logged(home) + printed


@pytest.mark.parametrize("library", ["dbos", "uvicorn.error", "httpx", "telegram.Bot", "asyncio"])
def test_a_librarys_log_keeps_where_it_failed_and_not_what_it_quoted(home, library, monkeypatch):
    from app.core.logs import start_logging

    monkeypatch.setattr(logging.root, "handlers", [])
    start_logging()
    log, error = logging.getLogger(library), ValueError(BUYER)
    log.error(f"Step failed: {error}", exc_info=error)
    log.error("Could not send %s", BUYER)
    log.error(f"Task exception was never retrieved\nfuture: <Task exception={error!r}>")
    log.error(f'Traceback (most recent call last):\n  File "a.py", line 1, in run\nValueError: {BUYER}')
    log.error(error)
    assert "Иванова" not in logged(home) and len(logged(home).splitlines()) == 5
    assert all(words in logged(home) for words in (library, "Step failed", "line 1, in run", "ValueError"))


@pytest.mark.skipif(sys.platform == "win32", reason="no limit on a file's size")
def test_a_backup_that_does_not_fit_says_so_and_leaves_nothing(scope, home, tmp_path):
    import random
    import resource

    from app.tables.files.chat_files import save_file

    save_file(scope, "photo.png", random.Random(1).randbytes(3_000_000), "image/png")
    with cli_process(
        "backup", tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2**21, 2**21))
    ) as process:
        said = process.communicate()[1]
    assert process.returncode == 1 and "кончилось место" in said and "Traceback" not in said
    assert not [*tmp_path.glob("*.zip*"), *home.glob("scratch-*")]
