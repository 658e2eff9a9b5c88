import json
from datetime import date, timedelta
from decimal import Decimal

import pytest
from typer.testing import CliRunner

from app.books.products import Card, match_costs
from app.books.sheet_import import import_costs
from app.channels.cli.main import app
from app.core.clock import today
from app.core.errors import InvalidInput, NotAllowed
from app.store.shops import save_connection
from app.tables.cost_sheet import ColumnUnclear, read_cost_lines
from app.tables.costs import Cost, cost_of, list_costs, save_costs
from app.tables.files.spreadsheets import read_sheets
from tests.tables.workbooks import ods, xls, xlsx

PRODUCTS = [
    Card("main", "1001", "Платье-01", "", (("0460000000011",), ("2000000000028", "2000000000035")), sku="Платье-01"),
    Card("main", "1002", "007", "", (("2000000000042",),), sku="007"),
    Card("main", "1003", "1001", "", (("2000000000059",),), sku="1001"),
]


def matched(data, priced=(), column=None):
    sheets = read_sheets(data.encode() if isinstance(data, str) else data)
    return match_costs(read_cost_lines([(sheet.name, sheet) for sheet in sheets], column)[0], PRODUCTS, set(priced))


def amounts(data, priced=(), column=None):
    return {cost.barcode or cost.listing: str(cost.cost) for cost in matched(data, priced, column).costs}


@pytest.fixture
def products(shop, sim):
    save_connection(shop, "wildberries", sim.token(), sim.url, sim.speed)
    return list(sim.world.products.values())


@pytest.mark.parametrize(
    "data",
    [
        "Себестоимость \n\nАРТИКУЛ WB;Себестоимость, руб.\r\n1001;1 234,50 р.\r\n;\r\n1002;99\r\nИтого;1".encode(
            "cp1251"
        ),
        "sep=;\nАртикул продавца;себестоимость\n платье-01 ;1\xa0234,50 ₽\n7;99,00",
        'nmId,cost\n1001.0,"1,234.50"\n"1,002",99',
        "Себес\tШтрихкод\n1234.5\t460000000011\n99\t2,000000000042E+12".encode("utf-16"),
        "Артикул WB;Баркод;Закупочная цена;Себестоимость\n1001;4,6E+11;1;1234,5\n1002;2E+12;2;99",
        xlsx(
            ["Мой учёт"],
            [],
            ["", "Баркод", "Себестоимость"],
            ["", 460000000011, 1234.499],
            ["", 2000000000042, 99],
            ["Всего", "", 1333.5],
        ),
        xlsx(
            ["Артикул WB", "Номенклатура", "Себестоимость", "", ""],
            ["", "", "Количество", "Цена", "Сумма"],
            [1001, "Платье", 10, 1234.5, 12345],
            [1002, "Ремень", 3, 99, 297],
            merged=["A1:A2", "B1:B2", "C1:E1"],
        ),
        xls(["Номенклатура.Артикул", "Номенклатура", "Себестоимость"], ["Платье-01", "П", 1234.5], ["007", "Р", 99]),
        ods(["Номенклатура", "Себестоимость"], [1002, 99], ["Платье-01", 1234.5], currency="RUB"),
        "<html><table><tr><th>nmId<th>Себестоимость<tr><td>1001<td><b>1&nbsp;234,5</b><tr><td>1002<td>99</table>",
        "Артикул WB;Цена закупки;Цена продажи;Остаток\n1001;1234,5;3000;4\n1002;99;250;7",
        "Артикул WB;Кол-во;Себестоимость;Итого\n1001;2;1234,5;2469\n1002;3;99;297",
        "Баркод;Себестоимость\n0460000000011, 2000000000028;1234,5\n2000000000042;99",
        'Название;nmId;cost\n"Платье;1001;1234,5\n"Ремень" узкий;1002;99',
        'Название;nmId;cost\n"Платье;1001;1234,5\nРемень 5";1002;99',
        "nmId;Себестоимость, ₽\n1001;1 234,50 ₽\n1002;99 ₽".encode("cp1251", "replace"),
        xlsx(["nmId", "cost"], [1001, 1234.5], [1002, 99], bordered="J1048576", formats={1: "#,##0.00 [$₽-419]"}),
    ],
    ids=range(17),
)
def test_costs_are_read_as_sellers_save_them(data):
    assert amounts(data) == {1001: "1234.50", 1002: "99.00"}
    assert matched(data).unmatched == []


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Артикул WB;Себестоимость\n1001;10\n1002;5\n1001;11", "строка 2 — 10.*строка 4 — 11"),
        ("Артикул WB;Себестоимость\n1001;1.234", "Строка 2.*тысячи или дробь"),
        ("Артикул WB;Себестоимость\n1001;10\n1002;около 5", "Строка 3.*около 5"),
        ("Артикул WB;Себестоимость\n1001;12 $", "Строка 2.*не сумма в рублях"),
        ("Артикул WB;Себестоимость\n1001;-5", "Строка 2.*-5"),
        ("Артикул WB;Себестоимость;Дата\n1001;5;01/02/2026", "Строка 2.*где день"),
        ("Артикул WB;Себестоимость;Дата\n1001;5;31.02.2026", "Строка 2.*не дата"),
        ("Артикул WB;nmId;Себестоимость\n1001;1002;6", "несколько столбцов"),
        ("Артикул WB;Себестоимость, юани\n1001;5", "в рублях"),
        ("Артикул WB;Себестоимость, тенге\n1001;5", "в рублях"),
        ("Артикул WB;Себестоимость, бел. руб.\n1001;5", "в рублях"),
        ("Артикул WB;Себестоимость за 10 шт.\n1001;5", "одной штуки"),
        ("Артикул WB;Себестоимость продаж\n1001;5", "одной штуки"),
        ("Артикул WB;Себестоимость за 1 шт.;Валюта\n1001;5;руб.\n1002;5;CNY", "Строка 3.*CNY"),
        ("Товар;Цена\n1001;5", "строка заголовков"),
        ("Артикул WB;Остаток, шт;Закупка, шт\n1001;5;100", "строка заголовков"),
        ("Артикул WB;Себестоимость коробки\n1001;500", "одной штуки"),
        ("Баркод;Себестоимость\n4,6E+11;5", "Строка 2.*цифры потеряны"),
        ("Артикул;Себестоимость\n1001;5", "Строка 2.*несколько товаров"),
        ("Артикул WB;Артикул продавца;Себестоимость\n1001;007;5", "Строка 2.*несколько товаров"),
        ("nmId,cost\n1001,12,50", "строке 2 больше значений"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_row_and_cause(text, named):
    with pytest.raises(InvalidInput, match=named):
        matched(text)


@pytest.mark.parametrize(
    ("text", "offered", "column"),
    [
        ("nmId;Количество;Себестоимость\n1001;10;600", ["C", "C/B"], "C/B"),
        ("nmId;Штук в коробке;Себестоимость коробки\n1001;10;600", ["C/B"], "Себестоимость коробки / Штук в коробке"),
        ("nmId;Штук в коробке;Закупочная цена\n1001;10;600", ["C", "C/B"], "с/в"),
        ("nmId;Себестоимость в Китае;Доставка;Итого\n1001;50;10;60", ["B", "C", "D"], "итого"),
        ("nmId;Закупка;Доставка;Итого\n1001;50;10;60", ["B", "C", "D"], "D"),
        ("nmId;Себестоимость старая;Себестоимость новая\n1001;5;60", ["B", "C"], "Себестоимость новая"),
        ("nmId;Выручка;Себестоимость\n1001;90;60", ["C", "B"], "C"),
        ("nmId;Цена\n1001;60", ["B"], "B"),
    ],
)
def test_a_file_with_two_readings_shows_them_and_the_owner_picks(text, offered, column):
    with pytest.raises(ColumnUnclear) as unclear:
        matched(text)
    assert [choice.column for choice in unclear.value.choices] == offered and "60\xa0₽" in str(unclear.value)
    assert amounts(text, column=column) == {1001: "60.00"}
    with pytest.raises(InvalidInput, match="Столбца «Z» в файле нет"):
        matched(text, column="Z")


@pytest.mark.parametrize("column", [None, "B"])
def test_yuan_shown_only_by_the_cells_format_are_not_taken_for_roubles(column):
    rows = [["Артикул продавца", "Закупочная цена"], ["007", 95]]
    yuan = "[$¥-804]#,##0.00"
    for data in (xlsx(*rows, formats={1: yuan}), xls(*rows, number_format=yuan), ods(*rows, currency="CNY")):
        with pytest.raises(InvalidInput, match=r"Строка 2: валюта — «(¥|CNY)»"):
            matched(data, column=column)


def test_the_currency_of_a_purchase_does_not_refuse_a_cost_in_roubles():
    assert amounts("Артикул WB;Закупка;Валюта;Себестоимость, руб.\n1001;5;CNY;60") == {1001: "60.00"}


def test_a_columns_clear_values_settle_its_unclear_ones():
    costs = matched("nmId;cost;date\n1001;1,234;01/02/2026\n1002;5,000.50;25/02/2026").costs
    assert (costs[0].cost, costs[0].valid_from) == (1234, date(2026, 2, 1))


def test_sizes_may_differ_in_cost():
    header = "Баркод;Себестоимость\n0460000000011;10\n"
    assert amounts(header + "2000000000028;12") == {
        "0460000000011": "10.00",
        "2000000000028": "12.00",
        "2000000000035": "12.00",
    }
    assert amounts(header + "2000000000028;10", priced=[1001]) == {1001: "10.00"}
    assert amounts(header, priced=[1001]) == {"0460000000011": "10.00"}


def test_a_cost_holds_from_its_date_and_a_missing_one_is_never_zero(shop):
    march = date(2026, 3, 1)
    save_costs(
        shop, [Cost(1, "a", Decimal(10)), Cost(1, "a", Decimal(30), "size"), Cost(1, "a", Decimal(20), None, march)]
    )
    assert cost_of(shop, [1, 2], march - timedelta(days=1)) == {1: 30}
    assert cost_of(shop, [1, 2], march) == {1: 20}


async def test_an_import_says_what_it_left_out_and_keeps_other_products(scope, products):
    first, second, last = products[0].nm_id, products[1].nm_id, products[-1].nm_id
    await import_costs(scope, "a.csv", f"nmId;cost;date\n{first};10;01.01.2020\n{second};20;".encode())
    told = str(
        (await import_costs(scope, "b.csv", f"nmId;cost\n{first};11\n{second};0\n{last};30\n555;40".encode())).text
    )
    assert "2 товаров" in told and "строка 5 «555»" in told and f"строка 3 «{second}»" in told
    assert cost_of(scope.shop, [first, second, last]) == {first: 11, second: 20, last: 30}
    assert cost_of(scope.shop, [first], today() - timedelta(days=1)) == {first: 10}


async def test_a_refused_import_changes_nothing(scope, staff, products):
    good = f"nmId;cost\n{products[0].nm_id};10\n"
    with pytest.raises(InvalidInput):
        await import_costs(scope, "a.csv", f"{good}{products[0].nm_id};11".encode())
    with pytest.raises(NotAllowed):
        await import_costs(staff, "a.csv", good.encode())
    assert list_costs(scope.shop) == []


def test_the_commands_import_and_list(products, tmp_path):
    product, file = products[0], tmp_path / "costs.xlsx"
    file.write_bytes(xlsx(["Артикул продавца", "Себестоимость, руб."], [product.vendor_code, "1 234,50 ₽"]))
    assert CliRunner().invoke(app, ["costs", "import", str(file)]).exit_code == 0
    listed = json.loads(CliRunner().invoke(app, ["costs", "list", "--json"]).stdout)
    assert listed == [{"nmId": product.nm_id, "vendorCode": product.vendor_code, "cost": 1234.5}]
    missing = CliRunner().invoke(app, ["costs", "import", str(tmp_path / "nope.csv")])
    assert missing.exit_code == 1 and "nope.csv" in missing.stderr
