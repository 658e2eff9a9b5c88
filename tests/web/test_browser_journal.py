"""Earlier packs, opened and undone from the journal."""

import pytest
from playwright.sync_api import expect

from app.demo.scripted_model import call
from tests.packs.examples import new_campaign
from tests.web.conftest import events_of, new_prices


@pytest.fixture
def first_pack(owner, shop, sim, model, products):
    """One price and a refused deposit, then the other prices as a continuation; its chat is gone."""
    query = {"id": new_campaign(sim.world, products[:1]).id}
    deposit = call("wb_api", method="POST", path="/adv/v1/budget/deposit", query=query, body={"sum": 2000, "type": 0})
    model.then(new_prices(products[0]), deposit, new_prices(*products[1:]), "Готово")
    sim.fail("POST /adv/v1/budget/deposit", 400)
    chat, ran = owner.new_chat(), []
    for asked in ({"text": "Подними цены"}, {"action": {"kind": "offer_rest"}}):
        offer = events_of(owner.ask(chat, **asked), "pack")[-1]
        owner.ask(chat, action={"kind": "approve", "hash": offer["hash"]})
        ran.append(offer["id"])
    owner.delete(f"/api/chats/{chat}")
    return ran[0]


@pytest.mark.long
def test_the_journal_opens_every_line_of_a_pack_and_its_continuation_and_undoes_both(open_page, first_pack, products):
    raised = [each.price for each in products]
    page = open_page(viewport={"width": 390, "height": 800})
    page.locator("a[href*=journal]").dispatch_event("click")
    expect(page.locator(".pack-record")).to_have_count(2)
    page.get_by_role("button", name="Открыть", exact=True).last.click()
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".stamp")).to_have_text(["Остановлено", "Исполнено"])
    dialog.get_by_role("button", name="Показать ещё").last.click()
    expect(dialog.locator(".pack.done .line.good")).to_have_count(len(products) - 1)
    assert dialog.evaluate("box => box.scrollWidth <= box.clientWidth")
    dialog.get_by_role("button", name="Откатить: изменить цены и скидки").click()
    page.get_by_role("button", name="Да, делай").click()
    expect(page.locator(".pack.done")).to_be_visible()
    assert [each.price + 10 for each in products] == raised
    page.locator("a[href*=journal]").dispatch_event("click")
    expect(page.locator(".pack-record.undone")).to_have_count(2)
    expect(page.get_by_role("button", name="Откатить")).to_have_count(1)


def test_only_the_shops_owner_opens_its_earlier_packs(owner, staff, neighbour, shop, first_pack):
    for part in ("", *(f"/{first_pack}{each}" for each in ("", "/lines", "/download"))):
        path = f"/api/shops/{shop.id}/packs{part}"
        assert [each.get(path).status_code for each in (owner, staff, neighbour)] == [200, 403, 404]
