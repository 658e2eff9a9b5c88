"""Moving the daily archive that the first release kept into the books, once, when they are first opened."""

from datetime import date, datetime, time

import structlog
from pydantic import BaseModel
from sqlalchemy import delete, select

from app.books.mapping import Mapper
from app.books.sources import RAW, BookSource, sources_of
from app.books.storage import FILED, Day, Holding, NewRows, SourceStore
from app.books.sync_plan import Step
from app.core.clock import MOSCOW, now, today
from app.store.database import transaction
from app.store.models import ArchiveRecord, Shop, TableRecord
from app.store.shops import list_connections
from app.tables.masking import side_files
from app.tables.storage.registry import remove_table, says_disk_is_full
from app.tables.table import Table

log = structlog.get_logger(__name__)


class _ArchivedSeries(BaseModel):
    days: dict[date, date] = {}
    """Each day that it has whole, and when that day was last read."""
    last_change: str = ""
    read_at: datetime | None = None


def take_over_archive(shop: Shop) -> None:
    """Safe to repeat after a kill, and in two processes at once."""
    with transaction() as db:
        records = db.scalars(select(ArchiveRecord).filter_by(shop_id=shop.id)).all()
    for record in records:
        services = {each.id: each.service for each in list_connections(shop, removed=True)}
        for source in sources_of(services.get(record.connection_id, "")).values():
            if source.history and source.history.name == record.name:
                _move(SourceStore(shop, record.connection_id, source.service, source.name), source, record)


def _move(store: SourceStore, source: BookSource, record: ArchiveRecord) -> None:
    series, moved = _ArchivedSeries.model_validate(record.body), []
    with store.change() as holding:
        current = select(TableRecord.body).filter_by(holder=f"{record.connection_id}/{record.name}")
        with transaction() as db:
            months = list(map(Table.model_validate, db.scalars(current.where(TableRecord.current_name.is_not(None)))))
        if holding.days:
            moved = months
        elif months:
            moved = [month for month in months if _add_month(store, source, holding, month)]
            lost = {month.name for month in months if month not in moved}
            _mark_days(source, holding, series, lost)
        source.describe(holding)
    with transaction() as db:
        db.execute(delete(ArchiveRecord).filter_by(connection_id=record.connection_id, name=record.name))
    for month in moved:
        remove_table(month)


def _add_month(store: SourceStore, source: BookSource, holding: Holding, month: Table) -> bool:
    """A month that cannot be read is left where it is, and must not cost the others."""
    import duckdb

    assert source.history
    route, table = source.history_route, source.history.table
    keep = route.reads[table.removeprefix(RAW)].keep if table.startswith(RAW) else None
    mapper = Mapper(store, source, Step(route, today(), today()))
    try:
        mapper.add("archived", f"FROM {month.source}")
        queries = {table: f"SELECT *, TRY_CAST({keep.day if keep else 'day'} AS DATE) AS {FILED} FROM archived"}
        for name, query in (queries | mapper.map(source.history.earlier)).items():
            store.put(mapper.books.db, holding, name, NewRows(query, days=()), side_files(month))
    except (duckdb.IOException, duckdb.InvalidInputException) as error:
        if says_disk_is_full(str(error)):
            raise
        log.exception("archive unreadable", series=source.history.name, month=month.name)
        return False
    finally:
        mapper.close()
    return True


def _mark_days(source: BookSource, holding: Holding, series: _ArchivedSeries, lost_months: set[str]) -> None:
    route = source.history_route
    for day, read_on in series.days.items():
        if f"{day:%Y-%m}" not in lost_months:
            read_at = min(datetime.combine(read_on, time.max, MOSCOW), series.read_at or now())
            holding.days[day] = Day(read_at=read_at, route=route.name)
    if series.last_change:
        holding.cursors = {route.name: datetime.fromisoformat(series.last_change)}
