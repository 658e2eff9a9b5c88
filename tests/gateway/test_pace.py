import asyncio
import subprocess
import sys
from types import SimpleNamespace

import pytest

from app.core.errors import NoSlot, ServiceError
from app.core.limits import READ_WAIT_S
from app.demo.wildberries.replies import Reply
from app.gateway import rate_limits
from app.gateway.connections import ApiAccess
from app.gateway.rate_limits import Bucket, limit_of
from app.gateway.reads import fetch_rows, read
from app.store.shops import save_connection
from tests.gateway.calls import CARDS, METHODS, ORDERS, PRICES, SALES, WAREHOUSES, call, day


@pytest.fixture
def speed():
    return 1


@pytest.fixture
def clock(monkeypatch):
    """Time that passes only while the pace waits."""
    clock = SimpleNamespace(s=1_800_000_000.0)

    async def sleep(seconds):
        clock.s += seconds
        await asyncio.sleep(0)

    monkeypatch.setattr(rate_limits, "_now_us", lambda: round(clock.s * 1_000_000))
    monkeypatch.setattr(rate_limits, "asyncio", SimpleNamespace(sleep=sleep))
    return clock


def bucket(sim, key, **token):
    return Bucket(ApiAccess("wildberries", sim.token(**token)), METHODS[key])


async def take(bucket, **how):
    return await bucket.take(lambda seconds: None, **how)


@pytest.mark.parametrize("key", [CARDS, PRICES, ORDERS, SALES, WAREHOUSES])
async def test_calls_go_as_fast_as_the_limit_allows_and_no_faster(sim, clock, key):
    paced, started = bucket(sim, key), clock.s
    limit = paced.limit
    for sent in range(1, 31):
        await take(paced)
        paced.answered()
        least = max(0, sent - limit.burst) * limit.interval_s
        assert least <= clock.s - started <= least * 1.05 + 0.01


async def test_calls_held_up_on_their_way_keep_their_places_until_answered_or_given_up_on(sim, clock):
    paced = bucket(sim, PRICES)
    for _ in range(paced.limit.burst):
        await take(paced)
    clock.s += 4
    assert paced.wait_for() >= paced.limit.interval_s
    clock.s += 2
    assert paced.wait_for() == 0


async def test_two_tokens_of_one_seller_share_a_bucket_and_another_seller_does_not(sim, clock):
    await take(bucket(sim, SALES))
    assert bucket(sim, SALES, read_only=True).wait_for() > 59
    assert bucket(sim, SALES, seller=1).wait_for() == 0


async def test_methods_of_one_bucket_share_its_strictest_limit(sim, clock):
    for _ in range(5):
        await take(bucket(sim, PRICES))
    assert bucket(sim, "POST /api/v2/upload/task").wait_for() > 0.5
    assert limit_of(METHODS["GET /content/v2/cards/limits"], "personal").calls == 10


def test_a_service_token_and_one_of_unknown_type_are_paced_as_personal():
    assert limit_of(METHODS[ORDERS], None) == limit_of(METHODS[ORDERS], "service") != limit_of(METHODS[ORDERS], "base")


async def test_a_refusal_counts_as_ten_calls_where_the_documents_say_so(scope, shop, sim, clock):
    sim.fail(WAREHOUSES, 400, times=2)
    for _ in range(2):
        with pytest.raises(ServiceError):
            await fetch_rows(scope, call(WAREHOUSES))
    assert Bucket(ApiAccess("wildberries", sim.token(), sim.url), METHODS[WAREHOUSES]).wait_for() > 0.1


@pytest.mark.parametrize(("stated", "least"), [("45", 45), ("soon", 1), ("-5", 1), ("1e300", 1), ("nan", 1)])
async def test_a_429_from_other_software_is_waited_out_and_a_long_wait_shown(scope, sim, clock, events, stated, least):
    started = clock.s
    sim.fail(WAREHOUSES, Reply(429, "", {"X-Ratelimit-Retry": stated}))
    assert await fetch_rows(scope, call(WAREHOUSES))
    assert least <= clock.s - started < least * 1.1
    assert any("жду лимит запросов 46 с" in event.text for event in events) == (least == 45)


async def test_a_wait_of_hours_is_refused_with_the_time_of_the_next_slot(scope, shop, sim):
    save_connection(shop, "wildberries", sim.token(kind="base"), sim.url)
    assert (await read(scope, call(ORDERS, dateFrom=day(5)))).rows
    with pytest.raises(NoSlot, match=r"в \d\d:\d\d по Москве\. Базовый токен"):
        await read(scope, call(ORDERS, dateFrom=day(6)))
    assert len(sim.requests) == 1


async def test_a_read_known_to_take_hours_is_refused_and_the_bulk_report_named(scope, sim):
    body = {"selectedPeriod": {"start": day(3), "end": day(1)}, "nmIds": list(range(1, 10_001))}
    with pytest.raises(NoSlot, match="около 3 ч") as caught:
        await read(scope, call("POST /api/analytics/v3/sales-funnel/products/history", body))
    assert "DETAIL_HISTORY_REPORT" in caught.value.en and sim.requests == []


async def test_a_long_read_shows_the_time_left(scope, sim, events):
    asked = call("GET /adv/v3/fullstats", ids=list(range(1, 501)), beginDate=day(5), endDate=day(1))
    sim.fail("*", 400)
    with pytest.raises(ServiceError):
        await read(scope, asked)
    assert events[0].text.endswith("осталось примерно 3 мин") and 180 <= events[0].seconds_left < 190


async def test_background_work_gives_way_to_a_question(sim, clock):
    paced = bucket(sim, SALES)
    await take(paced, background=True)
    paced.answered()
    assert paced._try(background=False) > 59
    clock.s += 61
    assert paced._try(background=True) > 59
    assert isinstance(paced._try(background=False), rate_limits.Slot)


async def test_background_work_leaves_the_burst_to_questions(sim, clock):
    paced = bucket(sim, ORDERS)
    for _ in range(12):
        await take(paced, background=True)
    assert paced.wait_for(9) == 0


@pytest.mark.parametrize("speed", [20])
async def test_reads_side_by_side_draw_no_429(scope, sim, speed):
    sim.set_rows(CARDS, 250)
    reads = await asyncio.gather(*(fetch_rows(scope, call(CARDS)) for _ in range(4)))
    assert [len(rows) for rows in reads] == [250] * 4 and sim.throttled == 0


async def test_processes_share_one_burst(sim):
    script = (
        "import sys; from app.catalog.catalog import load_catalog; from app.gateway.connections import ApiAccess;"
        "from app.gateway.rate_limits import Bucket, Slot;"
        "access = ApiAccess('wildberries', sys.argv[1]);"
        f"bucket = Bucket(access, load_catalog('wildberries').methods[{ORDERS!r}]);"
        "print(sum(isinstance(bucket._try(False), Slot) for _ in range(40)))"
    )
    runs = [subprocess.Popen([sys.executable, "-c", script, sim.token()], stdout=subprocess.PIPE) for _ in range(2)]
    assert sum(int(run.communicate()[0]) for run in runs) == 10


async def test_a_read_that_is_just_within_the_limit_on_waiting_is_begun(scope, sim):
    history = "POST /api/analytics/v3/sales-funnel/products/history"
    limit = bucket(sim, history).limit
    most = 20 * (int(READ_WAIT_S / limit.interval_s) + limit.burst)
    sim.fail("*", 400)
    for products, sent in ((most + 1, 0), (most, 1)):
        body = {"selectedPeriod": {"start": day(3), "end": day(1)}, "nmIds": list(range(1, products + 1))}
        with pytest.raises(ServiceError):
            await read(scope, call(history, body))
        assert len(sim.requests) == sent
