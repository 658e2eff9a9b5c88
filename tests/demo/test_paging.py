"""Each paging style gives every row once when followed as documented."""

from datetime import timedelta

import pytest

from app.demo.wildberries.calls import unix
from tests.demo.test_agreement import csv_report


def cards(seller, last):
    cursor = {"updatedAt": last[-1]["updatedAt"], "nmID": last[-1]["nmID"]} if last else {}
    return seller.get("POST /content/v2/get/cards/list", {"settings": {"cursor": cursor | {"limit": 10}}})["cards"]


def prices(seller, last):
    return seller.get("GET /api/v2/list/goods/filter", query={"limit": 10, "offset": len(last)})["data"]["listGoods"]


def supplies(seller, last):
    after = last[-1]["id"].lstrip("WB-GIS") if last else 0
    return seller.get("GET /api/v3/supplies", query={"limit": 10, "next": after})["supplies"]


def report_rows(seller, last):
    asked = {"dateFrom": "2025-01-01", "dateTo": "2099-01-01", "limit": 10, "rrdId": last[-1]["rrdId"] if last else 0}
    return seller.get("POST /api/finance/v1/sales-reports/detailed", asked) or []


STYLES = [
    ("POST /content/v2/get/cards/list", cards, "nmID"),
    ("GET /api/v2/list/goods/filter", prices, "nmID"),
    ("GET /api/v3/supplies", supplies, "id"),
    ("POST /api/finance/v1/sales-reports/detailed", report_rows, "rrdId"),
]


def read_all(seller, next_page, id_field):
    rows = []
    while page := next_page(seller, rows):
        rows += page
    return [row[id_field] for row in rows]


@pytest.mark.parametrize(("key", "next_page", "id_field"), STYLES)
def test_n_rows_in_give_n_rows_out(seller, key, next_page, id_field):
    for count in (0, 9, 10, 11, 31):
        seller.sim.set_rows(key, count)
        ids = read_all(seller, next_page, id_field)
        assert len(ids) == len(set(ids)) == count


@pytest.mark.parametrize(("key", "next_page", "id_field"), STYLES)
@pytest.mark.parametrize(("how", "repeats"), [("short_page", 0), ("repeat_row", 1)])
def test_a_paging_fault_loses_no_row(seller, key, next_page, id_field, how, repeats):
    seller.sim.set_rows(key, 35)
    seller.sim.fail(key, how, after=1)
    ids = read_all(seller, next_page, id_field)

    assert (len(set(ids)), len(ids)) == (35, 35 + repeats)


def test_a_stuck_cursor_gives_the_same_page_again(seller):
    seller.sim.fail("*", "stuck_cursor", after=1)
    first = cards(seller, [])

    assert cards(seller, first) == first


def test_the_shops_own_cards_are_all_reached(reader):
    assert sorted(read_all(reader, cards, "nmID")) == sorted(reader.world.products)


def test_the_next_page_of_a_feed_opens_with_the_last_row(reader):
    since = str(reader.world.calendar.today - timedelta(2))
    rows = reader.get("GET /api/v1/supplier/orders", query={"dateFrom": since})

    assert rows[-1] in reader.get("GET /api/v1/supplier/orders", query={"dateFrom": rows[-1]["lastChangeDate"]})


def test_set_rows_are_not_repeated_in_every_window_of_a_split_period(seller):
    seller.sim.set_rows("GET /api/v1/paid_storage", 5)
    windows = [{"dateFrom": f"2026-03-{day:02}", "dateTo": f"2026-03-{day + 7:02}"} for day in (1, 9, 1)]

    assert [len(seller.task("paid_storage", window)) for window in windows] == [5, 0, 5]


def test_all_reviews_take_the_unanswered_list_and_the_archive(reader):
    page = {"take": 5000, "skip": 0}
    waiting, answered = (
        reader.get("GET /api/v1/feedbacks", query=page | {"isAnswered": flag})["data"]["feedbacks"]
        for flag in (False, True)
    )
    archive = reader.get("GET /api/v1/feedbacks/archive", query=page)["data"]["feedbacks"]

    assert sorted(row["id"] for row in waiting + archive) == sorted(reader.world.reviews)
    assert {row["id"] for row in answered} < {row["id"] for row in archive}
    assert {"=1+1"} < {row["text"] for row in waiting}


def test_questions_past_the_reach_of_paging_are_found_by_date(seller):
    seller.sim.set_rows("GET /api/v1/questions", 10_050)
    middle, page = unix(seller.world.calendar.made_at) - 300_000, {"isAnswered": True, "take": 10_000, "skip": 0}
    halves = [
        seller.get("GET /api/v1/questions", query=page | half)["data"]["questions"]
        for half in ({"dateTo": middle}, {"dateFrom": middle + 1})
    ]

    assert len({row["id"] for half in halves for row in half}) == sum(map(len, halves)) == 10_050


@pytest.mark.parametrize(
    ("key", "query", "rows_of", "next_of"),
    [
        ("GET /api/content/v1/brands", {"subjectId": 192}, lambda page: page["brands"], lambda page: page.get("next")),
        ("GET /api/feedbacks/v1/pins", {"limit": 100}, lambda page: page["data"], lambda page: page.get("next")),
        ("GET /api/v3/orders", {"limit": 100, "next": 0}, lambda page: page["orders"], lambda page: page["next"]),
        (
            "GET /api/v1/seller/events",
            {},
            lambda page: page["result"]["events"],
            lambda page: page["result"]["totalEvents"] and page["result"]["next"],
        ),
    ],
)
def test_following_next_reaches_every_row(seller, key, query, rows_of, next_of):
    seller.sim.set_rows(key, 201)
    pages = [seller.get(key, None, query)]
    while cursor := next_of(pages[-1]):
        pages.append(seller.get(key, None, query | {"next": cursor}))

    rows = [str(row) for page in pages for row in rows_of(page)]
    assert len(rows) == len(set(rows)) == 201


def test_the_card_error_list_says_whether_more_follows(seller):
    key = "POST /content/v2/cards/error/list"
    seller.sim.set_rows(key, 101)
    first = seller.get(key, {})["data"]
    second = seller.get(key, {"cursor": first["cursor"]})["data"]

    assert [(len(page["items"]), page["cursor"]["next"]) for page in (first, second)] == [(100, True), (1, False)]


@pytest.mark.parametrize("count", [0, 300])
def test_a_csv_report_holds_the_set_number_of_rows(seller, count):
    seller.sim.set_rows("POST /api/v2/nm-report/downloads", count)
    today = str(seller.world.calendar.today)
    rows = csv_report(seller, "DETAIL_HISTORY_REPORT", {"startDate": today, "endDate": today})

    assert len(rows) == len({row["nmID"] for row in rows}) == count
