"""Answers that are kept for as long as nothing that they were worked out from has changed."""

import atexit
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from hashlib import sha256
from threading import Lock
from typing import Any, TypeVar, TypeVarTuple

from pydantic_core import to_json
from sqlalchemy import func, select

from app.books.changes import ProductChange
from app.books.query import Books
from app.books.schema import SYNCED
from app.books.storage import Holding, list_holdings
from app.books.tables import open_books
from app.core.clock import today
from app.core.settings import settings
from app.plan.day_plans import DayPlan
from app.store.database import transaction
from app.store.models import Connection, CostPrice, OwnRecord, Pack, PackStep, Shop
from app.store.policies import OwnPrice

T = TypeVar("T")
Args = TypeVarTuple("Args")
Version = tuple[bytes, list[Holding]]

_SHOPS_KEPT = 8
"""A shop counts again for each marketplace that it is filtered by."""
_ANSWERS_KEPT = 6
"""Of each kind, so that paging through products does not push out the home page."""
_IDLE_BOOKS = 3
_SHOWN = SYNCED.keys() - {"traffic", "phrases"}
"""Traffic takes a request a day, so its first sync would outdate every answer for hours."""


@dataclass
class _CacheEntry:
    lock: Lock = field(default_factory=Lock)
    found: list[Any] = field(default_factory=list)


@dataclass
class _Snapshot:
    """What is known of one version of a shop's books."""

    version: Version
    answers: dict[Hashable, OrderedDict[Hashable, _CacheEntry]] = field(
        default_factory=lambda: defaultdict(OrderedDict)
    )
    idle: list[Books] = field(default_factory=list)
    """Left open, since they hold the tables that every page is made from."""


_snapshots: OrderedDict[tuple[str, str | None], _Snapshot] = OrderedDict()
_lock = Lock()
_in_hand: ContextVar[tuple[_Snapshot, Books] | None] = ContextVar("books_in_hand", default=None)
"""An answer that is made from other answers lends them its books."""


def cached(shop: Shop, marketplace: str | None, work: Callable[[Books, *Args], T], *args: *Args) -> T:
    """`work` over the shop's books. Its answer is shared between callers, so must not be changed.

    Whoever asks while it is being worked out waits for that.
    """
    key, held = (shop.id, marketplace), _in_hand.get()
    # The answer that this one is a part of checks the version when it ends.
    version = held[0].version if held and held[0] is _snapshots.get(key) else version_of(shop)
    with _lock:
        if key not in _snapshots or _snapshots[key].version != version:
            _forget(key)
            _snapshots[key] = _Snapshot(version)
        _snapshots.move_to_end(key)
        for oldest in list(_snapshots)[:-_SHOPS_KEPT]:
            _forget(oldest)
        snapshot = _snapshots[key]
        answers = snapshot.answers[work]
        answer = answers.setdefault(args, _CacheEntry())
        answers.move_to_end(args)
        if len(answers) > _ANSWERS_KEPT:
            answers.popitem(last=False)
    with answer.lock:
        if not answer.found:
            with _books(shop, marketplace, snapshot) as books:
                answer.found.append(work(books, *args))
    found: T = answer.found[0]
    return found


@contextmanager
def _books(shop: Shop, marketplace: str | None, snapshot: _Snapshot) -> Iterator[Books]:
    if (held := _in_hand.get()) and held[0] is snapshot:
        yield held[1]
        return
    key, is_sound = (shop.id, marketplace), False
    with _lock:
        idle = snapshot.idle.pop() if snapshot.idle else None
    books = idle or open_books(shop, marketplace=marketplace)
    token = _in_hand.set((snapshot, books))
    try:
        yield books
        is_sound = True
    finally:
        _in_hand.reset(token)
        # What saw a change midway must not be served if the change is then undone.
        has_changed = version_of(shop) != snapshot.version
        with _lock:
            is_current = _snapshots.get(key) is snapshot
            if is_current and has_changed:
                _forget(key)
            if is_current and is_sound and not has_changed and len(snapshot.idle) < _IDLE_BOOKS:
                snapshot.idle.append(books)
            else:
                books.close()


def _forget(key: tuple[str, str | None]) -> None:
    snapshot = _snapshots.pop(key, None)
    while snapshot and snapshot.idle:
        snapshot.idle.pop().close()


@atexit.register
def _close_idle_books() -> None:
    """Left to the interpreter's shutdown, they would be closed when DuckDB can no longer run."""
    with _lock:
        for key in list(_snapshots):
            _forget(key)


def shops_in_use() -> list[str]:
    """Their ids, the last one asked about first."""
    with _lock:
        return list(dict.fromkeys(shop_id for shop_id, _ in reversed(_snapshots)))


def version_of(shop: Shop) -> Version:
    """Whatever a table of the books is made from must be in here."""
    # A cost is never changed in place, so these tell any two sets of them apart.
    costs = (func.count(), func.max(CostPrice.imported), func.sum(CostPrice.id), func.sum(CostPrice.kopecks))
    queries = (
        select(*costs).where(CostPrice.shop_id == shop.id),
        # Effects and plans follow from all the rest.
        select(OwnRecord.body)
        .filter_by(shop_id=shop.id)
        .where(OwnRecord.kind.not_in([ProductChange.kind, DayPlan.kind, OwnPrice.kind])),
        select(Connection.id, Connection.label, Connection.connected).filter_by(shop_id=shop.id),
        select(PackStep.status, PackStep.in_doubt, func.count(), func.max(PackStep.sent))
        .join(Pack)
        .where(Pack.shop_id == shop.id)
        .group_by(PackStep.status, PackStep.in_doubt),
        select(Shop.options).filter_by(id=shop.id),
    )
    digest = sha256(to_json([today(), settings().language, shop.options]))
    with transaction() as db:
        for query in queries:
            digest.update(to_json([tuple(row) for row in db.execute(query)]))
    # An unchanged manifest gives the same object, so these compare at once.
    return digest.digest(), [each for each in list_holdings(shop) if _SHOWN & each.parts.keys()]
