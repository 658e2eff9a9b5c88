"""A copy of a running install in one file.

The ZIP holds a manifest, the rows as a SQLite file whatever their origin, and the data folder's files. One of its
members is another such ZIP, encrypted. That has all the rows, and the files with buyers' details.
"""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from shutil import copyfileobj
from tempfile import mkdtemp
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from pydantic import BaseModel, Field
from sqlalchemy import Connection, Engine, Table, delete, func, select, update
from sqlalchemy.orm import Session

from app.books.storage import files_to_copy
from app.core.clock import now
from app.core.encryption import KEY_FILE, encrypt, encrypt_stream
from app.core.errors import Busy, InvalidInput
from app.core.settings import SAVED_FILE, settings
from app.store.database import engine, open_database, transaction
from app.store.models import (
    SCRATCH_HOLDER,
    Analysis,
    Base,
    CachedRead,
    ChainLink,
    Charge,
    Chat,
    FileRecord,
    FoldedResults,
    JournalEntry,
    KnownName,
    LabelledBatch,
    Message,
    Pack,
    RememberedCall,
    SaidAlerts,
    Shop,
    TableRecord,
    TelegramMessage,
    TelegramUpdate,
    Turn,
)
from app.store.shops import shop_folder
from app.upkeep.pruning import SCRATCH

MANIFEST = "manifest.json"
ROWS = "rows.sqlite"
PRIVATE = "private.enc"


class Manifest(BaseModel):
    format: Literal[1, 2] = Field(description="The first has no encrypted part.")
    made: datetime
    shops: int
    chats: int
    key_proof: str = Field(description="Nothing, encrypted: only the install's key decrypts it.")
    files: list[str]
    links: dict[str, str] = Field(description="Further names of a file, whose bytes are stored once.")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Inside the data folder, so that it is as private as the data and a move out of it is a rename."""
    settings().home.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = Path(mkdtemp(prefix=SCRATCH, dir=settings().home))
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def rows_in(folder: Path) -> Iterator[Engine]:
    """A backup's database, brought up to this release's schema."""
    rows = open_database(f"sqlite:///{(folder / ROWS).as_posix()}")
    try:
        yield rows
    finally:
        rows.dispose()


_OF_THE_MOMENT = ("leases", "live_events", "rate_buckets", "pack_showings")
_ATTEMPTS = 3


def make_backup(path: Path, *, with_key: bool = False) -> Manifest:
    if path.exists():
        raise InvalidInput(
            f"Файл {path} уже есть, и я его не тронул. Назовите копию иначе.",
            f"{path} exists and was left as it is. Give the backup another name.",
        )
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        draft.touch(mode=0o600)
        for _ in range(_ATTEMPTS):
            with draft.open("wb") as file:
                manifest = _write(file, with_key)
                file.flush()
                os.fsync(file.fileno())
            if manifest:
                draft.replace(path)
                return manifest
    finally:
        draft.unlink(missing_ok=True)
    raise Busy(
        "Копия не сделана: данные магазина как раз обновляются. Повторите через несколько минут.",
        "No backup was made: a shop's data is being updated just now. Try again in a few minutes.",
    )


@dataclass
class _ZipWriter:
    """One of a backup's two ZIPs, as it is written."""

    archive: ZipFile
    manifest: Manifest
    first_names: dict[tuple[int, int], str] = field(default_factory=dict)

    def add(self, path: Path) -> None:
        home, manifest = settings().home, self.manifest
        name = path.relative_to(home).as_posix()
        # A table pruned meanwhile comes back as a pruned one.
        with suppress(FileNotFoundError), path.open("rb") as source:
            stat = os.fstat(source.fileno())
            inode = (stat.st_dev, stat.st_ino)
            # The number of a removed file can pass to another, so the first name must still stand for this one.
            if (first := self.first_names.get(inode)) and stat.st_nlink > 1 and (home / first).exists():
                manifest.links[name] = first
                return
            with self.new_member(name, stat.st_size, compress=not _is_rows_file(path)) as target:
                copyfileobj(source, target)
            self.first_names[inode] = name

    def new_member(self, name: str, size: int, *, compress: bool) -> IO[bytes]:
        entry = ZipInfo(name, self.manifest.made.timetuple()[:6])
        entry.compress_type, entry.file_size = ZIP_DEFLATED if compress else ZIP_STORED, size
        self.manifest.files.append(name)
        return self.archive.open(entry, "w")

    def finish(self, rows: Path) -> None:
        self.archive.write(rows, ROWS)
        self.archive.writestr(MANIFEST, self.manifest.model_dump_json())
        self.archive.close()


def _write(file: IO[bytes], with_key: bool) -> Manifest | None:
    """None if a lasting table was replaced between the rows and its files."""
    home = settings().home
    with scratch_folder() as scratch, _new_zip(file) as outer, _new_zip(scratch / PRIVATE) as inner:
        with rows_in(scratch) as rows:
            with snapshot(engine()) as live, rows.begin() as copy:
                copy_rows(live, copy, leave_out=_OF_THE_MOMENT)
            with Session(rows) as db:
                shops, chats = db.scalars(select(Shop)).all(), db.scalar(select(func.count()).select_from(Chat)) or 0
                tables, files = _records(db)
        proof = encrypt(home, "")
        manifest = Manifest(
            format=2, made=now(), shops=len(shops), chats=chats, key_proof=proof, files=[ROWS], links={}
        )
        clear, private = _ZipWriter(outer, manifest), _ZipWriter(inner, manifest.model_copy(deep=True))

        lasting = [table for table in tables if _is_lasting(table)]
        _add_tables(lasting, clear, private)
        if any(map(_was_replaced, lasting)):
            return None
        _add_tables([table for table in tables if not _is_lasting(table)], clear, private)
        for shop in shops:
            for path, has_details in files_to_copy(shop):
                (private if has_details else clear).add(path)
        for each in files:
            for path in _files_in(shop_folder(each.account_id, each.shop_id) / "files" / each.id):
                private.add(path)
        private.finish(scratch / ROWS)

        loose = [*home.glob("accounts/*/roles/*.yaml"), *home.glob("specs/*.json"), home / SAVED_FILE]
        for path in (*loose, *([home / KEY_FILE] if with_key else [])):
            clear.add(path)
        size = (scratch / PRIVATE).stat().st_size
        with (scratch / PRIVATE).open("rb") as source, clear.new_member(PRIVATE, size, compress=False) as target:
            encrypt_stream(home, source, target)
        with rows_in(scratch) as rows:
            _strip_private(rows)
        clear.finish(scratch / ROWS)
    return manifest


def _new_zip(file: IO[bytes] | Path) -> ZipFile:
    return ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3)


def _records(db: Session) -> tuple[list[TableRecord], list[FileRecord]]:
    """A folder gets its record once it is whole, so none is half written."""
    return list(db.scalars(select(TableRecord))), list(db.scalars(select(FileRecord)))


def _add_tables(tables: list[TableRecord], clear: _ZipWriter, private: _ZipWriter) -> None:
    for table in tables:
        part = private if is_private(table) else clear
        for path in _files_in(_folder_of(table)):
            (part if _is_rows_file(path) else private).add(path)


def _files_in(folder: Path) -> Iterator[Path]:
    with suppress(FileNotFoundError):
        yield from sorted(folder.iterdir())


def _was_replaced(table: TableRecord) -> bool:
    with transaction() as db:
        return db.get(TableRecord, table.id) is None


# Copying every row from one database to another, of either kind.

_BATCH_ROWS = 200


def every_table() -> list[Table]:
    """Each after those that it refers to."""
    return Base.metadata.sorted_tables


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """A connection that sees one moment, while others go on writing."""
    with engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            # The driver opens no transaction for a SELECT.
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def copy_rows(source: Connection, target: Connection, leave_out: Collection[str] = ()) -> None:
    """Replace all that `target` holds, within the caller's transaction."""
    tables = every_table()
    for table in reversed(tables):
        target.execute(table.delete())
    for table in (each for each in tables if each.name not in leave_out):
        for batch in source.execute(select(table).execution_options(yield_per=_BATCH_ROWS)).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
        if target.dialect.name == "postgresql" and (serial := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            target.execute(select(func.setval(sequence, func.max(serial))))


# What may hold a buyer's details. A backup has it only in its encrypted part.

# A new model that keeps what people type, or what a review or an order says, belongs here.
_PRIVATE_ROWS = (
    *(Turn, Message, FileRecord, ChainLink, RememberedCall, SaidAlerts, LabelledBatch, Analysis),
    *(FoldedResults, Pack, KnownName, CachedRead, TelegramUpdate, TelegramMessage),
)


def _folder_of(table: TableRecord) -> Path:
    return shop_folder(table.account_id, table.shop_id) / "tables" / table.id


def _is_lasting(table: TableRecord) -> bool:
    """The shop's own tables, and an archive that the books have yet to take over, which cannot be read again."""
    return table.chat_id is None and table.current_name is not None and not table.holder.startswith(SCRATCH_HOLDER)


def _is_rows_file(path: Path) -> bool:
    """A table's other files hold the details that were taken out of its rows."""
    return path.suffix == ".parquet"


def is_private(table: TableRecord) -> bool:
    """Masking can miss a detail, so a read of people's words is private whole, as is any attachment or query."""
    if _is_lasting(table):
        return False
    notes = table.body.get("column_notes", {}).values()
    about_people = any(note.get("personal") or note.get("free_text") for note in notes)
    return about_people or not table.body.get("call") or not all(map(_is_rows_file, _folder_of(table).glob("*")))


def _strip_private(rows: Engine) -> None:
    """Leave in a backup's SQLite file only what may be stored in the clear."""
    counts = [part for key in ("title", "rows") for part in (key, func.json_extract(JournalEntry.detail, f"$.{key}"))]
    with Session(rows) as db, db.begin():
        for table in [each for each in db.scalars(select(TableRecord)) if is_private(each)]:
            db.delete(table)
        for change in (
            *map(delete, _PRIVATE_ROWS),
            update(Chat).values(title="", news=[]),
            update(Charge).values(digest="", params={}, answer={}),
            update(JournalEntry).values(detail=func.json_patch("{}", func.json_object(*counts))),
        ):
            db.execute(change, execution_options={"synchronize_session": False})
    with rows.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.exec_driver_sql("VACUUM")
