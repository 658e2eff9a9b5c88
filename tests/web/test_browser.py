"""The page in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from app.demo.scripted_model import ScriptedModel, call
from tests.web.conftest import new_prices, send

MARKUP = "<img src=x onerror=alert(1)>"


def test_the_first_run_leads_from_nothing_to_an_answer(open_page, sim):
    page = open_page()
    with ScriptedModel(call("ping"), "OK", "Всё **хорошо**.").running() as provider:
        page.get_by_role("radio", name="Другой").check()
        page.get_by_label("Адрес сервиса").fill(provider.url)
        page.get_by_label("Модель", exact=True).fill("scripted")
        page.keyboard.press("Enter")
        page.get_by_label("Название магазина").fill("Лавка")
        page.get_by_label("Токен", exact=True).fill(sim.token())
        page.get_by_text("Дополнительно").click()
        page.get_by_label("Свой адрес API").fill(sim.url)
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Начать").click()
        expect(page.get_by_label("Сообщение")).to_be_focused()
        page.keyboard.type("Как дела?\n")
        expect(page.locator(".prose strong")).to_have_text("хорошо")
        expect(page.locator(".chat-list")).to_contain_text("Как дела?")


def test_a_pack_is_unticked_approved_and_offered_for_undo_on_a_phone(open_page, shop, sim, model, products):
    products[0].title = MARKUP
    model.then(new_prices(*products[:3]), f"Готово {MARKUP}")
    page = open_page(viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True)
    send(page, MARKUP)
    page.locator(".pack").get_by_role("checkbox").nth(1).uncheck()
    for part in (".question", ".prose", ".pack", ".chat-head"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    assert page.locator("main img").count() == 0 and sim.writes == []
    assert page.locator(".scroller").evaluate("box => box.scrollWidth <= box.clientWidth")

    page.get_by_role("button", name="Да, делай").click()
    expect(page.get_by_role("button", name="Откатить")).to_be_visible()
    assert [row["nmID"] for row in sim.writes[0].body["data"]] == [products[0].nm_id, products[2].nm_id]
    page.reload()
    expect(page.locator(".pack .stamp")).to_have_text("Исполнено")
    expect(page.get_by_role("button", name="Да, делай")).to_have_count(0)


def test_a_table_pages_sorts_filters_and_shows_its_query(open_page, shop, model):
    model.then(call("sql", query=f"SELECT range AS price, '{MARKUP}' AS review FROM range(500)"), "Вот.")
    page = open_page()
    send(page, "Покажи")
    expect(page.locator(".prose")).to_have_text("Вот.")
    page.get_by_text("Ход работы").click()
    page.locator(".steps li summary").click()
    first = page.locator(".grid tbody tr").first.locator("td")
    expect(first).to_have_text(["0", MARKUP])
    page.get_by_label("Следующие строки").click()
    expect(first.first).to_have_text("10")
    page.get_by_label("Найти в таблице").fill("price < 42")
    expect(page.locator(".sheet footer")).to_contain_text("из 42")
    for order in ("ascending", "descending"):
        page.get_by_role("button", name="Цена").click()
        expect(page.locator("th").first).to_have_attribute("aria-sort", order)
    expect(first.first).to_have_text("41")
    page.get_by_role("button", name="SQL").click()
    expect(page.locator(".sheet pre")).to_contain_text("range(500)")


@pytest.mark.long
def test_the_owner_hears_of_a_staff_pack_without_reloading(open_page, staff, shop, sim, model, products):
    page = open_page()
    page.get_by_role("link", name="На подпись").click()
    expect(page.get_by_text("Всё разобрано")).to_be_visible()
    model.then(new_prices(products[0]), "Готово.")
    staff.ask(staff.new_chat(), text="Подними цену")
    expect(page.locator(".sidebar .badge")).to_have_text("1")
    page.get_by_role("link", name="Посмотреть").click()
    page.get_by_role("button", name="Да, делай").click()
    expect(page.locator(".sidebar .badge")).to_be_hidden()
    expect(page.locator(".pack .stamp")).to_have_text("Исполнено")
    assert len(sim.writes) == 1


def test_every_section_opens_in_english_with_every_control_named(open_page, shop, set_env):
    set_env(language="en")
    page = open_page()
    for name in ("Inbox", "Recipes", "Journal", "Notes", "Shops", "People", "Settings"):
        page.locator(".sections").get_by_role("link", name=name).click()
        expect(page.locator("h1")).to_have_text(name)
        outline = page.locator("body").aria_snapshot()
        assert not re.search(r"- (button|textbox|combobox|checkbox|link|spinbutton)(:|$| \[)", outline, re.MULTILINE)
        assert not re.search("[а-я]", re.sub("Тест|Владелец|Русский|Язык", "", outline))


def test_a_shared_warning_is_shown_once_and_an_older_event_loses_none(open_page, shop, model, products):
    for product in products[:2]:
        product.price, product.discount = 1000, 0
    model.then(new_prices(*products[:2], by=-500), "Подготовил.")
    page = open_page()
    send(page, "Снизь цены")
    expect(page.locator(".pack .summary .caution", has_text="больше чем на 30%")).to_be_visible()
    expect(page.locator(".pack .summary p").first).not_to_have_class("caution")
    expect(page.locator(".pack").get_by_role("checkbox").last).to_be_enabled()
    in_heading, in_lines = (page.locator(f".pack {part} .tag", has_text="30%") for part in (".request", ".line"))
    assert (in_heading.count(), in_lines.count()) == (1, 0)

    def as_released(route):
        body = re.sub(r'"(cautions|own_flags)":', r'"unknown_\1":', route.fetch().text())
        route.fulfill(body=body, content_type="application/json")

    page.route(re.compile(r"/api/chats/[^/]+$"), as_released)
    page.reload()
    expect(in_lines).to_have_count(2)
    expect(page.locator(".pack .summary")).to_contain_text("больше чем на 30%")
