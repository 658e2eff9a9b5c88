"""Background jobs that run for each shop. To add one, add a line to `SHOP_JOBS`."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from hashlib import sha256

from dbos import DBOS, ScheduleInput, SetEnqueueOptions
from sqlalchemy import select, update

from app.agent.links import LinkFilter
from app.books.effects import EffectView
from app.books.sync import keep_books_current
from app.core.clock import now
from app.core.errors import PrikazchikError
from app.core.events import PackEvent, PackView, TextEvent
from app.core.language import tr
from app.core.settings import settings
from app.packs.consent.offers import present
from app.packs.draft.storage import FINISHED
from app.packs.execute.runner import settle_pack
from app.packs.preview.view import view_of
from app.plan.effects import mark_told, undo_change, untold_effects
from app.recipes.run import as_markdown
from app.store.accounts import get_person
from app.store.chats import open_chat, scope_for, tell_model
from app.store.database import transaction
from app.store.leases import lease
from app.store.models import Chat, Connection, Pack, PackStep, Person, Shop, Turn, new_id
from app.store.scope import Scope

# Following up the changes that a marketplace has accepted and not yet shown, with nobody asking.

LEFT_TO_THE_CHAT = timedelta(minutes=2)
"""Whoever has just said yes is still looking, and their next message brings the outcome."""
_TARGETS_NAMED = 3


async def follow_up_packs(shop_id: str) -> None:
    """Look again at the shop's unconfirmed changes, and tell the owner of each pack that has news."""
    unsettled = select(PackStep.pack_id).where(
        PackStep.in_doubt, PackStep.watched, PackStep.sent < now() - LEFT_TO_THE_CHAT
    )
    query = select(Pack, Chat).outerjoin(Chat, Chat.id == Pack.chat_id).where(Pack.shop_id == shop_id)
    with transaction() as db:
        found = db.execute(query.where(Pack.status.in_(FINISHED), Pack.id.in_(unsettled)).order_by(Pack.created)).all()
    for pack, chat in found:
        owners = _owners_chat(shop_id, "follow-up")
        if not (settled := await settle_pack(owners, pack)):
            continue
        _tell_outcome(owners, view_of(owners, settled))
        if chat:
            seen = view_of(scope_for(get_person(chat.person_id), chat, "schedule"), settled)
            tell_model(chat.id, f"A pack's outcome arrived. {seen.model_text}")


def _owners_chat(shop_id: str, name: str) -> Scope:
    """A chat apart, so that the news never comes between a question and its answer."""
    with transaction() as db:
        account_id = db.get_one(Shop, shop_id).account_id
        owner = next(each for each in db.scalars(select(Person).filter_by(account_id=account_id)) if each.is_owner)
    return scope_for(owner, open_chat(owner, f"{name}-{shop_id}", shop_id), "schedule")


def _tell_outcome(scope: Scope, view: PackView) -> None:
    changed = list(dict.fromkeys(change.target for item in view.items for change in item.changes))
    targets = "; ".join(changed[:_TARGETS_NAMED]) + ("…" if len(changed) > _TARGETS_NAMED else "")
    _tell_owner(scope, tr("Чем закончились изменения", "How the changes ended"), [targets, *view.summary], new_id())
    tell_model(scope.chat.id, f"The owner was told how the pack {view.id} ended. {view.model_text}")


def _tell_owner(scope: Scope, title: str, paragraphs: list[str], turn_id: str, offer: PackView | None = None) -> None:
    """As a finished scheduled turn, which every channel knows how to bring. One id is told once."""
    links = LinkFilter(scope.chat.id)
    said = TextEvent(text=links.feed("\n\n".join(paragraphs)) + links.flush())
    events = [said, *([PackEvent(**dict(offer))] if offer else [])]
    turn = Turn(id=turn_id, chat_id=scope.chat.id, person_id=scope.person.id, channel="schedule", text=title)
    turn.status, turn.transcript, turn.finished = "done", [each.model_dump(mode="json") for each in events], now()
    with transaction() as db:
        if db.get(Turn, turn_id) is None:
            db.add(turn)
            db.execute(update(Chat).filter_by(id=scope.chat.id).values(title=title, updated=now(), unread_since=now()))


# Telling the owner what their changes did.

_UNDOS_AT_ONCE = 3
_EFFECTS_NAMED = 10


async def report_effects(shop_id: str) -> None:
    """Measure the changes whose day has come. One that hurt comes with its undo, in a chat of its own."""
    with transaction() as db:
        shop = db.get_one(Shop, shop_id)
    news = await asyncio.to_thread(untold_effects, shop)
    for view in [each for each in news if each.undo][:_UNDOS_AT_ONCE]:
        scope = _owners_chat(shop_id, f"effect-{view.id}")
        # Telegram holds back a chat's offer while its lease is held, so that the reason comes first.
        async with lease(f"chat:{scope.chat.id}"):
            # Without the marketplace there is no offer, and the news names the journal, which has the undo.
            with suppress(PrikazchikError):
                await undo_change(scope, view.id)
            _tell_effects(scope, tr("Изменение навредило", "A change has hurt"), [view], await present(scope))
        news.remove(view)
    if news:
        _tell_effects(_owners_chat(shop_id, "effects"), tr("Что дали изменения", "What the changes did"), news)


def _tell_effects(scope: Scope, title: str, views: list[EffectView], offer: PackView | None = None) -> None:
    named, more = views[:_EFFECTS_NAMED], len(views) - _EFFECTS_NAMED
    paragraphs = [
        tr("По сравнению с похожими товарами, которые не менялись:", "Against similar products that were left alone:"),
        "\n".join(f"- {as_markdown(str(view.dated))}" for view in named),
    ]
    if more > 0:
        paragraphs.append(tr(f"Остальные ({more}) — в журнале.", f"The journal has {more} more."))
    if offer:
        paragraphs.append(tr("Предлагаю вернуть как было.", "I suggest putting it back."))
    elif any(view.undo for view in views):
        paragraphs.append(tr("То, что навредило, можно откатить в журнале.", "The journal can undo what hurt."))
    turn_id = sha256(" ".join(view.id for view in views).encode()).hexdigest()[:32]
    _tell_owner(scope, title, paragraphs, turn_id, offer)
    mark_told(scope.shop, views)
    told = ["The owner was told what changes did:", *(view.for_model for view in named)]
    tell_model(scope.chat.id, "\n".join([*told, *([offer.model_text] if offer else [])]))


# The jobs and their queues.

Tokens = set[tuple[str, str]]
"""Each connection's shop id, and when its token was saved."""


class ShopJob:
    """Runs for each connected shop on its cron line, when a worker starts, and when the shop gets a new token.

    One shop never has two runs at once. A run that a dead worker left is begun again, so it must be safe to repeat.
    """

    def __init__(
        self,
        name: str,
        run: Callable[[str], Awaitable[object]],
        *,
        cron: str,
        shops_at_once: int,
        is_on: Callable[[], bool] = lambda: True,
    ) -> None:
        """`run` takes a shop's id. `name` is that of the job's DBOS queue, schedule and workflow."""
        self.name, self.shops_at_once, self.is_on = name, shops_at_once, is_on

        @DBOS.step(name=run.__name__)
        async def step(shop_id: str) -> None:
            await run(shop_id)

        @DBOS.workflow(name=name)
        async def for_one_shop(shop_id: str) -> None:
            await step(shop_id)

        @DBOS.workflow(name=f"{name}_all")
        async def for_every_shop(slot: datetime, context: None) -> None:
            await self.enqueue(shop_id for shop_id, _ in _tokens())

        self._workflow = for_one_shop
        self.schedule = ScheduleInput(schedule_name=name, workflow_fn=for_every_shop, schedule=cron)

    async def enqueue(self, shop_ids: Iterable[str]) -> None:
        if not self.is_on():
            return
        for shop_id in sorted(set(shop_ids)):
            with SetEnqueueOptions(deduplication_id=shop_id, duplication_policy="return-existing"):
                await DBOS.enqueue_workflow_async(self.name, self._workflow, shop_id)


SHOP_JOBS = [
    # Its name is that of the schedule and the queue that installs already have.
    ShopJob("archive", keep_books_current, cron="10 * * * *", shops_at_once=4, is_on=lambda: settings().archive),
    ShopJob("follow_up", follow_up_packs, cron="*/10 * * * *", shops_at_once=4),
    # By day in Moscow, since its news rings.
    ShopJob("effects", report_effects, cron="30 6-16 * * *", shops_at_once=2),
]


async def open_shop_queues() -> None:
    for job in SHOP_JOBS:
        await DBOS.register_queue_async(job.name, worker_concurrency=job.shops_at_once)


async def enqueue_for_new_tokens(known: Tokens) -> Tokens:
    """Queue every job for the shops with a token that is not `known`, and return the tokens that there are now."""
    tokens = _tokens()
    for job in SHOP_JOBS:
        await job.enqueue(shop_id for shop_id, _ in tokens - known)
    return tokens


def _tokens() -> Tokens:
    with transaction() as db:
        saved = db.execute(select(Connection.shop_id, Connection.connected).where(Connection.connected.is_not(None)))
        return {(shop_id, str(connected)) for shop_id, connected in saved}
