from datetime import date
from decimal import Decimal

import pytest

from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.tables.files.attachments import attach
from app.tables.files.chat_files import find_file
from app.tables.files.export import export_table
from app.tables.files.text import decode_text
from app.tables.storage.rows import iter_rows
from tests.tables.workbooks import docx, ods, pdf, xls, xlsx, zipped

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


@pytest.mark.parametrize("text", ["Nasi 👨‍🔧 ✅", "大疆口袋云台相机", "é", "Чашка ☕"])
def test_valid_utf_8_is_never_taken_for_another_encoding(text):
    assert decode_text(text.encode()) == text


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
    assert attached.tables[0].rows == 2 and "руб." in attached.text and "Составила [hidden]" in attached.text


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
    [b"", b"\n;;\n", b"PK\x03\x04 broken", xlsx(["a"])[:900], b"a,b\n1,2,5", b"\0\1\2\xff" * 9],
)
def test_an_unreadable_spreadsheet_is_refused(scope, data):
    with pytest.raises(InvalidInput):
        attach(scope, "a.xlsx", data)


def test_files_that_would_eat_memory_are_refused(scope, monkeypatch):
    with pytest.raises(TooLarge, match=str(limits.SPREADSHEET_CELLS)):
        attach(scope, "corner.xlsx", xlsx(["a"], far_cell="XFD1048576"))
    with pytest.raises(TooLarge):
        attach(scope, "repeated.ods", ods(["a", "b"], [1, 2], repeat_last=10**8))
    monkeypatch.setattr(limits, "SPREADSHEET_UNPACKED_BYTES", 20_000)
    with pytest.raises(TooLarge, match="распакованном"):
        attach(scope, "bomb.xlsx", xlsx(["я" * 30_000]))
    with pytest.raises(TooLarge):
        attach(scope, "big.png", bytes(limits.UPLOAD_BYTES + 1))


def rows_of(attached, table=0):
    return [list(row.values()) for row in iter_rows(attached.tables[table])]


HEADINGS = ["Товар", "Шт", "Сумма"]
GOODS = [["Чашка", 4, 800], ["Блюдце", 9, 450], ["Чайник", 2, 3000]]
GROUPED = [HEADINGS, ["Посуда", 13, 1250], *GOODS[:2], ["Чайники", 2, 3000], GOODS[2], ["Итого", 15, 4250]]
LEVELS = {2: 1, 3: 1, 5: 1}


@pytest.mark.parametrize(
    "rows",
    [
        [*GOODS, ["ИТОГО руб.", 15, 4250]],
        [*GOODS, ["", 15, 4250]],
        [["", 15, 4250], *GOODS],
        [*GOODS[:2], ["", 13, 1250], GOODS[2], ["", 2, 3000], ["", 15, 4250]],
        [*GOODS[:2], ["Посуда Итог", 13, 1250], GOODS[2], ["Всего к оплате", "", 4250]],
    ],
    ids=range(5),
)
def test_total_rows_are_not_summed_as_data(scope, rows):
    attached = attach(scope, "a.xlsx", xlsx(HEADINGS, *rows))
    assert rows_of(attached) == GOODS and "Left out as totals" in attached.text


@pytest.mark.parametrize(
    "data",
    [
        xlsx(*GROUPED, levels=LEVELS),
        xls(*GROUPED, levels=LEVELS),
        "\n".join("  " * (at in LEVELS) + ";".join(map(str, row)) for at, row in enumerate(GROUPED)).encode(),
    ],
    ids=["xlsx", "xls", "indented"],
)
def test_a_groups_subtotal_is_left_out_and_its_name_stays_with_its_rows(scope, data):
    groups = ["Посуда", "Посуда", "Чайники"]
    assert rows_of(attach(scope, "a.xls", data)) == [[*row, group] for row, group in zip(GOODS, groups, strict=True)]


def test_a_product_that_only_looks_like_a_total_is_kept(scope):
    rows = [["Total Quartz", 1, 100], ["Всего понемногу", 2, 200], ["Итоговый тест", 3, 300]]
    attached = attach(scope, "a.xlsx", xlsx(HEADINGS, *rows))
    assert rows_of(attached) == rows and "may be totals, so check before summing: the file's rows 4" in attached.text


def test_a_cell_merged_downwards_names_each_row_but_a_merged_sum_counts_once(scope):
    rows = [["Артикул WB", "Товар", "Шт", "Доставка"], [101, "Чашка", 1, 300], ["", "", 5, ""], [102, "Чайник", 2, 50]]
    attached = attach(scope, "a.xlsx", xlsx(*rows, merged=["A2:A3", "B2:B3", "D2:D3"]))
    assert rows_of(attached) == [[101, "Чашка", 1, 300], [101, "Чашка", 5, None], [102, "Чайник", 2, 50]]


def test_the_model_is_told_of_a_currency_that_only_the_format_shows(scope):
    attached = attach(scope, "a.xlsx", xlsx(HEADINGS, *GOODS, formats={2: "[$¥-804]#,##0.00"}))
    assert 'Column "Сумма" is NOT roubles' in attached.text


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("счёт.pdf", pdf("Invoice: 4217 RUB, call +7 916 123-45-67")),
        ("договор.docx", docx("Звоните +7 916 123-45-67", ["Чашка", "4217"])),
        (
            "письмо.txt",
            "Добрый день!\nЦена 4217, доставка 50, упаковка 10.\nЗвоните, +7 916 123-45-67".encode("cp1251"),
        ),
        ("всё.zip", zipped({"письмо.txt": "Цена 4217\nтел. +7 916 123-45-67"})),
    ],
    ids=["pdf", "docx", "txt", "zip"],
)
def test_a_documents_text_reaches_the_model_masked(scope, name, data):
    attached = attach(scope, name, data)
    assert "4217" in attached.text and "123-45" not in attached.text and attached.said == ""


def test_a_text_file_of_columns_is_a_table(scope):
    assert rows_of(attach(scope, "a.txt", "Товар\tШт\nЧашка\t4\n".encode("utf-16"))) == [["Чашка", 4]]


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [
        ("скан.pdf", pdf(""), "нет текста"),
        ("часть.pdf", pdf("one", ""), "На страницах 2 нет текста"),
        ("длинный.pdf", pdf("one", "two", "three"), "страницы 1–2 из 3"),
        ("длинный.txt", b"word " * 30, "первые 100 знаков"),
        ("битый.pdf", b"%PDF-1.4 cut", "повреждён"),
        ("битый.docx", b"PK\x03\x04 cut", "повреждён"),
        ("битый.zip", b"PK\x03\x04 cut", "повреждён"),
        ("много.zip", zipped({"a.txt": "a", "b.txt": "b", "c.txt": "c"}), "первые 2"),
        ("архив.rar", b"Rar!", "не читаю"),
    ],
    ids=range(9),
)
def test_the_owner_and_the_model_are_told_what_was_not_read(scope, monkeypatch, name, data, why):
    for limit, value in {"DOCUMENT_PAGES": 2, "DOCUMENT_CHARS": 100, "ARCHIVE_FILES": 2}.items():
        monkeypatch.setattr(limits, limit, value)
    attached = attach(scope, name, data)
    assert name in attached.said and why in attached.said and f"NOT read: {name}" in attached.text


def test_an_archive_gives_its_sheets_and_names_the_rest(scope):
    attached = attach(
        scope, "отчёт.zip", zipped({"0.xlsx": xlsx(HEADINGS, *GOODS), "акт.sig": "x", "б.xlsx": "PK\3\4"})
    )
    assert rows_of(attached) == GOODS and "акт.sig" in attached.said and "б.xlsx" in attached.said
