import pytest

from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.database import transaction
from app.store.models import Person
from app.store.shops import save_shop


@pytest.fixture
def shop():
    """Tables need no marketplace behind their shop."""
    return save_shop(local_owner().account_id, "Тест")


@pytest.fixture
def other_chat(scope):
    return scope_for(scope.person, open_chat(scope.person, "other"), "cli")


@pytest.fixture
def staff(scope):
    with transaction() as db:
        db.add(person := Person(account_id=scope.person.account_id, name="Оля"))
    return scope_for(person, open_chat(person, "main"), "web")
