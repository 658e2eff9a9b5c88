"""What the books hold, for the owner."""

from contextlib import suppress
from datetime import date, datetime

from pydantic import BaseModel, Field

from app.books.held import held_histories
from app.books.query import Coverage
from app.books.schema import SYNCED
from app.books.sync import upkeep_of
from app.books.tables import open_books
from app.core.errors import PrikazchikError
from app.core.language import number, tr
from app.gateway.progress import duration
from app.store.models import Shop


class SourceStatus(BaseModel):
    connection: str
    marketplace: str
    source: str
    title: str
    tables: dict[str, int] = Field(description="The rows that it holds of each of the books' tables.")
    first_day: date | None
    last_day: date | None
    missing: list[date] = Field(description="The days that it lacks, from its first one to yesterday.")
    unreconciled: list[date]
    provisional: list[date]
    read_at: datetime | None
    days_left: int = Field(description="Those that a sync has yet to read for the first time.")
    seconds_left: float = Field(description="How long the rate limits make a sync take from here.")
    problem: str = Field(description="Why the last attempt fell short.")
    text: str = Field(description="The days, the time of the last read and what is left, in words.")


class HistoryStatus(BaseModel):
    name: str
    title: str
    days: str = Field(description="Which days it has, with its gaps.")
    problem: str


def history_status(shop: Shop) -> list[HistoryStatus]:
    """Of the tables that keep what a marketplace forgets."""
    return [
        HistoryStatus(
            name=each.about.name,
            title=str(each.about.title),
            days=str(each.extent()),
            problem=str(each.holding.problem or ""),
        )
        for each in held_histories(shop)
    ]


def books_status(shop: Shop) -> list[SourceStatus]:
    with open_books(shop) as books:
        holdings, cabinets = books.holdings, books.cabinets
    runs, found = {(run.connection.id, run.source.name): run for run in upkeep_of(shop)}, []
    for holding in holdings:
        tables = [table for table in holding.parts if table in SYNCED]
        coverage, days_left, seconds_left = Coverage.of(holding, next(iter(tables), "")), 0, 0.0
        if run := runs.get((holding.connection, holding.source)):
            # A key that cannot be decrypted is told of by the sync itself.
            with suppress(PrikazchikError):
                steps = run.steps(access := run.access())
                days_left = sum(day not in holding.days for step in steps for day in step.due)
                seconds_left = run.seconds_left(access, steps)
        found.append(
            SourceStatus(
                connection=holding.connection,
                marketplace=holding.marketplace,
                source=holding.source,
                title=", ".join(filter(None, [str(holding.title), cabinets.get(holding.connection)])),
                tables={table: holding.rows(table) for table in tables},
                first_day=min(holding.days, default=None),
                last_day=max(holding.days, default=None),
                missing=coverage.missing if holding.days else [],
                unreconciled=coverage.unreconciled,
                provisional=coverage.provisional,
                read_at=holding.read_at,
                days_left=days_left,
                seconds_left=round(seconds_left),
                problem=str(holding.problem or ""),
                text=_in_words(coverage, 0 if holding.problem else days_left, seconds_left),
            )
        )
    return sorted(found, key=lambda each: (each.marketplace, each.title))


def _in_words(coverage: Coverage, days_left: int, seconds_left: float) -> str:
    notes = [str(note) for note in coverage.notes() if note is not coverage.holding.problem]
    notes = notes if coverage.held else [tr("ещё не загружено", "not synced yet")]
    if days_left > 1:
        about = tr(f", примерно {duration(seconds_left)}", f", about {duration(seconds_left)}") * (seconds_left >= 2)
        notes.append(tr(f"осталось загрузить {number(days_left)} дн.", f"{number(days_left)} days to go") + about)
    return "; ".join(notes)
