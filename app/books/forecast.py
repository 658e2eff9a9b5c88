"""Demand for each product: its daily pace, any quantile of its total ahead, and how long its stock will last.

A day's sales are a product's own level times a season that the whole shop shares. The level is an exponentially
weighted mean over the days when the product could sell. The total is a negative binomial, whose variance adds up
chance, doubt about the level, and how far this shop's products have drifted before. `benchmarks/forecast.py` backtests
the constants.
"""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic_core import to_json

from app.books.products import repeated_stock_sql
from app.books.query import Books, Derived
from app.books.schema import COUNT, ORIGIN, SKU, BookTable, Column
from app.core.clock import today
from app.tables.engine import literal

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

_MONTH = 28
_SHORT_HALF_LIFE, _LONG_HALF_LIFE = 7, 28
_SHOP_HALF_LIFE = 5
_SHORT_SHARE = 0.7
_TREND_CARRIED, _MOST_TREND = 0.7, 1.3
_PRIOR_VOTES = 5
"""Each product has at most about one vote a day on the season, and this many go to there being none."""
_CLOSED_VOTES = 8
"""A day with no sale at all, when this many votes were due, is a day when the shop was closed."""
_USUAL_DRIFT, _LEAST_DRIFT = 0.04, 0.002
_MOST_DISPERSION = 100
_EXACT_BELOW_UNITS = 50
_TINY = 1e-9


@dataclass(frozen=True)
class Forecast:
    """Arrays have one value for each product. `days` is one horizon for them all, or an array with one for each."""

    pace: Floats
    """Units expected on an average day of the week, as of now, if the product can sell."""
    days_observed: NDArray[np.int64]
    """Days on which it could sell. With none, the pace is only that of the shop's typical product."""
    weekdays: Floats
    """The shop's next seven days against an average one."""
    trend: float
    """What the shop's pace is expected to be multiplied by before it levels off."""
    _dispersion: Floats
    _pace_variance: Floats
    _drift: float
    _days_unseen: NDArray[np.int64]

    def expected(self, days: ArrayLike) -> Floats:
        """The mean of total demand over the next `days`."""
        return self.pace * self._average_days(days)

    def quantile(self, probability: float, days: ArrayLike) -> NDArray[np.int64]:
        """The fewest units that cover total demand over the next `days` with this probability."""
        if not 0 < probability <= 0.9999:
            raise ValueError("The probability must be above 0 and at most 0.9999.")
        span = self._average_days(days)
        mean = self.pace * span
        drift = self._drift * np.sqrt((np.asarray(days) + self._days_unseen) / _MONTH)
        variance = self._dispersion * mean + self._pace_variance * span**2 + drift * mean**2
        return _negative_binomial_quantile(probability, mean, variance)

    def pooled(self, groups: NDArray[np.int64], shares: Floats) -> "Forecast":
        """For each group, numbered from 0, the total of its products when only this share of each one's units counts.

        Chance is each product's own, but a group is taken to drift as one.
        """
        pace = np.bincount(groups, shares * self.pace)
        by_chance = np.bincount(groups, shares * self.pace * (1 - shares + shares * self._dispersion))
        days_observed, days_unseen = np.zeros((2, len(pace)), dtype=np.int64)
        np.maximum.at(days_observed, groups, self.days_observed)
        np.maximum.at(days_unseen, groups, self._days_unseen * (shares > 0))
        return replace(
            self,
            pace=pace.astype(np.float64),
            days_observed=days_observed,
            _dispersion=by_chance / np.maximum(pace, _TINY),
            _pace_variance=np.bincount(groups, shares**2 * self._pace_variance).astype(np.float64),
            _days_unseen=days_unseen,
        )

    def days_covered(self, probability: float, units: ArrayLike, most: int) -> NDArray[np.int64]:
        """The longest horizon, up to `most` days, that these units cover with this probability."""
        low, high = np.zeros(len(self.pace), dtype=np.int64), np.full(len(self.pace), most)
        while (low < high).any():
            middle = (low + high + 1) // 2
            is_covered = self.quantile(probability, middle) <= np.asarray(units)
            low, high = np.where(is_covered, middle, low), np.where(is_covered, high, middle - 1)
        return low

    def _average_days(self, days: ArrayLike) -> Floats:
        """How many of today's average days the horizon is worth, given its weekdays and the trend."""
        horizon = np.broadcast_to(days, self.pace.shape)
        if horizon.size and (horizon.dtype.kind not in "iu" or horizon.min() < 0):
            raise ValueError("A horizon must be a whole number of days, from 0.")
        ahead = np.arange(horizon.max(initial=0), dtype=np.int64)
        worth = self.weekdays[ahead % 7] * self.trend ** (1 - 0.5 ** ((ahead + 1) / _SHORT_HALF_LIFE))
        return np.concatenate([[0.0], worth.cumsum()])[horizon.astype(np.int64)]


def forecast_demand(units: ArrayLike, unavailable: ArrayLike | None = None) -> Forecast:
    """`units` is products × consecutive days, ending on the last whole day.

    `unavailable` marks the days on which a product could not sell: out of stock, blocked, not yet launched. Whatever
    `units` holds there is ignored. Give the whole shop at once, since its products share the season.
    """
    sold, available = observed(units, unavailable)
    if (sold < 0).any():
        raise ValueError("Units cannot be negative.")
    season = _fit_season(sold, available)
    available = available & ~season.closed
    exposure = available * season.index
    age = age_in_available_days(available)
    days_observed = available.sum(axis=1)

    weights = 0.5 ** (age / _LONG_HALF_LIFE)
    long_units, long_days = (weights * sold).sum(axis=1), (weights * exposure).sum(axis=1)
    dispersion = _dispersion(sold, exposure, weights)
    # A new product starts from the typical one. That counts as its oldest sales: half a unit, or two days at most.
    seen = long_days > _TINY
    typical = float(np.median(long_units[seen] / long_days[seen])) if seen.any() else 0.0
    prior_days = 0.5 / max(typical, 0.25) * 0.5 ** (days_observed / _LONG_HALF_LIFE)
    long_days = long_days + prior_days
    long = (long_units + typical * prior_days) / long_days

    # The last days of a slow product say little, so they count only as they outweigh two units at the long level.
    weights = 0.5 ** (age / _SHORT_HALF_LIFE)
    short = long * ((weights * sold).sum(axis=1) + 2) / (long * (weights * exposure).sum(axis=1) + 2)
    level = _SHORT_SHARE * short + (1 - _SHORT_SHARE) * long
    # The blend rests on about two thirds of the days that the long mean does.
    level_variance = 1.5 * dispersion * level / long_days + (short - long) ** 2
    return Forecast(
        pace=level * season.level,
        days_observed=days_observed,
        weekdays=season.weekdays,
        trend=season.trend,
        _dispersion=dispersion,
        _pace_variance=level_variance * season.level**2,
        _drift=_drift(sold, exposure, dispersion),
        _days_unseen=(age == 0).sum(axis=1) - (days_observed > 0),
    )


def before_first_sale(units: ArrayLike) -> Mask:
    """The days before launch, where only sales are known. A product that never sold counts as on sale throughout."""
    started = np.logical_or.accumulate(np.asarray(units) > 0, axis=1)
    return ~started & started.any(axis=1, keepdims=True)


def observed(values: ArrayLike, unavailable: ArrayLike | None) -> tuple[Floats, Mask]:
    """The values with zeros on unavailable days, and the mask of the other days."""
    given = np.asarray(values, dtype=np.float64)
    available = np.ones(given.shape, dtype=bool) if unavailable is None else ~np.asarray(unavailable, dtype=bool)
    if given.ndim != 2 or available.shape != given.shape:
        raise ValueError("The values and the mask must both be products × days.")
    kept = np.where(available, given, 0.0)
    if not np.isfinite(kept).all():
        raise ValueError("A value is not finite. Mark an unknown day as unavailable.")
    return kept, available


def age_in_available_days(available: Mask) -> NDArray[np.int64]:
    """How many available days follow each day, so that a stock-out does not wear away what was seen before it."""
    age: NDArray[np.int64] = available[..., ::-1].cumsum(axis=-1)[..., ::-1] - available
    return age


@dataclass(frozen=True)
class _Season:
    index: Floats
    """Each past day against an average one."""
    closed: Mask
    weekdays: Floats
    level: float
    """The index now, with the weekday taken out."""
    trend: float


def _fit_season(sold: Floats, available: Mask) -> _Season:
    """Products' means and days' indexes are fitted in turn, so launches and stock-outs do not pass for a season."""
    days = sold.shape[1]
    weekday = (np.arange(days) - days) % 7
    totals, on_sale = sold.sum(axis=1), available.astype(np.float64)
    index, closed, weekdays = np.ones(days), np.zeros(days, dtype=bool), np.ones(7)
    for _ in range(4):
        mean = totals / np.maximum(on_sale @ (index * ~closed), _TINY)
        # Votes are capped, or one bestseller's promotion would be everyone's season.
        vote = 1 / (1 + mean)
        cast, due = vote @ sold, (vote * mean) @ on_sale
        weekdays = (np.bincount(weekday, cast, 7) + _PRIOR_VOTES) / (
            np.bincount(weekday, due * ~closed, 7) + _PRIOR_VOTES
        )
        weekdays /= weekdays.mean()
        due = due * weekdays[weekday]
        closed = (cast == 0) & (due > _CLOSED_VOTES)
        levels = (cast + _PRIOR_VOTES) / (due + _PRIOR_VOTES)
        index = levels * weekdays[weekday]

    telling = (due > 0) & ~closed
    if not telling.any():
        return _Season(index, closed, weekdays, 1.0, 1.0)
    age = age_in_available_days(telling)
    now, before = (
        float(np.average(levels, weights=telling * weekdays[weekday] * 0.5 ** (age / half_life)))
        for half_life in (_SHOP_HALF_LIFE, _LONG_HALF_LIFE)
    )
    trend = min(max(now / before, 1 / _MOST_TREND), _MOST_TREND) ** _TREND_CARRIED
    return _Season(index, closed, weekdays, now, trend)


def _dispersion(sold: Floats, exposure: Floats, weights: Floats) -> Floats:
    """Variance over mean: 1 where units sell one at a time, more where they go in lots.

    It is read from the steps between neighbouring days, which a slow change of level does not touch.
    """
    both = exposure[:, 1:] * exposure[:, :-1]
    weights = weights[:, 1:] * (both > 0)
    steps = (sold[:, 1:] * exposure[:, :-1] - sold[:, :-1] * exposure[:, 1:]) ** 2 / np.maximum(both, _TINY)
    found, by_chance = (weights * steps).sum(axis=1), (weights * (sold[:, 1:] + sold[:, :-1])).sum(axis=1)
    telling = by_chance > 2
    usual = float(np.median(found[telling] / by_chance[telling])) if telling.any() else 1.0
    dispersion: Floats = np.clip((found + 5 * usual) / (by_chance + 5), 1, _MOST_DISPERSION)
    return dispersion


def _drift(sold: Floats, exposure: Floats, dispersion: Floats) -> float:
    """The squared relative change to expect in a product's level over a month, going by this shop's last months."""
    # The usual drift counts for as much as a few pairs of months of a product that sells well.
    weight = 100.0
    total = weight * _USUAL_DRIFT
    for end in range(sold.shape[1], _MONTH, -_MONTH // 2)[:7]:
        months = slice(max(end - 2 * _MONTH, 0), end - _MONTH), slice(end - _MONTH, end)
        units = np.stack([sold[:, month].sum(axis=1) for month in months])
        days = np.stack([exposure[:, month].sum(axis=1) for month in months])
        kept = (days.min(axis=0) > 5) & (units.sum(axis=0) > 0)
        units, days = units[:, kept], days[:, kept]
        level = units.sum(axis=0) / days.sum(axis=0)
        by_chance = dispersion[kept] * (1 / days).sum(axis=0) / level
        change = (units[1] / days[1] - units[0] / days[0]) / level
        precision = 1 / (by_chance + 0.2) ** 2
        # The rest of a month's change already shows as the gap between a product's short and long means.
        total += 0.3 * float(precision @ (change**2 - by_chance))
        weight += float(precision.sum())
    return max(total / weight, _LEAST_DRIFT)


def _negative_binomial_quantile(probability: float, mean: Floats, variance: Floats) -> NDArray[np.int64]:
    """Small totals are summed term by term; large ones take Wilson and Hilferty's closed form for a gamma."""
    mean = np.maximum(mean, _TINY)
    variance = np.maximum(variance, mean * (1 + 1e-6))
    # Past this spread the closed form no longer rises with the mean.
    spread = np.minimum(variance / mean**2, 4) / 9
    root = np.maximum(1 - spread + NormalDist().inv_cdf(probability) * np.sqrt(spread), 0)
    quantiles: NDArray[np.int64] = np.rint(mean * root**3).astype(np.int64)

    pending = np.flatnonzero(mean < _EXACT_BELOW_UNITS)
    success = mean / variance
    shape = mean * success / (1 - success)
    term = covered = success[pending] ** shape[pending]
    units = 0
    while pending.size:
        quantiles[pending] = units
        short = covered < probability
        pending = pending[short]
        term = term[short] * (shape[pending] + units) / (units + 1) * (1 - success[pending])
        covered = covered[short] + term
        units += 1
    return quantiles


# How fast each listing sells on the days when it can, and how long its stock will last.

PACE_DAYS = 28
_LEAST_CLOSED_ORDERS = 5


@dataclass(frozen=True)
class Demand:
    listings: list[tuple[str, str]]
    """The connection and the listing of each of the forecast's products."""
    forecast: Forecast
    pace: list[float | None]
    """Zero for what had its chance and sold nothing, and None for what had none."""
    days_out: list[int]


def pace_period() -> tuple[date, date]:
    return today() - timedelta(PACE_DAYS), today()


@dataclass(frozen=True)
class OrderHistory:
    """Listings × days, up to yesterday. The temporary table `cards` has each listing's row as `place`."""

    listings: list[tuple[str, str]]
    units: np.ndarray
    is_out: np.ndarray
    """Without stock, or before the card was made."""
    unavailable: np.ndarray
    """The listing could not sell, or its orders are not known."""


def order_history(books: Books, since: date) -> OrderHistory:
    books.prepare(("listings", "orders", "stocks"))
    days = (today() - since).days
    day, in_period = f"day - {literal(since)}", f"day BETWEEN {literal(since)} AND {literal(today())}"
    books.execute(f"""
        CREATE OR REPLACE TEMP TABLE cards AS
        SELECT row_number() OVER (ORDER BY connection, listing) - 1 AS place, connection, listing,
            status <> 'active' AS closed, coalesce(created - {literal(since)}, 0) AS born
        FROM {books.stored("listings")} WHERE {books.connected_sql}
    """)
    cards = books.execute("SELECT connection, listing, closed, born FROM cards ORDER BY place").fetchall()

    def grid(query: str) -> np.ndarray:
        """Listings by days up to today, from rows of `place`, `step` and `value`."""
        found, values = books.execute(query).fetchnumpy(), np.zeros((len(cards), days + 1), dtype=np.int64)
        values[found["place"], found["step"]] = found["value"]
        return values

    def by_cabinet(query: str) -> np.ndarray:
        """The same from rows of a connection, a step and a value."""
        names, places = np.unique([card[0] for card in cards], return_inverse=True)
        values = np.zeros((len(names), days + 1), dtype=np.int64)
        for connection, step, value in books.execute(query).fetchall():
            values[names == connection, step] = value
        return values[places]

    units = grid(f"""
        SELECT place, {day} AS step, greatest(0, sum(units))::BIGINT AS value
        FROM {books.stored("orders", since)} JOIN cards USING (connection, listing) WHERE {in_period} GROUP BY ALL
    """)[:, :-1]
    is_known = by_cabinet(f"SELECT connection, {day}, 1 FROM ({books.held_days('orders', since, today())})")[:, :-1]
    # A day is without stock only if the books have that day for each kind of warehouse that the listing has used.
    holders, stocks = "bit_or(if(holder = 'seller', 2, 1))", books.stored("stocks", since)
    recorded = by_cabinet(f"SELECT connection, {day}, {holders} FROM {stocks} WHERE {in_period} GROUP BY ALL")
    stocked = grid(f"""
        SELECT place, {day} AS step, {holders} AS value
        FROM {stocks} JOIN cards USING (connection, listing) WHERE {in_period} AND units > 0 GROUP BY ALL
    """)
    used = np.bitwise_or.reduce(stocked, axis=1, keepdims=True)
    is_empty = ((stocked == 0) & (recorded > 0) & (recorded & used == used))[:, :-1]
    is_closed, born = (np.array([card[at] or 0 for card in cards]).reshape(-1, 1) for at in (2, 3))
    # The day of a block is not on record, so it is taken to be that of the last order.
    is_after_last_order = units[:, ::-1].cumsum(axis=1)[:, ::-1] == 0
    is_out = (units == 0) & (is_empty | (np.arange(days) < born))
    unavailable = is_out | (is_known == 0) | ((is_closed > 0) & is_after_last_order)
    return OrderHistory([(connection, listing) for connection, listing, *_ in cards], units, is_out, unavailable)


def demand(books: Books) -> Demand:
    """From the whole days of `pace_period`. A day counts if its orders are known and the listing could sell."""
    history = order_history(books, pace_period()[0])
    forecast = forecast_demand(history.units, history.unavailable)
    paces = np.where(history.units.any(axis=1), forecast.pace.round(3), 0).tolist()
    return Demand(
        history.listings,
        forecast,
        [pace if days else None for pace, days in zip(paces, forecast.days_observed, strict=True)],
        history.is_out.sum(axis=1).tolist(),
    )


def _pace(books: Books) -> str:
    found, (since, _) = demand(books), pace_period()
    lists = {"pace": found.pace, "days_out": found.days_out, "days_in_stock": found.forecast.days_observed.tolist()}
    worked_out = ", ".join(
        f"unnest({literal(to_json(values).decode())}::JSON::DOUBLE[]) AS {name}" for name, values in lists.items()
    )
    closed, stocks = "sum(closed_units) OVER (PARTITION BY connection)", books.latest("stocks")
    books.execute(
        f"CREATE OR REPLACE TEMP TABLE paces AS SELECT unnest(range({len(found.pace)})) AS place, {worked_out}"
    )
    return f"""
        WITH ordered AS (
            SELECT connection, listing, sum(units) FILTER (day < {literal(today())}) AS orders,
                sum(if(status = 'sold', units, 0)) AS kept, sum(if(status = 'open', 0, units)) AS closed_units
            FROM {books.stored("orders", since)} WHERE day >= {literal(since)} GROUP BY ALL
        ), on_hand AS (
            SELECT connection, listing, sum(units) AS units FROM {stocks} GROUP BY ALL
        ), repeats AS (
            SELECT connection, listing, repeated FROM ({repeated_stock_sql(books, stocks)})
        )
        SELECT connection, marketplace, listing, sku, coalesce(title, article, listing) AS title,
            coalesce(status, 'active') AS status, status_reason,
            coalesce(on_hand.units, if(list_contains({_holding(books, "stocks")}, connection), 0, NULL)) AS stock,
            coalesce(repeated, 0) AS repeated_stock,
            coalesce(orders, if(list_contains({_holding(books, "orders")}, connection), 0, NULL)) AS orders,
            pace, days_in_stock, days_out, round(stock / nullif(pace, 0), 1) AS cover_days,
            round(100 * if(closed_units >= {_LEAST_CLOSED_ORDERS}, kept / closed_units,
                sum(kept) OVER (PARTITION BY connection) / nullif({closed}, 0)), 2) AS buyout
        FROM cards JOIN paces USING (place) JOIN books.listings USING (connection, listing)
        LEFT JOIN ordered USING (connection, listing) LEFT JOIN on_hand USING (connection, listing)
        LEFT JOIN repeats USING (connection, listing)
    """


def _holding(books: Books, table: str) -> str:
    """The connections for which having no row means zero."""
    held = {holding.connection for holding in books.holdings if table in holding.parts and holding.days}
    return f"{literal(sorted(held))}::VARCHAR[]"


LISTING_COLUMNS = (
    *ORIGIN,
    Column("listing"),
    SKU,
    Column("title"),
    Column("status", meaning="active, blocked or archived"),
)
PACE = Derived(
    BookTable(
        "pace",
        f"a card's stock now, and its orders over the last {PACE_DAYS} days",
        (
            *LISTING_COLUMNS,
            Column("status_reason"),
            Column("stock", COUNT, "units on sale, in all warehouses"),
            Column("repeated_stock", COUNT, "of those, the seller's own that another cabinet shows: not for sums"),
            Column("orders", COUNT),
            Column("pace", "DOUBLE", "units ordered on a day in stock, as of now"),
            Column("days_in_stock", COUNT),
            Column("days_out", COUNT, "without stock, or before the card was made"),
            Column("cover_days", "DOUBLE", "stock / pace; null with no orders"),
            Column("buyout", "DOUBLE", "% of closed orders that buyers kept; the cabinet's, with under five"),
        ),
        day=None,
    ),
    _pace,
    needs=("orders", "stocks"),
    period=pace_period,
)
