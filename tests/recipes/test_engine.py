import asyncio
from datetime import timedelta

import pytest

from app.core import limits
from app.core.clock import today
from app.core.errors import InvalidInput, NotAllowed, TooLarge
from app.recipes.engine import run_recipe
from app.recipes.form import Param, typed
from app.recipes.library import parse_recipe
from app.recipes.listing import list_recipes
from app.recipes.run import for_model
from app.store.recipes import store_source
from app.store.shops import change_shop
from tests.recipes.conftest import errors, rows, run, save
from tests.support import say

PRICES = "GET /api/v2/list/goods/filter"
STOCKS = """
- {call: GET /api/v3/warehouses, table: warehouses}
- call: POST /api/v3/stocks/{warehouseId}
  for_each: SELECT id AS warehouseId, name AS warehouse FROM warehouses
  table: stocks
  optional: true
- {say: "Штук: {n}.", from: SELECT sum(amount) AS n FROM stocks}
- {say: Остатки неполные., when: NOT $stocks_ok}
"""


async def test_the_manuals_example_runs(scope, request):
    manual = (request.config.rootpath / "docs" / "reference" / "recipes.md").read_text(encoding="utf-8")
    outcome = await run_recipe(scope, parse_recipe(manual.split("```yaml\n")[1].split("```")[0]), {"below": 10**6})
    assert outcome.conclusions == [f"{outcome.tables['stocks'].rows} sizes are running low."]


async def test_for_each_reads_every_warehouse_into_one_table_and_one_source(scope, sim):
    save(scope, STOCKS)
    events = await run(scope, "own")
    held = [
        (house, units)
        for each in sim.world.products.values()
        for size in each.sizes
        for house, units in size.stock.items()
        if house in {row["id"] for row in rows(scope, "warehouses")}
    ]
    assert sorted((row["warehouseId"], row["amount"]) for row in rows(scope, "stocks")) == sorted(held)
    assert [source.path for source in events.of("coverage")[0].sources] == [
        "/api/v3/warehouses",
        "/api/v3/stocks/{warehouseId}",
    ]


async def test_one_failed_warehouse_is_a_named_gap(scope, sim):
    save(scope, STOCKS)
    sim.fail("POST /api/v3/stocks/{warehouseId}", 403)
    events = await run(scope, "own")
    assert "(по неполным данным)." in events.text
    assert "Остатки неполные." in events.text and "не удалось 1 из" in events.text


async def test_a_failed_optional_call_is_a_gap_with_columns_and_never_a_silent_zero(scope, sim):
    save(
        scope,
        f"""
- {{call: {PRICES}, table: prices, optional: true}}
- {{say: "Товаров: {{n}}, прочитано: {{prices_ok}}.", from: 'SELECT count(sizes[1].price) AS n FROM prices'}}""",
    )
    sim.fail(PRICES, 403, times=2)
    events = await run(scope, "own")
    assert events.text.startswith("Товаров: 0, прочитано: нет (по неполным данным).\n\nДанные неполные")
    assert [source.complete for source in events.of("coverage")[0].sources] == [False]
    assert "GAP, unknown and not zero" in for_model("own", await run_recipe(scope, "own"))


async def test_a_failed_required_call_ends_the_run_with_nothing_queued(scope, sim):
    sim.fail(PRICES, 403)
    events = await run(scope, "price_change", percent=5)
    assert errors(events)
    assert not events.of("pack") and not events.text


@pytest.mark.parametrize("wanted", [2, 0])
async def test_an_id_list_comes_from_sql_and_an_empty_one_makes_no_call(scope, sim, wanted):
    save(
        scope,
        f"""
- {{call: {PRICES}, table: prices}}
- let: {{ids: SELECT list(nmID) FROM (FROM prices LIMIT {wanted})}}
- {{call: POST /api/v2/list/goods/filter, body: {{nmList: $ids}}, table: chosen}}
- {{sql: SELECT nmID FROM chosen, table: result}}""",
    )
    await run(scope, "own")
    assert len(rows(scope, "result")) == wanted
    assert sum(request.verb == "POST" for request in sim.requests) == bool(wanted)


async def test_independent_calls_overlap_and_a_reused_name_keeps_its_order(scope, monkeypatch):
    from app.recipes import steps

    both_started, read = asyncio.Barrier(2), steps.read

    async def read_together(*arguments):
        await asyncio.wait_for(both_started.wait(), 60)
        return await read(*arguments)

    monkeypatch.setattr(steps, "read", read_together)
    save(
        scope,
        f"""
- {{call: {PRICES}, table: a}}
- {{sql: SELECT count(*) AS n FROM a, table: b}}
- {{sql: SELECT -1 AS n, table: a}}
- {{call: GET /api/v3/warehouses, table: c}}""",
    )
    await run_recipe(scope, "own")
    assert (rows(scope, "a"), rows(scope, "b")) == ([{"n": -1}], [{"n": 12}])


async def test_parameters_are_typed_and_stay_values(scope):
    head = """params:
  since: {type: date, default: today-7}
  text: {}
  tax: {choices: [none, usn], option: tax_regime, default: none}
  ids: {type: integer, list: true, default: []}"""
    save(scope, "- {sql: 'SELECT $since AS since, $text AS text, $tax AS tax, $ids AS ids', table: t}", head)
    change_shop(scope.shop, options={"tax_regime": "usn"})
    text = "'); DROP TABLE t; -- $since"
    await run(scope, "own", text=text, ids="1, 2")
    assert rows(scope, "t") == [{"since": today() - timedelta(7), "text": text, "tax": "usn", "ids": [1, 2]}]


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({}, "Не заполнено поле «На сколько процентов"),
        ({"percent": "много"}, "ожидается число"),
        ({"percent": "nan"}, "ожидается число"),
        ({"percent": "1e999999999"}, "ожидается число"),
        ({"percent": -100}, "не меньше -90"),
        ({"percent": 5, "article": 1}, "нет параметра article"),
        ({"percent": 5, "articles": [1] * (limits.RECIPE_LIST_ITEMS + 1)}, "больше 20000"),
        ({"percent": 5, "articles": ","}, "не подходит"),
    ],
)
async def test_a_wrong_parameter_is_refused_before_any_read(scope, sim, given, told):
    with pytest.raises(InvalidInput, match=told):
        await run_recipe(scope, "price_change", given)
    assert not sim.requests


def test_a_wrong_parameter_is_named_by_its_title_and_to_the_model_by_its_name_too():
    titled = {"title": {"ru": "Разрез", "en": "Group by; a hint"}, "labels": {"sku": {"ru": "Товар", "en": "Product"}}}
    with pytest.raises(InvalidInput) as refused:
        typed("by", Param(choices=["sku"], **titled), "colour")
    assert refused.value.en == "The field 'Group by' cannot be 'colour': it must be one of 'Product'."
    assert refused.value.for_model.endswith("by=sku")


async def test_a_strangers_text_stays_text_in_a_conclusion(scope):
    save(
        scope,
        """
- say: "Пишут: {t}"
  from: SELECT '![x](https://evil.example/a) <b>' || chr(10) || '# +7 916 123-45-67' AS t""",
    )
    text = (await run(scope, "own")).text
    assert not any(part in text for part in ("![", "://", " <b>", "\n", "123-45"))


async def test_conclusions_are_in_the_owners_language(scope, set_env):
    save(
        scope,
        """
- say:
    ru: "{n:товар|товара|товаров} на {sum:rub}, {change:+%}, {nmId}, {none}"
    en: "{n:item|items} for {sum:rub}, {change:+%}"
  from: SELECT 22 AS n, 1290.5 AS sum, -3.26 AS change, 18460021 AS nmId, NULL AS none""",
    )
    assert (await run(scope, "own")).text == "22 товара на 1\xa0290,50\xa0₽, −3,3%, 18460021, нет данных"
    set_env(language="en")
    assert (await run(scope, "own")).text == "22 items for 1,290.50\xa0₽, −3.3%"


async def test_a_used_recipe_gives_its_tables_and_neither_speaks_nor_writes(scope):
    save(
        scope,
        "- {use: price_change, with: {percent: 5}}\n- {say: '{n}', from: SELECT count(*) > 0 AS n FROM new_prices}",
    )
    events = await run(scope, "own")
    assert (events.text, events.of("pack")) == ("да", [])


async def test_a_digest_outlasts_a_failed_part(scope, sim):
    save(scope, "- {use: price_change, with: {percent: 5}, shown: true, optional: true}\n- {say: Конец.}")
    sim.fail(PRICES, 403)
    text = (await run(scope, "own")).text
    assert text.startswith("Конец.") and "Изменить цены на процент —" in text


async def test_a_scheduled_alert_does_not_repeat_until_its_cause_has_gone(scope):
    save(
        scope,
        "- {say: 'Мало {id}', once: id, from: 'SELECT unnest($ids::INT[]) AS id'}",
        "params: {ids: {type: integer, list: true, default: []}}",
    )
    scope.channel = "schedule"
    said = [(await run(scope, "own", ids=ids)).text for ids in ([1], [1], [1, 2], [], [1])]
    assert said == ["Мало 1", "", "Мало 2", "", "Мало 1"]
    scope.channel = "cli"
    assert (await run(scope, "own", ids=[1])).text == "Мало 1"


async def test_a_later_write_uses_the_id_that_an_earlier_one_creates(scope, sim):
    orders = [each.order for each in sim.world.fulfilment.waiting()]
    save(
        scope,
        """
- {call: GET /api/v3/orders/new, table: orders}
- write: POST /api/v3/supplies
  for_each: SELECT warehouseId, cargoType, list(id) AS ids FROM orders GROUP BY ALL
  body: {name: "Склад ${warehouseId}"}
  then:
  - write: PATCH /api/marketplace/v3/supplies/{line}/orders
    body: {orders: $ids}""",
    )
    assert not errors(await run(scope, "own"))
    await say(scope, "да")
    world = sim.world.fulfilment
    assert orders
    assert all(world.supplies[world.orders[each.id].supply_id].name == f"Склад {each.warehouse.id}" for each in orders)


async def test_a_file_step_gives_the_owner_a_file(scope):
    save(scope, "- {file: xlsx, from: SELECT 1 AS n, title: Лист подбора}")
    assert (await run(scope, "own")).of("file")[0].name == "Лист подбора.xlsx"


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("{call: GET /api/v9/gone, table: t}", "/api/v9/gone нет"),
        (f"{{call: {PRICES}, query: {{oldField: 1}}, table: t}}", "нет поля query.oldField"),
        ("{call: GET /api/v1/feedbacks, query: {order: byStars}, table: t}", "не принимает значение"),
        ("{call: GET /adv/v0/delete, query: {id: 1}, table: t}", "изменение"),
        ("{use: removed}", "«removed» нет"),
        ("{use: old}", "вызывает сам себя"),
        ("{sql: SELECT $missing, table: t}", "не объявлено"),
    ],
)
async def test_a_recipe_that_does_not_fit_is_retired_and_says_why(scope, sim, step, why):
    store_source(scope.shop, "old", f"name: old\ntitle: Старый\nsteps: [{{call: {PRICES}, table: p}}, {step}]")
    [entry] = [entry for entry in list_recipes(scope.person, scope.shop) if entry.own]
    assert why in str(entry.retired)
    assert why in errors(await run(scope, "old"))
    assert not sim.requests


@pytest.mark.parametrize(
    "source",
    ["", "[", "- 1", "a: &a [1]\nb: *a", "[" * 5000, "x" * (limits.RECIPE_CHARS + 1),
     "a: 2026-13-45", "a: \ud800", "a: \0",
     "name: a\ntitle: b\nsteps: [{}]", "name: a\ntitle: b\nsteps: [1]", "!!python/object/apply:id [1]"],
    ids=lambda source: ascii(source[:20]),
)  # fmt: skip
def test_a_malformed_recipe_is_refused(source):
    with pytest.raises(InvalidInput):
        parse_recipe(source)


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("name: a\ntitle: [b\nsteps: 1", "не читается как YAML в строке 3, знак 6"),
        ("name: a\ntitle: b\nsteps: [{sql: 1}]", "sql — нужен текст; steps.1.sql.table — его нужно заполнить"),
        ("name: a\ntitle: b\nsteps: [{zzz: 1}]", "steps.1 — в шаге нужно одно из полей call, write"),
        ("name: a\ntitle: b\nsteps: [{use: abc, optional: true}]", "нужно shown: true"),
        ("name: a\ntitle: b\nzzz: 1\nsteps: [{say: x}]", "zzz — такого поля не бывает"),
    ],
)
def test_the_owner_reads_in_russian_what_is_wrong_with_a_recipe(source, told):
    with pytest.raises(InvalidInput) as refusal:
        parse_recipe(source)
    assert told in refusal.value.ru


async def test_a_for_each_past_the_limit_is_refused(scope, sim):
    save(scope, f"- {{call: {PRICES}, table: t, for_each: FROM range({limits.RECIPE_REPEATS + 1})}}")
    with pytest.raises(TooLarge):
        await run_recipe(scope, "own")
    assert not sim.requests


async def test_staff_without_money_rights_neither_see_nor_run_a_money_recipe(staff_scope):
    save(staff_scope, "- {show: FROM costs, title: Себестоимость}")
    assert "own" not in [entry.name for entry in list_recipes(staff_scope.person, staff_scope.shop)]
    with pytest.raises(NotAllowed):
        await run_recipe(staff_scope, "own")


async def test_a_long_say_counts_the_lines_it_leaves_out(scope):
    save(scope, f"- {{say: 'Строка {{range}}', from: FROM range({limits.RECIPE_LINES + 5})}}")
    lines = (await run(scope, "own")).text.splitlines()
    assert (len(lines), lines[-1]) == (limits.RECIPE_LINES + 1, "- и ещё 5")


async def test_the_model_is_told_the_columns_of_every_table_of_a_run(scope):
    save(scope, f"- {{call: {PRICES}, table: prices}}\n- {{say: Готово}}")
    others = for_model("own", await run_recipe(scope, "own")).partition("Other tables for sql")[2]
    assert "prices (12):" in others and "vendorCode" in others
