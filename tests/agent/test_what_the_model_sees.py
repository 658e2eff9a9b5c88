from datetime import timedelta

import pytest

from app.agent.briefing import offers
from app.agent.coverage import coverage
from app.agent.toolbox import parse_call
from app.books.sql import run_sql
from app.catalog.catalog import load_catalog
from app.catalog.fields import columns_of, schema_at, walk
from app.channels.cli.screen import grid
from app.core.clock import MOSCOW, now, today
from app.core.errors import InvalidInput
from app.core.events import Source
from app.demo.scripted_model import call, together
from app.gateway.read_plan import plan_of
from app.tables.files.chat_files import stem_for
from app.tables.render.model_view import for_model
from app.tables.storage.registry import find_table
from app.tables.storage.rows import iter_rows
from app.tables.storage.writer import add_columns
from tests.agent.test_shop_turns import CARDS, PRICES, new_price
from tests.books.filling import fill, sync_histories
from tests.support import say

RAISE = {
    "method": "POST",
    "path": "/api/v2/upload/task",
    "rows_sql": "SELECT nmID, sizes[1].price + 5 AS price FROM prices WHERE NOT editableSizePrice LIMIT 2",
}


async def use(scope, tool, **arguments):
    return await parse_call(tool, arguments).run(scope)


def header(told):
    return next(line for line in told.splitlines() if "|" in line and " " not in line).split("|")


def test_every_listed_column_is_a_field_of_its_method():
    listed = [method for method in load_catalog("wildberries").methods.values() if "columns" in method.overlay]
    assert listed
    for method in listed:
        fields = {path for path, _ in walk(schema_at(method.answer_schema, plan_of(method).rows))}
        assert set(columns_of(method).places) <= fields, method.key


async def test_daily_ad_figures_come_as_totals_with_the_way_to_open_them(scope):
    period = {"beginDate": str(today() - timedelta(days=28)), "endDate": str(today() - timedelta(days=1))}
    told = await use(scope, "wb_api", method="GET", path="/adv/v3/fullstats", query=period, table="t")
    assert {"advertId", "sum", "orders", "len(days)"} <= set(header(told))
    assert len(told) < 3_000
    opening = told.partition("in SQL: ")[2].splitlines()[0]
    assert "unnest(x.apps)" in opening
    assert "rows" in await use(scope, "sql", query=opening)


async def test_computed_columns_survive_a_star(scope):
    await use(scope, "wb_api", **CARDS, table="cards")
    await use(scope, "sql", query="SELECT *, repeat('я', 90) || nmID AS verdict FROM cards", table="judged")
    told = await use(scope, "sql", query="FROM judged")
    assert "verdict" in header(told) and "description" not in header(told)
    labelled = add_columns(scope, find_table(scope, "cards"), [{"topic": f"тема {n}"} for n in range(120)])
    assert "topic" in header(for_model(labelled))


async def test_one_card_is_shown_whole(scope):
    assert "Left out" not in await use(scope, "wb_api", **CARDS, max_rows=1)


async def test_a_table_read_before_a_write_says_so_and_cannot_fill_the_next_one(scope, sim, model):
    reads = call("wb_api", **PRICES, table="prices"), call("wb_api", **CARDS, table="cards")
    model.then(together(*reads, new_price(sim)), "Вот.")
    await say(scope, "подними")
    await say(scope, "да")

    assert "OUTDATED" in await use(scope, "sql", query="SELECT count(*) FROM prices")
    assert "до последних изменений" in coverage(scope.sources).text
    assert "OUTDATED" not in await use(scope, "sql", query="SELECT count(*) FROM cards")
    with pytest.raises(InvalidInput, match="до последних изменений"):
        await use(scope, "wb_api", **RAISE)
    await use(scope, "wb_api", **PRICES, table="prices")
    assert "Queued" in await use(scope, "wb_api", **RAISE)


async def test_a_query_says_which_days_its_tables_cover(scope):
    day = today() - timedelta(days=2)
    await use(scope, "wb_api", method="GET", path="/api/v1/supplier/orders", query={"dateFrom": str(day)}, table="o")
    assert str(day) in await use(scope, "sql", query="SELECT count(*) FROM o")


async def test_the_briefing_has_the_archives_days_the_lack_of_costs_and_the_waiting_pack(scope, sim, model):
    await sync_histories(scope.shop, tables=["price_history"])
    model.then(new_price(sim), "Вот.", "Убрать?")
    await say(scope, "подними")
    await say(scope, "да, но без первого")
    first, later = model.requests[0], model.requests[2]
    assert "price_history today" in first.text and "`costs` is empty" in first.text
    assert "A pack is waiting" not in first.text and "edit_pack" not in first.tools
    assert "A pack is waiting" in later.text and "edit_pack" in later.tools


async def test_a_tool_asked_for_by_name_comes_with_its_help_and_nothing_else(no_shop, model):
    model.then(call("search_tools", queries=["edit_pack", "mpstats_api"]), "ок")
    await say(no_shop, "загрузи")
    assert set(model.requests[1].tools) - set(model.requests[0].tools) == {"edit_pack", "mpstats_api", "mpstats_help"}


async def test_a_quiet_recipe_shows_the_owner_nothing(scope, events):
    source = "name: one\ntitle: Один\nsteps:\n- {show: SELECT 41 + 1 AS n, title: Ответ}"
    told = await use(scope, "recipe", yaml=source, quiet=True)
    assert "42" in told and "owner sees" not in told
    assert not [event for event in events if event.type == "table"]


async def test_a_quiet_recipe_queues_nothing_and_a_queued_write_brings_edit_pack_at_once(scope, model):
    rise = {"recipe": "price_change", "params": {"percent": 5}}
    model.then(call("recipe", **rise, quiet=True), call("recipe", **rise), call("edit_pack", action="discard"), "ок")
    events = await say(scope, "посчитай")
    assert "Nothing was queued" in model.requests[1].results[-1]
    assert ["edit_pack" in request.tools for request in model.requests[:3]] == [False, False, True]
    assert "discarded" in model.requests[3].results[-1]
    assert not [event for event in events.of("pack") if event.status == "offered"]


async def test_a_recipes_notes_reach_the_model_and_later_queries(scope):
    source = "name: one\ntitle: Один\nsteps:\n- {sql: SELECT 7 AS n, table: one, notes: {n: boxes in all}}"
    assert "n: boxes in all" in await use(scope, "recipe", yaml=source)
    assert "n: boxes in all" in await use(scope, "sql", query="SELECT n FROM one")


async def test_merged_reviews_are_not_called_a_part(scope):
    told = await use(scope, "recipe", recipe="all_reviews") + await use(
        scope, "sql", query="SELECT count(*) FROM reviews"
    )
    assert "only the" not in told and "archive only" not in told
    assert "только" not in coverage(scope.sources).text


async def test_sql_finds_titles_with_no_read_by_the_model(scope, sim):
    product = next(iter(sim.world.products.values()))
    assert product.title in await use(
        scope, "sql", query=f"SELECT title FROM product_titles WHERE nmId = {product.nm_id}"
    )


async def test_all_own_warehouses_are_one_read_and_one_is_named(scope, sim, events):
    await use(scope, "wb_api", method="POST", path="/api/v3/stocks/all", table="stock")
    rows = list(iter_rows(find_table(scope, "stock")))
    held = {
        (warehouse, size.chrt_id): amount
        for product in sim.world.products.values()
        for size in product.sizes
        for warehouse, amount in size.stock.items()
        if amount and warehouse in {row["warehouseId"] for row in rows}
    }
    assert held and {(row["warehouseId"], row["chrtId"]): row["amount"] for row in rows if row["amount"]} == held

    warehouses = sorted({row["warehouseId"] for row in rows})
    scope.sources.clear()
    for warehouse in warehouses:
        told = await use(scope, "wb_api", method="POST", path=f"/api/v3/stocks/{warehouse}")
        assert f"Read for warehouseId {warehouse}." in told
    assert coverage(scope.sources).text == f"Прочитано: остатки на своём складе — все {len(rows)}."
    assert len({event.key for event in events if event.type == "activity" and "своём складе" in event.text}) == 1


async def test_calls_are_not_offered_for_a_question_that_only_shares_a_verb(scope, sim, model):
    model.then(new_price(sim), "Вот.")
    await say(scope, "поставь термокружке цену выше прежней")
    assert "upload/task" in "".join(offers(scope, "поставь рюкзаку цену выше"))
    assert "upload/task" not in "".join(offers(scope, "поставь рюкзаку другое название покороче"))


def test_coverage_gives_the_age_of_old_data():
    old = Source(path="/p", title="цены", rows=5, complete=True, read_at=now() - timedelta(hours=3))
    assert coverage([old]).text == "Прочитано: цены — все 5 (данные получены 3 ч назад)."


async def test_whole_and_fresh_books_take_one_line_and_the_rest_are_named(scope):
    first, last, read = today() - timedelta(9), today() - timedelta(3), now()
    for source, facts in {
        "report": {"read_at": read - timedelta(2)},
        "prepaid": {},
        "daily": {"provisional": True},
    }.items():
        fill(scope.shop, "money", [{"day": first, "kind": "sale", "amount": 1}], first, last, source=source, **facts)
    fill(scope.shop, "listings", [{"listing": "1"}], read_at=read)
    fill(scope.shop, "campaigns", [{"campaign": "1"}], read_at=read - timedelta(2))
    query = "SELECT count(*) FROM books.money, books.listings, books.campaigns"
    table = await run_sql(scope, query, periods={"money": (first, last)})
    whole, stale, provisional = [line for line in for_model(table).splitlines() if line.startswith("From")]
    at = read.astimezone(MOSCOW)
    assert whole.startswith(f"From the books, whole, as of {at:%Y-%m-%d %H:%M}: listings; money {first} to {last}.")
    assert stale.startswith("From books.campaigns (") and "provisional" in provisional
    told = coverage(scope.sources).text
    assert told.startswith(
        f"Прочитано: учёт за {first.day}.{first:%m.%Y}–{last.day}.{last:%m.%Y}, на {at.day}.{at:%m %H:%M}; "
    )
    assert "campaigns" in told and "предварительно" in told and "listings" not in told


async def test_a_table_that_sets_its_own_days_is_judged_by_those_alone(scope):
    fill(scope.shop, "listings", [{"listing": "1"}])
    fill(scope.shop, "orders", [{"day": today(), "listing": "1", "units": 1}], today() - timedelta(60))
    for tables, days in (("books.pace", 28), ("books.pace, books.orders", 60)):
        table = await run_sql(scope, f"SELECT count(*) FROM {tables}")
        assert [each.days for each in table.sources if each.days] == [(today() - timedelta(days), today())]


def test_terminal_tables_format_figures_and_leave_ids_alone():
    table = grid(["Артикул", "Итог", "Дней"], [[157446705, -188400, 11.0], [7, 19.88, None]])
    cells = [[cell.plain.replace("\N{NO-BREAK SPACE}", " ") for cell in column.cells] for column in table.columns]
    assert cells == [["157446705", "7"], ["-188 400,00", "19,88"], ["11", ""]]


def test_a_title_ending_in_a_dot_gives_a_clean_file_name():
    assert stem_for("Поставка, шт.", "chart") == "Поставка, шт"


def test_coverage_tells_one_cause_of_several_failures_once():
    failed = [Source(path=name, title=name, rows=0, complete=False, note="нет сети") for name in ("цены", "заказы")]
    assert coverage(failed).text == "Прочитано: цены, заказы — не прочитано (нет сети)."


async def test_the_model_sees_the_columns_that_a_recipe_shows_the_owner(scope):
    rows = "SELECT range AS n, repeat('x', 99) || range AS working, range * 2 AS days FROM range(300)"
    step = f'{{show: "{rows}", title: Ответ, columns: {{n: Номер, days: Дней}}}}'
    told = await use(scope, "recipe", yaml=f"name: one\ntitle: Один\nsteps:\n- {step}")
    assert header(told) == ["n", "days"] and "299|598" in told and "there for sql: working" in told
