import asyncio
from itertools import count

import pytest

from app.packs.consent.approval import resume
from benchmarks.pack_faults import Trial, measure_on, watch_writes
from tests.packs.steps import move_clock, statuses


@pytest.fixture
def offered(shop, sim):
    trials = []
    watch_writes(sim, lambda: trials[-1])

    async def offered(*kinds):
        trials.append(Trial(sim, len(trials), kinds))
        await trials[-1].offer()
        return trials[-1]

    return offered


async def test_a_kill_just_before_and_just_after_every_entry_in_the_ledger_repeats_and_loses_nothing(offered):
    for moment in count():
        trial = await offered("price", "deposit")
        if not await trial.in_a_process("approve", moment=moment):
            break
        assert await trial.recover() == [], moment
    assert moment >= 16


@pytest.mark.parametrize(("kind", "outcome"), [("deposit", "unknown"), ("stop", "done"), ("message", "unknown")])
async def test_a_kill_with_the_request_on_its_way_is_read_back_or_reported_unknown(offered, kind, outcome):
    trial = await offered(kind, "supply")
    assert await trial.in_a_process("approve", at_write=1)
    assert await trial.recover() == []
    assert trial.statuses == [outcome, "done" if outcome == "done" else "not_started"]


@pytest.mark.parametrize("reason", ["new words", "an old yes", "drift"])
async def test_the_rest_of_a_killed_pack_is_not_sent_on_a_yes_that_no_longer_stands(offered, sim, monkeypatch, reason):
    trial = await offered("bid", "price")
    await trial.in_a_process("approve", at_write=1)
    if reason == "an old yes":
        move_clock(monkeypatch, hours=2)
    for product in sim.world.products.values():
        product.price += 7 * (reason == "drift")
    assert statuses(await resume(trial.scope, send_rest=reason != "new words")) == ["done", "not_started"]
    assert len(sim.writes) == 1


async def test_seeded_random_faults_leave_no_problem(shop, sim):
    assert not (await measure_on(sim, faults=8, seed=7))["problems"]


async def test_two_processes_that_say_yes_together_send_it_once(offered, sim):
    trial = await offered("deposit", "message")
    await asyncio.gather(trial.in_a_process("approve"), trial.in_a_process("approve"))
    assert len(sim.writes) == 2
    assert await trial.recover() == []
