"""The owner's batches, expenses and corrected matches. Every change to them goes through a pack."""

from collections.abc import Container, Iterable, Mapping
from datetime import date
from decimal import Decimal
from hashlib import sha256
from itertools import count
from typing import ClassVar, Literal, Self, TypeVar

from pydantic import BaseModel, computed_field
from sqlalchemy import delete, insert, select

from app.store.database import transaction
from app.store.models.books import OwnRecord
from app.store.models.shops import Shop

Repeat = Literal["once", "weekly", "monthly"]
_KEYS_AT_ONCE = 10_000


class Record(BaseModel, frozen=True):
    kind: ClassVar[str]
    identity: ClassVar[tuple[str, ...]]
    """Two with the same values here are one record, so that a sheet loaded twice adds nothing."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def id(self) -> str:
        values = [str(getattr(self, name) or "").casefold() for name in self.identity]
        return sha256("\0".join(values).encode()).hexdigest()[:12]


class Batch(Record, frozen=True):
    """Units of a product bought together. Until it arrives it is an open purchase."""

    kind = "batches"
    identity = ("listing", "barcode", "arrives", "label")

    sku: str
    listing: str
    """One of the product's cards. The batch follows it when its article or its match changes."""
    barcode: str | None = None
    quantity: int
    arrives: date
    price: Decimal
    """Of one unit, in `currency`."""
    currency: str = "RUB"
    rate: Decimal = Decimal(1)
    delivery: Decimal = Decimal(0)
    """Of the whole batch, in roubles."""
    paid_on: date | None = None
    """With none, it is paid when it arrives."""
    includes_vat: bool = False
    label: str = ""


class Expense(Record, frozen=True):
    kind = "expenses"
    identity = ("name", "day", "repeat", "listing", "marketplace", "number")

    name: str
    amount: Decimal
    day: date
    """Of its first payment."""
    repeat: Repeat = "once"
    until: date | None = None
    category: str = ""
    sku: str | None = None
    listing: str | None = None
    marketplace: str | None = None
    includes_vat: bool = False
    number: int = 0
    """Tells apart two payments of one name on one day."""

    def apart_from(self, taken: Container[str]) -> Self:
        """With an id that is not among these."""
        numbered = (self.model_copy(update={"number": number}) for number in count())
        return next(each for each in numbered if each.id not in taken)


class Match(Record, frozen=True):
    """The owner's word on which product a card is."""

    kind = "matches"
    identity = ("connection", "listing")

    connection: str
    listing: str
    sku: str
    article: str = ""


R = TypeVar("R", bound=Record)


def stored_json(shop: Shop, model: type[Record]) -> list[str]:
    """In the order of entry."""
    bodies = select(OwnRecord.body).filter_by(shop_id=shop.id, kind=model.kind).order_by(OwnRecord.id)
    with transaction() as db:
        return list(db.scalars(bodies))


def list_records(shop: Shop, model: type[R]) -> dict[str, R]:
    records = map(model.model_validate_json, stored_json(shop, model))
    return {record.id: record for record in records}


def save_records(shop: Shop, records: Iterable[Record]) -> None:
    listed = list(records)
    for model in {type(record) for record in listed}:
        change_records(shop, model, {record.id: record for record in listed if isinstance(record, model)})


def change_records(shop: Shop, model: type[Record], changes: Mapping[str, Record | None]) -> None:
    """In one step. None removes the record with that id."""
    keys, ours = list(changes), {"shop_id": shop.id, "kind": model.kind}
    rows = [ours | {"key": key, "body": record.model_dump_json()} for key, record in changes.items() if record]
    with transaction() as db:
        for at in range(0, len(keys), _KEYS_AT_ONCE):
            db.execute(delete(OwnRecord).filter_by(**ours).where(OwnRecord.key.in_(keys[at : at + _KEYS_AT_ONCE])))
        if rows:
            db.execute(insert(OwnRecord), rows)
