"""Which days of a source are due, by which route, and in what windows. Nothing here reads or writes."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from app.books.sources import BookSource, Route
from app.books.storage import Day, Holding
from app.core.clock import MOSCOW, ONE_DAY, days_between, now, runs_of, today

_DAY_SETTLES = timedelta(hours=3)
"""Yesterday's figures are still coming in just after midnight."""
_FIRST_WINDOW_DAYS = 28
"""A first sync reads these apart, so that they can be used while the rest loads."""

Span = tuple[date, date]


@dataclass(frozen=True)
class Wanted:
    since: date
    until: date
    max_age: timedelta
    """How long a day that can still change is trusted."""
    read_after: datetime | None = None
    """Even a closed day is read again if it was read before this."""
    changed_at: datetime | None = None
    """When a pack last wrote to what the source reads."""
    is_upkeep: bool = False
    """The whole history is wanted, and not one report's period."""
    spared: Collection[str] = ()
    """The optional reads that are left out, by name."""
    totals_from: Collection[str] = ()
    """The routes whose totals this key can read."""
    started: datetime = field(default_factory=now)
    """What has been read since is not read again, however long the sync takes."""


@dataclass(frozen=True)
class Step:
    """One read of a route, stored in one write."""

    route: Route
    since: date
    until: date
    due: tuple[date, ...] = ()

    @property
    def days(self) -> list[date]:
        return days_between(self.since, self.until)


def span_of(route: Route, reach: date | None) -> Span:
    """The days that a route can give today. `reach` is the first that its methods have."""
    if route.kind == "snapshot":
        return today(), today()
    first = max(reach or date.min, today() - timedelta(route.reach_days) if route.reach_days else date.min)
    last = today() - timedelta(route.lag_days)
    if route.weeks:
        first += timedelta(-first.weekday() % 7)
    if route.weeks == "whole":
        last -= timedelta(last.isoweekday() % 7)
    return first, last


def steps_due(source: BookSource, holding: Holding, wanted: Wanted, spans: Mapping[str, Span]) -> list[Step]:
    """Newest first. `spans` has the routes that can be used."""
    due: dict[str, list[date]] = {}
    for day in days_between(wanted.since, min(wanted.until, today())):
        if route := _route_due(source, holding, wanted, spans, day):
            due.setdefault(route.name, []).append(day)
    steps = [
        step
        for route in source.routes
        if route.name in due
        for step in _windows(route, due[route.name], spans[route.name], wanted)
    ]
    # A question needs every step, and its key may have a slot for only one: final reports go first.
    return sorted(steps, key=lambda step: (wanted.is_upkeep or not step.route.provisional, step.until), reverse=True)


def steps_to_derive(route: Route, holding: Holding, wanted: Wanted, needed: Iterable[Holding]) -> list[Step]:
    """With no reads, a day is due when what it is made from has been stored since it was last tried."""
    stored: dict[date, datetime] = {}
    for day, held in (each for source in needed for each in source.days.items()):
        stored[day] = max(held.stored_at or held.read_at, held.read_at, stored.get(day, held.read_at))
    due, days = [], sorted(stored)
    times = [stored[day] for day in days]
    for day in (day for day in days if wanted.since <= day <= wanted.until):
        made_at = holding.days[day].read_at if day in holding.days else None
        asked_at = holding.unanswered.get(route.name, {}).get(day)
        tried = max((at for at in (made_at, asked_at) if at), default=None)
        behind = times[bisect_left(days, day - timedelta(route.looks_back_days)) : bisect_right(days, day)]
        if tried is None or max(behind) > tried:
            due.append(day)
    return [Step(route, due[0], due[-1], tuple(due))] if due else []


def is_open(route: Route, day: date, held: Day) -> bool:
    """Whether the day could still change when it was read."""
    if route.kind == "snapshot":
        return day == today()
    return route.kind == "changes" or _age_at(held.read_at, day) < route.settles_days


def has_reached_reread_age(route: Route, day: date, held: Day) -> bool:
    return any(_age_at(held.read_at, day) < age <= _age_at(now(), day) for age in route.reread_at_days)


def _route_due(
    source: BookSource, holding: Holding, wanted: Wanted, spans: Mapping[str, Span], day: date
) -> Route | None:
    def can_give(route: Route) -> bool:
        asked_at = holding.unanswered.get(route.name, {}).get(day)
        is_in_span = route.name in spans and spans[route.name][0] <= day <= spans[route.name][1]
        return is_in_span and not (asked_at and not _is_stale(asked_at, wanted))

    route, held = next(filter(can_give, source.routes), None), holding.days.get(day)
    if route is None or held is None:
        return route
    if held.read_at >= wanted.started:
        return None
    earlier = source.route(held.route) or route
    is_better = source.routes.index(route) < source.routes.index(earlier)
    # A final report is never replaced by a provisional one, nor a past snapshot by what is reckoned afterwards.
    if (route.provisional and not held.provisional) or (earlier.kind == "snapshot" and day < today()):
        return None
    if (held.provisional and is_better) or (wanted.read_after and held.read_at < wanted.read_after):
        return route
    is_doubtful = held.reconciled is False or (held.lacks_total and route.name in wanted.totals_from)
    if held.end_unseen and route.kind == "days":
        return route
    if is_doubtful and _is_stale(held.read_at, wanted):
        return route if not wanted.is_upkeep or _age_at(held.read_at, day) < _age_at(now(), day) else None
    has_ended_since = day < today() and not held.has_all_of(day)
    is_moving = is_open(earlier, day, held) and (has_ended_since or _is_stale(held.read_at, wanted))
    return route if is_moving or has_reached_reread_age(earlier, day, held) else None


def _is_stale(read_at: datetime, wanted: Wanted) -> bool:
    fresh_from = max(filter(None, (wanted.started - wanted.max_age, wanted.changed_at, wanted.read_after)))
    return read_at < min(fresh_from, wanted.started)


def _age_at(moment: datetime, day: date) -> int:
    return ((moment - _DAY_SETTLES).astimezone(MOSCOW).date() - day).days


def _windows(route: Route, due: list[date], span: Span, wanted: Wanted) -> list[Step]:
    if route.kind != "days":
        return [Step(route, max(span[0], wanted.since) if span[0] == date.min else span[0], span[1], tuple(due))]
    days = set(due)
    if route.weeks:
        mondays = {day - timedelta(day.weekday()) for day in due}
        days = {day for monday in mondays for day in days_between(monday, min(monday + timedelta(6), span[1]))}
    steps = []
    for first, last in runs_of(days):
        while last >= first:
            is_first = wanted.is_upkeep and last == span[1] and route.lag_days < _FIRST_WINDOW_DAYS
            since = last - timedelta(min(route.window_days, _FIRST_WINDOW_DAYS) if is_first else route.window_days)
            since += timedelta(7 - since.weekday()) if route.weeks else ONE_DAY
            since = max(since, first)
            steps.append(Step(route, since, last, tuple(day for day in due if since <= day <= last)))
            last = since - ONE_DAY
    return steps
