"""A table as a file: a spreadsheet that Russian Excel opens correctly, or a PDF of stickers."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pydantic_core import to_json
from xlsxwriter import Workbook

from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.core.events import Source
from app.core.language import tr, yes_or_no
from app.store.scope import Scope
from app.tables.files.chat_files import StoredFile, find_file, safe_filename, save_file, stem_for
from app.tables.render.owner_view import shown_leaves, title_of
from app.tables.storage.rows import column_named, iter_rows, iter_values, jsonable
from app.tables.table import Table

if TYPE_CHECKING:
    from PIL.Image import Image


# Spreadsheets: text stays text, and long numbers keep every digit.

Format = Literal["xlsx", "csv"]
MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
}

_SHOWN_IN_FULL, _KEPT_IN_FULL = 10**11, 10**15
"""Excel writes longer numbers as 4,6E+12, and keeps only 15 digits of them."""
_EXCEL_CELL_CHARS = 32_767
_MISREAD_BY_EXCEL = re.compile(r"\d{12,}|0\d+|\d+[eE]\d+|\+[\d ()-]+|\d+(?:[-./:]\d+)+", re.ASCII)
_SHEET_NAME_CHARS = 31
_NOT_IN_SHEET_NAME = re.compile(r"[\[\]:*?/\\\x00-\x1f]")
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


class ExportSheet(NamedTuple):
    name: str
    header: Sequence[str]
    rows: Iterable[Sequence[Any]]


def export_table(table: Table, format: Format, title: str = "") -> bytes:
    table.require_rows()
    leaves, columns = zip(*shown_leaves(table), strict=True)
    header = [column.heading for column in columns]
    picks = [column.sql_of(leaf.sql) for leaf, column in zip(leaves, columns, strict=True)]
    rows = ([_flat(value) for value in row] for row in iter_values(table, picks, masked=False))
    if format == "csv":
        return _csv(header, rows)
    if table.rows > limits.XLSX_ROWS:
        raise TooLarge(
            f"В Excel помещается не больше {limits.XLSX_ROWS} строк. Скачайте таблицу как CSV.",
            f"Excel holds at most {limits.XLSX_ROWS} rows. Download the table as CSV.",
        )
    return _xlsx([ExportSheet(title or title_of(table), header, rows)], table.sources)


def export_name(table: Table, format: Format, title: str = "") -> str:
    stem = stem_for(title or title_of(table), tr("Таблица", "Table"))
    return safe_filename(f"{stem}{'' if table.complete else tr('_неполная', '_partial')}.{format}")


def save_export(scope: Scope, table: Table, format: Format, title: str = "") -> StoredFile:
    name, content = export_name(table, format, title), export_table(table, format, title)
    return save_file(scope, name, content, MEDIA_TYPES[format], title, money=table.shows_money)


def save_workbook(scope: Scope, title: str, sheets: Iterable[ExportSheet], sources: Sequence[Source]) -> StoredFile:
    """Several sheets of the shop's money in one file."""
    partial = "" if all(source.complete for source in sources) else tr("_неполная", "_partial")
    name = f"{stem_for(title, 'report')}{partial}.xlsx"
    return save_file(scope, name, _xlsx(sheets, sources), MEDIA_TYPES["xlsx"], title, money=True)


def _flat(value: Any) -> Any:
    if isinstance(value, bool):
        return yes_or_no(value)
    if isinstance(value, list):
        return "; ".join(str(_flat(each)) for each in value if each is not None)
    if isinstance(value, dict):
        return to_json(jsonable(value)).decode()
    if isinstance(value, float) and not math.isfinite(value):
        return None
    # Excel's calendar starts in 1900, and Wildberries writes "never" as the year 1.
    if isinstance(value, date) and value.year < 1900:
        return value.isoformat()
    return value


def _csv(header: list[str], rows: Iterator[list[Any]]) -> bytes:
    out = io.BytesIO()
    text = io.TextIOWrapper(out, encoding="utf-8-sig", newline="")
    writer = csv.writer(text, delimiter=tr(";", ","))
    point = tr(",", ".")
    writer.writerows([_csv_cell(value, point) for value in row] for row in chain([header], rows))
    text.flush()
    return out.getvalue()


def _csv_cell(value: Any, point: str) -> Any:
    match value:
        case None:
            return value
        case int() | float() | Decimal() if -_SHOWN_IN_FULL < value < _SHOWN_IN_FULL or value != int(value):
            return (f"{Decimal(str(value)):f}").replace(".", point)
        case datetime():
            return value.isoformat(" ", "seconds")
        case date():
            return value.isoformat()
    text = str(value)
    if _MISREAD_BY_EXCEL.fullmatch(text):
        # CSV has no types, and this is the one spelling that Excel shows as it was. It holds digits and signs only.
        return f'="{text}"'
    return f"'{text}" if isinstance(value, str) and _FORMULA.match(text) else text


def _xlsx(sheets: Iterable[ExportSheet], sources: Iterable[Source]) -> bytes:
    out = io.BytesIO()
    with Workbook(out, {"constant_memory": True}) as book:
        for sheet in sheets:
            _add_sheet(book, sheet)
        if gaps := [source for source in sources if not source.complete]:
            name = tr("Данные неполные", "The data is partial")
            is_taken = any(each.name.lower() == name.lower() for each in book.worksheets())
            page = book.add_worksheet(None if is_taken else name)
            for line, source in enumerate(gaps):
                _write(page, line, 0, f"{source.title or source.path}: {source.note}", None)
    return out.getvalue()


def _add_sheet(book: Any, sheet: ExportSheet) -> None:
    name = " ".join(_NOT_IN_SHEET_NAME.sub(" ", sheet.name).split())[:_SHEET_NAME_CHARS].strip("' ")
    page, rows = book.add_worksheet(name or None), iter(sheet.rows)
    day = tr("dd.mm.yyyy", "yyyy-mm-dd")
    patterns = {int: "0", Decimal: "#,##0.00##", date: day, datetime: f"{day} hh:mm:ss"}
    styles = {kind: book.add_format({"num_format": pattern}) for kind, pattern in patterns.items()}
    bold = book.add_format({"bold": True, "bottom": 1, "bg_color": "#F2F2F2"})
    first, line = list(islice(rows, 200)), 0
    for column, name in enumerate(sheet.header):
        longest = max((len(str(row[column] or "")) for row in first), default=0)
        page.set_column(column, column, min(max(longest, len(name)) + 4, 60))
        page.write_string(0, column, name, bold)
    for line, row in enumerate(chain(first, rows), 1):
        for column, value in enumerate(row):
            if value is not None:
                _write(page, line, column, value, styles.get(type(value)))
    page.freeze_panes(1, 0)
    page.autofilter(0, 0, line, len(sheet.header) - 1)


def _write(sheet: Any, line: int, column: int, value: Any, style: Any) -> None:
    if isinstance(value, bool):
        sheet.write_string(line, column, yes_or_no(value))
    elif isinstance(value, int | float | Decimal) and -_KEPT_IN_FULL < value < _KEPT_IN_FULL:
        sheet.write_number(line, column, value, style)
    elif isinstance(value, date):
        sheet.write_datetime(line, column, value, style)
    elif len(text := str(value)) > _EXCEL_CELL_CHARS:
        raise TooLarge(
            f"В строке {line} текст длиннее {_EXCEL_CELL_CHARS} знаков: Excel его обрежет. Скачайте CSV.",
            f"Row {line} has a text of over {_EXCEL_CELL_CHARS} characters, which Excel would cut. Download it as CSV.",
        )
    else:
        # XlsxWriter takes text shaped `<r>…</r>` for its own markup and writes it unescaped.
        sheet.write_string(line, column, f"{text} " if text.startswith("<r>") and text.endswith("</r>") else text)


# What a recipe's `file` step can make of a table.

Maker = Callable[[Scope, Table, str], StoredFile]
"""Given the rows and a title, it saves one file for the owner. It runs in a thread."""
_MM_AN_INCH = 25.4
_PAGES_IN_MEMORY = 500


def save_stickers(scope: Scope, table: Table, title: str) -> StoredFile:
    """A PDF for a label printer, a page a row. `fileId` is a PNG sticker, and `width_mm` its printed width."""
    file_id, width_mm = column_named(table, "fileId"), column_named(table, "width_mm")
    rows, pdf = iter_rows(table), io.BytesIO()
    while batch := list(islice(rows, _PAGES_IN_MEMORY)):
        first, *rest = (_black_and_white(find_file(scope, row[file_id])) for row in batch)
        dpi = first.width * _MM_AN_INCH / float(batch[0][width_mm])
        first.save(pdf, "PDF", save_all=True, append_images=rest, append=pdf.tell() > 0, resolution=dpi, title=title)
    return save_file(scope, f"{title}.pdf", pdf.getvalue(), "application/pdf", title)


def _black_and_white(sticker: StoredFile) -> "Image":
    """Pillow would store a colour page as JPEG, and both that and dithering blur a barcode."""
    from PIL import Image

    with Image.open(sticker.path) as picture:
        on_paper = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return on_paper.convert("L").convert("1", dither=Image.Dither.NONE)


MAKERS: dict[str, Maker] = {
    "xlsx": lambda scope, table, title: save_export(scope, table, "xlsx", title),
    "csv": lambda scope, table, title: save_export(scope, table, "csv", title),
    "stickers": save_stickers,
}


def find_maker(name: str) -> Maker:
    if name not in MAKERS:
        known = ", ".join(MAKERS)
        raise InvalidInput(
            f"Файл «{name}» рецепт сделать не может. Есть: {known}.", f"`file` is one of {known}, not {name}."
        )
    return MAKERS[name]
