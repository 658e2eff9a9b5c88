import re
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest

from app.demo.wildberries.replies import Reply
from app.demo.wildberries.world.campaigns import ACTIVE, ENDED, MIN_BID_KOPECKS, clusters
from app.tables.costs import Cost, save_costs
from tests.cookbook.conftest import by_product, give_costs, run, two_shops
from tests.packs.examples import new_campaign
from tests.recipes.conftest import rows
from tests.support import say


def advertised(world):
    return {
        (campaign.id, nm_id): item for campaign in world.campaigns.values() for nm_id, item in campaign.items.items()
    }


@two_shops
@pytest.mark.long
async def test_wasteful_bids_fall_and_minus_phrases_are_added_to_the_old_ones(scope, sim, synced, monkeypatch):
    await synced(days=65)
    world = sim.world
    give_costs(scope, sim)
    books = world.ledger.between(world.calendar.today - timedelta(31), world.calendar.today - timedelta(1)).products
    before = {key: (item.search, list(item.minus_phrases)) for key, item in advertised(world).items()}
    await run(scope, "ads", days=31, propose=True)
    found = by_product(scope, "ad_products")
    assert {nm: (row["spend"], row["revenue"]) for nm, row in found.items()} == {
        nm: (each.ad_spend, each.ad_revenue) for nm, each in books.items() if each.ad_spend
    }
    junk = [row for row in rows(scope, "ad_clusters") if row["spend"] and "бу даром" in row["phrase"]]
    assert all(row["to_exclude"] for row in junk) and junk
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
    again = await run(scope, "ads", days=31, propose=True)
    assert not again.of("pack")
    assert f"снова не снижаю: {cut[0].title} ({cut[0].nm_id})" in again.text
    monkeypatch.setattr("app.core.limits.RECIPE_SENT_DAYS", 0)
    assert (await run(scope, "ads", days=31, propose=True)).of("pack"), "a cut older than the limit is forgotten"


async def test_a_report_queues_nothing_and_does_not_cut_the_bid_of_what_loses_money_anyway(scope, sim, synced):
    await synced(days=65)
    running = [nm_id for each in sim.world.campaigns.values() if each.status == ACTIVE for nm_id in each.items]
    give_costs(scope, sim, but=running[:1])
    save_costs(scope.shop, [Cost(running[0], "", Decimal(100_000))])
    events = await run(scope, "ads", days=31, max_drr=1)
    assert not events.of("pack")
    assert "Это только отчёт" in events.text
    assert f"дело не в ставке: {sim.world.products[running[0]].title} ({running[0]})" in events.text
    assert "пределе 0%" not in events.text
    assert by_product(scope, "ad_bids") and running[0] not in by_product(scope, "ad_bids")


@pytest.mark.parametrize("products", [60])
@pytest.mark.long
async def test_a_junk_word_is_pooled_across_campaigns_and_what_is_running_out_is_named(scope, sim, synced):
    await synced(days=65)
    events = await run(scope, "ads")
    junk = [row for row in rows(scope, "ad_clusters") if row["spend"] and "бу даром" in row["phrase"]]
    assert all(row["to_exclude"] for row in junk) and min(row["clicks"] for row in junk) < 50
    assert {row["phrase"] for row in rows(scope, "ad_clusters") if row["to_exclude"]} == {row["phrase"] for row in junk}
    assert "товар заканчивается и разойдётся без неё: " in events.text


async def test_unread_minus_phrases_are_never_overwritten(scope, sim, synced):
    await synced(days=65)
    sim.fail("POST /adv/v0/normquery/get-minus", 403)
    events = await run(scope, "ads", days=31, propose=True)
    assert not events.of("pack"), "with no cost prices no bid is judged either"
    assert "минус-фразы" in events.text.partition("Данные неполные")[2].lower()


async def test_a_products_ratio_is_never_passed_off_as_its_campaigns(scope, sim, synced):
    await synced(days=65)
    events = await run(scope, "ads", days=31, max_drr=10)
    campaigns = {row["advertId"]: row for row in rows(scope, "ad_campaigns")}
    over = {key for key, row in campaigns.items() if row["status"] == "active" and row["spend"] * 10 > row["revenue"]}
    named = events.text.partition("или нет заказов:")[2].partition("\n")[0]
    assert set(map(int, re.findall(r"\((\d+)\)", named))) == over != set()
    beside = re.findall(r"ДРР товара .*; у всей кампании .*\((\d+)\) — ([\d,]+)", events.text)
    assert beside
    for key, ratio in beside:
        assert float(ratio.replace(",", ".")) == float(campaigns[int(key)]["drr"])


@pytest.mark.parametrize("idle_answer", [None, Reply(200, None)], ids=["400", "null"])
async def test_sixty_idle_campaigns_listed_first_hide_no_spend(scope, sim, synced, idle_answer):
    await synced(["money", "storage", "orders", "stocks"], days=65)
    world = sim.world
    running = dict(world.campaigns)
    idle = {number: replace(new_campaign(world, [], ENDED), id=number) for number in range(1, 61)}
    world.campaigns.clear()
    world.campaigns.update(idle | running)
    if idle_answer:
        sim.fail("GET /adv/v3/fullstats", idle_answer)
    since, until = world.calendar.today - timedelta(7), world.calendar.today - timedelta(1)
    events = await run(scope, "ads", days=7)
    statuses = [request.status for request in sim.requests if request.key == "GET /adv/v3/fullstats"]
    assert statuses[:2] == [200 if idle_answer else 400, 200]
    assert all(source.complete for source in events.of("coverage")[0].sources)
    spent = sum(
        world.traffic(product).ads(day).spend_rub
        for campaign in running.values()
        for product in campaign.history
        for day in world.calendar.days(since, until)
    )
    assert sum(row["spend"] for row in rows(scope, "ad_products")) == spent > 0
