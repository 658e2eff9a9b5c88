"""Models as they really answer: OpenAI-compatible servers that stray, and badly written tool calls."""

import json
import re
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from openai.types.chat import ChatCompletionChunk
from openai.types.chat.chat_completion_chunk import ChoiceDeltaToolCall, ChoiceDeltaToolCallFunction
from pydantic_ai import ModelProfile
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIStreamedResponse
from pydantic_ai.profiles import merge_profile
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers import infer_provider_class
from pydantic_ai.settings import ModelSettings

from app.core.settings import DEEPSEEK_HOST

# The model behind an OpenAI-compatible address, as such servers really answer.

PROVIDER_BY_DOMAIN = {
    DEEPSEEK_HOST: "deepseek",
    "aliyuncs.com": "alibaba",
    "openrouter.ai": "openrouter",
    "ollama.com": "ollama",
    "moonshot.ai": "moonshotai",
    "moonshot.cn": "moonshotai",
    "z.ai": "zai",
    "bigmodel.cn": "zai",
    "together.xyz": "together",
    "fireworks.ai": "fireworks",
    "cerebras.ai": "cerebras",
    "nebius.com": "nebius",
    "sambanova.ai": "sambanova",
}
_OLLAMA_PORT = 11434


def profile_for(url: str, model_name: str, context_tokens: int) -> ModelProfile:
    """What Pydantic AI knows of the provider at this address, under what holds for any compatible server."""
    provider = _provider_at(url, model_name)
    return merge_profile(
        infer_provider_class(provider).model_profile(model_name) if provider else None,
        OpenAIModelProfile(
            context_window=context_tokens,
            openai_chat_supports_max_completion_tokens=False,
            # Many chat templates refuse a system message anywhere but first.
            supports_inline_system_prompts=False,
            openai_chat_supports_multiple_system_messages=False,
            # Otherwise a stream that closes early counts as a whole answer.
            openai_chat_streaming_requires_finish_reason=True,
            # Some servers put the running total in every chunk, and a sum of those is many times the bill.
            openai_chat_streaming_repeats_usage_totals=True,
        ),
    )


def cache_settings(url: str, model_name: str) -> ModelSettings | None:
    """Most providers cache a prompt's start by themselves. Claude through OpenRouter does so only when asked."""
    if _provider_at(url, model_name) == "openrouter" and model_name.startswith("anthropic/"):
        return ModelSettings(extra_body={"cache_control": {"type": "ephemeral"}})
    return None


def _provider_at(url: str, model_name: str) -> str | None:
    address = urlsplit(url)
    for domain, provider in PROVIDER_BY_DOMAIN.items():
        if f".{address.hostname}".endswith(f".{domain}"):
            return provider
    if address.port == _OLLAMA_PORT:
        return "ollama"
    # A reseller that keeps DeepSeek's own names passes requests on to DeepSeek, whose rules then hold.
    return "deepseek" if model_name.startswith("deepseek-") and ":" not in model_name else None


class _CallNumbering:
    """Tells a stream's calls apart where the server gives them all one index, or none."""

    def __init__(self) -> None:
        self._openings: list[tuple[str | None, str | None]] = []
        """The id and the name that each call began with."""
        self._arguments: list[str] = []
        self._latest: dict[int | None, int] = {}
        """Our number for the call that is being written at each of the server's indexes."""

    def repair(self, piece: ChoiceDeltaToolCall) -> None:
        if (function := piece.function) is None:
            return
        if not isinstance(function.arguments, str | None):
            function.arguments = json.dumps(function.arguments, ensure_ascii=False)
        number = self._latest.get(piece.index)
        if number is None or (function.name and self._opens_another(number, piece.id, function)):
            number = self._latest[piece.index] = len(self._openings)
            self._openings.append((piece.id, function.name))
            self._arguments.append("")
        elif function.name == self._openings[number][1]:
            # Repeated in every piece, it would be joined to itself.
            function.name = None
        self._arguments[number] += function.arguments or ""
        piece.index = number

    def _opens_another(self, number: int, call_id: str | None, function: ChoiceDeltaToolCallFunction) -> bool:
        first_id, first_name = self._openings[number]
        if first_name and call_id and first_id and call_id != first_id:
            return True
        try:
            json.loads(self._arguments[number])
        except ValueError:
            return False
        # The earlier call is whole, so only an empty echo of its name still belongs to it.
        return bool(function.arguments) or function.name != first_name


class CompatibleStream(OpenAIStreamedResponse):
    async def validate_chunks(self) -> AsyncIterator[ChatCompletionChunk]:
        numbering = _CallNumbering()
        async for chunk in super().validate_chunks():
            for choice in chunk.choices or []:
                for piece in getattr(choice.delta, "tool_calls", None) or []:
                    numbering.repair(piece)
            yield chunk


class CompatibleModel(OpenAIChatModel):
    @property
    def streamed_response_cls(self) -> type[OpenAIStreamedResponse]:
        return CompatibleStream


# Tool calls that a model wrote badly: as text in its family's markup, or with a garbled name or arguments.

Schemas = Mapping[str, dict[str, Any]]
"""Each tool's JSON Schema, by its name."""
Call = tuple[str, dict[str, Any]]

_LONGEST_OPENING = 80
_MAY_OPEN = re.compile(r"[<\[{`]|^[a-z_.]+(?:\(\w*)?\s*\Z", re.MULTILINE)
_OPENING = r"""
    (?:```\w*\s*)? (?:
        </?\s?[|｜]+\s?[a-z]                             # a special token: DeepSeek, Kimi, Llama, gpt-oss, Gemma
      | </?(?:\w+:)?(?:tool_?(?:calls?|use|code)|(?:start_)?function_?calls?|invoke\s+name|function(?:=|\s+name))
      | \[TOOL_(?:CALL|REQUEST)                          # Mistral, YandexGPT
      | (?:\[\s*)?\{\s*"(?:
            (?:name|tool|tool_name|function)"\s*:\s*"(?:functions\.)?(?:NAMES)"
          | (?:tool_calls?|function_call|function|arguments)"\s*:\s*[\[{]
          | type"\s*:\s*"function"
        )
      | (?:^|\[)(?:functions\.)?(?:NAMES)(?:\(\w+=|\(?\s*\{)
      | <(?:NAMES)[\s>]
    )
  | ```tool_(?:code|call)
"""
_END_OF_TEXT = re.compile(r"(?:<[|｜](?:im_end|eot_id|eot|end|return|endoftext|end▁of▁sentence)[|｜]>\s*)+")
_CLOSING = re.compile(r"(?:<[^<>]*>|\[/?[A-Z_]+\]|[\s`\])])*")
_XML_CALL = re.compile(
    r"""(?:invoke\s+name=|<function(?:=|\s+name=))"?(?P<name>[\w.]+)"?>(?P<body>.*?)</[^<>]*(?:invoke|function)>
      | <tool_call>\s*(?P<glm_name>[\w.]+)\s*(?P<glm_body><arg_key>.*?)</tool_call>""",
    re.DOTALL | re.VERBOSE,
)
_XML_ARGUMENT = re.compile(
    r"""<[^<>]*?(?:parameter(?:=|\s+name=)"?|arg_key>)(\w+)(?:</arg_key>\s*<arg_value>|[^<>]*>)
        \n?(.*?)\n?</[^<>]*(?:parameter|arg_value)>""",
    re.DOTALL | re.VERBOSE,
)


class MarkupFilter:
    """Passes streamed text up to the first call written in it, holding back only what may still open one."""

    def __init__(self, tools: Schemas) -> None:
        self._opening = _opening(tools)
        self._text, self._passed, self._is_closed = "", 0, False

    @property
    def held(self) -> str:
        return self._text[self._passed :]

    def feed(self, text: str) -> str:
        self._text += text
        undecided = _MAY_OPEN.search(self._text, max(self._passed, len(self._text) - _LONGEST_OPENING))
        return self._pass(undecided.start() if undecided else len(self._text))

    def flush(self) -> str:
        return self._pass(len(self._text))

    def _pass(self, end: int) -> str:
        if self._is_closed:
            return ""
        if found := self._opening.search(self._text, self._passed):
            end, self._is_closed = found.start(), True
        start, self._passed = self._passed, end
        return self._text[start:end]


def streamed_text(response: ModelResponse) -> str:
    """`response.text` may put blank lines between the parts."""
    return "".join(part.content for part in response.parts if isinstance(part, TextPart))


def repair_calls(response: ModelResponse, tools: Schemas) -> bool:
    """Turn markup into real calls and tidy them, in place. False if a call was written that cannot be read."""
    text, is_readable = streamed_text(response), True
    if found := _opening(tools).search(text):
        words, markup = text[: found.start()], text[found.start() :]
        # Some servers make the real call and leak its markup too.
        is_leftover = bool(response.tool_calls or _END_OF_TEXT.fullmatch(markup))
        calls = [] if is_leftover else [ToolCallPart(*call) for call in _read_calls(markup, tools)]
        others = [part for part in response.parts if not isinstance(part, TextPart)]
        response.parts = [*others, *([TextPart(words)] if words.strip() else []), *calls]
        is_readable = is_leftover or bool(calls)
    ids = set()
    for place, call in enumerate(response.tool_calls):
        _tidy(call, tools)
        # Some servers give a step's calls one id, and results are matched to calls by it.
        if call.tool_call_id in ids:
            call.tool_call_id += f"_{place}"
        ids.add(call.tool_call_id)
    return is_readable


def has_whole_arguments(call: ToolCallPart) -> bool:
    return isinstance(_decoded(call.args), dict)


def _opening(tools: Schemas) -> re.Pattern[str]:
    return re.compile(_OPENING.replace("NAMES", "|".join(tools)), re.VERBOSE | re.MULTILINE | re.IGNORECASE)


def _read_calls(markup: str, tools: Schemas) -> list[Call]:
    """All of them or none. Words after the last one mean that it was quoted, or that its result was made up."""
    try:
        found = list(_xml_calls(markup)) or list(_json_calls(markup, tools))
    except ValueError:
        return []
    if not found or not _CLOSING.fullmatch(markup, found[-1][1]):
        return []
    return [call for call, _ in found]


def _xml_calls(markup: str) -> Iterator[tuple[Call, int]]:
    """Each call with where it ends."""
    for found in _XML_CALL.finditer(markup):
        body = found["body"] or found["glm_body"] or ""
        arguments = dict(_XML_ARGUMENT.findall(body))
        if rest := _XML_ARGUMENT.sub("", body).strip():
            arguments |= _object(rest)
        yield (found["name"] or found["glm_name"], arguments), found.end()


def _json_calls(markup: str, tools: Schemas) -> Iterator[tuple[Call, int]]:
    """An object either follows its tool's name, or holds the name beside the arguments."""
    end = 0
    while (start := markup.find("{", end)) >= 0:
        names = [word for word in re.findall(r"\w+", markup[end:start]) if word in tools]
        written, end = json.JSONDecoder(strict=False).raw_decode(markup, start)
        if names:
            yield (names[-1], written), end
            continue
        match written.get("function") or written.get("function_call") or written:
            case {"name": str(name), **rest} | {"tool_name": str(name), **rest}:
                [arguments] = [value for key, value in rest.items() if key not in ("id", "type")] or [{}]
                yield (name, _object(arguments)), end
            case _:
                raise ValueError("Not a call.")


def _tidy(call: ToolCallPart, tools: Schemas) -> None:
    """Drop what gpt-oss and Kimi leave around a name, and decode arguments that were sent as JSON inside a string."""
    name = re.split(r"[<:\s]", call.tool_name.strip().removeprefix("functions."))[0]
    if name not in tools:
        return
    call.tool_name = name
    if isinstance(arguments := _decoded(_decoded(call.args)), dict):
        fields = tools[name].get("properties", {})
        call.args = {
            key: value if fields.get(key, {}).get("type") == "string" else _decoded(value)
            for key, value in arguments.items()
        }


def _decoded(value: Any) -> Any:
    if isinstance(value, str):
        with suppress(ValueError):
            return json.loads(value, strict=False)
    return value


def _object(value: Any) -> dict[str, Any]:
    if not isinstance(decoded := _decoded(value), dict):
        raise ValueError("Not an object.")
    return decoded
