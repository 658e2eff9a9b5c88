"""The promises, checked against what reached the simulator, the model and the browsers."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator

from sqlalchemy import func, select

from app.demo.wildberries.simulator import Simulator
from app.store.chats import UNFINISHED
from app.store.database import transaction
from app.store.models import Pack, Turn
from benchmarks.load.owners import Ended
from benchmarks.load.scenarios import Scenario, Seller

TAKEOVER_S = 30
MEMORY_GROWTH = 1.1


def turn_problems(ended: list[Ended]) -> Iterator[str]:
    for turn in ended:
        name, status, errors = turn.scenario.words, turn.view["status"], [each["text"] for each in turn.events("error")]
        if status not in ("done", "failed") or (status == "failed" and not errors):
            yield f"{name} ended {status} with no error"
        if any("Internal error" in error for error in errors):
            yield f"{name}: {errors}"
        if status == "done" and not turn.is_reply and turn.text != turn.scenario.answer:
            yield f"{name} has a garbled answer: {turn.text}"
        if status == "done" and turn.is_reply and not turn.events("pack"):
            yield f"{name} says nothing of its pack"
    with transaction() as db:
        if turns := db.scalar(select(func.count()).where(Turn.status.in_(UNFINISHED))):
            yield f"{turns} turns never ended"
        if packs := db.scalar(select(func.count()).where(Pack.status == "running")):
            yield f"{packs} packs never ended"


def write_problems(sim: Simulator, scenarios: list[Scenario]) -> Iterator[str]:
    packs = [scenario for scenario in scenarios if scenario.kind == "pack"]
    asked = {
        (scenario.seller.number, mark): scenario for scenario in packs for mark in (scenario.words, scenario.new_price)
    }
    sent, applied = Counter[object](), Counter[int]()
    for write in sim.writes:
        marks = [(row["nmID"], row["price"]) for row in write.body.get("data", [])] or [write.body["name"]]
        for mark in marks:
            scenario = asked.get((write.seller, mark))
            if scenario is None or scenario.yes_at is None or write.at < scenario.yes_at:
                yield f"{write.key} {mark} reached seller {write.seller} without a yes"
                continue
            # A 429 proves that nothing was applied, so that one may be followed by another.
            sent[scenario.words, mark] += write.status != 429
            applied[scenario.number] += write.applied
    yield from (f"{write} was sent {times} times" for write, times in sent.items() if times > 1)
    for scenario in packs:
        if scenario.pack_status == "done" and applied[scenario.number] != 2:
            yield f"{scenario.words} is called done with {applied[scenario.number]} of 2 writes applied"


def pace_problems(sim: Simulator) -> Iterator[str]:
    if sim.throttled:
        yield f"{sim.throttled} requests passed a rate limit"


def privacy_problems(sellers: list[Seller], scenarios: list[Scenario]) -> Iterator[str]:
    holders = defaultdict(set)
    for seller in sellers:
        for product in seller.products:
            holders[product].add(seller.number)
    for scenario in scenarios:
        if foreign := [each for each in scenario.seen & holders.keys() if scenario.seller.number not in holders[each]]:
            yield f"{scenario.words} saw other shops' products: {foreign}"
        result = scenario.query_result
        if "\nchecksum\n" in result and str(sum(scenario.seller.products)) not in result:
            yield f"{scenario.words} summed rows that are not its own: {result}"


def memory_at(samples: list[tuple[float, float]], share: float) -> float:
    """The median of the samples nearest to that share of the run."""
    return statistics.median(mb for _, mb in sorted(samples, key=lambda sample: abs(sample[0] - share))[:9])


def process_problems(memory: list[tuple[float, float]], takeovers: list[tuple[str, int, float]]) -> Iterator[str]:
    if (last := memory_at(memory, 1)) > (warm := memory_at(memory, 0.25)) * MEMORY_GROWTH:
        yield f"memory grew from {warm:.0f} to {last:.0f} MB"
    for blow, _, seconds in takeovers:
        if seconds > TAKEOVER_S:
            yield f"after a {blow}, turns waited {seconds:.0f} s for another worker"
