"""How often method search puts the right method first, and in the top five.

Each line of a file is {"query": "...", "accept": ["VERB /path", ...]}; any accepted method counts.
"""

import json
import statistics
import time
from pathlib import Path
from typing import NamedTuple

from app.catalog.catalog import Catalog, joined, load_catalog
from app.catalog.search import search
from app.marketplaces import DEFAULT_SERVICE
from benchmarks.harness import argument_parser, temporary_home

QUESTIONS = Path(__file__).resolve().parent.parent / "tests" / "catalog" / "questions"


class Outcome(NamedTuple):
    query: str
    accept: list[str]
    found: list[str]
    seconds: float

    def within(self, places: int) -> bool:
        return any(key in self.accept for key in self.found[:places])


def ask_all(catalog: Catalog, path: Path) -> list[Outcome]:
    outcomes = []
    for line in filter(str.strip, path.read_text(encoding="utf-8").splitlines()):
        question = json.loads(line)
        started = time.perf_counter()
        found = [method.key for method in search(catalog, question["query"], limit=5)]
        outcomes.append(Outcome(question["query"], question["accept"], found, time.perf_counter() - started))
    return outcomes


def share_within(outcomes: list[Outcome], places: int) -> float:
    return statistics.mean(outcome.within(places) for outcome in outcomes)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(QUESTIONS.glob("*.jsonl")))
    parser.add_argument("--service", default=DEFAULT_SERVICE, help="or several, with commas, to search them as one")
    parser.add_argument("--misses", action="store_true", help="list the questions whose method did not come first")
    options = parser.parse_args()

    catalog = joined(*map(load_catalog, options.service.split(",")))
    started = time.perf_counter()
    search(catalog, "цены")
    print(f"first query, which builds the index: {(time.perf_counter() - started) * 1000:.0f} ms")
    for path in options.files:
        outcomes = ask_all(catalog, path)
        times_ms = [outcome.seconds * 1000 for outcome in outcomes]
        print(
            f"{path.name}: {len(outcomes)} questions, first {share_within(outcomes, 1):.1%}, "
            f"top five {share_within(outcomes, 5):.1%}, "
            f"median {statistics.median(times_ms):.1f} ms, slowest {max(times_ms):.1f} ms"
        )
        for outcome in outcomes:
            if options.misses and not outcome.within(1):
                place = "top five" if outcome.within(5) else "MISSED"
                print(f"  {place}: {outcome.query} | wanted {outcome.accept[0]} | got {outcome.found[:1]}")


if __name__ == "__main__":
    with temporary_home():
        main()
