"""Tokens, invitations, accounts and keys, in real Chromium."""

from playwright.sync_api import expect

from app.store.people import LOCAL
from app.store.shops import list_shops


def go_to(page, section):
    page.locator(".sections").get_by_role("link", name=section).click()
    expect(page.locator("h1")).to_have_text(section)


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
