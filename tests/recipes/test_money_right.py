"""Staff without the money right get counts, prices and stock, and no sum of the shop's by any road."""

from dataclasses import replace
from datetime import timedelta

import pytest

from app.books.history import read
from app.books.sql import run_sql
from app.catalog.catalog import load_catalog
from app.catalog.fields import field_notes
from app.core.clock import today
from app.core.errors import NotAllowed
from app.gateway.connections import shows_money
from app.gateway.read_plan import plan_of
from app.recipes.engine import run_recipe
from app.recipes.listing import list_recipes
from app.store.accounts import add_staff, allow_money, get_person, local_owner
from app.store.chats import open_chat, scope_for
from app.tables.render.model_view import for_model
from app.tables.storage.registry import get_table, list_tables
from app.tables.storage.rows import iter_rows
from tests.books.filling import sync_histories
from tests.gateway.calls import call


def staff_scope(*, sees_money=False):
    person = add_staff(local_owner(), "Менеджер", sees_money=sees_money)
    return scope_for(person, open_chat(person, "main"), "web")


def sales(days=5):
    return call("GET /api/v1/supplier/sales", dateFrom=str(today() - timedelta(days=days)))


async def test_sales_keep_their_rows_and_lose_their_sums_even_from_the_owners_cache(scope):
    staff = staff_scope()
    whole = await read(scope, sales())
    table = await read(staff, sales(), "sold")
    rows = list(iter_rows(table))
    assert len(rows) == whole.rows > 0 and all(row["nmId"] for row in rows)
    assert {row[name] for row in rows for name in ("forPay", "priceWithDisc", "finishedPrice", "totalPrice")} == {None}
    assert "CLOSED" in for_model(table)
    assert (await read(staff, sales(2), "latest")).rows > 0
    assert {each.name for each in list_tables(staff)} == {"sold", "latest"}
    assert any(row["forPay"] for row in iter_rows(await read(scope, sales())))


async def test_what_staff_read_first_is_still_whole_for_the_owner(scope):
    await read(staff_scope(), sales())
    assert any(row["forPay"] for row in iter_rows(await read(scope, sales())))


async def test_a_closed_sum_is_refused_and_never_passes_for_zero(scope):
    staff = staff_scope()
    await read(staff, sales(), "sold")
    await run_sql(staff, "FROM sold LIMIT 9", "few")
    for table in ("sold", "few"):
        with pytest.raises(NotAllowed, match="не открыты"):
            await run_sql(staff, f"SELECT coalesce(sum(forPay), 0) FROM {table}")
    assert next(iter_rows(await run_sql(staff, "SELECT sum(1) AS totalPrice FROM few"))) == {"totalPrice": 9}


async def test_the_ad_balance_and_nested_spend_are_closed_and_prices_are_open(scope):
    staff = staff_scope()
    [balance] = iter_rows(await read(staff, call("GET /adv/v1/balance")))
    assert (balance["balance"], balance["net"], balance["bonus"]) == (None, None, None)
    week = {"beginDate": str(today() - timedelta(days=7)), "endDate": str(today())}
    days = [day for row in iter_rows(await read(staff, call("GET /adv/v3/fullstats", **week))) for day in row["days"]]
    products = [product for day in days for app in day["apps"] for product in app["nms"]]
    assert any(each["views"] for each in products)
    assert {each[name] for each in [*days, *products] for name in ("sum", "sum_price", "cpc")} == {None}
    prices = await read(staff, call("GET /api/v2/list/goods/filter"))
    assert all(row["sizes"][0]["price"] for row in iter_rows(prices))


def test_no_closed_amount_lies_beside_the_rows_where_it_would_be_quoted():
    for method in load_catalog("wildberries").methods.values():
        if method.effect == "read" and not shows_money(method) and (rows := plan_of(method).rows):
            closed = [path for path, note in field_notes(method).items() if note.money and not note.open_amount]
            assert all(path.startswith(f"{rows}.") for path in closed), method.key


async def test_reports_about_money_are_neither_listed_nor_run(scope):
    staff = staff_scope()
    listed = {entry.name for entry in list_recipes(staff.person, staff.shop)}
    assert {"morning_digest", "alerts", "card_audit", "price_change", "supply_plan", "niche"} <= listed
    for name in ("abc", "charges", "profit", "ads", "sales_change"):
        assert name not in listed
        with pytest.raises(NotAllowed):
            await run_recipe(staff, name)


async def test_the_digest_gives_staff_its_counts_and_no_sums(scope):
    said = []
    await run_recipe(staff_scope(), "morning_digest", speak=said.append)
    text = "\n".join(said)
    assert "Заказы: **" in text and "Выкупы: **" in text
    assert "₽" not in text and "неполные" not in text


async def test_tables_made_from_money_close_with_the_right(scope):
    staff = staff_scope(sees_money=True)
    tables = [await read(staff, sales(), "sold"), await run_sql(staff, "SELECT sum(forPay) + 0 AS x FROM sold", "x")]
    allow_money(local_owner(), staff.person.id, False)
    staff = replace(staff, person=get_person(staff.person.id))
    for table in tables:
        with pytest.raises(NotAllowed):
            get_table(staff.person, table.id)
        with pytest.raises(NotAllowed):
            await run_sql(staff, f"FROM {table.name}")


async def test_a_report_that_only_sorts_by_money_runs_without_that_column(scope, events):
    staff = staff_scope()
    staff.emit = events.append
    await run_recipe(staff, "card_audit")
    [shown] = [event for event in events if event.type == "table"]
    assert shown.rows and "Остаток" in shown.columns and not any("Сумма" in column for column in shown.columns)


async def test_the_archive_gives_staff_its_counts_and_no_sums(scope, monkeypatch):
    await sync_histories(scope.shop)
    staff = staff_scope()
    days = list(iter_rows(await run_sql(staff, "FROM funnel_history")))
    assert any(day["orderCount"] for day in days) and {day["orderSum"] for day in days} == {None}
    with pytest.raises(NotAllowed):
        await run_sql(staff, "SELECT sum(orderSum) FROM funnel_history")
    assert all(row["price"] for row in iter_rows(await run_sql(staff, "FROM price_history")))
    assert {row["forPay"] for row in iter_rows(await read(staff, sales(30)))} == {None}
    assert next(iter_rows(await run_sql(scope, "SELECT sum(orderSum) AS x FROM funnel_history")))["x"] > 0
