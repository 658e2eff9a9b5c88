"""What the flags need from the books: the owner's policies, and what a sale will leave at a new price."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

from app.marketplaces.write_hooks import Fees
from app.packs.edits import Edit
from app.packs.live_values import Reader
from app.store.models.shops import Shop
from app.tables.costs import cost_of

ProfitLines = Callable[[Shop, str], Mapping[str, tuple[float, float]]]
"""For a connection: by listing, the `kept` and `fixed` with which a unit earns `price * kept - fixed`."""

BatchCosts = Callable[[Shop, str], Mapping[str, float]]
"""For a connection: by listing, a unit's cost today. Empty if the shop keeps no batches."""

_profit_lines: ProfitLines | None = None
_batch_costs: BatchCosts | None = None
_add_policy_facts: Callable[[Shop, list[Edit]], None] | None = None


def use_profit_lines(lines: ProfitLines, costs: BatchCosts) -> None:
    """The books are built on packs, so they hand themselves in."""
    global _profit_lines, _batch_costs
    _profit_lines, _batch_costs = lines, costs


def use_policies(add_facts: Callable[[Shop, list[Edit]], None]) -> None:
    global _add_policy_facts
    _add_policy_facts = add_facts


async def add_estimates(reader: Reader, edits: list[Edit]) -> None:
    """A profit is estimated only where there is a cost price. The edits must have been named first."""
    shop, priced = reader.scope.shop, dict[tuple[str, str], list[tuple[Edit, Any]]]()
    if _add_policy_facts and (outward := [edit for edit in edits if edit.connection]):
        await asyncio.to_thread(_add_policy_facts, shop, outward)
    for edit in edits:
        if not edit.facts.get("currency") and (price := edit.hooks.buyer_price(edit.sent, edit.facts, edit.facts)):
            priced.setdefault((edit.connection, edit.key), []).append((edit, price.product))
    for (connection, _), group in priced.items():
        lines = await asyncio.to_thread(_profit_lines, shop, connection) if _profit_lines else {}
        by_batch = await asyncio.to_thread(_batch_costs, shop, connection) if _batch_costs else {}
        for edit, product in group:
            edit.profit_line, edit.batch_cost = lines.get(str(product)), by_batch.get(str(product))
        rest = [(edit, product) for edit, product in group if edit.profit_line is None]
        costed = {product for edit, product in rest if edit.batch_cost is not None}
        if rest and (costed := costed | cost_of(shop, (product for _, product in rest)).keys()):
            fees = await rest[0][0].hooks.fees(reader.for_hooks(rest[0][0]), costed)
            for edit, product in rest:
                edit.commission_percent, edit.logistics_rub = fees.get(product, Fees())
