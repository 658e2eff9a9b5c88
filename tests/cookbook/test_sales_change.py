import pytest

from tests.cookbook.conftest import by_product, run, take_right
from tests.recipes.conftest import rows
from tests.support import seeds

PARTS = ("stock", "ads", "traffic", "conversion", "price")


@pytest.mark.parametrize("seed", seeds(1, 2, 3))
async def test_the_three_planted_causes_are_named_and_the_parts_add_up(scope, sim, synced):
    await synced(["pace", "prices", "ads", "campaigns", "reviews"], days=65)
    world, planted = sim.world, sim.world.planted
    events = await run(scope, "sales_change")
    lines = {line.partition(":")[0]: line for line in events.text.splitlines()}
    gone = planted.out_of_stock
    assert f"«{gone.title}» ({gone.vendor_code}, {gone.nm_id})" in lines["**Товар закончился"]
    assert f"«{planted.paused_campaign.name}» стоит на паузе" in lines["**Остановлена реклама"]
    assert planted.defective.title in lines["**Отзывы о браке"]
    assert planted.defect in lines["**Отзывы о браке"].lower()
    was, now = (world.ledger.between(*period) for period in (planted.before, planted.recent))
    changes = by_product(scope, "sales_change")
    for nm_id in world.products:
        row, truth = changes.get(nm_id, {}), now.products[nm_id].ordered_sum - was.products[nm_id].ordered_sum
        assert abs(row.get("change", 0) - truth) <= 1
        assert sum(row.get(part, 0) for part in PARTS) == row.get("change", 0)
    assert changes[planted.out_of_stock.nm_id]["traffic"] == 0
    assert all(row["cause"] != "conversion" for row in changes.values()), "chance is given no cause"
    factors = {row["part"]: row["roubles"] for row in rows(scope, "sales_factors")}
    assert sum(factors.values()) == sum(row["change"] for row in changes.values())
    assert set(sorted(factors, key=factors.get)[:3]) == {"stock", "ads", "conversion"}


@pytest.mark.long
async def test_a_token_without_ads_still_gets_an_answer_with_the_gap_named(scope, sim, synced, real_charts):
    await synced(["pace", "prices", "reviews"], days=65)
    take_right(scope, sim, "advert")
    events = await run(scope, "sales_change", until="today")
    assert "Товар закончился" in events.text
    assert "Остановлена реклама" not in events.text
    assert "Продвижение" in events.text.partition("Данные неполные")[2]
    assert f"–{sim.world.planted.recent[1]:%d.%m.%Y}" in events.text, "today is not over, so it is left out"
    assert [file.size > 5000 for file in events.of("file")] == [True, True]


async def test_the_books_traffic_which_other_marketplaces_use_gives_the_same_periods(scope, synced):
    await synced(["pace", "prices", "ads", "campaigns", "reviews"], days=65)
    await run(scope, "sales_change", days=2)
    from_funnel = by_product(scope, "sales_periods")
    await run(scope, "sales_traffic", first_before="today-4", first="today-2", last="today-1")
    from_books = by_product(scope, "sales_periods")
    assert from_books.keys() == from_funnel.keys() != set()
    for nm_id, row in from_books.items():
        assert row == pytest.approx(from_funnel[nm_id], abs=1), "each day's sum is rounded"
