import re

from app.catalog.catalog import load_catalog
from app.catalog.help import help_for


def help_on(query):
    return help_for(load_catalog("wildberries"), query)


def line(text, name):
    return next(each for each in text.splitlines() if each.startswith(f"{name}: "))


def test_every_method_has_a_short_page_that_opens_with_its_key():
    for key, method in load_catalog("wildberries").methods.items():
        page = help_on(key)
        assert page.startswith(f"{key} — {method.effect}") or page.startswith(f"{key} is switched off")
        assert len(page) < 5_000
        assert len(re.findall(r"^[A-Z]+ /", page, re.MULTILINE)) == 1


def test_words_give_the_best_hit_in_full_and_the_rest_a_line_each():
    best, rest = help_on("поменять цену").split("\n\n")
    assert best.startswith("POST /api/v2/upload/task — write")
    assert "roubles" in line(best, "body")
    assert line(best, "rows_sql").endswith("nmID, price, discount")
    assert all(re.match(r"[A-Z]+ /\S+ — (read|write): ", each) for each in rest.splitlines())


def test_a_read_hides_what_code_fills_and_gives_units():
    page = help_on("get /api/v3/orders")
    assert line(page, "query") == "query: {dateFrom?: date|datetime, dateTo?: date|datetime}"
    assert "splits a period over 30 days" in page
    assert "price /*kopecks" in line(page, "row")
    assert "cursor" not in line(help_on("POST /content/v2/get/cards/list"), "body")


def test_a_report_shows_the_rows_of_its_download_and_a_slow_rate():
    page = help_on("GET /api/v1/paid_storage")
    assert "warehousePrice /*roubles" in page
    assert "one request per 60 s" in page


def test_a_card_edit_asks_only_for_the_id():
    body = line(help_on("POST /content/v2/cards/update"), "body")
    assert body.startswith("body: {nmID: int, vendorCode?: string, kizMarked?: bool /*")


def test_a_path_alone_or_with_an_id_gives_each_of_its_verbs():
    assert sorted(re.findall(r"^(\w+) /", help_on("/api/v3/stocks/12"), re.MULTILINE)) == ["DELETE", "POST", "PUT"]


def test_what_is_gone_or_unknown_is_said_plainly():
    for query in ("GET /api/v5/supplier/reportDetailByPeriod", "reportDetailByPeriod"):
        assert "removed from the API. Use POST /api/finance/v1/sales-reports/detailed" in help_on(query)
    assert "nearest is GET /api/v1/feedbacks" in help_on("GET /api/v1/feedbaks")
    assert help_on("").startswith("No method matches")
