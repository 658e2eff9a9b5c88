"""Signing in and out, and what the page knows about whoever is signed in."""

from datetime import datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from app.agent.roles import list_roles
from app.channels.web import access
from app.channels.web.access import Anyone, cookie_name, session_secret
from app.channels.web.routes.chats import ChatView, chat_view
from app.channels.web.routes.shops import ShopSummary, summary_of
from app.core.errors import Busy, NotAllowed
from app.core.language import tr
from app.core.limits import UPLOAD_BYTES
from app.core.settings import is_loopback, settings
from app.packs.consent.offers import Waiting, expired_offers, inbox
from app.store import accounts
from app.store.accounts import LOCAL, Attempts
from app.store.chats import get_chat, search_chats, unread_answers
from app.store.models import Person
from app.store.schedules import unread_results
from app.store.shops import list_shops
from app.tables.storage.registry import may_see

SESSION = timedelta(days=180)
# Each browser also names those after it, so the order matters.
_BROWSERS = ("YaBrowser", "Edg", "OPR", "Firefox", "Chrome", "Safari")
_BROWSER_NAMES = {"YaBrowser": "Yandex", "Edg": "Edge", "OPR": "Opera"}
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")

router = APIRouter(tags=["sign-in"])


class Session(BaseModel):
    id: str
    device: str
    created: datetime
    current: bool


@router.get("/login", response_class=RedirectResponse)
async def open_console_link(request: Request, code: str = "") -> Response:
    """The one-time link that `serve` prints."""
    response = RedirectResponse("/", 303)
    if _sign_in(request, response, "console_link", code) or accounts.holder("session", session_secret(request)):
        return response
    return RedirectResponse("/?spent", 303)


@router.post("/api/sign-in", status_code=204)
async def use_shared_link(
    request: Request, response: Response, code: Annotated[str, Body()], switch: Annotated[bool, Body()] = False
) -> None:
    """Spend the code of an invitation or a QR code. Someone else's session here ends only with `switch`."""
    present = accounts.holder("session", session_secret(request))
    invited = accounts.holder("shared_link", code)
    if present and invited and present.id != invited.id and not switch:
        raise Busy(
            f"Здесь вы вошли как «{present.name}», а эта ссылка — для «{invited.name}». Если войти по ней, ваш вход "
            "на этом устройстве закроется, а ссылка будет израсходована. Лучше отправьте её адресату.",
            f"You are signed in here as '{present.name}', and this link is for '{invited.name}'. Using it signs you "
            "out on this device and spends the link. It still works: send it to whom it is meant for.",
        )
    if not _sign_in(request, response, "shared_link", code):
        raise NotAllowed(
            "Эта ссылка уже использована или устарела. Попросите новую.",
            "This link has been used or has expired. Ask for a new one.",
        )


@router.get("/api/sessions")
def list_sessions(person: Anyone, request: Request) -> list[Session]:
    current = accounts.digest(session_secret(request))
    unnamed = tr("Устройство", "A device")
    return [
        Session(id=each.id, device=each.label or unnamed, created=each.created, current=each.digest == current)
        for each in accounts.list_credentials(person, "session")
    ]


@router.delete("/api/sessions/{session_id}", status_code=204)
def sign_out(person: Anyone, session_id: str) -> None:
    accounts.revoke(person, session_id)


@router.post("/api/phone-link")
def make_phone_link(person: Anyone, request: Request) -> access.SharedLink:
    return link_for(request, person, access.PHONE_LINK)


def link_for(request: Request, person: Person, lifetime: timedelta) -> access.SharedLink:
    """A link for another device, which replaces any earlier one that this person has not used."""
    accounts.revoke_all(person, "shared_link")
    here = str(request.base_url).rstrip("/")
    outside = access.public_address() or (None if is_loopback(request.url.hostname or "") else here)
    if not (outside or is_loopback(request.app.state.host)) and (host := access.network_host()):
        outside = access.local_address(host, request.url.port or 80)
    url = access.shared_link(person, outside or here, lifetime)
    return access.with_qr(url) if outside else access.SharedLink(url=url, qr=None)


def _sign_in(request: Request, response: Response, kind: accounts.Kind, code: str) -> bool:
    attempts: Attempts = request.app.state.attempts
    source = request.client.host if request.client else ""
    attempts.check(source)
    if (person := accounts.redeem(kind, code)) is None:
        attempts.fail(source)
        return False
    accounts.redeem("session", session_secret(request))
    over_https = request.url.scheme == "https" or f"https://{request.url.netloc}" == access.public_address()
    response.set_cookie(
        cookie_name(),
        accounts.issue(person, "session", SESSION, _device(request.headers.get("user-agent", ""))),
        max_age=int(SESSION.total_seconds()),
        httponly=True,
        samesite="lax",
        secure=over_https,
    )
    return True


def _device(user_agent: str) -> str:
    browser = next((_BROWSER_NAMES.get(mark, mark) for mark in _BROWSERS if mark in user_agent), None)
    system = next((name for name in _SYSTEMS if name in user_agent), None)
    return ", ".join(filter(None, (browser, system)))


# What the page knows about whoever is signed in, and what has changed for them.

_LATEST_CHATS = 50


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


@router.get("/api/me")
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


@router.get("/api/pulse")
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
