"""Removing a shop or a whole account, together with its traces in tables that belong to nobody."""

import shutil
from contextlib import suppress

from sqlalchemy import delete, select, update

from app.books.storage import remove_books
from app.core.errors import PrikazchikError
from app.gateway.connections import access_to
from app.gateway.rate_limits import forget_buckets
from app.store.accounts import find_other_owner
from app.store.database import transaction
from app.store.models import (
    Account,
    Analysis,
    ArchiveRecord,
    CachedRead,
    Charge,
    Chat,
    KnownName,
    Pack,
    Person,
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
