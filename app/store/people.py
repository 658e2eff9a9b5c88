"""Finding people."""

from app.core.errors import NotFound
from app.core.language import tr
from app.store.database import transaction, upsert
from app.store.models.people import Account, Person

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
