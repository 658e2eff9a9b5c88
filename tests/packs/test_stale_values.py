"""No change is made from, or judged against, a value that another change has replaced or is about to."""

import pytest

from app.agent.turn_state import RunRecipe
from app.core.errors import InvalidInput
from app.gateway.cache import forget
from app.gateway.loader import TableLoader
from app.packs.consent.approval import approve
from app.packs.consent.offers import present
from app.packs.execute import runner
from app.store.chats import open_chat, scope_for
from app.store.packs import open_pack
from app.store.recipes import store_source
from tests.books.filling import sync_histories
from tests.gateway.calls import METHODS
from tests.packs.steps import PRICES, moves, read_table, say_yes, set_price, write
from tests.packs.test_cards import UPDATE, edit
from tests.support import say

PRICE_LIST, CARDS = "GET /api/v2/list/goods/filter", "POST /content/v2/get/cards/list"


@pytest.fixture
def other_chat(scope):
    return scope_for(scope.person, open_chat(scope.person, "other"), "cli")


def raised(table, product):
    return f"SELECT DISTINCT nmID, discount + 5 AS discount FROM {table} WHERE nmID = {product.nm_id}"


async def test_the_archive_cannot_fill_a_write_once_the_shop_has_changed(scope, product, monkeypatch):
    await sync_histories(scope.shop, tables=["price_history"])
    await write(scope, PRICES, rows_sql=raised("price_history", product))
    await say_yes(scope)
    assert product.discount == 25
    with pytest.raises(InvalidInput, match="price_history"):
        await write(scope, PRICES, rows_sql=raised("price_history", product))


async def test_a_table_read_while_an_upload_was_queued_is_outdated_by_it(
    scope, other_chat, sim, product, slow, monkeypatch
):
    async def read_then_let_it_land(*_):
        await read_table(other_chat, PRICE_LIST, "prices")
        sim.settle()

    monkeypatch.setattr(runner, "pause", read_then_let_it_land)
    await set_price(scope, product, discount=40)
    await say_yes(scope)
    with pytest.raises(InvalidInput, match="до последних изменений"):
        await write(other_chat, PRICES, rows_sql=raised("prices", product))


async def test_a_read_that_a_write_overtook_is_not_cached(scope, sim, monkeypatch):
    async def overtaken(*arguments, store=TableLoader._store_rows, **options):
        await store(*arguments, **options)
        forget(scope, METHODS[UPDATE])

    monkeypatch.setattr(TableLoader, "_store_rows", overtaken)
    monkeypatch.setattr("app.gateway.cache.PATIENCE_S", -1)
    await read_table(scope, CARDS, "cards")
    assert "назад" not in (await read_table(scope, CARDS, "cards")).sources[0].note


@pytest.mark.parametrize(
    "steps",
    [
        "[{write: POST /api/v2/upload/task, for_each: SELECT nmID FROM prices,"
        " body: {data: [{nmID: $nmID, discount: 33}]}}]",
        "[{let: {top: (SELECT max(nmID) FROM prices)}},"
        " {write: POST /api/v2/upload/task, body: {data: [{nmID: $top, discount: 33}]}}]",
    ],
)
@pytest.mark.parametrize("flaw", ["неполные данные", "до последних изменений"], ids=["partial", "outdated"])
async def test_a_recipe_writes_nothing_from_a_partial_or_outdated_table(scope, steps, flaw):
    await read_table(scope, PRICE_LIST, "prices", max_rows=3 if flaw == "неполные данные" else None)
    forget(scope, METHODS[PRICES])
    store_source(scope.shop, "own", f"name: own\ntitle: Свой\nsteps: {steps}")
    events = await say(scope, "own", RunRecipe(name="own"))
    assert open_pack(scope) is None
    assert flaw in events.of("error")[0].text


async def test_a_value_that_is_about_to_change_is_not_called_already_so(scope, product, slow):
    old = product.title
    await edit(scope, product, title="Новое название")
    await say_yes(scope)
    assert "will replace" in await edit(scope, product, title=old)


async def test_a_change_that_has_not_shown_yet_does_not_replace_a_newer_one(scope, product, slow):
    await edit(scope, product, title="Второе название")
    await say_yes(scope)
    await edit(scope, product, title="Третье название")
    await edit(scope, product, description="Новое описание")
    assert ("title", product.title, "Третье название") in moves(await present(scope))


async def test_a_waiting_card_edit_does_not_take_back_one_sent_meanwhile(scope, other_chat, sim, product, slow):
    await edit(scope, product, description="Новое описание")
    await present(scope)
    await edit(other_chat, product, title="Новое название")
    await say_yes(other_chat)
    again = await approve(scope)
    assert ("title", product.title, "Новое название") in moves(again) and len(sim.writes) == 1
    await say_yes(scope)
    sim.settle()
    assert (product.title, product.description) == ("Новое название", "Новое описание")
