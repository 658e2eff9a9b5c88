"""An opt-in check of the protocol against a real server. `docs/engineering/development.md` says how to run it."""

import os

import pytest

from app.core.limits import MESSAGE_CHARS
from app.demo.scripted_model import Reply
from app.jobs.turns import run_turn, turn_to_resume
from tests.support import Events, say

URL = os.environ.get("TEST_MODEL_URL")
pytestmark = pytest.mark.skipif(not URL, reason="TEST_MODEL_URL is not set")


@pytest.fixture(autouse=True)
def real_model(set_env):
    set_env(model="local", model_url=URL, language="en", budget_tokens=8_000)


async def test_an_answer_streams_and_reports_its_tokens(no_shop):
    events = await say(no_shop, "Say hello to the owner.")
    assert events.of("error") == []
    assert len(events.of("text")) > 1
    assert events.of("usage")[0].input_tokens > 500


async def test_the_server_accepts_a_history_with_malformed_calls(no_shop, model, set_env):
    """A tiny model seldom calls a tool at all, so a script makes the calls and the server goes on from them."""
    calls = [("sql", '{"query": "SELECT'), ("sql", ""), ("nothing", "{}"), ("sql", {"query": "SELECT 1"})]
    model.then(Reply(calls=calls), Reply(status=401))
    set_env(model_url=model.url)
    await say(no_shop, "Count.")
    set_env(model_url=URL)
    events = Events()
    await run_turn(turn_to_resume(no_shop), events.append)
    assert (events.of("error"), bool(events.text)) == ([], True)


async def test_an_overflowing_context_is_named_and_the_chat_recovers(no_shop):
    [error] = (await say(no_shop, "one two 3 " * (MESSAGE_CHARS // 10))).of("error")
    assert "does not fit" in error.text
    assert (await say(no_shop, "Say hello.")).of("error") == []
