"""Working the usual views out before anyone asks, so that the morning's first look is at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from threading import Event, Thread
from time import monotonic

import structlog
from sqlalchemy import select

from app.books.storage import list_holdings
from app.dashboard import money, products
from app.dashboard.cache import Version, cached, shops_in_use, version_of
from app.dashboard.overview import overview
from app.dashboard.selection import Selection
from app.store.database import transaction
from app.store.models import Shop

log = structlog.get_logger(__name__)

_LOOK_EVERY_S = 3
_SHOPS_PREPARED = 4
_RESTS_FOR_WORK = 4
"""A long sync changes the books again and again, and must be left most of the processor."""


def prepare_views(shop: Shop) -> Iterator[object]:
    """One at a time, the first to be seen first. They are asked for as the pages ask."""
    usual, view = Selection(), partial(cached, shop, None)
    yield view(overview, usual)
    yield view(products.attention, None)
    yield view(products.product_table, usual)
    yield view(money.why_changed, usual)
    yield view(money.months)
    yield view(money.cash)
    # What every product's page shares.
    yield view(products.outlooks)
    yield from (view(overview, Selection(period=period)) for period in ("7", "month"))


@contextmanager
def keeping_views_ready() -> Iterator[None]:
    stop = Event()
    thread = Thread(target=_keep_ready, args=(stop,), name="dashboard")
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _keep_ready(stop: Event) -> None:
    """A version is prepared once it has stood from one look to the next."""
    seen: dict[str, Version] = {}
    prepared: dict[str, Version] = {}
    while True:
        began = monotonic()
        try:
            for shop in _likely_shops():
                version = version_of(shop)
                has_stood, seen[shop.id] = seen.get(shop.id, version) == version, version
                if has_stood and prepared.get(shop.id) != version:
                    prepared[shop.id] = version
                    for _ in prepare_views(shop):
                        if stop.is_set() or version_of(shop) != version:
                            del prepared[shop.id]
                            break
        except Exception:
            log.exception("preparing the dashboard failed")
        if stop.wait(max(_LOOK_EVERY_S, _RESTS_FOR_WORK * (monotonic() - began))):
            return


def _likely_shops() -> list[Shop]:
    with transaction() as db:
        shops = {shop.id: shop for shop in db.scalars(select(Shop).order_by(Shop.is_demo, Shop.created))}
    in_order = (shops[each] for each in dict.fromkeys([*shops_in_use(), *shops]) if each in shops)
    with_money = (shop for shop in in_order if any(holding.rows("money") for holding in list_holdings(shop)))
    return list(islice(with_money, _SHOPS_PREPARED))
