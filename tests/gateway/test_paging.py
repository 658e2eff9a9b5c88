import math
from datetime import datetime, timedelta

import pytest
from starlette.responses import Response

from app.core.clock import MOSCOW
from app.core.errors import InvalidInput, ServiceError
from app.demo.wildberries.replies import Reply
from app.gateway.reads import fetch_rows, read
from app.store.shops import save_connection
from app.tables.render.model_view import for_model
from app.tables.storage.registry import find_table, list_tables
from tests.gateway.calls import (
    CARDS,
    FINANCE,
    ORDERS,
    PRICES,
    REVIEWS,
    SALES,
    WAREHOUSES,
    answering,
    call,
    day,
    finance,
    rows_of,
    sent,
)


@pytest.mark.parametrize(("key", "n"), [(CARDS, 250), (PRICES, 2100)])
@pytest.mark.parametrize("fault", ["short_page", "repeat_row"])
async def test_a_short_page_or_a_repeated_row_loses_and_doubles_nothing(scope, sim, key, n, fault):
    sim.set_rows(key, n)
    sim.fail(key, fault, after=1)
    rows = await fetch_rows(scope, call(key))
    assert len(rows) == len({row["nmID"] for row in rows}) == n


@pytest.mark.parametrize("fault", ["stuck_cursor", "500", 403])
async def test_a_read_that_breaks_part_way_keeps_its_rows_marked_partial(scope, sim, fault):
    sim.set_rows(CARDS, 350)
    sim.fail(CARDS, fault, after=2, times=math.inf)
    table = await read(scope, call(CARDS))
    assert (table.rows, table.complete) == (200, False)
    assert scope.sources == table.sources and "чтение прервано" in scope.sources[0].note
    assert "broke off" in for_model(table)


async def test_before_values_are_never_partial(scope, sim):
    sim.set_rows(CARDS, 350)
    sim.fail(CARDS, "stuck_cursor", after=2, times=math.inf)
    with pytest.raises(ServiceError):
        await fetch_rows(scope, call(CARDS))


async def test_the_callers_own_limit_and_offset_cut_nothing(scope, sim):
    table = await read(scope, call(PRICES, limit=3, offset=5))
    assert (table.rows, table.complete) == (12, True)
    assert "limit and offset had no effect" in for_model(table)


@pytest.mark.parametrize(("max_rows", "rows", "complete"), [(5, 5, False), (100, 100, False), (200, 200, True)])
async def test_max_rows_marks_a_table_partial_only_if_there_was_more(scope, sim, max_rows, rows, complete):
    sim.set_rows(CARDS, 200)
    table = await read(scope, call(CARDS), max_rows=max_rows)
    assert (table.rows, table.complete) == (rows, complete)


async def test_cards_without_photos_are_asked_for_too(scope, sim):
    await read(scope, call(CARDS))
    assert sim.requests[0].body["settings"]["filter"] == {"withPhoto": -1}


async def test_a_wrong_call_is_refused_before_anything_is_sent(scope, sim):
    with pytest.raises(InvalidInput, match="filterNmID"):
        await read(scope, call(PRICES, filterNmId=1))
    assert sim.requests == scope.sources == list_tables(scope) == []


@pytest.mark.parametrize("speed", [600])
@pytest.mark.parametrize("key", [FINANCE, SALES])
async def test_a_short_page_is_not_taken_for_the_end_however_slow_the_method(scope, sim, speed, key, monkeypatch):
    monkeypatch.setattr("app.gateway.rate_limits.Bucket.wait_for", lambda *_: 60)
    sim.set_rows(key, 3408)
    sim.fail(key, "short_page")
    table = await read(scope, finance() if key == FINANCE else call(key))
    assert (table.rows, table.complete) == (3408, True)


@pytest.mark.parametrize("speed", [1])
async def test_a_read_whose_end_the_limits_hide_is_partial_and_not_cached(scope, shop, sim, speed):
    save_connection(shop, "wildberries", sim.token(kind="base"), sim.url, sim.speed)
    table = await read(scope, finance())
    assert table.rows and not table.complete and "Не проверено, есть ли ещё строки" in table.sources[0].note
    with pytest.raises(ServiceError):
        await read(scope, finance())


@pytest.mark.parametrize("blank", [b"null", {}, {"data": None}, {"data": None, "error": False, "errorText": ""}])
@pytest.mark.parametrize(("times", "rows", "complete"), [(1, 2500, True), (math.inf, 1000, False)])
async def test_a_blank_answer_after_a_full_page_is_not_the_end(scope, sim, blank, times, rows, complete):
    sim.set_rows(PRICES, 2500)
    sim.fail(PRICES, Reply(200, blank), after=1, times=times)
    table = await read(scope, call(PRICES))
    assert (table.rows, table.complete) == (rows, complete)


async def test_reviews_say_which_part_they_are_and_come_whole_with_no_part_named(scope, sim):
    parts = [await read(scope, call(REVIEWS, isAnswered=answered)) for answered in (False, True)]
    whole = await read(scope, call(REVIEWS))
    assert "только без ответа" in parts[0].sources[0].note
    assert whole.rows == parts[0].rows + parts[1].rows > 0
    assert "архив читается отдельно" in whole.sources[0].note
    assert "countUnanswered" in for_model(whole)


@pytest.mark.parametrize("order", ["dateDesc", "dateAsc"])
async def test_questions_past_the_cap_of_10_000_are_reached_by_date(scope, shop, order):
    first = int(datetime(2026, 1, 1, tzinfo=MOSCOW).timestamp())
    questions = [(first + number // 3, f"q{number}") for number in range(20_500)]

    def answer(request):
        take, skip = int(request.query["take"]), int(request.query["skip"])
        if take + skip > 10_000:
            return Response(status_code=422)
        since, until = int(request.query.get("dateFrom", 0)), int(request.query.get("dateTo", 2**40))
        found = [each for each in questions if since <= each[0] <= until][:: 1 if order == "dateAsc" else -1]
        page = [
            {"id": name, "createdDate": datetime.fromtimestamp(at, MOSCOW).isoformat()}
            for at, name in found[skip : skip + take]
        ]
        return {"data": {"questions": page}}

    with answering(shop, answer):
        rows = await fetch_rows(scope, call("GET /api/v1/questions", isAnswered=True, order=order))
    assert sorted(row["id"] for row in rows) == sorted(name for _, name in questions)


async def test_an_order_that_changes_between_pages_is_kept_once_in_its_latest_form(scope, shop):
    at = [(datetime.fromisoformat(day(3)) + timedelta(hours=hours)).isoformat() for hours in range(3)]
    one, two = ({"srid": name, "lastChangeDate": at[n], "isCancel": False} for n, name in enumerate("ab"))
    cancelled = one | {"lastChangeDate": at[2], "isCancel": True}
    pages = {day(5): [one, two], at[1]: [two, cancelled], at[2]: [cancelled]}
    with answering(shop, lambda request: pages[request.query["dateFrom"]]):
        table = await read(scope, call(ORDERS, dateFrom=day(5)))
        fetched = await fetch_rows(scope, call(ORDERS, dateFrom=day(5)))
    for rows in (rows_of(table), fetched):
        assert sorted((row["srid"], row["isCancel"]) for row in rows) == [("a", True), ("b", False)]
    assert [each.name for each in list_tables(scope)] == ["orders"]
    assert table.sources[0].rows == 2


async def test_a_total_that_the_pages_fall_short_of_marks_the_table_partial(scope, shop):
    def answer(request):
        return {"claims": [{"id": "a"}] if request.query["offset"] == "0" else [], "total": 7}

    with answering(shop, answer):
        table = await read(scope, call("GET /api/v1/claims", is_archive=False))
    assert (table.rows, table.complete) == (1, False)


async def test_a_large_page_keeps_big_ids_exact_and_pages_on_without_the_chosen_fields_naming_the_cursor(scope, shop):
    big = 2**62 + 1
    rows = [{"rrdId": big + n, "reportId": big, "forPay": "376.99", "title": "х" * 600} for n in range(1000)]

    def answer(request):
        return rows if b'"rrdId":0' in request.body else Response(status_code=204)

    with answering(shop, answer) as got:
        table = await read(scope, finance(fields=["reportId", "forPay", "title"]))
    assert [row["rrdId"] for row in rows_of(table)] == [row["rrdId"] for row in rows]
    assert str(rows_of(table)[0]["forPay"]) == "376.99"
    assert f'"rrdId":{big + 999}'.encode() in got[1].body and b'"title","rrdId"]' in got[0].body


@pytest.mark.parametrize(
    ("key", "body", "rows", "complete"),
    [
        (PRICES, {"data": {"listGoods": None}}, 0, True),
        (PRICES, {"data": None, "error": False}, 0, True),
        (PRICES, {"data": {}}, 0, True),
        (PRICES, [{"nmID": 1}], 1, True),
        (PRICES, {"data": {"goods": [{"nmID": 1, "new": {"a": 1}}]}}, 1, True),
        (PRICES, {"message": "moved"}, 1, False),
        (WAREHOUSES, {"warehouses": [{"id": 1}, {"id": "two"}]}, 2, True),
        (WAREHOUSES, None, 0, True),
    ],
)
async def test_no_answer_is_rejected_for_its_shape(scope, shop, key, body, rows, complete):
    with answering(shop, lambda request: body):
        table = await read(scope, call(key))
    assert (table.rows, table.complete) == (rows, complete)


async def test_an_empty_table_keeps_its_columns(scope, sim):
    sim.set_rows(FINANCE, 0)
    assert "forPay" in (await read(scope, finance())).columns


async def test_long_totals_beside_the_rows_get_a_table_of_their_own(scope, shop):
    days = [{"dt": day(ago), "orders": ago} for ago in range(40)]
    asked = call(
        "POST /api/v2/search-report/product/orders",
        {"period": {"start": day(5), "end": day(1)}, "nmId": 1, "searchTexts": ["а"]},
    )
    with answering(shop, lambda request: {"data": {"total": days, "items": [{"text": "а"}]}}):
        table = await read(scope, asked, "queries")
    assert "queries_totals" in for_model(table)
    assert len(rows_of(find_table(scope, "queries_totals"))[0]["total"]) == 40


async def test_ids_left_out_mean_the_whole_shop(scope, sim):
    key = "GET /adv/v3/fullstats"
    await read(scope, call(key, beginDate=day(9), endDate=day(1)))
    with_statistics = {str(number) for number, campaign in sim.world.campaigns.items() if campaign.status in (7, 9, 11)}
    assert set(sent(sim, key)[0].query["ids"].split(",")) == with_statistics


async def test_ids_that_the_service_passes_over_in_silence_are_counted(scope, sim):
    table = await read(
        scope, call("POST /api/v2/list/goods/filter", {"nmList": [next(iter(sim.world.products)), 1, 2]})
    )
    assert (table.rows, table.sources[0].note) == (1, "нет данных по 2 из 3")


async def test_stocks_of_the_whole_shop_are_not_read_from_half_its_cards(scope, sim):
    warehouse = next(each for each in sim.world.warehouses.values() if each.scheme == "fbs")
    asked = call("POST /api/v3/stocks/{warehouseId}", at={"warehouseId": warehouse.id})
    await read(scope, asked, "stocks")
    sizes = {size.chrt_id for product in sim.world.products.values() for size in product.sizes}
    assert set(sim.requests[-1].body["chrtIds"]) == sizes
    sim.set_rows(CARDS, 150)
    sim.fail(CARDS, 403, after=1)
    with pytest.raises(ServiceError, match="Карточки товаров"):
        await read(scope, asked)
    assert [table.name for table in list_tables(scope)] == ["stocks"]


async def test_a_row_given_twice_in_one_page_is_kept_once_unless_it_has_no_key(scope, sim):
    goods = [{"nmID": 1}, {"nmID": 2}, {"nmID": 1}, {"discount": 5}, {"discount": 5}]
    sim.fail(PRICES, Reply(200, {"data": {"listGoods": goods}}), times=math.inf)
    assert await fetch_rows(scope, call(PRICES)) == [*goods[:2], *goods[3:]]


async def test_one_part_comes_newest_first_and_two_parts_promise_no_order(scope, sim):
    first, *_, last = (review for review in sim.world.reviews.values() if review.waiting)
    first.at, last.at = last.at, first.at
    part = await read(scope, call(REVIEWS, isAnswered=False))
    dates = [row["createdDate"] for row in rows_of(part)]
    assert dates == sorted(dates, reverse=True)
    assert "no one order" not in for_model(part)
    assert "no one order" in for_model(await read(scope, call(REVIEWS)))


@pytest.mark.parametrize(("rows", "complete"), [(30, True), (500, False)])
async def test_a_long_page_that_comes_again_is_not_taken_for_the_whole_list(scope, shop, rows, complete):
    with answering(shop, lambda request: {"data": {"listGoods": [{"nmID": n + 1} for n in range(rows)]}}):
        table = await read(scope, call(PRICES))
    assert (table.rows, table.complete) == (rows, complete)


@pytest.mark.parametrize("between", [[], [2]])
async def test_a_cursor_that_moves_is_followed_past_a_page_with_nothing_new_but_not_for_ever(scope, shop, between):
    def answer(request):
        at = int(request.query["next"])
        return {"supplies": [{"id": n} for n in {0: [1, 2], 1: between, 2: [3]}.get(at, [])], "next": at + 1}

    with answering(shop, answer) as got:
        assert [row["id"] for row in await fetch_rows(scope, call("GET /api/v3/supplies"))] == [1, 2, 3]
    assert len(got) < 10


async def test_chat_events_end_at_the_first_empty_page(scope, shop):
    def answer(request):
        at = int(request.query.get("next", 0))
        return {"result": {"next": at + 1, "events": [] if at else [{"eventID": "a"}]}}

    with answering(shop, answer) as got:
        assert len(await fetch_rows(scope, call("GET /api/v1/seller/events"))) == 1
    assert len(got) == 2


@pytest.mark.parametrize("overlap", [0, 1])
async def test_equal_rows_with_no_key_on_different_pages_are_both_kept(scope, shop, overlap):
    goods = [{"barcode": str(n)} for n in (*range(1000), 5, 1000)]
    with answering(shop, lambda request: goods[max(0, int(request.query["offset"]) - overlap) :][:1000]):
        assert await fetch_rows(scope, call("GET /api/v1/supplies/{ID}/goods", at={"ID": 5})) == goods


async def test_one_product_asked_for_by_its_id_takes_one_request(scope, sim):
    table = await read(scope, call(PRICES, filterNmID=next(iter(sim.world.products))))
    assert (table.rows, table.complete, len(sim.requests)) == (1, True, 1)


async def test_an_id_answered_twice_does_not_hide_one_that_is_missing(scope, shop):
    with answering(shop, lambda request: {"orders": [{"id": 1}, {"id": 1}]}):
        table = await read(scope, call("POST /api/v3/orders/status", {"orders": [1, 2]}))
    assert (table.rows, table.sources[0].note) == (1, "нет данных по 1 из 2")


@pytest.mark.parametrize("padding", [0, 2**20])
@pytest.mark.parametrize("broken", [rb"\ud83d", b"\xd0"])
async def test_half_a_character_costs_that_character_alone(scope, shop, broken, padding):
    rows = [
        b'{"id": %d, "name": "%b"}' % each for each in enumerate([b"a"] * 300 + [rb"\\ud83d \ud83d\ude00" + broken])
    ]
    with answering(shop, lambda request: Response(b"[%b]%b" % (b",".join(rows), b" " * padding))):
        table = await read(scope, call(WAREHOUSES))
    assert (table.rows, rows_of(table)[-1]["name"]) == (301, "\\ud83d 😀\N{REPLACEMENT CHARACTER}")
