"""Sending one approved write. Only `app.packs` calls this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from app.catalog.catalog import Call
from app.core.errors import BrokenRead, OutcomeUnknown
from app.gateway.cache import forget
from app.gateway.connections import access_in
from app.gateway.progress import ReadProgress
from app.gateway.rate_limits import Slot
from app.gateway.transport import Exchange, Unparsed, Upload, build_request
from app.store.scope import Scope


@dataclass(frozen=True)
class WriteAnswer:
    status: int
    body: Any


async def wait_for_slot(scope: Scope, call: Call) -> None:
    """Take the write's place in the rate limit, so that the caller journals "sending" only when it is about to go."""
    await _exchange(scope, call).slot(call)


async def send_write(
    scope: Scope, call: Call, files: Sequence[Upload] | None = None, *, slot_taken: bool = False
) -> WriteAnswer:
    """Raises `NotApplied` or `OutcomeUnknown`. The request is never repeated, except after throttling."""
    exchange = _exchange(scope, call)
    request = build_request(exchange.access, call, files or ())
    # Dropped first as well, in case this process dies with the request on its way.
    forget(scope, call.method)
    try:
        reply = await exchange.once(call, request, Slot() if slot_taken else None)
    except BrokenRead as error:
        raise OutcomeUnknown(error.ru, error.en) from None
    finally:
        forget(scope, call.method)
    if isinstance(reply.body, Unparsed) and reply.body.lstrip().startswith("<"):
        title = exchange.access.rules.title
        raise OutcomeUnknown(
            f"Вместо ответа {title} пришла веб-страница: возможно, от прокси или на время работ.",
            f"A web page came instead of an answer from {title}, perhaps from a proxy or during maintenance.",
        )
    return WriteAnswer(reply.status, reply.body)


async def pause(scope: Scope, service: str, seconds: float) -> None:
    """Wait this long by the service's clock."""
    await access_in(scope, service).pause(seconds)


def _exchange(scope: Scope, call: Call) -> Exchange:
    return Exchange(access_in(scope, call.method.service), ReadProgress(scope, str(call.method.title)).waiting)
