"""Opening a backup in a scratch folder, and refusing one that is damaged or reaches outside it."""

import errno
import re
import shutil
import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from cryptography.exceptions import InvalidTag
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.core import limits
from app.core.encryption import KEY_FILE, decrypt_stream
from app.core.errors import InvalidInput
from app.core.settings import SAVED_FILE
from app.store.models.people import Account
from app.store.models.shops import Shop
from app.store.models.tables import FileRecord, TableRecord
from app.tables.disk import DiskFull, link_or_copy
from app.upkeep.manifest import MANIFEST, PRIVATE, ROWS, Manifest

# Windows drops a name's last dots and spaces, and reads a colon as a drive or a stream.
_PART = r"[^/\\:\x00-\x1f]*[^/\\:\x00-\x1f. ]"
_PLACE = re.compile(rf"(accounts|specs)(/{_PART})+|{'|'.join(map(re.escape, (ROWS, PRIVATE, KEY_FILE, SAVED_FILE)))}")


class Damaged(InvalidInput):
    def __init__(self) -> None:
        super().__init__(
            "Этот файл повреждён или не является копией Приказчика. Ничего не изменено; возьмите другую копию.",
            "This file is damaged or is not a Prikazchik backup. Nothing was changed; take another backup.",
        )


def unpack(path: Path, folder: Path) -> Manifest:
    with path.open("rb") as file:
        try:
            with ZipFile(file) as archive:
                return _extract(archive, folder)
        except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError):
            raise Damaged from None
        except OSError as error:
            raise (DiskFull if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else Damaged) from None


def unpack_private(folder: Path, key: str) -> None:
    """Lay the encrypted part over what `unpack` left there."""
    sealed, opened = folder / PRIVATE, folder / "private.zip"
    try:
        with sealed.open("rb") as source, opened.open("wb") as target:
            decrypt_stream(key, source, target)
    except (InvalidTag, ValueError, FileNotFoundError):
        raise Damaged from None
    sealed.unlink()
    unpack(opened, folder)


def check_rows(db: Session) -> None:
    """Paths are made of these values."""
    parts = [
        part for column in (Account.id, Shop.id, FileRecord.id, FileRecord.name) for part in db.scalars(select(column))
    ]
    for body in db.scalars(select(TableRecord.body)):
        parts += [str(body.get(field)) for field in ("id", "account_id", "shop_id")]
    if not all(re.fullmatch(_PART, part) for part in parts):
        raise Damaged


def _extract(archive: ZipFile, folder: Path) -> Manifest:
    if archive.getinfo(MANIFEST).file_size > limits.BACKUP_MANIFEST_BYTES:
        raise Damaged
    manifest = Manifest.model_validate_json(archive.read(MANIFEST))
    stored = set(manifest.files)
    is_whole = stored | {MANIFEST} == set(archive.namelist()) and {ROWS, *manifest.links.values()} <= stored
    if not (is_whole and all(map(_PLACE.fullmatch, [*stored, *manifest.links])) and archive.getinfo(ROWS).file_size):
        raise Damaged
    if sum(entry.file_size for entry in archive.infolist()) > shutil.disk_usage(folder).free:
        raise DiskFull
    archive.extractall(folder, stored)
    for name, first in manifest.links.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        link_or_copy(folder / first, folder / name)
    return manifest
