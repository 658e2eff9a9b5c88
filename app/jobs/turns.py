"""A turn: stored when it is asked, then run, or taken up again, by any process.

The model's client and the pack engine are imported where a turn first needs them: a «да» loads no model, and a
greeting no engine.
"""

import asyncio
import re
from typing import cast

import structlog
from sqlalchemy import delete, select, update

from app.agent.coverage import coverage
from app.agent.links import learn_links
from app.agent.turn_state import (
    ACTION,
    Action,
    Approve,
    DropLines,
    EventFeed,
    GiveUp,
    GoOn,
    KeepLines,
    OfferCosts,
    Reject,
    RunAnalysis,
    RunRecipe,
    ShowPack,
    TurnProgress,
    decided_packs,
    end_unrun,
    settled,
    wake,
    watching,
)
from app.core.clock import now
from app.core.errors import Busy, InvalidInput, NeedsOwner, NoModel, NotAllowed, TooLarge
from app.core.events import ActivityEvent, ErrorEvent, Listener, TextEvent
from app.core.language import tr
from app.core.limits import MESSAGE_CHARS
from app.core.settings import settings
from app.jobs import schedules
from app.packs.consent.replies import invites_answer, read_consent, read_ticks
from app.recipes.library import title_after_run
from app.store.accounts import get_person
from app.store.chats import UNFINISHED, change_turn, get_chat, get_turn, give_title, last_turn, scope_for
from app.store.database import LeaseLost, is_outage, transaction
from app.store.failures import explain
from app.store.leases import is_held, lease
from app.store.models import Chat, LiveEvent, Person, Turn, new_id
from app.store.packs import has_unfinished_pack, open_pack, shown_hash, withdraw_shown
from app.store.scope import Channel, Scope
from app.store.usage import describe_usage

log = structlog.get_logger(__name__)


_MAX_RETRIES = 60
_POLL_S = 0.1


def start_turn(
    scope: Scope, text: str, action: Action | None = None, *, interactive: bool = False, turn_id: str | None = None
) -> str:
    """Store what was asked and return the turn's id, for `run_turn` or the workers' queue."""
    text = text.replace("\0", "").encode(errors="replace").decode().strip()
    if len(text) > MESSAGE_CHARS:
        raise TooLarge(
            f"Сообщение длиннее {MESSAGE_CHARS} знаков. Сократите его или приложите данные файлом.",
            f"The message is over {MESSAGE_CHARS} characters. Shorten it, or attach the data as a file.",
        )
    if not (text or action):
        raise InvalidInput("Сообщение пустое. Напишите, что нужно сделать.", "The message is empty. Say what you need.")
    action = action or answer_to_code(scope, text, interactive=interactive)
    if scope.chat.person_id != scope.person.id and (
        action is None or isinstance(action, RunRecipe | RunAnalysis | GoOn)
    ):
        # The answer would stay in a chat whose author may not be allowed to see it.
        raise NotAllowed(
            "Это чат сотрудника: здесь можно принять или отклонить пакет, убрать или вернуть строки "
            "(«убери строку 2»). Вопрос задайте в своём чате.",
            "This is a colleague's chat: here you can approve or reject the pack, and drop or restore lines "
            "('drop line 2'). Ask in a chat of your own.",
        )
    turn = Turn(
        id=turn_id or new_id(), chat_id=scope.chat.id, person_id=scope.person.id, channel=scope.channel, text=text
    )
    turn.action = action.model_dump(mode="json") if action else None
    if isinstance(action, GoOn):
        turn.state = _inherited_progress(scope, action).model_dump(mode="json")
    learn_links(scope.chat.id, text)
    with transaction() as db:
        db.add(turn)
        db.execute(update(Chat).filter_by(id=scope.chat.id).values(updated=now()))
    if isinstance(action, RunRecipe):
        title_after_run(scope, action.name, action.params, text)
    elif not scope.chat.title:
        give_title(scope, " ".join(text.split())[:80])
    return turn.id


async def run_turn(turn_id: str, listener: Listener | None = None) -> None:
    """Run a turn to its end, from its last finished step. Cancelling this leaves the turn to be taken up again."""
    settings.cache_clear()
    retries = 0
    while True:
        try:
            if (turn := get_turn(turn_id)).status not in UNFINISHED:
                return
            async with lease(f"chat:{turn.chat_id}", wait_s=1):
                return await _attempt(turn, listener)
        except Busy:
            continue
        except (Exception, LeaseLost) as error:
            if not (isinstance(error, LeaseLost) or is_outage(error)):
                raise
            if (retries := retries + 1) > _MAX_RETRIES:
                raise explain(error) from None
            await asyncio.sleep(1)


def ask_to_stop(person: Person, turn_id: str) -> None:
    get_chat(person, get_turn(turn_id).chat_id)
    change_turn(turn_id, stop_asked=True)
    end_unrun(turn_id, "stopped", _stopped_event(), only_from=("queued",))


def turn_to_resume(scope: Scope) -> str | None:
    """The turn that finishes what was interrupted in this chat, if anything was."""
    last = last_turn(scope.chat.id)
    if last is None or last.status == "done":
        return None
    if last.status in UNFINISHED:
        if is_held(f"chat:{scope.chat.id}"):
            raise InvalidInput(
                "Этот ответ ещё пишется в другом окне. Дождитесь его конца.", "That turn is still running elsewhere."
            )
        return last.id
    # Resuming is not a yes: a paused turn asks its question again.
    return start_turn(scope, tr("Продолжить", "Go on"), GoOn(turn_id=last.id))


def _inherited_progress(scope: Scope, action: GoOn) -> TurnProgress:
    earlier = last_turn(scope.chat.id)
    if earlier is None or earlier.id != action.turn_id or earlier.status in (*UNFINISHED, "done"):
        raise InvalidInput(
            "Продолжить можно только последний ответ чата, если он прервался. Задайте вопрос заново.",
            "Only a chat's last turn can be continued, if it was interrupted. Ask again.",
        )
    if earlier.money_closed:
        raise NotAllowed(
            "Этот ответ начат, когда вам были открыты финансы. Задайте вопрос заново.",
            "That answer was begun while finances were open to you. Ask again.",
        )
    progress = TurnProgress.of(earlier.id)
    if progress.request is None:
        progress.request = (earlier.text, ACTION.validate_python(earlier.action) if earlier.action else None)
    progress.text_chars, progress.waits_for = 0, None
    progress.words = progress.unfinished = ""
    progress.grants |= {action.grant} if action.grant else set()
    return progress


async def _attempt(waiting: Turn, listener: Listener | None) -> None:
    if (turn := _mark_running(waiting)) is None:
        return
    try:
        runner = TurnRunner(turn, listener)
    except Exception as error:
        if is_outage(error):
            raise
        said = ErrorEvent.of(explain(error))
        if listener:
            listener(said)
        return end_unrun(turn.id, "failed", said)
    with structlog.contextvars.bound_contextvars(turn=turn.id, shop=runner.shop_id):
        try:
            await runner.finish(await _work_until_stopped(runner))
        finally:
            runner.feed.drop()


async def _work_until_stopped(runner: "TurnRunner") -> "asyncio.Task[None]":
    """The turn's work, once it has ended or the owner has stopped it. Raises if it is to be taken up again."""
    work, is_stopped = asyncio.create_task(runner.work()), False
    try:
        with watching(runner.turn.id, eager=False) as watch:
            while not (work.done() or is_stopped):
                await asyncio.wait([work], timeout=0 if runner.turn.stop_asked else _POLL_S)
                is_stopped = runner.turn.stop_asked or watch.should_stop
    finally:
        runner.scope.handing_over = not is_stopped
        work.cancel()
        await asyncio.wait([work])
    if work.cancelled():
        if not is_stopped:
            raise LeaseLost
    elif (error := work.exception()) and is_outage(error):
        raise error
    return work


def _mark_running(turn: Turn) -> Turn | None:
    """None if the turn ended while it waited for the chat."""
    mine = update(Turn).where(Turn.id == turn.id, Turn.status.in_(UNFINISHED)).values(status="running")
    # We hold the chat, so a turn still marked as running is dead, and the owner has moved on from it.
    dead = update(Turn).filter_by(chat_id=turn.chat_id, status="running").where(Turn.id != turn.id)
    with transaction() as db:
        if begun := db.scalar(mine.returning(Turn)):
            db.execute(dead.values(status="stopped", finished=now()))
    return begun


def _stopped_event() -> ActivityEvent:
    return ActivityEvent(text=tr("остановлено", "stopped"))


class TurnRunner:
    """One attempt at a turn: the work, then the coverage line, the cost and the pack, in that order."""

    def __init__(self, turn: Turn, listener: Listener | None) -> None:
        self.turn, self.feed, self.progress = turn, EventFeed(turn.id, listener), TurnProgress.of(turn.id)
        person = get_person(turn.person_id)
        self.scope = scope_for(person, get_chat(person, turn.chat_id), cast(Channel, turn.channel))
        self.scope.turn_id, self.scope.emit = turn.id, self.feed.emit
        self.shop_id = self.scope.chat.shop_id
        self.progress.attach(self.scope)

    async def work(self) -> None:
        self.feed.rewind(self.progress.text_chars, local=False)
        words, action = self._request()
        if action or has_unfinished_pack(self.scope.chat.id):
            from app.jobs.direct_actions import act, catch_up

            # An owner who comes back with new words may have killed the pack on purpose.
            send_rest = isinstance(action, Approve | GoOn)
            resumed = self.scope.chosen_shop is not None and await catch_up(self.scope, send_rest=send_rest)
            if action and not (resumed and isinstance(action, Approve)):
                await act(self.scope, action)
        if action is None:
            if not settings().model:
                raise NoModel()
            from app.agent.agent import Conversation

            await Conversation(self.scope, self.progress, self.feed).answer(words)

    async def finish(self, work: "asyncio.Task[None]") -> None:
        emit, usage = self.feed.emit, self.scope.usage
        error = None if work.cancelled() else work.exception()
        if work.cancelled():
            status = "stopped"
            emit(_stopped_event())
        elif isinstance(error, NeedsOwner):
            status = "paused"
        elif error:
            status = "failed"
            emit(ErrorEvent.of(explain(error)))
        else:
            status = "done"
        if self.scope.sources:
            emit(coverage(self.scope.sources, self.scope.chosen_shop))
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
            from app.packs.consent.offers import present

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
            return action is None or isinstance(action, RunRecipe | RunAnalysis | GiveUp)
        prose = "".join(event.text for event in settled(self.feed.events) if isinstance(event, TextEvent))
        return action is None and invites_answer(prose)

    def _close(self, status: str) -> None:
        self.feed.flush()
        events = settled(self.feed.events)
        if self.turn.channel == "schedule":
            if not schedules.has_news(self.turn, events):
                schedules.erase(self.turn)
                return wake(self.turn.id)
            schedules.announce(self.scope, self.turn)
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
            if self.turn.person_id != self.scope.chat.person_id and decided_packs(self.turn, events):
                db.execute(update(Chat).filter_by(id=self.turn.chat_id).values(unread_since=now()))
        wake(self.turn.id)
        log.info("turn finished", status=status, steps=self.scope.usage.steps)


# Whether a message answers a question that code asked.

_LOAD_COSTS = re.compile(
    r"(?:загрузи(?:те|ть)? себестоимость|load (?:the )?costs)"
    r"|(?:(?:загрузи(?:те|ть)? )?себестоимость (?:из столбца|в столбце)|(?:load (?:the )?)?costs from (?:the )?column)"
    r" (?:(?P<letters>\w{1,3}(?: ?/ ?\w{1,3})?|\w{1,40})|[«\"'](?P<heading>.{1,200})[»\"'])",
    re.IGNORECASE,
)


def answer_to_code(scope: Scope, words: str, *, interactive: bool = False, seen: str | None = None) -> Action | None:
    """The action that a plain answer stands for, or None when the words are for the model.

    A yes is tied to its offer here and not when the turn runs: by then another turn may have made a new one.
    `seen` is that offer's hash, where the channel knows better than the last showing what is on screen.
    """
    if (consent := read_consent(words)) is None:
        return _ticks_in_colleagues_chat(scope, words) or _about_attached_costs(scope, words)

    last = last_turn(scope.chat.id)
    if last and last.status == "paused":
        return GoOn(turn_id=last.id, grant=TurnProgress.of(last.id).waits_for) if consent == "yes" else GiveUp()
    if scope.chosen_shop and open_pack(scope):
        if last and _may_be_what_is_answered(last):
            return ShowPack(unclear=True)
        if consent == "no":
            return Reject()
        seen = seen or shown_hash(scope)
        return Approve(hash=seen, interactive=interactive) if seen else ShowPack()
    # A second «да» right after the first must not ask the model for the same changes again.
    return ShowPack() if last and _kind(last) in ("approve", "reject", "show_pack") else None


def _may_be_what_is_answered(turn: Turn) -> bool:
    """Whether the turn has put, or may be putting, something on screen that competes with the pack's question."""
    if turn.status in UNFINISHED:
        return _kind(turn) not in ("approve", "reject")
    return any(event.get("contested") for event in turn.transcript)


def _ticks_in_colleagues_chat(scope: Scope, words: str) -> Action | None:
    """No model answers an owner there, so code reads «убери вторую строку» itself."""
    if scope.chat.person_id == scope.person.id or (order := read_ticks(words)) is None:
        return None
    verb, lines = order
    return DropLines(lines=lines) if verb == "drop" else KeepLines(lines=lines)


def _about_attached_costs(scope: Scope, words: str) -> Action | None:
    """Costs from a file need no model: code reads the owner's pick of a column, and shows the pack."""
    if order := _LOAD_COSTS.fullmatch(" ".join(words.split()).rstrip(".!")):
        return OfferCosts(column=order["letters"] or order["heading"])
    if settings().model or not scope.chosen_shop:
        return None
    pack = open_pack(scope)
    return ShowPack() if pack and pack.status == "draft" else None


def _kind(turn: Turn) -> str | None:
    return (turn.action or {}).get("kind")
