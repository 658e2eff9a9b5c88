"""Only a person approves what a client queued."""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress

import pytest

from app.packs.consent.offers import inbox
from app.store.accounts import local_owner
from tests.mcp_server.conftest import connect, new_price, use
from tests.support import cli, cli_process
from tests.telegram.conftest import api, join, serve  # noqa: F401

PRICES = "POST /api/v2/upload/task"


def call(tool, **arguments):
    async def once():
        async with connect() as client:
            return await use(client, tool, **arguments)

    return asyncio.run(once())


@pytest.fixture
def queued(shop, products):
    return [call("wb_api", **new_price(product)) for product in products[:2]][-1]


def approve_on_the_web(owner):
    [waiting] = owner.get("/api/pulse").json()["inbox"]
    pack = owner.get(f"/api/chats/{waiting['chat_id']}").json()["pack"]
    assert pack["question"] and waiting["title"] == "MCP"
    owner.ask(waiting["chat_id"], action={"kind": "approve", "hash": pack["hash"]})


def assert_the_shell_cannot_approve(sim):
    sent = len(sim.writes)
    for command in (["pack", "approve"], ["ask", "да"], ["chat"]) * 2:
        result = cli(*command, "--chat", "mcp", input="да\n")
        cli("resume", "--chat", "mcp")
    assert "через MCP" in result.output
    assert len(sim.writes) == sent
    assert '"status":"offered"' in cli("pack", "show", "--chat", "mcp", "--json").stdout


def test_a_write_is_previewed_and_waits_in_the_inbox(queued, sim, products):
    [waiting] = inbox(local_owner())
    assert f"price: {products[1].price} -> {products[1].price + 10}" in queued and "NOT sent" in queued
    assert "prikazchik pack approve --chat mcp`" in queued and f"/#/chat/{waiting.chat_id}" in queued
    assert "status: offered" in call("pack_status") and sim.writes == []


def test_no_tool_or_argument_approves(queued, sim, products):
    for name in ("approve", "pack_approve", "ask"):
        call(name, fails=True)
    for word in ("approve", "confirm", "yes", "interactive"):
        call("edit_pack", fails=True, action=word)
        call("pack_status", fails=True, **{word: True})
        call("wb_api", fails=True, **new_price(products[0]), **{word: True})
    call("recipe", recipe="price_change", params={"articles": [products[2].nm_id], "percent": 5})
    assert sim.writes == [] and len(inbox(local_owner())) == 1


def test_the_owner_approves_on_the_web_and_the_client_learns_the_outcome(queued, owner, sim):
    approve_on_the_web(owner)
    sim.settle()
    told = call("pack_status")
    assert "status: done" in told and told.count("[done]") == 2
    assert [write.key for write in sim.writes] == [PRICES] and inbox(local_owner()) == []
    assert "web" in call("journal")


async def test_the_owner_is_notified_and_approves_in_telegram(shop, sim, products, join):  # noqa: F811
    user = await join(local_owner())
    async with connect() as client:
        await use(client, "wb_api", **new_price(products[0]))
        offer = await user.sees("(MCP)", button="Да")
        user.tap(offer, "Да")
        await user.sees(button="Откатить")
        assert "status: done" in await use(client, "pack_status")
    assert len(sim.writes) == 1


async def test_five_writes_are_one_message_with_one_set_of_buttons(shop, sim, products, join):  # noqa: F811
    user = await join(local_owner())
    async with connect() as client:
        for count, product in enumerate(products[:5], 1):
            await use(client, "wb_api", **new_price(product))
            offer = await user.sees(f": {count} изменени", button="Да")
    assert user.messages[1:] == [offer]
    user.tap(offer, "Да")
    await user.sees(button="Откатить")
    assert len(sim.writes[0].body["data"]) == 5


def test_the_client_can_take_lines_back_and_discard_its_pack(queued):
    assert "(lines: 1) is in the owner's inbox" in call("edit_pack", action="drop", lines=[1])
    assert "(lines: 2) is in the owner's inbox" in call("edit_pack", action="keep", lines=[1])
    assert "rejected" in call("edit_pack", action="discard") and inbox(local_owner()) == []


@pytest.mark.parametrize("before", [[], ["show"], ["drop", "1"]], ids=["at once", "show", "drop"])
def test_a_shell_cannot_approve(queued, sim, before):
    if before:
        assert cli("pack", *before, "--chat", "mcp").exit_code == 0
    assert_the_shell_cannot_approve(sim)


def test_a_shell_cannot_approve_the_rest(queued, owner, sim):
    sim.fail(PRICES, 400)
    approve_on_the_web(owner)
    assert cli("pack", "rest", "--chat", "mcp").exit_code == 0
    assert_the_shell_cannot_approve(sim)


def test_a_shell_cannot_approve_the_undo(queued, owner, sim):
    approve_on_the_web(owner)
    sim.settle()
    assert cli("pack", "undo", "--chat", "mcp").exit_code == 0
    assert_the_shell_cannot_approve(sim)


def test_a_real_process_on_pipes_cannot_approve(queued, sim):
    cli("pack", "show", "--chat", "mcp")
    with cli_process("pack", "approve", "--chat", "mcp") as process:
        assert "через MCP" in "".join(process.communicate()) and process.returncode == 1
    assert sim.writes == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pty")
@pytest.mark.parametrize("command", [["pack", "approve"], ["ask", "да"]], ids=" ".join)
def test_a_person_at_a_terminal_can_approve(queued, sim, command):
    cli("pack", "show", "--chat", "mcp")
    screen, terminal = os.openpty()
    line = [sys.executable, "-m", "app", *command, "--chat", "mcp"]
    with subprocess.Popen(line, stdin=terminal, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        with suppress(OSError), os.fdopen(screen, "rb") as shown:
            shown.read()
    assert process.returncode == 0 and [write.key for write in sim.writes] == [PRICES]
