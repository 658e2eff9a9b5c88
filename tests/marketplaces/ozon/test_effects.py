from tests.books.filling import fill
from tests.marketplaces.ozon.test_writes import carry_out, item, promote, write  # noqa: F401
from tests.plan.test_effects import kinds_of_last_pack, restore_price


async def test_promotions_ads_and_prices_are_traced_to_their_cards_in_the_cabinet(scope, sim, item):  # noqa: F811
    cards = [
        {"listing": each.offer_id, "ids": {"sku": str(each.sku), "product_id": str(each.id)}}
        for each in sim.world.items.values()
    ]
    fill(scope.shop, "listings", cards, connection=scope.connection("ozon").id, marketplace="ozon")
    campaign = next(iter(sim.world.campaigns.values()))
    gone = next(each for each in campaign.bids if each is not item)
    await promote(scope, next(each for each in sim.world.promotions if not each.by_code), item, 850)
    await write(scope, f"~/campaign/{campaign.id}/products/delete", {"sku": [gone.sku]})
    await carry_out(scope, sim)
    assert kinds_of_last_pack(scope) == {("promotion_in",): {item.offer_id}, ("ads_down",): {gone.offer_id}}
    await restore_price(scope, "ozon", item.offer_id)
    await carry_out(scope, sim)
    assert (item.price, item.old_price) == (900, 1800)
    assert kinds_of_last_pack(scope) == {("price_up",): {item.offer_id}}
