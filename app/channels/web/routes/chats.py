"""Chats, what is attached to them, and starting, following and stopping their turns."""

from collections.abc import AsyncIterable
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel, Field, StringConstraints

from app.agent.roles import DEFAULT_ROLE, find_role
from app.agent.turn_state import Action, Approve, GoOn, OfferCosts, OfferRest, Reject, RunRecipe, Undo
from app.books.sheet_import import attach_to_chat
from app.channels.web.access import Anyone, ChatScope
from app.channels.web.routes.tables import download_table
from app.channels.web.transcript import TurnView, live_events, view_of
from app.core.errors import Busy, NotAllowed
from app.core.events import PackView
from app.core.language import number, tr
from app.core.limits import NAME_CHARS
from app.jobs.turns import answer_to_code, ask_to_stop, start_turn
from app.jobs.workers import submit
from app.packs.consent.offers import latest_view, tick_on_screen
from app.packs.consent.replies import read_consent
from app.packs.draft.storage import as_it_stands
from app.packs.preview import view as pack_view
from app.packs.preview.view import export_pack
from app.recipes.form import resolve_params
from app.recipes.library import Library
from app.store import chats
from app.store.chats import get_chat, get_turn, last_turn, list_turns, open_chat, scope_for
from app.store.leases import is_held
from app.store.models import Chat, Pack, Person, Turn, new_id
from app.store.packs import chat_has_packs, latest_pack, open_pack, pack_progress
from app.store.schedules import mark_read
from app.store.scope import Scope

TURNS_A_PAGE = 20
CHATS_A_PAGE = 50

router = APIRouter(prefix="/api", tags=["chats"])
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_CHARS)]
FileName = Annotated[str, Query(min_length=1, max_length=255, description="The file's name; the body is its bytes.")]


class ChatView(BaseModel):
    id: str
    title: str
    shop_id: str | None
    role: str
    updated: datetime
    mine: bool = Field(description="False for a colleague's chat, where only its pack can be decided.")


class ListedChat(ChatView):
    excerpt: str = Field(description="The words around a match that is not in the title.")


class ChatList(BaseModel):
    chats: list[ListedChat]
    has_more: bool


class OpenedChat(BaseModel):
    chat: ChatView
    turns: list[TurnView]
    has_earlier: bool
    pack: PackView | None = Field(description="The chat's latest pack as it stands now.")
    state: str


class NewChat(BaseModel):
    shop_id: str | None = None
    role: str = DEFAULT_ROLE


class ChatChanges(BaseModel):
    title: Name | None = None
    role: str | None = None


class Ticks(BaseModel):
    hash: str
    lines: list[int] = Field(min_length=1)
    ticked: bool
    shown: list[int] | None = Field(None, description="The lines to return, in place of the first page.")


class Attached(BaseModel):
    name: str
    id: str
    said: str = Field(description="What else came of it, such as a part that was not read.")
    choices: list[dict[str, str]] = Field(description="The `column` and `label` of each way to read its costs.")


def chat_view(person: Person, chat: Chat) -> ChatView:
    return ChatView(
        id=chat.id,
        title=chat.title or chat.name,
        shop_id=chat.shop_id,
        role=chat.role,
        updated=chat.updated,
        mine=chat.person_id == person.id,
    )


def _state(scope: Scope) -> str:
    last = last_turn(scope.chat.id)
    return " ".join(map(str, [*((last.id, last.status) if last else ()), *pack_progress(scope.chat.id)]))


@router.get("/chats")
def search_chats(
    person: Anyone,
    query: Annotated[str, Query(max_length=200, description="Words of the title or of what was said.")] = "",
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> ChatList:
    """A page of this person's chats, newest first."""
    found = chats.search_chats(person, query, offset, CHATS_A_PAGE + 1)
    listed = [ListedChat(**dict(chat_view(person, each.chat)), excerpt=each.excerpt) for each in found[:CHATS_A_PAGE]]
    return ChatList(chats=listed, has_more=len(found) > CHATS_A_PAGE)


@router.post("/chats")
def create_chat(person: Anyone, new: NewChat) -> ChatView:
    role = find_role(person.account_id, new.role).name
    return chat_view(person, chats.open_chat(person, f"web-{new_id()[:8]}", new.shop_id, role))


@router.get("/chats/{chat_id}")
def read_chat(scope: ChatScope, before: str | None = None) -> OpenedChat:
    """The last turns, or those before the turn `before`."""
    mark_read(scope.person, scope.chat.id)
    # Taken first, so that a change made meanwhile is noticed by the next poll.
    state = _state(scope)
    turns = list_turns(scope.chat.id, TURNS_A_PAGE + 1, before=before)
    pack = latest_view(scope) if before is None and chat_has_packs(scope.chat.id) else None
    return OpenedChat(
        chat=chat_view(scope.person, scope.chat),
        turns=[view_of(scope.person, turn) for turn in turns[-TURNS_A_PAGE:]],
        has_earlier=len(turns) > TURNS_A_PAGE,
        pack=pack if pack and pack.status != "draft" else None,
        state=state,
    )


@router.patch("/chats/{chat_id}")
def change_chat(scope: ChatScope, changes: ChatChanges) -> ChatView:
    role = find_role(scope.person.account_id, changes.role).name if changes.role else scope.chat.role
    title = {"title": changes.title, "titled_by_run": False} if changes.title else {}
    return chat_view(scope.person, chats.change_chat(scope.chat, role=role, **title))


@router.delete("/chats/{chat_id}", status_code=204)
def remove_chat(scope: ChatScope) -> None:
    if is_held(f"chat:{scope.chat.id}"):
        raise Busy(
            "В этом чате ещё идёт работа. Остановите её и повторите.", "This chat is still at work. Stop it first."
        )
    chats.remove_chat(scope.chat)


@router.get("/chats/{chat_id}/pack")
def read_pack_lines(
    scope: ChatScope,
    hash: str,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    lines: Annotated[list[int] | None, Query()] = None,
) -> PackView:
    """More lines of the pack that is on screen: a page of them, or those of the numbers given."""
    return pack_view.view_of(scope, _pack_on_screen(scope, hash), offset, only=lines)


@router.get("/chats/{chat_id}/pack/search")
def search_pack_lines(scope: ChatScope, hash: str, query: Annotated[str, Query(max_length=200)]) -> list[int]:
    """The numbers of the lines that hold these words."""
    return pack_view.search_lines(scope, _pack_on_screen(scope, hash), query)


def _pack_on_screen(scope: Scope, hash: str) -> Pack:
    if (pack := latest_pack(scope)) is None or pack.hash != hash:
        raise Busy("Пакет уже изменился. Обновите страницу.", "The pack has changed. Reload the page.")
    return pack


@router.post("/chats/{chat_id}/pack/ticks")
def tick_pack_lines(scope: ChatScope, ticks: Ticks) -> PackView:
    """Untick lines of the offer on screen, or tick them back. The answer is the new offer."""
    return tick_on_screen(scope, ticks.lines, ticks.hash, ticked=ticks.ticked, shown=ticks.shown)


@router.get("/chats/{chat_id}/state")
def read_state(scope: ChatScope) -> str:
    """Changes whenever the chat's last turn or its pack does. Cheap enough to poll."""
    return _state(scope)


@router.get("/chats/{chat_id}/pack/download", response_class=Response)
def download_pack(scope: ChatScope) -> Response:
    """Every line of the latest pack, as XLSX."""
    return download_table(export_pack(scope))


@router.post("/chats/{chat_id}/attachments")
async def attach_file(scope: ChatScope, name: FileName, request: Request) -> Attached:
    """A spreadsheet becomes a table of the chat; a photo waits for a card."""
    if scope.chat.person_id != scope.person.id:
        raise NotAllowed("Файл можно приложить только в своём чате.", "Attach files in a chat of your own.")
    attachment = await attach_to_chat(scope, name, await request.body())
    choices = [choice.as_json() for choice in attachment.choices]
    return Attached(name=attachment.file.name, id=attachment.file.id, said=attachment.said, choices=choices)


# Turns.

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
    elif isinstance(action, RunRecipe) and scope.chosen_shop:
        # Refused now, a wrong value is still in its form.
        resolve_params(Library.of(scope.shop).recipe(action.name), action.params, scope.shop.options)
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
            return tr("Нет", "No") if scope.person.is_owner else tr("Отозвать пакет", "Withdraw the pack")
        case Undo():
            return tr("Откатить", "Undo")
        case OfferRest() if (pack := latest_pack(scope)) and as_it_stands(pack).status == "expired":
            return tr("Предложить заново", "Offer it again")
        case OfferRest():
            return tr("Предложить остальное", "Offer the rest")
        case OfferCosts(column=column):
            return tr(f"Себестоимость из столбца {column}", f"Costs from column {column}")
        case RunRecipe(name=name):
            return str(Library.of(scope.chosen_shop).recipe(name).title)
        case _:
            return tr("Продолжить", "Go on")
