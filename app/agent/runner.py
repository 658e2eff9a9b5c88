"""What one run of a turn does: the work, then the coverage line, the cost and the pack, in that order."""

import asyncio
from typing import cast

import structlog
from sqlalchemy import delete, select, update

from app.agent.actions import ACTION, Action, AnalyzeProduct, Approve, GiveUp, GoOn, RunRecipe
from app.agent.coverage import coverage
from app.agent.feed import Feed, settled
from app.agent.model_errors import no_model
from app.agent.progress import Progress
from app.agent.watching import wake
from app.core.clock import now
from app.core.errors import NeedsOwner
from app.core.events import ActivityEvent, ErrorEvent, Listener, TextEvent
from app.core.language import tr
from app.core.settings import settings
from app.packs.consent import invites_answer
from app.store.chats import get_chat, scope_for
from app.store.database import transaction
from app.store.failures import explain
from app.store.models.chats import LiveEvent, Turn
from app.store.outages import is_outage
from app.store.packs import has_unfinished_pack
from app.store.people import get_person
from app.store.scope import Channel
from app.store.usage import describe_usage

log = structlog.get_logger(__name__)


def stopped() -> ActivityEvent:
    return ActivityEvent(text=tr("остановлено", "stopped"))


class Runner:
    def __init__(self, turn: Turn, listener: Listener | None) -> None:
        self.turn, self.feed, self.progress = turn, Feed(turn.id, listener), Progress.of(turn.id)
        person = get_person(turn.person_id)
        self.scope = scope_for(person, get_chat(person, turn.chat_id), cast(Channel, turn.channel))
        self.scope.turn_id, self.scope.emit = turn.id, self.feed.emit
        self.shop_id = self.scope.chat.shop_id
        self.progress.attach(self.scope)

    async def work(self) -> None:
        self.feed.rewind(self.progress.text_chars, local=False)
        words, action = self._request()
        if action or has_unfinished_pack(self.scope.chat.id):
            from app.agent.acting import act, catch_up

            # An owner who comes back with new words may have killed the pack on purpose.
            send_rest = isinstance(action, Approve | GoOn)
            resumed = self.scope.chosen_shop is not None and await catch_up(self.scope, send_rest=send_rest)
            if action and not (resumed and isinstance(action, Approve)):
                await act(self.scope, action)
        if action is None:
            if not settings().model:
                raise no_model()
            from app.agent.conversation import Conversation

            await Conversation(self.scope, self.progress, self.feed).answer(words)

    async def finish(self, work: "asyncio.Task[None]") -> None:
        emit, usage = self.feed.emit, self.scope.usage
        error = None if work.cancelled() else work.exception()
        if work.cancelled():
            status = "stopped"
            emit(stopped())
        elif isinstance(error, NeedsOwner):
            status = "paused"
        elif error:
            status = "failed"
            emit(ErrorEvent.of(explain(error)))
        else:
            status = "done"
        if self.scope.sources:
            emit(coverage(self.scope.sources))
        if text := describe_usage(usage):
            emit(usage.model_copy(update={"text": text}))
        if isinstance(error, NeedsOwner):
            self.progress.waits_for = error.grant
            emit(TextEvent(text=f"\n\n{error}" if self.feed.text_chars else str(error)))
        try:
            await self._show_pack(status)
        except Exception as failure:
            if is_outage(failure):
                raise
            emit(ErrorEvent.of(explain(failure)))
        self._close(status)

    def _request(self) -> tuple[str, Action | None]:
        own = ACTION.validate_python(self.turn.action) if self.turn.action else None
        if not (isinstance(own, GoOn) and self.progress.request):
            return self.turn.text, own
        words, action = self.progress.request
        # Going on finishes a pack that has begun; it never repeats a yes that failed, which needs saying again.
        return words, own if isinstance(action, Approve) else action

    async def _show_pack(self, status: str) -> None:
        if has_unfinished_pack(self.scope.chat.id):
            from app.packs.offers import open_pack, present, withdraw_shown

            if status == "paused":
                withdraw_shown(self.scope)
            elif pack := open_pack(self.scope):
                await present(self.scope, contested=self._said_other_things(status, made_pack=pack.status == "draft"))

    def _said_other_things(self, status: str, *, made_pack: bool) -> bool:
        """Whether the turn was about something else than the pack, or its model asked a question of its own."""
        _, action = self._request()
        if action and status == "failed" and not self.feed.text_chars:
            # A refusal by code, such as "answer the open pack first", asks nothing.
            return False
        if not made_pack:
            return action is None or isinstance(action, RunRecipe | AnalyzeProduct | GiveUp)
        prose = "".join(event.text for event in settled(self.feed.events) if isinstance(event, TextEvent))
        return action is None and invites_answer(prose)

    def _close(self, status: str) -> None:
        self.feed.flush()
        events = settled(self.feed.events)
        if self.turn.channel == "schedule":
            from app.agent.schedules import runs

            if not runs.has_news(self.turn, events):
                runs.erase(self.turn)
                return wake(self.turn.id)
            runs.announce(self.scope, self.turn)
        transcript = [event.model_dump(mode="json") for event in events]
        state = {} if status == "done" else self.progress.model_dump(mode="json")
        # This turn's live events stay for whoever is still following it; those of the chat's earlier turns can go.
        earlier = select(Turn.id).where(Turn.chat_id == self.turn.chat_id, Turn.finished < self.turn.created)
        with transaction() as db:
            db.execute(delete(LiveEvent).where(LiveEvent.turn_id.in_(earlier)))
            db.execute(
                update(Turn)
                .filter_by(id=self.turn.id)
                .values(status=status, transcript=transcript, state=state, finished=now())
            )
        wake(self.turn.id)
        log.info("turn finished", status=status, steps=self.scope.usage.steps)
