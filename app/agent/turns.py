"""A turn: stored when it is asked, then run, or taken up again, by any process."""

import asyncio

import structlog
from sqlalchemy import update

from app.agent.actions import ACTION, Action, AnalyzeProduct, GoOn, RunRecipe
from app.agent.feed import end_unrun
from app.agent.intent import answer_to_code
from app.agent.links import learn_links
from app.agent.progress import Progress
from app.agent.runner import Runner, stopped
from app.agent.watching import watching
from app.core.clock import now
from app.core.errors import Busy, InvalidInput, NotAllowed, TooLarge
from app.core.events import ErrorEvent, Listener
from app.core.language import tr
from app.core.limits import MESSAGE_CHARS
from app.core.settings import settings
from app.store.chats import get_chat
from app.store.database import transaction
from app.store.failures import explain
from app.store.fence import LeaseLost
from app.store.leases import is_held, lease
from app.store.models.base import new_id
from app.store.models.chats import Chat, Turn
from app.store.models.people import Person
from app.store.outages import is_outage
from app.store.scope import Scope
from app.store.turns import UNFINISHED, change_turn, get_turn, last_turn

_SETBACKS_BORNE = 60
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
        action is None or isinstance(action, RunRecipe | AnalyzeProduct | GoOn)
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
        turn.state = _taken_over(scope, action).model_dump(mode="json")
    learn_links(scope.chat.id, text)
    with transaction() as db:
        db.add(turn)
        db.execute(update(Chat).filter_by(id=scope.chat.id).values(updated=now()))
        db.execute(update(Chat).filter_by(id=scope.chat.id, title="").values(title=" ".join(text.split())[:80]))
    return turn.id


async def run_turn(turn_id: str, listener: Listener | None = None) -> None:
    """Run a turn to its end, from its last finished step. Cancelling this leaves the turn to be taken up again."""
    settings.cache_clear()
    setbacks = 0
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
            if (setbacks := setbacks + 1) > _SETBACKS_BORNE:
                raise explain(error) from None
            await asyncio.sleep(1)


def ask_to_stop(person: Person, turn_id: str) -> None:
    get_chat(person, get_turn(turn_id).chat_id)
    change_turn(turn_id, stop_asked=True)
    end_unrun(turn_id, "stopped", stopped(), only_from=("queued",))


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


def _taken_over(scope: Scope, action: GoOn) -> Progress:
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
    progress = Progress.of(earlier.id)
    if progress.request is None:
        progress.request = (earlier.text, ACTION.validate_python(earlier.action) if earlier.action else None)
    progress.text_chars, progress.waits_for = 0, None
    progress.grants |= {action.grant} if action.grant else set()
    return progress


async def _attempt(waiting: Turn, listener: Listener | None) -> None:
    if (turn := _begin(waiting)) is None:
        return
    try:
        runner = Runner(turn, listener)
    except Exception as error:
        if is_outage(error):
            raise
        said = ErrorEvent.of(explain(error))
        if listener:
            listener(said)
        return end_unrun(turn.id, "failed", said)
    with structlog.contextvars.bound_contextvars(turn=turn.id, shop=runner.shop_id):
        try:
            await runner.finish(await _worked(runner))
        finally:
            runner.feed.drop()


async def _worked(runner: Runner) -> "asyncio.Task[None]":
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


def _begin(turn: Turn) -> Turn | None:
    """None if the turn ended while it waited for the chat."""
    mine = update(Turn).where(Turn.id == turn.id, Turn.status.in_(UNFINISHED)).values(status="running")
    # We hold the chat, so a turn still marked as running is dead, and the owner has moved on from it.
    dead = update(Turn).filter_by(chat_id=turn.chat_id, status="running").where(Turn.id != turn.id)
    with transaction() as db:
        if begun := db.scalar(mine.returning(Turn)):
            db.execute(dead.values(status="stopped", finished=now()))
    return begun
