"""Run the load, print the figures, and fail if a promise was broken."""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from random import Random

from app.demo.scripted_model import ScriptedModel
from app.demo.simulation.faults import RANDOM_FAULTS
from app.demo.wildberries.simulator import Simulator
from app.store.accounts import create_account, local_owner
from app.store.database import disconnect
from app.store.shops import save_connection, save_shop
from benchmarks.load import checks
from benchmarks.load.chaos import Chaos, Gauges
from benchmarks.load.fleet import Fleet, address_of, running_fleet, use_settings, wait_until_ready
from benchmarks.load.owners import Owners
from benchmarks.load.postgres import Cluster, running_postgres
from benchmarks.load.scenarios import Scenario, Script, Seller

ACCOUNTS, BUSY_SHOPS, FAULT_RATE = 8, 2, 0.03
WIND_DOWN_S = 180


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    for name, usual in {"shops": 200, "turns": 1000, "at-once": 50, "workers": 3, "seed": 1, "minutes": 20}.items():
        parser.add_argument(f"--{name}", type=int, default=usual, help=f"default: {usual}")
    parser.add_argument("--calm", action="store_true", help="no faults of any kind")
    parser.add_argument("--home", help="keep the data folder, with its logs, here")
    options = parser.parse_args()
    if min(options.shops, options.workers) < 2 or min(options.turns, options.at_once) < 1:
        parser.error("it takes at least two shops, two workers and one turn")
    return options


def open_shops(sim: Simulator, count: int) -> list[Seller]:
    owners = [create_account(local_owner(), f"Account {number}") for number in range(ACCOUNTS)]
    sellers = []
    for number in range(count):
        owner, products = owners[number % ACCOUNTS], sim.world_of(number).products
        shop = save_shop(owner.account_id, f"Shop {number}")
        save_connection(shop, "wildberries", sim.token(seller=number), sim.url, sim.speed)
        free = [each for each in products.values() if not (each.price_locked or each.priced_by_size)]
        sellers.append(Seller(number, owner, shop.id, list(products), [(each.nm_id, int(each.price)) for each in free]))
    return sellers


def next_scenario(number: int, sellers: list[Seller], random: Random) -> Scenario:
    kind = random.choices(["read", "pack", "burst"], [70, 25, 5])[0]
    seller = random.choice(sellers[:BUSY_SHOPS]) if kind == "burst" else sellers[number % len(sellers)]
    scenario = Scenario(number, seller, kind)
    if kind == "pack":
        seller.packs += 1
        product, price = seller.prices[seller.packs % len(seller.prices)]
        scenario.new_price = product, price + seller.packs
    return scenario


async def work(options: argparse.Namespace, cluster: Cluster, sim: Simulator, fleet: Fleet, script: Script) -> bool:
    # All start together on an empty database.
    server, workers = fleet.start("serve", "--port", "0"), [fleet.start("worker") for _ in range(options.workers)]
    owners = Owners(address_of(server))
    for worker in workers:
        wait_until_ready(worker)
    sellers, random = open_shops(sim, options.shops), Random(options.seed)
    for seller in sellers[:ACCOUNTS]:
        await owners.sign_in(seller.owner)

    started = time.monotonic()

    def time_used() -> float:
        return (time.monotonic() - started) / (60.0 * int(options.minutes))

    def progress() -> float:
        return max(len(owners.ended) / int(options.turns), time_used())

    async def keep_asking() -> None:
        while owners.asked < options.turns and time_used() < 1:
            scenario = next_scenario(len(script.scenarios), sellers, random)
            script.scenarios[scenario.number] = scenario
            await owners.run(scenario, says_yes=random.random() < 0.8)

    chaos, gauges = (
        Chaos(fleet, cluster, workers[1:], progress),
        Gauges(fleet, cluster, workers[0], owners.address, progress),
    )
    measuring, problems = asyncio.create_task(gauges.run()), []
    try:
        async with asyncio.timeout(options.minutes * 60 + WIND_DOWN_S):
            await asyncio.gather(
                *(keep_asking() for _ in range(options.at_once)), *([] if options.calm else [chaos.run()])
            )
    except TimeoutError:
        problems.append("some turns hung")
    if len(owners.ended) < options.turns:
        problems.append(f"only {len(owners.ended)} of {options.turns} turns ended in {options.minutes} minutes")
    measuring.cancel()
    await owners.close()
    print(*figures(owners, sim, script, chaos, gauges, started), sep="\n")
    scenarios = list(script.scenarios.values())
    problems += [
        *checks.turn_problems(owners.ended),
        *checks.write_problems(sim, scenarios),
        *checks.pace_problems(sim),
        *checks.privacy_problems(sellers, scenarios),
        *owners.leaks,
        *checks.process_problems(gauges.memory_mb, chaos.takeovers),
    ]
    print(*(f"FAILED: {problem}" for problem in problems[:30]), f"problems: {len(problems)}", sep="\n")
    return not problems


def figures(
    owners: Owners, sim: Simulator, script: Script, chaos: Chaos, gauges: Gauges, since: float
) -> Iterator[str]:
    ended, count = owners.ended, len(owners.ended)
    seconds = ended[-1].ended_at - since
    answered = [turn for turn in ended if turn.scenario.last_word and not turn.is_reply]
    before = [(turn.scenario.first_heard or 0) - turn.asked_at for turn in answered]
    after = [turn.ended_at - (turn.scenario.last_word or 0) for turn in answered]
    scenarios = script.scenarios.values()
    reads = [turn.ended_at - turn.asked_at for turn in answered if turn.scenario.kind == "read"]
    sums = sum("checksum" in each.query_result.splitlines() for each in scenarios)
    yield f"turns: {count} in {seconds:.0f} s, {count / seconds:.1f} a second"
    yield f"ended: {tally(turn.view['status'] for turn in ended)}"
    yield f"errors shown: {tally(error['text'] for turn in ended for error in turn.events('error'))}"
    yield f"own delay: {spread([one + other for one, other in zip(before, after, strict=True)])}"
    yield f"  question to the model's first request: {spread(before)}"
    yield f"  model's answer to the end of the stream: {spread(after)}"
    yield f"whole turn that reads and queries: {spread(reads)}"
    yield f"/healthz: {spread(gauges.health_s)}; requests refused and tried again: {owners.refused}"
    approved = tally(each.pack_status for each in scenarios if each.yes_at)
    yield f"packs after a yes: {approved}; writes: {len(sim.writes)}"
    yield f"simulator: {tally(each.status for each in sim.requests)} (0 is no answer); over a limit: {sim.throttled}"
    yield f"queries checked: {sums}; model faults: {script.faults}"
    for blow, turns, waited_s in chaos.takeovers:
        yield f"{blow}: {turns} turns left the worker within {waited_s:.1f} s"
    memory = (f"{checks.memory_at(gauges.memory_mb, share):.0f}" for share in (0.25, 0.5, 0.75, 1))
    yield f"spared worker's memory by quarter: {', '.join(memory)} MB; most connections: {max(gauges.connections)}"
    for part in ("product", "postgres"):
        yield f"CPU a turn, {part}: {gauges.cpu_s(part) / count:.3f} s"
    yield f"load average: {statistics.mean(gauges.load):.1f} on {os.cpu_count()} cores"


def tally(values: Iterator[object]) -> str:
    return ", ".join(f"{value} {count}" for value, count in Counter(values).most_common()) or "none"


def spread(seconds: list[float]) -> str:
    ranked = sorted(seconds) or [0]
    return (
        f"median {ranked[len(ranked) // 2]:.2f} s, 95% {ranked[int(len(ranked) * 0.95)]:.2f} s, most {ranked[-1]:.2f} s"
    )


def main() -> None:
    options = parse_options()
    script = Script({}, 0 if options.calm else FAULT_RATE, options.seed)
    with ExitStack() as stack:
        cluster = stack.enter_context(running_postgres())
        home = options.home or stack.enter_context(tempfile.TemporaryDirectory())
        # At real speed, since a fast clock would hide a passed limit inside the simulator's 30 ms of tolerance.
        sim = stack.enter_context(Simulator(options.seed, products=12, days=3, speed=1, reviews=0).running())
        sim.fail_randomly(script.fault_rate, options.seed, (*RANDOM_FAULTS, "cut", "hang", "apply_then_hang"))
        model = stack.enter_context(ScriptedModel(otherwise=script, keep_requests=False).running())
        scripted = {"model": "scripted", "model_url": model.url}
        use_settings(home=home, database_url=cluster.url, language="en", archive="false", web_only="true", **scripted)
        stack.callback(disconnect)
        passed = asyncio.run(work(options, cluster, sim, stack.enter_context(running_fleet()), script))
    raise SystemExit(0 if passed else 1)


if __name__ == "__main__":
    main()
