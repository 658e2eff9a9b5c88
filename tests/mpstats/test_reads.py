import pytest

from app.agent.toolbox import parse_call
from app.catalog.catalog import load_catalog
from app.core.clock import today
from app.core.errors import InvalidInput, ServiceError
from app.demo.mpstats.simulator import Fault
from app.gateway.reads import read
from app.tables.storage.rows import iter_rows
from tests.mpstats.conftest import NICHE, PRODUCTS, call, products, reports

DAY = str(today())
BRANDS = "/analytics/v1/wb/subject/brands"


def sample(method, listing):
    family = method.facts["category"].rpartition(".")[2]
    targets = {"category": listing.category, "subject": NICHE.id, "brand": listing.brand, "seller": listing.supplier_id}
    target = targets.get(family, listing.id)
    needed = [name for name, param in method.params("query").items() if param["required"]]
    query = {name: target if name == "path" else DAY for name in needed}
    body = dict.fromkeys((method.body_schema or {}).get("required", ()), DAY) or None
    return call(method.verb, method.path.format(id=target, hash="a1b2"), query, body)


@pytest.mark.long
async def test_all_189_endpoints_give_a_table_for_the_fewest_calls(scope, mpstats):
    mpstats.market.resize(NICHE, 12)
    listing, methods = mpstats.market.niche(NICHE)[-1], load_catalog("mpstats").methods.values()
    tables = {method.path: await read(scope, sample(method, listing)) for method in methods}
    unconfirmed = {path.removeprefix("/analytics/v1/") for path, table in tables.items() if not table.complete}
    lists = {f"{market}/{whose}/list" for market in ("wb", "oz") for whose in ("brand", "seller")}
    assert unconfirmed == {*lists, "wb/brand/feedback/comments"}
    empty = {path.rpartition("/")[2] for path, table in tables.items() if not table.rows}
    assert empty == {"faq", "photos_history", "versions"}
    # Eleven paged lists state no total, so their end takes a second call.
    assert (len(tables), mpstats.used) == (189, 188 + 11)


@pytest.mark.parametrize(("rows", "calls"), [(0, 1), (1, 1), (4999, 1), (5000, 1), (5001, 2), (10_000, 2)])
async def test_n_rows_in_are_n_rows_out_for_the_fewest_calls(scope, mpstats, rows, calls):
    mpstats.market.resize(NICHE, rows)
    table = await read(scope, products())
    ids = [row["id"] for row in iter_rows(table, columns=["id"])]
    assert sorted(ids) == sorted(listing.id for listing in mpstats.market.niche(NICHE))
    assert (len(ids), table.complete, mpstats.used) == (rows, True, calls)


async def test_the_top_rows_take_no_page_beyond_them_and_say_that_there_are_more(scope, mpstats, small_pages):
    mpstats.market.resize(NICHE, 5000)
    mpstats.available = 20
    table = await read(scope, products(), max_rows=200)
    revenues = [row["revenue"] for row in iter_rows(table)]
    assert (table.rows, table.complete, mpstats.used) == (200, False, 2)
    assert revenues == sorted(revenues, reverse=True)


async def test_a_filter_and_a_sort_reach_the_service(scope, mpstats):
    band = {"final_price": {"filterType": "number", "type": "inRange", "filter": 700, "filterTo": 900}}
    table = await read(scope, products(filterModel=band, sortModel=[{"colId": "final_price", "sort": "asc"}]))
    truth = sorted(each.price_rub for each in mpstats.market.niche(NICHE) if 700 <= each.price_rub <= 900)
    assert [row["final_price"] for row in iter_rows(table)] == truth != []


async def test_rows_that_moved_between_pages_make_the_table_partial_and_are_not_reused(scope, mpstats, small_pages):
    mpstats.market.resize(NICHE, 150)
    shifted = {"total": 150, "data": [{"id": number} for number in range(99, 149)]}
    mpstats.faults += [Fault(200, {"total": 150, "data": [{"id": n} for n in range(100)]}), Fault(200, shifted)]
    mpstats.faults.append(Fault(200, {"total": 150, "data": []}))
    table = await read(scope, products())
    assert (table.rows, table.complete) == (149, False)
    assert (await read(scope, products())).complete


@pytest.mark.parametrize(
    "fault", [Fault(202), Fault(429, {"message": "slow"}, {"Retry-After": "0.01"}), Fault(500, {"message": "oops"})]
)
async def test_a_report_that_is_not_ready_or_refused_for_now_is_asked_for_again(scope, mpstats, fault):
    mpstats.faults += [fault, fault]
    table = await read(scope, products())
    assert (table.rows, table.complete) == (len(mpstats.market.niche(NICHE)), True)
    assert [request.body for request in reports(mpstats)] == [reports(mpstats)[0].body] * 3
    assert scope.usage.paid_calls == {"mpstats": 3}


async def test_a_report_that_is_never_ready_is_not_an_empty_one(scope, mpstats):
    mpstats.faults += [Fault(202)] * 50
    with pytest.raises(ServiceError, match="ещё готовит"):
        await read(scope, products())
    assert (mpstats.used, scope.sources[0].complete) == (8, False)


async def test_an_error_inside_a_200_is_not_an_empty_report(scope, mpstats):
    mpstats.faults.append(Fault(200, {"message": "Отчёт недоступен на тарифе"}))
    with pytest.raises(ServiceError, match="недоступен на тарифе"):
        await read(scope, products())


@pytest.mark.parametrize(
    ("answer", "rows"),
    [([{"a": 1}, {"a": 2}], 2), ({"data": [{"a": 1}, {"a": 2}], "sortModel": []}, 2), ({"a": 1, "b": [1, 2]}, 1)],
)
async def test_a_report_of_unpublished_shape_is_read_in_any_wrapper(scope, mpstats, answer, rows):
    mpstats.faults.append(Fault(200, answer))
    table = await read(scope, call("POST", BRANDS, {"path": NICHE.id}))
    assert (table.rows, table.complete, next(iter_rows(table))["a"]) == (rows, True, 1)


@pytest.mark.parametrize("written", ["GET", "POST"])
async def test_the_other_documented_verb_is_tried_once(scope, mpstats, written):
    mpstats.faults.append(Fault(405))
    assert (await read(scope, call(written, "/api/analytics/v1/wb/category/list"))).rows
    assert [(request.verb, request.body) for request in reports(mpstats)] == [("POST", {}), ("GET", None)]


async def test_a_wrong_call_costs_nothing(scope, mpstats):
    with pytest.raises(InvalidInput, match=r"query\.path"):
        await read(scope, call("POST", PRODUCTS))
    assert mpstats.requests == []


async def test_parameters_that_are_not_published_are_passed_on(scope, mpstats):
    arguments = {"method": "GET", "path": "/analytics/v1/wb/brand/info", "query": {"path": "Аврора"}, "table": "info"}
    assert "Аврора" in await parse_call("mpstats_api", arguments).run(scope)
    assert mpstats.requests[0].query == {"path": "Аврора"}


@pytest.mark.parametrize(("beside", "whole"), [({"total": 9000}, False), ({}, False), ({"total": 1}, True)])
async def test_a_list_with_no_known_paging_is_whole_only_if_its_total_says_so(scope, mpstats, beside, whole):
    mpstats.faults.append(Fault(200, {"data": [{"name": "a"}], **beside}))
    table = await read(scope, call("GET", "/analytics/v1/wb/brand/list"))
    assert (table.rows, table.complete) == (1, whole)
