"""What one sold unit earns at today's price, cost and taxes, with the charges that the P&L gives its product.

Profit is a straight line in the price, `price * kept - fixed`, so any other price and any floor follow from those two.
"""

from dataclasses import replace
from datetime import date, timedelta

from app.books.pace import LISTING_COLUMNS
from app.books.pnl import Slice, profit_lines, unread_days
from app.books.query import Books, Derived
from app.books.schema import AMOUNT, PERCENT, BookTable, Column
from app.books.tax_plan import TaxPlan
from app.core.clock import today
from app.tables.engine import literal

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
            round(100 * (unit_profit + ads * {(1 - deducted) * after_tax}) / nullif(price, 0), 2) AS margin_before_ads,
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
