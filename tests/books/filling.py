"""Fill a shop's books from plain rows, with no marketplace.

fill(shop, "listings", [{"listing": "1", "article": "MUG"}])
fill(shop, "money", [{"day": day, "listing": "1", "kind": "sale", "amount": 990, "units": 1}], since, until)
"""

from datetime import date

from app.books.days import days_between
from app.books.schema import SYNCED
from app.books.storage import Day, NewRows, SourceStore, rows_as_sql
from app.core.clock import now, today
from app.core.language import Text
from app.tables.engine import cursor


def fill(shop, table, rows, since=None, until=None, *, connection="main", marketplace="wildberries", **day_facts):
    """Replace the days from `since` to `until`, by default those that the rows span. Columns left out are null.

    `rows` may be a query instead. `day_facts` are those of `Day`, such as `reconciled=False`.
    """
    book, store = SYNCED[table], SourceStore(shop, connection, marketplace, table)
    query = rows if isinstance(rows, str) else rows_as_sql(book, rows)
    with cursor() as db:
        found = db.sql(query)
        query = store.book_rows(table, query, found.columns)
        [(first, last)] = db.execute(f"SELECT min(filed), max(filed) FROM ({query})").fetchall()
    days = days_between(_day(since or first or today()), _day(until or last or today()))
    with store.change() as holding, cursor() as db:
        store.put(db, holding, table, NewRows(query, days if book.day else None))
        holding.title = Text(table, table)
        holding.days |= dict.fromkeys(days, Day(**{"read_at": now()} | day_facts))


def _day(value):
    return date.fromisoformat(str(value))
