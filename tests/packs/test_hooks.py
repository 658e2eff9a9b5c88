"""What another marketplace's rules and hooks can rely on, shown on the one simulator that has every kind of write."""

import pytest

from app.catalog.catalog import load_catalog
from app.core.errors import InvalidInput
from app.core.language import Text
from app.marketplaces.adapter import Flag
from app.marketplaces.wildberries.writes import HOOKS, WildberriesPrices
from app.packs.consent.approval import approve
from app.packs.consent.offers import present
from app.packs.edits import Edit
from app.packs.preview.preview import WORDS
from app.packs.rules import WholeObject, rule_for
from app.packs.undo import undo
from tests.packs.steps import PRICES, flags, moves, say_yes, set_price, settled, statuses


class StrictPrices(WildberriesPrices):
    live_paths = ("clubDiscount",)

    def overwritten(self, record):
        return {"discount": record["discount"]}

    def refusal(self, sent, live):
        return Text("цена слишком мала", "the price is too low") if sent["price"] < 100 else None

    def flags(self, sent, live, price):
        return [Flag("club", Text("Есть скидка клуба", "Has a club discount"))] if live["clubDiscount"] else []


@pytest.fixture
def strict_prices(monkeypatch):
    rule = rule_for(load_catalog("wildberries").methods[PRICES]).model_copy(update={"whole": WholeObject()})
    monkeypatch.setattr(Edit, "rule", rule)
    monkeypatch.setattr(Edit, "hooks", StrictPrices())


async def test_a_price_is_sent_and_undone_with_the_neighbour_that_must_come_with_it(scope, sim, product, strict_prices):
    await set_price(scope, product, price=1234)
    [(_, old_price, _)] = moves(await present(scope))
    for _ in range(2):
        await say_yes(scope)
        assert statuses(await settled(scope, sim)) == ["done"]
        await undo(scope)
    row = {"nmID": product.nm_id, "discount": product.discount}
    assert [write.body["data"] for write in sim.writes] == [[row | {"price": price}] for price in (1234, old_price)]


async def test_a_row_that_a_hook_refuses_is_not_queued(scope, product, strict_prices):
    with pytest.raises(InvalidInput, match="цена слишком мала"):
        await set_price(scope, product, price=99)


async def test_a_hook_flag_that_arises_after_the_offer_voids_the_yes(scope, sim, product, strict_prices):
    product.club_discount = 0
    await set_price(scope, product, price=1234)
    assert "клуба" not in flags(await present(scope))
    product.club_discount = 5
    assert "клуба" in flags(await approve(scope))
    assert not sim.writes


def test_a_flag_code_has_one_wording_and_every_hook_has_its_method():
    methods, words = load_catalog("wildberries").methods, dict(WORDS)
    for method in methods.values():
        for flag in rule_for(method).flags:
            text = Text(flag.ru, flag.en) if flag.ru else WORDS[flag.code]
            assert words.setdefault(flag.code, text) == text, method.key
    assert all(methods[key].effect == "write" for key in HOOKS)
