"""The real command, started the way its printed configuration says."""

import json
import os
import signal
import subprocess
import sys

import pytest
from mcp import Client, StdioServerParameters

from app.channels.mcp.server import OFFERED_TOOLS
from app.core.clock import SHIFT_VARIABLE
from tests.mcp_server.conftest import CARDS, PRODUCTS, new_price, use
from tests.support import cli, cli_process


def config(*arguments):
    return json.loads(cli("mcp", "config", *arguments).stdout)


async def test_the_official_client_works_from_the_printed_configuration(shop, sim, products, tmp_path):
    (tmp_path / "app.py").write_text("raise SystemExit('the client project has an app too')", encoding="utf-8")
    launch = config("claude", "--shop", "Тест", "--chat", "мой чат")["mcpServers"]["prikazchik"]
    launch["env"][SHIFT_VARIABLE] = os.environ[SHIFT_VARIABLE]
    async with Client(StdioServerParameters(**launch, cwd=tmp_path)) as client:
        assert f"все {PRODUCTS}" in await use(client, "wb_api", **CARDS)
        assert '--chat "мой чат"' in await use(client, "wb_api", **new_price(products[0]))
    assert sim.writes == []


def test_standard_output_is_all_protocol_and_closing_the_input_ends_the_process(shop):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    query = {"name": "sql", "arguments": {"query": "select 'ёж → ₽' as a"}}
    with cli_process("mcp", stdin=subprocess.PIPE) as process:

        def send(**message):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline()) if "id" in message else None

        assert send(id=1, method="initialize", params=hello)["result"]["serverInfo"]["name"] == "prikazchik"
        send(method="notifications/initialized")
        assert "ёж → ₽" in send(id=2, method="tools/call", params=query)["result"]["content"][0]["text"]
        assert process.communicate(timeout=60) == ("", "") and process.returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_the_process_while_its_input_is_open():
    with cli_process("mcp", stdin=subprocess.PIPE) as process:
        print('{"jsonrpc": "2.0", "id": 1, "method": "ping"}', file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["id"] == 1
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == -signal.SIGINT and process.stderr.read() == ""


def test_a_wrong_shop_is_refused_at_the_start_on_standard_error(shop):
    result = cli("mcp", "--shop", "Другой")
    assert (result.exit_code, result.stdout) == (1, "") and "Тест" in result.stderr


def test_a_windows_path_survives_and_settings_are_carried_without_secrets(home, monkeypatch, set_env):
    python = "C:\\Users\\Иван Петров\\prikazchik\\Scripts\\python.exe"
    monkeypatch.setattr(sys, "executable", python)
    monkeypatch.delenv("PRIKAZCHIK_ARCHIVE")
    set_env(language="en", model_key="very-secret")
    result = cli("mcp", "config", "cursor")
    launch = json.loads(result.stdout)["mcpServers"]["prikazchik"]
    assert result.stdout.isascii() and launch["command"] == python
    assert launch["env"] == {"PRIKAZCHIK_HOME": str(home), "PRIKAZCHIK_LANGUAGE": "en"}
    assert "PRIKAZCHIK_MODEL_KEY" in result.stderr and "very-secret" not in result.output


def test_model_studio_gets_its_three_documents(set_env):
    assert "«Внешний адрес»" in cli("mcp", "config", "model-studio").stderr
    set_env(public_url="https://shop.example")
    made = config("model-studio")
    assert made["registration"]["mcpServers"]["prikazchik"] == {
        "type": "streamableHttp",
        "url": "https://shop.example/mcp",
        "headers": {"Authorization": "${Authorization}"},
    }
    [server], [toolkit] = made["agent"]["body"]["mcp_servers"], made["agent"]["body"]["tools"]
    [headers] = made["session"]["body"]["mcp_configs"]
    assert server["type"] == "customer" and server["name"] == toolkit["mcp_server_name"] == headers["mcp_server_name"]
    policies = {each["name"]: each["permission_policy"]["type"] for each in toolkit["configs"]}
    assert list(policies) == [offer.name for offer in OFFERED_TOOLS] and policies["analyze_product"] == "always_ask"
