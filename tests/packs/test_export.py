import re

from app.packs.consent.offers import present
from app.packs.preview.view import export_pack
from app.tables.files.export import export_name, export_table
from app.tables.files.spreadsheets import read_sheets
from tests.packs.steps import REPLY, set_price, write


def exported(scope):
    table = export_pack(scope)
    assert export_name(table, "xlsx").startswith("Пакет ")
    header, *rows = read_sheets(export_table(table, "xlsx"))[0].rows
    assert not re.search("[a-z]", " ".join(header.cells))
    return [dict(zip(header.cells, row.cells, strict=False)) for row in rows]


async def test_a_packs_workbook_has_russian_headings_and_its_prices_as_numbers(scope, product, reviews):
    await set_price(scope, product, price=1010)
    await present(scope)
    [line] = exported(scope)
    assert [line[name] for name in ("Было", "Станет", "Единица", "Статус")] == [1000, 1010, "₽", "не отправлено"]

    await write(scope, REPLY, {"id": reviews[0].id, "text": "Спасибо!"})
    await present(scope)
    price, reply = exported(scope)
    assert (price["Станет, число"], reply["Станет"]) == (1010, "«Спасибо!»")
