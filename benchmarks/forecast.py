"""The demand forecast, backtested on a file of real sales, and its speed.

FILE has the columns date, sku and units, and may be gzipped. At each cut-off the forecaster sees only the days before
it. Products that sold in the 90 days before are scored on their total over the horizon. The loss is the 90% pinball
loss as a share of that of "the last 28 days again"; the last row adds up the losses of all cut-offs before dividing.
"""

import argparse
import gzip
import hashlib
import time
from pathlib import Path

import numpy as np

from app.books.forecast import Floats, before_first_sale, forecast_demand
from app.books.sales_sheet import read_sales
from benchmarks.harness import argument_parser, machine, print_table

HALVES = ("tuning", "held-out")


def sales_parser(doc: str) -> argparse.ArgumentParser:
    parser = argument_parser(doc)
    parser.add_argument("file", type=Path)
    parser.add_argument("--products", choices=(*HALVES, "all"), default="held-out", help="split by a hash of the SKU")
    return parser


def load_units(file: Path, products: str) -> Floats:
    data = file.read_bytes()
    sales = read_sales(gzip.decompress(data) if file.suffix == ".gz" else data)
    halves = [HALVES[hashlib.sha256(sku.encode()).digest()[0] % 2] for sku in sales.skus]
    return sales.units[[products in (half, "all") for half in halves]]


def pinball_loss(outcome: Floats, forecast: Floats) -> float:
    return float(np.maximum(0.9 * (outcome - forecast), 0.1 * (forecast - outcome)).sum())


def backtest(units: Floats, cutoff: int, days: int) -> Floats:
    """Sums over the scored products: their number, our loss, the naive loss, and outcomes covered by P90 and P50."""
    past = units[:, :cutoff]
    scored = past[:, -90:].any(axis=1)
    outcome = units[scored, cutoff : cutoff + days].sum(axis=1)
    demand = forecast_demand(past, before_first_sale(past))
    median, p90 = (demand.quantile(probability, days)[scored] for probability in (0.5, 0.9))
    naive = past[scored, -28:].sum(axis=1) * days / 28
    losses = pinball_loss(outcome, p90), pinball_loss(outcome, naive)
    return np.array([scored.sum(), *losses, (outcome <= p90).sum(), (outcome <= median).sum()])


def report(units: Floats, cutoffs: list[int], days: int) -> None:
    sums = {str(cutoff): backtest(units, cutoff, days) for cutoff in cutoffs}
    sums["All"] = sum(sums.values())
    print_table(
        ("Cut-off, day", "Forecasts", "Loss", "Within P90", "Within the median"),
        (
            (name, int(count), f"{ours / naive:.3f}", f"{p90 / count:.1%}", f"{median / count:.1%}")
            for name, (count, ours, naive, p90, median) in sums.items()
        ),
    )


def main() -> None:
    parser = sales_parser(__doc__)
    parser.add_argument("--cutoffs", type=int, nargs="+", default=[150, 200, 250, 300, 340])
    parser.add_argument("--days", type=int, default=28)
    options = parser.parse_args()
    units = load_units(options.file, options.products)
    if max(options.cutoffs) + options.days > units.shape[1]:
        parser.error(f"the file has only {units.shape[1]} days: give earlier --cutoffs")
    report(units, options.cutoffs, options.days)

    many = np.resize(units, (10_000, units.shape[1]))
    started = time.perf_counter()
    demand = forecast_demand(many, before_first_sale(many))
    for probability in (0.5, 0.9):
        demand.quantile(probability, options.days)
    print(f"\n10,000 products × {many.shape[1]} days: {time.perf_counter() - started:.2f} s on {machine()}")


if __name__ == "__main__":
    main()
