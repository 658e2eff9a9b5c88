"""How a cabinet's buyers answer to a price and to a promotion, learnt from its own orders.

One card sells too little to tell, so a cabinet's cards are pooled: a Poisson regression of each card's daily orders on
its price and on being in a promotion, with a level for each card and for each day. It starts from a usual answer, and
leaves it as far as the orders warrant.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from app.books.forecast import Floats, Mask
from app.books.pace import order_history
from app.books.query import Books
from app.core.clock import today
from app.plan.facts import EFFECT_DAYS, DailySales, Offer
from app.tables.engine import literal

_HISTORY_DAYS = 84
_USUAL = np.array([2, np.log(1.2)])
_USUAL_DOUBT = np.array([0.5, 0.2])
"""Of the elasticity, and of the logarithm of a promotion's lift."""
_LEAST_DOUBT = 0.2
_LARGEST_STEP = 0.11
"""A larger move may be a promotion that the plan does not know of, so it teaches nothing."""
_NEAR_EMPTY_DAYS = 6
"""Around a day without stock, sizes and warehouses are missing too."""
_ROUNDS = 12

_Places = NDArray[np.intp]


@dataclass(frozen=True)
class Response:
    elasticity: float = float(_USUAL[0])
    """A price 1% lower brings this many percent more orders."""
    doubt: float = float(_USUAL_DOUBT[0])
    """The elasticity's standard error."""
    promotion_lift: float = float(np.exp(_USUAL[1]))
    """How many times more a card sells in a promotion than at the same price outside it."""


def read_sales(books: Books) -> dict[str, DailySales]:
    """By connection."""
    since = today() - timedelta(_HISTORY_DAYS)
    history = order_history(books, since)
    seen = books.execute(f"""
        SELECT place, day - {literal(since)} AS step, min(price)::DOUBLE AS price
        FROM {books.stored("prices")} JOIN cards USING (connection, listing)
        WHERE day BETWEEN {literal(since)} AND {literal(today())} AND price > 0 GROUP BY ALL
    """).fetchnumpy()
    prices = np.full((len(history.listings), _HISTORY_DAYS + 1), np.nan)
    prices[seen["place"], seen["step"]] = seen["price"]
    padded = np.pad(history.is_out, ((0, 0), (_NEAR_EMPTY_DAYS, _NEAR_EMPTY_DAYS)))
    on_sale = ~history.unavailable & ~sliding_window_view(padded, 2 * _NEAR_EMPTY_DAYS + 1, axis=1).any(axis=2)
    found = {}
    for connection in {connection for connection, _ in history.listings}:
        rows = [at for at, card in enumerate(history.listings) if card[0] == connection]
        listings = [history.listings[at][1] for at in rows]
        found[connection] = DailySales(since, listings, history.units[rows], on_sale[rows], prices[rows])
    return found


def learn_response(sales: DailySales, promotions: Iterable[Offer]) -> Response:
    regular, promoted = _daily_prices(sales, promotions)
    is_jump = np.abs(np.diff(np.log(regular), prepend=np.nan)) > _LARGEST_STEP
    is_jump[:, 0] = True
    spells = is_jump.cumsum().reshape(is_jump.shape)
    known = sales.on_sale & ~np.isnan(regular)
    if not sales.units[known].any():
        return Response()
    in_promotion: Mask = ~np.isnan(promoted)
    causes = np.column_stack([-np.log(np.where(in_promotion, promoted, regular))[known], in_promotion[known]])
    return _fit(sales.units[known].astype(float), causes, spells[known], np.nonzero(known)[1])


def _daily_prices(sales: DailySales, promotions: Iterable[Offer]) -> tuple[Floats, Floats]:
    """Each day's price outside a promotion, and that in one. NaN is none."""

    def column(day: date) -> int:
        return max(0, (day - sales.since).days)

    seen, promoted = sales.prices.copy(), np.full(sales.units.shape, np.nan)
    rows = {listing: row for row, listing in enumerate(sales.listings)}
    for offer in (each for each in promotions if each.listing in rows):
        row, days = rows[offer.listing], slice(column(offer.starts), column(offer.ends + timedelta(1)))
        promoted[row, days] = offer.price
        seen[row, days] = offer.usual_price
    # A price is read in the morning and changed after that, so a day has the price that was seen next.
    was_seen = np.logical_or.accumulate(~np.isnan(seen), axis=1)
    for day in reversed(range(1, seen.shape[1] - 1)):
        seen[:, day] = np.where(np.isnan(seen[:, day]), seen[:, day + 1], seen[:, day])
    return np.where(was_seen[:, :-1], seen[:, 1:], np.nan), promoted


def _fit(units: Floats, causes: Floats, spells: _Places, days: _Places) -> Response:
    def ratio(above: Floats, below: Floats, groups: _Places) -> Floats:
        return (np.bincount(groups, above) / np.maximum(np.bincount(groups, below), 1e-12))[groups]

    answer, expected = _USUAL.copy(), np.exp(causes @ _USUAL)
    fortnights = spells * _HISTORY_DAYS + days // EFFECT_DAYS
    for _ in range(_ROUNDS):
        for groups in (spells, days):
            expected *= ratio(units, expected, groups)
            causes = causes - np.column_stack([ratio(each * expected, expected, groups) for each in causes.T])
        # Demand also drifts by itself, so orders say less than a count of them would.
        noise = max(1, (np.bincount(fortnights, units - expected) ** 2).sum() / units.sum())
        covariance = np.linalg.inv(causes.T * expected @ causes / noise + np.diag(_USUAL_DOUBT**-2))
        step = covariance @ (causes.T @ (units - expected) / noise - (answer - _USUAL) / _USUAL_DOUBT**2)
        answer += step
        expected *= np.exp(causes @ step)
    return Response(float(answer[0]), max(_LEAST_DOUBT, float(covariance[0, 0]) ** 0.5), float(np.exp(answer[1])))
