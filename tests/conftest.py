"""Every test gets an empty data folder and database; `scope` adds a shop on a simulator."""

import gc
import os
import shutil
import sqlite3
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache
from uuid import uuid4

import hypothesis
import pytest
import structlog
from sqlalchemy import Engine, create_engine, event, make_url, text
from sqlalchemy.util import LRUCache
from typer.main import get_command

from app.core import clock
from app.core.settings import settings
from app.store import database
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.shops import save_connection, save_shop
from app.tables import engine as tables_engine
from tests.books.synced import synced  # noqa: F401
from tests.support import EXHAUSTIVE
from tests.web.chromium import shared_chromium

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")
LONGEST_FIRST = ("evals", "examples", "plan", "cookbook", "web")
BEGINS_AT = os.environ.get("TEST_NOW", "2027-01-02T15:01+03:00")
"""Simulated shops and reports follow the calendar, so a run's outcome would depend on its day and hour."""

structlog.configure(processors=[structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)])
# At Python's own 700, much of a run goes on looking for garbage among modules and parsed specs.
gc.set_threshold(20_000)
hypothesis.settings.register_profile(
    "steady", derandomize=True, database=None, deadline=None, suppress_health_check=[hypothesis.HealthCheck.too_slow]
)
hypothesis.settings.load_profile("steady")


def pytest_configure():
    """The variable carries the clock to xdist's workers and to every process that a test starts."""
    shift = datetime.fromisoformat(BEGINS_AT).astimezone(UTC) - datetime.now(UTC)
    clock.shift = timedelta(seconds=float(os.environ.setdefault(clock.SHIFT_VARIABLE, str(shift.total_seconds()))))


def pytest_collection_modifyitems(items):
    """The longest go first, so that no worker is left alone with one at the end. Those in a browser go together."""
    for item in items:
        if item.get_closest_marker("long") and not EXHAUSTIVE:
            item.add_marker(pytest.mark.skip(reason="long: set TEST_EXHAUSTIVE=1"))
    places = {folder: place for place, folder in enumerate(LONGEST_FIRST)}
    items.sort(key=lambda item: (places.get(item.path.parent.name, len(places)), not uses_browser(item)))


def uses_browser(item):
    return item is not None and "browser" in item.fixturenames


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """Playwright keeps an event loop running in this thread, beside which no other test could start its own."""
    try:
        return (yield)
    finally:
        if not uses_browser(nextitem):
            shared_chromium.close()


def pytest_collection_finish():
    """Modules and tests live to the end, so no garbage collection need walk them again."""
    gc.freeze()


@event.listens_for(Engine, "connect")
def skip_disk_flush(connection, _):
    """No test cuts the power, so none needs to wait for the disk at each commit."""
    if isinstance(connection, sqlite3.Connection):
        connection.execute("PRAGMA synchronous=OFF")


@pytest.fixture(scope="session", autouse=True)
def build_commands_once():
    """Typer's runner would read every command's signature anew for each call."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr("typer.testing._get_command", cache(get_command))
        yield


@pytest.fixture(scope="session", autouse=True)
def compile_statements_once():
    """SQLAlchemy keeps compiled statements by engine and dialect, and every test has an engine of its own."""
    dialects, compiled = {}, LRUCache(5000)

    def sharing_engine(url, **options):
        made = create_engine(url, execution_options={"compiled_cache": compiled}, **options)
        made.dialect = dialects.get(made.dialect.name, made.dialect)
        # A dialect learns what its server can do from its first connection.
        event.listen(made, "engine_connect", lambda _: dialects.setdefault(made.dialect.name, made.dialect), once=True)
        return made

    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(database, "create_engine", sharing_engine)
        yield


@pytest.fixture(scope="session", autouse=True)
def one_thread_for_queries():
    """Every core has its worker already, and handing a few rows to a second thread costs more than reading them."""
    with tables_engine.cursor() as db:
        db.execute("SET threads=1")


def use_home(monkeypatch, folder):
    for name in list(os.environ):
        if name.startswith(("PRIKAZCHIK_", "EVERYINFRA_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PRIKAZCHIK_HOME", str(folder))
    # Or every test that starts a worker would sync a year of books beside it.
    monkeypatch.setenv("PRIKAZCHIK_ARCHIVE", "false")
    monkeypatch.setenv("DO_NOT_TRACK", "1")
    settings.cache_clear()


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated")
    with pytest.MonkeyPatch.context() as monkeypatch:
        use_home(monkeypatch, folder)
        database.engine().dispose()
    return folder / database.SQLITE_FILE


@contextmanager
def postgres_database(template="template1"):
    name = f"test_{uuid4().hex}"
    server = create_engine(POSTGRES_URL, isolation_level="AUTOCOMMIT")
    with server.connect() as connection:
        connection.execute(text(f"CREATE DATABASE {name} TEMPLATE {template}"))
    yield make_url(POSTGRES_URL).set(database=name).render_as_string(hide_password=False)
    with server.connect() as connection:
        connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))
    server.dispose()


@pytest.fixture(scope="session")
def migrated_postgres(tmp_path_factory):
    with postgres_database() as url:
        with pytest.MonkeyPatch.context() as monkeypatch:
            use_home(monkeypatch, tmp_path_factory.mktemp("migrated"))
            database.open_database(url).dispose()
        yield make_url(url).database


@pytest.fixture(autouse=True)
def home(request, tmp_path, monkeypatch, migrated_sqlite):
    template = POSTGRES_URL and request.getfixturevalue("migrated_postgres")
    folder = tmp_path / "home"
    folder.mkdir()
    use_home(monkeypatch, folder)
    if POSTGRES_URL:
        with postgres_database(template) as url:
            monkeypatch.setenv("PRIKAZCHIK_DATABASE_URL", url)
            yield folder
            database.disconnect()
    else:
        shutil.copy(migrated_sqlite, folder)
        yield folder
        database.disconnect()
    settings.cache_clear()


@pytest.fixture
def set_env(monkeypatch):
    def set_env(**values):
        for name, value in values.items():
            monkeypatch.setenv(f"PRIKAZCHIK_{name.upper()}", str(value))
        settings.cache_clear()

    return set_env


@pytest.fixture
def sim():
    from app.demo.wildberries.simulator import Simulator

    simulator = Simulator(days=35)
    with simulator.running():
        yield simulator


@pytest.fixture
def shop(sim):
    made = save_shop(local_owner().account_id, "Тест")
    save_connection(made, "wildberries", sim.token(), sim.url, sim.speed)
    return made


@pytest.fixture
def events():
    return []


@pytest.fixture
def scope(shop, events):
    made = scope_for(local_owner(), open_chat(local_owner(), "main"), "cli")
    made.emit = events.append
    return made


@pytest.fixture
def model(set_env):
    """A scripted model that the settings point at; queue its replies with `model.then(...)`."""
    from app.demo.scripted_model import ScriptedModel

    with ScriptedModel().running() as scripted:
        set_env(model="scripted", model_url=scripted.url)
        yield scripted
