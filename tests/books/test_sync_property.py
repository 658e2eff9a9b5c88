"""Any order of syncs, kills and late corrections ends in the same books as one clean sync."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from itertools import count
from random import Random

import pytest

from app.books import storage
from app.books.sources import sources_of
from app.books.sync import sync_books, sync_needed
from app.books.tables import open_books
from app.core.clock import MOSCOW, now, today
from app.demo.wildberries.simulator import Simulator
from app.store.shops import save_connection, save_shop
from app.tables.engine import parquet
from tests.books.ledger_source import correct, ledger_source, use_sources


class Killed(BaseException):
    """Nothing in the product handles it, as nothing could handle a kill."""


@pytest.fixture
def sim():
    with (simulator := Simulator(products=3, days=50, speed=float("inf"))).running():
        yield simulator


def contents(shop, since):
    with open_books(shop) as books:
        stored = {
            table: books.rows(
                f"SELECT * EXCLUDE (connection) FROM {books.stored(table)} WHERE filed >= $since ORDER BY ALL",
                since=since,
            )
            for table in ("money", "statements")
        }
        for table in ("raw_lines", "raw_orders"):
            stored[table] = books.rows(
                f"FROM {parquet(books.files(table))} WHERE filed >= $since ORDER BY ALL", since=since
            )
        [coverage] = books.coverage("money", since)
        return stored, coverage.held, coverage.provisional, coverage.unreconciled


@pytest.mark.parametrize("seed", range(3))
async def test_any_order_of_syncs_kills_and_corrections_ends_in_the_same_books(scope, sim, travel, monkeypatch, seed):
    use_sources(monkeypatch, ledger_source(), sources_of("wildberries")["orders_feed"])
    random, shop, last_day, changes = Random(seed), scope.shop, sim.world.calendar.today, count(1)
    world_now = now().astimezone(MOSCOW).replace(tzinfo=None, microsecond=0)
    travel(days=-9)

    def some_sync():
        since = today() - timedelta(random.randrange(1, 35))
        until = since + timedelta(random.randrange(20))
        part = lambda: sync_needed(scope, ["money", "raw_orders"], since, until, fresh=random.random() < 0.3)  # noqa: E731
        return random.choice([part, lambda: sync_books(shop), lambda: sync_books(shop, background=True)])()

    async def two_at_once():
        await asyncio.gather(some_sync(), some_sync())

    async def stopped_at_a_request():
        task, last = asyncio.create_task(some_sync()), len(sim.requests) + random.randrange(1, 4)
        while len(sim.requests) < last and not task.done():
            await asyncio.sleep(0.001)
        task.cancel()
        await asyncio.wait([task])

    async def killed_in_a_write():
        files, last = count(1), random.randrange(1, 6)

        def flush(path):
            if next(files) >= last:
                raise Killed

        with monkeypatch.context() as patch, suppress(Killed, BaseExceptionGroup):
            patch.setattr(storage, "_flush", flush)
            await some_sync()

    async def marketplace_fails():
        sim.fail("reads", random.choice([403, 400]), times=3, after=random.randrange(3))
        await some_sync()
        sim.heal()

    async def corrected_late():
        correct(sim, today() - timedelta(random.randrange(1, 15)), random.randrange(1, 10_000))
        order = random.choice([order for order in sim.world.orders if not (order.cancelled_at or order.sold_at)])
        order.cancelled_at = world_now + timedelta(seconds=next(changes))

    async def time_passes():
        travel(days=min(random.randrange(1, 5), (last_day - today()).days))

    events = [some_sync, two_at_once, stopped_at_a_request, killed_in_a_write, marketplace_fails]
    for event in random.sample([*events, killed_in_a_write, *[corrected_late, time_passes] * 3], 12):
        await event()
    travel(days=(last_day - today()).days + 1)
    await sync_books(shop)

    clean = save_shop(shop.account_id, "С нуля")
    save_connection(clean, "wildberries", sim.token(), sim.url, sim.speed)
    await sync_books(clean)
    since = today() - timedelta(28 + today().weekday())
    assert contents(shop, since) == contents(clean, since)
    assert all(contents(clean, since)[0].values())
