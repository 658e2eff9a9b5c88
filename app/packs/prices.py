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
    planned = effect.facts.get(pays.becomes) if pays.becomes else None
    after = _after_discounts(pays, effect.facts_after) if planned is None else planned
    return BuyerPrice(dig(effect.sent, pays.product), _after_discounts(pays, effect.facts), after)


def _after_discounts(pays: Pays, facts: Json) -> float:
    price = float(min(listed(facts[pays.price])))
    for discount in pays.discounts:
        price *= 1 - (facts.get(discount) or 0) / 100
    return round(price, 2)
