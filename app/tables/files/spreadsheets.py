"""An XLSX, XLS, ODS, CSV or HTML file as sheets of cells, with its grouped rows, merged cells and currency formats."""

import io
import posixpath
import re
import zipfile
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn, TypeVar
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, ParseError
from zipfile import ZipFile

import xlrd
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from app.core import limits
from app.core.clock import MOSCOW
from app.core.errors import InvalidInput, TooLarge
from app.core.language import number_readings
from app.tables.files.text import HtmlTable, Span, decode_text, delimited_rows, find_delimiter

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
SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".xlsb", ".csv", ".tsv", ".txt")
DAMAGED_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, KeyError, ValueError, ParseError)
"""What reading a broken, locked or foreign archive raises."""
Cell = str | int | float | date
"""An empty cell is the empty string."""
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_HTML = re.compile(r"\s*<(?:[!?]|html|head|body|meta|style|table|div)", re.IGNORECASE)
_HEADER_WITHIN_ROWS = 30
_CACHED_CELLS = 50_000
_TOTAL = re.compile(
    r"(?:(?:общий|под|промежуточный)\s*итог|итого)(?!\w|-)|.*\sитог$"
    r"|(?:итог|всего|(?:grand |sub)?total|(?:общая )?сумма)"
    r"(?:$|\s*[:,(]|\s+(?:₽|(?:по|за|for|к оплате|руб|шт|товаров|позиций|наименований)\b))",
    re.IGNORECASE,
)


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


_Grid = tuple[list[list[Any]], Layout]


@dataclass(slots=True)
class Row:
    number: int
    """As Excel numbers it."""
    cells: list[Cell]
    level: int = 0
    """Greater for a row that is grouped or indented under another."""
    currencies: Mapping[int, str] = field(default_factory=dict)
    """The columns whose format shows a currency other than roubles."""

    def cell(self, column: int | None) -> Cell:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell != ""]

    @property
    def is_total(self) -> bool:
        return bool(_TOTAL.match(str(self.filled[0])))


@dataclass(frozen=True)
class Sheet:
    name: str
    """Empty for a CSV file."""
    rows: list[Row]
    """Those with anything in them."""
    merged: Sequence[Span] = ()

    def below(self, header: Row | None, repeating: Collection[int] = ()) -> list[Row]:
        """The rows under the headings. A cell merged downwards is given to each of its rows.

        A merged figure may be one sum for them all, so it is repeated only in the columns of `repeating`.
        """
        start, headings = (header.number, header.filled) if header else (0, None)
        rows = [row for row in self.rows if row.number > start and row.filled != headings]
        numbers = [row.number for row in rows]
        for (top, column), (bottom, _) in self.merged:
            first, end = bisect_left(numbers, top + 1), bisect_right(numbers, bottom + 1)
            if end - first < 2 or numbers[first] != top + 1:
                continue
            value = rows[first].cell(column)
            if column in repeating or not is_figure(value):
                for place in range(first + 1, end):
                    cells = rows[place].cells + [""] * (column + 1 - len(rows[place].cells))
                    cells[column] = value
                    rows[place] = replace(rows[place], cells=cells)
        return rows

    def require_aligned(self, header: Row) -> None:
        """A delimiter within an unquoted value would move every later cell under the wrong heading."""
        for row in self.rows if not self.name else ():
            if row.number > header.number and any(cell != "" for cell in row.cells[len(header.cells) :]):
                raise InvalidInput(
                    f"В строке {row.number} больше значений, чем заголовков: похоже, разделитель попал внутрь числа "
                    "или текста. Сохраните файл как XLSX.",
                    f"Row {row.number} has more values than there are headings: a number or a text seems to hold the "
                    "delimiter. Save the file as XLSX.",
                )


def is_figure(cell: Cell) -> bool:
    return not isinstance(cell, date) and bool(re.fullmatch(r"-?\d[\d\s]*([.,]\d+)?\s*(₽|руб\.?|р\.?)?", str(cell)))


def read_upload(path: Path, most_bytes: int | None = None) -> bytes:
    most_bytes = most_bytes or limits.UPLOAD_BYTES
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise InvalidInput(
            f"Не удаётся открыть файл {path}. Проверьте путь и закройте файл в Excel.",
            f"The file {path} cannot be opened: {error.strerror}. Check the path, and close it in Excel.",
        ) from None
    require_upload_size(data, most_bytes)
    return data


def require_upload_size(data: bytes, most_bytes: int | None = None) -> None:
    most_bytes = most_bytes or limits.UPLOAD_BYTES
    if len(data) > most_bytes:
        megabytes = most_bytes // 10**6
        raise TooLarge(f"Файл больше {megabytes} МБ. Разделите его.", f"The file is over {megabytes} MB. Split it.")


def read_sheets(data: bytes) -> list[Sheet]:
    """The visible sheets that have cells. The contents tell the format, since a name often lies."""
    require_upload_size(data)
    is_workbook = data.startswith(_WORKBOOK_STARTS)
    # A long sheet repeats the same few dates, codes and counts.
    tidy = lru_cache(maxsize=_CACHED_CELLS, typed=True)(tidy_cell)
    sheets = []
    for name, (grid, layout) in (_workbook(data) if is_workbook else _text_file(data)).items():
        rows = (_row(index, cells, layout, tidy) for index, cells in enumerate(grid))
        if filled := [row for row in rows if row.cells.count("") < len(row.cells)]:
            sheets.append(Sheet(name, _with_one_header(filled), layout.merged))
    if not sheets:
        raise InvalidInput("Файл пуст: в нём нет ни одной строки.", "The file is empty: it has no rows.")
    return sheets


def csv_text(data: bytes) -> str | None:
    """None if the file is in any other format."""
    text = None if data.startswith((*_WORKBOOK_STARTS, b"%PDF")) else decode_text(data)
    return None if text is None or _HTML.match(text) else text


def require_unpacked_size(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > limits.SPREADSHEET_UNPACKED_BYTES:
        megabytes = limits.SPREADSHEET_UNPACKED_BYTES // 10**6
        raise TooLarge(
            f"В распакованном виде файл больше {megabytes} МБ. Разделите его.",
            f"Unzipped, the file is over {megabytes} MB. Split it.",
        )


def _row(index: int, cells: list[Any], layout: Layout, tidy: Callable[[Any], Cell]) -> Row:
    first = next((cell for cell in cells if cell != ""), "")
    indent = len(first) - len(first.lstrip(" \xa0")) if isinstance(first, str) else 0
    # A single space is a slip of the hand.
    level = layout.levels.get(index, 0) if layout.levels else indent // 2
    return Row(index + 1, list(map(tidy, cells)), level, layout.currencies.get(index, {}))


def tidy_cell(cell: Any) -> Cell:
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else cell
    if isinstance(cell, date) or type(cell) is int:
        return cell
    text = str(cell).strip().strip("\ufeff\u200b")
    # ="0123" is how a CSV file keeps Excel from eating digits.
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def _with_one_header(rows: list[Row]) -> list[Row]:
    """A heading over several columns joins each of the headings under it: «Себестоимость Цена»."""
    for place, (upper, lower) in enumerate(pairwise(rows[:_HEADER_WITHIN_ROWS])):
        if len(upper.filled) < 2:
            continue
        if any(map(is_figure, upper.filled)):
            break
        if _is_subheader(upper, lower):
            cells: list[Cell] = []
            over: Cell = ""
            for column in range(max(len(upper.cells), len(lower.cells))):
                over = upper.cell(column) or (over if lower.cell(column) != "" else "")
                cells.append(f"{over} {lower.cell(column)}".strip())
            return [*rows[:place], Row(lower.number, cells), *rows[place + 2 :]]
    return rows


def _is_subheader(upper: Row, lower: Row) -> bool:
    return (
        lower.number == upper.number + 1
        and all(isinstance(cell, str) and not is_figure(cell) for cell in lower.filled)
        and lower.cell(upper.cells.index(upper.filled[0])) == ""
        and any(
            heading != "" and upper.cell(column + 1) == "" and "" not in (lower.cell(column), lower.cell(column + 1))
            for column, heading in enumerate(upper.cells)
        )
    )


def _workbook(data: bytes) -> dict[str, _Grid]:
    try:
        layouts = _zipped_layouts(data) if data.startswith(b"PK") else _xls_layouts(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return {
                sheet.name: (
                    book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(skip_empty_area=False),
                    layouts.get(sheet.name, Layout()),
                )
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
            }
    except (CalamineError, *DAMAGED_ZIP):
        _unreadable()


def _zipped_layouts(data: bytes) -> dict[str, Layout]:
    """Also checks the size: the reader lays a sheet out in full, so a value in its far corner would take gigabytes."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        require_unpacked_size(archive)
        if "xl/workbook.xml" in archive.namelist():
            _require_few_cells(xlsx_extent(archive))
            return xlsx_layouts(archive)
        layouts, cells = ods_layouts(archive, limits.SPREADSHEET_CELLS)
        _require_few_cells(cells)
        return layouts


def _xls_layouts(data: bytes) -> dict[str, Layout]:
    # xlrd raises anything at all on a file that it dislikes. Whether the values can be read is calamine's to say.
    with suppress(Exception):
        return xls_layouts(data)
    return {}


def _require_few_cells(cells: int) -> None:
    if cells > limits.SPREADSHEET_CELLS:
        raise TooLarge(
            f"В файле больше {limits.SPREADSHEET_CELLS} ячеек. Удалите лишние строки и столбцы или разделите его.",
            f"The file has over {limits.SPREADSHEET_CELLS} cells. Delete unused rows and columns, or split it.",
        )


def _text_file(data: bytes) -> dict[str, _Grid]:
    if data.startswith(b"%PDF") or (text := decode_text(data)) is None:
        _unreadable()
    if _HTML.match(text):
        page = HtmlTable(text, limits.SPREADSHEET_CELLS)
        _require_few_cells(page.cells)
        if not page.rows:
            _unreadable()
        return {"HTML": (page.rows, Layout(merged=page.merged))}
    delimiter, text = find_delimiter(text)
    _require_few_cells(text.count(delimiter) + text.count("\n"))
    return {"": (list(delimited_rows(text, delimiter)), Layout())}


def _unreadable() -> NoReturn:
    raise InvalidInput(
        "Не удаётся прочитать файл как таблицу: он повреждён, защищён паролем или в другом формате. "
        "Сохраните его как XLSX или CSV.",
        "The file cannot be read as a spreadsheet: it is damaged, has a password or is in another format. "
        "Save it as XLSX or CSV.",
    ) from None


# Numbers, dates and codes as people type them. A column's clear values settle its unclear ones; nothing is guessed.


class Ambiguous(ValueError):
    """The value has two readings, and its column does not say which."""


_Value = TypeVar("_Value")
_BLANK = re.compile(r"|[-–—]|нет|н/д|#н/д|#?n/a|null|none|nan", re.IGNORECASE)
# Windows-1251 has no ₽, so Excel saves a question mark in its place.
_ROUBLES = re.compile(r"^(?:₽|rub|руб\.?)\s*|\s*(?:[₽?]|руб(?:л(?:ей|я|ь))?\.?|р\.?|rub|rur)$", re.IGNORECASE)
_VALUE_CHARS = 40
_MONTHS = "янв|jan фев|feb мар|mar апр|apr ма[йя]|may июн|jun июл|jul авг|aug сен|sep окт|oct ноя|nov дек|dec"
_CLOCK = re.compile(r"(?:T|,?\s+)(\d\d?):(\d\d(?::\d\d(?:\.\d+)?)?)\s*([ap]m)?\s*(Z|[+-]\d\d:?\d\d)?$", re.IGNORECASE)
_EXCEL_EPOCH = date(1899, 12, 30)


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and bool(_BLANK.fullmatch(cell))


class Numbers:
    """Reads one column. «1,234» is a fraction or a thousand, depending on how the rest are written."""

    def __init__(self, column: Iterable[Cell]) -> None:
        readings = (_number_readings(cell) for cell in set(column) if isinstance(cell, str))
        self._points = {point for found in readings if len(found) == 1 for point in found}

    def read(self, cell: Cell) -> Decimal:
        if isinstance(cell, int | float):
            return Decimal(f"{cell:.15g}" if isinstance(cell, float) else cell)
        return _settle(_number_readings(str(cell)), self._points)


class Dates:
    """Reads one column. With dots the day comes first; 01/02/2026 needs a neighbour such as 25/02/2026."""

    def __init__(self, column: Iterable[Cell]) -> None:
        readings = (_date_readings(_CLOCK.sub("", cell)) for cell in set(column) if isinstance(cell, str))
        self._orders = {order for found in readings if len(found) == 1 for order in found} - {"plain"}

    def read(self, cell: Cell) -> date:
        """A date, or a time in Moscow if the cell has one."""
        if isinstance(cell, date):
            return cell
        if re.fullmatch(r"[3-6]\d{4}(\.\d+)?", text := str(cell)):
            return _EXCEL_EPOCH + timedelta(days=int(float(text)))
        day = _settle(_date_readings(_CLOCK.sub("", text)), self._orders)
        if not (clock := _CLOCK.search(text)):
            return day
        hour = int(clock[1]) % 12 + 12 * (clock[3].lower() == "pm") if clock[3] else int(clock[1])
        moment = datetime.combine(day, time.fromisoformat(f"{hour:02}:{clock[2]}{(clock[4] or '').upper()}"))
        return moment.astimezone(MOSCOW).replace(tzinfo=None) if moment.tzinfo else moment


def read_code(cell: Cell) -> str:
    """An id or a barcode, which Excel may have turned into 123456,00 or 1 234 567, or cut down to 4,6E+12."""
    text = str(cell).removeprefix("'")
    if found := re.fullmatch(r"(\d(?:[.,]\d+)?)[eE]\+(\d\d?)", text):
        digits = re.sub(r"\D", "", found[1])
        if len(digits) <= int(found[2]):
            raise Ambiguous(text)
        return digits[: int(found[2]) + 1]
    if found := re.fullmatch(r"(\d+|\d{1,3}(?:[\s,.'’]\d{3})+?)(?:[.,]0{1,2})?", text):
        return re.sub(r"\D", "", found[1])
    return text


def _settle(readings: dict[str, _Value], usual: set[str]) -> _Value:
    if not readings:
        raise ValueError
    values = set(readings.values())
    if len(values) > 1:
        values = {value for way, value in readings.items() if way in usual}
    if len(values) != 1:
        raise Ambiguous
    return values.pop()


def _number_readings(text: str) -> dict[str, Decimal]:
    """Also takes a rouble sign, Excel's leading quote and an accountant's brackets for a minus."""
    text = _ROUBLES.sub("", text.removeprefix("'")) if len(text) <= _VALUE_CHARS else ""
    return number_readings(re.sub(r"^\((.*)\)$", r"-\1", text))


def _date_readings(text: str) -> dict[str, date]:
    text = re.sub(r"^с\s+|\s*(?:г\.?|года)$", "", text[:_VALUE_CHARS].lower())
    parts: dict[str, tuple[str, str | int, str]] = {}
    if found := re.fullmatch(r"(\d{4})([-./])(\d\d?)\2(\d\d?)|((?:19|20)\d\d)(\d\d)(\d\d)", text):
        parts["plain"] = (found[1] or found[5], found[3] or found[6], found[4] or found[7])
    elif found := re.fullmatch(r"(\d\d?)([-./])\s?(\d\d?)\2\s?(\d\d|\d{4})", text):
        parts["plain" if found[2] == "." else "day first"] = (found[4], found[3], found[1])
        if found[2] != ".":
            parts["month first"] = (found[4], found[1], found[3])
    elif found := re.fullmatch(r"(?:(\d\d?)[\s.-]+([^\W\d]{3,9})|([a-z]{3,9})\.? (\d\d?))[\s.,-]+(\d\d|\d{4})", text):
        for month, name in enumerate(_MONTHS.split(), 1):
            if re.match(name, found[2] or found[3]):
                parts["plain"] = (found[5], month, found[1] or found[4])
    readings = {}
    for order, (year, month_of, day) in parts.items():
        with suppress(ValueError):
            readings[order] = date(int(year) + 2000 * (len(year) == 2), int(month_of), int(day))
    return readings
