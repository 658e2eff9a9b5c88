import asyncio
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import make_url, select

from app.agent.roles import save_role
from app.agent.turn_state import RunRecipe
from app.books.storage import MANIFEST
from app.core.clock import now
from app.core.settings import save_settings
from app.demo.wildberries.simulator import Simulator
from app.store import database
from app.store.database import engine, transaction
from app.store.models import CostPrice, Schedule
from app.store.own_data import Expense, save_records
from app.tables.files.chat_files import save_file
from app.tables.storage.registry import keep_for_shop
from app.upkeep import backup
from app.upkeep.backup import every_table
from tests.books.filling import fill_kept_orders
from tests.packs.steps import read_table, say_yes, set_price
from tests.support import say


@pytest.fixture
def sim():
    with (simulator := Simulator(products=12, days=30)).running():
        yield simulator


@pytest.fixture(autouse=True)
def ready_databases(migrated_sqlite, monkeypatch):
    """A backup, a restore and a new data folder each begin with an empty database, which here is copied, not built."""
    open_database = database.open_database

    def open_copy(url):
        path = Path(make_url(url).database or "")
        if url.startswith("sqlite") and not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            shutil.copy(migrated_sqlite, path)
        return open_database(url)

    for module in (database, backup):
        monkeypatch.setattr(module, "open_database", open_copy)


async def live_in(scope, sim):
    """A chat with a turn, a read, a finished pack, a file, a cost price, a schedule and an archive."""
    await say(scope, "отзывы", RunRecipe(name="all_reviews", params={}))
    keep_for_shop(scope, await read_table(scope, "GET /api/v2/list/goods/filter", "prices"), "kept_prices")
    product = next(each for each in sim.world.products.values() if not (each.price_locked or each.priced_by_size))
    await set_price(scope, product, price=product.price + 10)
    assert (await say_yes(scope)).status == "done"
    save_file(scope, "Отчёт: май.csv", b"a;b", "text/csv")
    fill_kept_orders(scope, [{"day": "2026-01-05", "id": 1}])
    spec = {"kind": "recipe", "subject": "abc", "params": {}, "title": "ABC", "cron": "0 9 * * *", "typed": True}
    with transaction() as db:
        db.add(CostPrice(shop_id=scope.shop.id, listing=str(product.nm_id), sku="a", kopecks=10_050))
        db.add(Schedule(shop_id=scope.shop.id, person_id=scope.person.id, next_run=now() + timedelta(days=1), **spec))
    save_records(scope.shop, [Expense(name="Аренда", amount=80_000, day="2026-01-01", repeat="monthly")])


@pytest.fixture
def lived_in(scope, sim):
    asyncio.run(live_in(scope, sim))
    save_role(scope.chat.account_id, "закупки", "Закупки", "Следить за закупками")
    save_settings(model_key="sk-the-models-secret-key")
    return scope


def all_rows():
    with engine().connect() as db:
        return {each.name: db.execute(select(each).order_by(*each.primary_key)).all() for each in every_table()}


def all_files(home):
    return {
        path.relative_to(home): path.read_bytes()
        for path in home.glob("accounts/**/*")
        if path.is_file() and path.name != "lock" and not is_replaced(path)
    }


def is_replaced(path):
    """A month of the books that has been written anew lingers for the queries that may still be reading it."""
    manifest = path.with_name(MANIFEST)
    return path != manifest and manifest.exists() and path.stem[-32:] not in manifest.read_text("utf-8")
