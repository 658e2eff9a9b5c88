"""Newer documents are synced, and the API itself changes, while everything of ours goes on or says why not."""

import math
from copy import deepcopy
from datetime import timedelta

import pytest
import yaml

from app.catalog.catalog import load_catalog, shipped_catalog
from app.catalog.fields import schema_at
from app.catalog.help import help_for
from app.core.clock import today
from app.core.errors import ServiceError
from app.demo.wildberries.replies import Reply
from app.demo.wildberries.simulator import Simulator
from app.upkeep.specs_sync import sync
from tests.packs.steps import write
from tests.recipes.conftest import errors, rows, run, save
from tests.support import cli

PRICES = "GET /api/v2/list/goods/filter"
SOME_PRICES = "POST /api/v2/list/goods/filter"
MONTHS = ("января", "февраля", "марта", "апреля", "мая", "июня", "июля", "августа", "сентября", "октября", "ноября",
          "декабря")  # fmt: skip


@pytest.fixture
def sim():
    simulator = Simulator(products=12, days=30, speed=math.inf)
    with simulator.running():
        yield simulator


@pytest.fixture
def paths():
    """The shipped document on products as OpenAPI, for a test to change."""
    methods, paths = shipped_catalog("wildberries").methods, {}
    for method in methods.values():
        facts = deepcopy(method.facts)
        if facts["document"] != methods[PRICES].facts["document"]:
            continue
        answers = {code: content(each) for code, each in facts["answers"].items()}
        paths.setdefault(method.path, {})[method.verb.lower()] = {
            "servers": [{"url": f"https://{facts['host']}"}],
            "x-readonly-method": facts["read_only"],
            "parameters": facts["params"],
            "responses": answers,
        } | ({"requestBody": content(facts["body"])} if facts["body"] else {})
    return paths


@pytest.fixture
def folder(paths, tmp_path):
    def folder():
        text = yaml.dump({"openapi": "3.0.1", "paths": paths}, Dumper=yaml.CSafeDumper)
        (tmp_path / "items.yaml").write_text(text, encoding="utf-8")
        return str(tmp_path)

    return folder


def content(part):
    return {"content": {part["media"]: {"schema": part["schema"]}}} if part["media"] else {}


def drop_fields(paths, *names):
    for operation in paths["/api/v2/list/goods/filter"].values():
        schema = operation["responses"]["200"]["content"]["application/json"]["schema"]
        for name in names:
            holder, _, last = f"data.listGoods.{name}".rpartition(".")
            del schema_at(schema, holder)["items"]["properties"][last]


def serve_prices(sim, key, row):
    sim.fail(key, Reply(200, {"data": {"listGoods": [row]}}))
    sim.fail(key, Reply(200, {"data": {"listGoods": []}}))


def test_sync_gives_a_switch_offs_day_its_successor_and_what_of_ours_calls_it(scope, paths, folder, set_env):
    set_env(language="en")
    save(scope, f"  - call: {PRICES}\n    table: prices", name="my_prices")
    day, old = today() + timedelta(200), paths["/api/v2/list/goods/filter"]
    paths["/api/v3/list/goods/filter"] = {"get": deepcopy(old["get"])}
    old["get"] |= {"deprecated": True, "description": f"Метод будет отключен [{day.day} {MONTHS[day.month - 1]}](/a)."}
    old["post"] |= {"deprecated": True}
    printed = cli("specs", "sync", folder()).output
    notice = f"{PRICES} will be switched off on {day}. Its likely successor is GET /api/v3/list/goods/filter."
    users = printed.partition(f"{notice}\n")[2].partition("\n")[0]
    assert all(name in users for name in ("price_change", "reprice", "my_prices", "source prices")), printed
    assert "the preview of POST /api/v2/upload/task," in printed.partition(f"{SOME_PRICES} is deprecated")[2]
    assert f"warning: {notice}" in help_for(load_catalog("wildberries"), PRICES)


def test_help_names_the_day_and_the_successor_of_a_method_that_is_switched_off():
    assert help_for(load_catalog("wildberries"), "GET /adv/v1/budget") == (
        "GET /adv/v1/budget is switched off by the service since 2026-11-16. Use POST /api/advert/v2/budget."
    )


async def test_a_recipe_and_its_preview_outlive_documents_that_lose_their_methods(scope, sim, paths, folder):
    del paths["/api/v2/list/goods/filter"]
    paths["/api/v2/upload/task"]["post"]["parameters"] = [{"name": "mode", "in": "query", "required": True}]
    changes = sync("wildberries", folder())
    assert changes.kept == {PRICES: [], SOME_PRICES: [], "POST /api/v2/upload/task": ["query.mode"]}
    assert (await run(scope, "price_change", percent=5)).of("pack")
    sim.fail(PRICES, 404)
    assert "пропал из документации" in errors(await run(scope, "price_change", percent=5, fresh=True))


async def test_sync_names_a_recipe_that_it_must_stop(scope, sim, paths, folder):
    save(scope, f"  - call: {PRICES}\n    table: p")
    paths["/api/v2/list/goods/filter"]["get"]["x-readonly-method"] = False
    stopped = cli("specs", "sync", folder()).output.partition("Перестанет работать:")[2]
    assert "own: " in stopped
    users = stopped.partition(f"{PRICES}: был чтением, а стал изменением.\n")[2].partition("\n")[0]
    assert "price_change" in users and "учёт: prices" in users
    said = errors(await run(scope, "price_change", percent=5))
    assert "Не прочитано: цены" in said and f"{PRICES} стал изменением" in said and "specs reset" in said
    assert not any(request.key == PRICES for request in sim.requests)


async def test_a_field_that_goes_away_is_unknown_and_never_zero(scope, sim, paths, folder):
    drop_fields(paths, "editableSizePrice", "discount", "sizes.price")
    assert sync("wildberries", folder()).lost_fields[PRICES] == ["discount", "price"]
    assert (await run(scope, "price_change", percent=5)).of("pack"), "while the service still sends them"

    async def outcome(expression, **sent):
        serve_prices(sim, PRICES, {"nmID": 5, "sizes": [{"sizeID": 1}], **sent})
        steps = f"  - call: {PRICES}\n    table: p\n  - say: Итог {{n}}.\n    from: SELECT {expression} AS n FROM p"
        save(scope, steps)
        events = await run(scope, "own")
        return events.text + errors(events)

    assert await outcome("coalesce(editableSizePrice, false)") == "Итог нет."
    assert "Итог 0 (по неполным данным)." in await outcome("coalesce(discount, 0)")
    assert await outcome("coalesce(discount, 0)", discount=None) == "Итог 0."
    assert "в API больше нет поля price" in await outcome("sizes[1].price")
    assert "в данных нет поля neverWas" in (said := await outcome("neverWas"))
    assert "Binder" not in said


async def test_a_preview_never_shows_a_default_for_an_old_value_that_is_no_longer_sent(scope, sim, paths, folder):
    drop_fields(paths, "discount")
    sync("wildberries", folder())
    row = {"nmID": 5, "sizes": [{"sizeID": 1, "price": 1000}]}
    sim.fail(SOME_PRICES, Reply(200, {"data": {"listGoods": [row]}}))
    with pytest.raises(ServiceError, match="больше нет поля discount"):
        await write(scope, "POST /api/v2/upload/task", {"data": [{"nmID": 5, "discount": 10}]})


async def test_a_recipe_saved_before_an_upgrade_may_name_a_field_that_is_gone(scope):
    query = "SELECT coalesce(isBadTurnover, false) AS locked FROM p"
    save(scope, f"  - call: {PRICES}\n    table: p\n  - sql: {query}\n    table: q")
    assert not errors(await run(scope, "own"))
    assert {row["locked"] for row in rows(scope, "q")} == {False}
