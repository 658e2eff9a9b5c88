"""What a buyer pays before and after an edit."""

from dataclasses import dataclass

from app.catalog.method import Json
from app.packs.lines import Effect
from app.packs.rules import Pays
from app.packs.values import dig, listed


@dataclass(slots=True)
class BuyerPrice:
    product: int
    before: float
    after: float
    """Of the cheapest size, where sizes differ."""


def buyer_price(effect: Effect) -> BuyerPrice | None:
    pays = effect.rule.pays
    if not pays or not effect.facts.get(pays.price):
        return None
    after = _after_discounts(pays, effect.facts_after, pays.discounts)
    if pays.planned_discount:
        after = min(after, _after_discounts(pays, effect.facts, [pays.planned_discount]))
    if pays.planned_price:
        after = min(after, effect.facts.get(pays.planned_price) or after)
    return BuyerPrice(dig(effect.sent, pays.product), _after_discounts(pays, effect.facts, pays.discounts), after)


def _after_discounts(pays: Pays, facts: Json, discounts: list[str]) -> float:
    price = float(min(listed(facts[pays.price])))
    for discount in discounts:
        price *= 1 - (facts.get(discount) or 0) / 100
    return round(price, 2)
