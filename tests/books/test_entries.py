"""Expenses and batches from a command, a sheet and the chat."""

import asyncio
import json
import re
from datetime import date
from decimal import Decimal

import pytest

from app.agent.toolbox import parse_call
from app.books.sheet_import import attach_to_chat, batches_in, expenses_in
from app.books.sql import run_sql
from app.core.errors import InvalidInput, NotAllowed
from app.packs.consent import offers
from app.store.accounts import add_staff, local_owner
from app.store.chats import open_chat, scope_for
from app.store.own_data import Batch, Expense, list_records, save_records
from app.store.packs import open_pack
from app.store.shops import save_shop
from app.tables.cost_sheet import ColumnUnclear
from app.tables.files.spreadsheets import read_sheets
from app.upkeep.merging import merge_shops
from tests.books.test_costs import rows
from tests.packs.test_costs import run, say_yes

RENT = {"name": "Аренда", "amount": 80000, "day": "2026-12-01", "repeat": "monthly"}


def sheets(text):
    return [(sheet.name, sheet) for sheet in read_sheets(text.encode())]


def stored(shop, model):
    return list(list_records(shop, model).values())


async def own_data(scope, **arguments):
    return await parse_call("own_data", arguments).run(scope)


def test_an_expense_is_added_once_ended_removed_and_brought_back(shop):
    for _ in range(2):
        run("expenses", "add", "Аренда", "80 000", "--on", "01.11.2026", "--monthly", "--marketplace", "ВБ")
    for amount in (100, 250):
        run("expenses", "add", "Такси", amount, "--on", "2026-12-05")
    rent, *_ = listed = json.loads(run("expenses", "list", "--json"))
    assert sorted(each["amount"] for each in listed) == [100, 250, 80000] and rent["marketplace"] == "wildberries"
    run("expenses", "end", rent["id"][:8], "--until", "2026-12-31")
    total = "SELECT sum(amount) FROM books.expense_days"
    assert rows(shop, total) == [(160350,)]
    pack = re.search(r"--pack (\w+)", run("expenses", "remove", rent["id"]))[1]
    assert rows(shop, total) == [(350,)]
    run("pack", "undo", "--pack", pack)
    run("pack", "approve")
    assert rows(shop, total) == [(160350,)]


async def test_words_in_the_chat_change_nothing_until_the_yes(scope):
    await own_data(scope, kind="expenses", rows=[RENT])
    [change] = (await offers.present(scope)).items[0].changes
    assert "80 000 ₽ в месяц с 01.12.2026" in change.after_text.replace("\xa0", " ")
    assert stored(scope.shop, Expense) == []
    await say_yes(scope)
    assert stored(scope.shop, Expense) == [Expense(**RENT)]
    assert "recurs already" in await own_data(scope, kind="expenses", rows=[RENT | {"amount": 90000}])


async def test_staff_without_the_money_right_neither_see_nor_propose_them(scope):
    clerk = add_staff(local_owner(), "Склад")
    staff = scope_for(clerk, open_chat(clerk, "theirs", scope.shop.id), "web")
    with pytest.raises(NotAllowed):
        await own_data(staff, kind="expenses", rows=[RENT])
    for table in ("expenses", "expense_days", "batches", "purchases", "unit_costs", "cost_of_goods"):
        with pytest.raises(NotAllowed):
            await run_sql(staff, f"FROM books.{table}")


async def test_attached_sheets_become_a_pack_and_a_second_upload_adds_nothing(scope, sim):
    code = next(iter(sim.world.products.values())).vendor_code
    batches = f"Артикул;Количество;Цена, ¥;Курс;Доставка;Дата прихода\n{code};100;10,5;12;4000;01.12.2026\nИтого;100"
    expenses = "Статья расходов;Сумма;Дата;Повтор\nТакси;100;05.12.2026;\nТакси;100;05.12.2026;\nИтого;200"
    for name, text in (("партии.csv", batches), ("расходы.csv", expenses)):
        await attach_to_chat(scope, name, text.encode())
    assert stored(scope.shop, Batch) == []
    await say_yes(scope)
    await attach_to_chat(scope, "снова.csv", expenses.encode())
    assert open_pack(scope) is None
    assert rows(scope.shop, "SELECT sku, cost, total FROM books.batches") == [(code, 166, 16600)]
    assert rows(scope.shop, "SELECT count(*), sum(amount) FROM books.expenses") == [(2, 200)]


@pytest.mark.parametrize(
    ("headings", "cells", "price", "delivery"),
    [
        ("Цена закупки", "500", 500, 0),
        ("Сумма", "5000", 500, 0),
        ("Себестоимость;Сумма", "500;5000", 500, 0),
        ("Цена, руб;Валюта;Курс;Доставка за шт", "500;CNY;12;3", 500, 30),
    ],
)
def test_a_batchs_price_is_that_of_one_unit(headings, cells, price, delivery):
    [entry], _ = batches_in(sheets(f"Артикул;Кол-во;Дата прихода;{headings}\nA;10;1 марта 2026;{cells}"), None)
    assert (entry.price, entry.currency, entry.delivery, entry.arrives) == (price, "RUB", delivery, date(2026, 3, 1))


def test_a_cost_that_may_be_the_whole_batchs_is_asked_about():
    sheet = sheets("Артикул;Кол-во;Себестоимость;Дата прихода\nA;10;5000;01.03.2026")
    with pytest.raises(ColumnUnclear) as asked:
        batches_in(sheet, None)
    assert [batches_in(sheet, each.column)[0][0].price for each in asked.value.choices] == [5000, 500]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Аренда;много;01.03.2026", "сумма"),
        ("Аренда;5;", "дата"),
        ("Аренда;-5;01.03.2026", "-5"),
        ("А;5;1/2/2026", "дата"),
    ],
)
def test_a_bad_row_of_expenses_is_named(row, cause):
    with pytest.raises(InvalidInput) as refused:
        expenses_in(sheets(f"Расход;Сумма;Дата\n{row}"))
    assert refused.value.ru.startswith("Строка 2") and cause in refused.value.ru


def test_a_batch_in_another_currency_needs_its_rate(shop, sim):
    product = next(iter(sim.world.products))
    assert "нужен курс" in run("batches", "add", product, 10, 5, "--currency", "CNY", code=1)
    run("batches", "add", product, 10, 5, "--currency", "CNY", "--rate", "12", "--arrives", "2099-01-01")
    run("batches", "change", stored(shop, Batch)[0].id, "--arrives", "2099-02-01", "--rate", "12,5")
    assert [(each.arrives.month, each.rate) for each in stored(shop, Batch)] == [(2, Decimal("12.5"))]


def test_merged_shops_keep_both_rents_and_one_copy_of_a_batch(shop):
    other = save_shop(shop.account_id, "Второй")
    for each in (shop, other):
        save_records(each, [Expense(**RENT), Batch(sku="A", listing="1", quantity=1, price=1, arrives="2026-01-01")])
    assert "Аренда" in asyncio.run(merge_shops(other, shop))
    assert (len(stored(shop, Expense)), len(stored(shop, Batch))) == (2, 1)
