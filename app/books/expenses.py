"""The owner's own expenses and purchases: when they are paid, and which days' profit bears them."""

from datetime import timedelta

from app.books.costs import HAS_VAT, batches_sql
from app.books.products import records_sql
from app.books.query import Books, Derived
from app.books.schema import AMOUNT, ORIGIN, SKU, BookTable, Column
from app.core.clock import today
from app.store.own_data import Expense
from app.tables.engine import literal

_AHEAD = timedelta(days=400)
_DAY = Column("day", "DATE")
_AMOUNT = Column("amount", AMOUNT, "positive", money=True)
_ABOUT = (Column("id"), Column("name"), Column("category"), SKU, ORIGIN[1], _AMOUNT, HAS_VAT)
_REPEAT = Column("repeat", meaning="once, weekly or monthly")
_EXPENSES = BookTable(
    "expenses",
    "an own expense, as the owner gave it",
    (*_ABOUT, Column("day", "DATE", "of the first payment"), _REPEAT, Column("until", "DATE")),
    money=True,
)


def _expenses(books: Books) -> str:
    types = {column.name: column.type for column in _EXPENSES.columns} | {"listing": "VARCHAR"}
    return f"SELECT * EXCLUDE (listing) FROM ({records_sql(books, Expense, types)}) ORDER BY day, name"


def _payments(books: Books) -> str:
    """One that is paid on the 31st is paid on a shorter month's last day."""
    return f"""
        WITH turns AS (
            SELECT *, least(until, {literal(today() + _AHEAD)}) AS last, unnest(generate_series(0, CASE repeat
                WHEN 'monthly' THEN date_diff('month', day, last) WHEN 'weekly' THEN (last - day) // 7 ELSE 0 END
            ))::INTEGER AS turn
            FROM books.expenses
        ),
        paid AS (
            SELECT * REPLACE (if(repeat = 'monthly', (day + to_months(turn))::DATE, day + 7 * turn) AS day) FROM turns
        )
        SELECT * EXCLUDE (until, last, turn) FROM paid WHERE repeat = 'once' OR day <= last
    """


# Rounding the running total makes the days of a period add up to the payment exactly.
_DAYS = """
    WITH periods AS (
        SELECT *, if(repeat = 'monthly', date_trunc('month', day)::DATE, day) AS first,
            (amount * 100)::BIGINT AS kopecks,
            CASE repeat WHEN 'monthly' THEN day(last_day(day)) WHEN 'weekly' THEN 7 ELSE 1 END AS days
        FROM books.expense_payments
    )
    SELECT id, name, category, sku, marketplace, includes_vat, first + place::INTEGER AS day,
        (kopecks * (place + 1) // days - kopecks * place // days) * 0.01 AS amount
    FROM (SELECT *, unnest(range(days)) AS place FROM periods)
"""
EXPENSE_TABLES = (
    Derived(_EXPENSES, _expenses),
    Derived(
        BookTable("expense_payments", "a payment of an expense, past or to come", (_DAY, *_ABOUT, _REPEAT), money=True),
        _payments,
    ),
    Derived(
        BookTable(
            "expense_days",
            "one day's share of an expense; a recurring one is spread over its calendar month or its week",
            (_DAY, *_ABOUT),
            money=True,
        ),
        lambda books: _DAYS,
    ),
    Derived(
        BookTable(
            "purchases",
            "the payment for a batch, past or to come",
            (_DAY, Column("name"), SKU, _AMOUNT, Column("arrives", "DATE"), HAS_VAT),
            money=True,
        ),
        lambda books: (
            f"""
            SELECT coalesce(paid_on, arrives) AS day, sku || ' × ' || quantity AS name, sku, total AS amount,
                arrives, includes_vat
            FROM ({batches_sql(books)})
        """
        ),
    ),
)
