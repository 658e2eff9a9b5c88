"""What the marketplace keeps of a sale, estimated from its tariffs for the warning about a loss."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from statistics import median
from typing import Any

from app.catalog.catalog import load_catalog
from app.catalog.method import Call, Json
from app.core.clock import today
from app.core.errors import PrikazchikError
from app.core.numbers import parse_number
from app.gateway.reads import cached_rows, fetch_rows
from app.packs.draft.names import Known, Shelf, shelf_of
from app.packs.edits import Edit
from app.packs.rules import Tariffs, glossary
from app.packs.values import dig, is_number
from app.store.scope import Scope
from app.tables.costs import cost_of

_PATIENCE_S = 10
"""A tariff can be asked for about once a minute, and an offer does not wait that long for an estimate."""


async def add_fees(scope: Scope, edits: list[Edit]) -> None:
    """Only for products that have a cost price, and once they are named. A fee that cannot be had stays unknown."""
    priced = [(edit, dig(edit.sent, edit.rule.pays.product)) for edit in edits if edit.rule.pays]
    costs = cost_of(scope.shop, (product for _, product in priced)) if priced else {}
    if not costs or not (tariffs := glossary(service := priced[0][0].service).tariffs):
        return
    products = shelf_of(scope, service, tariffs.thing).kept()
    commissions, delivery = await asyncio.gather(
        _daily(scope, service, "commission", partial(_commissions, scope, service, tariffs)),
        _daily(scope, service, "delivery", partial(_delivery, scope, service, tariffs)),
    )
    for edit, product in priced:
        if product in costs and not edit.facts.get("currency"):
            kept = products.get(str(product), {})
            edit.commission_percent = commissions.get(str(kept.get(tariffs.subject)))
            sides_cm: list[Any] = [kept.get(side) for side in tariffs.sides_cm]
            if delivery and all(map(is_number, sides_cm)):
                more_litres = max(0, math.prod(sides_cm) / 1000 - 1)
                edit.logistics_rub = round(delivery["first"] + delivery["next"] * more_litres, 2)


async def _daily(scope: Scope, service: str, name: str, read: Callable[[], Awaitable[Json]]) -> Json:
    shelf = Shelf(scope.shop.id, f"{service} tariffs")
    if known := shelf.kept().get(name):
        return known
    with suppress(PrikazchikError, TimeoutError):
        if found := await asyncio.wait_for(read(), _PATIENCE_S):
            shelf.remember({name: Known(name, found)})
            return found
    return {}


async def _commissions(scope: Scope, service: str, tariffs: Tariffs) -> Json:
    """By subject, the highest among the ways to sell, since a product may sell by any of them."""
    call = Call(load_catalog(service).methods[tariffs.commission])
    columns = [tariffs.subject, *tariffs.percents]
    rows = await cached_rows(scope, call, columns) or await fetch_rows(scope, call, columns)
    rates = {str(row.get(tariffs.subject)): _numbers([row.get(name) for name in tariffs.percents]) for row in rows}
    return {subject: max(percents) for subject, percents in rates.items() if percents}


async def _delivery(scope: Scope, service: str, tariffs: Tariffs) -> Json:
    """The median warehouse's price of the first litre and of each further one."""
    call = Call(load_catalog(service).methods[tariffs.delivery], query={tariffs.day: str(today())})
    rows = await fetch_rows(scope, call)
    first, further = (_numbers([row.get(name) for row in rows]) for name in (tariffs.first_litre, tariffs.next_litre))
    return {"first": median(first), "next": median(further)} if first and further else {}


def _numbers(values: list[Any]) -> list[float]:
    """Tariffs come as "1 039,5", and as "-" or zero where the service is not offered."""
    numbers = (parse_number(str(value)) for value in values)
    return [float(number) for number in numbers if number is not None and number > 0]
