import gzip
import math
import socket

import pytest
from sqlalchemy import select
from starlette.responses import Response

from app.core import limits
from app.core.errors import NotAllowed, NotApplied, ServiceError
from app.demo.wildberries.replies import Reply
from app.gateway.reads import fetch_rows, read
from app.store.database import transaction
from app.store.models import JournalEntry
from app.store.shops import save_connection
from app.tables.storage.registry import list_tables
from tests.gateway.calls import PRICES, SALES, WAREHOUSES, answering, call, finance


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unused.getsockname()[1]}"


async def failure(scope, asked):
    with pytest.raises(ServiceError) as caught:
        await read(scope, asked)
    [source] = scope.sources
    assert (source.rows, source.complete, source.note) == (0, False, str(caught.value))
    assert list_tables(scope) == [] and len(source.note) < 500 and "\n" not in source.note
    return source.note


@pytest.mark.parametrize("fault", ["429", "bad_header", "500", "504", "not_json", "drop", "cut", "hang"])
async def test_a_passing_fault_is_ridden_out(scope, sim, fault, monkeypatch):
    assert sim.world
    monkeypatch.setattr(limits, "SERVICE_SILENCE_S", 0.3 if fault == "hang" else 60)
    sim.fail(PRICES, fault, times=1 if fault == "hang" else 3)
    assert len(await fetch_rows(scope, call(PRICES))) == 12


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("500", "Сбой на стороне Wildberries (500"),
        ("504", "504 Gateway Time-out"),
        ("not_json", "Технические работы"),
        ("drop", "оборвалась"),
        ("error_in_200", "Внутренняя ошибка"),
        ("429", "другая программа"),
        (402, "оплаты"),
        (404, "не нашёл"),
        (Reply(200, b""), "не удалось разобрать"),
        (Reply(200, {"data": None, "errorText": "нет доступа"}), "нет доступа"),
        (Reply(202, {}), "ещё готовит"),
        (Reply(400, {"title": "bad", "detail": "limit is wrong", "requestId": "9f"}), "(400: bad; limit is wrong)"),
        (Reply(409, [{"code": "NotFound", "message": "no size"}]), "NotFound; no size"),
        (Reply(400, {"error": "кампания не найдена"}), "кампания не найдена"),
        (Reply(400, "plain\ntext " + "x" * 9000), "plain text"),
        (Reply(418, b"\xff\xfe\x00"), "418"),
        (Reply(400, b"[" * 5000), "400"),
    ],
)
async def test_a_lasting_fault_is_one_short_message_and_never_an_empty_table(scope, sim, fault, words):
    sim.fail(PRICES, fault, times=math.inf)
    assert words in await failure(scope, call(PRICES))


@pytest.mark.parametrize(
    ("key", "fault", "requests"),
    [
        (PRICES, "500", limits.READ_ATTEMPTS),
        (SALES, "500", limits.SLOW_READ_ATTEMPTS),
        (PRICES, 400, 1),
        (PRICES, "429", limits.RATE_REFUSALS),
        (PRICES, Reply(202, {}), limits.NOT_READY_POLLS),
    ],
)
async def test_tries_are_counted(scope, sim, key, fault, requests):
    sim.fail(key, fault, times=math.inf)
    await failure(scope, call(key))
    assert len(sim.requests) == requests


@pytest.mark.parametrize(
    ("token", "key", "words"),
    [
        ({"expires_in_days": -1}, PRICES, "Срок токена истёк"),
        ({"categories": ["content"]}, PRICES, "нет прав на раздел «Цены и скидки»"),
        ({"kind": "base"}, "GET /api/v1/users", "нужен персональный токен, а у магазина базовый"),
        (None, PRICES, "не принял токен"),
    ],
)
async def test_a_refused_token_is_explained_with_the_fix(scope, shop, sim, token, key, words):
    save_connection(shop, "wildberries", sim.token(**token) if token else "nonsense", sim.url, sim.speed)
    message = await failure(scope, call(key))
    assert words in message and "вместо прежнего" in message and "prikazchik" not in message


@pytest.mark.parametrize(
    ("is_demo", "words"), [(False, "Нет связи с Wildberries (127.0.0.1"), (True, "prikazchik demo")]
)
async def test_an_unreachable_host_is_named(scope, shop, closed_port, is_demo, words):
    save_connection(shop, "wildberries", "token", closed_port, math.inf)
    scope.shop.is_demo = is_demo
    assert words in await failure(scope, call(PRICES))


async def test_a_redirect_is_not_followed(scope, shop, sim):
    with answering(shop, lambda request: Response(status_code=307, headers={"Location": f"{sim.url}/ping"})):
        assert "переадресация" in await failure(scope, call(PRICES))
    assert sim.requests == []


async def test_a_token_echoed_by_the_service_reaches_no_message_and_no_journal(scope, shop):
    with answering(
        shop, lambda request: Response(f"bad {request.headers['authorization']}", 401), token="s3cret-value"
    ):
        message = await failure(scope, call(PRICES))
    with transaction() as db:
        [entry] = db.scalars(select(JournalEntry))
    assert "s3cret" not in message + str(entry.detail) + scope.sources[0].note_en
    assert (entry.kind, entry.path, entry.outcome) == ("read", "/api/v2/list/goods/filter", "failed")


async def test_an_answer_past_the_size_limit_is_refused_even_if_it_came_packed(scope, shop, monkeypatch):
    monkeypatch.setattr(limits, "SERVICE_ANSWER_BYTES", 2**20)
    packed = Response(gzip.compress(b" " * 2**21), headers={"Content-Encoding": "gzip"})
    with answering(shop, lambda request: packed) as got:
        assert "больше 1 МБ" in await failure(scope, call(PRICES))
    assert len(got) == 1


async def test_one_connection_serves_many_reads_and_keeps_no_cookie(scope, shop):
    with answering(shop, lambda request: Response("[]", headers={"Set-Cookie": "who=first"})) as got:
        for _ in range(3):
            await fetch_rows(scope, call(WAREHOUSES))
    assert len({request.client for request in got}) == 1
    assert not any("cookie" in request.headers for request in got)


async def test_loopback_goes_past_every_proxy(scope, closed_port, monkeypatch, set_env):
    monkeypatch.setenv("HTTP_PROXY", closed_port)
    monkeypatch.setenv("NO_PROXY", "")
    set_env(marketplace_proxy=closed_port)
    assert await fetch_rows(scope, call(WAREHOUSES))


async def test_the_marketplace_proxy_carries_other_hosts(scope, shop, set_env, monkeypatch, closed_port):
    from app.gateway import transport
    from app.store.shops import get_connection

    monkeypatch.setattr(transport, "is_loopback", lambda host: False)
    with answering(shop, lambda request: []) as got:
        set_env(marketplace_proxy=get_connection(shop, "wildberries").base_url)
        save_connection(shop, "wildberries", "token", closed_port, math.inf)
        await fetch_rows(scope, call(WAREHOUSES))
        assert f"http://{got[0].headers['host']}" == closed_port
    set_env(marketplace_proxy="ftp://user:password@127.0.0.1")
    with pytest.raises(NotApplied, match="Настройки → Сеть"):
        await fetch_rows(scope, call(WAREHOUSES))


async def test_staff_who_may_not_see_money_cannot_read_finance_even_from_the_cache(scope, sim):
    assert (await read(scope, finance())).money
    scope.person.is_owner = scope.person.sees_money = False
    sim.requests.clear()
    for way in (read, fetch_rows):
        with pytest.raises(NotAllowed):
            await way(scope, finance())
    assert sim.requests == []


async def test_an_answer_that_never_ends_is_given_up_on(scope, sim, monkeypatch):
    monkeypatch.setattr(limits, "SERVICE_ANSWER_S", 0.05)
    sim.fail(SALES, "hang", times=math.inf)
    assert "не ответил вовремя" in await failure(scope, call(SALES))
