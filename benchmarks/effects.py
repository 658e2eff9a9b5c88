"""How often a placebo is called an effect, and a planted change is found, on a file of real sales.

FILE is as for `benchmarks.forecast`. A trial picks a day, then random products that sold in the 28 days before it,
until their orders over as many days as are measured, counted before that day, reach the row's number. It is measured as
it is, and with 30% of its later orders added or removed at random. A change is found only if its direction is right.
"""

from collections import Counter

import numpy as np

from app.books.effect_size import DAYS_BEFORE, EffectVerdict, measure_effect
from app.books.forecast import Floats, before_first_sale
from benchmarks.forecast import load_units, sales_parser
from benchmarks.harness import print_table


def run_trials(units: Floats, orders: int, days: int, trials: int, random: np.random.Generator) -> tuple[object, ...]:
    unlaunched = before_first_sale(units)
    counts: Counter[str] = Counter()
    for _ in range(trials):
        start = int(random.integers(DAYS_BEFORE, units.shape[1] - days + 1))
        window = slice(start - DAYS_BEFORE, start + days)
        selling = random.permutation(np.flatnonzero(units[:, start - 28 : start].any(axis=1)))
        changed = selling[: np.searchsorted(units[selling, start - days : start].sum(axis=1).cumsum(), orders) + 1]
        moved = random.binomial(units[changed, start : start + days].astype(int), 0.3)
        verdicts = []
        for sign in (0, 1, -1):
            planted = units[:, window].copy()
            planted[changed, DAYS_BEFORE:] += sign * moved
            verdicts.append(measure_effect(planted, changed, DAYS_BEFORE, unavailable=unlaunched[:, window]).verdict)
        counts.update(
            products=len(changed),
            called=verdicts[0] in (EffectVerdict.INCREASE, EffectVerdict.DECREASE),
            unsure=verdicts[0] is EffectVerdict.TOO_LITTLE_DATA,
            rise=verdicts[1] is EffectVerdict.INCREASE,
            fall=verdicts[2] is EffectVerdict.DECREASE,
        )
    shares = (f"{counts[name] / trials:.1%}" for name in ("called", "unsure", "rise", "fall"))
    return days, orders, round(counts["products"] / trials), *shares


def main() -> None:
    parser = sales_parser(__doc__)
    parser.add_argument("--orders", type=int, nargs="+", default=[100, 300, 600])
    parser.add_argument("--days", type=int, nargs="+", default=[14, 28], help="days measured after the change")
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    units, random = load_units(options.file, options.products), np.random.default_rng(options.seed)
    print_table(
        ("Days", "Orders", "Products", "Placebo: an effect", "Placebo: too little data", "+30% found", "−30% found"),
        (run_trials(units, orders, days, options.trials, random) for days in options.days for orders in options.orders),
        labels=0,
    )


if __name__ == "__main__":
    main()
