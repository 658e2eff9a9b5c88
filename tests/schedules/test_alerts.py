import math
from dataclasses import replace
from datetime import timedelta

import pytest

from app.agent.turn_state import RunRecipe
from app.core.clock import today
from app.core.language import roubles
from app.store.chats import list_turns, load_history
from app.store.schedules import mark_read, unread_results
from app.store.shops import save_connection
from tests.schedules.conftest import fire, its_chat, schedule
from tests.support import say

pytestmark = pytest.mark.usefixtures("noon")
REMAINS = "GET /api/v1/warehouse_remains"


def restock(product, units):
    for size in product.sizes:
        size.stock = dict.fromkeys(size.stock, units)


@pytest.mark.long
async def test_the_digest_agrees_with_the_shops_ledger(scope, sim):
    yesterday = today() - timedelta(days=1)
    truth = sim.world.ledger.between(yesterday, yesterday).shop
    events = await say(scope, "Сводка", RunRecipe(name="morning_digest"))
    assert f"Заказы: **{truth.ordered} на {roubles(math.floor(float(truth.ordered_sum) + 0.5))}**" in events.text
    assert f"Выкупы: **{truth.sold} на " in events.text
    assert f"потрачено **{roubles(math.floor(float(truth.ad_spend) + 0.5))}**" in events.text
    assert str(sim.world.planted.out_of_stock.nm_id) in [row[0] for row in events.of("table")[0].preview]


async def test_a_digest_with_no_data_claims_nothing(scope, sim):
    sim.fail("reads", 403, times=math.inf)
    text = (await say(scope, "Сводка", RunRecipe(name="morning_digest"))).text
    assert "Данные неполные" in text
    assert not any(claim in text for claim in ("Заказы:", "Выкупы:", "Реклама:", "внимания"))


async def test_each_trouble_is_told_once_and_a_quiet_run_leaves_nothing(scope, sim, home, travel):
    save_connection(scope.shop, "wildberries", sim.token(expires_in_days=5), sim.url, sim.speed)
    review = replace(max(sim.world.reviews.values(), key=lambda each: each.at), id="new", stars=1, text="Ужасно")
    added = schedule(scope, recipe="alerts", params={"drr": 1, "ad_spend": 0, "fall": 1})
    first = (await fire(scope, added)).text
    assert all(heading in first for heading in ("Токен", "Заканчивается", "Упали заказы", "Реклама"))

    chat = its_chat(scope, added).chat
    mark_read(scope.person, chat.id)
    news, tables = load_history(chat.id)[1], len(list(home.glob("accounts/*/*/tables/*")))
    await fire(scope, added)
    assert len(list_turns(chat.id)) == 1
    assert (its_chat(scope, added).chat.updated, unread_results(scope.person)) == (chat.updated, [])
    assert (load_history(chat.id)[1], len(list(home.glob("accounts/*/*/tables/*")))) == (news, tables)

    sim.world.reviews[review.id] = review
    travel(minutes=80)
    heading, line = (await fire(scope, added)).text.split("\n\n")
    assert "одной звездой" in heading
    assert "Ужасно" in line


@pytest.mark.long
async def test_an_alert_comes_again_only_after_it_has_cleared(scope, sim, travel):
    product, added = sim.world.planted.out_of_stock, schedule(scope, recipe="alerts")
    alert = f"({product.nm_id}): осталось 0"

    async def later():
        travel(minutes=80)
        return (await fire(scope, added)).text

    assert alert in await later()
    sim.fail(REMAINS, 403, times=math.inf)
    failed = await later()
    assert failed.startswith("Данные неполные")
    assert "остатки" in failed
    assert await later() == ""
    sim.heal()
    assert await later() == ""
    restock(product, 1000)
    assert await later() == ""
    restock(product, 0)
    assert alert in await later()
