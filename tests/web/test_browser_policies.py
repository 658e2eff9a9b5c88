"""Setting policies in the browser."""

import pytest
from playwright.sync_api import expect

from app.store.policies import list_policies
from tests.web.conftest import expect_toast


@pytest.mark.long
def test_policies_are_set_on_the_page_and_two_tabs_keep_each_others_changes(open_page, shop, sim):
    desk, phone = open_page("/policies"), open_page("/policies", viewport={"width": 390, "height": 800})
    phone.get_by_label("ДРР не выше").fill("много")
    desk.get_by_label("Предлагать в плане").first.check()
    desk.get_by_label("Маржа не ниже").fill("12,5")
    desk.get_by_role("button", name="Сохранить").click()
    expect_toast(desk, "Сохранено")
    phone.get_by_role("button", name="Сохранить").click()
    expect(phone.locator(".outcome")).to_contain_text("число от 1 до 100")
    phone.get_by_label("ДРР не выше").fill("10")
    phone.get_by_role("button", name="Сохранить").click()
    expect(phone.get_by_label("Маржа не ниже")).to_have_value("12.5")

    phone.get_by_role("button", name="Добавить правила").click()
    dialog = phone.get_by_role("dialog")
    dialog.get_by_label("Артикул или название").fill(str(next(iter(sim.world.products))))
    dialog.get_by_label("Ничего не трогать").check()
    dialog.get_by_role("button", name="Сохранить").click()
    expect(phone.locator(".entries")).to_contain_text("не трогать: да")
    assert [each.rules.given for each in list_policies(shop)] == [
        {"prices": True, "min_margin": 12.5, "max_drr": 10},
        {"hands_off": True},
    ]
