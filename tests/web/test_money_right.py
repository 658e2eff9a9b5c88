"""Taking the money right away, as the member of staff sees it."""

import pytest
from playwright.sync_api import expect

from app.channels.web.access import console_link
from app.demo.scripted_model import call
from app.store.accounts import add_staff, allow_money, local_owner
from tests.web.conftest import events_of, new_page

BALANCE = call("wb_api", method="GET", path="/adv/v1/balance", table="balance")


@pytest.fixture
def accountant():
    return add_staff(local_owner(), "Бухгалтер", sees_money=True)


def test_earlier_answers_close_and_the_model_forgets_them(shop, model, visit, owner, accountant):
    staff = visit(accountant)
    chat = staff.new_chat()
    model.then(BALANCE, *["На счёте 77 123 ₽."] * 2, "Не знаю.")
    assert events_of(staff.ask(chat, text="Сколько на счёте?"), "table")
    allow_money(local_owner(), accountant.id, False)

    [turn] = staff.get(f"/api/chats/{chat}").json()["turns"]
    assert "Ответ скрыт" in str(turn) and "77" not in str(turn["events"]) and not events_of(turn, "table")
    assert [event["type"] for event in staff.follow(turn["id"])] == ["end"]
    assert "123" in owner.get(f"/api/chats/{chat}").text
    staff.ask(chat, text="Повтори сумму")
    assert "Повтори сумму" in str(model.requests[-1]) and "77 123" not in str(model.requests[-1])

    allow_money(local_owner(), accountant.id, True)
    assert events_of(staff.get(f"/api/chats/{chat}").json()["turns"][0], "table")


def test_a_running_report_is_not_delivered(shop, sim, visit, accountant, monkeypatch):
    staff = visit(accountant)
    chat = staff.new_chat()

    class Revoking(list):
        def append(self, request):
            allow_money(local_owner(), accountant.id, False)

    monkeypatch.setattr(sim._server, "requests", Revoking())
    events = list(staff.follow(staff.start(chat, action={"kind": "run_recipe", "name": "abc"})))
    assert "₽" not in str(events) and "Ответ скрыт" in str(events[-1])
    assert not {"table", "file"} & {event["type"] for event in [*events, *events[-1]["turn"]["events"]]}
    going_on = {"kind": "go_on", "turn_id": events[-1]["turn"]["id"]}
    assert staff.post(f"/api/chats/{chat}/turns", json={"action": going_on}).status_code == 403


@pytest.mark.long
def test_unticking_the_right_takes_the_report_off_an_open_screen(shop, site, browser, visit, accountant):
    staff = visit(accountant)
    chat = staff.new_chat()
    staff.ask(chat, action={"kind": "run_recipe", "name": "abc"})
    theirs, owners = new_page(browser), new_page(browser)
    theirs.goto(console_link(accountant, site) + f"#/chat/{chat}")
    expect(theirs.get_by_role("heading", name="ABC-анализ", level=2)).to_be_visible()

    owners.goto(console_link(local_owner(), site) + "#/people")
    expect(owners.get_by_text("Открытыми остаются цены и скидки")).to_be_visible()
    owners.get_by_label("Видит финансы и себестоимость").uncheck()

    expect(theirs.get_by_text("Ответ скрыт")).to_be_visible()
    assert "₽" not in theirs.locator("body").inner_text()

    owners.goto(f"{site}/#/settings")
    expect(owners.get_by_text("скрыто 48 из 49")).to_be_visible()
