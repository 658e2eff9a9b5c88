"""The model behind an OpenAI-compatible address, as such servers really answer."""

import json
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from openai import AsyncOpenAI
from openai.resources.chat import AsyncChat, AsyncCompletions
from openai.types.chat import ChatCompletionChunk
from openai.types.chat.chat_completion_chunk import ChoiceDeltaToolCall, ChoiceDeltaToolCallFunction
from pydantic_ai import ModelProfile, ToolDefinition
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIStreamedResponse
from pydantic_ai.profiles import merge_profile
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers import infer_provider_class

from app.core.settings import DEEPSEEK_HOST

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


def _provider_at(url: str, model_name: str) -> str | None:
    address = urlsplit(url)
    for domain, provider in PROVIDER_BY_DOMAIN.items():
        if f".{address.hostname}".endswith(f".{domain}"):
            return provider
    if address.port == _OLLAMA_PORT:
        return "ollama"
    # A reseller that keeps DeepSeek's own names passes requests on to DeepSeek, whose rules then hold.
    return "deepseek" if model_name.startswith("deepseek-") and ":" not in model_name else None


class Completions(AsyncCompletions):
    async def create(self, *, messages: Any, extra_body: Any = None, **options: Any) -> Any:
        """The client walks every argument but `extra_body` by its type, which is half of a long turn's step."""
        return await super().create(messages=[], extra_body={**(extra_body or {}), "messages": messages}, **options)


class CompatibleClient(AsyncOpenAI):
    completions_class: type[AsyncCompletions] = Completions

    @cached_property
    def chat(self) -> AsyncChat:
        chat = AsyncChat(self)
        chat.completions = self.completions_class(self)  # type: ignore[misc]
        return chat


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
    """Sends what `OpenAIChatModel` would, without rewriting the tools' schemas on every step."""

    _tools: tuple[Sequence[ToolDefinition], Sequence[ToolDefinition]] = ([], [])
    """As last given, and as rewritten."""

    @property
    def streamed_response_cls(self) -> type[OpenAIStreamedResponse]:
        return CompatibleStream

    def customize_request_parameters(self, model_request_parameters: ModelRequestParameters) -> ModelRequestParameters:
        asked, (given, rewritten) = model_request_parameters, self._tools
        if asked.function_tools == given:
            rest = super().customize_request_parameters(replace(asked, function_tools=[]))
            return replace(rest, function_tools=list(rewritten))
        made = super().customize_request_parameters(asked)
        self._tools = (list(asked.function_tools), list(made.function_tools))
        return made
