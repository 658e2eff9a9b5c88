"""The first run and the forms, in real Chromium."""

import pytest
from playwright.sync_api import expect

from app.demo.ozon.simulator import OzonSimulator
from app.store.accounts import LOCAL, local_owner
from app.store.chats import list_chats
from app.store.shops import list_connections, list_shops, remove_shop, save_shop
from tests.demo.cabinets import SMALL
from tests.web.conftest import expect_toast
from tests.web.test_wording import codes_in


@pytest.mark.long
def test_the_wizard_stays_on_a_rejected_key_goes_back_and_needs_only_ozon(open_page):
    page = open_page(viewport={"width": 390, "height": 800})
    page.get_by_role("button", name="Пропустить пока").click()
    page.get_by_label("Название магазина").fill("Лавка")
    page.get_by_label("Маркетплейс").select_option(label="Ozon")
    expect(page.get_by_label("Маркетплейс")).not_to_contain_text("Performance")
    with OzonSimulator(**SMALL).running() as ozon:
        page.get_by_label("Client ID").fill(ozon.client_id)
        page.get_by_label("API-ключ").fill("00000000-0000-0000-0000-000000000000")
        page.get_by_text("Дополнительно").click()
        page.get_by_label("Свой адрес API").fill(ozon.url)
        page.keyboard.press("Enter")
        expect(page.locator("form .notice")).to_contain_text("Ozon не принял ключ")
        assert list_shops(LOCAL) == [] and "prikazchik" not in page.inner_text("main")
        page.get_by_label("API-ключ").fill(ozon.key())
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("Приказчик к вашим услугам")
    page.get_by_role("button", name="Назад").click()
    expect(page.get_by_role("button", name="Заменить")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Назад").click()
    expect(page.locator("h1")).to_have_text("Подключите модель")
    (shop,) = list_shops(LOCAL)
    assert [(each.service, each.accepted) for each in list_connections(shop)] == [("ozon", True)]


@pytest.mark.long
def test_forms_keep_what_was_typed_speak_russian_and_leave_a_removed_shop(open_page, shop):
    page = open_page("/recipes")
    page.locator("section.card", has_text="ABC-анализ").get_by_role("button", name="Настроить").click()
    for typed, told in (("7.5", "Проверьте поле «За сколько дней»"), ("-5", "«За сколько дней»: «-5» не подходит")):
        page.get_by_label("За сколько дней").fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_contain_text(told)
        expect(page.get_by_label("За сколько дней")).to_have_value(typed)
    assert not any(chat.title for chat in list_chats(local_owner()))
    page.keyboard.press("Escape")

    for section in ("Правила", "Люди", "Магазины"):
        page.get_by_role("link", name=section, exact=True).click()
        expect(page.locator("h1")).to_have_text(section)
        if section == "Магазины":
            page.get_by_text("Налоги и деньги").click()
            page.get_by_label("За какой год").fill("5")
            page.get_by_label("Доход вне учёта").fill("100")
            page.keyboard.press("Enter")
            expect(page.locator("form .notice")).to_contain_text("Год пишется четырьмя цифрами")
            expect(page.get_by_label("Доход вне учёта")).to_have_value("100")
        assert codes_in(*page.locator("main :is(label, option, button, .notice)").all_text_contents()) == []

    save_shop(LOCAL, "Чайная")
    remove_shop(shop)
    expect_toast(page, "Открыт «Чайная»")
    expect(page.locator("section.card h2")).to_have_text("Чайная")
