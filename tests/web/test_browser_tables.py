"""Tables, charts and downloads in a chat, on a phone."""

import pytest
from playwright.sync_api import expect

from app.core import limits
from app.demo.scripted_model import call
from app.tables.render import charts
from tests.web.conftest import expect_toast, send

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
DAYS = "SELECT DATE '2026-12-01' + range::INT AS day, 1024 + range AS units"


@pytest.mark.long
def test_a_table_is_searched_as_it_is_shown_and_a_failed_download_says_why(open_page, shop, model, monkeypatch):
    query = f'{DAYS}, 28073991 AS "ID кампании", 41.4 - range AS "Маржа, %" FROM range(16)'
    model.then(call("sql", query=query, show="Реклама"), "2*3*4")
    page = open_page(**PHONE)
    send(page, "Покажи")
    expect(page.locator(".prose")).to_have_text("2*3*4")
    rows, search = page.locator(".grid tbody tr"), page.get_by_label("Найти в таблице")
    expect(rows).to_have_count(16)
    expect(page.locator("th")).to_have_text(["День", "Штук", "ID кампании", "Маржа, %"])
    expect(rows.first.locator("td")).to_have_text(["01.12.2026", "1 024", "28073991", "41,4"])
    for typed, count in (("маржа > 30", 12), ("02.12.2026 1 025", 1), ("маржа > много", 0)):
        search.fill(typed)
        expect(rows).to_have_count(count)
    expect(page.locator(".search-problem")).to_contain_text("нужно число")

    with page.expect_download() as saved:
        page.get_by_role("link", name="CSV").click()
    assert saved.value.suggested_filename == "Реклама.csv"
    monkeypatch.setattr(limits, "XLSX_ROWS", 1)
    page.get_by_role("link", name="Excel").click()
    expect_toast(page, "Скачайте таблицу как CSV")


@pytest.mark.long
def test_a_chart_is_drawn_by_the_page_and_its_picture_only_when_it_is_asked_for(open_page, shop, model, monkeypatch):
    drawn = []
    monkeypatch.setattr(charts, "render_png", lambda chart: drawn.append(chart.title) or b"picture")
    goods = "SELECT '<b>Товар</b> ' || range AS product, 1500.5 - 2000 * range AS profit FROM range(2)"
    line = call("chart", query=f"{DAYS} FROM range(3)", kind="line", title="Заказы")
    model.then(
        call("search_tools", queries=["chart"]), line, call("chart", query=goods, kind="bar", title="Прибыль"), "Вот."
    )
    page = open_page(**PHONE)
    send(page, "Нарисуй")
    expect(page.locator(".prose")).to_have_text("Вот.")
    page.reload()
    expect(page.locator(".bar-name")).to_have_text(["<b>Товар</b> 0", "<b>Товар</b> 1"])
    expect(page.locator(".bar-rows b")).to_have_text(["Прибыль: 1 500,5", "Прибыль: -499,5"])
    page.locator(".chart-plot").tap()
    expect(page.locator(".chart-tip")).to_have_text("02.12.2026Штук1 025")
    assert page.locator(".chart svg").bounding_box()["width"] < 390 and drawn == []
    with page.expect_download() as saved:
        page.get_by_role("link", name="PNG").first.click()
    assert (saved.value.suggested_filename, saved.value.path().read_bytes()) == ("Заказы.png", b"picture")
    assert drawn == ["Заказы"]
