"""A shop with two cabinets of one marketplace."""

import json

import pytest

from app.agent.coverage import coverage
from app.agent.tools.schedules import make_schedule_spec
from app.books.sheet_import import import_costs
from app.books.sql import run_sql
from app.books.storage import list_holdings
from app.core.errors import InvalidInput
from app.core.events import Source
from app.gateway.onboarding import add_shop, disconnect
from app.jobs.turns import start_turn
from app.packs.journal import list_entries
from app.packs.undo import undo
from app.recipes.engine import run_recipe
from app.recipes.library import parse_recipe
from app.recipes.remembered import chain_source
from app.store.accounts import local_owner
from app.store.chats import list_chats
from app.store.shops import WhichConnection, get_connection, list_connections, shop_folder
from app.tables.costs import list_costs
from app.tables.storage.registry import background_scope, find_table, list_tables
from app.tables.storage.rows import iter_rows
from tests.books.filling import sync_histories
from tests.connections.conftest import PRICES, reprice, use
from tests.packs.steps import changes, say_yes
from tests.support import cli, say


async def test_a_read_names_its_cabinet_and_never_guesses_one(scope, second, twins):
    with pytest.raises(WhichConnection, match="«Тест», «Опт»"):
        await use(scope, "wb_api", method="GET", path=PRICES)
    with pytest.raises(WhichConnection, match="«Розница» нет"):
        await use(scope, "wb_api", method="GET", path=PRICES, connection="Розница")
    for label, product in zip(("тест", "опт"), twins, strict=True):
        await use(scope, "wb_api", method="GET", path=PRICES, connection=label, table="prices")
        rows = iter_rows(find_table(scope, "prices"))
        assert [row["sizes"][0]["price"] for row in rows if row["nmID"] == product.nm_id] == [product.price]
    told = coverage(scope.sources, scope.shop).text
    assert "Wildberries «Тест» — все 12" in told and "Wildberries «Опт» — все 12" in told


def test_the_orders_of_two_cabinets_are_not_added_up(shop, second):
    first = get_connection(shop, "wildberries", "Тест")
    sources = [
        Source(path=path, rows=rows, complete=True, title="заказы", connection=connection.id)
        for path, rows, connection in (("/a", 100, first), ("/b", 50, second))
    ]
    assert (
        coverage(sources, shop).text
        == "Прочитано: заказы Wildberries «Тест» — все 100; заказы Wildberries «Опт» — все 50."
    )


async def test_one_pack_changes_each_cabinet_and_its_undo_goes_back_the_same_way(scope, second, sim, other, twins):
    first, twin = twins
    await reprice(scope, first, 1050, connection="Тест")
    await reprice(scope, twin, 1150, connection="Опт")
    done = await say_yes(scope)
    assert [(each.target.partition(":")[0], each.before, each.after, each.status) for each in changes(done)] == [
        ("Wildberries «Тест»", 1000, 1050, "done"),
        ("Wildberries «Опт»", 1100, 1150, "done"),
    ]
    assert (first.price, twin.price, len(sim.writes), len(other.writes)) == (1050, 1150, 1, 1)
    writes = list_entries(scope.person, scope.shop, kinds=["write"])
    assert {each.text.partition(":")[0] for each in writes} == {"Wildberries «Тест»", "Wildberries «Опт»"}

    await undo(scope)
    assert (await say_yes(scope)).status == "done"
    assert (first.price, twin.price) == (1000, 1100)


async def test_a_write_outdates_only_its_own_cabinets_tables(scope, second, twins):
    for label, name in (("Тест", "retail"), ("Опт", "wholesale")):
        await use(scope, "wb_api", method="GET", path=PRICES, connection=label, table=name)
    await reprice(scope, twins[1], 1150, connection="Опт")
    await say_yes(scope)
    tables = [await run_sql(scope, f"FROM {name}") for name in ("retail", "wholesale")]
    assert [table.sources[0].outdated for table in tables] == [False, True]


async def test_a_pack_for_a_removed_cabinet_goes_to_no_other(scope, second, sim, other, twins):
    await reprice(scope, twins[1], 1150, connection="Опт")
    disconnect(scope.shop, "wildberries", "Опт")
    assert (await say_yes(scope)).status != "done"
    assert (sim.writes, other.writes) == ([], [])


async def test_a_recipe_says_which_cabinets_there_are_and_titles_cover_them_all(scope, second, sim, other):
    with pytest.raises(WhichConnection, match="«Тест», «Опт»"):
        await run_recipe(scope, "fbs_supplies")
    await use(scope, "recipe", recipe="product_titles", connection="Опт")
    assert (bool(sim.requests), bool(other.requests)) == (False, True)
    one = find_table(scope, "product_titles").rows
    await use(scope, "sql", query="FROM product_titles")
    assert find_table(scope, "product_titles").rows == 2 * one


async def test_one_step_of_a_turn_reads_each_cabinet_and_its_chain_is_saved_so(scope, second, twins):
    prices = f"name: prices\ntitle: Цены\nsteps:\n- {{call: GET {PRICES}, table: rows}}\n"
    price = f"SELECT sizes[1].price AS price FROM {{}} WHERE nmID = {twins[0].nm_id}"
    scope.turn_id = start_turn(scope, "Сравни цены")
    for label, product in zip(("Тест", "Опт"), twins, strict=True):
        await use(scope, "recipe", yaml=prices, connection=label)
        assert list(iter_rows(await run_sql(scope, price.format("rows")))) == [{"price": product.price}]
    for label, name in (("Тест", "a"), ("Опт", "b")):
        await use(scope, "wb_api", method="GET", path=PRICES, connection=label, table=name)
    await use(scope, "sql", query=f"{price.format('a')} UNION ALL {price.format('b')} ORDER BY 1", table="compared")
    result = await run_recipe(scope, parse_recipe(chain_source(scope, "compare")))
    assert [row["price"] for row in iter_rows(result.tables["compared"])] == [1000, 1100]


async def test_a_schedule_that_could_never_choose_a_cabinet_is_refused(shop, second):
    with pytest.raises(WhichConnection):
        make_schedule_spec(local_owner(), shop, "09:00", recipe="fbs_supplies")
    assert make_schedule_spec(local_owner(), shop, "09:00", recipe="morning_digest")
    assert make_schedule_spec(local_owner(), shop, "09:00", recipe="fbs_supplies", params={"connection": "Опт"})


async def test_one_sheet_of_costs_covers_every_cabinet(scope, second, sim, other, twins):
    only_there = other.world.products[7] = other.world.products.pop(twins[1].nm_id)
    only_there.nm_id = 7
    await import_costs(scope, "costs.csv", f"nmId;Себестоимость\n{twins[0].nm_id};300\n7;400\n".encode())
    assert {cost.listing: cost.cost for cost in list_costs(scope.shop)} == {twins[0].nm_id: 300, 7: 400}


async def test_a_shop_with_no_cabinet_still_answers(scope, model):
    disconnect(scope.shop, "wildberries")
    model.then("Кабинетов нет.")
    assert (await say(scope, "Как дела?")).text == "Кабинетов нет."


async def test_work_with_no_chat_keeps_its_tables_apart_and_leaves_none(scope, second, sim):
    with background_scope(scope.shop, second) as background, background_scope(scope.shop) as beside:
        await run_recipe(background, "product_titles", quiet=True)
        assert (await run_sql(background, "FROM product_titles")).rows
        assert list_tables(scope) == list_tables(beside) == []
        made = list_tables(background)
    assert not any(table.folder.exists() for table in made) and shop_folder("local", scope.shop.id).exists()
    assert (sim.requests, [chat.name for chat in list_chats(scope.person)]) == ([], ["main"])


async def test_each_cabinet_has_its_own_archive_which_outlasts_its_token(scope, second, other, twins, monkeypatch):
    await sync_histories(scope.shop, tables=["price_history"])
    query = f"SELECT DISTINCT price FROM price_history WHERE nmID = {twins[0].nm_id} ORDER BY price"
    assert [row["price"] for row in iter_rows(await run_sql(scope, query))] == [1000, 1100]
    assert [row["price"] for row in iter_rows(await run_sql(scope.using(second), query))] == [1100]

    disconnect(scope.shop, "wildberries", "Опт")
    await add_shop(local_owner(), "Тест", other.token(seller=1), other.url, 1000, label="Опт")
    await add_shop(local_owner(), "Тест", other.token(), other.url, 1000, label="Опт снова")
    archived = {holding.connection for holding in list_holdings(scope.shop)}
    assert {each.label: each.id in archived for each in list_connections(scope.shop)} == {
        "Тест": True,
        "Опт": False,
        "Опт снова": True,
    }


async def test_the_same_cabinet_twice_is_refused(shop, sim):
    with pytest.raises(InvalidInput, match="уже подключён как «Тест»"):
        await add_shop(local_owner(), "Тест", sim.token(expires_in_days=90), sim.url, sim.speed, label="Опт")
    assert len(list_connections(shop)) == 1


def test_cabinets_are_added_renewed_and_removed_at_the_terminal(shop, sim):
    def add(token, *options):
        return cli("shop", "add", "Тест", "--token-stdin", "--base-url", sim.url, *options, input=token).output

    def labels():
        return [each["label"] for each in json.loads(cli("shop", "list", "--json").stdout)[0]["connections"]]

    cli("schedule", "add", "09:00", "--recipe", "morning_digest")
    assert "«Опт» подключён" in add(sim.token(seller=1), "--connection", "Опт")
    assert json.loads(cli("schedule", "list", "--json").stdout)[0]["params"] == {"connection": "Тест"}
    assert "«Опт» заменён" in add(sim.token(seller=1, expires_in_days=90))
    assert labels() == ["Тест", "Опт"]
    for label in labels():
        assert "отключён" in cli("shop", "disconnect", "Тест", "--service", "wildberries", "--connection", label).output
    assert labels() == []
