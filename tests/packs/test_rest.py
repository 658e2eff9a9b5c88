"""What a stopped pack left undone, and its undo together with what carried it on."""

import json

import pytest

from app.core.errors import InvalidInput
from app.packs.consent.offers import latest_view, reject
from app.packs.undo import offer_rest, undo
from tests.packs.examples import order_in, own_warehouse
from tests.packs.steps import (
    DEPOSIT,
    PRICES,
    REPLY,
    deposit,
    move_clock,
    moves,
    say_yes,
    sent,
    set_price,
    statuses,
    write,
)
from tests.support import cli


@pytest.mark.parametrize("size", [1100])
async def test_after_a_refused_price_the_rest_goes_with_one_yes_and_one_undo_takes_back_both(scope, products):
    rows = [{"nmID": each.nm_id, "price": 300 if each is products[9] else 1100} for each in products]
    await write(scope, PRICES, {"data": rows})
    assert "сделано 999 из" in (await say_yes(scope)).summary[0]
    rest = await offer_rest(scope)
    assert rest.lines == len(products) - 1000
    assert str(products[9].nm_id) in rest.summary[-1] and "карантин" in rest.summary[-1]
    assert (await say_yes(scope)).status == "done"
    assert [each for each in products if each.price != 1100] == [products[9]]
    assert (await undo(scope)).lines == len(products) - 1
    await say_yes(scope)
    assert {each.price for each in products} == {1000}


async def test_a_pack_with_only_refused_rows_left_has_no_rest(scope, product):
    await set_price(scope, product, price=300)
    assert not (await say_yes(scope)).has_rest
    with pytest.raises(InvalidInput, match="карантин"):
        await offer_rest(scope)


@pytest.mark.parametrize(("status", "order"), [(422, [1, 2]), (409, [1, 2, 0]), (401, [0, 1, 2])])
async def test_a_refused_request_does_not_hold_the_rest_back_again(scope, sim, reviews, status, order):
    for review in reviews[:3]:
        await write(scope, REPLY, {"id": review.id, "text": "Спасибо!"})
    sim.fail(REPLY, status)
    await say_yes(scope)
    await offer_rest(scope)
    await say_yes(scope)
    assert [each.body["id"] for each in sim.writes[1:]] == [reviews[at].id for at in order]


async def test_what_builds_on_a_refused_request_stays_behind_it(scope, sim, campaign, product):
    await deposit(scope, campaign)
    await write(scope, "GET /adv/v0/pause", query={"id": campaign.id})
    await set_price(scope, product, price=1100)
    sim.fail(DEPOSIT, 409)
    await say_yes(scope)
    await offer_rest(scope)
    await say_yes(scope)
    assert sent(sim)[1:] == [PRICES, DEPOSIT, "GET /adv/v0/pause"]


async def test_an_order_refused_behind_a_200_is_left_out_of_the_rest(scope, sim, campaign):
    orders = [order_in(sim.world, "dbs", status).id for status in ("new", "receive")]
    await write(scope, "POST /api/marketplace/v3/dbs/orders/status/confirm", {"ordersIds": orders})
    await deposit(scope, campaign)
    await say_yes(scope)
    assert moves(await offer_rest(scope)) == [("total", 3000, 5000)]


@pytest.mark.parametrize("size", [60])
async def test_stocks_refused_together_go_again_without_the_row_at_fault(scope, sim, products):
    store = own_warehouse(sim.world).id
    sizes = [next(each for each in products if each.subject.bulky == bulky).sizes[0] for bulky in (True, False)]
    rows = [{"chrtId": size.chrt_id, "amount": 777} for size in sizes]
    await write(scope, f"PUT /api/v3/stocks/{store}", {"stocks": rows})
    assert statuses(await say_yes(scope)) == ["failed"]
    await offer_rest(scope)
    assert (await say_yes(scope)).status == "done"
    assert [size.stock.get(store) == 777 for size in sizes] == [False, True]


@pytest.fixture
async def series(scope, sim, products, campaign, monkeypatch):
    """Two prices set by a pack and its continuation, which was offered three times; then a pack of a third."""
    await set_price(scope, products[0], price=1100)
    await deposit(scope, campaign)
    await set_price(scope, products[1], price=1200)
    sim.fail(DEPOSIT, 400)
    first = await say_yes(scope)
    await offer_rest(scope)
    reject(scope)
    await offer_rest(scope)
    with monkeypatch.context() as patch:
        move_clock(patch, hours=2)
        await say_yes(scope)
    second = await say_yes(scope)
    await set_price(scope, products[2], price=1300)
    await say_yes(scope)
    return first.id, second.id


def test_an_earlier_pack_is_shown_and_undone_from_the_terminal_in_any_chat(series, products):
    first, second = series
    shown = cli("pack", "show", "--pack", first[:8], "--chat", "new").output
    assert f"Продолжение {second[:8]}" in shown
    assert [str(each.nm_id) in shown for each in products[:3]] == [True, True, False]
    assert json.loads(cli("pack", "show", "--pack", second, "--json").output)["series"] == [first, second]
    assert "Такого пакета" in cli("pack", "undo", "--pack", "nothing").output
    assert "Вместе с продолжениями" in cli("pack", "undo", "--pack", first[:8], "--chat", "new").output
    assert cli("pack", "approve", "--chat", "new").exit_code == 0
    assert [each.price for each in products[:3]] == [1000, 1000, 1300]


async def test_a_rejected_pack_can_still_be_read_in_full(scope, product):
    await set_price(scope, product, price=1100)
    rejected = reject(scope)
    assert str(product.nm_id) not in rejected.text
    assert str(product.nm_id) in latest_view(scope, limit=None, pack_id=rejected.id).text


def test_the_model_opens_an_earlier_pack_and_offers_its_undo(series, products):
    first, second = series
    shown = cli("tool", "edit_pack", json.dumps({"action": "show", "pack": first[:8]})).output
    assert str(products[0].nm_id) in shown and second[:8] in shown
    told = cli("tool", "edit_pack", json.dumps({"action": "undo", "pack": second[:8]})).output
    assert "1100 -> 1000" in told and "1200 -> 1000" in told
    assert products[0].price == 1100
