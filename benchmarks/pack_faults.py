"""Random faults under running packs: none may be sent twice, without a yes, or past the journal."""

import asyncio
import json
import multiprocessing
import os
import random
import sys
import time
from collections import Counter
from contextlib import suppress

from sqlalchemy import Engine, event, select

from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.core.errors import InvalidInput
from app.demo.wildberries.simulator import Simulator
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.campaigns import ACTIVE, PAUSED, READY, Advertised, Campaign
from app.packs.consent.approval import approve, resume, settle
from app.packs.consent.offers import latest_view, present
from app.packs.draft.queue import queue_write
from app.packs.undo import offer_rest
from app.store import database
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.models.packs import JournalEntry
from benchmarks import pack_victim
from benchmarks.harness import argument_parser, new_shop, temporary_home

WRITES = ("price", "deposit", "start", "pause", "stop", "delete", "bid", "message", "supply")
ON_THE_WIRE = ("500", "504", "429", "drop", "cut", "not_json", "apply_then_504", "apply_then_drop", 400)
FAULTS = ("kill at a commit", "kill on arrival", "kill twice", "write fails", "write fails", "read fails", "stop")


class Trial:
    """One pack, of writes that no other trial makes, and the checks of what became of it."""

    def __init__(self, sim, number, kinds):
        self.sim, self.number, self.kinds = sim, number, kinds
        self.scope = scope_for(local_owner(), open_chat(local_owner(), f"trial {number}"), "cli")
        self.on_write = None
        sim.requests.clear()
        sim.writes.clear()

    async def offer(self):
        for kind in self.kinds:
            await queue_write(self.scope, match_call(load_catalog(), *self._write(kind)))
        await present(self.scope)
        assert not self.sim.writes, "sent without a yes"

    async def in_a_process(self, action, tables=pack_victim.LEDGER, moment=None, at_write=None):
        """Returns whether the process was killed: at that moment, or when that write has reached the simulator."""
        forks = "forkserver" in multiprocessing.get_all_start_methods()
        context = multiprocessing.get_context("forkserver" if forks else "spawn")
        context.set_forkserver_preload([pack_victim.__name__])
        environment = {name: value for name, value in os.environ.items() if name.startswith("PRIKAZCHIK_")}
        process = context.Process(
            target=pack_victim.run, args=(environment, self.scope.chat.name, action, tables, moment)
        )
        self.on_write = lambda: len(self.sim.writes) == at_write and process.kill()
        process.start()
        await asyncio.to_thread(process.join)
        self.on_write = None
        assert process.exitcode != 1, "the process failed by itself"
        return process.exitcode != 0

    async def recover(self):
        """What an owner would do next. Returns the problems found."""
        self.sim.heal()
        await resume(self.scope)
        if latest_view(self.scope).status == "offered":
            problems = ["sent without a yes"] * len(self.sim.writes)
            await present(self.scope)
        else:
            problems = []
        await approve(self.scope)
        self.sim.settle()
        await settle(self.scope)
        view = latest_view(self.scope)
        self.statuses = [item.status for item in view.items]
        sent = [_identity(write) for write in self.sim.writes if write.status != 429]
        problems += ["sent twice"] * (len(sent) - len(set(sent)))
        problems += ["left running"] * (view.status not in ("done", "stopped"))
        applied = {(write.verb, write.path) for write in self.sim.writes if write.applied}
        for item in view.items:
            wrong = ("failed", "not_started") if (item.method, item.path) in applied else ("done", "accepted")
            problems += ["reported wrongly"] * (item.status in wrong)
        with suppress(InvalidInput):
            await offer_rest(self.scope)
            await present(self.scope)
            await approve(self.scope)
        done = [_identity(write) for write in self.sim.writes if write.applied]
        return problems + ["applied twice"] * (len(done) - len(set(done))) + self._against_the_journal()

    def _against_the_journal(self):
        query = select(JournalEntry).filter_by(chat_id=self.scope.chat.id).order_by(JournalEntry.id)
        with database.transaction() as db:
            entries = db.scalars(query).all()
        approved, journalled, unfinished = set(), {}, set()
        for entry in entries:
            step = entry.pack_id, entry.detail.get("step")
            if entry.outcome == "approved":
                approved.add(entry.pack_id)
            elif entry.outcome == "sending":
                journalled[entry.method, entry.path] = entry.pack_id in approved
                unfinished.add(step)
            elif entry.kind == "write":
                unfinished.discard(step)
        seen = [journalled.get((write.verb, write.path)) for write in self.sim.writes]
        return ["missing from the journal"] * (seen.count(None) + len(unfinished)) + [
            "sent without a yes"
        ] * seen.count(False)

    def _write(self, kind):
        world = self.sim.world
        product = [each for each in world.products.values() if not each.price_locked][self.number % 5]
        if kind == "price":
            return "POST", "/api/v2/upload/task", None, {"data": [{"nmID": product.nm_id, "price": product.price + 1}]}
        if kind == "message":
            return "POST", "/api/v1/seller/message", None, {"replySign": world.chats[0].reply_sign, "message": "Привет"}
        if kind == "supply":
            return "POST", "/api/v3/supplies", None, {"name": f"Поставка {self.number}"}
        status = {"start": PAUSED, "delete": READY}.get(kind, ACTIVE)
        campaign = Campaign(world.new_id(), kind, status, now(), now(), "manual", "cpm")
        campaign.budget, campaign.items = 3000, {product.nm_id: Advertised(product, 25_000, 25_000)}
        world.campaigns[campaign.id], world.cabinet.ad_funds[0] = campaign, 100_000
        if kind == "deposit":
            return "POST", "/adv/v1/budget/deposit", {"id": campaign.id}, {"sum": 2000, "type": 0}
        if kind == "bid":
            bid = {"nm_id": product.nm_id, "bid_kopecks": 30_000, "placement": "search"}
            return "PATCH", "/api/advert/v1/bids", None, {"bids": [{"advert_id": campaign.id, "nm_bids": [bid]}]}
        return "GET", f"/adv/v0/{kind}", {"id": campaign.id}, None


def watch_writes(sim, current):
    """Tell the trial that `current()` gives of each write, after it is carried out and before it is answered."""
    sim.watch(lambda _: (trial := current()) and trial.on_write and trial.on_write())


def _identity(write):
    return write.verb, write.path, json.dumps([write.query, write.body], sort_keys=True, default=str)


async def _strike(trial, fault, rng):
    """Returns whether the fault happened: a run can end before the moment chosen for it."""
    sim, step = trial.sim, rng.randrange(len(trial.kinds))
    if fault == "kill at a commit":
        return await trial.in_a_process("approve", pack_victim.ANY_TABLE, rng.randrange(80))
    if fault == "kill on arrival":
        return await trial.in_a_process("approve", at_write=step + 1)
    if fault == "kill twice":
        killed = await trial.in_a_process("approve", moment=rng.randrange(1, 12))
        return await trial.in_a_process("resume", moment=rng.randrange(6)) or killed
    if fault == "stop":
        task, loop = asyncio.create_task(approve(trial.scope)), asyncio.get_running_loop()
        trial.on_write = lambda: len(sim.writes) == step + 1 and loop.call_soon_threadsafe(task.cancel)
        await asyncio.wait([task])
        return task.cancelled()
    if fault == "write fails":
        sim.fail("writes", rng.choice(ON_THE_WIRE), after=step)
    else:
        sim.fail("reads", rng.choice(("500", "504", "drop")), times=rng.choice((1, 1000)), after=step)
    await asyncio.gather(approve(trial.scope), approve(trial.scope))
    return True


async def measure_on(sim, faults, seed):
    rng, struck, problems, outcomes = random.Random(seed), Counter(), Counter(), Counter()
    trial, number, writes = None, 0, 0
    watch_writes(sim, lambda: trial)
    while struck.total() < faults:
        number += 1
        trial, fault = Trial(sim, number, rng.sample(WRITES, 3)), rng.choice(FAULTS)
        await trial.offer()
        struck[fault] += await _strike(trial, fault, rng)
        if found := await trial.recover():
            print(f"pack {number}, {fault}, {trial.kinds}, {trial.statuses}: {found}", file=sys.stderr)
        problems.update(found)
        outcomes.update(trial.statuses)
        writes += len(sim.writes)
    return {"faults": dict(struck), "packs": number, "writes": writes, "outcomes": outcomes, "problems": problems}


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    event.listen(Engine, "connect", pack_victim.skip_disk_flush)
    started = time.monotonic()
    with temporary_home(), Simulator(products=12, days=30).running() as sim:
        new_shop("Faults", sim.url, sim.token(), sim.speed)
        result = asyncio.run(measure_on(sim, arguments.faults, arguments.seed))
    print(json.dumps(result | {"seconds": round(time.monotonic() - started)}, indent=2))
    sys.exit(bool(result["problems"]))


if __name__ == "__main__":
    main()
