"""Shops, with their tokens and notes."""

import shutil
from pathlib import Path
from typing import Any

from sqlalchemy import bindparam, delete, select, update

from app.core.encryption import decrypt, encrypt
from app.core.errors import InvalidInput, NotFound, TooLarge
from app.core.limits import NOTE_CHARS
from app.core.settings import settings
from app.store.database import transaction
from app.store.models.shops import Connection, Note, Shop

# Shops and their tokens.

_CONNECTION = select(Connection).filter_by(shop_id=bindparam("shop"), service=bindparam("service"))


def list_shops(account_id: str) -> list[Shop]:
    with transaction() as db:
        return list(db.scalars(select(Shop).filter_by(account_id=account_id).order_by(Shop.created)))


def all_shops() -> list[Shop]:
    """Those of every account."""
    with transaction() as db:
        return list(db.scalars(select(Shop).order_by(Shop.created)))


def find_shop(account_id: str, name_or_id: str) -> Shop:
    shops = list_shops(account_id)
    for shop in shops:
        if name_or_id == shop.id or name_or_id.casefold() == shop.name.casefold():
            return shop
    names = ", ".join(shop.name for shop in shops) or "—"
    raise NotFound(f"Магазина «{name_or_id}» нет. Есть: {names}.", f"There is no shop '{name_or_id}'. Shops: {names}.")


def choose_shop(account_id: str, name: str | None = None) -> Shop | None:
    """The named shop, else the sole one. The demo shop counts only while there is no real one."""
    if name:
        return find_shop(account_id, name)
    shops = list_shops(account_id)
    shops = [shop for shop in shops if not shop.is_demo] or shops
    if len(shops) > 1:
        names = ", ".join(shop.name for shop in shops)
        raise InvalidInput(
            f"Магазинов несколько: {names}. Укажите нужный: --shop ИМЯ.",
            f"There are several shops: {names}. Name one with --shop NAME.",
        )
    return shops[0] if shops else None


def save_shop(account_id: str, name: str, *, is_demo: bool = False) -> Shop:
    """The shop of that name, made if it is new."""
    try:
        return find_shop(account_id, name)
    except NotFound:
        with transaction() as db:
            db.add(shop := Shop(account_id=account_id, name=name, is_demo=is_demo))
        return shop


def change_shop(shop: Shop, **values: Any) -> Shop:
    with transaction() as db:
        return db.scalars(update(Shop).filter_by(id=shop.id).values(values).returning(Shop)).one()


def remove_shop(shop: Shop) -> None:
    """Remove a shop with its tokens, chats, journal and files."""
    with transaction() as db:
        db.execute(delete(Shop).filter_by(id=shop.id))
    shutil.rmtree(shop_folder(shop.account_id, shop.id), ignore_errors=True)


def shop_folder(account_id: str, shop_id: str | None) -> Path:
    """Every file of a shop lies under here. Chats with no shop share the account's own folder."""
    return settings().home.joinpath("accounts", account_id, shop_id or "no-shop")


def save_connection(
    shop: Shop,
    service: str,
    token: str,
    base_url: str | None = None,
    clock_speed: float = 1,
    *,
    accepted: bool | None = None,
) -> None:
    values = {"base_url": base_url, "clock_speed": clock_speed, "accepted": accepted}
    sealed = encrypt(settings().home, token)
    with transaction() as db:
        db.merge(Connection(shop_id=shop.id, service=service, sealed_token=sealed, **values))


def save_verdict(connection: Connection, *, accepted: bool) -> None:
    """Remember what the service said of this token, unless another has taken its place meanwhile."""
    if connection.accepted is accepted:
        return
    connection.accepted = accepted
    same = {"shop_id": connection.shop_id, "service": connection.service, "sealed_token": connection.sealed_token}
    with transaction() as db:
        db.execute(update(Connection).filter_by(**same).values(accepted=accepted))


def get_connection(shop: Shop, service: str) -> Connection | None:
    with transaction() as db:
        return db.scalar(_CONNECTION, {"shop": shop.id, "service": service})


def remove_connection(shop: Shop, service: str) -> None:
    with transaction() as db:
        db.execute(delete(Connection).filter_by(shop_id=shop.id, service=service))


def open_token(connection: Connection) -> str:
    return decrypt(settings().home, connection.sealed_token)


# Notes about a shop, which the model reads at the start of every turn.


def list_notes(shop: Shop) -> list[Note]:
    with transaction() as db:
        return list(db.scalars(select(Note).filter_by(shop_id=shop.id).order_by(Note.created)))


def check_note(text: str) -> str:
    if not 0 < len(text.strip()) <= NOTE_CHARS:
        raise TooLarge(
            f"В заметке должно быть от 1 до {NOTE_CHARS} знаков.", f"A note must have 1 to {NOTE_CHARS} characters."
        )
    return text.strip()


def save_note(shop: Shop, text: str, note_id: str | None = None) -> None:
    with transaction() as db:
        note = db.scalar(select(Note).filter_by(shop_id=shop.id, id=note_id)) or Note(shop_id=shop.id)
        note.text = check_note(text)
        db.add(note)


def remove_note(shop: Shop, note_id: str) -> None:
    with transaction() as db:
        db.execute(delete(Note).filter_by(shop_id=shop.id, id=note_id))
