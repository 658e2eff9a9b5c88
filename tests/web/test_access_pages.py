"""Tokens, invitations, accounts and keys, in real Chromium."""

import pytest
from playwright.sync_api import expect

from app.channels.mcp.clients import list_keys
from app.channels.web.access import INVITATION, shared_link
from app.store.accounts import LOCAL, add_staff, local_owner
from app.store.shops import list_shops, save_shop


def go_to(page, section):
    page.locator(".sections").get_by_role("link", name=section).click()
    expect(page.locator("h1")).to_have_text(section)


@pytest.mark.long
def test_a_token_is_green_only_once_accepted_and_removal_says_what_goes(open_page, shop, sim):
    go_to(page := open_page(), "Магазины")
    state, check = page.locator(".card .tag"), page.get_by_role("button", name="Проверить")
    expect(state).to_have_text("токен не проверен")
    check.click()
    expect(state).to_contain_text("токен действует до")
    sim.fail("GET /ping", 401)
    check.click()
    expect(state).to_have_text("Wildberries не принял токен")
    page.reload()
    expect(state).to_have_text("Wildberries не принял токен")

    page.get_by_label("Удалить магазин").click()
    expect(page.get_by_role("dialog")).to_contain_text("себестоимость и архив")
    assert len(list_shops(LOCAL)) == 1


@pytest.mark.long
def test_an_owner_who_opens_an_invitation_is_warned_and_loses_nothing(open_page, site, shop):
    invitation = shared_link(add_staff(local_owner(), "Менеджер"), site, INVITATION)
    page = open_page()
    for choice, who in (("Остаться в своём аккаунте", "Владелец"), ("Всё равно войти по ссылке", "Менеджер")):
        page.goto(invitation)
        page.get_by_role("button", name="Войти", exact=True).click()
        expect(page.locator(".notice")).to_contain_text("вы вошли как «Владелец», а эта ссылка — для «Менеджер»")
        page.get_by_role("button", name=choice).click()
        expect(page.get_by_role("button", name="Новый чат")).to_be_visible()
        assert page.request.get(f"{site}/api/me").json()["person"]["name"] == who


def test_another_sellers_account_is_closed_from_the_people_page(open_page, shop, neighbour):
    go_to(page := open_page(), "Люди")
    page.get_by_label("Закрыть аккаунт").click()
    expect(page.get_by_role("dialog")).to_contain_text("себестоимость и архив")
    assert neighbour.get("/api/me").status_code == 200
    page.get_by_role("button", name="Удалить").click()
    expect(page.get_by_text("Сосед")).to_have_count(0)
    assert neighbour.get("/api/me").status_code == 401


def test_a_key_issued_on_the_page_is_for_the_open_shop(open_page, shop):
    save_shop(LOCAL, "Другой")
    go_to(page := open_page(), "Настройки")
    page.get_by_label("Для какой программы").fill("Claude")
    page.get_by_role("button", name="Выпустить ключ").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ключ выпущен")
    assert [key.shop for key in list_keys(local_owner())] == [shop.name]
