"""How to read one method whole: the overlay's `read` section, and the request that it makes of a call.

A *place* names a part of a request (`query.limit`, `body.settings.cursor.limit`, or `body` itself); a *path* is dotted
within an answer or a row.
"""

from calendar import monthrange
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import Any, Literal

from pydantic_core import to_json

from app.catalog.catalog import EVERY_ID, Call, Method, Section, load_catalog
from app.core.clock import MOSCOW, now, today
from app.core.errors import BrokenRead, InvalidInput
from app.core.json_values import dig
from app.core.language import Text
from app.gateway.connections import rules_of


class Cap(Section):
    """Offsets stop at `rows`; past it the period is narrowed to what lies beyond the last row's time."""

    rows: int
    by: str
    order: str
    ascending: str


class Paging(Section):
    style: Literal["offset", "page", "cursor", "last_row", "changes", "window"]
    """`cursor` follows the answer, `last_row` the page's last row, and `changes` a feed by time of change."""
    size: str | None = None
    """In a `window` this place holds the offset at which the page ends."""
    max: int | None = None
    offset: str | None = None
    page: str | None = None
    cursor: dict[str, str] = {}
    """Each place, and the path in the answer (or in the last row) that fills it for the next page."""
    first: int | None = None
    drop: list[str] = []
    """Places that only the first page may have."""
    more: str | None = None
    """The path of the answer's mark that another page follows."""
    total: str | None = None
    cap: Cap | None = None
    unless: str | None = None
    """A place that, when set, makes the method answer in one piece."""
    one: str | None = None
    """A place that, when set, asks for one row by its id, so that finding it ends the read."""
    short_is_last: bool = False
    """A page under half full ends the read with no request to make sure."""


class PeriodPlan(Section):
    start: str
    end: str | None = None
    end_is_ours: bool = False
    """The method takes one day. `end` is a place of our own: it is never sent, and each day is asked alone."""
    end_excluded: bool = False
    """The method leaves out the day that it is given as the end, so it is sent the day after."""
    unless: list[str] = []
    """Places that choose rows in another way. With one of them set, the period has no default."""
    format: Literal["date", "local", "utc", "unix"] = "date"
    max_days: int | None = None
    """In one request; a longer period is split."""
    reach_days: int | None = None
    """How far back the method reaches; or in months, or as a fixed day, below."""
    reach_months: int | None = None
    earliest: date | None = None
    default_days: int | None = None
    default_days_ahead: int | None = None
    """For what has yet to happen: the period starts now and lasts this long, unless its ends are given."""
    settles_days: int | None = None
    """A period that ended this long ago is closed: no write outdates a table of it."""
    compared: str | None = None
    """The place of a second period, an object whose fields are named like the first one's."""


class AllIds(Section):
    """Where the ids come from when the caller names none."""

    method: str
    take: str
    where: dict[str, list[Any]] = {}


class Ids(Section):
    field: str
    max: int
    joined: bool = False
    each: bool = False
    """Every id should have one row, so it is worth saying when some have none."""
    all: AllIds | None = None
    others: list[str] = []
    """Places that take another kind of id instead. The one that is given is split."""


class Every(AllIds):
    """With `all` for the path's `id`, each object of the listing is read, and its rows get a column of that name.

    A bound id that the caller has left to code means the same.
    """

    id: str
    place: str | None = None
    """Where the id goes, if not in the path."""
    one: bool = False
    """What is asked for belongs to one of the objects, and the others answer 404."""
    note: Text | None = None


class Parts(Section):
    """A filter with no value for everything. Left out, both parts are read."""

    field: str
    names: dict[bool | str, Text]


class ReportPlan(Section):
    id_from: str | None = None
    new_id: str | None = None
    given_id: str | None = None
    status: str
    """The read that is polled until its `state` is among `done` or `failed`."""
    status_id: str | None = None
    """The place of the report's id in the status call, where it is not in the path."""
    status_filter: str | None = None
    state: str = "status"
    done: list[str]
    failed: list[str]
    download: str | None = None
    download_id: str | None = None
    """Like `status_id`, for the download."""
    link: str | None = None
    """In place of `download`: the field of the status row that holds the file's address."""
    retry: str | None = None
    reason: str | None = None
    """The field of the status row that says why there is no file."""
    no_data: str | None = None
    """The reason that only means that there is nothing to report."""


class Csv(Section):
    text: list[str] = []
    """Columns that stay text even when every value looks like a number."""
    sheet: str | None = None
    """A column to add, with the name of each row's sheet or file."""
    laid_out: bool = False
    """Made for a person: any delimiter, decimal commas, a title above the headings, totals below. A workbook is."""
    from_title: dict[str, str] = {}
    """Columns to add, each with the pattern whose group finds its value in the title."""
    personal: str | None = None
    """A pattern for the headings that hold buyers' details, which are left out of the table."""


class File(Section):
    content: str | None = None
    """The row's field that holds base64. Without it the answer itself is the file."""
    name: str
    extension: str = ""


class ReadPlan(Section):
    rows: str = ""
    """The path of the rows in the answer."""
    key: list[str] = []
    """The fields that identify a row, so that a repeated one is kept once."""
    paging: Paging | None = None
    period: PeriodPlan | None = None
    ids: Ids | None = None
    every: Every | None = None
    parts: Parts | None = None
    defaults: dict[str, Any] = {}
    """Values for places that the caller leaves out."""
    bound: dict[str, str] = {}
    """Places outside the path that take one of the connection's bound ids, by its name."""
    instead: str | None = None
    """A place that, when set, stands for the id that `bound` or `every` would put in the body."""
    columns: str | None = None
    """The place that chooses the answer's fields; the key is added to it."""
    report: ReportPlan | None = None
    csv: Csv | None = None
    file: File | None = None
    other_verb: Literal["GET", "POST"] | None = None
    """Tried once after a 404 or 405, where the documents give both."""
    no_rows: str | None = None
    """The words of a 400 or 404 that only means that there is nothing to give."""
    paging_unknown: bool = False
    """A list whose paging is not published, so that only a stated total can show that it came whole."""
    stable_s: int = 0
    """How long an answer is always reused."""
    reuse_s: int = 0
    """How long it may be reused if its period has ended, or to spare a wait for the rate limit."""
    note: Text | None = None
    """For the coverage line."""
    hint: str = ""
    """For the model alone."""


@cache
def plan_of(method: Method) -> ReadPlan:
    return ReadPlan.model_validate(method.overlay["read"])


def sibling(method: Method, key: str) -> Method:
    return load_catalog(method.service).methods[key]


def row_source(method: Method) -> Method:
    """The method whose answer holds the rows: for a report, its download."""
    report = plan_of(method).report
    return sibling(method, report.download) if report and report.download else method


def get(call: Call, place: str | None) -> Any:
    return dig({"query": call.query, "body": call.body}, place) if place else None


def put(call: Call, values: Mapping[str, Any]) -> Call:
    """A copy of the call with these places set; `None` removes one."""
    parts = {"query": call.query, "body": call.body}
    for place, value in values.items():
        parts = _with(parts, place, value)
    return replace(call, query=parts["query"], body=parts.get("body"))


def fill(call: Call, values: Mapping[str, Any]) -> Call:
    """Like `put`, but only where the caller gave nothing."""
    return put(call, {place: value for place, value in values.items() if get(call, place) is None})


def _with(holder: Any, path: str, value: Any) -> Any:
    if not isinstance(holder, dict) and (holder is not None or value is None):
        # Left as it is for validation, which will name the wrong type.
        return holder
    name, _, rest = path.partition(".")
    inner = _with((holder or {}).get(name), rest, value) if rest else value
    changed = {**(holder or {}), name: inner}
    if inner is None:
        del changed[name]
    return changed


# The period of a read: its defaults, the method's reach, and the windows it is cut into.

_DAY_END = time(23, 59, 59)
_MONTHS = "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь"


@dataclass(frozen=True)
class TimeSpan:
    """Both ends are included and in Moscow time."""

    start: datetime | None = None
    end: datetime | None = None

    def words(self) -> Text:
        start, end = (moment and moment.date() for moment in (self.start, self.end))
        if start and end and start == end:
            return Text(f"за {_short_day(start)}", f"for {start}")
        if start and end and start.day == 1 and end == start.replace(day=monthrange(start.year, start.month)[1]):
            year = "" if _is_recent(start) else f" {start.year}"
            return Text(f"за {_MONTHS.split()[start.month - 1]}{year}", f"from {start} to {end}")
        ends = [(ru, en, day) for ru, en, day in (("с", "from", start), ("по", "to", end)) if day]
        return Text(
            " ".join(f"{ru} {_short_day(day)}" for ru, _, day in ends), " ".join(f"{en} {day}" for _, en, day in ends)
        )

    def ended_days_ago(self, days: int) -> bool:
        return self.end is not None and self.end.date() < today() - timedelta(days=days)


def _short_day(day: date) -> str:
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


def write_moment(period: PeriodPlan, moment: datetime) -> str | int:
    if period.format == "unix":
        return int(moment.timestamp())
    if period.format == "utc":
        return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    if period.format == "date" or moment.time() in (time.min, _DAY_END):
        return moment.date().isoformat()
    return f"{moment:%Y-%m-%dT%H:%M:%S}"


def settle_period(call: Call, period: PeriodPlan, *, may_default: bool = True) -> tuple[Call, TimeSpan]:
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
    return put(call, {place: write_moment(period, moment) for place, moment in changes.items() if place}), TimeSpan(
        start, end
    )


def reach_of(period: PeriodPlan) -> datetime | None:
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


def with_span(call: Call, period: PeriodPlan, span: TimeSpan) -> Call:
    ends = ((period.start, span.start), (period.end, span.end))
    return put(call, {place: write_moment(period, moment) for place, moment in ends if place and moment})


def window_spans(period: PeriodPlan, span: TimeSpan) -> list[TimeSpan]:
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
        spans.append(TimeSpan(start, end))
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


@dataclass
class ReadRequest:
    call: Call
    plan: ReadPlan
    paging: Paging | None
    span: TimeSpan = field(default_factory=TimeSpan)
    reach: datetime | None = None
    """Set when the period asked for begins before the service's data does."""
    notes: list[Text] = field(default_factory=list)
    gaps: list[Text] = field(default_factory=list)
    """Why the rows are less than what was asked for."""
    hints: list[str] = field(default_factory=list)
    """For the model alone."""

    @property
    def is_feed(self) -> bool:
        return self.paging is not None and self.paging.style == "changes"

    def reach_gap(self, edge: datetime) -> Text:
        title = rules_of(self.call.method.service).title
        return Text(
            f"только с {_short_day(edge.date())}, раньше {title} не хранит",
            f"only from {edge.date()}: {title} keeps nothing earlier, so earlier days are unknown, not zero",
        )


def read_request(call: Call) -> ReadRequest:
    plan = plan_of(call.method)
    paging = None if comes_in_one_piece(call) else plan.paging
    if call.body is None and "properties" in (call.method.body_schema or {}):
        call = replace(call, body={})
    if plan.ids and (given := next((place for place in plan.ids.others if get(call, place)), None)):
        plan = plan.model_copy(update={"ids": plan.ids.model_copy(update={"field": given})})
    request = ReadRequest(fill(call, plan.defaults), plan, paging)
    if paging:
        _take_over_paging(request, paging)
    if plan.period:
        _settle(request, plan.period)
    if plan.columns and isinstance(chosen := get(request.call, plan.columns), list) and chosen:
        request.call = put(request.call, {plan.columns: chosen + [name for name in plan.key if name not in chosen]})
    if plan.parts and (part := get(request.call, plan.parts.field)) is not None:
        if name := plan.parts.names.get(str(part)) or plan.parts.names.get(str(part).lower() in ("true", "1")):
            request.notes.append(Text(f"только {name.ru}", f"only the {name.en} part"))
        request.hints.append(f"Leave {plan.parts.field.rpartition('.')[2]} out to read both parts.")
    elif plan.parts:
        request.hints.append("Two parts, one after the other, so the rows are in no one order: sort in SQL.")
    asked = [*call.ids.items(), *(each for each in call.query.items() if each[0].lower().endswith("id"))]
    if named := [f"{name} {value}" for name, value in asked if value not in (None, EVERY_ID)]:
        request.hints.append(f"Read for {', '.join(named)}.")
    if (every := every_of(request)) and every.note:
        request.notes.append(every.note)
    if plan.note:
        request.notes.append(plan.note)
    if plan.hint:
        request.hints.append(plan.hint)
    return request


def comes_in_one_piece(call: Call) -> bool:
    """Whether a paged method is told not to page, as a feed is when asked for one day."""
    paging = plan_of(call.method).paging
    return bool(paging and get(call, paging.unless) not in (None, 0, "0"))


def over(request: ReadRequest, span: TimeSpan) -> ReadRequest:
    """The same request for a part of its period."""
    assert request.plan.period
    return replace(request, call=with_span(request.call, request.plan.period, span), span=span)


def pieces(request: ReadRequest) -> list[Call]:
    """The calls that together answer the request, each still to be paged."""
    plan, calls = request.plan, [request.call]
    if plan.parts and get(request.call, plan.parts.field) is None:
        calls = [put(request.call, {plan.parts.field: part}) for part in plan.parts.names]
    if plan.period and (spans := window_spans(plan.period, request.span)) != [request.span]:
        calls = [with_span(call, plan.period, span) for call in calls for span in spans]
    if plan.period and plan.period.end and plan.period.end_excluded and request.span.end:
        calls = [_to_next_day(call, plan.period, plan.period.end) for call in calls]
    if plan.period and plan.period.end and plan.period.end_is_ours:
        calls = [put(call, {plan.period.end: None}) for call in calls]
    if plan.ids and (ids := ids_of(request)):
        chunks: list[Any] = [ids[at : at + plan.ids.max] for at in range(0, len(ids), plan.ids.max)]
        chunks = [",".join(map(str, chunk)) for chunk in chunks] if plan.ids.joined else chunks
        calls = [put(call, {plan.ids.field: chunk}) for call in calls for chunk in chunks]
    return calls


def ids_of(request: ReadRequest) -> list[Any]:
    """Each id once: one repeated in two chunks would have its rows counted twice."""
    if request.plan.ids is None:
        return []
    given = get(request.call, request.plan.ids.field)
    if request.plan.ids.joined and isinstance(given, str | int):
        given = str(given).replace(",", " ").split()
    return list({to_json(each): each for each in given}.values()) if isinstance(given, list) else []


def every_of(request: ReadRequest) -> Every | None:
    """Set if the read is to be repeated over the objects of a listing."""
    call, every = request.call, request.plan.every
    if every is None or get(call, request.plan.instead) is not None:
        return None
    given = get(call, every.place) if every.place else call.ids.get(every.id)
    return every if given in (None, EVERY_ID, f"{{{every.id}}}") else None


def _to_next_day(call: Call, period: PeriodPlan, place: str) -> Call:
    end = parse_moment(get(call, place))
    return put(call, {place: end and write_moment(period, end + timedelta(days=1))})


def _take_over_paging(request: ReadRequest, paging: Paging) -> None:
    owned = [place for place in (paging.size, paging.offset, paging.page) if place]
    if ignored := [place.rpartition(".")[2] for place in owned if get(request.call, place)]:
        request.hints.append(
            f"Paging is automatic, so {' and '.join(ignored)} had no effect; max_rows stops a read early."
        )
    request.call = put(request.call, dict.fromkeys(owned))
    if paging.style in ("cursor", "last_row") and any(get(request.call, place) for place in paging.cursor):
        request.gaps.append(Text("не с начала списка", "read from the given cursor on, not from the start"))


def _settle(request: ReadRequest, period: PeriodPlan) -> None:
    may_default = not (request.gaps or any(get(request.call, place) for place in period.unless))
    request.call, request.span = settle_period(request.call, period, may_default=may_default)
    if request.plan.paging and not request.paging and not period.end:
        # A feed that is told not to page gives one day.
        request.span = TimeSpan(request.span.start, request.span.start)
    edge = reach_of(period)
    if edge is None or request.span.start is None:
        return
    compared = parse_moment(
        get(request.call, period.compared and f"{period.compared}.{period.start.rpartition('.')[2]}")
    )
    if any(moment and moment < edge for moment in (request.span.end, compared)):
        gap, title = request.reach_gap(edge), request.call.method.title
        which = Text("период для сравнения", "the period to compare with") if compared else Text("период", "the period")
        raise BrokenRead(
            f"{title.ru.capitalize()} есть {gap.ru}; выберите {which.ru} позже.",
            f"Data exists {gap.en}. Choose a later start for {which.en}. {request.plan.hint}".strip(),
        )
    if request.span.start < edge:
        request.reach = edge
        if not request.is_feed:
            request.call, request.span = (
                put(request.call, {period.start: write_moment(period, edge)}),
                TimeSpan(edge, request.span.end),
            )
