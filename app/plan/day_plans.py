"""Offering a plan as one pack, and the plans that were made: today's, and earlier ones as the next one's history."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from sqlalchemy import select

from app.books.changes import action_edits
from app.books.schema import Action
from app.books.tables import open_books
from app.core.clock import MOSCOW, now, today
from app.core.errors import Busy
from app.core.language import Text
from app.core.limits import PLAN_LINES
from app.packs.draft import storage
from app.packs.draft.intake import start_pack
from app.packs.draft.storage import is_stale
from app.packs.edits import Edit, Why, load_edits
from app.packs.execute.ledger import IN_DOUBT, edits_in, load_steps
from app.packs.live_values import LiveReader
from app.packs.preview.wording import monthly_gain
from app.packs.values import without
from app.plan.facts import DROPPED_DAYS, PURPOSES, Plan, PlanHistory, PlanLine, ShopState, Todo, words
from app.store.database import transaction
from app.store.models import Pack, Shop
from app.store.own_data import Record, change_records, list_records, save_records
from app.store.packs import OPEN, open_pack
from app.store.policies import OwnPrice, own_prices
from app.store.scope import Scope

# Stored plans.

_KEPT = timedelta(days=120)
"""Long enough for goods to come back to a campaign that was paused for want of them."""
_REFUSED_DAYS = {"row": DROPPED_DAYS, "request": 2}
"""A whole request is mostly refused for something that the owner can mend, such as a token's rights."""


class DayPlan(Record, frozen=True):
    kind = "day_plans"
    identity = ("made",)

    made: datetime
    lines: list[PlanLine]
    """Those that were offered, in the pack's order."""
    todos: list[Todo]
    notes: list[Text]
    pack_id: str | None = None
    chat_id: str | None = None

    @property
    def day(self) -> date:
        return self.made.astimezone(MOSCOW).date()

    @property
    def roubles(self) -> float:
        """The profit that all of it is expected to add in a month."""
        return sum(line.roubles for line in self.lines)

    def target(self) -> str:
        return str(self.day)

    def words(self) -> str:
        return str(len(self.lines))


def todays_plan(shop: Shop) -> DayPlan | None:
    """The last one made today. It tells of margins, so it is only for people with the money right."""
    plans = (each for each in list_records(shop, DayPlan).values() if each.day == today())
    return max(plans, key=lambda each: each.made, default=None)


def pack_status(plan: DayPlan) -> str | None:
    """None if the plan had no lines."""
    with transaction() as db:
        pack = db.get(Pack, plan.pack_id) if plan.pack_id else None
    if pack is None:
        return None
    return "expired" if pack.status in OPEN and is_stale(pack) else pack.status


def save_plan(shop: Shop, state: ShopState, plan: Plan, pack: Pack | None) -> DayPlan:
    # A reply may repeat a buyer's words, so its text is kept only in the pack, which a backup encrypts.
    lines = [replace(line, row=without(line.row, "text")) for line in plan.lines]
    where = {"pack_id": pack.id, "chat_id": pack.chat_id} if pack else {}
    made = DayPlan.model_validate({"made": now(), **vars(plan), "lines": lines, **where})
    old = [key for key, each in list_records(shop, DayPlan).items() if each.made < now() - _KEPT]
    change_records(shop, DayPlan, {**dict.fromkeys(old), made.id: made})
    save_records(shop, own_prices_after(state, plan.lines, PlanHistory(own_prices=own_prices(shop))))
    return made


def own_prices_after(state: ShopState, lines: Sequence[PlanLine], history: PlanHistory) -> list[OwnPrice]:
    """What must be remembered of each price that is offered, whether or not the owner takes it."""
    prices = {(each.connection, each.listing): float(each.price or 0) for each in state.products}
    found = []
    for line in (line for line in lines if "price" in line.row):
        key = line.connection, line.row["listing"]
        price, earlier = prices[key], history.own_prices.get(key)
        own = earlier.behind(price) if earlier else price
        # An earlier offer can still be taken up, so the last few stay known as the plan's.
        known = (
            [each for each in earlier.offered if each != line.row["price"]] if earlier and earlier.own == own else []
        )
        kept = [*(each for each in known[:-3] if abs(each - price) < 1), *known[-3:], line.row["price"]]
        found.append(OwnPrice(connection=key[0], listing=key[1], own=own, seen=price, offered=tuple(kept)))
    return found


def open_plan_packs(shop: Shop) -> list[Pack]:
    """The offers that hold nothing but a plan's lines."""
    return [pack for pack, edits in _plan_packs(shop, OPEN) if edits and all(edit.why for edit in edits)]


def _plan_packs(shop: Shop, statuses: Sequence[str] | None = None) -> list[tuple[Pack, list[Edit]]]:
    query = select(Pack, Pack.edits).where(Pack.shop_id == shop.id, Pack.created > now() - _KEPT).order_by(Pack.created)
    is_plans = Pack.edits.contains('"why":') | Pack.proposed.contains('"why":')
    with transaction() as db:
        rows = db.execute(query.where(is_plans, *([Pack.status.in_(statuses)] if statuses else []))).all()
    return [(pack, load_edits(edits)) for pack, edits in rows]


def read_history(shop: Shop) -> PlanHistory:
    """A line was declined if its pack got a no, or if it is no longer in its pack and went into no other."""
    plans = sorted(list_records(shop, DayPlan).values(), key=lambda each: each.made)
    packs = _plan_packs(shop)
    sent, dropped, refused, once_refused = {}, set(), set[str](), set[str]()
    for plan, following in zip(plans, [*plans[1:], None], strict=False):
        lines, kept = {line.key: line for line in plan.lines}, set[str]()
        for pack, edits in packs:
            is_later = plan.made < pack.created and not (
                following and (following.made < pack.created or following.pack_id == pack.id)
            )
            if (pack.id != plan.pack_id and not is_later) or pack.status == "rejected":
                continue
            kept |= {edit.why.key for edit in edits if edit.why}
            for step in load_steps(pack) if pack.status in ("running", "done", "stopped") else ():
                for edit in edits_in([step]):
                    if not (step.sent and edit.why and edit.why.key in lines):
                        continue
                    day = step.sent.astimezone(MOSCOW).date()
                    if edit.outcome in ("done", *IN_DOUBT):
                        sent[edit.why.key] = day, lines[edit.why.key]
                        refused.discard(edit.why.key)
                        once_refused.discard(edit.why.key)
                    elif edit.refused:
                        once_refused.add(edit.why.key)
                        if (today() - day).days < _REFUSED_DAYS[edit.refused]:
                            refused.add(edit.why.key)
        if (today() - plan.day).days < DROPPED_DAYS:
            dropped |= lines.keys() - kept
    return PlanHistory(frozenset(dropped), frozenset(refused), sent, own_prices(shop), frozenset(once_refused))


# Turning the plan's lines into one pack, through each marketplace's own writes.


def require_free_chat(scope: Scope) -> None:
    pack = open_pack(scope)
    if pack and not storage.is_stale(pack) and pack.id not in {each.id for each in open_plan_packs(scope.shop)}:
        raise Busy(
            "В этом чате другой пакет ждёт ответа. Ответьте на него «да» или «нет» и попросите план снова.",
            "Another pack is waiting in this chat. Answer it yes or no, then ask for the plan again.",
        )


async def offer_plan(scope: Scope, state: ShopState, plan: Plan) -> DayPlan:
    """It takes the place of any earlier plan that still waits, since the two might be at odds."""
    if (more := len(plan.lines) - PLAN_LINES) > 0:
        best = sorted(enumerate(plan.lines), key=lambda each: -each[1].roubles)[:PLAN_LINES]
        plan.lines = [line for _, line in sorted(best)]
        plan.notes.append(
            words("Ещё {n} менее важных строк — в следующий раз", "{n} lesser lines wait for the next plan", n=more)
        )

    edits = await asyncio.to_thread(_edits, scope, plan.lines)
    for place, edit in enumerate(edits, 1):
        edit.id, edit.call = place, 1
    for earlier in open_plan_packs(scope.shop):
        storage.close(scope, earlier, "expired")
    intake = await start_pack(LiveReader(scope), edits, [], [], in_inbox=True)
    offered = {edit.why.key for edit in storage.edits_of(intake.pack) if edit.why} if intake.pack else set()
    plan.lines = [line for line in plan.lines if line.key in offered]
    plan.notes += [] if intake.pack else intake.notices
    return save_plan(scope.shop, state, plan, intake.pack)


def _edits(scope: Scope, lines: list[PlanLine]) -> list[Edit]:
    """In the lines' order."""
    groups: dict[tuple[str, Action], dict[int, PlanLine]] = {}
    for place, line in enumerate(lines):
        groups.setdefault((line.connection, line.action), {})[place] = line
    by_line: dict[int, list[Edit]] = {}
    with open_books(scope.shop) as books:
        for (connection, action), group in groups.items():
            made = action_edits(scope, books, connection, action, [line.row for line in group.values()])
            by_line.update(zip(group, made, strict=True))
    for place, line in enumerate(lines):
        for edit in by_line[place]:
            edit.why = Why(line.key, PURPOSES[line.purpose], _with_roubles(line), line.roubles)
    return [edit for place in sorted(by_line) for edit in by_line[place]]


def _with_roubles(line: PlanLine) -> Text:
    if not line.roubles:
        return line.reason
    return words("{reason} ({gain})", "{reason} ({gain})", reason=line.reason, gain=monthly_gain(line.roubles))
