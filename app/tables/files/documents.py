"""What can be read in an attached file: its sheets and its text. Whatever is not read is named, with the reason."""

import io
import mimetypes
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pypdf import PdfReader

from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.core.language import Text, number
from app.tables.files.chat_files import safe_filename
from app.tables.files.spreadsheets import DAMAGED_ZIP, SUFFIXES, Sheet, read_sheets, require_unpacked_size
from app.tables.files.text import decode_text, is_delimited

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
        elif not is_media(filename):
            _read_file(contents, filename, data)
    except InvalidInput as error:
        if suffix in SUFFIXES and suffix != ".txt":
            raise
        contents.skip(filename, Text.of(error))
    return contents


def is_media(filename: str) -> bool:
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
