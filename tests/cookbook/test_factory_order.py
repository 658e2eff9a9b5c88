from datetime import timedelta
from decimal import Decimal

import pytest
from python_calamine import CalamineWorkbook

from app.agent.briefing import offers
from app.core.clock import today
from app.core.language import roubles
from app.store.own_data import Batch, Supplier, SupplierProduct, list_records, save_records
from app.tables.costs import Cost, save_costs
from app.tables.files.chat_files import find_file
from tests.cookbook.conftest import give_costs, refusal, run
from tests.recipes.conftest import rows
from tests.support import say


async def test_the_order_leaves_out_defects_and_losses_and_is_recorded_once_after_a_yes(scope, sim, synced):
    await synced(days=65)
    give_costs(scope, sim)
    teapot, best = sim.world.planted.defective, sim.world.planted.out_of_stock
    others = (each for each in sim.world.products.values() if each not in (teapot, best) and not each.blocked)
    losing = max(others, key=lambda each: len(sim.world.orders_by_product[each.nm_id]))
    save_costs(scope.shop, [Cost(losing.nm_id, "", Decimal(100_000))])
    supplier = Supplier(name="=Иу", lead_days=120, pay_days=3, currency="CNY", rate=12, carton=24)
    product = SupplierProduct(sku=best.vendor_code, listing=str(best.nm_id), supplier=supplier.name, price=7)
    save_records(scope.shop, [supplier, product])

    sent = (await run(scope, "supply_plan", cover=365)).text
    assert not {teapot.nm_id, losing.nm_id} & {row["nmId"] for row in rows(scope, "supply_plan")}
    assert f"на брак: {teapot.title}" in sent and losing.title in sent.partition("в убыток")[2]

    events = await run(scope, "factory_order", lead=300, propose=True)
    lines = {row["sku"]: row for row in rows(scope, "factory_order")}
    held = {row["sku"]: row["reason"] for row in rows(scope, "factory_held")}
    assert (held[teapot.vendor_code], held[losing.vendor_code]) == ("defects", "loss") and not held.keys() & lines
    total, units = sum(Decimal(str(row["total"])) for row in lines.values()), lines[best.vendor_code]["units"]
    assert f"Заказ на {roubles(total)}" in events.text and "не уйти в минус" in events.text
    late = events.text.partition("**Без поставщика:**")[2].partition("\n")[0]
    assert sum(f"{row['title']} (" in late for row in lines.values()) == 3 and " и ещё " in late
    own, unnamed = sorted(
        (CalamineWorkbook.from_path(find_file(scope, each.id).path) for each in events.of("file")),
        key=lambda book: -book.get_sheet_by_index(0, load_merged_cells=False).width,
    )
    assert own.sheet_names == unnamed.sheet_names == ["Заказ"]
    assert own.get_sheet_by_index(0, load_merged_cells=False).to_python()[-1] == [
        "Итого",
        "",
        "",
        "",
        units,
        "",
        "",
        units * 7,
    ]
    assert unnamed.get_sheet_by_index(0, load_merged_cells=False).to_python()[0] == [
        "Артикул",
        "Товар",
        "Размер",
        "Баркод",
        "Штук",
    ]

    assert "ждёт ответа" in str(await refusal(scope, "factory_order", propose=True))
    assert not list_records(scope.shop, Batch)
    await say(scope, "да")
    assert sum(each.quantity for each in list_records(scope.shop, Batch).values()) == sum(
        row["units"] for row in lines.values()
    )
    await run(scope, "factory_order", lead=300)
    assert not rows(scope, "factory_order")
    await run(scope, "cash")
    paid = [row for row in rows(scope, "cash_flows") if row["kind"] == "purchase"]
    assert float(sum(row["amount"] for row in paid)) == pytest.approx(-float(total))
    assert {str(row["day"]) for row in paid} == {str(today()), str(today() + timedelta(3))}


def test_a_question_about_the_factory_finds_its_recipe_first(scope):
    for question in ("заказ фабрике", "factory order", "что заказать у поставщика", "посчитай закупку на 500 тысяч"):
        assert offers(scope, question)[1].startswith("- factory_order("), question
    assert offers(scope, "план поставки на склады")[1].startswith("- supply_plan(")
