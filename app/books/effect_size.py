"""What a change did to some products' orders or profit, against similar products that were left alone.

Each changed product is expected to move as its nearest unchanged ones did, over the same days. The interval comes from
placebo runs, in which one of those stands in for each changed product. `benchmarks/effects.py` checks it on real sales.
"""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.books.forecast import Floats, Mask, age_in_available_days, observed

FALSE_DECREASES, FALSE_INCREASES = 0.02, 0.07
"""The tails left out of the interval. Sales spike up more often than down, so equal tails would miss more rises."""
DAYS_BEFORE = 84
"""History further back than this is not used."""
FEWEST_DAYS = 7
"""A product needs this many days on sale both before the change and after it."""
FEWEST_ORDERS = 30
FEWEST_CONTROLS = 10
WIDEST_NO_CHANGE = 0.2
"""An interval that holds zero and reaches further than this share either way says nothing."""

_NEIGHBOURS = 40
_PLACEBO_RUNS = 1000
_HALF_LIFE = 10
_DRIFT = 0.05
_LEAST_PACE = 1 / 28


class EffectVerdict(StrEnum):
    INCREASE = "increase"
    DECREASE = "decrease"
    NO_CHANGE = "no_change"
    TOO_LITTLE_DATA = "too_little_data"


class Shortage(StrEnum):
    """What there was too little of."""

    DAYS = "days"
    CONTROLS = "controls"
    ORDERS = "orders"
    PRECISION = "precision"


@dataclass(frozen=True)
class Estimate:
    """Totals over the measured products and the days after the change on which they could sell."""

    actual: float
    expected: float
    """Had nothing been changed."""
    low: float
    high: float
    """With `low`, the interval of `change`."""
    products: int
    controls: int

    @property
    def change(self) -> float:
        return self.actual - self.expected

    @property
    def relative_change(self) -> float | None:
        """0.3 for a rise of 30%. None where nothing, or a loss, was expected."""
        return self.change / self.expected if self.expected > 0 else None


@dataclass(frozen=True)
class MeasuredEffect:
    verdict: EffectVerdict
    estimate: Estimate | None = None
    """None where days or controls were short."""
    shortage: Shortage | None = None


def measure_effect(
    orders: ArrayLike,
    changed: ArrayLike,
    start: int,
    *,
    values: ArrayLike | None = None,
    unavailable: ArrayLike | None = None,
    controls: ArrayLike | None = None,
) -> MeasuredEffect:
    """The effect on `values`, such as profit, or else on `orders`. Both are products × days, as `unavailable` is.

    The change holds from the column `start` to the last one; mark a day that it split as unavailable. `changed` and
    `controls` pick rows, by numbers or by a mask. Leave out of `controls` what was changed in some other way; by
    default they are all the other products. The same input always gives the same answer.
    """
    counts, available = observed(orders, unavailable)
    amounts = counts if values is None else observed(values, ~available)[0]
    if not 0 <= start <= counts.shape[1]:
        raise ValueError("The change must start within the days given.")
    first = max(start - DAYS_BEFORE, 0)
    panel = _Panel(counts[:, first:], amounts[:, first:], available[:, first:], start - first)

    picked = _rows(changed, len(counts))
    others = ~picked if controls is None else ~picked & _rows(controls, len(counts))
    measurable = panel.measurable()
    treated, pool = np.flatnonzero(picked & measurable), np.flatnonzero(others & measurable)
    if not treated.size:
        return MeasuredEffect(EffectVerdict.TOO_LITTLE_DATA, shortage=Shortage.DAYS)
    pool = pool[panel.orders[pool, : panel.start].any(axis=1)]

    traits = panel.traits()
    pool_traits = traits[pool]
    comparisons = []
    for product in treated.tolist():
        nearest = pool[np.argsort(((pool_traits - traits[product]) ** 2).sum(axis=1), kind="stable")[:_NEIGHBOURS]]
        if comparison := panel.compare(product, nearest):
            comparisons.append(comparison)
    if not comparisons:
        return MeasuredEffect(EffectVerdict.TOO_LITTLE_DATA, shortage=Shortage.CONTROLS)
    return _judge(_estimate(comparisons, len(counts)), comparisons)


@dataclass(frozen=True)
class _ControlGroup:
    """One changed product beside its controls. The arrays have a value for each control."""

    actual: float
    expected: float
    size: float
    """What was expected, with losses and gains both counted as positive."""
    orders: float
    """Those that came or those that were due, whichever is more."""
    noise: float
    controls: NDArray[np.intp]
    placebo_errors: Floats
    """How far off the expectation was for a control, at the size of the changed product."""
    borrowed_noise: Floats
    """How much of a control's own noise went into `expected`."""


@dataclass(frozen=True)
class _Panel:
    orders: Floats
    values: Floats
    available: Mask
    start: int

    def measurable(self) -> Mask:
        before, after = np.split(self.available, [self.start], axis=1)
        enough: Mask = np.minimum(before.sum(axis=1), after.sum(axis=1)) >= FEWEST_DAYS
        return enough

    def traits(self) -> Floats:
        """What makes products similar: their pace, which way it was heading, and whether they gain or lose.

        Products are often changed because of a good or a bad spell. Controls that had one too show how it would end.
        """
        available = self.available[:, : self.start]
        orders, values = self.orders[:, : self.start], self.values[:, : self.start]
        age = age_in_available_days(available)
        short, usual, long = (available * 0.5 ** (age / days) for days in (_HALF_LIFE / 3, _HALF_LIFE, _HALF_LIFE * 4))
        lately, pace, earlier = (np.log(_mean(orders, each) + 3 * _LEAST_PACE) for each in (short, usual, long))
        sign = _mean(values, usual) / np.maximum(_mean(np.abs(values), usual), 1e-9)
        return np.column_stack([pace, 3 * (lately - pace), 3 * (pace - earlier), sign])

    def compare(self, product: int, nearest: NDArray[np.intp]) -> _ControlGroup | None:
        """Controls are read only on the days when the changed product could sell too."""
        rows = np.append(product, nearest)
        shared = self.available[rows] & self.available[product]
        kept = shared[:, : self.start].any(axis=1) & shared[:, self.start :].any(axis=1)
        rows, shared = rows[kept], shared[kept]
        if len(rows) <= FEWEST_CONTROLS:
            return None
        before, after = np.split(shared, [self.start], axis=1)
        weights = before * 0.5 ** (age_in_available_days(before[0]) / _HALF_LIFE)
        days = after.sum(axis=1)
        earlier, later = np.split(self.values[rows], [self.start], axis=1)
        was, became, size = _mean(earlier, weights), _mean(later, after), _mean(np.abs(earlier), weights)
        pace = _mean(self.orders[rows, : self.start], weights)
        # A product that has sold nothing lately still may, so nothing has a size of zero.
        size = size + _LEAST_PACE * (size.sum() / pace.sum() if size.any() and pace.any() else 1)
        days_before = weights.sum(axis=1) ** 2 / (weights**2).sum(axis=1)
        spread = np.sqrt((1 / days + 1 / days_before) / (pace + _LEAST_PACE) + _DRIFT)

        moves = ((became - was) / size)[1:]
        shares = spread[1:] ** -2 / (spread[1:] ** -2).sum()
        move = float(shares @ moves)
        # A control is judged against the others alone, as the changed product is.
        errors = (moves - move) / (1 - shares) / spread[1:]
        total_size = float(size[0] * days[0])
        return _ControlGroup(
            actual=float(became[0] * days[0]),
            expected=float(was[0] * days[0] + move * total_size),
            size=total_size * max(1 + move * float(np.sign(was[0])), 0),
            orders=float(max(self.orders[product, self.start :].sum(), pace[0] * days[0])),
            noise=total_size * float(spread[0]),
            controls=rows[1:],
            placebo_errors=errors * total_size * spread[0],
            borrowed_noise=shares * spread[1:] * total_size,
        )


def _estimate(comparisons: list[_ControlGroup], products: int) -> Estimate:
    random = np.random.default_rng(0)
    errors, borrowed = np.zeros(_PLACEBO_RUNS), np.zeros(products)
    for each in comparisons:
        errors += random.choice(each.placebo_errors - each.placebo_errors.mean(), _PLACEBO_RUNS)
        borrowed[each.controls] += each.borrowed_noise
    # Changed products share controls, whose noise therefore does not average out as it does in the placebo runs.
    errors *= np.sqrt(1 + (borrowed**2).sum() / sum(each.noise**2 for each in comparisons))
    # A few controls understate the tails; this is Student's correction, to first order.
    errors *= 1 + 1 / min(len(each.controls) for each in comparisons)
    under, over = np.quantile(errors, [FALSE_DECREASES, 1 - FALSE_INCREASES])
    actual, expected = sum(each.actual for each in comparisons), sum(each.expected for each in comparisons)
    change, controls = actual - expected, int(np.count_nonzero(borrowed))
    return Estimate(actual, expected, float(change - over), float(change - under), len(comparisons), controls)


def _judge(estimate: Estimate, comparisons: list[_ControlGroup]) -> MeasuredEffect:
    if sum(each.orders for each in comparisons) < FEWEST_ORDERS:
        return MeasuredEffect(EffectVerdict.TOO_LITTLE_DATA, estimate, Shortage.ORDERS)
    size = sum(each.size for each in comparisons)
    rounding = 1e-9 * size
    if estimate.low > rounding:
        return MeasuredEffect(EffectVerdict.INCREASE, estimate)
    if estimate.high < -rounding:
        return MeasuredEffect(EffectVerdict.DECREASE, estimate)
    if max(estimate.high, -estimate.low) > WIDEST_NO_CHANGE * size:
        return MeasuredEffect(EffectVerdict.TOO_LITTLE_DATA, estimate, Shortage.PRECISION)
    return MeasuredEffect(EffectVerdict.NO_CHANGE, estimate)


def _rows(picked: ArrayLike, products: int) -> Mask:
    mask = np.zeros(products, dtype=bool)
    if (rows := np.asarray(picked)).size:
        mask[rows] = True
    return mask


def _mean(values: Floats, weights: Floats | Mask) -> Floats:
    means: Floats = (values * weights).sum(axis=1) / np.maximum(weights.sum(axis=1), 1e-300)
    return means
