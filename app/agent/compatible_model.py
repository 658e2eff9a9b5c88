"""The model behind an OpenAI-compatible address."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic_ai import ToolDefinition
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.models.openai import OpenAIChatModel


class CompatibleModel(OpenAIChatModel):
    """Rewrites the tools' schemas for the server when they change, and not on every step."""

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
