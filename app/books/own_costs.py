"""The tables that are made from the owner's own data."""

from app.books.costs import COST_TABLES
from app.books.expenses import EXPENSE_TABLES
from app.books.products import PRODUCT_TABLES

OWN_COSTS = (*PRODUCT_TABLES, *COST_TABLES, *EXPENSE_TABLES)
