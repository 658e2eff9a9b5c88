"""Putting a backup in place of this install's data: all of it, or nothing."""

import errno
import re
import shutil
import zlib
from contextlib import ExitStack, suppress
from dataclasses import astuple, dataclass
from datetime import datetime
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from cryptography.exceptions import InvalidTag
from cryptography.fernet import Fernet, InvalidToken
from sqlalchemy import Engine, delete, select, update
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session

from app.core import limits
from app.core.clock import now
from app.core.encryption import KEY_FILE, decrypt_stream, write_private
from app.core.errors import Busy, InvalidInput
from app.core.events import ErrorEvent
from app.core.language import Text, tr
from app.core.settings import SAVED_FILE, settings
from app.packs.edits import dump_edits, load_edits
from app.packs.execute.verify import end
from app.store.accounts import LOCAL, set_money_right
from app.store.chats import UNFINISHED
from app.store.database import engine, transaction
from app.store.failures import is_disk_full
from app.store.leases import is_held
from app.store.models import (
    Account,
    CachedRead,
    Chat,
    Credential,
    FileRecord,
    JournalEntry,
    Lease,
    Pack,
    PackStep,
    Person,
    RemovedPerson,
    Schedule,
    Shop,
    TableRecord,
    TelegramLink,
    TelegramUpdate,
    Turn,
)
from app.store.packs import OPEN
from app.store.shops import DISCONNECT
from app.tables.storage.registry import DiskFull, link_or_copy
from app.upkeep.backup import MANIFEST, PRIVATE, ROWS, Manifest, copy_rows, make_backup, rows_in, scratch_folder
from app.upkeep.pruning import STAMP_FILE


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    has_key: bool
    packs_stopped: int
    access_ended: int
    """How many sessions, keys and Telegram links were not brought back."""
    schedules_paused: int
    earlier_data: Path | None
    """A backup of what was replaced."""


def restore_backup(
    path: Path, *, key_file: Path | None = None, replace: bool = False, keep_access: bool = False
) -> Restored:
    home = settings().home
    is_occupied = _check_place(replace)
    with scratch_folder() as scratch, ExitStack() as opened:
        manifest = unpack(path, scratch)
        key = _find_key(manifest, key_file, [scratch / KEY_FILE, home / KEY_FILE])
        if key and manifest.format > 1:
            unpack_private(scratch, key)
        try:
            rows = opened.enter_context(rows_in(scratch))
            with Session(rows) as db, db.begin():
                check_rows(db)
                keep_revocations(db, scratch)
                stopped = stop_work_in_flight(db, manifest.made)
                ended = 0 if keep_access else end_unconfirmed_access(db)
                paused = 0 if keep_access else pause_unconfirmed_schedules(db)
                if not key:
                    db.execute(DISCONNECT)
        except DatabaseError as error:
            raise (error if is_disk_full(error) else Damaged()) from None
        earlier = home / f"before-restore-{now():%Y%m%d-%H%M%S-%f}.zip" if is_occupied else None
        if earlier:
            make_backup(earlier, with_key=True)
        if key:
            write_private(scratch / KEY_FILE, key)
        _swap(rows, scratch, ["accounts", "specs", STAMP_FILE, *([KEY_FILE, SAVED_FILE] if key else [])])
    settings.cache_clear()
    return Restored(manifest, bool(key), stopped, ended, paused, earlier)


def _check_place(replace: bool) -> bool:
    """Whether there is data here to lose."""
    home = settings().home
    with transaction() as db:
        leases = db.scalars(select(Lease.key)).all()
        signs = (select(Shop.id), select(Chat.id), select(Account.id).where(Account.id != LOCAL))
        has_rows = any(db.scalar(sign.limit(1)) for sign in signs)
    if any(map(is_held, leases)):
        raise Busy(
            "Приказчик сейчас работает. Остановите serve и worker, потом повторите. Ничего не изменено.",
            "Prikazchik is running. Stop `serve` and `worker`, then try again. Nothing was changed.",
        )
    if not has_rows and any(home.glob("accounts/*/*/*/*")):
        raise InvalidInput(
            f"В папке {home} лежат файлы другой базы данных. Укажите пустую папку в PRIKAZCHIK_HOME.",
            f"{home} holds the files of another database. Set PRIKAZCHIK_HOME to an empty folder.",
        )
    is_occupied = has_rows or (home / SAVED_FILE).exists() or any(home.glob("accounts/*/roles/*"))
    if is_occupied and not replace:
        raise InvalidInput(
            "Здесь уже есть данные, я их не тронул. Чтобы заменить их, добавьте --replace: прежние сохраню в копию.",
            "There is data here already, and it is untouched. Add --replace to replace it; it is backed up first.",
        )
    return is_occupied


def _find_key(manifest: Manifest, given: Path | None, at_hand: list[Path]) -> str | None:
    for path in [given] if given else filter(Path.exists, at_hand):
        with path.open("rb") as file, suppress(InvalidToken, ValueError):
            key = file.read(100).strip()
            Fernet(key).decrypt(manifest.key_proof)
            return key.decode()
    if given:
        raise InvalidInput(
            f"Ключ {given} не от этой копии. Нужен {KEY_FILE} из папки, с которой её сняли. Ничего не изменено.",
            f"{given} is not this backup's key. Give {KEY_FILE} of the folder it was made from. Nothing was changed.",
        )
    return None


def _swap(rows: Engine, scratch: Path, names: list[str]) -> None:
    """The renames are undone unless the rows commit."""
    home = settings().home
    with ExitStack() as undo:
        with rows.connect() as source, engine().begin() as target:
            copy_rows(source, target)
            for name in names:
                for here, there in ((home / name, scratch / f"old-{name}"), (scratch / name, home / name)):
                    if here.exists():
                        here.rename(there)
                        undo.callback(there.rename, here)
        undo.pop_all()


# Opening a backup in a scratch folder, and refusing one that is damaged or reaches outside it.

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


# Ending the work that a backup caught in flight. The install it came from may have gone on and finished it.

_MAY_BE_SENT = Text(
    "Данные восстановлены из копии, снятой посреди пакета. Остальное могло уйти уже после неё: проверьте в кабинете.",
    "The data was restored from a backup made in mid-pack. The rest may have been sent after it: check the cabinet.",
)


def stop_work_in_flight(db: Session, made: datetime) -> int:
    """Returns how many packs were running."""
    why = ErrorEvent(text=tr("Ответ прерван: данные восстановлены из копии.", "Cut short: the data was restored."))
    stopped = {"status": "stopped", "finished": made, "state": {}, "transcript": [why.model_dump(mode="json")]}
    db.execute(update(Turn).where(Turn.status.in_(UNFINISHED)).values(stopped))
    db.execute(update(Pack).where(Pack.status.in_(OPEN)).values(status="expired"))
    db.execute(update(TelegramUpdate).values(handled=True))
    # A one-time link may have been used since, and a write may have outdated a read.
    db.execute(delete(Credential).where(Credential.kind.not_in(("session", "mcp_key"))))
    db.execute(delete(CachedRead).where(~CachedRead.closed))
    running = db.scalars(select(Pack).filter_by(status="running")).all()
    for pack in running:
        _stop(db, pack, made)
    return len(running)


def _stop(db: Session, pack: Pack, made: datetime) -> None:
    unanswered = select(PackStep).filter_by(pack_id=pack.id).where(PackStep.status.in_(("pending", "sending")))
    for step in db.scalars(unanswered).all():
        edits = load_edits(step.edits)
        for edit in edits:
            end(edit, "unknown", _MAY_BE_SENT)
        step.edits, step.status, step.in_doubt, step.sent = dump_edits(edits), "unknown", True, step.sent or made
    pack.status, pack.expires, pack.notices = "stopped", None, [*pack.notices, astuple(_MAY_BE_SENT)]
    place = {"shop_id": pack.shop_id, "chat_id": pack.chat_id, "pack_id": pack.id, "channel": "cli"}
    db.add(
        JournalEntry(
            **place, kind="pack", person=pack.author, outcome="stopped", detail={"what": astuple(_MAY_BE_SENT)}
        )
    )


# Who can get in after a restore. A backup knows nothing of what was revoked after it was made.


def keep_revocations(backup: Session, folder: Path) -> None:
    """Whom this install has removed stays removed, and a right that it has taken away stays taken."""
    with transaction() as db:
        removed = set(db.scalars(select(RemovedPerson.id)))
        without_money = set(db.scalars(select(Person.id).filter_by(sees_money=False)))
    for person_id in removed:
        backup.merge(RemovedPerson(id=person_id))
        person = backup.scalar(select(Person).filter_by(id=person_id))
        if person and person.is_owner:
            backup.delete(backup.get_one(Account, person.account_id))
            shutil.rmtree(folder / "accounts" / person.account_id, ignore_errors=True)
        elif person:
            backup.delete(person)
    for person_id in backup.scalars(select(Person.id).where(Person.id.in_(without_money), Person.sees_money)).all():
        set_money_right(backup, person_id, False)


def end_unconfirmed_access(backup: Session) -> int:
    """End every session, key and Telegram link that does not work in this install right now. Returns how many."""
    with transaction() as db:
        digests, links = set(db.scalars(select(Credential.digest))), set(db.scalars(select(TelegramLink.id)))
    ended = [
        *(each for each in backup.scalars(select(Credential)) if each.digest not in digests),
        *(each for each in backup.scalars(select(TelegramLink)) if each.id not in links),
    ]
    for each in ended:
        backup.delete(each)
    return len(ended)


def pause_unconfirmed_schedules(backup: Session) -> int:
    """Someone whom this install does not know may have been removed since. Returns how many schedules wait for them."""
    with transaction() as db:
        known = set(db.scalars(select(Person.id)))
        still_paused = set(db.scalars(select(Schedule.person_id).filter_by(paused=True)))
    installer = backup.scalars(select(Person.id).filter_by(account_id=LOCAL, is_owner=True))
    unconfirmed = Schedule.person_id.not_in({*known, *installer} - still_paused)
    return len(backup.scalars(update(Schedule).where(unconfirmed).values(paused=True).returning(Schedule.id)).all())
