"""Another seller cannot run up the model's bill."""

import asyncio
from datetime import timedelta

import pytest

from app.agent.providers.models import fast_model
from app.analyst.asking import Asker
from app.core.clock import today
from app.core.limits import ACCOUNT_DAILY_TOKENS
from app.demo.scripted_model import Reply, call
from app.recipes.form import LabelColumn
from app.recipes.read_rows import read_rows
from app.store.accounts import add_staff, create_account, local_owner
from app.store.chats import open_chat, scope_for
from app.store.usage import ModelCap, ModelCapReached, model_cap, set_model_cap
from app.tables.storage.writer import save_rows
from tests.recipes.conftest import labelling
from tests.support import cli, say


@pytest.fixture
def seller():
    return create_account(local_owner(), "Сосед")


def chat_of(person, name="main", channel="web"):
    return scope_for(person, open_chat(person, name), channel)


async def test_an_account_starts_capped_and_is_charged_what_the_provider_reported(seller, model):
    model.then(Reply(status=503), call("sql", query="SELECT 1"), "Один.")
    [usage] = (await say(chat_of(seller), "сколько?")).of("usage")
    assert usage.cost_usd is None
    assert model_cap(seller.account_id) == ModelCap(ACCOUNT_DAILY_TOKENS, usage.tokens)


async def test_the_cap_stops_a_turn_staff_and_schedules_until_tomorrow(seller, no_shop, model, set_env, monkeypatch):
    set_env(fallback_model="spare")
    set_model_cap(local_owner(), seller.id, 100)
    model.then(call("sql", query="SELECT 1"))
    model.otherwise = "Ответ."
    staff, schedule = chat_of(add_staff(seller, "Оля")), chat_of(seller, "daily", "schedule")
    for scope, words in [(chat_of(seller), "вопрос"), (chat_of(seller), "да"), (staff, "вопрос"), (schedule, "сводка")]:
        assert "лимит" in (await say(scope, words)).of("error")[0].text
    assert len(model.requests) == 1
    assert (await say(no_shop, "вопрос")).text == "Ответ."
    monkeypatch.setattr("app.store.usage.today", lambda: today() + timedelta(days=1))
    assert (await say(staff, "вопрос")).text == "Ответ."


async def test_questions_asked_at_once_do_not_all_slip_under_the_cap(seller, model):
    set_model_cap(local_owner(), seller.id, 100)
    model.otherwise = Reply("Долгий ответ.", delay_s=0.05)
    await asyncio.gather(*[say(chat_of(seller, f"chat {place}"), "вопрос") for place in range(4)])
    assert len(model.requests) == 1


async def test_a_stream_that_reports_no_usage_still_counts(seller, model):
    set_model_cap(local_owner(), seller.id, 1_000)
    model.otherwise = Reply("Обрыв", cut=True)
    assert "лимит" in (await say(chat_of(seller), "вопрос")).of("error")[0].text
    assert len(model.requests) == 1


async def test_reading_rows_keeps_what_was_paid_for_and_the_analyst_stops(seller, model):
    set_model_cap(local_owner(), seller.id, 10)
    scope, model.otherwise = chat_of(seller), labelling(lambda text: "good")
    rows = [{"text": f"отзыв {place}"} for place in range(500)]
    table = save_rows(scope, "given", rows, schema={"properties": {"text": {}}})
    await read_rows(scope, fast_model(), table, ["text"], {"tone": LabelColumn(choices=["good", "bad"])})
    [source] = scope.sources
    assert not source.complete and "лимит" in source.note
    with pytest.raises(ModelCapReached):
        await Asker(scope, fast_model(), fast=True).ask("Sort these.", "rows", str, retries=1)
    assert len(model.requests) == 1


def test_the_cap_is_seen_and_set_in_the_terminal(seller):
    assert "0 из 1 000 000" in " ".join(cli("account", "cap", "Сосед").stdout.split())
    assert "0 из 0" in cli("account", "cap", "Сосед", 0).stdout
    assert "от 0" in cli("account", "cap", "Сосед", 10**30).stderr
    assert "собственный" in cli("account", "cap", "Владелец", 5).stderr
    assert model_cap(seller.account_id).daily_tokens == 0
