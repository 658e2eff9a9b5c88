"""The home page: figures against the period before, the days, today's plan and the sync's progress."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from app.books.pnl import ORDER_SUM, last_reported, pnl
from app.books.products import of_product
from app.books.query import Books
from app.books.schema import Action
from app.books.sync import books_status
from app.core.clock import ONE_DAY, days_between, today
from app.core.errors import NotFound
from app.core.language import Text, tr
from app.core.settings import settings
from app.dashboard.cache import cached
from app.dashboard.selection import (
    BreakdownRow,
    Explanation,
    Group,
    Selection,
    Span,
    Trust,
    Values,
    is_reported,
    period_totals,
    products_of,
    reported_days,
    span_of,
    stock_span,
    totals_of,
    trust_in,
    trust_in_state,
    values_of,
)
from app.packs.preview.wording import monthly_gain
from app.plan.day_plans import pack_status, todays_plan
from app.plan.facts import PURPOSES, PlanLine, Purpose
from app.recipes.report_notes import marketplace_title
from app.store.models import Shop
from app.store.own_data import Target, list_records
from app.tables.engine import literal

# The shop or one product over a period: its figures against the period before, and its days.

Series = list[float | None]
"""A value for each day. None where the books lack the day."""


class OwnChange(BaseModel):
    day: date
    action: Literal["set_price", "set_bid"]
    cards: int


class MonthTargets(BaseModel):
    month: date
    id: str | None = None
    targets: Values = {}
    span: Span | None = None
    reached: Values = {}


class Overview(BaseModel):
    span: Span
    earlier: Span
    totals: Values
    before: Values = Field(description="Only what can be compared: both periods are whole.")
    stock_is_todays: bool
    days: list[date]
    series: dict[str, Series]
    changes: list[OwnChange]
    latest_orders: dict[date, float | None] = Field(description="Yesterday's and today's, which no report has yet.")
    month: MonthTargets | None = Field(description="Null for a part of the shop.")
    trust: Trust


def overview(books: Books, chosen: Selection) -> Overview:
    span, sku = span_of(books, chosen), chosen.sku
    earlier, days = span.earlier(), days_between(span.since, span.until)
    with ThreadPoolExecutor(1) as aside:
        compared = aside.submit(cached, books.shop, chosen.marketplace, period_totals, chosen, earlier)
        statement = pnl(books, span.since, span.until, "day", product=sku)
        totals, before = totals_of(books, chosen, span, values_of(statement.total)), dict(compared.result())
    if not (is_reported(books, span) and is_reported(books, earlier)):
        before = {name: before[name] for name in ("order_sum", "buyout", "capital")}
    stock_is_todays = stock_span(books, span) != span
    if stock_is_todays or _counts_goods_on_the_way(books, span) != _counts_goods_on_the_way(books, earlier):
        before["capital"] = None
    by_day, reported = {row.key: values_of(row) for row in statement.rows}, reported_days(books, span)
    series = {
        name: [(by_day[day][name] if day in by_day else 0) if day in reported else None for day in days]
        for name in ("sales", "profit")
    }
    changes = books.rows(
        f"""SELECT day, action, count(DISTINCT (connection, listing, campaign)) AS cards FROM books.changes
        WHERE day BETWEEN $since AND $until AND {of_product(books, sku)} GROUP BY ALL ORDER BY ALL""",
        since=span.since,
        until=span.until,
    )
    is_of_shop, lately = books.is_whole and sku is None, Span(since=today() - ONE_DAY, until=today())
    latest_orders = [] if sku else daily(books, "orders", ORDER_SUM, lately, None)
    return Overview(
        span=span,
        earlier=earlier,
        totals=totals,
        before=before,
        stock_is_todays=stock_is_todays,
        days=days,
        series=series | {"order_sum": daily(books, "orders", ORDER_SUM, span, sku)},
        changes=[OwnChange(**each) for each in changes],
        latest_orders=dict(zip((lately.since, lately.until), latest_orders, strict=False)),
        month=cached(books.shop, None, month_targets, span.until.replace(day=1)) if is_of_shop else None,
        trust=trust_in(books, ["money", "orders"], span),
    )


def product_overview(books: Books, chosen: Selection) -> Overview:
    """Kept apart from the shop's."""
    return overview(books, chosen)


def _counts_goods_on_the_way(books: Books, span: Span) -> set[str]:
    """The cabinets whose closing stock does. Days filled from a marketplace's history have only the warehouses."""
    closing = {each.held[-1] for each in books.coverage("stocks", span.since, span.until) if each.held}
    days = " OR ".join(["false", *(f"day = {literal(day)}" for day in closing)])
    stocks = books.stored("stocks", span.since, span.until)
    query = f"SELECT DISTINCT connection FROM {stocks} WHERE ({days}) AND to_buyers IS NOT NULL"
    return {connection for (connection,) in books.execute(query).fetchall()}


def daily(books: Books, table: str, value: str, span: Span, sku: str | None) -> Series:
    """`value` is an aggregate. A day counts once each of the table's sources holds it."""
    coverage = books.coverage(table, span.since, span.until)
    held = {day for each in coverage for day in each.held} - {day for each in coverage for day in each.missing}
    found = books.execute(f"""
        SELECT day, ({value})::DOUBLE FROM {books.stored(table, span.since, span.until)}
        WHERE day BETWEEN {literal(span.since)} AND {literal(span.until)} AND {of_product(books, sku)} GROUP BY day
    """)
    values = dict(found.fetchall())
    return [values.get(day, 0) if day in held else None for day in days_between(span.since, span.until)]


def month_targets(books: Books, month: date) -> MonthTargets:
    """With what the month has reached so far."""
    target = next((each for each in list_records(books.shop, Target).values() if each.month == month), None)
    if target is None:
        return MonthTargets(month=month)
    month_end = (month + 31 * ONE_DAY).replace(day=1) - ONE_DAY
    span = Span(since=month, until=min(month_end, max(last_reported(books), month)))
    targets = {name: float(value) for name, value in target.given.items()}
    reached = period_totals(books, Selection(), span)
    return MonthTargets(month=month, id=target.id, targets=targets, span=span, reached=reached)


# How far the books have got with what the dashboard shows.

_ESSENTIAL = {"money", "orders", "stocks", "prices", "listings"}
_SHOWN = {*_ESSENTIAL, "ads", "storage", "reviews"}


class Pending(BaseModel):
    title: str
    text: str
    is_essential: bool = Field(description="The shop's totals need it.")


class Progress(BaseModel):
    sources: int
    waiting: list[Pending]
    failed: list[Pending]
    seconds_left: float
    has_data: bool
    is_syncing: bool = Field(description="False if the server was told not to keep the books up to date.")


def progress(shop: Shop) -> Progress:
    sources = [each for each in books_status(shop) if each.tables.keys() & _SHOWN]
    waiting = [each for each in sources if not each.problem and (not each.read_at or each.days_left > 1)]
    pending = {
        (each.connection, each.source): Pending(
            title=f"{marketplace_title(each.marketplace)}: {each.title}",
            text=each.problem or each.text,
            is_essential=bool(each.tables.keys() & _ESSENTIAL),
        )
        for each in sources
    }
    return Progress(
        sources=len(sources),
        waiting=[pending[each.connection, each.source] for each in waiting],
        failed=[pending[each.connection, each.source] for each in sources if each.problem],
        seconds_left=max((each.seconds_left for each in waiting), default=0),
        has_data=any(each.tables.get("money") or each.tables.get("orders") for each in sources),
        is_syncing=settings().archive,
    )


# Today's plan in short.

_ACTIONS: dict[Action, Text] = {
    "set_price": Text("Изменить цену", "Change the price"),
    "restore_price": Text("Вернуть цену", "Bring back the price"),
    "join_promotion": Text("Войти в акцию", "Join a promotion"),
    "set_stock": Text("Изменить остаток", "Change the stock"),
    "set_bid": Text("Изменить ставку", "Change the bid"),
    "pause_campaign": Text("Поставить на паузу", "Pause it"),
    "start_campaign": Text("Запустить снова", "Start it again"),
    "remove_from_campaign": Text("Убрать из кампании", "Take it out of the campaign"),
    "set_minus_phrases": Text("Исключить запросы", "Exclude search phrases"),
    "reply": Text("Ответить", "Reply"),
}


class PlanPart(BaseModel):
    purpose: Purpose
    title: str
    lines: int


class PlanSummary(BaseModel):
    parts: list[PlanPart]
    gain: str
    todos: list[str]
    status: str | None = Field(description="Of its pack; null if it offered nothing.")
    chat_id: str | None


def plan_summary(shop: Shop) -> PlanSummary | None:
    if (plan := todays_plan(shop)) is None:
        return None
    purposes = [line.purpose for line in plan.lines]
    return PlanSummary(
        parts=[
            PlanPart(purpose=each, title=str(PURPOSES[each]), lines=purposes.count(each))
            for each in dict.fromkeys(purposes)
        ],
        gain=str(monthly_gain(plan.roubles)) if plan.roubles else "",
        todos=[str(todo.text) for todo in plan.todos],
        status=pack_status(plan),
        chat_id=plan.chat_id,
    )


def explain_plan(books: Books, purpose: Purpose | None) -> Explanation:
    """The count of one purpose's lines or, with none, what the whole plan should earn."""
    if (plan := todays_plan(books.shop)) is None:
        raise NotFound(
            "Плана на сегодня ещё нет. Обновите страницу.", "There is no plan for today yet. Reload the page."
        )
    lines = [line for line in plan.lines if purpose in (None, line.purpose)]
    products = products_of(books, [(line.connection, listing) for line in lines for listing in line.listings])
    places = {each.connection: marketplace_title(each.marketplace) for each in books.holdings}

    def row(line: PlanLine) -> BreakdownRow:
        campaign = tr("Кампания ", "Campaign ") + line.row["campaign"] if "campaign" in line.row else ""
        place = ". ".join(filter(None, [places.get(line.connection), campaign]))
        sku, title = products[line.connection, line.listings[0]] if len(line.listings) == 1 else (None, "")
        said = [place if title else "", str(_ACTIONS[line.action]), str(line.reason)]
        note = ". ".join(filter(None, said))
        return BreakdownRow(title=title or place, note=note, sku=sku, value=line.roubles or None, unit="estimate")

    groups = [
        Group(
            title=tr("Ожидаемая прибыль в месяц", "Expected profit in a month") if purpose else str(PURPOSES[each]),
            rows=[row(line) for line in lines if line.purpose == each],
        )
        for each in dict.fromkeys(line.purpose for line in lines)
    ]
    counted = tr(
        "Столько изменений с этой целью предложил план. Что именно поменяется, показывает его пакет",
        "The changes that the plan offered for this purpose. Its pack shows exactly what each does",
    )
    estimated = tr(
        "Оценка: на столько вырастет прибыль за месяц, если принять все изменения плана",
        "An estimate of what a month's profit gains if all of the plan's changes are made",
    )
    return Explanation(
        title=str(PURPOSES[purpose]) if purpose else tr("Что даст план", "What the plan should earn"),
        meaning=counted if purpose else estimated,
        value=len(lines) if purpose else plan.roubles,
        unit="units" if purpose else "estimate",
        groups=groups,
        trust=trust_in_state(books).model_copy(update={"read_at": plan.made}),
    )
