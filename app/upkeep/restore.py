"""Putting a backup in place of this install's data: all of it, or nothing."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from cryptography.fernet import Fernet, InvalidToken
from sqlalchemy import Engine, delete, select
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session

from app.core.clock import now
from app.core.encryption import KEY_FILE, write_private
from app.core.errors import Busy, InvalidInput
from app.core.settings import SAVED_FILE, settings
from app.store.copying import copy_rows
from app.store.database import engine, transaction
from app.store.failures import is_disk_full
from app.store.leases import is_held
from app.store.models.chats import Chat
from app.store.models.leases import Lease
from app.store.models.people import Account
from app.store.models.shops import Connection, Shop
from app.store.people import LOCAL
from app.upkeep.access import end_unconfirmed_access, keep_revocations
from app.upkeep.backup import make_backup
from app.upkeep.halting import halt
from app.upkeep.manifest import Manifest, rows_in, scratch_folder
from app.upkeep.pruning import STAMP_FILE
from app.upkeep.unpacking import Damaged, check_rows, unpack, unpack_private


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    has_key: bool
    packs_stopped: int
    access_ended: int
    """How many sessions, keys and Telegram links were not brought back."""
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
                stopped = halt(db, manifest.made)
                ended = 0 if keep_access else end_unconfirmed_access(db)
                if not key:
                    db.execute(delete(Connection))
        except DatabaseError as error:
            raise (error if is_disk_full(error) else Damaged()) from None
        earlier = home / f"before-restore-{now():%Y%m%d-%H%M%S-%f}.zip" if is_occupied else None
        if earlier:
            make_backup(earlier, with_key=True)
        if key:
            write_private(scratch / KEY_FILE, key)
        _swap(rows, scratch, ["accounts", "specs", STAMP_FILE, *([KEY_FILE, SAVED_FILE] if key else [])])
    settings.cache_clear()
    return Restored(manifest, bool(key), stopped, ended, earlier)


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
