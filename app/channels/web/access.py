"""Who is asking, the objects of theirs that a route's path names, and the one-time links that sign them in."""

import socket
from datetime import timedelta
from ipaddress import ip_address
from typing import Annotated

import psutil
import segno
from fastapi import Depends, HTTPException, Request
from pydantic import BaseModel, Field

from app.core.language import tr
from app.core.settings import settings
from app.store.accounts import digest, holder, issue, require_administrator, require_owner
from app.store.chats import get_chat, scope_for
from app.store.models import Person, Shop
from app.store.scope import Scope
from app.store.shops import find_shop

CONSOLE_LINK = timedelta(days=1)
INVITATION = timedelta(days=7)
PHONE_LINK = timedelta(minutes=5)
_ADDRESS_FILE = "web-address.txt"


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


class SharedLink(BaseModel):
    url: str
    qr: str | None = Field(description="The QR code as a data URL; null while only this machine can open the link.")


def console_link(person: Person, address: str) -> str:
    """Signs in on being opened, so it is for the console and not for a messenger, which would open it first."""
    return f"{address}/login?code={issue(person, 'console_link', CONSOLE_LINK)}"


def shared_link(person: Person, address: str, lifetime: timedelta) -> str:
    """The code is in the fragment, which reaches no server, and is spent by a press on the page."""
    return f"{address}/#/join/{issue(person, 'shared_link', lifetime)}"


def with_qr(url: str) -> SharedLink:
    return SharedLink(url=url, qr=segno.make_qr(url).svg_data_uri(border=4, omitsize=True))


def local_address(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def public_address() -> str | None:
    return (settings().public_url or "").rstrip("/") or None


def network_host() -> str | None:
    """This machine's address on the home or office network."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = [
        ip_address(each.address)
        for name, assigned in psutil.net_if_addrs().items()
        for each in assigned
        if name in up and each.family == socket.AF_INET
    ]
    usable = [str(each) for each in addresses if each.is_private and not (each.is_loopback or each.is_link_local)]
    # Home routers hand out 192.168; the other ranges are more often a VPN's or a container bridge's.
    return min(usable, key=lambda each: not each.startswith("192.168."), default=None)


def remember_address(address: str) -> None:
    (settings().home / _ADDRESS_FILE).write_text(address, encoding="utf-8")


def known_address() -> str:
    """Where the server is, for a command that runs beside it."""
    last = settings().home / _ADDRESS_FILE
    return public_address() or (last.read_text(encoding="utf-8") if last.exists() else "http://127.0.0.1:8765")
