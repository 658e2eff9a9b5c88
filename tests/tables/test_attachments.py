from datetime import date
from decimal import Decimal

import pytest

from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.tables.attachments import attach
from app.tables.export import export_table
from app.tables.files import find_file
from app.tables.rows import iter_rows
from tests.tables.workbooks import xlsx

PLAN = """План поставок

Артикул WB;Баркод;Цена, руб.;Дата
101;0460123456789;1 234,50 ₽;01.03.2026
102;2000000000017;99;
Итого;;1 333,50;
"""
ROWS = [
    {"Артикул WB": 101, "Баркод": "0460123456789", "Цена, руб.": Decimal("1234.50"), "Дата": date(2026, 3, 1)},
    {"Артикул WB": 102, "Баркод": "2000000000017", "Цена, руб.": Decimal(99), "Дата": None},
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1251", "utf-16", "cp866"])
def test_a_csv_becomes_a_typed_table_without_its_title_and_total(scope, encoding):
    attached = attach(
        scope, "план на март.csv", PLAN.replace("₽", "₽" if "utf" in encoding else "руб.").encode(encoding)
    )
    assert list(iter_rows(attached.tables[0])) == ROWS
    assert "Table план_на_март: 2 rows" in attached.text and "totals: the file's rows 6" in attached.text


@pytest.mark.parametrize("format", ["xlsx", "csv"])
def test_a_download_attached_again_is_the_same_table(scope, format):
    table = attach(scope, "plan.csv", PLAN.encode()).tables[0]
    assert list(iter_rows(attach(scope, f"again.{format}", export_table(table, format)).tables[0])) == ROWS


def test_units_and_a_signature_do_not_turn_figures_into_text(scope):
    data = xlsx(["Цена", "Дата"], ["руб.", ""], [10, 46082], [20, 46083], ["Составила Оля"])
    attached = attach(scope, "a.xlsx", data)
    assert next(iter_rows(attached.tables[0])) == {"Цена": 10, "Дата": date(2026, 3, 1)}
    assert attached.tables[0].rows == 2 and "руб." in attached.text and "Оля" in attached.text


def test_an_ambiguous_column_stays_text_and_says_why(scope):
    attached = attach(scope, "a.csv", b"sum;day\n1.234;01/02/2026\n5;03/04/2026\n")
    assert next(iter_rows(attached.tables[0])) == {"sum": "1.234", "day": "01/02/2026"}
    assert attached.text.count("row 2 is ambiguous") == 2


def test_buyers_in_an_attachment_are_hidden_from_the_model(scope):
    attached = attach(scope, "a.xlsx", xlsx(["ФИО", "Телефон", "Заказ"], ["Иванова Анна", 79161234567, 5]))
    assert "Иванова" not in attached.text and "9161234567" not in attached.text
    assert next(iter_rows(attached.tables[0], masked=False))["Телефон"] == "79161234567"


def test_a_photo_is_kept_as_a_file(scope):
    attached = attach(scope, "Фото.JPG", b"\xff\xd8\xff photo")
    assert (attached.tables, find_file(scope, "Фото.JPG").media_type) == ([], "image/jpeg")


@pytest.mark.parametrize(
    "data",
    [b"", b"\n;;\n", b"PK\x03\x04 broken", xlsx(["a"])[:900], b'a;b\n"1;2\n3;4', b"a,b\n1,2,5", b"\0\1\2\xff" * 9],
)
def test_an_unreadable_spreadsheet_is_refused(scope, data):
    with pytest.raises(InvalidInput):
        attach(scope, "a.xlsx", data)


def test_files_that_would_eat_memory_are_refused(scope, monkeypatch):
    with pytest.raises(TooLarge, match=str(limits.SPREADSHEET_CELLS)):
        attach(scope, "corner.xlsx", xlsx(["a"], far_cell="XFD1048576"))
    monkeypatch.setattr(limits, "SPREADSHEET_UNPACKED_BYTES", 20_000)
    with pytest.raises(TooLarge, match="распакованном"):
        attach(scope, "bomb.xlsx", xlsx(["я" * 30_000]))
    with pytest.raises(TooLarge):
        attach(scope, "big.png", bytes(limits.UPLOAD_BYTES + 1))
