"""Chats and what is attached to them."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field, StringConstraints

from app.agent.history import attach
from app.agent.roles import DEFAULT_ROLE, find_role
from app.channels.web.access import Anyone, ChatScope
from app.channels.web.routes.tables import download_table
from app.channels.web.transcript import TurnView, view_of
from app.core.errors import Busy, NotAllowed
from app.core.events import PackView
from app.core.limits import NAME_CHARS
from app.packs.consent.offers import latest_view, tick_on_screen
from app.packs.draft.storage import latest_pack
from app.packs.preview import view as pack_view
from app.packs.preview.view import export_pack
from app.store import chats
from app.store.chats import last_turn, list_turns
from app.store.leases import is_held
from app.store.models.base import new_id
from app.store.models.chats import Chat
from app.store.models.packs import Pack
from app.store.models.people import Person
from app.store.packs import chat_has_packs, pack_progress
from app.store.schedules import mark_read
from app.store.scope import Scope

TURNS_A_PAGE = 20

router = APIRouter(prefix="/api/chats", tags=["chats"])
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_CHARS)]
FileName = Annotated[str, Query(min_length=1, max_length=255, description="The file's name; the body is its bytes.")]


class ChatView(BaseModel):
    id: str
    title: str
    shop_id: str | None
    role: str
    updated: datetime
    mine: bool = Field(description="False for a colleague's chat, where only its pack can be decided.")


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


@router.post("")
def create_chat(person: Anyone, new: NewChat) -> ChatView:
    role = find_role(person.account_id, new.role).name
    return chat_view(person, chats.open_chat(person, f"web-{new_id()[:8]}", new.shop_id, role))


@router.get("/{chat_id}")
def open_chat(scope: ChatScope, before: str | None = None) -> OpenedChat:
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


@router.patch("/{chat_id}")
def change_chat(scope: ChatScope, changes: ChatChanges) -> ChatView:
    role = find_role(scope.person.account_id, changes.role).name if changes.role else scope.chat.role
    return chat_view(scope.person, chats.change_chat(scope.chat, title=changes.title or scope.chat.title, role=role))


@router.delete("/{chat_id}", status_code=204)
def remove_chat(scope: ChatScope) -> None:
    if is_held(f"chat:{scope.chat.id}"):
        raise Busy(
            "В этом чате ещё идёт работа. Остановите её и повторите.", "This chat is still at work. Stop it first."
        )
    chats.remove_chat(scope.chat)


@router.get("/{chat_id}/pack")
def read_pack_lines(
    scope: ChatScope,
    hash: str,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    lines: Annotated[list[int] | None, Query()] = None,
) -> PackView:
    """More lines of the pack that is on screen: a page of them, or those of the numbers given."""
    return pack_view.view_of(scope, _pack_on_screen(scope, hash), offset, only=lines)


@router.get("/{chat_id}/pack/search")
def search_pack_lines(scope: ChatScope, hash: str, query: Annotated[str, Query(max_length=200)]) -> list[int]:
    """The numbers of the lines that hold these words."""
    return pack_view.search_lines(scope, _pack_on_screen(scope, hash), query)


def _pack_on_screen(scope: Scope, hash: str) -> Pack:
    if (pack := latest_pack(scope)) is None or pack.hash != hash:
        raise Busy("Пакет уже изменился. Обновите страницу.", "The pack has changed. Reload the page.")
    return pack


@router.post("/{chat_id}/pack/ticks")
def tick_pack_lines(scope: ChatScope, ticks: Ticks) -> PackView:
    """Untick lines of the offer on screen, or tick them back. The answer is the new offer."""
    return tick_on_screen(scope, ticks.lines, ticks.hash, ticked=ticks.ticked, shown=ticks.shown)


@router.get("/{chat_id}/state")
def read_state(scope: ChatScope) -> str:
    """Changes whenever the chat's last turn or its pack does. Cheap enough to poll."""
    return _state(scope)


@router.get("/{chat_id}/pack/download", response_class=Response)
def download_pack(scope: ChatScope) -> Response:
    """Every line of the latest pack, as XLSX."""
    return download_table(export_pack(scope))


@router.post("/{chat_id}/attachments")
async def attach_file(scope: ChatScope, name: FileName, request: Request) -> Attached:
    """A spreadsheet becomes a table of the chat; a photo waits for a card."""
    if scope.chat.person_id != scope.person.id:
        raise NotAllowed("Файл можно приложить только в своём чате.", "Attach files in a chat of your own.")
    attachment = await attach(scope, name, await request.body())
    choices = [choice.as_json() for choice in attachment.choices]
    return Attached(name=attachment.file.name, id=attachment.file.id, said=attachment.said, choices=choices)
