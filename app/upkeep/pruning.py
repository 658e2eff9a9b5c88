"""Removing what is old and can be read again. The journal, chats, cost prices and the books are never touched."""

import time
from datetime import datetime, timedelta

import structlog
from sqlalchemy import delete, select

from app.core import limits
from app.core.clock import now, to_system
from app.core.settings import settings
from app.store.accounts import local_owner
from app.store.database import engine, transaction
from app.store.models import (
    CachedRead,
    Credential,
    FileRecord,
    KnownName,
    LabelledBatch,
    Lease,
    LiveEvent,
    RateBucket,
    Shop,
    TableRecord,
    Turn,
)
from app.tables.storage.registry import prune_tables, remove_folders, remove_old

log = structlog.get_logger(__name__)

STAMP_FILE = "pruned.txt"
"""Names the database that the folder's files belong to. Its time is that of the last pruning."""
SCRATCH = "scratch-"
"""How the names of a backup's working folders begin."""

_DAY = timedelta(days=1)


def prune_if_due() -> None:
    """For those who run no server: once a day, and never at the cost of the command."""
    stamp = settings().home / STAMP_FILE
    try:
        if not stamp.exists():
            _stamp()
        elif time.time() - stamp.stat().st_mtime > _DAY.total_seconds():
            prune()
    except Exception:
        log.exception("pruning failed")


def prune() -> None:
    # With the wrong database every file would look like an orphan, the archive's too.
    if files_match_database():
        _prune_files()
        _prune_rows()
        _stamp()


def files_match_database() -> bool:
    stamp = settings().home / STAMP_FILE
    return not stamp.exists() or stamp.read_text(encoding="utf-8") in ("", _database())


def _database() -> str:
    return f"{engine().dialect.name} {local_owner().created.isoformat()}"


def _stamp() -> None:
    (settings().home / STAMP_FILE).write_text(_database(), encoding="utf-8")


def _prune_files() -> None:
    home, old, settled = settings().home, now() - limits.TABLE_DAYS * _DAY, now() - _DAY
    prune_tables(old)
    prune_chat_files(settled)
    with transaction() as db:
        tables, shops = set(db.scalars(select(TableRecord.id))), set(db.scalars(select(Shop.id)))
    remove_folders("tables", tables, settled)
    remove_old((each for each in home.glob("accounts/*/" + "[0-9a-f]" * 32) if each.name not in shops), settled)
    remove_old(home.glob("accounts/*/*/paid/*/*"), old)
    remove_old(home.glob(f"{SCRATCH}*"), settled)
    remove_old(home.glob("logs/*.log"), now() - limits.LOG_DAYS * _DAY)


def prune_chat_files(before: datetime) -> int:
    """Remove the files of removed chats. `before` spares one that is being saved just now."""
    with transaction() as db:
        kept = set(db.scalars(select(FileRecord.id)))
    return remove_folders("files", kept, before)


def _prune_rows() -> None:
    old, settled = now() - limits.TABLE_DAYS * _DAY, now() - _DAY
    for removal in (
        delete(LiveEvent).where(LiveEvent.turn_id.in_(select(Turn.id).where(Turn.finished < settled))),
        delete(CachedRead).where(CachedRead.table_id.not_in(select(TableRecord.id))),
        delete(Credential).where(Credential.expires < now()),
        delete(Lease).where(Lease.expires < settled),
        delete(RateBucket).where(RateBucket.free_us < int(to_system(settled).timestamp() * 1_000_000)),
        delete(KnownName).where(KnownName.at < old),
        delete(LabelledBatch).where(LabelledBatch.created < now() - limits.LABEL_DAYS * _DAY),
    ):
        with transaction() as db:
            db.execute(removal, execution_options={"synchronize_session": False})
