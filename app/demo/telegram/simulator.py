"""The Bot API methods that a long-polling bot in private chats needs."""

import asyncio
import json
import math
import re
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

from starlette.applications import Starlette
from starlette.datastructures import UploadFile
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from app.demo.serving import serve_in_thread
from app.demo.telegram import rules
from app.demo.telegram.rules import Json, Refusal, bad_request
from app.demo.telegram.user import BotMessage, User

_JSON_FIELDS = ("entities", "reply_markup", "link_preview_options", "commands", "allowed_updates")
_BURST = 5
_LOOK_S = 0.005


@dataclass
class Fault:
    method: str
    refusal: Refusal
    times: float
    containing: str


class BotApi:
    """`messages_a_second` is the flood limit of one chat, edits included; short bursts pass."""

    def __init__(self, messages_a_second: float = 1) -> None:
        self.id, self.username, self.url = 700_000_001, "prikazchik_demo_bot", ""
        self.token = f"{self.id}:{secrets.token_urlsafe(26)}"
        self.interval_s = 1 / messages_a_second
        self.commands: list[Json] = []
        self.updates: list[Json] = []
        """Those not yet confirmed by a higher offset."""
        self.refused: list[Refusal] = []
        self.faults: list[Fault] = []
        self._users: dict[int, User] = {}
        self._files: dict[str, bytes] = {}
        self._rested: dict[int, float] = {}
        self._update_ids, self._poll, self._queue = count(1000), 0, threading.Lock()
        self._methods: dict[str, Callable[[Json], object]] = {
            "getme": self._get_me,
            "deletewebhook": lambda asked: True,
            "setmycommands": self._set_commands,
            "sendmessage": self._send_text,
            "sendphoto": lambda asked: self._send_file(asked, "photo", rules.PHOTO_BYTES),
            "senddocument": lambda asked: self._send_file(asked, "document", rules.DOCUMENT_BYTES),
            "editmessagetext": self._edit,
            "editmessagereplymarkup": self._edit,
            "deletemessage": self._delete,
            "answercallbackquery": self._answer_tap,
            "getfile": self._get_file,
        }

    @contextmanager
    def running(self, port: int = 0) -> Iterator["BotApi"]:
        routes = [
            Route("/bot{token}/{method}", self._call, methods=["GET", "POST"]),
            Route("/file/bot{token}/files/{file_id}", self._download),
        ]
        with serve_in_thread(Starlette(routes=routes), port) as self.url:
            yield self

    def user(self, name: str = "Анна") -> User:
        user = User(5_000_000_000 + len(self._users), name, self._push, self._files)
        return self._users.setdefault(user.id, user)

    def redeliver(self, update: Json) -> None:
        """As if its confirmation had been lost."""
        with self._queue:
            self.updates.append(update | {"again": True})

    def fail(self, method: str, code: int = 502, *, times: float = 1, containing: str = "", wait_s: float = 0) -> None:
        """Refuse the next calls of a method whose text contains those words."""
        self.faults.append(Fault(method.lower(), Refusal(code, "Simulated failure", wait_s or None), times, containing))

    def _push(self, update: Json) -> Json:
        with self._queue:
            self.updates.append(update := update | {"update_id": next(self._update_ids)})
        return update

    async def _call(self, request: Request) -> Response:
        method = request.path_params["method"].lower()
        try:
            if request.path_params["token"] != self.token:
                raise Refusal(401, "Unauthorized")
            asked = await _parameters(request)
            for fault in self.faults:
                if fault.method == method and fault.times > 0 and fault.containing in asked.get("text", ""):
                    fault.times -= 1
                    raise fault.refusal
            if method != "getupdates" and method not in self._methods:
                raise Refusal(404, "Not Found")
            result = await self._get_updates(request, asked) if method == "getupdates" else self._methods[method](asked)
        except (ClientDisconnect, asyncio.CancelledError):
            # The bot has gone, or the simulator is stopping in the middle of a long poll.
            return Response(status_code=400)
        except Refusal as refusal:
            self.refused.append(refusal)
            wait = {"parameters": {"retry_after": refusal.retry_after}} if refusal.retry_after else {}
            body = {"ok": False, "error_code": refusal.code, "description": refusal.description}
            return JSONResponse(body | wait, refusal.code)
        return JSONResponse({"ok": True, "result": result})

    async def _get_updates(self, request: Request, asked: Json) -> list[Json]:
        self._poll = mine = self._poll + 1
        with self._queue:
            offset = int(asked.get("offset", 0))
            self.updates = [each for each in self.updates if each["update_id"] >= offset or each.get("again")]
        deadline = time.monotonic() + float(asked.get("timeout", 0))
        while not await request.is_disconnected():
            if self._poll != mine:
                raise Refusal(409, "Conflict: terminated by other getUpdates request")
            if self.updates or time.monotonic() >= deadline:
                with self._queue:
                    batch = self.updates[: int(asked.get("limit", 100))]
                    for each in batch:
                        each.pop("again", None)
                return sorted(batch, key=lambda each: each["update_id"])
            await asyncio.sleep(_LOOK_S)
        return []

    def _get_me(self, _: Json) -> Json:
        return {"id": self.id, "is_bot": True, "first_name": "Приказчик", "username": self.username}

    def _set_commands(self, asked: Json) -> bool:
        for each in asked["commands"]:
            if not (re.fullmatch(r"[a-z0-9_]{1,32}", each["command"]) and 1 <= len(each["description"]) <= 256):
                raise bad_request("BOT_COMMAND_INVALID")
        self.commands = asked["commands"]
        return True

    def _send_text(self, asked: Json) -> Json:
        user, text, entities = self._recipient(asked), asked.get("text", ""), asked.get("entities", [])
        rules.check_text(text, entities)
        rules.check_keyboard(markup := asked.get("reply_markup"))
        message = BotMessage(next(user.message_ids), "text", text, entities[: rules.ENTITIES], markup, _previews(asked))
        user.messages.append(message)
        return user.envelope(message.id)

    def _send_file(self, asked: Json, kind: str, largest: int) -> Json:
        user, caption, (name, data) = self._recipient(asked), asked.get("caption", ""), asked[kind]
        if len(data) > largest:
            raise Refusal(413, "Request Entity Too Large")
        if not data or rules.units(caption) > rules.CAPTION_UNITS:
            raise bad_request("message caption is too long" if data else "file must be non-empty")
        user.messages.append(message := BotMessage(next(user.message_ids), kind, caption, file_name=name, data=data))
        return user.envelope(message.id)

    def _edit(self, asked: Json) -> Json:
        user = self._recipient(asked)
        message = _find(user, asked, "edit")
        text, entities = (
            (asked["text"], asked.get("entities", [])) if "text" in asked else (message.text, message.entities)
        )
        rules.check_text(text, entities)
        rules.check_keyboard(markup := asked.get("reply_markup"))
        if (text, entities[: rules.ENTITIES], markup) == (message.text, message.entities, message.markup):
            raise bad_request("message is not modified")
        if "text" in asked:
            message.earlier.append(message.text)
            message.shows_previews = _previews(asked)
        message.text, message.entities, message.markup = text, entities[: rules.ENTITIES], markup
        return user.envelope(message.id)

    def _delete(self, asked: Json) -> bool:
        user = self._recipient(asked)
        user.messages.remove(_find(user, asked, "delete"))
        return True

    def _answer_tap(self, asked: Json) -> bool:
        query_id, text = asked["callback_query_id"], asked.get("text", "")
        user = next((each for each in self._users.values() if each.toasts.get(query_id, "") is None), None)
        if user is None or rules.units(text) > 200:
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        user.toasts[query_id] = text
        return True

    def _get_file(self, asked: Json) -> Json:
        if (data := self._files.get(file_id := asked["file_id"])) is None or len(data) > rules.DOWNLOAD_BYTES:
            raise bad_request("invalid file_id" if data is None else "file is too big")
        return {"file_id": file_id, "file_unique_id": file_id[:8], "file_path": f"files/{file_id}"}

    async def _download(self, request: Request) -> Response:
        data = self._files.get(request.path_params["file_id"]) if request.path_params["token"] == self.token else None
        return Response(data, 404 if data is None else 200)

    def _recipient(self, asked: Json) -> User:
        if (user := self._users.get(int(asked["chat_id"]))) is None:
            raise bad_request("chat not found")
        if user.has_blocked or not user.has_written:
            why = "bot was blocked by the user" if user.has_blocked else "bot can't initiate conversation with a user"
            raise Refusal(403, f"Forbidden: {why}")
        now = time.monotonic()
        rested = max(self._rested.get(user.id, 0), now)
        if (early_s := rested - now - (_BURST - 1) * self.interval_s) > 0:
            raise Refusal(429, f"Too Many Requests: retry after {math.ceil(early_s)}", math.ceil(early_s))
        self._rested[user.id] = rested + self.interval_s
        return user


async def _parameters(request: Request) -> Json:
    asked: Json = dict(request.query_params)
    if request.headers.get("content-type", "").startswith("application/json"):
        return asked | dict(await request.json())
    async with request.form() as form:
        for name, value in form.items():
            asked[name] = (value.filename, await value.read()) if isinstance(value, UploadFile) else value
    return asked | {name: json.loads(asked[name]) for name in _JSON_FIELDS if name in asked}


def _find(user: User, asked: Json, verb: str) -> BotMessage:
    for message in user.messages:
        if message.id == int(asked["message_id"]):
            return message
    raise bad_request(f"message to {verb} not found")


def _previews(asked: Json) -> bool:
    return not asked.get("link_preview_options", {}).get("is_disabled")
