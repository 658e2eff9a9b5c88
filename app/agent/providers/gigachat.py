"""GigaChat: its root certificate, its half-hour tokens, and its older form of function calls."""

import asyncio
import hashlib
import json
import re
import ssl
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import nullcontext
from functools import cached_property
from typing import Any
from uuid import uuid4

import httpx2
import structlog
from openai import AsyncOpenAI, AuthenticationError
from openai.resources.chat import AsyncChat, AsyncCompletions
from openai.types.chat import ChatCompletion, ChatCompletionChunk
from pydantic_ai.exceptions import ModelConnectionError, ModelHTTPError

from app.agent.providers.errors import ROOT_FILE
from app.core.encryption import write_private
from app.core.settings import settings

Json = dict[str, Any]

API_URL = "https://api.giga.chat/v1"
HOSTS = ("api.giga.chat", "gigachat.devices.sberbank.ru")
ROOT_URL = f"https://gu-st.ru/content/lending/{ROOT_FILE}"
ROOT_SHA256 = "d26d2d0231b7c39f92cc738512ba54103519e4405d68b5bd703e9788ca8ecf31"
"""The fingerprint of the Russian Trusted Root CA, which is valid until February 2032."""

_PERSONAL = "GIGACHAT_API_PERS"
_SCOPES = (_PERSONAL, "GIGACHAT_API_B2B", "GIGACHAT_API_CORP")
_WRONG_SCOPE = 7
_RENEW_EARLY_S = 60
_OUR_NAMES = {"search_the_web": "web_search"}
"""GigaChat takes `web_search` for a function of its own."""
_THEIR_NAMES = {ours: theirs for theirs, ours in _OUR_NAMES.items()}
_FINISH_REASONS = {"function_call": "tool_calls", "blacklist": "content_filter"}
_STATE_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
log = structlog.get_logger(__name__)


class GigaChatSession:
    """One key's connection and token, shared by all turns. No other client trusts the Russian root."""

    def __init__(self, http: httpx2.AsyncClient, tls: ssl.SSLContext, auth_url: str, key: str) -> None:
        self.http, self._tls, self._auth_url, self._key = http, tls, auth_url, key.removeprefix("Basic ")
        self.scope = _PERSONAL
        self.single_request = asyncio.Lock()
        self._token, self._expires = "", 0.0
        self._signing_in = asyncio.Lock()

    async def token(self, refused: str = "") -> str:
        async with self._signing_in:
            if self._token == refused or time.time() > self._expires - _RENEW_EARLY_S:
                if self._auth_url.startswith("https:"):
                    await self._trust_root()
                await self._sign_in()
            return self._token

    async def _sign_in(self) -> None:
        """A key belongs to one kind of contract, and does not say which."""
        for scope in dict.fromkeys([self.scope, *_SCOPES]):
            headers = {"Authorization": f"Basic {self._key}", "RqUID": str(uuid4()), "Accept": "application/json"}
            try:
                response = await self.http.post(self._auth_url, data={"scope": scope}, headers=headers, timeout=30)
                body = response.json() if "json" in response.headers.get("content-type", "") else {}
            except (httpx2.HTTPError, ValueError) as error:
                raise ModelConnectionError("GigaChat", "Signing in failed.") from error
            if "access_token" in body:
                self.scope, self._token, self._expires = scope, body["access_token"], body["expires_at"] / 1000
                return
            if body.get("code") != _WRONG_SCOPE:
                break
        if response.status_code in (400, 401, 403):
            raise ModelHTTPError(401, "GigaChat", body)
        raise ModelConnectionError("GigaChat", f"Signing in gave HTTP {response.status_code}.")

    async def _trust_root(self) -> None:
        path = settings().home / ROOT_FILE
        try:
            if not path.exists():
                response = await self.http.get(ROOT_URL, timeout=10, follow_redirects=True)
                root = ssl.PEM_cert_to_DER_cert(response.text.strip())
                if hashlib.sha256(root).hexdigest() != ROOT_SHA256:
                    raise ValueError("The fingerprint differs.")
                write_private(path, ssl.DER_cert_to_PEM_cert(root))
            self._tls.load_verify_locations(path)
        except (httpx2.HTTPError, ValueError, ssl.SSLError) as error:
            # The system may trust it already; if not, signing in fails and says what to do.
            log.warning("no root certificate for GigaChat", reason=repr(error))


class _GigaChatCompletions(AsyncCompletions):
    session: GigaChatSession

    async def create(  # type: ignore[override]
        self, *, messages: Any, model: str, stream: bool, timeout: Any, tools: Any, max_tokens: Any, **_: Any
    ) -> Any:
        functions = [_function(tool["function"]) for tool in tools or []]
        request: Json = {"messages": list(_messages(messages)), "model": model, "stream": stream, "timeout": timeout}
        request |= {"max_tokens": max_tokens}
        request |= {"extra_body": {"functions": functions, "function_call": "auto"} if functions else None}
        token = await self.session.token()
        # A personal key serves one request at a time, and texts are read in many batches at once.
        async with self.session.single_request if self.session.scope == _PERSONAL else nullcontext():
            try:
                answer = await super().create(**request, extra_headers={"Authorization": f"Bearer {token}"})
            except AuthenticationError:
                token = await self.session.token(refused=token)
                answer = await super().create(**request, extra_headers={"Authorization": f"Bearer {token}"})
        if stream:
            return _Stream(answer)
        return ChatCompletion.construct(**_in_openai_form(answer.to_dict(warnings=False), "message"))


class _Stream:
    """The client's stream, with each chunk in OpenAI's form."""

    def __init__(self, chunks: Any) -> None:
        self._chunks = chunks

    def __getattr__(self, name: str) -> Any:
        return getattr(self._chunks, name)

    async def __aenter__(self) -> "_Stream":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._chunks.close()

    async def __aiter__(self) -> AsyncIterator[ChatCompletionChunk]:
        async for chunk in self._chunks:
            yield ChatCompletionChunk.construct(**_in_openai_form(chunk.to_dict(warnings=False), "delta"))


def gigachat_client(gigachat: GigaChatSession, url: str) -> AsyncOpenAI:
    # The session is bound to a class because the client rebuilds itself from its class for each request's options.
    class SignedCompletions(_GigaChatCompletions):
        session = gigachat

    class Client(AsyncOpenAI):
        @cached_property
        def chat(self) -> AsyncChat:
            chat = AsyncChat(self)
            chat.completions = SignedCompletions(self)  # type: ignore[misc]
            return chat

    return Client(base_url=url, api_key="none", http_client=gigachat.http)


def _messages(messages: list[Json]) -> Iterator[Json]:
    """One system message, first; and one call to a message, followed at once by its result as a JSON object."""
    leading = next((place for place, each in enumerate(messages) if each["role"] != "system"), len(messages))
    if leading:
        yield {"role": "system", "content": "\n\n".join(_text(each) for each in messages[:leading])}
    calls: dict[str, Json] = {}
    for message in messages[leading:]:
        if message["role"] == "tool":
            call = calls.pop(message["tool_call_id"])
            yield call
            result = json.dumps({"result": _text(message)}, ensure_ascii=False)
            yield {"role": "function", "name": call["function_call"]["name"], "content": result}
        elif made := message.get("tool_calls"):
            calls |= {call["id"]: _call(call, "" if place else _text(message)) for place, call in enumerate(made)}
        else:
            yield {"role": "assistant" if message["role"] == "assistant" else "user", "content": _text(message)}


def _text(message: Json) -> str:
    content = message.get("content") or ""
    return content if isinstance(content, str) else "\n\n".join(part.get("text", "") for part in content)


def _call(call: Json, text: str) -> Json:
    name, arguments = call["function"]["name"], json.loads(call["function"]["arguments"])
    state = {"functions_state_id": call["id"]} if _STATE_ID.fullmatch(call["id"]) else {}
    function_call = {"name": _THEIR_NAMES.get(name, name), "arguments": arguments}
    return {"role": "assistant", "content": text, "function_call": function_call} | state


def _function(function: Json) -> Json:
    name, schema = function["name"], function["parameters"]
    properties = {key: _parameter(field) for key, field in schema.get("properties", {}).items()}
    parameters = {"type": "object", "properties": properties, "required": schema.get("required", [])}
    return {"name": _THEIR_NAMES.get(name, name), "description": function["description"], "parameters": parameters}


def _parameter(field: Json) -> Json:
    """GigaChat has neither unions nor objects of any keys. Those go as JSON text, which `repair_calls` decodes."""
    kind, description = field.get("type"), field.get("description", "")
    if kind not in ("string", "integer", "number", "boolean", "array"):
        return {"type": "string", "description": f"Written as JSON. {description}".strip()}
    plain: Json = {"type": kind, "description": description}
    if kind == "array":
        plain["items"] = _parameter(field.get("items", {}))
    if kind == "string" and "enum" in field:
        plain["enum"] = field["enum"]
    return plain


def _in_openai_form(answer: Json, key: str) -> Json:
    for choice in answer.get("choices", []):
        message, finish = choice[key], choice.get("finish_reason")
        choice["finish_reason"] = _FINISH_REASONS.get(finish, finish)
        state_id = message.pop("functions_state_id", None)
        if call := message.pop("function_call", None):
            arguments = json.dumps(call.get("arguments") or {}, ensure_ascii=False)
            function = {"name": _OUR_NAMES.get(call["name"], call["name"]), "arguments": arguments}
            # The state's id has to go back with the call, so it is kept as the call's own.
            message["tool_calls"] = [
                {"index": 0, "id": state_id or uuid4().hex, "type": "function", "function": function}
            ]
    return {"id": uuid4().hex} | answer
