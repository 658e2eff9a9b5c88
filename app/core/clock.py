"""Days as the marketplace counts them, runs of days, and the words for them."""

import os
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from app.core.language import Text

MOSCOW = ZoneInfo("Europe/Moscow")
SHIFT_VARIABLE = "TEST_CLOCK_SHIFT_S"
shift = timedelta(seconds=float(os.environ.get(SHIFT_VARIABLE) or 0))
"""Zero, except that the tests and every process they start run on one fixed day."""


def now() -> datetime:
    return datetime.now(UTC) + shift


def from_system(moment: datetime) -> datetime:
    """A moment that the operating system or a library gave, fit to compare with `now`."""
    return moment + shift


def to_system(moment: datetime) -> datetime:
    return moment - shift


def changed_at(path: Path) -> datetime:
    return from_system(datetime.fromtimestamp(path.stat().st_mtime, UTC))


def today() -> date:
    """A marketplace's day is Moscow's, wherever the machine stands."""
    return now().astimezone(MOSCOW).date()


ONE_DAY = timedelta(days=1)
_RUNS_NAMED = 6


def days_between(first: date, last: date) -> list[date]:
    return [first + timedelta(days=step) for step in range((last - first).days + 1)]


def runs_of(days: Iterable[date]) -> list[tuple[date, date]]:
    """The first and last day of each unbroken run, oldest first."""
    runs: list[tuple[date, date]] = []
    for day in sorted(days):
        first = runs.pop()[0] if runs and day - runs[-1][1] == ONE_DAY else day
        runs.append((first, day))
    return runs


def widen(periods: dict[str, tuple[date, date]], more: Mapping[str, tuple[date, date]]) -> None:
    """Stretch each period to take in the one of the same name."""
    for name, (since, until) in more.items():
        first, last = periods.get(name, (since, until))
        periods[name] = min(first, since), max(last, until)


def days_in_words(days: Iterable[date]) -> Text:
    """«1.03.2027–4.03.2027, 9.03.2027»."""
    runs = runs_of(days)
    named = [dict.fromkeys(run) for run in runs[:_RUNS_NAMED]]
    ru = ", ".join("–".join(f"{day.day}.{day:%m.%Y}" for day in run) for run in named)
    en = ", ".join(" to ".join(map(str, run)) for run in named)
    more = sum((last - first).days + 1 for first, last in runs[_RUNS_NAMED:])
    return Text(f"{ru} и ещё {more} дн.", f"{en} and {more} more days") if more else Text(ru, en)
