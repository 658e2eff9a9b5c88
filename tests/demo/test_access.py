"""Tokens, limits, refusals and ordered faults."""

import json
import subprocess
import sys
from queue import Queue

import httpx
import pytest

from app.demo.simulation.replies import Reply
from tests.demo.conftest import open_shop

WAREHOUSES, DEPOSIT = "GET /api/v3/warehouses", "POST /adv/v1/budget/deposit"


@pytest.mark.parametrize(
    ("token", "key", "status"),
    [
        ({"expires_in_days": -1}, WAREHOUSES, 401),
        ({"categories": ["content"]}, WAREHOUSES, 401),
        ({"categories": ["marketplace"], "read_only": True}, WAREHOUSES, 200),
        ({"read_only": True}, "GET /adv/v0/pause", 403),
        ({"kind": "base"}, "GET /api/v1/users", 403),
        ({"kind": "personal"}, "GET /api/common/v1/subscriptions", 403),
        ({"kind": "test"}, WAREHOUSES, 401),
    ],
)
def test_a_token_opens_only_what_it_was_made_for(reader, token, key, status):
    assert reader.send(key, headers={"Authorization": f"Bearer {reader.sim.token(**token)}"}).status_code == status


@pytest.mark.parametrize("header", ["", "nonsense", "a.b.c"])
def test_a_bad_token_is_refused(reader, header):
    answer = reader.send(WAREHOUSES, headers={"Authorization": header})

    assert (answer.status_code, answer.json()["title"]) == (401, "unauthorized")


def test_methods_of_one_bucket_share_a_burst_and_each_seller_has_their_own(slow_seller):
    prices, quarantine = "GET /api/v2/list/goods/filter", "GET /api/v2/quarantine/goods"
    left = [slow_seller.send(prices, query={"limit": 1}).headers["X-Ratelimit-Remaining"] for _ in range(5)]
    refused = slow_seller.send(quarantine, query={"limit": 1})
    neighbour = slow_seller.send(prices, query={"limit": 1}, headers={"Authorization": slow_seller.sim.token(seller=1)})

    assert left == ["4", "3", "2", "1", "0"]
    assert (refused.status_code, slow_seller.sim.throttled) == (429, 1)
    assert float(refused.headers["X-Ratelimit-Retry"]) == pytest.approx(600, abs=60)
    assert neighbour.json()["data"]["listGoods"][0]["nmID"] == min(slow_seller.sim.world_of(1).products)


def test_a_base_token_has_far_lower_limits(slow_seller):
    base = {"Authorization": slow_seller.sim.token("base")}

    assert [slow_seller.send("GET /api/v1/seller-info", headers=base).status_code for _ in range(2)] == [200, 429]


def test_a_refusal_on_the_marketplace_host_counts_as_ten_calls(slow_seller):
    assert [slow_seller.send("DELETE /api/v3/warehouses/1").status_code for _ in range(3)] == [404, 404, 429]


@pytest.mark.parametrize(
    ("key", "body", "query", "field"),
    [
        ("POST /content/v2/get/cards/list", {"settings": {"cursor": {"limit": 101}}}, None, "errorText"),
        ("POST /api/v3/orders/status", {"orders": list(range(1001))}, None, "message"),
        ("GET /api/v3/orders", None, {"limit": 9, "next": 0, "dateFrom": 1, "dateTo": 31 * 86_400}, "message"),
        ("GET /adv/v1/upd", None, {"from": "2026-01-01", "to": "2026-02-01"}, "error"),
        ("GET /api/v1/paid_storage", None, {"dateFrom": "2026-01-01", "dateTo": "2026-01-09"}, "detail"),
        ("GET /api/v1/questions", None, {"isAnswered": True, "take": 5000, "skip": 5001}, "errorText"),
        ("GET /api/v1/supplier/sales", None, {"dateFrom": "yesterday"}, "errors"),
        ("POST /api/v2/upload/task", {"data": [{"nmID": 1, "price": 9.5}]}, None, "errorText"),
        (
            "POST /api/analytics/v3/sales-funnel/products/history",
            {"selectedPeriod": {"start": "2025-01-01", "end": "2025-01-02"}, "nmIds": [1]},
            None,
            "detail",
        ),
    ],
)
def test_a_request_past_a_cap_is_refused_in_its_hosts_own_shape(reader, key, body, query, field):
    answer = reader.send(key, body, query)

    assert answer.status_code == 400
    assert answer.json()[field]


@pytest.mark.parametrize(
    ("how", "outcome", "paid"),
    [
        ("504", 504, False),
        ("429", 429, False),
        (409, 409, False),
        (Reply(418, [{"code": "Odd"}]), 418, False),
        ("apply_then_504", 504, True),
        ("drop", httpx.RemoteProtocolError, False),
        ("apply_then_drop", httpx.RemoteProtocolError, True),
        ("cut", httpx.RemoteProtocolError, True),
        ("hang", httpx.ReadTimeout, False),
    ],
)
def test_a_fault_strikes_when_ordered_and_the_log_says_whether_money_moved(seller, how, outcome, paid):
    seller.sim.watch((handled := Queue()).put)

    def await_server(step, _):
        """A short time-out must not run out before the server has even read the request."""
        if step == "http11.receive_response_headers.started":
            handled.get(timeout=60)

    def deposit(timeout=30):
        query = {"id": seller.world.planted.paused_campaign.id}
        options = {"timeout": httpx.Timeout(30, read=timeout), "extensions": {"trace": await_server}}
        try:
            return seller.send(DEPOSIT, {"sum": 1000}, query, **options).status_code
        except httpx.TransportError as error:
            return type(error)

    seller.sim.fail(DEPOSIT, how, after=1)

    assert [deposit(), deposit(0.1 if how == "hang" else 30), deposit()] == [200, outcome, 200]
    assert [write.applied for write in seller.sim.writes] == [True, paid, True]
    assert len(seller.world.cabinet.deposits) == 2 + paid


def test_random_faults_repeat_with_their_seed():
    def statuses():
        with open_shop() as seller:
            seller.sim.fail_randomly(0.5, seed=7, kinds=("500", "429"))
            return [seller.send(WAREHOUSES).status_code for _ in range(20)]

    first = statuses()
    assert first == statuses()
    assert set(first) == {200, 429, 500}


def test_a_misspelt_fault_or_method_is_an_error_not_a_test_that_passes(seller):
    with pytest.raises(ValueError, match="No method"):
        seller.sim.fail("GET /api/v3/warehouse", 500)
    with pytest.raises(ValueError, match="No fault"):
        seller.sim.fail(WAREHOUSES, "hung")


def test_it_runs_as_a_process_of_its_own():
    with subprocess.Popen(
        [sys.executable, "-m", "app.demo.wildberries", "--products", "5"], stdout=subprocess.PIPE
    ) as process:
        try:
            started = json.loads(process.stdout.readline())
            answer = httpx.get(
                f"{started['url']}/api/v2/list/goods/filter?limit=100", headers={"Authorization": started["token"]}
            )
        finally:
            process.terminate()

    assert len(answer.json()["data"]["listGoods"]) == 5
