"""Fill a shop's books from plain rows, with no marketplace.

fill(shop, "listings", [{"listing": "1", "article": "MUG"}])
fill(shop, "money", [{"day": day, "listing": "1", "kind": "sale", "amount": 990, "units": 1}], since, until)
"""

from datetime import date, timedelta

from app.books.schema import SYNCED
from app.books.storage import Day, NewRows, SourceStore, rows_as_sql
from app.books.sync import sync_needed
from app.books.tables import open_books
from app.core.clock import days_between, now, today
from app.core.language import Text
from app.tables.engine import cursor, parquet
from app.tables.masking import side_files
from app.tables.storage.registry import background_scope, remove_table
from app.tables.storage.writer import save_rows


def fill(
    shop, table, rows, since=None, until=None, *, connection="main", marketplace="wildberries", source=None, **day_facts
):
    """Replace the days from `since` to `until`, by default those that the rows span. Columns left out are null.

    `rows` may be a query instead. `day_facts` are those of `Day`, such as `reconciled=False`.
    """
    book, store = SYNCED[table], SourceStore(shop, connection, marketplace, source or table)
    query = rows if isinstance(rows, str) else rows_as_sql(book, rows)
    with cursor() as db:
        found = db.sql(query)
        query = store.book_rows(table, query, found.columns)
        [(first, last)] = db.execute(f"SELECT min(filed), max(filed) FROM ({query})").fetchall()
    days = days_between(_day(since or first or today()), _day(until or last or today()))
    with store.change() as holding, cursor() as db:
        store.put(db, holding, table, NewRows(query, days if book.day else None))
        holding.title, holding.is_backfilled = Text(table, table), True
        holding.days |= dict.fromkeys(days, Day(**{"read_at": now()} | day_facts))


def _day(value):
    return date.fromisoformat(str(value))


HISTORIES = ["raw_orders", "raw_sales", "funnel_history", "price_history", "stock_history", "warehouse_history"]


async def sync_histories(shop, days=1, tables=HISTORIES):
    """What `serve` would have kept of the simulator's last days, and no other source."""
    with background_scope(shop) as scope:
        await sync_needed(scope, tables, today() - timedelta(days), max_age=timedelta(0))


def fill_kept_orders(scope, rows):
    """Add rows, each with a `day` and an `id`, to the raw orders that the books keep."""
    table, connection = save_rows(scope, None, rows), scope.connection("wildberries")
    store = SourceStore(scope.shop, connection.id, "wildberries", "orders_feed")
    with store.change() as holding, cursor() as db:
        new = NewRows(f"SELECT *, day::DATE AS filed FROM {table.source}", key="id")
        store.put(db, holding, "raw_orders", new, side_files(table))
    remove_table(table)


def kept_order_ids(shop):
    with open_books(shop) as books:
        files = books.files("raw_orders")
        return sorted(row["id"] for row in books.rows(f"FROM {parquet(files)}")) if files else []
