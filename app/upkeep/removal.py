"""Removing a shop or an account, and pruning what is old and can be read again."""

import shutil
import time
from contextlib import suppress
from datetime import timedelta

import structlog
from sqlalchemy import delete, select, update

from app.books.storage import remove_books
from app.core import limits
from app.core.clock import now
from app.core.errors import PrikazchikError
from app.core.settings import settings
from app.gateway.connections import access_to
from app.gateway.rate_limits import forget_buckets
from app.store.accounts import find_other_owner, local_owner
from app.store.database import engine, transaction
from app.store.models import (
    Account,
    Analysis,
    ArchiveRecord,
    CachedRead,
    Charge,
    Chat,
    Credential,
    KnownName,
    LabelledBatch,
    Lease,
    LiveEvent,
    Pack,
    Person,
    RateBucket,
    RemovedPerson,
    Shop,
    TableRecord,
    TelegramDelivery,
    TelegramLink,
    TelegramMessage,
    TelegramUpdate,
    Turn,
)
from app.store.shops import list_connections, list_shops, remove_shop, shop_folder
from app.tables.storage.registry import prune_tables, remove_folders, remove_old

log = structlog.get_logger(__name__)


# Removing a shop or a whole account, together with its traces in tables that belong to nobody.


def erase_shop(shop: Shop) -> None:
    for connection in list_connections(shop):
        # Its token may no longer be decryptable.
        with suppress(PrikazchikError):
            forget_buckets(access_to(shop, connection))
    chats = select(Chat.id).filter_by(shop_id=shop.id)
    turns = select(Turn.id).where(Turn.chat_id.in_(chats))
    subjects = turns.union(select(Pack.hash).filter_by(shop_id=shop.id))
    links = select(TelegramLink.id).join(Person).where(Person.account_id == shop.account_id)
    with transaction() as db:
        for change in (
            # What was spent stays on the account's bill.
            update(Charge)
            .where(Charge.chat_id.in_(chats))
            .values(chat_id="", turn_id=None, digest="", params={}, answer={}),
            delete(Analysis).where(Analysis.turn_id.in_(turns)),
            delete(TelegramMessage).where(TelegramMessage.subject.in_(subjects)),
            delete(TelegramDelivery).where(TelegramDelivery.subject.in_(subjects)),
            update(TelegramUpdate).where(TelegramUpdate.link_id.in_(links), TelegramUpdate.handled).values(body={}),
        ):
            db.execute(change, execution_options={"synchronize_session": False})
    remove_shop(shop)


def close_account(administrator: Person, name_or_id: str) -> None:
    """Its people lose their access, and all its data goes."""
    owner = find_other_owner(administrator, name_or_id)
    for shop in list_shops(owner.account_id):
        erase_shop(shop)
    with transaction() as db:
        db.execute(delete(Account).filter_by(id=owner.account_id))
        db.merge(RemovedPerson(id=owner.id))
    shutil.rmtree(shop_folder(owner.account_id, None).parent, ignore_errors=True)


def forget_cabinet(shop: Shop) -> None:
    """Drop the shop's copies of its cabinet: the books and the caches. Pruning then takes the caches' files."""
    remove_books(shop)
    with transaction() as db:
        for model in (ArchiveRecord, CachedRead, KnownName):
            db.execute(delete(model).filter_by(shop_id=shop.id))
        db.execute(delete(TableRecord).filter_by(shop_id=shop.id, chat_id=None))


# Removing what is old and can be read again. The journal, chats, cost prices and the archive are never touched.

STAMP_FILE = "pruned.txt"
"""Names the database that the folder's files belong to. Its time is that of the last pruning."""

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
    # Every turn imports this module, and one a day comes here.
    from app.tables.files.chat_files import prune_files
    from app.upkeep.backup import SCRATCH

    home, old, settled = settings().home, now() - limits.TABLE_DAYS * _DAY, now() - _DAY
    prune_tables(old)
    prune_files(settled)
    with transaction() as db:
        tables, shops = set(db.scalars(select(TableRecord.id))), set(db.scalars(select(Shop.id)))
    remove_folders("tables", tables, settled)
    remove_old((each for each in home.glob("accounts/*/" + "[0-9a-f]" * 32) if each.name not in shops), settled)
    remove_old(home.glob("accounts/*/*/paid/*/*"), old)
    remove_old(home.glob(f"{SCRATCH}*"), settled)
    remove_old(home.glob("logs/*.log"), now() - limits.LOG_DAYS * _DAY)


def _prune_rows() -> None:
    old, settled = now() - limits.TABLE_DAYS * _DAY, now() - _DAY
    for removal in (
        delete(LiveEvent).where(LiveEvent.turn_id.in_(select(Turn.id).where(Turn.finished < settled))),
        delete(CachedRead).where(CachedRead.table_id.not_in(select(TableRecord.id))),
        delete(Credential).where(Credential.expires < now()),
        delete(Lease).where(Lease.expires < settled),
        delete(RateBucket).where(RateBucket.free_us < int(settled.timestamp() * 1_000_000)),
        delete(KnownName).where(KnownName.at < old),
        delete(LabelledBatch).where(LabelledBatch.created < now() - limits.LABEL_DAYS * _DAY),
    ):
        with transaction() as db:
            db.execute(removal, execution_options={"synchronize_session": False})
