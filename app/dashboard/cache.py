"""Answers are kept for as long as nothing that they were worked out from has changed."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from hashlib import sha256
from typing import Any, Concatenate, ParamSpec, TypeVar

from pydantic_core import to_json
from sqlalchemy import func, select

from app.books.query import Books
from app.books.storage import list_holdings
from app.books.tables import open_books
from app.core.clock import today
from app.core.settings import settings
from app.store.database import transaction
from app.store.models.books import CostPrice, OwnRecord
from app.store.models.packs import Pack, PackStep
from app.store.models.shops import Connection, Shop

P = ParamSpec("P")
T = TypeVar("T")


def cached(
    shop: Shop, marketplace: str | None, work: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """`work` over the shop's books. Its answer is shared between callers, so must not be changed."""
    slot, version = _slot((shop.id, marketplace, work, args, *kwargs.items())), _version(shop)
    if (kept := slot.get("kept")) is None or kept[0] != version:
        with open_books(shop, marketplace=marketplace) as books:
            kept = slot["kept"] = version, work(books, *args, **kwargs)
    answer: T = kept[1]
    return answer


@lru_cache(maxsize=64)
def _slot(question: Hashable) -> dict[str, Any]:
    return {}


def _version(shop: Shop) -> bytes:
    """Whatever a table of the books is made from must be in here."""
    cost = (CostPrice.listing, CostPrice.barcode, CostPrice.kopecks, CostPrice.valid_from, CostPrice.includes_vat)
    queries = (
        select(*cost).filter_by(shop_id=shop.id),
        select(OwnRecord.body).filter_by(shop_id=shop.id),
        select(Connection.id, Connection.label, Connection.connected).filter_by(shop_id=shop.id),
        select(PackStep.status, PackStep.in_doubt, func.count(), func.max(PackStep.sent))
        .join(Pack)
        .where(Pack.shop_id == shop.id)
        .group_by(PackStep.status, PackStep.in_doubt),
    )
    digest = sha256(to_json([today(), settings().language, shop.options]))
    with transaction() as db:
        for query in queries:
            digest.update(to_json([tuple(row) for row in db.execute(query)]))
    for holding in list_holdings(shop):
        digest.update(holding.model_dump_json().encode())
    return digest.digest()
