"""Setting taxes in the browser."""

import pytest
from playwright.sync_api import expect

from app.store.accounts import LOCAL
from app.store.shops import find_shop


@pytest.mark.long
def test_the_owner_sets_taxes_in_words_and_vat_from_a_date(open_page, site, shop):
    page = open_page("/shops")
    page.get_by_text("Налоги и деньги").click()
    page.get_by_label("Налоговый режим").select_option(label="УСН «Доходы»")
    page.get_by_role("button", name="Сохранить налоги").click()
    expect(page.locator("main")).to_contain_text("Налог: УСН «доходы», 6%.")
    page.get_by_label("НДС", exact=True).select_option(label="5%, без вычетов")
    page.get_by_label("Действует с").fill("2026-07-01")
    page.get_by_role("button", name="Сохранить налоги").click()
    expect(page.locator("main")).to_contain_text("С 01.07.2026: УСН «доходы», 6%, НДС 5%.")
    page.get_by_label("Денег сегодня").fill("250000")
    page.get_by_role("button", name="Сохранить суммы").click()
    expect(page.locator("main")).to_contain_text("250 000 ₽")
    page.get_by_role("button", name="Убрать").click()
    expect(page.locator("main")).not_to_contain_text("С 01.07.2026")
    assert find_shop(LOCAL, shop.id).options.keys() == {"tax_regime", "tax_rate", "cash"}
    page.goto(f"{site}/#/money?tab=costs&open=tax")
    expect(page.get_by_role("heading", name="Свои расходы")).to_be_visible()
    expect(page.get_by_label("Налоговый режим")).to_be_visible()
