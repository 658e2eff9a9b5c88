"""An XLSX, XLS or CSV file as sheets of cells."""

import csv
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any, NoReturn

from app.core import limits
from app.core.errors import InvalidInput, TooLarge

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".xlsb", ".csv", ".tsv", ".txt")
Cell = str | int | float | date
"""An empty cell is the empty string."""

_DELIMITERS = ";\t,|"
_CELL_ADDRESS = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br\s*=\s*["']([A-Za-z]+)(\d+)""")
_TOTAL = re.compile(
    r"(?:(?:общий|под)\s*итог|итого?|всего|(?:grand |sub)?total|сумма)(?:$|\s*:|\s+(?:по|за|for)\b)", re.IGNORECASE
)


@dataclass(frozen=True)
class Row:
    number: int
    """As Excel numbers it."""
    cells: list[Cell]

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


def read_upload(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.UPLOAD_BYTES + 1)
    except OSError as error:
        raise InvalidInput(
            f"Не удаётся открыть файл {path}. Проверьте путь и закройте файл в Excel.",
            f"The file {path} cannot be opened: {error.strerror}. Check the path, and close it in Excel.",
        ) from None
    require_upload_size(data)
    return data


def require_upload_size(data: bytes) -> None:
    if len(data) > limits.UPLOAD_BYTES:
        megabytes = limits.UPLOAD_BYTES // 10**6
        raise TooLarge(f"Файл больше {megabytes} МБ. Разделите его.", f"The file is over {megabytes} MB. Split it.")


def read_sheets(data: bytes) -> list[Sheet]:
    """The visible sheets that have cells. The contents tell the format, since a name often lies."""
    require_upload_size(data)
    is_workbook = data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))
    grids = _workbook(data) if is_workbook else {"": _delimited(data)}
    sheets = []
    for name, grid in grids.items():
        rows = (Row(number, [_tidy(cell) for cell in cells]) for number, cells in enumerate(grid, 1))
        if filled := [row for row in rows if row.filled]:
            sheets.append(Sheet(name, filled))
    if not sheets:
        raise InvalidInput("Файл пуст: в нём нет ни одной строки.", "The file is empty: it has no rows.")
    return sheets


def _tidy(cell: Any) -> Cell:
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else cell
    if isinstance(cell, date) or type(cell) is int:
        return cell
    text = str(cell).strip().strip("\ufeff\u200b")
    # ="0123" is how a CSV file keeps Excel from eating digits.
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def _workbook(data: bytes) -> dict[str, list[list[Any]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        if data.startswith(b"PK"):
            _require_safe_to_open(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return {
                sheet.name: book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(skip_empty_area=False)
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
            }
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        _unreadable()


def _require_safe_to_open(data: bytes) -> None:
    """The reader lays a sheet out in full, so one cell in its far corner would take gigabytes."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.SPREADSHEET_UNPACKED_BYTES:
            megabytes = limits.SPREADSHEET_UNPACKED_BYTES // 10**6
            raise TooLarge(
                f"В распакованном виде файл больше {megabytes} МБ. Разделите его.",
                f"Unzipped, the file is over {megabytes} MB. Split it.",
            )
        if "xl/workbook.xml" not in archive.namelist():
            _unreadable()
        cells = 0
        for member in archive.infolist():
            with archive.open(member) as opened:
                content = opened.read(member.file_size)
            height, letters = 0, set()
            for address in _CELL_ADDRESS.finditer(content):
                height = max(height, int(address[2][:12]))
                letters.add(address[1].upper()[:6])
            widths = (sum((c - 64) * 26**n for n, c in enumerate(reversed(each))) for each in letters)
            _require_few_cells(cells := cells + height * max(widths, default=0))


def _require_few_cells(cells: int) -> None:
    if cells > limits.SPREADSHEET_CELLS:
        raise TooLarge(
            f"В файле больше {limits.SPREADSHEET_CELLS} ячеек. Удалите лишние строки и столбцы или разделите его.",
            f"The file has over {limits.SPREADSHEET_CELLS} cells. Delete unused rows and columns, or split it.",
        )


def _delimited(data: bytes) -> list[list[str]]:
    from charset_normalizer import from_bytes

    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1251", "cp866"], threshold=1).best()
    if decoded is None or "\0" in (text := str(decoded).removesuffix("\x1a")):
        _unreadable()
    if declared := re.match(r'\ufeff?"?sep=(.)"?\s*?[\r\n]+', text):
        text = text[declared.end() :]
    delimiter = declared[1] if declared else max(_DELIMITERS, key=lambda each: _fit(text[:100_000], each))
    _require_few_cells(text.count(delimiter) + text.count("\n"))
    rows: list[list[str]] = []
    try:
        rows.extend(_reader(text, delimiter, strict=True))
    except csv.Error:
        raise InvalidInput(
            f"В строке {len(rows) + 1} лишняя или незакрытая кавычка либо слишком длинная ячейка. "
            "Исправьте строку или сохраните файл как XLSX.",
            f"Row {len(rows) + 1} has a stray or unclosed quote, or an overlong cell. Fix it or save as XLSX.",
        ) from None
    return rows


def _reader(text: str, delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _fit(text: str, delimiter: str) -> float:
    """How many lines this delimiter splits alike. Commas also stand in numbers and words, so they need a clear lead."""
    widths = Counter(len(cells) for cells in islice(_reader(text, delimiter), 200) if len(cells) > 1)
    return max(widths.values(), default=0) * (0.6 if delimiter == "," else 1)


def _unreadable() -> NoReturn:
    raise InvalidInput(
        "Не удаётся прочитать файл как таблицу: он повреждён, защищён паролем или в другом формате. "
        "Сохраните его как XLSX или CSV.",
        "The file cannot be read as a spreadsheet: it is damaged, has a password or is in another format. "
        "Save it as XLSX or CSV.",
    ) from None
