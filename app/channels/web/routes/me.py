"""What the page knows about whoever is signed in, and what has changed for them."""

from datetime import datetime

from fastapi import APIRouter
from pydantic import BaseModel

from app.agent.roles import list_roles
from app.channels.web.access import Anyone
from app.channels.web.routes.chats import ChatView, chat_view
from app.channels.web.routes.shops import ShopSummary, summary_of
from app.core.limits import UPLOAD_BYTES
from app.core.settings import settings
from app.packs.consent.offers import Waiting, expired_offers, inbox
from app.store.accounts import LOCAL
from app.store.chats import get_chat, search_chats, unread_answers
from app.store.schedules import unread_results
from app.store.shops import list_shops
from app.tables.storage.registry import may_see

_LATEST_CHATS = 50

router = APIRouter(prefix="/api", tags=["me"])


class PersonView(BaseModel):
    name: str
    is_owner: bool
    is_administrator: bool
    sees_money: bool


class RoleView(BaseModel):
    name: str
    title: str
    purpose: str
    recipes: list[str]
    own: bool


class Me(BaseModel):
    person: PersonView
    shops: list[ShopSummary]
    roles: list[RoleView]
    has_model: bool
    upload_bytes: int


class WaitingView(BaseModel):
    chat_id: str
    hash: str
    title: str
    shop_id: str
    author: str
    created: datetime


class UnreadView(BaseModel):
    """A schedule's result, or the owner's answer to a pack, that this person has not opened."""

    chat_id: str
    title: str
    unread_since: datetime
    is_answer: bool = False


class Pulse(BaseModel):
    sees_money: bool
    shop_ids: list[str]
    unread: list[UnreadView]
    inbox: list[WaitingView]
    expired: list[WaitingView]
    chats: list[ChatView]


@router.get("/me")
def describe_me(person: Anyone) -> Me:
    return Me(
        person=PersonView(
            sees_money=may_see(person, money=True),
            name=person.name,
            is_owner=person.is_owner,
            is_administrator=person.id == LOCAL,
        ),
        shops=[summary_of(shop) for shop in list_shops(person.account_id)],
        roles=[RoleView.model_validate(role, from_attributes=True) for role in list_roles(person.account_id)],
        has_model=bool(settings().model),
        upload_bytes=UPLOAD_BYTES,
    )


@router.get("/pulse")
def take_pulse(person: Anyone) -> Pulse:
    """The packs that await this owner, staff's that have expired, and this person's latest chats."""

    def waiting_view(each: Waiting) -> WaitingView:
        return WaitingView(**vars(each), title=chat_view(person, get_chat(person, each.chat_id)).title)

    unread = [UnreadView.model_validate(each, from_attributes=True) for each in unread_results(person)]
    unread += [
        UnreadView(chat_id=chat.id, title=chat.title, unread_since=chat.unread_since, is_answer=not person.is_owner)
        for chat in unread_answers(person)
        if chat.unread_since
    ]
    return Pulse(
        sees_money=may_see(person, money=True),
        shop_ids=[shop.id for shop in list_shops(person.account_id)],
        unread=unread,
        inbox=[waiting_view(each) for each in inbox(person)],
        expired=[waiting_view(each) for each in expired_offers(person)],
        chats=[chat_view(person, each.chat) for each in search_chats(person, "", 0, _LATEST_CHATS)],
    )
