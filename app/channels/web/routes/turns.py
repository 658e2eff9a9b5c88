"""Starting, following and stopping turns."""

from collections.abc import AsyncIterable
from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel, Field

from app.agent.turn_state import Action, Approve, GoOn, OfferCosts, OfferRest, Reject, RunRecipe, Undo
from app.channels.web.access import Anyone, ChatScope
from app.channels.web.routes.chats import ChatView, chat_view
from app.channels.web.transcript import TurnView, live_events, view_of
from app.core.errors import Busy
from app.core.language import number, tr
from app.jobs.turns import answer_to_code, ask_to_stop, start_turn
from app.jobs.workers import submit
from app.packs.consent.offers import open_pack
from app.packs.consent.replies import read_consent
from app.recipes.library import Library
from app.store.chats import get_chat, get_turn, last_turn, open_chat, scope_for
from app.store.models.chats import Turn
from app.store.scope import Scope

router = APIRouter(prefix="/api", tags=["turns"])
Press = Annotated[Approve | Reject | Undo | OfferRest | OfferCosts | RunRecipe | GoOn, Field(discriminator="kind")]


class OnScreen(BaseModel):
    turn_id: str | None = None
    pack_hash: str | None = None


class Ask(BaseModel):
    text: str = ""
    action: Press | None = Field(None, description="A button press, in place of words.")
    on_screen: OnScreen | None = Field(None, description="The last turn and pack that the tab has drawn.")


class Started(BaseModel):
    chat: ChatView
    turn: TurnView


def _visible_turn(person: Anyone, turn_id: str) -> Turn:
    turn = get_turn(turn_id)
    get_chat(person, turn.chat_id)
    return turn


VisibleTurn = Annotated[Turn, Depends(_visible_turn)]


@router.post("/chats/{chat_id}/turns")
async def ask(scope: ChatScope, asked: Ask) -> Started:
    """Queue a turn. It runs whether or not anyone follows it."""
    if scope.chosen_shop is None and scope.chat.person_id == scope.person.id:
        # A chat begun before any shop was connected takes the sole one that there is now.
        scope = scope_for(scope.person, open_chat(scope.person, scope.chat.name), "web")
    action: Action | None = asked.action
    words = _words_of(scope, asked.action) if asked.action else asked.text
    if isinstance(action, GoOn):
        # Only a yes to the paused turn's own question grants anything.
        action = GoOn(turn_id=action.turn_id)
    elif action is None and asked.on_screen:
        action = _typed_answer(scope, words, asked.on_screen)
    turn_id = start_turn(scope, words, action)
    await submit(turn_id)
    person = scope.person
    return Started(chat=chat_view(person, get_chat(person, scope.chat.id)), turn=view_of(person, get_turn(turn_id)))


@router.get("/turns/{turn_id}/events", response_class=EventSourceResponse)
async def follow_turn(person: Anyone, turn: VisibleTurn) -> AsyncIterable[ServerSentEvent]:
    """The turn's events from its start. Text comes as sanitised HTML, and the last event is `end`."""
    async for event in live_events(person, turn):
        yield ServerSentEvent(data=event)


@router.post("/turns/{turn_id}/stop", status_code=204)
def stop_turn(person: Anyone, turn: VisibleTurn) -> None:
    ask_to_stop(person, turn.id)


def _typed_answer(scope: Scope, words: str, on_screen: OnScreen) -> Action | None:
    """Tabs share one channel, so a yes typed in a stale one would otherwise answer what another was shown."""
    if read_consent(words) is None:
        return None
    last = last_turn(scope.chat.id)
    paused = last is not None and last.status == "paused"
    pack = open_pack(scope) if scope.chosen_shop and not paused else None
    if (last and last.id != on_screen.turn_id) or (pack and pack.hash != on_screen.pack_hash):
        raise Busy(
            "В этом чате появилось новое. Посмотрите и ответьте ещё раз.",
            "This chat has moved on. Look at what is new, then answer again.",
        )
    return answer_to_code(scope, words, seen=on_screen.pack_hash)


def _words_of(scope: Scope, action: Press) -> str:
    """What the chat shows as the person's message."""
    match action:
        case Approve(drop=[]):
            return tr("Да, делай", "Yes, do it")
        case Approve(drop=lines):
            return tr(f"Да, делай (снято строк: {number(len(lines))})", f"Yes, do it (lines left out: {len(lines)})")
        case Reject():
            return tr("Нет", "No")
        case Undo():
            return tr("Откатить", "Undo")
        case OfferRest():
            return tr("Предложить остальное", "Offer the rest")
        case OfferCosts(column=column):
            return tr(f"Себестоимость из столбца {column}", f"Costs from column {column}")
        case RunRecipe(name=name):
            return str(Library.of(scope.chosen_shop).recipe(name).title)
        case _:
            return tr("Продолжить", "Go on")
