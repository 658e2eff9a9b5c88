"""Shops, with their connections and notes."""

import shutil
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from sqlalchemy import bindparam, delete, select, update

from app.core.clock import now
from app.core.encryption import decrypt, encrypt
from app.core.errors import InvalidInput, NotFound, TooLarge
from app.core.limits import NOTE_CHARS
from app.core.settings import settings
from app.store.database import transaction
from app.store.models.base import new_id
from app.store.models.shops import Connection, Note, Shop

# Shops.

_CONNECTIONS = select(Connection).filter_by(shop_id=bindparam("shop")).order_by(Connection.created, Connection.label)
DISCONNECT = update(Connection).values(sealed_credentials={}, connected=None, accepted=None, check_facts={})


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


# Connections.


def list_connections(shop: Shop, service: str | None = None, *, removed: bool = False) -> list[Connection]:
    """Oldest first. With `removed`, also those that have no credentials any more."""
    with transaction() as db:
        found = db.scalars(_CONNECTIONS, {"shop": shop.id}).all()
    return [each for each in found if service in (None, each.service) and (removed or each.connected)]


def get_connection(shop: Shop, service: str, name: str | None = None) -> Connection | None:
    """The one with that label or id, else the shop's only one to the service. None if it has none at all."""
    connections = list_connections(shop, service)
    if not connections or (len(connections) == 1 and not name):
        return next(iter(connections), None)
    if name and (named := connection_named(connections, name)):
        return named
    raise WhichConnection([each.label for each in connections], name)


def connection_named(connections: Iterable[Connection], name: str) -> Connection | None:
    wanted = " ".join(name.split()).casefold()
    return next((each for each in connections if wanted in (each.id, each.label.casefold())), None)


def labels_of_namesakes(shop: Shop) -> dict[str, str]:
    """The labels of those connections that have to be told from another to the same service, by id."""
    connections = list_connections(shop, removed=True)
    services = Counter(each.service for each in connections)
    return {each.id: each.label for each in connections if services[each.service] > 1}


class WhichConnection(InvalidInput):
    def __init__(self, labels: list[str], asked: str | None = None) -> None:
        self.labels = labels
        ru, en = ", ".join(f"«{label}»" for label in labels), ", ".join(f"'{label}'" for label in labels)
        super().__init__(
            f"Кабинета «{asked}» нет. Есть: {ru}."
            if asked
            else f"Кабинетов несколько: {ru}. Укажите нужный в параметре connection.",
            f"There is no connection '{asked}'. There are: {en}."
            if asked
            else f"The shop has several connections: {en}. Name one in `connection`.",
        )


def save_connection(
    shop: Shop,
    service: str,
    credentials: str | Mapping[str, str],
    base_url: str | None = None,
    clock_speed: float = 1,
    *,
    label: str | None = None,
    accepted: bool | None = None,
    cabinet: str | None = None,
    path_ids: Mapping[str, Any] | None = None,
    check_facts: Mapping[str, Any] | None = None,
) -> Connection:
    """Give new credentials to the connection with that label, or to the only one, or make it. A string is a token."""
    fields = {"token": credentials} if isinstance(credentials, str) else credentials
    known = list_connections(shop, service, removed=True)
    live = [each for each in known if each.connected]
    connection = connection_named(live, label) if label else get_connection(shop, service)
    if connection is None:
        removed = [each for each in known if not each.connected]
        connection = _earlier_connection(removed, label or shop.name, cabinet) or Connection(
            id=new_id(), shop_id=shop.id, service=service, label=shop.name
        )
        connection.label = label or connection.label
    connection.sealed_credentials = {name: encrypt(settings().home, value) for name, value in fields.items()}
    connection.base_url, connection.clock_speed, connection.connected = base_url, clock_speed, now()
    connection.accepted, connection.checked = accepted, None if accepted is None else now()
    connection.cabinet = cabinet or connection.cabinet
    connection.path_ids = dict(connection.path_ids or {} if path_ids is None else path_ids)
    connection.check_facts = dict(check_facts or {})
    with transaction() as db:
        # Only a removed connection of another cabinet can still have this label.
        if namesake := connection_named((each for each in known if each is not connection), connection.label):
            label = free_label(namesake.label, [each.label for each in known])
            db.execute(update(Connection).filter_by(id=namesake.id).values(label=label))
        return db.merge(connection)


def _earlier_connection(removed: list[Connection], label: str, cabinet: str | None) -> Connection | None:
    """A cabinet that is connected again gets its archive back. Another seller's under the same label does not."""
    if cabinet and (same := [each for each in removed if each.cabinet == cabinet]):
        return same[0]
    return connection_named((each for each in removed if not (cabinet and each.cabinet)), label)


def free_label(wanted: str, taken: Iterable[str]) -> str:
    folded = {each.casefold() for each in taken}
    numbered = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
    return next(each for each in numbered if each.casefold() not in folded)


def save_check(connection: Connection, **values: Any) -> None:
    """Remember what a check found: `accepted`, `check_facts`, `path_ids`. Not if the key was replaced meanwhile."""
    values["checked"] = now()
    for name, value in values.items():
        setattr(connection, name, value)
    with transaction() as db:
        db.execute(update(Connection).filter_by(id=connection.id, connected=connection.connected).values(values))


def save_verdict(connection: Connection, *, accepted: bool) -> None:
    if connection.accepted is not accepted:
        save_check(connection, accepted=accepted)


def remove_connection(shop: Shop, service: str, name: str | None = None) -> None:
    """Forget its credentials. What was archived stays, since the service cannot give it again."""
    if connection := get_connection(shop, service, name):
        with transaction() as db:
            db.execute(DISCONNECT.filter_by(id=connection.id))


def open_credentials(connection: Connection) -> dict[str, str]:
    return {name: decrypt(settings().home, sealed) for name, sealed in connection.sealed_credentials.items()}


def open_token(connection: Connection) -> str:
    return open_credentials(connection)["token"]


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
