import re
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.catalog.calls import match_call, plain, validate
from app.catalog.catalog import load_catalog, service_file
from app.core import limits
from app.core.errors import InvalidInput, TooLarge

PRICES = "/api/v2/upload/task"


def checked(verb, path, query=None, body=None):
    call = match_call(load_catalog("wildberries"), verb, path, query, body)
    validate(call)
    return call


def refusal(*call):
    with pytest.raises(InvalidInput) as caught:
        checked(*call)
    return caught.value.en


def test_every_method_is_matched_by_its_own_path():
    off = service_file("wildberries", "retired.yaml")["switched_off"]
    for key, method in load_catalog("wildberries").methods.items():
        if key not in off:
            assert (
                match_call(load_catalog("wildberries"), method.verb, re.sub(r"\{\w+\}", "7", method.path)).method
                is method
            )


def test_the_verb_proves_nothing_about_the_effect():
    methods = load_catalog("wildberries").methods
    assert sorted(method.effect for method in methods.values()) == ["read"] * 202 + ["write"] * 107
    assert methods["GET /adv/v0/delete"].effect == methods["POST /api/content/v1/recommendations/set"].effect == "write"
    assert methods["POST /api/v3/stocks/{warehouseId}"].effect == "read"


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (("GET", "/api/v1/feedbaks"), "nearest is GET /api/v1/feedbacks"),
        (("PUT", "/api/v3/stock/15"), "nearest is PUT /api/v3/stocks/{warehouseId}"),
        (("GET", "/api/v3/stocks/15"), "POST /api/v3/stocks/{warehouseId} (read"),
        (("DELETE", "/api/v3/passes/offices"), "This path has: GET /api/v3/passes/offices"),
        (("POST", "/api/v3/stocks/{warehouseId}"), "Put the real warehouseId"),
        (("GET", "/adv/v0/pause", {"ID": 1}), "query.ID: unknown field, did you mean id?"),
        (("GET", "/adv/v0/pause", {"id": "first"}), "query.id: must be an integer"),
        (("GET", "/adv/v0/pause", {"id": 1}, {"id": 1}), "takes no body"),
        (("POST", "/adv/v1/budget/deposit", None, {"id": 1, "sum": 500}), "did you mean query.id?"),
        (("POST", "/adv/v1/budget/deposit", {"id": 1}, {"type": 0}), "body.sum: is required"),
        (("POST", PRICES), "body: is required (data)"),
        (("POST", PRICES, None, [{"nmID": 1}]), "body: must be an object"),
        (
            ("POST", PRICES, None, {"data": [{"nm_id": 1, "price": 5}]}),
            "data[0].nm_id: unknown field, did you mean nmID",
        ),
        (("POST", PRICES, None, {"data": [{"nmID": 1, "price": 9.5}]}), "must be an integer, got 9.5"),
        (("POST", PRICES, None, {"data": [{"nmID": True, "price": 9}]}), "must be an integer, got true"),
        (("POST", PRICES, None, {"data": [{"nmID": 1, "discount": 100}]}), "at most 99"),
        (("POST", PRICES, None, {"data": [{"nmID": 1, "price": 9}] * 1001}), "at most 1000 items"),
        (("POST", PRICES, None, {"data": [{"nmID": 2.0**60, "price": 9}]}), "must be an integer"),
        (("PUT", "/api/v3/stocks/1", None, {"stocks": [{"sku": "1", "amount": 1}]}), "chrtId: is required"),
        (("PUT", "/api/v3/stocks/1", None, {"stocks": [{"chrtId": 1, "amount": None}]}), "amount: must be an integer"),
        (("POST", "/api/v1/feedbacks/answer", None, {"id": "a", "text": "!"}), "at least 2 characters"),
        (("POST", "/api/v1/feedbacks/answer", None, {"id": "a", "text": "ok \ud83d"}), "broken character"),
        (("GET", "/api/v1/tariffs/box", {"date": "01.02.2026"}), "YYYY-MM-DD"),
        (("PATCH", "/api/v1/questions", None, {"id": "a", "answer": {"text": "Да"}, "state": "ok"}), '"wbRu", "none"'),
        (("POST", "/content/v3/media/file", {"X-Photo-Number": 1}, {"uploadfile": "a.jpg"}), "X-Nm-Id: is required"),
    ],
)
def test_a_wrong_call_is_told_what_is_right(call, told):
    assert told in refusal(*call)


def test_a_report_is_checked_against_the_kind_that_it_names():
    body = {"id": "1" * 32, "reportType": "STOCK_HISTORY_DAILY_CSV"}
    told = refusal("POST", "/api/v2/nm-report/downloads", None, body | {"params": {"stockType": "wb"}})
    assert "currentPeriod: is required" in told
    assert "startDate" not in told


@pytest.mark.parametrize(
    "path",
    [
        "/api/v3/supplies/..",
        "/api/v3/supplies/%2e%2e",
        "/api/v3/supplies/../passes/1",
        "/api/v3/supplies/a%2Ftrbx",
        "/api/v3/supplies/a%252Ftrbx",
        "/api/v3/supplies/a\\trbx",
        "/api/v3/supplies/a?/trbx",
        "/api/v3/supplies/a?b=/trbx",
        "/api/v3/supplies/a#/trbx",
        "/api/v3/supplies//trbx",
        "/api/v3/supplies/a%0d%0aHost:b",
        "/api/v3/supplies/%7BsupplyId%7D",
        "//example.test/api/v3/supplies/a",
        "https://example.test/api/v3/supplies/a",
    ],
)
def test_a_path_cannot_leave_its_template(path):
    with pytest.raises(InvalidInput):
        match_call(load_catalog("wildberries"), "DELETE", path)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.text("a1./%2fFe?#\\{} -", max_size=8))
def test_whatever_id_passes_stays_one_plain_segment(text):
    try:
        call = match_call(load_catalog("wildberries"), "DELETE", f"/api/v3/supplies/{text}/trbx")
    except InvalidInput:
        return
    assert re.fullmatch(r"/api/v3/supplies/\w[\w.-]*/trbx", call.path)


def test_an_unambiguous_slip_is_taken_as_meant():
    assert checked("get", "adv/v0/pause/", {"id": "123"}, {}).query == {"id": 123}
    assert checked("GET", "GET /adv/v0/pause?id=123").query == {"id": 123}
    assert checked("GET", "/api/advert/v2/adverts", {"ids": [1, 2], "statuses": 9}).query == {
        "ids": "1,2",
        "statuses": "9",
    }
    assert checked("GET", "/api/v1/calendar/promotions/details?promotionIDs=4,5").query == {"promotionIDs": [4, 5]}
    assert checked("GET", "/api/v1/feedbacks/count", {"isAnswered": "False"}).query == {"isAnswered": False}
    assert checked("POST", "/api/v1/supplies").body == {}
    upload = checked("POST", "/content/v3/media/file", {"X-Nm-Id": 5, "X-Photo-Number": 1}, {"uploadfile": "a.jpg"})
    assert upload.query["X-Nm-Id"] == "5"


def test_values_from_a_query_become_json_values():
    assert repr(plain([Decimal("1290.00"), 5.0, Decimal("0.5"), date(2026, 1, 2)])) == "[1290, 5, 0.5, '2026-01-02']"


def test_a_big_id_stays_exact():
    big = 2**63 - 25
    assert checked("POST", f"/api/finance/v1/sales-reports/detailed/{big}", None, {"rrdId": big}).ids["reportId"] == big


def test_an_id_that_an_earlier_line_will_create_passes():
    assert match_call(load_catalog("wildberries"), "DELETE", "/api/v3/passes/@line3").ids == {"passId": "@line3"}


def test_ten_thousand_wrong_rows_make_one_short_error():
    rows = [{"nmId": row, "price": "x" * 500} for row in range(10_000)]
    told = refusal("POST", PRICES, None, {"data": rows})
    assert len(told) < 400
    assert "in other rows too" in told
    assert len(refusal("POST", PRICES, None, {f"field{n}" * 99: 1 for n in range(10_000)})) < 900


def test_a_call_past_the_limits_is_refused():
    body = []
    for _ in range(100_000):
        body = [body]
    with pytest.raises(TooLarge, match=str(limits.CALL_DEPTH)):
        match_call(load_catalog("wildberries"), "POST", PRICES, None, body)
    with pytest.raises(TooLarge):
        match_call(load_catalog("wildberries"), "GET", "/" + "a" * limits.CALL_PATH_CHARS)


def test_a_retired_method_is_named_as_such_with_a_live_replacement():
    retired = service_file("wildberries", "retired.yaml")
    assert (len(retired["removed"]), len(retired["switched_off"])) == (77, 8)
    for kind in ("removed", "switched_off"):
        for key, replacement in retired[kind].items():
            told = refusal(*re.sub(r"\{\w+\}", "7", key).split())
            assert kind.replace("_", " ") in told
            for other in re.findall(r"[A-Z]{3,6} /[\w/{}-]+", replacement or ""):
                assert other in told
                assert other in load_catalog("wildberries").methods.keys() - retired["switched_off"].keys()
