"""Several shops in one browser."""

import pytest
from playwright.sync_api import expect

from app.store.accounts import local_owner
from app.store.chats import list_chats
from app.store.shops import list_connections, remove_shop, save_connection, save_shop
from tests.web.conftest import expect_toast, send


@pytest.fixture
def tea(shop, sim):
    made = save_shop(shop.account_id, "Чайная")
    save_connection(made, "wildberries", sim.token(), sim.url, sim.speed)
    return made


def label(page):
    return page.locator("main p.eyebrow")


@pytest.mark.long
def test_each_tab_asks_about_the_shop_that_it_shows(open_page, site, shop, tea, model):
    model.then("Про чайную.", "Про тест.")
    first = open_page()
    first.get_by_label("Магазин").select_option(label="Чайная")
    second = first.context.new_page()
    second.goto(f"{site}/#/chat")
    second.get_by_label("Магазин").select_option(label="Тест")
    expect(label(second)).to_have_text("Тест")
    first.reload()
    expect(label(first)).to_have_text("Чайная")
    for page, words in ((first, "Про чайную"), (second, "Про тест")):
        send(page, words)
        expect(page.locator(".prose")).to_contain_text(words)
    assert {chat.title: chat.shop_id for chat in list_chats(local_owner())} == {
        "Про чайную": tea.id,
        "Про тест": shop.id,
    }

    second.get_by_role("link", name="Про чайную").click()
    expect(second.locator(".chat-head")).to_contain_text("Чайная")
    second.get_by_role("button", name="Новый чат").click()
    expect(label(second)).to_have_text("Чайная")


def test_back_returns_to_the_shop_before_and_a_removed_one_is_named_as_gone(open_page, shop, tea):
    page = open_page()
    page.get_by_label("Магазин").select_option(label="Чайная")
    expect(label(page)).to_have_text("Чайная")
    page.go_back()
    expect(label(page)).to_have_text("Тест")
    remove_shop(shop)
    page.reload()
    expect(label(page)).to_have_text("Чайная")
    expect_toast(page, "Того магазина больше нет")
    assert tea.id in page.url


@pytest.mark.long
def test_cabinets_are_added_merged_and_disconnected_on_the_shops_page(open_page, shop, sim):
    wholesale = save_shop(shop.account_id, "Опт")
    save_connection(wholesale, "wildberries", sim.token(seller=1), sim.url, sim.speed)
    page = open_page("/shops")
    dialog = page.get_by_role("dialog").last
    page.get_by_role("button", name="Присоединить").last.click()
    dialog.get_by_role("button", name="Объединить").click()
    expect(dialog).to_contain_text("«Опт» присоединён к «Тест»")
    dialog.get_by_label("Закрыть").click()
    expect(page.locator("section.card")).to_have_count(1)

    page.get_by_role("button", name="Добавить кабинет").click()
    dialog.get_by_label("Название кабинета").fill("Розница")
    dialog.get_by_text("Дополнительно").click()
    dialog.get_by_label("Свой адрес API").fill(sim.url)
    for seller, told in ((1, "уже подключён как «Опт»"), (2, "«Розница» подключён")):
        dialog.get_by_label("Токен", exact=True).fill(sim.token(seller=seller))
        dialog.get_by_role("button", name="Проверить и подключить").click()
        expect(dialog).to_contain_text(told)
    dialog.get_by_label("Закрыть").click()

    page.get_by_label("Отключить Wildberries «Тест»").click()
    dialog.get_by_role("button", name="Удалить").click()
    expect(page.get_by_label("Отключить Wildberries «Тест»")).to_have_count(0)
    assert [each.label for each in list_connections(shop)] == ["Опт", "Розница"]
