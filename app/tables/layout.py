"""What a workbook says besides its values: grouped rows, merged cells, and currencies shown only by a format."""

import io
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

import xlrd

from app.tables.text import Span

FOREIGN_CURRENCY = re.compile(
    r"[$€£¥￥元₸֏₺]|usd|eur|cny|rmb|kzt|byn|kgs|amd|uzs|юан|долл|евро|тенге|\bбел(?:\b|орус)|\b(?:тг|с[оу]м|драм)(?:ы|ах)?\b",
    re.IGNORECASE,
)
ROUBLES = re.compile(r"[рp]\.?|руб\w*\.?|российский рубль|₽|ru[br]|643", re.IGNORECASE)

# A cell that only has a border or a colour closes at once, and takes no room in the reader.
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c(\s[^<>]*?\br\s*=\s*["']([A-Za-z]+)(\d+)[^<>]*)(?<!/)>(?!\s*</)""")
_GROUPED_ROW = re.compile(rb"<(?:\w+:)?row\s[^<>]*\boutlineLevel[^<>]*>")
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s[^<>]*?["']([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})""")
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"


@dataclass
class Layout:
    """Of one sheet. Rows and columns count from 0."""

    levels: dict[int, int] = field(default_factory=dict)
    """How deep each grouped row lies."""
    merged: list[Span] = field(default_factory=list)
    currencies: dict[int, dict[int, str]] = field(default_factory=dict)
    """By row and column, where it is not roubles."""


def column_index(letters: str) -> int:
    return sum((ord(each) - 64) * 26**place for place, each in enumerate(reversed(letters.upper()))) - 1


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


def xlsx_extent(archive: ZipFile) -> int:
    """How many cells the reader will lay out: on each sheet, all up to the farthest value."""
    cells = 0
    for member in archive.infolist():
        height, letters = 0, set()
        for cell in _FILLED_CELL.finditer(archive.read(member)):
            height = max(height, int(cell[3][:12]))
            letters.add(cell[2][:6])
        cells += height * max((column_index(each.decode()) + 1 for each in letters), default=0)
    return cells


def xlsx_layouts(archive: ZipFile) -> dict[str, Layout]:
    parts = {each.get("Id"): each.get("Target", "") for each in _elements(archive, "xl/_rels/workbook.xml.rels", "*")}
    currencies, layouts = _xlsx_currencies(archive), {}
    for sheet in _elements(archive, "xl/workbook.xml", "sheets/{*}sheet"):
        part = next((parts.get(value, "") for name, value in sheet.items() if name.endswith("}id")), "")
        if (path := posixpath.normpath(posixpath.join("/xl", part))[1:]) in archive.namelist():
            layouts[sheet.get("name", "")] = _xlsx_layout(archive.read(path), currencies)
    return layouts


def _xlsx_layout(content: bytes, currencies: dict[int, str]) -> Layout:
    layout = Layout()
    for tag in _GROUPED_ROW.findall(content) if b"outlineLevel" in content else ():
        layout.levels[_attribute(tag, b"r") - 1] = _attribute(tag, b"outlineLevel")
    for left, top, right, bottom in _MERGED.findall(content):
        first, last = (int(top) - 1, column_index(left.decode())), (int(bottom) - 1, column_index(right.decode()))
        layout.merged.append((first, last))
    for cell in _FILLED_CELL.finditer(content) if currencies else ():
        if currency := currencies.get(_attribute(cell[1], b"s")):
            layout.currencies.setdefault(int(cell[3]) - 1, {})[column_index(cell[2].decode())] = currency
    return layout


def _xlsx_currencies(archive: ZipFile) -> dict[int, str]:
    """By the number of a cell's style."""
    formats = {
        each.get("numFmtId"): _currency_of(each.get("formatCode", ""))
        for each in _elements(archive, "xl/styles.xml", "numFmts/{*}numFmt")
    }
    styles = enumerate(_elements(archive, "xl/styles.xml", "cellXfs/{*}xf"))
    return {number: currency for number, style in styles if (currency := formats.get(style.get("numFmtId")))}


def _elements(archive: ZipFile, part: str, path: str) -> list[Element]:
    return ElementTree.fromstring(archive.read(part)).findall("{*}" + path) if part in archive.namelist() else []


def _attribute(tag: bytes, name: bytes) -> int:
    found = re.search(rb"""\s%b\s*=\s*["'](\d{1,9})""" % name, tag)
    return int(found[1]) if found else 0


def _currency_of(number_format: str) -> str | None:
    # [$¥-804] is a sign and a locale, and [$-419] a locale alone.
    if (named := re.search(r"\[\$([^\]-]+)", number_format)) and not ROUBLES.fullmatch(named[1].strip()):
        return named[1][:10]
    found = FOREIGN_CURRENCY.search(re.sub(r"\[[^\]]*\]|_.|\\", "", number_format))
    return found[0] if found else None


def xls_layouts(data: bytes) -> dict[str, Layout]:
    book = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        ragged_rows=True,
        logfile=io.StringIO(),
        ignore_workbook_corruption=True,
    )
    # The formats below 164 are built in, and show the currency of whoever opens the file.
    formats = {key: _currency_of(each.format_str or "") for key, each in book.format_map.items() if key >= 164}
    currencies = {number: sign for number, style in enumerate(book.xf_list) if (sign := formats.get(style.format_key))}
    layouts = {}
    for sheet in book.sheets():
        layouts[sheet.name] = layout = Layout(
            {number: row.outline_level for number, row in sheet.rowinfo_map.items() if row.outline_level},
            [((top, left), (bottom - 1, right - 1)) for top, bottom, left, right in sheet.merged_cells],
        )
        for number in range(sheet.nrows) if currencies else ():
            for index, cell in enumerate(sheet.row(number)):
                if cell.xf_index in currencies:
                    layout.currencies.setdefault(number, {})[index] = currencies[cell.xf_index]
    return layouts


def ods_layouts(archive: ZipFile, most_cells: int) -> tuple[dict[str, Layout], int]:
    """With how many cells the reader will lay out. Past `most_cells`, the layouts are left unfinished."""
    layouts, cells = {}, 0
    for table in ElementTree.fromstring(archive.read("content.xml")).iter(f"{_ODS_TABLE}table"):
        layouts[table.get(f"{_ODS_TABLE}name", "")] = layout = Layout()
        top = height = width = 0
        for row, level in _ods_rows(table, 0):
            rows, left = range(top, top + _ods_count(row, "rows-repeated")), 0
            for cell in row:
                columns = range(left, left + _ods_count(cell, "columns-repeated"))
                if cell.get(f"{_ODS_OFFICE}value-type") or len(cell):
                    height, width = rows.stop, max(width, columns.stop)
                    if cells + height * width > most_cells:
                        return layouts, cells + height * width
                    _note_ods_cell(layout, cell, rows, columns, level)
                left = columns.stop
            top = rows.stop
        cells += height * width
    return layouts, cells


def _note_ods_cell(layout: Layout, cell: Element, rows: range, columns: range, level: int) -> None:
    if level:
        layout.levels |= dict.fromkeys(rows, level)
    if (down := _ods_count(cell, "rows-spanned")) > 1:
        layout.merged.append(((rows.start, columns.start), (rows.start + down - 1, columns.start)))
    if (currency := cell.get(f"{_ODS_OFFICE}currency")) and not ROUBLES.fullmatch(currency):
        for number in rows:
            layout.currencies.setdefault(number, {}).update(dict.fromkeys(columns, currency[:10]))


def _ods_rows(holder: Element, level: int) -> Iterator[tuple[Element, int]]:
    for child in holder:
        if child.tag == f"{_ODS_TABLE}table-row":
            yield child, level
        else:
            yield from _ods_rows(child, level + (child.tag == f"{_ODS_TABLE}table-row-group"))


def _ods_count(element: Element, what: str) -> int:
    return int(element.get(f"{_ODS_TABLE}number-{what}", 1))
