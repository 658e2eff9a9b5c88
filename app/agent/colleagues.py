"""A turn within its reader's rights: an owner acts in the chats of their staff, and staff can lose the money right."""

from dataclasses import replace

from app.core.events import EVENT, Event, PackEvent, TextEvent
from app.core.language import tr
from app.core.pack_view import PackView
from app.store.chats import get_chat, scope_for
from app.store.models.chats import Turn
from app.store.models.people import Person
from app.store.people import get_person
from app.store.scope import Scope


def is_closed_to(person: Person, turn: Turn) -> bool:
    return turn.money_closed and not person.is_owner


def transcript_for(person: Person, turn: Turn) -> list[Event]:
    """A finished turn's events. Of a closed one only the packs are left, since they may still await a yes."""
    events = list(map(EVENT.validate_python, turn.transcript))
    if is_closed_to(person, turn):
        # The person may have been read before they lost the right.
        person = get_person(person.id)
        said = tr(
            "Ответ скрыт: владелец закрыл вам доступ к финансам. Задайте вопрос заново.",
            "This answer is hidden: the owner has closed finances to you. Ask again.",
        )
        events = [TextEvent(text=said), *(event for event in events if isinstance(event, PackEvent))]
    return [as_seen_by(person, turn, event) for event in events]


def as_seen_by(person: Person, turn: Turn, event: Event) -> Event:
    if not isinstance(event, PackEvent) or person.is_owner or (turn.person_id == person.id and not turn.money_closed):
        return event
    return PackEvent(**dict(_redrawn(scope_for(person, get_chat(person, turn.chat_id), "web"), event)))


def as_seen_by_author(scope: Scope, view: PackView) -> PackView:
    """The pack as the person whose chat it is may see it."""
    if scope.chat.person_id == scope.person.id:
        return view
    return _redrawn(replace(scope, person=get_person(scope.chat.person_id)), view)


def _redrawn(scope: Scope, view: PackView) -> PackView:
    from app.packs.drafts import find_pack
    from app.packs.view import view_of

    return view_of(scope, find_pack(scope, view.id))
