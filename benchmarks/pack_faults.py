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
from app.demo.ozon.world import FBS_WAREHOUSE
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.campaigns import ACTIVE, PAUSED, READY, Advertised, Campaign
from app.demo.yandex_market.world import BUSINESS, FBS, WAREHOUSES
from app.packs.consent.approval import approve, resume
from app.packs.consent.offers import latest_view, present
from app.packs.draft.queue import queue_write
from app.packs.execute.runner import settle
from app.packs.undo import offer_rest
from app.store import database
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.models import JournalEntry
from benchmarks import pack_victim
from benchmarks.harness import SIMULATORS, argument_parser, shop_on, temporary_home

ON_THE_WIRE = ("500", "504", "429", "drop", "cut", "not_json", "apply_then_504", "apply_then_drop", 400)
FAULTS = ("kill at a commit", "kill on arrival", "kill twice", "write fails", "write fails", "read fails", "stop")


class Trial:
    """One pack, of writes that no other trial makes, and the checks of what became of it."""

    service = "wildberries"
    writes = ("price", "deposit", "start", "pause", "stop", "delete", "bid", "message", "supply")

    def __init__(self, sim, number, kinds):
        self.sim, self.number, self.kinds = sim, number, kinds
        self.scope = scope_for(local_owner(), open_chat(local_owner(), f"trial {number}"), "cli")
        self.on_write = None
        sim.requests.clear()
        sim.writes.clear()

    async def offer(self):
        for kind in self.kinds:
            await queue_write(self.scope, match_call(load_catalog(self.service), *self._write(kind)))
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


class OzonTrial(Trial):
    service = "ozon"
    writes = ("price", "stock", "card", "review", "question")

    def _write(self, kind):
        item, text = _shelf_item(self.sim.world, self.number), f"Спасибо! {self.number}"
        named = {"offer_id": item.offer_id}
        if kind == "price":
            item.old_price = item.min_price = self.sim.world.cards[item].price_changes = 0
            return "POST", "/v1/product/import/prices", None, {"prices": [named | {"price": str(item.price + 1)}]}
        if kind == "stock":
            row = named | {"product_id": item.id, "warehouse_id": FBS_WAREHOUSE, "stock": item.fbs_stock + 1}
            return "POST", "/v2/products/stocks", None, {"stocks": [row]}
        if kind == "card":
            row = named | {"attributes": [{"id": 4191, "values": [{"value": text}]}]}
            return "POST", "/v1/product/attributes/update", None, {"items": [row]}
        post = _unanswered(self.sim.world, kind)
        if kind == "review":
            return "POST", "/v1/review/comment/create", None, {"review_id": str(post.id), "text": text}
        about = {"question_id": str(post.id), "sku": post.item.sku}
        return "POST", "/v1/question/answer/create", None, about | {"text": text}


class YandexTrial(Trial):
    service = "yandex-market"
    writes = ("price", "stock", "bid", "review", "question")

    def _write(self, kind):
        item, text = _shelf_item(self.sim.world, self.number), f"Спасибо! {self.number}"
        cabinet = f"businesses/{BUSINESS}"
        if kind == "price":
            row = {"offerId": item.offer_id, "price": {"value": int(item.price) + 1, "currencyId": "RUR"}}
            return "POST", f"/v2/{cabinet}/offer-prices/updates", None, {"offers": [row]}
        if kind == "stock":
            row = {"sku": item.offer_id, "partnerWarehouseId": WAREHOUSES[FBS], "count": item.fbs_stock + 1}
            return "POST", f"/v3/{cabinet}/offers/stocks/update", None, {"skuItems": [row]}
        if kind == "bid":
            return "PUT", f"/v2/{cabinet}/bids", None, {"bids": [{"sku": item.offer_id, "bid": 101 + self.number}]}
        post = _unanswered(self.sim.world, kind)
        if kind == "review":
            body = {"feedbackId": post.id, "comment": {"text": text}}
            return "POST", f"/v2/{cabinet}/goods-feedback/comments/update", None, body
        body = {"operationType": "CREATE", "parentEntityId": {"id": post.id, "type": "QUESTION"}, "text": text}
        return "POST", f"/v1/{cabinet}/goods-questions/update", None, body


TRIALS = {each.service: each for each in (Trial, OzonTrial, YandexTrial)}


def _shelf_item(world, number):
    items = [each for each in world.items.values() if each.fbs and not each.archived]
    return items[number % len(items)]


def _unanswered(world, kind):
    post = (world.reviews if kind == "review" else world.questions)[0]
    post.replies.clear()
    return post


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


async def measure_on(sim, faults, seed, trial_type=Trial):
    rng, struck, problems, outcomes = random.Random(seed), Counter(), Counter(), Counter()
    trial, number, writes = None, 0, 0
    watch_writes(sim, lambda: trial)
    while struck.total() < faults:
        number += 1
        trial, fault = trial_type(sim, number, rng.sample(trial_type.writes, 3)), rng.choice(FAULTS)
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
    parser.add_argument("--marketplace", choices=TRIALS, default="wildberries")
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    event.listen(Engine, "connect", pack_victim.skip_disk_flush)
    started = time.monotonic()
    with temporary_home(), SIMULATORS[arguments.marketplace](products=12, days=30).running() as sim:
        shop_on("Faults", arguments.marketplace, sim)
        result = asyncio.run(measure_on(sim, arguments.faults, arguments.seed, TRIALS[arguments.marketplace]))
    print(json.dumps(result | {"seconds": round(time.monotonic() - started)}, indent=2))
    sys.exit(bool(result["problems"]))


if __name__ == "__main__":
    main()
