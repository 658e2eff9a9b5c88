import asyncio
import json
from datetime import timedelta

import pytest
import structlog
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text, update

from app.core.clock import now
from app.core.errors import Busy, PrikazchikError, SettingsError, TooLarge
from app.core.limits import NOTE_CHARS
from app.core.logs import start_logging
from app.core.settings import save_settings, settings
from app.store import database
from app.store.accounts import local_owner
from app.store.database import engine, plain_transaction, transaction
from app.store.leases import is_held, lease
from app.store.models import Base, Lease
from app.store.shops import choose_shop, get_connection, open_token, save_connection, save_note, save_shop
from tests.conftest import POSTGRES_URL
from tests.support import logged


def test_the_migrations_build_exactly_the_models():
    with database.engine().connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_data_from_a_newer_release_is_refused_untouched():
    with database.transaction() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    database.disconnect()
    with pytest.raises(PrikazchikError, match="Обновите"):
        database.engine()


async def test_a_lease_has_one_holder_at_a_time():
    inside = []

    async def work(name):
        async with lease("key", wait_s=60):
            inside.append(name)
            await asyncio.sleep(0.01)
            inside.append(name)

    await asyncio.gather(work("a"), work("b"))
    assert inside == ["a", "a", "b", "b"]
    async with lease("key"):
        with pytest.raises(Busy):
            async with lease("key"):
                pass


@pytest.mark.parametrize(
    "gone", [{"process_started": 1.0}, {"machine": "far", "expires": now() - timedelta(seconds=1)}]
)
async def test_a_dead_holder_loses_its_lease(gone):
    async with lease("key"):
        with database.transaction() as db:
            db.execute(update(Lease).values(gone))
        async with lease("key"):
            assert is_held("key")


def test_the_demo_shop_is_the_default_only_until_there_is_a_real_one():
    account = local_owner().account_id
    demo = save_shop(account, "Демо", is_demo=True)
    assert choose_shop(account).id == demo.id
    real = save_shop(account, "Лавка")
    assert choose_shop(account).id == real.id
    save_shop(account, "Вторая")
    with pytest.raises(PrikazchikError, match="--shop"):
        choose_shop(account)
    with pytest.raises(TooLarge):
        save_note(real, "я" * (NOTE_CHARS + 1))


def test_a_lost_key_is_named(home):
    shop = save_shop(local_owner().account_id, "Лавка")
    save_connection(shop, "wildberries", "token")
    (home / "secret.key").unlink()
    with pytest.raises(SettingsError, match=r"secret\.key"):
        open_token(get_connection(shop, "wildberries"))


def test_saved_settings_are_encrypted_and_yield_to_variables(home, set_env):
    save_settings(model="saved", model_key="hunter2")
    assert (settings().model, b"hunter2" in (home / "settings.enc").read_bytes()) == ("saved", False)
    set_env(model="variable")
    assert (settings().model, settings().model_key.get_secret_value()) == ("variable", "hunter2")


def test_logs_hold_no_token_and_no_exception_text(home, sim):
    start_logging()
    buyer = "Иванова +79161234567"
    try:
        raise ValueError(buyer)
    except ValueError:
        structlog.get_logger("app.test").exception("failed", header=sim.token(), shop="s1")
    written = logged(home)
    entry = json.loads(written)
    assert (entry["shop"], entry["header"], "ValueError" in entry["exception"]) == ("s1", "***", True)
    assert "7916" not in written.replace(entry["timestamp"], "")


@pytest.mark.skipif(bool(POSTGRES_URL), reason="a setting of SQLite")
def test_a_packs_commits_wait_for_the_disk_even_after_one_that_did_not():
    def synchronous(db):
        return db.scalar(text("PRAGMA synchronous"))

    with engine().connect() as only:
        only.execute(text("PRAGMA synchronous=FULL"))
    with pytest.raises(ZeroDivisionError), plain_transaction() as db:
        assert synchronous(db) == 1
        db.execute(text("DELETE FROM journal"))
        raise ZeroDivisionError
    with transaction() as db:
        assert synchronous(db) == 2
