"""The figures of a statement that come from orders and stocks: buyout, turnover, stock at cost and its return."""

from dataclasses import replace
from datetime import date
from typing import Any

from app.books.figures import Activity, Figures, percent
from app.books.pnl import IN_ROUBLES, PERIODS, Slice, Statement
from app.books.query import Books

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


def activity_by_key(books: Books, statement: Statement) -> dict[Key, Activity]:
    """Also of what has orders or stock but no money, and so no row in the statement."""
    rows, has_orders = {row.key: row for row in statement.rows}, _has_orders(books, statement.of)
    return {key: _of_row(rows.get(key), sums, has_orders) for key, sums in _sums(books, statement.of)[1].items()}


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


def _sums(books: Books, of: Slice) -> tuple[dict[str, Any], dict[Key, dict[str, Any]]]:
    """A period's closing stock is that of its last day on record."""
    whole, *rows = books.rows(f"""
        WITH days AS (
            SELECT {of.period_sql} AS period, connection, count(*) AS days, max(day) AS closing
            FROM ({books.held_days("stocks")}) WHERE {of.days_sql} GROUP BY ALL
        ), on_hand AS (
            SELECT day, connection, marketplace, listing, sum(coalesce(units, 0)) AS units,
                sum(coalesce(units, 0) + coalesce(to_buyers, 0) + coalesce(from_buyers, 0)) AS owned
            FROM {books.stored("stocks")} WHERE {of.days_sql} GROUP BY ALL
        ), valued AS (
            SELECT on_hand.*, {of.period_sql} AS period, if(owned = 0, 0, owned * max(cost)) AS worth
            FROM on_hand LEFT JOIN books.cost_spans AS spans
                ON spans.listing = on_hand.listing AND day BETWEEN first_day AND last_day
            GROUP BY day, connection, marketplace, on_hand.listing, units, owned
        ), parts AS (
            SELECT period, connection, marketplace, listing, count(*) FILTER (units > 0) AS in_stock,
                coalesce(sum(units) FILTER (day = closing), 0) AS stock,
                coalesce(sum(worth) FILTER (day = closing), 0) AS capital, sum(worth) / days AS mean_capital, days,
                count(*) FILTER (worth IS NULL) AS unvalued,
                count(*) FILTER (worth IS NULL AND day = closing) AS unvalued_now
            FROM valued JOIN days USING (period, connection) GROUP BY period, connection, marketplace, listing, days
            UNION ALL BY NAME
            SELECT {of.period_sql} AS period, connection, marketplace, listing, {ORDER_SUM} AS order_sum,
                sum(if(status = 'sold', units, 0)) AS kept, sum(if(status = 'open', 0, units)) AS closed
            FROM {books.stored("orders")} WHERE {of.days_sql} GROUP BY ALL
            UNION ALL BY NAME
            SELECT {of.period_sql} AS period, connection, marketplace, listing, sum(units) AS sold
            FROM {books.stored("money")} AS money SEMI JOIN ({books.held_days("stocks")}) USING (connection, day)
            WHERE {of.days_sql} AND {IN_ROUBLES} AND units <> 0 GROUP BY ALL
        ), cards AS (
            SELECT period, marketplace, coalesce(sku, listing) AS sku,
                sum(COLUMNS(* EXCLUDE (period, connection, marketplace, listing, sku)))
            FROM parts LEFT JOIN books.skus USING (connection, listing)
            GROUP BY period, connection, marketplace, listing, skus.sku
        )
        SELECT key, sum(order_sum) AS order_sum, sum(kept) AS kept, sum(closed) AS closed, sum(stock) AS stock,
            sum(sold / coalesce(nullif(in_stock, 0), days)) AS pace,
            if(sum(unvalued_now) = 0, sum(capital), NULL)::DECIMAL(18,2) AS capital,
            if(sum(unvalued) = 0, sum(mean_capital), NULL)::DECIMAL(18,2) AS mean_capital
        FROM (SELECT *, {of.key_sql} AS key FROM cards LEFT JOIN books.products USING (sku) WHERE {of.product_sql})
        GROUP BY ROLLUP (key) ORDER BY grouping(key) DESC
    """)
    return whole, {row["key"]: row for row in rows}
