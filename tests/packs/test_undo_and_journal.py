import json
import runpy
from types import SimpleNamespace

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import text, update

from app.core.errors import InvalidInput, NotFound
from app.core.settings import data_dir
from app.packs import journal
from app.packs.consent.offers import drop_lines, present, reject
from app.packs.edits import Edit
from app.packs.preview.summary import counted_kinds
from app.packs.undo import undo
from app.plan.effects import journal_for_model, journal_rows
from app.store.chats import open_chat, remove_chat, scope_for
from app.store.database import transaction
from app.store.models import Pack
from tests.packs.steps import DEPOSIT, PRICES, deposit, flags, moves, say_yes, sent, set_price, settled, write
from tests.support import cli


async def test_undo_is_a_new_pack_with_its_own_yes_that_names_what_stays(scope, sim, product, campaign):
    await set_price(scope, product, price=1100, discount=30)
    await deposit(scope, campaign)
    await write(scope, "GET /adv/v0/pause", query={"id": campaign.id})
    assert (await say_yes(scope)).can_undo
    inverse = await undo(scope)
    assert moves(inverse) == [("status", 11, 9), ("price", 1100, 1000), ("discount", 30, 20)]
    assert f"Откатить нельзя: Кампания «Проба» ({campaign.id}) — пополнить бюджет" in inverse.text
    assert len(sim.writes) == 3
    await say_yes(scope)
    assert (product.price, product.discount, campaign.status) == (1000, 20, 9)


async def test_undo_takes_back_only_the_rows_that_went_through_and_flags_later_changes(scope, products):
    await set_price(scope, products[0], price=1100)
    await set_price(scope, products[1], price=300)
    await say_yes(scope)
    last = journal.list_entries(scope.person, scope.shop, kinds=["write"])[0]
    assert "сделано (1), не получилось (1)" in last.text
    products[0].price = 1150
    inverse = await undo(scope)
    assert moves(inverse) == [("price", 1150, 1000)]
    assert "меняли ещё раз" in flags(inverse)


async def test_a_product_put_back_into_a_campaign_gets_its_old_bid(scope, sim, campaign, product):
    campaign.items[product.nm_id].search = 41_000
    await write(
        scope, "PATCH /adv/v0/auction/nms", {"nms": [{"advert_id": campaign.id, "nms": {"delete": [product.nm_id]}}]}
    )
    await say_yes(scope)
    await undo(scope)
    await say_yes(scope)
    assert (await settled(scope, sim)).status == "done"
    assert campaign.items[product.nm_id].search == 41_000


async def test_with_nothing_to_undo_the_reason_is_given(scope, campaign):
    with pytest.raises(NotFound):
        await undo(scope)
    await deposit(scope, campaign)
    await present(scope)
    with pytest.raises(InvalidInput, match="Сначала ответьте"):
        await undo(scope)
    assert not (await say_yes(scope)).can_undo
    with pytest.raises(InvalidInput, match="Откатить нельзя"):
        await undo(scope)


async def test_a_pack_outlives_its_chat_and_staff_cannot_reach_it(scope, staff, product):
    await set_price(scope, product, price=1100)
    done = await say_yes(scope)
    remove_chat(scope.chat)
    with pytest.raises(NotFound):
        await undo(staff, done.id)
    assert journal.list_entries(staff.person, staff.shop) == []
    later = scope_for(scope.person, open_chat(scope.person, "later"), "cli")
    assert moves(await undo(later, done.id[:8])) == [("price", 1100, 1000)]


async def test_the_journal_says_who_approved_what_and_with_what_result(
    scope, sim, staff, product, campaign, monkeypatch
):
    # An upload that ends between the question about it and the read of its prices is journalled as done earlier.
    monkeypatch.setattr("app.demo.wildberries.routes.prices.PROCESSING_S", 0)
    await set_price(staff, product, price=1100)
    await deposit(staff, campaign)
    await present(staff)
    sim.fail(DEPOSIT, 400)
    await say_yes(scope_for(scope.person, staff.chat, "telegram"))
    entries = journal.list_entries(scope.person, scope.shop)[::-1]
    assert sent(sim) == [PRICES, DEPOSIT]
    assert [entry.outcome for entry in entries] == [
        *("offered", "approved", "sending", "accepted", "sending", "failed", "done", "stopped")
    ]
    assert (entries[0].person, entries[1].person, entries[1].channel) == ("Оля", "Владелец", "telegram")
    assert entries[1].text.startswith("Пакет подтверждён: изменить цены и скидки (1), пополнить бюджет кампании (1)")
    [row] = journal_rows(scope, limit=10)
    assert row.pack.problems.ru.startswith("Сделано: 1, не получилось: 1")
    assert row.pack.undo_covers.ru == "изменить цены и скидки (1)"
    assert "Владелец (telegram): Pack approved" in journal_for_model([row])
    assert f"{product.vendor_code}), цена до скидки: 1\xa0000\xa0₽ → 1\xa0100\xa0₽" in journal_for_model([row])


async def test_the_journal_has_a_row_for_a_pack_pages_by_packs_and_marks_what_was_undone(scope, products):
    for product in products[:3]:
        await set_price(scope, product, price=1100)
    first = await say_yes(scope)

    def listed(**page):
        return [row.pack for row in journal_rows(scope, **{"limit": 10} | page)]

    await undo(scope, first.id)
    await drop_lines(scope, [1])
    assert listed()[-1].undone is None
    part = await say_yes(scope)
    back, original = listed()
    assert (back.undoes, original.undone, original.undo_covers.en) == (
        first.id,
        "part",
        "change prices and discounts (1)",
    )
    await undo(scope, first.id)
    await say_yes(scope)
    assert [(each.undone, each.undo_covers) for each in listed(until=back.at)] == [("whole", None)]
    await undo(scope, part.id)
    await say_yes(scope)
    assert [each.undone for each in listed()] == [None, None, "whole", "part"]
    assert len(listed(limit=2)) == 2


def test_a_seller_can_do_it_all_from_the_terminal(shop, product):
    assert "записей нет" in cli("journal").output
    call = {"method": "POST", "path": "/api/v2/upload/task", "body": {"data": [{"nmID": product.nm_id, "price": 1100}]}}
    cli("tool", "wb_api", json.dumps(call))
    shown = json.loads(cli("pack", "show", "--json").output)
    [change] = shown["items"][0]["changes"]
    assert (shown["status"], change["field"], change["before"], change["after"]) == ("offered", "price", 1000, 1100)
    assert cli("pack", "approve").exit_code == 0
    assert product.price == 1100
    assert "Пакет подтверждён" in cli("journal").output
    assert str(product.nm_id) in cli("journal", "--pack", shown["id"][:8]).output
    assert json.loads(cli("journal", "--json", "--limit", 1).output)[0]["outcome"] == "done"


@pytest.mark.parametrize("size", [20])
async def test_lines_keep_the_order_asked_for_in_a_pack_and_its_undo(scope, products):
    ids = ", ".join(f"({each.nm_id}, {1010 + 10 * place})" for place, each in enumerate(products))
    told = await write(scope, PRICES, rows_sql=f"FROM (VALUES {ids}) AS t(nmID, price) ORDER BY price DESC")
    assert all(str(each.nm_id) in told for each in products)
    offer = await present(scope)
    assert f"Сильнее всего: № 1 {products[-1].title}" in offer.text
    prices = [after for _, _, after in moves(await say_yes(scope))]
    assert prices == sorted(prices, reverse=True)
    assert [before for _, before, _ in moves(await undo(scope))] == prices
    assert reject(scope).summary[-1] == "Отката не будет: сделанные раньше изменения остаются."


async def test_an_undo_stored_before_packs_were_marked_is_still_an_undo(scope, product):
    await set_price(scope, product, price=1234)
    await say_yes(scope)
    summary = (await undo(scope)).summary
    notice = ["Это откат: возвращаю прежние значения.", "This is an undo: the old values are put back."]
    with transaction() as db:
        db.execute(update(Pack).filter_by(is_undo=True).values(notices=[notice]))
        db.execute(text("ALTER TABLE packs DROP COLUMN is_undo"))
        with Operations.context(MigrationContext.configure(db.connection())):
            runpy.run_path(data_dir("migrations") / "versions" / "0010_undo_packs.py")["upgrade"]()
    assert (await present(scope)).summary == summary
    assert summary[-1] == notice[0]
    assert reject(scope).summary[-1].startswith("Отката не будет")


def test_prices_on_several_marketplaces_are_counted_once():
    ozon, wildberries = ("ozon", "POST /v1/product/import/prices"), ("wildberries", "POST /api/v2/upload/task")
    rows = [SimpleNamespace(effect=SimpleNamespace(edit=Edit(*each, []))) for each in (wildberries, ozon, ozon)]
    assert counted_kinds(rows).ru == "изменить цены (3)"
