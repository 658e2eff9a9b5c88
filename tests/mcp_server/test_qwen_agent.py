"""Qwen-Agent 0.0.34 needs an older `mcp`, so these run only when TEST_QWEN_PYTHON names its environment's Python."""

import os
import subprocess
from pathlib import Path

import pytest

from app.channels.mcp.configs import KEY
from app.channels.mcp.server import OFFERED_TOOLS
from app.demo.scripted_model import ScriptedModel, call
from app.packs.consent.offers import inbox
from app.store.accounts import local_owner
from tests.mcp_server.conftest import CARDS, PRODUCTS, new_price
from tests.support import cli

PYTHON = os.environ.get("TEST_QWEN_PYTHON")
pytestmark = pytest.mark.skipif(not PYTHON, reason="TEST_QWEN_PYTHON is not set; see docs/engineering/development.md")


@pytest.mark.parametrize("options", [[], ["--http"]], ids=["stdio", "http"])
def test_qwen_agent_reads_is_told_of_an_error_and_queues(shop, sim, products, site, set_env, tmp_path, options):
    set_env(public_url=site)
    config = cli("mcp", "config", "qwen-agent", *options).stdout
    config = config.replace(KEY, cli("mcp", "key", "add", "Qwen").stdout.strip())
    steps = [
        call("prikazchik-wb_api", **CARDS),
        call("prikazchik-sql", query="from no_such_table"),
        call("prikazchik-wb_api", **new_price(products[0])),
        call("prikazchik-pack_status"),
    ]
    with ScriptedModel(*steps, "It is queued.").running() as model:
        command = [PYTHON, Path(__file__).with_name("qwen_client.py"), config, model.url]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=180)
    assert ran.returncode == 0 and "It is queued." in ran.stdout, ran.stderr
    assert model.requests[0].tools == [f"prikazchik-{offer.name}" for offer in OFFERED_TOOLS]
    read, refused, queued, status = (asked.results[-1] for asked in model.requests[1:])
    assert f"все {PRODUCTS}" in read and refused.startswith("Error: ")
    assert "NOT sent" in queued and "status: offered" in status
    assert len(inbox(local_owner())) == 1 and sim.writes == []
