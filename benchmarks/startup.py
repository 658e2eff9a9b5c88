"""Whole commands, from start to exit, as multiples of the time to import Pydantic AI's OpenAI model.

The commands take turns, so that a busy machine slows them all alike.
"""

import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict

from app.demo.scripted_model import ScriptedModel, call
from app.demo.wildberries.simulator import Simulator
from benchmarks.harness import argument_parser, machine, new_shop, prikazchik, print_table, temporary_home

YARDSTICK = "Importing `pydantic_ai.models.openai`"
READ = call("wb_api", method="GET", path="/api/v2/list/goods/filter", table="t", fresh=True)
QUERY = call("sql", query="SELECT avg(discount) FROM t")


def timed(command: list[str], **environment: str) -> tuple[float, float]:
    """Elapsed and CPU seconds."""
    worked, started = sum(os.times()[2:4]), time.perf_counter()
    subprocess.run(command, env=os.environ | environment, check=True, capture_output=True)
    return time.perf_counter() - started, sum(os.times()[2:4]) - worked


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    rounds, times = parser.parse_args().rounds, defaultdict(list)
    with (
        Simulator(days=3).running() as sim,
        ScriptedModel(otherwise="Здравствуйте.").running() as model,
        temporary_home(model="scripted", model_url=model.url) as home,
    ):
        new_shop("Shop", sim.url, sim.token())
        nm_id = next(each.nm_id for each in sim.world.products.values() if not each.price_locked)
        discount = {"data": [{"nmID": nm_id, "discount": 7}]}
        model.then(call("wb_api", method="POST", path="/api/v2/upload/task", body=discount))
        for words in ("Поставь скидку 7%", "да"):
            timed(prikazchik("ask", words, "--chat", "packs"))
        ask = prikazchik("ask", "Привет")
        for number in range(rounds + 1):
            times[YARDSTICK].append(timed([sys.executable, "-c", "import pydantic_ai.models.openai"]))
            times["`--help`"].append(timed(prikazchik("--help")))
            times["`ask`, one step"].append(timed(ask))
            times["The same in a chat that has had a pack"].append(timed([*ask, "--chat", "packs"]))
            times["The same in a new data folder"].append(timed(ask, PRIKAZCHIK_HOME=str(home / f"new{number}")))
            model.then(READ, QUERY)
            times["`ask` with a read and a query, three steps"].append(timed([*ask, "--chat", f"read{number}"]))
    # The first round writes the bytecode.
    medians = {name: list(map(statistics.median, zip(*each[1:], strict=True))) for name, each in times.items()}
    seconds, cpu_s = medians[YARDSTICK]
    print_table(
        ["Command", "Elapsed, s", "Ratio", "Ratio of CPU time"],
        ([name, took, took / seconds, worked / cpu_s if cpu_s else ""] for name, (took, worked) in medians.items()),
    )
    print(f"\nMedians of {rounds}; {machine()}.")


if __name__ == "__main__":
    main()
