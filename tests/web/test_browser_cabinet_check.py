import json

import pytest
from playwright.sync_api import expect


@pytest.mark.long
def test_the_shops_page_checks_a_cabinet_and_saves_a_report_without_the_services_words(open_page, shop, sim, site):
    sim.fail("GET /adv/v1/upd", 403)
    page = open_page("/shops")
    page.get_by_role("button", name="Запустить").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("сходится до копейки")
    expect(dialog.locator(".notice.warn")).to_contain_text("Списания за рекламу")
    with page.expect_download() as saving:
        dialog.get_by_role("link", name="Сохранить отчёт").click()
    text = saving.value.path().read_text(encoding="utf-8")
    assert [each["http_status"] for each in json.loads(text)["checks"] if each["status"] != "ok"] == [403]
    assert "refused" not in text
    assert not sim.writes
