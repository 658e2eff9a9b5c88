"""The recipes agree with each other about a product, cover every cabinet, and are brief with the model."""

from datetime import timedelta

import pytest

from app.books.sql import run_sql
from app.core import limits
from app.core.clock import today
from app.core.language import number, roubles
from app.packs.consent.offers import present
from app.recipes import run as model_text
from app.recipes.engine import run_recipe
from app.recipes.library import Library, shipped_sources
from app.recipes.listing import entry_for
from app.store.accounts import add_staff
from app.store.chats import open_chat, scope_for
from app.tables.storage.rows import iter_rows
from tests.books.filling import fill
from tests.cookbook.conftest import by_product, give_costs, run
from tests.recipes.conftest import rows
from tests.support import EXHAUSTIVE, say

NEEDS_MORE = {"niche", "draft_card", "fbs_picking", "fbs_marking", "fbs_handover"}
"""Another service, or a supply that has been made."""
USUAL = ("ads", "card_audit", "morning_digest", "price_change", "profit", "sales_change", "supply_plan")
"""Each makes many tables or sentences, or queues a pack."""


@pytest.mark.long
async def test_the_digest_the_supply_plan_and_dead_stock_give_a_product_one_pace(scope, sim, synced):
    await synced(days=65)
    paces = {row["listing"]: row["pace"] for row in iter_rows(await run_sql(scope, "FROM books.product_state"))}
    bestseller = sim.world.planted.out_of_stock
    await run(scope, "morning_digest")
    plan = await run(scope, "supply_plan")
    await run(scope, "dead_stock", slow_days=1)
    one_size = {str(nm_id) for nm_id, each in sim.world.products.items() if len(each.sizes) == 1}
    planned = {row["listing"]: row["orders_a_day"] for row in rows(scope, "stock_sizes") if row["listing"] in one_size}
    in_digest, slow = (
        {row["listing"]: row["pace"] for row in rows(scope, name)} for name in ("running_out", "dead_stock")
    )
    assert planned.keys() & in_digest.keys() & slow.keys()
    for said in (planned, in_digest, slow):
        assert said == pytest.approx({listing: paces[listing] for listing in said})
    a_day = number(by_product(scope, "running_out")[bestseller.nm_id]["a_day"])
    assert f"{bestseller.title} ({bestseller.nm_id}): осталось 0 шт. на 0 дней, заказывают {a_day} шт." in plan.text


@pytest.mark.long
async def test_a_blocked_card_is_never_called_slow_nor_restocked(scope, sim, synced):
    await synced(days=65, without=["listings"])
    stocked, gone = sim.world.planted.defective, sim.world.planted.out_of_stock
    stocked.blocked = gone.blocked = "Нарушение правил"
    text = (await run(scope, "dead_stock", slow_days=1)).text
    assert by_product(scope, "dead_stock")[stocked.nm_id]["state"] == "blocked"
    assert "**карточка заблокирована**: 1 товар" in text
    text = (await run(scope, "supply_plan", cover=365)).text
    assert not {stocked.nm_id, gone.nm_id} & by_product(scope, "supply_plan").keys()
    assert gone.title in text.partition("Заблокированные карточки")[2]


@pytest.mark.long
async def test_another_marketplaces_rows_join_every_answer(scope, synced):
    await synced(days=65)
    first, card, other = today() - timedelta(65), {"listing": "TEA-1"}, {"connection": "b", "marketplace": "other"}
    days = [card | {"day": first + timedelta(n)} for n in range(66)]
    filled = {
        "listings": [card | {"article": "TEA-1", "title": "Улун", "status": "active"}],
        "orders": [day | {"units": 9, "price": 5000, "status": "sold"} for day in days],
        "stocks": [day | {"holder": "marketplace", "units": 10} for day in days],
        "reviews": [days[-2] | {"review_id": "r", "kind": "review", "rating": 1, "text": "Пыль"}],
        "money": [days[-14] | {"kind": "fine", "amount": -777, "currency": "RUB"}],
    }
    for table, made in filled.items():
        fill(scope.shop, table, made, *([] if table == "listings" else [first, today()]), **other)
    for name in ("alerts", "supply_plan", "abc"):
        assert "Улун (TEA-1)" in (await run(scope, name)).text, name
    for name, table in (("all_reviews", "ratings"), ("charges", "charges")):
        await run(scope, name, since="today-30")
        assert {"TEA-1"} < {row["listing"] for row in rows(scope, table)}, name


@pytest.mark.parametrize("products", [60])
@pytest.mark.long
async def test_no_shipped_recipe_tells_the_model_more_than_the_limit_or_loses_a_conclusion(scope, sim, synced):
    await synced(days=65)
    give_costs(scope, sim)
    library = Library.of(None)
    for recipe in map(library.recipe, sorted(shipped_sources().keys() - NEEDS_MORE) if EXHAUSTIVE else USUAL):
        if not recipe.listed or entry_for(scope.person, library, recipe.name).needs_model:
            continue
        result = await run_recipe(scope, recipe.name, {"percent": 5} if recipe.name == "price_change" else {})
        told = model_text.for_model(recipe.name, result)
        assert len(told) <= limits.RECIPE_TOLD_CHARS, recipe.name
        assert all(each.partition("\n")[0][:200] in told for each in result.conclusions), recipe.name
        assert all(f"{name}: " in told or f"{name} (" in told for name in result.all_tables), recipe.name
        if result.queued:
            await present(scope)
            await say(scope, "нет")


@pytest.mark.long
async def test_staff_without_the_money_right_get_the_same_supply_plan(scope, synced):
    await synced(days=65)
    person = add_staff(scope.person, "Кладовщик", sees_money=False)
    staff = scope_for(person, open_chat(person, "main"), "web")
    assert (await run(staff, "supply_plan")).text == (await run(scope, "supply_plan")).text


async def test_the_digest_gives_the_ledgers_profit_and_ad_share_and_no_profit_without_costs(scope, sim, synced):
    await synced(days=65)
    day = sim.world.ledger.between(today() - timedelta(1), today() - timedelta(1)).shop
    assert "Прибыль за день неизвестна" in (await run(scope, "morning_digest")).text
    give_costs(scope, sim)
    text = (await run(scope, "morning_digest")).text
    assert f"Прибыль по отчёту за день: **{roubles(day.profit)}**" in text
    assert f"ДРР по заказам: **{number(round(100 * day.ad_spend / day.ordered_sum, 1))}%**" in text
