"""Cost prices: what the seller paid for a unit of each product, and from when."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from pydantic_core import to_json
from sqlalchemy import delete, func, insert, select

from app.core.clock import now, today
from app.core.language import Text
from app.store.database import transaction
from app.store.models import CostPrice, Shop
from app.store.scope import Scope
from app.tables.engine import literal
from app.tables.storage.registry import COSTS, filling, publish, table_named
from app.tables.table import ColumnNote, Table, blank_table

_TYPES = {"nmId": "BIGINT", "vendorCode": "VARCHAR", "barcode": "VARCHAR", "cost": "DECIMAL(18,2)", "validFrom": "DATE"}
COST_COLUMNS = list(_TYPES)
"""The first three name the product."""
COST_HEADINGS = Text(
    "Артикул WB|Артикул продавца|Баркод|Себестоимость|Действует с", "nmId|Vendor code|Barcode|Cost|Valid from"
)
_NOTES = {
    "cost": ColumnNote(text="cost of one unit in roubles", money=True),
    "barcode": ColumnNote(text="null where the cost is for every size"),
    "validFrom": ColumnNote(text="first day this cost holds, null for always"),
}


ListingId = int | str
CostKey = tuple[ListingId, str | None, date | None]
"""A product, one of its sizes or all, and a start date: there is at most one cost for each."""


@dataclass(frozen=True)
class Cost:
    listing: ListingId
    """The card that it was given for. The product's other cards take it where they have none of their own."""
    sku: str
    cost: Decimal
    barcode: str | None = None
    """Set where sizes of the product differ in cost."""
    valid_from: date | None = None
    column: Text | None = field(default=None, compare=False)
    """Where in a file it was read. This is not stored."""
    includes_vat: bool = False

    @property
    def key(self) -> CostKey:
        return self.listing, self.barcode, self.valid_from

    def as_row(self) -> dict[str, object]:
        return {
            "nmId": self.listing if isinstance(self.listing, int) else None,
            "vendorCode": self.sku,
            "barcode": self.barcode,
            "cost": self.cost,
            "validFrom": self.valid_from,
        }


def listing_id(text: str) -> ListingId:
    """A number where the marketplace's id is one, as its API and the `costs` table have it."""
    return int(text) if re.fullmatch(r"[1-9][0-9]{0,17}", text) else text


def list_costs(shop: Shop) -> list[Cost]:
    """Every cost with its history, by product and then by date."""
    columns = (CostPrice.listing, CostPrice.sku, CostPrice.kopecks, CostPrice.barcode, CostPrice.valid_from)
    order = (
        func.length(CostPrice.listing),
        CostPrice.listing,
        CostPrice.valid_from.nulls_first(),
        CostPrice.barcode.nulls_first(),
    )
    with transaction() as db:
        found = db.execute(select(*columns, CostPrice.includes_vat).filter_by(shop_id=shop.id).order_by(*order)).all()
    return [
        Cost(listing_id(listing), sku, Decimal(kopecks).scaleb(-2), size, start, includes_vat=vat)
        for listing, sku, kopecks, size, start, vat in found
    ]


def costs_on(shop: Shop, day: date | None = None) -> list[Cost]:
    """The costs that hold on that day, today by default."""
    day = day or today()
    begun = [cost for cost in list_costs(shop) if (cost.valid_from or day) <= day]
    latest = {(cost.listing, cost.barcode): cost for cost in begun}
    # A later cost for the whole product ends the earlier costs of its sizes.
    whole_from = {cost.listing: cost.valid_from or date.min for cost in begun if cost.barcode is None}
    return [cost for cost in latest.values() if (cost.valid_from or date.min) >= whole_from.get(cost.listing, date.min)]


def cost_history(shop: Shop) -> dict[ListingId, dict[CostKey, Decimal]]:
    """Every stored cost, by product."""
    history: dict[ListingId, dict[CostKey, Decimal]] = {}
    for cost in list_costs(shop):
        history.setdefault(cost.listing, {})[cost.key] = cost.cost
    return history


def cost_in_force(history: dict[CostKey, Decimal], barcode: str | None, day: date | None) -> Decimal | None:
    """From one product's history. No day stands for the time before any dated cost."""
    begun = [
        (start or date.min, size is not None, cost)
        for (_, size, start), cost in history.items()
        if size in (None, barcode) and (start or date.min) <= (day or date.min)
    ]
    return max(begun)[2] if begun else None


def cost_of(shop: Shop, listings: Iterable[ListingId], on: date | None = None) -> dict[ListingId, Decimal]:
    """Each product's cost; its dearest size's, where they differ. A product with no cost is absent, never zero."""
    wanted = set(listings)
    return {
        cost.listing: cost.cost
        for cost in sorted(costs_on(shop, on), key=lambda each: each.cost)
        if cost.listing in wanted
    }


def save_costs(shop: Shop, costs: Sequence[Cost], removed: Iterable[CostKey] = ()) -> None:
    """Store these in one step; each replaces the cost of the same product, size and start date."""
    gone = {(str(listing), size, start) for listing, size, start in (*removed, *(cost.key for cost in costs))}
    columns = (CostPrice.id, CostPrice.listing, CostPrice.barcode, CostPrice.valid_from)
    imported = now()
    with transaction() as db:
        replaced = [
            row_id
            for row_id, listing, barcode, start in db.execute(select(*columns).filter_by(shop_id=shop.id))
            if (listing, barcode, start) in gone
        ]
        for at in range(0, len(replaced), 10_000):
            db.execute(delete(CostPrice).where(CostPrice.id.in_(replaced[at : at + 10_000])))
        rows = [
            {
                "shop_id": shop.id,
                "listing": str(cost.listing),
                "sku": cost.sku,
                "barcode": cost.barcode,
                "kopecks": int(cost.cost.scaleb(2)),
                "valid_from": cost.valid_from,
                "includes_vat": cost.includes_vat,
                "imported": imported,
            }
            for cost in costs
        ]
        if rows:
            db.execute(insert(CostPrice), rows)


def costs_table(scope: Scope) -> Table:
    """The shop's `costs` table for SQL, written again from the database after each import."""
    # Every turn names the columns of `costs`, and most need no table.
    from app.tables.storage.writer import with_rows

    with transaction() as db:
        # A removal leaves the latest time as it was.
        latest = select(func.max(CostPrice.imported), func.count()).filter_by(shop_id=scope.shop.id)
        version = " ".join(map(str, db.execute(latest).one()))
    current = table_named(scope.shop.id, COSTS)
    if current and not current.pruned and current.call == {"imported": version}:
        return current
    rows = [cost.as_row() for cost in list_costs(scope.shop)]
    facts = {"money": True, "call": {"imported": version}, "column_notes": _NOTES}
    table = blank_table(scope).model_copy(update=facts)
    with filling(table.folder):
        listed = f"from_json({literal(to_json(rows).decode())}, {literal(to_json([_TYPES]).decode())})"
        return publish(with_rows(table, f"SELECT unnest({listed}, recursive := true)"), COSTS)
