import asyncio
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.core.errors import Busy, InvalidInput, NotAllowed, NotFound
from app.core.limits import INBOX_OFFER_MINUTES, OFFER_MINUTES
from app.packs.consent.approval import approve
from app.packs.consent.offers import drop_lines, inbox, latest_view, present, reject
from app.packs.consent.replies import read_consent
from app.packs.draft.queue import queue_local
from app.packs.undo import offer_rest
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.packs import withdraw_shown
from app.store.shops import list_notes
from tests.packs.steps import DEPOSIT, PRICES, deposit, move_clock, moves, say_yes, sent, set_price

YES = ["да", "ДА", " Да! ", "да.", "Да, делай", "делай", "ок", "OK", "yes", "Yes, please", "да  давай!!", "go ahead"]
NO = ["нет", "Нет.", "не надо", "отмена", "нет, спасибо", "No!", "cancel", "не делай"]
NEITHER = [
    *("", "да?", '"да"', "«да»", "да, но без третьего", "да нет", "нет, да", "да...", "да…", "дааа", "да ладно"),
    *("да, если можно", "он сказал да", "> да", "да 3", "yes?", "не да", "спасибо", "ок?!", "да, не надо", "нет?"),
    *("Хорошо, спасибо", "ок спасибо!", "Ладно, спасибо.", "ok, thanks"),
]


@pytest.mark.parametrize(("answer", "texts"), [("yes", YES), ("no", NO), (None, NEITHER)])
def test_only_a_plain_yes_or_no_is_recognised(answer, texts):
    assert {text: read_consent(text) for text in texts} == dict.fromkeys(texts, answer)


@settings(derandomize=True, max_examples=100, database=None)
@given(st.sampled_from(YES), st.text(max_size=20), st.sampled_from(["?", " но ", " нет ", '"', "7"]))
def test_nothing_with_a_question_a_quote_or_a_condition_is_a_yes(yes, noise, mark):
    assert read_consent(yes + mark + noise) != "yes"


async def test_pack_confirmed_twice_at_once_is_sent_once(scope, sim, campaign):
    await deposit(scope, campaign)
    offer = await present(scope)
    threads = (asyncio.to_thread(asyncio.run, approve(replace(scope), offer.hash)) for _ in range(3))
    await asyncio.gather(*threads)
    assert sent(sim) == [DEPOSIT]
    assert latest_view(scope).status == "done"


async def test_a_yes_to_what_was_never_shown_sends_nothing(scope, sim, campaign):
    await deposit(scope, campaign)
    assert (await approve(scope)).status == "offered"
    assert (await approve(scope)).status == "offered"
    assert not sim.writes
    latest_view(scope, shown=True)
    assert (await approve(scope)).status == "done"


async def test_a_yes_counts_only_in_the_channel_and_chat_that_showed_the_offer(scope, sim, campaign):
    await deposit(scope, campaign)
    offer = await present(scope)
    assert "ещё не видели" in (await approve(replace(scope, channel="web"))).summary[0]
    with pytest.raises(NotFound):
        await approve(scope_for(scope.person, open_chat(scope.person, "other"), "cli"), offer.hash)
    withdraw_shown(scope)
    assert (await approve(scope)).status == "offered"
    assert not sim.writes


async def test_in_telegram_a_yes_means_only_the_last_offer_on_screen(scope, sim, campaign):
    first = replace(scope, channel="telegram")
    second = scope_for(scope.person, open_chat(scope.person, "other"), "telegram")
    for each in (first, second):
        await deposit(each, campaign)
        await present(each)
    assert (await approve(first)).status == "offered"
    assert not sim.writes


async def test_a_later_write_joins_the_pack_and_a_stale_button_approves_nothing(scope, sim, product, campaign):
    await set_price(scope, product, price=1100)
    old = await present(scope)
    await deposit(scope, campaign)
    new = await present(scope)
    assert (new.id, new.lines) == (old.id, 2)
    assert (await approve(scope, old.hash)).status == "offered"
    with pytest.raises(Busy):
        reject(scope, old.hash)
    assert not sim.writes
    await approve(scope, new.hash)
    assert sent(sim) == [PRICES, DEPOSIT]


async def test_a_rejected_pack_cannot_be_approved(scope, sim, campaign):
    await deposit(scope, campaign)
    offer = await present(scope)
    reject(scope)
    assert (await approve(scope, offer.hash)).status == "rejected"
    assert await present(scope) is None
    assert not sim.writes


async def test_dropping_a_line_makes_a_new_offer_without_it(scope, sim, products):
    await set_price(scope, products[0], price=1100, discount=25)
    await set_price(scope, products[1], price=1200)
    offer = await present(scope)
    with pytest.raises(InvalidInput, match="от 1 до 3"):
        await drop_lines(scope, [4])
    assert (await drop_lines(scope, [2])).hash != offer.hash
    assert (await approve(scope)).status == "offered"
    await say_yes(scope)
    assert sim.writes[0].body["data"] == [
        {"nmID": products[0].nm_id, "price": 1100},
        {"nmID": products[1].nm_id, "price": 1200},
    ]


async def test_unticked_lines_are_not_sent(scope, sim, product, campaign):
    await set_price(scope, product, price=1100)
    await deposit(scope, campaign)
    await approve(scope, (await present(scope)).hash, drop=[2])
    assert sent(sim) == [PRICES]


async def test_unticking_that_raises_a_new_warning_is_shown_again(scope, sim, product):
    await set_price(scope, product, price=2000, discount=60)
    view = await approve(scope, (await present(scope)).hash, drop=[2])
    assert view.status == "offered"
    assert "больше чем на 30%" in view.text
    assert not sim.writes


async def test_a_yes_to_an_expired_offer_sends_nothing_and_offers_it_afresh(scope, sim, product, monkeypatch):
    await set_price(scope, product, price=1100)
    await present(scope)
    product.price = 900
    move_clock(monkeypatch, minutes=OFFER_MINUTES)
    view = await approve(scope)
    assert (view.status, moves(view)) == ("offered", [("price", 900, 1100)])
    assert "устарело" in view.summary[0]
    assert not sim.writes
    assert (await say_yes(scope)).status == "done"


async def test_an_expired_offer_says_so_once_and_can_be_asked_for_again(scope, product, monkeypatch):
    await set_price(scope, product, price=1100)
    await present(scope)
    move_clock(monkeypatch, minutes=OFFER_MINUTES)
    expired = await present(scope)
    assert (expired.status, expired.question, expired.has_rest) == ("expired", "", True)
    assert await present(scope) is None
    assert moves(await offer_rest(scope)) == [("price", 1000, 1100)]


async def test_a_pack_from_staff_waits_in_the_owners_inbox(staff, sim, campaign, monkeypatch):
    await deposit(staff, campaign)
    offer = await present(staff)
    assert not offer.question
    with pytest.raises(NotAllowed):
        await approve(staff, offer.hash)
    assert inbox(staff.person) == []
    move_clock(monkeypatch, minutes=INBOX_OFFER_MINUTES - 1)
    [waiting] = inbox(local_owner())
    assert waiting.author == "Оля"
    await approve(scope_for(local_owner(), staff.chat, "web"), waiting.hash)
    assert (sent(sim), inbox(local_owner())) == ([DEPOSIT], [])


@pytest.mark.parametrize("channel", ["mcp", "schedule"])
async def test_a_program_never_approves(scope, sim, campaign, channel):
    program = replace(scope, channel=channel)
    await deposit(program, campaign)
    with pytest.raises(NotAllowed):
        await approve(program, (await present(program)).hash, interactive=True)
    assert len(inbox(local_owner())) == 1
    assert not sim.writes


async def test_a_pack_touched_by_mcp_needs_a_person_at_the_terminal(scope, sim, campaign, product, monkeypatch):
    await deposit(replace(scope, channel="mcp"), campaign)
    await set_price(scope, product, price=1100)
    move_clock(monkeypatch, minutes=INBOX_OFFER_MINUTES)
    await approve(scope)
    await present(scope)
    with pytest.raises(NotAllowed):
        await approve(scope)
    assert not sim.writes
    assert (await approve(scope, interactive=True)).status == "done"


async def test_a_note_is_kept_only_after_a_yes(scope):
    await queue_local(scope, "note", {"text": "Маржа не ниже 20%"})
    assert moves(await present(scope)) == [("text", None, "Маржа не ниже 20%")]
    assert list_notes(scope.shop) == []
    await approve(scope)
    [note] = list_notes(scope.shop)
    await queue_local(scope, "note", {"id": note.id, "text": ""})
    await say_yes(scope)
    assert list_notes(scope.shop) == []
