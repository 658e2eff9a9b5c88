"""The main job from end to end: a question, a mixed pack, and its undo."""

from copy import deepcopy

from app.demo.scripted_model import call, together
from app.demo.wildberries.methods import SWITCHED_OFF
from tests.packs.examples import new_campaign, packed_supply, shipping
from tests.packs.steps import settled, statuses
from tests.support import say


def api(key, **arguments):
    verb, path = key.split()
    return call("wb_api", method=verb, path=path, **arguments)


async def test_a_question_a_mixed_pack_and_its_undo(scope, sim, model):
    world = sim.world
    product = next(each for each in world.products.values() if each.documents and not each.priced_by_size)
    product.price_locked, product.undocumented = False, {"ecoLabel": "A"}
    campaign, supply = new_campaign(world, [product]), packed_supply(world)
    title, price, papers = product.title, product.price, deepcopy(product.documents)

    def card():
        kept = [{name: each[name] for name in papers[0]} for each in product.documents]
        return product.title, product.price, kept, product.undocumented

    left = call("sql", query=f"SELECT total FROM budgets WHERE advertId = {campaign.id}")
    model.then(api("POST /api/advert/v2/budget", table="budgets"), left, "Осталось 3 000 ₽.")
    answer = await say(scope, "сколько денег в кампании?")
    assert "3000" in model.requests[-1].results[-1]
    assert [source.complete for source in answer.of("coverage")[0].sources] == [True]

    model.then(
        together(
            api("POST /content/v2/cards/update", body=[{"nmID": product.nm_id, "title": "Новое название"}]),
            api("POST /api/v2/upload/task", body={"data": [{"nmID": product.nm_id, "price": price + 100}]}),
            api("POST /adv/v1/budget/deposit", query={"id": campaign.id}, body={"sum": 2000, "type": 0}),
            api(
                "PATCH /api/marketplace/v3/fbs/supplies/shipping-method",
                body={"data": [shipping() | {"supplyId": supply.id}]},
            ),
            api(f"PATCH /api/v3/supplies/{supply.id}/deliver"),
        ),
        "Собрал пакет.",
    )
    [offer] = (await say(scope, "переименуй, подними цену, пополни рекламу и отгрузи")).of("pack")
    assert (offer.status, sim.writes) == ("offered", [])
    assert "ecoLabel" in offer.text
    await say(scope, "да")
    assert statuses(await settled(scope, sim)) == ["done"] * 5
    assert card() == ("Новое название", price + 100, papers, {"ecoLabel": "A"})
    assert (campaign.budget, supply.orders[0].status) == (5000, "complete")

    model.then(call("edit_pack", action="undo"), "Вот откат.")
    [inverse] = (await say(scope, "откати")).of("pack")
    assert all(word in inverse.text.partition("Откатить нельзя")[2] for word in (str(campaign.id), supply.id))
    await say(scope, "да")
    assert statuses(await settled(scope, sim)) == ["done"] * 2
    assert card() == (title, price, papers, {"ecoLabel": "A"})
    assert world.cabinet.deposits == [(campaign.id, 2000)]
    assert SWITCHED_OFF.isdisjoint(request.key for request in sim.requests)
    assert {request.status for request in sim.requests} <= {200, 204}
