import io
import json
import random
from datetime import date, timedelta

import pytest
import xlsxwriter

from app.books.sales_sheet import read_sales
from app.core import limits
from app.tables.files.text import delimited_blocks, delimited_rows
from tests.support import cli

DAYS = [date(2026, 1, 1) + timedelta(days=day) for day in range(120)]


def run(tmp_path, text, *options):
    (file := tmp_path / "sales.csv").write_text(text, encoding="utf-8")
    return cli("forecast", str(file), *options)


def test_the_forecast_is_the_total_over_the_days_after_the_files_last_date(tmp_path):
    rows = [f"{day},007,10" for day in DAYS] + [f"{day},gone,10" for day in DAYS[:10]]
    text = "\n".join(["date,sku,units", *rows, *(f"{day},new,10" for day in DAYS[-14:])])
    steady, gone, new = json.loads(run(tmp_path, text, "--days", "14", "--json").stdout)
    assert (list(steady), steady["sku"]) == (["sku", "median", "p90"], "007")
    assert gone["median"] <= 1
    assert [steady["median"], new["median"]] == pytest.approx([140, 140], rel=0.07)
    assert 150 < steady["p90"] < new["p90"] < 220
    assert f"007 {steady['median']} {steady['p90']}" in " ".join(run(tmp_path, text, "--days", "14").stdout.split())


def test_a_russian_report_is_added_up_by_day_without_its_totals():
    report = """Продажи за январь

Товар;Дата;Артикул продавца;Продажи, ₽;Кол-во, шт.
Чайник;01.01.2026 10:15;1.10;900;1 200
Чайник;01.01.2026 18:00;1.10;900;2,0
;01.01.2026;Итого за день;1800;1202
Кружка;03.01.2026;1.1;100;4
Чайник;03.01.2026;1.10;;—
Итого;;;1900;1206
Составил: бухгалтер
"""
    sales = read_sales(report.encode("cp1251", errors="replace"))
    assert (sales.skus, sales.last_day) == (["1.10", "1.1"], date(2026, 1, 3))
    assert sales.units.tolist() == [[1202, 0, 0], [0, 0, 4]]


def test_a_workbook_may_have_a_sheet_for_each_month():
    with xlsxwriter.Workbook(file := io.BytesIO(), {"default_date_format": "dd.mm.yyyy"}) as book:
        book.add_worksheet().write(0, 0, "Заметки")
        for day, units in ((date(2026, 1, 31), 3), (date(2026, 2, 1), 5)):
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, ["Дата", "Артикул WB", "Количество"])
            sheet.write_row(1, 0, [day, 12345678, units])
    sales = read_sales(file.getvalue())
    assert (sales.skus, sales.units.tolist()) == (["12345678"], [[3, 5]])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("when,what\n2026-01-01,A", "«when», «what»"),
        ("date,sku,units", "нет ни одной строки"),
        ("date,sku,units,qty\n2026-01-01,A,1,2", "«units», «qty»"),
        ("date,sku,units\nвчера,A,1", "Строка 2: «вчера» — не дата"),
        ("date,sku,units\n01/02/2026,A,1", "где день, а где месяц"),
        ("date,sku,units\n2026-01-01,,1", "не указан артикул"),
        ("date,sku,units\n2026-01-01,4.6E+12,1", "Excel сократил"),
        ("date,sku,units\n2026-01-01,A,-1", "«-1» — не количество"),
        ("date,sku,units\n2026-01-01,A,много", "«много» — не количество"),
        ("date,sku,units\n2026-01-01,A,1\n2062-01-02,A,1", "02.01.2062"),
        ("date,sku,units\n2026-01-01,A,1\n2026-01-01,B,1\n2026-01-01,C,1", "больше 2 товаров"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_with_the_cause(tmp_path, monkeypatch, text, said):
    monkeypatch.setattr(limits, "FORECAST_PRODUCTS", 2)
    result = run(tmp_path, text, "--days", "7")
    assert result.exit_code == 1 and said in result.stderr


@pytest.mark.parametrize("days", ["0", str(limits.FORECAST_DAYS + 1)])
def test_the_horizon_has_limits(tmp_path, days):
    assert "от 1 до 365" in run(tmp_path, "date,sku,units\n2026-01-01,A,1", "--days", days).stderr


def test_only_the_last_days_of_a_long_history_are_kept():
    sales = read_sales(b"date,sku,units\n2020-01-01,old,7\n2026-01-01,A,2\n2026-01-02,A,3")
    assert sales.units.shape == (2, limits.FORECAST_HISTORY_DAYS)
    assert sales.units.sum(axis=1).tolist() == [0, 5]


@pytest.mark.parametrize("seed", range(20))
def test_a_long_file_read_in_blocks_has_the_rows_that_it_has_line_by_line(monkeypatch, seed):
    monkeypatch.setattr("app.tables.files.text._BLOCK_CHARS", 30)
    odd = ['"a;b";c;d', 'a;"two\nlines";c', '5" dish;b;c', '"open;b;c', "", "one", "a;b;c;;"]
    dice = random.Random(seed)
    text = dice.choice(["\n", "\r\n"]).join(dice.choice(odd) if dice.random() < 0.1 else "a;b;c" for _ in range(60))
    blocks = delimited_blocks(text, ";")
    rows = [cells[at : at + width] for width, cells in blocks for at in range(0, len(cells), width)]
    assert rows == [row or [""] for row in delimited_rows(text.replace("\r", ""), ";")]


def test_a_fault_far_down_a_long_file_is_named_by_its_row(tmp_path):
    lines = ["date,sku,units", *["2026-01-01,A,1"] * 20_000, "", "date,sku,units"]
    assert read_sales("\n".join(lines).encode()).units.tolist() == [[20_000]]
    assert "Строка 20004: «x»" in run(tmp_path, "\n".join([*lines, "2026-01-01,A,x"])).stderr
    assert "В строке 20004 больше значений" in run(tmp_path, "\n".join([*lines, "2026-01-01,A,1,5"])).stderr


@pytest.mark.parametrize(("limit", "said"), [("FORECAST_CSV_BYTES", "МБ"), ("FORECAST_CSV_CELLS", "5 ячеек")])
def test_a_csv_file_has_limits_of_its_own(tmp_path, monkeypatch, limit, said):
    monkeypatch.setattr(limits, limit, 5)
    assert said in run(tmp_path, "date,sku,units\n2026-01-01,A,1").stderr
