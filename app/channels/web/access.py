"""Who is asking, and the objects of theirs that a route's path names. Every route depends on one of these."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request

from app.core.language import tr
from app.core.settings import settings
from app.store.accounts import require_administrator, require_owner
from app.store.chats import get_chat, scope_for
from app.store.credentials import digest, holder
from app.store.models.people import Person
from app.store.models.shops import Shop
from app.store.scope import Scope
from app.store.shops import find_shop


def cookie_name() -> str:
    # Cookies ignore the port, so two installs on one machine would sign each other out.
    return f"prikazchik_{digest(str(settings().home))[:8]}"


def session_secret(request: Request) -> str:
    return request.cookies.get(cookie_name(), "")


def _signed_in(request: Request) -> Person:
    if person := holder("session", session_secret(request)):
        return person
    raise HTTPException(401, tr("Войдите по одноразовой ссылке.", "Sign in with a one-time link."))


Anyone = Annotated[Person, Depends(_signed_in)]


def _owner(person: Anyone) -> Person:
    return require_owner(person)


def _administrator(person: Anyone) -> Person:
    return require_administrator(person)


def _chat_scope(person: Anyone, chat_id: str) -> Scope:
    return scope_for(person, get_chat(person, chat_id), "web")


def _shop(person: Anyone, shop_id: str) -> Shop:
    return find_shop(person.account_id, shop_id)


Owner = Annotated[Person, Depends(_owner)]
Administrator = Annotated[Person, Depends(_administrator)]
ChatScope = Annotated[Scope, Depends(_chat_scope)]
VisibleShop = Annotated[Shop, Depends(_shop)]


def _owned_shop(owner: Owner, shop: VisibleShop) -> Shop:
    return shop


OwnedShop = Annotated[Shop, Depends(_owned_shop)]
