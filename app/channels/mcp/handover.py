"""What a call leaves for the owner: the offered pack, files and shown tables, in a chat that they can open."""

from sqlalchemy import update

from app.agent.feed import settled
from app.channels.web.links import known_address
from app.core.clock import now
from app.core.events import Event, FileEvent, PackEvent, TableEvent
from app.store.database import transaction
from app.store.models.chats import Chat, Turn
from app.store.packs import chat_has_packs
from app.store.people import LOCAL
from app.store.scope import Scope


async def offer_draft(scope: Scope) -> None:
    """A client has no end of turn, so whatever a call queued goes to the inbox as that call ends."""
    if scope.chosen_shop and chat_has_packs(scope.chat.id):
        from app.packs.offers import open_pack, present

        if (pack := open_pack(scope)) and pack.status == "draft":
            await present(scope)


def keep_for_owner(scope: Scope, chat_title: str, what: str, events: list[Event]) -> None:
    """Store the call as a finished turn, if it made something to look at."""
    if not any(_is_for_owner(event) for event in events):
        return
    transcript = [event.model_dump(mode="json") for event in settled(events)]
    turn = Turn(chat_id=scope.chat.id, person_id=scope.person.id, channel="mcp", text=what, transcript=transcript)
    turn.status, turn.finished = "done", now()
    with transaction() as db:
        db.add(turn)
        db.execute(update(Chat).filter_by(id=scope.chat.id).values(updated=now()))
        db.execute(update(Chat).filter_by(id=scope.chat.id, title="").values(title=chat_title))


def whereabouts(scope: Scope, events: list[Event]) -> list[str]:
    """Where the owner finds those things, for the client to pass on."""
    made = [
        event.title or event.name
        for event in events
        if isinstance(event, FileEvent | TableEvent) and _is_for_owner(event)
    ]
    lines = [f"In Prikazchik's web chat, to view or download: {'; '.join(made)}. {_page(scope)}"] if made else []
    packs = [event for event in events if isinstance(event, PackEvent)]
    if packs and packs[-1].status == "offered":
        terminal = (
            f", or by typing `prikazchik pack approve --chat {_quoted(scope.chat.name)}` at a terminal themselves"
        )
        lines.append(
            f"The pack (lines: {packs[-1].lines}) is in the owner's inbox, and nothing is sent until they approve it: "
            f"in the web chat ({_page(scope)}, while `prikazchik serve` runs) or Telegram"
            f"{terminal if scope.person.id == LOCAL else ''}. You cannot approve it; pack_status tells the outcome."
        )
    return lines


def _is_for_owner(event: Event) -> bool:
    return isinstance(event, FileEvent | PackEvent) or (isinstance(event, TableEvent) and event.featured)


def _page(scope: Scope) -> str:
    return f"{known_address()}/#/chat/{scope.chat.id}"


def _quoted(name: str) -> str:
    """Double quotes are the only kind that every shell of Windows and Unix reads alike."""
    return name if name.replace("-", "_").isidentifier() else f'"{name}"'
