import errno
import json
import random
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, timedelta
from decimal import Decimal
from pathlib import Path

import pytest

from app.catalog.fields import FieldNote
from app.core import limits
from app.core.clock import now
from app.core.errors import InvalidInput, NotAllowed, NotFound, TooLarge
from app.core.events import Source
from app.store.chats import remove_chat
from app.tables.engine import cursor
from app.tables.render.owner_view import read_page
from app.tables.sql.query import run_sql
from app.tables.storage import writer
from app.tables.storage.registry import (
    DiskFull,
    find_table,
    get_table,
    keep_for_shop,
    list_tables,
    prune_tables,
    share_table,
)
from app.tables.storage.rows import iter_rows
from app.tables.storage.writer import TableWriter, add_columns, merge_tables, save_rows

MONEY = FieldNote(money=True)


def column(scope, values, note=None, name="field"):
    table = save_rows(scope, None, [{name: value} for value in values], {name: note} if note else {})
    return table.types[0], [row[name] for row in iter_rows(table)]


def test_money_strings_and_floats_become_exact_decimals(scope):
    assert column(scope, ["376.99", "1 039", "0,14", "", "-", 12.1, -3], MONEY) == (
        "DECIMAL(18,2)",
        [Decimal("376.99"), Decimal(1039), Decimal("0.14"), None, None, Decimal("12.10"), Decimal(-3)],
    )
    assert column(scope, ["22.254", "1"], MONEY)[1] == [Decimal("22.254"), 1]
    assert column(scope, [0.1 + 0.2], MONEY) == ("DECIMAL(18,2)", [Decimal("0.30")])


async def test_money_in_any_spelling_of_a_number_can_be_summed(scope):
    spelt = [".5", "1e2", "-1.5E-2", "+7", "3.", "\u22121\xa0000,25", "-,5"]
    save_rows(scope, "fines", [{"fine": each} for each in spelt], {"fine": MONEY})
    total = await run_sql(scope, "SELECT sum(fine) AS total FROM fines")
    assert list(iter_rows(total)) == [{"total": Decimal("-890.265")}]
    assert [column(scope, [each], MONEY)[0] for each in ("1e30", ".", "e2", "NaN")] == ["VARCHAR"] * 4


async def test_a_query_may_name_its_columns_as_duckdb_names_row_numbers(scope):
    table = await run_sql(scope, "SELECT 7 AS file_row_number, 8 AS FILE_INDEX, 9 AS file_row_number_2")
    assert table.columns == ["file_row_number_3", "FILE_INDEX_2", "file_row_number_2"]
    assert list(map(list, read_page(table).rows)) == [[7, 8, 9]]


def test_money_that_is_not_a_number_is_kept_as_text(scope):
    assert column(scope, ["12.5", "не принимает"], MONEY) == ("VARCHAR", ["12.5", "не принимает"])


@pytest.mark.parametrize("big", [2**53 + 1, 2**63 + 1, 10**30 + 1])
def test_big_ids_stay_exact(scope, big):
    assert column(scope, [1, big])[1] == [1, big]


@pytest.mark.parametrize("text", ["10-11-12", "2024-01-15", "007", "1e5", "2000000000017"])
def test_articles_stay_as_they_were_written(scope, text):
    assert column(scope, [text], name="vendorCode") == ("VARCHAR", [text])


def test_times_land_in_moscow_time(scope):
    written = ["2026-03-01T22:30:00Z", "2026-03-02T01:30:00", "2026-03-02T03:30:00+05:00", ""]
    written = ["2026-03-01T22:30Z", "2026-03-02 01:30", "2026-03-02T03:30+05", "2026-03-02T03:30:00+0500", *written]
    moscow = datetime.fromisoformat("2026-03-02T01:30")
    assert column(scope, written) == ("TIMESTAMP", [moscow] * 7 + [None])
    assert column(scope, ["2026-03-01T22:30:00"], FieldNote(zone="UTC"))[1] == [moscow]
    assert column(scope, ["2026-03-01"]) == ("DATE", [date(2026, 3, 1)])
    assert column(scope, ["2026-03-01", "2026-13-45"])[0] == "VARCHAR"


def test_a_type_that_drifts_after_many_rows_loses_nothing(scope):
    rows = [{"a": 1, "b": 1, "c": {"x": 1}}] * 1500 + [{"a": 1.5, "b": "x", "c": [1], "late": True}]
    loaded = list(iter_rows(save_rows(scope, None, rows)))
    assert loaded[0] == {"a": 1, "b": "1", "c": '{"x":1}', "late": None}
    assert loaded[-1] == {"a": 1.5, "b": "x", "c": "[1]", "late": True}


def test_keys_that_differ_only_in_case_are_both_kept(scope):
    table = save_rows(scope, None, [{"nmId": 1, "nmID": 2, "in": {"a": 1, "A": 2}, 'odd "key': 3}])
    assert list(iter_rows(table)) == [{"nmId": 1, "nmID_2": 2, "in": {"a": 1, "A_2": 2}, 'odd "key': 3}]


@pytest.mark.parametrize("seed", range(12))
def test_any_json_gives_its_rows_in_order_and_the_same_table_however_it_is_stored(scope, seed, monkeypatch):
    chance = random.Random(seed)

    def value(depth):
        kind = chance.randrange(8 if depth < 4 else 5)
        if kind < 5:
            return chance.choice([None, True, -5, 2**70, 0.5, "", "2026-01-01", "я\n'\"", {}, []])
        if kind == 5:
            return [value(depth + 1) for _ in range(chance.randrange(3))]
        return {chance.choice(["a", "A", "b c", "", "rows"]): value(depth + 1) for _ in range(chance.randrange(3))}

    count = chance.choice([1, 3, 499, 500, 501, 1200])
    rows = [{"n": n, "a": value(0), chance.choice(["b", "B", "columns"]): value(0)} for n in range(count)]
    in_memory, in_parts = stored_both_ways(scope, monkeypatch, rows)
    assert [row["n"] for row in in_memory[1]] == list(range(count))
    assert in_parts == in_memory


def stored_both_ways(scope, monkeypatch, rows, notes=None):
    monkeypatch.setattr(writer, "PART_BYTES", 1)
    for small_bytes in (10**9, 0):
        monkeypatch.setattr(writer, "SMALL_BYTES", small_bytes)
        table = save_rows(scope, None, rows, notes)
        with cursor() as db:
            saved = db.sql(f"FROM {table.source}")
            assert (table.columns, table.types) == (saved.columns, list(map(str, saved.types)))
        yield table.types, list(iter_rows(table))


def test_money_and_times_do_not_depend_on_a_tables_size(scope, monkeypatch):
    first = {"pay": "1 039,5", "at": "2026-03-01T22:30:00Z", "day": "2026-03-01", "id": "12", "fee": 0.1 + 0.2}
    blank, late = dict.fromkeys(first, ""), {"pay": "0.125", "day": "2026-03-02T10:00:00", "id": 2**63 + 1}
    rows = [row | {"in": [row, None]} for row in [first] * 300 + [blank, late]]
    notes = {f"{prefix}{name}": MONEY for name in ("pay", "fee") for prefix in ("", "in.")}
    in_memory, in_parts = stored_both_ways(scope, monkeypatch, rows, notes)
    assert in_parts == in_memory
    assert [row["pay"] for row in in_parts[1][-3:]] == [Decimal("1039.5"), None, Decimal("0.125")]


def test_columns_named_as_duckdbs_own_do_not_mix_up_a_sorted_page(scope, monkeypatch):
    monkeypatch.setattr(writer, "PART_BYTES", 1)
    monkeypatch.setattr(writer, "SMALL_BYTES", 0)
    table = save_rows(scope, None, [{"n": n, "file_index": 0, "File_Row_Number": 7} for n in range(600)])
    assert table.columns == ["n", "file_index_2", "File_Row_Number_2"]
    assert read_page(table, 500, limit=2, sort="n").rows == [[500, 0, 7], [501, 0, 7]]


async def test_a_table_in_several_files_is_one_table_to_every_reader(scope, other_chat, monkeypatch):
    monkeypatch.setattr(writer, "SMALL_BYTES", 0)
    monkeypatch.setattr(writer, "PART_BYTES", 1)
    table = save_rows(scope, "many", ({"n": n, "tens": n // 10} for n in range(600)))
    assert sorted(table.folder.iterdir()) == sorted(table.files) and len(table.files) == 5

    def numbers(table):
        return [row["n"] for row in iter_rows(table)]

    assert numbers(await run_sql(scope, "FROM many")) == numbers(share_table(other_chat, table)) == list(range(600))
    assert [row[0] for row in read_page(table, offset=254, limit=4).rows] == [254, 255, 256, 257]
    sorted_page = read_page(table, offset=1, limit=12, sort="tens", descending=True, filters={"n": "<502"})
    assert [row[0] for row in sorted_page.rows] == [501, *range(490, 500), 480]
    newer = save_rows(scope, None, [{"n": 300}])
    assert numbers(merge_tables(scope, [table, newer], ["n"])) == [*range(300), *range(301, 600), 300]
    twice = add_columns(scope, table, ({"twice": 2 * n} for n in range(600)))
    assert all(row["twice"] == 2 * row["n"] for row in iter_rows(twice))


def test_rows_keep_their_order_across_megabytes(scope):
    table = save_rows(scope, None, ({"n": n, "pad": "x" * 2000} for n in range(6000)))
    assert [row["n"] for row in iter_rows(table, columns=["n"])] == list(range(6000))


def test_rows_given_as_json_make_the_same_table(scope):
    rows = [{"a": n, "b": "x"} for n in range(600)] + [{"b": None, "late": [2**70]}] + [{"a": 1}] * 600 + [7]
    with TableWriter(scope) as writer:
        writer.add_json(json.dumps(row).encode() for row in rows)
        assert list(iter_rows(writer.finish())) == list(iter_rows(save_rows(scope, None, rows)))


def test_nesting_past_the_limit_is_kept_as_text(scope):
    deep = "end"
    for _ in range(limits.ROW_DEPTH * 3):
        deep = {"k": deep}
    table = save_rows(scope, None, [deep])
    assert table.types[0].count("STRUCT") < limits.ROW_DEPTH
    assert "end" in str(list(iter_rows(table)))


def test_too_many_columns_are_refused(scope):
    with pytest.raises(TooLarge, match=str(limits.TABLE_COLUMNS)):
        save_rows(scope, None, [{f"c{n}": 1 for n in range(limits.TABLE_COLUMNS + 1)}])


async def test_an_empty_result_can_be_queried_by_its_documented_columns(scope):
    text = {"type": "string"}
    sizes = {"type": "array", "items": {"type": "object", "properties": {"price": {"type": "integer"}}}}
    schema = {"properties": {"date": text, "forPay": text, "sizes": sizes}}
    save_rows(scope, "sales", [], {"forPay": MONEY}, schema=schema)
    result = await run_sql(
        scope, "SELECT sum(forPay) pay, sum(sizes[1].price) p FROM sales WHERE date > DATE '2026-01-01'"
    )
    assert list(iter_rows(result)) == [{"pay": None, "p": None}]


def test_a_reused_name_goes_to_the_new_table_and_the_old_one_stays_readable(scope):
    old = save_rows(scope, "cards", [{"n": 1}])
    new = save_rows(scope, "Cards", [{"n": 2}])
    assert find_table(scope, "CARDS").id == new.id
    assert list(iter_rows(get_table(scope.person, old.id))) == [{"n": 1}]


def test_parallel_reads_get_names_of_their_own(scope):
    with ThreadPoolExecutor(6) as threads:
        names = set(threads.map(lambda n: save_rows(scope, None, [{"n": n}], stem="orders").name, range(6)))
    assert names == {"orders", *(f"orders_{n}" for n in range(2, 7))}


@pytest.mark.parametrize("name", ['a"; DROP', "../x", "select", "costs", "1st", "x" * 200])
def test_a_name_that_sql_cannot_take_is_refused_before_any_reading(scope, name):
    with pytest.raises(InvalidInput):
        TableWriter(scope, name)


def test_a_shared_table_is_the_same_file_and_outlives_its_chat(scope, other_chat):
    first = save_rows(scope, "cards", [{"n": 1}])
    cached = keep_for_shop(scope, first)
    remove_chat(scope.chat)
    assert list_tables(other_chat) == []
    shared = share_table(other_chat, cached, stem="cards")
    assert shared.path.samefile(first.path)
    assert list(iter_rows(find_table(other_chat, "cards"))) == [{"n": 1}]


def test_staff_open_neither_the_owners_tables_nor_money(scope, staff):
    with pytest.raises(NotFound):
        get_table(staff.person, save_rows(scope, None, [{"n": 1}]).id)
    with pytest.raises(NotAllowed):
        share_table(staff, save_rows(scope, None, [{"n": 1}], money=True))


async def test_a_pruned_table_says_how_to_read_it_again_and_the_archive_stays(scope):
    with TableWriter(scope, "orders") as writer:
        writer.add([{"n": 1}])
        table = writer.finish(call={"method": "GET", "path": "/api/v1/supplier/orders"})
    keep_for_shop(scope, table, "archive_orders")
    assert prune_tables(now() - timedelta(days=1)) == 0
    assert prune_tables(now() + timedelta(seconds=1)) == 1
    with pytest.raises(NotFound) as refusal:
        await run_sql(scope, "FROM orders")
    assert "pruned" in refusal.value.en and "/api/v1/supplier/orders" in refusal.value.en
    assert (await run_sql(scope, "FROM archive_orders")).rows == 1


def test_a_full_disk_is_named_and_leaves_the_old_table(scope, monkeypatch):
    old = save_rows(scope, "cards", [{"n": 1}])

    def full(*_, **__):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch, pytest.raises(DiskFull):
        patch.setattr(Path, "open", full)
        save_rows(scope, "cards", [{"n": "2" * writer.SMALL_BYTES}])
    assert find_table(scope, "cards") == old
    assert list(old.folder.parent.iterdir()) == [old.folder]


def test_merging_replaces_rows_that_came_again(scope):
    old = save_rows(scope, None, [{"id": 1, "v": "old"}, {"id": 2, "v": "old"}])
    new = save_rows(scope, None, [{"id": 2, "v": "new"}, {"id": 3, "v": "new"}])
    merged = merge_tables(scope, [old, new], ["id"])
    assert [tuple(row.values()) for row in iter_rows(merged)] == [(1, "old"), (2, "new"), (3, "new")]


def test_added_columns_line_up_and_keep_the_partial_mark(scope):
    table = save_rows(
        scope, "reviews", [{"n": n} for n in range(5000)], sources=[Source(path="/x", rows=1, complete=False)]
    )
    labelled = add_columns(scope, table, ({"twice": n * 2} for n in range(5000)), "reviews")
    assert all(row["twice"] == row["n"] * 2 for row in iter_rows(labelled))
    assert not labelled.complete
    assert [each.name for each in list_tables(scope)] == ["reviews"]
