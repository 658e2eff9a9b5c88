"""One request as a route sees it, with its paging, and the registry of routes."""

import binascii
import math
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Generic, TypeVar

from app.core.clock import MOSCOW
from app.demo.simulation.methods import Method
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import Json, Row, row_maker

W = TypeVar("W")
T = TypeVar("T")
FILE = "GET /files/{name}"
MIN_LIFE_S = 30
"""In real seconds. A fast clock would otherwise end a link's life before a busy machine has fetched it."""
_AHEAD_OF_UTC = timedelta(hours=3)


class Leases:
    """The links, cursors and tokens that stop working after a while."""

    def __init__(self, speed: float) -> None:
        self._speed = speed
        self._ends: dict[str, float] = {}

    def grant(self, name: str, life_s: float, *, real: bool = False) -> str:
        if not real:
            life_s = math.inf if math.isinf(self._speed) else max(life_s / self._speed, MIN_LIFE_S)
        self._ends[name] = time.monotonic() + life_s
        return name

    def alive(self, name: str) -> bool:
        return time.monotonic() < self._ends.get(name, 0)

    def end_all(self) -> None:
        self._ends.clear()


@dataclass(slots=True)
class Call(Generic[W]):
    method: Method
    world: W
    params: Row
    """From the path and the query, in their documented types."""
    body: Row
    key: Json
    """What the marketplace knows about the caller's key."""
    leases: Leases
    link: Callable[[Reply, float], str]
    """Puts a file behind a link that lives so many seconds."""
    paging_fault: str | None = None
    set_rows: int | None = None
    served: int = 0
    applied: bool = True
    """A write clears it when it answers with success and changes nothing."""

    def page(self, rows: Sequence[T], show: Callable[[T], Row], cursor: str | None, size: int) -> tuple[list[Row], str]:
        """One page and the cursor of the next, which is empty after the last."""
        if size < 1:
            raise Refusal(400, "limit: must be above 0")
        start, count = offset_of(cursor), len(rows) if self.set_rows is None or not rows else self.set_rows
        if self.paging_fault == "stuck_cursor":
            start = max(0, start - size)
        end = min(count, start + (max(1, size // 2) if self.paging_fault == "short_page" else size))
        places = range(start - (self.paging_fault == "repeat_row" and start > 0), end)
        make = row_maker(show(rows[0])) if self.set_rows is not None and rows else lambda place: show(rows[place])
        self.served = len(places)
        return [make(place) for place in places], cursor_at(end) if end < count else ""


def cursor_at(offset: int) -> str:
    return urlsafe_b64encode(f"row:{offset:08}".encode()).decode()


def offset_of(cursor: str | None) -> int:
    try:
        return int(urlsafe_b64decode(cursor).decode().split("row:")[1]) if cursor else 0
    except (binascii.Error, ValueError, IndexError):
        raise Refusal(400, "the page cursor is not one that was given out") from None


@dataclass(slots=True)
class Routes(Generic[W]):
    """A route returns a `Reply`, or a value that is given the documented fields. A key with no verb is a POST."""

    expand: Callable[[str], str] = str
    by_key: dict[str, Callable[[Call[W]], Json]] = field(default_factory=dict)

    def __call__(self, *keys: str) -> Callable[[Callable[[Call[W]], Json]], Callable[[Call[W]], Json]]:
        def register(route: Callable[[Call[W]], Json]) -> Callable[[Call[W]], Json]:
            self.by_key |= {self.expand(key if " " in key else f"POST {key}"): route for key in keys}
            return route

        return register


def find(found: Sequence[T], what: str, status: int = 404) -> T:
    if not found:
        raise Refusal(status, f"{what} not found", "NOT_FOUND")
    return found[0]


def matching(rows: list[T], asked: Row, filters: Mapping[str, Callable[[T], Json]]) -> list[T]:
    """Those whose values are in each list that the request gives. An empty list lets all through."""
    for name, value_of in filters.items():
        if wanted := asked.get(name):
            rows = [row for row in rows if value_of(row) in wanted]
    return rows


def check_period(first: date | datetime, last: date | datetime, days: int) -> None:
    """`days` is the most that the two ends may differ by."""
    if not 0 <= last.toordinal() - first.toordinal() <= days:
        raise Refusal(400, f"the period must not end before it starts, or more than {days} days after")


def at_most(items: Sequence[Json], cap: int, name: str) -> Sequence[Json]:
    """For the caps that the documents state in words only."""
    if not 0 < len(items) <= cap:
        raise Refusal(400, f"{name}: from 1 to {cap} items are allowed")
    return items


def moment(text: str) -> datetime:
    """Moscow time, which is also what a time with no offset means."""
    try:
        parsed = datetime.fromisoformat(text)
    except ValueError:
        raise Refusal(400, f"{text!r} is not a date in the RFC 3339 form") from None
    return parsed.astimezone(MOSCOW).replace(tzinfo=None) if parsed.tzinfo else parsed


def utc(at: datetime) -> str:
    return (at - _AHEAD_OF_UTC).isoformat() + "Z"


def local(at: datetime) -> str:
    return at.isoformat() + "+03:00"
