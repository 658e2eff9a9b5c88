"""The front door: every host's methods at one address, behind the token check, the limits and the faults."""

import asyncio
from collections.abc import Callable

from starlette.requests import Request

from app.demo.simulation.faults import Fault, Faults
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.server import MAX_JSON_BYTES, Arrival, Server, read_params
from app.demo.simulation.shapes import Json, violation
from app.demo.wildberries.accounts import Account
from app.demo.wildberries.methods import SWITCHED_OFF, Method, methods
from app.demo.wildberries.replies import error_reply, own_faults
from app.demo.wildberries.tokens import check_rights, read_token


class WildberriesServer(Server[Method]):
    def __init__(self, account: Callable[[int], Account], speed: float) -> None:
        super().__init__(methods(), Faults(methods(), own_faults(speed), _ordered_refusal))
        self._account = account

    def error_reply(self, refusal: Refusal, method: Method | None = None) -> Reply:
        return error_reply(refusal)

    async def answer(
        self, request: Request, method: Method, in_path: dict[str, str], arrival: Arrival
    ) -> tuple[Reply, str | None]:
        if method.key in SWITCHED_OFF:
            raise Refusal(404, "this method is temporarily disabled", gateway=True)
        token = read_token(request.headers.get("authorization", ""))
        arrival.seller, account = token.seller, self._account(token.seller)
        check_rights(token, method)
        headers = account.throttle.admit(method, token.kind)
        fault = self.faults.next_for(method) or Fault(applies=True)
        reply = Reply(500)
        if fault.applies:
            try:
                params = read_params(request, method, in_path)
                _check_body(request, method, arrival.body)
                # In a thread, so that making a large shop does not hold up other requests and bunch them into a 429.
                reply, arrival.applied = await asyncio.to_thread(
                    account.carry_out, method, params, arrival.body, fault.paging
                )
            except Refusal as refusal:
                reply = error_reply(refusal, method.host)
            if 400 <= reply.status < 500:
                account.throttle.charge_refusal(method, token.kind)
        return fault.reply or Reply(reply.status, reply.body, headers | reply.headers), fault.connection


def _ordered_refusal(status: int, key: str) -> Reply:
    return error_reply(Refusal(status, "request refused", gateway=status in (401, 402, 403)), methods()[key].host)


def _check_body(request: Request, method: Method, body: Json) -> None:
    if not method.body or (body is None and method.key == "POST /api/v1/analytics/excise-report"):
        return
    if isinstance(body, bytes) and len(body) > MAX_JSON_BYTES:
        raise Refusal(413, "the request body is over 10 MB")
    multipart = request.headers.get("content-type", "").startswith("multipart/form-data")
    if body is None or isinstance(body, bytes) or multipart != (method.body["media"] == "multipart/form-data"):
        raise Refusal(400, f"the body must be {method.body['media']}", "IncorrectRequestBody")
    if not multipart and (problem := violation(body, method.body["schema"], "body")):
        raise Refusal(400, problem, "IncorrectRequestBody")
