"""One row for each listing today: its pace, its unit profit, and what else bears on a decision about it."""

from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from math import ceil
from typing import Literal, NamedTuple

from app.books.actions import refused_prices_sql
from app.books.changes import price_moves
from app.books.costs import batches_sql
from app.books.forecast import LISTING_COLUMNS, PACE, pace_period
from app.books.pnl import Slice, profit_lines, unread_days
from app.books.products import records_sql
from app.books.query import Books, Derived
from app.books.schema import AMOUNT, COUNT, PERCENT, BookTable, Column
from app.books.tax import TaxPlan
from app.core import limits
from app.core.clock import today
from app.store.own_data import SupplierProduct
from app.tables.engine import literal

# What one sold unit earns at today's price, cost and taxes, with the charges that the P&L gives its product. Profit is
# a straight line in the price, `price * kept - fixed`, so any other price and any floor follow from those two.

_LEAST_SALES = 5
_CHARGES = ("logistics", "storage", "ads", "charges")


def rates_period() -> tuple[date, date]:
    """The last four whole weeks."""
    monday = today() - timedelta(today().weekday())
    return monday - timedelta(weeks=4), monday - timedelta(1)


def _price_now(books: Books) -> str:
    books.prepare(["prices"])
    return f"""
        SELECT connection, prices.marketplace, listing, coalesce(sku, listing) AS sku, article,
            coalesce(title, article, listing) AS title, coalesce(status, 'active') AS status, subject, subject_id,
            in_promotion, list_price, discount, price, lowest_price, priced_by_size, currency
        FROM (
            SELECT connection, marketplace, listing, min(list_price) AS list_price, min(price) AS price,
                coalesce(max(discount), 0) AS discount, min(least(lowest_price, price)) AS lowest_price,
                min(list_price) < max(list_price) AS priced_by_size, coalesce(upper(min(currency)), 'RUB') AS currency
            FROM {books.latest("prices")} WHERE {books.connected_sql} GROUP BY ALL
        ) AS prices LEFT JOIN books.listings USING (connection, listing)
    """


def _rates(books: Books) -> str:
    """By product, by subject and for all of a marketplace. Past weeks are taxed by today's rules."""
    rules = replace(TaxPlan.of(books.shop).on(today()), since=date.min)
    lines = profit_lines(books, TaxPlan((rules,), {}), Slice(*rates_period()))
    # Without the statistics that share them out, ads and storage stay shop-wide in the P&L. They are still paid.
    spread = ", ".join(
        f"""if(sum({name}) FILTER (sku IS NOT NULL) OVER place = 0,
            sum({name}) OVER place * sales / nullif(sum(sales) OVER place, 0), 0) AS more_{name}"""
        for name in ("ads", "storage")
    )
    # A product's own expense may name no marketplace. Pay for lost goods is no part of a sale.
    return f"""
        WITH lines AS (
            SELECT *, {spread}, sales - commission - acquiring - vat_in_sales
                + (commission + acquiring - sales + buyers_paid) * input_rate / (100 + input_rate) AS kept,
                coalesce(-sum(before_tax) FILTER (marketplace IS NULL) OVER product
                    * units / nullif(sum(units) OVER product, 0), 0) AS more_expenses
            FROM ({lines}) WINDOW place AS (PARTITION BY marketplace), product AS (PARTITION BY sku)
            QUALIFY sku IS NOT NULL
        )
        SELECT marketplace, sku, subject, sum(units) AS sold,
            CASE grouping(sku, subject) WHEN 1 THEN 'own' WHEN 2 THEN 'subject' ELSE 'shop' END AS basis,
            sum(kept) / sum(sales) AS kept, sum(commission + acquiring) / sum(sales) AS fees,
            sum(commission) / sum(sales) AS commission,
            sum(taken - vat_in_sales) / sum(sales) AS taxed, sum(logistics) / sold AS logistics,
            sum(storage + more_storage) / sold AS storage, sum(ads + more_ads) / sold AS ads,
            sum(kept - (before_tax - compensation + cost) + more_storage + more_ads + more_expenses) / sold AS charges
        FROM lines LEFT JOIN books.products USING (sku)
        GROUP BY GROUPING SETS ((marketplace, sku), (marketplace, subject), (marketplace))
        HAVING sum(sales) > 0 AND sold >= if(basis = 'own', 1, {_LEAST_SALES})
    """


def _unit_profit(books: Books) -> str:
    books.prepare(("money", "ads", "storage"))
    rules = TaxPlan.of(books.shop).on(today())
    on_income, after_tax = (0, 1 - rules.rate / 100) if rules.on_profit else (rules.rate / 100, 1)
    deducted = rules.input_vat / (100 + rules.input_vat) if rules.deducts_vat else 0

    # The commission of a subject that has hardly sold is its tariff's, not the shop's average.
    dearer = "coalesce(tariff.commission / 100 - shop.commission, 0)"
    by_tariff = {"kept": f" - {dearer} * {1 - deducted}", "fees": f" + {dearer}"}
    # Some weeks' ads against other weeks' sales would give false rates.
    unread = [
        each
        for each in sorted({holding.connection for holding in books.holdings})
        if unread_days(Books(books.shop, books.derived, connection=each), *rates_period())
    ]

    def rate(name: str, worse: str) -> str:
        """A few sales are too few to trust, and too many to ignore."""
        borrowed = f"coalesce(kin.{name}, shop.{name}{by_tariff.get(name, '')})"
        return f"if(own.sold >= {_LEAST_SALES}, own.{name}, {worse}(own.{name}, {borrowed})) AS {name}"

    rates = ", ".join([rate("kept", "least"), *(rate(name, "greatest") for name in ("fees", "taxed", *_CHARGES))])
    return f"""
        WITH rates AS MATERIALIZED ({_rates(books)}), rated AS (
            SELECT now.* EXCLUDE (article, subject, subject_id, place),
                if(currency = 'RUB', costs.cost, NULL) AS cost, {rates},
                if(own.sold >= {_LEAST_SALES}, 'own', coalesce(kin.basis, shop.basis, own.basis)) AS basis
            FROM (
                SELECT *, if(list_contains({literal(unread)}::VARCHAR[], connection), NULL, marketplace) AS place
                FROM books.price_now
            ) AS now LEFT JOIN books.unit_costs AS costs USING (connection, listing)
            LEFT JOIN (
                SELECT connection, subject_id, max(commission) AS commission FROM books.tariffs GROUP BY ALL
            ) AS tariff USING (connection, subject_id)
            LEFT JOIN (FROM rates WHERE basis = 'own') AS own ON own.marketplace = place AND own.sku = now.sku
            LEFT JOIN (FROM rates WHERE basis = 'subject') AS kin
                ON kin.marketplace = place AND kin.subject = now.subject
            LEFT JOIN (FROM rates WHERE basis = 'shop') AS shop ON shop.marketplace = place
        ), taxed AS (
            SELECT * EXCLUDE (kept, charges, taxed, fees), kept AS kept_before_tax, cost + charges AS fixed_before_tax,
                taxed AS taxed_share, price * fees AS fees,
                kept * {after_tax} - taxed * {on_income} AS kept, (cost + charges) * {after_tax} AS fixed
            FROM rated
        )
        SELECT *, price * kept - fixed AS unit_profit, round(100 * unit_profit / nullif(price, 0), 2) AS margin,
            round(100 * (unit_profit + ads * {rules.net_of_taxes}) / nullif(price, 0), 2) AS margin_before_ads,
            ceil(fixed / if(kept > 0, kept, NULL)) AS break_even,
            {literal(rules.regime)} AS tax_regime, {rules.rate} AS tax_rate
        FROM taxed
    """


def _money(name: str, meaning: str, kind: str = AMOUNT) -> Column:
    return Column(name, kind, meaning, money=True)


PRICE_COLUMNS = (
    Column("in_promotion", "BOOLEAN"),
    Column("list_price", AMOUNT, "before any discount"),
    Column("discount", PERCENT),
    Column("price", AMOUNT, "after the seller's discount; the cheapest size's"),
    Column("lowest_price", AMOUNT, "after the seller's club discount too"),
    Column("priced_by_size", "BOOLEAN"),
    Column("currency"),
)
PROFIT_COLUMNS = (
    _money("cost", "of a unit today; the dearest size's"),
    _money("fees", "commission and acquiring on a unit"),
    *(_money(name, "for each unit sold") for name in _CHARGES[:3]),
    _money("kept", "unit profit at any price is price * kept - fixed", "DOUBLE"),
    _money("fixed", "the floor price for a margin of M% is fixed / (kept - M / 100)", "DOUBLE"),
    _money("unit_profit", "after ads, storage, VAT and tax, before shop-wide costs"),
    _money("margin", "% of price", "DOUBLE"),
    _money("margin_before_ads", "% of price", "DOUBLE"),
    _money("break_even", "the price with no profit"),
    Column("basis", meaning="whose sales gave the rates: own, or with under five, subject or shop"),
)
PRICE_NOW = Derived(
    BookTable(
        "price_now",
        "a card's price now",
        (*LISTING_COLUMNS, Column("article"), Column("subject"), Column("subject_id"), *PRICE_COLUMNS),
        day=None,
    ),
    _price_now,
    needs=("prices",),
    period=lambda: (today(), today()),
)
UNIT_PROFIT = Derived(
    BookTable(
        "unit_profit",
        "what a unit of a card earns now, at the last four whole weeks' charges",
        (
            *LISTING_COLUMNS,
            *PRICE_COLUMNS,
            *PROFIT_COLUMNS,
            *(_money(name, "", "DOUBLE") for name in ("kept_before_tax", "fixed_before_tax")),
            _money("taxed_share", "of the price, that is taxable income", "DOUBLE"),
            _money("tax_regime", "null if not set", "VARCHAR"),
            _money("tax_rate", "", "DOUBLE"),
        ),
        day=None,
    ),
    _unit_profit,
    needs=("price_now", "money", "ads", "storage", "tariffs"),
    period=rates_period,
)


# The listing's row.

DEFECT_WORDS = "(?i)брак|дефект|лома|не работает|протека|теч[её]т|тресн|трещин|порва|отвал|разош[её]?л"
_LEAST_DEFECTS, _LEAST_DEFECTS_PERCENT = 3, 15
RUNNING_OUT_DAYS = 10
_REFUSED_DAYS = 28
"""No API says that a price is locked, so a refusal stands for this long, or until the price is seen to move."""


class ProductState(NamedTuple):
    """A row of `books.product_state`, whose columns say what each field is. None is unknown."""

    connection: str
    marketplace: str
    listing: str
    sku: str
    title: str
    status: Literal["active", "blocked", "archived"]
    status_reason: str | None
    stock: int | None
    repeated_stock: int
    orders: int | None
    pace: float | None
    days_in_stock: int
    days_out: int
    cover_days: float | None
    buyout: float | None
    in_promotion: bool | None
    list_price: Decimal | None
    discount: Decimal | None
    price: Decimal | None
    lowest_price: Decimal | None
    priced_by_size: bool | None
    currency: str | None
    cost: Decimal | None
    fees: Decimal | None
    logistics: Decimal | None
    storage: Decimal | None
    ads: Decimal | None
    kept: float | None
    fixed: float | None
    unit_profit: Decimal | None
    margin: float | None
    margin_before_ads: float | None
    break_even: Decimal | None
    basis: Literal["own", "subject", "shop"] | None
    blocked: bool
    out_of_stock: bool | None
    price_changed: date | None
    price_changed_by: Literal["pack", "cabinet"] | None
    price_refused: bool
    defect_reviews: int
    has_defects: bool
    hold_back: bool
    on_the_way: int
    late_units: int
    lead_days: int | None

    def profit_at(self, price: Decimal | float) -> float | None:
        """Of one unit, at a price after the seller's discount."""
        return None if self.kept is None or self.fixed is None else round(float(price) * self.kept - self.fixed, 2)

    def floor_price(self, margin: float) -> int | None:
        """The lowest whole price after the discount that gives this margin, in percent. None if no price does."""
        if self.kept is None or self.fixed is None or self.kept <= margin / 100:
            return None
        return ceil(self.fixed / (self.kept - margin / 100))


def product_states(books: Books) -> list[ProductState]:
    """From what the books hold. `sync_needed(scope, ["product_state"])` brings that up to date."""
    query = f"SELECT {', '.join(ProductState._fields)} FROM books.product_state ORDER BY connection, listing"
    return list(map(ProductState._make, books.execute(query).fetchall()))


def _price_changes(books: Books) -> str:
    """A move between two days on record is a pack's if one was sent between them, and is else dated when first seen."""
    return f"""
        WITH moves AS ({price_moves(books, today() - timedelta(limits.RECIPE_SENT_DAYS))}),
            sent AS (SELECT connection, listing, day FROM books.changes WHERE action = 'set_price')
        SELECT connection, listing, max(day) AS price_changed, arg_max(who, day) AS price_changed_by FROM (
            SELECT *, 'pack' AS who FROM sent UNION ALL
            SELECT connection, listing, day, 'cabinet' FROM moves ANTI JOIN sent
                ON sent.connection = moves.connection AND sent.listing = moves.listing
                AND sent.day BETWEEN earlier AND moves.day
        ) GROUP BY ALL
    """


def _card_state(books: Books) -> str:
    books.prepare(["reviews"])
    words = literal(DEFECT_WORDS)
    return f"""
        SELECT state.*, state.status = 'blocked' AS blocked, stock <= 0 AS out_of_stock,
            coalesce(out_of_stock OR cover_days < {RUNNING_OUT_DAYS}, false) AS running_out,
            price_changed, price_changed_by, coalesce(defects, 0) AS defect_reviews,
            coalesce(refused > {literal(today() - timedelta(_REFUSED_DAYS))}
                AND refused >= coalesce(price_changed, refused), false) AS price_refused,
            defect_reviews >= greatest({_LEAST_DEFECTS}, {_LEAST_DEFECTS_PERCENT} * reviews / 100) AS has_defects
        FROM books.pace AS state
        LEFT JOIN ({_price_changes(books)}) USING (connection, listing)
        LEFT JOIN (
            SELECT connection, listing, max(day) AS refused FROM ({refused_prices_sql(books)}) GROUP BY ALL
        ) USING (connection, listing)
        LEFT JOIN (
            SELECT connection, listing, count(*) AS reviews,
                count(*) FILTER (rating <= 3 AND regexp_matches(concat(text, ' ', cons), {words})) AS defects
            FROM {books.stored("reviews")} WHERE kind = 'review' AND day >= {literal(pace_period()[0])} GROUP BY ALL
        ) USING (connection, listing)
    """


def _purchases(books: Books) -> str:
    """A product's open purchases are shared among its cards by their pace, so that each unit is counted once."""
    so_far = "(PARTITION BY sku ORDER BY connection, listing)"
    shares = ", ".join(
        f"coalesce(round({name} * upto) - round({name} * lag(upto, 1, 0) OVER {so_far}), 0) AS {name}"
        for name in ("on_the_way", "late_units")
    )
    bought = records_sql(books, SupplierProduct, dict.fromkeys(("sku", "listing", "supplier"), "VARCHAR"))
    return f"""
        SELECT connection, listing, {shares}, lead_days FROM (
            SELECT connection, listing, sku, sum(weight) OVER {so_far} / sum(weight) OVER (PARTITION BY sku) AS upto
            FROM (SELECT *, if(status = 'active', coalesce(pace, 0) + 1e-6, 1e-12) AS weight FROM books.pace)
        ) LEFT JOIN (
            SELECT sku, sum(quantity) FILTER (NOT is_late) AS on_the_way, sum(quantity) FILTER (is_late) AS late_units
            FROM ({batches_sql(books)}) WHERE is_open GROUP BY ALL
        ) USING (sku) LEFT JOIN (
            SELECT sku, max(lead_days) AS lead_days FROM ({bought}) JOIN books.suppliers ON name = supplier GROUP BY ALL
        ) USING (sku)
    """


def _product_state(books: Books) -> str:
    priced = ", ".join(column.name for column in (*PRICE_COLUMNS, *PROFIT_COLUMNS))
    return f"""
        SELECT state.* EXCLUDE (running_out), {priced}, has_defects OR coalesce(unit_profit < 0, false) AS hold_back,
            on_the_way, late_units, lead_days
        FROM books.card_state AS state LEFT JOIN books.unit_profit USING (connection, listing)
        LEFT JOIN ({_purchases(books)}) USING (connection, listing)
    """


_TROUBLE_COLUMNS = (
    Column("blocked", "BOOLEAN"),
    Column("out_of_stock", "BOOLEAN"),
    Column("price_changed", "DATE", f"last, within {limits.RECIPE_SENT_DAYS} days"),
    Column("price_changed_by", meaning="pack or cabinet"),
    Column("price_refused", "BOOLEAN", f"the marketplace refused a new price within {_REFUSED_DAYS} days"),
    Column("defect_reviews", COUNT, "recent bad reviews that name a defect"),
    Column("has_defects", "BOOLEAN", f"{_LEAST_DEFECTS} or more, and {_LEAST_DEFECTS_PERCENT}% of its reviews"),
)
_RESTOCK_COLUMNS = (
    Column("hold_back", "BOOLEAN", "not to be restocked: defective, or sold at a loss"),
    Column("on_the_way", COUNT, "the card's share, by pace, of its product's open purchases that are not late"),
    Column("late_units", COUNT, "its share of those that are late"),
    Column("lead_days", COUNT, "its supplier's"),
)
CARD_STATE = Derived(
    BookTable(
        "card_state",
        "books.product_state without prices and profit, which are slow to work out",
        (
            *PACE.table.columns,
            *_TROUBLE_COLUMNS,
            Column("running_out", "BOOLEAN", f"under {RUNNING_OUT_DAYS} days of stock"),
        ),
        day=None,
    ),
    _card_state,
    needs=("pace", "reviews"),
    period=pace_period,
)
PRODUCT_STATE = Derived(
    BookTable(
        "product_state",
        "a card today: books.pace, books.unit_profit and why it may not be selling",
        (*PACE.table.columns, *PRICE_COLUMNS, *PROFIT_COLUMNS, *_TROUBLE_COLUMNS, *_RESTOCK_COLUMNS),
        day=None,
    ),
    _product_state,
    needs=("card_state", "unit_profit"),
    period=pace_period,
)
