"""A stock is sent as a total while orders keep lowering it."""

import random
from contextlib import suppress

import pytest

from app.core.errors import InvalidInput
from app.packs.consent.approval import approve
from app.packs.consent.offers import present
from app.packs.undo import offer_rest, undo
from app.store.chats import open_chat, scope_for
from app.store.packs import open_pack
from tests.packs.examples import own_warehouse
from tests.packs.steps import DEPOSIT, deposit, move_clock, moves, say_yes, settled, statuses, write

STOCKS = "PUT /api/v3/stocks/{warehouseId}"


class Shelf:
    """One size in one warehouse."""

    def __init__(self, size, warehouse_id):
        self.size, self.warehouse_id = size, warehouse_id

    @property
    def units(self):
        return self.size.stock.get(self.warehouse_id, 0)

    @units.setter
    def units(self, amount):
        self.size.stock[self.warehouse_id] = amount

    async def ask(self, scope, amount):
        body = {"stocks": [{"chrtId": self.size.chrt_id, "amount": amount}]}
        await write(scope, f"PUT /api/v3/stocks/{self.warehouse_id}", body)


@pytest.fixture
def shelf(sim, products):
    shelf = Shelf(next(each for each in products if not each.subject.bulky).sizes[0], own_warehouse(sim.world).id)
    shelf.units = 100
    return shelf


@pytest.mark.parametrize(("asked", "left", "written"), [(95, 91, 86), (200, 97, 197), (5, 91, 0), (0, 97, 0)])
async def test_a_few_orders_come_off_the_new_stock_and_do_not_hold_it_up(scope, shelf, asked, left, written):
    await shelf.ask(scope, asked)
    assert ("вычту из нового остатка" in (await present(scope)).text) == bool(asked)
    shelf.units = left
    view = await approve(scope)
    assert (view.status, moves(view), shelf.units) == ("done", [("amount", left, written)], written)


async def test_stock_that_keeps_falling_is_asked_about_once(scope, sim, shelf):
    await shelf.ask(scope, 200)
    await present(scope)
    shelf.units = 60
    again = await approve(scope)
    assert (again.status, moves(again)) == ("offered", [("amount", 60, 160)])
    shelf.units = 20
    assert (await say_yes(scope)).status == "done"
    assert (shelf.units, len(sim.writes)) == (120, 1)


async def test_a_cut_in_a_stock_that_has_sold_out_never_puts_it_back_on_sale(scope, shelf):
    await shelf.ask(scope, 95)
    await present(scope)
    shelf.units = 60
    assert moves(await approve(scope)) == [("amount", 60, 55)]
    shelf.units = 0
    await say_yes(scope)
    assert shelf.units == 0


async def test_stock_that_someone_else_refilled_is_offered_again(scope, shelf):
    await shelf.ask(scope, 200)
    await present(scope)
    shelf.units = 500
    assert moves(await approve(scope)) == [("amount", 500, 200)]
    assert shelf.units == 500


@pytest.mark.parametrize(("meanwhile", "outcome", "units"), [(70, "done", 65), (500, "failed", 500)])
async def test_stock_is_read_again_after_the_requests_before_it(scope, sim, shelf, campaign, meanwhile, outcome, units):
    await deposit(scope, campaign)
    await shelf.ask(scope, 95)
    sim.watch(lambda arrival: arrival.key == DEPOSIT and setattr(shelf, "units", meanwhile))
    assert (statuses(await say_yes(scope)), shelf.units) == (["done", outcome], units)


async def test_orders_are_not_taken_for_a_write_that_got_no_answer(scope, sim, shelf):
    await shelf.ask(scope, 95)
    sim.fail(STOCKS, 504)
    await say_yes(scope)
    shelf.units = 95
    assert statuses(await settled(scope, sim)) == ["unknown"]


async def test_a_stock_that_sells_fast_is_still_confirmed(scope, sim, shelf):
    await shelf.ask(scope, 200)
    sim.watch(lambda arrival: arrival.key == STOCKS and setattr(shelf, "units", 150))
    assert statuses(await say_yes(scope)) == ["done"]


async def test_an_undo_puts_back_only_what_was_taken_and_only_once(scope, shelf):
    await shelf.ask(scope, 80)
    done = await say_yes(scope)
    shelf.units = 50
    elsewhere = scope_for(scope.person, open_chat(scope.person, "other"), "cli")
    for each in (scope, elsewhere):
        assert moves(await undo(each, done.id)) == [("amount", 50, 70)]
    await say_yes(scope)
    shelf.units -= 21
    await say_yes(elsewhere)
    with pytest.raises(InvalidInput, match="Откатывать нечего"):
        await undo(scope, done.id)
    assert shelf.units == 49


async def test_undoing_a_series_that_set_one_stock_twice_leaves_out_all_its_orders(scope, sim, shelf, campaign):
    await shelf.ask(scope, 50)
    await deposit(scope, campaign)
    sim.fail(DEPOSIT, 409)
    await say_yes(scope)
    await offer_rest(scope)
    await shelf.ask(scope, 200)
    await say_yes(scope)
    shelf.units -= 10
    assert moves(await undo(scope)) == [("amount", 190, 90)]


@pytest.mark.parametrize("seed", range(4))
async def test_no_run_of_orders_delays_and_undos_adds_a_unit_that_was_not_meant(scope, sim, shelf, monkeypatch, seed):
    rng, hours = random.Random(seed), 0

    def sell():
        shelf.units -= min(shelf.units, rng.choice((0, 1, 3, 9, 40, 150)))

    async def see_through():
        """Says yes while the shop sells. Returns by how much the pack moved the stock, and whether to zero."""
        nonlocal hours
        mishap = rng.choice((None, None, "late yes", "refused"))
        if mishap == "late yes":
            move_clock(monkeypatch, hours=(hours := hours + 2))
        for _ in range(4):
            sell()
            sim.heal()
            if mishap == "refused":
                sim.fail(STOCKS, 409)
            found = shelf.units
            with suppress(InvalidInput):
                if (view := await say_yes(scope)).status == "stopped":
                    mishap = None
                    sell()
                    found = shelf.units
                    await offer_rest(scope)
                elif view.status == "done":
                    break
            if not open_pack(scope):
                break
        assert not open_pack(scope), "a selling shop gets its change through"
        return shelf.units - found, found

    for _ in range(5):
        shelf.units = rng.choice((2, 10, 100, 400))
        meant = rng.choice((-shelf.units, -1, -shelf.units // 2, 5, 100))
        await shelf.ask(scope, shelf.units + meant)
        await present(scope)
        moved, found = await see_through()
        assert moved == max(meant, -found)
        if moved:
            sell()
            with suppress(InvalidInput):
                await undo(scope)
            if open_pack(scope):
                back, found = await see_through()
                assert back == max(-moved, -found)
