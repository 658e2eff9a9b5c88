"""Shipping, drafts of supplies, campaigns' budgets and daily limits, as the owner sees and undoes them."""

import pytest

from app.core.errors import InvalidInput
from app.demo.wildberries.replies import Reply
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.campaigns import ENDED
from app.packs.consent.offers import present
from app.packs.undo import undo
from tests.packs.examples import CARRIER, DRAFTS, new_draft, packed_supply, shipping
from tests.packs.steps import changes, deposit, moves, say_yes, settled, statuses, write

FBS = "/api/marketplace/v3/fbs/supplies"
LIMITS = "PUT /api/advert/v0/daily-limits"


async def carried_out(scope, sim):
    await say_yes(scope)
    return set(statuses(await settled(scope, sim))) == {"done"}


async def undone(scope, sim):
    await undo(scope)
    return await carried_out(scope, sim)


async def test_a_top_up_shows_the_budget_and_an_ended_campaign_gets_none(scope, sim, campaign):
    await deposit(scope, campaign)
    assert moves(await present(scope)) == [("total", 3000, 5000)]
    assert await carried_out(scope, sim)
    assert campaign.budget == 5000
    campaign.status = ENDED
    with pytest.raises(InvalidInput, match="только незавершённую"):
        await deposit(scope, campaign)


@pytest.mark.parametrize(
    ("before", "asked", "after"),
    [
        ((0, False), {"enabled": True, "dailyLimit": 150_000, "carryOverEnabled": True}, (150_000, True)),
        ((90_000, True), {"enabled": True, "dailyLimit": 150_000, "carryOverEnabled": False}, (150_000, False)),
        ((90_000, True), {"enabled": False}, (0, False)),
    ],
)
async def test_a_daily_limit_is_shown_in_roubles_and_undone(scope, sim, campaign, before, asked, after):
    campaign.daily_limit_kopecks, campaign.carries_over = before
    await write(scope, LIMITS, {"advertIds": [campaign.id]} | asked)
    offer = await present(scope)
    assert ("1\xa0500\xa0₽" if asked["enabled"] else "без дневного лимита") in offer.text
    assert await carried_out(scope, sim)
    assert (campaign.daily_limit_kopecks, campaign.carries_over) == after
    assert await undone(scope, sim)
    assert (campaign.daily_limit_kopecks, campaign.carries_over) == before


async def test_a_hand_over_warns_of_missing_shipping_parameters_unless_the_pack_sets_them(scope, sim):
    bare, prepared = packed_supply(sim.world), packed_supply(sim.world)
    await write(scope, f"PATCH {FBS}/shipping-method", {"data": [shipping() | {"supplyId": prepared.id}]})
    for supply in (prepared, bare):
        await write(scope, f"PATCH /api/v3/supplies/{supply.id}/deliver")
    warned = [change.target for change in changes(await present(scope)) if "пункт отгрузки" in str(change.flags)]
    assert warned == [f"Поставка «Сегодня» {bare.id}"]


async def test_a_refused_shipping_day_stops_the_hand_over(scope, sim):
    supply = packed_supply(sim.world)
    late = shipping() | {"supplyId": supply.id, "shippingDt": "2020-01-01"}
    await write(scope, f"PATCH {FBS}/shipping-method", {"data": [late]})
    await write(scope, f"PATCH /api/v3/supplies/{supply.id}/deliver")
    view = await say_yes(scope)
    assert "InvalidShippingDt" in view.text
    assert (len(sim.writes), supply.closed_at) == (1, None)


async def test_an_order_goes_back_to_assembly_once(scope, sim):
    closed, other = packed_supply(sim.world), packed_supply(sim.world)
    [order] = closed.orders
    closed.closed_at, order.status = now(), "complete"
    transfer = (f"PATCH {FBS}/{closed.id}/orders/transfer", {"orderIds": [order.id], "newSupplyId": other.id})
    await write(scope, *transfer)
    assert other.id in (await present(scope)).text
    assert await carried_out(scope, sim)
    assert (order.status, order.supply_id) == ("confirm", other.id)
    order.status = "complete"
    with pytest.raises(InvalidInput, match="лишь один раз"):
        await write(scope, *transfer)


async def test_new_import_data_shows_the_trailer_that_it_drops_and_undo_brings_it_back(scope, sim):
    supply = packed_supply(sim.world)
    old = supply.spot = CARRIER | {"trailerRegistrationNumber": "77AA02"}
    supply.imported, supply.closed_at = True, now()
    await write(scope, f"PUT {FBS}/{supply.id}/spot", CARRIER)
    assert ("trailerRegistrationNumber", "77AA02", None) in moves(await present(scope))
    assert await carried_out(scope, sim)
    assert await undone(scope, sim)
    assert supply.spot == old


async def test_a_draft_is_made_and_filled_in_one_pack_and_undone(scope, sim, product):
    barcode = product.sizes[0].barcodes[0]
    await write(scope, f"POST {DRAFTS}")
    await write(scope, f"POST {DRAFTS}/@line1/items", {"items": [{"sku": barcode, "quantity": 40}]})
    assert product.title in (await present(scope)).text
    assert await carried_out(scope, sim)
    assert [draft.units for draft in sim.world.cabinet.drafts.values()] == [{barcode: 40}]
    assert await undone(scope, sim)
    assert not sim.world.cabinet.drafts


async def test_a_quantity_in_a_draft_is_changed_by_removing_it_first(scope, sim, product):
    draft, barcode = new_draft(sim.world, product), product.sizes[0].barcodes[0]
    add = (f"POST {DRAFTS}/{draft.id}/items", {"items": [{"sku": barcode, "quantity": 40}]})
    with pytest.raises(InvalidInput, match="сначала уберите"):
        await write(scope, *add)
    await write(scope, f"DELETE {DRAFTS}/{draft.id}/items", {"skus": [barcode]})
    await write(scope, *add)
    assert await carried_out(scope, sim)
    assert draft.units == {barcode: 40}
    assert await undone(scope, sim)
    assert draft.units == {barcode: 10}


async def test_one_bad_barcode_fails_every_row_of_its_request(scope, sim, products):
    good, bad = (each.sizes[0].barcodes[0] for each in products[:2])
    path = f"POST {DRAFTS}/{new_draft(sim.world).id}/items"
    with pytest.raises(InvalidInput, match="123"):
        await write(scope, path, {"items": [{"sku": "123", "quantity": 1}]})
    await write(scope, path, {"items": [{"sku": each, "quantity": 5} for each in (good, bad)]})
    refusal = {"results": [{"sku": bad, "error": {"title": "invalid", "detail": "Товар снят"}}]}
    sim.fail(f"POST {DRAFTS}/{{draftId}}/items", Reply(200, refusal))
    view = await say_yes(scope)
    assert statuses(view) == ["failed"]
    assert all("Товар снят" in change.note for change in changes(view))
