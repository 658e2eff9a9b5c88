from datetime import date, datetime, timedelta
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.core.clock import MOSCOW, today
from app.core.errors import InvalidInput, ServiceError
from app.gateway.read_plan import PeriodPlan, TimeSpan, parse_moment, window_spans
from app.gateway.reads import fetch_rows, read
from app.tables.render.model_view import for_model
from tests.gateway.calls import FUNNEL, ORDERS, REVIEWS, call, day, funnel, sent

HISTORY = "POST /api/analytics/v3/sales-funnel/products/history"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.dates(date(2020, 1, 1), date(2024, 1, 1)),
    st.integers(0, 400),
    st.integers(2, 31),
    st.integers(0, 86_399),
    st.sampled_from(["date", "unix"]),
)
def test_windows_cover_the_period_and_none_is_too_long(first, days, max_days, second, format):
    start = parse_moment(first) + timedelta(seconds=second)
    whole = TimeSpan(start, parse_moment(first + timedelta(days=days), is_end=True))
    spans = window_spans(PeriodPlan(start="query.a", end="query.b", max_days=max_days, format=format), whole)
    assert (spans[0].start, spans[-1].end) == (whole.start, whole.end)
    assert all(0 <= (span.end.date() - span.start.date()).days < max_days for span in spans)
    step = timedelta(seconds=format == "date")
    assert all(one.end + step == two.start for one, two in pairwise(spans))


async def test_a_long_period_is_read_in_windows_and_adds_up(scope, sim):
    key = "GET /adv/v1/upd"
    whole = await fetch_rows(scope, call(key, **{"from": day(59), "to": day(1)}))
    assert len(sent(sim, key)) == 2
    parts = [
        await fetch_rows(scope, call(key, **{"from": day(a), "to": day(b)})) for a, b in ((59, 40), (39, 20), (19, 1))
    ]
    assert sum(row["updSum"] for row in whole) == sum(row["updSum"] for part in parts for row in part) > 0


async def test_days_are_taken_where_the_method_wants_unix_seconds(scope, sim):
    await read(scope, call(REVIEWS, isAnswered=True, dateFrom="2026-03-01", dateTo="2026-03-31"))
    asked = [datetime.fromtimestamp(int(sim.requests[0].query[name]), MOSCOW) for name in ("dateFrom", "dateTo")]
    assert [f"{moment:%d.%m %H:%M:%S}" for moment in asked] == ["01.03 00:00:00", "31.03 23:59:59"]


async def test_the_activity_line_names_what_is_read_and_for_when(scope, events, monkeypatch):
    monkeypatch.setattr("app.gateway.read_plan.today", lambda: date(2026, 4, 10))
    await read(scope, call(REVIEWS, dateFrom="2026-03-01", dateTo="2026-03-31"))
    assert events[0].text == "читаю отзывы за март"


@pytest.mark.parametrize(
    "dates",
    [{"dateFrom": "вчера"}, {"dateFrom": 1_790_000_000_000}, {"dateFrom": "2026-03-02", "dateTo": "2026-03-01"}],
)
async def test_a_date_that_would_match_nothing_is_refused(scope, sim, dates):
    with pytest.raises(InvalidInput):
        await read(scope, call(REVIEWS, **dates))
    assert sim.requests == []


async def test_days_beyond_a_feeds_reach_are_said(scope):
    table = await read(scope, call(ORDERS, dateFrom=day(200)))
    edge = today() - timedelta(days=90)
    assert table.rows and not table.complete
    assert table.sources[0].note == f"только с {edge.day}.{edge:%m}, раньше Wildberries не хранит"
    assert "unknown, not zero" in for_model(table)


async def test_a_period_partly_beyond_reach_is_cut_and_marked(scope, sim):
    table = await read(scope, call(HISTORY, {"selectedPeriod": {"start": day(30), "end": day(1)}}))
    assert (table.rows, table.complete) == (12, False)
    assert "DETAIL_HISTORY_REPORT" in for_model(table)


@pytest.mark.parametrize(
    "asked",
    [
        funnel(500, 400),
        call(ORDERS, dateFrom=day(200), flag=1),
        call(
            FUNNEL,
            {"selectedPeriod": {"start": day(9), "end": day(1)}, "pastPeriod": {"start": day(374), "end": day(366)}},
        ),
    ],
)
async def test_a_period_wholly_beyond_reach_is_never_an_empty_table(scope, sim, asked):
    with pytest.raises(ServiceError, match="не хранит"):
        await read(scope, asked)
    assert sim.requests == [] and not scope.sources[0].complete
