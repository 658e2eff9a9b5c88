"""An everyday question takes one step of calls and one of words, over a prompt whose start providers can cache."""

import json
from datetime import datetime, timedelta

import pytest

from app.agent.briefing import offers
from app.agent.providers.quirks import PROVIDER_BY_DOMAIN
from app.agent.toolbox import cued_tools, find_tools
from app.catalog.calls import find_method
from app.catalog.catalog import load_catalog, switched_off
from app.core import clock
from app.demo.scripted_model import call
from app.marketplaces.registry import ADAPTERS
from app.store.chats import open_chat, scope_for
from tests.agent.test_shop_turns import PRICES
from tests.agent.test_what_the_model_sees import use
from tests.books.filling import fill
from tests.support import say


async def test_the_prompt_starts_with_the_same_bytes_in_every_turn_chat_and_day(scope, model, monkeypatch):
    class Tomorrow(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + timedelta(1)

    fill(scope.shop, "orders", [{"day": clock.today(), "listing": "1", "units": 1}])
    model.then(call("sql", query="SELECT 1"), "Вот.", "Вот.", "Вот.")
    await say(scope, "Какая прибыль?")
    await say(scope, "А что с рекламой?")
    monkeypatch.setattr(clock, "datetime", Tomorrow)
    fill(scope.shop, "orders", [{"day": clock.today(), "listing": "1", "units": 2}])
    await say(scope_for(scope.person, open_chat(scope.person, "other"), "web"), "Что заканчивается?")

    first, second, third, _ = (each.messages for each in model.requests)
    assert len({json.dumps([each.body["tools"], each.messages[0]]) for each in model.requests}) == 1
    assert (second[: len(first)], third[: len(second)]) == (first, second)
    assert "orders(day sku units price" in first[0]["content"] and len(model.requests[0].text) < 9_000


@pytest.mark.parametrize(("name", "is_asked"), [("anthropic/claude-sonnet-4.5", True), ("qwen/qwen3", False)])
async def test_claude_through_openrouter_is_asked_to_cache(no_shop, model, set_env, monkeypatch, name, is_asked):
    monkeypatch.setitem(PROVIDER_BY_DOMAIN, "127.0.0.1", "openrouter")
    set_env(model=name)
    model.then("Здравствуйте.")
    await say(no_shop, "привет")
    assert ("cache_control" in model.requests[0].body) == is_asked


async def test_rent_is_offered_by_the_first_call_and_its_tool_stays_for_the_reply_to_a_question(scope, model):
    rent = {"name": "Аренда", "amount": 50_000, "day": str(clock.today()), "repeat": "monthly"}
    model.then("С какого дня?", call("own_data", kind="expenses", rows=[rent]), "Предлагаю.")
    await say(scope, "Аренда 50 тысяч в месяц")
    [pack] = (await say(scope, "с сегодняшнего")).of("pack")
    assert "Аренда" in pack.text and all("own_data" in each.tools for each in model.requests)


def test_a_plain_question_loads_no_further_tool():
    assert cued_tools("Какие расходы на рекламу? Правильно ли посчитана прибыль? Сколько фотографий?") == []


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("set cost price", ["set_costs"]),
        ("выгрузить в эксель", ["export"]),
        ("search the web", ["web_search", "web_fetch"]),
        ("новости в интернете", ["web_search", "web_fetch"]),
        ("undo pack", ["edit_pack"]),
        ("send an email to the bank", []),
        ("change product price", []),
        ("перевести деньги на карту", []),
    ],
)
def test_a_search_for_tools_finds_what_fits_or_nothing(query, found):
    assert find_tools(query) == found


def test_no_recipe_is_offered_for_words_that_any_question_has(scope):
    assert offers(scope, "поставь товару галочку за прошлую неделю") == []
    assert any(line.startswith("- supply_plan(") for line in offers(scope, "Какие товары закончатся?"))


@pytest.mark.parametrize(
    ("question", "is_matched"),
    [
        ("настрой рассылку покупателям", False),
        ("закажи пиццу", False),
        ("заказ фабрике", True),
        ("какая прибыль?", True),
    ],
)
def test_the_model_is_told_when_no_recipe_is_about_the_question(scope, question, is_matched):
    assert offers(scope, question)[0].startswith("Ready recipes" if is_matched else "No recipe matches")


def test_the_calls_that_need_no_help_exist():
    for adapter in ADAPTERS.values():
        for usual in adapter.tools.usual:
            assert not switched_off(find_method(load_catalog(adapter.service), *usual.split()[:2]))


async def test_a_long_read_is_told_by_its_profile_and_every_row_is_there_on_request(scope, sim):
    articles = [product.vendor_code for product in sim.world.products.values()]
    told = await use(scope, "wb_api", **PRICES, table="prices")
    assert f"{len(articles)} rows, not listed" in told and len(told) < 2_000
    asked = await use(scope, "sql", query="SELECT vendorCode FROM prices")
    assert all(article in asked for article in articles)


async def test_a_result_is_shown_or_saved_without_being_read(scope, events):
    rows = "SELECT n, 'товар номер ' || n AS title FROM range(300) t(n) ORDER BY n DESC"
    shown = await use(scope, "sql", query=rows, show="Товары")
    assert "ONLY the first 10 rows" in shown and "290|" in shown and "289|" not in shown and "sum 44850" in shown
    assert [event.rows for event in events if event.type == "table"] == [300]
    saved = await use(scope, "sql", query=rows, table="goods", unread=True)
    assert saved == "Table goods: 300 rows, not listed.\nColumns: n, title"
    assert "PARTIAL" in await use(scope, "wb_api", **PRICES, max_rows=3, unread=True)
