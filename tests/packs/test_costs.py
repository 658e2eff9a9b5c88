"""Costs from a chat wait for a yes; an import runs at once. Both are journalled and can be undone."""

import json
import re
from datetime import date, timedelta
from decimal import Decimal

import pytest
from typer.testing import CliRunner

from app.agent.toolbox import parse_call
from app.books.sheet_import import attach_to_chat, import_costs
from app.channels.cli.main import app
from app.core.clock import today
from app.core.errors import NotAllowed
from app.demo.scripted_model import call
from app.packs import journal, undo
from app.packs.consent import offers
from app.packs.consent.approval import approve
from app.packs.draft.queue import queue_local
from app.store.accounts import add_staff
from app.store.chats import open_chat, scope_for
from app.store.packs import open_pack
from app.tables.costs import Cost, cost_of, list_costs, save_costs
from app.tables.sql.query import run_sql
from app.tables.storage.rows import iter_rows

YESTERDAY = today() - timedelta(days=1)


@pytest.fixture
def goods(shop, sim):
    """Two products: the first has always cost 400, and the second has no cost."""
    first, second = list(sim.world.products.values())[:2]
    save_costs(shop, [Cost(first.nm_id, first.vendor_code, Decimal(400))])
    return first.nm_id, second.nm_id


def quote(goods, first=500, second=70):
    return f"Артикул WB;Закупочная цена;Цена продажи\n{goods[0]};{first};900\n{goods[1]};{second};200".encode()


def run(*words, code=0, typed=None):
    result = CliRunner().invoke(app, list(map(str, words)), input=typed)
    assert result.exit_code == code, result.output
    return result.output.replace("\xa0", " ")


async def say_yes(scope):
    return await approve(scope, (await offers.present(scope)).hash)


async def set_costs(scope, **arguments):
    return await parse_call("set_costs", arguments).run(scope)


async def test_an_attached_quote_changes_nothing_until_the_yes_and_leaves_the_past_alone(scope, goods):
    stored = list_costs(scope.shop)
    await attach_to_chat(scope, "прайс.csv", quote(goods))
    offer = await offers.present(scope)
    assert list_costs(scope.shop) == stored
    changed, new = offer.items[0].changes
    assert (changed.before, changed.after, new.before, new.after) == (400, 500, None, 70)
    assert changed.note == f"С {today():%d.%m.%Y}; столбец «Закупочная цена» файла «прайс.csv»"
    assert new.note.startswith("За всё время")

    assert (await approve(scope, offer.hash)).can_undo
    assert cost_of(scope.shop, goods) == {goods[0]: 500, goods[1]: 70}
    assert cost_of(scope.shop, goods, YESTERDAY) == {goods[0]: 400, goods[1]: 70}
    assert (await run_sql(scope, "SELECT * FROM costs")).rows == 3

    await undo.undo(scope)
    await say_yes(scope)
    assert list_costs(scope.shop) == stored
    assert [row["cost"] for row in iter_rows(await run_sql(scope, "SELECT cost FROM costs"))] == [400]


async def test_an_unticked_cost_is_not_stored(scope, goods):
    await attach_to_chat(scope, "a.csv", quote(goods))
    await offers.drop_lines(scope, [1], (await offers.present(scope)).hash)
    await say_yes(scope)
    assert cost_of(scope.shop, goods) == {goods[0]: 400, goods[1]: 70}


async def test_a_file_of_costs_that_hold_already_offers_nothing(scope, goods):
    attached = await attach_to_chat(scope, "a.csv", quote(goods, 400, ""))
    assert "уже так" in attached.said and open_pack(scope) is None


async def test_costs_that_nobody_asked_for_do_not_join_another_pack(scope, goods):
    await queue_local(scope, "note", {"text": "Маржа от 20%"})
    attached = await attach_to_chat(scope, "a.csv", quote(goods))
    assert (await offers.present(scope)).lines == 1 and "загрузи себестоимость" in attached.said


async def test_a_cost_that_changed_after_the_offer_is_shown_again(scope, goods):
    await attach_to_chat(scope, "a.csv", quote(goods))
    offer = await offers.present(scope)
    imported = await import_costs(scope, "b.csv", quote(goods, 450, ""))
    again = await approve(scope, offer.hash)
    assert again.status == "offered" and again.items[0].changes[0].before == 450
    assert imported.pack_id != offer.id and cost_of(scope.shop, goods) == {goods[0]: 450}


async def test_typed_and_computed_costs_are_a_pack_and_the_later_line_wins(scope, goods, sim):
    code = sim.world.products[goods[1]].vendor_code
    told = await set_costs(scope, costs={str(goods[0]): 410, code: 60, "нет такого": 1}, valid_from="2026-03-01")
    assert "NOT sent" in told and "No such product (1)" in told
    await set_costs(scope, rows_sql=f"SELECT {goods[1]} AS article, 5 * 12.5 AS cost", valid_from="2026-03-01")
    assert cost_of(scope.shop, goods) == {goods[0]: 400}
    assert (await say_yes(scope)).lines == 2
    assert cost_of(scope.shop, goods) == {goods[0]: 410, goods[1]: Decimal("62.5")}
    assert cost_of(scope.shop, goods, date(2026, 2, 28)) == {goods[0]: 400}


async def test_an_undo_brings_back_the_costs_of_sizes_and_warns_of_a_later_change(scope, goods):
    save_costs(scope.shop, [Cost(goods[0], "a", Decimal(450), "2000000000011")])
    stored = {cost.key: cost.cost for cost in list_costs(scope.shop)}
    first = await import_costs(scope, "a.csv", quote(goods))
    assert [cost.cost for cost in list_costs(scope.shop) if cost.listing == goods[0]] == [500]
    await import_costs(scope, "b.csv", quote(goods, second=80))
    offer = await undo.undo(scope, first.pack_id)
    assert [bool(change.flags) for change in offer.items[0].changes] == [False, False, True]
    await say_yes(scope)
    assert {cost.key: cost.cost for cost in list_costs(scope.shop)} == stored


async def test_staff_without_the_money_right_neither_see_nor_propose_costs(scope, goods):
    person = add_staff(scope.person, "Оля")
    staff = scope_for(person, open_chat(person, "main"), "web")
    assert not (await attach_to_chat(staff, "a.csv", quote(goods))).in_pack and open_pack(staff) is None
    with pytest.raises(NotAllowed):
        await set_costs(staff, costs={str(goods[0]): 1})


async def test_staff_propose_costs_for_the_owner_and_lose_sight_of_them_with_the_right(scope, goods):
    person = add_staff(scope.person, "Оля", sees_money=True)
    staff = scope_for(person, open_chat(person, "main"), "web")
    await set_costs(staff, costs={str(goods[0]): 517})
    assert (await offers.present(staff)).question == ""
    await say_yes(scope_for(scope.person, staff.chat, "web"))
    assert cost_of(scope.shop, goods) == {goods[0]: 517} and journal.list_entries(person, scope.shop)
    person.sees_money = False
    [change] = offers.latest_view(staff).items[0].changes
    assert (change.before, change.after) == (None, None) and journal.list_entries(person, scope.shop) == []


def test_the_import_command_asks_for_a_column_is_journalled_and_can_be_undone(scope, goods, tmp_path):
    stored, file = list_costs(scope.shop), tmp_path / "остатки.csv"
    file.write_text(f"Артикул WB;Количество;Себестоимость\n{goods[0]};10;5000", encoding="utf-8")
    asked = run("costs", "import", file, code=1)
    assert "C/B — «Себестоимость» ÷ «Количество»: 500 ₽" in asked and "--column" in asked

    told = run("costs", "import", file, "--column", "C/B")
    assert cost_of(scope.shop, goods, YESTERDAY) == {goods[0]: 500} and "включая прошлые периоды: 1" in told
    assert any("400\xa0₽ → 500\xa0₽" in entry.text for entry in journal.list_entries(scope.person, scope.shop))
    assert "ничего не изменилось" in run("costs", "import", file, "--column", "C/B")

    assert "500 ₽ → 400 ₽" in run(*re.search(r"prikazchik (pack undo .*)", told)[1].split())
    run("pack", "approve")
    assert list_costs(scope.shop) == stored
    run("costs", "import", file, "--column", "C/B", "--from", "01.03.2026")
    assert [row.get("validFrom") for row in json.loads(run("costs", "list", "--all", "--json"))] == [None, "2026-03-01"]


def test_a_request_only_to_compare_stores_nothing(scope, goods, model, tmp_path):
    (file := tmp_path / "прайс.csv").write_bytes(quote(goods))
    model.then(call("search_tools", queries=["edit_pack"]), call("edit_pack", action="discard"), "Дороже на 100 ₽.")
    assert "Делаю?" not in run("ask", "ничего не меняй, только сравни", "--attach", file)
    assert "discard it" in model.requests[0].text and cost_of(scope.shop, goods) == {goods[0]: 400}


def test_with_no_model_a_file_is_offered_and_a_yes_stores_it(scope, goods, tmp_path):
    (file := tmp_path / "прайс.csv").write_bytes(quote(goods))
    assert "400 ₽ → 500 ₽" in run("ask", "вот новые цены", "--attach", file)
    assert cost_of(scope.shop, goods) == {goods[0]: 400}
    run("ask", "да")
    assert cost_of(scope.shop, goods) == {goods[0]: 500, goods[1]: 70}


def test_with_no_model_a_file_with_two_readings_asks_only_for_its_column(scope, goods, tmp_path):
    file = tmp_path / "расчёт.csv"
    file.write_text(f"nmId;Закупка;Доставка;Итого\n{goods[0]};450;50;500", encoding="utf-8")
    screen = run("ask", "вот", "--attach", file)
    assert "D — «Итого»: 500 ₽" in screen and "Модель" not in screen
    assert "400 ₽ → 500 ₽" in run("ask", "себестоимость из столбца D")


def test_in_the_terminal_chat_the_owner_types_the_column_and_may_change_their_mind(scope, goods, tmp_path):
    file = tmp_path / "расчёт.csv"
    file.write_text(f"nmId;Закупка;Доставка;Итого\n{goods[0]};450;50;500", encoding="utf-8")
    typed = [f"/файл {file}", "себестоимость из столбца B", "Себестоимость из столбца «Итого»", "да"]
    screen = run("chat", typed="\n".join(typed))
    assert "D — «Итого»: 500 ₽" in screen and "400 ₽ → 450 ₽" in screen
    assert cost_of(scope.shop, goods) == {goods[0]: 500}
