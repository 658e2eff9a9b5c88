"""An answer, and a refusal that each marketplace puts into its own error shape."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from app.demo.simulation.shapes import Json


@dataclass(frozen=True, slots=True)
class Reply:
    """An answer sent as it is. Text and bytes go raw, an iterator is streamed, anything else goes as JSON."""

    status: int
    body: Json | Iterator[bytes] = b""
    headers: dict[str, str] = field(default_factory=dict)


class Refusal(Exception):
    """`gateway` marks a refusal by the front door that all of a marketplace's hosts share."""

    def __init__(
        self, status: int, message: str, code: str = "", *, gateway: bool = False, headers: dict[str, str] | None = None
    ) -> None:
        super().__init__(message)
        self.status, self.message, self.gateway, self.headers = status, message, gateway, headers or {}
        self.code = code
