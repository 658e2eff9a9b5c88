"""What Wildberries keeps of a sale, estimated from its tariffs."""

import asyncio
import math
from collections.abc import Collection
from functools import partial
from statistics import median
from typing import Any

from app.catalog.method import Json
from app.core.clock import today
from app.core.numbers import parse_number
from app.marketplaces.write_hooks import Fees, Reads

_PERCENTS = ("paidStorageKgvp", "kgvpMarketplace")


async def estimate_fees(reads: Reads, products: Collection[Any]) -> dict[Any, Fees]:
    """A fee that cannot be had stays unknown."""
    cards = reads.remembered("product")
    commissions, delivery = await asyncio.gather(
        reads.daily("commission", partial(_commissions, reads)), reads.daily("delivery", partial(_delivery, reads))
    )
    fees = {}
    for product in products:
        card = cards.get(str(product), {})
        fees[product] = Fees(commissions.get(str(card.get("subjectID"))), _logistics_rub(card, delivery))
    return fees


def _logistics_rub(card: Json, delivery: Json) -> float | None:
    sides_cm: list[Any] = [card.get(f"dimensions.{side}") for side in ("length", "width", "height")]
    if not delivery or not all(isinstance(side, int | float) for side in sides_cm):
        return None
    more_litres = max(0, math.prod(sides_cm) / 1000 - 1)
    return round(float(delivery["first"] + delivery["next"] * more_litres), 2)


async def _commissions(reads: Reads) -> Json:
    """By subject, the highest among the ways to sell, since a product may sell by any of them."""
    rows = await reads.rows("GET /api/v1/tariffs/commission", {}, ["subjectID", *_PERCENTS])
    rates = {str(row.get("subjectID")): _rates([row.get(name) for name in _PERCENTS]) for row in rows}
    return {subject: max(percents) for subject, percents in rates.items() if percents}


async def _delivery(reads: Reads) -> Json:
    """The median warehouse's price of the first litre and of each further one."""
    rows = await reads.rows("GET /api/v1/tariffs/box", {"date": str(today())})
    first, further = (_rates([row.get(name) for row in rows]) for name in ("boxDeliveryBase", "boxDeliveryLiter"))
    return {"first": median(first), "next": median(further)} if first and further else {}


def _rates(values: list[Any]) -> list[float]:
    """Tariffs come as "1 039,5", and as "-" or zero where the service is not offered."""
    numbers = (parse_number(str(value)) for value in values)
    return [float(number) for number in numbers if number and number > 0]
