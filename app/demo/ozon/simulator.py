"""The Ozon cabinet as tests and commands use it: both APIs at one address, behind their keys and limits."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from uuid import uuid4

from starlette.requests import Request

from app.demo.ozon import ads, cards, finance, postings, prices  # noqa: F401  (they register their routes)
from app.demo.ozon import reviews as _reviews  # noqa: F401
from app.demo.ozon.methods import (
    ADS_LIMIT,
    ADS_TOKEN,
    LIMITS,
    PAID,
    ROLES,
    SELLER_LIMIT,
    SWITCHED_OFF,
    for_ads,
    methods,
    path_of,
)
from app.demo.ozon.world import OzonCall, OzonWorld, route
from app.demo.simulation.calls import utc
from app.demo.simulation.faults import Fault
from app.demo.simulation.methods import Method
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.routed import RoutedServer, RoutedSimulator
from app.demo.simulation.server import Arrival
from app.demo.simulation.shapes import Json
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.shop import SELLER_NAME

CLIENT_ID, API_KEY = "1450001", "00000000-demo-4000-8000-000000000001"
ADS_CLIENT_ID, ADS_SECRET = "1450001-1700000000000@advertising.performance.ozon.ru", "demo-performance-secret"
TOKEN_LIFE_S = 1800
_GRPC_CODES = {400: 3, 401: 16, 403: 7, 404: 5, 409: 6, 429: 8, 500: 13}


@dataclass(frozen=True, slots=True)
class Key:
    roles: tuple[str, ...]
    expires_at: datetime


def _opens(role: str, method: Method) -> bool:
    if role in ROLES:
        return bool(ROLES[role].search(method.key))
    return role == "Admin" or not method.writes


def _error(refusal: Refusal) -> Reply:
    code = int(refusal.code) if refusal.code.isdecimal() else _GRPC_CODES.get(refusal.status, 2)
    return Reply(refusal.status, {"code": code, "message": refusal.message, "details": []}, refusal.headers)


@route("/v1/roles")
def roles(call: OzonCall) -> Json:
    own = [method for method in methods().values() if not for_ads(method)]
    given = [{"name": role, "methods": [path_of(x) for x in own if _opens(role, x)]} for role in call.key.roles]
    return {"expires_at": utc(call.key.expires_at), "roles": given}


@route("/v1/seller/info")
def seller(call: OzonCall) -> Json:
    plan = max(call.world.plans - {"REVIEWS"}, default="UNSPECIFIED")
    company = {
        "name": "Ладный дом",
        "legal_name": SELLER_NAME,
        "currency": "RUB",
        "country": "RUS",
        "tax_system": "USN",
    }
    return {"company": company, "subscription": {"is_premium": plan != "UNSPECIFIED", "type": plan}}


@route(ADS_TOKEN)
def ads_token(call: OzonCall) -> Json:
    if call.body.get("grant_type") != "client_credentials":
        raise Refusal(400, "unsupported_grant_type")
    if (call.body.get("client_id"), call.body.get("client_secret")) != (ADS_CLIENT_ID, ADS_SECRET):
        raise Refusal(401, "invalid_client")
    # A client takes `expires_in` for real seconds, so a fast clock does not shorten them.
    token = call.leases.grant(f"demo.{uuid4().hex}", TOKEN_LIFE_S, real=True)
    return {"access_token": token, "expires_in": TOKEN_LIFE_S, "token_type": "Bearer"}


class OzonServer(RoutedServer[OzonWorld]):
    def __init__(self, make_world: Callable[[], OzonWorld], speed: float) -> None:
        busy = Refusal(429, "You have reached request rate limit per second")
        own = {"429": busy, "500": Refusal(500, "internal error"), "circle_open": Refusal(429, "Circle is open")}
        super().__init__(
            methods(), route.by_key, make_world, speed, {name: Fault(_error(x)) for name, x in own.items()}
        )
        self.keys = {API_KEY: Key(("Admin",), now() + timedelta(90))}

    def error_reply(self, refusal: Refusal, method: Method | None = None) -> Reply:
        if method and for_ads(method):
            return Reply(refusal.status, {"error": refusal.message})
        return _error(refusal)

    def admit(self, request: Request, method: Method, arrival: Arrival) -> tuple[Json, dict[str, str]]:
        if for_ads(method):
            token = request.headers.get("authorization", "")
            if method.key != ADS_TOKEN and not (token.startswith("Bearer demo.") and self.leases.alive(token[7:])):
                raise Refusal(401, "unauthorized")
            if self.bucket("ads", ADS_LIMIT).take():
                raise Refusal(429, "Превышен дневной лимит запросов")
            return None, {}
        key, path = self._key(request), path_of(method)
        if path in SWITCHED_OFF:
            raise Refusal(400, "obsolete method cannot be used", "9")
        if path != "/v1/roles" and not any(_opens(role, method) for role in key.roles):
            raise Refusal(403, "Api-Key is missing a required role for a method")
        if self.bucket("seller", SELLER_LIMIT).take() or (path in LIMITS and self.bucket(path, LIMITS[path]).take()):
            raise Refusal(429, "You have reached request rate limit")
        return key, {}

    def _key(self, request: Request) -> Key:
        client, secret = request.headers.get("client-id"), request.headers.get("api-key")
        if not client or not secret:
            raise Refusal(401, "Client-Id and Api-Key headers are required")
        if client != CLIENT_ID or secret not in self.keys:
            raise Refusal(404, "Invalid Api-Key, please check the key and try again")
        if self.keys[secret].expires_at < now():
            raise Refusal(403, "Api-key is deactivated, use another one or generate a new one")
        return self.keys[secret]

    def check(self, call: OzonCall) -> None:
        if call.key and not call.world.contract_accepted:
            raise Refusal(403, "Offer not signed")
        for paths, plans in PAID:
            if call.key and paths.search(call.method.key) and call.world.plans.isdisjoint(plans):
                raise Refusal(403, "not available with existing subscription")


class OzonSimulator(RoutedSimulator[OzonWorld]):
    client_id, ads_client_id, ads_secret = CLIENT_ID, ADS_CLIENT_ID, ADS_SECRET
    _server: OzonServer

    def __init__(
        self, seed: int = 1, products: int = 120, days: int = 180, speed: float = 1000.0, reviews: int | None = None
    ) -> None:
        make_world = partial(OzonWorld, seed, products, days, speed, reviews)
        super().__init__(partial(OzonServer, make_world, speed), seed, products, days, speed)

    def key(self, roles: Iterable[str] = ("Admin",), expires_in_days: float = 90) -> str:
        """With no arguments it is the same in every run."""
        roles = tuple(roles)
        if unknown := set(roles) - {"Admin", "Admin read only", *ROLES}:
            raise ValueError(f"No role {unknown.pop()!r}. Choose from Admin, Admin read only, {', '.join(ROLES)}.")
        secret = API_KEY if (roles, expires_in_days) == (("Admin",), 90) else str(uuid4())
        self._server.keys[secret] = Key(roles, now() + timedelta(expires_in_days))
        return secret
