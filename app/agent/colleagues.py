"""What an owner does in a chat of their staff stays in that chat, so it is redrawn within the reader's rights."""

from dataclasses import replace

from app.core.events import Event, PackEvent
from app.core.pack_view import PackView
from app.store.chats import get_chat, scope_for
from app.store.models.chats import Turn
from app.store.models.people import Person
from app.store.people import get_person
from app.store.scope import Scope


def as_seen_by(person: Person, turn: Turn, event: Event) -> Event:
    if not isinstance(event, PackEvent) or turn.person_id == person.id or person.is_owner:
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
