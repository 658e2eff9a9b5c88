"""A file that a person attaches to a chat. Each sheet becomes a table, and so do the lines of a document."""

import io
import mimetypes
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import PurePath, PurePosixPath
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pypdf import PdfReader

from app.catalog.fields import FieldNote
from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.core.language import Text, number
from app.store.scope import Scope
from app.tables.cost_sheet import ColumnChoice, has_costs
from app.tables.files.chat_files import StoredFile, safe_filename, save_file
from app.tables.files.spreadsheets import (
    DAMAGED_ZIP,
    SUFFIXES,
    Ambiguous,
    Cell,
    Dates,
    Numbers,
    Row,
    Sheet,
    is_blank,
    read_code,
    read_sheets,
    require_unpacked_size,
    require_upload_size,
)
from app.tables.files.text import decode_text, is_delimited
from app.tables.masking import mask_text
from app.tables.personal_data import PERSONAL_HEADING, is_detail, personal_notes
from app.tables.render.model_view import for_model
from app.tables.storage.registry import may_see
from app.tables.storage.writer import TableWriter, save_rows
from app.tables.table import Table

# What can be read in an attached file: its sheets and its text. Whatever is not read is named, with the reason.

_TEXT_SUFFIXES = (".txt", ".md", ".json", ".xml", ".log", ".yaml", ".yml")
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


@dataclass
class Contents:
    sheets: list[tuple[str, Sheet]] = field(default_factory=list)
    """Each with the name that tells it from the others."""
    texts: list[tuple[str, list[str]]] = field(default_factory=list)
    """The lines of each document, with its name."""
    unread: list[Text] = field(default_factory=list)

    def skip(self, name: str, why: Text) -> None:
        self.unread.append(Text(f"Не прочитано: «{name}». {why.ru}", f"NOT read: {name}. {why.en}"))


def read_contents(filename: str, data: bytes) -> Contents:
    """A spreadsheet that cannot be read is refused. Any other file can still be kept, so it is only named as unread."""
    contents, suffix = Contents(), PurePosixPath(filename).suffix.lower()
    try:
        if suffix == ".zip":
            _read_archive(contents, filename, data)
        elif not _is_media(filename):
            _read_file(contents, filename, data)
    except InvalidInput as error:
        if suffix in SUFFIXES and suffix != ".txt":
            raise
        contents.skip(filename, Text.of(error))
    return contents


def _is_media(filename: str) -> bool:
    """A photo or a video, which is attached for a card and not to be read."""
    return filename.lower().endswith(".webp") or (mimetypes.guess_type(filename)[0] or "").startswith(
        ("image", "video")
    )


def _read_file(contents: Contents, name: str, data: bytes) -> None:
    suffix, stem = PurePosixPath(name).suffix.lower(), PurePosixPath(name).stem
    if suffix == ".pdf":
        _add_text(contents, name, _pdf_text(contents, name, data))
    elif suffix == ".docx":
        _add_text(contents, name, _docx_text(data))
    elif suffix in _TEXT_SUFFIXES and not (suffix == ".txt" and is_delimited(decode_text(data) or "")):
        if (text := decode_text(data)) is None:
            raise InvalidInput("Это не текст. Сохраните файл в UTF-8.", "It is not text. Save the file as UTF-8.")
        _add_text(contents, name, text)
    elif suffix in (*SUFFIXES, ".html", ".htm"):
        sheets = read_sheets(data)
        contents.sheets += [(sheet.name if len(sheets) > 1 else stem, sheet) for sheet in sheets]
    else:
        raise InvalidInput(
            "Такие файлы я не читаю. Подойдут XLSX, XLS, ODS, CSV, PDF, DOCX, TXT и ZIP с ними.",
            "Files of this kind are not read. XLSX, XLS, ODS, CSV, PDF, DOCX, TXT and a ZIP of them are.",
        )


def _add_text(contents: Contents, name: str, text: str) -> None:
    if not text.strip():
        raise InvalidInput(
            "В файле нет текста: возможно, это скан или фото. Пришлите таблицу или перепишите нужное в чат.",
            "It has no text, and may be a scan or a photo. Attach a spreadsheet, or type what matters.",
        )
    if len(text) > limits.DOCUMENT_CHARS:
        most = limits.DOCUMENT_CHARS
        contents.skip(
            name,
            Text(
                f"Прочитаны только первые {number(most)} знаков. Остальное пришлите отдельно.",
                f"Only its first {most} characters were read. Attach the rest apart.",
            ),
        )
    lines = text[: limits.DOCUMENT_CHARS].replace("\0", "").encode(errors="replace").decode().splitlines()
    contents.texts.append((PurePosixPath(name).stem, [line.strip() for line in lines if line.strip()]))


def _pdf_text(contents: Contents, name: str, data: bytes) -> str:
    try:
        pages = PdfReader(io.BytesIO(data)).pages
        texts, total = [page.extract_text() for page in pages[: limits.DOCUMENT_PAGES]], len(pages)
    except Exception:
        # pypdf lets errors of every type out of a malformed file.
        raise _damaged() from None
    if total > len(texts):
        contents.skip(
            name,
            Text(
                f"Прочитаны только страницы 1–{len(texts)} из {total}. Остальные пришлите отдельно.",
                f"Only pages 1–{len(texts)} of {total} were read. Attach the rest apart.",
            ),
        )
    blank = [str(page) for page, text in enumerate(texts, 1) if not text.strip()]
    if 0 < len(blank) < len(texts):
        listed = ", ".join(blank)
        contents.skip(
            name, Text(f"На страницах {listed} нет текста.", f"Pages {listed} have no text, and may be scans.")
        )
    return "\n".join(texts)


def _docx_text(data: bytes) -> str:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if archive.getinfo("word/document.xml").file_size > limits.UPLOAD_BYTES:
                raise TooLarge("Документ слишком велик. Разделите его.", "The document is too large. Split it.")
            return "\n".join(_docx_lines(ElementTree.fromstring(archive.read("word/document.xml"))))
    except DAMAGED_ZIP:
        raise _damaged() from None


def _docx_lines(holder: Element) -> Iterator[str]:
    for child in holder:
        if child.tag == f"{_WORD}p":
            parts = (each for each in child.iter() if each.tag in (f"{_WORD}t", f"{_WORD}tab", f"{_WORD}br"))
            yield "".join(each.text or " " for each in parts)
        elif child.tag == f"{_WORD}tr":
            yield " | ".join(" ".join(_docx_lines(cell)) for cell in child.iterfind(f"{_WORD}tc"))
        else:
            yield from _docx_lines(child)


def _read_archive(contents: Contents, name: str, data: bytes) -> None:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except DAMAGED_ZIP:
        raise _damaged() from None
    with archive:
        require_unpacked_size(archive)
        members = [each for each in archive.infolist() if not each.is_dir() and not _is_litter(each.filename)]
        if not members:
            raise InvalidInput("Архив пуст.", "The archive is empty.")
        room = limits.UPLOAD_BYTES
        for member in members[: limits.ARCHIVE_FILES]:
            try:
                unpacked = _unpack(archive, member, room)
                room -= len(unpacked)
                _read_file(contents, _name_of(member), unpacked)
            except InvalidInput as error:
                contents.skip(_name_of(member), Text.of(error))
    if (left := len(members) - limits.ARCHIVE_FILES) > 0:
        contents.skip(
            name,
            Text(
                f"Открыты только первые {limits.ARCHIVE_FILES} файлов; остальные ({left}) пришлите отдельно.",
                f"Only its first {limits.ARCHIVE_FILES} files were opened. Attach the other {left} apart.",
            ),
        )


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, room: int) -> bytes:
    if member.file_size > room:
        megabytes = limits.UPLOAD_BYTES // 10**6
        raise TooLarge(
            f"Из одного архива я читаю до {megabytes} МБ. Пришлите этот файл отдельно.",
            f"Up to {megabytes} MB are read from one archive. Attach this file apart.",
        )
    try:
        with archive.open(member) as opened:
            return opened.read(member.file_size)
    except (*DAMAGED_ZIP, OSError):
        raise _damaged() from None


def _name_of(member: zipfile.ZipInfo) -> str:
    """Windows writes names in the DOS code page, and zipfile takes them for the American one."""
    is_unicode = member.flag_bits & 0x800
    return safe_filename(member.filename if is_unicode else decode_text(member.filename.encode("cp437")) or "")


def _is_litter(path: str) -> bool:
    return path.startswith("__MACOSX/") or path.endswith((".DS_Store", "Thumbs.db"))


def _damaged() -> InvalidInput:
    return InvalidInput(
        "Файл повреждён или защищён паролем. Пришлите его без пароля или в другом виде.",
        "It is damaged or has a password. Attach it without one, or in another form.",
    )


# Saving the contents as tables, with their totals set apart.

_ROUNDING = Decimal("0.011")
_Figures = dict[int, Decimal]
"""A row's numbers by column."""
_HEADER_WITHIN_ROWS = 30
_BARCODE = re.compile(r"баркод|штрих|barcode|^шк$|^skus?$|\bean", re.IGNORECASE)
_CODE = re.compile(r"артикул|баркод|штрих|\bкод|номер|№|id\b|\bsku|barcode|^заказ$|размер|^год$|^дата", re.IGNORECASE)
_DATE = re.compile(r"^дата|\bdate$|^date\b", re.IGNORECASE)
_LABEL = re.compile(r"артикул(?!\s*(?:wb|вб))|vendor|article|размер|size", re.IGNORECASE)


@dataclass
class Totals:
    """Rows go by their numbers in the file."""

    sure: set[int] = field(default_factory=set)
    possible: set[int] = field(default_factory=set)
    """They add up like totals and are named like data."""
    groups: dict[int, list[str]] = field(default_factory=dict)
    """For a row under subtotals, their names from the outermost."""


class _Sum:
    def __init__(self, rows: Sequence[_Figures] = ()) -> None:
        self.rows = 0
        self.columns: dict[int, Decimal] = {}
        for figures in rows:
            self.add(figures)

    def add(self, figures: _Figures) -> None:
        self.rows += 1
        for column, value in figures.items():
            self.columns[column] = self.columns.get(column, Decimal(0)) + value

    def matches(self, figures: _Figures) -> int:
        """In how many columns these figures are the sum."""
        return sum(abs(self.columns.get(column, 0) - value) < _ROUNDING for column, value in figures.items())


def _find_totals(rows: Sequence[Row]) -> Totals:
    """Among the rows below the headings."""
    totals = Totals({row.number for row in rows if row.is_total})
    data = [row for row in rows if row.number not in totals.sure]
    if len(data) < 3:
        return totals
    figures = _FigureReader(data)
    _find_groups(data, figures, totals)
    _find_unlabelled([row for row in data if row.number not in totals.sure], figures, totals)
    return totals


class _FigureReader:
    """Reads figures only when asked, since most sheets have no row that could be a total."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self._columns: dict[int, Numbers] = {}

    def __call__(self, row: Row) -> _Figures:
        figures = {}
        for column, cell in enumerate(row.cells):
            if cell == "":
                continue
            if column not in self._columns:
                self._columns[column] = Numbers(each.cell(column) for each in self._rows)
            with suppress(ValueError):
                if value := self._columns[column].read(cell):
                    figures[column] = value
        return figures


def _find_groups(rows: Sequence[Row], figures: _FigureReader, totals: Totals) -> None:
    """A group's subtotal stands above its rows in 1C, and below them in Excel."""
    if len({row.level for row in rows}) < 2:
        return
    readings = [
        [(head, members) for head, members in _groups(ordered) if _is_subtotal(head, members, figures)]
        for ordered in (rows, rows[::-1])
    ]
    groups = max(readings, key=len)
    # One row that repeats its neighbour proves nothing.
    if not any(len(members) > 1 for _, members in groups) and len(groups) < 2:
        groups = []
    for head, members in sorted(groups, key=lambda group: group[0].level):
        totals.sure.add(head.number)
        for member in members:
            totals.groups.setdefault(member.number, []).append(str(head.filled[0]))
    if not groups:
        totals.possible |= {head.number for head, members in _groups(rows) if len(members) > 1 and figures(head)}


def _groups(rows: Sequence[Row]) -> Iterator[tuple[Row, Sequence[Row]]]:
    for place, head in enumerate(rows):
        end = place + 1
        while end < len(rows) and rows[end].level > head.level:
            end += 1
        if end > place + 1:
            yield head, rows[place + 1 : end]


def _is_subtotal(head: Row, members: Sequence[Row], figures: _FigureReader) -> bool:
    level = min(member.level for member in members)
    own, below = figures(head), _Sum([figures(member) for member in members if member.level == level])
    return below.matches(own) >= (1 if below.rows > 1 else max(1, len(own) / 2))


def _find_unlabelled(rows: Sequence[Row], figures: _FigureReader, totals: Totals) -> None:
    """A row of bare figures where the others have a name, equal to the rows above it or to all the rest."""
    if len(rows) < 3:
        return
    [(name_column, _)] = Counter(row.cells.index(row.filled[0]) for row in rows).most_common(1)
    bare = {row.number for row in rows if row.cell(name_column) == "" and _has_only_figures(row, figures)}
    if not bare and len(figures(rows[-1])) < 2:
        return
    run, whole = _Sum(), _Sum()
    for row in rows[1:] if rows[0].number in bare else rows:
        own = figures(row)
        matches = max((each.matches(own) for each in (run, whole) if each.rows > 1), default=0)
        # After one subtotal, the next may well be of a single row.
        closes_a_run = run.rows == 1 < whole.rows and run.matches(own) == len(own) > 0
        if row.number in bare and (matches * 2 > len(own) or closes_a_run):
            totals.sure.add(row.number)
            run = _Sum()
            continue
        if (row.number in bare and matches) or (row is rows[-1] and matches >= 2):
            totals.possible.add(row.number)
        run.add(own)
        whole.add(own)
    if rows[0].number in bare and whole.matches(own := figures(rows[0])) * 2 > len(own):
        totals.sure.add(rows[0].number)


def _has_only_figures(row: Row, figures: _FigureReader) -> bool:
    read = figures(row)
    return all(column in read or str(cell).strip("0,.-–— ") == "" for column, cell in enumerate(row.cells))


@dataclass(frozen=True)
class Attachment:
    file: StoredFile
    tables: list[Table]
    text: str
    """What the model is told."""
    has_costs: bool
    said: str = ""
    """What the owner is told, if anything came of it but a table."""
    choices: Sequence[ColumnChoice] = ()
    """The columns that may hold its costs, if the owner has to pick one."""
    in_pack: bool = False
    """Whether its costs now wait in the chat's pack, which the owner has yet to be shown."""
    is_stored: bool = False
    """Whether all of its costs were stored already."""


def attach(scope: Scope, filename: str, data: bytes) -> Attachment:
    require_upload_size(data)
    path = PurePath(safe_filename(filename))
    if not data:
        raise InvalidInput(f"Файл «{path}» пуст.", f"The file {path} is empty.")
    contents = read_contents(path.name, data)
    headers = [_header(sheet) for _, sheet in contents.sheets]
    with_costs = any(has_costs(sheet) for _, sheet in contents.sheets)
    # Someone with no right to cost prices may still ask about a file they brought themselves.
    money = with_costs and may_see(scope.person, money=True)
    tables = [
        _save_sheet(scope, sheet, header, name, money)
        for (name, sheet), header in zip(contents.sheets, headers, strict=True)
    ]
    tables += [_save_text(scope, name, lines) for name, lines in contents.texts]
    media_type = mimetypes.guess_type(path.name)[0] or "application/octet-stream"
    file = save_file(scope, path.name, data, media_type, announce=False, money=money)
    told = [f"Attached file {file.name} ({media_type}, {file.size} bytes, id {file.id})."]
    if _is_media(path.name):
        told.append("You cannot see what it shows; a write can send it by its name.")
    told += [*(mask_text(each.en) for each in contents.unread), *map(for_model, tables)]
    return Attachment(file, tables, "\n".join(told), with_costs, "\n".join(map(str, contents.unread)))


def _save_text(scope: Scope, name: str, lines: list[str]) -> Table:
    rows = ({"line": number, "text": line} for number, line in enumerate(lines, 1))
    return save_rows(scope, None, rows, {"text": FieldNote(free_text=True)}, stem=name)


def _header(sheet: Sheet) -> Row | None:
    """The first row about as wide as the data. A title above it is narrower; a row with numbers or a buyer is data."""
    top = sheet.rows[:_HEADER_WITHIN_ROWS]
    usual = Counter(len(row.filled) for row in top if len(row.filled) > 1).most_common(1)
    wide = (row for row in top if len(row.filled) >= max(2, usual[0][0] * 0.7)) if usual else iter(top)
    first = next(wide)
    sheet.require_aligned(first)
    # Years head columns too.
    numbers = [cell for cell in map(str, first.filled) if re.fullmatch(r"(?!20\d\d$)-?[\d\s]+([.,]\d+)?", cell)]
    is_someones = any(is_detail(str(cell)) for cell in first.filled if not str(cell).isalpha())
    return None if is_someones or len(numbers) * 3 >= len(first.filled) else first


def _save_sheet(scope: Scope, sheet: Sheet, header: Row | None, stem: str, money: bool) -> Table:
    start = header.number if header else 0
    above = [" ".join(map(str, row.filled)) for row in sheet.rows if row.number < start]
    codes = [index for index, cell in enumerate(header.cells if header else []) if _CODE.search(str(cell))]
    below = sheet.below(header, repeating=codes)
    totals = _find_totals(below)
    rows = [row for row in below if row.number not in totals.sure]
    notes = [f"Above the headings: {' / '.join(above)[:500]}"] if above else []
    notes += _notes_on(totals)
    for edge in (0, -1):
        if len(rows) > 2 and _is_remark(rows[edge], rows[1:-1]):
            remark = rows.pop(edge)
            notes.append(f"Left out as a remark: the file's row {remark.number}, {str(remark.filled)[:200]}.")
    columns: dict[str, list[Any]] = {}
    for index in range(max(len(row.cells) for row in sheet.rows)):
        heading, cells = header.cell(index) if header else "", [row.cell(index) for row in rows]
        if heading != "" or any(cell != "" for cell in cells):
            name = " ".join(str(heading).split()) or f"column{index + 1}"
            name = f"{name}_{index + 1}" if name in columns else name
            columns[name] = _typed(name, cells, rows, notes)
            if currencies := {row.currencies[index] for row in rows if index in row.currencies}:
                notes.append(f'Column "{name}" is NOT roubles: its cells are formatted as {", ".join(currencies)}.')
    if totals.groups:
        name = "file_group" if "group" in columns else "group"
        columns[name] = [" / ".join(totals.groups.get(row.number, [])) or None for row in rows]
    field_notes = personal_notes(columns)
    schema = {"properties": {name: {"type": "string"} for name in columns}}
    with TableWriter(scope, None, field_notes, schema=schema, stem=stem, money=money) as writer:
        writer.add(dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True))
        return writer.finish(notes=notes)


def _notes_on(totals: Totals) -> list[str]:
    def listed(numbers: Iterable[int]) -> str:
        ordered = sorted(numbers)
        return ", ".join(map(str, ordered[:30])) + (f" and {len(ordered) - 30} more" if len(ordered) > 30 else "")

    notes = [f"Left out as totals: the file's rows {listed(totals.sure)}."] if totals.sure else []
    if totals.possible:
        notes.append(
            f"Kept, but they may be totals, so check before summing: the file's rows {listed(totals.possible)}."
        )
    return notes


def _is_remark(row: Row, others: Sequence[Row]) -> bool:
    """Units under the headings, or a signature at the end: nothing but words, all in columns of figures."""

    def is_figure(cell: Cell) -> bool:
        return str(cell).lstrip("-")[:1].isdigit()

    columns = ([other.cell(index) for other in others] for index, cell in enumerate(row.cells) if cell != "")
    return not any(map(is_figure, row.filled)) and all(
        all(cell == "" or is_figure(cell) for cell in column) and any(map(is_figure, column)) for column in columns
    )


def _typed(name: str, cells: list[Cell], rows: Sequence[Row], notes: list[str]) -> list[Any]:
    """Numbers or dates if every cell is one, and otherwise the text as it stands, with a note saying why."""
    as_text = [None if cell == "" else str(cell) for cell in cells]
    filled = {cell for cell in cells if not is_blank(cell)}
    if (
        not filled
        or PERSONAL_HEADING.search(name)
        or _LABEL.search(name)
        or any(re.match(r"0\d+$", str(cell)) for cell in filled)
    ):
        return as_text
    numbers = Numbers(filled)
    kinds: list[tuple[str, Callable[[Cell], Any]]] = [("number", numbers.read), ("date", Dates(filled).read)]
    # Under a date's heading, a five-digit number is how Excel counts days.
    kinds = kinds[::-1] if _DATE.search(name) else kinds
    for kind, read in [("barcode", read_code)] if _BARCODE.search(name) else kinds:
        values: dict[Cell, Any] = {}
        unclear = set()
        for cell in filled:
            try:
                values[cell] = read(cell)
            except Ambiguous:
                unclear.add(cell)
            except ValueError:
                continue
        if len(values) == len(filled):
            if kind == "number" and all(value == int(value) for value in values.values()):
                values = {cell: int(value) for cell, value in values.items()}
            return [values.get(cell) for cell in cells]
        if unclear or len(values) * 2 > len(filled):
            row, cell = next(
                pair for pair in zip(rows, cells, strict=True) if pair[1] in filled and pair[1] not in values
            )
            why = "is ambiguous as a" if cell in unclear else "is not a"
            notes.append(
                f'Column "{name}" is kept as text: "{str(cell)[:40]}" in the file\'s row {row.number} {why} {kind}.'
            )
            break
    return as_text
