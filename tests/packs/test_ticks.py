import asyncio

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.core.errors import Busy
from app.core.limits import OFFER_MINUTES
from app.packs.consent.approval import approve
from app.packs.consent.offers import drop_lines, keep_lines, latest_view, present, tick_on_screen
from app.packs.consent.replies import read_ticks
from tests.packs.steps import DEPOSIT, changes, deposit, flags, move_clock, moves, say_yes, set_price, write
from tests.support import cli, json_lines


def tick(scope, *lines, ticked=False):
    return tick_on_screen(scope, lines, latest_view(scope).hash, ticked=ticked)


def numbers(items):
    return [change.line for item in items for change in item.changes]


async def test_totals_and_flags_follow_every_tick(scope, sim, product, campaign):
    await set_price(scope, product, price=2000, discount=60)
    for amount in (2000, 5000):
        await deposit(scope, campaign, amount)
    offer = await present(scope)
    assert "800\xa0₽ → 800\xa0₽" in offer.text and "всего 7\xa0000" in offer.text and "30%" not in flags(offer)

    cut = tick(scope, 1, 3)
    assert "800\xa0₽ → 400\xa0₽" in cut.text and "всего 5\xa0000" in cut.text and "30%" in flags(cut)
    assert moves(cut)[1][1:] == (3000, 8000)
    assert (numbers(cut.items), numbers(cut.unticked_items)) == ([2, 4], [1, 3])
    assert tick(scope, 1, 3, ticked=True).text == offer.text

    tick(scope, 3)
    assert (await approve(scope, offer.hash)).status == "offered" and not sim.writes
    done = await approve(scope)
    assert sim.world.cabinet.deposits == [(campaign.id, 5000)] and numbers(done.items) == [1, 2, 4]


async def test_a_yes_less_a_line_shows_a_new_buyers_price_before_sending_it(scope, sim, product):
    await set_price(scope, product, price=1100, discount=25)
    view = await approve(scope, (await present(scope)).hash, drop=[1])
    assert (view.status, sim.writes) == ("offered", []) and "→ 750\xa0₽" in view.text


async def test_an_unticked_line_stays_out_of_a_pack_that_grows_or_expires(scope, sim, campaign, product, monkeypatch):
    for amount in (2000, 5000):
        await deposit(scope, campaign, amount)
    await present(scope)
    tick(scope, 2)
    await set_price(scope, product, price=1100)
    tick(scope, 2)
    move_clock(monkeypatch, minutes=OFFER_MINUTES)
    with pytest.raises(Busy, match="устарело"):
        tick(scope, 2, ticked=True)
    await approve(scope)
    await say_yes(scope)
    assert [(each.key, each.body["sum"]) for each in sim.writes] == [(DEPOSIT, 2000)]


async def test_a_pack_with_every_line_unticked_waits_and_sends_nothing(scope, sim, campaign):
    await deposit(scope, campaign)
    await present(scope)
    assert (tick(scope, 1).status, latest_view(scope).lines) == ("offered", 0)
    assert ((await approve(scope)).status, sim.writes) == ("rejected", [])


async def test_a_line_goes_with_the_one_it_needs_and_references_use_the_numbers_shown(scope, sim, campaign, product):
    await deposit(scope, campaign)
    await write(scope, "POST /adv/v2/seacat/save-ad", {"name": "Новая", "nms": [product.nm_id]})
    await drop_lines(scope, [1])
    await write(scope, DEPOSIT, {"sum": 4000, "type": 0}, {"id": "@line3"})
    view = await drop_lines(scope, [3])
    assert keep_lines(scope, [3]).lines == view.lines + 1
    assert tick(scope, 1).unticked == [1, 2, 3]
    assert "зависит от строки" in tick(scope, 3, ticked=True).summary[0]


def test_any_ticks_leave_exactly_the_ticked_lines_under_their_own_numbers(scope, products):
    for product in products[:3]:
        asyncio.run(set_price(scope, product, price=1100, discount=25))
    offered = {each.line: (each.target, each.after) for each in changes(asyncio.run(present(scope)))}

    @settings(derandomize=True, max_examples=10, database=None, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.lists(st.tuples(st.integers(1, 6), st.booleans()), max_size=5))
    def check(clicks):
        view, ticks = tick(scope, *offered, ticked=True), dict.fromkeys(offered, True)
        for line, ticks[line] in clicks:
            view = tick(scope, line, ticked=ticks[line])
        shown = {each.line: (each.target, each.after) for each in changes(view)}
        assert shown == {line: offered[line] for line in offered if ticks[line]}

    check()


def test_the_terminal_drops_and_keeps_lines(scope, sim, campaign):
    for amount in (2000, 5000, 7000):
        asyncio.run(deposit(scope, campaign, amount))
    chat = ("--chat", scope.chat.name)
    assert "не отправится: строки 1–2" in cli("pack", "drop", 1, 2, *chat).output
    assert json_lines(cli("pack", "keep", 2, *chat, "--json").output)[0]["unticked"] == [1]
    cli("ask", "да", *chat)
    assert [amount for _, amount in sim.world.cabinet.deposits] == [5000, 7000]


def test_only_a_plain_order_about_lines_is_read_by_code():
    assert read_ticks("Убери вторую строку.") == ("drop", [2])
    assert read_ticks("верни строки 2, 3 и пятую") == ("keep", [2, 3, 5])
    for words in ("убери все кроме второй", "не убирай вторую", "убери 2?", "убери строку", "убери 2 рубля", "без 0"):
        assert read_ticks(words) is None
