import csv
import io
import zipfile
from datetime import date, timedelta
from decimal import Decimal

import pytest
from python_calamine import CalamineWorkbook

from app.core import limits
from app.core.clock import now
from app.core.errors import InvalidInput, NotFound, TooLarge
from app.core.events import TableEvent
from app.store.chats import remove_chat
from app.tables.files.chat_files import draw_chart, find_file, get_file, save_file
from app.tables.files.export import export_table
from app.tables.render.charts import chart_data
from app.tables.render.owner_view import read_page, show
from app.tables.storage.writer import save_rows
from app.tables.table import ColumnNote
from app.upkeep.pruning import prune_chat_files

ROW = {
    "title": "=1+1",
    "barcode": "0460123456789",
    "reportId": 2**60 + 1,
    "article": "10-11-12",
    "pay": Decimal("-1234.50"),
    "day": date(2026, 3, 1),
    "size": {"names": ["S", "M"]},
    "markup": "<r>&</r>",
}


def test_csv_opens_in_russian_excel(scope):
    data = export_table(save_rows(scope, None, [ROW]), "csv")
    assert data.startswith(b"\xef\xbb\xbf")
    header, row = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";")
    assert header[6] == "size.names"
    assert row[:7] == ["'=1+1", '="0460123456789"', f'="{2**60 + 1}"', '="10-11-12"', "-1234,50", "2026-03-01", "S; M"]


def test_xlsx_keeps_text_as_text_and_every_digit(scope):
    data = export_table(save_rows(scope, None, [ROW]), "xlsx")
    row = CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(0, load_merged_cells=False).to_python()[1]
    assert row[:6] == ["=1+1", "0460123456789", str(2**60 + 1), "10-11-12", -1234.5, date(2026, 3, 1)]
    assert row[7].strip() == "<r>&</r>"
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")


def test_xlsx_refuses_what_excel_would_cut(scope, monkeypatch):
    with pytest.raises(TooLarge, match="CSV"):
        export_table(save_rows(scope, None, [{"text": "я" * 40_000}]), "xlsx")
    monkeypatch.setattr(limits, "XLSX_ROWS", 1)
    with pytest.raises(TooLarge, match="CSV"):
        export_table(save_rows(scope, None, [ROW, ROW]), "xlsx")


def test_pages_sort_and_filter_the_whole_table(scope):
    rows = [{"n": n, "name": f"Товар {n % 10}'%", "day": date(2026, 1, 1 + n % 28), "id": 2**60} for n in range(1000)]
    table = save_rows(scope, None, rows)
    assert [row[0] for row in read_page(table, offset=998).rows] == [998, 999]
    page = read_page(table, 1, 2, "n", descending=True, search="товар 3'%", filters={"n": "< 500,5"})
    assert (page.total, [row[0] for row in page.rows]) == (50, [483, 473])
    assert page.rows[0][3] == str(2**60)
    assert read_page(table, filters={"day": ">=28.01.2026"}).total == 35
    with pytest.raises(NotFound):
        read_page(table, sort='n"; --')
    with pytest.raises(TooLarge):
        read_page(table, limit=limits.PAGE_ROWS + 1)


@pytest.mark.parametrize("kind", ["line", "bar"])
def test_a_chart_is_drawn_whatever_its_labels_hold(scope, events, kind):
    table = save_rows(
        scope, None, [{"name": r"$\frac{$ 😀", "_$x^$": 1, "b": None}, {"name": "б", "_$x^$": -2, "b": 3}]
    )
    chart = draw_chart(scope, table, kind, title=r"От $5 до $\oops")
    assert chart.read().startswith(b"\x89PNG")
    assert events[-1].id == chart.id


def test_a_missing_point_is_a_gap_and_a_repeated_one_an_error(scope):
    days = [date(2026, 1, 2), date(2026, 1, 1), date(2026, 1, 1)]
    table = save_rows(
        scope, None, [{"day": day, "who": who, "nmId": 7, "n": 5} for day, who in zip(days, "aab", strict=True)]
    )
    assert chart_data(table, "line", None, [], "who").series == {"a": [5, 5], "b": [5, None]}
    with pytest.raises(InvalidInput, match="несколько строк"):
        chart_data(table, "line", None, [], None)


@pytest.mark.parametrize(("limit", "series"), [("CHART_POINTS", None), ("CHART_BARS", None), ("CHART_SERIES", "x")])
def test_a_chart_too_crowded_to_read_is_refused(scope, limit, series):
    table = save_rows(scope, None, [{"x": f"x{n}", "y": n} for n in range(getattr(limits, limit) + 1)])
    with pytest.raises(TooLarge, match=str(getattr(limits, limit))):
        chart_data(table, "bar", "x", ["y"], series)


def test_pruning_removes_only_the_files_of_removed_chats(scope, other_chat):
    kept, gone = (save_file(each, "a.png", b"data", "image/png") for each in (scope, other_chat))
    remove_chat(other_chat.chat)
    assert prune_chat_files(now() + timedelta(seconds=1)) == 1
    assert kept.path.exists() and not gone.path.exists()


def test_a_file_stays_in_its_folder_and_its_chat(scope, other_chat, staff, home):
    file = save_file(scope, "..\\../con.png", b"data", "image/png")
    assert file.name == "_con.png" and file.path.resolve().is_relative_to(home)
    assert find_file(scope, file.name).read() == b"data"
    with pytest.raises(NotFound):
        find_file(other_chat, file.id)
    with pytest.raises(NotFound):
        get_file(staff.person, file.id)


def test_a_shown_table_says_what_each_column_holds(scope):
    row = {"Артикул": 1846, "nmId": 7, "paid": 2.5, "pay": 10.5, "share %": 1.5, "units": 3, "title": "Чашка"}
    table = save_rows(scope, "goods", [row | {"size": {"names": ["S"]}}])
    event = show(scope, table.model_copy(update={"column_notes": {"pay": ColumnNote(money=True)}}))
    assert event.types == ["id", "id", "number", "money", "percent", "count", "text", "nested"]


def test_ids_stay_ids_in_a_table_that_an_older_version_showed():
    stored = {"id": "t", "name": "goods", "rows": 1, "columns": ["nmId", "price"]}
    assert TableEvent.model_validate(stored).types == ["id", "number"]
