from datetime import timedelta

import pytest

from app.core.clock import now
from app.jobs.shop_jobs import SHOP_JOBS, follow_up_packs
from app.packs.consent.offers import latest_view
from app.store.chats import find_chat, list_turns
from tests.marketplaces.yandex_market.conftest import shop, sim  # noqa: F401
from tests.marketplaces.yandex_market.test_writes import offer
from tests.packs.steps import move_clock, say_yes, statuses


@pytest.fixture
async def accepted(scope, sim, monkeypatch):  # noqa: F811
    """A product is leaving a promotion, which takes hours."""
    promotion = next(each for each in sim.world.promotions if each.prices)
    item, coming = next(iter(promotion.prices)), []
    sim.world.later = lambda seconds, change: coming.append(change)
    await offer(scope, "/v2/B/promos/offers/delete", {"promoId": f"cf_{promotion.id}", "offerIds": [item.offer_id]})
    assert statuses(await say_yes(scope)) == ["accepted"]
    monkeypatch.setattr("app.jobs.shop_jobs.now", lambda: now() + timedelta(hours=1))
    return item, coming[0]


async def told(scope):
    await follow_up_packs(scope.shop.id)
    chat = find_chat(scope.person, f"follow-up-{scope.shop.id}")
    return [event["text"] for turn in list_turns(chat.id) if turn.channel == "schedule" for event in turn.transcript]


async def test_the_owner_hears_once_when_a_slow_change_shows(scope, sim, accepted):  # noqa: F811
    item, apply = accepted
    assert "follow_up" in [job.name for job in SHOP_JOBS]
    assert await told(scope) == []
    apply()
    [news] = await told(scope)
    assert item.offer_id in news and "Готово" in news
    assert await told(scope) == [news] and len(sim.writes) == 1
    assert statuses(latest_view(scope)) == ["done"]


async def test_the_owner_hears_of_a_change_that_never_shows(scope, accepted, monkeypatch):
    move_clock(monkeypatch, hours=13)
    [news] = await told(scope)
    assert "так и не появилось" in news
