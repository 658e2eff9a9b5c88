"""The pack's card in real Chromium: what it shows is what a yes sends."""

import pytest
from playwright.sync_api import expect

from app.demo.scripted_model import call, together
from tests.packs.examples import new_campaign
from tests.packs.steps import DEPOSIT, REPLY
from tests.web.conftest import new_prices, send, submit_message

NOTHING_SENT = "Пока ничего не отправлено"


@pytest.fixture
def two_deposits(shop, sim, model, products):
    verb, path = DEPOSIT.split()
    query = {"id": new_campaign(sim.world, products[:1]).id}
    calls = [
        call("wb_api", method=verb, path=path, query=query, body={"sum": each, "type": 0}) for each in (2000, 5000)
    ]
    model.then(together(*calls), "Подготовил.")


def deposited(sim):
    return [amount for _, amount in sim.world.cabinet.deposits]


def ticks(page):
    return page.locator(".pack").locator("[data-line]")


def test_a_yes_typed_right_after_an_untick_sends_only_the_ticked_line(open_page, two_deposits, sim):
    page = open_page()
    send(page, "Пополни")
    expect(ticks(page).last).to_be_enabled()
    held = []
    page.route("**/pack/ticks", lambda route: held.append(route))
    ticks(page).last.uncheck()
    submit_message(page, "да")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(page.locator(".pack .stamp")).to_have_text("Исполнено")
    assert deposited(sim) == [2000]


def test_a_chat_that_is_being_left_takes_no_tick(open_page, two_deposits):
    page = open_page()
    send(page, "Пополни")
    expect(ticks(page).last).to_be_enabled()
    page.route("**/pages/journal.js", lambda route: None)
    page.get_by_role("link", name="Журнал").click()
    expect(ticks(page).last).to_be_disabled()
    ticks(page).last.click(force=True)
    expect(ticks(page).last).to_be_checked()
    page.go_back()
    ticks(page).first.uncheck()
    expect(page.locator(".pack .summary")).to_contain_text("всего 5 000")


def test_an_untick_outlives_a_question_a_reload_and_back_and_reaches_another_tab(open_page, two_deposits, sim, model):
    page = open_page()
    send(page, "Пополни")
    ticks(page).last.uncheck()
    expect(page.locator(".pack .summary")).to_contain_text("всего 2 000")
    other = page.context.new_page()
    other.goto(page.url)
    expect(ticks(other).last).not_to_be_checked()

    model.then("Есть три отзыва. Показать их?")
    send(page, "Подожди. Есть отзывы?")
    expect(page.locator(".turn").nth(1).get_by_role("checkbox").last).not_to_be_checked()
    page.reload()
    expect(ticks(page).last).not_to_be_checked()
    page.get_by_role("link", name="Журнал").click()
    page.go_back()
    expect(ticks(page).last).not_to_be_checked()

    ticks(page).last.check()
    ticks(page).first.uncheck()
    for tab in (page, other):
        expect(tab.locator(".pack .summary")).to_contain_text("всего 5 000")
    send(page, "да")
    expect(page.locator(".turn").last).to_contain_text("только о пакете")
    expect(ticks(page).last).to_be_enabled()
    assert not sim.writes
    send(page, "да")
    for tab in (page, other):
        expect(tab.locator(".pack .stamp")).to_have_text("Исполнено")
    assert deposited(sim) == [5000]


def test_the_buyers_price_follows_an_untick(open_page, shop, sim, model, products):
    product = products[0]
    product.price, product.discount = 1000, 20
    row = {"nmID": product.nm_id, "price": 1460, "discount": 45}
    model.then(call("wb_api", method="POST", path="/api/v2/upload/task", body={"data": [row]}), "Подготовил.")
    page = open_page()
    send(page, "Поменяй цену")
    expect(page.locator(".pack")).to_contain_text("800 ₽ → 803 ₽")
    ticks(page).first.uncheck()
    expect(page.locator(".pack")).to_contain_text("800 ₽ → 550 ₽")
    expect(page.locator(".pack .summary")).to_contain_text("больше чем на 30%")
    expect(ticks(page).first).to_be_focused()
    page.get_by_role("button", name="Да, делай").click()
    expect(page.locator(".pack .stamp")).to_have_text("Исполнено")
    assert sim.writes[0].body["data"] == [{"nmID": product.nm_id, "discount": 45}]


def test_lines_past_the_first_page_stay_in_place_when_unticked(open_page, shop, model, products):
    model.then(new_prices(*products[:60]), "Подготовил.")
    page = open_page()
    send(page, "Подними цены")
    ticks(page).first.uncheck()
    expect(page.locator(".pack > footer")).to_contain_text("59 из 60")
    page.get_by_role("button", name="Показать ещё").click()
    ticks(page).nth(54).uncheck()
    expect(page.locator(".pack > footer")).to_contain_text("58 из 60")
    expect(page.locator(".pack .ordinal")).to_have_text([str(line) for line in range(1, 61)])
    expect(page.locator(".pack .dropped .ordinal")).to_have_text(["1", "55"])


def test_a_large_pack_on_a_phone_warns_first_and_sends_only_the_groups_left_ticked(
    open_page, shop, sim, model, products
):
    review = next(each for each in sim.world.reviews.values() if not each.answer)
    review.pros = review.cons = ""
    review.text = "Ручка отвалилась на второй день. " * 4 + "Верните деньги."
    card = products[0]
    card.description = "Кружка из прочной стали для дома и дачи. " + " ".join(f"слово{n}" for n in range(150))
    edit = {"nmID": card.nm_id, "description": card.description.replace("стали", "керамики")}
    query = {"id": new_campaign(sim.world, products[:1]).id}
    prices = [
        {"nmID": each.nm_id, "price": int(each.price) + 10, "discount": each.discount + 1} for each in products[:100]
    ]
    club = [{"nmID": each.nm_id, "clubDiscount": 13} for each in products[:97]]
    writes = [
        call("wb_api", method="POST", path="/api/v2/upload/task", body={"data": prices}),
        call("wb_api", method="POST", path="/api/v2/upload/task/club-discount", body={"data": club}),
        call("wb_api", method="POST", path="/content/v2/cards/update", body=[edit]),
        call("wb_api", method="POST", path=REPLY.split()[1], body={"id": review.id, "text": "Простите, заменим."}),
        call("wb_api", method="POST", path=DEPOSIT.split()[1], query=query, body={"sum": 2000, "type": 0}),
    ]
    model.then(together(*writes), "Подготовил.")
    page = open_page(viewport={"width": 390, "height": 800})
    send(page, "Сделай всё")
    pack = page.locator(".pack")
    expect(pack.get_by_role("button", name="всего 2 000")).to_be_in_viewport()
    expect(pack.get_by_role("checkbox").first).to_be_enabled()
    expect(ticks(page)).to_have_count(0)

    pack.get_by_role("button", name="Нельзя отменить").click()
    expect(pack.locator("q")).to_have_text(review.text)
    pack.get_by_role("checkbox", name="Нельзя отменить", exact=True).uncheck()
    expect(pack.locator(".summary")).not_to_contain_text("Тратит деньги")
    pack.get_by_role("searchbox").fill("слово149")
    expect(pack.locator(".diff")).to_have_text("Кружка из прочной стали керамики для дома и дачи. …")
    pack.get_by_role("button", name="Ко всем строкам").click()
    pack.get_by_role("checkbox", name="Изменить цены и скидки").uncheck()
    pack.get_by_role("checkbox", name="Клуб").uncheck()
    expect(pack.locator("footer")).to_contain_text("1 из 300")
    page.get_by_role("button", name="Да, делай").click()
    expect(pack.locator(".stamp")).to_have_text("Исполнено")
    assert [write.key for write in sim.writes] == ["POST /content/v2/cards/update"]


@pytest.mark.long
def test_a_running_staff_pack_says_so_in_every_tab_and_can_be_stopped(open_page, site, staff, two_deposits, sim):
    staff.ask(chat_id := staff.new_chat(), text="Пополни")
    sim.fail(DEPOSIT, "hang")
    page = open_page(f"/chat/{chat_id}")
    other = page.context.new_page()
    other.goto(f"{site}/#/chat/{chat_id}")
    for tab in (page, other):
        expect(tab.locator(".pack")).to_contain_text(NOTHING_SENT)
    page.get_by_role("button", name="Да, делай").click()
    for tab in (page, other):
        expect(tab.locator(".pack .stamp")).to_have_text("В работе")
        expect(tab.locator("main")).not_to_contain_text(NOTHING_SENT)
    page.reload()
    expect(page.locator(".pack .summary")).to_contain_text("Пакет выполняется")
    page.get_by_role("button", name="Прервать пакет").click()
    for tab in (page, other):
        expect(tab.locator(".pack .stamp")).to_have_text("Остановлено")
    assert 5000 not in deposited(sim)
