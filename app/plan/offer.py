"""Turning the plan's lines into one pack, through each marketplace's own writes."""

import asyncio
from collections.abc import Iterator

from app.books.actions import ACTION_COLUMNS, actions_of
from app.books.query import Books
from app.books.tables import open_books
from app.catalog.calls import find_method, plain
from app.catalog.catalog import load_catalog
from app.catalog.method import Call
from app.core.errors import Busy
from app.core.language import Text
from app.core.limits import PLAN_LINES
from app.gateway.link import link_in
from app.packs.consent.offers import open_pack
from app.packs.draft import storage
from app.packs.draft.intake import start_pack
from app.packs.edits import Edit, Why, fill, template_of
from app.packs.live_values import Reader
from app.plan.day_plans import DayPlan, open_plan_packs, save_plan
from app.plan.decide import ranked
from app.plan.facts import PURPOSES, Plan, PlanLine, ShopState, words
from app.store.scope import Scope
from app.tables.engine import literal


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
        plan.lines = ranked(sorted(plan.lines, key=lambda line: -line.roubles)[:PLAN_LINES])
        plan.notes.append(
            words("Ещё {n} менее важных строк — в следующий раз", "{n} lesser lines wait for the next plan", n=more)
        )

    def build() -> list[Edit]:
        with open_books(scope.shop) as books:
            return [edit for line in plan.lines for edit in _edits(scope, books, line)]

    edits = await asyncio.to_thread(build)
    for place, edit in enumerate(edits, 1):
        edit.id, edit.call = place, 1
    for earlier in open_plan_packs(scope.shop):
        storage.close(scope, earlier, "expired")
    intake = await start_pack(Reader(scope), edits, [], [], in_inbox=True)
    offered = {edit.why.key for edit in storage.edits_of(intake.pack) if edit.why} if intake.pack else set()
    plan.lines = [line for line in plan.lines if line.key in offered]
    plan.notes += [] if intake.pack else intake.notices
    return save_plan(scope.shop, state, plan, intake.pack)


def _edits(scope: Scope, books: Books, line: PlanLine) -> Iterator[Edit]:
    scope = scope.using_id(line.connection)
    if (cabinet := scope.chosen_connection) is None:
        return
    columns = (f"{literal(line.row.get(name))}::{kind} AS {name}" for name, kind in ACTION_COLUMNS[line.action].items())
    wanted = f"SELECT {literal(line.connection)} AS connection, {', '.join(columns)}"
    for write in actions_of(cabinet.service).writes(line.action):
        service, (verb, _, path) = write.service or cabinet.service, write.write.partition(" ")
        template = template_of(Call(find_method(load_catalog(service), verb, path), {}, write.query, write.body))
        for row in books.rows(f"WITH wanted AS ({wanted}) FROM ({write.rows}\n)"):
            edit = fill(template, plain(row))
            edit.connection = link_in(scope, service).connection_id
            edit.why = Why(line.key, PURPOSES[line.purpose], _with_roubles(line))
            yield edit


def _with_roubles(line: PlanLine) -> Text:
    if not line.roubles:
        return line.reason
    return words("{reason} ({gain})", "{reason} ({gain})", reason=line.reason, gain=monthly_gain(line.roubles))


def monthly_gain(roubles: float) -> Text:
    """To two figures, since it is an estimate."""
    sign, rounded = "+" if roubles > 0 else "", float(f"{roubles:.2g}")
    return words("около {sign}{sum} ₽ в месяц", "about {sign}{sum} ₽ a month", sign=sign, sum=rounded)
