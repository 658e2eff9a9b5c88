"""Signing in and out."""

from datetime import datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from app.channels.web import access
from app.channels.web.access import Anyone, cookie_name, session_secret
from app.core.errors import Busy, NotAllowed
from app.core.language import tr
from app.core.settings import is_loopback
from app.store import accounts
from app.store.accounts import Attempts
from app.store.models import Person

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
