import pytest

from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for


@pytest.fixture
def no_shop():
    return scope_for(local_owner(), open_chat(local_owner(), "main"), "cli")


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr("app.agent.agent.RETRY_WAITS_S", (0,) * 5)
