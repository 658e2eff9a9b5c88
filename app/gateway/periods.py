"""The period of a read: its defaults, the method's reach, and the windows it is cut into."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from app.catalog.method import Call
from app.core.clock import MOSCOW, now, today
from app.core.errors import InvalidInput
from app.core.language import Text
from app.gateway.read_plan import Period, get, put

_DAY_END = time(23, 59, 59)
_MONTHS = "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь"


@dataclass(frozen=True)
class Span:
    """Both ends are included and in Moscow time."""

    start: datetime | None = None
    end: datetime | None = None

    def words(self) -> Text:
        start, end = (moment and moment.date() for moment in (self.start, self.end))
        if start and end and start == end:
            return Text(f"за {short_day(start)}", f"for {start}")
        if start and end and start.day == 1 and end == start.replace(day=monthrange(start.year, start.month)[1]):
            year = "" if _is_recent(start) else f" {start.year}"
            return Text(f"за {_MONTHS.split()[start.month - 1]}{year}", f"from {start} to {end}")
        ends = [(ru, en, day) for ru, en, day in (("с", "from", start), ("по", "to", end)) if day]
        return Text(
            " ".join(f"{ru} {short_day(day)}" for ru, _, day in ends), " ".join(f"{en} {day}" for _, en, day in ends)
        )

    def ended_days_ago(self, days: int) -> bool:
        return self.end is not None and self.end.date() < today() - timedelta(days=days)


def short_day(day: date) -> str:
    return f"{day.day}.{day:%m}" if _is_recent(day) else f"{day.day}.{day:%m.%Y}"


def parse_moment(value: Any, *, is_end: bool = False) -> datetime | None:
    """Unix seconds, a day or a time. With no zone written it is Moscow's; a day as an end means all of it."""
    written = str(value)
    try:
        if written.isdecimal():
            moment = datetime.fromtimestamp(int(written), MOSCOW)
        elif len(written) <= len("2026-01-01"):
            moment = datetime.combine(date.fromisoformat(written), _DAY_END if is_end else time.min, MOSCOW)
        else:
            moment = datetime.fromisoformat(written)
        moment = moment.astimezone(MOSCOW) if moment.tzinfo else moment.replace(tzinfo=MOSCOW)
    except (ValueError, OverflowError, OSError):
        return None
    return moment if 1970 <= moment.year <= 2200 else None


def write_moment(period: Period, moment: datetime) -> str | int:
    if period.format == "unix":
        return int(moment.timestamp())
    if period.format == "utc":
        return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    if period.format == "date" or moment.time() in (time.min, _DAY_END):
        return moment.date().isoformat()
    return f"{moment:%Y-%m-%dT%H:%M:%S}"


def settle_period(call: Call, period: Period, *, may_default: bool = True) -> tuple[Call, Span]:
    """Fill in the ends that were left out, and write the given ones as the method takes them."""
    start, end = _given(call, period.start), _given(call, period.end, is_end=True)
    timed = period.format in ("unix", "utc")
    changes = {place: moment for place, moment in ((period.start, start), (period.end, end)) if timed and moment}
    if period.default_days_ahead and period.end:
        start = changes[period.start] = start or _moscow_now()
        end = changes[period.end] = end or max(start, _moscow_now()) + timedelta(days=period.default_days_ahead)
    if start is None and period.default_days and may_default:
        start = (end or _moscow_now()) - timedelta(days=period.default_days)
        start = changes[period.start] = start if timed else datetime.combine(start, time.min, MOSCOW)
    if start and end is None and period.end_is_ours:
        end = datetime.combine(start, _DAY_END, MOSCOW)
    if start and period.end and end is None and (period.max_days or not timed):
        end = changes[period.end] = max(start, _moscow_now() if timed else datetime.combine(today(), _DAY_END, MOSCOW))
    if start and end and start > end:
        raise InvalidInput(
            "Начало периода позже его конца. Поменяйте даты местами.",
            f"The period starts after it ends: {period.start} is later than {period.end}.",
        )
    return put(call, {place: write_moment(period, moment) for place, moment in changes.items() if place}), Span(
        start, end
    )


def reach_of(period: Period) -> datetime | None:
    """The earliest moment that the method has data for."""
    edge = _moscow_now()
    if period.earliest:
        return datetime.combine(period.earliest, time.min, MOSCOW)
    if period.reach_days:
        edge -= timedelta(days=period.reach_days)
    elif period.reach_months:
        year, month = divmod(edge.year * 12 + edge.month - 1 - period.reach_months, 12)
        edge = edge.replace(year=year, month=month + 1, day=min(edge.day, monthrange(year, month + 1)[1]))
    else:
        return None
    # An exact edge would have moved past the request by the time its last page is asked for.
    timed = period.format in ("unix", "utc")
    return edge + timedelta(minutes=30) if timed else datetime.combine(edge, time.min, MOSCOW)


def with_span(call: Call, period: Period, span: Span) -> Call:
    ends = ((period.start, span.start), (period.end, span.end))
    return put(call, {place: write_moment(period, moment) for place, moment in ends if place and moment})


def window_spans(period: Period, span: Span) -> list[Span]:
    """Windows in days follow one another. Those in seconds share an edge, since either side may leave it out."""
    if not (period.max_days and period.end and span.start and span.end):
        return [span]
    timed = period.format in ("unix", "utc")
    # The limit counts calendar days, and a stretch that starts at any hour touches one more than its length.
    longest = timedelta(days=period.max_days - timed)
    if (span.end - span.start <= longest) if timed else (span.end.date() - span.start.date() < longest):
        return [span]
    start, spans = span.start, []
    last = min(span.end, max(start, datetime.combine(today(), _DAY_END, MOSCOW)))
    while True:
        following = start + longest if timed else datetime.combine(start + longest, time.min, MOSCOW)
        end = min(last, following if timed else following - timedelta(seconds=1))
        spans.append(Span(start, end))
        if end >= last:
            return spans
        start = following


def _given(call: Call, place: str | None, *, is_end: bool = False) -> datetime | None:
    value = get(call, place)
    moment = parse_moment(value, is_end=is_end)
    if value is not None and moment is None:
        raise InvalidInput(
            f"Не понимаю дату «{str(value)[:40]}». Напишите её как {today()}.",
            f"{place}: {str(value)[:40]!r} is not a date. Write it as {today()} or {today()}T09:00:00 (Moscow time).",
        )
    return moment


def _moscow_now() -> datetime:
    return now().astimezone(MOSCOW).replace(microsecond=0)


def _is_recent(day: date) -> bool:
    return abs((today() - day).days) < 330
