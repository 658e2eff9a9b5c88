"""What holds for both the Ozon and the Yandex Market simulator."""

import re

import pytest

from app.core import clock
from app.demo.ozon.methods import SWITCHED_OFF
from app.demo.ozon.world import OzonWorld
from app.demo.wildberries.world.shop import World
from app.demo.yandex_market.methods import ENDS
from app.demo.yandex_market.world import BUSINESS, YandexWorld
from tests.demo.cabinets import open_ozon, open_yandex


def sample(schema, name="", everything=False):
    """A value that the schema allows, with the required fields or with all."""
    if "anyOf" in schema and "properties" not in schema:
        return sample(schema["anyOf"][0], name, everything)
    if "enum" in schema:
        return schema["enum"][0]
    if "properties" in schema:
        names = schema["properties"] if everything or "anyOf" in schema else schema.get("required", ())
        return {field: sample(schema["properties"][field], field, everything) for field in names}
    if schema.get("type") == "array":
        return [sample(schema.get("items", {}), name, everything)] * max(1, schema.get("minItems", 1))
    if schema.get("type") in ("integer", "number"):
        return (
            BUSINESS if name == "businessId" else 21_000_001 if name == "campaignId" else schema.get("minimum", 1) or 1
        )
    if "format" in schema or re.search("(?i)date", name):
        return str(clock.today())
    return {"boolean": False, "object": {}}.get(schema.get("type"), "1" * max(1, schema.get("minLength", 1)))


@pytest.mark.parametrize("open_cabinet", [open_ozon, open_yandex])
@pytest.mark.long
def test_every_method_answers_within_its_schema_and_none_crashes(open_cabinet):
    with open_cabinet() as cabinet:
        cabinet.world.plans = {"PREMIUM_PRO"}
        for key, method in cabinet.sim.methods.items():
            if key.split()[1] in SWITCHED_OFF or key in ENDS or "/files/" in key:
                continue
            in_path = {name: sample({"type": "integer"}, name) for name in re.findall(r"\{(\w+)\}", key)}
            for everything in (False, True)[: 1 + (key in cabinet.sim.stateful)]:
                asked = [
                    each for each in method.params if each["required"] or (everything and "oken" not in each["name"])
                ]
                values = {each["name"]: sample(each["schema"], each["name"]) for each in asked}
                query = {name: value for name, value in values.items() if name not in in_path}
                body = sample(method.body["schema"], everything=everything) if method.body else None
                request = key, body if isinstance(body, dict) or not method.body else {}, query
                in_path |= {name: value for name, value in values.items() if name in in_path}
                if key in cabinet.sim.stateful and not (answer := cabinet.send(*request, **in_path)).is_success:
                    assert answer.is_client_error, f"{key}: {answer.text}"
                elif key not in cabinet.sim.stateful or not method.writes:
                    cabinet.get(*request, **in_path)


def test_one_business_sells_the_same_goods_from_one_shelf_at_other_prices():
    cards = {size.barcodes[0]: (x, size) for x in World(1, 20, 45, 1).seeded for size in x.sizes}
    ozon, yandex = OzonWorld(1, 20, 45, 1), YandexWorld(1, 20, 45, 1)
    for world in (ozon, yandex):
        here = {item.barcodes[0]: item for item in world.items.values()}
        assert cards.keys() - here.keys()
        assert here.keys() - cards.keys()
        for barcode in here.keys() & cards.keys():
            (product, size), item = cards[barcode], here[barcode]
            assert item.offer_id.startswith(product.vendor_code)
            assert world.ledger.costs[item.offer_id] == product.cost_rub
            assert item.fbs_stock == size.stock.get(1_200_101, 0) + size.stock.get(1_200_103, 0)
    assert ozon.items.keys() != yandex.items.keys()
    assert ozon.shelf.keys() & yandex.shelf.keys()
    assert any(ozon.items[key].price != yandex.items[key].price for key in ozon.items.keys() & yandex.items.keys())
    assert OzonWorld(1, 20, 45, 1).ledger.between().shop == ozon.ledger.between().shop
    assert OzonWorld(2, 20, 45, 1).ledger.between().shop != ozon.ledger.between().shop


@pytest.mark.parametrize("make", [OzonWorld, YandexWorld])
def test_the_smallest_shop_is_whole(make):
    world = make(1, 1, 1, 1)
    assert world.ledger.operations
    assert world.questions
    assert world.promotions
    assert world.reviews == []


def test_a_lost_answer_leaves_the_write_made_and_on_record():
    with open_ozon() as ozon:
        item = next(iter(ozon.world.items.values()))
        ozon.sim.fail("writes", "apply_then_504")
        sent = {"prices": [{"offer_id": item.offer_id, "price": str(wanted := item.price + 10)}]}
        assert ozon.send("/v1/product/import/prices", sent).status_code == 504
        assert item.price == wanted
        assert [(write.body, write.applied) for write in ozon.sim.writes] == [(sent, True)]
