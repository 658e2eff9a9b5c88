"""Files of a chat: charts, stickers, documents, exports and attachments."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import select

from app.core.errors import NotFound
from app.core.events import FileEvent
from app.core.language import tr
from app.store.chats import get_chat
from app.store.database import transaction
from app.store.models import FileRecord, Person, new_id
from app.store.scope import Scope
from app.store.shops import shop_folder
from app.tables.render import charts
from app.tables.storage.registry import filling, may_see, require_money_rights
from app.tables.table import Table

_NAME_CHARS = 80
"""With the folders above it, a path stays within the 260 characters of Windows."""
_CHART = ".chart.json"
"""Beside a chart's picture, which is drawn from it when it is first opened. No file of a chat starts with a dot."""
SHOWS_PICTURES = ("cli", "telegram")
"""The channels that cannot draw a chart themselves."""


@dataclass(frozen=True)
class StoredFile:
    id: str
    name: str
    media_type: str
    size: int
    path: Path

    def read(self) -> bytes:
        return self.path.read_bytes()


def save_file(
    scope: Scope,
    name: str,
    data: bytes,
    media_type: str,
    title: str = "",
    *,
    announce: bool = True,
    money: bool = False,
) -> StoredFile:
    file = _save(scope, name, media_type, data, money=money)
    if announce:
        scope.emit(FileEvent(id=file.id, name=file.name, media_type=media_type, size=file.size, title=title))
    return file


def draw_chart(
    scope: Scope,
    table: Table,
    kind: charts.ChartKind = "line",
    x: str | None = None,
    y: Sequence[str] | None = None,
    series: str | None = None,
    title: str = "",
) -> StoredFile:
    """One series for each `y` column, or for each value of the `series` column."""
    chart = charts.chart_data(table, kind, x, y or [], series)
    return save_chart(scope, chart.model_copy(update={"title": title}), money=table.shows_money)


def save_chart(scope: Scope, chart: charts.ChartData, *, money: bool = False) -> StoredFile:
    picture = charts.render_png(chart) if scope.channel in SHOWS_PICTURES else None
    name = f"{stem_for(chart.title, tr('График', 'Chart'))}.png"
    file = _save(scope, name, "image/png", picture, chart, money=money)
    scope.emit(
        FileEvent(id=file.id, name=file.name, media_type="image/png", size=file.size, title=chart.title, is_chart=True)
    )
    return file


def _save(
    scope: Scope, name: str, media_type: str, data: bytes | None, chart: charts.ChartData | None = None, *, money: bool
) -> StoredFile:
    record = FileRecord(
        id=new_id(),
        account_id=scope.chat.account_id,
        shop_id=scope.chosen_shop.id if scope.chosen_shop else None,
        chat_id=scope.chat.id,
        name=safe_filename(name),
        media_type=media_type,
        size=len(data or b""),
        money=money,
    )
    file = _stored(record)
    with filling(file.path.parent):
        if data is not None:
            file.path.write_bytes(data)
        if chart:
            file.path.with_name(_CHART).write_bytes(chart.model_dump_json().encode())
        with transaction() as db:
            db.add(record)
    return file


def find_file(scope: Scope, id_or_name: str) -> StoredFile:
    """This chat's file with that id, or its latest with that name."""
    newest_first = select(FileRecord).filter_by(chat_id=scope.chat.id).order_by(FileRecord.created.desc())
    with transaction() as db:
        record = db.scalar(newest_first.where((FileRecord.id == id_or_name) | (FileRecord.name == id_or_name)).limit(1))
        if record is None:
            names = ", ".join(each.name for each in db.scalars(newest_first.limit(20))) or "—"
            raise NotFound(
                f"Файла «{id_or_name}» в этом чате нет. Есть: {names}.",
                f"This chat has no file {id_or_name}. Its files: {names}.",
            )
    return _opened(scope.person, record)


def latest_files(scope: Scope, most: int) -> list[StoredFile]:
    """This chat's latest files that the person may open, newest first."""
    newest_first = select(FileRecord).filter_by(chat_id=scope.chat.id).order_by(FileRecord.created.desc())
    with transaction() as db:
        records = db.scalars(newest_first.limit(most)).all()
    files = (_stored(record) for record in records if may_see(scope.person, money=record.money))
    return [file for file in files if file.path.exists()]


def get_file(person: Person, file_id: str) -> StoredFile:
    return _opened(person, _visible_record(person, file_id))


def get_chart(person: Person, file_id: str) -> charts.ChartData:
    record = _visible_record(person, file_id)
    require_money_rights(person, record.money)
    return _chart_of(_stored(record))


def _visible_record(person: Person, file_id: str) -> FileRecord:
    with transaction() as db:
        record = db.get(FileRecord, file_id)
    if record is None or record.account_id != person.account_id:
        raise NotFound("Такого файла нет.", "There is no such file.")
    get_chat(person, record.chat_id)
    return record


def stem_for(title: str, untitled: str) -> str:
    return re.sub(r"[/\\]", "-", title.replace(": ", " - ")).strip()[:80].rstrip(". ") or untitled


def safe_filename(name: str) -> str:
    """A name that is one file's on any system, whoever wrote it."""
    name = re.sub(r'[\x00-\x1f<>:"|?*]', "_", re.split(r"[/\\]", name)[-1]).strip(" .") or "file"
    stem, dot, suffix = name.rpartition(".") if "." in name[-8:] else (name, "", "")
    is_device = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem, re.IGNORECASE)
    return f"{'_' if is_device else ''}{stem[:_NAME_CHARS].encode()[:200].decode(errors='ignore')}{dot}{suffix}"


def _opened(person: Person, record: FileRecord) -> StoredFile:
    require_money_rights(person, record.money)
    file = _stored(record)
    if not file.path.exists():
        picture = charts.render_png(_chart_of(file))
        # Someone else may be opening it too, and must not get half of it.
        (unfinished := file.path.with_name(f".{new_id()}")).write_bytes(picture)
        unfinished.replace(file.path)
    return file


def _chart_of(file: StoredFile) -> charts.ChartData:
    if not (path := file.path.with_name(_CHART)).exists():
        raise NotFound(
            f"Файл «{file.name}» удалён. Попросите сделать его заново.",
            f"The file {file.name} has been removed. It has to be made or attached again.",
        )
    return charts.ChartData.model_validate_json(path.read_bytes())


def _stored(record: FileRecord) -> StoredFile:
    path = shop_folder(record.account_id, record.shop_id) / "files" / record.id / record.name
    return StoredFile(record.id, record.name, record.media_type, record.size, path)
