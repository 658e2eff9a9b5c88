"""Who can get in after a restore. A backup knows nothing of what was revoked after it was made."""

import shutil
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.store.database import transaction
from app.store.models.credentials import Credential
from app.store.models.people import Account, Person, RemovedPerson
from app.store.models.telegram import TelegramLink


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
    for person in backup.scalars(select(Person).where(Person.id.in_(without_money))):
        person.sees_money = False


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
