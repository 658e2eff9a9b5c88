"""One request as a route sees it, and the registry of routes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from app.core.clock import MOSCOW
from app.demo.simulation.calls import moment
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


def from_unix(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, MOSCOW).replace(tzinfo=None)


def unix(at: datetime) -> int:
    return int(at.replace(tzinfo=MOSCOW).timestamp())


def percent(part: float, whole: float, digits: int = 0) -> float:
    return round(100 * part / whole, digits or None) if whole else 0
