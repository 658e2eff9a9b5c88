"""Accounts and their people: who may add, change and remove whom, and the secrets that stand for a person."""

import hashlib
import secrets
from collections import deque
from datetime import timedelta
from time import monotonic
from typing import Literal

from sqlalchemy import ColumnElement, and_, delete, or_, select, update
from sqlalchemy.orm import Session

from app.core.clock import now
from app.core.errors import InvalidInput, NotAllowed, NotFound, TooManyAttempts
from app.core.language import tr
from app.core.limits import NAME_CHARS, SIGN_IN_FAILURES_A_MINUTE
from app.store.chats import UNFINISHED
from app.store.database import transaction, upsert
from app.store.models import Account, Chat, Credential, Person, RemovedPerson, Schedule, Turn

LOCAL = "local"


def local_owner() -> Person:
    """Whoever has the data folder: the terminal acts as them, and they administer the install."""
    with transaction() as db:
        if owner := db.get(Person, LOCAL):
            return owner
        name = tr("Владелец", "Owner")
        db.execute(upsert(Account).values(id=LOCAL, name=name).on_conflict_do_nothing())
        values = {"id": LOCAL, "account_id": LOCAL, "name": name, "is_owner": True, "sees_money": True}
        db.execute(upsert(Person).values(values).on_conflict_do_nothing())
        return db.get_one(Person, LOCAL)


def get_person(person_id: str) -> Person:
    with transaction() as db:
        if person := db.get(Person, person_id):
            return person
    raise NotFound("У этого человека больше нет доступа.", "This person no longer has access.")


# Adding, changing and removing people.


def require_owner(person: Person) -> Person:
    if not person.is_owner:
        raise NotAllowed("Это может сделать только владелец магазина.", "Only the shop's owner may do this.")
    return person


def require_administrator(person: Person) -> Person:
    if person.id != LOCAL:
        raise NotAllowed(
            "Это может сделать только тот, кто установил Приказчика.", "Only whoever installed Prikazchik may do this."
        )
    return person


def create_account(administrator: Person, name: str) -> Person:
    """A new, empty account. Returns its owner."""
    name = _fresh_name(name, list_owners(administrator))
    with transaction() as db:
        db.add(account := Account(name=name))
        db.flush()
        db.add(owner := Person(account_id=account.id, name=name, is_owner=True, sees_money=True))
    return owner


def list_owners(administrator: Person) -> list[Person]:
    require_administrator(administrator)
    with transaction() as db:
        return list(db.scalars(select(Person).filter_by(is_owner=True).order_by(Person.created)))


def find_owner(administrator: Person, name_or_id: str) -> Person:
    owners = list_owners(administrator)
    for owner in owners:
        if name_or_id == owner.id or name_or_id.casefold() == owner.name.casefold():
            return owner
    names = ", ".join(owner.name for owner in owners)
    raise NotFound(
        f"Аккаунта «{name_or_id}» нет. Есть: {names}.", f"There is no account '{name_or_id}'. Accounts: {names}."
    )


def find_other_owner(administrator: Person, name_or_id: str) -> Person:
    owner = find_owner(administrator, name_or_id)
    if owner.id == LOCAL:
        raise InvalidInput(
            "Это ваш собственный аккаунт, его закрыть нельзя. Магазин удаляется на странице «Магазины».",
            "That is your own account, which cannot be closed. A shop is removed on the Shops page.",
        )
    return owner


def list_staff(owner: Person) -> list[Person]:
    staff = select(Person).filter_by(account_id=require_owner(owner).account_id, is_owner=False)
    with transaction() as db:
        return list(db.scalars(staff.order_by(Person.created)))


def find_staff(owner: Person, person_id: str) -> Person:
    for person in list_staff(owner):
        if person.id == person_id:
            return person
    raise NotFound("Такого сотрудника нет.", "There is no such member of staff.")


def add_staff(owner: Person, name: str, *, sees_money: bool = False) -> Person:
    name = _fresh_name(name, [owner, *list_staff(owner)])
    with transaction() as db:
        db.add(person := Person(account_id=owner.account_id, name=name, sees_money=sees_money))
    return person


def allow_money(owner: Person, person_id: str, allowed: bool) -> None:
    """Taking the right away stops the person's running turns and closes their earlier ones, until it is given back."""
    person = find_staff(owner, person_id)
    if person.sees_money != allowed:
        with transaction() as db:
            set_money_right(db, person.id, allowed)


def set_money_right(db: Session, person_id: str, allowed: bool) -> None:
    turns, chats = update(Turn).filter_by(person_id=person_id), update(Chat).filter_by(person_id=person_id)
    db.execute(update(Person).filter_by(id=person_id).values(sees_money=allowed))
    db.execute(turns.values(money_closed=not allowed))
    db.execute(chats.values(money_closed=not allowed))
    if not allowed:
        db.execute(turns.where(Turn.status.in_(UNFINISHED)).values(stop_asked=True))
        db.execute(turns.filter_by(status="paused").values(status="stopped"))
        db.execute(chats.values(news=[]))


def remove_staff(owner: Person, person_id: str) -> None:
    """Their sessions, links, keys and chats go with them; the journal keeps what they did."""
    person = find_staff(owner, person_id)
    with transaction() as db:
        db.execute(delete(Person).filter_by(id=person.id))
        db.merge(RemovedPerson(id=person.id))


def _fresh_name(name: str, others: list[Person]) -> str:
    # The journal names people, so two of one name could not be told apart.
    name = " ".join(name.split())
    if not 0 < len(name) <= NAME_CHARS:
        raise InvalidInput(
            f"В имени должно быть от 1 до {NAME_CHARS} знаков.", f"A name must have 1 to {NAME_CHARS} characters."
        )
    if name.casefold() in {other.name.casefold() for other in others}:
        raise InvalidInput(f"Имя «{name}» уже занято. Выберите другое.", f"The name '{name}' is taken. Choose another.")
    return name


# Issuing and checking the secrets that stand for a person.

Kind = Literal["session", "console_link", "shared_link", "telegram_code", "mcp_key"]


def issue(person: Person, kind: Kind, lifetime: timedelta | None, label: str = "", shop_id: str | None = None) -> str:
    """A new secret, safe in a URL and in a Telegram start link. Without `lifetime` it lasts until revoked."""
    secret = secrets.token_urlsafe(24)
    expires = None if lifetime is None else now() + lifetime
    with transaction() as db:
        db.execute(delete(Credential).where(Credential.expires < now()))
        about = {"kind": kind, "label": label, "expires": expires, "shop_id": shop_id}
        db.add(Credential(person_id=person.id, digest=digest(secret), **about))
    return secret


def holder(kind: Kind, secret: str) -> Person | None:
    """Whose secret this is, while it is valid."""
    with transaction() as db:
        return db.scalar(select(Person).join(Credential).where(_valid(kind), Credential.digest == digest(secret)))


def redeem(kind: Kind, secret: str) -> Person | None:
    """Use a secret up. Of any number of callers, in any process, one gets the person, and their schedules resume."""
    spend = delete(Credential).where(_valid(kind), Credential.digest == digest(secret))
    with transaction() as db:
        person_id = db.scalar(spend.returning(Credential.person_id))
        if person_id:
            db.execute(update(Schedule).filter_by(person_id=person_id, paused=True).values(paused=False))
        return db.get(Person, person_id) if person_id else None


def list_credentials(person: Person, kind: Kind) -> list[Credential]:
    with transaction() as db:
        mine = select(Credential).where(_valid(kind), Credential.person_id == person.id)
        return list(db.scalars(mine.order_by(Credential.created.desc())))


def revoke(person: Person, credential_id: str) -> None:
    with transaction() as db:
        if not db.scalar(delete(Credential).filter_by(person_id=person.id, id=credential_id).returning(Credential.id)):
            raise NotFound("Такого входа или ключа нет.", "There is no such sign-in or key.")


def revoke_all(person: Person, kind: Kind) -> None:
    with transaction() as db:
        db.execute(delete(Credential).filter_by(person_id=person.id, kind=kind))


def digest(secret: str) -> str:
    # The secrets are random and long, so a slow password hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _valid(kind: Kind) -> ColumnElement[bool]:
    return and_(Credential.kind == kind, or_(Credential.expires.is_(None), Credential.expires > now()))


# A brake on guessing a link, a code or a key.

_REMEMBERED = 10_000


class Attempts:
    """Recent failures by source, such as a network address or a Telegram user, within this process."""

    def __init__(self) -> None:
        self._failures: dict[str, deque[float]] = {}
        self._guesses: deque[tuple[str, str]] = deque(maxlen=100)

    def check(self, source: str) -> None:
        failures = self._failures.get(source, ())
        if len(failures) == SIGN_IN_FAILURES_A_MINUTE and monotonic() - min(failures) < 60:
            raise TooManyAttempts(
                f"Слишком много неудачных попыток входа: можно {SIGN_IN_FAILURES_A_MINUTE} в минуту. Подождите минуту.",
                f"Too many failed sign-ins: the limit is {SIGN_IN_FAILURES_A_MINUTE} a minute. Wait a minute.",
            )

    def fail(self, source: str, guess: str | None = None) -> None:
        """The same `guess` counts once: a program that retries a revoked key must not lock its neighbours out."""
        if guess is not None:
            if (source, guess) in self._guesses:
                return
            self._guesses.append((source, guess))
        self._failures.setdefault(source, deque(maxlen=SIGN_IN_FAILURES_A_MINUTE)).append(monotonic())
        if len(self._failures) > _REMEMBERED:
            del self._failures[next(iter(self._failures))]
