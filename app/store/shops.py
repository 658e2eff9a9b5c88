"""Shops, with their connections, notes and options."""

import re
import shutil
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import bindparam, delete, select, update

from app.core.clock import now, today
from app.core.encryption import decrypt, encrypt
from app.core.errors import InvalidInput, NotFound, TooLarge
from app.core.limits import NOTE_CHARS
from app.core.settings import settings
from app.store.database import transaction
from app.store.models import Connection, Note, Shop, new_id
from app.store.schedules import set_zone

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
    if re.fullmatch(r"[0-9a-f]{32}", name_or_id):
        raise NotFound(f"Такого магазина нет. Есть: {names}.", f"There is no shop with that id. Shops: {names}.")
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
            f"Кабинета «{asked}» нет. Есть: {ru}." if asked else f"Кабинетов несколько: {ru}. Укажите, какой нужен.",
            f"There is no connection '{asked}'. There are: {en}."
            if asked
            else f"The shop has several connections: {en}. Name one in `connection`.",
        )
        self.with_code("parameter", f"connection={'|'.join(labels)}")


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


# What the owner sets for a shop: its time zone, its taxes, each from a date, and the cash that it has.

TaxRegime = Literal["usn_income", "usn_profit", "ausn_income", "ausn_profit", "osno", "none"]
Taxpayer = Literal["trader", "company"]
VAT_RATES = (0, 5, 7, 10, 20, 22)
_OWN_RATE = ("usn_income", "usn_profit")
"""Regions set these rates. The others have the law's unless the owner gives one."""
_YEARS = range(2000, 2101)
_LARGEST_SUM = 10**13


class TaxChange(BaseModel, frozen=True):
    """Rates are in percent. None is not set, or stays as it was."""

    tax_regime: TaxRegime | None = None
    tax_rate: float | None = None
    vat: float | None = None
    taxpayer: Taxpayer | None = None
    contributions: bool | None = None
    """Whether to count a sole trader's own insurance contributions."""
    staff: bool | None = None
    points_are_income: bool | None = None

    @property
    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True)

    def then(self, later: "TaxChange") -> "TaxChange":
        """One regime's rate is wrong for another, so a new regime drops it."""
        is_new_regime = later.tax_regime not in (None, self.tax_regime)
        return self.model_copy(update=({"tax_rate": None} if is_new_regime else {}) | later.given)


class MoneySettings(BaseModel, frozen=True):
    """One change by the owner. What is left out stays."""

    tax: TaxChange = TaxChange()
    since: date | None = None
    """From when `tax` holds. With none, for all periods."""
    other_income: Decimal | None = None
    year: int | None = None
    """Of `other_income`; this one by default."""
    cash: Decimal | None = None


def save_money_settings(shop: Shop, given: MoneySettings, timezone: str | None = None) -> Shop:
    """All of it, or none if any is wrong."""
    if given.since and not given.tax.given:
        raise InvalidInput(
            "Дата есть, а что с неё меняется, не сказано. Укажите режим, ставку или НДС.",
            "There is a date, but nothing that changes from it. Give a regime, a rate or VAT.",
        )
    options = with_tax(_current(shop), given.tax, given.since)
    if given.other_income is not None:
        options = _with_other_income(options, today().year if given.year is None else given.year, given.other_income)
    if given.cash is not None:
        options = _with_cash(options, given.cash)
    return change_shop(set_zone(shop, timezone) if timezone else shop, options=options)


def tax_changes(options: Mapping[str, Any]) -> dict[date, TaxChange]:
    """By the day from which each holds, in order. What was set with no date is under `date.min`."""
    dated = sorted(options.get("tax_changes", {}).items())
    return {date.min: TaxChange(**options)} | {date.fromisoformat(day): TaxChange(**each) for day, each in dated}


def tax_timeline(changes: Mapping[date, TaxChange]) -> dict[date, TaxChange]:
    """All that is in force from each of those days."""
    timeline, in_force = {}, TaxChange()
    for day in sorted(changes):
        in_force = timeline[day] = in_force.then(changes[day])
    return timeline


def with_tax(options: Mapping[str, Any], change: TaxChange, since: date | None = None) -> dict[str, Any]:
    """The options after a change, which replaces what was set of the same from later days. No day is all days."""
    if since and since.year not in _YEARS:
        raise InvalidInput("Проверьте год в дате начала.", "Check the year of the start date.")
    changes, start = tax_changes(options), since or date.min
    replaced = {*change.given, *(("tax_rate",) if change.tax_regime else ())}
    for day in [day for day in changes if day > start]:
        changes[day] = changes[day].model_copy(update=dict.fromkeys(replaced))
    changes[start] = changes.get(start, TaxChange()).then(change)
    return _stored(options, changes)


def save_options(shop: Shop, timezone: str, tax_regime: TaxRegime | None, tax_rate: float | None) -> Shop:
    """The time zone, and the tax before any dated change. None unsets an option."""
    options = _current(shop)
    changes = tax_changes(options)
    changes[date.min] = changes[date.min].model_copy(update={"tax_regime": tax_regime, "tax_rate": tax_rate})
    options = _stored(options, changes)
    return change_shop(set_zone(shop, timezone), options=options)


def remove_tax_change(shop: Shop, since: date) -> Shop:
    options = _current(shop)
    return change_shop(shop, options=_stored(options, tax_changes(options) | {since: TaxChange()}))


def _with_other_income(options: Mapping[str, Any], year: int, amount: Decimal) -> dict[str, Any]:
    """The taxpayer's income of that year that the books do not hold: earlier, or from elsewhere."""
    if year not in _YEARS:
        raise InvalidInput("Год пишется четырьмя цифрами, например 2026.", "Give the year in full, such as 2026.")
    if not (amount.is_finite() and 0 <= amount < _LARGEST_SUM):
        raise InvalidInput("Доход — сумма в рублях, не меньше нуля.", "Income is a sum in roubles, zero or more.")
    years = {**options.get("other_income", {}), str(year): f"{amount:.2f}"}
    return _without_blanks({**options, "other_income": {name: each for name, each in years.items() if Decimal(each)}})


def other_income(options: Mapping[str, Any]) -> dict[int, Decimal]:
    return {int(year): Decimal(amount) for year, amount in sorted(options.get("other_income", {}).items())}


def _with_cash(options: Mapping[str, Any], amount: Decimal) -> dict[str, Any]:
    if not (amount.is_finite() and abs(amount) < _LARGEST_SUM):
        raise InvalidInput("Остаток денег — сумма в рублях.", "The cash on hand is a sum in roubles.")
    return {**options, "cash": {"day": today().isoformat(), "amount": f"{amount:.2f}"}}


def stated_cash(options: Mapping[str, Any]) -> tuple[date, Decimal] | None:
    """When the owner last said how much money the shop had, and how much."""
    cash = options.get("cash")
    return (date.fromisoformat(cash["day"]), Decimal(cash["amount"])) if cash else None


def _current(shop: Shop) -> dict[str, Any]:
    with transaction() as db:
        return db.get_one(Shop, shop.id).options


def _stored(options: Mapping[str, Any], changes: Mapping[date, TaxChange]) -> dict[str, Any]:
    for in_force in tax_timeline(changes).values():
        _check(in_force)
    dated = {day.isoformat(): each.given for day, each in sorted(changes.items()) if day > date.min and each.given}
    return _without_blanks({**options, **changes[date.min].model_dump(), "tax_changes": dated})


def _without_blanks(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value not in (None, {})}


def _check(tax: TaxChange) -> None:
    if tax.tax_regime in _OWN_RATE and tax.tax_rate is None:
        raise InvalidInput("Укажите ставку налога в процентах.", "Give the tax rate in percent.")
    if tax.tax_rate is not None and not 0 <= tax.tax_rate <= 100:
        raise InvalidInput("Ставка налога — от 0 до 100 процентов.", "The tax rate is from 0 to 100 percent.")
    if tax.vat not in (None, *VAT_RATES):
        rates = ", ".join(map(str, VAT_RATES[1:]))
        raise InvalidInput(f"Ставка НДС — одна из: {rates}; 0 — без НДС.", f"VAT is one of {rates}, or 0 for none.")
