"""Answers, and the error body that each host has its own shape for."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from http import HTTPStatus
from uuid import uuid4

from app.demo.wildberries.shapes import Json


@dataclass(frozen=True, slots=True)
class Reply:
    """An answer sent as it is. Text and bytes go raw, an iterator is streamed, anything else goes as JSON."""

    status: int
    body: Json | Iterator[bytes] = b""
    headers: dict[str, str] = field(default_factory=dict)


class Refusal(Exception):
    """`gateway` marks a refusal by the front door that all hosts share."""

    def __init__(
        self, status: int, message: str, code: str = "", *, gateway: bool = False, headers: dict[str, str] | None = None
    ) -> None:
        super().__init__(message)
        self.status, self.message, self.gateway, self.headers = status, message, gateway, headers or {}
        self.code = code or ("NotFound" if status == 404 else "IncorrectRequest")

    def reply(self, host: str) -> Reply:
        if not self.gateway and (body := self._own_shape(host)):
            return Reply(self.status, body)
        phrase = HTTPStatus(self.status).phrase
        origin = "s2s-api-auth-catalog" if self.gateway else host
        problem = {
            "title": phrase.lower(),
            "detail": self.message,
            "requestId": uuid4().hex,
            "origin": origin,
            "status": self.status,
            "statusText": phrase,
        }
        return Reply(self.status, problem, {"content-type": "application/problem+json", **self.headers})

    def _own_shape(self, host: str) -> Json:
        if host in ("content-api", "discounts-prices-api", "feedbacks-api"):
            return {"data": None, "error": True, "errorText": self.message, "additionalErrors": None}
        if host in ("advert-api", "advert-media-api"):
            return self.message if self.status == 422 else {"error": self.message}
        return {
            "marketplace-api": {"code": self.code, "message": self.message},
            "statistics-api": {"errors": [self.message]},
            "dp-calendar-api": {"errorText": self.message},
        }.get(host)
