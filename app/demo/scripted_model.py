"""A scripted stand-in for a language model, behind an OpenAI-compatible endpoint on loopback."""

import asyncio
import inspect
import json
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from app.demo.serving import serve_in_thread

Json = dict[str, Any]


@dataclass
class Reply:
    text: str = ""
    calls: list[tuple[str, Json | str]] = field(default_factory=list)
    """Tool names with their arguments; a string is sent as it is, however malformed."""
    status: int = 200
    error: Json = field(default_factory=lambda: {"message": "scripted failure"})
    cut: bool = False
    """End the stream after the text, with no finish reason."""
    finish: str = ""
    """A finish reason in place of the usual one."""
    call_id: str = ""
    """One id for all the calls, as some servers give."""
    delay_s: float = 0
    """The pause before each streamed word."""
    deltas: Iterable[Json] = field(default_factory=list)
    """Streamed as they are, before the text."""


def call(tool: str, /, **arguments: Any) -> Reply:
    return Reply(calls=[(tool, arguments)])


def together(*replies: Reply) -> Reply:
    return Reply(calls=[each for reply in replies for each in reply.calls])


@dataclass(frozen=True)
class Asked:
    """One request, as a model would see it."""

    body: Json

    @property
    def messages(self) -> list[Json]:
        return list(self.body["messages"])

    @property
    def tools(self) -> list[str]:
        return [tool["function"]["name"] for tool in self.body.get("tools", [])]

    @property
    def results(self) -> list[str]:
        """The results of the last step's calls."""
        last_step = max((i for i, each in enumerate(self.messages) if each["role"] == "assistant"), default=0)
        return [each["content"] for each in self.messages[last_step:] if each["role"] == "tool"]

    @property
    def text(self) -> str:
        return json.dumps([self.messages, self.body.get("tools", [])], ensure_ascii=False, separators=(",", ":"))


Step = str | Reply | Callable[[Asked], Any]


class ScriptedModel:
    """Answers with the queued `steps` in order, then with `otherwise`. A function is given the request."""

    def __init__(self, *steps: Step, otherwise: Step | None = None, keep_requests: bool = True) -> None:
        self.steps, self.otherwise, self.keep_requests = list(steps), otherwise, keep_requests
        self.requests: list[Asked] = []
        self.url = ""

    def then(self, *steps: Step) -> None:
        self.steps += steps

    @contextmanager
    def running(self, port: int = 0) -> Iterator["ScriptedModel"]:
        routes = [Route("/v1/chat/completions", self._complete, methods=["POST"])]
        with serve_in_thread(Starlette(routes=routes), port) as address:
            self.url = f"{address}/v1"
            yield self

    async def _complete(self, request: Request) -> Response:
        asked = Asked(await request.json())
        if self.keep_requests:
            self.requests.append(asked)
        step: Any = self.steps.pop(0) if self.steps else self.otherwise
        step = step(asked) if callable(step) else step
        step = await step if inspect.isawaitable(step) else step
        if step is None:
            step = Reply(status=400, error={"message": "the script has run out"})
        reply = Reply(step) if isinstance(step, str) else step
        if reply.status != 200:
            return JSONResponse({"error": reply.error}, reply.status)
        head = {"id": uuid4().hex, "created": 1, "model": asked.body["model"]}
        calls = [_tool_call(at, name, arguments, reply.call_id) for at, (name, arguments) in enumerate(reply.calls)]
        # A rough count, so that budgets and cost lines have something to work on.
        sent, written = len(asked.text) // 3, len(reply.text + str(reply.calls)) // 3
        usage = {"prompt_tokens": sent, "completion_tokens": written, "total_tokens": sent + written}
        finish = reply.finish or ("tool_calls" if calls else "stop")
        if asked.body.get("stream"):
            return StreamingResponse(_chunks(head, reply, calls, finish, usage), media_type="text/event-stream")
        message = {"role": "assistant", "content": reply.text or None, "tool_calls": calls or None}
        choice = {"index": 0, "message": message, "finish_reason": finish}
        return JSONResponse(head | {"object": "chat.completion", "choices": [choice], "usage": usage})


def _tool_call(place: int, name: str, arguments: Json | str, call_id: str) -> Json:
    written = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False, default=str)
    function = {"name": name, "arguments": written}
    return {"index": place, "id": call_id or f"call_{uuid4().hex[:8]}", "type": "function", "function": function}


async def _chunks(head: Json, reply: Reply, calls: list[Json], finish: str, usage: Json) -> AsyncIterator[str]:
    def chunk(delta: Json, reason: str | None = None, **more: Any) -> str:
        choice = {"index": 0, "delta": delta, "finish_reason": reason}
        return f"data: {json.dumps(head | {'object': 'chat.completion.chunk', 'choices': [choice]} | more)}\n\n"

    for delta in reply.deltas:
        yield chunk(delta)
    words = reply.text.split(" ") if reply.text else []
    for place, word in enumerate(words, 1):
        await asyncio.sleep(reply.delay_s)
        yield chunk({"role": "assistant", "content": word + " " * (place < len(words))})
    if not reply.cut:
        yield chunk({"tool_calls": calls} if calls else {}, finish, usage=usage) + "data: [DONE]\n\n"
