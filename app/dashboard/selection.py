"""The days and the part of the shop that a page is about, how far the books hold them, and answers kept for them."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import lru_cache
from hashlib import sha256
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

from pydantic import BaseModel, Field
from pydantic_core import to_json
from sqlalchemy import func, select

from app.books.changes import Change
from app.books.figures import FIGURES, Activity, Figures
from app.books.pnl import Statement, activity, check_period, report_coverage
from app.books.query import Books
from app.books.storage import list_holdings
from app.books.tables import open_books
from app.core.clock import ONE_DAY, today
from app.core.settings import settings
from app.recipes.report_notes import marketplace_title
from app.recipes.reports import Asked
from app.store.database import transaction
from app.store.models import Connection, CostPrice, OwnRecord, Pack, PackStep, Shop

Values = dict[str, float | None]
"""By the names of `FIGURES`. None is unknown."""
_LAG_WAITED_FOR = timedelta(days=14)


class Selection(BaseModel, frozen=True):
    period: Literal["7", "28", "90", "month", "last_month"] = "28"
    since: date | None = Field(None, description="Takes the place of `period`.")
    until: date | None = None
    marketplace: str | None = None
    sku: str | None = None


class Span(BaseModel):
    since: date
    until: date

    def earlier(self) -> "Span":
        before = Asked(since=self.since, until=self.until).earlier()
        return Span(since=before.since, until=before.until)


class SourceLine(BaseModel):
    title: str
    note: str
    complete: bool


class Trust(BaseModel):
    read_at: datetime | None = Field(description="Of the source that was read longest ago.")
    complete: bool
    reconciled: Literal["yes", "no", "not_yet"] | None = Field(
        description="`not_yet` if some days have no stated total to check by. Null for what is not money."
    )
    sources: list[SourceLine]


def last_reported(books: Books) -> date:
    """Reports lag. A period that ran past them would have its expenses and lack its sales."""
    yesterday = today() - ONE_DAY
    recent = report_coverage(books, yesterday - _LAG_WAITED_FOR, yesterday)
    ends = [each.held[-1] for each in recent if each.held and each.holding.connection not in books.removed]
    return min(ends, default=yesterday)


def span_of(books: Books, chosen: Selection) -> Span:
    last, first_of_month = last_reported(books), today().replace(day=1)
    if chosen.since:
        since, until = chosen.since, min(chosen.until or today(), today())
    elif chosen.period == "month":
        since, until = first_of_month, last if last >= first_of_month else today()
    elif chosen.period == "last_month":
        since, until = (first_of_month - ONE_DAY).replace(day=1), first_of_month - ONE_DAY
    else:
        since, until = last - timedelta(int(chosen.period) - 1), last
    check_period(since, until)
    return Span(since=since, until=until)


def trust_in(books: Books, tables: Iterable[str], span: Span) -> Trust:
    covered = [each for table in tables for each in books.coverage(table, span.since, span.until)]
    reports = report_coverage(books, span.since, span.until) if any(each.table == "money" for each in covered) else []
    checks = {each.holding.days[day].reconciled for each in reports for day in each.held}
    return Trust(
        read_at=min((each.read_at for each in covered if each.read_at), default=None),
        complete=bool(covered) and all(each.complete for each in covered),
        reconciled="no" if False in checks else "not_yet" if None in checks else "yes" if checks else None,
        sources=[
            SourceLine(
                title=", ".join(
                    filter(None, [marketplace_title(each.holding.marketplace), each.cabinet, str(each.holding.title)])
                ),
                note=each.source().note,
                complete=each.complete,
            )
            for each in covered
        ],
    )


def reported_days(books: Books, span: Span) -> set[date]:
    """Those of which any cabinet's report is held."""
    return {day for each in report_coverage(books, span.since, span.until) for day in each.held}


def is_reported(books: Books, span: Span) -> bool:
    """Whether every cabinet's reports are held for all of it, so that it can be compared with another."""
    coverage = report_coverage(books, span.since, span.until)
    return bool(coverage) and not any(each.missing for each in coverage)


def _has_stocks(books: Books, span: Span) -> bool:
    return all(each.held for each in books.coverage("stocks", span.since, span.until))


def stock_span(books: Books, span: Span) -> Span:
    """Some marketplaces keep no history of stock, so a new cabinet's latest period closes with today's."""
    now = Span(since=today(), until=today())
    is_latest = span.until >= last_reported(books)
    return now if is_latest and not _has_stocks(books, span) and _has_stocks(books, now) else span


def values_of(*rows: Figures | Activity) -> Values:
    named = {name: value for row in rows for name, value in row._asdict().items() if name in FIGURES}
    return {name: None if value is None else float(value) for name, value in named.items()}


def totals_of(books: Books, statement: Statement) -> Values:
    """With no report at all, the figures of money are unknown rather than zero."""
    of = statement.of
    span = Span(since=of.since, until=of.until)
    in_all = replace(statement, of=replace(of, by="marketplace"), rows=[])
    whole, _ = activity(books, in_all)
    if not _has_stocks(books, span):
        # One cabinet's stock is not the shop's.
        whole = whole._replace(capital=None, gmroi=None, turnover=None)
    if (stocked := stock_span(books, span)) != span:
        now, _ = activity(books, replace(in_all, of=replace(in_all.of, since=stocked.since, until=stocked.until)))
        whole = whole._replace(capital=now.capital)
    if reported_days(books, span):
        return values_of(statement.total, whole)
    return dict.fromkeys(FIGURES) | values_of(whole._replace(drr_orders=None))


# Answers are kept for as long as nothing that they were worked out from has changed.

P = ParamSpec("P")
T = TypeVar("T")


def cached(
    shop: Shop, marketplace: str | None, work: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """`work` over the shop's books. Its answer is shared between callers, so must not be changed."""
    slot, version = _slot((shop.id, marketplace, work, args, *kwargs.items())), _version(shop)
    if (kept := slot.get("kept")) is None or kept[0] != version:
        with open_books(shop, marketplace=marketplace) as books:
            kept = slot["kept"] = version, work(books, *args, **kwargs)
    answer: T = kept[1]
    return answer


@lru_cache(maxsize=64)
def _slot(question: Hashable) -> dict[str, Any]:
    return {}


def _version(shop: Shop) -> bytes:
    """Whatever a table of the books is made from must be in here."""
    cost = (CostPrice.listing, CostPrice.barcode, CostPrice.kopecks, CostPrice.valid_from, CostPrice.includes_vat)
    queries = (
        select(*cost).filter_by(shop_id=shop.id),
        # Effects follow from all the rest.
        select(OwnRecord.body).filter_by(shop_id=shop.id).where(OwnRecord.kind != Change.kind),
        select(Connection.id, Connection.label, Connection.connected).filter_by(shop_id=shop.id),
        select(PackStep.status, PackStep.in_doubt, func.count(), func.max(PackStep.sent))
        .join(Pack)
        .where(Pack.shop_id == shop.id)
        .group_by(PackStep.status, PackStep.in_doubt),
    )
    digest = sha256(to_json([today(), settings().language, shop.options]))
    with transaction() as db:
        for query in queries:
            digest.update(to_json([tuple(row) for row in db.execute(query)]))
    for holding in list_holdings(shop):
        digest.update(holding.model_dump_json().encode())
    return digest.digest()
