"""A scheduled morning of a shop on three marketplaces, as its owner meets it in Telegram and on a phone."""

import math

import pytest

from app.demo.ozon.simulator import OzonSimulator
from app.demo.ozon.world import INACTIVE
from app.demo.wildberries.simulator import Simulator
from app.demo.yandex_market.simulator import YandexSimulator
from app.gateway.onboarding import check_shop
from app.packs.consent.offers import latest_view
from app.plan.day_plans import todays_plan
from app.store.accounts import local_owner
from app.store.shops import save_connection
from tests.cookbook.conftest import give_costs
from tests.plan.test_plan import set_policy
from tests.recipes.conftest import errors, labelling
from tests.schedules.conftest import fire, its_chat, schedule
from tests.telegram.conftest import api, join, quiet, serve

__all__ = ["api", "join", "serve"]

SHOP = (1, 8, 36, math.inf)


@pytest.fixture
def sim():
    with Simulator(*SHOP).running() as simulator:
        yield simulator


@pytest.fixture
def others(shop):
    with OzonSimulator(*SHOP).running() as ozon, YandexSimulator(*SHOP).running() as yandex:
        ads = {"client_id": ozon.ads_client_id, "token": ozon.ads_secret}
        save_connection(shop, "ozon", {"client_id": ozon.client_id, "token": ozon.key()}, ozon.url, ozon.speed)
        save_connection(shop, "ozon-performance", ads, ozon.url, ozon.speed)
        save_connection(shop, "yandex-market", yandex.key(), yandex.url, yandex.speed)
        yield ozon, yandex


@pytest.mark.long
async def test_one_yes_in_telegram_covers_three_marketplaces_less_what_was_dropped_or_drifted(
    scope, sim, others, model, api, join, monkeypatch
):
    monkeypatch.setattr("app.recipes.plan_step.PLAN_REPLIES", 9)
    (ozon, yandex), owner = others, await join(local_owner())
    model.otherwise = labelling(lambda text: "Спасибо, учтём.")
    await check_shop(scope.shop, "yandex-market")
    give_costs(scope, sim)
    await set_policy(scope, prices=True, ads=True, replies=True, min_price=100_000, max_drr=1)
    added = schedule(scope, recipe="plan")
    events = await fire(scope, added)
    assert not errors(events) and len(events.of("coverage")[0].text) < 1200
    assert events.text.partition("Укажите себестоимость")[2].partition("\n")[0].count("TMK-901") == 1
    offer = await owner.sees("по расписанию", button="Да")
    assert len(offer.text) < 800 and "₽" in offer.text
    first = todays_plan(scope.shop)
    assert len({line.connection for line in first.lines if line.action == "set_price"}) == 3
    assert len({line.connection for line in first.lines if line.action == "reply"}) == 3

    owner.tap(offer, "Строки и причины")
    groups = await owner.sees("Выберите группу")
    owner.tap(groups, next(label for label in groups.buttons if "Вернуть цену" in label))
    lines = await owner.sees("Цена ниже вашей наименьшей")
    owner.tap(lines, next(label for label in lines.buttons if label.startswith("✕")))
    await owner.until(lambda: any(label.startswith("↩") for label in lines.buttons))
    await quiet(api, owner)
    dropped, *kept = (line for line in first.lines if line.action == "set_price")
    on_ozon = scope.connection("ozon").id
    moved = ozon.world.items[next(line for line in kept if line.connection == on_ozon).row["listing"]]
    moved.price += 7
    owner.tap(lines, "Готово: к пакету")
    offer = await owner.sees("Снято", button="Да", after=lines)
    await quiet(api, owner)
    owner.tap(offer, "Да")
    again = await owner.sees("посмотрите ещё раз", button="Да", after=offer)
    await quiet(api, owner)
    targets = {change.target for item in latest_view(its_chat(scope, added)).items for change in item.changes}
    assert len(targets) == 1 and moved.offer_id in again.text
    for each in (sim, ozon, yandex):
        each.settle()
        assert all(write.applied for write in each.writes) and len(each.writes) > 1
    paused = {
        line.row["campaign"] for line in first.lines if line.action == "pause_campaign" and line.connection == on_ozon
    }
    assert paused and all(
        each.state == INACTIVE and each.per_click for each in ozon.world.campaigns.values() if str(each.id) in paused
    )

    owner.tap(again, "Нет")
    await owner.sees("Пакет отменён")
    events = await fire(scope, added)
    offered = {line.key for line in todays_plan(scope.shop).lines}
    assert dropped.key not in offered and "вы недавно от этого отказались" in events.text
    assert not offered & {line.key for line in first.lines}
