"""How a request can fail, by what the caller may conclude from it."""

from typing import Any

from app.core.errors import ServiceError


class NotApplied(ServiceError):
    """The request was never sent, or the service refused it. Nothing changed."""

    def __init__(self, ru: str, en: str, *, status: int | None = None, body: Any = None) -> None:
        super().__init__(ru, en)
        self.status, self.body = status, body


class KeyRejected(NotApplied):
    """The credentials themselves were turned away, not one method."""


class Unreachable(NotApplied):
    """No connection could be made."""


class NoSlot(NotApplied):
    """The rate limit would make the request wait too long."""


class OutcomeUnknown(ServiceError):
    """The request may have arrived: a time-out, a cut connection, a fault of the service."""


class BrokenRead(ServiceError):
    """Answers came, but the read cannot be taken to its end."""


class StillPreparing(BrokenRead):
    """The service kept answering 202."""
