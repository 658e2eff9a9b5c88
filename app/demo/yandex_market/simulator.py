"""The Yandex Market cabinet as tests and commands use it, behind its keys, scopes and limits."""

import math
from collections.abc import Callable, Iterable
from email.utils import formatdate
from functools import partial
from urllib.parse import urlencode
from uuid import uuid4

from starlette.requests import Request

from app.core import clock
from app.demo.simulation.calls import FILE
from app.demo.simulation.faults import Fault
from app.demo.simulation.methods import Method
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.routed import RoutedServer, RoutedSimulator
from app.demo.simulation.server import Arrival, read_params
from app.demo.simulation.shapes import Json, Row
from app.demo.simulation.throttle import Bucket
from app.demo.yandex_market import catalogue, orders, prices, reports  # noqa: F401  (they register their routes)
from app.demo.yandex_market import reviews as _reviews  # noqa: F401
from app.demo.yandex_market.methods import ENDS, access, methods
from app.demo.yandex_market.world import BUSINESS, DORMANT, FBY, YandexCall, YandexWorld, ok, paged, route

API_KEY = "ACMA:demo-key:00000001"
MAX_BODY_BYTES, MAX_PARALLEL = 512 * 1024, 2
_CODES = {
    400: "BAD_REQUEST", 401: "UNAUTHORIZED", 403: "FORBIDDEN", 404: "NOT_FOUND", 420: "LIMIT_EXCEEDED", 423: "LOCKED",
}  # fmt: skip


def _error(refusal: Refusal) -> Reply:
    error = {"code": refusal.code or _CODES.get(refusal.status, "INTERNAL_ERROR"), "message": refusal.message}
    return Reply(refusal.status, {"status": "ERROR", "errors": [error]}, refusal.headers)


def _limit_headers(limit: int, remaining: int, wait_s: float) -> dict[str, str]:
    until = formatdate(math.ceil(clock.now().timestamp() + wait_s), usegmt=True)
    values = {"Limit": str(limit), "Remaining": str(remaining), "Until": until}
    return {f"X-RateLimit-Resource-{name}": value for name, value in values.items()}


@route("/v2/auth/token")
def token(call: YandexCall) -> Json:
    return ok(apiKey={"name": "Приказчик", "authScopes": list(call.key)})


@route("GET /v2/campaigns", "GET /v2/campaigns/{campaignId}")
def shops(call: YandexCall) -> Json:
    def show(shop: int) -> Row:
        return {
            "id": shop, "domain": "Ладный дом", "clientId": shop + 80_000_000,
            "business": {"id": BUSINESS, "name": "Ладный дом"},
            "placementType": {FBY: "FBY", DORMANT: "DBS"}.get(shop, "FBS"),
            "apiAvailability": "DISABLED_BY_INACTIVITY" if shop == DORMANT else "AVAILABLE",
        }  # fmt: skip

    if "campaignId" in call.params:
        return {"campaign": show(call.params["campaignId"])}
    return paged(call, "campaigns", call.world.shops, show)["result"]


@route("/v2/B/settings")
def settings(call: YandexCall) -> Json:
    own = {"onlyDefaultPrice": call.world.only_default_price, "currency": "RUR"}
    plan = "MEDIUM" if call.world.medium_plan else "NONE"
    return ok(info={"id": BUSINESS, "name": "Ладный дом"}, settings=own, subscriptionLevel=plan)


class YandexServer(RoutedServer[YandexWorld]):
    only_required = True

    def __init__(self, make_world: Callable[[], YandexWorld], speed: float) -> None:
        # The random faults that all simulators share call a spent limit "429".
        busy = Fault(_error(Refusal(420, "Hit rate limit")))
        garbled = Fault(_error(Refusal(420, "Hit rate limit", headers={"X-RateLimit-Resource-Until": "soon"})))
        own = {"420": busy, "429": busy, "bad_header": garbled, "500": Fault(_error(Refusal(500, "internal error")))}
        super().__init__(methods(), route.by_key, make_world, speed, own)
        self.keys: dict[str, tuple[str, ...]] = {API_KEY: ("ALL_METHODS",)}
        self._running = 0

    def error_reply(self, refusal: Refusal, method: Method | None = None) -> Reply:
        return _error(refusal)

    async def answer(
        self, request: Request, method: Method, in_path: dict[str, str], arrival: Arrival
    ) -> tuple[Reply, str | None]:
        if method.key == FILE:
            return await super().answer(request, method, in_path, arrival)
        if self._running >= MAX_PARALLEL and not math.isinf(self.speed):
            raise Refusal(420, f"Hit rate limit of {MAX_PARALLEL} parallel requests")
        self._running += 1
        try:
            return await super().answer(request, method, in_path, arrival)
        finally:
            self._running -= 1

    def _bucket(self, method: Method) -> Bucket:
        rules = access()[method.key]
        return self.bucket(method.key, rules.medium_limit if self.world.medium_plan else rules.limit)

    def admit(self, request: Request, method: Method, arrival: Arrival) -> tuple[Json, dict[str, str]]:
        if not (secret := request.headers.get("api-key")):
            raise Refusal(401, "Credentials are not specified")
        rules = access()[method.key]
        if rules.scopes.isdisjoint(self.keys.get(secret, ())):
            raise Refusal(403, "The key lacks a scope for the method" if secret in self.keys else "Api-Key is invalid")
        if method.key in ENDS and clock.today() >= ENDS[method.key]:
            raise Refusal(404, "the method is switched off")
        if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
            raise Refusal(400, "the request body is over 512 KB")
        items = arrival.body.get(rules.counted.removeprefix("req.")) if isinstance(arrival.body, dict) else None
        bucket = self._bucket(method)
        if wait := bucket.take(len(items) if isinstance(items, list) else 1):
            raise Refusal(420, "Hit rate limit", headers=_limit_headers(bucket.limit.calls, 0, wait))
        return self.keys[secret], _limit_headers(bucket.limit.calls, bucket.remaining, bucket.used / bucket.rate)

    def charge(self, call: YandexCall) -> None:
        if access()[call.method.key].counted == "rows":
            self._bucket(call.method).used += max(0, call.served - 1)

    def read_params(self, request: Request, method: Method, in_path: dict[str, str]) -> Row:
        """`page_token` is another name for `pageToken`, and some methods cut an oversized `limit` down."""
        query = [(name.replace("page_token", "pageToken"), text) for name, text in request.query_params.multi_items()]
        if access()[method.key].cuts_limit:
            most = next(param["schema"]["maximum"] for param in method.params if param["name"] == "limit")
            query = [(k, str(min(int(x), most)) if k == "limit" and x.isdecimal() else x) for k, x in query]
        return read_params(Request({**request.scope, "query_string": urlencode(query).encode()}), method, in_path)

    def check(self, call: YandexCall) -> None:
        asked = call.body | call.params
        if asked.get("businessId", BUSINESS) != BUSINESS or asked.get("campaignId", FBY) not in call.world.shops:
            raise Refusal(403, "Access denied")
        if asked.get("campaignId") == DORMANT:
            raise Refusal(
                403, "The API is switched off for this shop after 90 days with nothing on sale", "API_DISABLED"
            )


class YandexSimulator(RoutedSimulator[YandexWorld]):
    business_id = BUSINESS
    _server: YandexServer

    def __init__(
        self, seed: int = 1, products: int = 120, days: int = 180, speed: float = 1000.0, reviews: int | None = None
    ) -> None:
        make_world = partial(YandexWorld, seed, products, days, speed, reviews)
        super().__init__(partial(YandexServer, make_world, speed), seed, products, days, speed)

    def key(self, scopes: Iterable[str] = ("ALL_METHODS",)) -> str:
        """Scopes are spelt as the token read spells them. With no arguments the key is the same in every run."""
        scopes = tuple(scopes)
        if unknown := set(scopes) - access()["POST /v2/auth/token"].scopes:
            raise ValueError(f"No scope {unknown.pop()!r}. Spell it like PRICING or ALL_METHODS_READ_ONLY.")
        secret = API_KEY if scopes == ("ALL_METHODS",) else f"ACMA:{uuid4().hex}:00000001"
        self._server.keys[secret] = scopes
        return secret
