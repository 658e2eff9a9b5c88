"""A copy of a running install in one file."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from shutil import copyfileobj
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.core.clock import now
from app.core.encryption import KEY_FILE, encrypt
from app.core.errors import Busy, InvalidInput
from app.core.settings import SAVED_FILE, settings
from app.store.copying import copy_rows, snapshot
from app.store.database import engine, transaction
from app.store.models.chats import Chat
from app.store.models.shops import Shop
from app.store.models.tables import FileRecord, TableRecord
from app.store.shops import shop_folder
from app.upkeep.manifest import MANIFEST, ROWS, Manifest, rows_in, scratch_folder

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
        "Копия не сделана: как раз пополняется архив магазина. Повторите через несколько минут.",
        "No backup was made: a shop's archive is being filled just now. Try again in a few minutes.",
    )


def _write(file: IO[bytes], with_key: bool) -> Manifest | None:
    """None if the daily archive moved on between the rows and its files."""
    home = settings().home
    with scratch_folder() as scratch, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        with rows_in(scratch) as rows:
            with snapshot(engine()) as live, rows.begin() as copy:
                copy_rows(live, copy, leave_out=_OF_THE_MOMENT)
            with Session(rows) as db:
                shops, chats = (db.scalar(select(func.count()).select_from(each)) or 0 for each in (Shop, Chat))
                lasting, others = _folders(db)
        proof = encrypt(home, "")
        manifest = Manifest(format=1, made=now(), shops=shops, chats=chats, key_proof=proof, files=[ROWS], links={})
        first_names: dict[tuple[int, int], str] = {}
        for path in _files(lasting):
            _add(archive, path, manifest, first_names)
        if any(_was_replaced(folder) for folder in lasting):
            return None
        loose = [*home.glob("accounts/*/roles/*.yaml"), *home.glob("specs/*.json"), home / SAVED_FILE]
        for path in (*_files(others), *loose, *([home / KEY_FILE] if with_key else [])):
            _add(archive, path, manifest, first_names)
        archive.write(scratch / ROWS, ROWS)
        archive.writestr(MANIFEST, manifest.model_dump_json())
    return manifest


def _folders(db: Session) -> tuple[list[Path], list[Path]]:
    """The archive's, and the rest. A folder gets its record once it is whole, so none is half written."""
    lasting: list[Path] = []
    others = [shop_folder(each.account_id, each.shop_id) / "files" / each.id for each in db.scalars(select(FileRecord))]
    is_lasting = TableRecord.chat_id.is_(None) & TableRecord.current_name.is_not(None)
    for row in db.execute(select(TableRecord.account_id, TableRecord.shop_id, TableRecord.id, is_lasting)):
        (lasting if row[3] else others).append(shop_folder(row.account_id, row.shop_id) / "tables" / row.id)
    return lasting, others


def _files(folders: list[Path]) -> Iterator[Path]:
    for folder in folders:
        with suppress(FileNotFoundError):
            yield from sorted(folder.iterdir())


def _was_replaced(folder: Path) -> bool:
    with transaction() as db:
        return db.get(TableRecord, folder.name) is None


def _add(archive: ZipFile, path: Path, manifest: Manifest, first_names: dict[tuple[int, int], str]) -> None:
    home = settings().home
    name = path.relative_to(home).as_posix()
    # A table pruned meanwhile comes back as a pruned one.
    with suppress(FileNotFoundError), path.open("rb") as source:
        stat = os.fstat(source.fileno())
        inode = (stat.st_dev, stat.st_ino)
        # The number of a removed file can pass to another, so the first name must still stand for this one.
        if (first := first_names.get(inode)) and stat.st_nlink > 1 and (home / first).exists():
            manifest.links[name] = first
            return
        entry = ZipInfo(name, manifest.made.timetuple()[:6])
        entry.compress_type, entry.file_size = ZIP_STORED if path.suffix == ".parquet" else ZIP_DEFLATED, stat.st_size
        with archive.open(entry, "w") as target:
            copyfileobj(source, target)
        first_names[inode] = name
        manifest.files.append(name)
