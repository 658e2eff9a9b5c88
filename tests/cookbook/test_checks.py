from collections import Counter

import pytest

from tests.cookbook.conftest import answer, run, take_right, two_shops
from tests.recipes.conftest import rows


@two_shops
async def test_charges_add_up_to_the_ledgers(scope, sim, synced):
    await synced(days=65)
    start, end = sim.world.ledger.closed_weeks()
    shop = sim.world.ledger.between(start, end).shop
    told = (await run(scope, "charges")).text
    assert all(row["reason"] in told for row in rows(scope, "charges")[:20] if row["kind"] == "fines")
    totals = Counter()
    for row in rows(scope, "charges"):
        totals[row["kind"]] += row["amount"]
    assert totals == Counter(
        fines=shop.penalties,
        deductions=shop.deductions,
        correction=shop.additional_payment,
        loyalty=shop.cashback,
        acceptance=shop.acceptance,
        storage=shop.storage,
    )
    measured = [each for each in sim.world.charges if each.kind == "measurement" and start <= each.day <= end]
    assert sum(row["amount"] for row in rows(scope, "disputes")) * 100 == sum(each.kopecks for each in measured)
    assert {each.product.nm_id for each in measured} <= {row["nmId"] for row in rows(scope, "remeasured")}


async def test_only_a_fine_with_grounds_is_worth_disputing(scope, sim):
    take_right(scope, sim, "finance")
    fair = {"isValid": True, "volume": 1.5, "volumeSup": 1.0, "photoUrls": ["x"], "penaltyAmount": 100}
    fair["dtBonus"] = f"{sim.world.ledger.closed_weeks()[1]}T09:00:00Z"
    odd = [{}, {"isValid": False}, {"isValid": False, "reversalAmount": 100}, {"volume": 1.0}, {"photoUrls": []}]
    fines = [fair | {"nmId": number, "dimId": number} | each for number, each in enumerate(odd)]
    answer(sim, "GET /api/analytics/v1/measurement-penalties", {"data": {"reports": fines, "total": len(fines)}})
    events = await run(scope, "charges")
    grounds = {row["nmId"]: row["ground"] for row in rows(scope, "disputes")}
    assert grounds == {1: "annulled", 3: "not_larger", 4: "no_photo"}
    assert "Сумма удержаний неизвестна" in events.text


@two_shops
@pytest.mark.parametrize("products", [60])
async def test_the_audit_finds_every_flawed_and_blocked_card_and_no_other(scope, sim):
    products = sim.world.products.values()
    names = {"wrong_dimensions": "dimensions"}
    expected = {(each.nm_id, names.get(each.flaw, each.flaw)) for each in products if each.flaw}
    expected |= {(each.nm_id, "blocked") for each in products if each.blocked}
    bare = sim.world.planted.defective
    bare.characteristics = dict(list(bare.characteristics.items())[-1:])
    refused = {"batchUUID": "b", "vendorCodes": ["new/1"], "errors": {"new/1": ["Нет бренда"]}}
    answer(sim, "POST /content/v2/cards/error/list", {"data": {"items": [refused], "cursor": {"next": False}}})
    await run(scope, "card_audit")
    faults = rows(scope, "card_faults")
    assert {(row["nmId"], row["fault"]) for row in faults if row["nmId"] not in (None, bare.nm_id)} == expected
    assert any("Цвет" in row["detail"] for row in faults if row["nmId"] == bare.nm_id)
    assert [row["detail"] for row in faults if row["nmId"] is None] == ["new/1: Нет бренда"]
    assert faults[0]["fault"] == "blocked"
