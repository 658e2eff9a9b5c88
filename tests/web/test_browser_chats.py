"""The list of chats, schedules, and a pack between staff and the owner, in Chromium."""

import math
from datetime import timedelta

import pytest
from playwright.sync_api import expect
from sqlalchemy import update

from app.channels.web.access import console_link
from app.core.clock import now
from app.core.limits import EXPIRED_OFFER_DAYS
from app.demo.wildberries.simulator import Simulator
from app.packs.consent.offers import expired_offers
from app.store.accounts import LOCAL, add_staff, local_owner
from app.store.database import transaction
from app.store.models import Chat, Pack, Turn
from app.store.schedules import list_schedules
from app.store.shops import save_shop
from tests.web.conftest import expect_toast, new_page, new_prices, send


@pytest.fixture
def sim():
    simulator = Simulator(products=12, days=3, speed=math.inf)
    with simulator.running():
        yield simulator


def pulse(*pages):
    """Spares the wait for the next poll."""
    for page in pages:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def expire(**ago):
    with transaction() as db:
        db.execute(update(Pack).filter_by(status="offered").values(expires=now() - timedelta(**ago)))


def test_the_oldest_of_many_chats_is_reached_by_paging_and_by_search(open_page, shop):
    tea = save_shop(LOCAL, "Чайная")
    with transaction() as db:
        for n in range(205):
            where = {"account_id": LOCAL, "person_id": LOCAL, "shop_id": shop.id if n % 2 else tea.id}
            db.add(Chat(id=f"c{n}", name=f"c{n}", title=f"Чат {n}", updated=now() - timedelta(hours=n), **where))
        db.flush()
        db.add(Turn(chat_id="c204", person_id=LOCAL, channel="web", text="Где <b>Тёплый</b> плед?", status="done"))
    page = open_page()
    expect(page.locator(".chat-list a").first).to_have_text("Чат 0Чайная")
    page.get_by_role("link", name="Найти чат").click()
    for listed in (100, 150, 200, 205):
        page.get_by_role("button", name="Показать ещё").click()
        expect(page.locator(".entry")).to_have_count(listed)
    expect(page.get_by_role("button", name="Показать ещё")).to_be_hidden()
    page.get_by_label("Поиск по чатам").fill("ПЛЕД теплый")
    expect(page.locator(".entry")).to_contain_text(["Где <b>Тёплый</b> плед?Чайная"])
    page.get_by_role("link", name="Чат 204").click()
    expect(page.locator(".question")).to_be_visible()
    page.go_back()
    expect(page.locator(".entry")).to_have_count(1)


def test_a_schedule_is_edited_paused_and_resumed(open_page, shop):
    page = open_page("/schedules", viewport={"width": 390, "height": 800})
    page.get_by_role("button", name="Включить: Тревоги").click()
    page.get_by_label("Приостановить").click()
    entry = page.locator(".entry").first
    expect(entry).to_contain_text("на паузе")
    page.get_by_role("button", name="Изменить расписание").click()
    page.get_by_text("Параметры").click()
    page.get_by_label("ДРР кампании").fill("20")
    page.get_by_label("Когда").fill("по будням в 5")
    page.get_by_role("button", name="Сохранить").click()
    expect(page.locator("dialog")).to_contain_text("«05:00» или «17:00»")
    page.get_by_label("Когда").fill("по будням в 5 вечера")
    page.get_by_role("button", name="Сохранить").click()
    expect(entry).to_contain_text("Тревоги: ДРР кампании выше 20 на паузепо будням в 17:00")
    page.get_by_label("Возобновить").click()
    expect(entry).to_contain_text("следующий запуск")
    [saved] = list_schedules(local_owner(), shop)
    assert (saved.params, saved.paused_by_hand) == ({"drr": "20"}, False)


@pytest.mark.long
def test_staff_and_the_owner_each_see_what_became_of_a_pack(open_page, browser, site, shop, sim, model, products):
    owner, staff = open_page("/inbox"), new_page(browser)
    staff.goto(console_link(add_staff(local_owner(), "Оля"), site) + "#/chat")
    model.then(new_prices(products[0]), "Пакет готов.", new_prices(products[1]), "И этот готов.")
    send(staff, "Подними цену")
    staff.get_by_role("button", name="Отозвать").click()
    expect(staff.locator(".pack.rejected")).to_be_visible()
    send(staff, "Лучше другую")
    expect(staff.locator(".pack.offered")).to_contain_text("Ждёт решения владельца")

    expire(days=EXPIRED_OFFER_DAYS + 1)
    assert expired_offers(local_owner()) == []
    expire(minutes=1)
    pulse(owner, staff)
    expect(staff.locator(".pack.expired")).to_be_visible()
    expect(staff.locator("main")).not_to_contain_text("Ждёт решения владельца")
    expect_toast(owner, "Оля: срок пакета")
    owner.locator("section", has_text="Истёк срок").get_by_role("link", name="Посмотреть").click()
    expect(owner.locator(".question .author").last).to_have_text("Оля")
    staff.get_by_role("link", name="Заметки").click()
    owner.get_by_role("button", name="Предложить заново").click()
    expect(owner.locator(".pack.offered")).to_be_visible()
    assert len(owner.request.get(f"{site}/api/pulse").json()["inbox"]) == 1
    owner.get_by_role("button", name="Да, делай").click()
    expect(owner.locator(".pack.done")).to_be_visible()

    pulse(staff)
    expect_toast(staff, "Владелец ответил на ваш пакет")
    staff.locator(".chat-list a", has_text="новое").click()
    expect(staff.locator(".question.theirs").last).to_have_text("ВладелецДа, делай")
    assert len(sim.writes) == 1 and staff.request.get(f"{site}/api/pulse").json()["unread"] == []
