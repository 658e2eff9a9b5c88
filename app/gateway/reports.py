"""Reports that a service prepares in the background, and the files that a read brings."""

import base64
import csv
import io
import mimetypes
import re
import zipfile
import zlib
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import PurePath
from typing import Any
from uuid import uuid4

import httpx

from app.catalog.catalog import Call, Json, Method
from app.core import limits
from app.core.errors import BrokenRead, InvalidInput
from app.core.events import FileEvent
from app.core.json_values import dig, listed
from app.gateway.connections import ApiAccess
from app.gateway.paging import Page, Rows, page_of
from app.gateway.read_plan import Csv, File, ReportPlan, get, plan_of, put, sibling
from app.gateway.transport import Exchange, send
from app.store.scope import Scope
from app.tables.files.chat_files import StoredFile, save_file
from app.tables.files.spreadsheets import Sheet, read_sheets
from app.tables.files.text import decode_text

_NUMBER = re.compile(r"-?(0|[1-9]\d{0,17})(\.\d+)?")
_DECIMAL_COMMA = re.compile(r"-?\d+(\s\d{3})*,\d+")
_HEADINGS_WITHIN_ROWS = 30
_BATCH_ROWS = 20_000
_SHOWN_SINGLY = 3


@dataclass(frozen=True)
class Linked:
    """A report that is ready at an address, and the status row that says so."""

    address: str
    status: Json


def with_new_id(call: Call, report: ReportPlan) -> Call:
    """The caller's own id is never used: one that was used before would fetch that older report."""
    return put(call, {report.new_id: str(uuid4())}) if report.new_id else call


async def prepare_report(exchange: Exchange, call: Call, report: ReportPlan) -> Call | Linked | None:
    """Order the report and wait for it. Returns the call that downloads it, its file's address, or None for no data."""
    title = exchange.access.rules.title
    created = await exchange.ask(call)
    task = dig(created.body, report.id_from) if report.id_from else get(call, report.new_id or report.given_id)
    if not (task := next(iter(listed(task)), None)):
        raise BrokenRead(
            f"{title} не выдал номер отчёта. Повторите позже.", f"{title} gave no id for the report. Try again later."
        )
    status = _about(sibling(call.method, report.status), task)
    status = put(status, {report.status_filter: [task]}) if report.status_filter else status
    status = put(status, {report.status_id: task}) if report.status_id else status
    download, retry = report.download and _about(sibling(call.method, report.download), task), report.retry
    download = put(download, {report.download_id: task}) if download and report.download_id else download
    for polls in range(limits.REPORT_POLLS):
        await exchange.access.pause(min(2 + polls * 3, 15))
        rows = page_of(exchange.access, status.method, await exchange.ask(status)).rows.parsed()
        row = next((row for row in rows if not report.status_filter or row.get("id") == task), {})
        state = dig(row, report.state)
        reason = dig(row, report.reason) if report.reason else None
        if reason and reason == report.no_data:
            return None
        if state in report.done and (not reason or dig(row, report.link or "")):
            return download or Linked(str(dig(row, report.link or "") or ""), row)
        if state in report.failed and retry:
            method, retry = sibling(call.method, retry), None
            again = plan_of(method).report
            assert again and again.given_id
            await exchange.ask(put(Call(method), {again.given_id: task}))
        elif reason and state in (*report.done, *report.failed):
            raise BrokenRead(
                f"{title} не подготовил отчёт ({reason}). Проверьте условия или возьмите период короче.",
                f"{title} made no report ({reason}). Check the filters, or ask for a shorter period.",
            )
        elif state in report.failed:
            raise BrokenRead(
                f"{title} не смог подготовить отчёт ({state}). Повторите позже.",
                f"{title} could not prepare the report ({state}). Try again later.",
            )
    raise BrokenRead(
        f"{title} всё ещё готовит отчёт. Повторите позже.",
        f"{title} is still preparing the report. Its rows will be at {download or status}.",
    )


async def single_answer(exchange: Exchange, call: Call) -> AsyncIterator[Page]:
    reply, spec = await exchange.ask(call), plan_of(call.method).csv
    if spec is None or reply.status == 204:
        yield page_of(exchange.access, call.method, reply)
        return
    for page in _file_pages(
        exchange.access, reply.content, spec, is_zip=not spec.laid_out or reply.content.startswith(b"PK")
    ):
        yield page


async def linked_file(access: ApiAccess, method: Method, ready: Linked) -> AsyncIterator[Page]:
    """A report's file from the address that the service gave. It may be anyone's host, so the request has no key."""
    title, address, plan = access.rules.title, ready.address, plan_of(method)
    if not _may_fetch(address, access.origin(method)):
        raise BrokenRead(
            f"{title} не дал пригодной ссылки на файл отчёта.", f"{title} gave no usable link to the report's file."
        )
    reply = await send(access, httpx.Request("GET", address))
    if reply.status != 200:
        raise BrokenRead(
            f"Файл отчёта от {title} не скачался ({reply.status}). Закажите отчёт заново.",
            f"The report file from {title} could not be fetched ({reply.status}). Order the report again.",
        )
    if plan.file:
        told = {name: value for name, value in ready.status.items() if value != address}
        yield Page(Rows([told | {"file": bytes(reply.content), "mediaType": reply.headers.get("Content-Type")}]))
        return
    for page in _file_pages(access, reply.content, plan.csv or Csv(), is_zip=reply.content.startswith(b"PK")):
        yield page


def _may_fetch(address: str, origin: str) -> bool:
    """The service's own origin, or a named host over HTTPS, which must then show a certificate for that name."""
    try:
        url, own = httpx.URL(address), httpx.URL(origin)
    except httpx.InvalidURL:
        return False
    is_named = re.search(r"\.[a-z][a-z0-9-]*$", url.host) is not None
    return (url.scheme, url.netloc) == (own.scheme, own.netloc) or (url.scheme == "https" and is_named)


def _file_pages(access: ApiAccess, content: bytearray, spec: Csv, *, is_zip: bool) -> Iterator[Page]:
    try:
        for name, data in _unpacked(content) if is_zip else [("", bytes(content))]:
            rows = _file_rows(access, name, data, spec)
            while batch := list(islice(rows, _BATCH_ROWS)):
                yield Page(Rows(batch))
    except (zipfile.BadZipFile, zlib.error, csv.Error, EOFError, RuntimeError, ValueError, InvalidInput):
        title = access.rules.title
        raise BrokenRead(
            f"Файл отчёта от {title} повреждён. Закажите отчёт заново.",
            f"The report file from {title} is damaged. Order the report again.",
        ) from None


def _file_rows(access: ApiAccess, name: str, data: bytes, spec: Csv) -> Iterator[Json]:
    if spec.laid_out or data.startswith(b"PK"):
        return (row for sheet in read_sheets(data) for row in _of_sheet(sheet.name, _sheet_rows(sheet, spec), spec))
    if (text := decode_text(data)) is None:
        raise csv.Error
    own = access.adapter.report_rows(name, text)
    rows = _typed_rows(partial(_lines, text, is_strict=_is_strict(text)), spec) if own is None else iter(own)
    return _of_sheet(PurePath(name).stem, rows, spec)


def _of_sheet(name: str, rows: Iterator[Json], spec: Csv) -> Iterator[Json]:
    return ({spec.sheet: name} | row for row in rows) if spec.sheet else rows


def _sheet_rows(sheet: Sheet, spec: Csv) -> Iterator[Json]:
    """The headings are the first of the fullest rows."""
    header = max(sheet.rows[:_HEADINGS_WITHIN_ROWS], key=lambda row: len(row.filled))
    title = " ".join(str(cell) for row in sheet.rows if row.number < header.number for cell in row.filled)
    added = {name: found[1] for name, pattern in spec.from_title.items() if (found := re.search(pattern, title))}
    rows = sheet.below(header)
    if rows and rows[-1].is_total:
        rows.pop()
    names = [str(cell) or f"column_{at + 1}" for at, cell in enumerate(header.cells)]
    names = [f"{name}_{at + 1}" if name in names[:at] else name for at, name in enumerate(names)]
    kept = [at for at, name in enumerate(names) if not (spec.personal and re.search(spec.personal, name))]
    lines = [[*added, *(names[at] for at in kept)]]
    lines += [[*added.values(), *(_with_point(str(row.cell(at))) for at in kept)] for row in rows]
    return _typed_rows(partial(iter, lines), spec)


def _with_point(cell: str) -> str:
    return "".join(cell.split()).replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell


def _about(method: Method, task: Any) -> Call:
    return Call(method, ids={name: task for name in method.params("path") if name not in method.bound_ids})


def _unpacked(content: bytearray) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        if sum(member.file_size for member in members) > limits.SERVICE_ANSWER_BYTES:
            raise BrokenRead(
                "Отчёт слишком велик. Запросите период короче.", "The report is too large. Ask for a shorter period."
            )
        if "xl/workbook.xml" in archive.NameToInfo:
            yield "", bytes(content)
            return
        for member in members:
            yield member.filename, archive.read(member)


def _lines(text: str, *, is_strict: bool) -> Iterator[list[str]]:
    """Where quotes do not pair up, each line is read alone, or a stray one would swallow the rows after it."""
    file = io.StringIO(text, newline="")
    if is_strict:
        yield from filter(None, csv.reader(file, skipinitialspace=True, strict=True))
        return
    width = 0
    for cells in filter(None, (next(csv.reader([line.rstrip("\r\n")], skipinitialspace=True)) for line in file)):
        if len(cells) != (width := width or len(cells)):
            raise csv.Error
        yield cells


def _is_strict(text: str) -> bool:
    try:
        deque(_lines(text, is_strict=True) if '"' in text else (), maxlen=0)
    except csv.Error:
        return False
    return True


def _typed_rows(lines: Callable[[], Iterator[list[str]]], spec: Csv) -> Iterator[dict[str, Any]]:
    """A column is numeric only if all of it is, so that an article such as 007 stays text beside 123."""
    header = [name.strip() for name in next(lines(), [])]
    numeric = {at for at, name in enumerate(header) if name not in spec.text}
    for line in islice(lines(), 1, None):
        numeric -= {at for at in numeric if at < len(line) and line[at] and not _NUMBER.fullmatch(line[at])}
        header += [f"column_{at + 1}" for at in range(len(header), len(line))]
    for line in islice(lines(), 1, None):
        yield {
            header[at]: (float(cell) if "." in cell else int(cell)) if cell and at in numeric else cell or None
            for at, cell in enumerate(line)
        }


@dataclass
class Downloads:
    """Stickers and documents become files for the owner; their rows keep only each file's name and id."""

    scope: Scope
    call: Call
    spec: File
    money: bool
    files: list[StoredFile] = field(default_factory=list)
    unreadable: int = 0

    def stored(self, row: Json) -> Json:
        place = self.spec.content or "file"
        content = row.get(place)
        if not content:
            self.unreadable += 1
            return row
        try:
            data = content if isinstance(content, bytes) else base64.b64decode(content)
        except (ValueError, TypeError):
            self.unreadable += 1
            return row | {place: None}
        values = defaultdict(str, self.call.ids | self.call.query | row)
        name = self.spec.name.format_map(values).replace("/", "_") or "file"
        extension = self.spec.extension.format_map(values)
        suffix = (
            f".{extension}" if extension else mimetypes.guess_extension(str(row.get("mediaType")).partition(";")[0])
        )
        name += "" if not suffix or name.endswith(suffix) else suffix
        media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
        self.files.append(file := save_file(self.scope, name, data, media_type, announce=False, money=self.money))
        return row | {place: file.name, "fileId": file.id}

    def announce(self, stem: str) -> str:
        """Hand the files to the owner, many as one archive. Returns what the model is told."""
        title = str(self.call.method.title)
        if len(self.files) <= _SHOWN_SINGLY:
            for file in self.files:
                self.scope.emit(
                    FileEvent(id=file.id, name=file.name, media_type=file.media_type, size=file.size, title=title)
                )
            return "The owner has been given the files." if self.files else ""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for number, file in enumerate(self.files):
                is_taken = file.name in archive.NameToInfo
                name = PurePath(file.name)
                archive.writestr(f"{name.stem}-{number}{name.suffix}" if is_taken else file.name, file.read())
        whole = save_file(self.scope, f"{stem}.zip", packed.getvalue(), "application/zip", title, money=self.money)
        return f"The owner has been given the files together, as {whole.name}."
