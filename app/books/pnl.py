"""Profit and loss for any period, by time, product, brand, subject or marketplace.

Only roubles count. What belongs to no row of a grouping is a shop-wide row, so the rows add up to the shop.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal, get_args

from app.books.costs import goods_sold_sql
from app.books.figures import AMOUNTS, FIGURES, PROFIT_LINES, Activity, Figures, InKopecks, percent
from app.books.products import of_product, repeated_stock_sql
from app.books.query import Books, Coverage, Derived
from app.books.schema import AMOUNT, INCOME_KINDS, ORIGIN, PAYOUT_KINDS, SKU, BookTable, Column
from app.books.sources import sources_of
from app.books.tax import ZERO, LimitWarning, TaxBase, TaxPlan, accrue, kopecks, limit_warning
from app.core.clock import ONE_DAY, days_between, today
from app.core.errors import InvalidInput
from app.tables.engine import literal

Period = Literal["day", "week", "month"]
Grouping = Literal[Period, "product", "brand", "subject", "marketplace"]
PERIODS: tuple[str, ...] = get_args(Period)
IN_ROUBLES = "coalesce(currency, 'RUB') = 'RUB'"

_FIRST_YEAR = 2000
_REPORT_MAY_LAG = timedelta(days=14)
_KEYS = {"product": "sku", "brand": "coalesce(brand, '')", "subject": "coalesce(subject, '')"}
_KINDS_SUMMED = {name: figure.kinds for name, figure in FIGURES.items() if figure.kinds} | {
    "payout": tuple(PAYOUT_KINDS),
    "points": ("points_earned",),
    "other_with_vat": ("other", "advance_used", "payout_fee"),
    # No report has the kinds of money below: `profit_lines` gives them to what comes from elsewhere.
    "ads": (*FIGURES["ads"].kinds, "shared_ads"),
    "storage": (*FIGURES["storage"].kinds, "shared_storage"),
    "cost": ("goods", "goods_with_vat"),
    "own_expenses": ("expense", "expense_with_vat"),
    "own_with_vat": ("goods_with_vat", "expense_with_vat"),
}
_GAINS = ("sales", "buyers_paid", "compensation", "payout", "points")
_TAXES = ("vat", "tax", "contributions")
_SUMS = (*(name for name in _KINDS_SUMMED if name in FIGURES), *_TAXES, "units", "returned", "uncosted", "untaxed")


@dataclass(frozen=True)
class Slice:
    """The days and the part of the books that a statement is of."""

    since: date
    until: date
    by: Grouping = "product"
    product: str | None = None
    """One sku alone."""
    splits_storage: bool = True
    """False leaves storage shop-wide."""
    each_sku: bool = False
    """Keep skus apart within periods too."""

    @property
    def has_skus(self) -> bool:
        return self.each_sku or self.by in _KEYS or self.product is not None

    @property
    def days_sql(self) -> str:
        return f"day BETWEEN {literal(self.since)} AND {literal(self.until)}"

    @property
    def period_sql(self) -> str:
        since = literal(self.since)
        return f"greatest(date_trunc('{self.by}', day)::DATE, {since})" if self.by in PERIODS else since

    @property
    def key_sql(self) -> str:
        """Over `period`, `marketplace`, `sku` and the columns of `books.products`."""
        if self.by in _KEYS:
            return f"if(sku IS NULL, NULL, {_KEYS[self.by]})"
        return "period" if self.by in PERIODS else "marketplace"

    @property
    def product_sql(self) -> str:
        return "true" if self.product is None else f"sku = {literal(self.product)}"

    def stored(self, books: Books, table: str) -> str:
        return books.stored(table, self.since, self.until)

    def period_of(self, day: date) -> date:
        starts = {"day": day, "week": day - timedelta(day.weekday()), "month": day.replace(day=1)}
        return max(starts.get(self.by, self.since), self.since)


@dataclass(frozen=True)
class Statement:
    of: Slice
    plan: TaxPlan
    total: Figures
    rows_in_kopecks: list[InKopecks]
    """Periods in order. Otherwise the most profitable first, and the shop-wide row last."""
    unread: list[date]
    """Days whose reports are missing. While there are any, the profit is unknown."""
    complete: bool
    """All of the money was read and reconciles, and every cost is known."""
    tax_gap: list[date]
    """Earlier days of the tax period that the tax had to do without."""

    @cached_property
    def rows(self) -> list[Figures]:
        return list(map(Figures.of, self.rows_in_kopecks))


def pnl(
    books: Books,
    since: date,
    until: date,
    by: Grouping = "product",
    *,
    product: str | None = None,
    splits_storage: bool = True,
    plan: TaxPlan | None = None,
) -> Statement:
    """From what the books hold. With one marketplace, cabinet or product, taxes are at their plain rates."""
    check_period(since, until)
    of, plan = Slice(since, min(until, today()), by, product, splits_storage), plan or TaxPlan.of(books.shop)
    unread = unread_days(books, of.since, of.until)
    lines, tax_gap = _trued_lines(books, plan, of)
    named = "LEFT JOIN books.products USING (sku)" if by in _KEYS else ""
    if_product = "if(key IS NULL OR is_total, NULL, {})" if by == "product" else "NULL"
    grouped = f"""
        SELECT key, grouping(key) = 1 AS is_total, any_value(title) AS title, min(listing) AS listing,
            {_summed(plan, of)}, bool_or(list_contains({literal(sorted({*map(of.period_of, unread)}))}, period))
                OR (is_total AND {bool(unread)}) AS unread
        FROM (SELECT lines.*, {of.key_sql} AS key, {"title" if named else "NULL"} AS title
            FROM ({lines}) AS lines {named})
        GROUP BY ROLLUP (key)
    """
    order = "key" if by in PERIODS else "key IS NULL, profit DESC NULLS LAST, sales DESC, key"
    figures = (f"(100 * {name})::BIGINT" if name in AMOUNTS else name for name in Figures._fields[3:])
    whole, *rows = books.execute(f"""
        SELECT key, {if_product.format("coalesce(title, key)")}, {if_product.format("listing")}, {", ".join(figures)}
        FROM ({_figures(grouped)}) ORDER BY is_total DESC, {order}
    """).fetchall()
    total = Figures.of(whole)
    is_read = all(source.complete for source in books.sources(["money"], of.since, of.until))
    return Statement(of, plan, total, rows, unread, is_read and total.profit is not None, tax_gap)


def check_period(since: date, until: date) -> None:
    if since > min(until, today()) or since.year < _FIRST_YEAR:
        raise InvalidInput(
            f"Период должен начинаться не раньше {_FIRST_YEAR} года и не позже своего конца и сегодняшнего дня.",
            f"The period must start in {_FIRST_YEAR} or later, and no later than its end or today.",
        )


def income_warning(books: Books, plan: TaxPlan) -> LimitWarning | None:
    """From the days that the books hold, so the income is at least this."""
    if not (books.is_whole and plan.on(today()).rate):
        return None
    found = books.execute(
        f"""SELECT day, kind, sum(amount) FROM {books.stored("money")}
        WHERE day >= $since AND list_contains($kinds, kind) AND {IN_ROUBLES}
        GROUP BY ALL""",
        since=date(today().year - 1, 1, 1),
        kinds=[*INCOME_KINDS, "points_earned"],
    )
    incomes: dict[date, Decimal] = defaultdict(Decimal)
    for day, kind, amount in found.fetchall():
        rules = plan.on(day)
        if kind != "points_earned" or rules.points_are_income:
            incomes[day] += amount if kind == "compensation" else amount * 100 / (100 + rules.vat)
    return limit_warning(plan, incomes, today(), last_reported(books))


def report_coverage(books: Books, since: date, until: date) -> list[Coverage]:
    """Of the sources of the marketplaces' own reports. Others only add charges, such as prepaid ads."""
    found = books.coverage("money", since, until)
    reporting = {each.holding.connection for each in found if "statements" in each.holding.parts}
    return [each for each in found if "statements" in each.holding.parts or each.holding.connection not in reporting]


def last_reported(books: Books) -> date:
    """Reports lag. A period that ran past them would have its expenses and lack its sales."""
    yesterday = today() - ONE_DAY
    recent = report_coverage(books, yesterday - _REPORT_MAY_LAG, yesterday)
    ends = [each.held[-1] for each in recent if each.held and each.holding.connection not in books.removed]
    return min(ends, default=yesterday)


def unread_days(books: Books, since: date, until: date) -> list[date]:
    """Days that are missing, other than the last few, of which a marketplace has yet to report."""
    coverage, unread = report_coverage(books, since, until), set[date]()
    for each in coverage:
        latest = max(each.holding.days, default=date.min)
        is_awaited = not each.holding.problem and today() - latest <= _REPORT_MAY_LAG
        unread |= {day for day in each.missing if not (is_awaited and day > latest)}
    return sorted(unread) if any(each.held for each in coverage) else days_between(since, until)


def tax_bases(books: Books, plan: TaxPlan, since: date, until: date) -> dict[date, TaxBase]:
    """Each day on which anything happened."""
    return _bases(books, f"({profit_lines(books, plan, Slice(since, until, 'day'))})", "period")


def _bases(books: Books, lines: str, day: str) -> dict[date, TaxBase]:
    found = books.execute(f"""
        SELECT {day}, sum(income), sum(exact_vat), if(sum(uncosted) = 0, sum(before_tax), NULL)
        FROM {lines} GROUP BY ALL
    """).fetchall()
    # Sums of fractions differ in their last digits with the grouping, which must not tip a kopeck.
    return {day: TaxBase(*(each and round(each, 7) for each in amounts)) for day, *amounts in found}


def profit_lines(books: Books, plan: TaxPlan, of: Slice) -> str:
    """The sums of each period, marketplace and sku, with taxes at their plain rates."""
    rules = plan.during(of.since, of.until)
    era = " + ".join(["0", *(f"(day >= {literal(each.since)})::INT" for each in rules[1:])])
    when = f"{of.period_sql} AS period, {era} AS era"
    # Each text in a key slows the sums, so a cabinet's marketplace is added afterwards, and a sole cabinet is not read.
    cabinets = {holding.connection: holding.marketplace for holding in books.holdings} or {"": ""}
    cabinet = literal(next(iter(cabinets))) if len(cabinets) == 1 else "connection"
    keys = f"{when}, {cabinet} AS connection, {'listing' if of.has_skus else 'NULL::VARCHAR AS listing'}"
    own, money = of_product(books, of.product), of.stored(books, "money")
    # Planning a query with many columns takes longer than running it. So every part is a few columns of sums by kind,
    # and only the last step sorts the kinds into columns.
    parts = [
        f"""SELECT {keys}, kind, sum(amount)::{AMOUNT} AS amount, sum(units)::BIGINT AS counted
        FROM {money} WHERE {of.days_sql} AND {own} AND {IN_ROUBLES} GROUP BY ALL""",
        f"""SELECT {keys}, if(includes_vat, 'goods_with_vat', 'goods') AS kind, -sum(cost)::{AMOUNT} AS amount,
            count(*) - count(cost) AS no_cost
        FROM ({goods_sold_sql(books, money)}) WHERE {of.days_sql} AND {own} GROUP BY ALL""",
    ]
    shared = {"ads": "spend", "storage": "amount"} if of.splits_storage else {"ads": "spend"}
    if of.has_skus:
        parts += [_shared_out(books, of, keys, own, *each) for each in shared.items() if books.files(each[0])]
    synced = " UNION ALL BY NAME ".join(f"({part})" for part in parts)
    marketplaces = " ".join(f"WHEN {literal(name)} THEN {literal(each)}" for name, each in cabinets.items())
    synced = f"""
        SELECT parts.*, CASE connection {marketplaces} END AS marketplace,
            {"coalesce(sku, listing)" if of.has_skus else "NULL::VARCHAR"} AS sku
        FROM ({synced}) AS parts {"LEFT JOIN books.skus USING (connection, listing)" if of.has_skus else ""}
    """
    expenses = f"""
        SELECT {when}, marketplace, {"sku" if of.has_skus else "NULL::VARCHAR AS sku"},
            if(includes_vat, 'expense_with_vat', 'expense') AS kind, -amount AS amount
        FROM books.expense_days WHERE {of.days_sql} AND {own_expenses_sql(books)}
    """
    by_kind = ", ".join(
        f"{'' if name in _GAINS else '-'}coalesce("
        f"sum(CASE WHEN kind IN ({', '.join(map(literal, kinds))}) THEN amount END), 0) AS {name}"
        for name, kinds in _KINDS_SUMMED.items()
    )
    rates = ", ".join(
        f"({place}, {each.on_profit}, {each.rate / 100}::DECIMAL(9,6), {each.vat}, "
        f"{each.input_vat * each.deducts_vat}, {each.points_are_income})"
        for place, each in enumerate(rules)
    )
    # A marketplace pays for its own discount out of the nominal commission, and charges VAT on what is left.
    with_vat = """commission - (sales - buyers_paid) + acquiring + logistics + storage + acceptance + ads
        + other_with_vat + own_with_vat"""
    return f"""
        SELECT *, buyers_paid + if(points_are_income, points, 0) AS taken,
            (taken::DOUBLE * vat_rate / (100 + vat_rate))::DECIMAL(24,10) AS vat_in_sales,
            vat_in_sales - (({with_vat})::DOUBLE * input_rate / (100 + input_rate))::DECIMAL(24,10) AS exact_vat,
            taken - vat_in_sales + compensation AS income,
            {_signed(name for name in PROFIT_LINES if name not in _TAXES)} - exact_vat AS before_tax,
            round(exact_vat, 2) AS vat, round(tax_rate * if(on_profit, before_tax, income), 2) AS tax,
            0 AS contributions, if(on_profit AND tax_rate > 0, uncosted, 0) AS untaxed
        FROM (
            SELECT period, era, marketplace, sku, min(listing) AS listing, {by_kind},
                coalesce(sum(counted), 0) AS units, coalesce(sum(no_cost), 0) AS uncosted,
                -coalesce(sum(CASE WHEN kind = 'return' THEN counted END), 0) AS returned
            FROM (({synced}) UNION ALL BY NAME ({expenses})) WHERE {of.product_sql} GROUP BY ALL
        ) JOIN (VALUES {rates}) AS rules(era, on_profit, tax_rate, vat_rate, input_rate, points_are_income) USING (era)
    """


def own_expenses_sql(books: Books) -> str:
    """Which of the owner's expenses belong to these books."""
    if books.is_whole:
        return "true"
    marketplaces = sorted({holding.marketplace for holding in books.holdings})
    return f"list_contains({literal(marketplaces)}::VARCHAR[], marketplace)"


def _shared_out(books: Books, of: Slice, keys: str, own: str, table: str, column: str) -> str:
    """Reports charge ads and storage to the shop. A card's own, by the statistics, comes off the shop-wide row."""
    reported = {
        (each.holding.connection, each.held[-1]) for each in report_coverage(books, of.since, of.until) if each.held
    }
    days = " OR ".join(f"connection = {literal(name)} AND day <= {literal(last)}" for name, last in sorted(reported))
    rows = f"{of.stored(books, table)} WHERE {of.days_sql} AND ({days or 'false'}) AND listing IS NOT NULL"
    charges = f"{of.stored(books, 'money')} WHERE {of.days_sql} AND kind = '{table}' AND {IN_ROUBLES}"
    weighed = [
        each.connection
        for each in books.holdings
        if table in each.parts and (source := sources_of(each.marketplace).get(each.source)) and source.weights_only
    ]
    is_weighed = f"list_contains({literal(weighed)}::VARCHAR[], connection)"
    by_weight = f"""
        UNION ALL BY NAME
        SELECT * RENAME (listing AS card) FROM (
            SELECT {keys}, sum((charged::DOUBLE * weight / weights)::{AMOUNT}) AS spent FROM (
                SELECT connection, marketplace, day, listing, {column} AS weight,
                    sum({column}) OVER (PARTITION BY connection, day) AS weights
                FROM {rows} AND {is_weighed}
            ) JOIN (
                SELECT connection, day, -sum(amount) AS charged FROM {charges} AND listing IS NULL AND {is_weighed}
                GROUP BY ALL
            ) USING (connection, day) WHERE weights > 0 GROUP BY ALL
        ) WHERE spent <> 0
    """
    return f"""
        SELECT period, era, connection, if(side = 1, card, NULL) AS listing, 'shared_{table}' AS kind,
            (-side * spent)::{AMOUNT} AS amount
        FROM (
            SELECT * RENAME (listing AS card) FROM (
                SELECT {keys}, sum({column}) AS spent FROM {rows} AND {own} AND NOT {is_weighed} GROUP BY ALL
            ) WHERE spent <> 0 AND (connection, listing) NOT IN (
                SELECT (connection, listing) FROM {charges} AND listing IS NOT NULL
            )
            {by_weight if weighed else ""}
        ), (VALUES (1), (-1)) AS sides(side)
    """


def _trued_lines(books: Books, plan: TaxPlan, of: Slice) -> tuple[str, list[date]]:
    """With shop-wide lines for what the plain rates leave out: a minimum tax, contributions, higher bands, rounding."""
    lines = profit_lines(books, plan, of)
    is_taxed = any(rules.vat or rules.rate or rules.contributions for rules in plan.during(of.since, of.until))
    if not (is_taxed and books.is_whole) or of.product is not None:
        return lines, []
    books.execute(f"CREATE OR REPLACE TEMP TABLE plain_lines AS {lines}")
    first, in_force = plan.first_day_needed(of.since, of.until), plan.during(of.since, of.until)
    if any(rules.is_cumulative for rules in in_force):
        bases = tax_bases(books, plan, first, of.until)
    else:
        # A flat tax needs no single days, so the money is not read a second time.
        starts = literal([rules.since for rules in in_force])
        bases = _bases(books, "plain_lines", f"greatest(period, {starts}[era + 1])")
    gap = {day for day, base in bases.items() if day < of.since and base.profit is None and plan.on(day).on_profit}
    gap |= {day for each in report_coverage(books, first, of.until) for day in each.missing if day < of.since}
    exact, due = dict.fromkeys(_TAXES, ZERO), defaultdict[date, dict[str, Decimal]](lambda: dict.fromkeys(_TAXES, ZERO))
    for day in accrue(plan, bases, of.since, of.until):
        amounts = (day.vat, day.tax or ZERO, day.fixed_contributions + day.extra_contribution)
        # The running total is rounded, so that the periods add up to the rounded whole.
        for name, amount in zip(_TAXES, amounts, strict=True):
            due[of.period_of(day.day)][name] += kopecks(exact[name] + amount) - kopecks(exact[name])
            exact[name] += amount
    values = ", ".join(f"({', '.join(map(literal, (period, *each.values())))})" for period, each in due.items())
    trued = f"""
        WITH rest AS (
            SELECT period, sum(vat) AS vat, if(sum(untaxed) > 0, 0, sum(tax)) AS tax,
                sum(contributions) AS contributions
            FROM (
                FROM (VALUES {values}) AS due(period, vat, tax, contributions) UNION ALL BY NAME
                SELECT period, -vat AS vat, -tax AS tax, untaxed FROM plain_lines
            ) GROUP BY period
        )
        FROM plain_lines UNION ALL BY NAME FROM rest WHERE vat <> 0 OR tax <> 0 OR contributions <> 0
    """
    return trued, sorted(gap)


def _signed(names: Iterable[str]) -> str:
    return " ".join(f"{'+' if PROFIT_LINES[name] > 0 else '-'} {name}" for name in names)


def _summed(plan: TaxPlan, of: Slice) -> str:
    is_set = any(rules.regime for rules in plan.during(of.since, of.until))
    sums = [f"coalesce(sum({name}), 0)::{AMOUNT} AS {name}" for name in _SUMS]
    return ", ".join([*sums, f"{is_set} AS has_regime"])


def _figures(sums: str) -> str:
    share = "round(100 * {}::DOUBLE / if({} > 0, {}, NULL)::DOUBLE, 2)"
    return f"""
        SELECT * REPLACE (
                units::BIGINT AS units, returned::BIGINT AS returned, if(uncosted = 0, cost, NULL) AS cost,
                if(has_regime AND untaxed = 0, tax, NULL) AS tax
            ),
            sales - buyers_paid AS marketplace_discount, profit + own_expenses AS profit_before_expenses,
            {share.format("profit", "sales", "sales")} AS margin, {share.format("profit", "cost", "cost")} AS roi,
            {share.format("ads", "sales", "sales")} AS drr
        FROM (SELECT *, if(uncosted > 0 OR unread, NULL, {_signed(PROFIT_LINES)}) AS profit FROM ({sums}))
    """


def _by_day_and_sku(books: Books) -> str:
    books.prepare(("money", "ads", "storage"))
    held = [day for each in books.coverage("money") for day in (*each.held, *each.end_unseen)]
    of, plan = Slice(min(held, default=today()), today(), "day", each_sku=True), TaxPlan.of(books.shop)
    lines, _ = _trued_lines(books, plan, of)
    unread = f"list_contains({literal(unread_days(books, of.since, of.until))}::DATE[], period) AS unread"
    sums = f"SELECT period AS day, marketplace, sku, {_summed(plan, of)}, {unread} FROM ({lines}) GROUP BY ALL"
    return f"SELECT {', '.join(PROFIT.table.names)} FROM ({_figures(sums)})"


PROFIT = Derived(
    BookTable(
        "profit",
        "a product's profit lines on a day in one marketplace, costs positive; rows with no sku are shop-wide, and "
        "a sum of profit is unknown if any row's is null",
        (
            Column("day", "DATE"),
            ORIGIN[1],
            SKU,
            *(FIGURES[name].column(name) for name in ("units", "buyers_paid", *PROFIT_LINES, "profit")),
        ),
        money=True,
    ),
    _by_day_and_sku,
    needs=("money", "ads", "storage", "listings"),
)


# The figures of a statement that come from orders and stocks: buyout, turnover, stock at cost and its return.

NEEDS = ("orders", "stocks")
ORDER_SUM = "sum(units * price)"
Key = str | date | None


def activity(books: Books, statement: Statement) -> tuple[Activity, list[Activity]]:
    """For the statement's total, and for each of its rows."""
    of, has_orders = statement.of, _has_orders(books, statement.of)
    whole, sums = _sums(books, of)
    if of.by in PERIODS:
        # Stocks do not add up over time.
        whole, _ = _sums(books, replace(of, by="marketplace"))
    rows = [_of_row(row, sums.get(row.key, {}), has_orders) for row in statement.rows]
    return _of_row(statement.total, whole, has_orders), rows


def orders_and_capital(books: Books, of: Slice) -> tuple[Activity, dict[Key, Activity]]:
    """The figures that need no money and only the closing day's stock: in all, and for each key that has any."""
    has_orders, (whole, sums) = _has_orders(books, of), _sums(books, of, closing_only=True)
    return _of_row(None, whole, has_orders), {key: _of_row(None, each, has_orders) for key, each in sums.items()}


def _has_orders(books: Books, of: Slice) -> bool:
    return all(source.complete for source in books.sources(["orders"], of.since, of.until))


def _of_row(row: Figures | None, sums: dict[str, Any], has_orders: bool) -> Activity:
    orders = sums if has_orders else {}
    stock, pace = sums.get("stock"), sums.get("pace")
    return Activity(
        order_sum=orders.get("order_sum"),
        drr_orders=percent(row.ads if row else None, orders.get("order_sum")),
        buyout=percent(orders.get("kept"), orders.get("closed")),
        turnover=round(stock / pace, 1) if stock is not None and pace and pace > 0 else None,
        capital=sums.get("capital"),
        gmroi=percent(row.profit if row else None, sums.get("mean_capital")),
    )


def _sums(books: Books, of: Slice, *, closing_only: bool = False) -> tuple[dict[str, Any], dict[Key, dict[str, Any]]]:
    """A period's closing stock is that of its last day on record. It is unknown if a cabinet that sold has none."""
    held = books.held_days("stocks", of.since, of.until)
    own = of_product(books, of.product)
    is_wanted = f"{own} AND day IN (SELECT closing FROM days)" if closing_only else own
    # A day counts towards the pace once it is over and its sales are reported.
    ends = {each.holding.connection: each.finished[-1:] for each in report_coverage(books, of.since, of.until)}
    reported = (f"connection = {literal(name)} AND day <= {literal(last[0])}" for name, last in ends.items() if last)
    is_paced = f"({' OR '.join(['false', *reported])})"
    sold = f"""
        SELECT {of.period_sql} AS period, connection, marketplace, listing, sum(units) AS sold
        FROM {of.stored(books, "money")} AS money SEMI JOIN ({held}) USING (connection, day)
        WHERE {of.days_sql} AND {IN_ROUBLES} AND {own} AND units <> 0 AND {is_paced} GROUP BY ALL
    """
    stocks = f"(FROM {of.stored(books, 'stocks')} WHERE {of.days_sql} AND {is_wanted})"
    whole, *rows = books.rows(f"""
        WITH days AS (
            SELECT {of.period_sql} AS period, connection, count(*) AS days, max(day) AS closing,
                count(*) FILTER ({is_paced}) AS paced
            FROM ({held}) GROUP BY ALL
        ), on_hand AS (
            SELECT day, connection, marketplace, listing, sum(coalesce(units, 0)) AS units,
                sum(coalesce(units, 0) + coalesce(to_buyers, 0) + coalesce(from_buyers, 0)) AS owned
            FROM {stocks} GROUP BY ALL
        ), counted AS (
            SELECT on_hand.* REPLACE (owned - coalesce(repeated, 0) AS owned),
                units - coalesce(repeated, 0) AS own_units
            FROM on_hand LEFT JOIN ({repeated_stock_sql(books, stocks, by_day=True)}) USING (day, connection, listing)
        ), valued AS (
            SELECT counted.*, {of.period_sql} AS period, if(owned = 0, 0, owned * max(cost)) AS worth
            FROM counted LEFT JOIN books.cost_spans AS spans
                ON spans.listing = counted.listing AND day BETWEEN first_day AND last_day
            GROUP BY day, connection, marketplace, counted.listing, units, own_units, owned
        ), parts AS (
            SELECT period, connection, marketplace, listing, count(*) FILTER (units > 0 AND {is_paced}) AS in_stock,
                coalesce(sum(own_units) FILTER (day = closing), 0) AS stock,
                coalesce(sum(worth) FILTER (day = closing), 0) AS capital, sum(worth) / days AS mean_capital, paced,
                count(*) FILTER (worth IS NULL) AS unvalued,
                count(*) FILTER (worth IS NULL AND day = closing) AS unvalued_now
            FROM valued JOIN days USING (period, connection)
            GROUP BY period, connection, marketplace, listing, days, paced
            UNION ALL BY NAME
            SELECT period, connection, marketplace, listing, {ORDER_SUM} AS order_sum,
                sum(if(status = 'sold', units, 0)) AS kept, sum(if(status = 'open', 0, units)) AS closed,
                count(*) - count(closing) AS unrecorded
            FROM (SELECT *, {of.period_sql} AS period FROM {of.stored(books, "orders")} WHERE {of.days_sql} AND {own})
            LEFT JOIN days USING (period, connection) GROUP BY ALL
            UNION ALL BY NAME {"SELECT 0 AS sold WHERE false" if closing_only else sold}
        ), cards AS (
            SELECT period, marketplace, coalesce(sku, listing) AS sku,
                sum(COLUMNS(* EXCLUDE (period, connection, marketplace, listing, sku)))
            FROM parts LEFT JOIN books.skus USING (connection, listing)
            GROUP BY period, connection, marketplace, listing, skus.sku
        )
        SELECT key, sum(order_sum) AS order_sum, sum(kept) AS kept, sum(closed) AS closed,
            coalesce(sum(unrecorded), 0) = 0 AS is_recorded, if(is_recorded, sum(stock), NULL) AS stock,
            sum(sold / coalesce(nullif(in_stock, 0), paced)) AS pace,
            if(is_recorded AND sum(unvalued_now) = 0, sum(capital), NULL)::DECIMAL(18,2) AS capital,
            if(is_recorded AND sum(unvalued) = 0, sum(mean_capital), NULL)::DECIMAL(18,2) AS mean_capital
        FROM (SELECT *, {of.key_sql} AS key FROM cards LEFT JOIN books.products USING (sku) WHERE {of.product_sql})
        GROUP BY ROLLUP (key) ORDER BY grouping(key) DESC
    """)
    return whole, {row["key"]: row for row in rows}
