"""The ways of signing a request in: each turns a connection's credentials into headers."""

import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from app.catalog.method import Json
from app.core.errors import ServiceError

Credentials = Mapping[str, str]
"""By field name. Every service has a `token`: its key, or its secret."""
Post = Callable[[str, Json], Awaitable[Any]]
"""Sends JSON to a path of the service, unsigned, and returns the answer's body."""

_RENEW_AT = 0.9
"""The share of a token's life after which it is replaced, so that none ends on its way."""


class SignIn(ABC):
    @abstractmethod
    async def headers(self, credentials: Credentials, origin: str, post: Post) -> dict[str, str]: ...

    def forget(self, credentials: Credentials, origin: str) -> bool:
        """Called after a 401. Returns whether signing in afresh may help."""
        return False


class HeaderKeys(SignIn):
    """Each credential travels in a header of its own: `HeaderKeys(client_id="Client-Id", token="Api-Key")`."""

    def __init__(self, **header_of_field: str) -> None:
        self.header_of_field = header_of_field

    async def headers(self, credentials: Credentials, origin: str, post: Post) -> dict[str, str]:
        return {header: credentials[name] for name, header in self.header_of_field.items()}


@dataclass
class ClientCredentials(SignIn):
    """OAuth's client credentials: `client_id` and `token` are traded at `path` for a short-lived bearer token."""

    path: str
    _issued: dict[tuple[str, ...], tuple[str, float]] = field(default_factory=dict, repr=False)

    async def headers(self, credentials: Credentials, origin: str, post: Post) -> dict[str, str]:
        client = (origin, credentials["client_id"], credentials["token"])
        bearer, renew_at = self._issued.get(client, ("", 0))
        if time.time() >= renew_at:
            grant = {"client_id": client[1], "client_secret": client[2], "grant_type": "client_credentials"}
            match await post(self.path, grant):
                case {"access_token": str(bearer), "expires_in": int(life_s)}:
                    self._issued[client] = (bearer, time.time() + life_s * _RENEW_AT)
                case _:
                    raise ServiceError(
                        "Сервис не выдал токен для входа. Повторите позже.",
                        "The service gave no token to sign in with. Try again later.",
                    )
        return {"Authorization": f"Bearer {bearer}"}

    def forget(self, credentials: Credentials, origin: str) -> bool:
        return self._issued.pop((origin, credentials["client_id"], credentials["token"]), None) is not None
