"""Whatever the released version stored opens whole. `released/make.py` made the files, with that version's code."""

import csv
import json
import re
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zipfile import ZipFile

import psycopg
import pytest
from sqlalchemy import text

from app.books.tables import open_books
from app.core import clock
from app.core.clock import now, today
from app.core.settings import reveal, settings
from app.demo.wildberries.simulator import Simulator
from app.store import accounts, database
from app.store.shops import all_shops
from app.tables.engine import parquet
from tests.conftest import POSTGRES_URL, postgres_database, use_home
from tests.support import cli

RELEASED = Path(__file__).parent / "released"
THIS_DATABASE = "postgres" if POSTGRES_URL else "sqlite"


def run(*arguments):
    result = cli(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def listed(*arguments):
    return json.loads(run(*arguments, "--json"))


def sql(query, chat="talk"):
    return run("tool", "sql", json.dumps({"query": query}), "--chat", chat)


def exported(table_id, folder):
    run("export", table_id, path := folder / f"{table_id}.csv")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=";"))[1:]


def fields(rows, *names):
    return [[row.get(name) for name in names] for row in rows]


def go_back_to(monkeypatch, moment):
    """Offers expire and tables are pruned, so the clock runs on from when the files were made."""
    shift = moment - clock.from_system(datetime.now(UTC))

    class Then(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + shift

    monkeypatch.setattr(clock, "datetime", Then)


def product_like(world, stored, spare):
    """The simulator's product with that article. If a seed no longer gives it, the `spare`th one takes its place."""
    if stored["nm_id"] not in world.products:
        plain = [p for p in world.products.values() if not (p.price_locked or p.priced_by_size or p.flaw or p.blocked)]
        world.products[stored["nm_id"]] = world.products.pop(plain[spare].nm_id)
    product = world.products[stored["nm_id"]]
    for name, value in stored.items():
        setattr(product, name, value)
    return product


@pytest.fixture(params=[(THIS_DATABASE, "folder"), ("sqlite", "backup"), ("postgres", "backup")], ids="-".join)
def released(request, tmp_path, monkeypatch, set_env):
    """What the release saw in the data, which is now this install's."""
    origin, form = request.param
    facts = json.loads((RELEASED / f"{origin}.json").read_text(encoding="utf-8"))
    go_back_to(monkeypatch, datetime.fromisoformat(facts["made"]))
    with ZipFile(RELEASED / f"{origin}-folder.zip") as archive:
        archive.extractall(folder := tmp_path / "released")
    with ExitStack() as stack:
        if form == "backup":
            run("restore", RELEASED / f"{origin}-backup.zip", "--key", folder / "secret.key")
        else:
            use_home(monkeypatch, folder)
            if POSTGRES_URL:
                set_env(database_url=(url := stack.enter_context(postgres_database())))
                stack.callback(database.disconnect)
                with psycopg.connect(url) as connection:
                    connection.execute((folder / "dump.sql").read_text(encoding="utf-8"))
        yield facts | {"form": form}


@pytest.fixture
def sim(released):
    """The cabinet as the release left it. Only its port is another."""
    with (simulator := Simulator(products=12, days=5)).running():
        changed = product_like(simulator.world, released["changed"], 0)
        changed.price, changed.title = changed.price + 10, "Новое название"
        product_like(simulator.world, released["waiting"], 1)
        with database.engine().begin() as db:
            db.execute(text("UPDATE connections SET base_url = :url"), {"url": simulator.url})
        yield simulator


def test_all_that_the_release_stored_is_found(released, sim, model, tmp_path):
    assert fields(listed("shop", "list"), "name") == [["Чайная"]]
    assert "УСН «доходы», 6%" in (options := run("shop", "set")) and "Asia/Omsk" in options
    assert reveal(settings().model_key) == "the-saved-model-key"
    assert "закупки" in run("role", "list")
    if released["form"] == "folder":
        assert accounts.holder("session", released["session"]).is_owner
        assert accounts.holder("session", released["staff_session"]).name == "Кладовщик"
        assert accounts.holder("mcp_key", released["mcp_key"]).is_owner

    for name, command, kept in (
        ("costs", ["costs", "list", "--all"], ("nmId", "vendorCode", "cost", "validFrom")),
        ("schedules", ["schedule", "list"], ("id", "kind", "subject", "params", "cron", "next_run")),
        ("journal", ["journal"], ("at", "person", "kind", "pack_id", "path", "outcome")),
        ("archive", ["schedule", "archive"], ("name", "days")),
    ):
        found = fields(listed(*command), *kept)
        assert [row for row in fields(released[name], *kept) if row not in found] == []
    assert "«Стеллаж на 5 полок, индиго» → «Новое название»" in str(listed("journal"))
    for name, rows in released["archive_rows"].items():
        assert re.findall(r"rows=(\d+)", sql(f"SELECT 'rows=' || count(*) FROM {name}")) == [str(rows)]
    changed = released["changed"]
    assert str(changed["price"]) in sql(f"SELECT price FROM price_history WHERE nmID = {changed['nm_id']}")

    for name, (table_id, rows) in released["tables"].items():
        assert len(exported(table_id, tmp_path)) == rows
        assert f"rows={rows}" in sql(f"SELECT 'rows=' || count(*) FROM {name}")

    model.then("Помню.")
    assert "Помню." in run("ask", "О чём мы говорили?", "--chat", "talk")
    for words in ("Какие у нас скидки?", "Скидки собраны в таблицу.", "Улун не продаём дешевле 500 ₽."):
        assert words in model.requests[0].text

    assert "С наценкой 2 товара." in run("recipe", "run", "my_markup", "least=5")
    assert str(changed["nm_id"]) in run("recipe", "run", "my_discounts")
    assert sim.requests and not sim.writes


def test_the_releases_open_pack_is_sent_and_its_finished_pack_is_undone(released, sim):
    changed, waiting = (sim.world.products[released[role]["nm_id"]] for role in ("changed", "waiting"))
    assert listed("pack", "show", "--chat", "stopped")["status"] == "stopped"

    # The install that a backup came from may have sent its offers since, so they need a fresh look.
    assert (
        listed("pack", "show", "--chat", "open")["status"]
        == {"folder": "offered", "backup": "expired"}[released["form"]]
    )
    if released["form"] == "backup":
        run("pack", "rest", "--chat", "open")
    run("pack", "approve", "--chat", "open")
    assert waiting.price == released["waiting"]["price"] + 20

    assert listed("pack", "show", "--chat", "finished")["status"] == "done"
    run("pack", "undo", "--chat", "finished")
    assert len(sim.writes) == 1
    run("pack", "approve", "--chat", "finished")
    sim.settle()
    assert (changed.price, changed.title) == (released["changed"]["price"], released["changed"]["title"])


def test_the_releases_archive_becomes_the_books_and_its_orders_outlive_the_apis_reach(released, sim, monkeypatch):
    shop = all_shops()[0]
    with open_books(shop) as books:
        counts = [books.rows(f"SELECT count(*) FROM books.{name}") for name in ("prices", "traffic", "stocks")]
        orders = books.rows(f"SELECT srid FROM {parquet(books.files('raw_orders'))}")
    archived = [released["archive_rows"][name] for name in ("price_history", "funnel_history", "warehouse_history")]
    assert counts == [[{"count_star()": rows}] for rows in archived] and orders

    since = (today() - timedelta(30)).isoformat()
    sim.set_rows("GET /api/v1/supplier/orders", 0)
    go_back_to(monkeypatch, now() + timedelta(days=200))
    asked = {"method": "GET", "path": "/api/v1/supplier/orders", "query": {"dateFrom": since}, "table": "old"}
    run("tool", "wb_api", json.dumps(asked), "--chat", "talk")
    assert f"rows={len(orders)}" in sql("SELECT 'rows=' || count(*) FROM old")
