"""Our own time a step, in a turn of 300 steps whose history grows until it is folded.

The scripted model answers at once from another process. The time is all that passes between its requests, so it holds
Pydantic AI, the OpenAI client, the tool and saving the step.
"""

import itertools
import multiprocessing
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from app.catalog.catalog import load_catalog
from app.demo.scripted_model import Asked, Reply, ScriptedModel, call
from app.demo.wildberries.simulator import Simulator
from benchmarks.baseline_agents import ask_ours, ask_plain, start
from benchmarks.harness import NO_LIMITS, Cost, argument_parser, machine, print_table, temporary_home

PRICES = {"method": "GET", "path": "/api/v2/list/goods/filter"}


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--steps", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=5, help="the agents take turns, since a machine's speed drifts")
    asked = parser.parse_args()
    with (
        Simulator(products=300, days=3, speed=NO_LIMITS).running() as sim,
        ScriptedModel(keep_requests=False).running() as model,
        temporary_home(model="scripted", model_url=model.url),
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), start) as process,
    ):

        def turn(ask: Callable[..., tuple[Cost, object]], calls: list[Reply], steps: int) -> list[float]:
            arrivals, replies = [], itertools.islice(itertools.cycle(calls), steps - 1)

            def reply(_: Asked) -> Reply | str:
                arrivals.append(time.perf_counter())
                return next(replies, "Готово.")

            model.otherwise = reply
            cost, _ = process.submit(ask, "Работай", sim.url, sim.token(), memory=False).result()
            gaps_ms = [1000 * (later - earlier) for earlier, later in itertools.pairwise(arrivals)]
            return [*map(statistics.median, (gaps_ms[:10], gaps_ms, gaps_ms[-10:])), 1000 * cost.cpu_s / len(arrivals)]

        reads = [call("wb_api", **PRICES, query={"filterNmID": nm_id, "limit": 1}) for nm_id in sim.world.products]
        queries = [
            call("sql", query=f"SELECT range * {n} AS n, 'товар ' || n AS title FROM range(30)") for n in range(1, 100)
        ]
        helps = [call("wb_help", query=key) for key in load_catalog("wildberries").methods]
        kinds = {
            "`wb_help` on one method: little but the loop itself": (ask_ours, helps),
            "`sql`": (ask_ours, queries),
            "`wb_api`, a read of one row": (ask_ours, reads),
            "The same read by the plain agent, which saves nothing": (ask_plain, reads),
        }
        # The first, short round loads the libraries.
        lengths = [2] + [asked.steps] * asked.rounds
        _, *rounds = [[turn(*kind, steps) for kind in kinds.values()] for steps in lengths]
    rows = []
    for place, name in enumerate(kinds):
        medians = map(statistics.median, zip(*(each[place] for each in rounds), strict=True))
        own_ms = [each[place][1] - each[-1][1] for each in rounds]
        rows.append([name, *medians, f"{statistics.median(own_ms):+.1f} ({min(own_ms):+.1f} to {max(own_ms):+.1f})"])
    head = ["Each step calls", "First ten, ms", "All, ms", "Last ten, ms", "CPU, ms", "All, minus the plain agent, ms"]
    print_table(head, rows)
    print(f"\nMedians over {asked.rounds} turns of {asked.steps} steps, with the range of the last; {machine()}.")


if __name__ == "__main__":
    main()
