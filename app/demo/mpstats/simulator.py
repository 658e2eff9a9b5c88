"""The MPStats server: the token, the allowance, 202 and 429."""

import json
import re
import secrets
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Self

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from app.core.settings import data_dir
from app.demo.mpstats.answers import Refusal, answer
from app.demo.mpstats.market import Market
from app.demo.mpstats.reports import Json
from app.demo.serving import serve_in_thread
from app.demo.wildberries.world.shop import World

_ALLOWANCE = "/user/report_api_limit"
_EITHER_VERB = ("wb/category/list", "wb/subject/similar", "/geography")


@dataclass(frozen=True)
class Arrival:
    verb: str
    path: str
    query: dict[str, str]
    headers: dict[str, str]
    body: Any


@dataclass(frozen=True)
class Fault:
    """An answer given in place of the next report."""

    status: int
    body: Any = None
    headers: dict[str, str] = field(default_factory=dict)


class MpstatsSimulator:
    """`shop` gives the demo shop's world, whose products then appear in their niches."""

    def __init__(self, shop: Callable[[], World] | None = None, seed: int = 1, available: int = 2500) -> None:
        self.market = Market(seed, shop)
        self.token, self.url = secrets.token_hex(20), ""
        self.available, self.used = available, 0
        """Every request counts, the dearest reading of the reference; only the check of the allowance is free."""
        self.requests: list[Arrival] = []
        self.faults: deque[Fault | None] = deque()
        """What the next reports meet, in order; `None` lets one through."""

    @contextmanager
    def running(self, port: int = 0) -> Iterator[Self]:
        application = Starlette(routes=[Route("/api/{path:path}", self._serve, methods=["GET", "POST"])])
        with serve_in_thread(application, port) as self.url:
            yield self

    async def _serve(self, request: Request) -> Response:
        try:
            body = json.loads(await request.body() or "null")
            path = "/" + request.path_params["path"]
            arrival = Arrival(request.method, path, dict(request.query_params), dict(request.headers), body)
            self.requests.append(arrival)
            return self._respond(arrival)
        except Refusal as refusal:
            return JSONResponse({"message": refusal.message}, refusal.status)
        except (LookupError, TypeError, ValueError):
            return JSONResponse({"message": "Неверный параметр"}, 400)

    def _respond(self, arrival: Arrival) -> Response:
        if self.token not in (arrival.headers.get("x-mpstats-token"), arrival.query.get("auth-token")):
            raise Refusal(401, "Authorization Required")
        if arrival.headers.get("content-type") != "application/json":
            raise Refusal(415, "Нужен Content-Type: application/json")
        template, path_id = _endpoint(arrival)
        if template == _ALLOWANCE:
            return JSONResponse({"available": self.available, "use": self.used})
        if self.used >= self.available:
            return JSONResponse({"message": "Лимит запросов исчерпан"}, 429, {"Retry-After": "86400"})
        self.used += 1
        if self.faults and (fault := self.faults.popleft()):
            return JSONResponse(fault.body, fault.status, fault.headers)
        return JSONResponse(answer(self.market, template, path_id, arrival.query, arrival.body or {}))


@cache
def _endpoints() -> list[tuple[re.Pattern[str], str, str, Json]]:
    """Literal paths come before templated ones."""
    index = json.loads((data_dir("specs") / "mpstats" / "index.json").read_bytes())["methods"]
    return [
        (re.compile(path.replace("{id}", r"(?P<id>\d+)").replace("{hash}", r"\w+")), verb, path, index[key])
        for key in sorted(index, key=lambda key: key.count("{"))
        for verb, path in [key.split()]
    ]


def _endpoint(arrival: Arrival) -> tuple[str, str | None]:
    for pattern, verb, template, facts in _endpoints():
        if found := pattern.fullmatch(arrival.path):
            if arrival.verb != verb and not template.endswith(_EITHER_VERB):
                raise Refusal(405, "Метод не поддерживается")
            for param in facts["params"]:
                if param["in"] == "query" and param["required"] and param["name"] not in arrival.query:
                    raise Refusal(400, f"Не указан параметр {param['name']}")
            return template, found.groupdict().get("id")
    raise Refusal(404, "Нет такого отчёта")
