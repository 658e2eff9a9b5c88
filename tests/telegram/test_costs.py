from app.tables.costs import cost_of, list_costs
from tests.telegram.conftest import PACK


async def test_a_cost_file_comes_back_as_a_pack_after_its_column_is_picked(api, owner, shop, sim):
    first, second = list(sim.world.products)[:2]
    owner.send_document("остатки.csv", f"nmId;Количество;Себестоимость\n{first};10;5000".encode())
    question = await owner.sees("в каком столбце")
    owner.tap(question, next(label for label in question.buttons if "÷" in label))
    offer = await owner.sees(PACK, after=question)
    assert "÷ «Количество»" in offer.text and list_costs(shop) == []

    owner.send_document("прайс.csv", f"nmId;Закупочная цена\n{second};70".encode())
    offer = await owner.sees("2 изменения", after=offer)
    owner.tap(offer, "Да")
    await owner.sees(button="Откатить")
    assert cost_of(shop, [first, second]) == {first: 500, second: 70} and not api.refused
