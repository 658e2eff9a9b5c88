"""One request as a route sees it, and the registry of routes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from app.core.clock import MOSCOW
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.methods import Method
from app.demo.wildberries.paging import Pager
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.shop import World


@dataclass(slots=True)
class Call:
    method: Method
    world: World
    seller: int
    params: Row
    """From the path, the query and the headers, in their documented types."""
    body: Json
    pager: Pager
    applied: bool = True
    """A write clears it when it answers with success and changes nothing."""

    def period(
        self, start: str | None, end: str | None, *, days: int | None = None, reach: int | None = None
    ) -> tuple[date, date]:
        """Both days included: at most `days` long, and starting at most `reach` days ago."""
        today = now().date()
        last = moment(end).date() if end else today
        first = moment(start).date() if start else last - timedelta((days or 3650) - 1)
        if first > last:
            raise Refusal(400, "the period starts after it ends")
        if days and (last - first).days >= days:
            raise Refusal(400, f"max date range {days} days")
        if reach and (today - first).days > reach:
            raise Refusal(400, f"the period may start at most {reach} days ago")
        self.pager.period = first, last
        return first, last


Route = Callable[[Call], Json]


@dataclass(slots=True)
class Routes:
    """A route returns a `Reply`, or a value that is given the documented fields and status."""

    by_key: dict[str, Route] = field(default_factory=dict)

    def __call__(self, *keys: str) -> Callable[[Route], Route]:
        def register(route: Route) -> Route:
            self.by_key.update(dict.fromkeys(keys, route))
            return route

        return register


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


def from_unix(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, MOSCOW).replace(tzinfo=None)


def unix(at: datetime) -> int:
    return int(at.replace(tzinfo=MOSCOW).timestamp())


def utc(at: datetime) -> str:
    return (at - timedelta(hours=3)).isoformat() + "Z"


def local(at: datetime) -> str:
    return at.isoformat() + "+03:00"


def percent(part: float, whole: float, digits: int = 0) -> float:
    return round(100 * part / whole, digits or None) if whole else 0
