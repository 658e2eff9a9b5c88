import asyncio
import threading

import pytest

from app.core.errors import BrokenRead
from app.gateway.loader import store_while_reading
from app.gateway.paging import Rows


async def test_the_next_page_is_asked_for_while_one_is_stored_and_a_break_loses_none():
    asked, stored = [threading.Event() for _ in range(4)], []

    async def pages():
        for number in range(3):
            asked[number].set()
            assert len(stored) >= number - 1
            yield Rows([{"n": number}] * 100)
        asked[3].set()
        raise BrokenRead("оборвалось", "cut")

    def store(rows):
        assert asked[rows.values[0]["n"] + 1].wait(60)
        stored.append(rows.values[0])

    with pytest.raises(BrokenRead):
        await store_while_reading(pages(), store)
    assert stored == [{"n": 0}, {"n": 1}, {"n": 2}]


async def test_a_page_that_cannot_be_stored_ends_the_read_without_waiting_for_the_next():
    async def pages():
        yield Rows([{"n": 1}] * 100)
        await asyncio.sleep(3600)

    def store(rows):
        raise OSError("full")

    with pytest.raises(OSError, match="full"):
        await asyncio.wait_for(store_while_reading(pages(), store), 60)
