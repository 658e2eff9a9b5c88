"""The overlay's `archive` section: what to keep of a method. `docs/history.md` explains each field."""

from datetime import date, timedelta
from functools import cache
from typing import Any, Literal

from pydantic import Field

from app.catalog.catalog import Section
from app.catalog.method import Method
from app.core.clock import MOSCOW, now
from app.core.language import Text
from app.gateway.cache import changed_column
from app.gateway.read_plan import plan_of
from app.store.archive import Holding
from app.tables.engine import identifier

_DAY_SETTLES = timedelta(hours=3)
"""Yesterday's figures are still coming in just after midnight."""


class Series(Section):
    name: str
    title: Text
    kind: Literal["feed", "days", "snapshot"]
    day: str = "day"
    """The column that says which day a row belongs to."""
    source: str | None = None
    """The method that fills it, if not the one that it answers for."""
    keep: str = ""
    """SQL from the table `answer`, and the JSON `$beside` its rows, to the rows that are kept."""
    about: str = ""
    note: Text | None = None
    backfill_days: int = 0
    reread_at_days: tuple[int, ...] = ()
    id: str = ""
    """The column that the method's id list filters by."""
    assumes: dict[str, Any] = Field(default_factory=dict)
    """Places that a call may set to these values and still be answered."""
    unpack: str = ""
    """SQL from the method's own `answer` to rows like the kept ones."""
    pack: str = ""
    """SQL from such rows, the table `kept`, back to the method's shape."""

    def is_due(self, holding: Holding, day: date) -> bool:
        """Whether a day is missing, or has passed one of the ages at which it is read again."""
        if (read_on := holding.days.get(day)) is None:
            return True
        return any((read_on - day).days < age <= (settled_today() - day).days for age in self.reread_at_days)


@cache
def series_of(method: Method) -> Series | None:
    section = method.overlay.get("archive")
    return Series.model_validate(section) if section else None


def settled_today() -> date:
    return (now() - _DAY_SETTLES).astimezone(MOSCOW).date()


def feed_identity(feed: Method, series: Series) -> str:
    """SQL for a row's key. The rare row that has none is known by its times."""
    key = ", ".join(map(identifier, plan_of(feed).key))
    return f"coalesce(nullif(concat({key}), ''), concat({identifier(series.day)}, {changed_column(feed)}))"
