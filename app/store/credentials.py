"""Issuing and checking the secrets that stand for a person, and the limit on guessing them."""

import hashlib
import secrets
from collections import deque
from datetime import timedelta
from time import monotonic
from typing import Literal

from sqlalchemy import ColumnElement, and_, delete, or_, select, update

from app.core.clock import now
from app.core.errors import NotFound, TooManyAttempts
from app.core.limits import SIGN_IN_FAILURES_A_MINUTE
from app.store.database import transaction
from app.store.models.jobs import Schedule
from app.store.models.people import Credential, Person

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
