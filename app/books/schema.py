"""The books' tables in one vocabulary for every marketplace, and the kinds of money.

Amounts are in roubles, percentages are percent (25, not 0.25), and days and times are Moscow's.
"""

from dataclasses import dataclass
from typing import Literal

AMOUNT = "DECIMAL(18,2)"
PERCENT = "DECIMAL(9,2)"
TEXT = "VARCHAR"
COUNT = "BIGINT"


@dataclass(frozen=True)
class Column:
    name: str
    type: str = TEXT
    meaning: str = ""
    """For the model. Empty where the name says it."""
    money: bool = False
    """Closed to people without the money right."""
    free_text: bool = False
    """Written by a buyer, so it may hold masked details."""


@dataclass(frozen=True)
class BookTable:
    name: str
    row: str
    """What one row is, for the model."""
    columns: tuple[Column, ...]
    day: str | None = "day"
    """The column that dates a row. A table with none holds only the present state."""
    money: bool = False
    """Closed whole to people without the money right."""
    keeps_first_read: bool = False
    """Each card's rows are also kept as they were first read. A day holds only its last read, so a change on a card's
    first day would otherwise have nothing to differ from."""

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]


@dataclass(frozen=True)
class MoneyKind:
    meaning: str
    payout: bool = True
    """The payout kinds of one report add up to the marketplace's own total."""
    profit: bool = True
    income: bool = False
    """Counts as taxable income."""


MONEY_KINDS = {
    "sale": MoneyKind("sales at the seller's price"),
    "return": MoneyKind("returns at the seller's price"),
    "commission": MoneyKind("the nominal commission, on the seller's price"),
    "acquiring": MoneyKind("taking the buyer's payment"),
    "logistics": MoneyKind("delivery to and from buyers"),
    "storage": MoneyKind("storage"),
    "acceptance": MoneyKind("paid acceptance of supplies"),
    "fine": MoneyKind("fines"),
    "ads": MoneyKind("ads paid out of the sales"),
    "compensation": MoneyKind("compensation for lost or damaged goods", income=True),
    "loyalty": MoneyKind("loyalty programmes and cashback"),
    "correction": MoneyKind("corrections of earlier reports"),
    "payout_fee": MoneyKind("the fee for an early payout"),
    "loan_interest": MoneyKind("interest on a loan"),
    "other": MoneyKind("other named charges"),
    "unknown": MoneyKind("amounts that the mapping does not recognise"),
    "loan_principal": MoneyKind("repayment of a loan's principal", profit=False),
    "loan_unsplit": MoneyKind("a loan payment not split into principal and interest", profit=False),
    "advance": MoneyKind("a prepayment for a service, or the refund of its rest", profit=False),
    "top_up": MoneyKind("the seller's own money paid in", profit=False),
    "ads_prepaid": MoneyKind("ads paid from a separate account", payout=False),
    "advance_used": MoneyKind("the part of an advance that was spent", payout=False),
    "buyers_paid": MoneyKind("what buyers paid, less returns", payout=False, profit=False, income=True),
    "points_earned": MoneyKind("the marketplace's points earned", payout=False, profit=False),
    "points_spent": MoneyKind("the marketplace's points spent", payout=False, profit=False),
}
PAYOUT_KINDS = [name for name, kind in MONEY_KINDS.items() if kind.payout]
INCOME_KINDS = [name for name, kind in MONEY_KINDS.items() if kind.income]

ORIGIN = (Column("connection"), Column("marketplace"))
"""Every synced row has these."""
SKU = Column("sku", meaning="the seller's own product code, the same in every cabinet")
"""Joined on reading to every table that has `listing`, so that correcting a match rewrites nothing."""

SKUS = BookTable("skus", "which product a card belongs to", (ORIGIN[0], Column("listing"), SKU), day=None)

_DAY = Column("day", "DATE")
_LISTING = Column("listing", meaning="the card's id in its cabinet, as text")
_VARIANT = Column("variant", meaning="a size's barcode, or null")
_CURRENCY = Column("currency", meaning="RUB; never add different ones")


def _count(name: str, meaning: str = "") -> Column:
    return Column(name, COUNT, meaning)


def _amount(name: str, meaning: str = "") -> Column:
    return Column(name, AMOUNT, meaning, money=True)


_SYNCED = (
    BookTable(
        "listings",
        "a card in one cabinet, as it is now",
        (
            _LISTING,
            Column("article", meaning="the seller's article"),
            Column("title"),
            Column("brand"),
            Column("subject"),
            Column("subject_id"),
            Column("status", meaning="active, blocked or archived"),
            Column("status_reason"),
            Column("barcodes", "VARCHAR[]"),
            Column("variants", "STRUCT(barcode VARCHAR, name VARCHAR, id VARCHAR)[]", "its sizes"),
            Column("ids", "MAP(VARCHAR, VARCHAR)", "the marketplace's other ids, which writes may need"),
            Column("volume_l", "DOUBLE", "of the package, in litres"),
            Column("in_promotion", "BOOLEAN", "in a running one that lists its goods; null if unknown"),
            Column("created", "DATE"),
        ),
        day=None,
    ),
    BookTable(
        "prices",
        "a size's price on a day",
        (
            _DAY,
            _LISTING,
            _VARIANT,
            Column("list_price", AMOUNT, "before any discount"),
            Column("discount", PERCENT, "the seller's, in percent"),
            Column("price", AMOUNT, "after the seller's discount"),
            Column("lowest_price", AMOUNT, "after the seller's club and promotion discounts too"),
            _CURRENCY,
        ),
        keeps_first_read=True,
    ),
    BookTable(
        "stocks",
        "a size's stock in one warehouse on a day; none, if a day that is held has no row",
        (
            _DAY,
            _LISTING,
            _VARIANT,
            Column("warehouse", meaning="null for goods on the way (units 0), or where the marketplace names none"),
            Column("warehouse_id", meaning="for setting the stock, where the holder is the seller"),
            Column("holder", meaning="marketplace or seller"),
            _count("units", "on sale"),
            _count("to_buyers", "on the way to buyers"),
            _count("from_buyers", "on the way back"),
        ),
    ),
    BookTable(
        "traffic",
        "a card's funnel on a day",
        (
            _DAY,
            _LISTING,
            _count("visits"),
            _count("carts"),
            _count("orders"),
            _amount("order_sum"),
            _count("buyouts", "counted on the day of the order"),
            _amount("buyout_sum"),
        ),
    ),
    BookTable(
        "campaigns",
        "an ad campaign, as it is now",
        (
            Column("campaign", meaning="its id, as text"),
            Column("name"),
            Column("status", meaning="ready, active, paused or ended"),
            Column("kind", meaning="what it pays for, such as cpm or cpc"),
        ),
        day=None,
    ),
    BookTable(
        "bids",
        "a card's bid in a campaign on a day",
        (
            _DAY,
            Column("campaign"),
            _LISTING,
            Column("placement"),
            Column("bid", AMOUNT),
            Column("lowest", AMOUNT, "the least that the marketplace takes, if it was read"),
        ),
    ),
    BookTable(
        "phrases",
        "a search phrase of a card in a running campaign, over the last 17 days",
        (
            Column("campaign"),
            _LISTING,
            Column("phrase"),
            _count("clicks"),
            _count("orders"),
            _amount("spend"),
            Column("excluded", "BOOLEAN", "it is a minus-phrase"),
        ),
        day=None,
    ),
    BookTable(
        "tariffs",
        "the commission on a subject, as it is now",
        (Column("subject_id"), Column("commission", PERCENT, "in percent; the highest among the ways to ship")),
        day=None,
    ),
    BookTable(
        "ads",
        "a campaign's results for a card on a day",
        (
            _DAY,
            Column("campaign"),
            _LISTING,
            _count("views"),
            _count("clicks"),
            _count("orders"),
            _amount("order_sum"),
            _amount("spend", "already counted in books.money: never subtract both"),
        ),
    ),
    BookTable(
        "storage",
        "the cost of storing a card's goods for a day",
        (_DAY, _LISTING, _amount("amount", "positive; already counted in books.money")),
        money=True,
    ),
    BookTable(
        "orders",
        "an order line in its latest state",
        (
            Column("order_id"),
            _DAY,
            Column("at", "TIMESTAMP"),
            _LISTING,
            _VARIANT,
            _count("units"),
            _amount("price", "of one unit, at the seller's price"),
            Column("status", meaning="open, sold, cancelled or returned"),
            Column("closed_day", "DATE"),
            Column("scheme", meaning="whose warehouse ships it: marketplace or seller"),
            Column("warehouse"),
            Column("region"),
        ),
    ),
    BookTable(
        "money",
        "one signed amount of one kind",
        (
            _DAY,
            Column("report"),
            Column("listing", meaning="null for a shop-wide amount"),
            _VARIANT,
            Column("kind", meaning=", ".join(MONEY_KINDS)),
            _amount("amount", "plus is to the seller"),
            _count("units", "signed, on sale and return rows only"),
            _CURRENCY,
            Column("detail", meaning="the marketplace's own words for a fine or a deduction"),
        ),
        money=True,
    ),
    BookTable(
        "statements",
        "a marketplace's report, with its total",
        (
            Column("report"),
            Column("first_day", "DATE"),
            Column("last_day", "DATE"),
            _CURRENCY,
            _amount("stated_total", "the marketplace's own; null if it gave none"),
            _amount("our_total", "the sum of the report's payout kinds"),
            _amount("remainder", "stated_total less our_total"),
            Column("payout_day", "DATE", "stated or estimated"),
            Column("payout_estimated", "BOOLEAN"),
            Column("paid", "BOOLEAN", "null if the marketplace does not say"),
        ),
        day="first_day",
        money=True,
    ),
    BookTable(
        "reviews",
        "a review or a question",
        (
            Column("review_id"),
            Column("kind", meaning="review or question"),
            _DAY,
            Column("at", "TIMESTAMP"),
            _LISTING,
            _count("rating", "1 to 5; null for a question"),
            Column("text", free_text=True),
            Column("pros", free_text=True),
            Column("cons", free_text=True),
            Column("reply", free_text=True),
            Column("needs_reply", "BOOLEAN"),
        ),
    ),
)
SYNCED = {table.name: table for table in _SYNCED}
"""What sources fill, with the columns that a mapping gives."""


def as_read(table: BookTable) -> BookTable:
    """A synced table with the columns that are added to a mapping's."""
    added = (*ORIGIN, SKU) if "listing" in table.names else ORIGIN
    return BookTable(table.name, table.row, (*table.columns, *added), table.day, table.money)


Action = Literal[
    "set_price",
    "restore_price",
    "join_promotion",
    "set_stock",
    "set_bid",
    "pause_campaign",
    "start_campaign",
    "remove_from_campaign",
    "set_minus_phrases",
    "reply",
]
"""A change that means the same on every marketplace. See `actions.py`."""
