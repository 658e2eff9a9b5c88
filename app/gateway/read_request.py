"""What the caller asked for, made into what the service can be asked: defaults, reach, parts, windows, id lists."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from pydantic_core import to_json

from app.catalog.method import EVERY_ID, Call
from app.core.language import Text
from app.gateway.errors import BrokenRead
from app.gateway.periods import (
    Span,
    parse_moment,
    reach_of,
    settle_period,
    short_day,
    window_spans,
    with_span,
    write_moment,
)
from app.gateway.read_plan import Every, Paging, Period, ReadPlan, fill, get, plan_of, put
from app.gateway.rules import rules_of


@dataclass
class ReadRequest:
    call: Call
    plan: ReadPlan
    paging: Paging | None
    span: Span = field(default_factory=Span)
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
            f"только с {short_day(edge.date())}, раньше {title} не хранит",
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


def over(request: ReadRequest, span: Span) -> ReadRequest:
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


def _to_next_day(call: Call, period: Period, place: str) -> Call:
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


def _settle(request: ReadRequest, period: Period) -> None:
    may_default = not (request.gaps or any(get(request.call, place) for place in period.unless))
    request.call, request.span = settle_period(request.call, period, may_default=may_default)
    if request.plan.paging and not request.paging and not period.end:
        # A feed that is told not to page gives one day.
        request.span = Span(request.span.start, request.span.start)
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
                Span(edge, request.span.end),
            )
