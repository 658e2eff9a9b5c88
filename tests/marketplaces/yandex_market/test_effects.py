from tests.marketplaces.yandex_market.test_writes import done, item, offer  # noqa: F401
from tests.plan.test_effects import kinds_of_last_pack, restore_price


async def test_a_card_changed_in_two_ways_is_a_group_of_its_own(scope, sim, item):  # noqa: F811
    sim.world.bids.pop(item.offer_id, None)
    await restore_price(scope, "yandex-market", item.offer_id)
    await offer(scope, "PUT /v2/B/bids", {"bids": [{"sku": item.offer_id, "bid": 750}]})
    await done(scope, sim)
    assert (item.price, item.old_price) == (900, 1800)
    assert kinds_of_last_pack(scope) == {("price_down", "ads_up"): {item.offer_id}}
