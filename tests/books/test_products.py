import asyncio
import json
from decimal import Decimal

import pytest

from app.books.products import Card, match_cards
from app.books.sheet_import import listed_costs, store_costs
from app.tables.costs import cost_of
from tests.books.filling import fill
from tests.books.test_costs import rows
from tests.packs.test_costs import run

FIRST = [Card("a", "1", "MUG", "Кружка", (("11",),)), Card("a", "2", "CUP", "Чашка", (("22",),))]


@pytest.mark.parametrize(
    ("article", "title", "barcode", "sku", "doubt"),
    [
        ("MUG", "Кружка 300 мл", "11", "MUG", None),
        ("MUG", "кружка", "99", "MUG", None),
        ("mug ", "Бокал", "011", "MUG", None),
        ("MUG", "Носки", "99", "MUG", "no_common_barcode"),
        ("mug", "Кружка", "99", "MUG", "spelling"),
        ("OZ-1", "Кружка", "11", "MUG", "barcode_only"),
        ("MUG", "Кружка", "22", "MUG", "barcode_disagrees"),
        ("NEW", "Кружка", "99", "NEW", None),
    ],
)
def test_a_second_cabinets_card_joins_its_product_and_a_weak_match_is_doubted(article, title, barcode, sku, doubt):
    *_, card = match_cards([*FIRST, Card("b", "7", article, title, ((barcode,),))], {})
    assert (card.sku, card.doubt) == (sku, doubt)


def test_a_products_cost_reaches_all_its_cards_until_the_owner_sets_one_apart(scope, sim):
    ours = next(iter(sim.world.products.values()))
    twin = {"listing": "7", "article": ours.vendor_code, "title": "Другое", "barcodes": ["1"]}
    fill(scope.shop, "listings", [twin], connection="second")
    asyncio.run(store_costs(scope, listed_costs([(ours.nm_id, 300)]), None))
    assert cost_of(scope.shop, [ours.nm_id, 7]) == {ours.nm_id: 300, 7: 300}
    assert [card["doubt"] is not None for card in json.loads(run("products", "list", "--json"))] == [True]

    run("products", "match", "7", "OTHER")
    run("costs", "set", "other", "50")
    assert rows(scope.shop, "FROM books.doubtful_matches") == []
    costs = rows(scope.shop, "SELECT sku, cost FROM books.unit_costs")
    assert dict(costs) == {ours.vendor_code: Decimal(300), "OTHER": Decimal(50)}
