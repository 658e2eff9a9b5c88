"""A simulator of GigaChat's sign-in and chat API, after its makers' Python packages. Its answers are scripted."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qs
from uuid import uuid4

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from app.demo.scripted_model import Reply
from app.demo.serving import serve_in_thread

Json = dict[str, Any]


class GigaChatSimulator:
    """Answers with the queued replies in order. A reply makes one call at most, as GigaChat does."""

    def __init__(self, key: str = "Y2xpZW50OnNlY3JldA==", scope: str = "GIGACHAT_API_PERS") -> None:
        self.key, self.scope, self.token_life_s = key, scope, 1800
        self.tokens: dict[str, float] = {}
        """When each token that was given out expires."""
        self.replies: list[Reply] = []
        self.requests: list[Json] = []
        self.url = self.auth_url = ""

    def then(self, *replies: str | Reply) -> None:
        self.replies += [Reply(reply) if isinstance(reply, str) else reply for reply in replies]

    def application(self) -> Starlette:
        routes = {"/api/v2/oauth": self._sign_in, "/v1/chat/completions": self._complete}
        return Starlette(routes=[Route(path, answer, methods=["POST"]) for path, answer in routes.items()])

    @contextmanager
    def running(self, port: int = 0) -> Iterator["GigaChatSimulator"]:
        with serve_in_thread(self.application(), port) as address:
            self.url, self.auth_url = f"{address}/v1", f"{address}/api/v2/oauth"
            yield self

    async def _sign_in(self, request: Request) -> Response:
        if "rquid" not in request.headers:
            return Response(status_code=400)
        if request.headers.get("authorization") != f"Basic {self.key}":
            return JSONResponse({"code": 6, "message": "credentials doesn't match db data"}, 401)
        if parse_qs((await request.body()).decode()).get("scope") != [self.scope]:
            return JSONResponse({"code": 7, "message": "scope from db not fully includes consumed scope"}, 400)
        self.tokens[token := uuid4().hex] = expires = time.time() + self.token_life_s
        return JSONResponse({"access_token": token, "expires_at": int(expires * 1000)})

    async def _complete(self, request: Request) -> Response:
        if self.tokens.get(request.headers.get("authorization", "").removeprefix("Bearer "), 0) < time.time():
            return _refusal(401, "Token has expired")
        body = await request.json()
        if problem := next(_problems(body), None):
            return _refusal(422, f"Invalid params: {problem}")
        self.requests.append(body)
        reply = self.replies.pop(0)
        if reply.status != 200:
            return _refusal(reply.status, reply.error["message"])
        ending: Json = {"role": "assistant", "content": ""}
        if reply.calls:
            [(name, arguments)] = reply.calls
            ending |= {"function_call": {"name": name, "arguments": arguments}, "functions_state_id": str(uuid4())}
        finish = reply.finish or ("function_call" if reply.calls else "stop")
        head = {"created": int(time.time()), "model": body["model"], "object": "chat.completion"}
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110, "precached_prompt_tokens": 0}
        if not body.get("stream"):
            choice = {"index": 0, "message": ending | {"content": reply.text}, "finish_reason": finish}
            return JSONResponse(head | {"choices": [choice], "usage": usage})
        chunks = [
            head | {"choices": [{"index": 0, "delta": {"role": "assistant", "content": reply.text}}]},
            head | {"choices": [{"index": 0, "delta": ending, "finish_reason": finish}], "usage": usage},
        ]
        lines = [f"data: {data}\n\n" for data in [*map(json.dumps, chunks), "[DONE]"]]
        return StreamingResponse(iter(lines), media_type="text/event-stream")


def _refusal(status: int, message: str) -> Response:
    return JSONResponse({"status": status, "message": message}, status)


def _problems(body: Json) -> Iterator[str]:
    messages = body["messages"]
    for place, message in enumerate(messages):
        role, follows_call = message["role"], place > 0 and "function_call" in messages[place - 1]
        if role not in ("system", "user", "assistant", "function") or not isinstance(message["content"], str):
            yield f"message {place} has a wrong role or content"
        if role == "system" and place:
            yield "the system message must be the first"
        if follows_call != (role == "function"):
            yield "a function call and its result must be adjacent"
        if role == "function" and not ("name" in message and _is_object(message["content"])):
            yield "a function result must have a name and be a JSON object"
        if not isinstance(message.get("function_call", {}).get("arguments", {}), dict):
            yield "arguments must be an object"
    for function in body.get("functions", []):
        if function["name"] == "web_search":
            yield "the function's name is reserved"
        yield from _schema_problems(function["parameters"])


def _schema_problems(schema: Json) -> Iterator[str]:
    if schema.keys() & {"anyOf", "allOf", "oneOf", "$ref"} or not isinstance(schema.get("type"), str):
        yield "a parameter must have one type"
    if schema.get("type") == "object" and "properties" not in schema:
        yield "an object must have properties"
    for inner in [*schema.get("properties", {}).values(), *([schema["items"]] if "items" in schema else [])]:
        yield from _schema_problems(inner)


def _is_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except ValueError:
        return False
