"""The archive's rows: a table for each month of a series, so that adding a day never rewrites more than its month."""

from collections.abc import Collection, Sequence
from pathlib import Path

from sqlalchemy import select

from app.catalog.fields import closed_in_archive
from app.core.events import Source
from app.core.language import Text
from app.store.archive import Holding, history_tables, list_holdings
from app.store.database import transaction
from app.store.models.tables import TableRecord
from app.store.scope import Scope
from app.store.shops import labels_of_namesakes, list_connections
from app.tables.engine import cursor, identifier, literal, parquet
from app.tables.masking import noted_source
from app.tables.storage.registry import publish, remove_table, table_named
from app.tables.storage.writer import derived
from app.tables.table import ColumnNote, Table


class _AllMonths(Table):
    """Stands for a whole series in one query. It is never stored."""

    months: list[Path]

    @property
    def files(self) -> list[Path]:
        return self.months


def shelve(scope: Scope, name: str, rows: Table, day_column: str, identity: str) -> None:
    """Add rows to a series. They replace those of their month for which the SQL `identity` gives the same value."""
    assert scope.chosen_connection
    holder = _holder(scope.chosen_connection.id, name)
    # A month replaced just now may still be under someone's query, so it goes on the next occasion.
    for replaced in _tables(holder, current=False):
        remove_table(replaced)
    month_of = f"coalesce(strftime(TRY_CAST({identifier(day_column)} AS DATE), '%Y-%m'), 'undated')"
    with cursor() as db:
        months = db.execute(f"SELECT DISTINCT {month_of} FROM {rows.source}").fetchall()
    # With no rows at all, the series still needs its columns.
    for (month,) in months or [("undated",)]:
        old = table_named(holder, month)
        new = f"FROM {rows.source} WHERE {month_of} = {literal(month)}"
        query = laid_over(f"FROM {old.source}", new, identity) if old and old.rows else new
        publish(derived(scope, [old, rows] if old else [rows], query, sources=[]), month, holder)


def months_of(connection_id: str, name: str) -> list[Table]:
    """Oldest first, each named as `2027-01`. An empty table's types are guesses, so it counts only if it is alone."""
    months = _tables(_holder(connection_id, name), current=True)
    return [month for month in months if month.rows] or months


def laid_over(old: str, new: str, identity: str) -> str:
    """SQL for the rows of both queries, less the old ones that have come again."""
    kept = f"SELECT * FROM ({old}) WHERE {identity} NOT IN (SELECT {identity} FROM ({new}))"
    return f"{kept} UNION ALL BY NAME SELECT * FROM ({new})"


def rows_in(tables: Sequence[Table]) -> str:
    return f"FROM {parquet([path for table in tables for path in table.files])}"


def histories_named(scope: Scope, names: Collection[str] | None) -> dict[str, Table]:
    """The series that a query may use: the chosen cabinet's, or those of all the shop's cabinets together."""
    found: dict[str, Table] = {}
    for name in history_tables(scope.shop.id) if scope.chosen_shop else ():
        if names is not None and name not in names:
            continue
        holdings = [each for each in list_holdings(scope.shop.id) if each.name == name and _is_chosen(scope, each)]
        held = [(each, months) for each in holdings if (months := months_of(each.connection_id, name))]
        if not held:
            continue
        cabinets = labels_of_namesakes(scope.shop)
        sources = [_source(holding, months, cabinets.get(holding.connection_id, "")) for holding, months in held]
        months = [month for _, months in held for month in months]
        months = [month for month in months if month.rows] or months
        notes = dict.fromkeys(closed_in_archive(name).intersection(months[-1].columns), ColumnNote(money=True))
        read_at = min((holding.read_at for holding, _ in held if holding.read_at), default=months[-1].read_at)
        facts = {"name": name, "sources": sources, "read_at": read_at, "column_notes": notes}
        found[name] = _AllMonths(**dict(months[-1]) | facts, months=[path for month in months for path in month.files])
    return found


def _is_chosen(scope: Scope, holding: Holding) -> bool:
    if (chosen := scope.chosen_connection) is None or chosen.id == holding.connection_id:
        return True
    return all(each.id != holding.connection_id for each in list_connections(scope.shop, chosen.service, removed=True))


def _source(holding: Holding, months: list[Table], cabinet: str) -> Source:
    """It says which days it has, and is partial if it lacks some."""
    return noted_source(
        [holding.extent(), Text("раньше архив не вёлся", "the archive has nothing earlier"), holding.note],
        path=holding.name,
        rows=sum(month.rows for month in months),
        complete=not holding.gaps(),
        title=str(holding.title),
        read_at=holding.read_at if holding.area else None,
        area=holding.area,
        connection=holding.connection_id,
        cabinet=cabinet,
    )


def _holder(connection_id: str, name: str) -> str:
    return f"{connection_id}/{name}"


def _tables(holder: str, *, current: bool) -> list[Table]:
    which = TableRecord.current_name.is_not(None) if current else TableRecord.current_name.is_(None)
    query = select(TableRecord.body).filter_by(holder=holder).where(which).order_by(TableRecord.current_name)
    with transaction() as db:
        return [Table.model_validate(body) for body in db.scalars(query)]
