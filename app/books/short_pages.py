"""Days whose read stopped at a short page. They are not whole until a total or the next page proves the end."""

from collections.abc import Sequence
from datetime import datetime

from app.books.sources import Route
from app.books.storage import Holding, NextPage
from app.books.sync_plan import Step
from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.catalog.method import Call
from app.core.clock import today
from app.core.language import tr
from app.gateway.exchange import Exchange
from app.gateway.link import Link
from app.gateway.paging import page_of
from app.gateway.progress import Progress
from app.gateway.read_plan import plan_of
from app.store.scope import Scope


def note_short_pages(holding: Holding, route: Route, read_at: datetime, unasked: Sequence[Call]) -> None:
    """For the days that a read has just stored."""
    days = {day: held for day, held in holding.days.items() if held.read_at == read_at}
    adds_up = {held.reconciled for held in days.values()} - {None} == {True}
    if unasked and not (adds_up and not any(held.lacks_total for held in days.values())):
        if (cursor := holding.cursors.get(route.name)) and all(map(_is_in_order_of_change, unasked)):
            days = {day: held for day, held in days.items() if cursor.date() <= day and cursor.date() < today()}
        holding.days |= {day: held.model_copy(update={"end_unseen": True}) for day, held in days.items()}
        holding.next_pages = holding.next_pages + [
            NextPage(read_at=read_at, verb=call.method.verb, path=call.path, query=call.query, body=call.body)
            for call in unasked
            if route.kind == "days"
        ]
    waiting = {held.read_at for held in holding.days.values() if held.end_unseen}
    holding.next_pages = [page for page in holding.next_pages if page.read_at in waiting]


def _is_in_order_of_change(call: Call) -> bool:
    """Such a feed is whole up to the last change seen."""
    paging = plan_of(call.method).paging
    return paging is not None and paging.style == "changes"


def next_pages_for(holding: Holding, step: Step) -> list[NextPage]:
    """Those of the latest read that left any of the step's days waiting."""
    held = filter(None, map(holding.days.get, step.days))
    waiting = [each.read_at for each in held if each.end_unseen and each.route == step.route.name]
    return [page for page in holding.next_pages if page.read_at == max(waiting, default=None)]


async def are_empty(scope: Scope, link: Link, pages: Sequence[NextPage], *, background: bool) -> bool:
    progress = Progress(scope, tr("проверяю, все ли строки получены", "making sure that no rows are missing"))
    exchange = Exchange(link, progress.waiting, background)
    for page in pages:
        call = match_call(load_catalog(link.service), page.verb, page.path, page.query, page.body)
        if page_of(link, call.method, await exchange.ask(call)).rows:
            return False
    return True


def settle(holding: Holding, pages: Sequence[NextPage], *, is_end: bool) -> None:
    """If it was not the end, the days have nothing left to wait for, and are read again."""
    holding.next_pages = [page for page in holding.next_pages if page not in pages]
    if is_end:
        proved = {day: held for day, held in holding.days.items() if held.read_at == pages[0].read_at}
        holding.days |= {day: held.model_copy(update={"end_unseen": False}) for day, held in proved.items()}
