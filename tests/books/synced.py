"""A shop whose books are already synced from the simulator, at the cost of one sync for the whole run.

    async def test_…(synced, sim):
        scope = await synced(["money", "orders"], days=60)

The world must be as it was seeded: change it afterwards, and sync again with `fresh=True` or use `without`.
"""

import os
import shutil
from contextlib import suppress
from datetime import timedelta
from uuid import uuid4

import pytest
from sqlalchemy import update

from app.books.schema import SYNCED
from app.books.sources import sources_for
from app.books.storage import books_folder, list_holdings
from app.books.sync import sync_needed
from app.books.tables import synced_behind
from app.core.clock import today
from app.store.database import transaction
from app.store.models import Connection
from app.tables.storage.registry import background_scope

CONNECTION = "cabinet"
"""The stored rows carry their connection's id, so every copy has the same one."""
ALL_BUT_TRAFFIC = tuple(name for name in SYNCED if name != "traffic")
"""Traffic takes a request for each day."""


@pytest.fixture
def synced(scope, sim, tmp_path_factory):
    shared_folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared_folder = shared_folder.parent
    with transaction() as db:
        db.execute(update(Connection).filter_by(shop_id=scope.shop.id, service="wildberries").values(id=CONNECTION))

    async def synced(tables=ALL_BUT_TRAFFIC, days=35, without=()):
        """The last `days` days and today. Sources are shared one by one, whichever tables a test asks for.

        The sources named in `without` stay unread, for a test that changes their part of the world or makes them fail.
        """
        made_at = sim.world.calendar.made_at
        world = f"{sim.seed}-{sim.products}-{sim.days}-{len(sim.world.reviews)}-{days}-{made_at:%F-%H}"
        copies, own = shared_folder / f"books-{world}", books_folder(scope.shop) / CONNECTION
        names = [source.name for source in sources_for("wildberries", synced_behind(tables))]
        for name in names:
            if (copies / name).exists() and not (own / name).exists():
                shutil.copytree(copies / name, own / name)
        if lacking := [name for name in names if not (own / name).exists()]:
            with background_scope(scope.shop) as quiet:
                await sync_needed(quiet, tables, today() - timedelta(days))
            assert not {each.source: each.problem.en for each in list_holdings(scope.shop) if each.problem}
            for name in lacking:
                draft = shutil.copytree(own / name, copies / f"{name}-{uuid4().hex}")
                # Another worker may have got there first.
                with suppress(OSError):
                    draft.rename(copies / name)
        for name in without:
            shutil.rmtree(own / name)
        sim.requests.clear()
        return scope

    return synced
