"""The model behind an OpenAI-compatible address."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic_ai import ToolDefinition
from pydantic_ai.messages import ModelMessage
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIChatModelSettings


class CompatibleModel(OpenAIChatModel):
    """Sends what `OpenAIChatModel` would, without the work that it repeats on every step."""

    _tools: tuple[Sequence[ToolDefinition], Sequence[ToolDefinition]] = ([], [])
    """As last given, and as rewritten."""

    def customize_request_parameters(self, model_request_parameters: ModelRequestParameters) -> ModelRequestParameters:
        asked, (given, rewritten) = model_request_parameters, self._tools
        if asked.function_tools == given:
            rest = super().customize_request_parameters(replace(asked, function_tools=[]))
            return replace(rest, function_tools=list(rewritten))
        made = super().customize_request_parameters(asked)
        self._tools = (list(asked.function_tools), list(made.function_tools))
        return made

    async def _completions_create(
        self,
        messages: list[ModelMessage],
        stream: Any,
        model_settings: OpenAIChatModelSettings,
        model_request_parameters: ModelRequestParameters,
    ) -> Any:
        """The OpenAI client walks every argument but `extra_body` by its type, which is half of a long turn's step."""
        history = await self._map_messages(messages, model_request_parameters, model_settings=model_settings)
        with_history: OpenAIChatModelSettings = {**model_settings, "extra_body": {"messages": history}}
        return await super()._completions_create([], stream, with_history, model_request_parameters)
