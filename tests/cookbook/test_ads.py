from datetime import timedelta

from app.demo.wildberries.world.campaigns import ACTIVE, MIN_BID_KOPECKS, clusters
from tests.cookbook.conftest import by_product, give_costs, run, two_shops
from tests.support import say


def advertised(world):
    return {
        (campaign.id, nm_id): item for campaign in world.campaigns.values() for nm_id, item in campaign.items.items()
    }


@two_shops
async def test_wasteful_bids_fall_and_minus_phrases_are_added_to_the_old_ones(scope, sim):
    world = sim.world
    give_costs(scope, sim)
    books = world.ledger.between(world.calendar.today - timedelta(31), world.calendar.today - timedelta(1)).products
    before = {key: (item.search, list(item.minus_phrases)) for key, item in advertised(world).items()}
    await run(scope, "ads", days=31)
    found = by_product(scope, "ad_products")
    assert {nm: (row["spend"], row["revenue"]) for nm, row in found.items()} == {
        nm: (each.ad_spend, each.ad_revenue) for nm, each in books.items() if each.ad_spend
    }
    assert not sim.writes
    await say(scope, "да")
    sim.settle()
    cut, added = [], []
    for (campaign_id, nm_id), item in advertised(world).items():
        (bid, phrases), campaign = before[campaign_id, nm_id], world.campaigns[campaign_id]
        assert set(phrases) <= set(item.minus_phrases) <= {*phrases, clusters(item.product)[-1]}
        assert max(0.7 * bid, MIN_BID_KOPECKS[campaign.payment_type]) <= item.search <= bid
        assert campaign.status == ACTIVE or (item.search, item.minus_phrases) == (bid, phrases)
        cut += [item.product] * (item.search < bid)
        added += [phrases] * (item.minus_phrases != phrases)
    assert any(added), "a list that already had a phrase got another"
    assert [product.story.rank for product in cut] == [6], "the one whose ads cost over half its price"


async def test_unread_minus_phrases_are_never_overwritten(scope, sim):
    sim.fail("POST /adv/v0/normquery/get-minus", 403)
    events = await run(scope, "ads", days=31)
    assert not events.of("pack"), "with no cost prices no bid is judged either"
    assert "минус-фразы" in events.text.partition("Данные неполные")[2].lower()
