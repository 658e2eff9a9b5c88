"""What the owner reads in a table: headings, words for codes, and figures by their column's type."""

import io
import re
from typing import get_args

from python_calamine import CalamineWorkbook

from app.books.products import DOUBTS
from app.books.schema import MONEY_KINDS
from app.books.sql import book_tables, run_sql
from app.catalog.fields import FieldNote
from app.channels.cli.screen import Screen
from app.channels.telegram.messages import from_markdown
from app.channels.web.transcript import ProseStream, render
from app.core.events import TableEvent
from app.core.language import row_texts
from app.packs.preview.summary import STATUSES
from app.store.shops import TaxRegime
from app.tables.files.export import export_name, export_table
from app.tables.render.owner_view import read_page, show, shown_columns, shown_leaves
from app.tables.sql.query import within_rights
from app.tables.storage.registry import get_table
from app.tables.storage.writer import save_rows
from app.tables.table import Table
from tests.books.filling import fill

RUSSIAN = re.compile("[а-я]", re.IGNORECASE)
LISTED_CODES = re.compile(r"(?:^|: |such as )((?:[a-z_]+, )*[a-z_]+ or [a-z_]+)$")


def copy_of(section, types):
    origins = {name: f"{section}.{name}" for name in types}
    return Table(account_id="", shop_id=None, columns=[*types], types=[*types.values()], origins=origins)


def test_every_column_and_code_of_the_books_has_russian_words():
    codes = {"kind": {*MONEY_KINDS}, "tax_regime": {*get_args(TaxRegime)}, "doubt": {d.en for d in DOUBTS.values()}}
    english, words = set(), {}
    for table in book_tables().values():
        copy = copy_of("books", {column.name: column.type for column in table.columns})
        for shown in (*shown_columns(copy), *(column for _, column in shown_leaves(copy))):
            words[shown.name] = shown.words
            english |= {shown.name} if re.search("[a-z]", shown.heading) else set()
        for column in table.columns:
            if column.type == "VARCHAR" and (listed := LISTED_CODES.search(column.meaning)):
                codes.setdefault(column.name, set()).update(re.split(", | or ", listed[1]))
    assert english == set(), "add them to app/tables/render/headings.yaml"
    assert {"sold", "archived", "weekly"} <= codes["status"] | codes["repeat"]
    assert {
        (name, code) for name in codes for code in codes[name] if not RUSSIAN.search(words[name].get(code, ""))
    } == set()
    assert shown_columns(copy_of("pack", {"status": "VARCHAR"}))[0].words.keys() == STATUSES.keys()


async def test_rows_of_the_books_are_shown_searched_and_exported_in_the_owners_words(scope, capsys):
    order = {"day": "2026-12-01", "listing": "28073991", "units": 1024, "price": 1200.5, "status": "sold"}
    fill(scope.shop, "orders", [order])
    query = "SELECT day, listing, status, units, price, marketplace, units > 5 AS много FROM books.orders"
    event = show(scope, await run_sql(scope, query), "Заказы: зима/весна")
    headings = ["День", "Артикул", "Статус", "Штук", "Цена", "Маркетплейс", "много"]
    cells = ["01.12.2026", "28073991", "выкуплен", "1\xa0024", "1\xa0200,50", "Wildberries", "да"]
    assert (event.headings, row_texts(event.types, event.preview, event.words)) == (headings, [cells])
    assert (event.columns[2], event.preview[0][2]) == ("status", "sold"), "--json keeps the codes"
    Screen(scope.person).draw(event)
    assert capsys.readouterr().out.split()[-8:] == " ".join(cells).split()[-8:]

    table = get_table(scope.person, event.id)
    assert read_page(table, search="статус: выкуплен").cells == [cells]
    book = CalamineWorkbook.from_filelike(io.BytesIO(export_table(table, "xlsx")))
    header, row = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert (header, row[2:]) == (headings, ["выкуплен", 1024, 1200.5, "Wildberries", "да"])
    assert (book.sheet_names[0], export_name(table, "csv")[:18]) == ("Заказы зима весна", "Заказы - зима-весн")
    assert export_table(table, "csv").decode().splitlines()[1].endswith(";выкуплен;1024;1200,50;Wildberries;да")


async def test_an_id_stays_an_id_under_any_name_and_a_figure_gets_no_digits_it_lacks(scope):
    save_rows(scope, "ads", [{"advertId": 28073991, "margin": 41.4, "status": "sold"}])
    query = 'SELECT a AS "Реклама", a + 0 AS "Выручка за год", margin, status FROM (SELECT advertId a, * FROM ads)'
    table = await run_sql(scope, query)
    assert read_page(table).cells == [["28073991", "28\xa0073\xa0991", "41,4", "sold"]]
    assert export_name(table, "xlsx") == "Таблица.xlsx"


def test_a_list_of_codes_is_shown_and_found_in_words(scope):
    table = save_rows(scope, None, [{"kinds": ["price_up", "card"]}])
    table = table.model_copy(update={"origins": {"kinds": "books.kinds"}})
    assert read_page(table, search="цена выше").cells == [["цена выше, карточка"]]
    assert "цена выше; карточка" in export_table(table, "csv").decode()


def test_a_table_that_an_older_version_showed_is_typed_by_its_values():
    stored = {"columns": ["nmId", "n", "day", "title"], "preview": [[1846, 1846, "2026-12-01", "Чашка"]]}
    event = TableEvent.model_validate({"id": "t", "name": "goods", "rows": 1} | stored)
    assert row_texts(event.types, event.preview) == [["1846", "1\xa0846", "01.12.2026", "Чашка"]]


async def test_a_fields_note_does_not_pass_to_another_value_under_its_name(scope):
    rows = [{"price": 129000, "units": 2, "sizes": [{"price": 1290}]}]
    save_rows(scope, "orders", rows, {"price": FieldNote(unit="kopecks")})
    for query in (
        "SELECT units price FROM orders",
        "SELECT price: units FROM orders",
        "SELECT price FROM (SELECT units FROM orders) t(price)",
        "WITH t(price) AS (SELECT units FROM orders) FROM t",
        "SELECT price FROM orders UNION ALL SELECT units FROM orders",
        "SELECT size.price FROM orders, unnest(sizes) u(size)",
    ):
        assert "price" not in (await run_sql(scope, query)).column_notes, query
    assert (await run_sql(scope, "SELECT price, units n FROM orders")).column_notes["price"].text == "kopecks"


async def test_a_count_named_like_a_closed_amount_is_not_called_closed(staff):
    within_rights(staff, save_rows(staff, "sales", [{"total": 5, "n": 1}], {"total": FieldNote(money=True)}))
    assert not (await run_sql(staff, "SELECT count(*) AS total FROM sales")).column_notes
    assert (await run_sql(staff, "FROM sales")).column_notes["total"].withheld


def test_stars_between_figures_are_multiplication_in_every_channel(scope):
    answer = "**Итого:** 2*3*4, цена*штук*2 и (1+2)*(3+4)*5, *но* `a*b*c`"
    plain = "Итого: 2*3*4, цена*штук*2 и (1+2)*(3+4)*5, но a*b*c"
    html = render(scope.chat.id, answer)
    assert re.sub("<.*?>", "", html).strip() == from_markdown(answer).text.strip() == plain
    assert "<em>но</em>" in html and ProseStream(scope.chat.id).add(answer).tail == html
    screen = Screen(scope.person)
    screen.out._force_terminal = True
    assert "".join(piece.text for piece in screen.out.render(screen._markdown(answer))).strip() == plain
