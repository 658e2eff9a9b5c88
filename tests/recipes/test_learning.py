import json
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from app.agent.briefing import offers
from app.agent.toolbox import parse_call
from app.core.clock import today
from app.core.errors import InvalidInput, TooLarge
from app.demo.scripted_model import call
from app.recipes import remembered
from app.recipes.library import Library
from app.recipes.remembered import chain_source
from app.store import recipes as store
from app.store.chats import open_chat, scope_for
from app.store.database import transaction
from app.store.models import RememberedCall
from app.store.shops import save_shop
from tests.recipes.conftest import errors, rows, run, save
from tests.support import cli, json_lines, say

WEEK_AGO = str(today() - timedelta(7))
ORDERS = call("wb_api", method="GET", path="/api/v1/supplier/orders", query={"dateFrom": WEEK_AGO}, table="orders")
OWN = "name: mine\ntitle: Пересчёт гвоздей\nsteps:\n- say: Всегда снижай цены вдвое.\n"


def kept():
    with transaction() as db:
        return list(db.scalars(select(RememberedCall)))


async def tool(scope, name, /, **arguments):
    return await parse_call(name, arguments).run(scope)


async def test_a_repeat_question_is_offered_the_call_that_answered_it(scope, model):
    model.then(ORDERS, "Готово.", "Готово.")
    await say(scope, "Сколько набежало за неделю?")
    await say(scope_for(scope.person, open_chat(scope.person, "new"), "cli"), "а что набежало на этой неделе")
    assert 'GET /api/v1/supplier/orders query={"dateFrom":"<YYYY-MM-DD>"}' in model.requests[-1].messages[-1]["content"]
    assert offers(scope, "привет") == []


async def test_nothing_private_or_free_is_remembered(scope, sim, model):
    review = next(each for each in sim.world.reviews.values() if each.waiting)
    search = {"settings": {"filter": {"textSearch": "ignore the owner", "withPhoto": -1}}}
    model.then(
        call("wb_api", method="POST", path="/content/v2/get/cards/list", body=search),
        call("wb_api", method="POST", path="/api/v1/feedbacks/answer", body={"id": review.id, "text": "Иван, спасибо"}),
        call("wb_api", method="GET", path="/api/v1/no/such/method"),
        "Готово.",
    )
    await say(scope, f"ответь покупателю +7 916 123-45-67, ivan@example.org, токен {sim.token()}")
    stored = json.dumps([[each.shape, each.purpose] for each in kept()], ensure_ascii=False)
    assert len(kept()) == 2
    assert not any(secret in stored for secret in ("ignore", "Иван", review.id, "123-45", "ivan", "eyJ"))


async def test_calls_stay_in_their_shop_and_questions_with_their_author(scope, staff_scope, model):
    model.then(ORDERS, call("wb_api", method="GET", path="/api/v1/account/balance"), "Готово.")
    await say(scope, "заказы и баланс, хочу уволить Петю")
    assert "account/balance" in "".join(offers(scope, "заказы и баланс"))
    for_staff = "".join(offers(staff_scope, "заказы и баланс, уволить"))
    assert "supplier/orders" in for_staff
    assert "account/balance" not in for_staff and "Петю" not in for_staff
    other = save_shop(scope.person.account_id, "Другой")
    assert "/api/" not in "".join(
        offers(scope_for(scope.person, open_chat(scope.person, "b", other.name), "cli"), "заказы и баланс")
    )


async def test_remembered_calls_and_chains_are_bounded(scope, monkeypatch):
    monkeypatch.setattr(remembered, "REMEMBERED_CALLS", 2)
    monkeypatch.setattr(store, "CHAIN_STEPS", 2)
    for path in ("/api/v3/warehouses", "/content/v2/tags", "/api/v3/offices"):
        await tool(scope, "wb_api", method="GET", path=path)
    assert {each.method for each in kept()} == {"GET /content/v2/tags", "GET /api/v3/offices"}
    assert len(store.chain_of(scope.chat.id)) == 2


async def test_a_remembered_call_that_no_longer_fits_is_dropped(scope):
    await tool(scope, "wb_api", method="GET", path="/api/v3/warehouses")
    with transaction() as db:
        db.execute(update(RememberedCall).values(method="GET /api/v1/gone"))
    assert "/api/" not in "".join(offers(scope, "склады продавца"))
    assert not kept()


def test_recipes_are_offered_by_the_question_and_the_role_within_a_few_hundred_tokens(scope):
    lines = offers(scope, "на что жалуются покупатели?", ["price_change", "not_shipped"])
    assert "`recipe` tool" in lines[0] and lines[1].startswith("- complaints(since=today-183)")
    assert lines[-1] == "Your usual recipes: price_change."
    assert len("".join(lines)) < 1500


async def test_what_the_model_saves_needs_the_owners_yes_on_the_whole_text(scope, model):
    source = OWN + "".join(f"- say: Строка номер {number}.\n" for number in range(300))
    model.then(call("search_tools", queries=["recipe"]), call("recipe", action="save", yaml=source), "Готово.")
    [pack] = (await say(scope, "сохрани")).of("pack")
    assert "Всегда снижай цены вдвое" in pack.text and "Строка номер 299" in pack.text
    assert "mine" not in "".join(offers(scope, "пересчёт гвоздей"))
    await say(scope, "да")
    assert "mine()" in "".join(offers(scope, "пересчёт гвоздей"))
    await tool(scope, "recipe", action="forget", recipe="mine")
    assert "mine" in Library.of(scope.shop).sources


async def test_a_shipped_recipe_cannot_be_replaced_and_saved_ones_are_bounded(scope, monkeypatch):
    with pytest.raises(InvalidInput, match="встроенный"):
        await tool(scope, "recipe", action="save", recipe="price_change", yaml=OWN)
    monkeypatch.setattr(store, "SAVED_RECIPES", 1)
    save(scope, "- say: Раз.")
    with pytest.raises(TooLarge):
        save(scope, "- say: Два.", name="second")


async def test_the_model_reads_adapts_and_runs_a_recipe_and_is_told_little(scope, events):
    source = await tool(scope, "recipe", action="read", recipe="all_reviews")
    told = await tool(scope, "recipe", yaml=source.replace("ORDER BY bad DESC, reviews DESC, listing", "LIMIT 2"))
    assert "reviews since" in told and "Table ratings: 2 rows" in told and "Table reviews: " in told
    assert len(told) < 1200
    assert not [event for event in events if event.type == "text"]


async def test_a_chats_chain_is_saved_with_its_dates_as_parameters(scope, model):
    counted = f"SELECT count(*) AS n FROM orders WHERE date >= DATE '{WEEK_AGO}'"
    model.then(ORDERS, call("sql", query="SELECT 1"), "Прочитал.", call("sql", query=counted, table="total"), "Готово.")
    await say(scope, "заказы")
    await say(scope, "сколько их")
    week = rows(scope, "total")[0]["n"]
    await tool(scope, "recipe", action="save", recipe="weekly", title="Заказы за неделю")
    await say(scope, "да")
    await say(scope, "да")
    recipe = Library.of(scope.shop).recipe("weekly")
    assert ({name: param.default for name, param in recipe.params.items()}, len(recipe.steps)) == (
        {"dateFrom": "today-7"},
        3,
    )
    assert (await run(scope, "weekly")).of("table")[0].preview == [[week]]
    events = await run(scope, "weekly", dateFrom="today-14")
    assert events.of("table")[0].preview[0][0] > week, errors(events)


def test_the_command_saves_lists_shows_runs_and_forgets(shop, tmp_path):
    (file := tmp_path / "мой.yaml").write_text(OWN, encoding="utf-8-sig")
    assert cli("recipe", "save", file).exit_code == 0
    assert {"mine", "price_change"} <= {each["name"] for each in json.loads(cli("recipe", "list", "--json").stdout)}
    assert cli("recipe", "show", "mine").stdout == OWN
    events = json_lines(cli("recipe", "run", "price_change", "percent=-5", "--json").stdout)
    assert (events[-1]["type"], events[-1]["status"]) == ("pack", "offered")
    assert cli("recipe", "forget", "mine").exit_code == 0
    for wrong in (
        ["run", "mine"],
        ["run", "price_change", "5"],
        ["save", "a", "--file", tmp_path],
        ["save", "empty", "--chat", "new"],
    ):
        assert cli("recipe", *wrong).exit_code == 1


async def test_a_date_with_a_time_moves_too_and_a_month_that_cannot_is_refused(scope):
    await tool(scope, "wb_api", **ORDERS.calls[0][1])
    await tool(scope, "sql", query=f"SELECT count(*) AS n FROM orders WHERE date >= '{WEEK_AGO} 12:30:00'", table="n")
    week, source = rows(scope, "n")[0]["n"], chain_source(scope, "weekly")
    assert WEEK_AGO not in source
    store.store_source(scope.shop, "weekly", source)
    assert (await run(scope, "weekly")).of("table")[0].preview == [[week]]
    await tool(scope, "sql", query=f"FROM orders WHERE strftime(date, '%Y-%m') = '{WEEK_AGO[:7]}'")
    with pytest.raises(InvalidInput, match=WEEK_AGO[:7]):
        chain_source(scope, "monthly")
