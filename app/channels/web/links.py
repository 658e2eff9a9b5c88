"""One-time links that sign someone in, and the address they lead to."""

import socket
from datetime import timedelta
from ipaddress import ip_address

import psutil
from pydantic import BaseModel, Field

from app.core.settings import settings
from app.store.credentials import issue
from app.store.models.people import Person

CONSOLE_LINK = timedelta(days=1)
INVITATION = timedelta(days=7)
PHONE_LINK = timedelta(minutes=5)
_ADDRESS_FILE = "web-address.txt"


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
    import segno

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
