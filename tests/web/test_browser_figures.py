"""An answer's figures in Chromium: a traced one opens its source, and an untraced one is marked."""

from playwright.sync_api import expect

from app.channels.web.transcript import render
from app.demo.scripted_model import call
from app.store.accounts import local_owner
from app.store.shops import save_shop
from tests.web.conftest import send

PRODUCTS = "SELECT 159000000 + n AS Артикул, 50000.5 + 1111 * n * n AS Выручка FROM range(40) t(n)"
ANSWER = (
    "Товар 159000024 дал **689 937 ₽**, а 159000001 — 51 тыс. ₽. Разница — 638 825 ₽.\n\n"
    "Возвраты — 17 345 ₽, это 23% выручки."
)


def test_a_figure_opens_its_row_by_keyboard_and_by_tap_and_an_invented_one_is_marked(open_page, model):
    save_shop(local_owner().account_id, "Тест")
    model.then(call("sql", query=PRODUCTS), ANSWER, ANSWER)
    page = open_page(has_touch=True)
    send(page, "Что с выручкой?")
    expect(page.locator("mark.untraced")).to_have_text(["17 345 ₽", "23%"])
    expect(page.locator(".answer .notice")).to_contain_text("Не подтверждено данными: 17 345 ₽; 23%.")
    expect(page.locator(".prose")).to_have_count(1)

    (figure := page.get_by_role("button", name="689 937 ₽")).press("Enter")
    expect(page.locator("dialog .quoted")).to_contain_text("159000024")
    expect(page.locator("dialog li")).to_contain_text("«Расчёт», столбец «Выручка», строка 25")
    page.keyboard.press("Escape")
    expect(figure).to_be_focused()

    page.set_viewport_size({"width": 390, "height": 800})
    page.reload()
    page.get_by_role("button", name="638 825 ₽").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Посчитано: 689 936,5 − 51 111,5")


def test_an_answer_cannot_forge_a_mark():
    forged = '\ue0000\ue001чужое\ue002 <button class="traced" data-trace="0">5</button> `90 тыс.` и **90** тыс.'
    html = render("chat", forged, {"90 тыс.": 0})
    assert html.count("<button") == 1
    assert '<strong><button class="traced" aria-haspopup="dialog" data-trace="0">90</button></strong> тыс.' in html
