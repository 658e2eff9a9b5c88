"""Two shops, a cabinet each, become one."""

import math
from decimal import Decimal

import pytest

from app.books.sql import run_sql
from app.core.errors import Busy, InvalidInput
from app.jobs.turns import start_turn
from app.packs.journal import list_entries
from app.packs.undo import undo
from app.recipes.engine import run_recipe
from app.store.accounts import LOCAL, issue, list_credentials, local_owner
from app.store.chats import open_chat, scope_for
from app.store.recipes import saved_sources, store_source
from app.store.schedules import ScheduleSpec, add_schedule, list_schedules
from app.store.shops import list_connections, list_notes, list_shops, save_connection, save_note, save_shop, shop_folder
from app.tables.costs import Cost, list_costs, save_costs
from app.tables.files.chat_files import find_file, save_file
from app.tables.storage.rows import iter_rows
from app.upkeep.merging import merge_shops
from tests.books.filling import sync_histories
from tests.connections.conftest import PRICES, reprice, use
from tests.packs.steps import say_yes

OWN = f"name: own\ntitle: Свой\nsteps:\n- {{call: GET {PRICES}, table: prices, fresh: true}}\n"


@pytest.fixture
def wholesale(shop, other):
    made = save_shop(shop.account_id, "Опт")
    save_connection(made, "wildberries", other.token(), other.url, math.inf)
    return made


def chat(name, shop=None):
    return scope_for(local_owner(), open_chat(local_owner(), name, shop and shop.id), "cli")


async def column(scope, query):
    return [next(iter(row.values())) for row in iter_rows(await run_sql(scope, query))]


async def test_everything_survives_a_merge_and_still_points_at_its_cabinet(shop, wholesale, sim, twins, monkeypatch):
    scope, twin = chat("опт", wholesale), twins[1]
    await sync_histories(wholesale, tables=["price_history"])
    await use(scope, "wb_api", method="GET", path=PRICES, table="before")
    await reprice(scope, twin, 1150)
    await say_yes(scope)
    save_file(scope, "plan.txt", b"plan", "text/plain")
    issue(local_owner(), "mcp_key", None, "склад", shop_id=wholesale.id)
    for each, cost in ((shop, 300), (wholesale, 350)):
        save_costs(each, [Cost(twin.nm_id, "A-1", Decimal(cost)), Cost(cost, f"B-{cost}", Decimal(1))])
        await run_sql(chat(f"costs of {each.name}", each), "FROM costs")
        store_source(each, "own", OWN)
        add_schedule(each, LOCAL, ScheduleSpec(kind="recipe", subject="own", title="Свой", cron="0 9 * * *"))
        for note in ("Не трогать акции", f"Это {each.name}"):
            save_note(each, note)
    journal = len(list_entries(local_owner(), wholesale))

    told = await merge_shops(wholesale, shop)

    assert all(words in told for words in ("own_2", "A-1 — 300 ₽, а не 350 ₽", "склад"))
    assert [each.name for each in list_shops(LOCAL)] == ["Тест"] and not shop_folder(LOCAL, wholesale.id).exists()
    assert [each.label for each in list_connections(shop)] == ["Тест", "Опт"]
    scope = chat("опт")
    assert find_file(scope, "plan.txt").read() == b"plan"
    assert await column(scope, "SELECT count(*) FROM before") == [12]
    assert await column(scope, f"SELECT DISTINCT price FROM price_history WHERE nmID = {twin.nm_id}") == [1100]
    assert await column(scope, "SELECT count(*) FROM costs") == [len(list_costs(shop))] == [3]
    assert sorted(note.text for note in list_notes(shop)) == ["Не трогать акции", "Это Опт", "Это Тест"]
    assert len(list_entries(local_owner(), shop)) == journal
    assert [key.shop_id for key in list_credentials(local_owner(), "mcp_key")] == [shop.id]
    assert {each.subject: each.params for each in list_schedules(local_owner(), shop)} == {
        "own": {"connection": "Тест"},
        "own_2": {"connection": "Опт"},
    }
    for name, price in zip(saved_sources(shop), (1000, 1150), strict=True):
        await run_recipe(scope, name)
        assert await column(scope, f"SELECT sizes[1].price FROM prices WHERE nmID = {twin.nm_id}") == [price]
    await undo(scope)
    await say_yes(scope)
    assert (twin.price, sim.writes) == (1100, [])


async def test_a_label_that_is_taken_is_changed_and_named(shop, other):
    made = save_shop(LOCAL, "Опт")
    save_connection(made, "wildberries", other.token(), other.url, label="тест")
    assert "теперь «тест 2»" in await merge_shops(made, shop)
    assert [each.label for each in list_connections(shop)] == ["Тест", "тест 2"]


async def test_shops_of_one_cabinet_and_shops_at_work_are_left_as_they_are(shop, wholesale, sim):
    copy = save_shop(LOCAL, "Копия")
    save_connection(copy, "wildberries", sim.token(expires_in_days=90), sim.url)
    with pytest.raises(InvalidInput, match="один и тот же кабинет"):
        await merge_shops(copy, shop)
    start_turn(chat("опт", wholesale), "Как дела?")
    with pytest.raises(Busy):
        await merge_shops(wholesale, shop)
    assert len(list_shops(LOCAL)) == 3
