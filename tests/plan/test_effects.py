"""What changes did, from a real pack and books with known effects planted in them to the owner's undo."""

import math
from datetime import timedelta
from decimal import Decimal
from unittest.mock import AsyncMock

import numpy as np
import pytest
from sqlalchemy import update

from app.agent.toolbox import parse_call
from app.agent.turn_state import Undo
from app.books.actions import actions_of
from app.books.changes import action_edits
from app.books.effects import measured_changes
from app.books.sources import sources_for
from app.books.sql import run_sql
from app.books.tables import open_books
from app.catalog.catalog import load_catalog, services
from app.core.clock import now, today
from app.core.errors import PrikazchikError
from app.dashboard.products import OfEffect, explain_effect
from app.demo.wildberries.simulator import Simulator
from app.jobs.shop_jobs import SHOP_JOBS, report_effects
from app.packs.consent.offers import inbox
from app.packs.edits import blank_edit, places_of
from app.packs.undo import offer_way_back
from app.plan.effects import journal_rows, undo_change
from app.store.accounts import add_staff, local_owner
from app.store.chats import get_chat, list_chats, list_turns, open_chat, scope_for
from app.store.database import transaction
from app.store.models import PackStep
from app.store.packs import latest_pack
from app.tables.costs import Cost, save_costs
from app.tables.storage.rows import iter_rows
from tests.books.filling import fill
from tests.packs.examples import new_campaign
from tests.packs.steps import PRICES, changes, say_yes, write
from tests.recipes.conftest import errors, run
from tests.support import say

DAYS, CHANGED = 60, 15
"""Of history, and how many days ago the changes were made."""


@pytest.fixture
def sim():
    simulator = Simulator(products=12, days=7, speed=math.inf)
    with simulator.running():
        yield simulator


def ago(days):
    return today() - timedelta(days)


def plain_products(sim):
    found = [each for each in sim.world.products.values() if not (each.price_locked or each.priced_by_size)]
    for product in found:
        product.price, product.discount = 1000, 0
    return found


def keep(scope, table, rows, since=DAYS):
    """Under the cabinet's own sources, so that none of them is missing."""
    sources = [each.name for each in sources_for("wildberries", [table]) if table in each.stored_tables]
    for place, source in enumerate(sources):
        where = {"connection": scope.connection("wildberries").id, "source": source}
        fill(scope.shop, table, [] if place else rows, ago(since), today(), **where)


def trade(scope, moved, controls=30):
    """Every card sells 20 a day at 1,000 ₽ and keeps 400 ₽. `moved` has some cards' price and pace after the change."""
    random, cards = np.random.default_rng(1), moved | {str(each): (1000, 20) for each in range(controls)}
    days = [
        (ago(back), listing, *(after if back <= CHANGED else (1000, 20)))
        for listing, after in cards.items()
        for back in range(DAYS + 1)
    ]
    keep(
        scope,
        "listings",
        [{"listing": each, "article": each, "title": f"Чашка {each}", "status": "active"} for each in cards],
    )
    orders = [
        {"day": day, "listing": listing, "price": price, "units": int(random.poisson(pace)), "status": "sold"}
        for day, listing, price, pace in days
    ]
    keep(scope, "orders", orders)
    prices = [
        {"day": day, "listing": listing, "list_price": 1000, "price": price, "discount": (1000 - price) / 10}
        for day, listing, price, _ in days
    ]
    keep(scope, "prices", prices)
    sold = [{"day": ago(20), "listing": each, "kind": "sale", "amount": 10_000, "units": 10} for each in cards]
    keep(scope, "money", sold)
    return cards


def give_costs(scope, cards):
    save_costs(scope.shop, [Cost(int(each), each, Decimal(600)) for each in cards])


def backdate():
    with transaction() as db:
        db.execute(update(PackStep).values(sent=now() - timedelta(CHANGED)))


def effects(scope):
    return {each.title.en.partition(",")[0]: each for row in journal_rows(scope, limit=10) for each in row.effects}


def told(scope):
    turns = (turn for chat in list_chats(scope.person) for turn in list_turns(chat.id) if turn.channel == "schedule")
    return sorted(turn.transcript[0]["text"] for turn in turns)


def kinds_of_last_pack(scope):
    with open_books(scope.shop) as books:
        last = latest_pack(scope).id
        return {each.kinds: set(each.cards) for each in measured_changes(books) if each.pack_id == last}


async def restore_price(scope, cabinet, listing):
    """Offer 900 ₽, crossed out from 1,800 ₽."""
    old = {"listing": listing, "list_price": 1800, "discount": 50, "price": 900}
    with open_books(scope.shop) as books:
        [edits] = action_edits(scope, books, scope.connection(cabinet).id, "restore_price", [old])
    await offer_way_back(scope, edits)


async def mixed_pack(scope, sim):
    """Raises that lose half the orders, and cuts that double them: in orders, the two would nearly cancel."""
    products = plain_products(sim)
    raised, cut = products[:4], products[4:6]
    new = [{"nmID": each.nm_id, "price": 1100 if each in raised else 950} for each in (*raised, *cut)]
    await write(scope, PRICES, {"data": new})
    await say_yes(scope)
    moved = {str(each.nm_id): (1100, 10) if each in raised else (950, 40) for each in (*raised, *cut)}
    return raised, cut, moved


async def test_a_mixed_pack_is_measured_in_groups_told_once_and_only_what_hurt_is_undone(scope, sim):
    raised, cut, moved = await mixed_pack(scope, sim)
    assert {each.orders.ru for each in effects(scope).values()} == {f"ждём до {today() + timedelta(15):%d.%m.%Y}"}
    backdate()
    await report_effects(scope.shop.id)
    assert told(scope) == [] and "в учёте" in effects(scope)["Price up"].orders.ru

    cards = trade(scope, moved)
    before_costs = effects(scope)["Price up"]
    assert "прибыль неизвестна" in before_costs.profit.ru and not before_costs.hurt
    give_costs(scope, cards)
    sim.requests.clear()
    with open_books(scope.shop) as books:
        down, up = books.rows("FROM books.effects ORDER BY kinds")
    assert not sim.requests
    for row, orders, profit in ((up, -10, 10 * 500 - 20 * 400), (down, 20, 40 * 350 - 20 * 400)):
        days = 14 * row["products"]
        assert row["orders_change"] == pytest.approx(orders * days, rel=0.15)
        assert row["profit_change"] == pytest.approx(profit * days, rel=0.25)
        assert row["profit_low"] < row["profit_change"] < row["profit_high"]
    assert (up["hurt"], down["hurt"], down["helped"]) == (True, False, True)
    with open_books(scope.shop) as books:
        orders, profit = (
            explain_effect(books, OfEffect(change=up["change_id"], figure=each)) for each in ("orders", "profit")
        )
    assert (round(orders.value, 1), round(profit.value, 1)) == (up["orders_change"], up["profit_change"])
    (happened, expected, *_), cards = ([row.value for row in group.rows] for group in orders.groups)
    assert (happened - expected, sum(cards), len(cards)) == (orders.value, happened, 4)
    assert f"change={up['change_id']}" in await parse_call("journal", {}).run(scope)

    assert "effects" in [job.name for job in SHOP_JOBS]
    for _ in range(2):
        await report_effects(scope.shop.id)
        hurt, helped = told(scope)
    assert "Цена выше, 4 товара" in hurt and "Предлагаю вернуть" in hurt and "Цена ниже, 2 товара" in helped
    [waiting] = inbox(scope.person)
    assert len(sim.writes) == 1
    await say_yes(scope_for(scope.person, get_chat(scope.person, waiting.chat_id), "web"))
    assert [each.price for each in (*raised, *cut)] == [1000] * 4 + [950] * 2
    original = journal_rows(scope, limit=10)[-1]
    assert original.pack.undone == "part" and [each.undo for each in original.effects] == [None, None]


async def test_a_discount_given_in_the_cabinet_is_measured_and_its_profit_is_closed_to_staff(scope, sim, monkeypatch):
    # A sync would put the simulator's own week in the place of the planted days.
    monkeypatch.setattr("app.recipes.engine.sync_needed", AsyncMock())
    product = plain_products(sim)[0]
    product.discount = 30
    give_costs(scope, trade(scope, {str(product.nm_id): (700, 22)}))
    events = await run(scope, "effects")
    assert "Навредило" in events.text and "Цена ниже, 1 товар" in events.text, errors(events)
    [view] = effects(scope).values()
    assert (view.pack_id, view.day, view.undo.ru) == (None, ago(CHANGED), "Вернуть прежнюю цену: 1 товар")

    person = add_staff(local_owner(), "Оля")
    staff = scope_for(person, open_chat(person, "staff"), "web")
    [row] = iter_rows(await run_sql(staff, "FROM books.effects"))
    assert row["orders_text"] and not any(value for name, value in row.items() if "profit" in name or name == "hurt")
    events = await run(staff, "effects")
    assert "Изменений за 90 дней: 1" in events.text and "Навредило" not in events.text, errors(events)
    with pytest.raises(PrikazchikError):
        await undo_change(staff, view.id)

    [offer] = (await say(scope, "Откатить", Undo(change_id=view.id))).of("pack")
    assert [(each.field, each.after) for each in changes(offer)] == [("discount", 0)] and not sim.writes
    await say(scope, "да")
    assert (product.price, product.discount) == (1000, 0)


async def test_a_paused_campaign_counts_the_spend_that_it_saved(scope, sim):
    products = plain_products(sim)[:3]
    campaign = new_campaign(sim.world, products)
    campaign.status = 9
    await write(scope, "GET /adv/v0/pause", query={"id": campaign.id})
    await say_yes(scope)
    backdate()
    moved = {str(each.nm_id): (1000, 20) for each in products}
    spent = [
        {"day": ago(back), "campaign": str(campaign.id), "listing": listing, "spend": 4000}
        for listing in moved
        for back in range(CHANGED, DAYS)
    ]
    keep(scope, "ads", spent)
    give_costs(scope, trade(scope, moved))
    with open_books(scope.shop) as books:
        [row] = books.rows("FROM books.effects")
    assert (row["kinds"], row["orders_verdict"], row["helped"]) == (["ads_down"], "no_change", True)
    assert row["profit_change"] == pytest.approx(3 * 14 * 4000, rel=0.2)


async def test_with_too_few_unchanged_products_the_owner_is_told_so_and_offered_nothing(scope, sim):
    *_, moved = await mixed_pack(scope, sim)
    backdate()
    trade(scope, moved, controls=9)
    await report_effects(scope.shop.id)
    [news] = told(scope)
    assert news.count("данных мало") == 2 and not inbox(scope.person)


@pytest.mark.parametrize("service", ["wildberries", "ozon", "yandex-market"])
def test_every_measured_write_exists_and_names_its_products(service):
    methods = {
        key: each for name in services() if name.startswith(service) for key, each in load_catalog(name).methods.items()
    }
    assert actions_of(service).measured and actions_of(service).restore_price
    for listed in actions_of(service).measured.values():
        for key, subjects in listed.items():
            known = {*places_of(methods[key]), *blank_edit(methods[key]).rule.about.values()}
            assert {path.removeprefix("ids.") for path in subjects.values()} <= known, key
