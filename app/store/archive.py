"""Which days the archive has of each series, and the words for those that it lacks."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from pydantic import BaseModel
from sqlalchemy import bindparam, select

from app.core.clock import today
from app.core.language import Text
from app.store.database import plain_transaction, transaction
from app.store.models.tables import ArchiveRecord

_RUNS_NAMED = 6
_VISIBLE = (
    select(ArchiveRecord.name, ArchiveRecord.about)
    .where(ArchiveRecord.shop_id == bindparam("shop"), ArchiveRecord.about != "")
    .order_by(ArchiveRecord.name)
)


class Holding(BaseModel):
    connection_id: str = ""
    name: str
    title: Text
    about: str = ""
    """What the model is told of a series that SQL can see; empty for the others."""
    note: Text | None = None
    days: dict[date, date] = {}
    """Each day that it has whole, and when that day was last read."""
    last_change: str = ""
    """Of a feed: where the next read goes on from."""
    read_at: datetime | None = None
    area: str = ""
    """Of a snapshot: a write to this area outdates its latest day."""
    tried_on: date | None = None
    problem: Text | None = None

    def gaps(self) -> list[date]:
        """The days that it lacks between its first one and yesterday."""
        span = days_between(min(self.days), today() - timedelta(days=1)) if self.days else []
        return [day for day in span if day not in self.days]

    def extent(self) -> Text:
        if not self.days:
            return Text("пока пусто", "nothing yet")
        held = day_runs(days_between(min(self.days), max(self.days)))
        if not (gaps := self.gaps()):
            return held
        lacking = day_runs(gaps)
        return Text(f"{held.ru}, пропуски: {lacking.ru}", f"{held.en}; not recorded, so unknown: {lacking.en}")


def days_between(first: date, last: date) -> list[date]:
    return [first + timedelta(days=step) for step in range((last - first).days + 1)]


def day_runs(days: Iterable[date]) -> Text:
    """«1.03.2027–4.03.2027, 9.03.2027»."""
    runs: list[list[date]] = []
    for day in sorted(days):
        if runs and day - runs[-1][-1] == timedelta(days=1):
            runs[-1][1:] = [day]
        else:
            runs.append([day])
    named = runs[:_RUNS_NAMED]
    ru = ", ".join("–".join(f"{day.day}.{day:%m.%Y}" for day in run) for run in named)
    en = ", ".join(" to ".join(map(str, run)) for run in named)
    more = sum((run[-1] - run[0]).days + 1 for run in runs[_RUNS_NAMED:])
    return Text(f"{ru} и ещё {more} дн.", f"{en} and {more} more days") if more else Text(ru, en)


def list_holdings(shop_id: str) -> list[Holding]:
    with transaction() as db:
        records = select(ArchiveRecord).filter_by(shop_id=shop_id)
        return list(map(_holding, db.scalars(records.order_by(ArchiveRecord.name, ArchiveRecord.connection_id))))


def find_holding(connection_id: str, name: str) -> Holding | None:
    with transaction() as db:
        record = db.get(ArchiveRecord, (connection_id, name))
    return _holding(record) if record else None


def _holding(record: ArchiveRecord) -> Holding:
    return Holding.model_validate(record.body | {"connection_id": record.connection_id})


def save_holding(shop_id: str, holding: Holding) -> None:
    about, body = holding.about if holding.days else "", holding.model_dump(mode="json")
    with transaction() as db:
        db.merge(
            ArchiveRecord(
                shop_id=shop_id, connection_id=holding.connection_id, name=holding.name, about=about, body=body
            )
        )


def history_tables(shop_id: str) -> dict[str, str]:
    """The series that SQL can see, each with what the model is told of it."""
    with plain_transaction() as db:
        return {row.name: row.about for row in db.execute(_VISIBLE, {"shop": shop_id})}
