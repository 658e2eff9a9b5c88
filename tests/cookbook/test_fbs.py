import base64
import io
from datetime import timedelta

import pytest
from PIL import Image, PdfParser

from app.demo.simulation.files import sticker
from app.tables.files.chat_files import find_file
from tests.cookbook.conftest import answer, refusal, run, two_shops
from tests.packs.examples import packed_supply, shipping
from tests.recipes.conftest import rows
from tests.support import say


def pages_of(pdf):
    """Each page's width in points and its stored picture."""
    with PdfParser.PdfParser(buf=pdf) as parsed:
        pages = [parsed.read_indirect(page) for page in parsed.pages]
        pictures = [parsed.read_indirect(page[b"Resources"][b"XObject"][b"image"]).buf for page in pages]
        return [(round(page[b"MediaBox"][2]), bytes(each)) for page, each in zip(pages, pictures, strict=True)]


def printed(order_id):
    pdf = io.BytesIO()
    Image.open(io.BytesIO(base64.b64decode(sticker(str(order_id * 7), "png")))).save(pdf, "PDF", resolution=254)
    return pages_of(pdf.getvalue())[0]


@two_shops
async def test_todays_orders_go_from_new_to_handed_over_in_separate_packs(scope, sim, monkeypatch):
    monkeypatch.setattr("app.tables.files.export._PAGES_IN_MEMORY", 4)
    fulfilment = sim.world.fulfilment
    waiting = fulfilment.waiting()
    await run(scope, "fbs_supplies")
    assert "отдельным пакетом" in await refusal(scope, "fbs_handover")
    assert "другой пакет" in await refusal(scope, "fbs_supplies")
    assert not sim.writes
    await say(scope, "да")
    supplies = [each for each in fulfilment.supplies.values() if not each.closed_at]
    assert {each.status for each in waiting} == {"confirm"}
    assert len(supplies) == len({each.order.warehouse.id for each in waiting})

    cancelled = next(each for each in waiting if not each.required_meta)
    cancelled.wb_status = "declined_by_client"
    events = await run(scope, "fbs_picking")
    picked, [file] = rows(scope, "picking"), events.of("file")
    assert {row["orderId"] for row in picked} == {each.id for each in waiting} - {cancelled.id}
    assert [row["page"] for row in picked] == list(range(1, len(picked) + 1))
    assert pages_of(find_file(scope, file.id).read()) == [printed(row["orderId"]) for row in picked]
    unmarked = [each for each in waiting if each.missing_meta]
    assert {row["orderId"] for row in picked if row["marking"]} == {each.id for each in unmarked} != set()

    await run(scope, "fbs_handover")
    await say(scope, "да")
    assert {each.id for each in supplies if not each.closed_at} == {each.supply_id for each in unmarked}

    codes = {each.id: f"010460000000000021'a,\"{each.id}\x1d91EE06" for each in unmarked}
    await run(scope, "fbs_marking", codes="\n".join(f"{order_id} {code}" for order_id, code in codes.items()))
    await say(scope, "да")
    assert {each.id: each.meta["sgtin"] for each in unmarked} == codes
    await run(scope, "fbs_handover")
    await say(scope, "да")
    assert all(each.closed_at for each in supplies)


async def test_one_warehouses_orders_go_into_a_supply_of_the_given_name(scope, sim):
    fulfilment = sim.world.fulfilment
    waiting = fulfilment.waiting()
    chosen = {each.id for each in waiting if each.order.warehouse.name == "Склад Казань"}
    events = await run(scope, "fbs_supplies", warehouse="казань", supply="Утро")
    assert f"На других складах ждут сборки ещё {len(waiting) - len(chosen)} " in events.text
    await say(scope, "да")
    assert {each.id for each in waiting if each.status == "confirm"} == chosen != set()
    assert [each.name for each in fulfilment.supplies.values() if not each.closed_at] == ["Утро"]


@pytest.mark.parametrize(
    ("name", "params", "reason"),
    [
        ("fbs_marking", {"codes": "1 short"}, "Не понял пару"),
        ("fbs_marking", {"codes": f"1 {'0' * 31}"}, "нет на сборке: 1"),
        ("fbs_supplies", {"warehouse": "склад"}, "Назовите один из этих"),
        ("fbs_handover", {"supplies": "WB-GI-1"}, "нет таких: WB-GI-1"),
        ("fbs_handover", {"day": "today-1"}, "уже прошла"),
    ],
)
async def test_a_wrong_code_or_supply_changes_nothing(scope, sim, name, params, reason):
    assert reason in await refusal(scope, name, **params)
    assert not sim.writes


def shipped(supply):
    return supply.closed_at and tuple(supply.shipping.values())


async def test_a_hand_over_ships_as_last_time_unless_told_otherwise_and_keeps_what_was_set(scope, sim):
    today = sim.world.calendar.today
    tomorrow = today + timedelta(1)
    for earlier in sim.world.fulfilment.supplies.values():
        earlier.shipping["shippingType"] = "transportCompany"
    usual, arranged = packed_supply(sim.world), packed_supply(sim.world)
    arranged.shipping = shipping(point=512) | {"shippingDt": str(tomorrow)}
    events = await run(scope, "fbs_handover")
    assert "везёт транспортная компания, пункт 15 — Москва (Белая Дача)" in events.text
    assert "пункт отгрузки: Москва (Белая Дача), " in events.of("pack")[-1].text
    await say(scope, "да")
    assert shipped(usual) == ("transportCompany", str(today), 15)
    assert shipped(arranged) == ("selfShipping", str(tomorrow), 512)

    elsewhere = packed_supply(sim.world)
    await run(scope, "fbs_handover", city="Казань", point="столбище", day=str(tomorrow), shipping="selfShipping")
    await say(scope, "да")
    assert shipped(elsewhere) == ("selfShipping", str(tomorrow), 128)


async def test_a_supply_with_no_clear_shipping_point_is_not_called_ready(scope, sim):
    packed_supply(sim.world)
    points = [{"id": at, "name": f"ПВЗ {at}", "address": "Москва", "available": at != 15} for at in (15, 71, 72)]
    answer(sim, "GET /api/marketplace/v3/fbs/supplies/{supplyId}/shipping-points", {"shippingPoints": points})
    events = await run(scope, "fbs_handover")
    assert "не выбран пункт отгрузки" in events.text
    assert "Готовы к передаче" not in events.text
    assert not events.of("pack")
    assert [table.rows for table in events.of("table")] == [2]


async def test_a_seller_abroad_hands_over_without_shipping_parameters(scope, sim):
    sim.world.cabinet.country = "Казахстан"
    supply = packed_supply(sim.world)
    await run(scope, "fbs_handover")
    await say(scope, "да")
    assert supply.closed_at
    assert len(sim.writes) == 1
